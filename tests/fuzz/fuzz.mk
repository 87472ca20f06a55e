# make fuzz: FUZZ_SECONDS for each of the TARGETS of targets.tsv (default: all).

FUZZ_SECONDS ?= 600
FUZZ_BUILD ?= $(BUILD)/fuzz

.PHONY: fuzz fuzzer

fuzz: fuzzer
	tests/fuzz/run.sh $(FUZZ_BUILD) $(FUZZ_SECONDS) $(TARGETS)

# Without OpenMP, as the harness could not jump out of a parallel region.
FUZZ_CFLAGS = -O1 -g -fno-openmp -Wno-unknown-pragmas -fsanitize=fuzzer-no-link $(SANITIZERS) \
	-fsanitize-recover=pointer-overflow

fuzzer: | $(DEPS)
	$(MAKE) $(IN_PARALLEL) $(FUZZ_BUILD)/harness BUILD=$(FUZZ_BUILD) CC=$(CLANG) CFLAGS='$(FUZZ_CFLAGS)'

# The harness takes the tools whole: each main gets its tool's name, and these calls go to
# its fuzz_ functions.
DIVERTED := _Exit malloc calloc realloc reallocarray aligned_alloc vasprintf free \
	fopen fdopen fopencookie csv_init fclose flockfile atexit __ubsan_handle_pointer_overflow
ours = fuzz_$(patsubst _%,%,$(patsubst _%,%,$1))

$(BUILD)/%.diverted.o: $(BUILD)/%.o
	objcopy --redefine-sym main=$(*F) $(foreach f,$(DIVERTED),--redefine-sym $f=$(call ours,$f)) \
		$< $@

# Tiny blocks, so that short inputs cross their borders, and ASan sees their ends.
$(BUILD)/tiny_rows.c: common/text/rows.c
	sed -E 's/(BLOCK_SIZE =)[^,]*/\1 128/; s/(OPENING_LINES =)[^,]*/\1 8/' $< > $@
	! cmp -s $< $@

$(BUILD)/tiny_rows.o: $(BUILD)/tiny_rows.c $(BUILD)/common/text/rows.o
	$(compile)

FUZZED := $(patsubst common/text/rows.c,tiny_rows.c,$(LIBRARY_SOURCES) $(PREDICT_SOURCES) $(wildcard tools/swc-*.c))

$(BUILD)/tests/fuzz/harness.o: override CFLAGS := $(filter-out %=fuzzer-no-link,$(CFLAGS))

$(BUILD)/harness: $(BUILD)/tests/fuzz/harness.o $(FUZZED:%.c=$(BUILD)/%.diverted.o)
	$(CC) $(CFLAGS) -fopenmp -fsanitize=fuzzer -rdynamic -o $@ $^ $(SWC_LIBS) $(EIGEN_LIBS)
