#!/usr/bin/env bash
# Kills the window with work unsaved, and gets that work back.
# shellcheck source=app/tests/window_driver.sh
source "$(dirname "$0")/window_driver.sh"

echo '{"graze":1,"shapes":[{"type":"point","at":[1,2]}]}' >scene.json
start scene.json scene.json
xdotool key Right
wait_until "the change is autosaved" grep -rF '[6,2]' config --include='*.json'
kill -9 "$program"
wait "$program" || true
grep -F '[1,2]' scene.json

start 'A thin box'
restore() { xdotool key Return && title_is '\*scene.json'; }
wait_until "the work is restored" restore
xdotool key ctrl+s
wait_until "it saves to its own file" grep -F '[6,2]' scene.json
xdotool key ctrl+q
wait "$program"
[[ -z $(ls -A config/graze/recovery) && $(ls -A) == $'config\nscene.json' ]]
