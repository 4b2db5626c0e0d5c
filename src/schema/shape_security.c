#include "schema/shape_parts.h"
#include "json/tree.h"

static bool check_profile(json_t *profile, const struct path *at, const struct reader *reader)
{
    bool local = text_equal(tree_text(profile, "type"), "Localhost");
    bool named = tree_get(profile, "localhostProfile") != NULL;
    return local == named || reject(reader, PATH_KEY(at, "localhostProfile"),
                                    "is needed with type Localhost, and allowed only then");
}

static const struct shape profile = {
    MEMBERS(MUST(type, ONE_OF("RuntimeDefault", "Localhost", "Unconfined")),
            MAY(localhostProfile, &text_shape)),
    .check = check_profile,
};

static const struct shape id = { RANGE(0, INT32_MAX), .zero_is_value = true };

static const struct shape selinux = {
    MEMBERS(MAY(user, &text_shape), MAY(role, &text_shape), MAY(type, &text_shape),
            MAY(level, &text_shape)),
};

static const struct shape windows = {
    MEMBERS(MAY(gmsaCredentialSpecName, &text_shape), MAY(gmsaCredentialSpec, &text_shape),
            MAY(runAsUserName, &text_shape), MAY(hostProcess, &boolean_shape)),
};

static const struct shape sysctl = {
    MEMBERS(MUST(name, &text_shape), MUST(value, &exact_text_shape)),
};

static const struct shape both_levels = {
    MEMBERS(MAY(runAsUser, &id), MAY(runAsGroup, &id), MAY(runAsNonRoot, &boolean_shape),
            MAY(seccompProfile, &profile), MAY(appArmorProfile, &profile),
            MAY(seLinuxOptions, &selinux), MAY(windowsOptions, &windows)),
};

const struct shape pod_security_shape = {
    MEMBERS(MAY(fsGroup, &id), MAY(fsGroupChangePolicy, ONE_OF("OnRootMismatch", "Always")),
            MAY(supplementalGroups, LIST_OF(&id)),
            MAY(supplementalGroupsPolicy, ONE_OF("Merge", "Strict")),
            MAY(sysctls, LIST_OF(&sysctl)),
            MAY(seLinuxChangePolicy, ONE_OF("Recursive", "MountOption"))),
    .extends = &both_levels,
};

const struct shape container_security_shape = {
    MEMBERS(MAY(capabilities, OBJECT(MAY(add, &texts_shape), MAY(drop, &texts_shape))),
            MAY(privileged, &boolean_shape), MAY(readOnlyRootFilesystem, &boolean_shape),
            MAY(allowPrivilegeEscalation, &boolean_shape),
            MAY(procMount, ONE_OF("Default", "Unmasked"))),
    .extends = &both_levels,
};
