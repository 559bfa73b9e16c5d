"""Compiling for browsers: Python to bytecode, which starts quickly, and kernels to WebAssembly.

The work is done in other processes, which run `bytecode.py` and `retarget.py`.
"""

import re
import sys
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

from sinkdrop.app.builder import tools
from sinkdrop.engines import cache

_HERE = Path(__file__).parent
_RECIPE = [_HERE / "bytecode.mjs", _HERE / "bytecode.py"]
_UNUSED = re.compile(
    # Each worker holds these archives in memory. First, the parts of NumPy that no engine uses.
    r"(^|/)(tests|testing|f2py|_pyinstaller|include|_core/lib|[^/]*\.dist-info)/"
    r"|\.pyi$|\.px[di]$|_tests\.cpython|/_simd\.cpython|^numpy/(fft|linalg|polynomial|random)/"
    # Then the standard library's tools, and what needs a network or processes.
    r"|^(_pyrepl|pydoc|pydoc_data|unittest|doctest|[bp]db|venv|optparse|pickletools|pstats|profile"
    r"|wsgiref|xmlrpc|xml|mailbox|(imap|smtp|ftp|pop)lib|http/(server|cookiejar)|multiprocessing)\b"
)


_LINKER = ("wasm-ld", "-shared", "--experimental-pic", "-Bsymbolic", "--strip-all")


def standard_library() -> bytes:
    return compiled("stdlib", _needed_of(tools.pyodide() / "python_stdlib.zip"))


def numpy() -> bytes:
    return compiled("numpy-bytecode", _needed_of(tools.numpy()))


def compiled(name: str, files: Mapping[str, bytes]) -> bytes:
    """A zip file of these files, with bytecode in place of Python."""
    runtime = tools.pyodide()

    def make(folder: Path) -> None:
        with ZipFile(folder / "sources.zip", "w") as archive:
            for path in sorted(files):
                archive.writestr(path, files[path])
        allowed = ("--allow-read", "--allow-env", "--allow-write=.", "--no-config")
        arguments = (_RECIPE[0], runtime, _RECIPE[1])
        tools.deno("compile Python for browsers", "run", *allowed, *arguments, folder=folder)
        (folder / "sources.zip").unlink()

    sources = [runtime.parent.name.encode(), *map(Path.read_bytes, _RECIPE)]
    sources += [part for path in sorted(files) for part in (path.encode(), files[path])]
    return (tools.made(name, sources, make) / "compiled.zip").read_bytes()


def _needed_of(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        return {name: archive.read(name) for name in names if not _UNUSED.search(name)}


def kernels() -> dict[str, bytes]:
    """The kernels' library and the list of its functions, by file name."""
    recipe = [_HERE / name for name in ("compiler.py", "retarget.py", "arrays.ll")]
    files = filter(cache.kernels_in, cache.kernel_files())
    sources = [
        *(path.read_bytes() for path in (*recipe, cache.ENGINES / "warm_up.py")),
        *(cache.fingerprint(file).encode() for file in files),
        version("ziglang").encode(),
    ]
    folder = tools.made("kernels", sources, _compile_kernels)
    return {name: (folder / name).read_bytes() for name in ("kernels.wasm", "kernels.json")}


def _compile_kernels(folder: Path) -> None:
    tools.run(
        "compile the engines",
        *(sys.executable, "-m", "sinkdrop.app.builder.retarget", folder),
        folder=folder,
        NUMBA_OPT="0",
        NUMBA_CPU_NAME="generic",
        NUMBA_CACHE_DIR=str(folder),  # Unoptimised kernels must stay out of the real cache.
    )
    tools.run(
        "link the engines",
        *(sys.executable, "-m", "ziglang", *_LINKER, "--unresolved-symbols=import-dynamic"),
        *("kernels.o", "-o", "kernels.wasm"),
        folder=folder,
    )
