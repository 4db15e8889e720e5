import tempfile
import unittest
from pathlib import Path

from inventory.stock import describe, read_stock, restock


class StockTest(unittest.TestCase):
    def stock_file(self, text):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, "stock.csv")
        path.write_text(text)
        return path

    def test_read(self):
        self.assertEqual(read_stock(self.stock_file("bolts,4\n")), {"bolts": 4})

    def test_restock(self):
        path = self.stock_file("bolts,0\nnuts,0\n")
        restock(path, 5)
        self.assertEqual(read_stock(path), {"bolts": 5, "nuts": 5})

    def test_describe(self):
        self.assertEqual(describe("bolts", 4), "bolts: 4 left")
