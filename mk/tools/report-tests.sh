#!/bin/sh
# Usage: report-tests.sh RESULT...
# Shows the output of each failed test, then the totals. It fails unless tests ran and all passed.
set -eu

total_passed=0
total_failed=0
for result in "$@"; do
    read -r passed failed name <"$result"
    total_passed=$((total_passed + passed))
    total_failed=$((total_failed + failed))
    if [ "$failed" -ne 0 ]; then
        printf '\n---- %s failed; its full output is in %s.log\n' "$name" "$result"
        grep -av -e '^\[       OK \]' -e '^ *ok ' "$result.log" |
            awk '/^\[ RUN / { held = $0; next } held { print held; held = "" } { print }' |
            tail -n 100
    fi
done

echo "$total_passed passed, $total_failed failed"
[ "$total_failed" -eq 0 ] && [ "$total_passed" -gt 0 ]
