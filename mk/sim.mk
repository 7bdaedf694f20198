# The simulator: the demo on the SDL board, and the tests that drive it as a user would.

SIM := $(BUILD)/fixcam
SIM_LIBRARIES := sdl2 libpng
SIM_DEMO_SOURCES := $(filter-out demo/main.c,$(sort $(wildcard demo/*.c demo/*/*.c)))
SIM_BOARD_SOURCES := $(sort $(wildcard boards/sdl/*.c port/*.c))
SIM_SOURCES := $(sort $(wildcard sim/*.c sim/*/*.c)) $(SIM_DEMO_SOURCES) $(SIM_BOARD_SOURCES)

PACKAGES_sim := libsdl2-dev libpng-dev pkg-config:pkg-config
NEEDS_sim := fetch host sim
NEEDS_run := $(NEEDS_sim)
NEEDS_lint += sim

system_flags = -D_XOPEN_SOURCE=700 $$(pkg-config --cflags $(1) | sed 's/^-I/-isystem /; s/ -I/ -isystem /g')
SIM_FLAGS = $(call system_flags,$(SIM_LIBRARIES))
LINT_FLAGS_sim = $(SIM_FLAGS)
LINT_FLAGS_boards/sdl = $(SIM_FLAGS)

COMPILE_SIM = $(CC) -std=c11 $(WARNINGS) $(CFLAGS) $(CORE_INCLUDES) -Iport/include -I. $(SIM_FLAGS)
$(eval $(call compile_rule,sim,COMPILE_SIM,needs-host needs-sim $(LIBFIXMATH_SOURCE)))

$(SIM): $(call objects,sim,$(SIM_SOURCES)) $(BUILD)/host/libfixcam.a
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $$(pkg-config --libs $(SIM_LIBRARIES)) -lm -o $@

.PHONY: sim run
sim: $(SIM) ## Build the simulator, build/fixcam
	@echo 'The simulator is $(SIM)'

run: $(SIM) ## Play the demo; with no display, play the tour and save a picture
	$(Q)$(SIM) play --fallback-png $(BUILD)/tour.png
