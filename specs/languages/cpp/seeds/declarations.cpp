#include <cstdio>
int main() {
  int a = 1, b = 2;
  std::printf("%d\n", a + b);
}
// ---
#include <cstdio>
int main() {
  int n = 3, *p = &n, a[2] = {4, 5};
  std::printf("%d\n", *p + a[1]);
}
// ---
#include <cstdio>
int main() {
  static const int low = 1, high = low + 4;
  std::printf("%d\n", high - low);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string first = "ann", last("lee");
  std::puts((first + last).c_str());
}
// ---
#include <cstdio>
int main() {
  int n;
  n = 4;
  std::printf("%d\n", n);
}
// ---
#include <cstdio>
int main() {
  double x;
  bool ok;
  const char *name;
  x = 1.5;
  ok = true;
  name = "ann";
  std::printf("%g %d %s\n", x, ok, name);
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  int &r = n;
  int a[2] = {4, 5};
  std::printf("%d\n", r + a[1]);
}
// ---
#include <cstdio>
typedef unsigned long Count;
int main() {
  Count n = 3;
  std::printf("%lu\n", n);
}
// ---
#include <cstdio>
typedef int (*Op)(int);
int twice(int n) { return n * 2; }
int main() {
  Op op = twice;
  std::printf("%d\n", op(4));
}
// ---
#include <cstdio>
typedef struct {
  int x;
} Point;
int main() {
  Point p = {3};
  std::printf("%d\n", p.x);
}
// ---
#include <cstdio>
typedef int Value, *Pointer;
int main() {
  Value n = 3;
  Pointer p = &n;
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
namespace app {
namespace net {
int port = 80;
}
}
int main() {
  std::printf("%d\n", app::net::port);
}
// ---
#include <cstdio>
namespace {
static int count = 3;
static int next() { return ++count; }
}
int main() {
  std::printf("%d\n", next());
}
// ---
#include <cstdio>
extern int total;
extern int total;
int total = 3;
int main() {
  std::printf("%d\n", total);
}
// ---
#include <cstdio>
int twice(int n);
int twice(int n);
int twice(int n) { return n * 2; }
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
enum Level { Low = 1, Mid, High = 5 };
int main() {
  std::printf("%d %d %d\n", Low, Mid, High);
}
// ---
#include <cstdio>
enum class Mode { Read, Write = 4, Append };
int main() {
  std::printf("%d\n", static_cast<int>(Mode::Append));
}
// ---
#include <cstdio>
int __count = 3;
int _Total = 4;
int main() {
  std::printf("%d\n", __count + _Total);
}
// ---
#include <cstdio>
static_assert(sizeof(int) >= 2, "");
int main() {
  std::printf("%zu\n", sizeof(int));
}
// ---
#include <cassert>
#include <cstdio>
int main() {
  assert(sizeof(int) >= 2);
  std::printf("%zu\n", sizeof(int));
}
// ---
#include <cstdio>
namespace util {
int twice(int n) { return n * 2; }
}
namespace tools = util;
int main() {
  std::printf("%d\n", util::twice(4));
}
// ---
#include <cstdio>
namespace util {
int twice(int n) { return n * 2; }
}
using util::twice;
int main() {
  std::printf("%d\n", util::twice(4));
}
// ---
#include <cstdio>
namespace geometry {
struct Point {
  int x;
  int y;
};
int sum(Point p) {
  int total = p.x;
  total += p.y;
  return total;
}
int origin = 0;
int unit = 1;
}
int main() {
  std::printf("%d\n", geometry::sum({geometry::origin, geometry::unit}));
}
// ---
#include <cstdio>
#include <pthread.h>
int main() {
  pthread_attr_t attr;
  bool failed = pthread_attr_init(&attr) < 0;
  std::printf("%d\n", failed);
  pthread_attr_destroy(&attr);
}
// ---
#include <cstdio>
#include <pthread.h>
int main() {
  pthread_attr_t attr;
  bool failed = pthread_attr_init(&attr) == -1;
  std::printf("%d\n", failed);
  pthread_attr_destroy(&attr);
}
