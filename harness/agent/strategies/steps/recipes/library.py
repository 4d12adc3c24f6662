"""Recipe files: the built-in ones, and those in the user's own folder."""

from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from harness.value import Value
from harness.yaml_files import MAX_BYTES, YamlError, read_yaml
from sandbox.errors import CodriverError
from sandbox.paths import config_dir

BUILT_IN = Path(__file__).parent / "builtin"


class Recipe(Value):
    ask: tuple[str, ...] = Field(min_length=1)
    """Ways to ask for it, with the same names as `run`."""
    also: tuple[str, ...] = ()
    """More ways, with any names. They help to find the recipe, and are never shown to the model."""
    run: str
    python: str = ""
    """The same job as a Python program."""
    seen: str = ""
    """What a look at the files would have shown."""
    setup: str = ""
    """For the tests: makes the files that `run` works on."""
    check: str = ""
    """For the tests: succeeds if `run` did its job. `$OUT` holds what it printed."""

    @property
    def only_shows(self) -> bool:
        """Whether its check looks at the output."""
        return "$OUT" in self.check or "prints " in self.check


class _RecipeFile(Value):
    version: Literal["1"]
    recipes: tuple[Recipe, ...]


def own_folder() -> Path:
    return config_dir() / "recipes"


def read_recipes(folder: Path) -> list[Recipe]:
    recipes: list[Recipe] = []
    for path in sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml")):
        try:
            with path.open("rb") as file:
                recipes += _RecipeFile.model_validate(read_yaml(file.read(MAX_BYTES + 1))).recipes
        except ValidationError as error:
            problem = error.errors()[0]
            where = ".".join(map(str, problem["loc"])) or "the file"
            raise CodriverError(f"{path}: {where}: {problem['msg']}. Fix or remove the file.") from None
        except YamlError as error:
            raise CodriverError(f"{path}: {error}") from None
        except OSError as error:
            raise CodriverError(f"Can't read {path}: {error.strerror}. Fix or remove it.") from None
    return recipes
