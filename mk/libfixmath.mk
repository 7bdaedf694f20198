# Checks that a game's own libfixmath, and the macros that it is built with, cannot change the core.

NEEDS_test-libfixmath := fetch arm
$(eval $(call add_test,libfixmath,stays-private,needs-arm $(LIBFIXMATH_SOURCE),\
    env NM=$(ARM_PREFIX)nm tests/math/check-libfixmath.sh $(CC_microbit) $(CORE_FLAGS) -Os))
