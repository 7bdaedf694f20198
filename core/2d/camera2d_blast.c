/* Apart from the rest of the camera, so that only a game with blasts links the shake pool. */
#include "fixcam/camera2d.h"
#include "math/scalar.h"

fxc_status fxc_camera2d_add_blast(fxc_camera2d *camera, const fxc_blast *blast, fxc_vec2 place) {
    const fxc_vec3 seen = {fxc_sub(place.x, camera->screen.axes[0].center),
                           fxc_sub(place.y, camera->screen.axes[1].center), 0};
    return fxc_shaker_add_blast(&camera->shaker, blast, seen);
}
