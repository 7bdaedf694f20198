/* The program is copied to SRAM and runs there, since a miss in the flash cache costs hundreds of
 * cycles. Only start-up and the bulky constants stay in flash. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 16M
    SRAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

ENTRY(reset_handler)

stack_size = 8K;
stack_top = ORIGIN(SRAM) + LENGTH(SRAM);
stack_limit = stack_top - stack_size;

SECTIONS {
    .boot2 : { KEEP(*(.boot2)) } > FLASH

    .startup : {
        KEEP(*(.boot_vectors))
        *picosystem/startup.o(.text* .rodata*)
        *picosystem/clocks.o(.text* .rodata*)
        . = ALIGN(8);
    } > FLASH

    /* The game's constants, the table of settings, its presets and the statuses' texts. */
    .flash_constants : {
        flash_constants_start = .;
        *libfixcam.a:table.o(.rodata*)
        *libfixcam.a:kinds.o(.rodata*)
        *libfixcam.a:status.o(.rodata*)
        *picosystem/game/*(.rodata*)
        . = ALIGN(8);
        flash_constants_end = .;
    } > FLASH

    /* The bounds inside let the tests tell whose cycles are whose. */
    .text : ALIGN(8) {
        program_start = .;
        KEEP(*(.vectors))
        camera_start = .;
        *libfixcam.a:*(.text*)
        camera_end = .;
        runtime_start = .;
        *picosystem/divide.o(.text*)
        *libgcc.a:*(.text*)
        *libc.a:*(.text*)
        runtime_end = .;
        *(.text*)
        code_end = .;
        *(.rodata*)
        . = ALIGN(8);
    } > SRAM AT > FLASH

    .data : ALIGN(8) {
        data_start = .;
        *(.data*)
        . = ALIGN(8);
        program_end = .;
    } > SRAM AT > FLASH

    .bss (NOLOAD) : ALIGN(8) {
        bss_start = .;
        *(.bss* COMMON)
        . = ALIGN(8);
        bss_end = .;
    } > SRAM

    .constructors : { KEEP(*(.preinit_array* .init_array*)) } > FLASH

    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}

program_in_flash = LOADADDR(.text);

/* Lets a game that uses the heap link, so that tools/check-image.sh can say what is wrong. */
PROVIDE(end = bss_end);

ASSERT(SIZEOF(.boot2) == 256, "the boot stage must be 256 bytes")
ASSERT(LOADADDR(.data) - LOADADDR(.text) == ADDR(.data) - ADDR(.text),
       "start-up copies code and data as one block")
ASSERT(SIZEOF(.constructors) == 0, "start-up runs no constructors")
ASSERT(bss_end <= stack_limit, "code and data leave no room in SRAM for the 8 KB stack")
