version: 1
recipes:
  - ask:
      - create an empty file todo.md
      - touch todo.md
      - make a blank file named todo.md
      - I need a blank todo.md
      - start a file todo.md with nothing in it
    also: ["touch /srv/app/.ready", "blank file stub.py", "add a zero-byte file named .gitkeep", "make a placeholder notes.txt with nothing in it", "the daemon waits for a marker, so touch go.flag", "imports fail without __init__.py, create it blank", "could you start a new empty ideas.org?", "can I have a file called lock with no content?"]
    run: |
      touch todo.md
    setup: 'true'
    check: '[ -e todo.md ]'
  - ask:
      - create empty files page1.txt to page8.txt
      - make 8 numbered files, page1.txt through page8.txt
      - generate page1.txt up to page8.txt
    also: ["touch /tmp/part1.dat through part20.dat", "blank ch1.md..ch12.md", "generate ten numbered empty files, t1.log up to t10.log", "make placeholders from img1.png until img6.png", "I need dummies for a test, touch f1.csv through f30.csv", "the course has 9 lessons, so add blank lesson1.tex to lesson9.tex", "could you make a numbered series of empty files, day1.org to day7.org?", "can I get zero-byte files q1.sql ... q5.sql?"]
    run: |
      touch page{1..8}.txt
    setup: 'true'
    check: '[ -e page1.txt ] && [ -e page8.txt ]'
  - ask:
      - create motto.txt containing "Keep it simple"
      - write "Keep it simple" to the file motto.txt
      - save the text "Keep it simple" in motto.txt
      - jot down "Keep it simple" in motto.txt
      - motto.txt should say Keep it simple
    also: ["/tmp/flag.txt with text \"on\"", "new file hi.md saying \"Hello there\"", "put the words \"do not enter\" in a file door.txt", "save \"v1.2\" as the content of VERSION", "the check needs a file owner.cfg that reads \"ops team\", make it", "I'll forget otherwise, so jot \"call Bo\" down in a new memo.txt", "could you write \"all good\" into status.out?", "can you make a file quote.rst whose text is \"Less is more\"?"]
    run: |
      echo 'Keep it simple' > motto.txt
    setup: 'true'
    check: '[ "$(cat motto.txt)" = ''Keep it simple'' ]'
  - ask:
      - create /opt/kiosk/etc/mode.txt with the content "demo", making its folder
      - put "demo" in a new file /opt/kiosk/etc/mode.txt
      - write the word demo to /opt/kiosk/etc/mode.txt
    also: ["/etc/bot/conf/level holding \"3\", dirs too", "\"on\" into /srv/new/flags/beta, parents missing", "write \"blue\" to themes/dark/name.cfg, creating directories as needed", "save \"ok\" in a/b/c/state.log along with its path", "the directory isn't there yet, but I need /var/lib/pos/id.txt to say \"77\"", "writing \"eu\" to conf/site/region fails with no such directory, make it work", "could you put \"hi\" in docs/en/start.md and create the parent folders?", "can you make the dir /opt/lamp and in it power.ini saying \"off\"?"]
    run: |
      mkdir -p /opt/kiosk/etc
      echo 'demo' > /opt/kiosk/etc/mode.txt
    setup: 'true'
    check: '[ "$(cat /opt/kiosk/etc/mode.txt)" = demo ]'
  - ask:
      - 'create pets.txt with three lines: cat, dog, fish'
      - write cat, dog and fish to pets.txt, one per line
      - make a list pets.txt with cat, dog, fish each on its own line
      - jot down cat, dog and fish in pets.txt, one per line
      - pets.txt should list cat, dog, fish on separate lines
    also: ["/tmp/hosts.lst, lines alpha, beta, gamma", "red, green, blue one per line in colors.md", "write a file crew.txt listing Ann, Bo and Cy each on its own line", "save milk, eggs and tea as separate lines of shop.lst", "I need a list for the loop, put dev, qa and prod on a line each in envs.cfg", "the test wants a two-line file in.dat: first foo, then bar", "could you make days.txt having the rows mon, tue, wed?", "can I get a multi-line file steps.org with wash, rinse, dry?"]
    run: |
      printf '%s\n' 'cat' 'dog' 'fish' > pets.txt
    setup: 'true'
    check: '[ "$(cat pets.txt)" = $''cat\ndog\nfish'' ]'
  - ask:
      - write the numbers 1 to 40 to seats.txt, one per line
      - create seats.txt counting from 1 to 40
      - fill seats.txt with the sequence 1 through 40
      - fill seats.txt with 1 through 40
      - seats.txt should count from 1 up to 40
    also: ["seq 1..100 into /tmp/n.lst", "/srv/ids.dat with integers 5 through 50", "count from 1 up to 12 into months.txt", "fill nums.csv with the sequence 0 to 9", "I need test input, generate the range 1-500 in big.in, a number on each line", "raffle tickets run from 100 to 200, list them in tickets.txt", "could you save consecutive numbers 10 to 20 in range.out?", "can you make floors.md counting 1 through 8?"]
    run: |
      seq 1 40 > seats.txt
    setup: 'true'
    check: '[ "$(wc -l < seats.txt)" = 40 ]'
  - ask:
      - create a 2 MB file blank.bin
      - make blank.bin exactly 2 megabytes of zeros
      - generate a dummy file blank.bin of size 2M
    also: ["10M of zeros at /tmp/pad.img", "dummy 512 KB file /srv/fill.dat", "generate junk.raw with a size of exactly 4096 bytes", "allocate a 1 GB file named swap.img", "I want to test the upload limit, make big.iso 25 megabytes large", "the quota test needs a filler of 100K called stuff.tmp", "could you produce a zero-filled 5 MiB file disk.bin?", "can I get a test file load.dat that is 300 kilobytes?"]
    run: |
      head -c 2M /dev/zero > blank.bin
    setup: 'true'
    check: '[ "$(stat -c %s blank.bin)" = 2097152 ]'
  - ask:
      - copy plan.txt to plan-v2.txt
      - duplicate plan.txt as plan-v2.txt
      - make a copy of plan.txt named plan-v2.txt
      - I want a second plan.txt called plan-v2.txt
      - clone plan.txt as plan-v2.txt
    also: ["cp app.ini app-test.ini", "duplicate of logo.svg as logo2.svg", "clone index.html under the name about.html", "save a second version of cv.doc called cv-en.doc", "I want to experiment, so duplicate main.c as try.c", "the app needs .env, make it from env.sample and keep the sample", "could you make a copy of budget.ods named budget25.ods?", "can letter.tex be replicated as reply.tex?"]
    run: |
      cp plan.txt plan-v2.txt
    setup: printf 'one\n' > plan.txt
    check: cmp plan.txt plan-v2.txt
  - ask:
      - back up plan.txt as plan.txt.bak
      - make a .bak backup of plan.txt
      - copy plan.txt to plan.txt.bak keeping its timestamps and permissions
      - keep a spare of plan.txt as plan.txt.bak
      - safety copy of plan.txt, named plan.txt.bak
    also: [".bak of /etc/ssh/sshd_config", "/srv/app.ini backup, .orig", "stash a safety copy of hosts.cfg", "snapshot main.c as main.c.old, timestamps preserved", "I'm about to edit nginx.conf, take a backup first", "in case I break it, keep a spare of crontab.txt as crontab.txt.save", "could you make a backup of the file ledger.ods?", "can you preserve the current site.yml with a .bak ending?"]
    run: |
      cp -p plan.txt plan.txt.bak
    setup: printf 'one\n' > plan.txt
    check: cmp plan.txt plan.txt.bak
  - ask:
      - copy plan.txt into the folder /srv/outbox
      - the directory /srv/outbox should get a copy of plan.txt
      - copy plan.txt to /srv/outbox/, creating it if needed
      - drop a copy of plan.txt in /srv/outbox
      - I want plan.txt in /srv/outbox too
    also: ["cp report.pdf to dir /mnt/share", "logo.svg copied under /var/www/img", "drop a copy of key.pub in the directory /srv/keys", "place a duplicate of app.jar inside /opt/deploy", "the team can't see notes.md, put a copy in /srv/team", "/mnt/usb/docs may not exist yet, but I want cv.doc copied there", "could you copy menu.html over to the /srv/cafe directory?", "can song.mp3 also be put in /media/player, original staying?"]
    run: |
      mkdir -p /srv/outbox
      cp plan.txt /srv/outbox/
    setup: printf 'one\n' > plan.txt
    check: cmp plan.txt /srv/outbox/plan.txt
  - ask:
      - rename plan.txt to roadmap.txt
      - change the name of plan.txt to roadmap.txt
      - plan.txt should be called roadmap.txt
      - plan.txt should be called roadmap.txt now
      - give plan.txt the name roadmap.txt
    also: ["mv draft.md final.md", "new name for img01.png: cover.png", "call untitled.py solver.py instead", "change the filename of out.csv to sales.csv", "I misspelled raedme.md, it should be readme.md", "the name tmp.sql is confusing, make it schema.sql", "could you retitle the file a.wav as intro.wav?", "can index.htm be renamed index.html?"]
    run: |
      mv plan.txt roadmap.txt
    setup: printf 'one\n' > plan.txt
    check: '[ -e roadmap.txt ] && [ ! -e plan.txt ]'
  - ask:
      - move plan.txt into the folder done
      - put plan.txt in the done directory
      - relocate plan.txt to done/
      - plan.txt belongs in done
      - file plan.txt away under done
    also: ["mv bill.pdf to dir paid", "song.ogg into music/", "stick report.doc in the archive directory", "file ticket.eml away under closed", "I'm finished with task7.md, put it in finished", "logo.png is in the wrong place, it belongs in img", "could you relocate dump.sql to a folder named backups?", "can you shift cv.tex over into jobs?"]
    run: |
      mkdir -p done
      mv plan.txt done/
    setup: printf 'one\n' > plan.txt
    check: '[ -e done/plan.txt ] && [ ! -e plan.txt ]'
  - ask:
      - delete plan.txt
      - remove the file plan.txt
      - get rid of plan.txt
      - trash plan.txt, I don't need it
    also: ["rm /tmp/core.dump", "junk.dat gone", "trash the file draft.doc", "erase old.cfg", "I don't need notes.bak any more, get rid of it", "a stale app.lock blocks the start, remove it", "could you bin screenshot.png?", "can you unlink out.csv for me?"]
    run: |
      rm plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ ! -e plan.txt ]'
  - ask:
      - empty plan.txt without deleting it
      - clear the contents of plan.txt
      - truncate plan.txt to zero bytes
      - wipe what's in plan.txt, keep the file
      - blank out plan.txt
    also: ["truncate /var/log/app.log", "/srv/q/jobs.lst to zero bytes", "blank out the contents of debug.out", "wipe what's in history.txt but keep the file", "trace.log has grown huge, clear it and leave it in place", "the daemon holds err.log open, so zero it rather than remove it", "could you reset scores.dat to an empty file?", "can you erase all the text inside scratch.md?"]
    run: |
      truncate -s 0 plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(stat -c %s plan.txt)" = 0 ]'
  - ask:
      - set the modification time of plan.txt to 2021-03-04
      - change the date of plan.txt to 2021-03-04
      - backdate the timestamp of plan.txt to 2021-03-04
    also: ["mtime of /srv/a.dat to 2020-01-01", "touch /opt/stamp with date 2019-06-30 12:00", "backdate report.pdf to 2018-11-05", "change the timestamp on photo.jpg to 2015-08-09", "I'm testing cleanup, make old.log look last modified on 2001-01-01", "the camera clock was off, clip.mov should be dated 2022-07-14", "could you alter the modified date of memo.doc to 2023-02-02?", "can you stamp build.ok with the time 2024-04-01 09:30?"]
    run: |
      touch -d '2021-03-04' plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(date -r plan.txt +%F)" = 2021-03-04 ]'
  - ask:
      - create a symlink current.txt pointing to plan.txt
      - make a symbolic link to plan.txt called current.txt
      - soft link plan.txt as current.txt
      - make a shortcut to plan.txt called current.txt
      - current.txt should be a soft link to plan.txt
    also: ["ln -s app-2.jar as app.jar", "soft link latest.log for run9.log", "add a shortcut named today.md that leads to day14.md", "symbolically link conf.yml to prod.yml", "the tool looks for Makefile but mine is build.mk, link that name to it", "I don't want a copy, just an alias cv.pdf referring to cv-2024.pdf", "could you make a symbolic link www that targets public?", "can you symlink big.iso under the name boot.iso?"]
    run: |
      ln -sr plan.txt current.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(readlink current.txt)" = plan.txt ]'
  - ask:
      - create a hard link twin.txt to plan.txt
      - hardlink plan.txt as twin.txt
      - make twin.txt a hard link of plan.txt
    also: ["hardlink /srv/a.iso as /srv/b.iso", "second name same.dat for data.dat, same inode", "hard-link movie.mkv to seed.mkv", "ln report.pdf to copy.pdf, not symbolic", "a symlink won't do, give key.pem a hard link id.pem", "to save space, make disk2.img share the inode of disk.img", "could you add a hardlink called alt.cfg for main.cfg?", "can mirror.log be a hard link of app.log?"]
    run: |
      ln plan.txt twin.txt
    setup: printf 'one\n' > plan.txt
    check: test plan.txt -ef twin.txt
  - ask:
      - make plan.txt read-only
      - remove write permission from plan.txt for everyone
      - write-protect plan.txt
      - protect plan.txt from edits
      - nobody should be able to change plan.txt
    also: ["/etc/app/license.key readonly", "no write bits on /srv/final.pdf", "write-protect contract.doc", "lock ledger.csv against edits", "I keep overwriting master.wav by accident, take away write permission", "nobody should modify rules.md, make it unwritable", "could you stop frozen.cfg from being changed?", "can you mark thesis.tex as read only?"]
    run: |
      chmod a-w plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(stat -c %a plan.txt)" = 444 ]'
  - ask:
      - make plan.txt readable and writable only by its owner
      - lock down plan.txt so only I can read and write it
      - make plan.txt private, no access for group or others
      - plan.txt should be private, no access for others
      - nobody but the owner may read plan.txt
    also: ["/home/li/.ssh/id_rsa owner-only", "private perms on /etc/app/secret.env", "lock down token.json so just I can read and write it", "restrict diary.md to its owner", "ssh complains that key.pem is too open, fix it", "other users can see passwords.kdb, make it private", "could you hide the content of creds.ini from everyone but me?", "can you ensure nobody else has access to .netrc?"]
    run: |
      chmod 600 plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(stat -c %a plan.txt)" = 600 ]'
  - ask:
      - set the permissions of plan.txt to 640
      - chmod plan.txt to 640
      - give plan.txt mode 640
      - plan.txt should have mode 640
      - give plan.txt rw-r----- (640)
    also: ["chmod 644 /var/www/index.html", "mode 755 for /opt/run.py", "change the access rights on app.cfg to 660", "give key.pem the octal mode 400", "the audit says db.env must be 0600, apply that", "perms on cron.tab are wrong, they should be 664", "could you chmod notes.md to 444?", "can you switch the file mode of tool.pl to 750?"]
    run: |
      chmod 640 plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(stat -c %a plan.txt)" = 640 ]'
  - ask:
      - let the group write to plan.txt
      - add group write permission to plan.txt
      - make plan.txt group-writable
    also: ["g+w /srv/team/rota.ods", "group write bit on /opt/shared.cfg", "grant the group write access to budget.csv", "make wiki.md group-writable", "my teammates in the group can't save agenda.doc, allow it", "group members only get to read todo.org, they should edit too", "could you add write permission for the group on app.log?", "can the group be allowed to modify map.svg?"]
    run: |
      chmod g+w plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(stat -c %a plan.txt)" = 664 ]'
  - ask:
      - what are the permissions of plan.txt?
      - show the octal mode of plan.txt
      - permission bits of plan.txt as a number
      - who is allowed to read or write plan.txt
      - check the access rights on plan.txt
    also: ["mode of /etc/shadow", "/srv/key.pem perms in octal", "show the access rights on run.py", "print the permission bits for app.cfg", "ssh rejects id_rsa and I want to see its numeric mode", "not sure I chmodded db.env right, tell me what it has", "which chmod value does index.html have?", "could you look up the file mode of cron.tab?"]
    run: |
      stat -c %a plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$OUT" = 644 ]'
  - ask:
      - who owns plan.txt?
      - show the owner of plan.txt
      - which user does plan.txt belong to
    also: ["owner of /var/log/syslog", "/srv/www/index.php user", "show which user dump.sql belongs to", "print the owning account for app.pid", "I can't edit site.cfg, tell me whose it is", "stray.bin appeared from nowhere, find out its owner", "whose file is report.pdf?", "could you check the ownership of key.pem?"]
    run: |
      stat -c %U plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$OUT" = root ]'
  - ask:
      - change the owner of plan.txt to nobody
      - chown plan.txt to nobody
      - make user nobody own plan.txt
      - plan.txt should belong to nobody
      - hand plan.txt over to the user nobody
    also: ["chown www-data /srv/index.php", "/var/log/bot.log owner: daemon", "hand report.pdf over to the user backup", "transfer ownership of dump.sql to mail", "root owns app.pid by mistake, it should belong to games", "the service runs as proxy, so make that user own cache.dat", "could you assign notes.md to the account lp?", "can news become the owner of feed.xml?"]
    run: |
      chown nobody plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(stat -c %U plan.txt)" = nobody ]'
  - ask:
      - change the group of plan.txt to staff
      - chgrp plan.txt to staff
      - plan.txt should belong to group staff
    also: ["chgrp adm /var/log/bot.log", "/srv/rota.ods group: users", "put budget.csv in the group backup", "assign the group audio to mix.wav", "index.php has the wrong group, it should be www-data", "the mail team needs alias.map, switch its group ownership to mail", "could you make video the owning group of clip.mov?", "can scores.dat belong to group games?"]
    run: |
      chgrp staff plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$(stat -c %G plan.txt)" = staff ]'
  - ask:
      - how big is plan.txt in bytes?
      - file size of plan.txt
      - how many bytes does plan.txt have
      - how large is plan.txt
      - how much space does plan.txt take
    also: ["size of /srv/dump.sql", "/opt/fw.bin byte count", "print the file size for clip.mp4", "tell me the exact length in bytes of key.der", "the upload has a limit, so I need to know how large cv.pdf is", "the download may be cut short, give the bytes in tool.deb", "how many bytes does logo.png take?", "could you check what mail.mbox weighs?"]
    run: |
      stat -c %s plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$OUT" = 4 ]'
  - ask:
      - what type of file is plan.txt?
      - identify the format of plan.txt
      - what kind of data is in plan.txt really
    also: ["file type of /tmp/blob", "/srv/upload.dat format", "identify what kind of data mystery.bin holds", "detect the real format of photo.jpg", "attachment has no extension, work out what it is", "export.xls won't open, tell me what sort of file it truly is", "is thing.out text or binary?", "could you tell what kind of file payload is?"]
    run: |
      file -b plan.txt
    setup: printf 'one\n' > plan.txt
    check: '[ "$OUT" = ''ASCII text'' ]'
  - ask:
      - does plan.txt exist?
      - check whether there is a file plan.txt
      - is plan.txt there
      - is there a plan.txt
      - do I have a file called plan.txt
    also: ["/etc/app.conf present?", "existence of /srv/ready.flag", "check whether there is a file named go.mod", "see if backup.tgz is there", "the job should have left out.csv, confirm it exists", "not sure I created the folder cache, say yes or no", "is there a .env here?", "do I have a file called key.pem?"]
    run: |
      test -e plan.txt && echo yes || echo no
    setup: printf 'one\n' > plan.txt
    check: '[ "$OUT" = yes ]'
