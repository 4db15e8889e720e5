"""Does what pytest's options cannot: -k and --deselect match parts of names, and its report hides some retries."""

import os

import pytest
from _pytest.junitxml import mangle_test_address

from fixhunt_choice import chooser

REPORT = os.environ.get("FIXHUNT_REPORT", "")
started = set()


def names_of(item):
    *owner, name = mangle_test_address(item.nodeid)
    return name, ".".join(owner) + "::" + name


def is_ours(config):
    # A test may run pytest itself.
    return getattr(config.option, "xmlpath", None) == REPORT


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if is_ours(config):
        is_chosen = chooser(REPORT)
        items[:] = [item for item in items if is_chosen(*names_of(item))]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item, open=open):  # A test may have replaced the built-in one.
    if not is_ours(item.config):
        return
    if id(item) in started:
        with open(REPORT + ".retried", "a", encoding="utf-8") as file:
            file.write(names_of(item)[1] + "\n")
    started.add(id(item))
