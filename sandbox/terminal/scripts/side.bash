# Serves the host's snippets, out of sight. A request is its length, a newline and the snippet.
# The functions that send signals use builtins only, so they work when processes have run out.
trap : INT TERM
exec 2>/dev/null

# Sets pid, state, parent, group, session, foreground and ignored from one /proc/PID/stat.
read_stat() {
    local line=
    read -r -d '' line <"$1"
    [[ $line ]] || return
    pid=${line%% *}
    set -- ${line##*) }
    state=$1 parent=$2 group=$3 session=$4 foreground=$6 ignored=${31}
    [[ $state != Z ]]
}

# Sets members to the processes in the foreground of the terminal whose session leader is $1.
find_foreground() {
    local file wanted
    members=()
    read_stat "/proc/$1/stat" && wanted=$foreground && ((wanted > 1 && wanted != $1)) || return
    for file in /proc/[0-9]*/stat; do
        read_stat "$file" && ((group == wanted)) && members+=("$pid")
    done
    foreground=$wanted
}

# LEADER SHELL. The shell hears it first, or it would go on to the rest of the command.
interrupt_foreground() {
    interrupted=
    read_stat "/proc/$1/stat" || return
    ((foreground == $2)) || kill -INT "$2"
    ((foreground > 1 && foreground != $1)) && interrupted=$foreground && kill -INT -- "-$foreground"
    return 0
}

# SIGNAL SHELL. For what outlived the interrupt behind the shell's back, such as a script's `worker &`.
# What runs under nohup is spared. Fails if there is nothing.
signal_survivors() {
    local file none=1
    [[ $interrupted ]] && kill -0 -- "-$interrupted" || return
    for file in /proc/[0-9]*/stat; do
        read_stat "$file" && ((group == interrupted && pid != $2 && !(ignored & 1))) && kill "-$1" "$pid" && none=0
    done
    return "$none"
}

# LEADER SHELL. Command substitutions run in the shell's own group.
kill_foreground() {
    find_foreground "$1" || return
    kill -INT "$2"
    ((foreground == $2)) || kill -KILL -- "-$foreground"
    for pid in "${members[@]}"; do
        ((pid == $2)) || kill -KILL "$pid"
    done
}

# LEADER SHELL...
kill_shells() {
    local file leader=$1 doomed
    read_stat "/proc/$leader/stat" || return
    doomed=("${@:2}")
    ((foreground > 1 && foreground != leader)) && doomed+=("-$foreground")
    for file in /proc/[0-9]*/stat; do
        read_stat "$file" && ((parent == leader)) && doomed=("$pid" "${doomed[@]}")
    done
    kill -KILL -- "${doomed[@]}"
}

# LEADER [all]. As when a terminal closes, a background job under nohup lives on, unless all must go.
end_session() {
    local file round found front
    kill -STOP "$1"   # or it would take the foreground back as soon as its shell stops
    read_stat "/proc/$1/stat" && front=$foreground
    for round in {1..20}; do
        found=()
        for file in /proc/[0-9]*/stat; do
            read_stat "$file" && ((session == $1 && pid != $1)) || continue
            [[ -z $2 ]] && ((ignored & 1 && group != front && parent != $1)) && continue
            kill -STOP "$pid"   # first all stop, so that none forks into the room that a death makes
            found+=("$pid")
        done
        ((${#found[@]})) || break
        kill -KILL "${found[@]}"
    done
    kill -KILL "$1"
}

# PATTERN [all]. Ends the sessions of ours, other than this one, whose "ROLE OWNER_ID" matches.
end_sessions() {
    local file word words
    for file in /proc/[0-9]*/cmdline; do
        words=()
        while ((${#words[@]} < 5)) && IFS= read -r -d '' word; do words+=("$word"); done <"$file"
        [[ ${words[3]} == codriver-* && "${words[3]#*-} ${words[4]}" == $1 ]] || continue
        read_stat "${file%/*}/stat" && ((pid == session && pid != $$)) && end_session "$pid" "$2"
    done
    return 0
}

# LEADER. A process that is blocked in a read of the terminal holds its lock, and then even a read of
# no bytes would block. dd makes that an error. Before bash 5, `read -N 0` would take a key.
has_blocked_reader() {
    ((BASH_VERSINFO >= 5)) && { dd iflag=nonblock count=0 && ! read -N 0; } <"/proc/$1/fd/0"
}

# LEADER. What the terminal's foreground is doing, one fact a line: see input_detection.py.
probe() {
    local member task fd word words call wchan key number events hidden=
    echo "machine $HOSTTYPE"
    echo modes $(stty -a <"/proc/$1/fd/0")
    find_foreground "$1" || return 0
    for member in "${members[@]:0:32}"; do   # `su -c` runs its command in a session of its own
        read -ra words <"/proc/$member/task/$member/children"
        for word in "${words[@]:0:32}"; do
            read_stat "/proc/$word/stat" && ((session != $1)) && members+=("$word")
        done
    done
    for member in "${members[@]:0:32}"; do
        words=()
        while IFS= read -r -d '' word; do words+=("${word//[^[:graph:]]/?}"); done <"/proc/$member/cmdline"
        echo "process $member ${words[*]:0:8}"
        for task in "/proc/$member"/task/*; do
            read_stat "$task/stat" || continue
            call= wchan=
            read -r call <"$task/syscall" || hidden=1
            read -r wchan <"$task/wchan"
            echo "thread $member $state ${wchan:-0} $call"
        done
        for fd in "/proc/$member"/fd/{?,??}; do
            if [[ $fd -ef /proc/$1/fd/0 || $fd -ef /dev/tty ]]; then
                echo "terminal $member ${fd##*/}"
            elif [[ -e $fd && ! -s $fd ]]; then
                while read -r key number _ events _; do
                    [[ $key == tfd: ]] && echo "epoll $member ${fd##*/} $number $events"
                done <"/proc/$member/fdinfo/${fd##*/}"
            fi
        done
    done
    [[ $hidden ]] && has_blocked_reader "$1" && echo reader
    return 0
}

# LEADER [FILE]. The file warns the shell that more is coming: see __codriver_tidy.
has_unread_input() {
    [[ -z $2 ]] || : >"$2"
    read -t 0 <"/proc/$1/fd/0"
}

# LEADER. With dd, because `read` would change the tty's modes, and block if a program got there first.
discard_input() {
    local round
    for round in {1..10}; do
        has_unread_input "$1" || break
        dd if="/proc/$1/fd/0" of=/dev/null iflag=nonblock bs=65536
        sleep 0.05
    done
}

# FILE. Prints its three NUL-ended parts, as cat would if we could fork.
saved_state() {
    local part count LC_ALL=C
    [[ -f $1 ]] || return
    for count in 1 2 3; do
        IFS= read -r -d '' -n 2000000 part && printf '%s\0' "$part"
    done <"$1"
}

while read -r length && LC_ALL=C IFS= read -r -N "$length" request; do
    eval "$request" </dev/null
done
