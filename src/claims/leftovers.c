/* The retained claims that a job which is submitted again leaves behind. */
#include "claims/checks.h"
#include "json/tree.h"
#include "workload/names.h"

/* One with an owner goes with it. Beyond these few, all are taken to be like them. */
enum { MOST_READ = 4 };

static struct table claims_in_templates(const struct job *job)
{
    struct table names = { 0 };
    list_each (const struct role, role, &job->roles)
        array_each (volume, tree_get(role->template, "spec", "volumes"))
            if (tree_text(volume, "persistentVolumeClaim", "claimName"))
                table_put(&names, tree_text(volume, "persistentVolumeClaim", "claimName"), volume);
    return names;
}

void check_leftovers(const struct cluster *cluster, const struct job *job,
                     const struct list *templates, struct faults *faults)
{
    if (!cluster || !cluster->create_claim || !job->name || templates->count == 0)
        return;
    struct lookup lookup = {
        "v1",
        "persistentvolumeclaims",
        job->namespace,
        .optional = true,
        .selector = text_format(LABEL_JOB_KIND "=%s," LABEL_JOB_NAME "=%s", kind_title(job->kind),
                                job->name),
    };
    const struct table mounted = claims_in_templates(job);
    struct list left = { 0 };
    size_t read = 0;
    array_each (found, cluster->names(cluster->context, &lookup).object) {
        lookup.name = json_string_value(found);
        if (claim_is_wanted(templates, job, lookup.name) || table_get(&mounted, lookup.name))
            continue;
        bool retained = left.count > 0;
        if (read++ < MOST_READ) {
            const json_t *metadata = tree_get(cluster_get(cluster, &lookup).object, "metadata");
            retained = metadata && !tree_get(metadata, "ownerReferences") &&
                       !tree_get(metadata, "deletionTimestamp");
        }
        if (retained)
            list_add(&left, lookup.name);
    }
    if (left.count > 0)
        report(faults, FAULT("leftovers", .warning = true),
               "this job does not use %s, which an earlier one of its name retained; delete what "
               "you no longer need",
               text_listing(&left));
}
