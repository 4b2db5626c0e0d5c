/* Bad syntax, worded for the person who has to mend it. */
#include "base/arena.h"
#include "yaml/parts.h"

#include <string.h>
#include <yaml.h>

/* By a part of libyaml's own words. */
static const struct advice {
    const char *problem, *fix;
} advice[] = {
    { "mapping values are not allowed",
      "check the indentation, and quote a value that holds \": \"" },
    { "expected key", "check the indentation and the quotes" },
    { "expected '-' indicator", "check the indentation" },
    { "expected ':'", "write \"key: value\", with a space after the colon" },
    { "cannot start any token",
      "remove any ``` lines, and quote a value that starts with @, ` or %" },
    { "alphabetic or numeric", "quote a value that starts with * or &" },
    { "unknown escape", "write \\\\ for a backslash, or use single quotes" },
    { "unexpected end of stream", "close the quote" },
};

static const char *fix_for(const char *problem)
{
    for (size_t i = 0; i < COUNT_OF(advice); i++)
        if (strstr(problem, advice[i].problem))
            return text_format("; %s", advice[i].fix);
    return "";
}

/* libyaml's marks count characters, not bytes. */
static size_t offset_of(struct span text, yaml_mark_t mark)
{
    size_t characters = 0;
    for (size_t i = 0; i < text.length; i++)
        if ((text.bytes[i] & 0xc0) != 0x80 && characters++ == mark.index)
            return i;
    return text.length;
}

/* Text pasted from a web page has these. The syntax then breaks on that line or the next. */
static int line_of_unbreakable_space(const struct yaml_source *source, size_t offset, int line)
{
    const char *bytes = source->text.bytes;
    while (offset >= 2 && memcmp(bytes + offset - 2, "\xc2\xa0", 2) != 0)
        offset--;
    int found = offset >= 2 ? yaml_line_at(source, offset) : 0;
    return found >= line - 1 ? found : 0;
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
    int pasted = line_of_unbreakable_space(source, offset, line);
    if (pasted)
        return yaml_refuse(source, pasted, "%s, near a no-break space; make that a plain space",
                           parser->problem);
    int start = (int)parser->context_mark.line + 1;
    const char *context = parser->context && start != line
                              ? text_format(" %s from line %d", parser->context, start)
                              : "";
    return yaml_refuse(source, line, "%s%s%s", parser->problem, context, fix_for(parser->problem));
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
