"""Reading the YAML that people write: the config and the project file."""

import difflib
from collections.abc import Iterable, Sequence
from typing import Any

import yaml

from harness.errors import CodriverError

MAX_BYTES = 256 * 1024
_MAX_DEPTH = 16
_TAG = "tag:yaml.org,2002:"


class YamlError(CodriverError):
    """The message lacks only the file's name."""


class Loader(yaml.SafeLoader):
    """Refuses a repeated key, where YAML would keep the last. Keys are text, even `4` and `no`."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise YamlError(f"line {key.start_mark.line + 1} repeats {key.value[:80]!r}. Keep one.")
                seen.add(key.value)
                key.tag = f"{_TAG}str"
        return super().construct_mapping(node, deep)


class TextLoader(Loader):
    """Values are text too, as written. YAML would make a number of `1.10`, `010` and `8080:22`."""

    yaml_implicit_resolvers = {
        first: [pair for pair in pairs if pair[0] in (f"{_TAG}null", f"{_TAG}merge")]
        for first, pairs in Loader.yaml_implicit_resolvers.items()
    }


def read_yaml(content: bytes, loader: type[Loader]) -> object:
    if len(content) > MAX_BYTES:
        raise YamlError(f"it is over {MAX_BYTES // 1024} KiB. Is this the right file?")
    try:
        depth = aliases = 0
        for event in yaml.parse(content, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if depth > _MAX_DEPTH or aliases > _MAX_DEPTH:
                raise YamlError(f"it has over {_MAX_DEPTH} levels or aliases. Write the values out.")
            if isinstance(event, yaml.ScalarEvent) and event.tag == "!":  # `! grep x` would become `grep x`
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise YamlError(f"line {line} has a value that starts with !, which YAML drops. Quote it.")
        return yaml.load(content, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(f"line {line} is not YAML: {error.problem}. Check its indent and quotes.") from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError):  # a value that its `!!tag` can't take
        raise YamlError("it is not YAML text. Save it as UTF-8, and quote odd values.") from None


def line_of(content: bytes, steps: Sequence[str | int]) -> int:
    """Of the key or item that these steps lead to, or of the last that is there. `read_yaml` goes first."""
    node, line = yaml.compose(content, yaml.SafeLoader), 0
    for step in steps:
        if isinstance(node, yaml.MappingNode):
            named = [pair for pair in node.value if str(pair[0].value).lower() == str(step).lower()]
            if not named:
                break
            key, node = max(named, key=lambda pair: pair[0].value == step)
            line = key.start_mark.line
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return line + 1


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word[:80].lower(), list(known), n=1)
    return f"Did you mean {close[0]}?" if close else ""
