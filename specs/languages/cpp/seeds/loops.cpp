#include <cstdio>
int main() {
  int a[3] = {1, 2, 3};
  int sum = 0;
  for (int i = 0; i < 3; ++i) {
    sum += a[i];
  }
  std::printf("%d\n", sum);
}
// ---
#include <cstdio>
int main() {
  const int n = 3;
  int a[n] = {1, 2, 3};
  for (int i = 0; i < n; i++) {
    a[i] *= 2;
  }
  std::printf("%d\n", a[2]);
}
// ---
#include <cstddef>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (std::size_t i = 0; i < v.size(); ++i) {
    std::printf("%d\n", v[i]);
  }
}
// ---
#include <cstddef>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (std::size_t i = 0, n = v.size(); i < n; ++i) {
    v.at(i) += 1;
  }
  std::printf("%d\n", v.back());
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (auto it = v.begin(); it != v.end(); ++it) {
    std::printf("%d\n", *it);
  }
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (std::vector<int>::iterator it = v.begin(), end = v.end(); it != end; ++it) {
    *it += 10;
  }
  std::printf("%d\n", v.front());
}
// ---
#include <cstdio>
#include <map>
int main() {
  std::map<int, int> ages = {{1, 20}, {2, 30}};
  for (auto it = ages.begin(); it != ages.end(); ++it) {
    std::printf("%d %d\n", it->first, it->second);
  }
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (auto it = v.rbegin(); it != v.rend(); ++it) {
    std::printf("%d\n", *it);
  }
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (auto it = std::begin(v); it != std::end(v); ++it) {
    std::printf("%d\n", *it);
  }
}
// ---
#include <cstddef>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (std::size_t i = 0; i < v.size(); ++i) {
    int item = v[i];
    std::printf("%d\n", item * 2);
  }
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  for (auto it = v.begin(); it != v.end(); ++it) {
    int &item = *it;
    item *= 2;
  }
  std::printf("%d\n", v.back());
}
// ---
#include <cstddef>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v = {1, 2, 3};
  std::vector<int> *p = &v;
  for (std::size_t i = 0; i < p->size(); ++i) {
    std::printf("%d\n", (*p)[i]);
  }
}
// ---
#include <cstdio>
#include <string>
#include <vector>
int main() {
  std::vector<std::string> names = {"ann", "bob"};
  for (auto it = names.cbegin(); it != names.cend(); ++it) {
    std::puts((*it).c_str());
  }
}
// ---
#include <cstdio>
int main() {
  int a[3] = {1, 2, 3};
  for (int i = 0; i < 3; ++i) {
    auto twice = [&]() { return a[i] * 2; };
    std::printf("%d\n", twice());
  }
}
// ---
#include <cstdio>
struct Bag {
  int items[2] = {4, 5};
  void show() const {
    for (int i = 0; i < 2; ++i) {
      std::printf("%d\n", items[i]);
    }
  }
};
int main() {
  Bag bag;
  bag.show();
}
// ---
#include <array>
#include <cstddef>
#include <cstdio>
int main() {
  std::array<int, 3> a = {1, 2, 3};
  for (std::size_t i = 0; i < std::size(a); ++i) {
    std::printf("%d\n", a[i]);
  }
}
// ---
#include <cstdio>
#include <string>
#include <vector>
int main() {
  std::vector<std::string> names = {"ann", "bob"};
  for (std::string name : names) {
    std::puts(name.c_str());
  }
}
// ---
#include <cstdio>
#include <string>
#include <vector>
int main() {
  std::vector<std::string> names = {"ann", "bob"};
  for (const auto name : names) {
    std::printf("%zu\n", name.size());
  }
}
// ---
#include <cstdio>
#include <map>
#include <string>
int main() {
  std::map<int, std::string> names = {{1, "ann"}, {2, "bob"}};
  for (auto entry : names) {
    std::printf("%d %s\n", entry.first, entry.second.c_str());
  }
}
// ---
#include <cstdio>
#include <vector>
int main() {
  int n = 4;
  std::vector<int> v;
  for (int i = 0; i < n; ++i) {
    v.push_back(i * i);
  }
  std::printf("%zu %d\n", v.size(), v.back());
}
// ---
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> src = {1, 2, 3};
  std::vector<int> out;
  for (int x : src) {
    out.push_back(x + 1);
  }
  std::printf("%zu %d\n", out.size(), out.back());
}
// ---
#include <cstddef>
#include <cstdio>
#include <vector>
int main() {
  std::vector<int> src = {1, 2, 3};
  std::vector<int> out;
  for (std::size_t i = 0; i < src.size(); ++i)
    out.emplace_back(src[i] + i);
  std::printf("%d\n", out.back());
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  int sum = 0;
  for (int i = 0; i < n; ++i)
    sum += i;
  std::printf("%d\n", sum);
}
// ---
#include <cstdio>
int main() {
  int n = 20;
  while (n > 3)
    n /= 2;
  std::printf("%d\n", n);
}
// ---
#include <cstdio>
int main() {
  int n = 1;
  do
    n *= 3;
  while (n < 20);
  std::printf("%d\n", n);
}
// ---
#include <cstdio>
int main() {
  int n = 3;
  for (int i = 0; i < n; ++i) {
    std::printf("%d\n", i);
    continue;
  }
}
// ---
#include <cstdio>
int main() {
  int n = 2;
  while (n > 0) {
    std::printf("%d\n", n);
    --n;
    continue;
  }
}
// ---
#include <cstdio>
int main() {
  int n = 2;
  do {
    std::printf("%d\n", n);
    if (n > 1) {
      continue;
    }
    std::puts("small");
  } while (false);
}
// ---
#include <cstdio>
int main() {
  int n = 4;
  for (int i = 0; i < n; ++i) {
    if (i == 1) {
      continue;
    } else {
      std::printf("%d\n", i);
    }
  }
}
// ---
#include <cstdio>
int main() {
  int n = 4;
  for (int i = 0; i < n; ++i) {
    if (i == 2) {
      break;
    } else {
      std::printf("%d\n", i);
    }
  }
}
