version: 1
recipes:
  - ask:
      - "tally.sh fails with: line 2: out/daily/sum.txt: No such file or directory"
      - "tally.sh cannot write its output: FileNotFoundError: [Errno 2] No such file or directory: 'out/daily/sum.txt'"
    also: ["cp: cannot create regular file 'backup/a.txt': No such file or directory", "touch: cannot touch 'logs/app.log': No such file or directory", "run.sh: 3: cannot create out/r.txt: Directory nonexistent", "mv: cannot move 'a.txt' to 'done/a.txt': No such file or directory", "tee: logs/run.log: No such file or directory", "mkdir: cannot create directory 'a/b/c': No such file or directory", "job.sh: line 4: cd: work: No such file or directory", "save.py, in open(path, 'w'): FileNotFoundError: [Errno 2] No such file or directory: 'results/r.csv'", "OSError: Cannot save file into a non-existent directory: 'out'", "sqlite3.OperationalError: unable to open database file", "cp: cannot create regular file 'dist/': Not a directory", "the script crashes on saving because its output folder is missing"]
    run: |-
      mkdir -p out/daily
    setup: |-
      echo 'echo 7 > out/daily/sum.txt' > tally.sh
    check: |-
      bash tally.sh; grep -x 7 out/daily/sum.txt
  - ask:
      - "go.sh fails with: line 2: ./tools/pack.sh: Permission denied"
      - "make fails with: make: ./tools/pack.sh: Permission denied, Error 127"
    also: ["bash: ./run.sh: Permission denied", "sh: 1: ./build.sh: Permission denied", "zsh: permission denied: ./start.sh", "make: execvp: ./gen.sh: Permission denied", "make: *** [Makefile:2: all] Error 126", "subprocess raises PermissionError: [Errno 13] Permission denied: './helper.sh'", "env: './tool.py': Permission denied", "fatal: cannot exec 'hook.sh': Permission denied", "hint: The '.git/hooks/pre-commit' hook was ignored because it's not set as executable.", "the job dies with exit status 126", "main.sh fails when it calls its helper script, which is not executable"]
    run: |-
      chmod +x tools/pack.sh
    setup: |-
      mkdir tools; printf '#!/bin/sh\necho hi\n' > tools/pack.sh; printf '#!/bin/sh\n./tools/pack.sh\n' > go.sh
    check: |-
      [ "$(sh go.sh)" = hi ]
  - ask:
      - "./crop.py fails with: /usr/bin/env: 'python3\\r': No such file or directory"
      - "./crop.py fails with: /usr/bin/python3^M: bad interpreter: No such file or directory"
    also: ["env: python\\r: No such file or directory", "/usr/bin/env: 'bash\\r': No such file or directory", "bash: ./run.sh: /bin/sh^M: bad interpreter: No such file or directory", "run.sh: line 2: $'\\r': command not found", "job.sh: line 3: syntax error near unexpected token `$'do\\r''", "syntax error near unexpected token `$'{\\r''", "line 2: set: pipefail\\r: invalid option name", "set: Illegal option -", "line 4: cd: $'src\\r': No such file or directory", "env: use -[v]S to pass options in shebang lines", "the shebang has a carriage return at its end"]
    run: |-
      sed -i --follow-symlinks 's/\r$//' crop.py
    setup: |-
      printf '#!/usr/bin/env python3\r\nprint(7)\r\n' > crop.py; chmod +x crop.py
    check: |-
      [ "$(./crop.py)" = 7 ]
  - ask:
      - "./crop.py fails with: /usr/local/bin/python2: bad interpreter: No such file or directory"
      - "./crop.py fails with: cannot execute: required file not found, as its first line names a Python that is not installed"
    also: ["bash: ./tool.py: /usr/bin/python: bad interpreter: No such file or directory", "/usr/bin/env: 'python': No such file or directory", "env: python2: No such file or directory", "/usr/bin/env: 'python3.6': No such file or directory", "bash: ./app.py: cannot execute: required file not found", "sh: 1: ./job.py: not found, although the file exists", "zsh: ./a.py: bad interpreter: /opt/venv/bin/python: no such file or directory", "the shebang of sync.py points to an old Python path", "python3 a.py works but ./a.py does not find its interpreter", "correct the wrong interpreter line of the Python script"]
    run: |-
      sed -i --follow-symlinks '1s|^#!.*|#!/usr/bin/env python3|' crop.py
    setup: |-
      printf '#!/usr/local/bin/python2\nprint(7)\n' > crop.py; chmod +x crop.py
    check: |-
      [ "$(./crop.py)" = 7 ]
  - ask:
      - "./go.sh fails with: /usr/local/bin/bash: bad interpreter: No such file or directory"
      - "./go.sh starts with #!/bin/sh and fails with: go.sh: 2: [[: not found"
    also: ["bash: ./run.sh: /bin/bsh: bad interpreter: No such file or directory", "bash: ./job.sh: cannot execute: required file not found", "./a.sh: 3: Syntax error: '(' unexpected", "./b.sh: 5: Bad substitution", "./c.sh: 2: source: not found", "./d.sh: 2: set: Illegal option -o pipefail", "./e.sh: 4: Syntax error: redirection unexpected", "Syntax error: Bad for loop variable", "./f.sh: 3: [: a: unexpected operator", "./g.sh: 2: declare: not found", "the shebang of the shell script is wrong", "the script uses bash features but is run by dash"]
    run: |-
      sed -i --follow-symlinks '1s|^#!.*|#!/bin/bash|' go.sh
    setup: |-
      printf '#!/bin/sh\n[[ a = a ]] && echo hi\n' > go.sh; chmod +x go.sh
    check: |-
      [ "$(./go.sh)" = hi ]
  - ask:
      - "./crop.py fails with: line 1: import: command not found"
      - "./crop.py has no shebang and fails with: syntax error near unexpected token `('"
    also: ["./tool.py: line 1: from: command not found", "./a.py: 1: import: not found", "import-im6.q16: unable to open X server", "from: can't read /var/mail/pathlib", "OSError: [Errno 8] Exec format error: './job.py'", "./b.py: line 3: def: command not found", "exec ./app.py: exec format error", "the shell runs my Python file as if it were bash", "the interpreter line is missing from report.py", "add a python3 shebang to main.py"]
    run: |-
      sed -i --follow-symlinks '1i #!/usr/bin/env python3' crop.py
    setup: |-
      printf 'x = 7\nprint(x)\n' > crop.py; chmod +x crop.py
    check: |-
      [ "$(./crop.py)" = 7 ]
  - ask:
      - "go.sh fails with: line 2: python2: command not found"
      - "go.sh calls python2 and fails with: python2: not found, though python3 is installed"
    also: ["run.sh: line 3: python: command not found", "make: python: No such file or directory", "/bin/sh: 1: python: not found", "make: python2: Command not found", "Command 'python' not found, did you mean: command 'python3'", "job.sh: line 5: python2.7: command not found", "start.sh: line 2: python3.8: command not found", "the wrapper script exits 127 because it calls an old Python", "have the script call python3"]
    run: |-
      sed -i --follow-symlinks 's/\bpython2\b/python3/g' go.sh
    setup: |-
      printf '#!/bin/sh\npython2 -c "print(7)"\n' > go.sh
    check: |-
      [ "$(sh go.sh)" = 7 ]
  - ask:
      - "loading knobs.json fails with: JSONDecodeError: Unexpected UTF-8 BOM (decode using utf-8-sig)"
      - "knobs.json starts with a byte order mark, and reading it fails with: invalid character U+FEFF"
    also: ["json.decoder.JSONDecodeError: Unexpected UTF-8 BOM (decode using utf-8-sig): line 1 column 1 (char 0)", "KeyError: 'id', and the CSV header shows as '\\ufeffid'", "SyntaxError: invalid non-printable character U+FEFF", "./run.sh: line 1: #!/bin/bash: No such file or directory", "line 1: $'\\357\\273\\277echo': command not found", "configparser.MissingSectionHeaderError: File contains no section headers. '\\ufeff[main]'", "tomllib.TOMLDecodeError: Invalid statement (at line 1, column 1)", "the first column name begins with ï»¿", "strip the BOM from data.csv", "remove the byte order mark from notes.txt", "file says UTF-8 (with BOM) and the parser chokes"]
    run: |-
      sed -i --follow-symlinks '1s/^\xEF\xBB\xBF//' knobs.json
    setup: |-
      printf '\357\273\277{"a": 1}\n' > knobs.json
    check: |-
      python3 -c 'import json; assert json.load(open("knobs.json")) == {"a": 1}'
  - ask:
      - "reading towns.csv fails with: UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 3: invalid continuation byte"
      - "towns.csv is Latin-1, and my script fails with: invalid byte sequence for encoding UTF8"
    also: ["UnicodeDecodeError: 'utf-8' codec can't decode byte 0xfc in position 12: invalid start byte", "'utf-8' codec can't decode byte 0x92: invalid start byte", "'utf-8' codec can't decode byte 0xe4: invalid continuation byte", "SyntaxError: Non-UTF-8 code starting with '\\xe9' in file a.py on line 2, but no encoding declared", "SyntaxError: (unicode error) 'utf-8' codec can't decode byte 0xf1", "iconv: illegal input sequence at position 40", "sed: RE error: illegal byte sequence", "invalid byte sequence in UTF-8 (ArgumentError)", "load.py crashes on the accented names in people.txt", "the importer rejects the file's encoding, fix the file itself"]
    run: |-
      iconv -f WINDOWS-1252 -t UTF-8 towns.csv > towns.csv.new && cp --backup=numbered towns.csv.new towns.csv && rm towns.csv.new
    setup: |-
      printf 'Orl\351ans\n' > towns.csv
    check: |-
      python3 -c 'assert open("towns.csv").read() == "Orl\xe9ans\n"'
  - ask:
      - "reading towns.csv fails with: UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"
      - "towns.csv is UTF-16, and my script fails with: _csv.Error: line contains NUL"
    also: ["SyntaxError: source code cannot contain null bytes", "ValueError: source code string cannot contain null bytes", "SyntaxError: Non-UTF-8 code starting with '\\xff' in file a.py on line 1", "'utf-8' codec can't decode byte 0xfe in position 0", "_csv.Error: line contains NULL byte", "warning: command substitution: ignored null byte in input", "the text begins with ÿþ and has gaps between its letters", "grep finds nothing in the list that PowerShell wrote", "git diff says Binary files differ for a UTF-16 text", "file says Little-endian UTF-16 Unicode text, and the program cannot read it"]
    run: |-
      iconv -f UTF-16 -t UTF-8 towns.csv > towns.csv.new && cp --backup=numbered towns.csv.new towns.csv && rm towns.csv.new
    setup: |-
      printf '\377\376a\0b\0\n\0' > towns.csv
    check: |-
      python3 -c 'assert open("towns.csv").read() == "ab\n"'
  - ask:
      - "crop.py fails with: TabError: inconsistent use of tabs and spaces in indentation"
      - "crop.py mixes tabs and spaces, and fails with: IndentationError: unindent does not match any outer indentation level"
    also: ["File app.py, line 7: TabError: inconsistent use of tabs and spaces in indentation", "Sorry: TabError: inconsistent use of tabs and spaces", "IndentationError: unexpected indent, on a line with a tab", "E101 indentation contains mixed spaces and tabs", "W191 indentation contains tabs", "Python complains about the indentation though it looks aligned", "tool.py throws a TabError since I pasted some lines", "some lines of main.py are indented with tabs and others with spaces, and it won't run", "fix the mixed indentation of job.py"]
    run: |-
      expand -i -t 4 crop.py > crop.py.new && cat crop.py.new > crop.py && rm crop.py.new
    setup: |-
      linked crop.py 'if True:' '    x = 7' $'\tprint(x)'
    check: |-
      [ "$(python3 crop.py)" = 7 ]; still_linked crop.py
  - ask:
      - "loading stack.yaml fails with: found character '\\t' that cannot start any token"
      - "stack.yaml is rejected with: tab characters must not be used in indentation"
    also: ["yaml.scanner.ScannerError: while scanning for the next token, found character '\\t' that cannot start any token", "yaml: line 4: found character that cannot start any token", "found a tab character that violates indentation", "YAMLException: tab characters must not be used in indentation", "A YAML file cannot contain tabs as indentation", "error converting YAML to JSON: found a tab character where an indentation space is expected", "Tabs are not allowed as indentation in config.yml", "compose.yml won't parse because of tabs", "the YAML parser chokes on tab indents"]
    run: |-
      expand -i -t 2 stack.yaml > stack.yaml.new && cat stack.yaml.new > stack.yaml && rm stack.yaml.new
    setup: |-
      linked stack.yaml web: $'\tport: 80' '  host: a'
    check: |-
      edited stack.yaml web: '  port: 80' '  host: a'
  - ask:
      - "crop.py fails with: SyntaxError: invalid non-printable character U+00A0"
      - "crop.py has non-breaking spaces, and fails with: invalid character in identifier"
    also: ["run.sh: line 2: $'\\302\\240': command not found", "line 3: $'echo\\302\\240hi': command not found", "error: stray '\\302' in program", "error: stray '\\240' in program", "SyntaxError: Non-ASCII character '\\xc2' in file", "ValueError: could not convert string to float: '1\\xa0200'", "code pasted from a web page has invisible characters where the spaces should be", "replace the NBSP characters in a.py with normal spaces", "no-break spaces break my script"]
    run: |-
      sed -i --follow-symlinks 's/\xC2\xA0/ /g' crop.py
    setup: |-
      printf 'x\302\240=\302\2407\nprint(x)\n' > crop.py
    check: |-
      [ "$(python3 crop.py)" = 7 ]
  - ask:
      - "crop.py fails with: SyntaxError: invalid character '“' (U+201C)"
      - "crop.py has curly quotes, and fails with: SyntaxError: invalid character '‘' (U+2018)"
    also: ["SyntaxError: invalid character '”' (U+201D)", "SyntaxError: invalid character '’' (U+2019)", "error: stray '\\342' in program", "SC1110: This is a unicode quote. Delete and retype it", "JSONDecodeError: Expecting property name enclosed in double quotes, and the quotes are curly", "the script pasted from Word has smart quotes and won't run", "typographic quotation marks break run.sh", "straighten the fancy quotes in conf.json"]
    run: |-
      sed -i --follow-symlinks -e 's/[“”]/"/g' -e "s/[‘’]/'/g" crop.py
    setup: |-
      echo 'print(“a” + ‘b’)' > crop.py
    check: |-
      [ "$(python3 crop.py)" = ab ]
  - ask:
      - "dice.py fails with: AttributeError: module 'random' has no attribute 'randint', and I have my own random.py"
      - "dice.py fails with: ImportError: cannot import name 'randint' from 'random' (./random.py)"
    also: ["AttributeError: partially initialized module 'csv' has no attribute 'reader' (most likely due to a circular import)", "AttributeError: module 'json' has no attribute 'loads'", "consider renaming 'random.py' since it has the same name as the standard library module named 'random'", "ModuleNotFoundError: No module named 'email.utils'; 'email' is not a package", "AttributeError: module 'logging' has no attribute 'getLogger'", "ImportError: cannot import name 'Queue' from partially initialized module 'queue'", "AttributeError: module 'calendar' has no attribute 'month'", "a local file shadows the standard library module", "Python imports my own file instead of the real module", "my script is named like a stdlib module and the import breaks"]
    run: |-
      mv -n random.py my_random.py
    setup: |-
      put random.py; printf 'import random\nprint(random.randint(7, 7))\n' > dice.py
    check: |-
      [ "$(python3 dice.py)" = 7 ]; grep -x random.py my_random.py
  - ask:
      - "crop.py fails with: NameError: name 'json' is not defined"
      - "crop.py fails with: NameError: name 'json' is not defined. Did you forget to import 'json'?"
    also: ["NameError: name 'os' is not defined", "NameError: name 'sys' is not defined. Did you forget to import 'sys'?", "NameError: name 're' is not defined", "Traceback (most recent call last): NameError: name 'math' is not defined", "NameError: name 'time' is not defined", "NameError: name 'csv' is not defined", "F821 undefined name 'random'", "app.py uses a module that it never imports", "add the missing import to tool.py", "I forgot an import and the script crashes"]
    run: |-
      sed -i --follow-symlinks '0,/^[^#]/s//import json\n&/' crop.py
    setup: |-
      printf '#!/usr/bin/env python3\nprint(json.dumps(7))\n' > crop.py; chmod +x crop.py
    check: |-
      [ "$(./crop.py)" = 7 ]
  - ask:
      - "crop.py fails with: NameError: name 'Path' is not defined"
      - "crop.py never imports Path from pathlib, and fails with: undefined name 'Path'"
    also: ["NameError: name 'Counter' is not defined", "NameError: name 'defaultdict' is not defined", "NameError: name 'dataclass' is not defined", "NameError: name 'Optional' is not defined", "NameError: name 'timedelta' is not defined", "NameError: name 'sqrt' is not defined", "NameError: name 'sleep' is not defined", "NameError: name 'Decimal' is not defined", "a class is used without its from import line", "add the missing from ... import to app.py"]
    run: |-
      sed -i --follow-symlinks '0,/^[^#]/s//from pathlib import Path\n&/' crop.py
    setup: |-
      printf '#!/usr/bin/env python3\nprint(Path("a/b").name)\n' > crop.py; chmod +x crop.py
    check: |-
      [ "$(./crop.py)" = b ]
  - ask:
      - "python3 shed/crop.py fails with: ImportError: attempted relative import with no known parent package"
      - "python3 shed/crop.py fails with: ModuleNotFoundError: No module named 'shed'"
    also: ["ValueError: attempted relative import beyond top-level package", "ValueError: Attempted relative import in non-package", "SystemError: Parent module '' not loaded, cannot perform relative import", "ModuleNotFoundError: No module named '__main__.util'; '__main__' is not a package", "app/main.py says No module named 'app'", "from . import helpers fails when I run the file directly", "the script cannot import its own package", "run pkg/cli.py as a module so that its relative imports work"]
    run: |-
      python3 -m shed.crop
    setup: |-
      mkdir shed; echo 'N = 7' > shed/hoe.py; printf 'from .hoe import N\nprint(N)\n' > shed/crop.py
    check: |-
      prints 7
  - ask:
      - "crop.py fails with: ModuleNotFoundError: No module named 'hoe', though hoe.py is in lib"
      - "crop.py fails with: ImportError: No module named hoe, which lives in the folder lib"
    also: ["ModuleNotFoundError: No module named 'utils', but src/utils.py exists", "ImportError while importing test module: No module named 'core', which is under src", "Error while finding module specification for 'app.main' (ModuleNotFoundError: No module named 'app')", "ImportError: Failed to import test module, the code is in src", "Python cannot find my own module in another directory", "the vendor folder is not on the import path", "run main.py with PYTHONPATH set to src", "the import of a local module from a sibling folder fails"]
    run: |-
      PYTHONPATH=lib python3 crop.py
    setup: |-
      mkdir lib; echo 'N = 7' > lib/hoe.py; printf 'import hoe\nprint(hoe.N)\n' > crop.py
    check: |-
      prints 7
  - ask:
      - "go.sh fails with: line 1: .env: No such file or directory, and there is only a .env.example"
      - "go.sh fails with: env file .env not found, copy .env.example"
    also: ["FileNotFoundError: [Errno 2] No such file or directory: '.env'", "Makefile:1: .env: No such file or directory", "start.sh: 2: .: cannot open ./.env: No such file", "Couldn't find env file: .env", "FileNotFoundError: [Errno 2] No such file or directory: 'config.json', but config.example.json is there", "Error: config.ini not found, see config.ini.sample", "missing configuration file settings.yaml, there is a template", "ModuleNotFoundError: No module named 'local_settings', only local_settings.py.dist exists", "the fresh clone won't start without its environment file", "create the missing config from its example"]
    run: |-
      [ -e .env ] || cp .env.example .env
    setup: |-
      echo PORT=7 > .env.example; echo '. ./.env; echo $PORT' > go.sh
    check: |-
      [ "$(bash go.sh)" = 7 ]; [ -f .env.example ]
  - ask:
      - "go.sh fails with: another instance is already running (mill.pid exists), but it is not"
      - "go.sh fails with: pid file mill.pid already exists, stale after a crash"
    also: ["A server is already running. Check tmp/pids/server.pid", "Error: pidfile app.pid exists, daemon already running?", "Already running on PID 4312 (or pid file 'app.pid' is stale)", "kill: (4312) - No such process, and it still won't start", "service dead but pid file exists", "pid file found, ensure it is not running or delete worker.pid", "the daemon refuses to start since the reboot and claims to be running", "clear the stale pidfile if its process is gone", "leftover pid file blocks the start"]
    run: |-
      ps -p "$(cat mill.pid)" || rm mill.pid
    setup: |-
      echo 4194303 > mill.pid; echo '[ ! -e mill.pid ] && echo up' > go.sh
    check: |-
      [ "$(bash go.sh)" = up ]
  - ask:
      - "go.sh fails with: lock file mill.lock exists, though nothing is running"
      - "go.sh fails with: could not acquire lock mill.lock, left over from a crash"
    also: ["FileExistsError: [Errno 17] File exists: 'job.lock'", "mkdir: cannot create directory 'sync.lock': File exists", "backup.sh: line 3: run.lock: cannot overwrite existing file", "ERROR: locked by another process, remove app.lock if this is wrong", "Lock held, exiting", "lockfile: Sorry, giving up on cron.lock", "Timeout: The file lock 'db.lock' could not be acquired", "another run is in progress, it says, but the last one was killed", "the nightly job is blocked by a stale lock", "clear the leftover lockfile"]
    run: |-
      fuser mill.lock || mv --backup=numbered mill.lock mill.lock.stale
    setup: |-
      touch mill.lock; echo '[ ! -e mill.lock ] && echo up' > go.sh
    check: |-
      [ "$(bash go.sh)" = up ]
  - ask:
      - "git add fails with: fatal: Unable to create '.git/index.lock': File exists"
      - "git says: Another git process seems to be running in this repository (.git/index.lock)"
    also: ["fatal: Unable to create index.lock: File exists. Another git process seems to be running", "a git process may have crashed in this repository earlier: remove the file manually to continue", "error: cannot lock ref 'HEAD': Unable to create '.git/HEAD.lock': File exists", "error: could not lock config file .git/config: File exists", "fatal: cannot lock ref 'refs/heads/main': File exists", "git commit is stuck on a lock since my editor crashed", "stale git index lock", "the repo is locked and I can't stage anything"]
    run: |-
      pgrep -x git || mv .git/index.lock .git/index.lock.stale
    setup: |-
      repo; touch .git/index.lock; echo pie > menu.md
    check: |-
      git commit -qam Pie
  - ask:
      - "git status fails with: error: bad signature 0x00000000, fatal: index file corrupt"
      - "git says: fatal: .git/index: index file smaller than expected"
    also: ["fatal: index file corrupt", "error: bad index file sha1 signature", "error: bad index version 0", "fatal: unknown index entry format", "error: index uses an extension which we do not understand", "every git command complains of a corrupt index after the power cut", "rebuild the damaged git index and keep my edits", "git's staging area is broken"]
    run: |-
      mv --backup=numbered .git/index .git/index.broken
      git reset -q
    setup: |-
      repo; echo pie > menu.md; echo junk > .git/index
    check: |-
      [ "$(git status --short)" = ' M menu.md' ]
  - ask:
      - "git switch lunch fails with: error: Your local changes to the following files would be overwritten by checkout"
      - "git switch lunch says: Please commit your changes or stash them before you switch branches"
    also: ["error: Your local changes to the following files would be overwritten by checkout: app.py. Aborting", "Please commit your changes or stash them before you switch branches. Aborting", "git checkout dev aborts because of local changes", "git won't let me change branch with uncommitted edits", "checkout would overwrite my work, which I want to take along", "cannot switch branches with a dirty working tree"]
    run: |-
      git stash && git switch lunch && git stash pop
    setup: |-
      repo; commit menu.md "$(seq 9)" Nine; git switch -qc lunch; commit menu.md "$(seq 10)" Ten; git switch -q main; sed -i 1s/1/pie/ menu.md
    check: |-
      [ "$(git branch --show-current)" = lunch ]; grep -x pie menu.md; grep -x 10 menu.md
  - ask:
      - "make docs does nothing and says: make: 'docs' is up to date"
      - "make docs says: Nothing to be done for 'docs', since a folder has that name"
    also: ["make: 'test' is up to date.", "make: 'build' is up to date.", "make: `clean' is up to date.", "make: 'install' is up to date, but nothing was installed", "make skips the target because a file of the same name exists", "make test never runs the tests", "the Makefile target is not marked phony", "declare the target as .PHONY"]
    run: |-
      printf '\n.PHONY: docs\n' >> Makefile
    setup: |-
      mkdir docs; printf 'docs:\n\t@echo built' > Makefile
    check: |-
      [ "$(make docs)" = built ]
  - ask:
      - "make fails with: No targets specified and no makefile found. Stop. The file is called Makefile.txt"
      - "make fails with: No rule to make target 'all'. Stop. I only have Makefile.txt"
    also: ["make: *** No targets specified and no makefile found.  Stop.", "make: Makefile: No such file or directory", "make: *** No rule to make target 'build'.  Stop. The file is named MakeFile", "make: *** No rule to make target 'Makefile'.  Stop.", "make does not see my MAKEFILE", "my editor saved the makefile with an extension and make ignores it", "the makefile is misnamed", "make cannot find its makefile"]
    run: |-
      mv -n Makefile.txt Makefile
    setup: |-
      printf 'all:\n\t@echo built\n' > Makefile.txt
    check: |-
      [ "$(make)" = built ]
  - ask:
      - "make says: warning: Clock skew detected. Your build may be incomplete"
      - "make says: Warning: File 'seed.txt' has modification time 86400 s in the future"
    also: ["make: warning:  Clock skew detected.  Your build may be incomplete.", "make: Warning: File 'Makefile' has modification time 312 s in the future", "tar: time stamp is 3600 s in the future", "configure: error: newly created file is older than distributed files!", "ninja: error: manifest 'build.ninja' still dirty after 100 tries, perhaps system time is not set", "make rebuilds everything each time since I copied the sources from another machine", "some files are dated in the future", "reset future timestamps to now"]
    run: |-
      find . -type f -newermt now -exec touch {} +
    setup: |-
      printf 'all: seed.txt\n\t@echo built\n' > Makefile; touch -d 2020-01-01 Makefile; touch -d tomorrow seed.txt
    check: |-
      [ "$(make 2>&1)" = built ]; [ "$(date -r Makefile +%Y)" = 2020 ]
  - ask:
      - "go.sh fails on names with spaces, as $f is unquoted: cp: cannot stat 'red': No such file or directory"
      - "go.sh fails on a $f with a space: line 2: [: too many arguments"
    also: ["line 4: [: my: binary operator expected", "line 3: $f: ambiguous redirect", "line 5: [: =: unary operator expected", "mv: target 'notes.txt' is not a directory", "cat: my: No such file or directory, cat: file.txt: No such file or directory", "line 2: cd: too many arguments", "basename: extra operand", "SC2086: Double quote to prevent globbing and word splitting", "the shell loop breaks on file names that contain spaces", "the script splits a name at its blank", "quote the variable in backup.sh"]
    run: |-
      sed -i --follow-symlinks -E ':a; s/^([^"]*)\$f\b/\1"$f"/; ta' go.sh
    setup: |-
      put 'red fig.txt'; mkdir safe; printf 'for f in *.txt; do\n  cp $f safe/$f\n  echo "did $f now"\ndone\n' > go.sh
    check: |-
      [ "$(bash go.sh)" = 'did red fig.txt now' ]; [ -f 'safe/red fig.txt' ]
  - ask:
      - "go.sh loops over $(ls *.txt) and fails with: cat: red: No such file or directory"
      - "go.sh fails on red fig.txt, because for f in $(ls *.txt) splits it: cannot open 'red' for reading"
    also: ["wc: my: No such file or directory, in a for loop over ls", "SC2045: Iterating over ls output is fragile. Use globs", "cp: cannot stat 'Annual': No such file or directory, from for f in $(ls)", "head: cannot open 'final' for reading: No such file or directory", "the loop over the ls output treats each word as a file", "names with spaces are cut in two by the for loop, though the variable is quoted", "use a glob instead of ls in the loop of run.sh"]
    run: |-
      sed -i --follow-symlinks -E 's/in \$\(ls ([^)]+)\)/in \1/' go.sh
    setup: |-
      put 'red fig.txt'; echo 'for f in $(ls *.txt); do cat "$f"; done' > go.sh
    check: |-
      [ "$(bash go.sh)" = 'red fig.txt' ]
  - ask:
      - "go.sh fails with: line 1: COUNT: command not found, at COUNT = 7"
      - "go.sh fails with: COUNT: not found, as the assignment has spaces around ="
    also: ["run.sh: line 3: NAME: command not found, at NAME = value", ".env: line 2: PORT: command not found", "line 2: export: `=': not a valid identifier", "a.sh: 2: DIR: not found, where DIR is a variable", "SC1068: Don't put spaces around the = in assignments", "bash takes my variable name for a command", "sourcing the settings fails on KEY = value lines", "remove the blanks around the equals sign in the shell assignment"]
    run: |-
      sed -i --follow-symlinks 's/\bCOUNT *= */COUNT=/' go.sh
    setup: |-
      printf 'COUNT = 7\n[ "$COUNT" = 7 ] && echo hi\n' > go.sh
    check: |-
      [ "$(bash go.sh)" = hi ]
  - ask:
      - "go.sh fails with: cat: live.conf: No such file or directory, a dead link whose file is now confs/main.conf"
      - "reading live.conf fails with: Too many levels of symbolic links. It should lead to confs/main.conf"
    also: ["file says: broken symbolic link to old/app.conf", "cp: not writing through dangling symlink 'current.cfg'", "chmod: cannot operate on dangling symlink 'run'", "OSError: [Errno 40] Too many levels of symbolic links", "FileNotFoundError: [Errno 2] No such file or directory: 'data.csv', though ls shows it as a link", "ln: failed to create symbolic link 'current': File exists", "cd: current: No such file or directory, the symlink is red", "the app broke when the target of its symlink was moved", "a dead link makes the script fail", "the symlink points at itself"]
    run: |-
      [ -L live.conf ] && ln -sfnr confs/main.conf live.conf
    setup: |-
      put confs/main.conf; ln -s old/main.conf live.conf; echo 'cat live.conf' > go.sh
    check: |-
      [ "$(bash go.sh)" = confs/main.conf ]; [ -L live.conf ]
  - ask:
      - "go.sh fails with: mkdir: cannot create directory 'out': File exists, when run again"
      - "go.sh works only once, then fails with: mkdir: out: File exists"
    also: ["mkdir: cannot create directory 'build': File exists", "make: *** [Makefile:3: dist] Error 1 after mkdir: File exists", "setup.sh: mkdir: cannot create directory 'logs': File exists", "the script fails on its second run because the folder is already there", "make the mkdir in the script idempotent", "rerunning the job stops at mkdir", "mkdir in the Makefile complains that the directory exists"]
    run: |-
      sed -i --follow-symlinks -E 's/\bmkdir (-p )?/mkdir -p /g' go.sh
    setup: |-
      put out/kept.txt; echo 'mkdir out && echo hi' > go.sh
    check: |-
      [ "$(bash go.sh)" = hi ]; survive out/kept.txt
  - ask:
      - "go.sh fails with: line 1: logs/run.log: Not a directory, as logs is a plain file"
      - "go.sh fails with: NotADirectoryError: [Errno 20] Not a directory: 'logs/run.log'"
    also: ["touch: cannot touch 'out/a.txt': Not a directory", "cp: failed to access 'backup/': Not a directory", "bash: cd: build: Not a directory", "mkdir: cannot create directory 'cache/x': Not a directory", "os.makedirs with exist_ok raises FileExistsError: [Errno 17] File exists: 'out'", "cp: cannot overwrite non-directory 'dist' with directory", "ENOTDIR: not a directory", "a regular file is in the way where the program expects a folder"]
    run: |-
      mv -n logs logs.old && mkdir logs
    setup: |-
      put logs; echo 'echo hi > logs/run.log' > go.sh
    check: |-
      bash go.sh; survive logs
