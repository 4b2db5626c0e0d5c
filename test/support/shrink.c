#include "support/shrink.h"

#include "base/text.h"

void shrink(json_t *value, bool (*still_fails)(void *context), void *context)
{
    static const char *const essential[] = { "job",  "runtime", "apiVersion", "kind", "metadata",
                                             "name", "spec",    "image",      NULL };
    for (size_t i = json_array_size(value); i-- > 0;) {
        json_t *item = json_incref(json_array_get(value, i));
        json_array_remove(value, i);
        if (!still_fails(context) && json_array_insert(value, i, item) == 0)
            shrink(item, still_fails, context);
    }
    const char *key = NULL;
    json_t *member = NULL;
    json_t *members = json_is_object(value) ? json_copy(value) : NULL;
    json_object_foreach (members, key, member) {
        json_object_del(value, key);
        if (text_among(key, essential) || !still_fails(context)) {
            json_object_set(value, key, member);
            shrink(member, still_fails, context);
        }
    }
}
