# Instruction counts for the arithmetic kernels, by the harness of bench.mk.

# The first is the empty one, whose count is taken off the others.
KERNELS := $(shell sed -n 's/^.define CALL_\([a-z0-9_]*\) .*/\1/p' tests/math/cost.c)

define kernel_machine
$(BUILD)/$(1)/kernels/%.o: tests/math/cost.c $(BUILD)/$(1)/bench/command
	$$(call step,CC) $$(COMPILE_BENCH_$(1)) -Icore -DKERNEL=$$* -MD -MP -c $$< -o $$@
$(BUILD)/$(1)/kernels/%.elf: $(BUILD)/$(1)/kernels/%.o \
    $(BUILD)/$(1)/libbench.a $(BUILD)/$(1)/libfixcam.a $(call qemu_board,$(1))
	$$(call qemu_link,$(1))
$(BUILD)/$(1)/kernels/%.row: $(BUILD)/$(1)/kernels/%.elf | needs-qemu
	$$(call step,COUNT) counts=$$$$($$(call bench_run,$(1),$$<)) && \
	    echo "$(call qemu_cpu,$(1)),$$*,$$$$counts" >$$@
.PRECIOUS: $(BUILD)/$(1)/kernels/%.o $(BUILD)/$(1)/kernels/%.elf
endef
$(foreach machine,$(QEMU_MACHINES),$(eval $(call kernel_machine,$(machine))))

NEEDS_bench-math := fetch arm qemu
LINT_FLAGS_tests/math = -Icore -Itests -DKERNEL=length3

.PHONY: bench-math
bench-math: $(foreach machine,$(MACHINES),$(KERNELS:%=$(BUILD)/$(machine)/kernels/%.row)) ## Count instructions a call for each arithmetic kernel
	@awk -F, 'BEGIN { print "cpu        kernel      mean worst" } $$2 == "nothing" { empty = $$3; next } \
	    { printf "%-10s %-10s %5.0f %5d\n", $$1, $$2, $$3 - empty, $$4 - empty }' $^
