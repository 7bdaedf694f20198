/* The one file that uses Assimp. It runs in the import's process, which ends when it returns. */
#include "model.h"

#include "geometry.h"
#include "objects.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define BOX_CORNERS 8
/* Edges count as square to each other below this cosine. */
#define SQUARE 1e-3
#define PLAIN_GREY 0xa0a0a0

typedef struct importer {
    FILE *records;
    const struct aiScene *scene;
    uint32_t triangle_count;
} importer;

static void put(FILE *records, model_record kind, const void *record, size_t size) {
    putc((int)kind, records);
    fwrite(record, size, 1, records);
}

static void put_text(FILE *records, model_record kind, const char *start, const char *rest) {
    model_text text = {""};
    snprintf(text.text, sizeof text.text, "%s%s", start, rest);
    put(records, kind, &text, sizeof text);
}

/* Files. Assimp opens them through these, so that each can be watched for changes. */

static FILE *stream_of(const struct aiFile *file) {
    return (FILE *)(void *)file->UserData;
}

static size_t read_file(struct aiFile *file, char *bytes, size_t size, size_t count) {
    return fread(bytes, size, count, stream_of(file));
}

static size_t tell_file(struct aiFile *file) {
    return (size_t)ftell(stream_of(file));
}

static size_t size_of_file(struct aiFile *file) {
    struct stat facts;
    return fstat(fileno(stream_of(file)), &facts) == 0 ? (size_t)facts.st_size : 0;
}

static enum aiReturn seek_file(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    static const int FROM[] = {
        [aiOrigin_SET] = SEEK_SET, [aiOrigin_CUR] = SEEK_CUR, [aiOrigin_END] = SEEK_END};
    return fseek(stream_of(file), (long)offset, FROM[origin]) == 0 ? aiReturn_SUCCESS
                                                                   : aiReturn_FAILURE;
}

static struct aiFile *open_file(struct aiFileIO *files, const char *path, const char *mode) {
    struct stat facts;
    (void)mode;
    FILE *stream = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    struct aiFile *file = stream ? malloc(sizeof *file) : NULL;
    if (file) {
        *file = (struct aiFile){.ReadProc = read_file,
                                .TellProc = tell_file,
                                .FileSizeProc = size_of_file,
                                .SeekProc = seek_file,
                                .UserData = (aiUserData)stream};
        put_text((FILE *)(void *)files->UserData, MODEL_FILE, path, "");
    } else if (stream) {
        fclose(stream);
    }
    return file;
}

static void close_file(struct aiFileIO *files, struct aiFile *file) {
    (void)files;
    fclose(stream_of(file));
    free(file);
}

/* Walls */

static sim_point point_of(struct aiVector3D vector) {
    return (sim_point){vector.x, vector.y, vector.z};
}

static sim_point turned(const struct aiMatrix4x4 *m, sim_point p) {
    return (sim_point){m->a1 * p.x + m->a2 * p.y + m->a3 * p.z,
                       m->b1 * p.x + m->b2 * p.y + m->b3 * p.z,
                       m->c1 * p.x + m->c2 * p.y + m->c3 * p.z};
}

static sim_point placed(const struct aiMatrix4x4 *m, sim_point p) {
    return point_add(turned(m, p), (sim_point){m->a4, m->b4, m->c4});
}

static int32_t channel(double share) {
    return (int32_t)lround(fmin(fmax(share, 0), 1) * UINT8_MAX);
}

static int32_t colour_of(const struct aiScene *scene, const struct aiMesh *mesh) {
    struct aiColor4D colour;
    if (mesh->mMaterialIndex >= scene->mNumMaterials ||
        aiGetMaterialColor(scene->mMaterials[mesh->mMaterialIndex], AI_MATKEY_COLOR_DIFFUSE,
                           &colour) != aiReturn_SUCCESS) {
        return PLAIN_GREY;
    }
    return channel(colour.r) << 16 | channel(colour.g) << 8 | channel(colour.b);
}

