# swc.mk: runs a grid of weightings, clusterers, values of k and rounds. Set its variables, then
# include it; see swc.mk(7). Names that begin with "swc." are private.

OUT ?= results
WEIGHTINGS ?= bayes
CLUSTERERS ?= mcl
K ?= 20000
ROUNDS ?= 10
HOLD_OUT ?= 0.9
SEED ?= 1

swc.learn = -r $(TRAIN) $(FOLD)
swc.apply = swc-weight -m - $(COMPOSITE)
weight.bayes ?= swc-discretize $(swc.learn) $(COMPOSITE) | swc-train $(swc.learn) | $(swc.apply)
weight.boost ?= swc-boost $(swc.learn) $(COMPOSITE) | $(swc.apply)
weight.tree ?= swc-tree $(swc.learn) $(swc.proteins) $(COMPOSITE) | $(swc.apply)
weight.mean ?= swc-weight --mean $(COMPOSITE)

# It is make -j that fills the CPUs.
export OMP_NUM_THREADS ?= 1

.PHONY: grid swc.always
.DELETE_ON_ERROR:
grid: $(OUT)/summary.tsv

# Text

define swc.newline


endef
swc.differ = $(subst $(strip $1),,$(strip $2))$(subst $(strip $2),,$(strip $1))
quote = '$(subst ','\'',$1)'
swc.quote_each = $(foreach word,$1,$(call quote,$(word)))
swc.files = $(foreach word,$1,$(lastword $(subst =, ,$(word))))
swc.refuse = $(error swc.mk: $1)
swc.forbid = $(foreach mark,$2,$(if $(findstring $(mark),$1),$(call swc.refuse,$3 cannot hold "$(mark)": $1)))
swc.make_marks := ; : | % \ * ? [ ( )
swc.shell_marks := ' " ` $$ & < > = ! { ~ \#

# Jobs. Each target is made by a script, TARGET.job, which also records the version and the
# checksums of the user's files. A target is redone if its script would now be different.

swc.version := $(or $(word 2,$(shell swc-eval --version)),$(call swc.refuse,swc-eval is not on the PATH))

define swc.script
#!/usr/bin/env bash
# swc $(swc.version) $(if $(swc.inputs.$1),$(shell sha256sum -- $(call swc.quote_each,$(swc.inputs.$1)) 2> /dev/null))
set -euo pipefail
export LC_ALL=C
trap 'rm -f $1.part$$$$' EXIT
(
$(swc.command.$1)
) < /dev/null > $1.part$$$$
mv $1.part$$$$ $1
endef

define swc.rule
swc.inputs.$1 := $$(filter-out $$(OUT)/%,$$2)
swc.command.$1 := $$3
$1: $$2 $$(if $$(call swc.differ,$$(file < $1.job),$$(call swc.script,$1)),swc.always)
	@mkdir -p $$(@D) && rm -f $$@ $$@.job $$@.part* && printf '%s\n' \
		$$(subst $$(swc.newline),' ',$$(call quote,$$(call swc.script,$1))) > $$@.job
	$$(strip $$(RUN) bash $$@.job)
endef

# $(call job,TARGET,PREREQUISITES,COMMAND) defines a job unless there is one, and gives its target.
job = $(if $(swc.command.$1),,$(call swc.forbid,$(filter-out $(OUT)/%,$2),$(swc.make_marks),a file's name)$(eval $(swc.rule)))$1

# The same, from the variables STAGE.needs and STAGE.command, which are expanded only once.
swc.stage = $(if $(swc.command.$1),$1,$(call job,$1,$(call $2.needs),$(call $2.command)))

# The stages. Each defines the jobs that it needs for the present $(weighting), $(round), $(k) and
# $(clusterer), and gives its file. Round "all" trains on the whole reference.

swc.rounds := $(if $(PAIR_FOLDS),$(shell seq 0 $$(($(PAIR_FOLDS) - 1))),$(or $(shell seq $(ROUNDS)),all))
swc.reference = $(call quote,$(REFERENCE))
swc.proteins = $(if $(PROTEINS),--proteins $(call quote,$(PROTEINS)))
FOLD = $(if $(PAIR_FOLDS),$(if $(filter-out all,$(round)),--fold $(round) --folds $(PAIR_FOLDS) --seed $(SEED)))

swc.is_split = $(if $(PAIR_FOLDS),,$(filter-out all,$(round)))
swc.side = $(foreach side,$1,$(call swc.stage,$(OUT)/splits/$(if $(swc.is_split),$(round).$(side),all).tsv,swc.split))
swc.split.needs = $(REFERENCE)
swc.split.command = $(if $(swc.is_split),swc-split $(swc.split_options),gzip -cdf) -- $(swc.reference)
swc.split_options = --side $(side) --round $(round) --hold-out $(HOLD_OUT) --seed $(SEED)
TRAIN = $(call swc.side,train)

COMPOSITE = $(call swc.stage,$(OUT)/composite$(if $(sources.$(weighting)),s/$(weighting)).tsv,swc.merge)
swc.sources = $(or $(sources.$(weighting)),$(SOURCES),$(call swc.refuse,SOURCES is empty))
swc.merge.needs = $(call swc.files,$(swc.sources))
swc.merge.command = swc-merge -- $(call swc.quote_each,$(swc.sources))

# A weighting that does not learn, and all that follows from it, is done once for all rounds.
swc.uses = $(findstring $1,$(swc.weigh.command))
swc.learns = $(call swc.uses,$(OUT)/splits/)
swc.folder = $(OUT)/runs/$(weighting)/$(if $(swc.learns.$(weighting)),$(round),all)
swc.weights = $(call swc.stage,$(swc.folder)/weights.tsv,swc.weigh)
swc.weigh.needs = $(if $(swc.learns),$(TRAIN)) $(if $(call swc.uses,$(OUT)/composite),$(COMPOSITE)) \
	$(if $(call swc.uses,$(swc.proteins)),$(PROTEINS)) $(needs.$(weighting))
swc.weigh.command = $(or $(weight.$(weighting)),$(call swc.refuse,weight.$(weighting) is not defined))

NETWORK = $(if $(filter all,$k),$(swc.weights),$(call swc.stage,$(swc.folder)/top$k.tsv,swc.top))
swc.top.needs = $(swc.weights)
swc.top.command = swc-topk -k $k $(swc.weights)

POOL = $(pool.$(clusterer):%=$(swc.folder)/$k/%.tsv)
swc.clusters = $(call swc.stage,$(swc.folder)/$k/$(clusterer).tsv,swc.cluster)
swc.cluster.needs = $(NETWORK) $(needs.$(clusterer)) $(foreach clusterer,$(pool.$(clusterer)),$(call swc.clusters))
swc.cluster.command = exec < $(NETWORK); $(or $(cluster.$(clusterer)),$(if $(POOL),swc-vote $(POOL),swc-$(clusterer)))

# Only here is the test side named. $(swc.view) is curve or roc, or empty for the metrics.
swc.on_pairs = $(filter pairs,$(clusterer))
swc.judged = $(if $(swc.on_pairs),$(swc.weights),$(call swc.clusters))
swc.score = $(call swc.stage,$(OUT)/scores/$(swc.setting)/$(round)$(swc.view:%=.%).tsv,swc.judge)
swc.setting = $(weighting)/$(clusterer)/$k
swc.judge.needs = $(swc.judged) $(call swc.side,test train) $(if $(swc.on_pairs),$(PROTEINS))
swc.judge.command = swc-eval $(swc.view:%=--%) -r $(call swc.side,test) $(if $(swc.is_split),-x $(TRAIN)) \
	$(if $(swc.on_pairs),--pairs $(swc.proteins) $(FOLD) $(PAIR_OPTIONS),$(EVAL_OPTIONS)) $(swc.judged)

swc.scores = $(foreach round,$(swc.rounds),$(swc.score))
swc.curves = $(call swc.stage,$(OUT)/scores/$(swc.setting)/$(swc.view)s.tsv,swc.join)
swc.join.needs = $(swc.scores)
swc.join.command = awk 'FNR == 1 { round = FILENAME; gsub(/.*\/|\..*/, "", round) } \
	NR == 1 || FNR > 1 { print (NR == 1 ? "round" : round) "\t" $$0 }' $(swc.scores)

# For the user's own rules.
swc.at = $(foreach weighting,$1,$(foreach clusterer,$2,$(foreach k,$3,$($4))))
complexes = $(foreach round,all,$(call swc.at,$1,$2,$3,swc.clusters))
curves = $(foreach swc.view,curve,$(call swc.at,$1,$2,$3,swc.curves))
roc = $(foreach swc.view,roc,$(call swc.at,$1,pairs,all,swc.curves))

# The grid

swc.clusterers = $(or $(clusterers.$(weighting)),$(CLUSTERERS))
swc.ks = $(if $(swc.on_pairs),all,$(or $(k.$(weighting)),$(K)))
swc.each_setting = $(foreach weighting,$(WEIGHTINGS),$(foreach clusterer,$(swc.clusterers),$(foreach k,$(swc.ks),$($1))))

define swc.check_weighting
swc.learns.$(weighting) := $(swc.learns)
$(if $(filter $(REFERENCE) $(swc.reference),$(swc.weigh.command) $(needs.$(weighting))),$(call swc.refuse,weight.$(weighting) would see the test side; give it $$(TRAIN) for the reference))
$(if $(and $(swc.learns),$(filter all,$(swc.rounds))),$(call swc.refuse,$(weighting) learns; with ROUNDS = 0 it would be judged on its training complexes))
$(if $(and $(swc.learns),$(PAIR_FOLDS),$(if $(call swc.uses,$(FOLD)),,unused)),$(call swc.refuse,weight.$(weighting) would see the test fold; give its learner $$(FOLD)))
$(if $(and $(PAIR_FOLDS),$(filter-out pairs,$(swc.clusterers))),$(call swc.refuse,folds of pairs cannot judge complexes; set CLUSTERERS = pairs))
endef

$(if $(filter 1,$(words $(REFERENCE))),,$(call swc.refuse,REFERENCE must name one file (without spaces)))
$(if $(filter-out 1,$(words $(OUT)))$(filter . ./% %/ -%,$(OUT)),$(call swc.refuse,OUT must name a folder of its own such as "results"; not "$(OUT)"))
$(if $(shell printf %s $(call quote,$(or $(PAIR_FOLDS),$(ROUNDS))) | grep -xE '0|[1-9][0-9]*'),,$(call swc.refuse,ROUNDS and PAIR_FOLDS take a whole number))
swc.settings := $(strip $(call swc.each_setting,swc.setting))
$(if $(swc.settings),,$(call swc.refuse,the grid is empty))
$(if $(filter $(words $(swc.settings)),$(words $(sort $(swc.settings)))),,$(call swc.refuse,a weighting or clusterer or k is listed twice))
$(foreach name,$(OUT) $(swc.settings),$(call swc.forbid,$(name),$(swc.make_marks) $(swc.shell_marks),OUT and the names in the grid))
$(foreach weighting,$(WEIGHTINGS),$(foreach round,$(firstword $(swc.rounds)),$(eval $(swc.check_weighting))))

# The tables. The files are listed by a loop, as a large grid's would not fit in one command.

define swc.gather
printf 'weighting\tclusterer\tk\tround\tmetric\tvalue\n'
for setting in $(swc.settings); do
    printf "$$setting/%s\n" $(swc.rounds)
done | awk '{
    file = "$(OUT)/scores/" $$0 ".tsv"
    gsub("/", "\t")
    if ((getline row < file) <= 0) exit 1
    while ((getline row < file) > 0) print $$0 "\t" row
    close(file)
}'
endef

define swc.average
awk -F '\t' -v OFS='\t' '
    NR == 1 { print "weighting", "clusterer", "k", "metric", "mean", "se", "rounds"; next }
    { key = $$1 OFS $$2 OFS $$3 OFS $$5 }
    !(key in count) { keys[++total] = key; count[key] = 0 }
    $$6 != "NA" {
        change = $$6 - mean[key]
        mean[key] += change / ++count[key]
        squares[key] += change * ($$6 - mean[key])
    }
    END {
        for (i = 1; i <= total; i++) {
            n = count[key = keys[i]]
            print key, (n ? mean[key] : "NA"), (n > 1 ? sqrt(squares[key] / (n - 1) / n) : "NA"), n
        }
    }' $(OUT)/rounds.tsv
endef

swc.pooled = $(foreach name,$1,$(if $(filter $(name),$2),$(call swc.refuse,$(name) is in its own pool)) \
	$(name) $(call swc.pooled,$(pool.$(name)),$2 $(name)))
swc.names := $(sort $(WEIGHTINGS) $(call swc.pooled,$(foreach weighting,$(WEIGHTINGS),$(swc.clusterers))))
swc.inputs := $(sort $(REFERENCE) $(PROTEINS) $(call swc.files,$(SOURCES)) \
	$(foreach name,$(swc.names),$(needs.$(name)) $(call swc.files,$(sources.$(name)))))
swc.variables := REFERENCE SOURCES PROTEINS WEIGHTINGS CLUSTERERS K SEED EVAL_OPTIONS PAIR_OPTIONS \
	$(if $(PAIR_FOLDS),PAIR_FOLDS,ROUNDS HOLD_OUT) \
	$(foreach name,$(swc.names),$(addsuffix .$(name),weight cluster pool sources clusterers k))
swc.shown = $(strip $(foreach TRAIN,TRAIN,$(foreach COMPOSITE,COMPOSITE,$(foreach NETWORK,NETWORK, \
	$(foreach POOL,POOL,$(foreach round,I,$($1)))))))

# It comes first and removes the old tables, so that they never stand beside other settings.
define swc.describe
rm -f $(OUT)/summary.tsv $(OUT)/rounds.tsv
printf '%s\t%s\n' setting value version $(swc.version) $(strip $(foreach name,$(swc.variables), \
	$(if $(call swc.shown,$(name)),$(name) $(call quote,$(call swc.shown,$(name))))))
for file in $(call swc.quote_each,$(swc.inputs)); do
    sum=$$(sha256sum < "$$file")
    printf 'sha256 %s\t%s\n' "$$file" "$${sum%% *}"
done
endef

swc.provenance := $(call job,$(OUT)/provenance.tsv,$(swc.inputs),$(swc.describe))
swc.by_round := $(call job,$(OUT)/rounds.tsv,$(swc.provenance) $(call swc.each_setting,swc.scores),$(swc.gather))
swc.summary := $(call job,$(OUT)/summary.tsv,$(swc.by_round),$(swc.average))
