#include "policy/plan.h"

#include "base/arena.h"
#include "policy/fields.h"
#include "workload/names.h"
#include "json/tree.h"

#include <string.h>

enum { PLAN_VERSION = 1 };

static bool add_member(struct buffer *text, const char *key, const json_t *value)
{
    if (!value)
        return true;
    const char *json = tree_dump_within(value, PLAN_MAX_BYTES);
    if (json)
        buffer_format(text, ",\"%s\":%s", key, json);
    return json != NULL;
}

static const char *longest_policy(const struct list *policies)
{
    const struct policy *longest = NULL;
    list_each (const struct policy, policy, policies)
        if (!longest || strlen(policy->pinned) > strlen(longest->pinned))
            longest = policy;
    return longest ? text_format("; the longest policy is %s, with %zu KiB", longest->title,
                                 strlen(longest->pinned) / 1024)
                   : "";
}

const char *plan_write(const struct plan *plan, struct faults *faults)
{
    struct buffer text = { 0 };
    buffer_add(&text, "{\"version\":");
    buffer_format(&text, "%d", PLAN_VERSION);
    buffer_add(&text, ",\"policies\":[");
    list_each (const struct policy, policy, &plan->policies) {
        buffer_add(&text, policy_index ? "," : "");
        buffer_add(&text, policy->pinned);
    }
    buffer_add(&text, "]");
    json_t *claims = plan->claim_templates.count ? json_array() : NULL;
    list_each (const struct claim_template, template, &plan->claim_templates)
        json_array_append(claims, template->document);
    bool fits = add_member(&text, "claims", claims) && add_member(&text, "pods", plan->pods) &&
                add_member(&text, "launcherIsRanked", plan->launcher_is_ranked);
    buffer_add(&text, "}");
    if (fits && text.length <= PLAN_MAX_BYTES)
        return text.bytes;
    refuse(faults,
           "%s would be longer than %zu KiB: the job's policies, claim templates and, for a "
           "TrainJob, merged values must fit in it%s",
           ANNOTATION_PLAN, PLAN_MAX_BYTES / 1024, longest_policy(&plan->policies));
    return NULL;
}

json_t *plan_annotation(const json_t *object)
{
    return tree_get(object, "metadata", "annotations", ANNOTATION_PLAN);
}

struct plan *plan_read(const json_t *annotation, bool with_policies, const char **cause)
{
    const char *text = json_is_string(annotation) ? json_string_value(annotation) : "";
    json_t *value = tree_parse((struct span){ text, strlen(text) }, cause);
    if (!value)
        return NULL;
    if (tree_count(tree_get(value, "version"), 0) != PLAN_VERSION) {
        *cause = text_format("its version is %s, and this trainhook reads version %d",
                             tree_show(tree_get(value, "version")), PLAN_VERSION);
        return NULL;
    }
    struct plan *plan = arena_make(struct plan);
    plan->pods = tree_get(value, "pods");
    plan->launcher_is_ranked = tree_get(value, "launcherIsRanked");

    struct faults faults = { 0 };
    const struct reader reader = { .faults = &faults, .origin = ANNOTATION_PLAN };
    claim_templates_read(tree_get(value, "claims"), "claims", false, PATH_KEY(NULL, "claims"),
                         &reader, &plan->claim_templates);
    array_each (pinned, with_policies ? tree_get(value, "policies") : NULL) {
        const struct policy *policy = policy_read_pinned(pinned, &reader);
        if (policy)
            list_add(&plan->policies, policy);
    }
    if (faults_refuse(&faults))
        *cause = ((const struct fault *)faults.refusals.items[0])->text;
    return faults_refuse(&faults) ? NULL : plan;
}

/* The mark is the plan's own, and no part of the entry. */
static void take_position(struct setting *setting)
{
    if (field_id(setting->field) != FIELD_ENV_FROM || !tree_get(setting->value, "position"))
        return;
    setting->first = true;
    setting->value = tree_draft(setting->value);
    json_object_del(setting->value, "position");
    setting->id = field_item_id(setting->field, setting->value);
}

struct override *plan_pod_values(const struct plan *plan, const char *role)
{
    json_t *values = tree_get(plan->pods, role);
    if (!values)
        return NULL;
    struct override *override = override_from(values, "the job's plan");
    list_add(&override->targets, role);
    list_each (const struct container_override, container, &override->containers)
        list_each (struct setting, setting, &container->settings)
            take_position(setting);
    return override;
}
