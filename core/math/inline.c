/* The one external copy of each inline kernel, for the calls that the compiler does not inline. */
#include "math/kernels.h"

/* NOLINTBEGIN(readability-redundant-declaration): `extern` is what emits the copy. */
extern inline int32_t fxc_add(int32_t a, int32_t b);
extern inline int32_t fxc_sub(int32_t a, int32_t b);
extern inline uint32_t fxc_share_of(uint32_t size, uint32_t share);
extern inline int32_t fxc_scale(int32_t value, fix16_t share);
extern inline int32_t fxc_lerp(int32_t from, int32_t to, fix16_t share);
extern inline uint32_t fxc_curve_at(const fxc_arc *arcs, uint32_t position);
extern inline fix16_t fxc_sin_phase(uint32_t phase);
extern inline uint32_t fxc_mul_high(uint32_t a, uint32_t b);
extern inline uint64_t fxc_square_wide(uint32_t size);
extern inline uint32_t fxc_hash32(uint32_t counter);
extern inline uint32_t fxc_leading_zeros(uint32_t bits);
#ifndef __GNUC__
extern inline uint32_t fxc_low_half(uint32_t bits);
extern inline int32_t fxc_min(int32_t a, int32_t b);
extern inline int32_t fxc_max(int32_t a, int32_t b);
extern inline int32_t fxc_clamp(int32_t value, int32_t low, int32_t high);
extern inline bool fxc_in_range(int32_t value, int32_t low, int32_t high);
extern inline uint32_t fxc_magnitude(int32_t value);
extern inline int32_t fxc_with_sign(uint32_t size, int32_t like);
extern inline fix16_t fxc_wrap_angle(fix16_t turns);
extern inline fix16_t fxc_angle_between(fix16_t from, fix16_t to);
extern inline fix16_t fxc_product(fix16_t a, fix16_t b);
extern inline fix16_t fxc_mul_inline(fix16_t a, fix16_t b);
extern inline int32_t fxc_mul_unit(int32_t value, fix16_t unit);
#endif
/* NOLINTEND(readability-redundant-declaration) */
