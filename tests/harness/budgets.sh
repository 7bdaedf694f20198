#!/bin/sh
# Usage: budgets.sh TOOL_PREFIX
# Shows that `make bench` and `make size` pass on a budget and fail just over it.
. tests/harness/tap.sh

prefix=$1

bench() {
    printf '%b' "$1" | awk -v csv="$work/bench.csv" -f mk/tools/report-bench.awk
}

expect 'counts on the budget pass' passes '' bench 'walk,cortex-m0,fixcam,500.0,2000,500,9\n'
expect 'the CSV has the row' passes '^walk,cortex-m0,fixcam,500.0,2000$' cat "$work/bench.csv"
expect 'a mean over it fails' fails 'OVER: the mean' bench 'walk,cortex-m0,fixcam,500.1,600,500,9\n'
expect 'a worst tick over it fails' fails 'OVER: the worst' bench 'walk,cortex-m0,fixcam,9.0,2001,500,9\n'
expect 'the budget holds at -Os too' fails 'OVER: the mean' bench 'walk,cortex-m0,fixcam-Os,500.1,600,500,9\n'
expect 'a baseline has no budget' passes '' bench 'walk,cortex-m0,float,9000.0,9999,500,9\n'
short='list_10,cortex-m0,fixcam,100.0,100,0,100\n'
expect 'a longer list may cost 5% more' passes '' bench "${short}list_100,cortex-m0,fixcam,200.0,900,0,105\n"
expect 'but no more' fails 'OVER: the median' bench "${short}list_1000,cortex-m0,fixcam,106.0,106,0,106\n"
expect 'a row with no counts fails' fails 'holds no counts' bench 'walk,cortex-m0,fixcam,\n'
expect 'no rows fail' fails 'Nothing was measured' bench ''

# 1,000 bytes of table, 100 of RAM, and two frames of over 200 bytes that end in a call to libgcc.
mkdir -p "$work/core/part"
cat >"$work/sample.c" <<'SOURCE'
const char table[1000] = {1};
char state[100];
long long inner(int i) { volatile char a[200]; return (long long)a[i] / table[i]; }
int main(void) { volatile char a[200]; return a[inner(state[0])]; }
SOURCE
compile() {
    "${prefix}gcc" -mcpu=cortex-m0plus -mthumb --specs=nano.specs -nostartfiles "$@"
}
compile -fcallgraph-info=su -c "$work/sample.c" -o "$work/core/part/sample.o"
compile -Wl,--entry=main "$work/core/part/sample.o" -o "$work/sample.elf"

size() {
    mk/tools/report-size.sh "$prefix" "$work/core" "$work/sample.elf:$1:$2:$3"
}

expect 'sizes within budget pass' passes '100 / 100' size 4000 100 600
expect 'the stack counts libgcc' passes 'main .2[0-9]{2}. > inner .* > __aeabi_ldivmod .* > __' size - - 600
expect 'flash over budget fails' fails 'bytes of flash' size 1000 100 600
expect 'RAM over budget fails' fails '100 bytes of RAM' size 4000 99 600
expect 'stack over budget fails' fails 'bytes of stack' size 4000 100 400

echo 'long long inner(int i); int step(void) { volatile char a[300]; return a[inner(1)]; }' >"$work/step.c"
compile -fcallgraph-info=su -c "$work/step.c" -o "$work/sample.o"
compile -Wl,--entry=main "$work/core/part/sample.o" "$work/sample.o" -o "$work/sample.elf"
expect 'a step outside the core counts too' passes 'step .3[0-9]{2}. > inner' size - - -
