#!/bin/sh
# Compares a list of commands with what `make help` and the simulator's --help offer.
# Usage: check-commands.sh LIST SIMULATOR
set -eu

offered() {
    MAKEFLAGS='' make --no-print-directory help | awk '
        /^  make / { print "make " $2 }
        /^  [A-Z_]+=/ { sub(/=.*/, "=", $1); print "make " $1 }'
    "$1" --help | awk '
        /^$/ { command = "" }
        /^fixcam [a-z]/ { sub(/:.*/, ""); print; command = $1 " " $2 }
        /^Alone/ { command = "fixcam" }
        /^  -/ && command { for (i = 1; $i ~ /^-/; i++) { sub(/,/, "", $i); print command " " $i } }'
}

offered "$2" | awk '
    NR == FNR { if (NF && !/^#/) listed[$0]; next }
    $0 in listed { delete listed[$0]; next }
    { print "new, and not in the list: " $0; failed = 1 }
    END { for (line in listed) { print "released, but gone: " line; failed = 1 }; exit failed }
' "$1" -
