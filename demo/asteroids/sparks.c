/* Dust, fireballs and floating numbers. The oldest gives way when the pool is full. */
#include "field.h"

#define POINTS_MERGE_WITHIN 32
#define POINTS_TICKS 30

field_body field_launch(fxc_vec2 position, fix16_t angle, int32_t speed) {
    return (field_body){position, (int16_t)(fxc_cos(angle) * speed / FXC_ONE),
                        (int16_t)(fxc_sin(angle) * speed / FXC_ONE)};
}

int32_t field_random_below(field_state *field, int32_t limit) {
    return (int32_t)((fxc_random_next(&field->random) >> 16) * (uint32_t)limit >> 16);
}

void field_add_spark(field_state *field, field_body body, uint8_t kind, uint8_t hue, uint8_t life,
                     int32_t value) {
    field->sparks[field->next_spark] = (field_spark){body, kind, hue, life, life, (int16_t)value};
    field->next_spark = field->next_spark + 1 < FIELD_SPARKS ? field->next_spark + 1 : 0;
}

void field_show_points(field_state *field, field_body body, uint8_t hue, int32_t points) {
    for (field_spark *spark = field->sparks; spark < field->sparks + FIELD_SPARKS; spark++) {
        if (spark->kind == FIELD_POINTS && spark->ticks_left > 0 &&
            points + spark->value <= INT16_MAX &&
            field_near(spark->body.position, body.position, POINTS_MERGE_WITHIN)) {
            points += spark->value;
            spark->ticks_left = 0;
        }
    }
    field_add_spark(field, body, FIELD_POINTS, hue, POINTS_TICKS, points);
}

void field_scatter_dust(field_state *field, fxc_vec2 position, uint8_t hue, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const fix16_t angle = field_random_below(field, FXC_ONE);
        const int32_t speed = 150 + field_random_below(field, 650);
        const uint8_t life = (uint8_t)(14 + field_random_below(field, 18));
        field_add_spark(field, field_launch(position, angle, speed), FIELD_DUST, hue, life,
                        1 + (i & 1));
    }
}

void field_move_sparks(field_state *field) {
    for (field_spark *spark = field->sparks; spark < field->sparks + FIELD_SPARKS; spark++) {
        if (spark->ticks_left > 0) {
            spark->ticks_left--;
            field_drift(&spark->body);
            spark->body.speed_x = (int16_t)(spark->body.speed_x * 15 / 16);
            spark->body.speed_y = (int16_t)(spark->body.speed_y * 15 / 16);
        }
    }
}
