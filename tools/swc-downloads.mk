# Finds or fetches the public data of one species; see swc-downloads.mk(7).

DOWNLOADS ?= downloads
STRING_VERSION ?= v12.0
STRING_URL ?= https://stringdb-downloads.org/download
BIOGRID_URL ?= https://downloads.thebiogrid.org/Download/BioGRID/Latest-Release
PORTAL_URL ?= https://ftp.ebi.ac.uk/pub/databases/intact/complex/current/complextab
GOA_URL ?= https://ftp.ebi.ac.uk/pub/databases/GO/goa
NCBI_URL ?= https://ftp.ncbi.nlm.nih.gov/gene/DATA

# $(call found,PATTERNS,NAME): the first file in DOWNLOADS to match, or else the one to fetch.
found = $(firstword $(wildcard $(addprefix $(DOWNLOADS)/,$(foreach p,$1,$p $p.gz))) $(DOWNLOADS)/$2)
string = $(STRING_TAXON).protein.$1.$(STRING_VERSION).txt

LINKS := $(call found,$(foreach kind,links.full links.detailed physical.links.full \
	physical.links.detailed,$(call string,$(kind))),$(call string,links.full).gz)
STRING_ALIASES := $(call found,$(call string,aliases),$(call string,aliases).gz)
STRING_INFO := $(call found,$(call string,info),$(call string,info).gz)
BIOGRID := $(call found,BIOGRID-ORGANISM-$(ORGANISM)-*.txt biogrid_$(SPECIES)*.tab3.txt,biogrid_$(SPECIES).tab3.txt.gz)
PORTAL := $(call found,$(TAXON).tsv complexportal_$(TAXON).tsv,complexportal_$(TAXON).tsv)
GAF := $(call found,goa_$(SPECIES).gaf,goa_$(SPECIES).gaf.gz)
GENES := $(call found,$(notdir $(NCBI_GENES)).gene_info,$(notdir $(NCBI_GENES)).gene_info.gz)
PAPERS := $(call found,gene2pubmed,gene2pubmed.gz)

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

# The file "settings" is rewritten only when SETTINGS changes, so that what rests on it is made again.
.PHONY: always
export SETTINGS
settings: always
	@cmp -s - $@ <<< "$$SETTINGS" || echo "$$SETTINGS" > $@

# A file gets its name only when it is whole.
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

$(DOWNLOADS)/%.gene_info.gz:
	$(call fetch,$(NCBI_URL)/GENE_INFO/$(NCBI_GENES).gene_info.gz)

$(DOWNLOADS)/gene2pubmed.gz:
	$(call fetch,$(NCBI_URL)/$(@F))
