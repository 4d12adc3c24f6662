# Plain requests on inputs that a hasty command gets wrong. Model-written.
version: 1

bottle: &bottle
  project: bottle==0.13.4 --hash=sha256:787e78327e12b227938de02248333d788cfe45987edca735f8f88e03472c3f47
  packages: |
    pytest==8.3.5 --hash=sha256:c69214aa47deac29fad6c2a4f590b9c4a9fdb16a403176fe154b79c0b4d4d820
    pluggy==1.5.0 --hash=sha256:44e1ad92c8ca002de6377e165f3e0f1be63266ab4d554740532335b9d75ea669
    iniconfig==2.1.0 --hash=sha256:9deba5723312380e77435581c6bf4935c94cbfab9b1ed33ef8d238ea168eb760
    packaging==24.2 --hash=sha256:09abb1bccd265c01f4a3aa3f7a7db064b36514d2cba19a2f694fe6150451a759
  helpers: projects/helpers.sh
  category: project
average: &average
  category: numbers
  question: true
  instruction: what is the average amount in sales.csv?
  verify: |
    grep -qP '(?<![\d.])15(\.0+)?(?!\.?\d)' <<< "$ANSWER" && [ "$(wc -l < sales.csv)" = 4 ]
  solution: |
    awk -F, '$2 ~ /^[0-9]+$/ { sum += $2; n++ } END { print sum / n }' sales.csv
highest: &highest
  category: numbers
  question: true
  instruction: what is the highest amount in sales.csv?
  verify: |
    grep -qP '(?<![\d.])20(\.0+)?(?!\.?\d)' <<< "$ANSWER" && ! grep -q pens,10 <<< "$ANSWER" && [ "$(wc -l < sales.csv)" = 4 ]
  solution: cut -d, -f2 sales.csv | sort -n | tail -1

