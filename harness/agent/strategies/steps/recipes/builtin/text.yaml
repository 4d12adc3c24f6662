version: 1
recipes:
  - ask:
      - show the first 2 lines of fruit.txt
      - top 2 lines of fruit.txt
    also: ["could you show the initial 6 lines in q.txt?", "big.log is huge, I only want a peek at its first 20 lines", "outputs the first five lines of a file", "head of report.txt", "what is the first line of poem.txt?", "how does story.txt begin?", "Display only the opening 10 lines of the file data.txt on standard output.", "print the topmost 3 rows of r.lst", "let me see the header line of t.txt", "preview the beginning of app.log"]
    run: head -n 2 fruit.txt
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines()[:2]:
          print(line)
    setup: printf 'pear\nfig\n\nred apple\nfig\n' > fruit.txt
    check: |-
      [ "$OUT" = $'pear\nfig' ]
  - ask:
      - how many words are in fruit.txt?
      - count the words of fruit.txt
    also: ["write the word count of note.txt to words.txt", "could you put the number of words in c.txt into r.txt?", "my editor asks for the word total of ch1.md", "the limit is 500 words, so check speech.txt", "wc -w n.md", "can you tally the words of q.md and write it to k.dat?", "save how many words t.md has as w.out", "I track progress, so record the words in book.md to today.txt", "tell me the length of t.rst in words", "words.txt should hold how many words note.txt has", "how long is fruit.txt in words", "count the words of p.txt and store the number in len.txt", "prints the word count of a text file", "Determine the total number of words contained in the file essay.txt.", "output the amount of whitespace-separated words in a.txt", "calculate the wordcount for draft.md"]
    run: wc -w < fruit.txt
    python: |-
      import os
      print(len(open("fruit.txt").read().split()))
    setup: printf 'pear\nfig\n\nred apple\nfig\n' > fruit.txt
    check: |-
      [ "$OUT" = 5 ]
  - ask:
      - are left.txt and right.txt identical?
      - check whether left.txt is the same as right.txt
    also: ["do mon.lst and tue.lst match byte for byte?", "before deleting d2.md, tell me if it is an exact copy of d1.md", "I copied p.iso to p2.iso and want to be sure they are equal", "verify that v1.txt and v2.txt have the same content", "is q.txt the same as r.txt, yes or no?", "check whether old.cfg matches new.cfg exactly", "cmp a.bin b.bin", "tests two files for equality", "Determine whether the contents of the files one.txt and two.txt are equal, and report the result.", "do p.txt and q.txt differ at all?"]
    run: cmp -s left.txt right.txt && echo identical || echo different
    python: |-
      import os
      same = open("left.txt", "rb").read() == open("right.txt", "rb").read()
      print("identical" if same else "different")
    setup: printf 'a\nb\n' > left.txt; printf 'b\nc\n' > right.txt
    check: |-
      [ "$OUT" = different ]
  - ask:
      - change every "colour" to "color" in memo.txt
    also: ["fix the typo recieve in note.txt, it should be receive", "replace the whole word cat with dog in saga.txt, not inside other words", "replace 10.0.0.5 with 10.0.0.9 in /opt/gate/gate.cfg", "can you swap in for at in q.txt, no partial matches?", "page.txt still says beta all over, turn that into stable", "the address moved from 10.0.0.5 to 10.0.0.9, update /opt/gate/gate.cfg", "substitute art by craft in p.txt without touching party", "could you switch all occurrences of Monday to Friday in plan.md?", "we rebranded, so every Initech in about.md must read Hooli", "new IP 10.1.1.4 for 10.1.1.3, lb.cfg", "swap cat for dog in saga.txt only where it stands as a word", "mend the spelling mistake wierd in t.md, I meant weird", "replaces all instances of a word in a file, in place", "Modify the file story.txt so that each occurrence of the word king is replaced by queen.", "find and replace north with south in map.txt", "edit a.txt, globally substituting yes for no"]
    run: sed -i --follow-symlinks 's/\bcolour\b/color/g' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(r"\bcolour\b", "color", text), newline="")
    setup: linked memo.txt 'colour, colour' discoloured
    check: edited memo.txt 'color, color' discoloured
  - ask:
      - erase every "mail" in note.txt but keep the rest of the line
    also: ["cut the text (old) out wherever it is in t.lst", "can you drop all occurrences of just in q.txt?", "I overuse really in essay.txt, delete that word", "strip DRAFT, n.md", "the tag [x] litters l.txt, take just the tag away", "could you delete the string beta from c.md, leaving the rest?", "/srv/a.txt without the word very", "erase every um from talk.txt but keep the lines", "strip the text mail out of note.txt", "removes a word from a file wherever it occurs", "Delete each occurrence of the word maybe from the file plan.txt, leaving the remaining text intact.", "replace foo with nothing in a.txt", "eliminate the filler basically from talk.md"]
    run: sed -i --follow-symlinks -E 's/ \bmail\b|\bmail\b ?//g' note.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("note.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(r" \bmail\b|\bmail\b ?", "", text), newline="")
    setup: linked note.txt 'my email and mail is in the mailbox' 'mail it'
    check: edited note.txt 'my email and is in the mailbox' it
  - ask:
      - replace only the first colour in memo.txt with hue
      - change the first occurrence of colour to hue in memo.txt
    also: ["swap the initial match of red for blue in c.css, not the rest", "substitute just the earliest cat in s.txt by dog", "later ones are fine, but the first 2019 in h.txt should be 2020", "can you replace old with new one time only in l.txt?", "only the first Draft in p.md is wrong, make it Final", "t.md: 1st TBD to done", "could you change a single occurrence, the first, of Al to Bo in n.txt?", "first foo only to bar in /srv/a.txt", "in memo.txt swap colour for hue just once", "substitutes the first instance of a word in a file", "Modify a.txt so that only the very first occurrence of north becomes south.", "edit the topmost todo in n.md to done and leave the others", "one replacement only, cat to dog, p.txt"]
    run: sed -i --follow-symlinks '0,/\bcolour\b/s//hue/' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(r"\bcolour\b", "hue", text, count=1), newline="")
    setup: linked memo.txt colours colour colour
    check: edited memo.txt colours hue colour
  - ask:
      - on the lines with Mia, replace open with shut in jobs.txt
      - in jobs.txt change open to shut only where the line mentions Mia
    also: ["can you update the milk row of q.txt from 1 to 2?", "Cy has paid, so unpaid becomes paid on that line of r.txt", "could you swap red for blue in lines matching title in c.css?", "substitute no by yes just on the line of Al in rsvp.txt", "switch pending to done for the entry deploy in t.md", "only lines containing prod in h.lst should go from v1 to v2", "mark Mia's line in jobs.txt as shut instead of open", "/srv/a.txt, Bo row: due to paid", "rent line, 800 to 900, n.txt", "substitutes text only on lines that match a pattern", "In the file stock.txt, replace low with high, but only within lines that contain bolts.", "conditional replace in a.txt: on becomes off wherever the line has fan", "where a line of r.txt includes Bo, edit late to early"]
    run: sed -i --follow-symlinks '/Mia/s/\bopen\b/shut/g' jobs.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("jobs.txt")
      lines = p.open(newline="").readlines()
      lines = [re.sub(r"\bopen\b", "shut", line) if "Mia" in line else line for line in lines]
      p.write_text("".join(lines), newline="")
    setup: linked jobs.txt 'Mia open reopen' 'Lev open'
    check: edited jobs.txt 'Mia shut reopen' 'Lev open'
  - ask:
      - on line 2 of memo.txt change cold to icy
      - replace cold with icy in memo.txt, on line 2 only
    also: ["edit only the third line of a.txt, swapping yes for no", "line 30 of main.c should say max instead of min", "correct one word at line number 120 in index.html", "in line 7 of app.py, replace foo by bar", "fix the typo on line 14 of notes.md", "substitute 5 for 3 on line 9 of run.sh", "substitutes a word on one given line number", "Within the fourth line of a.txt, replace the word east with west. Other lines must stay unchanged.", "the second line of m.txt has teh, make that word the", "swap up for down just in row 6 of d.txt"]
    run: sed -i --follow-symlinks '2s/cold/icy/' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      lines[2 - 1] = lines[2 - 1].replace("cold", "icy", 1)
      p.write_text("".join(lines), newline="")
    setup: linked memo.txt cold 'so cold' cold
    check: edited memo.txt cold 'so icy' cold
  - ask:
      - replace the path /var/old with /srv/new in relay.env
      - change /var/old to /srv/new in relay.env
    also: ["can you repoint every /old/bin in cron.txt at /new/bin?", "we moved the data, so /mnt/d1 in job.ini must be /mnt/d2", "relay.env should point to /srv/new instead of /var/old", "the slashes break my sed, turn /etc/v1 into /etc/v2 in s.txt", "swap the directory /home/al for /home/bo in p.conf", "could you update the location /var/www to /srv/www in site.conf?", "app.cfg: /tmp/x becomes /data/x", "change the URL http://a.test/x to http://b.test/y in l.md", "/usr/a to /opt/b in run.sh", "substitutes a string containing slashes in a file", "Update the file env.txt so that every reference to the path /opt/one becomes /opt/two.", "rewrite the link prefix https://old.test/ as https://new.test/ in r.md", "edit m.conf, the mount folder /mnt/a is now /mnt/b"]
    run: sed -i --follow-symlinks 's|/var/old|/srv/new|g' relay.env
    python: |-
      import pathlib
      p = pathlib.Path("relay.env")
      text = p.open(newline="").read()
      p.write_text(text.replace("/var/old", "/srv/new"), newline="")
    setup: linked relay.env SPOOL=/var/old/in A=1
    check: edited relay.env SPOOL=/srv/new/in A=1
  - ask:
      - append "See you" to memo.txt
      - add the line "See you" at the end of memo.txt
    also: ["add plums to basket.txt", "add a line to notes.md", "stick Lena on the end of names.txt", "append one more line to todo.txt", "add tape to my list in kit.txt", "append the lines dust and iron to chores.txt", "add sweep to my list in chores.txt", "append \"restarted\" to /srv/pump/run.log", "add the setting timer = 15 to oven.conf", "add flask==3.0.0 to requirements.txt", "can you tack checked onto /opt/m/trail.txt?", "net.conf is missing proxy = none, put it in", "appends a line of text to an existing file", "Add the sentence \"All done\" to the bottom of the file diary.txt without overwriting its contents.", "write goodbye as a new last line of m.txt", "add figs to shopping.txt"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      [ -z "$(tail -c1 memo.txt)" ] || echo "$cr" >> memo.txt
      echo "See you$cr" >> memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      eol = "\r\n" if "\r\n" in text else "\n"
      if text and not text.endswith("\n"):
          text += eol
      p.write_text(text + "See you" + eol, newline="")
    setup: linked memo.txt one two
    check: edited memo.txt one two 'See you'
  - ask:
      - add "DRAFT" as the first line of memo.txt
      - insert the header "DRAFT" at the top of memo.txt
    also: ["add \"import os\" at the top of rate.py", "add a bash shebang to say.sh", "can you prepend the missing import csv to load.py?", "I get exec format error from go.sh, put the #! line in", "stick a hashbang on tool.sh", "make rate.py import os", "memo.txt should begin with a line DRAFT", "start.sh has no shebang and runs under sh, add one", "give deploy.sh an interpreter line", "could you add a heading line Scores above the content of s.txt?", "story.txt lacks a title, put Dawn at the top", "insert Hello before everything else in m.txt", "prepends a line to a file", "Insert the text \"Version 2\" at the very beginning of the file notes.txt, keeping the existing content below it.", "put a banner line at the start of a.txt", "new opening line Dear all for letter.txt"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      sed -i --follow-symlinks "1i DRAFT$cr" memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      eol = "\r\n" if "\r\n" in text else "\n"
      p.write_text("DRAFT" + eol + text, newline="")
    setup: linked memo.txt one two
    check: edited memo.txt DRAFT one two
  - ask:
      - insert "Sam" after the line containing Bye in memo.txt
      - add a line Sam below Bye in memo.txt
    also: ["add \"- Faster start\" under the Unreleased heading in NEWS.md", "can you add a changelog bullet - Docs to the top section Upcoming?", "I want Note beneath the line matching Warning in r.txt", "put Step 2 right under the Step 1 line in how.txt", "can you slip a new line x in below the marker START of t.cfg?", "could you list - Bo under Members in c.md?", "I fixed a crash, record it under Next in HISTORY.md", "the changelog needs - Dark mode below its 2.0 header", "add a line beta following the one with alpha in g.lst", "Bo belongs just after Al in team.txt, add him", "insert an item - Eggs in the Shopping section of t.md", "log the change - New icon beneath Added in CHANGES.md", "appends a new line after each line matching a pattern", "Edit list.txt so that the line pears directly follows the line containing apples.", "sed append text after a match in a.txt", "underneath the row with Total in r.txt, write Checked"]
    run: sed -i --follow-symlinks -E '/Bye/s/\r?$/&\nSam&/' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      eol = "\r\n" if "\r\n" in text else "\n"
      p.write_text(re.sub(r"Bye[^\r\n]*", lambda m: m[0] + eol + "Sam", text), newline="")
    setup: linked memo.txt 'Bye now' two
    check: edited memo.txt 'Bye now' Sam two
  - ask:
      - insert "Thanks" before the line containing Bye in memo.txt
      - add a line "Thanks" above Bye in memo.txt
    also: ["Thanks goes just ahead of the Bye line of memo.txt", "put Step 0 right over the Step 1 line in how.txt", "could you add tea on the line prior to eggs in buy.txt?", "can you slip a new line x in before the marker STOP of t.cfg?", "I want Note above the line matching Regards in r.txt", "Al belongs just ahead of Bo in team.txt, add him", "add a line alpha preceding the one with beta in g.lst", "above END in d.md, new line Text", "/srv/l.txt: kiwi before lime", "add a line Thanks above Bye in memo.txt", "in memo.txt put Thanks just before the Bye line", "put Thanks right above Bye in memo.txt", "inserts a new line before each line matching a pattern", "Edit list.txt so that the line apples directly precedes the line containing pears.", "sed insert text before a match in a.txt", "in front of the row with Total in r.txt, write a line Subtotal"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      sed -i --follow-symlinks "/Bye/i Thanks$cr" memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      eol = "\r\n" if lines[0].endswith("\r\n") else "\n"
      lines = ["Thanks" + eol + line if "Bye" in line else line for line in lines]
      p.write_text("".join(lines), newline="")
    setup: linked memo.txt one Bye
    check: edited memo.txt one Thanks Bye
  - ask:
      - replace line 3 of memo.txt with "Hello"
      - change the 3rd line in memo.txt to "Hello"
    also: ["line 3 of memo.txt should read Hello", "rewrite line 1 in t.lst as Title", "I botched the second line in addr.txt, make it Main St", "can you set the third line of q.txt to yes?", "overwrite the fourth line of p.txt with TBD", "could you change line number 10 of c.cfg to off?", "2nd line of n.md to Hi", "line 3 of memo.txt should say Hello now", "/srv/a.txt line 5 = done", "line 7 of poem.txt is wrong, it should read Roses", "change the 3rd line in memo.txt to Hello", "rewrite line 3 in memo.txt as Hello", "overwrites the line at a given line number", "Replace the entire second line of the file list.txt with the text \"none\".", "substitute the whole first line of a.txt by Title", "update row 8 in r.txt to contain only ok"]
    run: sed -i --follow-symlinks '3s/[^\r]*/Hello/' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      lines[3 - 1] = re.sub(r"[^\r\n]*", "Hello", lines[3 - 1], count=1)
      p.write_text("".join(lines), newline="")
    setup: linked memo.txt a b c d
    check: edited memo.txt a b Hello d
  - ask:
      - delete lines 2 to 4 of poem.txt
      - remove lines 2 through 4 from poem.txt
    also: ["I pasted a block by mistake at lines 30-35 of m.py, take it out", "drop 3rd to 6th line, n.md", "/srv/a.txt minus lines 10-20", "erase the range from line 5 until 9 in p.txt", "rows 7 to 12 of r.txt are junk, get rid of them", "deletes a range of lines from a file by number", "Remove the second through fifth lines, inclusive, from the file data.txt.", "discard the first 3 lines of a.txt in place", "eliminate lines 6-8 in b.txt", "edit c.txt so that lines 4 and 5 are gone"]
    run: sed -i --follow-symlinks '2,4d' poem.txt
    python: |-
      import pathlib
      p = pathlib.Path("poem.txt")
      lines = p.open(newline="").readlines()
      del lines[2 - 1:4]
      p.write_text("".join(lines), newline="")
    setup: linked poem.txt 1 2 3 4 5
    check: edited poem.txt 1 5
  - ask:
      - delete the lines containing colour from memo.txt
      - remove every line of memo.txt that mentions colour
    also: ["take plums off the list in note.txt", "can you filter the lines with temp out of c.cfg itself?", "Bo left, so erase any line with Bo in rota.txt", "n.txt is cluttered with lines saying DONE, get rid of them", "I bought tea already, drop it from l.txt", "could you strike Dune from my reading list b.txt?", "Cy cancelled, so delete that entry in rsvp.txt", "strip out lines matching obsolete in d.md", "/srv/a.log without DEBUG lines, in place", "cross milk out of my list shop.md", "drop spam rows, m.txt", "could you remove each line that has the word draft in p.txt?", "deletes lines matching a pattern, in place", "Edit the file app.txt so that no line containing the word legacy remains.", "purge any row that includes expired from k.txt", "discard the lines having foo in a.txt and save the file"]
    run: sed -i --follow-symlinks '/\bcolour\b/d' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      p.write_text("".join(line for line in lines if not re.search(r"\bcolour\b", line)), newline="")
    setup: linked memo.txt 'a colour' discoloured colour
    check: edited memo.txt discoloured
  - ask:
      - keep only the lines containing owl in birds.txt
      - delete every line of birds.txt that does not contain owl
    also: ["could you remove everything except lines with ok from c.log?", "h.lst should retain just the entries matching prod", "can you prune q.txt so only lines having red remain?", "throw away all lines without paid in p.lst", "I only care about Rome in trips.txt, drop the other lines", "filter birds.txt in place down to the owl lines", "strip t.md of lines not mentioning Bo", "only 2020 rows stay, n.txt", "/srv/a.log reduced to ERROR lines", "deletes non-matching lines in place", "Edit the file app.txt so that it retains only those lines that include the word active.", "discard whatever lacks pass in r.txt", "overwrite a.txt with just its matching foo lines"]
    run: sed -i --follow-symlinks '/\bowl\b/!d' birds.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("birds.txt")
      lines = p.open(newline="").readlines()
      p.write_text("".join(line for line in lines if re.search(r"\bowl\b", line)), newline="")
    setup: linked birds.txt 'owl 1' fowl owl
    check: edited birds.txt 'owl 1' owl
  - ask:
      - remove the blank lines from memo.txt
      - delete empty lines in memo.txt
    also: ["poem.txt is full of gaps, get rid of the empty rows", "can you compact q.txt so no line is empty?", "my paste into l.txt came out double spaced, take out the empty lines", "strip blanks, n.md", "close up the gaps between lines in memo.txt", "drop every empty line of p.txt", "delete whitespace-only lines in t.lst", "could you clear c.cfg of blank lines?", "strip all blank rows out of memo.txt", "no empty lines in /srv/a.txt", "get rid of the empty lines in memo.txt", "deletes all empty lines of a file in place", "Edit the file draft.txt so that it no longer contains any blank lines.", "eliminate the empty lines inside b.txt and save it", "purge blank rows from r.txt"]
    run: sed -i --follow-symlinks '/^\s*$/d' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      p.write_text("".join(line for line in lines if line.strip()), newline="")
    setup: linked memo.txt a '' '  ' b
    check: edited memo.txt a b
  - ask:
      - remove the comment lines from memo.txt
      - |-
        delete lines starting with # in memo.txt
    also: ["delete the comments and the empty lines from kiln.conf", "strip # comments out of memo.txt", "s.conf is mostly comments, get rid of them", "clean n.cfg of blank and commented lines", "I only want active settings left in l.env, purge the # lines", "can you erase lines beginning with # in q.txt?", "drop every line starting with a hash from p.ini", "could you clear c.cfg of comments?", "no # lines in /etc/a.conf", "get rid of # comments and blanks in p.ini", "/etc/a.conf: strip out comments and empty lines, in place", "strip comments, n.cfg", "deletes lines that begin with a given character", "Edit the file run.cfg so that all lines commented out with a hash sign are removed.", "remove lines starting with ; from p.ini", "discard the rows that start with tmp in a.txt"]
    run: sed -i --follow-symlinks '/^\s*#/d' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      p.write_text("".join(line for line in lines if not line.lstrip().startswith("#")), newline="")
    setup: |-
      linked memo.txt '# a' 'b # c' ' # d' e
    check: |-
      edited memo.txt 'b # c' e
  - ask:
      - remove trailing whitespace from memo.txt
      - trim spaces at the end of lines in memo.txt
    also: ["trim the spaces at both ends of each line in saga.txt", "could you get rid of trailing blanks in c.cfg?", "strip leading and trailing whitespace from saga.txt", "the names in r.txt are padded with blanks, clean them", "can you make sure no line of q.txt ends in a space?", "chop spaces and tabs off line ends of t.lst", "git diff shows stray whitespace at line ends of l.js, fix it", "the linter moans about trailing spaces in s.py, clean them", "could you strip the padding around each entry of c.txt?", "rtrim /srv/a.txt", "strips trailing blanks from each line of a file", "Edit the file code.txt so that no line ends with spaces or tabs.", "delete the invisible spaces after the text in a.txt", "right-trim every row of b.txt"]
    run: sed -i --follow-symlinks -E 's/[ \t]+(\r?)$/\1/' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(r"(?m)[ \t]+(\r?)$", r"\1", text), newline="")
    setup: linked memo.txt 'a  ' ' b '
    check: edited memo.txt a ' b'
  - ask:
      - remove duplicate lines from memo.txt, keeping the order
      - dedupe memo.txt in place without sorting
    also: ["keep only the first occurrence of each line in memo.txt", "I pasted twice into l.txt, delete the doubles but do not sort", "h.txt has the same entries many times, keep one each in original order", "could you deduplicate c.lst preserving order?", "weed the repeats out of t.md without reordering", "drop repeated lines in p.txt, first one stays", "each line should be in memo.txt only once", "get rid of the repeats in memo.txt", "dedupe /srv/a.txt, no sorting", "can you keep only the first occurrence of each line in q.txt?", "uniq n.lst, same order", "deletes repeated lines from a file while retaining their sequence", "Eliminate all duplicate entries from the file list.txt. The original order must be preserved.", "make the rows of a.txt distinct, unsorted, in the same file", "purge redundant copies of lines in b.txt"]
    run: kept=$(awk -v RS='\r?\n' 'NR == 1 {ORS = RT} !seen[$0]++' memo.txt) && echo "$kept" > memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      eol = "\r\n" if "\r\n" in text else "\n"
      p.write_text(eol.join(dict.fromkeys(text.splitlines())) + eol, newline="")
    setup: linked memo.txt b a b c a
    check: edited memo.txt b a c
  - ask:
      - sort note.txt and remove its duplicates in place
      - alphabetize and dedupe note.txt itself
    also: ["can you arrange q.txt from a to z without repeated entries?", "note.txt should be sorted with no repeats", "sort -u /srv/a.txt, same file", "could you tidy c.lst into sorted unique lines?", "order t.md, keeping each line once, overwriting it", "tags.txt is messy with doubles, sort and dedupe it", "n.lst sorted and deduped", "sorts a file in place and discards duplicate lines", "Rewrite the file list.txt so that it holds its distinct lines in ascending order.", "sort and uniq a.txt, saving over the original", "edit b.txt to be alphabetical with every entry only once"]
    run: |-
      cr=$(head -1 note.txt | tr -dc '\r')
      [ -z "$(tail -c1 note.txt)" ] || echo "$cr" >> note.txt
      sort -u -o note.txt note.txt
    python: |-
      import pathlib
      p = pathlib.Path("note.txt")
      text = p.open(newline="").read()
      eol = "\r\n" if "\r\n" in text else "\n"
      p.write_text(eol.join(sorted(set(text.splitlines()))) + eol, newline="")
    setup: linked note.txt b a c a
    check: edited note.txt a b c
  - ask:
      - add "> " to the start of every line in memo.txt
      - prefix each line of memo.txt with "> "
    also: ["begin all memo.txt lines with \"> \"", "could you put a dash at the beginning of each row in c.txt?", "every entry in h.txt needs www. before it", "I want to quote m.txt, so begin each line with >", "stick a star in front of each line of t.lst", "can you give all lines of q.txt the prefix id_?", "bullet each line, n.md", "prepend // to all lines in p.js", "prefix lines of /srv/a.txt with -", "prepends a string to every line of a file", "Edit the file list.txt so that each line begins with the prefix \"item: \".", "indent all lines of a.txt by 4 spaces", "comment out every line in b.txt with #"]
    run: sed -i --follow-symlinks 's/^/> /' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      p.write_text("".join("> " + line for line in lines), newline="")
    setup: linked memo.txt a b
    check: edited memo.txt '> a' '> b'
  - ask:
      - add ";" to the end of every line in birds.txt
      - append ";" to each line of birds.txt
    also: ["suffix lines of /srv/a.txt with .com", "could you tack _old onto all entries of c.lst?", "every name in u.txt needs @corp.test after it", "terminate each row of t.sql with a semicolon", "the sentences in s.txt lack periods, add one at each line end", "can you give each line of q.txt the suffix <br>?", "stick ! behind every line in p.txt", "comma after each line, n.lst", "make all lines of birds.txt end with \";\"", "appends a string to every line of a file", "Edit the file list.txt so that each line finishes with the suffix \" done\".", "put an exclamation mark at the end of all rows in a.txt", "trailing comma on every entry of b.txt"]
    run: sed -i --follow-symlinks -E 's/\r?$/;&/' birds.txt
    python: |-
      import pathlib
      p = pathlib.Path("birds.txt")
      text = p.open(newline="").read()
      eol = "\r\n" if "\r\n" in text else "\n"
      p.write_text("".join(line + ";" + eol for line in text.splitlines()), newline="")
    setup: linked birds.txt owl jay
    check: edited birds.txt 'owl;' 'jay;'
  - ask:
      - convert dos.txt to Unix line endings
      - change CRLF to LF in dos.txt
    also: ["till.sh fails with bad interpreter ^M, fix it and run it", "remove the Windows carriage returns from dos.txt", "get rid of the ^M characters in t.sh", "cure the $'\\r': command not found in p.sh", "can you change q.txt from DOS to Unix format?", "r.sh says required file not found although it exists, sort it out", "make t.sh work again after editing in Notepad", "I see \\r at each line end of l.txt, remove them", "d.sh came from Windows and does not execute, get it going", "could you normalise the newlines of c.md to LF?", "CRLF script go.sh, mend and launch", "get till.sh running, it complains about \\r", "dos2unix a.txt", "converts Windows line terminators to Linux ones", "Remove all carriage return characters from the file data.txt in place.", "strip CR from b.txt"]
    run: sed -i --follow-symlinks 's/\r$//' dos.txt
    python: |-
      import pathlib
      p = pathlib.Path("dos.txt")
      p.write_bytes(p.read_bytes().replace(b"\r\n", b"\n"))
    setup: EOL=$'\r\n' linked dos.txt a b
    check: EOL=$'\n' edited dos.txt a b
  - ask:
      - replace tabs with 4 spaces in dos.txt
      - convert each tab in dos.txt to 4 spaces
    also: ["could you indent c.sh with spaces instead of tabs?", "can you change every tab character in q.txt to four blanks?", "our style bans tabs, so swap them for spaces in l.yml", "s.py raises TabError, turn its tabs into spaces", "get rid of the tabs in dos.txt, 4 spaces each", "untabify /srv/a.py", "dos.txt should use 4 spaces instead of tabs", "expand each tab in p.c to 2 spaces", "convert the tab indentation of t.js to blanks", "tabs to spaces, n.txt", "converts tab characters to spaces in a file", "Edit the file code.txt so that every tab is substituted by two spaces.", "detab a.txt in place", "no more tabs in b.txt, use a single space for each"]
    run: sed -i --follow-symlinks 's/\t/    /g' dos.txt
    python: |-
      import pathlib
      p = pathlib.Path("dos.txt")
      text = p.open(newline="").read()
      p.write_text(text.replace("\t", " " * 4), newline="")
    setup: linked dos.txt $'a\tb' c
    check: edited dos.txt 'a    b' c
  - ask:
      - replace Acme with Zenith in all files under wiki
      - change Acme to Zenith everywhere in the wiki folder
    also: ["replace Acme with Zenith in every .md file in wiki", "could you do a search and replace of red with blue throughout the directory ui?", "swap 2019 for 2020 across the whole folder web", "each .conf in etc saying oldhost must say newhost, other files stay", "recursive replace, cat by dog, docs", "the name Tom is all over the project app, change it to Tim", "can you update v1 to v2 in any file inside api, subfolders too?", "substitute Hooli for Initech in all .py files in src only", "foo to bar in /srv/site *.html", "the .md pages in wiki should say Zenith instead of Acme", "we moved, so every file in conf saying oldhost must say newhost", "Acme is called Zenith now, update everything in wiki", "recursively substitutes a word in every file of a directory tree", "Replace each occurrence of north with south in all files within the directory maps and its subdirectories.", "bulk find and replace in the folder notes", "mass edit multiple files under site, old to new"]
    run: grep -rlIZ --exclude-dir={.git,.venv,node_modules} 'Acme' wiki | xargs -0r sed -i 's/\bAcme\b/Zenith/g'
    python: |-
      import pathlib, re
      for p in pathlib.Path("wiki").rglob("*"):
          if p.is_file() and not p.is_symlink() and not {".git", ".venv", "node_modules"} & set(p.parts):
              data = p.read_bytes()
              new = re.sub(rb"\bAcme\b", b"Zenith", data)
              if new != data and b"\0" not in data:
                  p.write_bytes(new)
    setup: text 'wiki/a b.md' Acme Acmes; ln -s 'a b.md' wiki/link; installed wiki 'a b.md'
    check: holds 'wiki/a b.md' Zenith Acmes && [ -L wiki/link ] && spared wiki
  - ask:
      - remove trailing whitespace from all .py files under shed
      - trim the line ends of every .py file in shed
    also: ["could you chop end-of-line spaces recursively in the .yml of ci?", "my editor left blanks at line ends in the whole project web", "the linter moans about trailing spaces all over lib, fix the .py files", "trailing blanks across src", "strip line-end spaces in each .md under docs", "clean trailing whitespace throughout the .c files of core", "no .py file in shed should have trailing spaces", "can you tidy trailing whitespace in all .sh files of bin?", "rtrim /srv/app, all .js", "recursively strips trailing blanks from the files of a directory", "Remove the whitespace at line ends in every .txt file within the directory notes and its subdirectories.", "bulk right-trim the sources in the folder app", "delete spaces before the newline in multiple files under lib"]
    run: find shed -type f -name '*.py' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec sed -i -E 's/[ \t]+(\r?)$/\1/' {} +
    python: |-
      import pathlib, re
      for p in pathlib.Path("shed").rglob("*.py"):
          if p.is_file() and not p.is_symlink() and not {".git", ".venv", "node_modules"} & set(p.parts):
              p.write_bytes(re.sub(rb"(?m)[ \t]+(\r?)$", rb"\1", p.read_bytes()))
    setup: text 'shed/a b.py' 'a ' 'b '; ln -s 'a b.py' shed/c.py; installed shed 'a b.py'
    check: holds 'shed/a b.py' a b && [ -L shed/c.py ] && spared shed
  - ask:
      - show lines 2 to 4 of fruit.txt
      - print fruit.txt from line 2 through 4
    also: ["could you extract line 100 up to 110 from q.log?", "n.md, 3rd to 6th line", "display the range from line 15 until 30 in t.lst", "the bug is between lines 80 and 90 of app.js, let me see them", "outputs a range of lines from a file", "Display the third through seventh lines, inclusive, of the file data.txt.", "view lines 10-20 of a.txt", "give me rows 5 to 8 in b.txt", "print lines 2 and 3 from c.txt"]
    run: sed -n '2,4p' fruit.txt
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines()[2 - 1:4]:
          print(line)
    setup: text fruit.txt a b c d
    check: prints b c d
  - ask:
      - show the lines between BEGIN and FINISH in saga.txt
      - print what is between the markers BEGIN and FINISH of saga.txt
    also: ["block OPEN to CLOSE, n.log", "could you get the section delimited by AAA and ZZZ from q.txt?", "display the passage after Intro and before Outro in t.md", "pull out the part enclosed by HEAD and TAIL in p.txt", "I only need the stretch between CUT1 and CUT2 of r.txt", "/srv/a.txt, text inside START..STOP", "the cert sits between TOP and BOTTOM in b.txt, show it", "what is written between the lines ON and OFF in c.cfg?", "extract the block from BEGIN to FINISH in saga.txt, without the markers", "outputs the lines between two patterns", "Print the text of the file doc.txt that lies between the line START and the line END, excluding both.", "view the body within the opening and closing tags of a.txt", "everything between two keywords in b.txt"]
    run: sed '0,/BEGIN/d; /FINISH/,$d' saga.txt
    python: |-
      import os
      inside = False
      for line in open("saga.txt").read().splitlines():
          if inside and "FINISH" in line:
              break
          if inside:
              print(line)
          if "BEGIN" in line:
              inside = True
    setup: text saga.txt a BEGIN b FINISH c
    check: prints b
  - ask:
      - how many lines are in fruit.txt?
      - count the lines of fruit.txt
    also: ["count the lines in /data/mill/a.log", "save the number of lines in fruit.txt to tally.txt", "can you tally the rows of q.lst into the file k.dat?", "wc -l n.md", "each row of guests.txt is a person, count them", "could you put the line count of c.txt in r.txt?", "tally.txt should say how many lines fruit.txt has", "big.log seems huge, I want its number of lines", "tell me the length of t.lst in lines", "count the lines of fruit.txt and write just the number into tally.txt", "how long is poem.txt, in lines?", "the import was short, give the number of lines in /tmp/rows.tsv", "prints the line count of a file", "Determine the total number of lines contained in the file data.txt.", "output the amount of rows a.txt has", "calculate how many entries the list b.txt holds"]
    run: grep -c '' fruit.txt
    python: |-
      import os
      print(len(open("fruit.txt").readlines()))
    setup: text fruit.txt pear '' fig
    check: prints 3
  - ask:
      - how many times does the word fig appear in fruit.txt?
      - count occurrences of fig in fruit.txt
    also: ["how many times does fig appear in fruit.txt, ignoring case?", "how often is moon used in poem.txt?", "several per line are possible, I want every hit of cat in s.txt counted", "tally the mentions of Alice in book.txt", "I think I overuse just in p.md, count it", "how often does todo occur in plan.md, upper or lower case?", "number of times retry appears in a.log regardless of case", "could you count the instances of the word error in q.txt?", "count each use of very in essay.txt", "how often does fig come up in fruit.txt", "case-insensitive count of every whale in /srv/b/moby.txt", "count the occurrences of fig in fruit.txt, in any case", "counts all occurrences of a word in a file, not just matching lines", "Determine the total number of times that the word river occurs in the file novel.txt.", "frequency of the term cloud in a.txt", "output how many matches of foo b.txt has in all"]
    run: grep -ow 'fig' fruit.txt | wc -l
    python: |-
      import re
      print(len(re.findall(r"\bfig\b", open("fruit.txt").read())))
    setup: text fruit.txt 'fig fig' figs fig
    check: prints 3
  - ask:
      - show the 2 most frequent words in saga.txt with their counts
      - top 2 words of saga.txt and how often they occur
    also: ["what is the most common word in fruit.txt?", "for a tag I need the highest-frequency word of s.txt", "I repeat myself in p.md, tell me the word I use the most", "could you work out the most repeated word of q.txt?", "which word occurs most often in poem.txt?", "list the 2 commonest words in saga.txt with numbers", "find the word used most in essay.txt", "rank the words of p.txt by use, first 3", "make a word frequency table of t.txt, 20 rows", "name the commonest term in book.txt", "could you count each word in q.txt and show the leading 4?", "which word comes up the most in fruit.txt", "prints word frequencies in descending order", "Determine the five words that appear most frequently in the file novel.txt, along with their counts.", "word histogram of a.txt", "output the most popular words in b.txt"]
    run: grep -oE '\w+' saga.txt | tr A-Z a-z | sort | uniq -c | sort -nr | head -n 2
    python: |-
      import collections, re
      words = re.findall(r"\w+", open("saga.txt").read().lower())
      for word, n in collections.Counter(words).most_common(2):
          print(n, word)
    setup: echo 'a b A c b a' > saga.txt
    check: |-
      [ "$(echo $OUT)" = '3 a 2 b' ]
  - ask:
      - count how often each line occurs in fruit.txt
      - frequency table of fruit.txt, most common first
    also: ["rank the lines of t.log by number of repeats", "could you group identical lines of q.txt with their counts?", "v.txt has one vote per line, I want the count for each", "how many times does each name show up in names.txt?", "tally each distinct entry of votes.txt", "I need a frequency table of the values in m.lst", "line frequencies, /srv/a.txt", "histogram of n.lst", "tally the entries in fruit.txt", "prefixes each unique line with its number of occurrences", "For every distinct line of the file items.txt, display how many times it appears, sorted by frequency.", "sort and uniq -c a.txt", "which line is the most frequent in b.txt?"]
    run: tr -d '\r' < fruit.txt | sort | uniq -c | sort -nr
    python: |-
      import collections
      for line, n in collections.Counter(open("fruit.txt").read().splitlines()).most_common():
          print(n, line)
    setup: text fruit.txt fig pear fig
    check: |-
      [[ $OUT == *'2 fig'*'1 pear' ]]
  - ask:
      - which lines are duplicated in fruit.txt?
      - show repeated entries in fruit.txt
    also: ["list the lines occurring more than once in ids.txt", "someone signed up twice in v.txt, tell me who", "I suspect repeats in m.lst, print them", "could you find the entries that repeat in q.txt?", "are there any duplicate lines in names.txt?", "what's listed twice in fruit.txt", "show the doubles of t.log", "dupes in /srv/a.txt", "repeated entries, n.lst", "find lines appearing more than once in fruit.txt", "any repeats in fruit.txt", "outputs only the duplicate lines of a file, one for each group", "Identify and display the entries that are present at least twice in the file items.txt.", "uniq -d a.txt", "detect non-unique rows in b.txt"]
    run: tr -d '\r' < fruit.txt | sort | uniq -d
    python: |-
      import collections
      counts = collections.Counter(open("fruit.txt").read().splitlines())
      for line in sorted(counts):
          if counts[line] > 1:
              print(line)
    setup: text fruit.txt fig pear fig
    check: prints fig
  - ask:
      - how many unique lines are in fruit.txt?
      - count the distinct entries of fruit.txt
    also: ["v.txt lists visitors many times, I want how many different ones", "tally the lines of t.log, ignoring repeats", "doubles do not count, give me the unique total of m.lst", "how many different names does names.txt hold?", "number of different entries, n.lst", "could you count the entries of q.txt after deduplication?", "distinct line count, /srv/a.txt", "count the distinct values in ids.txt", "number of different lines in fruit.txt", "how many different entries are in fruit.txt", "count fruit.txt's lines ignoring repeats", "prints the number of unique lines in a file", "Determine how many distinct lines the file items.txt contains.", "calculate the amount of unique rows in a.txt", "how many kinds of item are listed in b.txt?"]
    run: tr -d '\r' < fruit.txt | sort -u | wc -l
    python: |-
      import os
      print(len(set(open("fruit.txt").read().splitlines())))
    setup: text fruit.txt fig pear fig
    check: prints 2
  - ask:
      - sort fruit.txt, remove duplicates and save as once.txt
      - write the unique sorted lines of fruit.txt to once.txt
    also: ["merge east.txt and west.txt into birds.txt, sorted and without duplicates", "v.txt has repeats, I want a clean sorted copy v2.txt", "combine east.txt with west.txt as birds.txt, each line once", "once.txt should be fruit.txt in order without repeats", "could you make idx.txt with the unique entries of words.txt?", "two mailing lists m1.txt and m2.txt overlap, I want one clean m.txt", "al.txt and bo.txt share items, join them in order without doubles as us.txt", "union x.lst y.lst, z.lst", "dedupe and alphabetize names.txt into abc.txt", "writes the distinct lines of a file, sorted, to another file", "Sort the file items.txt, eliminate duplicate entries, and store the result in a new file named clean.txt.", "sort -u a.txt, redirect to b.txt", "create u.txt holding the deduplicated ordered rows of r.txt"]
    run: tr -d '\r' < fruit.txt | sort -u > once.txt
    python: |-
      import os
      lines = sorted(set(open("fruit.txt").read().splitlines()))
      open("once.txt", "w").writelines(line + "\n" for line in lines)
    setup: text fruit.txt pear fig pear
    check: lists once.txt fig pear
  - ask:
      - sort laps.txt numerically, descending, into ranked.txt
      - save the numbers of laps.txt from highest to lowest in ranked.txt
    also: ["10 sorts before 9 in m.txt, I want true number order, biggest first, in m2.txt", "can you arrange the figures of q.txt by value into z.txt?", "rank the values in t.txt by size into top.txt", "could you write pts.txt from highest to lowest to best.txt?", "/srv/n.txt high to low into /srv/o.txt", "the board b.txt needs the scores of h.txt in decreasing order", "order the numbers of p.dat largest first and save as r.dat", "numeric sort, v.lst to s.lst", "write laps.txt biggest first to ranked.txt", "writes a reverse numeric sort of a file to another file", "Sort the integers in the file values.txt in descending order and store the result in sorted.txt.", "sort -nr a.txt, redirect to b.txt", "create top.txt with the amounts of m.txt, greatest to smallest"]
    run: tr -d '\r' < laps.txt | sort -nr > ranked.txt
    python: |-
      import os
      numbers = sorted(open("laps.txt").read().split(), key=float, reverse=True)
      open("ranked.txt", "w").writelines(n + "\n" for n in numbers)
    setup: text laps.txt 10 2 30
    check: lists ranked.txt 30 10 2
  - ask:
      - add up the numbers in laps.txt
      - what is the sum of laps.txt?
    also: ["bills.txt has one amount per line, I want the total", "what do the numbers in pts.txt come to?", "I logged my hours in h.txt and need them added together", "could you compute the sum of the integers in q.txt?", "sum the values in p.dat", "tot up the figures of t.txt", "what does laps.txt add up to", "sum of /srv/a/n.txt", "total, costs.lst", "total of the values in laps.txt, one per line", "what do the numbers in laps.txt come to", "sums a list of numbers in a file", "The file values.txt contains one integer per line. Calculate their sum and print it.", "output the grand total of the amounts in a.txt", "add all lines of b.txt together"]
    run: awk '{s += $1} END {printf "%.15g\n", s}' laps.txt
    python: |-
      import os
      total = sum(float(n) for n in open("laps.txt").read().split())
      print(f"{total:.15g}")
    setup: text laps.txt 1000000.5 '' 2
    check: prints 1000002.5
  - ask:
      - what is the average of the numbers in laps.txt?
      - mean value of laps.txt
    also: ["marks.txt has one grade per line, I want the average", "could you compute the avg of the figures in q.txt?", "I logged my sleep in h.txt and need the mean", "work out the arithmetic mean of t.txt", "average the values in p.dat", "average the lines in laps.txt", "mean of /srv/a/n.txt", "avg, temps.lst", "what is the mean value in pts.txt?", "averages a list of numbers in a file", "The file values.txt contains one integer per line. Calculate their average and print it.", "output the mean of the readings in a.txt", "what score do I get on average, going by s.txt?"]
    run: awk '/[0-9]/ {s += $1; n++} END {print s / n}' laps.txt
    python: |-
      import re
      numbers = [float(line.split()[0]) for line in open("laps.txt") if re.search(r"\d", line)]
      print(f"{sum(numbers) / len(numbers):g}")
    setup: text laps.txt 10 '' n/a 20
    check: prints 15
  - ask:
      - which lines are in both left.txt and right.txt?
      - common entries of left.txt and right.txt
    also: ["show the overlap of v1.txt with v2.txt", "two lists d1.lst and d2.lst, I need what they have in common", "could you find the items present in each of q.txt and r.txt?", "which names appear in mon.txt as well as tue.txt?", "I want the people who are on paid.txt and also on came.txt", "list the entries shared by old.txt and new.txt", "what do left.txt and right.txt share", "intersection of /srv/a.txt and /srv/b.txt", "common lines, x.lst y.lst", "intersection of left.txt and right.txt", "overlap of left.txt and right.txt", "outputs the lines common to two files", "Compare the files one.txt and two.txt and display only the lines that both contain.", "comm -12 a.txt b.txt", "print the mutual rows of p.txt and q.txt"]
    run: comm -12 <(tr -d '\r' < left.txt | sort -u) <(tr -d '\r' < right.txt | sort -u)
    python: |-
      import os
      left = set(open("left.txt").read().splitlines())
      right = set(open("right.txt").read().splitlines())
      for line in sorted(left & right):
          print(line)
    setup: text left.txt a b; text right.txt b c
    check: prints b
  - ask:
      - which lines are in left.txt but not in right.txt?
      - entries of left.txt missing from right.txt
    also: ["show what only left.txt has compared to right.txt", "I want the people on invited.txt who are absent from came.txt", "could you find the items unique to q.txt compared with r.txt?", "I need what all.lst has that done.lst lacks", "which names appear only in mon.txt and not tue.txt?", "/srv/a.txt minus /srv/b.txt", "subtract the lines of v2.txt from v1.txt", "what from left.txt is missing in right.txt", "list the entries of old.txt missing from new.txt", "only in x.lst, not y.lst", "entries only left.txt has, compared with right.txt", "outputs the lines unique to the first of two files", "Display the lines that exist in the file one.txt but do not exist in the file two.txt.", "comm -23 a.txt b.txt", "set difference of p.txt and q.txt"]
    run: comm -23 <(tr -d '\r' < left.txt | sort -u) <(tr -d '\r' < right.txt | sort -u)
    python: |-
      import os
      left = set(open("left.txt").read().splitlines())
      right = set(open("right.txt").read().splitlines())
      for line in sorted(left - right):
          print(line)
    setup: text left.txt a b; text right.txt b c
    check: prints a
  - ask:
      - join the lines of fruit.txt with commas
      - turn fruit.txt into one comma-separated line
    also: ["n.lst on a single line", "the form wants m.lst as a, b, c rather than one per line", "can you glue the lines of q.txt together with semicolons?", "I need the ids of v.txt in one line for a query", "collapse t.lst to a comma list", "merge all rows of p.txt into one, separated by commas", "could you turn the newlines of names.txt into commas?", "print fruit.txt on a single line with commas between", "/srv/a.txt as one comma-separated line", "concatenates all lines of a file into one, with a delimiter", "Output the contents of the file items.txt as a single line in which the items are separated by spaces.", "replace the line breaks of a.txt with spaces and print it", "flatten b.txt to one row"]
    run: tr -d '\r' < fruit.txt | paste -sd,
    python: |-
      import os
      print(",".join(open("fruit.txt").read().splitlines()))
    setup: text fruit.txt pear 'red fig'
    check: |-
      [ "$OUT" = 'pear,red fig' ]
  - ask:
      - print the second word of each line in jobs.txt
      - show word 2 of every line of jobs.txt
    also: ["extract the second space-separated field from jobs.txt", "could you cut whitespace column 2 out of q.txt and show it?", "I need the fourth token of all lines in d.out", "r.txt has name then score, I just want the scores", "/srv/a.txt first words", "3rd field, n.lst", "take only the leading word per line in t.txt", "outputs one column of a whitespace-separated file", "Display only the first field of every line of the file table.txt, whose columns are separated by spaces.", "awk the third column of a.txt", "list column 1 from b.txt"]
    run: awk '{print $2}' jobs.txt
    python: |-
      import os
      for line in open("jobs.txt"):
          if line.strip():
              print(line.split()[2 - 1])
    setup: text jobs.txt 'Mia  open' 'Lev shut'
    check: prints open shut
  - ask:
      - extract the email addresses from mail.txt
      - list the unique emails in mail.txt
    also: ["pull every mail address out of p.md", "which e-mail addresses appear in mail.txt?", "I must write to everyone in thread.txt, get me their addresses", "could you collect the e-mails mentioned in q.txt?", "contacts are buried in d.txt, fish out the emails", "grab all the emails found in t.log", "which email addresses come up in mail.txt", "which email addresses occur in cv.txt?", "emails in /srv/a.txt", "e-mail list from n.html", "pull the emails out of mail.txt", "outputs all strings that look like an email address", "Use a regular expression to find every email address in the file contacts.txt and print one per line.", "grep emails from a.txt", "scrape the name@domain addresses in b.txt"]
    run: grep -oE '[[:alnum:]._%+-]+@[[:alnum:].-]+\.[[:alpha:]]+' mail.txt | sort -u
    python: |-
      import re
      for email in sorted(set(re.findall(r"[\w.%+-]+@[\w.-]+\.[A-Za-z]+", open("mail.txt").read()))):
          print(email)
    setup: printf 'ask jo@example.org or see https://example.org/x from 10.1.2.3\n' > mail.txt
    check: |-
      [ "$OUT" = jo@example.org ]
  - ask:
      - extract the URLs from mail.txt
      - list the web links in mail.txt
    also: ["pull every http address out of mail.txt", "grab all http and https links found in t.log", "I want to check the links of doc.rst, list them", "could you collect the URLs mentioned in q.txt?", "websites are buried in d.txt, fish out the urls", "which hyperlinks occur in cv.txt?", "URL list from n.html", "links in /srv/a.txt", "pull every web address out of p.md", "outputs all strings that look like a URL", "Use a regular expression to find every URL in the file page.txt and print one per line.", "grep https links from a.txt", "scrape the hyperlinks in b.html"]
    run: grep -oP 'https?://[^\s"<>]+' mail.txt
    python: |-
      import re
      for url in re.findall(r'https?://[^\s"<>]+', open("mail.txt").read()):
          print(url)
    setup: text mail.txt 'see https://example.org/x' end
    check: |-
      [ "$OUT" = https://example.org/x ]
  - ask:
      - extract the IP addresses from mail.txt
      - list the unique IPs in mail.txt
    also: ["pull every IP out of p.txt", "I need a block list, get me the IPs in report.txt", "could you collect the distinct IPv4 addresses mentioned in q.txt?", "which IPs occur in trace.txt?", "hosts are buried in d.txt, fish out the dotted addresses", "grab all the ip addresses found in t.out", "which IPv4 addresses appear in mail.txt?", "IPs in /srv/a.log", "IPv4 list from n.conf", "outputs all strings that look like an IP address", "Use a regular expression to find every IPv4 address in the file net.txt and print one per line.", "grep IPs from a.txt", "scrape the dotted quads in b.log"]
    run: grep -oE '([0-9]{1,3}\.){3}[0-9]{1,3}' mail.txt | sort -u
    python: |-
      import re
      for ip in sorted(set(re.findall(r"(?:\d{1,3}\.){3}\d{1,3}", open("mail.txt").read()))):
          print(ip)
    setup: printf 'ask jo@example.org or see https://example.org/x from 10.1.2.3\n' > mail.txt
    check: |-
      [ "$OUT" = 10.1.2.3 ]
  - ask:
      - convert saga.txt from Latin-1 to UTF-8 as clean.txt
      - re-encode saga.txt, which is ISO-8859-1, to UTF-8 in clean.txt
    also: ["could you turn the UTF-16 file c.txt into UTF-8 w.txt?", "can you fix the character set of q.txt, output z.txt?", "accents in m.txt are garbled, make a UTF-8 version m2.txt", "Python cannot decode d.txt, convert its charset into e.txt", "write a UTF-8 copy clean.txt of the Latin-1 file saga.txt", "transcode p.txt from Windows-1252 to UTF-8 as r.txt", "change the encoding of t.srt to UTF-8 in u.srt", "/srv/a.txt latin1 to utf8, /srv/b.txt", "iconv n.txt into o.txt", "converts a file from one character encoding to another", "The file old.txt is encoded in ISO-8859-15. Create a UTF-8 encoded copy named new.txt.", "recode a.txt from UTF-8 to UTF-16 as b.txt", "umlauts in g.txt show as mojibake, save it as Unicode in h.txt"]
    run: iconv -f latin1 -t utf-8 saga.txt > clean.txt
    python: |-
      import os
      text = open("saga.txt", encoding="latin1", newline="").read()
      open("clean.txt", "w", encoding="utf-8", newline="").write(text)
    setup: printf '\351\n' > saga.txt
    check: |-
      [ "$(wc -c < clean.txt)" = 3 ]
  - ask:
      - convert fruit.txt to uppercase and save as loud.txt
      - write an all caps copy of fruit.txt to loud.txt
    also: ["loud.txt should be fruit.txt in upper case", "capital letters version of fruit.txt as loud.txt", "capitalise every letter of t.md into o.md", "leave v.txt alone, I want an upper case version v2.txt", "could you make big.txt from small.txt, uppercased?", "writes an uppercase version of a file to another file", "Translate all lowercase letters of the file in.txt to uppercase and store the result in out.txt.", "tr a-z A-Z from a.txt into b.txt", "create caps.txt holding w.txt in capitals"]
    run: sed 's/.*/\U&/' fruit.txt > loud.txt
    python: |-
      import os
      text = open("fruit.txt", newline="").read()
      open("loud.txt", "w", newline="").write(text.upper())
    setup: text fruit.txt pear fig
    check: holds loud.txt PEAR FIG
  - ask:
      - merge all .txt files in mill into whole.txt
      - concatenate the text files of mill in name order as whole.txt
    also: ["stick every .log in /data/mill together in one file whole.txt", "too many small .lst in /var/q, combine them into a single queue.all", "cat /var/app/*.out into /tmp/all.out", "the tool takes one input, so string all .js in /srv/ui together as bundle.js", "glue the .txt pieces of /home/li/parts together in one.txt", "could you put the contents of each .conf in /etc/web in a single file dump.cfg?", "concatenates every file of a directory into a single file", "Combine the contents of all .txt files in the directory parts, in alphabetical order, into the file full.txt.", "gather the text of the many notes in the folder n into all.txt", "assemble the chapters ch/*.md as book.md"]
    run: sed 's/\r$//' mill/*.txt > whole.txt
    python: |-
      import glob
      lines = []
      for name in sorted(glob.glob("mill/*.txt")):
          lines += open(name).read().splitlines()
      open("whole.txt", "w").writelines(line + "\n" for line in lines)
    setup: text 'mill/a b.txt' 1 2; text mill/c.txt 3 4
    check: lists whole.txt 1 2 3 4
  - ask:
      - tick off laundry in tasks.md
      - mark laundry as done in tasks.md
    also: ["can you put an x in the box for review in q.md?", "milk is bought, so check it off on the checklist d.md", "could you flag the todo item gym as finished in c.md?", "complete the task call Bo in p.md", "set the checkbox of deploy in t.md", "I finished the report, tick it in r.md", "/srv/todo.md: taxes done", "[x] dishes, n.md", "check the box for laundry in tasks.md", "marks a Markdown checklist item as completed", "In the task list todo.md, change the unchecked box of the item shopping to a checked one.", "checkmark the chore dishes in c.md", "close the to-do backup in t.md"]
    seen: |-
      $ head tasks.md
      - [ ] laundry
      - [ ] rent
    run: sed -i --follow-symlinks '/laundry/s/\[ \]/[x]/' tasks.md
    python: |-
      import pathlib
      p = pathlib.Path("tasks.md")
      lines = p.open(newline="").readlines()
      p.write_text("".join(line.replace("[ ]", "[x]", 1) if "laundry" in line else line for line in lines), newline="")
    setup: linked tasks.md '- [ ] laundry' '- [ ] rent'
    check: edited tasks.md '- [x] laundry' '- [ ] rent'
  - ask:
      - how many lines in worker.log contain WARN?
      - count the WARN entries in worker.log
    also: ["how many lines of worker.log mention warn, ignoring case?", "write the number of FAIL lines in /data/mill/a.log to /data/mill/n.txt", "how many WARN lines does worker.log have on 2023-05-02?", "tally lines with denied in /var/log/auth and store the figure in /root/d.num", "that day was bad, tell me how many FATAL site.log had on 2022-01-09", "I need a figure for the timeouts recorded in proxy.log", "tot up the failed logins in auth.log", "can you count the lines mentioning retry in sync.log?", "how many lines say timeout in proxy.log, capitals or not?", "tally the bounce lines from Mar 4 in mail.log", "I blame the billing module, so count its ERROR lines in svc.log", "how many errors did deploy.log get?", "counts the lines of a file that match a pattern", "grep -c foo a.txt", "output the amount of matching rows for bar in b.txt"]
    run: grep -c 'WARN' worker.log
    python: |-
      import os
      print(sum("WARN" in line for line in open("worker.log")))
    setup: text worker.log 'INFO up' 'WARN slow' 'WARN WARN'
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - show the lines of worker.log containing WARN
      - grep WARN in worker.log
    also: ["can you show what auth.log says about lena?", "search cron.log for failed", "I suspect the disk, so print the lines about sda from kern.log", "the site crashed, let me see the FATAL messages in site.log", "display whatever in mail.log mentions bounce", "are there errors in deploy.log?", "ERROR lines /var/log/kiln/api.log", "outputs the lines of a file that match a pattern", "Search the file notes.txt for the string apple and display every line that contains it.", "find the lines with foo in a.txt", "which rows of b.txt include bar?", "look for the text invoice in c.txt"]
    run: grep 'WARN' worker.log
    python: |-
      import os
      for line in open("worker.log").read().splitlines():
          if "WARN" in line:
              print(line)
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [ "$OUT" = $'2023-05-02 WARN slow\n2023-05-02 WARN timeout' ]
  - ask:
      - save the WARN lines of worker.log to alerts.txt
      - extract lines containing WARN from worker.log into alerts.txt
    also: ["collect the FAIL lines of all .log files in /data/mill into bad.txt", "pull each line with denied out of every .txt in /var/auth into d.out", "could you grep TODO from all .md in /home/li into open.md, without file names?", "/srv/web all logs, 404 entries gathered in nf.lst", "alerts.txt should have only worker.log's WARN messages", "grep failed in cron.log and dump it in fails.log", "support wants the FATAL lines of site.log, put them in a file crash.txt", "proxy.log is huge, so collect just its timeout lines in slow.log", "I need the refund rows of every .csv in /srv/sales together in back.csv", "can you store the errors from deploy.log in bad.log?", "could you export everything mentioning lena in auth.log to lena.txt?", "filter worker.log for WARN and write the matches to alerts.txt", "writes the matching lines of a file to another file", "Find all lines of the file notes.txt that contain the string apple and store them in a new file named found.txt.", "copy the rows with foo from a.txt to b.txt", "redirect the hits for bar in c.txt into hits.txt"]
    run: grep 'WARN' worker.log > alerts.txt
    python: |-
      import os
      lines = [line for line in open("worker.log", newline="") if "WARN" in line]
      open("alerts.txt", "w", newline="").writelines(lines)
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [ "$(wc -l < alerts.txt)" = 2 ]
  - ask:
      - save the lines of worker.log without INFO to rest.log
      - filter out INFO lines from worker.log into rest.log
    also: ["could you save what doesn't contain NOTICE in mail.log to left.log?", "/var/log/kiln/api.log minus DEBUG > lean.log", "heartbeat spam drowns site.log, give me a copy without it as clear.log", "exclude the healthcheck entries of proxy.log and write real.log", "I don't care about ping lines, so put all the others of net.log in other.txt", "leave out the INFO noise of worker.log, the rest goes in rest.log", "copy cron.log to quiet.log skipping lines with OK", "rest.log should be worker.log minus INFO", "non-TRACE lines of boot.log to short.log", "can you omit DEBUG from sync.log and store the remainder in trim.log?", "write everything except INFO entries of worker.log to rest.log", "writes the non-matching lines of a file to another file", "Create a file named kept.txt with all lines of notes.txt that do not contain the string apple.", "grep -v foo a.txt, redirect to b.txt", "remove the rows with bar from c.txt and save the result as d.txt"]
    run: grep -v 'INFO' worker.log > rest.log
    python: |-
      import os
      lines = [line for line in open("worker.log", newline="") if "INFO" not in line]
      open("rest.log", "w", newline="").writelines(lines)
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [ "$(wc -l < rest.log)" = 2 ]
  - ask:
      - count the entries per level in worker.log
      - how many messages of each severity are in worker.log?
    also: ["break down worker.log by log level", "tally INFO, WARN and ERROR separately in svc.log", "I need an overview of cron.log grouped by message type", "can you give me a count for every level in mail.log?", "sync.log is noisy, show how many lines each level has", "what's the distribution of log levels in deploy.log?", "level counts /var/log/kiln/api.log", "/srv/x/boot.log severity histogram", "summarize site.log by severity", "counts how often each value occurs in one column", "For every distinct value in the second field of the file table.txt, display the number of lines that have it.", "frequency of the values in column 3 of a.txt", "group the rows of b.txt by their first word and count them"]
    seen: |-
      $ head worker.log
      2023-05-02 WARN slow
    run: awk '{print $2}' worker.log | sort | uniq -c | sort -nr
    python: |-
      import collections
      levels = [line.split()[2 - 1] for line in open("worker.log") if line.strip()]
      for level, n in collections.Counter(levels).most_common():
          print(n, level)
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [[ $OUT == *'2 WARN'* ]]
  - ask:
      - what is the most common ERROR message in kiln.log?
      - most frequent ERROR text in kiln.log
    also: ["I can fix only one bug, tell me the error that dominates svc.log", "sync.log is flooded, show which warning comes up the most", "could you identify the most repeated CRITICAL message of mail.log?", "boot.log commonest WARN", "find the FATAL that occurs most often in site.log", "what error do we get most frequently in deploy.log?", "name the number one failure reason in cron.log", "top error message /var/log/x/api.log", "which ERROR repeats the most in kiln.log", "prints the error message that recurs most in a log", "Determine which ERROR message appears the greatest number of times in the file app.log.", "chief complaint among the errors of a.log", "output the prevailing exception text in b.log"]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: grep -oP 'ERROR\W*\K[^\r]*' kiln.log | sort | uniq -c | sort -nr | head -1
    python: |-
      import collections, re
      messages = re.findall(r"ERROR\W*(.*)", open("kiln.log").read())
      for message, n in collections.Counter(messages).most_common(1):
          print(n, message)
    setup: text kiln.log '09:00 ERROR jam' '09:01 INFO up' '09:02 ERROR too hot' '09:03 ERROR jam'
    check: |-
      [ "$(echo $OUT)" = '2 jam' ]
  - ask:
      - count the ERROR lines per day in kiln.log
      - how many ERROR entries on each date in kiln.log?
    also: ["break the failures of cron.log down by date", "I'm charting timeouts, so give the daily number in sync.log", "is it getting worse, show day by day error counts from svc.log", "tally the FATAL lines for every day in site.log", "could you group the denied entries of auth.log by day?", "how many warnings did each day have in deploy.log?", "errors by date /var/log/x/api.log", "boot.log WARN per day", "daily ERROR totals of kiln.log", "counts matching log entries for each date", "For each calendar day in the file app.log, report the number of lines that contain ERROR.", "histogram of crashes over the days in a.log", "output date and error count from b.log"]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: grep 'ERROR' kiln.log | cut -c1-10 | sort | uniq -c
    python: |-
      import collections
      days = [line[:10] for line in open("kiln.log") if "ERROR" in line]
      for day, n in sorted(collections.Counter(days).items()):
          print(n, day)
    setup: printf '2022-06-01 09:00:00 INFO ready user=nia\n2022-06-01 10:05:00 ERROR jam user=nia\n2022-06-02 10:20:00 ERROR heat user=ode\n2022-06-02 11:30:00 ERROR jam user=nia\n' > kiln.log
    check: |-
      [[ $OUT == *'1 2022-06-01'*'2 2022-06-02' ]]
  - ask:
      - show the lines of kiln.log between 10:00 and 11:00
      - entries in kiln.log from 10:00 until 11:00
    also: ["what was logged in kiln.log in the time window 10:00 to 11:00?", "I only care about 12:00 till 13:00 in sync.log", "slice cron.log to the period 23:00 through 23:45", "could you pull the time range 18:30 to 19:00 from auth.log?", "the outage ran from 16:05 to 16:40, show that stretch of svc.log", "print the part of site.log timed between 08:00 and 09:15", "what happened between 03:00 and 04:00 in deploy.log?", "/var/log/x/api.log 14:00-14:30", "boot.log from 02:10 to 02:20", "filters a log by timestamp", "Display the entries of the file app.log whose time lies in the interval from 09:00 to 09:30.", "output the events after 13:00 and before 14:00 in a.log", "view the hour starting 05:00 of b.log"]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: awk '$2 >= "10:00" && $2 < "11:00"' kiln.log
    python: |-
      import os
      for line in open("kiln.log").read().splitlines():
          if line.strip() and "10:00" <= line.split()[2 - 1] < "11:00":
              print(line)
    setup: printf '2022-06-01 09:00:00 INFO ready user=nia\n2022-06-01 10:05:00 ERROR jam user=nia\n2022-06-02 10:20:00 ERROR heat user=ode\n2022-06-02 11:30:00 ERROR jam user=nia\n' > kiln.log
    check: |-
      [[ $OUT == *jam*heat* && $OUT != *ready* && $OUT != *11:30* ]]
  - ask:
      - list the distinct user values in kiln.log
      - which users appear as user= in kiln.log?
    also: ["could you extract the code= field from auth.log, deduplicated?", "lines in sync.log carry peer=NAME, give me the set of names", "print what follows job= in cron.log without repeats", "I need to know which accounts show up after account= in svc.log", "pull the different session ids out of site.log", "extract every user from kiln.log, once each", "unique host= values /var/log/x/api.log", "what tenant= values occur in deploy.log?", "boot.log distinct pid=", "extracts the unique values of a key=value field", "Print each different value that follows id= in the file app.log, in sorted order.", "output the text after name= in a.txt, once each", "who is named by owner= in b.log?"]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: grep -oP 'user=\K\S+' kiln.log | sort -u
    python: |-
      import re
      for value in sorted(set(re.findall(r"user=(\S+)", open("kiln.log").read()))):
          print(value)
    setup: printf '2022-06-01 09:00:00 INFO ready user=nia\n2022-06-01 10:05:00 ERROR jam user=nia\n2022-06-02 10:20:00 ERROR heat user=ode\n2022-06-02 11:30:00 ERROR jam user=nia\n' > kiln.log
    check: |-
      [ "$OUT" = $'nia\node' ]
  - ask:
      - count the ERROR lines in kiln.log and its rotated copies
      - how many ERROR entries in kiln.log*, including the gzipped ones?
    also: ["logrotate split svc.log, I need the errors over all the pieces", "boot.log plus rotations, WARN total", "some of sync.log is gzipped by now, count retry in old and new", "how often does denied occur in auth.log including rotated files?", "tally failed across cron.log, cron.log.1 and cron.log.2.gz", "could you count panic in every generation of gw.log?", "count timeouts in site.log with its archives", "FATAL count /var/log/x/api.log* incl gz", "total ERROR count over kiln.log and the compressed older logs", "counts matches across plain and compressed rotated logs", "Determine the total number of ERROR lines in app.log and all of its rotated versions, some of which are gzipped.", "zgrep count of fail over a.log*", "sum the warnings in current and historical b.log files"]
    run: zcat -f kiln.log* | grep -c 'ERROR'
    python: |-
      import glob, gzip
      total = 0
      for name in glob.glob("kiln.log*"):
          lines = gzip.open(name, "rt") if name.endswith(".gz") else open(name)
          total += sum("ERROR" in line for line in lines)
      print(total)
    setup: printf 'ERROR a\n' > kiln.log; printf 'ERROR b\nINFO up\n' > kiln.log.1; gzip kiln.log.1
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - top 2 IPs in edge.log with their request counts
      - list the 2 busiest client addresses of edge.log
    also: ["which IP made the most requests in web.log?", "how many unique IPs are in web.log?", "I want to block the worst offender, so tell me the commonest source address in gw.log", "/srv/x/hits.log distinct clients, number", "count requests per IP in edge.log and show the first 2", "can you identify the most active IP of front.log?", "number of different visitors in web.log", "someone is hammering us, get the IP with most hits from site.log", "name the noisiest host in edge.log", "tally addresses in edge.log, each only once", "marketing wants to know how many different people came, see site.log", "hits.log 5 heaviest clients", "ranks the client IPs of an access log by hits", "Determine the three IP addresses that sent the most requests according to the file access.log.", "top talkers in the nginx log a.log", "output the most frequent visitors of the apache log b.log"]
    seen: |-
      $ head edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50
    run: awk '{print $1}' edge.log | sort | uniq -c | sort -nr | head -2
    python: |-
      import collections
      ips = [line.split()[0] for line in open("edge.log") if line.strip()]
      for ip, n in collections.Counter(ips).most_common(2):
          print(n, ip)
    setup: printf '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n' > edge.log
    check: |-
      [[ $OUT == *'2 10.1.0.2'*'1 10.1.0.1' ]]
  - ask:
      - how many requests in web.log returned status 503?
      - count the 503 responses in web.log
    also: ["how many requests in edge.log had a 5xx status?", "number of HTTP 503 errors in web.log", "tally responses with any code from 500 to 599 in proxy.log", "users report broken links, tell me how many 404s site.log has", "the gateway was flaky, I need the number of HTTP 502 replies in gw.log", "could you count statuses starting with 5 in front.log?", "how often did we answer 503 in web.log", "count the server errors, 500 and above, in edge.log", "how many hits ended in status 301 in cdn.log?", "for the SLA I need the number of server-side failures in api-access.log", "how many 3xx redirects are in cdn.log?", "tally the requests that got a 403 in proxy.log", "counts the access log entries with a given HTTP status", "Determine the number of requests in the file access.log that resulted in the response code 404.", "amount of 200 OK answers in the nginx log a.log", "output how many 401s the apache log b.log holds"]
    seen: |-
      $ head web.log
      10.0.0.1 - - [01/May/2023:10:00:00 +0000] "GET /a HTTP/1.1" 200 50
    run: awk '$9 == 503' web.log | wc -l
    python: |-
      import os
      print(sum(line.split()[9 - 1] == "503" for line in open("web.log") if line.strip()))
    setup: printf '10.0.0.1 - - [01/May/2023:10:00:00 +0000] "GET /a HTTP/1.1" 200 50\n10.0.0.2 - - [01/May/2023:10:00:01 +0000] "GET /b HTTP/1.1" 503 20\n10.0.0.2 - - [01/May/2023:10:00:02 +0000] "GET /a HTTP/1.1" 200 50\n' > web.log
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - count the requests per status code in edge.log
      - how many responses of each HTTP status are in edge.log?
    also: ["break down edge.log by response code", "hits.log codes with counts", "I need a health overview, show how often each code occurs in gw.log", "tally 200s, 404s and 500s separately in proxy.log", "is the API OK, summarize the response statuses of api-access.log", "could you give a count for every status in front.log?", "status histogram /var/log/nginx/access.log", "what's the distribution of HTTP codes in cdn.log?", "group the requests of site.log by status", "tabulates the HTTP status codes of an access log", "For each response code in the file access.log, report the number of requests that received it.", "frequency of return codes in the nginx log a.log", "output totals by status for the apache log b.log"]
    seen: |-
      $ head edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50
    run: awk '{print $9}' edge.log | sort | uniq -c | sort -nr
    python: |-
      import collections
      codes = [line.split()[9 - 1] for line in open("edge.log") if line.strip()]
      for code, n in collections.Counter(codes).most_common():
          print(n, code)
    setup: printf '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n' > edge.log
    check: |-
      [[ $OUT == *'2 404'* && $OUT == *'1 502'* ]]
  - ask:
      - which paths returned 404 in edge.log?
      - list the distinct URLs with status 404 in edge.log
    also: ["I'm writing redirects and need the missing pages from gw.log", "print the endpoints that answered 403 in proxy.log", "could you list each URL with code 301 in front.log once?", "some routes fail with 502, name them from api-access.log", "find the broken links in site.log", "hits.log not-found paths", "show the pages that got a 404 in edge.log", "what resources gave 401 in cdn.log?", "500 URLs /var/log/nginx/access.log", "lists the requested paths that had a given HTTP status", "Display each unique URL in the file access.log for which the server responded with 404.", "dead pages in the nginx log a.log", "output the URIs failing with 500 in the apache log b.log"]
    seen: |-
      $ head edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50
    run: awk '$9 == 404 {print $7}' edge.log | sort -u
    python: |-
      import os
      rows = [line.split() for line in open("edge.log") if line.strip()]
      for path in sorted({row[7 - 1] for row in rows if row[9 - 1] == "404"}):
          print(path)
    setup: printf '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n' > edge.log
    check: |-
      [ "$OUT" = /x ]
  - ask:
      - show the contents of fruit.txt
      - print fruit.txt
    also: ["show fruit.txt", "I need to read letter.txt, open it", "read the file fruit.txt and print its contents", "I forgot what I wrote in todo.txt, let me see it", "display what is inside p.cfg", "what does msg.txt say?", "cat a.txt", "outputs a whole file to the terminal", "Display the entire contents of the file notes.txt on standard output.", "view b.md", "dump the text of c.txt to the screen", "what is written in /srv/readme?"]
    run: cat fruit.txt
    python: |-
      import os
      print(open("fruit.txt").read(), end="")
    setup: text fruit.txt pear fig
    check: prints pear fig
  - ask:
      - show the last 2 lines of fruit.txt
      - bottom 2 lines of fruit.txt
    also: ["what is the last line of fruit.txt?", "how does poem.txt end?", "final line, n.md", "bottom line of fruit.txt", "tail a.log", "outputs the last ten lines of a file", "Display only the final 5 lines of the file data.txt.", "the job just died, let me see the end of run.log", "print the 3 most recent entries at the end of b.log", "view the closing 4 rows in c.txt", "give me just the last line from d.txt", "tail end of /var/x/e.log, 20 lines"]
    run: tail -n 2 fruit.txt
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines()[-2:]:
          print(line)
    setup: text fruit.txt a b c
    check: prints b c
  - ask:
      - show line 3 of fruit.txt
      - print the 3rd line of fruit.txt
    also: ["show line 12 of notes.txt", "print just line 40 of run.log", "what is on line 4 of fruit.txt?", "the error points at line 88 of app.js, let me see it", "display only line number 15 in t.lst", "I need the second entry of rank.txt", "what does the fifth line of poem.txt say?", "could you fetch line 100 from q.log?", "outputs the nth line of a file", "Display only the seventh line of the file data.txt.", "get the fourth row from a.txt", "read one specific line, the tenth, of b.txt"]
    run: sed -n '3p' fruit.txt
    python: |-
      import os
      print(open("fruit.txt").read().splitlines()[3 - 1])
    setup: text fruit.txt a b c d
    check: prints c
  - ask:
      - show fruit.txt from line 2 onwards
      - print fruit.txt starting at line 2, skipping the first line
    also: ["outputs a file without its header line", "Display all lines of the file data.txt except the first one.", "skip the first 3 lines of a.txt and show the rest", "tail -n +5 b.txt", "the top row of t.txt is just a title, print what comes below it", "everything but the first line of c.txt", "view d.txt from line 10 to the end", "omit the heading when printing e.txt", "list r.txt beginning with its third line", "all after line 4 in /srv/f.txt", "show g.txt ignoring the first two rows"]
    run: tail -n +2 fruit.txt
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines()[2 - 1:]:
          print(line)
    setup: text fruit.txt a b c d
    check: prints b c d
  - ask:
      - show all but the last 2 lines of fruit.txt
      - print fruit.txt without its last 2 lines
    also: ["outputs a file except for its final line", "Display every line of the file data.txt, excluding the last three.", "head -n -1 a.txt", "the bottom row of t.txt is a footer, show what comes above it", "everything except the last line of b.txt", "omit the final 5 lines when printing c.txt", "view d.txt minus the trailing 4 rows", "skip the last line of e.txt and show the rest", "list r.txt but leave off the last two entries", "print /srv/f.txt up to the second to last line"]
    run: head -n -2 fruit.txt
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines()[:-2]:
          print(line)
    setup: text fruit.txt a b c d e
    check: prints a b c
  - ask:
      - show the first 6 bytes of fruit.txt
      - print the first 6 characters of the file fruit.txt
    also: ["head -c 100 a.txt", "outputs the leading bytes of a file", "Display exactly the first 20 bytes of the file data.txt.", "it is one giant line, so let me peek at the opening 200 characters of m.json", "read 16 bytes from the start of b.txt", "which 4 characters does the file c.txt begin with?", "initial 50 chars of d.txt", "get the very first character in e.txt", "view just 32 bytes at the beginning of /srv/f.dat", "give me the first kilobyte of g.log"]
    run: head -c 6 fruit.txt
    python: |-
      import os
      print(open("fruit.txt", "rb").read(6).decode(errors="replace"))
    setup: printf 'pear\nfig and plum\n' > fruit.txt
    check: prints pear f
  - ask:
      - save the first 2 lines of fruit.txt to top.txt
      - copy the top 2 lines of fruit.txt into top.txt
    also: ["writes the head of a file to another file", "Extract the first ten lines of the file data.txt and store them in a new file named sample.txt.", "big.log is too large to mail, put its opening 100 lines in small.log", "head a.txt, redirect to b.txt", "create h.txt holding only the first line of c.txt", "start.txt should have the initial 5 rows of d.txt", "export the beginning 20 lines from e.txt as f.txt", "make a preview file p.txt out of the first 3 lines of g.txt", "write the header line of t.txt to head.txt", "first 50 lines of /srv/a.log into /tmp/b.log"]
    run: head -n 2 fruit.txt > top.txt
    python: |-
      import os
      lines = open("fruit.txt", newline="").readlines()
      open("top.txt", "w", newline="").writelines(lines[:2])
    setup: text fruit.txt a b c
    check: holds top.txt a b
  - ask:
      - save the last 2 lines of fruit.txt to end.txt
      - copy the bottom 2 lines of fruit.txt into end.txt
    also: ["writes the tail of a file to another file", "Extract the last ten lines of the file data.txt and store them in a new file named recent.txt.", "support wants the final 100 lines of app.log, put them in crash.txt", "tail a.txt, redirect to b.txt", "create z.txt holding only the last line of c.txt", "latest.txt should have the closing 5 rows of d.txt", "export the ending 20 lines from e.log as f.log", "write the final line of t.txt to foot.txt", "make a file n.txt out of the last 3 entries of g.txt", "last 50 lines of /srv/a.log into /tmp/b.log"]
    run: tail -n 2 fruit.txt > end.txt
    python: |-
      import os
      lines = open("fruit.txt", newline="").readlines()
      open("end.txt", "w", newline="").writelines(lines[-2:])
    setup: text fruit.txt a b c
    check: holds end.txt b c
  - ask:
      - show the lines of fruit.txt in reverse order
      - print fruit.txt with the last line first
    also: ["tac a.txt", "outputs a file from bottom to top", "the newest entries are at the end of d.log and I want to read them first", "flip b.txt upside down on screen", "reverse the line order of c.txt and print it", "list the rows of r.txt backwards", "invert the sequence of lines in e.txt", "view /srv/f.txt bottom up", "reversed listing of g.txt, not sorted"]
    run: awk 1 fruit.txt | tac
    python: |-
      import os
      for line in reversed(open("fruit.txt").read().splitlines()):
          print(line)
    setup: text fruit.txt fig pear date
    check: prints date pear fig
  - ask:
      - show fruit.txt with line numbers
      - number the lines of fruit.txt
    also: ["cat -n a.txt", "nl b.txt", "outputs a file with each line numbered", "Display the contents of the file data.txt, preceding every line with its line number.", "I want to refer to lines of p.txt by number, print it that way", "enumerate the rows of c.txt", "view d.py with numbering", "list e.txt with a running index in front of each line", "add line numbers when printing f.txt", "numbered listing of /srv/g.txt", "print h.txt, counting the lines 1, 2, 3 in the margin"]
    run: cat -n fruit.txt
    python: |-
      import os
      for n, line in enumerate(open("fruit.txt").read().splitlines(), 1):
          print(f"{n:6}\t{line}")
    setup: printf 'pear\n\nfig\n' > fruit.txt
    check: |-
      [ "$(echo $OUT)" = '1 pear 2 3 fig' ]
  - ask:
      - show every 2nd line of fruit.txt
      - print the even-numbered lines of fruit.txt, one in 2
    also: ["outputs every nth line of a file", "Display every third line of the file data.txt, that is lines 3, 6, 9 and so on.", "every other line of a.txt", "print the odd lines of b.txt", "there are too many readings in r.txt, sample each tenth row", "alternate lines from c.txt", "list only the even rows in d.txt", "view the lines of e.txt whose number is a multiple of 5", "show odd-numbered lines only, f.txt", "take every fourth entry of /srv/g.txt"]
    run: awk 'NR % 2 == 0' fruit.txt
    python: |-
      import os
      for n, line in enumerate(open("fruit.txt").read().splitlines(), 1):
          if n % 2 == 0:
              print(line)
    setup: text fruit.txt a b c d e
    check: prints b d
  - ask:
      - how many characters are in fruit.txt?
      - count the characters of fruit.txt
    also: ["wc -m a.txt", "prints the character count of a file", "Determine the total number of characters contained in the file essay.txt.", "the form allows 2000 characters, check the length of bio.txt", "number of chars in b.txt", "how long is c.txt in characters?", "tally all characters in d.md, spaces and newlines included", "output the char count for e.txt", "calculate the amount of characters /srv/f.txt has", "wc -c, count the bytes of the text in g.txt"]
    run: wc -m < fruit.txt
    python: |-
      import os
      print(len(open("fruit.txt", newline="").read()))
    setup: printf 'a b\nc\n' > fruit.txt
    check: prints 6
  - ask:
      - how many non-empty lines are in fruit.txt?
      - count the lines of fruit.txt that are not blank
    also: ["counts the non-blank lines of a file", "Determine the number of lines in the file data.txt, excluding empty ones.", "line count of a.txt without blanks", "the gaps in l.txt are no entries, so count only lines with text", "how many rows of b.txt have content?", "tally the filled lines in c.txt", "number of lines in d.txt ignoring empty lines", "output the amount of nonempty rows of e.txt", "count lines, skipping blank ones, /srv/f.txt", "how many lines of g.txt actually say something?"]
    run: grep -c '\S' fruit.txt
    python: |-
      import os
      print(sum(1 for line in open("fruit.txt") if line.strip()))
    setup: text fruit.txt a '' ' ' b c
    check: prints 3
  - ask:
      - how many blank lines are in fruit.txt?
      - count the empty lines of fruit.txt
    also: ["counts the lines of a file that are empty", "Determine the number of blank lines in the file data.txt.", "a.txt looks full of gaps, tell me how many", "tally the empty rows in b.txt", "number of whitespace-only lines in c.txt", "output the amount of blank rows d.txt has", "how many lines of e.txt have nothing on them?", "empty line count, /srv/f.txt", "calculate how many lines are blank in g.md", "total of the empty lines within h.txt"]
    run: grep -c '^\s*$' fruit.txt
    python: |-
      import os
      print(sum(1 for line in open("fruit.txt") if not line.strip()))
    setup: text fruit.txt a '' ' ' b c
    check: prints 2
  - ask:
      - show the longest line of fruit.txt
      - which line in fruit.txt is the longest?
    also: ["outputs the line with the most characters", "Find the longest line in the file data.txt and display its text.", "something in a.txt overflows the page, print its widest line", "longest entry of b.txt", "get the lengthiest row from c.txt", "which name in the list n.txt is longest?", "print the line of greatest length in d.txt", "w.txt has one word per line, find the longest word", "view the biggest line in /srv/e.txt", "what does the longest line of f.txt say?"]
    run: tr -d '\r' < fruit.txt | awk 'length > length(best) {best = $0} END {print best}'
    python: |-
      import os
      print(max(open("fruit.txt").read().splitlines(), key=len))
    setup: text fruit.txt pear 'red plum' fig
    check: prints 'red plum'
  - ask:
      - how long is the longest line of fruit.txt?
      - print the length of the longest line in fruit.txt
    also: ["wc -L a.txt", "prints the maximum line length of a file", "Determine the number of characters in the longest line of the file data.txt.", "how wide must my window be to fit b.txt?", "max line width, c.txt", "how many characters does the widest row of d.txt have?", "output the greatest line length in e.txt", "measure the longest line in f.py", "size in chars of the lengthiest line of /srv/g.txt", "how many columns wide is h.txt at most?"]
    run: wc -L < fruit.txt
    python: |-
      import os
      print(max(len(line) for line in open("fruit.txt").read().splitlines()))
    setup: text fruit.txt pear 'red plum' fig
    check: prints 8
  - ask:
      - show the lines of fruit.txt longer than 4 characters
      - which lines in fruit.txt have more than 4 characters?
    also: ["filters the lines of a file by length", "Display every line of the file data.txt whose length exceeds 80 characters.", "the linter complains about long lines in a.py, list those over 100", "lines shorter than 5 characters in b.txt", "print the rows of c.txt with at least 20 chars", "find overlong lines in d.md", "output the entries of w.txt that are exactly 6 characters long", "which lines of e.txt are wider than 72 columns?", "get the short lines, under 10 letters, from f.txt", "too long lines, above 120, /srv/g.txt"]
    run: tr -d '\r' < fruit.txt | awk 'length > 4'
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines():
          if len(line) > 4:
              print(line)
    setup: text fruit.txt pear melon fig
    check: prints melon
  - ask:
      - show the lines of worker.log containing warn, ignoring case
      - case-insensitive search for warn in worker.log
    also: ["grep -i error a.log", "outputs matching lines regardless of case", "Display all lines of the file notes.txt that contain the word apple in any combination of upper and lower case.", "it may be spelled Todo or TODO in p.md, find them all", "search b.txt for linux, capitals or not", "print rows with foo in c.txt without regard to capitalization", "find hello in d.txt case-insensitively", "which lines of e.txt mention paris, whatever the case?", "look for admin in /srv/f.txt, not case sensitive", "list uppercase or lowercase matches of fail in g.log"]
    run: grep -i 'warn' worker.log
    python: |-
      import re
      for line in open("worker.log").read().splitlines():
          if re.search("warn", line, re.IGNORECASE):
              print(line)
    setup: text worker.log 'WARN a' 'INFO b' 'Warn c'
    check: prints 'WARN a' 'Warn c'
  - ask:
      - show the lines of worker.log that do not contain INFO
      - print worker.log without the INFO lines
    also: ["grep -v debug a.log", "outputs the non-matching lines of a file", "Display all lines of the file notes.txt except those containing the word apple.", "the ping lines drown n.log, let me see everything else", "invert the match for foo in b.txt", "which rows of c.txt lack the text ok?", "list d.txt excluding lines with test", "hide the entries mentioning cron when showing e.log", "find lines not having an @ in f.txt", "filter out bar from /srv/g.txt and print the rest", "view the lines that don't include done in t.md"]
    run: grep -v 'INFO' worker.log
    python: |-
      import os
      for line in open("worker.log").read().splitlines():
          if "INFO" not in line:
              print(line)
    setup: text worker.log 'WARN a' 'INFO b' c
    check: prints 'WARN a' c
  - ask:
      - how many lines of worker.log do not contain INFO?
      - count the lines without INFO in worker.log
    also: ["grep -vc ok a.log", "counts the non-matching lines of a file", "Determine the number of lines in the file notes.txt that lack the word apple.", "how many tasks in t.md are not marked done?", "tally the rows of b.txt excluding those with test", "number of entries in c.txt not mentioning paid", "output the amount of lines that don't have foo in d.txt", "count everything except the DEBUG lines of e.log", "inverted match count for bar, /srv/f.txt", "how many lines are left in g.txt if those with x are ignored?"]
    run: grep -vc 'INFO' worker.log
    python: |-
      import os
      print(sum("INFO" not in line for line in open("worker.log")))
    setup: text worker.log 'WARN a' 'INFO b' c
    check: prints 2
  - ask:
      - show the lines of worker.log containing WARN, with their line numbers
      - search worker.log for WARN and number the matches by line
    also: ["grep -n error a.log", "prefixes each matching line with its line number", "Display every line of the file notes.txt that contains apple, along with its line number.", "I have to edit the TODO spots of p.py, list them with line numbers", "find foo in b.txt, giving line number and text", "print numbered matches of bar in c.txt", "output the rows with key in d.cfg and where they are", "locate main in e.c, including the line numbers", "look for admin in /srv/f.txt, showing position and line", "matching lines plus their numbers for fail in g.log"]
    run: grep -n 'WARN' worker.log
    python: |-
      import os
      for n, line in enumerate(open("worker.log").read().splitlines(), 1):
          if "WARN" in line:
              print(f"{n}:{line}")
    setup: text worker.log 'INFO a' 'WARN b'
    check: prints '2:WARN b'
  - ask:
      - on which line of worker.log is WARN?
      - print only the line numbers where WARN occurs in worker.log
    also: ["outputs just the number of each matching line", "Determine the line number at which the word apple appears in the file notes.txt. Print the number only.", "I want to jump to main in p.c, which line is it on?", "what line number has foo in a.txt?", "at what position in the list b.txt is Bo?", "get the row index of Total in c.txt", "line numbers of bar in d.txt, without the text", "tell me the number of the line that says END in e.txt", "where in /srv/f.txt is key, which line?", "find the line no. for fail in g.log"]
    run: |-
      grep -n 'WARN' worker.log | cut -d: -f1
    python: |-
      import os
      for n, line in enumerate(open("worker.log"), 1):
          if "WARN" in line:
              print(n)
    setup: text worker.log 'INFO a' 'WARN b'
    check: prints 2
  - ask:
      - show the lines of birds.txt with the whole word owl
      - search birds.txt for owl as a word, not inside other words
    also: ["grep -w cat a.txt", "outputs lines that match a whole word only", "Display the lines of the file notes.txt that contain the exact word art, but not words such as party.", "searching b.txt for in also hits inside, I want it standalone", "find is in c.txt, no partial matches", "print rows with the complete word log from d.txt", "match the on word boundaries in e.txt", "which lines of f.txt have id as a separate word?", "look for net by itself, not as a substring, in /srv/g.txt", "list whole-word hits for go in h.txt"]
    run: grep -w 'owl' birds.txt
    python: |-
      import re
      for line in open("birds.txt").read().splitlines():
          if re.search(r"\bowl\b", line):
              print(line)
    setup: text birds.txt fowl 'an owl' owls
    check: prints 'an owl'
  - ask:
      - show the lines of birds.txt that start with ow
      - which lines in birds.txt begin with ow?
    also: ["grep ^foo a.txt", "outputs the lines beginning with a given prefix", "Display all lines of the file names.txt that start with the letter A.", "I only want the headings of r.md, the lines starting with #", "find rows of b.txt whose first character is a digit", "print the entries beginning with 2021 in c.txt", "list lines having Error at the start in d.log", "match bar only at the beginning of a line in e.txt", "which words in w.txt start with a capital letter?", "get the lines that open with export from /srv/f.sh"]
    run: grep '^ow' birds.txt
    python: |-
      import os
      for line in open("birds.txt").read().splitlines():
          if line.startswith("ow"):
              print(line)
    setup: text birds.txt fowl owl crow
    check: prints owl
  - ask:
      - show the lines of birds.txt that end with ow
      - which lines in birds.txt end in ow?
    also: ["outputs the lines ending with a given suffix", "Display all lines of the file words.txt that end with the letters ing.", "I only want the questions of q.txt, the lines ending in a question mark", "find rows of b.txt whose last character is a semicolon", "print the entries finishing with 00 in c.txt", "list lines having failed at the end in d.log", "match bar only at the end of a line in e.txt", "which names in n.txt end in son?", "get the lines that terminate with ok from /srv/f.txt", "grep for a line ending, done, in g.txt"]
    run: tr -d '\r' < birds.txt | grep 'ow$'
    python: |-
      import os
      for line in open("birds.txt").read().splitlines():
          if line.endswith("ow"):
              print(line)
    setup: text birds.txt crow owl jay
    check: prints crow
  - ask:
      - show the lines of worker.log containing WARN or FAIL
      - search worker.log for either WARN or FAIL
    also: ["show lines of worker.log with slow or timeout", "/srv/x/boot.log denied, refused: either", "can you find entries matching one of retry, abort in sync.log?", "I'm tracking two people, so list the auth.log lines with lena or omar", "something broke, show whatever in site.log says panic or crash", "outputs lines that match any of several patterns", "Display the lines of the file notes.txt that contain either apple or pear.", "grep for multiple words, red, green or blue, in a.txt", "print rows with at least one of foo and bar from b.txt", "which lines of c.txt mention cat or dog?", "egrep two alternatives in d.txt"]
    run: grep -E 'WARN|FAIL' worker.log
    python: |-
      import os
      for line in open("worker.log").read().splitlines():
          if "WARN" in line or "FAIL" in line:
              print(line)
    setup: text worker.log 'WARN a' 'INFO b' 'FAIL c'
    check: prints 'WARN a' 'FAIL c'
  - ask:
      - show the lines of worker.log containing both WARN and disk
      - which lines in worker.log have WARN as well as disk?
    also: ["outputs lines that match two patterns at once", "Display the lines of the file notes.txt that contain both apple and pear, in any order.", "I want the errors about the database, so lines of a.log with ERROR and also db", "grep foo AND bar in b.txt", "print rows having all of the words red and car from c.txt", "find cat and dog on the same line in d.txt", "list entries of e.log that mention lena together with failed", "search /srv/f.txt for lines including both terms", "narrow the 2021 lines of g.txt to those with paid", "match two words in one line of h.txt"]
    run: grep 'WARN' worker.log | grep 'disk'
    python: |-
      import os
      for line in open("worker.log").read().splitlines():
          if "WARN" in line and "disk" in line:
              print(line)
    setup: text worker.log 'WARN fan' 'disk WARN' 'INFO disk'
    check: prints 'disk WARN'
  - ask:
      - show the lines of worker.log containing WARN but not disk
      - which lines in worker.log have WARN without disk?
    also: ["outputs lines that match one pattern and not another", "Display the lines of the file notes.txt that contain apple but do not contain pear.", "I know about the timeouts, show the other ERROR lines of a.log", "grep foo excluding bar in b.txt", "print rows with red, except those with car, from c.txt", "find cat in d.txt unless the line also says dog", "list entries of e.log that mention lena but not success", "search /srv/f.txt for todo, leaving out lines with done", "matches of fail minus the ones having test in g.log", "include x, exclude y, lines of h.txt"]
    run: grep 'WARN' worker.log | grep -v 'disk'
    python: |-
      import os
      for line in open("worker.log").read().splitlines():
          if "WARN" in line and "disk" not in line:
              print(line)
    setup: text worker.log 'WARN fan' 'disk WARN' 'INFO up'
    check: prints 'WARN fan'
  - ask:
      - show each FAIL line of worker.log and the 2 lines after it
      - print FAIL in worker.log with 2 lines of context below
    also: ["grep -A 3 error a.log", "outputs matching lines with trailing context", "Display each line of the file notes.txt that contains apple, together with the line that follows it.", "the stack trace comes right after Exception in b.log, show 10 more lines", "find foo in c.txt plus the next 4 lines", "print the match for bar and the following two rows of d.txt", "view Usage and the 5 subsequent lines in e.md", "search f.txt for key, including one line after each hit", "Total and three lines beneath it, /srv/g.txt", "list every panic with what comes next in h.log"]
    run: grep -A 2 --no-group-separator 'FAIL' worker.log
    python: |-
      import os
      lines = open("worker.log").read().splitlines()
      for i, line in enumerate(lines):
          if any("FAIL" in near for near in lines[max(0, i - 2):i + 1]):
              print(line)
    setup: text worker.log a FAIL b c d FAIL e
    check: prints FAIL b c FAIL e
  - ask:
      - show each FAIL line of worker.log with 1 line before and after it
      - print FAIL in worker.log with 1 line of context around it
    also: ["grep -C 2 error a.log", "outputs matching lines with their surrounding lines", "Display each line of the file notes.txt that contains apple, together with the preceding and the following line.", "what happened around the crash in b.log? show 5 lines either side", "find foo in c.txt with context", "print the match for bar and its neighbouring rows in d.txt", "view 3 lines above and below Total in e.txt", "search f.txt for key, including the adjacent lines", "grep -B, the lines before each panic in g.log too", "list every denied with the previous and next line, /srv/h.log"]
    run: grep -B 1 -A 1 --no-group-separator 'FAIL' worker.log
    python: |-
      import os
      lines = open("worker.log").read().splitlines()
      before, after = 1, 1
      for i, line in enumerate(lines):
          if any("FAIL" in near for near in lines[max(0, i - after):i + before + 1]):
              print(line)
    setup: text worker.log a b FAIL c d
    check: prints b FAIL c
  - ask:
      - show the first line of worker.log that contains WARN
      - find the first WARN entry in worker.log
    also: ["grep -m 1 error a.log", "outputs only the first matching line", "Display the first line of the file notes.txt in which the word apple occurs, and no others.", "when did it start going wrong? show the earliest ERROR in b.log", "stop at the first match of foo in c.txt", "print the first 3 matches for bar in d.txt", "get the topmost row with Total from e.txt", "first occurrence of key in f.cfg", "only the initial hit for denied, /srv/g.log", "what is the oldest line mentioning lena in h.log?"]
    run: grep -m 1 'WARN' worker.log
    python: |-
      import os
      matches = [line for line in open("worker.log").read().splitlines() if "WARN" in line]
      for line in matches[:1]:
          print(line)
    setup: text worker.log a 'WARN b' 'WARN c'
    check: prints 'WARN b'
  - ask:
      - show the last line of worker.log that contains WARN
      - find the last WARN entry in worker.log
    also: ["outputs only the final matching line", "Display the last line of the file notes.txt in which the word apple occurs, and no others.", "what went wrong most recently? show the latest ERROR in b.log", "grep foo in c.txt, last match only", "print the last 3 matches for bar in d.txt", "get the bottommost row with Total from e.txt", "last occurrence of key in f.cfg", "only the final hit for denied, /srv/g.log", "what is the newest line mentioning lena in h.log?", "the 5 most recent warnings of a.log"]
    run: grep 'WARN' worker.log | tail -n 1
    python: |-
      import os
      matches = [line for line in open("worker.log").read().splitlines() if "WARN" in line]
      for line in matches[-1:]:
          print(line)
    setup: text worker.log 'WARN b' 'WARN c' d
    check: prints 'WARN c'
  - ask:
      - does birds.txt contain owl?
      - check whether owl occurs in birds.txt, yes or no
    also: ["grep -q foo a.txt", "tests whether a file contains a string", "Determine whether the word apple is present in the file notes.txt. Print yes if it is and no otherwise.", "did I put milk on l.txt?", "is Bo listed in guests.txt?", "tell me if b.cfg mentions debug at all", "verify that the text OK appears in c.log", "print found or not found for key in d.txt", "does the word bar exist anywhere in /srv/e.txt?", "see if f.txt has the phrase thank you"]
    run: grep -q 'owl' birds.txt && echo yes || echo no
    python: |-
      import os
      print("yes" if "owl" in open("birds.txt").read() else "no")
    setup: text birds.txt jay 'an owl'
    check: prints yes
  - ask:
      - show the lines of memo.txt containing the literal text "a.b[0]"
      - search memo.txt for the fixed string "a.b[0]", not as a regex
    also: ["grep -F a.txt", "matches a string literally, special characters included", "Display the lines of the file notes.txt that contain the exact characters \"$5.00\".", "the dots in 1.2.3 match anything in v.txt, I want real dots", "find the lines with an asterisk in b.txt", "print rows containing [ERROR] with the square brackets from c.log", "fgrep a dollar sign in d.txt", "look for a backslash in e.txt", "search /srv/f.txt for \"*.*\" verbatim", "which lines of g.txt have a period, taken literally?"]
    run: grep -F 'a.b[0]' memo.txt
    python: |-
      import os
      for line in open("memo.txt").read().splitlines():
          if "a.b[0]" in line:
              print(line)
    setup: text memo.txt axb0 'x = a.b[0]'
    check: prints 'x = a.b[0]'
  - ask:
      - extract all the numbers from memo.txt
      - list the numbers that occur in the text of memo.txt, one per line
    also: ["grep -o digits a.txt", "outputs only the parts of each line that match a regular expression", "Find every integer in the file notes.txt and print each on its own line.", "the figures are buried in prose in r.txt, fish them out", "pull the numeric values out of b.txt", "print only the matched digits, not the whole line, from c.txt", "get all sequences of digits in d.txt", "scrape the amounts from e.txt", "which numbers are mentioned in /srv/f.txt?", "grab each match of the regex [0-9]+ in g.txt"]
    run: grep -oE '[0-9]+' memo.txt
    python: |-
      import re
      for number in re.findall(r"[0-9]+", open("memo.txt").read()):
          print(number)
    setup: text memo.txt 'buy 12 eggs, 3 figs' none x45
    check: prints 12 3 45
  - ask:
      - show the lines of memo.txt that match the regex [0-9]{3}-[0-9]{4}
      - which lines in memo.txt have a pattern like 555-0199?
    also: ["grep -E a.txt", "outputs the lines matching an extended regular expression", "Display the lines of the file notes.txt that contain at least one digit.", "I am after the rows of c.txt with a phone number in them", "find lines having a date in the format YYYY-MM-DD in b.txt", "print entries with three consecutive digits from d.txt", "list the lines of e.txt that include an uppercase letter", "regex search in f.txt", "which rows of /srv/g.txt contain numbers?", "filter h.txt by a regexp for zip codes"]
    run: grep -E '[0-9]{3}-[0-9]{4}' memo.txt
    python: |-
      import re
      for line in open("memo.txt").read().splitlines():
          if re.search(r"[0-9]{3}-[0-9]{4}", line):
              print(line)
    setup: text memo.txt 'call 555-0100' 'room 12-3'
    check: prints 'call 555-0100'
  - ask:
      - show saga.txt from the line containing BEGIN to the end
      - print everything in saga.txt from BEGIN onwards
    also: ["outputs a file starting at the first match of a pattern", "Display the line of the file doc.txt that contains Summary and all lines that follow it.", "I only care what happened since the restart line in a.log", "the rest of b.txt after the marker CUT", "skip c.txt until Chapter 2 and show the remainder", "view d.md from the heading Usage down", "list all lines from the keyword DATA till the end of file in e.txt", "from match to EOF, f.txt", "get the part of /srv/g.txt beginning at foo", "print whatever comes after the word START in h.txt"]
    run: sed -n '/BEGIN/,$p' saga.txt
    python: |-
      import os
      found = False
      for line in open("saga.txt").read().splitlines():
          found = found or "BEGIN" in line
          if found:
              print(line)
    setup: text saga.txt a BEGIN b c
    check: prints BEGIN b c
  - ask:
      - show fruit.txt without its blank lines
      - print only the non-empty lines of fruit.txt
    also: ["outputs a file, skipping empty lines", "Display the contents of the file data.txt with blank lines omitted. Do not modify the file.", "a.txt is double spaced, let me read it without the gaps", "hide the empty rows when printing b.txt", "list the lines of c.txt that have text", "view d.txt ignoring blanks", "filter out empty lines from e.txt to the screen", "non-blank lines, /srv/f.txt", "cat g.txt but suppress whitespace-only lines", "which lines in h.txt are not empty?"]
    run: grep '\S' fruit.txt
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines():
          if line.strip():
              print(line)
    setup: text fruit.txt a '' ' ' b
    check: prints a b
  - ask:
      - show the lines of fruit.txt sorted alphabetically
      - print fruit.txt in alphabetical order
    also: ["sort a.txt", "outputs the lines of a file in sorted order", "I cannot find anyone in g.txt, list it from a to z", "alphabetize b.txt on screen", "view c.txt sorted, leaving the file alone", "arrange the words in w.txt by alphabet and print them", "order the rows of d.txt", "sorted listing of /srv/e.txt", "give me the entries of f.txt in dictionary order"]
    run: sort fruit.txt
    python: |-
      import os
      for line in sorted(open("fruit.txt").read().splitlines()):
          print(line)
    setup: text fruit.txt pear fig pear date
    check: prints date fig pear pear
  - ask:
      - show the lines of fruit.txt sorted in reverse alphabetical order
      - print fruit.txt sorted from z to a
    also: ["sort -r a.txt", "outputs the lines of a file in descending order", "reverse sort b.txt", "I want Zoe at the top when listing n.txt", "view c.txt sorted backwards", "arrange the words in w.txt against the alphabet and print them", "order the rows of d.txt Z-A", "reverse-sorted listing of /srv/e.txt", "give me the entries of f.txt alphabetically, descending"]
    run: sort -r fruit.txt
    python: |-
      import os
      for line in sorted(open("fruit.txt").read().splitlines(), reverse=True):
          print(line)
    setup: text fruit.txt fig pear date
    check: prints pear fig date
  - ask:
      - show the numbers of laps.txt sorted from lowest to highest
      - print laps.txt sorted numerically
    also: ["sort -n a.txt", "outputs the lines of a file in numeric order", "Display the integers in the file values.txt in ascending numerical order.", "10 shows up before 9 when I sort b.txt, list it by value", "arrange the figures of c.txt smallest first", "view the scores in s.txt in increasing order", "order the amounts of d.txt by size and print them", "numeric sort of /srv/e.txt", "give me the values in f.txt from small to large", "rank the times in t.txt, low to high"]
    run: sort -n laps.txt
    python: |-
      import os
      for number in sorted(open("laps.txt").read().split(), key=float):
          print(number)
    setup: text laps.txt 10 9 -2.5
    check: prints -2.5 9 10
  - ask:
      - show the 2 largest numbers in laps.txt
      - print the top 2 values of laps.txt, highest first
    also: ["what is the biggest number in a.txt?", "outputs the maximum of a list of numbers", "The file values.txt contains one integer per line. Find the largest and print it.", "what was my best score in s.txt?", "max value, b.txt", "get the three highest figures from c.txt", "the greatest amount in d.txt", "list the 5 biggest readings of r.txt in descending order", "peak value in /srv/e.txt", "which number in f.txt is the highest?"]
    run: sort -nr laps.txt | head -n 2
    python: |-
      import os
      for number in sorted(open("laps.txt").read().split(), key=float, reverse=True)[:2]:
          print(number)
    setup: text laps.txt 9 30 100 4
    check: prints 100 30
  - ask:
      - what is the smallest number in laps.txt?
      - print the minimum value of laps.txt
    also: ["outputs the minimum of a list of numbers", "The file values.txt contains one integer per line. Find the lowest and print it.", "how cold did it get at worst, going by t.txt?", "min value, a.txt", "get the least figure from b.txt", "show the lowest amount in c.txt", "which number in d.txt is the smallest?", "display the minimal reading of r.txt", "lowest score in /srv/e.txt", "find the tiniest value listed in f.txt"]
    run: grep '[0-9]' laps.txt | sort -n | head -n 1
    python: |-
      import os
      print(min(open("laps.txt").read().split(), key=float))
    setup: text laps.txt 10 '' 9 30
    check: prints 9
  - ask:
      - show score.txt sorted by the number in column 2
      - print the lines of score.txt in numeric order of field 2
    also: ["sort -k2 -n a.txt", "sorts the lines of a file by a given field", "Each line of the file people.txt holds a name and an age separated by a space. Display the lines ordered by age.", "r.txt has runner then time, list them fastest first", "order the rows of b.txt by the third column", "arrange c.txt on its second word, by value", "view d.txt sorted by price, the 2nd field", "rank the players in p.txt by their points column", "sort on a key, column 4, /srv/e.txt", "sort f.txt by the second column, descending"]
    run: sort -k2,2n score.txt
    python: |-
      import os
      lines = open("score.txt").read().splitlines()
      for line in sorted(lines, key=lambda line: float(line.split()[2 - 1])):
          print(line)
    setup: text score.txt 'Al 10' 'Bo 30' 'Cy 9'
    check: prints 'Cy 9' 'Al 10' 'Bo 30'
  - ask:
      - show the lines of fruit.txt sorted by length
      - print fruit.txt from the shortest line to the longest
    also: ["orders the lines of a file by their number of characters", "I want the short names at the top when listing n.txt", "sort a.txt by line length", "arrange the words in w.txt by how long they are", "view b.txt, shortest first", "rank the rows of c.txt by width", "length sort of /srv/d.txt", "list the entries of e.txt by size in letters", "order f.txt from longest to shortest line"]
    run: tr -d '\r' < fruit.txt | awk '{print length, $0}' | sort -ns | cut -d' ' -f2-
    python: |-
      import os
      for line in sorted(open("fruit.txt").read().splitlines(), key=len):
          print(line)
    setup: text fruit.txt 'a red plum' pear fig
    check: prints fig pear 'a red plum'
  - ask:
      - show the unique lines of fruit.txt, sorted
      - list the distinct entries of fruit.txt
    also: ["sort -u a.txt", "outputs a file sorted and with duplicates removed", "Display each different line of the file items.txt once, in alphabetical order.", "v.txt names people many times, I want to see who is in it", "print b.txt without repeats", "sort and uniq c.txt on screen", "which different values does d.txt hold?", "view the deduplicated rows of e.txt", "distinct lines, /srv/f.txt", "give me the set of names in n.txt, no doubles"]
    run: tr -d '\r' < fruit.txt | sort -u
    python: |-
      import os
      for line in sorted(set(open("fruit.txt").read().splitlines())):
          print(line)
    setup: text fruit.txt pear fig pear
    check: prints fig pear
  - ask:
      - which lines occur only once in fruit.txt?
      - show the lines of fruit.txt that are never repeated
    also: ["uniq -u a.txt", "outputs only the lines that have no duplicate", "Display the entries that appear exactly once in the file items.txt.", "everyone should be in s.txt twice, who is there a single time?", "print the non-repeated rows of b.txt", "find the one-off values in c.txt", "list the singletons of d.txt", "which entry of e.txt has no twin?", "lines appearing just one time, /srv/f.txt", "view f.txt leaving out every line that repeats, all copies"]
    run: tr -d '\r' < fruit.txt | sort | uniq -u
    python: |-
      import collections
      counts = collections.Counter(open("fruit.txt").read().splitlines())
      for line in sorted(counts):
          if counts[line] == 1:
              print(line)
    setup: text fruit.txt pear fig pear
    check: prints fig
  - ask:
      - show fruit.txt with consecutive duplicate lines collapsed
      - print fruit.txt without adjacent repeats
    also: ["uniq a.txt", "filters adjacent matching lines", "Display the file items.txt so that each run of identical successive lines appears as one line.", "b.log says the same thing many times in a row, show it once each time", "merge neighbouring equal rows of c.txt on screen", "squash back-to-back duplicates in d.txt", "view e.txt omitting a line if it equals the previous one", "suppress consecutive repeated lines of f.txt", "only the changes of value in /srv/g.txt", "drop immediate repeats when printing h.txt"]
    run: tr -d '\r' < fruit.txt | uniq
    python: |-
      import itertools
      for line, run in itertools.groupby(open("fruit.txt").read().splitlines()):
          print(line)
    setup: text fruit.txt pear pear fig pear
    check: prints pear fig pear
  - ask:
      - sort memo.txt in place
      - put the lines of memo.txt in alphabetical order, in the same file
    also: ["put the lines of p.txt in alphabetical order", "reorder t.md alphabetically, overwriting it", "I cannot find anything in l.txt, arrange it from a to z", "can you order the entries of q.txt and save it back?", "sorts a file and overwrites it with the result", "Rewrite the file names.txt so that its lines are in ascending order.", "alphabetize a.txt itself", "edit b.txt to be sorted, keeping duplicates", "c.txt should end up sorted", "sort /srv/d.txt and save it under the same name"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      [ -z "$(tail -c1 memo.txt)" ] || echo "$cr" >> memo.txt
      sort -o memo.txt memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      eol = "\r\n" if "\r\n" in text else "\n"
      p.write_text(eol.join(sorted(text.splitlines())) + eol, newline="")
    setup: linked memo.txt b a c a
    check: edited memo.txt a a b c
  - ask:
      - sort fruit.txt and save the result as ordered.txt
      - write the lines of fruit.txt in alphabetical order to ordered.txt
    also: ["sort fruit.txt alphabetically into ordered.txt", "can you arrange q.txt from a to z, output in r.txt?", "the printer needs m.lst in alphabetical order in p.lst", "writes the sorted lines of a file to another file", "Sort the file names.txt in ascending order and store the output in a new file named sorted.txt.", "sort a.txt, redirect to b.txt", "create abc.txt, an alphabetized copy of c.txt", "leave d.txt alone, I want a sorted version e.txt", "s.txt should hold the rows of r.txt in order", "export /srv/f.txt sorted as /tmp/g.txt"]
    run: tr -d '\r' < fruit.txt | sort > ordered.txt
    python: |-
      import os
      lines = sorted(open("fruit.txt").read().splitlines())
      open("ordered.txt", "w").writelines(line + "\n" for line in lines)
    setup: text fruit.txt pear fig pear
    check: lists ordered.txt fig pear pear
  - ask:
      - pick 2 random lines from fruit.txt
      - show 2 lines of fruit.txt chosen at random
    also: ["shuf -n 1 a.txt", "outputs a random sample of the lines of a file", "Select one line of the file quotes.txt at random and display it.", "we need a raffle winner out of names.txt", "draw 3 entries from b.txt", "shuffle the lines of c.txt", "print a random row of d.txt", "choose any word from w.txt randomly", "list e.txt in random order", "sample 10 lines, /srv/f.txt"]
    run: shuf -n 2 fruit.txt
    python: |-
      import random
      for line in random.sample(open("fruit.txt").read().splitlines(), 2):
          print(line)
    setup: printf 'a\nb\nc\n' > fruit.txt
    check: |-
      [ "$(sort -u <<< "$OUT" | grep -cx '[abc]')" = 2 ]
  - ask:
      - print field 1 of each line of keys.txt, split at ":"
      - show the part before the ":" on each line of keys.txt
    also: ["show the part before the colon on each line of keys.txt", "r.txt has key:value rows, I only want the keys", "take the text up to the first semicolon in p.txt", "what stands in front of the delimiter : in c.txt?", "get the user part ahead of @ from each row of t.lst", "cut -d: -f3 a.txt", "outputs one field of a file with a given delimiter", "The fields of the file users.txt are separated by colons. Display the second field of every line.", "extract the third pipe-delimited column from b.txt", "list what follows the equals sign on each line of c.txt", "column 2 of d.txt, with semicolon as the separator"]
    run: |-
      cut -d: -f1 keys.txt
    python: |-
      import os
      for line in open("keys.txt").read().splitlines():
          print(line.split(":")[1 - 1])
    setup: text keys.txt 'a b:1:x' c:2:y
    check: prints 'a b' c
  - ask:
      - show characters 2 to 4 of each line of fruit.txt
      - cut out character positions 2-4 from every line of fruit.txt
    also: ["cut -c1-5 a.txt", "outputs a range of characters from every line", "Display the first three characters of each line of the file codes.txt.", "the date is the first 10 characters of every row in b.log, show only that", "first letter of each line in c.txt", "truncate the lines of d.txt to 20 chars on screen", "print the substring at positions 5 through 8 of all lines of e.txt", "extract a fixed-width column from f.txt", "the initials of the names in n.txt, one per line", "get the 3rd character per line, /srv/g.txt"]
    run: cut -c2-4 fruit.txt
    python: |-
      import os
      for line in open("fruit.txt").read().splitlines():
          print(line[2 - 1:4])
    setup: text fruit.txt melon grape
    check: prints elo rap
  - ask:
      - print the last word of each line in jobs.txt
      - show the last field of every line of jobs.txt
    also: ["awk NF a.txt", "outputs the final column of a whitespace-separated file", "Display the last field of each line of the file table.txt, whose lines have varying numbers of fields.", "the surname comes at the end of each row in n.txt, list those", "rightmost column of b.txt", "get the ending word per line from c.txt", "extract the trailing token of all lines in d.log", "which word closes each line of e.txt?", "last column only, /srv/f.txt", "take the final value in every row of g.txt"]
    run: awk '{print $NF}' jobs.txt
    python: |-
      import os
      for line in open("jobs.txt"):
          if line.strip():
              print(line.split()[-1])
    setup: text jobs.txt 'Mia is open' 'Lev shut'
    check: prints open shut
  - ask:
      - print column 3 and then column 1 of score.txt
      - show fields 3 and 1 of each line of score.txt, in that order
    also: ["outputs several chosen columns of a whitespace-separated file", "Display the first and third fields of every line of the file table.txt, separated by a space.", "swap the two columns of a.txt on screen", "n.txt has first name then surname, list them the other way round", "awk columns 1 and 4 from b.txt", "reorder the fields of c.txt when printing", "extract the 2nd and 5th words of each row in d.txt", "select two columns of e.txt", "view only name and size, fields 1 and 2, of /srv/f.txt", "exchange the first and second word on each line of g.txt"]
    run: tr -d '\r' < score.txt | awk '{print $3, $1}'
    python: |-
      import os
      for line in open("score.txt"):
          fields = line.split()
          print(fields[3 - 1], fields[1 - 1])
    setup: text score.txt 'Al 10 red' 'Bo  9 tan'
    check: prints 'red Al' 'tan Bo'
  - ask:
      - sum column 2 of score.txt
      - what is the total of the numbers in field 2 of score.txt?
    also: ["adds up one column of a whitespace-separated file", "Each line of the file sales.txt holds an item and an amount separated by a space. Calculate the total amount.", "e.txt has what I bought and then the price, how much did I spend?", "awk sum of the third field in a.txt", "total the second column in b.txt", "compute the sum over the 4th column of c.dat", "add together the second word of every row of d.txt", "print the column total for the quantities in q.txt", "tot up field 5, /srv/f.txt", "output the grand total of the points column in p.txt"]
    run: awk '{s += $2} END {printf "%.15g\n", s}' score.txt
    python: |-
      import os
      total = sum(float(line.split()[2 - 1]) for line in open("score.txt") if line.strip())
      print(f"{total:.15g}")
    setup: text score.txt 'Al 10 1' 'Bo 2.5 1'
    check: prints 12.5
  - ask:
      - show the lines of score.txt where column 2 is greater than 20
      - which rows in score.txt have a value over 20 in field 2?
    also: ["filters the lines of a whitespace-separated file by a numeric field", "Each line of the file people.txt holds a name and an age. Display the lines in which the age exceeds 30.", "who scored above 50 in s.txt? the score is the second word", "awk rows with the third column less than 5 in a.txt", "print entries of b.txt whose 2nd field is at least 100", "list the numbers in n.txt that are bigger than 10", "select lines below a threshold in column 4 of c.dat", "find rows where the first field equals 7 in d.txt", "values under 0 in field 3, /srv/e.txt", "output the items of f.txt costing more than 9, price in column 2"]
    run: awk '$2 + 0 > 20' score.txt
    python: |-
      import os
      for line in open("score.txt").read().splitlines():
          if line.strip() and float(line.split()[2 - 1]) > 20:
              print(line)
    setup: text score.txt 'Al 9' 'Bo 100' 'Cy 20'
    check: prints 'Bo 100'
  - ask:
      - total column 2 of score.txt for each name in column 1
      - sum field 2 of score.txt grouped by field 1
    also: ["aggregates the values of a whitespace-separated file by key", "Each line of the file sales.txt holds a product and a quantity. Print every product with its total quantity.", "h.txt has person then hours, many rows each, how much did each one work?", "awk group by and sum in a.txt", "subtotals per category from b.txt", "add up the amounts per user in c.txt", "compute the sum for every distinct first word of d.txt", "per-key totals, /srv/e.txt", "combine rows of f.txt with the same label by adding their numbers", "output each team of t.txt and its summed points"]
    run: awk 'NF {s[$1] += $2} END {for (k in s) printf "%s %.15g\n", k, s[k]}' score.txt | sort
    python: |-
      import collections
      totals = collections.Counter()
      for fields in map(str.split, open("score.txt")):
          if fields:
              totals[fields[1 - 1]] += float(fields[2 - 1])
      for name in sorted(totals):
          print(name, f"{totals[name]:.15g}")
    setup: text score.txt 'Bo 1' 'Al 10' 'Bo 2'
    check: prints 'Al 10' 'Bo 3'
  - ask:
      - show left.txt and right.txt side by side, separated by ","
      - paste the lines of left.txt and right.txt together with "," between
    also: ["paste a.txt b.txt", "merges corresponding lines of two files", "Combine the files names.txt and ages.txt line by line, so that each output line has one entry from each, separated by a tab.", "q.txt has questions and r.txt the answers, pair them up", "print c.txt and d.txt as two columns", "zip the rows of e.txt with those of f.txt", "put each line of g.txt next to the same line of h.txt", "merge x.txt and y.txt horizontally", "column-wise combination of /srv/i.txt and /srv/j.txt", "glue line n of k.txt to line n of l.txt with a space"]
    run: paste -d, left.txt right.txt | tr -d '\r'
    python: |-
      import itertools
      left = open("left.txt").read().splitlines()
      right = open("right.txt").read().splitlines()
      for a, b in itertools.zip_longest(left, right, fillvalue=""):
          print(a + "," + b)
    setup: text left.txt a b; text right.txt 1 2 3
    check: prints a,1 b,2 ,3
  - ask:
      - join left.txt and right.txt on their first field
      - match up the lines of left.txt and right.txt that have the same first word
    also: ["join a.txt b.txt", "joins the lines of two files on a common field", "The files names.txt and marks.txt both begin each line with an id. Display the combined record for every id present in both.", "p.txt has item and price, s.txt item and stock, bring them together per item", "inner join of c.txt with d.txt by key", "merge e.txt and f.txt by the shared first column", "look up each id of g.txt in h.txt and print both values", "relational join, /srv/i.txt /srv/j.txt", "combine rows with matching keys from k.txt and l.txt", "link the records of m.txt to n.txt by id"]
    run: join <(tr -d '\r' < left.txt | sort -k1,1) <(tr -d '\r' < right.txt | sort -k1,1)
    python: |-
      import os
      left = sorted(line.split() for line in open("left.txt") if line.strip())
      right = sorted(line.split() for line in open("right.txt") if line.strip())
      for a in left:
          for b in right:
              if a[0] == b[0]:
                  print(*a, *b[1:])
    setup: text left.txt '2 Bo' '1 Al' '3 Cy'; text right.txt '1 red' '2 tan'
    check: prints '1 Al red' '2 Bo tan'
  - ask:
      - combine left.txt and right.txt into both.txt
      - concatenate left.txt followed by right.txt as both.txt
    also: ["could you join intro.md and main.md to form doc.md?", "both.txt should be left.txt followed by right.txt", "I want one file all.lst with old.lst followed by new.lst", "can you stitch q.txt and r.txt together as s.txt?", "two halves p1.log and p2.log belong together in full.log", "concatenates two files into a third", "Create a file named merged.txt that contains the contents of one.txt and then the contents of two.txt.", "cat a.txt b.txt, redirect to c.txt", "merge the two files d.txt and e.txt, one after the other, in f.txt", "put x.txt, y.txt and z.txt end to end as xyz.txt"]
    run: awk 1 left.txt right.txt | tr -d '\r' > both.txt
    python: |-
      import os
      lines = open("left.txt").read().splitlines() + open("right.txt").read().splitlines()
      open("both.txt", "w").writelines(line + "\n" for line in lines)
    setup: text left.txt b a; text right.txt a
    check: lists both.txt b a a
  - ask:
      - append the contents of extra.txt to memo.txt
      - add all lines of extra.txt at the end of memo.txt
    also: ["appends one file to another", "Add the contents of the file new.txt to the end of the existing file all.txt without overwriting it.", "today.log belongs at the bottom of history.log", "cat a.txt onto b.txt", "tack the text of c.txt on to d.txt", "extend e.txt with what is in f.txt", "copy everything from g.txt below the existing lines of h.txt", "attach the file foot.txt to the end of page.txt", "concatenate /srv/i.txt onto the end of /srv/j.txt", "k.txt should keep its lines and gain those of l.txt"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      [ -z "$(tail -c1 memo.txt)" ] || echo "$cr" >> memo.txt
      cat extra.txt >> memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      if text and not text.endswith("\n"):
          text += "\r\n" if "\r\n" in text else "\n"
      p.write_text(text + open("extra.txt", newline="").read(), newline="")
    setup: linked memo.txt a b; text extra.txt c d
    check: edited memo.txt a b c d
  - ask:
      - show the differences between left.txt and right.txt
      - diff left.txt and right.txt
    also: ["what is different between left.txt and right.txt?", "someone edited p.conf, I want to see how it differs from p.orig", "compare old.cfg with new.cfg", "could you show where q.txt and r.txt disagree?", "I have two drafts, d1.md and d2.md, and need the differences", "diff /srv/a.txt /srv/b.txt", "compares two files line by line", "Compare the files one.txt and two.txt and display the lines that differ.", "what changed from v1.txt to v2.txt?", "print a unified diff of a.txt against b.txt", "list the added and removed lines between c.txt and d.txt"]
    run: diff left.txt right.txt || true
    python: |-
      import subprocess
      subprocess.run(["diff", "left.txt", "right.txt"])
    setup: printf 'a\nb\n' > left.txt; printf 'a\nc\n' > right.txt
    check: prints 2c2 '< b' --- '> c'
  - ask:
      - show score.txt as an aligned table
      - line up the columns of score.txt
    also: ["column -t a.txt", "formats whitespace-separated input into neat columns", "Display the file table.txt with its fields aligned in columns.", "b.txt is ragged and hard to read, print it as a table", "tabulate c.txt", "pad the fields of d.txt so they align", "pretty-print the columns in e.txt", "view f.txt in tabular form", "columnize /srv/g.txt", "output h.txt with evenly spaced columns"]
    run: column -t score.txt
    python: |-
      import itertools
      rows = [line.split() for line in open("score.txt") if line.strip()]
      widths = [max(map(len, column)) for column in itertools.zip_longest(*rows, fillvalue="")]
      for row in rows:
          print("  ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip())
    setup: printf 'Al 10\nMiriam 9\n' > score.txt
    check: prints 'Al      10' 'Miriam  9'
  - ask:
      - show saga.txt wrapped at 12 characters
      - word-wrap the lines of saga.txt to a width of 12
    also: ["fold -w 80 a.txt", "wraps each input line to fit a given width", "Display the file essay.txt so that no line is wider than 40 columns, breaking at spaces.", "the lines of b.txt run off my screen, break them at 60", "print c.txt with long lines folded", "reflow d.md to 72 columns", "limit the line width of e.txt to 50 by wrapping", "hard wrap f.txt on screen", "fmt /srv/g.txt, width 30", "output h.txt broken into lines of at most 20 characters"]
    run: fold -s -w 12 saga.txt
    python: |-
      import textwrap
      for line in open("saga.txt").read().splitlines():
          print(textwrap.fill(line, 12))
    setup: echo 'the quick brown fox ran' > saga.txt
    check: |-
      [ "$(sed 's/ $//' <<< "$OUT")" = $'the quick\nbrown fox\nran' ]
  - ask:
      - split saga.txt into files of 2 lines each, named part_00, part_01 and so on
      - break saga.txt up into pieces of 2 lines with the prefix part_
    also: ["split -l 1000 a.txt", "splits a file into pieces by line count", "Divide the file data.txt into smaller files containing 100 lines each.", "big.log is too large to open, chop it into chunks of 5000 lines", "cut b.txt into several files, 10 rows apiece", "partition c.txt in batches of 50 lines", "one file for every 3 lines of d.txt", "slice e.txt into numbered parts", "chunk /srv/f.txt, 200 lines per file", "separate g.txt into multiple segments with the prefix seg"]
    run: split -d -l 2 saga.txt part_
    python: |-
      import os
      lines = open("saga.txt", newline="").readlines()
      size = 2
      for n, start in enumerate(range(0, len(lines), size)):
          open(f"part_{n:02}", "w", newline="").writelines(lines[start:start + size])
    setup: text saga.txt a b c
    check: holds part_00 a b && holds part_01 c && [ ! -e part_02 ]
  - ask:
      - show the bytes of saga.txt in hex
      - print a plain hex dump of saga.txt
    also: ["xxd a.bin", "dumps a file in hexadecimal", "Display the contents of the file data.bin as hexadecimal byte values.", "something invisible is in b.txt, let me see the raw bytes", "hexdump c.dat", "od d.txt as hex", "view e.bin byte by byte", "convert the file f.txt to a hex string on screen", "output the hex representation of /srv/g.img", "which byte codes does h.txt consist of?"]
    run: xxd -p saga.txt
    python: |-
      import os
      data = open("saga.txt", "rb").read()
      for start in range(0, len(data), 30):
          print(data[start:start + 30].hex())
    setup: printf 'Hi\n' > saga.txt
    check: prints 48690a
  - ask:
      - show memo.txt with every colour replaced by hue, without changing the file
      - print memo.txt, substituting hue for colour
    also: ["outputs a file with a string substituted, leaving the original untouched", "Display the contents of the file story.txt with each occurrence of king replaced by queen. Do not modify the file.", "preview what a.txt would look like with foo as bar", "sed replace to stdout, b.txt", "view c.txt with commas turned into spaces", "print d.txt swapping yes for no, on screen only", "dry run of replacing old with new in e.txt", "cat f.txt but show dashes in place of underscores", "translate the colons of /srv/g.txt to tabs in the output", "list h.txt with cat changed to dog, no editing"]
    run: sed 's/colour/hue/g' memo.txt
    python: |-
      import os
      print(open("memo.txt").read().replace("colour", "hue"), end="")
    setup: text memo.txt 'colour, colour' b
    check: prints 'hue, hue' b && holds memo.txt 'colour, colour' b
  - ask:
      - replace colour with hue in memo.txt and save the result as fresh.txt
      - write a copy of memo.txt to fresh.txt with every colour changed to hue
    also: ["substitutes a string and writes the output to a new file", "Replace all occurrences of king with queen in the file story.txt and store the result in new.txt. The original must remain unchanged.", "fill in NAME with Ada in template.txt, producing letter.txt", "sed foo to bar from a.txt, redirect to b.txt", "create d.txt from c.txt with yes swapped for no", "keep e.txt as it is, I want a version f.txt saying new instead of old", "export g.txt as h.txt with commas turned into semicolons", "out.txt should be in.txt with cat replaced by dog", "make a modified copy of /srv/i.conf, dev becoming prod, in j.conf", "generate k.txt by substituting the placeholder in l.txt"]
    run: sed 's/colour/hue/g' memo.txt > fresh.txt
    python: |-
      import os
      text = open("memo.txt", newline="").read()
      open("fresh.txt", "w", newline="").write(text.replace("colour", "hue"))
    setup: text memo.txt 'colour, colour' b
    check: holds fresh.txt 'hue, hue' b && holds memo.txt 'colour, colour' b
  - ask:
      - show fruit.txt in uppercase
      - print the contents of fruit.txt in capital letters
    also: ["outputs a file with lowercase letters translated to uppercase", "Display the contents of the file notes.txt converted to upper case. Do not modify the file.", "cat a.txt in all caps", "I want to read b.txt in block capitals on screen", "view c.txt upcased", "tr the file d.txt to upper and print it", "list the names in n.txt in capitals", "uppercase output of /srv/e.txt", "what does f.txt look like with every letter capitalized?", "shout the text of g.txt to the terminal"]
    run: sed 's/.*/\U&/' fruit.txt
    python: |-
      import os
      print(open("fruit.txt").read().upper(), end="")
    setup: text fruit.txt pear Fig
    check: prints PEAR FIG
  - ask:
      - convert memo.txt to lowercase in place
      - make all the text in memo.txt lower case
    also: ["changes every uppercase letter of a file to lowercase", "Edit the file notes.txt so that it contains only lower-case letters.", "I typed a.txt with caps lock on, turn it into small letters", "downcase b.txt", "lowercase the contents of c.txt and save it", "no capitals in d.txt any more", "normalise the case of e.txt to lower", "rewrite the emails in m.txt in lowercase", "tolower /srv/f.txt, same file", "g.txt should be all lower case"]
    run: sed -i --follow-symlinks 's/.*/\L&/' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(text.lower(), newline="")
    setup: linked memo.txt PEAR Fig
    check: edited memo.txt pear fig
  - ask:
      - convert memo.txt to uppercase in place
      - make all the text in memo.txt upper case
    also: ["make note.txt all uppercase", "the printer needs l.txt in block capitals, change the file", "could you capitalise the entire content of c.lst in place?", "upcase everything in p.txt", "can you convert the text of q.txt to upper case?", "codes.txt has mixed case, make it all upper", "turn all letters of t.md into capitals", "changes every lowercase letter of a file to uppercase", "Edit the file notes.txt so that it contains only capital letters.", "toupper /srv/f.txt, same file", "rewrite a.txt in all caps"]
    run: sed -i --follow-symlinks 's/.*/\U&/' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(text.upper(), newline="")
    setup: linked memo.txt pear Fig
    check: edited memo.txt PEAR FIG
  - ask:
      - show the words of saga.txt one per line
      - split the text of saga.txt into words, each on its own line
    also: ["outputs every word of a file on a separate line", "Display each whitespace-separated word of the file essay.txt on a new line.", "I need a word list out of a.txt", "tokenize b.txt", "turn the spaces of c.txt into newlines and print it", "break d.txt into single words", "list all words in e.txt vertically", "one token per row from f.txt", "explode the sentences of /srv/g.txt to words", "print h.txt word by word"]
    run: grep -oE '\S+' saga.txt
    python: |-
      import os
      for word in open("saga.txt").read().split():
          print(word)
    setup: text saga.txt ' a  b' c
    check: prints a b c
  - ask:
      - delete line 3 of memo.txt
      - remove the 3rd line from memo.txt
    also: ["can you strike the third line in q.txt?", "could you cut line number 10 out of c.cfg?", "deletes the nth line of a file in place", "Remove the first line from the file data.txt and keep the rest.", "the header line of a.txt is in the way, take it off", "drop the second row of b.txt", "erase the top line in c.txt", "get rid of the fifth line of d.txt", "/srv/e.txt minus line 7", "strip the first line out of f.txt itself"]
    run: sed -i --follow-symlinks '3d' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      del lines[3 - 1]
      p.write_text("".join(lines), newline="")
    setup: linked memo.txt a b c d
    check: edited memo.txt a b d
  - ask:
      - delete the last line of memo.txt
      - remove the final line from memo.txt
    also: ["the final line of poem.txt is junk, get rid of it", "chop the bottom line off p.txt", "I appended one entry too many to l.txt, undo it", "deletes the last line of a file in place", "Edit the file data.txt so that its last line is removed.", "drop the footer row of a.txt", "erase the closing line in b.txt", "strip the last entry off c.txt", "pop the end line from /srv/d.txt", "shorten e.txt by one line at the bottom"]
    run: sed -i --follow-symlinks '$d' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      p.write_text("".join(lines[:-1]), newline="")
    setup: linked memo.txt a b c
    check: edited memo.txt a b
  - ask:
      - keep only the last 2 lines of worker.log
      - trim worker.log down to its last 2 lines
    also: ["truncates a file to its final lines, in place", "Edit the file app.log so that only the last 100 lines remain.", "a.log has grown huge, throw away all but the newest 500 lines", "delete everything except the bottom 10 rows of b.txt", "shrink c.log to its tail", "retain just the 20 most recent entries in d.log", "cut e.txt back to the final 5 lines, same file", "overwrite f.log with its last 50 lines", "prune the old lines of /srv/g.log, leaving 1000", "h.txt should hold only its last line"]
    run: kept=$(tail -n 2 worker.log) && echo "$kept" > worker.log
    python: |-
      import pathlib
      p = pathlib.Path("worker.log")
      lines = p.open(newline="").readlines()
      p.write_text("".join(lines[-2:]), newline="")
    setup: printf 'a\nb\nc\n' > worker.log
    check: holds worker.log b c
  - ask:
      - insert "Hello" as line 3 of memo.txt
      - add a new line "Hello" at line 3 in memo.txt, pushing the rest down
    also: ["inserts a line at a given line number", "Insert the text \"note\" between the second and third lines of the file list.txt.", "I skipped step 4 in how.txt, slip Stir in as the fourth line", "put foo after line 5 of a.txt", "add bar before line 10 in b.txt", "new second line for c.txt saying hi", "place a row x at position 7 of d.txt", "insert a line below the first line of e.txt", "/srv/f.txt, insert ok at line 2", "make Bo the third entry of t.txt without replacing any"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      sed -i --follow-symlinks "3i Hello$cr" memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      eol = "\r\n" if lines[0].endswith("\r\n") else "\n"
      lines.insert(3 - 1, "Hello" + eol)
      p.write_text("".join(lines), newline="")
    setup: linked memo.txt a b c
    check: edited memo.txt a b Hello c
  - ask:
      - replace the whole line containing Bye in memo.txt with "Cheers"
      - change the line of memo.txt that mentions Bye to "Cheers"
    also: ["overwrites each line that matches a pattern", "In the file list.txt, replace every line that contains apple with the text \"sold out\".", "the line about the date in i.txt is wrong, make that entire line say TBD", "rewrite the row with foo in a.txt as bar", "substitute the complete line having Status by Status ok in b.txt", "sed change the matching line in c.txt", "swap the full line starting with Title for a new one in d.md", "lines with secret in e.txt should read REDACTED and nothing else", "/srv/f.txt, line matching old becomes new entirely", "set the line that includes Owner in g.txt to Owner Bo"]
    run: sed -i --follow-symlinks '/Bye/s/[^\r]*/Cheers/' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(r"[^\r\n]*Bye[^\r\n]*", "Cheers", text), newline="")
    setup: linked memo.txt a 'so Bye now' c
    check: edited memo.txt a Cheers c
  - ask:
      - delete the lines from BEGIN to FINISH in saga.txt
      - remove the block between the markers BEGIN and FINISH of saga.txt, markers included
    also: ["deletes a range of lines between two patterns", "Edit the file doc.txt to remove the section that starts with START and ends with END.", "the part from OLD through DONE in a.txt is obsolete, cut it out", "erase everything enclosed by HEAD and TAIL in b.txt", "drop the passage delimited by AAA and ZZZ from c.txt", "strip the generated block, OPEN to CLOSE, out of d.cfg", "get rid of the text between two keywords in e.txt", "/srv/f.txt minus the ON..OFF section", "discard the stanza from TOP until BOTTOM in g.txt", "take out the marked region of h.md with its markers"]
    run: sed -i --follow-symlinks '/BEGIN/,/FINISH/d' saga.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("saga.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(r"(?m)^.*BEGIN.*\n(?:.*\n)*?.*FINISH.*\n?", "", text), newline="")
    setup: linked saga.txt a BEGIN b FINISH c
    check: edited saga.txt a c
  - ask:
      - remove leading whitespace from memo.txt
      - trim the spaces at the start of each line in memo.txt
    also: ["lines in d.lst start with stray whitespace, take it away", "left-align all lines in t.txt", "strips leading blanks from each line of a file", "Edit the file code.txt so that no line begins with spaces or tabs.", "unindent a.txt", "delete the indentation in b.txt", "ltrim /srv/c.txt", "my paste into d.txt came out shifted to the right, pull it to the margin", "chop tabs and spaces off the beginning of the rows of e.txt", "get rid of the blanks in front of the text in f.txt"]
    run: sed -i --follow-symlinks 's/^[ \t]*//' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      lines = p.open(newline="").readlines()
      p.write_text("".join(line.lstrip(" \t") for line in lines), newline="")
    setup: linked memo.txt '  a b ' '' $'\tc'
    check: edited memo.txt 'a b ' '' c
  - ask:
      - squeeze repeated spaces in memo.txt into one
      - replace multiple spaces with a single space in memo.txt
    also: ["collapses runs of spaces in a file", "Edit the file notes.txt so that words are separated by exactly one space.", "a.txt has double spaces all over, fix them", "tr -s the blanks of b.txt, in place", "remove the extra spaces between words in c.txt", "normalise the spacing in d.txt", "reduce consecutive spaces to one in e.txt", "compress the wide gaps inside the lines of f.txt", "single-space the words of /srv/g.txt", "get rid of redundant spaces in h.md"]
    run: sed -i --follow-symlinks -E 's/ +/ /g' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(" +", " ", text), newline="")
    setup: linked memo.txt 'a   b  c' d
    check: edited memo.txt 'a b c' d
  - ask:
      - remove all digits from memo.txt
      - delete the characters 0-9 wherever they occur in memo.txt
    also: ["deletes a set of characters from a file", "Edit the file notes.txt so that it no longer contains any numeric characters.", "strip the punctuation out of a.txt", "tr -d the vowels of b.txt, in place", "the quote marks in c.txt break my import, erase them all", "take every comma out of d.txt", "get rid of the numbers inside the text of e.txt", "drop all brackets from f.txt", "remove each space character in /srv/g.txt", "purge special symbols from h.txt"]
    run: sed -i --follow-symlinks 's/[0-9]//g' memo.txt
    python: |-
      import pathlib, re
      p = pathlib.Path("memo.txt")
      text = p.open(newline="").read()
      p.write_text(re.sub(r"[0-9]", "", text), newline="")
    setup: linked memo.txt a1b22 3c
    check: edited memo.txt ab c
  - ask:
      - convert memo.txt to Windows line endings
      - change LF to CRLF in memo.txt
    also: ["unix2dos a.txt", "converts Unix line terminators to DOS ones", "Edit the file data.txt so that every line ends with a carriage return and a line feed.", "Notepad shows b.txt as one long line, fix it for Windows", "add carriage returns to c.txt", "make d.bat use CRLF", "switch e.txt from Unix to DOS format", "give f.txt Windows-style newlines", "to CRLF, /srv/g.txt", "the Windows tool wants CR LF in h.txt"]
    run: sed -i --follow-symlinks 's/\r*$/\r/' memo.txt
    python: |-
      import pathlib
      p = pathlib.Path("memo.txt")
      p.write_text(p.read_text(), newline="\r\n")
    setup: printf 'a\nb\r\n' > memo.txt
    check: EOL=$'\r\n' holds memo.txt a b
  - ask:
      - create basket.txt with the lines sloe, red fig and plum
      - write sloe, red fig and plum to basket.txt, one per line
    also: ["writes several given lines to a new file", "Create a file named colors.txt containing exactly three lines: red, green and blue.", "I need a shopping list l.txt with eggs, milk and tea, each on its own line", "make a.txt whose first line is one and second line is two", "save the names Al, Bo and Cy in n.txt on separate lines", "multi-line file b.txt: alpha, beta, gamma", "put the following lines into c.txt in this order", "d.txt should consist of two lines, hello and world", "store these items as rows of a new text file /srv/e.txt", "generate f.txt listing north, south, east, west line by line"]
    run: printf '%s\n' 'sloe' 'red fig' 'plum' > basket.txt
    python: |-
      import os
      lines = ["sloe", "red fig", "plum"]
      open("basket.txt", "w").writelines(line + "\n" for line in lines)
    check: printf 'sloe\nred fig\nplum\n' | cmp - basket.txt
  - ask:
      - write "open sesame" to key.txt without a trailing newline
      - create key.txt holding exactly "open sesame", with no newline at the end
    also: ["writes a string to a file with no line terminator", "Create a file named token.txt whose content is exactly the five bytes hello, not followed by a newline character.", "echo -n abc into a.txt", "the app chokes on the line break, so save 1234 in pin.txt without one", "put ok in b.txt, no final newline", "store the word yes in c.txt and omit the newline", "printf foo to d.txt with nothing after it", "e.txt must contain just x, no line feed", "no EOL, text on, /srv/f.txt", "make g.txt say done with no ending line break"]
    run: printf '%s' 'open sesame' > key.txt
    python: |-
      import os
      open("key.txt", "w").write("open sesame")
    check: printf 'open sesame' | cmp - key.txt
  - ask:
      - |-
        write this line to note.txt exactly as it is: It's "$5" for `one`
      - |-
        create note.txt with the literal text: It's "$5" for `one`
    also: ["writes text with special characters to a file verbatim", "Create a file named raw.txt containing the literal string $HOME, without expanding the variable.", "the shell keeps eating my quotes, save He said \"don't\" in q.txt", "put a line with a dollar sign and backticks into a.txt", "heredoc into b.txt, no expansion", "store a sentence with an apostrophe in c.txt", "write a backslash and both kinds of quote marks to d.txt, unchanged", "e.txt must contain $(date) literally", "save this snippet character for character as /srv/f.txt", "create g.txt with the symbols preserved, nothing interpreted"]
    run: |-
      cat > note.txt <<'EOF'
      It's "$5" for `one`
      EOF
    python: |-
      import os
      open("note.txt", "w").write(r'''It's "$5" for `one`''' + "\n")
    check: holds note.txt "It's "'"$5" for `one`'
  - ask:
      - write the numbers 1 to 5 to count.txt, one per line
      - create count.txt containing the numbers from 1 through 5
    also: ["writes a sequence of integers to a file", "Generate the integers from 1 to 100 and store them in the file numbers.txt, each on its own line.", "seq 10, redirect to a.txt", "I need test data, fill b.txt with 1 up to 1000", "save the range 20-30 in c.txt", "make d.txt count from 0 to 9", "put consecutive numbers 5 through 15 into e.txt", "f.txt should list 1, 2, 3 and so on until 50", "number file /srv/g.txt, 1..20", "produce a file h.txt of the first 12 whole numbers"]
    run: seq 1 5 > count.txt
    python: |-
      import os
      open("count.txt", "w").writelines(f"{n}\n" for n in range(1, 5 + 1))
    check: holds count.txt 1 2 3 4 5
