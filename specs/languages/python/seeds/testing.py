import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(fixture=lambda f=None, **kw: f or (lambda g: g))
import pytest
@pytest.fixture()
def size(): return 3
print(size())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(fixture=lambda f=None, **kw: f or (lambda g: g))
from pytest import fixture
@fixture()
def size(): return 3
print(size())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(fixture=lambda f=None, **kw: f or (lambda g: g))
import pytest
@pytest.fixture(scope="function")
def size(): return 3
print(size())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(fixture=lambda f=None: f or (lambda g: g), yield_fixture=lambda f=None: f or (lambda g: g))
import pytest
@pytest.yield_fixture
def size(): return 3
print(size())
# ---
import inspect, sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(fixture=lambda f: next(f()) if inspect.isgeneratorfunction(f) else f())
import pytest
@pytest.fixture
def size():
    yield 3
print(size)
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(mark=types.SimpleNamespace(slow=lambda f=None: f or (lambda g: g)))
import pytest
@pytest.mark.slow()
def test_size(): return 3
print(test_size())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(fixture=lambda f: f, mark=types.SimpleNamespace(asyncio=lambda f: f))
import pytest
@pytest.mark.asyncio
@pytest.fixture
def size(): return 3
print(size())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(fixture=lambda f: f, mark=types.SimpleNamespace(usefixtures=lambda *names: lambda f: f))
import pytest
@pytest.mark.usefixtures("store")
@pytest.fixture
def size(): return 3
print(size())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(mark=types.SimpleNamespace(usefixtures=lambda f=None: f or (lambda g: g)))
import pytest
@pytest.mark.usefixtures()
def test_size(): return 3
print(test_size())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(mark=types.SimpleNamespace(parametrize=lambda names, rows: lambda f: [f(*row) for row in rows]))
import pytest
@pytest.mark.parametrize("low,high", [(1, 2), (3, 4)])
def test_order(low, high): print(low < high)
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(mark=types.SimpleNamespace(parametrize=lambda names, rows: lambda f: [f(*row) for row in rows]))
import pytest
@pytest.mark.parametrize(["low", "high"], ([1, 2], [3, 4]))
def test_order(low, high): print(low, high)
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(mark=types.SimpleNamespace(parametrize=lambda names, rows: lambda f: [f(row) if isinstance(names, str) else f(*row) for row in rows]))
import pytest
@pytest.mark.parametrize(("size",), [(1,), (2,)])
def test_size(size): print(size)
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(mark=types.SimpleNamespace(parametrize=lambda names, rows: lambda f: print({f(row) for row in rows})))
import pytest
@pytest.mark.parametrize("size", [1, 2, 1])
def test_size(size): return size
# ---
import sys, types, unittest
if True:
    sys.modules["pytest"] = types.SimpleNamespace(raises=unittest.TestCase().assertRaises)
import pytest
pytest.raises(ValueError, int, "x")
print("passed")
# ---
import sys, types, unittest
sys.modules["pytest"] = types.SimpleNamespace(raises=unittest.TestCase().assertRaises)
class Check(unittest.TestCase):
    def test_parse(self):
        with self.assertRaises(ValueError):
            int("x")
print(Check().test_parse())
# ---
import unittest
class Check(unittest.TestCase):
    def test_sum(self):
        self.assertEqual(1 + 1, 2)
        self.assertIn(1, [1], "missing")
print(Check().test_sum())
# ---
import unittest
class Check(unittest.TestCase):
    def test_sum(self):
        self.assertEquals(1 + 1, 2)
        self.failUnless(2 > 1)
print(Check().test_sum())
# ---
import re, unittest
class Check(unittest.TestCase):
    def test_text(self):
        self.assertRegexpMatches("abc", "b")
        self.assertNotEquals(re.escape("a"), "b")
print(Check().test_text())
# ---
import sys, types
if True:
    sys.modules["pytest"] = types.SimpleNamespace(mark=types.SimpleNamespace(parametrize=lambda names, rows: lambda f: [f(row) if isinstance(names, str) else f(*row) for row in rows]))
import pytest
@pytest.mark.parametrize(["name"], [["a"], ["b"]])
def test_name(name): print(name)
