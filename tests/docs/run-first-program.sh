#!/bin/sh
# Usage: run-first-program.sh PAGE LIBRARY COMPILER FLAG...
# Builds and runs the first C block of a Markdown page, which must be a whole program.
set -eu

page=$1
library=$2
shift 2
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

awk '/^```/ && inside { exit } inside; $0 == "```c" { inside = 1; printf "#line %d \"%s\"\n", NR + 1, FILENAME }' \
    "$page" >"$folder/program.c"
[ -s "$folder/program.c" ] || { echo "$page: there is no C block" && exit 1; }
"$@" "$folder/program.c" "$library" -o "$folder/program" || { echo "$page: it does not build" && exit 1; }
"$folder/program" || { echo "$page: its program fails" && exit 1; }
