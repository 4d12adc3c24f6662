"""Read "the .log files over 1 MB under /srv" out of a request, and leave the rest of its words."""

import re
from collections.abc import Iterator
from dataclasses import replace

from harness.agent.strategies.steps.selecting.conditions import QUALITY, condition, quality_test, several
from harness.agent.strategies.steps.selecting.masking import FOLDER, GLOB, NEW, QUOTE, Masked
from harness.agent.strategies.steps.selecting.plain import remark
from harness.agent.strategies.steps.selecting.selection import Selection
from harness.agent.strategies.steps.selecting.sparing import A_FOLDER, exception, spares_what_is_meant

_FOLDERS = r"(?:all |the )?(?:sub.?)?(?:folders|directories|dirs)"
_SUBFOLDERS = r"(?:(?:any|all|of|its|their|the|nested) )*sub.?(?:folders?|director(?:y|ies)|dirs?)"
_FILES_IN = r"(?:(?:(?:the )?files|those|anything) )?(?:in |inside |into |from )?"
_SHALLOW = (
    r"\b(?:(?:but )?(?:not|no|without|ignor\w+|exclud\w+|skip\w*|do not|don't)"
    rf"(?: (?:includ|count|descend|recurs|go|look|search|enter|touch)\w*)? {_FILES_IN}{_SUBFOLDERS}|"
    r"(?:non.?|not )recursive(?:ly)?|(?:without|no|do not|don't) recurs\w+|immediate|"
    r"(?:only )?(?:directly|immediately)(?= (?:in|inside|within|under|below|beneath|from)\b)|"
    rf"(?:and |but )?(?:leav|keep)(?:e|ing)? {_FOLDERS} (?:alone|untouched|as they are)|"
    r"(?:only )?(?:at |in )?(?:the )?top.level(?: only)?)(?!\w)"
)
_NO_FOLDERS = remark(
    rf"(?:leav|keep)(?:e|ing)? {_FOLDERS}(?: intact| in place| themselves| where they are)?",
    r"not (?:the )?(?:folders|directories|dirs)(?: themselves)?",
    r"without (?:keeping |preserving )?(?:the |their )?(?:folder|directory) structure",
)
_DEEP = (
    rf"\b(?:(?:including|and|or|plus) {_FILES_IN}{_SUBFOLDERS}(?= ?(?:$|[,.?)]|that|to|with|for|wh))|"
    rf"{_SUBFOLDERS} (?:included|too)|recursive(?:ly)?|at any (?:depth|level)|anywhere|and below)(?!\w)"
)
_LEVELS = r"\b(?:at most|up to|no more than|no deeper than) ([1-9]\d*) (?:directory )?levels?(?: deep| down)?"
_ANY_CASE = (
    r"\b(?:(?:ignoring|regardless of|in any|any) (?:the |letter )?case|case.insensitive(?:ly)?|"
    r"upper or lower.?case)"
)
_PLACE = re.compile(
    r"\b(?:(?P<deep>under(?:neath)?|below|beneath|throughout|across)|in|inside(?: of)?|within|from|of) "
    r"(?:(?:(?:the|my) )?(?:entire |whole )?(?:(?:directory|folder|dir|tree|rooted at) )*"
    rf"(?P<folder>{FOLDER})|(?:the current(?: working)?|this)(?= (?:directory|folder|dir)\b))"
    r"(?: (?:directory|folder|dir|tree))*\b",
    re.IGNORECASE,
)
_HEAD = re.compile(
    r"(?<![\w§-])"
    r"(?:(?:(?P<all>all (?P<but>but|except)|all(?: of)?|every|(?P<each>each)(?: of)?|any)|only|just) )?"
    r"(?:(?:the|my) )?"
    r"(?:(?:top )?(?:(?P<many>[1-9]\d*) )?(?P<rank>largest|smallest|newest|oldest) (?:(?P<more>[1-9]\d*) )?)?"
    rf"(?P<qualities>(?:(?:{QUALITY}),? )*)(?:{several(f'(?:{GLOB}|{QUOTE})')}(?: source| code)* )?"
    r"(?:(?P<any>files and (?:folders|directories)|entries|items)\b|"
    r"(?P<f>files?|dotfiles|(?(names)(?:script|image|document|archive)s?|(?!)))(?![\w-])|"
    rf"(?P<d>{A_FOLDER})(?![\w-])|(?P<l>(?:sym(?:bolic)?|soft) ?links?)\b|"
    r"(?(names)(?=(?:in|inside|within|under|below|beneath|throughout|from) )|(?!)))",
    re.IGNORECASE,
)
_LINK = re.compile(
    r"(?:[ ,]|(?:and|but|that|which|are|is|were|was|have|has|been|there|located|found|stored|do|does)\b)*"
    r"(?:(?P<not>not |(?:are|is|were|was|have|has|do|does)n'?t |never )(?:been |have )?|"
    r"(?P<except>(?:except(?: for)?|excluding|other than|apart from|ignoring|skip(?:ping)?) "
    r"(?:(?:the|any|anything|those|ones|files|that|are) )*))?",
    re.IGNORECASE,
)


