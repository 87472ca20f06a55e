/* A priority queue over a fixed field of entrants, each of whose price can change at any time. */
#pragma once

#include "base/memory.h"

#include <math.h>
#include <stdint.h>

/* The lowest price wins, and of equal prices the lowest lot. One at infinity stays out. */
struct swc_entrant {
    double price;
    uint32_t lot, number;
};

/* The winner is at 1, and entrant i starts at size + i. It ends with free(tournament.places). */
struct swc_tournament {
    struct swc_entrant *places;
    size_t size;
};

static inline struct swc_tournament swc_tournament_new(size_t size)
{
    struct swc_tournament tournament = {SWC_NEW(struct swc_entrant, 2 * size + 2), size};
    for (size_t place = 0; place < 2 * size + 2; place++)
        tournament.places[place] = (struct swc_entrant){INFINITY, UINT32_MAX, UINT32_MAX};
    return tournament;
}

static inline const struct swc_entrant *swc_winner(const struct swc_tournament *tournament)
{
    return &tournament->places[1];
}

/* Enters the entrant, or enters it again at a new price. */
static inline void swc_enter(struct swc_tournament *tournament, struct swc_entrant entrant)
{
    struct swc_entrant *places = tournament->places, winner = entrant;
    size_t place = tournament->size + entrant.number;
    for (places[place] = winner; place > 1; places[place /= 2] = winner) {
        struct swc_entrant rival = places[place ^ 1];
        if (rival.price < winner.price || (rival.price == winner.price && rival.lot < winner.lot))
            winner = rival;
        if (winner.number != entrant.number && winner.number == places[place / 2].number)
            return;
    }
}
