"""What the model is shown with a request: the facts, the hints, and the folder that its code starts in."""

import re
from dataclasses import replace

from harness.agent.describe import brief
from harness.agent.effects.paths import is_within
from harness.agent.facts import Facts, gather, take_survey
from harness.agent.facts.survey import Survey
from harness.agent.settings import RunSettings
from harness.agent.strategies.steps.hints import find_hints
from harness.agent.strategies.steps.prompts import Kind, Prompt
from harness.agent.strategies.steps.recipes import Hint
from sandbox import Sandbox

_LONGEST_NOTES = 500


async def prepare(box: Sandbox, task: str, kind: Kind | None, settings: RunSettings) -> Prompt:
    drafts = settings.earlier[-1].made if settings.earlier else {}
    survey = replace(await take_survey(box, task), drafts=drafts)
    hints = await find_hints(settings, survey, kind, task)
    # Most projects are repositories, and a model that is told so reaches for git whatever the request.
    with_git = survey.repository != survey.cwd or any(hint.uses_git for hint in hints)
    folder = repository_to_enter(survey, hints)
    facts = Facts("", survey)
    if "facts" not in settings.without:
        view = _seen_from(folder, survey) if folder else survey
        facts = await gather(box, view, with_git=with_git, with_tests=kind in ("run", "fix"))
        facts = replace(facts, survey=survey)
    notes = settings.notes and f"The project's notes: {brief(settings.notes, _LONGEST_NOTES)}"
    if facts.test_command and (kind == "fix" or all("test" in hint.run for hint in hints[:1])):
        hints = [Hint("run the tests, to see which of them fail", facts.test_command)]
    return Prompt(task, facts, hints, background=notes, folder=folder)


def repository_to_enter(survey: Survey, hints: list[Hint]) -> str:
    """git's recipes are written from inside one, but for those that make one."""
    if survey.repository in (None, survey.cwd) or any(
        re.search(r"git (clone|init)", one.run) for one in hints
    ):
        return ""
    repository = str(survey.repository)
    if not all(is_within(path, repository) or path in survey.request for path in survey.named):
        return ""  # from inside, a relative name would lead elsewhere
    telling = hints if repository in survey.named else hints[:1]
    return repository if any(hint.uses_git for hint in telling) else ""


def _seen_from(folder: str, survey: Survey) -> Survey:
    """Told of repo/a.txt, the model writes that path inside the repository too."""
    prefix = re.escape(f"{survey.shown(folder)}/")
    return replace(survey, cwd=folder, request=re.sub(rf"(?<![\w/~.-]){prefix}", "", survey.request))
