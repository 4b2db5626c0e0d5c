/* The clashes of privileges, the host's namespaces and operating systems. */
#include "merge/clash_rows.h"

static bool administers(const struct part *capabilities)
{
    return tree_has_text(capabilities->value, "CAP_SYS_ADMIN");
}

static bool is_bidirectional(const struct part *mount)
{
    return text_equal(tree_text(mount->value, "mountPropagation"), "Bidirectional");
}

static bool is_unmasked(const struct part *part)
{
    return reads(part, "Unmasked");
}

/* A sysctl may be spelt with slashes. */
static bool is_in_group(const char *sysctl, const char *group)
{
    for (; sysctl && *group; sysctl++, group++)
        if (*sysctl != *group && !(*sysctl == '/' && *group == '.'))
            return false;
    return sysctl != NULL;
}

static bool has_sysctl(const struct part *sysctls, const char *const *groups)
{
    for (; *groups; groups++)
        array_each (sysctl, sysctls->value)
            if (is_in_group(tree_text(sysctl, "name"), *groups))
                return true;
    return false;
}

static bool tunes_network(const struct part *sysctls)
{
    return has_sysctl(sysctls, KEYS("net."));
}

static bool tunes_ipc(const struct part *sysctls)
{
    return has_sysctl(sysctls, KEYS("kernel.shm", "kernel.msg", "kernel.sem", "fs.mqueue."));
}

static const json_t *host_process(const json_t *owner)
{
    return tree_get(owner, "securityContext", "windowsOptions", "hostProcess");
}

static bool differ(const struct part *one, const struct part *other)
{
    return !tree_equal(one->value, other->value);
}

static struct list container_that_is_no_host_process(const struct part *own)
{
    static const char *const name[] = { "name", NULL };
    const struct role_merge *role = own->ballot->role;
    const struct list ballots = ballots_of(role);
    struct list found = { 0 };
    merge_spend(role->merge, ballots.count);
    list_each (const struct ballot, ballot, &ballots)
        if (ballot->container && found.count == 0 && !tree_true(host_process(ballot->result)) &&
            !tree_true(host_process(tree_get(role->result, "spec"))))
            list_add(&found, part_new((struct part){ ballot, name,
                                                     .value = tree_at(ballot->result, name) }));
    return found;
}

static bool is_windows(const struct part *part)
{
    return reads(part, "windows");
}

static bool is_linux(const struct part *part)
{
    return reads(part, "linux");
}

static bool is_linux_only(const struct part *part)
{
    return !text_among(part->key, KEYS("windowsOptions", "runAsNonRoot"));
}

/* clang-format off */
#define NOT_ON_WINDOWS(...) \
    { "Windows has no such setting", { __VA_ARGS__ }, .other = { POD("os", "name"), .is = is_windows } }
#define NOT_WITH_OWN_USERS(field, words) \
    { "a Pod with users of its own cannot have the host's " words, \
      { POD(field), .is = is_true }, .other = { POD("hostUsers"), .is = is_false } }

const struct clash_row privilege_clashes[] = {
    { "a privileged container can always escalate",
      { OWN(SECURITY, "allowPrivilegeEscalation"), .is = is_false },
      { OWN(SECURITY, "privileged"), .is = is_true }, .under_every_plan = true },
    { "a container with CAP_SYS_ADMIN can always escalate",
      { OWN(SECURITY, "allowPrivilegeEscalation"), .is = is_false },
      { OWN(SECURITY, "capabilities", "add"), .is = administers }, .under_every_plan = true },
    { "the kubelet starts no container as root under runAsNonRoot",
      { EITHER(SECURITY, "runAsNonRoot"), .is = is_true },
      { EITHER(SECURITY, "runAsUser"), .is = is_zero }, .always_refused = true },
    { "only a privileged container can have a Bidirectional mount",
      { OWN("volumeMounts"), .take = EACH, .is = is_bidirectional },
      { OWN(SECURITY, "privileged"), .is = is_true }, .needs = true },
    { "an Unmasked procMount needs hostUsers: false",
      { OWN(SECURITY, "procMount"), .is = is_unmasked },
      { POD("hostUsers"), .is = is_false }, .needs = true },
    { "a hostProcess container needs the host's network",
      { EITHER(SECURITY, "windowsOptions", "hostProcess"), .is = is_true },
      { POD("hostNetwork"), .is = is_true }, .needs = true },
    { "a container's hostProcess must be the Pod's",
      { OWN(SECURITY, "windowsOptions", "hostProcess") },
      { POD(SECURITY, "windowsOptions", "hostProcess") }, .when = differ },
    { "beside a hostProcess container, all must be such",
      { OWN(SECURITY, "windowsOptions", "hostProcess"), .is = is_true },
      .with = container_that_is_no_host_process },

    { "a Pod on the host's network cannot set its sysctls",
      { POD(SECURITY, "sysctls"), .is = tunes_network },
      .other = { POD("hostNetwork"), .is = is_true } },
    { "a Pod with the host's IPC cannot set its sysctls",
      { POD(SECURITY, "sysctls"), .is = tunes_ipc }, .other = { POD("hostIPC"), .is = is_true } },
    NOT_WITH_OWN_USERS("hostIPC", "IPC"),
    NOT_WITH_OWN_USERS("hostNetwork", "network"),
    NOT_WITH_OWN_USERS("hostPID", "processes"),
    { "a Pod with the host's processes cannot share its own",
      { POD("shareProcessNamespace"), .is = is_true }, .other = { POD("hostPID"), .is = is_true } },
    { "a Pod with users of its own cannot have block devices",
      { OWN("volumeDevices"), .take = EACH }, .other = { POD("hostUsers"), .is = is_false } },

    /* An AppArmor annotation becomes a field only in the Pod, so a Job's dry run misses this. */
    { "Windows has no such setting",
      { POD(SECURITY), .take = EACH, .is = is_linux_only },
      { POD("os", "name"), .is = is_windows }, .always_refused = true },
    NOT_ON_WINDOWS(OWN(SECURITY), .take = EACH, .is = is_linux_only),
    NOT_ON_WINDOWS(POD("hostIPC"), .is = is_true),
    NOT_ON_WINDOWS(POD("hostPID"), .is = is_true),
    NOT_ON_WINDOWS(POD("hostUsers")),
    NOT_ON_WINDOWS(POD("shareProcessNamespace")),
    NOT_ON_WINDOWS(POD("resources", "requests"), .take = EACH),
    NOT_ON_WINDOWS(POD("resources", "limits"), .take = EACH),
    { "Linux has no such setting",
      { POD(SECURITY, "windowsOptions"), .take = EACH },
      .other = { POD("os", "name"), .is = is_linux } },
    { "Linux has no such setting",
      { OWN(SECURITY, "windowsOptions"), .take = EACH },
      .other = { POD("os", "name"), .is = is_linux } },
    { 0 },
};
/* clang-format on */
