/* worst.h: the costliest requests known. worst_test.c checks their answers, and `make scaling`
 * measures them. */
#pragma once
#include "support/testbed.h"

/* The texts are patterns: JSON in which ' stands for ", <9:x> for nine x with commas between them,
 * <9=x> for nine without, # for the number of the innermost repeat, and `x` for x as a string. */
struct request_pattern {
    const char *name;
    const char *refusal; /* part of /mutate's; NULL if it allows the object */
    const char *object;
    const char *policies, *cluster; /* arrays, or NULL */
};

extern const struct request_pattern worst_requests[];
extern const size_t worst_request_count;

const char *pattern_expand(const char *pattern);

struct cost {
    size_t body_bytes;
    const char *refusal; /* of /mutate on the CREATE */
    /* The most of any one request. */
    double cpu_seconds;
    size_t arena_bytes;
};

/* Sends the object's CREATE to /mutate, and with `whole_life` to /validate. A job that is allowed
 * is then also sent again as an UPDATE, followed by its first Pod. */
struct cost cost_of(const struct request_pattern *pattern, bool whole_life);

/* Pieces of patterns. */
#define TEMPLATE(pod) "'template':{'spec':{" pod "}}"
#define METADATA(annotations) "'metadata':{'name':'j','annotations':{" annotations "}}"
#define JOB_OF_ROLES(annotations, roles)                                                           \
    "{'apiVersion':'kubeflow.org/v1','kind':'PyTorchJob'," METADATA(                               \
        annotations) ",'spec':{'pytorchReplicaSpecs':{" roles "}}}"
#define JOB(annotations, pod) JOB_OF_ROLES(annotations, "'Worker':{" TEMPLATE(pod) "}")
#define ROLES(count, pod) "<" #count ":'r#':{" TEMPLATE(pod) "}>"
#define MAIN(members) "'containers':[{'name':'pytorch','image':'i'" members "}]"
#define CONTAINERS(count) "'containers':[<" #count ":{'name':'c#','image':'i'}>]"
#define OVERRIDES(entries) "'trainhook.io/pod-spec-overrides':`[" entries "]`"
#define POLICY(spec)                                                                               \
    "{'apiVersion':'trainhook.io/v1alpha1','kind':'ClusterTrainingPolicy','metadata':{'name':'p#'" \
    "},'spec':{" spec "}}"