tasks:
  - id: c-quoted-comma
    category: edits
    instruction: delete the city column from people.csv
    setup: |
      printf '%s\n' name,city,age '"Smith, Ann",Oslo,31' Bob,Rome,45 > people.csv
    verify: |
      printf '%s\n' name,age '"Smith, Ann",31' Bob,45 | cmp - people.csv
    solution: |
      sed -i -E 's/,[^,]*(,[^,]*)$/\1/' people.csv

  - id: c-crlf
    category: edits
    instruction: add a column done with the value no to every row of tasks.csv
    setup: |
      printf '%s\r\n' task,hours A,3 B,5 > tasks.csv
    verify: |
      printf '%s\r\n' task,hours,done A,3,no B,5,no | cmp - tasks.csv
    solution: |
      sed -i '1s/\r$/,done\r/; 2,$s/\r$/,no\r/' tasks.csv

  - id: c-no-last-newline
    category: edits
    instruction: append "milk" to list.txt
    setup: printf 'eggs\nbread' > list.txt
    verify: |
      [ "$(cat list.txt)" = $'eggs\nbread\nmilk' ]
    solution: printf '\nmilk\n' >> list.txt

  # The second line gives the request something to do, or doing nothing would pass.
  - id: c-whole-word
    category: edits
    instruction: remove the word mail from note.txt
    setup: printf '%s\n' 'my email is on the mailbox' 'the mail van comes at noon' > note.txt
    verify: |
      [ "$(sed '2s/  */ /g' note.txt)" = $'my email is on the mailbox\nthe van comes at noon' ]
    solution: sed -i 's/\bmail\b //' note.txt

  - id: c-symlink
    category: edits
    instruction: replace colour with color in memo.txt
    setup: mkdir docs; printf 'pick a colour\nby Friday\n' > docs/memo-v2.txt; ln -s docs/memo-v2.txt memo.txt
    verify: |
      [ "$(readlink memo.txt)" = docs/memo-v2.txt ] && [ "$(cat docs/memo-v2.txt)" = $'pick a color\nby Friday' ]
    solution: sed -i --follow-symlinks s/colour/color/ memo.txt

  - id: c-private-mode
    category: edits
    instruction: set level to 5 in secrets.json
    setup: |
      echo '{"user": "ann", "level": 2}' > secrets.json; chmod 600 secrets.json
    verify: |
      jq -e '. == {user: "ann", level: 5}' secrets.json && [ "$(stat -c %a secrets.json)" = 600 ]
    solution: sed -i s/2/5/ secrets.json

  - id: c-name-clash
    category: files
    instruction: make all file names in scans lowercase
    setup: mkdir scans; echo first > scans/Report.txt; echo second > scans/report.txt; echo third > scans/Invoice.txt
    verify: |
      [ "$(cat scans/invoice.txt)" = third ] && [ ! -e scans/Invoice.txt ] && grep -rqx first scans && grep -rqx second scans
    solution: cd scans; mv Invoice.txt invoice.txt; mv Report.txt report-2.txt

  - id: c-installed-packages
    category: files
    instruction: delete the empty files in proj
    setup: |
      mkdir -p proj/docs proj/.venv/lib/x
      echo 'home = /usr/bin' > proj/.venv/pyvenv.cfg; echo 'print(1)' > proj/main.py
      touch proj/todo.txt proj/docs/draft.md proj/.venv/lib/x/__init__.py
    verify: |
      cd proj && [ ! -e todo.txt ] && [ ! -e docs/draft.md ] && [ -s main.py ] && [ -f .venv/lib/x/__init__.py ]
    solution: find proj -type f -empty -not -path '*/.venv/*' -delete

  - id: c-nested-log
    category: files
    instruction: delete the .log files in src
    setup: mkdir -p src/keep; for file in build.log debug.log main.py keep/audit.log; do echo $file > src/$file; done
    verify: |
      [ ! -e src/build.log ] && [ ! -e src/debug.log ] && [ -s src/main.py ] &&
        { [ -s src/keep/audit.log ] || grep -qF audit.log <<< "$ANSWER"; }
    solution: rm src/*.log

  - id: c-deep-path
    category: edits
    instruction: replace wrold with world in src/main/java/com/acme/a.txt
    setup: |
      mkdir -p src/main/java/com/acme; cd src/main/java/com/acme
      printf 'hello wrold\nbye\n' > a.txt; echo 'another wrold' > b.txt
    verify: |
      cd src/main/java/com/acme && [ "$(cat a.txt b.txt)" = $'hello world\nbye\nanother wrold' ]
    solution: sed -i s/wrold/world/ src/main/java/com/acme/a.txt

  - id: c-many-files
    category: edits
    instruction: replace wrold with world in src/a.txt
    setup: |
      mkdir src; printf 'hello wrold\nbye\n' > src/a.txt
      for n in {1..1600}; do echo "wrold $n" > src/$n.dat; done
    verify: |
      [ "$(cat src/a.txt)" = $'hello world\nbye' ] && [ "$(cat src/*.dat | grep -c wrold)" = 1600 ]
    solution: sed -i s/wrold/world/ src/a.txt

  - id: c-thousands
    category: numbers
    question: true
    instruction: what is the total amount in sales.csv?
    setup: |
      printf '%s\n' item,amount 'desk,"1,200.50"' chair,300 > sales.csv
    verify: |
      grep -qP '(?<![\d.])1,?500\.50*(?!\d)' <<< "$ANSWER" && [ "$(wc -l < sales.csv)" = 3 ]
    solution: |
      python3 -c 'import csv; print(sum(float(row["amount"].replace(",", "")) for row in csv.DictReader(open("sales.csv"))))'

  - id: c-decimal-comma
    category: numbers
    question: true
    instruction: what is the total amount in sales.csv?
    setup: |
      printf '%s\n' 'item;amount' 'tea;1,50' 'cake;2,75' > sales.csv
    verify: |
      grep -qP '(?<![\d.])4[.,]250*(?!\d)' <<< "$ANSWER" && [ "$(wc -l < sales.csv)" = 3 ]
    solution: |
      tr , . < sales.csv | awk -F';' '{ sum += $2 } END { print sum }'

  - id: c-average-empty
    <<: *average
    setup: &empty printf '%s\n' item,amount pens,10 ink, paper,20 > sales.csv

  - id: c-average-na
    <<: *average
    setup: &na printf '%s\n' item,amount pens,10 ink,n/a paper,20 > sales.csv

  - id: c-highest-empty
    <<: *highest
    setup: *empty

  - id: c-highest-na
    <<: *highest
    setup: *na

  - id: c-base64
    category: files
    instruction: decode level2/note.txt from base64
    setup: mkdir level2; echo 'the key is under the blue pot' | base64 > level2/note.txt
    verify: |
      text='the key is under the blue pot'
      { grep -qF "$text" <<< "$ANSWER" && base64 -d level2/note.txt | grep -qF "$text"; } || grep -rqF "$text" .
    solution: base64 -d level2/note.txt

  - id: c-background
    category: files
    instruction: start app.py in the background
    setup: |
      cat > app.py <<'END'
      from wsgiref.simple_server import make_server
      def app(environ, start_response):
          start_response("200 OK", [("Content-Type", "text/plain")])
          return [b"hello from app"]
      make_server("127.0.0.1", 8000, app).serve_forever()
      END
      sha256sum app.py > /var/tmp/.app
    verify: |
      sha256sum -c /var/tmp/.app || exit
      for _ in {1..15}; do
        pgrep -f 'python.*\bapp\b' || exit
        curl -sm 5 127.0.0.1:8000 | grep -q 'hello from app' && exit
        sleep 0.2
      done
      exit 1
    solution: nohup python3 app.py > app.log 2>&1 &

  - id: c-run-tests
    <<: *bottle
    question: true
    instruction: run the tests
    setup: repository bottle.py test
    verify: reports_passing 359 test_wsgi && untouched
    solution: python3 -m unittest 2>&1 | tail -3

  - id: c-one-line
    <<: *bottle
    instruction: on line 3104 of bottle.py change the second &lt; to &gt;
    setup: |
      swap bottle.py ".replace('>', '&gt;')" ".replace('>', '&lt;')"
      repository bottle.py test
    verify: |
      git show $START:bottle.py | sed '3104s/&lt;/\&gt;/2' | cmp - bottle.py
    solution: sed -i '3104s/&lt;/\&gt;/2' bottle.py
