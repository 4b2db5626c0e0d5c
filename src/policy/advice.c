#include "policy/advice.h"

#include "base/arena.h"
#include "base/syntax.h"
#include "base/table.h"
#include "json/tree.h"
#include "policy/exception.h"
#include "policy/fields.h"
#include "policy/needs.h"
#include "policy/plan.h"
#include "policy/variables.h"
#include "workload/kind.h"
#include "workload/names.h"
#include "yaml/yaml.h"

enum { MOST_ADVICE = 100 };

#define BLANK_TERM "is blank, so it does not narrow the match"

static void tell(const struct reader *reader, const struct path *at, const char *advice)
{
    if (reader->faults->warnings.count < MOST_ADVICE)
        advise(reader, at, advice);
}

/* As is left when the last item of a list is commented out. */
static void advise_on_blanks(json_t *value, const char *advice, const struct path *at,
                             const struct reader *reader)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        if (json_is_null(member))
            tell(reader, PATH_KEY(at, key), advice);
        advise_on_blanks(member, advice, PATH_KEY(at, key), reader);
    }
}

/* Of char: the roles that the matched kinds have. Empty if one of those may have any. */
static struct list possible_roles(const json_t *match)
{
    struct table roles = { 0 };
    const json_t *titles = tree_get(match, "kinds");
    kinds_each (kind, kinds) {
        if (titles && !tree_has_text(titles, kind_title(kind)))
            continue;
        if (!kind->role_names)
            return (struct list){ 0 };
        for (const char *const *role = kind->role_names; *role; role++)
            table_add(&roles, *role);
    }
    return roles.values;
}

static void advise_on_targets(json_t *targets, const struct list *roles, const struct path *at,
                              const struct reader *reader)
{
    if (json_is_null(targets))
        tell(reader, at, "is blank, so it means every role");
    const struct list names = targets_from(roles->count ? targets : NULL);
    list_each (const char, name, &names) {
        bool possible = false;
        list_each (const char, role, roles)
            possible |= text_equal_ignoring_case(role, name);
        if (!possible)
            tell(reader, at,
                 text_format("no kind in match.kinds has the role \"%s\" (roles: %s)%s", name,
                             text_listing(roles), text_suggestion(name, roles)));
    }
}

static void advise_on_new_containers(json_t *containers, const struct path *at,
                                     const struct reader *reader)
{
    array_each (container, containers) {
        const char *name = tree_text(container, "name");
        bool is_new = name && !text_equal(name, "*") && tree_get(container, "image");
        kinds_each (kind, kinds)
            is_new &= !text_equal(name, kind->main_container);
        if (is_new)
            tell(reader, PATH_INDEX(at, container_index),
                 text_format("adds no container, and acts only on a job that has one named \"%s\"; "
                             "to add a sidecar, put it under initContainers with restartPolicy: "
                             "Always",
                             name));
    }
}

static void advise_on_variables(json_t *item, const struct path *at, const struct reader *reader)
{
    const struct list references = references_in(item);
    const struct list names = variable_names();
    list_each (const struct reference, reference, &references)
        if (!reference->known && !reference->escaped)
            tell(reader, at,
                 text_format("$(%s) is left to Kubernetes; trainhook's variables are %s",
                             text_printable(reference->name, LONGEST_LABEL_KEY),
                             text_listing(&names)));
}

static void advise_on_items(json_t *items, const struct list *roles, const struct path *list,
                            const struct reader *reader)
{
    array_each (item, items) {
        const struct path *at = PATH_INDEX(list, item_index);
        advise_on_targets(json_object_get(item, "targetJobs"), roles, PATH_KEY(at, "targetJobs"),
                          reader);
        advise_on_new_containers(tree_get(item, "containers"), PATH_KEY(at, "containers"), reader);
        advise_on_variables(item, at, reader);
    }
}

static void advise_on_exceptions(json_t *exceptions, time_t now, const struct path *list,
                                 const struct reader *reader)
{
    array_each (exception, exceptions) {
        const struct path *at = PATH_INDEX(list, exception_index);
        if (exception_has_expired(exception, now))
            tell(reader, PATH_KEY(at, "expires"), "has passed, so no new job gets this exception");
        if (json_object_size(tree_get(exception, "match")) == 0)
            tell(reader, at, "has no match, so it covers every job");
        advise_on_blanks(tree_get(exception, "match"), BLANK_TERM, PATH_KEY(at, "match"), reader);
    }
}

