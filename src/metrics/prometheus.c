#include "metrics/prometheus.h"

#include <inttypes.h>

enum { LONGEST_LABEL_VALUE = 400 };

static struct family head(struct buffer *page, const char *name, const char *type, const char *help)
{
    buffer_format(page, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
    return (struct family){ page, name };
}

struct family counter(struct buffer *page, const char *name, const char *help)
{
    return head(page, name, "counter", help);
}

struct family gauge(struct buffer *page, const char *name, const char *help)
{
    return head(page, name, "gauge", help);
}

struct family histogram(struct buffer *page, const char *name, const char *help)
{
    return head(page, name, "histogram", help);
}

static void add_quoted(struct buffer *page, const char *text)
{
    buffer_add(page, "\"");
    for (const char *c = text_printable(text, LONGEST_LABEL_VALUE); *c; c++) {
        if (*c == '"' || *c == '\\')
            buffer_add(page, "\\");
        buffer_add_bytes(page, c, 1);
    }
    buffer_add(page, "\"");
}

void sample_part(struct family family, const char *suffix, const char *const *labels,
                 const char *value)
{
    buffer_format(family.page, "%s%s", family.name, suffix);
    for (size_t i = 0; labels && labels[i]; i += 2) {
        buffer_format(family.page, "%c%s=", i ? ',' : '{', labels[i]);
        add_quoted(family.page, labels[i + 1]);
    }
    buffer_format(family.page, "%s %s\n", labels ? "}" : "", value);
}

void sample(struct family family, const char *const *labels, uint64_t value)
{
    sample_part(family, "", labels, text_format("%" PRIu64, value));
}
