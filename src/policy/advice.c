#include "policy/advice.h"

#include "base/arena.h"
#include "base/table.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "policy/plan.h"
#include "workload/names.h"
#include "yaml/yaml.h"

enum { MOST_ADVICE = 100 };

/* As is left when the last item of a list is commented out. */
static void advise_on_blanks(json_t *value, const char *advice, const struct path *at,
                             const struct reader *reader)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        if (reader->faults->warnings.count >= MOST_ADVICE)
            return;
        if (json_is_null(member))
            advise(reader, PATH_KEY(at, key), advice);
        advise_on_blanks(member, advice, PATH_KEY(at, key), reader);
    }
}

static void advise_on_targets(json_t *entries, const struct path *at, const struct reader *reader)
{
    array_each (entry, entries)
        if (json_is_null(json_object_get(entry, "targetJobs")) &&
            reader->faults->warnings.count < MOST_ADVICE)
            advise(reader, PATH_KEY(PATH_INDEX(at, entry_index), "targetJobs"),
                   "is blank, so it means every role");
}

/* One list of a policy. Of entries that name different roles, only a job can tell if they meet. */
struct comparison {
    const struct reader *reader;
    const struct path *at; /* of the entry in hand */
    struct table *earlier; /* of struct setting, for the roles that it names */
};

static void compare(const struct comparison *comparison, const struct list *settings,
                    const char *container)
{
    list_each (const struct setting, setting, settings) {
        if (field_form(setting->field) == FORM_TERMS ||
            comparison->reader->faults->warnings.count >= MOST_ADVICE)
            continue;
        const char *key = text_format("%s %d %s", container, field_id(setting->field), setting->id);
        const struct setting *earlier = table_get(comparison->earlier, key);
        if (earlier && !setting_values_equal(setting, earlier->value, setting->value))
            advise(comparison->reader, comparison->at,
                   text_format("gives %s%s a second value with equal precedence; jobs that need it "
                               "decided will be refused",
                               container, setting_name(setting)));
        table_put(comparison->earlier, key, setting);
    }
}

static struct table *table_for(struct table *by_roles, const struct list *targets)
{
    struct buffer key = { 0 };
    list_each (const char, role, targets)
        buffer_format(&key, "%s ", text_lower(role));
    if (!table_get(by_roles, buffer_text(&key)))
        table_put(by_roles, buffer_text(&key), arena_make(struct table));
    return table_get(by_roles, buffer_text(&key));
}

static void advise_on_ties(const struct list *overrides, const struct path *at,
                           const struct reader *reader)
{
    struct table by_roles = { 0 };
    list_each (const struct override, override, overrides) {
        const struct comparison comparison = { reader, PATH_INDEX(at, override_index),
                                               table_for(&by_roles, &override->targets) };
        compare(&comparison, &override->settings, "");
        list_each (const struct container_override, container, &override->containers)
            compare(&comparison, &container->settings,
                    container->name
                        ? text_format("%s[%s].", container->init ? "initContainers" : "containers",
                                      container->name)
                        : "the main container's ");
    }
}

void policy_advise(const struct policy *policy, json_t *document, const struct reader *reader)
{
    const struct path *spec = PATH_KEY(NULL, "spec");
    if (strlen(policy->pinned) > PLAN_MAX_BYTES)
        advise(reader, spec,
               text_format("is longer than the %zu KiB of a job's %s; every job that it matches "
                           "will be refused",
                           PLAN_MAX_BYTES / 1024, ANNOTATION_PLAN));
    advise_on_blanks(tree_get(document, "spec", "match"),
                     "is blank, so it does not narrow the match", PATH_KEY(spec, "match"), reader);
    advise_on_blanks(tree_get(document, "spec", "rules"), "is blank, so it limits nothing",
                     PATH_KEY(spec, "rules"), reader);
    for (const char *const *list = KEYS("defaults", "enforced", "volumeClaimTemplates"); *list;
         list++)
        advise_on_targets(tree_get(document, "spec", *list), PATH_KEY(spec, *list), reader);
    advise_on_ties(&policy->defaults, PATH_KEY(spec, "defaults"), reader);
    advise_on_ties(&policy->enforced, PATH_KEY(spec, "enforced"), reader);
}

void policies_advise(const struct list *documents, const struct list *policies,
                     struct faults *faults)
{
    const struct list unwrapped = yaml_unwrap_lists(documents);
    list_each (const struct yaml_document, document, &unwrapped)
        policy_advise(policies->items[document_index], document->value,
                      &(struct reader){ faults, document->origin, document });
}
