"""Mechanical fixes for a command that was nearly right. Each is rehearsed like any other attempt."""

import posixpath
import re
import shlex
from collections.abc import Iterator
from itertools import takewhile

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.cues import unmet
from harness.agent.strategies.steps.filling import without_borrowed_folder, without_borrowed_names
from harness.agent.strategies.steps.placement import in_its_place
from harness.agent.strategies.steps.rehearsal import Trial
from harness.shell_syntax import simple_commands

_OPTIONS = {
    "it does not stay out of subfolders": (r"\bfind [^\s'\"-]\S*", r"\g<0> -maxdepth 1"),
    "it does not look into subfolders": (r"^ch(?:mod|own|grp)\b", r"\g<0> -R"),
    "it does not count the distinct ones": (r"(?:\buniq(?: -c)?|\bsort -u)$", r"\g<0> | wc -l"),
    "it does not sort upwards": (r"(\bsort\b[^|&;\n]*?)(?: -r\b|( -[\w,]*)r(?=\w?\b))", r"\1\2"),
    "it does not keep the times": (r"^cp\b", "cp -p"),
    "it does not leave the folders out of the zip": (r"^zip\b", "zip -j"),
    "it does not follow the link to its end": (r"^readlink\b", "readlink -f"),
    "it does not replace the link": (r"\bln -\w+", "ln -sfn"),
    "it does not go by the last commit": (r"HEAD(?:~1?|\^)", "HEAD"),
    "it does not sort sizes by their units": (r"(\bsort -\w*)n", r"\1h"),
    "it does not count every hit": (r"(\bgrep -\w*)l", r"\1o"),
    "it does not count each time in a line": (r"^(grep -\w*)c([^|>\n]*?)( >.*)?$", r"\1o\2 | wc -l\3"),
    "it does not take the branch from the remote": (
        r"\bgit (checkout -b|switch -c)",
        "git fetch && git switch",
    ),
    "it does not keep to the message": (r"git add [^\n&;]*(?:\n|&& |; )", ""),
    "it does not only untrack": (r"\bgit rm\b", "git rm --cached"),
}
_TESTS = {
    r"grep -[iFwxE]*q[iFwxE]* ": r"contain|mention|ha(?:ve|s)\b|include|name|list|set",
    r"(?:test|\[) -[ef] ": "exist",
    r"(?:test|\[) -d ": "folder|director",
    r"(?:test|\[) -x ": "executable",
    r"cmp -s ": "same|identical|equal",
}
"""Tests, with the words of a question to which their success means yes."""
_CURES = {
    r"index\.lock': File exists": "pgrep -x git || rm .git/index.lock",
    r"\(fetch first\)|\(non-fast-forward\)": "git pull --rebase",
    r"has no upstream branch": "git config push.autoSetupRemote true",
    r"reconcile divergent branches": "git config pull.rebase true",
}


def repairs(command: str, trial: Trial, brief: Brief) -> Iterator[tuple[str, str]]:
    """Other commands to try, each with the folder to run it in."""
    for fix in _FIXES:
        if (fixed := fix(command, trial, brief)) and fixed != command:
            yield fixed, brief.base
    if re.search(
        r"No such file|not a git repository|no makefile|No rule to make|did not match", trial.errors
    ):
        scene = brief.scene
        folders = [path if scene.is_folder(path) else posixpath.dirname(path) for path in scene.named]
        for folder in list(dict.fromkeys([scene.cwd, *folders]))[:3]:
            if folder != brief.base:
                yield command.replace(f" {scene.shown(folder, brief.base)}/", " "), folder


def _quote_names(command: str, _trial: Trial, brief: Brief) -> str:
    for name in brief.scene.spaced_names:
        stem, ending = posixpath.splitext(name)
        any_ending = re.escape(stem) + (
            r"\.\w[\w.]*" if ending else ""
        )  # a new name is often made of the old
        command = re.sub(
            rf"(?<![\"'\w]){any_ending}(?![\"'\w])", lambda found: shlex.quote(found[0]), command
        )
    return re.sub(r"""(["'])~/""", r"~/\1", re.sub(r"(?m)^sudo ", "", command))


def _real_paths(command: str, trial: Trial, brief: Brief) -> str:
    """Swap a path that is not there for the one file of that name that is."""
    scene = brief.scene
    for word in dict.fromkeys(
        word for one in simple_commands(command) or [] for word in one.words[1:] + one.writes
    ):
        name = posixpath.basename(word.rstrip("/")).lower()
        is_suspect = word in trial.errors or word in map(posixpath.basename, scene.named)
        if not name or not is_suspect or scene.absolute(word, brief.base) in scene.sizes:
            continue
        same = [path for path in scene.sizes if posixpath.basename(path).lower() == name]
        alike = [path for path in scene.named if _stem(path) == _stem(name)]
        if len(same or alike) == 1:
            real = shlex.quote(scene.shown((same or alike)[0], brief.base))
            command = re.sub(
                rf"""(?<![\w/.-])(["']?){re.escape(word)}\1(?![\w/.-])""", real.replace("\\", r"\\"), command
            )
    return command


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0].lower()


