/* Numbers and values as text. */
#include "math/scalar.h"
#include "tuning/table.h"

char *fxc_append_text(char *to, const char *text) {
    while ((*to = *text) != '\0') {
        to++;
        text++;
    }
    return to;
}

/* Writes a number in at least so many digits, and returns where its terminator is. */
static char *text_digits(char *to, uint32_t number, uint32_t least) {
    uint32_t count = 1;
    for (uint32_t rest = number; rest >= 10 || count < least; rest /= 10) {
        count++;
    }
    to[count] = '\0';
    for (uint32_t place = count; place > 0; place--, number /= 10) {
        to[place - 1] = (char)('0' + number % 10);
    }
    return to + count;
}

/* Writes `value * unit / 65536`. Digits are added until the nearest decimal lies within half an
 * LSB, which five always do. */
static char *text_decimal(fix16_t value, uint32_t unit, char *text) {
    const uint32_t size = fxc_magnitude(value);
    const uint32_t low = (size & 0xFFFFU) * unit;
    uint32_t whole = (size >> 16) * unit + (low >> 16);
    uint32_t rest = low & 0xFFFFU;
    uint32_t decimals = 0, count = 0, power = 1;
    while (2 * rest >= unit * power && 2 * (FXC_ONE - rest) >= unit * power) {
        rest *= 10;
        decimals = decimals * 10 + (rest >> 16);
        rest &= 0xFFFFU;
        power *= 10;
        count++;
    }
    decimals += rest >> 15;
    whole += decimals == power ? 1 : 0; /* only with no digits, or fewer would have done */

    char *end = text_digits(fxc_append_text(text, value < 0 ? "-" : ""), whole, 1);
    if (count > 0) {
        text_digits(fxc_append_text(end, "."), decimals, count);
    }
    return text;
}

char *fxc_format_number(fix16_t value, char text[FXC_TEXT_SIZE]) {
    return text_decimal(value, 1, text);
}

char *fxc_format_degrees(fix16_t turns, char text[FXC_TEXT_SIZE]) {
    return text_decimal(turns, 360, text);
}

char *fxc_setting_text(const fxc_setting *setting, int32_t value, char text[FXC_TEXT_SIZE]) {
    const char *word = fxc_setting_word(setting, value);
    if (word != NULL) {
        fxc_append_text(text, word);
    } else if (setting->type == FXC_SETTING_SEED) {
        text_digits(text, (uint32_t)value, 1);
    } else if (setting->type == FXC_SETTING_WHOLE || fxc_setting_has_words(setting)) {
        text_digits(fxc_append_text(text, value < 0 ? "-" : ""), fxc_magnitude(value), 1);
    } else {
        text_decimal(value, setting->type == FXC_SETTING_ANGLE ? 360 : 1, text);
    }
    return text;
}

char *fxc_item_section(fxc_item item, char text[FXC_TEXT_SIZE]) {
    char *end = fxc_append_text(text, item.setting->section);
    if (fxc_setting_is_of_key(item.setting)) {
        text_digits(fxc_append_text(end, " "), item.key + 1U, 1);
    }
    return text;
}
