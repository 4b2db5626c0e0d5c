#include "base/syntax.h"
#include "certs/certificates.h"
#include "cli/commands.h"
#include "cli/options.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LIFETIME = 365 * 24 * 3600, PUBLIC_MODE = 0644, PRIVATE_MODE = 0600, FOLDER_MODE = 0755 };

struct output {
    const char *name, *text;
    mode_t mode;
    char *draft; /* the temporary file, while it exists */
};

static bool make_folder(const char *path)
{
    char *partial = text_format("%s/", path);
    for (char *slash = partial; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial, FOLDER_MODE) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

/* mkstemp starts a file as private, so the key is never readable by others. */
static bool write_draft(const char *folder, struct output *output)
{
    char *draft = text_format("%s/.%s.XXXXXX", folder, output->name);
    int file = mkstemp(draft);
    if (file < 0)
        return false;
    output->draft = draft;
    bool written = dprintf(file, "%s", output->text) >= 0 && fchmod(file, output->mode) == 0;
    return close(file) == 0 && written;
}

/* No file is replaced until all are written, so a full disk leaves the old set whole. */
static void write_all(const char *folder, struct output *outputs, size_t count,
                      struct faults *faults)
{
    bool good = make_folder(folder);
    for (size_t i = 0; good && i < count; i++)
        good = write_draft(folder, &outputs[i]);
    for (size_t i = 0; good && i < count; i++)
        good = rename(outputs[i].draft, text_format("%s/%s", folder, outputs[i].name)) == 0;
    if (good)
        return;
    refuse(faults, "cannot write to %s: %s", folder, strerror(errno));
    for (size_t i = 0; i < count && outputs[i].draft; i++)
        unlink(outputs[i].draft);
}

static int make_certificates(const char *folder, const struct list *hosts)
{
    struct faults faults = { 0 };
    struct certificates made;
    if (certificates_make(hosts, time(NULL), LIFETIME, &made, &faults)) {
        struct output outputs[] = {
            { "ca.crt", made.authority, .mode = PUBLIC_MODE },
            { "tls.key", made.key, .mode = PRIVATE_MODE },
            { "tls.crt", made.leaf, .mode = PUBLIC_MODE },
        };
        write_all(folder, outputs, COUNT_OF(outputs), &faults);
    }
    return faults_report(&faults);
}

int command_certs(int argc, char **argv)
{
    const char *folder = "";
    struct list hosts = { 0 };
    struct list more_hosts = { 0 };
    const struct flag flags[] = {
        { "out", 0, "DIR", "the folder to write to; it is made if missing", .text = &folder },
        { "host", 0, "NAME", "a DNS name or IP address to serve; repeats", .list = &hosts },
        { 0 },
    };
    const struct usage usage = {
        .command = "certs",
        .synopsis = "--out DIR --host NAME...",
        .summary = "Writes a new CA (ca.crt), and a serving certificate (tls.crt, tls.key) that it "
                   "signed.\nBoth are ECDSA P-256 and last a year. Files of those names are "
                   "replaced.",
        .flags = flags,
        .operands = &more_hosts,
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    if (!*folder || !hosts.count)
        return usage_error(&usage, "%s is required", *folder ? "--host" : "--out");
    list_add_all(&hosts, &more_hosts);
    list_each (const char, host, &hosts)
        if (!certificate_host_valid(host))
            return usage_error(&usage, "--host: \"%s\" is neither a DNS name nor an IP address",
                               text_printable(host, LONGEST_DNS_SUBDOMAIN));
    return make_certificates(folder, &hosts);
}
