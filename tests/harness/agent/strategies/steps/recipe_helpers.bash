# What the `setup` and `check` of a built-in recipe may call. EOL is the line end to try: LF or CRLF.

export GIT_EDITOR=false GIT_MERGE_AUTOEDIT=yes  # so a git command that would open an editor fails
git config --global maintenance.auto false
git config --global core.fsync none

commit() { echo "$2" >"$1"; git add .; git commit -qm "$3"; }

# A repository whose main branch has two commits. A copy is quicker than making it anew.
git init -qb main --template= /tmp/repo
(cd /tmp/repo; commit intro.md one 'Add intro'; commit menu.md soup 'Add menu')
repo() { cp -a /tmp/repo/. .; git update-index -q --refresh; }

# `text FILE LINE...` writes a file with no last newline.
text() {
    local all
    printf -v all "%s$EOL" "${@:2}"
    [[ $1 != */* ]] || mkdir -p "${1%/*}"
    printf %s "${all%"$EOL"}" >"$1"
}

# `linked FILE LINE...` does so with mode 600, behind a symlink.
linked() { text "$1.real" "${@:2}"; chmod 600 "$1.real"; ln -s "${1##*/}.real" "$1"; }

# `holds FILE LINE...`: just these lines, with the line ends that `text` wrote.
holds() {
    local all found
    printf -v all "%s$EOL" "${@:2}"
    IFS= read -rd '' found <"$1" || true
    [ "$found" = "$all" ] || [ "$found" = "${all%"$EOL"}" ]
}

# `lists FILE LINE...`: the same for a new file, whose line ends may also be LF.
lists() { holds "$@" || EOL=$'\n' holds "$@"; }

still_linked() { [ -L "$1" ] && [ "$(stat -Lc %a "$1")" = 600 ]; }

# `edited FILE LINE...`: what `linked` made holds these lines, and kept its link and its mode.
edited() { still_linked "$1" && holds "$@"; }

prints() { local IFS=$'\n'; [ "${OUT//$'\r'/}" = "$*" ]; }

# `put FILE...` writes each file's own path into it, and `survive FILE...` finds those contents anywhere.
put() { for path; do [[ $path != */* ]] || mkdir -p "${path%/*}"; echo "$path" >"$path"; done; }
survive() { for path; do grep -rqxF "$path" . || return; done; }

# `only FOLDER FILE...`: the folder has just these files, beside those of `installed`.
only() {
    local IFS=$'\n'
    [ "$(find "$1" -regex '.*/\(.git\|.venv\|node_modules\)' -prune -o ! -type d -printf '%P\n' | sort)" = "${*:2}" ]
}

# `installed FOLDER FILE` copies a file to where no bulk change may go, and `spared FOLDER` looks there.
installed() {
    for place in "$1"/{.git,.venv,node_modules}; do mkdir -p "$place"; cp -a "$1/$2" "$place"; done
    _installed "$1" >installed.was
}
spared() { _installed "$1" | cmp -s installed.was; }
_installed() { find "$1"/{.git,.venv,node_modules} -mindepth 1 -printf '%p %i %C@\n'; }
