#include "yaml/reader.h"

#include "base/syntax.h"
#include "yaml/yaml.h"

static void add_path(struct buffer *text, const struct path *path)
{
    if (!path)
        return;
    add_path(text, path->up);
    if (path->key)
        buffer_format(text, "%s%s", path->up ? "." : "",
                      text_printable(path->key, LONGEST_DNS_SUBDOMAIN));
    else
        buffer_format(text, "[%zu]", path->index);
}

/* "spec.defaults[0].env" */
static const char *path_text(const struct path *path)
{
    struct buffer text = { 0 };
    add_path(&text, path);
    return buffer_text(&text);
}

static const char *placed(const struct reader *reader, const struct path *at, const char *text)
{
    int line = reader->document ? yaml_line(reader->document, at) : 0;
    return text_format("%s%s: %s%s%s", reader->origin, line ? text_format(":%d", line) : "",
                       path_text(at), at ? ": " : "", text);
}

void advise(const struct reader *reader, const struct path *at, const char *advice)
{
    faults_add(reader->faults, true, placed(reader, at, advice));
}

bool reject(const struct reader *reader, const struct path *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *cause = text_vformat(format, arguments);
    va_end(arguments);
    faults_add(reader->faults, false, placed(reader, at, cause));
    return false;
}
