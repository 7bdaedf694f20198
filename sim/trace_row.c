#include "trace_row.h"

#include "sim/level/geometry.h"

#include <inttypes.h>

void sim_trace_start_layers(sim_trace_layers *layers, const fxc_tuning *tuning) {
    for (size_t i = 0; i < FXC_TUNING_MAX_LAYERS; i++) {
        layers->shown[i] = tuning->config.has_parallax[i];
        (void)fxc_parallax2d_init(&layers->layers[i], &tuning->config.parallax[i]);
    }
}

void sim_trace_print_header(FILE *stream, bool is_3d, const sim_trace_layers *layers) {
    fputs(is_3d ? "tick,eye_x,eye_y,eye_z,forward_x,forward_y,forward_z,up_x,up_y,up_z,fov,"
                : "tick,x,y,zoom,roll,scroll_x,scroll_y,",
          stream);
    fputs("subject_x,subject_y,", stream);
    for (int number = 1; number <= FXC_TUNING_MAX_LAYERS; number++) {
        if (layers->shown[number - 1]) {
            fprintf(stream, "parallax_%d_x,parallax_%d_y,parallax_%d_zoom,", number, number,
                    number);
        }
    }
    fputs("hash\n", stream);
}

static void print_cell(FILE *stream, const char *text) {
    fputs(text, stream);
    fputc(',', stream);
}

static void print_numbers(FILE *stream, const fix16_t *numbers, size_t count) {
    char text[FXC_TEXT_SIZE];
    for (size_t i = 0; i < count; i++) {
        print_cell(stream, fxc_format_number(numbers[i], text));
    }
}

static bool place_subject(const fxc_tick_input *input, const fxc_view3d *view, fxc_vec3 *screen) {
    return !input->absent && fxc_view3d_project(view, input->subject.position, screen);
}

static void print_view2d(FILE *stream, const fxc_view2d *view) {
    char text[FXC_TEXT_SIZE];
    const fxc_pixel subject = fxc_view2d_to_screen(view, view->subject);
    print_numbers(stream, (fix16_t[]){view->center.x, view->center.y, view->zoom}, 3);
    fprintf(stream, "%s,%" PRId32 ",%" PRId32 ",%" PRId32 ",%" PRId32 ",",
            fxc_format_degrees(view->roll, text), view->scroll_x, view->scroll_y, subject.x,
            subject.y);
}

static void print_layer(FILE *stream, const fxc_parallax2d *layer, const fxc_view2d *view) {
    char text[FXC_TEXT_SIZE];
    const fxc_pixel scroll = fxc_parallax2d_scroll(layer, view);
    fprintf(stream, "%" PRId32 ",%" PRId32 ",%s,", scroll.x, scroll.y,
            fxc_format_number(fxc_parallax2d_zoom(layer, view), text));
}

static void print_view3d(FILE *stream, const fxc_tick_input *input, const fxc_view3d *view) {
    char text[FXC_TEXT_SIZE];
    const fxc_vec3 vectors[] = {view->eye, view->basis.forward, view->basis.up};
    for (size_t i = 0; i < 3; i++) {
        print_numbers(stream, (fix16_t[]){vectors[i].x, vectors[i].y, vectors[i].z}, 3);
    }
    print_cell(stream, fxc_format_degrees(view->lens.fov, text));
    fxc_vec3 screen;
    if (place_subject(input, view, &screen)) {
        print_numbers(stream, (fix16_t[]){screen.x, screen.y}, 2);
    } else {
        fputs(",,", stream);
    }
}

void sim_trace_print_row(FILE *stream, uint32_t tick, const fxc_tick_input *input,
                         const fxc_tuned_view *view, sim_trace_layers *layers) {
    fprintf(stream, "%" PRIu32 ",", tick);
    if (view->is_3d) {
        print_view3d(stream, input, &view->view3d);
    } else {
        print_view2d(stream, &view->view2d);
    }
    for (size_t i = 0; i < FXC_TUNING_MAX_LAYERS; i++) {
        if (layers->shown[i]) {
            fxc_parallax2d_shift(&layers->layers[i], (fxc_vec2){input->shift.x, input->shift.y});
            print_layer(stream, &layers->layers[i], &view->view2d);
        }
    }
    fprintf(stream, "%08" PRIx32 "\n", view->hash);
}

plot_sample sim_trace_sample(const fxc_tick_input *input, const fxc_tuned_view *view) {
    const fxc_vec3 *at = &input->subject.position;
    const bool shifted = (input->shift.x | input->shift.y | input->shift.z) != 0;
    plot_sample sample = {.has_subject = !input->absent,
                          .subject = {real_of(at->x), real_of(at->y), real_of(at->z)}};
    if (view->is_3d) {
        const fxc_view3d *deep = &view->view3d;
        fxc_vec3 screen = {0};
        sample.cut = deep->cut;
        sample.on_screen = place_subject(input, deep, &screen);
        sample.camera[0] = real_of(deep->eye.x);
        sample.camera[1] = real_of(deep->eye.y);
        sample.camera[2] = real_of(deep->eye.z);
        sample.screen[0] = real_of(screen.x) - deep->lens.viewport_x - deep->lens.width / 2.0;
        sample.screen[1] = real_of(screen.y) - deep->lens.viewport_y - deep->lens.height / 2.0;
        return sample;
    }
    const fxc_view2d *flat = &view->view2d;
    const fxc_pixel pixel = fxc_view2d_to_screen(flat, flat->subject);
    sample.cut = flat->cut || shifted;
    sample.on_screen = !input->absent;
    sample.camera[0] = real_of(flat->center.x);
    sample.camera[1] = real_of(flat->center.y);
    sample.scroll[0] = flat->scroll_x;
    sample.scroll[1] = flat->scroll_y;
    sample.screen[0] = (double)pixel.x - flat->viewport_x - flat->width / 2.0;
    sample.screen[1] = (double)pixel.y - flat->viewport_y - flat->height / 2.0;
    return sample;
}
