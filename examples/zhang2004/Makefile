# The test of Zhang et al. 2004: how well does a decision tree find the co-complex pairs among all
# pairs of yeast proteins? Four folds of pairs, with each group of sources left out, and alone.
#
#     make -j 4 DATA=folder
#
# DATA/yeast holds the four networks that ../yong2012/Makefile describes, and CYC2008 as a bare list.
# Its folder extra holds iRefIndex's interactions (swc-import --from mitab), the expression matrices
# of Eisen et al. 1998 and Tu et al. 2005, and the compartments of Huh et al. 2003 as annotations.
#
# In summary.tsv, tpr_at_fpr is the share of true pairs found at a false-positive rate of 1%, and
# pair_recall is the share that the weighting's sources cover at all.

folder = $(or $(DATA),$(error set DATA to the folder of data))/yeast
REFERENCE = $(folder)/complexes.txt
EVIDENCE = $(folder)/extra/evidence_irefindex19.tsv.gz
EXPRESSION = $(folder)/extra/expression_eisen1998.tsv.gz $(folder)/extra/expression_tu2005.pcl.gz
COMPARTMENTS = $(folder)/extra/localization_huh2003.tsv.gz
SCREEN_SIZE = 1000

groups = topology string pubmed screens expression localisation
group.topology = $(folder)/ppi.tsv.gz $(folder)/l2.tsv.gz
group.string = $(folder)/string.tsv.gz
group.pubmed = $(folder)/pubmed.tsv.gz
group.screens = $(OUT)/screens.tsv
group.expression = $(foreach matrix,$(EXPRESSION),$(correlations))
group.localisation = $(OUT)/localisation.tsv
correlations = $(OUT)/$(firstword $(subst ., ,$(notdir $(matrix)))).tsv

SOURCES = $(foreach name,$(groups),$(group.$(name)))
PROTEINS = $(OUT)/proteins.txt
PAIR_FOLDS = 4
CLUSTERERS = pairs
WEIGHTINGS = tree $(groups:%=no_%) $(groups:%=only_%)

define variants
weight.no_$(name) = $$(weight.tree)
weight.only_$(name) = $$(weight.tree)
sources.no_$(name) = $$(filter-out $$(group.$(name)),$$(SOURCES))
sources.only_$(name) = $$(group.$(name))
endef
$(foreach name,$(groups),$(eval $(variants)))

OUT = results
.PHONY: all inputs
all: grid

include $(dir $(shell command -v swc-eval | tr " " "?"))../include/swc.mk

# Each publication of SCREEN_SIZE reports or more is a source of its own.
define screens
gzip -cdf $(call quote,$(EVIDENCE)) | awk -F '\t' -v OFS='\t' '
    NR > 1 { pair[NR] = $$1 OFS $$2; size[paper[NR] = $$3]++ }
    END {
        print "a", "b", "source", "score"
        for (i = 2; i <= NR; i++)
            if (size[paper[i]] >= $(SCREEN_SIZE)) print pair[i], "screen_" paper[i], 1
    }'
endef

# The cytoplasm and the nucleus are left out: they would add millions of pairs and say little.
inputs: $(call job,$(group.localisation),$(COMPARTMENTS), \
	swc-cooccur --per-term --max-term-size 1000 $(call quote,$(COMPARTMENTS)))
inputs: $(call job,$(group.screens),$(EVIDENCE),$(screens))
inputs: $(foreach matrix,$(EXPRESSION),$(call job,$(correlations),$(matrix),swc-coexpress --min-score 0.8 $(call quote,$(matrix))))
inputs: $(call job,$(PROTEINS),$(COMPOSITE) $(REFERENCE), \
	tail -n +2 $(COMPOSITE) | cut -f 1-2 | cat - $(call quote,$(REFERENCE)) | \
	awk '{ for (i = 1; i <= NF; i++) if (!seen[$$i]++) print $$i }')

figure = $(call job,$(OUT)/$1.svg,$(foreach name,$2,$(call roc,$(name))), \
	swc-plot --max-x 0.02 $(foreach name,$2,$(name)=$(call roc,$(name))))
all: $(call figure,left-out,tree $(groups:%=no_%)) $(call figure,alone,tree $(groups:%=only_%))
all: $(call job,$(OUT)/sources.tsv,$(COMPOSITE) $(PROTEINS) $(REFERENCE), \
	swc-tree --rank -r $(call quote,$(REFERENCE)) --proteins $(PROTEINS) $(COMPOSITE))
