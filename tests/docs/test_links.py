"""Every link in the manual, and every mention of it in the source, leads somewhere."""

import re
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@cache
def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def links(page):
    return set(re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    assert {link for link in links(page) if not leads_somewhere(link, page)} == set()


def test_the_pages_that_the_source_names_exist():
    files = [path for kind in ("py", "js", "toml") for path in ROOT.glob(f"src/**/*.{kind}")]
    source = "\n".join(path.read_text(encoding="utf-8") for path in files)
    named = set(re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", source))
    assert len(named) > 5
    assert {link for link in named if not leads_somewhere(link, ROOT / "README.md")} == set()


def test_the_readme_lists_every_page():
    table = prose(ROOT / "README.md").partition("## Manual\n")[2]
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", table))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}
