#include "policy/policy.h"

#include "base/arena.h"
#include "json/tree.h"
#include "policy/document_shapes.h"
#include "policy/exception.h"
#include "policy/needs.h"
#include "yaml/yaml.h"

static const struct shape kind_shape = { CHOICES(CLUSTER_POLICY_KIND, NAMESPACED_POLICY_KIND) };

/* The three lists have readers of their own. */
static const struct shape contribution = {
    MEMBERS(MAY(priority, SHAPE(RANGE(INT32_MIN, INT32_MAX))), MAY(defaults, &any_shape),
            MAY(enforced, &any_shape), MAY(volumeClaimTemplates, &any_shape),
            MAY(injectedVolumes, LIST_OF(&dns_label_shape)), MAY(rules, &rules_shape),
            MAY(onViolation, ONE_OF("Deny", "Warn")), MAY(exceptions, &exceptions_shape),
            MAY(help, &text_shape)),
};

static const struct shape identity = {
    MEMBERS(MUST(name, &dns_subdomain_shape), MAY(namespace, &dns_label_shape)),
};

/* The rest of metadata is the API server's to judge, and may gain fields. */
static bool check_metadata(json_t *metadata, const struct path *at, const struct reader *reader)
{
    json_t *ours = json_object();
    tree_put(ours, KEYS("name"), tree_get(metadata, "name"));
    tree_put(ours, KEYS("namespace"), tree_get(metadata, "namespace"));
    return shape_check(&identity, ours, at, reader);
}

static const struct shape document_shape = {
    MEMBERS(MUST(apiVersion, ONE_OF(POLICY_API_VERSION)), MUST(kind, &kind_shape),
            MUST(metadata, SHAPE(.type = SHAPE_MAP, .check = check_metadata)),
            MAY(spec, SHAPE(MEMBERS(MAY(match, &match_shape)), .extends = &contribution)),
            MAY(status, &any_shape)),
};

static const struct shape pinned_rules = {
    MEMBERS(MAY(constraints, LIST_OF(&resolved_constraint_shape))),
    .extends = &rules_shape,
};

static const struct shape pinned_shape = {
    MEMBERS(MUST(kind, &kind_shape), MUST(name, &dns_subdomain_shape),
            MAY(namespace, &dns_label_shape), MAY(origin, ONE_OF("manager")),
            MAY(roles, LIST_OF(&exact_text_shape)), MAY(rules, &pinned_rules)),
    .extends = &contribution,
};

bool is_policy_kind(const char *api_version, const char *kind)
{
    return text_equal(api_version, POLICY_API_VERSION) && text_among(kind, kind_shape.choices);
}

static bool read_identity(struct policy *policy, const char *kind, const json_t *metadata,
                          const struct path *at, const struct reader *reader)
{
    json_t *namespace = tree_get(metadata, "namespace");
    policy->name = tree_text(metadata, "name");
    policy->namespace = json_string_length(namespace) > 0 ? json_string_value(namespace) : NULL;
    if (text_equal(kind, NAMESPACED_POLICY_KIND) && !policy->namespace)
        return reject(reader, PATH_KEY(at, "namespace"),
                      "is required in a " NAMESPACED_POLICY_KIND);
    if (text_equal(kind, CLUSTER_POLICY_KIND) && policy->namespace)
        return reject(reader, PATH_KEY(at, "namespace"),
                      "a " CLUSTER_POLICY_KIND
                      " has none; use match.namespaces or a " NAMESPACED_POLICY_KIND);
    return true;
}

static bool read_lists(struct policy *policy, const json_t *spec, int64_t version,
                       const struct path *at, const struct reader *reader)
{
#define LIST(key)                                                                                  \
    tree_get(spec, key), (struct list_source){ key, version, false }, PATH_KEY(at, key)
    bool good = overrides_read(LIST("defaults"), reader, &policy->defaults);
    good &= overrides_read(LIST("enforced"), reader, &policy->enforced);
    good &= claim_templates_read(LIST("volumeClaimTemplates"), reader, &policy->claim_templates);
    return good;
#undef LIST
}

