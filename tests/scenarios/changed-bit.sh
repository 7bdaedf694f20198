#!/bin/sh
# Usage: changed-bit.sh FLIPPED_CHECK FLIPPED_TOOL TOOL
# Shows that one changed bit in one result is caught, and its tick named. The first two programs are
# linked with programs/flipped_bit.c. The first scenarios each step the camera once a tick, 240 times.
. tests/harness/tap.sh

expect 'with no bit changed all agree' passes '^ok - 2d_locked' "$1"
expect 'a bit in the first tick' fails '^not ok - 2d_locked: first differs at tick 0;' \
    env FLIPPED_CALL=0 "$1"
expect 'a bit in the last tick' fails '^not ok - 2d_locked: first differs at tick 239;' \
    env FLIPPED_CALL=239 "$1"
expect 'a bit in a later scenario' fails '^not ok - 2d_spring: first differs at tick 137;' \
    env FLIPPED_CALL=617 "$1"
expect 'like builds agree' passes '^ok' tests/scenarios/compare-builds.sh 2 "$2" "$3"
expect 'builds that differ by a bit' fails 'camera2d with seed 0 first differs at tick 0$' \
    env FLIPPED_CALL=0 tests/scenarios/compare-builds.sh 2 "$2" "$3"
