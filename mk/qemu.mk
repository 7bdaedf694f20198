# The machines that QEMU emulates, as boards.

PACKAGES_qemu := qemu-system-arm:qemu-system-arm

# To add a machine, add its row: CPU, SysTick's clock in MHz, and any options for QEMU.
QEMU_ROW_microbit := cortex-m0 16 \
    -global nrf51-soc.sram-size=262144 -global nrf51-soc.flash-size=1048576
QEMU_ROW_mps2-an385 := cortex-m3 25
QEMU_ROW_mps2-an386 := cortex-m4 25
QEMU_ROW_mps2-an500 := cortex-m7 25
QEMU_MACHINES := $(sort $(patsubst QEMU_ROW_%,%,$(filter QEMU_ROW_%,$(.VARIABLES))))

## MACHINES=names: the QEMU machines that run the tests (default: microbit mps2-an385)
MACHINES ?= microbit mps2-an385
$(if $(filter-out $(QEMU_MACHINES),$(MACHINES)),$(error MACHINES must be among: $(QEMU_MACHINES)))

qemu_cpu = $(word 1,$(QEMU_ROW_$(1)))
qemu_megahertz = $(word 2,$(QEMU_ROW_$(1)))

# The command that runs the ELF file named after it: $(call qemu_run,MACHINE) program.elf
qemu_run = qemu-system-arm -machine $(1) $(wordlist 3,99,$(QEMU_ROW_$(1))) -display none \
    -monitor none -serial none -semihosting-config enable=on,target=native -kernel

# What every program links. The port is an archive, so a test may bring a mock of its own.
qemu_board = $(call objects,$(1)/board,boards/qemu/startup.c boards/qemu/semihosting.S) \
    $(BUILD)/$(1)/libboard.a boards/qemu/memory.ld mk/qemu.mk

# A recipe that links its prerequisites into a program: $(call qemu_link,MACHINE)
qemu_link = $(call step,LINK) $(CC_$(1)) --specs=rdimon.specs -nostartfiles \
    -T boards/qemu/memory.ld -Wl,--gc-sections $(filter %.o,$^) \
    -Wl,--start-group $(filter %.a,$^) -Wl,--end-group -lm -o $@

define qemu_machine
CC_$(1) = $(ARM_PREFIX)gcc -mcpu=$(call qemu_cpu,$(1)) -mthumb
AR_$(1) = $(ARM_PREFIX)ar
CFLAGS_$(1) = -O2 -g
$(call library,$(1),arm)
COMPILE_BOARD_$(1) = $$(CC_$(1)) -std=c11 $(WARNINGS) $(SECTIONS) -O2 -g -Iport/include
$(call compile_rule,$(1)/board,COMPILE_BOARD_$(1),needs-arm)
$(call archive_rule,$(BUILD)/$(1)/libboard.a,$(BUILD)/$(1)/board/boards/qemu/port.o,$$(AR_$(1)))
endef
$(foreach machine,$(QEMU_MACHINES),$(eval $(call qemu_machine,$(machine))))

LINT_FLAGS_boards/qemu = $(LINT_ARM)
