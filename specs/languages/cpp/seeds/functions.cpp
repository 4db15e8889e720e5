#include <cstdio>
#include <functional>
int add(int a, int b) { return a + b; }
int main() {
  int n = 2;
  auto more = std::bind(add, n, std::placeholders::_1);
  std::printf("%d\n", more(3));
}
// ---
#include <cstdio>
#include <functional>
int sub(int a, int b) { return a - b; }
int main() {
  auto flip = std::bind(sub, std::placeholders::_2, std::placeholders::_1);
  std::printf("%d\n", flip(1, 5));
}
// ---
#include <cstdio>
#include <functional>
void bump(int &n, int step) { n += step; }
int main() {
  int n = 1;
  auto tick = std::bind(bump, std::ref(n), 2);
  tick();
  std::printf("%d\n", n);
}
// ---
#include <cstdio>
#include <functional>
struct Counter {
  int n = 2;
  int plus(int k) const { return n + k; }
};
int main() {
  Counter c;
  auto get = std::bind(&Counter::plus, &c, 3);
  std::printf("%d\n", get());
}
// ---
#include <cstdio>
#include <functional>
int twice(int n) { return n * 2; }
int start() { return 4; }
int main() {
  auto get = std::bind(twice, start());
  std::printf("%d\n", get());
}
// ---
#include <cstdio>
#include <functional>
int main() {
  int n = 2;
  auto add = [](int a, int b) { return a + b; };
  auto get = std::bind(add, n, 3);
  std::printf("%d\n", get());
}
// ---
#include <cstddef>
#include <cstdio>
#include <string>
std::size_t width(std::string s) { return s.size(); }
int main() {
  std::string name = "ann";
  std::printf("%zu\n", width(name));
}
// ---
#include <cstdio>
#include <vector>
int first(const std::vector<int> v);
int first(const std::vector<int> v) { return v.front(); }
int main() {
  std::vector<int> v = {4, 5};
  std::printf("%d\n", first(v));
}
// ---
#include <cstdio>
#include <string>
int main() {
  auto show = [](std::string s) { std::puts(s.c_str()); };
  std::string name = "ann";
  show(name);
}
// ---
#include <cstdio>
int first(int *p) { return *p; }
int main() {
  int n = 3;
  std::printf("%d\n", first(&n));
}
// ---
#include <cstdio>
int ends(int *a, int n) {
  int sum = a[0] + a[n - 1];
  return sum;
}
int main() {
  int a[2] = {4, 5};
  std::printf("%d\n", ends(a, 2));
}
// ---
#include <cstdio>
int twice(const int n);
int twice(const int n) { return n * 2; }
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
int shift(int offset);
int shift(int n) { return n + 1; }
int main() {
  std::printf("%d\n", shift(2));
}
// ---
#include <cstdio>
int scaled(int n, int multiplier) { return n * multiplier; }
int main() {
  std::printf("%d\n", scaled(2, /*multipler=*/3));
}
// ---
#include <cstdio>
int pick(int a, int) { return a; }
int main() {
  std::printf("%d\n", pick(1, 2));
}
// ---
#include <cstdio>
int pick(int a, int b) { return a; }
int main() {
  std::printf("%d\n", pick(1, 2));
}
// ---
#include <cstdio>
static int pick(int a, int b) { return a; }
int main() {
  int x = 1;
  int y = 2;
  std::printf("%d\n", pick(x, y));
}
// ---
#include <cstdio>
const int twice(int n) { return n * 2; }
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
#include <string>
const std::string greet(const std::string &name) { return "hi " + name; }
int main() {
  std::puts(greet("ann").c_str());
}
// ---
#include <cstdio>
int answer(void) { return 42; }
int main() {
  int (*get)(void) = answer;
  std::printf("%d\n", get());
}
// ---
#include <cstdio>
void show(int n) {
  std::printf("%d\n", n);
  return;
}
int main() {
  show(3);
}
// ---
#include <cstdio>
void show(int n) { std::printf("%d\n", n); }
void twice(int n) { return show(n * 2); }
int main() {
  twice(3);
}
// ---
#include <cstdio>
void show(int n) { std::printf("%d\n", n); }
void report(int n) {
  if (n < 0)
    return show(0);
  show(n);
}
int main() {
  report(-3);
}
// ---
#include <cstdio>
int twice(int n) { return n * 2; }
int main() {
  int (*fn)(int) = twice;
  std::printf("%d\n", (**fn)(4));
}
// ---
#include <cstdio>
int twice(int n) throw() { return n * 2; }
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
struct Counter {
  int n = 2;
  int get() const throw() { return n; }
};
int main() {
  Counter c;
  std::printf("%d\n", c.get());
}
// ---
#include <cstdio>
inline constexpr int twice(int n) { return n * 2; }
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
struct Counter {
  int n = 2;
  inline int get() const { return n; }
};
int main() {
  Counter c;
  std::printf("%d\n", c.get());
}
// ---
#include <cstdio>
int area(int width, int height) { return width * height; }
int main() {
  std::printf("%d\n", area(/*width=*/2, /*heigt=*/3));
}
// ---
#include <cstdio>
double scale(int n, double x) { return n * x; }
int main() {
  double x = 2;
  int n = 3;
  std::printf("%g\n", scale(x, n));
}
// ---
#include <cstdio>
int main() {
  int n = 2;
  auto add = [n](int k) { return n + k; };
  std::printf("%d\n", add(3));
}
// ---
#include <cstdio>
const char *name(bool known) noexcept { return known ? "ann" : "nobody"; }
int main() {
  std::puts(name(true));
}
