#include "capture.h"

#include <string.h>

static uint8_t widen(uint32_t colour, uint32_t shift, uint32_t bits) {
    const uint32_t channel = (colour >> shift) & ((1U << bits) - 1);
    return (uint8_t)(channel << (8 - bits) | channel >> (2 * bits - 8));
}

void sim_palette_to_rgb(const port_frame *frame, uint8_t rgb[PORT_COLOURS][3]) {
    for (int i = 0; i < PORT_COLOURS; i++) {
        rgb[i][0] = widen(frame->palette[i], 11, 5);
        rgb[i][1] = widen(frame->palette[i], 5, 6);
        rgb[i][2] = widen(frame->palette[i], 0, 5);
    }
}

void sim_widen_row(uint8_t *wide, const uint8_t *row, int count, int scale) {
    for (int x = 0; x < count; x++, wide += scale) {
        memset(wide, row[x], (size_t)scale);
    }
}

sim_exit sim_write_png_image(sim_output *output, png_image *image, const void *pixels,
                             const void *palette) {
    if (png_image_write_to_stdio(image, output->stream, 0, pixels, 0, palette)) {
        return SIM_SUCCESS;
    }
    return ferror(output->stream) ? sim_output_failed(output)
                                  : sim_refuse("cannot make %s: %s", output->name, image->message);
}

sim_exit sim_write_png(sim_output *output, const port_frame *frame, uint32_t scale) {
    static uint8_t pixels[PORT_WIDTH * SIM_MAX_SCALE * PORT_HEIGHT * SIM_MAX_SCALE];
    for (size_t y = 0; y < (size_t)PORT_HEIGHT * scale; y++) {
        sim_widen_row(pixels + y * PORT_WIDTH * scale, frame->pixels[y / scale], PORT_WIDTH,
                      (int)scale);
    }
    uint8_t colours[PORT_COLOURS][3];
    sim_palette_to_rgb(frame, colours);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = PORT_WIDTH * scale,
                       .height = PORT_HEIGHT * scale,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .colormap_entries = PORT_COLOURS};
    return sim_write_png_image(output, &image, pixels, colours);
}

sim_exit sim_write_raw(sim_output *output, const port_frame *frame) {
    static uint8_t bytes[PORT_HEIGHT][PORT_WIDTH][2];
    for (int y = 0; y < PORT_HEIGHT; y++) {
        for (int x = 0; x < PORT_WIDTH; x++) {
            const uint16_t colour = frame->palette[frame->pixels[y][x]];
            bytes[y][x][0] = (uint8_t)(colour >> 8);
            bytes[y][x][1] = (uint8_t)colour;
        }
    }
    const bool written = fwrite(bytes, sizeof bytes, 1, output->stream) == 1;
    return written ? SIM_SUCCESS : sim_output_failed(output);
}