def _make_folder(command: str, trial: Trial, brief: Brief) -> str | None:
    if not re.search(r"No such file or directory|[Nn]ot a directory", trial.errors):
        return None
    if re.search(r"\bmkdir (?!-)", command):
        return re.sub(r"\bmkdir (?!-)", "mkdir -p ", command)
    for one in simple_commands(command) or []:
        targets = [*one.writes, *(one.words[-1:] if one.program in ("cp", "mv", "touch") else ())]
        targets += one.words[one.words.index("-C") + 1 :][:1] if "-C" in one.words else ()
        for target in targets:
            folder = posixpath.dirname(target) if "." in posixpath.basename(target) else target.rstrip("/")
            if (
                folder
                and folder in brief.scene.task
                and brief.scene.absolute(folder) not in brief.scene.sizes
            ):
                return f"mkdir -p {shlex.quote(brief.scene.shown(brief.scene.absolute(folder)))} && {command}"
    return None


def _make_executable(command: str, trial: Trial, _brief: Brief) -> str | None:
    denied = re.search(r": (\S*/\S+): Permission denied", trial.errors)
    return f"chmod +x {shlex.quote(denied[1])} && {command}" if denied else None


def _save_output(command: str, trial: Trial, brief: Brief) -> str | None:
    """It printed what it should have saved."""
    if (
        trial.result.exit_code
        or not trial.output
        or trial.changes
        or len(brief.new_names) != 1
        or "<<" in command
    ):
        return None
    target = brief.scene.shown(brief.scene.absolute(brief.new_names[0]), brief.base)
    return f"{command} > {shlex.quote(target)}"


def _shorten(command: str, trial: Trial, brief: Brief) -> str | None:
    """The last stage of a pipeline cut the answer away. The line that holds it will do."""
    shorter = re.sub(r"\s\| (?:cut|awk|sed) [^|]*$", "", command)
    return shorter if brief.step.is_question and not trial.output and not trial.errors else None


def _one_total(command: str, trial: Trial, brief: Brief) -> str | None:
    """wc counted each file, where their total is wanted."""
    is_listed = brief.may_only_show and trial.output.endswith(" total")
    return f"{command} | awk 'END {{print $1}}'" if is_listed else None


def _yes_or_no(command: str, trial: Trial, brief: Brief) -> str | None:
    """A test answers by its exit code alone."""
    is_asked = brief.step.is_question and re.match(r"(?i)(?:is|are|do|does) ", brief.step.clause)
    is_its_test = any(
        re.fullmatch(rf"{test}[^|&;\n]*", command) and brief.says(words) for test, words in _TESTS.items()
    )
    is_silent = not (trial.output or trial.errors or brief.says(r"not?\b"))
    return f"{command} && echo yes || echo no" if is_asked and is_its_test and is_silent else None


def _in_place(command: str, trial: Trial, brief: Brief) -> str | None:
    """It printed the edited file, saved it under another name, or emptied it by writing where it read."""
    scene = brief.scene
    files = [path for path in scene.named_in(brief.step.text) if not scene.is_folder(path)]
    if brief.may_only_show or brief.new_names or len(files) != 1 or "\n" in command:
        return None
    name = scene.shown(files[0], brief.base)
    filtering = re.sub(r"""\s*(?<![>\d])>\s*(?:[\w./~-]+|"[^"]+"|'[^']+')\s*$""", "", command)
    if posixpath.basename(name) not in filtering or not (trial.output or filtering != command):
        return None
    if not re.match(
        r"sed|awk|sort|uniq|jq|tr|cut|grep|tac|tail|head|iconv|expand|fold|python3? -m", filtering
    ):
        return None
    spare = shlex.quote(f"{name}.tmp")
    return f"{filtering} > {spare} && cat {spare} > {shlex.quote(name)} && rm {spare}"


def _real_column(command: str, trial: Trial, _brief: Brief) -> str | None:
    """SQL took a column from the wrong table. Without the table's name, sqlite finds the right one."""
    wrong = re.search(r"no such column: (\w+\.(\w+))", trial.errors)
    return re.sub(rf"\b{re.escape(wrong[1])}\b", wrong[2], command) if wrong else None


def _any_compression(command: str, trial: Trial, _brief: Brief) -> str | None:
    """Left to itself, tar finds out how an archive was packed."""
    if not re.search(r"not in gzip format|not a bzip2 file|File format not recognized", trial.errors):
        return None
    return re.sub(r"\btar -?\w+", lambda found: re.sub("[zjJ]", "", found[0]), command)


def _left_packed(command: str, trial: Trial, _brief: Brief) -> str | None:
    """The model unzips a tarball first, and then tar cannot find it."""
    return re.sub(r"\bgunzip \S+(?:\n| && )(?=tar )", "", command) if "Cannot open" in trial.errors else None


def _whole_folder(command: str, trial: Trial, _brief: Brief) -> str | None:
    """tar was sent into a folder, and given nothing to pack, or something that is not there."""
    if "Cannot stat" in trial.errors:
        return re.sub(r" -C \S+", "", command)
    return (
        f"{command} ."
        if "refusing to create an empty archive" in trial.errors and " -C " in command
        else None
    )


