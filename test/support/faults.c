#include "support/faults.h"

#include <check.h>
#include <string.h>

const char *fault_lines(const struct list *faults)
{
    struct buffer lines = { 0 };
    list_each (const struct fault, fault, faults)
        buffer_format(&lines, "%s%s", fault_index ? "\n" : "", fault->text);
    for (size_t i = 0; i < lines.length; i++)
        if (lines.bytes[i] == '"')
            lines.bytes[i] = '\'';
    return buffer_text(&lines);
}

const struct yaml_document *parse_yaml(const char *text)
{
    struct list documents = { 0 };
    struct faults faults = { 0 };
    yaml_read((struct span){ text, strlen(text) }, "test", &documents, &faults);
    ck_assert_msg(documents.count == 1, "%s in %.1500s", fault_lines(&faults.refusals), text);
    return documents.items[0];
}
