"""Write the files that follow from the source, and say what each language's catalogue lacks.

With --check, write nothing, and fail if a file is out of date or a catalogue is at fault.

python -m scripts.generate
"""

import json
import shutil
import subprocess
import sys
import tomllib

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from scripts import catalogues, coach_contract
from scripts.environment import ROOT
from sinkdrop.voyage.missions import WORDED

PACKAGE = ROOT / "src" / "sinkdrop"
TEMPLATE = PACKAGE / "words" / "sinkdrop.pot"
_WITH_CONTEXT = ((1, "c"), 2)
_KEYWORDS = {"msg": None, "plural": (1, 2), "in_context": _WITH_CONTEXT, "inContext": _WITH_CONTEXT}


def page_types():
    from sinkdrop.server.openapi import api_schema  # only once the coach's contract is written

    program = shutil.which("openapi-typescript", path=ROOT / "node_modules" / ".bin")
    flags = ["--root-types", "--root-types-no-schema-prefix", "--root-types-keep-casing"]
    made = subprocess.run(
        [program, *flags, "--default-non-nullable=false"],
        input=json.dumps(api_schema()).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return made.stdout


def mission_words(file, *_, options):
    """An extractor for Babel."""
    for row in tomllib.load(file).values():
        yield from ((0, None, row[field], []) for field in WORDED)


def template():
    catalogue = Catalog(charset="utf-8")
    options = {"web/**.js": {"parse_template_string": True}}
    sources = [("**.py", "python"), ("web/**.js", "javascript"), ("voyage/*.toml", mission_words)]
    found = extract_from_dir(PACKAGE, sources, options, _KEYWORDS)
    for file, _, text, _, context in sorted(found, key=lambda each: each[0]):
        catalogue.add(text, locations=[(file, 0)], context=context)
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    return header + catalogues.entries(catalogue)


def main(check):
    contract = PACKAGE / "coach" / "contract.py"
    made = {contract: coach_contract.of(contract.with_name("advice.py").read_bytes())}
    if not check:
        contract.write_bytes(made[contract])
    made |= {PACKAGE / "web" / "api.d.ts": page_types(), TEMPLATE: template()}
    languages = sorted(TEMPLATE.parent.glob("*.po"))
    made |= {path: catalogues.in_step(path.read_bytes(), made[TEMPLATE]) for path in languages}
    stale = [path for path in made if not path.exists() or path.read_bytes() != made[path]]
    faults = [
        f"{path.name}: {fault}" for path in languages for fault in catalogues.faults(made[path])
    ]
    if check and stale:
        names = ", ".join(path.name for path in stale)
        faults.append(f"Out of date: {names}. Run: .venv/bin/python -m scripts.generate")
    for path in [] if check else stale:
        path.write_bytes(made[path])
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(check and bool(faults))


if __name__ == "__main__":
    sys.exit(main(check="--check" in sys.argv))
