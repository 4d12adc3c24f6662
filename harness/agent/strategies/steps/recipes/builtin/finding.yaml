version: 1
recipes:
  - ask:
      - find the file named b.md under store
      - where is b.md in store?
    also: ["where is b.md?", "find the folder named low under barn", "find files in store with \"BIG\" in the name, ignoring case", "I lost thesis.tex somewhere in backup, track it down", "could you look for a directory named cache under home?", "the build wants logo.svg and I forgot which subfolder of assets has it", "search src for folders called tests", "locate b.md somewhere inside store and give its path", "case-insensitive search of store for names like BIG", "/home/li filenames containing resume", "the tool wants the path to the include dir within sdk", "hunt down budget.ods below documents"]
    run: find store -name 'b.md'
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = store/sub/b.md ]
  - ask:
      - list all .md files under store
      - find md files in store recursively
    also: ["list every .svg file in art, at any depth", "find all .rs files below src and print their paths", "save the sorted paths of all .md files under store to index.lst", "save just the names of the .md files under store to names.lst", "dump each .sql filename in db without its path into q.list", "could you record all .csv locations in exports in found.txt, in order?", "I want titles.txt with the .pdf file names from tax, folder part stripped", "not sure what .sh scripts ops has, find them all", "write where every .py below src is to modules.txt, alphabetically", "the player needs a playlist, put the path of each .mp3 in music in all.m3u", ".jpg filenames only, /srv/cam, to pics.out", "which .csv files are there in exports?"]
    run: find store -type f -name '*.md' | sort
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = $'store/a 1.md\nstore/sub/b.md' ]
  - ask:
      - how many files are in store, including subfolders?
      - count all files under store recursively
    also: ["count the files in /data/mill", "write the number of files in desk to qty.txt", "tally every file below photos", "I need to verify the copy, give me how many files backup holds in total", "could you count everything in drop and save that to amount.num?", "what's the overall number of files under mail and its subdirectories?", "record how many files repo has in stats.log", "the sync is slow and I wonder about the number of files in media altogether", "can result.md hold just how many files are in queue?", "monitoring reads depth.dat, put the count of files in spool there", "tally every file in store at any depth", "I need to compare with the source, so count what /mnt/bak holds"]
    run: find store -type f | wc -l
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 4 ]
  - ask:
      - how many files are directly in store, not in subfolders?
      - count the files at the top level of store
    also: ["how many .png files are directly in desk?", "non-recursive number of .jpg, /srv/cam", "I need the count for spool itself without descending", "nested ones don't matter, give the number of .pdf immediately inside tax", "could you count the .sh in ops, ignoring subdirectories?", "tally the .csv lying right in exports", "count .py at the first level of app only", "how many regular files sit at the top of media?", "nested stuff doesn't matter, tell me the number of files immediately inside desktop", "tally the files lying right in downloads, skipping directories", "could you count the files in drop, ignoring its subdirectories?", "top-level file count of /srv/www"]
    run: find store -maxdepth 1 -type f | wc -l
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 3 ]
  - ask:
      - how many .md files are under store?
      - count the md files in store
    also: ["count the .png files under desk and write the number to pics.txt", "I need the total of .log files under jobs kept in a file howmany.txt", "could you tell me how many .log files jobs has at any depth?", "tally the .csv files throughout exports", "I wonder about the size of my library, give the number of .epub anywhere in books", "count every .html below site", "the migration needs an estimate, count .php files in legacy and its subfolders", "can result.md hold just the count of .sh files in ops?", "what's the total number of .mp3 files in music?", "how many markdown (.md) documents have I got in store", "the dashboard reads amount.dat, put the count of .pdf in tax there", "save how many png files desk has in pics.txt"]
    run: find store -type f -name '*.md' | wc -l
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - how many subdirectories does store have?
      - count the folders inside store
    also: ["number of dirs in /opt/sdk", "tally the directories below photos", "I need to know the amount of nested folders under mail", "each client has a folder, so tell me the number of directories in clients", "could you count only the directories in vendor?", "how many folders are inside projects?", "count the subfolders of repo", "folder count of /srv/www", "number of directories under store", "how many folders are inside store", "tally the directories in store"]
    run: find store -mindepth 1 -type d | wc -l
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - list the subfolders of store
      - which directories are in store?
    also: ["/opt/apps subdirectories only", "show just the folders inside projects", "print the directories directly under home, no files", "I forgot which albums I have, name the folders in photos", "files clutter the view, display only the child directories of repo", "dirs in /srv", "which subdirectories does clients contain?", "what folders are there in backup?", "show only the dirs in store"]
    run: find store -mindepth 1 -maxdepth 1 -type d | sort
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = $'store/sub\nstore/void' ]
  - ask:
      - list the hidden files in theme
      - which dotfiles are in theme?
    also: ["show names starting with a dot in theme", "ls shows nothing in skel but it isn't empty, show the hidden stuff", "could you display only the dotfiles of profile?", "I suspect concealed dot files in www, print them", "are there any hidden files in upload?", "reveal invisible files under usb", "/srv/app hidden entries", "show the names starting with a dot in repo", "dotfiles in /home/li"]
    run: find theme -mindepth 1 -maxdepth 1 -name '.*'
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ "$OUT" = theme/.rc ]
  - ask:
      - what is the largest file under store?
      - find the biggest file in store
    also: ["write the name of the largest file in /data/mill to big.txt", "what is the smallest file in store?", "show the 2 largest files in store", "record which file takes most space in /opt/sdk in max.lst", "could you identify the file of maximum size in mail?", "I'll delete it later, so note the filename with most bytes under /var/tmp in later.log", "list the three heaviest files below downloads", "repo is bloated, name its top 3 biggest files", "rank the 4 fattest files of home", "one export was cut short, show the smallest one in exports", "I'm out of space, give me the 20 files in data that use the most", "tiniest file in /var/log"]
    run: find store -type f -printf '%s %p\n' | sort -nr | head -1 | cut -d' ' -f2-
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/my big.iso' ]
  - ask:
      - what is the newest file in store?
      - which file under store was modified most recently?
    also: ["what is the oldest file in store?", "print the newest .txt file in barn", "could you identify the last edited file in wiki?", "I wonder how far back photos goes, give the file with the earliest date", "which file in logs has gone unchanged the longest?", "show the contents of the most recent .txt in barn", "find the latest changed file in store", "something just landed in uploads, tell me which file is youngest", "name the freshest file of downloads", "I want to see inside whichever .csv in exports came last", "find the most ancient file below attic", "read out the last modified .eml in mail"]
    run: find store -type f -printf '%T@ %p\n' | sort -nr | head -1 | cut -d' ' -f2-
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/a 1.md' ]
  - ask:
      - find files larger than 2 MB in store
      - which files under store are bigger than 2M?
    also: ["list store files over 2 megabytes", "the disk is tight, look for huge files, 50MB plus, in home", "/srv/media, size above 1G", "list anything bigger than 500 KB below site", "mail rejects big attachments, tell me which files in outbox are more than 25 MB", "which files in dumps go beyond 200k?", "show the files exceeding 10 megabytes in repo", "are there files heavier than 5 MB in assets?", "files over 100M in /var", "anything over 2 MB in store", "which files in store are huge, above 2 MB"]
    run: find store -type f -size +2M
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/my big.iso' ]
  - ask:
      - find files in store older than 60 days
      - which files under store were not modified for 60 days?
    also: ["spool may hold leftovers, look for files last changed over a month ago", "are there any files in logs past 14 days of age?", "list what hasn't been modified for a year in wiki", "show files untouched for more than two weeks in drop", "I'm planning a cleanup, tell me which files in cache are over 90 days old", "which files in reports date from more than 10 days back?", "stale files in /srv/tmp, 7+ days", "/var/backups files, age over 30 days", "list store files last changed more than 60 days ago"]
    run: find store -type f -mtime +60
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/my big.iso' ]
  - ask:
      - find files in store modified in the last 3 days
      - which files under store changed within 3 days?
    also: ["which files in barn changed in the last 30 minutes?", "list what was edited this week in thesis", "could you look for recently changed files in app, up to 4 days back?", "the job just ran, tell me what it wrote in out these 3 minutes", "list recent store files, less than 3 days old", "/etc changes, past 2 days", "show files touched within 5 days under src", "back from holiday, I want the files in share newer than 10 days", "list files in home saved within two hours", "the site broke lately, tell me which files in conf changed since yesterday", "which files in wiki were updated in the past week?", "I saved it moments ago, look for files in docs from the last 15 minutes"]
    run: find store -type f -mtime -3
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [[ $OUT == *b.md* && $OUT != *iso* ]]
  - ask:
      - list the files in barn modified between 2020-01-01 and 2021-01-01
      - which files under barn date from 2020-01-01 up to 2021-01-01?
    also: ["could you find files in wiki last changed between two dates?", "search scans for files dated within a range, 2021-02-01 until 2021-03-01", "show what in docs was edited during 2019", "for my taxes I need the files in bills from the year 2018", "the break-in was on 2024-04-09, list files in www changed that day", "which files of mail were modified in May 2017?", "/var/app, mtime 2023-06-01 to 2023-06-15", "find the files in barn changed after 2020-01-01 and before 2021-01-01", "/srv/cam files from March 2022"]
    run: find barn -type f -newermt '2020-01-01' ! -newermt '2021-01-01'
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = barn/b.txt ]
  - ask:
      - find the empty files in store
      - which files under store are zero bytes?
    also: ["list the empty folders under barn", "show directories without any content below photos", "find the subfolders of barn with nothing in them", "before pruning I want to see which dirs in mail hold no files", "could you look for contentless directories in share?", "print the hollow subdirectories of src", "some downloads failed, tell me which files in fetched are 0 bytes", "list the blank files below exports", "which files under runs have nothing in them?", "I suspect zero-length files in backup, look for them", "some students handed in nothing, name the empty folders in hw", "/opt/tree vacant folders"]
    run: find store -type f -empty
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = store/nil.txt ]
  - ask:
      - how much disk space does store use?
      - size of the store folder
    also: ["how big is the directory store", "cache seems bloated, report the room it takes up", "I must fit thesis on a stick, tell me how big the folder is", "measure the directory photos, human-readable", "show the disk usage of node_modules", "how large is the backup directory altogether?", "what does the whole mail folder weigh?", "du of /var/log", "/srv/media total size", "how much room does store take up", "how big is the store folder"]
    run: du -sh store | cut -f1
    setup: mkdir store; head -c 200K /dev/urandom > store/a
    check: |-
      [[ $OUT == 2??K ]]
  - ask:
      - show the size of each subfolder of barn, biggest first
      - how much space does every folder in barn use?
    also: ["which subfolder of store is the biggest?", "break down the disk usage of projects by subdirectory", "could you print sizes for all subdirs of apps?", "name the fattest directory under media", "largest dir in /var", "find the folder taking most space inside projects", "one of the clients directories is huge, point it out", "I don't know where the space went, size up each dir in srv", "need an overview of how heavy every album in photos is", "could you identify the top space hog among the subfolders of data?", "what folder eats the most room in store", "how big is each of the folders in backup?"]
    run: du -sh barn/*/ | sort -hr
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [[ $OUT == *barn/hay* ]]
  - ask:
      - total size in bytes of the .md files under store
      - how many bytes do the md files in store add up to?
    also: ["sum of *.log sizes in /var/app", "measure all .pdf in tax together", "the .png files in site feel heavy, give their overall size", "I wonder what deleting them saves, total the bytes of the .o files in build", "how much space do the .csv files in exports take altogether?", "add up the sizes of every .mp3 below music", "/srv/cam .jpg combined bytes", "how many bytes are all the .sql in dumps?", "sum the sizes of *.md in store"]
    run: find store -type f -name '*.md' -printf '%s\n' | awk '{s += $1} END {print s + 0}'
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 17 ]
  - ask:
      - how many lines are in all .md files under store together?
      - total line count of the md files in store
    also: ["add up the line counts of every .js below ui", "the boss wants a figure, sum the lines in all .java throughout core", "how many lines do the .sql in db have overall?", "could you total the lines over each .sh under ops?", "count lines of code across the .go in svc", "LOC for /opt/engine .c files", "I need the combined line total of the .tex files in book", "what do the lines of the .md files in store add up to", "overall line count of store's .md files", "total lines of *.py in /srv/app", "count lines across every .md in store"]
    run: find store -type f -name '*.md' -exec awk 1 {} + | wc -l
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - count the files in store by extension
      - how many files of each type are under store?
    also: ["could you summarise share per file extension?", "/home/li extensions with counts", "I've no idea what dump holds, give the number of files per suffix", "make a histogram of file endings under repo", "for the inventory I need counts for every extension in media", "how many of each kind of file does assets have?", "most common file extensions in store", "tally how many files of each type are in downloads", "file type breakdown of /srv/www"]
    run: find store -type f -name '*.*' | sed 's/.*\.//' | sort | uniq -c | sort -nr
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [[ $OUT == *'2 md'* ]]
  - ask:
      - find duplicate files in misc
      - which files in misc have identical content?
    also: ["list files under misc that are copies of each other", "spot files with the same content under music", "docs wastes space on doubles, detect them", "are any two files in papers byte for byte equal?", "list the redundant copies in downloads by checksum", "I imported twice, show which files in camera are exact copies of each other", "which files under art are duplicates?", "dupes in /srv/photos", "/home/li identical files", "which files in misc are copies of each other", "any files with the same content in misc"]
    run: find misc -type f -exec md5sum {} + | sort | uniq -w32 -D | cut -c35-
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = $'misc/a\nmisc/b' ]
  - ask:
      - count the files in each subfolder of barn
      - how many files does every folder in barn hold?
    also: ["which subfolder of barn has the most files?", "per-dir file counts, /srv/mail", "one client in clients sent the most documents, name that directory", "show the subdirectory of src with more files than any other", "could you print each subfolder of runs and its file total?", "identify the album in photos having the most pictures", "I want to compare the folders in hw, give each one's number of files", "inodes are short, list every dir of var with its count", "/home, files by folder", "inodes ran out, tell me which folder of cache has most files", "could you find the most crowded folder of share?", "tally the files for each album in photos"]
    run: for d in barn/*/; do echo "$(basename "$d") $(find "$d" -type f | wc -l)"; done
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = 'hay 1' ]
  - ask:
      - list the .txt files in barn, skipping the folder hay
      - find .txt files under barn but not inside hay
    also: ["which .yml are in ops, apart from those under old?", "I want my own .php in site, leave out the cache dir", "search repo for .md, ignoring the .git directory", "could you find .css in ui while pruning dist?", "build drowns the results, find .h in game without looking there", "show the .c files of src excluding the vendor folder", "/srv/app *.js, not node_modules", ".py in /opt/api minus venv", "which .txt files does barn have outside hay?"]
    run: find barn -name '*.txt' ! -path '*/hay/*'
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = barn/b.txt ]
  - ask:
      - which files in store contain TODO?
      - find the file under store that mentions TODO
    also: ["which file in /data/mill mentions gateway?", "save the paths of the files in /data/mill containing FAIL to hits.txt", "which files in warren mention fetchYak, not counting node_modules?", "can you search web for TOKEN while skipping the build folder?", "list the files below src with the text FIXME inside", "where in store did I write TODO", "grep -rl password /etc/app", "we're dropping jquery, name every file in ui that uses it", "one of the files in /opt/conf has the word legacy, tell me which", "where in /var/mail is the message about parking?", "which of our sources reference jQuery, apart from vendor?", "could you find the files in mail whose content includes refund?"]
    run: grep -rlF --exclude-dir={.git,.venv,node_modules} 'TODO' store
    setup: put store/a 'store/TODO 1'; installed store 'TODO 1'
    check: prints 'store/TODO 1'
  - ask:
      - how many files in store contain TODO?
      - count the files under store that mention TODO
    also: ["number of files with FIXME in /srv/app", "tally the documents in notes that say budget", "to size the job I need the number of files in site that use jquery", "could you count the matching files for panic in logs?", "count files below src having the text deprecated", "legal asks in how many files of mail the word refund appears", "/etc/web files mentioning ssl, count", "how many of the files under conf include localhost?", "number of store files with TODO in them", "number of files in store that mention TODO", "tally the documents in store that say TODO"]
    run: grep -rlF --exclude-dir={.git,.venv,node_modules} 'TODO' store | wc -l
    setup: put store/a 'store/TODO 1'; installed store 'TODO 1'
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - which .md files in store do not contain TODO?
      - list md files under store lacking TODO
    also: ["some jobs never finished, name the .log files in runs where DONE is absent", "could you find .tex files in book that don't have label?", "every .c in src needs a License line, tell me which have none", "grep -L strict on /opt/js *.js", "show .conf files under web without ssl in them", "list the .html in site that are missing the text viewport", "which .yml in deploy never mention limits?", "/srv/app .py files lacking Copyright", "find store md files where TODO is missing"]
    run: grep -rLF --include='*.md' 'TODO' store
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = store/sub/b.md ]
  - ask:
      - search the .md files in store for TODO, with line numbers
      - grep TODO in md files under store, showing file and line
    also: ["where exactly does DROP appear in the .sql files of db?", "I have to fix each use of oldapi, print the matching lines in the .go files of svc", "need exact locations of http: in the .html of site", "look through the .js under ui for console.log, giving line numbers", "could you grep the .tex in book for cite, showing file name and line?", "show each line with printf in the .c files of src and where it is", "/etc/web .conf hits for listen, file and line", "grep -rn FIXME /srv/app *.py", "where does TODO appear in the md files of store?"]
    run: grep -rnF --include='*.md' 'TODO' store
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/a 1.md:1:TODO' ]
  - ask:
      - how many times does TODO occur across all files in store?
      - count TODO occurrences under store in total
    also: ["how many FAIL lines are in all .log files in /data/mill?", "could you sum the matches of panic over each file in logs?", "before renaming oldapi I need the number of instances in the whole svc tree", "tally every appearance of foo throughout src", "I overuse the word very, total up its uses across essays", "count all the mentions of refund in the files of mail together", "/opt/book, hit count for dragon overall", "how often does localhost show up in everything under conf?", "last night was bad, give the overall number of WARN lines in the logs of /opt/bot", "tally lines with denied across every log in /var/auth", "how many lines say PASS among the .tap files in /tmp/t?", "I need one figure for refund rows in all the .csv of /srv/sales"]
    run: grep -roF 'TODO' store | wc -l
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - show gem.txt, which is somewhere in barn
      - find gem.txt under barn and print it
    also: ["I forgot where in home pin.txt is, tell me what's in it", "track down VERSION below opt and display its text", "what does the gem.txt buried in barn say?", "could you search backup for note.rst and show what it says?", "dig up todo.md in docs and read it out", "content of motd, somewhere in /etc", "hint.dat is hidden deep in maze, I need its contents", "locate + cat token.txt in /srv", "what is written in the app.ini that's somewhere under conf?"]
    run: find barn -name 'gem.txt' -exec cat {} +
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = 'alpha quince' ]
  - ask:
      - which file in misc has the most lines?
      - find the longest file in misc by line count
    also: ["file under misc with the highest number of lines", "one of the lists is far longer than the rest, tell me which has more lines than any other", "name the lengthiest text in chapters, counting lines", "I want to split the worst offender, show the file in lib with most lines", "could you identify the file with the top line count in sheets?", "find the file with the greatest number of lines below src", "which file under tests is longest in lines?", "longest file by lines in /srv/app", "/var/log highest line count", "longest file in misc by lines", "which file in misc is the lengthiest"]
    run: |-
      grep -rc '' misc | sort -t: -k2,2nr | head -1 | cut -d: -f1
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/c ]
  - ask:
      - which files differ between loft and safe?
      - compare the folders loft and safe
    also: ["which files are in loft but missing from safe?", "list the files that changed from the folder old to new", "could you find what mirror is missing from master?", "the copy may be incomplete, compare the directory photos with usb", "the backup skipped something, tell me which file of docs isn't in cold", "show filenames present in the dir v1 and gone in v2", "only in /srv/a, not /srv/b", "which files in card never made it to library?", "I need the names that exist in the directory en but not in fr", "check the tree v1 against v2", "could you spot the differences between the dirs site and mirror?", "stage behaves unlike prod, tell me which files aren't the same"]
    run: diff -rq loft safe || [ $? = 1 ]
    setup: mkdir -p loft/nook safe; echo one > loft/a.txt; echo two > loft/nook/b.txt; echo pic > loft/c.png; echo x > safe/a.txt
    check: |-
      [[ $OUT == *a.txt*differ* ]]
