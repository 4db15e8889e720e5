"""Makes each command of each tox environment report on its own, and load the project from its sources."""

import itertools
import json
import os
import shlex
import shutil

from tox.plugin import impl

HERE = os.path.dirname(__file__)
REPORT = os.environ.get("FIXHUNT_REPORT")
# Unset where tox runs behind a script or a test, and is not ours to read.
PYTEST_OPTIONS = os.environ.get("FIXHUNT_PYTEST_OPTIONS")
numbers = itertools.count()


def search_path(tox_env):
    folders = [tox_env.environment_variables.get("PYTHONPATH")]
    # What tox installed is the unfixed code, and it cannot build again without a network.
    if "package" in tox_env.conf and tox_env.conf["package"] != "skip":
        root = tox_env.conf["package_root"] if "package_root" in tox_env.conf else tox_env.core["package_root"]
        folders += [str(root / "src"), str(root)]
    return os.pathsep.join(filter(None, [*folders, HERE]))


def with_our_unittest(command):
    for at in range(len(command)):
        if command[at : at + 2] == ["-m", "unittest"]:
            return [*command[:at], os.path.join(HERE, "fixhunt_unittest.py"), *command[at + 2 :]]
    return command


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
        options = PYTEST_OPTIONS + " " + shlex.quote("--junitxml=" + REPORT + suffix)
        tox_env.environment_variables.update(
            FIXHUNT_REPORT=REPORT + suffix, PYTHONPATH=path, PYTEST_ADDOPTS=own_options + " " + options
        )
        words = [str(word) for word in command]
        outcome = outcomes[run_id] = execute(with_our_unittest(words), *args, run_id=run_id, **kwargs)
        entry = {"env": tox_env.name, "text": " ".join(words), "suffix": suffix, "status": outcome.exit_code}
        with open(REPORT + ".commands", "ab", buffering=0) as file:
            file.write((json.dumps({**entry, "stdout": outcome.out, "stderr": outcome.err}) + "\n").encode())
        return outcome

    tox_env.execute = execute_once
