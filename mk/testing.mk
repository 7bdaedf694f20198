# How tests are run and counted, and how a CMocka program is built for each platform.

## TIME_LIMIT=seconds: how long one test program may run (default: 120)
TIME_LIMIT ?= 120

# A failed test leaves a result like any other, so the rest still run; the report then fails.
report = @mk/tools/report-tests.sh $(filter $(BUILD)/results/%,$^)

# Adds a test to `make test-GROUP` and `make test`. The first call for a group makes its target.
# $(eval $(call add_test,GROUP,NAME,prerequisites,command))
define add_test
TEST_RESULTS += $(BUILD)/results/$(1)/$(2)
NEEDS_test += $$(NEEDS_test-$(1))
$(BUILD)/results/$(1)/$(2): $(3) FORCE | packages-for-goals
	$(Q)mk/tools/run-test.sh $$@ $(1)/$(2) $$(TIME_LIMIT) $(4)
test-$(1): $(BUILD)/results/$(1)/$(2)
ifeq ($(filter $(1),$(TEST_GROUPS)),)
TEST_GROUPS += $(1)
.PHONY: test-$(1)
test-$(1):
	$$(report)
endif
endef
TEST_GROUPS :=
NEEDS_test =

.PHONY: test
test: $$(TEST_RESULTS) ## Run every test: on the host, under QEMU and on the handheld's image
	$(report)

TEST_INCLUDES := -I. -Icore $(CORE_INCLUDES) -Iport/include -Itests $(CMOCKA_INCLUDES)
TEST_FLAGS := -std=c11 $(WARNINGS) $(SECTIONS) -O1 -g $(TEST_INCLUDES)
SUPPORT_SOURCES := $(sort $(wildcard tests/support/*.c port/*.c))

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CC_sanitized = $(CC) $(SANITIZERS)
AR_sanitized = $(AR)
CFLAGS_sanitized = -O1 -g
$(eval $(call library,sanitized,host))

# Every tests/<folder>/<name>.c can be built as $(BUILD)/PLATFORM/tests/<folder>/<name>.elf.
# SOURCES_<name> lists any more sources that it needs.
# $(call test_platform,PLATFORM,package group,more to link,link recipe)
define test_platform
COMPILE_TEST_$(1) = $$(CC_$(1)) $$(TEST_FLAGS)
$(call compile_rule,$(1)/test,COMPILE_TEST_$(1),needs-$(2) $(LIBFIXMATH_SOURCE) $(CMOCKA_SOURCE))
$(call archive_rule,$(BUILD)/$(1)/libsupport.a,$(call objects,$(1)/test,$(SUPPORT_SOURCES)),$$(AR_$(1)))
$(BUILD)/$(1)/cmocka.o: $(CMOCKA_SOURCE) $(BUILD)/$(1)/test/command
	$$(call step,CC) $$(CC_$(1)) -std=gnu11 -O1 -w $(CMOCKA_INCLUDES) -DHAVE_SIGNAL_H \
	    $(if $(filter arm,$(2)),'-DPRIdS="d"',-DHAVE_STRSIGNAL) -c $$< -o $$@
$(BUILD)/$(1)/tests/%.elf: $(BUILD)/$(1)/test/tests/%.o \
    $$$$(call objects,$(1)/test,$$$$(SOURCES_$$$$(notdir $$$$*))) \
    $(addprefix $(BUILD)/$(1)/,cmocka.o libsupport.a libfixcam.a) $(3)
	$(4)
endef
$(eval $(call test_platform,sanitized,host,,$$(call step,LINK) $$(CC_sanitized) $$^ -lm -o $$@))
$(foreach machine,$(QEMU_MACHINES),$(eval \
    $(call test_platform,$(machine),arm,$(call qemu_board,$(machine)),$$(call qemu_link,$(machine)))))
