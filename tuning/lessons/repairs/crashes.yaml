version: 1
lessons:
  - ask: rain.py dies with a NameError
    setup: |-
      cat > rain.py <<'EOF'
      def wettest(readings):
          highest = max(readings.values())
          return [day for day, mm in readings.items() if mm == higest]
      print(wettest({"mon": 3, "tue": 11}))
      EOF
    show: python3 rain.py
    path: rain.py
    mistake: the name `higest` is never defined, because it misspells the variable set on the line above. It must be `highest`.
    wrong: '    return [day for day, mm in readings.items() if mm == higest]'
    right: '    return [day for day, mm in readings.items() if mm == highest]'
  - ask: Could you get tiles.py running? It should tell me how many boxes to buy.
    setup: |-
      cat > tiles.py <<'EOF'
      from math import floor
      def whole_rows(length, tile):
          return floor(length / tile)
      area = whole_rows(4.2, 0.3) * 0.9
      print(ceil(area / 1.5), "boxes")
      EOF
    show: python3 tiles.py
    path: tiles.py
    mistake: it calls `ceil`, but `from math import floor` brings in only floor. It must be `from math import ceil, floor`.
    wrong: from math import floor
    right: from math import ceil, floor
  - ask: the library due date script crashes, pls fix
    setup: |-
      cat > due.py <<'EOF'
      import datetime
      def due_date(text):
          borrowed = datetime.strptime(text, "%Y-%m-%d")
          return borrowed + datetime.timedelta(days=21)
      print(due_date("2024-03-02").date())
      EOF
    show: python3 due.py
    path: due.py
    mistake: here `datetime` is the module, and `datetime.strptime` does not exist, since strptime belongs to the class inside it. It must be `datetime.datetime.strptime`.
    wrong: '    borrowed = datetime.strptime(text, "%Y-%m-%d")'
    right: '    borrowed = datetime.datetime.strptime(text, "%Y-%m-%d")'
  - ask: python3 eggs.py 30 gives a TypeError instead of the number of cartons
    setup: |-
      cat > eggs.py <<'EOF'
      import sys
      def main():
          eggs = sys.argv[1]
          cartons = eggs // 12
          print(cartons, "cartons,", eggs % 12, "left over")
      main()
      EOF
    show: python3 eggs.py 30
    path: eggs.py
    mistake: '`eggs // 12` divides a string, because `sys.argv[1]` is text and is never converted. It must be `int(sys.argv[1])`.'
    wrong: '    eggs = sys.argv[1]'
    right: '    eggs = int(sys.argv[1])'
  - ask: my boarding pass printer won't print anything
    setup: |-
      cat > boarding.py <<'EOF'
      def label(name, row, letter):
          seat = "seat " + row + letter
          return name.upper() + ", " + seat
      for row, name in enumerate(["Ines", "Tom"], 1):
          print(label(name, row, "A"))
      EOF
    show: python3 boarding.py
    path: boarding.py
    mistake: '`"seat " + row` adds an int to a string, which raises TypeError. The row must be converted with `str(row)`.'
    wrong: '    seat = "seat " + row + letter'
    right: '    seat = "seat " + str(row) + letter'
  - ask: syntax error in frost.py and I can't see it
    setup: |-
      cat > frost.py <<'EOF'
      def warning(temp):
          if temp < 0:
              return "frost"
          elif temp < 4
              return "cover the seedlings"
          return "fine"
      print(warning(2))
      EOF
    show: python3 frost.py
    path: frost.py
    mistake: the line `elif temp < 4` has no colon at its end, so Python cannot parse it. It must be `elif temp < 4:`.
    wrong: '    elif temp < 4'
    right: '    elif temp < 4:'
  - ask: laps.py doesn't even start
    setup: |-
      cat > laps.py <<'EOF'
      def summary(times):
          mean = round(sum(times) / len(times), 1
          best = min(times)
          return f"best {best}, mean {mean}"
      print(summary([61.2, 59.8, 60.4]))
      EOF
    show: python3 laps.py
    path: laps.py
    mistake: the parenthesis opened by `round(` is never closed. The call must be `round(sum(times) / len(times), 1)`.
    wrong: '    mean = round(sum(times) / len(times), 1'
    right: '    mean = round(sum(times) / len(times), 1)'
  - ask: Pasted a line in and now IndentationError. It should add up the weight of all the parcels.
    setup: |-
      cat > parcels.py <<'EOF'
      def load(parcels):
          kilos = 0
          for parcel in parcels:
              grams = parcel["grams"]
                kilos += grams / 1000
          return kilos
      print(load([{"grams": 500}, {"grams": 2500}]))
      EOF
    show: python3 parcels.py
    path: parcels.py
    mistake: '`kilos += grams / 1000` is indented deeper than the line above, which opens no block. It must line up with that line, inside the loop.'
    wrong: '          kilos += grams / 1000'
    right: '        kilos += grams / 1000'
  - ask: honey.py chokes on the new export. The first line is column titles now and shouldn't be counted.
    setup: |-
      printf 'hive,kg\nnorth,12.5\nsouth,9\n' > honey.csv
      cat > honey.py <<'EOF'
      import csv
      def harvest(path):
          with open(path) as f:
              rows = list(csv.reader(f))
          kg = 0
          for row in rows:
              kg += float(row[1])
          return kg
      print(harvest("honey.csv"))
      EOF
    show: python3 honey.py
    path: honey.py
    mistake: '`for row in rows` includes the header, so float() is given the title ''kg''. The loop must start after it, with `rows[1:]`.'
    wrong: '    for row in rows:'
    right: '    for row in rows[1:]:'
  - ask: steps.txt has empty lines between the weeks, those should just be ignored. right now it crashes
    setup: |-
      printf '8000\n9100\n\n7400\n' > steps.txt
      cat > steps.py <<'EOF'
      def read_steps(path):
          days = []
          for line in open(path):
              if line:
                  days.append(int(line))
          return days
      print(max(read_steps("steps.txt")))
      EOF
    show: python3 steps.py
    path: steps.py
    mistake: an empty line still holds its newline, so `if line` is true and int() fails on it. The test must be `if line.strip()`.
    wrong: '        if line:'
    right: '        if line.strip():'
  - ask: Some choir members have no phone. They should be listed with "unknown", but the roster stops with a KeyError.
    setup: |-
      echo '[{"name":"Ada","phone":"555-0101"},{"name":"Bo"}]' > choir.json
      cat > roster.py <<'EOF'
      import json
      def entry(member):
          name = member["name"]
          phone = member["phone"]
          return f"{name}: {phone}"
      for member in json.load(open("choir.json")):
          print(entry(member))
      EOF
    show: python3 roster.py
    path: roster.py
    mistake: '`member["phone"]` raises KeyError for a member with no phone, who should be listed as unknown. It must be `member.get("phone", "unknown")`.'
    wrong: '    phone = member["phone"]'
    right: '    phone = member.get("phone", "unknown")'
  - ask: menu.py works inside cafe/ but not from anywhere else. menu.txt sits next to the script.
    setup: |-
      mkdir cafe && cd cafe
      printf 'soup\npie\n' > menu.txt
      cat > menu.py <<'EOF'
      from pathlib import Path
      def dishes():
          source = Path("menu.txt")
          return source.read_text().splitlines()
      print(", ".join(dishes()))
      EOF
    show: python3 cafe/menu.py
    path: cafe/menu.py
    mistake: '`Path("menu.txt")` is looked up in the current directory, not beside the script. It must be `Path(__file__).parent / "menu.txt"`.'
    wrong: '    source = Path("menu.txt")'
    right: '    source = Path(__file__).parent / "menu.txt"'
  - ask: the logbook should add a line at the end each run, but I get "not writable"
    setup: |-
      echo 'left harbour' > voyage.log
      cat > logbook.py <<'EOF'
      def record(note):
          with open("voyage.log") as log:
              log.write(note + "\n")
      record("passed the lighthouse")
      EOF
    show: python3 logbook.py
    path: logbook.py
    mistake: '`open("voyage.log")` opens the file for reading only, so the write fails. To add at the end it must be `open("voyage.log", "a")`.'
    wrong: '    with open("voyage.log") as log:'
    right: '    with open("voyage.log", "a") as log:'
  - ask: podium.py says something about NoneType. Help?
    setup: |-
      cat > podium.py <<'EOF'
      def podium(throws):
          ranked = throws.sort(reverse=True)
          return ranked[:3]
      print(podium([61.0, 72.4, 58.9, 66.1]))
      EOF
    show: python3 podium.py
    path: podium.py
    mistake: '`throws.sort(reverse=True)` sorts in place and returns None, so `ranked` cannot be sliced. It must be `sorted(throws, reverse=True)`.'
    wrong: '    ranked = throws.sort(reverse=True)'
    right: '    ranked = sorted(throws, reverse=True)'
  - ask: cellar.py fails. Fix it please.
    setup: |-
      cat > cellar.py <<'EOF'
      def report(bottles):
          for wine, count in bottles:
              print(f"{wine}: {count}")
      report({"rioja": 4, "merlot": 2})
      EOF
    show: python3 cellar.py
    path: cellar.py
    mistake: looping over the dict with `in bottles` gives only its keys, which cannot be unpacked into wine and count. It must be `in bottles.items()`.
    wrong: '    for wine, count in bottles:'
    right: '    for wine, count in bottles.items():'
  - ask: why does it say 2 arguments were given when I pass one? make kiln.py work
    setup: |-
      cat > kiln.py <<'EOF'
      class Kiln:
          def __init__(self):
              self.temp = 20
          def heat(degrees):
              self.temp += degrees
              return self.temp
      print(Kiln().heat(900))
      EOF
    show: python3 kiln.py
    path: kiln.py
    mistake: the method `def heat(degrees)` has no parameter for the instance, which Python passes first. It must be `def heat(self, degrees)`.
    wrong: '    def heat(degrees):'
    right: '    def heat(self, degrees):'
  - ask: ticket machine blows up on the very first customer
    setup: |-
      cat > tickets.py <<'EOF'
      issued = 0
      def take_ticket(desk):
          issued += 1
          return f"{desk}-{issued:03}"
      print(take_ticket("A"), take_ticket("B"))
      EOF
    show: python3 tickets.py
    path: tickets.py
    mistake: '`issued += 1` makes issued a local variable that has no value yet. The function must first declare `global issued`.'
    wrong: '    issued += 1'
    right: |2-
          global issued
          issued += 1
  - ask: The thermostat script can't load its settings file, though the JSON is valid.
    setup: |-
      echo '{"target": 19}' > heat.json
      cat > thermostat.py <<'EOF'
      import json
      def target(path):
          with open(path) as f:
              settings = json.loads(f)
          return settings["target"]
      print(target("heat.json"))
      EOF
    show: python3 thermostat.py
    path: thermostat.py
    mistake: '`json.loads(f)` expects a string but is given an open file. It must be `json.load(f)`.'
    wrong: '        settings = json.loads(f)'
    right: '        settings = json.load(f)'
  - ask: lines are "speaker:what they say", and the speech may itself have colons in it. play.py crashes on those
    setup: |-
      printf 'Nora:Hello\nIvo:We leave at 10:30\n' > scene.txt
      cat > play.py <<'EOF'
      def cue(line):
          speaker, speech = line.strip().split(":")
          return f"{speaker.upper()} - {speech}"
      for line in open("scene.txt"):
          print(cue(line))
      EOF
    show: python3 play.py
    path: play.py
    mistake: '`split(":")` cuts at every colon, so a speech with a colon gives more than two parts. It must cut only once, with `split(":", 1)`.'
    wrong: '    speaker, speech = line.strip().split(":")'
    right: '    speaker, speech = line.strip().split(":", 1)'
  - ask: A keeper who has faced no shots should get a save rate of 0. At the moment the table crashes.
    setup: |-
      cat > keepers.py <<'EOF'
      def save_rate(saves, goals):
          shots = saves + goals
          return round(100 * saves / shots)
      for name, saves, goals in [("Mia", 18, 2), ("Jo", 0, 0)]:
          print(name, save_rate(saves, goals))
      EOF
    show: python3 keepers.py
    path: keepers.py
    mistake: '`saves / shots` divides by zero for a keeper with no shots. The function must first return 0 when `shots == 0`.'
    wrong: '    return round(100 * saves / shots)'
    right: |2-
          if shots == 0:
              return 0
          return round(100 * saves / shots)
  - ask: our bank writes amounts like 1,250.00 and rent.py can't read them
    setup: |-
      printf '980.00\n1,250.00\n' > rents.txt
      cat > rent.py <<'EOF'
      def amount(line):
          text = line.strip()
          return float(text)
      print(sum(amount(line) for line in open("rents.txt")))
      EOF
    show: python3 rent.py
    path: rent.py
    mistake: '`float(text)` cannot read the thousands comma in 1,250.00. The comma must be removed first, with `float(text.replace(",", ""))`.'
    wrong: '    return float(text)'
    right: '    return float(text.replace(",", ""))'
  - ask: pantry cleanup throws RuntimeError, it's supposed to drop whatever has run out
    setup: |-
      cat > pantry.py <<'EOF'
      def drop_empty(shelf):
          for item in shelf:
              if shelf[item] == 0:
                  del shelf[item]
          return shelf
      print(drop_empty({"rice": 0, "oats": 2, "salt": 1}))
      EOF
    show: python3 pantry.py
    path: pantry.py
    mistake: '`for item in shelf` walks the dict while the loop deletes from it. It must walk a copy of the keys, `list(shelf)`.'
    wrong: '    for item in shelf:'
    right: '    for item in list(shelf):'
  - ask: Visit dates are day first, e.g. 25/03/2024. I get a ValueError from vet.py.
    setup: |-
      cat > vet.py <<'EOF'
      from datetime import datetime
      def weekday(text):
          visit = datetime.strptime(text, "%m/%d/%Y")
          return visit.strftime("%A")
      print(weekday("25/03/2024"))
      EOF
    show: python3 vet.py
    path: vet.py
    mistake: the format `%m/%d/%Y` reads 25 as the month, but the dates put the day first. It must be `%d/%m/%Y`.
    wrong: '    visit = datetime.strptime(text, "%m/%d/%Y")'
    right: '    visit = datetime.strptime(text, "%d/%m/%Y")'
  - ask: bird tally gives KeyError 'wren'
    setup: |-
      cat > birds.py <<'EOF'
      def tally(sightings):
          seen = {}
          for bird in sightings:
              seen[bird] += 1
          return seen
      print(tally(["wren", "robin", "wren"]))
      EOF
    show: python3 birds.py
    path: birds.py
    mistake: '`seen[bird] += 1` reads a key that is not there the first time a bird appears. It must be `seen[bird] = seen.get(bird, 0) + 1`.'
    wrong: '        seen[bird] += 1'
    right: '        seen[bird] = seen.get(bird, 0) + 1'
  - ask: badges.py errors out, no idea why
    setup: |-
      cat > badges.py <<'EOF'
      def initials(name):
          words = name.split
          letters = [word[0].upper() for word in words]
          return "".join(letters)
      print(initials("grace van dyke"))
      EOF
    show: python3 badges.py
    path: badges.py
    mistake: '`name.split` is never called, so `words` is a method and not a list to loop over. It must be `name.split()`.'
    wrong: '    words = name.split'
    right: '    words = name.split()'
  - ask: keep.sh fails on files with a space in the name
    setup: |-
      echo hi > 'tax return.txt'
      cat > keep.sh <<'EOF'
      #!/bin/bash
      set -e
      mkdir -p kept
      cp $1 kept/
      echo "kept $1"
      EOF
    show: bash keep.sh 'tax return.txt'
    path: keep.sh
    mistake: the unquoted `$1` in `cp $1 kept/` is split at the space into two file names. It must be `cp "$1" kept/`.
    wrong: cp $1 kept/
    right: cp "$1" kept/
  - ask: 'banner.sh: town: command not found ??'
    setup: |-
      cat > banner.sh <<'EOF'
      #!/bin/bash
      set -e
      town = "Ludlow"
      echo "Welcome to the $town fair"
      EOF
    show: bash banner.sh
    path: banner.sh
    mistake: the spaces in `town = "Ludlow"` make the shell run town as a command. An assignment must have none, `town="Ludlow"`.
    wrong: town = "Ludlow"
    right: town="Ludlow"
  - ask: lights.sh night complains about integers
    setup: |-
      cat > lights.sh <<'EOF'
      #!/bin/bash
      mode=$1
      if [ "$mode" -eq "night" ]; then
        echo "dim"
      else
        echo "bright"
      fi
      EOF
    show: bash lights.sh night
    path: lights.sh
    mistake: '`-eq` compares integers, but the mode is a word. The test must be `[ "$mode" = "night" ]`.'
    wrong: if [ "$mode" -eq "night" ]; then
    right: if [ "$mode" = "night" ]; then
  - ask: my watering script has a syntax error, can you sort it out
    setup: |-
      cat > water.sh <<'EOF'
      #!/bin/bash
      for bed in beans kale leeks
        echo "watering $bed"
      done
      EOF
    show: bash water.sh
    path: water.sh
    mistake: the loop `for bed in beans kale leeks` has no `do` before its body. It must be `for bed in beans kale leeks; do`.
    wrong: for bed in beans kale leeks
    right: for bed in beans kale leeks; do
  - ask: should write march_notes.txt but stops with unbound variable
    setup: |-
      cat > notes.sh <<'EOF'
      #!/bin/bash
      set -eu
      month=$1
      file="$month_notes.txt"
      echo "Notes for $month" > "$file"
      EOF
    show: bash notes.sh march
    path: notes.sh
    mistake: the shell reads `$month_notes` as one variable name, which is not set. Braces must end the name, `${month}_notes.txt`.
    wrong: file="$month_notes.txt"
    right: file="${month}_notes.txt"
  - ask: With no argument, labels.sh is meant to print one label. It fails instead.
    setup: |-
      cat > labels.sh <<'EOF'
      #!/bin/bash
      set -eu
      copies=$1
      for n in $(seq "$copies"); do
        echo "FRAGILE $n"
      done
      EOF
    show: bash labels.sh
    path: labels.sh
    mistake: '`copies=$1` reads an unset argument when none is given, and has no default of one. It must be `copies=${1:-1}`.'
    wrong: copies=$1
    right: copies=${1:-1}
  - ask: stock.sh fails on a fresh machine
    setup: |-
      printf 'nails\nbolts\n' > parts.txt
      cat > stock.sh <<'EOF'
      #!/bin/bash
      set -e
      out=reports/weekly
      mkdir "$out"
      sort parts.txt > "$out/parts.txt"
      EOF
    show: bash stock.sh
    path: stock.sh
    mistake: '`mkdir "$out"` cannot make reports/weekly while its parent reports does not exist. It must be `mkdir -p "$out"`.'
    wrong: mkdir "$out"
    right: mkdir -p "$out"
  - ask: I want a word count for each poem in the poems folder but it says no such file
    setup: |-
      mkdir poems && echo 'the sea the sea' > poems/sea.txt
      cat > words.sh <<'EOF'
      #!/bin/bash
      set -e
      for poem in poems/*.txt; do
        wc -w "poems/$poem"
      done
      EOF
    show: bash words.sh
    path: words.sh
    mistake: '`$poem` already starts with poems/, so `"poems/$poem"` names the folder twice. It must be `wc -w "$poem"`.'
    wrong: '  wc -w "poems/$poem"'
    right: '  wc -w "$poem"'
  - ask: guests.sh doesn't work
    setup: |-
      printf 'Ann\nRaj\n' > guests.txt
      cat > guests.sh <<'EOF'
      #!/bin/bash
      set -e
      count=${wc -l < guests.txt}
      echo "$count guests are coming"
      EOF
    show: bash guests.sh
    path: guests.sh
    mistake: '`${wc -l < guests.txt}` uses braces, which expand a variable and do not run a command. It must be `$(wc -l < guests.txt)`.'
    wrong: count=${wc -l < guests.txt}
    right: count=$(wc -l < guests.txt)
  - ask: unexpected EOF from shop.sh, please mend
    setup: |-
      cat > shop.sh <<'EOF'
      #!/bin/bash
      echo 'Today's specials:'
      for loaf in rye spelt; do
        echo "- $loaf"
      done
      EOF
    show: bash shop.sh
    path: shop.sh
    mistake: the apostrophe in `'Today's specials:'` ends the string early, and the last quote is left open. It must use double quotes, `"Today's specials:"`.
    wrong: echo 'Today's specials:'
    right: echo "Today's specials:"
  - ask: make says missing separator
    setup: |-
      mkdir zine && cd zine
      echo one > front.txt; echo two > back.txt
      printf 'zine.txt: front.txt back.txt\n    cat front.txt back.txt > zine.txt\n\nclean:\n\trm -f zine.txt\n' > Makefile
    show: cd zine && make
    path: zine/Makefile
    mistake: the recipe line `cat front.txt back.txt > zine.txt` is indented with spaces. It must begin with a tab.
    wrong: '    cat front.txt back.txt > zine.txt'
    right: "\tcat front.txt back.txt > zine.txt"
  - ask: The glossary won't build any more, "No rule to make target".
    setup: |-
      mkdir gloss && cd gloss
      printf 'keel\nboom\n' > terms.txt
      printf 'all: glosary.txt\n\nglossary.txt: terms.txt\n\tsort terms.txt > glossary.txt\n' > Makefile
    show: cd gloss && make
    path: gloss/Makefile
    mistake: '`all` depends on `glosary.txt`, a misspelling that no rule makes. It must be `glossary.txt`.'
    wrong: 'all: glosary.txt'
    right: 'all: glossary.txt'
  - ask: make can't find songs.txt but it's right there in data/
    setup: |-
      mkdir -p band/data && cd band
      printf 'waltz\nreel\n' > data/songs.txt
      printf 'setlist:\n\tcd data\n\tsort songs.txt\n' > Makefile
    show: cd band && make
    path: band/Makefile
    mistake: each recipe line runs in its own shell, so `cd data` is forgotten before sort runs. They must share one line, `cd data && sort songs.txt`.
    wrong: "\tcd data\n\tsort songs.txt"
    right: "\tcd data && sort songs.txt"
  - ask: make publish is looking for some file called AGE?
    setup: |-
      mkdir site && cd site
      echo '<h1>Hi</h1>' > index.html
      printf 'PAGE = index.html\n\npublish:\n\tmkdir -p public\n\tcp $PAGE public/\n' > Makefile
    show: cd site && make publish
    path: site/Makefile
    mistake: make reads `$PAGE` as the empty variable `$P` followed by AGE. It must be `$(PAGE)`.
    wrong: "\tcp $PAGE public/"
    right: "\tcp $(PAGE) public/"
