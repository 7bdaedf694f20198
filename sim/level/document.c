#include "document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"
#define UTF8_MARK "\xef\xbb\xbf"
#define GZIP_MARK "\x1f\x8b"

/* Parsing */

static uint32_t line_at(const char *bytes, const char *place) {
    uint32_t line = 1;
    for (; bytes < place; bytes++) {
        line += *bytes == '\n';
    }
    return line;
}

/* cJSON does not say why it fails, and has no limit on memory. So this looks first. */
static void check_json_outline(loader *load, const char *bytes, size_t size) {
    uint32_t depth = 0, values = 0;
    bool in_text = false;
    for (size_t at = 0; at < size; at++) {
        const char letter = bytes[at];
        if (in_text) {
            at += letter == '\\';
            in_text = letter != '"';
            continue;
        }
        const bool opens = letter == '{' || letter == '[';
        in_text = letter == '"';
        values += opens || letter == ',';
        depth += opens;
        depth -= depth > 0 && (letter == '}' || letter == ']');
        if (depth > MAX_NESTING) {
            loader_refuse(load, line_at(bytes, bytes + at),
                          "the file is nested deeper than the limit of %u", MAX_NESTING);
        }
    }
    if (values > MAX_VALUES) {
        loader_refuse(load, 0, "the file has more than the limit of %u values", MAX_VALUES);
    }
    if (depth > 0 || in_text) {
        loader_refuse(load, line_at(bytes, bytes + size - 1),
                      "the file is cut off, or a bracket or quote is not closed");
    }
}

