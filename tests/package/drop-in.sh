#!/bin/sh
# Usage: drop-in.sh gcc|clang
# The drop-in pair alone in a folder: no warnings and the golden hashes, on the host and Cortex-M0+.
# shellcheck disable=SC2086
. tests/package/common.sh

host=$1
arm="${ARM_PREFIX}gcc $m0plus"
# Small enums are the ARM GCC's default, which its C library is built with.
[ "$host" = gcc ] || arm="clang --target=arm-none-eabi $m0plus -ffreestanding -fshort-enums"
strict='-std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror'

pair="$work/an sdk"
drop_in_folder "$pair"
cp -R tests/scenarios "$work"
mkdir "$work/host" "$work/arm"
set -- "$work"/scenarios/*.c "$work/scenarios/programs/hosted.c"
inside "$work/host" $host -I"$pair" -c "$@"
inside "$work/arm" "${ARM_PREFIX}gcc" $m0plus -I"$pair" -c "$@"

run_on_host() {
    $host "$@" -o "$work/program" && "$work/program"
}

foreign_symbols() {
    "${ARM_PREFIX}nm" --extern-only "$pair/arm.o" | grep -vE ' (fxc_.*|U (__aeabi_.*|__gnu_thumb1_.*|__c[lt]zsi2|memcpy|memset))$'
}

for level in -O0 -O2 -Os; do
    rm -f "$pair"/*.o
    expect "$level compiles for the host" passes '' inside "$pair" $host $strict $level -c fixcam.c -o host.o
    expect "$level gives the golden hashes there" passes '' gives_golden_hashes run_on_host "$work"/host/*.o "$pair/host.o"
    expect "$level compiles for Cortex-M0+" passes '' inside "$pair" $arm $strict $level -c fixcam.c -o arm.o
    expect "$level gives the golden hashes there" passes '' gives_golden_hashes run_on_m0 "$work"/arm/*.o "$pair/arm.o"
done
expect 'it has no external name but fxc_ ones, and needs no libfixmath' fails '' foreign_symbols
expect 'a game plays with it' passes "$played" run_on_host -I"$pair" "$work/game.c" "$pair/host.o"

$host -M "$pair/fixcam.c" >"$work/headers"
expect 'it reads no fix16.h, even if one is installed' fails '' grep fix16 "$work/headers"
for file in fixcam.h fixcam.c; do
    expect "$file has fixcam's licence" passes '' grep 'Copyright (c) the fixcam authors' "$pair/$file"
    expect "$file has libfixmath's" passes '' grep 'libfixmath is Copyright' "$pair/$file"
done
