# shellcheck shell=bash
# all.sh: loads the libraries in this folder.

# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=tools.sh
source "$ROOT/scripts/lib/tools.sh"
# shellcheck source=cluster.sh
source "$ROOT/scripts/lib/cluster.sh"
# shellcheck source=trainhook.sh
source "$ROOT/scripts/lib/trainhook.sh"
