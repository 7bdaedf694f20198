# How much of core/ the unit suites and the scenarios run, built once for speed and once for size.

LINE_FLOOR := 98
BRANCH_FLOOR := 90

PACKAGES_coverage := gcc:gcc libc6-dev gcovr:gcovr
NEEDS_coverage := fetch host cglm coverage

COVERAGE_FLAGS_speed := -DFXC_FOR_SPEED=1 -DFXC_NARROW_CPU=0
COVERAGE_FLAGS_size := -DFXC_FOR_SPEED=0 -DFXC_NARROW_CPU=1
COVERAGE_BUILDS := speed size

# Only the core is counted, so the tests' own objects are built once, and optimised.
COMPILE_COVERAGE_TEST = gcc $(TEST_FLAGS)
$(eval $(call compile_rule,coverage/test,COMPILE_COVERAGE_TEST,needs-coverage $(BUILD)/cglm/cglm \
    $(LIBFIXMATH_SOURCE) $(CMOCKA_SOURCE)))
$(eval $(call archive_rule,$(BUILD)/coverage/libsupport.a,$(call objects,coverage/test, \
    $(SUPPORT_SOURCES) $(wildcard tests/scenarios/*.c)),$(AR)))
$(BUILD)/coverage/cmocka.o: $(CMOCKA_SOURCE) | needs-coverage
	$(call step,CC) gcc -std=gnu11 -O1 -w $(CMOCKA_INCLUDES) -DHAVE_SIGNAL_H -DHAVE_STRSIGNAL -c $< -o $@

COVERING := $(patsubst tests/%.c,%,$(wildcard tests/unit/test_*.c)) scenarios/programs/hosted

# Without __GNUC__ the core forces no inlining, which would count a branch again in each caller.
define coverage_build
COMPILE_COVERED_$(1) = gcc $$(CORE_FLAGS) -O0 --coverage -ffreestanding -U__GNUC__ \
    -Wno-unused-function $(COVERAGE_FLAGS_$(1))
$(call compile_rule,coverage/$(1),COMPILE_COVERED_$(1),needs-coverage $(LIBFIXMATH_SOURCE))
$(call archive_rule,$(BUILD)/coverage/$(1)/libfixcam.a,$(call objects,coverage/$(1),$(CORE_SOURCES)),$(AR))
$(BUILD)/coverage/$(1)/%.elf: $(BUILD)/coverage/test/tests/%.o \
    $$$$(call objects,coverage/test,$$$$(SOURCES_$$$$(notdir $$$$*))) \
    $(addprefix $(BUILD)/coverage/,cmocka.o libsupport.a $(1)/libfixcam.a)
	$$(call step,LINK) gcc --coverage $$^ -lm -o $$@
$(BUILD)/results/coverage/$(1)/%: $(BUILD)/coverage/$(1)/%.elf FORCE | forget-coverage
	$(Q)mk/tools/run-test.sh $$@ $(1)/$$(*F) $(TIME_LIMIT) $$< >/dev/null
.PRECIOUS: $(BUILD)/coverage/$(1)/%.elf
endef
$(foreach build,$(COVERAGE_BUILDS),$(eval $(call coverage_build,$(build))))

# What deleted sources left behind must not be counted.
COVERAGE_LEFTOVERS = $(filter-out $(foreach build,$(COVERAGE_BUILDS), \
    $(CORE_SOURCES:%.c=$(BUILD)/coverage/$(build)/%.gcno)),$(wildcard $(BUILD)/coverage/*/core/*/*.gcno))

# The lists of functions are dropped, since gcovr 5 cannot merge one that each build defines apart.
gather_coverage = gcovr --root . --filter core/ $(1) --json $(1).full && \
    sed 's/"functions": \[[^]]*\]/"functions": []/g' $(1).full >$(1).json

.PHONY: coverage forget-coverage
forget-coverage:
	@rm -f $(BUILD)/coverage/*/core/*/*.gcda $(COVERAGE_LEFTOVERS)

coverage: $(foreach build,$(COVERAGE_BUILDS),$(COVERING:%=$(BUILD)/results/coverage/$(build)/%)) ## Measure the core's line and branch coverage; fail under 98% or 90%
	$(report)
	@$(foreach build,$(COVERAGE_BUILDS),$(call gather_coverage,$(BUILD)/coverage/$(build)) &&) :
	@gcovr --root . $(COVERAGE_BUILDS:%=--add-tracefile $(BUILD)/coverage/%.json) \
	    --txt $(BUILD)/coverage/lines.txt --html-details $(BUILD)/coverage/index.html --print-summary \
	    --fail-under-line $(LINE_FLOOR) --fail-under-branch $(BRANCH_FLOOR); status=$$?; \
	    echo 'The lines that never ran are in $(BUILD)/coverage/lines.txt; index.html has the branches.'; \
	    exit $$status
