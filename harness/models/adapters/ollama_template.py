"""What a model's template, as Ollama shows it, does to a request. It is in Go's syntax, or in Jinja's."""

import re

_TOOLS_BY_POSITION = re.compile(r"\{\{-?\s*if\b(?=[^}]*\.Tools)[^}]*(\$last\b|\(slice )")
_TOOLS_AS_STRUCTS = re.compile(r"range \$?\.Tools\s*-?\}\}[^$]{0,80}?\{\{-?\s*\.Function\s*-?\}\}")
_CALLS_ONLY_WITHOUT_TEXT = re.compile(r"if \.Content\b.{0,200}?else if \.ToolCalls", re.DOTALL)
_THINKING_SWITCH = re.compile(r"\.Think\b|enable_thinking|thinking is defined")


def leaves_last_message_open(template: str) -> bool:
    if "{%" in template:
        return True  # Ollama hands a Jinja template to llama-server, which continues the message itself
    # Templates over `.Messages` mark the open one with `$last`. Ollama itself cuts the older kind short.
    return "not $last" in template if ".Messages" in template else ".Response" in template


def loses_tools(template: str) -> bool:
    """Llama 3's and Ministral's list them only beside a late user message. Qwen's prints Go's structs."""
    return bool(_TOOLS_BY_POSITION.search(template) or _TOOLS_AS_STRUCTS.search(template))


def text_hides_calls(template: str) -> bool:
    return bool(_CALLS_ONLY_WITHOUT_TEXT.search(template))


def always_thinks(template: str) -> bool:
    return "<think>" in template and not _THINKING_SWITCH.search(template)
