"""All that is known about a step before the model is asked."""

import posixpath
import re
import shlex
from dataclasses import dataclass
from functools import cached_property

from harness.agent.strategies.steps.clauses import SHOWING_VERBS, Step
from harness.agent.strategies.steps.library import CLOSE, NEAR, Example
from harness.agent.strategies.steps.scene import FILE_NAME, Scene, is_about_git

ADDS_CODE = r"\b(?:add|append|write)s? (?:an? )?(?:\w+ )?(?:function|class)\b"
_PLACE = re.compile(
    r"\b(?:in|into|inside|under) (?:(?:an? |the )?(?:new )?(?:sub)?(?:folder|directory) (?:called|named) "
    r"([\w.-]+)|(~?/[\w./-]+))(?=[.,;]?$|[.,;] | (?:and|with|so|for|please)\b)"
)
_CLEAR_LEAD = 0.12


@dataclass(frozen=True)
class Done:
    """An earlier step of the task."""

    text: str
    command: str
    output: str
    only_shows: bool = False


@dataclass(frozen=True)
class Picked:
    """The files that a step picks by name, size, age or content."""

    find: str
    paths: tuple[str, ...]
    """Empty if there are too many to list."""


@dataclass(frozen=True)
class Brief:
    step: Step
    scene: Scene
    base: str
    """The folder in which the model's command is to run."""
    files: tuple[str, ...] = ()
    """The files that the step is about, named or found."""
    facts: str = ""
    examples: tuple[Example, ...] = ()
    done: tuple[Done, ...] = ()
    picked: Picked | None = None

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})", self.step.text, re.IGNORECASE))

    def columns(self, ending: str) -> list[str]:
        """The header that the facts show for the first table whose name ends so."""
        header = re.search(rf"{re.escape(ending)}'?\n([A-Za-z][\w ]*(?:,[\w ]+)+)\r?\n", self.facts)
        return header[1].split(",") if header else []

    def nearest_does(self, pattern: str) -> bool:
        """Whether a recipe that is close to the step has this in its command."""
        return any(re.search(pattern, one.recipe.run) for one in self.examples[:1] if one.closeness >= NEAR)

    @property
    def leading_example(self) -> Example | None:
        """The recipe that is close to the step, and clearly closer than the next."""
        is_clear = self.lead >= _CLEAR_LEAD and self.examples[0].closeness >= CLOSE
        return self.examples[0] if is_clear else None

    @property
    def lead(self) -> float:
        """How much closer the nearest recipe is than the next."""
        first, second, *_ = [one.closeness for one in self.examples] + [0, 0]
        return first - second

    @cached_property
    def new_names(self) -> list[str]:
        """Files that the step names, and that do not exist yet."""
        called = " ".join(re.findall(r"(?i)\b(?:call|name) it (\S+)", self.step.text))
        return self.scene.new_names(f"{self.step.clause} {called}")

    @cached_property
    def place(self) -> str | None:
        """The one folder, there or not, that the step says to work in or to fill."""
        names = ["".join(found).rstrip(".") for found in _PLACE.findall(self.step.text.replace('"', ""))]
        paths = {self.scene.absolute(name) for name in names if not FILE_NAME.fullmatch(name)}
        paths = {path for path in paths if self.scene.sizes.get(path) is None} - {self.scene.cwd}
        return paths.pop() if len(paths) == 1 else None

    @property
    def is_about_git(self) -> bool:
        return is_about_git(self.step.text) and bool(self.scene.repository or self.says("git|clone"))

    @property
    def may_only_show(self) -> bool:
        is_request = self.says(r"(?:get|give) (?!me\b|us\b|the \w+ (?:of|from|in)\b)")  # as in "get rid of"
        return self.step.is_question or (self.step.verb in SHOWING_VERBS and not is_request)

    @cached_property
    def script(self) -> str | None:
        """The program that this step is to write."""
        scripts = [name for name in self.new_names if posixpath.splitext(name)[1] in (".py", ".sh")]
        is_authoring = self.step.verb in ("write", "create", "make", "generate", "add", "")
        return scripts[0] if scripts and is_authoring and not self.says("empty") else None

    @property
    def script_takes_input(self) -> bool:
        return self.says(r"arg|param|stdin|standard input|given|takes|asks|input|command line|accepts")

    @property
    def script_takes_arguments(self) -> bool:
        is_said = self.says(r"arg(?:s|ument)?s?\b|(?:takes?|accepts?|given) an? (?:\w+ )?(?:path|file ?name)")
        return is_said and not self.says(r"function|class\b|def\b|stdin|no arg|\w+\(")

    def placed(self, command: str, folder: str | None = None) -> str:
        """The command, made to run in a folder while the terminal stays where it is."""
        folder = folder or self.base
        if folder == self.scene.cwd:
            strays = re.search(r"(?:^|[\n;&] *)cd ", command) and self.step.verb not in ("cd", "go", "change")
            return f"({command}\n)" if strays and "\n" in command else f"({command})" if strays else command
        change = f"cd {shlex.quote(self.scene.shown(folder))}"
        return (
            f"({change} || exit\n{command}\n)"
            if re.search(r"[\n;#]", command)
            else f"({change} && {command})"
        )
