"""Why a rehearsed command should be thrown away. Exit code 0 alone proves little."""

import json
import posixpath
import re
from collections.abc import Callable

from harness.agent.describe import brief as one_line
from harness.agent.exit_codes import answered_no
from harness.agent.strategies.steps.answers import no_answer, no_number, not_one_line, wants_one_number
from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.cues import unmet, unused_number
from harness.agent.strategies.steps.damage import damage
from harness.agent.strategies.steps.edits import wrong_edit
from harness.agent.strategies.steps.placement import misplaced
from harness.agent.strategies.steps.rehearsal import Trial

_ERROR_TEXT = re.compile(
    r"(?i)no such file|not found|cannot |can't |denied|invalid|unrecognized|unknown option|usage:|fatal|"
    r"error|is a directory|not a directory|missing|unexpected|traceback|here-document|detached HEAD"
)
_LITERAL = re.compile(
    r"""(?<!\w)"([^"\n]+)"(?!\w)|(?<!\w)'([^'\n]+)'(?!\w)|"""
    r"(?<= \[)([\w.-]+)(?=\] section)|(?<![\w/.~-])(v?\d+(?:\.\d+)+|[a-z]+(?:_[a-z]+)+)(?![\w/]|\.\w)"
)
_DATE = re.compile(r"(?:(?<=\bon )|(?<=\bto )|(?<=\bfor )|(?<=\bfrom ))(\d{4})-(\d\d)-\d\d(?![\w/-]|\.\w)")
_GIVES_AN_EXAMPLE = r"like|e\.g|such as|example|gives"
_LEAVES_THE_NAME_OPEN = (
    r"back ?up|archive|zip|compress|tar\b|ignore|script|copy|makefile|readme|package|checksum"
)
_ASKS_FOR_ANY_FILE = r"(?:make|create|write|want|need)(?: me)? an? (?:\w+ )?(?:file|folder|directory)\b"
_NAME_OR_TEXT = re.compile(r"""[\w-]+\.[a-z]{2,4}\b|(?<=["'])[A-Za-z][\w -]+(?=["'])""")
_LEAVING_OUT = re.compile(
    r"(?i:\b(?:skip|ignor(?:e|ing)|without|leave out|not counting|doesn'?t(?: count)?\W*$))"
)


def object_to(trial: Trial, brief: Brief) -> str | None:
    return next((objection for rule in _RULES if (objection := rule(trial, brief))), None)


def failure(trial: Trial, _brief: Brief | None = None) -> str | None:
    if trial.result.timed_out:
        return "it did not end"
    complaints = [line for line in trial.errors.splitlines() if _ERROR_TEXT.search(line)]
    if complaints:
        return one_line(complaints[-1 if "Traceback" in trial.errors else 0], 160)
    if trial.result.exit_code != 0 and not (trial.output and answered_no(trial.command, trial.result)):
        last_line = (trial.errors or trial.output).rpartition("\n")[2]
        return one_line(f"exit code {trial.result.exit_code} {last_line}", 160)
    return None


def no_effect(trial: Trial, brief: Brief) -> str | None:
    # A fork does not see a change of time alone.
    is_unseen = "touch " in trial.command and brief.says("touch|timestamp|modif|[am]time|backdate")
    if trial.changes or trial.changed_git or is_unseen:
        return None
    if not brief.may_only_show:
        is_lasting = brief.says("permanent|bashrc|profile")
        is_for_the_shell = re.match(r"(?:export|alias)\b", trial.command) and not is_lasting
        is_fileless = is_for_the_shell or re.match(r"(?:cd|kill|pkill)\b", trial.command)
        return None if is_fileless else "it changed nothing"
    is_quiet_work = brief.step.verb in ("cd", "go", "run", "execute", "rerun")
    return None if trial.output or is_quiet_work else "it printed nothing"


def _missing_file(trial: Trial, brief: Brief) -> str | None:
    if brief.step.verb in ("delete", "remove", "find", "search", "ignore") and not brief.says("save|write"):
        return None
    for name in brief.new_names:
        made = [path for path in trial.changes.added if path.endswith("/" + name.lstrip("~./"))]
        if not made and not any(name in text for text in trial.contents.values()):
            if brief.step.is_question and not brief.says("save|write|put|store"):
                continue
            return f"{name} was not made"
        meant = brief.scene.absolute(name)
        if made and meant in brief.step.text and meant not in made:
            return f"{name} is in the wrong folder"
        if made and wants_one_number(brief) and len(trial.contents.get(made[0], "").strip().splitlines()) > 1:
            return f"{name} holds no single number"
        is_copy = brief.step.verb in ("copy", "move", "rename", "clone")
        wants_content = brief.says("with|contain|say|output|write|save|put|to |into|as ") and not brief.says(
            "empty|touch"
        )
        if made and wants_content and not is_copy and not trial.contents.get(made[0], "?").strip():
            return f"{name} is empty"
    return None


