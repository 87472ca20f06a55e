# The comparison of Kritikos et al. 2011: does weighting interactions by their experiments help?
#
#     make -j 4 DATA=folder
#
# EVIDENCE is yeast interactions with their publications and methods, which swc-import --from mitab
# makes from IntAct's download. REFERENCE is the MIPS catalogue of complexes. Nothing here learns,
# so each setting runs once and is judged on the whole reference.

folder = $(or $(DATA),$(error set DATA to the folder of data))/yeast/extra
EVIDENCE = $(folder)/evidence_intact2006.tsv.gz
REFERENCE = $(folder)/mips_complexes.txt
SOURCES = weight=$(EVIDENCE)
K = all
ROUNDS = 0

WEIGHTINGS = unweighted Simple ETW MV AdjustCD
weight.unweighted = cat $(COMPOSITE)
weight.Simple = swc-reliability --scheme simple $(call quote,$(EVIDENCE))
weight.ETW = swc-reliability --scheme etw $(call quote,$(EVIDENCE))
weight.MV = swc-reliability --scheme mv $(call quote,$(EVIDENCE))
weight.AdjustCD = swc-adjustcd $(COMPOSITE)
needs.Simple = $(EVIDENCE)
needs.ETW = $(EVIDENCE)
needs.MV = $(EVIDENCE)

# Each at its defaults. RNSC and COACH take no weights.
CLUSTERERS = MCL CMC k-means EM
clusterers.unweighted = $(CLUSTERERS) RNSC COACH
cluster.MCL = swc-mcl
cluster.CMC = swc-cmc
cluster.k-means = swc-spectral --seed $(SEED)
cluster.EM = swc-spectral --seed $(SEED) --em
cluster.RNSC = swc-rnsc --seed $(SEED)
cluster.COACH = swc-coach

include $(dir $(shell command -v swc-eval | tr " " "?"))../include/swc.mk

measures = sensitivity,ppv,accuracy,separation,prediction_rate
grid: $(call job,$(OUT)/measures.svg,$(OUT)/summary.tsv,swc-plot --measure $(measures) $(OUT)/summary.tsv)
