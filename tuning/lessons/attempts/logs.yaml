version: 1
lessons:
  - ask: how many lines of kiln.log mention overheat, in any case?
    kind: number
    setup: printf '%s\n' '08:00 kiln1 OVERHEAT' '08:10 kiln2 ok' '08:20 kiln1 overheat, second overheat today' '08:30 kiln3 Overheat' > kiln.log
    bash: grep -ci 'overheat' kiln.log
    python: |-
      import pathlib
      lines = pathlib.Path("kiln.log").read_text().splitlines()
      print(sum(1 for line in lines if "overheat" in line.lower()))
  - ask: The folder turnstiles holds one subfolder per station, and each has daily files ending in .log. Every line is a time, a card id and the word IN or OUT, separated by spaces. There are also some .bak copies, which must be ignored. How many different cards went IN at any station? Reply with a single integer.
    kind: number
    setup: |-
      mkdir -p turnstiles/{elm,quay}
      printf '%s\n' '07:01 c11 IN' '07:05 c12 IN' '07:30 c19 OUT' > turnstiles/elm/mon.log
      printf '%s\n' '07:21 c11 OUT' '16:05 c11 IN' '16:30 c14 IN' > turnstiles/quay/mon.log
      echo '06:00 c77 IN' > turnstiles/quay/sun.log.bak
    bash: find turnstiles -type f -name '*.log' -exec cat {} + | awk '$3 == "IN" {print $2}' | sort -u | wc -l
    python: |-
      import pathlib
      cards = set()
      for path in pathlib.Path("turnstiles").rglob("*.log"):
          for line in path.read_text().splitlines():
              fields = line.split()
              if fields[2] == "IN":
                  cards.add(fields[1])
      print(len(cards))
  - ask: Which crane shows up most in lifts.txt? Just its name please.
    kind: answer
    setup: printf '%s\n' '06:10|goliath|bay4' '06:25|samson|bay4' '06:40|samson|bay4' '07:00|atlas|bay4' '07:20|samson|bay1' > lifts.txt
    bash: awk -F'|' '{print $2}' lifts.txt | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      lines = pathlib.Path("lifts.txt").read_text().splitlines()
      counts = collections.Counter(line.split("|")[1] for line in lines)
      print(counts.most_common(1)[0][0])
  - ask: Save the FAULT level lines of boiler.log to faults.txt, newest first. The log is in time order.
    kind: change
    setup: printf '%s\n' '2024-01-08 05:00 FAULT no flame' '2024-01-08 05:04 INFO FAULT cleared' '2024-01-09 06:10 FAULT low pressure' '2024-01-09 07:00 INFO running' > boiler.log
    bash: awk '$3 == "FAULT"' boiler.log | tac > faults.txt
    python: |-
      import pathlib
      lines = pathlib.Path("boiler.log").read_text().splitlines()
      with open("faults.txt", "w") as out:
          for line in reversed(lines):
              if line.split()[2] == "FAULT":
                  print(line, file=out)
  - ask: total litres of diesel in pumps.log
    kind: number
    setup: printf '%s\n' 'pump=1 fuel=diesel litres=40' 'pump=2 fuel=petrol litres=31' 'pump=3 fuel=biodiesel litres=22' 'pump=2 fuel=diesel litres=55' > pumps.log
    bash: awk -F'[ =]' '$4 == "diesel" {sum += $6} END {print sum + 0}' pumps.log
    python: |-
      import pathlib
      total = 0
      for line in pathlib.Path("pumps.log").read_text().splitlines():
          record = dict(field.split("=") for field in line.split())
          if record["fuel"] == "diesel":
              total += int(record["litres"])
      print(total)
  - ask: Our tool library keeps its records in the folder toolshed. The file out.txt has a line for each loan, as date|loan id|tool, while back.txt has a line for each return, as loan id|date. A return is sometimes scanned twice by mistake. I would like to know how many loans have never come back. Give only the number.
    kind: number
    setup: |-
      mkdir toolshed
      printf '%s\n' '2024-04-01|L1|drill' '2024-04-02|L2|saw' '2024-04-02|L3|ladder' '2024-04-03|L10|drill' > toolshed/out.txt
      printf '%s\n' 'L1|2024-04-03' 'L3|2024-04-05' 'L1|2024-04-03' > toolshed/back.txt
    bash: comm -23 <(awk -F'|' '{print $2}' toolshed/out.txt | sort -u) <(awk -F'|' '{print $1}' toolshed/back.txt | sort -u) | wc -l
    python: |-
      import pathlib
      lent = {line.split("|")[1] for line in pathlib.Path("toolshed/out.txt").read_text().splitlines()}
      returned = {line.split("|")[0] for line in pathlib.Path("toolshed/back.txt").read_text().splitlines()}
      print(len(lent - returned))
  - ask: show me what's in alarm.log from 02:00:00 up to but not including 03:30:00
    kind: answer
    setup: printf '%s\n' '01:59:58 hall motion' '02:00:00 porch motion' '03:12:40 garage open' '03:30:00 garage shut' > alarm.log
    bash: awk '$1 >= "02:00:00" && $1 < "03:30:00"' alarm.log
    python: |-
      import pathlib
      for line in pathlib.Path("alarm.log").read_text().splitlines():
          if "02:00:00" <= line.split()[0] < "03:30:00":
              print(line)
  - ask: Put the distinct bird species from hide.txt into species.txt, lower-cased and alphabetical.
    kind: change
    setup: printf '%s\n' 'mon:Grey Heron:2' 'mon:teal:14' 'tue:grey heron:1' 'wed:Avocet:3' > hide.txt
    bash: |-
      awk -F: '{print tolower($2)}' hide.txt | sort -u > species.txt
    python: |-
      import pathlib
      lines = pathlib.Path("hide.txt").read_text().splitlines()
      with open("species.txt", "w") as out:
          for name in sorted({line.split(":")[1].lower() for line in lines}):
              print(name, file=out)
  - ask: Under orchard there are harvest sheets, all .txt files, nested by year and by field. Each line has the form picker:variety:kilos, with whole numbers for the kilos. A picker can appear on many sheets. Adding everything up over all the sheets, who picked the most kilos of the variety bramley? Print the picker's name and nothing else.
    kind: answer
    setup: |-
      mkdir -p orchard/2023/east orchard/2024/west
      printf '%s\n' ines:bramley:40 tomas:bramley:65 wen:cox:200 > orchard/2023/east/sept.txt
      printf '%s\n' ines:bramley:35 wen:bramley:10 tomas:cox:30 > orchard/2024/west/oct.txt
    bash: |-
      find orchard -type f -name '*.txt' -exec cat {} + | awk -F: '$2 == "bramley" {sum[$1] += $3} END {for (k in sum) print sum[k], k}' | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      totals = collections.Counter()
      for path in pathlib.Path("orchard").rglob("*.txt"):
          for line in path.read_text().splitlines():
              fields = line.split(":")
              if fields[1] == "bramley":
                  totals[fields[0]] += int(fields[2])
      print(totals.most_common(1)[0][0])
  - ask: word count of toast.txt, leaving out the title on the first line?
    kind: number
    setup: printf '%s\n' 'A Toast For Mira' 'Friends, raise your glasses' '' 'to the best sister alive' > toast.txt
    bash: tail -n +2 toast.txt | wc -w
    python: |-
      import pathlib
      lines = pathlib.Path("toast.txt").read_text().splitlines()
      print(sum(len(line.split()) for line in lines[1:]))
  - ask: When did the nightly job of the payroll database last succeed? See dumps.log, I only want the timestamp.
    kind: answer
    setup: printf '%s\n' '2024-02-01T01:00 payroll success' '2024-02-02T01:00 payroll success' '2024-02-03T01:00 payroll failure' '2024-02-03T01:30 stock success' > dumps.log
    bash: awk '$2 == "payroll" && $3 == "success" {print $1}' dumps.log | sort | tail -n 1
    python: |-
      import pathlib
      rows = [line.split() for line in pathlib.Path("dumps.log").read_text().splitlines()]
      print(max(row[0] for row in rows if row[1] == "payroll" and row[2] == "success"))
  - ask: From doorbell.log write rings_per_day.txt with lines like "2024-06-01 2", in date order. Count only ring events.
    kind: change
    setup: printf '%s\n' '2024-06-01 09:00 ring' '2024-06-01 09:30 motion' '2024-06-01 14:00 ring' '2024-06-02 10:00 ring' '2024-06-03 11:00 motion' > doorbell.log
    bash: awk '$3 == "ring" {print $1}' doorbell.log | sort | uniq -c | awk '{print $2, $1}' > rings_per_day.txt
    python: |-
      import collections, pathlib
      rows = [line.split() for line in pathlib.Path("doorbell.log").read_text().splitlines()]
      counts = collections.Counter(row[0] for row in rows if row[2] == "ring")
      with open("rings_per_day.txt", "w") as out:
          for day in sorted(counts):
              print(day, counts[day], file=out)
  - ask: I run a small laundrette, and the machines write to /srv/wash. The current .log files sit directly in that folder, and older ones have been moved to a subfolder, which I don't care about. A line reads date, machine, programme, outcome, with spaces between. How many cycles in the current files have the outcome aborted? One integer, please.
    kind: number
    setup: |-
      mkdir -p /srv/wash/old
      printf '%s\n' '2024-05-01 w1 cotton done' '2024-05-01 w1 wool aborted' '2024-05-02 w1 quick aborted' > /srv/wash/w1.log
      printf '%s\n' '2024-05-01 w2 cotton aborted' '2024-05-02 w2 quick done' > /srv/wash/w2.log
      echo '2023-01-01 w1 wool aborted' > /srv/wash/old/w1.log
    bash: cat /srv/wash/*.log | awk '$4 == "aborted"' | wc -l
    python: |-
      import pathlib
      count = 0
      for path in pathlib.Path("/srv/wash").glob("*.log"):
          for line in path.read_text().splitlines():
              if line.split()[3] == "aborted":
                  count += 1
      print(count)
  - ask: who's on rsvp.txt but never appears in checkin.log? alphabetical pls
    kind: answer
    setup: |-
      printf '%s\n' zofia ann anna bruno > rsvp.txt
      printf '%s\n' '18:02 anna front' '18:10 bruno side' '18:30 kit front' > checkin.log
    bash: comm -23 <(sort -u rsvp.txt) <(awk '{print $2}' checkin.log | sort -u)
    python: |-
      import pathlib
      invited = set(pathlib.Path("rsvp.txt").read_text().splitlines())
      arrived = {line.split()[1] for line in pathlib.Path("checkin.log").read_text().splitlines()}
      for name in sorted(invited - arrived):
          print(name)
  - ask: What's the longest render in farm.log, in seconds? Skip the cancelled ones.
    kind: number
    setup: printf '%s\n' 'shot12 finished 95s' 'shot13 cancelled 900s' 'shot14 finished 410s' 'shot15 finished 88s' > farm.log
    bash: awk '$2 != "cancelled" {print $3 + 0}' farm.log | sort -n | tail -n 1
    python: |-
      import pathlib
      rows = [line.split() for line in pathlib.Path("farm.log").read_text().splitlines()]
      print(max(int(row[2].removesuffix("s")) for row in rows if row[1] != "cancelled"))
  - ask: Merge north.log and south.log into combined/tunnel.log in time order, dropping exact duplicate lines.
    kind: change
    setup: |-
      printf '%s\n' '09:00:05 fan on' '09:10:00 power test' '09:40:00 fan off' > north.log
      printf '%s\n' '08:55:00 lane closed' '09:10:00 power test' '09:20:00 lane open' > south.log
    bash: |-
      mkdir -p combined
      sort -u north.log south.log > combined/tunnel.log
    python: |-
      import pathlib
      lines = pathlib.Path("north.log").read_text().splitlines() + pathlib.Path("south.log").read_text().splitlines()
      pathlib.Path("combined").mkdir(parents=True, exist_ok=True)
      with open("combined/tunnel.log", "w") as out:
          for line in sorted(set(lines)):
              print(line, file=out)
  - ask: The directory chargers contains session logs from our car park, spread over several levels of subfolders and all named *.log. Each line is made of key=value pairs separated by spaces, and the pairs do not always come in the same order. What is the total of the kwh values for sessions with tariff=night? The answer should be one whole number.
    kind: number
    setup: |-
      mkdir -p chargers/l1/a chargers/l2
      printf '%s\n' 'bay=1 tariff=night kwh=22' 'kwh=9 bay=2 tariff=day' 'tariff=night kwh=31 bay=2' > chargers/l1/a/may.log
      printf '%s\n' 'kwh=14 tariff=night bay=7' 'bay=8 tariff=day kwh=40' > chargers/l2/may.log
    bash: find chargers -type f -name '*.log' -exec cat {} + | grep -w 'tariff=night' | grep -oP '\bkwh=\K[0-9]+' | awk '{sum += $1} END {print sum + 0}'
    python: |-
      import pathlib
      total = 0
      for path in pathlib.Path("chargers").rglob("*.log"):
          for line in path.read_text().splitlines():
              record = dict(field.split("=") for field in line.split())
              if record["tariff"] == "night":
                  total += int(record["kwh"])
      print(total)
  - ask: ¿Cuántos conductores distintos aparecen en repartos.txt? La primera línea es la cabecera.
    kind: number
    setup: printf '%s\n' 'fecha;zona;conductor' '2024-03-01;norte;Lucia' '2024-03-01;sur;Mateo' '2024-03-02;este;Lucia' > repartos.txt
    bash: awk -F';' 'NR > 1 {print $3}' repartos.txt | sort -u | wc -l
    python: |-
      import pathlib
      lines = pathlib.Path("repartos.txt").read_text().splitlines()
      print(len({line.split(";")[2] for line in lines[1:]}))
  - ask: List the files anywhere under telescope that never say "calibrated".
    kind: answer
    setup: |-
      mkdir -p telescope/{jan,feb}
      printf '%s\n' 'dome open' 'mirror calibrated' > telescope/jan/n1.log
      printf '%s\n' 'dome open' 'clouds' > telescope/jan/n2.log
      echo 'wind too high' > telescope/feb/n1.txt
    bash: grep -rL 'calibrated' telescope
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("telescope").rglob("*")):
          if path.is_file() and "calibrated" not in path.read_text():
              print(path)
  - ask: I need the count of 4xx responses in storefront.log, only the number.
    kind: number
    setup: printf '%s\n' 'GET /cart 200 404' 'GET /old 404 120' 'POST /pay 402 88' 'GET /item/410 500 30' > storefront.log
    bash: awk '$3 >= 400 && $3 < 500' storefront.log | wc -l
    python: |-
      import pathlib
      lines = pathlib.Path("storefront.log").read_text().splitlines()
      print(sum(1 for line in lines if 400 <= int(line.split()[2]) < 500))
  - ask: In the folder elevators you will find one .log file for each lift in the building, named after that lift. Lines start with a time, followed by an event word and sometimes a free comment. Which lift has the most lines whose event word is STUCK? Tell me the file name without the folder and without the .log ending.
    kind: answer
    setup: |-
      mkdir elevators
      printf '%s\n' '08:00 STUCK floor 2' '08:20 NOTE was STUCK' '08:30 NOTE STUCK report sent' > elevators/lobby.log
      printf '%s\n' '09:00 STUCK' '10:00 MOVE' '11:00 STUCK floor 5' > elevators/freight.log
    bash: |-
      file=$(awk '$2 == "STUCK" {print FILENAME}' elevators/*.log | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}')
      basename "$file" .log
    python: |-
      import collections, pathlib
      counts = collections.Counter()
      for path in pathlib.Path("elevators").glob("*.log"):
          for line in path.read_text().splitlines():
              if line.split()[1] == "STUCK":
                  counts[path.stem] += 1
      print(counts.most_common(1)[0][0])
  - ask: how many times does the word "sea" occur in shanty.txt? whole word, any case, and every occurence counts
    kind: number
    setup: printf '%s\n' 'Sea, oh sea, you carry me' 'a seagull in the season' 'home from the SEA' > shanty.txt
    bash: grep -oiw 'sea' shanty.txt | wc -l
    python: |-
      import pathlib, re
      text = pathlib.Path("shanty.txt").read_text()
      print(len(re.findall(r"\bsea\b", text.lower())))
  - ask: Average wait at the pharmacy desk according to queue.txt, to one decimal place.
    kind: number
    setup: printf '%s\n' 'ticket|desk|wait' 't1|pharmacy|4' 't2|reception|20' 't3|pharmacy|9' 't4|pharmacy|7' > queue.txt
    bash: awk -F'|' '$2 == "pharmacy" {sum += $3; n++} END {printf "%.1f\n", sum / n}' queue.txt
    python: |-
      import csv
      rows = list(csv.DictReader(open("queue.txt"), delimiter="|"))
      waits = [float(row["wait"]) for row in rows if row["desk"] == "pharmacy"]
      print(f"{sum(waits) / len(waits):.1f}")
  - ask: Turn hives.log into hives.csv with the header hive,grams. The temperature isn't needed.
    kind: change
    setup: printf '%s\n' 'hive=clover temp=34 grams=41200' 'hive=linden temp=35 grams=38900' 'hive=heather temp=33 grams=40100' > hives.log
    bash: |-
      echo 'hive,grams' > hives.csv
      awk -F'[ =]' '{print $2 "," $6}' hives.log >> hives.csv
    python: |-
      import pathlib
      with open("hives.csv", "w") as out:
          print("hive,grams", file=out)
          for line in pathlib.Path("hives.log").read_text().splitlines():
              record = dict(field.split("=") for field in line.split())
              print(record["hive"], record["grams"], sep=",", file=out)
  - ask: We store toll bridge crossings below /data/toll, in .txt files grouped into subfolders by lane. A record looks like 2024-03-09T14:22:05|plate|class. The file names tell you nothing about the dates inside. Count the crossings of class truck between 10 March 2024 and 12 March 2024, both days included, and print just that count.
    kind: number
    setup: |-
      mkdir -p /data/toll/lane{1,2}
      printf '%s\n' '2024-03-09T23:59:00|KX11|truck' '2024-03-10T00:01:00|BD52|truck' '2024-03-11T08:00:00|LM07|car' > /data/toll/lane1/a.txt
      printf '%s\n' '2024-03-12T22:10:00|KX11|truck' '2024-03-13T00:00:00|RT90|truck' > /data/toll/lane2/b.txt
    bash: find /data/toll -type f -name '*.txt' -exec cat {} + | awk -F'|' '{day = substr($1, 1, 10)} $3 == "truck" && day >= "2024-03-10" && day <= "2024-03-12"' | wc -l
    python: |-
      import pathlib
      count = 0
      for path in pathlib.Path("/data/toll").rglob("*.txt"):
          for line in path.read_text().splitlines():
              fields = line.split("|")
              if fields[2] == "truck" and "2024-03-10" <= fields[0][:10] <= "2024-03-12":
                  count += 1
      print(count)
  - ask: top 2 most played artists in onair.log, names only, most played first
    kind: answer
    setup: printf '%s\n' '10:00|Blue Moth|Dust' '10:04|The Larks|Rain' '10:08|The Larks|Ember' '10:12|Ola Ray|Dust' '10:16|Blue Moth|Tin' '10:20|The Larks|Rain' > onair.log
    bash: awk -F'|' '{print $2}' onair.log | sort | uniq -c | sort -nr | head -n 2 | sed 's/^ *[0-9]* //'
    python: |-
      import collections, pathlib
      lines = pathlib.Path("onair.log").read_text().splitlines()
      counts = collections.Counter(line.split("|")[1] for line in lines)
      for artist, count in counts.most_common(2):
          print(artist)
  - ask: How many real entries are in feeds.list? Blank lines and lines starting with a hash don't count.
    kind: number
    setup: |-
      printf '%s\n' '# morning' 'weather' '' 'tides # coastal only' '#sport' 'traffic' > feeds.list
    bash: grep -v '^#' feeds.list | grep -c '[^[:space:]]'
    python: |-
      import pathlib
      lines = pathlib.Path("feeds.list").read_text().splitlines()
      print(sum(1 for line in lines if line.strip() and not line.startswith("#")))
  - ask: Support wants a quieter copy of plotter.log. Save it as plotter-short.log without the TRACE and DEBUG level lines.
    kind: change
    setup: printf '%s\n' '10:00 [TRACE] pen up' '10:01 [INFO] DEBUG mode is off' '10:02 [DEBUG] x=4' '10:03 [ERROR] paper jam' > plotter.log
    bash: awk '$2 != "[TRACE]" && $2 != "[DEBUG]"' plotter.log > plotter-short.log
    python: |-
      import pathlib
      with open("plotter-short.log", "w") as out:
          for line in pathlib.Path("plotter.log").read_text().splitlines():
              if line.split()[1] not in ("[TRACE]", "[DEBUG]"):
                  print(line, file=out)
  - ask: The climbing gym's folder visits has two subfolders, spring and autumn, each with several .log files. Every line gives a date, a member name and the wall they used, separated by single spaces. Members usually come many times. How many members came at least once in spring but not at all in autumn? I only need the integer.
    kind: number
    setup: |-
      mkdir -p visits/{spring,autumn}
      printf '%s\n' '2024-03-02 noor slab' '2024-03-04 pavel cave' '2024-03-09 noor cave' > visits/spring/mar.log
      printf '%s\n' '2024-04-02 edda slab' '2024-04-05 joss slab' > visits/spring/apr.log
      printf '%s\n' '2024-10-01 pavel slab' '2024-10-03 rui cave' > visits/autumn/oct.log
    bash: comm -23 <(awk '{print $2}' visits/spring/*.log | sort -u) <(awk '{print $2}' visits/autumn/*.log | sort -u) | wc -l
    python: |-
      import pathlib
      spring = set()
      autumn = set()
      for path in pathlib.Path("visits/spring").glob("*.log"):
          spring.update(line.split()[1] for line in path.read_text().splitlines())
      for path in pathlib.Path("visits/autumn").glob("*.log"):
          autumn.update(line.split()[1] for line in path.read_text().splitlines())
      print(len(spring - autumn))
  - ask: Which hour of the day has the most orders in espresso.log? Two digits, like 07.
    kind: answer
    setup: printf '%s\n' '2024-05-01 07:55 latte' '2024-05-01 07:58 mocha' '2024-05-01 08:10 latte' '2024-05-02 08:20 cortado' '2024-05-03 08:05 latte' > espresso.log
    bash: awk '{print substr($2, 1, 2)}' espresso.log | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      lines = pathlib.Path("espresso.log").read_text().splitlines()
      counts = collections.Counter(line.split()[1][:2] for line in lines)
      print(counts.most_common(1)[0][0])
  - ask: On which line number of upgrade.log does the first "rollback" appear?
    kind: number
    setup: printf '%s\n' 'step 1 ok' 'step 2 failed' 'starting rollback' 'rollback done' > upgrade.log
    bash: |-
      grep -n 'rollback' upgrade.log | head -n 1 | cut -d: -f1
    python: |-
      import pathlib
      for number, line in enumerate(pathlib.Path("upgrade.log").read_text().splitlines(), 1):
          if "rollback" in line:
              print(number)
              break
  - ask: Add up pages per person in copier.log and save as usage.txt, "name total" on each line, heaviest user first.
    kind: change
    setup: printf '%s\n' 'user:job:pages' 'hana:301:12' 'olek:302:90' 'hana:303:95' 'bea:304:8' > copier.log
    bash: |-
      awk -F: 'NR > 1 {sum[$1] += $3} END {for (k in sum) print k, sum[k]}' copier.log | sort -k2,2nr > usage.txt
    python: |-
      import collections, csv
      totals = collections.Counter()
      for row in csv.DictReader(open("copier.log"), delimiter=":"):
          totals[row["user"]] += int(row["pages"])
      with open("usage.txt", "w") as out:
          for name, total in totals.most_common():
              print(name, total, file=out)
  - ask: My novel lives in the folder manuscript, with a subfolder for each part and the chapters as .md files. Any file whose name starts with draft_ is an abandoned version and must not be counted, and neither should my .txt notes. Taking a word to be anything between whitespace, how many words does the novel have in total? Just the number.
    kind: number
    setup: |-
      mkdir -p manuscript/part{1,2}
      printf '%s\n' 'The tide came early.' 'Nobody noticed.' > manuscript/part1/ch1.md
      echo 'It was a wet day.' > manuscript/part1/draft_ch1.md
      echo 'By dawn the boat was gone.' > manuscript/part2/ch2.md
      echo 'fix the ending' > manuscript/notes.txt
    bash: find manuscript -type f -name '*.md' ! -name 'draft_*' -exec cat {} + | wc -w
    python: |-
      import pathlib
      total = 0
      for path in pathlib.Path("manuscript").rglob("*.md"):
          if not path.name.startswith("draft_"):
              total += len(path.read_text().split())
      print(total)
  - ask: which ticket codes were scanned more than once in gate_scans.txt
    kind: answer
    setup: printf '%s\n' '19:01 A TK204' '19:02 B TK207' '19:06 B TK204' '19:09 A TK311' '19:15 A TK204' '19:16 C TK311' > gate_scans.txt
    bash: awk '{print $3}' gate_scans.txt | sort | uniq -d
    python: |-
      import collections, pathlib
      lines = pathlib.Path("gate_scans.txt").read_text().splitlines()
      counts = collections.Counter(line.split()[2] for line in lines)
      for code in sorted(counts):
          if counts[code] > 1:
              print(code)
  - ask: How many seconds passed between the first and the last entry of centrifuge.log?
    kind: number
    setup: printf '%s\n' '2024-07-01T23:58:30 lid locked' '2024-07-01T23:59:10 spinning' '2024-07-02T00:04:00 stopped' > centrifuge.log
    bash: |-
      start=$(head -n 1 centrifuge.log | awk '{print $1}')
      end=$(tail -n 1 centrifuge.log | awk '{print $1}')
      echo $(( $(date -d "$end" +%s) - $(date -d "$start" +%s) ))
    python: |-
      import datetime, pathlib
      lines = pathlib.Path("centrifuge.log").read_text().splitlines()
      start = datetime.datetime.fromisoformat(lines[0].split()[0])
      end = datetime.datetime.fromisoformat(lines[-1].split()[0])
      print(int((end - start).total_seconds()))
  - ask: Pull every order reference (ORD- plus digits) out of helpchat.txt into refs.txt, sorted, each once.
    kind: change
    setup: printf '%s\n' 'where is ORD-552?' 'I merged ORD-552 with ORD-318.' 'the ORD-form is broken' 'refund ORD-904 please' > helpchat.txt
    bash: grep -oE 'ORD-[0-9]+' helpchat.txt | sort -u > refs.txt
    python: |-
      import pathlib, re
      text = pathlib.Path("helpchat.txt").read_text()
      with open("refs.txt", "w") as out:
          for ref in sorted(set(re.findall(r"ORD-[0-9]+", text))):
              print(ref, file=out)
  - ask: The vet clinic keeps appointment records in the folder surgery, as .rec files in subfolders by month. Each line is date|vet|animal, and one vet may see the same kind of animal many times. I'm not asking who had the most appointments. Which vet has seen the largest number of different kinds of animal? Answer with the name alone.
    kind: answer
    setup: |-
      mkdir -p surgery/{jan,feb}
      printf '%s\n' '01-04|okafor|dog' '01-05|okafor|dog' '01-05|lindt|cat' '01-09|okafor|dog' > surgery/jan/w1.rec
      printf '%s\n' '02-01|lindt|rabbit' '02-02|okafor|cat' '02-06|lindt|parrot' > surgery/feb/w1.rec
    bash: find surgery -type f -name '*.rec' -exec cat {} + | awk -F'|' '{print $2, $3}' | sort -u | awk '{print $1}' | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      animals = collections.defaultdict(set)
      for path in pathlib.Path("surgery").rglob("*.rec"):
          for line in path.read_text().splitlines():
              fields = line.split("|")
              animals[fields[1]].add(fields[2])
      print(max(animals, key=lambda vet: len(animals[vet])))
  - ask: last two WARN lines of aquarium.log, message text only
    kind: answer
    setup: printf '%s\n' '06:00 WARN ph is low' '07:00 WARN filter slow' '08:00 INFO fed fish' '09:00 WARN water too warm' '10:00 INFO lights on' > aquarium.log
    bash: awk '$2 == "WARN"' aquarium.log | tail -n 2 | cut -d' ' -f3-
    python: |-
      import pathlib
      rows = [line.split(" ", 2) for line in pathlib.Path("aquarium.log").read_text().splitlines()]
      messages = [row[2] for row in rows if row[1] == "WARN"]
      for message in messages[-2:]:
          print(message)
  - ask: The petty cash book is cashbox.txt. What's the balance, money in minus money out, with two decimals?
    kind: number
    setup: printf '%s\n' 'mon|in|120.00|float' 'tue|out|14.35|stamps' 'wed|out|6.20|tea in bulk' 'thu|in|9.50|raffle' > cashbox.txt
    bash: awk -F'|' '$2 == "in" {sum += $3} $2 == "out" {sum -= $3} END {printf "%.2f\n", sum}' cashbox.txt
    python: |-
      import pathlib
      rows = [line.split("|") for line in pathlib.Path("cashbox.txt").read_text().splitlines()]
      received = sum(float(row[2]) for row in rows if row[1] == "in")
      spent = sum(float(row[2]) for row in rows if row[1] == "out")
      print(f"{received - spent:.2f}")
  - ask: Split weir.log by day into the folder daily, one file per date named like 2024-09-01.log. Keep the original.
    kind: change
    setup: printf '%s\n' '2024-09-01T06:00 level 112' '2024-09-01T18:00 level 118' '2024-09-02T06:00 level 131' > weir.log
    bash: |-
      mkdir -p daily
      awk '{print > ("daily/" substr($1, 1, 10) ".log")}' weir.log
    python: |-
      import pathlib
      pathlib.Path("daily").mkdir(parents=True, exist_ok=True)
      for line in pathlib.Path("weir.log").read_text().splitlines():
          with open(f"daily/{line[:10]}.log", "a") as out:
              print(line, file=out)
  - ask: There is a file lockers/events.log that records our parcel lockers in time order. Each line has a time, a locker number and either filled or emptied. A locker goes through this many times a day, so only its most recent line tells you its present state. How many lockers are filled right now? Please output one integer.
    kind: number
    setup: |-
      mkdir lockers
      printf '%s\n' '08:00 11 filled' '08:05 12 filled' '09:00 11 emptied' '09:30 13 filled' '10:00 11 filled' '10:20 12 emptied' > lockers/events.log
    bash: awk '{last[$2] = $3} END {for (k in last) if (last[k] == "filled") print k}' lockers/events.log | wc -l
    python: |-
      import pathlib
      last = {}
      for line in pathlib.Path("lockers/events.log").read_text().splitlines():
          fields = line.split()
          last[fields[1]] = fields[2]
      print(sum(1 for state in last.values() if state == "filled"))
  - ask: names of the players who appear in both friday.log and sunday.log
    kind: answer
    setup: |-
      printf '%s\n' '20:00 join vex' '20:05 join mako' '20:30 leave vex' '21:00 join juno' > friday.log
      printf '%s\n' '14:00 join juno' '14:10 join vexa' '15:00 join mako' > sunday.log
    bash: comm -12 <(awk '{print $3}' friday.log | sort -u) <(awk '{print $3}' sunday.log | sort -u)
    python: |-
      import pathlib
      friday = {line.split()[2] for line in pathlib.Path("friday.log").read_text().splitlines()}
      sunday = {line.split()[2] for line in pathlib.Path("sunday.log").read_text().splitlines()}
      for name in sorted(friday & sunday):
          print(name)
  - ask: Count the lines in leases.log where the address is exactly 10.4.0.2
    kind: number
    setup: printf '%s\n' '09:00 10.4.0.2 printer' '09:02 10.4.0.25 tablet' '09:07 110.4.0.2 guest' '21:00 10.4.0.2 printer' > leases.log
    bash: awk '$2 == "10.4.0.2"' leases.log | wc -l
    python: |-
      import pathlib
      lines = pathlib.Path("leases.log").read_text().splitlines()
      print(sum(1 for line in lines if line.split()[1] == "10.4.0.2"))
  - ask: For each .log directly in looms, write "filename:linecount" to sizes.txt, sorted by name. No folder in the names.
    kind: change
    setup: |-
      mkdir -p looms/retired
      printf '%s\n' start snag stop > looms/jacquard.log
      printf '%s\n' start stop > looms/dobby.log
      echo start > looms/retired/hand.log
      echo 'oil weekly' > looms/care.txt
    bash: |-
      for file in looms/*.log; do
        echo "$(basename "$file"):$(wc -l < "$file")"
      done > sizes.txt
    python: |-
      import pathlib
      with open("sizes.txt", "w") as out:
          for path in sorted(pathlib.Path("looms").glob("*.log")):
              print(f"{path.name}:{len(path.read_text().splitlines())}", file=out)
  - ask: Our ticket kiosks upload their logs to the folder kiosks, at various depths. Some files end in .log and others in .txt, and only the .log ones matter here. When a card reader fails, the kiosk writes a line containing "reader offline", in upper, lower or mixed case. How many files contain at least one such line? I want files, not lines.
    kind: number
    setup: |-
      mkdir -p kiosks/hall/east kiosks/pier
      printf '%s\n' '09:00 Reader Offline' '09:05 reader offline' '09:06 reader offline' > kiosks/hall/east/k1.log
      echo '09:00 reader online' > kiosks/hall/k2.log
      echo '11:00 READER OFFLINE' > kiosks/pier/k3.log
      echo 'reader offline means call us' > kiosks/help.txt
    bash: grep -rli --include='*.log' 'reader offline' kiosks | wc -l
    python: |-
      import pathlib
      paths = pathlib.Path("kiosks").rglob("*.log")
      print(sum(1 for path in paths if "reader offline" in path.read_text().lower()))
  - ask: Who swam the fastest lap in heats.txt? Lines ending in DQ don't count. Name only.
    kind: answer
    setup: printf '%s\n' 'marit 61.4 OK' 'deniz 57.2 DQ' 'yuki 59.8 OK' 'carl 102.3 OK' > heats.txt
    bash: awk '$3 != "DQ"' heats.txt | sort -k2,2n | head -n 1 | awk '{print $1}'
    python: |-
      import pathlib
      rows = [line.split() for line in pathlib.Path("heats.txt").read_text().splitlines()]
      rows = [row for row in rows if row[2] != "DQ"]
      print(min(rows, key=lambda row: float(row[1]))[0])
  - ask: on how many different days did the generator start? its all in genset.log
    kind: number
    setup: printf '%s\n' '2024-11-02T03:00 start' '2024-11-02T09:00 start' '2024-11-03T01:00 stop' '2024-11-07T22:00 start' '2024-11-08T10:00 start-inhibited' > genset.log
    bash: awk '$2 == "start" {print substr($1, 1, 10)}' genset.log | sort -u | wc -l
    python: |-
      import pathlib
      rows = [line.split() for line in pathlib.Path("genset.log").read_text().splitlines()]
      print(len({row[0][:10] for row in rows if row[1] == "start"}))
  - ask: Schreib alle Zeilen aus kuehlraum.log mit mehr als 8 Grad nach zu_warm.txt, Reihenfolge beibehalten.
    kind: change
    setup: printf '%s\n' '06:00 raum=1 grad=4' '07:00 raum=9 grad=8' '08:00 raum=2 grad=11' '09:00 raum=1 grad=8.5' > kuehlraum.log
    bash: awk -F'[ =]' '$5 > 8' kuehlraum.log > zu_warm.txt
    python: |-
      import pathlib
      with open("zu_warm.txt", "w") as out:
          for line in pathlib.Path("kuehlraum.log").read_text().splitlines():
              if float(line.split("grad=")[1]) > 8:
                  print(line, file=out)
  - ask: Inside the folder switchboard are call records, one .txt file per week. The first line of every file is a header, and the rest are extension|direction|seconds. Direction is either inbound or outbound. For the phone bill I need the total number of seconds of all the calls that were not inbound, across every week. Print the total as a plain integer.
    kind: number
    setup: |-
      mkdir switchboard
      printf '%s\n' 'extension|direction|seconds' '201|outbound|120' '202|inbound|300' > switchboard/w01.txt
      printf '%s\n' 'extension|direction|seconds' '203|outbound|45' '201|outbound|610' '201|inbound|15' > switchboard/w02.txt
    bash: awk -F'|' 'FNR > 1 && $2 != "inbound" {sum += $3} END {print sum + 0}' switchboard/*.txt
    python: |-
      import csv, pathlib
      total = 0
      for path in pathlib.Path("switchboard").glob("*.txt"):
          for row in csv.DictReader(open(path), delimiter="|"):
              if row["direction"] != "inbound":
                  total += int(row["seconds"])
      print(total)
  - ask: The folder tutors has lesson diaries in .txt files, some of them in subfolders. Each line is a date, a pupil and an instrument, with semicolons between. Different teachers typed them, so the same instrument may be written as Cello, cello or CELLO. Ignoring case, which instrument was taught most often? Give me that one word in lower case.
    kind: answer
    setup: |-
      mkdir -p tutors/evening
      printf '%s\n' '05-01;Ada;Cello' '05-01;Ben;piano' '05-02;Ben;piano' > tutors/reyes.txt
      printf '%s\n' '05-02;Cy;CELLO' '05-03;Dot;cello' '05-04;Ben;Oboe' > tutors/evening/holm.txt
    bash: find tutors -type f -name '*.txt' -exec cat {} + | awk -F';' '{print tolower($3)}' | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      counts = collections.Counter()
      for path in pathlib.Path("tutors").rglob("*.txt"):
          for line in path.read_text().splitlines():
              counts[line.split(";")[2].lower()] += 1
      print(counts.most_common(1)[0][0])
  - ask: A museum's audio guides report to the folder guides, in .log files nested by floor. Each line has a timestamp, a device id and an exhibit name, separated by spaces. We are thinking of removing the commentaries that hardly anybody listens to. Across all of the files together, how many exhibits were played exactly once? Respond with the number only.
    kind: number
    setup: |-
      mkdir -p guides/floor{1,2}
      printf '%s\n' '10:00 g1 mummy' '10:05 g2 sundial' '10:09 g1 canoe' > guides/floor1/sat.log
      printf '%s\n' '11:00 g3 mummy' '11:04 g3 armour' '11:30 g4 armour' > guides/floor2/sat.log
    bash: find guides -type f -name '*.log' -exec cat {} + | awk '{print $3}' | sort | uniq -u | wc -l
    python: |-
      import collections, pathlib
      counts = collections.Counter()
      for path in pathlib.Path("guides").rglob("*.log"):
          for line in path.read_text().splitlines():
              counts[line.split()[2]] += 1
      print(sum(1 for count in counts.values() if count == 1))
  - ask: Badges refused 3 or more times in reader.log should be listed in review.txt, sorted, just the badge ids.
    kind: change
    setup: printf '%s\n' '08:00 B71 refused' '08:01 B71 refused' '08:02 B20 refused' '08:03 B20 granted' '08:04 B71 refused' '08:09 B20 refused' > reader.log
    bash: awk '$3 == "refused" {print $2}' reader.log | sort | uniq -c | awk '$1 >= 3 {print $2}' > review.txt
    python: |-
      import collections, pathlib
      rows = [line.split() for line in pathlib.Path("reader.log").read_text().splitlines()]
      counts = collections.Counter(row[1] for row in rows if row[2] == "refused")
      with open("review.txt", "w") as out:
          for badge in sorted(counts):
              if counts[badge] >= 3:
                  print(badge, file=out)
  - ask: print the longest line in captions.txt
    kind: answer
    setup: printf '%s\n' 'We go up, we go on' 'Extraordinary circumstances today' 'Yes.' > captions.txt
    bash: awk 'length($0) > length(longest) {longest = $0} END {print longest}' captions.txt
    python: |-
      import pathlib
      lines = pathlib.Path("captions.txt").read_text().splitlines()
      print(max(lines, key=len))
  - ask: The folder mailer has the current log, send.log, and older rotated ones that were compressed and end in .gz. They all have the same format, which is a date, a recipient and a status separated by spaces. Counting the current log and the compressed ones together, how many messages have the status bounced? Don't unpack anything on disk. One number, please.
    kind: number
    setup: |-
      mkdir mailer
      printf '%s\n' '2024-08-03 ivy@mill.example bounced' '2024-08-03 bounced@mill.example sent' > mailer/send.log
      printf '%s\n' '2024-08-02 raj@mill.example bounced' '2024-08-02 ivy@mill.example bounced' | gzip > mailer/send.log.1.gz
    bash: zcat -f mailer/send.log mailer/*.gz | awk '$3 == "bounced"' | wc -l
    python: |-
      import gzip, pathlib
      lines = pathlib.Path("mailer/send.log").read_text().splitlines()
      for path in pathlib.Path("mailer").glob("*.gz"):
          lines += gzip.open(path, "rt").read().splitlines()
      print(sum(1 for line in lines if line.split()[2] == "bounced"))
  - ask: How many reps did I do altogether on squats? gym.txt is exercise:sets:reps per set.
    kind: number
    setup: printf '%s\n' squat:3:10 bench:4:8 squat:5:5 row:3:12 > gym.txt
    bash: |-
      awk -F: '$1 == "squat" {sum += $2 * $3} END {print sum + 0}' gym.txt
    python: |-
      import pathlib
      rows = [line.split(":") for line in pathlib.Path("gym.txt").read_text().splitlines()]
      print(sum(int(row[1]) * int(row[2]) for row in rows if row[0] == "squat"))
  - ask: copy the lines between BEGIN SELFTEST and END SELFTEST in drone.log to selftest.txt, without the two marker lines
    kind: change
    setup: printf '%s\n' 'power on' 'BEGIN SELFTEST' 'gyro ok' 'compass drift' 'END SELFTEST' 'takeoff' > drone.log
    bash: awk '/END SELFTEST/ {inside = 0} inside {print} /BEGIN SELFTEST/ {inside = 1}' drone.log > selftest.txt
    python: |-
      import pathlib
      lines = pathlib.Path("drone.log").read_text().splitlines()
      start = lines.index("BEGIN SELFTEST")
      end = lines.index("END SELFTEST")
      with open("selftest.txt", "w") as out:
          for line in lines[start + 1:end]:
              print(line, file=out)
  - ask: For the mountain race, each marshal sent a .txt file, and they are all somewhere under the folder marshals. A line is time|runner|checkpoint, with the time as HH:MM:SS on the same day. The lines are in no particular order. Which runner was the earliest to reach the checkpoint called summit? I need only the runner's name.
    kind: answer
    setup: |-
      mkdir -p marshals/upper
      printf '%s\n' '09:10:00|Per Aas|bridge' '11:42:10|Per Aas|summit' > marshals/gwen.txt
      printf '%s\n' '11:50:00|Li Na|summit' '11:31:45|Sara Quist|summit' '10:15:00|Li Na|hut' > marshals/upper/ivo.txt
    bash: find marshals -type f -name '*.txt' -exec cat {} + | awk -F'|' '$3 == "summit"' | sort | head -n 1 | awk -F'|' '{print $2}'
    python: |-
      import pathlib
      rows = []
      for path in pathlib.Path("marshals").rglob("*.txt"):
          rows += [line.split("|") for line in path.read_text().splitlines()]
      print(min(row for row in rows if row[2] == "summit")[1])
  - ask: Could you tell me how many entries there are for each severity in turbine.log? Print "severity count", alphabetically.
    kind: answer
    setup: printf '%s\n' '01:00 | minor | yaw slow' '02:00 | major | brake hot' '03:00 | minor | major gust' '04:00 | info | restart' > turbine.log
    bash: awk -F' [|] ' '{print $2}' turbine.log | sort | uniq -c | awk '{print $2, $1}'
    python: |-
      import collections, pathlib
      lines = pathlib.Path("turbine.log").read_text().splitlines()
      counts = collections.Counter(line.split(" | ")[1] for line in lines)
      for severity in sorted(counts):
          print(severity, counts[severity])
  - ask: Our hostel logs every use of the front door in the folder frontdoor, one .log file per week. Lines have a date, a 24-hour time as HH:MM, and a room number. The neighbours have complained about noise at night, which we define as 23:00 or later, or before 06:00. How many door uses fall in the night? Answer with a bare integer.
    kind: number
    setup: |-
      mkdir frontdoor
      printf '%s\n' '2024-07-01 22:59 12' '2024-07-01 23:00 14' '2024-07-02 02:15 12' > frontdoor/w27.log
      printf '%s\n' '2024-07-08 05:59 3' '2024-07-08 06:00 7' '2024-07-08 13:00 23' > frontdoor/w28.log
    bash: cat frontdoor/*.log | awk '$2 >= "23:00" || $2 < "06:00"' | wc -l
    python: |-
      import pathlib
      count = 0
      for path in pathlib.Path("frontdoor").glob("*.log"):
          for line in path.read_text().splitlines():
              time = line.split()[1]
              if time >= "23:00" or time < "06:00":
                  count += 1
      print(count)
  - ask: 'Append a line "Rejected: N" to shift_report.txt, where N is how many bottles have result=reject in inspect.log.'
    kind: change
    setup: |-
      printf '%s\n' 'bottle=1 result=pass' 'bottle=2 result=reject' 'bottle=3 result=recheck' 'bottle=4 result=reject' > inspect.log
      printf '%s\n' 'Shift: early' 'Lead: Marta' > shift_report.txt
    bash: |-
      count=$(grep -cw 'result=reject' inspect.log)
      echo "Rejected: $count" >> shift_report.txt
    python: |-
      import pathlib
      lines = pathlib.Path("inspect.log").read_text().splitlines()
      count = sum(1 for line in lines if "result=reject" in line.split())
      with open("shift_report.txt", "a") as out:
          print(f"Rejected: {count}", file=out)
  - ask: which import jobs in etl.log started but have no finished line?
    kind: answer
    setup: printf '%s\n' '01:00 started prices' '01:02 started stock' '01:05 finished prices' '01:06 started reviews' '01:09 retrying stock' > etl.log
    bash: comm -23 <(awk '$2 == "started" {print $3}' etl.log | sort -u) <(awk '$2 == "finished" {print $3}' etl.log | sort -u)
    python: |-
      import pathlib
      rows = [line.split() for line in pathlib.Path("etl.log").read_text().splitlines()]
      started = {row[2] for row in rows if row[1] == "started"}
      finished = {row[2] for row in rows if row[1] == "finished"}
      for job in sorted(started - finished):
          print(job)
  - ask: Beneath the folder rainfall there is one subfolder for each valley, and each valley has a few .dat files from its gauges. Every line holds a date and a whole number of millimetres, separated by a space. If you add up all the readings of each valley, which valley was the wettest? Print only the name of its subfolder.
    kind: answer
    setup: |-
      mkdir -p rainfall/{eskdale,wharfe}
      printf '%s\n' '2024-10-01 30' '2024-10-02 4' > rainfall/eskdale/g1.dat
      printf '%s\n' '2024-10-01 12' '2024-10-02 9' > rainfall/wharfe/g1.dat
      printf '%s\n' '2024-10-01 11' '2024-10-02 10' > rainfall/wharfe/g2.dat
    bash: awk '{split(FILENAME, parts, "/"); sum[parts[2]] += $2} END {for (k in sum) print sum[k], k}' rainfall/*/*.dat | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      totals = collections.Counter()
      for path in pathlib.Path("rainfall").glob("*/*.dat"):
          for line in path.read_text().splitlines():
              totals[path.parent.name] += int(line.split()[1])
      print(totals.most_common(1)[0][0])
  - ask: How many lines of modem.log contain "carrier lost" but not "scheduled"?
    kind: number
    setup: printf '%s\n' '01:00 carrier lost (scheduled)' '04:12 carrier lost' '04:13 carrier found' '09:40 carrier lost again' > modem.log
    bash: grep 'carrier lost' modem.log | grep -vc 'scheduled'
    python: |-
      import pathlib
      lines = pathlib.Path("modem.log").read_text().splitlines()
      print(sum(1 for line in lines if "carrier lost" in line and "scheduled" not in line))
  - ask: save the 3 slowest queries from timings.log to slowest.txt, whole lines, slowest on top
    kind: change
    setup: printf '%s\n' 'query=basket ms=90' 'query=search ms=1200' 'query=login ms=15' 'query=export ms=640' 'query=profile ms=101' > timings.log
    bash: sort -t= -k3,3nr timings.log | head -n 3 > slowest.txt
    python: |-
      import pathlib
      lines = pathlib.Path("timings.log").read_text().splitlines()
      lines.sort(key=lambda line: int(line.split("ms=")[1]), reverse=True)
      with open("slowest.txt", "w") as out:
          for line in lines[:3]:
              print(line, file=out)
  - ask: The file marina/permits.txt lists the boats that have paid, one name on each line. The folder marina/nights contains the harbour master's .log files, in which every line is date:berth:boat. A boat that stays for several nights appears several times. How many different boats were seen in the logs without being on the permit list? Just the integer, thanks.
    kind: number
    setup: |-
      mkdir -p marina/nights
      printf '%s\n' 'Petrel' 'Sea Wren' 'Osprey' > marina/permits.txt
      printf '%s\n' '06-01:4:Petrel' '06-01:5:Petrel II' '06-02:5:Petrel II' > marina/nights/june.log
      printf '%s\n' '07-01:2:Sea Wren' '07-01:9:Tern' > marina/nights/july.log
    bash: |-
      comm -23 <(awk -F: '{print $3}' marina/nights/*.log | sort -u) <(sort -u marina/permits.txt) | wc -l
    python: |-
      import pathlib
      permits = set(pathlib.Path("marina/permits.txt").read_text().splitlines())
      seen = set()
      for path in pathlib.Path("marina/nights").glob("*.log"):
          seen.update(line.split(":")[2] for line in path.read_text().splitlines())
      print(len(seen - permits))
  - ask: Most common word of 5+ letters in reviews.txt? Ignore case and punctuation, print it in lower case.
    kind: answer
    setup: printf '%s\n' 'Crusty bread, and the soup was the best.' 'The bread! The staff!' 'BREAD again, and lovely staff.' > reviews.txt
    bash: tr 'A-Z' 'a-z' < reviews.txt | grep -oE '[a-z]{5,}' | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib, re
      text = pathlib.Path("reviews.txt").read_text().lower()
      counts = collections.Counter(re.findall(r"[a-z]{5,}", text))
      print(counts.most_common(1)[0][0])
  - ask: I have web server logs for a recipe site in the folder www, named access-something.log, next to an error log that is irrelevant. They use the usual format, with the client address first and the request in double quotes, followed by the status and the size. How many bytes were sent in total for GET requests with status 200? Output a single integer.
    kind: number
    setup: |-
      mkdir www
      printf '%s\n' '192.0.2.4 - - [03/May/2024:10:00:01 +0000] "GET /soup HTTP/1.1" 200 5120' '192.0.2.9 - - [03/May/2024:10:02:00 +0000] "POST /rate HTTP/1.1" 200 40' > www/access-a.log
      printf '%s\n' '192.0.2.4 - - [04/May/2024:09:00:00 +0000] "GET /pie HTTP/1.1" 404 200' '192.0.2.7 - - [04/May/2024:09:30:00 +0000] "GET /tart HTTP/1.1" 200 880' > www/access-b.log
      echo 'worker restarted' > www/error.log
    bash: cat www/access-*.log | awk '$6 == "\"GET" && $9 == 200 {sum += $10} END {print sum + 0}'
    python: |-
      import pathlib
      total = 0
      for path in pathlib.Path("www").glob("access-*.log"):
          for line in path.read_text().splitlines():
              fields = line.split()
              if fields[5] == '"GET' and fields[8] == "200":
                  total += int(fields[9])
      print(total)
  - ask: I want only the latest reading of each tank from tanks.log (it's chronological). Whole lines, ordered by tank name, into current.txt.
    kind: change
    setup: printf '%s\n' '06:00 stout 18' '06:00 lager 9' '12:00 stout 19' '12:30 cider 14' '18:00 lager 8' > tanks.log
    bash: awk '{last[$2] = $0} END {for (k in last) print last[k]}' tanks.log | sort -k2,2 > current.txt
    python: |-
      import pathlib
      last = {}
      for line in pathlib.Path("tanks.log").read_text().splitlines():
          last[line.split()[1]] = line
      with open("current.txt", "w") as out:
          for tank in sorted(last):
              print(last[tank], file=out)
  - ask: what percent of the departures in tram.log were late? round to a whole number, no % sign
    kind: number
    setup: printf '%s\n' '07:00 depart late' '07:10 arrive late' '07:20 depart ontime' '07:40 depart late' '07:50 arrive ontime' > tram.log
    bash: awk '$2 == "depart" {n++; if ($3 == "late") late++} END {printf "%.0f\n", 100 * late / n}' tram.log
    python: |-
      import pathlib
      rows = [line.split() for line in pathlib.Path("tram.log").read_text().splitlines()]
      states = [row[2] for row in rows if row[1] == "depart"]
      print(round(100 * states.count("late") / len(states)))
  - ask: The folder wiki-history is a tree of .log files that record edits to our team wiki. Each line consists of a date followed by editor=NAME and page=TITLE. Automated accounts, whose names end in -bot, make most of the edits and should be left out. Which human editor made the most edits? Print the name only, without the editor= prefix.
    kind: answer
    setup: |-
      mkdir -p wiki-history/2024/q1
      printf '%s\n' '2024-01-02 editor=link-bot page=Home' '2024-01-03 editor=abbot page=Rota' '2024-01-04 editor=link-bot page=Rota' > wiki-history/2024/q1/jan.log
      printf '%s\n' '2024-04-02 editor=abbot page=Home' '2024-04-03 editor=suri page=Home' '2024-04-04 editor=link-bot page=FAQ' > wiki-history/2024/apr.log
    bash: find wiki-history -type f -name '*.log' -exec cat {} + | grep -oP '\beditor=\K\S+' | grep -v -e '-bot$' | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib, re
      counts = collections.Counter()
      for path in pathlib.Path("wiki-history").rglob("*.log"):
          for name in re.findall(r"\beditor=(\S+)", path.read_text()):
              if not name.endswith("-bot"):
                  counts[name] += 1
      print(counts.most_common(1)[0][0])
  - ask: Show the line that comes right before each "watchdog reset" in rover.log, and not the reset lines themselves.
    kind: answer
    setup: printf '%s\n' '10:00 driving' '10:01 arm stalled' '10:02 watchdog reset' '10:05 camera busy' '10:06 watchdog reset' '10:09 idle' > rover.log
    bash: awk '/watchdog reset/ {print previous} {previous = $0}' rover.log
    python: |-
      import pathlib
      lines = pathlib.Path("rover.log").read_text().splitlines()
      for previous, line in zip(lines, lines[1:]):
          if "watchdog reset" in line:
              print(previous)
  - ask: Write the paths of all .log files under greenhouses that mention frost (any case) to frost_files.txt, sorted.
    kind: change
    setup: |-
      mkdir -p greenhouses/{a,b}
      printf '%s\n' '03:00 FROST warning' '04:00 frost again' > greenhouses/a/night.log
      echo '12:00 vents open' > greenhouses/a/day.log
      echo '05:00 Frost on glass' > greenhouses/b/night.log
      echo 'frost plan' > greenhouses/plan.txt
    bash: grep -rli --include='*.log' 'frost' greenhouses | sort > frost_files.txt
    python: |-
      import pathlib
      with open("frost_files.txt", "w") as out:
          for path in sorted(pathlib.Path("greenhouses").rglob("*.log")):
              if "frost" in path.read_text().lower():
                  print(path, file=out)
  - ask: Volunteers at the food bank sign in and out on sheets kept in the folder rota, one .txt file per week. Each line is a name, a start time and an end time, separated by spaces, with times as HH:MM and never crossing midnight. How many minutes did the volunteer called dan work over all the sheets? Reply with the number of minutes alone.
    kind: number
    setup: |-
      mkdir rota
      printf '%s\n' 'dan 09:00 11:30' 'dana 09:00 17:00' 'mei 10:00 12:00' > rota/week1.txt
      printf '%s\n' 'jordan 08:00 09:00' 'dan 13:45 15:05' > rota/week2.txt
    bash: cat rota/*.txt | awk -F'[ :]' '$1 == "dan" {sum += ($4 * 60 + $5) - ($2 * 60 + $3)} END {print sum + 0}'
    python: |-
      import pathlib
      total = 0
      for path in pathlib.Path("rota").glob("*.txt"):
          for line in path.read_text().splitlines():
              fields = line.replace(":", " ").split()
              if fields[0] == "dan":
                  total += (int(fields[3]) * 60 + int(fields[4])) - (int(fields[1]) * 60 + int(fields[2]))
      print(total)
  - ask: Quels sont les domaines distincts des adresses dans abonnes.txt ? En minuscules, triés.
    kind: answer
    setup: printf '%s\n' 'Luc:luc@Verger.example' 'Anne:anne@atelier.example' 'Zoe:zoe@verger.example' > abonnes.txt
    bash: awk -F@ '{print tolower($2)}' abonnes.txt | sort -u
    python: |-
      import pathlib
      lines = pathlib.Path("abonnes.txt").read_text().splitlines()
      for domain in sorted({line.split("@")[1].lower() for line in lines}):
          print(domain)
  - ask: The folder buoys holds .txt files, in several subfolders, that were received over a poor radio link. A good record has exactly four fields separated by pipe characters. Anything with more or fewer fields is damaged, except for empty lines, which are harmless and should be skipped. How many damaged records are there in all? Give the count and nothing else.
    kind: number
    setup: |-
      mkdir -p buoys/{inner,outer}
      printf '%s\n' 'b1|06:00|1.2|11' 'b1|07:00' '' 'b1|08:00|1.4|11' > buoys/inner/b1.txt
      printf '%s\n' 'b2|06:00|2.0|10|10' 'zzkq' 'b2|08:00|2.2|9' > buoys/outer/b2.txt
    bash: find buoys -type f -name '*.txt' -exec cat {} + | awk -F'|' 'NF > 0 && NF != 4' | wc -l
    python: |-
      import pathlib
      count = 0
      for path in pathlib.Path("buoys").rglob("*.txt"):
          for line in path.read_text().splitlines():
              if line and len(line.split("|")) != 4:
                  count += 1
      print(count)
  - ask: Show the search terms in catalogue.log, without repeats, in the order they first appear.
    kind: answer
    setup: printf '%s\n' '10:00|tide tables' '10:02|atlas' '10:05|tide tables' '10:09|moss gardens' '10:11|atlas' > catalogue.log
    bash: awk -F'|' '!seen[$2]++ {print $2}' catalogue.log
    python: |-
      import pathlib
      lines = pathlib.Path("catalogue.log").read_text().splitlines()
      for term in dict.fromkeys(line.split("|")[1] for line in lines):
          print(term)
  - ask: heartbeat.log starts each line with epoch seconds. what's the biggest gap between two consecutive lines, in seconds
    kind: number
    setup: printf '%s\n' '1717000000 alive' '1717000060 alive' '1717000420 alive' '1717000480 alive' > heartbeat.log
    bash: awk 'NR > 1 {print $1 - previous} {previous = $1}' heartbeat.log | sort -n | tail -n 1
    python: |-
      import pathlib
      times = [int(line.split()[0]) for line in pathlib.Path("heartbeat.log").read_text().splitlines()]
      print(max(later - earlier for earlier, later in zip(times, times[1:])))
  - ask: Under /opt/vending there are sales logs ending in .log, sorted into subfolders by site. One of the subfolders is called sandbox and contains made-up sales from the installer, so leave it out entirely. Every line is time:product:cents, where the time is written like 0915. How many cents did the real machines take in total? Only the figure, please.
    kind: number
    setup: |-
      mkdir -p /opt/vending/{depot,school,sandbox}
      printf '%s\n' 0915:crisps:120 1010:water:90 > /opt/vending/depot/m1.log
      printf '%s\n' 1230:flapjack:150 1235:water:90 > /opt/vending/school/m2.log
      echo 0000:water:9999 > /opt/vending/sandbox/m0.log
    bash: |-
      find /opt/vending -type f -name '*.log' ! -path '*/sandbox/*' -exec cat {} + | awk -F: '{sum += $3} END {print sum + 0}'
    python: |-
      import pathlib
      total = 0
      for path in pathlib.Path("/opt/vending").rglob("*.log"):
          if "sandbox" not in path.parts:
              for line in path.read_text().splitlines():
                  total += int(line.split(":")[2])
      print(total)
  - ask: The auditor needs February 2024 from safe.log, where dates are day/month/year. Put those lines in audit/feb.log.
    kind: change
    setup: printf '%s\n' '14/02/2023 opened ruth' '02/01/2024 opened sam' '05/02/2024 opened ruth' '29/02/2024 opened ali' '02/03/2024 opened sam' > safe.log
    bash: |-
      mkdir -p audit
      awk '$1 ~ /\/02\/2024$/' safe.log > audit/feb.log
    python: |-
      import pathlib
      pathlib.Path("audit").mkdir(parents=True, exist_ok=True)
      with open("audit/feb.log", "w") as out:
          for line in pathlib.Path("safe.log").read_text().splitlines():
              if line.split()[0].endswith("/02/2024"):
                  print(line, file=out)
  - ask: The folder quiz has the results of our pub quiz, one .txt file per season, and each line is a date and the winning team, separated by a pipe. Team names are single lower-case words. Which team has won most often over all seasons? If several teams are level, choose the one that comes first alphabetically. Print just the team.
    kind: answer
    setup: |-
      mkdir quiz
      printf '%s\n' '2023-01-05|wombats' '2023-01-12|wombats' '2023-01-19|herons' > quiz/2023.txt
      printf '%s\n' '2024-01-04|badgers' '2024-01-11|herons' > quiz/2024.txt
    bash: cat quiz/*.txt | awk -F'|' '{print $2}' | sort | uniq -c | sort -k1,1nr -k2,2 | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      counts = collections.Counter()
      for path in pathlib.Path("quiz").glob("*.txt"):
          for line in path.read_text().splitlines():
              counts[line.split("|")[1]] += 1
      print(max(sorted(counts), key=counts.get))
  - ask: Which invoice numbers are missing between the lowest and highest in issued.txt?
    kind: answer
    setup: printf '%s\n' '101 bakery' '98 florist' '99 garage' '104 bakery' > issued.txt
    bash: sort -n issued.txt | awk 'NR > 1 {for (n = previous + 1; n < $1; n++) print n} {previous = $1}'
    python: |-
      import pathlib
      numbers = {int(line.split()[0]) for line in pathlib.Path("issued.txt").read_text().splitlines()}
      for number in range(min(numbers), max(numbers)):
          if number not in numbers:
              print(number)
  - ask: Save span.txt with two lines, first=TIMESTAMP and last=TIMESTAMP, for the earliest and latest times in seismo.log. Careful, the log isn't sorted.
    kind: change
    setup: printf '%s\n' '2024-04-03T10:00 1.2' '2024-04-01T22:15 0.8' '2024-04-09T03:40 2.1' '2024-04-05T12:00 1.0' > seismo.log
    bash: |-
      first=$(awk '{print $1}' seismo.log | sort | head -n 1)
      last=$(awk '{print $1}' seismo.log | sort | tail -n 1)
      printf '%s\n' "first=$first" "last=$last" > span.txt
    python: |-
      import pathlib
      times = [line.split()[0] for line in pathlib.Path("seismo.log").read_text().splitlines()]
      with open("span.txt", "w") as out:
          print(f"first={min(times)}", file=out)
          print(f"last={max(times)}", file=out)
  - ask: In the folder taxi there are two files. drivers.txt maps each driver id to a name, in the form id:name, and fares.log has a line per ride with the date, the driver id and the fare in whole euros, separated by spaces. Who drove the single most expensive ride? I'd like the driver's name, not the id, and nothing more.
    kind: answer
    setup: |-
      mkdir taxi
      printf '%s\n' 'd1:Amir Haddad' 'd12:Rosa Pinto' 'd2:Ken Ito' > taxi/drivers.txt
      printf '%s\n' '2024-05-01 d12 85' '2024-05-01 d1 110' '2024-05-02 d12 70' '2024-05-02 d2 9' > taxi/fares.log
    bash: |-
      id=$(sort -k3,3nr taxi/fares.log | head -n 1 | awk '{print $2}')
      awk -F: -v id="$id" '$1 == id {print $2}' taxi/drivers.txt
    python: |-
      import pathlib
      names = dict(line.split(":") for line in pathlib.Path("taxi/drivers.txt").read_text().splitlines())
      rows = [line.split() for line in pathlib.Path("taxi/fares.log").read_text().splitlines()]
      top = max(rows, key=lambda row: int(row[2]))
      print(names[top[1]])
  - ask: number of errors in till.log since the most recent "booted" line
    kind: number
    setup: printf '%s\n' '08:00 INFO booted' '08:10 ERROR drawer' '09:00 INFO booted' '09:05 ERROR scanner' '09:06 INFO sale' '09:30 ERROR printer' > till.log
    bash: awk '/booted/ {count = 0} $2 == "ERROR" {count++} END {print count + 0}' till.log
    python: |-
      import pathlib
      count = 0
      for line in pathlib.Path("till.log").read_text().splitlines():
          if "booted" in line:
              count = 0
          if line.split()[1] == "ERROR":
              count += 1
      print(count)
  - ask: Meters listed in installed.txt that have no line in readings.log need a visit. Write them to silent.txt, keeping the order of installed.txt.
    kind: change
    setup: |-
      printf '%s\n' M40 M7 M4 M12 > installed.txt
      printf '%s\n' '2024-06-01|M40|881' '2024-06-01|M12|90' '2024-06-02|M40|889' > readings.log
    bash: awk -F'|' 'NR == FNR {seen[$2]; next} !($1 in seen)' readings.log installed.txt > silent.txt
    python: |-
      import pathlib
      seen = {line.split("|")[1] for line in pathlib.Path("readings.log").read_text().splitlines()}
      with open("silent.txt", "w") as out:
          for meter in pathlib.Path("installed.txt").read_text().splitlines():
              if meter not in seen:
                  print(meter, file=out)
  - ask: Each of our simulations writes its own .out file somewhere below the folder sims. A run that ended properly has the single word CONVERGED as its very last line. The word can also appear earlier in a run that later fell apart, and that doesn't count. How many of the runs did not end properly? Answer with one integer.
    kind: number
    setup: |-
      mkdir -p sims/wing/fine sims/tail
      printf '%s\n' 'iter 1' 'CONVERGED' > sims/wing/r1.out
      printf '%s\n' 'CONVERGED' 'refining' 'diverged' > sims/wing/fine/r2.out
      printf '%s\n' 'iter 1' 'NOT CONVERGED' > sims/tail/r3.out
      echo 'mesh=4' > sims/tail/r3.cfg
    bash: find sims -type f -name '*.out' -exec tail -q -n 1 {} + | grep -vcx 'CONVERGED'
    python: |-
      import pathlib
      paths = pathlib.Path("sims").rglob("*.out")
      print(sum(1 for path in paths if path.read_text().splitlines()[-1] != "CONVERGED"))
  - ask: lines 3 to 5 of voyage.txt into excerpt.txt, each prefixed with its original line number and a colon
    kind: change
    setup: printf '%s\n' 'left port' 'calm' 'sighted whales' 'gale from the west' 'mended sail' 'landfall' > voyage.txt
    bash: awk 'NR >= 3 && NR <= 5 {print NR ":" $0}' voyage.txt > excerpt.txt
    python: |-
      import pathlib
      with open("excerpt.txt", "w") as out:
          for number, line in enumerate(pathlib.Path("voyage.txt").read_text().splitlines(), 1):
              if 3 <= number <= 5:
                  print(f"{number}:{line}", file=out)
  - ask: The school's servers send their system logs to the folder syslogs, with a subfolder per building and files ending in .log. A line begins with the month, day and time, then the host, then the program with its process id in square brackets, then a message. How many different programs wrote to these logs, disregarding the process ids? Only the number, please.
    kind: number
    setup: |-
      mkdir -p syslogs/{arts,science}
      printf '%s\n' 'Mar  3 08:00:01 easel cron[211]: job run' 'Mar  3 08:05:00 easel cupsd[90]: queue paused' 'Mar 12 09:00:01 easel cron[340]: job run' > syslogs/arts/easel.log
      printf '%s\n' 'Mar 12 10:00:00 flask ntpd[77]: clock set' 'Mar 12 10:00:01 flask cron[18]: job run' > syslogs/science/flask.log
    bash: find syslogs -type f -name '*.log' -exec cat {} + | awk '{print $5}' | cut -d'[' -f1 | sort -u | wc -l
    python: |-
      import pathlib
      programs = set()
      for path in pathlib.Path("syslogs").rglob("*.log"):
          for line in path.read_text().splitlines():
              programs.add(line.split()[4].split("[")[0])
      print(len(programs))
  - ask: Gather the SPILL lines from every .log in plants into spills.txt, each prefixed with its file's name (no folder) and a space. Files in name order.
    kind: change
    setup: |-
      mkdir plants
      printf '%s\n' '08:00 SPILL dye' '09:00 OK' > plants/leeds.log
      printf '%s\n' '07:00 OK' '11:00 SPILL oil' '12:00 SPILL bleach' > plants/derby.log
      echo 'SPILL procedure' > plants/manual.txt
    bash: |-
      for file in plants/*.log; do
        awk -v name="$(basename "$file")" '$2 == "SPILL" {print name, $0}' "$file"
      done > spills.txt
    python: |-
      import pathlib
      with open("spills.txt", "w") as out:
          for path in sorted(pathlib.Path("plants").glob("*.log")):
              for line in path.read_text().splitlines():
                  if line.split()[1] == "SPILL":
                      print(path.name, line, file=out)
  - ask: The folder bikeshare contains .tsv files without headers, one for each month. The three tab-separated columns are the bike number, the dock where the ride began and the dock where it ended. Dock names can contain spaces. Leaving out rides that ended at the dock where they began, which dock is the most common destination? Print only its name.
    kind: answer
    setup: |-
      mkdir bikeshare
      printf '4\tOld Mill\tOld Mill\n7\tOld Mill\tTown Hall\n9\tOld Mill\tOld Mill\n' > bikeshare/may.tsv
      printf '4\tZoo Gate\tTown Hall\n2\tTown Hall\tOld Mill\n' > bikeshare/june.tsv
    bash: cat bikeshare/*.tsv | awk -F'\t' '$2 != $3 {print $3}' | sort | uniq -c | sort -nr | head -n 1 | sed 's/^ *[0-9]* //'
    python: |-
      import collections, pathlib
      counts = collections.Counter()
      for path in pathlib.Path("bikeshare").glob("*.tsv"):
          for line in path.read_text().splitlines():
              fields = line.split("\t")
              if fields[1] != fields[2]:
                  counts[fields[2]] += 1
      print(counts.most_common(1)[0][0])
  - ask: Before I share signups.log, make signups-public.log with every phone= value replaced by HIDDEN. Don't touch the original.
    kind: change
    setup: printf '%s\n' 'name=ola phone=555-0141 class=yoga' 'name=tim class=judo' 'name=eve class=spin phone=555-0177' > signups.log
    bash: sed -E 's/phone=\S+/phone=HIDDEN/g' signups.log > signups-public.log
    python: |-
      import pathlib, re
      text = pathlib.Path("signups.log").read_text()
      pathlib.Path("signups-public.log").write_text(re.sub(r"phone=\S+", "phone=HIDDEN", text))
  - ask: Our ski lifts log every ride to .log files in the folder slopes and its subfolders. A line has the form date;pass;lift. The marketing people want to know how many customers come back, meaning passes that were used on at least two different dates. Several rides on one date count as a single day. How many such passes are there? Just a number.
    kind: number
    setup: |-
      mkdir -p slopes/north
      printf '%s\n' '2024-02-01;p1;eagle' '2024-02-01;p1;eagle' '2024-02-01;p2;eagle' > slopes/eagle.log
      printf '%s\n' '2024-02-01;p1;fox' '2024-02-02;p2;fox' '2024-02-03;p3;fox' > slopes/north/fox.log
    bash: find slopes -type f -name '*.log' -exec cat {} + | awk -F';' '{print $2, $1}' | sort -u | awk '{print $1}' | uniq -d | wc -l
    python: |-
      import collections, pathlib
      dates = collections.defaultdict(set)
      for path in pathlib.Path("slopes").rglob("*.log"):
          for line in path.read_text().splitlines():
              fields = line.split(";")
              dates[fields[1]].add(fields[0])
      print(sum(1 for days in dates.values() if len(days) >= 2))
  - ask: From solar.log, get the highest watts of each date into peaks.txt as date|watts, newest date first.
    kind: change
    setup: printf '%s\n' '2024-06-01 10:00 950' '2024-06-01 13:00 2100' '2024-06-02 12:00 1800' '2024-06-02 17:00 400' > solar.log
    bash: awk '$3 >= peak[$1] {peak[$1] = $3} END {for (k in peak) print k "|" peak[k]}' solar.log | sort -r > peaks.txt
    python: |-
      import pathlib
      peak = {}
      for line in pathlib.Path("solar.log").read_text().splitlines():
          fields = line.split()
          peak[fields[0]] = max(peak.get(fields[0], 0), int(fields[2]))
      with open("peaks.txt", "w") as out:
          for day in sorted(peak, reverse=True):
              print(f"{day}|{peak[day]}", file=out)
  - ask: |-
      I transcribed some oral history interviews, and they are the .txt files anywhere under the folder interviews. Each line starts with the speaker's label in capitals and a colon, such as HOST: or GUEST:, followed by what was said. How many words were spoken by GUEST in total, not counting the label itself? Words are separated by spaces. Give a single integer.
    kind: number
    setup: |-
      mkdir -p interviews/1998
      printf '%s\n' 'HOST: Welcome to our GUEST' 'GUEST: Glad to be here' > interviews/miner.txt
      printf '%s\n' 'GUEST: We had one rule: share' 'HOST: Really' 'GUEST: Always' > interviews/1998/weaver.txt
    bash: find interviews -type f -name '*.txt' -exec cat {} + | awk '$1 == "GUEST:" {sum += NF - 1} END {print sum + 0}'
    python: |-
      import pathlib
      total = 0
      for path in pathlib.Path("interviews").rglob("*.txt"):
          for line in path.read_text().splitlines():
              if line.startswith("GUEST:"):
                  total += len(line.split()) - 1
      print(total)
  - ask: count the votes per option in ballots.log, skipping the spoiled ones, and store them as a JSON object in tally.json
    kind: change
    setup: printf '%s\n' '001:playground:valid' '002:pond:valid' '003:pond:spoiled' '004:playground:valid' > ballots.log
    bash: |-
      awk -F: '$3 != "spoiled" {print $2}' ballots.log | jq -Rn 'reduce inputs as $k ({}; .[$k] += 1)' > tally.json
    python: |-
      import collections, json, pathlib
      rows = [line.split(":") for line in pathlib.Path("ballots.log").read_text().splitlines()]
      counts = collections.Counter(row[1] for row in rows if row[2] != "spoiled")
      pathlib.Path("tally.json").write_text(json.dumps(counts, indent=2) + "\n")
  - ask: |-
      The folder dairy has milking records in .log files, one subfolder per shed. Each line reads date cow=NAME litres=N, and lines that begin with # are the farmer's remarks, to be ignored even when they look like records. What is the largest number of litres in any single record? Print that integer without any other text.
    kind: number
    setup: |-
      mkdir -p dairy/shed{1,2}
      printf '%s\n' '2024-05-01 cow=daisy litres=9' '# 2024-05-01 cow=bess litres=210' '2024-05-01 cow=bess litres=21' > dairy/shed1/may.log
      printf '%s\n' '# new pump today' '2024-05-01 cow=fern litres=24' > dairy/shed2/may.log
    bash: find dairy -type f -name '*.log' -exec cat {} + | grep -v '^#' | grep -oP '\blitres=\K[0-9]+' | sort -n | tail -n 1
    python: |-
      import pathlib
      litres = []
      for path in pathlib.Path("dairy").rglob("*.log"):
          for line in path.read_text().splitlines():
              if not line.startswith("#"):
                  litres.append(int(line.split("litres=")[1]))
      print(max(litres))
  - ask: Which day had the fewest loaves baked in total, going by ovens.log? Only the date.
    kind: answer
    setup: printf '%s\n' '2024-03-04 rye 10' '2024-03-04 white 90' '2024-03-05 rye 30' '2024-03-05 white 35' '2024-03-06 white 80' > ovens.log
    bash: awk '{sum[$1] += $3} END {for (k in sum) print sum[k], k}' ovens.log | sort -n | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      totals = collections.Counter()
      for line in pathlib.Path("ovens.log").read_text().splitlines():
          fields = line.split()
          totals[fields[0]] += int(fields[2])
      print(min(totals, key=totals.get))
  - ask: Our booking app writes crash reports into the folder crashes, as .log files in dated subfolders. Among other text, a report can mention error codes, which are a capital E followed by exactly three digits and stand as a word of their own. One line may hold several codes. Which code is mentioned most often overall? Reply with only the code.
    kind: answer
    setup: |-
      mkdir -p crashes/{0501,0502}
      printf '%s\n' 'save failed E210 after E404' 'device PHONE5001 E5001' 'retry gave E404' > crashes/0501/a.log
      printf '%s\n' 'device PHONE5001 E5001' 'E210 then E404' > crashes/0502/b.log
    bash: find crashes -type f -name '*.log' -exec cat {} + | grep -owE 'E[0-9]{3}' | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib, re
      counts = collections.Counter()
      for path in pathlib.Path("crashes").rglob("*.log"):
          counts.update(re.findall(r"\bE[0-9]{3}\b", path.read_text()))
      print(counts.most_common(1)[0][0])
  - ask: How many of the dives in divelog.txt were on a Saturday or Sunday?
    kind: number
    setup: printf '%s\n' '2024-06-01 reef 18m' '2024-06-03 wreck 24m' '2024-06-09 kelp 12m' '2024-06-14 reef 16m' > divelog.txt
    bash: awk '{print $1}' divelog.txt | date -f - +%u | awk '$1 >= 6' | wc -l
    python: |-
      import datetime, pathlib
      lines = pathlib.Path("divelog.txt").read_text().splitlines()
      days = [datetime.date.fromisoformat(line.split()[0]) for line in lines]
      print(sum(1 for day in days if day.isoweekday() >= 6))
  - ask: list the accounts in staff.db.txt whose shell isn't nologin and whose uid is 1000 or more, names only
    kind: answer
    setup: printf '%s\n' 'admin:x:0:0::/root:/bin/bash' 'freya:x:1000:100::/home/freya:/bin/zsh' 'scanner:x:1001:100::/srv:/usr/sbin/nologin' 'print:x:998:1000::/srv:/bin/sh' 'omar:x:1002:100::/home/omar:/bin/bash' > staff.db.txt
    bash: |-
      awk -F: '$3 >= 1000 && $7 !~ /nologin$/ {print $1}' staff.db.txt
    python: |-
      import pathlib
      for line in pathlib.Path("staff.db.txt").read_text().splitlines():
          fields = line.split(":")
          if int(fields[2]) >= 1000 and not fields[6].endswith("nologin"):
              print(fields[0])
