#include "workload/job.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "json/tree.h"
#include "workload/main_container.h"
#include "workload/template.h"

#include <stdlib.h>
#include <string.h>

struct role *job_role(const struct job *job, const char *name)
{
    const struct role *as_read = name ? table_get(&job->roles_by_name, text_lower(name)) : NULL;
    return as_read ? job->roles.items[as_read->position] : NULL;
}

struct role *role_with_pods(const struct job *child)
{
    return child->kind->built_in && child->roles.count == 1 ? child->roles.items[0] : NULL;
}

const char *job_name_to_be(const struct job *job, const char *seed)
{
    /* As in Kubernetes, with no vowels, so that it spells no word. */
    static const char letters[] = "bcdfghjklmnpqrstvwxz2456789";
    const char *prefix = tree_text(job->object, "metadata", "generateName");
    if (job->name || !prefix ||
        !is_dns_subdomain(text_format("%.*sx", LONGEST_NAME_PREFIX, prefix)))
        return job->name;
    char suffix[RANDOM_CHARACTERS + 1] = { 0 };
    unsigned long number = strtoul(text_hash(seed ? seed : ""), NULL, 16);
    for (size_t i = 0; i < RANDOM_CHARACTERS; i++, number /= strlen(letters))
        suffix[i] = letters[number % strlen(letters)];
    return text_format("%.*s%s", LONGEST_NAME_PREFIX, prefix, suffix);
}

bool job_is_suspended(const struct job *job)
{
    return job->kind->suspend_at && tree_true(tree_at(job->object, job->kind->suspend_at));
}

bool role_is_in_a_job(const struct job *job, const struct role *role)
{
    return job->kind->built_in || role->child_template;
}

static struct list job_role_names(const struct job *job)
{
    struct list names = { 0 };
    list_each (const struct role, role, &job->roles)
        list_add(&names, role->name);
    return names;
}

void reject_target(const struct job *job, const char *source, const char *target,
                   struct faults *faults)
{
    const struct list names = job_role_names(job);
    report(faults, FAULT("unknownRole", .source = source, .value = json_string(target)),
           "%s targets \"%s\", which does not exist (roles: %s)%s", source,
           text_printable(target, LONGEST_DNS_LABEL), text_listing(&names),
           text_suggestion(target, &names));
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

const struct job *job_as_run(const struct job *job)
{
    if (!job->kind->hooks.add_from_spec)
        return job;
    struct job *running = job_copy(job);
    list_each (struct role, role, &running->roles) {
        json_t *draft = tree_draft(role->template);
        job->kind->hooks.add_from_spec(draft, job, role);
        running->as_run |= !tree_equal(draft, role->template);
        role->template = draft;
    }
    return running->as_run ? running : job;
}

/* The object at this place of a draft, safe to edit. */
static json_t *edit_at(json_t *draft, const struct path *at)
{
    if (!at)
        return draft;
    if (at->key)
        return tree_edit_object(edit_at(draft, at->up), KEYS(at->key));
    return tree_edit_item(tree_edit_array(edit_at(draft, at->up->up), KEYS(at->up->key)),
                          at->index);
}

json_t *role_edit_holder(const struct role *role, json_t *draft)
{
    return edit_at(draft, role->template_at->up);
}

void role_put_template(const struct role *role, json_t *draft)
{
    tree_put(role_edit_holder(role, draft), KEYS(role->template_at->key), role->template);
}

const char *job_template_title(const struct job *job)
{
    return job->runtime ? "the runtime" : job->as_run ? "the job's spec" : "the job's template";
}

static bool reaches(const struct controller_volume *volume, const struct role *role)
{
    return !volume->role || text_equal_ignoring_case(volume->role, role->name);
}

static bool is_mounted_in(const struct controller_volume *volume,
                          const struct container_place *container)
{
    if (container->init || volume->mounted != IN_THE_MAIN_CONTAINER)
        return !container->init || volume->mounted == IN_ALL_CONTAINERS;
    const json_t *main = controllers_container(container->job->kind, container->role->template);
    return text_equal(container->name, tree_text(main, "name"));
}

const struct controller_volume *controller_mount(const struct container_place *container,
                                                 const char *path)
{
    list_each (const struct controller_volume, volume, &container->job->controller_volumes)
        if (reaches(volume, container->role) && is_mounted_in(volume, container) &&
            text_equal(volume->mount_path, clean_path(path)))
            return volume;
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

bool controller_sets(const struct container_place *container, const char *variable)
{
    const struct job *job = container->job;
    for (const struct reservation *row = job->kind->variables; row && row->names; row++)
        if (text_among(variable, row->names) &&
            (!row->needs || tree_at(tree_get(job->object, "spec"), row->needs)) &&
            (row->reaches ? row->reaches(container, row->detail) : !container->init))
            return true;
    return false;
}

static bool have_the_same_variables(const struct job *job, const struct role *one,
                                    const struct role *other, const json_t *containers, bool init)
{
    for (const struct reservation *row = job->kind->variables; row && row->names; row++) {
        array_each (container, row->reaches ? (json_t *)containers : NULL) {
            const char *name = tree_text(container, "name");
            if (row->reaches(&(struct container_place){ job, one, name, init }, row->detail) !=
                row->reaches(&(struct container_place){ job, other, name, init }, row->detail))
                return false;
        }
    }
    return true;
}

bool roles_are_alike(const struct job *job, const struct role *one, const struct role *other,
                     const json_t *template)
{
    if (one->template != other->template || one->never_restarts != other->never_restarts ||
        !one->most_pods != !other->most_pods || !one->child_template != !other->child_template)
        return false;
    list_each (const struct controller_volume, volume, &job->controller_volumes)
        if (reaches(volume, one) != reaches(volume, other))
            return false;
    return have_the_same_variables(job, one, other, tree_get(template, "spec", "containers"),
                                   false) &&
           have_the_same_variables(job, one, other, tree_get(template, "spec", "initContainers"),
                                   true);
}
