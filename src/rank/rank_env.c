#include "rank/rank_env.h"

#include "base/table.h"
#include "json/tree.h"
#include "workload/env.h"
#include "workload/main_container.h"
#include "workload/names.h"
#include "workload/template.h"

static const char *annotation_of(const json_t *template)
{
    return tree_text(template, "metadata", "annotations", ANNOTATION_RANK_ENV);
}

/* The containers that a rank-env annotation names. */
static struct table names_in(const char *annotation)
{
    struct table names = { 0 };
    struct list pieces = text_split(annotation ? annotation : "", ",\n");
    list_each (const char, name, &pieces)
        if (pieces.count > 1 || !text_equal(name, "none"))
            table_put(&names, name, name);
    return names;
}

struct choice {
    const struct kind *kind;
    bool listed;
    struct table names;
};

static struct choice choice_of(const struct kind *kind, const json_t *pod)
{
    const char *annotation = annotation_of(pod);
    return (struct choice){ kind, annotation && *annotation, names_in(annotation) };
}

static bool is_chosen(const struct choice *choice, const json_t *container, bool init)
{
    const char *name = tree_text(container, "name");
    if (choice->listed)
        return table_get(&choice->names, name) != NULL;
    return init && name && !text_among(name, choice->kind->own_init_containers);
}

static const char *const container_lists[] = { "containers", "initContainers" };

static size_t chosen_count(const struct choice *choice, const json_t *pod)
{
    size_t count = 0;
    for (size_t init = 0; init < COUNT_OF(container_lists); init++)
        array_each (container, tree_get(pod, "spec", container_lists[init]))
            count += is_chosen(choice, container, init);
    return count;
}

bool pod_wants_rank_env(const struct kind *kind, const json_t *pod)
{
    const struct choice choice = choice_of(kind, pod);
    return chosen_count(&choice, pod) > 0;
}

/* Any kind of job may run any framework, and set its variables itself. */
static bool is_framework_variable(const char *name)
{
    return text_among(name,
                      KEYS("RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT", "WORKER_ADDRS",
                           "WORKER_PORT", "TF_CONFIG", "COORDINATOR_ADDRESS", "COORDINATOR_PORT",
                           "NUM_PROCESSES", "PROCESS_ID", "JAX_NUM_PROCESSES", "JAX_PROCESS_ID",
                           "JAX_COORDINATOR_ADDRESS")) ||
           text_starts_with(name, "PET_") || text_starts_with(name, "DMLC_") ||
           text_starts_with(name, "PADDLE_");
}

static struct table framework_variables(const json_t *main)
{
    struct table wanted = { 0 };
    array_each (entry, tree_get(main, "env"))
        if (is_framework_variable(tree_text(entry, "name")))
            table_put(&wanted, tree_text(entry, "name"), entry);
    struct table all = { 0 };
    /* The list grows as it is walked, which follows references to any depth. */
    list_each (const json_t, entry, &wanted.values) {
        struct list names = env_references(entry);
        if (names.count > 0 && all.values.count == 0)
            all = items_by_name(tree_get(main, "env"));
        list_each (const char, name, &names)
            if (table_get(&all, name))
                table_put(&wanted, name, table_get(&all, name));
    }
    return wanted;
}

static void add_variable(struct table *variables, const char *name, const char *value)
{
    table_put(variables, name, json_pack("{s:s, s:s}", "name", name, "value", value));
}

static void add_number(struct table *variables, const char *ours, const char *common,
                       int64_t number)
{
    if (number == RANK_UNSET)
        return;
    const char *text = text_format("%zu", (size_t)number);
    add_variable(variables, ours, text);
    if (!table_get(variables, common))
        add_variable(variables, common, text);
}

static json_t *env_extended(const json_t *container, const struct list *variables)
{
    const struct table own = items_by_name(tree_get(container, "env"));
    struct list added = { 0 };
    list_each (const json_t, entry, variables)
        if (!table_get(&own, tree_text(entry, "name")))
            list_add(&added, entry);
    return added.count ? env_with(tree_get(container, "env"), &added) : NULL;
}

