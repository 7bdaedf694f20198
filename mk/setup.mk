# What a command needs from outside: Debian's packages, and the sources of libfixmath and CMocka.

## INSTALL_PACKAGES=no: only list missing packages; yes installs without asking (default: ask)
## LIBFIXMATH_DIR=dir: your own copy of libfixmath's sources, in place of Debian's
## CMOCKA_DIR=dir: your own copy of CMocka's sources, in place of Debian's
INSTALL_PACKAGES ?= ask
# A source archive carries libfixmath.
LIBFIXMATH_DIR ?= $(wildcard third_party/libfixmath)

# PACKAGES_<group> lists packages, and a rule waits for them with `| needs-<group>`.
# mk/tools/install-packages.sh explains the part after the colon.
PACKAGES_host := gcc:$(firstword $(CC)) libc6-dev
PACKAGES_arm := gcc-arm-none-eabi:$(ARM_PREFIX)gcc libnewlib-arm-none-eabi
PACKAGES_unpack := dpkg-dev:dpkg-source
PACKAGES_fetch := $(if $(LIBFIXMATH_DIR),,$(PACKAGES_unpack))

install_packages = INSTALL_PACKAGES=$(INSTALL_PACKAGES) mk/tools/install-packages.sh \
    $(sort $(foreach group,$(1),$(PACKAGES_$(group))))

# NEEDS_<command> lists a command's groups, so that the user is asked once, before any work.
GOAL_GROUPS = $(foreach goal,$(MAKECMDGOALS),$(NEEDS_$(goal)))

.PHONY: packages-for-goals
packages-for-goals:
	@$(call install_packages,$(GOAL_GROUPS))

needs-%: packages-for-goals
	$(if $(filter undefined,$(origin PACKAGES_$*)),$(error PACKAGES_$* is not defined))
	@$(if $(filter $*,$(GOAL_GROUPS)),:,$(call install_packages,$*))

DOWNLOADS := $(BUILD)/downloads

ifneq ($(LIBFIXMATH_DIR),)
LIBFIXMATH_SOURCE := $(firstword $(wildcard $(LIBFIXMATH_DIR)/fix16.c \
    $(LIBFIXMATH_DIR)/libfixmath/fix16.c))
$(if $(LIBFIXMATH_SOURCE),,$(error LIBFIXMATH_DIR: there is no fix16.c in $(LIBFIXMATH_DIR)))
else
LIBFIXMATH_SOURCE := $(DOWNLOADS)/libfixmath/libfixmath/fix16.c
$(LIBFIXMATH_SOURCE): | needs-fetch
	@mk/tools/fetch-source.sh libfixmath $(DOWNLOADS)/libfixmath
endif

ifdef CMOCKA_DIR
CMOCKA_ROOT := $(CMOCKA_DIR)
$(if $(wildcard $(CMOCKA_DIR)/src/cmocka.c),,$(error CMOCKA_DIR: there is no src/cmocka.c in $(CMOCKA_DIR)))
else
CMOCKA_ROOT := $(DOWNLOADS)/cmocka
$(CMOCKA_ROOT)/src/cmocka.c: | needs-$(if $(LIBFIXMATH_DIR),unpack,fetch)
	@mk/tools/fetch-source.sh cmocka $(CMOCKA_ROOT)
endif
CMOCKA_SOURCE := $(CMOCKA_ROOT)/src/cmocka.c

LIBFIXMATH_FOLDER := $(patsubst %/,%,$(dir $(LIBFIXMATH_SOURCE)))
LIBFIXMATH_INCLUDES := -isystem $(LIBFIXMATH_FOLDER)
CMOCKA_INCLUDES := -isystem $(CMOCKA_ROOT)/include
