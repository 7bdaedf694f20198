#include "pictures.h"

#include "support/unit.h"

#include <gif_lib.h>
#include <png.h>
#include <stdlib.h>

static uint16_t packed(int red, int green, int blue) {
    return (uint16_t)(red / 8 << 11 | green / 4 << 5 | blue / 8);
}

void assert_png_is(const char *path, const port_frame *frame, int scale) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_int_equal(image.width, PORT_WIDTH * scale);
    assert_int_equal(image.height, PORT_HEIGHT * scale);
    image.format = PNG_FORMAT_RGB;
    uint8_t *rgb = malloc((size_t)image.width * image.height * 3);
    assert_true(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    const uint8_t *pixel = rgb;
    for (int y = 0; y < PORT_HEIGHT * scale; y++) {
        for (int x = 0; x < PORT_WIDTH * scale; x++, pixel += 3) {
            assert_int_equal(packed(pixel[0], pixel[1], pixel[2]),
                             frame->palette[frame->pixels[y / scale][x / scale]]);
        }
    }
    free(rgb);
}

static void paint(port_frame *frame, const SavedImage *image, int clear, int scale) {
    const GifImageDesc *place = &image->ImageDesc;
    assert_true(place->Left + place->Width <= PORT_WIDTH * scale);
    assert_true(place->Top + place->Height <= PORT_HEIGHT * scale);
    assert_int_equal(place->Left % scale + place->Top % scale, 0);
    assert_int_equal(place->Width % scale + place->Height % scale, 0);
    int uneven = 0;
    for (int y = 0; y < place->Height; y++) {
        for (int x = 0; x < place->Width; x++) {
            const uint8_t colour = image->RasterBits[y * place->Width + x];
            uneven += colour != image->RasterBits[(y - y % scale) * place->Width + x - x % scale];
            if (colour != clear) {
                frame->pixels[(place->Top + y) / scale][(place->Left + x) / scale] = colour;
            }
        }
    }
    assert_int_equal(uneven, 0);
}

uint32_t play_gif(const char *path, int scale, gif_viewer viewer) {
    static port_frame frame;
    GifFileType *gif = DGifOpenFileName(path, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_int_equal(gif->SWidth, PORT_WIDTH * scale);
    assert_memory_equal(gif->SavedImages[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    frame = (port_frame){0};
    for (int i = 0; i < PORT_COLOURS; i++) {
        const GifColorType colour = gif->SColorMap->Colors[i];
        frame.palette[i] = packed(colour.Red, colour.Green, colour.Blue);
    }
    uint32_t ticks = 0;
    for (int i = 0; i < gif->ImageCount; i++) {
        GraphicsControlBlock control;
        assert_int_equal(DGifSavedExtensionToGCB(gif, i, &control), GIF_OK);
        assert_int_equal(control.DisposalMode, DISPOSE_DO_NOT);
        paint(&frame, &gif->SavedImages[i], control.TransparentColor, scale);
        ticks += (uint32_t)control.DelayTime / 2;
        if (viewer) {
            viewer(&frame, (uint32_t)control.DelayTime / 2);
        }
    }
    DGifCloseFile(gif, NULL);
    return ticks;
}
