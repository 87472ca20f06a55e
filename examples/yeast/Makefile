# Protein complexes of budding yeast, from public data.
#
#   make          fetches the data and writes predicted.tsv, best first, in ORF names
#   make report   writes report.html, with gene names
#   make clean    removes all but the downloads
#
# It needs the swc tools, curl and unzip. Files that lie in DOWNLOADS already are not fetched again
# (make DOWNLOADS=/some/folder); the patterns below say which names are known. PREDICT passes
# options on, as in make PREDICT='--cv 5', which adds the measured accuracy to the report.
#
# The data: STRING (CC BY 4.0), BioGRID (MIT), the Complex Portal (CC0), and the papers cited by
# GO annotations (CC BY 4.0). This file was run on copies of these downloads, with STRING's physical
# links and a part of BioGRID. Fetching was tried against a local server, not the public addresses.
#
# For another species, copy the folder and change the next five lines. Proteins then have STRING's
# names. The example "human" uses Entrez ids and NCBI's papers, which exist for every species.

SPECIES := yeast
ORGANISM := Saccharomyces_cerevisiae_S288c
TAXON := 559292
STRING_TAXON := 4932
BIOGRID_ID := systematic

DOWNLOADS ?= downloads
STRING_VERSION := v12.0
STRING_URL := https://stringdb-downloads.org/download
BIOGRID_URL := https://downloads.thebiogrid.org/Download/BioGRID/Latest-Release
PORTAL_URL := https://ftp.ebi.ac.uk/pub/databases/intact/complex/current/complextab
GOA_URL := https://ftp.ebi.ac.uk/pub/databases/GO/goa

# $(call found,PATTERNS,NAME): the first file in DOWNLOADS to match, or else the one to fetch.
found = $(firstword $(wildcard $(addprefix $(DOWNLOADS)/,$(foreach p,$1,$p $p.gz))) $(DOWNLOADS)/$2)
string = $(STRING_TAXON).protein.$1.$(STRING_VERSION).txt
LINKS := $(call found,$(foreach kind,links.full links.detailed physical.links.full \
	physical.links.detailed,$(call string,$(kind))),$(call string,links.full).gz)
STRING_ALIASES := $(call found,$(call string,aliases),$(call string,aliases).gz)
BIOGRID := $(call found,BIOGRID-ORGANISM-$(ORGANISM)-*.txt biogrid_$(SPECIES)*.tab3.txt,biogrid_$(SPECIES).tab3.txt.gz)
PORTAL := $(call found,$(TAXON).tsv complexportal_$(TAXON).tsv,complexportal_$(TAXON).tsv)
INFO := $(call found,$(call string,info),$(call string,info).gz)
GAF := $(call found,goa_$(SPECIES).gaf,goa_$(SPECIES).gaf.gz)

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DELETE_ON_ERROR:

SOURCES := ppi.tsv l2.tsv string.tsv literature.tsv

.PHONY: all report clean always
all: predicted.tsv
report: report.html

report.html: predicted.tsv labels.tsv
	swc-report --title 'Predicted complexes: $(SPECIES)' --labels labels.tsv run > $@

# With PREDICT='--recipe paper', add -k 10000: STRING's ribosome has too many cliques for CMC.
predicted.tsv: composite.tsv known.tsv settings
	swc-predict -r known.tsv --keep run $(PREDICT) composite.tsv > $@

composite.tsv: $(SOURCES)
	swc-merge $^ > $@

# Physical interactions, scored by shared neighbours; and pairs that only share neighbours.
ppi.tsv: evidence.tsv
	swc-adjustcd $< > $@

l2.tsv: evidence.tsv
	swc-adjustcd --level2 $< > $@

literature.tsv: papers.tsv
	swc-cooccur --min-score 0.02 $< > $@

# From the downloads to tables in one kind of name. Genes for one and the same protein, such as
# HHT1 and HHT2, share a UniProt accession; --expand keeps them both.

aliases.tsv: $(STRING_ALIASES)
	swc-import --from string-aliases $< > $@

labels.tsv: $(INFO)
	swc-import --from string-info --to labels $< > $@

# The database channel is left out, since it holds the known complexes.
string.tsv: $(LINKS)
	swc-import --from string $< > $@

evidence.tsv: $(BIOGRID) aliases.tsv
	swc-import --from biogrid --taxon $(TAXON) --id $(BIOGRID_ID) $< | swc-map -a aliases.tsv > $@

# So are the papers cited for a cellular component, which is often a complex.
papers.tsv: $(GAF) aliases.tsv
	swc-import --from gaf --to papers --aspect F,P $< | swc-map -a aliases.tsv --expand > $@

known.tsv: $(PORTAL) aliases.tsv
	swc-import --from complexportal $< | swc-map -a aliases.tsv --expand > $@

# Rewritten only when these change, so that what rests on them is made again.
export SETTINGS = $(PREDICT)
settings: always
	@cmp -s - $@ <<< "$$SETTINGS" || echo "$$SETTINGS" > $@

clean:
	rm -rf run settings report.html $(SOURCES) \
		{predicted,composite,aliases,labels,evidence,papers,known}.tsv

# Fetching. A file gets its name only when it is whole.

whole = mkdir -p $(@D); trap 'rm -f $@.part' EXIT; $1; mv $@.part $@
fetch = $(call whole,$(CURL) --output $@.part $1$(if $(filter %.gz,$@),; gzip -t < $@.part))
CURL = curl --fail --location --silent --show-error

$(DOWNLOADS)/$(STRING_TAXON).%.txt.gz:
	$(call fetch,$(STRING_URL)/$*/$(@F))

$(DOWNLOADS)/complexportal_$(TAXON).tsv:
	$(call fetch,$(PORTAL_URL)/$(TAXON).tsv)

# BioGRID has one archive for all species.
ARCHIVE := $(DOWNLOADS)/BIOGRID-ORGANISM-LATEST.tab3.zip
.SECONDARY: $(ARCHIVE)
$(ARCHIVE):
	$(call whole,$(CURL) --output $@.part $(BIOGRID_URL)/$(@F); unzip -tqq $@.part)

$(DOWNLOADS)/biogrid_$(SPECIES).tab3.txt.gz: | $(ARCHIVE)
	$(call whole,unzip -p $(ARCHIVE) 'BIOGRID-ORGANISM-$(ORGANISM)-*' | gzip > $@.part)

$(DOWNLOADS)/goa_$(SPECIES).gaf.gz:
	$(call fetch,$(GOA_URL)/$(shell tr a-z A-Z <<< $(SPECIES))/$(@F))
