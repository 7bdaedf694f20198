# Prints docs/performance.md or README.md, the last file, with new text between each "<!-- name -->"
# and "<!-- end -->". Before it come the scenes' sources and tunings, the benchmarks' .row files, the
# reports of `make size` and `make size-drop-in`, and the logs of the handheld's and the GBA's tests.

BEGIN {
    M0 = "cortex-m0"
    M3 = "cortex-m3"
    split("float_cglm float_tuned libfixmath integer", baselines, " ")

    # Each table's scenes in order, as scene:goal:aim. The goal is the budget that the scene should
    # have. Every other scene is in a table of tunings, of lists or of others.
    set_aims("2d", "follow2d:520:330 baked_follow2d:415:210 shake2d:1350:810 baked_shake2d:1100:630 " \
        "limits2d:950:550 spring2d:950:550 cap2d:950:550 zoom2d:950:550 platformer2d:1600:1000 director2d:1400:700")
    set_aims("3d", "orbit3d:2400:1700 spring_arm3d:4200:3000 path3d:2000:1500 path_rail_10:2800:2000")
    set_aims("drawing", "tiles:200:80 affine:200:80 parallax:200:80 project:480:360 project_coarse:220:178")
    TUNING_AIMS["tunings-2d"] = "1250:750"
    TUNING_AIMS["tunings-baked"] = "790:550"
    TUNING_AIMS["tunings-3d"] = "4600:3300"

    # The goals for the columns of `make size`, in bytes. Every step has the one for its stack.
    split("flash RAM stack", size_columns, " ")
    size_goal["minimal2d", "flash"] = 15360
    size_goal["minimal2d", "RAM"] = STACK_GOAL = 768
    size_goal["baked2d", "flash"] = 5120
    size_goal["baked2d", "RAM"] = 256
}

function set_aim(entry, part) {
    split(entry, part, ":")
    goal[part[1]] = part[2] + 0
    aim[part[1]] = part[3] + 0
    return part[1]
}

function set_aims(table, list, entries, i) {
    split(list, entries, " ")
    for (i = 1; i in entries; i++) add_to(table, set_aim(entries[i]))
}

function add_to(table, scene) {
    members[table, ++member_count[table]] = scene
    table_of[scene] = table
}

function fail(message) {
    print message >"/dev/stderr"
    failed = 1
    exit 1
}

function grouped(number, text) {
    text = sprintf("%.0f", number)
    while (text ~ /^[0-9][0-9][0-9][0-9]/) sub(/[0-9][0-9][0-9]($|,)/, ",&", text)
    return text
}

function cell(text) {
    return " " text " |"
}

function count(figures, scene, cpu, variant) {
    if (!((scene, cpu, variant) in figures)) fail("No count for " scene " as " variant " on " cpu ".")
    return figures[scene, cpu, variant] + 0
}

# The higher of the counts at -O2 and -Os.
function dearer(figures, scene, fast, small) {
    fast = count(figures, scene, M0, "fixcam")
    small = count(figures, scene, M0, "fixcam-Os")
    return fast > small ? fast : small
}

function sort_scenes(i, scene, unbaked, table) {
    for (i = 1; i in scenes; i++) {
        scene = unbaked = scenes[i]
        if (scene in table_of) continue
        if (sub(/^baked_/, "", unbaked)) table = "tunings-baked"
        else if (scene in sample) table = sample[scene]
        else table = scene ~ /_10+$/ ? "lists" : "others"
        add_to(table, scene)
        if (table in TUNING_AIMS && count(budget, scene, M0, "fixcam")) set_aim(scene ":" TUNING_AIMS[table])
    }
}

function work_of(scene, unbaked) {
    unbaked = scene
    if (sub(/^baked_/, "", unbaked)) return "The same, baked."
    if (!(scene in work)) fail("The file of " scene " starts with no comment.")
    return work[scene]
}

function print_scenes(table, described, has_aims, i, scene, line, most) {
    described = table !~ /^tunings/
    has_aims = members[table, 1] in aim
    print "| Scene |" (described ? " Work |" : "") " `-O2` | `-Os` |" (table == "lists" ? " Median |" : "") \
        " Worst tick | Budget |" (has_aims ? " Aim | Against the aim |" : "") " M3 |"
    print "|---|" (described ? "---|" : "") "--:|--:|--:|--:|--:|" (table == "lists" ? "--:|" : "") \
        (has_aims ? "--:|--:|" : "")
    for (i = 1; i <= member_count[table]; i++) {
        scene = members[table, i]
        most = count(budget, scene, M0, "fixcam")
        line = "|" cell("`" scene "`") (described ? cell(work_of(scene)) : "") \
            cell(grouped(count(mean, scene, M0, "fixcam"))) cell(grouped(count(mean, scene, M0, "fixcam-Os"))) \
            (table == "lists" ? cell(grouped(dearer(median, scene))) : "") cell(grouped(dearer(worst, scene))) \
            cell(!most ? "none" : dearer(mean, scene) > most ? "**" grouped(most) ", over**" : grouped(most))
        if (has_aims && scene in aim)
            line = line cell(grouped(aim[scene])) cell(sprintf("%.2fx", dearer(mean, scene) / aim[scene]))
        else if (has_aims)
            line = line " | |"
        print line cell(grouped(count(mean, scene, M3, "fixcam")))
    }
}

