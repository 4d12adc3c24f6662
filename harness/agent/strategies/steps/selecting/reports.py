"""What can be asked about a selection of files, which stands as F in each pattern."""

import re
import shlex

from harness.agent.strategies.steps.selecting.conditions import LIKE_A_REGEX, TEXT, is_literal
from harness.agent.strategies.steps.selecting.job import Action, Job

_THERE = r"(?: (?:are|is|there|exist|do (?:i|we) have))*"
_IN_ALL = r"(?:,? (?:in total|combined|altogether|together|total|overall))?"
_COUNT = (
    r"(?:how many|count(?: up| of| how many)?|(?:count )?(?:the )?(?:total )?number of)(?: all)?(?: the)?"
)
_OF = r"(?:of|in|for|across|from|among|within)"
_ALL = r"(?:all |every )?(?:the )?"
_UNIT = r"(?:,? (?:in )?(?:bytes|(?:a )?human.readable(?: form(?:at)?| units)?))?"
_SORTED = r"(?:,? (?:sorted(?: alphabetically| by name)?|in alphabetical order|alphabetically))?"
_HOLDING = r"(?:(?:that |which )?(?:contain|mention|match|have|has)(?:ing|s)?|with)"
_EXTENSIONS = r"(?:unique|distinct|different) (?:file )?extensions(?: used| present)?"
_ENDINGS = r"""-name '?*.*' -printf '%f\n' | sed 's/.*\.//' | sort"""
_FIELDS = {"size": "%s", "permission": "%m", "owner": "%u", "modification": "%TF %TR", "target": "%l"}
_FIELD = r"(?:(?:file |octal )?(?:sizes?|permissions?|owners?|modification (?:time|date)s?|targets?))"


def _list(job: Job) -> str:
    is_bare = job.says("base|without|names only|(?:only|just) the (?:file ?)?names")
    listing = rf"{job.files.find} -printf '%f\n'" if is_bare else job.files.listing
    return listing if job.files.rank else f"{listing} | sort"


def _list_with(job: Job) -> str:
    if job.says("size") and (job.files.kind != "f" or job.says("human")):
        return job.files.on_all("du -sb" if job.says("bytes") else "du -sh --apparent-size")
    fields = " ".join(field for word, field in _FIELDS.items() if job.says(word))
    return rf"{job.files.find} -printf '{fields} %p\n'"


def _list_in_order(job: Job) -> str:
    reverse = "" if job.says("(?:smallest|oldest) (?:first|to)|ascending") else "r"
    if not job.says("size"):
        return rf"{job.files.find} -printf '%T@\t%p\n' | sort -n{reverse} | cut -f2-"
    return rf"{job.files.find} -exec du -sb {{}} \; | sort -n{reverse}"


def _count_inside(job: Job) -> str | None:
    if job.files.kind == "d" or any("-exec grep" in test for test in job.files.tests):
        return None  # in "lines in the logs that contain x", it may be the lines that do
    flag = {"l": "-l", "w": "-w", "c": "-m", "b": "-c"}[job.words["unit"][0].lower()]
    if job.files.is_each or job.says("per file|counts (?:of|for)"):
        return job.files.on_all(f"wc {flag}")
    # With cat, the last word of one file could run into the first of the next.
    reading = "zcat" if _is_gzipped(job) and flag != "-c" else "awk 1" if flag == "-w" else "cat"
    return f"{job.files.on_all(reading)} | wc {flag}"


def _most_inside(job: Job) -> str:
    unit, reverse = job.words["unit"][0].lower(), "r" * job.says("most")
    return rf"{job.files.find} -exec wc -{unit} {{}} \; | sort -n{reverse} | head -n 1"


def _total_size(job: Job) -> str | None:
    if job.files.kind != "f" or job.files.is_each:
        return None
    result = "sum / NR" if job.says("average|mean") else "sum"
    adding = rf"""awk '{{sum += $1}} END {{printf "%.0f\n", {result}}}'"""
    return rf"{job.files.find} -printf '%s\n' | {adding}" + " | numfmt --to=iec" * job.says("human")


def _end_lines(job: Job) -> str:
    return job.files.on_all(f"{'head' if job.says('first') else 'tail'} -n {job.words['many'] or 1}")


def _checksums(job: Job) -> str:
    return f"{job.files.on_all(job.words['hash'].lower().replace('-', '') + 'sum')} | sort -k2"


def _is_gzipped(job: Job) -> bool:
    return any(re.fullmatch(r"-i?name '.*\.gz'", test) for test in job.files.tests)


def _grep(flags: str, rest: str = "") -> Action:
    def command(job: Job) -> str | None:
        program = f"{'z' * _is_gzipped(job)}grep -{flags}{'i' * job.files.any_case}F"
        searching = job.files.on_all(f"{program} -e {shlex.quote(job.raw('text'))}")
        may_be_pattern = job.says("match|grep|search") and LIKE_A_REGEX.search(job.raw("text"))
        is_clear = is_literal(job.words, "text") and not may_be_pattern and not (rest and job.files.is_each)
        return searching + rest if is_clear else None

    return command


