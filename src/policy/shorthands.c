#include "policy/shorthands.h"

#include <ctype.h>

static void drop_comment(char *line)
{
    for (char *c = line; *c; c++) {
        if (*c == '#' && (c == line || isspace((unsigned char)c[-1]))) {
            *c = '\0';
            return;
        }
    }
}

struct list shorthand_lines(const char *text)
{
    struct list lines = text_split(text, "\r\n");
    list_each (char, line, &lines)
        drop_comment(line);
    return lines;
}
