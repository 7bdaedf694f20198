#!/bin/sh
# Usage: same-hashes.sh TUNING...
# Exports each tuning, runs it on an emulated Cortex-M0, and has `fixcam trace` replay that log.
# The compilers refuse a missing initialiser, so a config field with no row in the table fails here.
# mk/tuning.mk sets FIXCAM, COMPILE, COMPILE_CXX, REPLAY, LINK and QEMU. The result is TAP.
set -u

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

address_of() {
    sed -n "s/^static const fxc_$1 \([a-z0-9_]*\) = .*/\&\1/p" "$work/tuned.h" | grep . || echo NULL
}

# The hash of each row, and the three columns before it if there is a parallax layer.
results_of() {
    count=$(grep -q fxc_parallax2d_config "$work/tuned.h" && echo 3 || echo 0)
    sed -E "1d; s/.*,(([^,]*,){$count}[^,]*)\$/\\1/" "$1"
}

# shellcheck disable=SC2086,SC2153 # The commands come with their flags.
replay() {
    "$FIXCAM" export "$1" >"$work/tuned.h" || return
    printf '#include "tuned.h"\n#include "exported.h"\nconst exported_tuning exported = {%s, %s, %s, %s, %s, %s, %s};\n' \
        "$(address_of camera2d_config)" "$(address_of path2d_config)" "$(address_of camera3d_config)" \
        "$(address_of path3d_config)" "$(address_of region2d)" "$(address_of group2d_config)" \
        "$(address_of parallax2d_config)" >"$work/game.c"
    $COMPILE_CXX -x c++ -c "$work/game.c" -o "$work/game.o" &&
        $COMPILE "$work/game.c" "$REPLAY" $LINK -o "$work/game.elf" &&
        $QEMU "$work/game.elf" >"$work/log.csv" &&
        "$FIXCAM" trace "$1" "$work/log.csv" >"$work/trace.csv" &&
        results_of "$work/log.csv" >"$work/device" &&
        results_of "$work/trace.csv" | cmp - "$work/device" &&
        [ "$(sort -u "$work/device" | wc -l)" -gt 100 ]
}

status=0
for tuning in "$@"; do
    if replay "$tuning"; then
        echo "ok - $tuning"
    else
        echo "not ok - $tuning"
        status=1
    fi
done
exit "$status"
