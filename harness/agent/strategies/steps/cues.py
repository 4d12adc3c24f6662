"""Words that a command has to honour. They pick the recipes, and they judge the attempts."""

import re
from functools import lru_cache
from typing import NamedTuple


class Cue(NamedTuple):
    meaning: str
    said: str
    """A pattern in the request."""
    done: str
    """A pattern in the command."""
    only_if_said: bool = False
    """Whether doing it unasked is a mistake too."""

    def is_done_by(self, command: str) -> bool:
        return bool(re.search(self.done, command, re.IGNORECASE | re.DOTALL))


_NOT_IN_A_FILE = (
    r"(?!.*\b(?:in|from|of) x\.(?:txt|md|csv|json|ya?ml|toml|ini|conf|cfg|env|html|xml|py|sh|log)\b)"
)
"""Tags and branches are not always git's. `_said` calls every file x."""
_NAME = re.compile(r"(?<![\w./~-])(?:~?/[\w./-]*?\w|\w[\w/-]*(?=\.[a-z]))((?:\.[a-z]\w*)*)(?![\w/-]|\.\w)")

_CUES = (
    Cue(
        "sort",
        r"\b(?:sort(?:ed)?\b(?! out| of| .*(?:folder|director))|alphabetic)",
        r"sort|order by|\bls\b",
    ),
    Cue("reverse the order", r"\b(?:reverse|descending|z to a)\b", r" -\w*r|tac|rev|desc|::-1"),
    Cue(
        "stay out of subfolders",
        r"\b(?:directly|top.level|(?:not|no|without|ignor\w+) (?:\w+ ){0,2}sub.?(?:folder|dir))",
        r"maxdepth|^(?!.*(?:\bfind\b|grep -\w*r|ls -\w*R))",
    ),
    Cue(
        "look into subfolders",
        r"\b(?<!not )(?<!non-)(?<!without )"
        r"(?:recursive|anywhere (?:in|under)|(?:including|and its|and all) (?:\w+ )?sub.?(?:folder|dir))",
        r"\bfind\b(?!.*maxdepth)| -\w*r|\*\*|\bdu\b|\btar\b|cp -a|\bgit\b|walk|rglob",
    ),
    Cue(
        "append",
        r"\b(?:append(?!.* to (?:\w+ ){1,2}names?\b)|(?:add|put) .* (?:to|at) the (?:end|bottom))",
        r">>|\$ ?a|tee -a|\+=|'a'",
    ),
    Cue(
        "ignore case",
        r"\b(?:ignor\w+ (?:the )?case|case.insensitive|any case)",
        r" -\w*i|lower|upper|a-z|/g?I|nocase",
    ),
    Cue("pick old files", r"\bolder than\b", r"-m(?:time|min) \+|! -newer|-not -newer|<"),
    Cue("pick by size", r"\b(?:larger|bigger|smaller) than \d+ ?[kmg]", r"-size"),
    Cue(
        "count the distinct ones",
        r"\b(?:how many|(?<!their )number of|count(?: the)?) (?:distinct|unique|different)\b"
        r"(?!.*\b(?:each|per)\b)",
        r"(?:sort -\w*u|uniq|!\w+\[).*(?:wc -l|grep -c)|distinct|unique.*length|len\(|length\(",
    ),
    Cue(
        "tally them",
        r"\b(?:most (?:frequent|common)|commonest|most often)\b",
        r"uniq -c|group.by|counter|\+\+|shortlog",
    ),
    Cue(
        "count every occurrence",
        r"\b(?:count|number of|how many) (?:the |all )?occurrences of (?!each|every)",
        r"grep (?:-\w+ )*-\w*o|count|gsub|tr -cd",
    ),
    Cue(
        "count each time in a line",
        r"^(?!.*\b(?:each|per|lines?)\b).*?\bhow many times\b.{0,80}\b(?:appear|occur)",
        r"^(?!grep -\w*(?-i:c))",
    ),
    Cue(
        "take the runner-up",
        r"\b(?:second|third|2nd|3rd)[ -](?:(?:larg|bigg|small|high|low|old|new|long|short)est|most|"
        r"(?:to.)?last)\b",
        r"NR ?== ?[23]|\b[23](?:p|q|!?d)|(?:head|tail) -(?:n ?)?[+-]?[1-3]\b.*(?:head|tail)|offset|limit \d,|"
        r"\[-?[1-3]\]|NF ?- ?[12]|max\(.*max\(|\bgit\b",
    ),
    Cue(
        "unpack the archive",
        r"\b(?:extract|unpack|untar)\b.*\.(?:tar|tgz|zip)\b",
        r"\btar\b(?<!\.tar)|unzip (?!\S+\.t(?:ar|gz)\b)|zipfile|tarfile",
    ),
    Cue(
        "set the permissions",
        r"\b(?:only|nobody but|no one but) (?:the |its )?(?:owner|root|me|i)\b.{0,20} "
        r"(?:should|may|must|to be)\b.{0,30}\b(?:read|write|access)",
        r"chmod|chown|setfacl",
    ),
    Cue(
        "change the mode",
        r"\b(?:give|grant|allow|add|remove|revoke|take away)\b[^.?\"']{0,60} "
        r"(?:read|write|execute) (?:access|permission|bit)",
        r"chmod|setfacl",
    ),
    Cue(
        "look at the keys",
        r"\b(?:list|print|show|what|which)\b.{0,40}\bkeys\b.{0,40}\.json",
        r"key|entries|paths|for |list\(",
    ),
    Cue(
        "sort upwards",
        r"^sort \S+(?: by (?!size|count|freq|date|time)\w+)?"
        r"(?:,? in place|,? (?:\w+ ){0,2}header(?: \w+){0,3})?\W*$|"
        r"^sort \S+ (?:by \w+,? )?(?:in )?ascending(?!.*descending)",
        r"^(?!.*\bsort\b[^|&;\n]* -[\w,]*(?-i:r)\w?\b)",
    ),
    Cue(
        "keep the times",
        r"\b(?:keep|preserv|retain)\w* (?:\w+ ){0,3}(?:timestamp|mtime|modification time)",
        r"^(?!cp (?!(?:.* )?(?:-\w*[pa]|--(?:preserve|archive))))",
    ),
    Cue(
        "leave the folders out of the zip",
        r"\bzip\b.*\b(?:flat\b|(?:no|without(?: the| their| any)?) (?:folders|directories|paths))",
        r"^(?!zip (?!(?:-\w+ )*-\w*j).*\.zip .*/)",
    ),
    Cue(
        "follow the link to its end",
        r"\b(?:end up|finally|ultimately|eventually|final target|fully resolve)",
        r"^(?!readlink [^-])",
    ),
    Cue(
        "let the owner write",
        r"\b(?:owner|i|me) (?:can|may|to) read and write\b",
        r"^(?!.*chmod (?:-R )?0?[45]\d\d\b)",
    ),
    Cue("match whole words", r"\b(?:whole|exact) word", r" -\w*w|\\b|\\<"),
    Cue("use MD5", r"\bmd5\b", r"md5"),
    Cue("use SHA-256", r"\bsha-?256\b", r"sha256"),
    Cue("use SHA-1", r"\bsha-?1\b(?!.*commit)", r"sha1|\bgit\b"),
    Cue("take the last lines", r"\blast \w+ lines\b", r"tail|head -n ?-|tac"),
    Cue(
        "compare sizes",
        r"\b(?:largest|biggest|smallest) (?:\w+ )?files?\b",
        r"%s|\bdu\b|ls -\w*(?-i:[Sl])|stat|wc|sort|order by",
    ),
    Cue(
        "compare times",
        r"\b(?:newest|oldest|most recently modified) (?:\w+ )?files?\b",
        r"%T|ls -\w*t|stat|\bgit\b",
    ),
    Cue(
        "make the exception",
        r"\b(?:except|excluding|exclude|other than|apart from)\b|"
        r"\b(?:without|skipping) (?:the|its) (?!top|parent|outer|leading)\S+ (?:sub)?(?:folder|director)",
        r"!|\bnot\b|exclude|ignore| -\w*[vxI]|prune|delete|<>|continue|\|\||"
        r"tail|head|del\b|complement|cut|\bgit\b|NR|sed",
    ),
    Cue(
        "turn the search round",
        r"\b(?:files?|lines?)\b.*\b(?:not (?:contain|mention|match|(?:start|begin)\w* with)|neither)|"
        r"\b(?:files?|lines?)\b.*n't (?:contain|mention|(?:start|begin) with)",
        r" -\w*(?-i:[vL])|!|\bnot\b|\[\^|--files-without",
    ),
    Cue(
        "make a symbolic link",
        r"\b(?:create|make|add) an? (?:\w+ )?(?:sym|symbolic |soft )link",
        r"ln (?:-\w+ )*-\w*s",
    ),
    Cue(
        "replace the link",
        r"\brepoint\b|\bpoint (?:the )?(?:sym)?link\b|link .*\b(?:to point|should point)",
        r"ln (?:-\w+ )*-\w*[nT]|\b(?:rm|unlink) |\bsed\b|\bgit\b",
    ),
    Cue("give readable sizes", r"\bhuman.readable (?:size|format|unit)", r" -\w*h|numfmt"),
    Cue(
        "keep the order",
        r"\b(?:duplicate|dedupe|repeated).*\b(?:keep|preserv|retain)\w* (?:\w+ ){0,4}order",
        r"^(?!.*\bsort\b)",
    ),
    Cue("indent it", r"\.json.*\b(?:indented|pretty|readable)\b(?!\.\w)", r"^(?!.*\bjq -\w*c)"),
    Cue("sort sizes by their units", r"\b(?:most|\w+est|sort|top)\b", r"^(?!.*\bdu -\w*h.*\| *sort -\w*n)"),
    Cue(
        "count every hit",
        r"\bhow many (?:times|occurrences|(?-i:[A-Z]{3,})s(?= are (?:left|there)\b))\b",
        r"^(?!.*grep -\w*(?-i:l).*wc -l)",
    ),
    Cue(
        "test the condition",
        r"\b(?:delete|remove|move)\b (?:all|any|every|each|the \S+s)\b[^.]* (?:that|which) "
        r"(?:no longer|ha(?:s|ve) no|\w+n't|(?:are|is|do|does) not)\b",
        r"!|\bnot\b|\|\||&&|\bif\b| -\w*(?-i:[vL])|"
        r"comm|empty|xtype|size|-m(?:time|min)|-atime|git|sed|awk|sql|jq",
    ),
    Cue(
        "take the branch from the remote",
        r"^(?!.*\b(?:new branch|push|(?:I|we|is|are)(?:'ve| have)?(?: just| already)? pushed)\b)"
        r"(?=.*\b(?:pushed|remote|origin)\b).*\bcheck(?:ed)? ?(?:it )?out",
        r"fetch|pull|origin/|--track|clone",
    ),
    Cue(
        "only unstage",
        r"^(?!.*\b(?:undo|uncommit)).*\bunstage\b",
        r"(?:restore --staged|reset|rm .*--cached)(?!.*(?:HEAD[~^]|--hard))",
    ),
    Cue("make it executable", r"\b(?:make|mark) .*\bexecutable", r"chmod"),
    Cue("average", r"\b(?:average|the mean)\b", r"/|avg|mean"),
    Cue("commit", r"(?:^|[,:] |\b(?:and|then|please) )commit\b", r"\bgit\b.*\bcommit\b"),
    Cue("push", r"(?:^|[,:] |\b(?:and|then|please) )push\b", r"\bgit\b.*\bpush\b"),
    Cue(
        "merge",
        r"\bmerge .*\b(?:branch|main|master)\b|\bbranch\b.*\bmerge\b",
        r"\bgit\b.*\b(?:merge|commit)\b",
    ),
    Cue("count from that point", r"\bcommits\b.*\b(?:since|after)\b", r"\.\.|--since|--after|\^"),
    Cue("make a branch", r"\b(?:new|create a|make a|start a) branch\b", r"-b |-c |git branch \w"),
    Cue(
        "name the clone", r"\bclone \S.* (?:into|as|to|named|called) ", r"clone(?: -\S+)* [^\s-]\S* [^\s&;|]"
    ),
    Cue("rename", r"(?:^|[,:] |\b(?:and|then|please|so) )rename\b", r"\bmv\b|rename|sed|branch -m|replace"),
    Cue("comment it out", r"\bcomment out\b", r"s.*[/|]\s*(?:\\1|&)?(?:#|//|;|--)"),
    Cue("look for a definition", r"\b(?:where|which file)\b.*\bdefine[sd]\b", r"def|function|class|=|\("),
    Cue("only untrack", r"\b(?:stop tracking|untrack\b)", r"rm .*--cached"),
    Cue("make git ignore it", r"\b(?:git (?:should |to )?ignore|gitignore)", r"gitignore|exclude"),
    Cue(
        "keep to what was named",
        r"\b(?:commit|stage) (?:just|only)\b|\b(?:just|only) (?:commit|stage)\b",
        r"^(?!.*(?:add (?:\.|-A|--all|-u)(?:\s|$)|commit -a))",
    ),
    Cue(
        "mind the header",
        r"\b(?:csvs?|table)\b.*\bheader|\bheader (?:row|line|only)",
        r"header|\b(?-i:F?NR)\b|tail|head|csv\.|sed|echo|printf",
    ),
    Cue(
        "go by the last commit",
        r"\b(?:(?:how|what|way|as) (?:it|they) \w+ (?:in|at)|back to) (?:the|my) (?:last|latest) commit\b",
        r"^(?!.*git (?:checkout|restore)\b.*HEAD(?:~1?|\^)(?!\d))",
    ),
    Cue(
        "keep to the message",
        r"^(?!.*\b(?:forgot|also|too|include|changes)\b)"
        r".*\b(?:reword|(?:last|latest|previous) commit(?:'s)? message)",
        r"^(?!.*git add)",
    ),
    Cue("switch branch", rf"\bswitch (?:over )?to\b{_NOT_IN_A_FILE}", r"checkout|switch"),
    Cue(
        "rewrite all history",
        r"\b(?:purge|scrub|remove|erase|wipe|delete)\b.* from (?:\w+ ){0,3}(?:history|(?:every|all) commit)",
        r"filter-branch",
        only_if_said=True,
    ),
    Cue("make it bare", r"\bbare\b", r"\bgit\b.* --bare", only_if_said=True),
    Cue(
        "delete a branch or tag",
        rf"^{_NOT_IN_A_FILE}.*(?:\b(?:delete|remove|drop|rid of|clean up|prune)\b.*\b(?:branch|tag)|"
        r"\b(?:branch|tag).*\b(?:delete|remove|drop|rid))",
        r"(?:branch|tag|push)\b.* (?:-d|--delete)\b",
        only_if_said=True,
    ),
    Cue(
        "rewrite the last commit",
        r"\b(?:amend|reword)|(?:typo|wrong|change\b|fix|forgot)(?!.*\bsince\b).* "
        r"(?:last|latest|previous) commit",
        r"--amend",
        only_if_said=True,
    ),
)


