# -*- coding: utf-8 -*-
print("café")
# ---
#!/usr/bin/env python3
# coding=utf8
print("café")
# ---
size = 2  #
#
print(size)
# ---
# todo: allow other sizes
size = 2
print(size)
# ---
size = 2  # noqa
print(size)
# ---
size = 2  # noqa: E501
print(size)  # noqa: F401, E711 kept for old callers
# ---
import os  # noqa: F401, E501
print("ready")
# ---
import os  # noqa F401
print("ready")
# ---
import os  # noqa : F401
print("ready")
# ---
print(eval("1 + 1"))  # noqa: PGH001
# ---
size = 2  # noqa: XYZ123
print(size)
# ---
import os  # noqa: F401, XYZ123
print("ready")
# ---
# ruff: noqa: F401
import os
print("ready")
# ---
import os  # ruff: ignore[F401]
print("ready")
# ---
# ruff: disable[F401]
import os
# ruff: enable[F401]
print("ready")
# ---
# ruff: disable
size = 2
print(size)
# ---
sizes = [
    # fmt: off
    1, 2,
]
print(sizes)
