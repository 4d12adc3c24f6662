version: 1
recipes:
  - ask:
      - create hi.py printing Good morning
      - make a python program hi.py which outputs "Good morning"
      - I need a little python file hi.py that says Good morning
      - running hi.py should show Good morning
    also: ["/tmp/a/hello.py, prints Hola", "python hello world in first.py", "whip up demo.py that just says Ahoy", "make a Python program start.py that outputs Booting", "I need a smoke test, so give me ok.py displaying It works", "to try the interpreter I want try.py to print Testing", "could you write a tiny Python script yo.py that prints Yo?", "can I get a one-liner msg.py whose output is Cheers?"]
    run: |
      cat > hi.py <<'EOF'
      print("Good morning")
      EOF
    setup: 'true'
    check: '[ "$(python3 hi.py)" = ''Good morning'' ]'
  - ask:
      - create times.py taking two numbers on the command line and multiplying them
      - times.py A B should print A times B
    also: ["mul.py: product of two arguments", "/srv/m/prod.py, argv a times b", "code up product.py that multiplies the two integers passed to it", "make mult.py accept 2 numbers as parameters and print their product", "I keep multiplying by hand, give me by.py taking x and y as args", "no calculator here, so I want calc.py 6 7 to output 42", "could you write rect.py that multiplies its two command line arguments?", "can I have a Python tool xy.py that gets two values and shows the product?"]
    run: |
      cat > times.py <<'EOF'
      import sys
      print(int(sys.argv[1]) * int(sys.argv[2]))
      EOF
    setup: 'true'
    check: '[ "$(python3 times.py 3 4)" = 12 ]'
  - ask:
      - write cubes.py that prints the cubes of 1 to 5, one per line, and run it
      - create and run a Python script cubes.py listing cubes from 1 to 5
      - make cubes.py loop over 1 to 5 printing each cube, then execute it
    also: ["squares 1-10 in sq.py, then run", "/tmp/pw.py printing powers, execute it", "code sqs.py listing the squares up to 8 and launch it", "make third.py output each number cubed from 2 to 9 and try it", "I need a table of squares, write tab.py for 1 to 12 and run it", "for homework I want cu.py to print cubes up to 6, and to see its output", "could you create and execute n2.py that prints the square of 1 through 4?", "can you write p3.py with the first ten cubes and show what it prints?"]
    run: |
      cat > cubes.py <<'EOF'
      for n in range(1, 5 + 1):
          print(n ** 3)
      EOF
      python3 cubes.py
    setup: 'true'
    check: '[ "$OUT" = $''1\n8\n27\n64\n125'' ]'
  - ask:
      - write a Python function area(w, h) in geo.py that returns w times h
      - create a module geo.py defining area(w, h), their product
      - geo.py needs a function area multiplying w and h
    also: ["util.py with def double(x)", "/srv/lib/m.py: function add(a, b)", "define square(n) in a new module maths.py returning n*n", "implement triple(x) in fresh.py, giving back 3 times x", "I need to import perimeter(a, b), so create shapes.py with it", "there is no helper yet, make tax.py with a function vat(p) returning p * 0.2", "could you create a module conv.py exposing a function inch(cm)?", "can you code a function mean(a, b) that returns the average, in a new stats.py?"]
    run: |
      cat > geo.py <<'EOF'
      def area(w, h):
          return w * h
      EOF
    setup: 'true'
    check: python3 -c 'import geo; assert geo.area(2, 3) == 6'
  - ask:
      - write a Python script shout.py that reads stdin and prints it in upper case
      - create a filter shout.py uppercasing standard input
      - shout.py should turn piped text into capitals
    also: ["up.py: stdin to uppercase", "/opt/caps.py filter, standard input in capitals", "make loud.py capitalise whatever is piped in", "code yell.py that echoes its input uppercased", "I want to pipe text through something, give me big.py that upper-cases it", "I need a Python filter caps2.py turning standard input into all caps", "could you write roar.py reading from stdin and writing capitals?", "can I have a script low.py that transforms piped text to another case?"]
    run: |
      cat > shout.py <<'EOF'
      import sys
      print(sys.stdin.read().upper(), end="")
      EOF
    setup: 'true'
    check: '[ "$(echo ab | python3 shout.py)" = AB ]'
  - ask:
      - write a Python script total.py that sums the numbers in the file given as its argument
      - create total.py taking a file name and printing the sum of its numbers
      - total.py FILE should add up the integers in FILE
    also: ["sumfile.py FILE, total of its numbers", "/srv/addup.py: sum of integers in a given file", "code tot.py that adds up the values in the file passed to it", "make acc.py take a filename and output the total of its numbers", "I have many number lists, so I want s.py to total any file I name", "adding by hand is slow, give me Python agg.py summing the file in argv", "could you write cnt.py that reads a path from the command line and sums its lines?", "can I get grand.py which prints the sum of the integers in a file argument?"]
    run: |
      cat > total.py <<'EOF'
      import sys
      print(sum(int(word) for word in open(sys.argv[1]).read().split()))
      EOF
    setup: 'true'
    check: seq 4 > n && [ "$(python3 total.py n)" = 10 ]
  - ask:
      - write an executable shell script ready.sh that prints "All set"
      - create a bash script ready.sh echoing All set and make it runnable
      - make ready.sh which outputs "All set"
      - I need a runnable ready.sh that says All set
      - ./ready.sh should show All set
    also: ["hello.sh, runnable, echoes Hi", "/tmp/ok.sh bash script printing OK", "whip up a bash script go.sh that says Going and chmod it", "make start.sh output Started when I run it", "I need a placeholder, so create stub.sh that echoes Soon and can be executed", "cron wants a script, give me tick.sh displaying Tick", "could you write a small sh script hi.sh that echoes Morning?", "can I have a runnable banner.sh whose output is Welcome?"]
    run: |
      cat > ready.sh <<'EOF'
      #!/bin/bash
      echo "All set"
      EOF
      chmod +x ready.sh
    setup: 'true'
    check: '[ "$(./ready.sh)" = ''All set'' ]'
  - ask:
      - write a shell script bye.sh that takes a name and prints "Goodbye, NAME"
      - create a bash script bye.sh saying Goodbye, to its first argument
      - bye.sh NAME should output Goodbye, NAME
      - ./bye.sh Ann should say Goodbye, Ann
      - bye.sh should greet whoever is passed with "Goodbye, NAME"
    also: ["greet.sh NAME, echoes Hello NAME", "/opt/hi.sh greeting its first argument", "make salute.sh say Hi to whoever is passed in", "code thanks.sh so that thanks.sh Bo outputs Thanks, Bo", "I want personal messages, give me bash hail.sh using $1 as the name", "we need night.sh to wish good night to the name given", "could you write a bash greeter ciao.sh taking a name parameter?", "can I get yo.sh that echoes Yo followed by its argument?"]
    run: |
      cat > bye.sh <<'EOF'
      #!/bin/bash
      echo "Goodbye, $1"
      EOF
      chmod +x bye.sh
    setup: 'true'
    check: '[ "$(./bye.sh Al)" = ''Goodbye, Al'' ]'
  - ask:
      - write a bash script minus.sh that prints its first argument minus the second
      - create a shell script minus.sh subtracting two numbers given as arguments
      - minus.sh A B should print A - B
    also: ["sub.sh: $1 less $2", "/opt/diff.sh, difference of two args", "make less.sh subtract one number from another", "code gap.sh that takes two integers and echoes the difference", "I need quick subtraction, give me take.sh for two parameters", "no calculator here, so delta.sh 9 4 should output 5", "could you write a shell script rest.sh subtracting its second argument from the first?", "can I have bash mul.sh doing arithmetic on two arguments?"]
    run: |
      cat > minus.sh <<'EOF'
      #!/bin/bash
      echo $(($1 - $2))
      EOF
      chmod +x minus.sh
    setup: 'true'
    check: '[ "$(./minus.sh 5 2)" = 3 ]'
  - ask:
      - write a script isdir.sh that exits 0 if its argument is a directory and 1 otherwise
      - create a shell script isdir.sh failing unless the given path is a directory
      - isdir.sh PATH should succeed only for a directory
    also: ["chk.sh: exit status 0 for a folder, else 1", "/opt/isd.sh directory test by return code", "make dirp.sh succeed only when given a directory", "code guard.sh that fails with status 1 unless the path is a folder", "my pipeline needs a check, give me t.sh returning 0 on directories", "I want valid.sh to exit nonzero when its argument is no folder", "could you write probe.sh that signals by exit code whether a path is a dir?", "can I get test.sh which returns success for folders and failure otherwise?"]
    run: |
      cat > isdir.sh <<'EOF'
      #!/bin/bash
      if [ -d "$1" ]; then exit 0; else exit 1; fi
      EOF
      chmod +x isdir.sh
    setup: 'true'
    check: ./isdir.sh . && ! ./isdir.sh nope
  - ask:
      - create a bash script each.sh looping over its arguments
      - each.sh should echo all its parameters one by one
    also: ["args.sh, one argument per line", "/opt/all.sh echo every parameter", "make list.sh iterate over whatever is passed and print each", "code show.sh with a for loop over $@", "I am debugging quoting, give me dump.sh that echoes each arg", "I want say.sh to print all its parameters on separate lines", "could you write loop.sh that goes through its arguments one by one?", "can I have a shell script per.sh printing each word it is given?"]
    run: |
      cat > each.sh <<'EOF'
      #!/bin/bash
      for arg in "$@"; do echo "$arg"; done
      EOF
      chmod +x each.sh
    setup: 'true'
    check: '[ "$(./each.sh a ''b c'')" = $''a\nb c'' ]'
  - ask:
      - write a Makefile with a target stamp that writes "done" to stamp.txt
      - create a Makefile where make stamp puts done in stamp.txt
      - I need a Makefile rule stamp echoing done into stamp.txt
    also: ["Makefile, target out writing ok to out.txt", "new makefile: rule all creates built.txt", "set up a Makefile so make mark puts yes in mark.log", "draft a Makefile whose rule gen echoes hi into hi.txt", "there is no build yet, I want make note to produce note.txt saying x", "CI calls make flag, so create a Makefile saving 1 to flag.dat", "could you make a Makefile with a rule that writes ready into state.txt?", "can I get a Makefile where target ver generates ver.txt containing 2?"]
    run: |
      printf 'stamp:\n\techo done > stamp.txt\n' > Makefile
    setup: 'true'
    check: make stamp && [ "$(cat stamp.txt)" = done ]
  - ask:
      - create a Python package named garden
      - make a folder garden with an empty __init__.py
      - set up an importable package garden
    also: ["python package utils", "/srv/app/core as a package with __init__.py", "scaffold an importable package called shop", "set up a module folder tools with an init file", "import helpers fails, I need an empty package of that name", "I am starting a library, make the package skeleton zoo", "could you make a new Python package api?", "can you create models with an empty __init__.py in it?"]
    run: |
      mkdir -p garden && touch garden/__init__.py
    setup: 'true'
    check: '[ -e garden/__init__.py ]'
  - ask:
      - run rate.py
      - what does rate.py print?
      - execute the Python script rate.py and tell me the output
      - what comes out of rate.py
      - try rate.py and tell me the result
    also: ["python /srv/app/main.py", "output of calc.py", "execute demo.py", "fire up the script report.py", "I want to see what quiz.py prints, launch it", "not sure job.py works, give it a go", "what does answer.py print?", "could you start the Python program tool.py?"]
    run: |
      python3 rate.py
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: '[ "$OUT" = 7 ]'
  - ask:
      - run rate.py and save its output to result.txt
      - redirect what rate.py prints into result.txt
      - capture the output of rate.py in result.txt
      - capture what rate.py prints in result.txt
      - result.txt should hold the output of rate.py
    also: ["/srv/gen.py output into /srv/gen.out", "stats.py > stats.log", "execute report.py and store what it prints in report.txt", "capture the stdout of calc.py in answer.txt", "it scrolls too fast, so launch big.py and redirect to big.log", "I need to keep what sim.py prints, put it in sim.out", "could you run make_list.py writing the output to list.txt?", "can you record the result of running q.py in a.txt?"]
    run: |
      python3 rate.py > result.txt
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: '[ "$(cat result.txt)" = 7 ]'
  - ask:
      - rename the function scale to grow in rate.py
      - change the identifier scale to grow throughout rate.py, calls too
      - 'refactor rate.py: scale becomes grow'
      - scale in rate.py should be called grow now
      - give scale the new name grow throughout rate.py
    also: ["/srv/a.py: function foo to bar", "calc.py rename add as plus", "call the method load fetch in db.py, callers too", "refactor util.py so the variable tmp is named buf", "do_it is a bad name, make it process throughout job.py", "I dislike the identifier x1 in m.py, rename it to width", "could you rename get_data to read_data in io2.py including its calls?", "can you give the class Foo in app.py the name Shop?"]
    run: |
      sed -i 's/\bscale\b/grow/g' rate.py
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: grep -q 'def grow' rate.py && python3 rate.py
  - ask:
      - list the functions defined in rate.py
      - which functions does rate.py have?
      - show the def names in rate.py
    also: ["function names in /srv/app/util.py", "defs of api.py", "show every def in helpers.py", "enumerate the methods declared in models.py", "I do not know this module, tell me the functions in core.py", "I need an overview of what functions db.py offers", "what functions are there in tools.py?", "could you name all functions of calc.py?"]
    run: |
      grep -oP '^\s*def \K\w+' rate.py
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: '[ "$OUT" = scale ]'
  - ask:
      - check rate.py for syntax errors
      - does rate.py compile?
      - verify the Python syntax of rate.py without running it
    also: ["syntax check /srv/app/main.py", "a.py valid Python?", "verify that job.py parses", "see if cli.py compiles without running it", "I just edited views.py and want to know the syntax is fine", "before deploying, make sure wsgi.py has no SyntaxError", "does tool.py compile?", "could you validate the syntax of setup.py?"]
    run: |
      python3 -c 'import ast; ast.parse(open("rate.py").read())' 2>&1 && echo ok || true
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: '[ "$OUT" = ok ]'
  - ask:
      - add a function half(n) to rate.py that returns n / 2
      - append a new function half to rate.py dividing n by 2
      - extend rate.py with half(n), n over 2
      - rate.py also needs half(n), giving n / 2
      - extend rate.py with a helper half(n) for n / 2
    also: ["new def twice(x) in /srv/m.py", "util.py plus function neg(n)", "append a helper square(x) to the existing calc.py", "extend maths.py with cube(n) returning n ** 3", "tools.py lacks inc(n), add it and keep the other functions", "I need one more function in geo2.py, third(n) giving n / 3", "could you put a function dec(x) at the end of nums.py?", "can you implement absval(x) in my existing lib.py?"]
    run: |
      cat >> rate.py <<'EOF'

      def half(n):
          return n / 2
      EOF
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: python3 -c 'import rate; assert rate.half(4) == 2'
  - ask:
      - add "import os" at the top of rate.py
      - rate.py is missing import os, add it
      - make rate.py import os
    also: ["import sys into /srv/a.py", "main.py needs import json", "stick import re at the start of parse.py", "insert an import of math in calc.py", "job.py forgot to import time, add that", "I use Path in io2.py, so put from pathlib import Path first", "could you import logging at the head of app.py?", "can you prepend the missing import csv to load.py?"]
    run: |
      sed -i '1i import os' rate.py
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: '[ "$(head -1 rate.py)" = ''import os'' ]'
  - ask:
      - 'fix the bug in rate.py: scale should multiply, not add'
      - scale in rate.py gives the wrong result, it must multiply by RATE
      - correct rate.py so that scale returns the product
      - scale in rate.py gives the wrong answer, it should multiply
      - 'rate.py is broken: scale adds instead of multiplying'
    also: ["calc.py wrong operator, minus for plus", "bug in /srv/m.py: add subtracts", "correct area in shapes.py so it multiplies", "repair total in cart.py, it should add rather than subtract", "double in util.py gives wrong results as it adds 2, mend it", "avg in stats.py returns nonsense because it multiplies, make it divide", "could you fix the return statement of net in pay.py?", "can you patch the logic error in sub of ops2.py?"]
    seen: |
      $ head rate.py
      RATE = 2
      def scale(n):
          return n + RATE
    run: |
      sed -i 's/return n + RATE/return n * RATE/' rate.py
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: '[ "$(python3 rate.py)" = 10 ]'
  - ask:
      - change RATE to 3 in rate.py
      - set the constant RATE in rate.py to 3
      - rate.py should use a RATE of 3
      - RATE in rate.py should be 3 now
      - bump RATE in rate.py to 3
    also: ["/srv/app/c.py LIMIT 50", "MAX_TRIES = 5 in net.py", "set the constant TIMEOUT in client.py to 30", "bump SIZE to 64 in grid.py", "DELAY in poll.py is too long, make it 2", "we need more threads, so POOL in run.py should be 16", "could you update the PORT constant of server.py to 9000?", "can you lower the variable DEPTH in walk.py to 4?"]
    seen: |
      $ head rate.py
      RATE = 2
      def scale(n):
          return n + RATE
    run: |
      sed -i 's/^RATE = .*/RATE = 3/' rate.py
    setup: printf 'RATE = 2\ndef scale(n):\n    return n + RATE\nprint(scale(5))\n' > rate.py
    check: '[ "$(python3 rate.py)" = 8 ]'
  - ask:
      - fix the syntax error in loop.py
      - loop.py crashes with a SyntaxError, repair it
      - make the broken script loop.py run
      - loop.py won't run, repair it
      - loop.py crashes with a SyntaxError, get it working
    also: ["missing colon in /srv/a.py", "SyntaxError in main.py, repair", "mend bad.py so that it parses", "correct the invalid syntax in count.py", "broken.py will not start, it says expected ':', fix that", "Python rejects a line of job.py, get it running", "could you repair the syntax mistake in tool.py?", "can you add the colon that the for line of it.py lacks?"]
    seen: |
      $ head loop.py
      for n in [1]
          print(n)
    run: |
      sed -i 's/^for n in \[1\]$/&:/' loop.py
    setup: printf 'for n in [1]\n    print(n)\n' > loop.py
    check: '[ "$(python3 loop.py)" = 1 ]'
  - ask:
      - run say.sh with the argument blue
      - execute the shell script say.sh passing blue
      - what does say.sh print for blue?
    also: ["bash /opt/deploy.sh prod", "greet.sh with Ann", "execute build.sh passing release", "call conv.sh with the parameter 12", "I want to see what tag.sh does given v2", "we need a dry run, so launch sync.sh with --dry", "could you invoke hello.sh on the input Bob?", "what does calc.sh print for the argument 7?"]
    run: |
      bash say.sh blue
    setup: printf 'echo "got $1"\necho oops >&2\nexit 3\n' > job.sh; printf 'echo "got $1"\n' > say.sh
    check: '[ "$OUT" = ''got blue'' ]'
  - ask:
      - what exit code does job.sh return?
      - run job.sh and tell me its exit status
      - return code of the script job.sh
    also: ["exit status of /opt/check.sh", "return code, probe.sh", "run test.sh and tell me its $?", "report the status that health.sh exits with", "cron says backup.sh fails, I want its exit code", "I need to know the number with which verify.sh ends", "with which status does lint.sh finish?", "could you check the return value of ping.sh?"]
    run: |
      bash job.sh > /dev/null 2>&1 && echo 0 || echo $?
    setup: printf 'echo "got $1"\necho oops >&2\nexit 3\n' > job.sh; printf 'echo "got $1"\n' > say.sh
    check: '[ "$OUT" = 3 ]'
  - ask:
      - run job.sh and save both output and errors to job.out
      - capture stdout and stderr of job.sh in job.out
      - log everything job.sh prints to job.out
    also: ["/opt/build.sh stdout and stderr to build.log", "deploy.sh 2>&1 into d.txt", "execute sync.sh, logging everything including errors in sync.log", "capture both streams of test.sh in all.txt", "nightly.sh fails at times, I want its errors and output in n.log", "support wants a full log, so run setup.sh with stderr too into s.log", "could you launch etl.sh and redirect all messages to etl.out?", "can you record stdout plus stderr of go.sh in go.txt?"]
    run: |
      bash job.sh > job.out 2>&1 || echo "exit $?"
    setup: printf 'echo "got $1"\necho oops >&2\nexit 3\n' > job.sh; printf 'echo "got $1"\n' > say.sh
    check: grep -q oops job.out && grep -q got job.out
  - ask:
      - add a bash shebang to say.sh
      - 'put #!/bin/bash on the first line of say.sh'
      - say.sh lacks its shebang line
    also: ["shebang for /opt/run.sh", "#!/bin/bash atop x.sh", "give deploy.sh an interpreter line", "stick a hashbang on tool.sh", "start.sh has no shebang and runs under sh, add one", "I get exec format error from go.sh, put the #! line in", "could you make the first line of b.sh the bash shebang?", "can you insert the missing hash-bang in cron.sh?"]
    run: |
      sed -i '1i #!/bin/bash' say.sh
    setup: printf 'echo "got $1"\necho oops >&2\nexit 3\n' > job.sh; printf 'echo "got $1"\n' > say.sh
    check: '[ "$(head -1 say.sh)" = ''#!/bin/bash'' ]'
  - ask:
      - run make in site
      - build the project in site with its Makefile
      - compile site using make
      - build the project in site
      - compile site with its Makefile
    also: ["make in /srv/proj", "build /opt/app with its Makefile", "build the project in engine using make", "kick off the default make in docs", "the outputs in web are stale, run make there", "I changed sources, so rebuild lib with make", "could you invoke make inside tool?", "can you compile whatever the Makefile in src builds?"]
    run: |
      make -C site
    setup: mkdir -p site; printf 'html:\n\t@touch index.html\n' > site/Makefile
    check: '[ -e site/index.html ]'
  - ask:
      - run the html target of the Makefile in site
      - make html in the folder site
      - invoke make target html for site
    also: ["make test in /srv/proj", "/opt/app: make clean", "execute the install rule in pkg", "invoke the target docs with make in manual", "I need a release, so do make dist in app", "old junk in web, run its clean target", "could you trigger the lint rule of the Makefile in api?", "can you call make build inside core?"]
    run: |
      make -C site html
    setup: mkdir -p site; printf 'html:\n\t@touch index.html\n' > site/Makefile
    check: '[ -e site/index.html ]'
  - ask:
      - site/Makefile needs a rule clean deleting index.html
      - extend site/Makefile with make clean to rm index.html
    also: ["new rule test in /srv/p/Makefile", "clean target for app/Makefile", "extend web/Makefile with a target tidy removing out.bin", "append a wipe rule to lib/Makefile that deletes a.o", "make clean says no rule in doc/Makefile, add one removing doc.pdf", "I delete out.txt by hand, give proj/Makefile a target for it", "could you add a purge target to x/Makefile that removes cache.db?", "can you teach api/Makefile to clean up build.log?"]
    run: |
      printf '\nclean:\n\trm -rf index.html\n' >> site/Makefile
    setup: mkdir -p site; printf 'html:\n\t@touch index.html\n' > site/Makefile
    check: make -C site html clean && [ ! -e site/index.html ]
  - ask:
      - run the unit tests in lib
      - do the Python tests in lib pass?
      - execute the unittest suite of lib
      - do the tests in lib pass
      - see if any test in lib fails
    also: ["tests of /srv/proj", "unittest in app", "execute the test suite under core", "kick off the Python tests in shop", "I changed things in calc, see whether tests still pass", "before merging I want the tests in api run", "do the tests in pkg2 pass?", "could you run unittest for the project in tool?"]
    run: |
      cd lib && python3 -m unittest 2>&1
    setup: 'mkdir lib; printf ''import unittest\nclass Case(unittest.TestCase):\n    def test_a(self): pass\n'' > lib/test_a.py'
    check: '[[ $OUT == *''Ran 1 test''* ]]'
  - ask:
      - which file in lib defines the function test_a?
      - where is test_a defined under lib?
      - find the definition of test_a in lib
    also: ["definition of parse under /srv/app", "def main location in src", "locate where load is defined in core, with the line", "track down the function connect in app", "I cannot find where retry is declared in svc, look", "I need to edit render, find its def in web", "where is the function login implemented in api?", "could you show the file and line of def save in proj?"]
    run: |
      grep -rn 'def test_a' lib
    setup: 'mkdir lib; printf ''import unittest\nclass Case(unittest.TestCase):\n    def test_a(self): pass\n'' > lib/test_a.py'
    check: '[[ $OUT == *lib/test_a.py:3* ]]'
