#include "base/arena.h"
#include "base/work.h"
#include "compose/entries.h"
#include "compose/resolution.h"
#include "json/tree.h"
#include "policy/exception.h"
#include "workload/names.h"

/* Where items are written. */
static const struct section {
    const char *keys[3];
    const struct shape *shape;
    enum level level;
} sections[] = {
    { { "defaults" }, &entry_shape, LEVEL_DEFAULT },
    { { "enforced" }, &entry_shape, LEVEL_ENFORCED },
    { { "volumeClaimTemplates" }, &claim_template_shape, LEVEL_DEFAULT },
    { { "rules", "constraints" }, &constraint_shape, LEVEL_ENFORCED },
    { { ANNOTATION_OVERRIDES }, &entry_shape, LEVEL_OVERRIDE },
    { { ANNOTATION_CLAIMS }, &claim_template_shape, LEVEL_OVERRIDE },
};

/* A policy, or with none the job's author. */
struct author {
    const struct policy *policy;
    json_t *document; /* a contribution, or the job's unresolved inputs; NULL if it needs nothing */
    struct list items[COUNT_OF(sections)];
};

static const char *title_of(const struct policy *policy, const char *label)
{
    return policy ? text_format("%s (%s)", policy->title, label) : label;
}

static struct item *item_new(const struct author *author, const struct section *section,
                             json_t *document, size_t index)
{
    const struct policy *policy = author->policy;
    bool warns = section->level == LEVEL_ENFORCED && policy->warn_only;
    const char *label = item_label(section->keys[section->keys[1] != NULL], document, index);
    struct item *item =
        arena_of(struct item, section->shape, document, index,
                 source_new(warns ? LEVEL_WARNED : section->level, policy), title_of(policy, label),
                 targets_from(tree_get(document, "targetJobs")), .needs = needs_of(document));
    if (!item->needs.filling && !item->needs.merge)
        return item;
    /* Its parts are told apart by their addresses, which YAML's aliases would share. */
    item->document = json_deep_copy(shape_tidy(section->shape, document));
    if (section->shape == &entry_shape)
        item->override = override_from(item->document, label);
    return item;
}

static void read_items(struct resolution *resolution, struct author *author,
                       const struct table *declined)
{
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        array_each (document, tree_at(author->document, sections[i].keys)) {
            if (json_is_null(document))
                continue;
            const struct item *item = item_new(author, &sections[i], document, document_index);
            if (source_is_default(item->source) &&
                table_get(declined, tree_text(document, "name"))) {
                note_entry(resolution, item->title, NULL, false,
                           "the job declines it in " ANNOTATION_SKIP);
                continue;
            }
            list_add(&author->items[i], item);
            if (item->needs.reads.count > 0)
                list_add(&resolution->readers, item);
        }
    }
}

static json_t *with_exceptions_applied(struct resolution *resolution, const struct policy *policy)
{
    const struct composition *composition = resolution->composition;
    json_t *draft = tree_draft(policy->contribution);
    json_object_del(draft, "exceptions");
    array_each (exception, tree_get(policy->contribution, "exceptions")) {
        if (!exception_covers(exception, composition->subject))
            continue;
        if (exception_has_expired(exception, composition->now))
            note_entry(resolution,
                       title_of(policy, item_label("exceptions", NULL, exception_index)), NULL,
                       false, text_format("it expired at %s", tree_text(exception, "expires")));
        else if (spend(&resolution->work_left, strlen(policy->pinned)))
            exception_apply(exception, draft);
    }
    return draft;
}

/* A manager's policy was resolved there. */
static bool needs_resolving(const struct policy *policy, const struct table *declined)
{
    list_each (const struct override, entry, &policy->defaults)
        if (declined->values.count > 0 && !policy->from_manager &&
            table_get(declined, tree_text(entry->written, "name")))
            return true;
    return policy->unresolved;
}

static json_t *role_names(const struct job *job)
{
    json_t *names = json_array();
    list_each (const struct role, role, &job->roles)
        json_array_append_new(names, json_string(role->name));
    return names;
}

/* Until there is a base, only the entries that make it. */
static json_t *resolved_document(struct resolution *resolution, const struct author *author)
{
    json_t *draft = tree_draft(author->document);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        json_t *list = json_array();
        list_each (const struct item, item, &author->items[i])
            if ((resolution->base || (item->shape == &entry_shape && !item->needs.merge)) &&
                add_variants(resolution, item, list) && source_is_enforced(item->source) &&
                !tree_get(draft, "roles"))
                tree_put(draft, KEYS("roles"), role_names(resolution->composition->job));
        if (tree_at(draft, sections[i].keys))
            tree_put(draft, sections[i].keys, list);
    }
    return draft;
}

