# Shared by the tasks of dev.yaml and test.yaml.

# put FILE LINE...: writes the file, and makes its folder.
put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "${@:2}" > "$1"; }

# holds FILE LINE...: the file has just these lines, whatever the line ends and the blanks at its end.
holds() { [ -f "$1" ] && [ "$(tr -d '\r' < "$1")" = "$(printf '%s\n' "${@:2}")" ]; }

# lists FOLDER NAME...: the folder has just these entries, given in order.
lists() { [ -d "$1" ] && [ "$(LC_ALL=C ls -A "$1")" = "$(printf '%s\n' "${@:2}")" ]; }

# says NUMBER [WRONG...]: a short answer has the first number, and none of the others.
says() {
  has_number "$1" && [ "$(grep -c . <<< "$ANSWER")" -le 12 ] || return 1
  for wrong in "${@:2}"; do ! has_number "$wrong" || return 1; done
}
has_number() { grep -qP "(?<![\w.])$1(\.0+)?(?!\w|\.\d)" <<< "$ANSWER"; }

# Makes the current folder a repository. A home's dot files stay out, and fixed dates keep clock times out of answers.
new_repo() {
  export GIT_{AUTHOR,COMMITTER}_DATE=2024-05-05T10:00:00Z
  git init -q && echo '/.*' >> .git/info/exclude
}
commit_all() { git add -A && git commit -qm "$@"; }