def _then(rest: str) -> Action:
    """For a report on all the files together."""
    return lambda job: None if job.files.is_each else f"{job.files.find} {rest}"


REPORTS: dict[str, Action] = {
    rf"{_COUNT} F{_THERE}{_IN_ALL}": lambda job: (
        None if job.files.is_each else f"{job.files.listing} | wc -l"
    ),
    r"(?:(?:only |just )?(?:the )?(?:sorted )?(?:(?:full|absolute|file|base) ?)?(?:paths?|names?|list) of )?F"
    rf"{_THERE}(?:,? (?:with (?:their )?(?:full|absolute) paths?|(?:file ?|base ?)?names only|"
    rf"without (?:their |the )?(?:paths?|director(?:y|ies))))?{_SORTED}": _list,
    rf"(?:(?:names?|paths?) and )?{_FIELD}(?: and (?:names?|paths?))?{_UNIT} of F{_UNIT}": _list_with,
    rf"F,? (?:along |together )?(?:with|and) (?:show |print )?(?:their |its )?{_FIELD}{_UNIT}": _list_with,
    r"F,? (?:sorted|ordered) by (?:file )?(?:size|(?:modification )?(?:time|date))(?:,? (?:from |in )?"
    r"(?:(?:largest|smallest|newest|oldest) (?:first|to \w+)|(?:a|de)scending(?: order)?))?": _list_in_order,
    rf"(?:{_COUNT}|total|sum(?: up| of)?(?: the)?)(?: total)?(?: number of)? "
    r"(?P<unit>line|word|character|byte)"
    rf"(?:s| counts?)(?: of code)?{_THERE}{_IN_ALL} {_OF} F{_IN_ALL}(?:,? per file)?": _count_inside,
    r"(?P<unit>line|word) counts? (?:of|for) F": _count_inside,
    rf"F {_HOLDING} the (?:most|fewest|least) (?P<unit>line|word)s": _most_inside,
    r"(?:(?:total|combined|average|mean|sum(?: up| of)?(?: the)?) (?:file )?"
    rf"(?:sizes?|(?:disk )?(?:space|usage)){_UNIT} (?:of|used by|taken up by) F|"
    r"how (?:much (?:disk )?space|many bytes) do F "
    rf"(?:take(?: up)?|use|occupy)){_IN_ALL}{_UNIT}": _total_size,
    r"(?P<hash>md5|sha-?(?:1|256|512))(?: ?(?:check ?sum|sum|hash|digest))?(?:e?s)? (?:of|for) F": _checksums,
    rf"{_ALL}duplicate F|F (?:that |which )?(?:has|have|with) (?:the same|identical|duplicate) contents?": (
        _then("-exec md5sum {} + | sort | uniq -w32 -D | cut -c35-")
    ),
    r"F (?:that |which )?(?:have|with|share) (?:the same|duplicate|identical) (?:file ?)?names?": (
        _then(r"-printf '%f\n' | sort | uniq -d")
    ),
    r"contents? of F": lambda job: f"{job.files.find} -print0 | sort -z | xargs -0r cat",
    r"(?:first|last) (?:(?P<many>\d+) lines|line) (?:of|from) F": _end_lines,
    rf"{_COUNT} lines {_HOLDING} {TEXT}{_THERE} {_OF} F{_IN_ALL}": _grep("h", " | wc -l"),
    rf"{_COUNT} (?:occurrences of|times(?: does)?) {TEXT}(?: appears?| occurs?)? {_OF} F{_IN_ALL}": (
        _grep("oh", " | wc -l")
    ),
    rf"{_ALL}lines? {_HOLDING} {TEXT} {_OF} F": _grep("H"),
    rf"(?:search|grep)(?: in| through)? F for {TEXT}": _grep("Hn"),
    rf"{_ALL}{_EXTENSIONS} {_OF} F{_SORTED}": _then(f"{_ENDINGS} -u"),
    rf"{_COUNT} {_EXTENSIONS}{_THERE} {_OF} F": _then(f"{_ENDINGS} -u | wc -l"),
    rf"{_COUNT} F{_THERE},? (?:by|per|for each|of each|grouped by) (?:file )?extension": (
        _then(f"{_ENDINGS} | uniq -c | sort -nr")
    ),
    rf"most (?:common|frequent) (?:file )?extension {_OF} F": _then(
        f"{_ENDINGS} | uniq -c | sort -nr | head -n 1"
    ),
    rf"{_ALL}(?:unique )?(?:sub)?(?:folders?|director(?:y|ies)) {_HOLDING} (?:at least one |an? )?F": (
        _then(r"-printf '%h\n' | sort -u")
    ),
}
