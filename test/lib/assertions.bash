# assertions.bash: Bats ignores a failing `! command`, so use these.

# assert_equal ACTUAL EXPECTED
assert_equal() {
    [[ $1 == "$2" ]] || complain "expected: $2" "  actual: $1"
}

# assert_contains TEXT PART...
assert_contains() {
    local part
    for part in "${@:2}"; do
        [[ $1 == *"$part"* ]] || complain "expected to find: $part" "in: $1" || return 1
    done
}

# assert_lacks TEXT PART...
assert_lacks() {
    local part
    for part in "${@:2}"; do
        [[ $1 != *"$part"* ]] || complain "expected not to find: $part" "in: $1" || return 1
    done
}

# assert_json JSON FILTER EXPECTED: EXPECTED is a jq expression, so its keys need no quotes.
assert_json() {
    local both actual expected
    both=$(jq -cSn "[inputs | ($2)], [$3]" <<<"$1") || return 1
    actual=${both%$'\n'*} expected=${both#*$'\n'}
    [[ $actual == "$expected" ]] ||
        complain "  filter: $2" "expected: ${expected:1:-1}" "  actual: ${actual:1:-1}"
}

# assert_refused PART...: after `run kubectl ...`, trainhook refused, with each PART in the message.
# A failed call to the webhook is no refusal.
# shellcheck disable=SC2154 # `run` sets status and output
assert_refused() {
    ((status == 1)) || complain "expected a refusal, but the status is $status:" "$output" || return 1
    assert_lacks "$output" "failed calling webhook" && assert_contains "$output" "$@"
}

# fails COMMAND...: for wait_for.
fails() { ! "$@"; }
