# The manual: its examples, the checks that keep it true, and its measured tables.

EXAMPLES := $(basename $(notdir $(sort $(wildcard docs/examples/*.c))))

# As a game would build: the public headers, and nothing else of the tree.
COMPILE_EXAMPLE = $(CC_sanitized) -std=c11 -Wpedantic $(WARNINGS) -g $(CORE_INCLUDES)
$(eval $(call compile_rule,examples,COMPILE_EXAMPLE,needs-host $(LIBFIXMATH_SOURCE)))

$(EXAMPLES:%=$(BUILD)/examples/%): $(BUILD)/examples/%: $(BUILD)/examples/docs/examples/%.o \
    $(BUILD)/sanitized/libfixcam.a
	$(call step,LINK) $(CC_sanitized) $^ -o $@

## EXAMPLE=name: the program of docs/examples/ that `make example` runs (default: follow)
EXAMPLE ?= follow
NEEDS_example := fetch host
.PHONY: example
example: $(addprefix $(BUILD)/examples/,$(filter $(EXAMPLES),$(firstword $(EXAMPLE)))) ## Build and run one example
	$(if $^,@$<,$(error EXAMPLE must be one of: $(EXAMPLES)))

NEEDS_test-examples := fetch host
test-examples: ## Run the examples with ASan and UBSan, and check what they print
$(foreach name,$(EXAMPLES),$(eval $(call add_test,examples,$(name),$(BUILD)/examples/$(name), \
    tests/docs/check-prints.sh docs/examples/$(name).c $$<)))

PAGES := README.md $(sort $(wildcard docs/*.md docs/*/*.md examples/*/*.md))
PAGE_WORDS := $(BUILD)/docs/names $(BUILD)/docs/targets
PACKAGES_markdown := cmark:cmark

# Preprocessed, so that a name which a macro makes counts, and one that is only in a comment does not.
$(BUILD)/docs/names: FORCE $(LIBFIXMATH_SOURCE) | needs-host
	$(Q)mkdir -p $(@D) && $(CC) -E -dD -Icore $(CORE_INCLUDES) -x c /dev/null -o $@.i \
	    $(addprefix -include ,$(wildcard core/include/fixcam/*.h core/*/*.h))
	$(Q)grep -owE '(fxc|FXC)_[A-Za-z0-9_]*' $@.i | sort -u >$@

# Every command is phony, so make's own list of those is the list of commands.
$(BUILD)/docs/targets: FORCE
	$(Q)mkdir -p $(@D) && MAKEFLAGS= $(MAKE_COMMAND) --print-data-base --question help BUILD=$(@D)/unused | \
	    sed -n 's/^\.PHONY: //p' | tr ' ' '\n' >$@

NEEDS_test-docs := fetch host markdown
test-docs: ## Check the manual's links, names and commands, and run the README's example
$(eval $(call add_test,docs,pages,$(PAGE_WORDS) needs-markdown,tests/docs/check-pages.sh $(PAGE_WORDS) $(PAGES)))
$(eval $(call add_test,docs,readme,$(BUILD)/sanitized/libfixcam.a, \
    tests/docs/run-first-program.sh README.md $$< $$(COMPILE_EXAMPLE)))
$(eval $(call add_test,docs,checks-can-fail,$(BUILD)/sanitized/libfixcam.a $(PAGE_WORDS) needs-markdown, \
    tests/docs/checks-can-fail.sh $(PAGE_WORDS) $$< $$(COMPILE_EXAMPLE)))

# A failed budget or test is no reason to keep old figures, so the page is written all the same.
NEEDS_performance-page = $(NEEDS_bench) $(NEEDS_test-handheld) $(NEEDS_test-gba)
PERFORMANCE_RESULTS := $(BUILD)/results/handheld/tour $(BUILD)/results/gba/game
.PHONY: performance-page
performance-page: $$(BENCH_ROWS) $(PERFORMANCE_RESULTS) ## Measure again, and rewrite the tables of docs/performance.md and README.md
	$(Q)$(MAKE) --silent size | sed -n '/^Bytes/,$$p' >$(BUILD)/size.txt
	$(Q)$(MAKE) --silent size-drop-in >$(BUILD)/size-drop-in.txt
	$(Q)for page in docs/performance.md README.md; do \
	    awk -f mk/tools/performance-page.awk tests/bench/fixcam/*.c tests/bench/tunings/* tunings/*.ini \
	        $(BENCH_ROWS) $(BUILD)/size.txt $(BUILD)/size-drop-in.txt $(PERFORMANCE_RESULTS:%=%.log) \
	        $$page >$(BUILD)/page.md && cp $(BUILD)/page.md $$page || exit; \
	done
