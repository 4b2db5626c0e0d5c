#include "workload/stand_in.h"

#include "json/tree.h"
#include "workload/env.h"

#include <inttypes.h>

const char *decimal(int64_t number)
{
    return text_format("%" PRId64, number);
}

const char *text_of(const json_t *value, const char *fallback)
{
    if (json_is_integer(value))
        return tree_dump(value);
    return json_is_string(value) ? json_string_value(value) : fallback;
}

const char *replica_host(const struct job *job, const char *role, int64_t index)
{
    const char *host = text_format("%s-%s", job->name, text_lower(role));
    return text_equal_ignoring_case(role, job->kind->pods.unnumbered_role)
               ? host
               : text_format("%s-%" PRId64, host, index);
}

void put_metadata(json_t *object, const char *key, const char *text)
{
    tree_put(object, KEYS("metadata", key), json_string(text));
}

void put_label(json_t *object, const char *key, const char *text)
{
    if (key)
        tree_put(object, KEYS("metadata", "labels", key), json_string(text));
}

void put_label_and_annotation(json_t *object, const char *key, const char *text)
{
    put_label(object, key, text);
    if (key)
        tree_put(object, KEYS("metadata", "annotations", key), json_string(text));
}

void put_owner(json_t *object, const json_t *owner)
{
    const json_t *metadata = tree_get(owner, "metadata");
    tree_put(object, KEYS("metadata", "namespace"), tree_get(metadata, "namespace"));
    tree_put(object, KEYS("metadata", "ownerReferences"),
             json_pack("[{s:s, s:s, s:s, s:s, s:b}]", "apiVersion", tree_text(owner, "apiVersion"),
                       "kind", tree_text(owner, "kind"), "name", tree_text(metadata, "name"), "uid",
                       tree_text(metadata, "uid"), "controller", true));
}

json_t *stand_in_child(const struct kind *kind, const char *name, const json_t *owner,
                       json_t *owners)
{
    json_t *child = json_pack("{s:s, s:s}", "apiVersion", kind->api_version, "kind", kind->name);
    put_metadata(child, "name", name);
    put_metadata(child, "uid", text_format("uid-of-%s-%s", kind->plural, name));
    put_owner(child, owner);
    json_array_append(owners, child);
    return child;
}

void set_variable(const struct env_target *target, json_t *variable)
{
    const char *const *keys = KEYS("spec", target->list);
    array_each (container, tree_at(target->pod, keys)) {
        if (target->only && !text_equal(tree_text(container, "name"), target->only))
            continue;
        json_t *draft = tree_edit_item(tree_edit_array(target->pod, keys), container_index);
        json_array_append(tree_edit_array(draft, KEYS("env")), variable);
    }
}

void set_text(const struct env_target *target, const char *name, const char *text)
{
    if (text)
        set_variable(target, json_pack("{s:s, s:s}", "name", name, "value", text));
}

void set_number(const struct env_target *target, const char *name, int64_t number)
{
    set_text(target, name, decimal(number));
}

void set_field(const struct env_target *target, const char *name, const char *field_path)
{
    set_variable(target, field_variable(name, field_path));
}

static void make_own_pod(const struct pod_place *place, json_t *pod)
{
    const struct pod_identity *pods = &place->job->kind->pods;
    put_owner(pod, place->job->object);
    put_metadata(pod, "name", replica_host(place->job, place->role->name, place->index));
    put_label(pod, pods->role_label, text_lower(place->role->name));
    put_label(pod, pods->group_label, decimal(place->group));
    if (!text_equal_ignoring_case(place->role->name, pods->unnumbered_role))
        put_label_and_annotation(pod,
                                 pods->index_label ? pods->index_label : pods->index_annotation,
                                 decimal(place->index));
}

json_t *stand_in_pod(const struct pod_place *place, json_t *owners)
{
    const struct kind_hooks *hooks = &place->job->kind->hooks;
    const json_t *template = place->role->template;
    json_t *pod = json_pack("{s:s, s:s}", "apiVersion", "v1", "kind", "Pod");
    tree_put(pod, KEYS("metadata", "labels"), tree_get(template, "metadata", "labels"));
    tree_put(pod, KEYS("metadata", "annotations"), tree_get(template, "metadata", "annotations"));
    tree_put(pod, KEYS("spec"), tree_get(template, "spec"));
    if (hooks->add_env)
        hooks->add_env(place, pod);
    if (hooks->make_pod)
        hooks->make_pod(place, pod, owners);
    else
        make_own_pod(place, pod);
    return pod;
}
