/* The types of unquoted scalars, by the rules of the YAML library in kubectl. */
#include "yaml/parts.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 5 };

static const char *const true_words[] = { "y",  "Y",  "yes",  "Yes",  "YES",  "on",
                                          "On", "ON", "true", "True", "TRUE", NULL };
static const char *const false_words[] = { "n",   "N",   "no",    "No",    "NO",    "off",
                                           "Off", "OFF", "false", "False", "FALSE", NULL };
static const char *const null_words[] = { "", "~", "null", "Null", "NULL", NULL };
static const char *const unreal_words[] = { ".inf",  ".Inf",  ".INF",  "+.inf", "+.Inf",
                                            "+.INF", "-.inf", "-.Inf", "-.INF", ".nan",
                                            ".NaN",  ".NAN",  NULL };

json_t *yaml_number(double number)
{
    bool whole = number >= -0x1p63 && number < 0x1p63 && (double)(json_int_t)number == number;
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

/* Moves `digits` past a prefix that names the base. */
static int take_base(const char **digits)
{
    if (**digits != '0')
        return 10;
    int letter = tolower((unsigned char)(*digits)[1]);
    if (letter == 'x' || letter == 'o' || letter == 'b')
        *digits += 2;
    return letter == 'x' ? 16 : letter == 'b' ? 2 : 8;
}

static json_t *integer_value(const char *text)
{
    bool negative = *text == '-';
    bool has_sign = negative || *text == '+';
    const char *digits = text + has_sign;
    int base = take_base(&digits);
    if (!*digits || digits[strspn(digits, "0123456789abcdefABCDEF")])
        return NULL;
    char *end = NULL;
    errno = 0;
    unsigned long long size = strtoull(digits, &end, base);
    if (*end || errno)
        return NULL;
    if (size <= (unsigned long long)INT64_MAX + negative)
        return json_integer((json_int_t)(negative ? 0 - size : size));
    return has_sign ? NULL : json_real((double)size);
}

static json_t *float_value(const char *text)
{
    if (text[strspn(text, "0123456789+-.eE")])
        return NULL;
    char *end = NULL;
    double number = strtod(text, &end);
    return end == text || *end || isinf(number) ? NULL : yaml_number(number);
}

/* Anywhere in a number, but in one that starts with a point only between digits. */
static bool is_ignored_underscore(struct span text, size_t at)
{
    const unsigned char *bytes = (const unsigned char *)text.bytes;
    return bytes[at] == '_' &&
           (bytes[0] != '.' ||
            (at + 1 < text.length && isdigit(bytes[at - 1]) && isdigit(bytes[at + 1])));
}

static json_t *number_value(struct span text)
{
    if (!isdigit((unsigned char)*text.bytes) && !strchr("+-.", *text.bytes))
        return NULL;
    char *bare = text_copy(text.bytes, text.length);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++)
        if (!is_ignored_underscore(text, i))
            bare[length++] = text.bytes[i];
    bare[length] = '\0';
    json_t *integer = integer_value(bare);
    return integer ? integer : float_value(bare);
}

json_t *yaml_plain_value(struct span text)
{
    if (memchr(text.bytes, '\0', text.length))
        return json_stringn_nocheck(text.bytes, text.length);
    if (text.length <= LONGEST_WORD) {
        char word[LONGEST_WORD + 1] = { 0 };
        memcpy(word, text.bytes, text.length);
        if (text_among(word, null_words))
            return json_null();
        if (text_among(word, true_words))
            return json_true();
        if (text_among(word, false_words))
            return json_false();
        if (text_among(word, unreal_words))
            return NULL;
    }
    json_t *number = number_value(text);
    return number ? number : json_stringn_nocheck(text.bytes, text.length);
}

const char *yaml_plain_text(const json_t *value)
{
    return json_is_real(value) ? text_format("%s", text_of_real(json_real_value(value)).bytes)
                               : json_dumps(value, JSON_ENCODE_ANY);
}
