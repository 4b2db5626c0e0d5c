/* The rules that say what a job may use and what it must state. */
#include "json/tree.h"
#include "policy/documents.h"
#include "policy/pattern.h"
#include "policy/selector.h"
#include "rules/rule.h"
#include "schema/resources.h"
#include "schema/shapes.h"

static bool allows(const struct rule_context *context, const char *text)
{
    return patterns_match(context->setting, text ? text : "");
}

/* `path` leads to each such field, and may be NULL. */
static void report_not_allowed(const struct rule_context *context, const struct role *role,
                               const char *path, const char *field, const char *text)
{
    json_t *value = text ? json_string_nocheck(text) : NULL;
    if (path && is_trusted(context, role, path, field, value))
        return;
    const char *only = json_array_size(context->setting) > 0 ? "only " : "";
    violation(context, rule_fault(context, role, field, value),
              text_format("is %s", value ? tree_show(value) : "not set"),
              text_format("allows %s%s", only, texts_listing(context->setting)));
}

static const char *volume_field(const json_t *volume)
{
    return item_field("volumes", tree_text(volume, "name"));
}

static void judge_image(const struct rule_context *context,
                        const struct placed_container *container)
{
    const char *image = tree_text(container->value, "image");
    if (!allows(context, image))
        report_not_allowed(context, container->role, "containers[*].image",
                           text_format("%s.image", container_field(container)), image);
}

static void judge_image_volumes(const struct rule_context *context, const struct role *role)
{
    array_each (volume, tree_get(role->template, "spec", "volumes")) {
        const char *image = tree_text(volume, "image", "reference");
        if (image && !allows(context, image))
            report_not_allowed(context, role, "volumes[*].image.reference",
                               text_format("%s.image.reference", volume_field(volume)), image);
    }
}

const struct rule allowed_images = { .name = "allowedImages",
                                     .container = judge_image,
                                     .role = judge_image_volumes };

static const char *service_account(const json_t *spec)
{
    for (const char *const *field = KEYS("serviceAccountName", "serviceAccount"); *field; field++)
        if (json_string_length(tree_get(spec, *field)) > 0)
            return tree_text(spec, *field);
    return "default";
}

static void judge_service_account(const struct rule_context *context, const struct role *role)
{
    const char *account = service_account(tree_get(role->template, "spec"));
    if (!allows(context, account))
        report_not_allowed(context, role, "serviceAccountName", "serviceAccountName", account);
}

const struct rule allowed_service_accounts = { .name = "allowedServiceAccounts",
                                               .role = judge_service_account };

static void judge_storage_class(const struct rule_context *context, const struct claim *claim)
{
    const char *class = claim_storage_class(claim->value);
    /* Not even "*" covers a claim with no class, which gets whichever is the cluster's default. */
    bool allowed = class && *class ? allows(context, class) : tree_has_text(context->setting, "");
    if (!allowed && !is_trusted_claim(context, claim))
        report_not_allowed(context, claim->role, NULL,
                           text_format("%s.storageClassName", item_field(claim->list, claim->name)),
                           class);
}

const struct rule allowed_storage_classes = { .name = "allowedStorageClasses",
                                              .claim = judge_storage_class };

static void judge_volume_types(const struct rule_context *context, const struct role *role)
{
    array_each (volume, tree_get(role->template, "spec", "volumes")) {
        array_each (forbidden, context->setting) {
            const char *type = json_string_value(forbidden);
            bool has_it = tree_get(volume, type) ||
                          (text_equal(type, "emptyDir") && !volume_has_source(volume));
            if (has_it && !is_trusted(context, role, "volumes[*]", volume_field(volume), volume))
                violation(context, rule_fault(context, role, volume_field(volume), forbidden),
                          text_format("has type %s", type), "forbids it");
        }
    }
}

const struct rule forbidden_volume_types = { .name = "forbiddenVolumeTypes",
                                             .role = judge_volume_types };

static void judge_labels(const struct rule_context *context)
{
    array_each (required, context->setting) {
        const char *key = json_string_value(required);
        if (!tree_get(context->job->object, "metadata", "labels", key))
            violation(context,
                      rule_fault(context, NULL, text_format("metadata.labels[%s]", key), NULL),
                      "is not set", "requires it");
    }
}

const struct rule required_labels = { .name = "requiredLabels", .job = judge_labels };

static bool is_limit(const json_t *limit, const char *resource)
{
    struct quantity amount;
    return limit &&
           !(quantity_read(limit, &amount) && amount.nanos == 0 && resource_is_basic(resource));
}

static void judge_limits(const struct rule_context *context,
                         const struct placed_container *container)
{
    array_each (required, context->setting) {
        const char *resource = json_string_value(required);
        const json_t *limit = tree_get(container->value, "resources", "limits", resource);
        const json_t *pods =
            tree_get(container->role->template, "spec", "resources", "limits", resource);
        if (!is_limit(limit, resource) &&
            !(resource_is_of_pods(resource) && is_limit(pods, resource)))
            violation(context,
                      rule_fault(context, container->role,
                                 text_format("%s.resources.limits[%s]", container_field(container),
                                             resource),
                                 limit),
                      limit ? "is 0, which means no limit" : "is not set", "requires a limit");
    }
}

const struct rule required_limits = { .name = "requiredLimits", .container = judge_limits };
