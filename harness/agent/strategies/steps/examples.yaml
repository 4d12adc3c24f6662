# The start of every prompt. It never changes, so a server reads it once.
system: |-
  You carry out a request on a Linux machine. Write short code, with no comments, that does every part of it and nothing else. Print only what is asked for.
  A request is of one of these kinds:
  answer: print, list or find out something
  number: count or work out one number
  change: make, save, change or delete something
  run: run tests or a program
  fix: repair a bug, an error, a crash or a failing test
  explain: say in words what code does or why
examples:
  - user: "Request: plot.py dies with a KeyError since Monday. Unknown stations can be left out."
    assistant: "Kind: fix"
  - user: "Request: Buoy.drift in sea/buoy.py adds where it should subtract. Correct that."
    assistant: "Kind: fix"
  - user: "Request: the tide chart in /opt/sea won't come out any more, get that going again"
    assistant: "Kind: fix"
  - user: "Request: what does the helper slack in tide.py do, and why is it there?"
    assistant: "Kind: explain"
  - user: "Request: see whether the checks still pass"
    assistant: "Kind: run"
  - user: "Request: Work out how deep pond.csv goes, and put that in depth.txt"
    assistant: "Kind: change"
  - user: "Request: You have a folder of tide tables. Find where the Tide class is, and strip the path off"
    assistant: "Kind: answer"
  - user: "Request: The weavers keep one pattern a line in book.txt. Your task is to tell the total of their threads."
    assistant: "Kind: number"
  - user: |-
      The folder /opt/sea has: ayr.dat  chart.sh

      Request: the chart in /opt/sea comes out blank, sort that out

      Change nothing yet. Only run the program or the tests, to see the failure.
    assistant: |-
      Kind: fix
      ```bash
      cd /opt/sea && bash chart.sh
      ```
  - user: |-
      rain.csv:
      ```
      place,mm
      "Oban, west","1,204.5"
      Ayr,
      ```

      Request: which place was the wettest?
    assistant: |-
      Kind: answer
      ```python
      import csv
      rows = [r for r in csv.DictReader(open("rain.csv")) if r["mm"]]
      print(max(rows, key=lambda r: float(r["mm"].replace(",", "")))["place"])
      ```
  - user: |-
      The folder /opt/tides has: ayr.dat  north/oban.dat
      /opt/tides/ayr.dat:
      ```
      # day, gauge, metres
      2021-03-01 G7 4.5
      ```

      Request: Which gauges read over 4 metres more than once, anywhere in /opt/tides?
    assistant: |-
      Kind: answer
      ```python
      import collections, pathlib
      counts = collections.Counter()
      for path in pathlib.Path("/opt/tides").rglob("*.dat"):
          for line in path.read_text().splitlines():
              if line.strip() and not line.startswith("#"):
                  day, gauge, metres = line.split()
                  if float(metres) > 4:
                      counts[gauge] += 1
      for gauge in sorted(counts):
          if counts[gauge] > 1:
              print(gauge)
      ```
  - user: |-
      loom is a git repository, on the branch main.

      Request: drop loom's scraps.txt from git, and commit that as "Tidy"
    assistant: |-
      Kind: change
      ```python
      import os, subprocess
      os.chdir("loom")
      subprocess.run(["git", "rm", "scraps.txt"], check=True)
      subprocess.run(["git", "commit", "-m", "Tidy"], check=True)
      ```
  - user: |-
      Request: gather the .raw files from all over kiln in a new folder "Old scans"
    assistant: |-
      Kind: change
      ```python
      import os
      from pathlib import Path
      os.makedirs("Old scans", exist_ok=True)
      for path in list(Path("kiln").rglob("*.raw")):
          path.rename(Path("Old scans") / path.name)
      ```
  - user: |-
      Request: in loom/notes.md, warp should be weft
    assistant: |-
      Kind: change
      ```python
      import re
      text = open("loom/notes.md").read()
      open("loom/notes.md", "w").write(re.sub(r"\bwarp\b", "weft", text))
      ```
  - user: |-
      wind.csv:
      ```
      day,knots
      Mon,12
      ```

      Request: on how many days did it blow over 20 knots?
    assistant: |-
      Kind: number
      ```bash
      awk -F, 'NR > 1 && $2 > 20 {n++} END {print n}' wind.csv
      ```
  - user: |-
      Request: I want a program half.py in a new folder bin that prints half of its argument. Try it on 9.
    assistant: |-
      Kind: change
      ```bash
      mkdir -p bin
      cat > bin/half.py <<'EOF'
      import sys
      print(float(sys.argv[1]) / 2)
      EOF
      python3 bin/half.py 9
      ```
  - user: |-
      The folder kiln has: a.txt  old/b.txt

      Request: Which files in kiln mention cobalt, in any letter case?
    assistant: |-
      Kind: answer
      ```bash
      grep -rli cobalt kiln
      ```
