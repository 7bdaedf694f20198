/* Prints constant data as C, to standard output. The result compiles as C11 and as C++17. */
#ifndef SIM_EXPORT_EXPORT_H
#define SIM_EXPORT_EXPORT_H

#include "sim/level/venue.h"
#include "sim/options.h"

/** Prints what a venue's level holds for the camera. Each name starts with `name`, a C identifier,
 *  and what the level lacks is left out:
 *
 *  - `name_rooms`, `name_regions` and `name_director`, which are configs;
 *  - `name_interests[]`, `name_paths[]` and `name_spawn`;
 *  - `NAME_ROOM_...`, `NAME_REGION_...` and `NAME_CAMERA_...`, for each object that has a name.
 *
 *  The tuning's state for the air, if it has one, is the last of the regions. 3D regions
 *  point at `name_config`, which must be printed first. */
sim_exit sim_print_level(const sim_venue *venue, const char *name);

/** The tuning's state for the air, if it has one, as the region `name_airborne`. */
void sim_print_airborne(const fxc_tuning *tuning, const char *name);

/** The config of each of the tuning's parallax layers, as `name_parallax_1` and so on. */
void sim_print_layers(const fxc_tuning *tuning, const char *name);

/** Checks a command's one file and its name for the constants, and opens the venue. It prints the
 *  refusal, and returns null, on failure. */
sim_venue *sim_open_for_header(const char *command, const sim_options *options, const char *name);

#endif
