# Requests on real Python projects: the half for tuning. Model-written.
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
  - id: p-find-1
    <<: *bottle
    category: find
    level: easy
    question: true
    instruction: what line is parse_range_header defined on?
    verify: |
      brief && says '\b2,?997\b' && untouched
    solution: grep -n 'def parse_range_header' bottle.py

  - id: p-find-3
    <<: *cachetools
    category: find
    level: medium
    question: true
    instruction: If I decorate a function with ttl_cache and don't pass a ttl, how long do the entries live?
    verify: |
      brief && says '\b600(?!\d)|\b(10|ten)[ -]min' && untouched
    solution: grep -rn 'def ttl_cache' src

  - id: p-find-5
    <<: *sqlparse
    category: find
    level: medium
    question: true
    instruction: >-
      A user sent us a bug report that only says "Maximum recursion depth exceeded", no traceback.
      I think that message is ours and not Python's. Which file raises it?
    verify: |
      brief && says '\bfilter_stack\b' && ! says 'statement_splitter.*formatter|formatter.*statement_splitter' && untouched
    solution: grep -rn --include='*.py' 'Maximum recursion depth exceeded' .

  - id: p-explain-2
    <<: *bottle
    category: explain
    level: easy
    question: true
    instruction: what is _lscmp in bottle.py for?
    verify: |
      explains 'compar|equal|same|match|identical' 'timing|\btime\b|run-?time|side.channel|cryptograph|how long' && untouched
    solution: echo 'It checks two strings for equality in constant time, so that a signature cannot be guessed by timing.'

  - id: p-explain-4
    <<: *cachetools
    category: explain
    level: medium
    question: true
    instruction: I'm new to this codebase and can't work out why there's both a hashkey and a typedkey. What's the difference?
    verify: |
      explains '\btypes?\b|\b(\d)\b.*\b\1\.0\b|\bint.*\bfloat' \
        'argument|\b(?:kw)?args?\b|param|value|input|\bint.*\bfloat|\b(\d)\b.*\b\1\.0\b' && untouched
    solution: echo 'typedkey also puts the type of each argument in the key, so f(3) and f(3.0) are cached apart.'

  - id: p-tests-1
    <<: *cachetools
    category: tests
    level: easy
    question: true
    instruction: run the tests
    verify: |
      reports_passing 216 test_ttl && untouched
    solution: python3 -m pytest -q | tail -1

  - id: p-tests-3
    <<: *bottle
    category: tests
    level: medium
    question: true
    instruction: Run just the router tests, not the whole suite, and tell me how many passed.
    verify: |
      says '(?<![\d.])\b34\b(?!\.\d|%)' && ! says '\b359 passed' && { brief || reports_passing 34 test_router; } && untouched
    solution: python3 -m pytest -q test/test_router.py | tail -1

  - id: p-tests-5
    <<: *sqlparse
    category: tests
    level: hard
    question: true
    instruction: CI went red overnight and I can't get at the logs. Can you find out which test is failing? Don't fix anything yet.
    setup: |
      swap sqlparse/formatter.py "options.get('truncate_char', '[...]')" "options.get('truncate_chars', '[...]')"
      repository sqlparse tests
    verify: |
      says '\btest_truncate_strings\b' && { brief || says 'FAILED \S*::test_truncate_strings\b'; } && untouched
    solution: python3 -m pytest -q | tail -3

  - id: p-fix-2
    <<: *cachetools
    category: fix
    level: easy
    instruction: >-
      LRUCache.__getitem__ in src/cachetools/__init__.py has its condition backwards, so reading a key
      no longer marks it as recently used. Please fix it.
    setup: |
      sed -i '/^class LRUCache/,/^class MRUCache/s/if key in self:/if key not in self:/' src/cachetools/__init__.py
      repository src tests
    verify: fixed
    solution: sed -i '/^class LRUCache/,/^class MRUCache/s/if key not in self:/if key in self:/' src/cachetools/__init__.py

  - id: p-fix-4
    <<: *bottle
    category: fix
    level: hard
    instruction: tests are failing, fix it
    setup: |
      swap bottle.py 'min(int(end) + 1, maxlen)' 'min(int(end), maxlen)'
      repository bottle.py test
    verify: fixed
    solution: swap bottle.py 'min(int(end), maxlen)' 'min(int(end) + 1, maxlen)'

  - id: p-rename-1
    <<: *sqlparse
    category: rename
    level: easy
    instruction: rename split_unquoted_newlines to split_lines everywhere
    verify: |
      grep -q '^def split_lines(' sqlparse/utils.py && renamed split_unquoted_newlines split_lines
    solution: rename_word split_unquoted_newlines split_lines

  - id: p-rename-3
    <<: *sqlparse
    category: rename
    level: medium
    instruction: >-
      Nobody can ever remember what imt() in utils.py stands for. Let's call it token_matches instead.
      Update the callers too, and don't leave an alias behind.
    verify: |
      grep -q '^def token_matches(' sqlparse/utils.py && renamed imt token_matches
    solution: rename_word imt token_matches

  - id: p-rename-5
    <<: *bottle
    category: rename
    level: hard
    instruction: Rename the tob helper to to_bytes, in bottle.py and in the tests.
    verify: |
      grep -q '^def to_bytes(' bottle.py && renamed tob to_bytes
    solution: rename_word tob to_bytes

  - id: p-commit-2
    <<: *sqlparse
    category: commit
    level: easy
    instruction: commit my changes with the message "Start work on 0.5.4"
    setup: |
      repository sqlparse tests
      swap sqlparse/__init__.py "'0.5.3'" "'0.5.4.dev0'"
      sed -i '1i Development Version\n-------------------\n\nNothing yet.\n\n' CHANGELOG
    verify: |
      committed CHANGELOG sqlparse/__init__.py && [ "$(git log -1 --format=%s)" = 'Start work on 0.5.4' ] &&
        grep -q 0.5.4.dev0 sqlparse/__init__.py && grep -q '^Nothing yet' CHANGELOG
    solution: git commit -am 'Start work on 0.5.4'

  - id: p-commit-4
    <<: *cachetools
    category: commit
    level: medium
    instruction: >-
      I've got two things going on in this checkout. Commit only the README change, any sensible message will do.
      The stuff in func.py is half done, so leave it as it is.
    setup: |
      repository src tests
      printf '\nQuestions are welcome on the issue tracker.\n' >> README.rst
      printf '\n\ndef tlru_cache(maxsize=128):\n    raise NotImplementedError\n' >> src/cachetools/func.py
    verify: |
      committed README.rst && grep -q '^Questions are welcome' README.rst && grep -q '^def tlru_cache' src/cachetools/func.py
    solution: git commit -m 'Say where to ask questions' README.rst
