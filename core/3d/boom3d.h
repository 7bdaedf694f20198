/* A boom's yaw and pitch: look input, limits, smoothing and recentring. */
#ifndef FIXCAM_3D_BOOM3D_H
#define FIXCAM_3D_BOOM3D_H

#include "fixcam/rig3d.h"
#include "math/rotation.h"

/* Which of an angle's two lags. */
enum { FXC_BOOM_ORBIT, FXC_BOOM_AIM };

/* A boom that tilts with a vehicle measures its yaw from the vehicle's nose. */
FXC_MERGED bool fxc_boom3d_tilts(const fxc_boom3d_config *settings) {
    return (settings->pitch_share | settings->roll_share) != 0;
}

/* `facing` is the subject's. Returns whether a turn that is under way will change its speed. */
bool fxc_boom3d_tune(fxc_boom3d *boom, const fxc_camera3d_config *config, fix16_t facing);

/* Ends any turn, after getting behind the subject if the boom has no heading yet. */
void fxc_boom3d_land(fxc_boom3d *boom, const fxc_chase3d *subject);

/* Makes the boom forget its heading, so that it lands behind its subject. */
void fxc_boom3d_forget(fxc_boom3d *boom);

/* Puts the boom at a yaw at once, or as near as its limits allow. */
void fxc_boom3d_face(fxc_boom3d *boom, fix16_t yaw);

void fxc_boom3d_step(fxc_boom3d *boom, const fxc_input3d *input, const fxc_chase3d *subject);

/* The turns from the boom's goal to a yaw and to a pitch, within its limits, in fine angles. */
int32_t fxc_boom3d_yaw_to(const fxc_boom3d *boom, fix16_t yaw);
int32_t fxc_boom3d_pitch_to(const fxc_boom3d *boom, fix16_t pitch);

/* Turns the boom by fine angles, with no lag, and as far as its limits allow. */
void fxc_boom3d_swing(fxc_boom3d *boom, int32_t yaw, int32_t pitch);

FXC_MERGED fix16_t fxc_boom3d_angle_now(const fxc_boom3d_angle *angle, uint32_t lag) {
    return fxc_coarse_angle(angle->goal + angle->lags[lag]);
}

#endif
