# shellcheck shell=sh
# What every package needs to know. The packaging scripts source it, from the project's top folder.

fail() {
    echo "$*" >&2
    exit 1
}

fixcam_version() {
    awk '$1 == "#define" && $2 ~ /^FXC_VERSION_(MAJOR|MINOR|PATCH)$/ { printf "%s%s", dot, $3; dot = "." }' \
        core/include/fixcam/base.h
}

# Usage: libfixmath_licence FOLDER-OF-fix16.h
libfixmath_licence() {
    for candidate in "$1/LICENSE" "$1/../LICENSE"; do
        if grep -qs libfixmath "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    fail "libfixmath's licence must go with its code, but its LICENSE is neither in $1 nor above it."
}
