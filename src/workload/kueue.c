#include "workload/kueue.h"

#include "json/tree.h"

bool has_origin_label(const json_t *object)
{
    return tree_get(object, "metadata", "labels", KUEUE_PREFIX "multikueue-origin");
}

/* Every kind keeps it beside `suspend`. */
bool job_runs_elsewhere(const struct job *job)
{
    const json_t *holder = job->object;
    for (const char *const *key = job->kind->suspend_at; key && key[1]; key++)
        holder = tree_get(holder, *key);
    return text_equal(tree_text(holder, "managedBy"), KUEUE_PREFIX "multikueue");
}

bool is_in_an_app_wrapper(const json_t *object)
{
    array_each (owner, tree_get(object, "metadata", "ownerReferences"))
        if (text_equal(tree_text(owner, "kind"), "AppWrapper") &&
            text_starts_with(tree_text(owner, "apiVersion"), "workload.codeflare.dev/"))
            return true;
    return false;
}
