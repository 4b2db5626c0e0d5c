# `make dist`: what a release is made of.

VERSION := $(shell sed -n 's/.*define VERSION "\(.*\)"/\1/p' src/cli/main.c)
DIST := $(BUILD)/dist
IMAGE_ARCHIVE := $(DIST)/trainhook-$(VERSION)-image.tar

.PHONY: dist dist-source dist-chart image

dist: dist-source dist-chart image
	@ls $(DIST)/trainhook-$(VERSION)[-.]*

# The tracked files as they are now, which is what the image and the chart are made of too.
dist-source:
	@scripts/install-packages dist
	@mkdir -p $(DIST) && git ls-files -z >$(BUILD)/tracked
	$(call doing,TAR,source)tar --create --gzip --file $(DIST)/trainhook-$(VERSION)-source.tar.gz \
		--owner 0 --group 0 --numeric-owner --mode go=rX --mtime "@$$(git log -1 --format=%ct)" \
		--transform 's,^,trainhook-$(VERSION)/,S' --null --files-from $(BUILD)/tracked

dist-chart:
	@scripts/install-packages client
	@scripts/install-tools helm
	$(call doing,HELM,manifests/chart)scripts/with-tools helm -- \
		helm package manifests/chart --destination $(DIST) >/dev/null

image: $(IMAGE_ARCHIVE)

$(IMAGE_ARCHIVE): Dockerfile Makefile scripts/build-image scripts/image-root $(wildcard src/*/*.c src/*/*/*.c include/*/*.h)
	@scripts/install-packages image
	@mkdir -p $(@D)
	$(call doing,IMAGE,trainhook:$(VERSION))scripts/build-image --on-debian trainhook:$(VERSION) . >$@
