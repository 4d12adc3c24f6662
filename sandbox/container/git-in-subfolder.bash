#!/usr/bin/env bash
# /workspace is a subfolder of its repository. It is mounted at its place there too, and git is run from that.
twin=TWIN

here=$(pwd -P)
[[ $here/ == /workspace/* ]] && { cd -- "$twin${here#/workspace}" || exit; }
arguments=() previous=
for word; do
    if [[ $word/ == /workspace/* && $previous != -*m && $previous != --message ]]; then
        word=$twin${word#/workspace}
    fi
    arguments+=("$word") previous=$word
done
IFS=$'\n'
for git in $(type -aP git); do
    [[ $git -ef $0 ]] || exec "$git" "${arguments[@]}"
done
echo "git: command not found" >&2
exit 127
