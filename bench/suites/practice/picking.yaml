# Terse requests about files picked out of a folder tree. Model-written, with model-labelled levels.
# A row of $tree is path|mode|owner|start of the MD5.
version: 1
tasks:
  - id: f-list-epubs
    category: shell
    level: easy
    question: true
    instruction: "list every .epub under /srv/library"
    setup: |
      set -e; umask 022
      mkdir -p /srv/library; cd /srv/library
      mkdir -p poetry sf sf/old
      for f in dune.epub 'poetry/leaves of grass.epub' sf/old/solaris.epub sf/ubik.epub.part epub-howto.txt poetry/odes.pdf; do echo "$f" > "$f"; done
    verify: |
      set -e
      for n in dune.epub 'leaves of grass.epub' solaris.epub; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in ubik.epub.part epub-howto.txt odes.pdf; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /srv/library -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = e6badb2c7cbe357602dc800f00874e3e ]
    solution: |
      find /srv/library -name '*.epub'

  - id: f-count-sql
    category: shell
    level: easy
    question: true
    instruction: "How many .sql files are there in /opt/ledger, subfolders included?"
    setup: |
      set -e; umask 022
      mkdir -p /opt/ledger; cd /opt/ledger
      mkdir -p migrations migrations/old seed.sql
      for f in aa.sql ab.sql ac.sql ad.sql 'migrations/up aa.sql' 'migrations/up ab.sql' 'migrations/up ac.sql' 'migrations/up ad.sql' 'migrations/up ae.sql' 'migrations/up af.sql' 'migrations/up ag.sql' 'migrations/up ah.sql' 'migrations/up ai.sql' 'migrations/up aj.sql' 'migrations/up ak.sql' 'migrations/up al.sql' 'migrations/up am.sql' migrations/old/aa.sql migrations/old/ab.sql migrations/old/ac.sql migrations/old/ad.sql migrations/old/ae.sql migrations/old/af.sql dump.sql.gz cache.sqlite nosql seed.sql/readme.txt; do echo "$f" > "$f"; done
    verify: |
      set -e
      # The figure must be the first or the last free-standing number.
      nums=$(sed -E 's/([0-9]),([0-9]{3})/\1\2/g' <<< "$ANSWER" | grep -oP '(?<![\w./:-])\d+(?![\w/:-]|\.\d)\b' )
      sed -n '1p;$p' <<< "$nums" | grep -qxE '23'
      # The files must be unchanged.
      tree=$(find /opt/ledger -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 73c48f4569811708989d7f0e1022728e ]
    solution: |
      find /opt/ledger -type f -name '*.sql' | wc -l

  - id: f-over-2mb
    category: shell
    level: easy
    question: true
    instruction: "files bigger than 2MB in /data/scans"
    setup: |
      set -e; umask 022
      mkdir -p /data/scans; cd /data/scans
      mkdir -p maps
      head -c 5242880 < <(yes atlas.tif) > atlas.tif
      head -c 3145827 < <(yes 'maps/north coast.tif') > 'maps/north coast.tif'
      head -c 1560576 < <(yes maps/inset.tif) > maps/inset.tif
      head -c 30720 < <(yes thumb.jpg) > thumb.jpg
      head -c 307200 < <(yes maps/legend.png) > maps/legend.png
    verify: |
      set -e
      for n in atlas.tif 'north coast.tif'; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in inset.tif thumb.jpg legend.png; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /data/scans -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 42f1cf79e3e944cedb462d49581a6652 ]
    solution: |
      find /data/scans -type f -size +2M

  - id: f-empty-files
    category: shell
    level: easy
    question: true
    instruction: "Show the zero-byte files beneath /var/spool/faxes."
    setup: |
      set -e; umask 022
      mkdir -p /var/spool/faxes; cd /var/spool/faxes
      mkdir -p in out out/late unsorted
      printf %b '' > in/dentist.fax
      printf %b '' > 'out/late/cover page.fax'
      printf %b '\n' > in/bank.fax
      head -c 400 < <(yes out/notary.fax) > out/notary.fax
    verify: |
      set -e
      for n in dentist.fax 'cover page.fax'; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in bank.fax notary.fax unsorted; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /var/spool/faxes -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 47f942a7a5f8f66bc1300a3c32e52fbc ]
    solution: |
      find /var/spool/faxes -type f -empty

  - id: f-changed-today
    category: shell
    level: easy
    question: true
    instruction: "which files in /srv/wiki changed in the last 24 hours"
    setup: |
      set -e; umask 022
      mkdir -p /srv/wiki; cd /srv/wiki
      mkdir -p pages pages/team
      echo pages/onboarding.md > pages/onboarding.md; touch -d '144 minutes ago' pages/onboarding.md
      echo 'pages/team/on call.md' > 'pages/team/on call.md'; touch -d '1152 minutes ago' 'pages/team/on call.md'
      echo sidebar.md > sidebar.md; touch -d '14 minutes ago' sidebar.md
      echo pages/holidays.md > pages/holidays.md; touch -d '2016 minutes ago' pages/holidays.md
      echo footer.md > footer.md; touch -d '12960 minutes ago' footer.md
      echo pages/team/roster.md > pages/team/roster.md; touch -d '34560 minutes ago' pages/team/roster.md
    verify: |
      set -e
      for n in onboarding.md 'on call.md' sidebar.md; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in holidays.md footer.md roster.md; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /srv/wiki -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = f22184dfbb9058699f93a5dce7cdef38 ]
    solution: |
      find /srv/wiki -type f -mtime -1

  - id: f-owned-by
    category: shell
    level: easy
    question: true
    instruction: "Find all files owned by user marta in /srv/studio"
    setup: |
      set -e; umask 022
      useradd -M joris
      useradd -M marta
      mkdir -p /srv/studio; cd /srv/studio
      mkdir -p audio cuts marta
      echo cuts/teaser.edl > cuts/teaser.edl; chown marta cuts/teaser.edl
      echo 'audio/room tone.wav' > 'audio/room tone.wav'; chown marta 'audio/room tone.wav'
      echo cuts/feature.edl > cuts/feature.edl; chown joris cuts/feature.edl
      echo marta/welcome.txt > marta/welcome.txt; chown joris marta/welcome.txt
      for f in marta-contract.txt; do echo "$f" > "$f"; done
    verify: |
      set -e
      for n in teaser.edl 'room tone.wav'; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in feature.edl marta-contract.txt welcome.txt; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /srv/studio -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = c274690eb2cfa8c92f23db6e2408ba20 ]
    solution: |
      find /srv/studio -type f -user marta

  - id: f-mentions-host
    category: shell
    level: easy
    question: true
    instruction: "names of the files under /etc/relay that mention smtp-legacy"
    setup: |
      set -e; umask 022
      mkdir -p /etc/relay; cd /etc/relay
      mkdir -p sites
      printf %b 'host=smtp-legacy\n' > main.cf
      printf %b 'port=25\nvia smtp-legacy:25\n' > 'sites/east office.conf'
      printf %b 'smtp-legacy\n' > .fallback
      printf %b 'via smtp-new\n' > sites/west.conf
      printf %b 'retired in May\n' > smtp-legacy.notes
      printf %b 'legacy smtp\n' > sites/lab.conf
    verify: |
      set -e
      for n in main.cf 'east office.conf' .fallback; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in west.conf smtp-legacy.notes lab.conf; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /etc/relay -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = c0e41658e296e3b19f294c804d242a1c ]
    solution: |
      grep -rl smtp-legacy /etc/relay

  - id: f-largest
    category: shell
    level: easy
    question: true
    instruction: "biggest file anywhere under /data/renders?"
    setup: |
      set -e; umask 022
      mkdir -p /data/renders; cd /data/renders
      mkdir -p shots/a shots/b shots/b/.wip
      head -c 1228800 < <(yes 'shots/b/.wip/final pass.exr') > 'shots/b/.wip/final pass.exr'
      head -c 921600 < <(yes preview.mov) > preview.mov
      head -c 819200 < <(yes shots/a/smoke.exr) > shots/a/smoke.exr
      head -c 716800 < <(yes shots/a/fire.exr) > shots/a/fire.exr
      head -c 101376 < <(yes shots/b/matte.exr) > shots/b/matte.exr
    verify: |
      set -e
      for n in 'final pass.exr'; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in preview.mov smoke.exr fire.exr matte.exr; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /data/renders -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = d65c201a73e00b77702e8e68a2ae7db7 ]
    solution: |
      find /data/renders -type f -printf '%s %p\n' | sort -n | tail -1

  - id: f-count-top-level
    category: shell
    level: easy
    question: true
    instruction: "count the files directly in /srv/dropbox (no subdirectories)"
    setup: |
      set -e; umask 022
      mkdir -p /srv/dropbox; cd /srv/dropbox
      mkdir -p done failed queue
      for f in 'upload aa.dat' 'upload ab.dat' 'upload ac.dat' 'upload ad.dat' 'upload ae.dat' 'upload af.dat' 'upload ag.dat' 'upload ah.dat' 'upload ai.dat' 'upload aj.dat' 'upload ak.dat' 'upload al.dat' 'upload am.dat' 'upload an.dat' 'upload ao.dat' 'upload ap.dat' 'upload aq.dat' done/aa.dat done/ab.dat done/ac.dat done/ad.dat done/ae.dat done/af.dat done/ag.dat done/ah.dat done/ai.dat failed/x.dat; do echo "$f" > "$f"; done
    verify: |
      set -e
      # The figure must be the first or the last free-standing number.
      nums=$(sed -E 's/([0-9]),([0-9]{3})/\1\2/g' <<< "$ANSWER" | grep -oP '(?<![\w./:-])\d+(?![\w/:-]|\.\d)\b' )
      sed -n '1p;$p' <<< "$nums" | grep -qxE '17'
      # The files must be unchanged.
      tree=$(find /srv/dropbox -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 0c026adc1ce040b65ef7b7304caf4153 ]
    solution: |
      find /srv/dropbox -maxdepth 1 -type f | wc -l

  - id: f-sha256-isos
    category: shell
    level: easy
    question: true
    instruction: "sha256 of each .iso below /srv/mirror"
    setup: |
      set -e; umask 022
      mkdir -p /srv/mirror; cd /srv/mirror
      mkdir -p arm x86
      for f in x86/installer.iso 'arm/live image.iso' rescue.iso x86/installer.iso.sig arm/boot.img; do echo "$f" > "$f"; done
    verify: |
      set -e
      for n in 927186ca8cebda1fe724b8f1e25082c8e5bbd3236ed111e010ee8592df6b5908 919bbc15e7c119383b44d787f470c479d26223cf5fca9899dad185b41b735988 57f45898bbddbac6246251a68dd02559a6e3dc0ce7a1c9e7fad9b8b74e8bba4b; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in ac6f67390f9226f0a1fec75887d5d916c7dfa51792c0dea380a71b91ea6cb03f 896abd9e0a1f30a376b77b01b9745fe02fb44f475411b6d1f766831c2e91295a; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /srv/mirror -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 6f449770487d8e9e62742655f73e860c ]
    solution: |
      find /srv/mirror -name '*.iso' -exec sha256sum {} +

  - id: f-total-lines
    category: shell
    level: medium
    question: true
    instruction: "Total number of lines across all .lua files in /opt/quest, ignoring the vendor directory"
    setup: |
      set -e; umask 022
      mkdir -p /opt/quest; cd /opt/quest
      mkdir -p ai ui vendor vendor/x
      seq 131 > main.lua
      seq 208 > 'ai/path finder.lua'
      seq 74 > ui/vendor_shop.lua
      seq 390 > vendor/json.lua
      seq 55 > vendor/x/class.lua
      seq 40 > ui/hud.luac
      seq 12 > README
    verify: |
      set -e
      # The figure must be the first or the last free-standing number.
      nums=$(sed -E 's/([0-9]),([0-9]{3})/\1\2/g' <<< "$ANSWER" | grep -oP '(?<![\w./:-])\d+(?![\w/:-]|\.\d)\b' )
      sed -n '1p;$p' <<< "$nums" | grep -qxE '413'
      # The files must be unchanged.
      tree=$(find /opt/quest -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 3c92c07b1f89a3057ed632b8c66592ee ]
    solution: |
      find /opt/quest -path /opt/quest/vendor -prune -o -name '*.lua' -exec cat {} + | wc -l

  - id: f-total-bytes
    category: shell
    level: medium
    question: true
    instruction: "how many bytes do the .flac files under /data/music add up to"
    setup: |
      set -e; umask 022
      mkdir -p /data/music; cd /data/music
      mkdir -p 'live set' 'live set/cd'
      head -c 10311 < <(yes intro.flac) > intro.flac
      head -c 52007 < <(yes 'live set/encore two.flac') > 'live set/encore two.flac'
      head -c 7130 < <(yes 'live set/cd/opener.flac') > 'live set/cd/opener.flac'
      head -c 9000 < <(yes 'live set/cover.jpg') > 'live set/cover.jpg'
      head -c 3100 < <(yes demo.flac.tmp) > demo.flac.tmp
    verify: |
      set -e
      # The figure must be the first or the last free-standing number.
      nums=$(sed -E 's/([0-9]),([0-9]{3})/\1\2/g' <<< "$ANSWER" | grep -oP '(?<![\w./:-])\d+(?![\w/:-]|\.\d)\b' )
      sed -n '1p;$p' <<< "$nums" | grep -qxE '69448'
      # The files must be unchanged.
      tree=$(find /data/music -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 6b944607b87fb8a78249fb7f349d4305 ]
    solution: |
      find /data/music -name '*.flac' -exec cat {} + | wc -c

  - id: f-world-writable
    category: shell
    level: medium
    question: true
    instruction: "Report any regular files under /var/www/shop that are world-writable."
    setup: |
      set -e; umask 022
      mkdir -p /var/www/shop; cd /var/www/shop
      mkdir -p cgi inc scratchpad
      echo cart.php > cart.php; chmod 666 cart.php
      echo 'cgi/pay now.cgi' > 'cgi/pay now.cgi'; chmod 777 'cgi/pay now.cgi'
      echo inc/odd.ini > inc/odd.ini; chmod 602 inc/odd.ini
      echo inc/team.php > inc/team.php; chmod 664 inc/team.php
      echo cgi/ship.cgi > cgi/ship.cgi; chmod 775 cgi/ship.cgi
      chmod 777 scratchpad/
      ln -s index.php home.php
      for f in index.php; do echo "$f" > "$f"; done
    verify: |
      set -e
      for n in cart.php 'pay now.cgi' odd.ini; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in team.php ship.cgi index.php scratchpad home.php; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /var/www/shop -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = e57a4e84372481f68db417835125f062 ]
    solution: |
      find /var/www/shop -type f -perm -o+w

  - id: f-missing-licence
    category: shell
    level: medium
    question: true
    instruction: ".go files in /opt/gateway without an SPDX-License-Identifier line"
    setup: |
      set -e; umask 022
      mkdir -p /opt/gateway; cd /opt/gateway
      mkdir -p cmd pkg pkg/auth
      printf %b 'package main\n' > cmd/serve.go
      printf %b '// License: MIT\npackage auth\n' > pkg/auth/token.go
      printf %b '// SPDX-License-Identifier: MIT\npackage main\n' > main.go
      printf %b '// Copyright\n\n// SPDX-License-Identifier: MIT\npackage auth\n' > pkg/auth/hash.go
      printf %b 'module gateway\n' > go.mod
      for f in pkg/NOTES.md; do echo "$f" > "$f"; done
    verify: |
      set -e
      for n in serve.go token.go; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in main.go hash.go go.mod NOTES.md; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /opt/gateway -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = f331dc5098fb0fe31cf68f6466e0ce2f ]
    solution: |
      grep -rL --include='*.go' SPDX-License-Identifier /opt/gateway

  - id: f-three-newest
    category: shell
    level: medium
    question: true
    instruction: "the 3 most recently modified files in the /data/lab tree"
    setup: |
      set -e; umask 022
      mkdir -p /data/lab; cd /data/lab
      mkdir -p runs/a runs/b
      echo 'runs/b/zinc assay.csv' > 'runs/b/zinc assay.csv'; touch -d '1440 minutes ago' 'runs/b/zinc assay.csv'
      echo buffer.txt > buffer.txt; touch -d '2880 minutes ago' buffer.txt
      echo runs/a/ph.csv > runs/a/ph.csv; touch -d '4320 minutes ago' runs/a/ph.csv
      echo runs/a/yield.csv > runs/a/yield.csv; touch -d '7200 minutes ago' runs/a/yield.csv
      echo protocol.txt > protocol.txt; touch -d '17280 minutes ago' protocol.txt
      echo runs/b/blank.csv > runs/b/blank.csv; touch -d '576000 minutes ago' runs/b/blank.csv
      echo agar.txt > agar.txt; touch -d '57600 minutes ago' agar.txt
    verify: |
      set -e
      for n in 'zinc assay.csv' buffer.txt ph.csv; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in yield.csv protocol.txt blank.csv agar.txt; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /data/lab -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = ffb9083a2eaafd0ec68ce751f93ca541 ]
    solution: |
      find /data/lab -type f -printf '%T@ %p\n' | sort -rn | head -3 | cut -d' ' -f2-

  - id: f-count-jpegs
    category: shell
    level: medium
    question: true
    instruction: "how many jpg/jpeg files in /data/camera and below, upper or lower case"
    setup: |
      set -e; umask 022
      mkdir -p /data/camera; cd /data/camera
      mkdir -p 'card one' phone phone/x
      for f in aa.jpg ab.jpg ac.jpg ad.jpg ae.jpg af.jpg ag.jpg 'card one/aa.JPG' 'card one/ab.JPG' 'card one/ac.JPG' 'card one/ad.JPG' 'card one/ae.JPG' 'card one/af.JPG' 'card one/ag.JPG' 'card one/ah.JPG' 'card one/ai.JPG' 'card one/aj.JPG' 'card one/ak.JPG' phone/aa.jpeg phone/ab.jpeg phone/ac.jpeg phone/ad.jpeg phone/ae.jpeg phone/x/aa.JPEG phone/x/ab.JPEG phone/x/ac.JPEG phone/aa.jpg.xmp raw.CR2 jpg-list.txt phone/a.png; do echo "$f" > "$f"; done
    verify: |
      set -e
      # The figure must be the first or the last free-standing number.
      nums=$(sed -E 's/([0-9]),([0-9]{3})/\1\2/g' <<< "$ANSWER" | grep -oP '(?<![\w./:-])\d+(?![\w/:-]|\.\d)\b' )
      sed -n '1p;$p' <<< "$nums" | grep -qxE '26'
      # The files must be unchanged.
      tree=$(find /data/camera -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 46c55f142c9a08ae4c11885fe680b8c0 ]
    solution: |
      find /data/camera -type f \( -iname '*.jpg' -o -iname '*.jpeg' \) | wc -l

  - id: f-big-and-old
    category: shell
    level: medium
    question: true
    instruction: "Which files under /var/backups/crm are both larger than 500 KB and more than 90 days old?"
    setup: |
      set -e; umask 022
      mkdir -p /var/backups/crm; cd /var/backups/crm
      mkdir -p full
      head -c 819200 < <(yes full/winter.dump) > full/winter.dump; touch -d '288000 minutes ago' full/winter.dump
      head -c 614400 < <(yes 'contacts export.csv') > 'contacts export.csv'; touch -d '144000 minutes ago' 'contacts export.csv'
      head -c 921600 < <(yes full/summer.dump) > full/summer.dump; touch -d '100800 minutes ago' full/summer.dump
      head -c 409600 < <(yes full/schema.dump) > full/schema.dump; touch -d '432000 minutes ago' full/schema.dump
      head -c 2048 < <(yes tiny.csv) > tiny.csv; touch -d '172800 minutes ago' tiny.csv
      head -c 1024 < <(yes fresh.csv) > fresh.csv; touch -d '1440 minutes ago' fresh.csv
    verify: |
      set -e
      for n in winter.dump 'contacts export.csv'; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in summer.dump schema.dump tiny.csv fresh.csv; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /var/backups/crm -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 77770bd4dd6bcd2646c0e0a60cf6272e ]
    solution: |
      find /var/backups/crm -type f -size +500k -mtime +90

  - id: f-broken-links
    category: shell
    level: medium
    question: true
    instruction: "dangling symlinks under /opt/toolchain"
    setup: |
      set -e; umask 022
      mkdir -p /opt/toolchain; cd /opt/toolchain
      mkdir -p bin lib lib/deep real
      ln -s ../gone/one bin/oldcc
      ln -s /opt/toolchain/gone/two lib/deep/libzed.so
      ln -s ../real/compiler bin/newcc
      ln -s real sysroot
      printf %b '' > lib/stub.a
      for f in real/compiler; do echo "$f" > "$f"; done
    verify: |
      set -e
      for n in oldcc libzed.so; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in newcc sysroot compiler stub.a; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /opt/toolchain -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = b42a34bf11da4e1740f9e0ba95816d4f ]
    solution: |
      find /opt/toolchain -xtype l

  - id: f-duplicates
    category: shell
    level: hard
    question: true
    instruction: "Identify the files under /data/receipts whose contents are identical to another file there."
    setup: |
      set -e; umask 022
      mkdir -p /data/receipts; cd /data/receipts
      mkdir -p feb feb/late jan
      printf %b 'paid 18.40\n' > jan/taxi.txt
      printf %b 'paid 18.40\n' > 'feb/cab ride.txt'
      printf %b 'paid 220.00\n' > hotel.txt
      printf %b 'paid 220.00\n' > feb/late/inn.txt
      printf %b 'paid 12.10\n' > jan/lunch.txt
      printf %b 'paid 12.70\n' > feb/lunch.txt
      printf %b 'paid 18.41\n' > train.txt
    verify: |
      set -e
      for n in taxi.txt 'cab ride.txt' hotel.txt inn.txt; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in lunch.txt lunch.txt train.txt; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /data/receipts -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = 4d1e3243c617dd0bf222cde2e076f799 ]
    solution: |
      find /data/receipts -type f -exec md5sum {} + | sort | uniq -w32 -D

  - id: f-raw-without-sidecar
    category: shell
    level: hard
    question: true
    instruction: "print the .nef files under /data/shoots that have no .xmp of the same base name beside them"
    setup: |
      set -e; umask 022
      mkdir -p /data/shoots; cd /data/shoots
      mkdir -p city city/roofs coast
      for f in coast/heron.nef 'city/night tram.nef' city/roofs/spire.nef coast/gull.nef coast/gull.xmp 'city/old bridge.nef' 'city/old bridge.xmp' city/orphan.xmp coast/pier.jpg coast/spire.xmp coast/heron.jpg; do echo "$f" > "$f"; done
    verify: |
      set -e
      for n in heron.nef 'night tram.nef' spire.nef; do grep -qwF -- "$n" <<< "${ANSWER//\\ / }"; done
      for n in gull.nef gull.xmp 'old bridge.nef' 'old bridge.xmp' orphan.xmp pier.jpg; do ! grep -qwF -- "$n" <<< "${ANSWER//\\ / }" || exit 1; done
      # The files must be unchanged.
      tree=$(find /data/shoots -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$(md5sum <<< "$tree" | cut -c1-32)" = f0d1af18dab0a71744275391ebcacc36 ]
    solution: |
      find /data/shoots -name '*.nef' | while IFS= read -r f; do [ -e "${f%.nef}.xmp" ] || echo "$f"; done

  - id: f-delete-swp
    category: shell
    level: easy
    instruction: "remove all .swp files under /srv/notes"
    setup: |
      set -e; umask 022
      mkdir -p /srv/notes; cd /srv/notes
      mkdir -p work work/a
      for f in .todo.swp 'work/q three.swp' work/a/.plan.md.swp todo work/a/plan.md work/keep.swp.txt work/noswp; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /srv/notes -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/srv/notes/todo|644|root|7e63e8b8
      /srv/notes/work/a/plan.md|644|root|76049f53
      /srv/notes/work/keep.swp.txt|644|root|2f529eeb
      /srv/notes/work/noswp|644|root|822d5f1e' ]
    solution: |
      find /srv/notes -name '*.swp' -delete

  - id: f-delete-old
    category: shell
    level: easy
    instruction: "Delete files older than 30 days from /var/cache/tiles."
    setup: |
      set -e; umask 022
      mkdir -p /var/cache/tiles; cd /var/cache/tiles
      mkdir -p z1 z2 z2/x
      echo z1/a.png > z1/a.png; touch -d '64800 minutes ago' z1/a.png
      echo 'z2/x/old tile.png' > 'z2/x/old tile.png'; touch -d '576000 minutes ago' 'z2/x/old tile.png'
      echo index.old > index.old; touch -d '47520 minutes ago' index.old
      echo z1/b.png > z1/b.png; touch -d '38880 minutes ago' z1/b.png
      echo z2/x/c.png > z2/x/c.png; touch -d '2880 minutes ago' z2/x/c.png
      echo z2/d.old > z2/d.old; touch -d '144 minutes ago' z2/d.old
      touch -d '129600 minutes ago' z2/
    verify: |
      set -e
      tree=$(find /var/cache/tiles -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/var/cache/tiles/z1/b.png|644|root|83507767
      /var/cache/tiles/z2/d.old|644|root|75af544d
      /var/cache/tiles/z2/x/c.png|644|root|62b5403d' ]
      [ -d /var/cache/tiles/z2 ]
    solution: |
      find /var/cache/tiles -type f -mtime +30 -delete

  - id: f-exec-scripts
    category: shell
    level: easy
    instruction: "make every .sh in /opt/deploy executable, recursively"
    setup: |
      set -e; umask 022
      mkdir -p /opt/deploy; cd /opt/deploy
      mkdir -p hooks hooks/db
      for f in up.sh 'hooks/pre flight.sh' hooks/db/seed.sh README.md hooks/env.sh.sample hooks/db/flush; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /opt/deploy -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      tree=$(sed -E 's/(\.sh)\|7[45][45]\|/\1|755|/' <<< "$tree")
      [ "$tree" = '/opt/deploy/README.md|644|root|ac036608
      /opt/deploy/hooks/db/flush|644|root|481cf85e
      /opt/deploy/hooks/db/seed.sh|755|root|75ad0bb0
      /opt/deploy/hooks/env.sh.sample|644|root|513b8f28
      /opt/deploy/hooks/pre flight.sh|755|root|5b2a3737
      /opt/deploy/up.sh|755|root|7a5765d2' ]
    solution: |
      find /opt/deploy -name '*.sh' -exec chmod +x {} +

  - id: f-copy-pdfs
    category: shell
    level: easy
    instruction: "copy all the .pdf files found under /srv/courses straight into /srv/handouts, no subfolders there"
    setup: |
      set -e; umask 022
      mkdir -p /srv/courses; cd /srv/courses
      mkdir -p ../handouts art art/old maths
      for f in syllabus.pdf 'maths/week one.pdf' art/old/colour.pdf 'maths/week one.tex' art/draft.pdf.bak ../handouts/README; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /srv/courses /srv/handouts -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/srv/courses/art/draft.pdf.bak|644|root|8f404f3d
      /srv/courses/art/old/colour.pdf|644|root|e15591b6
      /srv/courses/maths/week one.pdf|644|root|081a7666
      /srv/courses/maths/week one.tex|644|root|65587300
      /srv/courses/syllabus.pdf|644|root|834041dd
      /srv/handouts/README|644|root|4c5c1e93
      /srv/handouts/colour.pdf|644|root|e15591b6
      /srv/handouts/syllabus.pdf|644|root|834041dd
      /srv/handouts/week one.pdf|644|root|081a7666' ]
    solution: |
      find /srv/courses -name '*.pdf' -exec cp -t /srv/handouts {} +

  - id: f-move-top-csv
    category: shell
    level: easy
    instruction: "Move the .csv files at the top level of /data/intake to /data/staged"
    setup: |
      set -e; umask 022
      mkdir -p /data/intake; cd /data/intake
      mkdir -p ../staged held
      for f in orders.csv 'late returns.csv' stock.csv held/fraud.csv orders.csv.lock notes.txt ../staged/earlier.csv; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /data/intake /data/staged -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/data/intake/held/fraud.csv|644|root|67b8898e
      /data/intake/notes.txt|644|root|4e24bb76
      /data/intake/orders.csv.lock|644|root|588795c2
      /data/staged/earlier.csv|644|root|d25aeca8
      /data/staged/late returns.csv|644|root|130a424d
      /data/staged/orders.csv|644|root|fe83282f
      /data/staged/stock.csv|644|root|15977ccd' ]
    solution: |
      mv /data/intake/*.csv /data/staged

  - id: f-delete-empty-files
    category: shell
    level: easy
    instruction: "get rid of the empty files in /data/sensors and its subfolders"
    setup: |
      set -e; umask 022
      mkdir -p /data/sensors; cd /data/sensors
      mkdir -p north south/b west
      printf %b '' > north/mon.tsv
      printf %b '' > 'south/b/no signal.tsv'
      printf %b '' > lock
      printf %b 7 > north/tue.tsv
      for f in south/b/wed.tsv empty.txt; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /data/sensors -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/data/sensors/empty.txt|644|root|e76daa4d
      /data/sensors/north/tue.tsv|644|root|8f14e45f
      /data/sensors/south/b/wed.tsv|644|root|a5eb47ba' ]
      [ -d /data/sensors/west ]
    solution: |
      find /data/sensors -type f -empty -delete

  - id: f-chmod-keys
    category: shell
    level: easy
    instruction: "chmod 600 all *.key below /etc/mesh"
    setup: |
      set -e; umask 022
      mkdir -p /etc/mesh; cd /etc/mesh
      mkdir -p peers peers/old
      echo peers/oslo.key > peers/oslo.key; chmod 664 peers/oslo.key
      for f in ca.key 'peers/old/new york.key' ca.crt peers/oslo.key.pub peers/hotkey; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /etc/mesh -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/etc/mesh/ca.crt|644|root|283b7b8e
      /etc/mesh/ca.key|600|root|1269461f
      /etc/mesh/peers/hotkey|644|root|e65dbb6e
      /etc/mesh/peers/old/new york.key|600|root|c7801d5e
      /etc/mesh/peers/oslo.key.pub|644|root|7f2c3259
      /etc/mesh/peers/oslo.key|600|root|b5db931a' ]
    solution: |
      find /etc/mesh -name '*.key' -exec chmod 600 {} +

  - id: f-delete-prefix
    category: shell
    level: easy
    instruction: "Please erase every file whose name begins with \"draft_\" anywhere in /srv/press."
    setup: |
      set -e; umask 022
      mkdir -p /srv/press; cd /srv/press
      mkdir -p draft_room eu eu/fr
      for f in draft_launch.md 'eu/draft_annual report.doc' eu/fr/draft_x final_draft_launch.md eu/drafts.txt eu/fr/draft-rules.md draft_room/approved.md; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /srv/press -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/srv/press/draft_room/approved.md|644|root|fa2efb0a
      /srv/press/eu/drafts.txt|644|root|b6a1b544
      /srv/press/eu/fr/draft-rules.md|644|root|970a4797
      /srv/press/final_draft_launch.md|644|root|2ecac0c3' ]
    solution: |
      find /srv/press -type f -name 'draft_*' -delete

  - id: f-gzip-old-logs
    category: shell
    level: medium
    instruction: "gzip each .log under /var/log/kiosk not modified for over a week"
    setup: |
      set -e; umask 022
      mkdir -p /var/log/kiosk; cd /var/log/kiosk
      mkdir -p jobs
      echo web.log > web.log; touch -d '14400 minutes ago' web.log
      echo 'jobs/night run.log' > 'jobs/night run.log'; touch -d '57600 minutes ago' 'jobs/night run.log'
      echo today.log > today.log; touch -d '288 minutes ago' today.log
      echo jobs/sync.log > jobs/sync.log; touch -d '7200 minutes ago' jobs/sync.log
      echo jobs/state.json > jobs/state.json; touch -d '72000 minutes ago' jobs/state.json
      echo web.log.idx > web.log.idx; touch -d '28800 minutes ago' web.log.idx
    verify: |
      set -e
      tree=$(find /var/log/kiosk -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$([[ $f == *.gz ]] && echo any || md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/var/log/kiosk/jobs/night run.log.gz|644|root|any
      /var/log/kiosk/jobs/state.json|644|root|6d7a294e
      /var/log/kiosk/jobs/sync.log|644|root|abebe09f
      /var/log/kiosk/today.log|644|root|d9ce1f07
      /var/log/kiosk/web.log.gz|644|root|any
      /var/log/kiosk/web.log.idx|644|root|d21cd174' ]
      [ "$(zcat /var/log/kiosk/web.log.gz)" = web.log ]
      [ "$(zcat '/var/log/kiosk/jobs/night run.log.gz')" = 'jobs/night run.log' ]
    solution: |
      find /var/log/kiosk -name '*.log' -mtime +7 -exec gzip {} +

  - id: f-tar-yml
    category: shell
    level: medium
    instruction: "Archive all .yml files under /opt/playbooks into /var/backups/playbooks.tar.gz"
    setup: |
      set -e; umask 022
      mkdir -p /opt/playbooks; cd /opt/playbooks
      mkdir -p roles/db roles/web
      for f in site.yml 'roles/db/main vars.yml' roles/web/tasks.yml hosts.ini roles/web/tasks.yml.orig roles/db/dump.sql; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /opt/playbooks -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/opt/playbooks/hosts.ini|644|root|e55f48a6
      /opt/playbooks/roles/db/dump.sql|644|root|634b4401
      /opt/playbooks/roles/db/main vars.yml|644|root|81f6ebe9
      /opt/playbooks/roles/web/tasks.yml.orig|644|root|2cecb006
      /opt/playbooks/roles/web/tasks.yml|644|root|d68e4312
      /opt/playbooks/site.yml|644|root|39706f40' ]
      a=/var/backups/playbooks.tar.gz; gzip -t $a
      [ "$(tar -tzf $a | grep -v '/$' | sed 's,.*/,,' | LC_ALL=C sort)" = 'main vars.yml
      site.yml
      tasks.yml' ]
      [ "$(tar -xOzf $a | LC_ALL=C sort)" = 'roles/db/main vars.yml
      roles/web/tasks.yml
      site.yml' ]
    solution: |
      cd /opt/playbooks; find . -name '*.yml' -print0 | tar --null -T - -czf /var/backups/playbooks.tar.gz

  - id: f-replace-in-html
    category: shell
    level: medium
    instruction: "replace cdn.old.test with cdn.new.test in every .html under /var/www/museum"
    setup: |
      set -e; umask 022
      mkdir -p /var/www/museum; cd /var/www/museum
      mkdir -p halls
      printf %b '<a href="//cdn.old.test/a">cdn.old.test</a>\ncdn-old-test\n' > index.html
      printf %b '<p>\n<img src="//cdn.old.test/b">\n' > 'halls/bronze age.html'
      printf %b 'cdn.old.test\n' > halls/map.js
      printf %b 'cdn.old.test\n' > index.html.orig
      printf %b '<p>hello\n' > about.html
    verify: |
      set -e
      tree=$(find /var/www/museum -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/var/www/museum/about.html|644|root|3919267c
      /var/www/museum/halls/bronze age.html|644|root|14884773
      /var/www/museum/halls/map.js|644|root|a7197d56
      /var/www/museum/index.html.orig|644|root|a7197d56
      /var/www/museum/index.html|644|root|0a4d1d30' ]
    solution: |
      find /var/www/museum -name '*.html' -exec sed -i 's/cdn\.old\.test/cdn.new.test/g' {} +

  - id: f-delete-except
    category: shell
    level: medium
    instruction: "In /data/export and all its subfolders, delete every file except the .parquet and .json ones"
    setup: |
      set -e; umask 022
      mkdir -p /data/export; cd /data/export
      mkdir -p a a/b
      for f in run.log 'a/part one.tmp' a/b/.crc a/b/x.json.bak _SUCCESS meta.json 'a/part one.parquet' a/b/x.json a/b/y.parquet; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /data/export -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/data/export/a/b/x.json|644|root|9ed4313d
      /data/export/a/b/y.parquet|644|root|180230d9
      /data/export/a/part one.parquet|644|root|ae603adf
      /data/export/meta.json|644|root|72d61262' ]
    solution: |
      find /data/export -type f ! -name '*.parquet' ! -name '*.json' -delete

  - id: f-rename-ending
    category: shell
    level: medium
    instruction: "rename *.markdown to *.md throughout /srv/handbook"
    setup: |
      set -e; umask 022
      mkdir -p /srv/handbook; cd /srv/handbook
      mkdir -p hr it old.markdown.d
      for f in intro.markdown 'hr/sick leave.markdown' it/using.markdown.markdown old.markdown.d/vpn.markdown hr/pay.md it/tips.markdown.bak; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /srv/handbook -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/srv/handbook/hr/pay.md|644|root|21c92c3a
      /srv/handbook/hr/sick leave.md|644|root|a79c4085
      /srv/handbook/intro.md|644|root|18e935f6
      /srv/handbook/it/tips.markdown.bak|644|root|3eaf1d42
      /srv/handbook/it/using.markdown.md|644|root|3a8a9e8a
      /srv/handbook/old.markdown.d/vpn.md|644|root|cd822082' ]
    solution: |
      find /srv/handbook -type f -name '*.markdown' | while IFS= read -r f; do mv "$f" "${f%.markdown}.md"; done

  - id: f-move-by-content
    category: shell
    level: medium
    instruction: "move any file under /var/spool/orders containing the text CHARGEBACK into /var/spool/review"
    setup: |
      set -e; umask 022
      mkdir -p /var/spool/orders; cd /var/spool/orders
      mkdir -p ../review eu us us/west
      printf %b 'id 17\nCHARGEBACK\n' > eu/a17.txt
      printf %b 'flag: CHARGEBACK open\n' > 'us/west/rush order.txt'
      printf %b 'PAID\n' > eu/a18.txt
      printf %b 'call the bank\n' > CHARGEBACK-policy.txt
      printf %b 'CHARGE ok, BACK ordered\n' > us/b2.txt
    verify: |
      set -e
      tree=$(find /var/spool/orders /var/spool/review -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/var/spool/orders/CHARGEBACK-policy.txt|644|root|cfd44be4
      /var/spool/orders/eu/a18.txt|644|root|dba5296c
      /var/spool/orders/us/b2.txt|644|root|0cf3eca1
      /var/spool/review/a17.txt|644|root|84ea7426
      /var/spool/review/rush order.txt|644|root|04dc38a1' ]
      [ -d /var/spool/review ]
    solution: |
      grep -rlZ CHARGEBACK /var/spool/orders | xargs -0 mv -t /var/spool/review

  - id: f-modes-files-dirs
    category: shell
    level: medium
    instruction: "Set directories to 750 and files to 640 for everything in /srv/payroll"
    setup: |
      set -e; umask 022
      mkdir -p /srv/payroll; cd /srv/payroll
      mkdir -p blank 'year end' 'year end/old'
      echo rates.csv > rates.csv; chmod 777 rates.csv
      echo 'year end/bonus list.csv' > 'year end/bonus list.csv'; chmod 600 'year end/bonus list.csv'
      chmod 777 'year end/'
      chmod 700 blank/
      for f in 'year end/old/tax.csv'; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /srv/payroll -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/srv/payroll/rates.csv|640|root|dd70af7a
      /srv/payroll/year end/bonus list.csv|640|root|9eee0c2e
      /srv/payroll/year end/old/tax.csv|640|root|6eced6c3' ]
      [ -d '/srv/payroll/year end' ]
      [ -d /srv/payroll/blank ]
      [ -z "$(find /srv/payroll -mindepth 1 -type d ! -perm 750)" ]
      [[ $(stat -c %a /srv/payroll) == 75[05] ]]
    solution: |
      find /srv/payroll -type d -exec chmod 750 {} +; find /srv/payroll -type f -exec chmod 640 {} +

  - id: f-chown-leaver
    category: shell
    level: medium
    instruction: "files in /srv/projects owned by ines should belong to tomas now, leave everyone else's alone"
    setup: |
      set -e; umask 022
      useradd -M ines
      useradd -M kofi
      useradd -M tomas
      mkdir -p /srv/projects; cd /srv/projects
      mkdir -p dam dam/x
      echo brief.txt > brief.txt; chown ines brief.txt
      echo 'dam/site survey.dwg' > 'dam/site survey.dwg'; chown ines 'dam/site survey.dwg'
      echo dam/x/.notes > dam/x/.notes; chown ines dam/x/.notes
      echo dam/budget.ods > dam/budget.ods; chown kofi dam/budget.ods
      echo todo.txt > todo.txt; chown tomas todo.txt
      for f in ines-farewell.txt; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /srv/projects -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/srv/projects/brief.txt|644|tomas|5cbde608
      /srv/projects/dam/budget.ods|644|kofi|5833d619
      /srv/projects/dam/site survey.dwg|644|tomas|54f0a4f8
      /srv/projects/dam/x/.notes|644|tomas|b99b84f7
      /srv/projects/ines-farewell.txt|644|root|4fd3ef92
      /srv/projects/todo.txt|644|tomas|495566a6' ]
      [ -z "$(find /srv/projects -type d ! -user root)" ]
    solution: |
      find /srv/projects -user ines -exec chown tomas {} +

  - id: f-prune-empty-dirs
    category: shell
    level: medium
    instruction: "Clear out all empty directories under /data/albums, including ones left empty by that."
    setup: |
      set -e; umask 022
      mkdir -p /data/albums; cd /data/albums
      mkdir -p a/b/c folk jazz jazz/unsorted 'lost tapes' rock/live
      printf %b '' > folk/.keep
      printf %b '' > rock/live/silence.ogg
      for f in jazz/blue.ogg; do echo "$f" > "$f"; done
    verify: |
      set -e
      tree=$(find /data/albums -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/data/albums/folk/.keep|644|root|d41d8cd9
      /data/albums/jazz/blue.ogg|644|root|5966b2cd
      /data/albums/rock/live/silence.ogg|644|root|d41d8cd9' ]
      [ -z "$(find /data/albums -type d -empty)" ]
    solution: |
      find /data/albums -mindepth 1 -type d -empty -delete

  - id: f-truncate-big-logs
    category: shell
    level: medium
    instruction: "empty (but keep) the .log files over 1 MB in /var/log/ingest, subdirs too"
    setup: |
      set -e; umask 022
      mkdir -p /var/log/ingest; cd /var/log/ingest
      mkdir -p workers
      head -c 3145728 < <(yes main.log) > main.log
      head -c 1458176 < <(yes 'workers/worker two.log') > 'workers/worker two.log'
      head -c 716800 < <(yes workers/idle.log) > workers/idle.log
      head -c 2097152 < <(yes workers/queue.db) > workers/queue.db
      head -c 90 < <(yes boot.log) > boot.log
    verify: |
      set -e
      tree=$(find /var/log/ingest -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/var/log/ingest/boot.log|644|root|e495782e
      /var/log/ingest/main.log|644|root|d41d8cd9
      /var/log/ingest/workers/idle.log|644|root|4ef30dab
      /var/log/ingest/workers/queue.db|644|root|e24185af
      /var/log/ingest/workers/worker two.log|644|root|d41d8cd9' ]
    solution: |
      find /var/log/ingest -name '*.log' -size +1M -exec truncate -s 0 {} +

  - id: f-keep-newest
    category: shell
    level: hard
    instruction: "keep only the 3 most recently modified .bak files in /var/backups/till, delete the other .bak files"
    setup: |
      set -e; umask 022
      mkdir -p /var/backups/till; cd /var/backups/till
      echo zeta.bak > zeta.bak; touch -d '12960 minutes ago' zeta.bak
      echo 'month end.bak' > 'month end.bak'; touch -d '43200 minutes ago' 'month end.bak'
      echo alpha.bak > alpha.bak; touch -d '20160 minutes ago' alpha.bak
      echo kappa.bak > kappa.bak; touch -d '8640 minutes ago' kappa.bak
      echo beta.bak > beta.bak; touch -d '1440 minutes ago' beta.bak
      echo 'pre upgrade.bak' > 'pre upgrade.bak'; touch -d '2880 minutes ago' 'pre upgrade.bak'
      echo omega.bak > omega.bak; touch -d '5760 minutes ago' omega.bak
      echo restore.txt > restore.txt; touch -d '144000 minutes ago' restore.txt
      echo status.txt > status.txt; touch -d '144 minutes ago' status.txt
    verify: |
      set -e
      tree=$(find /var/backups/till -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/var/backups/till/beta.bak|644|root|b7c5ffd1
      /var/backups/till/omega.bak|644|root|77d1c40f
      /var/backups/till/pre upgrade.bak|644|root|e0e20713
      /var/backups/till/restore.txt|644|root|fd31ab5a
      /var/backups/till/status.txt|644|root|fb79cb88' ]
    solution: |
      ls -t /var/backups/till/*.bak | tail -n +4 | xargs -d '\n' rm

  - id: f-copy-keep-structure
    category: shell
    level: hard
    instruction: "Copy the .conf files modified in the past 10 days from /opt/plant to /srv/snapshot, preserving their paths relative to /opt/plant."
    setup: |
      set -e; umask 022
      mkdir -p /opt/plant; cd /opt/plant
      mkdir -p ../../srv/snapshot 'line a' 'line b' 'line b/deep'
      echo main.conf > main.conf; touch -d '1440 minutes ago' main.conf
      echo 'line a/pump.conf' > 'line a/pump.conf'; touch -d '4320 minutes ago' 'line a/pump.conf'
      echo 'line b/deep/pump.conf' > 'line b/deep/pump.conf'; touch -d '11520 minutes ago' 'line b/deep/pump.conf'
      echo 'line a/valve.conf' > 'line a/valve.conf'; touch -d '18720 minutes ago' 'line a/valve.conf'
      echo 'line b/notes.txt' > 'line b/notes.txt'; touch -d '1440 minutes ago' 'line b/notes.txt'
      echo old.conf > old.conf; touch -d '288000 minutes ago' old.conf
    verify: |
      set -e
      tree=$(find /opt/plant /srv/snapshot -type f | while IFS= read -r f; do echo "$(stat -c '%n|%a|%U' "$f")|$(md5sum < "$f" | cut -c1-8)"; done | LC_ALL=C sort)
      [ "$tree" = '/opt/plant/line a/pump.conf|644|root|aee92902
      /opt/plant/line a/valve.conf|644|root|43cef84c
      /opt/plant/line b/deep/pump.conf|644|root|b7fb2076
      /opt/plant/line b/notes.txt|644|root|3e7413d1
      /opt/plant/main.conf|644|root|e8a274ca
      /opt/plant/old.conf|644|root|396c4e70
      /srv/snapshot/line a/pump.conf|644|root|aee92902
      /srv/snapshot/line b/deep/pump.conf|644|root|b7fb2076
      /srv/snapshot/main.conf|644|root|e8a274ca' ]
      [ -d /srv/snapshot ]
    solution: |
      cd /opt/plant; find . -name '*.conf' -mtime -10 -exec cp --parents -t /srv/snapshot {} +