static void parse_json(loader *load, const char *bytes, size_t size, cJSON **root) {
    const char *end = bytes;
    check_json_outline(load, bytes, size);
    *root = cJSON_ParseWithLengthOpts(bytes, size, &end, false);
    end += *root ? strspn(end, SPACES) : 0;
    if (!*root || end != bytes + size) {
        /* cJSON stops just after a bracket that follows a stray comma. */
        end -= end > bytes && strcspn(end, "\r\n") == 0;
        const size_t shown = strcspn(end, "\r\n");
        loader_refuse(load, line_at(bytes, end), "this is not valid JSON, near '%.*s'",
                      shown < 20 ? (int)shown : 20, end);
    }
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const cJSON *doc_parse(loader *load, const char *bytes, size_t size) {
    const size_t mark = starts_with(bytes, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    const char first = bytes[mark + strspn(bytes + mark, SPACES)];
    const bool is_utf16 = starts_with(bytes, "\xff\xfe") || starts_with(bytes, "\xfe\xff");
    cJSON **root = LOADER_ADD(load, &load->documents, cJSON *);
    if (first == '{') {
        parse_json(load, bytes + mark, size - mark, root);
    } else if (first == '<' || (is_utf16 && size >= 4 && memchr(bytes, '<', 4))) {
        doc_parse_xml(load, bytes, size, root);
    } else if (is_utf16) {
        loader_refuse(load, 0, "the file is UTF-16; save it as UTF-8");
    } else if (starts_with(bytes, GZIP_MARK)) {
        loader_refuse(load, 0, "the file is compressed; unpack it with gunzip");
    } else {
        loader_refuse(load, 0, "this is neither XML nor a JSON object: it starts with '%.10s'",
                      bytes + mark + strspn(bytes + mark, SPACES));
    }
    return *root;
}

const cJSON *doc_open(loader *load, const char *path) {
    size_t size = 0;
    const char *bytes = loader_read(load, path, &size);
    return doc_parse(load, bytes, size);
}

void doc_close(loader *load, const cJSON *root) {
    cJSON **roots = load->documents.items;
    for (uint32_t i = load->documents.count; i-- > 0;) {
        if (roots[i] == root) {
            cJSON_Delete(roots[i]);
            roots[i] = NULL;
            return;
        }
    }
}

void doc_close_all(loader *load) {
    cJSON **roots = load->documents.items;
    for (uint32_t i = 0; i < load->documents.count; i++) {
        cJSON_Delete(roots[i]);
    }
}

/* Values */

uint32_t doc_line(const cJSON *node) {
    return cJSON_IsObject(node) || cJSON_IsArray(node) ? (uint32_t)node->valueint : 0;
}

const cJSON *doc_member(const cJSON *node, const char *name) {
    const cJSON *member =
        cJSON_IsObject(node) ? cJSON_GetObjectItemCaseSensitive(node, name) : NULL;
    return cJSON_IsNull(member) ? NULL : member;
}

static _Noreturn void refuse_value(loader *load, const cJSON *node, const cJSON *member,
                                   const char *wanted) {
    if (cJSON_IsString(member)) {
        loader_refuse(load, doc_line(node), "'%s' is '%.40s', but must be %s", member->string,
                      member->valuestring, wanted);
    }
    if (cJSON_IsNumber(member)) {
        loader_refuse(load, doc_line(node), "'%s' is %.15g, but must be %s", member->string,
                      member->valuedouble, wanted);
    }
    loader_refuse(load, doc_line(node), "'%s' must be %s", member->string, wanted);
}

const cJSON *doc_first(loader *load, const cJSON *node, const char *name) {
    const cJSON *array = doc_member(node, name);
    if (array && !cJSON_IsArray(array)) {
        refuse_value(load, node, array, "a list");
    }
    return array ? array->child : NULL;
}

uint32_t doc_count(loader *load, const cJSON *node, const char *name) {
    uint32_t count = 0;
    DOC_EACH(item, load, node, name) {
        count++;
    }
    return count;
}

const char *doc_text(loader *load, const cJSON *node, const char *name) {
    const cJSON *member = doc_member(node, name);
    if (member && !cJSON_IsString(member)) {
        refuse_value(load, node, member, "text");
    }
    return member ? member->valuestring : "";
}

bool doc_text_is(loader *load, const cJSON *node, const char *name, const char *text) {
    return strcmp(doc_text(load, node, name), text) == 0;
}

double doc_as_number(const cJSON *value) {
    if (!cJSON_IsString(value)) {
        return cJSON_IsNumber(value) ? value->valuedouble : NAN;
    }
    char *end = NULL;
    const double number = strtod(value->valuestring, &end);
    return end > value->valuestring && end[strspn(end, SPACES)] == '\0' ? number : NAN;
}

static bool is_whole(double number, double most) {
    return number >= 0 && number <= most && number == floor(number);
}

double doc_number(loader *load, const cJSON *node, const char *name, double otherwise) {
    const cJSON *member = doc_member(node, name);
    const double number = member ? doc_as_number(member) : otherwise;
    if (isnan(number) || fabs(number) > MAX_NUMBER) {
        refuse_value(load, node, member, isnan(number) ? "a number" : "within 1e12 of 0");
    }
    return number;
}

uint32_t doc_whole(loader *load, const cJSON *node, const char *name, uint32_t otherwise) {
    const cJSON *member = doc_member(node, name);
    if (member && !is_whole(doc_as_number(member), UINT32_MAX)) {
        refuse_value(load, node, member, "a whole number from 0 to 4294967295");
    }
    return member ? (uint32_t)doc_as_number(member) : otherwise;
}

int32_t doc_size(loader *load, const cJSON *node, const char *name) {
    const cJSON *member = doc_member(node, name);
    if (member && !is_whole(doc_as_number(member), INT32_MAX)) {
        refuse_value(load, node, member, "a whole number from 0 to 2147483647");
    }
    return member ? (int32_t)doc_as_number(member) : 0;
}

bool doc_switch(loader *load, const cJSON *node, const char *name, bool otherwise) {
    const cJSON *member = doc_member(node, name);
    if (!member || cJSON_IsBool(member)) {
        return member ? cJSON_IsTrue(member) : otherwise;
    }
    const char *word = cJSON_IsString(member) ? member->valuestring : "";
    if (strcmp(word, "true") == 0 || strcmp(word, "false") == 0) {
        return word[0] == 't';
    }
    if (!is_whole(doc_as_number(member), 1)) {
        refuse_value(load, node, member, "true or false");
    }
    return doc_as_number(member) == 1;
}

int32_t doc_colour(const cJSON *node, const char *name) {
    const char *text = cJSON_GetStringValue(doc_member(node, name));
    if (!text) {
        return SIM_NO_COLOUR;
    }
    text += text[0] == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    return digits == 6 || digits == 8 ? (int32_t)(strtoul(text, NULL, 16) & 0xffffff)
                                      : SIM_NO_COLOUR;
}

void doc_require(loader *load, const cJSON *node, const char *what, const char *name) {
    if (!doc_member(node, name)) {
        loader_refuse(load, doc_line(node), "%s has no '%s'", what, name);
    }
}

void doc_cells(loader *load, const cJSON *array, const char *layer, uint32_t *cells, size_t count) {
    size_t found = 0;
    for (const cJSON *cell = array->child; cell; cell = cell->next, found++) {
        if (!is_whole(doc_as_number(cell), UINT32_MAX)) {
            loader_refuse(load, doc_line(array), "cell %zu of layer '%.60s' is not a whole number",
                          found + 1, layer);
        }
        if (found < count) {
            cells[found] = (uint32_t)doc_as_number(cell);
        }
    }
    if (found != count) {
        loader_refuse(load, doc_line(array), "layer '%.60s' has %zu cells, but its size needs %zu",
                      layer, found, count);
    }
}
