version: 1
recipes:
  - ask:
      - rename each .txt file in jots after its first line
      - name every .txt in jots by the title on its first line
    also: ["my notes are called 1.txt, 2.txt and so on, use their headings as file names", "the top line of each file in poems should become its name", "give the files in recipes the names written at their start", "file names from first lines, in drafts", "I can't tell the untitled documents apart, call each by its opening line", "retitle the .md files according to the text they begin with", "could you name each letter after its header line?", "read line 1 of every file and rename the file to that", "renames files after their first line of content", "Each file in the directory texts begins with a title. Rename every file to that title, keeping the extension.", "the real name is inside each file, on the first row"]
    run: |-
      for f in jots/*.txt; do
        title=$(head -1 "$f" | tr -d '\r' | tr / -)
        mv -n "$f" "jots/$title.txt"
      done
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("jots").glob("*.txt")):
          title = p.read_text().split("\n")[0].replace("/", "-")
          new = p.with_name(title + ".txt")
          if not new.exists():
              p.rename(new)
    setup: text jots/1.txt 'Plum jam' boil; text 'jots/2 b.txt' 'A/B' x; text jots/3.txt 'Plum jam' stir
    check: only jots 3.txt A-B.txt 'Plum jam.txt'
  - ask:
      - rename each .txt in slips to the value on its Ref line
      - name the .txt files in slips after the Ref written inside them
    also: ["every invoice has a number in its text, make that the file name", "rename the scans by the ID field they contain", "the files in orders have random names, use the order code from inside", "call each report by the date stated in it", "look up the Customer line of each letter and rename it accordingly", "tickets should be named for their Ticket: entry", "name files from a key in their contents", "could you retitle the records using the serial found in each?", "renames files after a field of their content", "Each file in forms contains a line of the form \"Id: VALUE\". Rename each file to VALUE.txt.", "the names say nothing, but there's a reference inside each one"]
    seen: |-
      $ head slips/a.txt
      Shop: Elm
      Ref: K-204
    run: |-
      for f in slips/*.txt; do
        ref=$(grep -m1 -oP '^Ref: *\K[^\r]+' "$f") || continue
        mv -n "$f" "slips/$ref.txt"
      done
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("slips").glob("*.txt")):
          m = re.search(r"^Ref: *(.+)", p.read_text(), re.M)
          if m and not p.with_name(m[1] + ".txt").exists():
              p.rename(p.with_name(m[1] + ".txt"))
    setup: |-
      text slips/a.txt 'Shop: Elm' 'Ref: K-204' end; text 'slips/b c.txt' 'Ref: K-9'; text slips/d.txt 'Ref: K-9'; text slips/z.txt none
    check: only slips K-204.txt K-9.txt d.txt z.txt
  - ask:
      - sort the .txt files in cases into subfolders by their Status line
      - move each .txt in cases into a folder named after the Status written in it
    also: ["file the tickets by the priority stated inside each", "group the letters in directories according to their From field", "every note has a Category line, organize them by it", "put the reports into one folder per author, as given in the text", "open and closed issues are mixed up, separate them by what the file says", "distribute the documents by the department named in them", "could you arrange the invoices by the customer inside?", "folders from a field in the contents", "moves files into directories named after a value they contain", "Each file in inbox has a line \"Type: VALUE\". Move each file into the subdirectory inbox/VALUE.", "classify the files by their tag line"]
    seen: |-
      $ head cases/a.txt
      Title: leak
      Status: open
    run: |-
      for f in cases/*.txt; do
        value=$(grep -m1 -oP '^Status: *\K[^\r]+' "$f") || continue
        mkdir -p "cases/$value"
        mv -n "$f" "cases/$value/"
      done
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("cases").glob("*.txt")):
          m = re.search(r"^Status: *(.+)", p.read_text(), re.M)
          if m and not (p.parent / m[1] / p.name).exists():
              (p.parent / m[1]).mkdir(exist_ok=True)
              p.rename(p.parent / m[1] / p.name)
    setup: |-
      text cases/a.txt 'Title: leak' 'Status: open' end; text 'cases/b c.txt' 'Status: on hold'; text cases/z.txt none
    check: only cases 'on hold/b c.txt' open/a.txt z.txt
  - ask:
      - move the .json files in queue whose state is done to shelf
      - put each JSON file of queue that has state "done" into the folder shelf
    also: ["archive the job files with status finished, going by the JSON inside", "separate out the .json records where active is false", "which orders are marked paid? move those json files to settled", "relocate each JSON document whose type field equals test", "the completed tasks clog the folder, shift their json files away", "filter the json files by a key's value and move the matches", "could you set aside the configs that have env set to dev?", "json with \"level\": \"high\" -> urgent/", "moves JSON files selected by a field", "Every file in jobs holds one JSON object. Move those whose field result is \"failed\" to the directory retry.", "pick json files by a property and put them elsewhere"]
    run: |-
      mkdir -p shelf
      for f in queue/*.json; do
        if [ "$(jq -r .state "$f")" = done ]; then mv -n "$f" shelf/; fi
      done
    python: |-
      import json, pathlib
      pathlib.Path("shelf").mkdir(exist_ok=True)
      for p in sorted(pathlib.Path("queue").glob("*.json")):
          if json.loads(p.read_text()).get("state") == "done" and not pathlib.Path("shelf", p.name).exists():
              p.rename(pathlib.Path("shelf", p.name))
    setup: mkdir queue; echo '{"state":"done"}' > 'queue/a b.json'; echo '{"state":"new","note":"done"}' > queue/c.json
    check: only queue c.json && only shelf 'a b.json'
  - ask:
      - add the line "# Owned by Yak Ltd" at the top of each .py in shed that lacks it
      - put the header "# Owned by Yak Ltd" on the .py files in shed that don't have it yet
    also: ["some source files miss the copyright notice, add it only to those", "make sure every script begins with the license line, without doubling it", "prepend a banner where it is absent", "insert the SPDX comment in the files that have none", "the linter complains about missing headers, fix the offenders", "each .js should start with 'use strict', a few already do", "could you stamp the unmarked files with the notice?", "header line for all files, skip those that have it", "prepends a line to the files that do not contain it", "Ensure that every .c file in src starts with the given comment. Files that already have it must not change.", "add the missing first line across the folder"]
    run: |-
      for f in shed/*.py; do
        cr=$(head -1 "$f" | tr -dc '\r')
        grep -qF '# Owned by Yak Ltd' "$f" || sed -i --follow-symlinks "1i # Owned by Yak Ltd$cr" "$f"
      done
    python: |-
      import glob
      for f in glob.glob("shed/*.py"):
          s = open(f, newline="").read()
          end = "\r\n" if "\r\n" in s else "\n"
          if "# Owned by Yak Ltd" not in s:
              open(f, "w", newline="").write("# Owned by Yak Ltd" + end + s)
    setup: linked 'shed/a b.py' x y; text shed/c.py '# Owned by Yak Ltd' z
    check: edited 'shed/a b.py' '# Owned by Yak Ltd' x y && holds shed/c.py '# Owned by Yak Ltd' z
  - ask:
      - in the files of knobs that contain staging, change debug=off to debug=on
      - replace debug=off with debug=on, but only in those knobs files that mention staging
    also: ["edit only the configs that refer to the old server", "find the documents marked DRAFT and swap the year in them", "substitute a word just in files having a certain marker", "where a file says legacy, turn v1 into v2, and leave the other files alone", "the change applies only to pages that include the banner", "locate the file containing billing and update its port", "conditional search and replace, by file content", "could you fix the address in whichever letters mention Acme?", "replaces text in the files that match another pattern", "In every file of conf that contains the word primary, replace 8080 with 9090. Other files must remain unchanged.", "grep for one thing, then sed another in the hits"]
    run: grep -rlZF --exclude-dir={.git,.venv,node_modules} 'staging' knobs | xargs -0r sed -i 's/debug=off/debug=on/g'
    python: |-
      import pathlib
      for p in pathlib.Path("knobs").rglob("*"):
          if p.is_file() and not {".git", ".venv", "node_modules"} & set(p.parts) and b"staging" in p.read_bytes():
              p.write_bytes(p.read_bytes().replace(b"debug=off", b"debug=on"))
    setup: text 'knobs/a b' staging debug=off; text knobs/c live debug=off; installed knobs 'a b'
    check: holds 'knobs/a b' staging debug=on && holds knobs/c live debug=off && spared knobs
  - ask:
      - add .hold to the name of each file in desk that contains DRAFT
      - rename the files in desk mentioning DRAFT so that they end in .hold
    also: ["mark the files that have the word secret inside by a suffix", "disable the configs containing deprecated by renaming them to .off", "flag in the file name which logs hold an error", "tag unfinished documents, those saying TODO, with an ending", "I want to see from the name which letters mention overdue", "rename files depending on what is in them", "could you append .bad to every file with CORRUPT in its text?", "grep, then rename the matches", "renames the files whose content matches", "Append the suffix .review to the name of every file in docs that contains the word confidential.", "files with that phrase inside get a new extension"]
    run: |-
      for f in desk/*; do
        if grep -qsF 'DRAFT' "$f"; then mv -n "$f" "$f.hold"; fi
      done
    python: |-
      import glob, os
      for f in glob.glob("desk/*"):
          if os.path.isfile(f) and b"DRAFT" in open(f, "rb").read() and not os.path.exists(f + ".hold"):
              os.rename(f, f + ".hold")
    setup: put desk/sub/x; echo 'a DRAFT' > 'desk/a b.md'; echo ok > desk/DRAFT.md
    check: only desk DRAFT.md 'a b.md.hold' sub/x
  - ask:
      - delete the files in spool whose first line is VOID
      - remove each file in spool that begins with the line VOID
    also: ["get rid of the files that start with an OBSOLETE marker, not those that mention it later", "erase the documents whose top line says DELETE ME", "check the header line of each file and drop the cancelled ones", "only line 1 counts: remove the files marked expired there", "the generated files open with a \"do not edit\" line, wipe them", "trash files by their opening line", "could you purge the messages headed SPAM?", "remove the logs whose last line is DONE", "deletes files selected by their first line", "Delete every file in queue whose first line is exactly SKIP, and keep files in which the word occurs elsewhere.", "first row reads TEST, so the file goes"]
    run: |-
      for f in spool/*; do
        if [ -f "$f" ] && [ "$(head -1 "$f" | tr -d '\r')" = 'VOID' ]; then rm "$f"; fi
      done
    python: |-
      import glob, os
      for f in glob.glob("spool/*"):
          if os.path.isfile(f) and open(f, errors="replace").readline().rstrip("\n") == "VOID":
              os.remove(f)
    setup: text 'spool/a b' VOID x; text spool/c x VOID; text spool/d VOIDED; put spool/sub/e
    check: only spool c d sub/e
  - ask:
      - move the .txt files in essays with more than 3 lines to long
      - put each .txt of essays that is over 3 lines long into the folder long
    also: ["separate the files by line count", "shift the logs that exceed 1000 lines to big", "files with fewer than 5 lines are stubs, move them away", "set aside the csv files that have only a header line", "relocate the documents longer than 200 words", "count the lines of each file and move those above the limit", "the lengthy chapters should go in their own directory", "could you weed out the too short submissions into rejected?", "moves files selected by their number of lines", "Move every file in reports that has at least 50 lines to the directory full.", "more than N rows -> other folder"]
    run: |-
      mkdir -p long
      for f in essays/*.txt; do
        if [ "$(grep -c '' "$f")" -gt 3 ]; then mv -n "$f" long/; fi
      done
    python: |-
      import pathlib
      pathlib.Path("long").mkdir(exist_ok=True)
      for p in sorted(pathlib.Path("essays").glob("*.txt")):
          if len(p.read_bytes().splitlines()) > 3 and not pathlib.Path("long", p.name).exists():
              p.rename(pathlib.Path("long", p.name))
    setup: text 'essays/a b.txt' 1 2 3 4; seq 3 > essays/c.txt
    check: only essays c.txt && only long 'a b.txt'
  - ask:
      - |-
        make the files in tools executable if they start with #!
      - give execute permission to just the files in tools that have a shebang line
    also: ["the scripts have no extension, find them by their first line and chmod +x", "after unzipping nothing runs, restore the x bit on the real scripts only", "mark as runnable whatever begins with #!/bin/sh", "data files must stay non-executable, scripts should be executable", "detect scripts by content and fix their mode", "permission denied on my helpers in bin, the ones with a hashbang", "chmod +x by shebang", "could you enable execution for files with an interpreter line?", "sets the execute bit on files that begin with #!", "Make every file in bin whose first two characters are #! executable, and leave the other modes unchanged.", "only actual scripts get +x"]
    run: |-
      for f in tools/*; do
        if [ -f "$f" ] && [ "$(head -c2 "$f")" = '#!' ]; then chmod +x "$f"; fi
      done
    python: |-
      import glob, os
      for f in glob.glob("tools/*"):
          if os.path.isfile(f) and open(f, "rb").read(2) == b"#!":
              os.chmod(f, os.stat(f).st_mode | 0o111)
    setup: put tools/sub/x; echo '#!/bin/sh' > 'tools/a b'; printf 'x\n#!\n' > tools/c.sh
    check: |-
      [ -x 'tools/a b' ] && [ ! -x tools/c.sh ]
  - ask:
      - rename the files in scans as names.csv says
      - use the old and new columns of names.csv to rename the files in scans
    also: ["I have a spreadsheet of current and wanted file names, apply it", "bulk rename from a mapping file", "each line of map.txt has an old name and a new name, carry that out", "give the photos the names from the lookup table", "rename according to the list of pairs", "the table says what each file should be called", "could you relabel the recordings using renames.tsv?", "from,to in a csv: mv each", "renames files by a two-column table", "The file mapping.csv lists pairs of old and new names. Rename each listed file in the directory data accordingly.", "swap the ID file names for the real names given in the csv"]
    seen: |-
      $ head -2 names.csv
      old,new
      s1.pdf,lease.pdf
    run: |-
      python3 - <<'EOF'
      import csv, os
      for r in csv.DictReader(open("names.csv")):
          old, new = "scans/" + r["old"], "scans/" + r["new"]
          if os.path.exists(old) and not os.path.exists(new):
              os.rename(old, new)
      EOF
    python: |-
      import csv, pathlib
      for row in csv.DictReader(open("names.csv")):
          old, new = pathlib.Path("scans", row["old"]), pathlib.Path("scans", row["new"])
          if old.exists() and not new.exists():
              old.rename(new)
    setup: put scans/{s1,s2,s3,tax}.pdf; text names.csv old,new s1.pdf,lease.pdf gone.pdf,x.pdf s2.pdf,tax.pdf 's3.pdf,"a, b.pdf"'
    check: only scans 'a, b.pdf' lease.pdf s2.pdf tax.pdf
  - ask:
      - move each file in heap into the folder that plan.txt gives for it
      - sort the files of heap into subfolders according to plan.txt
    also: ["a list assigns every document to a directory, file them so", "distribute the photos to albums by the mapping", "each line has a file name and its destination folder, do the moves", "organize the reports by the owner given in the table", "put the submissions into group folders as the roster says", "route files by a lookup list, creating the directories", "could you file these according to my index of name and category?", "file -> folder pairs, apply", "moves files to the directories named in a table", "The file places.txt maps file names to categories. Move each file into the subdirectory named after its category.", "the manifest says where each file belongs"]
    seen: |-
      $ head -2 plan.txt
      a.pdf:bills
      b.jpg:trips
    run: |-
      tr -d '\r' < plan.txt | grep . | while IFS=: read -r name folder; do
        mkdir -p "heap/$folder"
        mv -n "heap/$name" "heap/$folder/"
      done
    python: |-
      import os
      for line in filter(None, open("plan.txt").read().splitlines()):
          name, folder = line.split(":")
          os.makedirs(f"heap/{folder}", exist_ok=True)
          if not os.path.exists(f"heap/{folder}/{name}"):
              os.rename(f"heap/{name}", f"heap/{folder}/{name}")
    setup: put heap/a.pdf 'heap/b c.jpg' heap/z; text plan.txt a.pdf:bills '' 'b c.jpg:my trips'
    check: only heap bills/a.pdf 'my trips/b c.jpg' z
  - ask:
      - delete the files in loft that are not listed in keep.lst
      - keep only the files of loft whose names are in keep.lst
    also: ["remove everything the whitelist doesn't mention", "I wrote down the photos I want, erase the others", "prune the folder to match the manifest", "files absent from the list should go", "clear out the uploads that aren't in used.txt", "the allow list names what survives, delete the rest", "could you drop any file with no entry in index.txt?", "rm all but those in a list file", "deletes the files that a list does not name", "Delete every file in the directory assets whose name does not appear in wanted.txt.", "unlisted files are junk, get rid of them"]
    run: |-
      for f in loft/*; do
        if [ -f "$f" ] && ! tr -d '\r' < keep.lst | grep -qxF -- "${f##*/}"; then rm "$f"; fi
      done
    python: |-
      import pathlib
      keep = open("keep.lst").read().splitlines()
      for p in pathlib.Path("loft").glob("[!.]*"):
          if p.is_file() and p.name not in keep:
              p.unlink()
    setup: put 'loft/a b' loft/a loft/c loft/d loft/sub/e; text keep.lst 'a b' c
    check: only loft 'a b' c sub/e
  - ask:
      - which files named in want.lst are missing from loft?
      - list the entries of want.lst that do not exist in loft
    also: ["check the folder against the manifest and tell me what's absent", "did every expected file arrive? name those that didn't", "who hasn't handed in, going by the list of file names?", "verify that each path in required.txt exists", "report the listed files that can't be found", "compare a checklist with a directory", "could you see which of the names in index.txt have no file?", "listed but not on disk", "prints the names in a list for which no file exists", "The file expected.txt names one file per line. Output those that are not present in the directory delivery.", "what's lacking from the shipment according to the list?"]
    run: |-
      tr -d '\r' < want.lst | grep . | while read -r name; do
        [ -e "loft/$name" ] || echo "$name"
      done
    python: |-
      import os
      for name in open("want.lst").read().splitlines():
          if name and not os.path.exists("loft/" + name):
              print(name)
    setup: put 'loft/a b' loft/z; text want.lst 'a b' 'c d' e
    check: prints 'c d' e
  - ask:
      - which files in loft are not mentioned in index.md?
      - list the files of loft whose names appear nowhere in index.md
    also: ["find the images that the page never refers to", "what's in the folder but not on the list?", "unreferenced assets", "show the extra files that the manifest doesn't know", "which attachments are unused by the document?", "I forgot to add some files to the catalogue, which?", "could you name the files without an entry in inventory.txt?", "on disk but not listed", "prints the files whose name a document lacks", "Output the name of every file in the directory img that is not referenced in page.html.", "stray files that nothing in the readme points to"]
    run: |-
      for f in loft/*; do
        grep -qwF -- "${f##*/}" index.md || echo "${f##*/}"
      done
    python: |-
      import os, re
      s = open("index.md").read()
      for name in sorted(os.listdir("loft")):
          if not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", s):
              print(name)
    setup: put 'loft/a b.png' loft/c.png loft/abc.png; text index.md 'see (loft/a b.png)' abc.png
    check: prints c.png
  - ask:
      - join the files of parts named in order.lst into book.txt, in that order
      - build book.txt from the files in parts, in the sequence that order.lst gives
    also: ["assemble the chapters following the table of contents file", "concatenate according to a list, not alphabetically", "the playlist says which piece comes when, glue them together", "combine the sql snippets in the order of run.txt", "stitch the fragments as the index prescribes", "merge only the listed files into one document", "could you put the sections together the way outline.txt has them?", "cat by manifest", "concatenates files in the order of a list", "The file sequence.txt lists file names. Concatenate those files, in the listed order, into full.txt.", "one output from the pieces, sequence from another file"]
    run: tr -d '\r' < order.lst | grep . | while read -r name; do awk 1 "parts/$name"; done > book.txt
    python: |-
      import pathlib
      out = b""
      for name in filter(None, open("order.lst").read().splitlines()):
          out += pathlib.Path("parts", name).read_bytes().removesuffix(b"\n") + b"\n"
      pathlib.Path("book.txt").write_bytes(out)
    setup: put parts/a parts/x; printf zed > 'parts/z z'; text order.lst 'z z' a
    check: |-
      [ "$(cat book.txt)" = $'zed\nparts/a' ]
  - ask:
      - apply the replacements listed in swaps.txt to memo.txt
      - in memo.txt, change each old word of swaps.txt to its new word
    also: ["I have a glossary of wrong and right terms, correct the document with it", "many search and replace pairs from a file", "substitute the codes in the report by the names in the lookup table", "translate the words using the dictionary file", "anonymize the text with the mapping of real to fake names", "run all the substitutions in rules.txt", "could you update the old host names according to the table?", "batch replace from old=new lines", "replaces strings according to a mapping file", "Each line of pairs.txt holds a term and its replacement. Apply all of them to article.txt.", "fix every misspelling on my list in that file"]
    seen: |-
      $ head -2 swaps.txt
      colour=color
      lorry=truck
    run: |-
      tr -d '\r' < swaps.txt | grep . | while IFS== read -r old new; do
        OLD=$old NEW=$new perl -pi -e 's/\Q$ENV{OLD}/$ENV{NEW}/g' "$(realpath memo.txt)"
      done
    python: |-
      import os
      s = open("memo.txt", newline="").read()
      for line in filter(None, open("swaps.txt").read().splitlines()):
          old, new = line.split("=", 1)
          s = s.replace(old, new)
      open("memo.txt", "w", newline="").write(s)
    setup: linked memo.txt 'colour colour' 'a.b axb'; text swaps.txt colour=color 'a.b=c/d&'
    check: edited memo.txt 'color color' 'c/d& axb'
  - ask:
      - write a copy of form.txt into cards for each name in crew.lst, with NAME replaced
      - make cards/<name>.txt from the template form.txt for everyone in crew.lst, filling in NAME
    also: ["mail merge: one letter per person on the list", "generate a config for each host from the template", "personalize the invitation for all guests", "produce a file per line of the list, with the placeholder filled", "I need the same text for thirty people, only the name differs", "stamp out pages from a boilerplate and a list of titles", "could you create a certificate for every participant?", "template x list -> many files", "instantiates a template once for each line of a list", "For each user in users.txt, create out/USER.txt from welcome.txt with the placeholder replaced by the user's name.", "individual greetings from one model letter"]
    run: |-
      mkdir -p cards
      tr -d '\r' < crew.lst | grep . | while read -r name; do
        sed "s/NAME/${name//&/\\&}/g" form.txt > "cards/$name.txt"
      done
    python: |-
      import os
      os.makedirs("cards", exist_ok=True)
      form = open("form.txt", newline="").read()
      for name in filter(None, open("crew.lst").read().splitlines()):
          open(f"cards/{name}.txt", "w", newline="").write(form.replace("NAME", name))
    setup: text form.txt 'Hi NAME' 'Bye NAME'; text crew.lst Ann 'Bo & Li'
    check: only cards Ann.txt 'Bo & Li.txt' && holds 'cards/Bo & Li.txt' 'Hi Bo & Li' 'Bye Bo & Li'
  - ask:
      - fill the {{KEY}} placeholders of site.tpl with the values in site.env, saving site.conf
      - render site.tpl to site.conf using the variables of site.env
    also: ["generate the config from its template and the settings file", "substitute every variable in the boilerplate by its value", "the double-brace fields need real values from vars.txt", "expand a template with key=value pairs", "there's no envsubst here, fill in the blanks anyway", "produce the final page from the skeleton and the data", "could you complete the contract using the details in values.env?", "template + env -> output", "replaces placeholders with the values of a settings file", "Create app.ini from app.ini.in by replacing each placeholder with the matching value from values.txt.", "plug the settings into the template"]
    seen: |-
      $ head site.tpl site.env
      listen {{PORT}}
      PORT=81
    run: |-
      page=$(cat site.tpl)
      while IFS== read -r key value; do
        page=${page//"{{$key}}"/"$value"}
      done < <(tr -d '\r' < site.env | grep =)
      printf '%s\n' "$page" > site.conf
    python: |-
      import re
      s = open("site.tpl", newline="").read()
      for key, value in re.findall(r"^(\w+)=(.*)", open("site.env").read(), re.M):
          s = s.replace("{{" + key + "}}", value)
      open("site.conf", "w", newline="").write(s)
    setup: printf 'listen {{PORT}}\nroot {{DIR}} {{PORT}}\n' > site.tpl; text site.env PORT=81 '# note' 'DIR=/a&b=c'
    check: lists site.conf 'listen 81' 'root /a&b=c 81'
  - ask:
      - set the permissions that modes.txt lists for each file
      - chmod every path in modes.txt to the mode beside it
    also: ["restore the file modes from my saved list", "apply a table of octal permissions and paths", "the copy lost its access rights, but I have them written down", "make the permissions match the specification file", "each line gives a mode and a file, enforce them", "bulk chmod from a manifest", "could you reset the rights according to perms.lst?", "mode path pairs, apply", "changes modes as a list prescribes", "The file policy.txt lists a mode and a path on each line. Give each path its listed mode.", "fix the permissions per the audit sheet"]
    seen: |-
      $ head -1 modes.txt
      640 den/a.txt
    run: tr -d '\r' < modes.txt | grep . | while read -r mode path; do chmod "$mode" "$path"; done
    python: |-
      import os
      for line in filter(None, open("modes.txt").read().splitlines()):
          mode, path = line.split(maxsplit=1)
          os.chmod(path, int(mode, 8))
    setup: put den/a.txt 'den/b c'; text modes.txt '640 den/a.txt' '711 den/b c'
    check: |-
      [ "$(stat -c %a den/* | xargs)" = '640 711' ]
  - ask:
      - move the files that fail the checksums in yak.sums to spoilt
      - check the files against yak.sums and put the damaged ones in the folder spoilt
    also: ["quarantine whatever doesn't match its sha256", "some downloads are corrupt, set those aside", "verify the hashes, then isolate the mismatches", "separate tampered files from intact ones using the manifest", "keep only files whose digest is right, the others go to bad", "relocate the altered files according to SHA256SUMS", "could you pull out the files with a wrong hash?", "checksum failures -> rejects/", "moves the files whose checksum differs from the recorded one", "Verify the files listed in sums.txt and move each file that fails verification to the directory corrupt.", "weed out the broken copies by their checksums"]
    run: |-
      mkdir -p spoilt
      sha256sum -c yak.sums 2>/dev/null | sed -n 's/: FAILED$//p' | xargs -rd '\n' mv --backup=numbered -t spoilt
    python: |-
      import hashlib, os, shutil
      os.makedirs("spoilt", exist_ok=True)
      for line in open("yak.sums").read().splitlines():
          digest, path = line[:64], line[66:]
          if os.path.exists(path) and hashlib.sha256(open(path, "rb").read()).hexdigest() != digest:
              shutil.move(path, "spoilt")
    setup: put a 'b c'; sha256sum a 'b c' > yak.sums; echo x >> 'b c'
    check: only spoilt 'b c' && [ -e a ]
  - ask:
      - delete the files in inbox that have an identical copy of the same name in vault
      - remove from inbox whatever is already backed up unchanged in vault
    also: ["free space by erasing the files that the backup has too", "clear the card of photos that were copied safely, keep those that differ", "drop local files which match their counterpart on the other disk", "if it's the same in both folders, delete it from the first", "I copied most of these already, remove just the verified ones", "get rid of the originals that exist byte for byte in archive", "could you leave only what's new or changed compared with the mirror?", "same name, same content: rm from source", "deletes files that are equal to their namesakes in another directory", "Delete each file in work for which backup contains a file with the same name and contents.", "remove what's redundant with the second directory"]
    run: |-
      for f in inbox/*; do
        if [ -f "$f" ] && cmp -s "$f" "vault/${f##*/}"; then rm "$f"; fi
      done
    python: |-
      import pathlib
      for p in pathlib.Path("inbox").glob("[!.]*"):
          twin = pathlib.Path("vault", p.name)
          if p.is_file() and twin.is_file() and p.read_bytes() == twin.read_bytes():
              p.unlink()
    setup: put 'inbox/a b' inbox/c inbox/d vault/c; cp 'inbox/a b' vault/
    check: only inbox c d && only vault 'a b' c
  - ask:
      - copy the files of card to album unless album has the same content under any name
      - import from card into album only the files whose content is not there yet
    also: ["add the new photos to my library but skip those I already have, even if renamed", "merge two folders without creating duplicates, judged by hash", "the names differ, so compare by checksum before copying", "bring over only truly new documents", "import with deduplication", "don't copy a song that exists under another title", "could you top up the collection with what it lacks, by content?", "copy if sha256 unseen in the target", "copies the files whose content the destination lacks", "Copy into library each file of incoming whose contents match no file already in library.", "take in the downloads that aren't repeats of something I own"]
    run: |-
      for f in card/*; do
        sum=$(sha256sum < "$f" | cut -c1-64)
        find album -type f -exec sha256sum {} + | grep -q "$sum" || cp -n "$f" album/
      done
    python: |-
      import pathlib, shutil
      have = {p.read_bytes() for p in pathlib.Path("album").rglob("*") if p.is_file()}
      for p in sorted(pathlib.Path("card").iterdir()):
          if p.read_bytes() not in have and not pathlib.Path("album", p.name).exists():
              have.add(p.read_bytes())
              shutil.copy(p, "album")
    setup: put 'card/a b' card/c; mkdir -p album/old; cp card/c album/old/z
    check: only album 'a b' old/z
  - ask:
      - copy the files of fresh that are new or differ from stale into delta
      - collect in delta what changed in fresh compared with stale, keeping the paths
    also: ["make an update package with only the modified and added files", "gather the differences between two versions in a third folder", "I want to upload just what's changed since the last release directory", "incremental copy against a baseline", "put aside every file that isn't the same in the old tree", "extract the changed files of v2 relative to v1 to patch", "could you stage the edited files, judged by content, in outgoing?", "diff two dirs, copy the differing files elsewhere", "copies the files that differ from a reference tree", "Compare the directories new and old. Copy each file that was added or modified to changes, preserving its relative path.", "only the altered documents, in a separate directory"]
    run: |-
      find fresh -type f -printf '%P\n' | while read -r f; do
        if ! cmp -s "fresh/$f" "stale/$f"; then
          mkdir -p "delta/$(dirname "$f")"
          cp -p "fresh/$f" "delta/$f"
        fi
      done
    python: |-
      import pathlib, shutil
      for p in pathlib.Path("fresh").rglob("*"):
          old, out = "stale" / p.relative_to("fresh"), "delta" / p.relative_to("fresh")
          if p.is_file() and (not old.is_file() or old.read_bytes() != p.read_bytes()):
              out.parent.mkdir(parents=True, exist_ok=True)
              shutil.copy2(p, out)
    setup: put fresh/same/x fresh/c; cp -r fresh stale; put 'fresh/sub/a b' stale/gone; echo fresh/C > fresh/c
    check: only delta c 'sub/a b'
  - ask:
      - delete each .raw in shots that has no .jpg of the same name
      - remove the orphaned .raw files in shots, those without a matching .jpg
    also: ["I culled the jpegs, now drop the leftover raws", "erase subtitle files whose video is gone", "clean up .o files that have no .c source any more", "get rid of sidecar .xmp with no photo", "remove labels lacking an image with the same stem", "files without their partner should go", "could you purge the .sig files whose package is missing?", "unpaired thumbnails, delete", "deletes files that lack a counterpart with another extension", "Delete every .meta file in data for which no .dat file with the same base name exists.", "keep only complete pairs"]
    run: |-
      for f in shots/*.raw; do
        [ -e "${f%.raw}.jpg" ] || rm "$f"
      done
    python: |-
      import pathlib
      for p in pathlib.Path("shots").glob("*.raw"):
          if not p.with_suffix(".jpg").exists():
              p.unlink()
    setup: put shots/a.raw shots/a.jpg 'shots/b c.raw' shots/d.jpg
    check: only shots a.jpg a.raw d.jpg
  - ask:
      - which .wav files in takes have no matching .mp3 in mixes?
      - list the .wav files of takes that lack an .mp3 of the same name in mixes
    also: ["what hasn't been converted yet?", "find the photos without a thumbnail in the other folder", "which inputs have no output file?", "name the videos missing their subtitles", "show source files that have no corresponding test result", "compare two folders by base name, ignoring the extension", "could you tell me which .md pages have no .html built?", "unprocessed files, by stem", "prints the files without a counterpart of another extension", "Output each .csv file in raw for which the directory done has no .json file with the same base name.", "which ones are still lacking their partner file?"]
    run: |-
      for f in takes/*.wav; do
        [ -e "mixes/$(basename "$f" .wav).mp3" ] || echo "$f"
      done
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("takes").glob("*.wav")):
          if not pathlib.Path("mixes", p.stem + ".mp3").exists():
              print(p)
    setup: put takes/a.wav 'takes/b c.wav' mixes/a.mp3
    check: prints 'takes/b c.wav'
  - ask:
      - replace the empty files in loft with their copies from vault
      - restore from vault each file in loft that has zero bytes
    also: ["a crash truncated some files, get just those from the backup", "the blank documents need their contents back from the other folder", "repair the 0-byte files using the mirror", "find what got wiped and recover it, leave my good files alone", "refill emptied files from yesterday's copy", "only the damaged, empty ones should be restored", "could you fix the files with no content from the snapshot directory?", "size 0 -> copy from backup", "restores empty files from another tree", "Some files under data are empty. Replace each with the file at the same relative path under backup.", "the sync left hollow files, take the originals from the old disk"]
    run: |-
      find loft -type f -empty -printf '%P\n' | while read -r f; do
        if [ -f "vault/$f" ]; then cp "vault/$f" "loft/$f"; fi
      done
    python: |-
      import pathlib, shutil
      for p in pathlib.Path("loft").rglob("*"):
          saved = "vault" / p.relative_to("loft")
          if p.is_file() and p.stat().st_size == 0 and saved.is_file():
              shutil.copyfile(saved, p)
    setup: put loft/c vault/c 'vault/sub/a b'; mkdir loft/sub; touch 'loft/sub/a b' loft/z
    check: cmp {loft,vault}/'sub/a b' && grep loft loft/c
  - ask:
      - copy the newest .csv in drops to latest.csv
      - take the most recently modified .csv of drops and save a copy as latest.csv
    also: ["grab my last download and put a copy here", "the freshest export should be duplicated as current.json", "copy whichever report was written last to the share folder", "publish the most recent build from out", "I need the youngest backup copied to restore", "find the latest file by modification time and copy it", "could you fetch the screenshot I just took into docs?", "cp newest -> fixed name", "copies the most recently modified file", "Identify the most recently modified file in the directory exports and copy it to final.dat.", "make a copy of the last saved one"]
    run: cp "$(ls -t drops/*.csv | head -1)" latest.csv
    python: |-
      import glob, os, shutil
      shutil.copy(max(glob.glob("drops/*.csv"), key=os.path.getmtime), "latest.csv")
    setup: put drops/a.csv 'drops/m n.csv' drops/z.csv drops/y.txt; touch -d 2020-01-01 drops/[az].csv; touch -d 2021-01-01 drops/m*
    check: cmp latest.csv 'drops/m n.csv'
  - ask:
      - show the last 2 lines of the newest .log in runs
      - print the final 2 lines of the most recently modified .log in runs
    also: ["how did the latest run end?", "tail the freshest log file", "what are the closing lines of the most recent report?", "display the final ten rows of the last written file in out", "I don't know today's log name, just show me its end", "the job just crashed, show the tail of its newest log", "could you open whichever log changed last and give me the bottom?", "tail -n 20 of newest file", "prints the end of the most recently modified file", "Find the most recently modified log in the directory logs and output its last 5 lines.", "last line of the latest export"]
    run: tail -n 2 "$(ls -t runs/*.log | head -1)"
    python: |-
      import glob, os
      newest = max(glob.glob("runs/*.log"), key=os.path.getmtime)
      for line in open(newest).read().splitlines()[-2:]:
          print(line)
    setup: put runs/a.log runs/z.log; touch -d 2020-01-01 runs/*; text 'runs/m n.log' 1 2 3
    check: prints 2 3
  - ask:
      - how many lines of the newest .log in runs contain FAIL?
      - count the FAIL lines in the most recently modified .log of runs
    also: ["did the latest run have errors, and how many?", "number of warnings in the freshest log only", "search just the most recent file for timeout and count", "ignore the older logs, tally ERROR in the current one", "how often does denied occur in the last written report?", "grep -c on the newest file", "could you count the failures of the most recent build log?", "matches in today's log, whichever file that is", "counts matching lines in the most recently modified file", "Determine the most recently modified file in logs and output the number of its lines that contain ERROR.", "errors in the youngest logfile"]
    run: grep -cF 'FAIL' "$(ls -t runs/*.log | head -1)"
    python: |-
      import glob, os
      newest = max(glob.glob("runs/*.log"), key=os.path.getmtime)
      print(sum("FAIL" in line for line in open(newest)))
    setup: put runs/a.log runs/z.log; touch -d 2020-01-01 runs/*; text 'runs/m n.log' FAIL ok 'FAIL FAIL'
    check: prints 2
  - ask:
      - delete the oldest file in dumps
      - remove the one file of dumps that was modified longest ago
    also: ["make room by dropping the earliest backup", "get rid of the least recently changed file", "the most ancient recording can go, only that one", "erase the stalest log", "find the file with the oldest timestamp and delete it", "rm oldest", "could you trash the first snapshot ever made?", "the disk is full, sacrifice the eldest archive", "deletes the least recently modified file", "Identify the file in backups with the earliest modification time and remove it.", "throw out the longest untouched one"]
    run: rm "$(find dumps -maxdepth 1 -type f -printf '%T@ %p\n' | sort -n | head -1 | cut -d' ' -f2-)"
    python: |-
      import os, pathlib
      files = [p for p in pathlib.Path("dumps").iterdir() if p.is_file()]
      os.remove(min(files, key=os.path.getmtime))
    setup: put dumps/a 'dumps/m n' dumps/z dumps/sub/x; touch -d 2020-01-01 dumps/m*; touch -d 2010-01-01 dumps/sub
    check: only dumps a sub/x z
  - ask:
      - move the 2 largest files under store to bulky
      - find the 2 biggest files in store and put them in the folder bulky
    also: ["shift the heaviest file to the external disk", "relocate the top five space hogs", "whichever file is biggest should go to overflow", "set aside the three fattest videos", "I need room, move the most massive files out of the tree", "pick by size, largest first, and move a few", "could you take the single largest download to big?", "top N by bytes -> other folder", "moves the largest files of a tree", "Identify the largest file below data and move it into the directory large.", "get the giant ones out of the way"]
    run: |-
      mkdir -p bulky
      find store -type f ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -printf '%s %p\n' | sort -nr | head -2 | cut -d' ' -f2- | xargs -rd '\n' mv --backup=numbered -t bulky
    python: |-
      import os, pathlib, shutil
      os.makedirs("bulky", exist_ok=True)
      files = [p for p in pathlib.Path("store").rglob("*") if p.is_file() and not {".git", ".venv", "node_modules"} & set(p.parts)]
      for p in sorted(files, key=os.path.getsize, reverse=True)[:2]:
          shutil.move(p, "bulky")
    setup: put store/a store/sub/d; truncate -s 900 'store/sub/b c'; truncate -s 1000 store/e; installed store e
    check: only bulky 'b c' e && spared store
  - ask:
      - point the symlink live at the highest version folder in builds
      - link live to the folder in builds with the greatest version number
    also: ["make current refer to the latest release, 1.10 being above 1.9", "switch the link over to the top version directory", "activate the newest version by number, not by date", "update the stable symlink after the upgrade, whichever version is highest", "find the max semver folder and symlink it", "the shortcut still leads to an old release, aim it at the last one", "could you create a link named latest for the biggest version?", "ln to highest vX.Y.Z", "links to the directory that sorts last by version", "The directory releases has one subdirectory per version. Make the symbolic link current point to the highest version.", "deploy the most advanced release by repointing the link"]
    run: ln -sfn "$(ls -d builds/* | sort -V | tail -1)" live
    python: |-
      import glob, os, re
      best = max(glob.glob("builds/*"), key=lambda f: [int(n) for n in re.findall(r"\d+", f)])
      if os.path.islink("live"):
          os.remove("live")
      os.symlink(best, "live")
    setup: mkdir -p builds/v1.10.0 builds/v1.9.3 builds/v1.2.0; ln -s builds/v1.2.0 live
    check: |-
      [ "$(readlink live)" = builds/v1.10.0 ]
  - ask:
      - copy the highest version of yak-*.jar in builds to ship
      - put the yak-*.jar with the greatest version number from builds into ship
    also: ["take the latest release package, going by the number in its name", "of report_v1 to report_v12, copy the last", "2.10 is newer than 2.9, pick the right installer and copy it", "deliver the top-numbered build", "fetch the final revision of the draft by its version suffix", "select by version sort and copy", "could you stage the most advanced firmware file?", "max semver file -> deploy/", "copies the file that sorts last by version", "Several versions of a package lie in dist. Copy the one with the highest version number to the directory release.", "the dates are unreliable, use the version in the file name"]
    run: |-
      mkdir -p ship
      cp "$(ls builds/yak-*.jar | sort -V | tail -1)" ship/
    python: |-
      import glob, os, re, shutil
      best = max(glob.glob("builds/yak-*.jar"), key=lambda f: [int(n) for n in re.findall(r"\d+", f)])
      os.makedirs("ship", exist_ok=True)
      shutil.copy(best, "ship")
    setup: put builds/yak-{2.10.0,2.9.1}.jar builds/zoo-9.jar
    check: only ship yak-2.10.0.jar
  - ask:
      - keep only the 2 highest version folders in builds
      - delete all but the 2 folders of builds with the greatest version numbers
    also: ["prune old releases, leaving the top three by version", "remove the outdated version directories", "only the latest version should remain installed", "clean up superseded builds, 1.10 counts as later than 1.9", "too many releases pile up, retain the last few by number", "drop every lower version", "could you erase the earlier vX.Y folders and spare the newest two?", "retention by semver", "deletes all but the directories that sort last by version", "Remove every subdirectory of releases except the three with the highest version numbers.", "obsolete numbered versions out"]
    run: ls -d builds/*/ | sed 's,/$,,' | sort -V | head -n -2 | xargs -rd '\n' rm -r
    python: |-
      import glob, re, shutil
      folders = sorted(glob.glob("builds/*/"), key=lambda f: [int(n) for n in re.findall(r"\d+", f)])
      for folder in folders[:-2]:
          shutil.rmtree(folder)
    setup: put builds/v1.{10,9,2,8}/x builds/a.txt
    check: only builds a.txt v1.10/x v1.9/x
  - ask:
      - restore till.db from the backup in saves with the latest date in its name
      - copy the last of saves/till-YYYY-MM-DD.db, by the date in the name, over till.db
    also: ["bring back my config from the most recent dated backup", "roll back to the newest snapshot, going by the file name and not the timestamp", "I ruined the file, use the last daily copy", "recover settings.json from the latest of the date-stamped copies", "pick the backup with the greatest date and put it in place", "overwrite the broken one with yesterday's or whichever is last", "could you reinstate the final saved copy?", "latest dated backup -> live file", "restores a file from the backup whose name sorts last", "The directory backups holds copies named by date. Replace data.txt with the most recent of them.", "get the database back from the last nightly"]
    run: cp "$(ls saves/till-*.db | sort | tail -1)" till.db
    python: |-
      import glob, shutil
      shutil.copyfile(max(glob.glob("saves/till-*.db")), "till.db")
    setup: put till.db saves/till-2021-11-02.db saves/till-2021-03-30.db saves/zoo-2022-01-01.db; touch -d 2001-01-01 saves/till-2021-11*
    check: cmp till.db saves/till-2021-11-02.db
  - ask:
      - delete the files in dumps whose name has a date before 2022-03-01
      - remove the dumps files dated earlier than 2022-03-01, going by their names
    also: ["the timestamps are wrong, so purge old backups by the date in the file name", "drop the logs named for days prior to June", "erase snapshots with a YYYY-MM-DD older than the cutoff", "expire the daily exports according to their date stamp", "keep only the reports whose name says 2024-01-01 or later", "clean out by filename date, not mtime", "could you remove the dated files from before last year?", "name date < cutoff: rm", "deletes files by the date that their name contains", "The files in logs carry a date in their names. Delete those whose date precedes 2020-07-01.", "retention by the day written in the name"]
    run: |-
      for f in dumps/*; do
        day=$(basename "$f" | grep -oP '\d{4}-\d\d-\d\d') || continue
        if [[ $day < 2022-03-01 ]]; then rm "$f"; fi
      done
    python: |-
      import pathlib, re
      for p in pathlib.Path("dumps").iterdir():
          m = re.search(r"\d{4}-\d\d-\d\d", p.name)
          if m and m[0] < "2022-03-01":
              p.unlink()
    setup: put 'dumps/z 2022-02-28.sql' dumps/a-2022-03-01.sql dumps/notes
    check: only dumps a-2022-03-01.sql notes
  - ask:
      - create the next numbered file in steps, named like 004_add_tags.sql
      - add an empty NNN_add_tags.sql to steps, one above the highest number there
    also: ["start a new migration with the following sequence number", "what comes after the last numbered note? create it", "make the next entry in the series, zero padded", "find the greatest prefix, add one and make that file", "I need a fresh chapter file continuing the numbering", "new record with the next free index", "could you add another episode file after the last?", "max number + 1, touch", "creates the file that continues a numbered sequence", "The files in changes begin with a three-digit number. Create the next one in the sequence.", "continue the counter in the file names with a new file"]
    run: |-
      last=$(ls steps | grep -oP '^\d+' | sort -n | tail -1)
      touch "steps/$(printf %03d $((10#$last + 1)))_add_tags.sql"
    python: |-
      import os, re
      last = max(int(m[0]) for name in os.listdir("steps") if (m := re.match(r"\d+", name)))
      open(f"steps/{last + 1:03}_add_tags.sql", "x").close()
    setup: put steps/001_a.sql steps/009_b.sql steps/README
    check: only steps 001_a.sql 009_b.sql 010_add_tags.sql README
  - ask:
      - back up oven.conf as oven.conf.bak, then change gas to coal in it
      - replace gas with coal in oven.conf, keeping the original as oven.conf.bak
    also: ["make a safety copy before editing the config", "switch the port to 9090 but save the old file first", "I may want to go back, so keep a .orig and then substitute the host name", "edit in place with a backup", "copy settings.ini to settings.ini.old and afterwards set the new value", "preserve the previous version, then update the text", "could you change the address and leave an untouched copy beside it?", "sed with .bak", "copies a file and then replaces text in the original", "Create a backup of app.cfg named app.cfg.bak. Then replace every occurrence of http with https in app.cfg.", "snapshot the file, then modify it"]
    run: |-
      cp -p --backup=numbered oven.conf oven.conf.bak
      sed -i --follow-symlinks 's/gas/coal/g' oven.conf
    python: |-
      import os, shutil
      assert not os.path.exists("oven.conf.bak")
      shutil.copy2("oven.conf", "oven.conf.bak")
      s = open("oven.conf", newline="").read()
      open("oven.conf", "w", newline="").write(s.replace("gas", "coal"))
    setup: linked oven.conf fuel=gas 'gas gas'
    check: edited oven.conf fuel=coal 'coal coal' && holds oven.conf.bak fuel=gas 'gas gas'
  - ask:
      - change elm to oak in the .conf files of knobs, keeping a .bak of each file that changes
      - replace elm with oak in every knobs/*.conf that has it, after backing that file up as .bak
    also: ["update the server name in all configs and save the originals", "bulk replace with backups, but only of the affected files", "each edited page should leave a .orig behind", "I want to be able to undo this mass substitution", "swap the domain across the folder, copying each file first", "no backup for files that stay the same", "could you rewrite the old path everywhere and keep the earlier versions?", "sed -i.bak on the matching files", "backs up and edits each file that contains a string", "In every .ini file of conf that contains the old host, replace it, and keep the unmodified file with the suffix .bak.", "safe search and replace over several files"]
    run: |-
      grep -lF 'elm' knobs/*.conf | while read -r f; do
        cp -p --backup=numbered "$f" "$f.bak"
        sed -i --follow-symlinks 's/elm/oak/g' "$f"
      done
    python: |-
      import glob, os, shutil
      for f in glob.glob("knobs/*.conf"):
          s = open(f, newline="").read()
          if "elm" in s:
              assert not os.path.exists(f + ".bak")
              shutil.copy2(f, f + ".bak")
              open(f, "w", newline="").write(s.replace("elm", "oak"))
    setup: linked 'knobs/a b.conf' elm 'x elm'; text knobs/c.conf ash
    check: edited 'knobs/a b.conf' oak 'x oak' && holds 'knobs/a b.conf.bak' elm 'x elm' && [ ! -e knobs/c.conf.bak ]
  - ask:
      - put every .bak file in knobs back in place of its original
      - restore the files in knobs from their .bak copies
    also: ["my mass edit went wrong, revert to the backups lying next to the files", "undo sed -i.bak", "rename each .orig over the changed file", "roll the configs back to their .old versions", "the good versions are the ones ending in .bak, reinstate them", "overwrite each file with its backup and drop the suffix", "could you return everything to the saved copies?", "x.bak -> x, replacing", "replaces files by their backup copies", "For each file NAME.bak in conf, replace NAME with it, so that no .bak file remains.", "go back to how the files were, using the tilde copies"]
    run: for f in knobs/*.bak; do mv "$f" "${f%.bak}"; done
    python: |-
      import glob, os
      for f in glob.glob("knobs/*.bak"):
          os.replace(f, f.removesuffix(".bak"))
    setup: put 'knobs/a b.conf' 'knobs/a b.conf.bak' knobs/c.conf
    check: only knobs 'a b.conf' c.conf && grep bak 'knobs/a b.conf'
  - ask:
      - rotate kiln.log, so that it becomes kiln.log.1 and the older numbers go up by one
      - shift the numbered copies of kiln.log up, move it to kiln.log.1 and start an empty one
    also: ["do a log rotation by hand", "app.log.1 should become .2, app.log become .1, and a fresh log begin", "roll the logs over", "there's no logrotate here, cycle the files anyway", "age the numbered backups by a step", "start a new log and keep the previous generations", "could you bump each old log's number and open a blank file?", "rotate access.log", "renumbers a log's generations and creates an empty log", "Rotate server.log: every server.log.N becomes server.log.N+1, the current file becomes server.log.1, and a new empty file is created.", "push the history down one slot"]
    run: |-
      for n in $(ls | grep -oP '^kiln\.log\.\K\d+$' | sort -nr); do mv "kiln.log.$n" "kiln.log.$((n + 1))"; done
      mv kiln.log kiln.log.1
      touch kiln.log
    python: |-
      import glob, os
      ends = [f.split(".")[-1] for f in glob.glob("kiln.log.*")]
      for n in sorted((int(e) for e in ends if e.isdigit()), reverse=True):
          os.rename(f"kiln.log.{n}", f"kiln.log.{n + 1}")
      os.rename("kiln.log", "kiln.log.1")
      open("kiln.log", "w").close()
    setup: put kiln.log kiln.log.1 kiln.log.2
    check: |-
      [ -f kiln.log ] && [ ! -s kiln.log ] && [ "$(cat kiln.log.[123] | xargs)" = 'kiln.log kiln.log.1 kiln.log.2' ]
  - ask:
      - save a gzipped copy of kiln.log as kiln.old.gz, then empty kiln.log
      - compress the contents of kiln.log into kiln.old.gz and truncate the log
    also: ["the log is huge, archive what's in it and clear it without deleting the file", "copytruncate", "keep the old entries compressed and start from zero bytes", "the service holds the file open, so back it up and blank it", "stash away the journal's content as .gz, then reset it", "archive then wipe app.log", "could you shrink the log to nothing but keep a zipped copy?", "gzip copy + truncate", "compresses a copy of a file and empties the original", "Store the current contents of server.log in server.log.gz and leave server.log in place with size zero.", "preserve the log's text and clean it out"]
    run: gzip -c kiln.log > kiln.old.gz && truncate -s 0 kiln.log
    python: |-
      import gzip, os
      open("kiln.old.gz", "xb").write(gzip.compress(open("kiln.log", "rb").read()))
      os.truncate("kiln.log", 0)
    setup: put kiln.log
    check: |-
      [ -f kiln.log ] && [ ! -s kiln.log ] && [ "$(zcat kiln.old.gz)" = kiln.log ]
  - ask:
      - swap the names of left.txt and right.txt
      - exchange the files left.txt and right.txt
    also: ["I mixed up two files, each has the other's name", "switch the contents of a.cfg and b.cfg", "trade places between the blue and green folders", "the front and back scans are the wrong way round", "interchange two file names without losing either", "flip live and staging", "could you make each of the two be called what the other is?", "a <-> b", "exchanges two paths by way of a temporary name", "Swap the two files so that first.txt has the contents of second.txt and vice versa.", "the pair is reversed, put it right"]
    run: mv left.txt swap.$$ && mv right.txt left.txt && mv swap.$$ right.txt
    python: |-
      import os
      spare = f"swap.{os.getpid()}"
      os.rename("left.txt", spare)
      os.rename("right.txt", "left.txt")
      os.rename(spare, "right.txt")
    setup: put left.txt right.txt
    check: only . left.txt right.txt && grep right left.txt && grep left right.txt
  - ask:
      - create each missing .conf in knobs from its .conf.sample
      - copy every .conf.sample in knobs to its .conf name, unless that file exists
    also: ["set up the configs from the examples without touching those I've customized", "make .env out of .env.example if there isn't one", "instantiate the .dist files that have no real counterpart yet", "first run: put the default settings in place where absent", "drop the .template suffix in a copy, never overwrite", "fill in the lacking files from their samples", "could you activate the example configurations that aren't there yet?", "x.sample -> x if missing", "copies sample files to their real names where none exists", "For every file NAME.default in etc, create NAME as a copy, unless NAME already exists.", "the app can't find its config, only the example ones are there"]
    run: |-
      for f in knobs/*.conf.sample; do
        [ -e "${f%.sample}" ] || cp "$f" "${f%.sample}"
      done
    python: |-
      import glob, os, shutil
      for f in glob.glob("knobs/*.conf.sample"):
          if not os.path.exists(f.removesuffix(".sample")):
              shutil.copy(f, f.removesuffix(".sample"))
    setup: put 'knobs/a b.conf.sample' knobs/c.conf.sample knobs/c.conf
    check: cmp 'knobs/a b.conf'{,.sample} && grep -x knobs/c.conf knobs/c.conf
  - ask:
      - replace the folder site with a copy of draft, keeping the old one as site.old
      - move site aside to site.old and put a copy of draft in its place
    also: ["deploy the new version but keep the previous for a rollback", "swap in the fresh build, saving the current directory first", "rename the live folder to a backup and install the update there", "promote staging to production and retain what was there", "I want the new theme in place and the former one kept", "supersede a directory, old one preserved", "could you retire www as www.prev and copy dist to www?", "backup dir, then replace it", "renames a directory and copies another to its name", "Rename the directory app to app.bak, then copy the directory next to app.", "out with the old folder, in with the new, lose nothing"]
    run: mv -T --backup=numbered site site.old && cp -a draft site
    python: |-
      import os, shutil
      os.rename("site", "site.old")
      shutil.copytree("draft", "site", symlinks=True)
    setup: put site/a draft/.b draft/sub/c
    check: only site .b sub/c && only site.old a && only draft .b sub/c
  - ask:
      - pack the folder album into album.tar.gz, then delete the folder
      - replace the directory album by the archive album.tar.gz
    also: ["archive the finished project and remove the original", "compress it to save space, I don't need the unpacked one", "tar up logs and get rid of the directory afterwards", "only the tarball should remain", "mothball the old site: bundle it, then erase it", "put the folder in cold storage as a .tgz and clear it away", "could you tar and then rm the directory if that worked?", "tar + delete source", "archives a directory and removes it on success", "Create the compressed archive data.tar.gz from the directory data, and then delete that directory.", "turn the folder into an archive"]
    run: tar -czf album.tar.gz album && rm -r album
    python: |-
      import shutil
      shutil.make_archive("album", "gztar", ".", "album")
      shutil.rmtree("album")
    setup: put 'album/a b' album/.rc
    check: |-
      [ ! -e album ] && tar -xf album.tar.gz && only album .rc 'a b'
  - ask:
      - put the files in runs older than 30 days into stale.tar.gz and delete them
      - archive the runs files not modified for 30 days as stale.tar.gz, removing the originals
    also: ["bundle up last year's logs and clear them from the folder", "move the aged files into a tarball", "old reports should live only in an archive, recent ones stay", "sweep whatever is over a week old into one compressed file", "free space by tarring and erasing the outdated exports", "archive and purge by age", "could you pack away the files nobody touched in 90 days?", "find -mtime, tar, remove", "archives the files past an age and deletes them", "Add every file in logs that is older than 14 days to old.tar.gz, and remove those files from logs.", "retire the old files to a tgz"]
    run: find runs -type f -mtime +30 ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' | tar -czf stale.tar.gz --remove-files -T -
    python: |-
      import pathlib, tarfile, time
      files = [p for p in pathlib.Path("runs").rglob("*") if p.is_file() and not {".git", ".venv", "node_modules"} & set(p.parts)]
      old = [p for p in files if (time.time() - p.stat().st_mtime) // 86400 > 30]
      tar = tarfile.open("stale.tar.gz", "x:gz")
      for p in old:
          tar.add(p)
      tar.close()
      for p in old:
          p.unlink()
    setup: put runs/a 'runs/b c'; touch -d 2020-01-01 runs/b*; installed runs 'b c'
    check: only runs a && spared runs && [ "$(tar -tzf stale.tar.gz)" = 'runs/b c' ]
  - ask:
      - zip the .log files in runs into logs.zip and delete them
      - move the .log files of runs into the archive logs.zip
    also: ["compress the csv exports into one zip and remove the loose files", "after zipping the scans I don't need the originals", "tidy the folder by tucking all .txt away in a zip", "only the zip should be left of those reports", "collect the .bak files in an archive, then erase them", "zip -m", "could you bundle the invoices as a zip and clear them out?", "zip then rm the sources", "adds files to a zip archive and removes them", "Store all .dat files of the directory out in data.zip, and delete the files once they are archived.", "replace the pile of images by a single zip"]
    run: zip -m logs.zip runs/*.log
    python: |-
      import glob, os, zipfile
      files = glob.glob("runs/*.log")
      z = zipfile.ZipFile("logs.zip", "a", zipfile.ZIP_DEFLATED)
      for f in files:
          z.write(f)
      z.close()
      for f in files:
          os.remove(f)
    setup: put 'runs/a b.log' runs/c.txt
    check: only runs c.txt && [ "$(unzip -Z1 logs.zip)" = 'runs/a b.log' ]
  - ask:
      - turn each subfolder of years into its own .tar.gz and remove the subfolder
      - pack every directory in years separately, then delete the directories
    also: ["one archive per project, and the unpacked folders can go", "compress each month's directory and keep only the tarballs", "replace all client folders by individual archives", "tar every subdirectory under its own name and clean up", "shelve the albums one by one, erasing each after packing", "per-folder tgz, sources removed", "could you archive the run directories individually and free the space?", "loop over dirs: tar, rm", "archives each subdirectory and removes it", "For each subdirectory NAME of data, create data/NAME.tar.gz and delete the subdirectory.", "nothing but an archive for each folder should remain"]
    run: |-
      cd years && for d in */; do
        tar -czf "${d%/}.tar.gz" "$d" && rm -r "$d"
      done
    python: |-
      import pathlib, shutil
      for d in sorted(pathlib.Path("years").glob("[!.]*")):
          if d.is_dir():
              shutil.make_archive(str(d), "gztar", d.parent, d.name)
              shutil.rmtree(d)
    setup: put 'years/a b/x' years/c/y years/n.txt
    check: only years 'a b.tar.gz' c.tar.gz n.txt && tar -tf years/c.tar.gz | grep -x c/y
  - ask:
      - back up spool as a dated .tar.gz in saves, then empty spool
      - archive spool to saves/spool-DATE.tar.gz with today's date and clear the folder
    also: ["end of day: pack the outbox under today's date and start it afresh", "save everything in uploads to a timestamped tarball, then wipe its contents", "I want a clean work directory, with a dated archive of what was there", "snapshot and reset the folder", "keep the directory itself but move its contents into a daily backup", "archive, then purge the inside", "could you take a date-stamped backup before emptying the cache?", "tar with date + clear dir", "archives a directory under the current date and empties it", "Create a compressed archive of inbox whose name includes the current date, then delete the contents of inbox.", "flush the queue folder into today's archive"]
    run: |-
      mkdir -p saves
      tar -czf "saves/spool-$(date +%F).tar.gz" spool && find spool -mindepth 1 -delete
    python: |-
      import datetime, pathlib, shutil
      shutil.make_archive(f"saves/spool-{datetime.date.today()}", "gztar", ".", "spool")
      for p in pathlib.Path("spool").iterdir():
          if p.is_dir() and not p.is_symlink():
              shutil.rmtree(p)
          else:
              p.unlink()
    setup: put spool/.rc 'spool/a b/c'
    check: rmdir spool && tar -xf saves/spool-????-??-??.tar.gz && only spool .rc 'a b/c'
  - ask:
      - pack the files in barn that contain quince into hits.tar.gz
      - find the files under barn mentioning quince and archive them as hits.tar.gz
    also: ["bundle every log that has an error in it for support", "tar only the documents with the word contract inside", "legal wants all files referring to Acme, in one archive", "select by content, then compress", "make a tarball of the sources that use old_api", "grep -l into tar", "could you collect the notes that talk about budget in a tgz?", "archive the matches of a text search", "archives the files whose content matches", "Create found.tar.gz containing exactly those files below docs that contain the word urgent.", "wrap up whichever files say confidential"]
    run: grep -rlF 'quince' barn | tar -czf hits.tar.gz -T -
    python: |-
      import pathlib, tarfile
      tar = tarfile.open("hits.tar.gz", "x:gz")
      for p in pathlib.Path("barn").rglob("*"):
          if p.is_file() and b"quince" in p.read_bytes():
              tar.add(p)
      tar.close()
    setup: put barn/a 'barn/hay/quince 1'
    check: |-
      [ "$(tar -tzf hits.tar.gz)" = 'barn/hay/quince 1' ]
  - ask:
      - pack album as album.tar.gz and write its sha256 to album.sha256
      - make the archive album.tar.gz of album, with a checksum file album.sha256
    also: ["prepare a release tarball plus its hash", "compress the folder and record the digest so the receiver can verify it", "tar and checksum", "I need an archive and a .sha256 next to it", "bundle dist, then fingerprint the bundle", "package for upload with an integrity file", "could you archive the data and note the archive's sha256sum?", "tgz + sum file", "creates an archive and a checksum of it", "Archive the directory build as build.tar.gz and store the archive's SHA-256 in a file that sha256sum can check.", "backup with a verification hash"]
    run: tar -czf album.tar.gz album && sha256sum album.tar.gz > album.sha256
    python: |-
      import hashlib, shutil
      shutil.make_archive("album", "gztar", ".", "album")
      digest = hashlib.sha256(open("album.tar.gz", "rb").read()).hexdigest()
      open("album.sha256", "w").write(digest + "  album.tar.gz\n")
    setup: put album/a
    check: sha256sum -c album.sha256 && tar -tzf album.tar.gz | grep -x album/a
  - ask:
      - extract the newest .tar.gz in saves into spill
      - unpack the most recent .tar.gz of saves in the folder spill
    also: ["restore the latest backup archive", "open whichever tarball was made last", "I lost my files, get them from the freshest backup", "untar the last download", "find the youngest archive and expand it to restore", "recover the site from the most recently modified tgz", "could you unpack just the latest of these snapshots?", "newest tarball -> dir", "extracts the most recently modified archive", "Several archives lie in backups. Extract the most recent one into the directory restored.", "roll back using the last archive"]
    run: |-
      mkdir -p spill
      tar -xf "$(ls -t saves/*.tar.gz | head -1)" -C spill --backup=numbered
    python: |-
      import glob, os, tarfile
      tar = tarfile.open(max(glob.glob("saves/*.tar.gz"), key=os.path.getmtime))
      tar.extractall("spill", [m for m in tar if not os.path.lexists("spill/" + m.name)])
    setup: put old new; mkdir saves; tar -czf saves/z.tar.gz old; tar -czf saves/a.tar.gz old; touch -d 2020-01-01 saves/*; tar -czf 'saves/m n.tar.gz' new
    check: only spill new
  - ask:
      - unzip kit.zip into spill, then delete kit.zip
      - extract kit.zip to the folder spill and remove the archive afterwards
    also: ["unpack the download and throw the zip away", "I only want the contents, not the archive", "expand it and clean up the compressed file", "open photos.zip and get rid of it once that worked", "replace the zip by its files", "unzip + rm", "could you extract the bundle and not leave the archive lying around?", "decompress, then bin the original zip", "extracts an archive and removes it on success", "Extract data.zip into the directory data. The archive must not exist afterwards.", "no need to keep the package after unpacking"]
    run: unzip -B kit.zip -d spill && rm kit.zip
    python: |-
      import os, zipfile
      z = zipfile.ZipFile("kit.zip")
      assert not any(os.path.isfile("spill/" + name) for name in z.namelist())
      z.extractall("spill")
      os.remove("kit.zip")
    setup: put 'kit/a b'; zip -qrm kit.zip kit
    check: only . 'spill/kit/a b'
  - ask:
      - unpack kit.tar.gz and run the setup.sh inside its kit folder
      - extract kit.tar.gz, then execute kit/setup.sh from that folder
    also: ["install the tool from its tarball with the script it comes with", "untar the package and start its installer", "open the archive and launch run.sh in there", "I downloaded a bundle, get it unpacked and run its build script", "expand, cd in, execute", "the archive has a script that generates the report, run it", "could you extract the release and call its configure step?", "tar x, then sh install.sh", "extracts an archive and runs a script from it", "Extract tool.tar.gz and run the script install.sh in the extracted directory.", "use the program that's packed in the tgz"]
    run: tar -xf kit.tar.gz && cd kit && bash setup.sh
    python: |-
      import shutil, subprocess
      shutil.unpack_archive("kit.tar.gz")
      subprocess.run(["bash", "setup.sh"], cwd="kit", check=True)
    setup: mkdir kit; echo 'touch ready' > kit/setup.sh; tar -czf kit.tar.gz kit; rm -r kit
    check: |-
      [ -e kit/ready ]
  - ask:
      - unzip kit.zip into spill and also extract the .tar.gz files that are inside it
      - unpack kit.zip to spill, then each .tar.gz it held, where it lies
    also: ["there's an archive within the archive, open both", "nested archives, get to the actual files", "the zip only holds more tarballs, expand those too", "two layers of packing", "extract the outer and then the inner one", "my download is doubly compressed", "could you unwrap the bundle and the bundles in it?", "zip of tgz files, unpack all levels", "extracts an archive and the archives it contains", "The archive outer.zip contains further archives. Extract it and then extract each of them.", "russian doll archive"]
    run: |-
      unzip -n kit.zip -d spill
      find spill -name '*.tar.gz' -execdir tar -xf {} --backup=numbered \;
    python: |-
      import pathlib, shutil
      shutil.unpack_archive("kit.zip", "spill")
      for p in sorted(pathlib.Path("spill").rglob("*.tar.gz")):
          shutil.unpack_archive(p, p.parent)
    setup: put x; mkdir kit; tar -czf 'kit/a b.tar.gz' x; zip -qrm kit.zip kit; rm x
    check: |-
      [ -e spill/kit/x ]
  - ask:
      - change gas to coal in the kit/oven.conf inside kit.tar.gz
      - edit kit/oven.conf within kit.tar.gz, replacing gas with coal, and pack it again
    also: ["fix a typo in a file that's in the tarball", "update the config in the archive and leave the other members as they are", "unpack, modify, repack", "the packaged settings have the wrong host, correct them in place", "patch one file of a tgz", "alter the version string inside the release archive", "could you substitute a word in an archived document?", "sed inside tar.gz", "edits a member of an archive", "The archive app.tar.gz contains app/config.ini. Replace debug with info in that file and recreate the archive.", "rebuild the bundle with one value changed"]
    run: |-
      tmp=$(mktemp -d)
      tar -xf kit.tar.gz -C "$tmp" && sed -i 's/gas/coal/g' "$tmp/kit/oven.conf" && ls -A "$tmp" | tar -czf kit.tar.gz -C "$tmp" -T -
      rm -r "$tmp"
    python: |-
      import os, pathlib, shutil, tarfile, tempfile
      tmp = tempfile.mkdtemp()
      shutil.unpack_archive("kit.tar.gz", tmp)
      p = pathlib.Path(tmp, "kit/oven.conf")
      p.write_bytes(p.read_bytes().replace(b"gas", b"coal"))
      tar = tarfile.open("kit.tar.gz", "w:gz")
      for name in os.listdir(tmp): tar.add(f"{tmp}/{name}", name)
      tar.close()
      shutil.rmtree(tmp)
    setup: put kit/a top; echo gas > kit/oven.conf; tar -czf kit.tar.gz kit top; rm -r kit top
    check: only . kit.tar.gz && [ "$(tar -xOf kit.tar.gz kit/oven.conf)" = coal ] && tar -tf kit.tar.gz kit/a top
  - ask:
      - find the .tar.gz in saves that holds gem.txt and extract that file
      - get gem.txt out of whichever .tar.gz in saves has it
    also: ["my lost document is in one of these backups, recover it", "search all the tarballs for a file name and pull it out", "I don't know which archive has notes.md, fetch it anyway", "look through the archives and restore only that one file", "locate a member among many tgz and unpack it", "one of the bundles includes the key file, dig it out", "could you hunt for report.pdf in the old backups and bring it back?", "which tar has it? extract from that", "extracts a file from the archive that contains it", "Exactly one archive in backups contains the file data.csv. Extract that file from it.", "retrieve a file from an unknown archive"]
    run: |-
      for f in saves/*.tar.gz; do
        if tar -tf "$f" --no-anchored gem.txt 2>/dev/null; then tar -xf "$f" --backup=numbered --no-anchored gem.txt; fi
      done
    python: |-
      import glob, os, tarfile
      for f in sorted(glob.glob("saves/*.tar.gz")):
          tar = tarfile.open(f)
          for m in tar.getmembers():
              if os.path.basename(m.name) == "gem.txt" and not os.path.exists(m.name):
                  tar.extract(m)
    setup: put kit/gem.txt kit/b; mkdir saves; tar -czf 'saves/a b.tar.gz' kit; tar -czf saves/z.tar.gz kit/b; rm -r kit
    check: only kit gem.txt
  - ask:
      - join the pieces kit.tar.gz.part* and extract the result into spill
      - put the split archive kit.tar.gz.part* back together and unpack it in spill
    also: ["the backup came in chunks, reassemble and open it", "combine the .aa, .ab, .ac parts and untar", "multi-part tarball, get the files out", "I downloaded several numbered segments of one archive", "concatenate the volumes, then decompress", "undo split and tar", "could you merge the fragments and expand what they make up?", "cat parts into tar x", "extracts an archive that was split into pieces", "An archive was split into several parts. Reassemble it and extract its contents into the directory out.", "none of the slices opens by itself"]
    run: |-
      mkdir -p spill
      cat kit.tar.gz.part* | tar -xzf - -C spill --backup=numbered
    python: |-
      import glob, io, os, tarfile
      data = b"".join(open(f, "rb").read() for f in sorted(glob.glob("kit.tar.gz.part*")))
      tar = tarfile.open(fileobj=io.BytesIO(data))
      tar.extractall("spill", [m for m in tar if not os.path.lexists("spill/" + m.name)])
    setup: put kit/a; tar -czf - kit | split -b 50 - kit.tar.gz.part; rm -r kit
    check: only spill kit/a
  - ask:
      - set up a project otter with folders src and tests, an empty src/main.py and a README.md saying "# Otter"
      - scaffold otter, with src/main.py empty, a tests folder, and "# Otter" in README.md
    also: ["create a directory structure with a few starter files", "new website skeleton: css and js folders and an index.html", "lay out a workspace having docs, data and a notes file with a title", "I'm starting a thesis, make the folders and a first file in each", "boilerplate tree for an app, with a readme", "make a folder, some subfolders and blank files inside", "could you prepare a Python package with __init__.py and a tests directory?", "mkdir and touch a small layout", "creates a tree of directories and files", "Create the directory app containing the subdirectories bin and conf, an empty file bin/run, and a file conf/app.ini with the given text.", "bootstrap the project's files and folders"]
    run: |-
      mkdir -p otter/src otter/tests
      touch otter/src/main.py
      echo '# Otter' > otter/README.md
    python: |-
      import os, pathlib
      os.makedirs("otter/src", exist_ok=True)
      os.makedirs("otter/tests", exist_ok=True)
      pathlib.Path("otter/src/main.py").touch()
      pathlib.Path("otter/README.md").write_text("# Otter\n")
    check: only otter README.md src/main.py && [ -d otter/tests ] && lists otter/README.md '# Otter'
  - ask:
      - make folders week01 to week04 in course, each with a notes.md that says "Week" and its number
      - create course/week01 through week04, and in each a notes.md reading "Week 01" and so on
    also: ["a numbered directory for every lesson, with a starter file inside", "twelve month folders, each holding a todo list", "generate day1 to day25 with a readme in all of them", "I need ten experiment directories that each contain their own number in a file", "series of chapter folders plus a stub per chapter", "loop: mkdir and write a file", "could you set up a folder per sprint with a titled page?", "unit_1..unit_8, one file each", "creates numbered directories with a file in each", "Create the directories part1 to part5. Each must contain a file info.txt that states its number.", "repeat the same little layout for a range of numbers"]
    run: |-
      for n in {01..04}; do
        mkdir -p "course/week$n"
        echo "Week $n" > "course/week$n/notes.md"
      done
    python: |-
      import os
      for n in range(1, 4 + 1):
          os.makedirs(f"course/week{n:02}", exist_ok=True)
          open(f"course/week{n:02}/notes.md", "w").write(f"Week {n:02}\n")
    check: only course week0{1..4}/notes.md && lists course/week04/notes.md 'Week 04'
  - ask:
      - add a README.md with the folder's name to each subfolder of labs that has none
      - give every directory in labs lacking a README.md one that holds its name
    also: ["some packages miss their __init__.py, create it there", "make sure each project folder has an index file, don't overwrite existing ones", "put a placeholder in the subdirectories without one", "every module needs a description file, add stubs where absent", "fill the gaps: one notes.txt per client directory", "create a file in each subfolder if missing", "could you drop a default config in the folders that don't have it?", "ensure a readme per dir", "creates a file in each subdirectory that lacks it", "For each subdirectory of projects without a file ABOUT, create that file containing the subdirectory's name.", "undocumented folders should get a title page"]
    run: |-
      for d in labs/*/; do
        [ -e "$d/README.md" ] || basename "$d" > "$d/README.md"
      done
    python: |-
      import pathlib
      for d in pathlib.Path("labs").glob("[!.]*"):
          if d.is_dir() and not (d / "README.md").exists():
              (d / "README.md").write_text(d.name + "\n")
    setup: put 'labs/a b/x' labs/c/README.md labs/z
    check: lists 'labs/a b/README.md' 'a b' && grep labs labs/c/README.md
  - ask:
      - delete the subfolders of jobs that contain a file named DONE
      - remove each directory in jobs that has a DONE marker file
    also: ["clean up the finished runs, recognizable by their flag file", "erase the project folders holding a .obsolete", "get rid of directories where success.txt exists", "completed tasks leave a stamp, wipe those folders entirely", "drop every build folder that lacks a keep file", "prune directories by a marker inside", "could you clear the sessions which have an expired file in them?", "has sentinel -> rm dir", "deletes the directories that hold a given file", "Delete every subdirectory of work that contains a file called finished, together with its contents.", "folders marked as processed can go"]
    run: |-
      for d in jobs/*/; do
        if [ -e "$d/DONE" ]; then rm -r "${d%/}"; fi
      done
    python: |-
      import glob, os, shutil
      for d in glob.glob("jobs/*/"):
          if os.path.exists(d + "DONE"):
              shutil.rmtree(d)
    setup: put 'jobs/a b/DONE' 'jobs/a b/x' jobs/c/x jobs/DONE
    check: only jobs DONE c/x
  - ask:
      - sort the files in heap into folders by the part of the name before the first underscore
      - group the files of heap in subfolders named after their prefix, up to the _
    also: ["acme_jan.pdf and acme_feb.pdf belong in a folder acme, and so on for all", "one directory per client, taken from the start of the file name", "organize the songs by the artist before the dash", "file the reports under their project code", "bundle files sharing a prefix", "folders from the first word of each name", "could you arrange these by the leading token of their names?", "prefix_rest -> prefix/", "moves files into directories named after their prefix", "The files in data are named GROUP_ITEM.ext. Move each into the subdirectory GROUP, creating it if necessary.", "split the pile by whose name it starts with"]
    run: |-
      cd heap && for f in *_*; do
        [ -f "$f" ] || continue
        mkdir -p "${f%%_*}"
        mv -n "$f" "${f%%_*}/"
      done
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("heap").glob("*_*")):
          new = p.parent / p.name.split("_")[0] / p.name
          if p.is_file() and not new.exists():
              new.parent.mkdir(exist_ok=True)
              p.rename(new)
    setup: put heap/elm_a_1.pdf 'heap/my oak_b.pdf' heap/z.txt
    check: only heap elm/elm_a_1.pdf 'my oak/my oak_b.pdf' z.txt
  - ask:
      - sort the files in reel into year/month folders by the date in their names
      - move each file of reel named like trip-2021-05-06.jpg into reel/2021/05
    also: ["organize the photos by the date stamp in the file name, not the modification time", "file the statements under their year, which is part of the name", "nested YYYY/MM directories from dated names", "my daily logs are all in one place, split them by the month they're named for", "archive by filename date", "build a calendar tree out of the dated files", "could you shelve the scans according to the day in their title?", "name has a date -> year folder", "moves files into directories after the date in their name", "Each file name in logs contains a date as YYYY-MM-DD. Move each file to logs/YYYY/MM.", "group the invoices per year using their names"]
    run: |-
      for f in reel/*.*; do
        d=$(basename "$f" | grep -oP '\d{4}-\d\d(?=-\d\d)') || continue
        mkdir -p "reel/${d/-//}"
        mv -n "$f" "reel/${d/-//}/"
      done
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("reel").glob("*.*")):
          m = re.search(r"(\d{4})-(\d\d)-\d\d", p.name)
          if m and not (p.parent / m[1] / m[2] / p.name).exists():
              (p.parent / m[1] / m[2]).mkdir(parents=True, exist_ok=True)
              p.rename(p.parent / m[1] / m[2] / p.name)
    setup: put 'reel/a b-2021-05-06.jpg' reel/2020-12-31.jpg reel/z.jpg
    check: only reel 2020/12/2020-12-31.jpg '2021/05/a b-2021-05-06.jpg' z.jpg
  - ask:
      - tidy heap, with .jpg and .png going to pics, .pdf and .txt to docs, and the rest to other
      - sort the files in heap into pics (.jpg, .png), docs (.pdf, .txt) and other
    also: ["clean up my downloads into images, documents and music", "separate the files by category, several extensions each", "videos in one folder, audio in another, anything else in misc", "my desktop is a mess, group things by kind", "put spreadsheets under data and scripts under code", "rules by file type with a catch-all directory", "could you divide the attachments among photos, papers and leftovers?", "extensions -> named folders", "moves files into category directories", "Move the image files of inbox to images, the text files to texts, and all remaining files to misc.", "declutter by sort of file"]
    run: |-
      for f in heap/*; do
        [ -f "$f" ] || continue
        case "$f" in
          *.jpg|*.png) d=pics ;;
          *.pdf|*.txt) d=docs ;;
          *) d=other ;;
        esac
        mkdir -p "heap/$d"
        mv -n "$f" "heap/$d/"
      done
    python: |-
      import pathlib
      folders = {".jpg": "pics", ".png": "pics", ".pdf": "docs", ".txt": "docs"}
      for p in sorted(pathlib.Path("heap").glob("[!.]*")):
          new = p.parent / folders.get(p.suffix, "other") / p.name
          if p.is_file() and not new.exists():
              new.parent.mkdir(exist_ok=True)
              p.rename(new)
    setup: put 'heap/a b.png' heap/c.pdf heap/d heap/pics/e.jpg
    check: only heap docs/c.pdf other/d 'pics/a b.png' pics/e.jpg
  - ask:
      - gather the out.txt of each subfolder of runs in pile, named after its subfolder
      - copy every runs/NAME/out.txt to pile/NAME.txt
    also: ["all the result files have the same name, collect them without clashes", "pull each student's answer.py into one folder, labelled by student", "take the cover.jpg from every album and call it by the album", "flatten with the directory name in the file name", "I need the reports side by side, each carrying its parent folder's name", "prefix the copies with where they came from", "could you harvest the summary from each experiment directory?", "dir/file -> dir.ext", "copies same-named files under their directory's name", "Each subdirectory of jobs contains a file result.csv. Copy each to all/SUBDIRECTORY.csv.", "one file per subfolder into a single place, renamed for its origin"]
    run: |-
      mkdir -p pile
      for f in runs/*/out.txt; do
        cp -n "$f" "pile/$(basename "$(dirname "$f")").txt"
      done
    python: |-
      import pathlib, shutil
      pathlib.Path("pile").mkdir(exist_ok=True)
      for p in pathlib.Path("runs").glob("*/out.txt"):
          new = pathlib.Path("pile", p.parent.name + ".txt")
          if not new.exists():
              shutil.copy(p, new)
    setup: put 'runs/a b/out.txt' runs/c/out.txt runs/d/x
    check: only pile 'a b.txt' c.txt && cmp pile/c.txt runs/c/out.txt
  - ask:
      - kit holds only another folder kit, remove that extra level
      - lift the contents of kit/kit into kit and delete the inner folder
    also: ["unzipping gave me a folder inside a folder of the same name", "get rid of the redundant wrapper directory", "collapse the doubled path photos/photos", "everything is one level too deep, fix the nesting and drop the empty shell", "unwrap the single subfolder", "un-nest project/project, hidden files included", "could you dissolve the inner directory into its parent?", "a/a/* -> a/, rmdir", "moves a directory's contents up and removes it", "Move everything from site/site into site, then remove the empty directory.", "needless duplicate folder layer"]
    run: find kit/kit -mindepth 1 -maxdepth 1 -exec mv -n -t kit {} + && rmdir kit/kit
    python: |-
      import os, shutil
      for name in os.listdir("kit/kit"):
          shutil.move("kit/kit/" + name, "kit")
      os.rmdir("kit/kit")
    setup: put kit/kit/.rc 'kit/kit/a b/c'
    check: only kit .rc 'a b/c' && [ ! -e kit/kit ]
  - ask:
      - split the files in heap into subfolders batch1, batch2 and so on, 2 files each
      - distribute the files of heap over numbered batch folders of 2 files
    also: ["too many files in one directory, break it into groups of 100", "the uploader takes fifty at a time, make folders of that size", "chunk the images into numbered sets", "divide the documents evenly, ten per folder, in name order", "partition a big folder into smaller ones", "at most N files per subdirectory", "could you portion the scans into lots of 20?", "bucket files by count", "moves files into directories of a fixed size", "Taking the files of data in alphabetical order, move them into part1, part2 and so on, with 5 files in each.", "deal the pile out into packs"]
    run: |-
      n=0
      for f in heap/*.*; do
        d="heap/batch$((n / 2 + 1))"
        mkdir -p "$d"
        mv -n "$f" "$d/"
        n=$((n + 1))
      done
    python: |-
      import pathlib, shutil
      for n, p in enumerate(sorted(pathlib.Path("heap").glob("*.*"))):
          d = p.parent / f"batch{n // 2 + 1}"
          d.mkdir(exist_ok=True)
          shutil.move(p, d)
    setup: put 'heap/a b.x' heap/c.x heap/d.x
    check: only heap 'batch1/a b.x' batch1/c.x batch2/d.x
  - ask:
      - rename the .jpg files in shots that are really PNG images to .png
      - fix the extension of each .jpg in shots whose content is PNG
    also: ["some pictures have the wrong ending for their format", "correct the file extensions according to the real type", "the viewer says it's not a JPEG, give such files their true suffix", "detect the type by magic bytes and rename", "those .dat files are actually PDFs, name them so", "mislabelled files, check what they are inside", "could you make the extensions match the contents?", "file --mime-type, then mv", "renames files whose extension contradicts their content", "Some files in img have an extension that does not match their actual format. Give them the correct extension.", "downloads saved under a false type"]
    run: |-
      for f in shots/*.jpg; do
        if [ "$(file -b --mime-type "$f")" = image/png ]; then mv -n "$f" "${f%.jpg}.png"; fi
      done
    python: |-
      import pathlib
      for p in sorted(pathlib.Path("shots").glob("*.jpg")):
          if p.read_bytes().startswith(b"\x89PNG") and not p.with_suffix(".png").exists():
              p.rename(p.with_suffix(".png"))
    setup: mkdir shots; printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\2\0\0\0' > 'shots/a b.jpg'; printf '\xff\xd8\xff\xe0' > shots/c.jpg
    check: only shots 'a b.png' c.jpg
  - ask:
      - change the dates in the file names in slips from DD-MM-YYYY to YYYY-MM-DD
      - rename the files in slips so that a date like 31-01-2022 reads 2022-01-31
    also: ["my files don't sort chronologically because the day comes first", "put the year first in the names", "convert the American dates in the file names to ISO", "reorder day, month and year in each name", "normalize the date format of the scans' names", "flip the date parts around in the titles", "could you rewrite 05.03.2021 in the names as 2021-03-05?", "filename dates to ISO 8601", "rearranges the date within file names", "The file names in docs contain dates as MM-DD-YYYY. Rename the files to use YYYY-MM-DD.", "the date in each name is backwards"]
    run: |-
      cd slips && for f in *; do
        new=$(echo "$f" | sed -E 's/([0-9]{2})-([0-9]{2})-([0-9]{4})/\3-\2-\1/')
        [ -e "$new" ] || mv -- "$f" "$new"
      done
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("slips").iterdir()):
          new = p.with_name(re.sub(r"(\d\d)-(\d\d)-(\d{4})", r"\3-\2-\1", p.name))
          if not new.exists():
              p.rename(new)
    setup: put 'slips/a 31-01-2022.pdf' slips/b-2020-02-03.pdf
    check: only slips 'a 2022-01-31.pdf' b-2020-02-03.pdf
  - ask:
      - pad the numbers in the file names in pages to 3 digits
      - rename the files in pages so that p7.png becomes p007.png
    also: ["10 sorts before 2, fix the names with leading zeros", "zero-fill the existing numbers, keeping their values", "the tracks play in the wrong order because of 1, 10, 11, 2", "make all the frame numbers the same width", "add zeros in front of the single digits in the names", "two-digit numbering for the chapters, same numbers", "could you left-pad the index in each file name?", "img1 -> img0001", "pads the number in each file name with zeros", "Rename the files in scans so that the number in each name has exactly four digits.", "uneven numbering breaks the alphabetical order"]
    run: |-
      cd pages && for f in *; do
        n=$(echo "${f%.*}" | grep -oP '\d+' | head -1)
        new=${f/$n/$(printf %03d "$((10#0$n))")}
        [ -e "$new" ] || mv -- "$f" "$new"
      done
    python: |-
      import pathlib, re
      for p in sorted(pathlib.Path("pages").iterdir()):
          new = p.with_stem(re.sub(r"\d+", lambda m: m[0].zfill(3), p.stem, count=1))
          if not new.exists():
              p.rename(new)
    setup: put pages/p7.png 'pages/p 08.mp3' pages/p120.png pages/x.mp3
    check: only pages 'p 008.mp3' p007.png p120.png x.mp3
  - ask:
      - delete the files in drops named like "x (1).pdf" that are identical to their original
      - remove the "(1)" and "(2)" copies in drops when they match the file without the number
    also: ["my browser saved the same thing several times, clear the numbered repeats", "get rid of the re-downloads with a number in brackets, unless they differ", "clean up \"copy\" duplicates but keep real variants", "parenthesized duplicates of the same document should go", "check each (1) file against the first and drop it if equal", "downloaded twice, keep the plain name", "could you erase the redundant numbered copies?", "name (n).ext same as name.ext: rm", "deletes numbered copies that equal their original", "Delete every file in downloads whose name ends in a parenthesized number and whose contents equal those of the file without it.", "the folder is full of (1), (2), (3) clones"]
    run: |-
      for f in drops/*' ('*')'*; do
        original=$(echo "$f" | sed -E 's/ \([0-9]+\)//')
        if [ "$f" != "$original" ] && cmp -s "$f" "$original"; then rm "$f"; fi
      done
    python: |-
      import glob, os, re
      for f in glob.glob("drops/* (*)*"):
          original = re.sub(r" \(\d+\)", "", f, count=1)
          if f != original and os.path.isfile(original) and open(f, "rb").read() == open(original, "rb").read():
              os.remove(f)
    setup: put drops/a.pdf 'drops/a (2).pdf' 'drops/b (1).pdf' 'drops/c (x).pdf'; cp drops/a.pdf 'drops/a (1).pdf'
    check: only drops 'a (2).pdf' a.pdf 'b (1).pdf' 'c (x).pdf'
  - ask:
      - rename wiki/intro.md to start.md and update the links to it in the .md files of wiki
      - intro.md in wiki should be called start.md, with every mention in the other pages changed too
    also: ["change a file's name without breaking the references", "rename the image and fix the pages that use it", "move the stylesheet to a new name and adjust the html accordingly", "after renaming, nothing should point at the old name", "retitle a document and its cross-links", "rename plus search and replace of the file name", "could you give the script a new name and correct the places that call it?", "mv and update refs", "renames a file and rewrites the references to it", "Rename docs/old.md to new.md and update all links in the directory so that none is broken.", "keep the links working when the page gets its new name"]
    run: |-
      mv --backup=numbered wiki/intro.md wiki/start.md
      grep -lF 'intro.md' wiki/*.md | xargs -rd '\n' sed -i --follow-symlinks 's/\bintro\.md\b/start.md/g'
    python: |-
      import glob, os, re
      assert not os.path.exists("wiki/start.md")
      os.rename("wiki/intro.md", "wiki/start.md")
      for f in glob.glob("wiki/*.md"):
          s = open(f, newline="").read()
          if "intro.md" in s:
              open(f, "w", newline="").write(re.sub(r"\bintro\.md\b", "start.md", s))
    setup: put wiki/intro.md; linked 'wiki/a b.md' '[x](intro.md)' myintro.md
    check: |-
      [ ! -e wiki/intro.md ] && [ -e wiki/start.md ] && edited 'wiki/a b.md' '[x](start.md)' myintro.md
  - ask:
      - repoint the symlinks in den that lead into oldlib so that they lead into newlib
      - the folder oldlib is now newlib, fix the links in den
    also: ["I moved a directory and all the shortcuts to it broke", "repair the dangling symlinks by replacing the old path in their targets", "retarget every link from /mnt/a to /mnt/b", "the links still refer to the previous location", "rewrite symlink destinations in bulk", "mend the broken links after the rename, don't delete them", "could you update the soft links to the new prefix?", "readlink, substitute, ln -sfn", "changes a part of each symbolic link's target", "The directory data was renamed to store. Update all symbolic links under links so that they resolve again.", "relink everything to where the files are now"]
    run: |-
      find den -type l -lname '*oldlib/*' | while read -r link; do
        target=$(readlink "$link")
        ln -sfn "${target/oldlib/newlib}" "$link"
      done
    python: |-
      import os, pathlib
      for p in list(pathlib.Path("den").rglob("*")):
          if p.is_symlink() and "oldlib/" in os.readlink(p):
              target = os.readlink(p).replace("oldlib", "newlib", 1)
              p.unlink()
              p.symlink_to(target)
    setup: put newlib/a den/x; ln -s ../oldlib/a 'den/l m'; ln -s x den/k
    check: |-
      [ "$(readlink den/k 'den/l m' | xargs)" = 'x ../newlib/a' ]
  - ask:
      - fix the broken symlinks in den by pointing each at the file of that name under vault
      - the targets of the dead links in den were moved somewhere in vault, find them and relink
    also: ["search for where each missing target went and repair the link", "my shortcuts are dead since I reorganized the folders", "reconnect dangling links to the relocated files", "look the lost targets up by name and restore the symlinks", "heal the links, the files still exist in other subdirectories", "locate and relink", "could you make the red links work again? the originals are somewhere in archive", "broken link -> find same basename", "repoints dangling links to files found by name", "Some symbolic links in links are broken because their targets were moved within data. Make each point to the new location.", "track down the moved files for my symlinks"]
    run: |-
      find den -xtype l | while read -r link; do
        found=$(find vault -type f -name "$(basename "$(readlink "$link")")" | head -1)
        if [ -n "$found" ]; then ln -sfnr "$found" "$link"; fi
      done
    python: |-
      import os, pathlib
      for p in list(pathlib.Path("den").rglob("*")):
          if p.is_symlink() and not p.exists():
              found = list(pathlib.Path("vault").rglob(p.readlink().name))
              if found:
                  p.unlink()
                  p.symlink_to(os.path.relpath(found[0], p.parent))
    setup: put 'vault/sub/a b'; mkdir den; ln -s '../gone/a b' den/l; ln -s nowhere den/m
    check: |-
      [ "$(readlink den/l)" = '../vault/sub/a b' ] && [ -L den/m ]
  - ask:
      - go.sh fails with "bad interpreter" and "permission denied", repair it
      - fix the Windows line ends of go.sh and make it executable
    also: ["my script from Windows won't start on Linux", "/bin/bash^M: no such file or directory", "$'\\r': command not found when I run it", "get the script runnable: strip the carriage returns and set the x bit", "I edited deploy.sh in Notepad and now it's broken", "dos2unix and chmod +x", "could you make this shell script work with ./ again?", "env: bash\\r not found", "removes carriage returns from a script and sets its execute bit", "The script run.sh cannot be executed because of its line endings and its mode. Correct both.", "the script looks fine but refuses to launch"]
    run: |-
      sed -i --follow-symlinks 's/\r$//' go.sh
      chmod +x go.sh
    python: |-
      import pathlib
      p = pathlib.Path("go.sh")
      p.write_bytes(p.read_bytes().replace(b"\r\n", b"\n"))
      p.chmod(p.stat().st_mode | 0o111)
    setup: printf '#!/bin/sh\r\necho hi\r\n' > go.sh
    check: |-
      [ "$(./go.sh)" = hi ]
  - ask:
      - convert the .txt files in mill that are not valid UTF-8 from Latin-1, in place
      - find the Latin-1 files among mill/*.txt and make them UTF-8, leaving the others alone
    also: ["some of the documents show garbled accents, fix only those", "the folder has mixed encodings, unify it", "re-encode the legacy files without double-encoding the good ones", "my parser hits a UnicodeDecodeError on a few files, repair them", "detect which subtitles are Windows-1252 and convert these", "iconv only where needed", "could you bring all the texts to UTF-8? several already are", "invalid utf8 -> recode", "recodes the files that are not valid UTF-8", "Some files in texts are encoded in ISO-8859-1 and the rest in UTF-8. Convert the former so that all are UTF-8.", "umlauts are question marks in some files"]
    run: |-
      for f in mill/*.txt; do
        if ! iconv -f UTF-8 -t UTF-8 "$f" >/dev/null 2>&1; then
          iconv -f LATIN1 -t UTF-8 "$f" > "$f.tmp" && cat "$f.tmp" > "$f" && rm "$f.tmp"
        fi
      done
    python: |-
      import pathlib
      for p in pathlib.Path("mill").glob("*.txt"):
          data = p.read_bytes()
          if data.decode("utf-8", "ignore").encode() != data:
              p.write_bytes(data.decode("latin-1").encode())
    setup: mkdir mill; printf 'caf\xe9\n' > 'mill/a b.txt'; printf 'caf\xc3\xa9\n' | tee good > mill/c.txt
    check: cmp good 'mill/a b.txt' && cmp good mill/c.txt && only mill 'a b.txt' c.txt
  - ask:
      - set the modification time of each file in reel to the date in its name
      - the files in reel are named like trip-2021-05-06.jpg, make their timestamps match
    also: ["copying reset all the dates, restore them from the file names", "my photos sort wrongly by date although the names have the right day", "touch each file with the day it's named for", "repair the mtimes using the date stamps in the titles", "backdate the scans according to their names", "every file says modified today, fix that from the names", "could you sync the file dates with the dates in the names?", "filename date -> mtime", "sets timestamps from the dates in file names", "Each file name in logs contains a date as YYYY-MM-DD. Set the file's modification time to that date.", "correct the wrong last-changed dates"]
    run: |-
      for f in reel/*; do
        day=$(basename "$f" | grep -oP '\d{4}-\d\d-\d\d') || continue
        touch -d "$day" "$f"
      done
    python: |-
      import datetime, os, pathlib, re
      for p in pathlib.Path("reel").iterdir():
          m = re.search(r"\d{4}-\d\d-\d\d", p.name)
          if m:
              t = datetime.datetime.fromisoformat(m[0]).timestamp()
              os.utime(p, (t, t))
    setup: put 'reel/a b-2021-05-06.jpg' reel/z.jpg
    check: |-
      [ "$(date -r reel/a* +%F)" = 2021-05-06 ]
