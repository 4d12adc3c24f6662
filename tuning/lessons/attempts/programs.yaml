version: 1
lessons:
  - ask: write knots.py that takes a speed in knots as its argument and prints km/h (times 1.852) with one decimal
    kind: change
    bash: |-
      cat > knots.py <<'EOF'
      import sys
      print(f"{float(sys.argv[1]) * 1.852:.1f}")
      EOF
    python: |-
      import pathlib
      pathlib.Path("knots.py").write_text("""\
      import sys
      print(f"{float(sys.argv[1]) * 1.852:.1f}")
      """)
  - ask: 'Make an executable script board.sh that prints "Now boarding: Gate X", X being its first argument. Run it for B12 and save the output in call.txt.'
    kind: change
    bash: |-
      cat > board.sh <<'EOF'
      #!/bin/bash
      echo "Now boarding: Gate $1"
      EOF
      chmod +x board.sh
      ./board.sh B12 > call.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("board.sh").write_text("""\
      #!/bin/bash
      echo "Now boarding: Gate $1"
      """)
      pathlib.Path("board.sh").chmod(0o755)
      with open("call.txt", "w") as out:
          subprocess.run(["./board.sh", "B12"], stdout=out, check=True)
  - ask: I need a module pool.py with a function litres(length, width, depth). The sizes are in metres, and a cubic metre is 1000 litres.
    kind: change
    bash: |-
      cat > pool.py <<'EOF'
      def litres(length, width, depth):
          return length * width * depth * 1000
      EOF
    python: |-
      import pathlib
      pathlib.Path("pool.py").write_text("""\
      def litres(length, width, depth):
          return length * width * depth * 1000
      """)
  - ask: Please write heaviest.py, which reads one weight per line from stdin and prints the largest, skipping blank lines. Feed it parcels.txt and keep the result in top.txt.
    kind: change
    setup: printf '9.5\n\n12.25\n3\n' > parcels.txt
    bash: |-
      cat > heaviest.py <<'EOF'
      import sys
      weights = [float(line) for line in sys.stdin if line.strip()]
      print(max(weights))
      EOF
      python3 heaviest.py < parcels.txt > top.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("heaviest.py").write_text("""\
      import sys
      weights = [float(line) for line in sys.stdin if line.strip()]
      print(max(weights))
      """)
      with open("top.txt", "w") as out:
          subprocess.run(["python3", "heaviest.py"], stdin=open("parcels.txt"), stdout=out, check=True)
  - ask: run the unit tests of the kiln project
    kind: run
    setup: |-
      mkdir -p kiln/tests && echo 'def cone(): return 6' > kiln/firing.py
      printf 'import unittest, firing\nclass T(unittest.TestCase):\n    def test_cone(self): self.assertEqual(firing.cone(), 6)\n' > kiln/tests/test_firing.py
    bash: cd kiln && python3 -m unittest discover -s tests
    python: |-
      import subprocess
      subprocess.run(["python3", "-m", "unittest", "discover", "-s", "tests"], cwd="kiln", check=True)
  - ask: 'Create dock.sh: with no argument it prints "usage: dock.sh BERTH" to stderr and exits 64, otherwise it prints "Docking at BERTH" with the berth filled in. Make it executable.'
    kind: change
    bash: |-
      cat > dock.sh <<'EOF'
      #!/bin/bash
      if [ $# -eq 0 ]; then
        echo "usage: dock.sh BERTH" >&2
        exit 64
      fi
      echo "Docking at $1"
      EOF
      chmod +x dock.sh
    python: |-
      import pathlib
      pathlib.Path("dock.sh").write_text("""\
      #!/bin/bash
      if [ $# -eq 0 ]; then
        echo "usage: dock.sh BERTH" >&2
        exit 64
      fi
      echo "Docking at $1"
      """)
      pathlib.Path("dock.sh").chmod(0o755)
  - ask: Write a Makefile whose target songbook.txt depends on verse.txt and chorus.txt and joins them, chorus first. Then build it.
    kind: change
    setup: echo 'Down by the river' > verse.txt; echo 'Row, row' > chorus.txt; echo 'Hum' > bridge.txt
    bash: "cat > Makefile <<'EOF'\nsongbook.txt: verse.txt chorus.txt\n\tcat chorus.txt verse.txt > songbook.txt\nEOF\nmake songbook.txt"
    python: |-
      import pathlib, subprocess
      pathlib.Path("Makefile").write_text("""\
      songbook.txt: verse.txt chorus.txt
      \tcat chorus.txt verse.txt > songbook.txt
      """)
      subprocess.run(["make", "songbook.txt"], check=True)
  - ask: Run tides.py for Whitby and 3 days, and put what it prints in whitby.txt
    kind: run
    setup: |-
      printf 'import sys\n# usage: tides.py DAYS PORT\nfor d in range(int(sys.argv[1])):\n    print(sys.argv[2], "day", d + 1)\n' > tides.py
    bash: python3 tides.py 3 Whitby > whitby.txt
    python: |-
      import subprocess
      with open("whitby.txt", "w") as out:
          subprocess.run(["python3", "tides.py", "3", "Whitby"], stdout=out, check=True)
  - ask: postage.py has a function cost(grams). Write test_postage.py with unittest, checking that 50 grams cost 2 and 500 grams cost 5, and run it.
    kind: change
    setup: printf 'def cost(grams):\n    return 2 if grams <= 100 else 5\n' > postage.py
    bash: |-
      cat > test_postage.py <<'EOF'
      import unittest
      from postage import cost
      class TestPostage(unittest.TestCase):
          def test_cost(self):
              self.assertEqual(cost(50), 2)
              self.assertEqual(cost(500), 5)
      EOF
      python3 -m unittest test_postage
    python: |-
      import pathlib, subprocess
      pathlib.Path("test_postage.py").write_text("""\
      import unittest
      from postage import cost
      class TestPostage(unittest.TestCase):
          def test_cost(self):
              self.assertEqual(cost(50), 2)
              self.assertEqual(cost(500), 5)
      """)
      subprocess.run(["python3", "-m", "unittest", "test_postage"], check=True)
  - ask: in laps.py define best_lap(times), returns the smallest time, or None if the list is empty
    kind: change
    bash: |-
      cat > laps.py <<'EOF'
      def best_lap(times):
          if not times:
              return None
          return min(times)
      EOF
    python: |-
      import pathlib
      pathlib.Path("laps.py").write_text("""\
      def best_lap(times):
          if not times:
              return None
          return min(times)
      """)
  - ask: Run irrigate.sh with ZONE set to orchard.
    kind: run
    setup: printf '#!/bin/bash\necho "Watering ${ZONE:-lawn}"\n' > irrigate.sh; chmod +x irrigate.sh
    bash: ZONE=orchard ./irrigate.sh
    python: |-
      import os, subprocess
      subprocess.run(["./irrigate.sh"], env={**os.environ, "ZONE": "orchard"}, check=True)
  - ask: Put a script called stamp.sh in a new folder tools/office. It should print RECEIVED followed by a space and all its arguments. It has to be executable.
    kind: change
    bash: |-
      mkdir -p tools/office
      cat > tools/office/stamp.sh <<'EOF'
      #!/bin/bash
      echo "RECEIVED $*"
      EOF
      chmod +x tools/office/stamp.sh
    python: |-
      import pathlib
      pathlib.Path("tools/office").mkdir(parents=True, exist_ok=True)
      pathlib.Path("tools/office/stamp.sh").write_text("""\
      #!/bin/bash
      echo "RECEIVED $*"
      """)
      pathlib.Path("tools/office/stamp.sh").chmod(0o755)
  - ask: Write floors.py N, printing "Floor 1" up to "Floor N" one per line but leaving out 13. Save a run with 15 to lift.txt.
    kind: change
    bash: |-
      cat > floors.py <<'EOF'
      import sys
      for floor in range(1, int(sys.argv[1]) + 1):
          if floor != 13:
              print(f"Floor {floor}")
      EOF
      python3 floors.py 15 > lift.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("floors.py").write_text("""\
      import sys
      for floor in range(1, int(sys.argv[1]) + 1):
          if floor != 13:
              print(f"Floor {floor}")
      """)
      with open("lift.txt", "w") as out:
          subprocess.run(["python3", "floors.py", "15"], stdout=out, check=True)
  - ask: audit_till.sh sometimes fails. Run it and write just its exit code to till_status.txt.
    kind: run
    setup: printf '#!/bin/bash\necho "Drawer is short"\nexit 4\n' > audit_till.sh; chmod +x audit_till.sh
    bash: |-
      ./audit_till.sh
      echo $? > till_status.txt
    python: |-
      import subprocess
      result = subprocess.run(["./audit_till.sh"])
      with open("till_status.txt", "w") as out:
          print(result.returncode, file=out)
  - ask: Schreib ein ausführbares Skript pfand.sh, das die Anzahl Flaschen als Argument nimmt und das Pfand in Cent ausgibt (25 pro Flasche).
    kind: change
    bash: |-
      cat > pfand.sh <<'EOF'
      #!/bin/bash
      echo $(($1 * 25))
      EOF
      chmod +x pfand.sh
    python: |-
      import pathlib
      pathlib.Path("pfand.sh").write_text("""\
      #!/bin/bash
      echo $(($1 * 25))
      """)
      pathlib.Path("pfand.sh").chmod(0o755)
  - ask: I want a filter, whisper.sh, that lowercases whatever comes in on stdin. Make it executable and run notice.txt through it into quiet.txt.
    kind: change
    setup: printf 'KEEP OFF\nWet Paint\n' > notice.txt
    bash: |-
      cat > whisper.sh <<'EOF'
      #!/bin/bash
      tr '[:upper:]' '[:lower:]'
      EOF
      chmod +x whisper.sh
      ./whisper.sh < notice.txt > quiet.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("whisper.sh").write_text("""\
      #!/bin/bash
      tr '[:upper:]' '[:lower:]'
      """)
      pathlib.Path("whisper.sh").chmod(0o755)
      with open("quiet.txt", "w") as out:
          subprocess.run(["./whisper.sh"], stdin=open("notice.txt"), stdout=out, check=True)
  - ask: build only the labels target in the brewery folder
    kind: run
    setup: |-
      mkdir brewery; printf 'all: labels menu\nlabels:\n\techo Stout > labels.txt\nmenu:\n\techo Ale > menu.txt\n' > brewery/Makefile
    bash: cd brewery && make labels
    python: |-
      import subprocess
      subprocess.run(["make", "labels"], cwd="brewery", check=True)
  - ask: Write dosing.py with per_dose(total_mg, doses) returning the total divided by the doses. It must raise ValueError("doses must be positive") for zero or less.
    kind: change
    bash: |-
      cat > dosing.py <<'EOF'
      def per_dose(total_mg, doses):
          if doses <= 0:
              raise ValueError("doses must be positive")
          return total_mg / doses
      EOF
    python: |-
      import pathlib
      pathlib.Path("dosing.py").write_text("""\
      def per_dose(total_mg, doses):
          if doses <= 0:
              raise ValueError("doses must be positive")
          return total_mg / doses
      """)
  - ask: 'need pin_ok.py: exit 0 if its argument is exactly 6 digits, else exit 1. it shouldnt print anything'
    kind: change
    bash: |-
      cat > pin_ok.py <<'EOF'
      import re, sys
      if not re.fullmatch("[0-9]{6}", sys.argv[1]):
          sys.exit(1)
      EOF
    python: |-
      import pathlib
      pathlib.Path("pin_ok.py").write_text("""\
      import re, sys
      if not re.fullmatch("[0-9]{6}", sys.argv[1]):
          sys.exit(1)
      """)
  - ask: Could you write cheer.sh so that it prints "Go NAME!" for each of its arguments, make it executable, and run it with Otters and Red Kites (two teams) into cheers.txt?
    kind: change
    bash: |-
      cat > cheer.sh <<'EOF'
      #!/bin/bash
      for name in "$@"; do
        echo "Go $name!"
      done
      EOF
      chmod +x cheer.sh
      ./cheer.sh Otters "Red Kites" > cheers.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("cheer.sh").write_text("""\
      #!/bin/bash
      for name in "$@"; do
        echo "Go $name!"
      done
      """)
      pathlib.Path("cheer.sh").chmod(0o755)
      with open("cheers.txt", "w") as out:
          subprocess.run(["./cheer.sh", "Otters", "Red Kites"], stdout=out, check=True)
  - ask: Run import_birds.py and save only its error messages to warnings.log.
    kind: run
    setup: printf 'import sys\nprint("3 birds imported")\nprint("unknown ring 88", file=sys.stderr)\n' > import_birds.py
    bash: python3 import_birds.py 2> warnings.log
    python: |-
      import subprocess
      with open("warnings.log", "w") as out:
          subprocess.run(["python3", "import_birds.py"], stderr=out)
  - ask: Write crates.py that says how many crates of 24 are needed for the number of bottles given as argument, rounding up. Try it with 50.
    kind: change
    bash: |-
      cat > crates.py <<'EOF'
      import math, sys
      print(math.ceil(int(sys.argv[1]) / 24))
      EOF
      python3 crates.py 50
    python: |-
      import pathlib, subprocess
      pathlib.Path("crates.py").write_text("""\
      import math, sys
      print(math.ceil(int(sys.argv[1]) / 24))
      """)
      subprocess.run(["python3", "crates.py", "50"], check=True)
  - ask: Give the zine folder a Makefile with a phony target tidy that removes the .aux files there. Don't run it.
    kind: change
    setup: mkdir zine; touch zine/cover.aux zine/cover.tex
    bash: "cat > zine/Makefile <<'EOF'\n.PHONY: tidy\ntidy:\n\trm -f *.aux\nEOF"
    python: |-
      import pathlib
      pathlib.Path("zine/Makefile").write_text("""\
      .PHONY: tidy
      tidy:
      \trm -f *.aux
      """)
  - ask: |-
      Write an executable shift.sh that prints "On duty: " and the value of the NURSE environment variable, or "On duty: nobody" if it isn't set.
    kind: change
    bash: |-
      cat > shift.sh <<'EOF'
      #!/bin/bash
      echo "On duty: ${NURSE:-nobody}"
      EOF
      chmod +x shift.sh
    python: |-
      import pathlib
      pathlib.Path("shift.sh").write_text("""\
      #!/bin/bash
      echo "On duty: ${NURSE:-nobody}"
      """)
      pathlib.Path("shift.sh").chmod(0o755)
  - ask: pipe ballots.txt into tally.py and save the result as winner.txt
    kind: run
    setup: |-
      printf 'oak\nelm\noak\n' > ballots.txt; echo ash > ballots_old.txt
      printf 'import collections, sys\nprint(collections.Counter(sys.stdin.read().split()).most_common(1)[0][0])\n' > tally.py
    bash: python3 tally.py < ballots.txt > winner.txt
    python: |-
      import subprocess
      with open("winner.txt", "w") as out:
          subprocess.run(["python3", "tally.py"], stdin=open("ballots.txt"), stdout=out, check=True)
  - ask: Write honey.py, which takes a CSV file as its argument and prints the total of the jars column. Run it on hives.csv, output to jars.txt.
    kind: change
    setup: printf 'hive,frames,jars\nA,10,14\nB,8,9\n' > hives.csv
    bash: |-
      cat > honey.py <<'EOF'
      import csv, sys
      rows = list(csv.DictReader(open(sys.argv[1])))
      print(sum(int(row["jars"]) for row in rows))
      EOF
      python3 honey.py hives.csv > jars.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("honey.py").write_text("""\
      import csv, sys
      rows = list(csv.DictReader(open(sys.argv[1])))
      print(sum(int(row["jars"]) for row in rows))
      """)
      with open("jars.txt", "w") as out:
          subprocess.run(["python3", "honey.py", "hives.csv"], stdout=out, check=True)
  - ask: Create plates.py with a function normalise(plate) that removes spaces and dashes and returns the rest in upper case.
    kind: change
    bash: |-
      cat > plates.py <<'EOF'
      def normalise(plate):
          return plate.replace(" ", "").replace("-", "").upper()
      EOF
    python: |-
      import pathlib
      pathlib.Path("plates.py").write_text("""\
      def normalise(plate):
          return plate.replace(" ", "").replace("-", "").upper()
      """)
  - ask: The script in almanac reads its data by a relative path, so run sunrise.py from inside that folder. Output goes to /root/dawn.txt.
    kind: run
    setup: mkdir almanac; echo 06:12 > almanac/times.dat; echo 'print("Sunrise", open("times.dat").read().strip())' > almanac/sunrise.py
    bash: cd almanac && python3 sunrise.py > /root/dawn.txt
    python: |-
      import subprocess
      with open("/root/dawn.txt", "w") as out:
          subprocess.run(["python3", "sunrise.py"], cwd="almanac", stdout=out, check=True)
  - ask: Write freezer.sh, executable. Given a whole-number temperature above -18 it prints TOO WARM and exits 2; otherwise it prints Fine.
    kind: change
    bash: |-
      cat > freezer.sh <<'EOF'
      #!/bin/bash
      if [ "$1" -gt -18 ]; then
        echo "TOO WARM"
        exit 2
      fi
      echo "Fine"
      EOF
      chmod +x freezer.sh
    python: |-
      import pathlib
      pathlib.Path("freezer.sh").write_text("""\
      #!/bin/bash
      if [ "$1" -gt -18 ]; then
        echo "TOO WARM"
        exit 2
      fi
      echo "Fine"
      """)
      pathlib.Path("freezer.sh").chmod(0o755)
  - ask: a python script encore.py that prints its arguments last to first, one per line. run it with waltz tango polka and save to setlist.txt
    kind: change
    bash: |-
      cat > encore.py <<'EOF'
      import sys
      for arg in reversed(sys.argv[1:]):
          print(arg)
      EOF
      python3 encore.py waltz tango polka > setlist.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("encore.py").write_text("""\
      import sys
      for arg in reversed(sys.argv[1:]):
          print(arg)
      """)
      with open("setlist.txt", "w") as out:
          subprocess.run(["python3", "encore.py", "waltz", "tango", "polka"], stdout=out, check=True)
  - ask: Run just the tests in test_refunds.py, verbosely. Leave the other test file out.
    kind: run
    setup: |-
      for n in refunds seats; do printf 'import unittest\nclass T(unittest.TestCase):\n    def test_sum(self): self.assertEqual(2 + 2, 4)\n' > test_$n.py; done
    bash: python3 -m unittest -v test_refunds
    python: |-
      import subprocess
      subprocess.run(["python3", "-m", "unittest", "-v", "test_refunds"], check=True)
  - ask: Add a unittest file test_oven.py that checks preheat(400) from oven.py raises ValueError. No need to run it.
    kind: change
    setup: printf 'def preheat(degrees):\n    if degrees > 300:\n        raise ValueError("too hot")\n    return degrees\n' > oven.py
    bash: |-
      cat > test_oven.py <<'EOF'
      import unittest
      from oven import preheat
      class TestOven(unittest.TestCase):
          def test_too_hot(self):
              with self.assertRaises(ValueError):
                  preheat(400)
      EOF
    python: |-
      import pathlib
      pathlib.Path("test_oven.py").write_text("""\
      import unittest
      from oven import preheat
      class TestOven(unittest.TestCase):
          def test_too_hot(self):
              with self.assertRaises(ValueError):
                  preheat(400)
      """)
  - ask: Write runtime.py to turn a number of minutes into the form 2h 05m, with the minutes always two digits. Make it directly executable and run it on 125.
    kind: change
    bash: |-
      cat > runtime.py <<'EOF'
      #!/usr/bin/env python3
      import sys
      hours, minutes = divmod(int(sys.argv[1]), 60)
      print(f"{hours}h {minutes:02d}m")
      EOF
      chmod +x runtime.py
      ./runtime.py 125
    python: |-
      import pathlib, subprocess
      pathlib.Path("runtime.py").write_text("""\
      #!/usr/bin/env python3
      import sys
      hours, minutes = divmod(int(sys.argv[1]), 60)
      print(f"{hours}h {minutes:02d}m")
      """)
      pathlib.Path("runtime.py").chmod(0o755)
      subprocess.run(["./runtime.py", "125"], check=True)
  - ask: make the poster target with the variable SIZE set to A2
    kind: run
    setup: printf 'SIZE = A4\nflyer:\n\techo flyer > flyer.txt\nposter:\n\techo "poster $(SIZE)" > poster.txt\n' > Makefile
    bash: make poster SIZE=A2
    python: |-
      import subprocess
      subprocess.run(["make", "poster", "SIZE=A2"], check=True)
  - ask: I keep counting my scans by hand. Write scans.sh DIR that prints the number of .tiff files directly in DIR, make it executable and run it on album.
    kind: change
    setup: mkdir -p album/old; touch album/a.tiff album/b.tiff album/c.jpg album/old/d.tiff
    bash: |-
      cat > scans.sh <<'EOF'
      #!/bin/bash
      find "$1" -maxdepth 1 -type f -name '*.tiff' | wc -l
      EOF
      chmod +x scans.sh
      ./scans.sh album
    python: |-
      import pathlib, subprocess
      pathlib.Path("scans.sh").write_text("""\
      #!/bin/bash
      find "$1" -maxdepth 1 -type f -name '*.tiff' | wc -l
      """)
      pathlib.Path("scans.sh").chmod(0o755)
      subprocess.run(["./scans.sh", "album"], check=True)
  - ask: 'Module fines.py please, with late_fee(days, rate=0.2): days times rate, but never more than 10.'
    kind: change
    bash: |-
      cat > fines.py <<'EOF'
      def late_fee(days, rate=0.2):
          return min(days * rate, 10)
      EOF
    python: |-
      import pathlib
      pathlib.Path("fines.py").write_text("""\
      def late_fee(days, rate=0.2):
          return min(days * rate, 10)
      """)
  - ask: Run meter.sh and add its output to the end of readings.log without losing what's there.
    kind: run
    setup: printf '#!/bin/bash\necho "gas 4471"\n' > meter.sh; chmod +x meter.sh; printf 'gas 4402\ngas 4433\n' > readings.log
    bash: ./meter.sh >> readings.log
    python: |-
      import subprocess
      with open("readings.log", "a") as out:
          subprocess.run(["./meter.sh"], stdout=out, check=True)
  - ask: Write vegan.py that prints only those stdin lines that contain "vegan" in any case. Run it on dishes.txt and save as plant_menu.txt.
    kind: change
    setup: printf 'Vegan chili\nBeef pie\nTart (VEGAN)\n' > dishes.txt
    bash: |-
      cat > vegan.py <<'EOF'
      import sys
      for line in sys.stdin:
          if "vegan" in line.lower():
              print(line, end="")
      EOF
      python3 vegan.py < dishes.txt > plant_menu.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("vegan.py").write_text("""\
      import sys
      for line in sys.stdin:
          if "vegan" in line.lower():
              print(line, end="")
      """)
      with open("plant_menu.txt", "w") as out:
          subprocess.run(["python3", "vegan.py"], stdin=open("dishes.txt"), stdout=out, check=True)
  - ask: Write an executable peek.sh that shows the last 2 lines of the file it's given. If there's no such file, it should say "Cannot find it" on stderr and exit 3.
    kind: change
    bash: |-
      cat > peek.sh <<'EOF'
      #!/bin/bash
      if [ ! -f "$1" ]; then
        echo "Cannot find it" >&2
        exit 3
      fi
      tail -n 2 "$1"
      EOF
      chmod +x peek.sh
    python: |-
      import pathlib
      pathlib.Path("peek.sh").write_text("""\
      #!/bin/bash
      if [ ! -f "$1" ]; then
        echo "Cannot find it" >&2
        exit 3
      fi
      tail -n 2 "$1"
      """)
      pathlib.Path("peek.sh").chmod(0o755)
  - ask: 'Makefile with two targets: open prints "Shop is open" and close prints "Shop is closed", without echoing the commands. Plain make should do close.'
    kind: change
    bash: "cat > Makefile <<'EOF'\nclose:\n\t@echo \"Shop is closed\"\nopen:\n\t@echo \"Shop is open\"\nEOF"
    python: |-
      import pathlib
      pathlib.Path("Makefile").write_text("""\
      close:
      \t@echo "Shop is closed"
      open:
      \t@echo "Shop is open"
      """)
  - ask: run rota.sh for week 14. it's not executable and I don't want its permissions changed
    kind: run
    setup: |-
      printf '#!/bin/bash\n# usage: rota.sh WEEK\necho "Week $1: Imani"\n' > rota.sh
    bash: bash rota.sh 14
    python: |-
      import subprocess
      subprocess.run(["bash", "rota.sh", "14"], check=True)
  - ask: Write share.py BILL PEOPLE that prints each person's share to two decimals. With 0 people it must print "Nobody to pay" and exit with 1.
    kind: change
    bash: |-
      cat > share.py <<'EOF'
      import sys
      bill = float(sys.argv[1])
      people = int(sys.argv[2])
      if people == 0:
          print("Nobody to pay")
          sys.exit(1)
      print(f"{bill / people:.2f}")
      EOF
    python: |-
      import pathlib
      pathlib.Path("share.py").write_text("""\
      import sys
      bill = float(sys.argv[1])
      people = int(sys.argv[2])
      if people == 0:
          print("Nobody to pay")
          sys.exit(1)
      print(f"{bill / people:.2f}")
      """)
  - ask: Write lockers.sh that prints L-001, L-002 and so on up to the number it's given. chmod +x it and put the first 12 in lockers.txt.
    kind: change
    bash: |-
      cat > lockers.sh <<'EOF'
      #!/bin/bash
      for i in $(seq 1 "$1"); do
        printf 'L-%03d\n' "$i"
      done
      EOF
      chmod +x lockers.sh
      ./lockers.sh 12 > lockers.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("lockers.sh").write_text("""\
      #!/bin/bash
      for i in $(seq 1 "$1"); do
        printf 'L-%03d\\n' "$i"
      done
      """)
      pathlib.Path("lockers.sh").chmod(0o755)
      with open("lockers.txt", "w") as out:
          subprocess.run(["./lockers.sh", "12"], stdout=out, check=True)
  - ask: Please run sync_stock.sh with both its normal output and its errors going to sync.log.
    kind: run
    setup: printf '#!/bin/bash\necho "12 items synced"\necho "sku 9 missing" >&2\n' > sync_stock.sh; chmod +x sync_stock.sh
    bash: ./sync_stock.sh > sync.log 2>&1
    python: |-
      import subprocess
      with open("sync.log", "w") as out:
          subprocess.run(["./sync_stock.sh"], stdout=out, stderr=subprocess.STDOUT)
  - ask: write dna.py with gc_count(strand), the number of G and C letters, upper or lower case
    kind: change
    bash: |-
      cat > dna.py <<'EOF'
      def gc_count(strand):
          strand = strand.upper()
          return strand.count("G") + strand.count("C")
      EOF
    python: |-
      import pathlib
      pathlib.Path("dna.py").write_text("""\
      def gc_count(strand):
          strand = strand.upper()
          return strand.count("G") + strand.count("C")
      """)
  - ask: Write quote.py, which imports price from fencing.py and prints the price for the whole number of metres given on the command line. Save the quote for 18 in quote.txt.
    kind: change
    setup: printf 'def price(metres):\n    return 40 + metres * 12\n' > fencing.py
    bash: |-
      cat > quote.py <<'EOF'
      import sys
      from fencing import price
      print(price(int(sys.argv[1])))
      EOF
      python3 quote.py 18 > quote.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("quote.py").write_text("""\
      import sys
      from fencing import price
      print(price(int(sys.argv[1])))
      """)
      with open("quote.txt", "w") as out:
          subprocess.run(["python3", "quote.py", "18"], stdout=out, check=True)
  - ask: In /srv/gazette do a make clean and then build the issue target.
    kind: run
    setup: mkdir /srv/gazette; cd /srv/gazette; touch stale.out; printf 'clean:\n\trm -f *.out\nissue:\n\techo News > issue.out\n' > Makefile
    bash: |-
      cd /srv/gazette && make clean
      make issue
    python: |-
      import subprocess
      subprocess.run(["make", "clean"], cwd="/srv/gazette", check=True)
      subprocess.run(["make", "issue"], cwd="/srv/gazette", check=True)
  - ask: 'Executable signal.sh: for red it prints Stop, for green Go, and for anything else "Unknown signal" with exit status 1.'
    kind: change
    bash: |-
      cat > signal.sh <<'EOF'
      #!/bin/bash
      case "$1" in
        red) echo "Stop" ;;
        green) echo "Go" ;;
        *) echo "Unknown signal"; exit 1 ;;
      esac
      EOF
      chmod +x signal.sh
    python: |-
      import pathlib
      pathlib.Path("signal.sh").write_text("""\
      #!/bin/bash
      case "$1" in
        red) echo "Stop" ;;
        green) echo "Go" ;;
        *) echo "Unknown signal"; exit 1 ;;
      esac
      """)
      pathlib.Path("signal.sh").chmod(0o755)
  - ask: Write captain.py that loads the JSON file named in its argument and prints the captain's name (not the coach's). Run it on squad.json.
    kind: change
    setup: |-
      echo '{"coach": {"name": "Ruud"}, "captain": {"name": "Amara"}}' > squad.json
    bash: |-
      cat > captain.py <<'EOF'
      import json, sys
      data = json.load(open(sys.argv[1]))
      print(data["captain"]["name"])
      EOF
      python3 captain.py squad.json
    python: |-
      import pathlib, subprocess
      pathlib.Path("captain.py").write_text("""\
      import json, sys
      data = json.load(open(sys.argv[1]))
      print(data["captain"]["name"])
      """)
      subprocess.run(["python3", "captain.py", "squad.json"], check=True)
  - ask: enrol.py asks for a name and then an instrument. Run it, answering Noor and cello.
    kind: run
    setup: printf 'name = input()\ninstrument = input()\nprint(name, "plays", instrument)\n' > enrol.py
    bash: printf '%s\n' Noor cello | python3 enrol.py
    python: |-
      import subprocess
      subprocess.run(["python3", "enrol.py"], input="Noor\ncello\n", text=True, check=True)
  - ask: Écris un module remise.py avec une fonction prix_final(prix, pourcent) qui renvoie le prix après remise, arrondi à 2 décimales.
    kind: change
    bash: |-
      cat > remise.py <<'EOF'
      def prix_final(prix, pourcent):
          return round(prix * (1 - pourcent / 100), 2)
      EOF
    python: |-
      import pathlib
      pathlib.Path("remise.py").write_text("""\
      def prix_final(prix, pourcent):
          return round(prix * (1 - pourcent / 100), 2)
      """)
  - ask: write chime.sh which prints Dong as many times as its argument says, once if there's no argument. make it executable, run with 4 > noon.txt
    kind: change
    bash: |-
      cat > chime.sh <<'EOF'
      #!/bin/bash
      for i in $(seq 1 "${1:-1}"); do
        echo "Dong"
      done
      EOF
      chmod +x chime.sh
      ./chime.sh 4 > noon.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("chime.sh").write_text("""\
      #!/bin/bash
      for i in $(seq 1 "${1:-1}"); do
        echo "Dong"
      done
      """)
      pathlib.Path("chime.sh").chmod(0o755)
      with open("noon.txt", "w") as out:
          subprocess.run(["./chime.sh", "4"], stdout=out, check=True)
  - ask: Run the tests in the payroll folder and record the exit code in /root/tests_exit.txt, even if they fail.
    kind: run
    setup: |-
      mkdir payroll; printf 'import unittest\nclass T(unittest.TestCase):\n    def test_hours(self): self.assertEqual(7 * 5, 40)\n' > payroll/test_hours.py
    bash: |-
      cd payroll && python3 -m unittest
      echo $? > /root/tests_exit.txt
    python: |-
      import subprocess
      result = subprocess.run(["python3", "-m", "unittest"], cwd="payroll")
      with open("/root/tests_exit.txt", "w") as out:
          print(result.returncode, file=out)
  - ask: 'Write rainfall.py: it reads numbers from stdin and prints their mean with one decimal, or "No rain data" if the input is empty.'
    kind: change
    bash: |-
      cat > rainfall.py <<'EOF'
      import sys
      values = [float(word) for word in sys.stdin.read().split()]
      if values:
          print(f"{sum(values) / len(values):.1f}")
      else:
          print("No rain data")
      EOF
    python: |-
      import pathlib
      pathlib.Path("rainfall.py").write_text("""\
      import sys
      values = [float(word) for word in sys.stdin.read().split()]
      if values:
          print(f"{sum(values) / len(values):.1f}")
      else:
          print("No rain data")
      """)
  - ask: I'd like a Makefile where `make roster` writes the lines of players.txt, sorted and without duplicates, to roster.txt. Run that target afterwards.
    kind: change
    setup: printf 'Yusuf\nAda\nYusuf\nMei\n' > players.txt
    bash: "cat > Makefile <<'EOF'\nroster:\n\tsort -u players.txt > roster.txt\nEOF\nmake roster"
    python: |-
      import pathlib, subprocess
      pathlib.Path("Makefile").write_text("""\
      roster:
      \tsort -u players.txt > roster.txt
      """)
      subprocess.run(["make", "roster"], check=True)
  - ask: Write a script named gate (no extension) in /opt/farm/bin that prints Gate locked. Make it executable and run it once.
    kind: change
    bash: |-
      mkdir -p /opt/farm/bin
      cat > /opt/farm/bin/gate <<'EOF'
      #!/bin/bash
      echo "Gate locked"
      EOF
      chmod +x /opt/farm/bin/gate
      /opt/farm/bin/gate
    python: |-
      import pathlib, subprocess
      pathlib.Path("/opt/farm/bin").mkdir(parents=True, exist_ok=True)
      pathlib.Path("/opt/farm/bin/gate").write_text("""\
      #!/bin/bash
      echo "Gate locked"
      """)
      pathlib.Path("/opt/farm/bin/gate").chmod(0o755)
      subprocess.run(["/opt/farm/bin/gate"], check=True)
  - ask: run thumbs.py on harbour.png with a width of 320
    kind: run
    setup: touch harbour.png hill.png; printf 'import argparse\np = argparse.ArgumentParser()\np.add_argument("image")\np.add_argument("--max-width", type=int)\nprint(p.parse_args())\n' > thumbs.py
    bash: python3 thumbs.py harbour.png --max-width 320
    python: |-
      import subprocess
      subprocess.run(["python3", "thumbs.py", "harbour.png", "--max-width", "320"], check=True)
  - ask: 'Write cards.py with mask(number), which takes a string and replaces all but its last four characters with #. Strings of four or fewer come back unchanged.'
    kind: change
    bash: |-
      cat > cards.py <<'EOF'
      def mask(number):
          return "#" * (len(number) - 4) + number[-4:]
      EOF
    python: |-
      import pathlib
      pathlib.Path("cards.py").write_text("""\
      def mask(number):
          return "#" * (len(number) - 4) + number[-4:]
      """)
  - ask: Using argparse, write ticket.py with a required --seat and an optional --coach that defaults to A. It prints like "Coach A, seat 14". Run it for seat 31 into ticket.txt.
    kind: change
    bash: |-
      cat > ticket.py <<'EOF'
      import argparse
      parser = argparse.ArgumentParser()
      parser.add_argument("--seat", required=True)
      parser.add_argument("--coach", default="A")
      args = parser.parse_args()
      print(f"Coach {args.coach}, seat {args.seat}")
      EOF
      python3 ticket.py --seat 31 > ticket.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("ticket.py").write_text("""\
      import argparse
      parser = argparse.ArgumentParser()
      parser.add_argument("--seat", required=True)
      parser.add_argument("--coach", default="A")
      args = parser.parse_args()
      print(f"Coach {args.coach}, seat {args.seat}")
      """)
      with open("ticket.txt", "w") as out:
          subprocess.run(["python3", "ticket.py", "--seat", "31"], stdout=out, check=True)
  - ask: Write keep.sh that copies the file it is given to the same name plus .orig. Make it executable and use it on lease.txt.
    kind: change
    setup: echo 'Rent 900' > lease.txt; echo 'Sofa' > contents.txt
    bash: |-
      cat > keep.sh <<'EOF'
      #!/bin/bash
      cp "$1" "$1.orig"
      EOF
      chmod +x keep.sh
      ./keep.sh lease.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("keep.sh").write_text("""\
      #!/bin/bash
      cp "$1" "$1.orig"
      """)
      pathlib.Path("keep.sh").chmod(0o755)
      subprocess.run(["./keep.sh", "lease.txt"], check=True)
  - ask: Run forecast.py with UNITS=metric and CITY="San Remo" in its environment, and save the output as out/remo.txt. The out folder doesn't exist yet.
    kind: run
    setup: printf 'import os\nprint(os.environ["CITY"], os.environ["UNITS"])\n' > forecast.py
    bash: |-
      mkdir -p out
      UNITS=metric CITY="San Remo" python3 forecast.py > out/remo.txt
    python: |-
      import os, pathlib, subprocess
      pathlib.Path("out").mkdir(parents=True, exist_ok=True)
      with open("out/remo.txt", "w") as out:
          subprocess.run(["python3", "forecast.py"], env={**os.environ, "UNITS": "metric", "CITY": "San Remo"}, stdout=out, check=True)
  - ask: Write coaster.py with can_ride(height), true from 120 up, and test_coaster.py with unittest checks for 120 and 119. Then run the tests.
    kind: change
    bash: |-
      cat > coaster.py <<'EOF'
      def can_ride(height):
          return height >= 120
      EOF
      cat > test_coaster.py <<'EOF'
      import unittest
      from coaster import can_ride
      class TestCoaster(unittest.TestCase):
          def test_can_ride(self):
              self.assertTrue(can_ride(120))
              self.assertFalse(can_ride(119))
      EOF
      python3 -m unittest test_coaster
    python: |-
      import pathlib, subprocess
      pathlib.Path("coaster.py").write_text("""\
      def can_ride(height):
          return height >= 120
      """)
      pathlib.Path("test_coaster.py").write_text("""\
      import unittest
      from coaster import can_ride
      class TestCoaster(unittest.TestCase):
          def test_can_ride(self):
              self.assertTrue(can_ride(120))
              self.assertFalse(can_ride(119))
      """)
      subprocess.run(["python3", "-m", "unittest", "test_coaster"], check=True)
  - ask: nights.py should take check-in and check-out dates as YYYY-MM-DD and print the nights between them. Write it and run it for 2025-02-26 and 2025-03-04.
    kind: change
    bash: |-
      cat > nights.py <<'EOF'
      import datetime, sys
      start = datetime.date.fromisoformat(sys.argv[1])
      end = datetime.date.fromisoformat(sys.argv[2])
      print((end - start).days)
      EOF
      python3 nights.py 2025-02-26 2025-03-04
    python: |-
      import pathlib, subprocess
      pathlib.Path("nights.py").write_text("""\
      import datetime, sys
      start = datetime.date.fromisoformat(sys.argv[1])
      end = datetime.date.fromisoformat(sys.argv[2])
      print((end - start).days)
      """)
      subprocess.run(["python3", "nights.py", "2025-02-26", "2025-03-04"], check=True)
  - ask: show me what make publish would do, without really doing it
    kind: run
    setup: echo Hi > page.html; printf 'publish:\n\tmkdir -p live\n\tcp page.html live/\n' > Makefile
    bash: make -n publish
    python: |-
      import subprocess
      subprocess.run(["make", "-n", "publish"], check=True)
  - ask: for testing our alerting I need an executable broken_pump.sh that prints "Pressure lost" to stderr and always exits 7
    kind: change
    bash: |-
      cat > broken_pump.sh <<'EOF'
      #!/bin/bash
      echo "Pressure lost" >&2
      exit 7
      EOF
      chmod +x broken_pump.sh
    python: |-
      import pathlib
      pathlib.Path("broken_pump.sh").write_text("""\
      #!/bin/bash
      echo "Pressure lost" >&2
      exit 7
      """)
      pathlib.Path("broken_pump.sh").chmod(0o755)
  - ask: Write steps.py that prints the lines of the file given as argument numbered like "1) Boil water". Run it on tea.txt and save to method.txt.
    kind: change
    setup: printf 'Boil water\nWarm the pot\nSteep\n' > tea.txt
    bash: |-
      cat > steps.py <<'EOF'
      import sys
      for number, line in enumerate(open(sys.argv[1]), 1):
          print(f"{number}) {line.rstrip()}")
      EOF
      python3 steps.py tea.txt > method.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("steps.py").write_text("""\
      import sys
      for number, line in enumerate(open(sys.argv[1]), 1):
          print(f"{number}) {line.rstrip()}")
      """)
      with open("method.txt", "w") as out:
          subprocess.run(["python3", "steps.py", "tea.txt"], stdout=out, check=True)
  - ask: Ejecuta factura.py con el cliente "Ana Ruiz" y guarda la salida en ruiz.txt.
    kind: run
    setup: printf 'import sys\nprint("Factura para", sys.argv[1])\n' > factura.py
    bash: python3 factura.py "Ana Ruiz" > ruiz.txt
    python: |-
      import subprocess
      with open("ruiz.txt", "w") as out:
          subprocess.run(["python3", "factura.py", "Ana Ruiz"], stdout=out, check=True)
  - ask: In the existing garden package, add spacing.py with plants_per_row(row_cm, gap_cm), returning how many whole gaps fit in the row, plus one.
    kind: change
    setup: mkdir garden; touch garden/__init__.py
    bash: |-
      cat > garden/spacing.py <<'EOF'
      def plants_per_row(row_cm, gap_cm):
          return row_cm // gap_cm + 1
      EOF
    python: |-
      import pathlib
      pathlib.Path("garden/spacing.py").write_text("""\
      def plants_per_row(row_cm, gap_cm):
          return row_cm // gap_cm + 1
      """)
  - ask: Write an executable carpet.sh that multiplies its two whole-number arguments. Unless it gets exactly two, it prints "Need width and length" and exits 2. Save the result for 4 and 7 in area.txt.
    kind: change
    bash: |-
      cat > carpet.sh <<'EOF'
      #!/bin/bash
      if [ $# -ne 2 ]; then
        echo "Need width and length"
        exit 2
      fi
      echo $(($1 * $2))
      EOF
      chmod +x carpet.sh
      ./carpet.sh 4 7 > area.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("carpet.sh").write_text("""\
      #!/bin/bash
      if [ $# -ne 2 ]; then
        echo "Need width and length"
        exit 2
      fi
      echo $(($1 * $2))
      """)
      pathlib.Path("carpet.sh").chmod(0o755)
      with open("area.txt", "w") as out:
          subprocess.run(["./carpet.sh", "4", "7"], stdout=out, check=True)
  - ask: Write a Makefile with a variable GUEST that defaults to friend, and a target invite that writes "Dear " plus the guest to invite.txt. Run it with Priya as the guest.
    kind: change
    bash: "cat > Makefile <<'EOF'\nGUEST = friend\ninvite:\n\techo \"Dear $(GUEST)\" > invite.txt\nEOF\nmake invite GUEST=Priya"
    python: |-
      import pathlib, subprocess
      pathlib.Path("Makefile").write_text("""\
      GUEST = friend
      invite:
      \techo "Dear $(GUEST)" > invite.txt
      """)
      subprocess.run(["make", "invite", "GUEST=Priya"], check=True)
  - ask: Only run test_overdraft from test_wallet.py, none of the other tests.
    kind: run
    setup: |-
      printf 'import unittest\nclass WalletTest(unittest.TestCase):\n    def test_overdraft(self): self.assertLess(-1, 0)\n    def test_deposit(self): self.assertEqual(1, 2)\n' > test_wallet.py
    bash: python3 -m unittest test_wallet.WalletTest.test_overdraft
    python: |-
      import subprocess
      subprocess.run(["python3", "-m", "unittest", "test_wallet.WalletTest.test_overdraft"], check=True)
  - ask: |-
      write dice.py: if the argument isn't an integer print "Not a roll" on stderr and exit 2, otherwise print 7 minus it
    kind: change
    bash: |-
      cat > dice.py <<'EOF'
      import sys
      try:
          roll = int(sys.argv[1])
      except ValueError:
          print("Not a roll", file=sys.stderr)
          sys.exit(2)
      print(7 - roll)
      EOF
    python: |-
      import pathlib
      pathlib.Path("dice.py").write_text("""\
      import sys
      try:
          roll = int(sys.argv[1])
      except ValueError:
          print("Not a roll", file=sys.stderr)
          sys.exit(2)
      print(7 - roll)
      """)
  - ask: Create kennel.py with a class Kennel. It starts with an empty list dogs, admit(name) appends to it, and count() returns how many there are.
    kind: change
    bash: |-
      cat > kennel.py <<'EOF'
      class Kennel:
          def __init__(self):
              self.dogs = []
          def admit(self, name):
              self.dogs.append(name)
          def count(self):
              return len(self.dogs)
      EOF
    python: |-
      import pathlib
      pathlib.Path("kennel.py").write_text("""\
      class Kennel:
          def __init__(self):
              self.dogs = []
          def admit(self, name):
              self.dogs.append(name)
          def count(self):
              return len(self.dogs)
      """)
  - ask: I got seating.sh from a colleague and it says permission denied. Make it executable, then run it with 8 and save the output to tables.txt.
    kind: run
    setup: printf '#!/bin/bash\nseq -f "Table %%g" "$1"\n' > seating.sh
    bash: |-
      chmod +x seating.sh
      ./seating.sh 8 > tables.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("seating.sh").chmod(0o755)
      with open("tables.txt", "w") as out:
          subprocess.run(["./seating.sh", "8"], stdout=out, check=True)
  - ask: Write breeds.sh, executable, printing the distinct breeds in the CSV it's given, sorted, without the header. Run it on flock.csv into breeds.txt.
    kind: change
    setup: printf 'tag,field,breed\n1,top,Texel\n2,low,Jacob\n3,top,Texel\n' > flock.csv
    bash: |-
      cat > breeds.sh <<'EOF'
      #!/bin/bash
      tail -n +2 "$1" | cut -d, -f3 | sort -u
      EOF
      chmod +x breeds.sh
      ./breeds.sh flock.csv > breeds.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("breeds.sh").write_text("""\
      #!/bin/bash
      tail -n +2 "$1" | cut -d, -f3 | sort -u
      """)
      pathlib.Path("breeds.sh").chmod(0o755)
      with open("breeds.txt", "w") as out:
          subprocess.run(["./breeds.sh", "flock.csv"], stdout=out, check=True)
  - ask: Write bakery.py with a function dozens(n) returning n // 12. Run as a script it should print dozens of its argument, but importing it must print nothing.
    kind: change
    bash: |-
      cat > bakery.py <<'EOF'
      import sys
      def dozens(n):
          return n // 12
      if __name__ == "__main__":
          print(dozens(int(sys.argv[1])))
      EOF
    python: |-
      import pathlib
      pathlib.Path("bakery.py").write_text("""\
      import sys
      def dozens(n):
          return n // 12
      if __name__ == "__main__":
          print(dozens(int(sys.argv[1])))
      """)
  - ask: Run check_route.py on each .gpx file directly in hikes, in name order, one call per file.
    kind: run
    setup: mkdir -p hikes/old; touch hikes/ridge.gpx hikes/lake.gpx hikes/kit.txt hikes/old/moor.gpx; printf 'import sys\nprint(sys.argv[1], "ok")\n' > check_route.py
    bash: |-
      for f in hikes/*.gpx; do
        python3 check_route.py "$f"
      done
    python: |-
      import pathlib, subprocess
      for path in sorted(pathlib.Path("hikes").glob("*.gpx")):
          subprocess.run(["python3", "check_route.py", str(path)], check=True)
  - ask: Write radio.py, which prints "Tuned to " and the STATION environment variable, falling back to Jazz24. Run it with STATION=Folk1 and save that in tuned.txt.
    kind: change
    bash: |-
      cat > radio.py <<'EOF'
      import os
      print("Tuned to " + os.environ.get("STATION", "Jazz24"))
      EOF
      STATION=Folk1 python3 radio.py > tuned.txt
    python: |-
      import os, pathlib, subprocess
      pathlib.Path("radio.py").write_text("""\
      import os
      print("Tuned to " + os.environ.get("STATION", "Jazz24"))
      """)
      with open("tuned.txt", "w") as out:
          subprocess.run(["python3", "radio.py"], env={**os.environ, "STATION": "Folk1"}, stdout=out, check=True)
  - ask: make an executable is_member.sh that exits 0 if its argument is a whole line of /root/members.txt, ignoring case, and 1 if not. no output
    kind: change
    setup: printf 'Olga\nOlgana\nBen\n' > members.txt
    bash: |-
      cat > is_member.sh <<'EOF'
      #!/bin/bash
      grep -qixF "$1" /root/members.txt
      EOF
      chmod +x is_member.sh
    python: |-
      import pathlib
      pathlib.Path("is_member.sh").write_text("""\
      #!/bin/bash
      grep -qixF "$1" /root/members.txt
      """)
      pathlib.Path("is_member.sh").chmod(0o755)
  - ask: Run grade_essays.py, with the results going to marks.txt and the errors separately to problems.txt.
    kind: run
    setup: |-
      printf 'import sys\nprint("Lena 71")\nprint("Tom: empty essay", file=sys.stderr)\n' > grade_essays.py
    bash: python3 grade_essays.py > marks.txt 2> problems.txt
    python: |-
      import subprocess
      with open("marks.txt", "w") as out, open("problems.txt", "w") as err:
          subprocess.run(["python3", "grade_essays.py"], stdout=out, stderr=err)
  - ask: wind.py needs a function describe(speed) that returns "calm" below 5, "breezy" from 5 up to and including 30, and "Gale" above that. Please create it.
    kind: change
    bash: |-
      cat > wind.py <<'EOF'
      def describe(speed):
          if speed < 5:
              return "calm"
          if speed <= 30:
              return "breezy"
          return "Gale"
      EOF
    python: |-
      import pathlib
      pathlib.Path("wind.py").write_text("""\
      def describe(speed):
          if speed < 5:
              return "calm"
          if speed <= 30:
              return "breezy"
          return "Gale"
      """)
  - ask: Write a Makefile in the ledger folder with a test target that runs python3 -m unittest, then run make test there.
    kind: change
    setup: |-
      mkdir ledger; printf 'import unittest\nclass T(unittest.TestCase):\n    def test_zero(self): self.assertEqual(5 - 5, 0)\n' > ledger/test_balance.py
    bash: "cat > ledger/Makefile <<'EOF'\n.PHONY: test\ntest:\n\tpython3 -m unittest\nEOF\ncd ledger && make test"
    python: |-
      import pathlib, subprocess
      pathlib.Path("ledger/Makefile").write_text("""\
      .PHONY: test
      test:
      \tpython3 -m unittest
      """)
      subprocess.run(["make", "test"], cwd="ledger", check=True)
  - ask: Write badge.py that prints a JSON object with the keys name and room from its two arguments, room as a number. Run it with Ikram and 204 into badge.json.
    kind: change
    bash: |-
      cat > badge.py <<'EOF'
      import json, sys
      print(json.dumps({"name": sys.argv[1], "room": int(sys.argv[2])}))
      EOF
      python3 badge.py Ikram 204 > badge.json
    python: |-
      import pathlib, subprocess
      pathlib.Path("badge.py").write_text("""\
      import json, sys
      print(json.dumps({"name": sys.argv[1], "room": int(sys.argv[2])}))
      """)
      with open("badge.json", "w") as out:
          subprocess.run(["python3", "badge.py", "Ikram", "204"], stdout=out, check=True)
  - ask: feed the output of list_orders.sh into pack.py and save what comes out as packing.txt
    kind: run
    setup: printf '#!/bin/bash\necho mug\necho vase\n' > list_orders.sh; chmod +x list_orders.sh; printf 'import sys\nfor line in sys.stdin:\n    print("Pack", line.strip())\n' > pack.py
    bash: ./list_orders.sh | python3 pack.py > packing.txt
    python: |-
      import subprocess
      result = subprocess.run(["./list_orders.sh"], capture_output=True, text=True, check=True)
      with open("packing.txt", "w") as out:
          subprocess.run(["python3", "pack.py"], input=result.stdout, text=True, stdout=out, check=True)
  - ask: Write luggage.py that exits with 5 when the weight in its argument is over 23 and with 0 otherwise. Run it with 23.5 and store the exit code in verdict.txt.
    kind: change
    bash: |-
      cat > luggage.py <<'EOF'
      import sys
      if float(sys.argv[1]) > 23:
          sys.exit(5)
      EOF
      python3 luggage.py 23.5
      echo $? > verdict.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("luggage.py").write_text("""\
      import sys
      if float(sys.argv[1]) > 23:
          sys.exit(5)
      """)
      result = subprocess.run(["python3", "luggage.py", "23.5"])
      with open("verdict.txt", "w") as out:
          print(result.returncode, file=out)
  - ask: 'I want to jot things down fast: an executable jot.sh that appends all its arguments as one line, after "- ", to /root/ideas.md.'
    kind: change
    setup: echo '- paint the shed' > ideas.md
    bash: |-
      cat > jot.sh <<'EOF'
      #!/bin/bash
      echo "- $*" >> /root/ideas.md
      EOF
      chmod +x jot.sh
    python: |-
      import pathlib
      pathlib.Path("jot.sh").write_text("""\
      #!/bin/bash
      echo "- $*" >> /root/ideas.md
      """)
      pathlib.Path("jot.sh").chmod(0o755)
  - ask: The unittest files in the compass folder are named check_*.py, so the usual command finds none. Run them.
    kind: run
    setup: |-
      mkdir compass; for n in north south; do printf 'import unittest\nclass T(unittest.TestCase):\n    def test_turn(self): self.assertEqual(360 %% 360, 0)\n' > compass/check_$n.py; done
    bash: cd compass && python3 -m unittest discover -p "check_*.py"
    python: |-
      import subprocess
      subprocess.run(["python3", "-m", "unittest", "discover", "-p", "check_*.py"], cwd="compass", check=True)
  - ask: 'Write balance.py, which reads one whole amount per line on stdin and prints the running total after each. Lines starting with # are skipped. Run it on kitty.txt.'
    kind: change
    setup: printf '# March\n20\n-5\n12\n' > kitty.txt
    bash: |-
      cat > balance.py <<'EOF'
      import sys
      total = 0
      for line in sys.stdin:
          if not line.startswith("#"):
              total += int(line)
              print(total)
      EOF
      python3 balance.py < kitty.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("balance.py").write_text("""\
      import sys
      total = 0
      for line in sys.stdin:
          if not line.startswith("#"):
              total += int(line)
              print(total)
      """)
      subprocess.run(["python3", "balance.py"], stdin=open("kitty.txt"), check=True)
  - ask: wirte authors.py with a function cite(name) that turns "Toni Morrison" into "Morrison, Toni". a single word is returned as it is
    kind: change
    bash: |-
      cat > authors.py <<'EOF'
      def cite(name):
          words = name.split()
          if len(words) < 2:
              return name
          return words[-1] + ", " + " ".join(words[:-1])
      EOF
    python: |-
      import pathlib
      pathlib.Path("authors.py").write_text("""\
      def cite(name):
          words = name.split()
          if len(words) < 2:
              return name
          return words[-1] + ", " + " ".join(words[:-1])
      """)
  - ask: Run the stats target of the Makefile in choir and save its output to /root/voices.txt, without make's echoed commands.
    kind: run
    setup: mkdir choir; printf 'alto\nbass\n' > choir/singers.txt; printf 'all:\n\ttouch built\nstats:\n\twc -l < singers.txt\n' > choir/Makefile
    bash: cd choir && make -s stats > /root/voices.txt
    python: |-
      import subprocess
      with open("/root/voices.txt", "w") as out:
          subprocess.run(["make", "-s", "stats"], cwd="choir", stdout=out, check=True)
  - ask: Write closing.sh that runs ./count_cash.sh and then ./lock_doors.sh, stopping if the first one fails. Make it executable but don't run it.
    kind: change
    setup: for n in count_cash lock_doors; do printf '#!/bin/bash\necho done\n' > $n.sh; chmod +x $n.sh; done
    bash: |-
      cat > closing.sh <<'EOF'
      #!/bin/bash
      set -e
      ./count_cash.sh
      ./lock_doors.sh
      EOF
      chmod +x closing.sh
    python: |-
      import pathlib
      pathlib.Path("closing.sh").write_text("""\
      #!/bin/bash
      set -e
      ./count_cash.sh
      ./lock_doors.sh
      """)
      pathlib.Path("closing.sh").chmod(0o755)
  - ask: Put a unittest in a new tests folder, test_yarn.py, asserting that skeins(450) from yarn.py is 3. Run it from here.
    kind: change
    setup: printf 'import math\ndef skeins(metres):\n    return math.ceil(metres / 200)\n' > yarn.py
    bash: |-
      mkdir -p tests
      cat > tests/test_yarn.py <<'EOF'
      import unittest
      from yarn import skeins
      class TestYarn(unittest.TestCase):
          def test_skeins(self):
              self.assertEqual(skeins(450), 3)
      EOF
      python3 -m unittest discover -s tests
    python: |-
      import pathlib, subprocess
      pathlib.Path("tests").mkdir(parents=True, exist_ok=True)
      pathlib.Path("tests/test_yarn.py").write_text("""\
      import unittest
      from yarn import skeins
      class TestYarn(unittest.TestCase):
          def test_skeins(self):
              self.assertEqual(skeins(450), 3)
      """)
      subprocess.run(["python3", "-m", "unittest", "discover", "-s", "tests"], check=True)
  - ask: Run validate_menu.py on lunch.txt, and only if that succeeds run print_menu.sh.
    kind: run
    setup: printf 'Soup\nSalad\n' > lunch.txt; printf 'import sys\nsys.exit(0 if open(sys.argv[1]).read() else 1)\n' > validate_menu.py; printf '#!/bin/bash\ncp lunch.txt printed.txt\n' > print_menu.sh; chmod +x print_menu.sh
    bash: python3 validate_menu.py lunch.txt && ./print_menu.sh
    python: |-
      import subprocess
      subprocess.run(["python3", "validate_menu.py", "lunch.txt"], check=True)
      subprocess.run(["./print_menu.sh"], check=True)
  - ask: Write heading.py that prints its argument with a row of = of the same length under it. Run it with "Spring Fair" and save as title.txt.
    kind: change
    bash: |-
      cat > heading.py <<'EOF'
      import sys
      print(sys.argv[1])
      print("=" * len(sys.argv[1]))
      EOF
      python3 heading.py "Spring Fair" > title.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("heading.py").write_text("""\
      import sys
      print(sys.argv[1])
      print("=" * len(sys.argv[1]))
      """)
      with open("title.txt", "w") as out:
          subprocess.run(["python3", "heading.py", "Spring Fair"], stdout=out, check=True)
  - ask: |-
      executable confirm.sh: reads one line from stdin, prints Launching if it's yes, otherwise prints Aborted and exits 1
    kind: change
    bash: |-
      cat > confirm.sh <<'EOF'
      #!/bin/bash
      read -r answer
      if [ "$answer" != "yes" ]; then
        echo "Aborted"
        exit 1
      fi
      echo "Launching"
      EOF
      chmod +x confirm.sh
    python: |-
      import pathlib
      pathlib.Path("confirm.sh").write_text("""\
      #!/bin/bash
      read -r answer
      if [ "$answer" != "yes" ]; then
        echo "Aborted"
        exit 1
      fi
      echo "Launching"
      """)
      pathlib.Path("confirm.sh").chmod(0o755)
  - ask: Start the planetarium package as a module with the argument saturn.
    kind: run
    setup: mkdir planetarium; echo 'NAME = "Dome"' > planetarium/__init__.py; printf 'import sys\nfrom . import NAME\nprint(NAME, "shows", sys.argv[1])\n' > planetarium/__main__.py
    bash: python3 -m planetarium saturn
    python: |-
      import subprocess
      subprocess.run(["python3", "-m", "planetarium", "saturn"], check=True)
  - ask: Create podium.py with top_three(scores). It gets a dict of name to points and returns the three names with the most points, highest first.
    kind: change
    bash: |-
      cat > podium.py <<'EOF'
      def top_three(scores):
          return sorted(scores, key=scores.get, reverse=True)[:3]
      EOF
    python: |-
      import pathlib
      pathlib.Path("podium.py").write_text("""\
      def top_three(scores):
          return sorted(scores, key=scores.get, reverse=True)[:3]
      """)
  - ask: 'Write a Makefile: all depends on menu.txt, which is built by running python3 chef.py into it, and clean deletes menu.txt. Then run make.'
    kind: change
    setup: echo 'print("Leek soup")' > chef.py
    bash: "cat > Makefile <<'EOF'\nall: menu.txt\nmenu.txt:\n\tpython3 chef.py > menu.txt\nclean:\n\trm -f menu.txt\nEOF\nmake"
    python: |-
      import pathlib, subprocess
      pathlib.Path("Makefile").write_text("""\
      all: menu.txt
      menu.txt:
      \tpython3 chef.py > menu.txt
      clean:
      \trm -f menu.txt
      """)
      subprocess.run(["make"], check=True)
  - ask: Write podcast.sh, executable, that prints the file name it's given without its folder and without .mp3. Run it on shows/ep07.mp3.
    kind: change
    setup: mkdir shows; touch shows/ep07.mp3
    bash: |-
      cat > podcast.sh <<'EOF'
      #!/bin/bash
      basename "$1" .mp3
      EOF
      chmod +x podcast.sh
      ./podcast.sh shows/ep07.mp3
    python: |-
      import pathlib, subprocess
      pathlib.Path("podcast.sh").write_text("""\
      #!/bin/bash
      basename "$1" .mp3
      """)
      pathlib.Path("podcast.sh").chmod(0o755)
      subprocess.run(["./podcast.sh", "shows/ep07.mp3"], check=True)
  - ask: write bigfish.py FILE MIN, printing the species from that CSV whose kg is at least MIN. run it on catch.csv with 2.5, save to keepers.txt
    kind: change
    setup: printf 'species,cm,kg\npike,70,3.1\nperch,25,0.4\ncarp,50,2.5\n' > catch.csv
    bash: |-
      cat > bigfish.py <<'EOF'
      import csv, sys
      for row in csv.DictReader(open(sys.argv[1])):
          if float(row["kg"]) >= float(sys.argv[2]):
              print(row["species"])
      EOF
      python3 bigfish.py catch.csv 2.5 > keepers.txt
    python: |-
      import pathlib, subprocess
      pathlib.Path("bigfish.py").write_text("""\
      import csv, sys
      for row in csv.DictReader(open(sys.argv[1])):
          if float(row["kg"]) >= float(sys.argv[2]):
              print(row["species"])
      """)
      with open("keepers.txt", "w") as out:
          subprocess.run(["python3", "bigfish.py", "catch.csv", "2.5"], stdout=out, check=True)
