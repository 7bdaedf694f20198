#!/bin/sh
# Usage: checks-can-fail.sh NAMES TARGETS LIBRARY COMPILER FLAG...
# Gives each check on the manual a sound input, and each fault that it is there to find.
# shellcheck disable=SC2016 # The backticks are Markdown.
set -eu

names=$1
targets=$2
shift 2
checks=$(dirname "$0")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
page=$folder/page.md

# Usage: expect CASE TEXT COMPLAINT COMMAND...   With no complaint, the command must pass.
expect() {
    case_name=$1
    printf '%b\n' "$2" >"$page"
    complaint=$3
    shift 3
    if said=$("$@" 2>&1); then
        [ -z "$complaint" ]
    else
        [ -n "$complaint" ] && echo "$said" | grep -qF -- "$complaint"
    fi && echo "ok $case_name" && return
    printf 'not ok %s\n%s\n' "$case_name" "$said"
}

expect_page() {
    expect "$@" "$checks/check-pages.sh" "$names" "$targets" "$page"
}
expect_page 'a sound page' '# A `b`, c\n[a](page.md#a-b-c) fxc_mul FXC_PACE_ `make -k lint V=1` make tea' ''
expect_page 'a dead link' '| [a](gone.md) |' 'no file gone.md'
expect_page 'a dead reference' '[a]\n\n[a]: gone.md' 'no file gone.md'
expect_page 'a missing picture' '![a](gone.png)' 'no file gone.png'
expect_page 'a missing HTML picture' '<img src="gone.gif">' 'no file gone.gif'
expect_page 'a missing heading' '# Here\n[a](#there)' 'no heading #there'
expect_page 'part of a name' '`fxc_camera2d_ste`' 'no name fxc_camera2d_ste'
expect_page 'an unknown family of names' 'FXC_GAIT_' 'no name FXC_GAIT_'
expect_page 'an unknown target in a line' 'Run `make V=1 tea`, then `make test`.' 'no make target tea'
expect_page 'an unknown target in a block' '    cd fixcam && make test tea' 'no make target tea'
expect 'a missing page' '' 'cannot read' "$checks/check-pages.sh" "$names" "$targets" "$folder/gone.md"

says_one='/* Prints:\n *   1\n */'
printf '#!/bin/sh\necho 1\n' >"$folder/one"
printf '#!/bin/sh\necho 1\necho crash >&2\nexit 1\n' >"$folder/crash"
chmod +x "$folder/one" "$folder/crash"
expect 'the right output' "$says_one" '' "$checks/check-prints.sh" "$page" "$folder/one"
expect 'the wrong output' "$says_one" 'should print' "$checks/check-prints.sh" "$page" true
expect 'a crash after the right output' "$says_one" crash "$checks/check-prints.sh" "$page" "$folder/crash"
expect 'no expected output' '' 'no comment' "$checks/check-prints.sh" "$page" true

set -- "$checks/run-first-program.sh" "$page" "$@"
expect 'a sound program' '```c\nint main(void) { return 0; }\n```\n```c\nmore\n```' '' "$@"
expect 'no program' 'Words.' 'no C block' "$@"
expect 'a program that does not build' '```c\nint main(void) { return gone; }\n```' 'does not build' "$@"
expect 'a program that fails' '```c\nint main(void) { return 1; }\n```' 'program fails' "$@"
