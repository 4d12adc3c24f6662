"""From a server's error to one of ours, which says whether to try again and what to do."""

from collections.abc import Mapping

from harness.models.errors import ContextOverflow, ModelError, ToolsRejected
from harness.models.server_errors import patterns
from harness.models.server_errors.retry_after import retry_after
from harness.models.settings import ModelSettings, pull_command
from harness.models.tool_calls import fix_surrogates
from harness.models.urls import public_url, redact

KEY_ENV_HINT = "To send it a key, name its base_url and key_env in a profile of the config."
CONTEXT_HINT = "Shorten the task, or give the model a larger context: `context` in its profile."

_NO_NATIVE_TOOLS = "Set `native_tools: false` in the model's profile."
_DEFAULT_HINT = "In its profile, try `native_tools: false`, `system_role: false` or `max_output_tokens`."
_HINTS = (
    (patterns.PREFILL, "Set `prefill: false` in the model's profile."),
    (patterns.SIGNATURE, _NO_NATIVE_TOOLS),
    (patterns.REASONING, _NO_NATIVE_TOOLS),
    (patterns.ROLES, "Set `system_role: false` or `native_tools: false` in the model's profile."),
    (patterns.REPLY_CAP, "Set `max_output_tokens` in the model's profile."),
)


class TransientError(ModelError):
    """Worth another try."""

    def __init__(self, message: str, wait: float | None = None, status: int = 0) -> None:
        super().__init__(message)
        self.wait = wait
        # Some servers fail in any other way, or hang up, on a path that they don't know.
        self.is_busy = status in (429, 503)


class RequestRefused(ModelError):
    """The server answered, and will not take this request."""

    def __init__(self, message: str, status: int, complaint: str) -> None:
        super().__init__(message)
        self.status = status
        self.complaint = complaint
        """To be matched, and never shown: it may quote a key."""
        # A key with a narrow scope may chat without being allowed to list models.
        said = complaint.lower()
        self.is_about_key = (status == 401 or "api key" in said) and "scope" not in said


class UnparsableCall(ModelError):
    """The server could not parse the model's call: the model's mistake, and no outage."""


class ToolsConflictWithReasoning(ToolsRejected):
    """The model takes native tools only while it does not reason."""


class ErrorMapper:
    """Makes the errors of one server. No message holds its key or password."""

    def __init__(self, settings: ModelSettings, private_url: str, key: str) -> None:
        self._settings = settings
        self._private_url = private_url
        self._url = public_url(private_url)
        self._key = key

    def from_reply(self, status: int, body: str, headers: Mapping[str, str]) -> ModelError:
        whole_complaint, body = patterns.error_message(body), patterns.without_quoted_request(body)
        # Only `said` is shown. To hide a user named `user` in the other would change its meaning.
        complaint, said = " ".join(whole_complaint.split())[:2000], self.one_line(whole_complaint)
        if patterns.OVER_TOKENS_PER_MINUTE.search(said):  # a 429 that no wait fixes
            hint = "Lower `context` in the model's profile."
            return ContextOverflow(f"The request is over the account's limit ({said}). {hint}")
        if status != 429 and (error := self._from_message(body, said)):
            return error
        message = f"{self._url} answered {status}" + (f" ({said})." if said else ".")
        if status == 402 or patterns.NO_CREDIT.search(body):
            return RequestRefused(
                f"{message} Add credit to the account, or choose another --model.", 402, complaint
            )
        if status == 429 and patterns.DAILY_QUOTA.search(body):
            return RequestRefused(
                f"{message} The day's quota is spent, so wait or choose another --model.", 429, ""
            )
        if status in (408, 409, 429) or (status >= 500 and not _is_permanent(status, complaint)):
            wait = retry_after(headers, body)
            return TransientError(f"{message} Try again later, or check the server.", wait, status)
        return RequestRefused(f"{message} {self._hint(status, complaint)}", status, complaint)

    def malformed_reply(self, field: str = "") -> RequestRefused:
        detail = f" (unexpected {field.lstrip('.')} in its reply)" if field else ""
        problem = f"{self._url} does not answer like a server for {self._settings.provider}/{detail}"
        return RequestRefused(f"{problem}. Check --base-url.", 200, "")

    def declined(self, why: str) -> ModelError:
        """Such a refusal recurs for as long as the history holds its cause, so the run can't go on."""
        hint = "Reword the task, or choose another --model."
        return ModelError(f"{self._settings.label} refused to answer ({self.one_line(why)}). {hint}")

    def one_line(self, text: str) -> str:
        return " ".join(fix_surrogates(redact(text, self._private_url, self._key)).split())[:300].rstrip(".")

    def _from_message(self, body: str, said: str) -> ModelError | None:
        label = self._settings.label
        if patterns.BAD_CALL.search(body):
            return UnparsableCall(said)
        if patterns.OVERFLOW.search(body):
            return ContextOverflow(f"The prompt is too long for {label} ({said}). {CONTEXT_HINT}")
        if patterns.TOOLS_WITH_EFFORT.search(said):
            return ToolsConflictWithReasoning(f"{label} takes no native tools ({said}). {_NO_NATIVE_TOOLS}")
        if patterns.NO_TOOLS.search(body):
            return ToolsRejected(f"{label} takes no native tools ({said}). {_NO_NATIVE_TOOLS}")
        return self.declined(said) if patterns.POLICY.search(body) else None

    def _hint(self, status: int, complaint: str) -> str:
        said = complaint.lower()
        if status in (401, 403) or "api key" in said:
            return self._key_hint()
        if "not loaded" in said or "no models loaded" in said:
            return "Load the model on the server, or let the server load models on demand."
        if "model" in said and (status == 404 or "not found" in said or "not exist" in said):
            if self._settings.provider == "ollama":
                return f"Get the model with `{pull_command(self._settings.name)}`."
            return "Give --model a name that the server lists."
        if status in (404, 405) or status < 400:
            return f"Give --base-url the root of its API for {self._settings.provider}/, with any /v1."
        if status == 413:
            return "Lower `context` or `max_output_tokens` in the model's profile."
        return next((hint for words, hint in _HINTS if words.search(complaint)), _DEFAULT_HINT)

    def _key_hint(self) -> str:
        if variable := self._settings.key_variable(self._url):
            return f"Check the key in {variable}."
        if self._private_url.rstrip("/") != self._url:
            return f"Check the password or token in its address. {KEY_ENV_HINT}"
        return f"It was sent no key, and no password in --base-url. {KEY_ENV_HINT}"


def _is_permanent(status: int, complaint: str) -> bool:
    """A chat template that raises is a 500 on some servers, and so is any refusal on some gateways."""
    if status == 501:
        return True
    if status > 502 or patterns.BUSY.search(complaint):
        return False
    about_messages = patterns.ROLES.search(complaint) or patterns.REASONING.search(complaint)
    return bool(about_messages or patterns.is_about_reply_cap(complaint))
