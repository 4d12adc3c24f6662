version: 1
recipes:
  - ask:
      - write "back at noon" to sign.txt
      - put the text "back at noon" in a new file sign.txt
      - I need a file named sign.txt that says back at noon
    also: ["/tmp/hi.txt containing hello", "add a file hint.txt saying look up", "add a new file key.md with the text under the mat", "msg.txt: see you soon", "put the text on my way into status.txt", "jot down buy milk in a new file memo.md", "I need a file flag.txt that says yes", "so I remember, save call Ann as todo.txt", "could you make a file greeting.txt with the words good day?", "can you store the phrase top secret in s.txt?"]
    run: |
      echo 'back at noon' > sign.txt
    setup: 'true'
    check: '[ "$(cat sign.txt)" = ''back at noon'' ]'
  - ask:
      - create docs/intro.md with the text "Start here"
      - make a file intro.md in a new folder docs that says "Start here"
      - write "Start here" to docs/intro.md
    also: ["a/b/c.txt with text hi", "notes/jan/one.md saying first", "make src/info.txt holding v1, folder included", "put Welcome into a new help/index.rst", "there is no conf folder yet, I want conf/mode.txt saying dev", "I need out/log/start.txt with the content begin", "could you create wiki/home.md that reads Hello?", "can you save Draft in blog/post.txt, making the directory?"]
    run: |
      mkdir -p docs
      echo 'Start here' > docs/intro.md
    setup: 'true'
    check: '[ "$(cat docs/intro.md)" = ''Start here'' ]'
  - ask:
      - write 42 to /var/tmp/gauge/level
      - /var/tmp/gauge/level should contain 42
      - put 42 in the file /var/tmp/gauge/level
    also: ["7 into /srv/x/count", "/var/run/app/state = 1", "store the number 100 in /opt/lim/max", "put the value 5 in /tmp/cfg/retries", "the daemon reads /var/lib/d/port, make it hold 8080", "I need /srv/q/size to contain just 64", "could you save 3 to /opt/game/lives?", "can you record the digit 9 in /tmp/n/id?"]
    run: |
      mkdir -p /var/tmp/gauge
      echo '42' > /var/tmp/gauge/level
    setup: 'true'
    check: '[ "$(cat /var/tmp/gauge/level)" = 42 ]'
  - ask:
      - create /srv/trip/pack.txt with the lines tent and rope
      - put tent and rope in /srv/trip/pack.txt, each on its own line
      - '/srv/trip/pack.txt: first line tent, second line rope'
    also: ["/tmp/l/abc.txt, lines a, b, c", "/opt/t/team.txt: Ann and Bo, one per line", "make /srv/s/buy.txt listing eggs and milk on separate lines", "put red then blue, each on its own line, in /data/c.lst", "I need a two-line file /tmp/x/hosts with alpha and beta", "for the party I want /home/p/guests.txt listing Al, Cy, Di", "could you write north and south as rows of /srv/m/dirs.txt?", "can you make /opt/k/days.txt with mon on line one and tue on line two?"]
    run: |
      mkdir -p /srv/trip
      printf '%s\n' 'tent' 'rope' > /srv/trip/pack.txt
    setup: 'true'
    check: '[ "$(cat /srv/trip/pack.txt)" = $''tent\nrope'' ]'
  - ask:
      - create "road trip.txt" containing "Leave early"
      - make a file named "road trip.txt" that says Leave early
      - write Leave early into "road trip.txt"
    also: ["\"my notes.txt\" saying hi", "\"to do.md\" with text rest", "make a file called \"big plan.txt\" holding Win", "put Hello in \"read me.txt\", space in the name", "I want a file named \"wish list.txt\" that says Bike", "my boss expects \"week report.md\" with the text Fine", "could you write Paid into \"tax 2020.txt\"?", "can you save Soon as \"next steps.txt\"?"]
    run: |
      echo 'Leave early' > "road trip.txt"
    setup: 'true'
    check: grep -x 'Leave early' 'road trip.txt'
  - ask:
      - create a folder named "Tax Papers"
      - make a directory "Tax Papers"
      - new folder "Tax Papers", with the space
    also: ["directory \"My Photos\"", "mkdir \"Old Stuff\"", "make a dir called \"New Project\", with the space", "set up a folder \"Work Files\"", "I need somewhere for bills, add a folder \"Home Bills\"", "my songs need a directory called \"Road Mix\"", "could you make a directory \"Client A\"?", "can I get a new folder with the name \"Summer 2020\"?"]
    run: |
      mkdir -p "Tax Papers"
    setup: 'true'
    check: test -d 'Tax Papers'
  - ask:
      - create the folders raw, cooked and spare
      - 'make three directories: raw, cooked, spare'
      - I need folders called raw, cooked and spare
    also: ["dirs src, bin, doc", "three folders: a, b, c", "make directories input and output", "set up the dirs dev, stage and prod", "I am sorting things, so I need folders keep, toss and maybe", "we lack the directories img and css, add both", "could you make several folders named jan, feb and mar?", "can I have directories called one and two?"]
    run: |
      mkdir -p raw cooked spare
    setup: 'true'
    check: '[ -e raw ] && [ -e cooked ] && [ -e spare ]'
  - ask:
      - create the folders in, out and err under /srv/queue
      - set up /srv/queue with subdirectories in, out and err
      - inside /srv/queue make directories in, out, err
    also: ["/opt/app: subdirs bin, etc, log", "/data/x with raw and done inside", "make directories a, b and c inside /tmp/work", "set up new, cur and old below /var/mail2", "the service needs logs and cache within /srv/api, add them", "/home/p is bare, I want subfolders docs and pics there", "could you make the subdirectories up and down in /srv/ftp?", "can you put folders q1 and q2 beneath /data/year?"]
    run: |
      mkdir -p /srv/queue/in /srv/queue/out /srv/queue/err
    setup: 'true'
    check: '[ -e /srv/queue/in ] && [ -e /srv/queue/err ]'
  - ask:
      - create empty files red.txt, tan.txt and sky.txt
      - 'make three blank files: red.txt, tan.txt, sky.txt'
      - touch red.txt tan.txt sky.txt
    also: ["touch a.md b.md c.md", "blank files x.log and y.log", "make three zero-byte files one.dat, two.dat, three.dat", "add placeholders foo.c and bar.c with nothing in them", "I need dummy files p.txt and q.txt, no content", "for a test I want blank u.csv, v.csv and w.csv", "could you touch left.ini and right.ini?", "can you make several empty files: m.js, n.js?"]
    run: |
      touch red.txt tan.txt sky.txt
    setup: 'true'
    check: '[ -e red.txt ] && [ -e tan.txt ] && [ -e sky.txt ]'
  - ask:
      - create a folder web with empty files home.html and look.css
      - make a directory web holding blank home.html and look.css
      - new folder web, with home.html and look.css inside it
    also: ["dir app with blank main.js and app.css", "lib/ holding empty a.c, a.h", "make a directory blog and touch one.md and two.md inside", "set up folder t containing blank x.txt and y.txt", "I am starting a page, so I need folder ui with empty i.html and s.js", "we want a directory cfg with placeholder files dev.ini and prod.ini", "could you make a folder book with blank ch1.txt and ch2.txt in it?", "can you add a dir logs that has empty out.log and err.log?"]
    run: |
      mkdir -p web
      touch web/home.html web/look.css
    setup: 'true'
    check: '[ -e web/home.html ] && [ -e web/look.css ]'
  - ask:
      - create an empty file /opt/beacon/ready
      - touch /opt/beacon/ready
      - make a blank marker file at /opt/beacon/ready
    also: ["touch /var/run/app/lock", "blank /srv/x/.keep", "drop a marker file at /tmp/job/done", "make a zero-byte /data/in/flag", "the watcher waits for /srv/w/go, create it empty", "I need a sentinel /opt/m/maintenance with no content", "could you touch /var/tmp/a/b/stamp, parents too?", "can you make the placeholder /srv/up/none.txt?"]
    run: |
      mkdir -p /opt/beacon
      touch /opt/beacon/ready
    setup: 'true'
    check: '[ -e /opt/beacon/ready ]'
  - ask:
      - set up a project kite with folders lib and docs and an empty NOTES.md
      - create the structure kite/lib, kite/docs, kite/NOTES.md
      - 'scaffold kite: subfolders lib and docs plus a file NOTES.md'
    also: ["skeleton for shop: src, tests, README.md", "project layout app with bin, etc and blank TODO", "scaffold a project blog having dirs posts and img plus an empty index.md", "bootstrap the tree tool with src and doc and a blank LICENSE", "I am starting game, give it folders art and code and an empty plan.txt", "we need a structure for api: app, test and a blank setup.cfg", "could you lay out a new project zoo with data, out and an empty log.txt?", "can you initialise the directory structure of bot with lib, conf and README?"]
    run: |
      mkdir -p kite/lib kite/docs
      touch kite/NOTES.md
    setup: 'true'
    check: '[ -e kite/lib ] && [ -e kite/docs ] && [ -e kite/NOTES.md ]'
  - ask:
      - create folders week1 to week6
      - make numbered directories week1 through week6
      - I need six folders, week1 up to week6
    also: ["dirs day01 to day30", "numbered folders ch1..ch9", "make directories run1 through run5", "generate ten folders named set1, set2 and so on", "I need a folder per month, m1 up to m12", "the course has 8 units, so add directories unit1 to unit8", "could you make a series of dirs from lab1 to lab4?", "can I get numbered directories part1-part3?"]
    run: |
      mkdir -p week{1..6}
    setup: 'true'
    check: '[ -e week1 ] && [ -e week6 ]'
  - ask:
      - create slot1.txt to slot4.txt, each containing its number
      - make files slot1.txt through slot4.txt with their own number inside
      - write N into slotN.txt for 1 to 4
    also: ["f1.txt..f5.txt holding own number", "n1.dat to n9.dat, index inside", "generate page1.md through page3.md, each with its index as content", "make six numbered files item1.txt onward that hold 1 to 6", "I need test data: t1.log to t8.log, each saying its own number", "for a demo I want c1.txt up to c3.txt with the matching digit in each", "could you write the numbers 1 to 5 into k1.txt to k5.txt respectively?", "can you loop to make d1.txt to d7.txt where file N contains N?"]
    run: |
      for n in {1..4}; do echo "$n" > "slot$n.txt"; done
    setup: 'true'
    check: '[ "$(cat slot4.txt)" = 4 ]'
  - ask:
      - create up.txt containing "yes" and down.txt containing "no"
      - 'make two files: up.txt says yes, down.txt says no'
      - write yes to up.txt and no to down.txt
    also: ["a.txt with A, b.txt with B", "two files: x.md says one, y.md says two", "write cat to pet.txt and oak to tree.txt", "put on in s1.cfg and off in s2.cfg", "I need a pair of files, l.txt holding left and r.txt holding right", "for a diff demo make old.txt say v1 and new.txt say v2", "could you make hi.txt with hello and bye.txt with goodbye?", "can you save 1 in min.dat and 9 in max.dat?"]
    run: |
      echo 'yes' > up.txt
      echo 'no' > down.txt
    setup: 'true'
    check: '[ "$(cat up.txt)" = yes ] && [ "$(cat down.txt)" = no ]'
  - ask:
      - create toys.csv with the header toy,cost and the rows ball,3 and kite,8
      - 'make a CSV toys.csv, columns toy and cost: ball 3, kite 8'
      - write a table toys.csv of toy and cost with ball at 3 and kite at 8
    also: ["new ppl.csv: name,age then Al,30", "/tmp/p.csv, header id,qty, row 1,5", "make a CSV cars.csv with columns make,year and a record vw,1999", "write a small table pets.csv headed kind,legs with dog,4 and hen,2", "I need sample data, so make s.csv with columns a,b and rows 1,2 and 3,4", "the importer wants u.csv with header user,role and the line bo,admin", "could you create a spreadsheet file f.csv with fields city,pop and two rows?", "can you start book.csv with heading title,pages and entry Emma,400?"]
    run: |
      printf '%s\n' 'toy,cost' 'ball,3' 'kite,8' > toys.csv
    setup: 'true'
    check: '[ "$(cat toys.csv)" = $''toy,cost\nball,3\nkite,8'' ]'
  - ask:
      - create shop.env with MODE=live and LIMIT=20
      - write an env file shop.env setting MODE to live and LIMIT to 20
      - 'new config shop.env: MODE=live, LIMIT=20'
    also: ["new .env: PORT=80, DEBUG=0", "/srv/a/app.env with HOST=db", "make a config file dev.env setting USER=bo and TTL=5", "write the variables A=1 and B=2 to a fresh vars.env", "the app has no env file, give it prod.env with LOG=warn and TZ=UTC", "docker needs db.env holding NAME=shop and POOL=4", "could you create a dotenv file t.env with KEY=abc and ENV=test?", "can you generate s.conf with the settings x=1 and y=2?"]
    run: |
      printf '%s\n' 'MODE=live' 'LIMIT=20' > shop.env
    setup: 'true'
    check: '[ "$(cat shop.env)" = $''MODE=live\nLIMIT=20'' ]'
  - ask:
      - create README.md with the heading "Orchard"
      - write a markdown README.md titled Orchard
      - start a README.md whose title is Orchard
    also: ["readme titled Atlas", "/srv/p/README.md, h1 Rocket", "start a markdown file GUIDE.md with the title Setup", "make NOTES.md headed Ideas", "the repo has no readme, add one with the title Comet", "I need CHANGES.md beginning with a top-level header Changes", "could you create a markdown doc faq.md whose heading is Questions?", "can you write a readme with just the project name Finch as title?"]
    run: |
      echo '# Orchard' > README.md
    setup: 'true'
    check: '[ "$(cat README.md)" = ''# Orchard'' ]'
  - ask:
      - write "it's late" to diary.txt
      - create diary.txt saying "it's late"
      - 'diary.txt should read: it''s late'
    also: ["don't panic into g.txt", "q.txt saying I'm here", "put the sentence that's all in end.txt", "save we're closed, apostrophe included, as door.txt", "I need n.txt to say Bob's turn", "the apostrophe trips me up, store can't stop in s.txt", "could you write let's go to a file m.txt?", "can you make w.txt contain you're welcome?"]
    run: |
      echo "it's late" > diary.txt
    setup: 'true'
    check: grep "it's late" diary.txt
  - ask:
      - write "ping" 5 times to beat.txt
      - create beat.txt with 5 lines of ping
      - repeat ping 5 times in beat.txt
    also: ["hello x10 in /tmp/h.txt", "rep.txt, 3 lines of abc", "repeat the word test 100 times in load.txt", "fill echo.txt with 7 copies of the line hey", "I need filler, so put lorem on 20 lines of f.txt", "as a joke I want sorry repeated 50 times in s.txt", "could you make na.txt with na eight times, one per line?", "can you print ok 4 times over into o.log?"]
    run: |
      for n in {1..5}; do echo 'ping'; done > beat.txt
    setup: 'true'
    check: '[ "$(grep -c ping beat.txt)" = 5 ]'
  - ask:
      - overwrite chores.txt with "all done"
      - replace the whole content of chores.txt with "all done"
      - chores.txt should only say all done now
    also: ["/srv/state.txt content now idle", "reset s.txt to just 0", "replace the whole content of motd.txt with Welcome", "clobber status.md with the text closed", "what is in msg.txt is outdated, it should only say Open", "I want the old text of v.txt gone and 2.0 in its place", "could you rewrite flag.txt so that it holds only off?", "can you replace everything in n.txt by nothing to report?"]
    run: |
      echo 'all done' > chores.txt
    setup: printf 'mop\n' > chores.txt
    check: '[ "$(cat chores.txt)" = ''all done'' ]'
  - ask:
      - append the lines dust and iron to chores.txt
      - add dust and iron at the end of chores.txt, keeping what is there
      - 'put two more lines at the bottom of chores.txt: dust, iron'
    also: ["eggs and ham onto /tmp/buy.txt", "two more lines in h.lst: a, b", "add Al and Bo, each on a new line, to the end of team.txt", "tack the entries red, green and blue onto col.txt", "I forgot some items, add soap and tea to shop.txt", "hosts.lst is missing web1 and web2, append both", "could you extend todo.md with the lines call and pay?", "can you add several rows, x then y, at the bottom of k.txt?"]
    run: |
      printf '%s\n' 'dust' 'iron' >> chores.txt
    setup: printf 'mop\n' > chores.txt
    check: '[ "$(cat chores.txt)" = $''mop\ndust\niron'' ]'
  - ask:
      - add sweep to my list in chores.txt
      - put sweep on the list chores.txt too
      - 'chores.txt needs one more entry: sweep'
    also: ["milk onto shopping.txt", "todo.txt plus call mum", "put bread on the grocery list buy.md", "jot dentist down in my tasks.txt", "I just remembered batteries, note it in need.txt", "Zoe is coming too, so she goes on guests.txt", "could you add the item Dune to my reading list books.txt?", "can you include socks in my list pack.lst?"]
    run: |
      echo 'sweep' >> chores.txt
    setup: printf 'mop\n' > chores.txt
    check: '[ "$(cat chores.txt)" = $''mop\nsweep'' ]'
  - ask:
      - append "restarted" to /srv/pump/run.log
      - add a line "restarted" at the end of /srv/pump/run.log
      - tack restarted onto /srv/pump/run.log
    also: ["deployed >> /var/log/app/d.log", "/srv/a/audit.log new entry login", "log the message started in /opt/x/events.log", "add a line backup ok to /data/b/hist.log", "I just patched it, record patched at the end of /srv/h/ops.log", "keep the old entries of /tmp/j/j.log and add finished", "could you write stopped as a further line of /var/tmp/s.log?", "can you tack checked onto /opt/m/trail.txt?"]
    run: |
      echo 'restarted' >> /srv/pump/run.log
    setup: mkdir -p /srv/pump; printf 'old\n' > /srv/pump/run.log
    check: '[ "$(cat /srv/pump/run.log)" = $''old\nrestarted'' ]'
  - ask:
      - clear /srv/pump/run.log
      - wipe the contents of /srv/pump/run.log but keep the file
      - truncate /srv/pump/run.log to zero bytes
    also: ["truncate /var/log/app.log", "/srv/x/out.txt to zero bytes", "blank out /opt/a/debug.log", "wipe the contents of /data/e.log but keep the file", "/tmp/w/trace.log is huge, empty it", "I want a fresh log, so zero /srv/api/access.log", "could you erase everything inside /var/tmp/q.log?", "can you flush /opt/b/err.log without removing it?"]
    run: |
      truncate -s 0 /srv/pump/run.log
    setup: mkdir -p /srv/pump; printf 'old\n' > /srv/pump/run.log
    check: test -f /srv/pump/run.log -a ! -s /srv/pump/run.log
