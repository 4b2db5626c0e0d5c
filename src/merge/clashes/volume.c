/* The clashes of volumes with what uses them. */
#include "merge/clash_rows.h"
#include "workload/template.h"

static bool same_volume_or_path(const struct part *device, const struct part *mount)
{
    return same_name(device, mount) ||
           text_equal(clean_path(tree_text(device->value, "devicePath")),
                      clean_path(tree_text(mount->value, "mountPath")));
}

static bool is_another_path_to_it(const struct part *device, const struct part *other)
{
    return device->value != other->value && same_name(device, other);
}

/* What the controller adds is not in the template. */
static bool is_templates_to_declare(const struct part *use)
{
    const struct role_merge *role = use->ballot->role;
    const char *name = tree_text(use->value, "name");
    return name && !role_gets_volume(role->job, role->role, name);
}

static bool is_claim(const struct part *volume)
{
    return claim_of_volume(volume->value) || tree_get(volume->value, "ephemeral");
}

static const char *file_volume(const struct part *variable)
{
    return tree_text(variable->value, "valueFrom", "fileKeyRef", "volumeName");
}

static bool comes_from_a_file(const struct part *variable)
{
    return file_volume(variable) != NULL;
}

static bool holds_its_file(const struct part *variable, const struct part *volume)
{
    return text_equal(file_volume(variable), tree_text(volume->value, "name")) &&
           tree_get(volume->value, "emptyDir");
}

static bool is_claim_in_use(const struct part *volume)
{
    return claim_of_volume(volume->value) && is_in_use(volume);
}

static void note_first_names(struct table *by_claim, const struct part *any)
{
    array_each (volume, tree_at(any->ballot->result, any->path)) {
        struct part *part = part_new(*any);
        part->value = volume;
        if (!is_claim_in_use(part))
            continue;
        const struct part *first = table_get(by_claim, claim_of_volume(volume));
        if (!first || strcmp(tree_text(volume, "name"), tree_text(first->value, "name")) < 0)
            table_put(by_claim, claim_of_volume(volume), part);
    }
}

/* Of the volumes that have its claim, the one whose name sorts first, unless that is itself. */
static struct list earlier_twin(const struct part *volume)
{
    struct table *by_claim = &volume->ballot->role->claim_users;
    if (by_claim->values.count == 0)
        note_first_names(by_claim, volume);
    struct list found = { 0 };
    const struct part *first = table_get(by_claim, claim_of_volume(volume->value));
    if (!same_name(first, volume))
        list_add(&found, first);
    return found;
}

/* clang-format off */
const struct clash_row volume_clashes[] = {
    { "a block device and a mount cannot share a volume or a path",
      { OWN("volumeDevices"), .take = EACH },
      { OWN("volumeMounts"), .take = EACH }, .when = same_volume_or_path, .always_refused = true },
    { "a container can have a block device only once",
      { OWN("volumeDevices"), .take = EACH },
      { OWN("volumeDevices"), .take = EACH }, .when = is_another_path_to_it },
    { "a block device needs a volume that has a claim",
      { OWN("volumeDevices"), .take = EACH, .is = is_templates_to_declare },
      { POD("volumes"), .take = EACH, .is = is_claim }, .when = same_name, .needs = true },
    { "a variable from a file needs an emptyDir volume",
      { OWN("env"), .take = EACH, .is = comes_from_a_file },
      { POD("volumes"), .take = EACH }, .when = holds_its_file, .needs = true },
    { "the kubelet starts no Pod that has one claim under two names; mount one volume twice",
      { POD("volumes"), .take = EACH, .is = is_claim_in_use },
      .with = earlier_twin, .always_refused = true },
    { 0 },
};
/* clang-format on */
