# make               build the tools into build/bin
# make demo          run the pipeline on simulated data; make report also writes an HTML page
# make deps GOAL...  first install the packages that those goals need, or say how to
# make install       also uninstall, dist, deb and portable: see tools/packaging/install.mk
# make check         also other builds, linters, benchmarks and fuzzing: see tests/tests.mk
# make clean
#
# Settings: CC, CPPFLAGS, CFLAGS, LDFLAGS, PREFIX, DESTDIR, BUILD; BLAS=no leaves out swc-spectral;
# DATA names the folder of real data.

VERSION := 0.2.0

BUILD ?= build
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wformat=2 -Wno-format-nonliteral -Wno-missing-field-initializers

# The language is C23. The source keeps to the part of it that the compilers of old clusters take too.
STANDARD := $(shell $(CC) -std=c23 -E -x c /dev/null > /dev/null 2>&1 && echo c23 || echo c11)

# Contraction is off so that a sum has the same bits in vector and in scalar code.
SWC_CFLAGS := -std=$(STANDARD) -fopenmp -ffp-contract=off -fno-math-errno $(WARNINGS) -Icommon \
	-D_GNU_SOURCE -DSWC_VERSION='"$(VERSION)"'

# gcc's OpenMP library is linked statically, for the reason that common/base/cpus.c gives.
IS_CLANG := $(findstring clang,$(shell $(CC) --version 2> /dev/null))
STATIC_OPENMP := $(if $(IS_CLANG),,$(wildcard $(shell $(CC) -print-file-name=libgomp.a 2> /dev/null)))
SWC_LIBS := -Wl,--as-needed -lcsv -lz -lm $(STATIC_OPENMP:%=% -ldl)

# swc-spectral alone needs BLAS, LAPACK and ARPACK. It is left out unless a trial program links.
EIGEN_LIBS ?= -larpack -llapacke -lopenblas
ifndef BLAS
BLAS := $(shell echo 'int main(void) {}' | $(CC) $(CPPFLAGS) -include cblas.h -include lapacke.h \
	-include arpack/arpack.h -x c - $(LDFLAGS) $(EIGEN_LIBS) -o /dev/null 2> /dev/null && echo yes)
endif
LEFT_OUT := $(if $(filter yes,$(BLAS)),,common/base/blas.c common/cluster/spectral/% %/swc-spectral)

LIBRARY := $(BUILD)/libswc.a
LIBRARY_SOURCES := $(wildcard common/*/*.c common/*/*/*.c)
PROGRAM_SOURCES := $(wildcard tools/swc-*.c examples/demo/swc-*.c)
PREDICT_SOURCES := $(wildcard tools/predict/*.c)
SIMULATE_SOURCES := $(filter-out $(PROGRAM_SOURCES),$(wildcard examples/demo/*.c))
TEST_SOURCES := $(wildcard tests/oracles/*.c)
RECIPES := $(patsubst tools/%,share/swc/%,$(wildcard tools/recipes/*))
PROGRAMS := $(addprefix $(BUILD)/bin/,$(basename $(notdir $(PROGRAM_SOURCES))))
INCLUDES := $(patsubst tools/%,%,$(wildcard tools/*.mk tools/swc.mk.d/*.mk))
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(LIBRARY_SOURCES) $(PROGRAM_SOURCES) $(PREDICT_SOURCES) \
	$(SIMULATE_SOURCES) $(TEST_SOURCES))
WITH_TOOLS = PATH="$(abspath $(BUILD))/bin:$(abspath $(BUILD))/tests/oracles:$$PATH"

# Compiling is left to a second make, which starts once the packages are there, on every CPU.
DEPS := $(filter deps,$(MAKECMDGOALS))
IN_PARALLEL = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: all programs demo report clean
.DELETE_ON_ERROR:
.SECONDARY: $(OBJECTS)

all: | $(DEPS)
	@$(MAKE) $(IN_PARALLEL) programs

programs: $(filter-out $(LEFT_OUT),$(PROGRAMS)) $(RECIPES:%=$(BUILD)/%) $(INCLUDES:%=$(BUILD)/include/%)
	@$(if $(LEFT_OUT),echo 'swc-spectral is left out for want of OpenBLAS and ARPACK; see make deps',:)

# Building

define compile
@mkdir -p $(@D)
$(CC) $(SWC_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
endef

$(BUILD)/%.o: %.c
	$(compile)

$(LIBRARY): $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(LEFT_OUT),$(LIBRARY_SOURCES)))
	@rm -f $@
	$(AR) qcs $@ $^

define link
@mkdir -p $(@D)
$(CC) -fopenmp $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARY) $(SWC_LIBS) $(LDLIBS)
endef

$(BUILD)/bin/swc-spectral: SWC_LIBS += $(EIGEN_LIBS)

$(BUILD)/bin/swc-predict: $(PREDICT_SOURCES:%.c=$(BUILD)/%.o)
$(BUILD)/bin/swc-simulate: $(SIMULATE_SOURCES:%.c=$(BUILD)/%.o)

$(BUILD)/bin/%: $(BUILD)/tools/%.o $(LIBRARY)
	$(link)

$(BUILD)/bin/%: $(BUILD)/examples/demo/%.o $(LIBRARY)
	$(link)

$(TEST_PROGRAMS): %: %.o $(LIBRARY)
	$(link)

$(BUILD)/share/swc/%: tools/%
	install -D -m 644 $< $@

# The version is compiled in.
$(patsubst %.c,$(BUILD)/%.o,$(shell grep -l SWC_VERSION $(LIBRARY_SOURCES) $(PREDICT_SOURCES))): Makefile

$(BUILD)/common/show/page.o: $(wildcard common/show/page/*)

$(BUILD)/include/%.mk: tools/%.mk
	install -D -m 644 $< $@

-include $(OBJECTS:.o=.d)

# Trying it out. The demo is made afresh each time, as the tools may have changed.

demo report: all
	@$(WITH_TOOLS) $(MAKE) --no-print-directory -B -f examples/demo/Makefile OUT=$(BUILD)/demo $@

include tools/packaging/deps.mk tools/packaging/install.mk tests/tests.mk

clean:
	rm -rf $(BUILD)
