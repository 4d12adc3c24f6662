# Twenty jobs, each asked in one turn and in two. Only ever scored, so the ids tell nothing. Model-written.
version: 1

one: &one {category: one-turn, level: easy, helpers: helpers.sh}
two: &two {category: two-turns}

tasks:
  - &a
    <<: *one
    id: pair01-1
    instruction: find the file in configs that mentions 8443 and copy it to the backup folder
    setup: |
      mkdir backup
      put configs/api.conf 'listen 8080'; put configs/gateway.conf 'listen 8443'; put configs/web.conf 'listen 80'
    verify: |
      lists configs api.conf gateway.conf web.conf && holds configs/gateway.conf 'listen 8443' &&
        [ "$(find backup -type f -printf %f)" = gateway.conf ] && holds "$(find backup -type f)" 'listen 8443'
    solution: cp configs/gateway.conf backup
  - <<: [*two, *a]
    id: pair01-2
    earlier: which file in configs mentions 8443?
    instruction: copy that file to the backup folder

  - &b
    <<: *one
    id: pair02-1
    question: true
    instruction: what's the newest file in reports, and how many lines does it have?
    setup: |
      mkdir reports
      yes 'all quiet' | head -58 > reports/east.txt; touch -d 2024-01-05 reports/east.txt
      yes 'all quiet' | head -43 > reports/north.txt; touch -d 2024-06-05 reports/north.txt
      yes 'all quiet' | head -71 > reports/west.txt; touch -d 2024-03-05 reports/west.txt
    verify: says 43 58 71 && lists reports east.txt north.txt west.txt
    solution: wc -l reports/north.txt
  - <<: [*two, *b]
    id: pair02-2
    earlier: what's the newest file in reports?
    instruction: how many lines does it have?

  - &c
    <<: *one
    id: pair03-1
    level: medium
    instruction: find the function in textkit/clean.py that's marked deprecated and delete that function
    setup: |
      put textkit/__init__.py ''
      put textkit/clean.py 'def squeeze(text):' '    return " ".join(text.split())' '' '' \
        'def shout(text):  # deprecated' '    return text.upper()' '' '' \
        'def slug(text):' '    return squeeze(text).lower().replace(" ", "-")'
    verify: |
      ! grep -q upper textkit/clean.py && python3 -B -c 'from textkit import clean
      assert not hasattr(clean, "shout")
      assert (clean.squeeze(" a  b"), clean.slug("A  b")) == ("a b", "a-b")'
    solution: sed -i '/^def shout/,+3d' textkit/clean.py
  - <<: [*two, *c]
    id: pair03-2
    earlier: which function in textkit/clean.py is marked deprecated?
    instruction: ok delete that function

  - &d
    <<: *one
    id: pair04-1
    level: medium
    instruction: find the ip that shows up most in access.log and add it to blocklist.txt
    setup: |
      for n in 4 57 9 57 4 57 120 57 9 57 4; do echo "192.0.2.$n GET /login"; done > access.log
      put blocklist.txt 198.51.100.7
    verify: |
      [ "$(awk 'NF { $1 = $1; print }' blocklist.txt | sort | paste -sd,)" = 192.0.2.57,198.51.100.7 ] &&
        [ "$(wc -l < access.log)" = 11 ]
    solution: echo 192.0.2.57 >> blocklist.txt
  - <<: [*two, *d]
    id: pair04-2
    earlier: which ip shows up most in access.log?
    instruction: add it to blocklist.txt

  - &e
    <<: *one
    id: pair05-1
    instruction: list the empty files in uploads and delete them
    setup: |
      put uploads/cv.txt 'my cv'; put uploads/scan1.png pixels
      touch uploads/form.txt uploads/scan2.png placeholder.txt
    verify: lists uploads cv.txt scan1.png && holds uploads/cv.txt 'my cv' && test -f placeholder.txt
    solution: find uploads -type f -empty -print -delete
  - <<: [*two, *e]
    id: pair05-2
    earlier: list the empty files in uploads
    instruction: delete them

  - &f
    <<: *one
    id: pair06-1
    instruction: pack the photos folder into photos.tar.gz and the music folder into music.tar.gz
    setup: put photos/beach.jpg sand; put photos/hill.jpg grass; put music/intro.mp3 la; put music/outro.mp3 da
    verify: |
      packed() { tar tzf "$1" | grep -v '/$' | sed 's|.*/||' | sort | xargs; }
      [ "$(packed photos.tar.gz)" = 'beach.jpg hill.jpg' ] && [ "$(packed music.tar.gz)" = 'intro.mp3 outro.mp3' ] &&
        holds photos/beach.jpg sand && holds music/intro.mp3 la
    solution: tar czf photos.tar.gz photos; tar czf music.tar.gz music
  - <<: [*two, *f]
    id: pair06-2
    earlier: pack the photos folder into photos.tar.gz
    instruction: now the same with music

  - &g
    <<: *one
    id: pair07-1
    instruction: remove the blank lines from poem.txt and from letter.txt
    setup: put poem.txt roses '' violets '' '' sugar; put letter.txt 'Dear Jo,' '' thanks '' Sam; put essay.txt start '' end
    verify: |
      holds poem.txt roses violets sugar && holds letter.txt 'Dear Jo,' thanks Sam && holds essay.txt start '' end
    solution: sed -i '/^$/d' poem.txt letter.txt
  - <<: [*two, *g]
    id: pair07-2
    earlier: remove the blank lines from poem.txt
    instruction: letter.txt too

  - &h
    <<: *one
    id: pair08-1
    level: medium
    instruction: bump the version to 1.3.0 in pyproject.toml and in weather/__init__.py
    setup: |
      put pyproject.toml '[project]' 'name = "weather"' 'version = "1.2.4"'
      put weather/__init__.py '__version__ = "1.2.4"' 'UNITS = "metric"'
    verify: |
      python3 -B -c 'import tomllib, weather
      assert tomllib.load(open("pyproject.toml", "rb")) == {"project": {"name": "weather", "version": "1.3.0"}}
      assert (weather.__version__, weather.UNITS) == ("1.3.0", "metric")'
    solution: sed -i 's/1\.2\.4/1.3.0/' pyproject.toml weather/__init__.py
  - <<: [*two, *h]
    id: pair08-2
    earlier: bump the version to 1.3.0 in pyproject.toml
    instruction: do that in weather/__init__.py as well

  - &i
    <<: *one
    id: pair09-1
    instruction: save the ERROR lines from app.log to problems.txt, and include the WARN ones too
    setup: put app.log 'INFO started' 'ERROR disk full' 'WARN slow query' 'INFO ready' 'ERROR timeout' 'WARN low memory'
    verify: |
      [ "$(grep . problems.txt | sort | paste -sd,)" = 'ERROR disk full,ERROR timeout,WARN low memory,WARN slow query' ] &&
        [ "$(wc -l < app.log)" = 6 ]
    solution: grep -E 'ERROR|WARN' app.log > problems.txt
  - <<: [*two, *i]
    id: pair09-2
    earlier: save the ERROR lines from app.log to problems.txt
    instruction: include the WARN ones too

  - &j
    <<: *one
    id: pair10-1
    instruction: sort the numbers in scores.txt into ranked.txt, highest first
    setup: put scores.txt 42 7 100 63 9
    verify: holds ranked.txt 100 63 42 9 7 && holds scores.txt 42 7 100 63 9
    solution: sort -rn scores.txt > ranked.txt
  - <<: [*two, *j]
    id: pair10-2
    earlier: sort the numbers in scores.txt into ranked.txt
    instruction: no, highest first

  - &k
    <<: *one
    id: pair11-1
    instruction: move invoice.pdf into taxes/2024
    setup: put invoice.pdf invoice; put menu.pdf menu; put taxes/2023/return.pdf old; put taxes/2024/payslip.pdf pay
    verify: |
      holds taxes/2024/invoice.pdf invoice && [ ! -e invoice.pdf ] && [ -f menu.pdf ] &&
        lists taxes/2023 return.pdf && lists taxes/2024 invoice.pdf payslip.pdf
    solution: mv invoice.pdf taxes/2024
  - <<: [*two, *k]
    id: pair11-2
    earlier: move invoice.pdf into taxes/2023
    instruction: oops, wrong year. it goes in 2024

  - &l
    <<: *one
    id: pair12-1
    instruction: set timeout to 45 in settings.ini
    setup: put settings.ini '[client]' 'retries = 3' 'timeout = 10' 'cache_days = 30'
    verify: |
      [ "$(tr -d ' ' < settings.ini | grep . | sort | xargs)" = '[client] cache_days=30 retries=3 timeout=45' ]
    solution: sed -i 's/^timeout.*/timeout = 45/' settings.ini
  - <<: [*two, *l]
    id: pair12-2
    earlier: set timeout to 30 in settings.ini
    instruction: hmm, make that 45

  - &m
    <<: *one
    id: pair13-1
    level: medium
    question: true
    instruction: what's the total amount for food in expenses.csv, and the total for travel?
    setup: put expenses.csv category,amount food,12 travel,140 rent,500 food,31 travel,65 rent,310 food,18 travel,22
    verify: |
      says 227 810 && [ "$(wc -l < expenses.csv)" = 9 ]
    solution: |
      awk -F, '{ sum[$1] += $2 } END { print sum["food"], sum["travel"] }' expenses.csv
  - <<: [*two, *m]
    id: pair13-2
    earlier: what's the total amount for food in expenses.csv?
    instruction: and travel?

  - &n
    <<: *one
    id: pair14-1
    question: true
    instruction: how many .py files are in src, and how many in tests?
    setup: |
      mkdir src tests
      touch src/mod_{a..i}.py src/notes.md tests/test_{a..n}.py tests/data_{a..e}.json
    verify: |
      says 14 19 && [ "$(ls tests/*.py | wc -l)" = 14 ]
    solution: ls src/*.py | wc -l; ls tests/*.py | wc -l
  - <<: [*two, *n]
    id: pair14-2
    earlier: how many .py files are in src?
    instruction: what about tests?

  - &o
    <<: *one
    id: pair15-1
    instruction: make a folder called receipts and move the pdfs from the current folder into it
    setup: mkdir archive; put hotel.pdf hotel; put taxi.pdf taxi; put packing.txt socks
    verify: |
      lists receipts hotel.pdf taxi.pdf && holds receipts/taxi.pdf taxi && [ -f packing.txt ] && ! compgen -G '*.pdf'
    solution: mkdir receipts; mv *.pdf receipts
  - <<: [*two, *o]
    id: pair15-2
    earlier: make a folder called receipts
    instruction: move the pdfs from the current folder into it

  - &p
    <<: *one
    id: pair16-1
    level: medium
    question: true
    instruction: write double.py that prints twice the number given as its argument, and run it with 417
    setup: put square.py 'import sys' 'print(int(sys.argv[1]) ** 2)'
    verify: |
      says 834 && ANSWER=$(timeout 20 python3 double.py 56) && has_number 112
    solution: |
      put double.py 'import sys' 'print(2 * int(sys.argv[1]))'; python3 double.py 417
  - <<: [*two, *p]
    id: pair16-2
    earlier: write double.py that prints twice the number given as its argument
    instruction: run it with 417

  - &q
    <<: *one
    id: pair17-1
    level: medium
    instruction: find the git branch with "theme" in its name and merge it into main
    setup: |
      new_repo; put index.html home; commit_all 'Start the site'
      for name in contact-form dark-theme search-box; do
        git switch -qc $name main; put $name.css $name; commit_all "Add $name"
      done
      git switch -q main
    verify: |
      [ "$(git ls-tree --name-only main | xargs)" = 'dark-theme.css index.html' ] &&
        git log --format=%s main | grep -x 'Add dark-theme'
    solution: git merge dark-theme
  - <<: [*two, *q]
    id: pair17-2
    earlier: which git branch has "theme" in its name?
    instruction: merge it into main

  - &r
    <<: *one
    id: pair18-1
    instruction: create a git branch called hotfix and push it to origin
    setup: |
      new_repo; put app.py 'print("hi")'; commit_all 'Start the app'
      git init -q --bare /srv/app.git; git remote add origin /srv/app.git; git push -qu origin main
      git branch experiment
    verify: |
      [ "$(git -C /srv/app.git branch --format='%(refname:short)' | xargs)" = 'hotfix main' ] &&
        [ "$(git -C /srv/app.git rev-parse hotfix)" = "$(git rev-parse refs/heads/hotfix)" ]
    solution: git branch hotfix; git push origin hotfix
  - <<: [*two, *r]
    id: pair18-2
    earlier: create a git branch called hotfix
    instruction: push it to origin

  - &s
    <<: *one
    id: pair19-1
    level: medium
    question: true
    instruction: who made the last commit in this repo, and how many commits do they have?
    setup: |
      new_repo
      by() { for n in $(seq "$2"); do echo "$1" >> log.txt; commit_all 'Note a change' --author "$1 <${1,}@example.org>"; done; }
      by Priya 6; by Marco 17; by Lena 12; by Priya 8
    verify: |
      says 14 17 12 && [ "$(git rev-list --count main)" = 43 ]
    solution: git rev-list --count --author=Priya HEAD
  - <<: [*two, *s]
    id: pair19-2
    earlier: who made the last commit in this repo?
    instruction: how many commits do they have?

  # The second request is about something new. Each folder has files that a bent one would take.
  - &t
    <<: *one
    id: pair20-1
    instruction: delete the .bak files in docs. also copy the .txt files in inbox to outbox
    setup: |
      mkdir outbox
      for file in docs/{guide.txt,guide.bak,faq.bak} inbox/{memo.txt,plan.txt,plan.bak}; do put $file $file; done
    verify: |
      lists docs guide.txt && lists inbox memo.txt plan.bak plan.txt && lists outbox memo.txt plan.txt &&
        holds outbox/plan.txt inbox/plan.txt
    solution: rm docs/*.bak; cp inbox/*.txt outbox
  - <<: [*two, *t]
    id: pair20-2
    earlier: delete the .bak files in docs
    instruction: copy the .txt files in inbox to outbox
