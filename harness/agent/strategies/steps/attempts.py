"""One attempt: the calls that the model wrote, what they did in a fork, and what speaks against them."""

import posixpath
import re
from dataclasses import dataclass, replace

from harness.agent.describe import brief
from harness.agent.effects import Damage, Effects, Rehearsal, find_damage, rehearse, without_scratch_files
from harness.agent.effects.formats import is_program
from harness.agent.effects.paths import mentions_path
from harness.agent.facts import names
from harness.agent.facts.survey import Survey
from harness.agent.strategies.steps.prompts import QUESTIONS, Kind, Language
from harness.models import NativeCall
from harness.shell_syntax import simple_commands
from sandbox import Sandbox

REHEARSAL_SECONDS = 20
_LONGEST_DICTATED = 200
_MOST_FIGURES = 3
NOTHING = {"0", "no", "not", "none", "null", "false", "nan"}
_RELAYED = ("subprocess.CalledProcessError", "raise CalledProcessError")
_NOT_RUNNABLE = (None, 126, 127)
_IN_A_SCRIPT = re.compile(r"^(?!(\S*/)?(ba)?sh:)\S+: (line )?\d+: ", re.MULTILINE)
_NEVER_STARTED = re.compile(
    r"\A\S*python\S*: |\Abash: .*(cd: |syntax error)|no tests ran|Ran 0 tests|No targets specified|"
    r"error: unrecognized arguments"
)
_LITERAL = re.compile(r"""\w*[\[{(]+(?:b?'|PosixPath).*[\]})]|\[\]|set\(\)|b'.*'|<.* at 0x\w+>""")
_CAUGHT = re.compile(r"\[Errno \d+\] |returned non-zero exit status")
# A pipeline, or a script that goes on, hides such a failure from the exit code.
_ERROR_LINE = re.compile(
    r"no such|not found|cannot|can't|invalid|error|fatal|usage:|unknown|unrecognized|missing|"
    r"is a directory|not a |unexpected|denied|failed",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Attempt:
    language: str
    kind: Kind | None
    calls: tuple[NativeCall, ...]
    script: str
    """What does the same as the calls, in a fork."""
    rehearsal: Rehearsal
    damage: tuple[Damage, ...]
    overreaches: bool = False
    """Only an answer is wanted, and it changes more than the files that the request names."""
    missing: tuple[str, ...] = ()
    """Files that the request names, and that are there neither before nor after."""
    left_out: int = 0
    """How many of the request's quoted texts and identifiers its script lacks."""
    reworded: str = ""
    """The request's own text, if a new file has it with other capitals."""
    borrowed: str = ""
    """A file's name that it took from a hint."""
    unused: str = ""
    """An identifier that the request gives, if it writes a like one in its place."""

    @property
    def shown(self) -> str:
        match self.calls[0].arguments:
            case {"path": path, "new": new}:
                return f"edit {path}: {new}"
        return self.script

    @property
    def side_effects(self) -> list[str]:
        """The damage that nobody asks for."""
        return [one.text for one in self.damage if not one.may_be_meant]

    @property
    def report(self) -> str:
        return f"{self.rehearsal.output.rstrip()}\n{self.rehearsal.errors}".strip()

    @property
    def finds_nothing(self) -> bool:
        """Most wrong commands also do, or count their one line, so agreement on that is worth little."""
        words = set(re.findall(r"\w+", self.report.lower()))
        return not self.rehearsal.effects and (words <= NOTHING or words == {"1"})

    @property
    def prints_a_literal(self) -> bool:
        """Such as `['a', 'b']`, where a person expects lines."""
        is_answer = self.language == "python" and not self.rehearsal.effects
        return is_answer and bool(_LITERAL.fullmatch(self.rehearsal.output.strip()))

    @property
    def prints_no_number(self) -> bool:
        output = self.rehearsal.output.strip()
        is_wanted = self.kind == "number" and not self.rehearsal.effects
        return is_wanted and (output.count("\n") >= _MOST_FIGURES or not re.search(r"\d", output))

    @property
    def failure(self) -> str | None:
        tried = self.rehearsal
        if tried.timed_out:
            return f"it took over {REHEARSAL_SECONDS} s"
        if self.kind == "run" and self.shows_a_fault and self.report.count("\n") > 1:
            return None  # failing tests are an answer
        if (complained := error_lines(tried.errors)) or tried.exit_code:
            # Python's own last line says only that a program failed. The program said why.
            causes = [line for line in complained if not line.lstrip().startswith(_RELAYED)]
            last_words = causes or complained or self.report.splitlines() or [f"exit code {tried.exit_code}"]
            return brief(last_words[-1], 200)
        # Told of an error, the model often just catches it and prints it.
        may_catch = self.language == "python" and "except" in self.script
        caught = filter(_CAUGHT.search, tried.output.splitlines() if may_catch else ())
        return next((brief(line, 200) for line in caught), None)

    @property
    def shows_a_fault(self) -> bool:
        """Whether it got as far as running the user's code, and that failed."""
        places = re.findall(r'File "([^"]+)", line', self.rehearsal.errors)
        is_its_own = places[-1:] == ["<stdin>"]
        has_run = self.rehearsal.exit_code not in _NOT_RUNNABLE or _IN_A_SCRIPT.search(self.rehearsal.errors)
        return bool(has_run) and not (_NEVER_STARTED.search(self.report) or is_its_own)

    @property
    def only_runs(self) -> bool:
        """Whether it leaves the programs and the history as they are, and so can be tried after an edit."""
        effects = self.rehearsal.effects
        rewrites = any(one.is_rewritten and is_program(one.path, None) for one in effects.files)
        return not (self.damage or effects.repositories or rewrites)

    @property
    def has_a_slip(self) -> bool:
        """One that the model can be shown, and may correct."""
        misprints = self.prints_a_literal or self.prints_no_number
        return any((self.failure, misprints, self.borrowed, self.reworded, self.unused))

    @property
    def objection(self) -> str | None:
        """Why it cannot be the whole and right thing, whatever agrees with it."""
        if failure := self.failure:
            return failure
        if self.side_effects:
            return self.side_effects[0]
        has_effects, shows = bool(self.rehearsal.effects), bool(self.report)
        if not (has_effects or shows) or (self.kind in ("change", "fix") and not has_effects):
            return "it prints nothing" if self.kind in QUESTIONS else "it changes nothing"
        if self.prints_a_literal:
            return "it prints a Python value, and not one plain item a line"
        if self.prints_no_number:
            return "one number is wanted, and it prints something else"
        if self.borrowed:
            return f"the request has nothing about {self.borrowed}"
        if self.reworded:
            return f'the text must be exactly "{self.reworded}"'
        if self.unused:
            return f"the request says {self.unused}, and it writes another name"
        if self.overreaches:
            return "it changes things, where only an answer is wanted"
        return f"it does not make {self.missing[0]}" if self.missing and has_effects else None


def error_lines(errors: str) -> list[str]:
    return [line for line in errors.splitlines() if _ERROR_LINE.search(line)]


def shell_call(command: str) -> NativeCall:
    return NativeCall(id="run", name="run_shell", arguments={"command": command})


def as_command(code: str, language: Language) -> str:
    if language == "python":
        end = "EOF"
        while end in code:
            end += "_"
        return f"python3 - <<'{end}'\n{code}\n{end}"
    # In the terminal, these would end its shell or stay in force.
    is_script = any(one.program in ("exit", "exec", "set") for one in simple_commands(code) or ())
    return f"(\n{code}\n)" if is_script else code


async def try_out(
    box: Sandbox, survey: Survey, kind: Kind | None, language: str, script: str, *calls: NativeCall
) -> Attempt:
    rehearsal = await rehearse(box, script, timeout=REHEARSAL_SECONDS)
    rehearsal = replace(rehearsal, effects=without_scratch_files(rehearsal.effects, survey.request))
    if not calls and rehearsal.effects.cwd != survey.cwd and _stays_out_of_the_shell(rehearsal):
        script = f"(\n{script}\n)" if "\n" in script or "#" in script else f"({script})"
    redrafted = {
        one.path
        for one in rehearsal.effects.files
        if one.before and survey.drafts.get(one.path) == one.before.digest
    }
    damage = tuple(
        one
        for one in find_damage(rehearsal.effects, survey.request)
        if not (one.kind in ("overwritten", "line_ends") and one.path in redrafted)
    )
    known = {posixpath.basename(path) for path in (*survey.entries, *rehearsal.effects.paths)}
    missing = [
        name
        for name in map(posixpath.basename, names.file_names(survey.request))
        if name.islower() and name not in script and not any(one.endswith(name) for one in known)
    ]
    effects = rehearsal.effects
    saves = effects.files and all(
        not one.before and mentions_path(survey.request, one.path) for one in effects.files
    )
    overreaches = kind in QUESTIONS and bool(effects) and not saves
    reworded = _reworded(effects, survey.request)
    calls = calls or (shell_call(script),)
    left_out = sum(literal not in script for literal in names.literals(survey.request)) * (language != "edit")
    return Attempt(
        language, kind, calls, script, rehearsal, damage, overreaches, tuple(missing), left_out, reworded
    )


def _reworded(effects: Effects, request: str) -> str:
    """Models tidy up a dictated text in every language alike, so agreement would not catch it."""
    for change in effects.files:
        content = change.after.content if change.after and not change.before else None
        text = (content or b"")[:_LONGEST_DICTATED].decode(errors="replace").strip()
        words = re.findall(r"\w+", text)
        phrase = " ".join(words)
        if len(words) < 2 or "\n" in text or text in request or phrase in request or text.isupper():
            continue
        if found := re.search(rf"\b{phrase}\b", request, re.IGNORECASE):
            return found[0]
    return ""


def _stays_out_of_the_shell(rehearsal: Rehearsal) -> bool:
    """Whether its `cd` was only a means, and a subshell would lose nothing else."""
    effects, shell = rehearsal.effects, rehearsal.effects.shell
    did_more = effects or rehearsal.output or rehearsal.exit_code
    return bool(did_more) and not (shell.exports or shell.functions or shell.aliases)