/* They are read back as a plan's would be, so an update merges the very same. */
static void put_resolved(struct resolution *resolution, const struct list *authors,
                         struct composition *composition)
{
    const struct reader reader = { .faults = resolution->faults, .origin = ANNOTATION_PLAN };
    composition->policies = (struct list){ 0 };
    list_each (const struct author, author, authors) {
        json_t *document = author->document ? resolved_document(resolution, author) : NULL;
        if (author->policy)
            list_add(&composition->policies,
                     document ? policy_read_pinned(document, composition->version, &reader)
                              : author->policy);
        else if (document)
            inputs_read(tree_get(composition->job->object, "metadata", "annotations"),
                        composition->version, document, &composition->inputs,
                        &(struct faults){ 0 });
    }
}

/* Its faults are those of the merge that follows. */
static const struct job *merge_base(const struct resolution *resolution, const struct list *authors)
{
    struct composition plain = *resolution->composition;
    struct faults ignored = { 0 };
    plain.explain = false;
    put_resolved(&(struct resolution){ &plain, .faults = &ignored, .work_left = RESOLVE_MAX_WORK },
                 authors, &plain);
    const struct list entries = all_entries(&plain, &(struct list){ 0 });
    struct merge merge = { line_up(&entries, plain.job), &ignored, .version = plain.version };
    merge_job(&merge, plain.job);
    return merge.merged;
}

/* No fault, so that one manifest can serve clusters with different policies. */
static void warn_of_idle_names(const struct list *declined, const struct list *policies,
                               struct faults *faults)
{
    struct table defaults = { 0 };
    struct table enforced = { 0 };
    list_each (const struct policy, policy, policies) {
        table_add_names(&defaults, tree_get(policy->contribution, "defaults"));
        table_add_names(&enforced, tree_get(policy->contribution, "enforced"));
    }
    list_each (const char, name, declined)
        if (!table_get(&defaults, name) && name_index < MOST_SUGGESTIONS)
            report(faults,
                   FAULT("noEffect", .field = ANNOTATION_SKIP, .source = name, .warning = true),
                   "\"%s\" %s", name,
                   table_get(&enforced, name)
                       ? "is enforced, so it cannot be declined"
                       : text_format("is no default of this job's policies (defaults: %s)%s",
                                     text_listing(&defaults.values),
                                     text_suggestion(name, &defaults.values)));
}

static void note_untargeted(struct resolution *resolution, const struct list *policies)
{
    const struct job *job = resolution->composition->job;
    const struct list entries = policy_entries(policies);
    list_each (const struct entry, entry, &entries) {
        bool targeted = false;
        list_each (const struct role, role, &job->roles)
            targeted |= override_applies_to(entry->override, role);
        if (!targeted)
            note_entry(resolution, entry_name(entry), NULL, false,
                       text_format("the job has none of its roles (%s)",
                                   text_listing(&entry->override->targets)));
    }
}

struct resolution *resolve(struct composition *composition, struct faults *faults)
{
    const struct inputs *inputs = &composition->inputs;
    struct table declined = { 0 };
    list_each (const char, name, &inputs->declined)
        table_add(&declined, name);
    if (declined.values.count > 0 && !composition->job->mirror)
        warn_of_idle_names(&declined.values, &composition->policies, faults);
    bool needed = inputs->unresolved || composition->explain;
    list_each (const struct policy, policy, &composition->policies)
        needed |= needs_resolving(policy, &declined);
    if (!needed)
        return NULL;

    struct resolution *resolution =
        arena_of(struct resolution, composition, .faults = faults, .work_left = RESOLVE_MAX_WORK);
    if (composition->explain)
        note_untargeted(resolution, &composition->policies);
    struct list authors = { 0 };
    list_each (const struct policy, policy, &composition->policies)
        list_add(&authors, arena_of(struct author, policy,
                                    .document = needs_resolving(policy, &declined)
                                                    ? with_exceptions_applied(resolution, policy)
                                                    : NULL));
    list_add(&authors, arena_of(struct author, .document = inputs->unresolved));
    list_each (struct author, author, &authors)
        read_items(resolution, author, &declined);
    resolution->base =
        resolution->readers.count ? merge_base(resolution, &authors) : composition->job;
    put_resolved(resolution, &authors, composition);
    if (!resolution->work_left)
        report(faults, FAULT("tooLarge", .source = "resolve"),
               "too much to resolve: roles x the entries with conditions or variables, filled in, "
               "come to more than %zu MiB of text",
               RESOLVE_MAX_WORK >> 20);
    return resolution;
}
