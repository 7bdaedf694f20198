/* `fixcam bake`: runs the library's own set-up, and prints its plans and the calls that step over
 * them. No factor is worked out twice, so a baked camera gives a run-time one's bits. */
#include "needs.h"
#include "plans.h"
#include "sim/commands.h"
#include "sim/export/c_text.h"
#include "sim/export/export.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct baking {
    const sim_venue *venue;
    const char *name;
    fxc_camera2d camera;
    sim_bake_needs needs;
} baking;

/* Prints code, with the camera's name for each @ and the same in capitals for each $. */
static void emit(const baking *bake, const char *code) {
    for (; *code != '\0'; code++) {
        if (*code == '@') {
            fputs(bake->name, stdout);
        } else if (*code == '$') {
            c_print_upper(bake->name);
        } else {
            putchar(*code);
        }
    }
}

static void emit_if(bool wanted, const baking *bake, const char *code) {
    emit(bake, wanted ? code : "");
}

static void print_opening(const baking *bake) {
    emit(bake,
         "/* A 2D camera, baked by fixcam " FXC_VERSION
         ". To change it, edit its tuning and bake it again.\n"
         " *\n"
         " *     static @_camera camera;\n"
         " *     @_init(&camera);\n"
         " *     const fxc_view2d *view = @_step(&camera, &subject);\n"
         " */\n"
         "#ifndef FIXCAM_BAKED_$_H\n"
         "#define FIXCAM_BAKED_$_H\n\n"
         "/* The drop-in fixcam.h holds the step too, and gives it when it is included again. */\n"
         "#define FXC_BAKING_\n"
         "#if defined(FIXCAM_H)\n#include \"fixcam.h\"\n"
         "#elif defined(__has_include)\n#if __has_include(\"fixcam.h\")\n#include "
         "\"fixcam.h\"\n#endif\n#endif\n"
         "#ifndef FIXCAM_FIXCAM_H\n#include <fixcam/fixcam.h>\n#endif\n\n");
    printf("#if FXC_VERSION_MAJOR != %d || FXC_VERSION_MINOR != %d || FXC_VERSION_PATCH != %d\n",
           FXC_VERSION_MAJOR, FXC_VERSION_MINOR, FXC_VERSION_PATCH);
    emit(bake, "#error \"The camera @ is from fixcam " FXC_VERSION
               ", and this library is another version: bake it again\"\n"
               "#else\n\n"
               "#ifndef FIXCAM_BAKE_BAKED2D_H\n#include <fixcam/private/baked2d.h>\n#endif\n");
}

static sim_exit print_constants(const baking *bake) {
    const fxc_camera2d *camera = &bake->camera;
    sim_print_rig_plan(bake->name, &camera->rig.plan);
    if (bake->needs.live_rig) {
        sim_print_rig_settings(bake->name, &camera->rig.settings);
    } else if (camera->rig.settings.bounded) {
        sim_print_bounds(bake->name, &camera->rig.settings.bounds);
    }
    sim_print_screen_plan(bake->name, &camera->screen.plan);
    if (bake->needs.shake) {
        sim_print_trauma_plan(bake->name, &camera->shaker.plan);
    }
    sim_print_airborne(&bake->venue->tuning, bake->name);
    sim_print_layers(&bake->venue->tuning, bake->name);
    if (bake->venue->level != NULL) {
        return sim_print_level(bake->venue, bake->name);
    }
    if (bake->needs.regions) {
        emit(bake, "static const fxc_regions2d_config @_regions = "
                   "FXC_REGIONS2D_DEFAULTS(&@_airborne, 1, ");
        printf("%" PRIu32 ");\n", bake->venue->tuning.config.camera2d.tick_rate);
    }
    return SIM_SUCCESS;
}