function print_summary(i, scene, most, budgets, kept, aims, reached) {
    for (i = 1; i in scenes; i++) {
        scene = scenes[i]
        most = count(budget, scene, M0, "fixcam")
        budgets += most > 0
        kept += most > 0 && dearer(mean, scene) <= most
        if (scene in aim) {
            aims++
            reached += dearer(mean, scene) <= aim[scene]
        }
    }
    printf "Of %d scenes with a budget, %d keep it. Of %d with an aim, %d reach it.\n", budgets, kept, aims, reached
}

function print_raised(name, unit, measured, most, wanted) {
    if (most <= wanted && measured <= wanted) return
    print "|" cell("`" name "`") cell(unit) cell(grouped(measured)) cell(grouped(most)) cell(grouped(wanted)) \
        cell(sprintf("%.2fx", measured / wanted))
}

function print_missed(i, j, scene, program, column, key) {
    print "| Scene or program | Of | Measured | Its budget | The goal | Against the goal |\n|---|---|--:|--:|--:|--:|"
    for (i = 1; i in scenes; i++) {
        scene = scenes[i]
        if (scene in goal)
            print_raised(scene, "instructions", dearer(mean, scene), count(budget, scene, M0, "fixcam"), goal[scene])
    }
    for (i = 1; i in programs; i++) {
        for (j = 1; j in size_columns; j++) {
            program = programs[i]
            column = size_columns[j]
            key = program SUBSEP column
            if (key in size_budget && (key in size_goal || column == "stack")) {
                print_raised(program, "bytes of " column, bytes[key], size_budget[key], \
                    column == "stack" ? STACK_GOAL : size_goal[key])
            }
        }
    }
}

function print_headline(camera, scene, program) {
    if (!((program, "flash") in bytes)) fail("No size for " program ".")
    print "|" cell(camera) cell(grouped(count(mean, scene, M0, "fixcam-Os"))) \
        cell(grouped(bytes[program, "flash"]) " B") cell(grouped(bytes[program, "RAM"]) " B")
}

function print_headlines() {
    print "| Camera | Instructions | Flash | RAM |\n|---|--:|--:|--:|"
    print_headline("Plain 2D follow, with a dead zone and bounds", "follow2d", "minimal2d")
    print_headline("The same, baked", "baked_follow2d", "baked2d")
    print_headline("The sample platformer: dead zone, hard limits, look-ahead and ground lock", "platformer", "minimal2d")
    print_headline("The same, baked", "baked_platformer", "baked-platformer")
    print_headline("The same, baked with the starter level: a shaped room, zoom, regions and a rail", \
        "starter_level", "baked-starter")
    print_headline("The 3D adventure camera, less the game's own sweeps", "adventure", "minimal3d")
}

function print_baselines(cpu, i, j, scene, ours, theirs, text, line, compared, wins) {
    print "| Scene | fixcam | Baked | Float, cglm | Float, tuned | libfixmath | Integers by hand |"
    print "|---|--:|--:|--:|--:|--:|--:|"
    for (i = 1; i in scenes; i++) {
        scene = scenes[i]
        if (!((scene, cpu, baselines[1]) in mean)) continue
        compared++
        ours = count(mean, scene, cpu, "fixcam")
        line = "|" cell("`" scene "`") cell(grouped(ours)) \
            cell(("baked_" scene) in table_of ? grouped(count(mean, "baked_" scene, cpu, "fixcam")) : "")
        for (j = 1; j in baselines; j++) {
            theirs = count(mean, scene, cpu, baselines[j])
            text = grouped(theirs) sprintf(theirs < ours ? " (%.2fx)" : " (%.1fx)", theirs / ours)
            line = line cell(theirs < ours ? "**" text "**" : text)
            wins[j] += ours < theirs
        }
        print line
    }
    line = "| Scenes that fixcam wins | | |"
    for (j = 1; j in baselines; j++) line = line cell(wins[j] + 0 " of " compared)
    print line
}

