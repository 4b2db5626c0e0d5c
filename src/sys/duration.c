#include "sys/duration.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_DURATION 1e15

/* "ms" stands before "m", which it starts with. */
static const struct unit {
    const char *name;
    double milliseconds;
} units[] = { { "ms", 1 }, { "s", 1e3 }, { "m", 60e3 }, { "h", 3600e3 }, { "d", 86400e3 } };

/* Adds one number with its unit to `total`, and returns what follows it; NULL if there is none. */
static const char *add_term(const char *text, double *total)
{
    char *end = NULL;
    double number = strtod(text, &end);
    if (end == text || end != text + strspn(text, "0123456789."))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (text_starts_with(end, units[i].name)) {
            *total += number * units[i].milliseconds;
            return end + strlen(units[i].name);
        }
    return NULL;
}

int64_t duration_parse(const char *text)
{
    if (!text)
        return -1;
    if (text_equal(text, "0"))
        return 0;
    double total = 0;
    do
        text = add_term(text, &total);
    while (text && *text);
    return text && total <= LONGEST_DURATION ? (int64_t)total : -1;
}
