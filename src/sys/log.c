#include "sys/log.h"

#include "json/dump.h"
#include "sys/scratch.h"

#include <stdio.h>
#include <time.h>

enum { LONGEST_TEXT = 1500 };

static const char *timestamp(void)
{
    struct timespec now;
    struct tm utc;
    char seconds[32];
    clock_gettime(CLOCK_REALTIME, &now);
    (void)strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    return text_format("%s.%03ldZ", seconds, now.tv_nsec / 1000000);
}

json_t *log_line(enum log_level level, const char *event)
{
    return json_pack("{s:s, s:s, s:s}", "time", timestamp(), "level",
                     level == LOG_ERROR ? "error" : "info", "event", event);
}

void log_set_text(json_t *line, const char *key, const char *text)
{
    if (text)
        json_object_set_new_nocheck(line, key,
                                    json_string_nocheck(text_printable(text, LONGEST_TEXT)));
}

void log_warn(json_t *line, const char *message)
{
    log_set_text(line, "level", "warning");
    log_set_text(line, "message", message);
}

void log_write(json_t *line)
{
    struct buffer text = { 0 };
    dump_json(&text, line, SIZE_MAX);
    buffer_add(&text, "\n");
    /* One call, under the stream's own lock, so that lines of different threads never mix. */
    (void)fwrite(text.bytes, 1, text.length, stderr);
}

struct message {
    enum log_level level;
    const char *event, *text;
};

static void write_message(void *context)
{
    const struct message *message = context;
    json_t *line = log_line(message->level, message->event);
    log_set_text(line, "message", message->text);
    log_write(line);
}

void log_message(enum log_level level, const char *event, const char *message)
{
    scratch_run(write_message, &(struct message){ level, event, message });
}
