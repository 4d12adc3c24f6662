version: 1
recipes:
  - ask:
      - move all .pdf files from inbox to papers
      - put the pdf files in inbox into the folder papers
      - move inbox/*.pdf to papers
      - the pdfs in inbox belong in papers
      - get every .pdf out of inbox and over to papers
    also: ["/srv/drop/*.xml over to /srv/done", "mv the .mp3s, downloads to music", "shift every .png out of desktop and into shots", "relocate the .csv files in incoming to processed", "uploads is cluttered with .docx, put them in letters instead", "the .iso files don't belong in home, transfer them to images", "could you shove each .wav from rec into audio?", "can the .svg files in art go to icons?"]
    run: |
      mkdir -p papers
      mv inbox/*.pdf papers/
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e papers/a.pdf ] && [ ! -e inbox/a.pdf ] && [ -e inbox/c.tmp ]'
  - ask:
      - copy all .pdf files from inbox to papers
      - copy only the pdf files in inbox into papers
      - put copies of inbox/*.pdf in papers
      - I want the pdfs of inbox in papers too, originals stay
      - back up just the .pdf files of inbox to papers
    also: ["/etc/web/*.conf copied to /srv/keep", "cp the .jpgs, camera to prints", "duplicate every .sql from schema into snapshot", "put copies of the .md files of guide in site", "I need the .ttf files from fonts in dist too, leave the originals", "before I edit them, back up the .ini files in etc to safe", "could you copy each .csv in exports over to share?", "can I have the .png files from art in press as well?"]
    run: |
      mkdir -p papers
      cp inbox/*.pdf papers/
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e papers/a.pdf ] && [ -e inbox/a.pdf ] && [ ! -e papers/c.tmp ]'
  - ask:
      - copy every .pdf under inbox, including subfolders, into papers
      - collect copies of all pdf files anywhere in inbox in one flat folder papers
      - recursively find pdf files in inbox and copy them to papers
      - gather copies of the pdfs scattered around inbox in papers
      - papers should get a copy of each .pdf at any depth of inbox
    also: ["all nested .jpg in /srv/cam copied flat to /srv/pics", "recursive cp of *.h from src to include", "gather copies of the .md files from the whole wiki tree in flat", "collect every .csv at any depth of runs into results, keeping originals", "my .mp3 files are scattered all over media, copy them to one folder player", "the .ttf are buried in subdirectories of themes, I want duplicates in fonts", "could you find all .svg anywhere below ui and copy them to icons?", "can you recursively copy the .xml reports from build to reports?"]
    run: |
      mkdir -p papers
      find inbox -type f -name '*.pdf' -exec cp -t papers {} +
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e papers/a.pdf ] && [ -e papers/d.pdf ]'
  - ask:
      - move every .pdf under inbox, including subfolders, into papers
      - recursively find pdf files in inbox and move them to papers
      - move pdf files at any depth of inbox to papers
      - round up the pdfs scattered around inbox and move them to papers
      - pull each .pdf out of the nested folders of inbox into papers
    also: ["all nested .mov in /srv/cam moved to /srv/video", "recursive mv of *.log from jobs to logs", "round up the .epub files from the whole downloads tree and shift them to books", "relocate each .csv at any depth of runs into results", "my .flac files are scattered all over media, move them to one place, lossless", ".bak files are buried in subdirectories of src, get them out into attic", "could you find all .png anywhere below docs and move them to img?", "can you recursively transfer the .eml from mail to kept?"]
    run: |
      mkdir -p papers
      find inbox -type f -name '*.pdf' -exec mv -t papers {} +
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e papers/d.pdf ] && [ ! -e inbox/sub/d.pdf ]'
  - ask:
      - copy inbox to clean except the .tmp files
      - copy the folder inbox into clean, excluding *.tmp
      - mirror inbox in clean, skipping tmp files and keeping the structure
    also: ["/srv/app copied to /srv/ship minus *.log", "clone of src as pure, no .pyc", "duplicate site as upload but leave out the .psd files", "replicate lab to lab2 skipping anything .o", "the client mustn't get the .key files, copy project to handover without them", "I want a copy of media named light that omits .raw", "could you copy the tree api to api-test excluding .bak?", "can you mirror book into print, ignoring .aux files?"]
    run: |
      cp -a inbox clean
      find clean -type f -name '*.tmp' -delete
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e clean/sub/d.pdf ] && [ ! -e clean/c.tmp ]'
  - ask:
      - delete all .tmp files under inbox
      - recursively remove *.tmp from inbox and its subfolders
      - clean up the tmp files anywhere in inbox, leave the rest
      - get rid of the .tmp junk anywhere in inbox
      - clear out every .tmp from inbox, leave the other files
    also: ["rm *.o throughout /srv/build", "nuke *.swp in /srv/www", "wipe the .pyc files anywhere below src", "recursively purge every .orig from repo", "my dist folder is full of .map junk, get rid of it", ".class files litter the whole java tree, clean them out", "could you remove each .bak in conf and its subfolders?", "can you erase the .log files wherever they are in jobs?"]
    run: |
      find inbox -type f -name '*.tmp' -delete
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ ! -e inbox/sub/e.tmp ] && [ -e inbox/a.pdf ]'
  - ask:
      - delete the .tmp files directly in inbox, not in subfolders
      - remove inbox/*.tmp
      - remove tmp files from the top level of inbox only
      - get rid of the .tmp files at the top of inbox only
      - clear .tmp from inbox itself, leave its subfolders alone
    also: ["rm /srv/www/*.bak, top level only", "non-recursive delete of *.o in /opt/build", "wipe the .log files at the top of jobs and leave nested ones", "remove .csv from exports itself without descending", "the subdirectories of shots matter, so only drop the .png lying right in it", "too many .out at the first level of runs, clear those but nothing deeper", "could you erase the .old files immediately inside conf, not recursively?", "can you trash the .wav in rec while sparing its subfolders?"]
    run: |
      rm inbox/*.tmp
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/sub/e.tmp ] && [ ! -e inbox/c.tmp ]'
  - ask:
      - delete all files in inbox except the .pdf ones
      - keep only pdf files in inbox
      - remove every file from inbox that is not a pdf
      - only the pdfs should be left in inbox
      - get rid of whatever is not a .pdf in inbox
    also: ["only *.jpg to remain in /srv/cam", "rm non-.csv files in /opt/exports", "wipe whatever isn't a .py file from tools", "keep the .md files in guide and remove the rest", "I only care about the .flac in music, trash every other file", "paper is full of build junk, purge all but the .tex", "could you erase everything other than .svg files in icons?", "can you clear out dumps apart from the .sql ones?"]
    run: |
      find inbox -type f ! -name '*.pdf' -delete
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/a.pdf ] && [ ! -e inbox/b.jpeg ]'
  - ask:
      - rename all .jpeg files in inbox to .jpg
      - change the extension from jpeg to jpg for files in inbox
      - every .jpeg in inbox should end in .jpg instead
      - the .jpeg files in inbox should end in .jpg
      - switch the endings in inbox from .jpeg to .jpg
    also: ["/srv/www/*.htm to .html", "extension swap in /opt/conf, .yml to .yaml", "change the ending of the .txt files in guide to .md", "switch every .JPG in camera over to .jpg", "the importer ignores .text, give those in feed the suffix .txt", "I saved the files in sheets as .dat by mistake, they should be .csv", "could you make the .js files in lib end in .mjs?", "can the .log files in runs get the extension .old instead?"]
    run: |
      for f in inbox/*.jpeg; do mv "$f" "${f%.jpeg}.jpg"; done
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/b.jpg ] && [ ! -e inbox/b.jpeg ]'
  - ask:
      - rename .tmp files to .dat in inbox and all subfolders
      - recursively change the extension tmp to dat under inbox
      - every .tmp anywhere below inbox should become .dat
    also: ["recursive .htm to .html in /srv/www", "whole /opt/conf tree, .yml becomes .yaml", "change the extension .txt to .md at every depth of wiki", "switch all nested .jsx under ui to .tsx", ".JPG files are scattered through the subdirectories of camera, make them all end in .jpg", "the tool wants .cpp, so recursively rename each .cc below engine", "could you change the .markdown ending to .md anywhere in book?", "can every .text throughout feed and its subdirs become .txt?"]
    run: |
      find inbox -type f -name '*.tmp' | while read -r f; do mv "$f" "${f%.tmp}.dat"; done
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/sub/e.dat ] && [ ! -e inbox/c.tmp ]'
  - ask:
      - add the prefix old_ to every .pdf file in inbox
      - prepend old_ to the names of the pdf files in inbox
      - rename pdf files in inbox so they start with old_
      - stick old_ in front of each pdf name in inbox
      - the pdfs in inbox should all start with old_
    also: ["prefix 2024_ on /srv/bills/*.xml", "draft- in front of the .md names in posts", "prepend trip_ to each .jpg filename in camera", "stick v1- at the start of the names of the .sql in schema", "I can't tell whose they are, make the .csv names in sheets begin with ann_", "the .wav in rec should sort first, rename them with a leading 00_", "could you put done_ before the name of all .txt in tasks?", "can each .png in icons be renamed to start with ico-?"]
    run: |
      (cd inbox && for f in *.pdf; do mv "$f" "old_$f"; done)
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/old_a.pdf ]'
  - ask:
      - add _final before the extension of each .pdf in inbox
      - give the pdf files in inbox the suffix _final
      - rename inbox pdf files to end in _final.pdf
    also: ["suffix _v2 on /srv/art/*.svg names", "-small ahead of .jpg for files in thumbs", "append _old to the base name of every .csv in sheets", "tack -en onto the end of each .md name in guide, keeping the extension", "the .wav in rec are unedited, so rename them like take_raw.wav", "I need to mark the .docx in letters, a.docx should be a_signed.docx", "could you give all .png names in icons the suffix _2x?", "can the .sql files in schema get _done just before the dot?"]
    run: |
      for f in inbox/*.pdf; do mv "$f" "${f%.pdf}_final.pdf"; done
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/a_final.pdf ]'
  - ask:
      - make a .bak copy of each .pdf in inbox
      - back up every pdf file in inbox with .bak added to its name
      - duplicate all inbox pdf files as .pdf.bak
    also: [".bak of every /etc/web/*.conf", ".orig copies for /srv/app/*.ini", "back up each .yml in deploy next to itself", "duplicate all .sql in schema with .old appended", "I'm about to mangle the .c files in src, save a .bak for each", "sed might ruin the .html in site, so keep a .save twin of every one", "could you create backup copies of the .env files in stacks, adding .bak?", "can each .csv in sheets get a .prev copy beside it?"]
    run: |
      for f in inbox/*.pdf; do cp "$f" "$f.bak"; done
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/a.pdf ] && [ -e inbox/a.pdf.bak ]'
  - ask:
      - sort the files in inbox into folders by extension
      - organize inbox by file type
      - group inbox files in subfolders named after their extension
      - tidy inbox, one folder per file type
      - organise inbox so each kind of file has its own folder
    also: ["/home/li/Downloads organised by file type", "one subfolder per extension in /srv/drop", "group what's in desktop into directories named after their extensions", "tidy uploads so that jpg goes in jpg/ and doc in doc/", "attachments is chaos, file everything away by type", "I can't find anything in dump, split it up by suffix into subdirs", "could you organize stuff according to file ending?", "can you arrange the files of mixed in per-type folders?"]
    run: |
      for f in inbox/*.*; do mkdir -p "inbox/${f##*.}"; mv "$f" "inbox/${f##*.}/"; done
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ -e inbox/pdf/a.pdf ] && [ -e inbox/tmp/c.tmp ]'
  - ask:
      - delete all directories named sub under inbox
      - remove every sub folder found anywhere in inbox
      - recursively purge dirs called sub from inbox
      - get rid of every sub folder anywhere in inbox
      - wipe the folders called sub throughout inbox
    also: ["rm every __pycache__ in /srv/api", "nuke node_modules dirs below /opt/web", "wipe each folder called .cache throughout home", "recursively purge the target directories in crates", ".pytest_cache folders are all over repo, get rid of them", "the obj dirs in solution waste space, remove them wherever they are", "could you erase any directory with the name tmp inside jobs?", "can you clean all the build folders out of the apps tree?"]
    run: |
      find inbox -type d -name 'sub' -prune -exec rm -r {} +
    setup: mkdir -p inbox inbox/sub; touch inbox/a.pdf inbox/b.jpeg inbox/c.tmp inbox/sub/d.pdf inbox/sub/e.tmp
    check: '[ ! -e inbox/sub ] && [ -e inbox/a.pdf ]'
  - ask:
      - replace spaces with underscores in the file names in scans
      - rename files in scans so they have underscores instead of spaces
      - get rid of spaces in scans filenames, use _
      - get rid of the spaces in the filenames in scans, use _
      - names in scans should have underscores instead of blanks
    also: ["no spaces in /srv/music filenames", "/home/li/docs names: blanks to underscores", "swap the whitespace in the filenames of uploads for dashes", "rename the files in slides so each space becomes _", "my script chokes on names with spaces in footage, use underscores", "URLs break for the files in press because of blanks, rename with hyphens", "could you get rid of the spaces in the names under songs?", "can files like \"a b.pdf\" in forms become a_b.pdf?"]
    run: |
      (cd scans && for f in *' '*; do mv "$f" "${f// /_}"; done)
    setup: mkdir scans; touch 'scans/IMG My Cat.png'
    check: '[ -e scans/IMG_My_Cat.png ]'
  - ask:
      - make all file names in scans lowercase
      - rename the files in scans to lower case
      - lowercase every filename in scans
      - no capitals in the filenames in scans
      - the names in scans should be in small letters
    also: ["lowercase filenames in /srv/cam", "/opt/dos names to lower case", "downcase the name of every file in icons", "rename everything in uploads to small letters", "the filenames in floppy are SHOUTING, take the capitals out", "links break on mixed case, so lower-case the names in img", "could you convert the uppercase file names in fonts to lowercase?", "can files like README.TXT in legacy become readme.txt?"]
    run: |
      (cd scans && for f in *[A-Z]*; do mv "$f" "${f,,}"; done)
    setup: mkdir scans; touch 'scans/IMG My Cat.png'
    check: '[ "$(ls scans)" = ''img my cat.png'' ]'
  - ask:
      - replace IMG with photo in the file names in scans
      - rename scans files starting with IMG to start with photo
      - 'bulk rename in scans: IMG becomes photo'
    also: ["DSC to trip in /srv/cam filenames", "/opt/rel names: beta becomes rc", "swap 2023 for 2024 in the name of each file in bills", "substitute final for draft in the filenames of posts", "I misspelled reciept in lots of filenames in tax, make it receipt", "the product was renamed, so files in press with acme in their name should say zenith", "could you batch rename in clips, changing the part take to scene?", "can the word copy in the file names of art be changed to alt?"]
    run: |
      (cd scans && for f in *IMG*; do mv "$f" "${f/IMG/photo}"; done)
    setup: mkdir scans; touch 'scans/IMG My Cat.png'
    check: '[ "$(ls scans)" = ''photo My Cat.png'' ]'
  - ask:
      - rename "scans/IMG My Cat.png" to "scans/Tom at home.png"
      - call "scans/IMG My Cat.png" "scans/Tom at home.png" instead
      - move "scans/IMG My Cat.png" to "scans/Tom at home.png"
    also: ["\"/srv/docs/Q1 Plan.doc\" renamed \"Q2 Plan.doc\"", "\"music/Track 01.mp3\" new name \"Blue Sky.mp3\"", "call \"pics/New Image.jpg\" \"Beach day.jpg\" instead", "retitle \"work/final copy.pdf\" as \"Annual Report.pdf\"", "the name \"talks/Untitled 1.odp\" says nothing, change it to \"Kick off.odp\"", "I mistyped \"bills/Gas Mrach.txt\", it should be \"Gas March.txt\"", "could you rename \"cv/my cv.docx\", with its spaces, to \"Ana Ruiz.docx\"?", "can \"clips/take one.mov\" be named \"take two.mov\"?"]
    run: |
      mv "scans/IMG My Cat.png" "scans/Tom at home.png"
    setup: mkdir scans; touch 'scans/IMG My Cat.png'
    check: '[ "$(ls scans)" = ''Tom at home.png'' ]'
  - ask:
      - make tools/launch.sh executable
      - add execute permission to tools/launch.sh
      - tools/launch.sh says permission denied, make it runnable
      - tools/launch.sh says permission denied, fix it
      - let me run tools/launch.sh directly
    also: ["+x /opt/bin/deploy", "exec bit on /srv/cron/nightly.sh", "let me run backup.py directly", "mark install.run as runnable", "./build.sh says permission denied, fix that", "hooks/pre-push won't start, give it execute permission", "could you chmod serve.rb so it can be executed?", "can you set the executable flag for gradlew?"]
    run: |
      chmod +x tools/launch.sh
    setup: mkdir -p tools; touch tools/launch.sh
    check: test -x tools/launch.sh
  - ask:
      - make all .sh files under tools executable
      - chmod +x every .sh script in tools
      - give the sh scripts in tools execute permission
      - I can't run the .sh scripts in tools, fix their permissions
      - every shell script in tools should be runnable
    also: ["+x on every .py in /opt/bin", "exec bits for all /srv/cron scripts", "mark each .pl below cgi as runnable", "give execute permission to the shell scripts throughout ci", "none of the .sh in hooks will run after unzipping, fix them all", "every .rb script in tasks says permission denied, allow executing them", "could you recursively chmod +x the .bash files in ops?", "can all the .run files in installers be made executable?"]
    run: |
      find tools -type f -name '*.sh' -exec chmod +x {} +
    setup: mkdir -p tools; touch tools/launch.sh
    check: test -x tools/launch.sh
  - ask:
      - point the symlink live at v2
      - update the link live to target v2
      - repoint live to v2
      - the link live should go to v2 now
      - switch the shortcut live over to v2
    also: ["/srv/app/current relinked to rel-42", "retarget link /opt/jdk to jdk21", "switch the existing symlink latest over to build7", "update the soft link active so it leads to green", "the link stable still goes to the old release, repoint it to r9", "we must roll back, change the symlink prod to refer to v1.4", "could you redirect the link theme to dark instead?", "can the symbolic link default be changed to target site-b?"]
    run: |
      ln -sfn v2 live
    setup: mkdir v1 v2; ln -s v1 live; ln -s gone dead
    check: '[ "$(readlink live)" = v2 ]'
  - ask:
      - where does the symlink live point?
      - where does live point?
      - show the target of the link live
      - what does live link to
    also: ["target of /usr/bin/editor link", "readlink /srv/app/current", "show what the soft link latest leads to", "tell me the destination of the symlink active", "I don't know which release stable refers to, read the link", "prod is a symbolic link and I need its target", "what is theme linked to?", "could you check where the link default goes?"]
    run: |
      readlink live
    setup: mkdir v1 v2; ln -s v1 live; ln -s gone dead
    check: '[ "$OUT" = v1 ]'
  - ask:
      - delete the broken symlinks here
      - remove dangling links in this folder
      - clean up symbolic links whose target is missing
    also: ["rm dangling links in /srv/www", "dead symlinks out of /opt/bin", "purge soft links whose target is gone from lib", "clean up orphaned symbolic links under sites", "enabled is full of links pointing nowhere, remove them", "I moved things and now stale symlinks litter home, wipe those", "could you get rid of the links in plugins that no longer resolve?", "can you erase only the invalid symlinks in tree?"]
    run: |
      find . -xtype l -delete
    setup: mkdir v1 v2; ln -s v1 live; ln -s gone dead
    check: test ! -L dead && test -L live
