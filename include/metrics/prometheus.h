/* prometheus.h: writing Prometheus' text format, in the current arena. */
#pragma once
#include "base/text.h"

#define PROMETHEUS_CONTENT_TYPE "text/plain; version=0.0.4; charset=utf-8"

struct family {
    struct buffer *page;
    const char *name;
};

/* Each writes the head of a metric, whose samples must follow at once. */
struct family counter(struct buffer *page, const char *name, const char *help);
struct family gauge(struct buffer *page, const char *name, const char *help);
struct family histogram(struct buffer *page, const char *name, const char *help);

/* For `labels` below: LABELS("step", "job", "kind", kind). The values are escaped. */
#define LABELS(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* `labels` may be NULL. */
void sample(struct family family, const char *const *labels, uint64_t value);

/* For a part of a histogram: `suffix` is "_bucket", "_sum" or "_count". */
void sample_part(struct family family, const char *suffix, const char *const *labels,
                 const char *value);
