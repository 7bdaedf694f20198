#!/bin/sh
# Usage: install.sh library ARCHIVE LIBFIXMATH-FOLDER | simulator PROGRAM | uninstall
# PREFIX, LIBDIR and DESTDIR come from the environment. Installing and uninstalling walk one list.
set -eu
. mk/tools/release.sh

absolute() {
    case $1 in
    /*) printf '%s\n' "${1%/}" ;;
    \~/*) printf '%s\n' "$HOME/${1#??}" ;;
    *) printf '%s\n' "$PWD/$1" | awk -F / '{
            for (i = 1; i <= NF; i++) {
                if ($i == "..") depth -= depth > 0
                else if ($i != "" && $i != ".") kept[++depth] = $i
            }
            for (i = 1; i <= depth; i++) printf "/%s", kept[i]
            print ""
        }' ;;
    esac
}

[ -n "$PREFIX" ] || fail 'PREFIX is empty. For the root folder, set PREFIX=/'
prefix=$(absolute "$PREFIX")
libdir=$(absolute "${LIBDIR:-$prefix/lib}")
stage=${DESTDIR:+$(absolute "$DESTDIR")}

copy_file() {
    { (umask 022 && mkdir -p -- "$stage${2%/*}") && install -m "${3:-644}" -- "$1" "$stage$2"; } ||
        fail "Cannot write $stage$2. Set PREFIX to a folder of your own, or run this as root."
}

remove_file() {
    rm -f -- "$stage$2"
}

# Usage: walk_library ACTION ARCHIVE LIBFIXMATH-FOLDER ITS-LICENCE PC-FILE STEP-HEADER
walk_library() {
    for file in core/include/fixcam/*.h; do
        $1 "$file" "$prefix/include/fixcam/${file##*/}"
    done
    $1 "$6" "$prefix/include/fixcam/private/baked2d.h"
    # In a folder of their own, these cannot overwrite a libfixmath that is installed already.
    for file in "$3/fix16.h" "$3/fix16.hpp" "$4"; do
        $1 "$file" "$prefix/include/fixcam/libfixmath/${file##*/}"
    done
    $1 "$2" "$libdir/libfixcam.a"
    $1 "$5" "$libdir/pkgconfig/fixcam.pc"
    $1 LICENSE "$prefix/share/doc/fixcam/LICENSE"
}

# The manual, and the files outside docs/ that its pages link to.
manual_files() {
    find . -maxdepth 1 -name README.md
    find docs -type f ! -name '.*'
    grep -ohE '\]\(\.\./[^)#]+' docs/*.md | sed 's|^](\.\./||' | sort -u
}

# Usage: walk_simulator ACTION PROGRAM
walk_simulator() {
    $1 "$2" "$prefix/bin/fixcam" 755
    for file in tunings/*.ini scripts/*.lua levels/*; do
        $1 "$file" "$prefix/share/fixcam/$file"
    done
    manual_files | while read -r file; do
        $1 "$file" "$prefix/share/doc/fixcam/${file#./}"
    done
}

escape() {
    printf '%s\n' "$1" | sed 's/[\\ "'\''#]/\\&/g'
}

# A game's own libfixmath, named by -I, comes before a folder named by -isystem. With a space after
# -isystem, pkgconf would lose the escapes in the path.
write_pc_file() {
    case $libdir in
    "$prefix"/*) pc_libdir="\${prefix}$(escape "${libdir#"$prefix"}")" ;;
    *) pc_libdir=$(escape "$libdir") ;;
    esac
    cat <<EOF
prefix=$(escape "$prefix")
includedir=\${prefix}/include
libdir=$pc_libdir
datadir=\${prefix}/share/fixcam

Name: fixcam
Description: A fixed-point game camera with no heap
Version: $(fixcam_version)
Cflags: -I\${includedir} -isystem\${includedir}/fixcam/libfixmath
Libs: -L\${libdir} -lfixcam
EOF
}

case ${1-} in
library)
    licence=$(libfixmath_licence "$3")
    pc_file=$(mktemp)
    step_header=$(mktemp)
    trap 'rm -f "$pc_file" "$step_header"' EXIT
    {
        echo '/* Private: the source of the 2D step, for baked cameras. */'
        printf '#include "../fixcam.h"\n#include "../tuned_camera.h"\n'
        awk -v libfixmath="$3" -v public=skip -f mk/tools/amalgamate.awk core/bake/baked2d.h
    } >"$step_header"
    write_pc_file >"$pc_file"
    walk_library copy_file "$2" "$3" "$licence" "$pc_file" "$step_header"
    echo "Installed the library of fixcam $(fixcam_version) in $stage$libdir"
    [ -n "$stage" ] ||
        pkg-config --variable=pc_path pkg-config 2>/dev/null | tr : '\n' | grep -qxF "$libdir/pkgconfig" ||
        printf 'For pkg-config to find it: export PKG_CONFIG_PATH=%s\n' "$(escape "$libdir/pkgconfig")"
    ;;
simulator)
    walk_simulator copy_file "$2"
    echo "Installed the simulator as $stage$prefix/bin/fixcam, with samples in $stage$prefix/share/fixcam"
    ;;
uninstall)
    [ -e "$stage$prefix/include/fixcam" ] || [ -e "$stage$prefix/bin/fixcam" ] ||
        fail "fixcam is not installed in $stage$prefix. Give the PREFIX that you installed it with."
    walk_library remove_file - - LICENSE - -
    walk_simulator remove_file -
    for folder in include/fixcam share/fixcam share/doc/fixcam; do
        [ ! -d "$stage$prefix/$folder" ] || find "$stage$prefix/$folder" -type d -empty -delete
    done
    echo "Removed fixcam from $stage$prefix"
    ;;
*) fail 'Usage: install.sh library ARCHIVE LIBFIXMATH-FOLDER | simulator PROGRAM | uninstall' ;;
esac
