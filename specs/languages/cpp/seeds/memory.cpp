#include <cstdio>
#include <memory>
int main() {
  int n = 4;
  std::unique_ptr<int> p = std::unique_ptr<int>(new int(n));
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::unique_ptr<int> p;
  int n = 4;
  p.reset(new int(n));
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
#include <memory>
int main() {
  int n = 3;
  std::unique_ptr<int[]> p;
  p.reset(new int[n]());
  std::printf("%d\n", p[1]);
}
// ---
#include <cstdio>
#include <memory>
struct Point {
  int x;
  int y;
};
int main() {
  auto p = std::unique_ptr<Point>(new Point{1, 2});
  std::printf("%d\n", p->x + p->y);
}
// ---
#include <cstdio>
#include <memory>
#include <string>
int main() {
  int n = 3;
  auto p = std::unique_ptr<std::string>(new std::string(n, 'a'));
  std::puts(p->c_str());
}
// ---
#include <cstdio>
#include <memory>
#include <vector>
int main() {
  auto p = std::unique_ptr<std::vector<int>>(new std::vector<int>);
  p->push_back(2);
  std::printf("%d\n", p->back());
}
// ---
#include <cstdio>
#include <memory>
int main() {
  int n = 4;
  auto p = std::shared_ptr<int>(new int(n));
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
#include <memory>
#include <string>
int main() {
  std::shared_ptr<std::string> p;
  p.reset(new std::string("ann"));
  std::puts(p->c_str());
}
// ---
#include <cstdio>
#include <memory>
struct Point {
  int x;
  int y;
  Point(int a, int b) : x(a), y(b) {}
};
int main() {
  auto p = std::shared_ptr<Point>(new Point{1, 2});
  std::printf("%d\n", p->x + p->y);
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::shared_ptr<int> owner;
  std::shared_ptr<int> *p = &owner;
  p->reset(new int());
  std::printf("%d\n", *owner);
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::unique_ptr<int> p(new int(4));
  std::printf("%d\n", *p.get());
}
// ---
#include <cstdio>
#include <memory>
#include <string>
int main() {
  auto p = std::make_shared<std::string>("ann");
  std::printf("%zu\n", p.get()->size());
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::unique_ptr<int> p(new int(4));
  if (p.get() != nullptr) {
    std::printf("%d\n", *p);
  }
}
// ---
#include <cstdio>
#include <memory>
int main() {
  auto p = std::make_shared<int>(4);
  if (p.get()) {
    std::printf("%d\n", *p);
  }
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::unique_ptr<int> owner(new int(4));
  std::unique_ptr<int> *p = &owner;
  std::printf("%d\n", *p->get());
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::unique_ptr<int> p(new int(4));
  delete p.release();
  std::printf("%d\n", p == nullptr);
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::unique_ptr<int> owner(new int(4));
  std::unique_ptr<int> *p = &owner;
  delete p->release();
  std::printf("%d\n", owner == nullptr);
}
// ---
#include <cstdio>
#include <memory>
int main() {
  auto a = std::make_unique<int>(4);
  std::unique_ptr<int> b;
  b.reset(a.release());
  std::printf("%d %d\n", *b, a == nullptr);
}
// ---
#include <cstdio>
#include <memory>
std::unique_ptr<int> make(int n) { return std::make_unique<int>(n); }
int main() {
  std::unique_ptr<int> p;
  p.reset(make(4).release());
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
#include <memory>
#include <optional>
int main() {
  auto p = std::make_unique<std::optional<int>>(4);
  p.reset();
  std::printf("%d\n", p == nullptr);
}
// ---
#include <cstdio>
#include <memory>
#include <optional>
int main() {
  auto p = std::make_shared<std::optional<int>>(4);
  p->reset();
  std::printf("%d\n", p->has_value());
}
// ---
#include <cstdio>
#include <memory>
int main() {
  std::auto_ptr<int> a(new int(4));
  std::auto_ptr<int> b;
  b = a;
  std::printf("%d\n", *b);
}
// ---
#include <cstdio>
#include <memory>
int take(std::auto_ptr<int> p) { return *p; }
int main() {
  std::auto_ptr<int> a(new int(4));
  std::printf("%d\n", take(a));
}
// ---
#include <cstdio>
int main() {
  int *p = new int(4);
  std::printf("%d\n", *p);
  if (p) {
    delete p;
  }
}
// ---
#include <cstdio>
int main() {
  int *p = new int[2]{4, 5};
  std::printf("%d\n", p[1]);
  if (p != nullptr)
    delete[] p;
}
// ---
#include <cstdio>
struct Box {
  int *p = new int(4);
  ~Box() {
    if (p) {
      delete p;
    }
  }
};
int main() {
  Box box;
  std::printf("%d\n", *box.p);
}
// ---
#include <cstdio>
int main() {
  int *p = 0;
  std::printf("%d\n", p == 0);
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  int *p = NULL;
  if (p == NULL) {
    p = &n;
  }
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
const int *find(const int *p = 0) { return p ? p : 0; }
int main() {
  std::printf("%d\n", find(NULL) == nullptr);
}
// ---
#include <cstdio>
struct Point {
  int x = 1;
};
int main() {
  int Point::*field = 0;
  char *text = (char *)0;
  std::printf("%d %d\n", field == nullptr, text == nullptr);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string *p = new std::string("ann");
  std::puts(p->c_str());
  delete p;
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  auto p = &n;
  *p += 1;
  std::printf("%d\n", n);
}
// ---
#include <cstdio>
int main() {
  const int n = 3;
  auto p = &n;
  auto &r = n;
  std::printf("%d\n", *p + r);
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  const auto p = &n;
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  int a = 1;
  int b = 2;
  std::vector<int *> v = {&a, &b};
  for (auto p : v) {
    std::printf("%d\n", *p);
  }
}
// ---
#include <cstdio>
#include <cstdlib>
#include <cstring>
int main() {
  const char *s = "abc";
  char *p = static_cast<char *>(std::malloc(std::strlen(s + 1)));
  p[0] = s[0];
  std::printf("%c\n", p[0]);
  std::free(p);
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  const char *s = "abc";
  char *p = new char[std::strlen(s + 1)];
  p[0] = s[0];
  std::printf("%c\n", p[0]);
  delete[] p;
}
// ---
#include <cstdio>
#include <cstdlib>
char *arena = nullptr;
int main() {
  int n = 8;
  arena = (char *)std::malloc(n) + 1;
  arena[0] = 'a';
  std::printf("%c\n", arena[0]);
}
// ---
#include <cstdio>
struct Handle {
  int *p;
  int *get() const { return p; }
  int *operator->() const { return p; }
  int &operator*() const { return *p; }
};
int main() {
  int n = 4;
  Handle h = {&n};
  std::printf("%d\n", *h.get());
}
// ---
#include <cstdio>
#include <memory>
int main() {
  int n = 2;
  std::unique_ptr<int> p(new int[n]);
  int *raw = p.release();
  raw[1] = 5;
  std::printf("%d\n", raw[1]);
  delete[] raw;
}
// ---
#include <cstdio>
#include <memory>
struct Node : private std::enable_shared_from_this<Node> {
  int id = 3;
};
int main() {
  auto p = std::make_shared<Node>();
  std::printf("%d\n", p->id);
}
// ---
#include <cstdio>
#include <memory>
class Node : std::enable_shared_from_this<Node> {
public:
  int id = 3;
};
int main() {
  Node node;
  std::printf("%d\n", node.id);
}
// ---
#include <cstdio>
#include <utility>
int main() {
  int a = 3;
  int b = std::move(a);
  std::printf("%d\n", b);
}
// ---
#include <cstdio>
#include <string>
#include <utility>
int main() {
  const std::string a = "ann";
  std::string b = std::move(a);
  std::puts(b.c_str());
}
// ---
#include <cstdio>
#include <string>
#include <utility>
void show(const std::string &s) { std::puts(s.c_str()); }
int main() {
  std::string name = "ann";
  show(std::move(name));
}
// ---
#include <cstdio>
#include <utility>
struct Point {
  int x;
};
int main() {
  Point a = {1};
  Point b = {2};
  b = std::move(a);
  std::printf("%d\n", b.x);
}
// ---
#include <cstdio>
#include <string>
#include <utility>
template <typename T>
std::string keep(T &&value) {
  return std::string(std::move(value));
}
int main() {
  std::puts(keep(std::string("ann")).c_str());
}
// ---
#include <cstdio>
#include <string>
#include <utility>
int main() {
  auto keep = [](auto &&value) { return std::string(std::move(value)); };
  std::puts(keep(std::string("ann")).c_str());
}
// ---
#include <cstdio>
#include <mutex>
int main() {
  std::mutex m;
  int n = 1;
  std::lock_guard<std::mutex> guard(m);
  std::printf("%d\n", n + 1);
}
// ---
#include <cstdio>
#include <mutex>
int main() {
  std::mutex m;
  m.lock();
  std::lock_guard<std::mutex> guard(m, std::adopt_lock);
  std::puts("locked");
}
// ---
#include <cstdio>
#include <mutex>
using Guard = std::lock_guard<std::mutex>;
int main() {
  std::mutex m;
  Guard guard(m);
  std::puts("locked");
}
