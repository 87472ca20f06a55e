#include "cluster/linkage.h"

#include "base/progress.h"
#include "base/sort.h"
#include "cluster/contacts.h"
#include "core/groups.h"

enum { MOST_LISTED_MEMBERS = 100000000 };

/*
 * Each pair of clusters is in the care of the younger, whose contact with the older stays true for
 * as long as both last. A cluster offers its best such pair, and looks again only if that offer
 * comes up after the partner is gone. It then ranks its pairs, once for all later offers.
 */
struct offer {
    int32_t distance;
    uint32_t younger, older;
    uint64_t names;
    double weight;
};

/* Contacts, worst first. */
struct ranking {
    SWC_ARRAY_OF(struct swc_keyed);
};

struct linkage {
    struct swc_merge_tree tree;
    int32_t cutoff;
    struct swc_contacts *contacts; /* By node, as they were when it was made. */
    struct ranking *rankings;      /* By node. */
    swc_protein *name;             /* By node: its first member. */
    uint32_t *groups;              /* Of proteins. */
    uint32_t *newest;              /* By the first member of a group: its node. */
    uint32_t *place;
    SWC_ARRAY(struct offer) heap;
};

static bool precedes(const struct offer *x, const struct offer *y)
{
    return x->distance != y->distance ? x->distance < y->distance : x->names < y->names;
}

