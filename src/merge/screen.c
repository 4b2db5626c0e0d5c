#include "json/tree.h"
#include "merge/stages.h"
#include "policy/documents.h"
#include "workload/template.h"

static void screen_reserved_variables(const struct ballot *container)
{
    const struct container_place place = place_of(container);
    list_each (const struct slot, slot, &container->slots[FIELD_ENV].values) {
        if (!controller_sets(&place, slot->setting->id))
            continue;
        list_each (struct offer, offer, &slot->offers)
            if (!applies_without_trainhook(container, offer))
                slot_disallow(container, slot, offer, "the job's controller sets that variable");
    }
}

static const char *mounted_by_key(const struct source *source, const char *volume)
{
    return text_format("%s %s", volume, source->policy->title);
}

static const struct offer *undisputed(const struct slot *slot, enum level lowest,
                                      enum level highest)
{
    const struct offer *rival = NULL;
    const struct offer *strongest = slot_strongest(slot, lowest, highest, &rival);
    return rival ? NULL : strongest;
}

/* Whether `source` offers this volume, but the job has the last word and another than those. */
static bool job_has_other_volume(const struct job *job, const struct slot *volume,
                                 const struct source *source)
{
    const struct offer *own = slot_own_offer(volume);
    bool offered = false;
    bool agrees = !own;
    list_each (const struct offer, offer, &volume->offers) {
        if (offer->entry->source != source)
            continue;
        offered = true;
        agrees = agrees || setting_values_equal(volume->setting, own->value, offer->value);
    }
    if (!offered)
        return false;
    if (json_object_get(job->implied_volumes, volume->setting->id))
        return true;
    if (agrees)
        return false;
    /* After one pass the template holds the volume of whichever policy won. */
    const struct offer *policies = undisputed(volume, LEVEL_WARNED, LEVEL_ENFORCED);
    if (!policies)
        policies = undisputed(volume, LEVEL_DEFAULT, LEVEL_DEFAULT);
    return !policies || !setting_values_equal(volume->setting, own->value, policies->value);
}

/* Remembered, since every container may ask and the volume may be long. */
static bool lost_its_volume(struct role_merge *role, const struct source *source, const char *name)
{
    const struct slot *volume = table_get(&role->pod->slots[FIELD_VOLUMES], name);
    if (!volume)
        return false;
    const char *key = mounted_by_key(source, name);
    if (!table_get(&role->lost_volumes, key))
        table_put(&role->lost_volumes, key,
                  json_boolean(job_has_other_volume(role->job, volume, source)));
    return tree_true(table_get(&role->lost_volumes, key));
}

static bool lost_its_claim(const struct role_merge *role, const struct offer *mount,
                           const char *name)
{
    const struct policy *policy = mount->entry->source->policy;
    return role->merge->unused_claims && table_get(role->merge->unused_claims, name) &&
           claim_templates_include(&policy->claim_templates, name);
}

static const char *why_default_mount_is_left_out(struct role_merge *role, const struct offer *mount)
{
    const char *name = tree_text(mount->value, "name");
    if (lost_its_volume(role, mount->entry->source, name))
        return "the job has another volume of that name";
    return lost_its_claim(role, mount, name) ? "its claim template is left out" : NULL;
}

static bool mount_the_same_volume(const struct offer *a, const struct offer *b)
{
    return a && text_equal(tree_text(a->value, "name"), tree_text(b->value, "name"));
}

/* A claim's mountPath is a convenience: a mount of the same volume that is spelt out refines it.
 * The claim's offer keeps its standing, so that a second pass, which finds its mount spelt out in
 * the template, has the same winner. */
static void refine_claim_mounts(const struct slot *slot)
{
    struct slot explicit = { .setting = slot->setting };
    list_each (const struct offer, offer, &slot->offers)
        if (!offer->entry->claim)
            list_add(&explicit.offers, offer);
    if (explicit.offers.count == slot->offers.count)
        return;
    const struct offer *own = undisputed(&explicit, LEVEL_JOB_WIDE, LEVEL_OWN);
    const struct offer *enforced = undisputed(&explicit, LEVEL_WARNED, LEVEL_ENFORCED);
    list_each (struct offer, offer, &slot->offers) {
        if (offer->entry->claim && mount_the_same_volume(own, offer))
            offer->value = own->value;
        else if (offer->entry->claim && mount_the_same_volume(enforced, offer))
            offer->value = enforced->value;
    }
}

static bool has_volume(struct role_merge *role, const char *name)
{
    if (table_get(&role->pod->slots[FIELD_VOLUMES], name) ||
        role_gets_volume(role->job, role->role, name))
        return true;
    if (role->own_volumes.values.count == 0)
        role->own_volumes = volumes_by_name(role->role->template);
    return table_get(&role->own_volumes, name) != NULL;
}

