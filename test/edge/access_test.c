/* The cluster of one request, against a scripted API server in this process. */
#include "certs/certificates.h"
#include "json/tree.h"
#include "kube/access.h"
#include "kube/listing.h"
#include "kube/transfer.h"
#include "support/suite.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define JOB "{'metadata': {'name': 'j', 'uid': 'u1'}}"

enum { PATIENCE = 300000, MOST_SEEN = 8 };

struct answer {
    unsigned status;
    const char *body, *retry_after;
};

static struct {
    struct MHD_Daemon *daemon;
    pthread_mutex_t lock;
    struct answer script[MOST_SEEN]; /* the last one repeats */
    size_t script_length;
    char targets[MOST_SEEN][256];
    atomic_size_t requests, connections;
} mock = { .lock = PTHREAD_MUTEX_INITIALIZER };

static char folder[64];
static struct kube_access api;
static struct cluster cluster;

static void *note_target(void *context, const char *target, struct MHD_Connection *connection)
{
    pthread_mutex_lock(&mock.lock);
    if (mock.requests < MOST_SEEN)
        snprintf(mock.targets[mock.requests], sizeof *mock.targets, "%s", target);
    mock.requests++;
    pthread_mutex_unlock(&mock.lock);
    (void)context, (void)connection;
    return NULL;
}

static enum MHD_Result count_connection(void *context, const struct sockaddr *from, socklen_t size)
{
    (void)context, (void)from, (void)size;
    mock.connections++;
    return MHD_YES;
}

static enum MHD_Result respond(void *context, struct MHD_Connection *connection, const char *url,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **state)
{
    (void)context, (void)url, (void)method, (void)version, (void)upload;
    if (!*state || *upload_size) {
        *state = &mock;
        *upload_size = 0;
        return MHD_YES;
    }
    pthread_mutex_lock(&mock.lock);
    const struct answer answer =
        mock.script[(mock.requests < mock.script_length ? mock.requests : mock.script_length) - 1];
    pthread_mutex_unlock(&mock.lock);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        strlen(answer.body), (void *)answer.body, MHD_RESPMEM_PERSISTENT);
    if (answer.retry_after)
        MHD_add_response_header(response, "Retry-After", answer.retry_after);
    enum MHD_Result queued = MHD_queue_response(connection, answer.status, response);
    MHD_destroy_response(response);
    return queued;
}

static void script(struct answer answer)
{
    if (*answer.body == '{')
        answer.body = tree_dump(parse(answer.body));
    pthread_mutex_lock(&mock.lock);
    mock.script[mock.script_length++] = answer;
    pthread_mutex_unlock(&mock.lock);
}

#define SCRIPT(...) script((struct answer){ __VA_ARGS__ })

