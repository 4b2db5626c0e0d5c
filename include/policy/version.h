/* version.h: the versions of a plan, by the rules that came with each. */
#pragma once

enum {
    /* For what is read by no plan's rules, since it is yet to be resolved. */
    AS_WRITTEN = 0,
    FIRST_PLAN_VERSION = 1,
    /* Values give way in every clash, and not only for requests, limits and escalation. */
    SINCE_ALL_CLASHES = 2,
    /* A shorthand or a default reuses the volume that has its claim, and `:ro` marks the volume. */
    SINCE_SHARED_VOLUMES = 2,
    /* pip installs into a virtualenv, with the main container's mounts, where the job trains. */
    SINCE_PIP_VIRTUALENV = 2,
    /* A replica's next Pod waits until the last has left its claim. */
    SINCE_ONE_WRITER = 2,
    /* Where the kind does not name the main container, it is chosen, and noted on the template. */
    SINCE_MAIN_CONTAINER = 3,
    /* Resources for a job with a runtime go into the job's own field for them. */
    SINCE_OWN_RESOURCES = 3,
    /* A job in an AppWrapper gets no resources. */
    SINCE_APP_WRAPPERS = 3,
    /* With a runtime, the pull policy follows an image that is overridden. */
    SINCE_FRESH_PULL_POLICY = 3,
    /* Every list that has merge keys combines by them, and a lifecycle by its hooks. */
    SINCE_EVERY_FIELD = 4,
    /* Capabilities are sets, and a default's join the job's. */
    SINCE_CAPABILITY_SETS = 4,
    /* A mount is known by its clean path, and not only without a trailing slash. */
    SINCE_CLEAN_PATHS = 4,
    /* An enforced init container binds its position and its restartPolicy. */
    SINCE_BOUND_POSITION = 4,
    /* An enforced AppArmor profile binds the annotation in every kind. */
    SINCE_BOUND_APP_ARMOR = 4,
    /* $(job.name) and the like are filled in. */
    SINCE_VARIABLES = 4,
    PLAN_VERSION = 4,
};
