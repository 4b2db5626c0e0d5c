#include "support/apply_patch.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum operation { ADD, REMOVE, REPLACE };

/* Unescapes the token after the slash at `*pointer` into `token`, and moves past it. */
static bool take_token(const char **pointer, char *token)
{
    const char *at = *pointer;
    if (*at++ != '/')
        return false;
    for (; *at && *at != '/'; at++) {
        if (*at != '~')
            *token++ = *at;
        else if (*++at == '0' || *at == '1')
            *token++ = *at == '0' ? '~' : '/';
        else
            return false;
    }
    *token = '\0';
    *pointer = at;
    return true;
}

/* SIZE_MAX unless the token is digits with no leading zero. */
static size_t index_in(const char *token)
{
    if (!*token || token[strspn(token, "0123456789")] || (token[0] == '0' && token[1]))
        return SIZE_MAX;
    return strtoull(token, NULL, 10);
}

static json_t *child_of(const json_t *parent, const char *token)
{
    return json_is_array(parent) ? json_array_get(parent, index_in(token))
                                 : json_object_get(parent, token);
}

static const char *change(json_t *parent, const char *token, enum operation operation,
                          json_t *value)
{
    if (operation != ADD && !child_of(parent, token))
        return "the target is missing";
    int result = 0;
    if (json_is_object(parent))
        result = operation == REMOVE ? json_object_del(parent, token)
                                     : json_object_set_new(parent, token, value);
    else if (operation == REMOVE)
        result = json_array_remove(parent, index_in(token));
    else if (operation == REPLACE)
        result = json_array_set_new(parent, index_in(token), value);
    else if (strcmp(token, "-") == 0)
        result = json_array_append_new(parent, value);
    else
        result = json_array_insert_new(parent, index_in(token), value);
    return result == 0 ? NULL : "the index is out of range";
}

/* `holder` has the document as its member "", so that the whole can be replaced like any part. */
static const char *follow(json_t *holder, const char *pointer, char *token,
                          enum operation operation, json_t *value)
{
    json_t *parent = holder;
    for (*token = '\0'; *pointer;) {
        parent = child_of(parent, token);
        if (!json_is_object(parent) && !json_is_array(parent))
            return "a parent is missing";
        if (!take_token(&pointer, token))
            return "the path is malformed";
    }
    return change(parent, token, operation, value);
}

static const char *apply_step(json_t *holder, const json_t *step)
{
    static const char *const names[] = {
        [ADD] = "add", [REMOVE] = "remove", [REPLACE] = "replace"
    };
    const char *name = json_string_value(json_object_get(step, "op"));
    const char *pointer = json_string_value(json_object_get(step, "path"));
    json_t *value = json_deep_copy(json_object_get(step, "value"));
    for (int operation = ADD; name && pointer && operation <= REPLACE; operation++) {
        if (strcmp(name, names[operation]) != 0)
            continue;
        if (operation != REMOVE && !value)
            return "the value is missing";
        char *token = malloc(strlen(pointer) + 1);
        const char *error = token ? follow(holder, pointer, token, operation, value) : "no memory";
        free(token);
        return error;
    }
    return "an operation lacks a known op or a path";
}

json_t *apply_patch(const json_t *document, const json_t *patch, const char **error)
{
    json_t *holder = json_pack("{s:o}", "", json_deep_copy(document));
    *error = json_is_array(patch) ? NULL : "the patch is no array";
    for (size_t i = 0; !*error && i < json_array_size(patch); i++)
        *error = apply_step(holder, json_array_get(patch, i));
    return *error ? NULL : json_object_get(holder, "");
}
