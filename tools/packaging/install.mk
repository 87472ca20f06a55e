# make install, make uninstall  under PREFIX, staged in DESTDIR
# make dist                     the last commit, as build/swc-VERSION.tar.gz
# make deb                      build/swc_VERSION_ARCH.deb; its maintainer is DEBFULLNAME and
#                               DEBEMAIL, or else git's user
# make static                   statically linked programs, in build/static/bin
# make portable                 build/swc-VERSION-linux-ARCH.tar.gz, which runs wherever it is
#                               unpacked; it is made on Debian or Ubuntu

.PHONY: install uninstall dist deb static portable

PREFIX ?= /usr/local

# Recipes take the path from the environment, so that it may hold any character. Not every shell
# expands the tilde of PREFIX=~/.local.
install uninstall: export TO = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

NAMES := $(notdir $(PROGRAMS))
MANUALS := $(wildcard man/*)
EXAMPLES := $(filter-out %.c,$(wildcard examples/*/Makefile examples/*/*.*))
COMPLETIONS := share/bash-completion/completions

# For apropos. A package manager does this for a staged tree.
index_manuals = $(if $(DESTDIR),,if command -v mandb > /dev/null && [ -d "$$TO/share/man" ]; \
	then mandb --quiet "$$(realpath "$$TO/share/man")"; fi)

install: all
	for file in $(PROGRAMS); do [ ! -e "$$file" ] || install -D -t "$$TO/bin" "$$file" || exit; done
	for file in $(INCLUDES); do install -D -m 644 tools/$$file "$$TO/include/$$file" || exit; done
	for n in 1 5 7; do install -D -m 644 -t "$$TO/share/man/man$$n" man/*.$$n || exit; done
	for file in $(EXAMPLES); do install -D -m 644 $$file "$$TO/share/swc/$$file" || exit; done
	install -D -m 644 -t "$$TO/share/swc/recipes" tools/recipes/*
	install -D -m 644 tools/completion.bash "$$TO/$(COMPLETIONS)/swc"
	for name in $(NAMES); do ln -sf swc "$$TO/$(COMPLETIONS)/$$name" || exit; done
	$(index_manuals)

uninstall:
	cd "$$TO" && rm -f $(NAMES:%=bin/%) $(INCLUDES:%=include/%) $(EXAMPLES:%=share/swc/%) \
		$(patsubst man/%,share/man/man?/%,$(MANUALS)) $(patsubst man/%,share/man/cat?/%.gz,$(MANUALS)) \
		$(RECIPES) $(addprefix $(COMPLETIONS)/,swc $(NAMES))
	cd "$$TO" && for folder in share/swc include/swc.mk.d; do \
		[ ! -d $$folder ] || find $$folder -type d -empty -delete || exit; done
	$(index_manuals)

dist:
	@mkdir -p $(BUILD)
	git archive --prefix swc-$(VERSION)/ -o $(BUILD)/swc-$(VERSION).tar.gz HEAD

deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb/debian/swc PREFIX=/usr
	tools/packaging/deb.sh $(BUILD)/deb $(VERSION)

STATIC := $(BUILD)/static
PORTABLE := swc-$(VERSION)-linux-$(shell uname -m)

# OpenBLAS and ARPACK are partly Fortran, and only x86 has its library for quadruple precision.
# gfortran knows where they lie, even if CC is another release of gcc.
FORTRAN_ARCHIVES = $(foreach library,gfortran $(if $(filter %x86_64,$(PORTABLE)),quadmath), \
	$(shell gfortran -print-file-name=lib$(library).a 2> /dev/null))

static: | $(DEPS)
	$(MAKE) $(IN_PARALLEL) programs BUILD=$(STATIC) BLAS=$(or $(BLAS),no) CFLAGS='$(filter-out -g,$(CFLAGS))' \
		LDFLAGS='-static -s $(LDFLAGS)' EIGEN_LIBS='$(EIGEN_LIBS) $(strip $(FORTRAN_ARCHIVES)) -lm'

portable: static
	rm -rf $(STATIC)/$(PORTABLE)
	$(MAKE) --no-print-directory -o all install BUILD=$(STATIC) DESTDIR=$(STATIC)/$(PORTABLE) PREFIX=
	tools/packaging/portable.sh $(STATIC)/$(PORTABLE) $(BUILD)/$(PORTABLE).tar.gz
