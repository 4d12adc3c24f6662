version: 1
recipes:
  - ask:
      - where is b.md?
      - where did I put b.md
      - find my b.md
    also: ["locate thesis.tex", "I can't find budget.ods", "where's intro.mp4 gone", "I lost logo.svg, track it down", "which folder has util.h?", "where did I save the file scan.png?", "path of settings.ini", "search for a file called id.key"]
    run: |
      find . -name 'b.md'
    setup: mkdir -p store/old; touch store/old/b.md store/a.md
    check: '[ "$OUT" = ./store/old/b.md ]'
  - ask:
      - find the file named b.md under store
      - where is b.md in store?
      - locate b.md somewhere inside store and give its path
      - where did b.md end up in store
      - I lost b.md somewhere in store
    also: ["path of nginx.conf in /etc", "locate id_rsa, /home", "hunt down budget.ods below documents", "search the src tree for a file called util.h", "I lost thesis.tex somewhere in backup, track it down", "the build wants logo.svg and I forgot which subfolder of assets has it", "where is settings.ini inside app?", "could you tell me where in media intro.mp4 lives?"]
    run: |
      find store -name 'b.md'
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/sub/b.md ]'
  - ask:
      - list all .md files under store
      - find md files in store recursively
      - which files in store end in .md?
      - what markdown (.md) files do I have in store
      - dig up every .md in store
    also: ["every *.conf in /etc/web", "/srv/cam .jpg paths, recursive", "show the .py files throughout src", "enumerate the .sql anywhere below db", "I need an overview of the .pdf documents in tax and its subfolders", "not sure what .sh scripts ops has, find them all", "which .csv files are there in exports?", "could you search media for files with the extension .mkv?"]
    run: |
      find store -type f -name '*.md' | sort
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = $''store/a.md\nstore/sub/b.md'' ]'
  - ask:
      - save the sorted paths of all .md files under store to index.lst
      - write a list of the md files in store into index.lst
      - find *.md in store and put the results in index.lst
      - index.lst should list where each .md in store is
      - write down every .md path of store in index.lst
    also: ["*.conf paths of /etc/web into /tmp/confs.txt", "sorted .jpg list for /srv/cam, to pics.out", "write where every .py below src is to modules.txt, alphabetically", "dump a recursive listing of the .sql in db into scripts.list", "the player needs a playlist, put the path of each .mp3 in music in all.m3u", "I want an inventory file docs.txt of the .pdf paths under tax", "could you record all .csv locations in exports in found.txt, in order?", "can you find the .h files in lib and store the results in headers.lst?"]
    run: |
      find store -type f -name '*.md' | sort > index.lst
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$(cat index.lst)" = $''store/a.md\nstore/sub/b.md'' ]'
  - ask:
      - save just the names of the .md files under store to names.lst
      - write md filenames in store, without directories, to names.lst
      - list basenames of *.md in store, sorted, in names.lst
    also: ["basenames of /etc/web *.conf into /tmp/c.txt", ".jpg filenames only, /srv/cam, to pics.out", "write the bare names of the .py below src to mods.txt, no directories", "dump each .sql filename in db without its path into q.list", "paths are noise to me, store only what the .mp3 files in music are called in songs.txt", "I want titles.txt with the .pdf file names from tax, folder part stripped", "could you record the .csv names, not paths, of exports in seen.txt?", "can I get the base name of every .h in lib sorted in h.lst?"]
    run: |
      find store -type f -name '*.md' -printf '%f\n' | sort > names.lst
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$(cat names.lst)" = $''a.md\nb.md'' ]'
  - ask:
      - find files in store with "BIG" in the name, ignoring case
      - which filenames under store contain BIG in any case?
      - case-insensitive search of store for names like BIG
    also: ["*invoice* in /srv/docs, any case", "/home/li filenames containing resume", "search downloads for anything named like report", "look for files whose name includes backup under var", "I only remember that the filename had tax in it, look through papers", "it's called something with Draft or draft, locate it in writing", "which files in music have live in their title?", "could you match file names against logo in assets, case-insensitive?"]
    run: |
      find store -type f -iname '*BIG*'
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/big.iso ]'
  - ask:
      - how many files are in store, including subfolders?
      - count all files under store recursively
      - total number of regular files in store
      - how many files do I have in store altogether
      - tally every file in store at any depth
    also: ["recursive file count of /srv/www", "total files, whole /opt/sdk tree", "tally every file below photos", "count files at all depths of repo", "the sync is slow and I wonder about the number of files in media altogether", "I need to verify the copy, give me how many files backup holds in total", "what's the overall number of files under mail and its subdirectories?", "could you count all the files anywhere in vendor?"]
    run: |
      find store -type f | wc -l
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = 4 ]'
  - ask:
      - how many files are directly in store, not in subfolders?
      - count the files at the top level of store
      - number of files in store itself, non-recursive
      - count the files at the top level of store only
      - number of files in store itself, ignoring nested folders
    also: ["top-level file count of /srv/www", "non-recursive number of files, /etc", "tally the files lying right in downloads, skipping directories", "count files at the first level of repo only", "nested stuff doesn't matter, tell me the number of files immediately inside desktop", "I need the count for spool itself without descending", "how many regular files sit at the top of media?", "could you count the files in drop, ignoring its subdirectories?"]
    run: |
      find store -maxdepth 1 -type f | wc -l
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = 3 ]'
  - ask:
      - how many .md files are under store?
      - count the md files in store
      - number of files ending in .md in store and subfolders
      - how many markdown (.md) documents have I got in store
      - tally the .md files anywhere in store
    also: ["number of *.jpg in /srv/cam, recursive", "/opt/app .py file count", "tally the .csv files throughout exports", "count every .html below site", "I wonder about the size of my library, give the number of .epub anywhere in books", "the migration needs an estimate, count .php files in legacy and its subfolders", "what's the total number of .mp3 files in music?", "could you tell me how many .log files jobs has at any depth?"]
    run: |
      find store -type f -name '*.md' | wc -l
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = 2 ]'
  - ask:
      - how many subdirectories does store have?
      - count the folders inside store
      - number of directories under store
      - how many folders are inside store
      - tally the directories in store
    also: ["folder count of /srv/www", "number of dirs in /opt/sdk", "tally the directories below photos", "count the subfolders of repo", "each client has a folder, so tell me the number of directories in clients", "I need to know the amount of nested folders under mail", "how many folders are inside projects?", "could you count only the directories in vendor?"]
    run: |
      find store -mindepth 1 -type d | wc -l
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = 2 ]'
  - ask:
      - list the subfolders of store
      - which directories are in store?
      - show only the dirs in store
    also: ["dirs in /srv", "/opt/apps subdirectories only", "show just the folders inside projects", "print the directories directly under home, no files", "I forgot which albums I have, name the folders in photos", "files clutter the view, display only the child directories of repo", "which subdirectories does clients contain?", "what folders are there in backup?"]
    run: |
      find store -mindepth 1 -maxdepth 1 -type d | sort
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = $''store/sub\nstore/void'' ]'
  - ask:
      - what is the largest file under store?
      - find the biggest file in store
      - which file in store takes the most space
      - which file hogs the most space in store
      - what's the heaviest file in store
    also: ["biggest file in /var/log", "/srv/media heaviest file", "find the single fattest file below downloads", "name the file taking the most space in home", "the disk is filling, point me to the top space hog file in data", "something huge is hiding in repo, show the one with most bytes", "which file in videos is the biggest?", "could you identify the file of maximum size in mail?"]
    run: |
      find store -type f -printf '%s %p\n' | sort -nr | head -1 | cut -d' ' -f2-
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/big.iso ]'
  - ask:
      - show the 2 largest files in store
      - top 2 biggest files under store
      - list the 2 heaviest files in store, largest first
    also: ["top 10 files by size in /var", "/srv/media five biggest files", "list the three heaviest files below downloads", "rank the 4 fattest files of home", "I'm out of space, give me the 20 files in data that use the most", "repo is bloated, name its top 3 biggest files", "which 5 files in videos take up most room?", "could you print the six largest in mail, biggest first?"]
    run: |
      find store -type f -printf '%s %p\n' | sort -nr | head -2 | cut -d' ' -f2-
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = $''store/big.iso\nstore/sub/b.md'' ]'
  - ask:
      - what is the smallest file in store?
      - find the tiniest file under store
      - which file in store has the fewest bytes
      - which file takes the least space in store
      - tiniest file in store
    also: ["tiniest file in /var/log", "/srv/icons file of least size", "find the lightest file below samples", "name the file with the fewest bytes in dumps", "I need a quick test input, pick out the littlest file in corpus", "one export was cut short, show the smallest one in exports", "which file in clips takes the least space?", "could you identify the file of minimum size in mail?"]
    run: |
      find store -type f -printf '%s %p\n' | sort -n | head -1 | cut -d' ' -f2-
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/nil.txt ]'
  - ask:
      - what is the newest file in store?
      - which file under store was modified most recently?
      - find the latest changed file in store
      - which file in store did I touch last
      - latest edited file in store
    also: ["latest file in /var/backups", "/srv/drop most recent file", "find the last modified file below src", "name the freshest file of downloads", "I forgot what I was working on, show the file changed last in thesis", "something just landed in uploads, tell me which file is youngest", "which file in logs was updated most recently?", "could you identify the last edited file in wiki?"]
    run: |
      find store -type f -printf '%T@ %p\n' | sort -nr | head -1 | cut -d' ' -f2-
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/a.md ]'
  - ask:
      - what is the oldest file in store?
      - which file under store was modified longest ago?
      - find the least recently changed file in store
      - which file in store has gone untouched longest
      - earliest dated file in store
    also: ["earliest file in /var/backups", "/srv/drop least recently modified", "find the most ancient file below attic", "name the stalest file of cache", "the queue is stuck, show which file in spool has waited longest", "I wonder how far back photos goes, give the file with the earliest date", "which file in logs has gone unchanged the longest?", "could you identify the oldest one in mail?"]
    run: |
      find store -type f -printf '%T@ %p\n' | sort -n | head -1 | cut -d' ' -f2-
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/big.iso ]'
  - ask:
      - find files larger than 2 MB in store
      - which files under store are bigger than 2M?
      - list store files over 2 megabytes
      - anything over 2 MB in store
      - which files in store are huge, above 2 MB
    also: ["files over 100M in /var", "/srv/media, size above 1G", "list anything bigger than 500 KB below site", "show the files exceeding 10 megabytes in repo", "mail rejects big attachments, tell me which files in outbox are more than 25 MB", "the disk is tight, look for huge files, 50MB plus, in home", "are there files heavier than 5 MB in assets?", "which files in dumps go beyond 200k?"]
    run: |
      find store -type f -size +2M
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/big.iso ]'
  - ask:
      - delete files bigger than 500 KB in store
      - remove store files larger than 500k
      - get rid of anything over 500 kilobytes under store
      - get rid of anything over 500 KB in store
      - clear the large files, above 500 KB, out of store
    also: ["rm files over 100M in /var/tmp", "/srv/up: anything above 1G gone", "purge the files exceeding 10 MB from cache", "wipe whatever is larger than 50k in thumbs", "the quota is hit, get rid of files of more than 20 megabytes in scratch", "oversized files break the sync, remove those past 5MB in share", "could you erase the huge files, over 2 GB, in captures?", "can you trash every file heavier than 300 KB in icons?"]
    run: |
      find store -type f -size +500k -delete
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ ! -e store/big.iso ] && [ -e store/a.md ]'
  - ask:
      - find files in store older than 60 days
      - which files under store were not modified for 60 days?
      - list store files last changed more than 60 days ago
    also: ["/var/backups files, age over 30 days", "stale files in /srv/tmp, 7+ days", "list what hasn't been modified for a year in wiki", "show files untouched for more than two weeks in drop", "I'm planning a cleanup, tell me which files in cache are over 90 days old", "spool may hold leftovers, look for files last changed over a month ago", "which files in reports date from more than 10 days back?", "are there any files in logs past 14 days of age?"]
    run: |
      find store -type f -mtime +60
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/big.iso ]'
  - ask:
      - find files in store modified in the last 3 days
      - which files under store changed within 3 days?
      - list recent store files, less than 3 days old
      - what changed in store in the past 3 days
      - recently edited files in store, within 3 days
    also: ["/etc changes, past 2 days", "recent files in /srv/www, last 24 hours", "list what was edited this week in thesis", "show files touched within 5 days under src", "the site broke lately, tell me which files in conf changed since yesterday", "back from holiday, I want the files in share newer than 10 days", "which files in wiki were updated in the past week?", "could you look for recently changed files in app, up to 4 days back?"]
    run: |
      find store -type f -mtime -3
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[[ $OUT == *b.md* && $OUT != *iso* ]]'
  - ask:
      - delete files older than 90 days in store
      - purge store files not modified in 90 days
      - remove anything more than 90 days old from store
      - get rid of stale files in store, over 90 days old
      - clear out whatever in store is untouched for 90 days
    also: ["rm files 30+ days old in /var/tmp", "/srv/bak retention 14 days", "purge anything not modified for a week from cache", "prune the stale files in spool, over 60 days", "downloads keeps growing, get rid of files untouched for a year", "policy says nothing past 180 days in records, wipe those", "could you clean out files more than a month old from tmp?", "can you expire the files in snaps aged over 5 days?"]
    run: |
      find store -type f -mtime +90 -delete
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ ! -e store/big.iso ] && [ -e store/a.md ]'
  - ask:
      - move files older than 90 days from store to attic
      - put store files more than 90 days old in attic
      - shift stale files, over 90 days, out of store into attic
      - put away store's files over 90 days old in attic
      - stale files in store, past 90 days, belong in attic
    also: ["/srv/in files 30+ days old over to /srv/cold", "stale files, 14 days, from drop to parked", "archive anything not modified for a year from docs into history", "shift files aged over a week out of spool to later", "desktop is crowded, put files untouched for 60 days in oldstuff", "I daren't delete them, so relocate files past 180 days from records to vault", "could you transfer files more than a month old from logs to retired?", "can the files in mail over 10 days old go into past?"]
    run: |
      mkdir -p attic
      find store -type f -mtime +90 -exec mv -t attic {} +
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ -e attic/big.iso ] && [ -e store/a.md ]'
  - ask:
      - find the empty files in store
      - which files under store are zero bytes?
      - list blank files in store
      - which files in store have nothing in them
      - any blank files in store
    also: ["zero-byte files in /srv/up", "/var/spool files of size 0", "list the blank files below exports", "show files with no content in src", "some downloads failed, tell me which files in fetched are 0 bytes", "I suspect zero-length files in backup, look for them", "are any files in reports empty?", "which files under runs have nothing in them?"]
    run: |
      find store -type f -empty
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/nil.txt ]'
  - ask:
      - delete the empty files in store
      - remove zero-byte files under store
      - clean out store files with no content
      - get rid of the blank, zero byte files in store
      - clear out files with nothing in them from store
    also: ["rm zero-byte files in /srv/up", "/var/spool size 0 files gone", "purge the blank files from exports", "wipe files with no content below src", "failed downloads left 0 byte files in fetched, get rid of them", "zero-length files confuse the importer, clean them out of feed", "could you remove whichever files in reports are empty?", "can you erase the files under runs that have nothing in them?"]
    run: |
      find store -type f -empty -delete
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ ! -e store/nil.txt ] && [ -e store/void ]'
  - ask:
      - delete the empty folders in store
      - remove empty directories under store
      - prune dirs with nothing in them from store
      - get rid of directories with nothing in them in store
      - tidy away store's empty directories
    also: ["rmdir empties in /srv/music", "/opt/tree empty dirs gone", "prune directories with nothing in them from photos", "clean up vacant subfolders below src", "moving files left hollow directories all over library, get rid of them", "archive is full of folders without any files, remove those", "could you recursively erase the empty directories in build?", "can you drop each subdirectory of mail that is empty?"]
    run: |
      find store -mindepth 1 -type d -empty -delete
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ -e store/nil.txt ] && [ ! -e store/void ]'
  - ask:
      - how much disk space does store use?
      - size of the store folder
      - how big is the directory store
      - how big is the store folder
      - how much room does store take up
    also: ["du of /var/log", "/srv/media total size", "measure the directory photos, human-readable", "show the disk usage of node_modules", "I must fit thesis on a stick, tell me how big the folder is", "cache seems bloated, report the room it takes up", "how large is the backup directory altogether?", "what does the whole mail folder weigh?"]
    run: |
      du -sh store | cut -f1
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[[ $OUT == *M* ]]'
  - ask:
      - which subfolder of store is the biggest?
      - find the directory in store using the most space
      - largest folder inside store
      - which directory in store hogs the most space
      - what folder eats the most room in store
    also: ["largest dir in /var", "/home heaviest subdirectory", "find the folder taking most space inside projects", "name the fattest directory under media", "the disk is full, tell me which folder in srv eats the most", "one of the clients directories is huge, point it out", "which directory in apps uses the most disk?", "could you identify the top space hog among the subfolders of data?"]
    run: |
      du -sb store/*/ | sort -nr | head -1 | cut -f2
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = store/sub/ ]'
  - ask:
      - total size in bytes of the .md files under store
      - how many bytes do the md files in store add up to?
      - sum the sizes of *.md in store
    also: ["sum of *.log sizes in /var/app", "/srv/cam .jpg combined bytes", "add up the sizes of every .mp3 below music", "measure all .pdf in tax together", "I wonder what deleting them saves, total the bytes of the .o files in build", "the .png files in site feel heavy, give their overall size", "how much space do the .csv files in exports take altogether?", "how many bytes are all the .sql in dumps?"]
    run: |
      find store -type f -name '*.md' -printf '%s\n' | awk '{s += $1} END {print s + 0}'
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = 17 ]'
  - ask:
      - how many lines are in all .md files under store together?
      - total line count of the md files in store
      - count lines across every .md in store
      - what do the lines of the .md files in store add up to
      - overall line count of store's .md files
    also: ["total lines of *.py in /srv/app", "LOC for /opt/engine .c files", "add up the line counts of every .js below ui", "count lines of code across the .go in svc", "the boss wants a figure, sum the lines in all .java throughout core", "I need the combined line total of the .tex files in book", "how many lines do the .sql in db have overall?", "could you total the lines over each .sh under ops?"]
    run: |
      find store -type f -name '*.md' -exec cat {} + | wc -l
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[ "$OUT" = 2 ]'
  - ask:
      - count the files in store by extension
      - how many files of each type are under store?
      - most common file extensions in store
    also: ["file type breakdown of /srv/www", "/home/li extensions with counts", "tally how many files of each type are in downloads", "make a histogram of file endings under repo", "I've no idea what dump holds, give the number of files per suffix", "for the inventory I need counts for every extension in media", "how many of each kind of file does assets have?", "could you summarise share per file extension?"]
    run: |
      find store -type f -name '*.*' | sed 's/.*\.//' | sort | uniq -c | sort -nr
    setup: mkdir -p store; printf 'TODO\n' > store/a.md; mkdir -p store/sub; printf 'hello there\n' > store/sub/b.md; mkdir -p store; touch store/nil.txt; mkdir store/void; head -c 3M /dev/zero > store/big.iso; touch -d 2020-01-01 store/big.iso; touch -d tomorrow store/a.md
    check: '[[ $OUT == *''2 md''* ]]'
  - ask:
      - find duplicate files in misc
      - which files in misc have identical content?
      - list files under misc that are copies of each other
      - which files in misc are copies of each other
      - any files with the same content in misc
    also: ["dupes in /srv/photos", "/home/li identical files", "spot files with the same content under music", "list the redundant copies in downloads by checksum", "I imported twice, show which files in camera are exact copies of each other", "docs wastes space on doubles, detect them", "are any two files in papers byte for byte equal?", "which files under art are duplicates?"]
    run: |
      find misc -type f -exec md5sum {} + | sort | uniq -w32 -D | cut -c35-
    setup: mkdir -p misc; printf 'x\n' > misc/a; mkdir -p misc; printf 'x\n' > misc/b; mkdir -p misc; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: '[ "$OUT" = $''misc/a\nmisc/b'' ]'
  - ask:
      - find the executable files in misc
      - which files under misc can be executed?
      - list misc files with the execute bit
    also: ["executables in /opt/tools", "/srv/www files with +x", "list what's runnable under scripts", "show files having the execute bit in repo", "nothing in uploads should be able to run, tell me what can", "I forgot which programs kit has, print those with exec permission", "which files in hooks are executable?", "could you look for files marked executable below vendor?"]
    run: |
      find misc -type f -executable
    setup: mkdir -p misc; printf 'x\n' > misc/a; mkdir -p misc; printf 'x\n' > misc/b; mkdir -p misc; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: '[ "$OUT" = misc/c ]'
  - ask:
      - find world-writable files in misc
      - which files under misc can anyone write to?
      - list misc files writable by others
    also: ["o+w files in /etc", "/srv/www writable by everyone", "list files anybody can modify under share", "show what others have write permission on in home", "the audit flags loose permissions, look for files in app that any user may write", "I fear insecure modes in conf, report the world writable ones", "which files in upload can be changed by all users?", "are there publicly writable files below site?"]
    run: |
      find misc -type f -perm -o+w
    setup: mkdir -p misc; printf 'x\n' > misc/a; mkdir -p misc; printf 'x\n' > misc/b; mkdir -p misc; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: '[ "$OUT" = misc/c ]'
  - ask:
      - list the symlinks in misc
      - find symbolic links under misc
      - which entries in misc are links?
    also: ["soft links in /etc/web", "/usr/local/bin symbolic links", "show every link under sites", "find which entries of lib are symlinks", "the copy tool skips links, so tell me those in project", "I need an overview of the symbolic links below deploy", "are there any symlinks in www?", "could you print only the links inside dotfiles?"]
    run: |
      find misc -type l
    setup: mkdir -p misc; printf 'x\n' > misc/a; mkdir -p misc; printf 'x\n' > misc/b; mkdir -p misc; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: '[ "$OUT" = misc/l ]'
  - ask:
      - which file in misc has the most lines?
      - find the longest file in misc by line count
      - file under misc with the highest number of lines
      - longest file in misc by lines
      - which file in misc is the lengthiest
    also: ["longest file by lines in /srv/app", "/var/log highest line count", "find the file with the greatest number of lines below src", "name the lengthiest text in chapters, counting lines", "I want to split the worst offender, show the file in lib with most lines", "one of the lists is far longer than the rest, tell me which has more lines than any other", "which file under tests is longest in lines?", "could you identify the file with the top line count in sheets?"]
    run: |
      grep -rc '' misc | sort -t: -k2,2nr | head -1 | cut -d: -f1
    setup: mkdir -p misc; printf 'x\n' > misc/a; mkdir -p misc; printf 'x\n' > misc/b; mkdir -p misc; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: '[ "$OUT" = misc/c ]'
