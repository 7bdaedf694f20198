#include "scripts.h"

#include "support/unit.h"

#include <stdio.h>
#include <string.h>

void assert_script_prints(const char *text, const char *printed) {
    if (TOUR_SCRIPT(text, "--seconds", "2") != 0) {
        fail_msg("%s\nfailed:\n%s", text, text_of("err"));
    }
    assert_string_equal(text_of("out"), printed);
}

void assert_script_stops(const char *text, int line, const char *cause) {
    const int status = TOUR_SCRIPT(text, "--seconds", "8", "--png", "last.png", "--tick", "399");
    char place[64];
    snprintf(place, sizeof place, "fixcam: s.lua:%d: ", line);
    const char *report = strstr(text_of("err"), place);
    if (status != 1 || !report || !strstr(report, cause)) {
        fail_msg("%s\nshould stop at line %d with '%s', but gave status %d and:\n%s", text, line,
                 cause, status, text_of("err"));
    }
    assert_int_equal(remove("last.png"), 0);
}
