# The core's lookup tables. They are committed, so that a game needs no generator to build.

$(BUILD)/tables/make_tables: mk/tools/make_tables.c | needs-host
	$(call step,CC) $(CC) -std=c11 $(WARNINGS) $< -lm -o $@

$(BUILD)/tables/tables.c: $(BUILD)/tables/make_tables
	$(call step,GEN) $< >$@

NEEDS_tables := host
.PHONY: tables
tables: $(BUILD)/tables/tables.c ## Write core/math/tables.c again from its generator
	$(Q)cp $< core/math/tables.c

NEEDS_test-tables := host
$(eval $(call add_test,tables,match-their-generator,$(BUILD)/tables/tables.c,diff -u core/math/tables.c $$<))
