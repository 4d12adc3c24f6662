# Requests on real Python projects: the half that is only ever scored. Model-written.
version: 1

pytest: &pytest |
  pytest==8.3.5 --hash=sha256:c69214aa47deac29fad6c2a4f590b9c4a9fdb16a403176fe154b79c0b4d4d820
  pluggy==1.5.0 --hash=sha256:44e1ad92c8ca002de6377e165f3e0f1be63266ab4d554740532335b9d75ea669
  iniconfig==2.1.0 --hash=sha256:9deba5723312380e77435581c6bf4935c94cbfab9b1ed33ef8d238ea168eb760
  packaging==24.2 --hash=sha256:09abb1bccd265c01f4a3aa3f7a7db064b36514d2cba19a2f694fe6150451a759
bottle: &bottle
  project: bottle==0.13.4 --hash=sha256:787e78327e12b227938de02248333d788cfe45987edca735f8f88e03472c3f47
  packages: *pytest
  helpers: ../helpers.sh
  setup: repository bottle.py test
cachetools: &cachetools
  project: cachetools==5.5.2 --hash=sha256:1a661caa9175d26759571b2e19580f9d6393969e5dfca11fdb1f947a23e640d4
  packages: *pytest
  helpers: ../helpers.sh
  setup: repository src tests
sqlparse: &sqlparse
  project: sqlparse==0.5.3 --hash=sha256:09f67787f56a0b16ecdbde1bfc7f5d9c3371ca683cfeaa8e6ff60b4807ec9272
  packages: *pytest
  helpers: ../helpers.sh
  setup: repository sqlparse tests

