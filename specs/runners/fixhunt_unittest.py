"""`python -m unittest`, with a record of each test. Its verbose output mixes with what the tests print."""

import json
import os
import re
import sys
import unittest

from fixhunt_choice import chooser


class Result(unittest.TextTestResult):
    LISTS = ("failures", "errors", "unexpectedSuccesses", "expectedFailures", "skipped")

    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.recorded = dict.fromkeys(self.LISTS, 0)
        self.succeeded = False

    def news(self):
        """What was added to the lists since the last call, as (list, test, text)."""
        found = []
        for kind in self.LISTS:
            entries = getattr(self, kind)
            for entry in entries[self.recorded[kind] :]:
                found.append((kind, *(entry if isinstance(entry, tuple) else (entry, "Unexpected success"))))
            self.recorded[kind] = len(entries)
        return found

    def record_fixtures(self):
        """setUpClass and its kin fail between tests."""
        for kind, test, text in self.news():
            record(test, kind, text)

    def startTest(self, test):
        self.record_fixtures()
        self.succeeded = False
        super().startTest(test)

    def addSuccess(self, test):
        self.succeeded = True
        super().addSuccess(test)

    def stopTest(self, test):
        super().stopTest(test)
        # A test has an entry for each subtest, and the worst comes first.
        news = self.news()
        if news:
            record(test, news[0][0], news[0][2])
        elif self.succeeded:
            record(test, "passed", "")

    def stopTestRun(self):
        super().stopTestRun()
        self.record_fixtures()
        others = sum(len(getattr(self, kind)) for kind in self.LISTS)
        failed = len(self.failures) + len(self.errors) + len(self.unexpectedSuccesses)
        if not self.shouldStop and sys.exc_info()[0] is None:
            write({"totals": {"passed": self.testsRun - others, "failed": failed, "slack": others}})


def write(entry):
    os.write(RECORDS, (json.dumps(entry) + "\n").encode())


def record(test, kind, text):
    outcome = {"passed": "passed", "skipped": "skipped", "expectedFailures": "skipped"}.get(kind, "failed")
    # The error's own line goes first, as in the other runners' reports.
    summary = re.search(r"^\w[\w.]*(:.*|$)", text, re.MULTILINE)
    write(
        {
            "id": test.id(),
            "name": test.id(),
            "outcome": outcome,
            "error": ((summary.group() + "\n" if summary else "") + text).strip() if outcome == "failed" else "",
            "isUnstarted": test.id().startswith("unittest.loader._FailedTest"),
            "isExpectedToFail": kind == "expectedFailures",
        }
    )


def prune(suite, is_chosen):
    suite._tests = [
        prune(test, is_chosen) if isinstance(test, unittest.BaseTestSuite) else test
        for test in suite
        if isinstance(test, unittest.BaseTestSuite) or is_chosen(test.id(), test.id())
    ]
    return suite


class Runner(unittest.TextTestRunner):
    resultclass = Result

    def run(self, test):
        self.buffer, self.failfast = True, False
        return super().run(prune(test, chooser(REPORT)))


if __name__ == "__main__":
    REPORT = os.environ["FIXHUNT_REPORT"]
    RECORDS = os.open(REPORT + ".records", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    sys.path[0] = os.getcwd()
    unittest.main(module=None, testRunner=Runner)
