#!/bin/sh
# Usage: clean.sh FOLDER [ENTRY]
# Empties a build folder, but for one entry. A mistyped BUILD must not cost anyone their files, so
# the folder has to hold the mark that mk/rules.mk leaves.
set -eu

folder=$1
keep=${2:-}
[ -d "$folder" ] || exit 0

if [ -n "$(ls -A "$folder")" ] && [ ! -e "$folder/.fixcam-build" ]; then
    echo "$folder holds files that this build did not make, so it was left alone." >&2
    exit 1
fi
find "$folder/" -mindepth 1 -maxdepth 1 ! -name "$keep" ! -name .fixcam-build -exec rm -rf {} +
if [ -z "$keep" ]; then
    rm -f "$folder/.fixcam-build"
    [ -L "$folder" ] || rmdir "$folder"
fi
