#!/bin/sh
# Usage: check-pages.sh NAMES TARGETS PAGE...
# Checks that Markdown pages speak of things that exist: each relative link and picture, with its
# heading; each fxc_ or FXC_ name, against the list NAMES; and each make target in code, against the
# list TARGETS. A name that ends in _, or a target that ends in -, stands for all that start so.
set -eu

names=$1
targets=$2
shift 2

links() {
    cmark --unsafe "$1" | grep -oE '(href|src)="[^"]*"' | cut -d'"' -f2 | grep -vE '^[a-z]+:' || true
}

# As GitHub makes them.
anchors() {
    cmark "$1" | sed -n '/^<h[1-6]>/{s/<[^>]*>//g; s/&[a-z]*;//g; s/[^[:alnum:] _-]//g; s/ /-/g; p}' |
        tr '[:upper:]' '[:lower:]'
}

check_links() {
    links "$1" | while read -r link; do
        file=$(dirname "$1")/${link%%#*}
        case $link in \#*) file=$1 ;; esac
        if [ ! -e "$file" ]; then
            echo "$1: there is no file $link"
        else
            case $link in
            \#* | *.md\#*) anchors "$file" | grep -qxF -- "${link#*#}" || echo "$1: there is no heading $link" ;;
            esac
        fi
    done
}

# The words after each `make` that starts a command, less the options and settings.
goals() {
    cmark "$1" | awk '
        BEGIN { RS = "</code>" }
        sub(/^.*<code[^>]*>/, "") {
            gsub(/&quot;/, "\"")
            gsub(/"[^"\n]*"|#[^\n]*|&lt;[a-z]*&gt;/, "")
            count = split($0, commands, /\n|&amp;|\||&gt;|;/)
            for (i = 1; i <= count; i++) {
                if (!sub(/^ *(\$ |sudo |[A-Z_]+=[^ ]* )*make +/, "", commands[i])) continue
                sub(/  .*/, "", commands[i])
                length_of = split(commands[i], words, " ")
                for (j = 1; j <= length_of; j++) {
                    if (words[j] ~ /^-[Cf]$/) j++
                    else if (words[j] ~ /^[a-z][^=]*$/) print words[j]
                }
            }
        }'
}

# Usage: unknown LIST MESSAGE <words
unknown() {
    sort -u | while read -r word; do
        case $word in
        *[_-]) grep -q -- "^$word" "$1" ;;
        *) grep -qxF -- "$word" "$1" ;;
        esac || echo "$2 $word"
    done
}

check_page() {
    cmark "$1" >/dev/null 2>&1 || { echo "$1: cmark cannot read it" && return; }
    check_links "$1"
    grep -owE '(fxc|FXC)_[A-Za-z0-9_]*' "$1" | unknown "$names" "$1: there is no name"
    goals "$1" | unknown "$targets" "$1: there is no make target"
}

faults=$(for page in "$@"; do check_page "$page"; done)
[ -z "$faults" ] || { echo "$faults" && exit 1; }
