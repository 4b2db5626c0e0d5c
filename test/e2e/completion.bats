#!/usr/bin/env bats
# Completion, as bash, zsh and kubectl ask for it.
# shellcheck disable=SC2016

load lib
load deployed

setup_file() {
    start_cluster
    create_namespace team-a
    training_job | kubectl create -n team-a -f -
}

# in_bash LINE: what Tab offers at its end.
in_bash() {
    COMP_LINE=$1 COMP_POINT=${#1} bash -c 'source completions/trainhook.bash; _trainhook trainhook; echo "${COMPREPLY[*]}"'
}

# in_zsh LINE: the line after Tab, in a terminal.
in_zsh() {
    mkdir -p "$WORK/functions"
    cp completions/trainhook.zsh "$WORK/functions/_trainhook"
    timeout 60 zsh -f -s -- "$1" <<'EOF'
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($WORK/functions $fpath); autoload compinit; compinit -u -D; bindkey -e'
zpty -w shell 'show() { print -r -- "<<$BUFFER>>"; exit }; zle -N show; bindkey "^T" show; print READY$?'
zpty -r shell seen '*READY0*'
zpty -n -w shell "$1"$'\t\C-t'
zpty -r shell seen '*<<*>>*'
print -r -- "${${seen##*<<}%%>>*}"
EOF
}

@test "bash completes commands, flags and their choices" {
    assert_equal "$(in_bash "trainhook c")" "claims check certs"
    assert_equal "$(in_bash "trainhook audit --pol")" --policies
    assert_equal "$(in_bash "trainhook claims -o ")" "text json name"
    assert_equal "$(in_bash "trainhook render --jobs=a")" "annotated all"
    assert_equal "$(in_bash "trainhook unknown ")" ""
}

@test "bash completes kinds, and the cluster's namespaces, contexts and jobs" {
    assert_equal "$(in_bash "trainhook explain py")" pytorchjob/
    assert_equal "$(in_bash "trainhook audit -n tea")" team-a
    assert_equal "$(in_bash "trainhook audit --context ")" loopback
    assert_equal "$(in_bash "trainhook explain -n team-a job/")" job/train
    assert_equal "$(in_bash "trainhook explain job/")" ""
}

@test "zsh completes the same, and files" {
    assert_equal "$(in_zsh "trainhook au")" "trainhook audit "
    assert_equal "$(in_zsh "trainhook audit --output=j")" "trainhook audit --output=json "
    assert_equal "$(in_zsh "trainhook explain py")" "trainhook explain pytorchjob/"
    assert_equal "$(in_zsh "trainhook claims -n team-a job/t")" "trainhook claims -n team-a job/train "
    assert_equal "$(in_zsh "trainhook render -f examples/jobs/pyt")" "trainhook render -f examples/jobs/pytorch.yaml "
}

@test "kubectl's own completion reaches the plugin" {
    assert_contains "$(kubectl __complete trainhook au 2>/dev/null)" audit
    assert_contains "$(kubectl __complete trainhook explain -n team-a job/ 2>/dev/null)" job/train
}

@test "every flag of every command is offered" {
    local command
    for command in $(in_bash "trainhook "); do
        assert_equal "$(in_bash "trainhook $command --" | tr ' ' '\n' | sort)" \
            "$(trainhook "$command" --help | sed -nE 's/^ +(-., )?(--[a-z-]+).*/\2/p' | sort)"
    done
}
