#include "base/path.h"

#include "base/syntax.h"
#include "base/text.h"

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

const char *path_text(const struct path *path)
{
    struct buffer text = { 0 };
    add_path(&text, path);
    return buffer_text(&text);
}
