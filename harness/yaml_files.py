"""The one YAML loader: for the config, the project file, recipes, suites and the prompts' examples."""

import difflib
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from sandbox.errors import CodriverError

MAX_BYTES = 256 * 1024
_MAX_DEPTH = 16
_MAX_EXPANSION = 16
"""How many times the size limit a file may reach with its aliases written out."""
_NODE_SIZE = 16
"""What a key or value counts beside its text, so that very many empty ones are too large as well."""
_TAG = "tag:yaml.org,2002:"


class YamlError(CodriverError):
    """The message lacks only the file's name."""


class _Loader(yaml.CSafeLoader):
    """Keys and values are text, as written. YAML would make something else of `no`, `1.10` and `8080:22`."""

    yaml_implicit_resolvers = {
        first: [pair for pair in pairs if pair[0] in (f"{_TAG}null", f"{_TAG}merge")]
        for first, pairs in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def read_yaml(content: bytes, *, max_bytes: int = MAX_BYTES, prose_keys: Collection[str] = ()) -> Any:
    """Lists, dicts, strings and None. A value of one of `prose_keys` may not be cut short by a ` #`."""
    if len(content) > max_bytes:
        raise YamlError(f"it is over {max_bytes // 1024} KiB. Is this the right file?")
    try:
        _check_events(content, max_bytes * _MAX_EXPANSION)
        if (root := yaml.compose(content, _Loader)) is None:
            return None
        mappings = _mappings(root)
        for mapping in mappings:
            _check_keys(mapping)
        if prose_keys:
            _check_comments(content, mappings, prose_keys)
        return _Loader("").construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(f"line {line} is not YAML: {error.problem}. Check its indent and quotes.") from None
    except (yaml.YAMLError, UnicodeError):
        raise YamlError("it is not UTF-8 text, or holds a control character. Save it as UTF-8.") from None


@dataclass
class _Extent:
    """Of a node, with its aliases written out."""

    anchor: str | None = None
    size: int = _NODE_SIZE
    depth: int = 0


def _check_events(content: bytes, max_size: int) -> None:
    """Goes first, since building the nodes recurses, and merging them copies."""
    anchors: dict[str | None, _Extent] = {}
    parents = [_Extent()]
    for event in yaml.parse(content, _Loader):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if getattr(event, "tag", None) not in (None, f"{_TAG}str"):  # `! grep x` would become `grep x`
            raise YamlError(f"line {line} has a value that starts with !, which YAML drops. Quote it.")
        if isinstance(event, yaml.CollectionStartEvent):
            parents.append(_Extent(event.anchor))
            node = _Extent(size=0)
        elif isinstance(event, yaml.CollectionEndEvent):
            node = parents.pop()
        elif isinstance(event, yaml.ScalarEvent):
            node = _Extent(event.anchor, _NODE_SIZE + len(event.value))
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise YamlError(f"line {line} has a * that refers to no earlier value. Quote it.")
            node = anchors[event.anchor]
        else:
            continue
        anchors[node.anchor] = node
        parent = parents[-1]
        parent.size, parent.depth = parent.size + node.size, max(parent.depth, node.depth + 1)
        if len(parents) - 1 + node.depth > _MAX_DEPTH:
            raise YamlError(f"line {line} is nested over {_MAX_DEPTH} levels deep. Is this the right file?")
        if parent.size > max_size:
            raise YamlError(f"line {line} makes it too large, with its aliases written out. Use fewer.")


def _mappings(root: yaml.Node) -> list[yaml.MappingNode]:
    """Each once, however many aliases it has."""
    nodes, seen = [root], {root}
    for node in nodes:
        if isinstance(node, yaml.MappingNode):
            children = [child for pair in node.value for child in pair]
        else:
            children = node.value if isinstance(node, yaml.SequenceNode) else []
        nodes += [child for child in dict.fromkeys(children) if child not in seen]
        seen.update(children)
    return [node for node in nodes if isinstance(node, yaml.MappingNode)]


def _check_keys(mapping: yaml.MappingNode) -> None:
    """Refuses a repeated key, where YAML would keep the last. Even `null` is text as a key."""
    seen = set()
    for key, _ in mapping.value:
        if isinstance(key, yaml.ScalarNode) and key.value != "<<":
            if key.value in seen:
                raise YamlError(f"line {key.start_mark.line + 1} repeats {key.value[:80]!r}. Keep one.")
            seen.add(key.value)
            key.tag = f"{_TAG}str"


def _check_comments(content: bytes, mappings: list[yaml.MappingNode], keys: Collection[str]) -> None:
    text = yaml.reader.Reader(content).prefix(len(content)).removeprefix("\ufeff")
    lines = text.splitlines()
    for key, value in (pair for mapping in mappings for pair in mapping.value):
        if isinstance(value, yaml.ScalarNode) and not value.style and str(key.value).lower() in keys:
            end = value.end_mark
            if re.match(r"[ \t]+#", lines[end.line][end.column :]):
                raise YamlError(f"line {end.line + 1} has a #, which would cut {key.value} short. Quote it.")


def lower_keys(data: Any) -> Any:
    """Of a dict. Anything else stays as it is, for the schema to refuse."""
    if not isinstance(data, dict):
        return data
    lowered = {}
    for key, value in data.items():
        if (name := str(key).strip().lower()) in lowered:
            raise YamlError(f"{str(key)[:80]!r} is given twice, in different letter cases. Keep one.")
        lowered[name] = value
    return lowered


def line_of(content: bytes, steps: Sequence[str | int]) -> int:
    """Of the key or item that these steps lead to, or of the last that is there. `read_yaml` goes first."""
    node, line = yaml.compose(content, _Loader), 0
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
