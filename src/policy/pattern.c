#include "policy/pattern.h"

#include "json/tree.h"

#include <string.h>

/* Taking each piece between stars at its first occurrence leaves the most room for the rest, so
 * there is nothing to go back on. */
bool pattern_matches(const char *pattern, const char *text)
{
    size_t length = strcspn(pattern, "*");
    if (!pattern[length])
        return strcmp(pattern, text) == 0;
    if (strncmp(pattern, text, length) != 0)
        return false;
    const char *end = text + strlen(text);
    for (;;) {
        text += length;
        pattern += length + 1;
        length = strcspn(pattern, "*");
        if (!pattern[length])
            return text_ends_with(text, pattern);
        text = memmem(text, (size_t)(end - text), pattern, length);
        if (!text)
            return false;
    }
}

bool patterns_match(json_t *patterns, const char *text)
{
    array_each (pattern, patterns)
        if (pattern_matches(json_string_value(pattern), text))
            return true;
    return false;
}

const char *pattern_sample(const char *pattern)
{
    char *sample = text_duplicate(pattern);
    for (char *star = sample; (star = strchr(star, '*')) != NULL;)
        *star = 'a';
    return sample;
}
