"""A pytest plugin: a line for each finished file and each failure, since a CI log shows only whole lines."""

import time
from collections import Counter

import pytest


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(FileReporter(config))


class FileReporter:
    def __init__(self, config):
        self._config = config
        self._began = time.monotonic()
        self._total, self._done, self._seconds = Counter(), Counter(), Counter()

    def pytest_collection_finish(self, session):
        self._total = Counter(_file(item.nodeid) for item in session.items)

    def pytest_xdist_node_collection_finished(self, ids):
        self._total = Counter(map(_file, ids))

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self):
        category, _, word = yield
        return category, "", word  # no dots

    def pytest_runtest_logreport(self, report):
        file = _file(report.nodeid)
        self._seconds[file] += report.duration
        if report.failed:
            self._print(f"FAILED {report.nodeid}", red=True)
        if report.when == "teardown":
            self._done[file] += 1
            if self._done[file] == self._total[file]:
                self._print(f"{file}: {self._done[file]} in {self._seconds[file]:.0f} s")

    def _print(self, text, **style):
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        writer = self._config.get_terminal_writer()
        writer.line(f"{minutes:2}:{seconds:02} {self._done.total():4}/{self._total.total()}  {text}", **style)
        writer.flush()


def _file(test_id):
    return test_id.partition("::")[0]
