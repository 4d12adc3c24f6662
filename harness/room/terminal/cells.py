"""Rows rebuilt from the emulator's cells, so that nothing that the container sent is passed on."""

import weakref
from functools import lru_cache
from typing import Any

from harness.room.terminal.ghostty import ffi, lib
from harness.room.terminal.row import BLANK, Cell, Row
from harness.room.text import escape_controls

_ATTRIBUTES = {"bold": 1, "faint": 2, "italic": 3, "blink": 5, "inverse": 7, "invisible": 8}
_ATTRIBUTES |= {"underline": 4, "strikethrough": 9, "overline": 53}
_LONGEST_CLUSTER = 16


class Changes:
    """Which rows of the screen have changed since the last look."""

    def __init__(self) -> None:
        self._state = ffi.new("GhosttyRenderState*")
        self._rows = ffi.new("GhosttyRenderStateRowIterator*")
        lib.ghostty_render_state_new(ffi.NULL, self._state)
        lib.ghostty_render_state_row_iterator_new(ffi.NULL, self._rows)
        weakref.finalize(self, lib.ghostty_render_state_free, self._state[0])
        weakref.finalize(self, lib.ghostty_render_state_row_iterator_free, self._rows[0])

    def take(self, terminal: Any) -> list[int]:
        lib.ghostty_render_state_update(self._state[0], terminal)
        lib.ghostty_render_state_get(self._state[0], lib.GHOSTTY_RENDER_STATE_DATA_ROW_ITERATOR, self._rows)
        y, changed = ffi.new("uint16_t*"), []
        while lib.ghostty_render_state_row_iterator_next_dirty(self._rows[0], y):
            changed.append(y[0])
        lib.ghostty_render_state_clean(self._state[0])
        return changed


def read_row(ref: Any, cols: int) -> Row:
    raw, read = ffi.new("GhosttyCell*"), lib.ghostty_grid_ref_cell
    styles = {0: ""}
    cells: list[Cell] = []
    for ref.x in range(cols):
        read(ref, raw)
        if not raw[0]:
            cells.append(BLANK)
            continue
        text, style_id, background = _decode(raw[0])
        if style_id not in styles:
            styles[style_id] = _style(ref)
        cells.append((_cluster(ref) if text is None else text, background or styles[style_id]))
    return Row(cells)


@lru_cache(maxsize=8192)
def _decode(raw: int) -> tuple[str | None, int, str]:
    """A cell's text (None for a cluster of code points), its style's id, and the colour of an erased cell."""

    def get(what: str, kind: str) -> Any:
        out = ffi.new(f"{kind}*")
        lib.ghostty_cell_get(raw, getattr(lib, f"GHOSTTY_CELL_DATA_{what}"), out)
        return out

    content, style_id = get("CONTENT_TAG", "GhosttyCellContentTag")[0], get("STYLE_ID", "uint16_t")[0]
    if content == lib.GHOSTTY_CELL_CONTENT_BG_COLOR_PALETTE:
        return " ", 0, _palette(get("COLOR_PALETTE", "uint8_t")[0], 40)
    if content == lib.GHOSTTY_CELL_CONTENT_BG_COLOR_RGB:
        return " ", 0, _rgb(get("COLOR_RGB", "GhosttyColorRgb"), 40)
    if get("WIDE", "GhosttyCellWide")[0] == lib.GHOSTTY_CELL_WIDE_SPACER_TAIL:
        return "", style_id, ""
    if content == lib.GHOSTTY_CELL_CONTENT_CODEPOINT_GRAPHEME:
        return None, style_id, ""
    return _character(get("CODEPOINT", "uint32_t")[0] or 32) or "\ufffd", style_id, ""


def _character(code: int) -> str:
    return chr(code) if 32 <= code < 0x110000 and escape_controls(chr(code)) == chr(code) else ""


def _cluster(ref: Any) -> str:
    codes, count = ffi.new("uint32_t[]", _LONGEST_CLUSTER), ffi.new("size_t*")
    if lib.ghostty_grid_ref_graphemes(ref, codes, _LONGEST_CLUSTER, count):
        return "\ufffd"
    return "".join(_character(code) for code in codes[0 : count[0]]) or " "


def _style(ref: Any) -> str:
    style = ffi.new("GhosttyStyle*", {"size": ffi.sizeof("GhosttyStyle")})
    lib.ghostty_grid_ref_style(ref, style)
    codes = [str(code) for name, code in _ATTRIBUTES.items() if getattr(style, name)]
    for colour, base in ((style.fg_color, 30), (style.bg_color, 40)):
        if colour.tag == lib.GHOSTTY_STYLE_COLOR_PALETTE:
            codes.append(_palette(colour.value.palette, base))
        elif colour.tag == lib.GHOSTTY_STYLE_COLOR_RGB:
            codes.append(_rgb(colour.value.rgb, base))
    return ";".join(codes)


def _palette(index: int, base: int) -> str:
    if index < 16:
        return str(base + index if index < 8 else base + 52 + index)
    return f"{base + 8};5;{index}"


def _rgb(colour: Any, base: int) -> str:
    return f"{base + 8};2;{colour.r};{colour.g};{colour.b}"
