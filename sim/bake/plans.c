/* Fields go by position, as C++17 needs, so each list below is in its struct's order. A field that
 * is left out makes the tests' builds of a baked header fail. */
#include "plans.h"

#include <inttypes.h>
#include <stdio.h>

#define COMMENT_COLUMN 40

#define FIELD(owner, field) print_field(depth, (owner)->field, #field)
#define ARRAY(owner, field)                                                           \
    do {                                                                              \
        open_part(depth, #field);                                                     \
        for (size_t i = 0; i < sizeof(owner)->field / sizeof(owner)->field[0]; i++) { \
            print_field(depth + 1, (owner)->field[i], NULL);                          \
        }                                                                             \
        close_part(depth);                                                            \
    } while (0)
#define PART(owner, field, print) \
    (open_part(depth, #field), print(depth + 1, &(owner)->field), close_part(depth))

static void print_field(int32_t depth, int64_t value, const char *name) {
    int column = printf("%*s", 4 * depth, "");
    /* In C the lowest value is no literal of 32 bits. */
    column += value == INT32_MIN ? printf("INT32_MIN,")
                                 : printf("%" PRId64 "%s,", value, value > INT32_MAX ? "U" : "");
    if (name != NULL) {
        printf("%*s/* %s */", column < COMMENT_COLUMN ? COMMENT_COLUMN - column : 1, "", name);
    }
    putchar('\n');
}

static void open_part(int32_t depth, const char *name) {
    printf("%*s{ /* %s */\n", 4 * depth, "", name);
}

static void close_part(int32_t depth) {
    printf("%*s},\n", 4 * depth, "");
}

static void print_rate(int32_t depth, const fxc_rate *rate) {
    FIELD(rate, factor);
    FIELD(rate, shift);
}

static void print_damper(int32_t depth, const fxc_damper *damper) {
    PART(damper, rate, print_rate);
    FIELD(damper, residue);
}

static void print_rect_fields(int32_t depth, const fxc_rect *rect) {
    FIELD(rect, left);
    FIELD(rect, top);
    FIELD(rect, right);
    FIELD(rect, bottom);
}

static void print_follower(int32_t depth, const fxc_follower_plan *plan) {
    PART(plan, rate, print_rate);
    FIELD(plan, mode);
    FIELD(plan, share);
}

static void print_verlet(int32_t depth, const fxc_verlet_plan *plan) {
    FIELD(plan, gain);
    FIELD(plan, keep);
    FIELD(plan, constant_kick);
}

static void print_lead(int32_t depth, const fxc_lead_plan *plan) {
    FIELD(plan, mode);
    FIELD(plan, in_screens);
    FIELD(plan, horizontal_only);
    PART(plan, rate, print_rate);
    FIELD(plan, distance);
    FIELD(plan, pace);
    FIELD(plan, threshold);
    FIELD(plan, start_move);
    FIELD(plan, max_move);
}

static void print_axis(int32_t depth, const fxc_rig2d_axis_plan *plan) {
    FIELD(plan, scroll_mode);
    FIELD(plan, in_view);
    PART(plan, follower, print_follower);
    FIELD(plan, screen_offset);
    FIELD(plan, dead_zone);
    FIELD(plan, extent);
    FIELD(plan, hard_limit);
    FIELD(plan, auto_step);
    FIELD(plan, top_step);
}

void sim_print_rig_plan(const char *name, const fxc_rig2d_plan *plan) {
    int32_t depth = 1;
    printf("\nstatic const fxc_rig2d_plan %s_rig_plan = {\n", name);
    FIELD(plan, uses);
    FIELD(plan, roll);
    FIELD(plan, zoom);
    PART(plan, peek_rate, print_rate);
    FIELD(plan, cap);
    FIELD(plan, max_rise);
    PART(plan, lead, print_lead);
    open_part(depth++, "axes");
    PART(plan, axes[0], print_axis);
    PART(plan, axes[1], print_axis);
    close_part(--depth);
    PART(plan, verlet, print_verlet);
    puts("};");
}

static void print_ease(int32_t depth, const fxc_bounds_ease2d *ease) {
    FIELD(ease, ticks);
    FIELD(ease, ticks_left);
    ARRAY(ease, from);
}

static void print_speed_zoom(int32_t depth, const fxc_speed_zoom2d *zoom) {
    FIELD(zoom, zoom);
    FIELD(zoom, full_step);
    FIELD(zoom, smooth_share);
    FIELD(zoom, share);
}

void sim_print_rig_settings(const char *name, const fxc_rig2d_settings *settings) {
    const int32_t depth = 1;
    printf("\nstatic const fxc_rig2d_settings %s_rig_settings = {\n", name);
    FIELD(settings, bounds_ruled);
    FIELD(settings, confined_in_part);
    FIELD(settings, ease_at_speed);
    FIELD(settings, zoom_goal_moved);
    FIELD(settings, bounded);
    FIELD(settings, pinned);
    FIELD(settings, separate_y);
    FIELD(settings, screen_dead_zone);
    FIELD(settings, tick_rate);
    ARRAY(settings, follow_modes);
    ARRAY(settings, aligns);
    FIELD(settings, overridden);
    FIELD(settings, roll_goal);
    FIELD(settings, max_step);
    ARRAY(settings, size);
    ARRAY(settings, hard_limits);
    ARRAY(settings, pivot);
    PART(settings, ease, print_ease);
    PART(settings, speed_zoom, print_speed_zoom);
    ARRAY(settings, drawn_in);
    PART(settings, zoom_damper, print_damper);
    PART(settings, roll_damper, print_damper);
    ARRAY(settings, in_force);
    ARRAY(settings, own);
    PART(settings, bounds, print_rect_fields);
    puts("};");
}

void sim_print_screen_plan(const char *name, const fxc_screen2d_plan *plan) {
    const int32_t depth = 1;
    printf("\nstatic const fxc_screen2d_plan %s_screen_plan = {\n", name);
    FIELD(plan, even_diagonals);
    FIELD(plan, steady_subject);
    ARRAY(plan, size);
    ARRAY(plan, viewport);
    FIELD(plan, max_step);
    FIELD(plan, overscan);
    FIELD(plan, roll);
    FIELD(plan, zoom);
    FIELD(plan, pixel);
    puts("};");
}

void sim_print_trauma_plan(const char *name, const fxc_trauma_plan *plan) {
    const int32_t depth = 1;
    printf("\nstatic const fxc_trauma_plan %s_trauma_plan = {\n", name);
    FIELD(plan, fade);
    FIELD(plan, phase_step);
    FIELD(plan, max_offset);
    FIELD(plan, scale);
    FIELD(plan, max_yaw);
    FIELD(plan, max_pitch);
    FIELD(plan, max_roll);
    FIELD(plan, coarse_waves);
    puts("};");
}

void sim_print_bounds(const char *name, const fxc_rect *bounds) {
    printf("\nstatic const fxc_rect %s_first_bounds = {\n", name);
    print_rect_fields(1, bounds);
    puts("};");
}
