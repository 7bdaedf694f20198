# cglm, against which test_view3d_cglm.c checks the 3D maths. It is all headers, so the emulated CPUs
# use it too, through a folder that shows them nothing else of the host's.

## CGLM_DIR=dir: the folder that holds cglm.h (default: /usr/include/cglm)
CGLM_DIR ?= /usr/include/cglm

PACKAGES_cglm := libcglm-dev
NEEDS_test-host += cglm
NEEDS_test-qemu += cglm
NEEDS_lint += cglm

CGLM_INCLUDES := -isystem $(BUILD)/cglm
TEST_FLAGS += $(CGLM_INCLUDES)

$(BUILD)/cglm/cglm: | needs-cglm
	$(Q)mkdir -p $(@D) && ln -sfn $(abspath $(CGLM_DIR)) $@

$(patsubst %,$(BUILD)/%/test/tests/unit/test_view3d_cglm.o,sanitized $(QEMU_MACHINES)): | $(BUILD)/cglm/cglm
