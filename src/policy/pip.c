#include "json/tree.h"
#include "policy/inputs.h"
#include "policy/shorthands.h"
#include "workload/template.h"

#include <ctype.h>
#include <string.h>

#define PIP_DIRECTORY "/" PIP_CONTAINER

static bool is_url(const char *word)
{
    return strstr(word, "://") != NULL;
}

static bool continues_earlier_word(const char *word)
{
    return strchr("<>=!~;,@[(", word[0]) != NULL;
}

static bool awaits_next_word(const char *word)
{
    return !is_url(word) && strchr("<>=!~;,@[(", word[strlen(word) - 1]) != NULL;
}

/* Whether a comma parts two requirements, rather than two versions or two extras of one. */
static bool has_separating_comma(const char *word, const char *next)
{
    bool in_extras = false;
    for (const char *c = word; *c; c++) {
        in_extras = *c == '[' || (in_extras && *c != ']');
        const char *after = c[1] ? c + 1 : next;
        if (*c == ',' && !in_extras && (!*after || isalnum((unsigned char)*after)))
            return !is_url(word);
    }
    return false;
}

/* The line with the spaces around its operators taken out. */
static const char *rejoined(const struct list *words)
{
    struct buffer line = { 0 };
    list_each (const char, word, words) {
        if (word_index > 0 && !continues_earlier_word(word) &&
            !awaits_next_word(words->items[word_index - 1]))
            buffer_add(&line, " ");
        buffer_add(&line, word);
    }
    return buffer_text(&line);
}

static bool check_line(const struct list *words, const struct reader *reader)
{
    list_each (const char, word, words) {
        const char *next = word_index + 1 < words->count ? words->items[word_index + 1] : "";
        if (word[0] == '-')
            return reject(reader, NULL,
                          "%s is an option, not a requirement; configure pip with variables such "
                          "as PIP_INDEX_URL",
                          tree_show(json_string(text_copy(word, strcspn(word, "=")))));
        if (strchr("'\"", word[0]) && word[1] && word[strlen(word) - 1] == word[0])
            return reject(reader, NULL, "%s: no shell reads this, so remove the quotes",
                          tree_show(json_string(word)));
        if (has_separating_comma(word, next))
            return reject(reader, NULL,
                          "%s: separate requirements with spaces or lines, not commas",
                          tree_show(json_string(word)));
        if (continues_earlier_word(word) || awaits_next_word(word))
            return reject(
                reader, NULL,
                "%s is not a whole requirement; spaces separate requirements, so write %s",
                tree_show(json_string(word)), tree_show(json_string(rejoined(words))));
    }
    return true;
}

/* Kubernetes expands $(NAME) in arguments, and reads $$ as $. */
static json_t *literal_argument(const char *word)
{
    struct buffer escaped = { 0 };
    for (; *word; word++) {
        if (*word == '$')
            buffer_add(&escaped, "$");
        buffer_add_bytes(&escaped, word, 1);
    }
    return json_string(buffer_text(&escaped));
}

static json_t *variable(const char *name, const char *value)
{
    return json_pack("{s:s, s:s}", "name", name, "value", value);
}

static json_t *sharing_packages(void)
{
    return json_pack("{s:[o], s:[{s:s, s:s}]}", "env", variable("PYTHONUSERBASE", PIP_DIRECTORY),
                     "volumeMounts", "name", PIP_CONTAINER, "mountPath", PIP_DIRECTORY);
}

static struct override *installing(json_t *requirements, const char *label)
{
    json_t *installer =
        json_pack("{s:s, s:[s,s,s,s,s,s,s,s], s:O}", "name", PIP_CONTAINER, "command", "python3",
                  "-m", "pip", "install", "--user", "--no-cache-dir", "--no-warn-script-location",
                  "--disable-pip-version-check", "args", requirements);
    json_object_update(installer, sharing_packages());
    struct override *override = override_from(
        json_pack("{s:[{s:s, s:{}}], s:[o], s:[o]}", "volumes", "name", PIP_CONTAINER, "emptyDir",
                  "initContainers", installer, "containers", sharing_packages()),
        label);
    /* Its image is not known until the main container is merged. */
    list_each (struct container_override, container, &override->containers)
        container->adds = container->inherits = container->init;
    return override;
}

struct override *pip_expand(const char *text, const struct reader *reader)
{
    bool good = true;
    json_t *requirements = json_array();
    struct list lines = shorthand_lines(text);
    list_each (const char, line, &lines) {
        struct list words = text_split(line, " \t\v\f");
        good &= check_line(&words, reader);
        list_each (const char, word, &words)
            json_array_append_new(requirements, literal_argument(word));
    }
    return good && json_array_size(requirements) > 0 ? installing(requirements, reader->origin)
                                                     : NULL;
}

/* The root file system may be read-only, and the image's Python managed by its distribution. */
static json_t *installer_env(json_t *main_env)
{
    json_t *all = json_array();
    json_array_extend(all, main_env);
    json_array_append_new(all, variable("TMPDIR", PIP_DIRECTORY));
    json_array_append_new(all, variable("PIP_BREAK_SYSTEM_PACKAGES", "1"));

    const struct table last = items_by_name(all);
    json_t *env = json_array();
    array_each (entry, all)
        if (table_get(&last, tree_text(entry, "name")) == entry)
            json_array_append(env, entry);
    return env;
}

struct list pip_inherited_settings(json_t *main)
{
    static const char *const inherited[][4] = {
        { "image" },
        { "imagePullPolicy" },
        { "envFrom" },
        { "securityContext" },
        { "resources", "requests", "cpu" },
        { "resources", "requests", "memory" },
        { "resources", "limits", "cpu" },
        { "resources", "limits", "memory" },
    };
    json_t *installer =
        json_pack("{s:s, s:o}", "name", PIP_CONTAINER, "env", installer_env(tree_get(main, "env")));
    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        tree_put(installer, inherited[i], tree_at(main, inherited[i]));
    struct override *override =
        override_from(json_pack("{s:[o]}", "initContainers", installer), PIP_CONTAINER);
    return ((struct container_override *) override->containers.items[0])->settings;
}
