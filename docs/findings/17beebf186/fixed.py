import pathlib
print(pathlib.PurePath(pathlib.PurePath()))
