#pragma once

#include "core/sets.h"

/*
 * IPCA (Li et al. 2008), which ignores the network's weights. An edge weighs the neighbours that
 * its ends share, and a protein the sum of its edges. Seeds go by descending weight, degree, then
 * name. A cluster takes, again and again, the outsider with most edges into it, then the heaviest
 * such edges, then the first name, among those adjacent to more than `tin` of the members and
 * within two steps of them all. Members are used up as seeds only. Cost: the links of the clusters'
 * members.
 */
struct swc_sets swc_ipca(const struct swc_network *network, double tin);
