"""A brief's Markdown: as a tree of known elements for the page, and as plain text for a terminal."""

import re
from functools import lru_cache
from typing import TypedDict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_KEPT = frozenset("p ul ol li blockquote em strong s table thead tbody tr th td hr".split())


class Element(TypedDict, total=False):
    tag: str
    href: str
    children: "list[Element | str]"


@lru_cache(maxsize=1024)
def tree(markdown: str) -> list[Element | str]:
    """It holds no HTML, loads no image, and links only to the web."""
    return _children(SyntaxTreeNode(_PARSER.parse(markdown)))


def _children(node: SyntaxTreeNode) -> list[Element | str]:
    return [part for child in node.children for part in _convert(child)]


def _convert(node: SyntaxTreeNode) -> list[Element | str]:
    match node.type:
        case "text":
            return [node.content]
        case "softbreak":
            return [" "]
        case "hardbreak":
            return [Element(tag="br", children=[])]
        case "code_inline":
            return [Element(tag="code", children=[node.content])]
        case "fence" | "code_block":
            return [Element(tag="pre", children=[node.content.rstrip("\n")])]
        case "heading":
            return [Element(tag="h4", children=_children(node))]
        case "link" if re.match("https?://", href := str(node.attrs["href"]), re.IGNORECASE):
            return [Element(tag="a", href=href, children=_children(node))]
    return [Element(tag=node.tag, children=_children(node))] if node.tag in _KEPT else _children(node)


def plain(markdown: str) -> str:
    """Paragraphs are one line each, for the window to wrap."""
    return _text(tree(markdown)).strip("\n")


def _text(parts: list[Element | str]) -> str:
    return "".join(part if isinstance(part, str) else _element_text(part) for part in parts)


def _element_text(element: Element) -> str:
    tag, children = element["tag"], element["children"]
    if tag in ("ul", "ol"):
        items = [_text([item]).strip("\n").replace("\n", "\n  ") for item in children]
        marks = [f"{number}." if tag == "ol" else "-" for number in range(1, len(items) + 1)]
        return "".join(f"{mark} {item}\n" for mark, item in zip(marks, items, strict=True))
    if tag == "tr":
        return " | ".join(_text([cell]) for cell in children) + "\n"
    inner = _text(children)
    if tag == "a" and inner != element["href"]:
        return f"{inner} ({element['href']})"
    if tag == "pre":
        return "".join(f"  {line}\n" for line in inner.split("\n"))
    return f"`{inner}`" if tag == "code" else inner + "\n" * (tag in ("p", "h4", "br"))
