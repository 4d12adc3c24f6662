version: 1
lessons:
  - ask: In gateway.ini set the port of the [metrics] section to 9102. The other sections keep theirs.
    kind: change
    setup: printf '[http]\nport = 8080\n[metrics]\nport = 9100\n[admin]\nport = 9100\n' > gateway.ini
    bash: sed -i '/^\[metrics\]/,/^\[/ s/^port = .*/port = 9102/' gateway.ini
    python: |-
      import pathlib
      path = pathlib.Path("gateway.ini")
      lines = path.read_text().splitlines()
      section = ""
      with open(path, "w") as out:
          for line in lines:
              if line.startswith("["):
                  section = line
              if section == "[metrics]" and line.startswith("port ="):
                  line = "port = 9102"
              print(line, file=out)
  - ask: change DB_HOST to pg.internal in .env
    kind: change
    setup: printf 'DB_HOST=localhost\nTEST_DB_HOST=localhost\nDB_HOST_RO=replica\n' > .env
    bash: sed -i 's/^DB_HOST=.*/DB_HOST=pg.internal/' .env
    python: |-
      import pathlib, re
      path = pathlib.Path(".env")
      path.write_text(re.sub(r"^DB_HOST=.*", "DB_HOST=pg.internal", path.read_text(), flags=re.M))
  - ask: We moved the uploads. Please point MEDIA_DIR in shop/.env at /mnt/media/shop, and keep the old file as shop/.env.old.
    kind: change
    setup: mkdir shop; printf 'MEDIA_DIR=/var/media\nCACHE_DIR=/var/media/cache\n' > shop/.env
    bash: |-
      cp shop/.env shop/.env.old
      sed -i 's|^MEDIA_DIR=.*|MEDIA_DIR=/mnt/media/shop|' shop/.env
    python: |-
      import pathlib, re, shutil
      shutil.copy("shop/.env", "shop/.env.old")
      path = pathlib.Path("shop/.env")
      path.write_text(re.sub(r"^MEDIA_DIR=.*", "MEDIA_DIR=/mnt/media/shop", path.read_text(), flags=re.M))
  - ask: Comment out the active jobs in jobs.cron that run sync.sh, with "# " in front. Don't double up on ones that are commented already.
    kind: change
    setup: printf '%s\n' '0 1 * * * /opt/sync.sh east' '# 0 2 * * * /opt/sync.sh west' '0 3 * * * /opt/rsync.sh' '0 4 * * * /opt/sync.sh north' > jobs.cron
    bash: sed -i '/^#/! s|.*/sync\.sh.*|# &|' jobs.cron
    python: |-
      import pathlib
      path = pathlib.Path("jobs.cron")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if "/sync.sh" in line and not line.startswith("#"):
                  line = "# " + line
              print(line, file=out)
  - ask: put "Preheat the oven" on its own line right after "Grease the tin" in cake-steps.txt
    kind: change
    setup: printf 'Grease the tin\nMix the batter\nGrease the tin lid\nBake\n' > cake-steps.txt
    bash: sed -i '/^Grease the tin$/a Preheat the oven' cake-steps.txt
    python: |-
      import pathlib
      path = pathlib.Path("cake-steps.txt")
      lines = path.read_text().splitlines()
      lines.insert(lines.index("Grease the tin") + 1, "Preheat the oven")
      path.write_text("\n".join(lines) + "\n")
  - ask: invitees.txt has repeats. Keep the first of each and don't change the order.
    kind: change
    setup: printf 'Yara\nBo\nYara\nAnil\nBo\n' > invitees.txt
    bash: awk '!seen[$0]++' invitees.txt > tmp && mv tmp invitees.txt
    python: |-
      import pathlib
      path = pathlib.Path("invitees.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in dict.fromkeys(lines):
              print(line, file=out)
  - ask: Sort birds.txt alphabetically in place, ignoring case.
    kind: change
    setup: printf 'wren\nAvocet\nRobin\nheron\n' > birds.txt
    bash: sort -f -o birds.txt birds.txt
    python: |-
      import pathlib
      path = pathlib.Path("birds.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in sorted(lines, key=str.lower):
              print(line, file=out)
  - ask: Our company is now Larkspur, not Bluefin. Replace the name in every .md under handbook, except in history.md.
    kind: change
    setup: mkdir -p handbook/hr; echo 'Bluefin loves Bluefin' > handbook/intro.md; echo 'Leave at Bluefin' > handbook/hr/leave.md; echo 'Bluefin, 1999' > handbook/history.md; echo Bluefin > handbook/logo.txt
    bash: find handbook -type f -name '*.md' ! -name history.md -exec sed -i 's/Bluefin/Larkspur/g' {} +
    python: |-
      import pathlib
      for path in pathlib.Path("handbook").rglob("*.md"):
          if path.name != "history.md":
              path.write_text(path.read_text().replace("Bluefin", "Larkspur"))
  - ask: scanner.cfg comes from Windows and has to keep its CRLF line endings. Set dpi to 600 in it.
    kind: change
    setup: printf 'preview_dpi=75\r\ndpi=300\r\ncolor=yes\r\n' > scanner.cfg
    bash: sed -i 's/^dpi=[0-9]*/dpi=600/' scanner.cfg
    python: |-
      import pathlib, re
      path = pathlib.Path("scanner.cfg")
      path.write_bytes(re.sub(rb"^dpi=[0-9]*", b"dpi=600", path.read_bytes(), flags=re.M))
  - ask: add "tent pegs" as a new last line of camping.txt. careful, the file doesn't end in a newline
    kind: change
    setup: printf 'stove\ntorch\nmap' > camping.txt
    bash: sed -i '$a tent pegs' camping.txt
    python: |-
      import pathlib
      path = pathlib.Path("camping.txt")
      lines = path.read_text().splitlines()
      lines.append("tent pegs")
      path.write_text("\n".join(lines) + "\n")
  - ask: Scale the worker to 5 replicas in stack.yml, and leave web and mailer as they are.
    kind: change
    setup: |-
      printf 'web:\n  replicas: 2\nworker:\n  replicas: 2\nmailer:\n  replicas: 1\n' > stack.yml
    bash: |-
      sed -i '/^worker:/,/^[^ ]/ s/^  replicas: .*/  replicas: 5/' stack.yml
    python: |-
      import pathlib
      path = pathlib.Path("stack.yml")
      lines = path.read_text().splitlines()
      section = ""
      with open(path, "w") as out:
          for line in lines:
              if not line.startswith(" "):
                  section = line
              if section == "worker:" and line.startswith("  replicas:"):
                  line = "  replicas: 5"
              print(line, file=out)
  - ask: I've paid the rent, so tick that off in chores.md
    kind: change
    setup: printf '%s\n' '# Chores' '- [ ] Pay rent' '- [ ] Pay rental car' '- [x] Water plants' > chores.md
    bash: sed -i 's/^- \[ \] Pay rent$/- [x] Pay rent/' chores.md
    python: |-
      import pathlib, re
      path = pathlib.Path("chores.md")
      path.write_text(re.sub(r"^- \[ \] Pay rent$", "- [x] Pay rent", path.read_text(), flags=re.M))
  - ask: Strip the comment lines and the empty lines out of relay.conf. Comments at the end of a setting should stay.
    kind: change
    setup: |-
      printf '# relay\nhost mx1 # primary\n\n  # old\nretry 3\n' > relay.conf
    bash: sed -i -e '/^\s*#/d' -e '/^\s*$/d' relay.conf
    python: |-
      import pathlib
      path = pathlib.Path("relay.conf")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if line.strip() and not line.strip().startswith("#"):
                  print(line, file=out)
  - ask: remove 10.2.0.1 from allowed_ips.txt
    kind: change
    setup: printf '10.2.0.1\n10.2.0.14\n110.2.0.1\n10.2.0.9\n' > allowed_ips.txt
    bash: sed -i '/^10\.2\.0\.1$/d' allowed_ips.txt
    python: |-
      import pathlib
      path = pathlib.Path("allowed_ips.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if line != "10.2.0.1":
                  print(line, file=out)
  - ask: Could you uncomment the max_clients setting in /srv/radio/stream.conf and raise it to 250?
    kind: change
    setup: mkdir -p /srv/radio; printf '# max_clients limits listeners\n#max_clients = 50\n#max_clients_per_ip = 2\nbitrate = 128\n' > /srv/radio/stream.conf
    bash: sed -i 's/^#max_clients = .*/max_clients = 250/' /srv/radio/stream.conf
    python: |-
      import pathlib, re
      path = pathlib.Path("/srv/radio/stream.conf")
      path.write_text(re.sub(r"^#max_clients = .*", "max_clients = 250", path.read_text(), flags=re.M))
  - ask: Drop the whole [fax] section from office.ini, heading and keys.
    kind: change
    setup: printf '[phone]\next=12\n[fax]\next=13\n[fax_archive]\ndays=30\n' > office.ini
    bash: awk '/^\[/ {section = $0} section != "[fax]"' office.ini > tmp && mv tmp office.ini
    python: |-
      import pathlib
      path = pathlib.Path("office.ini")
      lines = path.read_text().splitlines()
      section = ""
      with open(path, "w") as out:
          for line in lines:
              if line.startswith("["):
                  section = line
              if section != "[fax]":
                  print(line, file=out)
  - ask: In player.ini, add shuffle = on directly below the [playlist] heading, and delete the skin setting.
    kind: change
    setup: printf '[ui]\nskin = dark\nskin_dir = themes\n[playlist]\nrepeat = off\n' > player.ini
    bash: |-
      sed -i '/^\[playlist\]$/a shuffle = on' player.ini
      sed -i '/^skin =/d' player.ini
    python: |-
      import pathlib, re
      path = pathlib.Path("player.ini")
      text = path.read_text()
      text = text.replace("[playlist]\n", "[playlist]\nshuffle = on\n")
      text = re.sub(r"^skin =.*\n", "", text, flags=re.M)
      path.write_text(text)
  - ask: Sort ladder.txt by points, highest first. The header line stays on top.
    kind: change
    setup: printf 'team games points\nOwls 12 9\nFoxes 10 24\nBears 11 100\n' > ladder.txt
    bash: |-
      head -n 1 ladder.txt > tmp
      tail -n +2 ladder.txt | sort -k3,3nr >> tmp
      mv tmp ladder.txt
    python: |-
      import pathlib
      path = pathlib.Path("ladder.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          print(lines[0], file=out)
          for line in sorted(lines[1:], key=lambda line: int(line.split()[2]), reverse=True):
              print(line, file=out)
  - ask: Lösche in termine.txt alle Zeilen, in denen „abgesagt“ vorkommt, egal ob groß oder klein geschrieben.
    kind: change
    setup: printf 'Mo Zahnarzt\nDi Chor ABGESAGT\nMi Yoga abgesagt\nDo Kino zugesagt\n' > termine.txt
    bash: sed -i '/abgesagt/Id' termine.txt
    python: |-
      import pathlib
      path = pathlib.Path("termine.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if "abgesagt" not in line.lower():
                  print(line, file=out)
  - ask: The backup in night.cron should run at 04:15 from now on, on the same days.
    kind: change
    setup: printf '%s\n' '0 2 * * 1-5 /opt/backup.sh' '0 2 * * * /opt/rotate.sh' '30 6 * * 0 /opt/digest.sh' > night.cron
    bash: sed -i -E '/backup\.sh/ s/^\S+ \S+/15 4/' night.cron
    python: |-
      import pathlib, re
      path = pathlib.Path("night.cron")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if "backup.sh" in line:
                  line = re.sub(r"^\S+ \S+", "15 4", line)
              print(line, file=out)
  - ask: I'm going to paste chapter.md into a bigger document, so push every heading down one level.
    kind: change
    setup: |-
      printf '# Soil\nSee plot #4.\n## Compost\n#gardening\n' > chapter.md
    bash: sed -i -E 's/^(#+ )/#\1/' chapter.md
    python: |-
      import pathlib, re
      path = pathlib.Path("chapter.md")
      path.write_text(re.sub(r"^(#+ )", r"#\1", path.read_text(), flags=re.M))
  - ask: trim trailing spaces and tabs in the .txt files directly in lyrics/, not the subfolders
    kind: change
    setup: mkdir -p lyrics/old; printf 'la la  \n  oh\t\n' > lyrics/dawn.txt; printf 'hey \n' > lyrics/old/dusk.txt; printf 'br  \n' > lyrics/index.md
    bash: sed -i 's/[ \t]*$//' lyrics/*.txt
    python: |-
      import pathlib, re
      for path in pathlib.Path("lyrics").glob("*.txt"):
          path.write_text(re.sub(r"[ \t]+$", "", path.read_text(), flags=re.M))
  - ask: Before I share sample.env, blank out the values of all keys that end in _TOKEN or _SECRET. Keep the key and the equals sign.
    kind: change
    setup: printf 'CHAT_TOKEN=dummy1\nCHAT_TOKEN_TTL=60\nAPP_SECRET=dummy=2\nREGION=eu\n' > sample.env
    bash: sed -i -E 's/^(\w+_(TOKEN|SECRET))=.*/\1=/' sample.env
    python: |-
      import pathlib, re
      path = pathlib.Path("sample.env")
      path.write_text(re.sub(r"^(\w+_(TOKEN|SECRET))=.*", r"\1=", path.read_text(), flags=re.M))
  - ask: Everyone listed in left.txt has quit the choir. Take them out of singers.txt.
    kind: change
    setup: printf 'Ann\nRavi\n' > left.txt; printf 'Annika\nAnn\nTom\nRavi\n' > singers.txt
    bash: grep -vxFf left.txt singers.txt > tmp && mv tmp singers.txt
    python: |-
      import pathlib
      left = pathlib.Path("left.txt").read_text().splitlines()
      path = pathlib.Path("singers.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if line not in left:
                  print(line, file=out)
  - ask: Add Norwegian (nb) as the first entry under languages in site.yaml.
    kind: change
    setup: printf 'languages:\n  - en\n  - de\nfallback_languages:\n  - en\n' > site.yaml
    bash: sed -i '/^languages:$/a\  - nb' site.yaml
    python: |-
      import pathlib
      path = pathlib.Path("site.yaml")
      lines = path.read_text().splitlines()
      lines.insert(lines.index("languages:") + 1, "  - nb")
      path.write_text("\n".join(lines) + "\n")
  - ask: delete lines 2 to 4 of toast.txt
    kind: change
    setup: printf 'Dear all\num\ner\nwell\nCheers\n' > toast.txt
    bash: sed -i '2,4d' toast.txt
    python: |-
      import pathlib
      path = pathlib.Path("toast.txt")
      lines = path.read_text().splitlines()
      del lines[1:4]
      path.write_text("\n".join(lines) + "\n")
  - ask: Switch the links to http://wiki.lan over to https in all files under portal, but stay out of portal/archive. Other hosts remain http.
    kind: change
    setup: mkdir -p portal/archive portal/team; echo 'http://wiki.lan/a http://print.lan' > portal/home.html; echo 'http://wiki.lan/b' > portal/team/links.md; echo 'http://wiki.lan' > portal/archive/2019.md
    bash: find portal -type f ! -path 'portal/archive/*' -exec sed -i 's|http://wiki\.lan|https://wiki.lan|g' {} +
    python: |-
      import pathlib
      for path in pathlib.Path("portal").rglob("*"):
          if path.is_file() and not path.is_relative_to("portal/archive"):
              path.write_text(path.read_text().replace("http://wiki.lan", "https://wiki.lan"))
  - ask: Convert the .csv files in exports to Unix line endings. The .bat file needs its CRLF.
    kind: change
    setup: mkdir exports; printf 'id,kg\r\n1,4\r\n' > exports/may.csv; printf 'id,kg\n2,5\n' > exports/june.csv; printf 'dir\r\n' > exports/load.bat
    bash: sed -i 's/\r$//' exports/*.csv
    python: |-
      import pathlib
      for path in pathlib.Path("exports").glob("*.csv"):
          path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n"))
  - ask: In letter.txt change only the first "Dr Okafor" to "Dr Ngozi Okafor".
    kind: change
    setup: printf 'Hello,\nDr Okafor will see you.\nPlease ask for Dr Okafor.\n' > letter.txt
    bash: sed -i '0,/Dr Okafor/ s/Dr Okafor/Dr Ngozi Okafor/' letter.txt
    python: |-
      import pathlib
      path = pathlib.Path("letter.txt")
      path.write_text(path.read_text().replace("Dr Okafor", "Dr Ngozi Okafor", 1))
  - ask: Cut everything between the BEGIN PROMO and END PROMO markers out of newsletter.md, but keep the two marker lines.
    kind: change
    setup: printf 'Hi\n<!-- BEGIN PROMO -->\nSale!\nHalf price\n<!-- END PROMO -->\nBye\n' > newsletter.md
    bash: awk '/END PROMO/ {skip = 0} !skip {print} /BEGIN PROMO/ {skip = 1}' newsletter.md > tmp && mv tmp newsletter.md
    python: |-
      import pathlib
      path = pathlib.Path("newsletter.md")
      lines = path.read_text().splitlines()
      start = lines.index("<!-- BEGIN PROMO -->")
      end = lines.index("<!-- END PROMO -->")
      del lines[start + 1:end]
      path.write_text("\n".join(lines) + "\n")
  - ask: Every .env file in stages should have TZ=UTC at the end. Add it to those that don't set TZ yet, and leave the others alone.
    kind: change
    setup: mkdir stages; printf 'MODE=dev\nDB_TZ=CET\n' > stages/dev.env; printf 'TZ=Asia/Tokyo\nMODE=live\n' > stages/live.env; echo MODE=qa > stages/qa.env
    bash: |-
      for f in stages/*.env; do
        grep -q '^TZ=' "$f" || echo 'TZ=UTC' >> "$f"
      done
    python: |-
      import pathlib, re
      for path in pathlib.Path("stages").glob("*.env"):
          if not re.search(r"^TZ=", path.read_text(), flags=re.M):
              with open(path, "a") as out:
                  print("TZ=UTC", file=out)
  - ask: publish posts/kayak.md, i.e. flip draft to false in its front matter
    kind: change
    setup: |-
      mkdir posts; printf -- '---\ndraft: true\ncomments: true\n---\nI left draft: true on for weeks.\n' > posts/kayak.md; printf -- '---\ndraft: true\n---\n' > posts/canoe.md
    bash: |-
      sed -i 's/^draft: true$/draft: false/' posts/kayak.md
    python: |-
      import pathlib, re
      path = pathlib.Path("posts/kayak.md")
      path.write_text(re.sub(r"^draft: true$", "draft: false", path.read_text(), flags=re.M))
  - ask: Tidy mailing.txt for me. Make the addresses lower case, drop duplicates and sort them.
    kind: change
    setup: printf 'Zoe@example.org\nali@example.org\nzoe@example.org\nMia@Example.org\n' > mailing.txt
    bash: tr 'A-Z' 'a-z' < mailing.txt | sort -u > tmp && mv tmp mailing.txt
    python: |-
      import pathlib
      path = pathlib.Path("mailing.txt")
      lines = path.read_text().lower().splitlines()
      with open(path, "w") as out:
          for line in sorted(set(lines)):
              print(line, file=out)
  - ask: dives.txt is oldest first and I want newest first. Reverse its lines.
    kind: change
    setup: printf 'Jan reef\nFeb wreck\nMar cave\n' > dives.txt
    bash: tac dives.txt > tmp && mv tmp dives.txt
    python: |-
      import pathlib
      path = pathlib.Path("dives.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in reversed(lines):
              print(line, file=out)
  - ask: Insert "allow 192.168.7.0/24" just before the "deny all" rule in access.rules.
    kind: change
    setup: printf '# deny all comes last\nallow 10.0.0.0/8\ndeny all\n' > access.rules
    bash: sed -i '/^deny all$/i allow 192.168.7.0/24' access.rules
    python: |-
      import pathlib
      path = pathlib.Path("access.rules")
      lines = path.read_text().splitlines()
      lines.insert(lines.index("deny all"), "allow 192.168.7.0/24")
      path.write_text("\n".join(lines) + "\n")
  - ask: Double whatever heap_mb is set to in indexer.properties.
    kind: change
    setup: printf 'min_heap_mb=128\nheap_mb=768\nthreads=4\n' > indexer.properties
    bash: |-
      old=$(sed -n 's/^heap_mb=//p' indexer.properties)
      sed -i "s/^heap_mb=.*/heap_mb=$((old * 2))/" indexer.properties
    python: |-
      import pathlib, re
      path = pathlib.Path("indexer.properties")
      text = path.read_text()
      old = int(re.search(r"^heap_mb=(\d+)", text, flags=re.M).group(1))
      path.write_text(re.sub(r"^heap_mb=.*", f"heap_mb={old * 2}", text, flags=re.M))
  - ask: The cafe's name changed. Set title in menu.conf to Salt & Rye
    kind: change
    setup: printf 'title=Corner Cafe\nsubtitle=Since 1988\n' > menu.conf
    bash: sed -i 's/^title=.*/title=Salt \& Rye/' menu.conf
    python: |-
      import pathlib, re
      path = pathlib.Path("menu.conf")
      path.write_text(re.sub(r"^title=.*", "title=Salt & Rye", path.read_text(), flags=re.M))
  - ask: in mailer.env rename the SMTP_ prefix of the keys to MAIL_, values untouched
    kind: change
    setup: printf 'SMTP_HOST=mx\nSMTP_PORT=25\nUSE_SMTP_TLS=1\nLABEL=SMTP_MAIN\n' > mailer.env
    bash: sed -i 's/^SMTP_/MAIL_/' mailer.env
    python: |-
      import pathlib, re
      path = pathlib.Path("mailer.env")
      path.write_text(re.sub(r"^SMTP_", "MAIL_", path.read_text(), flags=re.M))
  - ask: Squeeze each run of empty lines in essay.md down to a single one.
    kind: change
    setup: printf 'One\n\n\n\nTwo\n\nThree\n' > essay.md
    bash: cat -s essay.md > tmp && mv tmp essay.md
    python: |-
      import pathlib, re
      path = pathlib.Path("essay.md")
      path.write_text(re.sub(r"\n{3,}", "\n\n", path.read_text()))
  - ask: Move the finished items (the ones with [x]) from sprint.md to the end of shipped.md.
    kind: change
    setup: printf '%s\n' '- [x] Login page' '- [ ] Fix export' '- [x] Dark mode' > sprint.md; echo '- [x] Signup' > shipped.md
    bash: |-
      grep '\[x\]' sprint.md >> shipped.md
      sed -i '/\[x\]/d' sprint.md
    python: |-
      import pathlib
      path = pathlib.Path("sprint.md")
      lines = path.read_text().splitlines()
      with open(path, "w") as out, open("shipped.md", "a") as shipped:
          for line in lines:
              if "[x]" in line:
                  print(line, file=shipped)
              else:
                  print(line, file=out)
  - ask: Put the line "CONFIDENTIAL" at the very top of each .txt in memos that doesn't already start with it.
    kind: change
    setup: mkdir memos; printf 'Budget\nNot CONFIDENTIAL yet\n' > memos/budget.txt; printf 'CONFIDENTIAL\nHiring\n' > memos/hiring.txt; echo Lunch > memos/lunch.md
    bash: |-
      for f in memos/*.txt; do
        head -n 1 "$f" | grep -q '^CONFIDENTIAL' || sed -i '1i CONFIDENTIAL' "$f"
      done
    python: |-
      import pathlib
      for path in pathlib.Path("memos").glob("*.txt"):
          text = path.read_text()
          if not text.startswith("CONFIDENTIAL"):
              path.write_text("CONFIDENTIAL\n" + text)
  - ask: Dans four.conf, mets temperature à 180 et minuterie à 45, sans toucher au reste.
    kind: change
    setup: printf 'temperature = 200\ntemperature_max = 250\nminuterie = 30\n' > four.conf
    bash: |-
      sed -i 's/^temperature = .*/temperature = 180/' four.conf
      sed -i 's/^minuterie = .*/minuterie = 45/' four.conf
    python: |-
      import pathlib, re
      path = pathlib.Path("four.conf")
      text = path.read_text()
      text = re.sub(r"^temperature = .*", "temperature = 180", text, flags=re.M)
      text = re.sub(r"^minuterie = .*", "minuterie = 45", text, flags=re.M)
      path.write_text(text)
  - ask: Bump the redis image to tag 7.4 in compose.yml. The exporter stays on its version.
    kind: change
    setup: |-
      printf 'services:\n  cache:\n    image: redis:6.2\n  stats:\n    image: redis-exporter:6.2\n' > compose.yml
    bash: |-
      sed -i 's/image: redis:.*/image: redis:7.4/' compose.yml
    python: |-
      import pathlib, re
      path = pathlib.Path("compose.yml")
      path.write_text(re.sub(r"image: redis:.*", "image: redis:7.4", path.read_text()))
  - ask: add priya to the editors group in groups.txt, at the end of its member list
    kind: change
    setup: printf 'admins:lee\neditors:sam,noor\nvideo-editors:kim\n' > groups.txt
    bash: sed -i '/^editors:/ s/$/,priya/' groups.txt
    python: |-
      import pathlib, re
      path = pathlib.Path("groups.txt")
      path.write_text(re.sub(r"^(editors:.*)", r"\1,priya", path.read_text(), flags=re.M))
  - ask: The dates in vet-visits.txt are day/month/year. Rewrite them as YYYY-MM-DD.
    kind: change
    setup: printf '03/11/2023 jab, 1/2 dose\n21/01/2024 check, next 05/06/2024\n' > vet-visits.txt
    bash: sed -i -E 's|([0-9]{2})/([0-9]{2})/([0-9]{4})|\3-\2-\1|g' vet-visits.txt
    python: |-
      import pathlib, re
      path = pathlib.Path("vet-visits.txt")
      path.write_text(re.sub(r"(\d{2})/(\d{2})/(\d{4})", r"\3-\2-\1", path.read_text()))
  - ask: tuning.env sets some keys more than once. Keep only the last line for each key, where it stands.
    kind: change
    setup: printf 'POOL=2\nLEVEL=info\nPOOL=8\nPOOL_MAX=9\nLEVEL=warn\n' > tuning.env
    bash: tac tuning.env | awk -F= '!seen[$1]++' | tac > tmp && mv tmp tuning.env
    python: |-
      import pathlib
      path = pathlib.Path("tuning.env")
      lines = path.read_text().splitlines()
      last = {line.split("=")[0]: i for i, line in enumerate(lines)}
      with open(path, "w") as out:
          for i in sorted(last.values()):
              print(lines[i], file=out)
  - ask: Replace the word "cat" with "dog" in story.txt, whole word only, and not in lines that start with >
    kind: change
    setup: printf 'The cat ate the catalog, bad cat.\n> my cat, she said\nA bobcat saw the cat.\n' > story.txt
    bash: sed -i '/^>/! s/\bcat\b/dog/g' story.txt
    python: |-
      import pathlib, re
      path = pathlib.Path("story.txt")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if not line.startswith(">"):
                  line = re.sub(r"\bcat\b", "dog", line)
              print(line, file=out)
  - ask: Remove the "Internal notes" heading from proposal.md along with everything below it.
    kind: change
    setup: printf '# Offer\nPrice is fixed.\n## Internal notes\nWe could go lower.\n### Margin\n' > proposal.md
    bash: sed -i '/^## Internal notes$/,$d' proposal.md
    python: |-
      import pathlib
      path = pathlib.Path("proposal.md")
      lines = path.read_text().splitlines()
      del lines[lines.index("## Internal notes"):]
      path.write_text("\n".join(lines) + "\n")
  - ask: kiosk.ini uses CRLF. Add a line Idle=120 after the Volume line, with the same line ending as the rest.
    kind: change
    setup: printf '[Kiosk]\r\nVolume=4\r\nMaxVolume=9\r\n' > kiosk.ini
    bash: sed -i 's/^Volume=.*/&\nIdle=120\r/' kiosk.ini
    python: |-
      import pathlib, re
      path = pathlib.Path("kiosk.ini")
      path.write_bytes(re.sub(rb"^(Volume=.*\n)", rb"\1Idle=120\r\n", path.read_bytes(), flags=re.M))
  - ask: Set log_level to warn in just those .conf files in nodes that have role=edge.
    kind: change
    setup: mkdir nodes; printf 'role=edge\nlog_level=debug\n' > nodes/oslo.conf; printf 'role=core\nlog_level=debug\n' > nodes/rome.conf; printf 'role=edge-test\nlog_level=info\n' > nodes/bern.conf
    bash: |-
      for f in nodes/*.conf; do
        if grep -qx 'role=edge' "$f"; then
          sed -i 's/^log_level=.*/log_level=warn/' "$f"
        fi
      done
    python: |-
      import pathlib, re
      for path in pathlib.Path("nodes").glob("*.conf"):
          text = path.read_text()
          if "role=edge" in text.splitlines():
              path.write_text(re.sub(r"^log_level=.*", "log_level=warn", text, flags=re.M))
  - ask: In the table in loans.md, the status of the Ladder should now say returned.
    kind: change
    setup: printf '| item | who | status |\n|---|---|---|\n| Ladder | Jo | lent |\n| Ladder hook | Al | lent |\n' > loans.md
    bash: sed -i '/^| Ladder |/ s/| lent |/| returned |/' loans.md
    python: |-
      import pathlib
      path = pathlib.Path("loans.md")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if line.startswith("| Ladder |"):
                  line = line.replace("| lent |", "| returned |")
              print(line, file=out)
  - ask: I mixed up the sides in stage.txt. Swap every "left" with "right" and vice versa.
    kind: change
    setup: printf 'Enter left, exit right\nLamp on the right\nbright light, leftover props\n' > stage.txt
    bash: sed -i -e 's/\bleft\b/@@/g' -e 's/\bright\b/left/g' -e 's/@@/right/g' stage.txt
    python: |-
      import pathlib, re
      path = pathlib.Path("stage.txt")
      swap = {"left": "right", "right": "left"}
      path.write_text(re.sub(r"\b(left|right)\b", lambda match: swap[match.group()], path.read_text()))
  - ask: the steps in assembly.md are misnumbered, renumber them from 1 and leave the other lines be
    kind: change
    setup: printf '# Shelf\n1. Unpack\n4. Fit 2 legs\nUse the hex key.\n4. Flip over\n' > assembly.md
    bash: awk '/^[0-9]+\./ {n++; sub(/^[0-9]+/, n)} {print}' assembly.md > tmp && mv tmp assembly.md
    python: |-
      import pathlib, re
      path = pathlib.Path("assembly.md")
      lines = path.read_text().splitlines()
      n = 0
      with open(path, "w") as out:
          for line in lines:
              if re.match(r"\d+\.", line):
                  n += 1
                  line = re.sub(r"^\d+", str(n), line)
              print(line, file=out)
  - ask: Fill in {{guest}} as Mr Haddad and {{room}} as 214 in welcome.txt, everywhere they occur.
    kind: change
    setup: printf 'Dear {{guest}},\nroom {{room}} is ready, dial {{room}}.\n{{manager}}\n' > welcome.txt
    bash: sed -i -e 's/{{guest}}/Mr Haddad/g' -e 's/{{room}}/214/g' welcome.txt
    python: |-
      import pathlib
      path = pathlib.Path("welcome.txt")
      text = path.read_text()
      text = text.replace("{{guest}}", "Mr Haddad")
      text = text.replace("{{room}}", "214")
      path.write_text(text)
  - ask: Apply the values in overrides.env to base.env. Only update keys that base.env already has, and keep its order.
    kind: change
    setup: printf 'THEME=light\nLANG=en\nPAGE=20\n' > base.env; printf 'PAGE=50\nBETA=1\nTHEME=dark\n' > overrides.env
    bash: awk -F= 'NR == FNR {new[$1] = $0; next} $1 in new {$0 = new[$1]} {print}' overrides.env base.env > tmp && mv tmp base.env
    python: |-
      import pathlib
      new = {line.split("=")[0]: line for line in pathlib.Path("overrides.env").read_text().splitlines()}
      path = pathlib.Path("base.env")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              print(new.get(line.split("=")[0], line), file=out)
  - ask: Rename the function calc_fee to compute_fee in all Python files of billing. calc_fee_rate is a different one.
    kind: change
    setup: mkdir -p billing/tests; printf 'def calc_fee_rate():\n    return 2\ndef calc_fee(n):\n    return n * calc_fee_rate()\n' > billing/fees.py; printf 'from fees import calc_fee\nassert calc_fee(1) == 2\n' > billing/tests/test_fees.py; echo 'Added calc_fee' > billing/NEWS
    bash: find billing -type f -name '*.py' -exec sed -i 's/\bcalc_fee\b/compute_fee/g' {} +
    python: |-
      import pathlib, re
      for path in pathlib.Path("billing").rglob("*.py"):
          path.write_text(re.sub(r"\bcalc_fee\b", "compute_fee", path.read_text()))
  - ask: Release time. Set the version to 1.5.0 in both pyproject.toml and tidepool/__init__.py.
    kind: change
    setup: mkdir tidepool; printf '[project]\nname = "tidepool"\nversion = "1.4.2"\ndependencies = ["moon==1.4.2"]\n' > pyproject.toml; echo '__version__ = "1.4.2"' > tidepool/__init__.py
    bash: |-
      sed -i 's/^version = .*/version = "1.5.0"/' pyproject.toml
      sed -i 's/^__version__ = .*/__version__ = "1.5.0"/' tidepool/__init__.py
    python: |-
      import pathlib, re
      path = pathlib.Path("pyproject.toml")
      path.write_text(re.sub(r"^version = .*", 'version = "1.5.0"', path.read_text(), flags=re.M))
      path = pathlib.Path("tidepool/__init__.py")
      path.write_text(re.sub(r"^__version__ = .*", '__version__ = "1.5.0"', path.read_text(), flags=re.M))
  - ask: bump the patch number in VERSION by one
    kind: change
    setup: echo 3.8.19 > VERSION
    bash: awk -F. '{print $1 "." $2 "." ($3 + 1)}' VERSION > tmp && mv tmp VERSION
    python: |-
      import pathlib
      path = pathlib.Path("VERSION")
      major, minor, patch = path.read_text().strip().split(".")
      path.write_text(f"{major}.{minor}.{int(patch) + 1}\n")
  - ask: make MAX_RETRIES 6 in uploader.py
    kind: change
    setup: printf 'MAX_RETRIES = 3\nDNS_MAX_RETRIES = 3\nprint(MAX_RETRIES)\n' > uploader.py
    bash: sed -i 's/^MAX_RETRIES = .*/MAX_RETRIES = 6/' uploader.py
    python: |-
      import pathlib, re
      path = pathlib.Path("uploader.py")
      path.write_text(re.sub(r"^MAX_RETRIES = .*", "MAX_RETRIES = 6", path.read_text(), flags=re.M))
  - ask: In client.py the default timeout of download() should be 60. ping() keeps its own.
    kind: change
    setup: printf 'def ping(host, timeout=10):\n    return host\ndef download(url, timeout=10):\n    return ping(url, timeout=10)\n' > client.py
    bash: sed -i '/^def download(/ s/timeout=[0-9]*/timeout=60/' client.py
    python: |-
      import pathlib, re
      path = pathlib.Path("client.py")
      path.write_text(re.sub(r"(def download\(.*timeout=)\d+", r"\g<1>60", path.read_text()))
  - ask: Please add a function to_kelvin(celsius) at the end of temps.py that returns celsius + 273.15.
    kind: change
    setup: printf 'def to_fahrenheit(celsius):\n    return celsius * 1.8 + 32\n' > temps.py
    bash: printf '%s\n' '' '' 'def to_kelvin(celsius):' '    return celsius + 273.15' >> temps.py
    python: |-
      import pathlib
      path = pathlib.Path("temps.py")
      path.write_text(path.read_text() + "\n\ndef to_kelvin(celsius):\n    return celsius + 273.15\n")
  - ask: greet.py crashes because sys isn't imported. Add the import right after import os.
    kind: change
    setup: printf 'import os\nimport os.path\nprint(os.sep, sys.argv)\n' > greet.py
    bash: sed -i '/^import os$/a import sys' greet.py
    python: |-
      import pathlib
      path = pathlib.Path("greet.py")
      lines = path.read_text().splitlines()
      lines.insert(lines.index("import os") + 1, "import sys")
      path.write_text("\n".join(lines) + "\n")
  - ask: Add a clean target to the Makefile that runs rm -rf dist, and list it in .PHONY too.
    kind: change
    setup: |-
      printf '.PHONY: build\nbuild:\n\tmkdir -p dist\n' > Makefile
    bash: |-
      sed -i '/^\.PHONY:/ s/$/ clean/' Makefile
      printf '\nclean:\n\trm -rf dist\n' >> Makefile
    python: |-
      import pathlib, re
      path = pathlib.Path("Makefile")
      text = re.sub(r"^(\.PHONY:.*)", r"\1 clean", path.read_text(), flags=re.M)
      path.write_text(text + "\nclean:\n\trm -rf dist\n")
  - ask: get rid of my print("DEBUG ...") lines in the .py files under robot. normal prints stay
    kind: change
    setup: mkdir -p robot/arm; printf 'DEBUG = False\nprint("DEBUG start")\nprint("ready")\n' > robot/main.py; printf 'def grip(n):\n    print("DEBUG n", n)\n    return n\n' > robot/arm/claw.py
    bash: find robot -type f -name '*.py' -exec sed -i '/^\s*print("DEBUG/d' {} +
    python: |-
      import pathlib, re
      for path in pathlib.Path("robot").rglob("*.py"):
          path.write_text(re.sub(r'^[ \t]*print\("DEBUG.*\n', "", path.read_text(), flags=re.M))
  - ask: Rename quiz/helpers.py to quiz/scoring.py and fix the code that uses it.
    kind: change
    setup: mkdir quiz; printf 'def grade(n):\n    return n\n' > quiz/helpers.py; printf 'import helpers\nimport ui_helpers\nprint(helpers.grade(3))\n' > quiz/play.py; echo 'from helpers import grade' > quiz/ui_helpers.py
    bash: |-
      mv quiz/helpers.py quiz/scoring.py
      find quiz -type f -name '*.py' -exec sed -i 's/\bhelpers\b/scoring/g' {} +
    python: |-
      import pathlib, re, shutil
      shutil.move("quiz/helpers.py", "quiz/scoring.py")
      for path in pathlib.Path("quiz").rglob("*.py"):
          path.write_text(re.sub(r"\bhelpers\b", "scoring", path.read_text()))
  - ask: Move geo.py into a new package called maps (with an empty __init__.py) and update the import in route.py.
    kind: change
    setup: printf 'def dist(a, b):\n    return b - a\n' > geo.py; echo 'CITY = 4' > geocode.py; printf 'from geo import dist\nfrom geocode import CITY\nprint(dist(1, CITY))\n' > route.py
    bash: |-
      mkdir -p maps
      touch maps/__init__.py
      mv geo.py maps/
      sed -i 's/^from geo import/from maps.geo import/' route.py
    python: |-
      import pathlib, shutil
      pathlib.Path("maps").mkdir(exist_ok=True)
      pathlib.Path("maps/__init__.py").touch()
      shutil.move("geo.py", "maps/geo.py")
      path = pathlib.Path("route.py")
      path.write_text(path.read_text().replace("from geo import", "from maps.geo import"))
  - ask: in mirror.sh rename the variable DEST to TARGET_DIR
    kind: change
    setup: printf '%s\n' '#!/bin/bash' 'DEST=/srv/mirror' 'DEST_OWNER=www' 'echo "$DEST ${DEST}/new $DEST_OWNER"' > mirror.sh; chmod +x mirror.sh
    bash: sed -i 's/\bDEST\b/TARGET_DIR/g' mirror.sh
    python: |-
      import pathlib, re
      path = pathlib.Path("mirror.sh")
      path.write_text(re.sub(r"\bDEST\b", "TARGET_DIR", path.read_text()))
  - ask: Add set -euo pipefail below the shebang of each .sh script in ops, unless it has that line already.
    kind: change
    setup: mkdir ops; printf '#!/bin/bash\necho up\n' > ops/up.sh; printf '#!/bin/bash\nset -euo pipefail\necho down\n' > ops/down.sh; echo notes > ops/README
    bash: |-
      for f in ops/*.sh; do
        grep -qx 'set -euo pipefail' "$f" || sed -i '1a set -euo pipefail' "$f"
      done
    python: |-
      import pathlib
      for path in pathlib.Path("ops").glob("*.sh"):
          lines = path.read_text().splitlines()
          if "set -euo pipefail" not in lines:
              lines.insert(1, "set -euo pipefail")
              path.write_text("\n".join(lines) + "\n")
  - ask: Build with -O2 instead of -O0. That's CFLAGS in the Makefile, not the debug flags.
    kind: change
    setup: printf 'CFLAGS = -Wall -O0\nDEBUG_CFLAGS = -g -O0\nall:\n\techo $(CFLAGS)\n' > Makefile
    bash: sed -i '/^CFLAGS =/ s/-O0/-O2/' Makefile
    python: |-
      import pathlib, re
      path = pathlib.Path("Makefile")
      path.write_text(re.sub(r"^(CFLAGS =.*)-O0", r"\1-O2", path.read_text(), flags=re.M))
  - ask: make says "missing separator". I think my editor turned the tabs at the start of the recipe lines into spaces, can you put them back?
    kind: change
    setup: |-
      printf 'book:\n    echo one  two\nproof: book\n  echo proof\n' > Makefile
    bash: sed -i -E 's/^ +/\t/' Makefile
    python: |-
      import pathlib, re
      path = pathlib.Path("Makefile")
      path.write_text(re.sub(r"^ +", "\t", path.read_text(), flags=re.M))
  - ask: Remove all the breakpoint() calls and import pdb lines from solver.py.
    kind: change
    setup: printf 'import pdb\nimport math\ndef root(n):\n    breakpoint()\n    breakpoints = [n]\n    return math.sqrt(n)\n' > solver.py
    bash: sed -i -e '/^\s*breakpoint()$/d' -e '/^\s*import pdb$/d' solver.py
    python: |-
      import pathlib
      path = pathlib.Path("solver.py")
      lines = path.read_text().splitlines()
      with open(path, "w") as out:
          for line in lines:
              if line.strip() not in ("breakpoint()", "import pdb"):
                  print(line, file=out)
  - ask: Rename the class Cart to Basket throughout store's Python code, but not in the vendor folder.
    kind: change
    setup: mkdir -p store/vendor; printf 'class Cart:\n    pass\nclass CartItem:\n    pass\n' > store/models.py; printf 'from models import Cart\ncart = Cart()\n' > store/views.py; echo 'Cart = 1' > store/vendor/pay.py
    bash: find store -type f -name '*.py' ! -path 'store/vendor/*' -exec sed -i 's/\bCart\b/Basket/g' {} +
    python: |-
      import pathlib, re
      for path in pathlib.Path("store").rglob("*.py"):
          if not path.is_relative_to("store/vendor"):
              path.write_text(re.sub(r"\bCart\b", "Basket", path.read_text()))
  - ask: Cambia el puerto por defecto de serve.sh a 9000. El de ADMIN_PORT no se toca.
    kind: change
    setup: printf '%s\n' '#!/bin/sh' 'PORT=${PORT:-8000}' 'ADMIN_PORT=${ADMIN_PORT:-8000}' 'echo "$PORT"' > serve.sh
    bash: sed -i '/^PORT=/ s/8000/9000/' serve.sh
    python: |-
      import pathlib, re
      path = pathlib.Path("serve.sh")
      path.write_text(re.sub(r"^(PORT=.*)8000", r"\g<1>9000", path.read_text(), flags=re.M))
  - ask: 'The scripts in tools that start with #!/usr/bin/python should start with #!/usr/bin/env python3 instead.'
    kind: change
    setup: mkdir tools; printf '#!/usr/bin/python\nprint(1)\n' > tools/count; printf '#!/usr/bin/python3\nprint(2)\n' > tools/plot.py; printf '#!/bin/sh\necho /usr/bin/python\n' > tools/where.sh
    bash: find tools -type f -exec sed -i '1 s|^#!/usr/bin/python$|#!/usr/bin/env python3|' {} +
    python: |-
      import pathlib, re
      for path in pathlib.Path("tools").rglob("*"):
          if path.is_file():
              path.write_text(re.sub(r"^#!/usr/bin/python\n", "#!/usr/bin/env python3\n", path.read_text()))
  - ask: pin flask to 3.0.3 in requirements.txt and drop six
    kind: change
    setup: printf 'flask>=2.0\nflask-cors==4.0.0\nsix==1.16.0\nsixel==0.2.0\n' > requirements.txt
    bash: |-
      sed -i 's/^flask[<>=].*/flask==3.0.3/' requirements.txt
      sed -i '/^six==/d' requirements.txt
    python: |-
      import pathlib, re
      path = pathlib.Path("requirements.txt")
      text = path.read_text()
      text = re.sub(r"^flask[<>=].*", "flask==3.0.3", text, flags=re.M)
      text = re.sub(r"^six==.*\n", "", text, flags=re.M)
      path.write_text(text)
  - ask: Nobody calls legacy_total any more. Delete that function from ledger.py.
    kind: change
    setup: printf 'def legacy_total(rows):\n    n = sum(rows)\n    return n\n\ndef total(rows):\n    return sum(rows)\n' > ledger.py
    bash: awk '/^[^ \t]/ {skip = 0} /^def legacy_total\(/ {skip = 1} !skip' ledger.py > tmp && mv tmp ledger.py
    python: |-
      import pathlib, re
      path = pathlib.Path("ledger.py")
      path.write_text(re.sub(r"^def legacy_total\(.*\n([ \t].*\n|\n)*", "", path.read_text(), flags=re.M))
  - ask: In the Makefile, deploy should also depend on lint, after its current prerequisites.
    kind: change
    setup: |-
      printf 'deploy: site\n\techo live\ndeploy-test: site\n\techo test\nsite lint:\n\techo $@\n' > Makefile
    bash: sed -i '/^deploy:/ s/$/ lint/' Makefile
    python: |-
      import pathlib, re
      path = pathlib.Path("Makefile")
      path.write_text(re.sub(r"^(deploy:.*)", r"\1 lint", path.read_text(), flags=re.M))
  - ask: Rename the make target doc to manual, also where other targets depend on it. The docs folder keeps its name.
    kind: change
    setup: |-
      printf '.PHONY: all doc\nall: doc\ndoc:\n\tmkdir -p docs\n' > Makefile
    bash: sed -i 's/\bdoc\b/manual/g' Makefile
    python: |-
      import pathlib, re
      path = pathlib.Path("Makefile")
      path.write_text(re.sub(r"\bdoc\b", "manual", path.read_text()))
  - ask: log.warn is deprecated, change those calls to log.warning in watcher.py pls
    kind: change
    setup: printf 'import logging, warnings\nlog = logging.getLogger()\nlog.warn("slow")\nlog.warning("full")\nwarnings.warn("old")\n' > watcher.py
    bash: sed -i 's/\blog\.warn(/log.warning(/g' watcher.py
    python: |-
      import pathlib, re
      path = pathlib.Path("watcher.py")
      path.write_text(re.sub(r"\blog\.warn\(", "log.warning(", path.read_text()))
  - ask: For going live, turn DEBUG off in blog/settings.py and set ALLOWED_HOSTS to ["blog.example.org"].
    kind: change
    setup: mkdir blog; printf 'DEBUG = True\nSQL_DEBUG = True\nALLOWED_HOSTS = []\n' > blog/settings.py
    bash: |-
      sed -i 's/^DEBUG = .*/DEBUG = False/' blog/settings.py
      sed -i 's/^ALLOWED_HOSTS = .*/ALLOWED_HOSTS = ["blog.example.org"]/' blog/settings.py
    python: |-
      import pathlib, re
      path = pathlib.Path("blog/settings.py")
      text = path.read_text()
      text = re.sub(r"^DEBUG = .*", "DEBUG = False", text, flags=re.M)
      text = re.sub(r"^ALLOWED_HOSTS = .*", 'ALLOWED_HOSTS = ["blog.example.org"]', text, flags=re.M)
      path.write_text(text)
  - ask: 'Add "# SPDX-License-Identifier: MIT" to every .py file under lib, as the first line, or as the second where there is a shebang.'
    kind: change
    setup: mkdir -p lib/io; printf '#!/usr/bin/env python3\nprint(1)\n' > lib/cli.py; echo 'SIZE = 4' > lib/io/disk.py; echo notes > lib/NOTES
    bash: |-
      find lib -type f -name '*.py' -exec sed -i -e '1{/^#!/a # SPDX-License-Identifier: MIT' -e '/^#!/!i # SPDX-License-Identifier: MIT' -e '}' {} +
    python: |-
      import pathlib
      for path in pathlib.Path("lib").rglob("*.py"):
          lines = path.read_text().splitlines()
          position = 1 if lines[0].startswith("#!") else 0
          lines.insert(position, "# SPDX-License-Identifier: MIT")
          path.write_text("\n".join(lines) + "\n")
  - ask: prices.py needs floor as well. Add it to the end of the existing import from math.
    kind: change
    setup: printf 'from math import ceil\nfrom cmath import phase\nprint(ceil(1.2), floor(1.2))\n' > prices.py
    bash: sed -i '/^from math import/ s/$/, floor/' prices.py
    python: |-
      import pathlib, re
      path = pathlib.Path("prices.py")
      path.write_text(re.sub(r"^(from math import.*)", r"\1, floor", path.read_text(), flags=re.M))
  - ask: Remove the set -x lines from all the .sh files under ci. Keep set -e.
    kind: change
    setup: mkdir -p ci/steps; printf 'set -e\nset -x\necho build\n' > ci/build.sh; printf 'echo pack\n  set -x\n' > ci/steps/pack.sh; echo 'set -x' > ci/tips.txt
    bash: find ci -type f -name '*.sh' -exec sed -i '/^\s*set -x$/d' {} +
    python: |-
      import pathlib, re
      for path in pathlib.Path("ci").rglob("*.sh"):
          path.write_text(re.sub(r"^[ \t]*set -x\n", "", path.read_text(), flags=re.M))
  - ask: The --width option of thumbs.py should default to 320.
    kind: change
    setup: printf 'import argparse\np = argparse.ArgumentParser()\np.add_argument("--width", type=int, default=100)\np.add_argument("--height", type=int, default=100)\n' > thumbs.py
    bash: sed -i '/"--width"/ s/default=[0-9]*/default=320/' thumbs.py
    python: |-
      import pathlib, re
      path = pathlib.Path("thumbs.py")
      path.write_text(re.sub(r'("--width".*default=)\d+', r"\g<1>320", path.read_text()))
  - ask: Append a shell function warn to common.sh that does echo "$1" >&2. Write it on one line like the others.
    kind: change
    setup: printf '%s\n' 'say() { echo "$1"; }' 'quit() { exit 1; }' > common.sh
    bash: echo 'warn() { echo "$1" >&2; }' >> common.sh
    python: |-
      import pathlib
      path = pathlib.Path("common.sh")
      path.write_text(path.read_text() + 'warn() { echo "$1" >&2; }\n')
  - ask: Move colors.sh into a new include folder and mend the source lines of the scripts here that load it.
    kind: change
    setup: echo 'RED=31' > colors.sh; echo 'DIM=2' > morecolors.sh; printf 'source ./colors.sh\nsource ./morecolors.sh\n' > banner.sh; printf 'source ./colors.sh\necho "$RED"\n' > prompt.sh
    bash: |-
      mkdir -p include
      mv colors.sh include/
      sed -i 's|source \./colors\.sh|source ./include/colors.sh|' *.sh
    python: |-
      import pathlib, shutil
      pathlib.Path("include").mkdir(exist_ok=True)
      shutil.move("colors.sh", "include/colors.sh")
      for path in pathlib.Path(".").glob("*.sh"):
          path.write_text(path.read_text().replace("source ./colors.sh", "source ./include/colors.sh"))
  - ask: change the bare excepts in importer.py to except Exception
    kind: change
    setup: printf 'try:\n    n = int("x")\nexcept KeyError:\n    n = 1\nexcept:\n    n = 0\n' > importer.py
    bash: sed -i 's/\bexcept:/except Exception:/' importer.py
    python: |-
      import pathlib, re
      path = pathlib.Path("importer.py")
      path.write_text(re.sub(r"\bexcept:", "except Exception:", path.read_text()))
  - ask: test_sync is flaky. Put @unittest.skip("flaky") above it in test_cloud.py, indented properly.
    kind: change
    setup: printf 'import unittest\nclass Cloud(unittest.TestCase):\n    def test_sync_empty(self):\n        pass\n    def test_sync(self):\n        pass\n' > test_cloud.py
    bash: sed -i '/def test_sync(/i\    @unittest.skip("flaky")' test_cloud.py
    python: |-
      import pathlib
      path = pathlib.Path("test_cloud.py")
      lines = path.read_text().splitlines()
      lines.insert(lines.index("    def test_sync(self):"), '    @unittest.skip("flaky")')
      path.write_text("\n".join(lines) + "\n")
  - ask: Go to the next minor version in the Makefile (patch back to 0), and write the new number to a file named RELEASE as well.
    kind: change
    setup: printf 'VERSION = 2.9.4\nMIN_VERSION = 2.1.0\nall:\n\techo $(VERSION)\n' > Makefile
    bash: |-
      new=$(sed -n 's/^VERSION = //p' Makefile | awk -F. '{print $1 "." ($2 + 1) ".0"}')
      sed -i "s/^VERSION = .*/VERSION = $new/" Makefile
      echo "$new" > RELEASE
    python: |-
      import pathlib, re
      path = pathlib.Path("Makefile")
      text = path.read_text()
      major, minor = re.search(r"^VERSION = (\d+)\.(\d+)", text, flags=re.M).groups()
      new = f"{major}.{int(minor) + 1}.0"
      path.write_text(re.sub(r"^VERSION = .*", f"VERSION = {new}", text, flags=re.M))
      pathlib.Path("RELEASE").write_text(new + "\n")
  - ask: Rename the variable n to count, but only inside the function tally in votes.py.
    kind: change
    setup: printf 'def tally(votes):\n    n = len(votes)\n    return n\ndef half(n):\n    return n / 2\n' > votes.py
    bash: awk '/^[^ ]/ {inside = /^def tally\(/} inside {gsub(/\<n\>/, "count")} {print}' votes.py > tmp && mv tmp votes.py
    python: |-
      import pathlib, re
      path = pathlib.Path("votes.py")
      text = path.read_text()
      body = re.search(r"^def tally\(.*\n([ \t].*\n|\n)*", text, flags=re.M).group()
      path.write_text(text.replace(body, re.sub(r"\bn\b", "count", body)))
  - ask: strip the trailing "# TODO ..." comments off the code lines in parser_rules.py, spaces before them too. TODOs on a line of their own stay
    kind: change
    setup: |-
      printf '# TODO split this file\nDEPTH = 3  # TODO tune\nWIDTH = 8  # columns\n' > parser_rules.py
    bash: sed -i -E 's/(\S) +# TODO.*/\1/' parser_rules.py
    python: |-
      import pathlib, re
      path = pathlib.Path("parser_rules.py")
      path.write_text(re.sub(r"(\S) +# TODO.*", r"\1", path.read_text()))
  - ask: We've stopped using FTP. Take the upload target and its recipe out of the Makefile, and out of the prerequisites of all.
    kind: change
    setup: |-
      printf 'all: pack upload\nupload:\n\techo login\n\techo send\npack:\n\techo ready to upload\n' > Makefile
    bash: |-
      awk '/^[^\t]/ {skip = 0} /^upload:/ {skip = 1} !skip' Makefile > tmp && mv tmp Makefile
      sed -i '/^all:/ s/ upload\b//' Makefile
    python: |-
      import pathlib, re
      path = pathlib.Path("Makefile")
      text = path.read_text()
      text = re.sub(r"^upload:.*\n(\t.*\n|\n)*", "", text, flags=re.M)
      text = re.sub(r"^(all:.*) upload\b", r"\1", text, flags=re.M)
      path.write_text(text)
  - ask: Our style is four spaces. Replace each tab in the .py files of engine with four spaces, and don't touch its Makefile.
    kind: change
    setup: mkdir engine; printf 'def tick(n):\n\tif n:\n\t\treturn 1\n' > engine/loop.py; printf 'run:\n\tpython3 loop.py\n' > engine/Makefile
    bash: find engine -type f -name '*.py' -exec sed -i 's/\t/    /g' {} +
    python: |-
      import pathlib
      for path in pathlib.Path("engine").rglob("*.py"):
          path.write_text(path.read_text().replace("\t", "    "))
  - ask: Add "webp" as the last item of FORMATS in gallery.py
    kind: change
    setup: printf 'FORMATS = ["jpg", "png"]\nRAW_FORMATS = ["nef"]\n' > gallery.py
    bash: sed -i '/^FORMATS =/ s/\]/, "webp"]/' gallery.py
    python: |-
      import pathlib, re
      path = pathlib.Path("gallery.py")
      path.write_text(re.sub(r"^(FORMATS =.*)\]", r'\1, "webp"]', path.read_text(), flags=re.M))
  - ask: I misspelt recieve_order. Fix it to receive_order in the .py and .md files under depot, except CHANGELOG.md.
    kind: change
    setup: mkdir depot; printf 'def recieve_order():\n    pass\n' > depot/dock.py; echo 'Call recieve_order()' > depot/README.md; echo 'Add recieve_order' > depot/CHANGELOG.md; echo 'recieve_order ran' > depot/run.log
    bash: find depot -type f \( -name '*.py' -o -name '*.md' \) ! -name CHANGELOG.md -exec sed -i 's/\brecieve_order\b/receive_order/g' {} +
    python: |-
      import pathlib, re
      for path in pathlib.Path("depot").rglob("*"):
          if path.suffix in (".py", ".md") and path.name != "CHANGELOG.md":
              path.write_text(re.sub(r"\brecieve_order\b", "receive_order", path.read_text()))
  - ask: Move the VAT_RATE constant out of till.py into a new rates.py, and put an import of it where the line was.
    kind: change
    setup: printf 'VAT_RATE = 0.21\nLOW_VAT_RATE = 0.09\nprint(100 * VAT_RATE)\n' > till.py
    bash: |-
      grep '^VAT_RATE =' till.py > rates.py
      sed -i 's/^VAT_RATE =.*/from rates import VAT_RATE/' till.py
    python: |-
      import pathlib, re
      path = pathlib.Path("till.py")
      text = path.read_text()
      line = re.search(r"^VAT_RATE =.*", text, flags=re.M).group()
      pathlib.Path("rates.py").write_text(line + "\n")
      path.write_text(re.sub(r"^VAT_RATE =.*", "from rates import VAT_RATE", text, flags=re.M))
  - ask: The Makefile calls python in its recipes, but this box only has python3. Fix those calls.
    kind: change
    setup: printf '# needs python\nplot:\n\tpython plot.py\nstats:\n\tpython3 stats.py\n' > Makefile
    bash: sed -i 's/^\tpython /\tpython3 /' Makefile
    python: |-
      import pathlib
      path = pathlib.Path("Makefile")
      path.write_text(path.read_text().replace("\tpython ", "\tpython3 "))
  - ask: Comment out the call to send_sms in alarm.py with "# ", keeping its indentation. The definition stays.
    kind: change
    setup: printf 'def send_sms(text):\n    print(text)\ndef ring():\n    send_sms("fire")\n    return True\n' > alarm.py
    bash: sed -i -E 's/^( *)send_sms\(/\1# send_sms(/' alarm.py
    python: |-
      import pathlib, re
      path = pathlib.Path("alarm.py")
      path.write_text(re.sub(r"^( *)send_sms\(", r"\1# send_sms(", path.read_text(), flags=re.M))
  - ask: Rename the package folder wx to weather and update the imports in forecast.py and inside the package.
    kind: change
    setup: mkdir wx; touch wx/__init__.py; echo 'KNOT = 1.852' > wx/units.py; echo 'from wx.units import KNOT' > wx/wind.py; printf 'from wx import wind\nwx_speed = wind.KNOT\n' > forecast.py
    bash: |-
      mv wx weather
      sed -i 's/\bwx\b/weather/g' forecast.py weather/*.py
    python: |-
      import pathlib, re, shutil
      shutil.move("wx", "weather")
      for path in [pathlib.Path("forecast.py"), *pathlib.Path("weather").glob("*.py")]:
          path.write_text(re.sub(r"\bwx\b", "weather", path.read_text()))
  - ask: install.sh fails with "bad interpreter ^M". Fix its line endings, and while you're there set PREFIX to /opt/lumen.
    kind: change
    setup: printf '#!/bin/sh\r\nPREFIX=/usr/local\r\nMAN_PREFIX=/usr/share\r\necho "$PREFIX"\r\n' > install.sh; chmod +x install.sh
    bash: |-
      sed -i 's/\r$//' install.sh
      sed -i 's|^PREFIX=.*|PREFIX=/opt/lumen|' install.sh
    python: |-
      import pathlib, re
      path = pathlib.Path("install.sh")
      path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n"))
      path.write_text(re.sub(r"^PREFIX=.*", "PREFIX=/opt/lumen", path.read_text(), flags=re.M))
