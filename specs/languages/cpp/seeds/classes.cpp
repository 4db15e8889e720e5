#include <cstdio>
struct Counter {
  int n;
  Counter() : n(5) {}
};
int main() {
  Counter c;
  std::printf("%d\n", c.n);
}
// ---
#include <cstdio>
struct Scale {
  double factor;
  const char *unit;
  Scale() : factor(-1.5), unit("cm") {}
};
int main() {
  Scale s;
  std::printf("%g %s\n", s.factor, s.unit);
}
// ---
#include <cstdio>
struct Counter {
  int n = 5;
  Counter() : n(5) {}
};
int main() {
  Counter c;
  std::printf("%d\n", c.n);
}
// ---
#include <cstdio>
struct Node {
  int id;
  Node *next;
  Node() : id(), next(nullptr) {}
};
int main() {
  Node node;
  std::printf("%d %d\n", node.id, node.next == nullptr);
}
// ---
#include <cstdio>
enum Color { Red, Blue };
struct Pen {
  Color color;
  Pen() : color{Blue} {}
};
int main() {
  Pen pen;
  std::printf("%d\n", pen.color);
}
// ---
#include <cstdio>
struct Counter {
  int n = 1;
  Counter() {}
  ~Counter() {}
};
int main() {
  Counter c;
  std::printf("%d\n", c.n);
}
// ---
#include <cstdio>
struct Point {
  int x = 1;
  Point() = default;
  Point(const Point &other) : x(other.x) {}
};
int main() {
  Point a;
  Point b = a;
  std::printf("%d\n", b.x);
}
// ---
#include <cstdio>
struct Point {
  int x;
  Point &operator=(const Point &other) {
    x = other.x;
    return *this;
  }
};
int main() {
  Point a = {1};
  Point b = {2};
  b = a;
  std::printf("%d\n", b.x);
}
// ---
#include <cstdio>
struct Counter {
  int n = 1;
  Counter();
};
Counter::Counter() {}
int main() {
  Counter c;
  std::printf("%d\n", c.n);
}
// ---
#include <cstdio>
class File {
  File(const File &);
  File &operator=(const File &);

public:
  File() = default;
  int fd = 3;
};
int main() {
  File file;
  std::printf("%d\n", file.fd);
}
// ---
#include <cstdio>
#define DISALLOW_COPY_AND_ASSIGN(T) T(const T &) = delete
struct File {
  int fd = 3;
  File() = default;
  DISALLOW_COPY_AND_ASSIGN(File);
};
int main() {
  File file;
  std::printf("%d\n", file.fd);
}
// ---
#include <cstdio>
#include <string>
struct User {
  std::string name;
  explicit User(const std::string &text) : name(text) {}
};
int main() {
  std::string name = "ann";
  User user(name);
  std::puts(user.name.c_str());
}
// ---
#include <cstdio>
#include <vector>
struct Bag {
  std::vector<int> items;
  explicit Bag(std::vector<int> v) : items(v) {}
};
int main() {
  std::vector<int> v = {1, 2};
  Bag bag(v);
  std::printf("%zu\n", bag.items.size() + v.size());
}
// ---
#include <cstdio>
#include <string>
struct User {
  std::string name;
  explicit User(const std::string &text);
};
User::User(const std::string &text) : name(text) {}
int main() {
  User user("ann");
  std::puts(user.name.c_str());
}
// ---
#include <cstdio>
#include <string>
struct User {
  std::string name;
  void rename(std::string text) { name = text; }
};
int main() {
  User user;
  user.rename("ann");
  std::puts(user.name.c_str());
}
// ---
#include <cstdio>
struct Shape {
  virtual int sides() const { return 0; }
};
struct Square : Shape {
  virtual int sides() const { return 4; }
};
int main() {
  Square square;
  const Shape &shape = square;
  std::printf("%d\n", shape.sides());
}
// ---
#include <cstdio>
struct Base {
  virtual ~Base() = default;
};
struct Job : Base {
  ~Job() { std::puts("done"); }
};
int main() {
  Job job;
}
// ---
#include <cstdio>
struct Shape {
  virtual int sides() = 0;
};
struct Square : Shape {
  virtual int sides() override final { return 4; }
};
int main() {
  Square square;
  std::printf("%d\n", square.sides());
}
// ---
#include <cstdio>
struct Shape {
  virtual int sides() { return 4; }
};
struct Square : Shape {
  int sidez() { return 4; }
};
int main() {
  Square square;
  Shape &shape = square;
  std::printf("%d\n", shape.sides());
}
// ---
#include <cstdio>
struct A {
  virtual int id() { return 1; }
};
struct B : A {
  int id() override { return 1; }
};
struct C : B {
  int id() override { return A::id() + 1; }
};
int main() {
  C c;
  std::printf("%d\n", c.id());
}
// ---
#include <cstdio>
struct Base {
  int id = 1;
};
struct Item : Base {
  Item() = default;
  Item(const Item &other) {}
};
int main() {
  Item a;
  Item b = a;
  std::printf("%d\n", b.id);
}
// ---
#include <cstdio>
struct Base {
  int id = 1;
};
struct Item : Base {
  Item() = default;
  Item(const Item &other) : Base() {}
};
int main() {
  Item a;
  Item b = a;
  std::printf("%d\n", b.id);
}
// ---
#include <cstdio>
#include <string>
struct User {
  std::string name;
  int age;
  explicit User(int n) : name(), age(n) {}
};
int main() {
  User user(3);
  std::printf("%zu %d\n", user.name.size(), user.age);
}
// ---
#include <cstdio>
struct Base {
  int id = 1;
  Base() {}
};
struct Item : Base {
  Item() : Base() {}
};
int main() {
  Item item;
  std::printf("%d\n", item.id);
}
// ---
#include <cstdio>
#include <vector>
struct Bag {
  std::vector<int> items{};
};
int main() {
  Bag bag;
  std::printf("%zu\n", bag.items.size());
}
// ---
#include <cstdio>
struct Math {
  int twice(int n) { return n * 2; }
};
int main() {
  Math math;
  std::printf("%d\n", math.twice(4));
}
// ---
#include <cstdio>
struct Math {
  int twice(int n) const;
};
int Math::twice(int n) const { return n * 2; }
int main() {
  Math math;
  std::printf("%d\n", math.twice(4));
}
// ---
#include <cstdio>
struct Counter {
  int n = 2;
  int get() { return n; }
};
int main() {
  Counter c;
  std::printf("%d\n", c.get());
}
// ---
#include <cstdio>
struct Counter {
  int n = 2;
  void show();
};
void Counter::show() { std::printf("%d\n", this->n); }
int main() {
  Counter c;
  c.show();
}
// ---
#include <cstdio>
struct Counter {
  int n = 2;
  bool positive() const { return n > 0; }
};
int main() {
  Counter c;
  std::printf("%d\n", c.positive());
}
// ---
#include <cstdio>
struct Config {
  static const int limit = 8;
};
int main() {
  Config config;
  std::printf("%d\n", config.limit);
}
// ---
#include <cstdio>
struct Config {
  static int limit() { return 8; }
};
int main() {
  Config config;
  Config *p = &config;
  std::printf("%d\n", p->limit());
}
// ---
#include <cstdio>
struct Pen {
  enum { Thin = 1, Thick = 2 };
};
int main() {
  Pen pen;
  std::printf("%d\n", pen.Thick);
}
// ---
#include <cstdio>
template <typename T>
struct Pool {
  static inline T used = 1;
};
int main() {
  Pool<int> pool;
  pool.used += 2;
  std::printf("%d\n", pool.used);
}
// ---
#include <cstdio>
class Point {
public:
  int x = 1;

public:
  int y = 2;
};
int main() {
  Point p;
  std::printf("%d\n", p.x + p.y);
}
// ---
#include <cstdio>
#include <utility>
struct Box {
  int n = 1;
  Box() = default;
  Box(Box &&other) : n(other.n) {}
};
int main() {
  Box a;
  Box b = std::move(a);
  std::printf("%d\n", b.n);
}
// ---
#include <cstdio>
struct Box {
  int n = 1;
  Box &operator=(Box &&other) {
    n = other.n + 1;
    return *this;
  }
};
int main() {
  Box box;
  box = Box();
  std::printf("%d\n", box.n);
}
// ---
#include <cstdio>
#include <utility>
struct Box {
  int n;
  void swap(Box &other) { std::swap(n, other.n); }
};
int main() {
  Box a = {1};
  Box b = {2};
  a.swap(b);
  std::printf("%d\n", a.n);
}
// ---
#include <cstdio>
#include <utility>
struct Box {
  int n;
};
void swap(Box &a, Box &b) { std::swap(a.n, b.n); }
int main() {
  Box a = {1};
  Box b = {2};
  swap(a, b);
  std::printf("%d\n", a.n);
}
// ---
#include <cstdio>
struct Point {
  int x = 1;
  ~Point();
};
Point::~Point() = default;
int main() {
  Point p;
  std::printf("%d\n", p.x);
}
// ---
#include <cstdio>
struct Point {
  int x;
  int y;
};
int main() {
  int a = 1;
  Point p = {a, 2};
  std::printf("%d %d\n", p.x, p.y);
}
// ---
#include <cstdio>
struct Point {
  int x;
  int y;
};
int main() {
  Point p{.x = 1, .y = 2};
  Point q{p.y};
  std::printf("%d %d\n", q.x, q.y);
}
// ---
#include <cstdio>
struct Range {
  int low;
  int high;
};
struct Axis {
  Range range;
  int step;
};
int main() {
  Axis axis = {{1, 9}, 2};
  std::printf("%d\n", axis.range.high + axis.step);
}
// ---
#include <cstdio>
struct Point {
  int x;
  Point(int a, int b) : x(a + b) {}
};
Point make(int a, int b) { return Point(a, b); }
int main() {
  std::printf("%d\n", make(1, 2).x);
}
// ---
#include <cstdio>
struct Meters {
  double value;
  Meters(double v) : value(v) {}
};
Meters half(double x) { return Meters(x / 2); }
int main() {
  std::printf("%g\n", half(3).value);
}
// ---
#include <cstdio>
struct Timer {
  explicit Timer(int id) { std::printf("%d\n", id); }
  ~Timer() {}
};
int main() {
  Timer(3);
  std::puts("work");
}
// ---
#include <cstdio>
struct Scope {
  Scope() { std::puts("enter"); }
  ~Scope() {}
};
int main() {
  Scope();
  std::puts("work");
}
// ---
#include <cstdio>
template <typename T>
struct Named {
  int id() const { return static_cast<const T *>(this)->n; }
};
struct User : Named<User> {
  int n = 3;
};
int main() {
  User user;
  std::printf("%d\n", user.id());
}
// ---
#include <cstdio>
template <typename T>
class Counted {
public:
  Counted() { std::puts("made"); }
};
class User : public Counted<User> {};
int main() {
  User user;
}
// ---
#include <cstdio>
struct Point {
  int x;
  int y;
  Point(int a, int b) {
    x = a;
    y = b;
  }
};
int main() {
  Point p(1, 2);
  std::printf("%d %d\n", p.x, p.y);
}
// ---
#include <cstdio>
#include <string>
struct User {
  int id;
  std::string name;
  explicit User(int n) : id(n) { name = "ann"; }
};
int main() {
  User user(1);
  std::printf("%d %s\n", user.id, user.name.c_str());
}
// ---
#include <cstdio>
struct Counter {
  int n;
  Counter() {}
};
int main() {
  Counter c;
  c.n = 2;
  std::printf("%d\n", c.n);
}
// ---
#include <cstdio>
struct Point {
  int x;
  int y;
};
int main() {
  Point p;
  p.x = 1;
  p.y = 2;
  std::printf("%d\n", p.x + p.y);
}
// ---
#include <cstdio>
struct Shape {
  virtual int sides() const { return 0; }
  ~Shape() { std::puts("gone"); }
};
int main() {
  Shape shape;
  std::printf("%d\n", shape.sides());
}
// ---
#include <cstdio>
struct Shape {
  virtual ~Shape() = default;
};
struct Square : Shape {
  int side = 4;
};
int main() {
  Square square;
  Shape *p = &square;
  std::printf("%d\n", static_cast<Square *>(p)->side);
}
// ---
#include <cstdio>
struct Shape {
  virtual ~Shape() = default;
};
struct Square : Shape {
  int side = 4;
};
int main() {
  Square square;
  Shape &shape = square;
  std::printf("%d\n", ((Square &)shape).side);
}
// ---
#include <cstdio>
struct Flag {
  int n = 1;
  operator bool() const { return n > 0; }
};
int main() {
  Flag flag;
  if (flag) {
    std::printf("%d\n", flag.n);
  }
}
// ---
#include <cstdio>
struct Counter {
  int n = 2;
  int plus(int k) const {
    return [=]() { return n + k; }();
  }
};
int main() {
  Counter c;
  std::printf("%d\n", c.plus(3));
}
// ---
#include <cstdio>
#include <exception>
struct Guard {
  ~Guard() { std::printf("%d\n", std::uncaught_exception()); }
};
int main() {
  Guard guard;
}
