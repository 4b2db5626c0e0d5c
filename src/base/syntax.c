#include "base/syntax.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

/* Letters and digits, with any of `joiners` between them. */
static bool is_word(struct span word, const char *joiners, bool capitals)
{
    for (size_t i = 0; i < word.length; i++) {
        unsigned char c = (unsigned char)word.bytes[i];
        bool inside = i > 0 && i + 1 < word.length;
        if (!islower(c) && !isdigit(c) && !(capitals && isupper(c)) &&
            !(inside && strchr(joiners, c)))
            return false;
    }
    return word.length > 0;
}

static bool is_domain(struct span domain, bool capitals)
{
    if (domain.length > LONGEST_DNS_SUBDOMAIN)
        return false;
    for (const char *dot; (dot = memchr(domain.bytes, '.', domain.length));) {
        size_t length = (size_t)(dot - domain.bytes);
        if (!is_word((struct span){ domain.bytes, length }, "-", capitals))
            return false;
        domain = (struct span){ dot + 1, domain.length - length - 1 };
    }
    return is_word(domain, "-", capitals);
}

static bool is_short_word(const char *text, const char *joiners, bool capitals)
{
    return text && strlen(text) <= LONGEST_DNS_LABEL &&
           is_word((struct span){ text, strlen(text) }, joiners, capitals);
}

static bool is_qualified_name(const char *text, bool capitals_in_prefix)
{
    const char *slash = text ? strchr(text, '/') : NULL;
    if (slash && !is_domain((struct span){ text, (size_t)(slash - text) }, capitals_in_prefix))
        return false;
    return is_short_word(slash ? slash + 1 : text, "-_.", true);
}

bool is_dns_label(const char *text)
{
    return is_short_word(text, "-", false);
}

bool is_dns_subdomain(const char *text)
{
    return text && is_domain((struct span){ text, strlen(text) }, false);
}

bool is_label_key(const char *text)
{
    return is_qualified_name(text, false);
}

bool is_label_value(const char *text)
{
    return text_equal(text, "") || is_short_word(text, "-_.", true);
}

bool is_annotation_key(const char *text)
{
    return is_qualified_name(text, true);
}

bool is_variable_name(const char *text)
{
    for (const char *c = text; c && *c; c++)
        if (!isprint((unsigned char)*c) || *c == '=')
            return false;
    return text && *text;
}