def _stray_file(trial: Trial, brief: Brief) -> str | None:
    """A file that the model thought up, where the step wanted a change in place or an answer."""
    is_nameless = brief.says(_ASKS_FOR_ANY_FILE) and not (brief.new_names or brief.says("call|name"))
    if trial.changes.changed or trial.changes.deleted or is_nameless or brief.says(_LEAVES_THE_NAME_OPEN):
        return None
    known = {posixpath.basename(path) for path in brief.scene.sizes}
    arguments = " ".join(word for one in trial.simple_commands for word in one.words[1:] + one.writes)
    for path in trial.changes.added:
        name = posixpath.basename(path.rstrip("/"))
        if name in arguments and name.lower() not in brief.scene.task.lower() and name not in known:
            return f"nobody asked for {name}"
    return None


def _split_name(trial: Trial, brief: Brief) -> str | None:
    words = [word for one in trial.simple_commands for word in one.words + one.writes]
    for name in brief.scene.spaced_names:
        if name in " ".join(words) and not any(name in word for word in words):
            return f"{name} is not quoted"
    return None


def _namesake(trial: Trial, brief: Brief) -> str | None:
    """A new file in the wrong folder, where the step meant the existing one of that name."""
    if brief.step.verb in ("add", "append", "set", "change", "update") and not trial.changes.changed:
        for path in brief.scene.named_in(brief.step.clause):
            if brief.scene.absolute(posixpath.basename(path)) in trial.changes.added:
                return f"it makes a second {posixpath.basename(path)}"
    return None


def _left_out(trial: Trial, brief: Brief) -> str | None:
    """What the user quoted, or spelled exactly, is not decoration."""
    if brief.script or brief.says(_GIVES_AN_EXAMPLE):
        return None
    spoken = re.sub(r"[\\'\"]", "", trial.command + brief.base).lower()
    for found in _LITERAL.finditer(brief.step.clause):
        literal = next(group for group in found.groups() if group)
        if re.sub(r"[\\'\"]", "", literal).lower() not in spoken and not brief.scene.named_in(literal):
            return f"it leaves out {literal}"
    return None


def _ignored_date(trial: Trial, brief: Brief) -> str | None:
    """A command may bound a search by the day next to it, so the month will do."""
    if brief.script or brief.says(_GIVES_AN_EXAMPLE):
        return None
    digits = re.sub(r"\D", "", trial.command)
    for date in _DATE.finditer(brief.step.clause):
        if date[1] + date[2] not in digits:
            return f"it leaves out {date[0]}"
    return None


def _against_the_words(trial: Trial, brief: Brief) -> str | None:
    if brief.script:
        if brief.script_takes_arguments and not re.search(
            r"argv|argparse|fileinput|\$\{?[1@*]", trial.command
        ):
            return "it reads no argument"
        reads_input = re.search(r"argv|stdin|input\(|\$1|\bread\b ", trial.command)
        return (
            "it wants input that nobody will give" if reads_input and not brief.script_takes_input else None
        )
    if "<<" not in trial.command and (number := unused_number(brief.step.clause, trial.command)):
        return f"it makes no use of {number}"
    return next(iter(unmet(brief.step.text, trial.command)), None)


def _ignored_file(trial: Trial, brief: Brief) -> str | None:
    command = trial.command.replace("\\", "")
    programs = {one.program for one in trial.simple_commands}
    reaches_many = programs & {"git", "make", "find"} or re.search(r"\*|grep -\w*[rR]", command)
    text, clause = brief.step.text, brief.step.clause
    for path in brief.scene.named_in(text.partition(clause)[0] + clause if clause in text else clause):
        name = posixpath.basename(path)
        is_needed = not brief.scene.is_folder(path) or (brief.step.is_question and path != brief.base)
        if is_needed and name not in command and not reaches_many and path not in trial.changes.changed:
            return f"it does not use {name}"
    return None


