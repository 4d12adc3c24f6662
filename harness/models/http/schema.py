"""Checks the types of the fields that we read from a server's JSON. Other fields pass as they are."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

Schema = Any
"""A type, `{key: schema}` for an object, `[schema]` for an array, or a tuple of several that must hold."""


class SchemaMismatch(Exception):
    """Its message is the path of the field, such as `.choices[0].delta`."""


def validate(value: Any, schema: Schema, path: str = "") -> Any:
    """The value, with numbers that were sent as text converted. A field may be missing or null."""
    if isinstance(schema, tuple):
        for part in schema:
            value = validate(value, part, path)
        return value
    if isinstance(schema, dict) and isinstance(value, dict):
        return value | {
            key: _field(value[key], schema[key], f"{path}.{key}") for key in schema if key in value
        }
    if isinstance(schema, list) and isinstance(value, list):
        return [validate(item, schema[0], f"{path}[{index}]") for index, item in enumerate(value)]
    if isinstance(schema, dict | list):
        raise SchemaMismatch(path)
    try:
        return _adapter(schema).validate_python(value)
    except ValidationError:
        raise SchemaMismatch(path) from None


def _field(value: Any, schema: Schema, path: str) -> Any:
    try:
        return validate(value, schema, path)
    except SchemaMismatch:
        if value:
            raise
        return None  # servers also write false, "" or [] for a field that has no value


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