/* One triangle beyond the limit is enough for the loader to refuse. */
static void put_triangles(importer *import, const struct aiMesh *mesh,
                          const struct aiMatrix4x4 *transform) {
    sim_triangle triangle = {.colour = colour_of(import->scene, mesh)};
    for (uint32_t i = 0; i < mesh->mNumFaces && import->triangle_count <= MAX_TRIANGLES; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        if (face->mNumIndices == 3) {
            for (uint32_t corner = 0; corner < 3; corner++) {
                triangle.corners[corner] =
                    placed(transform, point_of(mesh->mVertices[face->mIndices[corner]]));
            }
            put(import->records, MODEL_TRIANGLE, &triangle, sizeof triangle);
            import->triangle_count++;
        }
    }
}

/* Camera objects */

/* Gives the different places of a node's vertices, and stops at one more than a box has. */
static uint32_t find_corners(const struct aiScene *scene, const struct aiNode *node,
                             sim_point corners[BOX_CORNERS + 1]) {
    uint32_t count = 0;
    for (uint32_t m = 0; m < node->mNumMeshes; m++) {
        const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[m]];
        for (uint32_t v = 0; v < mesh->mNumVertices && count <= BOX_CORNERS; v++) {
            uint32_t same = 0;
            corners[count] = point_of(mesh->mVertices[v]);
            while (same < count && !point_equals(corners[same], corners[count])) {
                same++;
            }
            count += same == count;
        }
    }
    return count;
}

static bool are_square(sim_point a, sim_point b) {
    return fabs(point_dot(a, b)) < SQUARE;
}

/* In OBJ a box's turn is baked into its corners. Its axes are three edges that meet squarely. */
static void find_axes(const sim_point corners[BOX_CORNERS], sim_point axes[3]) {
    sim_point ways[BOX_CORNERS];
    for (uint32_t i = 1; i < BOX_CORNERS; i++) {
        const sim_point edge = point_sub(corners[i], corners[0]);
        ways[i] = point_scale(edge, 1 / point_length(edge));
    }
    for (uint32_t a = 1; a < BOX_CORNERS; a++) {
        for (uint32_t b = a + 1; b < BOX_CORNERS; b++) {
            for (uint32_t c = b + 1; c < BOX_CORNERS; c++) {
                if (are_square(ways[a], ways[b]) && are_square(ways[a], ways[c]) &&
                    are_square(ways[b], ways[c])) {
                    axes[0] = ways[a];
                    axes[1] = ways[b];
                    axes[2] = ways[c];
                }
            }
        }
    }
}

/* The extent of a node's vertices along three axes. With no mesh it is Blender's empty cube. */
static sim_box measure_node(const struct aiScene *scene, const struct aiNode *node,
                            const sim_point axes[3]) {
    sim_box box = box_empty();
    for (uint32_t m = 0; m < node->mNumMeshes; m++) {
        const struct aiMesh *mesh = scene->mMeshes[node->mMeshes[m]];
        for (uint32_t v = 0; v < mesh->mNumVertices; v++) {
            const sim_point vertex = point_of(mesh->mVertices[v]);
            const sim_point along = {point_dot(vertex, axes[0]), point_dot(vertex, axes[1]),
                                     point_dot(vertex, axes[2])};
            box = box_join(box, (sim_box){along, along});
        }
    }
    return box_is_empty(box) ? (sim_box){{-1, -1, -1}, {1, 1, 1}} : box;
}

static void put_node(const importer *import, const struct aiNode *node,
                     const struct aiMatrix4x4 *transform) {
    sim_point axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, corners[BOX_CORNERS + 1], center = {0};
    if (find_corners(import->scene, node, corners) == BOX_CORNERS) {
        find_axes(corners, axes);
    }
    const sim_box box = measure_node(import->scene, node, axes);
    model_node record = {.name = ""};
    snprintf(record.name, sizeof record.name, "%.127s", node->mName.data);
    for (uint32_t axis = 0; axis < 3; axis++) {
        const double low = point_axis(box.low, axis), high = point_axis(box.high, axis);
        center = point_add(center, point_scale(axes[axis], (low + high) / 2));
        record.reach[axis] = turned(transform, point_scale(axes[axis], (high - low) / 2));
    }
    record.center = placed(transform, center);
    put(import->records, MODEL_NODE, &record, sizeof record);
}

