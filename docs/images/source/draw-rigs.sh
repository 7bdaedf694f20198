#!/bin/sh
# Usage: draw-rigs.sh SIMULATOR PICTURE
# Joins the same tick of the courtyard's tour, seen through each kind of rig, in one picture.
set -eu

tick=50
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

count=0
for kind in first_person third_person orbit top_down isometric side_on fixed cinematic framed action; do
    printf '[camera]\nversion = 1\nkind = %s\ntick_rate = 50\n' $kind >"$folder/rig.ini"
    "$1" tour --scene courtyard --tuning "$folder/rig.ini" --tick $tick --png "$folder/$count.png"
    count=$((count + 1))
done

# The crop takes off the tour's footer.
montage "$folder/*.png[240x226+0+0]" +set label -tile 5x -geometry +2+2 -strip -depth 8 "$2"
