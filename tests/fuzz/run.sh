#!/bin/sh
# Usage: run.sh FUZZER RUNS SECONDS SEED_FOLDER...
# With SECONDS at 0 it makes RUNS runs from the seeds alone, the same ones each time. Otherwise it
# goes on from the corpus that it keeps beside the fuzzer. An input that fails is saved there too.
set -eu

fuzzer=$1
runs=$2
seconds=$3
shift 3

if [ "$seconds" -gt 0 ]; then
    corpus=$fuzzer.corpus
    mkdir -p "$corpus"
    set -- -max_total_time="$seconds" "$corpus" "$@"
else
    corpus=$(mktemp -d)
    trap 'rm -rf "$corpus"' EXIT
    # Compared values include addresses, which change from run to run.
    set -- -seed=1 -runs="$runs" -reload=0 -use_cmp=0 "$corpus" "$@"
fi

export UBSAN_OPTIONS=print_stacktrace=1
"$fuzzer" -max_len=4096 -timeout=30 -print_funcs=0 -artifact_prefix="$fuzzer-" "$@"
