#include "schema/resources.h"

#include "json/tree.h"

#include <string.h>

bool resource_is_basic(const char *resource)
{
    return text_among(resource, KEYS("cpu", "memory", "ephemeral-storage"));
}

bool resource_is_huge_pages(const char *resource)
{
    return text_starts_with(resource, "hugepages-");
}

bool resource_is_of_pods(const char *resource)
{
    return text_among(resource, KEYS("cpu", "memory")) || resource_is_huge_pages(resource);
}

bool resource_is_exact(const char *resource)
{
    return resource_is_huge_pages(resource) ||
           (strchr(resource, '/') && !strstr(resource, "kubernetes.io/"));
}
