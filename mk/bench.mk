# Instruction counts under QEMU. A scene is one file, tests/bench/fixcam/<scene>.c, or a tuning:
# <name> runs it from its exported config, and baked_<name> runs a 2D follow baked. On Cortex-M0 each
# is counted at -O2 and at -Os. One that has a file in tests/bench/baseline/ is also counted in each
# baseline's numbers.

# Mean instructions a tick.
TUNING_BUDGET := 1250
BAKED_BUDGET := 790
BUDGET_limits2d := 950
BUDGET_zoom2d := 950
BUDGET_cap2d := 950
BUDGET_spring2d := 950
# Its lead is at its limit on a diagonal in every tick, which takes a root and a divide.
BUDGET_racing := 1590
BUDGET_baked_racing := 1160
BUDGET_baked_follow2d := 415
BUDGET_coarse_shake2d := 1350
BUDGET_baked_shake2d := 1100
# Its settings for the air are a region.
BUDGET_window_platformer := 1505
BUDGET_baked_window_platformer := 1295
RIG3D_BUDGET := 4600
BUDGET_adventure := 7000
BUDGET_chase_aerobatic := 9500
PATH_BUDGET := 3100

BENCH_TUNINGS := $(wildcard tunings/*.ini tests/bench/tunings/*.ini)
names_of = $(sort $(basename $(notdir $(1))))
FLAT_NAMES := $(call names_of,$(shell grep -l '^kind = 2d' $(BENCH_TUNINGS)))
PATH_NAMES := $(call names_of,$(shell grep -l '^.key' $(BENCH_TUNINGS)))
RIG3D_NAMES := $(filter-out $(FLAT_NAMES) $(PATH_NAMES),$(call names_of,$(BENCH_TUNINGS)))
TUNING_NAMES := $(filter-out $(PATH_NAMES),$(FLAT_NAMES))
$(foreach scene,$(RIG3D_NAMES),$(eval BUDGET_$(scene) ?= $(RIG3D_BUDGET)))
$(foreach scene,$(PATH_NAMES),$(eval BUDGET_$(scene) ?= $(PATH_BUDGET)))
# The program that runs a tuned scene.
player_of = $(or $(wildcard tests/bench/tunings/$(1).c), \
    tests/bench/tunings/play$(if $(filter $(1),$(PATH_NAMES)),_path,$(if $(filter $(1),$(RIG3D_NAMES)),3d,2d)).c)

## SCENE=names: the scenes for `make bench` and `make profile` (default: all)
## VARIANT=name: whose code `make profile` looks at: a variant of `make bench` (default: fixcam)
scenes_in = $(sort $(basename $(notdir $(wildcard tests/bench/$(1)/*.c))))
MAIN_SCENES := $(call scenes_in,baseline)
TUNED_SCENES := $(filter-out $(MAIN_SCENES),$(TUNING_NAMES)) \
    $(addprefix baked_,$(filter $(MAIN_SCENES) $(basename $(notdir $(wildcard tunings/*.ini))),$(TUNING_NAMES))) \
    $(RIG3D_NAMES) $(PATH_NAMES) starter_level
ALL_SCENES := $(MAIN_SCENES) $(filter-out $(MAIN_SCENES),$(call scenes_in,fixcam)) $(TUNED_SCENES)
BASELINES := float_cglm float_tuned libfixmath integer
SCENE ?= $(ALL_SCENES)
VARIANT ?= fixcam
$(if $(filter-out $(ALL_SCENES),$(SCENE)),$(error SCENE must be among: $(ALL_SCENES)))

# $(call variants_of,SCENE,MACHINE)
variants_of = fixcam $(if $(filter $(1),$(MAIN_SCENES))$(filter microbit,$(2)),fixcam-Os) \
    $(if $(filter $(1),$(MAIN_SCENES)),$(BASELINES))

$(BUILD)/bench-tunings/baked_%/tuned.h: $$(filter $$(PERCENT)/$$*.ini,$(BENCH_TUNINGS)) $(BUILD)/fixcam
	$(call step,BAKE) $(BUILD)/fixcam bake $< >$@
$(BUILD)/bench-tunings/%/tuned.h: $$(filter $$(PERCENT)/$$*.ini,$(BENCH_TUNINGS)) $(BUILD)/fixcam
	$(call step,GEN) $(BUILD)/fixcam export $< >$@
$(BUILD)/bench-tunings/starter_level/tuned.h: tunings/platformer.ini levels/starter.tmx $(BUILD)/fixcam
	$(call step,BAKE) $(BUILD)/fixcam bake $< --level levels/starter.tmx >$@
.PRECIOUS: $(BUILD)/bench-tunings/%/tuned.h $(BUILD)/bench-tunings/baked_%/tuned.h
PERCENT := %
tuned_flags = -I$(BUILD)/bench-tunings/$(1) $(if $(filter baked_%,$(1)),-DBAKED) $(if $(filter %shake2d,$(1)),-DSHAKEN) \
    $(if $(filter $(1),$(FLAT_NAMES)),-DFLAT) -DBUDGET=$(or $(BUDGET_$(1)),$(if $(filter baked_%,$(1)),$(BAKED_BUDGET),$(TUNING_BUDGET)))

# A baked camera is compiled with the game, so a scene is compiled at the library's level.
# $(call bench_level,MACHINE,VARIANT,level,archive)
define bench_level
COMPILE_$(2)_$(1) = $$(COMPILE_BENCH_$(1)) $(3)
$(call compile_rule,$(1)/scenes$(3),COMPILE_$(2)_$(1),needs-arm $(LIBFIXMATH_SOURCE))
$(TUNED_SCENES:%=$(BUILD)/$(1)/scenes$(3)/tests/bench/fixcam/%.o): $(BUILD)/$(1)/scenes$(3)/tests/bench/fixcam/%.o: \
    $$$$(call player_of,$$$$*) $(BUILD)/bench-tunings/%/tuned.h $(BUILD)/$(1)/scenes$(3)/command mk/bench.mk
	$$(call step,CC) $$(COMPILE_$(2)_$(1)) $$(call tuned_flags,$$*) -MD -MP -c $$< -o $$@
$(call bench_variant,$(1),$(2),scenes$(3)/tests/bench/fixcam,$(4))
endef

# The emulated clock then moves 1,024 ns an instruction, whatever the host is doing.
bench_run = timeout --foreground $(TIME_LIMIT) $(call qemu_run,$(1)) $(2) -icount shift=10

# $(call bench_variant,MACHINE,VARIANT,where its objects are,archives)
define bench_variant
$(BUILD)/$(1)/benchmarks/$(2)/%.elf: $(BUILD)/$(1)/$(3)/%.o $(BUILD)/$(1)/libbench.a $(4) $(call qemu_board,$(1))
	$$(call qemu_link,$(1))
.PRECIOUS: $(BUILD)/$(1)/benchmarks/$(2)/%.elf
endef

# $(call bench_baseline,MACHINE,BASELINE)
define bench_baseline
COMPILE_$(2)_$(1) = $$(COMPILE_BENCH_$(1)) $$(CGLM_INCLUDES) '-DBASELINE_NUMBERS="numbers/$(2).h"'
$(call compile_rule,$(1)/$(2),COMPILE_$(2)_$(1),needs-arm $(BUILD)/cglm/cglm $(LIBFIXMATH_SOURCE))
$(call bench_variant,$(1),$(2),$(2)/tests/bench/baseline,$(BUILD)/$(1)/libfixcam.a \
    $(patsubst %,$(BUILD)/$(1)/fixmath/%.o,$(if $(filter libfixmath,$(2)),fix16 fix16_sqrt)))
endef

# libfixmath at its fastest. Cortex-M0 has no 64-bit multiply.
fixmath_settings = -DFIXMATH_NO_OVERFLOW -DFIXMATH_NO_ROUNDING \
    $(if $(filter cortex-m0,$(call qemu_cpu,$(1))),-DFIXMATH_NO_64BIT)

define bench_machine
COMPILE_BENCH_$(1) = $$(CC_$(1)) -std=c11 $(WARNINGS) $(SECTIONS) -O2 -g -I. -Itests \
    $(CORE_INCLUDES) -DBENCH_MEGAHERTZ=$(call qemu_megahertz,$(1))
$(call compile_rule,$(1)/bench,COMPILE_BENCH_$(1),needs-arm $(LIBFIXMATH_SOURCE))
$(call archive_rule,$(BUILD)/$(1)/libbench.a,$(call objects,$(1)/bench,$(wildcard tests/bench/*.c)),$$(AR_$(1)))

CC_$(1)-Os = $$(CC_$(1))
AR_$(1)-Os = $$(AR_$(1))
CFLAGS_$(1)-Os = -Os -g
$(call library,$(1)-Os,arm)
$(call bench_level,$(1),fixcam,-O2,$(BUILD)/$(1)/libfixcam.a)
$(call bench_level,$(1),fixcam-Os,-Os,$(BUILD)/$(1)-Os/libfixcam.a)

$(BUILD)/$(1)/fixmath/%.o: $(LIBFIXMATH_SOURCE) mk/bench.mk | needs-arm
	$$(call step,CC) $$(CC_$(1)) $(SECTIONS) -O2 -g -w $(call fixmath_settings,$(1)) -c $$(<D)/$$*.c -o $$@
.PRECIOUS: $(BUILD)/$(1)/fixmath/%.o

$(BUILD)/$(1)/benchmarks/%.row: $(BUILD)/$(1)/benchmarks/%.elf mk/bench.mk | needs-qemu
	$$(call step,COUNT) counts=$$$$($$(call bench_run,$(1),$$<)) && \
	    echo "$$(*F),$(call qemu_cpu,$(1)),$$(*D),$$$$counts" >$$@
endef
$(foreach machine,$(QEMU_MACHINES),$(eval $(call bench_machine,$(machine))) \
    $(foreach baseline,$(BASELINES),$(eval $(call bench_baseline,$(machine),$(baseline)))))

BENCH_ROWS := $(foreach scene,$(filter $(SCENE),$(ALL_SCENES)),$(foreach machine,$(MACHINES), \
    $(patsubst %,$(BUILD)/$(machine)/benchmarks/%/$(scene).row,$(call variants_of,$(scene),$(machine)))))
PROFILE_MACHINE := $(firstword $(MACHINES))
PROFILED := $(foreach scene,$(SCENE),$(patsubst %,$(BUILD)/$(PROFILE_MACHINE)/benchmarks/%/$(scene).elf, \
    $(filter $(VARIANT),$(call variants_of,$(scene),$(PROFILE_MACHINE)))))

NEEDS_bench = $(NEEDS_sim) arm qemu cglm
NEEDS_profile = $(NEEDS_bench)
LINT_FLAGS_tests/bench = $(LINT_ARM) -DBENCH_MEGAHERTZ=16

$(foreach scene,platformer adventure flyby starter_level, \
    $(eval LINT_FLAGS_$(call player_of,$(scene)) = $(call tuned_flags,$(scene)) -DSHAKEN) \
    $(eval $(BUILD)/lint/$(call player_of,$(scene)).tidy: $(BUILD)/bench-tunings/$(scene)/tuned.h))

# Lint sees each baseline's numbers through one scene or more.
lint_numbers = $(CGLM_INCLUDES) '-DBASELINE_NUMBERS="numbers/$(1).h"'
LINT_FLAGS_tests/bench/baseline/follow2d.c = $(call lint_numbers,libfixmath)
LINT_FLAGS_tests/bench/baseline/project.c = $(call lint_numbers,float_cglm)
LINT_FLAGS_tests/bench/baseline/path3d.c = $(call lint_numbers,integer)
$(foreach scene,$(filter-out follow2d project path3d,$(MAIN_SCENES)),$(eval \
    LINT_FLAGS_tests/bench/baseline/$(scene).c = $$(call lint_numbers,float_tuned)))
$(BUILD)/lint/tests/bench/baseline/project.c.tidy: | $(BUILD)/cglm/cglm

.PHONY: bench profile
bench: $(BENCH_ROWS) ## Count instructions a tick on Cortex-M0 and M3, beside baselines; fail over budget
	@awk -v csv=$(BUILD)/bench.csv -f mk/tools/report-bench.awk $^ </dev/null

profile: $(PROFILED) | needs-qemu ## Show where a scene's instructions go, by function
	$(if $^,,$(error The scene $(firstword $(SCENE)) has no variant $(VARIANT)))
	@$(foreach program,$^,mk/tools/profile.sh $(ARM_PREFIX) $(program) \
	    $(call bench_run,$(PROFILE_MACHINE),$(program)) &&) :
