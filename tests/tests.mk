# make check           the tests, or those in TESTS; the ones on real data need DATA
# make check-clang     the same with clang, and warnings as errors
# make check-old       the same on an old, bare system; needs micromamba
# make check-portable  the tarball of make portable, as an ordinary user
# make check-slurm     swc.mk on a Slurm cluster that it starts on the loopback; needs root
# make sanitize        the tests under ASan and UBSan
# make races           the threaded code under ThreadSanitizer
# make lint            static checks of all code and the manuals; make format mends the C's layout
# make strict          build with gcc, with warnings as errors
# make arm64           the same with a cross-compiler; first: dpkg --add-architecture arm64
# make bench           the benchmarks, or those in BENCH; it fails if a figure misses its goal
# make fuzz            see fuzz/fuzz.mk

LINTERS := lint-layout lint-shell lint-manuals lint-python lint-js lint-c

.PHONY: everything objects check check-clang check-old check-portable check-slurm sanitize races
.PHONY: lint $(LINTERS) format strict arm64 bench

TESTS ?= tests/contracts tests/examples tests/packaging tests/tools tests/fuzz

# The makes that tests start must not take after this one.
TESTING = env -u MAKEFLAGS -u MAKELEVEL $(WITH_TOOLS) DATA="$(if $(DATA),$$(realpath "$(DATA)"))"

# With GNU parallel, bats runs a file on each CPU.
JOBS ?= $(if $(findstring GNU,$(shell parallel --version 2> /dev/null)),$(shell nproc),1)
SIDE_BY_SIDE = $(if $(filter-out 1,$(JOBS)),--jobs $(JOBS) --no-parallelize-within-files)

everything: programs $(TEST_PROGRAMS)
	@:

check: all
	@$(MAKE) $(IN_PARALLEL) everything
	$(TESTING) bats $(SIDE_BY_SIDE) $(TESTS)

check-slurm: all
	$(TESTING) bats tests/slurm

bench: all
	$(TESTING) tests/bench/run.sh $(BENCH)

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

# A filter leaves its tables for exit to reclaim, so leaks are not looked for.
sanitize: | $(DEPS)
	ASAN_OPTIONS=detect_leaks=0:exitcode=99 UBSAN_OPTIONS=exitcode=99 SANITIZED=yes \
		$(MAKE) $(IN_PARALLEL) check BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

# Clang's OpenMP library tells ThreadSanitizer of its barriers and locks, through its tool Archer.
# Without that, every parallel region would seem to race.
REGIONS := $(BUILD)/races/tests/races/regions.o
WITH_TSAN = $(IN_PARALLEL) BUILD=$(BUILD)/races CC=$(CLANG) CFLAGS='-O1 -g -fsanitize=thread'

races: | $(DEPS)
	$(MAKE) $(WITH_TSAN) $(REGIONS)
	OMP_TOOL_LIBRARIES=$$($(CLANG) -print-resource-dir)/../../libarcher.so \
		TSAN_OPTIONS=ignore_noninstrumented_modules=1:halt_on_error=1:report_thread_leaks=0:atexit_sleep_ms=0 \
		$(MAKE) $(WITH_TSAN) check TESTS=tests/races LDLIBS='$(REGIONS) -Wl,--wrap=__kmpc_fork_call'

STRICTLY = $(IN_PARALLEL) CFLAGS='-O2 -Werror' BLAS=yes

strict: | $(DEPS)
	$(MAKE) $(STRICTLY) everything BUILD=$(BUILD)/gcc CC=gcc

arm64: | $(DEPS)
	$(MAKE) $(STRICTLY) everything BUILD=$(BUILD)/arm64 CC=aarch64-linux-gnu-gcc AR=aarch64-linux-gnu-ar

check-clang: | $(DEPS)
	$(MAKE) $(STRICTLY) check BUILD=$(BUILD)/clang CC=$(CLANG)

# The old system has no BLAS to link with, but the code that calls it is still compiled.
check-old: | $(DEPS)
	tests/lib/old-system.sh $(BUILD)/old-system make -s -j $(JOBS) objects BUILD=$(BUILD)/old
	tests/lib/old-system.sh $(BUILD)/old-system make -s check BUILD=$(BUILD)/old TESTS='$(TESTS)' JOBS=$(JOBS)

objects: $(OBJECTS)
	@:

check-portable: portable
	PORTABLE=$(abspath $(BUILD)/$(PORTABLE).tar.gz) env -u MAKEFLAGS -u MAKELEVEL bats tests/portable

# $(call sources,ENDING...): wherever they lie, so that a new folder is checked too.
sources = $(sort $(foreach ending,$1,$(shell find $(wildcard common examples tests tools) \
	-name node_modules -prune -o -name '*.$(ending)' -print)))
C_FILES := $(call sources,[ch])
SHELL_FILES = .ci/run $(call sources,sh bash bats)
PYTHON_FILES = $(call sources,py)

# By way of the object, a file is checked again when one of its headers changes. It is read as
# C11, since the analyser does not know the va_start of C23.
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	clang-tidy-$(LLVM) --quiet $< -- $(SWC_CFLAGS) -std=c11 2> $@.log || { cat $@.log; false; }
	@mv $@.log $@

lint: all
	@$(MAKE) $(IN_PARALLEL) --keep-going $(LINTERS)

lint-layout:
	clang-format-$(LLVM) --dry-run --Werror $(C_FILES)
	tests/lib/layers.sh

lint-shell:
	shellcheck --external-sources $(SHELL_FILES)

lint-manuals:
	mandoc -T lint -W warning man/*

lint-python:
	/usr/bin/python3 -m mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON_FILES)

lint-js:
	$(NODE_MODULES)/.bin/eslint --config tests/browser/eslint.config.js common/show/page tests/browser
	$(NODE_MODULES)/.bin/tsc --project tests/browser

lint-c: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))
	@:

format: | $(DEPS)
	clang-format-$(LLVM) -i $(C_FILES)

include tests/fuzz/fuzz.mk
