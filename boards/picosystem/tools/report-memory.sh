#!/bin/sh
# Prints how firmware fills the SRAM, from the symbols of memory.ld.
# Usage: report-memory.sh NM FIRMWARE.elf
set -eu

"$1" --radix=d "$2" | awk '
    { at[$3] = $1 }
    END {
        printf "SRAM: %d B of code and constants, %d B of data, %d B of stack, %d B free\n",
            at["data_start"] - at["program_start"], at["bss_end"] - at["data_start"],
            at["stack_size"], at["stack_limit"] - at["bss_end"]
    }'
