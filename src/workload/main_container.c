#include "workload/main_container.h"

#include "json/tree.h"
#include "schema/resources.h"
#include "workload/names.h"

#define KUBECTLS_CHOICE "kubectl.kubernetes.io/default-container"

static json_t *containers_of(const json_t *template)
{
    return tree_get(template, "spec", "containers");
}

static json_t *named(const json_t *template, const char *name)
{
    return tree_find(containers_of(template), "name", name);
}

static const char *annotation_of(const json_t *object, const char *key)
{
    return tree_text(object, "metadata", "annotations", key);
}

json_t *controllers_container(const struct kind *kind, const json_t *template)
{
    json_t *container = named(template, kind->main_container);
    return container ? container : json_array_get(containers_of(template), 0);
}

json_t *main_container(const struct kind *kind, const json_t *template)
{
    json_t *container = named(template, annotation_of(template, ANNOTATION_MAIN));
    return container ? container : controllers_container(kind, template);
}

static bool asks_for_a_device(const json_t *container)
{
    const char *resource = NULL;
    json_t *amount = NULL;
    json_object_foreach (tree_get(container, "resources", "limits"), resource, amount)
        if (resource_is_exact(resource) && !resource_is_huge_pages(resource) &&
            amount_of(amount).nanos > 0)
            return true;
    return false;
}

static const json_t *likeliest(const json_t *template)
{
    const json_t *kubectls = named(template, annotation_of(template, KUBECTLS_CHOICE));
    if (kubectls)
        return kubectls;
    array_each (container, containers_of(template))
        if (asks_for_a_device(container))
            return container;
    return json_array_get(containers_of(template), 0);
}

const char *choose_main_container(const struct job *job, const json_t *template)
{
    const struct kind *kind = job->kind;
    const json_t *choice = named(template, annotation_of(template, ANNOTATION_MAIN));
    if (!choice)
        choice = named(template, annotation_of(job->object, ANNOTATION_MAIN));
    if (!choice && !named(template, kind->main_container))
        choice = kind->first_is_main ? controllers_container(kind, template) : likeliest(template);
    return tree_text(choice, "name");
}

static void check_name(const char *name, const struct table *names, const char *role,
                       struct faults *faults)
{
    if (name && !table_get(names, name))
        report(faults,
               FAULT("unknownContainer", .role = role, .source = ANNOTATION_MAIN,
                     .value = json_string(name)),
               "%s names the container %s, which does not exist (containers: %s)%s",
               ANNOTATION_MAIN, tree_show(json_string(name)), text_listing(&names->values),
               text_suggestion(name, &names->values));
}

void check_main_container(const struct job *job, struct faults *faults)
{
    const char *job_wide = annotation_of(job->object, ANNOTATION_MAIN);
    struct table everywhere = { 0 };
    bool in_force = false;
    list_each (const struct role, role, &job->roles) {
        const char *own = annotation_of(role->template, ANNOTATION_MAIN);
        struct table here = { 0 };
        if (own)
            table_add_names(&here, containers_of(role->template));
        check_name(own, &here, role->name, faults);
        if (job_wide)
            table_add_names(&everywhere, containers_of(role->template));
        in_force |= job_wide && text_equal(choose_main_container(job, role->template), job_wide);
    }
    check_name(job_wide, &everywhere, NULL, faults);
    /* A job that was saved from the cluster has the earlier choice on each template. */
    if (table_get(&everywhere, job_wide) && !in_force)
        report(faults, FAULT("noEffect", .source = ANNOTATION_MAIN, .warning = true),
               "%s on the job has no effect: each pod template has its own, which wins",
               ANNOTATION_MAIN);
}
