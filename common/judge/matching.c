#include "judge/matching.h"

#include "base/number.h"
#include "core/names.h"

/*
 * An auction at its exact end: each column has a price, 0 while it is free, and each row holds a
 * column that gives it the most profit, or none if none gives any. A new row sets off the chain of
 * moves that loses the least profit; the chain ends at a free column, or with a row going without.
 */
struct move {
    double loss, weight; /* The loss along the whole chain, and the weight of this bid. */
    uint32_t row, column;
};

struct column {
    uint32_t holder;
    double price;
    struct move best; /* In the present search; its row is SWC_NONE until it is reached. */
    bool settled;
};

struct market {
    const struct swc_bids *bids;
    struct column *columns;
    struct move *held; /* For each row. */
    SWC_ARRAY(uint32_t) reached;
    struct move end;
};

/* Tries all moves of a row, given what the chain has lost if the row is left with nothing. */
static void evict(struct market *market, uint32_t row, double loss)
{
    if (loss < market->end.loss)
        market->end = (struct move){loss, 0, row, SWC_NONE};
    for (size_t i = 0; i < market->bids[row].count; i++) {
        struct swc_bid bid = market->bids[row].items[i];
        struct column *column = &market->columns[bid.column];
        struct move move = {loss - bid.weight + column->price, bid.weight, row, bid.column};
        if (column->settled || move.loss >= market->end.loss)
            continue;
        if (column->holder == SWC_NONE) {
            market->end = move;
        } else if (column->best.row == SWC_NONE) {
            SWC_PUSH(&market->reached, bid.column);
            column->best = move;
        } else if (move.loss < column->best.loss) {
            column->best = move;
        }
    }
}

/* The unsettled column with the least loss, or NULL if none beats the end. */
static struct column *nearest(const struct market *market)
{
    struct column *best = NULL;
    for (size_t i = 0; i < market->reached.count; i++) {
        struct column *column = &market->columns[market->reached.items[i]];
        if (!column->settled && column->best.loss < (best ? best->best.loss : market->end.loss))
            best = column;
    }
    return best;
}

static void admit(struct market *market, uint32_t row)
{
    market->held[row].column = SWC_NONE;
    market->end.loss = INFINITY;
    evict(market, row, 0);
    for (struct column *column; (column = nearest(market));) {
        column->settled = true;
        double profit = market->held[column->holder].weight - column->price;
        evict(market, column->holder, column->best.loss + profit);
    }

    for (struct move move = market->end;;) {
        uint32_t vacated = market->held[move.row].column;
        market->held[move.row] = move;
        if (move.column != SWC_NONE)
            market->columns[move.column].holder = move.row;
        if (vacated == SWC_NONE)
            break;
        move = market->columns[vacated].best;
    }
    while (market->reached.count) {
        struct column *column = &market->columns[market->reached.items[--market->reached.count]];
        column->price += column->settled ? market->end.loss - column->best.loss : 0;
        column->settled = false;
        column->best.row = SWC_NONE;
    }
}

double swc_heaviest_matching(const struct swc_bids *rows, size_t row_count, size_t column_count)
{
    struct market market = {rows, SWC_NEW(struct column, column_count),
                            SWC_NEW(struct move, row_count)};
    for (size_t i = 0; i < column_count; i++)
        market.columns[i].holder = market.columns[i].best.row = SWC_NONE;
    for (uint32_t row = 0; row < row_count; row++)
        admit(&market, row);

    double weight = 0;
    for (size_t row = 0; row < row_count; row++)
        weight += market.held[row].weight;
    free(market.reached.items);
    free(market.held);
    free(market.columns);
    return weight;
}