static void print_struct(const baking *bake) {
    const sim_bake_needs *needs = &bake->needs;
    emit(bake, "\n/* A copy is a snapshot.");
    emit_if(needs->rooms, bake, " `rooms` is for fxc_rooms2d_current and the like.");
    emit_if(needs->regions, bake, "\n * `regions.common` is for fxc_regions_set and the like.");
    emit(bake, " The rest is private. */\ntypedef struct @_camera {\n");
    emit(bake,
         needs->live_screen ? "    fxc_screen2d screen;\n" : "    fxc_screen2d_state screen;\n");
    emit(bake, "    fxc_view2d view;\n");
    emit_if(needs->shake, bake, "    fxc_trauma_state trauma;\n");
    emit(bake, needs->live_rig ? "    fxc_rig2d rig;\n" : "    fxc_rig2d_state rig;\n");
    emit_if(needs->leads && !needs->live_rig, bake, "    fxc_rig2d_leads leads;\n");
    emit_if(needs->live_rig && !needs->live_screen, bake, "    fxc_rect fitted;\n");
    emit_if(needs->interests, bake, "    fxc_interests2d interests;\n");
    emit_if(needs->rooms, bake, "    fxc_rooms2d rooms;\n");
    emit_if(needs->regions, bake, "    fxc_regions2d regions;\n");
    if (needs->paths) {
        const fxc_level2d *level = &bake->venue->level2d;
        printf(
            "    fxc_tuned_paths paths;\n    fxc_path2d players[%zu];\n    fxc_shot2d shots[%d];\n",
            level->path_count < FXC_MAX_LIVE_CAMERAS ? level->path_count : FXC_MAX_LIVE_CAMERAS,
            level->director.camera_count);
    }
    emit(bake, "} @_camera;\n");
}

static const char *leads_of(const baking *bake) {
    return bake->needs.leads ? "&camera->leads" : "NULL";
}

static void print_controls(const baking *bake) {
    const sim_bake_needs *needs = &bake->needs;
    emit(bake,
         "\n/* New bounds, or none for null. */\n"
         "FXC_BAKED_CALL fxc_status @_set_bounds(@_camera *camera, const fxc_rect *bounds) {\n");
    emit(bake, needs->live_rig ? "    return fxc_rig2d_set_bounds(&camera->rig, bounds);\n"
                               : "    return fxc_baked_set_bounds(&@_rig_plan, &camera->rig, "
                                 "&@_screen_plan, &camera->screen, bounds);\n");
    emit(bake, "}\n\n/* Makes the next step land on its subject. */\n"
               "FXC_BAKED_CALL void @_cut(@_camera *camera) {\n");
    emit(bake, needs->live_rig ? "    fxc_rig2d_cut(&camera->rig);\n"
                               : "    fxc_baked_cut(&camera->rig);\n");
    emit(bake, "}\n\n/* Call it when the game adds `delta` to every position. */\n"
               "FXC_BAKED_CALL void @_shift(@_camera *camera, fxc_vec2 delta) {\n");
    if (needs->live_rig) {
        emit(bake, "    fxc_rig2d_shift(&camera->rig, delta);\n");
        emit(bake, needs->live_screen
                       ? "    fxc_screen2d_shift(&camera->screen, delta);\n"
                       : "    fxc_shift_screen(&@_screen_plan, &camera->screen, delta);\n");
    } else {
        emit(bake, "    fxc_baked_shift(&@_rig_plan, &camera->rig, ");
        fputs(leads_of(bake), stdout);
        emit(bake, ", &@_screen_plan, &camera->screen, ");
        printf("%d, delta);\n", bake->camera.rig.settings.pinned);
    }
    emit_if(needs->interests, bake, "    fxc_add_axes(&camera->interests.origin, &delta, 2);\n");
    emit_if(needs->rooms, bake, "    fxc_rooms2d_shift(&camera->rooms, delta);\n");
    emit_if(needs->regions, bake, "    fxc_regions2d_shift(&camera->regions, delta);\n");
    emit_if(needs->paths, bake,
            "    fxc_tuned_paths_shift(&camera->paths, camera->players, delta);\n");
    emit(bake, needs->shake ? "}\n\n/* Adds to the trauma, which stays within 0 to 1. */\n"
                            : "}\n\n/* Does nothing, since shake was left out. */\n");
    emit(bake, "FXC_BAKED_CALL void @_add_trauma(@_camera *camera, fix16_t trauma) {\n");
    emit(bake, needs->shake ? "    fxc_trauma_add(&camera->trauma, trauma);\n}\n"
                            : "    (void)camera;\n    (void)trauma;\n}\n");
}

