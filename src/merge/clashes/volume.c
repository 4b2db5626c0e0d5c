/* The clashes of volumes with what uses them. */
#include "merge/clash_rows.h"
#include "workload/template.h"

static bool same_volume_or_path(const struct part *device, const struct part *mount)
{
    return same_name(device, mount) ||
           text_equal(plain_path(tree_text(device->value, "devicePath")),
                      plain_path(tree_text(mount->value, "mountPath")));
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

static bool is_later_twin(const struct part *one, const struct part *other)
{
    return text_equal(claim_of_volume(one->value), claim_of_volume(other->value)) &&
           strcmp(tree_text(one->value, "name"), tree_text(other->value, "name")) > 0;
}

/* clang-format off */
const struct clash_row volume_clashes[] = {
    { "a block device and a mount cannot share a volume or a path",
      { OWN("volumeDevices"), .take = EACH },
      { OWN("volumeMounts"), .take = EACH }, .when = same_volume_or_path, .always_refused = true },
    { "a block device needs a volume that has a claim",
      { OWN("volumeDevices"), .take = EACH, .is = is_templates_to_declare },
      { POD("volumes"), .take = EACH, .is = is_claim }, .when = same_name, .needs = true },
    { "a variable from a file needs an emptyDir volume",
      { OWN("env"), .take = EACH, .is = comes_from_a_file },
      { POD("volumes"), .take = EACH }, .when = holds_its_file, .needs = true },
    { "the kubelet starts no Pod that has one claim under two names; mount one volume twice",
      { POD("volumes"), .take = EACH, .is = is_claim_in_use },
      { POD("volumes"), .take = EACH, .is = is_claim_in_use }, .when = is_later_twin,
      .always_refused = true },
    { 0 },
};
/* clang-format on */
