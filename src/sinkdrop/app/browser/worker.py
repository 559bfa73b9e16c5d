"""The engines' worker. It runs the jobs that `jobs` sends from the referee's worker."""

import pickle
from importlib import import_module
from traceback import format_exc
from typing import Any

from pyodide.ffi import to_js


def prepare() -> None:
    """Load NumPy and the kernels, which a snapshot cannot hold."""
    import_module("sinkdrop.engines.jit")


def run(job: Any) -> Any:
    """From a pickled job to its pickled error and result."""
    outcome: tuple[Exception | None, object]
    try:
        outcome = None, pickle.loads(job.to_bytes())()
    except Exception as error:  # noqa: BLE001 - the referee raises it again
        error.add_note(format_exc())
        outcome = error, None
    return to_js(pickle.dumps(outcome))
