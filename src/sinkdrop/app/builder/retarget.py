"""Turns what Numba makes of our kernels into one WebAssembly object file.

Run this in a process of its own, with Numba's optimiser off: optimised code has this computer's
64-bit pointers built into it.
"""

import json
import re
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core.dispatcher import Dispatcher
from numba.np.numpy_support import as_dtype

from sinkdrop.app.browser.marshalling import Export, Shape
from sinkdrop.engines.warm_up import WARM_UPS

TRIPLE = "wasm32-unknown-emscripten"
_ENTRY = "kernel_"
_plain: Any = types.unliteral
"""The type of a constant, without its value."""


def retarget(folder: Path) -> None:
    """Write kernels.o, and kernels.json, which says how to call each function in it."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features="+simd128", opt=3, reloc="pic"
    )
    builds = list(_builds())
    module = _linked([build for _, build in builds], str(machine.target_data))
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and not symbol.name.startswith(_ENTRY):
            symbol.linkage = "internal"
    exports: dict[str, list[Export]] = {}
    for number, (name, build) in enumerate(builds):
        exports.setdefault(name, []).append(
            {
                "symbol": f"{_ENTRY}{number}",
                "takes": [_shape(kind) for kind in build.signature.args],
                "gives": _shape(build.signature.return_type),
            }
        )
    passes = llvm.create_pass_builder(machine, _tuning())
    passes.getModulePassManager().run(module, passes)
    (folder / "kernels.o").write_bytes(machine.emit_object(module))
    (folder / "kernels.json").write_text(json.dumps(exports))


def _builds() -> Iterator[tuple[str, Any]]:
    """Each kernel, compiled for each list of types that Python could call it with."""
    for warm_up in WARM_UPS.values():
        warm_up()
    for name, module in sorted(sys.modules.items()):
        for kernel in list(vars(module).values()) if name.startswith("sinkdrop.") else ():
            if isinstance(kernel, Dispatcher) and kernel.__module__ == name:
                yield from _builds_of(kernel)


def _builds_of(kernel: Any) -> Iterator[tuple[str, Any]]:
    for takes in dict.fromkeys(tuple(map(_plain, each)) for each in kernel.signatures):
        kernel.compile(takes)
        yield f"{kernel.__module__}.{kernel.__name__}", kernel.overloads[takes]


def _linked(builds: list[Any], layout: str) -> Any:
    def parse(code: str) -> Any:
        code = re.sub(r"^target (triple|datalayout) .*", "", code, flags=re.MULTILINE)
        return llvm.parse_assembly(
            f'target triple = "{TRIPLE}"\ntarget datalayout = "{layout}"\n{code}'
        )

    parts = [parse(str(build.library._get_module_for_linking())) for build in builds]
    entries = (
        _entry(number, part.get_function(build.fndesc.llvm_func_name))
        for number, (build, part) in enumerate(zip(builds, parts, strict=True))
    )
    module = parse("".join(entries) + (files(__package__) / "arrays.ll").read_text())
    for part in parts:
        module.link_in(part)
    return module


def _entry(number: int, kernel: Any) -> str:
    """Calls a kernel with arguments from a row of words, since `ctypes` is slow over each one."""
    kinds = [str(argument.type) for argument in kernel.arguments]
    loads = "".join(
        f"%at{at} = getelementptr i64, ptr %words, i32 {at}\n%word{at} = load {kind}, ptr %at{at}\n"
        for at, kind in enumerate(kinds)
    )
    arguments = ", ".join(f"{kind} %word{at}" for at, kind in enumerate(kinds))
    return (
        f'declare i32 @"{kernel.name}"({", ".join(kinds)})\n'
        f"define i32 @{_ENTRY}{number}(ptr %words) {{\n{loads}"
        f'%status = call i32 @"{kernel.name}"({arguments})\nret i32 %status\n}}\n'
    )


def _tuning() -> Any:
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    return tuning


def _shape(kind: Any) -> Shape:
    match _plain(kind):
        case types.NoneType():
            return {"kind": "none"}
        case types.Bytes():
            return {"kind": "bytes"}
        case types.Record():
            return {"kind": "record", "size": kind.size}
        case types.Array():
            code = as_dtype(kind.dtype).str
            return {"kind": "array", "code": code, "dimensions": kind.ndim, "order": kind.layout}
        case types.BaseNamedTuple():
            named = f"{kind.instance_class.__module__}:{kind.instance_class.__name__}"
            return {"kind": "tuple", "items": list(map(_shape, kind)), "named": named}
        case types.BaseTuple():
            return {"kind": "tuple", "items": list(map(_shape, kind))}
        case number:
            return {"kind": "number", "code": as_dtype(number).str}


if __name__ == "__main__":
    retarget(Path(sys.argv[1]))
