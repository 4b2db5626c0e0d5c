#include "schema/pod_checks.h"

#include "base/quantity.h"
#include "json/tree.h"

static bool is_given(const json_t *object, const char *key)
{
    return !shape_equal(&text_shape, tree_get(object, key), NULL);
}

bool check_variable(json_t *variable, const struct path *at, const struct reader *reader)
{
    return !is_given(variable, "value") || !is_given(variable, "valueFrom") ||
           reject(reader, at, "has both value and valueFrom; keep one");
}

bool check_mount(json_t *mount, const struct path *at, const struct reader *reader)
{
    return !is_given(mount, "subPath") || !is_given(mount, "subPathExpr") ||
           reject(reader, at, "has both subPath and subPathExpr; keep one");
}

bool check_toleration(json_t *toleration, const struct path *at, const struct reader *reader)
{
    bool exists = text_equal(tree_text(toleration, "operator"), "Exists");
    if (!exists && !is_given(toleration, "key"))
        return reject(reader, at, "needs a key, or operator Exists to tolerate every taint");
    if (exists && json_string_length(tree_get(toleration, "value")) > 0)
        return reject(reader, PATH_KEY(at, "value"), "must be empty with operator Exists");
    if (tree_get(toleration, "tolerationSeconds") &&
        !text_equal(tree_text(toleration, "effect"), "NoExecute"))
        return reject(reader, PATH_KEY(at, "tolerationSeconds"), "needs effect NoExecute");
    return true;
}

bool check_requirement(json_t *requirement, const struct path *at, const struct reader *reader)
{
    const char *test = tree_text(requirement, "operator");
    json_t *values = tree_get(requirement, "values");
    size_t count = json_array_size(values);
    if (values && !json_is_array(values))
        return false;
    if (text_among(test, KEYS("In", "NotIn")) && count == 0)
        return reject(reader, PATH_KEY(at, "values"), "%s needs at least one value", test);
    if (text_among(test, KEYS("Exists", "DoesNotExist")) && count > 0)
        return reject(reader, PATH_KEY(at, "values"), "%s takes no values", test);
    if (text_among(test, KEYS("Gt", "Lt")) && count != 1)
        return reject(reader, PATH_KEY(at, "values"), "%s needs exactly one value", test);
    return true;
}

bool check_profile(json_t *profile, const struct path *at, const struct reader *reader)
{
    bool local = text_equal(tree_text(profile, "type"), "Localhost");
    bool named = tree_get(profile, "localhostProfile") != NULL;
    return local == named || reject(reader, PATH_KEY(at, "localhostProfile"),
                                    "is needed with type Localhost, and allowed only then");
}

bool check_storage(json_t *spec, const struct path *at, const struct reader *reader)
{
    const struct path *place = PATH_KEY(PATH_KEY(PATH_KEY(at, "resources"), "requests"), "storage");
    json_t *storage = tree_get(spec, "resources", "requests", "storage");
    struct quantity size;
    if (!storage)
        return reject(reader, place, "is required");
    return !quantity_read(storage, &size) || size.nanos != 0 ||
           reject(reader, place, "must be more than 0");
}

const char *default_pull_policy(const char *image)
{
    if (!image)
        return "IfNotPresent";
    const char *name = text_copy(image, strcspn(image, "@"));
    const char *slash = strrchr(name, '/');
    const char *tag = strchr(slash ? slash : name, ':');
    bool latest = tag ? text_equal(tag, ":latest") : !strchr(image, '@');
    return latest ? "Always" : "IfNotPresent";
}

json_t *with_pull_policy(json_t *source)
{
    if (is_given(source, "pullPolicy"))
        return source;
    json_t *draft = tree_draft(source);
    tree_put(draft, KEYS("pullPolicy"),
             json_string(default_pull_policy(tree_text(source, "reference"))));
    return draft;
}

bool volume_has_source(json_t *volume)
{
    const char *key;
    json_t *value;
    json_object_foreach (volume, key, value)
        if (!json_is_null(value) && !text_equal(key, "name"))
            return true;
    return false;
}

json_t *with_source(json_t *volume)
{
    if (volume_has_source(volume))
        return volume;
    json_t *draft = tree_draft(volume);
    tree_put(draft, KEYS("emptyDir"), json_object());
    return draft;
}
