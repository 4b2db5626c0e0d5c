#include "cluster/cluster.h"

#include "base/arena.h"

struct question *cluster_ask(const struct cluster *cluster, const struct lookup *lookup)
{
    struct question *question = arena_of(struct question, cluster, .lookup = *lookup);
    if (cluster && cluster->answer_all)
        list_add(cluster->unsent, question);
    return question;
}

static void answer(struct question *question)
{
    const struct cluster *cluster = question->cluster;
    if (!cluster) {
        question->reply = (struct cluster_reply){ CLUSTER_FAILED, .cause = NO_API_SERVER };
    } else if (cluster->answer) {
        question->reply = cluster->answer(cluster->context, &question->lookup);
    } else {
        const struct list questions = *cluster->unsent;
        *cluster->unsent = (struct list){ 0 };
        cluster->answer_all(cluster->context, &questions);
        list_each (struct question, sent, &questions)
            sent->answered = true;
    }
    question->answered = true;
}

struct cluster_reply cluster_await(struct question *question)
{
    struct cluster_reply *reply = &question->reply;
    if (!question->answered)
        answer(question);
    if (question->lookup.digest && reply->object && !reply->digest)
        reply->digest = question->lookup.digest(&question->lookup, reply->object);
    return *reply;
}

struct cluster_reply cluster_call(const struct cluster *cluster, const struct lookup *lookup)
{
    return cluster_await(cluster_ask(cluster, lookup));
}

bool cluster_creates(const struct cluster *cluster)
{
    return cluster && !cluster->only_reads;
}
