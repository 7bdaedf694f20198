# `make run GAME=dir`: a user's own game on the SDL board. mk/firmware.mk reads GAME.

## SCREEN=WxH: the screen that `make run GAME=dir` gives your game, 128x128 to 320x240 (default: 240x240)
ifdef SCREEN
$(if $(shell echo $(call quote,$(SCREEN)) | grep -Ex '[1-9][0-9]*x[1-9][0-9]*'),, \
    $(error SCREEN must be a width and a height, such as 160x128))
$(if $(filter-out 240x240,$(SCREEN)),$(if $(IS_DEMO)$(filter firmware flash,$(MAKECMDGOALS)), \
    $(error The demo and the PicoSystem are 240x240. SCREEN is for `make run GAME=dir` and `make game`)))
SCREEN_FLAGS := $(join -DPORT_WIDTH= -DPORT_HEIGHT=,$(subst x, ,$(SCREEN)))
endif

DESKTOP := $(BUILD)/desktop
LIBRARY_GROUPS += desktop
DESKTOP_FLAGS = $(call library_cflags,desktop)
PACKAGES_desktop := libsdl2-dev libpng-dev pkg-config:pkg-config

COMPILE_DESKTOP = $(CC) -std=c11 $(CFLAGS) $(SCREEN_FLAGS) $(CORE_INCLUDES) -Iport/include -I.
COMPILE_DESKTOP_GAME = $(COMPILE_DESKTOP) $(GAME_WARNINGS)
COMPILE_DESKTOP_BOARD = $(COMPILE_DESKTOP) $(WARNINGS) $(DESKTOP_FLAGS)
$(eval $(call compile_rule,desktop/own,COMPILE_DESKTOP_GAME,needs-host $(LIBFIXMATH_SOURCE)))
$(eval $(call compile_rule,desktop/board,COMPILE_DESKTOP_BOARD,needs-host needs-desktop $(LIBFIXMATH_SOURCE)))

DESKTOP_BOARD := $(call objects,desktop/board,$(sort $(wildcard boards/sdl/*.c)))
DESKTOP_PORT := $(call objects,desktop/board,$(sort $(wildcard port/*.c))) $(BUILD)/host/libfixcam.a
DESKTOP_GAME := $(call objects,desktop/own,$(GAME_SOURCES)) $(DESKTOP)/sources
LINK_DESKTOP = $(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) \
    $(call library_libs,desktop) -lm -o $@

$(DESKTOP)/sources: FORCE
	$(call remember,$(GAME_SOURCES))
$(DESKTOP)/game: $(DESKTOP_GAME) $(DESKTOP_BOARD) $(DESKTOP_PORT)
	$(LINK_DESKTOP)
$(DESKTOP)/game-picture: $(DESKTOP_GAME) $(DESKTOP_PORT) \
    $(call objects,desktop/board,mk/tools/picture_port.c sim/capture/capture.c sim/files/output.c \
        sim/files/file_names.c sim/files/exit_status.c)
	$(LINK_DESKTOP)
$(DESKTOP)/has-display: $(call objects,desktop/board,mk/tools/has_display.c) $(DESKTOP_BOARD) $(DESKTOP_PORT)
	$(LINK_DESKTOP)

NEEDS_game := fetch host desktop
.PHONY: game run-game
game: $(DESKTOP)/game ## Build GAME=dir for the desktop, as build/desktop/game
	@echo 'The game is $<'

run-game: $(addprefix $(DESKTOP)/,game game-picture has-display)
	$(Q)if $(DESKTOP)/has-display; then $<; else PICTURE=$<.png $<-picture; fi
