/* A miss in the flash cache costs hundreds of cycles, so the busiest code is copied to SRAM and runs
 * there. The rest, and the bulky constants, stay in flash. */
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

    /* The symbols inside let the tests tell whose cycles are whose. */
    .camera : ALIGN(8) {
        program_start = .;
        KEEP(*(.vectors))
        camera_start = .;
        /* What FXC_HOT marks, but for levels, transitions and the less common 3D features. Those
         * would take 40 KB more, and the few that run at once fit in the flash's cache. */
        EXCLUDE_FILE(*:regions*.o *:shape2d.o *:outline2d.o *:guides2d.o *:lines2d.o *:pace2d.o *:brake2d.o *:limits2d.o *:sight2d.o
                     *:walls2d.o *:convex2d.o *:rooms2d.o *:group2d.o *:interest2d.o *:slide2d.o
                     *:shot.o *:screen_refine.o *:rig_plan.o *:rig_bounds.o *:rail.o
                     *:chase3d.o *:glide3d.o *:lock_on3d.o *:vehicle3d.o *:framing3d.o *:blend3d.o
                     *:soft_hold3d.o *:director.o)
        *libfixcam.a:*(.text.hot .text.hot.*)
        camera_end = .;
        runtime_start = .;
        *picosystem/divide.o(.text*)
        *libgcc.a:*(.text*)
        *libc.a:*(.text*)
        . = ALIGN(8);
        runtime_end = .;
    } > SRAM AT > FLASH

    .text : ALIGN(8) {
        EXCLUDE_FILE(*libfixcam.a:* *picosystem/game-in-flash/*) *(.text*)
        code_end = .;
        *libfixcam.a:tables.o(.rodata*) /* the maths' tables */
        EXCLUDE_FILE(*libfixcam.a:* *picosystem/game*/*) *(.rodata*)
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

    /* All that the sections above did not take. */
    .in_flash : ALIGN(8) {
        flash_camera_start = .;
        *libfixcam.a:*(.text*)
        flash_camera_end = .;
        *(.text*)
        . = ALIGN(8);
        flash_code_end = .;
        *(.rodata*)
        . = ALIGN(8);
        flash_constants_end = .;
    } > FLASH

    .constructors : { KEEP(*(.preinit_array* .init_array*)) } > FLASH

    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}

program_in_flash = LOADADDR(.camera);

/* Lets a game that uses the heap link, so that tools/check-image.sh can say what is wrong. */
PROVIDE(end = bss_end);

ASSERT(SIZEOF(.boot2) == 256, "the boot stage must be 256 bytes")
ASSERT(LOADADDR(.data) - LOADADDR(.camera) == ADDR(.data) - ADDR(.camera),
       "start-up copies code and data as one block")
ASSERT(data_start - program_start >= 2K, "flash.c compares the first 2 KB with their copy")
ASSERT(SIZEOF(.constructors) == 0, "start-up runs no constructors")
ASSERT(bss_end <= stack_limit,
       "code and data leave no room in SRAM for the 8 KB stack; list more files in in-flash.txt")
