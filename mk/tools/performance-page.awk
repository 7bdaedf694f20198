# Reads the benchmarks' .row and .profile files, the report of `make size`, and then
# docs/performance.md, which it prints with new text between each "<!-- name -->" and "<!-- end -->".

BEGIN {
    split("follow2d shake2d orbit3d path3d project", main_scenes, " ")
    split("350 800 3000 2000 400", aims, " ")
    split("fixcam fixcam-Os float_cglm float_tuned libfixmath", variants, " ")
    M0 = "cortex-m0"
    M3 = "cortex-m3"
}

function grouped(number, text) {
    text = sprintf("%.0f", number)
    while (text ~ /^[0-9][0-9][0-9][0-9]/) sub(/[0-9][0-9][0-9]($|,)/, ",&", text)
    return text
}

function fail(message) {
    print message >"/dev/stderr"
    exit 1
}

function figure(table, scene, cpu, variant) {
    if (!((scene, cpu, variant) in table)) fail("No count for " scene " as " variant " on " cpu ".")
    return " " grouped(table[scene, cpu, variant]) " |"
}

function print_budgets(i, scene) {
    print "| Scene | Mean | Worst tick | Budget | Aim | Mean against the aim |\n|---|--:|--:|--:|--:|--:|"
    for (i = 1; i in main_scenes; i++) {
        scene = main_scenes[i]
        printf "| `%s` |%s%s%s %s | %+.0f%% |\n", scene, figure(mean, scene, M0, "fixcam"),
            figure(worst, scene, M0, "fixcam"), figure(budget, scene, M0, "fixcam"), grouped(aims[i]),
            (mean[scene, M0, "fixcam"] / aims[i] - 1) * 100
    }
}

function print_baselines(cpu, i, j, line) {
    print "| Scene | fixcam | fixcam at `-Os` | Float, cglm | Float, tuned | libfixmath alone |"
    print "|---|--:|--:|--:|--:|--:|"
    for (i = 1; i in main_scenes; i++) {
        line = "| `" main_scenes[i] "` |"
        for (j = 1; j in variants; j++) line = line figure(mean, main_scenes[i], cpu, variants[j])
        print line
    }
}

function print_others(lists, i, scene) {
    print "| Scene | M0 mean | M0 median | M0 worst | M3 mean |\n|---|--:|--:|--:|--:|"
    for (i = 1; i in scenes; i++) {
        scene = scenes[i]
        if (!(scene in profile) && (scene ~ /_10+$/) == lists) {
            print "| `" scene "` |" figure(mean, scene, M0, "fixcam") figure(median, scene, M0, "fixcam") \
                figure(worst, scene, M0, "fixcam") figure(mean, scene, M3, "fixcam")
        }
    }
}

function print_sizes() {
    if (sizes == "") fail("`make size` gave no table.")
    printf "%s", sizes
}

function print_profiles(i) {
    print "| Scene | The dearest functions |\n|---|---|"
    for (i = 1; i in main_scenes; i++) print "| `" main_scenes[i] "` | " profile[main_scenes[i]] " |"
}

FILENAME ~ /\.row$/ {
    split($0, cell, ",")
    key = cell[1] SUBSEP cell[2] SUBSEP cell[3]
    mean[key] = cell[4]
    worst[key] = cell[5]
    budget[key] = cell[6]
    median[key] = cell[7]
    if (cell[2] == M0 && cell[3] == "fixcam") scenes[++scene_count] = cell[1]
    next
}

# A function's own line has its count in the first nine columns; what it inlines is set further in.
FILENAME ~ /\.profile$/ {
    scene = FILENAME
    gsub(/.*\/|\.profile$/, "", scene)
    if (NF == 2 && substr($0, 9, 1) != " " && ++listed[scene] <= 7) {
        sub(/\..*/, "", $2)
        profile[scene] = profile[scene] (listed[scene] > 1 ? ", " : "") "`" $2 "` " grouped($1)
    }
    next
}

# The report's first table.
FILENAME ~ /size\.txt$/ {
    in_sizes = $1 == "Bytes" || (in_sizes && NF > 0)
    if (in_sizes) sizes = sizes "    " $0 "\n"
    next
}

$0 == "<!-- end -->" { replacing = 0 }
!replacing { print }

/^<!-- [a-z0-9-]+ -->$/ && $2 != "end" {
    replacing = 1
    print ""
    if ($2 == "budgets") print_budgets()
    else if ($2 == M0 || $2 == M3) print_baselines($2)
    else if ($2 == "others" || $2 == "lists") print_others($2 == "lists")
    else if ($2 == "profiles") print_profiles()
    else if ($2 == "sizes") print_sizes()
    else fail("There is no table named " $2 ".")
    print ""
}
