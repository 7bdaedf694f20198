#!/bin/sh
# Prints the `target: ## text` and `## NAME=value: text` comments of the given makefiles.
set -eu

echo 'Commands:'
sed -n 's/^\([a-z][a-z0-9-]*\):.*## \(.*\)/\1|\2/p' "$@" | sort |
    awk -F'|' '{ printf "  make %-19s %s\n", $1, $2 }'
echo
echo 'Settings, given after the command:'
sed -n 's/^## \([A-Z_]*=[^:]*\): \(.*\)/\1|\2/p' "$@" | sort |
    awk -F'|' '{ printf "  %-24s %s\n", $1, $2 }'
