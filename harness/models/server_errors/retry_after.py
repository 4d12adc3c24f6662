"""How long a busy server asks to be left alone, wherever it says so."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

_SECONDS_IN = {"ms": 0.001, "milli": 0.001, "s": 1, "m": 60, "h": 3600}
_SPAN = re.compile(r"(\d{1,9}(?:\.\d+)?) ?(ms|milli|s|m|h)[a-z]*", re.IGNORECASE)
# Gemini's `retryDelay`, and the prose of OpenAI, Groq and Azure.
_IN_BODY = re.compile(
    rf"(?:retry_?delay\W+|(?:try again|retry) (?:in|after) )((?:{_SPAN.pattern})+)", re.IGNORECASE
)


def retry_after(headers: Mapping[str, str], body: str = "") -> float | None:
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    # Gemini rounds its field down, and gives the exact figure in the message.
    waits = [_seconds(found[1]) for found in _IN_BODY.finditer(body)]
    return max(waits or _until_reset(headers), default=None)


def _until_reset(headers: Mapping[str, str]) -> list[float]:
    """These headers come with every reply, so only a limit that is used up counts."""
    waits = [
        float(reset[1])
        for limit in headers.get("ratelimit", "").split(",")  # Hugging Face: "api";r=0;t=55
        if re.search(r"\br=0\b", limit) and (reset := re.search(r"\bt=(\d+(\.\d+)?)", limit))
    ]
    for limit in ("", "-requests", "-tokens"):
        if headers.get(f"x-ratelimit-remaining{limit}") == "0":
            reset_text = headers.get(f"x-ratelimit-reset{limit}", "")
            if re.fullmatch(r"\d{13}", reset_text):  # OpenRouter: milliseconds since 1970
                waits.append(max(0.0, int(reset_text) / 1000 - time.time()))
            elif seconds := _seconds(reset_text):
                waits.append(seconds)
    return waits


def _seconds(text: str) -> float:
    """Of a span such as `1m3.5s` or `20 seconds`."""
    return sum(float(number) * _SECONDS_IN[unit.lower()] for number, unit in _SPAN.findall(text))