static struct policy *finished(struct policy *policy, json_t *pinned)
{
    json_t *rules = tree_get(pinned, "rules");
    policy->from_manager = tree_get(pinned, "origin");
    const char *whose = policy->from_manager ? "the manager's " : "";
    policy->title = policy->namespace
                        ? text_format("%s" NAMESPACED_POLICY_KIND " %s/%s", whose,
                                      policy->namespace, policy->name)
                        : text_format("%s" CLUSTER_POLICY_KIND " %s", whose, policy->name);
    policy->priority = json_integer_value(tree_get(pinned, "priority"));
    policy->warn_only = text_equal(tree_text(pinned, "onViolation"), "Warn");
    policy->injected_volumes = tree_get(pinned, "injectedVolumes");
    policy->rules = json_object_size(rules) > 0 ? rules : NULL;
    for (const char *const *list = KEYS("defaults", "enforced"); *list; list++)
        array_each (entry, tree_get(pinned, *list))
            policy->sets_job_values |= tree_get(entry, "job") != NULL;
    policy->help = tree_text(pinned, "help");
    policy->contribution = pinned;
    policy->pinned = tree_dump_sorted(pinned);
    return policy;
}

static json_t *pinned_part(json_t *document)
{
    json_t *pinned = tree_draft(tree_get(document, "spec"));
    tree_put(pinned, KEYS("match"), NULL);
    tree_put(pinned, KEYS("kind"), tree_get(document, "kind"));
    tree_put(pinned, KEYS("name"), tree_get(document, "metadata", "name"));
    tree_put(pinned, KEYS("namespace"), tree_get(document, "metadata", "namespace"));
    return shape_tidy(&pinned_shape, pinned);
}

/* For another kind of object, a fault for each of its fields would only hide the cause. */
static bool check_is_policy(json_t *document, const struct reader *reader)
{
    if (is_policy_kind(tree_text(document, "apiVersion"), tree_text(document, "kind")))
        return true;
    return reject(reader, NULL,
                  "not a policy: apiVersion is %s and kind is %s; expected " POLICY_API_VERSION
                  " and " CLUSTER_POLICY_KIND " or " NAMESPACED_POLICY_KIND,
                  tree_show(tree_get(document, "apiVersion")),
                  tree_show(tree_get(document, "kind")));
}

struct policy *policy_read(json_t *document, const struct reader *reader)
{
    if (!check_is_policy(document, reader))
        return NULL;
    struct policy *policy = arena_make(struct policy);
    bool good = shape_check(&document_shape, document, NULL, reader);
    good &= read_identity(policy, tree_text(document, "kind"), tree_get(document, "metadata"),
                          PATH_KEY(NULL, "metadata"), reader);
    json_t *spec = tree_get(document, "spec");
    const struct path *at = PATH_KEY(NULL, "spec");
    good &= read_lists(policy, spec, AS_WRITTEN, at, reader);
    if (!good)
        return NULL;
    good = check_waivers(spec, at, reader);
    if (!check_no_circle(spec, at, reader) || !good)
        return NULL;
    policy->unresolved = tree_get(spec, "exceptions") ||
                         any_needs_resolving(tree_get(spec, "defaults")) ||
                         any_needs_resolving(tree_get(spec, "enforced")) ||
                         any_needs_resolving(tree_get(spec, "volumeClaimTemplates")) ||
                         any_needs_resolving(tree_get(spec, "rules", "constraints"));
    policy->match = match_from(shape_tidy(&match_shape, tree_get(document, "spec", "match")));
    return finished(policy, pinned_part(document));
}

