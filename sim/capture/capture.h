/* Frames as files. Each function reports its own failure. */
#ifndef SIM_CAPTURE_CAPTURE_H
#define SIM_CAPTURE_CAPTURE_H

#include "port/port.h"
#include "sim/files/output.h"

#include <png.h>

#define SIM_MAX_SCALE 8

/** Widens RGB565 to 8 bits a channel, so that black and white stay exact. */
void sim_palette_to_rgb(const port_frame *frame, uint8_t rgb[PORT_COLOURS][3]);

/** Repeats each of `count` pixels `scale` times. */
void sim_widen_row(uint8_t *wide, const uint8_t *row, int count, int scale);

/** `palette` is null unless the image's format has one. */
sim_exit sim_write_png_image(sim_output *output, png_image *image, const void *pixels,
                             const void *palette);

sim_exit sim_write_png(sim_output *output, const port_frame *frame, uint32_t scale);

/** The bytes that the handheld sends to its panel: RGB565, high byte first. */
sim_exit sim_write_raw(sim_output *output, const port_frame *frame);

#endif
