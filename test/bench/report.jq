# The Markdown tables, each from the list of one part's samples. $count is that part's size.

def percentile($p): sort | .[[($p * length | ceil) - 1, 0] | max];
def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;

def whole: round | tostring | gsub("(?<=\\d)(?=(\\d{3})+$)"; ",");
def fixed($places):
    pow(10; $places) as $scale | (. * $scale | round) as $n | ($n | fabs) as $size |
    "\(if $n < 0 then "-" else "" end)\($size / $scale | floor).\($size % $scale + $scale | tostring[1:])";
def with_range(format): "\(median | format) (\(min | format) to \(max | format))";

def row: "| \(join(" | ")) |";
def table($heads; rows): ($heads | row), ($heads | map("---") | row), (rows | row), "";

# --- serving: {review, server, cpu, rate, p50, p99} for each round, and {server, idle, loaded} ---

def server_names: {trainhook: "trainhook", opa: "OPA", crowded: "trainhook, \($count | whole) more policies"};
def rounds($review; $server): map(select(.review == $review and .server == $server));
def cpu($review; $server): rounds($review; $server) | map(.cpu) | median;
def memory($server): first(.[] | select(.server == $server and .idle));
def cost: [(map(.cpu) | with_range(whole)), (map(.rate) | median | whole),
    (map(.p50), map(.p99) | median / 1000 | fixed(1))];
def ratio($name; $ratio): [$name, ($ratio | fixed(3))];

def serving:
    table(["Review", "Server", "CPU µs per request (range)", "Requests/s", "p50 ms", "p99 ms"];
        (("job", "Pod") as $review | (server_names | to_entries[]) as $server |
            [$review, $server.value] + (rounds($review; $server.key) | cost)),
        (("trainhook", "opa") as $server |
            ["job, roles unlike", server_names[$server]] + (rounds("unlike"; $server) | cost)),
        ["job", "trainhook, the recipes"] + (rounds("recipes"; "recipes") | cost)),
    table(["Server", "RSS idle, MiB", "RSS loaded (peak), MiB"];
        (server_names | to_entries[]) as $server | memory($server.key) |
        [$server.value, (.idle, .loaded | . / 1024 | fixed(1))]),
    table(["Ratio", "Measured"];
        (("job", "Pod") as $review |
            ratio("CPU per \($review), to OPA's"; cpu($review; "trainhook") / cpu($review; "opa"))),
        ratio("CPU per job with roles unlike, to OPA's"; cpu("unlike"; "trainhook") / cpu("unlike"; "opa")),
        (("idle", "loaded") as $state |
            ratio("RSS \($state), to OPA's"; memory("trainhook")[$state] / memory("opa")[$state])),
        (("job", "Pod") as $review |
            ratio("CPU per \($review), with \($count | whole) more policies to without";
                cpu($review; "crowded") / cpu($review; "trainhook"))));

# --- latency: {review, variant, times} for each round ---

def variant_names: {
    "one-call": "trainhook, mutating call", "both-calls": "trainhook, both calls",
    opa: "OPA, one call", "in-process": "MutatingAdmissionPolicy"
};
def medians($review; $variant):
    map(select(.review == $review and .variant == $variant) | .times | median / 1000);
def added($review; $variant):
    [medians($review; $variant), medians($review; "baseline")] | transpose | map(.[0] - .[1]);

def latency:
    table(["Admission", "Job, ms (range)", "Pod, ms (range)"];
        ["None: the whole request", (medians("job", "Pod"; "baseline") | with_range(fixed(2)))],
        ((variant_names | to_entries[]) as $variant |
            ["Added by \($variant.value)", (added("job", "Pod"; $variant.key) | with_range(fixed(2)))])),
    table(["Ratio", "Measured"];
        ("job", "Pod") as $review | [added($review; "one-call", "opa") | median] as [$ours, $theirs] |
        ["Latency added to a \($review), to OPA's, one call each",
            (if $theirs > 0 then $ours / $theirs | fixed(3) else "unknown" end)]);

# --- sizes: {job, roles, bytes, plan} for each job, and {review, cpu, ...} for each round ---

def sizes:
    . as $all | cpu("small"; "trainhook") as $small |
    table(["Replicated jobs", "JobSet, bytes", "Its plan, bytes", "CPU µs per Pod (range)", "Ratio"];
        .[] | select(.job) | .job as $job |
        [(.roles, .bytes, .plan | whole),
            ($all | rounds($job; "trainhook") | map(.cpu) | with_range(whole), (median / $small | fixed(2)))]);

# --- submits: {job, delay, calls, seconds} for each round ---

def submits:
    table(["Job", "API calls", "ms", "ms with a delay of \($count | whole)", "Round trips"];
        group_by(.job)[] | [group_by(.delay)[] | map(.seconds * 1000) | median] as [$prompt, $delayed] |
        [.[0].job, (map(.calls) | median | whole), ($prompt, $delayed | whole),
            (($delayed - $prompt) / $count | fixed(1))]);

# --- burst: one {admitted, claims, flight, seconds, rss} ---

def burst:
    table(["Pods sent", "In flight", "Admitted", "Claims made", "Seconds", "Peak RSS, MiB"];
        .[] | [$count, .flight, .admitted, .claims, .seconds, .rss / 1024] | map(whole));

# --- claims: {variant, seconds, claims, calls, jobReads, claimReads} for each round ---

def runs($variant): map(select(.variant == $variant));
def seconds($variant): runs($variant) | map(.seconds);

def claims:
    table(["Job", "Seconds to \($count | whole) Pods (range)", "Ratio", "Claims", "Reads of the Job",
            "Reads of claims", "All of trainhook's API calls"];
        ("without", "with") as $variant |
        ["\($variant) trainhook", (seconds($variant) | with_range(fixed(1))),
            ((seconds($variant) | median) / (seconds("without") | median) | fixed(2)),
            (runs($variant) | map(.claims), map(.jobReads), map(.claimReads), map(.calls) | median | whole)]);

# --- audit: {jobs, seconds, cpu, rss} for each round ---

def audit:
    table(["Jobs", "Seconds (range)", "CPU seconds", "Peak RSS, MiB", "ms for each job", "KiB for each job"];
        group_by(.jobs)[] | .[0].jobs as $jobs | (map(.rss) | median) as $rss |
        [($jobs | whole), (map(.seconds) | with_range(fixed(1))), (map(.cpu | add) | median | fixed(1)),
            ($rss / 1024 | whole), ((map(.seconds) | median) * 1000 / $jobs | fixed(2)), ($rss / $jobs | whole)]);
