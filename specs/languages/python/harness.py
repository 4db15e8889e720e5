"""Runs a batch of programs in one process. The protocol is in docs/languages.md."""

import _warnings
import builtins
import gc
import io
import os
import site
import sys
import time
from _json import encode_basestring_ascii as quote, make_scanner
from _signal import ITIMER_PROF, ITIMER_REAL, SIGALRM, SIGPROF, setitimer, signal

# A program hangs if it lives through two ticks of one clock, and is fatal if it swallows the interruptions.
CLOCKS = {SIGPROF: (ITIMER_PROF, 0.012), SIGALRM: (ITIMER_REAL, 0.2)}
FATAL_TICKS = 6
MAX_OUTPUT = 4000
FLUSH_EVERY = 64
LEAST_FREE_BLOCKS = 256
LEAST_FREE_MEMORY = 2**28
LINGER_POLLS = 50
GAVE_UP = 75


class Hang(BaseException):
    pass


class JsonSettings:
    """What the C scanner asks of a decoder; importing `json` costs as much as fifty programs."""

    strict, object_hook, object_pairs_hook = True, None, None
    parse_float, parse_int, parse_constant = float, int, None


def give_up():
    """Ends the batch. This program is then run alone, and the rest in a new sandbox."""
    results.flush()
    os._exit(GAVE_UP)


def on_tick(clock, frame):
    global hung
    inside = False
    while frame:
        # A first import may be slow, and interrupting it would leave half a module.
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return
        inside = inside or frame.f_code.co_filename == "main.py"
        frame = frame.f_back
    if not inside:
        return
    ticks[clock] = ticks.get(clock, 0) + 1
    if ticks[clock] == FATAL_TICKS:
        give_up()
    if ticks[clock] > 1:
        hung = True
        raise Hang


def take_files(folder):
    files = []
    for entry in os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            os.chmod(entry, 0o700)
            files += take_files(entry.path)
            os.rmdir(entry)
            continue
        if entry.is_file(follow_symlinks=False):
            os.chmod(entry, 0o600)
            with open(entry, "rb", buffering=0) as file:
                files.append(f"{quote(entry.path[2:])}:{quote(file.read(MAX_OUTPUT).decode('latin1'))}")
        os.unlink(entry)
    return files


def count_tasks():
    return len(os.listdir("/proc")) + len(os.listdir("/proc/self/task"))


def newest_task():
    return os.pread(load_average, 99, 0).rpartition(b" ")[2]


def outlast_tasks():
    """Waits a moment for the processes and threads that a program started."""
    global last_task
    previous, last_task = last_task, newest_task()
    if last_task == previous:
        return
    for _ in range(LINGER_POLLS):
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            pass
        if count_tasks() <= own_tasks:
            return
        sleep(0.002)
    give_up()


def has_room(folder):
    return os.statvfs(folder).f_bavail >= LEAST_FREE_BLOCKS


def demand_room(may_hold_memory):
    if not all(map(has_room, scratch_folders)):
        give_up()
    if may_hold_memory:
        try:
            bytes(LEAST_FREE_MEMORY)
        except MemoryError:
            give_up()


def forget():
    """Undoes the changes to shared state that ordinary programs make."""
    global module_names
    if len(modules) != len(module_names):
        for name in modules.keys() - module_names:
            if not hasattr(modules[name], "__spec__") or modules[name].__spec__ is None and "." not in name:
                del modules[name]
        module_names = set(modules)
    if len(builtin_values) != len(builtins.__dict__):
        builtins.__dict__.clear()
        builtins.__dict__.update(builtin_values)
    if os.environ._data != environment:
        os.environ._data.clear()
        os.environ._data.update(environment)
    if "typing" in modules:
        for clear_cache in modules["typing"]._cleanups:
            clear_cache()
    if "logging" in modules:
        root = modules["logging"].root
        root.handlers.clear()
        root.manager.loggerDict.clear()
        root.setLevel("WARNING")
    _warnings.filters[:] = warning_filters
    os.chdir(home)
    os.closerange(3, 200)


def observe(text, runs):
    global hung
    try:
        code = compile(text.encode("utf-8", "surrogatepass"), "main.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False, "null"
    if not runs:
        return True, '["",0,null,{}]'
    main = modules["__main__"] = Module("__main__")
    main.__file__ = "main.py"
    sys.stdout = stdout = io.StringIO()
    sys.stderr = io.StringIO()
    status, error, message, hung = 0, "null", "", False
    ticks.clear()
    try:
        exec(code, main.__dict__)
    except SystemExit as stop:
        status = stop.code & 255 if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as uncaught:
        status, error = 1, quote(type(uncaught).__name__)
        if uncaught.args and type(uncaught.args[0]) is str:
            message = "," + quote(f"{type(uncaught).__name__}: {uncaught.args[0][:200]}")
    main.__dict__.clear()
    outlast_tasks()
    output = "" if stdout.closed else stdout.getvalue()
    if len(output) > MAX_OUTPUT:
        output = f"{output[:MAX_OUTPUT]}{hash(output)}"
    forget()
    files = ",".join(take_files(".")) if os.listdir() else ""
    demand_room(hung or error == '"MemoryError"')
    if hung:
        status, error = '"hang"', "null"
    return status == 0, f"[{quote(output)},{status},{error},{{{files}}}{message}]"


with open(sys.argv[1], encoding="utf-8") as batch:
    pairs, _ = make_scanner(JsonSettings)(batch.read(), 0)
results = open(os.dup2(1, 200), "w")
# A program that opens one of the standard descriptors by number fails, as it would depend on how it is started.
folder = os.open(".", os.O_RDONLY)
for descriptor in range(3):
    os.dup2(folder, descriptor)
# `forget` closes the lower descriptors.
load_average = os.dup2(os.open("/proc/loadavg", os.O_RDONLY), 201)
# A remote machine may lack one.
scratch_folders = [path for path in ["/tmp", "/dev/shm"] if os.path.isdir(path) and has_room(path)]
own_tasks, last_task = count_tasks(), newest_task()
os.mkdir("run")
os.chdir("run")
home = os.getcwd()
never_run, sys.argv = sys.argv[2:], ["main.py"]
site.setquit()
sleep, time.sleep = time.sleep, lambda seconds: None
# A child would go on with the batch, and its results would be taken for those of other programs.
os.register_at_fork(before=give_up)
ticks = {}
for clock, (timer, seconds) in CLOCKS.items():
    signal(clock, on_tick)
    setitimer(timer, seconds, seconds)
modules, Module = sys.modules, type(sys)
harness = modules["__main__"]
module_names, builtin_values = set(modules), dict(builtins.__dict__)
environment, warning_filters = dict(os.environ._data), list(_warnings.filters)
gc.freeze()

for count, (extension, original, fixed) in enumerate(pairs, 1):
    runs = extension not in never_run
    clean, before = observe(original, runs)
    after = observe(fixed, runs)[1] if clean and fixed is not None else "null"
    results.write(f"[{before},{after}]\n")
    if count % FLUSH_EVERY == 0:
        results.flush()
results.flush()
os._exit(0)
