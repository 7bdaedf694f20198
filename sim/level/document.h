/* A JSON or XML file as a tree, and checked ways to read its values. Tiled's XML is given the shape
 * of its JSON, so that one reader serves both.
 *
 * A null node has no members. A member that is absent or null gives the default, and one of the
 * wrong type is refused. */
#ifndef SIM_LEVEL_DOCUMENT_H
#define SIM_LEVEL_DOCUMENT_H

#include "loader.h"

#include <cjson/cJSON.h>

/** Reads and parses a file, which becomes the one in hand. The tree lasts until the load ends. */
const cJSON *doc_open(loader *load, const char *path);

/** The same for the bytes that `loader_read` has just given. */
const cJSON *doc_parse(loader *load, const char *bytes, size_t size);

/** Frees a tree before the load ends. */
void doc_close(loader *load, const cJSON *root);

void doc_close_all(loader *load);

/** Parses Tiled's XML into `*root`, which the caller frees even after a refusal. */
void doc_parse_xml(loader *load, const char *bytes, size_t size, cJSON **root);

/** An XML element's line, or 0. */
uint32_t doc_line(const cJSON *node);

/** Null if it is absent or null. */
const cJSON *doc_member(const cJSON *node, const char *name);

/** The first item of an array, or null. The others follow by `next`. */
const cJSON *doc_first(loader *load, const cJSON *node, const char *name);
#define DOC_EACH(item, load, node, name) \
    for (const cJSON *(item) = doc_first(load, node, name); (item); (item) = (item)->next)

uint32_t doc_count(loader *load, const cJSON *node, const char *name);

/** Empty by default. */
const char *doc_text(loader *load, const cJSON *node, const char *name);

bool doc_text_is(loader *load, const cJSON *node, const char *name, const char *text);

/** A value as a number, or NaN. XML has only text, so text that spells a number counts as one. */
double doc_as_number(const cJSON *value);

double doc_number(loader *load, const cJSON *node, const char *name, double otherwise);

/** A whole number from 0 to UINT32_MAX. */
uint32_t doc_whole(loader *load, const cJSON *node, const char *name, uint32_t otherwise);

/** A whole number from 0 to INT32_MAX, by default 0. */
int32_t doc_size(loader *load, const cJSON *node, const char *name);

bool doc_switch(loader *load, const cJSON *node, const char *name, bool otherwise);

/** "#RRGGBB" or "#AARRGGBB" as 0xRRGGBB. Anything else gives SIM_NO_COLOUR. */
int32_t doc_colour(const cJSON *node, const char *name);

/** Refuses a node that lacks a member. `what` names the node, as in "the map". */
void doc_require(loader *load, const cJSON *node, const char *what, const char *name);

/** Fills `cells` from an array, which must have exactly `count` whole numbers. */
void doc_cells(loader *load, const cJSON *array, const char *layer, uint32_t *cells, size_t count);

#endif