static void write_file(const char *name, const char *text)
{
    FILE *file = fopen(text_format("%s/%s", folder, name), "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void set_up(void)
{
    struct faults faults = { 0 };
    struct list hosts = text_split("127.0.0.1", " ");
    struct certificates made;
    ck_assert(certificates_make(&hosts, time(NULL), 3600, &made, &faults));
    struct sockaddr_in loopback = { AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    mock.script_length = 0;
    mock.requests = 0;
    mock.connections = 0;
    mock.daemon =
        MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_TLS, 0, count_connection, NULL,
                         respond, NULL, MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_HTTPS_MEM_CERT,
                         made.leaf, MHD_OPTION_HTTPS_MEM_KEY, made.key, MHD_OPTION_URI_LOG_CALLBACK,
                         note_target, NULL, MHD_OPTION_END);
    ck_assert_ptr_nonnull(mock.daemon);

    snprintf(folder, sizeof folder, "/tmp/trainhook-test-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    write_file("ca.crt", made.authority);
    write_file("token", "secret\n");
    int port = MHD_get_daemon_info(mock.daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1", 1);
    setenv("KUBERNETES_SERVICE_PORT", text_format("%d", port), 1);
    setenv("TRAINHOOK_SERVICE_ACCOUNT_DIR", folder, 1);
    api = (struct kube_access){ kube_client_new(NULL, &faults), kube_cache_new(NULL),
                                .deadline = clock_now() + PATIENCE };
    ck_assert_ptr_nonnull(api.client);
    cluster = kube_cluster(&api);
}

static void tear_down(void)
{
    kube_cache_close(api.cache);
    kube_client_close(api.client);
    MHD_stop_daemon(mock.daemon);
    unlink(text_format("%s/ca.crt", folder));
    unlink(text_format("%s/token", folder));
    rmdir(folder);
}

/* A call, and then its reply. Each runs apart, so that it lets go of the client before that is
 * freed. */
struct attempt {
    struct lookup lookup;
    struct cluster_reply reply;
};

/* A shared reply ends with the run, hence the copy. */
static void call(void *context)
{
    struct attempt *attempt = context;
    struct cluster_reply *reply = &attempt->reply;
    *reply = cluster_call(&cluster, &attempt->lookup);
    reply->object = json_deep_copy(reply->object);
    reply->cause = reply->cause ? text_format("%s", reply->cause) : NULL;
}

static void free_arena(void *arena)
{
    arena_free(arena);
}

static struct cluster_reply reply_to(struct attempt attempt)
{
    struct arena *arena = arena_new(SIZE_MAX, NULL);
    arena_defer(free_arena, arena);
    ck_assert_int_eq(arena_run(arena, call, &attempt), ARENA_DONE);
    return attempt.reply;
}

#define JOBS(...) ((struct lookup){ "batch/v1", "jobs", "team", __VA_ARGS__ })
#define GET(...) reply_to((struct attempt){ JOBS(__VA_ARGS__) })
#define SHARED(...) GET(__VA_ARGS__, .shared = true)

static struct cluster_reply create_claim(void)
{
    return reply_to((struct attempt){ { "v1", "persistentvolumeclaims", "team", .verb = ASK_CREATE,
                                        .body = json_object(), .dry_run = true } });
}

START_TEST(names_are_escaped_and_one_connection_serves_all)
{
    SCRIPT(200, JOB);
    ck_assert_int_eq(GET("a b?c#d").status, CLUSTER_OK);
    reply_to((struct attempt){ { "v1", "namespaces", .name = "team" } });
    ck_assert_str_eq(mock.targets[0], "/apis/batch/v1/namespaces/team/jobs/a%20b%3Fc%23d");
    ck_assert_str_eq(mock.targets[1], "/api/v1/namespaces/team");
    ck_assert_uint_eq(mock.connections, 1);
}
END_TEST

START_TEST(a_name_that_is_a_path_is_refused_unsent)
{
    static const char *const names[] = { "", ".", "..", "j/status", "%2e" };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert_ptr_nonnull(strstr(GET(names[i]).cause, "a name may not be"));
        struct attempt attempt = { { "batch/v1", "jobs", names[i], "j" } };
        ck_assert_int_eq(reply_to(attempt).status, CLUSTER_FAILED);
    }
    ck_assert_uint_eq(mock.requests, 0);
}
END_TEST

START_TEST(only_equal_lookups_share_a_slim_answer)
{
    SCRIPT(200, "{'metadata': {'uid': 'u1', 'managedFields': [{}], 'annotations': {'a': '\\u0000',"
                "'kubectl.kubernetes.io/last-applied-configuration': 'x'}}, 'status': {}}");
    for (int i = 0; i < 2; i++)
        assert_json(SHARED("j", "u1").object,
                    "{'metadata': {'uid': 'u1', 'annotations': {'a': '\\u0000'}}}");
    ck_assert_uint_eq(mock.requests, 1);
    GET("j");
    SHARED("j", "u1", .variant = "");
    SHARED("j", "u1", .refresh = true);
    ck_assert_uint_eq(mock.requests, 4);
}
END_TEST

START_TEST(a_new_job_is_not_taken_for_the_deleted_one_of_its_name)
{
    SCRIPT(200, JOB);
    SCRIPT(200, "{'metadata': {'uid': 'u2'}}");
    ck_assert_int_eq(SHARED("j", "u1").status, CLUSTER_OK);
    assert_json(SHARED("j", "u2").object, "{'metadata': {'uid': 'u2'}}");
    ck_assert_int_eq(SHARED("j", "u1", .refresh = true).status, CLUSTER_MISSING);
    ck_assert_int_eq(SHARED("j", "u1").status, CLUSTER_MISSING);
}
END_TEST

static const struct {
    struct answer answer;
    enum cluster_status status;
    const char *cause;
} failures[] = {
    { { 404, "{'message': 'gone'}" }, CLUSTER_MISSING, "the API server answered 404: gone" },
    { { 403, "{'message': 'no\\nway'}" }, CLUSTER_FAILED, "the API server answered 403: no\\nway" },
    { { 502, "\nBad gateway\nmore" }, CLUSTER_FAILED, "the API server answered 502: Bad gateway" },
    { { 302, "" }, CLUSTER_FAILED, "the API server answered 302: no message" },
    { { 429, "later", "3000" }, CLUSTER_FAILED, "the API server answered 429: later" },
    { { 200, "[]" }, CLUSTER_FAILED, "the API server's answer is unusable: it is no object" },
    { { 200, "" }, CLUSTER_FAILED, "the API server's answer is unusable: it is empty" },
};

START_TEST(a_cause_names_the_verb_the_resource_and_the_message)
{
    script(failures[_i].answer);
    struct cluster_reply reply = SHARED("j", "u1");
    ck_assert_int_eq(reply.status, failures[_i].status);
    ck_assert_str_eq(reply.cause,
                     text_format("cannot get jobs \"j\" in team: %s", failures[_i].cause));
    ck_assert_uint_eq(mock.requests, 1);
}
END_TEST

START_TEST(a_create_waits_out_throttling_and_quota_conflicts)
{
    SCRIPT(429, "{}", "1");
    SCRIPT(409, "{'reason': 'Conflict'}");
    SCRIPT(409, "{'reason': 'AlreadyExists'}");
    int64_t began = clock_now();
    ck_assert_int_eq(create_claim().status, CLUSTER_EXISTS);
    ck_assert_int_ge(clock_now() - began, 1000);
    ck_assert_str_eq(mock.targets[2], "/api/v1/namespaces/team/persistentvolumeclaims"
                                      "?dryRun=All&fieldManager=trainhook&fieldValidation=Strict");
    ck_assert_uint_eq(kube_client_count(api.client, KUBE_THROTTLED), 1);
}
END_TEST

START_TEST(only_a_403_makes_a_create_forbidden)
{
    SCRIPT(403, "{'message': 'any words'}");
    SCRIPT(422, "{'message': 'forbidden: exceeded quota'}");
    struct cluster_reply first = create_claim();
    struct cluster_reply second = create_claim();
    ck_assert(first.status == CLUSTER_FAILED && first.forbidden);
    ck_assert(second.status == CLUSTER_FAILED && !second.forbidden);
}
END_TEST

static const char *too_long(void)
{
    return memset(arena_alloc(TRANSFER_MAX_BYTES + 2), ' ', TRANSFER_MAX_BYTES + 1);
}

START_TEST(an_answer_is_bounded)
{
    SCRIPT(200, too_long());
    ck_assert(text_ends_with(GET("j").cause, "the API server's answer is over 4 MiB"));
}
END_TEST

static void add_name(void *names, struct span item)
{
    const char *name = slice_text(slice_member(item, "metadata"), "name");
    if (name)
        json_array_append_new(names, json_string(name));
}

static void list_names(void *names)
{
    const struct kube_call jobs = { VERB_LIST,
                                    { "batch/v1", "jobs", "team" },
                                    .deadline = api.deadline };
    json_t **found = names;
    *found = json_array();
    const char *cause = kube_list(api.client, jobs, add_name, *found).cause;
    *found = cause ? json_string(cause) : *found;
}

static json_t *listed_names(void)
{
    json_t *names = NULL;
    ck_assert_int_eq(arena_run(arena_nested(SIZE_MAX), list_names, &names), ARENA_DONE);
    return names;
}

START_TEST(names_come_from_every_page_and_pages_shrink_to_fit)
{
    SCRIPT(200, "{'metadata': {'resourceVersion': '1', 'continue': 'a+b='}, 'items': ["
                "{'x': ['}', {'name': 'no'}, '\\\\'], 'metadata': {'name': 'a'}}, {}]}");
    SCRIPT(200, too_long());
    SCRIPT(200, " { \"items\" : [ { \"metadata\" : { \"name\" : \"b\" } } ] ,\n"
                "\"metadata\" : { \"resourceVersion\" : \"1\" } }");
    assert_json(listed_names(), "['a', 'b']");
    ck_assert(text_ends_with(mock.targets[0], "/team/jobs?limit=500"));
    ck_assert(text_ends_with(mock.targets[2], "/team/jobs?limit=63&continue=a%2Bb%3D"));
}
END_TEST

START_TEST(a_list_that_is_cut_short_is_a_failure)
{
    SCRIPT(200, " {\"metadata\": {\"resourceVersion\": \"1\"}, \"items\": [{\"a\": \"\\");
    ck_assert(
        text_ends_with(json_string_value(listed_names()), "the API server's answer is no list"));
}
END_TEST

START_TEST(a_lookups_list_is_one_slim_page)
{
    SCRIPT(200, too_long());
    SCRIPT(200,
           "{'metadata': {'continue': 'a'}, 'items': [{'metadata': {'name': 'a'}, 'status': {}}]}");
    SCRIPT(200, "{'metadata': {}, 'items': null}");
    SCRIPT(200, "{'metadata': {}}");
    const struct cluster_reply reply = GET(NULL, .verb = ASK_LIST, .selector = "a=b");
    assert_json(reply.object, "[{'metadata': {'name': 'a'}}]");
    ck_assert(reply.cut_short);
    ck_assert(text_ends_with(mock.targets[1], "/team/jobs?limit=125&labelSelector=a%3Db"));
    ck_assert_int_eq(GET(NULL, .verb = ASK_LIST).status, CLUSTER_OK);
    ck_assert(text_ends_with(GET(NULL, .verb = ASK_LIST).cause, KUBE_NO_LIST));
}
END_TEST

static int digests;

static const void *count_digest(const struct lookup *lookup, json_t *object)
{
    (void)lookup;
    digests++;
    return object;
}

START_TEST(a_shared_answer_is_digested_once)
{
    SCRIPT(200, JOB);
    for (int i = 0; i < 3; i++)
        ck_assert_ptr_nonnull(SHARED("j", "u1", .digest = count_digest).digest);
    ck_assert_int_eq(digests, 1);
}
END_TEST

START_TEST(running_out_of_memory_anywhere_leaves_the_client_whole)
{
    SCRIPT(200, JOB);
    struct attempt attempt = { JOBS("j", "u1", .shared = true, .refresh = true) };
    size_t limit = 0;
    for (enum arena_outcome outcome = ARENA_OVER_LIMIT; outcome != ARENA_DONE; limit += 16) {
        struct arena *arena = arena_new(limit, NULL);
        outcome = arena_run(arena, call, &attempt);
        arena_free(arena);
    }
    ck_assert_uint_gt(limit, 16 * POOL_MOST_HANDLES);
    ck_assert_int_eq(attempt.reply.status, CLUSTER_OK);
    ck_assert_uint_eq(mock.connections, 1);
}
END_TEST

START_TEST(the_pool_is_bounded_in_size_and_age)
{
    struct pool *pool = pool_new();
    struct handle *handles[POOL_MOST_HANDLES];
    for (size_t i = 0; i < POOL_MOST_HANDLES; i++)
        ck_assert_ptr_nonnull(handles[i] = pool_take(pool, 0));
    ck_assert_ptr_null(pool_take(pool, clock_now() + 1));
    pool_return(pool, handles[0]);
    ck_assert_ptr_eq(pool_take(pool, 0), handles[0]);
    for (size_t i = 0; i < POOL_MOST_HANDLES; i++)
        pool_return(pool, handles[i]);

    /* One that has been idle for too long is closed. */
    handles[POOL_MOST_HANDLES - 2]->idle_since -= POOL_LONGEST_IDLE_SECONDS * 1000 + 1;
    pool_return(pool, pool_take(pool, 0));
    struct handle *first = pool_take(pool, 0);
    struct handle *second = pool_take(pool, 0);
    ck_assert_ptr_eq(second, handles[POOL_MOST_HANDLES - 3]);
    pool_return(pool, first);
    pool_return(pool, second);
    pool_close(pool);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, names_are_escaped_and_one_connection_serves_all);
    tcase_add_test(tests, a_name_that_is_a_path_is_refused_unsent);
    tcase_add_test(tests, only_equal_lookups_share_a_slim_answer);
    tcase_add_test(tests, a_new_job_is_not_taken_for_the_deleted_one_of_its_name);
    tcase_add_loop_test(tests, a_cause_names_the_verb_the_resource_and_the_message, 0,
                        COUNT_OF(failures));
    tcase_add_test(tests, a_create_waits_out_throttling_and_quota_conflicts);
    tcase_add_test(tests, only_a_403_makes_a_create_forbidden);
    tcase_add_test(tests, an_answer_is_bounded);
    tcase_add_test(tests, names_come_from_every_page_and_pages_shrink_to_fit);
    tcase_add_test(tests, a_list_that_is_cut_short_is_a_failure);
    tcase_add_test(tests, a_lookups_list_is_one_slim_page);
    tcase_add_test(tests, a_shared_answer_is_digested_once);
    tcase_add_test(tests, running_out_of_memory_anywhere_leaves_the_client_whole);
    tcase_add_test(tests, the_pool_is_bounded_in_size_and_age);
}
