# The manual's pictures. They are committed, so that it can be read with nothing built.
PACKAGES_pictures := gnuplot-nox:gnuplot imagemagick:montage
NEEDS_pictures += $(NEEDS_sim) pictures
NEEDS_readme-gif = $(NEEDS_sim)

$(BUILD)/docs/curves $(BUILD)/docs/outlines: $(BUILD)/docs/%: $(BUILD)/examples/docs/images/source/%.o \
    $(BUILD)/sanitized/libfixcam.a
	$(call step,LINK) $(CC_sanitized) $^ -o $@

$(BUILD)/docs/curves.gnuplot: $(BUILD)/docs/curves
	$(call step,GEN) $< >$@

LINT_FLAGS_docs/images/source/panel.c = $(SIM_FLAGS)
$(BUILD)/docs/panel: $(call objects,sim,docs/images/source/panel.c sim/capture/capture.c sim/files/output.c \
    sim/files/file_names.c sim/files/exit_status.c \
    $(filter-out demo/main.c demo/announce.c,$(wildcard demo/*.c demo/*/*.c port/*.c))) $(BUILD)/host/libfixcam.a
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $$(pkg-config --libs libpng) -o $@

# Ticks of the platformer's tour: the lock region, the L-shaped room, the peek and the shut gate.
LEVEL_TICKS := 505 622 698 1480

.PHONY: pictures readme-gif
pictures: $(BUILD)/docs/curves.gnuplot $(BUILD)/docs/panel $(BUILD)/docs/outlines $(BUILD)/fixcam | needs-pictures ## Draw the manual's charts and screenshots again
	$(Q)cd docs/images && gnuplot $(abspath $<) source/charts.gnuplot
	$(Q)$(BUILD)/fixcam tour --scene platformer --tick 250 --scale 2 --png docs/images/zones.png
	$(Q)$(BUILD)/docs/outlines >docs/images/outlines.svg
	$(Q)for tick in $(LEVEL_TICKS); do $(BUILD)/fixcam tour --scene platformer --tick $$tick --png $(BUILD)/docs/level$$tick.png; done
	$(Q)montage $(LEVEL_TICKS:%=$(BUILD)/docs/level%.png) +set label -tile x1 -geometry +2+2 -strip -depth 8 docs/images/levels.png
	$(Q)docs/images/source/draw-rigs.sh $(BUILD)/fixcam docs/images/rigs.png
	$(Q)cd $(BUILD)/docs && ./panel panel.png listing.png
	$(Q)montage $(BUILD)/docs/panel.png $(BUILD)/docs/listing.png +set label -geometry +2+2 -strip -depth 8 docs/images/tuning.png

# Ticks of the tour: a blast among the asteroids, the meadow and the boss, the rigs and the flight.
GIF_TICKS := 280-385,650-770,1729-1788,2233-2353,2468-2508,3213-3353

readme-gif: $(BUILD)/fixcam ## Record the README's animation again, with the simulator alone
	$(Q)$< tour --gif docs/images/demo.gif --ticks $(GIF_TICKS) --every 2

$(eval $(call add_test,docs,animation-is-under-1.5-MB,,test $$$$(wc -c <docs/images/demo.gif) -lt 1500000))