def _ignored_exception(trial: Trial, brief: Brief) -> str | None:
    """A count that is to leave a folder out has to say so."""
    remarks = re.split(r"[,;.] ", brief.step.text) if brief.may_only_show else []
    for remark in filter(_LEAVING_OUT.search, remarks):
        for name in (posixpath.basename(path) for path in brief.scene.named if brief.scene.is_folder(path)):
            is_meant = re.search(rf"(?:^|\bthe |{_LEAVING_OUT.pattern} ){re.escape(name)}\b", remark)
            if is_meant and name not in trial.command + brief.base and "maxdepth" not in trial.command:
                return f"it does not leave out {name}"
    return None


def _only_one_of_many(trial: Trial, brief: Brief) -> str | None:
    paths = list(brief.picked.paths if brief.picked else ())
    scene = brief.scene
    if not paths and brief.says(r"which of the|all the \w+s in") and all(map(scene.is_folder, scene.named)):
        paths = [path for folder in scene.named for path in scene.children(folder)]
    names = set(map(posixpath.basename, paths))
    reaches_many = re.search(r"\*|\b(?:find|for)\b| -\w*[rR]", trial.command)
    if sum(name in trial.command for name in names) == 1 < len(names) and not reaches_many:
        return f"it handles only one of {len(paths)} files"
    return None


def _wrong_result(trial: Trial, brief: Brief) -> str | None:
    """What the step's verb promises must show in the files."""
    changes, verb = trial.changes, brief.step.verb
    into = re.search(r"\bmerge .*\binto ([\w/-]+)", brief.step.clause)
    if into and re.search(rf"\bgit merge\b[^&;\n]* {into[1]}(?![\w/-])", trial.command):
        return "it merges the wrong way round"
    if re.search(r"\b(?:git|sqlite3) ", trial.command):
        return None
    if verb == "swap" and changes.deleted and not brief.says(r"swap [^.]* (?:for|with) \w+\b(?![./]\w)"):
        return "it loses one of the two"
    if verb in ("run", "rerun", "execute") and not _runs_something_here(trial, brief):
        return "it runs nothing that is here"
    if verb in ("delete", "remove") and changes.added and not (changes.deleted or changes.changed):
        return "it removes nothing"
    if verb == "move" and not changes.deleted and not changes.changed:
        return "it moves nothing"
    if verb in ("empty", "truncate") and not changes.deleted and all(trial.contents.values()):
        return "it empties nothing"
    old = re.search(r"\binstead of ([\w.:/-]*\w)", brief.step.clause)
    if old and old[1] in brief.facts and any(old[1] in text for text in trial.contents.values()):
        return f"{old[1]} is still there"
    return None


def _runs_something_here(trial: Trial, brief: Brief) -> bool:
    words = [word for one in trial.simple_commands for word in one.words]
    names = {posixpath.basename(path) for path in brief.scene.sizes} | {"make", "unittest", "pytest", "npm"}
    return any(posixpath.basename(word) in names or word in brief.step.text.split() for word in words)


def _copied_example(trial: Trial, brief: Brief) -> str | None:
    known = f"{brief.scene.task} {brief.facts} {' '.join(done.output for done in brief.done)}".lower()
    for example in brief.examples:
        # What one wording has in quotes, another may have without.
        for name in _NAME_OR_TEXT.findall("\n".join(example.recipe.ask)):
            is_copied = all(name in text for text in (example.ask, example.recipe.run, trial.command))
            if is_copied and name.lower() not in known:
                return f"{name} comes from an example, not from the task"
    return None


def _broken_file(trial: Trial, brief: Brief) -> str | None:
    is_carried = brief.step.verb in ("copy", "move", "rename", "extract", "unpack", "unzip", "clone")
    for path, text in trial.contents.items():
        if not is_carried and path.endswith(".json") and len(text) < 900:
            try:
                if json.loads(text) is None:
                    return f"{posixpath.basename(path)} holds only null"
            except (ValueError, RecursionError):
                return f"{posixpath.basename(path)} is not JSON afterwards"
    return None


_RULES: tuple[Callable[[Trial, Brief], str | None], ...] = (
    failure,
    damage,
    _missing_file,
    no_effect,
    no_answer,
    no_number,
    not_one_line,
    _stray_file,
    _split_name,
    _namesake,
    _left_out,
    _ignored_date,
    _against_the_words,
    _ignored_file,
    _ignored_exception,
    _only_one_of_many,
    _wrong_result,
    _copied_example,
    _broken_file,
    misplaced,
    wrong_edit,
)
