#!/usr/bin/env bash
# However Graze ends, the programs that it started end too, and their folders go.
set -euo pipefail
graze=$1
command -v python3 >/dev/null || exit 77
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/tmp"

# It starts a second process. Each names the temporary folder in its arguments, which is how they are
# found. They give up after a minute, in case this test fails.
cat >"$work/waits.py" <<'END'
import os, time
def wait():
    if os.fork() == 0:
        open(os.path.join(os.environ["TMPDIR"], "started"), "w")
    time.sleep(60)
    os._exit(0)
if __name__ == "__main__":
    wait()
def hits(x1, y1, r1, x2, y2, r2):
    wait()
    return x1 + y1 + r1 > x2 + y2 + r2
END

is_running() { grep -qsF -f <(echo "$work/tmp") /proc/[0-9]*/cmdline; }
has_started() { [[ -n $(find "$work/tmp" -name started) ]]; }
is_clean() { ! is_running && [[ -z $(find "$work/tmp" -name 'graze-code-*' 2>&1) ]]; }

wait_until() {
    for _ in {1..300}; do
        if "$1"; then return; fi
        sleep 0.1
    done
    echo "never $1: $2" >&2
    exit 1
}

check() {
    local signal=$1
    shift
    TMPDIR=$work/tmp "$graze" grade circle-circle "$@" >/dev/null &
    local id=$!
    wait_until has_started "$signal $*"
    is_running
    kill -s "$signal" "$id"
    wait "$id" 2>/dev/null || true
    wait_until is_clean "$signal $*"
    rm -f "$work/tmp/started"
}

tail -n 3 "$work/waits.py" | grep -v wait >"$work/plain.py"
refusal=$("$graze" grade circle-circle "$work/plain.py" 2>&1 || true)
for signal in KILL HUP; do
    if [[ $refusal != *"cannot confine"* ]]; then check "$signal" "$work/waits.py"; fi
    check "$signal" "$work/waits.py" --trust
    check "$signal" --command "python3 '$work/waits.py' \"\$TMPDIR\"; true"
done