static void print_init(const baking *bake) {
    const sim_bake_needs *needs = &bake->needs;
    emit(bake, "\n/* Starts afresh. The first step lands on its subject. */\n"
               "FXC_BAKED_CALL void @_init(@_camera *camera) {\n"
               "    fxc_clear(camera, sizeof *camera);\n");
    if (needs->live_rig) {
        emit(bake, "    fxc_baked_start_live_rig(&camera->rig, &@_rig_plan, &@_rig_settings);\n");
    } else {
        printf("    fxc_baked_start_rig(&camera->rig, %s);\n", leads_of(bake));
        emit(bake, bake->camera.rig.settings.bounded
                       ? "    (void)@_set_bounds(camera, &@_first_bounds);\n"
                       : "    (void)@_set_bounds(camera, NULL);\n");
    }
    emit(bake, needs->live_screen
                   ? "    fxc_baked_start_live_screen(&camera->screen, &@_screen_plan);\n"
                   : "    camera->screen.change = FXC_SCREEN_CUT;\n");
    if (needs->shake) {
        printf("    camera->trauma.phase = %" PRIu32 "U;\n", bake->camera.shaker.trauma.phase);
    }
    if (needs->interests) {
        emit(bake, "    camera->interests.points = @_interests;\n");
        printf("    camera->interests.count = %zu;\n    camera->interests.locks_to_ground = %d;\n",
               bake->venue->level2d.interest_count,
               bake->venue->tuning.config.camera2d.ground_lock.enabled);
    }
    emit_if(needs->rooms, bake, "    (void)fxc_rooms2d_init(&camera->rooms, &@_rooms);\n");
    emit_if(needs->regions, bake, "    (void)fxc_regions2d_init(&camera->regions, &@_regions);\n");
    emit_if(needs->paths, bake,
            "    fxc_tuned_paths_start(&camera->paths, @_paths, FXC_COUNT_OF(@_paths), "
            "&@_director, @_rig_settings.tick_rate);\n");
    emit(bake, "}\n");
}

static void print_rig_step(const baking *bake) {
    const sim_bake_needs *needs = &bake->needs;
    if (!needs->live_rig) {
        emit(bake, "    fxc_step_rig(&@_rig_plan, &camera->rig, ");
        printf("%s, 0x%" PRIX32 "U, subject, NULL, &shot);\n", leads_of(bake), needs->uses);
        return;
    }
    emit_if(needs->interests, bake,
            "    fxc_subject2d pulled;\n"
            "    if (subject != NULL) {\n"
            "        pulled = *subject;\n"
            "        fxc_interests2d_pull(&camera->interests, &camera->rig, &pulled);\n"
            "        subject = &pulled;\n"
            "    }\n");
    emit_if(needs->regions, bake,
            "    subject = fxc_regions2d_step(&camera->regions, &camera->rig, subject);\n");
    emit_if(needs->paths, bake, "    const bool cut = fxc_rig2d_will_cut(&camera->rig);\n");
    emit(bake, needs->rooms
                   ? "    const fxc_rules2d *rules = fxc_rooms2d_begin_step(&camera->rooms, "
                     "&camera->rig, subject);\n"
                   : "    const fxc_rules2d *rules = subject != NULL ? subject->rules : NULL;\n");
    printf("    fxc_rig2d_tick(&camera->rig, subject, rules, 0x%" PRIX32 "U, 0x%" PRIX32
           "U, &shot);\n",
           needs->uses, needs->overridable);
    emit_if(needs->rooms, bake, "    fxc_rooms2d_end_step(&camera->rooms, &camera->rig, &shot);\n");
    if (needs->paths) {
        printf("    fxc_tuned_paths_blend(&camera->paths, camera->players, camera->shots, %s, cut, "
               "subject, &shot);\n",
               needs->regions ? "&camera->regions.common" : "NULL");
    }
}

