import os
name = "notes.txt"
print(os.path.isabs(os.path.abspath(name)))
# ---
import os
open("run.sh", "w").close()
os.chmod("run.sh", 0o700)
print(oct(os.stat("run.sh").st_mode))
# ---
import os
name = "run.sh"
open(name, "w").close()
os.chmod(path=name, mode=0o600)
print(oct(os.stat(name).st_mode))
# ---
import os
open("run.sh", "w").close()
os.chmod("run.sh", 420)
print(oct(os.stat("run.sh").st_mode))
# ---
import os
os.mkdir("out", 493)
print(oct(os.stat("out").st_mode))
# ---
import os
folder = "out"
os.mkdir(folder)
print(os.path.isdir(folder))
# ---
from os import listdir, mkdir
mkdir("out", mode=0o700)
print(listdir("out"))
# ---
import os
folder = "out/logs"
os.makedirs(folder, exist_ok=True)
print(os.path.exists(folder))
# ---
import os
os.makedirs("out/logs", 0o755, True)
os.makedirs(name="out/data")
print(sorted(os.listdir("out")))
# ---
import os
old, new = "a.txt", "b.txt"
open(old, "w").close()
os.rename(old, new)
print(os.path.exists(old), os.path.exists(new))
# ---
import os
open("a.txt", "w").close()
os.rename(src="a.txt", dst="b.txt")
os.replace(src="b.txt", dst="c.txt")
print(os.path.isfile("c.txt"))
# ---
import os
old, new = "a.txt", "b.txt"
open(old, "w").close()
os.replace(old, new)
print(os.path.isfile(old), os.path.isfile(new))
# ---
import os
folder = "out"
os.mkdir(folder)
os.rmdir(folder)
print(os.path.isdir(folder))
# ---
import os
name = "a.txt"
open(name, "w").close()
os.remove(name)
print(os.path.exists(name))
# ---
import os
name = "a.txt"
open(name, "w").close()
os.unlink(name)
print(os.path.exists(name))
# ---
from os import remove, rmdir, unlink
from pathlib import Path
Path("a").touch(), Path("b").touch(), Path("c").mkdir()
remove(Path("a"))
unlink(path="b")
rmdir("c")
print(Path("a").exists(), Path("b").exists(), Path("c").exists())
# ---
import os
print(os.path.isabs(os.getcwd()), os.path.isdir(os.getcwd()))
# ---
import os.path
name = "notes.txt"
print(os.path.expanduser(name))
# ---
import os
target, link = "a.txt", "latest"
os.symlink(target, link)
print(os.path.islink(link), os.readlink(link))
# ---
from os import mkdir, path, symlink
mkdir("v1")
symlink("v1", "latest", target_is_directory=True)
print(path.islink("latest"), path.isdir("latest"))
# ---
import os
name = "docs/notes.txt"
print(os.path.basename(name), os.path.dirname(name), os.path.isabs(name))
# ---
from os.path import basename, dirname, isabs
print(basename("docs/a.txt"), dirname("docs/a.txt"), isabs("/docs"))
# ---
import os
name = "a.txt"
open(name, "w").close()
print(os.path.samefile(name, "./a.txt"))
# ---
import os
name = "a.txt"
open(name, "w").write("hello")
print(os.path.getsize(name), os.stat(name).st_size)
# ---
import os
name = "a.txt"
open(name, "w").close()
os.utime(name, (10, 20))
print(os.path.getatime(name), os.path.getmtime(name), os.path.getctime(name) > 0)
# ---
from os.path import getatime, getctime, getmtime, getsize
from pathlib import Path
path = Path("a.txt")
path.write_text("hello")
print(getsize(path), getatime(path) > 0, getmtime(filename=path) > 0, getctime(path) > 0)
# ---
import os
os.makedirs("out/logs")
for name in os.listdir("out"):
    print(os.path.basename(name))
# ---
import os
print(os.path.commonprefix(["docs/api", "docs/api/v1"]))
# ---
from pathlib import Path
print(Path("."), Path(""))
# ---
import pathlib
print(pathlib.PurePath(".") / "docs", pathlib.Path(".", "docs"))
# ---
from pathlib import Path
print(Path().resolve() == Path.cwd())
# ---
import pathlib
print(pathlib.Path(".").resolve().is_absolute())
# ---
from pathlib import Path
def backup(path: Path):
    return path.with_suffix("bak") if path.suffix else path
print(backup(Path("notes")))
# ---
import os
from pathlib import Path
first = Path("a.txt")
first.touch()
print(os.path.samefile(first, first), os.path.exists(first), os.path.isfile(first))
# ---
import os
os.symlink(src="a.txt", dst="latest")
os.readlink("latest")
os.getcwd()
print(os.path.islink("latest"))
# ---
import os
def clean(name: str):
    if os.path.exists(name):
        os.remove(name)
    return os.path.isfile(name)
open("a.txt", "w").close()
print(clean("a.txt"), clean("b.txt"))
# ---
import os
folder = "out"
os.makedirs(os.path.join(folder, "logs"), mode=0o700)
os.chmod(folder, 0o755, follow_symlinks=True)
print(os.path.isdir(folder + "/logs"), oct(os.stat(folder).st_mode))
# ---
from pathlib import PurePosixPath
print(PurePosixPath("."), PurePosixPath("", "docs"))