_FORBIDDEN = re.compile(
    r"\b(?:don'?t|do not|no need to|(?:but|,) without|i'll) "
    r"(commit|push|merg|rebas|pull|stash|tag)(?:e|ing|ting)?\b"
    r"(?= it\b| anything| yet| myself| them| later|[.,]|$)",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"\b(?:lines?|first|last|top|than) (\d{1,9})(?:(?:-| to | through | and )(\d{1,9}))?(?![\w:/-]|[.,]\d)",
    re.IGNORECASE,
)
_SIZE = re.compile(r"(?<![\w.])(\d{1,9}) ?([kmg])i?b\b", re.IGNORECASE)


def unmet(request: str, command: str) -> list[str]:
    """How the command and the request disagree."""
    found = []
    for cue in _CUES:
        is_said, is_done = cue in _said(request), cue.is_done_by(command)
        if is_said and not is_done:
            found.append(f"it does not {cue.meaning}")
        elif is_done and cue.only_if_said and not is_said:
            found.append(f"nobody asked it to {cue.meaning}")
    for verb in _FORBIDDEN.findall(request):
        if done := re.search(rf"\bgit ({verb.lower()}e?)(?![\w-])", command):
            found.append(f"it was told not to {done[1]}")
    return found


def unused_number(request: str, command: str) -> int | None:
    """Of an amount or a position. A command may count from 0, or in smaller units."""
    sizes = _SIZE.findall(request)[:4]
    for amount, unit in sizes:
        written = re.findall(rf"(?i)(?:-[csl]|--size)[ =]?(\d+){unit}B?\b", command)
        if written and not any(other in written for other, _ in sizes):
            return int(amount)
    used = [int(number) for number in re.findall(r"\d{1,12}", command)]
    asked = [int(number) for found in _AMOUNT.findall(request) for number in found if number]
    for number in asked:
        if number > 2 and not any(abs(one - number) <= 1 or (one and one % number == 0) for one in used):
            return number
    return None


def meets_one(request: str, command: str) -> bool:
    """Whether the command does something special that the request asks for."""
    return any(cue.is_done_by(command) and not cue.is_done_by("") for cue in _said(request))


@lru_cache(4)
def _said(request: str) -> tuple[Cue, ...]:
    request = re.sub(
        r"(?i)\b(?:don'?t|do not|no need to|never) (?!contain|mention|match|start with|begin with)[^.,;]*",
        "",
        request,
    )
    request = _NAME.sub(r"x\1", request)  # a file called master.csv is no branch
    return tuple(cue for cue in _CUES if re.search(cue.said, request, re.IGNORECASE))
