#include <cstdio>
#include <type_traits>
template <typename T>
typename std::enable_if<std::is_integral_v<T>, T>::type twice(T n) {
  return n * 2;
}
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
#include <type_traits>
template <typename T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
T twice(T n) {
  return n * 2;
}
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
#include <type_traits>
template <typename T,
          typename = std::enable_if_t<std::is_integral_v<T> || std::is_floating_point_v<T>>>
T half(T n) {
  return n / 2;
}
int main() {
  std::printf("%g\n", half(3.0));
}
// ---
#include <cstdio>
#include <type_traits>
struct Box {
  int n;
  template <typename T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  explicit Box(T value) : n(value) {}
};
int main() {
  std::printf("%d\n", Box(4).n);
}
// ---
#include <cstdio>
#include <type_traits>
template <typename T, typename = std::enable_if<std::is_integral_v<T>>>
T twice(T n) {
  return n * 2;
}
int main() {
  std::printf("%d\n", twice(4));
}
// ---
#include <cstdio>
#include <type_traits>
int main() {
  bool sign = std::is_signed<int>::value;
  std::printf("%d\n", sign);
}
// ---
#include <cstdio>
#include <type_traits>
int main() {
  std::make_unsigned<int>::type n = 3;
  std::printf("%u\n", n);
}
// ---
#include <cstdio>
#include <vector>
template <typename T>
typename T::value_type first(const T &items) {
  return items.front();
}
int main() {
  std::vector<int> v = {4, 5};
  std::printf("%d\n", first(v));
}
// ---
#include <cstdio>
#include <vector>
int main() {
  typename std::vector<int>::size_type n = 3;
  std::printf("%zu\n", n);
}
// ---
#include <cstdio>
#include <utility>
int main() {
  int a = 1;
  int b = 2;
  auto p = std::make_pair<int, int>(a + 1, b + 1);
  std::printf("%d\n", p.first + p.second);
}
// ---
#include <cstdio>
#include <utility>
int main() {
  int a = 1;
  int b = 2;
  auto p = std::make_pair<long, long>(a, b);
  std::printf("%ld\n", p.first + p.second);
}
