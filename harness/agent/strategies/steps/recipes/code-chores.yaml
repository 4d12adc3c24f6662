version: 1
recipes:
  - ask:
      - create a Python virtual environment in burrow
      - set up a venv called burrow
      - make a new virtualenv named burrow
    also: ["python venv .venv", "new virtualenv /opt/app/env", "create a virtual environment", "give this project its own venv", "initialise an isolated Python environment at env", "I don't want packages installed globally, set up a virtual env in venv", "can you make a virtual environment in ~/api/.venv?", "please prepare a fresh Python venv named py3"]
    run: |
      python3 -m venv burrow
    setup: 'true'
    check: '[ -x burrow/bin/pip ]'
  - ask:
      - freeze the packages of the venv burrow into pins.txt
      - save what pip has installed in the virtual environment burrow to pins.txt
      - generate the requirements file pins.txt from the venv burrow
    also: ["pip freeze .venv to requirements.txt", "freeze env into reqs.txt", "export the installed packages of venv as requirements.txt", "snapshot the pip versions of /opt/env in lock.txt", "write requirements.txt from my virtualenv", "a colleague needs my exact setup, dump the packages of .venv to deps.txt", "can you record what is installed in the venv in frozen.txt?", "please regenerate requirements.txt with pip freeze"]
    run: |
      burrow/bin/pip freeze > pins.txt
    setup: mkdir -p burrow/bin; printf '#!/bin/sh\n[ $1 = freeze ] && echo yak==1.0\n' > burrow/bin/pip; chmod +x burrow/bin/pip
    check: '[ "$(cat pins.txt)" = yak==1.0 ]'
  - ask:
      - activate the venv burrow and run molt.py
      - run molt.py inside the virtual environment burrow
      - use the Python of the virtualenv burrow to run molt.py
    also: ["app.py in .venv", "source venv, then main.py", "execute train.py with the venv's interpreter", "start job.py under the virtualenv /opt/env", "activate env and launch cli.py", "the system Python lacks the packages, so run etl.py from the venv", "can you run manage.py with .venv activated?", "please enter the virtual environment and execute t.py"]
    run: |
      . burrow/bin/activate && python molt.py
    setup: python3 -m venv --without-pip burrow; echo 'import sys; print(sys.prefix)' > molt.py
    check: '[[ $OUT == */burrow ]]'
  - ask:
      - add the dependency yakpad ^2.1.0 to package.json
      - put yakpad version ^2.1.0 in the dependencies of package.json
      - make package.json depend on yakpad ^2.1.0
    also: ["lodash ^4.17.21 into package.json deps", "dependency axios 1.6.0, web/package.json", "declare the npm package express 4.18.2 as a dependency", "add jest ^29 to devDependencies", "upgrade the react dependency to ^18.2.0 in package.json", "npm is offline, so write chalk 5.0.0 into the dependencies by hand", "can you add dayjs ^1.11 as a dependency of the node project?", "please list uuid 9.0.0 under dependencies in package.json"]
    run: |
      jq '.dependencies["yakpad"] = "^2.1.0"' package.json > tmp.json && mv tmp.json package.json
    setup: echo '{"name":"a"}' > package.json
    check: '[ "$(jq -r .dependencies.yakpad package.json)" = ^2.1.0 ]'
  - ask:
      - add an npm script molt that runs "node molt.js" to package.json
      - give package.json a script molt with the command "node molt.js"
      - make npm run molt execute "node molt.js" in package.json
    also: ["npm script lint = \"eslint .\"", "scripts.test \"jest\", package.json", "define a start script \"node server.js\" in package.json", "register the npm script build as \"tsc\"", "change the test script of web/package.json to \"vitest\"", "I keep typing \"vite --host\", make it the npm script dev", "can you add a format script running \"prettier -w .\" to package.json?", "please set the npm script clean to \"rm -r dist\""]
    run: |
      jq '.scripts["molt"] = "node molt.js"' package.json > tmp.json && mv tmp.json package.json
    setup: echo '{"scripts":{"a":"b"}}' > package.json
    check: '[ "$(jq -r ''.scripts | .a + .molt'' package.json)" = ''bnode molt.js'' ]'
  - ask:
      - list the dependencies and dev dependencies in package.json
      - which npm packages does package.json depend on?
      - show all dependencies of package.json with their versions
    also: ["npm deps?", "dependencies of web/package.json", "print the node project's dependencies", "list prod and dev packages from package.json", "name every library that package.json requires", "I'm auditing this node app, show me its npm dependencies", "what libraries does this JavaScript project depend on?", "can you list dependencies plus devDependencies?"]
    run: |
      jq -r '.dependencies + .devDependencies // {} | to_entries[] | "\(.key) \(.value)"' package.json
    setup: echo '{"dependencies":{"yak":"1"},"devDependencies":{"emu":"2"}}' > package.json
    check: '[ "$OUT" = $''yak 1\nemu 2'' ]'
  - ask:
      - add yakpad>=2.1 to the dependencies in pyproject.toml
      - make pyproject.toml depend on yakpad>=2.1
      - put yakpad>=2.1 in the dependency list of pyproject.toml
    also: ["httpx into pyproject.toml deps", "pyproject dependency rich>=13", "declare requests as a dependency in pyproject.toml", "extend the dependencies array of api/pyproject.toml with click", "require numpy==2.0 in pyproject", "the code imports attrs now, so pyproject.toml needs that dependency", "can you add pydantic to the pyproject dependencies?", "please list typer among the project dependencies in pyproject.toml"]
    seen: |
      $ head pyproject.toml
      [project]
      dependencies = [
        "emu",
      ]
    run: |
      sed -i '0,/^dependencies *= *\[/s//&\n  "yakpad>=2.1",/' pyproject.toml
    setup: printf '[project]\ndependencies = [\n  "emu",\n]\n' > pyproject.toml
    check: python3 -c 'import tomllib; assert tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"] == ["yakpad>=2.1", "emu"]'
  - ask:
      - which packages in requirements.txt are never imported under warren?
      - find the unused dependencies of requirements.txt, the code is in warren
      - list the requirements.txt entries that no module in warren imports
    also: ["unused requirements", "dead dependencies of src", "show requirements that the code never imports", "find packages listed in reqs.txt but not used in app", "report unneeded pip dependencies", "requirements.txt has grown, tell me which ones lib doesn't use", "which dependencies could I drop as unused?", "can you spot requirements that nothing imports?"]
    run: |
      for p in $(grep -oE '^\w[[:alnum:]_.-]*' requirements.txt); do grep -rqiE "^\s*(import|from) ${p//-/_}\b" --include='*.py' warren || echo "$p"; done
    setup: mkdir warren; echo 'from yak_pad import a' > warren/a.py; printf '# x\nYak-Pad==1\nemu>=2\n' > requirements.txt
    check: '[ "$OUT" = emu ]'
  - ask:
      - delete the __pycache__ folders and .pyc files under warren
      - clean the Python bytecode caches out of warren
      - remove all compiled Python files and pycache directories from warren
    also: ["clear pycache", "rm pyc and __pycache__ in /srv/app", "purge the Python cache files of src", "wipe stale bytecode from the project", "get rid of every __pycache__ and stray .pyc", "before I ship api, clean out the compiled Python leftovers", "can you clean up the Python caches here?", "please remove pycache dirs and pyc files, keep the sources"]
    run: |
      find warren \( -name __pycache__ -o -name '*.pyc' \) -prune -exec rm -r {} +
    setup: mkdir -p 'warren/a b/__pycache__'; touch 'warren/a b/__pycache__/a.pyc' warren/b.pyc warren/b.py
    check: '[ "$(find warren -mindepth 1 | wc -l)" = 2 ] && [ -e warren/b.py ]'
  - ask:
      - which files in warren mention fetchYak, not counting node_modules?
      - search the code in warren for fetchYak, skipping node_modules
      - list the files under warren that use fetchYak outside node_modules
    also: ["grep apiKey, no node_modules", "useState in src excluding vendor", "search for oldFn but ignore third-party folders", "find the files containing axios, leave out node_modules and dist", "look for legacy_call in our own code, not vendored code", "grep drowns me in dependencies, find getUser without node_modules", "which of our sources reference jQuery, apart from vendor?", "can you search web for TOKEN while skipping the build folder?"]
    run: |
      grep -rIl --exclude-dir=.git --exclude-dir=node_modules 'fetchYak' warren
    setup: mkdir -p warren/node_modules; echo fetchYak | tee warren/a.js warren/node_modules/b.js
    check: '[ "$OUT" = warren/a.js ]'
  - ask:
      - how many lines of .js code are in warren, excluding node_modules?
      - count the lines in the .js files of warren without node_modules
      - total lines of the .js sources under warren, skipping node_modules
    also: ["LOC of .ts, no node_modules", ".py line count in app minus venv", "total the lines of .go files outside vendor", "count lines of .c code, ignoring third_party", "sum the JavaScript lines in web but skip dependencies", "I want the size of our own code, count .jsx lines leaving out node_modules", "how many lines of Python does src have, not counting .venv?", "can you count the .php lines except the vendor folder?"]
    run: |
      find warren -name node_modules -prune -o -type f -name '*.js' -exec awk 1 {} + | wc -l
    setup: mkdir -p warren/node_modules; printf 'a\nb' | tee 'warren/a b.js' warren/node_modules/b.js
    check: '[ "$OUT" = 2 ]'
  - ask:
      - replace fetchYak with loadYak throughout warren, except in node_modules
      - rename fetchYak to loadYak in the code of warren but leave node_modules alone
      - change fetchYak to loadYak in all sources under warren, skipping node_modules
    also: ["oldApi to newApi, not in vendor", "s/foo/bar/ in src minus node_modules", "rename getUser to findUser across the codebase, excluding third_party", "replace log_it with log project-wide without touching .venv", "swap cfg for config everywhere outside vendored code", "the vendor folder must stay untouched, but elsewhere Conn becomes Link", "can you rename doIt to run in web, ignoring node_modules?", "please replace MAXN with LIMIT in our own files, not the dependencies"]
    run: |
      grep -rIlZ --exclude-dir=.git --exclude-dir=node_modules 'fetchYak' warren | xargs -0r sed -i 's/\bfetchYak\b/loadYak/g'
    setup: mkdir -p warren/node_modules; echo fetchYak fetchYaks | tee 'warren/a b.js' warren/node_modules/b.js
    check: '[ "$(cat warren/a*)" = ''loadYak fetchYaks'' ] && ! grep load warren/node_modules/b.js'
  - ask:
      - 'add the header "# SPDX: Yak" to the .py files under warren that lack it'
      - 'put "# SPDX: Yak" at the top of each .py in warren unless it is already there'
      - 'give the .py files in warren missing the line "# SPDX: Yak" that header, after any shebang'
    also: ["licence header where missing, src/*.js", "\"// MIT\" on .c files without it", "insert \"# (c) Acme\" in the scripts that don't have it yet", "ensure every .py in app starts with \"# GPL\", no duplicates", "add the notice \"# Ours\" below the shebang of each .sh lacking it", "some sources already carry the license header, add \"# BSD\" to the rest", "can you add \"// @flow\" only to files that are missing it?", "please stamp a copyright header on the modules that have none"]
    run: |
      h='# SPDX: Yak'; grep -rLZF "$h" --include='*.py' warren | xargs -0r gawk -i inplace -v h="$h" 'FNR == 1 {print /^#!/ ? $0 "\n" h : h "\n" $0; next} 1'
    setup: 'mkdir warren; echo x > ''warren/a b.py''; printf ''#!/p\ny\n'' > warren/b.py; echo ''# SPDX: Yak'' > warren/c.py'
    check: '[ "$(cat warren/*)" = $''# SPDX: Yak\nx\n#!/p\n# SPDX: Yak\ny\n# SPDX: Yak'' ]'
  - ask:
      - update the copyright year from 2017 to 2031 in all files under warren
      - change 2017 to 2031 in the copyright lines of warren only
      - bump the copyright notices in warren from 2017 to 2031
    also: ["copyright 2023 to 2024 in src", "new year in the licence headers, 2024 to 2025", "refresh the copyright year across the project, 2021 becomes 2026", "move the year in every copyright header of lib from 2019 to 2020", "fix outdated copyright years, 2022 should read 2025", "it's January, roll the copyright notices from 2025 to 2026 and leave other dates", "can you update the year 2020 to 2024 in the copyright comments?", "please make the copyright headers say 2027 instead of 2026"]
    run: |
      grep -rIilZ --exclude-dir=.git copyright warren | xargs -0r sed -i '/copyright/I s/2017/2031/'
    setup: mkdir warren; printf '# Copyright 2017\nn = 2017\n' > 'warren/a b.py'
    check: '[ "$(cat warren/*)" = $''# Copyright 2031\nn = 2017'' ]'
  - ask:
      - convert tab indentation to 4 spaces in all .py files under warren
      - reindent the .py sources in warren with 4 spaces instead of tabs
      - turn the leading tabs of every .py file in warren into 4 spaces
    also: ["untabify src/*.c", "tabs to 2 spaces, all .js in web", "expand the tab indents across the project's Python files", "switch every .java under app from tabs to spaces", "fix tab indentation in the whole source tree", "I get TabError all over lib, indent all its modules with spaces", "can you change tabs to spaces in each .sh under bin?", "please make the codebase indent with spaces rather than tabs"]
    run: |
      find warren -type f -name '*.py' -exec sed -i ':a; s/^\( *\)\t/\1    /; ta' {} +
    setup: mkdir warren; printf '\t\ta\tb\n' > 'warren/a b.py'
    check: '[ "$(cat warren/*)" = $''        a\tb'' ]'
  - ask:
      - add the missing final newline to the .py files under warren
      - make every .py file in warren end with a newline
      - fix "no newline at end of file" in the .py files of warren
    also: ["EOF newline, src/*.js", "trailing newline for all .c", "ensure each source in lib ends in a newline", "append a newline to files that lack one at the end", "terminate the last line of every .txt in docs", "the linter complains about missing newlines at end of file in app, fix them", "can you give the .yml files a final newline where missing?", "please add a newline at EOF throughout the project"]
    run: |
      find warren -type f -name '*.py' -exec sed -i '$a\' {} +
    setup: mkdir warren; printf a > 'warren/a b.py'; echo b > warren/b.py
    check: '[ "$(cat warren/* | wc -c)" = 4 ]'
  - ask:
      - show the lines longer than 88 characters in the .py files under warren
      - which .py files in warren have lines over 88 columns, and where?
      - find overlong lines, more than 88 characters, in the .py sources of warren
    also: ["long lines >79 in src", "line length over 120, all .js", "report the code lines exceeding 100 columns with file and line number", "check the project for lines wider than 80", "locate too-long lines in the .c sources of lib", "our style limit is 100 characters, tell me where app breaks it", "which source files exceed the 120 character line limit?", "can you find E501 violations above 79 in pkg?"]
    run: |
      find warren -type f -name '*.py' -exec awk 'length > 88 {print FILENAME ":" FNR}' {} +
    setup: mkdir warren; printf '%088d\n%089d\n' 1 2 > warren/a.py
    check: '[ "$OUT" = warren/a.py:2 ]'
  - ask:
      - 'set the #define YAK_MAX to 512 in molt.h'
      - change the macro YAK_MAX in molt.h to 512
      - define YAK_MAX as 512 instead in the header molt.h
    also: ["#define BUF_SIZE 4096, config.h", "macro DEBUG to 0 in main.c", "raise the MAX_CONN define in net.h to 64", "update the preprocessor constant TIMEOUT to 30", "edit the C header so that RETRIES is defined as 5", "the buffer is too small, make the LEN macro in io.h 2048", "can you change the #define for PORT to 9000 in srv.c?", "please set the C macro VERSION to 3 in include/v.h"]
    seen: |
      $ head molt.h
      #define YAK_MAX 64
      #define YAK_MAX_AGE 9
    run: |
      sed -i -E 's/^(#\s*define\s+YAK_MAX\s+).*/\1512/' molt.h
    setup: printf '#define YAK_MAX 64\n#define YAK_MAX_AGE 9\n' > molt.h
    check: '[ "$(cat molt.h)" = $''#define YAK_MAX 512\n#define YAK_MAX_AGE 9'' ]'
  - ask:
      - which environment variables does the code in warren read?
      - list the env vars used by the sources under warren
      - find the names read through os.environ, getenv or process.env in warren
    also: ["env vars used in src", "process.env names in web", "collect every os.getenv key of the project", "list the environment variables the app depends on", "extract the variable names that the code looks up in the environment", "I'm writing deployment docs, tell me which env vars api reads", "what environment variables does this codebase expect?", "can you find all os.environ keys in lib?"]
    run: |
      grep -rIhoP --exclude-dir={.git,node_modules,.venv,venv} '(environ(\.get)?[[(].|getenv\(.|process\.env\.)\K[A-Z_][A-Z0-9_]+' warren | sort -u
    setup: mkdir warren; echo 'os.environ["AA"]; os.getenv("BB"); os.environ.get("AA"); process.env.CC' > warren/a.py
    check: '[ "$OUT" = $''AA\nBB\nCC'' ]'
  - ask:
      - load the variables from yak.env and run molt.py
      - run molt.py with the environment in yak.env
      - export everything in yak.env, then start molt.py
    also: ["source .env, run app.py", "main.py with .env loaded", "execute job.py using the variables of prod.env", "apply the dotenv file and launch server.py", "export the .env values before running seed.py", "sync.py needs the settings from .env in its environment, run it that way", "can you run cli.py with the env file test.env?", "please load .env.local into the environment and start bot.py"]
    run: |
      (set -a; source yak.env; python3 molt.py)
    setup: printf '# c\nHUE="a b"\n' > yak.env; echo 'import os; print(os.environ["HUE"])' > molt.py
    check: '[ "$OUT" = ''a b'' ]'
  - ask:
      - which functions in warren are never called?
      - find the unused Python functions under warren
      - list the functions defined in warren that nothing uses
    also: ["dead code in src", "unused defs, app", "report functions with no callers in lib", "look for uncalled functions in the project", "name the helpers that are defined but never referenced", "I'm cleaning up pkg, tell me which functions nobody calls", "is there any unused function in /srv/api?", "can you spot dead functions in this codebase?"]
    run: |
      find warren -name '*.py' -exec awk -F'[^[:alnum:]_]+' '{for (i = 1; i <= NF; i++) {n[$i]++; if ($i == "def" && $(i+1) !~ /^(__|test)/) d[$(i+1)]}} END {for (f in d) if (n[f] == 1) print f}' {} +
    setup: 'mkdir warren; printf ''def a(): pass\ndef b(): pass\n'' > warren/a.py; echo ''a()'' > warren/b.py'
    check: '[ "$OUT" = b ]'
  - ask:
      - count the TODO comments per file in warren, most first
      - which file in warren has the most TODO comments?
      - rank the files under warren by their number of TODO lines
    also: ["TODOs per file, src", "FIXME count by file", "tally the TODO markers for each source file", "show how many HACK comments each file in lib has", "break down the TODOs by file", "I want to tackle the worst file, find where app has the most FIXMEs", "which module carries the most TODO notes?", "can you give per-file TODO counts for the project?"]
    run: |
      grep -rIc --exclude-dir=.git 'TODO' warren | grep -v ':0$' | sort -t: -k2nr
    setup: mkdir warren; echo TODO > warren/a.py; printf 'TODO\nTODO\n' > warren/b.py; touch warren/c.py
    check: '[ "$OUT" = $''warren/b.py:2\nwarren/a.py:1'' ]'
  - ask:
      - rebuild warren from scratch with make
      - do a clean build in warren
      - run make clean and then make in warren
    also: ["clean rebuild", "make clean && make, /src/app", "force a full rebuild of lib", "clean and build the project again", "throw away the build outputs and make everything anew", "make says up to date but the output is stale, rebuild fw from scratch", "can you do a fresh make after cleaning in core?", "please clean, then rebuild with the Makefile"]
    run: |
      cd warren && make clean && make
    setup: mkdir warren; printf 'o:\n\techo new > o\nclean:\n\trm -f o\n' > warren/Makefile; echo old > warren/o
    check: '[ "$(cat warren/o)" = new ]'
