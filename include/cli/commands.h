/* commands.h: the program's commands. Each gets the arguments from its own name on, runs inside an
 * arena, and returns the exit status. */
#pragma once
#include "admission/admit.h"

enum { EXIT_FINE = 0, EXIT_REFUSED = 1, EXIT_USAGE = 2 };

/* A row of a table of flags, for the commands that judge jobs. */
#define JOBS_FLAG(value)                                                                           \
    {                                                                                              \
        "jobs", 0, "WHICH", "the batch Jobs that count: annotated, indexed (default) or all",      \
            .text = (value), .choices = jobs_choices                                               \
    }

/* Rows for the commands that read a live cluster, less -n. */
#define KUBECTL_FLAGS(kubectl)                                                                     \
    { "all-namespaces", 'A', .help = "read every namespace", .on = &(kubectl)->all_namespaces },   \
        { "context", 0, "NAME", "the kubeconfig's context to use", .text = &(kubectl)->context },  \
    {                                                                                              \
        "kubeconfig", 0, "FILE", "the kubeconfig to use", .text = &(kubectl)->kubeconfig           \
    }

#define NAMESPACE_FLAG(kubectl)                                                                    \
    {                                                                                              \
        "namespace", 'n', "NAME", "the namespace to read (default: the context's)",                \
            .text = &(kubectl)->namespace                                                          \
    }

int command_serve(int argc, char **argv);
int command_render(int argc, char **argv);
int command_explain(int argc, char **argv);
int command_audit(int argc, char **argv);
int command_claims(int argc, char **argv);
int command_check(int argc, char **argv);
int command_certs(int argc, char **argv);
