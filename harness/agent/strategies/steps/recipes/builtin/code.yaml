version: 1
recipes:
  - ask:
      - do the Python tests pass?
    also: ["run all tests", "run the test suite", "run pytest", "run the project's tests and say how they went", "which tests fail in shed?", "execute the unittest suite of lib", "could you find the unit test that breaks in tool?", "what test is failing in api?", "I changed things in calc, see whether tests still pass", "CI is red, tell me which test of svc is to blame", "I broke something in shop and need the failed test names", "show just the test cases that do not pass in core", "Runs the Python test suite.", "is everything green after my change?", "kick off the automated tests", "Execute all tests of the project and report the result."]
    run: if python3 -c 'import pytest' 2>/dev/null; then python3 -m pytest -q; else python3 -m unittest; fi
    setup: |-
      text test_a.py 'import unittest' 'class T(unittest.TestCase):' '  def test_a(s): open("ran", "w").close()'
    check: |-
      [ -e ran ]
  - ask:
      - run the unit tests in the folder tests
      - run unittest on the tests directory
    also: ["run the project's tests and tell me how many failed", "execute the test suite under spec", "discover and run all unittest cases in checks", "are the tests in tests passing?", "which tests in the test folder fail?", "Discovers and runs the tests of a directory.", "unittest discover in t", "my test files live in the qa directory, execute them", "Run every test case found in the given directory."]
    run: python3 -m unittest discover -s tests
    setup: |-
      touch crop.py; text tests/test_a.py 'import unittest, crop' 'class T(unittest.TestCase):' '  def test_a(s): open("ran", "w").close()'
    check: |-
      [ -e ran ]
  - ask:
      - run only the test test_sow
      - run the single test test_sow
    also: ["I fixed test_total in shop, try that one", "execute just test_sow from the tests in shed", "the suite of svc is slow, I only want test_retry", "rerun the case test_parse in core and no others", "does test_auth pass in api?", "launch the tests matching cache in lib", "could you run the specific unit test test_save in tool?", "test_login alone, /srv/app", "one test: test_add, src", "run only the test test_sow in shed", "run the single test test_sow of shed", "Runs one test selected by name.", "filter the suite down to test_empty", "skip the rest and try the individual case test_div", "Execute only the test case with the given name."]
    run: python3 -m unittest -k test_sow
    setup: |-
      text test_a.py 'import unittest' 'class T(unittest.TestCase):' '  def test_a(s): s.fail()' '  def test_sow(s): open("ran", "w").close()'
    check: |-
      [ -e ran ]
  - ask:
      - run the tests and save the output to verdict.txt
      - write the test results to verdict.txt
    also: ["log a test run of shed in verdict.txt", "could you redirect the unit test run of api into u.txt?", "I need proof that shop was tested, keep the output in p.txt", "my colleague wants the test log of svc as out.txt", "record how the tests in lib do in run.log", "can you store the outcome of the tests of tool in o.log?", "unittest output of src, t.log", "execute the suite of core, capturing results in res.txt", "/srv/app test report to /srv/r.txt", "run the tests in shed and save the output to verdict.txt", "write the test results of shed to verdict.txt", "Runs the test suite and writes its report to a file.", "test transcript into report.txt", "dump passes and failures to a file for later", "Execute the tests and store their complete output in the given file."]
    run: |-
      python3 -m unittest > verdict.txt 2>&1
      tail -n 3 verdict.txt
    setup: |-
      text test_a.py 'import unittest' 'class T(unittest.TestCase):' '  def test_a(s): s.fail()'
    check: grep FAILED verdict.txt
  - ask:
      - why does crop.py crash?
      - what error does crop.py end with?
    also: ["tell me the exception raised by t.py", "r.py dies at once and I do not know why", "could you see on which line q.py blows up?", "diagnose the failure of p.py", "d.py stopped working, I need the error message", "run crop.py and show me its exception", "what is wrong with c.py?", "traceback, n.py", "error of /srv/app/main.py", "Shows the end of a Python script's traceback.", "my script aborts with a stack trace, what is the cause?", "which error is thrown by load.py?", "Run the program and report the exception with which it terminates."]
    run: python3 crop.py 2>&1 | tail -n 5
    setup: echo '1/0' > crop.py
    check: grep ZeroDivision <<< "$OUT"
  - ask:
      - rename the function plus to combine everywhere in pkg
      - plus should be called combine in all Python files of pkg, callers too
    also: ["rename the function scale to grow in rate.py", "replace fetchYak with loadYak throughout warren, except in node_modules", "do_it is a bad name, make it process throughout job.py", "can you give the class Foo in app.py the name Shop?", "project-wide rename load as fetch in src", "the vendor folder must stay untouched, but elsewhere Conn becomes Link", "refactor util.py so the variable tmp is named buf", "swap cfg for config everywhere outside vendored code", "could you rename get_data to read_data in io2.py including its calls?", "can you change the function name old_sum to total across the project api?", "I dislike the identifier x1 in m.py, rename it to width", "please replace MAXN with LIMIT in our own files, not the dependencies", "Renames an identifier in all source files of a directory.", "rename the symbol, whole words only, across the codebase", "the method is misspelled as recieve, correct it in definition and usages", "Change the name of the function in its definition and in every place where it is used."]
    run: grep -rlZw --include='*.py' --exclude-dir={.git,.venv,node_modules} plus pkg | xargs -0r sed -i 's/\bplus\b/combine/g'
    python: |-
      import pathlib, re
      for path in pathlib.Path("pkg").rglob("*.py"):
          text = open(path, newline="").read()
          if "plus" in text and not {".git", ".venv", "node_modules"} & set(path.parts):
              open(path, "w", newline="").write(re.sub(r"\bplus\b", "combine", text))
    setup: |-
      text pkg/ops.py 'def plus(): pass' 'surplus = 1'; text 'pkg/a b.py' 'from ops import plus'; installed pkg ops.py
    check: |-
      holds pkg/ops.py 'def combine(): pass' 'surplus = 1' && holds 'pkg/a b.py' 'from ops import combine' && spared pkg
  - ask:
      - rename the module shed/hoe.py to rake.py and update the imports
      - call shed/hoe.py rake.py, and fix what imports it
    also: ["stuff.py in svc is a bad name, make it text.py without breaking imports", "can you rename module cfg to config in tool and patch each import?", "I want api/v.py called views.py, and the code to keep working", "refactor core so old.py is new.py and importers follow", "module db becomes store in src", "change the module name misc to tools in lib, references too", "could you rename the Python file calc.py to maths.py and adjust its users?", "move module hoe to rake in shed, imports included", "/srv/app/utils.py to helpers.py with imports", "Renames a Python module and rewrites the statements that import it.", "the file name json.py shadows the library, rename it and repair the imports", "new module name, import lines adjusted", "Rename the given module and update all import statements accordingly."]
    run: |-
      mv -n shed/hoe.py shed/rake.py
      grep -rlZw --include='*.py' --exclude-dir={.git,.venv,node_modules} hoe shed | xargs -0r sed -i 's/\bhoe\b/rake/g'
    python: |-
      import os, pathlib, re
      if not os.path.exists("shed/rake.py"):
          os.rename("shed/hoe.py", "shed/rake.py")
      for path in pathlib.Path("shed").rglob("*.py"):
          text = open(path, newline="").read()
          if "hoe" in text and not {".git", ".venv", "node_modules"} & set(path.parts):
              open(path, "w", newline="").write(re.sub(r"\bhoe\b", "rake", text))
    setup: text shed/hoe.py 'shoe = 1'; text shed/a.py 'import hoe' 'print(hoe.shoe)'; installed shed a.py
    check: |-
      [ "$(python3 shed/a.py)" = 1 ] && [ ! -e shed/hoe.py ] && spared shed
  - ask:
      - which file in lib defines the function sow?
      - where is sow defined under lib?
    also: ["which file in pkg defines the class Cart?", "I need to edit render, find its def in web", "find the definition of test_a in lib", "locate where load is defined in core, with the line", "track down the function connect in app", "def main location in src", "in what module of api does class Router live?", "I cannot find where retry is declared in svc, look", "could you show the file and line of def save in proj?", "I cannot find the Invoice class in shop, tell me the file", "I need to edit the class Token, find its source in auth", "where is the function login implemented in api?", "Locates the definition of a function or class.", "go to definition of parse_args", "search the source tree for the declaration of Widget", "Report the file and line number at which the given function is defined."]
    run: grep -rnE --include='*.py' '(def|class) sow\b' lib
    python: |-
      import pathlib, re
      for path in sorted(pathlib.Path("lib").rglob("*.py")):
          for n, line in enumerate(path.read_text().splitlines(), 1):
              if re.search(r"(def|class) sow\b", line):
                  print(f"{path}:{n}:{line}")
    setup: |-
      text lib/a.py 'def sown(): pass' 'def sow(): pass'
    check: |-
      prints 'lib/a.py:2:def sow(): pass'
  - ask:
      - where is the function sow called in shed?
      - list the calls of sow under shed
    also: ["before changing render I need its call sites in web", "could you show the lines of tool that use save()?", "I want to delete old_sum, check who calls it in svc", "find every place in core that invokes connect", "track down uses of the function retry in lib", "usages of parse() in src", "who calls login in api?", "show the callers of sow in shed, without its definition", "call sites of load, /srv/app", "Lists the call sites of a function.", "find references to flush in the codebase", "is the helper pad still used anywhere?", "Report each line of the source tree on which the given function is invoked."]
    run: grep -rnI '\bsow(' shed | grep -v 'def sow'
    python: |-
      import pathlib, re
      for path in sorted(pathlib.Path("shed").rglob("*.py")):
          for n, line in enumerate(path.read_text().splitlines(), 1):
              if re.search(r"\bsow\(", line) and "def sow" not in line:
                  print(f"{path}:{n}:{line}")
    setup: |-
      printf 'def sow(): pass\nsow()\nresow()\n' > a.py; mkdir shed; mv a.py shed
    check: |-
      [ "$OUT" = 'shed/a.py:2:sow()' ]
  - ask:
      - show the code of the function sow in crop.py
      - print the definition of sow from crop.py
    also: ["util.py is long, I only want to read its slug function", "display the def connect in db.py", "how is login implemented in auth.py?", "could you show just the save function of store.py?", "what does the function sow in crop.py look like?", "extract the function retry out of net.py", "source of load, /srv/app/io.py", "body of parse, n.py", "I need the implementation of total in cart.py", "Prints the source of one function.", "let me view the lines that make up merge in m.py", "output a single def with its body", "Display the complete source code of the named function, and nothing else of the file."]
    run: awk '/^[^[:space:])]/ {on = /^def sow\(/} on' crop.py
    python: |-
      import ast
      text = open("crop.py").read()
      for node in ast.walk(ast.parse(text)):
          if isinstance(node, ast.FunctionDef) and node.name == "sow":
              print(ast.get_source_segment(text, node))
    setup: text crop.py 'def sow():' '    a' '' '    b' 'def c():' '    x'
    check: prints 'def sow():' '    a' '' '    b'
  - ask:
      - list the functions defined in rate.py
      - which functions does rate.py have?
    also: ["I need an overview of what functions db.py offers", "I do not know this module, tell me the functions in core.py", "show every def in helpers.py", "defs of api.py", "Prints the names of the functions in a source file.", "outline of the methods in view.py", "output the function names only, one per line", "List the name of every function that the Python file defines."]
    run: grep -oP '^\s*def \K\w+' rate.py
    python: |-
      import re
      for name in re.findall(r"(?m)^\s*def (\w+)", open("rate.py").read()):
          print(name)
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: |-
      [ "$OUT" = scale ]
  - ask:
      - save the TODO and FIXME comments of shed, with file and line, to debts.txt
      - list every TODO or FIXME under shed in debts.txt
    also: ["could you dump the code's TODO notes under api into o.txt?", "gather the to-do markers in core with their locations as r.txt", "I need a backlog b.md made of the FIXME lines in shop", "we plan a cleanup, so write the open TODO comments of svc to plan.txt", "export all XXX and TODO remarks from lib to w.txt", "Writes the TODO comments of a source tree to a file.", "collect the unfinished-work notes of the codebase in a report", "store all FIXME markers with line numbers", "Save every TODO or FIXME comment, prefixed by its file and line, in the given file."]
    run: grep -rnIE 'TODO|FIXME' shed > debts.txt
    python: |-
      import pathlib, re
      out = open("debts.txt", "w")
      for path in sorted(pathlib.Path("shed").rglob("*")):
          if path.is_file() and b"\0" not in path.read_bytes():
              for n, line in enumerate(path.read_text(errors="replace").splitlines(), 1):
                  if re.search("TODO|FIXME", line):
                      out.write(f"{path}:{n}:{line}\n")
      out.close()
    setup: mkdir shed; echo '# FIXME x' > shed/a.py
    check: |-
      grep a.py:1: debts.txt
  - ask:
      - count the lines of Python code under shed, without blanks and comments
      - how many real code lines do the .py files in shed have?
    also: ["how many lines of .js code are in warren, excluding node_modules?", "LOC in src, no comments", "I want the size of our own code, count .jsx lines leaving out node_modules", "can you count the .php lines except the vendor folder?", "sum the JavaScript lines in web but skip dependencies", "total the non-blank, non-comment lines of .py files in shed", "for an estimate I need the effective code lines of shop", ".py line count in app minus venv", "measure the code size of core, skipping empty and # lines", "how big is the code base api in lines of actual code?", "tally source lines in lib excluding comments", "count lines of .c code, ignoring third_party", "Counts source lines of code.", "SLOC of the project", "how much real code is there once comments and whitespace are gone?", "Determine the number of lines in the Python files that are neither blank nor comments."]
    run: grep -rhvE --include='*.py' '^\s*(#|$)' shed | wc -l
    python: |-
      import pathlib
      lines = [line.strip() for path in pathlib.Path("shed").rglob("*.py") for line in open(path)]
      print(sum(1 for line in lines if line and not line.startswith("#")))
    setup: mkdir shed; printf '# a\n\nx = 1\n' > shed/a.py
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - add a function half(n) to rate.py that returns n / 2
      - append a new function half to rate.py dividing n by 2
    also: ["add a function minus(a, b) to pkg/ops.py that returns a - b", "can you implement absval(x) in my existing lib.py?", "tools.py lacks inc(n), add it and keep the other functions", "extend maths.py with cube(n) returning n ** 3", "I need subtraction too, so put sub(x, y) in tool/arith.py", "rate.py also needs half(n), giving n / 2", "can you give src/geo.py another function, area(w, h)?", "could you put a function dec(x) at the end of nums.py?", "append a helper power(a, b) to src/maths.py", "util.py plus function neg(n)", "new def twice(x) in /srv/m.py", "I need one more function in geo2.py, third(n) giving n / 3", "Appends a function definition to a Python module.", "importing is_even from nums.py fails, supply that function", "define an additional routine in the existing source file", "Add a function with the given name and behaviour to the module, leaving the present code unchanged."]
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
    also: ["create an executable /opt/probe/up.sh that prints \"alive\"", "/opt/probe/up.sh should output alive when run", "I need a placeholder, so create stub.sh that echoes Soon and can be executed", "/tmp/x/y/hi.sh says hi, +x", "could you write /var/tmp/d/demo.sh which echoes demo, and chmod it?", "there is no /srv/bot yet, I want /srv/bot/b.sh echoing beep", "the monitor executes /opt/s/health.sh, let it print healthy", "cron wants a script, give me tick.sh displaying Tick", "put a runnable script at /data/bin/p.sh that displays pong", "/tmp/ok.sh bash script printing OK", "can I get a bash file /home/a/t.sh that I can run to see test?", "make the shell script /opt/t/run.sh output running, folder too", "Creates an executable shell script that prints a message.", "hello world in bash, with a shebang", "minimal sh program that outputs one line", "Write a shell script that prints the given text, and give it execute permission."]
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
    also: ["bye.sh should greet whoever is passed with \"Goodbye, NAME\"", "I want personal messages, give me bash hail.sh using $1 as the name", "code thanks.sh so that thanks.sh Bo outputs Thanks, Bo", "could you write a bash greeter ciao.sh taking a name parameter?", "can I get yo.sh that echoes Yo followed by its argument?", "./bye.sh Ann should say Goodbye, Ann", "Creates a shell script that uses its first argument.", "bash script with one positional parameter in its message", "the name should come from the command line, in a shell script", "Write a shell script that accepts a name as its argument and prints a greeting with it."]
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
    also: ["create hi.py printing Good morning", "for homework I want cu.py to print cubes up to 6, and to see its output", "I need a smoke test, so give me ok.py displaying It works", "make cubes.py loop over 1 to 5 printing each cube, then execute it", "running hi.py should show Good morning", "whip up demo.py that just says Ahoy", "Creates a Python program and executes it.", "hello world in Python, then run it", "small py program printing the squares up to 10", "Write a Python script that prints the stated sequence, and run it."]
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
    also: ["write a Makefile with a target stamp that writes \"done\" to stamp.txt", "create a Makefile with a target greet that prints \"Howdy\"", "there is no Makefile, I want make hi to echo Hello", "draft a Makefile whose rule gen echoes hi into hi.txt", "set up a Makefile so make mark puts yes in mark.log", "could you write a Makefile having compile and clean rules for m.o?", "can I get a Makefile where target ver generates ver.txt containing 2?", "new makefile: rule all creates built.txt", "CI calls build then clean, so write both rules around pkg.bin", "to learn make I need one rule, say, printing Yo", "Makefile, target out writing ok to out.txt", "there is no build yet, I want make note to produce note.txt saying x", "Creates a Makefile with the given rules.", "start a makefile from scratch with all and clean", "make says no makefile found, write one", "Write a Makefile whose targets produce and remove the given file."]
    run: printf 'build:\n\ttouch app.out\n\nclean:\n\trm -f app.out\n' > Makefile
    check: make build; test -e app.out; make clean; [ ! -e app.out ]
  - ask:
      - add a target start to the Makefile that runs python3 go.py
      - make start should run python3 go.py, keep the existing rules
    also: ["site/Makefile needs a rule clean deleting index.html", "I delete out.txt by hand, give proj/Makefile a target for it", "extend web/Makefile with a target tidy removing out.bin", "new rule test in /srv/p/Makefile", "can you teach api/Makefile to clean up build.log?", "I keep typing python3 -m unittest, let make check do it", "extend the Makefile with a lint rule calling bash lint.sh", "append a serve target to my makefile executing python3 srv.py", "could you add a purge target to x/Makefile that removes cache.db?", "the Makefile lacks deploy, add it to launch bash ship.sh", "make clean says no rule in doc/Makefile, add one removing doc.pdf", "append a wipe rule to lib/Makefile that deletes a.o", "Appends a rule to an existing Makefile.", "one more make goal, fmt", "make run should exist as well as the present targets", "Add a target with the given name and command to the Makefile without altering the others."]
    run: printf '\nstart:\n\tpython3 go.py\n' >> Makefile
    setup: printf 'all:\n\t@echo hi' > Makefile; echo 'print(1)' > go.py
    check: |-
      [ "$(make -s all start)" = $'hi\n1' ]
  - ask:
      - make says missing separator in the Makefile, fix it
      - the Makefile is indented with spaces, change them to tabs
    also: ["mend the recipe lines of app/Makefile so they start with a tab", "why does make report *** missing separator, can you cure it?", "could you get the space-indented Makefile working?", "make stops with a separator error, sort it out", "my editor ruined the tabs in the Makefile, restore them", "repair the indentation of the Makefile", "missing separator, /srv/p/Makefile", "makefile spaces to tabs", "retab the makefile", "Replaces leading spaces with tabs in a Makefile.", "I pasted rules from a web page and make rejects their indentation", "convert the makefile's command indents to tab characters", "Correct the Makefile so that each command line begins with a tab."]
    run: sed -i --follow-symlinks 's/^  */\t/' Makefile
    python: |-
      import re
      text = open("Makefile", newline="").read()
      open("Makefile", "w", newline="").write(re.sub(r"(?m)^ +", r"\t", text))
    setup: |-
      linked Makefile a: '    @echo a'
    check: |-
      [ "$(make)" = a ] && still_linked Makefile
  - ask:
      - run the html target of the Makefile in site
      - make html in the folder site
    also: ["run make in site", "build /opt/app with its Makefile", "could you invoke make inside tool?", "I need a release, so do make dist in app", "compile site using make", "execute the install rule in pkg", "old junk in web, run its clean target", "kick off the default make in docs", "can you compile whatever the Makefile in src builds?", "build the project in engine using make", "I changed sources, so rebuild lib with make", "the outputs in web are stale, run make there", "Invokes a make target in another directory.", "make -C lib all", "trigger the build goal of the makefile under firmware", "Build the given target with the Makefile of the named directory."]
    run: make -C site html
    setup: mkdir -p site; printf 'html:\n\t@touch index.html\n' > site/Makefile
    check: |-
      [ -e site/index.html ]
  - ask:
      - which targets does the Makefile have?
      - list the make targets
    also: ["what rules are in the Makefile", "I do not know how to build this, list what make offers", "I forgot the target names in app/Makefile, tell me", "could you name the goals available in this Makefile?", "what can I run with make here?", "enumerate all make targets", "show the rules defined in the makefile", "targets of /srv/p/Makefile", "make rules list", "Prints the target names of a Makefile.", "display the available make commands", "output the makefile's goals, one per line", "List every target that the Makefile defines."]
    run: grep -oP '^[\w-]+(?=:(?!=))' Makefile
    python: |-
      import re
      for name in re.findall(r"(?m)^([\w-]+):(?!=)", open("Makefile").read()):
          print(name)
    setup: printf 'CC:=cc\nall:\n\t@echo hi\n' > Makefile
    check: |-
      [ "$OUT" = all ]
  - ask:
      - run job.sh and save both output and errors to job.out
      - capture stdout and stderr of job.sh in job.out
    also: ["support wants a full log, so run setup.sh with stderr too into s.log", "execute sync.sh, logging everything including errors in sync.log", "could you launch etl.sh and redirect all messages to etl.out?", "nightly.sh fails at times, I want its errors and output in n.log", "can you record stdout plus stderr of go.sh in go.txt?", "/opt/build.sh stdout and stderr to build.log", "deploy.sh 2>&1 into d.txt", "capture both streams of test.sh in all.txt", "log everything job.sh prints to job.out", "Redirects standard output and standard error to one file.", "the warnings still land on my screen, send them to the log along with the rest", "combined output of run.sh in a single file", "Execute the script and store both of its output streams in the same file."]
    run: bash job.sh > job.out 2>&1
    setup: printf 'echo got\necho oops >&2\n' > job.sh
    check: grep -q oops job.out && grep -q got job.out
  - ask:
      - what exit code does job.sh return?
      - run job.sh and tell me its exit status
    also: ["I need to know the number with which verify.sh ends", "could you check the return value of ping.sh?", "cron says backup.sh fails, I want its exit code", "report the status that health.sh exits with", "with which status does lint.sh finish?", "return code of the script job.sh", "exit status of /opt/check.sh", "return code, probe.sh", "run test.sh and tell me its $?", "Prints the exit status of a script.", "did probe.sh succeed, which code did it give?", "output only the numeric result status", "Execute the script and report the status with which it terminates."]
    run: bash job.sh > /dev/null 2>&1; echo $?
    setup: printf 'echo "got $1"\necho oops >&2\nexit 3\n' > job.sh; printf 'echo "got $1"\n' > say.sh
    check: |-
      [ "$OUT" = 3 ]
  - ask:
      - create a Python virtual environment in burrow
      - set up a venv called burrow
    also: ["make a new virtualenv named burrow", "give this project its own venv", "initialise an isolated Python environment at env", "I don't want packages installed globally, set up a virtual env in venv", "please prepare a fresh Python venv named py3", "can you make a virtual environment in ~/api/.venv?", "python venv .venv", "new virtualenv /opt/app/env", "create a virtual environment", "Creates a Python virtual environment.", "pip says externally-managed-environment, give me a venv", "sandbox for this project's Python dependencies", "Create an isolated Python environment in the given directory."]
    run: python3 -m venv burrow
    setup: |-
      mkdir bin; printf '#!/bin/sh\nexec /usr/bin/python3 "$@" --without-pip\n' > bin/python3; chmod +x bin/python3  # pip takes seconds to install
    check: burrow/bin/python -c 'import sys; assert sys.prefix != sys.base_prefix'
  - ask:
      - write test_crop.py checking that twice(4) from crop.py is 8
      - |-
        add a unit test test_crop.py: crop.twice(4) should return 8
    also: ["could you write a unit test for inc in util.py?", "can you make test_t.py verify that total([]) returns 0?", "cover square in calc.py with a test case, 3 gives 9", "code a test file asserting neg(1) of ops.py is -1", "I want a regression test that half(8) in n.py yields 4", "unittest for /srv/u.py slug", "create test_crop.py with a test that twice(4) in crop.py equals 8", "area in geo.py is untested, write a test expecting 6 for 2, 3", "test_m.py: add(1, 2) == 3", "Creates a unit test for a function.", "new TestCase with an assertEqual for parse", "guard this function with an automated test", "Write a test module that asserts the function returns the expected value."]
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
  - ask:
      - write a shell script till.sh that echoes its argument, or prints a usage message and exits 1 without one
      - |-
        create till.sh: with no argument it shows usage and fails with status 1, otherwise it prints the argument
    also: ["make t.sh validate that one arg is given", "I need d.sh to complain on stderr if $1 is missing", "code p.sh that errors out when called with no parameters", "Creates a shell script that checks its argument count.", "bash script with a usage line", "people forget the parameter, so the script should refuse to run without it", "require an argument, else exit 2", "script that returns non-zero on missing input", "argument check in a new sh file", "Write a script that prints a usage message and terminates with an error when no argument is supplied."]
    run: |-
      cat > till.sh <<'EOF'
      #!/bin/bash
      if [ $# -lt 1 ]; then
        echo "Usage: $0 TEXT" >&2
        exit 1
      fi
      echo "$1"
      EOF
      chmod +x till.sh
    check: |-
      [ "$(./till.sh 'a b')" = 'a b' ] && ! ./till.sh && ./till.sh 2>&1 | grep Usage
  - ask:
      - create plus.sh so that ./plus.sh 2 3 prints 5
    also: ["bash script multiplying $1 by $2", "Creates a shell script that does arithmetic on its arguments.", "add.sh, adds two numbers from the command line", "I want a tiny calculator script for the difference of two integers", "double.sh should output twice the number passed", "shell program giving the product of two parameters", "make sq.sh print the square of its argument", "sh script for a plus b", "code area.sh taking width and height", "Write a shell script that accepts two integers and prints their sum."]
    run: |-
      cat > plus.sh <<'EOF'
      #!/bin/bash
      echo $(($1 + $2))
      EOF
      chmod +x plus.sh
    check: |-
      [ "$(./plus.sh 20 3)" = 23 ]
  - ask:
      - create each.sh, looping over all its arguments and echoing them
    also: ["bash script iterating over \"$@\"", "Creates a shell script that loops through its arguments.", "args.sh should list every parameter passed", "I need a script that handles any number of names, one after the other", "for loop over the command-line words in a new sh file", "greet.sh says hi to all the people given", "echo all positional parameters separately", "script taking several files and naming each", "variable number of arguments, shell", "Write a shell script that outputs every argument it receives on a separate line."]
    run: |-
      cat > each.sh <<'EOF'
      #!/bin/bash
      for item in "$@"; do
        echo "$item"
      done
      EOF
      chmod +x each.sh
    check: |-
      [ "$(./each.sh 'a b' c)" = $'a b\nc' ]
  - ask:
      - create there.sh, which tests whether the path in its first argument exists and says found or missing
    also: ["bash script with if else on a file's existence", "Creates a shell script that tests a path.", "exists.sh should answer yes or no for the file passed", "I need a script that checks whether a directory is there before we deploy", "check.sh prints OK when its argument is a file, otherwise FAIL", "conditional shell script on a filename parameter", "script reporting if the given folder is present", "sh file test with two messages", "make a script that tells present from absent", "Write a shell script that reports whether the file named by its argument exists."]
    run: |-
      cat > there.sh <<'EOF'
      #!/bin/bash
      if [ -e "$1" ]; then
        echo "found"
      else
        echo "missing"
      fi
      EOF
      chmod +x there.sh
    check: touch 'a b'; [ "$(./there.sh 'a b') $(./there.sh c)" = 'found missing' ]
  - ask:
      - create tally.sh so that ./tally.sh FILE outputs how many lines FILE has
    also: ["bash script counting the words of the file passed", "Creates a shell script that runs a command on the file it is given.", "lines.sh takes a filename and reports its line count", "I do this often, so wrap wc in a script with a path parameter", "size.sh should print the bytes of its file argument", "reusable script that shows the first line of any file", "shell script with an input file as $1", "make count.sh work on whichever file I name", "script wrapper around a one-liner, file as argument", "Write a shell script that takes a file name and prints the number of lines in that file."]
    run: |-
      cat > tally.sh <<'EOF'
      #!/bin/bash
      wc -l < "$1"
      EOF
      chmod +x tally.sh
    check: seq 3 > 'a b'; [ "$(./tally.sh 'a b')" = 3 ]
  - ask:
      - create upto.sh so that ./upto.sh 3 counts 1, 2, 3 on separate lines
    also: ["bash script counting to N", "Creates a shell script with a counting loop.", "count.sh should output 1 through 10", "I am learning loops, give me a shell script that prints a range of numbers", "script repeating a message n times", "for loop from one up to $1 in a new sh file", "shell program listing the integers up to a limit", "make seq.sh print the first n numbers", "numbered lines script", "Write a shell script that prints each integer from one to the given number."]
    run: |-
      cat > upto.sh <<'EOF'
      #!/bin/bash
      for n in $(seq 1 "$1"); do
        echo "$n"
      done
      EOF
      chmod +x upto.sh
    check: |-
      [ "$(./upto.sh 3)" = $'1\n2\n3' ]
  - ask:
      - write a Python script hail.py that takes a name and prints "Ahoy, NAME!"
      - create hail.py so that python3 hail.py Bo prints Ahoy, Bo!
    also: ["write welcome.py that takes a name and prints \"Welcome, NAME!\"", "can I get yo.py that prints Yo followed by its first argument?", "make salute.py say Hi to whoever is passed in", "code thanks.py so that thanks.py Bo outputs Thanks, Bo", "could you write a Python greeter ciao.py with a name parameter?", "/tmp/hi.py greeting argv[1]", "Creates a Python script that uses its first argument.", "rev.py should print its argument reversed", "py program reading a word from the command line", "Write a Python program that accepts one command-line argument and prints a message containing it."]
    run: |-
      cat > hail.py <<'EOF'
      import sys

      print(f"Ahoy, {sys.argv[1]}!")
      EOF
    check: |-
      [ "$(python3 hail.py Al)" = 'Ahoy, Al!' ]
  - ask:
      - create total.py so that python3 total.py 1 2 3 prints 6
    also: ["add.py adding two command-line numbers", "Creates a Python script that calculates with its arguments.", "py program for the largest of its integer parameters", "I want a little Python calculator that multiplies the values passed", "avg.py should output the mean of all its args", "sum sys.argv as ints", "make mul.py print the product of two numbers", "Python script taking several integers", "code a .py that totals whatever numbers follow it", "Write a Python program that accepts integers as arguments and prints their sum."]
    run: |-
      cat > total.py <<'EOF'
      import sys

      numbers = [int(word) for word in sys.argv[1:]]
      print(sum(numbers))
      EOF
    check: |-
      [ "$(python3 total.py 10 2 3)" = 15 ]
  - ask:
      - write a Python script shout.py that reads standard input and prints it in upper case
      - create shout.py, a filter that turns the lines piped into it to upper case
    also: ["py filter for stdin", "Creates a Python script that processes standard input line by line.", "I want to pipe text through a Python program that reverses each line", "lower.py should read its input stream and lowercase it", "script consuming piped lines and printing them changed", "Python program reading sys.stdin", "make trim.py strip each line it is fed", "stdin to stdout transformer in Python", "code a .py usable after a pipe", "Write a Python program that reads lines from standard input and writes the converted lines to standard output."]
    run: |-
      cat > shout.py <<'EOF'
      import sys

      for line in sys.stdin:
          print(line.rstrip("\n").upper())
      EOF
    check: |-
      [ "$(printf 'a\nb c\n' | python3 shout.py)" = $'A\nB C' ]
  - ask:
      - create a module geo.py with a function area(w, h) that returns w * h
      - write a new Python file geo.py defining area(w, h) as w * h
    also: ["new module util.py with is_even(n)", "Creates a Python module that defines a function.", "I need a library file to import square from", "start maths.py from scratch, holding add(a, b)", "implement factorial(n) in a fresh file f.py", "write a Python function reverse(s) and save it as text.py", "make an importable helper module", "the tests import slug from a file that does not exist yet, create it", "def in a brand new .py", "Write a Python module containing a function with the given name that returns the stated result."]
    run: |-
      cat > geo.py <<'EOF'
      def area(w, h):
          return w * h
      EOF
    check: python3 -c 'import geo; assert geo.area(2, 3) == 6'
  - ask:
      - run job.sh with the arguments north and 3
      - execute the script job.sh, passing north and 3
    also: ["run hello.sh", "Executes a shell script.", "launch ./setup.sh and show what it prints", "call deploy.sh with the parameter prod", "what does report.sh output?", "invoke the bash script with --dry-run", "start build.sh and wait for it", "try greet.sh on Ann", "the script is not executable, run it anyway", "Execute the given shell script with the stated arguments and display its output."]
    run: bash job.sh north 3
    setup: echo 'echo "$2 $1"' > job.sh
    check: prints '3 north'
  - ask:
      - run crop.py with the argument 7
      - execute the Python script crop.py, passing 7
    also: ["run main.py", "Executes a Python program.", "what does hello.py print?", "launch app.py and show its output", "call convert.py with data.txt as parameter", "invoke the py script with --verbose", "I want to see the result of calc.py for 3 and 4", "start tool.py with python3", "try fib.py on 10", "Execute the given Python script with the stated arguments and display its output."]
    run: python3 crop.py 7
    setup: echo 'import sys; print(int(sys.argv[1]) * 2)' > crop.py
    check: prints 14
  - ask:
      - run crop.py and save its output to yield.txt
      - write what crop.py prints into yield.txt
    also: ["run till.sh and save its output to result.txt", "run the shell script stats.sh and write what it prints into stats.txt", "Redirects a program's standard output to a file.", "report.py > out.txt", "I want to keep the result of gen.py in a file", "capture the stdout of main.py as run.log", "execute the Python program and store the printed text", "output of calc.py to answer.txt", "send the script's results to a file instead of the screen", "Execute the program and record its standard output in the given file."]
    run: python3 crop.py > yield.txt
    setup: echo 'import sys; print(4); print("oops", file=sys.stderr)' > crop.py
    check: lists yield.txt 4
  - ask:
      - run job.sh, saving its output to job.out and its errors to job.err
      - send stdout of job.sh to job.out and stderr to job.err
    also: ["separate files for stdout and stderr", "Redirects standard output and standard error to different files.", "keep the errors of build.sh apart from its normal output", "the warnings pollute my results, split the two streams", "only the error messages of sync.sh should go to err.log", "run.sh 2> errors.txt", "log stderr on its own", "results in one file and complaints in another", "capture the error stream separately", "Execute the script, writing its regular output to one file and its error output to a second file."]
    run: bash job.sh > job.out 2> job.err
    setup: printf 'echo got\necho oops >&2\n' > job.sh
    check: lists job.out got && lists job.err oops
  - ask:
      - run job.sh and append its output to job.log
      - add what job.sh prints to the end of job.log
    also: ["tick.sh >> history.log", "Appends a program's output to a file.", "run it again without overwriting the earlier log", "each run of backup.sh should accumulate in runs.txt", "tack the script's result onto the existing report", "keep the old contents of out.log and add the new output", "execute poll.sh, appending to its logfile", "extend results.txt with the output of calc.sh", "log in append mode", "Execute the script and append its output to the given file, preserving what is already there."]
    run: bash job.sh >> job.log
    setup: echo 'echo new' > job.sh; echo old > job.log
    check: lists job.log old new
  - ask:
      - run crop.py with seeds.txt as its standard input
      - feed seeds.txt to crop.py on stdin
    also: ["solve.py < input.txt", "Runs a program with its input read from a file.", "pipe data.txt into filter.py", "the script waits for typing, give it the answers from a.txt", "execute sum.py reading from numbers.txt via stdin", "redirect a file into the program", "use cases.txt as the input stream of judge.py", "pass the contents of words.txt through upper.py", "supply stdin from a file", "Execute the program so that it reads the given file on its standard input."]
    run: python3 crop.py < seeds.txt
    setup: echo 'print(input().upper())' > crop.py; echo rye > seeds.txt
    check: prints RYE
  - ask:
      - run job.sh with the environment variable MODE set to fast
      - execute job.sh with MODE=fast, for this run only
    also: ["DEBUG=1 ./run.sh", "Runs a command with a variable added to its environment.", "start the script with PORT 9000 in its env", "the program reads LEVEL from the environment, try it with 3", "launch build.sh under TZ=UTC just once", "pass an env var to a script without exporting it", "temporarily set LANG while running report.sh", "override HOME for one command", "invoke deploy.sh having STAGE equal prod", "Execute the script in an environment in which the given variable has the stated value."]
    run: MODE=fast bash job.sh
    setup: echo 'echo "$MODE"' > job.sh
    check: prints fast
  - ask:
      - run job.sh with the variables from relay.env
      - load relay.env into the environment and execute job.sh
    also: ["source .env then start run.sh", "Runs a command with the variables of an environment file exported.", "the script does not see my dotenv settings, load them first", "export everything in prod.env and launch deploy.sh", "execute app.sh using the env file", "apply the settings of test.env to one run", "dotenv run", "start the program with its environment read from a file", "import the KEY=value lines before invoking the script", "Export each variable that the file defines, and then execute the script."]
    run: |-
      set -a
      . ./relay.env
      set +a
      bash job.sh
    setup: echo 'MODE="very fast"' > relay.env; echo 'echo "$MODE"' > job.sh
    check: prints 'very fast'
  - ask:
      - run job.sh, but stop it after 5 seconds
      - execute job.sh with a time limit of 5 seconds
    also: ["timeout 30 for sync.sh", "Runs a command with a time limit.", "the script sometimes hangs, give it 10 seconds at most", "abort crawl.sh if it takes longer than a minute", "launch it with a deadline", "cap the run time of test.sh at 20s", "let poll.sh run no more than 3 seconds", "cut the program off when it exceeds 2 minutes", "limit how long the script may take", "Execute the script and terminate it if it has not finished within the given time."]
    run: timeout 5 bash job.sh
    setup: echo 'ps -o comm= -p $PPID' > job.sh
    check: prints timeout
  - ask:
      - what does twice(21) from crop.py return?
      - call the function twice of crop.py with 21 and print the result
    also: ["evaluate add(2, 3) in calc.py", "Calls one function of a Python module and prints its value.", "try slug from util.py on a sample string", "I want the result of fib(10) without writing a script", "import maths.py and show square(9)", "invoke a single function from the command line", "output the return value of total([1, 2]) in cart.py", "what do I get from area(2, 5) of geo.py?", "quick call of a module's function", "Import the module, call the given function with the stated argument and print the value it returns."]
    run: python3 -B -c 'import crop; print(crop.twice(21))'
    setup: |-
      echo 'def twice(n): return n * 2' > crop.py
    check: prints 42
  - ask:
      - check crop.py for syntax errors without running it
      - is the syntax of crop.py valid?
    also: ["does main.py compile?", "Checks the syntax of a Python file.", "I edited app.py by hand, see if it still parses", "py_compile util.py", "find the line with the SyntaxError in t.py", "verify that the Python source is well-formed", "any indentation errors in job.py?", "validate the .py file but do not execute it", "quick parse test of a module", "Determine whether the Python file is syntactically correct, without executing it."]
    run: python3 -m ast crop.py > /dev/null && echo valid
    python: |-
      import ast
      ast.parse(open("crop.py").read(), "crop.py")
      print("valid")
    setup: echo 'open("ran", "w")' > crop.py
    check: prints valid && [ ! -e ran ]
  - ask:
      - check the shell script job.sh for syntax errors without running it
      - is the bash syntax of job.sh valid?
    also: ["bash -n deploy.sh", "Checks the syntax of a shell script.", "I may have forgotten a fi in run.sh, see if it parses", "validate .bashrc before I open a new shell", "find the unmatched quote in setup.sh", "verify that the sh file is well-formed", "dry parse of the script, no execution", "any syntax mistakes in backup.sh?", "lint a bash script's grammar", "Determine whether the shell script is syntactically correct, without executing it."]
    run: bash -n job.sh && echo valid
    setup: echo 'touch ran' > job.sh
    check: prints valid && [ ! -e ran ]
  - ask:
      - list the classes defined under shed
      - which Python classes does shed have?
    also: ["show all class names in shed", "could you name each class in tool?", "print every class declared in lib", "what classes are there in api?", "I am new to svc and want an overview of its classes", "enumerate the Python classes in core", "for a diagram I need the class names of shop", "Prints the names of the classes in a source tree.", "class names, src, recursively", "List the name of every class that is defined in the Python files of the directory."]
    run: grep -rhoP --include='*.py' '^\s*class \K\w+' shed | sort
    python: |-
      import pathlib, re
      names = []
      for path in pathlib.Path("shed").rglob("*.py"):
          names += re.findall(r"(?m)^\s*class (\w+)", path.read_text())
      print(*sorted(names), sep="\n")
    setup: |-
      text shed/a.py 'class Rake(Tool):' '    pass  # class X'; text 'shed/b c/d.py' 'class Hoe: pass'
    check: prints Hoe Rake
  - ask:
      - how many functions does rate.py define?
      - count the functions in rate.py
    also: ["number of defs in util.py", "Counts the function definitions in a source file.", "how many methods and functions are in db.py?", "the module feels too big, tally its functions", "total of def statements", "print the function count of api.py", "how many test functions has test_a.py?", "count the routines declared in core.py", "how many classes does models.py define?", "Determine the number of functions that are defined in the Python file."]
    run: grep -E '^\s*(async )?def ' rate.py | wc -l
    python: |-
      import re
      print(len(re.findall(r"(?m)^\s*(async )?def ", open("rate.py").read())))
    setup: |-
      text rate.py 'def a(): pass' '# def b' 'class C:' '    def d(s): pass'
    check: prints 2
  - ask:
      - which modules does crop.py import?
      - list the imports of crop.py
    also: ["dependencies of main.py", "Prints the modules that a Python file imports.", "what libraries does app.py use?", "I need to know what to install for this script, show its imported packages", "display the imported module names, unique", "extract the import statements' modules from t.py", "output what tool.py pulls in", "names after import and from in db.py", "enumerate the packages a script needs", "List each distinct module that the source file imports, in alphabetical order."]
    run: grep -oP '^\s*(import|from) \K[\w.]+' crop.py | sort -u
    python: |-
      import re
      for name in sorted(set(re.findall(r"(?m)^\s*(?:import|from) ([\w.]+)", open("crop.py").read()))):
          print(name)
    setup: text crop.py 'import sys' 'from os import path' '# import re' 'import os'
    check: prints os sys
  - ask:
      - which files under shed import the module hoe?
      - list the Python files in shed that import hoe
    also: ["who imports requests in src?", "Prints the source files that import a given module.", "I want to drop numpy, which files still depend on it?", "find the importers of utils", "show the scripts using the library yaml", "where is the package config imported in app?", "file names with import json", "display the modules that pull in db", "reverse dependencies of a Python module", "List every Python file in the directory that contains an import of the named module."]
    run: grep -rlE --include='*.py' '^\s*(import|from) hoe\b' shed
    python: |-
      import pathlib, re
      for path in sorted(pathlib.Path("shed").rglob("*.py")):
          if re.search(r"(?m)^\s*(import|from) hoe\b", path.read_text()):
              print(path)
    setup: text 'shed/a b.py' 'from hoe import x'; text shed/c.py 'import hoes' 'hoe = 1'
    check: prints 'shed/a b.py'
  - ask:
      - count the TODO comments per file in shed, most first
      - show how many TODO lines each file under shed has
    also: ["show how many HACK comments each file in lib has", "break down the TODOs by file", "can you give per-file TODO counts for the project?", "I want to tackle the worst file, find where app has the most FIXMEs", "which module carries the most TODO notes?", "TODOs per file, src", "Ranks source files by their number of TODO comments.", "tally the XXX markers for each source file", "FIXME frequency by module, descending", "Report for each file the number of TODO comments it contains, highest first."]
    run: |-
      grep -rcI TODO shed | grep -v ':0$' | sort -t: -k2 -nr
    python: |-
      import pathlib
      files = [path for path in pathlib.Path("shed").rglob("*") if path.is_file()]
      counts = [(sum(b"TODO" in line for line in open(path, "rb")), str(path)) for path in files]
      for count, path in sorted(counts, reverse=True):
          if count:
              print(f"{path}:{count}")
    setup: text shed/a.py '# TODO'; text shed/b.py '# TODO' '# TODO'; text shed/c.py x
    check: prints shed/b.py:2 shed/a.py:1
  - ask:
      - change the constant RATE to 5 in rate.py
      - set RATE = 5 in the source of rate.py
    also: ["DEBUG = False in settings.py", "Changes the value assigned to a constant in a Python file.", "the hard-coded TIMEOUT in net.py is too short, make it 30", "bump __version__ in the module", "update the global MAX_SIZE of conf.py to 100", "edit the top-level variable PORT in server.py", "modify the assignment of LIMIT in the code", "the script should use RETRIES 3 from now on", "new value for a module constant", "Edit the source file so that the named constant is assigned the new value."]
    seen: |-
      $ head rate.py
      RATE = 2
    run: sed -i --follow-symlinks 's/^RATE *=[^\r]*/RATE = 5/' rate.py
    python: |-
      import re
      text = open("rate.py", newline="").read()
      text = re.sub(r"(?m)^RATE *=[^\r\n]*", "RATE = 5", text)
      open("rate.py", "w", newline="").write(text)
    setup: linked rate.py 'RATE = 2' 'RATES = 3' 'print(RATE)'
    check: edited rate.py 'RATE = 5' 'RATES = 3' 'print(RATE)'
  - ask:
      - delete the function sow from crop.py
      - remove the definition of sow in crop.py, with its body
    also: ["drop def old_sum from util.py", "Deletes a function from a Python file.", "nobody calls legacy any more, take that function out of app.py", "erase the unused helper pad", "get rid of the dead function debug_dump and keep the others", "cut the whole def out of m.py", "strip the routine tmp from the module", "discard a function's implementation entirely", "calc.py without the function div", "Remove the named top-level function from the source file, leaving the remaining code intact."]
    run: sed -i --follow-symlinks '/^def sow(/,/^[^[:space:])]/{/^def sow(/d;/^[^[:space:])]/!d}' crop.py
    python: |-
      import re
      text = open("crop.py", newline="").read()
      text = re.sub(r"(?ms)^def sow\(.*?(?=^[^\s)]|\Z)", "", text)
      open("crop.py", "w", newline="").write(text)
    setup: linked crop.py 'A = 1' 'def sow():' '    a' '' '    b' '' 'def sown():' '    x'
    check: edited crop.py 'A = 1' 'def sown():' '    x'
  - ask:
      - list the installed Python packages with their versions
      - which pip packages are installed?
    also: ["pip list", "Prints the installed Python distributions.", "show the Python libraries on this machine", "what has pip installed here?", "an import fails, let me see which site-packages I have", "display the third-party modules and version numbers", "output the pip inventory", "is requests among my Python packages?", "pip freeze to the screen", "List every package installed for the Python interpreter, together with its version."]
    run: python3 -m pip list --format=freeze
    python: |-
      import importlib.metadata
      for package in sorted(importlib.metadata.distributions(), key=lambda package: package.name.lower()):
          print(f"{package.name}=={package.version}")
    check: grep '^pip==[0-9]' <<< "$OUT"
