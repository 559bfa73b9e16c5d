"""The engines' worker. It runs the jobs that `jobs` sends from the referee's worker."""

import pickle
from traceback import format_exc
from typing import Any

from pyodide.ffi import to_js

from sinkdrop.engines.warm_up import WARM_UPS


def prepare() -> None:
    for warm_up in WARM_UPS.values():
        warm_up()


def run(job: Any) -> Any:
    """From a pickled job to its pickled error and result."""
    outcome: tuple[Exception | None, object]
    try:
        outcome = None, pickle.loads(job.to_bytes())()
    except Exception as error:  # noqa: BLE001 - the referee raises it again
        error.add_note(format_exc())
        outcome = error, None
    return to_js(pickle.dumps(outcome))
