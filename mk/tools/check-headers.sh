#!/bin/sh
# Usage: check-headers.sh FOLDER COMPILER FLAG...
# Compiles each public header alone, and twice over to try its guard. Prints the result as TAP.
set -eu

folder=$1
shift
status=0
for header in "$folder"/*.h; do
    if printf '#include "%s"\n' "$header" "$header" | "$@" -fsyntax-only -; then
        echo "ok - $header"
    else
        echo "not ok - $header"
        status=1
    fi
done
exit "$status"
