#!/bin/sh
# Compiles the core's copy of libfixmath with each of that library's macros, and with all of them.
# The object must be the same every time, and must name no fix16_ symbol. Prints TAP.
# Usage: NM=nm check-libfixmath.sh COMPILER FLAGS...
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0

# check DESCRIPTION COMMAND...
check() {
    description=$1
    shift
    if "$@"; then
        echo "ok - $description"
    else
        echo "not ok - $description"
        status=1
    fi
}

"$@" -c core/math/libfixmath.c -o "$work/plain.o"
"$NM" "$work/plain.o" >"$work/symbols"
check "no fix16_ symbol" test -z "$(grep ' fix16_' "$work/symbols")"

for macro in NO_64BIT NO_CACHE NO_HARD_DIVISION NO_OVERFLOW NO_ROUNDING OPTIMIZE_8BIT; do
    echo "#define FIXMATH_$macro 1" | tee -a "$work/all.h" >"$work/one.h"
    "$@" -include "$work/one.h" -c core/math/libfixmath.c -o "$work/other.o"
    check "FIXMATH_$macro changes nothing" cmp "$work/plain.o" "$work/other.o"
done
"$@" -include "$work/all.h" -c core/math/libfixmath.c -o "$work/other.o"
check "all the macros together change nothing" cmp "$work/plain.o" "$work/other.o"
exit "$status"
