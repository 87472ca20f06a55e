# A row for each file of complexes: their number, their proteins and their mean GO coherence.
BEGIN {
    FS = OFS = "\t"
    branches = split("bp cc mf", branch, " ")
    print "weighting", "complexes", "proteins", "bp_coherence", "cc_coherence", "mf_coherence"
}

FNR == 1 {
    name = names[++files] = FILENAME
    for (i = 1; i <= NF; i++)
        column[$i] = i
    next
}

{
    complexes[name]++
    for (i = split($column["members"], members, " "); i > 0; i--)
        proteins[name] += !seen[name, members[i]]++
    for (i = 1; i <= branches; i++)
        if ((coherence = $column[branch[i] "_coherence"]) != "NA") {
            sum[name, i] += coherence
            count[name, i]++
        }
}

END {
    for (file = 1; file <= files; file++) {
        row = name = names[file]
        gsub(/.*\/|\.tsv$/, "", row)
        row = row OFS (complexes[name] + 0) OFS (proteins[name] + 0)
        for (i = 1; i <= branches; i++)
            row = row OFS (count[name, i] ? sum[name, i] / count[name, i] : "NA")
        print row
    }
}
