/* What one entry, claim template or constraint comes to for each role of a job. */
#include "base/arena.h"
#include "base/work.h"
#include "compose/resolution.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "workload/main_container.h"

enum { WORK_OF_A_SUGGESTION = 1024 };

/* One item on its way to one role, or with a NULL role to all. */
struct fitting {
    struct resolution *resolution;
    const struct item *item;
    const struct role *role;
    json_t *dropped; /* as keys, the addresses of the parts that it loses */
};

static struct fault fault_of(const struct fitting *fitting, const char *code, const char *field)
{
    const struct policy *policy = fitting->item->source->policy;
    return FAULT(code, .role = fitting->role ? fitting->role->name : NULL, .field = field,
                 .source = fitting->item->title, .policy = policy ? policy->title : NULL,
                 .warning = policy && policy->warn_only);
}

/* A default is left out, and any other source is at fault. `field` is NULL for the whole item. */
static void give_up(const struct fitting *fitting, const char *field, const char *cause)
{
    const struct item *item = fitting->item;
    note_loss(fitting->resolution, item->title, fitting->role, field, cause);
    if (!source_is_default(item->source))
        report(fitting->resolution->faults, fault_of(fitting, "unfilled", field),
               "%s cannot be applied: %s", item->title, cause);
}

static const char *address_of(const json_t *part)
{
    return text_format("%p", (const void *)part);
}

static void drop(struct fitting *fitting, const json_t *part)
{
    fitting->dropped = fitting->dropped ? fitting->dropped : json_object();
    json_object_set_nocheck(fitting->dropped, address_of(part), json_true());
}

/* NULL if nothing is left, since what held only such parts may not be empty. */
static json_t *without_dropped(const struct fitting *fitting, json_t *value)
{
    if (fitting->dropped && json_object_get(fitting->dropped, address_of(value)))
        return NULL;
    if (!fitting->dropped || json_object_size(value) + json_array_size(value) == 0)
        return value;
    json_t *rest = json_is_array(value) ? json_array() : json_object();
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member)
        json_object_set_nocheck(rest, key, without_dropped(fitting, member));
    array_each (item, value)
        json_array_append(rest, without_dropped(fitting, item));
    return json_object_size(rest) + json_array_size(rest) > 0 ? rest : NULL;
}

/* The job's own items count least, and a cluster policy's most. */
static int rank_of(const struct item *item)
{
    const struct policy *policy = item->source->policy;
    return !policy ? 0 : policy->namespace ? 1 : 2;
}

static const struct item *reader_of(const struct fitting *fitting,
                                    const struct container_override *container,
                                    const struct setting *setting)
{
    struct resolution *resolution = fitting->resolution;
    const json_t *template = role_as_read(resolution, fitting->role)->template;
    spend(&resolution->work_left,
          WORK_OF_A_LOOK * json_array_size(tree_get(template, "spec", "containers")));
    const char *main = tree_text(main_container(resolution->base->kind, template), "name");
    const struct item *found = NULL;
    list_each (const struct item, reader, &resolution->readers)
        if (spend(&resolution->work_left, WORK_OF_A_LOOK * reader->needs.reads.count) &&
            targets_include(&reader->targets, fitting->role->name) &&
            setting_changes_one_of(&reader->needs.reads, setting, container, main) &&
            (!found || rank_of(reader) > rank_of(found)))
            found = reader;
    return found;
}

/* By a condition of its own, a job or a namespace must not undo what the cluster enforces. */
static void leave_to_reader(const struct fitting *fitting, const char *field,
                            const struct item *reader)
{
    const struct item *item = fitting->item;
    const char *cause = text_format("%s reads it, so only an entry with no `when` and no $(main.…) "
                                    "can set it",
                                    reader->title);
    struct fault fault = fault_of(fitting, "circular", field);
    fault.warning = item->source->policy &&
                    (item->source->level != LEVEL_ENFORCED || rank_of(reader) >= rank_of(item));
    note_loss(fitting->resolution, item->title, fitting->role, field, cause);
    report(fitting->resolution->faults, fault, "%s sets it, %s %s", item->title,
           fault.warning ? "which is skipped:" : "but", cause);
}

/* Returns whether each had its variables. */
static bool screen_settings(struct fitting *fitting, const struct container_override *container,
                            const struct list *settings)
{
    const struct needs *needs = &fitting->item->needs;
    bool complete = true;
    list_each (const struct setting, setting, settings) {
        if (!fitting->resolution->work_left)
            break;
        const struct item *reader = needs->merge && fitting->role && setting_is_readable(setting)
                                        ? reader_of(fitting, container, setting)
                                        : NULL;
        const char *cause = NULL;
        if (reader) {
            leave_to_reader(fitting, setting_name_in(container, setting), reader);
        } else if (needs->filling && !fill_in(fitting->resolution, fitting->role, setting->value,
                                              setting_shape(setting), &cause)) {
            give_up(fitting, setting_name_in(container, setting), cause);
            complete = false;
        } else {
            continue;
        }
        drop(fitting, setting->written);
    }
    return complete;
}

