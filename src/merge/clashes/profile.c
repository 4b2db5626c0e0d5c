/* The clashes of seccomp and AppArmor profiles with the annotations that came before them. */
#include "merge/clash_rows.h"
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

/* In a Pod, the annotation becomes the container's own profile. In a Job's template it does not. */
static bool overrules_pods_profile(const struct part *profile, const struct part *annotation)
{
    const struct role_merge *role = profile->ballot->role;
    if (!role_is_in_a_job(role->job, role->role) ||
        !text_starts_with(annotation->key, APP_ARMOR_PREFIX))
        return false;
    const char *name = annotation->key + strlen(APP_ARMOR_PREFIX);
    const struct ballot *container = table_get(&role->containers, name);
    container = container ? container : table_get(&role->init_containers, name);
    return container && !tree_get(container->result, "securityContext", "appArmorProfile") &&
           is_another_profile(profile, annotation);
}

static bool names_no_container(const struct part *annotation)
{
    const struct role_merge *role = annotation->ballot->role;
    if (!text_starts_with(annotation->key, APP_ARMOR_PREFIX))
        return false;
    const char *name = annotation->key + strlen(APP_ARMOR_PREFIX);
    return !table_get(&role->containers, name) && !table_get(&role->init_containers, name);
}

/* clang-format off */
const struct clash_row profile_clashes[] = {
    { "a profile and its annotation must agree",
      { POD(SECURITY, "seccompProfile") }, { ANNOTATIONS }, .when = names_another_profile,
      .always_refused = true },
    { "a profile and its annotation must agree",
      { OWN(SECURITY, "seccompProfile") }, { ANNOTATIONS }, .when = names_another_profile,
      .always_refused = true },
    { "a profile and its annotation must agree",
      { OWN(SECURITY, "appArmorProfile") }, { ANNOTATIONS }, .when = names_another_profile,
      .always_refused = true },
    { "a profile and its annotation must agree",
      { POD(SECURITY, "appArmorProfile") }, { ANNOTATIONS }, .when = overrules_pods_profile,
      .always_refused = true },
    { "the Pod has no such container", .one = { ANNOTATIONS, .is = names_no_container } },
    { 0 },
};
/* clang-format on */
