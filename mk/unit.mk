# The unit suites: each tests/unit/test_<name>.c runs on the host and on every QEMU machine.

## SUITE=names: the unit suites to run, such as "math shake" (default: all)
ALL_SUITES := $(patsubst tests/unit/test_%.c,%,$(sort $(wildcard tests/unit/test_*.c)))
SUITE ?= $(ALL_SUITES)
$(if $(filter-out $(ALL_SUITES),$(SUITE)),$(error SUITE must be among: $(ALL_SUITES)))

NEEDS_test-host := fetch host
NEEDS_test-qemu := fetch arm qemu

test-host: ## Run the unit suites on this machine, with ASan and UBSan
test-qemu: ## Run the unit suites on the emulated Cortex-M0 and M3

unit_program = $(BUILD)/$(1)/tests/unit/test_$(2).elf
host_suite = $(call add_test,host,$(1),$(call unit_program,sanitized,$(1)),$$<)
qemu_suite = $(call add_test,qemu,$(1)/$(2),$(call unit_program,$(1),$(2)) needs-qemu,$(call qemu_run,$(1)) $$<)

$(foreach suite,$(SUITE),$(eval $(call host_suite,$(suite))) \
    $(foreach machine,$(MACHINES),$(eval $(call qemu_suite,$(machine),$(suite)))))
