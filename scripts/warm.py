"""Fill the cache of the `engines` or of the `app`'s WebAssembly, so that no two tests both do."""

import sys
from tempfile import TemporaryDirectory

from sinkdrop.cli import main
from sinkdrop.engines.warm_up import WARM_UPS

if __name__ == "__main__":
    if sys.argv[1] == "engines":
        for warm_up in WARM_UPS.values():
            warm_up()
    else:
        with TemporaryDirectory() as folder:
            main(["app", f"{folder}/site"])
