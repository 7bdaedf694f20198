# Draws the manual's charts in the current folder, from the blocks of data that curves.c prints.

svg = "set terminal svg font 'sans-serif,13' background 'white' noenhanced size 720,"
set linetype 1 linecolor '#0072b2' linewidth 2
set linetype 2 linecolor '#d55e00' linewidth 2
set linetype 3 linecolor '#009e73' linewidth 2
set linetype 4 linecolor '#555555' linewidth 2
as_keys = "with points pointtype 6 pointsize 1.1 linewidth 1.5 linecolor 'black'"

plain = "reset; set border 3 linecolor '#555555'; set tics nomirror out; set style data lines"
timed = plain . "; set xlabel 'Seconds'; set grid linetype 1 linewidth 1 linecolor '#e8e8e8'"
map = plain . "; unset border; unset tics; set size ratio -1; set yrange [*:*] reverse"

eval svg . 300
set output 'follow.svg'
eval timed
set title 'The subject jumps 100 px. Default settings at 50 Hz: the half-life is 0.1 s'
set ylabel 'Camera (px)'
set key right bottom
plot [-0.1:1.4] [0:105] $locked title 'Locked' linetype 4, $damped title 'Damped' linetype 1, \
    $spring title 'Spring' linetype 2, $verlet title 'Verlet' linetype 3

eval svg . 520
set output 'shake.svg'
eval timed
set ylabel 'Offset (px)'
set key right bottom horizontal samplen 1.5
set multiplot layout 2,2 title 'Default settings at 50 Hz. Force has its own scale'
do for [name in 'Trauma Force Recoil Impulse'] {
    set title name offset 0,-0.7
    block = word('$trauma $force $recoil $impulse', strstrt('TFRI', name[1:1]))
    step = name eq 'Force' ? 40 : 6
    set ytics step
    plot [0:1.2] [*<-12:12<*] block using 1:2 title 'x', block using 1:3 title 'y'
}
unset multiplot

eval svg . 280
set output 'tangents.svg'
set multiplot layout 1,2
eval timed
set title 'Keys 0, 0, 90, 90'
set key left top reverse Left
set ytics 30
set xtics 1
plot [-0.1:3.1] [-15:105] $step_limited using 3:1 title 'Limited', $step_free using 3:1 title 'Free', \
    $step using 3:1 title 'Keys' @as_keys
eval map
set title 'A loop through four corners'
unset key
plot [-15:105] [105:-15] $square_limited, $square_free, $square @as_keys
unset multiplot

eval svg . 330
set output 'paces.svg'
eval map
unset key
set multiplot layout 2,1
set title 'Timed: a key each second. The dots are 0.1 s apart'
plot [-10:490] [70:-10] $timed every 5 with points pointtype 7 pointsize 0.5 linetype 1, $hill @as_keys
set title 'Constant: the same curve at one speed'
plot [-10:490] [70:-10] $constant every 5 with points pointtype 7 pointsize 0.5 linetype 2, $hill @as_keys
unset multiplot

eval svg . 220
set output 'rail.svg'
eval map
set title 'The subject walks to the right, and the camera slides along the rail'
set key below
plot [-50:530] [95:-15] $timed title 'Rail', $rail every 4 using 1:2 title 'Subject', \
    $rail every 28 using 1:2:($3 - $1):($4 - $2) with vectors nohead linetype 4 linewidth 1 notitle, \
    $rail every 28 using 3:4 with points pointtype 7 pointsize 0.7 linetype 1 title 'Camera at that moment'

eval svg . 270
set output 'blends.svg'
eval timed
set ylabel 'Weight'
set ytics 0.5
set xtics 0.4
set key right center samplen 1.5
set arrow from 0.4,0 to 0.4,1.05 nohead dashtype 3
set arrow from 1,0 to 1,1.05 nohead dashtype 3
set multiplot layout 1,2
set title 'Interrupted: B at 0.4 s, C at 1 s'
plot [0:2.4] [0:1.05] for [i = 1:3] $interrupted using 1:i + 1 title 'ABC'[i:i]
set title 'Reversed: B at 0.4 s, A at 1 s'
plot [0:2.4] [0:1.05] for [i = 1:2] $reversed using 1:i + 1 title 'ABC'[i:i]
unset multiplot
