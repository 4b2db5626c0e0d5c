#include "base/instant.h"

#include "base/text.h"

bool instant_read(const char *text, time_t *instant)
{
    struct tm parts = { 0 };
    const char *rest = text ? strptime(text, "%Y-%m-%dT%H:%M:%S", &parts) : NULL;
    if (rest && *rest == '.')
        rest += 1 + strspn(rest + 1, "0123456789");
    rest = rest ? strptime(rest, "%z", &parts) : NULL;
    long offset = parts.tm_gmtoff;
    int day = parts.tm_mday;
    *instant = timegm(&parts) - offset;
    /* timegm carries the 31st of April over into May. */
    return rest && !*rest && parts.tm_mday == day;
}

const char *instant_text(time_t instant)
{
    struct tm parts = { 0 };
    char text[sizeof "2027-03-01T00:00:00Z"];
    gmtime_r(&instant, &parts);
    return text_copy(text, strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts));
}
