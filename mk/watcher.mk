# The watcher's tests. They need no window, so they link the watcher alone and build quickly.

# Any host test can watch a camera: SOURCES_test_<name> := $(WATCHER_SOURCES)
WATCHER_SOURCES := $(addprefix sim/check/,watcher.c watcher2d.c watcher3d.c flicker.c motion.c tuned_scene.c)

SOURCES_test_watcher := $(WATCHER_SOURCES)
SOURCES_test_walls := $(WATCHER_SOURCES) tests/watcher/house.c
PICTURE_SUITES := in_view2d flicker2d jolts2d transitions2d
$(foreach suite,$(PICTURE_SUITES),$(eval SOURCES_test_$(suite) := $(WATCHER_SOURCES) tests/watcher/picture2d.c))
SOURCES_random_play := $(WATCHER_SOURCES) $(addprefix tests/watcher/,play.c play2d.c stage2d.c play3d.c stage3d.c excuses3d.c)
watcher_program = $(BUILD)/sanitized/tests/watcher/$(1).elf

## PLAY_SECONDS=time: how long `make test-watcher` plays all features, in 2D and in 3D (default: 0)
PLAY_SECONDS ?= 0
PLAY_SEEDS := 300

# With all features, some runs in 1,000 still have a fault; docs/guarantees.md lists the kinds. Lower
# this as they are cured. Without the features that have such faults, no run may have one.
PLAY_ALLOWED_2d := 25
PLAY_ALLOWED_3d := 25
PLAY_UNSTEADY_2d := whole_pixels,zoom,zooming,roll,rolling,group,rooms,regions,director,gates,peeks
PLAY_BESIDE_LEVELS := whole_pixels,zoom,zooming,roll,rolling,group,director,gates,peeks,follow_modes,scroll_modes,outlines,cap
PLAY_UNSTEADY_3d := look_ahead,look,zoom,recenter,first_person,director,retunes,regions

# $(call play_test,NAME,2d or 3d,options)
play_test = $(call add_test,watcher,$(1)$(2),$(call watcher_program,random_play),$$< $(2) --seeds $(PLAY_SEEDS) $(3))

NEEDS_test-watcher := fetch host
test-watcher: ## Test the watcher, and play 2D and 3D cameras at random under it
$(eval $(call add_test,watcher,walls,$(call watcher_program,test_walls),$$<))
$(eval $(call add_test,watcher,findings,$(call watcher_program,test_watcher),$$<))
$(foreach suite,$(PICTURE_SUITES),$(eval $(call add_test,watcher,$(suite),$(call watcher_program,test_$(suite)),$$<)))
$(foreach game,2d 3d,$(eval $(call play_test,steady,$(game),--without $(PLAY_UNSTEADY_$(game)))) \
    $(eval $(call play_test,all,$(game),--seconds $(PLAY_SECONDS) --allow $(PLAY_ALLOWED_$(game)))))
$(eval $(call play_test,levels,2d,--without $(PLAY_BESIDE_LEVELS)))

# Games whose faults were cured: a slide between zooms that is interrupted, and a blend to a path.
COMMA := ,
replay_test = $(call add_test,watcher,replay$(1),$(call watcher_program,random_play),$$< 2d --replay $(1) --with $(2))
$(eval $(call replay_test,9484,zooming$$(COMMA)rooms))
$(eval $(call replay_test,9285,director$$(COMMA)paths))
