#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {3, 1, 2};
  std::sort(v.begin(), v.end());
  std::printf("%d %d\n", v.front(), v.back());
}
// ---
#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>
int main() {
  std::vector<int> v = {3, 1, 2};
  std::sort(v.begin(), v.end(), std::greater<int>());
  std::printf("%d\n", v.front());
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {3, 1, 2};
  int key = 1;
  auto it = std::find(v.begin(), v.end(), key);
  std::printf("%ld\n", it - v.begin());
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {3, 1, 2};
  bool ok = std::all_of(v.cbegin(), v.cend(), [](int x) { return x > 0; });
  std::printf("%d\n", ok);
}
// ---
#include <algorithm>
#include <cstdio>
#include <iterator>
int main() {
  int a[3] = {3, 1, 2};
  std::reverse(std::begin(a), std::end(a));
  std::printf("%d\n", a[0]);
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> a = {1, 2};
  std::vector<int> b = {1, 2};
  std::printf("%d\n", std::equal(a.begin(), a.end(), b.begin(), b.end()));
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> src = {1, 2};
  std::vector<int> out(2);
  std::copy(src.begin(), src.end(), out.begin());
  std::printf("%d\n", out[1]);
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {3, 1, 2};
  auto it = std::max_element(v.rbegin(), v.rend());
  std::printf("%d\n", *it);
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2};
  std::transform(v.begin(), v.end(), v.begin(), [](int x) { return x * 2; });
  std::printf("%d\n", v[1]);
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  int key = 2;
  auto first = v.begin();
  v.erase(std::remove(first, v.end(), key));
  std::printf("%zu %d\n", v.size(), v.back());
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 1, 2};
  auto first = v.begin();
  v.erase(std::unique(first, v.end()));
  std::printf("%zu\n", v.size());
}
// ---
#include <algorithm>
#include <cstdio>
#include <set>
int main() {
  std::set<int> seen = {1, 2, 3};
  int key = 2;
  auto it = std::find(seen.begin(), seen.end(), key);
  std::printf("%d\n", *it);
}
// ---
#include <algorithm>
#include <cstdio>
#include <set>
int main() {
  std::multiset<int> seen = {1, 2, 2};
  int key = 2;
  int n = std::count(seen.begin(), seen.end(), key);
  std::printf("%d\n", n);
}
// ---
#include <algorithm>
#include <cstdio>
#include <set>
int main() {
  std::set<int> seen = {1, 3, 5};
  int key = 2;
  auto it = std::lower_bound(seen.begin(), seen.end(), key);
  std::printf("%d\n", *it);
}
// ---
#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  std::random_shuffle(v.begin(), v.end());
  std::printf("%d\n", v[0] + v[1] + v[2]);
}
// ---
#include <algorithm>
#include <cstdio>
int main() {
  int a = 1;
  int b = 5;
  int c = 3;
  int top = std::max(a, std::max(b, c));
  std::printf("%d\n", top);
}
// ---
#include <algorithm>
#include <cstdio>
int main() {
  double a = 1.5;
  double b = 0.5;
  double c = 3;
  double low = std::min(std::min(a, b), c);
  std::printf("%g\n", low);
}
// ---
#include <algorithm>
#include <cstdio>
int main() {
  int a = 1;
  int b = 5;
  int c = 3;
  int top = std::max(std::max({a, b}), c);
  std::printf("%d\n", top);
}
// ---
#include <algorithm>
#include <cstdio>
bool before(int a, int b) { return a < b; }
int main() {
  int a = 1;
  int b = 5;
  int c = 3;
  std::printf("%d\n", std::min(a, std::min(b, c, before), before));
}
