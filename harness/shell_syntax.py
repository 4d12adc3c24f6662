"""Reads bash without running it: its simple commands, and whether a line leaves something open."""

import re
from collections import deque
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Language, Node

MAX_SCRIPT = 33_000
MAX_OPERATORS = 2_000
"""Characters in all, and how many may be one of `|([<>`, in which the parser is quadratic."""


class SimpleCommand(NamedTuple):
    words: tuple[str, ...]
    """The program and its arguments, unquoted. Expansions such as `$HOME` stay as written."""
    writes: tuple[str, ...] = ()
    """The files that its output is redirected to."""
    piped: bool = False
    """Whether it reads the output of the command before it."""
    function: str | None = None
    """The function whose body it is in."""

    @property
    def program(self) -> str:
        return self.words[0].rpartition("/")[2] if self.words else ""


def simple_commands(script: str) -> list[SimpleCommand] | None:
    """Every simple command, in the order written, those in substitutions too. None if the script is too long.

    Text in strings, comments and here-documents is no command. After a syntax error, this is a best effort.
    """
    from tree_sitter import Parser

    if len(script) > MAX_SCRIPT or sum(map(script.count, "|([<>")) > MAX_OPERATORS:
        return None
    tree = Parser(_bash()).parse(script.encode(errors="replace"))
    return list(_walk(tree.root_node))


def deciding_commands(script: str) -> list[SimpleCommand]:
    """The commands that can have made the script fail. A loop or the like stands as one with no words."""
    from tree_sitter import Parser

    if len(script) > MAX_SCRIPT:
        return []
    stack = [Parser(_bash()).parse(script.encode(errors="replace")).root_node]
    found = []
    while stack:
        node = stack.pop()
        children = [child for child in node.named_children if child.type != "comment"]
        if node.type == "list" and any(child.type == "&&" for child in node.children):
            stack += children
        elif node.type in ("program", "list", "pipeline", "subshell", "compound_statement"):
            stack += children[-1:]
        elif node.type in ("redirected_statement", "negated_command"):
            stack += children[:1]
        elif node.type == "test_command":
            found.append(SimpleCommand(("test",)))
        else:
            found.append(next(_walk(node)) if node.type == "command" else SimpleCommand(()))
    return found


def parses(script: str) -> bool | None:
    """Whether it is free of syntax errors. None if the script is too long."""
    from tree_sitter import Parser

    if len(script) > MAX_SCRIPT or sum(map(script.count, "|([<>")) > MAX_OPERATORS:
        return None
    return not Parser(_bash()).parse(script.encode(errors="replace")).root_node.has_error


@cache
def _bash() -> "Language":
    import tree_sitter_bash
    from tree_sitter import Language

    return Language(tree_sitter_bash.language())


def _walk(root: "Node") -> Iterator[SimpleCommand]:
    # A stack, since a script can nest deeper than Python recurses.
    stack: list[tuple[Node, SimpleCommand]] = [(root, SimpleCommand(()))]
    while stack:
        node, context = stack.pop()
        children = node.named_children
        inner = SimpleCommand((), function=context.function)
        contexts = [inner] * len(children)
        if node.type == "command":
            parts = [*node.children_by_field_name("name"), *node.children_by_field_name("argument")]
            words = (*map(_word, parts), *context.words)
            yield context._replace(words=words, writes=context.writes + _redirects(children).writes)
        elif node.type == "redirected_statement":
            outer = _redirects(children)._replace(piped=context.piped, function=context.function)
            if children[0].type in ("command", "list", "pipeline"):
                contexts[0] = outer
            elif outer.writes:
                yield outer._replace(words=())
        elif node.type in ("list", "pipeline") and children:
            contexts = [inner._replace(piped=node.type == "pipeline")] * len(children)
            contexts[0] = inner._replace(piped=context.piped)
            contexts[-1] = context._replace(piped=contexts[-1].piped)
        elif node.type == "function_definition":
            contexts = [SimpleCommand((), function=_word(children[0]))] * len(children)
        stack.extend(reversed(list(zip(children, contexts, strict=True))))


