#include "cli/commands.h"
#include "cli/options.h"
#include "policy/advice.h"
#include "sys/files.h"

#include <stdio.h>

int command_check(int argc, char **argv)
{
    struct list paths = { 0 };
    const struct usage usage = {
        .command = "check",
        .synopsis = "PATH...",
        .summary = "Loads policies as the server does, and reports every fault with its file and "
                   "line.\nA PATH is a file, a folder, or - for standard input.",
        .operands = &paths,
    };
    int status = EXIT_FINE;
    if (!options_parse(&usage, argc, argv, &status))
        return status;
    if (!paths.count)
        return usage_error(&usage, "name at least one file or folder");

    struct faults faults = { 0 };
    struct list documents = { 0 };
    struct list policies = { 0 };
    documents_load(&paths, &documents, &faults);
    if (policies_read(&documents, &policies, &faults))
        policies_advise(&documents, &policies, time(NULL), &faults);
    if (!policies.count && !faults_refuse(&faults))
        refuse(&faults, "no policies in %s; a folder's files must end in .yaml, .yml or .json",
               text_listing(&paths));
    if (!faults_refuse(&faults))
        printf("%zu %s, no faults\n", policies.count, policies.count == 1 ? "policy" : "policies");
    return faults_report(&faults);
}
