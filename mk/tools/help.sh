#!/bin/sh
# Prints the `target: ## text` and `## NAME=value: text` comments of the given makefiles.
set -eu

echo 'Commands:'
sed -n 's/^\([a-z][a-z0-9-]*\):.*## \(.*\)/\1|\2/p' "$@" | LC_ALL=C sort -t '|' -k 1,1 |
    awk -F'|' '{ printf "  make %-19s %s\n", $1, $2 }'
echo
echo 'Settings, given after the command:'
sed -n 's/^## \([A-Z_]*=[^:]*\): \(.*\)/\1|\2/p' "$@" | LC_ALL=C sort -t '|' -k 1,1 |
    awk -F'|' '{ printf "  %-24s %s\n", $1, $2 }'
