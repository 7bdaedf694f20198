# The core as a static library, once for each board.

CORE_SOURCES := $(sort $(wildcard core/*/*.c))
CORE_INCLUDES := -Icore/include $(LIBFIXMATH_INCLUDES)
CORE_FLAGS := -std=c11 -Wpedantic $(WARNINGS) $(SECTIONS) -Icore $(CORE_INCLUDES)

# Builds $(BUILD)/BOARD/libfixcam.a with CC_<board>, AR_<board> and CFLAGS_<board>. ARM builds also
# leave the call graph beside each object, for the checks on recursion and stack depth.
# $(eval $(call library,BOARD,package group))
define library
LIBRARY_BOARDS += $(1)
LIBRARY_NEEDS_$(1) := $(2)
COMPILE_CORE_$(1) = $$(CC_$(1)) $$(CORE_FLAGS) $$(CFLAGS_$(1)) \
    $(if $(filter arm,$(2)),-fcallgraph-info=su)
$(call compile_rule,$(1)/lib,COMPILE_CORE_$(1),needs-$(2) $(LIBFIXMATH_SOURCE))
$(call archive_rule,$(BUILD)/$(1)/libfixcam.a,$(call objects,$(1)/lib,$(CORE_SOURCES)),$$(AR_$(1)))
endef

CFLAGS ?= -O2 -g
CC_host = $(CC)
AR_host = $(AR)
CFLAGS_host = $(CFLAGS)
$(eval $(call library,host,host))

NEEDS_lib = fetch $(LIBRARY_NEEDS_$(BOARD))
.PHONY: lib
lib: $$(if $$(filter $$(BOARD),$$(LIBRARY_BOARDS)),$(BUILD)/$(BOARD)/libfixcam.a) ## Build libfixcam.a for BOARD=host, picosystem, microbit or mps2-an385
	$(if $^,@echo 'The library is $^',$(error BOARD must be one of: $(sort $(LIBRARY_BOARDS))))
