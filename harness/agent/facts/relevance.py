"""Which files are worth a look: those that a request names, or else those that have its rarest words."""

import math
import posixpath
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Sequence

from harness.agent.facts import names
from harness.agent.facts.probe import LARGEST_FILE, probe
from harness.agent.facts.survey import Survey
from sandbox import Sandbox

_MOST_SEARCHED = 1000
_NAME_WEIGHT = 2
_SECRET = re.compile(
    r"secret|(?<![a-z])tokens?(\.txt|\.json)?$|passw|credential|keys?\b|\.env$", re.IGNORECASE
)


def candidates(survey: Survey, folders: Sequence[str]) -> list[str]:
    """Without hidden files, and those that are named like a secret."""
    return [
        path
        for folder in folders
        for path in survey.inside(folder)
        if not survey.is_folder(path)
        and 0 < survey.entries[path].size <= LARGEST_FILE
        and "/." not in path[len(folder) :]
        and (names.is_source(path) or not _SECRET.search(posixpath.basename(path)))
    ][:_MOST_SEARCHED]


async def by_relevance(box: Sandbox, paths: Sequence[str], text: str) -> list[str]:
    """The most relevant first. A word counts for more, the fewer files have it."""
    words = names.words(text)
    if len(paths) < 2 or not words:
        return list(paths)
    patterns = shlex.join(part for word in words for part in ("-e", word))
    search = f"timeout 5 grep -IHZoiwF {patterns} -- {shlex.join(paths)} | sort -u"
    holders: dict[str, set[str]] = defaultdict(set)
    for line in (await probe(box, search)).split("\n"):
        path, _, word = line.partition("\0")
        holders[word.lower()].add(path)
    scores: Counter[str] = Counter()
    for word in words:
        in_name = {path for path in paths if word in posixpath.basename(path).lower() and len(word) > 3}
        for weight, group in ((1, holders[word]), (_NAME_WEIGHT, in_name)):
            scores.update(
                dict.fromkeys(group, round(100 * weight * math.log(len(paths) / (len(group) or 1))))
            )
    return sorted(paths, key=lambda path: -scores[path])


def one_per_extension(paths: Sequence[str]) -> list[str]:
    """Of the files with one ending, the first shows what the others are like."""
    firsts: dict[str, str] = {}
    for path in paths:
        firsts.setdefault(posixpath.splitext(path)[1], path)
    return list(firsts.values())
