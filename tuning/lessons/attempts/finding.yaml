version: 1
lessons:
  - ask: Count the regular files with the extension .flac under /srv/choir, at any depth.
    kind: number
    setup: mkdir -p /srv/choir/{advent,live.flac}; cd /srv/choir; touch hymn.flac advent/{veni.flac,veni.flac.md5} live.flac/encore.flac
    bash: find /srv/choir -type f -name '*.flac' | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/srv/choir").rglob("*.flac") if p.is_file()))
  - ask: how many pdfs are sitting directly in /data/permits? ignore the subfolders
    kind: number
    setup: mkdir -p /data/permits/expired; cd /data/permits; touch roof.pdf fence.pdf index.txt expired/shed.pdf
    bash: find /data/permits -maxdepth 1 -type f -name '*.pdf' | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/data/permits").glob("*.pdf") if p.is_file()))
  - ask: Print the paths of all .jpg and .jpeg files under /data/safari, matching the extension in any case.
    kind: answer
    setup: mkdir -p /data/safari/day2; cd /data/safari; touch lion.JPG zebra.png day2/{hippo.jpeg,gnu.jpg,gnu.jpg.xmp}
    bash: find /data/safari -type f \( -iname '*.jpg' -o -iname '*.jpeg' \) | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/data/safari").rglob("*")):
          if p.is_file() and p.suffix.lower() in (".jpg", ".jpeg"):
              print(p)
  - ask: The disk is filling up. Which single file anywhere in /srv/renders is the biggest? Full path please.
    kind: answer
    setup: mkdir -p /srv/renders/final; cd /srv/renders; truncate -s 900 draft.mov; truncate -s 3000 'final/lobby pan.mov'; truncate -s 1200 final/roof.mov
    bash: find /srv/renders -type f -printf '%s %p\n' | sort -nr | head -n 1 | cut -d' ' -f2-
    python: |-
      import pathlib
      files = [p for p in pathlib.Path("/srv/renders").rglob("*") if p.is_file()]
      print(max(files, key=lambda p: p.stat().st_size))
  - ask: Print the base name of the most recently modified .sql file under /opt/dumps.
    kind: answer
    setup: mkdir -p /opt/dumps/weekly; cd /opt/dumps; touch -d '9 days ago' stock.sql; touch -d '2 days ago' weekly/crm.sql; touch dump.log
    bash: find /opt/dumps -type f -name '*.sql' -printf '%T@ %f\n' | sort -nr | head -n 1 | cut -d' ' -f2-
    python: |-
      import pathlib
      files = [p for p in pathlib.Path("/opt/dumps").rglob("*.sql") if p.is_file()]
      print(max(files, key=lambda p: p.stat().st_mtime).name)
  - ask: Print the total size in bytes of all .wav files under /data/birdsong.
    kind: number
    setup: mkdir -p /data/birdsong/marsh; cd /data/birdsong; truncate -s 410 wren.wav; truncate -s 1300 marsh/bittern.wav; truncate -s 77 marsh/coot.mp3
    bash: find /data/birdsong -type f -name '*.wav' -printf '%s\n' | awk '{s += $1} END {print s + 0}'
    python: |-
      import pathlib
      print(sum(p.stat().st_size for p in pathlib.Path("/data/birdsong").rglob("*.wav") if p.is_file()))
  - ask: how many lines of Go do we have in /srv/tollgate altogether, leaving out the _test.go files?
    kind: number
    setup: mkdir -p /srv/tollgate/fare; cd /srv/tollgate; printf 'package main\n\nfunc main() {}\n' > main.go; printf 'package fare\nconst Car = 3\n' > fare/fare.go; echo 'package fare' > fare/fare_test.go
    bash: find /srv/tollgate -type f -name '*.go' ! -name '*_test.go' -exec cat {} + | wc -l
    python: |-
      import pathlib
      total = 0
      for p in pathlib.Path("/srv/tollgate").rglob("*.go"):
          if p.is_file() and not p.name.endswith("_test.go"):
              total += len(p.read_text().splitlines())
      print(total)
  - ask: My niece is allergic. Which files under /data/menus mention sesame, upper or lower case?
    kind: answer
    setup: mkdir -p /data/menus/lunch; cd /data/menus; echo 'Sesame noodles' > monday.txt; echo 'leek soup' > tuesday.txt; printf 'sesame bun\nsesame oil\n' > lunch/friday.txt
    bash: grep -rli 'sesame' /data/menus | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/data/menus").rglob("*")):
          if p.is_file() and "sesame" in p.read_text().lower():
              print(p)
  - ask: List the .c files under /opt/firmware that do not contain the string SPDX-License-Identifier.
    kind: answer
    setup: |-
      mkdir -p /opt/firmware/drv; cd /opt/firmware; printf '// SPDX-License-Identifier: MIT\nint boot;\n' > boot.c; echo 'int uart;' > drv/uart.c; echo 'extern int uart;' > drv/uart.h
    bash: grep -rLF --include='*.c' 'SPDX-License-Identifier' /opt/firmware | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/opt/firmware").rglob("*.c")):
          if p.is_file() and "SPDX-License-Identifier" not in p.read_text():
              print(p)
  - ask: Where is the function late_fee defined in /srv/lending? Give it as path:line, I don't want the calls.
    kind: answer
    setup: |-
      mkdir -p /srv/lending/core; cd /srv/lending
      printf 'from core.fees import late_fee\nprint(late_fee(3))\n' > desk.py
      printf 'def late_fee_cap():\n    return 9\n\ndef late_fee(days):\n    return days * 2\n' > core/fees.py
    bash: grep -rn --include='*.py' 'def late_fee(' /srv/lending | cut -d':' -f1,2
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/srv/lending").rglob("*.py")):
          for n, line in enumerate(p.read_text().splitlines(), 1):
              if "def late_fee(" in line:
                  print(f"{p}:{n}")
  - ask: Count the hidden regular files in the tree /opt/kiosk. Hidden directories do not count.
    kind: number
    setup: mkdir -p /opt/kiosk/{.cache,ui}; cd /opt/kiosk; touch .env ui/.eslintrc ui/app.js .cache/blob
    bash: find /opt/kiosk -type f -name '.*' | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/opt/kiosk").rglob(".*") if p.is_file()))
  - ask: some uploads failed and left zero byte files in /srv/intake. show me which, apart from the .keep placeholders
    kind: answer
    setup: mkdir -p /srv/intake/{may,june}; cd /srv/intake; touch may/.keep may/claim7.pdf scan2.tif; echo ok > may/claim8.pdf
    bash: find /srv/intake -type f -empty ! -name '.keep' | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/srv/intake").rglob("*")):
          if p.is_file() and p.stat().st_size == 0 and p.name != ".keep":
              print(p)
  - ask: List the empty directories under /data/herbarium.
    kind: answer
    setup: mkdir -p /data/herbarium/{ferns,mosses/alpine,grasses}; touch /data/herbarium/ferns/bracken.txt
    bash: find /data/herbarium -type d -empty | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/data/herbarium").rglob("*")):
          if p.is_dir() and not any(p.iterdir()):
              print(p)
  - ask: Our mail server rejects anything over 2 MiB. Which files here, subfolders included, are too large to send?
    kind: answer
    setup: mkdir brochures; truncate -s 3M brochures/spring.pdf; truncate -s 2M poster.png; truncate -s 2100K deck.pptx; truncate -s 40K logo.svg
    bash: find . -type f -size +2M | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path(".").rglob("*")):
          if p.is_file() and p.stat().st_size > 2 * 1024 * 1024:
              print(p)
  - ask: Count the files under /data/telemetry that are smaller than 500 bytes but not empty.
    kind: number
    setup: mkdir -p /data/telemetry/buoy; cd /data/telemetry; touch idle.dat; truncate -s 499 wind.dat; truncate -s 500 buoy/swell.dat; truncate -s 20 buoy/temp.dat
    bash: find /data/telemetry -type f -size -500c ! -empty | wc -l
    python: |-
      import pathlib
      files = [p for p in pathlib.Path("/data/telemetry").rglob("*") if p.is_file()]
      print(sum(1 for p in files if 0 < p.stat().st_size < 500))
  - ask: which .bak files in /srv/ledger and below haven't been modified for more than 45 days? just list them, dont delete
    kind: answer
    setup: mkdir -p /srv/ledger/q1; cd /srv/ledger; touch -d '80 days ago' q1/vat.bak q1/vat.ods; touch -d '10 days ago' payroll.bak
    bash: find /srv/ledger -type f -name '*.bak' -mmin +$((45 * 24 * 60)) | sort
    python: |-
      import pathlib, time
      cutoff = time.time() - 45 * 86400
      for p in sorted(pathlib.Path("/srv/ledger").rglob("*.bak")):
          if p.is_file() and p.stat().st_mtime < cutoff:
              print(p)
  - ask: Print the number of files under /opt/signage modified within the last 90 minutes.
    kind: number
    setup: mkdir -p /opt/signage/lobby; cd /opt/signage; touch -d '20 minutes ago' lobby/welcome.html; touch -d '70 minutes ago' ticker.txt; touch -d '5 hours ago' map.svg
    bash: find /opt/signage -type f -mmin -90 | wc -l
    python: |-
      import pathlib, time
      cutoff = time.time() - 90 * 60
      print(sum(1 for p in pathlib.Path("/opt/signage").rglob("*") if p.is_file() and p.stat().st_mtime > cutoff))
  - ask: Did anyone touch files in /srv/shopfront after the last release? Show those newer than /srv/shopfront/RELEASED.
    kind: answer
    setup: mkdir -p /srv/shopfront/css; cd /srv/shopfront; touch -d '5 days ago' RELEASED; touch -d '8 days ago' index.php; touch css/sale.css cart.php
    bash: find /srv/shopfront -type f -newer /srv/shopfront/RELEASED | sort
    python: |-
      import pathlib
      cutoff = pathlib.Path("/srv/shopfront/RELEASED").stat().st_mtime
      for p in sorted(pathlib.Path("/srv/shopfront").rglob("*")):
          if p.is_file() and p.stat().st_mtime > cutoff:
              print(p)
  - ask: List the .sh files under /opt/cronjobs that lack the owner's execute bit.
    kind: answer
    setup: mkdir -p /opt/cronjobs/nightly; cd /opt/cronjobs; touch purge.sh nightly/{sync.sh,mail.sh} notes.md; chmod 755 nightly/sync.sh
    bash: find /opt/cronjobs -type f -name '*.sh' ! -perm -u+x | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/opt/cronjobs").rglob("*.sh")):
          if p.is_file() and not p.stat().st_mode & 0o100:
              print(p)
  - ask: The auditor wants to know how many world-writable files there are in /srv/clinic. Files only, not folders.
    kind: number
    setup: mkdir -p /srv/clinic/drop; cd /srv/clinic; touch rota.csv drop/{fax.txt,memo.txt}; chmod 777 drop; chmod 666 rota.csv; chmod 646 drop/fax.txt; chmod 664 drop/memo.txt
    bash: find /srv/clinic -type f -perm -o+w | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/srv/clinic").rglob("*") if p.is_file() and p.stat().st_mode & 0o002))
  - ask: Print the octal mode and path of each file under /opt/payslips whose mode is not exactly 640.
    kind: answer
    setup: mkdir -p /opt/payslips/temps; cd /opt/payslips; touch okafor.pdf temps/{lind.pdf,ruiz.pdf}; chmod 640 okafor.pdf; chmod 600 temps/lind.pdf
    bash: find /opt/payslips -type f ! -perm 640 -printf '%m %p\n'
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/opt/payslips").rglob("*")):
          if p.is_file():
              mode = p.stat().st_mode & 0o7777
              if mode != 0o640:
                  print(f"{mode:o} {p}")
  - ask: Count all subdirectories of /data/atlas recursively, excluding /data/atlas itself.
    kind: number
    setup: mkdir -p /data/atlas/{asia/{laos,nepal},europe}; touch /data/atlas/legend.txt
    bash: find /data/atlas -mindepth 1 -type d | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/data/atlas").rglob("*") if p.is_dir()))
  - ask: just the names of the top level folders in /srv/tenants, alphabetical, no hidden ones
    kind: answer
    setup: mkdir -p /srv/tenants/{willow/db,alder,.trash}; touch /srv/tenants/list.txt
    bash: find /srv/tenants -mindepth 1 -maxdepth 1 -type d ! -name '.*' -printf '%f\n' | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/srv/tenants").glob("*")):
          if p.is_dir() and not p.name.startswith("."):
              print(p.name)
  - ask: List the files in the immediate subdirectories of /data/census, neither deeper ones nor those at the top, as paths relative to /data/census.
    kind: answer
    setup: mkdir -p /data/census/{north/raw,south}; cd /data/census; touch about.txt north/ages.csv north/raw/forms.csv south/homes.csv
    bash: find /data/census -mindepth 2 -maxdepth 2 -type f -printf '%P\n' | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/data/census").glob("*/*")):
          if p.is_file():
              print(p.relative_to("/data/census"))
  - ask: Could you show the three largest files under /opt/gamepack, biggest first, each as its size in bytes and then its path?
    kind: answer
    setup: mkdir -p /opt/gamepack/maps; cd /opt/gamepack; truncate -s 950 font.ttf; truncate -s 12000 maps/cave.bin; truncate -s 2400 maps/dune.bin; truncate -s 1100 theme.ogg
    bash: find /opt/gamepack -type f -printf '%s %p\n' | sort -nr | head -n 3
    python: |-
      import pathlib
      files = [p for p in pathlib.Path("/opt/gamepack").rglob("*") if p.is_file()]
      files.sort(key=lambda p: p.stat().st_size, reverse=True)
      for p in files[:3]:
          print(p.stat().st_size, p)
  - ask: Print the modification date, as YYYY-MM-DD, of the oldest file under /data/minutes.
    kind: answer
    setup: mkdir -p /data/minutes/board; cd /data/minutes; touch -d 2021-03-09 agm.txt; touch -d 2018-11-22 board/merger.txt; touch board/budget.txt
    bash: find /data/minutes -type f -printf '%TF\n' | sort | head -n 1
    python: |-
      import datetime, pathlib
      times = [p.stat().st_mtime for p in pathlib.Path("/data/minutes").rglob("*") if p.is_file()]
      print(datetime.date.fromtimestamp(min(times)))
  - ask: what kinds of files are in /srv/pressroom? give me each extension (no dot) followed by its count, commonest first
    kind: answer
    setup: mkdir -p /srv/pressroom/v1.2; cd /srv/pressroom; touch ceo.png v1.2/{logo.png,hq.small.png,launch.md,README} faq.md kit.zip
    bash: find /srv/pressroom -type f -name '*.*' | sed 's/.*\.//' | sort | uniq -c | sort -nr | awk '{print $2, $1}'
    python: |-
      import collections, pathlib
      counts = collections.Counter(p.suffix[1:] for p in pathlib.Path("/srv/pressroom").rglob("*.*") if p.is_file())
      for ext, n in counts.most_common():
          print(ext, n)
  - ask: Count the .js files under the current directory, skipping every node_modules directory.
    kind: number
    setup: mkdir -p node_modules/pad web/node_modules/dot web/src; touch server.js node_modules/pad/index.js web/node_modules/dot/dot.js web/src/menu.js package.json
    bash: find . -type f -name '*.js' ! -path '*/node_modules/*' | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path(".").rglob("*.js") if p.is_file() and "node_modules" not in p.parts))
  - ask: How often does the whole word "tide" occur across the files in /data/almanac? Any case, and every occurence counts, even two on a line.
    kind: number
    setup: mkdir -p /data/almanac/june; cd /data/almanac; printf 'Tide in, tide out\nriptide warning\n' > may.txt; printf 'spring tide\ntides table\n' > june/week1.txt
    bash: grep -rhoiw 'tide' /data/almanac | wc -l
    python: |-
      import pathlib, re
      total = 0
      for p in pathlib.Path("/data/almanac").rglob("*"):
          if p.is_file():
              total += len(re.findall(r"\btide\b", p.read_text(), re.I))
      print(total)
  - ask: Print the number of .log files under /srv/lifts that contain the string OVERLOAD at least once.
    kind: number
    setup: mkdir -p /srv/lifts/east; cd /srv/lifts; printf 'OVERLOAD\nup\nOVERLOAD\n' > car1.log; echo down > car2.log; echo 'OVERLOAD f3' > east/car3.log; echo 'OVERLOAD is bad' > codes.txt
    bash: grep -rlF --include='*.log' 'OVERLOAD' /srv/lifts | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/srv/lifts").rglob("*.log") if p.is_file() and "OVERLOAD" in p.read_text()))
  - ask: I need to chase people. Which files in /data/quotes say "accepted" but nowhere say "invoiced"?
    kind: answer
    setup: mkdir -p /data/quotes/trade; cd /data/quotes; printf 'sent\naccepted\n' > patio.txt; printf 'accepted\ninvoiced\n' > loft.txt; echo sent > porch.txt; echo accepted > 'trade/car park.txt'
    bash: grep -rlZ 'accepted' /data/quotes | xargs -0 -r grep -L 'invoiced' | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/data/quotes").rglob("*")):
          if p.is_file():
              text = p.read_text()
              if "accepted" in text and "invoiced" not in text:
                  print(p)
  - ask: pool_size is set somewhere in the .conf files under /opt/broker. What's its value? Commented-out lines don't count.
    kind: number
    setup: mkdir -p /opt/broker/conf.d; cd /opt/broker; printf '#pool_size = 4\nport = 5672\n' > main.conf; printf 'max_pool_size = 64\npool_size = 24\n' > conf.d/db.conf; echo 'pool_size = 8' > main.conf.old
    bash: grep -rhE --include='*.conf' '^pool_size *=' /opt/broker | cut -d= -f2 | tr -d ' '
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("/opt/broker").rglob("*.conf")):
          for line in p.read_text().splitlines():
              if re.search(r"^pool_size *=", line):
                  print(line.split("=")[1].strip())
  - ask: which file in /srv/warehouse defines the class Pallet? (not PalletJack)
    kind: answer
    setup: |-
      mkdir -p /srv/warehouse/models; cd /srv/warehouse
      printf 'class PalletJack:\n    pass\n' > tools.py; printf 'class Pallet(dict):\n    pass\n' > models/load.py; echo 'from models.load import Pallet' > app.py
    bash: grep -rlE --include='*.py' '^\s*class Pallet\b' /srv/warehouse
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("/srv/warehouse").rglob("*.py")):
          if re.search(r"^\s*class Pallet\b", p.read_text(), re.M):
              print(p)
  - ask: Print every line containing FIXME or HACK in the .rs files under /opt/plotter, in the form path:line number:text.
    kind: answer
    setup: mkdir -p /opt/plotter/src; cd /opt/plotter; printf 'fn main() {}\n// FIXME pen lift\n' > src/main.rs; printf '// HACK fixed scale\n// TODO arcs\n' > src/axis.rs; echo 'FIXME docs' > README.md
    bash: grep -rnE --include='*.rs' 'FIXME|HACK' /opt/plotter
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/opt/plotter").rglob("*.rs")):
          for n, line in enumerate(p.read_text().splitlines(), 1):
              if "FIXME" in line or "HACK" in line:
                  print(f"{p}:{n}:{line}")
  - ask: List the symbolic links under /opt/toolchain whose target does not exist.
    kind: answer
    setup: mkdir -p /opt/toolchain/bin; cd /opt/toolchain/bin; touch cc-12; ln -s cc-12 cc; ln -s ld-11 ld; ln -s v9 ../latest
    bash: find /opt/toolchain -xtype l | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/opt/toolchain").rglob("*")):
          if p.is_symlink() and not p.exists():
              print(p)
  - ask: Wie viele Dateien unter /data/vereine haben ein Leerzeichen im Dateinamen? Ordnernamen zählen nicht.
    kind: number
    setup: mkdir -p '/data/vereine/alte akten'; cd /data/vereine; touch 'neue satzung.odt' 'alte akten/kasse.ods' 'alte akten/brief mai.odt' logo.png
    bash: find /data/vereine -type f -name '* *' | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/data/vereine").rglob("*") if p.is_file() and " " in p.name))
  - ask: I want to flatten /data/field-trips into one folder. Which file names occur more than once in there and would clash?
    kind: answer
    setup: mkdir -p /data/field-trips/{zoo,farm}; cd /data/field-trips; touch zoo/{consent.pdf,map.png} farm/{consent.pdf,bus.txt} bus.txt
    bash: find /data/field-trips -type f -printf '%f\n' | sort | uniq -d
    python: |-
      import collections, pathlib
      counts = collections.Counter(p.name for p in pathlib.Path("/data/field-trips").rglob("*") if p.is_file())
      for name in sorted(counts):
          if counts[name] > 1:
              print(name)
  - ask: which of the .mkv videos under /srv/lectures have no .srt of the same name next to them
    kind: answer
    setup: mkdir -p /srv/lectures/optics; cd /srv/lectures; touch intro.{mkv,srt} optics/{lenses.mkv,intro.mkv,prisms.mkv,prisms.srt}
    bash: |-
      find /srv/lectures -type f -name '*.mkv' | sort | while IFS= read -r f; do
        if [ ! -e "${f%.mkv}.srt" ]; then echo "$f"; fi
      done
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/srv/lectures").rglob("*.mkv")):
          if p.is_file() and not p.with_suffix(".srt").exists():
              print(p)
  - ask: For each immediate subdirectory of /srv/mailboxes, print its name and the number of files it holds recursively.
    kind: answer
    setup: mkdir -p /srv/mailboxes/{hana/sent,ivo,jude}; cd /srv/mailboxes; touch hana/1.eml hana/sent/{2,3}.eml ivo/4.eml quota.txt
    bash: |-
      for d in /srv/mailboxes/*/; do
        echo "$(basename "$d") $(find "$d" -type f | wc -l)"
      done
    python: |-
      import pathlib
      for d in sorted(pathlib.Path("/srv/mailboxes").glob("*")):
          if d.is_dir():
              print(d.name, sum(1 for p in d.rglob("*") if p.is_file()))
  - ask: Which chapter has the most lines? They're the .tex files here and in the subfolders. Only the path.
    kind: answer
    setup: mkdir part2; echo 'A very long opening sentence about glaciers' > intro.tex; printf 'Ice\nSnow\nFirn\n' > part2/method.tex; printf 'Melt\nFlow\n' > results.tex; seq 6 > build.log
    bash: find . -type f -name '*.tex' -exec wc -l {} \; | sort -nr | head -n 1 | cut -d' ' -f2-
    python: |-
      import pathlib
      files = [p for p in pathlib.Path(".").rglob("*.tex") if p.is_file()]
      print(max(files, key=lambda p: len(p.read_text().splitlines())))
  - ask: Print each directory under /opt/stacks that directly contains a .tf file, once, sorted.
    kind: answer
    setup: mkdir -p /opt/stacks/{dns,net/vpc,docs}; cd /opt/stacks; touch dns/{main,vars}.tf net/vpc/main.tf docs/howto.md
    bash: find /opt/stacks -type f -name '*.tf' -printf '%h\n' | sort -u
    python: |-
      import pathlib
      folders = {str(p.parent) for p in pathlib.Path("/opt/stacks").rglob("*.tf") if p.is_file()}
      for folder in sorted(folders):
          print(folder)
  - ask: Every service folder directly in /srv/fleet ought to have its own Dockerfile at its top. Name the ones that don't.
    kind: answer
    setup: mkdir -p /srv/fleet/{auth,geo/old,mailer}; cd /srv/fleet; touch auth/Dockerfile geo/old/Dockerfile mailer/app.py compose.yml
    bash: |-
      for d in /srv/fleet/*/; do
        if [ ! -f "$d/Dockerfile" ]; then basename "$d"; fi
      done
    python: |-
      import pathlib
      for d in sorted(pathlib.Path("/srv/fleet").glob("*")):
          if d.is_dir() and not (d / "Dockerfile").is_file():
              print(d.name)
  - ask: Count the files under /opt/helpers whose names have no extension, that is, no dot at all.
    kind: number
    setup: mkdir -p /opt/helpers/lib.d; cd /opt/helpers; touch Makefile lib.d/rotate lib.d/util.sh .profile
    bash: find /opt/helpers -type f ! -name '*.*' | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/opt/helpers").rglob("*") if p.is_file() and "." not in p.name))
  - ask: i saved something with "warranty" in the file name somewhere under here, not sure about the capitals. where is it
    kind: answer
    setup: mkdir -p house/kitchen warranty-forms; touch house/kitchen/Oven_WARRANTY_2023.pdf warranty-forms/blank.pdf; echo 'find warranty' > todo.txt
    bash: find . -type f -iname '*warranty*' | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path(".").rglob("*")):
          if p.is_file() and "warranty" in p.name.lower():
              print(p)
  - ask: Count the lines that are neither blank nor start with -- in all .lua files under /opt/mods.
    kind: number
    setup: mkdir -p /opt/mods/torch; cd /opt/mods; printf -- '-- loader\nlocal n = 1\n\nreturn n\n' > init.lua; printf 'glow = 4 -- max\n  \n' > torch/light.lua; echo mods > about.txt
    bash: grep -rhvE --include='*.lua' '^\s*$|^--' /opt/mods | wc -l
    python: |-
      import pathlib
      total = 0
      for p in pathlib.Path("/opt/mods").rglob("*.lua"):
          for line in p.read_text().splitlines():
              if line.strip() and not line.startswith("--"):
                  total += 1
      print(total)
  - ask: How many readings are there in total in the CSVs under /data/wells? Each file has one header row, which shouldn't be counted.
    kind: number
    setup: mkdir -p /data/wells/west; cd /data/wells; printf 'day,depth\n1,4.2\n2,4.4\n' > mill.csv; printf 'day,depth\n1,9.0\n' > west/abbey.csv; printf 'Wells\nin metres\n' > info.txt
    bash: find /data/wells -type f -name '*.csv' -exec tail -q -n +2 {} + | wc -l
    python: |-
      import csv, pathlib
      total = 0
      for p in pathlib.Path("/data/wells").rglob("*.csv"):
          total += len(list(csv.DictReader(open(p))))
      print(total)
  - ask: List the files under /data/receipts last modified during the year 2022.
    kind: answer
    setup: mkdir -p /data/receipts/car; cd /data/receipts; touch -d 2022-02-14 florist.pdf; touch -d '2022-12-31 15:00' car/tyres.pdf; touch -d 2023-01-05 tax-2022.pdf; touch -d 2021-07-01 car/oil.pdf
    bash: find /data/receipts -type f -newermt '2021-12-31 23:59:59' ! -newermt '2022-12-31 23:59:59' | sort
    python: |-
      import datetime, pathlib
      for p in sorted(pathlib.Path("/data/receipts").rglob("*")):
          if p.is_file() and datetime.date.fromtimestamp(p.stat().st_mtime).year == 2022:
              print(p)
  - ask: Which files exist under /srv/site-live but not at the same place under /srv/site-mirror? Relative paths, please.
    kind: answer
    setup: mkdir -p /srv/site-{live,mirror}/img; cd /srv; touch site-live/{index.html,jobs.html,img/team.png} site-mirror/{index.html,team.png,old.html}
    bash: comm -23 <(find /srv/site-live -type f -printf '%P\n' | sort) <(find /srv/site-mirror -type f -printf '%P\n' | sort)
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/srv/site-live").rglob("*")):
          name = p.relative_to("/srv/site-live")
          if p.is_file() and not (pathlib.Path("/srv/site-mirror") / name).is_file():
              print(name)
  - ask: Print the number of distinct file contents under /data/stickers, counting identical copies once.
    kind: number
    setup: mkdir -p /data/stickers/new; cd /data/stickers; echo owl > owl.svg; echo owl > new/bird.svg; echo fox > fox.svg; echo cub > new/fox.svg
    bash: find /data/stickers -type f -exec sha256sum {} + | cut -d' ' -f1 | sort -u | wc -l
    python: |-
      import pathlib
      print(len({p.read_bytes() for p in pathlib.Path("/data/stickers").rglob("*") if p.is_file()}))
  - ask: what env vars does the code in /srv/notifier read through process.env? names only, each once, sorted. only look at .ts files
    kind: answer
    setup: mkdir -p /srv/notifier/lib; cd /srv/notifier; printf 'send(process.env.SMTP_HOST, process.env.SMTP_PORT)\n' > mail.ts; printf 'log(process.env.SMTP_HOST)\nuse(process.env.S3_BUCKET)\n' > lib/store.ts; echo 'process.env.OLD_FLAG' > notes.md
    bash: grep -rhoE --include='*.ts' 'process\.env\.\w+' /srv/notifier | cut -d. -f3 | sort -u
    python: |-
      import pathlib, re
      names = set()
      for p in pathlib.Path("/srv/notifier").rglob("*.ts"):
          names.update(re.findall(r"process\.env\.(\w+)", p.read_text()))
      for name in sorted(names):
          print(name)
  - ask: List the files under /opt/labels that have Windows (CRLF) line endings.
    kind: answer
    setup: mkdir -p /opt/labels/eu; cd /opt/labels; printf 'jam\r\nhoney\r\n' > jars.txt; printf 'cider\n' > bottles.txt; printf 'tea\r\n' > eu/tins.txt
    bash: grep -rl $'\r$' /opt/labels | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/opt/labels").rglob("*")):
          if p.is_file() and b"\r\n" in p.read_bytes():
              print(p)
  - ask: We're retiring the host 10.4.0.7. Which files in /opt/proxy still mention exactly that address? Skip the archive folder.
    kind: answer
    setup: mkdir -p /opt/proxy/{sites,archive}; cd /opt/proxy; echo 'server 10.4.0.7;' > sites/wiki.conf; echo 'server 10.4.0.71;' > sites/chat.conf; echo 'server 10.4.0.7;' > archive/blog.conf
    bash: grep -rlwF --exclude-dir=archive '10.4.0.7' /opt/proxy | sort
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("/opt/proxy").rglob("*")):
          if p.is_file() and "archive" not in p.parts and re.search(r"\b10\.4\.0\.7\b", p.read_text()):
              print(p)
  - ask: Print the greatest depth of any file under /data/taxonomy, where a file directly in it has depth 1.
    kind: number
    setup: mkdir -p /data/taxonomy/{aves/corvidae,fungi/asco/morels/black}; cd /data/taxonomy; touch key.txt aves/corvidae/rook.txt
    bash: find /data/taxonomy -type f -printf '%d\n' | sort -nr | head -n 1
    python: |-
      import pathlib
      files = [p for p in pathlib.Path("/data/taxonomy").rglob("*") if p.is_file()]
      print(max(len(p.relative_to("/data/taxonomy").parts) for p in files))
  - ask: Whose folder in /srv/students holds the most bytes, adding up all the files inside it? Just the folder name.
    kind: answer
    setup: mkdir -p /srv/students/{amara/art,bodhi}; cd /srv/students; truncate -s 700 amara/essay.odt amara/art/vase.png; truncate -s 1000 bodhi/song.ogg
    bash: find /srv/students -mindepth 2 -type f -printf '%s/%P\n' | awk -F/ '{s[$2] += $1} END {for (k in s) print s[k], k}' | sort -nr | head -n 1 | cut -d' ' -f2-
    python: |-
      import collections, pathlib
      sizes = collections.Counter()
      for d in pathlib.Path("/srv/students").glob("*"):
          if d.is_dir():
              sizes[d.name] = sum(p.stat().st_size for p in d.rglob("*") if p.is_file())
      print(sizes.most_common(1)[0][0])
  - ask: List the files under /data/trailcam named CAM_ followed by exactly four digits and .jpg.
    kind: answer
    setup: mkdir -p /data/trailcam/oak; cd /data/trailcam; touch CAM_0412.jpg CAM_041.jpg CAM_edit.jpg oak/{CAM_7730.jpg,CAM_77301.jpg}
    bash: find /data/trailcam -type f -name 'CAM_[0-9][0-9][0-9][0-9].jpg' | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/data/trailcam").rglob("CAM_[0-9][0-9][0-9][0-9].jpg")):
          if p.is_file():
              print(p)
  - ask: /srv/ebooks should hold nothing but .epub and .mobi files. How many strays are in there, subfolders too?
    kind: number
    setup: mkdir -p /srv/ebooks/crime; cd /srv/ebooks; touch tundra.epub cover.jpg crime/{alibi.mobi,alibi.epub.part,Thumbs.db}
    bash: find /srv/ebooks -type f ! -name '*.epub' ! -name '*.mobi' | wc -l
    python: |-
      import pathlib
      print(sum(1 for p in pathlib.Path("/srv/ebooks").rglob("*") if p.is_file() and p.suffix not in (".epub", ".mobi")))
  - ask: Print the first line of each .md file directly in /srv/handbook, in file name order, without the file names.
    kind: answer
    setup: mkdir -p /srv/handbook/drafts; cd /srv/handbook; printf 'Taking leave\nAsk early.\n' > leave.md; printf 'Claiming costs\nKeep receipts.\n' > expenses.md; echo 'Office dogs' > drafts/dogs.md
    bash: head -q -n 1 /srv/handbook/*.md
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/srv/handbook").glob("*.md")):
          print(p.read_text().splitlines()[0])
  - ask: show me the last two lines of whichever .log in /srv/kiln was written most recently
    kind: answer
    setup: mkdir -p /srv/kiln; cd /srv/kiln; printf 'ramp\nsoak\ncool\ndone\n' > bisque.log; printf 'ramp\nfault\nabort\n' > glaze.log; echo 'cone 6' > plan.txt; touch -d '1 hour ago' bisque.log; touch -d '3 days ago' glaze.log
    bash: |-
      f=$(find /srv/kiln -type f -name '*.log' -printf '%T@ %p\n' | sort -nr | head -n 1 | cut -d' ' -f2-)
      tail -n 2 "$f"
    python: |-
      import pathlib
      files = [p for p in pathlib.Path("/srv/kiln").rglob("*.log") if p.is_file()]
      newest = max(files, key=lambda p: p.stat().st_mtime)
      for line in newest.read_text().splitlines()[-2:]:
          print(line)
  - ask: Print the mean size in bytes of the .png files under /opt/icons, with one decimal place.
    kind: number
    setup: mkdir -p /opt/icons/dark; cd /opt/icons; truncate -s 310 save.png; truncate -s 455 open.png; truncate -s 202 dark/save.png; truncate -s 9000 sheet.psd
    bash: find /opt/icons -type f -name '*.png' -printf '%s\n' | awk '{s += $1} END {printf "%.1f\n", s / NR}'
    python: |-
      import pathlib
      sizes = [p.stat().st_size for p in pathlib.Path("/opt/icons").rglob("*.png") if p.is_file()]
      print(f"{sum(sizes) / len(sizes):.1f}")
  - ask: I'm about to change send_sms in the PHP code here. How many lines call it? Don't count its definition, or resend_sms.
    kind: number
    setup: |-
      mkdir lib; printf '<?php\nfunction send_sms($to) {}\nfunction resend_sms($to) { send_sms($to); }\n' > lib/sms.php
      printf '<?php\nsend_sms($guest);\nresend_sms($host);\n' > booking.php
    bash: grep -rhE --include='*.php' '\bsend_sms\(' . | grep -v 'function send_sms(' | wc -l
    python: |-
      import pathlib, re
      total = 0
      for p in pathlib.Path(".").rglob("*.php"):
          for line in p.read_text().splitlines():
              if re.search(r"\bsend_sms\(", line) and "function send_sms(" not in line:
                  total += 1
      print(total)
  - ask: Print the path of the header file under /opt/synth that defines the macro MAX_VOICES.
    kind: answer
    setup: mkdir -p /opt/synth/include; cd /opt/synth; printf '#pragma once\n#define MAX_VOICES 16\n' > include/limits.h; echo '#define MAX_VOICES_LITE 4' > include/lite.h; echo 'int slots[MAX_VOICES];' > mixer.h
    bash: grep -rlE --include='*.h' '^#define\s+MAX_VOICES\b' /opt/synth
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("/opt/synth").rglob("*.h")):
          if re.search(r"^#define\s+MAX_VOICES\b", p.read_text(), re.M):
              print(p)
  - ask: For the files under /data/pumps that have any ALARM lines, give path:count. Leave out those with none.
    kind: answer
    setup: mkdir -p /data/pumps/dock; cd /data/pumps; printf 'ALARM dry\nok\nALARM hot\n' > p1.txt; echo ok > p2.txt; echo 'ALARM leak' > dock/p3.txt
    bash: grep -rc 'ALARM' /data/pumps | grep -v ':0$' | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/data/pumps").rglob("*")):
          if p.is_file():
              n = sum(1 for line in p.read_text().splitlines() if "ALARM" in line)
              if n > 0:
                  print(f"{p}:{n}")
  - ask: ¿Cuántos bytes liberaría si borro los .tmp de /srv/imprenta, subcarpetas incluidas, que tienen más de 7 días? No borres nada.
    kind: number
    setup: mkdir -p /srv/imprenta/cola; cd /srv/imprenta; truncate -s 640 cartel.tmp cola/{folleto.tmp,menu.tmp,menu.pdf}; touch -d '20 days ago' cartel.tmp cola/menu.*
    bash: find /srv/imprenta -type f -name '*.tmp' -mmin +$((7 * 24 * 60)) -printf '%s\n' | awk '{s += $1} END {print s + 0}'
    python: |-
      import pathlib, time
      cutoff = time.time() - 7 * 86400
      files = [p for p in pathlib.Path("/srv/imprenta").rglob("*.tmp") if p.is_file()]
      print(sum(p.stat().st_size for p in files if p.stat().st_mtime < cutoff))
  - ask: List the .sql files under /srv/reports that have a line longer than 60 characters.
    kind: answer
    setup: mkdir -p /srv/reports/hr; cd /srv/reports; echo 'select 1;' > ping.sql; echo 'select name, grade, salary, hired from staff where active order by hired;' | tee hr/staff.sql > hr/staff.txt
    bash: grep -rlE --include='*.sql' '.{61}' /srv/reports | sort
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("/srv/reports").rglob("*.sql")):
          if p.is_file() and any(len(line) > 60 for line in p.read_text().splitlines()):
              print(p)
  - ask: list the tracks in /data/hikes (the .gpx files) from oldest to newest by modification time, names without the extension
    kind: answer
    setup: mkdir -p /data/hikes; cd /data/hikes; touch -d '3 days ago' arete.gpx; touch -d '30 days ago' 'moor loop.gpx'; touch -d '12 days ago' gorge.gpx; touch kit.txt
    bash: find /data/hikes -type f -name '*.gpx' -printf '%T@ %f\n' | sort -n | cut -d' ' -f2- | sed 's/\.gpx$//'
    python: |-
      import pathlib
      files = [p for p in pathlib.Path("/data/hikes").rglob("*.gpx") if p.is_file()]
      files.sort(key=lambda p: p.stat().st_mtime)
      for p in files:
          print(p.stem)
  - ask: Print lines 3 through 5 of /data/stops.txt.
    kind: answer
    setup: mkdir -p /data; printf '%s\n' Depot Market Library Harbour College Airport > /data/stops.txt
    bash: sed -n '3,5p' /data/stops.txt
    python: |-
      import pathlib
      for line in pathlib.Path("/data/stops.txt").read_text().splitlines()[2:5]:
          print(line)
  - ask: phrases.txt alternates English and Welsh, starting with English. Show me only the Welsh lines.
    kind: answer
    setup: printf '%s\n' thanks diolch welcome croeso 'good night' 'nos da' > phrases.txt
    bash: awk 'NR % 2 == 0' phrases.txt
    python: |-
      import pathlib
      for line in pathlib.Path("phrases.txt").read_text().splitlines()[1::2]:
          print(line)
  - ask: Print the last three lines of moves.txt in reverse order, last line first.
    kind: answer
    setup: printf '%s\n' e4 c5 Nf3 d6 Bb5 > moves.txt
    bash: tail -n 3 moves.txt | tac
    python: |-
      import pathlib
      lines = pathlib.Path("moves.txt").read_text().splitlines()
      for line in reversed(lines[-3:]):
          print(line)
  - ask: people signed up twice in waitlist.txt, sometimes with different capitals. print it without the repeats, keeping the first spelling and the order
    kind: answer
    setup: printf '%s\n' Yusuf Greta yusuf Anil GRETA Bea > waitlist.txt
    bash: awk '!seen[tolower($0)]++' waitlist.txt
    python: |-
      import pathlib
      seen = set()
      for line in pathlib.Path("waitlist.txt").read_text().splitlines():
          if line.lower() not in seen:
              seen.add(line.lower())
              print(line)
  - ask: Print the third and then the first colon-separated field of each line of lockers.txt, separated by a space.
    kind: answer
    setup: printf '%s\n' 14:gym:Priya 22:pool:Tomas 31:gym:Wen > lockers.txt
    bash: awk -F':' '{print $3, $1}' lockers.txt
    python: |-
      import pathlib
      for line in pathlib.Path("lockers.txt").read_text().splitlines():
          fields = line.split(":")
          print(fields[2], fields[0])
  - ask: I only need the surnames from speakers.txt, so the last word of each line, in capitals.
    kind: answer
    setup: printf '%s\n' 'Ana Maria Costa' 'Li Zhou' 'Dr. Sam T. Weller' > speakers.txt
    bash: awk '{print toupper($NF)}' speakers.txt
    python: |-
      import pathlib
      for line in pathlib.Path("speakers.txt").read_text().splitlines():
          print(line.split()[-1].upper())
  - ask: Encode the string "Meet at Pier 9" in base64, with no trailing newline in the input.
    kind: answer
    bash: printf '%s' 'Meet at Pier 9' | base64
    python: |-
      import base64
      print(base64.b64encode("Meet at Pier 9".encode()).decode())
  - ask: the puzzle hint in clue.b64 is base64, what does it say?
    kind: answer
    setup: echo 'Look under the sundial' | base64 > clue.b64
    bash: base64 -d clue.b64
    python: |-
      import base64, pathlib
      print(base64.b64decode(pathlib.Path("clue.b64").read_text()).decode(), end="")
  - ask: Print only the SHA-256 hex digest of the string "Copper Kettle 42".
    kind: answer
    bash: printf '%s' 'Copper Kettle 42' | sha256sum | cut -d' ' -f1
    python: |-
      import hashlib
      print(hashlib.sha256("Copper Kettle 42".encode()).hexdigest())
  - ask: Apply ROT13 to the contents of spoiler.txt and print the result, preserving case.
    kind: answer
    setup: printf 'Gur Ohgyre qvq vg.\nEbbz 12\n' > spoiler.txt
    bash: tr 'A-Za-z' 'N-ZA-Mn-za-m' < spoiler.txt
    python: |-
      import codecs, pathlib
      print(codecs.encode(pathlib.Path("spoiler.txt").read_text(), "rot13"), end="")
  - ask: Can you flip the word order of "strong with this one the coffee is"? Words stay spelled as they are, all on one line.
    kind: answer
    bash: echo 'strong with this one the coffee is' | tr ' ' '\n' | tac | paste -sd' '
    python: |-
      import pathlib
      words = "strong with this one the coffee is".split()
      print(" ".join(reversed(words)))
  - ask: Print the integers from 60 down to 18 in steps of 7, comma-separated on one line.
    kind: answer
    bash: seq -s, 60 -7 18
    python: |-
      import pathlib
      print(",".join(str(n) for n in range(60, 17, -7)))
  - ask: need shelf labels BIN-008 up to BIN-015, one per line, but skip 13
    kind: answer
    bash: |-
      for n in $(seq 8 15); do
        if [ "$n" -ne 13 ]; then printf 'BIN-%03d\n' "$n"; fi
      done
    python: |-
      import pathlib
      for n in range(8, 16):
          if n != 13:
              print(f"BIN-{n:03d}")
  - ask: Print the sum of the squares of the odd numbers from 11 to 39 inclusive.
    kind: number
    bash: seq 11 2 39 | awk '{s += $1 * $1} END {print s + 0}'
    python: |-
      import pathlib
      print(sum(n * n for n in range(11, 40, 2)))
  - ask: Dinner was 187.40, we add a 12% tip and split it between 6. What does each pay, to two decimals?
    kind: number
    bash: awk 'BEGIN {printf "%.2f\n", 187.40 * 1.12 / 6}'
    python: |-
      import pathlib
      print(f"{187.40 * 1.12 / 6:.2f}")
  - ask: Compute 7 to the power of 31, minus 5, as an exact integer.
    kind: number
    bash: echo '7^31 - 5' | bc
    python: |-
      import pathlib
      print(7 ** 31 - 5)
  - ask: The boat went into storage on 2023-10-17 and came out on 2024-04-06. How many days is that?
    kind: number
    bash: |-
      start=$(date -u -d 2023-10-17 +%s)
      end=$(date -u -d 2024-04-06 +%s)
      echo $(((end - start) / 86400))
    python: |-
      import datetime
      start = datetime.date(2023, 10, 17)
      end = datetime.date(2024, 4, 6)
      print((end - start).days)
  - ask: Print the date 75 days before 2028-03-10 in the format DD/MM/YYYY.
    kind: answer
    bash: date -d '2028-03-10 -75 days' +%d/%m/%Y
    python: |-
      import datetime
      day = datetime.date(2028, 3, 10) - datetime.timedelta(days=75)
      print(day.strftime("%d/%m/%Y"))
  - ask: gran was born on 23 August 1941, what day of the week was that
    kind: answer
    bash: date -d 1941-08-23 +%A
    python: |-
      import datetime
      print(datetime.date(1941, 8, 23).strftime("%A"))
  - ask: Convert each Unix timestamp in pings.txt to UTC and print it as YYYY-MM-DD HH:MM.
    kind: answer
    setup: printf '%s\n' 1712041260 1712127725 1719999000 > pings.txt
    bash: |-
      while IFS= read -r line; do
        date -u -d "@$line" '+%Y-%m-%d %H:%M'
      done < pings.txt
    python: |-
      import datetime, pathlib
      for line in pathlib.Path("pings.txt").read_text().splitlines():
          moment = datetime.datetime.fromtimestamp(int(line), datetime.timezone.utc)
          print(moment.strftime("%Y-%m-%d %H:%M"))
  - ask: Book club meets every two weeks, first on 2026-01-21. Give me the first five dates, that one included.
    kind: answer
    bash: |-
      for n in $(seq 0 4); do
        date -d "2026-01-21 +$((n * 14)) days" +%F
      done
    python: |-
      import datetime
      for n in range(5):
          print(datetime.date(2026, 1, 21) + datetime.timedelta(days=n * 14))
  - ask: Print the decimal number 48813 in uppercase hexadecimal, without a prefix.
    kind: answer
    bash: printf '%X\n' 48813
    python: |-
      import pathlib
      print(f"{48813:X}")
  - ask: Show what's between the INGREDIENTS and METHOD lines in scones.txt, without those two lines themselves.
    kind: answer
    setup: printf '%s\n' Scones INGREDIENTS flour butter METHOD 'rub in' > scones.txt
    bash: awk '/^METHOD$/ {inside = 0} inside {print} /^INGREDIENTS$/ {inside = 1}' scones.txt
    python: |-
      import pathlib
      lines = pathlib.Path("scones.txt").read_text().splitlines()
      for line in lines[lines.index("INGREDIENTS") + 1:lines.index("METHOD")]:
          print(line)
  - ask: Print /data/batch.dat without its first and last lines.
    kind: answer
    setup: mkdir -p /data; printf '%s\n' 'HDR 0412' 'bolts 40' 'nuts 55' 'pins 12' 'TRL 3' > /data/batch.dat
    bash: sed '1d;$d' /data/batch.dat
    python: |-
      import pathlib
      for line in pathlib.Path("/data/batch.dat").read_text().splitlines()[1:-1]:
          print(line)
  - ask: Affiche les lignes non vides de courses.txt sur une seule ligne, séparées par des points-virgules.
    kind: answer
    setup: printf '%s\n' poireaux '' 'pain de mie' beurre '' > courses.txt
    bash: grep -v '^$' courses.txt | paste -sd';'
    python: |-
      import pathlib
      lines = pathlib.Path("courses.txt").read_text().splitlines()
      print(";".join(line for line in lines if line))
  - ask: Print characters 4 to 7 of each line of serials.txt.
    kind: answer
    setup: printf '%s\n' KLM2019A44 TRX2023B07 QPD1998C91 > serials.txt
    bash: cut -c4-7 serials.txt
    python: |-
      import pathlib
      for line in pathlib.Path("serials.txt").read_text().splitlines():
          print(line[3:7])
  - ask: on which line number of voyage.txt does "storm" first turn up? any case
    kind: number
    setup: printf '%s\n' 'left port' 'calm sea' 'Storm at dusk' 'storm eased' > voyage.txt
    bash: grep -in -m 1 'storm' voyage.txt | cut -d':' -f1
    python: |-
      import pathlib
      for n, line in enumerate(pathlib.Path("voyage.txt").read_text().splitlines(), 1):
          if "storm" in line.lower():
              print(n)
              break
  - ask: Collapse runs of identical adjacent lines in valve.log to one and print the result. Repeats that are not adjacent stay.
    kind: answer
    setup: printf '%s\n' open open shut shut open jammed > valve.log
    bash: uniq valve.log
    python: |-
      import itertools, pathlib
      for line, group in itertools.groupby(pathlib.Path("valve.log").read_text().splitlines()):
          print(line)
  - ask: Turn the title "Rain, Rust & 3 Old Bikes!" into a URL slug, lower case with single hyphens between the words and none at the ends.
    kind: answer
    bash: echo 'Rain, Rust & 3 Old Bikes!' | tr 'A-Z' 'a-z' | grep -oE '[a-z0-9]+' | paste -sd'-'
    python: |-
      import re
      words = re.findall(r"[a-z0-9]+", "Rain, Rust & 3 Old Bikes!".lower())
      print("-".join(words))
  - ask: Count the vowels (a, e, i, o, u, either case) in the string "Under An Orange Umbrella".
    kind: number
    bash: echo 'Under An Orange Umbrella' | grep -oi '[aeiou]' | wc -l
    python: |-
      import re
      print(len(re.findall(r"[aeiou]", "Under An Orange Umbrella", re.I)))
  - ask: Please show setlist.txt numbered like "1) Blue Hour", dropping the blank lines so that they don't use up a number.
    kind: answer
    setup: printf '%s\n' 'Blue Hour' '' 'Paper Boats' 'Northbound' '' 'Last Tram' > setlist.txt
    bash: grep -v '^$' setlist.txt | awk '{print NR ") " $0}'
    python: |-
      import pathlib
      lines = [line for line in pathlib.Path("setlist.txt").read_text().splitlines() if line]
      for n, line in enumerate(lines, 1):
          print(f"{n}) {line}")
  - ask: Print the running total of the second column of rainfall.txt, one value per line, skipping the header.
    kind: answer
    setup: printf '%s\n' 'day mm wind' '1 4 20' '2 0 12' '3 11 31' '4 7 9' > rainfall.txt
    bash: awk 'NR > 1 {s += $2; print s}' rainfall.txt
    python: |-
      import pathlib
      total = 0
      for line in pathlib.Path("rainfall.txt").read_text().splitlines()[1:]:
          total += int(line.split()[1])
          print(total)
  - ask: the timelapse runs 29347 seconds, whats that as HH:MM:SS
    kind: answer
    bash: |-
      s=29347
      printf '%02d:%02d:%02d\n' $((s / 3600)) $((s % 3600 / 60)) $((s % 60))
    python: |-
      import pathlib
      s = 29347
      print(f"{s // 3600:02d}:{s % 3600 // 60:02d}:{s % 60:02d}")
  - ask: Print the line that immediately follows each line starting with REJECTED in customs.txt, and not the matching line.
    kind: answer
    setup: printf '%s\n' 'REJECTED 411' 'no invoice' 'CLEARED 412' 'was REJECTED once' 'REJECTED 413' 'wrong tariff' > customs.txt
    bash: awk 'prev ~ /^REJECTED/ {print} {prev = $0}' customs.txt
    python: |-
      import pathlib
      lines = pathlib.Path("customs.txt").read_text().splitlines()
      for prev, line in zip(lines, lines[1:]):
          if prev.startswith("REJECTED"):
              print(line)
  - ask: Print the fourth line from the end of ascents.txt.
    kind: answer
    setup: printf '%s\n' Eiger Tryfan Triglav Olympus Rysy Teide > ascents.txt
    bash: tail -n 4 ascents.txt | head -n 1
    python: |-
      import pathlib
      print(pathlib.Path("ascents.txt").read_text().splitlines()[-4])
