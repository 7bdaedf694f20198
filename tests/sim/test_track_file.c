/* Tracks as people and spreadsheets save them, through the real program; and the track writer. */
#include "sim/files/track_reader.h"
#include "sim/files/track_writer.h"
#include "sim/support/files.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CLEAN "x,y,trauma,cut\n1.125,3,0,0\n100,-0.5,0.5,0\n1200.25,7,0,1\n"

static char *manual;

static void untidy_files_read_as_the_clean_one(void **state) {
    (void)state;
    const char *const texts[] = {
        "\xEF\xBB\xBFX,Y,Trauma,CUT\r\n1.125,3,0,0\r\n100,-0.5,0.5,0\r\n1200.25,7,0,1",
        "x,y,trauma,cut\r1.125,+3,,\r1e2,-.5,.5,\r1200.25,7.,,TRUE\r",
        " \"x\" , 'y' ,trauma , cut\n \"1.125\" , 3 ,0,0\n100, \u22120.5 "
        ",0.5,no\n\"1,200.25\",7,0,1.0\n",
        "Level 1, \"take 2\n\n# by the game\nx,y,trauma,cut\n\n1.125,3,0,0 # start, slowly\n,,,\n# "
        "5,5,0,0\n; so\n100,-0.5,0.5,0\n  \n1200.25,7,0,1,,\n",
        "note,cut,y,tick,trauma,x,more\n\"a, \"\"b\"\"\n# c\",0,3,0,0,1.125,?\nno "
        "#1,0,-0.5,1,0.5,100\n,1,7,2,0,1200.25,\n",
        "sep=;\nx;y;trauma;cut\n1,125;3;0;0\n; a remark\n100;-0,5;0,5;0\n1.200,25;7;0;1\n",
        "x\ty\ttrauma\tcut\n1,125\t3\t\t\n100\t-0,5\t0,5\t\n1 200,25\t7\t\t1\n",
        "x,y,trauma,cut\n\"1,125\",3,0,0\n100,\"-0,5\",\"0,5\",0\n\"1200,25\",7,0,1\n",
        "x;y;trauma;cut\n1.125;3;0;0\n100;-0.5;0.5;0\n1200.25;7;0;1\n",
        "# fixcam track version 1\n# x,y,trauma,cut\n1.125,3,0,0\n100,-0.5,0.5,0\n1200.25,7,0,1\n",
        "# was: t,y,x\nx (px),y "
        "[px],trauma,cut,z,yaw\n1.125,3,0,0,1,2\n100,-0.5,0.5,0,1,2\n1200.25,7,0,1,1,2\n",
    };
    char *expected = clean_trace("", CLEAN);
    assert_true(traced(0, 1) == 1.125 && traced(0, 2) == 3);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char *actual = clean_trace("", texts[i]);
        assert_string_equal(actual, expected);
        free(actual);
    }
    free(expected);
}

