/* Only code and data. The toolchain's own script adds padding that would be counted as RAM. */
SECTIONS {
    .text : { *(.text .text.* .rodata .rodata.*) }
    .data : { *(.data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
}
