#include "canvas.h"

#include "sim/capture/capture.h"
#include "sim/level/level.h"

#include <SDL.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>

/* A gigabyte of pixels. */
#define LARGEST_SIDE 16384
#define PNG_FORMAT (SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB)

static size_t pixel_count(const wb_canvas *canvas) {
    return (size_t)canvas->width * (size_t)canvas->height;
}

bool wb_canvas_resize(wb_canvas *canvas, int32_t width, int32_t height) {
    if (canvas->pixels && canvas->width == width && canvas->height == height) {
        return true;
    }
    wb_canvas_free(canvas);
    if (width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE) {
        return false;
    }
    canvas->pixels = calloc((size_t)width * (size_t)height, sizeof *canvas->pixels);
    if (!canvas->pixels) {
        return false;
    }
    canvas->width = width;
    canvas->height = height;
    return true;
}

void wb_canvas_free(wb_canvas *canvas) {
    free(canvas->pixels);
    canvas->pixels = NULL;
    canvas->width = canvas->height = 0;
}

void wb_canvas_clear(wb_canvas *canvas, uint32_t colour) {
    for (size_t i = 0; i < pixel_count(canvas); i++) {
        canvas->pixels[i] = colour;
    }
}

/* Red and blue are far enough apart to be mixed in one product. */
uint32_t wb_mix(uint32_t from, uint32_t to, uint32_t share) {
    const uint32_t more = share + (share >> 7), less = 256 - more;
    const uint32_t red_blue = ((from & 0xFF00FF) * less + (to & 0xFF00FF) * more) >> 8;
    const uint32_t green = ((from & 0xFF00) * less + (to & 0xFF00) * more) >> 8;
    return WB_OPAQUE | (red_blue & 0xFF00FF) | (green & 0xFF00);
}

/* `across` and `down` go from 0 to under 1 over the quad. */
static uint32_t colour_at(const wb_paint *paint, double across, double down) {
    const wb_canvas *image = paint->image;
    if (!image) {
        return paint->colour;
    }
    const double u = paint->flips & SIM_FLIP_X ? 1 - across : across;
    const double v = paint->flips & SIM_FLIP_Y ? 1 - down : down;
    const bool swapped = (paint->flips & SIM_FLIP_DIAGONAL) != 0;
    const int64_t column = (int64_t)((swapped ? v : u) * paint->width);
    const int64_t row = (int64_t)((swapped ? u : v) * paint->height);
    const int64_t x = paint->x + SDL_min(column, paint->width - 1);
    const int64_t y = paint->y + SDL_min(row, paint->height - 1);
    const bool inside = x >= 0 && y >= 0 && x < image->width && y < image->height;
    return inside ? image->pixels[y * image->width + x] : 0;
}

static int32_t within(double value, int32_t size) {
    return (int32_t)fmin(fmax(value, 0), size);
}

void wb_canvas_paint(wb_canvas *canvas, wb_quad quad, const wb_paint *paint) {
    const wb_spot corner = quad.top_left;
    const wb_spot top = {quad.top_right.x - corner.x, quad.top_right.y - corner.y};
    const wb_spot side = {quad.bottom_left.x - corner.x, quad.bottom_left.y - corner.y};
    const double area = top.x * side.y - top.y * side.x;
    if (!isnormal(area)) {
        return;
    }
    const int32_t left = within(corner.x + fmin(top.x, 0) + fmin(side.x, 0), canvas->width);
    const int32_t right = within(corner.x + fmax(top.x, 0) + fmax(side.x, 0) + 1, canvas->width);
    const int32_t first = within(corner.y + fmin(top.y, 0) + fmin(side.y, 0), canvas->height);
    const int32_t end = within(corner.y + fmax(top.y, 0) + fmax(side.y, 0) + 1, canvas->height);
    const uint32_t opacity = (uint32_t)within(paint->opacity * 256, 256);
    const double per_area = 1 / area;
    for (int32_t y = first; y < end; y++) {
        uint32_t *row = canvas->pixels + (size_t)y * (size_t)canvas->width;
        for (int32_t x = left; x < right; x++) {
            const wb_spot from = {x + 0.5 - corner.x, y + 0.5 - corner.y};
            const double across = (from.x * side.y - from.y * side.x) * per_area;
            const double down = (from.y * top.x - from.x * top.y) * per_area;
            if (across >= 0 && across < 1 && down >= 0 && down < 1) {
                const uint32_t colour = colour_at(paint, across, down);
                row[x] = wb_mix(row[x], colour, (colour >> 24) * opacity >> 8);
            }
        }
    }
}

static bool load_png(wb_canvas *canvas, const char *name) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool loaded = png_image_begin_read_from_file(&image, name) &&
                  wb_canvas_resize(canvas, (int32_t)image.width, (int32_t)image.height);
    image.format = PNG_FORMAT;
    loaded = loaded && png_image_finish_read(&image, NULL, canvas->pixels, 0, NULL);
    png_image_free(&image);
    return loaded;
}

static bool load_bmp(wb_canvas *canvas, const char *name) {
    SDL_Surface *stored = SDL_LoadBMP(name);
    SDL_Surface *image =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    const bool loaded = image && wb_canvas_resize(canvas, image->w, image->h) &&
                        SDL_ConvertPixels(image->w, image->h, SDL_PIXELFORMAT_ARGB8888,
                                          image->pixels, image->pitch, SDL_PIXELFORMAT_ARGB8888,
                                          canvas->pixels, image->w * (int)sizeof(uint32_t)) == 0;
    SDL_FreeSurface(image);
    SDL_FreeSurface(stored);
    return loaded;
}

bool wb_canvas_load(wb_canvas *canvas, const char *name, int32_t colour_key) {
    if (!load_png(canvas, name) && !load_bmp(canvas, name)) {
        wb_canvas_free(canvas);
        return false;
    }
    for (size_t i = 0; colour_key >= 0 && i < pixel_count(canvas); i++) {
        if ((canvas->pixels[i] & ~WB_OPAQUE) == (uint32_t)colour_key) {
            canvas->pixels[i] = 0;
        }
    }
    return true;
}

sim_exit wb_canvas_write_png(const wb_canvas *canvas, uint32_t scale, sim_output *output) {
    wb_canvas large = {0};
    if (!wb_canvas_resize(&large, canvas->width * (int32_t)scale,
                          canvas->height * (int32_t)scale)) {
        return sim_refuse("cannot make %s: the picture is too large", output->name);
    }
    const wb_quad whole = {{0, 0}, {large.width, 0}, {0, large.height}};
    wb_canvas_paint(
        &large, whole,
        &(wb_paint){canvas, .width = canvas->width, .height = canvas->height, .opacity = 1});
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)large.width,
                       .height = (uint32_t)large.height,
                       .format = PNG_FORMAT};
    const sim_exit status = sim_write_png_image(output, &image, large.pixels, NULL);
    wb_canvas_free(&large);
    return status;
}
