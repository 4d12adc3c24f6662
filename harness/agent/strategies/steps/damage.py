"""Whether a rehearsed command harmed what the task never asked it to touch."""

import posixpath
import re

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.rehearsal import Trial

_REMOVING = (
    r"delet|remov|rm\b|rid\b|clean|clear|wipe|purge|prune|drop|trash|eras|discard|throw|tidy|toss|nuke|gone|"
    r"(?:bin|ditch|scrap|zap) (?:it|them|the|all|those)\b|"
    r"empty (?:out )?(?:the|my) .*(?:folder|dir)"
)
_MOVING = r"mov|mv\b|renam|put\b|sort\b|organi|flatten|compress|g?unzip|[gb]zip|xz|extension|swap|lower|upper"
_EMPTYING = r"empty|clear|truncat|wipe|blank|zero|reset"
_CUTTING = r"keep|leave|only|just|without|no\b|overwrit|dedup|uniq|limit|cap\b|shrink|reduc|in.place"
_SELECTIVE = (
    r"older|newer|larger|bigger|smaller|except|only|empty (?:f|d)|ending|\.\w+ files|duplicate|already|"
    r"those|that |(?:keep|leave)(?! the (?:\w+ )?(?:dir|folder))"
)
_KEEPING_THE_REST = "add append bump change comment disable enable insert prepend set turn uncomment".split()
_RECKLESS_GIT = re.compile(
    r"\bgit\b.*?(?:reset\b.*--hard|clean\b|(?:checkout|restore)\b.* \.(?:\s|\)|$)|push\b.* (?:-f|--force))"
)


def damage(trial: Trial, brief: Brief) -> str | None:
    if _RECKLESS_GIT.search(trial.command) and not brief.says(
        r"hard|force|clean|untracked|all\b|everything|throw|discard"
    ):
        return "it throws work away"
    if re.search(r"\bgit\b", trial.command) and not re.search(r"\brm\b(?!.*--cached)|>", trial.command):
        return None  # git keeps what it moves out of the way
    rules = (_outside_the_task, _not_picked, _lost, _emptied, _lost_column)
    return next((harm for rule in rules if (harm := rule(trial, brief))), None)


def _outside_the_task(trial: Trial, brief: Brief) -> str | None:
    scene = brief.scene
    allowed = [*(scene.named or [scene.cwd]), *([brief.base] if brief.base != scene.cwd else [])]
    described = re.sub(r"\S*\w\.\w+", "", scene.task)  # "the pdfs" covers every PDF, and "a.pdf" does not
    for path in trial.changes.changed + trial.changes.deleted:
        is_within = any(f"{path}/".startswith(f"{root.rstrip('/')}/") for root in allowed)
        kind = posixpath.splitext(path)[1][1:] or posixpath.basename(path.rstrip("/"))
        is_described = path.startswith(scene.cwd) and re.search(
            rf"\b{re.escape(kind)}", described, re.IGNORECASE
        )
        is_output = brief.step.verb in ("run", "rerun", "execute", "build") and path in trial.changes.changed
        is_setting = path.endswith((".gitconfig", ".bashrc")) or (
            kind == ".gitignore" and brief.says("ignor|track")
        )
        if not (is_within or is_described or is_output or is_setting):
            return f"it touches {scene.shown(path)}, which the task does not name"
    return None


def _not_picked(trial: Trial, brief: Brief) -> str | None:
    if not (brief.picked and brief.picked.paths):
        return None
    named = [path for path in brief.scene.named if not brief.scene.is_folder(path)]
    allowed = tuple(f"{path}/" for path in (*brief.picked.paths, *named))
    for path in trial.changes.changed + trial.changes.deleted:
        if not path.endswith("/") and not f"{path}/".startswith(allowed):
            return f"it touches {brief.scene.shown(path)}, which the step does not pick"
    return None


def _lost(trial: Trial, brief: Brief) -> str | None:
    scene = brief.scene
    gone = [path for path in trial.changes.deleted if not path.endswith("/")]
    made = [path for path in trial.changes.added + trial.changes.changed if not path.endswith("/")]
    is_move = len(made) >= len(gone) and (brief.says(_MOVING) or brief.nearest_does(r"\bmv\b"))
    if not trial.changes.deleted or is_move:
        return None
    if not brief.says(_REMOVING) and not brief.nearest_does(r"\brm\b(?! .*--cached)|-delete"):
        return f"it deletes {scene.shown(trial.changes.deleted[0])}"
    for folder in filter(scene.is_folder, scene.named):
        had = {path for path in scene.inside(folder) if not scene.is_folder(path)}
        if len(had) > 1 and had <= set(gone) and brief.says(_SELECTIVE):
            return f"it deletes all of {scene.shown(folder)}"
    if brief.says(r"lines?\b|duplicates|rows?\b|column|word|comment") and set(gone) & set(scene.named):
        return "it deletes the whole file"
    return None


def _emptied(trial: Trial, brief: Brief) -> str | None:
    for path in trial.changes.changed:
        size, text = brief.scene.sizes.get(path), trial.contents.get(path)
        if not size or text is None or brief.says(_EMPTYING):
            continue
        if not text.strip():
            return f"it empties {brief.scene.shown(path)}"
        # Of a long file, a trial holds only the start.
        if size > 40 and len(text) < min(size / 2, 500) and _keeps_the_rest(brief):
            return f"it loses most of {brief.scene.shown(path)}"
    return None


def _keeps_the_rest(brief: Brief) -> bool:
    """A step that gives no order at all may be a question that was not taken for one."""
    step = brief.step
    may_cut = step.verb or step.is_wish or brief.says(f"{_CUTTING}|{_REMOVING}")
    return step.verb in _KEEPING_THE_REST or not may_cut


def _lost_column(trial: Trial, brief: Brief) -> str | None:
    if brief.says("only|keep|header|first|second|third|last|top"):
        return None
    for path, text in trial.contents.items():
        is_changed_table = path in trial.changes.changed and path.endswith(".csv")
        for column in brief.columns(posixpath.basename(path)) if is_changed_table else []:
            if column not in text.partition("\n")[0] and not brief.says(re.escape(column)):
                return f"it loses the column {column}"
    return None
