#!/bin/sh
# `make dist`: the source archive is reproducible and builds offline, and its version has one source.
. tests/package/common.sh

# The copy gets a version of its own, which everything made from it must show.
repository=$work/repository
make_repository "$repository"
sed -i 's/^\(#define FXC_VERSION_PATCH\) .*/\1 987/' "$repository/core/include/fixcam/base.h"
version=${version%.*}.987
archive=build/dist/fixcam-$version.tar.gz
copy_libfixmath "$work/libfixmath"
echo private >"$repository/notes.txt"

expect 'it makes the archive, and names what is not committed' passes '\?\? notes.txt' \
    make -C "$repository" dist LIBFIXMATH_DIR="$work/libfixmath"
cp "$repository/$archive" "$work/first.tar.gz"
tar -tzf "$work/first.tar.gz" >"$work/names"
expect 'it holds nothing untracked, built or of git' fails '' \
    grep -E '/(notes.txt|build/|\.git/|node_modules/|fixcam\.c$)' "$work/names"
expect "it holds libfixmath's licence" passes '' grep "^fixcam-$version/third_party/libfixmath/LICENSE" "$work/names"
expect 'the drop-in has the version' passes "fixcam $version," head -n 1 "$repository/build/dist/fixcam.c"

find "$repository" -name .git -prune -o -type f -exec touch -d 2001-01-01 {} + -exec chmod go= {} +
rm -r "$repository/build"
(umask 077 && TZ=UTC-9 make -C "$repository" dist LIBFIXMATH_DIR="$work/libfixmath" >/dev/null 2>&1)
expect 'other dates and modes give the same bytes' passes '' cmp "$work/first.tar.gz" "$repository/$archive"

mkdir "$work/my downloads"
tar -xzf "$work/first.tar.gz" -C "$work/my downloads"
unpacked="$work/my downloads/fixcam-$version"
rm -rf "$repository" "$work/libfixmath"
for tool in apt-get dpkg-source git npm curl wget; do
    stand_in $tool "echo $tool >>'$work/went-online'; exit 1"
done
PATH=$work/bin:$PATH

expect 'offline, it builds and installs' passes '' make -C "$unpacked" install CFLAGS=-O0 PREFIX="$work/prefix"
expect 'a game builds on that' passes '' with_pkg_config "$work/prefix" cc "$work/game.c" -o "$work/game"
expect 'and plays' passes "^fixcam $version scrolled to 400, 80\$" "$work/game"
expect 'the simulator has the version' passes "^fixcam $version\$" "$work/prefix/bin/fixcam" --version
expect 'so has fixcam.pc' passes "^$version\$" pkg-config --modversion "$work/prefix/lib/pkgconfig/fixcam.pc"
expect "so has CMake, which finds the archive's libfixmath" passes "fixcam $version, .*/third_party/libfixmath" \
    cmake -S "$unpacked/core" -B "$work/cmake"
expect 'it makes an archive of itself' passes '' make -C "$unpacked" dist
expect 'with the same bytes' passes '' cmp "$work/first.tar.gz" "$unpacked/$archive"
expect 'nothing tried the network' fails '' cat "$work/went-online"
