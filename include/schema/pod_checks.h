/* pod_checks.h: the functions that amendments.txt names. Private to the schema layer. */
#pragma once
#include "schema/shape_parts.h"

shape_checker check_mount, check_toleration, check_requirement, check_profile, check_storage;

json_t *with_pull_policy(json_t *source);
json_t *with_source(json_t *volume);
