#include "merge/job_ballot.h"

#include "base/arena.h"
#include "json/tree.h"
#include "merge/hindsight.h"
#include "merge/stages.h"
#include "workload/job_values.h"

static const char *value_name(const struct setting *setting)
{
    return setting->field->path[1] ? setting->field->path[1] : setting->member;
}

static const char *obstacle_to(const struct job *job, const struct setting *setting, bool creating)
{
    const char *name = value_name(setting);
    if (!job_value_at(job->kind, name))
        return text_format("a %s has no such field", kind_title(job->kind));
    if (text_equal(name, "suspend") && !creating)
        return "it is set only at submit";
    return text_equal(name, "suspend") && job->wrapped
               ? "its AppWrapper has been through the queue, and nothing would resume it"
               : NULL;
}

static bool applies_to_a_role(struct merge *merge, const struct override *override,
                              const struct job *job)
{
    merge_spend(merge, job->roles.count / PAIRS_PER_STEP);
    list_each (const struct role, role, &job->roles)
        if (override_applies_to(override, role))
            return true;
    return false;
}

static struct ballot *open_ballot(struct merge *merge, const struct job *job)
{
    static const struct override label = { .label = "the job" };
    static const struct source own = { .level = LEVEL_TEMPLATE };
    json_t *holder = json_pack("{s:O}", "job", job_values_of(job->kind, job->object));
    struct role_merge *whole =
        arena_of(struct role_merge, merge, job, arena_of(struct role, .template = holder),
                 .template = { &label, .source = &own });
    return ballot_new(whole, NULL, false, holder);
}

struct ballot *merge_job_values(struct merge *merge, const struct job *job,
                                const struct list *entries, bool creating)
{
    struct ballot *ballot = NULL;
    list_each (const struct entry, entry, entries) {
        const struct override *override = entry->override;
        if (override->job.count == 0 || !merge_spend(merge, override->job.count) ||
            !applies_to_a_role(merge, override, job))
            continue;
        ballot = ballot ? ballot : open_ballot(merge, job);
        list_each (const struct setting, setting, &override->job)
            ballot_offer(ballot, setting,
                         (struct offer){ setting->value, entry,
                                         override->targets.count > 0 ? ROLES_NAMED : 0,
                                         .left_out = obstacle_to(job, setting, creating) });
    }
    if (!ballot)
        return NULL;
    ballot_open(ballot);
    displace_managers_defaults(ballot);
    decide(ballot);
    faults_add_all(merge->faults, &ballot->role->faults);
    return ballot;
}

static void put_value(json_t *draft, const struct ballot *ballot, const struct slot *slot,
                      json_t *value, const json_t *stored)
{
    const char *const *at = job_value_at(ballot->role->job->kind, value_name(slot->setting));
    const char *const *keys = field_id(slot->setting->field) == FIELD_JOB_REST
                                  ? at
                                  : KEYS(at[0], at[1], slot->setting->member);
    if (!stored || tree_at(stored, keys))
        tree_put(draft, keys, value);
}

void put_job_values(json_t *draft, const struct ballot *ballot, const json_t *stored)
{
    for (enum field_id id = FIRST_JOB_FIELD; id < FIELD_COUNT; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            if (slot_changes(slot))
                put_value(draft, ballot, slot, slot->value, stored);
}

void take_job_values(json_t *draft, const struct ballot *ballot)
{
    for (enum field_id id = FIELD_JOB_ANNOTATIONS; id < FIELD_COUNT; id++)
        list_each (const struct slot, slot, &ballot->slots[id].values)
            if (slot->present && !slot_as_written(ballot, slot))
                put_value(draft, ballot, slot, NULL, NULL);
}

json_t *labels_from_policies(const struct ballot *ballot)
{
    json_t *labels = json_object();
    for (size_t i = 0; ballot && i < ballot->slots[FIELD_JOB_LABELS].values.count; i++) {
        const struct slot *slot = ballot->slots[FIELD_JOB_LABELS].values.items[i];
        const struct offer *rival = NULL;
        const struct offer *offer = slot_strongest(slot, LEVEL_WARNED, LEVEL_ENFORCED, &rival);
        if (!offer || rival)
            offer = slot_strongest(slot, LEVEL_DEFAULT, LEVEL_DEFAULT, NULL);
        if (offer)
            json_object_set(labels, slot->setting->member, offer->value);
    }
    return labels;
}

json_t *explain_job_values(const struct ballot *ballot)
{
    return ballot ? explain_ballot(ballot) : json_array();
}
