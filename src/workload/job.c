#include "workload/job.h"

#include "base/arena.h"
#include "workload/template.h"
#include "json/tree.h"

#include <string.h>

struct role *job_role(const struct job *job, const char *name)
{
    const json_t *position = name ? json_object_get(job->roles_by_name, text_lower(name)) : NULL;
    return position ? job->roles.items[json_integer_value(position)] : NULL;
}

struct list job_role_names(const struct job *job)
{
    struct list names = { 0 };
    list_each (const struct role, role, &job->roles)
        list_add(&names, role->name);
    return names;
}

struct job *job_copy(const struct job *job)
{
    struct job *copy = arena_make(struct job);
    *copy = *job;
    copy->roles = (struct list){ 0 };
    list_each (const struct role, role, &job->roles)
        list_add(&copy->roles, memcpy(arena_make(struct role), role, sizeof *role));
    return copy;
}

void job_put_template(const struct job *job, const struct role *role, json_t *draft)
{
    if (job->kind->layout == LAYOUT_REPLICA_SPECS) {
        tree_put(draft, KEYS("spec", job->kind->replica_specs, role->name, "template"),
                 role->template);
    } else if (job->kind->layout == LAYOUT_REPLICATED_JOBS) {
        json_t *items = tree_edit_array(draft, KEYS("spec", "replicatedJobs"));
        tree_put(tree_edit_item(items, role->position), KEYS("template", "spec", "template"),
                 role->template);
    } else {
        tree_put(draft, KEYS("spec", "template"), role->template);
    }
}

static bool reaches(const struct controller_volume *volume, const struct role *role)
{
    return !volume->role || text_equal_ignoring_case(volume->role, role->name);
}

const char *controller_mount(const struct job *job, const struct role *role, const char *path)
{
    list_each (const struct controller_volume, volume, &job->controller_volumes)
        if (reaches(volume, role) && text_equal(volume->mount_path, plain_path(path)))
            return volume->name;
    return NULL;
}

bool role_gets_volume(const struct job *job, const struct role *role, const char *name)
{
    bool for_other_roles = false;
    list_each (const struct controller_volume, volume, &job->controller_volumes) {
        if (text_equal(volume->name, name) && reaches(volume, role))
            return true;
        for_other_roles |= text_equal(volume->name, name);
    }
    return !for_other_roles && json_object_get(job->implied_volumes, name);
}