def _whole_json(command: str, _trial: Trial, _brief: Brief) -> str:
    """Without brackets round its path, a jq assignment gives only the part that it changed."""
    return re.sub(
        r"(jq ')(\.[^'=]*\[\] \| select\([^']*?\))(?: \| )?(\.[\w.]+ [|+]?= )", r"\1(\2)\3", command
    )


def _usual_cure(command: str, trial: Trial, _brief: Brief) -> str | None:
    cures = (cure for error, cure in _CURES.items() if re.search(error, trial.errors) and cure not in command)
    return next((f"{cure}\n{command}" for cure in cures), None)


def _full_folders(command: str, trial: Trial, _brief: Brief) -> str | None:
    """find's -delete takes only empty folders."""
    is_by_name = "Directory not empty" in trial.errors and re.search(r" -i?name ", command)
    return command.replace(" -delete", " -prune -exec rm -r {} +") if is_by_name else None


def _missing_option(command: str, _trial: Trial, brief: Brief) -> str:
    for objection in unmet(brief.step.text, command):
        if objection in _OPTIONS:
            command = re.sub(*_OPTIONS[objection], command)
    return command


def _meant_folder(command: str, _trial: Trial, brief: Brief) -> str:
    """The step gives a new file's whole path, and the model kept only its name."""
    for path in map(brief.scene.absolute, brief.new_names):
        if path in brief.step.text:
            name = re.escape(posixpath.basename(path))
            command = re.sub(rf"(?<= ){name}(?!\S)", shlex.quote(path).replace("\\", r"\\"), command)
    return command


def _without_echoes(command: str, _trial: Trial, brief: Brief) -> str | None:
    """The model copied lines of a file that it was shown, and may have gone on to invent output."""
    shown = {line.strip() for line in brief.facts.splitlines()}
    lines = [] if "<<" in command else command.splitlines()
    own = [line for line in lines if line.strip() not in shown]
    return "\n".join(list(takewhile(own.__contains__, lines)) or own)


def _first_edit(command: str, trial: Trial, brief: Brief) -> str | None:
    """After the edit that was asked for, the model often goes on with its own."""
    first, *others = command.splitlines() or [""]
    is_run_on = others and all(line.startswith("sed -i") for line in (first, *others))
    return first if is_run_on and len(trial.changes.changed) == 1 and not brief.says(r"and\b") else None


def _any_case(command: str, trial: Trial, brief: Brief) -> str | None:
    """A search found nothing, and people seldom mind their capitals."""
    is_fruitless = brief.may_only_show and not (trial.output or trial.errors)
    return re.sub(r"\bgrep (?!-\w*i)", "grep -i ", command, count=1) if is_fruitless else None


def _telling_lines(command: str, trial: Trial, brief: Brief) -> str | None:
    """It printed a whole file, where the question asks for one setting in it."""
    asked = re.search(r"(?i)\bwh(?:at|ich)(?:'s| is)?(?: the)? (\w{3,})", brief.step.clause)
    if not (asked and re.fullmatch(r"cat [^|;&\n]+", command)):
        return None
    setting = rf'\b{asked[1]}"? *[=:]'
    is_set = re.search(setting, trial.output, re.IGNORECASE)
    return f"grep -iE {shlex.quote(setting)} {command.removeprefix('cat ')}" if is_set else None


def _plain_ampersand(command: str, _trial: Trial, brief: Brief) -> str | None:
    """To sed, an & stands for what was found."""
    for name in re.findall(r"\w+ ?& ?\w+", brief.step.text) if "sed " in command else ():
        command = command.replace(name, name.replace("&", r"\&"))
    return command


def _bare_name(command: str, _trial: Trial, _brief: Brief) -> str:
    """find's -name never matches a path."""
    return re.sub(r"""( -i?name ["']?)[\w./-]*/(?=[\w*.])""", r"\1", command)


def _without_own_name(command: str, _trial: Trial, brief: Brief) -> str:
    """The model began a new file with its name, and went on with the text."""
    for name in map(re.escape, brief.new_names):
        command = re.sub(rf"""^echo (["']?){name}\1 > {name}\n(?=.* >> {name})""", "", command)
    return command


def _own_names(command: str, _trial: Trial, brief: Brief) -> str:
    return without_borrowed_names(command, brief)


def _own_folder(command: str, _trial: Trial, brief: Brief) -> str:
    return without_borrowed_folder(command, brief)


_FIXES = (
    _without_echoes,
    _own_names,
    _own_folder,
    _without_own_name,
    _quote_names,
    _real_paths,
    _meant_folder,
    _bare_name,
    _real_column,
    _missing_option,
    _full_folders,
    _usual_cure,
    _whole_json,
    _any_compression,
    _left_packed,
    _whole_folder,
    _make_folder,
    _make_executable,
    _save_output,
    _one_total,
    _yes_or_no,
    _in_place,
    _first_edit,
    _any_case,
    _shorten,
    _telling_lines,
    _plain_ampersand,
    in_its_place,
)
