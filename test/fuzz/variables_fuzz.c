/* Filling in variables. The input's first line is the value of each, and the rest the text. */
#include "fuzz/target.h"
#include "policy/variables.h"

enum { BUDGET = 4096 };

/* It stands for the value, and no variable's name can have it. */
#define MARK "\n"

static const char *value_of(void *context, const char *variable)
{
    (void)variable;
    return context;
}

/* NULL if the budget runs out. */
static const char *filled(const char *key, const char *text, const char *value)
{
    json_t *document = json_pack("{s:[s]}", key, text);
    struct filling filling = { value_of, (void *)value, .work_left = &(size_t){ BUDGET } };
    json_t *result = variables_fill(&filling, document);
    require(!result != !filling.cause, "%s: a result, or a cause", text);
    require(text_equal(json_string_value(json_array_get(tree_get(document, key), 0)), text),
            "the document has changed");
    if (!result)
        return NULL;
    require(json_object_size(result) == 1 && json_array_size(tree_get(result, key)) == 1,
            "%s has become structure", value);
    const char *after = json_string_value(json_array_get(tree_get(result, key), 0));
    require(strlen(after) <= strlen(text) + 2 * (size_t)BUDGET, "%s is past its budget", text);
    return after;
}

static const char *replaced(const char *text, char old, const char *new)
{
    struct buffer result = { 0 };
    for (; *text; text++)
        buffer_add_bytes(&result, *text == old ? new : text, *text == old ? strlen(new) : 1);
    return buffer_text(&result);
}

/* Whatever a value holds, it stands as it is where any other would. */
static void require_inert(const char *key, const char *text, const char *value, const char *written)
{
    const char *marked = filled(key, text, MARK);
    const char *result = filled(key, text, value);
    require(!marked || !result || text_equal(result, replaced(marked, *MARK, written)),
            "%s in %s gives %s", value, text, result);
}

void fuzz(struct span input)
{
    const char *all = tree_whole_text(json_stringn(input.bytes, input.length));
    const char *value = text_copy(all, strcspn(all, MARK));
    const char *text = replaced(all + strlen(value), *MARK, "");
    require_inert("hostnames", text, value, value);
    require_inert("args", text, value, replaced(value, '$', "$$"));

    bool known = false;
    const struct list references = references_in(json_string(text));
    list_each (const struct reference, reference, &references)
        known |= reference->known;
    require(known == (variables_sample(text) != text), "%s is found and filled differently", text);
}
