version: 1
recipes:
  - ask:
      - 'sort the files in heap: .jpg and .png into pics, .pdf into papers'
      - tidy heap by moving .jpg and .png files to pics and .pdf files to papers
      - organise heap so that pics gets the .jpg and .png and papers the .pdf
    also: ["Downloads: images to img, documents to docs", "mp3 to music, mp4 to video", "organize inbox with photos in Pictures and PDFs in Documents", "separate dump into code for .py files and data for .csv files", "my Desktop is a mess, images go in images and text files go in text", "in mixed, the .log files belong in logs while the .zip files belong in archives", "could you tidy up dl, putting songs into audio and films into movies?", "can you organize stuff into the categories photos and docs?"]
    run: |
      mkdir -p pics papers
      find heap -maxdepth 1 -type f \( -iname '*.jpg' -o -iname '*.png' \) -exec mv -n -t pics {} +
      find heap -maxdepth 1 -type f -iname '*.pdf' -exec mv -n -t papers {} +
    setup: mkdir heap; touch 'heap/a b.JPG' heap/c.pdf heap/d.txt
    check: ls 'pics/a b.JPG' papers/c.pdf heap/d.txt
  - ask:
      - delete the .DS_Store and Thumbs.db junk under heap
      - clean heap of .DS_Store and Thumbs.db files
      - remove every .DS_Store and Thumbs.db anywhere in heap
    also: ["purge macOS junk, usb", ".DS_Store cleanup in site", "strip Thumbs.db and desktop.ini out of photos", "clear the Finder and Windows clutter from share", "my Mac littered repo with .DS_Store files, clean that junk up", "before I zip album, the OS junk files have to go", "could you sweep the Thumbs.db litter out of Pictures?", "can you get rid of system junk such as .DS_Store in proj?"]
    run: |
      find heap -type f \( -iname '.DS_Store' -o -iname 'Thumbs.db' \) -delete
    setup: mkdir -p heap/s; touch heap/s/.DS_Store heap/thumbs.db heap/a.db
    check: '[ "$(find heap -type f)" = heap/a.db ]'
  - ask:
      - delete the editor backup and swap files under heap
      - remove the files ending in ~ or .swp anywhere in heap
      - clean the vim and emacs leftovers out of heap
    also: ["rm *~ recursively, src", "vim swap files cleanup, proj", "clear the tilde backups from docs", "purge editor leftovers in site", "vim crashed and left swap files all over repo, remove them", "my editor litters notes with names that end in a tilde, get rid of those", "could you delete the emacs backup files in code?", "can the editor temp files under etc be cleaned up?"]
    run: |
      find heap -type f \( -name '*~' -o -name '*.sw[po]' \) -delete
    setup: mkdir -p heap/s; touch heap/s/.a.swp heap/a~ heap/a
    check: '[ "$(find heap -type f)" = heap/a ]'
  - ask:
      - rename the files in heap from DD-MM-YYYY dates to YYYY-MM-DD
      - turn the day-first dates in the file names in heap into ISO dates
      - put the year first in the dates in the names in heap
    also: ["ISO dates in file names, scans", "filenames 31-12-2020 to 2020-12-31", "reorder the date in each file name in bills to year-month-day", "convert the date format in the file names of reports", "the names in notes start with the day and sort badly, make them year first", "my invoices are named by day-month-year, rename them to year-month-day", "could you flip the dates in the file names in logs to YYYY-MM-DD?", "can the filenames in pics use the ISO date order?"]
    run: |
      rename -d 's/(\d\d)-(\d\d)-(\d{4})/$3-$2-$1/' heap/*
    setup: mkdir heap; touch 'heap/a 31-12-2020.txt'
    check: ls 'heap/a 2020-12-31.txt'
  - ask:
      - remove the special characters from the file names in heap
      - keep only letters, digits, dots, dashes and underscores in the names in heap
      - sanitize the file names in heap
    also: ["safe filenames, uploads", "strip brackets and symbols from names in dl", "clean odd characters out of the file names in music", "drop the punctuation from the filenames of scans", "Windows rejects the weird characters in the names in share, remove them", "names in docs have parentheses and ampersands, sanitise them", "could you make the filenames in img free of special characters?", "can you strip illegal characters from the names of the files in usb?"]
    run: |
      rename -d 's/[^\w.-]//g' heap/*
    setup: mkdir heap; touch 'heap/a (1)&.txt'
    check: ls heap/a1.txt
  - ask:
      - make the file extensions in heap lowercase, keeping the rest of each name
      - lowercase only the extensions of the files under heap
      - turn uppercase extensions in heap into lowercase ones
    also: [".JPG to .jpg, all extensions, photos", "lowercase extensions in dl", "normalize the case of the file extensions in scans", "fix the capitalised extensions under music", "my camera writes extensions in capitals, lowercase just those in DCIM", "docs mixes .PDF and .Pdf, I want each extension in lower case", "could you lowercase the suffixes in img but not the base names?", "can every extension in site be lower case?"]
    run: |
      find heap -type f -exec rename -d 's/(\.[^.]+)$/\L$1/' {} +
    setup: mkdir -p heap/S; touch 'heap/S/A b.JPG'
    check: ls 'heap/S/A b.jpg'
  - ask:
      - sort the files in heap into folders by their first letter
      - file everything in heap under A, B, C subfolders
      - group the files of heap in one folder per initial
    also: ["A-Z folders, books", "bucket music by first letter", "organize roms into alphabetical subfolders", "move each file in docs to a folder named for its initial", "fonts is too crowded, split it into folders by starting letter", "I want a subfolder per letter of the alphabet in papers", "could you group the files in lib by the first character of the name?", "can scans be arranged in folders by initial letter?"]
    run: |
      cd heap && for f in *; do [ -f "$f" ] || continue; d=${f:0:1}; mkdir -p "${d^}" && mv -n -- "$f" "${d^}/"; done
    setup: mkdir heap; touch 'heap/a b.txt' heap/Ax heap/cow
    check: ls 'heap/A/a b.txt' heap/A/Ax heap/C/cow
  - ask:
      - gather the .jpg files under heap in pile, numbering those with the same name
      - copy all .jpg from the subfolders of heap to pile without name clashes
      - collect every .jpg of heap into pile, keeping both when names collide
    also: ["collect pdfs into all, keep name collisions", "flat copy of photos, number clashing names", "gather the .txt files of src in out without losing same-named ones", "copy the nested .png files to flat, renaming on conflict", "many files in trips share a name, collect them in album and keep them all", "names collide across the subfolders of scans, gather them in one without overwriting", "could you pool the .mp3 under music in mix, handling name clashes?", "can the .csv under runs be gathered in res despite identical names?"]
    run: |
      mkdir -p pile
      find heap -type f -iname '*.jpg' -exec cp -p --backup=numbered {} pile/ \;
      find pile -name '*.~*~' -exec rename 's/(\.\w+)\.~(\d+)~$/_$2$1/' {} +
    setup: mkdir -p heap/a heap/b; echo 1 > heap/a/x.jpg; echo 2 > heap/b/x.jpg
    check: ls pile/x.jpg pile/x_1.jpg
  - ask:
      - zip heap into locked.zip with the password tuba9
      - make a password-protected locked.zip of heap, password tuba9
      - pack heap as an encrypted zip locked.zip that opens with tuba9
    also: ["zip docs, password abc", "encrypted zip of tax", "create a zip of scans protected by the password hunter2", "compress hr into hr.zip with a password", "I am mailing bills, so zip it and lock it with the password blue", "the zip of keys must ask for the password x1", "could you make a password protected zip from photos?", "can legal be zipped with the passphrase owl?"]
    run: |
      zip -r -P 'tuba9' locked.zip heap
    setup: mkdir heap; echo hi > heap/a
    check: unzip -P tuba9 -p locked.zip heap/a | grep hi; ! unzip -P '' -t locked.zip
  - ask:
      - unzip locked.zip into spill with the password tuba9
      - extract the password-protected locked.zip to spill, password tuba9
      - open the encrypted locked.zip in spill using tuba9
    also: ["unzip docs.zip, password abc", "extract encrypted tax.zip", "unpack scans.zip whose password is hunter2", "unzip the protected hr.zip to out with password x1", "I was mailed bills.zip and the password blue, extract it", "keys.zip asks for a password when unzipping, it is owl", "could you extract photos.zip using the password sun?", "can legal.zip be unzipped with the passphrase red?"]
    run: |
      unzip -o -P 'tuba9' locked.zip -d spill
    setup: echo hi > a; zip -P tuba9 locked.zip a
    check: grep hi spill/a
  - ask:
      - restore only the missing files from heap.tar.gz, without overwriting any
      - extract heap.tar.gz but keep the files that already exist
      - bring back the deleted files from heap.tar.gz and leave the others alone
    also: ["untar bak.tgz, skip existing", "missing files back from site.tar.gz", "unpack old.tar without overwriting existing files", "recover whatever is missing from the backup docs.tar.gz", "I deleted some files, restore them from snap.tgz but keep my newer edits", "extracting conf.tar.gz must not clobber the existing files", "could you restore just the lost files out of home.tar.gz?", "can src.tgz be extracted so that only missing files are filled in?"]
    run: |
      tar --skip-old-files -xf heap.tar.gz
    setup: mkdir heap; echo 1 | tee heap/a > heap/b; tar -czf heap.tar.gz heap; rm heap/a; echo 2 > heap/b
    check: grep 1 heap/a; grep 2 heap/b
  - ask:
      - archive the files listed in wanted.lst as wanted.tar.gz
      - pack just the paths named in wanted.lst into wanted.tar.gz
      - make wanted.tar.gz from the file list wanted.lst
    also: ["tar from list files.txt", "manifest.txt paths to rel.tgz", "create a tarball of the files listed in keep.txt", "bundle each path listed in ship.lst into ship.tar.gz", "todo.txt has one path per line, I need those in a tarball", "only what the manifest inc.txt lists should go in the archive out.tgz", "could you tar up the files named in changed.txt?", "can you build bak.tar.gz from the list of paths in paths.txt?"]
    run: |
      tar -czf wanted.tar.gz -T wanted.lst
    setup: touch 'a b' c; echo 'a b' > wanted.lst
    check: '[ "$(tar -tf wanted.tar.gz)" = ''a b'' ]'
  - ask:
      - which file types take the most space in heap?
      - show the total size per extension under heap
      - break down the disk use of heap by file extension
    also: ["bytes per extension, dl", "disk usage by file type in media", "sum the file sizes in proj for each extension", "rank the extensions in data by total size", "my disk is full, tell me what type of file eats the space in home", "I want to see how much room each file type takes in share", "which extension uses the most disk space under srv?", "how is the size of assets divided among file types?"]
    run: |
      find heap -type f -name '*.*' -printf '%s.%f\n' | awk -F. '{s[tolower($NF)] += $1} END {for (e in s) print s[e], e}' | sort -rn
    setup: mkdir heap; echo 123 | tee heap/a.x > 'heap/b c.X'; echo > heap/c.y
    check: '[ "$(echo $OUT)" = ''8 x 1 y'' ]'
