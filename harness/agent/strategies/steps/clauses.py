"""Cut a task into the things to do, with its background and constraints attached to them."""

import re
from dataclasses import dataclass, replace

_VERBS = """
    abort activate add amend anonymise anonymize append apply archive attach back bring build bump bundle
    calculate capitalise capitalize cd censor change check checkout cherry-pick chmod chop chown clean clear
    clone collect combine comment commit compare compile compress compute concatenate convert copy correct
    count create cut deactivate decode decompress decrease decrypt dedupe deduplicate delete disable discard
    display download drop dump duplicate edit empty enable encode encrypt erase execute export extract fetch
    fill filter find finish fix flatten gather generate get give glue go grant grep gunzip gzip halve ignore
    import increase increment indent index init initialise initialize insert install join jot kill link list
    load locate lock look lowercase make mask merge minify move name normalise normalize nuke open organise
    organize output pack point prefix prepend pretty-print print prune pull purge push put raise read rebase
    rebuild recover recreate redact redirect reformat regenerate remove rename reorder repair replace
    repoint report rerun reset resolve restart restore reverse revert revoke reword rewrite roll run save
    scrub search see set shorten show shuffle sort split squash stage start stash stick stop store strip
    substitute sum swap switch symlink tag take tar tell test throw tidy toss touch transpose trim truncate
    turn uncomment undo unignore unindent unlock unpack unset unstage unstash untar untrack unzip update
    upgrade uppercase whip wipe wrap write zip
    """.split()
