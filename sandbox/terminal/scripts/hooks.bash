# Runs in the interactive shell. The host sets __codriver_mark, __codriver_state_file
# and __codriver_editors, which holds a NAME=VALUE for each of git's editors.
# It also defines __codriver_proxy, which exports the proxy's variables once there is one.
# A user may redefine any name, empty PATH or set -eux, and processes may have run out:
# so builtins only, each through \builtin, and nothing that forks.

__codriver_say() {
    \builtin printf '\e]%s;%s\a' "$__codriver_mark" "$1" >/dev/tty ||
        \builtin printf '\e]%s;%s\a' "$__codriver_mark" "$1" >&255
}

# Bound to a key: takes a command from the host and puts the line that runs it into readline.
__codriver_load() {
    \builtin local sent TMOUT=
    IFS= \builtin read -rs -d '^' -p $'\e]'"$__codriver_mark;ASK"$'\a' sent 2>&0 || \builtin return 0
    [[ ${sent:0:1} == '<' ]] || sent="<${sent#*<}"   # stray keys came first
    __codriver_next=${sent:1:16}
    \builtin printf -v __codriver_command %b "${sent:17}"
    \builtin export -n __codriver_command __codriver_next
    # `builtin eval ... && :` keeps set -e alive inside the command, yet `false && true` is survived.
    # The line must not start with a reserved word, which bash 5.2 misreads after an unclosed quote.
    READLINE_LINE='\builtin :; { __codriver_begin && \builtin :; } 2>/dev/null; \builtin eval -- "$__codriver_command" && { \builtin :; } 2>/dev/null; { __codriver_end; } 2>/dev/null'
    READLINE_POINT=${#READLINE_LINE}
    __codriver_say "LOADED;$__codriver_next"
}

# Bound to a key: tells the host whether a person has left something on the line.
__codriver_peek() {
    [[ ${PROMPT_COMMAND[*]-} == *__codriver_prompt* ]] || __codriver_prompt
    __codriver_proxy
    __codriver_say "LINE;${#READLINE_LINE}"
}

__codriver_begin() {
    \builtin local name setting editor
    __codriver_nonce=$__codriver_next
    __codriver_lent=()
    __codriver_proxy
    for setting in "${__codriver_plain[@]}"; do
        name=${setting%%=*}
        [[ ${!name+set} ]] || { \builtin export "$setting"; __codriver_lent+=("$setting"); }
    done
    # A person's own editor is put aside in an export, where a nested bash finds it too.
    for editor in "${__codriver_editors[@]}"; do
        name=${editor%%=*}
        [[ ! ${!name+set} ]] || \builtin export "__codriver_$name=${!name}"
        \builtin export "$editor"
    done
    __codriver_ours=1
    \builtin history -s -- "$__codriver_command"
    if [[ $- == *x* ]]; then   # trace the command, but not the eval around it
        \builtin set +x
        __codriver_command=$'\\builtin set -x\n'$__codriver_command
    fi
    __codriver_say "BEGIN;$__codriver_nonce"
    \builtin return "$__codriver_status"
}

__codriver_end() {
    __codriver_ended=$?
    __codriver_say "END;$__codriver_nonce;$__codriver_ended"
    __codriver_install
}

# Runs before each prompt, also after a person's command and after ctrl-c, which skips __codriver_end.
__codriver_prompt() {
    __codriver_status=${__codriver_ended:-$?}
    __codriver_ended=
    [[ -z $__codriver_ours ]] || __codriver_tidy
    __codriver_proxy
    __codriver_install
    { \builtin printf '%s\0' "${PWD-}" && \builtin export -p && \builtin printf '\0whole\0'; } \
        >|"$__codriver_state_file" || \builtin :
    __codriver_say "PROMPT;$__codriver_nonce;$__codriver_status;$$"
}

__codriver_tidy() {
    \builtin local name setting editor aside unread
    __codriver_ours=
    for setting in ${__codriver_lent[@]+"${__codriver_lent[@]}"}; do
        name=${setting%%=*}
        [[ $name=${!name-} != "$setting" ]] || \builtin unset "$name"
    done
    for editor in "${__codriver_editors[@]}"; do
        name=${editor%%=*} aside=__codriver_${editor%%=*}
        if [[ $name=${!name-} == "$editor" ]]; then
            \builtin unset "$name" || \builtin :
            [[ ! ${!aside+set} ]] || \builtin export "$name=${!aside}" || \builtin :
        fi
        \builtin unset "$aside"
    done
    # Answers that the program left unread must not become shell commands.
    if [[ -t 0 && -e $__codriver_state_file.$__codriver_nonce ]]; then   # a piece may be on its way
        \builtin read -rs -N 65536 -t 0.25 unread || \builtin :
    fi
    while [[ -t 0 ]] && \builtin read -t 0; do
        \builtin read -rs -N 65536 -t 0.02 unread || \builtin :
    done
}

# Puts back whatever of ours the last command removed.
__codriver_install() {
    \builtin local keymap hook='{ __codriver_prompt; } 2>/dev/null' taken='\e]'"$__codriver_mark"';TAKEN\a'
    # printf -v, because assigning to a read-only variable would abort the hook.
    {
        if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
            \builtin printf -v 'PROMPT_COMMAND[9999]' %s "$hook"
        elif [[ ${PROMPT_COMMAND-} != *"$hook"* ]]; then
            \builtin printf -v PROMPT_COMMAND '%s\n%s' "$hook" "${PROMPT_COMMAND-}"
        fi
        [[ ${PS0-} == *"$taken"* ]] || \builtin printf -v PS0 %s%s "${PS0-}" "$taken"
        # `read` prints PS2 without expanding it, so this one holds the bytes and not their escapes.
        \builtin printf -v taken '\001%b\002' "$taken"
        [[ ${PS2-} == *"$taken"* ]] || \builtin printf -v PS2 %s%s "${PS2-}" "$taken"
    } || \builtin :
    [[ -o emacs || -o vi ]] || \builtin set -o emacs
    [[ -t 0 ]] || \command exec 0<>/dev/tty
    for keymap in emacs vi-insert vi-command; do
        \builtin bind -m "$keymap" -x '"\e[7770~": { __codriver_load; } 2>/dev/null' || \builtin :
        \builtin bind -m "$keymap" -x '"\e[7771~": { __codriver_peek; } 2>/dev/null' || \builtin :
    done
}

__codriver_nonce=0 __codriver_status=0 __codriver_ended= __codriver_ours=
# Lent to our commands. Python's newer REPL would indent lines that are typed with their indentation.
__codriver_plain=(PAGER=cat GIT_PAGER=cat MANPAGER=cat SYSTEMD_PAGER=cat PYTHON_BASIC_REPL=1)
\builtin unset HISTFILE TMOUT
__codriver_install
