# The clients behind the serve_*.bats files, and the runs that measure memory and contention.

SOAK_REQUESTS ?= 1000000
SOAK_SECONDS ?= 1800

LOAD_CLIENTS := $(BUILD)/load/load $(BUILD)/load/crowd

.PHONY: soak strain

# Built without sanitizers in every flavour: they are not under test, and must keep up.
$(LOAD_CLIENTS): $(BUILD)/load/%: test/load/%.c test/load/wire.c test/load/wire.h
	@mkdir -p $(@D)
	$(call doing,CC,$<)$(CC) $(PREPROCESS) -Itest -O2 -Wall $(WERROR) -pthread -o $@ $(filter %.c,$^) \
		$(call libraries,libssl libcrypto)

# flavour-tsan, flavour-release: the program in a flavour that may not be this make's own.
flavour-%:
	@$(MAKE) --no-print-directory FLAVOUR=$* program

flavour-$(FLAVOUR): program ;

test-programs: $(if $(findstring /serve_,$(TESTS)),$(LOAD_CLIENTS)) \
	$(if $(filter %/serve_threads.bats,$(TESTS)),flavour-tsan) \
	$(if $(filter %/serve_memory.bats,$(TESTS)),flavour-release)

soak: flavour-release $(LOAD_CLIENTS)
	@TRAINHOOK_PROGRAM=$(abspath $(BUILD)/release/trainhook) \
		test/load/soak $(SOAK_REQUESTS) $(SOAK_SECONDS)

strain: flavour-release $(LOAD_CLIENTS)
	@TRAINHOOK_PROGRAM=$(abspath $(BUILD)/release/trainhook) test/load/strain
