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
static bool selects_twice(const struct part *term, const struct part *label)
{
    const json_t *inner = tree_get(term->value, "podAffinityTerm");
    const json_t *selector = tree_get(inner ? inner : term->value, "labelSelector");
    return tree_has_text(tree_get(inner ? inner : term->value, "matchLabelKeys"), label->key) &&
           (tree_get(selector, "matchLabels", label->key) ||
            tree_find(tree_get(selector, "matchExpressions"), "key", label->key));
}

static bool restarts_in_vain(const struct part *policy)
{
    return policy->ballot->role->role->never_restarts &&
           text_equal(tree_text(policy->value, "restartPolicy"), "RestartContainer");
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
      { POD(__VA_ARGS__), .take = EACH }, \
      { IN_POD, KEYS("metadata", "labels"), .take = EACH }, \
      .when = selects_twice, .always_refused = true }

const struct clash_row lifecycle_clashes[] = {
    { "a hook cannot sleep for longer than the grace period",
      { OWN("lifecycle"), .take = EACH },
      { POD("terminationGracePeriodSeconds") }, .when = outlasts },
    { "a hook cannot sleep for longer than the grace period",
      { OWN("lifecycle"), .take = EACH, .is = sleeps_long },
      { POD("terminationGracePeriodSeconds") }, .needs = true },
    { "a Pod that never restarts cannot restart a container to resize it",
      .one = { OWN("resizePolicy"), .take = EACH, .is = restarts_in_vain } },
    { "an image cannot start or end with a space", { OWN("image"), .is = is_padded },
      .always_refused = true },

    SELECTS_TWICE("affinity", "podAffinity", AFFINITY_REQUIRED),
    SELECTS_TWICE("affinity", "podAffinity", AFFINITY_PREFERRED),
    SELECTS_TWICE("affinity", "podAntiAffinity", AFFINITY_REQUIRED),
    SELECTS_TWICE("affinity", "podAntiAffinity", AFFINITY_PREFERRED),
    SELECTS_TWICE("topologySpreadConstraints"),
    { "a Pod with a priority class gets its priority from that",
      { POD("priorityClassName"), .is = is_text }, .other = { POD("priority"), .is = is_zero } },
    { "a Pod that names its node cannot wait at a gate",
      { POD("schedulingGates"), .take = EACH },
      { POD("nodeName"), .is = is_text }, .always_refused = true },
    { 0 },
};
/* clang-format on */