static void faults_are_named_with_file_and_line(void **state) {
    (void)state;
    const char *const rows[][2] = {
        {"", "a.csv:1: there is no header"},
        {"1,2\n3,4\n", "there is no header"},
        {"title\nx,z\n1,2\n", "a.csv:2: the header has no column y"},
        {"x,y,X\n", "a.csv:1: duplicate column 'x'"},
        {"x,y,hash,hash\n", "duplicate column 'hash'"},
        {"x (tiles),y\n", "column x is in 'tiles'"},
        {"x,y\n1,2\n\n,2\n", "a.csv:4: x is empty"},
        {"x,y\n1\n", "a.csv:2: the row has 1 cell, but the header has 2; y is missing"},
        {"x,y\n1,5,2,5\n", "a.csv:2: the row has 4 cells, but the header has 2; decimal commas"},
        {"x,y\n1,two\n", "a.csv:2: y is 'two', which is not a number"},
        {"x,y\n#N/A,2\n", "a.csv:2: x is '#N/A'"},
        {"x,y\n#DIV/0!,2\n", "a.csv:2: x is '#DIV/0!'"},
        {"x,y\n####,2\n", "a.csv:2: x is '####'"},
        {"x,y\n32768,2\n", "a.csv:2: x is 32768, which is out of range"},
        {"x,y,trauma\n1,2,1.5\n", "out of range: -1 to 1"},
        {"x,y,cut\n1,2,2\n", "cut is '2'"},
        {"x\ty\n1,250\t2\n", "a.csv:2: x is '1,250', which is ambiguous"},
        {"x,y\n\"1,250\",2\n1.5,2\n", "a.csv:2: x is '1,250', which is ambiguous"},
        {"x;y\n1.250;2\n1,5;2\n", "a.csv:2: x is '1.250', which is ambiguous"},
        {"x,y,note\n1,2,\"open\n3,4,\n", "a.csv:2: a quote is opened but not closed"},
        {"x,y,hash\n1,2,1.2E+07\n", "a.csv:2: hash is '1.2E+07'"},
        {"x,y,set_zoom\n1,2,\n1,2,99\n", "a.csv:3: the camera refuses this row: the zoom"},
        {"# fixcam track version 2\nx,y\n", "a.csv:1: this track is version 2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_refused("", rows[i][0], rows[i][1]);
    }
    assert_refused("[camera]\nkind = orbit\n", "x,y,yaw (rad)\n", "column yaw is in 'rad'");
}

static void a_column_that_was_probably_meant_gets_a_note(void **state) {
    (void)state;
    assert_int_equal(trace_texts("", "x,y,truama\n1,2,1\n"), 0);
    assert_file_has("err", "column 'truama' is passed over; did you mean 'trauma'?");
    assert_int_equal(trace_texts("", "x,y,facing\n1,2,1\n"), 0);
    assert_file_has("err", "2D takes facing_x");
}

static void a_number_that_may_have_a_thousands_separator_gets_a_note(void **state) {
    (void)state;
    const char *const texts[] = {"x;y\n999;0\n1.000;0\n1.001;0\n", "x;y\n999;0\n1,000;0\n1,001;0\n",
                                 "x\ty\n999\t0\n1.000\t0\n1.001\t0\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(trace_texts("", texts[i]), 0);
        assert_file_has("err", "a.csv:3: note: x is '1");
        assert_file_has("err", "read as a fraction and not as 1000;");
        assert_null(strstr(text_of("err"), "a.csv:4"));
    }
    /* A later number settles it, and trauma cannot reach a thousand. */
    free(clean_trace("", "x;y\n1.000;0\n0.5;0\n"));
    free(clean_trace("", "x;y;trauma\n1;0;1.000\n"));
    free(clean_trace("", "x,y\n1.000,0\n"));
}

static void a_track_replays_at_the_rate_of_its_recording(void **state) {
    (void)state;
    /* Five ticks at 50 Hz are one half-life. */
    const char *const track = "x,y,recorded_rate\n0,0,50\n80,0\n80,0,\n80,0,50\n80,0\n80,0\n";
    assert_int_equal(trace_texts("[camera]\ntick_rate = 30\n", track), 0);
    assert_file_has("err", "recorded at 50 Hz, so it is replayed at that rate and not at the "
                           "tuning's 30 Hz");
    assert_true(traced(5, 1) > 39.9 && traced(5, 1) < 40.1);
    free(clean_trace("[camera]\ntick_rate = 50\n", track));
    assert_int_equal(trace_texts("", "x,y,recorded_rate\n0,0,25 # slow, for now\n80,0\n"), 0);
    assert_file_has("err", "recorded at 25 Hz");
    assert_refused("", "x,y,recorded_rate\n0,0,5\n",
                   "a.csv:2: recorded_rate is 5, which is out of");
    assert_refused("", "x,y,recorded_rate\n0,0,\n0,0,50\n", "a.csv:3: recorded_rate is 50, but");
}

static void limits_are_held(void **state) {
    (void)state;
    write_repeated("a.csv", "x,y,note\n1,2,", "a", 16380, "\n");
    assert_int_equal(trace_texts("", NULL), 0);
    write_repeated("a.csv", "x,y,note\n1,2,", "a", 16381, "\n");
    assert_refused("", NULL, "a.csv:2: the line is longer than the limit of 16384 bytes");
    write_repeated("a.csv", "x,y,note\n1,2,\"", "1,2,\n", 9000, "\"\n");
    assert_refused("", NULL, "a.csv:2: a quote is opened but not closed");
    write_repeated("a.csv", "x,y", ",", 1023, "\n");
    assert_refused("", NULL, "limit of 1024");
    write_repeated("a.csv", "x,y\n1,2", ",", 1023, "\n");
    assert_refused("", NULL, "limit of 1024");
    assert_int_equal(truncate("a.csv", ((off_t)1 << 31) + 1), 0);
    assert_refused("", NULL, "a.csv: the file is larger than the limit of 2048 MiB");
}

static fxc_tick_input random_input(bool is_3d, fxc_random *random) {
    fxc_tick_input input = sim_empty_row(is_3d);
    for (uint32_t index = 0; index < sim_column_count; index++) {
        const sim_column *column = &sim_columns[index];
        const int32_t bits = (int32_t)fxc_random_next(random);
        if (sim_column_applies(column, is_3d)) {
            const int64_t low = column->form.low, span = column->form.high - low + 1;
            sim_column_set(column, &input, (int32_t)(low + (uint32_t)bits % span));
        }
    }
    return input;
}

static void assert_round_trip(bool is_3d, const fxc_tick_input *input) {
    static sim_track track;
    sim_track_row row;
    sim_problem problem;
    FILE *file = tmpfile();
    assert_non_null(file);
    sim_track_write_header(file, is_3d);
    sim_track_write_row(file, is_3d, input, &(uint32_t){0xABC}, 0);
    sim_track_write_row(file, is_3d, &(fxc_tick_input){0}, NULL, 0);
    rewind(file);
    assert_true(sim_track_open(&track, file, is_3d, &problem));
    assert_string_equal(track.doubt.text, "");
    assert_int_equal(sim_track_next(&track, &row, &problem), SIM_READ_ONE);
    assert_int_equal(row.hash, 0xABC);
    for (uint32_t index = 0; index < sim_column_count; index++) {
        assert_int_equal(sim_column_get(&sim_columns[index], &row.input),
                         sim_column_get(&sim_columns[index], input));
    }
    assert_true(is_3d ? row.input.sets_distance : row.input.sets_bounds);
    assert_int_equal(sim_track_next(&track, &row, &problem), SIM_READ_ONE);
    assert_false(row.has_hash || row.input.sets_bounds || row.input.sets_distance);
    assert_int_equal(sim_track_next(&track, &row, &problem), SIM_READ_END);
    sim_track_close(&track);
    fclose(file);
}

static void what_is_written_comes_back_bit_for_bit(void **state) {
    (void)state;
    fxc_random random = {9};
    for (int round = 0; round < 200; round++) {
        const fxc_tick_input input = random_input(round % 2, &random);
        assert_round_trip(round % 2, &input);
    }
}

static void the_manual_names_every_column(void **state) {
    (void)state;
    for (uint32_t index = 0; index < sim_column_count; index++) {
        char name[32];
        snprintf(name, sizeof name, "`%s`", sim_columns[index].form.name);
        char *number = name + strlen("`member");
        if (strncmp(name, "`member", strlen("`member")) == 0 && *number > '2') {
            *number = '2'; /* which stands for the rest */
        }
        assert_file_has(manual, name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_read_as_the_clean_one),
        cmocka_unit_test(faults_are_named_with_file_and_line),
        cmocka_unit_test(a_column_that_was_probably_meant_gets_a_note),
        cmocka_unit_test(a_number_that_may_have_a_thousands_separator_gets_a_note),
        cmocka_unit_test(a_track_replays_at_the_rate_of_its_recording),
        cmocka_unit_test(limits_are_held),
        cmocka_unit_test(what_is_written_comes_back_bit_for_bit),
        cmocka_unit_test(the_manual_names_every_column),
    };
    manual = realpath("docs/files.md", NULL);
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
