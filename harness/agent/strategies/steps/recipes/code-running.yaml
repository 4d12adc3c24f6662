version: 1
recipes:
  - ask:
      - which .py files under shed have syntax errors?
      - find the file in shed that does not compile
      - list the Python files of shed that fail to parse
    also: ["broken Python files, /srv/app", "syntax check all of src", "spot the module with a SyntaxError in core", "name every unparsable .py in lib", "one of the scripts in svc is invalid, tell me which", "after a merge some file of shop will not compile, locate it", "do all Python files in api parse?", "could you check the whole project tool for invalid syntax?"]
    run: |
      find shed -name '*.py' ! -exec python3 -c 'import ast, sys; ast.parse(open(sys.argv[1]).read())' {} \; -print 2>/dev/null
    setup: mkdir shed; echo 'x = (' > shed/a.py; echo x=1 > shed/b.py
    check: '[ "$OUT" = shed/a.py ]'
  - ask:
      - check till.sh for syntax errors without running it
      - is the bash syntax of till.sh valid?
      - see whether till.sh parses
    also: ["bash -n /opt/a.sh", "syntax check, deploy.sh", "validate the shell script p.sh", "verify that t.sh is well-formed bash", "I edited r.sh and dare not run it, check the syntax", "before cron picks up d.sh, make sure it has no parse error", "does the shell accept c.sh?", "could you lint q.sh for syntax mistakes?"]
    run: |
      bash -n till.sh 2>&1 && echo ok || true
    setup: echo 'echo a' > till.sh
    check: '[ "$OUT" = ok ]'
  - ask:
      - which tests fail in shed?
      - run the tests in shed and list the failing ones
      - name the broken tests of shed
    also: ["failing tests, /srv/app", "red tests in src", "show just the test cases that do not pass in core", "report failures and errors from the suite of lib", "CI is red, tell me which test of svc is to blame", "I broke something in shop and need the failed test names", "what test is failing in api?", "could you find the unit test that breaks in tool?"]
    run: |
      (cd shed && python3 -m unittest 2>&1) | grep -oP '^(FAIL|ERROR): \K\w+' || echo none
    setup: 'mkdir shed; printf ''import unittest\nclass T(unittest.TestCase):\n  def test_a(s): s.fail()\n'' > shed/test_a.py'
    check: '[ "$OUT" = test_a ]'
  - ask:
      - run only the test test_sow in shed
      - run the single test test_sow of shed
      - execute just test_sow from the tests in shed
    also: ["test_login alone, /srv/app", "one test: test_add, src", "rerun the case test_parse in core and no others", "launch the tests matching cache in lib", "the suite of svc is slow, I only want test_retry", "I fixed test_total in shop, try that one", "does test_auth pass in api?", "could you run the specific unit test test_save in tool?"]
    run: |
      (cd shed && python3 -m unittest -k test_sow 2>&1)
    setup: 'mkdir shed; printf ''import unittest\nclass T(unittest.TestCase):\n  def test_a(s): s.fail()\n  def test_sow(s): pass\n'' > shed/test_a.py'
    check: grep 'Ran 1 test' <<< "$OUT"
  - ask:
      - run the tests in shed and save the output to verdict.txt
      - write the test results of shed to verdict.txt
      - log a test run of shed in verdict.txt
    also: ["/srv/app test report to /srv/r.txt", "unittest output of src, t.log", "execute the suite of core, capturing results in res.txt", "record how the tests in lib do in run.log", "my colleague wants the test log of svc as out.txt", "I need proof that shop was tested, keep the output in p.txt", "could you redirect the unit test run of api into u.txt?", "can you store the outcome of the tests of tool in o.log?"]
    run: |
      (cd shed && python3 -m unittest) > verdict.txt 2>&1 || tail -n 1 verdict.txt
    setup: 'mkdir shed; printf ''import unittest\nclass T(unittest.TestCase):\n  def test_a(s): s.fail()\n'' > shed/test_a.py'
    check: grep FAILED verdict.txt
  - ask:
      - write test_crop.py checking that twice(4) from crop.py is 8
      - 'add a unit test test_crop.py: crop.twice(4) should return 8'
      - create test_crop.py with a test that twice(4) in crop.py equals 8
    also: ["test_m.py: add(1, 2) == 3", "unittest for /srv/u.py slug", "cover square in calc.py with a test case, 3 gives 9", "code a test file asserting neg(1) of ops.py is -1", "area in geo.py is untested, write a test expecting 6 for 2, 3", "I want a regression test that half(8) in n.py yields 4", "could you write a unit test for inc in util.py?", "can you make test_t.py verify that total([]) returns 0?"]
    run: |
      cat > test_crop.py <<'EOF'
      import unittest
      from crop import twice

      class Test(unittest.TestCase):
          def test_result(self):
              self.assertEqual(twice(4), 8)
      EOF
    setup: 'echo ''def twice(n): return n * 2'' > crop.py'
    check: python3 -m unittest 2>&1 | grep -x OK
  - ask:
      - what does twice(21) from crop.py return?
      - call the function twice of crop.py with 21
      - print the result of crop.twice(21)
    also: ["add(1, 2) in m.py", "value of slug(\"A b\"), util.py", "evaluate square(9) from calc.py", "invoke area in geo.py on 2 and 3", "I need the outcome of fee(100) as defined in pay.py", "to check my fix, try half(8) of n.py", "what do I get from fib(10) in seq.py?", "could you run just the function inc of ops.py with 5?"]
    run: |
      python3 -c 'from crop import *; print(twice(21))'
    setup: 'echo ''def twice(n): return n * 2'' > crop.py'
    check: '[ "$OUT" = 42 ]'
  - ask:
      - why does crop.py crash?
      - what error does crop.py end with?
      - run crop.py and show me its exception
    also: ["error of /srv/app/main.py", "traceback, n.py", "diagnose the failure of p.py", "tell me the exception raised by t.py", "r.py dies at once and I do not know why", "d.py stopped working, I need the error message", "what is wrong with c.py?", "could you see on which line q.py blows up?"]
    run: |
      python3 crop.py 2>&1 | tail -n 5
    setup: echo '1/0' > crop.py
    check: grep ZeroDivision <<< "$OUT"
  - ask:
      - crop.py fails because math is not defined, fix it
      - mend the NameError for math in crop.py and run it
      - crop.py uses math without importing it, repair that
    also: ["NameError sys, /srv/a.py", "missing import os, n.py, rerun", "cure name 'json' is not defined in p.py", "get t.py working, it lacks the re import", "r.py crashes saying time is undefined, sort it out", "I forgot an import and d.py dies on random, make it run", "could you fix the undefined module csv in c.py?", "can you resolve the NameError about datetime in q.py?"]
    run: |
      sed -i '1i import math' crop.py
      python3 crop.py
    setup: echo 'print(math.floor(2.5))' > crop.py
    check: '[ "$OUT" = 2 ]'
  - ask:
      - convert the Python 2 print statements in crop.py to Python 3
      - crop.py fails with missing parentheses in print, fix it
      - put parentheses on the prints of crop.py
    also: ["py2 prints, /srv/a.py", "print x to print(x), n.py", "port the old-style print lines of p.py", "modernise t.py so print is a function", "r.py was written for Python 2 and its prints break, update it", "d.py says Missing parentheses in call to print, mend that", "could you make the legacy script c.py print under Python 3?", "can you wrap the print arguments of q.py in brackets?"]
    run: |
      sed -i -E 's/^(\s*)print (.*)/\1print(\2)/' crop.py
    setup: echo 'print "a"' > crop.py
    check: '[ "$(python3 crop.py)" = a ]'
  - ask:
      - ./till.sh says permission denied, fix that and run it
      - make till.sh runnable and execute it
      - till.sh is not executable, get it to run
    also: ["/opt/a.sh permission denied", "chmod and launch go.sh", "give p.sh the exec bit, then start it", "unblock t.sh and fire it off", "I cannot start r.sh, the shell refuses permission, sort it out", "d.sh lost its x flag in a zip, restore it and run", "why is c.sh denied, can you get it going?", "could you allow executing q.sh and try it?"]
    run: |
      chmod +x till.sh && ./till.sh
    setup: printf '#!/bin/bash\necho a\n' > till.sh
    check: '[ "$OUT" = a ]'
  - ask:
      - till.sh fails with bad interpreter ^M, fix it and run it
      - till.sh has Windows line endings and will not start, repair and run it
      - get till.sh running, it complains about \r
    also: ["/opt/a.sh bash^M error", "CRLF script go.sh, mend and launch", "cure the $'\\r': command not found in p.sh", "make t.sh work again after editing in Notepad", "r.sh says required file not found although it exists, sort it out", "d.sh came from Windows and does not execute, get it going", "could you fix the bad interpreter problem of c.sh?", "can you clear the carriage returns that break q.sh and try it?"]
    run: |
      sed -i 's/\r$//' till.sh && bash till.sh
    setup: printf '#!/bin/bash\r\necho a\r\n' > till.sh
    check: '[ "$OUT" = a ]'
  - ask:
      - make says missing separator in the Makefile, fix it
      - the Makefile is indented with spaces, change them to tabs
      - repair the indentation of the Makefile
    also: ["missing separator, /srv/p/Makefile", "makefile spaces to tabs", "mend the recipe lines of app/Makefile so they start with a tab", "retab the makefile", "make stops with a separator error, sort it out", "my editor ruined the tabs in the Makefile, restore them", "why does make report *** missing separator, can you cure it?", "could you get the space-indented Makefile working?"]
    run: |
      sed -i 's/^  */\t/' Makefile
    setup: printf 'a:\n    @echo a\n' > Makefile
    check: '[ "$(make)" = a ]'
  - ask:
      - set FLAGS to -O2 in the Makefile
      - change the Makefile variable FLAGS to -O2
      - FLAGS in the Makefile should be -O2
    also: ["/srv/p/Makefile CC clang", "makefile PREFIX /opt", "update CFLAGS to -g in the makefile", "switch the make variable PYTHON to python3", "the Makefile has the wrong OUT, make it dist", "we need VERSION at 2.0 in app/Makefile", "could you assign 4 to JOBS in the Makefile?", "can you edit the makefile so TARGET is app?"]
    run: |
      sed -i -E 's|^(FLAGS *[:?]?= *).*|\1-O2|' Makefile
    setup: echo 'FLAGS := -g' > Makefile
    check: grep -x 'FLAGS := -O2' Makefile
  - ask:
      - what would make ship do, without running it?
      - show the commands of the make target ship
      - dry-run make ship
    also: ["make -n deploy", "commands behind make clean", "preview the install rule", "display what the target build executes", "I do not trust make purge, show its steps first", "before I run make release I want to see its commands", "what does the test target of the Makefile run?", "could you simulate make dist?"]
    run: |
      make -n ship
    setup: printf 'ship:\n\ttouch a\n' > Makefile
    check: '[ "$OUT" = ''touch a'' ] && [ ! -e a ]'
  - ask:
      - run till.sh with STAGE set to qa
      - execute till.sh with the environment variable STAGE=qa
      - till.sh needs STAGE=qa in its environment, run it so
    also: ["DEBUG=1 /opt/a.sh", "go.sh under MODE=prod", "launch p.sh passing the env var PORT as 81", "start t.sh with TZ exported as UTC", "r.sh complains that TOKEN is unset, run it with abc", "d.sh reads LEVEL from the environment, try it with 3", "could you invoke c.sh while LANG is C?", "can you supply USER_ID=7 to q.sh and run it?"]
    run: |
      STAGE=qa bash till.sh
    setup: echo 'echo $STAGE' > till.sh
    check: '[ "$OUT" = qa ]'
  - ask:
      - run crop.py with seeds.txt as its input
      - feed seeds.txt to crop.py on stdin
      - pipe seeds.txt into crop.py
    also: ["/srv/a.py < /srv/in.txt", "n.py on stdin data.txt", "execute p.py reading standard input from t.txt", "send the content of l.lst through f.py", "r.py waits for input, give it answers.txt", "I want to see what d.py makes of sample.txt piped in", "could you redirect c.txt into the script c.py?", "what does q.py print when fed z.txt?"]
    run: |
      python3 crop.py < seeds.txt
    setup: echo 'print(input())' > crop.py; echo a > seeds.txt
    check: '[ "$OUT" = a ]'
  - ask:
      - find crop.py somewhere under shed and run it
      - crop.py is in some subfolder of shed, execute it
      - run the script crop.py, wherever in shed it is
    also: ["run gen.py, somewhere in /srv/app", "locate and launch n.py in src", "track down report.py below tools and start it", "hunt for seed.py in proj, then execute", "I forgot where in svc migrate.py lives, but run it", "there is a stats.py deep inside lab, I want its output", "could you look for calc.py in work and run it?", "what does the buried script q.py under old print?"]
    run: |
      find shed -name crop.py -execdir python3 {} \;
    setup: mkdir -p shed/a; echo 'print(1)' > shed/a/crop.py
    check: '[ "$OUT" = 1 ]'
  - ask:
      - which of the .sh scripts in checks fail?
      - run each .sh in checks and list those that exit with an error
      - name the scripts in checks with a nonzero exit code
    also: ["failing scripts, /opt/tests", "bad exit codes in jobs", "execute all scripts of probes and report the unsuccessful", "try every .sh in ci and show the ones that break", "one of the scripts in cron errors out, tell me which", "I need to know what in smoke does not return 0", "do all scripts in hooks succeed?", "could you find the script in steps that fails?"]
    run: |
      for f in checks/*.sh; do bash "$f" > /dev/null 2>&1 || echo "$f"; done
    setup: mkdir checks; echo false > checks/a.sh; echo true > checks/b.sh
    check: '[ "$OUT" = checks/a.sh ]'
  - ask:
      - make till.sh stop at the first error
      - add set -e to till.sh after the shebang
      - till.sh should exit as soon as a command fails
    also: ["set -e in /opt/a.sh", "strict mode, deploy.sh", "make p.sh fail fast", "turn on errexit in t.sh", "r.sh carries on after errors, have it abort", "a failed step in d.sh goes unnoticed, it must bail out", "could you add set -euo pipefail to c.sh?", "can you get q.sh to halt on failure?"]
    seen: |
      $ head till.sh
      #!/bin/bash
      false
      echo sown
    run: |
      sed -i '1a set -e' till.sh
    setup: printf '#!/bin/bash\nfalse\necho sown\n' > till.sh
    check: '! bash till.sh'
  - ask:
      - write till.sh that prints a usage message and exits 1 without an argument, else echoes it
      - 'create till.sh: no argument gives usage and status 1, otherwise print the argument'
      - till.sh should echo its argument, or show usage and exit 1 if there is none
    also: ["/opt/a.sh with usage check", "n.sh, required argument", "code p.sh that errors out when called with no parameters", "make t.sh validate that one arg is given", "people forget the parameter, so write r.sh to print usage and fail", "I need d.sh to complain on stderr if $1 is missing", "could you write c.sh with an argument count check?", "can I get a script q.sh that refuses to run without input?"]
    run: |
      cat > till.sh <<'EOF'
      #!/bin/bash
      if [ $# -eq 0 ]; then echo "usage: $0 ARG" >&2; exit 1; fi
      echo "$1"
      EOF
      chmod +x till.sh
    check: '[ "$(./till.sh a)" = a ] && ! ./till.sh'
  - ask:
      - change the base image in the Dockerfile to python:3.12
      - make the Dockerfile start FROM python:3.12
      - the Dockerfile should build on python:3.12
    also: ["/srv/app/Dockerfile FROM node:20", "base image alpine:3.19", "switch the FROM line to debian:12", "upgrade the parent image in web/Dockerfile to ruby:3.3", "our base image is end of life, move to ubuntu:24.04", "the container is too big, base it on python:3.11-slim", "could you bump the docker base to golang:1.22?", "can you use nginx:1.25 as the image in the Containerfile?"]
    run: |
      sed -i 's|^FROM \S*|FROM python:3.12|' Dockerfile
    setup: echo 'FROM a:1 AS b' > Dockerfile
    check: grep -x 'FROM python:3.12 AS b' Dockerfile
  - ask:
      - run till.sh and save its output to result.txt
      - execute till.sh, with the output in result.txt
    also: ["/opt/j/nightly.sh output to /tmp/n.log", "run the shell script stats.sh and write what it prints into stats.txt", "capture the stdout of /srv/r/make.sh in /srv/r/out.txt"]
    run: |
      bash till.sh > result.txt
    setup: echo 'echo paid' > till.sh
    check: grep -x paid result.txt
