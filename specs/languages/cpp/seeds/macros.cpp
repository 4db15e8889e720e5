#include <cstdio>
#define TWICE(x) x * 2
int main() {
  int n = 3;
  std::printf("%d\n", TWICE(n));
}
// ---
#include <cstdio>
#define PADDING 2 + 1
int main() {
  int n = PADDING;
  std::printf("%d\n", n);
}
// ---
#include <cstdio>
#define LARGER(a, b) (a > b ? a : b)
int main() {
  int x = 1;
  int y = 2;
  std::printf("%d\n", LARGER(x, y));
}
// ---
#include <cstdio>
#define RED 1
#define GREEN 2
#define BLUE 3
int main() {
  int color = GREEN;
  std::printf("%d\n", color + RED + BLUE);
}
// ---
#include <cstdio>
#define CAN_READ (1 << 0)
#define CAN_WRITE (1 << 1)
int main() {
  int mode = CAN_READ | CAN_WRITE;
  std::printf("%d\n", mode);
}
// ---
#include <cstdio>
#define MAX_ITEMS 8
int main() {
  int n = 3;
  std::printf("%d\n", MAX_ITEMS - n);
}
// ---
#include <cstdio>
int main() {
  int level = 1;
#if defined(VERBOSE)
  level = 2;
#endif
  std::printf("%d\n", level);
}
// ---
#include <cstdio>
int main() {
  int level = 1;
#if !defined(QUIET)
  level = 2;
#endif
  std::printf("%d\n", level);
}
// ---
#include <cstdio>
#include <string.h>
int main() {
  const char *s = "abc";
  std::printf("%zu\n", strlen(s));
}
// ---
#include <cstdio>
#include <stdbool.h>
#include <stdlib.h>
int main() {
  int n = -3;
  std::printf("%d\n", abs(n));
}
// ---
#include <cstdio>
#include <cstdio>
int main() {
  int n = 3;
  std::printf("%d\n", n);
}
