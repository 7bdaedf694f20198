/* The properties of camera objects: which there are, and how their values are read. */
#include "fixcam/regions3d.h"
#include "objects.h"
#include "sim/files/names.h"
#include "sim/files/values.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Where a property can stand: a bit for each kind of object in 2D, and then for each in 3D. */
#define KIND(name) (1U << SIM_OBJECT_##name)
#define IN_3D(kinds) ((kinds) << SIM_OBJECT_KINDS)
#define IN_BOTH(kinds) ((kinds) | IN_3D(kinds))
#define AREAS (KIND(ROOM) | KIND(REGION))
#define BOXES IN_3D(KIND(REGION))
#define LINES (KIND(RAIL) | KIND(PATH))

typedef struct property_form {
    const char *name;
    /** The tuning key whose type and range it has, as "section.key"; or null, and its own. */
    const char *key;
    /** The kinds of object that take it. */
    uint32_t kinds;
    uint8_t type;
    int32_t low, high;
} property_form;

#define OWN(name, kinds, type, low, high) \
    { name, NULL, kinds, FXC_SETTING_##type, low, high }
#define LIKE(name, kinds, key) \
    { name, key, kinds, 0, 0, 0 }
#define OVERRIDE(id, section, key) LIKE(#section "." #key, AREAS, #section "." #key),
#define OVERRIDE_3D(id, field) LIKE(#field, BOXES, #field),

static const property_form FORMS[] = {
    OWN("priority", AREAS | BOXES, WHOLE, -INT32_MAX, INT32_MAX),
    OWN("time", AREAS | BOXES, NUMBER, 0, FXC_MAX_REGION_TIME),
    OWN("fade", AREAS | BOXES, NUMBER, 0, INT32_MAX),
    OWN("lock", AREAS, CHOICE, 0, SIM_LOCK_X | SIM_LOCK_Y),
    OWN("confine", AREAS, SWITCH, 0, 1),
    OWN("enabled", AREAS | BOXES | IN_BOTH(LINES), SWITCH, 0, 1),
    OWN("airborne", AREAS | BOXES, SWITCH, 0, 1),
    OWN("pull", AREAS | KIND(INTEREST), NUMBER, 0, FXC_ONE),
    OWN("pull_x", AREAS, NUMBER, -INT32_MAX, INT32_MAX),
    OWN("pull_y", AREAS, NUMBER, -INT32_MAX, INT32_MAX),
    OWN("camera", AREAS | BOXES, WHOLE, 0, FXC_MAX_CAMERAS - 1),
    OWN("delay", AREAS | BOXES, NUMBER, 0, FXC_MAX_REGION_TIME),
    OWN("least_time", AREAS | BOXES, NUMBER, 0, FXC_MAX_REGION_TIME),
    OWN("slide_speed", KIND(ROOM), NUMBER, 0, INT32_MAX),
    OWN("hysteresis", AREAS | BOXES, NUMBER, 0, 4096 * FXC_ONE),
    OWN("screen_width", KIND(ROOM), NUMBER, FXC_ONE, INT32_MAX),
    OWN("screen_height", KIND(ROOM), NUMBER, FXC_ONE, INT32_MAX),
    LIKE("view.zoom", LINES, "view.zoom"),
    LIKE("view.fov", IN_3D(LINES), "view.fov"),
    LIKE("tangents", IN_BOTH(LINES), "path.tangents"),
    LIKE("speed", IN_BOTH(LINES), "path.speed"),
    LIKE("loop", IN_BOTH(LINES), "path.loop"),
    LIKE("aim", IN_BOTH(LINES), "path.aim"),
    LIKE("half_life", IN_BOTH(KIND(RAIL)), "path.half_life"),
    LIKE("ease", KIND(ROOM) | IN_BOTH(KIND(PATH)), "path.ease"),
    OWN("inner_radius", KIND(INTEREST), NUMBER, 0, INT32_MAX),
    OWN("outer_radius", KIND(INTEREST), NUMBER, 0, INT32_MAX),
    FXC_OVERRIDE_TABLE_(OVERRIDE)      /* a row for each key that a rule can override */
    FXC_OVERRIDE3D_TABLE_(OVERRIDE_3D) /* and for each that a box can */
};

_Static_assert(COUNT_OF(FORMS) <= MAX_PROPERTY_FORMS, "a draft has a place for each form");

/* The library's table has "tracker.offset.x" for the key "tracker.offset_x". */
static bool is_same_name(const char *a, const char *b) {
    while (*a != '\0' && (*a == *b || (*a == '.' && *b == '_') || (*a == '_' && *b == '.'))) {
        a++;
        b++;
    }
    return *a == *b;
}

int32_t sim_object_property(const sim_object *object, const char *name, int32_t otherwise) {
    for (uint32_t i = 0; i < object->property_count; i++) {
        if (is_same_name(object->properties[i].name, name)) {
            return object->properties[i].value;
        }
    }
    return otherwise;
}

bool sim_object_has(const sim_object *object, const char *name) {
    return sim_object_property(object, name, 0) == sim_object_property(object, name, 1);
}

bool sim_object_is_enabled(const sim_object *object) {
    return sim_object_property(object, "enabled", true) != 0;
}

int32_t sim_object_priority(const sim_object *object) {
    return sim_object_property(object, "priority", 0);
}

bool sim_property_is_effect(const sim_property *property) {
    const char *name = property->name;
    if (strcmp(name, "lock") == 0 || strcmp(name, "confine") == 0 || strcmp(name, "pull") == 0) {
        return property->value != 0;
    }
    return strchr(name, '.') || strcmp(name, "camera") == 0;
}

const char *object_property_name(bool is_3d, sim_object_kind kind, uint32_t index) {
    const uint32_t bit = is_3d ? IN_3D(1U << kind) : 1U << kind;
    for (const property_form *form = FORMS; form < FORMS + COUNT_OF(FORMS); form++) {
        if ((form->kinds & bit) && index-- == 0) {
            return form->name;
        }
    }
    return NULL;
}

/* Finding a property by name */

static bool applies(const property_form *form, const object_draft *draft) {
    const uint32_t kind = 1U << draft->object.kind;
    return (form->kinds & (draft->load->level->is_3d ? IN_3D(kind) : kind)) != 0;
}

/* How far a bare name is from a form's. A key without its section is taken to be close. */
static uint32_t distance_to(const property_form *form, const char *given) {
    char known[BARE_NAME_SIZE];
    const char *dot = strchr(form->name, '.');
    const uint32_t whole = sim_name_distance(given, bare_name(form->name, known));
    const uint32_t key = dot ? 1 + sim_name_distance(given, bare_name(dot, known)) : whole;
    return key < whole ? key : whole;
}

/* The row for a bare "sectionkey" in a tuning of the level's kind, or null. */
static const fxc_setting *find_setting(const object_draft *draft, const char *given) {
    const uint32_t flat = 1U << FXC_KIND_2D, kinds = draft->load->level->is_3d ? ~flat : flat;
    char key[BARE_NAME_SIZE], known[BARE_NAME_SIZE];
    for (uint32_t i = 0; fxc_setting_at(i); i++) {
        const fxc_setting *setting = fxc_setting_at(i);
        if ((setting->kinds & kinds) && setting->section[0] == given[0]) {
            snprintf(key, sizeof key, "%s%s", setting->section, setting->name);
            if (strcmp(given, bare_name(key, known)) == 0) {
                return setting;
            }
        }
    }
    return NULL;
}

static _Noreturn void refuse_name(const object_draft *draft, const char *name, const char *given) {
    const property_form *nearest = NULL;
    uint32_t least = UINT32_MAX;
    for (const property_form *form = FORMS; form < FORMS + COUNT_OF(FORMS); form++) {
        if (applies(form, draft) && distance_to(form, given) < least) {
            least = distance_to(form, given);
            nearest = form;
        }
    }
    if (!nearest) {
        object_refuse(draft, "there is no property '%.60s'; this object takes none", name);
    }
    if (find_setting(draft, given)) {
        object_refuse(draft,
                      "'%.60s' is a tuning key that this object cannot override; the nearest that "
                      "it takes is '%s'",
                      name, nearest->name);
    }
    if (least <= 1 + strlen(given) / 2) {
        object_refuse(draft, "there is no property '%.60s'; did you mean '%s'?", name,
                      nearest->name);
    }
    object_refuse(draft, "there is no property '%.60s'; the nearest is '%s'", name, nearest->name);
}

static const property_form *find_form(const object_draft *draft, const char *name) {
    char given[BARE_NAME_SIZE], known[BARE_NAME_SIZE];
    bare_name(name, given);
    for (const property_form *form = FORMS; form < FORMS + COUNT_OF(FORMS); form++) {
        if (applies(form, draft) && strcmp(given, bare_name(form->name, known)) == 0) {
            return form;
        }
    }
    refuse_name(draft, name, given);
}

/* Reading a value */

static fxc_setting setting_of(const object_draft *draft, const property_form *form) {
    char key[BARE_NAME_SIZE];
    if (form->key) {
        return *find_setting(draft, bare_name(form->key, key));
    }
    fxc_setting setting = {.type = form->type, .low = form->low, .high = form->high};
    snprintf(setting.name, sizeof setting.name, "%s", form->name);
    return setting;
}

static int32_t read_lock(const object_draft *draft, const char *text) {
    /* "x,y" is how Tiled saves an enum of flags. */
    static const struct {
        const char *word;
        int32_t axes;
    } LOCKS[] = {{"none", 0},
                 {"x", SIM_LOCK_X},
                 {"y", SIM_LOCK_Y},
                 {"both", SIM_LOCK_X | SIM_LOCK_Y},
                 {"x,y", SIM_LOCK_X | SIM_LOCK_Y}};
    for (size_t i = 0; i < COUNT_OF(LOCKS); i++) {
        if (strcasecmp(text, LOCKS[i].word) == 0) {
            return LOCKS[i].axes;
        }
    }
    object_refuse(draft, "lock cannot be '%.40s'; the choices are x, y, both or none", text);
}

static int32_t read_value(const object_draft *draft, const property_form *form, const char *text) {
    if (strcmp(form->name, "lock") == 0) {
        return read_lock(draft, text);
    }
    const fxc_setting setting = setting_of(draft, form);
    const sim_marks marks = {.point = true};
    const char *dot = strchr(form->name, '.');
    sim_problem problem;
    int32_t value = 0;
    if (!sim_read_value(&setting, text, &marks, 0, &value, &problem)) {
        /* The message starts with the key, so the section goes before it. */
        object_refuse(draft, "%.*s%s", dot ? (int)(dot + 1 - form->name) : 0, form->name,
                      problem.text);
    }
    return value;
}

static char *value_text(const object_draft *draft, const char *name, const cJSON *value) {
    if (cJSON_IsNumber(value)) {
        return loader_text(draft->load, "%.15g", value->valuedouble);
    }
    if (cJSON_IsBool(value)) {
        return loader_text(draft->load, "%s", cJSON_IsTrue(value) ? "true" : "false");
    }
    if (value && !cJSON_IsString(value)) {
        object_refuse(draft, "the property '%.60s' must be one number, word or switch", name);
    }
    return sim_trim(loader_text(draft->load, "%s", value ? value->valuestring : ""));
}

void object_set_property(object_draft *draft, const char *name, const cJSON *value) {
    if (strcasecmp(name, "name") == 0) {
        if (draft->object.name[0] == '\0') {
            draft->object.name = value_text(draft, name, value);
        }
        return;
    }
    const property_form *form = find_form(draft, name);
    uint8_t *named_by = &draft->named_by[form - FORMS];
    if (*named_by == draft->source) {
        object_refuse(draft, "'%s' is set twice", form->name);
    }
    if (*named_by != 0) {
        return;
    }
    *named_by = draft->source;
    const char *text = value_text(draft, name, value);
    if (text[0] == '\0' || strcasecmp(text, "unset") == 0) {
        return;
    }
    if (strcmp(form->name, "camera") == 0 && text[strspn(text, "0123456789")] != '\0') {
        draft->line_wanted = text;
        return;
    }
    const sim_property property = {form->name, read_value(draft, form, text)};
    *LOADER_ADD(draft->load, &draft->properties, sim_property) = property;
}
