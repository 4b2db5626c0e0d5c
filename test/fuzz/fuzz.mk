.PHONY: fuzz fuzzers

FUZZ_SECONDS ?= 60
FUZZ_SEED ?= 0
FUZZ_TARGETS ?= $(patsubst test/fuzz/%_fuzz.c,%,$(wildcard test/fuzz/*_fuzz.c))

FLAGS_fuzz := $(FLAGS_asan) -fsanitize=fuzzer-no-link -DARENA_SEPARATE_ALLOCATIONS

fuzz:
	@scripts/install-packages build fuzz
	@$(MAKE) $(IN_PARALLEL) --silent FLAVOUR=fuzz CC=clang fuzzers
	@test/fuzz/run $(BUILD)/fuzz/test/fuzz $(FUZZ_SECONDS) $(FUZZ_SEED) $(FUZZ_TARGETS)

FUZZERS := $(FUZZ_TARGETS:%=$(OUT)/test/fuzz/%_fuzz)
TESTBED := $(call objects,$(patsubst %,test/support/%.c,testbed outcome apply_patch dice)) $(OUT)/core.a

fuzzers: $(FUZZERS) $(OUT)/test/fuzz/seeds

# Coverage of the tests' own code would only lead the fuzzers astray.
$(BUILD)/fuzz/test/%.o: FLAGS_fuzz := $(FLAGS_asan)

$(OUT)/test/fuzz/review_fuzz $(OUT)/test/fuzz/policy_fuzz: $(OUT)/test/fuzz/mutator.o

$(FUZZERS): %: %.o $(OUT)/test/fuzz/target.o $(TESTBED)
	$(call doing,LD,$@)$(LINK) -fsanitize=fuzzer -o $@ $(filter %.o,$^) $(filter %.a,$^) \
		$(call libraries,$(CORE_PACKAGES))

$(OUT)/test/fuzz/seeds: %: %.o $(OUT)/src/sys/files.o $(TESTBED)
	$(call doing,LD,$@)$(LINK) -o $@ $^ $(call libraries,$(CORE_PACKAGES))

# Wrapping reaches only what is linked in, hence libyaml's archive.
$(OUT)/test/edge/allocation_test: private LDFLAGS += \
	-Wl,--wrap=malloc,--wrap=realloc,--wrap=strdup,--wrap=free \
	-Wl,--whole-archive,-l:libyaml.a,--no-whole-archive
