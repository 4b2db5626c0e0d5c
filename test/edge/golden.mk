.PHONY: cases golden run-cases

# CASES narrows both to the folders that match a shell pattern.
cases:
	@$(MAKE) --no-print-directory FLAVOUR=asan run-cases

golden:
	@GOLDEN=rewrite $(MAKE) --no-print-directory FLAVOUR=asan run-cases

run-cases: $(OUT)/test/edge/golden_test
	@CASES='$(CASES)' $<
