# Lists golangci-lint's checks, and runs some of them on many programs or on a project.
# Usage: golangci-lint.sh <golangci-lint> <task> [<rule,rule> <path>...]
set -eu
bin=$1 task=$2 rules=${3-}
shift $(($# < 3 ? $# : 3))

# golangci-lint says which linters have fixes, but not which of their checks.
checks_of() {
  case $1 in
  staticcheck) echo S1001 S1002 S1003 S1004 S1005 S1010 S1011 S1012 S1016 S1018 S1021 S1024 S1025 S1028 S1030 S1033 \
    S1034 S1035 S1036 S1037 S1039 SA1004 SA1006 SA1008 SA1012 SA1013 SA1016 SA4013 SA4026 SA4029 SA5004 SA6005 SA9002 \
    SA9004 ST1013 ST1017 ST1018 QF1001 QF1002 QF1003 QF1004 QF1005 QF1006 QF1007 QF1008 QF1009 QF1010 QF1012 ;;
  modernize) echo any atomictypes errorsastype fmtappendf forvar mapsloop minmax newexpr omitzero plusbuild rangeint \
    reflecttypefor slicesbackward slicescontains slicessort stditerators stringsbuilder stringscut stringscutprefix \
    stringsseq testingcontext unsafefuncs waitgroup waitgroupgo ;;
  gocritic) echo badSorting commentFormatting dynamicFmtString equalFold httpNoBody offBy1 preferFilepathJoin \
    preferFprint preferStringWriter redundantSprint stringConcatSimplify stringXbytes stringsCompare timeExprSimplify \
    unslice wrapperFunc zeroByteRepeat ;;
  govet) echo assign composites fieldalignment hostport printf sigchanyzer sortslice stringintconv timeformat unreachable ;;
  revive) echo errorf range ;;
  esac
}

# modernize has fixes without saying so.
catalogue() {
  for linter in $("$bin" help linters | awk -F: '/auto-fix\]$/ && $1 !~ / / || $1 == "modernize" { print $1 }'); do
    checks=$(checks_of "$linter")
    [ "$checks" ] || echo "$linter"
    for check in $checks; do echo "$linter/$check"; done
  done
}

# The entries of a config's `linters` that turn on these rules and no others.
selecting() {
  echo "$1" | awk -F/ -v RS='[,\n]' -v modernize="$(checks_of modernize)" '
    function plus(list, item) { return list == "" ? item : list ", " item }
    function set(linter, text) { if (linter in checks) settings = plus(settings, linter ": {" text "}") }
    NF && !seen[$1]++ { enable = plus(enable, $1) }
    NF == 2 { list = checks[$1]; checks[$1] = plus(list, $1 == "revive" ? "{name: " $2 "}" : $2); on[$0] = 1 }
    END {
      count = split(modernize, all, " ")
      for (i = 1; i <= count; i++) if (!(("modernize/" all[i]) in on)) off = plus(off, all[i])
      for (linter in checks) {
        if (linter == "staticcheck") set(linter, "checks: [" checks[linter] "]")
        if (linter == "gocritic") set(linter, "disable-all: true, enabled-checks: [" checks[linter] "]")
        if (linter == "govet") set(linter, "disable-all: true, enable: [" checks[linter] "]")
        if (linter == "revive") set(linter, "rules: [" checks[linter] "]")
        if (linter == "modernize") set(linter, "disable: [" off "]")
      }
      print "enable: [" enable "]" (settings == "" ? "" : ", settings: {" settings "}")
    }'
}

run() {
  "$bin" run --max-issues-per-linter=0 --max-same-issues=0 --uniq-by-line=false --issues-exit-code=0 \
    --show-stats=false --path-mode=abs --output.json.path=/tmp/issues.json --output.text.path=stderr "$@" >&2
}

# $2 adds to the config's `linters`.
write_config() {
  printf 'version: "2"\nrun: {relative-path-mode: wd}\nlinters: {default: none, %s, %s}\n' "$(selecting "$1")" "${2-}" >/tmp/rules.yml
}

# Each program becomes a package. Those that do not compile are left out, as one would silence every check.
run_programs() {
  flag=$1
  shift
  for rule in $(echo "$rules" | tr , ' '); do
    case $rule in */*) checks_of "${rule%/*}" | grep -qw "${rule#*/}" || { echo "unknown check $rule" >&2 && exit 3; } ;; esac
  done
  write_config "$rules"
  mkdir $(printf '%s.d ' "$@")
  for file; do mv "$file" "$file.d/"; done
  valid=$(go list -e -export -f '{{if .Export}}{{.Dir}}{{end}}' ./...)
  echo '{"Issues":[]}' >/tmp/issues.json
  [ -z "$valid" ] || run --config=/tmp/rules.yml "$flag" $valid
  mv ./*.d/* .
  ! grep -q '"FromLinter":"typecheck"' /tmp/issues.json || exit 3
}

rules_matching() { echo "$rules" | tr , '\n' | grep . | { grep "$@" || true; } | paste -sd,; }

case $task in
# conda-forge's build calls itself "(devel)".
version) "$bin" version 2>&1 | grep -Eo 'version v?[0-9][0-9.]+' ||
  ls "${bin%/*}/../conda-meta" | grep -Eo '^golangci-lint-[0-9.]+' ;;
catalogue) for rule in $(catalogue); do echo "$rule $(selecting "$rule")"; done ;;
lint) run_programs --fix=false "$@"; cat /tmp/issues.json ;;
fix) run_programs --fix "$@" ;;
lint-project)
  [ "$rules" ] && write_config "$rules" && set -- --config=/tmp/rules.yml || set --
  run --fix=false "$@" ./...
  cat /tmp/issues.json
  ;;
fix-project)
  linters=$(rules_matching -v /) checks=$(rules_matching /)
  [ -z "$linters" ] || run --fix --enable-only="$linters" ./...
  # No flag picks one check of a linter, so these get a config of their own, held to the files that were reported.
  paths=$(printf '%s\n' "$@" | sed -e '/^\.$/d' -e "s/'/''/g" -e "s|^\./\(.*\)|'^\\\\Q\1\\\\E\$'|" | paste -sd,)
  write_config "$checks" "exclusions: {paths-except: [$paths]}"
  [ -z "$checks" ] || run --fix --config=/tmp/rules.yml ./...
  ;;
esac
