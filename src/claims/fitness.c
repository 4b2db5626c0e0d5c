#include "base/quantity.h"
#include "claims/claim.h"
#include "json/tree.h"
#include "schema/shapes.h"
#include "workload/names.h"

static const char *foreign_label(const json_t *existing, const json_t *wanted)
{
    for (const char *const *key = claim_identity; *key; key++) {
        const json_t *has = tree_get(existing, "metadata", "labels", *key);
        const json_t *needs = tree_get(wanted, "metadata", "labels", *key);
        if (!tree_equal(has, needs))
            return text_format(
                "exists, and trainhook did not make it for this job: its label %s is %s, not %s",
                *key, has ? tree_show(has) : "unset", needs ? tree_show(needs) : "unset");
    }
    return NULL;
}

bool claim_is_anothers(const json_t *existing, const json_t *wanted)
{
    return tree_get(existing, "metadata", "labels", LABEL_JOB_NAME) &&
           foreign_label(existing, wanted);
}

static bool covers(const char *member, json_t *has, json_t *needs)
{
    if (text_equal(member, "accessModes")) {
        array_each (mode, needs)
            if (!tree_has_text(has, json_string_value(mode)))
                return false;
        return true;
    }
    struct quantity size;
    struct quantity least;
    if (text_equal(member, "resources"))
        return quantity_read(tree_get(has, "requests", "storage"), &size) &&
               quantity_read(tree_get(needs, "requests", "storage"), &least) &&
               quantity_compare(size, least) >= 0;
    return shape_equal(shape_inside(&claim_spec_shape, member), has, needs);
}

static const char *difference(const char *member, const json_t *has, const json_t *needs)
{
    return text_format("%s %s, but the template asks for %s", member, tree_show(has),
                       tree_show(needs));
}

/* Only what the template asks for counts, since binding fills in more. Block and Filesystem are the
 * exception: neither can stand in for the other. */
const char *claim_unmet_request(const json_t *existing, const json_t *wanted)
{
    json_t *asked = tree_draft(tree_get(wanted, "spec"));
    json_object_del(asked, "storageClassName");
    if (!tree_get(asked, "volumeMode"))
        tree_put(asked, KEYS("volumeMode"), json_string("Filesystem"));
    const char *member = NULL;
    json_t *needs = NULL;
    json_object_foreach (asked, member, needs) {
        json_t *has = tree_get(existing, "spec", member);
        if (!json_is_null(needs) && !covers(member, has, needs))
            return difference(text_format("spec.%s", member), has, needs);
    }
    const char *class = claim_storage_class(wanted);
    const char *has_class = claim_storage_class(existing);
    if (class && !text_equal(class, has_class ? has_class : ""))
        return difference("storage class", has_class ? json_string(has_class) : NULL,
                          json_string(class));
    return NULL;
}

static struct fitness fitness_of_owners(const json_t *existing, const struct job *job)
{
    struct fitness fitness = { CLAIM_USABLE, NULL };
    array_each (owner, tree_get(existing, "metadata", "ownerReferences")) {
        if (tree_equal(tree_get(owner, "uid"), tree_get(job->object, "metadata", "uid")))
            continue;
        if (!kind_is(job->kind, owner) || !text_equal(tree_text(owner, "name"), job->name))
            return (struct fitness){
                CLAIM_UNUSABLE,
                text_format("exists, and belongs to the %s %s",
                            text_printable(
                                tree_text(owner, "kind") ? tree_text(owner, "kind") : "object", 63),
                            tree_show(tree_get(owner, "name")))
            };
        fitness = (struct fitness){ CLAIM_LEAVING, "belongs to an earlier job of this name" };
    }
    return fitness;
}

struct fitness claim_fitness(const json_t *existing, const json_t *wanted, const struct job *job)
{
    const char *reason = foreign_label(existing, wanted);
    if (reason)
        return (struct fitness){ CLAIM_UNUSABLE, reason };
    if (tree_get(existing, "metadata", "deletionTimestamp"))
        return (struct fitness){ CLAIM_LEAVING, "is being deleted" };
    struct fitness fitness = fitness_of_owners(existing, job);
    if (fitness.verdict != CLAIM_USABLE)
        return fitness;
    reason = claim_unmet_request(existing, wanted);
    if (reason)
        return (struct fitness){ CLAIM_UNUSABLE, text_format("exists with %s", reason) };
    if (tree_get(wanted, "metadata", "ownerReferences") &&
        json_array_size(tree_get(existing, "metadata", "ownerReferences")) == 0)
        return (struct fitness){
            CLAIM_OUTLIVES,
            "was retained from an earlier job, and will stay when this one is deleted"
        };
    return fitness;
}
