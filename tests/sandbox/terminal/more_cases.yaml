# More cases of the kinds in shell.jsonl, with the same fields. The expected values are model-labelled.
# `replaced` is the result's shell_replaced.
empty-command:
  - {command: "", exit: 0, output: ""}
  - {command: "  \n\n", exit: 0, output: ""}
status-carries-over:
  - {command: "(exit 42)", exit: 42}
  - {command: "echo $?", exit: 0, output: "42"}
two-heredocs:
  - {command: "cat <<A; cat <<-B\none\nA\n\ttwo\n\tB", exit: 0, output: "one\ntwo"}
heredoc-in-substitution:
  - {command: "x=$(cat <<'E'\nit's ) here\nE\n); echo \"$x\"", exit: 0, output: "it's ) here"}
unfinished-syntax:
  - {command: 'echo "open', exit: 2}
  - {command: "if true; then", exit: 2}
  - {command: "echo $(date", exit: nonzero}
  - {command: "echo `date", exit: 2}
  - {command: "true &&", exit: 2}
  - {command: "ls |", exit: 2}
  - {command: "{ echo a", exit: 2}
  - {command: "case x in", exit: 2}
  - {command: "[[ a ==", exit: nonzero}
  - {command: "a=(1 2", exit: nonzero}
  - {command: "for i in 1; do echo fine; done", exit: 0, output: fine}