/* The entry less the values that cannot stand, and what would do harm without them. */
static json_t *screened_entry(struct fitting *fitting)
{
    const struct override *override = fitting->item->override;
    screen_settings(fitting, NULL, &override->settings);
    bool has_its_job_values = screen_settings(fitting, NULL, &override->job);
    list_each (const struct container_override, container, &override->containers)
        if (!screen_settings(fitting, container, &container->settings) && container->adds) {
            drop(fitting, container->written);
            note_loss(fitting->resolution, fitting->item->title, fitting->role,
                      text_format("initContainers[%s]", container->name),
                      "it would lack that value");
        }
    json_t *entry = tree_draft(without_dropped(fitting, override->written));
    json_object_del(entry, "when");
    /* Without its queue's label, nothing would resume the job. */
    if (!has_its_job_values && tree_get(entry, "job", "suspend")) {
        tree_put(entry, KEYS("job", "suspend"), NULL);
        note_loss(fitting->resolution, fitting->item->title, fitting->role, "job.suspend",
                  "the job would lack that value");
    }
    return entry;
}

/* Its `when` may come to hold in an update, and then nothing can meet it. */
static json_t *unmeetable(json_t *constraint, const char *cause)
{
    json_t *draft = tree_draft(constraint);
    for (const char *const *test = KEYS("notIn", "min", "max"); *test; test++)
        json_object_del(draft, *test);
    json_object_update(draft,
                       json_pack("{s:b, s:[], s:s}", "required", true, "in", "message", cause));
    return draft;
}

/* A constraint keeps its `when`, to be judged at every update, and its message is plain text. */
static json_t *filled_constraint(struct fitting *fitting, const char **cause)
{
    json_t *written = fitting->item->document;
    json_t *tests = tree_draft(written);
    json_object_del(tests, "message");
    json_t *filled = fill_in(fitting->resolution, fitting->role, tests, &constraint_shape, cause);
    if (!filled)
        return tree_get(written, "when") ? unmeetable(written, *cause) : NULL;
    json_object_update_missing(filled, written);
    return filled;
}

/* NULL if it comes to nothing. */
static json_t *variant_for(struct resolution *resolution, const struct item *item,
                           const struct role *role)
{
    struct fitting fitting = { resolution, item, .role = role };
    bool conditional = item->override && tree_get(item->document, "when");
    if (!spend(&resolution->work_left, tree_bulk(item->document)) ||
        (conditional && !observe_condition(resolution, item, role)))
        return NULL;
    const char *cause = NULL;
    json_t *variant = item->override ? screened_entry(&fitting) : item->document;
    if (item->shape == &constraint_shape)
        variant = filled_constraint(&fitting, &cause);
    else if (item->needs.filling)
        variant = fill_in(resolution, role, variant, item->shape, &cause);
    if (!variant)
        give_up(&fitting, NULL, cause);
    return variant;
}

struct variant {
    json_t *document, *roles;
};

static bool reaches(const struct item *item, const struct role *role)
{
    if (item->targets.count > 0)
        return targets_include(&item->targets, role->name);
    return item->shape != &claim_template_shape || !role->claims_by_name;
}

static struct list variants_by_role(struct resolution *resolution, const struct item *item)
{
    struct table variants = { 0 };
    list_each (const struct role, role, &resolution->composition->job->roles) {
        json_t *document = spend(&resolution->work_left, WORK_OF_A_LOOK) && reaches(item, role)
                               ? variant_for(resolution, item, role)
                               : NULL;
        if (!document)
            continue;
        const char *key = tree_dump(document);
        if (!table_get(&variants, key))
            table_put(&variants, key, arena_of(struct variant, document, json_array()));
        json_array_append_new(((struct variant *)table_get(&variants, key))->roles,
                              json_string(role->name));
    }
    return variants.values;
}

/* An entry's targetJobs bear on its precedence, so they stay. `roles` may be NULL. */
static void append(json_t *list, const struct item *item, json_t *document, json_t *roles)
{
    json_t *draft = tree_draft(document);
    if (item->index != json_array_size(list))
        tree_put(draft, KEYS("resolved", "index"), json_integer((json_int_t)item->index));
    if (roles)
        tree_put(draft,
                 item->shape == &entry_shape ? KEYS("resolved", "roles") : KEYS("targetJobs"),
                 roles);
    json_array_append(list, draft);
}

/* The merge would not see a target that comes to nothing. A policy's may be another kind's. */
static void check_targets(struct resolution *resolution, const struct item *item)
{
    const struct job *job = resolution->composition->job;
    list_each (const char, target, &item->targets)
        if (!item->source->policy && !job_role(job, target) &&
            spend(&resolution->work_left, WORK_OF_A_SUGGESTION * job->roles.count))
            reject_target(job, item->title, target, resolution->faults);
}

bool add_variants(struct resolution *resolution, const struct item *item, json_t *list)
{
    const struct needs *needs = &item->needs;
    bool has_needs = needs->filling || needs->merge;
    if (!has_needs || (!needs->merge && !needs->role && item->targets.count == 0)) {
        json_t *document = has_needs ? variant_for(resolution, item, NULL) : item->document;
        if (document)
            append(list, item, document, NULL);
        return false;
    }
    check_targets(resolution, item);
    const struct list variants = variants_by_role(resolution, item);
    if (variants.count > 1 && claim_scope_of(item->document) == SCOPE_JOB)
        give_up(&(struct fitting){ resolution, .item = item }, NULL,
                "its roles share one claim, but differ in a variable");
    else
        list_each (const struct variant, variant, &variants)
            append(list, item, variant->document, variant->roles);
    return true;
}
