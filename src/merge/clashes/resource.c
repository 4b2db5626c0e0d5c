/* The clashes of requests, limits and claims on devices. */
#include "merge/clash_rows.h"
#include "schema/resources.h"
#include "workload/requests.h"
#include "workload/template.h"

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
    if (!text_starts_with(tree_text(volume->value, "emptyDir", "medium"), "HugePages") ||
        !is_in_use(volume))
        return false;
    const struct list containers = all_containers(role->result);
    merge_spend(role->merge, containers.count);
    list_each (const json_t, container, &containers)
        if (limits_huge_pages(container))
            return false;
    return !limits_huge_pages(tree_get(role->result, "spec"));
}

/* clang-format off */
const struct clash_row resource_clashes[] = {
    { "a request cannot be above its limit",
      { OWN("resources", "requests"), .take = EACH },
      { OWN("resources", "limits"), .take = SAME_KEY }, .when = is_above, .always_refused = true,
      .under_every_plan = true },
    { "a request for a device or huge pages must equal its limit",
      { OWN("resources", "requests"), .take = EACH, .is = is_exact },
      { OWN("resources", "limits"), .take = SAME_KEY }, .when = is_below, .always_refused = true,
      .under_every_plan = true },
    { "a request for a device or huge pages needs a limit",
      { OWN("resources", "requests"), .take = EACH, .is = is_exact },
      { OWN("resources", "limits"), .take = SAME_KEY }, .needs = true, .always_refused = true },
    { "huge pages need a request or a limit for cpu or memory",
      { OWN("resources", "limits"), .take = EACH, .is = is_huge_pages },
      { OWN("resources"), .is = has_cpu_or_memory }, .needs = true },
    { "a volume of huge pages needs a limit for them",
      { POD("volumes"), .take = EACH, .is = lacks_its_huge_pages }, .always_refused = true },
    { "a request cannot be above its limit",
      { POD("resources", "requests"), .take = EACH },
      { POD("resources", "limits"), .take = SAME_KEY }, .when = is_above, .always_refused = true },
    { "a request for huge pages must equal its limit",
      { POD("resources", "requests"), .take = EACH, .is = is_huge_pages },
      { POD("resources", "limits"), .take = SAME_KEY }, .when = is_below },
    { "a request for huge pages needs a limit",
      { POD("resources", "requests"), .take = EACH, .is = is_huge_pages },
      { POD("resources", "limits"), .take = SAME_KEY }, .needs = true },
    { "huge pages need a request or a limit for cpu or memory",
      { POD("resources", "limits"), .take = EACH, .is = is_huge_pages },
      { POD("resources"), .is = has_cpu_or_memory }, .needs = true },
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
    { 0 },
};
/* clang-format on */
