version: 1
recipes:
  - ask:
      - create docs/intro.md with the text "Start here"
      - make a file intro.md in a new folder docs that says "Start here"
    also: ["make a file motd.txt that says welcome", "write hold on to sign.txt", "write \"back at noon\" to sign.txt", "create motto.txt containing \"Keep it simple\"", "so I remember, save call Ann as todo.txt", "could you write \"all good\" into status.out?", "jot down \"Keep it simple\" in motto.txt", "there is no conf folder yet, I want conf/mode.txt saying dev", "motto.txt should say Keep it simple", "I need out/log/start.txt with the content begin", "can you store the phrase top secret in s.txt?", "put the words \"do not enter\" in a file door.txt"]
    run: |-
      mkdir -p docs
      echo 'Start here' > docs/intro.md
    check: |-
      [ "$(cat docs/intro.md)" = 'Start here' ]
  - ask:
      - create the folders raw, cooked and spare
      - |-
        make three directories: raw, cooked, spare
    also: ["create a folder called drafts", "create a folder blog with subfolders posts, img and css", "I need a new directory named drafts", "could you set up a folder scratch?", "dirs src, bin, doc", "can I get a dir trip that has subdirs day1 and day2?", "my taxes need structure: a parent tax holding in and out folders", "/srv/app with bin, lib, etc inside", "scaffold game having the subdirectories art, sound and maps", "lay out a directory course with notes and labs under it", "can I have an empty directory called exports?", "skeleton thesis: figs, refs, text"]
    run: mkdir -p raw cooked spare
    check: |-
      [ -e raw ] && [ -e cooked ] && [ -e spare ]
  - ask:
      - copy plan.txt into the folder outbox
      - put a copy of plan.txt in outbox
    also: ["copy desk/cv.doc to shelf", "copy plan.txt to plan-v2.txt", "keep music/hit.mp3 where it is, but I want it in car too", "could you duplicate lib/util.py over in tools?", "can letter.tex be replicated as reply.tex?", "logo.svg copied under /var/www/img", "the app needs .env, make it from env.sample and keep the sample", "cp app.ini app-test.ini", "save a second version of cv.doc called cv-en.doc", "drop a copy of key.pub in the directory /srv/keys", "can I get a copy of mail/offer.eml inside legal?", "/mnt/usb/docs may not exist yet, but I want cv.doc copied there"]
    run: |-
      mkdir -p outbox
      cp --backup=numbered plan.txt outbox/
    setup: put plan.txt outbox/plan.txt
    check: cmp plan.txt outbox/plan.txt && survive outbox/plan.txt
  - ask:
      - move plan.txt into the folder done
      - put plan.txt in the done directory
    also: ["move desk/cv.doc to shelf", "move a.md and b.md into a new folder read", "can you shift cv.tex over into jobs?", "logo.png is in the wrong place, it belongs in img", "file ticket.eml away under closed", "mv bill.pdf to dir paid", "could you relocate in/order.xml to out?", "in.log and out.log clutter this place, tuck the two into logs", "I'm finished with task7.md, put it in finished", "can these files, key.pem and cert.pem, go under tls?", "intro.tex, body.tex and end.tex belong together, relocate them to paper", "song.ogg into music/"]
    run: |-
      mkdir -p done
      mv --backup=numbered plan.txt done/
    setup: put plan.txt done/plan.txt
    check: |-
      [ ! -e plan.txt ] && survive plan.txt done/plan.txt
  - ask:
      - delete the folder theme and everything in it
      - remove the theme directory
    also: ["delete plan.txt", "delete a.md and b.md", "I don't need notes.bak any more, get rid of it", "can you wipe draft.doc along with draft.pdf?", "could you bin jan.csv as well as feb.csv?", "dir node_modules gone", "trash the file draft.doc", "can you recursively erase old-site?", "rm /tmp/core.dump", "rmdir says cache is not empty, remove it anyway", "wipe out the whole venv tree", "app.pid and app.lock are stale, remove the two"]
    run: rm -r theme
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ ! -e theme ]
  - ask:
      - move all .pdf files from inbox to papers
      - put the pdf files in inbox into the folder papers
    also: ["move all .md files here into texts", "move the files in desk starting with tmp_ to shelf", "move the .png and .gif files in desk to desk/pics", "shift every .png out of desktop and into shots", "this directory is littered with .sh, put them in scripts", "could you shove each .wav from rec into audio?", "mv *.jpg pics/", "the .iso files don't belong in home, transfer them to images", "can whatever is named draft-something in posts go to wip?", "relocate everything prefixed test_ in src to tests", "tuck the .pdf files away in a new directory docs", "shift files whose names begin with 2023 from bills into past"]
    run: |-
      mkdir -p papers
      mv --backup=numbered inbox/*.pdf papers/
    setup: put 'inbox/a b.pdf' inbox/c.tmp inbox/sub/d.pdf 'papers/a b.pdf'
    check: only inbox c.tmp sub/d.pdf && survive {inbox,papers}/'a b.pdf'
  - ask:
      - copy every .pdf under inbox, including subfolders, into papers
      - collect copies of all pdf files anywhere in inbox in one flat folder papers
    also: ["copy all .pdf files from inbox to papers", "the .ttf are buried in subdirectories of themes, I want duplicates in fonts", "could you find all .svg anywhere below ui and copy them to icons?", "collect every .csv at any depth of runs into results, keeping originals", "gather copies of the pdfs scattered around inbox in papers", "before I edit them, back up the .ini files in etc to safe", "can I have the .png files from art in press as well?", "could you copy each .csv in exports over to share?", "recursive cp of *.h from src to include", "/etc/web/*.conf copied to /srv/keep", "put copies of the .md files of guide in site", "I need the .ttf files from fonts in dist too, leave the originals"]
    run: |-
      mkdir -p papers
      find inbox -type f -name '*.pdf' -exec cp --backup=numbered {} papers/ \;
    setup: put 'inbox/a b.pdf' inbox/c.tmp 'inbox/sub/a b.pdf'
    check: only inbox 'a b.pdf' c.tmp 'sub/a b.pdf' && cd papers && survive inbox/{,sub/}'a b.pdf'
  - ask:
      - move every .pdf under inbox, including subfolders, into papers
      - recursively find pdf files in inbox and move them to papers
    also: ["relocate each .csv at any depth of runs into results", "can you recursively transfer the .eml from mail to kept?", "my .flac files are scattered all over media, move them to one place, lossless", "round up the .epub files from the whole downloads tree and shift them to books", ".bak files are buried in subdirectories of src, get them out into attic", "recursive mv of *.log from jobs to logs", "all nested .mov in /srv/cam moved to /srv/video", "could you find all .png anywhere below docs and move them to img?", "pull each .pdf out of the nested folders of inbox into papers", "round up the pdfs scattered around inbox and move them to papers", "move pdf files at any depth of inbox to papers"]
    run: |-
      mkdir -p papers
      find inbox -type f -name '*.pdf' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec mv --backup=numbered {} papers/ \;
    setup: put 'inbox/a b.pdf' inbox/c.tmp 'inbox/sub/a b.pdf'; installed inbox 'a b.pdf'
    check: only inbox c.tmp && spared inbox && cd papers && survive inbox/{,sub/}'a b.pdf'
  - ask:
      - delete all .tmp files under inbox
      - recursively remove *.tmp from inbox and its subfolders
    also: ["remove all .orig files from src", "remove every .bak below conf", "delete the .png and .gif files under desk", "delete the files in desk with draft in the name", "delete every file named gem.txt anywhere in barn", "my dist folder is full of .map junk, get rid of it", "could you trash each file in out whose name contains test?", "I don't need the ones in music that have demo in the title, erase them", "rm *.o throughout /srv/build", "can you purge filenames matching sample from videos?", "clean up the tmp files anywhere in inbox, leave the rest", "paper: .aux plus .log gone"]
    run: find inbox -type f -name '*.tmp' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    setup: put inbox/a.pdf inbox/c.tmp 'inbox/sub/d e.tmp'; installed inbox c.tmp
    check: only inbox a.pdf && spared inbox
  - ask:
      - delete the .tmp files directly in inbox, not in subfolders
      - remove inbox/*.tmp
    also: ["delete the .bak files here", "delete the files in desk starting with tmp_", "this directory is littered with .orig, get rid of them", "rm /srv/www/*.bak, top level only", "could you trash all .tmp files right where I am?", "clear .tmp from inbox itself, leave its subfolders alone", "wipe files whose names begin with old- in conf", "can you erase the .class files?", "too many .out at the first level of runs, clear those but nothing deeper", "*.log in the current dir gone", "the subdirectories of shots matter, so only drop the .png lying right in it", "remove everything prefixed debug in logs"]
    run: find inbox -maxdepth 1 -type f -name '*.tmp' -delete
    setup: put inbox/a.pdf 'inbox/b c.tmp' inbox/sub/e.tmp
    check: only inbox a.pdf sub/e.tmp
  - ask:
      - delete all files in inbox except the .pdf ones
      - keep only pdf files in inbox
    also: ["remove every file from inbox that is not a pdf", "could you erase everything other than .svg files in icons?", "paper is full of build junk, purge all but the .tex", "wipe whatever isn't a .py file from tools", "can you clear out dumps apart from the .sql ones?", "I only care about the .flac in music, trash every other file", "only the pdfs should be left in inbox", "only *.jpg to remain in /srv/cam", "keep the .md files in guide and remove the rest", "get rid of whatever is not a .pdf in inbox", "rm non-.csv files in /opt/exports"]
    run: find inbox -type f ! -name '*.pdf' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    setup: put inbox/a.pdf inbox/c.tmp 'inbox/sub/d e.tmp'; installed inbox c.tmp
    check: only inbox a.pdf && spared inbox
  - ask:
      - delete everything in desk except cv.doc
      - keep only cv.doc in desk
    also: ["wipe all of out but final.pdf", "could you erase whatever is in runs other than best.ckpt?", "the one thing I need in dump is keys.txt, trash all else", "cache must be emptied, apart from README.md", "clear build, spare .gitkeep", "can you clean out tmp, leaving just app.pid?", "keep main.tex and remove the rest of paper", "only index.html to remain in /srv/www", "clear out desk but leave cv.doc"]
    run: find desk -mindepth 1 -maxdepth 1 ! -name cv.doc ! -name .git ! -name .venv ! -name node_modules -exec rm -r {} +
    setup: put desk/cv.doc desk/.rc 'desk/a b/c.png'; installed desk .rc
    check: only desk cv.doc && spared desk
  - ask:
      - delete all folders named __pycache__ under shed
      - remove every __pycache__ directory anywhere in shed
    also: ["delete the __pycache__ folders and .pyc files under warren", "recursively purge dirs called sub from inbox", "can you clean up the Python caches here?", ".pytest_cache folders are all over repo, get rid of them", "wipe each folder called .cache throughout home", "before I ship api, clean out the compiled Python leftovers", "could you erase any directory with the name tmp inside jobs?", "recursively purge the target directories in crates", "nuke node_modules dirs below /opt/web", "the obj dirs in solution waste space, remove them wherever they are", "rm every __pycache__ in /srv/api", "please remove pycache dirs and pyc files, keep the sources"]
    run: find shed -type d -name __pycache__ ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -prune -exec rm -r {} +
    setup: put shed/a.py shed/__pycache__/a.pyc 'shed/b c/__pycache__/b.pyc'; installed shed __pycache__
    check: only shed a.py && spared shed
  - ask:
      - copy the contents of theme into public, hidden files too
      - copy everything inside theme to public
    also: ["copy the directory /data/mill to /data/mill2", "could you fill stage with copies of all that is in draft?", "I don't want the folder itself nested, only what assets holds copied into static", "mirror /data/mill at /data/mill2, recursively", "can everything within seed be duplicated inside run1?", "cp -a /etc/web /root/web-bak", "clone the tree /opt/bot as /opt/bot-test", "merge the files from patch into game", "build/. over to www", "copy what's in dist into the existing htdocs", "all inside /srv/skel copied into /home/bo, dotfiles included", "can I have a full copy of /var/mail under the path /tmp/mailcopy?"]
    run: |-
      mkdir -p public
      cp -a --backup=numbered theme/. public/
    setup: put theme/.rc theme/js/b.js public/.rc; ln -s .rc theme/link
    check: |-
      [ -L public/link ] && cd public && survive theme/.rc theme/js/b.js public/.rc
  - ask:
      - empty the folder theme but keep the folder
      - delete everything inside theme
    also: ["clear out the contents of the theme directory", "purge what's in uploads, hidden files included", "could you flush all files and subfolders from outbox?", "the app needs cache to exist, so only delete its contents", "/var/cache/app contents gone, dir stays", "trash is full, clean it out but don't remove the folder", "wipe everything inside tmp, leaving the directory itself", "can you leave me an empty build directory?", "clear out /srv/spool", "clear out everything inside theme", "wipe what's in theme, the directory stays"]
    run: find theme -mindepth 1 -maxdepth 1 ! -name .git ! -name .venv ! -name node_modules -exec rm -r {} +
    setup: put theme/.rc 'theme/a b/c.js'; installed theme .rc
    check: only theme && spared theme
  - ask:
      - move everything from theme into public
      - move all the contents of theme to public
    also: ["move everything in den/sub up one level", "shift whatever is inside drop into sorted", "I want queue left empty, with its stuff relocated to handled", "transfer all files and subfolders of old to new", "could you empty camera into photos by moving it all?", "can each item in desktop go to archive?", "things ended up in wrongdir, put the lot in rightdir, dotfiles too", "lift all that is in /opt/x/pkg into the folder above", "all of /srv/in over to /srv/out", "contents of staging moved to live", "/srv/site/dist contents one directory up", "all the stuff in theme belongs in public"]
    run: |-
      mkdir -p public
      find theme -mindepth 1 -maxdepth 1 -exec mv --backup=numbered -t public {} +
    setup: put theme/.rc 'theme/a b/c.js' public/.rc
    check: only theme && survive theme/.rc 'theme/a b/c.js' public/.rc
  - ask:
      - copy loft to trim without its nook folder
      - duplicate loft as trim, leaving out the directory nook
    also: ["copy inbox to clean except the .tmp files", "can you mirror book into print, ignoring .aux files?", "replicate site in upload but skip the cache directory", "clone of repo as plain, no .git", "the client mustn't see the private subfolder, duplicate docs as public sans that", "could you copy the tree api to api-test excluding .bak?", "can I get src as src2 except for the build directory?", "/srv/app to /tmp/app minus node_modules", "the venv dir is huge, copy api to ship without it", "back up home to usb omitting the Downloads folder", "replicate lab to lab2 skipping anything .o", "I want a copy of media named light that omits .raw"]
    run: rsync -a --exclude=nook loft/ trim/
    setup: put loft/.rc 'loft/a b.txt' loft/nook/b.txt
    check: only trim .rc 'a b.txt'
  - ask:
      - copy the .txt files under loft to safe, keeping the folder structure
      - copy only .txt files from loft into safe with their subfolders
    also: ["mirror the .txt files of loft in safe at the same relative paths", "names clash if flattened, so copy the .csv in runs to out with their directories", "replicate the .conf of etc in bak, retaining the hierarchy", "duplicate each .jpg from site to imgs under its relative path", "could you copy the .xml from build to reports, preserving paths?", "can the .po files of ui go to lang with the structure intact?", "/srv/src *.h to /srv/inc, tree preserved", "I need only the .py of repo in slim, in the same subdirs", "same layout, just .md, /opt/app to /tmp/docs"]
    run: rsync -am --include='*/' --include='*.txt' --exclude='*' loft/ safe/
    setup: put 'loft/a b.txt' loft/nook/b.txt loft/c.png
    check: only safe 'a b.txt' nook/b.txt
  - ask:
      - copy loft into safe without overwriting anything
      - copy only the files of loft that safe lacks
    also: ["add what's absent in conf from defaults", "could you copy from patch to game but leave existing ones untouched?", "photos has some of card already, bring just the rest", "I edited things in site, so copy template over without replacing them", "can docs get the files from old that it doesn't have yet?", "fill the gaps in music from usb, skipping existing files", "/srv/new into /srv/all, no clobber", "merge loft into safe, keeping the files already there", "missing files only, /opt/skel to /home/bo"]
    run: rsync -a --ignore-existing loft/ safe/
    setup: mkdir -p loft/nook safe; echo one > loft/a.txt; echo two > loft/nook/b.txt; echo pic > loft/c.png; echo mine > safe/a.txt
    check: grep -q mine safe/a.txt && test -e safe/nook/b.txt
  - ask:
      - back up loft/a.txt with today's date in the name
      - make a dated copy of loft/a.txt
    also: ["plain .bak gets overwritten, so back up main.c with YYYY-MM-DD in its name", "can I get a copy of cron.tab named for today?", "could you make a date-stamped backup of notes.md?", "snapshot hosts.cfg with the day appended", "save a timestamped duplicate of ledger.ods", "I edit site.yml daily, keep a copy tagged with today's date", "copy loft/a.txt to a name ending in the current date", "/srv/shop.db copy with datestamp", "dated backup of /etc/app.conf"]
    run: cp -p loft/a.txt "loft/a.txt.$(date +%F)"
    setup: mkdir -p loft/nook safe; echo one > loft/a.txt; echo two > loft/nook/b.txt; echo pic > loft/c.png
    check: ls loft/a.txt.????-??-??
  - ask:
      - keep only the 2 newest files in safe
      - delete all but the 2 most recent files in safe
    also: ["can you trim builds so only the 6 latest remain?", "thin out releases to the 4 freshest", "nightly files pile up in cold, retain just the last 10", "could you drop everything except the three newest in logs?", "I only need the most recent one in exports, wipe the others", "remove the older backups in dumps, sparing the latest seven", "prune safe down to its latest 2 files", "rotation for /srv/snaps: newest 3 stay", "/var/bak, last 5 kept"]
    run: find safe -maxdepth 1 -type f -printf '%T@ %p\n' | sort -nr | sed '1,2d' | cut -d' ' -f2- | xargs -rd '\n' rm
    setup: put safe/x safe/y 'safe/z z'; touch -d 2020-01-01 safe/z*
    check: only safe x y
  - ask:
      - copy the files listed in pick.lst to safe
      - copy each path in pick.lst into safe
    also: ["paths from /tmp/want.txt copied to /srv/out", "could you read files.txt and copy each entry to stage?", "duplicate everything on the list keep.lst into bak", "can the files that todo.lst mentions be copied to work?", "pick.lst names files, one per line: copy them to safe", "the client's picks are in order.txt, copy those files to deliver", "I need just the files in manifest.txt, copied into dist", "gather the files named in chosen.txt in prints", "playlist.m3u files to usb"]
    run: |-
      mkdir -p safe
      tr -d '\r' < pick.lst | xargs -d '\n' -I{} cp --backup=numbered {} safe/
    setup: put 'a b' 'loft/a b' c; text pick.lst 'a b' 'loft/a b'
    check: cd safe && survive 'a b' 'loft/a b' && [ ! -e c ]
  - ask:
      - delete the files listed in pick.lst
      - remove each path in pick.lst
    also: ["rm paths from /tmp/junk.txt", "could you read old.txt and remove each file it lists?", "pick.lst names files, one per line: delete them", "can the files that drop.lst mentions be deleted?", "the scanner put bad paths in hits.log, wipe those files", "kill.lst entries gone from disk", "I wrote the unwanted files in trash.txt, get rid of them", "erase every file named in obsolete.txt", "purge the files on the list dupes.lst"]
    run: tr -d '\r' < pick.lst | xargs -d '\n' rm -f --
    setup: put 'loft/a b' loft/c loft/d; text pick.lst 'loft/a b' loft/c
    check: only loft d
  - ask:
      - create a folder in safe for each name in crew.lst
      - make directories under safe from the lines of crew.lst
    also: ["can every line of tags.txt become a directory in pics?", "turn the list topics.txt into folders inside wiki", "I have project names in plan.lst, set up a dir for each in work", "could you read teams.txt and create those folders in share?", "mkdir per entry of clients.lst, in /srv", "each city in stops.txt needs its own folder under trip", "generate a directory in class for every student in roll.txt", "one subfolder of safe per line of crew.lst", "dirs in /home from /tmp/users.txt"]
    run: tr -d '\r' < crew.lst | xargs -d '\n' -I{} mkdir -p 'safe/{}'
    setup: text crew.lst Ann 'Bo Li'
    check: |-
      [ -d safe/Ann ] && [ -d 'safe/Bo Li' ]
  - ask:
      - flatten reel, moving all files from its subfolders to the top
      - pull every nested file in reel up into reel itself
    also: ["collapse the directory tree of music into one level", "scans is nested far too deep, make it flat", "could you un-nest all files under docs?", "the player ignores subfolders, bring everything in songs to its root", "get rid of the subfolders of reel but keep their files", "can the files in the subdirs of export all sit directly in it?", "hoist the files out of the subdirectories of dl", "pull every nested file in reel up into reel and drop the emptied folders", "/srv/pics flattened", "no nesting in /opt/fonts, files to top level"]
    run: find reel -mindepth 2 -type f ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec mv --backup=numbered {} reel/ \;
    setup: put reel/c.jpg reel/x/c.jpg 'reel/x/y z/c.jpg'; installed reel c.jpg
    check: only reel/x && spared reel && survive reel/x/c.jpg 'reel/x/y z/c.jpg' && grep -x reel/c.jpg reel/c.jpg*
  - ask:
      - sort the files in inbox into folders by extension
      - organize inbox by file type
    also: ["group what's in desktop into directories named after their extensions", "tidy inbox, one folder per file type", "I can't find anything in dump, split it up by suffix into subdirs", "organise inbox so each kind of file has its own folder", "could you organize stuff according to file ending?", "tidy uploads so that jpg goes in jpg/ and doc in doc/", "attachments is chaos, file everything away by type", "can you arrange the files of mixed in per-type folders?", "/home/li/Downloads organised by file type", "one subfolder per extension in /srv/drop", "group inbox files in subfolders named after their extension"]
    run: for f in inbox/*.*; do d="inbox/${f##*.}"; mkdir -p "$d"; mv --backup=numbered "$f" "$d/"; done
    setup: put 'inbox/a b.pdf' inbox/c.tmp inbox/tmp/c.tmp
    check: |-
      [ -e 'inbox/pdf/a b.pdf' ] && cd inbox/tmp && survive inbox/c.tmp inbox/tmp/c.tmp
  - ask:
      - sort the files in reel into folders by month, like 2021-05
      - move each file in reel into a year-month folder by its modification date
    also: ["monthly subfolders for /opt/scans by mtime", "photos is a single heap, split it by when each file was changed", "organise shots into one directory per month", "file away everything in bills by modified date", "could you bucket the files of mail by year and month?", "I want the files in diary arranged in dated folders", "/srv/cam in YYYY-MM dirs", "can logs be tidied into a subfolder for each month?", "group the files in reel by the month they were modified"]
    run: for f in reel/*.*; do d=reel/$(date -r "$f" +%Y-%m); mkdir -p "$d"; mv --backup=numbered "$f" "$d/"; done
    setup: put 'reel/a b.jpg' 'reel/2021-05/a b.jpg'; touch -d 2021-05-06 reel/*.jpg
    check: cd reel/2021-05 && survive reel/{,2021-05/}'a b.jpg'
  - ask:
      - delete the file named -rf.txt
      - remove -rf.txt, whose name starts with a dash
    also: ["I get invalid option when deleting -x.tmp, wipe it", "rm of a file called -v", "could you bin the odd file called -p?", "how do I delete a file beginning with a minus, -n.dat?", "file --help gone", "rm takes -rf.txt for an option, get rid of the file", "a typo created a file named --force, remove it", "trash the file -out.log with the leading hyphen", "erase the dash-named file -i"]
    run: rm -- '-rf.txt'
    setup: touch ./-rf.txt
    check: test ! -e ./-rf.txt
  - ask:
      - delete files bigger than 500 KB in store
      - remove store files larger than 500k
    also: ["get rid of anything over 500 kilobytes under store", "purge the files exceeding 10 MB from cache", "can you trash every file heavier than 300 KB in icons?", "/srv/up: anything above 1G gone", "wipe whatever is larger than 50k in thumbs", "oversized files break the sync, remove those past 5MB in share", "the quota is hit, get rid of files of more than 20 megabytes in scratch", "could you erase the huge files, over 2 GB, in captures?", "clear the large files, above 500 KB, out of store", "rm files over 100M in /var/tmp", "get rid of anything over 500 KB in store"]
    run: find store -type f -size +500k ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    setup: put store/a.md; truncate -s 1M 'store/b c.iso'; installed store 'b c.iso'
    check: only store a.md && spared store
  - ask:
      - delete files older than 90 days in store
      - purge store files not modified in 90 days
    also: ["delete .log files older than 30 days in /data/mill", "could you clean stale .bak, over 10 days, out of /etc/app?", "downloads keeps growing, get rid of files untouched for a year", "remove anything more than 90 days old from store", "policy says nothing past 180 days in records, wipe those", "can you expire the files in snaps aged over 5 days?", "rm week-old .tmp in /srv/up", "prune .sql dumps not modified for a month in /mnt/db", "/srv/bak retention 14 days", "clean up *.log over 30 days old under /data/mill", "purge logs in /data/mill not modified for 30 days, keep recent ones", "clear out whatever in store is untouched for 90 days"]
    run: find store -type f -mtime +90 ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    setup: put store/a.md 'store/b c'; touch -d 2020-01-01 store/b*; installed store 'b c'
    check: only store a.md && spared store
  - ask:
      - move files older than 90 days from store to attic
      - put store files more than 90 days old in attic
    also: ["move the files over 10 KB from barn to out", "archive anything not modified for a year from docs into history", "shift whatever exceeds 5 MB from site to heavy", "can the oversized ones in pics, beyond 3M, go to raw?", "I daren't delete them, so relocate files past 180 days from records to vault", "mail rejects more than 20 MB, set those in outbox aside in later", "could you transfer files more than a month old from logs to retired?", "relocate the large files, over 500k, out of repo into assets", "mv 1G+ files, home to nas", "stale files, 14 days, from drop to parked", "desktop is crowded, put files untouched for 60 days in oldstuff", "move everything larger than 10 KB under barn into out"]
    run: |-
      mkdir -p attic
      find store -type f -mtime +90 ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec mv --backup=numbered {} attic/ \;
    setup: put store/a.md {store,attic}/'b c'; touch -d 2020-01-01 store/b*; installed store 'b c'
    check: only store a.md && spared store && cd attic && survive {store,attic}/'b c'
  - ask:
      - delete the empty files in store
      - remove zero-byte files under store
    also: ["clean out store files with no content", "failed downloads left 0 byte files in fetched, get rid of them", "purge the blank files from exports", "can you erase the files under runs that have nothing in them?", "could you remove whichever files in reports are empty?", "/var/spool size 0 files gone", "wipe files with no content below src", "zero-length files confuse the importer, clean them out of feed", "rm zero-byte files in /srv/up", "clear out files with nothing in them from store", "get rid of the blank, zero byte files in store"]
    run: find store -type f -empty ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    setup: put store/a.md; mkdir store/void; touch 'store/b c'; installed store 'b c'
    check: only store a.md && spared store && [ -d store/void ]
  - ask:
      - delete the empty folders in store
      - remove empty directories under store
    also: ["prune dirs with nothing in them from store", "moving files left hollow directories all over library, get rid of them", "can you drop each subdirectory of mail that is empty?", "clean up vacant subfolders below src", "archive is full of folders without any files, remove those", "could you recursively erase the empty directories in build?", "tidy away store's empty directories", "rmdir empties in /srv/music", "/opt/tree empty dirs gone", "prune directories with nothing in them from photos", "get rid of directories with nothing in them in store"]
    run: find store -mindepth 1 -type d -empty ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    setup: mkdir -p 'store/void/a b'; touch store/nil; installed store void
    check: only store nil && spared store && [ ! -e store/void ]
  - ask:
      - delete the files in store that contain TODO
      - remove every file under store mentioning TODO
    also: ["could you erase any file in queue whose text includes expired?", "wipe each file below drafts that has OBSOLETE inside", "the bad exports all include the word NaN, get rid of those in exports", "purge documents mentioning confidential from share", "files in gen marked AUTOGENERATED in their content should be removed", "rm files with text SPAM in /srv/mail", "/tmp/out files saying CORRUPT gone", "can you trash the files under runs where aborted appears?", "erase store files with the text TODO inside"]
    run: grep -rlZF --exclude-dir={.git,.venv,node_modules} 'TODO' store | xargs -0r rm
    setup: put store/a.md 'store/TODO 1'; installed store 'TODO 1'
    check: only store a.md && spared store
  - ask:
      - move the files in barn that contain quince to out
      - find the files mentioning quince under barn and move them into out
    also: ["copy the files in /data/mill that contain FAIL to review", "can files of src whose text has OBSOLETE go to attic?", "duplicate each file under /etc/web having ssl inside into tls", "posts marked DRAFT in their content don't belong in site, put them in wip", "could you transfer the messages in inbox that include urgent to hot?", "failed runs have ERROR inside, relocate those from jobs to bad", "mv whatever says PAID, bills to done", "shift each note in diary that mentions Rome to trip", "files with SPAM in /srv/mail over to /srv/junk", "gather copies of the notes in /home/li that say recipe in cooking", "the auditor wants every document in /srv/docs that includes refund, copy them to audit", "I need the files of /opt/src with FIXME in their text in todo too"]
    run: |-
      mkdir -p out
      grep -rlZF --exclude-dir={.git,.venv,node_modules} 'quince' barn | xargs -0 -I{} mv --backup=numbered {} out/
    setup: put barn/a barn/{,hay/}'quince 1'; installed barn 'quince 1'
    check: only barn a && spared barn && cd out && survive barn/{,hay/}'quince 1'
  - ask:
      - delete the duplicate files in barn, keeping one of each
      - remove the files in barn whose content repeats another's
    also: ["/home/li/dl identical copies gone", "wipe the dupes under docs by checksum", "I imported twice, get rid of the doubles in camera", "papers wastes space on byte-identical files, leave a single one of each", "can exact copies in mail be removed, sparing one?", "purge redundant copies from music, one stays", "dedupe /srv/photos", "could you de-duplicate the files of art?", "dedupe barn by content, keeping the first by name"]
    run: find barn -type f ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec sha256sum {} + | sort | awk 'seen[$1]++' | cut -c67- | xargs -rd '\n' rm
    setup: put barn/a barn/b; cp barn/a 'barn/z z'; installed barn a
    check: only barn a b && spared barn
  - ask:
      - rename all .jpeg files in inbox to .jpg
      - change the extension from jpeg to jpg for files in inbox
    also: ["rename all .md files here to .rst", "every .jpeg in inbox should end in .jpg instead", "I saved everything in the working directory as .js, make it .ts", "could you give the .log files the suffix .old instead?", "switch the .JPG endings to .jpg", "change the extension of every md file in this folder to rst", "current dir: .yml becomes .yaml", "can each .cc right here end in .cpp?", "I saved the files in sheets as .dat by mistake, they should be .csv", "the importer ignores .text, give those in feed the suffix .txt", "switch every .JPG in camera over to .jpg", "the files lying around as .text should be .txt"]
    run: for f in inbox/*.jpeg; do mv -n "$f" "${f%.jpeg}.jpg"; done
    setup: put 'inbox/a b.jpeg' inbox/c.jpeg inbox/c.jpg
    check: only inbox 'a b.jpg' c.jpeg c.jpg
  - ask:
      - rename .tmp files to .dat in inbox and all subfolders
      - recursively change the extension tmp to dat under inbox
    also: ["every .tmp anywhere below inbox should become .dat", ".JPG files are scattered through the subdirectories of camera, make them all end in .jpg", "whole /opt/conf tree, .yml becomes .yaml", "can every .text throughout feed and its subdirs become .txt?", "the tool wants .cpp, so recursively rename each .cc below engine", "could you change the .markdown ending to .md anywhere in book?", "switch all nested .jsx under ui to .tsx", "change the extension .txt to .md at every depth of wiki", "recursive .htm to .html in /srv/www"]
    run: find inbox -type f -name '*.tmp' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' | while read -r f; do mv -n "$f" "${f%.tmp}.dat"; done
    setup: put 'inbox/sub/a b.tmp' inbox/c.tmp inbox/c.dat; installed inbox c.tmp
    check: only inbox c.dat c.tmp 'sub/a b.dat' && spared inbox
  - ask:
      - add the prefix old_ to every .pdf file in inbox
      - prepend old_ to the names of the pdf files in inbox
    also: ["put today's date in front of the names of the .jpg files in reel", "can each .png in icons be renamed to start with ico-?", "the .wav in rec should sort first, rename them with a leading 00_", "could you put done_ before the name of all .txt in tasks?", "I can't tell whose they are, make the .csv names in sheets begin with ann_", "stick v1- at the start of the names of the .sql in schema", "prefix 2024_ on /srv/bills/*.xml", "prepend the current day to each .sql name in dumps", "datestamp the filenames of the .log in jobs", "tomorrow's run overwrites the .xml in feed, stamp their names with today's date", "prepend trip_ to each .jpg filename in camera", "I want the .wav in rec to begin with YYYY-MM-DD of today"]
    run: for f in inbox/*.pdf; do mv -n "$f" "inbox/old_${f##*/}"; done
    setup: put 'inbox/a b.pdf' inbox/c.pdf inbox/old_c.pdf
    check: |-
      [ -e 'inbox/old_a b.pdf' ] && survive inbox/c.pdf inbox/old_c.pdf
  - ask:
      - add _final before the extension of each .pdf in inbox
      - give the pdf files in inbox the suffix _final
    also: ["append _old to the base name of every .csv in sheets", "the .wav in rec are unedited, so rename them like take_raw.wav", "suffix _v2 on /srv/art/*.svg names", "I need to mark the .docx in letters, a.docx should be a_signed.docx", "tack -en onto the end of each .md name in guide, keeping the extension", "can the .sql files in schema get _done just before the dot?", "-small ahead of .jpg for files in thumbs", "could you give all .png names in icons the suffix _2x?", "rename inbox pdf files to end in _final.pdf"]
    run: for f in inbox/*.pdf; do mv -n "$f" "${f%.pdf}_final.pdf"; done
    setup: put 'inbox/a b.pdf' inbox/c.pdf inbox/c_final.pdf
    check: |-
      [ -e 'inbox/a b_final.pdf' ] && survive inbox/c.pdf inbox/c_final.pdf
  - ask:
      - replace spaces with underscores in the file names in scans
      - rename files in scans so they have underscores instead of spaces
    also: ["replace spaces with underscores in all names under reel, subfolders too", "can directories and files everywhere below art get _ for spaces?", "whole /srv/music tree, blanks to _", "swap the whitespace in the filenames of uploads for dashes", "my script fails on blanks deep inside data, rename all levels", "rename everything with a space anywhere in reel to use underscores", "could you get rid of the spaces in the names under songs?", "despace every name at any depth of photos", "folders as well as files in course have spaces, use underscores throughout", "recursively remove the spaces from file and folder names in reel, using _", "can files like \"a b.pdf\" in forms become a_b.pdf?", "URLs break for the files in press because of blanks, rename with hyphens"]
    run: cd scans && for f in *' '*; do mv -n -- "$f" "${f// /_}"; done
    setup: put 'scans/-a b c' 'scans/d e' scans/d_e
    check: only scans -a_b_c 'd e' d_e
  - ask:
      - rename the files in scans to lower case
    also: ["make the file names in reel uppercase", "capitalise all letters of the filenames in fonts", "convert every name in reel to upper case", "the filenames in floppy are SHOUTING, take the capitals out", "can files like README.TXT in legacy become readme.txt?", "could you turn the names in disk into big letters?", "the names in scans should be in small letters", "I want a.txt and the like in export as A.TXT", "links break on mixed case, so lower-case the names in img", "the old device reads only capital names, convert those in card", "rename everything in uploads to small letters", "downcase the name of every file in icons"]
    run: cd scans && for f in *[A-Z]*; do mv -n -- "$f" "${f,,}"; done
    setup: put 'scans/My Cat.PNG' scans/Report.txt scans/report.txt
    check: only scans Report.txt 'my cat.png' report.txt
  - ask:
      - replace IMG with photo in the file names in scans
      - rename scans files starting with IMG to start with photo
    also: ["remove _copy from the file names in reel", "\"-final\" out of /srv/docs filenames", "the product was renamed, so files in press with acme in their name should say zenith", "could you batch rename in clips, changing the part take to scene?", "/opt/rel names: beta becomes rc", "cut the suffix _old before the extension in conf", "a_edited.png and the like in pics should be plain a.png", "substitute final for draft in the filenames of posts", "I misspelled reciept in lots of filenames in tax, make it receipt", "every file in songs has -official in its name, take that bit out", "can the word copy in the file names of art be changed to alt?", "/opt/art names minus _v2"]
    run: cd scans && for f in *IMG*; do mv -n -- "$f" "${f/IMG/photo}"; done
    setup: put 'scans/IMG 1' scans/IMG2 scans/photo2
    check: only scans IMG2 'photo 1' photo2
  - ask:
      - remove the prefix tmp_ from the file names in desk
      - strip tmp_ off the start of the names in desk
    also: ["rename the files in desk so they no longer begin with tmp_", "can new_a.c and the like in src lose the new_ at the beginning?", "could you cut the initial 00_ off the filenames in songs?", "every file in export begins with a useless out_, rename them without it", "drop the leading draft_ from each file in posts", "the files in tasks are no longer wip-, take that prefix away", "old- off the front of filenames in conf", "chop copy_of_ from the start of the names in docs", "strip IMG_ from /srv/cam names"]
    run: cd desk && for f in tmp_*; do mv -n -- "$f" "${f#tmp_}"; done
    setup: put 'desk/tmp_a b' desk/tmp_c desk/c
    check: only desk 'a b' c tmp_c
  - ask:
      - add the extension .txt to the files in reel that have none
      - give the extensionless files in reel a .txt ending
    also: ["can files missing an extension in ops be given .sh?", "put a .csv ending on whatever has no file type in exports", "the downloads in dl lost their endings, those should get .pdf", "could you add .log to the names without a dot in jobs?", "tack .md onto files lacking an extension in wiki", "Windows can't open the files in mail with no extension, add .eml", "append .txt to each name in reel without an extension", ".jpg on bare names in /opt/cam", "/srv/up suffixless files to .dat"]
    run: find reel -maxdepth 1 -type f ! -name '*.*' -exec mv -n {} {}.txt \;
    setup: put 'reel/a b' reel/c reel/c.txt
    check: only reel 'a b.txt' c c.txt
  - ask:
      - rename the .jpg files in reel to shot_001.jpg, shot_002.jpg and so on
      - number the .jpg files in reel with three digits, from shot_001.jpg
    also: ["number the .jpg files in reel as shot1.jpg, shot2.jpg and so on", "could you give each .gif in art a padded running counter?", "sequential numbering for /opt/clips *.mp4", "enumerate the .pdf of scans with leading zeros, p001.pdf first", "can the .mp3 in mix be numbered t01.mp3, t02.mp3 by name?", "the .gif in anim have random names, call them frame1, frame2 etc", "I want the .md in book in sequence as 01.md, 02.md", "renumber the .wav in rec as take1.wav onwards", "/srv/cam .png as img_01, img_02", "can the .mp3 in mix become track1.mp3, track2.mp3 alphabetically?", "the encoder wants frame0001.bmp onwards, rename those in anim", "give the .jpg files in reel zero-padded names like shot_001.jpg"]
    run: n=1; for f in reel/*.jpg; do mv -n "$f" "$(printf 'reel/shot_%03d.jpg' $n)"; n=$((n + 1)); done
    setup: put 'reel/a b.jpg' reel/c.jpg reel/shot_002.jpg
    check: grep 'a b' reel/shot_001.jpg && survive reel/c.jpg reel/shot_002.jpg
  - ask:
      - rename cv.doc in desk to job.doc
      - the file cv.doc in the desk folder should be called job.doc
    also: ["rename /data/mill/a.log to first.log", "rename plan.txt to roadmap.txt", "rename the folder theme to skin", "could you retitle /tmp/out/x.csv as sales.csv?", "directory pics, new name photos", "call /opt/bot/run.py start.py instead", "the project is now falcon, so the dir hawk needs that name", "the name of /mnt/cam/001.jpg says nothing, make it cat.jpg", "conf/a.ini renamed b.ini, same folder", "can index.htm under site be named home.htm?", "there's a typo in src, mian.c should be main.c", "change the filename of /var/db/dump.sql to may.sql"]
    run: mv -n desk/cv.doc desk/job.doc
    setup: put desk/cv.doc
    check: only desk job.doc
