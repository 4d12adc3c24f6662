"""Chat templates that leave the last message open for a prefill. Ollama's own close it."""

from string import Template
from typing import NamedTuple

_TEMPLATE = Template("""\
{{- range $$i, $$_ := .Messages }}
{{- $$last := eq (len (slice $$.Messages $$i)) 1 -}}
${before_role}{{ .Role }}${after_role}{{ .Content }}
{{- if not $$last }}${after_message}
{{ else if ne .Role "assistant" }}${after_message}
${before_role}assistant${after_role}{{ end }}
{{- end }}""")


class _Markup(NamedTuple):
    before_role: str
    after_role: str
    after_message: str

    @property
    def template(self) -> str:
        return _TEMPLATE.substitute(self._asdict())


CHATML = _Markup("<|im_start|>", "\n", "<|im_end|>")
GRANITE = _Markup("<|start_of_role|>", "<|end_of_role|>", "<|end_of_text|>")


def prefill_chat_format(own_template: str) -> dict[str, object]:
    """Fields for Ollama's `create`. Empty leaves the choice of a template to Ollama."""
    markup = next((one for one in (CHATML, GRANITE) if one.before_role in own_template), None)
    if markup is None or "<|im_sep|>" in own_template:
        return {}
    return {"template": markup.template, "parameters": {"stop": [markup.before_role, markup.after_message]}}
