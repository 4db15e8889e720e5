"""Makes each command of each tox environment report on its own, and load the project from its sources."""

import itertools
import json
import os
import shlex
import shutil

from tox.plugin import impl

HERE = os.path.dirname(__file__)
REPORT = os.environ.get("FIXHUNT_REPORT")
# Unset in a tox that a test starts, which is not ours to read.
PYTEST_OPTIONS = os.environ.get("FIXHUNT_PYTEST_OPTIONS")
RUNNERS = ("pytest", "unittest")
numbers = itertools.count()


def search_path(tox_env):
    folders = [tox_env.environment_variables.get("PYTHONPATH")]
    # What tox installed is the unfixed code, and it cannot build again without a network.
    if "package" in tox_env.conf and tox_env.conf["package"] != "skip":
        root = tox_env.conf["package_root"] if "package_root" in tox_env.conf else tox_env.core["package_root"]
        folders += [str(root / "src"), str(root)]
    return os.pathsep.join(filter(None, [*folders, HERE]))


def reporting(words, pytest_options):
    """The command, changed so that it reports to us."""
    at = next((at for at, word in enumerate(words[:-1]) if word == "-m" and words[at + 1] in RUNNERS), None)
    module = None if at is None else words[at + 1]
    if module == "unittest":
        return [*words[:at], os.path.join(HERE, "fixhunt_unittest.py"), *words[at + 2 :]]
    # The command's own options, such as -x and --junitxml, would win over those in the environment.
    is_pytest = module == "pytest" or os.path.basename(words[0]) in ("pytest", "py.test")
    return [*words, *pytest_options] if is_pytest and "--" not in words else words


@impl
def tox_before_run_commands(tox_env):
    if not PYTEST_OPTIONS or tox_env.name == tox_env.core["provision_tox_env"]:
        return
    execute, path, outcomes = tox_env.execute, search_path(tox_env), {}
    own_options = tox_env.environment_variables.get("PYTEST_ADDOPTS", "")

    def execute_once(command, *args, run_id="", **kwargs):
        # tox's own retries would hide a failure.
        if run_id and run_id in outcomes:
            return outcomes[run_id]
        suffix = "-%d" % next(numbers)
        for choice in (".only", ".without"):
            if os.path.exists(REPORT + choice):
                shutil.copy(REPORT + choice, REPORT + suffix + choice)
        options = [*PYTEST_OPTIONS.split(), "--junitxml=" + REPORT + suffix]
        tox_env.environment_variables.update(
            FIXHUNT_REPORT=REPORT + suffix,
            PYTHONPATH=path,
            PYTEST_ADDOPTS=" ".join([own_options, *map(shlex.quote, options)]),
        )
        words = [str(word) for word in command]
        outcome = outcomes[run_id] = execute(reporting(words, options), *args, run_id=run_id, **kwargs)
        entry = {"env": tox_env.name, "text": " ".join(words), "suffix": suffix, "status": outcome.exit_code}
        with open(REPORT + ".commands", "ab", buffering=0) as file:
            file.write((json.dumps({**entry, "stdout": outcome.out, "stderr": outcome.err}) + "\n").encode())
        return outcome

    tox_env.execute = execute_once
