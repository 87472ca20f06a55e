/* Numbers to and from text: strict, exact, and the same in every locale. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define SWC_MIN(x, y) ((x) < (y) ? (x) : (y))
#define SWC_MAX(x, y) ((x) > (y) ? (x) : (y))

/* -1, 0 or 1, for comparison functions. */
#define SWC_COMPARE(x, y) (((x) > (y)) - ((x) < (y)))

enum { SWC_NUMBER_SIZE = 32 };

/* Reads a finite decimal at the start of the text. Returns its end, or NULL if there is none. */
const char *swc_scan_number(const char *text, double *value);

/* True if the whole text is a finite decimal. */
bool swc_parse_number(const char *text, double *value);
bool swc_is_number(const char *text);

/* Writes few digits that read back as the same value, or NA for NaN. Returns their length. */
size_t swc_print_number(char text[static SWC_NUMBER_SIZE], double value);

/* The same, newly allocated. */
char *swc_number_text(double value);

/* Rounded to 15 digits, which rids a sum of decimals of its rounding error. */
double swc_tidy_number(double value);

static inline double swc_logistic(double logodds)
{
    return 1 / (1 + exp(-logodds));
}
