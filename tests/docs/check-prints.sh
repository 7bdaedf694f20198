#!/bin/sh
# Usage: check-prints.sh SOURCE PROGRAM
# Runs an example. It must succeed, and print just the lines after "Prints:" in its last comment.
set -eu

expected=$(sed -n '/^.\* Prints:$/,/^ \*\/$/s/^ \*   //p' "$1")
if [ -z "$expected" ]; then
    echo "$1: there is no comment that says what it prints"
    exit 1
fi
printed=$("$2")
if [ "$printed" != "$expected" ]; then
    printf '%s should print:\n%s\nbut it prints:\n%s\n' "$1" "$expected" "$printed"
    exit 1
fi
