#include "json/tree.h"
#include "policy/installer.h"
#include "policy/shorthands.h"

#include <ctype.h>
#include <string.h>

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

struct override *pip_expand(const char *text, int64_t version, const struct reader *reader)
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
    return good && json_array_size(requirements) > 0
               ? installer_override(requirements, version, reader->origin)
               : NULL;
}
