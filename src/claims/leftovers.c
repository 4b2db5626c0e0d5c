/* The retained claims that a job which is submitted again leaves behind. */
#include "claims/survey.h"
#include "json/tree.h"
#include "workload/names.h"

static struct table claims_in_templates(const struct job *job)
{
    struct table names = { 0 };
    list_each (const struct role, role, &job->roles)
        array_each (volume, tree_get(role->template, "spec", "volumes"))
            if (tree_text(volume, "persistentVolumeClaim", "claimName"))
                table_put(&names, tree_text(volume, "persistentVolumeClaim", "claimName"), volume);
    return names;
}

/* One with an owner goes with it. */
static bool is_retained_by(const json_t *claim, const struct job *job)
{
    const json_t *metadata = tree_get(claim, "metadata");
    return text_equal(tree_text(metadata, "labels", LABEL_JOB_KIND), kind_title(job->kind)) &&
           text_equal(tree_text(metadata, "labels", LABEL_JOB_NAME), job->name) &&
           !tree_get(metadata, "ownerReferences") && !tree_get(metadata, "deletionTimestamp");
}

void check_leftovers(json_t *existing, const struct job *job, const struct list *templates,
                     struct faults *faults)
{
    const struct table mounted = claims_in_templates(job);
    struct list left = { 0 };
    array_each (claim, job->name ? existing : NULL) {
        const char *name = name_of_claim(claim);
        if (name && is_retained_by(claim, job) && !claim_is_wanted(templates, job, name) &&
            !table_get(&mounted, name))
            list_add(&left, name);
    }
    if (left.count > 0)
        report(faults, FAULT("leftovers", .warning = true),
               "this job does not use %s, which an earlier one of its name retained; delete what "
               "you no longer need",
               text_listing(&left));
}
