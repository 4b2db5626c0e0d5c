/* Runtimes that are made up from a plan, where the real one is not to be read. */
#include "kinds/trainjob.h"
#include "workload/names.h"

static json_t *runtime_with(const struct plan *plan,
                            json_t *(*template_of)(const struct plan *plan, json_t *values))
{
    json_t *jobs = json_array();
    const char *role = NULL;
    json_t *values = NULL;
    json_object_foreach (plan->pods, role, values)
        json_array_append_new(jobs, json_pack("{s:s, s:{s:{s:O}}}", "name", role, "template",
                                              "spec", "template", template_of(plan, values)));
    return json_pack("{s:{s:{s:{s:O}}}}", "spec", "template", "spec", "replicatedJobs", jobs);
}

/* It is enough to judge a change of placement, because whatever else it gets wrong it gets wrong
 * for the old job and the new alike. */
static json_t *empty_template(const struct plan *plan, json_t *values)
{
    (void)plan, (void)values;
    return json_object();
}

/* An old plan does not say. But the main container gets all that the others get, as a rule. */
static const char *main_container_in(const struct plan *plan, json_t *values)
{
    const char *marked = tree_text(values, "metadata", "annotations", ANNOTATION_MAIN);
    json_t *containers = tree_get(values, "containers");
    if (marked || plan->version >= SINCE_MAIN_CONTAINER || tree_find(containers, "name", TRAINER))
        return marked ? marked : TRAINER;
    const json_t *fullest = NULL;
    array_each (container, containers)
        if (!fullest || strlen(tree_dump(container)) > strlen(tree_dump(fullest)))
            fullest = container;
    return tree_text(fullest, "name") ? tree_text(fullest, "name") : TRAINER;
}

/* With the containers that the values are for, and nothing in them. */
static json_t *outlined_template(const struct plan *plan, json_t *values)
{
    const char *main = main_container_in(plan, values);
    json_t *template = json_pack("{s:{s:[{s:s}]}}", "spec", "containers", "name", main);
    const char *const *mark = KEYS("metadata", "annotations", ANNOTATION_MAIN);
    tree_put(template, mark, tree_at(values, mark));
    for (const char *const *list = KEYS("initContainers", "containers"); *list; list++)
        array_each (container, tree_get(values, *list))
            if (text_equal(*list, "containers") ? !text_equal(tree_text(container, "name"), main)
                                                : !tree_get(container, "image"))
                json_array_append_new(tree_edit_array(template, KEYS("spec", *list)),
                                      json_pack("{s:O?}", "name", tree_get(container, "name")));
    return template;
}

json_t *runtime_from_plan(const struct plan *plan)
{
    return runtime_with(plan, outlined_template);
}

json_t *empty_runtime(const struct plan *plan)
{
    return runtime_with(plan, empty_template);
}
