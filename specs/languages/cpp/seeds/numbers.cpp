#include <cstdio>
int main() {
  int a = 2;
  int b = 3;
  int c = 4;
  std::printf("%d\n", a + b * c);
}
// ---
#include <cstdio>
int main() {
  int a = 9;
  int b = 3;
  int c = 2;
  std::printf("%d\n", a / b - a % c);
}
// ---
#include <cstdio>
int main() {
  int a = 6;
  int b = 3;
  int c = 8;
  std::printf("%d\n", a & b | c);
}
// ---
#include <cstdio>
int main() {
  int a = 2;
  int b = 3;
  int sum = (a) + (b);
  std::printf("%d\n", sum * (2));
}
// ---
#include <cstdio>
int main() {
  long big = 10l;
  unsigned small = 3u;
  float x = 1.5f;
  std::printf("%ld %u %g\n", big, small, x);
}
// ---
#include <cstdio>
int main() {
  auto mask = 0xffull;
  std::printf("%llu\n", mask);
}
// ---
#include <cstdio>
int main() {
  int w = 20;
  int h = 30;
  long area = w * h;
  std::printf("%ld\n", area);
}
// ---
#include <cstddef>
#include <cstdio>
int main() {
  unsigned rows = 4;
  unsigned cols = 5;
  std::size_t cells = rows * cols;
  std::printf("%zu\n", cells);
}
// ---
#include <cstdio>
int main() {
  char grid[] = "abcdefgh";
  int row = 2;
  int width = 3;
  char *p = grid;
  std::puts(p + row * width);
}
// ---
#include <cstdio>
int main() {
  int grid[6] = {1, 2, 3, 4, 5, 6};
  int row = 1;
  int width = 3;
  std::printf("%d\n", grid[row * width]);
}
// ---
#include <cmath>
#include <cstdio>
int main() {
  float x = 16.0F;
  float root = sqrt(x);
  std::printf("%g\n", root);
}
// ---
#include <cmath>
#include <cstdio>
int main() {
  float x = 2.0F;
  float y = 3.0F;
  double r = pow(x, y);
  std::printf("%g\n", r);
}
// ---
#include <cmath>
#include <cstdio>
int main() {
  float x = 2.5F;
  double low = floor(x);
  std::printf("%g\n", low);
}
// ---
#include <cstdio>
int main() {
  double pi = 3.141592653589793;
  double r = 2;
  std::printf("%.3f\n", pi * r * r);
}
// ---
#include <cmath>
#include <cstdio>
int main() {
  double root = std::sqrt(2.0);
  std::printf("%.3f\n", root);
}
// ---
#include <cstdio>
int main() {
  float e = 2.7182818F;
  std::printf("%.3f\n", e);
}
// ---
#include <cmath>
#include <cstdio>
int main() {
  double x = std::log(2.0);
  double y = std::exp(1.0);
  std::printf("%.3f %.3f\n", x, y);
}
// ---
#include <cstdio>
int main() {
  double x = 2.5;
  int n = (int)x;
  std::printf("%d\n", n);
}
// ---
#include <cstdio>
int main() {
  int n = 7;
  double half = double(n) / 2;
  std::printf("%g\n", half);
}
// ---
#include <cstdio>
int main() {
  int n = 7;
  const int *p = &n;
  int *q = (int *)p;
  std::printf("%d\n", *q);
}
// ---
#include <cstdio>
int main() {
  int n = 7;
  void *raw = &n;
  int *p = (int *)raw;
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
int main() {
  unsigned n = 0x01010101;
  unsigned char *bytes = (unsigned char *)&n;
  std::printf("%d\n", bytes[0]);
}
// ---
#include <cstdio>
enum class Color { Red, Blue };
int main() {
  int n = 1;
  Color color = (Color)n;
  std::printf("%d\n", (int)color);
}
// ---
#include <cstdio>
int main() {
  int n = 7;
  int m = static_cast<int>(n);
  std::printf("%d\n", m);
}
// ---
#include <cstdio>
int main() {
  int a = 2;
  int b = 3;
  int r = (int)(a + b) * 2;
  std::printf("%d\n", r);
}
// ---
#include <cstdio>
int main() {
  double x = 1.5;
  double y = double(x) * 2;
  std::printf("%g\n", y);
}
// ---
#include <cstdio>
int main() {
  double x = 2.5;
  unsigned long n = static_cast<unsigned long>(x);
  std::printf("%lu\n", n);
}
// ---
#include <cstdio>
int main() {
  int n = 6;
  bool same = n == n;
  std::printf("%d\n", same);
}
// ---
#include <cstdio>
int main() {
  int flags = 6;
  int rest = flags & !4;
  std::printf("%d\n", rest & 1);
}
