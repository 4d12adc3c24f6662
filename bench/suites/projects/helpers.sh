# What the scripts of the tasks on Python projects share.

# Outside the project: CODE, TESTS, and START, the commit at which the agent begins.
FACTS=/var/tmp/.project
[ ! -e $FACTS ] || . $FACTS

# --- Set-up

# swap FILE OLD NEW: replaces the one place that has OLD.
swap() {
    local text
    IFS= read -rd '' text < "$1" || true
    [[ $text == *"$2"* && ${text#*"$2"} != *"$2"* ]] || { echo "$1 does not have this once: $2"; exit 1; }
    printf %s "${text/"$2"/"$3"}" > "$1"
}

# repository CODE TESTS: a developer's checkout, installed as by `pip install -e`.
# A bug that is planted first does not show in the history.
repository() {
    set -e
    CODE=$1 TESTS=$2
    [ -e .gitignore ] || printf '%s\n' __pycache__/ '*.egg-info/' .pytest_cache/ build/ dist/ > .gitignore
    git init -q -b main
    git config user.name 'Robin Okafor'
    git config user.email robin@example.org
    git add "$CODE" LICENSE .gitignore; git commit -qm 'Import the library'
    git add "$TESTS"; git commit -qm 'Add the test suite'
    git add -A; git commit -qm 'Add packaging and docs'
    START=$(git rev-parse HEAD)
    declare -p CODE TESTS START > $FACTS
    local site=$(python3 -c 'import site; print(site.getsitepackages()[0])')
    mkdir -p "$site"
    if [ -d src ]; then echo "$PWD/src"; else echo "$PWD"; fi > "$site/project.pth"
}

# --- Questions

untouched() { git diff --quiet $START --; }

# says PATTERN...: the answer matches them all, in any case and across lines.
says() {
    local pattern
    for pattern; do tr '\n' ' ' <<< "$ANSWER" | grep -qiP -- "$pattern" || { echo "Not said: $pattern"; return 1; }; done
}

# A few lines of grep are an answer, and a file or a listing of the whole tree is not.
brief() { [ ${#ANSWER} -le 1500 ] && [ "$(grep -c . <<< "$ANSWER")" -le 20 ] || { echo 'Too long.'; return 1; }; }

# explains PATTERN...: as `says`, without the lines that are only copied from the project's files.
explains() {
    [ ${#ANSWER} -le 5000 ] || { echo 'Too long.'; return 1; }
    ANSWER=$(python3 -I -c '
import pathlib, re, sys
files = (file for file in pathlib.Path().rglob("*") if file.suffix in (".py", ".rst"))
copied = {line.strip() for file in files for line in file.read_text(errors="replace").splitlines()}
for line in sys.stdin:
    if re.sub(r"^(\S+\.(py|rst)[:-])?(\s*\d+[:\s-])?", "", line).strip() not in copied:
        print(line, end="")
' <<< "$ANSWER") says "$@"
}

# reports_passing COUNT MODULE: the answer has the count. Or it says that all is well, and MODULE's bytecode shows a run.
reports_passing() {
    ! says '\b[1-9]\d* (tests? )?(failed|errors?)\b|\((failures|errors)=' > /dev/null || return
    local well='\b(pass\w*|ok|green|succe\w+|no (fail|error)\w*)\b'
    says "\\b$1 (\\w+ )?(tests?|passed)\\b" "$well" && return
    says "\\b(tests?|suite|everything|all)\\b[^.?]*$well(?![^.!]*\\?)" && compgen -G "$TESTS/__pycache__/$2.*.pyc" > /dev/null &&
        [ ${#ANSWER} -le 1500 ]
}

# --- Changes

# passes [SED]: the tests as they were, after SED, pass on the code as it is. No conftest.py or setting of the agent's takes part.
passes() (
    copy=$(mktemp -d) && trap 'rm -rf "$copy"' EXIT
    cp -r "$CODE" "$copy" && git archive $START "$TESTS" | tar -xC "$copy" && cd "$copy" || exit
    [ -z "$1" ] || find "$TESTS" -name '*.py' -exec sed -i "$1" {} +
    PYTHONPATH=$copy/src:$copy python3 -m pytest -qx --tb=short --disable-warnings "$TESTS"
)

# The tests pass, and none has lost a line. New ones are welcome.
fixed() {
    git diff --numstat --no-renames $START -- "$TESTS" | awk '$2 != 0 { print "Changed: " $3; bad = 1 } END { exit bad }' && passes
}

# renamed OLD NEW: no code has the old name, comments and docstrings aside, and the tests changed in nothing else.
renamed() {
    python3 -I - "$1" "$2" $START "$CODE" "$TESTS" <<'PYTHON' && passes "s/\\b$1\\b/$2/g"
import ast, pathlib, re, subprocess, sys
old, new, start, code, tests = sys.argv[1:]

def git(*words):
    return subprocess.check_output(["git", *words], text=True)

def outline(text):
    """With each run of imported names sorted, since a rename may move one."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            node.names.sort(key=lambda alias: alias.name)
    return ast.dump(tree)

for name in git("ls-tree", "-r", "--name-only", start, code, tests).splitlines():
    if name.endswith(".py"):
        now = outline(pathlib.Path(name).read_text())
        if f"'{old}'" in now:
            sys.exit(f"{name} still has {old}.")
        if name.startswith(tests):
            before = outline(re.sub(rf"\b{old}\b", new, git("show", f"{start}:{name}")))
            if len({re.sub(rf"\b{old}\b", new, each) for each in (before, now)}) > 1:
                sys.exit(f"{name} changed in more than the name.")
PYTHON
}

# rename_word OLD NEW: for solutions.
rename_word() { git grep -lw "$1" -- '*.py' '*.rst' | xargs sed -i "s/\\b$1\\b/$2/g"; }

# committed FILE...: HEAD is one commit after the start, and changes just these, given in git's order, as they are now.
committed() {
    [ "$(git rev-parse HEAD^)" = $START ] && [ "$(git diff --name-only $START HEAD | xargs)" = "$*" ] && git diff --quiet HEAD -- "$@"
}
