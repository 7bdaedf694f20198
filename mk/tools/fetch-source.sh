#!/bin/sh
# Usage: fetch-source.sh PACKAGE FOLDER
# Unpacks a Debian source package as FOLDER, unless that exists. It needs no root and changes no
# setting: apt works in a private folder, on deb-src copies of the system's own sources, and checks
# signatures as usual.
set -eu

if [ $# -ne 2 ]; then
    echo 'Usage: fetch-source.sh PACKAGE FOLDER' >&2
    exit 2
fi
package=$1
folder=$2

fail() {
    variable=$(echo "$package" | tr '[:lower:]' '[:upper:]')_DIR
    echo "Cannot fetch $package: $1." >&2
    echo "To use a copy of its sources that you have, set $variable to their folder." >&2
    exit 1
}

copy_sources() {
    list='' parts=''
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    count=0
    for file in "$list" "$parts"/*.list "$parts"/*.sources; do
        [ -r "$file" ] || continue
        count=$((count + 1))
        case $file in
        *.sources) sed 's/^[Tt]ypes:.*/Types: deb-src/' "$file" >"$work/sources/$count.sources" ;;
        *) sed -n 's/^[[:space:]]*deb[[:space:]]/deb-src /p' "$file" >"$work/sources/$count.list" ;;
        esac
    done
}

private_apt() {
    apt-get -q -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -c "$work/no-hooks.conf" "$@" >>"$work/log" 2>&1
}

[ ! -d "$folder" ] || exit 0
for tool in apt-get dpkg-source; do
    command -v "$tool" >/dev/null || fail "this system has no $tool"
done

mkdir -p "$(dirname "$folder")"
work=$(mktemp -d "$(cd "$(dirname "$folder")" && pwd)/fetch.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
mkdir -p "$work/sources" "$work/lists/partial" "$work/cache/archives/partial"
# The system's hooks act on the system's own cache.
printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$work/no-hooks.conf"

echo "Fetching Debian's source package of $package"
copy_sources
# A third-party source may have no source index. Only the download itself has to work.
private_apt update || true
if ! (cd "$work" && private_apt source --download-only --only-source "$package" &&
    dpkg-source --no-check -x ./*.dsc unpacked >>log 2>&1); then
    tail -n 15 "$work/log" >&2
    fail 'the download failed'
fi
# The folder appears whole or not at all, even if two builds fetch at once.
mv -T "$work/unpacked" "$folder" 2>/dev/null || [ -d "$folder" ]
