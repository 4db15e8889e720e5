#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2};
  if (v.size() > 0) {
    std::printf("%d\n", v.front());
  }
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v;
  bool none = v.size() == 0;
  std::printf("%d\n", none);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2};
  std::vector<int> *p = &v;
  if (p->size()) {
    std::printf("%d\n", p->back());
  }
}
// ---
#include <cstdio>
#include <set>
int main() {
  std::set<int> seen;
  if (!seen.size()) {
    std::puts("none");
  }
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1};
  std::printf("%d %d\n", 1 <= v.size(), v != std::vector<int>());
}
// ---
#include <cstdio>
struct Stack {
  int n = 0;
  int size() const { return n; }
  bool empty() const { return n == 0; }
};
int main() {
  Stack stack;
  std::printf("%d\n", stack.size() == 0);
}
// ---
#include <cstdio>
#include <vector>
template <typename T>
bool filled(const std::vector<int> &v, T extra) {
  return v.size() != 0 && extra > 0;
}
int main() {
  std::vector<int> v = {1};
  std::printf("%d\n", filled(v, 2));
}
// ---
#include <cstdio>
#include <set>
int main() {
  std::set<int> seen = {1, 2};
  int key = 2;
  if (seen.count(key)) {
    std::printf("%d\n", key);
  }
}
// ---
#include <cstdio>
#include <map>
int main() {
  std::map<int, int> ages = {{1, 20}};
  int key = 1;
  std::printf("%d\n", ages.find(key) != ages.end());
}
// ---
#include <cstdio>
#include <set>
int main() {
  std::set<int> seen = {1, 2};
  int key = 3;
  std::printf("%d\n", seen.find(key) == seen.end());
}
// ---
#include <cstdio>
#include <set>
int main() {
  std::multiset<int> seen = {1, 1};
  int key = 1;
  std::printf("%d %d\n", seen.count(key) > 0, seen.count(key) == 0);
}
// ---
#include <cstdio>
#include <set>
int main() {
  std::set<int> seen = {1, 2};
  std::set<int> *p = &seen;
  int key = 1;
  std::printf("%d\n", p->count(key) >= 1);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {4, 5};
  int *p = &v[0];
  std::printf("%d\n", p[1]);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {4, 5};
  std::vector<int> *q = &v;
  const int *p = &(*q)[0];
  std::printf("%d\n", *p);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {4, 5};
  int i = 1;
  std::printf("%d\n", v.data()[i]);
}
// ---
#include <array>
#include <cstdio>
int main() {
  std::array<int, 2> a = {4, 5};
  auto *p = &a;
  std::printf("%d\n", p->data()[1]);
}
// ---
#include <cstdio>
int main() {
  int a[3] = {4, 5, 6};
  int i = 1;
  std::printf("%d\n", i[a]);
}
// ---
#include <cstdio>
int main() {
  int a[3] = {4, 5, 6};
  int *p = a;
  std::printf("%d\n", 2 [p]);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  v.pop_back();
  std::vector<int>(v).swap(v);
  std::printf("%zu %d\n", v.size(), v.back());
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  std::vector<int> *p = &v;
  std::vector<int>(*p).swap(*p);
  std::printf("%zu\n", p->size());
}
// ---
#include <cstdio>
#include <string>
#include <vector>
int main() {
  std::vector<std::string> names;
  names.push_back(std::string("ann"));
  std::puts(names.back().c_str());
}
// ---
#include <cstdio>
#include <string>
#include <vector>
int main() {
  std::vector<std::string> names;
  const char *name = "ann";
  names.push_back(name);
  std::puts(names.back().c_str());
}
// ---
#include <cstdio>
#include <utility>
#include <vector>
int main() {
  std::vector<std::pair<int, int>> v;
  int a = 1;
  int b = 2;
  v.push_back(std::make_pair(a, b));
  std::printf("%d %d\n", v[0].first, v[0].second);
}
// ---
#include <cstdio>
#include <vector>
struct Point {
  int x;
  int y;
  Point(int a, int b) : x(a), y(b) {}
};
int main() {
  std::vector<Point> v;
  v.push_back(Point(1, 2));
  std::printf("%d\n", v[0].x + v[0].y);
}
// ---
#include <cstdio>
#include <string>
#include <vector>
int main() {
  std::vector<std::string> rows;
  int n = 3;
  rows.emplace_back(std::string(n, '-'));
  std::puts(rows[0].c_str());
}
// ---
#include <cstdio>
#include <stack>
#include <utility>
int main() {
  std::stack<std::pair<int, int>> todo;
  int a = 1;
  todo.push(std::pair<int, int>(a, 2));
  std::printf("%d\n", todo.top().first);
}
// ---
#include <cstdio>
#include <list>
#include <string>
int main() {
  std::list<std::string> names;
  names.push_front(std::string("ann"));
  std::puts(names.front().c_str());
}
// ---
#include <cstdio>
#include <map>
#include <utility>
int main() {
  std::map<int, int> ages;
  int id = 1;
  ages.emplace(std::make_pair(id, 20));
  std::printf("%d\n", ages[id]);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2};
  std::printf("%d\n", v.back());
  std::empty(v);
  std::puts("done");
}
// ---
#include <cstdio>
#include <functional>
#include <set>
int main() {
  std::set<int, std::greater<int>> ranks = {1, 3, 2};
  std::printf("%d\n", *ranks.begin());
}
// ---
#include <cstdio>
#include <functional>
#include <map>
int main() {
  std::map<int, int, std::less<int>> ages = {{2, 30}, {1, 20}};
  std::printf("%d\n", ages.begin()->second);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2};
  std::vector<int>::iterator it = v.begin();
  std::printf("%d\n", *it);
}
// ---
#include <cstdio>
#include <map>
int main() {
  std::map<int, int> ages = {{1, 20}};
  std::map<int, int>::iterator it = ages.find(1);
  std::printf("%d\n", it->second);
}
// ---
#include <cstdio>
#include <vector>
int main() {
  const std::vector<int> v = {1, 2};
  const std::vector<int> copy = v;
  std::printf("%d\n", copy.back());
}
// ---
#include <cstdio>
#include <optional>
int main() {
  std::optional<int> a = 3;
  std::optional<int> b = a.value();
  std::printf("%d\n", *b);
}
// ---
#include <cstdio>
#include <optional>
int get(std::optional<int> n) { return n.value_or(0); }
int main() {
  std::optional<int> a = 3;
  std::printf("%d\n", get(*a));
}
// ---
#include <cstdio>
struct Queue {
  int n = 2;
  bool empty() { return n == 0; }
  void clear() { n = 0; }
};
int main() {
  Queue q;
  std::printf("%d\n", q.n);
  q.empty();
  std::puts("done");
}