/* The built-in check refuses a mount of no volume, but cannot say where it came from. */
static void screen_dangling_mounts(const struct ballot *container, const struct slot *slot)
{
    const struct offer *strongest = slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL);
    list_each (struct offer, offer, &slot->offers) {
        const struct policy *policy = offer->entry->source->policy;
        if (!policy || offer->left_out ||
            has_volume(container->role, tree_text(offer->value, "name")))
            continue;
        if (policy->warn_only)
            slot_disallow(container, slot, offer, "the job has no such volume");
        else if (offer == strongest)
            slot_report(container, slot, offer->entry, FAULT("mountsNameVolumes", .warning = true),
                        "%s sets it, and leaves it to the job to add the volume",
                        entry_name(offer->entry));
    }
}

static void screen_controllers_path(const struct ballot *container, const struct slot *slot)
{
    static const char reason[] = "the job's controller mounts a volume there";
    const struct role_merge *role = container->role;
    if (container != role->main || !controller_mount(role->job, role->role, slot->setting->id))
        return;
    list_each (struct offer, offer, &slot->offers) {
        if (source_is_default(offer->entry->source))
            offer->left_out = reason;
        else if (only_warns(offer))
            slot_disallow(container, slot, offer, reason);
    }
}

static void screen_mounts(const struct ballot *container)
{
    list_each (const struct slot, slot, &container->slots[FIELD_MOUNTS].values) {
        list_each (struct offer, offer, &slot->offers)
            if (offer->entry->source->level == LEVEL_DEFAULT)
                offer->left_out = why_default_mount_is_left_out(container->role, offer);
        screen_controllers_path(container, slot);
        screen_dangling_mounts(container, slot);
        if (slot->offers.count > 1)
            refine_claim_mounts(slot);
    }
}

/* What an earlier pass copied now counts as the job's own, also when the original has changed. */
static void screen_inherited_image(const struct ballot *container)
{
    const struct slot *slot = table_get(&container->slots[FIELD_IMAGE], "");
    const struct offer *copy =
        slot ? slot_strongest(slot, LEVEL_INHERITED, LEVEL_INHERITED, NULL) : NULL;
    const struct offer *kept =
        copy ? slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL) : NULL;
    if (!kept || tree_equal(kept->value, copy->value))
        return;
    bool pinned = kept->entry->source->level == LEVEL_PINNED;
    list_each (const struct offer, offer, &slot->offers)
        if (offer != kept && tree_equal(offer->value, kept->value))
            return;
    if (pinned || kept->entry == &container->role->template)
        slot_report(container, slot, kept->entry,
                    FAULT("staleCopy", .value = copy->value, .warning = !pinned),
                    "is %s, but the main container has %s; %s", tree_show(kept->value),
                    tree_show(copy->value),
                    pinned ? "delete the job and submit it again to change that"
                           : "change both, or remove this container to have it made again");
}

void screen_container(struct ballot *container)
{
    screen_inherited_image(container);
    screen_reserved_variables(container);
    screen_mounts(container);
    screen_pairs(container);
}

static void note_volume_names(json_t *names, json_t *uses)
{
    array_each (use, uses)
        if (tree_text(use, "name"))
            json_object_set_nocheck(names, tree_text(use, "name"), json_true());
}

static json_t *volumes_in_use(const struct role_merge *role)
{
    json_t *names = json_object();
    struct list ballots = ballots_of(role);
    list_each (const struct ballot, ballot, &ballots) {
        note_volume_names(names, tree_get(ballot->result, "volumeMounts"));
        note_volume_names(names, tree_get(ballot->result, "volumeDevices"));
    }
    return names;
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
                        keys, mounted_by_key(entry->source, tree_text(setting->value, "name")),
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

void screen_pod(struct ballot *pod)
{
    const struct list *volumes = &pod->slots[FIELD_VOLUMES].values;
    const json_t *in_use = volumes->count ? volumes_in_use(pod->role) : NULL;
    const json_t *with_mounts = NULL;
    list_each (const struct slot, slot, volumes) {
        const char *name = slot->setting->id;
        if (json_object_get(pod->role->job->implied_volumes, name))
            screen_implied_volume(pod, slot);
        if (json_object_get(in_use, name))
            continue;
        with_mounts = with_mounts ? with_mounts : volumes_that_defaults_mount(pod->role);
        list_each (struct offer, offer, &slot->offers)
            if (offer->entry->source->level == LEVEL_DEFAULT &&
                json_object_get(with_mounts, mounted_by_key(offer->entry->source, name)))
                offer->left_out = "all the mounts that came with it lost";
    }
}
