import logging, sys
logging.basicConfig(stream=sys.stdout)
logging.warn("low disk")
# ---
import logging, sys
logging.basicConfig(stream=sys.stdout)
logger = logging.getLogger("app")
logger.warn("low %s", "disk")
# ---
import logging, sys
logging.basicConfig(stream=sys.stdout)
name = "Ada"
logging.warning(f"hello {name}")
# ---
import logging, sys
logging.basicConfig(stream=sys.stdout)
logger = logging.getLogger("app")
done, total = 1, 2
logger.log(logging.ERROR, f"{done} of {total}")
# ---
import logging
print(logging.WARN)
# ---
from logging import WARN, getLevelName
print(getLevelName(WARN))
# ---
import logging
logger = logging.Logger("app")
print(logger.name)
# ---
import logging
logger = logging.getLogger(__file__)
print(logger.level)
# ---
import logging
logging.disable()
logging.exception("failed")
print("done")
# ---
import logging
logging.error("failed", exc_info=True)
print("done")
# ---
import logging
try:
    int("x")
except ValueError:
    logging.error("bad number")
    print("bad")
# ---
import logging
logger = logging.getLogger("app")
try:
    int("x")
except ValueError:
    logger.error("bad number")
    print("bad")
# ---
import os
os.environ.update(APP_MODE="dev", app_mode="dev")
print(os.environ["app_mode"])
# ---
import copy, os
saved = copy.copy(os.environ)
print(saved.get("APP_MODE"))
# ---
import subprocess
vars(subprocess)["run"] = lambda args, **options: args
print(subprocess.run(["ls"]))
# ---
import subprocess
vars(subprocess)["run"] = lambda args, **options: list(options.values())
print(subprocess.run(["ls"], universal_newlines=True, check=True))
# ---
import subprocess
vars(subprocess)["run"] = lambda args, **options: args
print(subprocess.run(["ls"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, check=True))
# ---
import logging, sys
logging.basicConfig(stream=sys.stdout, level=logging.WARN)
logging.getLogger("app").warn("low disk", stacklevel=1)
# ---
import logging, sys
logging.basicConfig(stream=sys.stdout)
name = "Ada"
logging.error(f"user {name} " "failed", extra={})
# ---
from logging import error
try:
    int("x")
except ValueError as problem:
    error("bad: %s", problem)
    print("bad")
# ---
import subprocess
vars(subprocess)["run"] = lambda args, **options: args
print(subprocess.run(["ls"], universal_newlines=False))
