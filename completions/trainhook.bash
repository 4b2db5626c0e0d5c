# shellcheck shell=bash
# Completion of trainhook for bash. The program itself says what to offer.

_trainhook() {
    local words lines line
    # COMP_WORDS is split at "=" and ":" too.
    read -ra words <<<"${COMP_LINE:0:COMP_POINT}"
    [[ ${COMP_LINE:COMP_POINT-1:1} != [[:space:]] ]] || words+=("")
    mapfile -t lines < <("$1" __complete "${words[@]:1}" 2>/dev/null)
    COMPREPLY=()
    for line in "${lines[@]}"; do
        case $line in
        :0) compopt -o default 2>/dev/null ;;
        :[26]) compopt -o nospace 2>/dev/null ;;
        :*) ;;
        *) COMPREPLY+=("${line%%$'\t'*}") ;;
        esac
    done
    return 0
}

complete -F _trainhook trainhook kubectl-trainhook
