#!/usr/bin/env bash
# Sends the window seeded random input. GRAZE_RANDOM_STEPS and GRAZE_RANDOM_SEED change the run.
# shellcheck source=app/tests/window_driver.sh
source "$(dirname "$0")/window_driver.sh"

# Random input may save a file, and climb a few folders first.
export HOME=$work/1/2/3/4/5/6/7/8/9
mkdir -p "$HOME"
cd "$HOME"

keys=(ctrl+z ctrl+z ctrl+y ctrl+d ctrl+c ctrl+v Delete Escape Return Home Left Up m k t g r period comma space
    Next Prior Tab 7 minus e w s x ctrl+1 ctrl+1 ctrl+1 ctrl+2 ctrl+3 ctrl+3 ctrl+3 ctrl+4 ctrl+5 5 6)
RANDOM=${GRAZE_RANDOM_SEED-1}
start 'A thin box'
for ((step = 0; step < ${GRAZE_RANDOM_STEPS-250}; step++)); do
    # Below the menu bar, where Quit is.
    x=$((RANDOM % 1280)) y=$((32 + RANDOM % 688))
    case $((RANDOM % 12)) in
        0 | 1 | 2) xdotool mousemove $x $y click 1 ;;
        3) xdotool mousemove $((x / 6)) $((32 + y / 2)) click 1 ;;
        4 | 5) drag $((300 + x / 3)) $((200 + y / 2)) $x $y ;;
        6) xdotool mousemove $x $y keydown ctrl click --delay 1 --repeat $((1 + RANDOM % 9)) $((4 + RANDOM % 2)) keyup ctrl ;;
        7) xdotool mousemove $x $y keydown shift click 1 keyup shift ;;
        *) xdotool key --delay 0 "${keys[RANDOM % ${#keys[@]}]}" ;;
    esac
    if ! kill -0 "$program"; then
        echo "The window died by step $step." >&2
        exit 1
    fi
done

# It must still answer: this setting changes only once it has worked through all that input.
respond() { xdotool key Escape mousemove 700 10 click 1 key ctrl+minus sleep 0.5 && grep -E '"zoom":0\.' "$XDG_CONFIG_HOME/graze/settings.json"; }
wait_until "the window still responds" respond
kill -0 "$program"
