"""Every link, anchor and source path in the manual exists, and so does every page that the code names."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.support.checkout import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SOURCE_PATH = re.compile(r"(?<![\w./~-])(?:sandbox|harness|bench|tests|docs|scripts|\.ci)/[\w./-]*")
MODULE = re.compile(r"python -m ((?:bench|tests|docs)(?:\.[a-z_]+)+)(?![\w.])")
MARKDOWN = MarkdownIt().enable("table")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def inline_tokens(page):
    return [child for token in MARKDOWN.parse(page.read_text()) for child in token.children or ()]


def anchors(page):
    """GitHub's: a heading in lower case, without punctuation, and with hyphens for spaces."""
    tokens = MARKDOWN.parse(page.read_text())
    headings = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    targets = [token.attrs.get("href") or token.attrs.get("src") for token in inline_tokens(page)]
    return [target for target in targets if target and "://" not in target]


def linked_file(page, link):
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page


def broken_links(page):
    def works(link):
        file, anchor = linked_file(page, link), link.partition("#")[2]
        return file.exists() and (not anchor or anchor in anchors(file))

    return [link for link in links(page) if not works(link)]


def missing_sources(page):
    code = " ".join(token.content for token in inline_tokens(page) if token.type == "code_inline")
    modules = [name.replace(".", "/") + ".py" for name in MODULE.findall(page.read_text())]
    in_a_harbor_task = {"tests/test.sh"}
    paths = {*SOURCE_PATH.findall(code), *modules} - in_a_harbor_task
    return sorted(path for path in paths if not (ROOT / path).exists())


@each_page
def test_links_and_anchors_exist(page):
    assert broken_links(page) == []


@each_page
def test_source_paths_exist(page):
    assert missing_sources(page) == []


def test_the_readme_links_to_every_page():
    readme = ROOT / "README.md"
    assert set(PAGES) - {linked_file(readme, link) for link in links(readme)} == {readme}


def test_pages_that_the_code_names_exist():
    sources = [file for package in ("sandbox", "harness", "bench") for file in (ROOT / package).rglob("*.py")]
    named = {page for file in sources for page in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text())}
    assert named and [page for page in named if not (ROOT / page).exists()] == []


def test_the_checks_find_what_is_broken(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `steps` strategy\n\n| a |\n|---|\n| [good](#the-steps-strategy) [bad](page.md#gone) |\n\n"
        "![bad](gone.png) `harness/cli/` `harness/gone.py` `python -m bench.speed.gone`\n"
    )
    assert broken_links(page) == ["page.md#gone", "gone.png"]
    assert missing_sources(page) == ["bench/speed/gone.py", "harness/gone.py"]
