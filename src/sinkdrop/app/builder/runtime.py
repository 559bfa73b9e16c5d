"""Pyodide's own files, as the site serves them."""

import json
from collections.abc import Iterator

from sinkdrop.app.builder import tools

_CODE_SECTION = 10
_RETURN, _NOP, _END = b"\x0f", b"\x01", b"\x0b"
_TOO_LARGE_TO_OPTIMISE = 100_001
"""In bytes of WebAssembly. It is past JavaScriptCore's `maximumOMGCandidateCost`."""


def files() -> dict[str, bytes]:
    # Not every host knows that .mjs is JavaScript.
    found = {
        name.replace(".mjs", ".js"): (tools.pyodide() / name).read_bytes() for name in tools.RUNTIME
    }
    lock = json.loads((tools.pyodide() / "pyodide-lock.json").read_bytes())
    return found | {
        "pyodide.asm.wasm": with_largest_function_padded(found["pyodide.asm.wasm"]),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def with_largest_function_padded(module: bytes) -> bytes:
    """Keeps WebKit from optimising Python's interpreter loop, by adding code that never runs.

    That one function takes WebKit's optimiser several seconds, and on two cores WebKit has one
    thread for all its compiling. Meanwhile NumPy and the engines wait to be loaded, and everything
    else stays in WebKit's slow interpreter.
    """
    at = 8  # past the magic number and the version
    while module[at] != _CODE_SECTION:
        _, at = _sized(module, at + 1)
    code, after = _sized(module, at + 1)
    bodies = list(_bodies(code))
    largest = bodies.index(max(bodies, key=len))
    body = bodies[largest].removesuffix(_END) + _RETURN
    bodies[largest] = body.ljust(_TOO_LARGE_TO_OPTIMISE, _NOP) + _END
    code = _encoded(len(bodies)) + b"".join(_encoded(len(each)) + each for each in bodies)
    return module[: at + 1] + _encoded(len(code)) + code + module[after:]


def _bodies(code: bytes) -> Iterator[bytes]:
    count, at = _number(code, 0)
    for _ in range(count):
        body, at = _sized(code, at)
        yield body


def _sized(data: bytes, at: int) -> tuple[bytes, int]:
    """The bytes that follow their own length, and where they end."""
    size, at = _number(data, at)
    return data[at : at + size], at + size


def _number(data: bytes, at: int) -> tuple[int, int]:
    """A number, seven bits to a byte from the lowest, and where it ends."""
    if data[at] < 128:
        return data[at], at + 1
    rest, end = _number(data, at + 1)
    return rest << 7 | data[at] & 127, end


def _encoded(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _encoded(number >> 7)
