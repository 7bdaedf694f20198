#include "fixcam/status.h"

#define STATUS_NAME(name, text) #name "\0"
#define STATUS_TEXT(name, text) text "\0"

/* The strings lie end to end: a table of pointers would need relocating, and so be writable. */
static const char *nth_string(const char *strings, fxc_status status) {
    for (uint32_t left = (uint32_t)status; left > 0 && *strings != '\0'; strings++) {
        left -= strings[1] == '\0' ? 1U : 0U;
        strings += strings[1] == '\0' ? 1 : 0;
    }
    return *strings != '\0' ? strings : "unknown status";
}

const char *fxc_status_name(fxc_status status) {
    static const char names[] = FXC_STATUS_TABLE(STATUS_NAME);
    return nth_string(names, status);
}

const char *fxc_status_text(fxc_status status) {
    static const char texts[] = FXC_STATUS_TABLE(STATUS_TEXT);
    return nth_string(texts, status);
}
