# The benchmark; docs/performance.md has its variables. Its parts never run side by side.
BENCH_PARTS := serving latency sizes submits claims burst audit
SLOW_TESTS += test/bench/bench.bats

.PHONY: bench $(BENCH_PARTS:%=bench-%) bench-reviews bench-setup

in_bench = TRAINHOOK_PROGRAM=$(abspath $(BUILD)/trainhook) test/bench/$(1)

bench: bench-setup
	@for part in $(BENCH_PARTS); do $(call in_bench,$$part) || exit; done

$(BENCH_PARTS:%=bench-%): bench-%: bench-setup
	@$(call in_bench,$*)

bench-reviews: bench-setup
	@$(call in_bench,record-reviews) $(or $(BENCH_REVIEWS),test/bench/inputs)

# Standard output is kept for the tables.
bench-setup:
	@scripts/install-packages build client cluster test >&2
	@scripts/install-tools kubernetes etcd opa >&2
	@$(MAKE) $(IN_PARALLEL) --silent FLAVOUR=release all $(BUILD)/bench/delay >&2

$(BUILD)/bench/delay: test/bench/delay.c
	@mkdir -p $(@D)
	$(call doing,CC,$<)$(CC) $(PREPROCESS) -O2 -Wall $(WERROR) -o $@ $<
