import os
import pathlib
print(pathlib.Path("").exists())