static void print_step(const baking *bake) {
    const sim_bake_needs *needs = &bake->needs;
    emit(bake, "\n/* Advances one tick. With a null subject the camera holds still. The view is "
               "the camera's own,\n"
               " * and lasts until its next step. */\n"
               "FXC_BAKED_STEP const fxc_view2d *@_step(@_camera *camera, const "
               "fxc_subject2d *subject) {\n"
               "    fxc_shot2d shot;\n");
    print_rig_step(bake);
    emit_if(
        needs->live_rig && !needs->live_screen, bake,
        "    fxc_baked_meet_bounds(&@_screen_plan, &camera->screen, &camera->fitted, &shot);\n");
    emit_if(!needs->live_screen, bake,
            "    fxc_frame_shot(&@_screen_plan, &camera->screen, &shot, @_screen_plan.zoom, 0);\n");
    emit(bake, needs->shake ? "    fxc_shake offsets;\n"
                              "    const fxc_shake *shake = fxc_baked_shake(&@_trauma_plan, "
                              "&camera->trauma, &offsets);\n"
                            : "    const fxc_shake *shake = NULL;\n");
    if (needs->live_screen) {
        emit(bake, "    camera->view = fxc_screen2d_step(&camera->screen, &shot, shake);\n");
    } else {
        emit(bake, "    fxc_plain_view(&@_screen_plan, &camera->screen, 0, &camera->view);\n"
                   "    fxc_finish_view(&@_screen_plan, &camera->screen, shake, ");
        const bool rolls = needs->shake && bake->camera.shaker.plan.max_roll != 0;
        printf("%s%s, &camera->view);\n", needs->shake ? "FXC_WITH_SHAKE" : "0",
               rolls ? " | FXC_WITH_SHAKE_ROLL" : "");
    }
    emit(bake, "    return &camera->view;\n}\n");
}

static sim_exit check_bakeable(const sim_venue *venue, const char *file) {
    const fxc_tuning *tuning = &venue->tuning;
    if (tuning->config.kind != FXC_KIND_2D) {
        return sim_refuse("%s: [camera] kind = %s cannot be baked, only 2d; use 'fixcam export'",
                          file, fxc_kind_name(tuning->config.kind));
    }
    if (tuning->key_count > 0) {
        return sim_refuse("%s: a path ([path] and its [key] sections) cannot be baked, only a "
                          "follow; use 'fixcam export'",
                          file);
    }
    if (tuning->config.has_group) {
        return sim_refuse("%s: a [group] cannot be baked, since it steers a run-time rig; use "
                          "'fixcam export', or set its enabled = false",
                          file);
    }
    return SIM_SUCCESS;
}

static sim_exit print_baked(const sim_venue *venue, const sim_options *options, const char *name) {
    baking bake = {.venue = venue, .name = name};
    const fxc_status status = fxc_camera2d_init(&bake.camera, &venue->tuning.config.camera2d);
    if (status != FXC_OK) {
        return sim_refuse("%s: %s", options->files[0], fxc_status_text(status));
    }
    bake.needs = sim_bake_needs_of(venue, &bake.camera.rig, options->rules, !options->no_shake);
    print_opening(&bake);
    const sim_exit printed = print_constants(&bake);
    print_struct(&bake);
    print_controls(&bake);
    print_init(&bake);
    print_step(&bake);
    emit(&bake, "\n#endif\n#endif\n");
    return printed;
}

sim_exit sim_bake(const sim_options *options) {
    const char *name = options->name ? options->name : "baked";
    sim_venue *venue = sim_open_for_header("bake", options, name);
    sim_exit status = venue ? check_bakeable(venue, options->files[0]) : SIM_BAD_INPUT;
    if (status == SIM_SUCCESS) {
        status = print_baked(venue, options, name);
    }
    sim_venue_close(venue);
    return status;
}
