/* routes.h: what answers at which path. Each is an http_handler whose context is a struct server.
 */
#pragma once
#include "server/http.h"

http_handler route_https;
http_handler route_plain; /* probes and metrics only */

http_handler serve_mutate, serve_validate;
http_handler serve_healthz, serve_readyz, serve_metrics;
