#include "svg.h"

#include "problem.h"

#include <inttypes.h>
#include <string.h>

void svg_begin(FILE *svg, uint32_t width, uint32_t height) {
    fprintf(svg,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRIu32 "\" height=\"%" PRIu32
            "\" viewBox=\"0 0 %" PRIu32 " %" PRIu32
            "\" font-family=\"sans-serif\" font-size=\"12\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n",
            width, height, width, height);
}

/* The length of the character at `text`, or 0. XML bars two that are otherwise printable. */
static size_t character_length(const char *text) {
    const bool barred =
        strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0;
    return barred ? 0 : sim_printable_length(text);
}

void svg_text(FILE *svg, const char *text) {
    while (*text != '\0') {
        const size_t length = character_length(text);
        if (length == 0) {
            fputc('?', svg);
        } else if (strchr("<>&\"'", *text)) {
            fprintf(svg, "&#%d;", *text);
        } else {
            fwrite(text, 1, length, svg);
        }
        text += length > 0 ? length : 1;
    }
}

void svg_label(FILE *svg, double x, double y, const char *style, const char *text) {
    fprintf(svg, "<text x=\"%.1f\" y=\"%.1f\" %s>", x, y, style);
    svg_text(svg, text);
    fputs("</text>\n", svg);
}
