#include "3d/lens3d.h"

#include "math/scalar.h"
#include "math/vec3.h"

FXC_HOT fix16_t fxc_fov_tangent(fix16_t fov) {
    const fix16_t angle = fxc_clamp(fov, FXC_NARROWEST_FOV, FXC_MAX_FOV);
    return fxc_div(fxc_sin(angle), FXC_ONE + fxc_cos(angle));
}

FXC_HOT void fxc_lens3d_set_fov(fxc_lens3d *lens, fix16_t fov) {
    /* Under a third of an LSB for each pixel of height, the focal length would not fit in Q16.16.
     */
    const fix16_t narrowest = fxc_max(FXC_NARROWEST_FOV, fxc_scale(lens->height, FXC_ONE / 3));
    lens->fov = fxc_clamp(fov, narrowest, FXC_MAX_FOV);
    /* tan(a / 2) = sin a / (1 + cos a), which keeps the bit that halving the angle would lose. */
    const fix16_t rise = fxc_sin(lens->fov);
    const fix16_t run = FXC_ONE + fxc_cos(lens->fov);
    lens->tan_y = fxc_div(rise, run);
    lens->tan_x = fxc_div(rise * lens->width, run * lens->height);
    lens->focal_length = fxc_div(run * lens->height, rise * 2);
}

void fxc_lens3d_tune(fxc_lens3d *lens, const fxc_view3d_config *config) {
    lens->width = config->width;
    lens->height = config->height;
    lens->viewport_x = config->viewport_x;
    lens->viewport_y = config->viewport_y;
    lens->near_plane = config->near_plane;
    lens->far_plane = config->far_plane;
    fxc_lens3d_set_fov(lens, lens->fov != 0 ? lens->fov : config->fov);
}

FXC_HOT fix16_t fxc_lens3d_clearance(const fxc_lens3d *lens) {
    return fxc_mul(lens->near_plane + lens->near_plane / 8,
                   fxc_length3(FXC_ONE, lens->tan_x, lens->tan_y));
}

FXC_HOT void fxc_lens3d_frame(const fxc_lens3d *lens, const fxc_basis *basis,
                              const fxc_vec2 *screen_position, fix16_t depth, fxc_vec3 *eye) {
    if (screen_position->x != FXC_ONE / 2) {
        fxc_vec3_advance(eye, &basis->right,
                         fxc_mul(fxc_mul(FXC_ONE - 2 * screen_position->x, lens->tan_x), depth));
    }
    if (screen_position->y != FXC_ONE / 2) {
        fxc_vec3_advance(eye, &basis->up,
                         fxc_mul(fxc_mul(2 * screen_position->y - FXC_ONE, lens->tan_y), depth));
    }
}

fxc_vec3 fxc_view3d_frame(const fxc_view3d *view, fxc_vec3 subject, fxc_vec2 screen_position,
                          fix16_t distance) {
    const fxc_vec2 on_screen = {fxc_clamp(screen_position.x, 0, FXC_ONE),
                                fxc_clamp(screen_position.y, 0, FXC_ONE)};
    const fix16_t depth = fxc_max(distance, 0);
    fxc_vec3_advance(&subject, &view->basis.forward, -depth);
    fxc_lens3d_frame(&view->lens, &view->basis, &on_screen,
                     fxc_lens3d_scale_depth(&view->lens, depth), &subject);
    return subject;
}
