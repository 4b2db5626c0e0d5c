#include "yaml/reader.h"

#include "yaml/yaml.h"

static void add(const struct reader *reader, const struct path *at, bool warning, const char *cause)
{
    int line = reader->document ? yaml_line(reader->document, at) : 0;
    const char *field = path_text(at);
    const char *text =
        text_format("%s%s: %s%s%s", reader->origin, line ? text_format(":%d", line) : "", field,
                    at ? ": " : "", cause);
    faults_add(reader->faults, FAULT(warning ? "advice" : "invalid", .field = at ? field : NULL,
                                     .source = reader->origin, .warning = warning, .text = text));
}

void advise(const struct reader *reader, const struct path *at, const char *advice)
{
    add(reader, at, true, advice);
}

bool reject_text(const struct reader *reader, const struct path *at, const char *cause)
{
    add(reader, at, false, cause);
    return false;
}
