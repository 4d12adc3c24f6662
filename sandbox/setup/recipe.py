"""What a set-up is asked to do, and the key under which its result is kept."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sandbox.limits import Limits
from sandbox.setup import inputs
from sandbox.workspace import Selection


@dataclass(frozen=True)
class Setup:
    image: str
    workspace: Path
    packages: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()
    before: tuple[tuple[str, str], ...] = ()
    after: tuple[tuple[str, str], ...] = ()
    """Steps of codriver's own, around the commands."""
    env: Mapping[str, str] = field(default_factory=dict)
    secrets: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The commands get them, and the image does not."""
    selection: Selection = field(default_factory=Selection)
    role: str = ""
    """Tells apart the machines of one folder."""
    all_inputs: bool = False
    """Whether any file's change calls for a new set-up, and not only that of a list of dependencies."""
    network: bool = False
    allow: tuple[str, ...] = ()
    """Beside all public hosts."""
    capabilities: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)

    def steps(self) -> list[tuple[str, str]]:
        """Those after the packages, each as people read it and as bash does."""
        return [*self.before, *((line, f"set -e; {line}") for line in self.commands), *self.after]

    def key(self) -> str:
        """Blocking. A secret counts only if the recipe names it, so a token for something else may change."""
        words = {*re.findall(r"\w+", "\n".join(self.commands)), *self.env}
        secrets = {name: value for name, value in self.secrets.items() if name in words}
        files = inputs.fingerprints(self.workspace, self.commands, self.selection, every=self.all_inputs)
        parts = [self.packages, self.steps(), dict(self.env), secrets, vars(self.selection), files]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
