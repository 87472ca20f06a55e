measure	score	fpr	tpr
pairs	0.9	0	0.5
pairs	0.1	1	1
