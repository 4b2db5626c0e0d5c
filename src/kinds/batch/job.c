#include "compose/compose.h"
#include "kinds/batch.h"
#include "workload/env.h"
#include "workload/injected.h"
#include "workload/names.h"

const char *const labels_of_a_job[] = { "job-name", "controller-uid", BATCH_PREFIX "job-name",
                                        BATCH_PREFIX "controller-uid", NULL };

bool is_indexed(const json_t *spec, bool by_default)
{
    const char *mode = tree_text(spec, "completionMode");
    return mode ? text_equal(mode, "Indexed") : by_default;
}

static bool is_training(const json_t *object, const char *jobs)
{
    return text_equal(jobs, "all") ||
           (!text_equal(jobs, "annotated") && is_indexed(tree_get(object, "spec"), false));
}

static void read_job(struct job *job)
{
    list_each (struct role, role, &job->roles) {
        role->indexed = is_indexed(role->object, false);
        role->template = without_stand_in_volumes(role->template);
    }
}

static void store(json_t *draft, const struct composition *composition, struct faults *faults)
{
    store_one_writer(draft, composition, faults);
    tree_put(draft, KEYS("spec", "template"),
             with_stand_in_volumes(tree_get(draft, "spec", "template"),
                                   tree_get(composition->job->object, "spec", "template")));
    /* A Job without labels would take its template's, and match other policies on the next pass. */
    tree_put(draft, KEYS("metadata", "labels", LABEL_MANAGED), json_string("true"));
}

/* That is the one default of the API server's that bears on which policies match. */
static json_t *with_default_labels(json_t *object)
{
    json_t *labels = tree_get(object, "spec", "template", "metadata", "labels");
    json_t *own = tree_get(object, "metadata", "labels");
    if (json_object_size(labels) == 0 || (own && !tree_equal(own, json_object())) ||
        !json_is_object(tree_get(object, "metadata")))
        return object;
    json_t *draft = tree_draft(object);
    tree_put(draft, KEYS("metadata", "labels"), labels);
    return draft;
}

/* Only the first Job of a replicated job starts at a known rank. */
struct rank rank_from_completion_index(const struct rank_clues *clues)
{
    const struct replica *replica = clues->replica;
    return replica->index < 0
               ? UNRANKED
               : rank_of(replica->group == 0 ? replica->index : RANK_UNSET, RANK_UNSET);
}

json_t *index_variable(void)
{
    return field_variable(INDEX_VARIABLE, "metadata.labels['" COMPLETION_INDEX "']");
}

void make_batch_pod(json_t *pod, const json_t *job, int64_t index)
{
    const char *name = tree_text(job, "metadata", "name");
    put_owner(pod, job);
    put_metadata(pod, "generateName",
                 index < 0 ? text_format("%s-", name)
                           : text_format("%s-%s-", name, decimal(index)));
    if (index < 0)
        return;
    put_label_and_annotation(pod, COMPLETION_INDEX, decimal(index));
    for (const char *const *list = KEYS("initContainers", "containers"); *list; list++)
        set_variable(&(struct env_target){ pod, .list = *list }, index_variable());
}

static void make_pod(const struct pod_place *place, json_t *pod, json_t *owners)
{
    (void)owners;
    make_batch_pod(pod, place->job->object, place->role->indexed ? place->index : -1);
}

const struct kind batch_job = {
    KIND("batch", "v1", "Job", "jobs"),
    .roles = ROLES({ KEYS("spec"), .name = "job", .template_at = KEYS("template"),
                     .count_at = KEYS("completions"), .at_once_at = KEYS("parallelism") }),
    .role_names = KEYS("job"),
    .suspend_at = KEYS("spec", "suspend"),
    .ttl_at = KEYS("spec", "ttlSecondsAfterFinished"),
    .deadline_at = KEYS("spec", "activeDeadlineSeconds"),
    .pods = { .index_annotation = COMPLETION_INDEX, .name_is = "host name" },
    .reserved_labels = labels_of_a_job,
    .built_in = true,
    .schedule = { "CronJob", KEYS("spec", "jobTemplate") },
    .hooks = { .is_training = is_training,
               .read = read_job,
               .store = store,
               .mend_template = with_stored_repeats,
               .rank_from_pod = rank_from_completion_index,
               .with_defaults = with_default_labels,
               .make_pod = make_pod },
};
