version: 1
lessons:
  - ask: the scanner saved stuff in receipts as .jpeg, make those .jpg. leave the filed subfolder alone
    kind: change
    setup: mkdir -p receipts/filed; touch "receipts/taxi home.jpeg" receipts/lunch.jpeg receipts/hotel.png receipts/filed/rent.jpeg
    bash: |-
      for f in receipts/*.jpeg; do
        mv -n "$f" "${f%.jpeg}.jpg"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("receipts").glob("*.jpeg")):
          path.rename(path.with_suffix(".jpg"))
  - ask: Please drop the "Copy of " from the start of the file names in handouts.
    kind: change
    setup: mkdir handouts; touch "handouts/Copy of week 1.pdf" "handouts/Copy of quiz.odt" "handouts/Signed Copy of rules.pdf"
    bash: |-
      for f in handouts/"Copy of "*; do
        name=$(basename "$f")
        mv -n "$f" "handouts/${name#Copy of }"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("handouts").glob("Copy of *")):
          path.rename(path.with_name(path.name.removeprefix("Copy of ")))
  - ask: Put Lisbon_ in front of every photo name in trip (the .jpg ones, not the videos).
    kind: change
    setup: mkdir trip; touch "trip/tram 28.jpg" trip/castle.jpg trip/fado.mp4
    bash: |-
      for f in trip/*.jpg; do
        mv -n "$f" "trip/Lisbon_$(basename "$f")"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("trip").glob("*.jpg")):
          path.rename(path.with_name("Lisbon_" + path.name))
  - ask: My podcast episodes sort wrong. Pad the numbers in podcast/ to three digits, so ep7.mp3 becomes ep007.mp3.
    kind: change
    setup: mkdir podcast; touch podcast/ep7.mp3 podcast/ep08.mp3 podcast/ep12.mp3 podcast/trailer.mp3
    bash: |-
      for f in podcast/ep*.mp3; do
        n=$(basename "$f" .mp3)
        mv -n "$f" "podcast/$(printf 'ep%03d.mp3' "$((10#${n#ep}))")"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("podcast").glob("ep*.mp3")):
          n = int(path.stem.removeprefix("ep"))
          path.rename(path.with_name(f"ep{n:03d}.mp3"))
  - ask: The minutes in council are named DD.MM.YYYY.md. Rename them to YYYY-MM-DD.md so they sort by date.
    kind: change
    setup: mkdir council; touch council/03.11.2023.md council/21.01.2024.md council/template.md
    bash: |-
      for f in council/??.??.????.md; do
        IFS=. read -r day month year ext <<< "$(basename "$f")"
        mv -n "$f" "council/$year-$month-$day.md"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("council").glob("??.??.????.md")):
          day, month, year = path.stem.split(".")
          path.rename(path.with_name(f"{year}-{month}-{day}.md"))
  - ask: rename the pngs in timelapse to frame_01.png, frame_02.png etc, oldest first by modification time
    kind: change
    setup: mkdir timelapse; cd timelapse; touch -d 2024-05-03 bud.png; touch -d 2024-05-01 "seed tray.png"; touch -d 2024-05-02 leaf.png; touch camera.cfg
    bash: |-
      n=1
      ls -tr timelapse/*.png | while IFS= read -r f; do
        mv -n "$f" "timelapse/$(printf 'frame_%02d.png' "$n")"
        n=$((n + 1))
      done
    python: |-
      import os, pathlib
      paths = sorted(pathlib.Path("timelapse").glob("*.png"), key=os.path.getmtime)
      for n, path in enumerate(paths, 1):
          path.rename(path.with_name(f"frame_{n:02d}.png"))
  - ask: Our web host hates spaces. Turn them into hyphens in all file names under gallery, subfolders too, but keep the folder names as they are.
    kind: change
    setup: mkdir -p "gallery/oil paintings"; touch "gallery/about the artist.html" "gallery/oil paintings/red barn.jpg" gallery/logo.svg
    bash: |-
      find gallery -type f -name '* *' | while IFS= read -r f; do
        name=$(basename "$f")
        mv -n "$f" "$(dirname "$f")/${name// /-}"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("gallery").rglob("* *")):
          if path.is_file():
              path.rename(path.with_name(path.name.replace(" ", "-")))
  - ask: lowercase only the extensions in sdcard, the rest of each name stays as is
    kind: change
    setup: mkdir sdcard; touch sdcard/DSC_11.JPG "sdcard/Beach Day.MOV" sdcard/Pier.Png
    bash: |-
      for f in sdcard/*.*[A-Z]*; do
        ext=${f##*.}
        [ "$ext" = "${ext,,}" ] || mv -n "$f" "${f%.*}.${ext,,}"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("sdcard").glob("*.*")):
          path.rename(path.with_suffix(path.suffix.lower()))
  - ask: Rename the files in headshots according to badges.csv, from the camera's name to the employee's name plus .jpg.
    kind: change
    setup: mkdir headshots; echo a > headshots/P101.jpg; echo b > headshots/P102.jpg; touch headshots/P103.jpg; printf 'employee,team,camera_file\nAda Moss,ops,P102.jpg\nRaj Iyer,hr,P101.jpg\n' > badges.csv
    bash: |-
      tail -n +2 badges.csv | while IFS=, read -r employee team camera_file; do
        mv -n "headshots/$camera_file" "headshots/$employee.jpg"
      done
    python: |-
      import csv, pathlib
      folder = pathlib.Path("headshots")
      for row in csv.DictReader(open("badges.csv")):
          (folder / row["camera_file"]).rename(folder / (row["employee"] + ".jpg"))
  - ask: I mixed up two files. Swap the names of left.wav and right.wav in stems.
    kind: change
    setup: mkdir stems; echo R > stems/left.wav; echo L > stems/right.wav; echo C > stems/center.wav
    bash: |-
      mv stems/left.wav stems/swap.tmp
      mv stems/right.wav stems/left.wav
      mv stems/swap.tmp stems/right.wav
    python: |-
      import shutil
      shutil.move("stems/left.wav", "stems/swap.tmp")
      shutil.move("stems/right.wav", "stems/left.wav")
      shutil.move("stems/swap.tmp", "stems/right.wav")
  - ask: Songs in mixtape are called "Artist - Title.mp3". Give each artist a folder there and move the songs in as just Title.mp3.
    kind: change
    setup: mkdir mixtape; touch "mixtape/Blue Owls - Night Bus.mp3" "mixtape/Blue Owls - Rain.mp3" "mixtape/Jo-Ann - Home.mp3" mixtape/cover.jpg
    bash: |-
      for f in mixtape/*" - "*.mp3; do
        mkdir -p "${f%% - *}"
        mv -n "$f" "${f%% - *}/${f#* - }"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("mixtape").glob("* - *.mp3")):
          artist, title = path.name.split(" - ", 1)
          folder = path.parent / artist
          folder.mkdir(parents=True, exist_ok=True)
          path.rename(folder / title)
  - ask: sort the files in dashcam into subfolders by the month they were last modified, like dashcam/2024-03
    kind: change
    setup: mkdir dashcam; touch -d 2024-03-05 "dashcam/ring road.mp4" dashcam/bridge.mp4; touch -d 2024-04-11 dashcam/deer.mp4
    bash: |-
      for f in dashcam/*; do
        month=$(date -r "$f" +%Y-%m)
        mkdir -p "dashcam/$month"
        mv -n "$f" "dashcam/$month/"
      done
    python: |-
      import datetime, pathlib
      for path in sorted(pathlib.Path("dashcam").iterdir()):
          month = datetime.datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y-%m")
          folder = path.parent / month
          folder.mkdir(parents=True, exist_ok=True)
          path.rename(folder / path.name)
  - ask: Payslips are named payslip_NAME_YEAR.pdf. Could you file them from payroll into by_year/YEAR/ ?
    kind: change
    setup: mkdir payroll; touch payroll/payslip_kim_2022.pdf payroll/payslip_de_wit_2023.pdf payroll/payslip_kim_2023.pdf payroll/policy.pdf
    bash: |-
      for f in payroll/payslip_*.pdf; do
        name=$(basename "$f" .pdf)
        mkdir -p "by_year/${name##*_}"
        mv -n "$f" "by_year/${name##*_}/"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("payroll").glob("payslip_*.pdf")):
          folder = pathlib.Path("by_year") / path.stem.split("_")[-1]
          folder.mkdir(parents=True, exist_ok=True)
          path.rename(folder / path.name)
  - ask: move every epub, any capitalisation, from anywhere under Downloads into a new folder Books
    kind: change
    setup: mkdir -p Downloads/bundle; touch "Downloads/Sea Tales.EPUB" Downloads/bundle/moss.epub Downloads/half.epub.part
    bash: |-
      mkdir -p Books
      find Downloads -type f -iname '*.epub' -exec mv -n {} Books/ \;
    python: |-
      import pathlib, shutil
      pathlib.Path("Books").mkdir(parents=True, exist_ok=True)
      for path in sorted(pathlib.Path("Downloads").rglob("*")):
          if path.is_file() and path.suffix.lower() == ".epub":
              shutil.move(path, "Books")
  - ask: Tickets in helpdesk that have the line "Status = closed" should go to helpdesk/done.
    kind: change
    setup: mkdir helpdesk; printf 'Printer\nStatus = closed\n' > helpdesk/t1.txt; printf 'Was Status = closed once\nStatus = open\n' > helpdesk/t2.txt
    bash: |-
      mkdir -p helpdesk/done
      find helpdesk -maxdepth 1 -type f -exec grep -qxF 'Status = closed' {} \; -exec mv -n {} helpdesk/done/ \;
    python: |-
      import pathlib, shutil
      pathlib.Path("helpdesk/done").mkdir(parents=True, exist_ok=True)
      for path in sorted(pathlib.Path("helpdesk").iterdir()):
          if path.is_file() and "Status = closed" in path.read_text().splitlines():
              shutil.move(path, "helpdesk/done")
  - ask: File the contact cards in vcards under folders named for their first letter, in capitals (vcards/A, vcards/B ...).
    kind: change
    setup: mkdir vcards; touch "vcards/anna berg.vcf" vcards/Amir.vcf vcards/tess.vcf vcards/export.log
    bash: |-
      for f in vcards/*.vcf; do
        letter=$(basename "$f" | cut -c1 | tr a-z A-Z)
        mkdir -p "vcards/$letter"
        mv -n "$f" "vcards/$letter/"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("vcards").glob("*.vcf")):
          folder = path.parent / path.name[0].upper()
          folder.mkdir(parents=True, exist_ok=True)
          path.rename(folder / path.name)
  - ask: Each student folder in submissions has an essay.docx. Copy them all into marking, named after the student, e.g. marking/Lena Fox.docx.
    kind: change
    setup: mkdir -p "submissions/Lena Fox" submissions/Omar; echo a > "submissions/Lena Fox/essay.docx"; echo b > submissions/Omar/essay.docx; touch submissions/Omar/outline.docx
    bash: |-
      mkdir -p marking
      for f in submissions/*/essay.docx; do
        student=$(basename "$(dirname "$f")")
        cp "$f" "marking/$student.docx"
      done
    python: |-
      import pathlib, shutil
      pathlib.Path("marking").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("submissions").glob("*/essay.docx"):
          shutil.copy(path, f"marking/{path.parent.name}.docx")
  - ask: copy just the .h files from firmware to /opt/sdk, same layout (firmware/hal/gpio.h -> /opt/sdk/hal/gpio.h)
    kind: change
    setup: mkdir -p firmware/hal firmware/doc; touch firmware/board.h firmware/hal/gpio.h firmware/hal/gpio.c firmware/doc/pins.html
    bash: |-
      mkdir -p /opt/sdk
      cd firmware
      find . -type f -name '*.h' -exec cp --parents {} /opt/sdk/ \;
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("firmware").rglob("*.h"):
          target = pathlib.Path("/opt/sdk") / path.relative_to("firmware")
          target.parent.mkdir(parents=True, exist_ok=True)
          shutil.copy(path, target)
  - ask: New tax year. Make taxes2025 with the same folder tree as taxes2024, but none of the files.
    kind: change
    setup: mkdir -p "taxes2024/bank statements/joint" taxes2024/gifts; touch taxes2024/return.pdf taxes2024/gifts/shelter.pdf
    bash: |-
      mkdir -p taxes2025
      cd taxes2024
      find . -type d -exec mkdir -p ../taxes2025/{} \;
    python: |-
      import pathlib
      for path in pathlib.Path("taxes2024").rglob("*"):
          if path.is_dir():
              target = pathlib.Path("taxes2025") / path.relative_to("taxes2024")
              target.mkdir(parents=True, exist_ok=True)
  - ask: Duplicate the folder brochure as brochure_client, without any .psd files and without the internal folder.
    kind: change
    setup: mkdir -p brochure/art brochure/internal; touch brochure/final.pdf brochure/art/hero.psd brochure/art/hero.png brochure/internal/costs.ods
    bash: |-
      mkdir -p brochure_client
      tar -cf - --exclude='*.psd' --exclude=internal -C brochure . | tar -xf - -C brochure_client
    python: |-
      import shutil
      shutil.copytree("brochure", "brochure_client", ignore=shutil.ignore_patterns("*.psd", "internal"))
  - ask: copy the presets from factory into mine, but dont overwrite ones i already have
    kind: change
    setup: mkdir factory mine; echo stock > factory/bass.fxp; echo pad > "factory/warm pad.fxp"; echo tweaked > mine/bass.fxp
    bash: cp -n factory/* mine/
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("factory").iterdir():
          target = pathlib.Path("mine") / path.name
          if not target.exists():
              shutil.copy(path, target)
  - ask: Bring usb up to date from chapters. Only copy a file if it's missing on usb or the one in chapters is newer.
    kind: change
    setup: mkdir chapters usb; for n in one two three; do echo pc > chapters/$n.md; done; echo stick > usb/one.md; echo stick > usb/two.md; touch -d 2024-01-01 usb/one.md chapters/two.md
    bash: cp -u chapters/* usb/
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("chapters").iterdir():
          target = pathlib.Path("usb") / path.name
          if not target.exists() or path.stat().st_mtime > target.stat().st_mtime:
              shutil.copy(path, target)
  - ask: The couple listed their favourites in picks.txt. Copy those out of wedding into a folder called to print.
    kind: change
    setup: mkdir wedding; touch "wedding/first dance.jpg" wedding/cake.jpg wedding/rings.jpg; printf 'first dance.jpg\nrings.jpg\n' > picks.txt
    bash: |-
      mkdir -p "to print"
      while IFS= read -r name; do
        cp "wedding/$name" "to print/"
      done < picks.txt
    python: |-
      import pathlib, shutil
      pathlib.Path("to print").mkdir(parents=True, exist_ok=True)
      for name in pathlib.Path("picks.txt").read_text().splitlines():
          shutil.copy(f"wedding/{name}", "to print")
  - ask: copy the most recently modified .sav in saves to quicksave.sav here
    kind: change
    setup: mkdir saves; echo a > "saves/boss fight.sav"; echo b > saves/town.sav; touch -d 2024-02-02 "saves/boss fight.sav"; touch -d 2024-01-01 saves/town.sav; touch saves/options.ini
    bash: |-
      newest=$(ls -t saves/*.sav | head -n 1)
      cp "$newest" quicksave.sav
    python: |-
      import os, pathlib, shutil
      newest = max(pathlib.Path("saves").glob("*.sav"), key=os.path.getmtime)
      shutil.copy(newest, "quicksave.sav")
  - ask: Delete camera clips (.mkv) under /srv/cctv that are more than 14 days old, except anything in the evidence folder.
    kind: change
    setup: mkdir -p /srv/cctv/{gate,evidence}; cd /srv/cctv; touch -d '40 days ago' gate/mon.mkv evidence/van.mkv gate/cam.cfg; touch gate/today.mkv
    bash: find /srv/cctv -type f -name '*.mkv' -mmin +$((14 * 1440)) -not -path '*/evidence/*' -delete
    python: |-
      import pathlib, time
      cutoff = time.time() - 14 * 86400
      for path in pathlib.Path("/srv/cctv").rglob("*.mkv"):
          if "evidence" not in path.parts and path.stat().st_mtime < cutoff:
              path.unlink()
  - ask: Failed renders come out tiny. Remove the .exr files in renders that are under 500 bytes.
    kind: change
    setup: mkdir renders; truncate -s 120 renders/s1.exr; truncate -s 500 renders/s2.exr; truncate -s 4000 renders/s3.exr; echo ok > renders/job.txt
    bash: find renders -type f -name '*.exr' -size -500c -delete
    python: |-
      import pathlib
      for path in pathlib.Path("renders").rglob("*.exr"):
          if path.stat().st_size < 500:
              path.unlink()
  - ask: keep the 2 newest .ckpt files in training and delete the other checkpoints
    kind: change
    setup: mkdir training; cd training; touch -d 2024-01-01 step80.ckpt config.yml; touch -d 2024-01-02 step90.ckpt; touch -d 2024-01-03 step100.ckpt; touch -d 2024-01-04 step110.ckpt
    bash: |-
      ls -t training/*.ckpt | tail -n +3 | while IFS= read -r f; do
        rm "$f"
      done
    python: |-
      import os, pathlib
      paths = sorted(pathlib.Path("training").glob("*.ckpt"), key=os.path.getmtime, reverse=True)
      for path in paths[2:]:
          path.unlink()
  - ask: A Mac and a PC have both been in the choir folder. Get rid of every .DS_Store and Thumbs.db in it.
    kind: change
    setup: mkdir -p "choir/alto parts"; touch choir/.DS_Store "choir/alto parts/"{Thumbs.db,.DS_Store,gloria.pdf} choir/members.db
    bash: find choir -type f \( -name .DS_Store -o -name Thumbs.db \) -delete
    python: |-
      import pathlib
      for path in pathlib.Path("choir").rglob("*"):
          if path.is_file() and path.name in (".DS_Store", "Thumbs.db"):
              path.unlink()
  - ask: I culled the JPGs in shoot. Now delete each .NEF that no longer has a .JPG of the same name.
    kind: change
    setup: mkdir shoot; touch shoot/heron.{NEF,JPG} "shoot/blurry duck.NEF" shoot/swan.JPG
    bash: |-
      for f in shoot/*.NEF; do
        [ -e "${f%.NEF}.JPG" ] || rm "$f"
      done
    python: |-
      import pathlib
      for path in pathlib.Path("shoot").glob("*.NEF"):
          if not path.with_suffix(".JPG").exists():
              path.unlink()
  - ask: empty out spool completely, hidden files and subfolders too, but the folder itself has to stay
    kind: change
    setup: mkdir -p spool/retry; touch spool/.lock spool/job1 spool/retry/job2 spool.conf
    bash: find spool -mindepth 1 -delete
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("spool").iterdir():
          if path.is_dir():
              shutil.rmtree(path)
          else:
              path.unlink()
  - ask: In thesis, delete every file except the .tex and .bib ones. Only at the top level, don't touch figures.
    kind: change
    setup: mkdir -p thesis/figures; touch thesis/main.{tex,aux,toc} thesis/refs.bib thesis/figures/plot.pdf
    bash: find thesis -maxdepth 1 -type f -not -name '*.tex' -not -name '*.bib' -delete
    python: |-
      import pathlib
      for path in pathlib.Path("thesis").iterdir():
          if path.is_file() and path.suffix not in (".tex", ".bib"):
              path.unlink()
  - ask: wipe all the .terraform directories under infra (the .terraform.lock.hcl files must survive)
    kind: change
    setup: mkdir -p infra/{dev,prod}/.terraform; touch infra/dev/.terraform/plugin infra/dev/.terraform.lock.hcl infra/prod/main.tf
    bash: find infra -type d -name .terraform -prune -exec rm -r {} +
    python: |-
      import pathlib, shutil
      for path in sorted(pathlib.Path("infra").rglob(".terraform")):
          if path.is_dir():
              shutil.rmtree(path)
  - ask: Some of the ringtones are the same file under different names. Keep the alphabetically first of each and delete the other copies.
    kind: change
    setup: mkdir ringtones; echo ding > ringtones/bell.ogg; echo ding > "ringtones/door chime.ogg"; echo buzz > ringtones/wasp.ogg
    bash: |-
      sha256sum ringtones/* | awk 'seen[$1]++' | cut -c67- | while IFS= read -r f; do
        rm "$f"
      done
    python: |-
      import pathlib
      seen = set()
      for path in sorted(pathlib.Path("ringtones").iterdir()):
          data = path.read_bytes()
          if data in seen:
              path.unlink()
          seen.add(data)
  - ask: Remove files from phone that are already in nas with the same name and identical content.
    kind: change
    setup: mkdir phone nas; echo a | tee "phone/my cat.jpg" > "nas/my cat.jpg"; echo b > phone/dog.jpg; echo c > nas/dog.jpg; echo d > phone/fish.jpg
    bash: |-
      for f in phone/*; do
        if cmp -s "$f" "nas/$(basename "$f")"; then
          rm "$f"
        fi
      done
    python: |-
      import pathlib
      for path in pathlib.Path("phone").iterdir():
          other = pathlib.Path("nas") / path.name
          if other.exists() and other.read_bytes() == path.read_bytes():
              path.unlink()
  - ask: Lösche bitte alle leeren Ordner unter Hörbücher, auch die, die dadurch erst leer werden. Leere Dateien sollen bleiben.
    kind: change
    setup: mkdir -p Hörbücher/Krimi/alt "Hörbücher/Für Kinder"; touch "Hörbücher/Für Kinder/liste.txt"
    bash: find Hörbücher -mindepth 1 -type d -empty -delete
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("Hörbücher").rglob("*"), reverse=True):
          if path.is_dir() and not any(path.iterdir()):
              path.rmdir()
  - ask: drop an empty .keep file into each empty directory under scaffold
    kind: change
    setup: mkdir -p scaffold/{app,var/cache,uploads}; touch scaffold/app/main.rb
    bash: find scaffold -type d -empty -exec touch {}/.keep \;
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("scaffold").rglob("*")):
          if path.is_dir() and not any(path.iterdir()):
              (path / ".keep").touch()
  - ask: Clear out the zero-byte files in harvest, apart from the _SUCCESS markers.
    kind: change
    setup: mkdir -p harvest/{day1,day2}; touch harvest/day1/{_SUCCESS,part0.csv}; echo 4,5 > harvest/day1/part1.csv
    bash: find harvest -type f -empty -not -name _SUCCESS -delete
    python: |-
      import pathlib
      for path in pathlib.Path("harvest").rglob("*"):
          if path.is_file() and path.stat().st_size == 0 and path.name != "_SUCCESS":
              path.unlink()
  - ask: The link /srv/kiosk/live points at the autumn folder. Switch it to winter, as a relative link.
    kind: change
    setup: mkdir -p /srv/kiosk/{autumn,winter}; touch /srv/kiosk/winter/index.html; ln -s autumn /srv/kiosk/live
    bash: ln -sfn winter /srv/kiosk/live
    python: |-
      import pathlib
      link = pathlib.Path("/srv/kiosk/live")
      link.unlink()
      link.symlink_to("winter")
  - ask: remove the dead symlinks in shortcuts, working ones stay
    kind: change
    setup: mkdir shortcuts; touch budget.ods; ln -s ../budget.ods shortcuts/budget; ln -s ../gone.ods "shortcuts/old plan"
    bash: find shortcuts -xtype l -delete
    python: |-
      import pathlib
      for path in pathlib.Path("shortcuts").rglob("*"):
          if path.is_symlink() and not path.exists():
              path.unlink()
  - ask: For each .sh in toolbox I want a symlink in /opt/bin without the extension, pointing at the absolute path.
    kind: change
    setup: mkdir toolbox; touch toolbox/{resize.sh,upload.sh,README}
    bash: |-
      mkdir -p /opt/bin
      for f in toolbox/*.sh; do
        ln -s "$(realpath "$f")" "/opt/bin/$(basename "$f" .sh)"
      done
    python: |-
      import pathlib
      folder = pathlib.Path("/opt/bin")
      folder.mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("toolbox").glob("*.sh"):
          (folder / path.stem).symlink_to(path.resolve())
  - ask: presskit is going on a FAT stick, so replace the symlinks in it with real copies of the files they point to
    kind: change
    setup: mkdir presskit brand; echo logo > brand/logo.svg; ln -s ../brand/logo.svg presskit/logo.svg; echo hi > presskit/bio.txt
    bash: |-
      find presskit -type l | while IFS= read -r f; do
        cp --remove-destination "$(realpath "$f")" "$f"
      done
    python: |-
      import pathlib, shutil
      for path in sorted(pathlib.Path("presskit").rglob("*")):
          if path.is_symlink():
              source = path.resolve()
              path.unlink()
              shutil.copy(source, path)
  - ask: Move the footage folder to /data/footage and leave a symlink in its old place.
    kind: change
    setup: mkdir footage; echo v > "footage/take 1.mov"
    bash: |-
      mkdir -p /data
      mv footage /data/footage
      ln -s /data/footage footage
    python: |-
      import pathlib, shutil
      pathlib.Path("/data").mkdir(parents=True, exist_ok=True)
      shutil.move("footage", "/data/footage")
      pathlib.Path("footage").symlink_to("/data/footage")
  - ask: Permissions in /srv/wiki are a mess. Folders 750, wiki itself included, and files 640 please.
    kind: change
    setup: mkdir -p /srv/wiki/pages; touch /srv/wiki/index.php "/srv/wiki/pages/Main Page.txt"; chmod -R 777 /srv/wiki
    bash: |-
      find /srv/wiki -type d -exec chmod 750 {} +
      find /srv/wiki -type f -exec chmod 640 {} +
    python: |-
      import pathlib
      root = pathlib.Path("/srv/wiki")
      root.chmod(0o750)
      for path in root.rglob("*"):
          path.chmod(0o750 if path.is_dir() else 0o640)
  - ask: make the files in hooks executable for the owner, but only the ones whose first line is a shebang
    kind: change
    setup: mkdir hooks; printf '#!/bin/sh\necho hi\n' > hooks/notify; printf 'Start hooks with\n#!/bin/sh\n' > hooks/HOWTO
    bash: |-
      for f in hooks/*; do
        if head -n 1 "$f" | grep -q '^#!'; then
          chmod u+x "$f"
        fi
      done
    python: |-
      import pathlib
      for path in pathlib.Path("hooks").iterdir():
          if path.read_bytes().startswith(b"#!"):
              path.chmod(path.stat().st_mode | 0o100)
  - ask: Nobody should be able to write to the signed contracts. Take away all write bits from leases/*_signed.pdf and leave the other bits.
    kind: change
    setup: mkdir leases; touch "leases/flat 2_signed.pdf" leases/shop_signed.pdf leases/garage_unsigned.pdf; chmod 660 leases/shop_signed.pdf
    bash: chmod a-w leases/*_signed.pdf
    python: |-
      import pathlib
      for path in pathlib.Path("leases").glob("*_signed.pdf"):
          path.chmod(path.stat().st_mode & ~0o222)
  - ask: give nightly.sh the same permissions as weekly.sh
    kind: change
    setup: echo 'echo n' > nightly.sh; echo 'echo w' > weekly.sh; chmod 710 weekly.sh
    bash: chmod --reference=weekly.sh nightly.sh
    python: |-
      import shutil
      shutil.copymode("weekly.sh", "nightly.sh")
  - ask: Pack the folder plugin into plugin-2.1.tar.gz, leaving out its tests folder and any .swp files.
    kind: change
    setup: mkdir -p plugin/{lua,tests}; touch plugin/lua/{init.lua,.init.lua.swp} plugin/tests/spec.lua plugin/LICENSE
    bash: tar -czf plugin-2.1.tar.gz --exclude=tests --exclude='*.swp' plugin
    python: |-
      import pathlib, tarfile
      with tarfile.open("plugin-2.1.tar.gz", "w:gz") as tar:
          for path in sorted(pathlib.Path("plugin").rglob("*")):
              if "tests" not in path.parts and path.suffix != ".swp":
                  tar.add(path, recursive=False)
  - ask: zip up all the PDFs under visa as application.zip, flat, no folders inside the zip
    kind: change
    setup: mkdir -p visa/bank; touch "visa/cover letter.pdf" visa/bank/march.pdf visa/todo.txt
    bash: find visa -type f -name '*.pdf' -exec zip -j application.zip {} +
    python: |-
      import pathlib, zipfile
      with zipfile.ZipFile("application.zip", "w", zipfile.ZIP_DEFLATED) as archive:
          for path in sorted(pathlib.Path("visa").rglob("*.pdf")):
              archive.write(path, path.name)
  - ask: I only need router/dhcp.conf back from snapshot.tar.gz. Extract just that into recovered, keeping its path.
    kind: change
    setup: mkdir router; echo lease=12h > router/dhcp.conf; echo ssid=x > router/wifi.conf; tar -czf snapshot.tar.gz router; rm -r router
    bash: |-
      mkdir -p recovered
      tar -xzf snapshot.tar.gz -C recovered router/dhcp.conf
    python: |-
      import tarfile
      with tarfile.open("snapshot.tar.gz") as tar:
          tar.extract("router/dhcp.conf", "recovered")
  - ask: unpack each zip in fontpacks into a folder of the same name next to it, then delete the zips
    kind: change
    setup: mkdir fontpacks; cd fontpacks; echo a > regular.ttf; zip -q "Old Serif.zip" regular.ttf; echo b > regular.ttf; zip -qm Mono.zip regular.ttf
    bash: |-
      for f in fontpacks/*.zip; do
        unzip -q "$f" -d "${f%.zip}" && rm "$f"
      done
    python: |-
      import pathlib, zipfile
      for path in sorted(pathlib.Path("fontpacks").glob("*.zip")):
          with zipfile.ZipFile(path) as archive:
              archive.extractall(path.with_suffix(""))
          path.unlink()
  - ask: Install tilemaker-3.2.tar.gz into /opt/tilemaker, without the top-level folder that the tarball wraps everything in.
    kind: change
    setup: mkdir -p tilemaker-3.2/bin; echo run > tilemaker-3.2/bin/tm; echo MIT > tilemaker-3.2/LICENSE; tar -czf tilemaker-3.2.tar.gz tilemaker-3.2; rm -r tilemaker-3.2
    bash: |-
      mkdir -p /opt/tilemaker
      tar -xzf tilemaker-3.2.tar.gz -C /opt/tilemaker --strip-components=1
    python: |-
      import tarfile
      with tarfile.open("tilemaker-3.2.tar.gz") as tar:
          for member in tar.getmembers():
              if "/" in member.name:
                  member.name = member.name.split("/", 1)[1]
                  tar.extract(member, "/opt/tilemaker")
  - ask: from icons.zip I just want the svg files, all directly in a folder called vector
    kind: change
    setup: mkdir -p set/{light,dark}; echo s > set/light/sun.svg; echo m > "set/dark/half moon.svg"; touch set/light/sun.png; zip -qrm icons.zip set
    bash: unzip -j icons.zip '*.svg' -d vector
    python: |-
      import pathlib, zipfile
      folder = pathlib.Path("vector")
      folder.mkdir(parents=True, exist_ok=True)
      with zipfile.ZipFile("icons.zip") as archive:
          for name in archive.namelist():
              if name.endswith(".svg"):
                  (folder / pathlib.Path(name).name).write_bytes(archive.read(name))
  - ask: Forgot the errata! Add errata.txt to the existing coursepack.zip.
    kind: change
    setup: echo a > unit1.txt; zip -qm coursepack.zip unit1.txt; echo p4 > errata.txt; echo b > answers.txt
    bash: zip coursepack.zip errata.txt
    python: |-
      import zipfile
      with zipfile.ZipFile("coursepack.zip", "a", zipfile.ZIP_DEFLATED) as archive:
          archive.write("errata.txt")
  - ask: salaries.csv ended up in boardpack.zip by mistake. Take it out of the zip and keep the rest.
    kind: change
    setup: echo a > agenda.txt; echo 1 > salaries.csv; echo 2 > sales.csv; zip -qm boardpack.zip agenda.txt salaries.csv sales.csv
    bash: zip -d boardpack.zip salaries.csv
    python: |-
      import shutil, zipfile
      with zipfile.ZipFile("boardpack.zip") as old, zipfile.ZipFile("boardpack.tmp", "w") as new:
          for info in old.infolist():
              if info.filename != "salaries.csv":
                  new.writestr(info, old.read(info))
      shutil.move("boardpack.tmp", "boardpack.zip")
  - ask: gzip each .log in boiler separately, replacing the original, except current.log which is still being written
    kind: change
    setup: mkdir boiler; for n in jan feb current; do echo 61C > boiler/$n.log; done; touch boiler/manual.txt
    bash: find boiler -type f -name '*.log' -not -name current.log -exec gzip {} +
    python: |-
      import gzip, pathlib
      for path in sorted(pathlib.Path("boiler").rglob("*.log")):
          if path.name != "current.log":
              pathlib.Path(f"{path}.gz").write_bytes(gzip.compress(path.read_bytes()))
              path.unlink()
  - ask: Decompress the .gz files in genomes but keep the compressed ones too.
    kind: change
    setup: mkdir genomes; echo ACGT | gzip > genomes/yeast.fa.gz; echo TTGA | gzip > genomes/fly.fa.gz; touch genomes/sources.txt
    bash: gunzip -k genomes/*.gz
    python: |-
      import gzip, pathlib
      for path in sorted(pathlib.Path("genomes").glob("*.gz")):
          path.with_suffix("").write_bytes(gzip.decompress(path.read_bytes()))
  - ask: One tarball per customer please. Each folder in customers becomes handover/NAME.tar.gz, with NAME as the top folder inside.
    kind: change
    setup: mkdir -p "customers/Oak Dental" customers/Velo; touch "customers/Oak Dental/site.html" customers/Velo/logo.ai customers/rates.txt
    bash: |-
      mkdir -p handover
      for d in customers/*/; do
        name=$(basename "$d")
        tar -czf "handover/$name.tar.gz" -C customers "$name"
      done
    python: |-
      import pathlib, tarfile
      pathlib.Path("handover").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("customers").iterdir():
          if path.is_dir():
              with tarfile.open(f"handover/{path.name}.tar.gz", "w:gz") as tar:
                  tar.add(path, path.name)
  - ask: Zip the contents of lambda as function.zip. handler.py has to be at the root of the zip, not under lambda/.
    kind: change
    setup: mkdir -p lambda/lib; echo pass > lambda/handler.py; echo pass > lambda/lib/util.py
    bash: |-
      cd lambda
      zip -r ../function.zip .
    python: |-
      import shutil
      shutil.make_archive("function", "zip", "lambda")
  - ask: put the 2021 waybills from freight in waybills-2021.tar.gz (paths starting freight/) and remove the originals afterwards
    kind: change
    setup: mkdir freight; touch freight/{2021-03-oslo,2021-09-riga,2022-01-no2021}.pdf
    bash: tar -czf waybills-2021.tar.gz freight/2021-* && rm freight/2021-*
    python: |-
      import pathlib, tarfile
      paths = sorted(pathlib.Path("freight").glob("2021-*"))
      with tarfile.open("waybills-2021.tar.gz", "w:gz") as tar:
          for path in paths:
              tar.add(path)
      for path in paths:
          path.unlink()
  - ask: Write images/SHA256SUMS for the .iso files in images, with bare file names, so sha256sum -c works from inside that folder.
    kind: change
    setup: mkdir images; echo a > images/desktop.iso; echo b > images/server.iso; echo c > images/notes.txt
    bash: |-
      cd images
      sha256sum *.iso > SHA256SUMS
    python: |-
      import hashlib, pathlib
      with open("images/SHA256SUMS", "w") as out:
          for path in sorted(pathlib.Path("images").glob("*.iso")):
              digest = hashlib.sha256(path.read_bytes()).hexdigest()
              print(f"{digest}  {path.name}", file=out)
  - ask: next to every jar in libs put a NAME.jar.sha1 holding only the hash
    kind: change
    setup: mkdir libs; echo a > libs/core.jar; echo b > libs/cli.jar; touch libs/core.pom
    bash: |-
      for f in libs/*.jar; do
        sha1sum "$f" | cut -d' ' -f1 > "$f.sha1"
      done
    python: |-
      import hashlib, pathlib
      for path in sorted(pathlib.Path("libs").glob("*.jar")):
          with open(f"{path}.sha1", "w") as out:
              print(hashlib.sha1(path.read_bytes()).hexdigest(), file=out)
  - ask: The transfer was flaky. Check the files against tapes.md5 and move any that don't match into corrupt.
    kind: change
    setup: mkdir tapes; echo a > "tapes/side a.wav"; echo b > "tapes/side b.wav"; md5sum tapes/* > tapes.md5; echo x >> "tapes/side b.wav"
    bash: |-
      mkdir -p corrupt
      md5sum -c tapes.md5 | sed -n 's/: FAILED$//p' | while IFS= read -r f; do
        mv -n "$f" corrupt/
      done
    python: |-
      import hashlib, pathlib, shutil
      pathlib.Path("corrupt").mkdir(parents=True, exist_ok=True)
      for line in pathlib.Path("tapes.md5").read_text().splitlines():
          digest, name = line.split(maxsplit=1)
          if hashlib.md5(pathlib.Path(name).read_bytes()).hexdigest() != digest:
              shutil.move(name, "corrupt")
  - ask: For cache busting, rename each .css in static to NAME.HASH.css, where HASH is the first 8 characters of its md5.
    kind: change
    setup: mkdir static; echo 'a{}' > static/site.css; echo 'p{}' > static/print.css; echo 1 > static/menu.js
    bash: |-
      for f in static/*.css; do
        digest=$(md5sum "$f" | cut -c1-8)
        mv -n "$f" "${f%.css}.$digest.css"
      done
    python: |-
      import hashlib, pathlib
      for path in sorted(pathlib.Path("static").glob("*.css")):
          digest = hashlib.md5(path.read_bytes()).hexdigest()[:8]
          path.rename(path.with_name(f"{path.stem}.{digest}.css"))
  - ask: split vouchers.txt into files of 2 lines each, batches/batch_00.txt, batch_01.txt and so on
    kind: change
    setup: printf '%s\n' AX1 BQ7 CZ3 DM9 EK4 > vouchers.txt
    bash: |-
      mkdir -p batches
      split -l 2 -d --additional-suffix=.txt vouchers.txt batches/batch_
    python: |-
      import pathlib
      pathlib.Path("batches").mkdir(parents=True, exist_ok=True)
      lines = pathlib.Path("vouchers.txt").read_text().splitlines()
      for n, start in enumerate(range(0, len(lines), 2)):
          with open(f"batches/batch_{n:02d}.txt", "w") as out:
              for line in lines[start:start + 2]:
                  print(line, file=out)
  - ask: The modem takes 1024 bytes at a time. Cut update.bin into pieces that size named update.bin.000, update.bin.001, ... and delete the original.
    kind: change
    setup: seq 700 > update.bin
    bash: split -b 1024 -d -a 3 update.bin update.bin. && rm update.bin
    python: |-
      import pathlib
      path = pathlib.Path("update.bin")
      data = path.read_bytes()
      for n, start in enumerate(range(0, len(data), 1024)):
          pathlib.Path(f"update.bin.{n:03d}").write_bytes(data[start:start + 1024])
      path.unlink()
  - ask: Join the lecture.part files into lecture.mp4 in numeric order (part10 comes after part9), then remove the parts.
    kind: change
    setup: for n in 8 9 10 11; do echo chunk$n > lecture.part$n; done; touch lecture.srt
    bash: |-
      printf '%s\n' lecture.part* | sort -V | xargs -d '\n' cat > lecture.mp4
      rm lecture.part*
    python: |-
      import pathlib
      paths = sorted(pathlib.Path(".").glob("lecture.part*"), key=lambda path: int(path.suffix.removeprefix(".part")))
      with open("lecture.mp4", "wb") as out:
          for path in paths:
              out.write(path.read_bytes())
      for path in paths:
          path.unlink()
  - ask: combine the entries in diary into journal.txt, latest date first, skipping the drafts
    kind: change
    setup: mkdir diary; echo Snow > diary/2024-01-05.txt; echo Thaw > diary/2024-02-11.txt; echo Hmm > diary/2024-02-12-draft.txt
    bash: find diary -type f -not -name '*draft*' | sort -r | xargs -d '\n' cat > journal.txt
    python: |-
      import pathlib
      with open("journal.txt", "w") as out:
          for path in sorted(pathlib.Path("diary").iterdir(), reverse=True):
              if "draft" not in path.name:
                  out.write(path.read_text())
  - ask: Split poems.txt at the lines that are just --- into poem1.txt, poem2.txt, etc. The separator lines shouldn't be in the results.
    kind: change
    setup: printf '%s\n' 'Rain falls' 'slow --- soft' --- 'A crow' --- Dusk > poems.txt
    bash: awk -v n=1 '$0 == "---" {n++; next} {print > ("poem" n ".txt")}' poems.txt
    python: |-
      import pathlib, re
      parts = re.split(r"(?m)^---\n", pathlib.Path("poems.txt").read_text())
      for n, part in enumerate(parts, 1):
          pathlib.Path(f"poem{n}.txt").write_text(part)
  - ask: Mueve a la carpeta pesados los archivos de más de 20000 bytes que están directamente en planos, sin entrar en subcarpetas.
    kind: change
    setup: mkdir -p planos/viejos; truncate -s 30000 "planos/planta baja.dwg" planos/viejos/nave.dwg; truncate -s 900 planos/patio.dwg
    bash: |-
      mkdir -p pesados
      find planos -maxdepth 1 -type f -size +20000c -exec mv -n {} pesados/ \;
    python: |-
      import pathlib, shutil
      pathlib.Path("pesados").mkdir(parents=True, exist_ok=True)
      for path in sorted(pathlib.Path("planos").iterdir()):
          if path.is_file() and path.stat().st_size > 20000:
              shutil.move(path, "pesados")
  - ask: Unzipping gave me atlas/atlas. Move everything, dotfiles included, up one level and remove the inner folder.
    kind: change
    setup: mkdir -p atlas/atlas/maps; touch atlas/atlas/{.projrc,index.html,maps/peru.svg}
    bash: |-
      find atlas/atlas -mindepth 1 -maxdepth 1 -exec mv -n {} atlas/ \;
      rmdir atlas/atlas
    python: |-
      import pathlib, shutil
      inner = pathlib.Path("atlas/atlas")
      for path in sorted(inner.iterdir()):
          shutil.move(path, "atlas")
      inner.rmdir()
  - ask: Flatten fieldwork into a new folder flat by copying. Names clash, so use the path with underscores, like north_plot1_soil.csv.
    kind: change
    setup: mkdir -p fieldwork/north/plot1 fieldwork/south; echo 1 > fieldwork/north/plot1/soil.csv; echo 2 > fieldwork/south/soil.csv
    bash: |-
      mkdir -p flat
      find fieldwork -type f -printf '%P\n' | while IFS= read -r f; do
        cp "fieldwork/$f" "flat/${f//\//_}"
      done
    python: |-
      import pathlib, shutil
      pathlib.Path("flat").mkdir(parents=True, exist_ok=True)
      for path in pathlib.Path("fieldwork").rglob("*"):
          if path.is_file():
              name = "_".join(path.relative_to("fieldwork").parts)
              shutil.copy(path, f"flat/{name}")
  - ask: files in faxes that have no extention are really tiffs, add .tif to them
    kind: change
    setup: mkdir -p faxes/sent; touch faxes/0412 "faxes/from clinic" faxes/cover.pdf faxes/sent/0398
    bash: find faxes -type f -not -name '*.*' -exec mv -n {} {}.tif \;
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("faxes").rglob("*")):
          if path.is_file() and not path.suffix:
              path.rename(path.with_suffix(".tif"))
  - ask: For every .example file in settings, make a copy without that ending, unless the real file is already there.
    kind: change
    setup: mkdir settings; echo host=x > settings/db.ini.example; echo from=x > settings/mail.ini.example; echo host=real > settings/db.ini
    bash: |-
      for f in settings/*.example; do
        [ -e "${f%.example}" ] || cp "$f" "${f%.example}"
      done
    python: |-
      import pathlib, shutil
      for path in sorted(pathlib.Path("settings").glob("*.example")):
          target = path.with_suffix("")
          if not target.exists():
              shutil.copy(path, target)
  - ask: My bulk edit went wrong. Restore every .orig under themes over the file it was a backup of; no .orig files should remain.
    kind: change
    setup: mkdir -p themes/dark; echo bad | tee themes/base.scss > themes/dark/nav.scss; echo good | tee themes/base.scss.orig > themes/dark/nav.scss.orig; touch themes/origin.scss
    bash: |-
      find themes -type f -name '*.orig' | while IFS= read -r f; do
        mv "$f" "${f%.orig}"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("themes").rglob("*.orig")):
          path.replace(path.with_suffix(""))
  - ask: Add each voice memo's modification date to its name in memos, before the extension, like idea_20240307.m4a
    kind: change
    setup: mkdir memos; touch -d 2024-03-07 memos/idea.m4a; touch -d 2023-12-24 "memos/gran singing.m4a"; touch memos/index.txt
    bash: |-
      for f in memos/*.m4a; do
        day=$(date -r "$f" +%Y%m%d)
        mv -n "$f" "${f%.m4a}_$day.m4a"
      done
    python: |-
      import datetime, pathlib
      for path in sorted(pathlib.Path("memos").glob("*.m4a")):
          day = datetime.datetime.fromtimestamp(path.stat().st_mtime).strftime("%Y%m%d")
          path.rename(path.with_name(f"{path.stem}_{day}.m4a"))
  - ask: Name each untitled note in recipes after its first line, in lower case with underscores for spaces. Keep the .txt.
    kind: change
    setup: mkdir recipes; printf 'Leek Soup\n2 leeks\n' > recipes/untitled1.txt; printf 'Plum Jam\nsugar\n' > "recipes/untitled 2.txt"; printf 'Rye Bread\n' > recipes/bread.txt
    bash: |-
      for f in recipes/untitled*.txt; do
        name=$(head -n 1 "$f" | tr 'A-Z ' 'a-z_')
        mv -n "$f" "recipes/$name.txt"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("recipes").glob("untitled*.txt")):
          name = path.read_text().splitlines()[0].lower().replace(" ", "_")
          path.rename(path.with_name(name + ".txt"))
  - ask: strip the bracketed video ids off the names in talks, "Intro [x8Kq].webm" should be "Intro.webm"
    kind: change
    setup: mkdir talks; touch "talks/Intro [x8Kq].webm" "talks/Bees (part 2) [77aZ].mp4" talks/Outro.webm
    bash: |-
      for f in talks/*" ["*"]"*; do
        new=$(echo "$f" | sed 's/ \[[^]]*\]//')
        mv -n "$f" "$new"
      done
    python: |-
      import pathlib, re
      for path in sorted(pathlib.Path("talks").iterdir()):
          path.rename(path.with_name(re.sub(r" \[[^]]*\]", "", path.name)))
  - ask: I need room for a new slide 2. In deck, bump the number of slide2.png and every later slide up by one.
    kind: change
    setup: mkdir deck; for n in 1 2 3 4; do echo s$n > deck/slide$n.png; done
    bash: |-
      for n in $(basename -s .png deck/slide*.png | sed 's/^slide//' | sort -rn); do
        if [ "$n" -ge 2 ]; then
          mv -n "deck/slide$n.png" "deck/slide$((n + 1)).png"
        fi
      done
    python: |-
      import pathlib, shutil
      numbers = [int(path.stem.removeprefix("slide")) for path in pathlib.Path("deck").glob("slide*.png")]
      for n in sorted(numbers, reverse=True):
          if n >= 2:
              shutil.move(f"deck/slide{n}.png", f"deck/slide{n + 1}.png")
  - ask: Rename the folders in sitcom from "Season 1" style to S01. Files keep their names.
    kind: change
    setup: mkdir -p "sitcom/Season 1" "sitcom/Season 12" sitcom/Extras; touch "sitcom/Season 1/pilot.mkv" "sitcom/Season guide.txt"
    bash: |-
      for d in sitcom/"Season "*/; do
        name=$(basename "$d")
        mv -n "$d" "sitcom/$(printf 'S%02d' "${name#Season }")"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("sitcom").glob("Season *")):
          if path.is_dir():
              n = int(path.name.removeprefix("Season "))
              path.rename(path.with_name(f"S{n:02d}"))
  - ask: Crée dans cours les dossiers semaine01 à semaine04, chacun avec les sous-dossiers exercices et corriges.
    kind: change
    setup: mkdir -p cours/semaine01; touch cours/semaine01/plan.md
    bash: mkdir -p cours/semaine{01..04}/{exercices,corriges}
    python: |-
      import pathlib
      for n in range(1, 5):
          for name in ("exercices", "corriges"):
              pathlib.Path(f"cours/semaine{n:02d}/{name}").mkdir(parents=True, exist_ok=True)
  - ask: labels.csv says which animal is in each picture in trapcam. Move them into trapcam/SPECIES, but only where verified is yes.
    kind: change
    setup: mkdir trapcam; touch trapcam/{n1,n2,n3}.jpg; printf 'file,verified,species\nn1.jpg,yes,red fox\nn2.jpg,no,badger\nn3.jpg,yes,owl\n' > labels.csv
    bash: |-
      awk -F, 'NR > 1 && $2 == "yes"' labels.csv | while IFS=, read -r file verified species; do
        mkdir -p "trapcam/$species"
        mv -n "trapcam/$file" "trapcam/$species/"
      done
    python: |-
      import csv, pathlib, shutil
      for row in csv.DictReader(open("labels.csv")):
          if row["verified"] == "yes":
              folder = pathlib.Path("trapcam") / row["species"]
              folder.mkdir(parents=True, exist_ok=True)
              shutil.move("trapcam/" + row["file"], folder)
  - ask: delete whatever in avatars isn't named in in_use.txt
    kind: change
    setup: mkdir avatars; touch avatars/{ann,joann,bo}.png "avatars/old me.png"; printf 'joann.png\nbo.png\n' > in_use.txt
    bash: |-
      for f in avatars/*; do
        grep -qxF "$(basename "$f")" in_use.txt || rm "$f"
      done
    python: |-
      import pathlib
      keep = pathlib.Path("in_use.txt").read_text().splitlines()
      for path in pathlib.Path("avatars").iterdir():
          if path.name not in keep:
              path.unlink()
  - ask: Remove the dumps in pgdumps dated before 2024-03-01. Go by the date in the name, and spare the ones from the first of a month.
    kind: change
    setup: mkdir pgdumps; touch pgdumps/crm_2024-{01-01,01-17,02-20,03-05}.sql pgdumps/restore.sh
    bash: |-
      for f in pgdumps/crm_*.sql; do
        name=$(basename "$f" .sql)
        day=${name#crm_}
        if [[ "$day" < "2024-03-01" && "$day" != *-01 ]]; then rm "$f"; fi
      done
    python: |-
      import pathlib
      for path in pathlib.Path("pgdumps").glob("crm_*.sql"):
          day = path.stem.removeprefix("crm_")
          if day < "2024-03-01" and not day.endswith("-01"):
              path.unlink()
  - ask: Move files in casework that haven't been modified in over 90 days to /data/cold, keeping their subfolders (without the casework part).
    kind: change
    setup: mkdir -p "casework/Hill v Dale"; touch -d '200 days ago' "casework/Hill v Dale/brief.doc" casework/intake.doc; touch "casework/Hill v Dale/appeal.doc"
    bash: |-
      find casework -type f -mmin +$((90 * 1440)) -printf '%P\n' | while IFS= read -r f; do
        mkdir -p "/data/cold/$(dirname "$f")"
        mv -n "casework/$f" "/data/cold/$f"
      done
    python: |-
      import pathlib, shutil, time
      cutoff = time.time() - 90 * 86400
      for path in sorted(pathlib.Path("casework").rglob("*")):
          if path.is_file() and path.stat().st_mtime < cutoff:
              target = pathlib.Path("/data/cold") / path.relative_to("casework")
              target.parent.mkdir(parents=True, exist_ok=True)
              shutil.move(path, target)
  - ask: dropbox left "conflicted copy" files all over vault (any case). delete them and write their paths, sorted, to removed.txt
    kind: change
    setup: mkdir -p vault/work; touch "vault/ideas (conflicted copy).md" "vault/work/plan (Conflicted Copy 2).md" vault/ideas.md "vault/ad copy.md"
    bash: find vault -type f -iname '*conflicted copy*' -print -delete | sort > removed.txt
    python: |-
      import pathlib
      with open("removed.txt", "w") as out:
          for path in sorted(pathlib.Path("vault").rglob("*")):
              if path.is_file() and "conflicted copy" in path.name.lower():
                  path.unlink()
                  print(path, file=out)
  - ask: Blank the .out files in workers without deleting them, the processes still have them open.
    kind: change
    setup: mkdir workers; echo busy > workers/w1.out; echo idle > workers/w2.out; echo 412 > workers/w1.pid
    bash: truncate -s 0 workers/*.out
    python: |-
      import pathlib
      for path in pathlib.Path("workers").glob("*.out"):
          path.write_text("")
  - ask: 'Tidy desk: pictures (jpg, png) into desk/Pictures, spreadsheets (xlsx) into desk/Sheets. Everything else stays put.'
    kind: change
    setup: mkdir desk; touch "desk/screen shot.png" desk/van.jpg desk/mileage.xlsx desk/letter.docx
    bash: |-
      mkdir -p desk/Pictures desk/Sheets
      mv -n desk/*.jpg desk/*.png desk/Pictures/
      mv -n desk/*.xlsx desk/Sheets/
    python: |-
      import pathlib, shutil
      pathlib.Path("desk/Pictures").mkdir(parents=True, exist_ok=True)
      pathlib.Path("desk/Sheets").mkdir(parents=True, exist_ok=True)
      for path in sorted(pathlib.Path("desk").iterdir()):
          if path.suffix in (".jpg", ".png"):
              shutil.move(path, "desk/Pictures")
          elif path.suffix == ".xlsx":
              shutil.move(path, "desk/Sheets")
  - ask: move the two biggest files in samples to oversize
    kind: change
    setup: mkdir samples; truncate -s 9000 "samples/long pad.wav"; truncate -s 12000 samples/choir.wav; truncate -s 950 samples/kick.wav; truncate -s 80 samples/tick.wav
    bash: |-
      mkdir -p oversize
      ls -S samples/* | head -n 2 | while IFS= read -r f; do
        mv -n "$f" oversize/
      done
    python: |-
      import os, pathlib, shutil
      pathlib.Path("oversize").mkdir(parents=True, exist_ok=True)
      paths = sorted(pathlib.Path("samples").iterdir(), key=os.path.getsize, reverse=True)
      for path in paths[:2]:
          shutil.move(path, "oversize")
  - ask: Experiments that crashed have a file called FAILED in their folder. Delete those whole folders from runs.
    kind: change
    setup: mkdir -p runs/{lr01,lr02,"big batch"}; touch runs/lr01/{FAILED,loss.csv} runs/lr02/loss.csv "runs/big batch/FAILED"
    bash: |-
      for f in runs/*/FAILED; do
        rm -r "$(dirname "$f")"
      done
    python: |-
      import pathlib, shutil
      for path in sorted(pathlib.Path("runs").glob("*/FAILED")):
          shutil.rmtree(path.parent)
  - ask: Copy house_rules.pdf into every flat's folder in tenants, except the one called vacant.
    kind: change
    setup: mkdir -p tenants/{"flat 1","flat 2",vacant}; echo quiet > house_rules.pdf; touch tenants/rent.csv
    bash: find tenants -mindepth 1 -maxdepth 1 -type d -not -name vacant -exec cp house_rules.pdf {}/ \;
    python: |-
      import pathlib, shutil
      for path in pathlib.Path("tenants").iterdir():
          if path.is_dir() and path.name != "vacant":
              shutil.copy("house_rules.pdf", path)
  - ask: merge the patch folder into game, overwriting files that exist in both, then get rid of patch
    kind: change
    setup: mkdir -p {patch,game}/levels; echo v2 > patch/levels/cave.map; echo new > patch/.version; echo v1 | tee game/levels/cave.map > game/levels/town.map
    bash: cp -r patch/. game/ && rm -r patch
    python: |-
      import shutil
      shutil.copytree("patch", "game", dirs_exist_ok=True)
      shutil.rmtree("patch")
  - ask: 'Rotate by hand: pump.log.1 becomes pump.log.2, pump.log becomes pump.log.1, and start a new empty pump.log with mode 640.'
    kind: change
    setup: echo today > pump.log; echo yesterday > pump.log.1
    bash: |-
      mv pump.log.1 pump.log.2
      mv pump.log pump.log.1
      touch pump.log
      chmod 640 pump.log
    python: |-
      import pathlib, shutil
      shutil.move("pump.log.1", "pump.log.2")
      shutil.move("pump.log", "pump.log.1")
      pathlib.Path("pump.log").touch()
      pathlib.Path("pump.log").chmod(0o640)
  - ask: Lock down medical so group and others have no access at all, recursively. My own permissions shouldn't change.
    kind: change
    setup: mkdir -p medical/xrays; touch medical/bloods.pdf medical/xrays/knee.png medical/view.sh; chmod 755 medical/view.sh; chmod 444 medical/bloods.pdf
    bash: chmod -R go-rwx medical
    python: |-
      import pathlib
      root = pathlib.Path("medical")
      for path in [root, *root.rglob("*")]:
          path.chmod(path.stat().st_mode & ~0o077)
  - ask: everything copied off the windows drive into albums is executable. remove the x bits from the files, not from folders
    kind: change
    setup: mkdir -p "albums/Live 99"; touch "albums/Live 99/encore.flac" albums/list.m3u; chmod -R 775 albums
    bash: find albums -type f -exec chmod a-x {} +
    python: |-
      import pathlib
      for path in pathlib.Path("albums").rglob("*"):
          if path.is_file():
              path.chmod(path.stat().st_mode & ~0o111)
  - ask: My aunt can't open tarballs. Repack reunion.tar.gz as reunion.zip with the same paths, and leave no unpacked files lying around.
    kind: change
    setup: mkdir pics; echo a > "pics/all of us.jpg"; echo b > pics/lake.jpg; tar -czf reunion.tar.gz pics; rm -r pics
    bash: |-
      tmp=$(mktemp -d)
      tar -xzf reunion.tar.gz -C "$tmp"
      (cd "$tmp" && zip -r /root/reunion.zip .)
      rm -r "$tmp"
    python: |-
      import shutil, tempfile
      with tempfile.TemporaryDirectory() as tmp:
          shutil.unpack_archive("reunion.tar.gz", tmp)
          shutil.make_archive("reunion", "zip", tmp)
  - ask: extract survey.tar into unpacked but skip the .mp4 files, no room for them
    kind: change
    setup: mkdir reef; echo 4 > reef/counts.csv; echo v > reef/dive.mp4; echo n > reef/mp4_notes.txt; tar -cf survey.tar reef; rm -r reef
    bash: |-
      mkdir -p unpacked
      tar -xf survey.tar -C unpacked --exclude='*.mp4'
    python: |-
      import tarfile
      with tarfile.open("survey.tar") as tar:
          for member in tar.getmembers():
              if not member.name.endswith(".mp4"):
                  tar.extract(member, "unpacked")
  - ask: Make changes.tar.gz with only the files under shopfront that are newer than the file last_upload.
    kind: change
    setup: mkdir -p shopfront/css; touch -d 2024-01-01 shopfront/about.html; touch -d 2024-02-01 last_upload; touch "shopfront/spring sale.html" shopfront/css/main.css
    bash: find shopfront -type f -newer last_upload | tar -czf changes.tar.gz -T -
    python: |-
      import pathlib, tarfile
      cutoff = pathlib.Path("last_upload").stat().st_mtime
      with tarfile.open("changes.tar.gz", "w:gz") as tar:
          for path in sorted(pathlib.Path("shopfront").rglob("*")):
              if path.is_file() and path.stat().st_mtime > cutoff:
                  tar.add(path)
  - ask: Anything in incoming whose content already exists in library, under whatever name, should be moved to dupes.
    kind: change
    setup: mkdir incoming library; echo p1 | tee "incoming/download 3.pdf" > library/smith2019.pdf; echo p2 > incoming/lee2020.pdf; echo p3 > library/lee2020.pdf
    bash: |-
      mkdir -p dupes
      known=$(sha256sum library/* | cut -d' ' -f1)
      sha256sum incoming/* | grep -F "$known" | cut -c67- | while IFS= read -r f; do
        mv -n "$f" dupes/
      done
    python: |-
      import pathlib, shutil
      pathlib.Path("dupes").mkdir(parents=True, exist_ok=True)
      known = {path.read_bytes() for path in pathlib.Path("library").iterdir()}
      for path in sorted(pathlib.Path("incoming").iterdir()):
          if path.read_bytes() in known:
              shutil.move(path, "dupes")
  - ask: In each subfolder of dailies keep only the most recently modified file, delete the rest.
    kind: change
    setup: mkdir -p dailies/{"scene 1",scene2}; cd dailies; touch -d 2024-01-01 "scene 1/b.mov" scene2/a.mov; touch -d 2024-01-05 "scene 1/a.mov" scene2/c.mov
    bash: |-
      for d in dailies/*/; do
        ls -t "$d" | tail -n +2 | while IFS= read -r name; do
          rm "$d$name"
        done
      done
    python: |-
      import os, pathlib
      for folder in pathlib.Path("dailies").iterdir():
          if folder.is_dir():
              paths = sorted(folder.iterdir(), key=os.path.getmtime, reverse=True)
              for path in paths[1:]:
                  path.unlink()
  - ask: The project Falcon is now called Osprey. Update that in the file names in specs, names only, not what's inside.
    kind: change
    setup: mkdir specs; echo Falcon > "specs/Falcon budget.txt"; echo x > specs/wiring_Falcon_v2.txt; echo Falcon > specs/team.txt
    bash: |-
      for f in specs/*Falcon*; do
        mv -n "$f" "${f//Falcon/Osprey}"
      done
    python: |-
      import pathlib
      for path in sorted(pathlib.Path("specs").glob("*Falcon*")):
          path.rename(path.with_name(path.name.replace("Falcon", "Osprey")))
