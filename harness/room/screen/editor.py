"""The chat's input line: editing, history and completion."""

import re
from collections import deque
from collections.abc import Iterable
from itertools import takewhile

from harness.room import limits

_HISTORY = 100


class Editor:
    def __init__(self) -> None:
        self.text = ""
        self.cursor = 0
        self._history: deque[str] = deque(maxlen=_HISTORY)
        self._back = 0
        self._draft = ""
        self._erased = ""

    def insert(self, text: str) -> None:
        # One character past the limit is kept, so that the line is refused rather than sent cut short.
        text = text[: limits.LINE_CHARACTERS + 1 - len(self.text)]
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self._recall(1 if key == "up" else -1)
        elif key == "ctrl-y":
            self.insert(self._erased)
        elif key in ("backspace", "delete", "ctrl-d"):
            self._erase_to(self._place("left" if key == "backspace" else "right"))
        elif towards := {"erase-word": "word-left", "ctrl-u": "home", "ctrl-k": "end"}.get(key):
            self._erased = self._erase_to(self._place(towards))
        else:
            self.cursor = self._place(key)

    def take(self) -> str:
        """Empty the line, and keep it in the history."""
        line = self.text
        if line.strip() and (not self._history or self._history[-1] != line):
            self._history.append(line)
        self.text, self.cursor, self._back = "", 0, 0
        return line

    def complete(self, words: Iterable[str]) -> list[str]:
        """Extend the word before the cursor as far as is certain, and give the words that fit."""
        start = self.text[: self.cursor].rpartition(" ")[2]
        fitting = sorted(word for word in words if word.startswith(start))
        if fitting:
            shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*fitting, strict=False))
            self.insert("".join(letters[0] for letters in shared)[len(start) :] + " " * (len(fitting) == 1))
        return fitting

    def _place(self, key: str) -> int:
        match key:
            case "left":
                return max(0, self.cursor - 1)
            case "right":
                return min(len(self.text), self.cursor + 1)
            case "home":
                return 0
            case "end":
                return len(self.text)
            case "word-left":
                return self.cursor - _word_length(self.text[: self.cursor][::-1])
            case "word-right":
                return self.cursor + _word_length(self.text[self.cursor :])
        return self.cursor

    def _erase_to(self, place: int) -> str:
        start, end = sorted((self.cursor, place))
        erased = self.text[start:end]
        self.text, self.cursor = self.text[:start] + self.text[end:], start
        return erased

    def _recall(self, steps: int) -> None:
        if not 0 <= self._back + steps <= len(self._history):
            return
        if self._back == 0:
            self._draft = self.text
        self._back += steps
        self.text = self._history[-self._back] if self._back else self._draft
        self.cursor = len(self.text)


def _word_length(text: str) -> int:
    word = re.match(r"\s*\S*", text)
    return word.end() if word else 0
