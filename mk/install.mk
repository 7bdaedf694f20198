# Installing the library, the simulator, its samples and the manual.

## PREFIX=dir: where `make install` puts things (default: /usr/local)
## LIBDIR=dir: where it puts the library and pkgconfig/ (default: PREFIX/lib)
## DESTDIR=dir: a staging folder, put before every installed path
PREFIX ?= /usr/local

INSTALLER = PREFIX=$(call quote,$(PREFIX)) LIBDIR=$(call quote,$(LIBDIR)) \
    DESTDIR=$(call quote,$(DESTDIR)) mk/tools/install.sh

NEEDS_install-lib = $(NEEDS_lib)
NEEDS_install = $(NEEDS_lib) $(NEEDS_sim)

.PHONY: install install-lib uninstall
install: install-lib $(BUILD)/fixcam ## Install the library, fixcam.pc, the simulator, its samples and the manual
	$(Q)$(INSTALLER) simulator $(BUILD)/fixcam

install-lib: lib ## Install only the headers, fixcam.pc and the library for BOARD; needs no SDL
	$(Q)$(INSTALLER) library $(BUILD)/$(BOARD)/libfixcam.a $(LIBFIXMATH_FOLDER)

uninstall: ## Remove what `make install` put in PREFIX
	$(Q)$(INSTALLER) uninstall
