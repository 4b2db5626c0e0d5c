/* issuer.h: the certificate that trainhook manages itself. It lives in a Secret that the replicas
 * share, and its CA in the caBundle of both webhook configurations. */
#pragma once
#include "certs/tls.h"
#include "kube/client.h"

/* In seconds. */
#define ISSUER_DEFAULT_LIFETIME ((int64_t)90 * 24 * 3600)
#define ISSUER_SHORTEST_LIFETIME ((int64_t)10)
#define ISSUER_LONGEST_LIFETIME ((int64_t)3650 * 24 * 3600)

struct issuer;

/* The strings and the list's items must outlive the issuer. */
struct issuer_options {
    struct kube_client *client;
    const char *namespace, *secret;
    const char *configuration; /* the name of both */
    struct list hosts;         /* of char; at least one, each passing certificate_host_valid */
    int64_t lifetime;
    struct tls *tls; /* gets the pair: first once there is one, and then whenever it changes */
};

/* Starts a thread, which inherits the caller's signal mask, and returns at once; NULL if it cannot.
 * The issuer lives in the current arena. Stopping takes NULL, and is prompt. */
struct issuer *issuer_start(const struct issuer_options *options);
void issuer_stop(struct issuer *issuer);

/* One of its hosts, until a certificate that names them all is installed; then NULL. */
const char *issuer_missing_host(const struct issuer *issuer);

struct issuer_counts {
    uint64_t issued;         /* certificates that this replica made and stored */
    uint64_t bundle_updates; /* writes to a configuration's caBundle */
    uint64_t failures;       /* rounds that failed */
};

struct issuer_counts issuer_counts(const struct issuer *issuer);
