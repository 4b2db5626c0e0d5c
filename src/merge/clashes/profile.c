/* The clashes of seccomp and AppArmor profiles with the annotations that came before them. */
#include "merge/clash_rows.h"
#include "policy/version.h"
#include "workload/names.h"

#define SECCOMP_PREFIX "container.seccomp.security.alpha.kubernetes.io/"
#define POD_SECCOMP "seccomp.security.alpha.kubernetes.io/pod"
#define ANNOTATIONS IN_POD, .path = KEYS("metadata", "annotations"), .take = EACH

static bool is_another_profile(const struct part *profile, const struct part *annotation)
{
    const char *type = tree_text(profile->value, "type");
    const char *local = tree_text(profile->value, "localhostProfile");
    if (text_equal(type, "RuntimeDefault"))
        return !reads(annotation, "runtime/default") && !reads(annotation, "docker/default");
    return !reads(annotation, local ? text_format("localhost/%s", local) : "unconfined");
}

static bool names_another_profile(const struct part *profile, const struct part *annotation)
{
    const char *container = profile->ballot->container;
    const char *prefix =
        text_equal(profile->path[1], "appArmorProfile") ? APP_ARMOR_PREFIX : SECCOMP_PREFIX;
    return text_equal(annotation->key,
                      container ? text_format("%s%s", prefix, container) : POD_SECCOMP) &&
           is_another_profile(profile, annotation);
}

static bool is_app_armor(const struct part *annotation)
{
    return text_starts_with(annotation->key, APP_ARMOR_PREFIX);
}

/* The one that an AppArmor annotation names, or NULL. */
static const struct ballot *container_of(const struct part *annotation)
{
    const struct role_merge *role = annotation->ballot->role;
    const char *name = annotation->key + strlen(APP_ARMOR_PREFIX);
    const struct ballot *container = table_get(&role->containers, name);
    return container ? container : table_get(&role->init_containers, name);
}

static bool is_enforced(const struct part *part)
{
    const struct list slots = slots_of(part);
    const struct slot *slot = slots.count ? slots.items[0] : NULL;
    return part->ballot->role->merge->version >= SINCE_BOUND_APP_ARMOR && slot && slot->winner &&
           source_is_enforced(slot->winner->entry->source) &&
           !(only_warns(slot->winner) && slot_own_offer(slot));
}

/* In a Pod, the annotation becomes the container's own profile, which would get round an enforced
 * one. In a Job's template it must agree. */
static bool overrules_pods_profile(const struct part *profile, const struct part *annotation)
{
    const struct role_merge *role = profile->ballot->role;
    if (!is_app_armor(annotation) ||
        !(role_is_in_a_job(role->job, role->role) || is_enforced(profile)))
        return false;
    const struct ballot *container = container_of(annotation);
    return container && !tree_get(container->result, "securityContext", "appArmorProfile") &&
           is_another_profile(profile, annotation);
}

static bool names_no_container(const struct part *annotation)
{
    return is_app_armor(annotation) && !container_of(annotation);
}

/* clang-format off */
#define MUST_AGREE(profile, test) \
    { "a profile and its annotation must agree", \
      { profile }, { ANNOTATIONS }, .when = (test), .always_refused = true }

const struct clash_row profile_clashes[] = {
    MUST_AGREE(POD(SECURITY, "seccompProfile"), names_another_profile),
    MUST_AGREE(OWN(SECURITY, "seccompProfile"), names_another_profile),
    MUST_AGREE(OWN(SECURITY, "appArmorProfile"), names_another_profile),
    MUST_AGREE(POD(SECURITY, "appArmorProfile"), overrules_pods_profile),
    { "the Pod has no such container", .one = { ANNOTATIONS, .is = names_no_container } },
    { 0 },
};
/* clang-format on */