/* Puts the offer into the heap, at the vacant place or above it. */
static void sift_up(struct offer *heap, size_t place, struct offer offer)
{
    for (; place > 0 && precedes(&offer, &heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = offer;
}

static struct offer take_best_offer(struct linkage *linkage)
{
    struct offer *heap = linkage->heap.items, best = heap[0];
    size_t count = --linkage->heap.count, place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += child + 1 < count && precedes(&heap[child + 1], &heap[child]);
        heap[place] = heap[child];
    }
    sift_up(heap, place, heap[count]);
    return best;
}

/* Whether the node has an offer for its contact in that place. */
static inline bool find_offer(const struct linkage *linkage, uint32_t node, size_t place,
                              struct offer *offer)
{
    const struct swc_branch *nodes = linkage->tree.items;
    struct swc_contact contact = linkage->contacts[node].items[place];
    uint32_t other = contact.cluster;
    if (other > node || nodes[other].parent != SWC_NONE)
        return false;
    double pairs = (double)nodes[node].size * nodes[other].size;
    *offer = (struct offer){
        swc_billionths(swc_linkage_distance(contact.weight, pairs)), node, other,
        swc_pair_key(swc_pair(linkage->name[node], linkage->name[other])), contact.weight};
    return offer->distance <= linkage->cutoff;
}

static void make_first_offer(struct linkage *linkage, uint32_t node)
{
    struct offer best = {.distance = INT32_MAX}, offer;
    for (size_t i = 0; i < linkage->contacts[node].count; i++)
        if (find_offer(linkage, node, i, &offer) && precedes(&offer, &best))
            best = offer;
    if (best.distance != INT32_MAX)
        sift_up(linkage->heap.items, linkage->heap.count++, best);
}

static void make_next_offer(struct linkage *linkage, uint32_t node)
{
    struct ranking *ranking = &linkage->rankings[node];
    struct offer offer;
    if (!ranking->count) {
        for (size_t i = 0; i < linkage->contacts[node].count; i++)
            if (find_offer(linkage, node, i, &offer)) {
                uint64_t key = (uint64_t)offer.distance << 32 | linkage->name[offer.older];
                SWC_PUSH(ranking, (struct swc_keyed){~key, i});
            }
        swc_sort_keyed(ranking->items, ranking->count);
    }
    while (ranking->count)
        if (find_offer(linkage, node, ranking->items[--ranking->count].index, &offer)) {
            sift_up(linkage->heap.items, linkage->heap.count++, offer);
            return;
        }
}

static void forget(struct linkage *linkage, uint32_t node)
{
    free(linkage->contacts[node].items);
    free(linkage->rankings[node].items);
    linkage->contacts[node] = (struct swc_contacts){0};
    linkage->rankings[node] = (struct ranking){0};
}

static void inherit_contacts(struct linkage *linkage, uint32_t node, uint32_t part)
{
    for (size_t i = 0; i < linkage->contacts[part].count; i++) {
        struct swc_contact contact = linkage->contacts[part].items[i];
        uint32_t other =
            linkage->newest[swc_group_of(linkage->groups, linkage->name[contact.cluster])];
        if (other != node)
            swc_add_contact(&linkage->contacts[node], linkage->place, other, contact.weight);
    }
    forget(linkage, part);
}

static void merge(struct linkage *linkage, struct offer offer)
{
    uint32_t node = (uint32_t)linkage->tree.count++;
    struct swc_branch *nodes = linkage->tree.items;
    struct swc_branch *left = &nodes[offer.older], *right = &nodes[offer.younger];
    nodes[node] = (struct swc_branch){
        offer.older, offer.younger, SWC_NONE, .size = left->size + right->size,
        .inner_weight = left->inner_weight + right->inner_weight + offer.weight};
    left->parent = right->parent = node;

    struct swc_pair names = swc_key_pair(offer.names);
    swc_groups_unite(linkage->groups, names.a, names.b);
    linkage->name[node] = names.a;
    linkage->newest[names.a] = node;
    linkage->contacts[node] = swc_contacts_with_room(linkage->contacts[offer.older].count +
                                                     linkage->contacts[offer.younger].count);
    inherit_contacts(linkage, node, offer.older);
    inherit_contacts(linkage, node, offer.younger);
    make_first_offer(linkage, node);
}

static void add_protein(struct linkage *linkage, const struct swc_network *network, swc_protein u)
{
    linkage->tree.items[linkage->tree.count++] =
        (struct swc_branch){SWC_NONE, SWC_NONE, SWC_NONE, .size = 1};
    linkage->name[u] = linkage->newest[u] = u;
    struct swc_contacts contacts = swc_contacts_with_room(swc_degree(network, u));
    for (size_t link = network->start[u]; link < network->start[u + 1]; link++)
        contacts.items[contacts.count++] =
            (struct swc_contact){network->neighbour[link], network->weight[link]};
    linkage->contacts[u] = contacts;
    make_first_offer(linkage, u);
}

static void lay_out_leaves(struct swc_merge_tree *tree)
{
    uint32_t used = 0;
    for (size_t node = tree->count; node-- > 0;) {
        struct swc_branch *branch = &tree->items[node];
        if (branch->parent == SWC_NONE) {
            branch->start = used;
            used += branch->size;
        }
        if (branch->size == 1) {
            tree->leaves[branch->start] = (swc_protein)node;
        } else {
            tree->items[branch->left].start = branch->start;
            tree->items[branch->right].start = branch->start + tree->items[branch->left].size;
        }
    }
}

struct swc_merge_tree swc_average_linkage(const struct swc_network *network, double cutoff)
{
    size_t most_nodes = 2 * (size_t)network->size;
    struct linkage linkage = {.tree.leaves = SWC_NEW(swc_protein, network->size),
                              .cutoff = swc_billionths(cutoff),
                              .contacts = SWC_NEW(struct swc_contacts, most_nodes),
                              .rankings = SWC_NEW(struct ranking, most_nodes),
                              .name = SWC_NEW(swc_protein, most_nodes),
                              .groups = swc_groups_new(network->size),
                              .newest = SWC_NEW(uint32_t, network->size),
                              .place = SWC_NEW(uint32_t, most_nodes)};
    SWC_RESERVE(&linkage.tree, most_nodes);
    SWC_RESERVE(&linkage.heap, network->size); /* Each new offer follows the taking of one. */
    for (swc_protein u = 0; u < network->size; u++)
        add_protein(&linkage, network, u);

    while (linkage.heap.count) {
        struct offer offer = take_best_offer(&linkage);
        if (linkage.tree.items[offer.younger].parent != SWC_NONE)
            continue;
        if (linkage.tree.items[offer.older].parent != SWC_NONE)
            make_next_offer(&linkage, offer.younger);
        else
            merge(&linkage, offer);
        swc_progress("merges", linkage.tree.count - network->size, 0);
    }
    lay_out_leaves(&linkage.tree);

    for (uint32_t node = 0; node < linkage.tree.count; node++)
        forget(&linkage, node);
    free(linkage.rankings);
    free(linkage.contacts);
    free(linkage.name);
    free(linkage.groups);
    free(linkage.newest);
    free(linkage.place);
    free(linkage.heap.items);
    return linkage.tree;
}

void swc_merge_tree_free(struct swc_merge_tree *tree)
{
    free(tree->items);
    free(tree->leaves);
}

struct swc_sets swc_merge_tree_nodes(const struct swc_merge_tree *tree, size_t max_size)
{
    size_t members = 0;
    for (size_t node = 0; node < tree->count; node++)
        members += tree->items[node].size <= max_size ? tree->items[node].size : 0;
    if (members > MOST_LISTED_MEMBERS)
        swc_fail("the nodes of the tree have %zu members in all, over the limit of %d; "
                 "lower --max-size or --cutoff",
                 members, MOST_LISTED_MEMBERS);

    struct swc_sets sets = {0};
    for (size_t node = 0; node < tree->count; node++)
        if (tree->items[node].size <= max_size)
            swc_sets_add(&sets, tree->leaves + tree->items[node].start, tree->items[node].size, 0);
    return sets;
}
