"""The words and paths that a text mentions. They are looked up on disk, and never interpreted."""

import re

from harness.agent.effects.paths import has_token

_MOST_WORDS = 80
_PATH = re.compile(r"(?<![\w/:.~*])~?/[\w.@+-][\w.@+/-]*")
_FILE_NAME = re.compile(
    r"(?<![\w@*.~/-])(?:~?/)?(?:[\w.+-]+/)*\w[\w+-]*\.(?:[a-z]\w{1,4}|[ch])(?![\w@(/-]|\.\w)"
)
_TEST = re.compile(r"(^|/)(tests?/|conftest\.py$|tests?(_[^/]*)?\.\w+$|[^/]*[._]test\.\w+$)")
_SOURCE = re.compile(r"(\.(py|sh|bash|js|ts|rb|pl|go|rs|c|h|java|mk)|/Makefile)$")


def words(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\w{3,60}", text.lower())))[:_MOST_WORDS]


def identifiers(text: str) -> list[str]:
    """The words that are written as only code is: `this`, this(), this_one or thisOne."""
    marked = r"(?<=`)\w+(?=`)|\b_\w+|\b\w+(?=\()|\b\w*(?:[^\W_]_|[a-z][A-Z])\w+\b(?![/-]|\.\w)"
    return list(dict.fromkeys(re.findall(marked, text)))[:_MOST_WORDS]


def literals(text: str) -> list[str]:
    """What can only be copied: identifiers, and what stands in double quotes."""
    return [*identifiers(text), *re.findall(r'"([^"\n]{1,80})"', text)]


def absolute_paths(text: str) -> list[str]:
    return [path.rstrip("./") for path in _PATH.findall(text) if path.rstrip("./")]


def file_names(text: str) -> list[str]:
    return list(dict.fromkeys(_FILE_NAME.findall(text)))[:_MOST_WORDS]


def mentions(text: str, name: str) -> bool:
    return has_token(text.casefold(), name.casefold())


def is_test(path: str) -> bool:
    return bool(_TEST.search(path))


def is_source(path: str) -> bool:
    return bool(_SOURCE.search(path))
