#!/bin/sh
# A game's own libfixmath, with other settings, lives beside the camera and changes none of its bits.
. tests/package/common.sh

mkdir "$work/own" "$work/objects"
cp -R tests/scenarios "$work"
cp "$libfixmath/fix16.c" "$libfixmath/fix16.h" "$libfixmath/int64.h" "$work/own"
install_library "$HOST_LIBRARY" "$work/prefix"
drop_in_folder "$work/pair"
cd "$work/objects" || exit

with_pkg_config "$work/prefix" cc -DFIXMATH_NO_ROUNDING -I../own -c ../own/fix16.c ../own_libfixmath.c \
    ../scenarios/*.c
expect 'it links with the installed library' passes '' with_pkg_config "$work/prefix" cc ./*.o -o installed
expect 'and gets the golden hashes' passes '' gives_golden_hashes ./installed
expect 'while its own divide truncates' passes '43690 for the game and 43691 for' cat "$work/hashes"

# An SDK gives every file the same flags, fixcam.c among them.
expect 'it links with the drop-in, built with its settings' passes '' cc -DFIXMATH_NO_ROUNDING \
    -DFIXMATH_NO_OVERFLOW -DFIXMATH_NO_64BIT -I../own ./*.o ../pair/fixcam.c -o drop-in
expect 'and gets the golden hashes' passes '' gives_golden_hashes ./drop-in

# includes COMPILER FIRST SECOND FLAGS...: a game with its headers in that order calls both divides.
includes() {
    printf '#include "%s"\n' "$2" "$3" >order.c
    echo 'int main(void) { return fix16_div(F16(2), F16(3)) + 1 != fxc_div(F16(2), F16(3)); }' >>order.c
    compiler=$1
    shift 3
    "$compiler" -std=c11 -Wall -Wextra -Werror "$@" order.c fix16.o pair.o -o order && ./order
}
cc -c ../pair/fixcam.c -o pair.o
for compiler in gcc clang; do
    expect "$compiler: its fix16.h before fixcam.h" passes '' includes $compiler ../own/fix16.h ../pair/fixcam.h
    expect "$compiler: its fix16.h after fixcam.h" passes '' includes $compiler ../pair/fixcam.h ../own/fix16.h
done
sed -i 's/^typedef int32_t fix16_t;/&\nenum { ONLY_IN_ITS_OWN };/' ../own/fix16.h
printf '#include "../pair/fixcam.h"\n#include <fix16.h>\nint own = ONLY_IN_ITS_OWN;\n' >later.c
expect 'on the include path, its fix16.h is the one used' passes '' cc -I../own -fsyntax-only later.c
