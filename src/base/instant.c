#include "base/instant.h"

bool instant_read(const char *text, time_t *instant)
{
    struct tm parts = { 0 };
    const char *rest = text ? strptime(text, "%Y-%m-%dT%H:%M:%S%z", &parts) : NULL;
    long offset = parts.tm_gmtoff;
    int day = parts.tm_mday;
    *instant = timegm(&parts) - offset;
    /* timegm carries the 31st of April over into May. */
    return rest && !*rest && parts.tm_mday == day;
}
