# shellcheck shell=bash
# The weighting of the paper, from the gzipped sources to the top pairs.

known=$DATA/yeast/splits/0.train.txt
in_yardsticks 'yeast sources to the top 20,000 pairs' '<= 1.5' "
    swc-merge '$DATA'/yeast/*.tsv.gz > composite.tsv
    swc-discretize -r '$known' composite.tsv | swc-train -r '$known' > model.tsv
    swc-weight -m model.tsv composite.tsv | swc-topk -k 20000" '<= 100'
