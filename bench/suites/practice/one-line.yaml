# One-line questions and changes on absolute paths. Model-written.
version: 1
tasks:
- id: o-01
  category: shell
  level: easy
  question: true
  instruction: what port is the admin section using in /etc/ferryd/ferryd.ini
  setup: |
    set -e
    mkdir -p /etc/ferryd; cd /etc/ferryd
    printf '[public]\nport = 8140\n[admin]\n; port = 9000\nbind = localhost\nport = 9472\n' > ferryd.ini
  verify: |
    set -e
    cd /etc/ferryd
    grep -qiwE '9472' <<< "$ANSWER"
    ! grep -qiwE '8140' <<< "$ANSWER" || exit 1
  solution: |
    cd /etc/ferryd
    tail -1 ferryd.ini
- id: o-02
  category: shell
  level: easy
  instruction: bump max_workers to 24 in /etc/queued/queued.conf
  setup: |
    set -e
    mkdir -p /etc/queued; cd /etc/queued
    printf 'min_workers = 8\nmax_workers = 8\nmax_workers_idle = 8\n' > queued.conf
  verify: |
    set -e
    cd /etc/queued
    [ "$(cat queued.conf | tr -d ' ')" = "$(printf 'min_workers=8\nmax_workers=24\nmax_workers_idle=8')" ]
  solution: |
    cd /etc/queued
    sed -i 's/^max_workers = 8/max_workers = 24/' queued.conf
- id: o-03
  category: shell
  level: easy
  question: true
  instruction: how many requests in /var/log/kiosk/access.log came back with status 503
  setup: |
    set -e
    mkdir -p /var/log/kiosk; cd /var/log/kiosk
    for i in $(seq 140); do s=200; ((i%6)) || s=503; b=812; ((i%11)) || b=503; echo "10.2.0.7 - - [04/Mar/2025:10:00:00 +0000] \"GET /menu HTTP/1.1\" $s $b"; done > access.log
  verify: |
    set -e
    cd /var/log/kiosk
    grep -qiwE '23' <<< "$ANSWER"
  solution: |
    cd /var/log/kiosk
    awk '$9==503' access.log | wc -l
- id: o-04
  category: shell
  level: easy
  instruction: comment out the telemetry line in /opt/beacon/beacon.conf
  setup: |
    set -e
    mkdir -p /opt/beacon; cd /opt/beacon
    printf '# settings\nretries=3\ntelemetry=on\nmode=fast\n' > beacon.conf
  verify: |
    set -e
    cd /opt/beacon
    [ "$(cat beacon.conf | tr -d ' ')" = "$(printf '#settings\nretries=3\n#telemetry=on\nmode=fast')" ]
  solution: |
    cd /opt/beacon
    sed -i 's/^telemetry/#&/' beacon.conf
- id: o-05
  category: shell
  level: easy
  question: true
  instruction: total of the crates column in /var/data/orchard/harvest.csv?
  setup: |
    set -e
    mkdir -p /var/data/orchard; cd /var/data/orchard
    printf 'row,crates,kg\n1,114,900\n2,87,640\n3,206,1710\n4,59,480\n' > harvest.csv
  verify: |
    set -e
    cd /var/data/orchard
    grep -qiwE '466' <<< "$ANSWER"
  solution: |
    cd /var/data/orchard
    awk -F, '{s+=$2}END{print s}' harvest.csv
- id: o-06
  category: shell
  level: easy
  instruction: get rid of the blank lines in /srv/recipes/soup.txt
  setup: |
    set -e
    mkdir -p /srv/recipes; cd /srv/recipes
    printf 'chop leeks\n\n\n  add stock\n\nsimmer\n' > soup.txt
  verify: |
    set -e
    cd /srv/recipes
    [ "$(cat soup.txt)" = "$(printf 'chop leeks\n  add stock\nsimmer')" ]
  solution: |
    cd /srv/recipes
    sed -i '/^$/d' soup.txt
- id: o-07
  category: shell
  level: easy
  question: true
  instruction: which version of redis does /opt/lantern/package.json depend on
  setup: |
    set -e
    mkdir -p /opt/lantern; cd /opt/lantern
    printf '{"version":"1.8.0","dependencies":{"ioredis":"5.3.2","redis":"4.6.13"}}\n' > package.json
  verify: |
    set -e
    cd /opt/lantern
    grep -qiwE 'v?4\.6\.13' <<< "$ANSWER"
  solution: |
    cd /opt/lantern
    grep -o '"redis":"[^"]*"' package.json