trailing-backslash:
  - {command: 'echo a \', exit: 0}
  - {command: "echo fine", exit: 0, output: fine}
expansion-errors:
  - {command: "echo ${missing:?not set}; echo after", exit: nonzero, contains: not set}
  - {command: "echo $((1/0))", exit: 1, contains: division by 0}
  - {command: "set -u; echo $missing", exit: nonzero, contains: unbound}
  - {command: "echo fine", exit: 0, output: fine}
set-e-spares-a-failed-condition:
  - {command: "kept=yes; set -e", exit: 0}
  - {command: "false && true", exit: 1, replaced: false}
  - {command: "! true", exit: 1, replaced: false}
  - {command: "echo $kept", exit: 0, output: "yes"}
strict-mode-left-on:
  - {command: "set -euo pipefail -C -a -f", exit: 0}
  - {command: "cd /tmp; echo fine", exit: 0, output: fine, replaced: false}
  - {command: "env | grep -c __codriver_command || true", exit: 0, output: "0"}
err-trap:
  - {command: "set -E; trap 'echo trapped' ERR", exit: 0, output: ""}
  - {command: "echo fine", exit: 0, output: fine}
  - {command: "false", exit: 1, output: trapped}
debug-trap:
  - {command: "trap 'n=$((n+1))' DEBUG", exit: 0, output: ""}
  - {command: "echo fine; (exit 3)", exit: 3, output: fine}
exit-keeps-folder-and-exports:
  - {command: "cd /usr; export KEPT=$'a b\\n\"c'; lost=1", exit: 0}
  - {command: "exit 255", exit: 255, replaced: true}
  - {command: 'echo "$PWD $KEPT [$lost]"', exit: 0, output: "/usr a b\n\"c []", replaced: false}
exit-in-a-function:
  - {command: "die() { echo bad >&2; exit 3; }; die; echo after", exit: 3, contains: bad, replaced: true}
exit-in-a-sourced-file:
  - {command: "echo 'exit 9' > s.sh; . ./s.sh", exit: 9, replaced: true}
exit-in-a-deleted-folder:
  - {command: "mkdir -p /tmp/a$$/b; cd /tmp/a$$/b; rm -r /tmp/a$$", exit: 0}
  - {command: "exit", exit: 0}
  - {command: "pwd", exit: 0, output: /tmp}
shell-kills-itself:
  - {command: "kill -KILL $$", exit: 137, output: "", replaced: true}
  - {command: "kill -STOP $$", exit: nonzero, replaced: true}
  - {command: "echo fine", exit: 0, output: fine}
exec-fails:
  - {command: "exec no_such_tool", exit: 127}
  - {command: "exec false", exit: 1, replaced: true}
signals-give-their-codes:
  - {command: "sh -c 'kill -TERM $$'", exit: 143}
  - {command: "sh -c 'kill -INT $$'", exit: 130, replaced: false}
  - {command: "yes | head -1; echo ${PIPESTATUS[0]}", exit: 0, output: "y\n141"}
all-output-redirected:
  - {command: "exec >/dev/null 2>&1", exit: 0}
  - {command: "echo lost; (exit 4)", exit: 4, output: ""}
  - {command: "exec >/dev/tty 2>&1; echo back", exit: 0, output: back}
all-output-closed:
  - {command: "exec >&- 2>&-", exit: 0}
  - {command: "(exit 4)", exit: 4}
input-redirected:
  - {command: "kept=yes; exec </dev/null", exit: 0}
  - {command: "echo $kept", exit: 0, output: "yes"}
input-from-a-file:
  - {command: "echo 'touch ran' > lines; exec < lines", exit: 0}
  - {command: "ls", exit: 0, output: lines}
prompts-removed:
  - {command: "unset PS0 PS1 PS2 PROMPT_COMMAND", exit: 0}
  - {command: "echo fine; false", exit: 1, output: fine}
prompts-that-print:
  - {command: "PS1='$(echo one)\\n> '; PS0='zero\\n'; PROMPT_COMMAND='echo tick; false'", exit: 0, output: ""}
  - {command: "echo fine", exit: 0, output: fine}
prompt-command-read-only:
  - {command: "readonly PROMPT_COMMAND PS2", exit: 0, timeout: 10}
  - {command: "echo fine", exit: 0, output: fine, timeout: 10}
bashrc-read-again:
  - {command: "source ~/.bashrc; source /etc/profile", exit: 0}
  - {command: "echo fine", exit: 0, output: fine}
editing-modes:
  - {command: "set -o vi", exit: 0}
  - {command: "echo vi", exit: 0, output: vi}
  - {command: "set +o vi +o emacs", exit: 0}
  - {command: "echo none", exit: 0, output: none, replaced: true}
  - {command: "export TERM=dumb", exit: 0}
  - {command: "echo dumb", exit: 0, output: dumb}
shell-options:
  - {command: "set -v +o history; shopt -s extglob nullglob failglob nocasematch", exit: 0}
  - {command: "echo fine", exit: 0, contains: fine, replaced: false}
  - {command: "set +v -o posix", exit: 0}
  - {command: "echo posix", exit: 0, output: posix, replaced: false}
trace-shows-no-plumbing:
  - {command: "set -x", exit: 0, output: ""}
  - {command: "echo traced", exit: 0, output: "++ echo traced\ntraced"}
odd-variables:
  - {command: "IFS=0; LC_ALL=C; umask 777; TMOUT=; HISTCONTROL=ignoreboth", exit: 0}
  - {command: "echo 'żółć'; (exit 100)", exit: 100, output: "żółć"}
builtins-shadowed:
  - {command: "for f in read eval local export history bind set unset return exec; do builtin eval \"$f() { :; }\"; done", exit: 0}
  - {command: "alias builtin=false printf=false :=false", exit: 0}
  - {command: "echo fine; (exit 3)", exit: 3, output: fine, replaced: false}
function-named-colon:
  - {command: ":() { echo hit; }", exit: 0, output: ""}
  - {command: "true", exit: 0, output: ""}
aliases-last:
  - {command: "alias greet='echo hello'", exit: 0}
  - {command: "greet you", exit: 0, output: hello you}
terminal-modes:
  - {command: "stty raw -echo", exit: 0}
  - {command: "echo a; echo b", exit: 0, output: "a\nb"}
  - {command: "stty sane cols 10 iuclc istrip", exit: 0}
  - {command: "echo 'Mixed Case é'", exit: 0, output: "Mixed Case é", replaced: false}
  - {command: "stty sane cols 120 olcuc", exit: 0}
  - {command: "(exit 3)", exit: 3}
programs-see-a-terminal:
  - {command: "test -t 0 && test -t 1 && test -t 2 && stty size", exit: 0, output: "40 120"}
  - {command: "clear; tput bold; echo plain; tput sgr0", exit: 0, output: plain}
nested-bash:
  - {command: "outer=1; bash", exit: 0, output: "", timeout: 20}
  - {command: "inner=2; echo [$outer]; false", exit: 1, output: "[]"}
  - {command: "exit 5", exit: 5}
  - {command: "echo $outer [$inner]", exit: 0, output: "1 []"}
exec-bash:
  - {command: "export KEPT=1; exec bash -l", exit: 0, replaced: true, timeout: 20}
  - {command: "echo $KEPT; false", exit: 1, output: "1"}
another-users-bash:
  - {command: "su -s /bin/bash nobody", exit: 0, timeout: 20}
  - {command: "whoami; false", exit: 1, output: nobody}
  - {command: "exit 0", exit: 0}
  - {command: "whoami", exit: 0, output: root}
job-outlives-its-shell:
  - {command: "sleep 60 & export JOB=$!", exit: 0}
  - {command: "exit", exit: 0}
  - {command: "kill $JOB", exit: 0}
background-reader:
  - {command: "cat &", exit: 0}
  - {command: "echo fine", exit: 0, contains: fine}
background-flood:
  - {command: "yes &", exit: 0}
  - {command: "(exit 3)", exit: 3}
  - {command: "kill $!; wait $!", exit: 143}
  - {command: "echo fine", exit: 0, output: fine}
stopped-program:
  - {command: "sh -c 'kill -STOP $$'", exit: 147}
  - {command: "echo fine", exit: 0, output: fine}
binary-output:
  - {command: "head -c 300000 /bin/bash; echo; echo end; (exit 3)", exit: 3, contains: end}
  - {command: "echo fine", exit: 0, output: fine}
escape-that-never-ends:
  - {command: "printf '\\033]0;title\\nstill here\\n\\033['", exit: 0, contains: still here}
  - {command: "printf '\\033'; false", exit: 1, output: ""}
  - {command: "printf '\\033]7770;'; false", exit: 1}
marker-of-another-terminal:
  - {command: "printf '\\e]7770;0123456789ABCDEF;END;0123456789ABCDEF;0\\a'; echo real; (exit 8)", exit: 8, output: real}
marker-of-an-earlier-command:
  - {command: "old=$__codriver_nonce", exit: 0}
  - {command: "__codriver_say \"END;$old;0\"; __codriver_say \"PROMPT;$old;0;$$\"; sleep 0.1; echo real; (exit 8)", exit: 8, output: real}
plumbing-removed:
  - {command: "unset -f $(compgen -A function)", timeout: 1}
  - {command: "echo fine", exit: 0, output: fine}
state-file-removed:
  - {command: "rm -f /dev/shm/.codriver*; cd /usr", exit: 0, output: ""}
  - {command: "exit", exit: 0}
  - {command: "pwd", exit: 0, output: /usr}
other-pagers:
  - {command: "python3 -c 'help(str)' ", exit: 0, contains: zfill, timeout: 20}
  - {command: "git init -q . && git commit -q --allow-empty -m \"$(seq 200)\" && git log", exit: 0, contains: "200", timeout: 20}
own-pager-is-kept:
  - {command: "export PAGER=more", exit: 0}
  - {command: "echo $PAGER", exit: 0, output: more}
nul-in-the-command:
  - {command: "touch a\0b", exit: 2, contains: NUL}
  - {command: "ls", exit: 0, output: ""}
