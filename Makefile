# `make` builds build/trainhook and installs nothing. docs/testing.md has the other targets.

PREFIX ?= /usr/local
LISTEN ?= 127.0.0.1:8443

# FLAVOUR picks the compiler flags; each flavour builds into its own folder under $(BUILD).
FLAVOUR ?= release
BUILD ?= build
OUT := $(BUILD)/$(FLAVOUR)

CORE_PACKAGES := jansson yaml-0.1 libcrypto
EDGE_PACKAGES := libmicrohttpd gnutls libcurl

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
WERROR ?= -Werror

FLAGS_release := -O2 -g -fPIE -D_FORTIFY_SOURCE=3 -fstack-protector-strong -fstack-clash-protection
LINK_release := -pie -Wl,-z,relro,-z,now,-z,noexecstack
FLAGS_asan := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_tsan := -O1 -g -fsanitize=thread
FLAGS_coverage := -O0 -g --coverage -fprofile-update=atomic

PREPROCESS = -std=c11 -D_GNU_SOURCE -iquote include $(CPPFLAGS)
COMPILE = $(CC) $(PREPROCESS) $(FLAGS_$(FLAVOUR)) $(CFLAGS) -pthread -MMD -MP
LINK = $(CC) $(FLAGS_$(FLAVOUR)) $(LINK_$(FLAVOUR)) $(CFLAGS) $(LDFLAGS) -pthread -Wl,--as-needed
# libunistring, which the core uses, has no pkg-config file.
libraries = $(shell pkg-config --libs $(1)) -lunistring
objects = $(patsubst %.c,$(OUT)/%.o,$(wildcard $(1)))

# Starts a recipe's line, which is then shown in two words. V=1 shows it whole, and `make -s` not at all.
doing = $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),,@echo '  $(1) $(2)' && )

CORE := base json yaml schema cluster workload policy merge rank claims rules compose preflight \
	kinds admission wire