/* One list of a policy. Of entries with different roles or conditions, only a job can tell if they
 * meet. */
struct comparison {
    const struct reader *reader;
    const struct path *at; /* of the entry in hand */
    struct table *earlier; /* of struct setting, for its roles and its condition */
    bool of_defaults;
};

static void compare(const struct comparison *comparison, const struct list *settings,
                    const struct container_override *container)
{
    list_each (const struct setting, setting, settings) {
        if (field_form(setting->field) == FORM_TERMS || setting->separator ||
            (setting->is_set && comparison->of_defaults))
            continue;
        const char *name = setting_name_in(container, setting);
        const char *key = text_format("%s %s", name, setting->id);
        const struct setting *earlier = table_get(comparison->earlier, key);
        if (earlier && !setting_values_equal(setting, earlier->value, setting->value))
            tell(comparison->reader, comparison->at,
                 text_format("gives %s a second value with equal precedence; jobs that need it "
                             "decided will be refused",
                             name));
        table_put(comparison->earlier, key, setting);
    }
}

static struct table *table_for(struct table *by_reach, const struct override *override)
{
    struct buffer key = { 0 };
    buffer_add(&key, tree_dump_sorted(tree_get(override->written, "when")));
    list_each (const char, role, &override->targets)
        buffer_format(&key, " %s", text_lower(role));
    if (!table_get(by_reach, key.bytes))
        table_put(by_reach, key.bytes, arena_make(struct table));
    return table_get(by_reach, key.bytes);
}

static void advise_on_ties(const struct list *overrides, const struct path *at,
                           const struct reader *reader)
{
    struct table by_reach = { 0 };
    list_each (const struct override, override, overrides) {
        const struct comparison comparison = { reader, PATH_INDEX(at, override_index),
                                               table_for(&by_reach, override),
                                               text_equal(at->key, "defaults") };
        compare(&comparison, &override->job, NULL);
        compare(&comparison, &override->settings, NULL);
        list_each (const struct container_override, container, &override->containers)
            compare(&comparison, &container->settings, container);
    }
}

void policy_advise(const struct policy *policy, json_t *document, time_t now,
                   const struct reader *reader)
{
    const struct path *spec = PATH_KEY(NULL, "spec");
    /* Of the others, a job's plan holds only what applies to it. */
    if (!policy->unresolved && strlen(policy->pinned) > PLAN_MAX_BYTES)
        advise(reader, spec,
               text_format("is longer than the %zu KiB of a job's %s; every job that it matches "
                           "will be refused",
                           PLAN_MAX_BYTES / 1024, ANNOTATION_PLAN));
    advise_on_blanks(tree_get(document, "spec", "match"), BLANK_TERM, PATH_KEY(spec, "match"),
                     reader);
    advise_on_blanks(tree_get(document, "spec", "rules"), "is blank, so it limits nothing",
                     PATH_KEY(spec, "rules"), reader);
    const struct list roles = possible_roles(tree_get(document, "spec", "match"));
    for (const char *const *list = KEYS("defaults", "enforced", "volumeClaimTemplates"); *list;
         list++)
        advise_on_items(tree_get(document, "spec", *list), &roles, PATH_KEY(spec, *list), reader);
    advise_on_items(tree_get(document, "spec", "rules", "constraints"), &roles,
                    PATH_KEY(PATH_KEY(spec, "rules"), "constraints"), reader);
    advise_on_exceptions(tree_get(document, "spec", "exceptions"), now,
                         PATH_KEY(spec, "exceptions"), reader);
    advise_on_ties(&policy->defaults, PATH_KEY(spec, "defaults"), reader);
    advise_on_ties(&policy->enforced, PATH_KEY(spec, "enforced"), reader);
}

void policies_advise(const struct list *documents, const struct list *policies, time_t now,
                     struct faults *faults)
{
    const struct list unwrapped = yaml_unwrap_lists(documents);
    list_each (const struct yaml_document, document, &unwrapped)
        policy_advise(policies->items[document_index], document->value, now,
                      &(struct reader){ faults, document->origin, .document = document });
}
