/* The one external copy of each inline kernel, for the calls that the compiler does not inline. */
#include "math/kernels.h"

/* NOLINTBEGIN(readability-redundant-declaration): `extern` is what emits the copy. */
FXC_HOT extern inline int32_t fxc_min(int32_t a, int32_t b);
FXC_HOT extern inline int32_t fxc_max(int32_t a, int32_t b);
FXC_HOT extern inline int32_t fxc_clamp(int32_t value, int32_t low, int32_t high);
FXC_HOT extern inline bool fxc_in_range(int32_t value, int32_t low, int32_t high);
FXC_HOT extern inline uint32_t fxc_magnitude(int32_t value);
FXC_HOT extern inline int32_t fxc_with_sign(uint32_t size, int32_t like);
FXC_HOT extern inline int32_t fxc_add(int32_t a, int32_t b);
FXC_HOT extern inline int32_t fxc_sub(int32_t a, int32_t b);
FXC_HOT extern inline fix16_t fxc_wrap_angle(fix16_t turns);
FXC_HOT extern inline fix16_t fxc_angle_between(fix16_t from, fix16_t to);
FXC_HOT extern inline uint32_t fxc_share_of(uint32_t size, uint32_t share);
FXC_HOT extern inline int32_t fxc_scale(int32_t value, fix16_t share);
FXC_HOT extern inline int32_t fxc_lerp(int32_t from, int32_t to, fix16_t share);
FXC_HOT extern inline uint32_t fxc_curve_at(const fxc_arc *arcs, uint32_t position);
FXC_HOT extern inline fix16_t fxc_sin_phase(uint32_t phase);
FXC_HOT extern inline fix16_t fxc_mul_inline(fix16_t a, fix16_t b);
FXC_HOT extern inline int32_t fxc_mul_unit(int32_t value, fix16_t unit);
FXC_HOT extern inline uint32_t fxc_mul_high(uint32_t a, uint32_t b);
FXC_HOT extern inline uint64_t fxc_square_wide(uint32_t size);
FXC_HOT extern inline uint32_t fxc_hash32(uint32_t counter);
FXC_HOT extern inline uint32_t fxc_leading_zeros(uint32_t bits);
FXC_HOT extern inline uint32_t fxc_reciprocal(uint32_t normal);
/* NOLINTEND(readability-redundant-declaration) */
