"""What Python does only at a release's first start on a device.

Later workers start from a snapshot of its memory: see web/offline/snapshot.js. So a module that
draws a random number or reads the time as it is imported would keep that one for good.
"""

import gc
from importlib import import_module

from sinkdrop.app.browser import imports
from sinkdrop.voyage.missions import missions
from sinkdrop.words import first_known


def preload(language: str) -> None:
    imports.install()
    for name in ("service", "worker"):
        import_module(f"{__package__}.{name}")
    missions()
    first_known([language])
    gc.collect()
    gc.freeze()  # All of this stays, so no later collection need look through it.
