# Runs clang-tidy on a project's compile database. One process reads all the units, so it fixes a shared header once.
# Usage: clang-tidy-project.sh <clang-tidy> <root> lint|fix <checks> <path>...
tidy=$1 root=$2 mode=$3 checks=$4
shift 4

fail() {
  echo "$1" >&2
  exit 2
}

work=$(mktemp -d)

# Lists the files of $database that lie in this folder, and fails if there is none.
list_units() {
  [ -f "$database" ] || return
  # An entry's file may be relative to its directory.
  grep -oE '"(directory|file)" *: *"([^"\\]|\\.)*"' "$database" | sed 's/\\\(.\)/\1/g' | awk -F'"' '
    { entry[$2] = $4 }
    NR % 2 == 0 { print (entry["file"] ~ /^\// ? "" : entry["directory"] "/") entry["file"] }
  ' | tr '\n' '\0' | xargs -0r realpath -qe | sort -u |
    HERE="$PWD/" awk 'index($0, ENVIRON["HERE"]) == 1 && !/\/(_deps|CMakeFiles)\//' >"$work/units"
  [ -s "$work/units" ]
}

configure() {
  [ -f "$root/CMakeLists.txt" ] && top=$root || top=.
  [ -f "$top/CMakeLists.txt" ] ||
    fail "No compile_commands.json in the project's root or in build/ names a file in $PWD. Make one there with your build system."
  PATH=$PATH:/usr/local/bin
  command -v cmake >/dev/null || fail "cmake is not in /usr/bin or /usr/local/bin. Install it there."
  # An existing build/ holds the owner's options, and what was downloaded.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$(realpath "$top")" "$top/build/CMakeCache.txt" && build=$top/build || build=$work/build
  cmake -S "$top" -B "$build" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON $FIXHUNT_TEST_SWITCHES >/dev/null 2>"$work/errors" ||
    fail "CMake could not configure it with no network and ${FIXHUNT_TEST_SWITCHES:-no options}. Run 'cmake -S . -B build' yourself, with any that it needs. $(head -c 600 "$work/errors")"
  database=$build/compile_commands.json
  list_units || fail "CMake compiles no file in $PWD. Run 'cmake -S . -B build' with the options that turn on its tests."
}

for database in ./compile_commands.json ./build/compile_commands.json "$root/compile_commands.json" "$root/build/compile_commands.json"; do
  list_units && break
done
[ -s "$work/units" ] || configure

# Any unit may include a header, so only a list without headers can stand in for all of them.
realpath -qe "$@" | sort -u >"$work/asked"
if [ "$mode" = fix ] && ! grep -qvxFf "$work/units" "$work/asked"; then mv "$work/asked" "$work/units"; fi
set --
while IFS= read -r unit; do set -- "$@" "$unit"; done <"$work/units"

if [ "$mode" = fix ]; then action=--fix; else action=--export-fixes=$work/fixes; fi
if ! "$tidy" -p "$(dirname "$database")" --quiet "--checks=$checks" '--warnings-as-errors=-*' "$action" "$@" >"$work/output"; then
  grep -m 5 ': error: ' "$work/output" >&2
  fail "Check that the project compiles, and that .clang-tidy or --rules enables a check."
fi
[ "$mode" = lint ] && [ -s "$work/fixes" ] || exit 0

# Prints "check line file" for each place that a fix changes. The warnings do not say which have a fix, or where.
awk '
  function value() { sub(/^[^:]*: */, ""); gsub(/^["\047]|["\047]$/, ""); gsub(/\047\047/, "\047"); return $0 }
  /^  - DiagnosticName:/ { check = value(); places = 0; isNote = 0 }
  /^ +- FilePath:/ { file = value() }
  /^ +Offset:/ && !isNote { offset[++places] = value(); path[places] = file }
  /^    Notes:/ { isNote = 1 }
  /^    BuildDirectory:/ {
    folder = value()
    for (at = 1; at <= places; at++) print check, offset[at], (path[at] ~ /^\// ? "" : folder "/") path[at]
  }
' "$work/fixes" | sort -u | while read -r check offset file; do
  echo "$check $(($(head -c "$offset" "$file" | wc -l) + 1)) $file"
done
