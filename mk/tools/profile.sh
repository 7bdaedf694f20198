#!/bin/sh
# Usage: profile.sh TOOL_PREFIX PROGRAM QEMU_COMMAND...
# Traces every instruction of a benchmark, and prints the mean a tick that each function runs. Under
# a function are those that were inlined into it.
set -eu

prefix=$1
program=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

one_at_a_time=-singlestep
if qemu-system-arm -help | grep -q one-insn-per-tb; then
    one_at_a_time='-accel tcg,one-insn-per-tb=on'
fi

# A trace line is "Trace 0: host [flags/pc/flags/flags] function". QEMU logs "Stopped" when it did not
# run the instruction that it last logged. Only what runs inside bench_step is counted.
# shellcheck disable=SC2086 # The option may be two words.
{ "$@" $one_at_a_time -d exec,nochain -D /dev/fd/3 3>&1 >/dev/null && : >"$work/finished"; } | awk '
    /^Stopped/ && inside { runs[place]-- }
    !/^Trace/ { next }
    $NF == "bench_step" && !inside { inside = 1; ticks++ }
    $NF ~ /^clock_call/ { inside = 0 }
    inside { split($4, fields, "/"); place = fields[2] " " $NF; runs[place]++ }
    END { for (place in runs) printf "%s %.6f\n", place, runs[place] / ticks }' >"$work/places"
[ -e "$work/finished" ]

cut -d ' ' -f 1 "$work/places" | "${prefix}addr2line" --functions -e "$program" |
    awk 'NR % 2' | paste -d ' ' "$work/places" - >"$work/named"

echo "Instructions a tick in $program"
awk '{ whole[$2] += $3; if (index($2, $4) != 1 && $4 != "??") part[$2 " " $4] += $3 }
    END {
        for (name in whole) printf "%.6f %s 0 %.6f\n", whole[name], name, whole[name]
        for (pair in part) {
            split(pair, names, " ")
            printf "%.6f %s 1 %.6f %s\n", whole[names[1]], names[1], part[pair], names[2]
        }
    }' "$work/named" | LC_ALL=C sort -k1,1nr -k2,2 -k3,3n -k4,4nr |
    awk '$3 == 0 { total += $4 }
        $3 == 0 && $4 >= 0.05 { printf "%9.1f  %s\n", $4, $2 }
        $3 == 1 && $4 >= 0.5 { printf "%17.1f  %s\n", $4, $5 }
        END { printf "%9.1f  in all, with the one return that make bench leaves out\n\n", total }'
