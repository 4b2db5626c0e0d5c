# shellcheck shell=bash
# apt.sh: Debian's package manager, through sudo when not root.

# run_apt ARGUMENT...
run_apt() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"; }

# require_apt WHAT...
require_apt() {
    command -v apt-get >/dev/null ||
        complain "There is no apt-get here. Install what Debian calls: $*"
}
