# The simulator: the demo on the SDL board, and the tests that drive it as a user would.

SIM := $(BUILD)/fixcam
SIM_DEMO_SOURCES := $(filter-out demo/main.c,$(sort $(wildcard demo/*.c demo/*/*.c)))
SIM_BOARD_SOURCES := $(sort $(wildcard boards/sdl/*.c port/*.c))
SIM_SOURCES := $(filter-out $(SOURCES_LEFT_OUT),$(sort $(wildcard sim/*.c sim/*/*.c))) \
    $(SIM_DEMO_SOURCES) $(SIM_BOARD_SOURCES)

PACKAGES_sim += libsdl2-dev libpng-dev libgif-dev libinih-dev libcsv-dev pkg-config:pkg-config \
    libexpat1-dev libcjson-dev zlib1g-dev libzstd-dev libpcre2-dev $(OPTIONAL_PACKAGES)
LIBRARY_GROUPS += sim xvfb
NEEDS_sim := fetch host sim
NEEDS_run := $(if $(IS_DEMO),$(NEEDS_sim),$(NEEDS_game))
NEEDS_lint += sim

SIM_FLAGS = $(call library_cflags,sim) $(OPTIONAL_FLAGS)
SIM_LIBS = $(call library_libs,sim) -lm
LINT_FLAGS_sim = $(SIM_FLAGS)
LINT_FLAGS_boards/sdl = $(SIM_FLAGS)

COMPILE_SIM = $(CC) -std=c11 $(WARNINGS) $(CFLAGS) $(CORE_INCLUDES) -Iport/include -I. $(SIM_FLAGS)
$(eval $(call compile_rule,sim,COMPILE_SIM,needs-host needs-sim $(LIBFIXMATH_SOURCE)))

$(SIM): $(call objects,sim,$(SIM_SOURCES)) $$(GUI_OBJECTS) $(BUILD)/host/libfixcam.a
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(SIM_LIBS) -o $@

.PHONY: sim run
sim: $(SIM) ## Build the simulator, build/fixcam
	@echo 'The simulator is $(SIM)'

run: $(if $(IS_DEMO),$(SIM),run-game) ## Play the demo, or GAME=dir; with no display, save a picture
	$(if $(IS_DEMO),$(Q)$(SIM) play --fallback-png $(BUILD)/tour.png)

# Each tests/sim/test_<name>.c is a CMocka program, built with the sanitisers. It can call the demo,
# the board and the simulator's parts, and run the real program.
## SIM_SUITE=names: the suites for `make test-sim`, such as "demo window" (default: all)
ALL_SIM_SUITES := $(patsubst tests/sim/test_%.c,%,$(sort $(wildcard tests/sim/test_*.c)))
SIM_SUITE ?= $(ALL_SIM_SUITES)
$(if $(filter-out $(ALL_SIM_SUITES),$(SIM_SUITE)),$(error SIM_SUITE must be among: $(ALL_SIM_SUITES)))

PACKAGES_xvfb := xvfb:Xvfb xdotool:xdotool libx11-dev
NEEDS_test-sim := $(NEEDS_sim) xvfb
LINT_FLAGS_tests/sim = $(SIM_FLAGS)

COMPILE_SIM_TEST = $(CC_sanitized) $(TEST_FLAGS) $(SIM_FLAGS) $(call library_cflags,xvfb)
$(eval $(call compile_rule,sim-test,COMPILE_SIM_TEST,needs-host needs-sim needs-xvfb \
    $(LIBFIXMATH_SOURCE) $(CMOCKA_SOURCE)))
SIM_TEST_SOURCES := $(filter-out sim/main.c,$(SIM_SOURCES)) $(wildcard tests/sim/support/*.c)
$(eval $(call archive_rule,$(BUILD)/sim-test/libsim.a,$(call objects,sim-test,$(SIM_TEST_SOURCES)),$(AR)))

$(BUILD)/sim-test/%.elf: $(BUILD)/sim-test/tests/sim/test_%.o $(BUILD)/sim-test/libsim.a \
    $$(GUI_OBJECTS) $(BUILD)/sanitized/cmocka.o $(BUILD)/sanitized/libfixcam.a
	$(call step,LINK) $(CC_sanitized) $(LDFLAGS) $^ $(call library_libs,xvfb) $(SIM_LIBS) -o $@

test-sim: ## Test the demo and the simulator, with a real window under Xvfb
$(foreach suite,$(SIM_SUITE),$(eval \
    $(call add_test,sim,$(suite),$(BUILD)/sim-test/$(suite).elf $(SIM),env FIXCAM=$(SIM) $$<)))
$(eval $(call add_test,sim,includes-go-one-way,,mk/tools/check-includes.sh sim))
$(eval $(call add_test,sim,demo-includes-go-one-way,,mk/tools/check-includes.sh demo))
