version: 1
recipes:
  - ask:
      - move desk/cv.doc to shelf
      - put cv.doc from desk in the existing folder shelf
      - cv.doc is in desk but belongs in shelf
    also: ["mv drop/scan.pdf to tax/", "tmp/a.log over to logs", "shift downloads/song.mp3 into music", "take img/logo.png and put it in static", "src/notes.md is misplaced, it belongs in docs", "I've paid bills/gas.pdf, so transfer it to paid", "could you relocate in/order.xml to out?", "can home/key.pem go into certs instead?"]
    run: |
      mv desk/cv.doc shelf/
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e shelf/cv.doc ] && [ ! -e desk/cv.doc ]'
  - ask:
      - copy desk/cv.doc to shelf
      - put a copy of cv.doc from desk in shelf
      - I want desk/cv.doc in shelf as well, keep the original
    also: ["cp conf/app.ini to bak/", "art/logo.svg copied in press", "put a duplicate of docs/faq.md in site", "drop a copy of build/app.jar into deploy", "Bo needs tax/form.pdf as well, copy it to shared", "keep music/hit.mp3 where it is, but I want it in car too", "could you duplicate lib/util.py over in tools?", "can I get a copy of mail/offer.eml inside legal?"]
    run: |
      cp desk/cv.doc shelf/
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e shelf/cv.doc ] && [ -e desk/cv.doc ]'
  - ask:
      - copy desk/cv.doc to safe/cv-old.doc
      - save a copy of desk/cv.doc in a new folder safe under the name cv-old.doc
      - duplicate desk/cv.doc as safe/cv-old.doc
    also: ["cp conf/app.ini as bak/app-1.ini", "art/logo.svg duplicated to press/brand.svg", "save a copy of docs/faq.md in site under the name help.md", "clone src/a.c into a new folder try as b.c", "I want a snapshot of db/main.sql stored as snaps/monday.sql", "the folder out doesn't exist yet, but tpl/base.html should be copied to out/index.html", "could you copy tax/form.pdf to sent, naming it form-24.pdf?", "can env/sample.cfg be duplicated as live/prod.cfg?"]
    run: |
      mkdir -p safe
      cp desk/cv.doc safe/cv-old.doc
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e safe/cv-old.doc ] && [ -e desk/cv.doc ]'
  - ask:
      - move desk/cv.doc to past/2020/job.doc
      - move desk/cv.doc into past/2020 and call it job.doc
      - relocate desk/cv.doc so it becomes past/2020/job.doc
    also: ["mv in/scan.pdf as tax/2023/rent.pdf", "tmp/out.csv relocated and renamed to data/q1/sales.csv", "shift dl/track.mp3 into music/jazz under the name blue.mp3", "refile src/old.py as lib/core/base.py", "cam/001.jpg has a bad name and place, it should be pics/rome/forum.jpg", "the target dirs are missing, yet logs/a.log has to become arch/may/app.log", "could you move drafts/x.md to posts/new and call it hello.md?", "can up/f.bin be moved and renamed to fw/v2/boot.bin?"]
    run: |
      mkdir -p past/2020
      mv desk/cv.doc past/2020/job.doc
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e past/2020/job.doc ] && [ ! -e desk/cv.doc ]'
  - ask:
      - rename cv.doc in desk to job.doc
      - the file cv.doc in the desk folder should be called job.doc
      - change the name of desk/cv.doc to job.doc
    also: ["conf/a.ini renamed b.ini, same folder", "in pics: 001.jpg becomes cat.jpg", "change the name of faq.md inside docs to help.md", "call the file out.csv in exports sales.csv", "there's a typo in src, mian.c should be main.c", "track1.mp3 in the music folder needs the name intro.mp3", "could you retitle scan.pdf, which is in tax, as rent.pdf?", "can index.htm under site be named home.htm?"]
    run: |
      mv desk/cv.doc desk/job.doc
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e desk/job.doc ] && [ ! -e desk/cv.doc ]'
  - ask:
      - move the folder desk into shelf
      - put the whole desk directory inside shelf
      - desk should be a subfolder of shelf
    also: ["dir pics under media/", "mv directory lib inside vendor", "nest the folder rome within trips", "tuck the whole 2022 directory away in archive", "the project alpha is over, put its folder in finished", "fonts should be a subfolder of assets, relocate it", "could you shift the directory tests, contents and all, into src?", "can the entire invoices dir go under accounts?"]
    run: |
      mkdir -p shelf
      mv desk shelf/
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e shelf/desk/a.png ] && [ ! -e desk ]'
  - ask:
      - copy the folder desk into vault
      - back up the desk directory inside vault, as vault/desk
      - put a copy of the whole desk folder under vault
    also: ["cp -r conf inside backup/", "dir pics duplicated under usb", "put a copy of the whole thesis directory in dropbox", "replicate the folder fonts as a subfolder of dist", "I want wiki safe, so copy that directory into snapshots", "Bo needs the entire samples dir within shared too", "could you back up the folder mail into the directory cold?", "can a duplicate of the lib tree be placed in vendor?"]
    run: |
      mkdir -p vault
      cp -a desk vault/
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e vault/desk/a.png ] && [ -e desk ]'
  - ask:
      - move the .png and .gif files in desk to desk/pics
      - put the png and gif images of desk in a new subfolder pics
      - 'tidy desk: pictures (.png, .gif) go into desk/pics'
    also: ["dl/*.mp3 and *.ogg to dl/audio", "both .doc and .pdf from home to papers", "shift the .jpg plus .raw files of card into photos", "put all .mov or .mp4 in drop under drop/video", "src is cluttered with two types, .o and .a, relocate them to obj", "the .csv as well as the .tsv in work belong in work/tables", "could you transfer every .ttf and .otf from misc to fonts?", "can the .htm and .css files in old go into web?"]
    run: |
      mkdir -p desk/pics
      mv desk/*.png desk/*.gif desk/pics/
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e desk/pics/a.png ] && [ -e desk/pics/b.gif ] && [ ! -e desk/a.png ]'
  - ask:
      - move the files in desk starting with tmp_ to shelf
      - files in desk whose names begin with tmp_ go to shelf
      - move desk/tmp_* into shelf
    also: ["dl/IMG* to photos", "mv report-* from out to sent", "shift files whose names begin with 2023 from bills into past", "relocate everything prefixed test_ in src to tests", "the files in cam that start with VID belong in video", "logs is crowded, put those with the prefix debug- in noise", "could you transfer the files beginning with inv from scans to accounts?", "can whatever is named draft-something in posts go to wip?"]
    run: |
      mkdir -p shelf
      mv desk/tmp_* shelf/
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e shelf/tmp_1 ] && [ ! -e desk/tmp_1 ]'
  - ask:
      - delete the files in desk starting with tmp_
      - get rid of everything in desk whose name begins with tmp_
      - remove desk/tmp_*
    also: ["rm /srv/out/test_*", "cache/sess* gone", "wipe files whose names begin with old- in conf", "remove everything prefixed debug in logs", "Word left files starting with ~ in letters, get rid of them", "the files in dumps with the prefix core are junk, erase them", "could you trash the files beginning with Untitled in sketches?", "can you purge whatever is named copy_something in art?"]
    run: |
      rm desk/tmp_*
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ ! -e desk/tmp_1 ] && [ -e desk/a.png ]'
  - ask:
      - delete the files in desk with draft in the name
      - get rid of any file in desk whose name contains draft
      - remove files matching *draft* from desk
    also: ["rm *backup* in /srv/conf", "pics: filenames containing thumb gone", "wipe files whose name includes copy from docs", "remove anything named like conflict under sync", "files with old somewhere in their filename clutter src, get rid of them", "I don't need the ones in music that have demo in the title, erase them", "could you trash each file in out whose name contains test?", "can you purge filenames matching sample from videos?"]
    run: |
      find desk -type f -name '*draft*' -delete
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ ! -e desk/x-draft.txt ] && [ -e desk/a.png ]'
  - ask:
      - delete the .png and .gif files under desk
      - clean all png and gif files out of desk and its subfolders
      - get rid of both *.png and *.gif anywhere in desk
    also: ["rm *.o and *.a in /srv/build", "paper: .aux plus .log gone", "wipe both .pyc and .pyo throughout src", "purge every .bak or .swp below conf", "two kinds of junk fill repo, .orig and .rej, get rid of them", "I need neither the .wav nor the .aiff in rec, erase them", "could you remove the .tmp as well as the .part files from downloads?", "can you clean .map and .gz files out of dist?"]
    run: |
      find desk -type f -name '*.png' -delete
      find desk -type f -name '*.gif' -delete
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ ! -e desk/sub/c.png ] && [ ! -e desk/b.gif ] && [ -e desk/cv.doc ]'
  - ask:
      - delete everything in desk except cv.doc
      - keep only cv.doc in desk
      - clear out desk but leave cv.doc
    also: ["only index.html to remain in /srv/www", "clear build, spare .gitkeep", "wipe all of out but final.pdf", "keep main.tex and remove the rest of paper", "the one thing I need in dump is keys.txt, trash all else", "cache must be emptied, apart from README.md", "could you erase whatever is in runs other than best.ckpt?", "can you clean out tmp, leaving just app.pid?"]
    run: |
      find desk -mindepth 1 ! -name 'cv.doc' -delete
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ "$(ls desk)" = cv.doc ]'
  - ask:
      - remove the prefix tmp_ from the file names in desk
      - strip tmp_ off the start of the names in desk
      - rename the files in desk so they no longer begin with tmp_
    also: ["strip IMG_ from /srv/cam names", "old- off the front of filenames in conf", "drop the leading draft_ from each file in posts", "chop copy_of_ from the start of the names in docs", "every file in export begins with a useless out_, rename them without it", "the files in tasks are no longer wip-, take that prefix away", "could you cut the initial 00_ off the filenames in songs?", "can new_a.c and the like in src lose the new_ at the beginning?"]
    run: |
      (cd desk && for f in tmp_*; do mv "$f" "${f#tmp_}"; done)
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ -e desk/1 ] && [ ! -e desk/tmp_1 ]'
  - ask:
      - how many .png files are directly in desk?
      - count the png files in desk, ignoring subfolders
      - number of .png files at the top level of desk only
    also: ["top-level *.conf count in /etc", "non-recursive number of .jpg, /srv/cam", "tally the .csv lying right in exports", "count .py at the first level of app only", "nested ones don't matter, give the number of .pdf immediately inside tax", "I need the .log count for jobs itself without subfolders", "how many .mp3 sit at the top of music?", "could you count the .sh in ops, ignoring subdirectories?"]
    run: |
      find desk -maxdepth 1 -type f -name '*.png' | wc -l
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ "$OUT" = 1 ]'
  - ask:
      - count the .png files under desk and write the number to pics.txt
      - save how many png files desk has in pics.txt
      - pics.txt should hold the number of .png files in desk
    also: ["*.conf count of /etc/web into /tmp/n.out", "number of .jpg in /srv/cam, saved to total.txt", "tally the .csv below exports and store the figure in csvs.cnt", "record how many .py app has in stats.log", "the dashboard reads amount.dat, put the count of .pdf in tax there", "I need the total of .log files under jobs kept in a file howmany.txt", "could you save the number of .mp3 in music to songs.num?", "can result.md hold just the count of .sh files in ops?"]
    run: |
      find desk -type f -name '*.png' | wc -l > pics.txt
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ "$(cat pics.txt)" = 2 ]'
  - ask:
      - write the number of files in desk to qty.txt
      - count all files under desk and save the count in qty.txt
      - store how many files desk holds in qty.txt
    also: ["file count of /srv/up into /tmp/n.out", "number of files in mail, saved to total.txt", "tally the files below photos and store the figure in size.cnt", "record how many files repo has in stats.log", "monitoring reads depth.dat, put the count of files in spool there", "I need the total of files under backup kept in howmany.txt", "could you count everything in drop and save that to amount.num?", "can result.md hold just how many files are in queue?"]
    run: |
      find desk -type f | wc -l > qty.txt
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: '[ "$(cat qty.txt)" = 6 ]'
  - ask:
      - save the list of files in desk to listing.txt
      - write the names of everything in desk to listing.txt, one per line
      - put a directory listing of desk in listing.txt
    also: ["ls /srv/up into /tmp/ls.out", "directory listing of music to songs.txt", "write the names of what's in photos to contents.lst", "dump the entries of conf into inventory.md", "Bo asks what I have in books, put the filenames in a file shelf.txt", "I need a record of the folder drop, store its listing as before.log", "could you export the file names of tax to overview.txt?", "can you redirect a listing of bin to tools.list?"]
    run: |
      ls desk > listing.txt
    setup: mkdir -p desk desk/sub shelf; touch desk/cv.doc desk/a.png desk/b.gif desk/tmp_1 desk/x-draft.txt desk/sub/c.png shelf/k
    check: grep -x cv.doc listing.txt
  - ask:
      - move a.md and b.md into a new folder read
      - put both a.md and b.md in read
      - make a directory read and move a.md, b.md there
    also: ["x.c, y.c to a new dir src", "mv jan.csv feb.csv q1/", "make a directory pics and put cat.jpg and dog.jpg in it", "shift both cv.pdf and letter.pdf to application", "in.log and out.log clutter this place, tuck the two into logs", "intro.tex, body.tex and end.tex belong together, relocate them to paper", "could you group one.mp3 and two.mp3 in a folder demo?", "can these files, key.pem and cert.pem, go under tls?"]
    run: |
      mkdir -p read
      mv a.md b.md read/
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: '[ -e read/a.md ] && [ -e read/b.md ] && [ ! -e a.md ]'
  - ask:
      - delete a.md and b.md
      - get rid of both a.md and b.md
      - remove the two files a.md, b.md
    also: ["rm x.o y.o", "/tmp/in.dat, /tmp/out.dat gone", "trash both old.cfg and older.cfg", "erase the three files one.log, two.log and six.log", "I need neither cat.jpg nor dog.jpg, get rid of them", "app.pid and app.lock are stale, remove the two", "could you bin jan.csv as well as feb.csv?", "can you wipe draft.doc along with draft.pdf?"]
    run: |
      rm a.md b.md
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: '[ ! -e a.md ] && [ ! -e b.md ] && [ -e x.bak ]'
  - ask:
      - delete the .bak files here
      - get rid of all bak files in this folder
      - remove *.bak from the current directory
    also: ["rm *.o", "*.log in the current dir gone", "wipe every .swp in this folder", "clear the .aux files out of the working directory", "this directory is littered with .orig, get rid of them", "I don't need the .part files lying around, remove them", "could you trash all .tmp files right where I am?", "can you erase the .class files?"]
    run: |
      rm *.bak
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: '[ ! -e x.bak ] && [ -e a.md ]'
  - ask:
      - move all .md files here into texts
      - put the md files of this folder in a new folder texts
      - gather *.md from the current directory in texts
    also: ["mv *.jpg pics/", "current dir .csv to tables", "shift every .log in this folder into logs", "tuck the .pdf files away in a new directory docs", "this directory is littered with .sh, put them in scripts", "the .wav lying around belong in audio", "could you relocate the .sql files from the working directory to db?", "can all the .png go into img?"]
    run: |
      mkdir -p texts
      mv *.md texts/
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: '[ -e texts/a.md ] && [ ! -e b.md ]'
  - ask:
      - rename all .md files here to .rst
      - change the extension of every md file in this folder to rst
      - the .md files should end in .rst instead
    also: ["*.htm to *.html", "current dir: .yml becomes .yaml", "change the extension of every .txt in this folder to .csv", "switch the .JPG endings to .jpg", "the files lying around as .text should be .txt", "I saved everything in the working directory as .js, make it .ts", "could you give the .log files the suffix .old instead?", "can each .cc right here end in .cpp?"]
    run: |
      for f in *.md; do mv "$f" "${f%.md}.rst"; done
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: '[ -e a.rst ] && [ ! -e b.md ]'
  - ask:
      - swap a.md and b.md
      - exchange the contents of a.md and b.md
      - a.md and b.md have each other's names, switch them
    also: ["/etc/a.conf <-> /etc/b.conf", "left.png, right.png exchanged", "switch the names of one.mp3 and two.mp3", "trade the contents of live.cfg and test.cfg", "I mixed up front.jpg and back.jpg, flip them", "jan.csv and feb.csv are the wrong way round, each should have the other's name", "could you interchange old.key and new.key?", "can in.dat and out.dat trade places?"]
    run: |
      mv a.md swap.tmp && mv b.md a.md && mv swap.tmp b.md
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: '[ "$(cat a.md)" = B ] && [ "$(cat b.md)" = A ]'
  - ask:
      - delete "old notes.txt"
      - get rid of the file called "old notes.txt"
      - remove 'old notes.txt'
    also: ["rm \"My Resume.pdf\"", "\"/tmp/Screen Shot 1.png\" gone", "trash the file \"copy of budget.ods\"", "erase \"Track 01.mp3\", the one with a space", "rm trips on the blanks in \"final draft v2.doc\", get rid of it", "I no longer need \"to do.md\", remove it", "could you bin \"New Document.rtf\"?", "can you wipe 'meeting minutes.odt'?"]
    run: |
      rm "old notes.txt"
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: test ! -e 'old notes.txt'
  - ask:
      - move "old notes.txt" into "My Stuff"
      - put "old notes.txt" in the folder "My Stuff"
      - '''old notes.txt'' belongs in ''My Stuff'''
    also: ["\"Track 01.mp3\" to \"Road Mix\"/", "mv \"Q1 plan.doc\" \"Work Files\"", "put \"Screen Shot.png\" in the folder \"Bug Reports\"", "shift \"gas bill.pdf\" over to \"Paid Bills\"", "the spaces trip me up, get \"my cv.odt\" into \"Job Hunt\"", "\"day one.jpg\" belongs in the directory \"Rome Trip\"", "could you relocate \"to do.md\" to \"Old Lists\"?", "can \"take two.wav\" go under \"Final Cuts\"?"]
    run: |
      mkdir -p "My Stuff"
      mv "old notes.txt" "My Stuff/"
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: test -e 'My Stuff/old notes.txt'
  - ask:
      - copy "old notes.txt" to "new notes.txt"
      - duplicate "old notes.txt" as "new notes.txt"
      - make a copy of 'old notes.txt' named 'new notes.txt'
    also: ["cp \"Q1 plan.doc\" \"Q2 plan.doc\"", "duplicate of \"my cv.odt\" as \"my cv 2.odt\"", "clone \"Track 01.mp3\" under the name \"Ring Tone.mp3\"", "save a second \"gas bill.pdf\" called \"gas bill copy.pdf\"", "the spaces trip me up, I want \"day one.jpg\" duplicated as \"cover photo.jpg\"", "before editing \"to do.md\", keep a copy named \"to do old.md\"", "could you make a copy of \"Form A.rtf\" as \"Form B.rtf\"?", "can \"take two.wav\" be replicated to \"take three.wav\"?"]
    run: |
      cp "old notes.txt" "new notes.txt"
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: test -e 'new notes.txt' -a -e 'old notes.txt'
  - ask:
      - zip a.md and b.md into pair.zip
      - bundle the two files a.md, b.md as pair.zip
      - make pair.zip containing a.md and b.md
    also: ["cv.pdf + letter.pdf as apply.zip", "zip of /tmp/x.log, /tmp/y.log", "bundle the two files jan.csv and feb.csv in q1.zip", "pack cat.jpg, dog.jpg and owl.jpg together as pets.zip", "the form takes one attachment, so compress id.png and bill.pdf to proof.zip", "support wants app.log and app.ini, put both in help.zip", "could you make src.zip out of main.c and main.h?", "can I get a zip with just key.pub and notes.txt?"]
    run: |
      zip pair.zip a.md b.md
    setup: printf 'A\n' > a.md; printf 'B\n' > b.md; touch x.bak; touch 'old notes.txt'
    check: '[ "$(unzip -Z1 pair.zip)" = $''a.md\nb.md'' ]'
  - ask:
      - move everything in den/sub up one level
      - move the contents of den/sub to its parent folder
    also: ["/srv/site/dist contents one directory up", "lift all that is in /opt/x/pkg into the folder above", "shift the files of inner up a level"]
    run: |
      find den/sub -mindepth 1 -maxdepth 1 -exec mv -n -t den/sub/.. {} +
    setup: mkdir -p den/sub; touch den/sub/a den/sub/.b
    check: '[ -e den/a ] && [ -e den/.b ]'