def _redirects(nodes: "list[Node]") -> SimpleCommand:
    """The files written, and the arguments that stand after a redirection."""
    writes: list[str] = []
    words: list[str] = []
    for node in nodes:
        if node.type == "heredoc_redirect":
            writes += _redirects([n for n in node.named_children if n.type == "file_redirect"]).writes
        elif node.type == "file_redirect":
            targets = [_word(target) for target in node.children_by_field_name("destination")]
            if any(child.type in (">", ">>", ">|", "&>", "&>>") for child in node.children):
                writes += targets[:1]
            words += targets[1:]
    return SimpleCommand(tuple(words), tuple(writes))


_QUOTING = re.compile(r"""\\(.)|\$?'([^']*+)'|"((?:[^"\\]|\\.)*+)\"""", re.DOTALL)


def _word(node: "Node") -> str:
    def unquote(match: re.Match[str]) -> str:
        return match[1] or match[2] or re.sub(r'\\([$`"\\])', r"\1", match[3] or "")

    return _QUOTING.sub(unquote, (node.text or b"").decode(errors="replace"))


_TOKEN = re.compile(
    r"""\\.?|\$?\(\(?|\$'|<<<|<<(?P<dash>-?)[ \t]*+(?P<word>(?:'[^']*+'|"[^"]*+"|[^\s;&|<>()'"])++)|["')]"""
    r"|(?<![^\s;&|])\#"
    r"|(?:^|(?<=[;&|)])|(?<=\bdo)|(?<=\bthen)|(?<=\belse))[ \t]*+"
    r"(?:(?P<begin>if|for|while|until|case|\{)|(?P<finish>fi|done|esac|\}))(?![^\s;&|)])"
)
_REST_OF_QUOTE = {"'": re.compile(r"[^']*+'"), "$'": re.compile(r"(?:[^'\\]|\\.)*+'")}
_IN_DOUBLE_QUOTES = re.compile(r'\\.?|\$\(\(?|"')


class LineReader:
    """Follows bash a line at a time, as a prompt does, to tell where a command ends without parsing anew."""

    def __init__(self) -> None:
        self._open: list[str] = []
        self._quotes = 0
        self._blocks = 0
        self._heredocs: deque[tuple[str, bool]] = deque()
        self._continued = False
        self._awaits_command = False

    @property
    def in_text(self) -> bool:
        """Whether the next line is inside a string or a here-document."""
        return bool(self._heredocs or self._quotes)

    @property
    def unfinished(self) -> bool:
        """Whether bash would ask for another line."""
        return self.in_text or self._continued or self._awaits_command or bool(self._open or self._blocks)

    def feed(self, line: str) -> None:
        if self._heredocs and not self._continued:
            word, strips_tabs = self._heredocs[0]
            if (line.lstrip("\t") if strips_tabs else line) == word:
                self._heredocs.popleft()
            return
        at, self._continued = 0, False
        while token := self._next_token(line, at):
            if token[0] == "#":
                line = line[: token.start()]
                break
            self._take(token)
            at = token.end()
        if line.strip():
            self._awaits_command = line[at:].rstrip().endswith(("|", "&&"))

    def _next_token(self, line: str, at: int) -> re.Match[str] | None:
        inside = self._open[-1] if self._open else ""
        if inside in _REST_OF_QUOTE:
            return _REST_OF_QUOTE[inside].match(line, at)
        return (_IN_DOUBLE_QUOTES if inside == '"' else _TOKEN).search(line, at)

    def _take(self, token: re.Match[str]) -> None:
        inside, text = self._open[-1] if self._open else "", token[0]
        if inside in _REST_OF_QUOTE or text == inside == '"':
            self._open.pop()
            self._quotes -= 1
        elif text in ('"', "'", "$'"):
            self._open.append(text)
            self._quotes += 1
        elif text in ("(", "$(", "((", "$(("):
            self._open += ["(", "(("][: text.count("(")]
        elif text == ")" and inside:
            self._open.pop()
        elif text == "\\":
            self._continued = True
        elif token.lastgroup == "word" and "((" not in self._open[-4:]:  # in arithmetic, << is a shift
            self._heredocs.append((re.sub(r"""["'\\]""", "", token["word"]), bool(token["dash"])))
        elif token.lastgroup in ("begin", "finish"):
            self._blocks = max(0, self._blocks + (1 if token.lastgroup == "begin" else -1))
