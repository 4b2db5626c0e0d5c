#include "base/syntax.h"
#include "json/tree.h"
#include "policy/shorthands.h"

#include <string.h>

#define FORM "write [pvc/|secret/|configmap/]NAME:PATH[:ro]"

/* The first is the default. */
static const struct volume_source {
    const char *type, *field, *name_field;
} sources[] = {
    { "pvc", "persistentVolumeClaim", "claimName" },
    { "secret", "secret", "secretName" },
    { "configmap", "configMap", "name" },
};

struct mount {
    const struct volume_source *source;
    const char *name, *path;
    bool read_only;
};

static const struct volume_source *source_of(const char *type)
{
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (text_equal_ignoring_case(type, sources[i].type))
            return &sources[i];
    return NULL;
}

/* What is wrong with the item, or NULL. */
static const char *parse(const char *item, struct mount *mount)
{
    char *rest = text_duplicate(item);
    char *name = strsep(&rest, ":");
    mount->path = strsep(&rest, ":");
    mount->read_only = rest != NULL;
    mount->source = strchr(name, '/') ? source_of(strsep(&name, "/")) : &sources[0];
    mount->name = name;
    if (!mount->path)
        return "has no path";
    if (!mount->source)
        return "has an unknown type";
    if (!is_dns_subdomain(name))
        return "has a name that no object can have";
    if (mount->path[0] != '/')
        return "has a path that does not start with \"/\"";
    if (strpbrk(mount->path, " \t") && rest && strchr(rest, '/'))
        return "looks like two mounts with no comma between them";
    if (text_ends_with(mount->path, " ro"))
        return "has a space where \":ro\" needs a colon";
    return rest && !text_equal(rest, "ro") ? "has an option other than \"ro\"" : NULL;
}

static const char *volume_name(const struct mount *mount)
{
    char *name = text_format("%s-%s", mount->source->type, mount->name);
    if (is_dns_label(name))
        return name;
    const char *hash = text_hash(name);
    for (char *dot = name; (dot = strchr(dot, '.'));)
        *dot = '-';
    return text_format("%.*s-%s", LONGEST_DNS_LABEL - 1 - (int)strlen(hash), name, hash);
}

/* `known` has the volumes so far as keys: one may be mounted at several paths. */
static void add_mount(const struct mount *mount, json_t *known, json_t *volumes, json_t *mounts)
{
    const char *name = volume_name(mount);
    const char *key = text_format("%s/%s", mount->source->type, mount->name);
    if (!json_object_get(known, key))
        json_array_append_new(volumes,
                              json_pack("{s:s, s:{s:s}}", "name", name, mount->source->field,
                                        mount->source->name_field, mount->name));
    json_object_set(known, key, json_true());
    json_array_append_new(mounts,
                          json_pack("{s:s, s:s, s:O*}", "name", name, "mountPath", mount->path,
                                    "readOnly", mount->read_only ? json_true() : NULL));
}

struct override *mounts_expand(const char *text, int64_t version, const struct reader *reader)
{
    json_t *known = json_object();
    json_t *volumes = json_array();
    json_t *mounts = json_array();
    struct list items = { 0 };
    const struct list lines = shorthand_lines(text);
    list_each (const char, line, &lines) {
        const struct list on_line = text_split(line, ",");
        list_add_all(&items, &on_line);
    }
    list_each (const char, item, &items) {
        struct mount mount;
        const char *flaw = parse(item, &mount);
        if (flaw)
            reject(reader, NULL, "%s %s; " FORM, tree_show(json_string(item)), flaw);
        else
            add_mount(&mount, known, volumes, mounts);
    }
    if (items.count == 0 || json_array_size(mounts) < items.count)
        return NULL;
    return override_as_of(version,
                          json_pack("{s:O, s:[{s:O}], s:[{s:s, s:O}]}", "volumes", volumes,
                                    "containers", "volumeMounts", mounts, "initContainers", "name",
                                    "*", "volumeMounts", mounts),
                          reader->origin);
}
