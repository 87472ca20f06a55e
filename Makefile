# Targets: all (the default), deps, demo, report, check, check-slurm, lint, format, sanitize, bench,
# install, uninstall, clean.
# Settings: CC, CFLAGS, LDFLAGS, PREFIX, DESTDIR, BUILD; DATA names the folder of real data.

VERSION := 0.1.0

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g

# Contraction is off so that a sum has the same bits in vector and in scalar code.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wformat=2 -Wno-format-nonliteral -Wno-missing-field-initializers
SWC_CFLAGS := -std=c11 -fopenmp -ffp-contract=off -fno-math-errno $(WARNINGS) -Icommon \
	-D_GNU_SOURCE -DSWC_VERSION='"$(VERSION)"'
SWC_LIBS := -lcsv -lz -lm

JOBS := $(shell nproc)
LIBRARY := $(BUILD)/libswc.a
LIBRARY_SOURCES := $(wildcard common/*/*.c)
PROGRAM_SOURCES := $(wildcard tools/swc-*.c examples/demo/swc-*.c)
TEST_SOURCES := $(wildcard tests/*.c)
SCRIPT_SOURCES := $(wildcard tools/swc-*.sh)
PROGRAMS := $(addprefix $(BUILD)/bin/,$(basename $(notdir $(PROGRAM_SOURCES) $(SCRIPT_SOURCES))))
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(LIBRARY_SOURCES) $(PROGRAM_SOURCES) $(TEST_SOURCES))
WITH_TOOLS = PATH="$(abspath $(BUILD))/bin:$(abspath $(BUILD))/tests:$$PATH"

.PHONY: all deps demo report check check-slurm sanitize bench lint format install uninstall clean
.DELETE_ON_ERROR:
.SECONDARY: $(OBJECTS)

all: $(PROGRAMS) $(BUILD)/include/swc.mk

# Building

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(SWC_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(LIBRARY): $(LIBRARY_SOURCES:%.c=$(BUILD)/%.o)
	@rm -f $@
	$(AR) qcs $@ $^

define link
@mkdir -p $(@D)
$(CC) -fopenmp $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SWC_LIBS) $(LDLIBS)
endef

$(BUILD)/bin/swc-coexpress: SWC_LIBS += -lopenblas
$(BUILD)/bin/swc-spectral: SWC_LIBS += -larpack -llapacke -lopenblas

$(BUILD)/bin/%: $(BUILD)/tools/%.o $(LIBRARY)
	$(link)

$(BUILD)/bin/%: $(BUILD)/examples/demo/%.o $(LIBRARY)
	$(link)

$(TEST_PROGRAMS): %: %.o $(LIBRARY)
	$(link)

$(BUILD)/bin/%: tools/%.sh
	@mkdir -p $(@D)
	sed 's/@VERSION@/$(VERSION)/' $< > $@
	chmod +x $@

$(BUILD)/common/formats/page.o: $(addprefix common/formats/page.,html css js)

$(BUILD)/include/swc.mk: tools/swc.mk
	install -D -m 644 $< $@

-include $(OBJECTS:.o=.d)

# Trying it out. The demo is made afresh each time, as the tools may have changed.

demo report: all
	@$(WITH_TOOLS) $(MAKE) --no-print-directory -B -f examples/demo/Makefile OUT=$(BUILD)/demo $@

# Testing

TESTS ?= tests

check: all $(TEST_PROGRAMS)
	$(WITH_TOOLS) DATA="$(abspath $(DATA))" bats $(TESTS)

# Needs root and Debian's slurm-wlm, of which it starts a cluster of its own on the loopback.
check-slurm: all
	$(WITH_TOOLS) bats tests/slurm

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

# A filter leaves its tables for exit to reclaim, so leaks are not looked for.
sanitize:
	ASAN_OPTIONS=detect_leaks=0:exitcode=99 UBSAN_OPTIONS=exitcode=99 SANITIZED=yes \
		$(MAKE) -j$(JOBS) check BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

bench: all
	$(WITH_TOOLS) DATA="$(abspath $(DATA))" tests/bench/run.sh $(BENCH)

C_FILES := $(wildcard common/*/*.[ch] tools/*.c examples/*/*.c tests/*.c tests/*/*.[ch])
SHELL_FILES := $(wildcard .ci/run tools/*.sh tools/*.bash examples/*/*.sh tests/*.bats tests/*.bash \
	tests/*.sh tests/*/*.sh tests/*/*.bash tests/*/*.bats)
TIDY_STAMPS := $(OBJECTS:.o=.tidy)

$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	@mkdir -p $(@D)
	clang-tidy --quiet $< -- $(SWC_CFLAGS) 2> $@.log || { cat $@.log; false; }
	@mv $@.log $@

lint: $(TIDY_STAMPS)
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck --external-sources $(SHELL_FILES)
	mandoc -T lint -W warning man/*
	tests/floors.sh

format:
	clang-format -i $(C_FILES)

clean:
	rm -rf $(BUILD)
