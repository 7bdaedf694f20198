# luacheck on the sample scripts, as part of `make lint`.

PACKAGES_luacheck := lua-check:luacheck
NEEDS_lint += luacheck
LINT_TARGETS += $(call lint_stamps,luacheck,$(patsubst ./%,%,$(shell find $(FILES) \
    -name node_modules -prune -o -type f -name '*.lua' -print)))

$(BUILD)/lint/%.luacheck: % scripts/.luacheckrc | needs-luacheck
	$(Q)mkdir -p $(@D) && { luacheck --config scripts/.luacheckrc --no-color $< >$@.log || \
	    { cat $@.log; exit 1; }; } && touch $@
