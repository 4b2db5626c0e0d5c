/* A plugin's arguments, which are Go's flags: they have one dash or two, the last counts, a value
 * may be the next item, and reading ends at the first item that is not understood. */
#include "kinds/volcano.h"

#define SWITCH "wait-master-enabled"

static const struct plugin_flags {
    const char *plugin;
    const char *const *texts, *const *numbers;
} plugins[] = {
    { "pytorch", KEYS("master", "worker", "wait-master-image"),
      KEYS("port", "wait-master-timeout") },
    { "tensorflow", KEYS("ps", "worker", "chief", "evaluator"), KEYS("port") },
    { "mpi", KEYS("master", "worker"), KEYS("port") },
    { "ssh", KEYS("ssh-key-file-path", "ssh-private-key", "ssh-public-key"), KEYS("ssh-port") },
};

json_t *plugin(const struct job *job, const char *name)
{
    return tree_get(job->object, "spec", "plugins", name);
}

bool switch_is_on(const char *value)
{
    return text_among(value, KEYS("1", "t", "T", "true", "True", "TRUE"));
}

static bool takes(const struct plugin_flags *flags, const char *name, const char *value)
{
    if (text_equal(name, SWITCH))
        return text_equal(flags->plugin, "pytorch") &&
               (switch_is_on(value) ||
                text_among(value, KEYS("0", "f", "F", "false", "False", "FALSE")));
    if (text_among(name, flags->numbers))
        return text_to_count(value) >= 0 && text_equal(value, decimal(text_to_count(value)));
    return value && text_among(name, flags->texts);
}

/* Adds to `values`, and returns how many items were read. */
static size_t read_flags(const json_t *items, const struct plugin_flags *flags, json_t *values)
{
    for (size_t read = 0;;) {
        size_t next = read;
        const char *flag = json_string_value(json_array_get(items, next++));
        if (!text_starts_with(flag, "-"))
            return read;
        flag += text_starts_with(flag, "--") ? 2 : 1;
        const char *name = text_copy(flag, strcspn(flag, "="));
        const char *value = flag[strlen(name)] ? flag + strlen(name) + 1
                            : text_equal(name, SWITCH)
                                ? "true"
                                : json_string_value(json_array_get(items, next++));
        if (!takes(flags, name, value))
            return read;
        json_object_set_new(values, name, json_string(value));
        read = next;
    }
}

const char *argument(const struct job *job, const char *plugin_name, const char *name,
                     const char *fallback)
{
    json_t *values = json_object();
    for (size_t i = 0; i < COUNT_OF(plugins); i++)
        if (text_equal(plugins[i].plugin, plugin_name))
            read_flags(plugin(job, plugin_name), &plugins[i], values);
    return tree_text(values, name) ? tree_text(values, name) : fallback;
}

/* Volcano would drop the later flags without a word, or a newer one would read what trainhook did
 * not judge. */
void check_arguments(const struct job *job, struct faults *faults)
{
    for (size_t i = 0; i < COUNT_OF(plugins); i++) {
        json_t *items = plugin(job, plugins[i].plugin);
        size_t read = read_flags(items, &plugins[i], json_object());
        array_each (item, items)
            if (item_index > read && text_starts_with(json_string_value(item), "-"))
                report(faults,
                       FAULT("unreadFlag",
                             .field = text_format("spec.plugins.%s[%zu]", plugins[i].plugin, read)),
                       "Volcano stops reading at %s, and would miss %s; remove it or put it last",
                       tree_show(json_array_get(items, read)), tree_show(item));
    }
}
