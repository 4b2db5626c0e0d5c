/* Screening a container's mounts, by the volumes that they name and the paths that they take. */
#include "json/tree.h"
#include "merge/stages.h"
#include "policy/documents.h"
#include "policy/version.h"
#include "workload/main_container.h"
#include "workload/template.h"

#define NO_SUCH_VOLUME "the job has no such volume"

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
    if (tree_is_true(job->implied_volumes, volume->setting->id))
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
    const char *key = volume_of_policy(source, name);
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

static bool is_on_offer(const struct slot *volume)
{
    list_each (const struct offer, offer, &volume->offers)
        if (!offer->left_out)
            return true;
    return false;
}

static bool has_volume(struct role_merge *role, const char *name)
{
    const struct slot *slot = table_get(&role->pod->slots[FIELD_VOLUMES], name);
    if ((slot && is_on_offer(slot)) || table_get(&role->shared_volumes, name) ||
        role_gets_volume(role->job, role->role, name))
        return true;
    if (role->own_volumes.values.count == 0)
        role->own_volumes = volumes_by_name(role->role->template);
    return table_get(&role->own_volumes, name) != NULL;
}

static const char *why_default_mount_is_left_out(struct role_merge *role, const struct offer *mount)
{
    const char *name = tree_text(mount->value, "name");
    if (lost_its_volume(role, mount->entry->source, name))
        return "the job has another volume of that name";
    if (lost_its_claim(role, mount, name))
        return "its claim template is left out";
    return has_volume(role, name) ? NULL : NO_SUCH_VOLUME;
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

/* The built-in check refuses a mount of no volume, but cannot say where it came from. */
static void screen_dangling_mounts(const struct ballot *container, const struct slot *slot)
{
    const struct offer *strongest = slot_strongest(slot, LEVEL_DEFAULT, LEVEL_ENFORCED, NULL);
    list_each (struct offer, offer, &slot->offers) {
        const struct policy *policy = offer->entry->source->policy;
        if (!policy || offer->left_out ||
            has_volume(container->role, tree_text(offer->value, "name")))
            continue;
        if (policy->warn_only) {
            slot_disallow(container, slot, offer, NO_SUCH_VOLUME);
        } else if (offer == strongest) {
            offer->left_out = NO_SUCH_VOLUME;
            slot_report(container, slot, offer->entry, FAULT("mountsNameVolumes"),
                        "%s mounts the volume %s there, and leaves it to the job to add it",
                        entry_name(offer->entry), tree_show(tree_get(offer->value, "name")));
        }
    }
}

static void screen_controllers_path(const struct ballot *container, const struct slot *slot)
{
    static const char reason[] = "the job's controller mounts a volume there";
    const struct container_place place = place_of(container);
    if (!controller_mount(&place, slot->setting->id))
        return;
    list_each (struct offer, offer, &slot->offers) {
        if (source_is_default(offer->entry->source))
            offer->left_out = reason;
        else if (only_warns(offer))
            slot_disallow(container, slot, offer, reason);
    }
}

/* An override says which mount it replaces, but these do not. It is no dispute, and must not take
 * the slot's one report from a Warn policy. */
static void warn_of_replaced_mount(const struct ballot *container, const struct slot *slot)
{
    const struct offer *own = slot_own_offer(slot);
    struct role_merge *role = container->role;
    if (own && slot->present && !role->job->runtime && role->merge->version > FIRST_PLAN_VERSION &&
        (own->entry->claim || own->entry->override->shorthand) &&
        !setting_values_equal(slot->setting, own->value, slot->present))
        report(&role->faults,
               FAULT("replacedMount", .role = role->role->name, .field = slot_name(container, slot),
                     .source = entry_name(own->entry), .warning = true),
               "%s replaces the template's mount of %s; remove one, or give it another path",
               entry_name(own->entry), tree_show(tree_get(slot->present, "name")));
}

void screen_mounts(const struct ballot *container)
{
    list_each (const struct slot, slot, &container->slots[FIELD_MOUNTS].values) {
        list_each (struct offer, offer, &slot->offers)
            if (offer->entry->source->level == LEVEL_DEFAULT && !offer->left_out)
                offer->left_out = why_default_mount_is_left_out(container->role, offer);
        redirect_mounts(container->role, slot);
        screen_controllers_path(container, slot);
        screen_dangling_mounts(container, slot);
        if (slot->offers.count > 1)
            refine_claim_mounts(slot);
        warn_of_replaced_mount(container, slot);
    }
}
