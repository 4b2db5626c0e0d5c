#include "policy/inputs.h"

#include "base/syntax.h"
#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/needs.h"
#include "policy/shorthands.h"
#include "workload/names.h"
#include "yaml/yaml.h"

#include <string.h>

/* Each gets a string, and a reader whose origin is the annotation. */
typedef void input_reader(json_t *text, const struct reader *reader, struct inputs *inputs);

/* The same reader, at the one document of `text`; its `document` is NULL if there is none. */
static struct reader open_document(json_t *text, const struct reader *reader)
{
    struct reader opened = *reader;
    struct list documents = { 0 };
    yaml_read((struct span){ json_string_value(text), json_string_length(text) }, reader->origin,
              &documents, reader->faults);
    if (documents.count > 0)
        opened.document = documents.items[documents.count > 1];
    if (documents.count > 1) {
        reject(&opened, NULL, "must be one list; remove the \"---\" between its entries");
        opened.document = NULL;
    }
    return opened;
}

typedef bool list_reading(json_t *list, struct list_source source, const struct path *at,
                          const struct reader *reader, struct list *items);

static void read_list(list_reading *read, json_t *text, const struct reader *reader,
                      struct inputs *inputs, struct list *items)
{
    struct list_source source = { reader->origin, inputs->version, true };
    json_t *resolved = tree_get(inputs->resolved, reader->origin);
    if (resolved) {
        read(resolved, source, NULL, reader, items);
        return;
    }
    const struct reader opened = open_document(text, reader);
    source.version = inputs->version < SINCE_VARIABLES ? inputs->version : AS_WRITTEN;
    if (!opened.document || !read(opened.document->value, source, NULL, &opened, items) ||
        source.version != AS_WRITTEN || !any_needs_resolving(opened.document->value))
        return;
    inputs->unresolved = tree_draft(inputs->unresolved);
    tree_put(inputs->unresolved, KEYS(reader->origin), opened.document->value);
}

static void read_overrides(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    read_list(overrides_read, text, reader, inputs, &inputs->overrides);
}

static void read_claims(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    read_list(claim_templates_read, text, reader, inputs, &inputs->claim_templates);
}

static void read_rank_env(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    if (shape_check(&rank_env_shape, text, NULL, reader))
        inputs->rank_env = json_string_value(text);
}

/* Only the job can tell whether it names a container. */
static void read_main_container(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    (void)inputs;
    if (json_string_length(text) == 0)
        reject(reader, NULL, "must be the name of a container");
}

static struct list read_names(const struct shape *shape, json_t *text, const struct reader *reader)
{
    struct list good = { 0 };
    const struct list names = text_split(json_string_value(text), ",\n");
    list_each (const char, name, &names)
        if (shape_check(shape, json_string_nocheck(name), NULL, reader))
            list_add(&good, name);
    return good;
}

static void read_injected_volumes(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    inputs->injected_volumes = read_names(&dns_label_shape, text, reader);
}

static void read_declined(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    inputs->declined = read_names(&item_name_shape, text, reader);
}

static void add_shorthand(struct inputs *inputs, struct override *override)
{
    if (!override)
        return;
    override->shorthand = true;
    list_add(&inputs->overrides, override);
}

static void read_mounts(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    add_shorthand(inputs, mounts_expand(json_string_value(text), inputs->version, reader));
}

static void read_pip(json_t *text, const struct reader *reader, struct inputs *inputs)
{
    add_shorthand(inputs, pip_expand(json_string_value(text), inputs->version, reader));
}

static const struct input {
    const char *annotation;
    input_reader *read;
} known_inputs[] = {
    { ANNOTATION_OVERRIDES, read_overrides },
    { ANNOTATION_CLAIMS, read_claims },
    { ANNOTATION_RANK_ENV, read_rank_env },
    { ANNOTATION_MOUNTS, read_mounts },
    { ANNOTATION_PIP, read_pip },
    { ANNOTATION_MAIN, read_main_container },
    { ANNOTATION_INJECTED, read_injected_volumes },
    { ANNOTATION_SKIP, read_declined },
};

/* Whether it is under trainhook's prefix and the author's to write, known or not. */
static bool is_input(const char *annotation)
{
    return text_starts_with(annotation, TRAINHOOK_PREFIX) &&
           !text_among(annotation, KEYS(ANNOTATION_PLAN, ANNOTATION_CHILD_OF));
}

bool has_trainhook_annotation(const json_t *object)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (tree_get(object, "metadata", "annotations"), key, value)
        if (is_input(key) || text_equal(key, ANNOTATION_PLAN))
            return true;
    return false;
}

