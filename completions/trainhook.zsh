#compdef trainhook kubectl-trainhook
# Completion of trainhook for zsh. The program itself says what to offer.

local -a lines offers
local line
lines=("${(@f)$(${words[1]} __complete "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
for line in "${(@)lines[1,-2]}"; do
    offers+=("${${line//:/\\:}/$'\t'/:}")
done
[[ $PREFIX != --*=* ]] || compset -P 1 '*='
case ${lines[-1]} in
:0) _files ;;
:[26]) _describe trainhook offers -S '' ;;
*) _describe trainhook offers ;;
esac
