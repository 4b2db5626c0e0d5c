/* installer.h: the init container behind `trainhook.io/pip-packages`, and how Python in the main
 * container comes to find what it installs. */
#pragma once
#include "policy/override.h"

#define PIP_CONTAINER "trainhook-pip"
#define PIP_DIRECTORY "/" PIP_CONTAINER

/* The override that adds it, with these arguments for pip, by the rules of a plan's `version`. */
struct override *installer_override(json_t *requirements, int64_t version, const char *label);

/* What it takes over from the merged main container, to rank below every other source: a list of
 * struct setting. */
struct list installer_inherited_settings(json_t *main, int64_t version);

/* The Pod with the variables that lead its main container's Python to the packages. They are left
 * to the Pod step so that the template, and with it the installer, keeps the job's own. */
json_t *with_packages_on_path(json_t *pod);
