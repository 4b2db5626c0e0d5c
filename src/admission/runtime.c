#include "admission/runtime.h"

#include "admission/entries.h"
#include "json/tree.h"

struct lookup runtime_lookup(const struct kind *kind, const json_t *trainjob, const char *namespace)
{
    const json_t *reference = tree_get(trainjob, "spec", "runtimeRef");
    bool namespaced = text_equal(tree_text(reference, "kind"), "TrainingRuntime");
    return (struct lookup){
        .api_version = kind->api_version,
        .plural = namespaced ? "trainingruntimes" : "clustertrainingruntimes",
        .namespace = namespaced ? namespace : NULL,
        .name = tree_text(reference, "name"),
    };
}

json_t *stand_in_runtime(const struct plan *plan)
{
    json_t *jobs = json_array();
    const char *role = NULL;
    json_t *values = NULL;
    json_object_foreach (plan->pods, role, values)
        json_array_append_new(
            jobs, json_pack("{s:s, s:{s:{s:{}}}}", "name", role, "template", "spec", "template"));
    return json_pack("{s:{s:{s:{s:O}}}}", "spec", "template", "spec", "replicatedJobs", jobs);
}

const struct job *trainjob_as_planned(const struct job *job, const struct plan *plan)
{
    struct list entries = trainer_entries(job);
    const struct job *by_trainer = merge_plainly(job, &entries);
    if (!plan)
        return by_trainer;
    struct list pinned = { 0 };
    add_pinned_entries(&pinned, plan, job, LEVEL_OVERRIDE);
    return merge_plainly(by_trainer, &pinned);
}