function print_text(name, heading) {
    if (!(name in text_of)) fail("Nothing was measured for the table " name ".")
    printf "%s%s", heading, text_of[name]
}

# The numbers of a line, in order.
function numbers_in(line, numbers) {
    gsub(/[^0-9.%]+/, " ", line)
    split(line, numbers, " ")
}

FNR == 1 {
    name = FILENAME
    gsub(/.*\/|\.[a-z]+$/, "", name)
    in_comment = FILENAME ~ /^tests\/bench\// && !(name in work) && /^(\/\*|;)/
}

# A scene's work is the first sentence of its file.
in_comment {
    line = $0
    gsub(/^(\/\*| \*|;) *| *\*\/$/, "", line)
    work[name] = work[name] (FNR > 1 ? " " : "") line
    if (sub(/\.( .*)?$/, ".", work[name])) in_comment = 0
}

FILENAME ~ /^tunings\// {
    if (FNR == 1) sample[name] = "tunings-3d"
    if (/^kind = 2d/) sample[name] = "tunings-2d"
    if (/^.key/) sample[name] = "tunings-paths"
}

FILENAME ~ /\.row$/ {
    split($0, field, ",")
    key = field[1] SUBSEP field[2] SUBSEP field[3]
    mean[key] = field[4]
    worst[key] = field[5]
    budget[key] = field[6]
    median[key] = field[7]
    if (field[2] == M0 && field[3] == "fixcam") scenes[++scene_count] = field[1]
}

# A row of the report has a program, and for each column "bytes" or "bytes / budget".
FILENAME ~ /size\.txt$/ && NF >= 4 && $2 ~ /^[0-9]+$/ {
    programs[++program_count] = $1
    at = 2
    for (column = 1; column in size_columns; column++) {
        bytes[$1, size_columns[column]] = $at + 0
        if ($(at + 1) == "/") size_budget[$1, size_columns[column]] = $(at += 2) + 0
        at++
    }
}

# The report's paragraphs, but for the chains of calls.
FILENAME ~ /size\.txt$/ {
    if (/^The deepest calls/) skipping = 1
    if (!skipping) text_of["sizes"] = text_of["sizes"] (NF ? "    " : "") $0 "\n"
    if (!NF) skipping = 0
}

FILENAME ~ /size-drop-in\.txt$/ && $1 ~ /^[0-9]+$/ {
    text_of["drop-in"] = text_of["drop-in"] "|" cell($NF ~ /drop-in\.elf$/ ? "The drop-in pair" : "The library") \
        cell(grouped($1 + $2)) "\n"
}

FILENAME ~ /\.log$/ && /emulated .* a second; idle/ {
    scene = line = $0
    gsub(/.*emulated |:.*/, "", scene)
    sub(/[^:]*:/, "", line)
    numbers_in(line, number)
    text_of["handheld"] = text_of["handheld"] "|" cell(scene) cell(number[2]) cell(number[3]) cell(number[4]) \
        cell(number[6]) cell(grouped(number[7])) cell(grouped(number[8])) "\n"
}

FILENAME ~ /\.log$/ && /^emulated Game Boy Advance/ {
    numbers_in($0, number)
    text_of["gba"] = "| Mean |" cell(grouped(number[1])) cell(number[2]) "\n| Worst |" \
        cell(grouped(number[3])) cell(number[4]) "\n"
}

FILENAME !~ /\.md$/ { next }
FNR == 1 { sort_scenes() }
$0 == "<!-- end -->" { replacing = 0 }
!replacing { print }

/^<!-- [a-z0-9-]+ -->$/ && $2 != "end" {
    replacing = 1
    shown[$2]
    print ""
    if ($2 == "summary") print_summary()
    else if ($2 == "headlines") print_headlines()
    else if ($2 == "missed") print_missed()
    else if ($2 == M0 || $2 == M3) print_baselines($2)
    else if ($2 in member_count) print_scenes($2)
    else if ($2 == "sizes") print_text($2, "")
    else if ($2 == "drop-in") print_text($2, "| `minimal2d` from | Bytes of flash |\n|---|--:|\n")
    else if ($2 == "gba") print_text($2, "| | Cycles | Of a frame |\n|---|--:|--:|\n")
    else if ($2 == "handheld") print_text($2, "| Scene | Frames a second | Idle, mean | Idle, worst frame " \
        "| The camera's share | Its mean cycles | Its worst |\n|---|--:|--:|--:|--:|--:|--:|\n")
    else fail("There is no table named " $2 ".")
    print ""
}

END {
    if (failed) exit 1
    if ("headlines" in shown) exit
    for (table in member_count) if (!(table in shown)) fail("The page has no place for the table " table ".")
}
