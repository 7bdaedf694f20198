# A toolchain file for programs that run under QEMU. The folder QEMU_FILES has their start-up code.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER "$ENV{ARM_PREFIX}gcc")
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0plus -mthumb")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

file(GLOB start_up "$ENV{QEMU_FILES}/*.o")
list(JOIN start_up " " start_up)
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "--specs=rdimon.specs -nostartfiles -Wl,--gc-sections -T $ENV{QEMU_FILES}/memory.ld ${start_up}")
