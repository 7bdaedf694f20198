#!/bin/sh
# Runs the set-up scripts on a mock system, whose PATH holds no real apt-get, dpkg or sudo.
. tests/harness/tap.sh

# The installer locks its own file, so a copy keeps these runs from waiting for a real install.
tools=$work
cp mk/tools/install-packages.sh mk/tools/fetch-source.sh "$tools"
mocks=$PWD/tests/harness/mock-system.sh

# Usage: new_system USER_ID MOCK...
new_system() {
    rm -rf "$work/system"
    mkdir -p "$work/system/bin" "$work/system/installed" "$work/system/sources.list.d"
    echo "$1" >"$work/system/user"
    : >"$work/system/calls"
    shift
    for tool in sh env cat cp grep sed sort paste flock tr mkdir mktemp mv rm tail dirname; do
        ln -s "$(command -v "$tool")" "$work/system/bin"
    done
    for mock in id "$@"; do
        ln -s "$mocks" "$work/system/bin/$mock"
    done
}

on_system() {
    env -i PATH="$work/system/bin" SYSTEM="$work/system" "$@" </dev/null
}

install() {
    on_system "$tools/install-packages.sh" "$@"
}

# script(1) gives the installer a terminal, and types the answer into it.
install_answering() {
    echo "$1" | script -qec "env -i PATH='$work/system/bin' SYSTEM='$work/system' \
        '$tools/install-packages.sh' libone" /dev/null
}

install_twice_at_once() {
    install libone &
    install libone && wait $!
    grep -c ' install ' "$work/system/calls"
}

calls() {
    paste -s -d ';' "$work/system/calls"
}

new_system 0 apt-get dpkg-query
expect 'a command from elsewhere counts as present' passes '' install nodejs:sed
expect 'so apt is left alone' passes '^$' calls
expect 'it can be turned off' fails 'run as root: apt-get install .*libone' \
    on_system INSTALL_PACKAGES=no "$tools/install-packages.sh" libone
expect 'a misspelt setting is refused' fails 'must be ask, yes or no' \
    on_system INSTALL_PACKAGES=never "$tools/install-packages.sh" libone
expect 'and neither installs' passes '^$' calls
expect 'missing packages are named' passes 'missing: libone libtwo$' install libtwo libone nodejs:sed
expect 'root installs them itself' passes '^apt-get .*update;apt-get .*install .*libone libtwo$' calls
: >"$work/system/calls"
expect 'a second run passes' passes '' install libone libtwo
expect 'without apt' passes '^$' calls
expect 'a failed install fails' fails 'apt-get failed' install unavailable
expect 'a command that is still missing fails' fails 'not on the PATH: tool' install tool:absent

new_system 0 apt-get dpkg-query
expect 'parallel jobs install once' passes '^1$' install_twice_at_once

new_system 1000 apt-get dpkg-query
expect 'a user with no sudo is told what to do' fails 'no sudo.*run as root' install libone

new_system 1000 apt-get dpkg-query sudo
expect 'a terminal is asked, and no is respected' fails 'Nothing was installed' install_answering n
expect 'so nothing ran' passes '^$' calls
expect 'yes installs' passes 'Install them now' install_answering y
expect 'through sudo' passes 'sudo;apt-get .*install .*libone$' calls

new_system 1000
expect 'another system gets a list' fails 'Debian packages: qemu$' install qemu:absent gcc:sed libone
expect 'with the libraries' fails 'could not be checked: libone$' install qemu:absent libone
expect 'and goes on once it has the tools' passes '' install gcc:sed libone

fetch() {
    on_system "$tools/fetch-source.sh" "$1" "$work/system/downloads/$1"
}

expect 'with no apt, fetching names the setting' fails 'set CMOCKA_DIR' fetch cmocka

new_system 1000 apt-get apt-config dpkg-source
printf '# deb file:/off x main\ndeb [arch=all] file:/one x main\n' >"$work/system/sources.list"
printf 'Types: deb\nURIs: file:/two\n' >"$work/system/sources.list.d/two.sources"
expect 'a source is fetched though an index is missing' passes '' fetch cmocka
expect 'from deb-src copies of both kinds of list' passes \
    '^deb-src \[arch=all\] file:/one x main;Types: deb-src;URIs: file:/two$' \
    paste -s -d ';' "$work/system/downloads/cmocka/origin"
: >"$work/system/calls"
expect 'a second fetch passes' passes '' fetch cmocka
expect 'without apt' passes '^$' calls
expect 'a failed download fails' fails 'the download failed' fetch unavailable
expect 'and leaves nothing behind' passes '^cmocka$' sh -c "ls '$work/system/downloads' | paste -s -"
