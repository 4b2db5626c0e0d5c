/* Screening a Pod's volumes, by what its merged containers do with them. */
#include "base/arena.h"
#include "json/tree.h"
#include "merge/stages.h"
#include "policy/version.h"
#include "workload/template.h"

const char *volume_of_policy(const struct source *source, const char *volume)
{
    return text_format("%s %s", volume, source->policy->title);
}

const json_t *volumes_in_use(struct role_merge *role)
{
    if (role->volume_uses)
        return role->volume_uses;
    role->volume_uses = json_object();
    struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots)
        note_volume_uses(role->volume_uses, ballot->result);
    return role->volume_uses;
}

/* As keys, each policy's name with each volume that its defaults mount. */
static json_t *volumes_that_defaults_mount(const struct role_merge *role)
{
    json_t *keys = json_object();
    list_each (const struct entry, entry, &role->entries) {
        if (entry->source->level != LEVEL_DEFAULT)
            continue;
        list_each (const struct container_override, container, &entry->override->containers)
            list_each (const struct setting, setting, &container->settings)
                if (field_id(setting->field) == FIELD_MOUNTS)
                    json_object_set_nocheck(
                        keys, volume_of_policy(entry->source, tree_text(setting->value, "name")),
                        json_true());
    }
    return keys;
}

static void screen_implied_volume(const struct ballot *pod, const struct slot *slot)
{
    static const char reason[] = "the job's controller adds a volume of that name";
    list_each (struct offer, offer, &slot->offers) {
        if (offer->entry == &pod->role->template)
            continue;
        offer->left_out = reason;
        if (!source_is_default(offer->entry->source))
            slot_report(pod, slot, offer->entry, FAULT("disallowed", .warning = only_warns(offer)),
                        "%s sets it, but %s", entry_name(offer->entry), reason);
    }
}

void screen_volumes(const struct ballot *pod)
{
    const struct list *volumes = &pod->slots[FIELD_VOLUMES].values;
    const json_t *with_mounts = NULL;
    list_each (const struct slot, slot, volumes) {
        const char *name = slot->setting->id;
        if (tree_is_true(pod->role->job->implied_volumes, name))
            screen_implied_volume(pod, slot);
        if (json_object_get(volumes_in_use(pod->role), name))
            continue;
        with_mounts = with_mounts ? with_mounts : volumes_that_defaults_mount(pod->role);
        list_each (struct offer, offer, &slot->offers)
            if (offer->entry->source->level == LEVEL_DEFAULT && !offer->left_out &&
                json_object_get(with_mounts, volume_of_policy(offer->entry->source, name)))
                offer->left_out = "all the mounts that came with it lost";
    }
}

static const struct entry *shorthand_in(const struct slot *slot)
{
    list_each (const struct offer, offer, &slot->offers)
        if (offer->entry->override->shorthand)
            return offer->entry;
    return NULL;
}

/* Its mounts lost with it, and a second pass would find that its volume is the job's after all. */
static bool would_revive_a_default(const struct slot *slot, json_t *value)
{
    list_each (const struct offer, offer, &slot->offers)
        if (offer->entry->source->policy && !offer->left_out &&
            setting_values_equal(slot->setting, offer->value, value) &&
            !setting_values_equal(slot->setting, offer->value, slot->value))
            return true;
    return false;
}

/* However it is mounted, the kubelet gives every file of a writable volume to the Pod's fsGroup. */
void mark_read_only_claims(struct ballot *pod)
{
    list_each (struct slot, slot, &pod->slots[FIELD_VOLUMES].values) {
        const struct entry *shorthand = shorthand_in(slot);
        if (pod->role->merge->version < SINCE_SHARED_VOLUMES || !shorthand ||
            !claim_of_volume(slot->value) || source_is_enforced(slot->winner->entry->source) ||
            !json_is_false(json_object_get(volumes_in_use(pod->role), slot->setting->id)))
            continue;
        json_t *value = tree_draft(slot->value);
        tree_put(value, KEYS("persistentVolumeClaim", "readOnly"), json_true());
        if (would_revive_a_default(slot, value))
            continue;
        slot->value = value;
        struct offer *marked = arena_of(struct offer, slot->value, .entry = shorthand);
        slot->winner = marked;
        list_each (struct offer, offer, &slot->offers)
            offer->binds_only |= offer->entry == shorthand;
        list_add(&slot->offers, marked);
    }
}
