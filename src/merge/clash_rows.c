/* The table of clashes. It has only what lies between two fields, of which a policy may set one:
 * whether a value is sound by itself is for the API server to say, unless a PodTemplate hides it.
 */
#include "json/tree.h"
#include "merge/clash.h"
#include "merge/stages.h"
#include "schema/resources.h"
#include "workload/requests.h"
#include "workload/template.h"

#include <ctype.h>

#define APP_ARMOR_PREFIX "container.apparmor.security.beta.kubernetes.io/"
#define SECCOMP_PREFIX "container.seccomp.security.alpha.kubernetes.io/"
#define POD_SECCOMP "seccomp.security.alpha.kubernetes.io/pod"

enum { DEFAULT_GRACE_PERIOD = 30 };

static bool is_true(const struct part *part)
{
    return json_is_true(part->value);
}

static bool is_false(const struct part *part)
{
    return json_is_false(part->value);
}

static bool is_zero(const struct part *part)
{
    return json_is_integer(part->value) && json_integer_value(part->value) == 0;
}

static bool is_text(const struct part *part)
{
    return json_string_length(part->value) > 0;
}

static bool is_padded(const struct part *part)
{
    const char *text = json_string_value(part->value);
    return text && *text &&
           (isspace((unsigned char)*text) || isspace((unsigned char)text[strlen(text) - 1]));
}

static bool reads(const struct part *part, const char *text)
{
    return text_equal(json_string_value(part->value), text);
}

static bool same_name(const struct part *one, const struct part *other)
{
    return text_equal(tree_text(one->value, "name"), tree_text(other->value, "name"));
}

/* Resources */

static bool is_exact(const struct part *part)
{
    return resource_is_exact(part->key);
}

static bool is_huge_pages(const struct part *part)
{
    return resource_is_huge_pages(part->key);
}

static bool is_of_running_container(const struct part *part)
{
    return !part->ballot->init && resource_is_of_pods(part->key);
}

static bool has_cpu_or_memory(const struct part *resources)
{
    for (const char *const *bound = KEYS("requests", "limits"); *bound; bound++)
        if (tree_get(resources->value, *bound, "cpu") ||
            tree_get(resources->value, *bound, "memory"))
            return true;
    return false;
}

/* 0 too if either is no quantity, which is a fault of its own. */
static int compared(const struct part *one, const struct part *other)
{
    struct quantity a;
    struct quantity b;
    bool sound = quantity_read(one->value, &a) && quantity_read(other->value, &b) && a.nanos >= 0 &&
                 b.nanos >= 0;
    return sound ? quantity_compare(a, b) : 0;
}

static bool is_above(const struct part *one, const struct part *other)
{
    return compared(one, other) > 0;
}

static bool is_below(const struct part *one, const struct part *other)
{
    return compared(one, other) < 0;
}

/* The containers' requests, if together they are above this request or limit of the Pod's. */
static struct list requests_above(const struct part *bound)
{
    static const char *const requests[] = { "resources", "requests", NULL };
    static const char *const limits[] = { "resources", "limits", NULL };
    const struct role_merge *role = bound->ballot->role;
    const struct list ballots = ballots_of(role);
    struct list parts = { 0 };
    struct quantity most;
    if (!resource_is_of_pods(bound->key) || !merge_spend(role->merge, ballots.count) ||
        !quantity_read(bound->value, &most) ||
        quantity_compare(containers_request(tree_get(role->result, "spec"), bound->key), most) <= 0)
        return parts;
    list_each (const struct ballot, ballot, &ballots) {
        const char *const *path =
            text_equal(request_is_among(ballot->result, bound->key), "limits") ? limits : requests;
        json_t *value = tree_get(tree_at(ballot->result, path), bound->key);
        if (value)
            list_add(&parts, part_new((struct part){ ballot, path, bound->key, .value = value }));
    }
    return parts;
}

static bool limits_huge_pages(const json_t *owner)
{
    const char *resource = NULL;
    json_t *limit = NULL;
    json_object_foreach (tree_get(owner, "resources", "limits"), resource, limit)
        if (resource_is_huge_pages(resource))
            return true;
    return false;
}

static bool lacks_its_huge_pages(const struct part *volume)
{
    const struct role_merge *role = volume->ballot->role;
    if (!text_starts_with(tree_text(volume->value, "emptyDir", "medium"), "HugePages"))
        return false;
    const struct list containers = all_containers(role->result);
    merge_spend(role->merge, containers.count);
    list_each (const json_t, container, &containers)
        if (limits_huge_pages(container))
            return false;
    return !limits_huge_pages(tree_get(role->result, "spec"));
}

