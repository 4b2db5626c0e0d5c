#include "policy/variables.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "base/work.h"
#include "json/tree.h"

static const char *const plain_names[] = { "job.name", "job.namespace", "job.kind",
                                           "job.role", "main.image",    NULL };

static bool is_known(const char *name)
{
    for (const char *const *prefix = KEYS(VARIABLE_LABEL, VARIABLE_LIMIT); *prefix; prefix++)
        if (text_starts_with(name, *prefix))
            return is_label_key(name + strlen(*prefix));
    return text_among(name, plain_names);
}

struct list variable_names(void)
{
    struct list names = { 0 };
    for (const char *const *name = plain_names; *name; name++)
        list_add(&names, *name);
    list_add(&names, VARIABLE_LABEL "KEY");
    list_add(&names, VARIABLE_LIMIT "NAME");
    return names;
}

/* It looks into a shell's $(echo $(job.name)) too. */
static bool next_reference(const char *text, struct reference *found)
{
    while ((text = strchr(text, '$')) != NULL) {
        bool escaped = text[1] == '$';
        const char *open = text + 1 + escaped;
        if (text_starts_with(open, "(job.") || text_starts_with(open, "(main.")) {
            size_t length = strcspn(open + 1, "$()");
            const char *name = text_copy(open + 1, length);
            *found = (struct reference){ text, open + length + 2, name, escaped, is_known(name) };
            if (open[length + 1] == ')')
                return true;
        }
        text = open;
    }
    return false;
}

static void add_references(struct list *references, json_t *value)
{
    struct reference found;
    for (const char *text = tree_whole_text(value); next_reference(text, &found); text = found.end)
        list_add(references, memcpy(arena_make(struct reference), &found, sizeof found));
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member)
        add_references(references, member);
    array_each (item, value)
        add_references(references, item);
}

struct list references_in(json_t *value)
{
    struct list references = { 0 };
    add_references(&references, value);
    return references;
}

/* Who reads a text next, and so what is special in it. */
enum audience { NOBODY, THE_KUBELET, A_HOOK, A_PATTERN };

/* A label or an annotation may have any of these keys, but holds no list. */
static enum audience audience_under(const char *key, const json_t *value, enum audience outer)
{
    if (outer == A_HOOK || text_equal(key, "lifecycle"))
        return A_HOOK;
    if (!json_is_array(value) && !text_equal(key, "subPathExpr"))
        return outer;
    if (text_among(key, KEYS("env", "command", "args", "subPathExpr")))
        return THE_KUBELET;
    return text_among(key, KEYS("in", "notIn")) ? A_PATTERN : outer;
}

static bool add_value(struct filling *filling, struct buffer *text, const char *variable,
                      enum audience audience)
{
    const char *value = filling->value_of(filling->context, variable);
    const char *flaw = NULL;
    if (!value)
        flaw = "has no value";
    else if (audience == A_PATTERN && strchr(value, '*'))
        flaw = "has a \"*\", which a pattern cannot take as text";
    else if (!spend(filling->work_left, strlen(value)))
        flaw = "is too long";
    if (flaw) {
        filling->cause = text_format("$(%s) %s", variable, flaw);
        return false;
    }
    for (; *value; value++) {
        buffer_add(text, *value == '$' && audience == THE_KUBELET ? "$" : "");
        buffer_add_bytes(text, value, 1);
    }
    return true;
}

static const char *fill_text(struct filling *filling, const char *text, enum audience audience)
{
    struct buffer filled = { 0 };
    const char *done = text;
    struct reference found;
    for (const char *rest = text; next_reference(rest, &found); rest = found.end) {
        /* The kubelet takes the escape away by itself. */
        if (!found.known || (found.escaped && audience == THE_KUBELET))
            continue;
        buffer_add_bytes(&filled, done, (size_t)(found.start - done));
        done = found.escaped ? found.start + 1 : found.end;
        if (!found.escaped && !add_value(filling, &filled, found.name, audience))
            return NULL;
    }
    if (done == text)
        return text;
    buffer_add(&filled, done);
    return filled.bytes;
}

static json_t *fill(struct filling *filling, json_t *value, enum audience audience)
{
    if (json_is_string(value)) {
        const char *text = tree_whole_text(value);
        const char *filled = fill_text(filling, text, audience);
        return filled == text ? value : json_string_nocheck(filled);
    }
    json_t *result = value;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        json_t *filled = fill(filling, member, audience_under(key, member, audience));
        if (!filled)
            return NULL;
        result = filled != member && result == value ? json_copy(value) : result;
        if (filled != member)
            json_object_set_nocheck(result, key, filled);
    }
    array_each (item, value) {
        json_t *filled = fill(filling, item, audience);
        if (!filled)
            return NULL;
        result = filled != item && result == value ? json_copy(value) : result;
        if (filled != item)
            json_array_set(result, item_index, filled);
    }
    return result;
}

json_t *variables_fill(struct filling *filling, json_t *value)
{
    return fill(filling, value, NOBODY);
}

/* It suits a name, a label and a quantity alike. */
static const char *sample_value(void *context, const char *variable)
{
    (void)context, (void)variable;
    return "1";
}

const char *variables_sample(const char *text)
{
    return fill_text(&(struct filling){ sample_value, .work_left = &(size_t){ SIZE_MAX } }, text,
                     NOBODY);
}
