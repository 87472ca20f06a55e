# shellcheck shell=bash
# Spectral clustering.

cat > spectral.py <<'END'
import sys

import numpy
import scipy.sparse
import sklearn.cluster

rows = numpy.loadtxt(sys.argv[1], dtype=str)
names, ends = numpy.unique(rows[:, :2], return_inverse=True)
half = scipy.sparse.csr_matrix(
    (rows[:, 2].astype(float), tuple(ends.reshape(-1, 2).T)), shape=(len(names), len(names))
)
sklearn.cluster.spectral_clustering(half + half.T, n_clusters=300, n_init=30, random_state=1)
END
beside_peer 'spectral, 300 clusters of krogan, beside scikit-learn' '>= 3' \
    "swc-spectral --clusters 300 '$DATA/networks/krogan.tsv'" \
    "/usr/bin/python3 spectral.py '$DATA/networks/krogan.tsv'"

# Left to the eigengap, it refuses this network at once.
in_yardsticks 'spectral, 300 clusters of the human union' '<= 60' \
    "swc-spectral --clusters 300 $(human_union)" '<= 2048'
