version: 1
lessons:
  - ask: total kilos of pears in harvest.csv, however the fruit is capitalised
    kind: number
    setup: printf 'fruit,crates,kilos\npear,2,40\napple,3,66\nPear,1,18\nprickly pear,1,9\n' > harvest.csv
    bash: awk -F, 'NR > 1 && tolower($1) == "pear" {sum += $3} END {print sum}' harvest.csv
    python: |-
      import csv
      rows = list(csv.DictReader(open("harvest.csv")))
      print(sum(int(row["kilos"]) for row in rows if row["fruit"].lower() == "pear"))
  - ask: Who are the three fastest swimmers in heats.csv? Names only, fastest first.
    kind: answer
    setup: printf 'lane,swimmer,seconds\n1,Ida,61.2\n2,Noor,58.9\n3,Pia,102.4\n4,Wen,59.5\n5,Uma,64.0\n' > heats.csv
    bash: tail -n +2 heats.csv | sort -t, -k3,3n | head -n 3 | cut -d, -f2
    python: |-
      import csv
      rows = list(csv.DictReader(open("heats.csv")))
      rows.sort(key=lambda row: float(row["seconds"]))
      for row in rows[:3]:
          print(row["swimmer"])
  - ask: how many different ports do the ships in sailings.tsv arrive at
    kind: number
    setup: printf 'ship\tdeparts\tarrives\nAlba\tOban\tPort Ellen\nBrae\tTroon\tPort Askaig\nCara\tLargs\tPort Ellen\n' > sailings.tsv
    bash: tail -n +2 sailings.tsv | cut -f3 | sort -u | wc -l
    python: |-
      import csv
      rows = list(csv.DictReader(open("sailings.tsv"), delimiter="\t"))
      print(len({row["arrives"] for row in rows}))
  - ask: I'm doing the choir's accounts. Show each section with its total dues from dues.csv, alphabetically, leaving out waived rows.
    kind: answer
    setup: printf 'singer,section,dues,status\nAna,soprano,30,paid\nBo,bass,25,waived\nCy,bass,20,paid\nDi,soprano,35,late\n' > dues.csv
    bash: awk -F, 'NR > 1 && $4 != "waived" {sum[$2] += $3} END {for (k in sum) print k, sum[k]}' dues.csv | sort
    python: |-
      import collections, csv
      totals = collections.Counter()
      for row in csv.DictReader(open("dues.csv")):
          if row["status"] != "waived":
              totals[row["section"]] += int(row["dues"])
      for section in sorted(totals):
          print(section, totals[section])
  - ask: Average night temperature in greenhouse.csv to one decimal, please. Blank readings shouldn't count.
    kind: number
    setup: printf 'date,day_temp,night_temp\n2024-04-01,22,11\n2024-04-02,24,\n2024-04-03,21,14.4\n' > greenhouse.csv
    bash: awk -F, 'NR > 1 && $3 != "" {sum += $3; n++} END {printf "%.1f\n", sum / n}' greenhouse.csv
    python: |-
      import csv
      rows = list(csv.DictReader(open("greenhouse.csv")))
      values = [float(row["night_temp"]) for row in rows if row["night_temp"]]
      print(f"{sum(values) / len(values):.1f}")
  - ask: which plots in allotments.csv have no tenant?
    kind: answer
    setup: printf 'plot,tenant,shed\nA1,Mira,\nA2,,yes\nB1,Tom,yes\nB2,,\n' > allotments.csv
    bash: awk -F, 'NR > 1 && $2 == "" {print $1}' allotments.csv
    python: |-
      import csv
      for row in csv.DictReader(open("allotments.csv")):
          if not row["tenant"]:
              print(row["plot"])
  - ask: List the titles in shelf.csv published before 1950.
    kind: answer
    setup: printf '%s\n' 'title,author,year' '"Salt, Wind and Stone",Orr,1931' 'Late Tide,"Vance, M.",1950' 'Old Roads,"Hale, P.",1902' > shelf.csv
    bash: 'sqlite3 :memory: ".import --csv shelf.csv t" "SELECT title FROM t WHERE CAST(year AS INTEGER) < 1950"'
    python: |-
      import csv
      for row in csv.DictReader(open("shelf.csv")):
          if int(row["year"]) < 1950:
              print(row["title"])
  - ask: what's the stock in yarn.csv worth altogether (skeins times price)? two decimals
    kind: number
    setup: printf 'colour,grams,skeins,price\nrust,50,4,3.25\nteal,100,2,7.10\n' > yarn.csv
    bash: awk -F, 'NR > 1 {sum += $3 * $4} END {printf "%.2f\n", sum}' yarn.csv
    python: |-
      import csv
      rows = list(csv.DictReader(open("yarn.csv")))
      total = sum(int(row["skeins"]) * float(row["price"]) for row in rows)
      print(f"{total:.2f}")
  - ask: Which bird turns up in the most rows of sightings.csv? Just its name.
    kind: answer
    setup: printf 'site,bird,flock\nmarsh,grey heron,1\nmarsh,starling,90\npond,grey heron,2\nmarsh,wren,1\n' > sightings.csv
    bash: awk -F, 'NR > 1 {count[$2]++} END {for (k in count) print count[k] "," k}' sightings.csv | sort -nr | head -n 1 | cut -d, -f2
    python: |-
      import collections, csv
      counts = collections.Counter(row["bird"] for row in csv.DictReader(open("sightings.csv")))
      print(counts.most_common(1)[0][0])
  - ask: Give me the names of pupils in pupils.csv whose id is missing from consent.csv, I need to chase them.
    kind: answer
    setup: |-
      printf 'id,name\n1,Ravi\n2,Elsa\n12,Omar\n' > pupils.csv
      printf 'signed_by,pupil_id\nMrs Aziz,12\nMr Rao,1\n' > consent.csv
    bash: awk -F, 'NR == FNR {seen[$2]; next} FNR > 1 && !($1 in seen) {print $2}' consent.csv pupils.csv
    python: |-
      import csv
      seen = {row["pupil_id"] for row in csv.DictReader(open("consent.csv"))}
      for row in csv.DictReader(open("pupils.csv")):
          if row["id"] not in seen:
              print(row["name"])
  - ask: count the callouts in boiler.csv that were closed in february 2024
    kind: number
    setup: printf 'job,opened,closed\n1,2024-01-29,2024-02-02\n2,2024-02-27,2024-03-01\n3,2023-02-01,2023-02-03\n4,2024-01-10,2024-02-11\n' > boiler.csv
    bash: awk -F, 'NR > 1 && $3 ~ /^2024-02/' boiler.csv | wc -l
    python: |-
      import csv
      rows = list(csv.DictReader(open("boiler.csv")))
      print(sum(1 for row in rows if row["closed"].startswith("2024-02")))
  - ask: Wie viele Flaschen Riesling liegen laut keller.csv insgesamt im Keller?
    kind: number
    setup: printf 'sorte;jahr;flaschen\nRiesling;2019;6\nSilvaner;2020;4\nRiesling;2021;12\n' > keller.csv
    bash: awk -F';' 'NR > 1 && $1 == "Riesling" {sum += $3} END {print sum}' keller.csv
    python: |-
      import csv
      rows = list(csv.DictReader(open("keller.csv"), delimiter=";"))
      print(sum(int(row["flaschen"]) for row in rows if row["sorte"] == "Riesling"))
  - ask: Print the column names of exports/soil.tsv, one per line.
    kind: answer
    setup: mkdir exports; printf 'field name\tph\tclay pct\nTop\t6.5\t20\n' > exports/soil.tsv
    bash: head -n 1 exports/soil.tsv | tr '\t' '\n'
    python: |-
      import csv
      for name in csv.DictReader(open("exports/soil.tsv"), delimiter="\t").fieldnames:
          print(name)
  - ask: were any seats sold twice in boxoffice.csv? show each such seat once
    kind: answer
    setup: printf 'buyer,seat\nLi,C4\nLi,C5\nMo,D1\nJo,C4\nAl,C4\n' > boxoffice.csv
    bash: tail -n +2 boxoffice.csv | cut -d, -f2 | sort | uniq -d
    python: |-
      import collections, csv
      counts = collections.Counter(row["seat"] for row in csv.DictReader(open("boxoffice.csv")))
      for seat in sorted(counts):
          if counts[seat] > 1:
              print(seat)
  - ask: How many data rows are there over all the CSVs directly in tills? Headers don't count.
    kind: number
    setup: |-
      mkdir -p tills/old
      printf 'item,pence\nbun,90\ntea,150\n' > tills/front.csv
      printf 'item,pence\npie,320\n' | tee tills/back.csv > tills/old/may.csv
    bash: awk 'FNR > 1' tills/*.csv | wc -l
    python: |-
      import csv, pathlib
      total = 0
      for path in pathlib.Path("tills").glob("*.csv"):
          total += len(list(csv.DictReader(open(path))))
      print(total)
  - ask: What did hive H2 weigh at its most recent check? hives.csv isn't in date order.
    kind: number
    setup: printf 'date,hive,kg\n2024-06-09,H2,34\n2024-07-01,H21,40\n2024-06-20,H2,31\n2024-05-02,H2,27\n' > hives.csv
    bash: awk -F, '$2 == "H2"' hives.csv | sort -t, -k1,1 | tail -n 1 | cut -d, -f3
    python: |-
      import csv
      rows = [row for row in csv.DictReader(open("hives.csv")) if row["hive"] == "H2"]
      rows.sort(key=lambda row: row["date"])
      print(rows[-1]["kg"])
  - ask: which departments went over budget in spend.csv and by how much
    kind: answer
    setup: printf 'department,budget,actual\nprops,900,1100\nlights,1000,950\nsound,400,400\nwigs,80,95\n' > spend.csv
    bash: awk -F, 'NR > 1 && $3 > $2 {print $1, $3 - $2}' spend.csv
    python: |-
      import csv
      for row in csv.DictReader(open("spend.csv")):
          if int(row["actual"]) > int(row["budget"]):
              print(row["department"], int(row["actual"]) - int(row["budget"]))
  - ask: Add up the parcels in drops.csv that went to Leeds. Careful, the addresses have commas in them.
    kind: number
    setup: printf '%s\n' 'address,city,parcels' '"4, Mill Lane",Leeds,3' '"9, Leeds Road",York,5' 'The Forge,Leeds,2' > drops.csv
    bash: |-
      sqlite3 :memory: ".import --csv drops.csv t" "SELECT SUM(parcels) FROM t WHERE city = 'Leeds'"
    python: |-
      import csv
      rows = list(csv.DictReader(open("drops.csv")))
      print(sum(int(row["parcels"]) for row in rows if row["city"] == "Leeds"))
  - ask: Using the hourly rates in grades.csv, what's the total wage bill for the shifts in rota.csv?
    kind: number
    setup: |-
      printf 'grade,rate\njunior,12\nsenior,19\n' > grades.csv
      printf 'worker,hours,grade\nKim,8,senior\nLou,5,junior\nKim,4,senior\n' > rota.csv
    bash: awk -F, 'NR == FNR {rate[$1] = $2; next} FNR > 1 {sum += $2 * rate[$3]} END {print sum}' grades.csv rota.csv
    python: |-
      import csv
      rates = {row["grade"]: int(row["rate"]) for row in csv.DictReader(open("grades.csv"))}
      rows = list(csv.DictReader(open("rota.csv")))
      print(sum(int(row["hours"]) * rates[row["grade"]] for row in rows))
  - ask: cheapest flat in lets.csv with at least 2 bedrooms that allows pets, just the ref
    kind: answer
    setup: printf 'ref,bedrooms,pets,rent\nF1,1,yes,600\nF2,2,no,700\nF3,3,yes,1100\nF4,2,yes,850\n' > lets.csv
    bash: awk -F, 'NR > 1 && $2 >= 2 && $3 == "yes"' lets.csv | sort -t, -k4,4n | head -n 1 | cut -d, -f1
    python: |-
      import csv
      rows = list(csv.DictReader(open("lets.csv")))
      rows = [row for row in rows if int(row["bedrooms"]) >= 2 and row["pets"] == "yes"]
      rows.sort(key=lambda row: float(row["rent"]))
      print(rows[0]["ref"])
  - ask: Which driver covered the most km overall in vans.csv?
    kind: answer
    setup: printf 'van,driver,km\nv1,Sana,120\nv2,Piet,200\nv2,Sana,130\n' > vans.csv
    bash: awk -F, 'NR > 1 {sum[$2] += $3} END {for (k in sum) print sum[k] "," k}' vans.csv | sort -nr | head -n 1 | cut -d, -f2
    python: |-
      import collections, csv
      totals = collections.Counter()
      for row in csv.DictReader(open("vans.csv")):
          totals[row["driver"]] += int(row["km"])
      print(totals.most_common(1)[0][0])
  - ask: gauge.csv has no header, it's date then river level in cm. What is the gap between the highest and lowest level?
    kind: number
    setup: printf '2024-01-01,85\n2024-01-02,140\n2024-01-03,97\n' > gauge.csv
    bash: |-
      low=$(cut -d, -f2 gauge.csv | sort -n | head -n 1)
      high=$(cut -d, -f2 gauge.csv | sort -n | tail -n 1)
      echo "$high - $low" | bc
    python: |-
      import csv
      values = [int(row[1]) for row in csv.reader(open("gauge.csv"))]
      print(max(values) - min(values))
  - ask: Could you list the cheeses in counter.tsv that aren't from France or Italy, in reverse alphabetical order?
    kind: answer
    setup: printf 'cheese\tcountry\nBrie\tFrance\nGouda\tNetherlands\nAsiago\tItaly\nManchego\tSpain\n' > counter.tsv
    bash: awk -F'\t' 'NR > 1 && $2 != "France" && $2 != "Italy" {print $1}' counter.tsv | sort -r
    python: |-
      import csv
      rows = list(csv.DictReader(open("counter.tsv"), delimiter="\t"))
      names = [row["cheese"] for row in rows if row["country"] not in ("France", "Italy")]
      for name in sorted(names, reverse=True):
          print(name)
  - ask: what percent of the firings in kiln.csv came out cracked? whole number, no % sign
    kind: number
    setup: printf 'batch,result\n1,fine\n2,cracked\n3,uncracked\n' > kiln.csv
    bash: awk -F, 'NR > 1 {n++} $2 == "cracked" {hits++} END {printf "%.0f\n", 100 * hits / n}' kiln.csv
    python: |-
      import csv
      rows = list(csv.DictReader(open("kiln.csv")))
      hits = sum(1 for row in rows if row["result"] == "cracked")
      print(f"{100 * hits / len(rows):.0f}")
  - ask: The importer chokes on seeds.csv. Tell me the line numbers that have a different number of fields than the header.
    kind: answer
    setup: printf 'plant,packets,year\nkale,3,2023\nleek,2\npea,1,2024\nbean,4,2022,x\n' > seeds.csv
    bash: awk -F, 'NR == 1 {n = NF} NF != n {print NR}' seeds.csv
    python: |-
      import csv
      rows = list(csv.reader(open("seeds.csv")))
      for number, row in enumerate(rows, 1):
          if len(row) != len(rows[0]):
              print(number)
  - ask: Save the vegan dishes from menu.csv that cost under 10 to cheap_vegan.csv, with the header.
    kind: change
    setup: printf 'dish,diet,price\ndal,vegan,8.50\nstew,meat,9\ntagine,vegan,10\nsoup,vegan,5\n' > menu.csv
    bash: awk -F, 'NR == 1 || ($2 == "vegan" && $3 < 10)' menu.csv > cheap_vegan.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("menu.csv"))
      with open("cheap_vegan.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(row for row in rows if row[1] == "vegan" and float(row[2]) < 10)
  - ask: drop the phone column from volunteers.csv
    kind: change
    setup: printf 'name,shift,phone,team\nIvo,am,5550101,gate\nUna,pm,5550102,bar\n' > volunteers.csv
    bash: cut -d, -f1,2,4 volunteers.csv > tmp && mv tmp volunteers.csv
    python: |-
      import csv
      rows = list(csv.reader(open("volunteers.csv")))
      with open("volunteers.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          for row in rows:
              writer.writerow([row[0], row[1], row[3]])
  - ask: Sort peaks.csv in place by height, tallest first. The header stays on top.
    kind: change
    setup: printf 'peak,height,grade\nTor,980,2\nHorn,3100,4\nFell,1200,1\n' > peaks.csv
    bash: |-
      head -n 1 peaks.csv > tmp
      tail -n +2 peaks.csv | sort -t, -k2,2nr >> tmp
      mv tmp peaks.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("peaks.csv"))
      rows.sort(key=lambda row: float(row[1]), reverse=True)
      with open("peaks.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(rows)
  - ask: In salon.csv put colouring prices up by 8%, two decimals. Other services stay as they are.
    kind: change
    setup: printf 'service,type,price\nRoots,colouring,40.00\nTrim,cut,18.00\nFoils,colouring,62.50\n' > salon.csv
    bash: awk -F, -v OFS=, '$2 == "colouring" {$3 = sprintf("%.2f", $3 * 1.08)} {print}' salon.csv > tmp && mv tmp salon.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("salon.csv"))
      for row in rows:
          if row[1] == "colouring":
              row[2] = f"{float(row[2]) * 1.08:.2f}"
      with open("salon.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(rows)
  - ask: make a tab separated copy of speakers.csv called speakers.tsv
    kind: change
    setup: printf '%s\n' 'name,talk' '"Okafor, Ada",Tides' 'Ben Liu,"Moss, ferns and rain"' > speakers.csv
    bash: 'sqlite3 -header -tabs :memory: ".import --csv speakers.csv t" "SELECT * FROM t" > speakers.tsv'
    python: |-
      import csv
      rows = list(csv.reader(open("speakers.csv")))
      with open("speakers.tsv", "w") as out:
          writer = csv.writer(out, delimiter="\t", lineterminator="\n")
          writer.writerows(rows)
  - ask: Add a last column "used" to meters.csv, being end minus start.
    kind: change
    setup: printf 'flat,start,end\n1a,100,164\n2b,870,991\n' > meters.csv
    bash: awk -F, -v OFS=, 'NR == 1 {print $0, "used"; next} {print $0, $3 - $2}' meters.csv > tmp && mv tmp meters.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("meters.csv"))
      with open("meters.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header + ["used"])
          for row in rows:
              writer.writerow(row + [int(row[2]) - int(row[1])])
  - ask: 'From catch.csv write reports/landed.txt with a line per species like "cod: 12 kg", heaviest total first.'
    kind: change
    setup: printf 'boat,species,kg\nMay,cod,40\nJoy,hake,95\nJoy,cod,70\nMay,ling,8\n' > catch.csv
    bash: |-
      mkdir -p reports
      awk -F, 'NR > 1 {sum[$2] += $3} END {for (k in sum) print k ": " sum[k] " kg"}' catch.csv | sort -t: -k2,2nr > reports/landed.txt
    python: |-
      import collections, csv, pathlib
      totals = collections.Counter()
      for row in csv.DictReader(open("catch.csv")):
          totals[row["species"]] += int(row["kg"])
      pathlib.Path("reports").mkdir(parents=True, exist_ok=True)
      with open("reports/landed.txt", "w") as out:
          for species, total in totals.most_common():
              print(f"{species}: {total} kg", file=out)
  - ask: Stack the week*.csv files in rain/ into rain_all.csv in name order, with only one header row.
    kind: change
    setup: |-
      mkdir rain
      printf 'day,mm\n1,4\n2,0\n' > rain/week1.csv
      printf 'day,mm\n8,11\n' > rain/week2.csv
      printf 'day,mm\n15,3\n' > rain/forecast.csv
    bash: awk 'NR == 1 || FNR > 1' rain/week*.csv > rain_all.csv
    python: |-
      import pathlib
      paths = sorted(pathlib.Path("rain").glob("week*.csv"))
      with open("rain_all.csv", "w") as out:
          print(paths[0].read_text().splitlines()[0], file=out)
          for path in paths:
              for line in path.read_text().splitlines()[1:]:
                  print(line, file=out)
  - ask: People entered raffle.csv more than once. Keep only the first row for each email, ignoring case.
    kind: change
    setup: printf 'name,email\nJo,jo@example.org\nJo,joanna@example.org\nJoe,JO@example.org\n' > raffle.csv
    bash: awk -F, '!seen[tolower($2)]++' raffle.csv > tmp && mv tmp raffle.csv
    python: |-
      import csv
      rows = list(csv.reader(open("raffle.csv")))
      seen = set()
      with open("raffle.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          for row in rows:
              if row[1].lower() not in seen:
                  seen.add(row[1].lower())
                  writer.writerow(row)
  - ask: add a new dog to kennel.csv - Biscuit, 4 years old, beagle, in pen 7
    kind: change
    setup: printf 'pen,name,breed,age\n2,Rex,collie,6\n5,Tilly,pug,3\n' > kennel.csv
    bash: echo "7,Biscuit,beagle,4" >> kennel.csv
    python: |-
      import pathlib
      with open("kennel.csv", "a") as out:
          print("7,Biscuit,beagle,4", file=out)
  - ask: Rename the "wt" heading in lambs.csv to "weight_kg". Nothing else should change.
    kind: change
    setup: printf 'tag,birth_wt,wt,farm\n11,4,21,Newton\n12,3,19,wt\n' > lambs.csv
    bash: sed -i '1s/\bwt\b/weight_kg/' lambs.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("lambs.csv"))
      header[header.index("wt")] = "weight_kg"
      with open("lambs.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(rows)
  - ask: Split campers.csv into one file per cabin, cabins/<cabin>.csv, each with the header line.
    kind: change
    setup: printf 'name,cabin,age\nAvi,otter,9\nBea,lynx,11\nCal,otter,10\n' > campers.csv
    bash: |-
      mkdir -p cabins
      awk -F, 'NR == 1 {header = $0; next} {file = "cabins/" $2 ".csv"} !seen[$2]++ {print header > file} {print > file}' campers.csv
    python: |-
      import csv, pathlib
      header, *rows = csv.reader(open("campers.csv"))
      pathlib.Path("cabins").mkdir(parents=True, exist_ok=True)
      for cabin in {row[1] for row in rows}:
          with open(f"cabins/{cabin}.csv", "w") as out:
              writer = csv.writer(out, lineterminator="\n")
              writer.writerow(header)
              writer.writerows(row for row in rows if row[1] == cabin)
  - ask: the expiry dates in permits.csv are DD/MM/YYYY, rewrite them as YYYY-MM-DD
    kind: change
    setup: printf 'permit,expiry\n10/22/7,03/11/2025\n11/22/9,28/02/2026\n' > permits.csv
    bash: awk -F, -v OFS=, 'NR > 1 {split($2, d, "/"); $2 = d[3] "-" d[2] "-" d[1]} {print}' permits.csv > tmp && mv tmp permits.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("permits.csv"))
      for row in rows:
          day, month, year = row[1].split("/")
          row[1] = f"{year}-{month}-{day}"
      with open("permits.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(rows)
  - ask: Make moorings_named.csv with columns berth,owner by looking up each boat of moorings.csv in boats.csv. Put UNKNOWN where there's no match.
    kind: change
    setup: |-
      printf 'berth,boat\n1,Tern\n2,Skua\n3,Auk\n' > moorings.csv
      printf 'boat,length,owner\nAuk,7,Greta\nTern,9,Hugo\n' > boats.csv
    bash: |-
      echo "berth,owner" > moorings_named.csv
      awk -F, -v OFS=, 'NR == FNR {owner[$1] = $3; next} FNR > 1 {print $1, ($2 in owner ? owner[$2] : "UNKNOWN")}' boats.csv moorings.csv >> moorings_named.csv
    python: |-
      import csv
      owners = {row["boat"]: row["owner"] for row in csv.DictReader(open("boats.csv"))}
      with open("moorings_named.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(["berth", "owner"])
          for row in csv.DictReader(open("moorings.csv")):
              writer.writerow([row["berth"], owners.get(row["boat"], "UNKNOWN")])
  - ask: Back up lockers.csv as lockers.csv.bak, then remove the rows whose status is vacated from the original.
    kind: change
    setup: printf 'locker,status,note\n1,vacated,\n2,taken,vacated in May\n3,taken,\n' > lockers.csv
    bash: |-
      cp lockers.csv lockers.csv.bak
      awk -F, 'NR == 1 || $2 != "vacated"' lockers.csv > tmp && mv tmp lockers.csv
    python: |-
      import csv, shutil
      shutil.copy("lockers.csv", "lockers.csv.bak")
      header, *rows = csv.reader(open("lockers.csv"))
      with open("lockers.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(row for row in rows if row[1] != "vacated")
  - ask: fill the empty goals cells in squad.tsv with 0, leave the other blanks alone
    kind: change
    setup: printf 'player\tgoals\tnote\nEd Roe\t\tinjured\nAl Day\t3\t\nSi Fox\t\t\n' > squad.tsv
    bash: awk -F'\t' -v OFS='\t' 'NR > 1 && $2 == "" {$2 = 0} {print}' squad.tsv > tmp && mv tmp squad.tsv
    python: |-
      import csv
      header, *rows = csv.reader(open("squad.tsv"), delimiter="\t")
      for row in rows:
          if not row[1]:
              row[1] = "0"
      with open("squad.tsv", "w") as out:
          writer = csv.writer(out, delimiter="\t", lineterminator="\n")
          writer.writerow(header)
          writer.writerows(rows)
  - ask: Turn tents.csv into tents.json, an array of objects. sleeps must be a number, but sku stays a string.
    kind: change
    setup: printf 'sku,model,sleeps\n007,Ridge,2\n031,Dome XL,6\n' > tents.csv
    bash: |-
      sqlite3 -json :memory: ".import --csv tents.csv t" "SELECT * FROM t" | jq 'map(.sleeps |= tonumber)' > tents.json
    python: |-
      import csv, json
      rows = list(csv.DictReader(open("tents.csv")))
      for row in rows:
          row["sleeps"] = int(row["sleeps"])
      with open("tents.json", "w") as out:
          print(json.dumps(rows, indent=2), file=out)
  - ask: I need badges.txt for the printer, one line for each confirmed person in delegates.csv, in the form "SURNAME, First (Org)" with the surname in capitals.
    kind: change
    setup: printf 'first,surname,org,confirmed\nLena,Berg,Nordlab,yes\nTim,Oke,Fenco,no\nRosa,Diaz,Solar Co,yes\n' > delegates.csv
    bash: awk -F, 'NR > 1 && $4 == "yes" {print toupper($2) ", " $1 " (" $3 ")"}' delegates.csv > badges.txt
    python: |-
      import csv
      with open("badges.txt", "w") as out:
          for row in csv.DictReader(open("delegates.csv")):
              if row["confirmed"] == "yes":
                  print(row["surname"].upper() + ", " + row["first"] + " (" + row["org"] + ")", file=out)
  - ask: Guarda en socios_madrid.txt solo los nombres de los socios de Madrid que hay en socios.csv, por orden alfabético.
    kind: change
    setup: printf 'nombre,ciudad\nPilar,Madrid\nLuis Madrid,Vigo\nAlba,Madrid\n' > socios.csv
    bash: awk -F, 'NR > 1 && $2 == "Madrid" {print $1}' socios.csv | sort > socios_madrid.txt
    python: |-
      import csv
      names = [row["nombre"] for row in csv.DictReader(open("socios.csv")) if row["ciudad"] == "Madrid"]
      with open("socios_madrid.txt", "w") as out:
          for name in sorted(names):
              print(name, file=out)
  - ask: Sum tolls.csv by month into monthly.csv, header month,total, months as YYYY-MM oldest first, totals with 2 decimals.
    kind: change
    setup: printf 'date,axles,fee\n2024-02-03,2,3.50\n2023-12-30,3,7.25\n2024-02-19,2,4.00\n' > tolls.csv
    bash: |-
      echo "month,total" > monthly.csv
      awk -F, 'NR > 1 {sum[substr($1, 1, 7)] += $3} END {for (k in sum) printf "%s,%.2f\n", k, sum[k]}' tolls.csv | sort >> monthly.csv
    python: |-
      import collections, csv
      totals = collections.Counter()
      for row in csv.DictReader(open("tolls.csv")):
          totals[row["date"][:7]] += float(row["fee"])
      with open("monthly.csv", "w") as out:
          print("month,total", file=out)
          for month in sorted(totals):
              print(f"{month},{totals[month]:.2f}", file=out)
  - ask: mapping tool wants lon before lat. swap those two columns of wells.csv and save as wells_xy.csv
    kind: change
    setup: printf 'well,lat,lon,depth\nw1,51.2,-1.4,30\nw2,52.0,0.3,44\n' > wells.csv
    bash: awk -F, -v OFS=, '{print $1, $3, $2, $4}' wells.csv > wells_xy.csv
    python: |-
      import csv
      rows = list(csv.reader(open("wells.csv")))
      with open("wells_xy.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          for row in rows:
              writer.writerow([row[0], row[2], row[1], row[3]])
  - ask: Mark lot 14 as sold in auction.csv.
    kind: change
    setup: printf '%s\n' 'lot,item,state' '14,"Desk, oak, open front",open' '141,"Vase, blue",open' '2,14 spoons,open' > auction.csv
    bash: sed -i '/^14,/s/[^,]*$/sold/' auction.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("auction.csv"))
      for row in rows:
          if row[0] == "14":
              row[2] = "sold"
      with open("auction.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(rows)
  - ask: Write podium.txt with the top two from darts.csv, numbered like "1. Name - 99 pts".
    kind: change
    setup: printf 'name,legs,points\nGil,9,88\nHana,4,140\nIgor,6,101\n' > darts.csv
    bash: tail -n +2 darts.csv | sort -t, -k3,3nr | head -n 2 | awk -F, '{print NR ". " $1 " - " $3 " pts"}' > podium.txt
    python: |-
      import csv
      rows = list(csv.DictReader(open("darts.csv")))
      rows.sort(key=lambda row: int(row["points"]), reverse=True)
      with open("podium.txt", "w") as out:
          for number, row in enumerate(rows[:2], 1):
              print(f"{number}. {row['name']} - {row['points']} pts", file=out)
  - ask: Move the finished repairs out of bench.csv and onto the end of history.csv, which already has a header.
    kind: change
    setup: |-
      printf 'job,item,stage\n7,clock,finished\n8,radio,unfinished\n9,lamp,finished\n' > bench.csv
      printf 'job,item,stage\n3,fan,finished\n' > history.csv
    bash: |-
      awk -F, 'NR > 1 && $3 == "finished"' bench.csv >> history.csv
      awk -F, 'NR == 1 || $3 != "finished"' bench.csv > tmp && mv tmp bench.csv
    python: |-
      import csv
      header, *rows = csv.reader(open("bench.csv"))
      with open("history.csv", "a") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerows(row for row in rows if row[2] == "finished")
      with open("bench.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(header)
          writer.writerows(row for row in rows if row[2] != "finished")
  - ask: 'summarise sponsors.csv in thanks.txt, two lines: "Sponsors: N" then "Raised: X"'
    kind: change
    setup: printf '%s\n' 'sponsor,laps,amount' '"Hill, Dale & Co",10,250' 'Bakery,4,40' > sponsors.csv
    bash: |-
      sqlite3 :memory: ".import --csv sponsors.csv t" "SELECT 'Sponsors: ' || COUNT(*) FROM t" > thanks.txt
      sqlite3 :memory: ".import --csv sponsors.csv t" "SELECT 'Raised: ' || SUM(amount) FROM t" >> thanks.txt
    python: |-
      import csv
      rows = list(csv.DictReader(open("sponsors.csv")))
      total = sum(int(row["amount"]) for row in rows)
      with open("thanks.txt", "w") as out:
          print(f"Sponsors: {len(rows)}", file=out)
          print(f"Raised: {total}", file=out)
  - ask: what port does the mqtt broker use in hub.json
    kind: number
    setup: echo '{"port":80,"mqtt":{"broker":{"port":1884},"retries":3}}' > hub.json
    bash: jq '.mqtt.broker.port' hub.json
    python: |-
      import json
      data = json.load(open("hub.json"))
      print(data["mqtt"]["broker"]["port"])
  - ask: Which recipes in cookbook.json have no egg among their ingredients? Names please.
    kind: answer
    setup: echo '[{"name":"Flan","ingredients":["egg","milk"]},{"name":"Ratatouille","ingredients":["eggplant"]}]' > cookbook.json
    bash: jq -r '.[] | select(.ingredients | index("egg") | not) | .name' cookbook.json
    python: |-
      import json
      for item in json.load(open("cookbook.json")):
          if "egg" not in item["ingredients"]:
              print(item["name"])
  - ask: How many swipes in doors.jsonl were denied at the lab door?
    kind: number
    setup: printf '%s\n' '{"door":"lab","granted":false}' '{"door":"lab","granted":true}' '{"door":"lobby","granted":false}' > doors.jsonl
    bash: jq -s 'map(select(.door == "lab" and .granted == false)) | length' doors.jsonl
    python: |-
      import json
      rows = [json.loads(line) for line in open("doors.jsonl")]
      print(sum(1 for row in rows if row["door"] == "lab" and not row["granted"]))
  - ask: total running time of album.json in seconds, without the bonus tracks
    kind: number
    setup: echo '{"title":"Fog","tracks":[{"seconds":200},{"seconds":95,"bonus":true},{"seconds":310,"bonus":false}]}' > album.json
    bash: jq '.tracks | map(select(.bonus != true) | .seconds) | add' album.json
    python: |-
      import json
      data = json.load(open("album.json"))
      print(sum(item["seconds"] for item in data["tracks"] if not item.get("bonus")))
  - ask: Show me the titles of the two newest episodes in podcast.json, newest first.
    kind: answer
    setup: echo '[{"title":"Bees","aired":"2024-05-01"},{"title":"Ants","aired":"2023-11-09"},{"title":"Moths","aired":"2024-08-12"}]' > podcast.json
    bash: jq -r 'sort_by(.aired) | reverse | .[:2][] | .title' podcast.json
    python: |-
      import json
      data = json.load(open("podcast.json"))
      data.sort(key=lambda item: item["aired"], reverse=True)
      for item in data[:2]:
          print(item["title"])
  - ask: Our Welsh translation is behind. Which keys are in lang/en.json but not in lang/cy.json?
    kind: answer
    setup: |-
      mkdir lang
      echo '{"save":"Save","quit":"Quit","help":"Help"}' > lang/en.json
      echo '{"save":"Cadw","open":"Agor"}' > lang/cy.json
    bash: jq -rs '(.[0] | keys) - (.[1] | keys) | .[]' lang/en.json lang/cy.json
    python: |-
      import json
      english = json.load(open("lang/en.json"))
      welsh = json.load(open("lang/cy.json"))
      for key in sorted(english):
          if key not in welsh:
              print(key)
  - ask: pages printed per user from spool.jsonl, as user=pages, sorted by user
    kind: answer
    setup: printf '%s\n' '{"user":"zed","job":1,"pages":4}' '{"user":"amy","job":2,"pages":10}' '{"user":"zed","job":3,"pages":7}' > spool.jsonl
    bash: jq -rs 'group_by(.user)[] | "\(.[0].user)=\(map(.pages) | add)"' spool.jsonl
    python: |-
      import collections, json
      totals = collections.Counter()
      for line in open("spool.jsonl"):
          row = json.loads(line)
          totals[row["user"]] += row["pages"]
      for user in sorted(totals):
          print(f"{user}={totals[user]}")
  - ask: Which feature flags are switched off in flags.json?
    kind: answer
    setup: echo '{"beta":false,"features":{"chat":true,"maps":false,"export":false}}' > flags.json
    bash: jq -r '.features | to_entries[] | select(.value == false) | .key' flags.json
    python: |-
      import json
      data = json.load(open("flags.json"))
      for key, value in data["features"].items():
          if not value:
              print(key)
  - ask: list every tag used in photos.json once, a to z
    kind: answer
    setup: echo '[{"file":"a.jpg","tags":["sea","dusk"]},{"file":"b.jpg","tags":[]},{"file":"c.jpg","tags":["sea","boat"]}]' > photos.json
    bash: jq -r '.[].tags[]' photos.json | sort -u
    python: |-
      import json
      tags = set()
      for item in json.load(open("photos.json")):
          tags.update(item["tags"])
      for tag in sorted(tags):
          print(tag)
  - ask: I need the ids of the exhibits in museum.json where the donor is null or missing entirely.
    kind: answer
    setup: echo '{"exhibits":[{"id":"E1","donor":"Shaw"},{"id":"E2","donor":null},{"id":"E3"}]}' > museum.json
    bash: jq -r '.exhibits[] | select(.donor == null) | .id' museum.json
    python: |-
      import json
      data = json.load(open("museum.json"))
      for item in data["exhibits"]:
          if item.get("donor") is None:
              print(item["id"])
  - ask: strongest gust in mast.jsonl for the north station?
    kind: number
    setup: printf '%s\n' '{"station":"north","wind":{"mean":20,"gust":41}}' '{"station":"south","wind":{"mean":30,"gust":66}}' '{"station":"north","wind":{"mean":25,"gust":38}}' > mast.jsonl
    bash: jq -s 'map(select(.station == "north") | .wind.gust) | max' mast.jsonl
    python: |-
      import json
      rows = [json.loads(line) for line in open("mast.jsonl")]
      print(max(row["wind"]["gust"] for row in rows if row["station"] == "north"))
  - ask: Which table in tabs.json has run up the biggest bill, counting qty times price over its items?
    kind: answer
    setup: echo '[{"table":"patio","items":[{"qty":1,"price":30}]},{"table":"window","items":[{"qty":4,"price":6},{"qty":2,"price":5}]}]' > tabs.json
    bash: jq -r 'max_by(.items | map(.qty * .price) | add) | .table' tabs.json
    python: |-
      import collections, json
      totals = collections.Counter()
      for tab in json.load(open("tabs.json")):
          for item in tab["items"]:
              totals[tab["table"]] += item["qty"] * item["price"]
      print(totals.most_common(1)[0][0])
  - ask: Print the name of each plugin whose json file, anywhere under plugins/, has an api below 3.
    kind: answer
    setup: |-
      mkdir -p plugins/extra
      echo '{"name":"Spell","api":3}' > plugins/sp.json
      echo '{"name":"Ruler","api":2}' > plugins/extra/ru.json
      echo '{"name":"Clock","api":1}' > plugins/cl.json
    bash: find plugins -type f -name '*.json' -exec jq -r 'select(.api < 3) | .name' {} +
    python: |-
      import json, pathlib
      for path in pathlib.Path("plugins").rglob("*.json"):
          data = json.load(open(path))
          if data["api"] < 3:
              print(data["name"])
  - ask: Combien d'arrêts compte la ligne B dans tram.json ?
    kind: number
    setup: echo '[{"ligne":"A","arrets":["Gare","Port"]},{"ligne":"B","arrets":["Parc","Halles","Stade"]}]' > tram.json
    bash: jq '.[] | select(.ligne == "B") | .arrets | length' tram.json
    python: |-
      import json
      for item in json.load(open("tram.json")):
          if item["ligne"] == "B":
              print(len(item["arrets"]))
  - ask: who mentions a refund in their message in inbox.jsonl, upper or lower case? each sender once
    kind: answer
    setup: printf '%s\n' '{"sender":"kai","message":"REFUND now"}' '{"sender":"refund-bot","message":"hello"}' '{"sender":"kai","message":"my refund?"}' '{"sender":"eve","message":"Refund pls"}' > inbox.jsonl
    bash: jq -r 'select(.message | test("refund"; "i")) | .sender' inbox.jsonl | sort -u
    python: |-
      import json
      rows = [json.loads(line) for line in open("inbox.jsonl")]
      for sender in sorted({row["sender"] for row in rows if "refund" in row["message"].lower()}):
          print(sender)
  - ask: In thermostat.json set the night target to 16 and turn eco on.
    kind: change
    setup: echo '{"eco":false,"day":{"target":21},"night":{"target":18,"from":"22:00"}}' > thermostat.json
    bash: jq '.night.target = 16 | .eco = true' thermostat.json > tmp && mv tmp thermostat.json
    python: |-
      import json
      data = json.load(open("thermostat.json"))
      data["night"]["target"] = 16
      data["eco"] = True
      with open("thermostat.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: I'm sharing patients.json with a student. Save a copy as patients_anon.json with name and dob taken out of every record.
    kind: change
    setup: echo '[{"id":1,"name":"Ann","dob":"1970-01-02","ward_name":"Elm"},{"id":2,"name":"Raj","ward_name":"Oak"}]' > patients.json
    bash: jq 'map(del(.name, .dob))' patients.json > patients_anon.json
    python: |-
      import json
      data = json.load(open("patients.json"))
      for item in data:
          item.pop("name", None)
          item.pop("dob", None)
      with open("patients_anon.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: add "Night Owl FM" at 98.4 to the presets in radio.json
    kind: change
    setup: echo '{"volume":5,"presets":[{"label":"Jazz One","mhz":101.1}]}' > radio.json
    bash: |-
      jq '.presets += [{"label": "Night Owl FM", "mhz": 98.4}]' radio.json > tmp && mv tmp radio.json
    python: |-
      import json
      data = json.load(open("radio.json"))
      data["presets"].append({"label": "Night Owl FM", "mhz": 98.4})
      with open("radio.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: turn dives.jsonl into one json array in dives.json, deepest dive first
    kind: change
    setup: printf '%s\n' '{"site":"reef","depth":9}' '{"site":"wreck","depth":31}' '{"site":"wall","depth":22}' > dives.jsonl
    bash: jq -s 'sort_by(.depth) | reverse' dives.jsonl > dives.json
    python: |-
      import json
      rows = [json.loads(line) for line in open("dives.jsonl")]
      rows.sort(key=lambda row: row["depth"], reverse=True)
      with open("dives.json", "w") as out:
          print(json.dumps(rows, indent=2), file=out)
  - ask: Write the cards in deck.json to cards.jsonl, one compact object per line, skipping the suspended ones.
    kind: change
    setup: echo '{"cards":[{"front":"uno","suspended":false},{"front":"dos","suspended":true},{"front":"tres","suspended":false}]}' > deck.json
    bash: jq -c '.cards[] | select(.suspended | not)' deck.json > cards.jsonl
    python: |-
      import json
      data = json.load(open("deck.json"))
      with open("cards.jsonl", "w") as out:
          for item in data["cards"]:
              if not item["suspended"]:
                  print(json.dumps(item, separators=(",", ":")), file=out)
  - ask: Combine printer.json and factory.json into effective.json. Where both have a key, printer.json wins.
    kind: change
    setup: |-
      echo '{"nozzle":215,"brim":true}' > printer.json
      echo '{"nozzle":200,"bed":60}' > factory.json
    bash: jq -s '.[0] + .[1]' factory.json printer.json > effective.json
    python: |-
      import json
      data = json.load(open("factory.json"))
      data.update(json.load(open("printer.json")))
      with open("effective.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: rename the key hp to health for every monster in bestiary.json
    kind: change
    setup: echo '{"hp":"hit points","monsters":[{"name":"imp","hp":5,"max_hp":8},{"name":"ogre","hp":40,"max_hp":40}]}' > bestiary.json
    bash: jq '.monsters |= map(.health = .hp | del(.hp))' bestiary.json > tmp && mv tmp bestiary.json
    python: |-
      import json
      data = json.load(open("bestiary.json"))
      for item in data["monsters"]:
          item["health"] = item.pop("hp")
      with open("bestiary.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: We just used 3 jars of honey, please take them off the count in pantry.json.
    kind: change
    setup: echo '[{"item":"honey mustard","jars":4},{"item":"honey","jars":10}]' > pantry.json
    bash: jq 'map(if .item == "honey" then .jars -= 3 else . end)' pantry.json > tmp && mv tmp pantry.json
    python: |-
      import json
      data = json.load(open("pantry.json"))
      for item in data:
          if item["item"] == "honey":
              item["jars"] -= 3
      with open("pantry.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: Delete the vouchers that expired before 2025 from vouchers.json, except those marked keep.
    kind: change
    setup: echo '[{"code":"A","expires":"2024-03-01"},{"code":"B","expires":"2023-01-01","keep":true},{"code":"C","expires":"2025-01-01"}]' > vouchers.json
    bash: jq 'map(select(.expires >= "2025-01-01" or .keep))' vouchers.json > tmp && mv tmp vouchers.json
    python: |-
      import json
      data = json.load(open("vouchers.json"))
      data = [item for item in data if item["expires"] >= "2025-01-01" or item.get("keep")]
      with open("vouchers.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: Count the ballots per choice in ballots.jsonl and save that as a JSON object, choice to count, in out/tally.json.
    kind: change
    setup: printf '%s\n' '{"ward":1,"choice":"park"}' '{"ward":1,"choice":"pool"}' '{"ward":2,"choice":"park"}' > ballots.jsonl
    bash: |-
      mkdir -p out
      jq -s 'group_by(.choice) | map({key: .[0].choice, value: length}) | from_entries' ballots.jsonl > out/tally.json
    python: |-
      import collections, json, pathlib
      rows = [json.loads(line) for line in open("ballots.jsonl")]
      counts = collections.Counter(row["choice"] for row in rows)
      pathlib.Path("out").mkdir(parents=True, exist_ok=True)
      with open("out/tally.json", "w") as out:
          print(json.dumps(counts, indent=2), file=out)
  - ask: |-
      make PACKING.md from gear.json: first line "# Still To Pack", then "- [ ] thing" for whatever isn't packed yet
    kind: change
    setup: echo '[{"thing":"stove","packed":false},{"thing":"map","packed":true},{"thing":"dry bag","packed":false}]' > gear.json
    bash: |-
      echo "# Still To Pack" > PACKING.md
      jq -r '.[] | select(.packed | not) | "- [ ] \(.thing)"' gear.json >> PACKING.md
    python: |-
      import json
      with open("PACKING.md", "w") as out:
          print("# Still To Pack", file=out)
          for item in json.load(open("gear.json")):
              if not item["packed"]:
                  print(f"- [ ] {item['thing']}", file=out)
  - ask: Give every kiosk config in kiosks/ an idle_seconds of 90, unless it already has a value for that.
    kind: change
    setup: |-
      mkdir kiosks
      echo '{"screen":"map"}' > kiosks/foyer.json
      echo '{"screen":"menu","idle_seconds":20}' > kiosks/cafe.json
      echo 'wipe weekly' > kiosks/care.txt
    bash: |-
      for f in kiosks/*.json; do
        jq '.idle_seconds //= 90' "$f" > tmp && mv tmp "$f"
      done
    python: |-
      import json, pathlib
      for path in pathlib.Path("kiosks").glob("*.json"):
          data = json.load(open(path))
          data.setdefault("idle_seconds", 90)
          with open(path, "w") as out:
              print(json.dumps(data, indent=2), file=out)
  - ask: strip the heartbeat events out of drone.jsonl
    kind: change
    setup: printf '%s\n' '{"event":"heartbeat"}' '{"event":"alarm","why":"heartbeat lost"}' '{"event":"land"}' > drone.jsonl
    bash: jq -c 'select(.event != "heartbeat")' drone.jsonl > tmp && mv tmp drone.jsonl
    python: |-
      import json
      rows = [json.loads(line) for line in open("drone.jsonl")]
      with open("drone.jsonl", "w") as out:
          for row in rows:
              if row["event"] != "heartbeat":
                  print(json.dumps(row, separators=(",", ":")), file=out)
  - ask: Each lecture in lectures.json has a room id. Add a "building" field to each one, looked up from rooms.json.
    kind: change
    setup: |-
      echo '[{"topic":"Optics","room":"r2"},{"topic":"Logic","room":"r1"}]' > lectures.json
      echo '{"r1":{"building":"Keble","seats":40},"r2":{"building":"Wren","seats":90}}' > rooms.json
    bash: jq --slurpfile rooms rooms.json 'map(.building = $rooms[0][.room].building)' lectures.json > tmp && mv tmp lectures.json
    python: |-
      import json
      rooms = json.load(open("rooms.json"))
      data = json.load(open("lectures.json"))
      for item in data:
          item["building"] = rooms[item["room"]]["building"]
      with open("lectures.json", "w") as out:
          print(json.dumps(data, indent=2), file=out)
  - ask: how many rows of the loans table in toolshed.db still have no returned date
    kind: number
    setup: sqlite3 toolshed.db "CREATE TABLE loans(tool,returned); INSERT INTO loans VALUES('saw',NULL),('drill','2024-01-04'),('axe',NULL)"
    bash: sqlite3 toolshed.db "SELECT COUNT(*) FROM loans WHERE returned IS NULL"
    python: |-
      import sqlite3
      db = sqlite3.connect("toolshed.db")
      print(db.execute("SELECT COUNT(*) FROM loans WHERE returned IS NULL").fetchone()[0])
  - ask: What tables are in aquarium.sqlite? One a line, alphabetical, no views.
    kind: answer
    setup: sqlite3 aquarium.sqlite "CREATE TABLE tanks(id); CREATE TABLE fish(name); CREATE VIEW big AS SELECT * FROM tanks"
    bash: sqlite3 aquarium.sqlite "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    python: |-
      import sqlite3
      db = sqlite3.connect("aquarium.sqlite")
      for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"):
          print(row[0])
  - ask: From films(title, genre, rating) in cinema.db, give me the two best rated titles that aren't horror.
    kind: answer
    setup: sqlite3 cinema.db "CREATE TABLE films(title,genre,rating); INSERT INTO films VALUES('Crypt','horror',9),('Dune Boy','drama',7),('Skip','comedy',8),('Meh','drama',3)"
    bash: sqlite3 cinema.db "SELECT title FROM films WHERE genre != 'horror' ORDER BY rating DESC LIMIT 2"
    python: |-
      import sqlite3
      db = sqlite3.connect("cinema.db")
      for row in db.execute("SELECT title FROM films WHERE genre != 'horror' ORDER BY rating DESC LIMIT 2"):
          print(row[0])
  - ask: stable.db has horses(id, name) and rides(horse_id, day). Which horses have never been ridden?
    kind: answer
    setup: sqlite3 stable.db "CREATE TABLE horses(id,name); CREATE TABLE rides(horse_id,day); INSERT INTO horses VALUES(1,'Star'),(2,'Clover'); INSERT INTO rides VALUES(1,2)"
    bash: sqlite3 stable.db "SELECT name FROM horses WHERE id NOT IN (SELECT horse_id FROM rides)"
    python: |-
      import sqlite3
      db = sqlite3.connect("stable.db")
      for row in db.execute("SELECT name FROM horses WHERE id NOT IN (SELECT horse_id FROM rides)"):
          print(row[0])
  - ask: sum of litres in the milkings table of /data/dairy.db where day is in march 2024 (ISO dates)
    kind: number
    setup: mkdir -p /data; sqlite3 /data/dairy.db "CREATE TABLE milkings(day,litres); INSERT INTO milkings VALUES('2024-03-01',20),('2023-03-05',9),('2024-03-31',25)"
    bash: sqlite3 /data/dairy.db "SELECT SUM(litres) FROM milkings WHERE day LIKE '2024-03-%'"
    python: |-
      import sqlite3
      db = sqlite3.connect("/data/dairy.db")
      print(db.execute("SELECT SUM(litres) FROM milkings WHERE day LIKE '2024-03-%'").fetchone()[0])
  - ask: Which plates appear at least twice in the fines table of parking.db? Show plate and count with a space between, most first.
    kind: answer
    setup: sqlite3 parking.db "CREATE TABLE fines(plate); INSERT INTO fines VALUES('AB1'),('ZX9'),('ZX9'),('KL4'),('AB1'),('ZX9')"
    bash: sqlite3 -separator ' ' parking.db "SELECT plate, COUNT(*) FROM fines GROUP BY plate HAVING COUNT(*) >= 2 ORDER BY COUNT(*) DESC"
    python: |-
      import sqlite3
      db = sqlite3.connect("parking.db")
      for row in db.execute("SELECT plate, COUNT(*) FROM fines GROUP BY plate HAVING COUNT(*) >= 2 ORDER BY COUNT(*) DESC"):
          print(row[0], row[1])
  - ask: I forget what the columns of the samples table in geology.db are called, can you list them?
    kind: answer
    setup: sqlite3 geology.db "CREATE TABLE sites(code); CREATE TABLE samples(id INTEGER, rock TEXT, grams REAL)"
    bash: sqlite3 geology.db "SELECT name FROM pragma_table_info('samples')"
    python: |-
      import sqlite3
      db = sqlite3.connect("geology.db")
      for row in db.execute("SELECT name FROM pragma_table_info('samples')"):
          print(row[0])
  - ask: In gallery.db, with artists(id, name) and sales(artist_id, price), whose sales add up to the most? Only the name.
    kind: answer
    setup: sqlite3 gallery.db "CREATE TABLE artists(id,name); CREATE TABLE sales(artist_id,price); INSERT INTO artists VALUES(1,'Moss'),(2,'Ito'); INSERT INTO sales VALUES(1,500),(2,300),(2,350)"
    bash: sqlite3 gallery.db "SELECT name FROM artists JOIN sales ON sales.artist_id = artists.id GROUP BY artists.id ORDER BY SUM(price) DESC LIMIT 1"
    python: |-
      import sqlite3
      db = sqlite3.connect("gallery.db")
      print(db.execute("SELECT name FROM artists JOIN sales ON sales.artist_id = artists.id GROUP BY artists.id ORDER BY SUM(price) DESC LIMIT 1").fetchone()[0])
  - ask: avg stars in the reviews table of hostel.db, only where verified is 1, rounded to 2 places
    kind: number
    setup: sqlite3 hostel.db "CREATE TABLE reviews(stars,verified); INSERT INTO reviews VALUES(5,1),(4,1),(1,0),(4,1)"
    bash: sqlite3 hostel.db "SELECT ROUND(AVG(stars), 2) FROM reviews WHERE verified = 1"
    python: |-
      import sqlite3
      db = sqlite3.connect("hostel.db")
      print(db.execute("SELECT ROUND(AVG(stars), 2) FROM reviews WHERE verified = 1").fetchone()[0])
  - ask: How many distinct values of country are in the runners table of marathon.db? Treat different capitalisation as the same.
    kind: number
    setup: sqlite3 marathon.db "CREATE TABLE runners(bib,country); INSERT INTO runners VALUES(1,'Kenya'),(2,'KENYA'),(3,'Peru')"
    bash: sqlite3 marathon.db "SELECT COUNT(DISTINCT LOWER(country)) FROM runners"
    python: |-
      import sqlite3
      db = sqlite3.connect("marathon.db")
      print(db.execute("SELECT COUNT(DISTINCT LOWER(country)) FROM runners").fetchone()[0])
  - ask: In the rooms table of inn.db, set status to "Deep Clean" for everything on floor 2 except number 204.
    kind: change
    setup: sqlite3 inn.db "CREATE TABLE rooms(number INTEGER,floor INTEGER,status); INSERT INTO rooms VALUES(101,1,'Ready'),(203,2,'Ready'),(204,2,'Ready')"
    bash: sqlite3 inn.db "UPDATE rooms SET status = 'Deep Clean' WHERE floor = 2 AND number != 204"
    python: |-
      import sqlite3
      db = sqlite3.connect("inn.db")
      db.execute("UPDATE rooms SET status = 'Deep Clean' WHERE floor = 2 AND number != 204")
      db.commit()
  - ask: copy tracker.db to tracker-old.db first, then delete from pings whatever has seen_on before 2024-06-01
    kind: change
    setup: sqlite3 tracker.db "CREATE TABLE pings(seen_on); INSERT INTO pings VALUES('2024-05-31'),('2024-06-01')"
    bash: |-
      cp tracker.db tracker-old.db
      sqlite3 tracker.db "DELETE FROM pings WHERE seen_on < '2024-06-01'"
    python: |-
      import shutil, sqlite3
      shutil.copy("tracker.db", "tracker-old.db")
      db = sqlite3.connect("tracker.db")
      db.execute("DELETE FROM pings WHERE seen_on < '2024-06-01'")
      db.commit()
  - ask: Please add Maeve O'Neill, who plays viola, to players(name, instrument) in orchestra.db.
    kind: change
    setup: sqlite3 orchestra.db "CREATE TABLE players(id INTEGER PRIMARY KEY,name,instrument); INSERT INTO players VALUES(1,'Jon Ek','oboe')"
    bash: sqlite3 orchestra.db "INSERT INTO players (name, instrument) VALUES ('Maeve O''Neill', 'viola')"
    python: |-
      import sqlite3
      db = sqlite3.connect("orchestra.db")
      db.execute("INSERT INTO players (name, instrument) VALUES ('Maeve O''Neill', 'viola')")
      db.commit()
  - ask: Export part and qty from the spares table of garage.db to reorder.csv, with a header, only qty under 5, lowest first.
    kind: change
    setup: sqlite3 garage.db "CREATE TABLE spares(id,part,qty); INSERT INTO spares VALUES(1,'belt',4),(2,'bulb',5),(3,'fuse',1)"
    bash: sqlite3 -header -csv garage.db "SELECT part, qty FROM spares WHERE qty < 5 ORDER BY qty" > reorder.csv
    python: |-
      import csv, sqlite3
      db = sqlite3.connect("garage.db")
      with open("reorder.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          writer.writerow(["part", "qty"])
          writer.writerows(db.execute("SELECT part, qty FROM spares WHERE qty < 5 ORDER BY qty"))
  - ask: load saplings.csv into the existing trees table in orchard.db (same columns), dont import the header as a row
    kind: change
    setup: |-
      sqlite3 orchard.db "CREATE TABLE trees(variety TEXT,planted INTEGER); INSERT INTO trees VALUES('Cox',2001)"
      printf 'variety,planted\nGala,2024\n"Pippin, red",2023\n' > saplings.csv
    bash: sqlite3 orchard.db ".import --csv --skip 1 saplings.csv trees"
    python: |-
      import csv, sqlite3
      header, *rows = csv.reader(open("saplings.csv"))
      db = sqlite3.connect("orchard.db")
      db.executemany("INSERT INTO trees VALUES (?, ?)", rows)
      db.commit()
  - ask: Add an integer column fragile, default 0, to crates in removals.db, and set it to 1 where contents mentions glass.
    kind: change
    setup: sqlite3 removals.db "CREATE TABLE crates(contents); INSERT INTO crates VALUES('wine glasses'),('books'),('Glass lamp')"
    bash: |-
      sqlite3 removals.db "ALTER TABLE crates ADD COLUMN fragile INTEGER DEFAULT 0"
      sqlite3 removals.db "UPDATE crates SET fragile = 1 WHERE contents LIKE '%glass%'"
    python: |-
      import sqlite3
      db = sqlite3.connect("removals.db")
      db.execute("ALTER TABLE crates ADD COLUMN fragile INTEGER DEFAULT 0")
      db.execute("UPDATE crates SET fragile = 1 WHERE contents LIKE '%glass%'")
      db.commit()
  - ask: Start a new database, brewing.db, with a table batches that has id (integer primary key), style (text, required) and abv (real).
    kind: change
    bash: sqlite3 brewing.db "CREATE TABLE batches (id INTEGER PRIMARY KEY, style TEXT NOT NULL, abv REAL)"
    python: |-
      import sqlite3
      db = sqlite3.connect("brewing.db")
      db.execute("CREATE TABLE batches (id INTEGER PRIMARY KEY, style TEXT NOT NULL, abv REAL)")
      db.commit()
  - ask: The scans table in depot.db has repeats of the same barcode. Keep just the one with the highest id for each.
    kind: change
    setup: sqlite3 depot.db "CREATE TABLE scans(id INTEGER PRIMARY KEY,barcode); INSERT INTO scans VALUES(1,'x7'),(2,'k2'),(3,'x7')"
    bash: sqlite3 depot.db "DELETE FROM scans WHERE id NOT IN (SELECT MAX(id) FROM scans GROUP BY barcode)"
    python: |-
      import sqlite3
      db = sqlite3.connect("depot.db")
      db.execute("DELETE FROM scans WHERE id NOT IN (SELECT MAX(id) FROM scans GROUP BY barcode)")
      db.commit()
  - ask: Total up timesheet(client, hours) from studio.db into billing.txt, lines like "Acme -> 12h", ordered by client.
    kind: change
    setup: sqlite3 studio.db "CREATE TABLE timesheet(client,hours); INSERT INTO timesheet VALUES('Zinc',3),('Birch',5),('Zinc',4)"
    bash: sqlite3 studio.db "SELECT client || ' -> ' || SUM(hours) || 'h' FROM timesheet GROUP BY client ORDER BY client" > billing.txt
    python: |-
      import sqlite3
      db = sqlite3.connect("studio.db")
      with open("billing.txt", "w") as out:
          for row in db.execute("SELECT client, SUM(hours) FROM timesheet GROUP BY client ORDER BY client"):
              print(f"{row[0]} -> {row[1]}h", file=out)
  - ask: save word and meaning from the entries table in glossary.db as a JSON array of objects in glossary.json, sorted by word
    kind: change
    setup: sqlite3 glossary.db "CREATE TABLE entries(id,word,meaning); INSERT INTO entries VALUES(1,'keel','spine of a hull'),(2,'aft','to the rear')"
    bash: sqlite3 -json glossary.db "SELECT word, meaning FROM entries ORDER BY word" > glossary.json
    python: |-
      import json, sqlite3
      db = sqlite3.connect("glossary.db")
      db.row_factory = sqlite3.Row
      rows = [dict(row) for row in db.execute("SELECT word, meaning FROM entries ORDER BY word")]
      with open("glossary.json", "w") as out:
          print(json.dumps(rows, indent=2), file=out)
