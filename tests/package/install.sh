#!/bin/sh
# `make install`, its staging and `make uninstall`.
. tests/package/common.sh

# build_and_play PREFIX
build_and_play() {
    inside "$work" with_pkg_config "$1" cc game.c && "$work/a.out"
}

files_in() {
    (cd "$1" && find . -type f | sort)
}

# links_hold FOLDER: each relative link and picture of the pages under it leads to a file.
links_hold() {
    find "$1" -name '*.md' | while read -r page; do
        grep -oE '\]\([^)#:]+[)#]' "$page" | sed 's/^](//; s/.$//' | while read -r link; do
            [ -e "${page%/*}/$link" ] || echo "$page: there is no file $link"
        done
    done >"$work/broken"
    ! grep . "$work/broken"
}

reuse "$FIXCAM" install
reuse "$HOST_LIBRARY" install/host
plain=$work/plain
expect 'it installs' passes 'Installed the simulator' checkout_make install install PREFIX="$plain"
# shellcheck disable=SC2016
expect 'cc and pkg-config are enough' passes "$played" inside "$work" env PKG_CONFIG_PATH="$plain/lib/pkgconfig" \
    sh -c 'cc game.c $(pkg-config --cflags --libs fixcam) && ./a.out'
expect 'fixcam.pc has the version' passes "^$version\$" pkg-config --modversion "$plain/lib/pkgconfig/fixcam.pc"
expect "libfixmath's licence is beside its header" passes 'libfixmath is Copyright' \
    cat "$plain/include/fixcam/libfixmath/LICENSE" "$plain/include/fixcam/libfixmath/fix16.h"
expect "fixcam's licence is there" passes '' cmp LICENSE "$plain/share/doc/fixcam/LICENSE"
expect 'so is the manual' passes '' cmp docs/install.md "$plain/share/doc/fixcam/docs/install.md"
expect 'with all that it links to' passes '' links_hold "$plain/share/doc/fixcam"
rm "$plain/share/doc/fixcam/docs/install.md"
expect 'and a link to nothing would be found' fails 'no file docs/install.md' links_hold "$plain/share/doc/fixcam"
expect 'the tunings are there' passes '' diff -r tunings "$plain/share/fixcam/tunings"
expect 'so are the scripts' passes '' diff -r -x '.*' scripts "$plain/share/fixcam/scripts"

mkdir "$work/elsewhere"
simulate() {
    inside "$work/elsewhere" "$plain/bin/fixcam" "$@"
}
printf 'x,y\n500,300\n' >"$work/elsewhere/track.csv"
expect 'the simulator has the version' passes "^fixcam $version\$" simulate --version
expect 'from another folder, it traces a sample tuning' passes '^0,' \
    simulate trace "$plain/share/fixcam/tunings/platformer.ini" track.csv
expect 'and tours with a sample script' passes '' \
    simulate tour --script "$plain/share/fixcam/scripts/circle.lua" --png tour.png --tick 10
expect 'which leaves a picture' passes '' grep -q PNG "$work/elsewhere/tour.png"

spaced="$work/player's own tools"
mkdir -p "$spaced/include" "$spaced/share/fixcam/tunings"
echo '/* mine */' | cat - "$libfixmath/fix16.h" >"$spaced/include/fix16.h"
touch "$spaced/share/fixcam/tunings/mine.ini"
files_in "$spaced" >"$work/before"
expect 'it installs to a path with spaces' passes '' checkout_make install install PREFIX="$spaced"
expect 'where a game builds too' passes "$played" build_and_play "$spaced"
expect "another fix16.h is left alone" passes 'mine' head -n 1 "$spaced/include/fix16.h"
expect 'it uninstalls' passes 'Removed' checkout_make install uninstall PREFIX="$spaced"
files_in "$spaced" >"$work/after"
expect "which leaves just the user's files" passes '' diff "$work/before" "$work/after"
expect 'a second time it says that nothing is there' fails 'not installed' \
    checkout_make install uninstall PREFIX="$spaced"

stage="$work/staging area"
final=$work/final
umask 077
expect 'it stages' passes '' checkout_make install install PREFIX="$final" DESTDIR="$stage"
expect 'and writes nothing to the prefix itself' fails '' test -e "$final"
expect 'no staged file names the stage' fails '' grep -rlF "$stage" "$stage"
find "$stage" -mindepth 1 ! -perm -044 >"$work/private"
expect 'all can read it, whatever the umask' fails '' grep . "$work/private"
cp -R "$stage$final" "$final"
expect 'moved into place, it works' passes "$played" build_and_play "$final"
expect 'the stage uninstalls' passes '' checkout_make install uninstall PREFIX="$final" DESTDIR="$stage"
find "$stage" -type f -o -name fixcam >"$work/left"
expect 'to nothing' fails '' grep . "$work/left"

expect 'the library installs alone, in LIBDIR' passes '' \
    checkout_make install install-lib PREFIX="$work/small" LIBDIR="$work/small/lib64"
expect 'which fixcam.pc names' passes "^$work/small/lib64\$" \
    pkg-config --variable=libdir "$work/small/lib64/pkgconfig/fixcam.pc"
expect 'with no simulator' fails '' test -e "$work/small/bin"
expect 'a prefix that cannot be written is named' fails 'Cannot write .*game.c/' \
    checkout_make install install-lib PREFIX="$work/game.c"
