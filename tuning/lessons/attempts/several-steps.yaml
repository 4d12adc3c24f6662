version: 1
lessons:
  - ask: Make a folder picnic, put a file bring.txt in it with the lines plates, Lemonade and blanket, then copy that file to bring_copy.txt in the same folder.
    kind: change
    bash: |-
      mkdir -p picnic
      printf '%s\n' plates Lemonade blanket > picnic/bring.txt
      cp picnic/bring.txt picnic/bring_copy.txt
    python: |-
      import pathlib, shutil
      pathlib.Path("picnic").mkdir(parents=True, exist_ok=True)
      pathlib.Path("picnic/bring.txt").write_text("plates\nLemonade\nblanket\n")
      shutil.copy("picnic/bring.txt", "picnic/bring_copy.txt")
  - ask: back up kiln.conf as kiln.conf.orig and then set max_temp to 1240 in the original
    kind: change
    setup: printf 'max_temp=1100\nsoak_max_temp=900\nramp=60\n' > kiln.conf
    bash: |-
      cp kiln.conf kiln.conf.orig
      sed -i 's/^max_temp=.*/max_temp=1240/' kiln.conf
    python: |-
      import pathlib, re, shutil
      shutil.copy("kiln.conf", "kiln.conf.orig")
      path = pathlib.Path("kiln.conf")
      path.write_text(re.sub(r"(?m)^max_temp=.*", "max_temp=1240", path.read_text()))
  - ask: Unpack survey.tar.gz into a new folder fieldwork and write the number of csv files it held, at any depth, to fieldwork/total.txt.
    kind: change
    setup: mkdir -p s/north; echo a > s/a.csv; echo b > s/north/b.csv; echo c > s/c.txt; tar -czf survey.tar.gz s; rm -r s; echo x > old.csv
    bash: |-
      mkdir -p fieldwork
      tar -xzf survey.tar.gz -C fieldwork
      find fieldwork -type f -name '*.csv' | wc -l > fieldwork/total.txt
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("survey.tar.gz", "fieldwork")
      files = [p for p in pathlib.Path("fieldwork").rglob("*.csv") if p.is_file()]
      pathlib.Path("fieldwork/total.txt").write_text(f"{len(files)}\n")
  - ask: write 48, 7, 112 and 23 on separate lines in laps.txt, then save them largest first as laps_ranked.txt
    kind: change
    bash: |-
      printf '%s\n' 48 7 112 23 > laps.txt
      sort -nr laps.txt > laps_ranked.txt
    python: |-
      import pathlib
      pathlib.Path("laps.txt").write_text("48\n7\n112\n23\n")
      lines = pathlib.Path("laps.txt").read_text().splitlines()
      with open("laps_ranked.txt", "w") as out:
          for line in sorted(lines, key=int, reverse=True):
              print(line, file=out)
  - ask: Move the PDFs that are directly in scans to a new folder scans/filed, and list the names of the moved ones alphabetically in filed.txt.
    kind: change
    setup: mkdir -p scans/later; touch scans/{lease.pdf,deed.pdf,roof.jpg} scans/later/will.pdf
    bash: |-
      mkdir -p scans/filed
      mv scans/*.pdf scans/filed/
      ls scans/filed > filed.txt
    python: |-
      import pathlib, shutil
      pathlib.Path("scans/filed").mkdir(parents=True, exist_ok=True)
      with open("filed.txt", "w") as out:
          for path in sorted(pathlib.Path("scans").glob("*.pdf")):
              shutil.move(path, "scans/filed")
              print(path.name, file=out)
  - ask: Could you create choir/alto and choir/tenor, put "Rehearsal on Tuesday" in choir/alto/notice.txt, give tenor a copy, and zip the choir folder as choir.zip?
    kind: change
    bash: |-
      mkdir -p choir/alto choir/tenor
      echo 'Rehearsal on Tuesday' > choir/alto/notice.txt
      cp choir/alto/notice.txt choir/tenor/
      zip -r choir.zip choir
    python: |-
      import pathlib, shutil
      pathlib.Path("choir/alto").mkdir(parents=True, exist_ok=True)
      pathlib.Path("choir/tenor").mkdir(parents=True, exist_ok=True)
      pathlib.Path("choir/alto/notice.txt").write_text("Rehearsal on Tuesday\n")
      shutil.copy("choir/alto/notice.txt", "choir/tenor")
      shutil.make_archive("choir", "zip", ".", "choir")
  - ask: pull the lines mentioning leak (any case) out of boiler.log into leaks.txt, leave the log as is, and put how many there were in leaks.count
    kind: change
    setup: printf 'LEAK at valve\npressure ok\nsmall leak\nLeak fixed\n' > boiler.log
    bash: |-
      grep -i leak boiler.log > leaks.txt
      wc -l < leaks.txt > leaks.count
    python: |-
      import pathlib
      lines = [line for line in pathlib.Path("boiler.log").read_text().splitlines() if "leak" in line.lower()]
      with open("leaks.txt", "w") as out:
          for line in lines:
              print(line, file=out)
      pathlib.Path("leaks.count").write_text(f"{len(lines)}\n")
  - ask: Keep a copy of members.csv in a folder called safe, then drop the members whose status is lapsed from the working file.
    kind: change
    setup: printf 'name,status,note\nIda,active,lapsed once\nOmar,lapsed,none\nWen,active,none\n' > members.csv
    bash: |-
      mkdir -p safe
      cp members.csv safe/
      awk -F, 'NR == 1 || $2 != "lapsed"' safe/members.csv > members.csv
    python: |-
      import csv, pathlib, shutil
      pathlib.Path("safe").mkdir(parents=True, exist_ok=True)
      shutil.copy("members.csv", "safe")
      reader = csv.DictReader(open("safe/members.csv"))
      with open("members.csv", "w") as out:
          writer = csv.DictWriter(out, reader.fieldnames, lineterminator="\n")
          writer.writeheader()
          writer.writerows(row for row in reader if row["status"] != "lapsed")
  - ask: unzip stems.zip into mix and tell me the name of the biggest file in there
    kind: answer
    setup: mkdir -p s/drums; seq 9 > s/bass.wav; seq 99 > s/drums/kick.wav; seq 20 > s/vox.wav; (cd s; zip -qr ../stems.zip .); rm -r s
    bash: |-
      unzip -q stems.zip -d mix
      find mix -type f -printf '%s %f\n' | sort -nr | head -n 1 | cut -d' ' -f2-
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("stems.zip", "mix")
      files = [p for p in pathlib.Path("mix").rglob("*") if p.is_file()]
      print(max(files, key=lambda p: p.stat().st_size).name)
  - ask: Join morning.txt and evening.txt, in that order, into sightings.txt. Then make species.txt from it with each bird once, sorted.
    kind: change
    setup: printf 'wren\nheron\nwren\n' > morning.txt; printf 'owl\nheron\n' > evening.txt; echo kite > noon.txt
    bash: |-
      cat morning.txt evening.txt > sightings.txt
      sort -u sightings.txt > species.txt
    python: |-
      import pathlib
      text = pathlib.Path("morning.txt").read_text() + pathlib.Path("evening.txt").read_text()
      pathlib.Path("sightings.txt").write_text(text)
      with open("species.txt", "w") as out:
          for line in sorted(set(text.splitlines())):
              print(line, file=out)
  - ask: I need folders plot1 to plot4 under allotment, each with an empty harvest.log. Afterwards pack allotment into allotment.tar.gz.
    kind: change
    bash: |-
      mkdir -p allotment/plot{1..4}
      touch allotment/plot{1..4}/harvest.log
      tar -czf allotment.tar.gz allotment
    python: |-
      import pathlib, tarfile
      for i in range(1, 5):
          folder = pathlib.Path(f"allotment/plot{i}")
          folder.mkdir(parents=True, exist_ok=True)
          (folder / "harvest.log").touch()
      with tarfile.open("allotment.tar.gz", "w:gz") as tar:
          tar.add("allotment")
  - ask: rename pump.log to pump.log.1, gzip it, and start a fresh pump.log that just says "Rotated"
    kind: change
    setup: printf 'on\noff\non\n' > pump.log
    bash: |-
      mv pump.log pump.log.1
      gzip pump.log.1
      echo 'Rotated' > pump.log
    python: |-
      import gzip, pathlib
      path = pathlib.Path("pump.log").rename("pump.log.1")
      pathlib.Path("pump.log.1.gz").write_bytes(gzip.compress(path.read_bytes()))
      path.unlink()
      pathlib.Path("pump.log").write_text("Rotated\n")
  - ask: Create cheese.csv with the header kind,grams and the rows brie,250 / gouda,400 / feta,180. Then add up the grams and store the sum in weight.txt.
    kind: change
    bash: |-
      printf '%s\n' kind,grams brie,250 gouda,400 feta,180 > cheese.csv
      awk -F, 'NR > 1 {sum += $2} END {print sum}' cheese.csv > weight.txt
    python: |-
      import csv, pathlib
      pathlib.Path("cheese.csv").write_text("kind,grams\nbrie,250\ngouda,400\nfeta,180\n")
      total = sum(int(row["grams"]) for row in csv.DictReader(open("cheese.csv")))
      pathlib.Path("weight.txt").write_text(f"{total}\n")
  - ask: Copy the thesis folder to submission, remove every .aux file from the copy only, and zip the copy up as submission.zip
    kind: change
    setup: mkdir -p thesis/ch; touch thesis/{main.tex,main.aux} thesis/ch/{one.tex,one.aux}
    bash: |-
      cp -r thesis submission
      find submission -type f -name '*.aux' -delete
      zip -r submission.zip submission
    python: |-
      import pathlib, shutil
      shutil.copytree("thesis", "submission")
      for path in pathlib.Path("submission").rglob("*.aux"):
          path.unlink()
      shutil.make_archive("submission", "zip", ".", "submission")
  - ask: Before you touch thermostat.json save it as thermostat.prev.json. Then change the night target to 16.
    kind: change
    setup: |-
      echo '{"day": {"target": 21}, "night": {"target": 18}}' > thermostat.json
    bash: |-
      cp thermostat.json thermostat.prev.json
      jq '.night.target = 16' thermostat.json > tmp && mv tmp thermostat.json
    python: |-
      import json, pathlib, shutil
      shutil.copy("thermostat.json", "thermostat.prev.json")
      data = json.load(open("thermostat.json"))
      data["night"]["target"] = 16
      pathlib.Path("thermostat.json").write_text(json.dumps(data, indent=2) + "\n")
  - ask: Lege den Ordner urlaub an, schreibe die Zeilen zelt, kocher, lampe in urlaub/liste.txt und speichere sie alphabetisch sortiert als urlaub/sortiert.txt.
    kind: change
    bash: |-
      mkdir -p urlaub
      printf '%s\n' zelt kocher lampe > urlaub/liste.txt
      sort urlaub/liste.txt > urlaub/sortiert.txt
    python: |-
      import pathlib
      pathlib.Path("urlaub").mkdir(parents=True, exist_ok=True)
      pathlib.Path("urlaub/liste.txt").write_text("zelt\nkocher\nlampe\n")
      with open("urlaub/sortiert.txt", "w") as out:
          for line in sorted(pathlib.Path("urlaub/liste.txt").read_text().splitlines()):
              print(line, file=out)
  - ask: Extract fonts.zip to unpacked, gather all the .otf files from it flat in a new folder typefaces, then get rid of unpacked. Keep the zip.
    kind: change
    setup: mkdir -p f/serif; touch f/mono.otf f/serif/{roman.otf,roman.ttf} f/LICENSE; zip -qr fonts.zip f; rm -r f
    bash: |-
      unzip -q fonts.zip -d unpacked
      mkdir -p typefaces
      find unpacked -type f -name '*.otf' -exec cp -n {} typefaces/ \;
      rm -r unpacked
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("fonts.zip", "unpacked")
      pathlib.Path("typefaces").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("unpacked").rglob("*.otf"):
          shutil.copy(path, "typefaces")
      shutil.rmtree("unpacked")
  - ask: numbers 1 to 40 into lockers.txt, one per line. then the multiples of 6 from it into inspect.txt
    kind: change
    bash: |-
      seq 1 40 > lockers.txt
      awk '$1 % 6 == 0' lockers.txt > inspect.txt
    python: |-
      import pathlib
      with open("lockers.txt", "w") as out:
          for i in range(1, 41):
              print(i, file=out)
      with open("inspect.txt", "w") as out:
          for line in pathlib.Path("lockers.txt").read_text().splitlines():
              if int(line) % 6 == 0:
                  print(line, file=out)
  - ask: Write a bash script tools/bell.sh that prints "Class dismissed", make it executable, and run it with the output going to bell.out.
    kind: change
    bash: |-
      mkdir -p tools
      cat > tools/bell.sh <<'EOF'
      #!/bin/bash
      echo "Class dismissed"
      EOF
      chmod +x tools/bell.sh
      ./tools/bell.sh > bell.out
    python: |-
      import pathlib, subprocess
      pathlib.Path("tools").mkdir(parents=True, exist_ok=True)
      path = pathlib.Path("tools/bell.sh")
      path.write_text('#!/bin/bash\necho "Class dismissed"\n')
      path.chmod(0o755)
      with open("bell.out", "w") as out:
          subprocess.run(["./tools/bell.sh"], stdout=out, check=True)
  - ask: The printer wants the most recently changed file in proofs. Copy it into a new folder press as final.txt and make that copy read-only for everyone.
    kind: change
    setup: mkdir proofs; for n in a b c; do echo $n > proofs/cover_$n.txt; done; touch -d 2021-01-01 proofs/cover_a.txt; touch -d 2022-01-01 proofs/cover_c.txt
    bash: |-
      mkdir -p press
      cp "proofs/$(ls -t proofs | head -n 1)" press/final.txt
      chmod 444 press/final.txt
    python: |-
      import pathlib, shutil
      pathlib.Path("press").mkdir(parents=True, exist_ok=True)
      newest = max(pathlib.Path("proofs").glob("*"), key=lambda p: p.stat().st_mtime)
      shutil.copy(newest, "press/final.txt")
      pathlib.Path("press/final.txt").chmod(0o444)
  - ask: From parcels.csv save the ones going to Oslo as out/oslo.csv, with the header, and write how many parcels that is to out/oslo_count.txt.
    kind: change
    setup: printf 'id,from,to\n1,Oslo,Riga\n2,Bern,Oslo\n3,Riga,Oslo\n' > parcels.csv
    bash: |-
      mkdir -p out
      awk -F, 'NR == 1 || $3 == "Oslo"' parcels.csv > out/oslo.csv
      tail -n +2 out/oslo.csv | wc -l > out/oslo_count.txt
    python: |-
      import csv, pathlib
      pathlib.Path("out").mkdir(parents=True, exist_ok=True)
      reader = csv.DictReader(open("parcels.csv"))
      rows = [row for row in reader if row["to"] == "Oslo"]
      with open("out/oslo.csv", "w") as out:
          writer = csv.DictWriter(out, reader.fieldnames, lineterminator="\n")
          writer.writeheader()
          writer.writerows(rows)
      pathlib.Path("out/oslo_count.txt").write_text(f"{len(rows)}\n")
  - ask: put "Mind the gap" in sign.txt and make an all caps version of it called sign_loud.txt
    kind: change
    bash: |-
      echo 'Mind the gap' > sign.txt
      tr '[:lower:]' '[:upper:]' < sign.txt > sign_loud.txt
    python: |-
      import pathlib
      pathlib.Path("sign.txt").write_text("Mind the gap\n")
      pathlib.Path("sign_loud.txt").write_text(pathlib.Path("sign.txt").read_text().upper())
  - ask: Tar and gzip the menus folder to menus_before.tgz first, then replace Coriander with Cilantro throughout its .md files, subfolders included.
    kind: change
    setup: mkdir -p menus/kids; echo 'Coriander soup, Coriander rice' > menus/lunch.md; echo 'No Coriander' > menus/kids/tea.md; echo Coriander > menus/order.txt
    bash: |-
      tar -czf menus_before.tgz menus
      find menus -type f -name '*.md' -exec sed -i 's/Coriander/Cilantro/g' {} +
    python: |-
      import pathlib, tarfile
      with tarfile.open("menus_before.tgz", "w:gz") as tar:
          tar.add("menus")
      for path in pathlib.Path("menus").rglob("*.md"):
          path.write_text(path.read_text().replace("Coriander", "Cilantro"))
  - ask: decompress tides.txt.gz but keep the gz, and save its last 2 lines as latest_tides.txt
    kind: change
    setup: printf 'mon 3.1\ntue 3.4\nwed 2.9\nthu 3.0\n' | gzip > tides.txt.gz
    bash: |-
      gunzip -k tides.txt.gz
      tail -n 2 tides.txt > latest_tides.txt
    python: |-
      import gzip, pathlib
      text = gzip.open("tides.txt.gz", "rt").read()
      pathlib.Path("tides.txt").write_text(text)
      with open("latest_tides.txt", "w") as out:
          for line in text.splitlines()[-2:]:
              print(line, file=out)
  - ask: Set up /srv/kiosk/pages with welcome.txt ("Touch to begin") and bye.txt ("Thanks for visiting us"). Then write the total number of words in the two to /srv/kiosk/words.txt.
    kind: change
    bash: |-
      mkdir -p /srv/kiosk/pages
      echo 'Touch to begin' > /srv/kiosk/pages/welcome.txt
      echo 'Thanks for visiting us' > /srv/kiosk/pages/bye.txt
      cat /srv/kiosk/pages/*.txt | wc -w > /srv/kiosk/words.txt
    python: |-
      import pathlib
      folder = pathlib.Path("/srv/kiosk/pages")
      folder.mkdir(parents=True, exist_ok=True)
      (folder / "welcome.txt").write_text("Touch to begin\n")
      (folder / "bye.txt").write_text("Thanks for visiting us\n")
      total = sum(len(p.read_text().split()) for p in folder.glob("*.txt"))
      pathlib.Path("/srv/kiosk/words.txt").write_text(f"{total}\n")
  - ask: Note the paths of all empty files under uploads in empties.txt, sorted, and then delete those files. Empty folders stay.
    kind: change
    setup: mkdir -p uploads/{may,june}; touch uploads/z.png uploads/may/a.png; echo x > uploads/may/b.png
    bash: |-
      find uploads -type f -empty | sort > empties.txt
      find uploads -type f -empty -delete
    python: |-
      import pathlib
      with open("empties.txt", "w") as out:
          for path in sorted(pathlib.Path("uploads").rglob("*")):
              if path.is_file() and path.stat().st_size == 0:
                  print(path, file=out)
                  path.unlink()
  - ask: start a git repo called almanac with a README.md saying "# Moon Almanac", commit it as "First page" and create a branch drafts without switching to it
    kind: change
    bash: |-
      git init almanac
      cd almanac
      echo '# Moon Almanac' > README.md
      git add README.md
      git commit -m "First page"
      git branch drafts
    python: |-
      import os, pathlib, subprocess
      subprocess.run(["git", "init", "almanac"], check=True)
      os.chdir('almanac')
      pathlib.Path("README.md").write_text("# Moon Almanac\n")
      subprocess.run(["git", "add", "README.md"], check=True)
      subprocess.run(["git", "commit", "-m", "First page"], check=True)
      subprocess.run(["git", "branch", "drafts"], check=True)
  - ask: Copy clinic.db to clinic_backup.db, delete the cancelled visits from clinic.db, and print how many visits remain.
    kind: number
    setup: sqlite3 clinic.db "create table visits(pet text, status text); insert into visits values('Rex','done'),('Mia','cancelled'),('Bo','booked');"
    bash: |-
      cp clinic.db clinic_backup.db
      sqlite3 clinic.db "DELETE FROM visits WHERE status = 'cancelled'"
      sqlite3 clinic.db "SELECT COUNT(*) FROM visits"
    python: |-
      import shutil, sqlite3
      shutil.copy("clinic.db", "clinic_backup.db")
      db = sqlite3.connect("clinic.db")
      db.execute("DELETE FROM visits WHERE status = 'cancelled'")
      db.commit()
      print(db.execute("SELECT COUNT(*) FROM visits").fetchone()[0])
  - ask: 'Record these votes in ballots.txt, a line each: pizza, sushi, tacos, sushi, pizza, sushi. Then put only the most frequent one in winner.txt.'
    kind: change
    bash: |-
      printf '%s\n' pizza sushi tacos sushi pizza sushi > ballots.txt
      sort ballots.txt | uniq -c | sort -nr | head -n 1 | awk '{print $2}' > winner.txt
    python: |-
      import collections, pathlib
      pathlib.Path("ballots.txt").write_text("pizza\nsushi\ntacos\nsushi\npizza\nsushi\n")
      counts = collections.Counter(pathlib.Path("ballots.txt").read_text().splitlines())
      pathlib.Path("winner.txt").write_text(counts.most_common(1)[0][0] + "\n")
  - ask: move everything in desk except pinned.txt into a new folder drawer, then save the number of items in drawer to drawer_size.txt
    kind: change
    setup: mkdir desk; touch desk/{pinned.txt,bill.pdf,"to do.txt",map.png}
    bash: |-
      mkdir -p drawer
      find desk -mindepth 1 -maxdepth 1 ! -name pinned.txt -exec mv {} drawer/ \;
      ls -A drawer | wc -l > drawer_size.txt
    python: |-
      import pathlib, shutil
      pathlib.Path("drawer").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("desk").glob("*"):
          if path.name != "pinned.txt":
              shutil.move(path, "drawer")
      items = list(pathlib.Path("drawer").glob("*"))
      pathlib.Path("drawer_size.txt").write_text(f"{len(items)}\n")
  - ask: Please save sprinkler.cfg as sprinkler.cfg.bak, then strip the comment lines and blank lines out of sprinkler.cfg.
    kind: change
    setup: printf '# zones\nzone=3\n\ncolor=#0f0\n# end\n' > sprinkler.cfg
    bash: |-
      cp sprinkler.cfg sprinkler.cfg.bak
      sed -i -e '/^\s*#/d' -e '/^\s*$/d' sprinkler.cfg
    python: |-
      import pathlib, shutil
      shutil.copy("sprinkler.cfg", "sprinkler.cfg.bak")
      lines = pathlib.Path("sprinkler.cfg").read_text().splitlines()
      with open("sprinkler.cfg", "w") as out:
          for line in lines:
              if line.strip() and not line.strip().startswith("#"):
                  print(line, file=out)
  - ask: Unpack tickets.tar into queue, and list the names of the files there that contain URGENT (capitals only) in urgent.txt, sorted, without folders.
    kind: change
    setup: mkdir t; echo 'URGENT lift' > t/t2.txt; echo 'not urgent' > t/t1.txt; echo 'door URGENT' > t/t3.txt; tar -cf tickets.tar t; rm -r t
    bash: |-
      mkdir -p queue
      tar -xf tickets.tar -C queue
      grep -rl URGENT queue | sed 's|.*/||' | sort > urgent.txt
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("tickets.tar", "queue")
      names = [p.name for p in pathlib.Path("queue").rglob("*") if p.is_file() and "URGENT" in p.read_text()]
      with open("urgent.txt", "w") as out:
          for name in sorted(names):
              print(name, file=out)
  - ask: make releases/3.2, write 3.2.0 into a VERSION file inside it, and symlink live to that folder
    kind: change
    setup: mkdir -p releases/3.1; echo 3.1.4 > releases/3.1/VERSION
    bash: |-
      mkdir -p releases/3.2
      echo '3.2.0' > releases/3.2/VERSION
      ln -s releases/3.2 live
    python: |-
      import pathlib
      pathlib.Path("releases/3.2").mkdir(parents=True, exist_ok=True)
      pathlib.Path("releases/3.2/VERSION").write_text("3.2.0\n")
      pathlib.Path("live").symlink_to("releases/3.2")
  - ask: Sort the runners in fell_race.csv fastest first into results.csv (header on top), then write just the names of the first two to podium.txt.
    kind: change
    setup: printf 'bib,name,minutes\n4,Esme,102\n9,Raj,88\n2,Noor,95\n7,Finn,130\n' > fell_race.csv
    bash: |-
      head -n 1 fell_race.csv > results.csv
      tail -n +2 fell_race.csv | sort -t, -k3,3n >> results.csv
      tail -n +2 results.csv | head -n 2 | cut -d, -f2 > podium.txt
    python: |-
      import csv
      reader = csv.DictReader(open("fell_race.csv"))
      rows = sorted(reader, key=lambda row: float(row["minutes"]))
      with open("results.csv", "w") as out:
          writer = csv.DictWriter(out, reader.fieldnames, lineterminator="\n")
          writer.writeheader()
          writer.writerows(rows)
      with open("podium.txt", "w") as out:
          for row in rows[:2]:
              print(row["name"], file=out)
  - ask: |-
      route.txt should have three lines: "Old Mill", "Stone Bridge", "King's Arms". Also make way_back.txt with the same lines in reverse order.
    kind: change
    bash: |-
      printf '%s\n' 'Old Mill' 'Stone Bridge' "King's Arms" > route.txt
      tac route.txt > way_back.txt
    python: |-
      import pathlib
      pathlib.Path("route.txt").write_text("Old Mill\nStone Bridge\nKing's Arms\n")
      with open("way_back.txt", "w") as out:
          for line in reversed(pathlib.Path("route.txt").read_text().splitlines()):
              print(line, file=out)
  - ask: Copy the pictures named in picks.txt from shoot to a new folder client, then archive client as client.tar.gz.
    kind: change
    setup: mkdir shoot; touch shoot/{arch.jpg,"first dance.jpg",cake.jpg}; printf 'first dance.jpg\ncake.jpg\n' > picks.txt
    bash: |-
      mkdir -p client
      while IFS= read -r name; do cp "shoot/$name" client/; done < picks.txt
      tar -czf client.tar.gz client
    python: |-
      import pathlib, shutil, tarfile
      pathlib.Path("client").mkdir(parents=True, exist_ok=True)
      for name in pathlib.Path("picks.txt").read_text().splitlines():
          shutil.copy(f"shoot/{name}", "client")
      with tarfile.open("client.tar.gz", "w:gz") as tar:
          tar.add("client")
  - ask: apend today.txt to diary.txt and then empty today.txt (dont delete it)
    kind: change
    setup: printf 'fed hens\nfixed gate\n' > diary.txt; echo 'sowed peas' > today.txt
    bash: |-
      cat today.txt >> diary.txt
      truncate -s 0 today.txt
    python: |-
      import pathlib
      with open("diary.txt", "a") as out:
          out.write(pathlib.Path("today.txt").read_text())
      pathlib.Path("today.txt").write_text("")
  - ask: Make letters/mora.txt from letter.tpl with every NAME replaced by Dr. Mora, then add the line Sent by post at its end. The template must not change.
    kind: change
    setup: printf 'Dear NAME,\nThank you, NAME, for the gift.\n' > letter.tpl
    bash: |-
      mkdir -p letters
      sed 's/NAME/Dr. Mora/g' letter.tpl > letters/mora.txt
      echo 'Sent by post' >> letters/mora.txt
    python: |-
      import pathlib
      pathlib.Path("letters").mkdir(parents=True, exist_ok=True)
      text = pathlib.Path("letter.tpl").read_text().replace("NAME", "Dr. Mora")
      pathlib.Path("letters/mora.txt").write_text(text + "Sent by post\n")
  - ask: Save the books in shelf.json that are not lent to available.json, then list their titles alphabetically in available.txt.
    kind: change
    setup: echo '[{"title":"Ulysses","lent":false},{"title":"Emma","lent":true},{"title":"Beloved","lent":false}]' > shelf.json
    bash: |-
      jq 'map(select(.lent == false))' shelf.json > available.json
      jq -r '.[].title' available.json | sort > available.txt
    python: |-
      import json, pathlib
      books = [book for book in json.load(open("shelf.json")) if not book["lent"]]
      pathlib.Path("available.json").write_text(json.dumps(books, indent=2) + "\n")
      with open("available.txt", "w") as out:
          for title in sorted(book["title"] for book in books):
              print(title, file=out)
  - ask: Files in dashcam older than 60 days should go to a new folder /data/cold. Then tell me how many files dashcam still has.
    kind: number
    setup: mkdir dashcam; touch dashcam/{c,d,e}.mp4; touch -d '100 days ago' dashcam/a.mp4; touch -d '40 days ago' dashcam/b.mp4
    bash: |-
      mkdir -p /data/cold
      find dashcam -type f -mtime +60 -exec mv -n {} /data/cold/ \;
      find dashcam -type f | wc -l
    python: |-
      import pathlib, shutil, time
      pathlib.Path("/data/cold").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("dashcam").rglob("*"):
          if path.is_file() and path.stat().st_mtime < time.time() - 60 * 86400:
              shutil.move(path, "/data/cold")
      print(sum(1 for p in pathlib.Path("dashcam").rglob("*") if p.is_file()))
  - ask: create a folder vault only I can enter (700), with pin.txt inside containing 4471, mode 600
    kind: change
    bash: |-
      mkdir -p vault
      chmod 700 vault
      echo '4471' > vault/pin.txt
      chmod 600 vault/pin.txt
    python: |-
      import pathlib
      pathlib.Path("vault").mkdir(parents=True, exist_ok=True)
      pathlib.Path("vault").chmod(0o700)
      pathlib.Path("vault/pin.txt").write_text("4471\n")
      pathlib.Path("vault/pin.txt").chmod(0o600)
  - ask: Write ana, bo, cyd, dev to invited.txt and bo, dev to replied.txt, one name per line. Then work out who hasn't replied and save that as chase.txt.
    kind: change
    bash: |-
      printf '%s\n' ana bo cyd dev > invited.txt
      printf '%s\n' bo dev > replied.txt
      grep -vxFf replied.txt invited.txt > chase.txt
    python: |-
      import pathlib
      pathlib.Path("invited.txt").write_text("ana\nbo\ncyd\ndev\n")
      pathlib.Path("replied.txt").write_text("bo\ndev\n")
      replied = pathlib.Path("replied.txt").read_text().splitlines()
      with open("chase.txt", "w") as out:
          for line in pathlib.Path("invited.txt").read_text().splitlines():
              if line not in replied:
                  print(line, file=out)
  - ask: Change the .jpeg endings in gallery to .jpg, then write all the .jpg names there to gallery/index.txt in reverse alphabetical order.
    kind: change
    setup: mkdir gallery; touch gallery/{dune.jpeg,reef.jpg,alps.jpeg,logo.png}
    bash: |-
      for f in gallery/*.jpeg; do mv -n "$f" "${f%.jpeg}.jpg"; done
      find gallery -maxdepth 1 -type f -name '*.jpg' -printf '%f\n' | sort -r > gallery/index.txt
    python: |-
      import pathlib
      for path in pathlib.Path("gallery").glob("*.jpeg"):
          path.rename(path.with_suffix(".jpg"))
      with open("gallery/index.txt", "w") as out:
          for path in sorted(pathlib.Path("gallery").glob("*.jpg"), reverse=True):
              print(path.name, file=out)
  - ask: zip up the old_site folder as old_site.zip, put the zip in a new folder attic and remove the folder itself
    kind: change
    setup: mkdir -p old_site/css new_site; touch old_site/index.html old_site/css/a.css new_site/index.html
    bash: |-
      mkdir -p attic
      zip -r attic/old_site.zip old_site && rm -r old_site
    python: |-
      import pathlib, shutil
      pathlib.Path("attic").mkdir(parents=True, exist_ok=True)
      shutil.make_archive("attic/old_site", "zip", ".", "old_site")
      shutil.rmtree("old_site")
  - ask: Duplicate speech.txt as speech_v2.txt and put "DRAFT - do not share" as the very first line of the duplicate.
    kind: change
    setup: printf 'Dear friends,\nraise a glass.\n' > speech.txt
    bash: |-
      cp speech.txt speech_v2.txt
      sed -i '1i DRAFT - do not share' speech_v2.txt
    python: |-
      import pathlib, shutil
      shutil.copy("speech.txt", "speech_v2.txt")
      path = pathlib.Path("speech_v2.txt")
      path.write_text("DRAFT - do not share\n" + path.read_text())
  - ask: take only etc/modem.ini out of router.tar.gz, keeping its path, and show me its baud line
    kind: answer
    setup: mkdir etc; printf 'port=2\nbaud=9600\n' > etc/modem.ini; echo baud=300 > etc/fax.ini; tar -czf router.tar.gz etc; rm -r etc
    bash: |-
      tar -xzf router.tar.gz etc/modem.ini
      grep baud etc/modem.ini
    python: |-
      import pathlib, tarfile
      with tarfile.open("router.tar.gz") as tar:
          tar.extract("etc/modem.ini")
      for line in pathlib.Path("etc/modem.ini").read_text().splitlines():
          if "baud" in line:
              print(line)
  - ask: For each team in teams.txt make a folder under league holding captain.txt with the text TBD. Then save the number of team folders as league/size.txt.
    kind: change
    setup: printf 'Otters\nRed Kites\nBadgers\n' > teams.txt
    bash: |-
      while IFS= read -r team; do
        mkdir -p "league/$team"
        echo 'TBD' > "league/$team/captain.txt"
      done < teams.txt
      find league -mindepth 1 -maxdepth 1 -type d | wc -l > league/size.txt
    python: |-
      import pathlib
      for team in pathlib.Path("teams.txt").read_text().splitlines():
          folder = pathlib.Path("league") / team
          folder.mkdir(parents=True, exist_ok=True)
          (folder / "captain.txt").write_text("TBD\n")
      folders = [p for p in pathlib.Path("league").glob("*") if p.is_dir()]
      pathlib.Path("league/size.txt").write_text(f"{len(folders)}\n")
  - ask: Copy firmware.bin to a new dist folder, and next to the copy write firmware.sha256 holding only its SHA-256 hash.
    kind: change
    setup: seq 5 > firmware.bin; seq 3 > firmware_old.bin
    bash: |-
      mkdir -p dist
      cp firmware.bin dist/
      sha256sum dist/firmware.bin | cut -d' ' -f1 > dist/firmware.sha256
    python: |-
      import hashlib, pathlib, shutil
      pathlib.Path("dist").mkdir(parents=True, exist_ok=True)
      shutil.copy("firmware.bin", "dist")
      digest = hashlib.sha256(pathlib.Path("dist/firmware.bin").read_bytes()).hexdigest()
      pathlib.Path("dist/firmware.sha256").write_text(digest + "\n")
  - ask: Crea la carpeta recetas, escribe "Tortilla de patatas" en recetas/cena.txt y luego comprime la carpeta como recetas.tar.gz.
    kind: change
    bash: |-
      mkdir -p recetas
      echo 'Tortilla de patatas' > recetas/cena.txt
      tar -czf recetas.tar.gz recetas
    python: |-
      import pathlib, tarfile
      pathlib.Path("recetas").mkdir(parents=True, exist_ok=True)
      pathlib.Path("recetas/cena.txt").write_text("Tortilla de patatas\n")
      with tarfile.open("recetas.tar.gz", "w:gz") as tar:
          tar.add("recetas")
  - ask: Sauvegarde horaires.txt sous horaires.ancien, puis remplace partout lundi par mardi dans l'original.
    kind: change
    setup: printf 'lundi 9h, lundi 14h\njeudi 10h\n' > horaires.txt
    bash: |-
      cp horaires.txt horaires.ancien
      sed -i 's/lundi/mardi/g' horaires.txt
    python: |-
      import pathlib, shutil
      shutil.copy("horaires.txt", "horaires.ancien")
      path = pathlib.Path("horaires.txt")
      path.write_text(path.read_text().replace("lundi", "mardi"))
  - ask: I broke synth.ini. Move it aside as synth.broken, put synth.ini.bak back in its place (keep the .bak too), and show me the restored file.
    kind: answer
    setup: echo 'voices=' > synth.ini; printf 'voices=8\ngain=3\n' > synth.ini.bak
    bash: |-
      mv synth.ini synth.broken
      cp synth.ini.bak synth.ini
      cat synth.ini
    python: |-
      import pathlib, shutil
      shutil.move("synth.ini", "synth.broken")
      shutil.copy("synth.ini.bak", "synth.ini")
      print(pathlib.Path("synth.ini").read_text(), end="")
  - ask: in lab/freezer, make temps.txt with -18, -21.5, -12, -19 (a line each), and copy the readings warmer than -19 to alarms.txt beside it
    kind: change
    bash: |-
      mkdir -p lab/freezer
      printf '%s\n' -18 -21.5 -12 -19 > lab/freezer/temps.txt
      awk '$1 > -19' lab/freezer/temps.txt > lab/freezer/alarms.txt
    python: |-
      import pathlib
      pathlib.Path("lab/freezer").mkdir(parents=True, exist_ok=True)
      pathlib.Path("lab/freezer/temps.txt").write_text("-18\n-21.5\n-12\n-19\n")
      with open("lab/freezer/alarms.txt", "w") as out:
          for line in pathlib.Path("lab/freezer/temps.txt").read_text().splitlines():
              if float(line) > -19:
                  print(line, file=out)
  - ask: Our mailing list subscribers.txt is a mess. Keep the present one as subscribers.raw, then make the list lower case, sorted and free of repeats.
    kind: change
    setup: printf 'Zed@kiln.example\namy@kiln.example\nzed@kiln.example\n' > subscribers.txt
    bash: |-
      cp subscribers.txt subscribers.raw
      tr '[:upper:]' '[:lower:]' < subscribers.raw | sort -u > subscribers.txt
    python: |-
      import pathlib, shutil
      shutil.copy("subscribers.txt", "subscribers.raw")
      lines = pathlib.Path("subscribers.txt").read_text().lower().splitlines()
      with open("subscribers.txt", "w") as out:
          for line in sorted(set(lines)):
              print(line, file=out)
  - ask: Unzip theme.zip into theme, delete the Thumbs.db files anywhere in it, and pack the folder again as theme_clean.tar.gz.
    kind: change
    setup: mkdir -p t/img; touch t/{Thumbs.db,style.css,fonts.db} t/img/{Thumbs.db,bg.png}; (cd t; zip -qr ../theme.zip .); rm -r t
    bash: |-
      unzip -q theme.zip -d theme
      find theme -type f -name Thumbs.db -delete
      tar -czf theme_clean.tar.gz theme
    python: |-
      import pathlib, shutil, tarfile
      shutil.unpack_archive("theme.zip", "theme")
      for path in pathlib.Path("theme").rglob("Thumbs.db"):
          path.unlink()
      with tarfile.open("theme_clean.tar.gz", "w:gz") as tar:
          tar.add("theme")
  - ask: 'Make folders pending and approved. In pending create claim_17.txt with "Taxi: $42" and claim_18.txt with "Hotel: $130". Then move only claim 18 over to approved.'
    kind: change
    bash: |-
      mkdir -p pending approved
      echo 'Taxi: $42' > pending/claim_17.txt
      echo 'Hotel: $130' > pending/claim_18.txt
      mv pending/claim_18.txt approved/
    python: |-
      import pathlib, shutil
      pathlib.Path("pending").mkdir(parents=True, exist_ok=True)
      pathlib.Path("approved").mkdir(parents=True, exist_ok=True)
      pathlib.Path("pending/claim_17.txt").write_text("Taxi: $42\n")
      pathlib.Path("pending/claim_18.txt").write_text("Hotel: $130\n")
      shutil.move("pending/claim_18.txt", "approved")
  - ask: Lines of chores.txt that start with DONE belong in finished.txt. Add them to its end and take them out of chores.txt.
    kind: change
    setup: printf 'DONE bins\nget taxes DONE\nDONE lawn\nwindows\n' > chores.txt; echo 'DONE oven' > finished.txt
    bash: |-
      grep '^DONE' chores.txt >> finished.txt
      sed -i '/^DONE/d' chores.txt
    python: |-
      import pathlib
      lines = pathlib.Path("chores.txt").read_text().splitlines()
      with open("finished.txt", "a") as done, open("chores.txt", "w") as out:
          for line in lines:
              if line.startswith("DONE"):
                  print(line, file=done)
              else:
                  print(line, file=out)
  - ask: add the row "Tern,dinghy,95" to boats.csv, then write the name of the boat with the lowest rate to cheapest.txt
    kind: change
    setup: printf 'name,type,rate\nPuffin,yacht,300\nSkua,kayak,40\nGull,canoe,110\n' > boats.csv
    bash: |-
      echo 'Tern,dinghy,95' >> boats.csv
      tail -n +2 boats.csv | sort -t, -k3,3n | head -n 1 | cut -d, -f1 > cheapest.txt
    python: |-
      import csv, pathlib
      with open("boats.csv", "a") as out:
          print("Tern,dinghy,95", file=out)
      row = min(csv.DictReader(open("boats.csv")), key=lambda row: float(row["rate"]))
      pathlib.Path("cheapest.txt").write_text(row["name"] + "\n")
  - ask: Collect copies of all mp3s under podcasts, whatever the case of the extension, in one new folder car. Save their combined size in bytes to car_bytes.txt.
    kind: change
    setup: mkdir -p podcasts/s2; seq 5 > podcasts/a.mp3; seq 30 > podcasts/s2/b.MP3; seq 9 > podcasts/s2/c.ogg
    bash: |-
      mkdir -p car
      find podcasts -type f -iname '*.mp3' -exec cp -n {} car/ \;
      cat car/* | wc -c > car_bytes.txt
    python: |-
      import pathlib, shutil
      pathlib.Path("car").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("podcasts").rglob("*"):
          if path.is_file() and path.suffix.lower() == ".mp3":
              shutil.copy(path, "car")
      total = sum(p.stat().st_size for p in pathlib.Path("car").glob("*"))
      pathlib.Path("car_bytes.txt").write_text(f"{total}\n")
  - ask: Create day1.txt to day3.txt in a folder retreat, each saying "Day N schedule" with its own number, and combine them in order into programme.txt here.
    kind: change
    bash: |-
      mkdir -p retreat
      for i in {1..3}; do echo "Day $i schedule" > "retreat/day$i.txt"; done
      cat retreat/day{1..3}.txt > programme.txt
    python: |-
      import pathlib
      pathlib.Path("retreat").mkdir(parents=True, exist_ok=True)
      with open("programme.txt", "w") as out:
          for i in range(1, 4):
              path = pathlib.Path(f"retreat/day{i}.txt")
              path.write_text(f"Day {i} schedule\n")
              out.write(path.read_text())
  - ask: every .ini directly in printers needs a backup next to it with .old added to the name, then switch duplex=off to duplex=on in the ini files
    kind: change
    setup: mkdir -p printers/retired; for n in hall lab retired/attic; do printf 'duplex=off\ncolor=off\n' > printers/$n.ini; done
    bash: |-
      for f in printers/*.ini; do cp "$f" "$f.old"; done
      sed -i 's/duplex=off/duplex=on/' printers/*.ini
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("printers").glob("*.ini"):
          shutil.copy(path, f"{path}.old")
          path.write_text(path.read_text().replace("duplex=off", "duplex=on"))
  - ask: Extract the most recently modified archive in snapshots to a folder restore, and write that archive's file name to restore/SOURCE.
    kind: change
    setup: mkdir snapshots; for n in fri mon wed; do echo $n > world.dat; tar -czf snapshots/$n.tar.gz world.dat; done; rm world.dat; touch -d 2023-01-01 snapshots/{fri,wed}.tar.gz
    bash: |-
      newest=$(ls -t snapshots | head -n 1)
      mkdir -p restore
      tar -xzf "snapshots/$newest" -C restore
      echo "$newest" > restore/SOURCE
    python: |-
      import pathlib, shutil
      newest = max(pathlib.Path("snapshots").glob("*"), key=lambda p: p.stat().st_mtime)
      shutil.unpack_archive(newest, "restore")
      pathlib.Path("restore/SOURCE").write_text(newest.name + "\n")
  - ask: Save the sentence "the tide waits for nobody" as motto.txt, then split it into one word per line, alphabetical, in motto_words.txt.
    kind: change
    bash: |-
      echo 'the tide waits for nobody' > motto.txt
      tr ' ' '\n' < motto.txt | sort > motto_words.txt
    python: |-
      import pathlib
      pathlib.Path("motto.txt").write_text("the tide waits for nobody\n")
      with open("motto_words.txt", "w") as out:
          for word in sorted(pathlib.Path("motto.txt").read_text().split()):
              print(word, file=out)
  - ask: The auditor mustn't see phone numbers. Write donors.csv without that column to audit/donors.csv, copy policy.md there too, and zip audit as audit.zip.
    kind: change
    setup: printf 'name,phone,gift\nLia,5550101,20\nMax,5550102,75\n' > donors.csv; echo Rules > policy.md
    bash: |-
      mkdir -p audit
      cut -d, -f1,3 donors.csv > audit/donors.csv
      cp policy.md audit/
      zip -r audit.zip audit
    python: |-
      import csv, pathlib, shutil
      pathlib.Path("audit").mkdir(parents=True, exist_ok=True)
      with open("audit/donors.csv", "w") as out:
          writer = csv.writer(out, lineterminator="\n")
          for row in csv.reader(open("donors.csv")):
              writer.writerow([row[0], row[2]])
      shutil.copy("policy.md", "audit")
      shutil.make_archive("audit", "zip", ".", "audit")
  - ask: rename the folder wip to portfolio and drop an empty file called .published in it
    kind: change
    setup: mkdir wip; touch wip/fox.svg wip.txt
    bash: |-
      mv wip portfolio
      touch portfolio/.published
    python: |-
      import pathlib, shutil
      shutil.move("wip", "portfolio")
      pathlib.Path("portfolio/.published").touch()
  - ask: Put the DENIED entries of door.log in denied.log. From those, make per_badge.txt with lines like "b12 3" (badge, count), sorted by badge.
    kind: change
    setup: printf '08:01 b31 DENIED\n08:02 b12 OK\n08:05 b12 DENIED\n08:09 b31 DENIED\n' > door.log
    bash: |-
      grep DENIED door.log > denied.log
      awk '{print $2}' denied.log | sort | uniq -c | awk '{print $2, $1}' > per_badge.txt
    python: |-
      import collections, pathlib
      lines = [line for line in pathlib.Path("door.log").read_text().splitlines() if "DENIED" in line]
      with open("denied.log", "w") as out:
          for line in lines:
              print(line, file=out)
      counts = collections.Counter(line.split()[1] for line in lines)
      with open("per_badge.txt", "w") as out:
          for badge, count in sorted(counts.items()):
              print(badge, count, file=out)
  - ask: Create game/save.json with player set to Juno and level set to the number 1. Copy it to game/save2.json and make the level 5 in that one.
    kind: change
    bash: |-
      mkdir -p game
      echo '{"player": "Juno", "level": 1}' > game/save.json
      jq '.level = 5' game/save.json > game/save2.json
    python: |-
      import json, pathlib
      pathlib.Path("game").mkdir(parents=True, exist_ok=True)
      data = {"player": "Juno", "level": 1}
      pathlib.Path("game/save.json").write_text(json.dumps(data, indent=2) + "\n")
      data["level"] = 5
      pathlib.Path("game/save2.json").write_text(json.dumps(data, indent=2) + "\n")
  - ask: unpack essays.tgz here, then how many lines do the txt files in the essays folder have altogether?
    kind: number
    setup: mkdir essays; seq 4 > essays/kim.txt; seq 3 > essays/lou.txt; seq 5 > essays/marks.csv; tar -czf essays.tgz essays; rm -r essays; seq 2 > brief.txt
    bash: |-
      tar -xzf essays.tgz
      find essays -type f -name '*.txt' -exec cat {} + | wc -l
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("essays.tgz", ".")
      print(sum(len(p.read_text().splitlines()) for p in pathlib.Path("essays").rglob("*.txt")))
  - ask: Split waitlist.txt so the first 3 people end up in course/admitted.txt and the rest in course/reserve.txt, then delete the waitlist.
    kind: change
    setup: printf 'Uma\nKai\nBea\nLev\nIvo\n' > waitlist.txt
    bash: |-
      mkdir -p course
      head -n 3 waitlist.txt > course/admitted.txt
      tail -n +4 waitlist.txt > course/reserve.txt
      rm waitlist.txt
    python: |-
      import pathlib
      pathlib.Path("course").mkdir(parents=True, exist_ok=True)
      lines = pathlib.Path("waitlist.txt").read_text().splitlines(keepends=True)
      pathlib.Path("course/admitted.txt").write_text("".join(lines[:3]))
      pathlib.Path("course/reserve.txt").write_text("".join(lines[3:]))
      pathlib.Path("waitlist.txt").unlink()
  - ask: New database seeds.db please, with a table packets (plant TEXT, qty INTEGER) holding kale 12, leek 3 and chard 4. Write the plants with fewer than 5 to reorder.txt, A to Z.
    kind: change
    bash: |-
      sqlite3 seeds.db "CREATE TABLE packets (plant TEXT, qty INTEGER)"
      sqlite3 seeds.db "INSERT INTO packets VALUES ('kale', 12), ('leek', 3), ('chard', 4)"
      sqlite3 seeds.db "SELECT plant FROM packets WHERE qty < 5 ORDER BY plant" > reorder.txt
    python: |-
      import sqlite3
      db = sqlite3.connect("seeds.db")
      db.execute("CREATE TABLE packets (plant TEXT, qty INTEGER)")
      db.execute("INSERT INTO packets VALUES ('kale', 12), ('leek', 3), ('chard', 4)")
      db.commit()
      with open("reorder.txt", "w") as out:
          for row in db.execute("SELECT plant FROM packets WHERE qty < 5 ORDER BY plant"):
              print(row[0], file=out)
  - ask: In the zine repo, rename cover.txt to front.txt, add the line "Issue 4" to its end, and commit all that as "Rename cover".
    kind: change
    setup: git init -q zine && cd zine && echo Moth > cover.txt && git add . && git commit -qm Start
    bash: |-
      cd zine && git mv cover.txt front.txt
      echo 'Issue 4' >> front.txt
      git commit -am "Rename cover"
    python: |-
      import os, subprocess
      os.chdir('zine')
      subprocess.run(["git", "mv", "cover.txt", "front.txt"], check=True)
      with open("front.txt", "a") as out:
          print("Issue 4", file=out)
      subprocess.run(["git", "commit", "-am", "Rename cover"], check=True)
  - ask: store 6.5, 8, 7.25 and 5 in sleep.txt (one per line) and their average, to one decimal, in sleep_avg.txt
    kind: change
    bash: |-
      printf '%s\n' 6.5 8 7.25 5 > sleep.txt
      awk '{sum += $1} END {printf "%.1f\n", sum / NR}' sleep.txt > sleep_avg.txt
    python: |-
      import pathlib
      pathlib.Path("sleep.txt").write_text("6.5\n8\n7.25\n5\n")
      values = [float(line) for line in pathlib.Path("sleep.txt").read_text().splitlines()]
      pathlib.Path("sleep_avg.txt").write_text(f"{sum(values) / len(values):.1f}\n")
  - ask: 'Tidy inbox: .ics files go to inbox/calendar, .vcf files to inbox/contacts. Then write tally.txt with the two lines "calendar: N" and "contacts: N".'
    kind: change
    setup: mkdir inbox; touch inbox/{gig.ics,vet.ics,jo.vcf,memo.txt}
    bash: |-
      mkdir -p inbox/calendar inbox/contacts
      mv inbox/*.ics inbox/calendar/
      mv inbox/*.vcf inbox/contacts/
      echo "calendar: $(ls inbox/calendar | wc -l)" > tally.txt
      echo "contacts: $(ls inbox/contacts | wc -l)" >> tally.txt
    python: |-
      import pathlib, shutil
      with open("tally.txt", "w") as out:
          for name, pattern in [("calendar", "*.ics"), ("contacts", "*.vcf")]:
              folder = pathlib.Path("inbox") / name
              folder.mkdir(parents=True, exist_ok=True)
              for path in pathlib.Path("inbox").glob(pattern):
                  shutil.move(path, folder)
              print(f"{name}: {len(list(folder.glob('*')))}", file=out)
  - ask: keep a gzipped copy of buoy.log as buoy_full.log.gz and then cut buoy.log down to its last 3 lines
    kind: change
    setup: printf 'wave %s\n' 1 2 3 4 5 6 > buoy.log
    bash: |-
      gzip -c buoy.log > buoy_full.log.gz
      tail -n 3 buoy.log > tmp && mv tmp buoy.log
    python: |-
      import gzip, pathlib
      path = pathlib.Path("buoy.log")
      pathlib.Path("buoy_full.log.gz").write_bytes(gzip.compress(path.read_bytes()))
      lines = path.read_text().splitlines()
      with open("buoy.log", "w") as out:
          for line in lines[-3:]:
              print(line, file=out)
  - ask: Make a package folder abacus with an empty __init__.py and a consts.py containing RODS = 13. Then list the folder's file names, sorted, in MANIFEST outside it.
    kind: change
    bash: |-
      mkdir -p abacus
      touch abacus/__init__.py
      echo 'RODS = 13' > abacus/consts.py
      ls abacus > MANIFEST
    python: |-
      import pathlib
      pathlib.Path("abacus").mkdir(parents=True, exist_ok=True)
      pathlib.Path("abacus/__init__.py").touch()
      pathlib.Path("abacus/consts.py").write_text("RODS = 13\n")
      with open("MANIFEST", "w") as out:
          for path in sorted(pathlib.Path("abacus").glob("*")):
              print(path.name, file=out)
  - ask: Each zip in handins should be unpacked into marking/<zip name without .zip>. Delete the zips afterwards.
    kind: change
    setup: mkdir handins; for n in ola pim; do echo $n > work.txt; zip -q handins/$n.zip work.txt; done; rm work.txt; touch handins/late.txt
    bash: |-
      mkdir -p marking
      for f in handins/*.zip; do
        unzip -q "$f" -d "marking/$(basename "$f" .zip)" && rm "$f"
      done
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("handins").glob("*.zip"):
          shutil.unpack_archive(path, f"marking/{path.stem}")
          path.unlink()
  - ask: Write my setlist to setlist.txt (Blue Hour, Paper Kites, Undertow, one per line), then a numbered version in the style "1. Blue Hour" to stage.txt.
    kind: change
    bash: |-
      printf '%s\n' 'Blue Hour' 'Paper Kites' 'Undertow' > setlist.txt
      awk '{print NR ". " $0}' setlist.txt > stage.txt
    python: |-
      import pathlib
      pathlib.Path("setlist.txt").write_text("Blue Hour\nPaper Kites\nUndertow\n")
      with open("stage.txt", "w") as out:
          for i, line in enumerate(pathlib.Path("setlist.txt").read_text().splitlines(), 1):
              print(f"{i}. {line}", file=out)
  - ask: Raise every fare in fares.csv by 2, but first save the current table as history/fares_2023.csv.
    kind: change
    setup: printf 'route,zones,fare\nA,1,3\nB,2,5\nC,4,9\n' > fares.csv
    bash: |-
      mkdir -p history
      cp fares.csv history/fares_2023.csv
      awk -F, -v OFS=, 'NR > 1 {$3 += 2} {print}' history/fares_2023.csv > fares.csv
    python: |-
      import csv, pathlib, shutil
      pathlib.Path("history").mkdir(parents=True, exist_ok=True)
      shutil.copy("fares.csv", "history/fares_2023.csv")
      reader = csv.DictReader(open("history/fares_2023.csv"))
      with open("fares.csv", "w") as out:
          writer = csv.DictWriter(out, reader.fieldnames, lineterminator="\n")
          writer.writeheader()
          for row in reader:
              row["fare"] = int(row["fare"]) + 2
              writer.writerow(row)
  - ask: tar up just the .gpx files in hikes as tracks.tar, then save the archive's listing to tracks.lst
    kind: change
    setup: mkdir hikes; touch hikes/{ridge.gpx,lake.gpx,lake.jpg}
    bash: |-
      tar -cf tracks.tar hikes/*.gpx
      tar -tf tracks.tar > tracks.lst
    python: |-
      import pathlib, tarfile
      with tarfile.open("tracks.tar", "w") as tar:
          for path in sorted(pathlib.Path("hikes").glob("*.gpx")):
              tar.add(path)
      with open("tracks.lst", "w") as out:
          for name in tarfile.open("tracks.tar").getnames():
              print(name, file=out)
  - ask: Copy env.sample to .env, turn DEMO to false in the new file and add a line REGION=north at the bottom.
    kind: change
    setup: printf 'DEMO=true\nSHOW_DEMO=true\nPORT=81\n' > env.sample
    bash: |-
      cp env.sample .env
      sed -i 's/^DEMO=.*/DEMO=false/' .env
      echo 'REGION=north' >> .env
    python: |-
      import pathlib, re, shutil
      shutil.copy("env.sample", ".env")
      path = pathlib.Path(".env")
      text = re.sub(r"(?m)^DEMO=.*", "DEMO=false", path.read_text())
      path.write_text(text + "REGION=north\n")
  - ask: Move any file in comments that contains the whole word casino, in any case, to a new folder spam, and log the moved names in spam.log.
    kind: change
    setup: mkdir comments; echo 'Best CASINO' > comments/c1.txt; echo 'Monte Casinos trip' > comments/c2.txt; echo 'casino now' > comments/c3.txt
    bash: |-
      mkdir -p spam
      grep -liw casino comments/* | while IFS= read -r f; do mv "$f" spam/; done
      ls spam > spam.log
    python: |-
      import pathlib, re, shutil
      pathlib.Path("spam").mkdir(parents=True, exist_ok=True)
      with open("spam.log", "w") as out:
          for path in sorted(pathlib.Path("comments").glob("*")):
              if re.search(r"\bcasino\b", path.read_text(), re.I):
                  shutil.move(path, "spam")
                  print(path.name, file=out)
  - ask: two files, one word per line. en.txt has dog, cat, bird and it.txt has cane, gatto, uccello. then pair them up as en=it in cards.txt
    kind: change
    bash: |-
      printf '%s\n' dog cat bird > en.txt
      printf '%s\n' cane gatto uccello > it.txt
      paste -d= en.txt it.txt > cards.txt
    python: |-
      import pathlib
      pathlib.Path("en.txt").write_text("dog\ncat\nbird\n")
      pathlib.Path("it.txt").write_text("cane\ngatto\nuccello\n")
      english = pathlib.Path("en.txt").read_text().splitlines()
      italian = pathlib.Path("it.txt").read_text().splitlines()
      with open("cards.txt", "w") as out:
          for left, right in zip(english, italian):
              print(f"{left}={right}", file=out)
  - ask: Install plugin.tar.gz under /opt/weather, make the .sh files in there executable, and delete the tarball.
    kind: change
    setup: mkdir bin; echo 'echo sun' > bin/poll.sh; echo 'echo go' > start.sh; echo doc > README; tar -czf plugin.tar.gz bin start.sh README; rm -r bin start.sh README
    bash: |-
      mkdir -p /opt/weather
      tar -xzf plugin.tar.gz -C /opt/weather
      find /opt/weather -type f -name '*.sh' -exec chmod +x {} +
      rm plugin.tar.gz
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("plugin.tar.gz", "/opt/weather")
      for path in pathlib.Path("/opt/weather").rglob("*.sh"):
          path.chmod(path.stat().st_mode | 0o111)
      pathlib.Path("plugin.tar.gz").unlink()
  - ask: run census.py and save what it prints as census.txt, then give me the number of lines in that which mention goat
    kind: number
    setup: printf 'for a in ["goat Bess", "ewe Dot", "goat Pip"]:\n    print(a)\n' > census.py
    bash: |-
      python3 census.py > census.txt
      grep -c goat census.txt
    python: |-
      import pathlib, subprocess
      with open("census.txt", "w") as out:
          subprocess.run(["python3", "census.py"], stdout=out, check=True)
      print(sum(1 for line in pathlib.Path("census.txt").read_text().splitlines() if "goat" in line))
  - ask: Wipe the staging folder completely, recreate it, and copy only the html files directly in site into it.
    kind: change
    setup: mkdir -p staging/x site/parts; touch staging/old.html staging/x/y site/{home.html,shop.html,notes.md} site/parts/nav.html
    bash: |-
      rm -r staging
      mkdir -p staging
      cp site/*.html staging/
    python: |-
      import pathlib, shutil
      shutil.rmtree("staging")
      pathlib.Path("staging").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("site").glob("*.html"):
          shutil.copy(path, "staging")
  - ask: Make stones.txt with the lines Opal, amethyst, Jade, beryl. Sort it ignoring case into stones_az.txt and put the last line of that in last_stone.txt.
    kind: change
    bash: |-
      printf '%s\n' Opal amethyst Jade beryl > stones.txt
      sort -f stones.txt > stones_az.txt
      tail -n 1 stones_az.txt > last_stone.txt
    python: |-
      import pathlib
      pathlib.Path("stones.txt").write_text("Opal\namethyst\nJade\nberyl\n")
      lines = sorted(pathlib.Path("stones.txt").read_text().splitlines(), key=str.lower)
      with open("stones_az.txt", "w") as out:
          for line in lines:
              print(line, file=out)
      pathlib.Path("last_stone.txt").write_text(lines[-1] + "\n")
  - ask: Convert meters.tsv to a comma separated meters.csv and move the tsv into a folder named originals
    kind: change
    setup: printf 'flat\tkwh\n1A\t230\n2B\t410\n' > meters.tsv
    bash: |-
      tr '\t' ',' < meters.tsv > meters.csv
      mkdir -p originals
      mv meters.tsv originals/
    python: |-
      import pathlib, shutil
      pathlib.Path("meters.csv").write_text(pathlib.Path("meters.tsv").read_text().replace("\t", ","))
      pathlib.Path("originals").mkdir(parents=True, exist_ok=True)
      shutil.move("meters.tsv", "originals")
  - ask: Copy the files from laptop into patterns without overwriting anything already there, then remove laptop and print how many files patterns has.
    kind: number
    setup: mkdir laptop patterns; echo old > laptop/sock.txt; echo a > laptop/hat.txt; echo new > patterns/sock.txt; echo b > patterns/scarf.txt
    bash: |-
      cp -n laptop/* patterns/
      rm -r laptop
      find patterns -type f | wc -l
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("laptop").glob("*"):
          if not (pathlib.Path("patterns") / path.name).exists():
              shutil.copy(path, "patterns")
      shutil.rmtree("laptop")
      print(sum(1 for p in pathlib.Path("patterns").rglob("*") if p.is_file()))
  - ask: Total the hours per volunteer in shifts.csv into hours.txt ("name total", by name), then list those with at least 8 hours in thanks.txt, names only.
    kind: change
    setup: printf 'day,volunteer,hours\n1,tia,5\n1,gus,3\n2,tia,3\n3,abe,9\n' > shifts.csv
    bash: |-
      awk -F, 'NR > 1 {sum[$2] += $3} END {for (name in sum) print name, sum[name]}' shifts.csv | sort > hours.txt
      awk '$2 >= 8 {print $1}' hours.txt > thanks.txt
    python: |-
      import collections, csv
      totals = collections.Counter()
      for row in csv.DictReader(open("shifts.csv")):
          totals[row["volunteer"]] += int(row["hours"])
      with open("hours.txt", "w") as out, open("thanks.txt", "w") as thanks:
          for name, total in sorted(totals.items()):
              print(name, total, file=out)
              if total >= 8:
                  print(name, file=thanks)
  - ask: hi, please write "Back at 3pm!" to door_note.txt, and save the size of that file in bytes to note_size.txt
    kind: change
    bash: |-
      echo 'Back at 3pm!' > door_note.txt
      wc -c < door_note.txt > note_size.txt
    python: |-
      import pathlib
      path = pathlib.Path("door_note.txt")
      path.write_text("Back at 3pm!\n")
      pathlib.Path("note_size.txt").write_text(f"{path.stat().st_size}\n")
  - ask: Get the order codes (ORD- plus digits) out of chat.txt into codes.txt, unique and sorted, and create a folder for each under cases.
    kind: change
    setup: printf 'about ORD-52 and ORD-17\nno ORD-code here\nORD-52 again\n' > chat.txt
    bash: |-
      grep -oE 'ORD-[0-9]+' chat.txt | sort -u > codes.txt
      while IFS= read -r code; do mkdir -p "cases/$code"; done < codes.txt
    python: |-
      import pathlib, re
      codes = re.findall(r"ORD-[0-9]+", pathlib.Path("chat.txt").read_text())
      with open("codes.txt", "w") as out:
          for code in sorted(set(codes)):
              print(code, file=out)
              pathlib.Path(f"cases/{code}").mkdir(parents=True, exist_ok=True)
  - ask: Snapshot the whole wiki folder as wiki_copy, then in wiki itself swap the spaces in file names for underscores.
    kind: change
    setup: mkdir wiki; touch "wiki/how to brew.md" "wiki/hop list.md" wiki/home.md
    bash: |-
      cp -r wiki wiki_copy
      for f in wiki/*' '*; do mv -n "$f" "${f// /_}"; done
    python: |-
      import pathlib, shutil
      shutil.copytree("wiki", "wiki_copy")
      for path in pathlib.Path("wiki").glob("* *"):
          path.rename(path.with_name(path.name.replace(" ", "_")))
  - ask: Unzip poems.zip into poems and build titles.txt from the first line of each .txt poem, in file name order.
    kind: change
    setup: printf 'Winter\nsnow falls\n' > a.txt; printf 'Dusk\nbats fly\n' > b.txt; echo Info > about.md; zip -qm poems.zip a.txt b.txt about.md
    bash: |-
      unzip -q poems.zip -d poems
      head -q -n 1 poems/*.txt > titles.txt
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("poems.zip", "poems")
      with open("titles.txt", "w") as out:
          for path in sorted(pathlib.Path("poems").glob("*.txt")):
              print(path.read_text().splitlines()[0], file=out)
  - ask: bump the number in edition.txt by one, then copy newsletter.md to sent/newsletter-N.md where N is the new number
    kind: change
    setup: echo 41 > edition.txt; echo News > newsletter.md
    bash: |-
      n=$(($(cat edition.txt) + 1))
      echo "$n" > edition.txt
      mkdir -p sent
      cp newsletter.md "sent/newsletter-$n.md"
    python: |-
      import pathlib, shutil
      n = int(pathlib.Path("edition.txt").read_text()) + 1
      pathlib.Path("edition.txt").write_text(f"{n}\n")
      pathlib.Path("sent").mkdir(parents=True, exist_ok=True)
      shutil.copy("newsletter.md", f"sent/newsletter-{n}.md")
  - ask: Create pets/list.txt with the lines "Milo cat", "Catkin dog", "Suki cat" and "Ziggy parrot". Then write the names of all that are not cats to pets/others.txt.
    kind: change
    bash: |-
      mkdir -p pets
      printf '%s\n' 'Milo cat' 'Catkin dog' 'Suki cat' 'Ziggy parrot' > pets/list.txt
      awk '$2 != "cat" {print $1}' pets/list.txt > pets/others.txt
    python: |-
      import pathlib
      pathlib.Path("pets").mkdir(parents=True, exist_ok=True)
      pathlib.Path("pets/list.txt").write_text("Milo cat\nCatkin dog\nSuki cat\nZiggy parrot\n")
      with open("pets/others.txt", "w") as out:
          for line in pathlib.Path("pets/list.txt").read_text().splitlines():
              name, kind = line.split()
              if kind != "cat":
                  print(name, file=out)
  - ask: Keep the two newest files in autosave where they are, move the others to a new folder stale, and tar that folder as stale.tar.
    kind: change
    setup: mkdir autosave; touch -d 2024-04-01 autosave/a.sav; touch -d 2024-01-01 autosave/b.sav; touch -d 2024-03-01 autosave/c.sav; touch -d 2024-02-01 autosave/d.sav
    bash: |-
      mkdir -p stale
      ls -t autosave | tail -n +3 | while IFS= read -r name; do mv "autosave/$name" stale/; done
      tar -cf stale.tar stale
    python: |-
      import pathlib, shutil, tarfile
      pathlib.Path("stale").mkdir(parents=True, exist_ok=True)
      files = sorted(pathlib.Path("autosave").glob("*"), key=lambda p: p.stat().st_mtime, reverse=True)
      for path in files[2:]:
          shutil.move(path, "stale")
      with tarfile.open("stale.tar", "w") as tar:
          tar.add("stale")
  - ask: save line 2 of quiz.txt to spare_question.txt, then remove that line from the quiz
    kind: change
    setup: printf 'Longest river?\nTallest tree?\nDeepest lake?\n' > quiz.txt
    bash: |-
      sed -n '2p' quiz.txt > spare_question.txt
      sed -i '2d' quiz.txt
    python: |-
      import pathlib
      lines = pathlib.Path("quiz.txt").read_text().splitlines()
      pathlib.Path("spare_question.txt").write_text(lines[1] + "\n")
      del lines[1]
      with open("quiz.txt", "w") as out:
          for line in lines:
              print(line, file=out)
  - ask: Bind the .md files in chapters into book.md in name order, skipping outline.md, finish it with the line "THE END", and print its word count.
    kind: number
    setup: mkdir chapters; echo 'It rained.' > chapters/01.md; echo 'Then it stopped.' > chapters/02.md; echo 'plot ideas' > chapters/outline.md
    bash: |-
      find chapters -type f -name '*.md' ! -name outline.md | sort | xargs -d '\n' cat > book.md
      echo 'THE END' >> book.md
      wc -w < book.md
    python: |-
      import pathlib
      with open("book.md", "w") as out:
          for path in sorted(pathlib.Path("chapters").rglob("*.md")):
              if path.name != "outline.md":
                  out.write(path.read_text())
          print("THE END", file=out)
      print(len(pathlib.Path("book.md").read_text().split()))
  - ask: Write reds, whites and roses as three lines in cellar/racks.txt, copy the cellar folder to cellar_2025, and in the copy only, add the line sparkling.
    kind: change
    bash: |-
      mkdir -p cellar
      printf '%s\n' reds whites roses > cellar/racks.txt
      cp -r cellar cellar_2025
      echo 'sparkling' >> cellar_2025/racks.txt
    python: |-
      import pathlib, shutil
      pathlib.Path("cellar").mkdir(parents=True, exist_ok=True)
      pathlib.Path("cellar/racks.txt").write_text("reds\nwhites\nroses\n")
      shutil.copytree("cellar", "cellar_2025")
      with open("cellar_2025/racks.txt", "a") as out:
          print("sparkling", file=out)
  - ask: Back up crew.json into a backups folder, remove the entry for Hale from crew.json, and write the number of remaining crew to headcount.txt.
    kind: change
    setup: echo '[{"name":"Hale","role":"cook"},{"name":"Haley","role":"mate"},{"name":"Ito","role":"pilot"}]' > crew.json
    bash: |-
      mkdir -p backups
      cp crew.json backups/
      jq 'map(select(.name != "Hale"))' crew.json > tmp && mv tmp crew.json
      jq length crew.json > headcount.txt
    python: |-
      import json, pathlib, shutil
      pathlib.Path("backups").mkdir(parents=True, exist_ok=True)
      shutil.copy("crew.json", "backups")
      crew = [person for person in json.load(open("crew.json")) if person["name"] != "Hale"]
      pathlib.Path("crew.json").write_text(json.dumps(crew, indent=2) + "\n")
      pathlib.Path("headcount.txt").write_text(f"{len(crew)}\n")
