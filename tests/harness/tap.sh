# shellcheck shell=sh
# Sourced by the script tests, which run from the top of the checkout: a scratch folder in $work,
# and checks that print TAP.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect NAME passes|fails PATTERN COMMAND...: the command ends that way, and prints that pattern.
# An empty pattern matches anything.
expect() {
    name=$1
    wanted=$2
    pattern=$3
    shift 3
    outcome=passes
    "$@" >"$work/output" 2>&1 || outcome=fails
    if [ "$outcome" = "$wanted" ] && { [ -z "$pattern" ] || grep -qE -e "$pattern" "$work/output"; }; then
        echo "ok - $name"
    else
        echo "not ok - $name: expected that it $wanted with /$pattern/, and it $outcome with:"
        sed 's/^/# /' "$work/output"
    fi
}
