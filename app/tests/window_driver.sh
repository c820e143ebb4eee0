# Starts the real program and sends it real input. Tests source this, with the program as $1.
# shellcheck shell=bash
set -euo pipefail
graze=$(realpath "$1")
if ! command -v xdotool >/dev/null || ! command -v xvfb-run >/dev/null; then
    echo "Skipped: this test needs xdotool and xvfb-run."
    exit 77
fi
# A screen of its own keeps the test's input away from the user's windows, and theirs from it.
# Without -noreset the server restarts whenever its last client leaves, as each xdotool does, and
# turns away a program that connects just then.
if [[ -z ${GRAZE_OWN_SCREEN-} ]]; then
    GRAZE_OWN_SCREEN=1 exec xvfb-run --auto-servernum --server-num $((200 + $$ % 700)) \
        --server-args='-screen 0 1280x720x24 -noreset' bash "$0" "$@"
fi

work=$(mktemp -d)
trap 'kill -9 ${program-} 2>/dev/null || true; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work/config
# The GL driver is unloaded before the leak check, so its own leaks cannot be told from ours.
export ASAN_OPTIONS=detect_leaks=0
cd "$work"

# wait_until WHAT COMMAND...
wait_until() {
    for _ in $(seq 300); do
        if "${@:2}" >/dev/null 2>&1; then return; fi
        if ! kill -0 "$program" 2>/dev/null; then break; fi
        sleep 0.1
    done
    echo "Never happened: $1" >&2
    exit 1
}

title_is() { xdotool search --name "^$1 - Graze\$"; }

# start TITLE [ARGUMENTS...]
start() {
    "$graze" "${@:2}" &
    program=$!
    wait_until "the window opens" title_is "$1"
    xdotool windowfocus --sync "$(title_is "$1")"
}

drag() {
    xdotool mousemove "$1" "$2" mousedown 1 mousemove $((($1 + $3) / 2)) "$4" mousemove "$3" "$4" mouseup 1
}
