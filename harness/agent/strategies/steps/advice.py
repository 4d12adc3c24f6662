"""What the model is told about an attempt that went wrong.

The error alone gets the same reply again. It takes news, such as where a missing file really is.
"""

import posixpath
import re
import shlex
from collections.abc import Iterator

from harness.agent.describe import brief
from harness.agent.facts import names
from harness.agent.facts.survey import Survey
from harness.agent.strategies.steps.attempts import Attempt, error_lines
from harness.agent.strategies.steps.prompts import QUESTIONS
from harness.agent.tools.exit_codes import exit_code_hint

_MOST_PLACES = 3


def advice_on(attempt: Attempt, code: str, survey: Survey) -> str:
    news = [*_failed_line(attempt, code), *_causes(attempt, code, survey)]
    return "\n".join(
        [
            f"That went wrong: {attempt.objection}",
            *news,
            "Nothing of it was kept. Write all of it again, corrected.",
        ]
    )


def _failed_line(attempt: Attempt, code: str) -> Iterator[str]:
    if numbers := re.findall(r'"<stdin>", line (\d{1,4})', attempt.rehearsal.errors):
        for line in code.split("\n")[int(numbers[-1]) - 1 :][:1]:
            yield f"It happened in: {brief(line.strip(), 200)}"


def _causes(attempt: Attempt, code: str, survey: Survey) -> Iterator[str]:
    tried = attempt.rehearsal
    missed = [line for line in error_lines(tried.errors) if "No such file" in line]
    if made := [one.path for one in tried.effects.repositories if not one.before]:
        folder = survey.shown(made[0].removesuffix("/.git"))
        yield f"Once the repository {folder} is made, git works only inside that folder."
    elif "not a git repository" in tried.errors and survey.repository:
        yield f"git works only inside the folder {shlex.quote(survey.shown(survey.repository))}."
    elif tried.exit_code in (126, 127):
        yield exit_code_hint(tried.exit_code)
    elif re.search(r"(unrecognized|unknown|invalid) (option|argument|predicate)", tried.errors):
        yield "There is no such option. Use a simpler command."
    elif "IndexError" in tried.errors and "sys.argv" in code:
        yield "It gets no arguments. Write the names into the code."
    elif "directory: '~" in tried.errors:
        yield f"Write {survey.home} in the place of ~."
    elif places := _real_places(missed, survey):
        yield f"From the current folder, the path is: {shlex.join(places)}"
    elif attempt.kind not in QUESTIONS and (folder := _folder_to_make(missed, survey)):
        yield f"The folder {shlex.quote(folder)} is not there yet. Make it first."


def _folder_to_make(missed: list[str], survey: Survey) -> str:
    """One that the request names, and in which a file could not be opened."""
    folders = (folder for line in missed for folder in re.findall(r"([^\s:'\"‘’]+)/", line))
    known = {survey.cwd, *survey.entries}
    last_words = {path.rpartition(" ")[2] for path in survey.entries}  # of the names with a space
    unknown = (one for one in folders if survey.absolute(one) not in known and one not in last_words)
    return next((one for one in unknown if names.mentions(survey.request, posixpath.basename(one))), "")


def _real_places(missed: list[str], survey: Survey) -> list[str]:
    """Of a file that was looked for in the wrong folder."""
    wanted = {posixpath.basename(word) for line in missed for word in re.findall(r"[^\s:'\"‘’]+\.\w+", line)}
    places = [survey.shown(path) for path in survey.entries if posixpath.basename(path) in wanted]
    return places[:_MOST_PLACES]
