/* As much of kube-apiserver's defaulting as the generated jobs call for. */
#include "json/tree.h"
#include "support/generate.h"
#include "support/suite.h"

/* What an object gets that is the value, or an item, of a field of this name. */
static const struct filling {
    const char *field, *members;
    bool built_in_only;
} fillings[] = {
    { "fieldRef", "{'apiVersion': 'v1'}" },
    { "configMap", "{'defaultMode': 420}", true },
    { "secret", "{'defaultMode': 420}", true },
    { "hostPath", "{'type': ''}", true },
    { "ports", "{'protocol': 'TCP'}" },
    { "livenessProbe", "{'timeoutSeconds': 1, 'periodSeconds': 10, 'failureThreshold': 3}", true },
    { "template", "{'metadata': {}}", true },
    { "volumeClaimTemplate", "{'metadata': {'creationTimestamp': null}}" },
    { "containers", "{'resources': {}}" },
    { "initContainers", "{'resources': {}}" },
};

static const char *const respellings[][2] = { { "1024Mi", "1Gi" }, { "0.5", "500m" } };

static void fill(json_t *object, const char *members)
{
    json_object_update_missing(object, parse(members));
}

static void fill_built_in(json_t *object)
{
    if (tree_text(object, "image"))
        fill(object,
             text_format("{'terminationMessagePolicy': 'File', 'imagePullPolicy': '%s'}",
                         text_ends_with(tree_text(object, "image"), ":latest") ? "Always"
                                                                               : "IfNotPresent"));
    if (tree_get(object, "accessModes"))
        fill(object, "{'volumeMode': 'Filesystem'}");
    if (!tree_get(object, "containers"))
        return;
    fill(object, "{'schedulerName': 'default-scheduler', 'terminationGracePeriodSeconds': 30, "
                 "'dnsPolicy': 'ClusterFirst', 'securityContext': {}}");
    json_t *account = tree_get(object, "serviceAccountName");
    account = account ? account : tree_get(object, "serviceAccount");
    tree_put(object, KEYS("serviceAccountName"), account);
    tree_put(object, KEYS("serviceAccount"), account);
}

static bool is_dropped(const char *key, const json_t *value)
{
    if (json_is_string(value))
        return text_equal(key, "value") && json_string_length(value) == 0;
    return json_is_false(value) && text_among(key, KEYS("readOnly", "hostIPC"));
}

static void apply(json_t *value, const char *field, bool built_in)
{
    for (size_t i = 0; i < COUNT_OF(respellings); i++)
        if (text_equal(json_string_value(value), respellings[i][0]))
            json_string_set(value, respellings[i][1]);
    array_each (item, value)
        apply(item, field, built_in);
    if (!json_is_object(value))
        return;
    const char *key = NULL;
    json_t *member = NULL;
    void *next = NULL;
    json_object_foreach_safe(value, next, key, member)
    {
        apply(member, key, built_in);
        if (is_dropped(key, member))
            json_object_del(value, key);
        else if (text_equal(field, "limits") && json_is_integer(member))
            json_object_set_new(value, key, json_string(tree_dump(member)));
    }
    for (size_t i = 0; i < COUNT_OF(fillings); i++)
        if (text_equal(field, fillings[i].field) && (built_in || !fillings[i].built_in_only))
            fill(value, fillings[i].members);
    if (built_in)
        fill_built_in(value);
}

json_t *with_server_defaults(const json_t *object, bool built_in)
{
    json_t *copy = json_deep_copy(object);
    apply(copy, "", built_in);
    return copy;
}
