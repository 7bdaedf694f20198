#!/bin/sh
# A C++17 game for Cortex-M0+ that expands every initialiser macro, run under QEMU.
# shellcheck disable=SC2086
. tests/package/common.sh

cplusplus="${ARM_PREFIX}g++ $m0plus -std=c++17 -Os -fno-exceptions -Wall -Wextra -Wpedantic -Werror"

# Prints the public macros of a header that are named as defaults, or expand to braces.
initialisers() {
    $cplusplus -x c++ -E -dM "$1" | awk '
        { name = $2; sub(/\(.*/, "", name) }
        name ~ /^FXC_/ { sub(/^#define [^ ]* */, ""); body[name] = $0 }
        END {
            for (name in body) {
                first = name
                while (first in body) {
                    text = body[first]
                    first = match(text, /^FXC_[A-Z0-9_]+/) ? substr(text, 1, RLENGTH) : ""
                }
                if (name !~ /_$/ && (text ~ /^[{]/ || name ~ /DEFAULTS/)) print name
            }
        }'
}

expands_all_of() {
    sed 's|//.*||' "$work/every_macro.cpp" | grep -ow 'FXC_[A-Z0-9_]*' >"$work/expanded"
    # It also expands the preset of each row of their table.
    sed -n '/^#define FXC_PRESET3D_TABLE/,/^$/p' "$1" | grep -o 'ROW([A-Z0-9_]*' |
        sed 's/ROW(/FXC_CAMERA3D_/' >>"$work/expanded"
    initialisers "$1" >"$work/defined"
    grep -qx FXC_CAMERA3D_ACTION "$work/defined" && ! grep -vxFf "$work/expanded" "$work/defined"
}

drop_in_folder "$work/pair"
expect 'every_macro.cpp lacks no initialiser macro' passes '' expands_all_of "$work/pair/fixcam.h"
printf '#include "pair/fixcam.h"\n#define FXC_NOVEL(rate) FXC_CLOCK_DEFAULTS(rate)\n' >"$work/novel.h"
expect 'a new one would be missed' fails '^FXC_NOVEL$' expands_all_of "$work/novel.h"

install_library "$ARM_LIBRARY" "$work/arm"
expect 'it compiles against the installed headers' passes '' \
    with_pkg_config "$work/arm" $cplusplus -c "$work/every_macro.cpp" -o "$work/installed.o"
expect 'and runs' passes '^0 checks failed' with_pkg_config "$work/arm" run_on_m0 "$work/installed.o"

expect 'it compiles against the drop-in header' passes '' \
    $cplusplus -I"$work/pair" -c "$work/every_macro.cpp" -o "$work/drop-in.o"
expect 'and runs' passes '^0 checks failed' run_on_m0 "$work/drop-in.o" -w "$work/pair/fixcam.c"
for compiler in g++ clang++; do
    expect "$compiler on the host takes the drop-in header" passes '' $compiler -std=c++17 -Wall -Wextra \
        -Wpedantic -Wconversion -Werror -I"$work/pair" -fsyntax-only "$work/every_macro.cpp"
done
