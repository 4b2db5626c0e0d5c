/* syntax.h: the forms that Kubernetes demands of names. None holds for NULL. */
#pragma once
#include <stdbool.h>

enum {
    LONGEST_DNS_LABEL = 63,
    LONGEST_DNS_SUBDOMAIN = 253,
    LONGEST_LABEL_KEY = LONGEST_DNS_SUBDOMAIN + 1 + LONGEST_DNS_LABEL,
};

bool is_dns_label(const char *text);
bool is_dns_subdomain(const char *text);
bool is_label_key(const char *text);
bool is_label_value(const char *text);
bool is_annotation_key(const char *text);
bool is_variable_name(const char *text);
