#include "policy/condition.h"

#include "base/work.h"
#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/pattern.h"
#include "policy/selector.h"
#include "workload/requests.h"
#include "workload/template.h"

static bool is_resource_pattern(const char *text)
{
    return strchr(text, '*') ? label_key_shape.valid(pattern_sample(text))
                             : compute_resource_shape.valid(text);
}

static bool is_value_pattern(const char *text)
{
    return label_value_shape.valid(pattern_sample(text));
}

static bool check_range(json_t *range, const struct path *at, const struct reader *reader)
{
    return (tree_get(range, "min") || tree_get(range, "max") ||
            reject(reader, at, "needs min or max")) &&
           check_bounds(range, at, reader);
}

/* A blank term would hold for every role, and the entry would reach those that it was to spare. */
static bool check_terms(json_t *terms, const struct path *at, const struct reader *reader)
{
    bool good = json_object_size(terms) > 0 || reject(reader, at, "must not be empty");
    const char *key = NULL;
    json_t *term = NULL;
    json_object_foreach (terms, key, term)
        if (json_is_null(term) || (json_is_array(term) && json_array_size(term) == 0))
            good = reject(reader, PATH_KEY(at, key), "must not be empty");
    return good;
}

static const struct shape bound = { .type = SHAPE_QUANTITY, .literal = true };

static const struct shape requests = {
    .type = SHAPE_MAP,
    .key = SHAPE(.type = SHAPE_STRING, .valid = is_resource_pattern,
                 .description = "a container's resource, such as nvidia.com/gpu, or a pattern of "
                                "one with '*' for any characters"),
    .item = SHAPE(MEMBERS(MAY(min, &bound), MAY(max, &bound)), .check = check_range),
    .check = check_terms,
};

static const struct shape node_labels = {
    .type = SHAPE_MAP,
    .key = &label_key_shape,
    .item = LIST_OF(SHAPE(.type = SHAPE_STRING, .zero_is_value = true, .literal = true,
                          .valid = is_value_pattern,
                          .description = "a label value, or a pattern of one with '*' for any "
                                         "characters")),
    .check = check_terms,
};

const struct shape condition_shape = {
    MEMBERS(MAY(requests, &requests), MAY(nodeSelector, &node_labels),
            MAY(minPods, SHAPE(RANGE(0, INT32_MAX), .zero_is_value = true))),
    .check = check_terms,
};

static void add_matches(struct table *names, const char *pattern, json_t *amounts,
                        size_t *work_left)
{
    const char *name = NULL;
    json_t *amount = NULL;
    json_object_foreach (amounts, name, amount)
        if (spend(work_left, WORK_OF_A_LOOK + strlen(name)) && pattern_matches(pattern, name))
            table_add(names, name);
}

static struct quantity request_for(const json_t *template, const char *pattern, size_t *work_left)
{
    json_t *spec = tree_get(template, "spec");
    struct list owners = all_containers(template);
    struct table names = { 0 };
    list_add(&owners, spec);
    add_matches(&names, pattern, tree_get(spec, "overhead"), work_left);
    list_each (const json_t, owner, &owners)
        for (const char *const *side = KEYS("requests", "limits"); *side; side++)
            if (spend(work_left, WORK_OF_A_LOOK))
                add_matches(&names, pattern, tree_get(owner, "resources", *side), work_left);
    struct quantity total = { 0 };
    list_each (const char, name, &names.values)
        if (spend(work_left, (WORK_OF_A_LOOK + strlen(name)) * owners.count))
            total = quantity_add(total, pod_request(spec, name));
    return total;
}

/* Initializers have ended before the others start, so they make no job a distributed one. */
static struct quantity pods_at_once(const struct job *job)
{
    struct quantity pods = { 0 };
    list_each (const struct role, role, &job->roles)
        if (!role->prepares)
            pods = quantity_add(pods, quantity_of(role->most_pods));
    return pods;
}

/* `demand` is NULL for a term that holds. */
static bool verdict(struct buffer *why, const char *finding, const char *demand)
{
    why->length = demand ? 0 : why->length;
    buffer_format(why, "%s%s%s%s", why->length ? "; " : "", finding, demand ? ", not " : "",
                  demand ? demand : "");
    return !demand;
}

#define VERDICT(holds, finding, demand)                                                            \
    (why ? verdict(why, finding, (holds) ? NULL : (demand)) : (holds))

bool condition_holds(json_t *when, const struct job *job, const struct role *role,
                     size_t *work_left, struct buffer *why)
{
    const char *key = NULL;
    json_t *term = NULL;
    json_object_foreach (tree_get(when, "requests"), key, term) {
        if (!spend(work_left, WORK_OF_A_LOOK))
            return false;
        const struct quantity request = request_for(role->template, key, work_left);
        const char *unmet = bound_unmet(term, request);
        if (!VERDICT(!unmet, text_format("the Pod requests %s of %s", quantity_text(request), key),
                     unmet))
            return false;
    }
    json_object_foreach (tree_get(when, "nodeSelector"), key, term) {
        const json_t *value = tree_get(role->template, "spec", "nodeSelector", key);
        spend(work_left, json_array_size(term) * (WORK_OF_A_LOOK + json_string_length(value)));
        bool holds =
            *work_left && json_is_string(value) && patterns_match(term, json_string_value(value));
        if (!VERDICT(holds, text_format("nodeSelector[%s] is %s", key, tree_show(value)),
                     text_format("one of %s", texts_listing(term))))
            return false;
    }
    const json_t *least = tree_get(when, "minPods");
    if (!least || !spend(work_left, job->roles.count))
        return true;
    const struct quantity pods = pods_at_once(job);
    bool holds = quantity_compare(pods, amount_of(least)) >= 0;
    return VERDICT(holds, text_format("the job's number of Pods is %s", quantity_text(pods)),
                   text_format("at least %s", tree_dump(least)));
}
