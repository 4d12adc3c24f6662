"""Tells a call that is being made from one that is being shown, by the words around it. English only."""

import re

_REACH = 400
"""Characters of prose that count, on each side."""

_CUE_WORDS = {
    # "I'll ...": what follows is meant, even if the sentence goes on to speak of an example.
    "plan": (
        r"(?:let me|let's|let us|(?:i|we)(?:'ll| will| shall| am going to|'m going to| need to| must))\b"
        r"(?! not| never)",
        r"(?:see|check|find out|know) (?:what|which|whether|if|how)\b",
        r"^(?:creating|writing|saving|adding)\b",
    ),
    "doing": (r"(?:running|calling|executing|instead(?! of))\b",),
    "example": (
        r"^(?:for (?:example|instance|reference|illustration)|e\.g\.)",
        r"(?:for (?:example|instance|reference|illustration)|e\.g\.),?(?=\s*(?::|$))",
        r"an example of|(?:as|is|just|only|'s|you|give) an example\b(?! (?!of|tool|call)\w)",
        r"(?:example|sample) (?:tool |function )?(?:call|usage|format|syntax|request|invocation)s?\b",
        r"(?:^|(?:the|this|following|call|an?) )\W{0,4}(?:example|sample|usage|format|syntax)s?(?: \d)?\**:",
        r"(?:format|syntax) (?:is|would be)(?: as follows| this)?\s*(?::|$)",
        r"(?:looks?|written|formatted) (?:something )?(?:like|as)(?: (?:this|so|follows|the following))?"
        r"\s*(?::|$)",
        r"hypothetical",
        r"to (?:call|use|invoke) (?:a|any) (?:tool|function)\b",
        r"(?:do not|don't|never) (?:ever )?(?:run|execute|type) (?:this|the following|the \w+ below)\b",
    ),
    "denial": (
        r"(?:(?:would|might|(?:i|we) could)|(?<=i)'d) (?:have |then |just )?"
        r"(?:send|sent|call|run|use|write|issue|emit|make|look|respond|reply)",
        r"if (?:i|we|you) (?:had|were|wanted|needed)\b[^.:\n]{0,80} would be:",
        r"(?:was|were) (?:going|about) to",
        r"(?:do not|don't|never|not|won't|shouldn't|avoid) (?:ever |to |going to |be )?"
        r"(?:run|execute|call|send|make|use|type|do)(?:ning|ing)?"
        r"(?: (?:this|that|it|these|the following|anything|something)(?: \w+){0,2})?\s*(?::|$)",
        r"(?:earlier|previously|already|last time),? (?:i |we )?(?:ran|sent|called|made|used|tried)"
        r"[^.,;]{0,40}(?::|$)",
    ),
    "report": (
        r"(?<!\bbe )(?<!should have )"
        r"(?:contains?|contained|holds|reads|says|said|shows|showed|printed|logged|returned|sent|wrote|ran"
        r"|executed|used|was|were|found|includes|has|(?:ends|starts|begins) with)"
        r"(?: (?:this|these|the following)(?: \w+){0,2}| as follows)?\s*(?::|$)",
        r"^\W{0,4}(?:output|result|log)s?\W{0,2}:\W*\Z",
        r"(?:^|(?:is|are|'s) )(?:the )?(?:(?:full|current|new) )?"
        r"(?:contents?|output) of (?:the )?\S+(?: (?:is|are))?:",
    ),
    # Words for a person, who is to run it or not.
    "advice": (
        r"(?:save|paste|put|add|copy) (?:this|it|the following)\b[^:\n]{0,40} (?:as|in|into|to)\b",
        r"(?:run|use|do|call|undo)\b[^.:\n]{0,40}\b(?:later|yourself|any ?time)\b",
        r"to (?:undo|revert|reverse) (?:this|that|it)\b",
        r"next time|in (?:the )?future|if you (?:ever|want|wish|like)",
        r"on your (?:own )?(?:machine|computer|host|laptop)",
        r"(?:should|shall|may) i\b|do you want|would you like",
    ),
}
_CUES = re.compile(
    "|".join(rf"(?P<{kind}>(?:\b|^)(?:{'|'.join(words)}))" for kind, words in _CUE_WORDS.items()), re.I | re.M
)
# "To see what it holds:" and "the files that were found:" lead to a call, where "It holds:" quotes one.
_SIDE_CLAUSE = re.compile(
    r"(?<!\bis)(?<!'s) (?:what|which|whether)\b[^,;]*\Z|\bthat (?:\w+ )?\w+:\Z",
    re.I,
)
_ALTERNATIVE = re.compile(
    r"\W*(?:or\W*\Z|or,? (?:you|if|use|with)\b|alternative|another (?:way|option))", re.I
)
# "I made it with:" may still introduce a command. It is an account only if the reply ends the task.
_PAST = re.compile(
    r"\b(?:i|we)(?:'ve| have)? (?:created|wrote|written|made|ran|used|did|saved|added)\b", re.I
)
_SHOWING = re.compile(r"\b(?:show you|illustrate|demonstrate|explain|give (?:you )?an example)\b", re.I)
_ONLY_AN_EXAMPLE = re.compile(r"\b(?:just|only|merely) an? (?:example|illustration)\b", re.I)
_ABOUT_THE_FORM = re.compile(r"(?:that|this)(?: is|'s) (?:what|how) an? (?:tool |function )?call\b", re.I)
_ASKS_PERMISSION = re.compile(
    r"(?:(?:should|shall|may) i|(?:do you want|would you like) me to) "
    r"(?:go ahead|proceed|(?:run|execute) (?:it|this|that)\b)",
    re.I,
)
_NOT_MADE = re.compile(
    r"(?:\bnot|n't|\bnever) (?:actually |going to )?(?:made|make|making|run|running|execute|send) "
    r"(?:that|this|it)(?: call| command| one)?(?:[.,;]| and| because| here| now|$)",
    re.I,
)
_REACT_LINES = re.compile(r"^(?:Thought:.*|Action:\s*$)", re.M)
_SENTENCE_END = re.compile(r"(?<!e\.g)[.!?]\s+(?=\S)|\n\s*\n(?=\s*\S)")
_RUN = re.compile(r"\b(?:run|running|execute|executing)\b[^.\n]{0,40}:?$|\bcommands?:$", re.I)
_OUTPUT = re.compile(
    r"\b(?:outputs?|prints?|printed|returns?|returned|shows?|gives?|results?|see|got)\b", re.I
)


