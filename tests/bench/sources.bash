# shellcheck shell=bash
# The unsupervised scores.

in_yardsticks 'AdjustCD on biogrid' '<= 0.3' "swc-adjustcd '$DATA/networks/biogrid.tsv'"
in_yardsticks 'AdjustCD level 2 on the human union' '<= 4' \
    "swc-adjustcd --level2 $(human_union)" '<= 300'

# With each protein its own neighbour, Dice's index is 1 minus the CD-distance.
cat > dice.py << 'END'
import sys

import igraph

graph = igraph.Graph.Read_Ncol(sys.argv[1], directed=False)
pairs, names = graph.get_edgelist(), graph.vs["name"]
for (a, b), score in zip(pairs, graph.similarity_dice(pairs=pairs, loops=True)):
    print(names[a], names[b], score, sep="\t")
END
for network in "$DATA/networks/biogrid.tsv" "$(human_union)"; do
    beside_peer "CD-distance on ${network##*/}, beside igraph" '' \
        "swc-adjustcd --cd-distance '$network'" "/usr/bin/python3 dice.py '$network'"
done

in_yardsticks 'MV on iRefIndex' '' "swc-reliability '$DATA/yeast/extra/evidence_irefindex19.tsv.gz'"

zcat "$DATA/human/extra/gene2pubmed.tsv.gz" | cut -f 2,3 | sed '1s/.*/protein\tterm/' > papers.tsv
in_yardsticks 'co-occurrence in the human gene2pubmed' '<= 4' 'swc-cooccur papers.tsv'

# Modules of 20 genes follow one profile each, with noise. NumPy is spared the reading and writing.
/usr/bin/python3 -c '
import numpy
random = numpy.random.default_rng(1)
matrix = random.normal(size=(1000, 500))[random.permutation(20000) // 20]
matrix = (matrix + 0.6 * random.normal(size=matrix.shape)).round(3)
numpy.save("matrix.npy", matrix)
numpy.savetxt("matrix.tsv", numpy.column_stack([range(20000), matrix]), "%.10g", "\t",
              header="\t".join(["gene", *map(str, range(500))]), comments="")'
beside_peer 'correlation of 20,000 genes by 500 samples, beside NumPy' '>= 1' \
    'swc-coexpress --min-score 0.7 matrix.tsv' \
    "/usr/bin/python3 -c 'import numpy; (numpy.corrcoef(numpy.load(\"matrix.npy\")) > 0.7).nonzero()'" \
    '<= 0.25'
