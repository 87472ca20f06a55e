# Human protein complexes, from public data.
#
#   make          fetches the data and writes predicted.tsv, best first, in Entrez ids
#   make report   writes report.html, with gene symbols
#   make clean    removes all but the downloads
#
# It needs the swc tools, curl and unzip. Files that lie in DOWNLOADS already are not fetched again
# (make DOWNLOADS=/some/folder); the patterns below say which names are known. PREDICT passes
# options on, as in make PREDICT='--cv 5', which adds the measured accuracy to the report.
#
# The data: STRING (CC BY 4.0), BioGRID (MIT), the Complex Portal (CC0) and NCBI Gene. This file was
# run on simulated files in their formats, fetched from a local server. Neither the public addresses
# nor the real human downloads were tried.
#
# For another species, copy the folder and change the next five lines. For the fly they are fly,
# Drosophila_melanogaster, 7227, 7227 and Invertebrates/Drosophila_melanogaster.

SPECIES := human
ORGANISM := Homo_sapiens
TAXON := 9606
STRING_TAXON := 9606
NCBI_GENES := Mammalia/Homo_sapiens

DOWNLOADS ?= downloads
STRING_VERSION := v12.0
STRING_URL := https://stringdb-downloads.org/download
BIOGRID_URL := https://downloads.thebiogrid.org/Download/BioGRID/Latest-Release
PORTAL_URL := https://ftp.ebi.ac.uk/pub/databases/intact/complex/current/complextab
NCBI_URL := https://ftp.ncbi.nlm.nih.gov/gene/DATA

# $(call found,PATTERNS,NAME): the first file in DOWNLOADS to match, or else the one to fetch.
found = $(firstword $(wildcard $(addprefix $(DOWNLOADS)/,$(foreach p,$1,$p $p.gz))) $(DOWNLOADS)/$2)
string = $(STRING_TAXON).protein.$1.$(STRING_VERSION).txt
LINKS := $(call found,$(foreach kind,links.full links.detailed physical.links.full \
	physical.links.detailed,$(call string,$(kind))),$(call string,links.full).gz)
STRING_ALIASES := $(call found,$(call string,aliases),$(call string,aliases).gz)
BIOGRID := $(call found,BIOGRID-ORGANISM-$(ORGANISM)-*.txt biogrid_$(SPECIES)*.tab3.txt,biogrid_$(SPECIES).tab3.txt.gz)
PORTAL := $(call found,$(TAXON).tsv complexportal_$(TAXON).tsv,complexportal_$(TAXON).tsv)
GENES := $(call found,$(notdir $(NCBI_GENES)).gene_info,$(notdir $(NCBI_GENES)).gene_info.gz)
PAPERS := $(call found,gene2pubmed,gene2pubmed.gz)

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DELETE_ON_ERROR:

SOURCES := ppi.tsv l2.tsv string.tsv literature.tsv

.PHONY: all report clean always
all: predicted.tsv
report: report.html

report.html: predicted.tsv labels.tsv
	swc-report --title 'Predicted complexes: $(SPECIES)' --labels labels.tsv run > $@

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

# From the downloads to tables in Entrez ids.

string-aliases.tsv: $(STRING_ALIASES)
	swc-import --from string-aliases --id entrez $< > $@

labels.tsv: $(GENES)
	swc-import --from gene-info --taxon $(TAXON) --to labels $< > $@

# The database channel is left out, since it holds the known complexes.
string.tsv: $(LINKS) string-aliases.tsv
	swc-import --from string --min-score 0.7 $< | swc-map -a string-aliases.tsv > $@

evidence.tsv: $(BIOGRID)
	swc-import --from biogrid --taxon $(TAXON) --id entrez $< > $@

# Genes for one and the same protein, as among the histones, share a UniProt accession.
known.tsv: $(PORTAL) string-aliases.tsv
	swc-import --from complexportal $< | swc-map -a string-aliases.tsv --expand > $@

papers.tsv: $(PAPERS)
	swc-import --from gene2pubmed --taxon $(TAXON) $< > $@

# Rewritten only when these change, so that what rests on them is made again.
export SETTINGS = $(PREDICT)
settings: always
	@cmp -s - $@ <<< "$$SETTINGS" || echo "$$SETTINGS" > $@

clean:
	rm -rf run settings report.html $(SOURCES) \
		{predicted,composite,string-aliases,labels,evidence,papers,known}.tsv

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

$(DOWNLOADS)/%.gene_info.gz:
	$(call fetch,$(NCBI_URL)/GENE_INFO/$(NCBI_GENES).gene_info.gz)

$(DOWNLOADS)/gene2pubmed.gz:
	$(call fetch,$(NCBI_URL)/$(@F))