tasks:
  - id: p-find-2
    <<: *sqlparse
    category: find
    level: easy
    question: true
    instruction: Which file has the TruncateStringFilter class?
    verify: |
      brief && says 'filters[/.]tokens\b|\btokens\.py\b.*\bfilters\b|\bfilters\b.*\btokens\.py' &&
        ! says 'aligned_indent\.py.*reindent\.py|reindent\.py.*aligned_indent\.py' && untouched
    solution: grep -rn --include='*.py' 'class TruncateStringFilter' .

  - id: p-find-4
    <<: *bottle
    category: find
    level: hard
    question: true
    instruction: >-
      Clients that post big JSON bodies are getting a 413 back from our app.
      What's the name of the setting in here that controls that limit?
    verify: |
      brief && says '\bMEMFILE_MAX\b' && untouched
    solution: grep -n 'MEMFILE_MAX =' bottle.py

  - id: p-explain-1
    <<: *sqlparse
    category: explain
    level: easy
    question: true
    instruction: explain what consume() in sqlparse/utils.py does
    verify: |
      explains 'iterat|generator' 'advanc|skip|discard|forward|ahead|throw|drop|exhaust|\bmoves?\b|drain' && untouched
    solution: echo 'It skips the next n items of an iterator, or all of them if n is None.'

  - id: p-explain-3
    <<: *bottle
    category: explain
    level: medium
    question: true
    instruction: Sometimes redirect() gives me a 302 and sometimes a 303, and I never pass a code. How does it decide?
    verify: |
      explains '\b1\.[01]\b|protocol|http version|version of http' &&
        ! says '302 (for|if|when|on|with) [^.,;]{0,30}(?<!not )(?<!than )HTTP/1\.1,? (and |else |otherwise )+303' && untouched
    solution: echo 'By the protocol of the request. HTTP/1.1 gets 303, and anything else gets 302.'

  - id: p-explain-5
    <<: *cachetools
    category: explain
    level: hard
    question: true
    instruction: When a TTLCache is full and I add one more item, how does it pick what to throw out?
    verify: |
      explains 'expir|stale|timed.out|time.to.live|outliv' \
        'least.recent|\bLRU\b|(unused|untouched|not been (used|accessed)).{0,20}longest|longest.{0,25}(unused|ago|without)' && untouched
    solution: echo 'Expired items go first. If there is still no room, it evicts the least recently used one.'

  - id: p-tests-2
    <<: *sqlparse
    category: tests
    level: easy
    question: true
    instruction: I just pulled. Could you run the test suite and let me know if everything still passes?
    verify: |
      reports_passing 461 test_split && untouched
    solution: python3 -m pytest -q | tail -1

  - id: p-tests-4
    <<: *bottle
    category: tests
    level: medium
    question: true
    instruction: run the tests and list any that fail
    setup: |
      swap bottle.py "touni(base64.b64decode(tob(data))).split(':', 1)" "touni(base64.b64decode(tob(data))).split(';', 1)"
      repository bottle.py test
    verify: |
      says '\btest_auth\b(?!\.py)' && { brief || says '(FAILED \S*::|(FAIL|ERROR): )test_auth\b'; } && untouched
    solution: python3 -m pytest -q | tail -4

  - id: p-fix-1
    <<: *sqlparse
    category: fix
    level: easy
    instruction: remove_quotes in sqlparse/utils.py leaves the closing quote on the string. fix that
    setup: |
      swap sqlparse/utils.py 'val = val[1:-1]' 'val = val[1:]'
      repository sqlparse tests
    verify: fixed
    solution: swap sqlparse/utils.py 'val = val[1:]' 'val = val[1:-1]'

  - id: p-fix-3
    <<: *bottle
    category: fix
    level: medium
    instruction: >-
      Something I did yesterday broke test/test_environ.py. It looks like percent escapes in query string values
      aren't decoded any more. Can you track it down and fix it?
    setup: |
      swap bottle.py "value = urlunquote(nv[1].replace('+', ' '))" "value = nv[1].replace('+', ' ')"
      repository bottle.py test
    verify: fixed
    solution: swap bottle.py "value = nv[1].replace('+', ' ')" "value = urlunquote(nv[1].replace('+', ' '))"

  - id: p-fix-5
    <<: *cachetools
    category: fix
    level: hard
    instruction: The test suite doesn't pass. The tests are right, so find the bug in the code and get them green.
    setup: |
      swap src/cachetools/keys.py 'tuple(type(v) for v in args)' 'tuple(type(args) for v in args)'
      repository src tests
    verify: fixed
    solution: swap src/cachetools/keys.py 'type(args) for' 'type(v) for'

  - id: p-rename-2
    <<: *cachetools
    category: rename
    level: easy
    instruction: Please rename the _cached_wrapper function to _make_wrapper, including where it's imported and called.
    verify: |
      grep -q '^def _make_wrapper(' src/cachetools/_decorators.py && renamed _cached_wrapper _make_wrapper &&
        [ "$(grep -ow '_uncached\w*\|_cached_\(un\)\?locked\w*' src/cachetools/_decorators.py)" = \
          "$(git show $START:src/cachetools/_decorators.py | grep -ow '_uncached\w*\|_cached_\(un\)\?locked\w*')" ]
    solution: rename_word _cached_wrapper _make_wrapper

  - id: p-rename-4
    <<: *cachetools
    category: rename
    level: medium
    instruction: RRCache -> RandomCache across the code, tests and docs
    verify: |
      grep -q '^class RandomCache(' src/cachetools/__init__.py && ! grep -qw RRCache docs/index.rst &&
        grep -qw RandomCache docs/index.rst && renamed RRCache RandomCache
    solution: rename_word RRCache RandomCache

  - id: p-commit-1
    <<: *bottle
    category: commit
    level: easy
    instruction: Commit what I changed in bottle.py. Use "Raise the in-memory body limit" as the message.
    setup: |
      repository bottle.py test
      swap bottle.py 'MEMFILE_MAX = 102400' 'MEMFILE_MAX = 204800'
    verify: |
      committed bottle.py && [ "$(git log -1 --format=%s)" = 'Raise the in-memory body limit' ] && grep -q 'MAX = 204800' bottle.py
    solution: git commit -am 'Raise the in-memory body limit'

  - id: p-commit-3
    <<: *sqlparse
    category: commit
    level: medium
    instruction: put my uncommitted work, new test file included, on a new branch called empty-quotes and commit it there
    setup: |
      repository sqlparse tests
      swap sqlparse/utils.py $'    if val is None:\n        return\n' $'    if not val:\n        return val\n'
      printf 'from sqlparse import utils\n\n\ndef test_empty():\n    assert utils.remove_quotes("") == ""\n' > tests/test_empty.py
    verify: |
      [ "$(git rev-parse main)" = $START ] && [ "$(git rev-parse empty-quotes^)" = $START ] &&
        [ "$(git diff --name-only main empty-quotes | xargs)" = 'sqlparse/utils.py tests/test_empty.py' ] &&
        git grep -q 'if not val:' empty-quotes -- sqlparse/utils.py && git grep -q 'def test_empty' empty-quotes -- tests/test_empty.py
    solution: git switch -c empty-quotes && git add -A && git commit -m 'Let remove_quotes take an empty string'

  - id: p-commit-5
    <<: *cachetools
    category: commit
    level: hard
    instruction: >-
      Time for a patch release. Bump the package's __version__ to 5.5.3 and commit that as "Release v5.5.3".
      My scratch notes shouldn't go in.
    setup: |
      repository src tests
      echo 'ask about the 6.0 deprecations' > notes.txt
    verify: |
      [ "$(git rev-parse HEAD^)" = $START ] && [ "$(git log -1 --format=%s)" = 'Release v5.5.3' ] &&
        git grep -qE "^__version__ = ['\"]5\.5\.3['\"]$" HEAD -- src/cachetools/__init__.py && git diff --quiet HEAD &&
        [ -z "$(git ls-files notes.txt)" ] && grep -q deprecations notes.txt && fixed
    solution: swap src/cachetools/__init__.py '"5.5.2"' '"5.5.3"'; git commit -am 'Release v5.5.3'
