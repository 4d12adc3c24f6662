version: 1
recipes:
  - ask:
      - do the Python tests pass?
    also: ["run all tests", "run the test suite", "run pytest", "run the project's tests and say how they went", "which tests fail in shed?", "execute the unittest suite of lib", "could you find the unit test that breaks in tool?", "what test is failing in api?", "I changed things in calc, see whether tests still pass", "CI is red, tell me which test of svc is to blame", "I broke something in shop and need the failed test names", "show just the test cases that do not pass in core"]
    run: if python3 -c 'import pytest' 2>/dev/null; then python3 -m pytest -q; else python3 -m unittest; fi
    setup: |-
      text test_a.py 'import unittest' 'class T(unittest.TestCase):' '  def test_a(s): open("ran", "w").close()'
    check: |-
      [ -e ran ]
  - ask:
      - run the unit tests in the folder tests
      - run unittest on the tests directory
    also: ["run the project's tests and tell me how many failed", "execute the test suite under spec", "discover and run all unittest cases in checks", "are the tests in tests passing?", "which tests in the test folder fail?"]
    run: python3 -m unittest discover -s tests
    setup: |-
      touch crop.py; text tests/test_a.py 'import unittest, crop' 'class T(unittest.TestCase):' '  def test_a(s): open("ran", "w").close()'
    check: |-
      [ -e ran ]
  - ask:
      - run only the test test_sow
      - run the single test test_sow
    also: ["I fixed test_total in shop, try that one", "execute just test_sow from the tests in shed", "the suite of svc is slow, I only want test_retry", "rerun the case test_parse in core and no others", "does test_auth pass in api?", "launch the tests matching cache in lib", "could you run the specific unit test test_save in tool?", "test_login alone, /srv/app", "one test: test_add, src", "run only the test test_sow in shed", "run the single test test_sow of shed"]
    run: python3 -m unittest -k test_sow
    setup: |-
      text test_a.py 'import unittest' 'class T(unittest.TestCase):' '  def test_a(s): s.fail()' '  def test_sow(s): open("ran", "w").close()'
    check: |-
      [ -e ran ]
  - ask:
      - run the tests and save the output to verdict.txt
      - write the test results to verdict.txt
    also: ["log a test run of shed in verdict.txt", "could you redirect the unit test run of api into u.txt?", "I need proof that shop was tested, keep the output in p.txt", "my colleague wants the test log of svc as out.txt", "record how the tests in lib do in run.log", "can you store the outcome of the tests of tool in o.log?", "unittest output of src, t.log", "execute the suite of core, capturing results in res.txt", "/srv/app test report to /srv/r.txt", "run the tests in shed and save the output to verdict.txt", "write the test results of shed to verdict.txt"]
    run: |-
      python3 -m unittest > verdict.txt 2>&1
      tail -n 3 verdict.txt
    setup: |-
      text test_a.py 'import unittest' 'class T(unittest.TestCase):' '  def test_a(s): s.fail()'
    check: grep FAILED verdict.txt
  - ask:
      - why does crop.py crash?
      - what error does crop.py end with?
    also: ["tell me the exception raised by t.py", "r.py dies at once and I do not know why", "could you see on which line q.py blows up?", "diagnose the failure of p.py", "d.py stopped working, I need the error message", "run crop.py and show me its exception", "what is wrong with c.py?", "traceback, n.py", "error of /srv/app/main.py"]
    run: python3 crop.py 2>&1 | tail -n 5
    setup: echo '1/0' > crop.py
    check: grep ZeroDivision <<< "$OUT"
  - ask:
      - rename the function plus to combine everywhere in pkg
      - plus should be called combine in all Python files of pkg, callers too
    also: ["rename the function scale to grow in rate.py", "replace fetchYak with loadYak throughout warren, except in node_modules", "do_it is a bad name, make it process throughout job.py", "can you give the class Foo in app.py the name Shop?", "project-wide rename load as fetch in src", "the vendor folder must stay untouched, but elsewhere Conn becomes Link", "refactor util.py so the variable tmp is named buf", "swap cfg for config everywhere outside vendored code", "could you rename get_data to read_data in io2.py including its calls?", "can you change the function name old_sum to total across the project api?", "I dislike the identifier x1 in m.py, rename it to width", "please replace MAXN with LIMIT in our own files, not the dependencies"]
    run: grep -rlZw --include='*.py' --exclude-dir={.git,.venv,node_modules} plus pkg | xargs -0r sed -i 's/\bplus\b/combine/g'
    setup: |-
      text pkg/ops.py 'def plus(): pass' 'surplus = 1'; text 'pkg/a b.py' 'from ops import plus'; installed pkg ops.py
    check: |-
      holds pkg/ops.py 'def combine(): pass' 'surplus = 1' && holds 'pkg/a b.py' 'from ops import combine' && spared pkg
  - ask:
      - rename the module shed/hoe.py to rake.py and update the imports
      - call shed/hoe.py rake.py, and fix what imports it
    also: ["stuff.py in svc is a bad name, make it text.py without breaking imports", "can you rename module cfg to config in tool and patch each import?", "I want api/v.py called views.py, and the code to keep working", "refactor core so old.py is new.py and importers follow", "module db becomes store in src", "change the module name misc to tools in lib, references too", "could you rename the Python file calc.py to maths.py and adjust its users?", "move module hoe to rake in shed, imports included", "/srv/app/utils.py to helpers.py with imports"]
    run: |-
      mv -n shed/hoe.py shed/rake.py
      grep -rlZw --include='*.py' --exclude-dir={.git,.venv,node_modules} hoe shed | xargs -0r sed -i 's/\bhoe\b/rake/g'
    setup: text shed/hoe.py 'shoe = 1'; text shed/a.py 'import hoe' 'print(hoe.shoe)'; installed shed a.py
    check: |-
      [ "$(python3 shed/a.py)" = 1 ] && [ ! -e shed/hoe.py ] && spared shed
  - ask:
      - which file in lib defines the function sow?
      - where is sow defined under lib?
    also: ["which file in pkg defines the class Cart?", "I need to edit render, find its def in web", "find the definition of test_a in lib", "locate where load is defined in core, with the line", "track down the function connect in app", "def main location in src", "in what module of api does class Router live?", "I cannot find where retry is declared in svc, look", "could you show the file and line of def save in proj?", "I cannot find the Invoice class in shop, tell me the file", "I need to edit the class Token, find its source in auth", "where is the function login implemented in api?"]
    run: grep -rnE --include='*.py' '(def|class) sow\b' lib
    setup: |-
      text lib/a.py 'def sown(): pass' 'def sow(): pass'
    check: |-
      prints 'lib/a.py:2:def sow(): pass'
  - ask:
      - where is the function sow called in shed?
      - list the calls of sow under shed
    also: ["before changing render I need its call sites in web", "could you show the lines of tool that use save()?", "I want to delete old_sum, check who calls it in svc", "find every place in core that invokes connect", "track down uses of the function retry in lib", "usages of parse() in src", "who calls login in api?", "show the callers of sow in shed, without its definition", "call sites of load, /srv/app"]
    run: grep -rnI '\bsow(' shed | grep -v 'def sow'
    setup: |-
      printf 'def sow(): pass\nsow()\nresow()\n' > a.py; mkdir shed; mv a.py shed
    check: |-
      [ "$OUT" = 'shed/a.py:2:sow()' ]
  - ask:
      - show the code of the function sow in crop.py
      - print the definition of sow from crop.py
    also: ["util.py is long, I only want to read its slug function", "display the def connect in db.py", "how is login implemented in auth.py?", "could you show just the save function of store.py?", "what does the function sow in crop.py look like?", "extract the function retry out of net.py", "source of load, /srv/app/io.py", "body of parse, n.py", "I need the implementation of total in cart.py"]
    run: awk '/^[^[:space:])]/ {on = /^def sow\(/} on' crop.py
    setup: text crop.py 'def sow():' '    a' '' '    b' 'def c():' '    x'
    check: prints 'def sow():' '    a' '' '    b'
  - ask:
      - list the functions defined in rate.py
      - which functions does rate.py have?
    also: ["list the classes defined under shed", "I need an overview of what functions db.py offers", "show all class names in shed", "could you name each class in tool?", "print every class declared in lib", "what classes are there in api?", "I do not know this module, tell me the functions in core.py", "I am new to svc and want an overview of its classes", "enumerate the Python classes in core", "show every def in helpers.py", "for a diagram I need the class names of shop", "defs of api.py"]
    run: grep -oP '^\s*def \K\w+' rate.py
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: |-
      [ "$OUT" = scale ]
  - ask:
      - save the TODO and FIXME comments of shed, with file and line, to debts.txt
      - list every TODO or FIXME under shed in debts.txt
    also: ["count the TODO comments per file in warren, most first", "could you dump the code's TODO notes under api into o.txt?", "show how many HACK comments each file in lib has", "break down the TODOs by file", "gather the to-do markers in core with their locations as r.txt", "I need a backlog b.md made of the FIXME lines in shop", "can you give per-file TODO counts for the project?", "I want to tackle the worst file, find where app has the most FIXMEs", "we plan a cleanup, so write the open TODO comments of svc to plan.txt", "export all XXX and TODO remarks from lib to w.txt", "which module carries the most TODO notes?", "TODOs per file, src"]
    run: grep -rnIE 'TODO|FIXME' shed > debts.txt
    setup: mkdir shed; echo '# FIXME x' > shed/a.py
    check: |-
      grep a.py:1: debts.txt
  - ask:
      - count the lines of Python code under shed, without blanks and comments
      - how many real code lines do the .py files in shed have?
    also: ["how many lines of .js code are in warren, excluding node_modules?", "LOC in src, no comments", "I want the size of our own code, count .jsx lines leaving out node_modules", "can you count the .php lines except the vendor folder?", "sum the JavaScript lines in web but skip dependencies", "total the non-blank, non-comment lines of .py files in shed", "for an estimate I need the effective code lines of shop", ".py line count in app minus venv", "measure the code size of core, skipping empty and # lines", "how big is the code base api in lines of actual code?", "tally source lines in lib excluding comments", "count lines of .c code, ignoring third_party"]
    run: grep -rhvE --include='*.py' '^\s*(#|$)' shed | wc -l
    setup: mkdir shed; printf '# a\n\nx = 1\n' > shed/a.py
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - add a function half(n) to rate.py that returns n / 2
      - append a new function half to rate.py dividing n by 2
    also: ["add a function minus(a, b) to pkg/ops.py that returns a - b", "can you implement absval(x) in my existing lib.py?", "tools.py lacks inc(n), add it and keep the other functions", "extend maths.py with cube(n) returning n ** 3", "I need subtraction too, so put sub(x, y) in tool/arith.py", "rate.py also needs half(n), giving n / 2", "can you give src/geo.py another function, area(w, h)?", "could you put a function dec(x) at the end of nums.py?", "append a helper power(a, b) to src/maths.py", "util.py plus function neg(n)", "new def twice(x) in /srv/m.py", "I need one more function in geo2.py, third(n) giving n / 3"]
    run: |-
      cr=$(head -1 rate.py | tr -dc '\r')
      [ -z "$(tail -c1 rate.py)" ] || echo "$cr" >> rate.py
      sed "s/$/$cr/" >> rate.py <<'EOF'

      def half(n):
          return n / 2
      EOF
    setup: linked rate.py 'A = 1' 'B = 2'
    check: edited rate.py 'A = 1' 'B = 2' '' 'def half(n):' '    return n / 2'
  - ask:
      - write an executable shell script ready.sh that prints "All set"
      - create a bash script ready.sh echoing All set and make it runnable
    also: ["create an executable /opt/probe/up.sh that prints \"alive\"", "/opt/probe/up.sh should output alive when run", "I need a placeholder, so create stub.sh that echoes Soon and can be executed", "/tmp/x/y/hi.sh says hi, +x", "could you write /var/tmp/d/demo.sh which echoes demo, and chmod it?", "there is no /srv/bot yet, I want /srv/bot/b.sh echoing beep", "the monitor executes /opt/s/health.sh, let it print healthy", "cron wants a script, give me tick.sh displaying Tick", "put a runnable script at /data/bin/p.sh that displays pong", "/tmp/ok.sh bash script printing OK", "can I get a bash file /home/a/t.sh that I can run to see test?", "make the shell script /opt/t/run.sh output running, folder too"]
    run: |-
      cat > ready.sh <<'EOF'
      #!/bin/bash
      echo "All set"
      EOF
      chmod +x ready.sh
    check: |-
      [ "$(./ready.sh)" = 'All set' ]
  - ask:
      - write a shell script bye.sh that takes a name and prints "Goodbye, NAME"
      - create a bash script bye.sh saying Goodbye, to its first argument
    also: ["write till.sh that prints a usage message and exits 1 without an argument, else echoes it", "bye.sh should greet whoever is passed with \"Goodbye, NAME\"", "I want personal messages, give me bash hail.sh using $1 as the name", "code thanks.sh so that thanks.sh Bo outputs Thanks, Bo", "make t.sh validate that one arg is given", "could you write a bash greeter ciao.sh taking a name parameter?", "I need d.sh to complain on stderr if $1 is missing", "code p.sh that errors out when called with no parameters", "can I get yo.sh that echoes Yo followed by its argument?", "./bye.sh Ann should say Goodbye, Ann", "create till.sh: no argument gives usage and status 1, otherwise print the argument", "till.sh should echo its argument, or show usage and exit 1 if there is none"]
    run: |-
      cat > bye.sh <<'EOF'
      #!/bin/bash
      echo "Goodbye, $1"
      EOF
      chmod +x bye.sh
    check: |-
      [ "$(./bye.sh Al)" = 'Goodbye, Al' ]
  - ask:
      - write cubes.py that prints the cubes of 1 to 5, one per line, and run it
      - create and run a Python script cubes.py listing cubes from 1 to 5
    also: ["create hi.py printing Good morning", "write welcome.py that takes a name and prints \"Welcome, NAME!\"", "can I get yo.py that prints Yo followed by its first argument?", "make salute.py say Hi to whoever is passed in", "for homework I want cu.py to print cubes up to 6, and to see its output", "code thanks.py so that thanks.py Bo outputs Thanks, Bo", "could you write a Python greeter ciao.py with a name parameter?", "I need a smoke test, so give me ok.py displaying It works", "make cubes.py loop over 1 to 5 printing each cube, then execute it", "running hi.py should show Good morning", "/tmp/hi.py greeting argv[1]", "whip up demo.py that just says Ahoy"]
    run: |-
      cat > cubes.py <<'EOF'
      for n in range(1, 5 + 1):
          print(n ** 3)
      EOF
      python3 cubes.py
    check: |-
      [ "$OUT" = $'1\n8\n27\n64\n125' ]
  - ask:
      - write a Makefile where build creates app.out and clean removes it
      - |-
        Makefile with two targets: build touches app.out, clean deletes it
    also: ["write a Makefile with a target stamp that writes \"done\" to stamp.txt", "create a Makefile with a target greet that prints \"Howdy\"", "there is no Makefile, I want make hi to echo Hello", "draft a Makefile whose rule gen echoes hi into hi.txt", "set up a Makefile so make mark puts yes in mark.log", "could you write a Makefile having compile and clean rules for m.o?", "can I get a Makefile where target ver generates ver.txt containing 2?", "new makefile: rule all creates built.txt", "CI calls build then clean, so write both rules around pkg.bin", "to learn make I need one rule, say, printing Yo", "Makefile, target out writing ok to out.txt", "there is no build yet, I want make note to produce note.txt saying x"]
    run: printf 'build:\n\ttouch app.out\n\nclean:\n\trm -f app.out\n' > Makefile
    check: make build; test -e app.out; make clean; [ ! -e app.out ]
  - ask:
      - add a target start to the Makefile that runs python3 go.py
      - make start should run python3 go.py, keep the existing rules
    also: ["site/Makefile needs a rule clean deleting index.html", "I delete out.txt by hand, give proj/Makefile a target for it", "extend web/Makefile with a target tidy removing out.bin", "new rule test in /srv/p/Makefile", "can you teach api/Makefile to clean up build.log?", "I keep typing python3 -m unittest, let make check do it", "extend the Makefile with a lint rule calling bash lint.sh", "append a serve target to my makefile executing python3 srv.py", "could you add a purge target to x/Makefile that removes cache.db?", "the Makefile lacks deploy, add it to launch bash ship.sh", "make clean says no rule in doc/Makefile, add one removing doc.pdf", "append a wipe rule to lib/Makefile that deletes a.o"]
    run: printf '\nstart:\n\tpython3 go.py\n' >> Makefile
    setup: printf 'all:\n\t@echo hi' > Makefile; echo 'print(1)' > go.py
    check: |-
      [ "$(make -s all start)" = $'hi\n1' ]
  - ask:
      - make says missing separator in the Makefile, fix it
      - the Makefile is indented with spaces, change them to tabs
    also: ["mend the recipe lines of app/Makefile so they start with a tab", "why does make report *** missing separator, can you cure it?", "could you get the space-indented Makefile working?", "make stops with a separator error, sort it out", "my editor ruined the tabs in the Makefile, restore them", "repair the indentation of the Makefile", "missing separator, /srv/p/Makefile", "makefile spaces to tabs", "retab the makefile"]
    run: sed -i --follow-symlinks 's/^  */\t/' Makefile
    setup: |-
      linked Makefile a: '    @echo a'
    check: |-
      [ "$(make)" = a ] && still_linked Makefile
  - ask:
      - run the html target of the Makefile in site
      - make html in the folder site
    also: ["run make in site", "build /opt/app with its Makefile", "could you invoke make inside tool?", "I need a release, so do make dist in app", "compile site using make", "execute the install rule in pkg", "old junk in web, run its clean target", "kick off the default make in docs", "can you compile whatever the Makefile in src builds?", "build the project in engine using make", "I changed sources, so rebuild lib with make", "the outputs in web are stale, run make there"]
    run: make -C site html
    setup: mkdir -p site; printf 'html:\n\t@touch index.html\n' > site/Makefile
    check: |-
      [ -e site/index.html ]
  - ask:
      - which targets does the Makefile have?
      - list the make targets
    also: ["what rules are in the Makefile", "I do not know how to build this, list what make offers", "I forgot the target names in app/Makefile, tell me", "could you name the goals available in this Makefile?", "what can I run with make here?", "enumerate all make targets", "show the rules defined in the makefile", "targets of /srv/p/Makefile", "make rules list"]
    run: grep -oP '^[\w-]+(?=:(?!=))' Makefile
    setup: printf 'CC:=cc\nall:\n\t@echo hi\n' > Makefile
    check: |-
      [ "$OUT" = all ]
  - ask:
      - run job.sh and save both output and errors to job.out
      - capture stdout and stderr of job.sh in job.out
    also: ["run till.sh and save its output to result.txt", "run the shell script stats.sh and write what it prints into stats.txt", "support wants a full log, so run setup.sh with stderr too into s.log", "execute sync.sh, logging everything including errors in sync.log", "could you launch etl.sh and redirect all messages to etl.out?", "nightly.sh fails at times, I want its errors and output in n.log", "can you record stdout plus stderr of go.sh in go.txt?", "/opt/build.sh stdout and stderr to build.log", "deploy.sh 2>&1 into d.txt", "capture both streams of test.sh in all.txt", "log everything job.sh prints to job.out", "/opt/j/nightly.sh output to /tmp/n.log"]
    run: bash job.sh > job.out 2>&1
    setup: printf 'echo got\necho oops >&2\n' > job.sh
    check: grep -q oops job.out && grep -q got job.out
  - ask:
      - what exit code does job.sh return?
      - run job.sh and tell me its exit status
    also: ["I need to know the number with which verify.sh ends", "could you check the return value of ping.sh?", "cron says backup.sh fails, I want its exit code", "report the status that health.sh exits with", "with which status does lint.sh finish?", "return code of the script job.sh", "exit status of /opt/check.sh", "return code, probe.sh", "run test.sh and tell me its $?"]
    run: bash job.sh > /dev/null 2>&1; echo $?
    setup: printf 'echo "got $1"\necho oops >&2\nexit 3\n' > job.sh; printf 'echo "got $1"\n' > say.sh
    check: |-
      [ "$OUT" = 3 ]
  - ask:
      - create a Python virtual environment in burrow
      - set up a venv called burrow
    also: ["make a new virtualenv named burrow", "give this project its own venv", "initialise an isolated Python environment at env", "I don't want packages installed globally, set up a virtual env in venv", "please prepare a fresh Python venv named py3", "can you make a virtual environment in ~/api/.venv?", "python venv .venv", "new virtualenv /opt/app/env", "create a virtual environment"]
    run: python3 -m venv burrow
    setup: |-
      mkdir bin; printf '#!/bin/sh\nexec /usr/bin/python3 "$@" --without-pip\n' > bin/python3; chmod +x bin/python3  # pip takes seconds to install
    check: burrow/bin/python -c 'import sys; assert sys.prefix != sys.base_prefix'
  - ask:
      - write test_crop.py checking that twice(4) from crop.py is 8
      - |-
        add a unit test test_crop.py: crop.twice(4) should return 8
    also: ["could you write a unit test for inc in util.py?", "can you make test_t.py verify that total([]) returns 0?", "cover square in calc.py with a test case, 3 gives 9", "code a test file asserting neg(1) of ops.py is -1", "I want a regression test that half(8) in n.py yields 4", "unittest for /srv/u.py slug", "create test_crop.py with a test that twice(4) in crop.py equals 8", "area in geo.py is untested, write a test expecting 6 for 2, 3", "test_m.py: add(1, 2) == 3"]
    run: |-
      cat > test_crop.py <<'EOF'
      import unittest
      from crop import twice

      class Test(unittest.TestCase):
          def test_result(self):
              self.assertEqual(twice(4), 8)
      EOF
    setup: |-
      echo 'def twice(n): return n * 2' > crop.py
    check: python3 -m unittest 2>&1 | grep 'Ran 1 test' && python3 -m unittest
