# What a release is made of: the source archive and the drop-in pair. Neither is ever committed.

DIST := $(BUILD)/dist
DROP_IN := $(DIST)/fixcam.h $(DIST)/fixcam.c

# Made every time, since any file of the core may have come or gone, but touched only by a change.
$(DROP_IN): FORCE $(LIBFIXMATH_SOURCE)
	$(Q)mkdir -p $(@D) && \
	    mk/tools/make-drop-in.sh $(if $(filter %.h,$@),header,source) $(LIBFIXMATH_FOLDER) >$@.new
	$(Q)if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

NEEDS_drop-in := fetch
NEEDS_dist := fetch

.PHONY: dist drop-in
dist: drop-in ## Make the source archive and the drop-in pair, in build/dist
	$(Q)mk/tools/make-archive.sh $(DIST) $(LIBFIXMATH_FOLDER)

drop-in: $(DROP_IN) ## Make only the drop-in pair, fixcam.h and fixcam.c
	@echo 'The drop-in pair is $(word 1,$^) and $(word 2,$^)'

$(BUILD)/size/minimal2d-drop-in.elf: $(BUILD)/smallest/lib/tests/size/minimal2d.o $(DROP_IN) tests/size/memory.ld
	$(LINK_SMALLEST) -std=c11 $(CFLAGS_smallest) $(SECTIONS) -Wl,--entry=main $(filter %.o %.c,$^) -o $@

NEEDS_size-drop-in := fetch arm
.PHONY: size-drop-in
size-drop-in: $(addprefix $(BUILD)/size/minimal2d,.elf -drop-in.elf) ## Compare the minimal 2D program's size with the library and with the drop-in
	@$(ARM_PREFIX)size $^