/* Privileges and namespaces */

static bool administers(const struct part *capabilities)
{
    return tree_has_text(capabilities->value, "CAP_SYS_ADMIN");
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

static bool moves_its_port(const struct part *port)
{
    return tree_count(tree_get(port->value, "hostPort"), 0) > 0 &&
           !tree_equal(tree_get(port->value, "hostPort"), tree_get(port->value, "containerPort"));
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

/* Profiles, which older annotations name too */

static bool names_another_profile(const struct part *profile, const struct part *annotation)
{
    const char *container = profile->ballot->container;
    const char *prefix =
        text_equal(profile->path[1], "appArmorProfile") ? APP_ARMOR_PREFIX : SECCOMP_PREFIX;
    if (!text_equal(annotation->key,
                    container ? text_format("%s%s", prefix, container) : POD_SECCOMP))
        return false;
    const char *type = tree_text(profile->value, "type");
    const char *local = tree_text(profile->value, "localhostProfile");
    if (text_equal(type, "RuntimeDefault"))
        return !reads(annotation, "runtime/default") && !reads(annotation, "docker/default");
    return !reads(annotation, local ? text_format("localhost/%s", local) : "unconfined");
}

static bool names_no_container(const struct part *annotation)
{
    const struct role_merge *role = annotation->ballot->role;
    if (!text_starts_with(annotation->key, APP_ARMOR_PREFIX))
        return false;
    const char *name = annotation->key + strlen(APP_ARMOR_PREFIX);
    return !table_get(&role->containers, name) && !table_get(&role->init_containers, name);
}

/* Volumes */

static bool is_bidirectional(const struct part *mount)
{
    return text_equal(tree_text(mount->value, "mountPropagation"), "Bidirectional");
}

static bool same_volume_or_path(const struct part *device, const struct part *mount)
{
    return same_name(device, mount) ||
           text_equal(tree_text(device->value, "devicePath"), tree_text(mount->value, "mountPath"));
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

/* The kubelet passes over a volume that nothing uses. */
static bool is_claim_in_use(const struct part *volume)
{
    return claim_of_volume(volume->value) && tree_text(volume->value, "name") &&
           tree_get(volumes_in_use(volume->ballot->role), tree_text(volume->value, "name"));
}

static bool is_later_twin(const struct part *one, const struct part *other)
{
    return text_equal(claim_of_volume(one->value), claim_of_volume(other->value)) &&
           strcmp(tree_text(one->value, "name"), tree_text(other->value, "name")) > 0;
}

/* Hooks */

static int64_t sleep_of(const struct part *hook)
{
    return tree_count(tree_get(hook->value, "sleep", "seconds"), 0);
}

static bool sleeps_long(const struct part *hook)
{
    return sleep_of(hook) > DEFAULT_GRACE_PERIOD;
}

static bool outlasts(const struct part *hook, const struct part *grace_period)
{
    return sleep_of(hook) > tree_count(grace_period->value, INT32_MAX);
}

#define POD(...) IN_POD, .path = KEYS("spec", __VA_ARGS__)
#define OWN(...) IN_CONTAINER, .path = KEYS(__VA_ARGS__)
#define EITHER(...) IN_EITHER, .path = KEYS("spec", __VA_ARGS__)
#define ANNOTATIONS IN_POD, .path = KEYS("metadata", "annotations"), .take = EACH
#define SECURITY "securityContext"

/* clang-format off */
const struct clash_row clash_rows[] = {
    { "a request cannot be above its limit",
      { OWN("resources", "requests"), .take = EACH },
      { OWN("resources", "limits"), .take = SAME_KEY }, .when = is_above, .always_refused = true },
    { "a request for a device or huge pages must equal its limit",
      { OWN("resources", "requests"), .take = EACH, .is = is_exact },
      { OWN("resources", "limits"), .take = SAME_KEY }, .when = is_below, .always_refused = true },
    { "a request for a device or huge pages needs a limit",
      { OWN("resources", "requests"), .take = EACH, .is = is_exact },
      { OWN("resources", "limits"), .take = SAME_KEY }, .needs = true, .always_refused = true },
    { "huge pages need a request or a limit for cpu or memory",
      { OWN("resources", "limits"), .take = EACH, .is = is_huge_pages },
      { OWN("resources"), .is = has_cpu_or_memory }, .needs = true },
    { "a volume of huge pages needs a limit for them",
      { POD("volumes"), .take = EACH, .is = lacks_its_huge_pages }, .always_refused = true },
    { "a container's limit cannot be above the Pod's",
      { OWN("resources", "limits"), .take = EACH, .is = is_of_running_container },
      { POD("resources", "limits"), .take = SAME_KEY }, .when = is_above, .always_refused = true },
    { "the containers' requests cannot add up to more than the Pod's request",
      { POD("resources", "requests"), .take = EACH }, .with = requests_above, .always_refused = true },
    { "the containers' requests cannot add up to more than the Pod's limit",
      { POD("resources", "limits"), .take = EACH }, .with = requests_above, .always_refused = true },
    { "a container can claim only what is among the Pod's resourceClaims",
      { OWN("resources", "claims"), .take = EACH },
      { POD("resourceClaims"), .take = EACH }, .when = same_name, .needs = true },

    { "a privileged container can always escalate",
      { OWN(SECURITY, "allowPrivilegeEscalation"), .is = is_false },
      .other = { OWN(SECURITY, "privileged"), .is = is_true } },
    { "a container with CAP_SYS_ADMIN can always escalate",
      { OWN(SECURITY, "allowPrivilegeEscalation"), .is = is_false },
      .other = { OWN(SECURITY, "capabilities", "add"), .is = administers } },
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

    { "a Pod on the host's network cannot set its sysctls",
      { POD(SECURITY, "sysctls"), .is = tunes_network },
      .other = { POD("hostNetwork"), .is = is_true } },
    { "a Pod with the host's IPC cannot set its sysctls",
      { POD(SECURITY, "sysctls"), .is = tunes_ipc }, .other = { POD("hostIPC"), .is = is_true } },
    { "on the host's network, a hostPort must equal its containerPort",
      { OWN("ports"), .take = EACH, .is = moves_its_port },
      .other = { POD("hostNetwork"), .is = is_true } },
    { "a Pod with users of its own cannot have the host's IPC",
      { POD("hostIPC"), .is = is_true }, .other = { POD("hostUsers"), .is = is_false } },
    { "a Pod with users of its own cannot have block devices",
      { OWN("volumeDevices"), .take = EACH }, .other = { POD("hostUsers"), .is = is_false } },

    { "Windows has no such setting",
      { POD(SECURITY), .take = EACH, .is = is_linux_only },
      .other = { POD("os", "name"), .is = is_windows } },
    { "Windows has no such setting",
      { OWN(SECURITY), .take = EACH, .is = is_linux_only },
      .other = { POD("os", "name"), .is = is_windows } },
    { "Windows has no such setting",
      { POD("hostIPC"), .is = is_true }, .other = { POD("os", "name"), .is = is_windows } },
    { "Linux has no such setting",
      { POD(SECURITY, "windowsOptions"), .take = EACH },
      .other = { POD("os", "name"), .is = is_linux } },
    { "Linux has no such setting",
      { OWN(SECURITY, "windowsOptions"), .take = EACH },
      .other = { POD("os", "name"), .is = is_linux } },

    { "a profile and its annotation must agree",
      { POD(SECURITY, "seccompProfile") }, { ANNOTATIONS }, .when = names_another_profile,
      .always_refused = true },
    { "a profile and its annotation must agree",
      { OWN(SECURITY, "seccompProfile") }, { ANNOTATIONS }, .when = names_another_profile,
      .always_refused = true },
    { "a profile and its annotation must agree",
      { OWN(SECURITY, "appArmorProfile") }, { ANNOTATIONS }, .when = names_another_profile,
      .always_refused = true },
    { "the Pod has no such container", .one = { ANNOTATIONS, .is = names_no_container } },

    { "a block device and a mount cannot share a volume or a path",
      { OWN("volumeDevices"), .take = EACH },
      { OWN("volumeMounts"), .take = EACH }, .when = same_volume_or_path },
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

    { "a hook cannot sleep for longer than the grace period",
      { OWN("lifecycle"), .take = EACH },
      { POD("terminationGracePeriodSeconds") }, .when = outlasts },
    { "a hook cannot sleep for longer than the grace period",
      { OWN("lifecycle"), .take = EACH, .is = sleeps_long },
      { POD("terminationGracePeriodSeconds") }, .needs = true },
    { "an image cannot start or end with a space", { OWN("image"), .is = is_padded },
      .always_refused = true },
    { "a Pod that names its node cannot wait at a gate",
      { POD("schedulingGates"), .take = EACH },
      { POD("nodeName"), .is = is_text }, .always_refused = true },
    { 0 },
};
/* clang-format on */
