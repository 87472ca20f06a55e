# make deps installs what the other goals on its command line need, or on its own, what it takes to
# build, draw and test. make deps peers adds the programs without which some tests are skipped.

LIBRARIES := libcsv-dev zlib1g-dev libopenblas-dev liblapacke-dev libarpack2-dev
DRAWING := graphviz gnuplot-nox
# Layout and warnings differ between releases of clang, so the checks name one.
LLVM := 22
CLANG := clang-$(LLVM)
WITH_CLANG := $(CLANG) libomp-$(LLVM)-dev
CLANG_SANITIZERS := $(WITH_CLANG) libclang-rt-$(LLVM)-dev llvm-$(LLVM)
NODE_MODULES := tests/browser/node_modules

PACKAGES_all := gcc libc6-dev uthash-dev $(LIBRARIES)
PACKAGES_install := gnuplot-nox
PACKAGES_deb := dpkg-dev
PACKAGES_static := gfortran
PACKAGES_portable := $(PACKAGES_static)
PACKAGES_check-portable := $(PACKAGES_static) bats
PACKAGES_check := $(DRAWING) bats parallel perl locales curl unzip man-db mcl python3 python3-networkx
PACKAGES_check-slurm := bats iproute2 slurm-wlm
PACKAGES_peers := weka chromium
PACKAGES_sanitize := $(PACKAGES_check)
PACKAGES_check-old := $(PACKAGES_check)
PACKAGES_check-clang := $(PACKAGES_check) $(WITH_CLANG)
PACKAGES_races := $(CLANG_SANITIZERS) bats
PACKAGES_lint := clang-format-$(LLVM) clang-tidy-$(LLVM) libomp-$(LLVM)-dev shellcheck mandoc python3-mypy
PACKAGES_format := clang-format-$(LLVM)
PACKAGES_arm64 := gcc-aarch64-linux-gnu libc6-dev-arm64-cross $(LIBRARIES:=:arm64)
PACKAGES_fuzz := $(CLANG_SANITIZERS)
PACKAGES_bench := $(DRAWING) time mawk mcl weka python3-igraph python3-sklearn

GOALS := $(or $(filter-out deps,$(MAKECMDGOALS)),check)

.PHONY: deps peers

deps:
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' \
		tools/packaging/deps.sh $(sort $(foreach goal,all $(GOALS),$(PACKAGES_$(goal))))
	@$(if $(filter lint peers,$(GOALS)),$(MAKE) --no-print-directory --silent $(NODE_MODULES))

# Debian's Node.js is too old, so bring the one that package.json names.
$(NODE_MODULES): tests/browser/package.json
	cd $(@D) && npm install --engine-strict --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@

peers:
	@:
