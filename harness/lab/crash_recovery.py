"""What a killed lab keeps from before, and what may not change."""

from dataclasses import replace
from pathlib import Path

from harness.lab.definition import LabDefinition
from harness.lab.plan import LabFolder, LabPlan
from harness.lab.roster import ClassRoster, SandboxFlags
from harness.sandbox_source import SandboxSource, variables
from sandbox.errors import CodriverError


def earlier_workspace(folder: LabFolder) -> str | None:
    return folder.record().workspace if folder.exists() and folder.state() != "closed" else None


def with_earlier_flags(source: SandboxSource, folder: LabFolder) -> SandboxSource:
    """A flag that is not given anew stays as it was."""
    if (workspace := earlier_workspace(folder)) is None or folder.state() == "open":
        return source
    if str(source.workspace) != workspace:
        raise CodriverError(
            f"{folder} was killed, and its folder is {workspace}. Reopen it without --workspace,"
            f" or first run: codriver lab close {folder.name}"
        )
    before = ClassRoster.load(folder.opening()).sandbox_flags.model_dump()
    before["env"] = variables(name for name in before["env"] if name not in source.env) | source.env
    return replace(
        source, **{key: old for key, old in before.items() if key == "env" or not getattr(source, key)}
    )


def roster_for(plan: LabPlan, definition: LabDefinition, opening: Path) -> ClassRoster:
    """Briefs, hints and checks may have been fixed, and goals added. A score goes by a goal's place."""
    roster, titles = ClassRoster.load(opening), tuple(goal.title for goal in definition.goals)
    for number, title in enumerate(roster.goals, 1):
        if titles[number - 1 : number] != (title,):
            raise CodriverError(
                f"Lab {plan.name} was killed, and its goal {number} was then called {title!r}. Put that"
                f" back so that the scores fit, or first run: codriver lab close {plan.name}"
            )
    given = {key: getattr(plan.source, key) for key in SandboxFlags.model_fields} | {
        "env": tuple(plan.source.env)
    }
    return roster.model_copy(update={"goals": titles, "sandbox_flags": SandboxFlags.model_validate(given)})
