version: 1
recipes:
  - ask:
      - create docs/intro.md with the text "Start here"
      - make a file intro.md in a new folder docs that says "Start here"
    also: ["make a file motd.txt that says welcome", "write hold on to sign.txt", "write \"back at noon\" to sign.txt", "create motto.txt containing \"Keep it simple\"", "so I remember, save call Ann as todo.txt", "could you write \"all good\" into status.out?", "jot down \"Keep it simple\" in motto.txt", "there is no conf folder yet, I want conf/mode.txt saying dev", "motto.txt should say Keep it simple", "I need out/log/start.txt with the content begin", "can you store the phrase top secret in s.txt?", "put the words \"do not enter\" in a file door.txt", "Writes a short string to a new file.", "echo hello into greet.txt", "Create a file named status.txt whose content is the single line \"ready\".", "generate a text file hi.txt holding the message good morning"]
    run: |-
      mkdir -p docs
      echo 'Start here' > docs/intro.md
    python: |-
      import os, pathlib
      os.makedirs("docs", exist_ok=True)
      pathlib.Path("docs/intro.md").write_text("Start here\n")
    check: |-
      [ "$(cat docs/intro.md)" = 'Start here' ]
  - ask:
      - create the folders raw, cooked and spare
      - |-
        make three directories: raw, cooked, spare
    also: ["create a folder called drafts", "I need a new directory named drafts", "could you set up a folder scratch?", "dirs src, bin, doc", "can I have an empty directory called exports?", "Makes a directory if it does not already exist.", "mkdir uploads", "Create a new directory named reports in the current working directory.", "add two empty folders, in and out", "saving fails because the folder cache is missing"]
    run: mkdir -p raw cooked spare
    python: |-
      import os
      for name in ["raw", "cooked", "spare"]:
          os.makedirs(name, exist_ok=True)
    check: |-
      [ -e raw ] && [ -e cooked ] && [ -e spare ]
  - ask:
      - copy plan.txt into the folder outbox
      - put a copy of plan.txt in outbox
    also: ["copy desk/cv.doc to shelf", "keep music/hit.mp3 where it is, but I want it in car too", "could you duplicate lib/util.py over in tools?", "logo.svg copied under /var/www/img", "drop a copy of key.pub in the directory /srv/keys", "can I get a copy of mail/offer.eml inside legal?", "/mnt/usb/docs may not exist yet, but I want cv.doc copied there", "Copies a file into a directory.", "Place a copy of the file rota.txt in the directory shared, leaving the original where it is.", "cp a.txt b.txt into the dir spare", "copy the two files key.pem and cert.pem to the tls folder"]
    run: |-
      mkdir -p outbox
      cp --backup=numbered plan.txt outbox/
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("outbox", exist_ok=True)
      new = pathlib.Path("outbox/plan.txt")
      if new.exists():
          new.rename(f"{new}.{time.time_ns()}~")
      shutil.copy("plan.txt", new)
    setup: put plan.txt outbox/plan.txt
    check: cmp plan.txt outbox/plan.txt && survive outbox/plan.txt
  - ask:
      - move plan.txt into the folder done
      - put plan.txt in the done directory
    also: ["move desk/cv.doc to shelf", "move a.md and b.md into a new folder read", "can you shift cv.tex over into jobs?", "logo.png is in the wrong place, it belongs in img", "file ticket.eml away under closed", "mv bill.pdf to dir paid", "could you relocate in/order.xml to out?", "in.log and out.log clutter this place, tuck the two into logs", "I'm finished with task7.md, put it in finished", "can these files, key.pem and cert.pem, go under tls?", "intro.tex, body.tex and end.tex belong together, relocate them to paper", "song.ogg into music/", "Moves a file to another directory.", "Move the file rota.txt to the directory past, creating the directory if necessary.", "send memo.txt to the folder sent", "transfer a single file, scan.tif, to /srv/in"]
    run: |-
      mkdir -p done
      mv --backup=numbered plan.txt done/
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("done", exist_ok=True)
      new = pathlib.Path("done/plan.txt")
      if new.exists():
          new.rename(f"{new}.{time.time_ns()}~")
      shutil.move("plan.txt", new)
    setup: put plan.txt done/plan.txt
    check: |-
      [ ! -e plan.txt ] && survive plan.txt done/plan.txt
  - ask:
      - delete the folder theme and everything in it
      - remove the theme directory
    also: ["dir node_modules gone", "can you recursively erase old-site?", "rmdir says cache is not empty, remove it anyway", "wipe out the whole venv tree", "Removes a directory and its contents recursively.", "rm -rf staging", "Delete the directory scratch together with all of its files and subdirectories.", "get rid of the non-empty folder old", "remove the empty directory spare"]
    run: rm -r theme
    python: |-
      import shutil
      shutil.rmtree("theme")
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ ! -e theme ]
  - ask:
      - move all .pdf files from inbox to papers
      - put the pdf files in inbox into the folder papers
    also: ["move all .md files here into texts", "move the files in desk starting with tmp_ to shelf", "move the .png and .gif files in desk to desk/pics", "shift every .png out of desktop and into shots", "this directory is littered with .sh, put them in scripts", "could you shove each .wav from rec into audio?", "mv *.jpg pics/", "the .iso files don't belong in home, transfer them to images", "can whatever is named draft-something in posts go to wip?", "relocate everything prefixed test_ in src to tests", "tuck the .pdf files away in a new directory docs", "shift files whose names begin with 2023 from bills into past", "Moves the files that match a wildcard to another directory.", "Move every file with the extension .csv from the directory incoming to the directory processed.", "send all text files here to the notes folder", "move files matching report_* to past"]
    run: |-
      mkdir -p papers
      mv --backup=numbered inbox/*.pdf papers/
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("papers", exist_ok=True)
      for f in sorted(pathlib.Path("inbox").glob("*.pdf")):
          new = pathlib.Path("papers", f.name)
          if new.exists():
              new.rename(f"{new}.{time.time_ns()}~")
          shutil.move(f, new)
    setup: put 'inbox/a b.pdf' inbox/c.tmp inbox/sub/d.pdf 'papers/a b.pdf'
    check: only inbox c.tmp sub/d.pdf && survive {inbox,papers}/'a b.pdf'
  - ask:
      - copy every .pdf under inbox, including subfolders, into papers
      - collect copies of all pdf files anywhere in inbox in one flat folder papers
    also: ["the .ttf are buried in subdirectories of themes, I want duplicates in fonts", "could you find all .svg anywhere below ui and copy them to icons?", "collect every .csv at any depth of runs into results, keeping originals", "gather copies of the pdfs scattered around inbox in papers", "recursive cp of *.h from src to include", "Recursively finds files by extension and copies them to one directory.", "Search the directory tree lab for .dat files and copy each of them into the directory pool.", "find and cp all nested .jpg to album", "copy every .md in wiki and its subfolders to flat"]
    run: |-
      mkdir -p papers
      find inbox -type f -name '*.pdf' -exec cp --backup=numbered {} papers/ \;
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("papers", exist_ok=True)
      for f in sorted(pathlib.Path("inbox").rglob("*.pdf")):
          new = pathlib.Path("papers", f.name)
          if new.exists():
              new.rename(f"{new}.{time.time_ns()}~")
          shutil.copy(f, new)
    setup: put 'inbox/a b.pdf' inbox/c.tmp 'inbox/sub/a b.pdf'
    check: only inbox 'a b.pdf' c.tmp 'sub/a b.pdf' && cd papers && survive inbox/{,sub/}'a b.pdf'
  - ask:
      - move every .pdf under inbox, including subfolders, into papers
      - recursively find pdf files in inbox and move them to papers
    also: ["relocate each .csv at any depth of runs into results", "can you recursively transfer the .eml from mail to kept?", "my .flac files are scattered all over media, move them to one place, lossless", "round up the .epub files from the whole downloads tree and shift them to books", ".bak files are buried in subdirectories of src, get them out into attic", "recursive mv of *.log from jobs to logs", "all nested .mov in /srv/cam moved to /srv/video", "could you find all .png anywhere below docs and move them to img?", "pull each .pdf out of the nested folders of inbox into papers", "round up the pdfs scattered around inbox and move them to papers", "move pdf files at any depth of inbox to papers", "Recursively finds files by extension and moves them to one directory.", "Search the directory tree lab for .dat files and move each of them into the directory pool.", "sweep the .tmp from all levels of work into bin", "move every .md in wiki and its subdirectories to flat"]
    run: |-
      mkdir -p papers
      find inbox -type f -name '*.pdf' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec mv --backup=numbered {} papers/ \;
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("papers", exist_ok=True)
      for f in sorted(pathlib.Path("inbox").rglob("*.pdf")):
          if not {".git", ".venv", "node_modules"} & set(f.parts):
              new = pathlib.Path("papers", f.name)
              if new.exists():
                  new.rename(f"{new}.{time.time_ns()}~")
              shutil.move(f, new)
    setup: put 'inbox/a b.pdf' inbox/c.tmp 'inbox/sub/a b.pdf'; installed inbox 'a b.pdf'
    check: only inbox c.tmp && spared inbox && cd papers && survive inbox/{,sub/}'a b.pdf'
  - ask:
      - delete all .tmp files under inbox
      - recursively remove *.tmp from inbox and its subfolders
    also: ["remove all .orig files from src", "remove every .bak below conf", "delete the files in desk with draft in the name", "delete every file named gem.txt anywhere in barn", "my dist folder is full of .map junk, get rid of it", "could you trash each file in out whose name contains test?", "I don't need the ones in music that have demo in the title, erase them", "rm *.o throughout /srv/build", "can you purge filenames matching sample from videos?", "clean up the tmp files anywhere in inbox, leave the rest", "Recursively deletes the files whose names match a pattern.", "Find all files with the extension .swp in the directory tree notes and remove them.", "find and delete every .DS_Store", "remove editor backups ending in ~ from all subdirectories"]
    run: find inbox -type f -name '*.tmp' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib
      for f in pathlib.Path("inbox").rglob("*.tmp"):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.unlink()
    setup: put inbox/a.pdf inbox/c.tmp 'inbox/sub/d e.tmp'; installed inbox c.tmp
    check: only inbox a.pdf && spared inbox
  - ask:
      - delete the .tmp files directly in inbox, not in subfolders
      - remove inbox/*.tmp
    also: ["delete the .bak files here", "delete the files in desk starting with tmp_", "this directory is littered with .orig, get rid of them", "rm /srv/www/*.bak, top level only", "could you trash all .tmp files right where I am?", "clear .tmp from inbox itself, leave its subfolders alone", "wipe files whose names begin with old- in conf", "can you erase the .class files?", "too many .out at the first level of runs, clear those but nothing deeper", "*.log in the current dir gone", "the subdirectories of shots matter, so only drop the .png lying right in it", "remove everything prefixed debug in logs", "Removes matching files from one directory without descending.", "Delete the .old files in the directory conf only. Files in its subdirectories must remain.", "non-recursive delete of *.gz in logs", "rm *.o"]
    run: find inbox -maxdepth 1 -type f -name '*.tmp' -delete
    python: |-
      import pathlib
      for f in pathlib.Path("inbox").glob("*.tmp"):
          if f.is_file():
              f.unlink()
    setup: put inbox/a.pdf 'inbox/b c.tmp' inbox/sub/e.tmp
    check: only inbox a.pdf sub/e.tmp
  - ask:
      - delete all files in inbox except the .pdf ones
      - keep only pdf files in inbox
    also: ["remove every file from inbox that is not a pdf", "could you erase everything other than .svg files in icons?", "paper is full of build junk, purge all but the .tex", "wipe whatever isn't a .py file from tools", "can you clear out dumps apart from the .sql ones?", "I only care about the .flac in music, trash every other file", "only the pdfs should be left in inbox", "only *.jpg to remain in /srv/cam", "keep the .md files in guide and remove the rest", "get rid of whatever is not a .pdf in inbox", "rm non-.csv files in /opt/exports", "Deletes the files that do not have a given extension.", "Remove every file in the directory scans whose name does not end in .tif.", "discard anything not matching *.json in feed", "delete all files excluding the .txt ones"]
    run: find inbox -type f ! -name '*.pdf' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib
      for f in pathlib.Path("inbox").rglob("*"):
          if f.is_file() and f.suffix != ".pdf" and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.unlink()
    setup: put inbox/a.pdf inbox/c.tmp 'inbox/sub/d e.tmp'; installed inbox c.tmp
    check: only inbox a.pdf && spared inbox
  - ask:
      - delete everything in desk except cv.doc
      - keep only cv.doc in desk
    also: ["wipe all of out but final.pdf", "could you erase whatever is in runs other than best.ckpt?", "the one thing I need in dump is keys.txt, trash all else", "cache must be emptied, apart from README.md", "clear build, spare .gitkeep", "can you clean out tmp, leaving just app.pid?", "keep main.tex and remove the rest of paper", "only index.html to remain in /srv/www", "clear out desk but leave cv.doc", "Removes all entries of a directory but one.", "Delete all files and folders in the directory stage with the exception of the file named keep.me.", "rm everything besides config.yml", "discard all of work save for notes.md"]
    run: find desk -mindepth 1 -maxdepth 1 ! -name cv.doc ! -name .git ! -name .venv ! -name node_modules -exec rm -r {} +
    python: |-
      import pathlib, shutil
      for f in pathlib.Path("desk").iterdir():
          if f.name not in ["cv.doc", ".git", ".venv", "node_modules"]:
              if f.is_dir() and not f.is_symlink():
                  shutil.rmtree(f)
              else:
                  f.unlink()
    setup: put desk/cv.doc desk/.rc 'desk/a b/c.png'; installed desk .rc
    check: only desk cv.doc && spared desk
  - ask:
      - delete all folders named __pycache__ under shed
      - remove every __pycache__ directory anywhere in shed
    also: ["delete the __pycache__ folders and .pyc files under warren", "recursively purge dirs called sub from inbox", "can you clean up the Python caches here?", ".pytest_cache folders are all over repo, get rid of them", "wipe each folder called .cache throughout home", "before I ship api, clean out the compiled Python leftovers", "could you erase any directory with the name tmp inside jobs?", "recursively purge the target directories in crates", "nuke node_modules dirs below /opt/web", "the obj dirs in solution waste space, remove them wherever they are", "rm every __pycache__ in /srv/api", "please remove pycache dirs and pyc files, keep the sources", "Recursively removes the directories with a given name.", "Find every directory called temp in the tree jobs and delete it along with its contents.", "strip all .svn folders out of export", "discard subdirectories matching old_* at any depth"]
    run: find shed -type d -name __pycache__ ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -prune -exec rm -r {} +
    python: |-
      import pathlib, shutil
      for f in list(pathlib.Path("shed").rglob("__pycache__")):
          if f.is_dir() and not {".git", ".venv", "node_modules"} & set(f.parent.parts):
              shutil.rmtree(f)
    setup: put shed/a.py shed/__pycache__/a.pyc 'shed/b c/__pycache__/b.pyc'; installed shed __pycache__
    check: only shed a.py && spared shed
  - ask:
      - copy the contents of theme into public, hidden files too
      - copy everything inside theme to public
    also: ["copy the directory /data/mill to /data/mill2", "could you fill stage with copies of all that is in draft?", "I don't want the folder itself nested, only what assets holds copied into static", "mirror /data/mill at /data/mill2, recursively", "can everything within seed be duplicated inside run1?", "cp -a /etc/web /root/web-bak", "clone the tree /opt/bot as /opt/bot-test", "merge the files from patch into game", "build/. over to www", "copy what's in dist into the existing htdocs", "all inside /srv/skel copied into /home/bo, dotfiles included", "can I have a full copy of /var/mail under the path /tmp/mailcopy?", "Copies all files and subdirectories of one directory into another.", "Copy the entire contents of the directory source into the directory target, including hidden files.", "copy all files from in to out", "populate live with whatever seed holds"]
    run: |-
      mkdir -p public
      cp -a --backup=numbered theme/. public/
    python: |-
      import pathlib, shutil, time
      for f in pathlib.Path("theme").rglob("*"):
          new = pathlib.Path("public", f.relative_to("theme"))
          if new.is_file():
              new.rename(f"{new}.{time.time_ns()}~")
      shutil.copytree("theme", "public", symlinks=True, dirs_exist_ok=True)
    setup: put theme/.rc theme/js/b.js public/.rc; ln -s .rc theme/link
    check: |-
      [ -L public/link ] && cd public && survive theme/.rc theme/js/b.js public/.rc
  - ask:
      - empty the folder theme but keep the folder
      - delete everything inside theme
    also: ["clear out the contents of the theme directory", "purge what's in uploads, hidden files included", "could you flush all files and subfolders from outbox?", "the app needs cache to exist, so only delete its contents", "/var/cache/app contents gone, dir stays", "trash is full, clean it out but don't remove the folder", "wipe everything inside tmp, leaving the directory itself", "can you leave me an empty build directory?", "clear out /srv/spool", "clear out everything inside theme", "wipe what's in theme, the directory stays", "Removes the contents of a directory but not the directory.", "Delete all files and subdirectories within the directory spool. The directory itself must remain.", "reset work to an empty folder", "rm -r cache/*"]
    run: find theme -mindepth 1 -maxdepth 1 ! -name .git ! -name .venv ! -name node_modules -exec rm -r {} +
    python: |-
      import pathlib, shutil
      for f in pathlib.Path("theme").iterdir():
          if f.name not in [".git", ".venv", "node_modules"]:
              if f.is_dir() and not f.is_symlink():
                  shutil.rmtree(f)
              else:
                  f.unlink()
    setup: put theme/.rc 'theme/a b/c.js'; installed theme .rc
    check: only theme && spared theme
  - ask:
      - move everything from theme into public
      - move all the contents of theme to public
    also: ["move everything in den/sub up one level", "shift whatever is inside drop into sorted", "I want queue left empty, with its stuff relocated to handled", "transfer all files and subfolders of old to new", "could you empty camera into photos by moving it all?", "can each item in desktop go to archive?", "things ended up in wrongdir, put the lot in rightdir, dotfiles too", "lift all that is in /opt/x/pkg into the folder above", "all of /srv/in over to /srv/out", "contents of staging moved to live", "/srv/site/dist contents one directory up", "all the stuff in theme belongs in public", "Moves all entries of one directory into another.", "Move all files and folders, hidden ones included, from the directory source to the directory target.", "mv in/* out/", "move all files from pending to ready"]
    run: |-
      mkdir -p public
      find theme -mindepth 1 -maxdepth 1 -exec mv --backup=numbered -t public {} +
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("public", exist_ok=True)
      for f in sorted(pathlib.Path("theme").iterdir()):
          new = pathlib.Path("public", f.name)
          if new.exists():
              new.rename(f"{new}.{time.time_ns()}~")
          shutil.move(f, new)
    setup: put theme/.rc 'theme/a b/c.js' public/.rc
    check: only theme && survive theme/.rc 'theme/a b/c.js' public/.rc
  - ask:
      - copy loft to trim without its nook folder
      - duplicate loft as trim, leaving out the directory nook
    also: ["copy inbox to clean except the .tmp files", "can you mirror book into print, ignoring .aux files?", "replicate site in upload but skip the cache directory", "clone of repo as plain, no .git", "the client mustn't see the private subfolder, duplicate docs as public sans that", "could you copy the tree api to api-test excluding .bak?", "can I get src as src2 except for the build directory?", "/srv/app to /tmp/app minus node_modules", "the venv dir is huge, copy api to ship without it", "back up home to usb omitting the Downloads folder", "replicate lab to lab2 skipping anything .o", "I want a copy of media named light that omits .raw", "Copies a directory tree, excluding a pattern.", "Copy the directory app to the directory dist, but do not copy the subdirectory tests.", "rsync with an exclude for *.log", "copy everything other than secrets.env from conf to share"]
    run: rsync -a --exclude=nook loft/ trim/
    python: |-
      import shutil
      shutil.copytree("loft", "trim", symlinks=True, ignore=shutil.ignore_patterns("nook"), dirs_exist_ok=True)
    setup: put loft/.rc 'loft/a b.txt' loft/nook/b.txt
    check: only trim .rc 'a b.txt'
  - ask:
      - copy the .txt files under loft to safe, keeping the folder structure
      - copy only .txt files from loft into safe with their subfolders
    also: ["mirror the .txt files of loft in safe at the same relative paths", "names clash if flattened, so copy the .csv in runs to out with their directories", "replicate the .conf of etc in bak, retaining the hierarchy", "duplicate each .jpg from site to imgs under its relative path", "could you copy the .xml from build to reports, preserving paths?", "can the .po files of ui go to lang with the structure intact?", "/srv/src *.h to /srv/inc, tree preserved", "I need only the .py of repo in slim, in the same subdirs", "same layout, just .md, /opt/app to /tmp/docs", "Copies matching files and recreates their parent directories.", "Copy all .ini files from the tree etc to the directory saved while maintaining the directory hierarchy.", "cp --parents for every .c", "don't flatten, copy the .png of art to web with their nesting"]
    run: rsync -am --include='*/' --include='*.txt' --exclude='*' loft/ safe/
    python: |-
      import pathlib, shutil
      for f in pathlib.Path("loft").rglob("*.txt"):
          new = pathlib.Path("safe", f.relative_to("loft"))
          new.parent.mkdir(parents=True, exist_ok=True)
          shutil.copy2(f, new)
    setup: put 'loft/a b.txt' loft/nook/b.txt loft/c.png
    check: only safe 'a b.txt' nook/b.txt
  - ask:
      - copy loft into safe without overwriting anything
      - copy only the files of loft that safe lacks
    also: ["add what's absent in conf from defaults", "could you copy from patch to game but leave existing ones untouched?", "photos has some of card already, bring just the rest", "I edited things in site, so copy template over without replacing them", "can docs get the files from old that it doesn't have yet?", "fill the gaps in music from usb, skipping existing files", "/srv/new into /srv/all, no clobber", "merge loft into safe, keeping the files already there", "missing files only, /opt/skel to /home/bo", "Copies only the files that do not exist at the destination.", "Copy the files of the directory new to the directory all. A file that is already present must not be overwritten.", "cp -n everything from a to b", "top up shelf from cart, never replacing"]
    run: rsync -a --ignore-existing loft/ safe/
    python: |-
      import pathlib, shutil
      for f in pathlib.Path("loft").rglob("*"):
          new = pathlib.Path("safe", f.relative_to("loft"))
          if f.is_file() and not new.exists():
              new.parent.mkdir(parents=True, exist_ok=True)
              shutil.copy2(f, new)
    setup: mkdir -p loft/nook safe; echo one > loft/a.txt; echo two > loft/nook/b.txt; echo pic > loft/c.png; echo mine > safe/a.txt
    check: grep -q mine safe/a.txt && test -e safe/nook/b.txt
  - ask:
      - back up loft/a.txt with today's date in the name
      - make a dated copy of loft/a.txt
    also: ["plain .bak gets overwritten, so back up main.c with YYYY-MM-DD in its name", "can I get a copy of cron.tab named for today?", "could you make a date-stamped backup of notes.md?", "snapshot hosts.cfg with the day appended", "save a timestamped duplicate of ledger.ods", "I edit site.yml daily, keep a copy tagged with today's date", "copy loft/a.txt to a name ending in the current date", "/srv/shop.db copy with datestamp", "dated backup of /etc/app.conf", "Copies a file to a name that ends with the current date.", "Create a backup copy of the file rota.txt whose name includes today's date in the format YYYY-MM-DD.", "daily copy of db.sqlite, date suffix", "duplicate hosts with a timestamp"]
    run: cp -p loft/a.txt "loft/a.txt.$(date +%F)"
    python: |-
      import datetime, shutil
      shutil.copy2("loft/a.txt", f"loft/a.txt.{datetime.date.today()}")
    setup: mkdir -p loft/nook safe; echo one > loft/a.txt; echo two > loft/nook/b.txt; echo pic > loft/c.png
    check: ls loft/a.txt.????-??-??
  - ask:
      - keep only the 2 newest files in safe
      - delete all but the 2 most recent files in safe
    also: ["can you trim builds so only the 6 latest remain?", "thin out releases to the 4 freshest", "nightly files pile up in cold, retain just the last 10", "could you drop everything except the three newest in logs?", "I only need the most recent one in exports, wipe the others", "remove the older backups in dumps, sparing the latest seven", "prune safe down to its latest 2 files", "rotation for /srv/snaps: newest 3 stay", "/var/bak, last 5 kept", "Deletes all files of a directory except the most recently modified ones.", "Retain the five most recent files in the directory dumps and remove all the others.", "rotate backups, hold on to the newest 3", "discard the older snapshots beyond the last four"]
    run: find safe -maxdepth 1 -type f -printf '%T@ %p\n' | sort -nr | sed '1,2d' | cut -d' ' -f2- | xargs -rd '\n' rm
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("safe").iterdir() if f.is_file()]
      for f in sorted(files, key=os.path.getmtime, reverse=True)[2:]:
          f.unlink()
    setup: put safe/x safe/y 'safe/z z'; touch -d 2020-01-01 safe/z*
    check: only safe x y
  - ask:
      - copy the files listed in pick.lst to safe
      - copy each path in pick.lst into safe
    also: ["paths from /tmp/want.txt copied to /srv/out", "could you read files.txt and copy each entry to stage?", "duplicate everything on the list keep.lst into bak", "can the files that todo.lst mentions be copied to work?", "pick.lst names files, one per line: copy them to safe", "the client's picks are in order.txt, copy those files to deliver", "I need just the files in manifest.txt, copied into dist", "gather the files named in chosen.txt in prints", "playlist.m3u files to usb", "Reads paths from a file and copies each to a directory.", "The file wanted.txt contains one path per line. Copy each of these files into the directory chosen.", "xargs cp from a list", "fetch whatever index.lst enumerates into kit"]
    run: |-
      mkdir -p safe
      tr -d '\r' < pick.lst | xargs -d '\n' -I{} cp --backup=numbered {} safe/
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("safe", exist_ok=True)
      for name in pathlib.Path("pick.lst").read_text().splitlines():
          new = pathlib.Path("safe", os.path.basename(name))
          if new.is_file():
              new.rename(f"{new}.{time.time_ns()}~")
          if name:
              shutil.copy(name, new)
    setup: put 'a b' 'loft/a b' c; text pick.lst 'a b' 'loft/a b'
    check: cd safe && survive 'a b' 'loft/a b' && [ ! -e c ]
  - ask:
      - delete the files listed in pick.lst
      - remove each path in pick.lst
    also: ["rm paths from /tmp/junk.txt", "could you read old.txt and remove each file it lists?", "pick.lst names files, one per line: delete them", "can the files that drop.lst mentions be deleted?", "the scanner put bad paths in hits.log, wipe those files", "kill.lst entries gone from disk", "I wrote the unwanted files in trash.txt, get rid of them", "erase every file named in obsolete.txt", "purge the files on the list dupes.lst", "Reads paths from a file and removes each.", "The file unwanted.txt contains one path per line. Delete each of these files.", "xargs rm from a list", "discard whatever stale.lst enumerates"]
    run: tr -d '\r' < pick.lst | xargs -d '\n' rm -f --
    python: |-
      import pathlib
      for name in pathlib.Path("pick.lst").read_text().splitlines():
          if name:
              pathlib.Path(name).unlink(missing_ok=True)
    setup: put 'loft/a b' loft/c loft/d; text pick.lst 'loft/a b' loft/c
    check: only loft d
  - ask:
      - create a folder in safe for each name in crew.lst
      - make directories under safe from the lines of crew.lst
    also: ["can every line of tags.txt become a directory in pics?", "turn the list topics.txt into folders inside wiki", "I have project names in plan.lst, set up a dir for each in work", "could you read teams.txt and create those folders in share?", "mkdir per entry of clients.lst, in /srv", "each city in stops.txt needs its own folder under trip", "generate a directory in class for every student in roll.txt", "one subfolder of safe per line of crew.lst", "dirs in /home from /tmp/users.txt", "Creates one directory for each line of a file.", "The file depts.txt contains one name per line. Create a directory with each of these names.", "xargs mkdir from a list", "bulk-create the folders that dirs.txt enumerates"]
    run: tr -d '\r' < crew.lst | xargs -d '\n' -I{} mkdir -p 'safe/{}'
    python: |-
      import os, pathlib
      for name in pathlib.Path("crew.lst").read_text().splitlines():
          os.makedirs(f"safe/{name}", exist_ok=True)
    setup: text crew.lst Ann 'Bo Li'
    check: |-
      [ -d safe/Ann ] && [ -d 'safe/Bo Li' ]
  - ask:
      - flatten reel, moving all files from its subfolders to the top
      - pull every nested file in reel up into reel itself
    also: ["collapse the directory tree of music into one level", "scans is nested far too deep, make it flat", "could you un-nest all files under docs?", "the player ignores subfolders, bring everything in songs to its root", "get rid of the subfolders of reel but keep their files", "can the files in the subdirs of export all sit directly in it?", "hoist the files out of the subdirectories of dl", "pull every nested file in reel up into reel and drop the emptied folders", "/srv/pics flattened", "no nesting in /opt/fonts, files to top level", "Moves all nested files to the top of a directory.", "Move every file found in the subdirectories of dump directly into dump.", "remove the nesting from pics", "squash the hierarchy of notes to a single level"]
    run: find reel -mindepth 2 -type f ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec mv --backup=numbered {} reel/ \;
    python: |-
      import pathlib, time
      for f in sorted(pathlib.Path("reel").glob("*/**/*")):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              new = pathlib.Path("reel", f.name)
              if new.exists():
                  new.rename(f"{new}.{time.time_ns()}~")
              f.rename(new)
    setup: put reel/c.jpg reel/x/c.jpg 'reel/x/y z/c.jpg'; installed reel c.jpg
    check: only reel/x && spared reel && survive reel/x/c.jpg 'reel/x/y z/c.jpg' && grep -x reel/c.jpg reel/c.jpg*
  - ask:
      - sort the files in inbox into folders by extension
      - organize inbox by file type
    also: ["group what's in desktop into directories named after their extensions", "tidy inbox, one folder per file type", "I can't find anything in dump, split it up by suffix into subdirs", "organise inbox so each kind of file has its own folder", "could you organize stuff according to file ending?", "tidy uploads so that jpg goes in jpg/ and doc in doc/", "attachments is chaos, file everything away by type", "can you arrange the files of mixed in per-type folders?", "/home/li/Downloads organised by file type", "one subfolder per extension in /srv/drop", "group inbox files in subfolders named after their extension", "Moves each file into a subdirectory named after its extension.", "Organize the directory misc so that files with the same extension share a subdirectory of that name.", "categorize downloads by format", "separate the files of pile into txt, jpg and pdf folders"]
    run: for f in inbox/*.*; do d="inbox/${f##*.}"; mkdir -p "$d"; mv --backup=numbered "$f" "$d/"; done
    python: |-
      import pathlib, time
      for f in sorted(pathlib.Path("inbox").glob("?*.*")):
          if f.is_file():
              new = pathlib.Path("inbox", f.suffix[1:], f.name)
              new.parent.mkdir(exist_ok=True)
              if new.exists():
                  new.rename(f"{new}.{time.time_ns()}~")
              f.rename(new)
    setup: put 'inbox/a b.pdf' inbox/c.tmp inbox/tmp/c.tmp
    check: |-
      [ -e 'inbox/pdf/a b.pdf' ] && cd inbox/tmp && survive inbox/c.tmp inbox/tmp/c.tmp
  - ask:
      - sort the files in reel into folders by month, like 2021-05
      - move each file in reel into a year-month folder by its modification date
    also: ["monthly subfolders for /opt/scans by mtime", "photos is a single heap, split it by when each file was changed", "organise shots into one directory per month", "file away everything in bills by modified date", "could you bucket the files of mail by year and month?", "I want the files in diary arranged in dated folders", "/srv/cam in YYYY-MM dirs", "can logs be tidied into a subfolder for each month?", "group the files in reel by the month they were modified", "Moves each file into a subdirectory named after its modification month.", "Organize the directory scans into subdirectories of the form YYYY-MM according to each file's timestamp.", "file the pictures by year", "categorize dump chronologically into folders"]
    run: for f in reel/*.*; do d=reel/$(date -r "$f" +%Y-%m); mkdir -p "$d"; mv --backup=numbered "$f" "$d/"; done
    python: |-
      import pathlib, time
      for f in sorted(pathlib.Path("reel").glob("*.*")):
          month = time.strftime("%Y-%m", time.localtime(f.stat().st_mtime))
          new = pathlib.Path("reel", month, f.name)
          new.parent.mkdir(exist_ok=True)
          if new.exists():
              new.rename(f"{new}.{time.time_ns()}~")
          f.rename(new)
    setup: put 'reel/a b.jpg' 'reel/2021-05/a b.jpg'; touch -d 2021-05-06 reel/*.jpg
    check: cd reel/2021-05 && survive reel/{,2021-05/}'a b.jpg'
  - ask:
      - delete the file named -rf.txt
      - remove -rf.txt, whose name starts with a dash
    also: ["I get invalid option when deleting -x.tmp, wipe it", "rm of a file called -v", "could you bin the odd file called -p?", "how do I delete a file beginning with a minus, -n.dat?", "file --help gone", "rm takes -rf.txt for an option, get rid of the file", "a typo created a file named --force, remove it", "trash the file -out.log with the leading hyphen", "erase the dash-named file -i", "Removes a file whose name begins with a hyphen.", "Delete the file \"-a.txt\" without its name being interpreted as an option.", "rm says unrecognized option for --out.txt", "unlink the file that looks like a flag, -z"]
    run: rm -- '-rf.txt'
    python: |-
      import os
      os.remove("-rf.txt")
    setup: touch ./-rf.txt
    check: test ! -e ./-rf.txt
  - ask:
      - delete files bigger than 500 KB in store
      - remove store files larger than 500k
    also: ["get rid of anything over 500 kilobytes under store", "purge the files exceeding 10 MB from cache", "can you trash every file heavier than 300 KB in icons?", "/srv/up: anything above 1G gone", "wipe whatever is larger than 50k in thumbs", "oversized files break the sync, remove those past 5MB in share", "the quota is hit, get rid of files of more than 20 megabytes in scratch", "could you erase the huge files, over 2 GB, in captures?", "clear the large files, above 500 KB, out of store", "rm files over 100M in /var/tmp", "get rid of anything over 500 KB in store", "Deletes the files that exceed a given size.", "Find all files in the directory uploads whose size is greater than 1 MB and remove them.", "free space by discarding big files, 200M and up", "find -size +10M -delete"]
    run: find store -type f -size +500k ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and f.stat().st_size > 500 * 1024 and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.unlink()
    setup: put store/a.md; truncate -s 1M 'store/b c.iso'; installed store 'b c.iso'
    check: only store a.md && spared store
  - ask:
      - delete files older than 90 days in store
      - purge store files not modified in 90 days
    also: ["delete .log files older than 30 days in /data/mill", "could you clean stale .bak, over 10 days, out of /etc/app?", "downloads keeps growing, get rid of files untouched for a year", "remove anything more than 90 days old from store", "policy says nothing past 180 days in records, wipe those", "can you expire the files in snaps aged over 5 days?", "rm week-old .tmp in /srv/up", "prune .sql dumps not modified for a month in /mnt/db", "/srv/bak retention 14 days", "clean up *.log over 30 days old under /data/mill", "purge logs in /data/mill not modified for 30 days, keep recent ones", "clear out whatever in store is untouched for 90 days", "Deletes the files last modified more than a given number of days ago.", "Find all files in the directory spool that are older than 15 days and remove them.", "discard outdated backups, two weeks and up", "find -mtime +7 -delete"]
    run: find store -type f -mtime +90 ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib, time
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              if (time.time() - f.stat().st_mtime) // 86400 > 90:
                  f.unlink()
    setup: put store/a.md 'store/b c'; touch -d 2020-01-01 store/b*; installed store 'b c'
    check: only store a.md && spared store
  - ask:
      - move files older than 90 days from store to attic
      - put store files more than 90 days old in attic
    also: ["archive anything not modified for a year from docs into history", "I daren't delete them, so relocate files past 180 days from records to vault", "could you transfer files more than a month old from logs to retired?", "stale files, 14 days, from drop to parked", "desktop is crowded, put files untouched for 60 days in oldstuff", "Moves the files last modified more than a given number of days ago.", "Move every file in the directory live that is older than 45 days to the directory cold.", "retire outdated reports, two weeks and up, to past", "find -mtime +30 and mv to old"]
    run: |-
      mkdir -p attic
      find store -type f -mtime +90 ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec mv --backup=numbered {} attic/ \;
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("attic", exist_ok=True)
      for f in sorted(pathlib.Path("store").rglob("*")):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              if (time.time() - f.stat().st_mtime) // 86400 > 90:
                  new = pathlib.Path("attic", f.name)
                  if new.exists():
                      new.rename(f"{new}.{time.time_ns()}~")
                  shutil.move(f, new)
    setup: put store/a.md {store,attic}/'b c'; touch -d 2020-01-01 store/b*; installed store 'b c'
    check: only store a.md && spared store && cd attic && survive {store,attic}/'b c'
  - ask:
      - delete the empty files in store
      - remove zero-byte files under store
    also: ["clean out store files with no content", "failed downloads left 0 byte files in fetched, get rid of them", "purge the blank files from exports", "can you erase the files under runs that have nothing in them?", "could you remove whichever files in reports are empty?", "/var/spool size 0 files gone", "wipe files with no content below src", "zero-length files confuse the importer, clean them out of feed", "rm zero-byte files in /srv/up", "clear out files with nothing in them from store", "get rid of the blank, zero byte files in store", "Recursively deletes files of size zero.", "Find all empty regular files in the directory results and remove them, leaving directories alone.", "find -empty -type f -delete", "discard the 0-length files here"]
    run: find store -type f -empty ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and f.stat().st_size == 0 and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.unlink()
    setup: put store/a.md; mkdir store/void; touch 'store/b c'; installed store 'b c'
    check: only store a.md && spared store && [ -d store/void ]
  - ask:
      - delete the empty folders in store
      - remove empty directories under store
    also: ["prune dirs with nothing in them from store", "moving files left hollow directories all over library, get rid of them", "can you drop each subdirectory of mail that is empty?", "clean up vacant subfolders below src", "archive is full of folders without any files, remove those", "could you recursively erase the empty directories in build?", "tidy away store's empty directories", "rmdir empties in /srv/music", "/opt/tree empty dirs gone", "prune directories with nothing in them from photos", "get rid of directories with nothing in them in store", "Recursively removes directories that contain nothing.", "Find all empty subdirectories of the directory projects and delete them, leaving files alone.", "find -type d -empty -delete", "discard unused, childless folders here"]
    run: find store -mindepth 1 -type d -empty ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import os, pathlib
      for f in sorted(pathlib.Path("store").rglob("*"), reverse=True):
          if f.is_dir() and not os.listdir(f) and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.rmdir()
    setup: mkdir -p 'store/void/a b'; touch store/nil; installed store void
    check: only store nil && spared store && [ ! -e store/void ]
  - ask:
      - delete the files in store that contain TODO
      - remove every file under store mentioning TODO
    also: ["could you erase any file in queue whose text includes expired?", "wipe each file below drafts that has OBSOLETE inside", "the bad exports all include the word NaN, get rid of those in exports", "purge documents mentioning confidential from share", "files in gen marked AUTOGENERATED in their content should be removed", "rm files with text SPAM in /srv/mail", "/tmp/out files saying CORRUPT gone", "can you trash the files under runs where aborted appears?", "erase store files with the text TODO inside", "Deletes the files whose contents match a string.", "Remove every file in the directory queue that contains the word \"cancelled\".", "grep -l VOID and rm the hits", "discard any report with the phrase do not keep in its body"]
    run: grep -rlZF --exclude-dir={.git,.venv,node_modules} 'TODO' store | xargs -0r rm
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              if "TODO" in f.read_text(errors="ignore"):
                  f.unlink()
    setup: put store/a.md 'store/TODO 1'; installed store 'TODO 1'
    check: only store a.md && spared store
  - ask:
      - move the files in barn that contain quince to out
      - find the files mentioning quince under barn and move them into out
    also: ["can files of src whose text has OBSOLETE go to attic?", "posts marked DRAFT in their content don't belong in site, put them in wip", "could you transfer the messages in inbox that include urgent to hot?", "failed runs have ERROR inside, relocate those from jobs to bad", "mv whatever says PAID, bills to done", "shift each note in diary that mentions Rome to trip", "files with SPAM in /srv/mail over to /srv/junk", "Moves the files whose contents match a string to a directory.", "Move every file in the directory queue that contains the word \"approved\" to the directory ok.", "grep -l VIRUS and mv the hits to quarantine", "set aside in held any report with the phrase on hold in its body"]
    run: |-
      mkdir -p out
      grep -rlZF --exclude-dir={.git,.venv,node_modules} 'quince' barn | xargs -0 -I{} mv --backup=numbered {} out/
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("out", exist_ok=True)
      for f in sorted(pathlib.Path("barn").rglob("*")):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              if "quince" in f.read_text(errors="ignore"):
                  new = pathlib.Path("out", f.name)
                  if new.exists():
                      new.rename(f"{new}.{time.time_ns()}~")
                  shutil.move(f, new)
    setup: put barn/a barn/{,hay/}'quince 1'; installed barn 'quince 1'
    check: only barn a && spared barn && cd out && survive barn/{,hay/}'quince 1'
  - ask:
      - delete the duplicate files in barn, keeping one of each
      - remove the files in barn whose content repeats another's
    also: ["/home/li/dl identical copies gone", "wipe the dupes under docs by checksum", "I imported twice, get rid of the doubles in camera", "papers wastes space on byte-identical files, leave a single one of each", "can exact copies in mail be removed, sparing one?", "purge redundant copies from music, one stays", "dedupe /srv/photos", "could you de-duplicate the files of art?", "dedupe barn by content, keeping the first by name", "Removes files with identical contents, keeping one copy.", "Several files in the directory scans have the same content. Delete all but one of each group.", "discard repeated files by hash", "only unique files should remain in pics"]
    run: find barn -type f ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec sha256sum {} + | sort | awk 'seen[$1]++' | cut -c67- | xargs -rd '\n' rm
    python: |-
      import hashlib, pathlib
      seen = set()
      for f in sorted(pathlib.Path("barn").rglob("*")):
          if f.is_file() and not f.is_symlink() and not {".git", ".venv", "node_modules"} & set(f.parts):
              digest = hashlib.sha256(f.read_bytes()).hexdigest()
              if digest in seen:
                  f.unlink()
              seen.add(digest)
    setup: put barn/a barn/b; cp barn/a 'barn/z z'; installed barn a
    check: only barn a b && spared barn
  - ask:
      - rename all .jpeg files in inbox to .jpg
      - change the extension from jpeg to jpg for files in inbox
    also: ["rename all .md files here to .rst", "every .jpeg in inbox should end in .jpg instead", "I saved everything in the working directory as .js, make it .ts", "could you give the .log files the suffix .old instead?", "switch the .JPG endings to .jpg", "change the extension of every md file in this folder to rst", "current dir: .yml becomes .yaml", "can each .cc right here end in .cpp?", "I saved the files in sheets as .dat by mistake, they should be .csv", "the importer ignores .text, give those in feed the suffix .txt", "switch every .JPG in camera over to .jpg", "the files lying around as .text should be .txt", "Changes the extension of the matching files in a directory.", "Rename every file ending in .htm in the directory pages so that it ends in .html, keeping the base name.", "bulk rename *.txt to *.md", "replace the file extension .tiff with .tif"]
    run: for f in inbox/*.jpeg; do mv -n "$f" "${f%.jpeg}.jpg"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("inbox").glob("*.jpeg")):
          new = f.with_suffix(".jpg")
          if not new.exists():
              f.rename(new)
    setup: put 'inbox/a b.jpeg' inbox/c.jpeg inbox/c.jpg
    check: only inbox 'a b.jpg' c.jpeg c.jpg
  - ask:
      - rename .tmp files to .dat in inbox and all subfolders
      - recursively change the extension tmp to dat under inbox
    also: ["every .tmp anywhere below inbox should become .dat", ".JPG files are scattered through the subdirectories of camera, make them all end in .jpg", "whole /opt/conf tree, .yml becomes .yaml", "can every .text throughout feed and its subdirs become .txt?", "the tool wants .cpp, so recursively rename each .cc below engine", "could you change the .markdown ending to .md anywhere in book?", "switch all nested .jsx under ui to .tsx", "change the extension .txt to .md at every depth of wiki", "recursive .htm to .html in /srv/www", "Recursively changes the extension of matching files.", "Rename every .txt file in the directory notes and all of its subdirectories to have the extension .md.", "find and rename *.log to *.old, all levels", "replace the ending .tiff with .tif however deep"]
    run: find inbox -type f -name '*.tmp' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' | while read -r f; do mv -n "$f" "${f%.tmp}.dat"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("inbox").rglob("*.tmp")):
          new = f.with_suffix(".dat")
          if not new.exists() and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.rename(new)
    setup: put 'inbox/sub/a b.tmp' inbox/c.tmp inbox/c.dat; installed inbox c.tmp
    check: only inbox c.dat c.tmp 'sub/a b.dat' && spared inbox
  - ask:
      - add the prefix old_ to every .pdf file in inbox
      - prepend old_ to the names of the pdf files in inbox
    also: ["can each .png in icons be renamed to start with ico-?", "the .wav in rec should sort first, rename them with a leading 00_", "could you put done_ before the name of all .txt in tasks?", "I can't tell whose they are, make the .csv names in sheets begin with ann_", "stick v1- at the start of the names of the .sql in schema", "prefix 2024_ on /srv/bills/*.xml", "prepend trip_ to each .jpg filename in camera", "Prepends a string to the name of each matching file.", "Rename every .txt file in the directory notes by adding \"backup_\" to the beginning of its name.", "bulk rename with new- in front", "prefix all filenames here with x_"]
    run: for f in inbox/*.pdf; do mv -n "$f" "inbox/old_${f##*/}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("inbox").glob("*.pdf")):
          new = f.with_name("old_" + f.name)
          if not new.exists():
              f.rename(new)
    setup: put 'inbox/a b.pdf' inbox/c.pdf inbox/old_c.pdf
    check: |-
      [ -e 'inbox/old_a b.pdf' ] && survive inbox/c.pdf inbox/old_c.pdf
  - ask:
      - add _final before the extension of each .pdf in inbox
      - give the pdf files in inbox the suffix _final
    also: ["append _old to the base name of every .csv in sheets", "the .wav in rec are unedited, so rename them like take_raw.wav", "suffix _v2 on /srv/art/*.svg names", "I need to mark the .docx in letters, a.docx should be a_signed.docx", "tack -en onto the end of each .md name in guide, keeping the extension", "can the .sql files in schema get _done just before the dot?", "-small ahead of .jpg for files in thumbs", "could you give all .png names in icons the suffix _2x?", "rename inbox pdf files to end in _final.pdf", "Inserts a suffix between the base name and the extension of each file.", "Rename every .txt file in the directory notes by adding \"_v1\" to its name, before the extension.", "bulk rename a.csv to a_new.csv and so on", "postfix the stems in pics with -thumb"]
    run: for f in inbox/*.pdf; do mv -n "$f" "${f%.pdf}_final.pdf"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("inbox").glob("*.pdf")):
          new = f.with_name(f.stem + "_final.pdf")
          if not new.exists():
              f.rename(new)
    setup: put 'inbox/a b.pdf' inbox/c.pdf inbox/c_final.pdf
    check: |-
      [ -e 'inbox/a b_final.pdf' ] && survive inbox/c.pdf inbox/c_final.pdf
  - ask:
      - replace spaces with underscores in the file names in scans
      - rename files in scans so they have underscores instead of spaces
    also: ["swap the whitespace in the filenames of uploads for dashes", "could you get rid of the spaces in the names under songs?", "can files like \"a b.pdf\" in forms become a_b.pdf?", "URLs break for the files in press because of blanks, rename with hyphens", "Renames files, substituting underscores for spaces.", "Rename each file in the directory forms whose name contains spaces so that every space becomes an underscore.", "no more blanks in the filenames here", "turn the spaces in the names of tracks into hyphens", "make the names in dl shell-friendly, _ for each space"]
    run: cd scans && for f in *' '*; do mv -n -- "$f" "${f// /_}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("scans").glob("* *")):
          new = f.with_name(f.name.replace(" ", "_"))
          if not new.exists():
              f.rename(new)
    setup: put 'scans/-a b c' 'scans/d e' scans/d_e
    check: only scans -a_b_c 'd e' d_e
  - ask:
      - rename the files in scans to lower case
    also: ["the filenames in floppy are SHOUTING, take the capitals out", "can files like README.TXT in legacy become readme.txt?", "the names in scans should be in small letters", "links break on mixed case, so lower-case the names in img", "rename everything in uploads to small letters", "downcase the name of every file in icons", "Converts file names to lowercase.", "Rename all files in the directory dos so that their names contain only lowercase letters.", "lowercase every filename here", "change uppercase names to lowercase in pics"]
    run: cd scans && for f in *[A-Z]*; do mv -n -- "$f" "${f,,}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("scans").iterdir()):
          new = f.with_name(f.name.lower())
          if not new.exists():
              f.rename(new)
    setup: put 'scans/My Cat.PNG' scans/Report.txt scans/report.txt
    check: only scans Report.txt 'my cat.png' report.txt
  - ask:
      - replace IMG with photo in the file names in scans
      - rename scans files starting with IMG to start with photo
    also: ["the product was renamed, so files in press with acme in their name should say zenith", "could you batch rename in clips, changing the part take to scene?", "/opt/rel names: beta becomes rc", "substitute final for draft in the filenames of posts", "I misspelled reciept in lots of filenames in tax, make it receipt", "can the word copy in the file names of art be changed to alt?", "Substitutes one string for another in file names.", "Rename each file in the directory plans whose name contains \"2022\" so that it contains \"2023\" instead.", "search and replace in filenames, old to new", "turn the dashes in the names of notes into underscores"]
    run: cd scans && for f in *IMG*; do mv -n -- "$f" "${f/IMG/photo}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("scans").glob("*IMG*")):
          new = f.with_name(f.name.replace("IMG", "photo", 1))
          if not new.exists():
              f.rename(new)
    setup: put 'scans/IMG 1' scans/IMG2 scans/photo2
    check: only scans IMG2 'photo 1' photo2
  - ask:
      - remove the prefix tmp_ from the file names in desk
      - strip tmp_ off the start of the names in desk
    also: ["rename the files in desk so they no longer begin with tmp_", "can new_a.c and the like in src lose the new_ at the beginning?", "could you cut the initial 00_ off the filenames in songs?", "every file in export begins with a useless out_, rename them without it", "drop the leading draft_ from each file in posts", "the files in tasks are no longer wip-, take that prefix away", "old- off the front of filenames in conf", "chop copy_of_ from the start of the names in docs", "strip IMG_ from /srv/cam names", "Strips a leading string from file names.", "Rename each file in the directory out whose name begins with \"raw_\" by removing that prefix.", "unprefix the bak_ files", "trim DSC from the beginning of every photo name"]
    run: cd desk && for f in tmp_*; do mv -n -- "$f" "${f#tmp_}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").glob("tmp_*")):
          new = f.with_name(f.name.removeprefix("tmp_"))
          if not new.exists():
              f.rename(new)
    setup: put 'desk/tmp_a b' desk/tmp_c desk/c
    check: only desk 'a b' c tmp_c
  - ask:
      - add the extension .txt to the files in reel that have none
      - give the extensionless files in reel a .txt ending
    also: ["can files missing an extension in ops be given .sh?", "put a .csv ending on whatever has no file type in exports", "the downloads in dl lost their endings, those should get .pdf", "could you add .log to the names without a dot in jobs?", "tack .md onto files lacking an extension in wiki", "Windows can't open the files in mail with no extension, add .eml", "append .txt to each name in reel without an extension", ".jpg on bare names in /opt/cam", "/srv/up suffixless files to .dat", "Appends an extension to the files that have none.", "Rename every file without an extension in the directory raw so that it ends in .bin.", "dotless filenames should get .md", "fix the missing file endings in pics with .png"]
    run: find reel -maxdepth 1 -type f ! -name '*.*' -exec mv -n {} {}.txt \;
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("reel").iterdir()):
          new = f.with_name(f.name + ".txt")
          if f.is_file() and "." not in f.name and not new.exists():
              f.rename(new)
    setup: put 'reel/a b' reel/c reel/c.txt
    check: only reel 'a b.txt' c c.txt
  - ask:
      - rename the .jpg files in reel to shot_001.jpg, shot_002.jpg and so on
      - number the .jpg files in reel with three digits, from shot_001.jpg
    also: ["number the .jpg files in reel as shot1.jpg, shot2.jpg and so on", "could you give each .gif in art a padded running counter?", "sequential numbering for /opt/clips *.mp4", "enumerate the .pdf of scans with leading zeros, p001.pdf first", "can the .mp3 in mix be numbered t01.mp3, t02.mp3 by name?", "the .gif in anim have random names, call them frame1, frame2 etc", "I want the .md in book in sequence as 01.md, 02.md", "renumber the .wav in rec as take1.wav onwards", "/srv/cam .png as img_01, img_02", "can the .mp3 in mix become track1.mp3, track2.mp3 alphabetically?", "the encoder wants frame0001.bmp onwards, rename those in anim", "give the .jpg files in reel zero-padded names like shot_001.jpg", "Renames files to a numbered sequence.", "Rename the .png files in the directory slides sequentially, in alphabetical order, starting with slide_001.png.", "consecutive numbers for the scans", "serially number the photos with an incrementing index"]
    run: n=1; for f in reel/*.jpg; do mv -n "$f" "$(printf 'reel/shot_%03d.jpg' $n)"; n=$((n + 1)); done
    python: |-
      import pathlib
      for n, f in enumerate(sorted(pathlib.Path("reel").glob("*.jpg")), 1):
          new = f.with_name(f"shot_{n:03}.jpg")
          if not new.exists():
              f.rename(new)
    setup: put 'reel/a b.jpg' reel/c.jpg reel/shot_002.jpg
    check: grep 'a b' reel/shot_001.jpg && survive reel/c.jpg reel/shot_002.jpg
  - ask:
      - rename cv.doc in desk to job.doc
      - the file cv.doc in the desk folder should be called job.doc
    also: ["rename /data/mill/a.log to first.log", "rename plan.txt to roadmap.txt", "rename the folder theme to skin", "could you retitle /tmp/out/x.csv as sales.csv?", "directory pics, new name photos", "call /opt/bot/run.py start.py instead", "the project is now falcon, so the dir hawk needs that name", "the name of /mnt/cam/001.jpg says nothing, make it cat.jpg", "conf/a.ini renamed b.ini, same folder", "can index.htm under site be named home.htm?", "there's a typo in src, mian.c should be main.c", "change the filename of /var/db/dump.sql to may.sql", "Renames a file or directory.", "Change the name of the file old.txt to new.txt.", "mv draft.md final.md", "give the directory tmp1 the new name results"]
    run: mv -n desk/cv.doc desk/job.doc
    python: |-
      import os
      if not os.path.exists("desk/job.doc"):
          os.rename("desk/cv.doc", "desk/job.doc")
    setup: put desk/cv.doc
    check: only desk job.doc
  - ask:
      - create an empty file named flag.ok
      - touch flag.ok
    also: ["make a blank file notes.txt", "Creates an empty file.", "Create a new, empty file called marker in the current directory.", "I need a zero-byte placeholder named .keep", "touch a.txt, b.txt and c.txt", "new file todo.md with nothing in it", "the daemon waits for a file ready to exist, make one", "create three empty files: x, y and z", "add an empty __init__.py to pkg", "update the timestamp of stamp.txt to now", "create the file lock if it does not exist", "make a hidden file called .seen"]
    run: touch flag.ok
    python: |-
      import pathlib
      pathlib.Path("flag.ok").touch()
    check: |-
      [ -f flag.ok ] && [ ! -s flag.ok ]
  - ask:
      - create the empty files leaf1.txt to leaf5.txt in heap
      - make 5 numbered files in heap, leaf1.txt up to leaf5.txt
    also: ["touch file1 through file10", "Creates a series of numbered empty files.", "Create ten empty files named test1.log through test10.log in the directory samples.", "I need 20 dummy files, f1 to f20, to try something", "generate blank files ch1.md ... ch8.md", "a batch of 100 placeholder files with sequential numbers", "make part_1.dat, part_2.dat and so on up to 6", "brace expansion to create a1.txt to a9.txt", "could you set up day1.txt to day7.txt, all empty?", "create multiple files numbered from 1 to 12", "stub files q1.sql thru q4.sql"]
    run: |-
      mkdir -p heap
      touch heap/leaf{1..5}.txt
    python: |-
      import os, pathlib
      os.makedirs("heap", exist_ok=True)
      for n in range(1, 5 + 1):
          pathlib.Path(f"heap/leaf{n}.txt").touch()
    check: only heap leaf{1..5}.txt
  - ask:
      - create the folders week1 to week6 in term
      - make 6 numbered directories in term, week1 up to week6
    also: ["mkdir dir1 through dir10", "Creates a series of numbered directories.", "Create five directories named run1 through run5 inside the directory trials.", "I need a folder for each of 12 lessons, lesson1 to lesson12", "generate subfolders batch_1 ... batch_8", "one directory per year from 2015 to 2020", "make team1, team2 and so on up to 9 as folders", "sequentially numbered dirs, 1 to 30", "could you set up the subdirectories day1 to day7?", "create multiple folders numbered from 1 to 4", "a range of directories, node1 thru node3"]
    run: mkdir -p term/week{1..6}
    python: |-
      import os
      for n in range(1, 6 + 1):
          os.makedirs(f"term/week{n}", exist_ok=True)
    check: |-
      [ -d term/week1 ] && [ -d term/week6 ] && [ "$(ls term | wc -l)" = 6 ]
  - ask:
      - create the folder farm with the subfolders hens and pigs/young
      - make the nested directories farm/hens and farm/pigs/young
    also: ["create a folder blog with subfolders posts, img and css", "can I get a dir trip that has subdirs day1 and day2?", "my taxes need structure: a parent tax holding in and out folders", "/srv/app with bin, lib, etc inside", "scaffold game having the subdirectories art, sound and maps", "lay out a directory course with notes and labs under it", "skeleton thesis: figs, refs, text", "Creates a directory along with any missing parents.", "Create the nested directory structure a/b/c in a single command.", "mkdir -p var/cache/app", "make the whole path out/2024/may, intermediate folders too", "a directory hierarchy three levels deep, x/y/z"]
    run: mkdir -p farm/hens farm/pigs/young
    python: |-
      import os
      for name in ["farm/hens", "farm/pigs/young"]:
          os.makedirs(name, exist_ok=True)
    check: |-
      [ -d farm/hens ] && [ -d farm/pigs/young ]
  - ask:
      - create a file pad.bin of 3 MB
      - make pad.bin, 3 megabytes of zeros
    also: ["Creates a file of a given size.", "Create a file named blob.dat that is exactly 1024 bytes in size.", "I need a 10M dummy file to test uploads", "generate a 512 KB file filled with null bytes", "dd a 5 MiB zero file called disk.img", "allocate 1G as swap.bin", "make a test file of 100 kilobytes", "fallocate 20M big.tmp", "could you produce a filler file weighing 2 MB?", "write 4096 zero bytes to empty.raw", "a large placeholder file, size 50MB"]
    run: head -c 3M /dev/zero > pad.bin
    python: |-
      import pathlib
      pathlib.Path("pad.bin").write_bytes(bytes(3 * 1024 * 1024))
    check: |-
      [ "$(stat -c %s pad.bin)" = 3145728 ]
  - ask:
      - create a temporary directory and print its path
      - make a temp folder with a unique name
    also: ["mktemp -d", "Creates a uniquely named temporary directory.", "Create a temporary directory and display its name.", "I need a throwaway folder somewhere in /tmp", "give me a scratch dir with a random name", "fresh tmp directory, tell me where", "could you set up a disposable working directory?", "make a temporary file and show its path", "generate a unique temp dir", "a safe temporary location for experiments", "new tempdir"]
    run: mktemp -d
    python: |-
      import tempfile
      print(tempfile.mkdtemp())
    check: |-
      [ -d "$OUT" ] && rmdir "$OUT"
  - ask:
      - set the modification time of plan.txt to 2019-03-04 10:30
      - backdate plan.txt to 2019-03-04 10:30
    also: ["Changes the timestamp of a file to a given date.", "Set the last modified date of the file old.log to January 5, 2020 at noon.", "touch -d 2021-06-01 a.txt", "make report.pdf look as if it was changed on 2018-12-24", "the camera clock was wrong, date pic.jpg 2022-08-09 14:00", "mtime of data.bin to 2000-01-01", "could you alter the file date of memo.txt to 2017-07-07?", "create stamp with the timestamp 2015-05-05 08:00", "give notes.md an access and modification time of 2023-02-01", "fake the age of a.log, 2010-10-10", "touch -t 202001011200 x"]
    run: touch -d '2019-03-04 10:30' plan.txt
    python: |-
      import datetime, os, pathlib
      when = datetime.datetime.fromisoformat("2019-03-04 10:30").timestamp()
      pathlib.Path("plan.txt").touch()
      os.utime("plan.txt", (when, when))
    setup: put plan.txt
    check: |-
      [ "$(date -r plan.txt '+%F %R')" = '2019-03-04 10:30' ]
  - ask:
      - copy plan.txt to spare.txt
      - duplicate the file plan.txt under the name spare.txt
    also: ["copy plan.txt to plan-v2.txt", "can letter.tex be replicated as reply.tex?", "the app needs .env, make it from env.sample and keep the sample", "cp app.ini app-test.ini", "save a second version of cv.doc called cv-en.doc", "Copies a file to a new name.", "Create a copy of the file notes.txt named notes_backup.txt in the same directory.", "back up app.conf as app.conf.bak", "make a backup of hosts with the suffix .orig", "clone a.csv as b.csv", "before I edit main.c, save it as main.c.old too", "copy the contents of one.txt into a new file two.txt"]
    run: cp --backup=numbered plan.txt spare.txt
    python: |-
      import pathlib, shutil, time
      new = pathlib.Path("spare.txt")
      if new.exists():
          new.rename(f"{new}.{time.time_ns()}~")
      shutil.copy("plan.txt", new)
    setup: put plan.txt spare.txt
    check: cmp plan.txt spare.txt && survive spare.txt
  - ask:
      - copy plan.txt to kept.txt, preserving its permissions and timestamps
      - duplicate plan.txt as kept.txt with the same mode and modification time
    also: ["cp -p a.sh b.sh", "Copies a file and preserves its attributes.", "Copy the file app.conf to app.saved so that the mode and timestamps are retained.", "the copy of pic.jpg must keep the original date", "duplicate key.pem with its metadata intact", "copying resets the mtime, I want it unchanged in log.old", "exact copy of run.sh including permissions", "could you copy db.bin to db.bak without losing the file attributes?", "attribute-preserving copy", "back up cron.tab maintaining its times and rights", "copy in archive mode, one file"]
    run: cp -p --backup=numbered plan.txt kept.txt
    python: |-
      import pathlib, shutil, time
      new = pathlib.Path("kept.txt")
      if new.exists():
          new.rename(f"{new}.{time.time_ns()}~")
      shutil.copy2("plan.txt", new)
    setup: put plan.txt; chmod 750 plan.txt; touch -d 2020-01-01 plan.txt
    check: |-
      [ "$(stat -c '%a %Y' kept.txt)" = "$(stat -c '%a %Y' plan.txt)" ]
  - ask:
      - copy the folder theme into vault
      - put a copy of the directory theme, with all it holds, inside vault
    also: ["Copies a directory recursively into another directory.", "Copy the directory photos into the directory backup, so that backup/photos exists.", "cp -r docs /mnt/usb/", "I want the folder itself, not just its files, copied under store", "duplicate the dir lib as a subfolder of vendor", "place a recursive copy of conf within saved", "could you copy the whole assets folder over inside dist?", "nest a copy of skel in home", "copy the two directories a and b into all", "back up the folder mail inside cold", "the plugins directory should also be under app"]
    run: |-
      mkdir -p vault
      cp -a --backup=numbered theme vault/
    python: |-
      import shutil
      shutil.copytree("theme", "vault/theme", symlinks=True)
    setup: put theme/.rc 'theme/a b/c.js'
    check: only vault theme/.rc 'theme/a b/c.js' && [ -e theme/.rc ]
  - ask:
      - copy the .pdf files directly in inbox to papers
      - copy inbox/*.pdf into the folder papers
    also: ["copy all .pdf files from inbox to papers", "before I edit them, back up the .ini files in etc to safe", "can I have the .png files from art in press as well?", "could you copy each .csv in exports over to share?", "/etc/web/*.conf copied to /srv/keep", "put copies of the .md files of guide in site", "I need the .ttf files from fonts in dist too, leave the originals", "Copies the files that match a wildcard to a directory.", "Copy all files with the extension .txt from the current directory to the directory backup.", "cp *.jpg pics/", "copy the files starting with inv_ to billing", "top-level .sh only, copied to bin, no subfolders"]
    run: |-
      mkdir -p papers
      cp --backup=numbered inbox/*.pdf papers/
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("papers", exist_ok=True)
      for f in sorted(pathlib.Path("inbox").glob("*.pdf")):
          new = pathlib.Path("papers", f.name)
          if new.exists():
              new.rename(f"{new}.{time.time_ns()}~")
          shutil.copy(f, new)
    setup: put 'inbox/a b.pdf' inbox/c.tmp inbox/sub/d.pdf
    check: only papers 'a b.pdf' && [ -e 'inbox/a b.pdf' ]
  - ask:
      - copy rules.txt into every subfolder of pens
      - put a copy of rules.txt in each directory inside pens
    also: ["Copies one file to multiple directories.", "Copy the file LICENSE into each immediate subdirectory of the directory packages.", "distribute .env to all folders in services", "every student folder in class needs task.pdf", "drop index.html in all the subdirs of www", "replicate one file across the child directories", "could you hand out config.yml to each project folder?", "fan out logo.png to every dir under sites", "same README in all subfolders", "cp a file to many folders at once", "each album in photos should get cover.jpg"]
    run: for d in pens/*/; do cp --backup=numbered rules.txt "$d"; done
    python: |-
      import glob, pathlib, shutil, time
      for d in glob.glob("pens/*/"):
          new = pathlib.Path(d, "rules.txt")
          if new.exists():
              new.rename(f"{new}.{time.time_ns()}~")
          shutil.copy("rules.txt", new)
    setup: put rules.txt 'pens/a b/x' pens/c/y
    check: only pens 'a b/rules.txt' 'a b/x' c/rules.txt c/y
  - ask:
      - make a .bak copy of each .conf file in knobs
      - back up every .conf in knobs beside itself, with .bak added
    also: ["Copies each matching file to the same name with a suffix.", "For every .txt file in the directory notes, create a copy with the additional extension .bak.", "before the bulk edit, save each .py as .py.orig", "duplicate all .ini files with .old appended", "a.cfg to a.cfg.bak, for all of them, keeping the originals", "safety copies of every .yml next to the original", "could you create a backup of each file in conf in the same folder?", "per-file .save copies", "loop over *.sql and cp each to .sql.prev", "each .html should have a .backup twin", "back up all .csv here individually"]
    run: for f in knobs/*.conf; do cp --backup=numbered "$f" "$f.bak"; done
    python: |-
      import pathlib, shutil, time
      for f in sorted(pathlib.Path("knobs").glob("*.conf")):
          new = pathlib.Path(f"{f}.bak")
          if new.exists():
              new.rename(f"{new}.{time.time_ns()}~")
          shutil.copy(f, new)
    setup: put 'knobs/a b.conf' knobs/c.txt
    check: only knobs 'a b.conf' 'a b.conf.bak' c.txt
  - ask:
      - copy the folder structure of loft to shell, without the files
      - recreate only the directories of loft under shell
    also: ["Replicates a directory hierarchy with no files in it.", "Reproduce the directory tree of source in target, without copying any file.", "same subfolders as 2023 in 2024, but empty", "clone the skeleton of project", "I want the layout of clients and none of the documents", "mirror dirs only", "could you duplicate just the empty folder tree of lab?", "copy directories but not their contents", "rsync the structure alone", "use last year's folders as a blank template", "rebuild the hierarchy of src in out, no content"]
    run: rsync -a --include='*/' --exclude='*' loft/ shell/
    python: |-
      import os, pathlib
      for f in pathlib.Path("loft").rglob("*"):
          if f.is_dir():
              os.makedirs("shell" / f.relative_to("loft"), exist_ok=True)
    setup: put 'loft/a b/c/d.txt' loft/e
    check: |-
      [ -d 'shell/a b/c' ] && only shell
  - ask:
      - copy the files in store modified in the last 3 days to fresh
      - put copies of the store files changed within 3 days in fresh
    also: ["Copies recently modified files to a directory.", "Find the files in the directory work that were changed in the past 7 days and copy them to the directory weekly.", "back up what I edited this week to usb", "cp files newer than 2 days into recent", "the last 24 hours' files from logs, copied to review", "collect copies of the lately updated documents", "could you duplicate anything less than 5 days old into hot?", "find -mtime -1 and cp to daily", "copy only recent files", "my colleague needs the files touched since yesterday, copy them to share", "copy .csv files up to 10 days of age to out"]
    run: |-
      mkdir -p fresh
      find store -type f -mtime -3 -exec cp --backup=numbered {} fresh/ \;
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("fresh", exist_ok=True)
      for f in sorted(pathlib.Path("store").rglob("*")):
          if f.is_file() and (time.time() - f.stat().st_mtime) // 86400 < 3:
              new = pathlib.Path("fresh", f.name)
              if new.exists():
                  new.rename(f"{new}.{time.time_ns()}~")
              shutil.copy(f, new)
    setup: put 'store/x/a b' store/c; touch -d 2020-01-01 store/c
    check: only fresh 'a b' && only store c 'x/a b'
  - ask:
      - copy the files in barn that contain quince to out
      - put copies of the files mentioning quince under barn in out
    also: ["copy the files in /data/mill that contain FAIL to review", "duplicate each file under /etc/web having ssl inside into tls", "gather copies of the notes in /home/li that say recipe in cooking", "the auditor wants every document in /srv/docs that includes refund, copy them to audit", "I need the files of /opt/src with FIXME in their text in todo too", "Copies the files whose contents match a string.", "Copy every file in the directory mail that contains the word \"invoice\" to the directory bills.", "grep -l ERROR and cp the hits to triage", "keep the originals, but collect the logs saying timeout in slow", "cp whatever has the phrase top secret inside to vault", "back up only the files with TODO in their text"]
    run: |-
      mkdir -p out
      grep -rlZF 'quince' barn | xargs -0 -I{} cp --backup=numbered {} out/
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("out", exist_ok=True)
      for f in sorted(pathlib.Path("barn").rglob("*")):
          if f.is_file() and "quince" in f.read_text(errors="ignore"):
              new = pathlib.Path("out", f.name)
              if new.exists():
                  new.rename(f"{new}.{time.time_ns()}~")
              shutil.copy(f, new)
    setup: put barn/a 'barn/hay/quince 1'
    check: only out 'quince 1' && only barn a 'hay/quince 1'
  - ask:
      - update safe from loft, copying only the files that are newer
      - sync loft to safe, skipping files that are newer in safe
    also: ["cp -u", "Copies a file only when the source is newer than the destination or is missing there.", "Update the directory backup with the new and changed files of the directory work.", "incremental copy of docs to usb", "refresh the outdated files in mirror from master", "bring stage up to date with dev, deleting nothing", "rsync just the changes from a to b", "could you sync new and modified files to the nas?", "don't recopy what is unchanged", "overwrite only older versions in dest", "synchronize src into dst, one way"]
    run: rsync -au loft/ safe/
    python: |-
      import pathlib, shutil
      for f in pathlib.Path("loft").rglob("*"):
          new = pathlib.Path("safe", f.relative_to("loft"))
          if f.is_file() and (not new.exists() or f.stat().st_mtime > new.stat().st_mtime):
              new.parent.mkdir(parents=True, exist_ok=True)
              shutil.copy2(f, new)
    setup: put {loft,safe}/{a,b} loft/x/c; touch -d 2020-01-01 loft/a safe/b
    check: cd safe && survive safe/a loft/b loft/x/c
  - ask:
      - make safe an exact mirror of loft, deleting the extra files
      - sync loft to safe and remove whatever loft does not have
    also: ["rsync --delete", "Mirrors a directory, removing extraneous files from the destination.", "Synchronize the directory replica with the directory master so that both are identical. Files absent from master must be deleted.", "files I removed from site still linger in www, make them match", "make usb identical to music", "one-way sync with deletion", "could you mirror docs to cold and purge the leftovers?", "dst must end up the same as src, nothing extra", "sync and prune obsolete files in the copy", "true mirror of /srv/a at /srv/b, strays removed", "propagate deletions to the backup too"]
    run: rsync -a --delete loft/ safe/
    python: |-
      import pathlib, shutil
      shutil.copytree("loft", "safe", dirs_exist_ok=True)
      for f in sorted(pathlib.Path("safe").rglob("*"), reverse=True):
          if not pathlib.Path("loft", f.relative_to("safe")).exists():
              if f.is_dir() and not f.is_symlink():
                  f.rmdir()
              else:
                  f.unlink()
    setup: put 'loft/x/a b' safe/old/c
    check: diff -r loft safe && only safe 'x/a b'
  - ask:
      - move the folder theme into attic
      - put the directory theme, with all it holds, inside attic
    also: ["Moves a directory into another directory.", "Move the directory drafts into the directory archive, so that it becomes archive/drafts.", "mv photos /mnt/disk/", "the project is finished, its folder belongs under done", "relocate the dir lib to be a subfolder of vendor", "shift the whole assets folder beneath public", "could you tuck the directory 2022 away in past?", "nest tests inside src", "move the two folders a and b under all", "transfer the folder itself, not only its files, to cold", "the plugins directory should live within app"]
    run: |-
      mkdir -p attic
      mv --backup=numbered theme attic/
    python: |-
      import os, shutil
      os.makedirs("attic", exist_ok=True)
      shutil.move("theme", "attic")
    setup: put theme/.rc 'theme/a b/c.js'
    check: only attic theme/.rc 'theme/a b/c.js' && [ ! -e theme ]
  - ask:
      - move the files larger than 500 KB from store to heavy
      - put the store files bigger than 500k in heavy
    also: ["move the files over 10 KB from barn to out", "shift whatever exceeds 5 MB from site to heavy", "can the oversized ones in pics, beyond 3M, go to raw?", "mail rejects more than 20 MB, set those in outbox aside in later", "relocate the large files, over 500k, out of repo into assets", "mv 1G+ files, home to nas", "move everything larger than 10 KB under barn into out", "Moves the files that exceed a given size to a directory.", "Move every file in the directory uploads whose size is greater than 1 MB to the directory large.", "find -size +100M and mv to bulk", "separate the huge videos, 2 GB and up, into big", "files above 50 kilobytes go to overflow"]
    run: |-
      mkdir -p heavy
      find store -type f -size +500k ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec mv --backup=numbered {} heavy/ \;
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("heavy", exist_ok=True)
      for f in sorted(pathlib.Path("store").rglob("*")):
          if f.is_file() and f.stat().st_size > 500 * 1024 and not {".git", ".venv", "node_modules"} & set(f.parts):
              new = pathlib.Path("heavy", f.name)
              if new.exists():
                  new.rename(f"{new}.{time.time_ns()}~")
              shutil.move(f, new)
    setup: put store/a; truncate -s 1M 'store/b c'; installed store 'b c'
    check: only store a && only heavy 'b c' && spared store
  - ask:
      - move all files in inbox except the .pdf ones to rest
      - put every file of inbox that is not a .pdf in the folder rest
    also: ["Moves the files that do not match a pattern.", "Move all files from the directory scans to the directory other, except those ending in .tif.", "only the .py should stay in src, shift the other files to misc", "mv everything but *.md to assets", "relocate non-.jpg files from cam to junk", "move all files other than README.md into old", "could you transfer whatever isn't .csv out of feed to held?", "leave the .txt and move the remaining files to bin", "move files excluding the .log ones", "anything without the .mp3 extension goes to extras", "apart from index.html, move the files to past"]
    run: |-
      mkdir -p rest
      find inbox -maxdepth 1 -type f ! -name '*.pdf' -exec mv --backup=numbered {} rest/ \;
    python: |-
      import os, pathlib, shutil, time
      os.makedirs("rest", exist_ok=True)
      for f in sorted(pathlib.Path("inbox").iterdir()):
          if f.is_file() and f.suffix != ".pdf":
              new = pathlib.Path("rest", f.name)
              if new.exists():
                  new.rename(f"{new}.{time.time_ns()}~")
              shutil.move(f, new)
    setup: put inbox/a.pdf 'inbox/b c.tmp'
    check: only inbox a.pdf && only rest 'b c.tmp'
  - ask:
      - delete the file plan.txt
      - remove plan.txt
    also: ["delete plan.txt", "delete a.md and b.md", "I don't need notes.bak any more, get rid of it", "can you wipe draft.doc along with draft.pdf?", "could you bin jan.csv as well as feb.csv?", "trash the file draft.doc", "rm /tmp/core.dump", "app.pid and app.lock are stale, remove the two", "Removes a file.", "Delete the file named obsolete.log from the current directory.", "unlink a.out", "erase the single file tmp/x.dat"]
    run: rm plan.txt
    python: |-
      import os
      os.remove("plan.txt")
    setup: put plan.txt keep.txt
    check: only . keep.txt
  - ask:
      - delete the .aux and .toc files under paper
      - remove every file ending in .aux or .toc from paper and its subfolders
    also: ["delete the .png and .gif files under desk", "paper: .aux plus .log gone", "Deletes the files that have any of several extensions.", "Remove all files with the extension .tmp or .bak from the directory tree work.", "clean both *.o and *.a out of build", "get rid of .log, .out and .err files in runs", "purge two kinds of junk, .swp and .orig", "could you erase either .jpg or .jpeg files below cam?", "rm files matching multiple patterns recursively", "wipe the .pyc as well as the .pyo", "src is littered with .rej and .orig, discard both types", "find -name a -o -name b -delete"]
    run: find paper -type f \( -name '*.aux' -o -name '*.toc' \) ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib
      for f in pathlib.Path("paper").rglob("*"):
          if f.is_file() and f.suffix in [".aux", ".toc"] and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.unlink()
    setup: put paper/a.tex 'paper/b c.aux' paper/x/d.toc; installed paper 'b c.aux'
    check: only paper a.tex && spared paper
  - ask:
      - empty the file kiln.log without deleting it
      - truncate kiln.log to zero bytes
    also: ["Truncates a file to zero length.", "Clear the contents of the file debug.log, but keep the file itself.", "wipe what's written in notes.txt", "app.log is huge and still open, blank it", "reset out.txt to an empty file", "erase all text from todo.md", "could you zero out error.log?", "make history.txt 0 bytes", "delete every line of scratch.txt, leave the file", "clear the log file", "flush the content of queue.dat"]
    run: truncate -s 0 kiln.log
    python: |-
      import os
      os.truncate("kiln.log", 0)
    setup: put kiln.log
    check: |-
      [ -f kiln.log ] && [ ! -s kiln.log ]
  - ask:
      - empty all .log files under mill without deleting them
      - truncate every .log in mill to zero bytes
    also: ["Truncates each matching file to zero length.", "Clear the contents of all .txt files in the directory out, keeping the files themselves.", "blank every log below /var/app", "the logs fill the disk but must go on existing, zero them all", "reset each .csv in feed to an empty file", "find and truncate *.out", "could you wipe the text of all the .err files in jobs?", "make all files in spool 0 bytes", "recursively clear the log files, keep the names", "erase the content of each .tmp", "flush all logs in place"]
    run: find mill -type f -name '*.log' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec truncate -s 0 {} +
    python: |-
      import os, pathlib
      for f in pathlib.Path("mill").rglob("*.log"):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              os.truncate(f, 0)
    setup: put 'mill/x/a b.log' mill/c.txt
    check: |-
      [ -f 'mill/x/a b.log' ] && [ ! -s 'mill/x/a b.log' ] && [ -s mill/c.txt ]
  - ask:
      - delete all files under desk but keep the folders
      - remove every file in desk and its subfolders, leaving the directory structure
    also: ["Deletes regular files recursively and preserves the directories.", "Remove all files from the directory tree out without removing any directory.", "files only should go from cache, dirs stay", "find -type f -delete", "the app needs its subfolders, so wipe just the files in data", "strip the tree down to empty folders", "could you erase the documents in each subdirectory but not the subdirectories?", "purge files, retain hierarchy", "clear every file at any depth, skeleton intact", "empty all the subfolders of runs", "discard the files and keep the layout"]
    run: find desk -type f ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib
      for f in pathlib.Path("desk").rglob("*"):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.unlink()
    setup: put desk/a 'desk/b c/d'; installed desk a
    check: only desk && [ -d 'desk/b c' ] && spared desk
  - ask:
      - rename the files in scans to upper case
      - make the file names in scans all capitals
    also: ["make the file names in reel uppercase", "capitalise all letters of the filenames in fonts", "convert every name in reel to upper case", "could you turn the names in disk into big letters?", "I want a.txt and the like in export as A.TXT", "the old device reads only capital names, convert those in card", "Converts file names to uppercase.", "Rename all files in the directory dos so that their names contain only uppercase letters.", "upcase every filename here", "all caps for the names in disk", "change lowercase names to uppercase in pics"]
    run: cd scans && for f in *[a-z]*; do mv -n -- "$f" "${f^^}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("scans").iterdir()):
          new = f.with_name(f.name.upper())
          if not new.exists():
              f.rename(new)
    setup: put 'scans/My cat.png' scans/b
    check: only scans B 'MY CAT.PNG'
  - ask:
      - replace spaces with underscores in all file and folder names under reel
      - recursively rename everything in reel to have underscores for spaces
    also: ["replace spaces with underscores in all names under reel, subfolders too", "can directories and files everywhere below art get _ for spaces?", "whole /srv/music tree, blanks to _", "my script fails on blanks deep inside data, rename all levels", "rename everything with a space anywhere in reel to use underscores", "despace every name at any depth of photos", "folders as well as files in course have spaces, use underscores throughout", "recursively remove the spaces from file and folder names in reel, using _", "Recursively substitutes underscores for spaces in file and directory names.", "Rename all files and directories in the tree media, including nested ones, so that no name contains a space.", "find names with blanks in every subdirectory and rename them", "nested folders too, spaces to hyphens"]
    run: |-
      find reel -depth -name '* *' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' | while IFS= read -r f; do
        name=$(basename "$f")
        mv -nT "$f" "$(dirname "$f")/${name// /_}"
      done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("reel").rglob("* *"), reverse=True):
          new = f.with_name(f.name.replace(" ", "_"))
          if not new.exists() and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.rename(new)
    setup: put 'reel/a b/c d e' 'reel/f g'
    check: only reel a_b/c_d_e f_g
  - ask:
      - put today's date in front of the names of the .jpg files in reel
      - prefix each .jpg in reel with the current date and an underscore
    also: ["prepend the current day to each .sql name in dumps", "datestamp the filenames of the .log in jobs", "tomorrow's run overwrites the .xml in feed, stamp their names with today's date", "I want the .wav in rec to begin with YYYY-MM-DD of today", "Prepends the current date to file names.", "Rename every .log file in the directory out so that its name begins with today's date in the format YYYY-MM-DD.", "timestamp prefix on all reports", "rename the scans to start with the date", "could you date the filenames in inbox?", "add the date to each file name"]
    run: for f in reel/*.jpg; do mv -n "$f" "reel/$(date +%F)_${f##*/}"; done
    python: |-
      import datetime, pathlib
      for f in sorted(pathlib.Path("reel").glob("*.jpg")):
          new = f.with_name(f"{datetime.date.today()}_{f.name}")
          if not new.exists():
              f.rename(new)
    setup: put 'reel/a b.jpg' reel/c.txt
    check: only reel "$(date +%F)_a b.jpg" c.txt
  - ask:
      - remove the .part extension from the files in inbox
      - rename the .part files in inbox so that they lose the .part ending
    also: ["Strips an extension from file names.", "Rename every file ending in .bak in the directory conf by removing that extension.", "drop the trailing .txt from all filenames", "a.conf.disabled should be a.conf again, for all of them", "take the .sh suffix off the scripts in bin", "chop .orig from the end of the names", "could you rename the files in raw to have no .dat extension?", "undo the .old renaming", "the downloads all end in .download, cut that off", "unsuffix *.tmp", "get rid of the file extensions in the names, keep the files"]
    run: for f in inbox/*.part; do mv -n "$f" "${f%.part}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("inbox").glob("*.part")):
          new = f.with_name(f.name.removesuffix(".part"))
          if not new.exists():
              f.rename(new)
    setup: put 'inbox/a b.iso.part' inbox/c.txt
    check: only inbox 'a b.iso' c.txt
  - ask:
      - rename each .conf file in knobs by appending .off
      - add .off to the end of the names of the .conf files in knobs
    also: ["Appends a suffix to the full name of each matching file.", "Rename every .log file in the directory out by adding the extension .old after its existing name.", "a.txt to a.txt.bak for all, by renaming", "disable the plugins by tacking .disabled onto each filename", "give every file in done an additional .processed extension", "second extension .orig on all .c", "could you rename the .csv to .csv.done?", "mv each file to its name plus .1", "stick .save after the extension", "append .bak to all file names here", "mark the handled files with a trailing .ok"]
    run: for f in knobs/*.conf; do mv -n "$f" "$f.off"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("knobs").glob("*.conf")):
          new = f.with_name(f.name + ".off")
          if not new.exists():
              f.rename(new)
    setup: put 'knobs/a b.conf' knobs/c.txt
    check: only knobs 'a b.conf.off' c.txt
  - ask:
      - remove _copy from the file names in reel
      - rename the files in reel to drop the text _copy
    also: ["\"-final\" out of /srv/docs filenames", "cut the suffix _old before the extension in conf", "a_edited.png and the like in pics should be plain a.png", "every file in songs has -official in its name, take that bit out", "/opt/art names minus _v2", "Deletes a substring from file names.", "Rename each file in the directory out whose name contains \"-draft\" by removing that text.", "strip the word sample out of every filename", "erase (1) from the names in dl", "could you delete the part _tmp wherever it is in a name?", "filenames without the -min piece"]
    run: cd reel && for f in *_copy*; do mv -n -- "$f" "${f/_copy/}"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("reel").glob("*_copy*")):
          new = f.with_name(f.name.replace("_copy", "", 1))
          if not new.exists():
              f.rename(new)
    setup: put 'reel/a b_copy.jpg' reel/c.jpg
    check: only reel 'a b.jpg' c.jpg