static void put_edges(FILE *records, const struct aiMesh *mesh,
                      const struct aiMatrix4x4 *transform) {
    for (uint32_t i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        if (face->mNumIndices == 2) {
            const model_edge edge = {
                {placed(transform, point_of(mesh->mVertices[face->mIndices[0]])),
                 placed(transform, point_of(mesh->mVertices[face->mIndices[1]]))}};
            put(records, MODEL_EDGE, &edge, sizeof edge);
        }
    }
}

static void format_value(const struct aiMetadataEntry *entry, char text[MODEL_NAME_SIZE]) {
    const void *value = entry->mData;
    switch (entry->mType) {
    case AI_BOOL:
        snprintf(text, MODEL_NAME_SIZE, "%s", *(const bool *)value ? "true" : "false");
        break;
    case AI_INT32:
        snprintf(text, MODEL_NAME_SIZE, "%" PRId32, *(const int32_t *)value);
        break;
    case AI_UINT64:
        snprintf(text, MODEL_NAME_SIZE, "%" PRIu64, *(const uint64_t *)value);
        break;
    case AI_FLOAT:
        snprintf(text, MODEL_NAME_SIZE, "%.9g", (double)*(const float *)value);
        break;
    case AI_DOUBLE:
        snprintf(text, MODEL_NAME_SIZE, "%.15g", *(const double *)value);
        break;
    case AI_AISTRING:
        snprintf(text, MODEL_NAME_SIZE, "%.127s", ((const struct aiString *)value)->data);
        break;
    default:
        snprintf(text, MODEL_NAME_SIZE, "a list");
    }
}

/* What the formats themselves put on a node. */
static bool is_built_in(const char *name) {
    static const char *const NAMES[] = {"extensions",  "UserProperties",        "IsNull",
                                        "InheritType", "DefaultAttributeIndex", "Collada_id",
                                        "Collada_sid", "RotationActive",        "ScalingMax"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the file, and a crash here is caught */
static void put_properties(FILE *records, const char *prefix, const struct aiMetadata *data) {
    for (uint32_t i = 0; data && i < data->mNumProperties; i++) {
        model_property property = {"", ""};
        if (is_built_in(data->mKeys[i].data) || !data->mValues[i].mData) {
            continue;
        }
        snprintf(property.name, sizeof property.name, "%.60s%s%.60s", prefix, *prefix ? "." : "",
                 data->mKeys[i].data);
        if (data->mValues[i].mType == AI_AIMETADATA) {
            put_properties(records, property.name, data->mValues[i].mData);
        } else {
            format_value(&data->mValues[i], property.value);
            put(records, MODEL_PROPERTY, &property, sizeof property);
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the file, and a crash here is caught */
static void walk(importer *import, const struct aiNode *node, struct aiMatrix4x4 transform) {
    const char *name = node->mName.data, *own_name = NULL;
    sim_object_kind kind;
    aiMultiplyMatrix4(&transform, &node->mTransformation);
    /* For FBX, Assimp adds parents whose names start with the node's. */
    const bool is_pivot = strstr(name, "$AssimpFbx$") != NULL;
    const bool is_marked = !is_pivot && model_node_kind(name, &kind, &own_name);
    if (is_marked || (!is_pivot && strncasecmp(name, "cam", 3) == 0)) {
        put_node(import, node, &transform);
        put_properties(import->records, "", node->mMetaData);
    }
    for (uint32_t i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *mesh = import->scene->mMeshes[node->mMeshes[i]];
        if (is_marked) {
            put_edges(import->records, mesh, &transform);
        } else {
            put_triangles(import, mesh, &transform);
        }
    }
    for (uint32_t i = 0; i < node->mNumChildren; i++) {
        walk(import, node->mChildren[i], transform);
    }
}

void model_import(const char *path, FILE *records) {
    struct aiFileIO files = {open_file, close_file, (aiUserData)records};
    const unsigned steps =
        aiProcess_Triangulate | aiProcess_ValidateDataStructure | aiProcess_GlobalScale;
    importer import = {records, aiImportFileEx(path, steps, &files), 0};
    if (!import.scene || !import.scene->mRootNode) {
        put_text(records, MODEL_REFUSAL,
                 "this is no Tiled or LDtk level, and Assimp cannot read it as a model: ",
                 aiGetErrorString());
        return;
    }
    struct aiMatrix4x4 identity;
    aiIdentityMatrix4(&identity);
    walk(&import, import.scene->mRootNode, identity);
}
