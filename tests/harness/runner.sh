#!/bin/sh
# Usage: runner.sh PROGRAM_FOLDER [QEMU_COMMAND...]
# Puts each way that a test can go wrong through the runner that `make test` uses.
. tests/harness/tap.sh

programs=$1
shift
emulator=$*

judge() {
    seconds=$1
    shift
    mk/tools/run-test.sh "$work/result" sample "$seconds" "$@"
    mk/tools/report-tests.sh "$work/result"
}

run() {
    # shellcheck disable=SC2086 # The emulator's command is a list of words.
    judge "${2:-60}" $emulator "$programs/$1.elf"
}

expect 'a good suite passes' passes '^1 passed, 0 failed$' run passes
expect 'a failed assertion fails, with its numbers' fails '0x1234 != 0x5678' run fails
expect '256 failures fail' fails '^0 passed, 256 failed$' run fails_256_times
expect 'a hang fails' fails 'still running after 1 seconds' run hangs 1
expect 'a skip fails' fails '^0 passed, 1 failed$' run skips
expect 'an early exit fails' fails '^0 passed, 1 failed$' run exits_early

if [ -n "$emulator" ]; then
    expect 'a HardFault fails, with its address' fails 'HardFault at pc 0x0*[1-9a-f]' run faults
else
    expect 'a trap fails' fails '^0 passed, 1 failed$' run faults
    expect 'undefined behaviour fails' fails 'signed integer overflow' run overflows
    expect 'a bad read fails' fails 'heap-buffer-overflow' run overruns
    expect 'TAP is counted' fails '^2 passed, 1 failed$' judge 60 printf 'ok 1\nnot ok 2\nok 3\n'
    expect 'a skip in TAP fails' fails '^0 passed, 1 failed$' judge 60 echo 'ok 1 # SKIP'
    expect 'a bad exit status fails' fails 'Exit status 1' judge 60 false
    expect 'no tests at all fails' fails '^0 passed, 0 failed$' mk/tools/report-tests.sh
fi
