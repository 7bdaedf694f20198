#!/bin/sh
# Usage: report-size.sh TOOL_PREFIX OBJECT_FOLDER PROGRAM:FLASH_BUDGET:RAM_BUDGET:STACK_BUDGET...
# Prints the flash, static RAM and deepest stack of linked programs, and fails over a budget. A budget
# of "-" is none. OBJECT_FOLDER holds the core's objects and call graphs, in a folder for each part.
# The call graph of code outside the core, such as a baked step, is in a .ci file beside its program.
set -eu

prefix=$1
objects=$2
shift 2
status=0
chains=

# Sets $cell, and not by printing, since a subshell could not set $status.
judge() {
    cell="$3 / $4"
    if [ "$4" = - ]; then
        cell=$3
    elif [ "$3" -gt "$4" ]; then
        echo "$1 is over budget: $3 bytes of $2, where $4 are allowed." >&2
        status=1
    fi
}

# The call graph has the whole core, so it is cut down to the functions that the program links.
deepest_chain() {
    own=${1%.elf}.ci
    [ -e "$own" ] || own=/dev/null
    "${prefix}objdump" --disassemble --no-show-raw-insn "$1" >"$1.listing"
    awk -F'"' 'FNR == NR { if (sub(/^[0-9a-f]+ </, "") && sub(/>:$/, "")) linked[$0] = 1; next }
        { name = $2; sub(/.*:/, "", name) } name in linked' "$1.listing" \
        "$objects"/*/*.ci "$own" "$(dirname "$0")/pointer-calls.ci" |
        awk -f "$(dirname "$0")/call-graph.awk" - "$1.listing"
}

row='%-16s %16s %14s %14s\n'
echo 'Bytes / budget on Cortex-M0+ at -Os, with the libgcc and libc code that is pulled in'
# shellcheck disable=SC2059 # The format is a constant.
printf "$row" program flash 'static RAM' stack
for entry in "$@"; do
    IFS=: read -r program flash_budget ram_budget stack_budget <<END
$entry
END
    name=$(basename "$program" .elf)
    sizes=$("${prefix}size" "$program")
    chain=$(deepest_chain "$program")
    chains="$chains$name: ${chain#* }\n"

    judge "$name" flash "$(echo "$sizes" | awk 'NR == 2 { print $1 + $2 }')" "$flash_budget"
    flash=$cell
    judge "$name" RAM "$(echo "$sizes" | awk 'NR == 2 { print $2 + $3 }')" "$ram_budget"
    ram=$cell
    judge "$name" stack "${chain%% *}" "$stack_budget"
    # shellcheck disable=SC2059
    printf "$row" "$name" "$flash" "$ram" "$cell"
done

printf '\nThe deepest calls and their frames, without the stack of any callback\n%b' "$chains"
printf '\nFlash by folder, before linking; the figure for the core leaves out tuning\n'
for folder in "$objects"/*/; do
    "${prefix}size" --totals "$folder"*.o |
        awk -v name="$(basename "$folder")" 'END { printf "%-16s %16d\n", name, $1 + $2 }'
done
exit "$status"
