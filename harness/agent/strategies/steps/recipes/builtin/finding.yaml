version: 1
recipes:
  - ask:
      - find the file named b.md under store
      - where is b.md in store?
    also: ["where is b.md?", "I lost thesis.tex somewhere in backup, track it down", "the build wants logo.svg and I forgot which subfolder of assets has it", "locate b.md somewhere inside store and give its path", "hunt down budget.ods below documents", "Searches a directory tree for a file with a given name.", "Locate the file named setup.cfg under the directory repo and print its path.", "find every file called Makefile", "path to config.json, wherever it is", "in which subdirectory is main.go?"]
    run: find store -name 'b.md'
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("b.md"):
          print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = store/sub/b.md ]
  - ask:
      - list all .md files under store
      - find md files in store recursively
    also: ["list every .svg file in art, at any depth", "find all .rs files below src and print their paths", "not sure what .sh scripts ops has, find them all", "which .csv files are there in exports?", "Recursively prints the paths of the files with a given extension.", "Find all files ending in .conf in the directory etc and its subdirectories.", "show all Python files in the project", "display every text file below here", "search for *.log"]
    run: find store -type f -name '*.md' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("store").rglob("*.md")):
          if f.is_file():
              print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = $'store/a 1.md\nstore/sub/b.md' ]
  - ask:
      - how many files are in store, including subfolders?
      - count all files under store recursively
    also: ["count the files in /data/mill", "write the number of files in desk to qty.txt", "tally every file below photos", "I need to verify the copy, give me how many files backup holds in total", "could you count everything in drop and save that to amount.num?", "what's the overall number of files under mail and its subdirectories?", "record how many files repo has in stats.log", "the sync is slow and I wonder about the number of files in media altogether", "can result.md hold just how many files are in queue?", "monitoring reads depth.dat, put the count of files in spool there", "tally every file in store at any depth", "I need to compare with the source, so count what /mnt/bak holds", "Counts the regular files in a directory tree.", "Determine the total number of files in the directory data and all of its subdirectories.", "recursive file count", "output how many files exist below here"]
    run: find store -type f | wc -l
    python: |-
      import pathlib
      print(sum(f.is_file() for f in pathlib.Path("store").rglob("*")))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 4 ]
  - ask:
      - how many files are directly in store, not in subfolders?
      - count the files at the top level of store
    also: ["how many .png files are directly in desk?", "non-recursive number of .jpg, /srv/cam", "I need the count for spool itself without descending", "nested ones don't matter, give the number of .pdf immediately inside tax", "could you count the .sh in ops, ignoring subdirectories?", "tally the .csv lying right in exports", "count .py at the first level of app only", "how many regular files sit at the top of media?", "nested stuff doesn't matter, tell me the number of files immediately inside desktop", "tally the files lying right in downloads, skipping directories", "could you count the files in drop, ignoring its subdirectories?", "top-level file count of /srv/www", "Counts the regular files of one directory without descending.", "Print the number of files in the current directory, excluding subdirectories and their contents.", "file count of this folder only", "how many plain files at depth 1?"]
    run: find store -maxdepth 1 -type f | wc -l
    python: |-
      import pathlib
      print(sum(f.is_file() for f in pathlib.Path("store").iterdir()))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 3 ]
  - ask:
      - how many .md files are under store?
      - count the md files in store
    also: ["count the .png files under desk and write the number to pics.txt", "I need the total of .log files under jobs kept in a file howmany.txt", "could you tell me how many .log files jobs has at any depth?", "tally the .csv files throughout exports", "I wonder about the size of my library, give the number of .epub anywhere in books", "count every .html below site", "the migration needs an estimate, count .php files in legacy and its subfolders", "can result.md hold just the count of .sh files in ops?", "what's the total number of .mp3 files in music?", "how many markdown (.md) documents have I got in store", "the dashboard reads amount.dat, put the count of .pdf in tax there", "save how many png files desk has in pics.txt", "Counts the files with a given extension.", "Determine how many files ending in .txt exist in the directory notes, including its subdirectories.", "number of Python files in the project", "count files matching test_*"]
    run: find store -type f -name '*.md' | wc -l
    python: |-
      import pathlib
      print(sum(f.is_file() for f in pathlib.Path("store").rglob("*.md")))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - how many subdirectories does store have?
      - count the folders inside store
    also: ["number of dirs in /opt/sdk", "tally the directories below photos", "I need to know the amount of nested folders under mail", "each client has a folder, so tell me the number of directories in clients", "could you count only the directories in vendor?", "how many folders are inside projects?", "count the subfolders of repo", "folder count of /srv/www", "number of directories under store", "how many folders are inside store", "tally the directories in store", "Counts the directories in a tree.", "Determine the total number of subdirectories under the directory data, not counting data itself.", "recursive directory count", "output how many dirs exist below here"]
    run: find store -mindepth 1 -type d | wc -l
    python: |-
      import pathlib
      print(sum(f.is_dir() for f in pathlib.Path("store").rglob("*")))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - list the subfolders of store
      - which directories are in store?
    also: ["/opt/apps subdirectories only", "show just the folders inside projects", "print the directories directly under home, no files", "I forgot which albums I have, name the folders in photos", "files clutter the view, display only the child directories of repo", "dirs in /srv", "which subdirectories does clients contain?", "what folders are there in backup?", "show only the dirs in store", "Lists the immediate subdirectories of a directory.", "Display only the directories in the current directory, one per line.", "ls -d */", "top-level folders here"]
    run: find store -mindepth 1 -maxdepth 1 -type d | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("store").iterdir()):
          if f.is_dir():
              print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = $'store/sub\nstore/void' ]
  - ask:
      - list the hidden files in theme
      - which dotfiles are in theme?
    also: ["show names starting with a dot in theme", "ls shows nothing in skel but it isn't empty, show the hidden stuff", "could you display only the dotfiles of profile?", "I suspect concealed dot files in www, print them", "are there any hidden files in upload?", "reveal invisible files under usb", "/srv/app hidden entries", "show the names starting with a dot in repo", "dotfiles in /home/li", "Lists only the entries whose names begin with a period.", "Display the hidden files of the directory home, and no others.", "ls -d .*", "just the dot entries here"]
    run: find theme -mindepth 1 -maxdepth 1 -name '.*'
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("theme").glob(".*")):
          print(f)
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ "$OUT" = theme/.rc ]
  - ask:
      - what is the largest file under store?
      - find the biggest file in store
    also: ["write the name of the largest file in /data/mill to big.txt", "record which file takes most space in /opt/sdk in max.lst", "could you identify the file of maximum size in mail?", "I'll delete it later, so note the filename with most bytes under /var/tmp in later.log", "Prints the path of the largest file in a tree.", "Determine which single file in the directory data has the greatest size.", "heaviest file here", "which file uses the most bytes?", "name the bulkiest .log"]
    run: find store -type f -printf '%s %p\n' | sort -nr | head -1 | cut -d' ' -f2-
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("store").rglob("*") if f.is_file()]
      print(max(files, key=os.path.getsize))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/my big.iso' ]
  - ask:
      - what is the newest file in store?
      - which file under store was modified most recently?
    also: ["print the newest .txt file in barn", "could you identify the last edited file in wiki?", "find the latest changed file in store", "something just landed in uploads, tell me which file is youngest", "name the freshest file of downloads", "Prints the most recently modified file of a tree.", "Determine which file in the directory data has the latest modification time.", "what did I save last?", "most recent .log here"]
    run: find store -type f -printf '%T@ %p\n' | sort -nr | head -1 | cut -d' ' -f2-
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("store").rglob("*") if f.is_file()]
      print(max(files, key=os.path.getmtime))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/a 1.md' ]
  - ask:
      - find files larger than 2 MB in store
      - which files under store are bigger than 2M?
    also: ["list store files over 2 megabytes", "the disk is tight, look for huge files, 50MB plus, in home", "/srv/media, size above 1G", "list anything bigger than 500 KB below site", "mail rejects big attachments, tell me which files in outbox are more than 25 MB", "which files in dumps go beyond 200k?", "show the files exceeding 10 megabytes in repo", "are there files heavier than 5 MB in assets?", "files over 100M in /var", "anything over 2 MB in store", "which files in store are huge, above 2 MB", "Lists the files that exceed a given size.", "Find all files in the directory data whose size is greater than 100 kilobytes.", "find -size +1M", "display the big files, 1000 bytes and up"]
    run: find store -type f -size +2M
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and f.stat().st_size > 2 * 1024 * 1024:
              print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/my big.iso' ]
  - ask:
      - find files in store older than 60 days
      - which files under store were not modified for 60 days?
    also: ["spool may hold leftovers, look for files last changed over a month ago", "are there any files in logs past 14 days of age?", "list what hasn't been modified for a year in wiki", "show files untouched for more than two weeks in drop", "I'm planning a cleanup, tell me which files in cache are over 90 days old", "which files in reports date from more than 10 days back?", "stale files in /srv/tmp, 7+ days", "/var/backups files, age over 30 days", "list store files last changed more than 60 days ago", "Lists the files last modified more than a given number of days ago.", "Find all files in the directory data that have not been changed in the past 30 days.", "find -mtime +7", "display outdated files, half a year and up"]
    run: find store -type f -mtime +60
    python: |-
      import pathlib, time
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and (time.time() - f.stat().st_mtime) // 86400 > 60:
              print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/my big.iso' ]
  - ask:
      - find files in store modified in the last 3 days
      - which files under store changed within 3 days?
    also: ["list what was edited this week in thesis", "could you look for recently changed files in app, up to 4 days back?", "list recent store files, less than 3 days old", "/etc changes, past 2 days", "show files touched within 5 days under src", "back from holiday, I want the files in share newer than 10 days", "the site broke lately, tell me which files in conf changed since yesterday", "which files in wiki were updated in the past week?", "Lists the files modified within a given number of days.", "Find all files in the directory data that were changed during the last 7 days.", "find -mtime -1", "display files updated in the past 24 hours"]
    run: find store -type f -mtime -3
    python: |-
      import pathlib, time
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and (time.time() - f.stat().st_mtime) // 86400 < 3:
              print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [[ $OUT == *b.md* && $OUT != *iso* ]]
  - ask:
      - list the files in barn modified between 2020-01-01 and 2021-01-01
      - which files under barn date from 2020-01-01 up to 2021-01-01?
    also: ["could you find files in wiki last changed between two dates?", "search scans for files dated within a range, 2021-02-01 until 2021-03-01", "show what in docs was edited during 2019", "for my taxes I need the files in bills from the year 2018", "the break-in was on 2024-04-09, list files in www changed that day", "which files of mail were modified in May 2017?", "/var/app, mtime 2023-06-01 to 2023-06-15", "find the files in barn changed after 2020-01-01 and before 2021-01-01", "/srv/cam files from March 2022", "Lists the files whose modification time falls within a date range.", "Find the files in the directory data that were last changed after 2022-01-01 but before 2022-07-01.", "find -newermt", "files modified on a specific date, 2021-11-03"]
    run: find barn -type f -newermt '2020-01-01' ! -newermt '2021-01-01'
    python: |-
      import datetime, pathlib
      for f in pathlib.Path("barn").rglob("*"):
          if f.is_file() and "2020-01-01" <= str(datetime.date.fromtimestamp(f.stat().st_mtime)) < "2021-01-01":
              print(f)
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = barn/b.txt ]
  - ask:
      - find the empty files in store
      - which files under store are zero bytes?
    also: ["some downloads failed, tell me which files in fetched are 0 bytes", "list the blank files below exports", "which files under runs have nothing in them?", "I suspect zero-length files in backup, look for them", "Lists the regular files of size zero.", "Find all empty files in the directory data and print their paths.", "find -type f -empty", "display files with no content", "any 0-byte files here?"]
    run: find store -type f -empty
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and f.stat().st_size == 0:
              print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = store/nil.txt ]
  - ask:
      - how much disk space does store use?
      - size of the store folder
    also: ["how big is the directory store", "cache seems bloated, report the room it takes up", "I must fit thesis on a stick, tell me how big the folder is", "measure the directory photos, human-readable", "show the disk usage of node_modules", "how large is the backup directory altogether?", "what does the whole mail folder weigh?", "du of /var/log", "/srv/media total size", "how much room does store take up", "how big is the store folder", "Summarizes the disk usage of a directory.", "Display the total size of the directory data in human-readable form.", "du -sh .", "storage consumed by this folder"]
    run: du -sh store | cut -f1
    python: |-
      import math, pathlib
      size = sum(f.lstat().st_blocks for f in [pathlib.Path("store"), *pathlib.Path("store").rglob("*")]) / 2
      unit = 0
      while size >= 1024:
          size, unit = size / 1024, unit + 1
      print(math.ceil(size * 10) / 10 if size < 10 else math.ceil(size), "KMGT"[unit], sep="")
    setup: mkdir store; head -c 200K /dev/urandom > store/a
    check: |-
      [[ $OUT == 2??K ]]
  - ask:
      - show the size of each subfolder of barn, biggest first
      - how much space does every folder in barn use?
    also: ["break down the disk usage of projects by subdirectory", "could you print sizes for all subdirs of apps?", "I don't know where the space went, size up each dir in srv", "need an overview of how heavy every album in photos is", "how big is each of the folders in backup?", "Reports the disk usage of each subdirectory, sorted by size.", "Display the size of every immediate subdirectory of data in human-readable form, in descending order.", "du one level deep", "rank the folders here by space used", "per-directory storage breakdown"]
    run: du -sh barn/*/ | sort -hr
    python: |-
      import glob, math, pathlib
      sizes = {d: sum(f.lstat().st_blocks for f in [pathlib.Path(d), *pathlib.Path(d).rglob("*")]) / 2 for d in glob.glob("barn/*/")}
      for d in sorted(sizes, key=sizes.get, reverse=True):
          size, unit = sizes[d], 0
          while size >= 1024:
              size, unit = size / 1024, unit + 1
          print(f"{math.ceil(size * 10) / 10 if size < 10 else math.ceil(size)}{'KMGT'[unit]}\t{d}")
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [[ $OUT == *barn/hay* ]]
  - ask:
      - total size in bytes of the .md files under store
      - how many bytes do the md files in store add up to?
    also: ["sum of *.log sizes in /var/app", "measure all .pdf in tax together", "the .png files in site feel heavy, give their overall size", "I wonder what deleting them saves, total the bytes of the .o files in build", "how much space do the .csv files in exports take altogether?", "add up the sizes of every .mp3 below music", "/srv/cam .jpg combined bytes", "how many bytes are all the .sql in dumps?", "sum the sizes of *.md in store", "Sums the sizes of the matching files.", "Calculate the combined size, in bytes, of all files in the directory data.", "cumulative byte count of the .txt files", "output the total bytes of every file below here"]
    run: find store -type f -name '*.md' -printf '%s\n' | awk '{s += $1} END {print s + 0}'
    python: |-
      import pathlib
      print(sum(f.stat().st_size for f in pathlib.Path("store").rglob("*.md") if f.is_file()))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 17 ]
  - ask:
      - how many lines are in all .md files under store together?
      - total line count of the md files in store
    also: ["add up the line counts of every .js below ui", "the boss wants a figure, sum the lines in all .java throughout core", "how many lines do the .sql in db have overall?", "could you total the lines over each .sh under ops?", "count lines of code across the .go in svc", "LOC for /opt/engine .c files", "I need the combined line total of the .tex files in book", "what do the lines of the .md files in store add up to", "overall line count of store's .md files", "total lines of *.py in /srv/app", "count lines across every .md in store", "Counts the lines of all matching files together.", "Calculate the total number of lines across all .txt files in the directory notes, recursively.", "grand total from wc -l over *.c", "cumulative lines of every file below here"]
    run: find store -type f -name '*.md' -exec awk 1 {} + | wc -l
    python: |-
      import pathlib
      print(sum(len(f.read_bytes().splitlines()) for f in pathlib.Path("store").rglob("*.md") if f.is_file()))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - count the files in store by extension
      - how many files of each type are under store?
    also: ["could you summarise share per file extension?", "/home/li extensions with counts", "I've no idea what dump holds, give the number of files per suffix", "make a histogram of file endings under repo", "for the inventory I need counts for every extension in media", "how many of each kind of file does assets have?", "most common file extensions in store", "tally how many files of each type are in downloads", "file type breakdown of /srv/www", "Prints each file extension with its number of files.", "Group the files in the directory data by extension and display the count of each group, most frequent first.", "frequency of file suffixes", "distribution of formats here"]
    run: find store -type f -name '*.*' | sed 's/.*\.//' | sort | uniq -c | sort -nr
    python: |-
      import collections, pathlib
      counts = collections.Counter(f.name.split(".")[-1] for f in pathlib.Path("store").rglob("*.*") if f.is_file())
      for extension, n in counts.most_common():
          print(n, extension)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [[ $OUT == *'2 md'* ]]
  - ask:
      - find duplicate files in misc
      - which files in misc have identical content?
    also: ["list files under misc that are copies of each other", "spot files with the same content under music", "docs wastes space on doubles, detect them", "are any two files in papers byte for byte equal?", "list the redundant copies in downloads by checksum", "I imported twice, show which files in camera are exact copies of each other", "which files under art are duplicates?", "dupes in /srv/photos", "/home/li identical files", "which files in misc are copies of each other", "any files with the same content in misc", "Lists the files that have identical checksums.", "Identify all files in the directory data whose contents are the same as those of another file.", "repeated files by md5 hash", "display clones, whatever their names"]
    run: find misc -type f -exec md5sum {} + | sort | uniq -w32 -D | cut -c35-
    python: |-
      import hashlib, pathlib
      files = [f for f in sorted(pathlib.Path("misc").rglob("*")) if f.is_file() and not f.is_symlink()]
      sums = [hashlib.md5(f.read_bytes()).hexdigest() for f in files]
      for digest, f in sorted(zip(sums, files)):
          if sums.count(digest) > 1:
              print(f)
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = $'misc/a\nmisc/b' ]
  - ask:
      - count the files in each subfolder of barn
      - how many files does every folder in barn hold?
    also: ["per-dir file counts, /srv/mail", "could you print each subfolder of runs and its file total?", "I want to compare the folders in hw, give each one's number of files", "inodes are short, list every dir of var with its count", "/home, files by folder", "tally the files for each album in photos", "Prints each subdirectory with its number of files.", "For every subdirectory of data, display its name and how many files it contains.", "files per directory", "breakdown of file totals by folder"]
    run: for d in barn/*/; do echo "$(basename "$d") $(find "$d" -type f | wc -l)"; done
    python: |-
      import pathlib
      for d in sorted(pathlib.Path("barn").iterdir()):
          if d.is_dir():
              print(d.name, sum(f.is_file() for f in d.rglob("*")))
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = 'hay 1' ]
  - ask:
      - list the .txt files in barn, skipping the folder hay
      - find .txt files under barn but not inside hay
    also: ["which .yml are in ops, apart from those under old?", "I want my own .php in site, leave out the cache dir", "search repo for .md, ignoring the .git directory", "could you find .css in ui while pruning dist?", "build drowns the results, find .h in game without looking there", "show the .c files of src excluding the vendor folder", "/srv/app *.js, not node_modules", ".py in /opt/api minus venv", "which .txt files does barn have outside hay?", "Finds files while excluding a directory.", "List all .log files under the directory data, except those in the subdirectory old.", "find with -prune", "display all files but omit anything within tmp"]
    run: find barn -name '*.txt' ! -path '*/hay/*'
    python: |-
      import pathlib
      for f in pathlib.Path("barn").rglob("*.txt"):
          if "hay" not in f.parts:
              print(f)
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = barn/b.txt ]
  - ask:
      - which files in store contain TODO?
      - find the file under store that mentions TODO
    also: ["which file in /data/mill mentions gateway?", "save the paths of the files in /data/mill containing FAIL to hits.txt", "which files in warren mention fetchYak, not counting node_modules?", "can you search web for TOKEN while skipping the build folder?", "list the files below src with the text FIXME inside", "where in store did I write TODO", "grep -rl password /etc/app", "we're dropping jquery, name every file in ui that uses it", "one of the files in /opt/conf has the word legacy, tell me which", "where in /var/mail is the message about parking?", "which of our sources reference jQuery, apart from vendor?", "could you find the files in mail whose content includes refund?", "Recursively prints the names of the files that contain a string.", "List the paths of all files in the directory data whose contents include the word \"secret\".", "filenames only, for the text timeout", "display the documents with the phrase due date inside"]
    run: grep -rlF --exclude-dir={.git,.venv,node_modules} 'TODO' store
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*"):
          if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts):
              if "TODO" in f.read_text(errors="ignore"):
                  print(f)
    setup: put store/a 'store/TODO 1'; installed store 'TODO 1'
    check: prints 'store/TODO 1'
  - ask:
      - how many files in store contain TODO?
      - count the files under store that mention TODO
    also: ["number of files with FIXME in /srv/app", "tally the documents in notes that say budget", "to size the job I need the number of files in site that use jquery", "could you count the matching files for panic in logs?", "count files below src having the text deprecated", "legal asks in how many files of mail the word refund appears", "/etc/web files mentioning ssl, count", "how many of the files under conf include localhost?", "number of store files with TODO in them", "number of files in store that mention TODO", "tally the documents in store that say TODO", "Counts the files whose contents match a string.", "Determine how many files in the directory data contain the word \"error\" at least once.", "grep -rl piped to wc", "output the number of documents with the phrase due date inside"]
    run: grep -rlF --exclude-dir={.git,.venv,node_modules} 'TODO' store | wc -l
    python: |-
      import pathlib
      files = [f for f in pathlib.Path("store").rglob("*") if f.is_file() and not {".git", ".venv", "node_modules"} & set(f.parts)]
      print(sum("TODO" in f.read_text(errors="ignore") for f in files))
    setup: put store/a 'store/TODO 1'; installed store 'TODO 1'
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - which .md files in store do not contain TODO?
      - list md files under store lacking TODO
    also: ["some jobs never finished, name the .log files in runs where DONE is absent", "could you find .tex files in book that don't have label?", "every .c in src needs a License line, tell me which have none", "grep -L strict on /opt/js *.js", "show .conf files under web without ssl in them", "list the .html in site that are missing the text viewport", "which .yml in deploy never mention limits?", "/srv/app .py files lacking Copyright", "find store md files where TODO is missing", "Lists the files that have no match for a string.", "Find all files in the directory data that do not contain the word \"approved\".", "files without match", "display the scripts with no set -e anywhere inside"]
    run: grep -rLF --include='*.md' 'TODO' store
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*.md"):
          if f.is_file() and "TODO" not in f.read_text(errors="ignore"):
              print(f)
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = store/sub/b.md ]
  - ask:
      - search the .md files in store for TODO, with line numbers
      - grep TODO in md files under store, showing file and line
    also: ["where exactly does DROP appear in the .sql files of db?", "I have to fix each use of oldapi, print the matching lines in the .go files of svc", "need exact locations of http: in the .html of site", "look through the .js under ui for console.log, giving line numbers", "could you grep the .tex in book for cite, showing file name and line?", "show each line with printf in the .c files of src and where it is", "/etc/web .conf hits for listen, file and line", "grep -rn FIXME /srv/app *.py", "where does TODO appear in the md files of store?", "Recursively prints matching lines with file name and line number.", "Search all .py files in the directory src for the string \"import os\" and display each match with its location.", "path:line:text for every hit of malloc", "on which lines of which files is timeout?"]
    run: grep -rnF --include='*.md' 'TODO' store
    python: |-
      import pathlib
      for f in pathlib.Path("store").rglob("*.md"):
          for n, line in enumerate(f.read_text(errors="ignore").splitlines(), 1):
              if "TODO" in line:
                  print(f"{f}:{n}:{line}")
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 'store/a 1.md:1:TODO' ]
  - ask:
      - how many times does TODO occur across all files in store?
      - count TODO occurrences under store in total
    also: ["how many FAIL lines are in all .log files in /data/mill?", "could you sum the matches of panic over each file in logs?", "before renaming oldapi I need the number of instances in the whole svc tree", "tally every appearance of foo throughout src", "I overuse the word very, total up its uses across essays", "count all the mentions of refund in the files of mail together", "/opt/book, hit count for dragon overall", "how often does localhost show up in everything under conf?", "last night was bad, give the overall number of WARN lines in the logs of /opt/bot", "tally lines with denied across every log in /var/auth", "how many lines say PASS among the .tap files in /tmp/t?", "I need one figure for refund rows in all the .csv of /srv/sales", "Counts all occurrences of a string in a directory tree.", "Determine the total number of times the word \"error\" appears in all files of the directory logs.", "grand total of hits for null, recursive", "overall frequency of a phrase across many files"]
    run: grep -roF 'TODO' store | wc -l
    python: |-
      import pathlib
      print(sum(f.read_text(errors="ignore").count("TODO") for f in pathlib.Path("store").rglob("*") if f.is_file()))
    setup: mkdir -p store/sub store/void; echo TODO > 'store/a 1.md'; printf 'hello there!' > store/sub/b.md; touch store/nil.txt; truncate -s 3M 'store/my big.iso'; touch -d 2020-01-01 store/*.iso; touch -d tomorrow store/*.md
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - show gem.txt, which is somewhere in barn
      - find gem.txt under barn and print it
    also: ["I forgot where in home pin.txt is, tell me what's in it", "track down VERSION below opt and display its text", "what does the gem.txt buried in barn say?", "could you search backup for note.rst and show what it says?", "dig up todo.md in docs and read it out", "content of motd, somewhere in /etc", "hint.dat is hidden deep in maze, I need its contents", "locate + cat token.txt in /srv", "what is written in the app.ini that's somewhere under conf?", "Finds a file by name and prints its contents.", "A file named clue.txt is located in some subdirectory of data. Display its contents.", "find and cat every .ver file", "output the text of all files called NOTES below here"]
    run: find barn -name 'gem.txt' -exec cat {} +
    python: |-
      import pathlib
      for f in pathlib.Path("barn").rglob("gem.txt"):
          print(f.read_text(), end="")
    setup: mkdir -p barn/hay/low out; echo 'alpha quince' > barn/hay/low/gem.txt; echo beta > barn/b.txt; seq 99 > barn/c.csv; touch -d 2020-05-05 barn/b.txt; touch -d 2021-05-05 barn/c.csv
    check: |-
      [ "$OUT" = 'alpha quince' ]
  - ask:
      - which file in misc has the most lines?
      - find the longest file in misc by line count
    also: ["file under misc with the highest number of lines", "one of the lists is far longer than the rest, tell me which has more lines than any other", "name the lengthiest text in chapters, counting lines", "I want to split the worst offender, show the file in lib with most lines", "could you identify the file with the top line count in sheets?", "find the file with the greatest number of lines below src", "which file under tests is longest in lines?", "longest file by lines in /srv/app", "/var/log highest line count", "longest file in misc by lines", "which file in misc is the lengthiest", "Prints the file with the greatest line count.", "Determine which file in the directory data contains the largest number of lines.", "wc -l winner here", "the .py with the maximum of lines"]
    run: |-
      grep -rc '' misc | sort -t: -k2,2nr | head -1 | cut -d: -f1
    python: |-
      import pathlib
      files = [f for f in pathlib.Path("misc").rglob("*") if f.is_file()]
      print(max(files, key=lambda f: len(f.read_bytes().splitlines())))
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/c ]
  - ask:
      - which files differ between loft and safe?
      - compare the folders loft and safe
    also: ["list the files that changed from the folder old to new", "the copy may be incomplete, compare the directory photos with usb", "check the tree v1 against v2", "could you spot the differences between the dirs site and mirror?", "stage behaves unlike prod, tell me which files aren't the same", "Compares two directories recursively and reports the files that differ.", "Compare the directories old and new and list the differences briefly.", "diff -rq a b", "are the two folders identical?"]
    run: diff -rq loft safe || [ $? = 1 ]
    python: |-
      import pathlib
      for name in sorted({f.relative_to(top) for top in ["loft", "safe"] for f in pathlib.Path(top).rglob("*")}):
          a, b = "loft" / name, "safe" / name
          if a.is_file() and b.is_file() and a.read_bytes() != b.read_bytes():
              print(f"Files {a} and {b} differ")
          elif a.exists() != b.exists() and a.parent.exists() and b.parent.exists():
              print(f"Only in {a.parent if a.exists() else b.parent}: {name.name}")
    setup: mkdir -p loft/nook safe; echo one > loft/a.txt; echo two > loft/nook/b.txt; echo pic > loft/c.png; echo x > safe/a.txt
    check: |-
      [[ $OUT == *a.txt*differ* ]]
  - ask:
      - list the contents of the folder desk
      - what is in desk?
    also: ["ls", "Lists directory contents.", "List the files and directories in the current directory, one per line.", "show me what's here", "display the entries of /srv/app", "which files are in this folder?", "print the names in docs alphabetically", "I just cloned repo, let me see what it has", "directory listing of /opt", "could you list the files in downloads?", "output everything in the working directory", "list files"]
    run: ls desk
    python: |-
      import os
      for name in sorted(os.listdir("desk")):
          if not name.startswith("."):
              print(name)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints 'a b.txt' c.md sub
  - ask:
      - list everything in desk, including hidden files
      - show all entries of desk, dotfiles too
    also: ["ls -a", "Lists all entries, including those that start with a dot.", "List all files in the current directory, including the hidden ones.", "show both visible and hidden files", "I can't see .env in the listing, show the lot", "display the full contents of home with dot entries", "ls -A /srv/app", "could you print every name in repo, even hidden?", "all files here, normal plus invisible", "don't ignore dotfiles when listing conf", "complete listing, hidden included"]
    run: ls -A desk
    python: |-
      import os
      for name in sorted(os.listdir("desk")):
          print(name)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints .rc 'a b.txt' c.md sub
  - ask:
      - show a detailed listing of desk
      - list desk in long format, with permissions, owners, sizes and dates
    also: ["ls -l", "Lists directory contents in long format.", "Display detailed information about each file in the current directory.", "ls -la /srv/app", "show the files here with all their details", "long listing with human-readable sizes", "I want to see rights, owner and date of everything in conf", "verbose directory listing", "could you list docs with full attributes?", "ll", "ls -lh of downloads"]
    run: ls -l desk
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: |-
      [[ $OUT == *-rw*root*c.md* ]]
  - ask:
      - list only the files directly in desk, not the folders
      - print the names of the regular files at the top level of desk
    also: ["Lists the regular files of a directory, omitting subdirectories.", "Display the names of the files in the current directory, excluding directories.", "files only, no dirs", "ls without the folders", "show just plain files in /srv/app, non-recursive", "subfolders clutter the view, give me the loose files in home", "which regular files sit right in conf?", "could you output the filenames here and skip directories?", "find -maxdepth 1 -type f", "non-directory entries of docs", "first-level files of repo"]
    run: find desk -maxdepth 1 -type f -printf '%f\n' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").iterdir()):
          if f.is_file():
              print(f.name)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints .rc 'a b.txt' c.md
  - ask:
      - list the files in bin3 sorted by size, largest first
      - order the names in bin3 from biggest to smallest
    also: ["ls -S", "Sorts a directory listing by file size.", "List the files of the current directory in descending order of size.", "arrange downloads by how big the files are", "show the files here ranked by size", "I want the heavy ones on top when listing media", "size-ordered listing of /var/log", "could you sort the contents of docs by bytes?", "display filenames, big to small", "list by size", "print the names in out by decreasing size"]
    run: ls -S bin3
    python: |-
      import os
      for name in sorted(os.listdir("bin3"), key=lambda name: -os.path.getsize(f"bin3/{name}")):
          print(name)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints 'b b' c a
  - ask:
      - list the files in bin3 by modification time, newest first
      - order the names in bin3 from most to least recently changed
    also: ["ls -t", "Sorts a directory listing by modification time.", "List the files of the current directory sorted by date, with the most recent first.", "arrange downloads by date", "show the files here with the latest on top", "I want to see what changed last, list logs by time", "date-ordered listing of /var/mail", "could you sort the contents of docs by mtime?", "display filenames, new to old", "reverse chronological listing", "print the names in out by recency"]
    run: ls -t bin3
    python: |-
      import os
      for name in sorted(os.listdir("bin3"), key=lambda name: -os.path.getmtime(f"bin3/{name}")):
          print(name)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints c a 'b b'
  - ask:
      - list all files under desk recursively
      - print the path of every file in desk and its subfolders
    also: ["find . -type f", "Recursively lists the regular files of a directory tree.", "Display the paths of all files in the directory data and all of its subdirectories, sorted.", "show every file at any depth", "I need a full inventory of the files below repo", "recursive file listing of /srv/app", "which files exist anywhere in backup?", "could you output all nested files, one per line?", "walk the tree and print each file", "enumerate the files throughout docs", "all files, subdirectories included"]
    run: find desk -type f | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("*")):
          if f.is_file():
              print(f)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
  - ask:
      - show the directory tree of desk
      - draw the structure of desk as a tree
    also: ["tree", "Displays a directory hierarchy as an indented tree.", "Print the directory structure of the project in a tree-like format.", "visualize the folder layout here", "I'm new to this repo, show how it is organised", "tree view of /srv/app", "hierarchical overview of docs", "could you diagram the folders and files of site?", "outline of the nesting in src", "show the tree two levels deep", "ascii tree of the current directory"]
    run: tree desk
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: |-
      [[ $OUT == *sub*d.txt* ]]
  - ask:
      - how many entries are in desk, files and folders together?
      - count the items directly in desk, hidden ones too
    also: ["ls piped to wc -l", "Counts the entries of a directory.", "Print the number of items, both files and directories, in the current directory.", "how many things are in downloads?", "number of entries in /srv/app", "tally everything at the top of home, whatever its type", "item count of this folder", "could you count files plus subfolders in docs?", "how long is the listing of spool?", "total of objects right in repo", "output the amount of directory entries"]
    run: ls -A desk | wc -l
    python: |-
      import os
      print(len(os.listdir("desk")))
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints 4
  - ask:
      - list the .txt files directly in desk, not in subfolders
      - show desk/*.txt
    also: ["ls *.csv", "Lists the files of one directory that match a wildcard.", "Display the files with the extension .log in the current directory only.", "which .sh files are right here?", "non-recursive search for .jpg in cam", "top-level .md of repo", "nested ones don't matter, show the .pdf immediately inside tax", "could you print the .conf in /etc/app without descending?", "find -maxdepth 1 -name", "the text files in this folder", "glob *.py here"]
    run: find desk -maxdepth 1 -type f -name '*.txt' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").glob("*.txt")):
          print(f)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints 'desk/a b.txt'
  - ask:
      - print just the names of the .txt files under desk, without their paths
      - list the base names of all .txt files in desk
    also: ["save just the names of the .md files under store to names.lst", "dump each .sql filename in db without its path into q.list", "I want titles.txt with the .pdf file names from tax, folder part stripped", ".jpg filenames only, /srv/cam, to pics.out", "Prints the names of matching files with leading directories removed.", "Find all .log files in the directory data and display only their file names, not the directories.", "basename of every .py below src", "bare filenames, no folder part", "I don't care where they are, only what the .pdf are called", "could you show the .jpg in cam by name only?", "find -printf %f", "names, not paths, of all files here"]
    run: find desk -type f -name '*.txt' -printf '%f\n' | sort
    python: |-
      import pathlib
      for name in sorted(f.name for f in pathlib.Path("desk").rglob("*.txt")):
          print(name)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints 'a b.txt' d.txt
  - ask:
      - save the sorted paths of all .txt files under desk to index.lst
      - write a list of the .txt files in desk into index.lst
    also: ["save the sorted paths of all .md files under store to index.lst", "could you record all .csv locations in exports in found.txt, in order?", "write where every .py below src is to modules.txt, alphabetically", "the player needs a playlist, put the path of each .mp3 in music in all.m3u", "Writes the paths of the matching files to a file.", "Find all .conf files in the directory etc and store their paths in the file found.txt, one per line.", "redirect the file listing to files.txt", "create an inventory file of everything in data", "export the list of .jpg below cam to pics.lst", "could you put the find results in out.txt?", "make a manifest of the files in dist", "save the directory listing to a text file"]
    run: find desk -type f -name '*.txt' | sort > index.lst
    python: |-
      import pathlib
      paths = sorted(f"{f}\n" for f in pathlib.Path("desk").rglob("*.txt"))
      pathlib.Path("index.lst").write_text("".join(paths))
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: lists index.lst 'desk/a b.txt' desk/sub/d.txt
  - ask:
      - list the absolute paths of the .txt files under desk
      - print the full path of every .txt file in desk
    also: ["Lists files with their absolute path names.", "Display the absolute path of each file in the directory data.", "full paths of all files here", "the playlist needs paths from the root, list the .mp3 that way", "realpath of each .conf below etc", "show the files in docs with complete paths, not relative", "could you output fully qualified filenames for src?", "find with $PWD", "every file's whole path starting at /", "absolute locations of the .log files", "ls with full paths"]
    run: find desk -type f -name '*.txt' -exec realpath {} + | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("*.txt")):
          print(f.resolve())
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints "$PWD/desk/a b.txt" "$PWD/desk/sub/d.txt"
  - ask:
      - list the .txt files in desk without their extension
      - print the names of desk/*.txt with the .txt left off
    also: ["Prints file names with the suffix removed.", "Display the name of each .py file in the directory mods, omitting the extension.", "stems of all .csv here", "I need the song titles, so the filenames minus .mp3", "show the .conf names, no ending", "basename -s .md for every page", "could you list the scripts with .sh stripped from the output?", "filenames sans extension", "output only the part before the dot for each file", "module names from the *.rb files", "list them and hide the file suffix"]
    run: basename -s .txt desk/*.txt
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").glob("*.txt")):
          print(f.stem)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints 'a b'
  - ask:
      - list every file under bin3 with its size in bytes
      - show the size and path of each file in bin3
    also: ["Prints the size of each file beside its name.", "For every file in the directory data, display its size in bytes and its path.", "how big is each file here?", "filenames and sizes", "I want to compare them, give the bytes for each .log", "per-file sizes below /srv/app", "could you output a table of size and name for docs?", "find -printf size and path", "byte count of every individual .csv", "display the files along with how large they are", "sizes of all the files, one by one"]
    run: find bin3 -type f -printf '%s %p\n' | sort -k2
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("bin3").rglob("*")):
          if f.is_file():
              print(f.stat().st_size, f)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints '9 bin3/a' '3000 bin3/b b' '200 bin3/c'
  - ask:
      - find the files under desk with memo in the name, ignoring case
      - which file names in desk contain memo, in upper or lower case?
    also: ["find files in store with \"BIG\" in the name, ignoring case", "case-insensitive search of store for names like BIG", "/home/li filenames containing resume", "Searches for files whose names contain a string, case-insensitively.", "Find all files in the directory data whose name includes the word \"report\", regardless of case.", "find -iname", "it was called something with invoice, look in docs", "partial filename match for draft", "list files having 2023 as part of their name", "could you show anything named like readme, any capitalisation?", "substring search on filenames", "files with test somewhere in the filename"]
    run: find desk -type f -iname '*memo*' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("*")):
          if f.is_file() and "memo" in f.name.lower():
              print(f)
    setup: put 'desk/a MEMO.txt' desk/memos/b desk/x/memo
    check: prints 'desk/a MEMO.txt' desk/x/memo
  - ask:
      - find the files under desk whose names start with inv
      - list the files in desk beginning with inv
    also: ["Lists the files whose names have a given prefix.", "Find all files in the directory data whose name begins with \"log_\".", "files prefixed tmp", "show whatever is named test_ something", "names with the first letter a", "the camera files all open with IMG, list them", "could you display the filenames starting in 2024?", "find -name 'report*'", "which files have db at the start of the name?", "search by leading characters of the filename", "print files matching the wildcard data*"]
    run: find desk -type f -name 'inv*' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("inv*")):
          if f.is_file():
              print(f)
    setup: put 'desk/x/inv 1' desk/a-inv desk/invs/b
    check: prints 'desk/x/inv 1'
  - ask:
      - find the folders named nook under loft
      - where in loft is the directory nook?
    also: ["find the folder named low under barn", "could you look for a directory named cache under home?", "search src for folders called tests", "the tool wants the path to the include dir within sdk", "Searches a tree for directories with a given name.", "Find all directories called build under the directory projects and print their paths.", "find -type d -name", "locate every node_modules folder", "I mislaid the dir invoices, track it down", "list subdirectories whose name matches tmp*", "directories only, named logs", "which dirs are called bin?"]
    run: find loft -type d -name 'nook' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("loft").rglob("nook")):
          if f.is_dir():
              print(f)
    setup: put loft/nook 'loft/a b/nook/c'
    check: prints 'loft/a b/nook'
  - ask:
      - find the .png and .gif files under desk
      - list the files in desk ending in either .png or .gif
    also: ["Lists the files that have any of several extensions.", "Find all files with the extension .c or .h in the directory src.", "show both .yml and .yaml files", "all images, .jpg, .jpeg or .png, below cam", "find -name a -o -name b", "search for two file types at once, .doc and .pdf", "could you print the .mp3 as well as the .flac in music?", "files matching multiple patterns", "which .sh or .py scripts are there?", "display .log plus .txt recursively", "locate html and css files"]
    run: find desk -type f \( -name '*.png' -o -name '*.gif' \) | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("*")):
          if f.is_file() and f.suffix in [".png", ".gif"]:
              print(f)
    setup: put 'desk/a b.png' desk/c.txt desk/x/d.gif
    check: prints 'desk/a b.png' desk/x/d.gif
  - ask:
      - list the files under desk that are not .txt files
      - find the files in desk whose names do not end in .txt
    also: ["Lists the files that do not match a name pattern.", "Find all files in the directory data except those with the extension .log.", "everything other than .jpg in cam", "non-.py files below src", "feed should hold only .csv, show the strays", "find ! -name", "could you print all files excluding the .bak ones?", "which files have a different extension than .md?", "display all but *.tmp", "inverse filename match", "files apart from the .html"]
    run: find desk -type f ! -name '*.txt' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("*")):
          if f.is_file() and f.suffix != ".txt":
              print(f)
    setup: put desk/.rc 'desk/a b.txt' desk/c.md desk/sub/d.txt
    check: prints desk/.rc desk/c.md
  - ask:
      - find the files under desk that have no extension
      - list the files in desk without a dot in their name
    also: ["Lists the files whose names lack a suffix.", "Find all regular files in the directory data that do not have a file extension.", "extensionless files in bin", "which files are missing an ending?", "Windows can't open some files in mail, show those with no type suffix", "dotless filenames", "could you print the files with bare names?", "suffixless files below /srv/up", "display files lacking any extension", "search for names with no period", "any files without an extension here?"]
    run: find desk -type f ! -name '*.*' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("*")):
          if f.is_file() and "." not in f.name:
              print(f)
    setup: put desk/a.txt 'desk/x.d/b c'
    check: prints 'desk/x.d/b c'
  - ask:
      - find the files under desk with a space in their name
      - which file names in desk contain spaces?
    also: ["Lists the files whose names contain whitespace.", "Find all files in the directory data that have at least one space character in the file name.", "my script breaks on blanks, show the offending filenames", "filenames with spaces", "any names with a blank in uploads?", "could you print files named with several words?", "search for whitespace in names below /srv", "display the spaced filenames, don't rename", "which files need quoting because of spaces?", "locate names containing a space", "list files with gaps in the name"]
    run: find desk -type f -name '* *' | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("desk").rglob("* *")):
          if f.is_file():
              print(f)
    setup: put 'desk/a b' 'desk/c d/e'
    check: prints 'desk/a b'
  - ask:
      - list the files in loft at most 2 levels deep
      - find files under loft down to a depth of 2
    also: ["find -maxdepth 3", "Lists files, descending at most a given number of levels.", "Find all files in the directory data, limiting the search to two directory levels.", "show the files here and in the immediate subfolders, no deeper", "the tree is huge, stop at depth 3", "depth-limited file listing", "could you search no more than 4 levels down?", "files within two levels of /srv", "maximum depth 2", "don't recurse past the second level", "print .conf files up to three folders deep"]
    run: find loft -maxdepth 2 -type f | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("loft").rglob("*")):
          if f.is_file() and len(f.relative_to("loft").parts) <= 2:
              print(f)
    setup: put loft/a loft/b/c loft/b/d/e
    check: prints loft/a loft/b/c
  - ask:
      - list all directories under loft recursively
      - print every folder in loft, nested ones too
    also: ["find -type d", "Recursively lists the directories of a tree.", "Display the paths of all subdirectories of data at any depth, without files.", "all folders and subfolders", "I need the complete set of dirs below repo", "recursive directory-only listing", "which directories exist anywhere in backup?", "could you output each nested folder, one per line?", "walk the tree and print the directories", "enumerate the subdirs throughout docs", "folders at all levels of /srv"]
    run: find loft -mindepth 1 -type d | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("loft").rglob("*")):
          if f.is_dir():
              print(f)
    setup: put loft/a loft/b/d/e
    check: prints loft/b loft/b/d
  - ask:
      - which folders under loft contain .txt files?
      - list the directories in loft that hold at least one .txt file
    also: ["Prints the distinct parent directories of matching files.", "Find every directory under src that contains a file with the extension .py, listing each once.", "folders having a Makefile", "unique dirs with .jpg inside", "where do I keep .mp3 files? just the folders", "dirname of each .conf, deduplicated", "could you show the subdirectories in which there is a package.json?", "locations, not files, of the .log", "display the containing folder of every .pdf", "in which directories are there .csv?", "projects that include a README.md"]
    run: find loft -type f -name '*.txt' -printf '%h\n' | sort -u
    python: |-
      import pathlib
      for folder in sorted({f.parent for f in pathlib.Path("loft").rglob("*.txt")}):
          print(folder)
    setup: put 'loft/a b/'{c,d}.txt loft/e/f.md
    check: prints 'loft/a b'
  - ask:
      - what is the smallest file under bin3?
      - find the tiniest file in bin3
    also: ["what is the smallest file in store?", "one export was cut short, show the smallest one in exports", "tiniest file in /var/log", "Prints the path of the smallest file in a tree.", "Determine which file in the directory data has the least size.", "file with the fewest bytes", "lightest file here", "could you identify the file of minimum size in mail?", "name the littlest .log", "which file takes the least space?", "display the shortest file by bytes"]
    run: find bin3 -type f -printf '%s %p\n' | sort -n | head -1 | cut -d' ' -f2-
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("bin3").rglob("*") if f.is_file()]
      print(min(files, key=os.path.getsize))
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints bin3/a
  - ask:
      - show the 2 largest files under bin3 with their sizes
      - list the top 2 biggest files in bin3, size and path
    also: ["show the 2 largest files in store", "list the three heaviest files below downloads", "repo is bloated, name its top 3 biggest files", "rank the 4 fattest files of home", "I'm out of space, give me the 20 files in data that use the most", "Prints the largest files of a tree in descending order of size.", "Find the five largest files in the directory data and display each with its size in bytes.", "top ten files by size", "what's eating my disk? the 10 hugest files please", "leaderboard of the bulkiest files", "could you output the three biggest .log files?"]
    run: find bin3 -type f -printf '%s %p\n' | sort -nr | head -2
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("bin3").rglob("*") if f.is_file()]
      for f in sorted(files, key=os.path.getsize, reverse=True)[:2]:
          print(f.stat().st_size, f)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints '3000 bin3/b b' '200 bin3/c'
  - ask:
      - what is the oldest file under bin3?
      - which file in bin3 was modified longest ago?
    also: ["what is the oldest file in store?", "I wonder how far back photos goes, give the file with the earliest date", "which file in logs has gone unchanged the longest?", "find the most ancient file below attic", "Prints the least recently modified file of a tree.", "Determine which file in the directory data has the earliest modification time.", "stalest file here", "could you identify the first file by date in mail?", "name the eldest .log", "file with the minimum mtime", "display the oldest backup"]
    run: find bin3 -type f -printf '%T@ %p\n' | sort -n | head -1 | cut -d' ' -f2-
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("bin3").rglob("*") if f.is_file()]
      print(min(files, key=os.path.getmtime))
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints 'bin3/b b'
  - ask:
      - list the 2 most recently modified files under bin3
      - show the 2 newest files in bin3
    also: ["Prints the most recently changed files of a tree, newest first.", "Find the five most recently modified files in the directory data.", "last 10 files edited", "top three latest files", "what was I working on? show the 4 freshest files", "the 3 youngest .log files in /var/app", "could you display the last few changed files, say 6?", "ten most recent downloads", "output the 5 last updated documents", "several newest files by mtime", "head of the files ordered by date, 7 of them"]
    run: find bin3 -type f -printf '%T@ %p\n' | sort -nr | head -2 | cut -d' ' -f2-
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("bin3").rglob("*") if f.is_file()]
      for f in sorted(files, key=os.path.getmtime, reverse=True)[:2]:
          print(f)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints bin3/c bin3/a
  - ask:
      - show the contents of the newest file in bin3
      - print what the most recently modified file of bin3 says
    also: ["show the contents of the most recent .txt in barn", "I want to see inside whichever .csv in exports came last", "read out the last modified .eml in mail", "Outputs the contents of the last modified file.", "Find the most recent file in the directory logs and display its contents.", "cat the latest log", "what does the freshest report say?", "text of the youngest note", "could you dump the last written file in out?", "open and print the newest message", "the job just ran, let me read its latest output file"]
    run: cat "$(find bin3 -type f -printf '%T@ %p\n' | sort -nr | head -1 | cut -d' ' -f2-)"
    python: |-
      import os, pathlib
      files = [f for f in pathlib.Path("bin3").rglob("*") if f.is_file()]
      print(max(files, key=os.path.getmtime).read_text(), end="")
    setup: put bin3/a bin3/d; touch -d 2020-01-01 bin3/*; echo fresh > 'bin3/b c'
    check: prints fresh
  - ask:
      - find the files smaller than 1 KB under bin3
      - which files in bin3 are under 1 kilobyte?
    also: ["Lists the files below a given size.", "Find all files in the directory data whose size is less than 100 bytes.", "tiny files, under 10k", "some downloads were cut short, show those below 5 KB", "small files in /srv/up, less than 1 MB", "could you print files lighter than 50 kilobytes?", "find -size -500c", "display anything that doesn't reach 2M", "files with fewer than 20 bytes", "search for undersized images, beneath 4 KB", "which are smaller than a megabyte?"]
    run: find bin3 -type f -size -$((1 * 1024))c | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("bin3").rglob("*")):
          if f.is_file() and f.stat().st_size < 1 * 1024:
              print(f)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints bin3/a bin3/c
  - ask:
      - find the files under bin3 between 100 and 2000 bytes in size
      - which files in bin3 are over 100 bytes but under 2000 bytes?
    also: ["Lists the files whose size lies within a range.", "Find all files in the directory data that are larger than 1 KB and smaller than 10 KB.", "medium files, from 1M to 5M", "size between 10k and 100k", "show files bigger than 50 bytes yet less than 500", "the form accepts 20 KB to 2 MB, which pictures fit?", "could you print files in the size range 5 to 50 megabytes?", "find with a minimum and a maximum size", "display files above 1 MB but below 1 GB", "neither tiny nor huge, 2k to 8k", "lower and upper size limit search"]
    run: find bin3 -type f -size +100c -size -2000c | sort
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("bin3").rglob("*")):
          if f.is_file() and 100 < f.stat().st_size < 2000:
              print(f)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints bin3/c
  - ask:
      - how many files under bin3 are larger than 2 KB?
      - count the files in bin3 bigger than 2k
    also: ["Counts the files that exceed a given size.", "Determine the number of files in the directory data whose size is greater than 1 MB.", "number of big files, over 100M", "tally files above 500 bytes", "how many attachments would be rejected for being more than 25 MB?", "count of oversized images, 3M plus", "could you count what's heavier than 10 kilobytes in site?", "find -size +1k piped to wc", "output how many large files there are, beyond 1G", "amount of files exceeding 50 KB", "just the number of files over 5 MB"]
    run: find bin3 -type f -size +2k | wc -l
    python: |-
      import pathlib
      print(sum(f.is_file() and f.stat().st_size > 2 * 1024 for f in pathlib.Path("bin3").rglob("*")))
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints 1
  - ask:
      - how many files under bin3 were modified in the last 7 days?
      - count the files in bin3 changed within 7 days
    also: ["Counts the recently modified files.", "Determine the number of files in the directory data that were changed during the past 24 hours.", "number of files edited this week", "tally files newer than 3 days", "how busy was I? count what was updated in the last 30 days", "count of recent uploads, past 2 days", "could you count the files less than 10 days old?", "find -mtime -1 piped to wc", "output how many files were touched lately, 5 days", "amount of files changed since yesterday", "just the number of recently changed files"]
    run: find bin3 -type f -mtime -7 | wc -l
    python: |-
      import pathlib, time
      files = [f for f in pathlib.Path("bin3").rglob("*") if f.is_file()]
      print(sum((time.time() - f.stat().st_mtime) // 86400 < 7 for f in files))
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints 1
  - ask:
      - find the files under bin3 modified in the last 30 minutes
      - which files in bin3 changed within 30 minutes?
    also: ["which files in barn changed in the last 30 minutes?", "the job just ran, tell me what it wrote in out these 3 minutes", "list files in home saved within two hours", "I saved it moments ago, look for files in docs from the last 15 minutes", "Lists the files modified within a given number of minutes.", "Find all files in the directory data that were changed during the past hour.", "find -mmin -10", "display files less than 5 minutes old", "what did the installer just touch, last 2 min?", "files updated in the past 6 hours", "could you print what was written in the last half hour?"]
    run: find bin3 -type f -mmin -30
    python: |-
      import pathlib, time
      for f in pathlib.Path("bin3").rglob("*"):
          if f.is_file() and time.time() - f.stat().st_mtime < 30 * 60:
              print(f)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'; touch -d '2 hours ago' bin3/a
    check: prints bin3/c
  - ask:
      - find the files under bin3 that are newer than stamp.txt
      - which files in bin3 were modified after the file stamp.txt?
    also: ["find -newer", "Lists the files modified more recently than a reference file.", "Find all files in the directory src whose modification time is later than that of the file build.log.", "what changed since last.run was written?", "sources more recent than app.bin", "show files edited after backup.tgz was made", "could you print whatever is younger than marker?", "compare dates against ref.txt and list the later files", "display files updated since the timestamp file", "anything fresher than Makefile?", "files that postdate release.tag"]
    run: find bin3 -type f -newer stamp.txt
    python: |-
      import os, pathlib
      for f in pathlib.Path("bin3").rglob("*"):
          if f.is_file() and f.stat().st_mtime > os.path.getmtime("stamp.txt"):
              print(f)
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'; touch -d 2022-01-01 stamp.txt
    check: prints bin3/c
  - ask:
      - find the empty folders under loft
      - which directories in loft have nothing in them?
    also: ["list the empty folders under barn", "show directories without any content below photos", "find the subfolders of barn with nothing in them", "before pruning I want to see which dirs in mail hold no files", "could you look for contentless directories in share?", "print the hollow subdirectories of src", "some students handed in nothing, name the empty folders in hw", "/opt/tree vacant folders", "Lists the directories that contain no entries.", "Find all empty directories in the tree data and print their paths.", "find -type d -empty", "any empty dirs here?"]
    run: find loft -type d -empty
    python: |-
      import os, pathlib
      for f in pathlib.Path("loft").rglob("*"):
          if f.is_dir() and not os.listdir(f):
              print(f)
    setup: mkdir -p 'loft/a/b c'; touch loft/nil
    check: prints 'loft/a/b c'
  - ask:
      - how many empty files are under loft?
      - count the zero-byte files in loft
    also: ["Counts the files of size zero.", "Determine the number of empty regular files in the directory data.", "number of blank files", "tally the 0-length files below exports", "how many downloads failed and have no content?", "count of files with nothing in them", "could you count the empty .log files in runs?", "find -empty piped to wc", "output how many files are 0 bytes", "amount of contentless files", "just the number of empty files here"]
    run: find loft -type f -empty | wc -l
    python: |-
      import pathlib
      print(sum(f.is_file() and f.stat().st_size == 0 for f in pathlib.Path("loft").rglob("*")))
    setup: put loft/a; mkdir loft/b loft/c; touch loft/nil loft/b/nil
    check: prints 2
  - ask:
      - how many bytes is plan.txt?
      - print the size of the file plan.txt in bytes
    also: ["stat -c %s", "Prints the size of a file in bytes.", "Display the size, in bytes, of the file data.bin.", "file size of report.pdf", "how big is the file a.iso?", "the upload has a limit, tell me the exact size of pic.jpg", "byte length of /var/log/app.log", "could you check how large dump.sql is?", "output just the size of notes.md", "what does movie.mp4 weigh?", "get the filesize"]
    run: stat -L -c %s plan.txt
    python: |-
      import os
      print(os.path.getsize("plan.txt"))
    setup: put plan.txt
    check: prints 9
  - ask:
      - when was plan.txt last modified?
      - print the modification date and time of plan.txt
    also: ["Prints the last modification time of a file.", "Display the date on which the file report.pdf was last changed.", "mtime of app.log", "timestamp of /etc/hosts", "is backup.tgz stale? tell me its date", "when did I last save notes.md?", "could you check when conf.ini was edited?", "date -r a.txt", "output the last-modified date as YYYY-MM-DD", "what time was out.csv written?", "last update of the file db.bin"]
    run: date -r plan.txt '+%Y-%m-%d %H:%M:%S'
    python: |-
      import os, time
      print(time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(os.path.getmtime("plan.txt"))))
    setup: touch -d '2020-02-03 04:05:06' plan.txt
    check: prints '2020-02-03 04:05:06'
  - ask:
      - show all the metadata of plan.txt
      - stat plan.txt
    also: ["Displays file status.", "Display detailed information about the file data.bin, including its size, inode, permissions and timestamps.", "full details of a.log", "properties of report.pdf", "tell me everything the filesystem knows about core", "file attributes of /etc/hosts", "could you show the access, modify and change times of notes.md?", "file info for pic.jpg", "output the status of x.dat", "inspect the blocks, links and times of db.bin", "stats for one file"]
    run: stat plan.txt
    setup: put plan.txt
    check: |-
      [[ $OUT == *Inode*Modify* ]]
  - ask:
      - what is the inode number of plan.txt?
      - print the inode of plan.txt
    also: ["ls -i", "Prints the index number of a file.", "Display the inode number of the file data.bin.", "inode of /etc/hosts", "I want to know if it was replaced, give me the inode of app.log", "which inode does a.txt use?", "could you look up the i-node for core?", "stat -c %i", "output only the inode", "file serial number of x.dat", "get the inode id of the directory src"]
    run: stat -c %i plan.txt
    python: |-
      import os
      print(os.lstat("plan.txt").st_ino)
    setup: put plan.txt
    check: prints "$(stat -c %i plan.txt)"
  - ask:
      - what kind of file is blob.dat?
      - identify the type of blob.dat from its content
    also: ["file mystery.bin", "Determines the type of a file.", "Determine the file type of the file unknown and print its description.", "what format is download really?", "attachment has no extension and won't open, what is it?", "is data.x text or binary?", "could you detect the format of pic.img?", "check the magic bytes of core", "describe what sort of data a.out holds", "is backup a zip or a tarball?", "filetype of /bin/ls"]
    run: file -b blob.dat
    setup: echo hi | gzip > blob.dat
    check: |-
      [[ $OUT == gzip* ]]
  - ask:
      - what is the MIME type of blob.dat?
      - print the media type of blob.dat
    also: ["file --mime-type", "Prints the MIME type of a file.", "Display only the MIME type of the file upload.bin.", "content type of pic.img", "the server needs a Content-Type for a.dat, which is it?", "mimetype of report", "could you detect the mime of attachment?", "is it text/plain or application/json?", "output the internet media type for x", "get mime for /srv/up/f1", "MIME string of index"]
    run: file -b --mime-type blob.dat
    setup: echo hello there > blob.dat
    check: prints text/plain
  - ask:
      - does the file plan.txt exist?
      - check whether plan.txt is there, and say yes or no
    also: ["test -f", "Tests whether a file exists.", "Print \"yes\" if the file config.yml exists and \"no\" otherwise.", "is there a file called lock?", "the app says .env is missing, is it?", "check for the existence of /etc/app.conf", "could you verify that out.csv is present?", "tell me if notes.md exists or not", "was report.pdf created?", "report found or not found for key.pem", "file presence check"]
    run: if [ -f plan.txt ]; then echo yes; else echo no; fi
    python: |-
      import os
      print("yes" if os.path.isfile("plan.txt") else "no")
    setup: put other.txt
    check: prints no
  - ask:
      - print the file name part of /srv/mill/oats.csv
      - what is the basename of /srv/mill/oats.csv?
    also: ["Strips the directory from a path.", "Extract the file name from the path /var/log/app.log.", "last component of /usr/local/bin", "just the filename of a/b/c.txt", "I have a long path and need only what follows the final slash", "remove the leading folders from the string /opt/x/y.so", "could you give the name without its directory?", "basename", "output the tail of the path /home/li/cv.doc", "final segment of a pathname", "get the leaf name"]
    run: basename /srv/mill/oats.csv
    python: |-
      import pathlib
      print(pathlib.Path("/srv/mill/oats.csv").name)
    check: prints oats.csv
  - ask:
      - print the directory part of /srv/mill/oats.csv
      - what is the dirname of /srv/mill/oats.csv?
    also: ["Strips the last component from a path.", "Extract the directory portion of the path /var/log/app.log.", "parent directory of /usr/local/bin", "just the folder of a/b/c.txt", "I have a long path and need what precedes the final slash", "remove the filename from the string /opt/x/y.so", "could you give the path without the file name?", "dirname", "output the containing folder of /home/li/cv.doc", "head of a pathname", "get the parent path"]
    run: dirname /srv/mill/oats.csv
    python: |-
      import pathlib
      print(pathlib.Path("/srv/mill/oats.csv").parent)
    check: prints /srv/mill
  - ask:
      - print the name of /srv/mill/oats.csv without its folder and extension
      - what is the stem of /srv/mill/oats.csv?
    also: ["Strips the directory and the suffix from a path.", "Extract the base name, without the extension, from the path /var/log/app.log.", "report.pdf minus the ending", "basename with the suffix removed", "I need the bare title out of music/song.mp3", "remove the extension from the string photo.jpg", "could you give the filename before the dot?", "root name of a/b/c.txt", "output the name sans extension for one path", "drop path and file type from /opt/x/y.so", "get the stem"]
    run: basename /srv/mill/oats.csv .csv
    python: |-
      import pathlib
      print(pathlib.Path("/srv/mill/oats.csv").stem)
    check: prints oats
  - ask:
      - which subfolder of barn is the biggest?
      - name the directory in barn that takes the most space
    also: ["which subfolder of store is the biggest?", "name the fattest directory under media", "largest dir in /var", "find the folder taking most space inside projects", "one of the clients directories is huge, point it out", "could you identify the top space hog among the subfolders of data?", "what folder eats the most room in store", "Prints the subdirectory with the greatest disk usage.", "Determine which immediate subdirectory of data is the largest.", "heaviest folder here", "du winner, the name only"]
    run: du -s barn/*/ | sort -nr | head -1 | cut -f2
    python: |-
      import glob, pathlib
      sizes = {d: sum(f.lstat().st_blocks for f in pathlib.Path(d).rglob("*")) for d in glob.glob("barn/*/")}
      print(max(sizes, key=sizes.get))
    setup: put barn/a/x 'barn/b c/y' barn/d/z; seq 20000 > 'barn/b c/y'
    check: prints 'barn/b c/'
  - ask:
      - which subfolder of barn has the most files?
      - name the directory in barn with the highest file count
    also: ["one client in clients sent the most documents, name that directory", "show the subdirectory of src with more files than any other", "identify the album in photos having the most pictures", "inodes ran out, tell me which folder of cache has most files", "could you find the most crowded folder of share?", "Prints the subdirectory that contains the most files.", "Determine which immediate subdirectory of data holds the greatest number of files.", "fullest folder by number of files", "busiest dir here, by file count", "directory with the maximum amount of files"]
    run: for d in barn/*/; do echo "$(find "$d" -type f | wc -l) $d"; done | sort -nr | head -1 | cut -d' ' -f2-
    python: |-
      import glob, pathlib
      counts = {d: sum(f.is_file() for f in pathlib.Path(d).rglob("*")) for d in glob.glob("barn/*/")}
      print(max(counts, key=counts.get))
    setup: put barn/a/x 'barn/b c/'{y,z} barn/d/z
    check: prints 'barn/b c/'
  - ask:
      - list the distinct file extensions under loft
      - which file extensions occur in loft?
    also: ["Prints each file extension found in a tree once.", "Display a sorted list of the unique extensions of the files in the directory data.", "unique suffixes here", "what file types does dump have? no counts", "I'm writing a .gitignore and need all the endings in use", "set of extensions below /srv/www", "could you show the different kinds of file by extension?", "deduplicated file endings", "output every extension present, alphabetically", "which formats are in media?", "enumerate the extensions used in repo"]
    run: find loft -type f -name '*.*' | sed 's/.*\.//' | sort -u
    python: |-
      import pathlib
      for extension in sorted({f.name.split(".")[-1] for f in pathlib.Path("loft").rglob("*.*") if f.is_file()}):
          print(extension)
    setup: put loft/a.txt loft/x.d/{b.txt,c,d.md}
    check: prints md txt
  - ask:
      - find the file names that occur more than once under loft
      - which files in different subfolders of loft have the same name?
    also: ["Lists the base names shared by several files.", "Find all duplicate file names in the directory tree data, regardless of content.", "repeated filenames", "would flattening pics cause name clashes?", "same-named files across directories", "name collisions below /srv", "could you show the filenames used twice or more?", "duplicates by name, not by content", "output non-unique basenames", "which names appear in multiple folders?", "identically named files"]
    run: find loft -type f -printf '%f\n' | sort | uniq -d
    python: |-
      import collections, pathlib
      counts = collections.Counter(f.name for f in pathlib.Path("loft").rglob("*") if f.is_file())
      for name in sorted(counts):
          if counts[name] > 1:
              print(name)
    setup: put loft/{,x/}'a b' loft/c
    check: prints 'a b'
  - ask:
      - what is the average size of the files under bin3, in bytes?
      - compute the mean file size in bin3
    also: ["Prints the mean size of the files in a tree.", "Calculate the average size, in bytes, of all files in the directory data.", "avg filesize here", "how big is a typical photo in cam?", "for capacity planning I need bytes per file on average", "mean bytes of the .log files", "could you average the file sizes in docs?", "total size divided by file count", "output the average file length below /srv", "on average, how large are the uploads?", "arithmetic mean of the sizes"]
    run: find bin3 -type f -printf '%s\n' | awk '{s += $1} END {printf "%.2f\n", s / NR}'
    python: |-
      import pathlib
      sizes = [f.stat().st_size for f in pathlib.Path("bin3").rglob("*") if f.is_file()]
      print(f"{sum(sizes) / len(sizes):.2f}")
    setup: mkdir bin3; truncate -s 9 bin3/a; truncate -s 3000 'bin3/b b'; truncate -s 200 bin3/c; touch -d 2021-01-01 bin3/a; touch -d 2020-01-01 'bin3/b b'
    check: prints 1069.67
  - ask:
      - show the number of lines in each .txt file under loft
      - print a line count for every .txt file in loft
    also: ["wc -l *.py", "Prints the line count of each matching file.", "For every .log file in the directory data, display its number of lines and its path.", "lines per file", "how long is each chapter, in lines?", "per-file line counts below src", "could you list the .csv files with how many lines each has?", "count lines file by file", "output each script's length in lines", "individual line totals for the .md", "I want to compare the files by their line numbers, give each count"]
    run: find loft -type f -name '*.txt' -exec wc -l {} \;
    python: |-
      import pathlib
      for f in pathlib.Path("loft").rglob("*.txt"):
          print(f.read_bytes().count(b"\n"), f)
    setup: put loft/c.md; seq 3 > 'loft/a b.txt'
    check: prints '3 loft/a b.txt'
  - ask:
      - print the first line of each .txt file in loft
      - show the top line of every loft/*.txt
    also: ["head -n 1 on all files", "Outputs the first line of each matching file.", "Display the first line of every .csv file in the directory data.", "headers of all the sheets", "I want the title line from each note", "opening line per file", "could you show how each script begins, one line each?", "peek at line 1 of all .log files", "output the shebang of every .sh", "first 3 lines of each file in docs", "the beginning of all the files here"]
    run: for f in loft/*.txt; do awk 'NR <= 1' "$f"; done
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("loft").glob("*.txt")):
          for line in f.read_text().splitlines()[:1]:
              print(line)
    setup: text 'loft/a b.txt' one two; text loft/c.txt three
    check: prints one three
  - ask:
      - search all files under loft for quince, ignoring case
      - show the lines with quince in any capitalisation throughout loft
    also: ["grep -ri", "Recursively searches for a string, case-insensitively, and prints the matching lines.", "Search every file in the directory logs for the word \"error\", regardless of case, and display the matches.", "look for warning or WARNING everywhere in var", "I don't recall how it was capitalised, hunt for acme in all documents", "recursive case-insensitive grep for todo", "could you print each mention of timeout in the whole tree, upper or lower case?", "full-text search of notes for paris", "output matching lines from all files", "find the text password in any file here", "grep the entire folder for fail"]
    run: grep -riF 'quince' loft
    python: |-
      import pathlib
      for f in pathlib.Path("loft").rglob("*"):
          if f.is_file():
              for line in f.read_text(errors="ignore").splitlines():
                  if "quince" in line.lower():
                      print(f"{f}:{line}")
    setup: text 'loft/x/a b' fig 'Quince jam'; text loft/c pear
    check: prints 'loft/x/a b:Quince jam'
  - ask:
      - which .txt files under loft contain quince?
      - list the .txt files in loft that mention quince
    also: ["grep -rl --include", "Lists the files of a given extension that contain a string.", "Find all .py files in the directory src that contain the text \"import re\" and print their paths.", ".conf files with ssl inside", "only look in the .js, which ones use fetch?", "names of the .log files having ERROR", "could you show the markdown (.md) files that say draft?", "search just *.c for malloc, filenames only", "output the .yml files whose content includes image", "which shell scripts (.sh) call curl?", "find by extension and by content"]
    run: grep -rlF --include='*.txt' 'quince' loft
    python: |-
      import pathlib
      for f in pathlib.Path("loft").rglob("*.txt"):
          if f.is_file() and "quince" in f.read_text(errors="ignore"):
              print(f)
    setup: put 'loft/x/quince 1.txt' loft/quince.md loft/c.txt
    check: prints 'loft/x/quince 1.txt'
  - ask:
      - count the lines with WARN in each .log file in mill
      - show, per .log file of mill, how many lines contain WARN
    also: ["grep -c over many files", "Prints a count of matching lines for each file.", "For every .txt file in the directory data, display its name and the number of lines containing \"error\".", "matches per file", "which logs are noisy? give each one's number of FAIL lines", "per-file hit counts for TODO", "could you tally timeout separately for each file?", "breakdown of 404 lines by file", "output filename and match count", "how many times in each file, line-wise?", "individual totals of denied for all logs"]
    run: grep -cHF 'WARN' mill/*.log
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("mill").glob("*.log")):
          n = sum("WARN" in line for line in f.read_text(errors="ignore").splitlines())
          print(f"{f}:{n}")
    setup: text 'mill/a b.log' WARN ok 'WARN WARN'; text mill/c.log ok
    check: prints 'mill/a b.log:2' mill/c.log:0
  - ask:
      - which files under loft contain both fig and plum?
      - find the files in loft that mention fig and also plum
    also: ["Lists the files that contain all of two strings.", "Find the files in the directory data that contain the word \"error\" as well as the word \"disk\", not necessarily on one line.", "files matching two words at once", "grep AND across a file", "I recall the note had both Rome and hotel in it", "documents with alpha together with beta", "could you show sources using both malloc and free?", "two search terms, both required", "output files where host and port each appear", "must include foo and must include bar", "intersection of two text searches"]
    run: grep -rlZF 'fig' loft | xargs -0r grep -lF 'plum'
    python: |-
      import pathlib
      for f in pathlib.Path("loft").rglob("*"):
          if f.is_file():
              text = f.read_text(errors="ignore")
              if "fig" in text and "plum" in text:
                  print(f)
    setup: text 'loft/a b' plum fig; put loft/fig loft/plum
    check: prints 'loft/a b'
  - ask:
      - which files under loft contain fig or plum?
      - find the files in loft that mention either fig or plum
    also: ["Lists the files that contain any of several strings.", "Find the files in the directory data that contain the word \"error\" or the word \"warning\".", "files matching one of two words", "grep OR, filenames only", "the note said Rome or maybe Milan, which files could it be?", "documents with at least one of alpha, beta", "could you show sources having TODO or FIXME?", "multiple search terms, any will do", "output files where either host or server appears", "grep -rl with several patterns", "alternatives foo, bar or baz in the content"]
    run: grep -rlE 'fig|plum' loft | sort
    python: |-
      import pathlib, re
      for f in sorted(pathlib.Path("loft").rglob("*")):
          if f.is_file() and re.search("fig|plum", f.read_text(errors="ignore")):
              print(f)
    setup: put loft/fig loft/pear loft/x/plum
    check: prints loft/fig loft/x/plum
  - ask:
      - which files are in loft but not in safe?
      - list the names in the folder loft that are missing from the folder safe
    also: ["which files are in loft but missing from safe?", "could you find what mirror is missing from master?", "the backup skipped something, tell me which file of docs isn't in cold", "show filenames present in the dir v1 and gone in v2", "only in /srv/a, not /srv/b", "which files in card never made it to library?", "I need the names that exist in the directory en but not in fr", "Lists the files that exist only in the first of two directories.", "Print the relative paths of the files that are present in the directory source and absent from the directory target.", "what hasn't been copied to usb yet?", "files unique to the dir old"]
    run: comm -23 <(find loft -type f -printf '%P\n' | sort) <(find safe -type f -printf '%P\n' | sort)
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("loft").rglob("*")):
          name = f.relative_to("loft")
          if f.is_file() and not pathlib.Path("safe", name).exists():
              print(name)
    setup: put {loft,safe}/a 'loft/x/b c' safe/d
    check: prints 'x/b c'
