/* The clashes in how a Pod is placed, started and stopped. */
#include "merge/clash_rows.h"
#include "workload/template.h"

#include <ctype.h>

enum { DEFAULT_GRACE_PERIOD = 30 };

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

/* The API server adds a label that a term's matchLabelKeys names to the term's selector. */
static struct list label_selected_twice(const struct part *term)
{
    static const char *const labels[] = { "metadata", "labels", NULL };
    const json_t *inner = tree_get(term->value, "podAffinityTerm");
    const json_t *selector = tree_get(inner ? inner : term->value, "labelSelector");
    json_t *keys = tree_get(inner ? inner : term->value, "matchLabelKeys");
    json_t *selected = keys ? tree_draft(tree_get(selector, "matchLabels")) : NULL;
    array_each (requirement, keys ? tree_get(selector, "matchExpressions") : NULL)
        json_object_set(selected, tree_text(requirement, "key"), json_true());
    struct list found = { 0 };
    array_each (key, keys) {
        const char *name = json_string_value(key);
        json_t *label = json_object_get(tree_at(term->ballot->result, labels), name);
        if (label && found.count == 0 && json_object_get(selected, name))
            list_add(&found, part_new((struct part){ term->ballot, labels, name, .value = label }));
    }
    return found;
}

static bool restarts_in_vain(const struct part *policy)
{
    return policy->ballot->role->role->never_restarts &&
           text_equal(tree_text(policy->value, "restartPolicy"), "RestartContainer");
}

static bool is_of_an_init_container(const struct part *part)
{
    return part->ballot->init;
}

static bool restarts_an_init_container(const struct part *policy)
{
    return policy->ballot->init &&
           text_equal(tree_text(policy->value, "restartPolicy"), "RestartContainer");
}

static bool is_always(const struct part *part)
{
    return reads(part, "Always");
}

static bool is_never(const struct part *part)
{
    return reads(part, "Never");
}

static bool is_nonzero(const struct part *part)
{
    return !is_zero(part);
}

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

/* clang-format off */
#define SELECTS_TWICE(...) \
    { "a label cannot be in both the matchLabelKeys and the labelSelector of a term", \
      { POD(__VA_ARGS__), .take = EACH }, .with = label_selected_twice, .always_refused = true }

#define SIDECARS_ONLY(...) \
    { "of the init containers, only a sidecar can have that", \
      { __VA_ARGS__ }, { OWN("restartPolicy"), .is = is_always }, .needs = true }

const struct clash_row lifecycle_clashes[] = {
    { "a hook cannot sleep for longer than the grace period",
      { OWN("lifecycle"), .take = EACH },
      { POD("terminationGracePeriodSeconds") }, .when = outlasts },
    { "a hook cannot sleep for longer than the grace period",
      { OWN("lifecycle"), .take = EACH, .is = sleeps_long },
      { POD("terminationGracePeriodSeconds") }, .needs = true },
    { "a Pod that never restarts cannot restart a container to resize it",
      .one = { OWN("resizePolicy"), .take = EACH, .is = restarts_in_vain } },
    SIDECARS_ONLY(OWN("lifecycle"), .take = EACH, .is = is_of_an_init_container),
    SIDECARS_ONLY(OWN("startupProbe"), .is = is_of_an_init_container),
    SIDECARS_ONLY(OWN("readinessProbe"), .is = is_of_an_init_container),
    SIDECARS_ONLY(OWN("livenessProbe"), .is = is_of_an_init_container),
    SIDECARS_ONLY(OWN("resizePolicy"), .take = EACH, .is = restarts_an_init_container),
    { "restartPolicyRules need a restartPolicy",
      { OWN("restartPolicyRules"), .take = EACH }, { OWN("restartPolicy") }, .needs = true },
    { "a sidecar cannot have restartPolicyRules",
      { OWN("restartPolicyRules"), .take = EACH, .is = is_of_an_init_container },
      .other = { OWN("restartPolicy"), .is = is_always } },
    { "an image cannot start or end with a space", { OWN("image"), .is = is_padded },
      .always_refused = true },

    SELECTS_TWICE("affinity", "podAffinity", AFFINITY_REQUIRED),
    SELECTS_TWICE("affinity", "podAffinity", AFFINITY_PREFERRED),
    SELECTS_TWICE("affinity", "podAntiAffinity", AFFINITY_REQUIRED),
    SELECTS_TWICE("affinity", "podAntiAffinity", AFFINITY_PREFERRED),
    SELECTS_TWICE("topologySpreadConstraints"),
    { "a Pod with a priority class gets its priority from that",
      { POD("priorityClassName"), .is = is_text }, .other = { POD("priority"), .is = is_zero } },
    { "a Pod can have a priority only from its priority class",
      { POD("priority"), .is = is_nonzero }, { POD("priorityClassName") }, .needs = true },
    { "a Pod can give up preemption only by its priority class",
      { POD("preemptionPolicy"), .is = is_never }, { POD("priorityClassName") }, .needs = true },
    { "a Pod can have an overhead only from its runtime class",
      { POD("overhead"), .take = EACH }, { POD("runtimeClassName") }, .needs = true,
      .always_refused = true },
    { "a Pod that names its node cannot wait at a gate",
      { POD("schedulingGates"), .take = EACH },
      { POD("nodeName"), .is = is_text }, .always_refused = true },
    { 0 },
};
/* clang-format on */
