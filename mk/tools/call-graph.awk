# Reads the .ci files of gcc -fcallgraph-info=su, and prints the deepest chain of calls as
# "bytes first (frame) > ... > last (frame)".
# Recursion or a frame of unbounded size is an error.
#
# Given `objdump -d` of the linked program as well, it adds what the compiler leaves out: libgcc's
# and libc's routines, and arguments that a prologue spills. A callback's own stack is the game's.

function bare(title) {
    sub(/.*:/, "", title)
    return title
}

function note_frame(name, bytes) {
    if (!(name in frame) || bytes > frame[name]) frame[name] = bytes
}

function note_call(caller, callee) {
    if (!((caller, callee) in seen)) callees[caller] = callees[caller] " " callee
    seen[caller, callee] = 1
}

function depth(name, chain,    list, count, i, below, deepest) {
    if (name in total) return total[name]
    if (name in open) {
        print "recursion: " chain name >"/dev/stderr"
        broken = 1
        return 0
    }
    open[name] = 1
    deepest = 0
    count = split(callees[name], list, " ")
    for (i = 1; i <= count; i++) {
        below = depth(list[i], chain name " > ")
        if (below > deepest) {
            deepest = below
            next_in_chain[name] = list[i]
        }
    }
    delete open[name]
    return total[name] = deepest + (name in frame ? frame[name] : 0)
}

/^node:/ && match($0, /[0-9]+ bytes \(/) {
    split($0, quoted, "\"")
    compiled[bare(quoted[2])] = 1
    note_frame(bare(quoted[2]), substr($0, RSTART) + 0)
    if ($0 ~ /\(dynamic\)/) {
        print "unbounded stack: " bare(quoted[2]) >"/dev/stderr"
        broken = 1
    }
}

/^edge:/ {
    split($0, quoted, "\"")
    note_call(bare(quoted[2]), bare(quoted[4]))
}

/^[0-9a-f]+ <.*>:$/ {
    current = substr($2, 2, length($2) - 3)
    pushed = 0
}

# Adding up all of a routine's pushes may overstate its frame, but cannot understate it.
/^ +[0-9a-f]+:\t/ {
    if ($2 == "push") pushed += 4 * (NF - 2)
    if ($2 == "sub" && $3 == "sp," && $4 ~ /^#/) pushed += substr($4, 2)
    note_frame(current, pushed)
    if ($2 ~ /^b/ && $4 ~ /^</) {
        target = substr($4, 2)
        sub(/[+>].*/, "", target)
        if (target != current) note_call(current, target)
    }
}

END {
    worst = -1
    for (name in compiled) {
        bytes = depth(name, "")
        if (bytes > worst || (bytes == worst && name < root)) {
            worst = bytes
            root = name
        }
    }
    if (worst < 0) print "the call graph is empty" >"/dev/stderr"
    if (worst < 0 || broken) exit 1
    printf "%d %s (%d)", worst, root, frame[root]
    for (name = root; name in next_in_chain; name = next_in_chain[name]) {
        printf " > %s (%d)", next_in_chain[name], frame[next_in_chain[name]]
    }
    print ""
}