CORE_OBJECTS := $(call objects,$(CORE:%=src/%/*.c) $(CORE:%=src/%/*/*.c))
EDGE_OBJECTS := $(filter-out $(CORE_OBJECTS),$(call objects,src/*/*.c))
SUPPORT_OBJECTS := $(call objects,test/support/*.c)
CORE_TESTS := $(patsubst %.c,$(OUT)/%,$(wildcard test/unit/*_test.c))
EDGE_TESTS := $(patsubst %.c,$(OUT)/%,$(wildcard test/edge/*_test.c))

BATS_TESTS := $(wildcard test/e2e/*.bats)
# test/upstream needs the real CRDs, runtimes and recorded reviews, which are not in the project.
SLOW_TESTS := $(OUT)/test/edge/worst_test $(wildcard test/slow/*.bats $(if $(TRAINHOOK_UPSTREAM),test/upstream/*.bats))
CHECK_TESTS := $(filter-out $(SLOW_TESTS),$(EDGE_TESTS) $(CORE_TESTS))

# The short ones come last, and fill the cores while the long ones end.
TESTS ?= $(BATS_TESTS) $(CHECK_TESTS)

C_FILES = $(shell find $(wildcard src include scripts test) -name '*.[ch]')
SHELL_FILES = $(shell grep -rlE '^..(/usr/bin/env bash|/bin/sh|shellcheck shell)' .ci completions scripts test) \
	$(wildcard test/*/*.bats test/*/*.bash)

# Targets that install packages build in a second make, which starts once those are there.
IN_PARALLEL = --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: all program run demo install uninstall manifests schema clean
.PHONY: check test test-slow unit e2e coverage test-setup test-programs run-tests lint tidy format
.SECONDARY:
.DELETE_ON_ERROR:

# `@:` keeps make from saying that there is nothing to do.
all: $(BUILD)/trainhook
	@:

program: $(OUT)/trainhook
	@:

$(BUILD)/trainhook: $(OUT)/trainhook
	@cp -f $< $@

$(OUT)/trainhook: $(EDGE_OBJECTS) $(OUT)/core.a
	$(call doing,LD,$@)$(LINK) -o $@ $^ $(call libraries,$(CORE_PACKAGES) $(EDGE_PACKAGES))

$(OUT)/core.a: $(CORE_OBJECTS)
$(OUT)/edge.a: $(filter-out %/main.o,$(EDGE_OBJECTS))
$(OUT)/support.a: $(SUPPORT_OBJECTS)
$(OUT)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(OUT)/src/%.o: src/%.c
	@mkdir -p $(@D)
	$(call doing,CC,$<)$(COMPILE) $(WARNINGS) $(WERROR) -c -o $@ $<

$(OUT)/test/%.o: test/%.c
	@mkdir -p $(@D)
	$(call doing,CC,$<)$(COMPILE) -Itest -Wall $(WERROR) -c -o $@ $<

# The core's tests link without the network libraries, which keeps I/O out of the core.
$(CORE_TESTS): %: %.o $(OUT)/support.a $(OUT)/core.a
	$(call doing,LD,$@)$(LINK) -o $@ $^ $(call libraries,check $(CORE_PACKAGES))

$(EDGE_TESTS): %: %.o $(OUT)/support.a $(OUT)/edge.a $(OUT)/core.a
	$(call doing,LD,$@)$(LINK) -o $@ $^ $(call libraries,check $(CORE_PACKAGES) $(EDGE_PACKAGES))

run:
	@scripts/install-packages build client
	@$(MAKE) $(IN_PARALLEL) all certs/tls.crt
	@scripts/serve-examples $(BUILD)/trainhook $(LISTEN)

certs/tls.crt: | $(BUILD)/trainhook
	@$(BUILD)/trainhook certs --out certs --host localhost --host 127.0.0.1

demo:
	@scripts/install-packages build client cluster
	@scripts/install-tools kubernetes etcd
	@$(MAKE) $(IN_PARALLEL) --silent all
	@TRAINHOOK_PROGRAM=$(abspath $(BUILD)/trainhook) scripts/demo

INSTALLED := bin/trainhook bin/kubectl-trainhook bin/kubectl_complete-trainhook share/man/man1/trainhook.1 \
	share/bash-completion/completions/trainhook share/zsh/site-functions/_trainhook

install: $(BUILD)/trainhook
	install -D -m 755 $< "$(DESTDIR)$(PREFIX)/bin/trainhook"
	ln -sf trainhook "$(DESTDIR)$(PREFIX)/bin/kubectl-trainhook"
	ln -sf trainhook "$(DESTDIR)$(PREFIX)/bin/kubectl_complete-trainhook"
	install -D -m 644 docs/trainhook.1 "$(DESTDIR)$(PREFIX)/share/man/man1/trainhook.1"
	install -D -m 644 completions/trainhook.bash "$(DESTDIR)$(PREFIX)/share/bash-completion/completions/trainhook"
	install -D -m 644 completions/trainhook.zsh "$(DESTDIR)$(PREFIX)/share/zsh/site-functions/_trainhook"

uninstall:
	rm -f $(INSTALLED:%="$(DESTDIR)$(PREFIX)/%")

manifests:
	@scripts/install-packages client
	@scripts/install-tools helm
	@scripts/render-manifests manifests

# From the API server of the tests, or from SCHEMA_KUBECONFIG or the file SCHEMA_OPENAPI.
schema:
	@scripts/install-packages build client cluster
	@$(if $(SCHEMA_OPENAPI),:,scripts/install-tools kubernetes $(if $(SCHEMA_KUBECONFIG),,etcd))
	@scripts/schema/generate-types . $(if $(SCHEMA_OPENAPI),--openapi '$(SCHEMA_OPENAPI)') \
		$(if $(SCHEMA_KUBECONFIG),--kubeconfig '$(SCHEMA_KUBECONFIG)')
	@$(MAKE) $(IN_PARALLEL) $(OUT)/print-shapes
	@$(OUT)/print-shapes crd >manifests/chart/policy-lists.yaml
	@$(MAKE) --no-print-directory manifests

$(OUT)/print-shapes: $(OUT)/scripts/schema/print_shapes.o $(OUT)/core.a
	$(call doing,LD,$@)$(LINK) -o $@ $^ $(call libraries,$(CORE_PACKAGES))

$(OUT)/scripts/%.o: scripts/%.c
	@mkdir -p $(@D)
	$(call doing,CC,$<)$(COMPILE) $(WARNINGS) $(WERROR) -c -o $@ $<

test-programs: $(if $(filter %/shapes.bats,$(TESTS)),$(OUT)/print-shapes)

test-setup:
	@scripts/install-packages build client cluster test
	@scripts/install-tools kubernetes etcd helm

check:
	@scripts/install-packages build test
	@$(MAKE) $(IN_PARALLEL) FLAVOUR=asan BATS_TESTS=test/e2e/layers.bats run-tests

test: test-setup
	@$(MAKE) $(IN_PARALLEL) FLAVOUR=asan run-tests

# These load the machine, or race a certificate's clock, so they run one at a time.
test-slow: test-setup
	@$(if $(TRAINHOOK_UPSTREAM),:,echo "Not run, since TRAINHOOK_UPSTREAM is not set:" test/upstream/*.bats)
	@$(MAKE) $(IN_PARALLEL) all
	@TEST_JOBS=1 $(MAKE) $(IN_PARALLEL) FLAVOUR=asan 'TESTS=$$(SLOW_TESTS)' run-tests

unit:
	@$(MAKE) $(IN_PARALLEL) FLAVOUR=asan BATS_TESTS= run-tests

e2e:
	@$(MAKE) $(IN_PARALLEL) FLAVOUR=asan CHECK_TESTS= run-tests

coverage: test-setup
	@scripts/install-packages coverage
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) $(IN_PARALLEL) FLAVOUR=coverage run-tests
	gcovr --filter src/ --print-summary --fail-under-line 90 --txt \
		--html-details $(BUILD)/coverage/index.html $(BUILD)/coverage/src

# A test/*/*.mk adds what its tests need, such as a mock, to these prerequisites.
test-programs: $(filter-out %.bats,$(TESTS)) $(if $(filter %.bats,$(TESTS)),$(OUT)/trainhook)

# Tests that run make themselves must not inherit this one's flavour.
run-tests: test-programs
	@env -u MAKEFLAGS -u MAKELEVEL -u FLAVOUR -u TESTS TRAINHOOK_PROGRAM=$(abspath $(OUT)/trainhook) \
		scripts/run-tests $(TESTS)

lint:
	@scripts/install-packages build test lint
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck $(sort $(SHELL_FILES))
	@$(MAKE) $(IN_PARALLEL) --keep-going --output-sync tidy

tidy: $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))

tidy/%:
	@clang-tidy --quiet $* -- $(PREPROCESS) -Itest -fno-caret-diagnostics

format:
	@clang-format -i $(C_FILES)

clean:
	rm -rf $(BUILD)

include scripts/dist.mk
-include $(wildcard test/*/*.mk)
-include $(wildcard $(OUT)/*/*/*.d $(OUT)/*/*/*/*.d)
