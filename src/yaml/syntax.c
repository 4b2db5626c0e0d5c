/* Bad syntax, by its line and libyaml's account of it. */
#include "base/arena.h"
#include "yaml/parts.h"

#include <string.h>
#include <yaml.h>

/* libyaml's marks count characters, not bytes. */
static size_t offset_of(struct span text, yaml_mark_t mark)
{
    size_t characters = 0;
    for (size_t i = 0; i < text.length; i++)
        if ((text.bytes[i] & 0xc0) != 0x80 && characters++ == mark.index)
            return i;
    return text.length;
}

bool yaml_refuse_syntax(const struct yaml_source *source, const yaml_parser_t *parser)
{
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        arena_abandon();
    if (parser->error == YAML_READER_ERROR)
        return yaml_refuse(source, yaml_line_at(source, parser->problem_offset),
                           "%s; save the file as UTF-8 text", parser->problem);
    int line = (int)parser->problem_mark.line + 1;
    size_t offset = offset_of(source->text, parser->problem_mark);
    if (offset < source->text.length && source->text.bytes[offset] == '\t')
        return yaml_refuse(source, line, "YAML cannot be indented with tabs; use spaces");
    int start = (int)parser->context_mark.line + 1;
    const char *context = parser->context && start != line
                              ? text_format(" %s from line %d", parser->context, start)
                              : "";
    return yaml_refuse(source, line, "%s%s", parser->problem, context);
}

static bool starts_line(struct span text, size_t offset)
{
    static const char *const breaks[] = { "\n", "\r", "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9" };
    for (size_t i = 0; i < COUNT_OF(breaks); i++) {
        size_t length = strlen(breaks[i]);
        if (offset >= length && memcmp(text.bytes + offset - length, breaks[i], length) == 0)
            return true;
    }
    return offset == 0;
}

bool yaml_check_directives(const struct yaml_source *source)
{
    static const char directive[] = "%TAG";
    struct span text = source->text;
    for (size_t i = 0; i + strlen(directive) <= text.length; i++)
        if (memcmp(text.bytes + i, directive, strlen(directive)) == 0 && starts_line(text, i))
            return yaml_refuse(source, yaml_line_at(source, i),
                               "%s directives are not supported; remove it", directive);
    return true;
}
