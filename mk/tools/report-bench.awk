# Reads rows of "scene,cpu,variant,mean,worst,budget", prints them as a table, and writes all but
# the budget to the file named by `csv`. Budgets hold on Cortex-M0; 0 is none.

BEGIN {
    FS = ","
    WORST_ALLOWANCE = 1.5
    ROW = "%-18s %-10s %-12s %9s %7s %7s %s\n"
    print "scene,cpu,variant,mean,worst" >csv
    print "Instructions a tick at -O2, counted under QEMU"
    printf ROW, "scene", "cpu", "variant", "mean", "worst", "budget", ""
}

NF != 6 || $4 !~ /^[0-9.]+$/ || $5 !~ /^[0-9]+$/ || $6 !~ /^[0-9]+$/ {
    print FILENAME " holds no counts: " $0
    failed = 1
    next
}

{
    budget = $2 == "cortex-m0" ? $6 + 0 : 0
    verdict = ""
    if (budget && $4 > budget) verdict = "OVER: the mean"
    else if (budget && $5 > budget * WORST_ALLOWANCE) verdict = "OVER: the worst tick"
    if (verdict) failed = 1
    printf ROW, $1, $2, $3, $4, $5, budget ? budget : "-", verdict
    print $1 "," $2 "," $3 "," $4 "," $5 >csv
}

END {
    if (NR == 0) print "Nothing was measured."
    print "The worst tick may take " WORST_ALLOWANCE " times the budget. The counts are in " csv "."
    exit failed || NR == 0
}
