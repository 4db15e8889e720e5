import pathlib
print("docs" / pathlib.PurePath("."))
