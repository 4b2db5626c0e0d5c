#include "compose/entries.h"

#include "base/arena.h"
#include "claims/volumes.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "workload/names.h"
#include "workload/template.h"

#include <string.h>

struct lineup line_up(const struct list *entries, const struct job *job)
{
    struct lineup lineup = { *entries,
                             .by_role = arena_array(job->roles.count, sizeof(struct list)) };
    list_each (const struct entry, entry, entries)
        lineup.steps += job->roles.count * (1 + entry->override->containers.count);
    if (lineup.steps > MERGE_MAX_STEPS)
        return lineup;
    list_each (const struct role, role, &job->roles)
        list_each (const struct entry, entry, entries)
            if (override_applies_to(entry->override, role))
                list_add(&lineup.by_role[role_index], entry);
    return lineup;
}

static void add_claims(struct list *entries, const struct list *claims, const struct source *source,
                       int64_t version)
{
    list_each (const struct claim_candidate, claim, claims)
        if (claim->policy == source->policy)
            entry_add(entries, claim_override(claim->template, version),
                      (struct entry){ .source = source, .claim = true });
}

static void add_metadata(struct list *entries, enum level level, const char *label,
                         enum field_id map, const char *key, const char *value)
{
    const struct setting *setting = setting_of_member(&fields[map], key, json_string(value));
    entry_add(entries, arena_of(struct override, label, .settings = list_of(setting)),
              (struct entry){ .source = source_new(level, NULL) });
}

static int by_precedence_then_name(const void *a, const void *b)
{
    const struct source *first = *(void *const *)a;
    const struct source *second = *(void *const *)b;
    int order = source_compare(first, second);
    return order ? order : strcmp(first->policy->name, second->policy->name);
}

struct list enforced_entries(const struct list *policies)
{
    struct list sources = { 0 };
    list_each (const struct policy, policy, policies)
        if (policy->enforced.count > 0)
            list_add(&sources,
                     source_new(policy->warn_only ? LEVEL_WARNED : LEVEL_ENFORCED, policy));
    list_sort(&sources, by_precedence_then_name);
    struct list entries = { 0 };
    list_each (const struct source, source, &sources)
        entries_add(&entries, &source->policy->enforced, (struct entry){ .source = source });
    return entries;
}

struct list policy_entries(const struct list *policies)
{
    struct list entries = { 0 };
    list_each (const struct policy, policy, policies)
        entries_add(&entries, &policy->defaults,
                    (struct entry){ .source = source_new(LEVEL_DEFAULT, policy) });
    const struct list enforced = enforced_entries(policies);
    list_add_all(&entries, &enforced);
    return entries;
}

/* The overrides, changed to have only the Pod's settings that `wanted` picks. */
static struct list overrides_only_of(struct list overrides,
                                     bool (*wanted)(const struct field *field))
{
    list_each (struct override, override, &overrides) {
        struct list settings = { 0 };
        list_each (const struct setting, setting, &override->settings)
            if (wanted(setting->field))
                list_add(&settings, setting);
        *override = (struct override){ override->label, override->targets, .settings = settings };
    }
    return overrides;
}

/* `read` is a hook. It and `only` may be NULL. */
static void add_native(struct list *entries, struct list (*read)(const struct job *job),
                       const struct job *job, const struct source *source,
                       bool (*only)(const struct field *field))
{
    struct list overrides = read ? read(job) : (struct list){ 0 };
    if (only)
        overrides = overrides_only_of(overrides, only);
    entries_add(entries, &overrides, (struct entry){ .source = source, .native = true });
}

static void add_pinned_entries(struct list *entries, const struct plan *plan, const struct job *job,
                               enum level level)
{
    const struct source *source = source_new(level, NULL);
    list_each (const struct role, role, &job->roles) {
        const struct override *values = plan_pod_values(plan, role->name);
        /* Without the mark, nothing would write them on the Pods of a job's own template. */
        if (values && (job->runtime || values_are(role->template, VALUES_PENDING)))
            entry_add(entries, values, (struct entry){ .source = source });
    }
}

struct list all_entries(const struct composition *composition, const struct list *claims)
{
    struct list entries = { 0 };
    list_each (const struct policy, policy, &composition->policies) {
        const struct source *source = source_new(LEVEL_DEFAULT, policy);
        entries_add(&entries, &policy->defaults, (struct entry){ .source = source });
        add_claims(&entries, claims, source, composition->version);
    }
    const struct inputs *inputs = &composition->inputs;
    if (inputs->rank_env)
        add_metadata(&entries, LEVEL_JOB_WIDE, ANNOTATION_RANK_ENV, FIELD_ANNOTATIONS,
                     ANNOTATION_RANK_ENV, inputs->rank_env);

    const struct source *author = source_new(LEVEL_OVERRIDE, NULL);
    const struct job *job = composition->job;
    const struct kind_hooks *hooks = &job->kind->hooks;
    add_native(&entries, hooks->native_overrides, job, author,
               composition->placement_only ? field_is_placement : NULL);
    entries_add(&entries, &inputs->overrides, (struct entry){ .source = author });
    add_claims(&entries, claims, author, composition->version);
    add_native(&entries, hooks->native_values, job, source_new(LEVEL_NATIVE, NULL), NULL);
    add_metadata(&entries, LEVEL_OWN, "trainhook", FIELD_LABELS, LABEL_MANAGED, "true");

    struct list enforced = enforced_entries(&composition->policies);
    list_add_all(&entries, &enforced);
    if (composition->pinned && job->runtime)
        add_pinned_entries(&entries, composition->pinned, job, LEVEL_PINNED);
    return entries;
}

const struct job *job_as_planned(const struct job *job, const struct plan *plan)
{
    const struct kind_hooks *hooks = &job->kind->hooks;
    struct list native = { 0 };
    add_native(&native, hooks->native_overrides, job, source_new(LEVEL_OVERRIDE, NULL), NULL);
    add_native(&native, hooks->native_values, job, source_new(LEVEL_NATIVE, NULL), NULL);
    const struct job *by_controller = merge_plainly(job, line_up(&native, job));
    if (!plan)
        return by_controller;
    struct list pinned = { 0 };
    add_pinned_entries(&pinned, plan, job, LEVEL_OVERRIDE);
    return merge_plainly(by_controller, line_up(&pinned, job));
}

static bool is_toleration(const struct field *field)
{
    return field_id(field) == FIELD_TOLERATIONS;
}

json_t *with_planned_values(const struct job *job, const struct role *role, const struct plan *plan,
                            json_t *template)
{
    struct list entries = { 0 };
    /* The controller lets each native entry's tolerations wipe those before it. */
    add_native(&entries, job->kind->hooks.native_overrides, job, source_new(LEVEL_OVERRIDE, NULL),
               is_toleration);
    const struct override *values = plan_pod_values(plan, role->name);
    if (values)
        entry_add(&entries, values, (struct entry){ .source = source_new(LEVEL_OWN, NULL) });

    struct job alone = { .kind = job->kind };
    list_add(&alone.roles, &(struct role){ .name = role->name, .template = template });
    const struct role *merged = merge_plainly(&alone, line_up(&entries, &alone))->roles.items[0];
    json_t *draft = tree_draft(merged->template);
    tree_put(draft, KEYS("metadata", "annotations", ANNOTATION_VALUES),
             json_string(VALUES_WRITTEN));
    return draft;
}
