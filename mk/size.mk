# What the core costs in flash, RAM and stack on Cortex-M0+ at -Os.

# Flash, static RAM and stack in bytes. The tuned camera starts paths, which is set-up, so
# `with-tuning` has no budget.
STACK_BUDGET := 768
SIZE_BUDGET_minimal2d := 22880:768:$(STACK_BUDGET)
SIZE_BUDGET_baked2d := 5120:256:$(STACK_BUDGET)
# A shaped room keeps the lines of a tick on the stack, so that no game without one pays RAM for them.
OUTLINE_STACK_BUDGET := 1408
SIZE_BUDGET_2d+outlines := -:-:$(OUTLINE_STACK_BUDGET)
SIZE_BUDGET_core := -:-:$(OUTLINE_STACK_BUDGET)
# A baked step has one frame for all its parts, and the room's lines come on top of that.
SIZE_BUDGET_baked-starter := -:-:1792
SIZE_BUDGET_with-tuning := -:-:-

CC_smallest = $(ARM_PREFIX)gcc -mcpu=cortex-m0plus -mthumb
AR_smallest = $(ARM_PREFIX)ar
CFLAGS_smallest = -Os
$(eval $(call library,smallest,arm))

# What a feature adds: the smallest camera is linked again, and made to keep that feature's calls.
CALLS_2d+rooms := rooms2d_init rooms2d_step camera2d_show
CALLS_2d+outlines := $(CALLS_2d+rooms) rooms2d_end_step outline2d_check_ outline2d_holds_ outline2d_fit_
CALLS_2d+regions := regions2d_init regions2d_step
CALLS_2d+group := group2d_init group2d_step
CALLS_2d+path := path2d_init path2d_step camera2d_show
CALLS_2d+director := director_init director_choose director_step rig2d_step mixer2d_blend camera2d_show
CALLS_2d+drawing := view2d_to_screen view2d_tiles tiles_exposed parallax2d_init parallax2d_scroll
CALLS_3d+regions := regions3d_init regions3d_step
CALLS_3d+path := path3d_init path3d_step camera3d_show
CALLS_3d+director := director_init director_choose director_step rig3d_step mixer3d_blend camera3d_show
CALLS_3d+drawing := view3d_project view3d_sees_sphere view3d_view_matrix
features_of = $(sort $(patsubst CALLS_%,%,$(filter CALLS_$(1)+%,$(.VARIABLES))))

SIZE_PROGRAMS := baked2d baked-platformer baked-starter minimal2d $(call features_of,2d) minimal3d $(call features_of,3d) \
    core with-tuning
LINK_SMALLEST = $(call step,LINK) $(CC_smallest) --specs=nano.specs -nostartfiles \
    -T tests/size/memory.ld -Wl,--gc-sections
SIZE_INPUTS := $(BUILD)/smallest/libfixcam.a tests/size/memory.ld mk/size.mk

# With no start-up code, all that is in a program is what the camera adds to a game. The stack of
# main is the game's, but that of a baked step is the camera's.
$(BUILD)/size/%.elf: $(BUILD)/smallest/lib/tests/size/%.o $(SIZE_INPUTS)
	$(LINK_SMALLEST) -Wl,--entry=main $(filter %.o %.a,$^) -o $@
	$(Q)grep -vF '"main"' $(<:.o=.ci) >$(@:.elf=.ci)

keep_calls = $(foreach name,$(CALLS_$(basename $(@F))),-Wl,--require-defined=fxc_$(name))
$(BUILD)/size/2d+%.elf: $(BUILD)/smallest/lib/tests/size/minimal2d.o $(SIZE_INPUTS)
	$(LINK_SMALLEST) -Wl,--entry=main $(keep_calls) $(filter %.o %.a,$^) -o $@
$(BUILD)/size/3d+%.elf: $(BUILD)/smallest/lib/tests/size/minimal3d.o $(SIZE_INPUTS)
	$(LINK_SMALLEST) -Wl,--entry=main $(keep_calls) $(filter %.o %.a,$^) -o $@

# The baked programs are one source, with the benchmark follow2d's camera, the sample platformer's, or
# that in the starter level.
BAKED_FOR_SIZE := $(BUILD)/bench-tunings/baked_follow2d
$(BUILD)/smallest/lib/tests/size/baked2d.o: $(BAKED_FOR_SIZE)/tuned.h
$(BUILD)/smallest/lib/tests/size/baked-platformer.o: $(BUILD)/bench-tunings/baked_platformer/tuned.h
$(BUILD)/smallest/lib/tests/size/baked-starter.o: $(BUILD)/bench-tunings/starter_level/tuned.h
$(addprefix $(BUILD)/smallest/lib/tests/size/,baked2d.o baked-platformer.o baked-starter.o): \
    tests/size/baked2d.c $(BUILD)/smallest/lib/command
	$(call step,CC) $(COMPILE_CORE_smallest) -I$(dir $(firstword $(filter %/tuned.h,$^))) -MD -MP -c tests/size/baked2d.c -o $@
LINT_FLAGS_tests/size/baked2d.c = -isystem $(BAKED_FOR_SIZE)
$(BUILD)/lint/tests/size/baked2d.c.tidy: $(BAKED_FOR_SIZE)/tuned.h

$(BUILD)/size/core.elf: $(SIZE_INPUTS)
	$(LINK_SMALLEST) -Wl,--entry=0,--gc-keep-exported \
	    $(call objects,smallest/lib,$(filter-out core/tuning/%,$(CORE_SOURCES))) -o $@

$(BUILD)/size/with-tuning.elf: $(SIZE_INPUTS)
	$(LINK_SMALLEST) -Wl,--entry=0,--gc-keep-exported $(call objects,smallest/lib,$(CORE_SOURCES)) -o $@

# The report reads a whole folder, so what deleted sources left there has to go.
SIZE_LEFTOVERS = $(filter-out $(patsubst %.c,$(BUILD)/smallest/lib/%.%,$(CORE_SOURCES)), \
    $(wildcard $(BUILD)/smallest/lib/core/*/*.*))

NEEDS_size = $(NEEDS_sim) arm
.PHONY: size
size: $(SIZE_PROGRAMS:%=$(BUILD)/size/%.elf) ## Show flash, RAM and stack on Cortex-M0+; fail over budget
	@rm -f $(SIZE_LEFTOVERS) && find $(BUILD)/smallest/lib/core -type d -empty -delete
	@mk/tools/report-size.sh $(ARM_PREFIX) $(BUILD)/smallest/lib/core \
	    $(foreach name,$(SIZE_PROGRAMS),$(BUILD)/size/$(name).elf:$(or $(SIZE_BUDGET_$(name)),-:-:$(STACK_BUDGET)))
