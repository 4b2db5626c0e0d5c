#include "policy/plan.h"

#include "base/arena.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "policy/unknown_member.h"
#include "workload/names.h"

#include <string.h>

static bool add_member(struct buffer *text, const char *key, const json_t *value)
{
    if (!value)
        return true;
    const char *json = tree_dump_within(value, PLAN_MAX_BYTES);
    if (json)
        buffer_format(text, ",\"%s\":%s", key, json);
    return json != NULL;
}

static const char *size_of_policies(const struct list *policies)
{
    const struct policy *longest = NULL;
    size_t total = 0;
    list_each (const struct policy, policy, policies) {
        total += strlen(policy->pinned);
        if (!longest || strlen(policy->pinned) > strlen(longest->pinned))
            longest = policy;
    }
    if (!longest)
        return "";
    return text_format("; %zu %s %zu bytes in all, and the longest is %s, with %zu",
                       policies->count, policies->count == 1 ? "policy has" : "policies have",
                       total, longest->title, strlen(longest->pinned));
}

/* Joined as text, since the policies' part is written once, at load. */
const char *plan_write(const struct plan *plan, struct faults *faults)
{
    struct buffer text = { 0 };
    buffer_format(&text, "{\"version\":%d,\"policies\":[", (int)plan->version);
    list_each (const struct policy, policy, &plan->policies) {
        buffer_add(&text, policy_index ? "," : "");
        buffer_add(&text, policy->pinned);
    }
    buffer_add(&text, "]");
    json_t *claims = plan->claim_templates.count ? json_array() : NULL;
    list_each (const struct claim_template, template, &plan->claim_templates)
        json_array_append(claims, template->document);
    bool fits = add_member(&text, "claims", claims) && add_member(&text, "inputs", plan->inputs) &&
                add_member(&text, "labels", plan->labels) &&
                add_member(&text, "pods", plan->pods) &&
                add_member(&text, "mirror", plan->mirror ? json_true() : NULL);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (plan->noted, key, value)
        fits &= add_member(&text, key, value);
    buffer_add(&text, "}");
    if (fits && text.length <= PLAN_MAX_BYTES)
        return text.bytes;
    report(faults, FAULT("tooLarge", .source = ANNOTATION_PLAN),
           "%s would be longer than %zu KiB: the job's policies, claim templates and, with a "
           "runtime, merged values must fit in it%s",
           ANNOTATION_PLAN, PLAN_MAX_BYTES / 1024, size_of_policies(&plan->policies));
    return NULL;
}

json_t *plan_annotation(const json_t *object)
{
    return tree_get(object, "metadata", "annotations", ANNOTATION_PLAN);
}

static void read_parts(struct plan *plan, json_t *value, bool with_policies)
{
    struct faults faults = { 0 };
    const struct reader reader = { .faults = &faults, .origin = ANNOTATION_PLAN };
    array_each (template, tree_get(value, "claims"))
        claim_templates_read(json_pack("[O]", template),
                             (struct list_source){ "claims", .version = plan->version },
                             PATH_KEY(NULL, "claims"), &reader, &plan->claim_templates);
    array_each (pinned, with_policies ? tree_get(value, "policies") : NULL) {
        const struct policy *policy = policy_read_pinned(pinned, plan->version, &reader);
        if (policy)
            list_add(&plan->policies, policy);
    }
    if (faults_refuse(&faults))
        plan->unread = ((const struct fault *)faults.refusals.items[0])->text;
}

struct plan *plan_read(const json_t *annotation, bool with_policies, const char **cause)
{
    const char *text = json_is_string(annotation) ? json_string_value(annotation) : "";
    json_t *value = tree_parse((struct span){ text, strlen(text) }, cause);
    if (!value)
        return NULL;
    int64_t version = tree_count(tree_get(value, "version"), 0);
    if (version < FIRST_PLAN_VERSION || version > PLAN_VERSION)
        *cause = text_format("its version is %s, and this trainhook reads up to version %d",
                             tree_show(tree_get(value, "version")), PLAN_VERSION);
    if (version < FIRST_PLAN_VERSION)
        return NULL;
    struct plan *plan = arena_make(struct plan);
    plan->version = version;
    plan->unread = version > PLAN_VERSION ? *cause : NULL;
    plan->pods = tree_get(value, "pods");
    plan->inputs = tree_get(value, "inputs");
    plan->labels = tree_get(value, "labels");
    plan->mirror = tree_is_true(value, "mirror");
    read_parts(plan, value, with_policies);
    plan->noted = tree_draft(value);
    for (const char *const *key =
             KEYS("version", "policies", "claims", "inputs", "labels", "pods", "mirror");
         *key; key++)
        json_object_del(plan->noted, *key);
    return plan;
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
    struct override *override = override_as_of(plan->version, values, "the job's plan");
    list_add(&override->targets, role);
    list_each (const struct container_override, container, &override->containers)
        list_each (struct setting, setting, &container->settings)
            take_position(setting);
    return override;
}

const char *plan_lacks_pod_values(const struct plan *plan, const char *role)
{
    json_t *values = tree_get(plan->pods, role);
    if (!values)
        return plan->version > PLAN_VERSION
                   ? plan->unread
                   : text_format(
                         "it has nothing for the role %s, which the job did not have at submit",
                         role);
    const char *member = override_unknown_member(values);
    return member ? text_format("this trainhook does not know pods.%s.%s", role, member) : NULL;
}
