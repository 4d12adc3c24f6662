"""Whether the terminal's foreground waits for input, judged from what /proc says about it."""

import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

_CALLS = {
    "x86_64": {
        **dict.fromkeys((0, 19, 40, 275), "read"),
        **dict.fromkeys((23, 270), "select"),
        **dict.fromkeys((7, 271), "poll"),
        **dict.fromkeys((232, 281, 441), "epoll"),
    },
    "aarch64": {63: "read", 65: "read", 76: "read", 72: "select", 73: "poll", 22: "epoll", 441: "epoll"},
}
_SENDFILE = 40  # its source is the second argument
_READABLE = 1  # POLLIN and EPOLLIN
_MOST_POLLED = 64
_MULTIPLEXED = ("select", "poll")

Span = tuple[int, int, int]
"""A process, an address and a length."""


@dataclass(frozen=True)
class Thread:
    state: str
    wchan: str
    call: tuple[int, ...]
    """A system call's number and arguments. Empty where the kernel keeps them from us."""


@dataclass
class ForegroundProcess:
    pid: int
    argv: list[str]
    threads: list[Thread] = field(default_factory=list)
    terminal_fds: set[int] = field(default_factory=set)
    epolled: set[tuple[int, int]] = field(default_factory=set)


@dataclass
class Foreground:
    machine: str = ""
    modes: frozenset[str] = frozenset()
    processes: dict[int, ForegroundProcess] = field(default_factory=dict)
    has_reader: bool = False
    """Some process is blocked in a read of the terminal. Only looked at where a system call is hidden."""

    @classmethod
    def parse(cls, report: bytes) -> "Foreground":
        """Reads the output of `probe` in side.bash, skipping whatever makes no sense."""
        foreground = cls()
        for line in report[: 256 * 1024].decode(errors="replace").splitlines():
            try:
                foreground._note(line.split())
            except (ValueError, KeyError):
                continue
        return foreground

    def _note(self, words: list[str]) -> None:
        match words:
            case ["machine", name]:
                self.machine = name
            case ["modes", *modes]:
                self.modes = frozenset(modes)
            case ["reader"]:
                self.has_reader = True
            case ["process", pid, *argv]:
                self.processes[int(pid)] = ForegroundProcess(int(pid), argv)
            case ["thread", pid, state, wchan, *call]:
                numbers = () if call == ["running"] else tuple(int(word, 0) for word in call)
                state = "R" if call == ["running"] else state
                self.processes[int(pid)].threads.append(Thread(state, wchan, numbers))
            case ["terminal", pid, fd]:
                self.processes[int(pid)].terminal_fds.add(int(fd))
            case ["epoll", pid, epoll, fd, events] if int(events, 16) & _READABLE:
                self.processes[int(pid)].epolled.add((int(epoll), int(fd)))

    def _threads(self) -> Iterator[tuple[ForegroundProcess, Thread]]:
        return ((process, thread) for process in self.processes.values() for thread in process.threads)

    def _call(self, thread: Thread) -> str | None:
        return _CALLS.get(self.machine, {}).get(thread.call[0]) if len(thread.call) > 2 else None

    @property
    def is_asleep(self) -> bool:
        return {thread.state for _, thread in self._threads()} == {"S"}

    @property
    def hides_input(self) -> bool:
        return {"icanon", "-echo"} <= self.modes

    @property
    def takes_long_lines(self) -> bool:
        """A line editor does. What turns signals off too may be a relay, like ssh, to a tty in line mode."""
        return {"-icanon", "isig"} <= self.modes

    def idle_bash(self) -> ForegroundProcess | None:
        """The foreground, if it is one bash with no script, reading a line with readline."""
        if len(self.processes) != 1 or not self.is_asleep or not {"-icanon", "-icrnl"} <= self.modes:
            return None
        [process] = self.processes.values()
        name, *arguments = process.argv or [""]
        if name.lstrip("-").rpartition("/")[2] != "bash":
            return None
        words = zip(["", *arguments], arguments, strict=False)
        has_script = any(not word.startswith("-") and before != "--rcfile" for before, word in words)
        return None if has_script else process

    def spans(self) -> list[Span]:
        """The memory that says which descriptors the selects and polls are waiting on."""
        spans = (self._span(process, thread) for process, thread in self._threads())
        return [span for span in spans if span][:8] if self.is_asleep else []

    def _span(self, process: ForegroundProcess, thread: Thread) -> Span | None:
        call = self._call(thread)
        if call not in _MULTIPLEXED or not process.terminal_fds:
            return None
        first, second = thread.call[1:3]
        address, length = (second, (first + 7) // 8) if call == "select" else (first, 8 * second)
        return (process.pid, address, min(length, 8 * _MOST_POLLED)) if address > 0 and length > 0 else None

    def waits_for_input(self, memory: Mapping[Span, bytes]) -> bool:
        return self.is_asleep and any(self._reads(*pair, memory) for pair in self._threads())

    def _reads(self, process: ForegroundProcess, thread: Thread, memory: Mapping[Span, bytes]) -> bool:
        if not thread.call or self.machine not in _CALLS:
            return self._seems_to_read(thread)
        call = self._call(thread)
        if call == "read":
            return thread.call[2 if thread.call[0] == _SENDFILE else 1] in process.terminal_fds
        if call == "epoll":
            return any((thread.call[1], fd) in process.epolled for fd in process.terminal_fds)
        span = self._span(process, thread)
        if span is None:
            return False
        if len(watched := memory.get(span, b"")) != span[2]:
            return self._seems_to_read(thread)
        if call == "select":
            bits = int.from_bytes(watched, "little")
            return any(fd >= 0 and bits >> fd & 1 for fd in process.terminal_fds)
        polled = struct.iter_unpack("<ihh", watched)
        return any(fd in process.terminal_fds and events & _READABLE for fd, events, _ in polled)

    def _seems_to_read(self, thread: Thread) -> bool:
        """The weaker signs, for another user's process or a kernel that restricts ptrace."""
        # A read of a terminal sleeps in wait_woken, but so does one of a TCP socket or of inotify.
        may_read = thread.wchan == "0" or any(name in thread.wchan for name in (*_MULTIPLEXED, "wait_woken"))
        return self.has_reader or (may_read and (self.hides_input or "-icanon" in self.modes))
