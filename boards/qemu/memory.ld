/* One layout for every machine: the largest that the enlarged micro:bit can hold. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 1M
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 256K
}

ENTRY(qemu_reset)

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        *(.text .text.* .rodata .rodata.*)
    } > FLASH

    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    .data : ALIGN(8) {
        qemu_data_start = .;
        *(.data .data.*)
        . = ALIGN(8);
        qemu_data_end = .;
    } > RAM AT > FLASH
    qemu_data_image = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(8) {
        qemu_bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(8);
        qemu_bss_end = .;
    } > RAM

    /* Newlib's heap, which CMocka uses, grows up from here towards the stack. */
    end = .;
    qemu_stack_top = ORIGIN(RAM) + LENGTH(RAM);
    ASSERT(qemu_stack_top - end >= 32K, "Static data leaves under 32 KB for the stack and heap")

    /* No program here has constructors or destructors, but newlib's exit refers to this. */
    PROVIDE(_fini = qemu_do_nothing);
}