def readings(masked: Masked) -> Iterator[tuple[Selection, str]]:
    """For each noun that can head a selection: the selection, and the request with F in its place."""
    text, levels = masked.text, re.search(_LEVELS, masked.text, re.IGNORECASE)
    said = {}
    for pattern in (_LEVELS, _SHALLOW, _NO_FOLDERS, _DEEP, _ANY_CASE):
        text, said[pattern] = re.subn(pattern, "", text, flags=re.IGNORECASE)
    text = _tidy(text)
    for head in _HEAD.finditer(text):
        tests, place, end = _conditions(text, head.end(), masked)
        rest = f"{text[: head.start()]} F {text[end:]}"
        if not place and (place := _PLACE.search(rest)):
            if re.search(rf"(?:{FOLDER}|{NEW})(?: {A_FOLDER})? in ", rest[: place.start() + 3]):
                continue  # "to backup in /srv" says where the backup is
            rest = rest.replace(place[0], "", 1)
        selection = _selection(head, tests, place, masked) if place else None
        if selection and (selection.kind in ("f", "l") or not said[_NO_FOLDERS]):
            depth = int(levels[1]) if levels else 1 if said[_SHALLOW] else None
            is_deep, any_case = bool(selection.is_deep or said[_DEEP]), bool(said[_ANY_CASE])
            is_one = selection.is_one and bool(
                selection.kind or not is_deep
            )  # a bare name, at any depth, is many
            selection = replace(selection, depth=depth, is_deep=is_deep, any_case=any_case, is_one=is_one)
            yield selection, _tidy(rest)


def _selection(
    head: re.Match[str], tests: list[str], place: re.Match[str], masked: Masked
) -> Selection | None:
    kind = next((kind for kind in "fdl" if head[kind]), "")
    measures_folders = kind != "f" and any(re.search("-exec |-size ", test) for test in tests)
    if measures_folders or _is_unclear(head, masked):
        return None
    is_singular = bool(kind) and not head[0].lower().endswith("s")
    is_one = is_singular and not (head["all"] or head["rank"])
    # ".env files" have that ending, but ".env" and "the .env file" have that name.
    is_exact = (is_one or kind != "f") and masked.is_name(_only_name(head, masked))
    is_one = is_one or (is_exact and not (kind or head["all"] or head["rank"]))
    qualities = map(quality_test, re.findall(QUALITY, head["qualities"], re.IGNORECASE))
    names = [masked.name_test(head["names"], is_exact=is_exact)] if head["names"] else []
    tests = [*names, *qualities, *tests, *["-name '.*'"] * head[0].lower().endswith("dotfiles")]
    root = masked.absolute(place["folder"] or ".")
    has_git = any(path.startswith(f"{root}/") and path.endswith("/.git") for path in masked.scene.sizes)
    number = head["many"] or head["more"]
    many = int(number or (1 if is_singular else 10))
    return Selection(
        root,
        masked.shown(place["folder"] or "."),
        kind,
        tests=tuple(test for test in tests if test != f"-type {kind}"),
        guards=("! -path '*/.git/*' ! -name .git",) * has_git,
        is_deep=bool(place["deep"] or "tree" in place[0]),
        is_each=bool(head["each"]),
        is_one=is_one,
        is_vague=bool(head["rank"] and not (number or is_singular)),
        rank=(head["rank"] or "").casefold(),
        many=-many if head["but"] else many,
    )


def _only_name(head: re.Match[str], masked: Masked) -> str:
    is_dotted = re.fullmatch(GLOB, head["names"] or "") and masked.raw(head["names"]).startswith(".")
    return masked.raw(head["names"]) if is_dotted else ""


def _is_unclear(head: re.Match[str], masked: Masked) -> bool:
    words = head[0].lower()
    may_be_verb = words.startswith("empty ") and not head.start()
    may_be_text = re.search(rf"{QUOTE}.* $", words)  # "remove 'TODO' from src"
    is_packed = head["names"] and re.search("zip|[tr]ar|[gx7]z|bz", masked.name_test(head["names"]))
    is_other_kind = re.search("archives?$", words) and not is_packed  # "log archives"
    return bool(may_be_verb or may_be_text or is_other_kind or (head["but"] and not head["rank"]))


def _conditions(text: str, at: int, masked: Masked) -> tuple[list[str], re.Match[str] | None, int]:
    """The tests and the place that follow a noun without a gap, and where they end."""
    tests: list[str] = []
    place, has_exception, was_negated = None, False, False
    while link := _LINK.match(text, at):
        is_negated = bool(link["not"] or link["except"])
        if not (place or is_negated) and (place := _PLACE.match(text, link.end())):
            at = place.end()
            continue
        found = condition(text, link.end(), masked, is_negated)
        found = found or (exception(text, link.end(), masked) if is_negated else None)
        if not found or has_exception:  # it could narrow the exception, or the whole
            break
        test, end = found
        is_but = "but" in link[0].lower()
        is_noun = text[:end].lower().endswith((" files", " ones"))
        # "and the hidden ones" adds files, and "but the hidden ones" spares them.
        is_narrowing = not is_noun and (not is_but or (tests and re.search("-size |-newer", test)))
        is_narrowing = is_narrowing and not (was_negated and link[0].strip() == ",")  # "not empty, hidden"
        if not (spares_what_is_meant(test, masked) if is_negated else is_narrowing):
            break
        tests.append(_negated(test) if is_negated else test)
        at, was_negated = end, is_negated
        has_exception = bool(link["except"]) or (is_negated and (is_but or is_noun))
    return tests, place, at


def _negated(test: str) -> str:
    is_single = test.startswith((r"\(", "-exec")) or re.fullmatch(r"-\w+(?: \S+| '[^']*')?", test)
    return f"! {test}" if is_single else rf"! \( {test} \)"


def _tidy(text: str) -> str:
    return " ".join(re.sub(r"\s*[,;()][\s,;()]*", ", ", text).split()).strip(" ,.?!")
