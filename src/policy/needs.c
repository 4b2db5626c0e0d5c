#include "policy/needs.h"

#include "base/arena.h"
#include "base/work.h"
#include "json/tree.h"
#include "policy/fields.h"
#include "policy/pattern.h"
#include "policy/variables.h"
#include "schema/resources.h"

/* What is left unchecked here is found when a job is resolved. */
enum { MOST_WORK = 4 << 20 };

static void add_variable(struct needs *needs, const char *name)
{
    bool of_main = text_starts_with(name, "main.");
    needs->merge |= of_main;
    needs->role |= of_main || text_equal(name, "job.role");
    if (text_starts_with(name, VARIABLE_LIMIT))
        list_add(&needs->reads,
                 arena_of(struct read_part, READS_MAIN_LIMIT, name + strlen(VARIABLE_LIMIT)));
    else if (of_main)
        list_add(&needs->reads, arena_of(struct read_part, READS_MAIN_IMAGE, NULL));
}

struct needs needs_of(json_t *document)
{
    /* A constraint's is judged later, on the whole merge. */
    json_t *when = tree_get(document, "path") ? NULL : tree_get(document, "when");
    struct needs needs = { .merge = when != NULL };
    const char *key = NULL;
    json_t *term = NULL;
    json_object_foreach (tree_get(when, "requests"), key, term)
        list_add(&needs.reads, arena_of(struct read_part, READS_REQUESTS, key));
    json_object_foreach (tree_get(when, "nodeSelector"), key, term)
        list_add(&needs.reads, arena_of(struct read_part, READS_NODE_LABEL, key));
    const struct list references = references_in(document);
    list_each (const struct reference, reference, &references) {
        needs.filling |= reference->known;
        if (reference->known && !reference->escaped)
            add_variable(&needs, reference->name);
    }
    return needs;
}

bool any_needs_resolving(json_t *list)
{
    array_each (item, list) {
        const struct needs needs = needs_of(item);
        if (needs.filling || needs.merge)
            return true;
    }
    return false;
}

static const char *resource_of(const struct setting *setting)
{
    enum field_id id = field_id(setting->field);
    return id == FIELD_OVERHEAD                                 ? setting->member
           : id == FIELD_RESOURCES || id == FIELD_POD_RESOURCES ? setting->leaf
                                                                : NULL;
}

bool setting_is_readable(const struct setting *setting)
{
    enum field_id id = field_id(setting->field);
    return resource_of(setting) || id == FIELD_NODE_SELECTOR || id == FIELD_IMAGE;
}

/* An init container that ends first, and has the main one's devices, adds nothing to the Pod's. */
static bool borrows_devices(const struct container_override *container,
                            const struct setting *setting, const char *resource)
{
    return container && container->adds && !tree_get(container->written, "restartPolicy") &&
           resource_is_exact(resource) &&
           text_equal(json_string_value(setting->value),
                      text_format("$(" VARIABLE_LIMIT "%s)", resource));
}

static bool changes(const struct read_part *part, const struct setting *setting,
                    const struct container_override *container, bool of_main)
{
    const char *resource = resource_of(setting);
    switch (part->what) {
    case READS_REQUESTS:
        return resource && pattern_matches(part->key, resource) &&
               !borrows_devices(container, setting, resource);
    case READS_NODE_LABEL:
        return field_id(setting->field) == FIELD_NODE_SELECTOR &&
               text_equal(setting->id, part->key);
    case READS_MAIN_LIMIT:
        return of_main && text_equal(setting->member, "limits") && text_equal(resource, part->key);
    default:
        return of_main && field_id(setting->field) == FIELD_IMAGE;
    }
}

bool setting_changes_one_of(const struct list *parts, const struct setting *setting,
                            const struct container_override *container, const char *main)
{
    bool of_main =
        container && !container->init &&
        (!container->name || text_equal(container->name, "*") || text_equal(container->name, main));
    list_each (const struct read_part, part, parts)
        if (changes(part, setting, container, of_main))
            return true;
    return false;
}

const char *setting_name_in(const struct container_override *container,
                            const struct setting *setting)
{
    if (!container)
        return setting_name(setting);
    if (!container->name)
        return text_format("the main container's %s", setting_name(setting));
    return text_format("%s[%s].%s", container->init ? "initContainers" : "containers",
                       container->name, setting_name(setting));
}

struct dependent {
    json_t *document;
    const char *list;
    size_t index;
    struct list targets, reads;
};

struct search {
    struct list all; /* of struct dependent */
    size_t work_left;
    const struct path *at;
    const struct reader *reader;
};

static bool share_a_role(const struct list *these, const struct list *those)
{
    list_each (const char, role, these)
        if (targets_include(those, role))
            return true;
    return these->count == 0;
}

static const struct dependent *reader_of(struct search *search, const struct dependent *writer,
                                         const struct container_override *container,
                                         const struct setting *setting)
{
    list_each (const struct dependent, other, &search->all) {
        if (!spend(&search->work_left, 1 + other->reads.count + writer->targets.count))
            break;
        if (share_a_role(&writer->targets, &other->targets) &&
            setting_changes_one_of(&other->reads, setting, container, NULL))
            return other;
    }
    return NULL;
}

static bool check_settings(struct search *search, const struct dependent *writer,
                           const struct container_override *container, const struct list *settings)
{
    bool good = true;
    list_each (const struct setting, setting, settings) {
        const struct dependent *other =
            setting_is_readable(setting) ? reader_of(search, writer, container, setting) : NULL;
        if (other)
            good = reject(search->reader,
                          PATH_INDEX(PATH_KEY(search->at, writer->list), writer->index),
                          "sets %s, which %s[%zu] reads; only an entry with no `when` and no "
                          "$(main.…) can set that",
                          setting_name_in(container, setting), other->list, other->index);
    }
    return good;
}

static void add_dependents(struct search *search, const char *name, json_t *list)
{
    array_each (document, list) {
        const struct needs needs = needs_of(document);
        if (needs.merge)
            list_add(&search->all,
                     arena_of(struct dependent, document, name, document_index,
                              targets_from(tree_get(document, "targetJobs")), needs.reads));
    }
}

bool check_no_circle(json_t *spec, const struct path *at, const struct reader *reader)
{
    struct search search = { .work_left = MOST_WORK, .at = at, .reader = reader };
    add_dependents(&search, "defaults", tree_get(spec, "defaults"));
    add_dependents(&search, "enforced", tree_get(spec, "enforced"));
    size_t entries = search.all.count;
    add_dependents(&search, "volumeClaimTemplates", tree_get(spec, "volumeClaimTemplates"));
    add_dependents(&search, "rules.constraints", tree_get(spec, "rules", "constraints"));
    bool good = true;
    for (size_t i = 0; i < entries; i++) {
        const struct dependent *writer = search.all.items[i];
        const struct override *override = override_from(writer->document, NULL);
        good &= check_settings(&search, writer, NULL, &override->settings);
        list_each (const struct container_override, container, &override->containers)
            good &= check_settings(&search, writer, container, &container->settings);
    }
    return good;
}
