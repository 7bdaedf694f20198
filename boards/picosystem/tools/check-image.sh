#!/bin/sh
# Fails if firmware has linked a heap or software floating point.
# Usage: check-image.sh NM FIRMWARE.elf
set -eu

symbols=$("$1" --format=just-symbols "$2")
firmware=$2
status=0

forbid() {
    if found=$(printf '%s\n' "$symbols" | grep -Ex "$2"); then
        printf '%s uses %s, through:\n%s\n' "$firmware" "$1" "$found" >&2
        status=1
    fi
}

forbid 'a heap' '_?(malloc|calloc|realloc|free|sbrk)(_r)?'
forbid 'floating point' '__aeabi_(c?[fd]r?(add|sub|mul|div|neg|cmp|2).*|u?[il]2[fd])'
[ "$status" = 0 ] || echo "The link map beside it says what pulled each one in." >&2
exit "$status"
