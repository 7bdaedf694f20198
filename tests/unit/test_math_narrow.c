/* The kernels' Thumb-1 forms on every CPU, so that the host's sanitisers see them too. */
#define FXC_NARROW_CPU 1

#include "test_math_kernels.c" /* NOLINT(bugprone-suspicious-include) */
