#!/usr/bin/env bash
# Drags, undoes and saves in the real window, and reads the file back.
# shellcheck source=app/tests/window_driver.sh
source "$(dirname "$0")/window_driver.sh"

# The ball lies in the middle of the box, so fitting the view puts it in the middle of the canvas.
cat >scene.json <<'JSON'
{"graze":1,"shapes":[{"name":"box","type":"box","min":[-100,-5],"max":[100,5]},
{"name":"ball","type":"circle","center":[0,0],"radius":20}]}
JSON
verdict_is() { "$graze" check scene.json --json | grep "\"relation\":\"$1\""; }

start scene.json scene.json
drag 483 365 483 200
wait_until "a drag changes the scene" title_is '\*scene.json'
xdotool key ctrl+s
wait_until "the ball is saved away from the box" verdict_is separate
cp scene.json after-one-drag.json

drag 483 200 560 365
xdotool key ctrl+s
wait_until "a second drag is saved" verdict_is overlapping
xdotool key ctrl+z ctrl+s
wait_until "one undo takes back one drag" cmp scene.json after-one-drag.json
xdotool key ctrl+z shift+Right ctrl+s
wait_until "undo and a nudge give exact numbers" grep -F '"center":[25,0],"radius":20' scene.json

xdotool key ctrl+q
wait "$program"

if env -u DISPLAY -u WAYLAND_DISPLAY "$graze" 2>message; then exit 1; fi
grep "no display" message