static bool is_known(const char *annotation)
{
    for (size_t i = 0; i < COUNT_OF(known_inputs); i++)
        if (text_equal(annotation, known_inputs[i].annotation))
            return true;
    return false;
}

/* Nearness is judged without the prefix, which would make any name look close. */
static void refuse_unknown(const char *annotation, const char *role, const char *field,
                           struct faults *faults)
{
    size_t prefix = strlen(TRAINHOOK_PREFIX);
    struct list names = { 0 };
    for (size_t i = 0; i < COUNT_OF(known_inputs); i++)
        list_add(&names, known_inputs[i].annotation + prefix);
    const char *suggestion = text_suggestion(annotation + prefix, &names);
    report(faults, FAULT("unknownAnnotation", .role = role, .field = field, .source = annotation),
           "%s: unknown annotation%s", text_printable(annotation, LONGEST_DNS_SUBDOMAIN),
           *suggestion ? suggestion : text_format("; the known ones are %s", text_listing(&names)));
}

static void read_input(const struct input *input, json_t *text, struct inputs *inputs,
                       struct faults *faults)
{
    const struct reader reader = { .faults = faults, .origin = input->annotation };
    if (!json_is_string(text))
        reject(&reader, NULL, "must be a string; %s",
               json_is_array(text) || json_is_object(text)
                   ? "write \"|\" after the annotation's colon"
                   : "put it in quotes");
    else if (strlen(json_string_value(text)) != json_string_length(text))
        reject(&reader, NULL, "must not contain a NUL character");
    else
        input->read(text, &reader, inputs);
}

bool inputs_read(json_t *annotations, int64_t version, json_t *resolved, struct inputs *inputs,
                 struct faults *faults)
{
    *inputs = (struct inputs){ .resolved = resolved, .version = version };
    size_t known = faults->refusals.count;
    const char *key;
    json_t *value;
    json_object_foreach (annotations, key, value)
        if (is_input(key) && !is_known(key))
            refuse_unknown(key, NULL, NULL, faults);
    for (size_t i = 0; i < COUNT_OF(known_inputs); i++) {
        json_t *text = tree_get(annotations, known_inputs[i].annotation);
        if (text)
            read_input(&known_inputs[i], text, inputs, faults);
    }
    return faults->refusals.count == known;
}

void inputs_check_template(json_t *annotations, bool of_pods, const char *role, const char *field,
                           struct faults *faults)
{
    const char *key;
    json_t *value;
    json_object_foreach (annotations, key, value) {
        /* A copy that says so only has the Pod step look at its plan. */
        bool pending = text_equal(key, ANNOTATION_VALUES) &&
                       text_equal(json_string_value(value), VALUES_PENDING);
        if (of_pods && (pending || text_equal(key, ANNOTATION_MAIN)))
            continue;
        if (of_pods && text_equal(key, ANNOTATION_RANK_ENV))
            shape_check(&rank_env_shape, value, PATH_KEY(NULL, key),
                        &(struct reader){ .faults = faults, .origin = role });
        else if (is_known(key) || text_equal(key, ANNOTATION_PLAN))
            report(faults,
                   FAULT("misplacedAnnotation", .role = role, .field = field, .source = key),
                   "%s: belongs in the job's own metadata.annotations, not in a template's", key);
        else if (text_among(key, KEYS(ANNOTATION_VALUES, ANNOTATION_CHILD_OF)))
            report(faults, FAULT("immutable", .role = role, .field = field, .source = key),
                   "%s is trainhook's, and cannot be set", key);
        else if (is_input(key))
            refuse_unknown(key, role, field, faults);
    }
}

static void refuse_change(const char *annotation, const char *change, struct faults *faults)
{
    report(faults, FAULT("immutable", .field = text_printable(annotation, LONGEST_DNS_SUBDOMAIN)),
           "cannot be %s after the job is created; delete the job and submit it again", change);
}

void inputs_check_unchanged(json_t *annotations, json_t *old_annotations, struct faults *faults)
{
    const char *key;
    json_t *value;
    json_object_foreach (annotations, key, value)
        if (is_input(key) && !json_is_null(value) &&
            !tree_equal(value, tree_get(old_annotations, key)))
            refuse_change(key, tree_get(old_annotations, key) ? "changed" : "added", faults);
    json_object_foreach (old_annotations, key, value)
        if (is_input(key) && !json_is_null(value) && !tree_get(annotations, key))
            refuse_change(key, "removed", faults);
}