static bool fits(const struct choice *choice, const json_t *pod, const struct list *variables,
                 struct faults *faults)
{
    size_t bulk = 0;
    list_each (json_t, entry, variables)
        bulk += tree_bulk(entry);
    size_t containers = chosen_count(choice, pod);
    if (containers * bulk > RANK_ENV_MAX_BULK)
        report(faults, FAULT("tooLarge"),
               "too much to copy: %zu containers would each get %zu variables of about %zu KiB; "
               "name fewer in %s",
               containers, variables->count, bulk / 1024, ANNOTATION_RANK_ENV);
    return containers * bulk <= RANK_ENV_MAX_BULK;
}

void add_rank_env(const struct kind *kind, json_t *draft, const char *role, struct rank rank,
                  struct faults *faults)
{
    /* A controller that has a name for the main container may set its variables only there. */
    const json_t *named =
        tree_find(tree_get(draft, "spec", "containers"), "name", kind->main_container);
    struct table variables = framework_variables(named ? named : main_container(kind, draft));
    add_variable(&variables, "TRAINHOOK_ROLE", role);
    add_number(&variables, "TRAINHOOK_NODE_RANK", "RANK", rank.rank);
    add_number(&variables, "TRAINHOOK_NUM_NODES", "WORLD_SIZE", rank.count);

    const struct choice choice = choice_of(kind, draft);
    if (!fits(&choice, draft, &variables.values, faults))
        return;
    for (size_t init = 0; init < COUNT_OF(container_lists); init++) {
        const char *const *keys = KEYS("spec", container_lists[init]);
        array_each (container, tree_at(draft, keys)) {
            json_t *env = is_chosen(&choice, container, init)
                              ? env_extended(container, &variables.values)
                              : NULL;
            if (env)
                tree_put(tree_edit_item(tree_edit_array(draft, keys), container_index), KEYS("env"),
                         env);
        }
    }
}

static void add_container_names(struct table *names, const struct kind *kind,
                                const json_t *template)
{
    struct list containers = all_containers(template);
    list_each (const json_t, container, &containers)
        table_put(names, tree_text(container, "name"), tree_text(container, "name"));
    for (const char *const *name = kind->own_init_containers; name && *name; name++)
        table_put(names, *name, *name);
}

static void check_names(const char *annotation, const struct table *containers, const char *role,
                        struct faults *faults)
{
    const struct table names = names_in(annotation);
    /* A template's may have come from a policy, which spans many jobs. */
    list_each (const char, name, &names.values)
        if (!table_get(containers, name))
            report(faults,
                   FAULT("unknownContainer", .role = role, .source = ANNOTATION_RANK_ENV,
                         .value = json_string(name), .warning = role != NULL),
                   "%s names the container \"%s\", which does not exist (containers: %s)",
                   ANNOTATION_RANK_ENV, name, text_listing(&containers->values));
}

void check_rank_env(const struct job *merged, const char *job_wide, struct faults *faults)
{
    struct table everywhere = { 0 };
    bool in_force = false;
    const char *elastic = NULL;
    list_each (const struct role, role, &merged->roles) {
        const char *own = annotation_of(role->template);
        if (job_wide)
            add_container_names(&everywhere, merged->kind, role->template);
        in_force |= text_equal(own, job_wide);
        if (!elastic && role->elastic && pod_wants_rank_env(merged->kind, role->template))
            elastic = role->elastic;
        if (own && !text_equal(own, job_wide)) {
            struct table here = { 0 };
            add_container_names(&here, merged->kind, role->template);
            check_names(own, &here, role->name, faults);
        }
    }
    check_names(job_wide, &everywhere, NULL, faults);
    /* A job that was saved from the cluster has the earlier value on each template. */
    if (job_wide && !in_force && merged->roles.count > 0)
        report(faults, FAULT("noEffect", .source = ANNOTATION_RANK_ENV, .warning = true),
               "%s on the job has no effect: every pod template has its own, which wins",
               ANNOTATION_RANK_ENV);
    if (elastic)
        report(faults, FAULT("elastic", .warning = true),
               "the job is elastic, so TRAINHOOK_NODE_RANK is only an ordinal and "
               "TRAINHOOK_NUM_NODES is not set: %s",
               elastic);
}
