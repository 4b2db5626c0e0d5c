#include "workload/job_values.h"

#include "json/tree.h"
#include "schema/shape_parts.h"

/* The API server gives most kinds `suspend: false`, so that is no value of the author's. */
const struct shape job_values_shape = {
    MEMBERS(MAY(labels, &labels_shape), MAY(annotations, &annotations_shape),
            MAY(suspend, &flag_shape),
            MAY(ttlSecondsAfterFinished, SHAPE(RANGE(0, INT32_MAX), .zero_is_value = true)),
            MAY(activeDeadlineSeconds, SHAPE(RANGE(1, INT64_MAX), .zero_is_value = true))),
};

const char *const *job_value_at(const struct kind *kind, const char *name)
{
    static const char *const labels[] = { "metadata", "labels", NULL };
    static const char *const annotations[] = { "metadata", "annotations", NULL };
    const char *const *places[] = { labels, annotations, kind->suspend_at, kind->ttl_at,
                                    kind->deadline_at };
    const struct member *member = shape_member(&job_values_shape, name);
    return member ? places[member - job_values_shape.members] : NULL;
}

json_t *job_values_of(const struct kind *kind, const json_t *object)
{
    json_t *values = json_object();
    for (const struct member *member = job_values_shape.members; member->name; member++)
        if (job_value_at(kind, member->name))
            tree_put(values, KEYS(member->name), tree_at(object, job_value_at(kind, member->name)));
    return values;
}
