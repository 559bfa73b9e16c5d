"""The coach's types for the wire: one TypedDict for each dataclass that it answers with."""

import ast
import re

HEAD = '''"""What the coach puts on the wire. `scripts.generate` writes it from `advice.py`."""

from typing_extensions import TypedDict

from sinkdrop.coach.terms import MarkKind, MomentKind, Prospect, Theme, Verdict
'''


def of(source):
    classes = {
        each.name: each
        for each in ast.parse(source).body
        if isinstance(each, ast.ClassDef) and each.decorator_list
    }

    def as_json(annotation):
        listed = re.sub(r"tuple\[(\w+), [\w.]+\]", r"list[\1]", ast.unparse(annotation))
        return re.sub(rf"\b({'|'.join(classes)})\b", r"\1Data", listed).replace("Slot", "list[int]")

    text = HEAD
    for name, each in classes.items():
        bases = [as_json(base) for base in each.bases if ast.unparse(base) in classes]
        text += f"\n\nclass {name}Data({', '.join(bases) or 'TypedDict'}):\n"
        fields = (field for field in each.body if isinstance(field, ast.AnnAssign))
        text += "".join(f"    {field.target.id}: {as_json(field.annotation)}\n" for field in fields)
    return text.encode()
