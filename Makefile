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

PREPROCESS = -std=c11 -D_GNU_SOURCE -Iinclude $(CPPFLAGS)
COMPILE = $(CC) $(PREPROCESS) $(FLAGS_$(FLAVOUR)) $(CFLAGS) -pthread -MMD -MP
LINK = $(CC) $(FLAGS_$(FLAVOUR)) $(LINK_$(FLAVOUR)) $(CFLAGS) $(LDFLAGS) -pthread -Wl,--as-needed
libraries = $(shell pkg-config --libs $(1))
objects = $(patsubst %.c,$(OUT)/%.o,$(wildcard $(1)))

CORE := base workload policy merge rank claims rules admission
CORE_OBJECTS := $(call objects,$(CORE:%=src/%/*.c))
EDGE_OBJECTS := $(call objects,src/server/*.c src/kube/*.c src/cli/*.c)
SUPPORT_OBJECTS := $(call objects,test/support/*.c)
CORE_TESTS := $(patsubst %.c,$(OUT)/%,$(wildcard test/unit/*_test.c))
EDGE_TESTS := $(patsubst %.c,$(OUT)/%,$(wildcard test/edge/*_test.c))

.PHONY: all program unit run-unit clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/trainhook

program: $(OUT)/trainhook

$(BUILD)/trainhook: $(OUT)/trainhook
	cp -f $< $@

$(OUT)/trainhook: $(EDGE_OBJECTS) $(OUT)/core.a
	$(LINK) -o $@ $^ $(call libraries,$(CORE_PACKAGES) $(EDGE_PACKAGES))

$(OUT)/core.a: $(CORE_OBJECTS)
$(OUT)/edge.a: $(filter-out %/main.o,$(EDGE_OBJECTS))
$(OUT)/support.a: $(SUPPORT_OBJECTS)
$(OUT)/%.a:
	@rm -f $@
	@$(AR) qcs $@ $^

$(OUT)/src/%.o: src/%.c
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(WERROR) -c -o $@ $<

$(OUT)/test/%.o: test/%.c
	@mkdir -p $(@D)
	$(COMPILE) -Itest -Wall $(WERROR) -c -o $@ $<

# The core's tests link without the network libraries, which keeps I/O out of the core.
$(CORE_TESTS): %: %.o $(OUT)/support.a $(OUT)/core.a
	$(LINK) -o $@ $^ $(call libraries,check $(CORE_PACKAGES))

$(EDGE_TESTS): %: %.o $(OUT)/support.a $(OUT)/edge.a $(OUT)/core.a
	$(LINK) -o $@ $^ $(call libraries,check $(CORE_PACKAGES) $(EDGE_PACKAGES))

unit:
	@$(MAKE) --no-print-directory FLAVOUR=asan run-unit

run-unit: $(CORE_TESTS) $(EDGE_TESTS)
	@status=0; for test in $^; do $$test || status=1; done; exit $$status

clean:
	rm -rf $(BUILD)

-include $(wildcard test/*/*.mk)
-include $(wildcard $(OUT)/*/*/*.d)
