/*
 * The report: one HTML file, made of page.html, page.css, page.js and the results as JSON. The
 * script sets users' names only as text, so JSON's quoting is all the quoting there is.
 */
#pragma once

#include "core/curves.h"
#include "core/explanation.h"
#include "core/findings.h"
#include "io/complexes.h"
#include "io/output.h"
#include "io/run.h"

/* All but the title, the complexes and their labels may be missing: NULL, or empty. */
struct swc_page {
    const char *title;
    struct swc_run_files files;
    struct swc_entries settings, accuracy;
    const struct swc_curves *curves;
    const struct swc_model *model;
    const struct swc_composite *composite;
    const struct swc_explanation *explanation; /* Comes with the composite. */
    const struct swc_ontology *ontology;
    size_t max_drawn;

    const struct swc_complexes *complexes, *known; /* In one dictionary. */
    const char *const *labels;

    /* An entry for each complex. */
    const struct swc_novelty *novelty;
    const double *precision;
    const struct swc_coherence *coherence;
};

/* Without Graphviz or gnuplot it leaves out their pictures, and says so. */
void swc_write_page(const struct swc_page *page);
