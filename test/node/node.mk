# The tests in which containers start; docs/testing.md has their variables.

BUSYBOX_ARCHIVE := $(BUILD)/node/busybox.tar
ON_A_NODE := test/node/node $(BUSYBOX_ARCHIVE) $(IMAGE_ARCHIVE) --
NODE_TESTS ?= $(filter-out %/sealed.bats,$(wildcard test/node/*.bats))

.PHONY: node test-node node-setup node-images acceptance

node-setup:
	@scripts/install-packages client cluster image node
	@scripts/install-tools kubelet containerd coredns busybox etcd helm
	@$(MAKE) --no-print-directory node-images

node-images: $(BUSYBOX_ARCHIVE) $(IMAGE_ARCHIVE)
	@:

$(BUSYBOX_ARCHIVE): test/node/busybox.Dockerfile
	@mkdir -p $(@D)
	$(call doing,IMAGE,busybox)scripts/build-image busybox:1.35 .tools/busybox/bin --file $(abspath $<) >$@

node: node-setup
	@$(ON_A_NODE) bash

# The acceptance tests run as docs/install.md says.
# sealed.bats watches a node from outside. Each of the others gets a node of its own.
test-node: node-setup
	@ON_A_NODE='$(ON_A_NODE)' scripts/run-tests test/node/sealed.bats
	@$(ON_A_NODE) bash -c 'make acceptance ACCEPTANCE_KUBECONFIG="$$HOME/.kube/config"'
	@TEST_JOBS=2 TEST_WRAPPER='$(ON_A_NODE)' scripts/run-tests $(NODE_TESTS)

acceptance:
	@TEST_JOBS=1 scripts/run-tests test/acceptance/*.bats
