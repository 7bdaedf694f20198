# The watcher's tests. They need no window, so they link the watcher alone and build quickly.

# Any host test can watch a camera: SOURCES_test_<name> := $(WATCHER_SOURCES)
WATCHER_SOURCES := $(addprefix sim/check/,watcher.c watcher2d.c watcher3d.c flicker.c motion.c tuned_scene.c)

SOURCES_test_watcher := $(WATCHER_SOURCES)
SOURCES_test_walls := $(WATCHER_SOURCES) tests/watcher/house.c
PICTURE_SUITES := in_view2d flicker2d jolts2d transitions2d
$(foreach suite,$(PICTURE_SUITES),$(eval SOURCES_test_$(suite) := $(WATCHER_SOURCES) tests/watcher/picture2d.c))
SOURCES_random_play := $(WATCHER_SOURCES) $(addprefix tests/watcher/,play.c play2d.c stage2d.c excuses2d.c play3d.c stage3d.c excuses3d.c)
watcher_program = $(BUILD)/sanitized/tests/watcher/$(1).elf

## WALKS=count: walks of 30 s through the house in each case of `make test-watcher` (default: 12)
WALKS ?= 12
## PLAY_SECONDS=time: how long `make test-watcher` plays all features, in 2D and in 3D (default: 0)
PLAY_SECONDS ?= 0
PLAY_SEEDS := 300

# With all features, some runs in 1,000 still have a fault; docs/guarantees.md lists the kinds. Lower
# this as they are cured. Without the features that most of them need, none of these seeds may have one.
PLAY_ALLOWED_2d := 14
PLAY_ALLOWED_3d := 2
PLAY_UNSTEADY_2d := whole_pixels,zoom,zooming,roll,rolling,group,rooms,regions,director,gates,peeks
PLAY_SHAPED := rooms,regions,outlines
PLAY_BESIDE_LEVELS := whole_pixels,follow_modes,zooming,roll,rolling,group,director
PLAY_BESIDE_SHAPED := $(PLAY_BESIDE_LEVELS),look_ahead
PLAY_UNSTEADY_3d := zoom,recenter,first_person,director,retunes

# $(call play_test,NAME,2d or 3d,options)
play_test = $(call add_test,watcher,$(1)$(2),$(call watcher_program,random_play),$$< $(2) --seeds $(PLAY_SEEDS) $(3))

NEEDS_test-watcher := fetch host
test-watcher: ## Test the watcher, and play 2D and 3D cameras at random under it
$(eval $(call add_test,watcher,walls,$(call watcher_program,test_walls),$$< $(WALKS)))
$(eval $(call add_test,watcher,findings,$(call watcher_program,test_watcher),$$<))
$(foreach suite,$(PICTURE_SUITES),$(eval $(call add_test,watcher,$(suite),$(call watcher_program,test_$(suite)),$$<)))
$(foreach game,2d 3d,$(eval $(call play_test,steady,$(game),--without $(PLAY_UNSTEADY_$(game)))) \
    $(eval $(call play_test,all,$(game),--seconds $(PLAY_SECONDS) --allow $(PLAY_ALLOWED_$(game)))))
$(eval $(call play_test,levels,2d,--without $(PLAY_BESIDE_LEVELS)))
$(eval $(call play_test,shaped,2d,--with $(PLAY_SHAPED) --without $(PLAY_BESIDE_SHAPED)))
$(eval $(call play_test,all-shaped,2d,--with $(PLAY_SHAPED) --allow $(PLAY_ALLOWED_2d)))

# 2D games whose faults were cured, as SEED:FEATURES.
# Slides that are interrupted between zooms, in rooms that are too small, or under a cap.
PLAY_REPLAYS := 9484:zooming,rooms 6741:jumps,zooming,rooms 4297:roll,rooms,flips 1261:rates,zoom,rooms \
    79532:rates,rolling,cap,rooms,group 14512:rolling,rooms,group
# Shaped rooms: a zoom or a roll that starts, a turn at a slope, and a confinement across a wall.
PLAY_REPLAYS += 22655:zooming,rooms,outlines 25822:zoom,roll,rolling,rooms,outlines 2553:rooms,outlines \
    314:whole_pixels,rooms,retunes,outlines 50045:rates,framing,rolling,rooms,group,regions,outlines
# A still view that a slope holds; hurry towards a worse target; and a confinement that lets go.
PLAY_REPLAYS += 3524:dead_zone,look_ahead,zoom,rooms,outlines 3571:zoom,rooms,outlines,peeks,flips \
    3627:dead_zone,roll,rooms,group,outlines 2915:rates,scroll_modes,rolling,rooms,group,outlines \
    7836:rates,rooms,outlines 5565:rates,jumps,zoom,rooms,outlines 7857:rooms,regions,outlines \
    12674:rooms,regions,outlines,flips
# Bounds and confinements that apply in part.
PLAY_REPLAYS += 5551:gates 9626:whole_pixels,scroll_modes,regions 22918:scroll_modes,hard_limits,regions
# A third shot that joins a blend and does not show the subject; a zoom that brings a lead to the edge.
PLAY_REPLAYS += 154367:rates,zoom,bounds,director,paths 127875:follow_modes,look_ahead,zooming,retunes,speeds
# Pixels: in blends, under roll, under a zoom whose goal moves, and with even diagonals.
PLAY_REPLAYS += 9285:director,paths 5575:follow_modes,director 2325:zooming,director,paths 5302:roll \
    4836:roll,group 4234:follow_modes,rolling,rooms,retunes 1032:jumps,framing,zooming,shake,speeds \
    50167:zoom,director,diagonals
replay_test = $(call add_test,watcher,replay$(word 1,$(1)),$(call watcher_program,random_play),$$< 2d --replay $(word 1,$(1)) --with $(word 2,$(1)))
$(foreach replay,$(PLAY_REPLAYS),$(eval $(call replay_test,$(subst :, ,$(replay)))))

# 3D games that lost the subject or jumped: a soft arm in a blend whose rigs snap or stop colliding; an
# eye beside the head under a long lens; first person entered by zoom; and a locked lead that rests.
PLAY_REPLAYS_3d := 11239:walls,director 14694:rates,pad,walls,director,retunes 68784:retunes,regions \
    66939:look_ahead,look,walls,director,retunes 132772:rates,look_ahead,pad,look,zoom 120646:follow_modes,look_ahead,regions
# Speed that is kept: into first person, out of a blocked arm, and as a soft arm hands over or back.
PLAY_REPLAYS_3d += 26452:dead_zone,first_person,slow_glides 26802:pad,recenter,first_person,slow_glides \
    46542:look,walls,retunes,slow_glides 15243:first_person,walls,slow_glides 43446:pad,walls,retunes \
    27307:first_person,walls 33255:jumps,look,retunes,slow_glides 42956:zoom,retunes
# Ground lock that is dropped under a cap on lag; a lead out of first person; a blend at the head; and
# recentring at 20 Hz.
PLAY_REPLAYS_3d += 189957:jumps,zoom,retunes 263788:rates,follow_modes,look_ahead,look,zoom \
    20386:recenter,director,retunes,regions 1150:rates,recenter
# A retune that turns the walls on again while the screen's arm is letting go.
PLAY_REPLAYS_3d += 30576:walls,director,retunes
replay3d_test = $(call add_test,watcher,replay3d-$(word 1,$(1)),$(call watcher_program,random_play),$$< 3d --replay $(word 1,$(1)) --with $(word 2,$(1)))
$(foreach replay,$(PLAY_REPLAYS_3d),$(eval $(call replay3d_test,$(subst :, ,$(replay)))))
