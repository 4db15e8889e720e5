low = 3
high = 8
print(low if low < high else high)
# ---
low = 3
high = 8
print(low if low >= high else high, high if low > high else low)
# ---
score = 12
print(10 if score > 10 else score)
# ---
score = 12
limit = 10
if score > limit:
    score = limit
print(score)
# ---
best = 3
score = 8
if best <= score:
    best = score
print(best)
# ---
def clamp(value: int):
    if 0 > value:
        value = 0
    return value
print(clamp(-2), clamp(4))
# ---
class Gauge:
    level = 2
gauge = Gauge()
if gauge.level < 5:
    gauge.level = 5
print(gauge.level)
# ---
low = 1
mid = 2
high = 3
print(min(low, min(mid, high)))
# ---
scores = [4, 9]
print(max(1, max(scores)), max(max(1, 2), 3))
# ---
radius = 2
print(round(3.14159 * radius, 2))
# ---
import math
print(math.floor(2.71828 * 10), math.floor(6.283))
# ---
mask = 11
print(bin(mask).count("1"))
# ---
print(bin(255).count("1"), bin(0b1010 | 1).count("1"))
# ---
masks = [3, 7]
print(bin(masks[1]).count("1"), bin(len(masks)).count("1"))
# ---
import math
size = 8
print(math.log(size, 2))
# ---
import math
size = 100
print(math.log(size, 10), math.log(size, math.e))
# ---
from math import e, log
print(log(1, e), log(4, 2.0))
# ---
text = "0xff"
print(int(text[2:], 16))
# ---
print(int("0b101"[2:], 2), int("0o17"[2:], base=8))
# ---
from decimal import Decimal
print(Decimal("10"), Decimal("-3"))
# ---
import decimal
print(decimal.Decimal("1_000") + 1, decimal.Decimal("0"))
# ---
from decimal import Decimal
print(Decimal(float("inf")), Decimal(float("nan")))
# ---
from decimal import Decimal
print(Decimal(0.5), Decimal(-2.25))
# ---
from decimal import Decimal
rate = 0.5
print(Decimal.from_float(rate), Decimal.from_float(2.5))
# ---
from fractions import Fraction
rate = 0.25
print(Fraction.from_float(rate), Fraction.from_float(1.5))
# ---
from decimal import Decimal
from fractions import Fraction
price = Decimal("1.5")
print(Fraction.from_decimal(price))
# ---
import decimal
print(decimal.Decimal.from_float(float("inf")))
# ---
items = [1, 2]
print(int(len(items)))
# ---
price = 2.6
print(int(round(price)), int(round(price, None)))
# ---
import math
price = 2.6
print(int(math.floor(price)), int(math.ceil(price)))
# ---
import math
print(int(math.factorial(4)), int(ord("a")), int(3 + 4), int(round(7, 0)))
# ---
count = 5
print(round(count), int(round(count)))
# ---
print(round(5), round(12, 2), round(3, None))
# ---
def whole(count: int):
    return round(count, ndigits=0)
print(whole(4))
# ---
total = 1
step = 2
total = total + step
print(total)
# ---
size = 3
size = 2 * size
size = size ** 2
print(size)
# ---
counts = {"a": 4}
counts["a"] = counts["a"] | 1
print(counts)
# ---
left = 2
right = 3
print(left.__add__(right), left.__lt__(right))
# ---
items = [1, 2]
print(items.__len__(), items.__contains__(2), items.__repr__())
# ---
size = 4
print(size.__neg__(), size.__rsub__(10), size.__abs__())
# ---
print((2).__mul__(3), "ab".__eq__("ab"), (1.5).__str__())
# ---
def swap(left, right):
    temp = left
    left = right
    right = temp
    return left, right
print(swap(1, 2))
# ---
left = 1
right = 2
temp = left
left = right
right = temp
print(left, right)
# ---
from datetime import datetime
stamp = "2020-01-02T03:04:05Z"
print(datetime.fromisoformat(stamp.replace("Z", "+00:00")))
# ---
import datetime
stamp = "2020-01-02T03:04:05Z"
print(datetime.datetime.fromisoformat(stamp[:-1] + "+00:00"))
# ---
from datetime import datetime
stamp = "2020-01-02T03:04:05Z"
print(datetime.fromisoformat(stamp.rstrip("Z") + "+00:00"))
# ---
import datetime
print(datetime.datetime(2020, 1, 2, tzinfo=datetime.timezone.utc))
# ---
from datetime import timezone
zone = timezone.utc
print(zone)
# ---
print(bin(7).count("1"))
# ---
def ones(mask: int):
    return bin(mask).count("1")
print(ones(11))
# ---
print(bin(0x1F).count("1") + 1, bin(True).count("1"))
# ---
def larger(left: int, right: int):
    return left if left > right else right
print(larger(1, 2), larger(2, 1))
# ---
sizes = [4, 2]
print(sizes[0] if sizes[0] <= len(sizes) else len(sizes))
# ---
best = [3]
score = 8
if score >= best[0]:
    best[0] = score
print(best)
# ---
import math
def bits(size: float):
    return math.log(size * 2, 2)
print(bits(4))
# ---
from decimal import Decimal
print(Decimal(value="25"), Decimal("+7") * 2)
# ---
from decimal import Decimal
print(Decimal.from_float(3), Decimal(float("-Infinity")))
# ---
from fractions import Fraction
def exact(rate: float):
    return Fraction.from_float(rate)
print(exact(0.5))
# ---
from decimal import Decimal
from fractions import Fraction
print(Fraction.from_decimal(Decimal("0.5")))
# ---
import math
size = 17
print(int(math.isqrt(size)), int(math.trunc(2.5)), int(math.gcd(size, 2)))
# ---
print(int(round(2.6)), int(hash(3)), int(-len("ab")))
# ---
print(round(len("abc")), round(2 + 3, 0), round(number=4))
# ---
from datetime import datetime
def parse(stamp: str):
    return datetime.fromisoformat(stamp.strip("Z") + "+00")
print(parse("2020-01-02T03:04:05Z"))
# ---
import datetime as dt
from datetime import timezone
print(dt.time(3, tzinfo=timezone.utc), dt.timezone.utc.tzname(None))
