"""Keeps the values of --env out of results, which people share."""

from collections.abc import Sequence

from pydantic import JsonValue

from bench.results.records import Trial

# A shorter value, such as `1` or `tools`, is also a part of much other text.
_SHORTEST_SECRET = 8


def redacted(trial: Trial, values: Sequence[str]) -> Trial:
    secrets = sorted((value for value in values if len(value) >= _SHORTEST_SECRET), key=len, reverse=True)
    if not secrets:
        return trial
    fields = trial.model_dump(mode="json", include={"answer", "detail", "events"})
    return Trial.model_validate(dict(trial) | {key: _hide(value, secrets) for key, value in fields.items()})


def _hide(value: JsonValue, secrets: Sequence[str]) -> JsonValue:
    if isinstance(value, dict):
        return {key: _hide(each, secrets) for key, each in value.items()}
    if isinstance(value, list):
        return [_hide(each, secrets) for each in value]
    if isinstance(value, str):
        for secret in secrets:
            value = value.replace(secret, "***")
    return value
