#!/bin/sh
# Usage: compare-builds.sh SEEDS TOOL OTHER_TOOL
# Has two builds of programs/tool.c make the same random calls, and names the first that differs.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

first_difference() {
    diff "$work/one" "$work/other" | sed -n 's/^< //p' | head -n 1
}

"$2" hashes "$1" >"$work/one"
"$3" hashes "$1" >"$work/other"
if cmp -s "$work/one" "$work/other"; then
    echo "ok - $(wc -l <"$work/one") runs of random calls give the same bits"
    exit
fi

first_difference >"$work/run"
read -r part seed _ <"$work/run"
"$2" calls "$part" "$seed" >"$work/one"
"$3" calls "$part" "$seed" >"$work/other"
echo "not ok - $part with seed $seed first differs at tick $(first_difference | cut -d ' ' -f 1)"
exit 1
