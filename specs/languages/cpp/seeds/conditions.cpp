#include <cstdio>
int main() {
  bool ok = true;
  if (ok == true) {
    std::puts("yes");
  }
}
// ---
#include <cstdio>
int main() {
  bool ok = false;
  if (ok == false) {
    std::puts("no");
  }
}
// ---
#include <cstdio>
int main() {
  int a = 1;
  int b = 2;
  bool less = a < b;
  std::printf("%d\n", less != false);
}
// ---
#include <cstdio>
int main() {
  bool ok = true;
  bool both = ok && true;
  bool either = false || ok;
  std::printf("%d %d\n", both, either);
}
// ---
#include <cstdio>
int main() {
  bool ok = true;
  bool never = false && ok;
  bool always = true || ok;
  std::printf("%d %d\n", never, always);
}
// ---
#include <cstdio>
int main() {
  bool ok = true;
  bool never = ok && false;
  bool always = ok || true;
  std::printf("%d %d\n", never, always);
}
// ---
#include <cstdio>
int main() {
  int a = 1;
  int b = 2;
  bool less = a < b ? true : false;
  std::printf("%d\n", less);
}
// ---
#include <cstdio>
int main() {
  int a = 1;
  int b = 2;
  bool more = a < b ? false : true;
  std::printf("%d\n", more);
}
// ---
#include <cstdio>
int main() {
  int n = 4;
  bool set = n ? true : false;
  std::printf("%d\n", set);
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  if (true) {
    std::printf("%d\n", n);
  } else {
    std::puts("never");
  }
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  if (false) {
    std::puts("never");
  } else {
    std::printf("%d\n", n);
  }
}
// ---
#include <cstdio>
bool less(int a, int b) {
  if (a < b)
    return true;
  else
    return false;
}
int main() {
  std::printf("%d\n", less(1, 2));
}
// ---
#include <cstdio>
bool fits(int n, int limit) {
  if (n > limit) {
    return false;
  }
  return true;
}
int main() {
  std::printf("%d\n", fits(1, 2));
}
// ---
#include <cstdio>
bool present(const int *p) {
  if (p)
    return true;
  return false;
}
int main() {
  int n = 1;
  std::printf("%d\n", present(&n));
}
// ---
#include <cstdio>
int main() {
  int n = 5;
  bool big = false;
  if (n > 3)
    big = true;
  else
    big = false;
  std::printf("%d\n", big);
}
// ---
#include <cstdio>
int main() {
  int n = 5;
  bool even = true;
  if (n & 1) {
    even = false;
  } else {
    even = true;
  }
  std::printf("%d\n", even);
}
// ---
#include <cstdio>
int main() {
  bool a = true;
  bool b = false;
  bool r = !(!a || b);
  std::printf("%d\n", r);
}
// ---
#include <cstdio>
int main() {
  int a = 1;
  int b = 2;
  bool r = !(a != 1 && !(b > 3));
  std::printf("%d\n", r);
}
// ---
#include <cstdio>
int sign(int n) {
  if (n < 0) {
    return -1;
  } else {
    return 1;
  }
}
int main() {
  std::printf("%d\n", sign(5));
}
// ---
#include <cstdio>
int half(int n) {
  if (n < 0)
    return 0;
  else {
    int r = n / 2;
    return r;
  }
}
int main() {
  std::printf("%d\n", half(8));
}
// ---
#include <cstdio>
int checked(int n) {
  if (n < 0) {
    throw n;
  } else {
    return n + 1;
  }
}
int main() {
  std::printf("%d\n", checked(4));
}
// ---
#include <cstdio>
int grow(int n) {
  if (int m = n * 2; m > 10) {
    return 10;
  } else {
    return m;
  }
}
int main() {
  std::printf("%d\n", grow(3));
}
// ---
#include <cstdio>
int rest(int n) {
  if (int r = n % 3) {
    return 1;
  } else {
    return r;
  }
}
int main() {
  std::printf("%d\n", rest(6));
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  if (n > 2)
    std::puts("big");
  else
    std::puts("small");
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  if (n > 2) {
    std::puts("big");
  } else
    std::puts("small");
}
// ---
#include <cstdio>
int main() {
  int n = 1;
  if (n > 2)
    std::puts("big");
  else if (n > 0) {
    std::puts("small");
  }
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  if (n) {
    std::printf("%d\n", n);
  }
}
// ---
#include <cstdio>
int main() {
  int n = 0;
  if (!n) {
    std::puts("zero");
  }
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  int *p = &n;
  if (p) {
    std::printf("%d\n", *p);
  }
}
// ---
#include <cstdio>
int main() {
  double x = 0.5;
  bool set = x;
  std::printf("%d\n", set);
}
// ---
#include <cstdio>
int main() {
  int flags = 6;
  int mask = 2;
  bool ok = true;
  if (ok && flags & mask) {
    std::puts("set");
  }
}
// ---
#include <cstdio>
int main() {
  bool ok = true;
  int n = 2;
  int total = n + ok;
  std::printf("%d\n", total);
}
// ---
#include <cstdio>
int main() {
  int a = 1;
  int b = 2;
  double weight = a < b;
  std::printf("%g\n", weight);
}
// ---
#include <cstdio>
int main() {
  char c = 'a';
  bool set = c;
  int one = true;
  std::printf("%d %d\n", set, one);
}
// ---
#include <cstdio>
int main() {
  bool on = 1;
  bool off = 0;
  std::printf("%d %d\n", on, off);
}
// ---
#include <cstdio>
int main() {
  bool on = static_cast<bool>(1);
  int n = 2;
  bool big = n > 1 ? 1 : 0;
  std::printf("%d %d\n", on, big);
}
// ---
#include <cstdio>
bool ready(bool force = 0) { return force; }
int main() {
  std::printf("%d\n", ready(1));
}
// ---
#include <cstdio>
int main() {
  bool on = true;
  if (on) {
    if (on) {
      std::puts("on");
    }
  }
}
// ---
#include <cstdio>
int main() {
  bool on = true;
  int n = 2;
  if (on) {
    if (on && n > 1) {
      std::printf("%d\n", n);
    }
  }
}
// ---
#include <cstdio>
int main() {
  bool on = true;
  int n = 2;
  if (on && n > 0) {
    if (n > 5 || on) {
      std::printf("%d\n", n);
    }
  }
}
// ---
#include <cstdio>
int main() {
  bool on = true;
  bool *p = &on;
  if (p) {
    std::puts("on");
  }
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  if (n > 2);
    std::printf("%d\n", n);
}
// ---
#include <cstdio>
int main() {
  int a = 5;
  int limit = 3;
  if (a > limit)
    a = limit;
  std::printf("%d\n", a);
}
// ---
#include <cstdio>
int main() {
  int best = 2;
  int x = 7;
  if (best < x) {
    best = x;
  }
  std::printf("%d\n", best);
}
// ---
#include <cstdio>
int main() {
  double low = 2.5;
  double x = 1.5;
  if (x <= low) {
    low = x;
  }
  std::printf("%g\n", low);
}
// ---
#include <cstdio>
int main() {
  long best = 2;
  int x = 7;
  if (x >= best) {
    best = x;
  }
  std::printf("%ld\n", best);
}
// ---
#include <cstdio>
int main() {
  int a = 2;
  unsigned b = 3;
  if (a < b) {
    std::puts("less");
  }
}
// ---
#include <cstddef>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2};
  int n = 2;
  std::printf("%d\n", static_cast<std::size_t>(n) == v.size());
}
// ---
#include <cstdio>
int main() {
  int a = 5;
  unsigned b = 3;
  std::printf("%d\n", (unsigned)a >= b);
}
// ---
#include <cstdio>
int main() {
  int a = 1;
  int b = 2;
  bool ok = a > 0 and not(b > 3);
  std::printf("%d\n", ok);
}
