#include "policy/unknown_member.h"

#include "base/syntax.h"
#include "json/tree.h"
#include "policy/fields.h"

typedef const char *key_path[COUNT_OF(fields->path)];

/* These three give NULL, or the rest of the path to what override_from passes over. */
static const char *unless(bool fits, const json_t *value)
{
    return fits || json_is_null(value) ? NULL : "";
}

static const char *lost_in_list(json_t *list, bool of_containers);

/* `depth` keys lead to `value`, from a pod template or a container. */
static const char *lost_under(json_t *value, bool of_container, key_path keys, size_t depth)
{
    const struct field *field = field_under(of_container, keys);
    if (!field)
        return unless(of_container || (depth == 2 && text_equal(keys[0], "spec") &&
                                       is_open_to_overrides(keys[1])),
                      value);
    enum form form = field_form(field);
    if (!field->path[depth] && form == FORM_ITEMS)
        return lost_in_list(value, false);
    if (!field->path[depth])
        return unless(form == FORM_VALUE ||
                          (form == FORM_TERMS ? json_is_array(value) : json_is_object(value)),
                      value);
    json_t *member;
    json_object_foreach (value, keys[depth], member) {
        keys[depth + 1] = NULL;
        const char *rest = lost_under(member, of_container, keys, depth + 1);
        if (rest)
            return text_format(".%s%s", keys[depth], rest);
    }
    return unless(json_is_object(value), value);
}

static const char *lost_in_list(json_t *list, bool of_containers)
{
    array_each (item, list) {
        const char *rest = of_containers ? lost_under(item, true, (key_path){ NULL }, 0)
                                         : unless(json_is_object(item), item);
        if (rest)
            return text_format("[%zu]%s", item_index, rest);
    }
    return unless(json_is_array(list), list);
}

const char *override_unknown_member(json_t *entry)
{
    const char *key, *rest;
    json_t *value;
    json_object_foreach (entry, key, value) {
        if (text_equal(key, "targetJobs"))
            rest = unless(json_is_array(value), value);
        else if (text_among(key, KEYS("containers", "initContainers")))
            rest = lost_in_list(value, true);
        else if (text_equal(key, "metadata"))
            rest = lost_under(value, false, (key_path){ key }, 1);
        else
            rest = lost_under(value, false, (key_path){ "spec", key }, 2);
        if (rest)
            return text_printable(text_format("%s%s", key, rest), LONGEST_LABEL_KEY);
    }
    return !entry || json_is_null(entry) || json_is_object(entry) ? NULL : ".";
}
