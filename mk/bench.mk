# Instruction counts under QEMU. A benchmark is one file, tests/bench/<variant>/<scene>.c.

## SCENE=names: the scenes for `make bench` and `make profile` (default: all)
## VARIANT=name: whose code `make profile` looks at (default: fixcam)
BENCHMARKS := $(patsubst tests/bench/%.c,%,$(wildcard tests/bench/*/*.c))
ALL_SCENES := $(sort $(notdir $(BENCHMARKS)))
SCENE ?= $(ALL_SCENES)
VARIANT ?= fixcam
$(if $(filter-out $(ALL_SCENES),$(SCENE)),$(error SCENE must be among: $(ALL_SCENES)))

# The emulated clock then moves 1,024 ns an instruction, whatever the host is doing.
bench_run = timeout --foreground $(TIME_LIMIT) $(call qemu_run,$(1)) $(2) -icount shift=10

define bench_machine
COMPILE_BENCH_$(1) = $$(CC_$(1)) -std=c11 $(WARNINGS) $(SECTIONS) -O2 -g -I. -Itests \
    $(CORE_INCLUDES) -DBENCH_MEGAHERTZ=$(call qemu_megahertz,$(1))
$(call compile_rule,$(1)/bench,COMPILE_BENCH_$(1),needs-arm $(LIBFIXMATH_SOURCE))
$(call archive_rule,$(BUILD)/$(1)/libbench.a,$(call objects,$(1)/bench,$(wildcard tests/bench/*.c)),$$(AR_$(1)))
$(BUILD)/$(1)/benchmarks/%.elf: $(BUILD)/$(1)/bench/tests/bench/%.o \
    $(BUILD)/$(1)/libbench.a $(BUILD)/$(1)/libfixcam.a $(call qemu_board,$(1))
	$$(call qemu_link,$(1))
$(BUILD)/$(1)/benchmarks/%.row: $(BUILD)/$(1)/benchmarks/%.elf mk/bench.mk | needs-qemu
	$$(call step,COUNT) counts=$$$$($$(call bench_run,$(1),$$<)) && \
	    echo "$$(*F),$(call qemu_cpu,$(1)),$$(*D),$$$$counts" >$$@
.PRECIOUS: $(BUILD)/$(1)/benchmarks/%.elf
endef
$(foreach machine,$(QEMU_MACHINES),$(eval $(call bench_machine,$(machine))))

BENCH_ROWS := $(foreach scene,$(SCENE),$(foreach machine,$(MACHINES), \
    $(patsubst %,$(BUILD)/$(machine)/benchmarks/%.row,$(sort $(filter %/$(scene),$(BENCHMARKS))))))
PROFILE_MACHINE := $(firstword $(MACHINES))
PROFILED := $(patsubst %,$(BUILD)/$(PROFILE_MACHINE)/benchmarks/%.elf, \
    $(filter $(SCENE:%=$(VARIANT)/%),$(BENCHMARKS)))

NEEDS_bench := fetch arm qemu
NEEDS_profile := $(NEEDS_bench)
LINT_FLAGS_tests/bench = $(LINT_ARM) -DBENCH_MEGAHERTZ=16

.PHONY: bench profile
bench: $(BENCH_ROWS) ## Count instructions a tick on Cortex-M0 and M3; fail over budget
	@awk -v csv=$(BUILD)/bench.csv -f mk/tools/report-bench.awk $^ </dev/null

profile: $(PROFILED) | needs-qemu ## Show where a scene's instructions go, by function
	$(if $^,,$(error There is no tests/bench/$(VARIANT)/$(firstword $(SCENE)).c))
	@$(foreach program,$^,mk/tools/profile.sh $(ARM_PREFIX) $(program) \
	    $(call bench_run,$(PROFILE_MACHINE),$(program)) &&) :