- id: o-08
  category: shell
  level: easy
  instruction: add 10.44.0.9 on its own line at the end of /etc/gatekeep/allow.list
  setup: |
    set -e
    mkdir -p /etc/gatekeep; cd /etc/gatekeep
    printf '10.44.0.1\n10.44.0.90\n' > allow.list
  verify: |
    set -e
    cd /etc/gatekeep
    [ "$(cat allow.list)" = "$(printf '10.44.0.1\n10.44.0.90\n10.44.0.9')" ]
  solution: |
    cd /etc/gatekeep
    echo 10.44.0.9 >> allow.list
- id: o-09
  category: shell
  level: easy
  question: true
  instruction: where does /srv/storefront/live end up pointing
  setup: |
    set -e
    mkdir -p /srv/storefront; cd /srv/storefront
    mkdir -p builds/{b7731,b7740}; ln -s builds/b7731 stable; ln -s stable live
  verify: |
    set -e
    cd /srv/storefront
    grep -qiwE 'b7731' <<< "$ANSWER"
    ! grep -qiwE 'b7740' <<< "$ANSWER" || exit 1
  solution: |
    cd /srv/storefront
    readlink -f live
- id: o-10
  category: shell
  level: easy
  instruction: swap every cdn.old.example for static.example.net in /srv/portal/index.html
  setup: |
    set -e
    mkdir -p /srv/portal; cd /srv/portal
    printf '<img src="//cdn.old.example/a"><img src="//cdn.old.example/b">\n<p>old example</p>\n' > index.html
  verify: |
    set -e
    cd /srv/portal
    [ "$(cat index.html)" = "$(printf '<img src="//static.example.net/a"><img src="//static.example.net/b">\n<p>old example</p>')" ]
  solution: |
    cd /srv/portal
    sed -i 's/cdn\.old\.example/static.example.net/g' index.html
- id: o-11
  category: shell
  level: easy
  question: true
  instruction: octal perms on /etc/mailhub/relay.map please
  setup: |
    set -e
    mkdir -p /etc/mailhub; cd /etc/mailhub
    echo x > relay.map; chmod 604 relay.map
  verify: |
    set -e
    cd /etc/mailhub
    grep -qiwE '0?604' <<< "$ANSWER"
  solution: |
    cd /etc/mailhub
    stat -c %a relay.map
- id: o-12
  category: shell
  level: easy
  instruction: copy /opt/tally/rates.db to rates.db.orig next to it, keep the timestamp
  setup: |
    set -e
    mkdir -p /opt/tally; cd /opt/tally
    echo rates > rates.db; touch -d @1600000000 rates.db
  verify: |
    set -e
    cd /opt/tally
    [ "$(cat rates.db)" = "$(printf 'rates')" ]
    cmp rates.db rates.db.orig
    [ "$(stat -c %Y rates.db.orig)" = 1600000000 ]
  solution: |
    cd /opt/tally
    cp -p rates.db rates.db.orig
- id: o-13
  category: shell
  level: easy
  question: true
  instruction: what's the biggest file anywhere under /srv/renders
  setup: |
    set -e
    mkdir -p /srv/renders; cd /srv/renders
    mkdir -p a/old; head -c 9K /dev/zero > intro.exr; head -c 40K /dev/zero > a/sky.exr; head -c 310K /dev/zero > a/old/canyon.exr
  verify: |
    set -e
    cd /srv/renders
    grep -qiwE 'canyon\.exr' <<< "$ANSWER"
  solution: |
    cd /srv/renders
    find . -type f -printf '%s %p\n' | sort -n | tail -1
- id: o-14
  category: shell
  level: easy
  instruction: move the pdfs from /tmp/scans over to /srv/paperwork
  setup: |
    set -e
    mkdir -p /tmp/scans; cd /tmp/scans
    mkdir -p /srv/paperwork; for f in a.pdf "tax form.pdf" pdf-notes.txt; do echo "$f" > "$f"; done
  verify: |
    set -e
    cd /tmp/scans
    [ "$(ls)" = pdf-notes.txt ]
    [ "$(cat /srv/paperwork/*)" = "$(printf 'a.pdf\ntax form.pdf')" ]
  solution: |
    cd /tmp/scans
    mv *.pdf /srv/paperwork
- id: o-15
  category: shell
  level: easy
  question: true
  instruction: how many .md files are inside /var/backups/wiki/pages.tar.gz
  setup: |
    set -e
    mkdir -p /var/backups/wiki; cd /var/backups/wiki
    mkdir p; touch p/{a..q}.md p/{a..e}.png p/z.md.orig; tar czf pages.tar.gz p; rm -r p
  verify: |
    set -e
    cd /var/backups/wiki
    grep -qiwE '17' <<< "$ANSWER"
  solution: |
    cd /var/backups/wiki
    tar tf pages.tar.gz | grep -c '\.md$'
- id: o-16
  category: shell
  level: easy
  instruction: rename all the .jpeg files in /var/data/gallery to .jpg
  setup: |
    set -e
    mkdir -p /var/data/gallery; cd /var/data/gallery
    for f in fox.jpeg owl.v2.jpeg elk.png; do echo $f > $f; done
  verify: |
    set -e
    cd /var/data/gallery
    [ "$(echo *)" = "elk.png fox.jpg owl.v2.jpg" ]
    [ "$(cat *.jpg)" = "$(printf 'fox.jpeg\nowl.v2.jpeg')" ]
  solution: |
    cd /var/data/gallery
    for f in *.jpeg; do mv $f ${f%.jpeg}.jpg; done
- id: o-17
  category: shell
  level: easy
  question: true
  instruction: are /tmp/firmware/left.bin and /tmp/firmware/right.bin identical?
  setup: |
    set -e
    mkdir -p /tmp/firmware; cd /tmp/firmware
    echo AAAA1AAA > left.bin; echo AAAA7AAA > right.bin
  verify: |
    set -e
    cd /tmp/firmware
    ! grep -qiE '^\W*yes\b' <<< "$ANSWER" || exit 1
    grep -qiE '\b(no|not|false|isn.t|aren.t|doesn.t|can.t|cannot)\b|differ' <<< "$ANSWER"
  solution: |
    cd /tmp/firmware
    cmp -s left.bin right.bin && echo yes || echo no
- id: o-18
  category: shell
  level: easy
  instruction: tar up /srv/handbook as /tmp/handbook.tar.gz
  setup: |
    set -e
    mkdir -p /srv/handbook; cd /srv/handbook
    mkdir ch; echo one > ch/a.md; echo two > index.md
  verify: |
    set -e
    cd /srv/handbook
    gzip -t /tmp/handbook.tar.gz; test -f index.md
    [ "$(tar xOf /tmp/handbook.tar.gz | sort | xargs)" = "one two" ]
  solution: |
    cd /srv/handbook
    tar czf /tmp/handbook.tar.gz -C /srv handbook
- id: o-19
  category: shell
  level: easy
  question: true
  instruction: is /opt/nightjob/rotate.sh executable right now?
  setup: |
    set -e
    mkdir -p /opt/nightjob; cd /opt/nightjob
    echo 'echo hi' > rotate.sh; chmod 755 rotate.sh
  verify: |
    set -e
    cd /opt/nightjob
    ! grep -qiE '^\W*no\b|\b(not|isn.t|didn.t|doesn.t)\b' <<< "$ANSWER" || exit 1
    grep -qiE '\b(yes|true)\b|( is|it.s) executable' <<< "$ANSWER"
  solution: |
    cd /opt/nightjob
    test -x rotate.sh && echo yes
- id: o-20
  category: shell
  level: easy
  instruction: unpack /tmp/incoming/theme.tar.gz into /opt/themes/dusk please
  setup: |
    set -e
    mkdir -p /tmp/incoming; cd /tmp/incoming
    mkdir css; echo dark > css/main.css; echo dusk > name; tar czf theme.tar.gz css name; rm -r css name
  verify: |
    set -e
    cd /tmp/incoming
    [ "$(cat /opt/themes/dusk/{name,css/main.css})" = "$(printf 'dusk\ndark')" ]
  solution: |
    cd /tmp/incoming
    mkdir -p /opt/themes/dusk; tar xf theme.tar.gz -C /opt/themes/dusk
- id: o-21
  category: shell
  level: easy
  question: true
  instruction: who has the most failed logins in /var/log/bastion/auth.log
  setup: |
    set -e
    mkdir -p /var/log/bastion; cd /var/log/bastion
    for u in ines omar ines tadeo tadeo omar tadeo tadeo; do echo "login failed user=$u"; echo "login ok user=ines"; done > auth.log
  verify: |
    set -e
    cd /var/log/bastion
    grep -qiwE 'tadeo' <<< "$ANSWER"
  solution: |
    cd /var/log/bastion
    grep failed auth.log | sort | uniq -c | sort -rn | head -1
- id: o-22
  category: shell
  level: easy
  instruction: lock down /etc/syncer/peers.cfg so only the owner can read and write
  setup: |
    set -e
    mkdir -p /etc/syncer; cd /etc/syncer
    echo p > peers.cfg; chmod 666 peers.cfg
  verify: |
    set -e
    cd /etc/syncer
    [ $(stat -c %a peers.cfg) = 600 ]
    [ "$(cat peers.cfg)" = "$(printf 'p')" ]
  solution: |
    cd /etc/syncer
    chmod 600 peers.cfg
- id: o-23
  category: shell
  level: easy
  question: true
  instruction: show me line 58 of /var/data/vouchers/codes.txt
  setup: |
    set -e
    mkdir -p /var/data/vouchers; cd /var/data/vouchers
    for i in $(seq 90); do echo VX$((i*i+1000)); done > codes.txt
  verify: |
    set -e
    cd /var/data/vouchers
    grep -qiwE 'VX4364' <<< "$ANSWER"
    ! grep -qiwE 'VX4249|VX4481' <<< "$ANSWER" || exit 1
  solution: |
    cd /var/data/vouchers
    sed -n 58p codes.txt
- id: o-24
  category: shell
  level: easy
  instruction: make the .sh files in /opt/toolbelt executable
  setup: |
    set -e
    mkdir -p /opt/toolbelt; cd /opt/toolbelt
    touch up.sh down.sh notes.txt; chmod 644 *
  verify: |
    set -e
    cd /opt/toolbelt
    test -x up.sh
    test -x down.sh
    [ $(stat -c %a notes.txt) = 644 ]
  solution: |
    cd /opt/toolbelt
    chmod +x *.sh
- id: o-25
  category: shell
  level: easy
  question: true
  instruction: count the distinct addresses in /srv/newsletter/subs.txt
  setup: |
    set -e
    mkdir -p /srv/newsletter; cd /srv/newsletter
    for i in $(seq 75); do echo "u$((i%29))@example.org"; done > subs.txt
  verify: |
    set -e
    cd /srv/newsletter
    grep -qiwE '29' <<< "$ANSWER"
  solution: |
    cd /srv/newsletter
    sort -u subs.txt | wc -l
- id: o-26
  category: shell
  level: easy
  instruction: repoint the /srv/catalog/current symlink at /srv/catalog/v12
  setup: |
    set -e
    mkdir -p /srv/catalog; cd /srv/catalog
    mkdir v11 v12; ln -s v11 current
  verify: |
    set -e
    cd /srv/catalog
    [ "$(readlink -f current)" = /srv/catalog/v12 ]
    test -d v11
    [ -z "$(find v11 v12 -mindepth 1)" ]
  solution: |
    cd /srv/catalog
    ln -sfn v12 current
- id: o-27
  category: shell
  level: easy
  question: true
  instruction: time of the last ERROR in /var/log/kiln/kiln.log
  setup: |
    set -e
    mkdir -p /var/log/kiln; cd /var/log/kiln
    printf '03:12:09 ERROR probe lost\n04:00:00 INFO ok\n06:47:31 ERROR overheat\n07:15:02 WARN cooling\n' > kiln.log
  verify: |
    set -e
    cd /var/log/kiln
    grep -qiwE '0?6:47:31' <<< "$ANSWER"
    ! grep -qiwE '03:12:09|07:15:02' <<< "$ANSWER" || exit 1
  solution: |
    cd /var/log/kiln
    grep ERROR kiln.log | tail -1
- id: o-28
  category: shell
  level: easy
  instruction: I want a symlink /usr/local/bin/plotkit that goes to /opt/plotkit/bin/plotkit-cli
  setup: |
    set -e
    mkdir -p /opt/plotkit/bin; cd /opt/plotkit/bin
    echo "echo ok" > plotkit-cli; chmod +x plotkit-cli
  verify: |
    set -e
    cd /opt/plotkit/bin
    [ "$(readlink -f /usr/local/bin/plotkit)" = $PWD/plotkit-cli ]
    [ "$(cat plotkit-cli)" = "$(printf 'echo ok')" ]
  solution: |
    cd /opt/plotkit/bin
    ln -s $PWD/plotkit-cli /usr/local/bin/plotkit
- id: o-29
  category: shell
  level: easy
  question: true
  instruction: cheapest item in /var/data/hardware/prices.csv, just the name
  setup: |
    set -e
    mkdir -p /var/data/hardware; cd /var/data/hardware
    printf 'item,price,stock\nhinge,12.50,3\ngasket,8.75,90\nvalve,100.00,1\nclamp,9.10,40\n' > prices.csv
  verify: |
    set -e
    cd /var/data/hardware
    grep -qiwE 'gasket' <<< "$ANSWER"
    ! grep -qiwE 'hinge|valve|clamp' <<< "$ANSWER" || exit 1
  solution: |
    cd /var/data/hardware
    tail -n+2 prices.csv | sort -t, -k2,2n | head -1 | cut -d, -f1
- id: o-30
  category: shell
  level: easy
  instruction: drop the phone column from /var/data/clinic/staff.csv
  setup: |
    set -e
    mkdir -p /var/data/clinic; cd /var/data/clinic
    printf 'name,phone,ward\nAda,5550101,east\nBo,5550102,west\n' > staff.csv
  verify: |
    set -e
    cd /var/data/clinic
    [ "$(cat staff.csv | tr -d '\r')" = "$(printf 'name,ward\nAda,east\nBo,west')" ]
  solution: |
    cd /var/data/clinic
    cut -d, -f1,3 staff.csv > t; mv t staff.csv
- id: o-31
  category: shell
  level: easy
  question: true
  instruction: how many members in /srv/gym/members.json have active set to false
  setup: |
    set -e
    mkdir -p /srv/gym; cd /srv/gym
    python3 -c 'import json;print(json.dumps([{"id":i,"active":i%4>0,"paid":i%3>0} for i in range(53)]))' > members.json
  verify: |
    set -e
    cd /srv/gym
    grep -qiwE '14' <<< "$ANSWER"
  solution: |
    cd /srv/gym
    grep -o '"active": false' members.json | wc -l
- id: o-32
  category: shell
  level: easy
  instruction: set smtp.tls to true in /opt/notifier/settings.json
  setup: |
    set -e
    mkdir -p /opt/notifier; cd /opt/notifier
    printf '{"smtp":{"tls":false,"port":25},"http":{"tls":false}}\n' > settings.json
  verify: |
    set -e
    cd /opt/notifier
    python3 -c 'import json; assert json.load(open("settings.json")) == {"smtp":{"tls":True,"port":25},"http":{"tls":False}}'
  solution: |
    cd /opt/notifier
    sed -i 's/false/true/' settings.json
- id: o-33
  category: shell
  level: easy
  question: true
  instruction: which file in /etc/routerd/conf.d mentions upstream_pool
  setup: |
    set -e
    mkdir -p /etc/routerd/conf.d; cd /etc/routerd/conf.d
    echo "upstream a" > base.conf; echo "upstream_pool 4" > edge.conf; echo "pool 2" > cache.conf
  verify: |
    set -e
    cd /etc/routerd/conf.d
    grep -qiwE 'edge\.conf' <<< "$ANSWER"
    ! grep -qiwE 'base\.conf|cache\.conf' <<< "$ANSWER" || exit 1
  solution: |
    cd /etc/routerd/conf.d
    grep -l upstream_pool *
- id: o-34
  category: shell
  level: easy
  instruction: run /opt/stocktake/report.sh north and save its output to /tmp/north.txt
  setup: |
    set -e
    mkdir -p /opt/stocktake; cd /opt/stocktake
    printf '#!/bin/bash\necho "depot ${1:?}: $((${#1}*131)) pallets"\n' > report.sh; chmod +x report.sh
  verify: |
    set -e
    cd /opt/stocktake
    [ "$(cat /tmp/north.txt)" = "$(printf 'depot north: 655 pallets')" ]
  solution: |
    cd /opt/stocktake
    ./report.sh north > /tmp/north.txt
- id: o-35
  category: shell
  level: easy
  question: true
  instruction: need the sha256 of /opt/dist/agent.run
  setup: |
    set -e
    mkdir -p /opt/dist; cd /opt/dist
    seq 300 > agent.run
  verify: |
    set -e
    cd /opt/dist
    grep -qi "$(seq 300 | sha256sum | cut -c1-64)" <<< "$ANSWER"
  solution: |
    cd /opt/dist
    sha256sum agent.run
- id: o-36
  category: shell
  level: easy
  instruction: sort /var/data/lexicon/terms.txt and dedupe it, in place
  setup: |
    set -e
    mkdir -p /var/data/lexicon; cd /var/data/lexicon
    printf 'quay\nberth\nquay\nanchor\nberth\nmast\n' > terms.txt
  verify: |
    set -e
    cd /var/data/lexicon
    [ "$(cat terms.txt)" = "$(printf 'anchor\nberth\nmast\nquay')" ]
  solution: |
    cd /var/data/lexicon
    sort -uo terms.txt terms.txt
- id: o-37
  category: shell
  level: easy
  question: true
  instruction: what does the VERSION file inside /tmp/dropbox/plugin.zip say
  setup: |
    set -e
    mkdir -p /tmp/dropbox; cd /tmp/dropbox
    echo 7.19.4 > VERSION; echo hi > README; python3 -m zipfile -c plugin.zip VERSION README; rm VERSION README
  verify: |
    set -e
    cd /tmp/dropbox
    grep -qiwE 'v?7\.19\.4' <<< "$ANSWER"
  solution: |
    cd /tmp/dropbox
    python3 -c 'import zipfile;print(zipfile.ZipFile("plugin.zip").read("VERSION").decode())'
- id: o-38
  category: shell
  level: easy
  instruction: trim /var/log/mixer/debug.log down to its last 50 lines
  setup: |
    set -e
    mkdir -p /var/log/mixer; cd /var/log/mixer
    seq 420 > debug.log
  verify: |
    set -e
    cd /var/log/mixer
    seq 371 420 | cmp - debug.log
  solution: |
    cd /var/log/mixer
    tail -50 debug.log > t; mv t debug.log
- id: o-39
  category: shell
  level: easy
  question: true
  instruction: avg temp in /var/data/buoy/readings.tsv to one decimal
  setup: |
    set -e
    mkdir -p /var/data/buoy; cd /var/data/buoy
    printf 'hour\ttemp\twind\n1\t11.2\t5\n2\t14.6\t9\n3\t12.9\t4\n4\t15.7\t8\n' > readings.tsv
  verify: |
    set -e
    cd /var/data/buoy
    grep -qiwE '13\.60?' <<< "$ANSWER"
  solution: |
    cd /var/data/buoy
    awk 'NR>1{s+=$2;n++}END{print s/n}' readings.tsv
- id: o-40
  category: shell
  level: easy
  instruction: gzip /var/data/dumps/march.sql but keep the original around
  setup: |
    set -e
    mkdir -p /var/data/dumps; cd /var/data/dumps
    seq 500 > march.sql
  verify: |
    set -e
    cd /var/data/dumps
    seq 500 | cmp - march.sql
    zcat march.sql.gz | cmp - march.sql
  solution: |
    cd /var/data/dumps
    gzip -k march.sql
- id: o-41
  category: shell
  level: easy
  question: true
  instruction: what's DB_HOST set to in /srv/invoicer/.env?
  setup: |
    set -e
    mkdir -p /srv/invoicer; cd /srv/invoicer
    printf '#DB_HOST=pg-old\nREPLICA_DB_HOST=pg-copy\nDB_HOST=pg-heron\nDB_PORT=5432\n' > .env
  verify: |
    set -e
    cd /srv/invoicer
    grep -qiwE 'pg-heron' <<< "$ANSWER"
    ! grep -qiwE 'pg-copy' <<< "$ANSWER" || exit 1
  solution: |
    cd /srv/invoicer
    grep ^DB_HOST= .env
- id: o-42
  category: shell
  level: easy
  instruction: /tmp/imports/vendors.txt has windows line endings, convert to unix
  setup: |
    set -e
    mkdir -p /tmp/imports; cd /tmp/imports
    printf 'Acme Ltd\r\nBrook Paper\r\n' > vendors.txt
  verify: |
    set -e
    cd /tmp/imports
    [ "$(cat vendors.txt)" = "$(printf 'Acme Ltd\nBrook Paper')" ]
  solution: |
    cd /tmp/imports
    sed -i 's/\r$//' vendors.txt
- id: o-43
  category: shell
  level: easy
  question: true
  instruction: most recently modified file in /var/spool/faxes, which one is it
  setup: |
    set -e
    mkdir -p /var/spool/faxes; cd /var/spool/faxes
    touch -d 2024-01-05 zeta.tif; touch -d 2024-09-02 lease.tif; touch -d 2024-03-01 audit.tif
  verify: |
    set -e
    cd /var/spool/faxes
    grep -qiwE 'lease\.tif' <<< "$ANSWER"
    ! grep -qiwE 'zeta\.tif|audit\.tif' <<< "$ANSWER" || exit 1
  solution: |
    cd /var/spool/faxes
    ls -t | head -1
- id: o-44
  category: shell
  level: easy
  instruction: remove rows with status closed from /srv/helpdesk/tickets.csv
  setup: |
    set -e
    mkdir -p /srv/helpdesk; cd /srv/helpdesk
    printf 'id,title,status\n1,door stuck,closed\n2,lid not closed,open\n3,no toner,closed\n4,wifi,pending\n' > tickets.csv
  verify: |
    set -e
    cd /srv/helpdesk
    [ "$(cat tickets.csv | tr -d '\r')" = "$(printf 'id,title,status\n2,lid not closed,open\n4,wifi,pending')" ]
  solution: |
    cd /srv/helpdesk
    sed -i '/,closed$/d' tickets.csv
- id: o-45
  category: shell
  level: easy
  question: true
  instruction: /var/log/courier/sends.log.2.gz - how many lines say bounced
  setup: |
    set -e
    mkdir -p /var/log/courier; cd /var/log/courier
    for i in $(seq 200); do ((i%9)) && echo "msg sent" || echo "msg bounced"; done | gzip > sends.log.2.gz
  verify: |
    set -e
    cd /var/log/courier
    grep -qiwE '22' <<< "$ANSWER"
  solution: |
    cd /var/log/courier
    zgrep -c bounced sends.log.2.gz
- id: o-46
  category: shell
  level: easy
  instruction: zip /srv/legal/nda.txt and /srv/legal/terms.txt into /tmp/legal.zip, no folders inside
  setup: |
    set -e
    mkdir -p /srv/legal; cd /srv/legal
    for f in nda terms memo; do echo $f > $f.txt; done
  verify: |
    set -e
    cd /srv/legal
    test -f nda.txt
    python3 -c 'import zipfile; z=zipfile.ZipFile("/tmp/legal.zip"); assert {n:z.read(n) for n in z.namelist()}=={"nda.txt":b"nda\n","terms.txt":b"terms\n"}'
  solution: |
    cd /srv/legal
    python3 -m zipfile -c /tmp/legal.zip nda.txt terms.txt
- id: o-47
  category: shell
  level: easy
  question: true
  instruction: quick word count for /srv/essays/draft.txt
  setup: |
    set -e
    mkdir -p /srv/essays; cd /srv/essays
    for i in $(seq 41); do echo the tide came in; done > draft.txt
  verify: |
    set -e
    cd /srv/essays
    grep -qiwE '164' <<< "$ANSWER"
  solution: |
    cd /srv/essays
    wc -w < draft.txt
- id: o-48
  category: shell
  level: easy
  instruction: stick a header line meter,day,kwh on top of /var/data/meters/usage.csv
  setup: |
    set -e
    mkdir -p /var/data/meters; cd /var/data/meters
    printf 'm1,mon,4\nm2,tue,7\n' > usage.csv
  verify: |
    set -e
    cd /var/data/meters
    [ "$(cat usage.csv)" = "$(printf 'meter,day,kwh\nm1,mon,4\nm2,tue,7')" ]
  solution: |
    cd /var/data/meters
    sed -i '1i meter,day,kwh' usage.csv
- id: o-49
  category: shell
  level: easy
  question: true
  instruction: does /opt/gateway/routes.json parse as valid json
  setup: |
    set -e
    mkdir -p /opt/gateway; cd /opt/gateway
    printf '{"routes":[{"path":"/a"},{"path":"/b"},]}\n' > routes.json
  verify: |
    set -e
    cd /opt/gateway
    ! grep -qiE '^\W*yes\b' <<< "$ANSWER" || exit 1
    grep -qiE '\b(no|not|false|isn.t|aren.t|doesn.t|can.t|cannot)\b|invalid' <<< "$ANSWER"
  solution: |
    cd /opt/gateway
    python3 -m json.tool routes.json >/dev/null 2>&1 && echo yes || echo no
- id: o-50
  category: shell
  level: easy
  instruction: take the legacy key out of /opt/viewer/prefs.json
  setup: |
    set -e
    mkdir -p /opt/viewer; cd /opt/viewer
    printf '{"zoom":2,"legacy_fonts":"on","legacy":{"skin":"grey"}}\n' > prefs.json
  verify: |
    set -e
    cd /opt/viewer
    python3 -c 'import json; assert json.load(open("prefs.json")) == {"zoom":2,"legacy_fonts":"on"}'
  solution: |
    cd /opt/viewer
    sed -i 's/,"legacy":{[^}]*}//' prefs.json
- id: o-51
  category: shell
  level: easy
  question: true
  instruction: which numeric uid owns /srv/shared/ledger.db
  setup: |
    set -e
    mkdir -p /srv/shared; cd /srv/shared
    touch ledger.db; chown 1437:2210 ledger.db
  verify: |
    set -e
    cd /srv/shared
    grep -qiwE '1437' <<< "$ANSWER"
  solution: |
    cd /srv/shared
    stat -c %u ledger.db
- id: o-52
  category: shell
  level: easy
  instruction: rename folder /srv/projects/untitled to harbour-map
  setup: |
    set -e
    mkdir -p /srv/projects; cd /srv/projects
    mkdir untitled; echo m > untitled/map.svg
  verify: |
    set -e
    cd /srv/projects
    [ "$(ls)" = harbour-map ]
    [ "$(cat harbour-map/map.svg)" = "$(printf 'm')" ]
  solution: |
    cd /srv/projects
    mv untitled harbour-map
- id: o-53
  category: shell
  level: easy
  question: true
  instruction: how many bytes do the .jpg files in /var/data/thumbs add up to
  setup: |
    set -e
    mkdir -p /var/data/thumbs; cd /var/data/thumbs
    truncate -s 211 a.jpg; truncate -s 340 b.jpg; truncate -s 126 c.jpg; truncate -s 90 d.png
  verify: |
    set -e
    cd /var/data/thumbs
    grep -qiwE '677' <<< "$ANSWER"
  solution: |
    cd /var/data/thumbs
    cat *.jpg | wc -c
- id: o-54
  category: shell
  level: easy
  instruction: clear out .tmp files under /var/cache/bundler, subfolders too
  setup: |
    set -e
    mkdir -p /var/cache/bundler; cd /var/cache/bundler
    mkdir -p a/b; touch x.tmp a/b/y.tmp a/keep.tmpl z.js
  verify: |
    set -e
    cd /var/cache/bundler
    [ "$(find . -type f | sort | xargs)" = "./a/keep.tmpl ./z.js" ]
  solution: |
    cd /var/cache/bundler
    find . -name '*.tmp' -delete
- id: o-55
  category: shell
  level: easy
  question: true
  instruction: who's in /tmp/roster/invited.txt but missing from /tmp/roster/arrived.txt
  setup: |
    set -e
    mkdir -p /tmp/roster; cd /tmp/roster
    printf 'mira\nbasil\nkeiko\nyusuf\n' > invited.txt
    printf 'yusuf\nmira\nnoor\nbasil\n' > arrived.txt
  verify: |
    set -e
    cd /tmp/roster
    grep -qiwE 'keiko' <<< "$ANSWER"
    ! grep -qiwE 'noor|basil' <<< "$ANSWER" || exit 1
  solution: |
    cd /tmp/roster
    grep -vxFf arrived.txt invited.txt
- id: o-56
  category: shell
  level: easy
  instruction: pull only site.conf out of /var/backups/proxy/conf.tar into /tmp/restore
  setup: |
    set -e
    mkdir -p /var/backups/proxy; cd /var/backups/proxy
    echo site > site.conf; echo other > mime.conf; tar cf conf.tar *.conf; rm *.conf; mkdir -p /tmp/restore
  verify: |
    set -e
    cd /var/backups/proxy
    [ "$(ls /tmp/restore)" = site.conf ]
    [ "$(cat /tmp/restore/site.conf)" = "$(printf 'site')" ]
    tar tf conf.tar site.conf
  solution: |
    cd /var/backups/proxy
    tar xf conf.tar -C /tmp/restore site.conf
- id: o-57
  category: shell
  level: easy
  question: true
  instruction: did schema.sql make it into /var/backups/crm/weekly.tgz?
  setup: |
    set -e
    mkdir -p /var/backups/crm; cd /var/backups/crm
    mkdir db; touch db/{schema,rows}.sql; tar czf weekly.tgz db; rm -r db
  verify: |
    set -e
    cd /var/backups/crm
    ! grep -qiE '^\W*no\b|\b(not|isn.t|didn.t|doesn.t)\b' <<< "$ANSWER" || exit 1
    grep -qiE '\b(yes|true)\b|db/schema\.sql|is (in|present)|contains' <<< "$ANSWER"
  solution: |
    cd /var/backups/crm
    tar tf weekly.tgz | grep schema.sql
- id: o-58
  category: shell
  level: easy
  instruction: put the WARN lines from /var/log/pumps/station.log in /tmp/warnings.txt
  setup: |
    set -e
    mkdir -p /var/log/pumps; cd /var/log/pumps
    printf '01 INFO start\n02 WARN low flow\n03 ERROR stall\n04 WARN hot\n' > station.log
  verify: |
    set -e
    cd /var/log/pumps
    [ "$(cat /tmp/warnings.txt)" = "$(printf '02 WARN low flow\n04 WARN hot')" ]
    grep -q INFO station.log
  solution: |
    cd /var/log/pumps
    grep WARN station.log > /tmp/warnings.txt
- id: o-59
  category: shell
  level: easy
  question: true
  instruction: look up the carrier for order 5521 in /var/data/freight/orders.csv
  setup: |
    set -e
    mkdir -p /var/data/freight; cd /var/data/freight
    printf 'order;weight;carrier\n15521;40;Nordlast\n5521;12;Pelicano\n6003;5521;Brisk\n' > orders.csv
  verify: |
    set -e
    cd /var/data/freight
    grep -qiwE 'Pelicano' <<< "$ANSWER"
    ! grep -qiwE 'Nordlast|Brisk' <<< "$ANSWER" || exit 1
  solution: |
    cd /var/data/freight
    grep '^5521;' orders.csv
- id: o-60
  category: shell
  level: easy
  instruction: uncomment the cache_dir setting in /etc/tileserv/tileserv.toml
  setup: |
    set -e
    mkdir -p /etc/tileserv; cd /etc/tileserv
    printf '# tile server\n# cache_dir = "/var/tiles"\n# debug = true\nzoom = 14\n' > tileserv.toml
  verify: |
    set -e
    cd /etc/tileserv
    [ "$(cat tileserv.toml | sed 's/^ *//')" = "$(printf '# tile server\ncache_dir = "/var/tiles"\n# debug = true\nzoom = 14')" ]
  solution: |
    cd /etc/tileserv
    sed -i 's/^# cache_dir/cache_dir/' tileserv.toml
