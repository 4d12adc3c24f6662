#!/usr/bin/env bash
# Runs the services of codriver.yaml. codriver writes this file anew whenever it takes the sandbox up.
declare -A commands=(@COMMANDS@)
folder=@FOLDER@
most_bytes=1000000

is_running() {
    [[ -f $folder/$1.pid && ! -e $folder/$1.end ]] && kill -0 "$(<"$folder/$1.pid")" 2>/dev/null
}

# FILE. The log is in memory, so only its last two parts stay.
keep_log() {
    local LC_ALL=C line size=0
    exec >"$1"
    while IFS= read -r -n 4096 line || [[ $line ]]; do
        printf '%s\n' "$line"
        (((size += ${#line} + 1) < most_bytes)) || { mv "$1" "$1.old"; exec >"$1"; size=0; }
    done
}

run() {
    trap '' HUP   # so that it outlives a terminal that restarted it
    {
        @PRELUDE@
        cd @START_DIR@ && PYTHONUNBUFFERED=${PYTHONUNBUFFERED-1} bash -c "${commands[$1]}"
    } 2>&1 | keep_log "$folder/$1.log"
    echo "${PIPESTATUS[0]}" >"$folder/$1.end"
}

start() {
    is_running "$1" && return
    rm -f "$folder/$1".{end,log,log.old}
    (set -m; run "$1" </dev/null &>/dev/null & echo $! >"$folder/$1.pid")   # in a process group of its own
}

stop() {
    local group round
    if is_running "$1"; then
        group=-$(<"$folder/$1.pid")
        kill -TERM -- "$group"
        for round in {1..50}; do kill -0 -- "$group" && sleep 0.1 || break; done
        kill -KILL -- "$group"
    fi 2>/dev/null
    echo stopped >"$folder/$1.end"
}

# Sets inodes to the listening TCP sockets, but for the `earlier` ones.
find_listeners() {
    local fields
    inodes=()
    while read -ra fields; do
        [[ ${fields[3]} == 0A && $earlier != *"[${fields[9]}]"* ]] && inodes+=("socket:[${fields[9]}]")
    done < <(cat /proc/net/tcp /proc/net/tcp6 2>/dev/null)
}

# Whether one of its processes has a TCP port open.
listens() {
    local file fields open
    find_listeners
    ((${#inodes[@]})) || return
    for file in /proc/[0-9]*; do
        read -r open <"$file/stat" && read -ra fields <<<"${open##*) }" || continue
        [[ ${fields[2]} == "$(<"$folder/$1.pid")" ]] || continue
        open=$(readlink "$file"/fd/*)
        # Root here may not see the sockets of a process that has become another user.
        [[ $open || ${fields[0]} == Z || ! -e $file || -O $file/task ]] || return 0
        for file in "${inodes[@]}"; do [[ $open == *"$file"* ]] && return; done
    done
    return 1
} 2>/dev/null

# Whether it has used no CPU since the last call, and is in no short `sleep`, after which it may go on.
rests() {
    local file fields line words before=$spent group=$(<"$folder/$1.pid") awake=
    spent=
    for file in /proc/[0-9]*; do
        read -r line <"$file/stat" && read -ra fields <<<"${line##*) }" || continue
        [[ ${fields[2]} == "$group" ]] || continue
        spent+="$file ${fields[*]:11:4} "
        mapfile -d '' -n 2 words <"$file/cmdline"
        [[ ${fields[0]} == [RD] || ${words[*]} =~ sleep\ [01]?(\.[0-9]+)?s?$ ]] && awake=1
    done
    [[ ! $awake && $spent == "$before" ]]
} 2>/dev/null

# NAME... Waits until each listens, has ended or has come to rest, for about two seconds at most.
settle() {
    local name rested spent round=0
    for name; do
        rested=0
        while is_running "$name" && ! listens "$name" && ((round++ < 40 && rested < @RESTING_ROUNDS@)); do
            rests "$name" && rested=$((rested + 1)) || rested=0
            sleep 0.05
        done
    done
}

status() {
    local end=killed
    [[ -f $folder/$1.end ]] && end=$(<"$folder/$1.end")
    is_running "$1" && end=running
    echo "$1: ${end/#[0-9]*/ended with exit code $end}"
}

log() {
    cat "$folder/$1".log{.old,} 2>/dev/null | tail -n "${2:-+1}"
}

verb=${1:-status}
(($# > 1)) && names=("${@:2}") || names=("${!commands[@]}")
for name in "${names[@]}"; do
    [[ $name && ${commands[$name]} ]] || { echo "There is no service $name. Use: ${!commands[*]}" >&2; exit 2; }
done
[[ -d $folder ]] || mkdir -m 700 "$folder" || exit
case $verb in
    status | log) for name in "${names[@]}"; do "$verb" "$name"; done ;;
    stop) for name in "${names[@]}"; do stop "$name"; status "$name"; done ;;
    start | restart)
        earlier=
        find_listeners
        earlier=${inodes[*]}
        for name in "${names[@]}"; do
            [[ $verb == start ]] || stop "$name"
            start "$name"
        done
        settle "${names[@]}"
        for name in "${names[@]}"; do
            status "$name"
            is_running "$name" || { log "$name" 20; failed=1; }
        done
        exit "${failed:-0}"
        ;;
    *) echo "Usage: codriver-service status|log|start|stop|restart [NAME]..." >&2; exit 2 ;;
esac
