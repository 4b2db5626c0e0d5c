.PHONY: scaling

# ROWS narrows it to the rows whose name holds that text.
scaling: $(OUT)/test/scaling/scaling
	@$< '$(ROWS)'

$(OUT)/test/scaling/scaling: %: %.o $(call objects,test/support/worst.c test/support/cost.c) $(TESTBED)
	$(call doing,LD,$@)$(LINK) -o $@ $^ $(call libraries,$(CORE_PACKAGES))