_SAME_VERB = {"jot": "write", "whip": "make"}
_VERB = rf"(?!(?:back|whip)\b(?!.*\bup\b))(?:{'|'.join(_VERBS)})(?![\w./(-])"
_FILLER = (
    r"(?:(?:please|pls|just|also|now|then|and|so|ok|okay|hey|hi|first|next|finally|afterwards|after that|"
    r"(?:can|could|would|will) (?:you|u)|i(?:'d| would) like (?:you )?to|"
    r"i (?:need|want) (?:you )?to)\b[ ,]*)*"
)
# A place may lead with no comma, as in "in /srv/shop tag the release".
_PLACE = (
    r"^(?:in|inside|under|within|from) (?:the |my )?(?:repo |repository |folder |directory )?(?=\S*[/.])\S+ "
    r"(?:repo )?(?!\w+ (?:is|are|should|has|must|needs)\b)"
)
_COMMAND = re.compile(rf"(?:{_PLACE}|^|[,:] ){_FILLER}(?P<verb>{_VERB})", re.IGNORECASE)
_QUESTION = re.compile(
    rf"(?:{_PLACE}|^|[,:] |- ){_FILLER}(?:(?:whats?|(?<!, )which|which(?! is| has| was)|who[ms]?|whose|"
    r"wheres?|when(?! i (?!last\b))|how|tell me)\b|(?:is|are|does|do|did) (?!not\b).*\?)",
    re.IGNORECASE,
)
# "make fails" and "unzip says no" start with a program's name, not with an order.
_COMPLAINT = re.compile(
    r"\w+ (?:(?:in|on) \S+ |\w+, and it )?(?:just |always |now )?"
    r"(?:says|gives|fails|crashes|keeps|is|won't|doesn't)\b"
)
# "Find it and fix it" is one job.
_ONLY_A_LOOK = re.compile(
    rf"{_FILLER}(?:find (?:it|out why|the (?:bug|cause|problem))|take a look)\W*", re.IGNORECASE
)
_WISH = re.compile(r"\b(?:i need|i want|i'd like|should|needs? (?:to|the|an?)|wants|has to)\b", re.IGNORECASE)
QUOTED = r"""(?<!\w)(?:"[^"\n]*"|'[^'\n]*'|`[^`]*`)(?!\w)"""
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!e\.g\.)(?<!i\.e\.)\s+|\n\s*(?:[-*]|\d+[.)])?\s*")
# In "remove comments and empty lines", "empty" is no order.
_KIND_OF_THING = r"(?:empty|duplicate|comment) (?:lines|rows|files|folders|directories)\b(?! \d)"
_ITEM_OF_A_LIST = r"(?:mask|grant)(?:,| and | in )"
_JOINT = re.compile(
    rf",? (?:and )?then,? (?={_FILLER}{_VERB})|"
    r"(?<!\bread)(?<!\bread,)(?<!read, write)(?<!read, write,)"  # a list of rights
    rf"(?:,? and|,) (?={_FILLER}{_VERB}(?! (?:permission|access|bit)))(?!{_KIND_OF_THING}|{_ITEM_OF_A_LIST})",
    re.IGNORECASE,
)
# These finish the clause before them, and cannot stand alone.
_COMPLETION = re.compile(
    rf"{_FILLER}(?:(?:save|write|put|store|redirect|send|output|append) (?:only |just )?"
    r"(?:it|them|that|(?:its|their|the|that|this) (?:output|result|number|count|answer|list|total|sum)s?)\b"
    r"(?! back| of)|(?:call|name) it\b|give me\b|make sure\b|switch to it\b|set it up\b)",
    re.IGNORECASE,
)
# In "I'd like to print it. Can you convert it?" only the second part is for us.
_OWN_AIM = re.compile(r"i(?:'d like| would like| need| want) to (?:open|print|read|run|see)\b", re.IGNORECASE)
_POLITE = re.compile(
    r"(?:so )?(?:(?:can|could|would) (?:you|u)|please)\b(?!.*\b(?:also|too|then|after\w*)\b)", re.IGNORECASE
)
_TELL_ME = re.compile(rf"{_FILLER}tell me\b", re.IGNORECASE)
_ASKS_FOR_A_FACT = re.compile(r"tell me (?:how (?:many|much|big)|which|who|the|its)\b", re.IGNORECASE)
_NEED_NO_OBJECT = "build commit fetch merge pull push rebase rebuild stage stash test".split()
SHOWING_VERBS = frozenset(
    """calculate cd check compare compute count display execute find get give go grep list locate look open
    output print read report rerun run search see show sum tell test""".split()
)
_USES_A_FIND = re.compile(r"\b(?:them|their|its|each one)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Step:
    text: str
    """The clause with the background and constraints around it."""
    clause: str
    verb: str = ""
    is_question: bool = False

    @property
    def is_wish(self) -> bool:
        return bool(_WISH.search(self.clause))


def split_task(task: str, most: int) -> list[Step]:
    """At least one step and at most `most`, which hold the task's own words in order."""
    pieces = _pieces(task)
    requests = [(start, step) for start, end in pieces if (step := _as_step(task[start:end]))]
    if len(requests) > 1 and _OWN_AIM.match(requests[0][1].clause) and _POLITE.match(requests[1][1].clause):
        del requests[0]
    wishes = [(start, Step("", task[start:end])) for start, end in pieces if _WISH.search(task[start:end])]
    heads: list[tuple[int, Step]] = []
    for start, step in (
        requests or wishes[:1] or [(0, Step("", task, is_question=task.rstrip().endswith("?")))]
    ):
        if heads and (len(heads) >= most or _completes(heads[-1][1], step)):
            first, last = heads.pop()
            heads.append((first, replace(last, clause=task[first : start + len(step.clause)])))
        else:
            heads.append((start, step))
    starts = [0, *(start for start, _ in heads[1:])]
    ends = [*(max(end for _, end in pieces if end <= start) for start in starts[1:]), len(task)]
    return [
        replace(step, text=task[a:b].strip()) for (_, step), a, b in zip(heads, starts, ends, strict=True)
    ]


def _completes(last: Step, step: Step) -> bool:
    uses_a_find = last.verb in ("find", "locate", "look", "search") and _USES_A_FIND.search(step.clause)
    # As in "sort and dedupe a.txt".
    verb = _COMMAND.search(last.clause)
    shares_its_object = verb and verb.end() == len(last.clause) and last.verb not in _NEED_NO_OBJECT
    # After a change, "tell me how many" is a question of its own.
    reports_a_look = _TELL_ME.match(step.clause) and (
        last.verb in SHOWING_VERBS or not _ASKS_FOR_A_FACT.search(step.clause)
    )
    is_open = last.is_question or uses_a_find or shares_its_object or reports_a_look
    # As in "one a line, lowercase, no repeats".
    is_manner = step.verb not in _NEED_NO_OBJECT and step.clause.lower().startswith(f"{step.verb},")
    return bool(is_open or is_manner or _COMPLETION.match(step.clause))


def _pieces(task: str) -> list[tuple[int, int]]:
    """The spans of sentences and of the clauses in them. Nothing is cut inside quotes."""
    masked = re.sub(QUOTED, lambda quoted: "x" * len(quoted[0]), task)
    cuts = sorted(cut.span() for pattern in (_SENTENCE_END, _JOINT) for cut in pattern.finditer(masked))
    pieces, start = [], 0
    for begin, end in [*cuts, (len(task), len(task))]:
        if begin > start:
            pieces.append((start, begin))
        start = max(start, end)
    return pieces


def _as_step(piece: str) -> Step | None:
    command, question = _COMMAND.search(piece), _QUESTION.search(piece)
    if _ONLY_A_LOOK.fullmatch(piece):
        return None
    if question and (not command or question.start() <= command.start()):
        return Step("", piece, is_question=True)
    if not command or _COMPLAINT.match(piece):
        return None
    verb = command["verb"].lower()
    return Step("", piece, _SAME_VERB.get(verb, verb))