/* A member of a pinned policy, less the entries or rules in it that cannot be read. */
static json_t *readable_part(const char *key, json_t *value, const struct reader *reader)
{
    const struct path *at = PATH_KEY(NULL, key);
    json_t *kept = json_is_array(value) ? json_array() : json_object();
    const char *name = NULL;
    json_t *rule = NULL;
    if (json_is_array(value) && shape_inside(&contribution, key) == &any_shape) {
        /* An entry keeps its index, by which messages know it. */
        array_each (item, value)
            if (read_lists(arena_make(struct policy), json_pack("{s:[O]}", key, item), PLAN_VERSION,
                           NULL, reader))
                json_array_append(kept, item);
            else if (!text_equal(key, "volumeClaimTemplates"))
                json_array_append_new(kept, json_object());
    } else if (json_is_object(value) && text_equal(key, "rules")) {
        json_object_foreach (value, name, rule)
            if (shape_check(&pinned_rules, json_pack("{s:O}", name, rule), at, reader))
                json_object_set(kept, name, rule);
        array_each (item, tree_get(kept, "constraints") ? NULL : tree_get(value, "constraints"))
            if (json_is_object(item) && shape_check(&resolved_constraint_shape, item, at, reader))
                json_array_append(tree_edit_array(kept, KEYS("constraints")), item);
    } else {
        const struct shape *shape = shape_inside(&pinned_shape, key);
        return shape && shape != &any_shape && shape_check(shape, value, at, reader) ? value : NULL;
    }
    return kept;
}

static struct policy *read_whole_pinned(json_t *pinned, int64_t version,
                                        const struct reader *reader)
{
    struct policy *policy = arena_make(struct policy);
    bool good = shape_check(&pinned_shape, pinned, NULL, reader);
    good &= read_identity(policy, tree_text(pinned, "kind"), pinned, NULL, reader);
    good &= read_lists(policy, pinned, version, NULL, reader);
    policy->match = match_from(NULL);
    return good ? finished(policy, shape_tidy(&pinned_shape, pinned)) : NULL;
}

struct policy *policy_read_pinned(json_t *pinned, int64_t version, const struct reader *reader)
{
    if (!json_is_object(pinned)) {
        reject(reader, NULL, "a pinned policy must be an object");
        return NULL;
    }
    struct policy *policy = read_whole_pinned(pinned, version, reader);
    if (policy)
        return policy;
    struct faults again = { 0 };
    const struct reader quiet = { .faults = &again, .origin = reader->origin };
    json_t *readable = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (pinned, key, value)
        tree_put(readable, KEYS(key), readable_part(key, value, &quiet));
    return read_whole_pinned(readable, version, &quiet);
}

const struct policy *policy_from_manager(const struct policy *policy)
{
    json_t *pinned = tree_draft(policy->contribution);
    tree_put(pinned, KEYS("origin"), json_string("manager"));
    return finished(memcpy(arena_make(struct policy), policy, sizeof *policy), pinned);
}

/* `places` holds where each title was first defined. */
static bool check_is_first(const struct policy *policy, json_t *places, const struct reader *reader)
{
    const struct path *name = PATH_KEY(PATH_KEY(NULL, "metadata"), "name");
    const char *earlier = tree_text(places, policy->title);
    if (earlier)
        return reject(reader, name, "%s is already defined at %s", policy->title, earlier);
    const char *place = text_format("%s:%d", reader->origin, yaml_line(reader->document, name));
    json_object_set_new(places, policy->title, json_string_nocheck(place));
    return true;
}

bool policies_read(const struct list *documents, struct list *policies, struct faults *faults)
{
    bool good = true;
    json_t *places = json_object();
    struct list unwrapped = yaml_unwrap_lists(documents);
    list_each (const struct yaml_document, document, &unwrapped) {
        const struct reader reader = { faults, document->origin, .document = document };
        struct policy *policy = policy_read(document->value, &reader);
        if (policy && check_is_first(policy, places, &reader))
            list_add(policies, policy);
        else
            good = false;
    }
    return good;
}
