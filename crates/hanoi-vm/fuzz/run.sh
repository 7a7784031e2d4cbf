#!/usr/bin/env bash
# run.sh c|java SECONDS [FLAG…]: fuzzes a front end and the machine, starting from the tests'
# programs. It needs cargo-fuzz and a nightly toolchain. What it finds goes to artifacts/.
set -euo pipefail
cd "$(dirname "$0")"
target=$1 seconds=$2
corpus=corpus/$target
mkdir -p "$corpus"

# A seed's last byte chooses its language: an even one is C. These two are traced.
seed() {
  for file in ../tests/{programs,cases}/*."$1"; do
    awk -v to="$corpus/$(basename "$file")" -v last="$2" '
      function finish() { printf "%s", last > (to n); close(to n); n++ }
      $0 == "////" { finish(); next }
      { print > (to n) }
      END { finish() }' "$file"
  done
}
if [ "$target" = c ]; then seed c 4 && seed cpp 1; else seed java 1; fi

# Every keyword, sign and name of the library is a word somewhere in the front end.
grep -rhoE '[A-Za-z_][A-Za-z_0-9]{1,24}|"[-#%:<>=&|.+*]{1,3}[a-z]*"' "../src/$target" ../src/syntax |
  tr -d '"' | sort | uniq -c | sort -rn | awk 'NR <= 3000 { print "\"" $2 "\"" }' >"$corpus.dict"

# There is no unsafe code for a sanitizer to watch. Overflow checks are on.
cargo +nightly fuzz run --fuzz-dir . --sanitizer none --debug-assertions "$target" -- \
  -dict="$corpus.dict" -max_total_time="$seconds" -timeout=10 -rss_limit_mb=1024 -max_len=8192 \
  -print_final_stats=1 "${@:3}"
