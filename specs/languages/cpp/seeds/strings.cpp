#include <cstdio>
#include <string>
int main() {
  std::string s = "abc";
  std::printf("%d\n", s.length() == 0);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "abc";
  if (s != "") {
    std::puts(s.c_str());
  }
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "hello";
  std::printf("%zu\n", s.find("l"));
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "a,b,c";
  std::printf("%zu %zu\n", s.rfind(","), s.find_first_of(",", 2));
}
// ---
#include <cstdio>
#include <string_view>
int main() {
  std::string_view s = "  ab";
  std::printf("%zu\n", s.find_first_not_of(" "));
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "hello";
  std::string prefix = "he";
  std::printf("%d\n", s.find(prefix) == 0);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "hello";
  std::printf("%d\n", s.rfind("he", 0) != 0);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "hello";
  std::string prefix = "he";
  std::printf("%d\n", s.compare(0, prefix.size(), prefix) == 0);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "hello";
  std::string tail = "lo";
  std::printf("%d\n", s.compare(s.size() - tail.size(), tail.size(), tail) == 0);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "hello";
  std::string tail = "lo";
  std::printf("%d\n", s.rfind(tail) == s.size() - tail.size());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "hello";
  std::printf("%d\n", s.substr(0, 2) == "he");
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "ann";
  std::string b = "bob";
  std::printf("%d\n", a.compare(b) == 0);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "ann";
  std::string b = "bob";
  std::string *p = &a;
  std::printf("%d\n", 0 != p->compare(b));
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "ann";
  std::string b = a.c_str();
  std::puts(b.c_str());
}
// ---
#include <cstdio>
#include <string>
void show(const std::string &s) { std::puts(s.c_str()); }
int main() {
  std::string name = "ann";
  std::string *p = &name;
  show(p->c_str());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "ann";
  std::string b = "bob";
  a.append(b.c_str());
  a += b.data();
  std::puts(a.c_str());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "ann";
  std::string b = "ann";
  std::printf("%d %zu\n", a == b.c_str(), a.find(b.c_str()));
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "ann";
  std::string b = "bob";
  std::string both = a + b.c_str();
  a = b.c_str();
  std::printf("%s %s\n", both.c_str(), a.c_str());
}
// ---
#include <cstdio>
#include <string>
#include <string_view>
int main() {
  std::string name = "ann";
  std::string_view view = name.c_str();
  std::printf("%zu\n", view.size());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "";
  std::string b("");
  std::printf("%zu\n", a.size() + b.size());
}
// ---
#include <cstdio>
#include <string>
struct User {
  std::string name = "";
  std::string city;
  User() : city("") {}
};
int main() {
  User user;
  std::printf("%zu\n", user.name.size() + user.city.size());
}
// ---
#include <cstdio>
#include <string_view>
int main() {
  std::string_view view = "";
  std::printf("%zu\n", view.size());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "abc";
  int i = 1;
  std::printf("%c\n", s.data()[i]);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "abc";
  char *p = &s[0];
  std::puts(p);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "abc";
  std::string(s).swap(s);
  std::puts(s.c_str());
}
// ---
#include <cstdio>
int main() {
  const char *path = "C:\\temp\\logs\\today";
  std::puts(path);
}
// ---
#include <cstdio>
int main() {
  const char *text = "say \"one\" and \"two\"";
  std::puts(text);
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string row('#', 35);
  std::puts(row.c_str());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s = "item";
  int code = 7;
  s += code;
  std::printf("%zu\n", s.size());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string s;
  s = 7;
  std::printf("%zu\n", s.size());
}
// ---
#include <cstdio>
#include <string_view>
std::string_view pick(bool known) {
  if (known) {
    return "ann";
  }
  return nullptr;
}
int main() {
  std::printf("%zu\n", pick(true).size());
}
// ---
#include <cstdio>
#include <string_view>
int main() {
  std::string_view view = "ann";
  if (view.empty()) {
    view = nullptr;
  }
  std::printf("%zu\n", view.size());
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  const char *a = "ann";
  const char *b = "bob";
  if (std::strcmp(a, b)) {
    std::puts("differ");
  }
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  char a[] = "ann";
  char b[] = "bob";
  bool ok = true;
  if (ok && std::memcmp(a, b, 3)) {
    std::puts("differ");
  }
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  const char *src = "abc";
  char dest[8] = {};
  std::memcpy(dest, src, std::strlen(src));
  std::puts(dest);
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  const char *src = "abc";
  char dest[8] = {};
  std::memmove(dest, src, std::strlen(src));
  std::puts(dest);
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  const char *a = "abc";
  const char *b = "abd";
  std::printf("%d\n", std::strncmp(a, b, std::strlen(b) + 1) == 0);
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  const char *s = "abc";
  const void *hit = std::memchr(s, '\0', std::strlen(s));
  const void *start = s;
  std::printf("%d\n", hit == start);
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  char buf[4] = "abc";
  int n = 3;
  std::memset(buf, n, 0);
  std::printf("%c\n", buf[n] + 'a');
}
// ---
#include <cstdio>
#include <cstring>
int main() {
  int a[2] = {1, 2};
  std::memset(a, '0', sizeof(a));
  std::printf("%d\n", a[0] == a[1]);
}
// ---
#include <iostream>
int main() {
  int n = 3;
  std::cout << n << std::endl;
}
// ---
#include <cstdio>
#include <sstream>
int main() {
  std::ostringstream out;
  out << "total" << std::endl << 3 << std::endl;
  std::printf("%s", out.str().c_str());
}
// ---
#include <cstdint>
#include <cstdio>
#include <sstream>
int main() {
  std::ostringstream out;
  std::uint8_t level = 7;
  out << level;
  std::printf("%zu\n", out.str().size());
}
// ---
#include <cstdio>
#include <string>
int main() {
  std::string a = "ann";
  const std::string b = a;
  std::puts(b.c_str());
}
// ---
#include <cstdio>
#include <string>
struct User {
  std::string name = "ann";
  const std::string &get() const { return name; }
};
int main() {
  const User user;
  std::string name = user.get();
  std::puts(name.c_str());
}
// ---
#include <cstdio>
#include <string>
const std::string &label() {
  static const std::string text = "total";
  return text;
}
int main() {
  const auto text = label();
  std::puts(text.c_str());
}
// ---
#include <cstdio>
#include <string>
int main() {
  const std::string a = "ann";
  std::string b = a;
  std::puts(a.c_str());
}
