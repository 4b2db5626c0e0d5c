/* log.h: the server's log, one JSON object per line on standard error. */
#pragma once
#include "base/text.h"

#include <jansson.h>

enum log_level { LOG_INFO, LOG_ERROR };

/* These four need an arena. A line starts with its time, level and event; add the rest to it. */
json_t *log_line(enum log_level level, const char *event);
void log_write(json_t *line);

/* Sets `key` to anybody's text, made printable and cut to a bounded length. NULL sets nothing. */
void log_set_text(json_t *line, const char *key, const char *text);

/* Gives a line the level "warning" and a "message". */
void log_warn(json_t *line, const char *message);

/* Writes a line with a "message". Needs no arena. */
void log_message(enum log_level level, const char *event, const char *message);