def cue(lead: str) -> str | None:
    """What the sentence before a call makes of it: `intent`, `example`, `report`, `past` or `advice`."""
    *earlier, sentence = _sentences(_REACT_LINES.sub("", lead[-_REACH:]))
    kinds = [match.lastgroup for match in _CUES.finditer(sentence)]
    if _SIDE_CLAUSE.search(sentence):
        kinds = [kind for kind in kinds if kind != "report"]
    if not kinds:
        if earlier and _ONLY_AN_EXAMPLE.search(earlier[-1]):
            return "example"
        return "past" if _PAST.search(sentence) else None
    last = kinds[-1]
    planned = "plan" in kinds and last in ("example", "report") and not _SHOWING.search(sentence)
    if planned or last in ("plan", "doing"):
        return "intent"
    if last == "denial":  # a finished sentence is about something else
        return None if sentence.endswith(".") else "example"
    return last


def retracts_call(trail: str) -> bool:
    """Whether the sentence after a call takes it back."""
    sentence = _sentences(trail[:_REACH])[0]
    return any(words.search(sentence) for words in (_ONLY_AN_EXAMPLE, _ABOUT_THE_FORM, _NOT_MADE))


def offers_alternative(lead: str) -> bool:
    return _ALTERNATIVE.match(_sentences(lead[-_REACH:])[-1]) is not None


def asks_permission(trail: str) -> bool:
    return _ASKS_PERMISSION.match(trail[:_REACH].lstrip()) is not None


def announces_command(lead: str) -> bool:
    return _RUN.search(lead[-_REACH:].rstrip()) is not None


def announces_output(lead: str) -> bool:
    return not lead.strip() or _OUTPUT.search(lead[-_REACH:].strip().rpartition("\n")[2]) is not None


def _sentences(prose: str) -> list[str]:
    return _SENTENCE_END.split(prose.replace("’", "'").strip())
