# The tests in which containers start; docs/testing.md has their variables.

BUSYBOX_ARCHIVE := $(BUILD)/node/busybox.tar
ON_A_NODE := test/node/node $(BUSYBOX_ARCHIVE) $(IMAGE_ARCHIVE) --
NODE_TESTS ?= $(filter-out %/sealed.bats,$(wildcard test/node/*.bats))

.PHONY: node test-node node-setup node-images python-images release-image acceptance

node-setup:
	@scripts/install-packages client cluster image node
	@scripts/install-tools kubelet containerd coredns busybox etcd helm
	@$(MAKE) --no-print-directory node-images

node-images: $(BUSYBOX_ARCHIVE) $(IMAGE_ARCHIVE)
	@:

$(BUSYBOX_ARCHIVE): test/node/busybox.Dockerfile
	@mkdir -p $(@D)
	$(call doing,IMAGE,busybox)scripts/build-image busybox:1.35 .tools/busybox/bin --file $(abspath $<) >$@

# pip.bats loads these itself, which spares the other nodes their size.
PYTHON_ARCHIVE := $(BUILD)/node/python-system.tar
ON_PYTHON = --build-arg BASE=docker-archive:$(abspath $(PYTHON_ARCHIVE)) --file $(abspath $<)
CONDA_CLIENT = $(or $(shell command -v micromamba || command -v mamba || command -v conda), \
	$(error test/node/pip.bats needs micromamba, mamba or conda on PATH: install one, or leave it out of NODE_TESTS))
CONDA_FOLDER := $(abspath $(BUILD)/node/conda)

python-images: $(patsubst %,$(BUILD)/node/python-%.tar,conda venv system)
	@:

$(PYTHON_ARCHIVE): $(addprefix test/node/python/,system.Dockerfile furnish make-wheel)
	@mkdir -p $(@D)
	$(call doing,IMAGE,python:system)scripts/build-image --on-debian python:system $(<D) --file $(abspath $<) >$@

$(BUILD)/node/python-venv.tar: test/node/python/venv.Dockerfile $(PYTHON_ARCHIVE)
	$(call doing,IMAGE,python:venv)scripts/build-image python:venv $(<D) $(ON_PYTHON) >$@

# Another release than Debian's, so that neither Python can pass for the other.
$(BUILD)/node/python-conda.tar: test/node/python/conda.Dockerfile $(PYTHON_ARCHIVE)
	@rm -rf $(CONDA_FOLDER)
	@$(CONDA_CLIENT) create --yes --quiet --prefix $(CONDA_FOLDER) --override-channels -c conda-forge python=3.12 pip
	$(call doing,IMAGE,python:conda)scripts/build-image python:conda $(CONDA_FOLDER) $(ON_PYTHON) \
		--build-arg PREFIX=$(CONDA_FOLDER) >$@
	@rm -rf $(CONDA_FOLDER)

# upgrade.bats starts from this. A source archive or a shallow clone lacks the commit.
RELEASE_1 := f9349aa

release-image:
	@if git cat-file -e $(RELEASE_1) 2>/dev/null; then $(MAKE) --no-print-directory $(BUILD)/node/release-1.tar; \
	else echo "Today's image stands in for release 1's, since Git lacks the commit $(RELEASE_1)."; fi

$(BUILD)/node/release-1.tar:
	@rm -rf $(@:.tar=) && mkdir -p $(@:.tar=) && git archive $(RELEASE_1) | tar -x -C $(@:.tar=)
	$(call doing,IMAGE,trainhook:dev)scripts/build-image --on-debian trainhook:dev $(@:.tar=) >$@
	@rm -rf $(@:.tar=)

node: node-setup
	@$(ON_A_NODE) bash

# The acceptance tests run as docs/install.md says.
# sealed.bats watches a node from outside. Each of the others gets a node of its own.
test-node: node-setup
	$(if $(filter %/pip.bats,$(NODE_TESTS)),@$(MAKE) --no-print-directory python-images)
	$(if $(filter %/upgrade.bats,$(NODE_TESTS)),@$(MAKE) --no-print-directory release-image)
	@ON_A_NODE='$(ON_A_NODE)' scripts/run-tests test/node/sealed.bats
	@$(ON_A_NODE) bash -c 'make acceptance ACCEPTANCE_KUBECONFIG="$$HOME/.kube/config"'
	@TEST_JOBS=2 TEST_WRAPPER='$(ON_A_NODE) env ARCHIVES=$(BUILD)/node' scripts/run-tests $(NODE_TESTS)

acceptance:
	@TEST_JOBS=1 scripts/run-tests test/acceptance/*.bats
