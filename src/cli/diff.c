/* Myers' shortest edit script, by lines. */
#include "cli/diff.h"

#include "base/arena.h"
#include "base/text.h"

#include <string.h>

/* The search's memory is the square of the edits. Past this many, all lines count as changed. */
enum { MOST_EDITS = 4000, CONTEXT_LINES = 3 };

#define BOLD "\033[1m"
#define RED "\033[31m"
#define GREEN "\033[32m"
#define CYAN "\033[36m"
#define PLAIN "\033[0m"

struct side {
    const char **lines;
    int count;
    bool *kept; /* for each line, whether the other side has it too */
};

struct diff {
    struct side before, after;
    struct buffer text;
    bool colour;
};

/* Lines passed on each side. */
struct point {
    int before, after;
};

static struct side side_of(const char *text)
{
    struct side side = { 0 };
    for (const char *c = text; *c; c++)
        side.count += *c == '\n';
    side.lines = arena_array((size_t)side.count, sizeof *side.lines);
    side.kept = arena_array((size_t)side.count, sizeof *side.kept);
    for (int i = 0; i < side.count; i++) {
        size_t length = strcspn(text, "\n");
        side.lines[i] = text_copy(text, length);
        text += length + 1;
    }
    return side;
}

/* A row holds, for one number of edits, how far into `before` a script gets for each number of
 * removals among them. */
static bool ends_with_addition(const int *previous, int edits, int removals)
{
    return removals == 0 || (removals < edits && previous[removals - 1] < previous[removals]);
}

/* Where such a script stands just after its last edit. */
static struct point after_edit(const struct list *rows, int edits, int removals)
{
    if (edits == 0)
        return (struct point){ 0, 0 };
    const int *previous = rows->items[edits - 1];
    int before = ends_with_addition(previous, edits, removals) ? previous[removals]
                                                               : previous[removals - 1] + 1;
    return (struct point){ before, before + edits - 2 * removals };
}

static bool lines_match(const struct diff *diff, struct point at)
{
    return at.before < diff->before.count && at.after < diff->after.count &&
           text_equal(diff->before.lines[at.before], diff->after.lines[at.after]);
}

static void mark_kept(struct diff *diff, const struct list *rows, int removals)
{
    for (int edits = (int)rows->count - 1; edits >= 0; edits--) {
        for (struct point at = after_edit(rows, edits, removals); lines_match(diff, at);)
            diff->before.kept[at.before++] = diff->after.kept[at.after++] = true;
        if (edits && !ends_with_addition(rows->items[edits - 1], edits, removals))
            removals--;
    }
}

static void find_kept(struct diff *diff)
{
    struct list rows = { 0 };
    for (int edits = 0; edits <= MOST_EDITS; edits++) {
        int *row = arena_array((size_t)edits + 1, sizeof *row);
        list_add(&rows, row);
        for (int removals = 0; removals <= edits; removals++) {
            struct point at = after_edit(&rows, edits, removals);
            while (lines_match(diff, at))
                at = (struct point){ at.before + 1, at.after + 1 };
            row[removals] = at.before;
            if (at.before >= diff->before.count && at.after >= diff->after.count) {
                mark_kept(diff, &rows, removals);
                return;
            }
        }
    }
}

struct line {
    char sign;
    const char *text;
    struct point at;
};

/* Both sides as one list of struct line. */
static struct list interleave(const struct diff *diff)
{
    struct list lines = { 0 };
    for (struct point at = { 0, 0 };
         at.before < diff->before.count || at.after < diff->after.count;) {
        struct line *line = arena_make(struct line);
        if (at.before < diff->before.count && !diff->before.kept[at.before])
            *line = (struct line){ '-', diff->before.lines[at.before], at };
        else
            *line = (struct line){ diff->after.kept[at.after] ? ' ' : '+',
                                   diff->after.lines[at.after], at };
        at.before += line->sign != '+';
        at.after += line->sign != '-';
        list_add(&lines, line);
    }
    return lines;
}

static const struct line *line_at(const struct list *lines, size_t index)
{
    return lines->items[index];
}

static void add_line(struct diff *diff, const char *colour, const char *text)
{
    bool coloured = diff->colour && colour;
    buffer_format(&diff->text, "%s%s%s\n", coloured ? colour : "", text, coloured ? PLAIN : "");
}

static const char *range(int start, int end)
{
    return text_format("%d,%d", start + (end > start), end - start);
}

static void add_hunk(struct diff *diff, const struct list *lines, size_t start, size_t end)
{
    struct point from = line_at(lines, start)->at;
    struct point to = end < lines->count ? line_at(lines, end)->at
                                         : (struct point){ diff->before.count, diff->after.count };
    add_line(
        diff, CYAN,
        text_format("@@ -%s +%s @@", range(from.before, to.before), range(from.after, to.after)));
    for (size_t i = start; i < end; i++) {
        const struct line *line = line_at(lines, i);
        const char *colour = line->sign == '+' ? GREEN : line->sign == '-' ? RED : NULL;
        add_line(diff, colour, text_format("%c%s", line->sign, line->text));
    }
}

/* Changes share a hunk while their contexts touch. */
static size_t hunk_end(const struct list *lines, size_t first_change)
{
    size_t end = first_change + 1 + CONTEXT_LINES;
    for (size_t i = first_change; i < lines->count && i <= end + CONTEXT_LINES; i++)
        if (line_at(lines, i)->sign != ' ')
            end = i + 1 + CONTEXT_LINES;
    return end < lines->count ? end : lines->count;
}

const char *diff_unified(const char *before, const char *after, const char *title, bool colour)
{
    if (text_equal(before, after))
        return "";
    struct diff diff = { side_of(before), side_of(after), .colour = colour };
    find_kept(&diff);
    add_line(&diff, BOLD, text_format("--- %s (as written)", title));
    add_line(&diff, BOLD, text_format("+++ %s (as stored)", title));
    struct list lines = interleave(&diff);
    for (size_t i = 0; i < lines.count;) {
        if (line_at(&lines, i)->sign == ' ') {
            i++;
            continue;
        }
        size_t end = hunk_end(&lines, i);
        add_hunk(&diff, &lines, i > CONTEXT_LINES ? i - CONTEXT_LINES : 0, end);
        i = end;
    }
    return buffer_text(&diff.text);
}
