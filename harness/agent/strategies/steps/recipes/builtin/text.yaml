version: 1
recipes:
  - ask:
      - show the first 2 lines of fruit.txt
      - top 2 lines of fruit.txt
    also: ["what is the last line of fruit.txt?", "show fruit.txt", "I need to read letter.txt, open it", "how does poem.txt end?", "could you show the initial 6 lines in q.txt?", "read the file fruit.txt and print its contents", "big.log is huge, I only want a peek at its first 20 lines", "I forgot what I wrote in todo.txt, let me see it", "display what is inside p.cfg", "what does msg.txt say?", "final line, n.md", "bottom line of fruit.txt"]
    run: head -n 2 fruit.txt
    setup: printf 'pear\nfig\n\nred apple\nfig\n' > fruit.txt
    check: |-
      [ "$OUT" = $'pear\nfig' ]
  - ask:
      - how many words are in fruit.txt?
      - count the words of fruit.txt
    also: ["write the word count of note.txt to words.txt", "could you put the number of words in c.txt into r.txt?", "my editor asks for the word total of ch1.md", "the limit is 500 words, so check speech.txt", "wc -w n.md", "can you tally the words of q.md and write it to k.dat?", "save how many words t.md has as w.out", "I track progress, so record the words in book.md to today.txt", "tell me the length of t.rst in words", "words.txt should hold how many words note.txt has", "how long is fruit.txt in words", "count the words of p.txt and store the number in len.txt"]
    run: wc -w < fruit.txt
    setup: printf 'pear\nfig\n\nred apple\nfig\n' > fruit.txt
    check: |-
      [ "$OUT" = 5 ]
  - ask:
      - are left.txt and right.txt identical?
      - check whether left.txt is the same as right.txt
    also: ["what is different between left.txt and right.txt?", "someone edited p.conf, I want to see how it differs from p.orig", "do mon.lst and tue.lst match byte for byte?", "compare old.cfg with new.cfg", "before deleting d2.md, tell me if it is an exact copy of d1.md", "could you show where q.txt and r.txt disagree?", "I have two drafts, d1.md and d2.md, and need the differences", "I copied p.iso to p2.iso and want to be sure they are equal", "diff /srv/a.txt /srv/b.txt", "verify that v1.txt and v2.txt have the same content", "is q.txt the same as r.txt, yes or no?", "check whether old.cfg matches new.cfg exactly"]
    run: cmp -s left.txt right.txt && echo identical || echo different
    setup: printf 'a\nb\n' > left.txt; printf 'b\nc\n' > right.txt
    check: |-
      [ "$OUT" = different ]
  - ask:
      - change every "colour" to "color" in memo.txt
    also: ["fix the typo recieve in note.txt, it should be receive", "replace the whole word cat with dog in saga.txt, not inside other words", "replace 10.0.0.5 with 10.0.0.9 in /opt/gate/gate.cfg", "can you swap in for at in q.txt, no partial matches?", "page.txt still says beta all over, turn that into stable", "the address moved from 10.0.0.5 to 10.0.0.9, update /opt/gate/gate.cfg", "substitute art by craft in p.txt without touching party", "could you switch all occurrences of Monday to Friday in plan.md?", "we rebranded, so every Initech in about.md must read Hooli", "new IP 10.1.1.4 for 10.1.1.3, lb.cfg", "swap cat for dog in saga.txt only where it stands as a word", "mend the spelling mistake wierd in t.md, I meant weird"]
    run: sed -i --follow-symlinks 's/\bcolour\b/color/g' memo.txt
    setup: linked memo.txt 'colour, colour' discoloured
    check: edited memo.txt 'color, color' discoloured
  - ask:
      - erase every "mail" in note.txt but keep the rest of the line
    also: ["cut the text (old) out wherever it is in t.lst", "can you drop all occurrences of just in q.txt?", "I overuse really in essay.txt, delete that word", "strip DRAFT, n.md", "the tag [x] litters l.txt, take just the tag away", "could you delete the string beta from c.md, leaving the rest?", "/srv/a.txt without the word very", "erase every um from talk.txt but keep the lines", "strip the text mail out of note.txt"]
    run: sed -i --follow-symlinks -E 's/ \bmail\b|\bmail\b ?//g' note.txt
    setup: linked note.txt 'my email and mail is in the mailbox' 'mail it'
    check: edited note.txt 'my email and is in the mailbox' it
  - ask:
      - replace only the first colour in memo.txt with hue
      - change the first occurrence of colour to hue in memo.txt
    also: ["swap the initial match of red for blue in c.css, not the rest", "substitute just the earliest cat in s.txt by dog", "later ones are fine, but the first 2019 in h.txt should be 2020", "can you replace old with new one time only in l.txt?", "only the first Draft in p.md is wrong, make it Final", "t.md: 1st TBD to done", "could you change a single occurrence, the first, of Al to Bo in n.txt?", "first foo only to bar in /srv/a.txt", "in memo.txt swap colour for hue just once"]
    run: sed -i --follow-symlinks '0,/\bcolour\b/s//hue/' memo.txt
    setup: linked memo.txt colours colour colour
    check: edited memo.txt colours hue colour
  - ask:
      - on the lines with Mia, replace open with shut in jobs.txt
      - in jobs.txt change open to shut only where the line mentions Mia
    also: ["can you update the milk row of q.txt from 1 to 2?", "Cy has paid, so unpaid becomes paid on that line of r.txt", "could you swap red for blue in lines matching title in c.css?", "substitute no by yes just on the line of Al in rsvp.txt", "switch pending to done for the entry deploy in t.md", "only lines containing prod in h.lst should go from v1 to v2", "mark Mia's line in jobs.txt as shut instead of open", "/srv/a.txt, Bo row: due to paid", "rent line, 800 to 900, n.txt"]
    run: sed -i --follow-symlinks '/Mia/s/\bopen\b/shut/g' jobs.txt
    setup: linked jobs.txt 'Mia open reopen' 'Lev open'
    check: edited jobs.txt 'Mia shut reopen' 'Lev open'
  - ask:
      - on line 2 of memo.txt change cold to icy
      - replace cold with icy in memo.txt, on line 2 only
    also: ["edit only the third line of a.txt, swapping yes for no", "line 30 of main.c should say max instead of min", "correct one word at line number 120 in index.html", "in line 7 of app.py, replace foo by bar", "fix the typo on line 14 of notes.md", "substitute 5 for 3 on line 9 of run.sh"]
    run: sed -i --follow-symlinks '2s/cold/icy/' memo.txt
    setup: linked memo.txt cold 'so cold' cold
    check: edited memo.txt cold 'so icy' cold
  - ask:
      - replace the path /var/old with /srv/new in relay.env
      - change /var/old to /srv/new in relay.env
    also: ["can you repoint every /old/bin in cron.txt at /new/bin?", "we moved the data, so /mnt/d1 in job.ini must be /mnt/d2", "relay.env should point to /srv/new instead of /var/old", "the slashes break my sed, turn /etc/v1 into /etc/v2 in s.txt", "swap the directory /home/al for /home/bo in p.conf", "could you update the location /var/www to /srv/www in site.conf?", "app.cfg: /tmp/x becomes /data/x", "change the URL http://a.test/x to http://b.test/y in l.md", "/usr/a to /opt/b in run.sh"]
    run: sed -i --follow-symlinks 's|/var/old|/srv/new|g' relay.env
    setup: linked relay.env SPOOL=/var/old/in A=1
    check: edited relay.env SPOOL=/srv/new/in A=1
  - ask:
      - append "See you" to memo.txt
      - add the line "See you" at the end of memo.txt
    also: ["add plums to basket.txt", "add a line to notes.md", "stick Lena on the end of names.txt", "append one more line to todo.txt", "add tape to my list in kit.txt", "append the lines dust and iron to chores.txt", "add sweep to my list in chores.txt", "append \"restarted\" to /srv/pump/run.log", "add the setting timer = 15 to oven.conf", "add flask==3.0.0 to requirements.txt", "can you tack checked onto /opt/m/trail.txt?", "net.conf is missing proxy = none, put it in"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      [ -z "$(tail -c1 memo.txt)" ] || echo "$cr" >> memo.txt
      echo "See you$cr" >> memo.txt
    setup: linked memo.txt one two
    check: edited memo.txt one two 'See you'
  - ask:
      - add "DRAFT" as the first line of memo.txt
      - insert the header "DRAFT" at the top of memo.txt
    also: ["add \"import os\" at the top of rate.py", "add a bash shebang to say.sh", "can you prepend the missing import csv to load.py?", "I get exec format error from go.sh, put the #! line in", "stick a hashbang on tool.sh", "make rate.py import os", "memo.txt should begin with a line DRAFT", "start.sh has no shebang and runs under sh, add one", "give deploy.sh an interpreter line", "could you add a heading line Scores above the content of s.txt?", "story.txt lacks a title, put Dawn at the top", "insert Hello before everything else in m.txt"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      sed -i --follow-symlinks "1i DRAFT$cr" memo.txt
    setup: linked memo.txt one two
    check: edited memo.txt DRAFT one two
  - ask:
      - insert "Sam" after the line containing Bye in memo.txt
      - add a line Sam below Bye in memo.txt
    also: ["add \"- Faster start\" under the Unreleased heading in NEWS.md", "can you add a changelog bullet - Docs to the top section Upcoming?", "I want Note beneath the line matching Warning in r.txt", "put Step 2 right under the Step 1 line in how.txt", "can you slip a new line x in below the marker START of t.cfg?", "could you list - Bo under Members in c.md?", "I fixed a crash, record it under Next in HISTORY.md", "the changelog needs - Dark mode below its 2.0 header", "add a line beta following the one with alpha in g.lst", "Bo belongs just after Al in team.txt, add him", "insert an item - Eggs in the Shopping section of t.md", "log the change - New icon beneath Added in CHANGES.md"]
    run: sed -i --follow-symlinks -E '/Bye/s/\r?$/&\nSam&/' memo.txt
    setup: linked memo.txt 'Bye now' two
    check: edited memo.txt 'Bye now' Sam two
  - ask:
      - insert "Thanks" before the line containing Bye in memo.txt
      - add a line "Thanks" above Bye in memo.txt
    also: ["Thanks goes just ahead of the Bye line of memo.txt", "put Step 0 right over the Step 1 line in how.txt", "could you add tea on the line prior to eggs in buy.txt?", "can you slip a new line x in before the marker STOP of t.cfg?", "I want Note above the line matching Regards in r.txt", "Al belongs just ahead of Bo in team.txt, add him", "add a line alpha preceding the one with beta in g.lst", "above END in d.md, new line Text", "/srv/l.txt: kiwi before lime", "add a line Thanks above Bye in memo.txt", "in memo.txt put Thanks just before the Bye line", "put Thanks right above Bye in memo.txt"]
    run: |-
      cr=$(head -1 memo.txt | tr -dc '\r')
      sed -i --follow-symlinks "/Bye/i Thanks$cr" memo.txt
    setup: linked memo.txt one Bye
    check: edited memo.txt one Thanks Bye
  - ask:
      - replace line 3 of memo.txt with "Hello"
      - change the 3rd line in memo.txt to "Hello"
    also: ["line 3 of memo.txt should read Hello", "rewrite line 1 in t.lst as Title", "I botched the second line in addr.txt, make it Main St", "can you set the third line of q.txt to yes?", "overwrite the fourth line of p.txt with TBD", "could you change line number 10 of c.cfg to off?", "2nd line of n.md to Hi", "line 3 of memo.txt should say Hello now", "/srv/a.txt line 5 = done", "line 7 of poem.txt is wrong, it should read Roses", "change the 3rd line in memo.txt to Hello", "rewrite line 3 in memo.txt as Hello"]
    run: sed -i --follow-symlinks '3s/[^\r]*/Hello/' memo.txt
    setup: linked memo.txt a b c d
    check: edited memo.txt a b Hello d
  - ask:
      - delete lines 2 to 4 of poem.txt
      - remove lines 2 through 4 from poem.txt
    also: ["delete line 3 of memo.txt", "delete the last line of memo.txt", "I pasted a block by mistake at lines 30-35 of m.py, take it out", "can you strike the third line in q.txt?", "the final line of poem.txt is junk, get rid of it", "chop the bottom line off p.txt", "could you cut line number 10 out of c.cfg?", "drop 3rd to 6th line, n.md", "/srv/a.txt minus lines 10-20", "I appended one entry too many to l.txt, undo it", "erase the range from line 5 until 9 in p.txt", "rows 7 to 12 of r.txt are junk, get rid of them"]
    run: sed -i --follow-symlinks '2,4d' poem.txt
    setup: linked poem.txt 1 2 3 4 5
    check: edited poem.txt 1 5
  - ask:
      - delete the lines containing colour from memo.txt
      - remove every line of memo.txt that mentions colour
    also: ["take plums off the list in note.txt", "can you filter the lines with temp out of c.cfg itself?", "Bo left, so erase any line with Bo in rota.txt", "n.txt is cluttered with lines saying DONE, get rid of them", "I bought tea already, drop it from l.txt", "could you strike Dune from my reading list b.txt?", "Cy cancelled, so delete that entry in rsvp.txt", "strip out lines matching obsolete in d.md", "/srv/a.log without DEBUG lines, in place", "cross milk out of my list shop.md", "drop spam rows, m.txt", "could you remove each line that has the word draft in p.txt?"]
    run: sed -i --follow-symlinks '/\bcolour\b/d' memo.txt
    setup: linked memo.txt 'a colour' discoloured colour
    check: edited memo.txt discoloured
  - ask:
      - keep only the lines containing owl in birds.txt
      - delete every line of birds.txt that does not contain owl
    also: ["could you remove everything except lines with ok from c.log?", "h.lst should retain just the entries matching prod", "can you prune q.txt so only lines having red remain?", "throw away all lines without paid in p.lst", "I only care about Rome in trips.txt, drop the other lines", "filter birds.txt in place down to the owl lines", "strip t.md of lines not mentioning Bo", "only 2020 rows stay, n.txt", "/srv/a.log reduced to ERROR lines"]
    run: sed -i --follow-symlinks '/\bowl\b/!d' birds.txt
    setup: linked birds.txt 'owl 1' fowl owl
    check: edited birds.txt 'owl 1' owl
  - ask:
      - remove the blank lines from memo.txt
      - delete empty lines in memo.txt
    also: ["poem.txt is full of gaps, get rid of the empty rows", "can you compact q.txt so no line is empty?", "my paste into l.txt came out double spaced, take out the empty lines", "strip blanks, n.md", "close up the gaps between lines in memo.txt", "drop every empty line of p.txt", "delete whitespace-only lines in t.lst", "could you clear c.cfg of blank lines?", "strip all blank rows out of memo.txt", "no empty lines in /srv/a.txt", "get rid of the empty lines in memo.txt"]
    run: sed -i --follow-symlinks '/^\s*$/d' memo.txt
    setup: linked memo.txt a '' '  ' b
    check: edited memo.txt a b
  - ask:
      - remove the comment lines from memo.txt
      - |-
        delete lines starting with # in memo.txt
    also: ["delete the comments and the empty lines from kiln.conf", "strip # comments out of memo.txt", "s.conf is mostly comments, get rid of them", "clean n.cfg of blank and commented lines", "I only want active settings left in l.env, purge the # lines", "can you erase lines beginning with # in q.txt?", "drop every line starting with a hash from p.ini", "could you clear c.cfg of comments?", "no # lines in /etc/a.conf", "get rid of # comments and blanks in p.ini", "/etc/a.conf: strip out comments and empty lines, in place", "strip comments, n.cfg"]
    run: sed -i --follow-symlinks '/^\s*#/d' memo.txt
    setup: |-
      linked memo.txt '# a' 'b # c' ' # d' e
    check: |-
      edited memo.txt 'b # c' e
  - ask:
      - remove trailing whitespace from memo.txt
      - trim spaces at the end of lines in memo.txt
    also: ["trim the spaces at both ends of each line in saga.txt", "could you get rid of trailing blanks in c.cfg?", "strip leading and trailing whitespace from saga.txt", "the names in r.txt are padded with blanks, clean them", "lines in d.lst start with stray whitespace, take it away", "can you make sure no line of q.txt ends in a space?", "chop spaces and tabs off line ends of t.lst", "git diff shows stray whitespace at line ends of l.js, fix it", "the linter moans about trailing spaces in s.py, clean them", "could you strip the padding around each entry of c.txt?", "left-align all lines in t.txt", "rtrim /srv/a.txt"]
    run: sed -i --follow-symlinks -E 's/[ \t]+(\r?)$/\1/' memo.txt
    setup: linked memo.txt 'a  ' ' b '
    check: edited memo.txt a ' b'
  - ask:
      - remove duplicate lines from memo.txt, keeping the order
      - dedupe memo.txt in place without sorting
    also: ["keep only the first occurrence of each line in memo.txt", "I pasted twice into l.txt, delete the doubles but do not sort", "h.txt has the same entries many times, keep one each in original order", "could you deduplicate c.lst preserving order?", "weed the repeats out of t.md without reordering", "drop repeated lines in p.txt, first one stays", "each line should be in memo.txt only once", "get rid of the repeats in memo.txt", "dedupe /srv/a.txt, no sorting", "can you keep only the first occurrence of each line in q.txt?", "uniq n.lst, same order"]
    run: kept=$(awk -v RS='\r?\n' 'NR == 1 {ORS = RT} !seen[$0]++' memo.txt) && echo "$kept" > memo.txt
    setup: linked memo.txt b a b c a
    check: edited memo.txt b a c
  - ask:
      - sort note.txt and remove its duplicates in place
      - alphabetize and dedupe note.txt itself
    also: ["sort memo.txt in place", "can you arrange q.txt from a to z without repeated entries?", "put the lines of p.txt in alphabetical order", "note.txt should be sorted with no repeats", "reorder t.md alphabetically, overwriting it", "sort -u /srv/a.txt, same file", "could you tidy c.lst into sorted unique lines?", "order t.md, keeping each line once, overwriting it", "tags.txt is messy with doubles, sort and dedupe it", "I cannot find anything in l.txt, arrange it from a to z", "n.lst sorted and deduped", "can you order the entries of q.txt and save it back?"]
    run: |-
      cr=$(head -1 note.txt | tr -dc '\r')
      [ -z "$(tail -c1 note.txt)" ] || echo "$cr" >> note.txt
      sort -u -o note.txt note.txt
    setup: linked note.txt b a c a
    check: edited note.txt a b c
  - ask:
      - add "> " to the start of every line in memo.txt
      - prefix each line of memo.txt with "> "
    also: ["begin all memo.txt lines with \"> \"", "could you put a dash at the beginning of each row in c.txt?", "every entry in h.txt needs www. before it", "I want to quote m.txt, so begin each line with >", "stick a star in front of each line of t.lst", "can you give all lines of q.txt the prefix id_?", "bullet each line, n.md", "prepend // to all lines in p.js", "prefix lines of /srv/a.txt with -"]
    run: sed -i --follow-symlinks 's/^/> /' memo.txt
    setup: linked memo.txt a b
    check: edited memo.txt '> a' '> b'
  - ask:
      - add ";" to the end of every line in birds.txt
      - append ";" to each line of birds.txt
    also: ["suffix lines of /srv/a.txt with .com", "could you tack _old onto all entries of c.lst?", "every name in u.txt needs @corp.test after it", "terminate each row of t.sql with a semicolon", "the sentences in s.txt lack periods, add one at each line end", "can you give each line of q.txt the suffix <br>?", "stick ! behind every line in p.txt", "comma after each line, n.lst", "make all lines of birds.txt end with \";\""]
    run: sed -i --follow-symlinks -E 's/\r?$/;&/' birds.txt
    setup: linked birds.txt owl jay
    check: edited birds.txt 'owl;' 'jay;'
  - ask:
      - convert dos.txt to Unix line endings
      - change CRLF to LF in dos.txt
    also: ["till.sh fails with bad interpreter ^M, fix it and run it", "remove the Windows carriage returns from dos.txt", "get rid of the ^M characters in t.sh", "cure the $'\\r': command not found in p.sh", "can you change q.txt from DOS to Unix format?", "r.sh says required file not found although it exists, sort it out", "make t.sh work again after editing in Notepad", "I see \\r at each line end of l.txt, remove them", "d.sh came from Windows and does not execute, get it going", "could you normalise the newlines of c.md to LF?", "CRLF script go.sh, mend and launch", "get till.sh running, it complains about \\r"]
    run: sed -i --follow-symlinks 's/\r$//' dos.txt
    setup: EOL=$'\r\n' linked dos.txt a b
    check: EOL=$'\n' edited dos.txt a b
  - ask:
      - replace tabs with 4 spaces in dos.txt
      - convert each tab in dos.txt to 4 spaces
    also: ["could you indent c.sh with spaces instead of tabs?", "can you change every tab character in q.txt to four blanks?", "our style bans tabs, so swap them for spaces in l.yml", "s.py raises TabError, turn its tabs into spaces", "get rid of the tabs in dos.txt, 4 spaces each", "untabify /srv/a.py", "dos.txt should use 4 spaces instead of tabs", "expand each tab in p.c to 2 spaces", "convert the tab indentation of t.js to blanks", "tabs to spaces, n.txt"]
    run: sed -i --follow-symlinks 's/\t/    /g' dos.txt
    setup: linked dos.txt $'a\tb' c
    check: edited dos.txt 'a    b' c
  - ask:
      - replace Acme with Zenith in all files under wiki
      - change Acme to Zenith everywhere in the wiki folder
    also: ["replace Acme with Zenith in every .md file in wiki", "could you do a search and replace of red with blue throughout the directory ui?", "swap 2019 for 2020 across the whole folder web", "each .conf in etc saying oldhost must say newhost, other files stay", "recursive replace, cat by dog, docs", "the name Tom is all over the project app, change it to Tim", "can you update v1 to v2 in any file inside api, subfolders too?", "substitute Hooli for Initech in all .py files in src only", "foo to bar in /srv/site *.html", "the .md pages in wiki should say Zenith instead of Acme", "we moved, so every file in conf saying oldhost must say newhost", "Acme is called Zenith now, update everything in wiki"]
    run: grep -rlIZ --exclude-dir={.git,.venv,node_modules} 'Acme' wiki | xargs -0r sed -i 's/\bAcme\b/Zenith/g'
    setup: text 'wiki/a b.md' Acme Acmes; ln -s 'a b.md' wiki/link; installed wiki 'a b.md'
    check: holds 'wiki/a b.md' Zenith Acmes && [ -L wiki/link ] && spared wiki
  - ask:
      - remove trailing whitespace from all .py files under shed
      - trim the line ends of every .py file in shed
    also: ["could you chop end-of-line spaces recursively in the .yml of ci?", "my editor left blanks at line ends in the whole project web", "the linter moans about trailing spaces all over lib, fix the .py files", "trailing blanks across src", "strip line-end spaces in each .md under docs", "clean trailing whitespace throughout the .c files of core", "no .py file in shed should have trailing spaces", "can you tidy trailing whitespace in all .sh files of bin?", "rtrim /srv/app, all .js"]
    run: find shed -type f -name '*.py' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec sed -i -E 's/[ \t]+(\r?)$/\1/' {} +
    setup: text 'shed/a b.py' 'a ' 'b '; ln -s 'a b.py' shed/c.py; installed shed 'a b.py'
    check: holds 'shed/a b.py' a b && [ -L shed/c.py ] && spared shed
  - ask:
      - show lines 2 to 4 of fruit.txt
      - print fruit.txt from line 2 through 4
    also: ["show line 12 of notes.txt", "print just line 40 of run.log", "what is on line 4 of fruit.txt?", "the error points at line 88 of app.js, let me see it", "display only line number 15 in t.lst", "could you extract line 100 up to 110 from q.log?", "I need the second entry of rank.txt", "n.md, 3rd to 6th line", "what does the fifth line of poem.txt say?", "display the range from line 15 until 30 in t.lst", "the bug is between lines 80 and 90 of app.js, let me see them", "could you fetch line 100 from q.log?"]
    run: sed -n '2,4p' fruit.txt
    setup: text fruit.txt a b c d
    check: prints b c d
  - ask:
      - show the lines between BEGIN and FINISH in saga.txt
      - print what is between the markers BEGIN and FINISH of saga.txt
    also: ["block OPEN to CLOSE, n.log", "could you get the section delimited by AAA and ZZZ from q.txt?", "display the passage after Intro and before Outro in t.md", "pull out the part enclosed by HEAD and TAIL in p.txt", "I only need the stretch between CUT1 and CUT2 of r.txt", "/srv/a.txt, text inside START..STOP", "the cert sits between TOP and BOTTOM in b.txt, show it", "what is written between the lines ON and OFF in c.cfg?", "extract the block from BEGIN to FINISH in saga.txt, without the markers"]
    run: sed '0,/BEGIN/d; /FINISH/,$d' saga.txt
    setup: text saga.txt a BEGIN b FINISH c
    check: prints b
  - ask:
      - how many lines are in fruit.txt?
      - count the lines of fruit.txt
    also: ["count the lines in /data/mill/a.log", "save the number of lines in fruit.txt to tally.txt", "can you tally the rows of q.lst into the file k.dat?", "wc -l n.md", "each row of guests.txt is a person, count them", "could you put the line count of c.txt in r.txt?", "tally.txt should say how many lines fruit.txt has", "big.log seems huge, I want its number of lines", "tell me the length of t.lst in lines", "count the lines of fruit.txt and write just the number into tally.txt", "how long is poem.txt, in lines?", "the import was short, give the number of lines in /tmp/rows.tsv"]
    run: grep -c '' fruit.txt
    setup: text fruit.txt pear '' fig
    check: prints 3
  - ask:
      - how many times does the word fig appear in fruit.txt?
      - count occurrences of fig in fruit.txt
    also: ["how many times does fig appear in fruit.txt, ignoring case?", "how often is moon used in poem.txt?", "several per line are possible, I want every hit of cat in s.txt counted", "tally the mentions of Alice in book.txt", "I think I overuse just in p.md, count it", "how often does todo occur in plan.md, upper or lower case?", "number of times retry appears in a.log regardless of case", "could you count the instances of the word error in q.txt?", "count each use of very in essay.txt", "how often does fig come up in fruit.txt", "case-insensitive count of every whale in /srv/b/moby.txt", "count the occurrences of fig in fruit.txt, in any case"]
    run: grep -ow 'fig' fruit.txt | wc -l
    setup: text fruit.txt 'fig fig' figs fig
    check: prints 3
  - ask:
      - show the 2 most frequent words in saga.txt with their counts
      - top 2 words of saga.txt and how often they occur
    also: ["what is the most common word in fruit.txt?", "for a tag I need the highest-frequency word of s.txt", "I repeat myself in p.md, tell me the word I use the most", "could you work out the most repeated word of q.txt?", "which word occurs most often in poem.txt?", "list the 2 commonest words in saga.txt with numbers", "find the word used most in essay.txt", "rank the words of p.txt by use, first 3", "make a word frequency table of t.txt, 20 rows", "name the commonest term in book.txt", "could you count each word in q.txt and show the leading 4?", "which word comes up the most in fruit.txt"]
    run: grep -oE '\w+' saga.txt | tr A-Z a-z | sort | uniq -c | sort -nr | head -n 2
    setup: echo 'a b A c b a' > saga.txt
    check: |-
      [ "$(echo $OUT)" = '3 a 2 b' ]
  - ask:
      - count how often each line occurs in fruit.txt
      - frequency table of fruit.txt, most common first
    also: ["rank the lines of t.log by number of repeats", "could you group identical lines of q.txt with their counts?", "v.txt has one vote per line, I want the count for each", "how many times does each name show up in names.txt?", "tally each distinct entry of votes.txt", "I need a frequency table of the values in m.lst", "line frequencies, /srv/a.txt", "histogram of n.lst", "tally the entries in fruit.txt"]
    run: tr -d '\r' < fruit.txt | sort | uniq -c | sort -nr
    setup: text fruit.txt fig pear fig
    check: |-
      [[ $OUT == *'2 fig'*'1 pear' ]]
  - ask:
      - which lines are duplicated in fruit.txt?
      - show repeated entries in fruit.txt
    also: ["list the lines occurring more than once in ids.txt", "someone signed up twice in v.txt, tell me who", "I suspect repeats in m.lst, print them", "could you find the entries that repeat in q.txt?", "are there any duplicate lines in names.txt?", "what's listed twice in fruit.txt", "show the doubles of t.log", "dupes in /srv/a.txt", "repeated entries, n.lst", "find lines appearing more than once in fruit.txt", "any repeats in fruit.txt"]
    run: tr -d '\r' < fruit.txt | sort | uniq -d
    setup: text fruit.txt fig pear fig
    check: prints fig
  - ask:
      - how many unique lines are in fruit.txt?
      - count the distinct entries of fruit.txt
    also: ["v.txt lists visitors many times, I want how many different ones", "tally the lines of t.log, ignoring repeats", "doubles do not count, give me the unique total of m.lst", "how many different names does names.txt hold?", "number of different entries, n.lst", "could you count the entries of q.txt after deduplication?", "distinct line count, /srv/a.txt", "count the distinct values in ids.txt", "number of different lines in fruit.txt", "how many different entries are in fruit.txt", "count fruit.txt's lines ignoring repeats"]
    run: tr -d '\r' < fruit.txt | sort -u | wc -l
    setup: text fruit.txt fig pear fig
    check: prints 2
  - ask:
      - sort fruit.txt, remove duplicates and save as once.txt
      - write the unique sorted lines of fruit.txt to once.txt
    also: ["merge east.txt and west.txt into birds.txt, sorted and without duplicates", "sort fruit.txt alphabetically into ordered.txt", "can you arrange q.txt from a to z, output in r.txt?", "v.txt has repeats, I want a clean sorted copy v2.txt", "combine east.txt with west.txt as birds.txt, each line once", "once.txt should be fruit.txt in order without repeats", "could you make idx.txt with the unique entries of words.txt?", "two mailing lists m1.txt and m2.txt overlap, I want one clean m.txt", "al.txt and bo.txt share items, join them in order without doubles as us.txt", "union x.lst y.lst, z.lst", "the printer needs m.lst in alphabetical order in p.lst", "dedupe and alphabetize names.txt into abc.txt"]
    run: tr -d '\r' < fruit.txt | sort -u > once.txt
    setup: text fruit.txt pear fig pear
    check: lists once.txt fig pear
  - ask:
      - sort laps.txt numerically, descending, into ranked.txt
      - save the numbers of laps.txt from highest to lowest in ranked.txt
    also: ["10 sorts before 9 in m.txt, I want true number order, biggest first, in m2.txt", "can you arrange the figures of q.txt by value into z.txt?", "rank the values in t.txt by size into top.txt", "could you write pts.txt from highest to lowest to best.txt?", "/srv/n.txt high to low into /srv/o.txt", "the board b.txt needs the scores of h.txt in decreasing order", "order the numbers of p.dat largest first and save as r.dat", "numeric sort, v.lst to s.lst", "write laps.txt biggest first to ranked.txt"]
    run: tr -d '\r' < laps.txt | sort -nr > ranked.txt
    setup: text laps.txt 10 2 30
    check: lists ranked.txt 30 10 2
  - ask:
      - add up the numbers in laps.txt
      - what is the sum of laps.txt?
    also: ["bills.txt has one amount per line, I want the total", "what do the numbers in pts.txt come to?", "I logged my hours in h.txt and need them added together", "could you compute the sum of the integers in q.txt?", "sum the values in p.dat", "tot up the figures of t.txt", "what does laps.txt add up to", "sum of /srv/a/n.txt", "total, costs.lst", "total of the values in laps.txt, one per line", "what do the numbers in laps.txt come to"]
    run: awk '{s += $1} END {printf "%.15g\n", s}' laps.txt
    setup: text laps.txt 1000000.5 '' 2
    check: prints 1000002.5
  - ask:
      - what is the average of the numbers in laps.txt?
      - mean value of laps.txt
    also: ["marks.txt has one grade per line, I want the average", "could you compute the avg of the figures in q.txt?", "I logged my sleep in h.txt and need the mean", "work out the arithmetic mean of t.txt", "average the values in p.dat", "average the lines in laps.txt", "mean of /srv/a/n.txt", "avg, temps.lst", "what is the mean value in pts.txt?"]
    run: awk '/[0-9]/ {s += $1; n++} END {print s / n}' laps.txt
    setup: text laps.txt 10 '' n/a 20
    check: prints 15
  - ask:
      - which lines are in both left.txt and right.txt?
      - common entries of left.txt and right.txt
    also: ["show the overlap of v1.txt with v2.txt", "two lists d1.lst and d2.lst, I need what they have in common", "could you find the items present in each of q.txt and r.txt?", "which names appear in mon.txt as well as tue.txt?", "I want the people who are on paid.txt and also on came.txt", "list the entries shared by old.txt and new.txt", "what do left.txt and right.txt share", "intersection of /srv/a.txt and /srv/b.txt", "common lines, x.lst y.lst", "intersection of left.txt and right.txt", "overlap of left.txt and right.txt"]
    run: comm -12 <(tr -d '\r' < left.txt | sort -u) <(tr -d '\r' < right.txt | sort -u)
    setup: text left.txt a b; text right.txt b c
    check: prints b
  - ask:
      - which lines are in left.txt but not in right.txt?
      - entries of left.txt missing from right.txt
    also: ["show what only left.txt has compared to right.txt", "I want the people on invited.txt who are absent from came.txt", "could you find the items unique to q.txt compared with r.txt?", "I need what all.lst has that done.lst lacks", "which names appear only in mon.txt and not tue.txt?", "/srv/a.txt minus /srv/b.txt", "subtract the lines of v2.txt from v1.txt", "what from left.txt is missing in right.txt", "list the entries of old.txt missing from new.txt", "only in x.lst, not y.lst", "entries only left.txt has, compared with right.txt"]
    run: comm -23 <(tr -d '\r' < left.txt | sort -u) <(tr -d '\r' < right.txt | sort -u)
    setup: text left.txt a b; text right.txt b c
    check: prints a
  - ask:
      - join the lines of fruit.txt with commas
      - turn fruit.txt into one comma-separated line
    also: ["n.lst on a single line", "the form wants m.lst as a, b, c rather than one per line", "can you glue the lines of q.txt together with semicolons?", "I need the ids of v.txt in one line for a query", "collapse t.lst to a comma list", "merge all rows of p.txt into one, separated by commas", "could you turn the newlines of names.txt into commas?", "print fruit.txt on a single line with commas between", "/srv/a.txt as one comma-separated line"]
    run: tr -d '\r' < fruit.txt | paste -sd,
    setup: text fruit.txt pear 'red fig'
    check: |-
      [ "$OUT" = 'pear,red fig' ]
  - ask:
      - print the second word of each line in jobs.txt
      - show word 2 of every line of jobs.txt
    also: ["show the part before the colon on each line of keys.txt", "extract the second space-separated field from jobs.txt", "r.txt has key:value rows, I only want the keys", "could you cut whitespace column 2 out of q.txt and show it?", "take the text up to the first semicolon in p.txt", "what stands in front of the delimiter : in c.txt?", "I need the fourth token of all lines in d.out", "r.txt has name then score, I just want the scores", "get the user part ahead of @ from each row of t.lst", "/srv/a.txt first words", "3rd field, n.lst", "take only the leading word per line in t.txt"]
    run: awk '{print $2}' jobs.txt
    setup: text jobs.txt 'Mia  open' 'Lev shut'
    check: prints open shut
  - ask:
      - extract the email addresses from mail.txt
      - list the unique emails in mail.txt
    also: ["pull every mail address out of p.md", "which e-mail addresses appear in mail.txt?", "I must write to everyone in thread.txt, get me their addresses", "could you collect the e-mails mentioned in q.txt?", "contacts are buried in d.txt, fish out the emails", "grab all the emails found in t.log", "which email addresses come up in mail.txt", "which email addresses occur in cv.txt?", "emails in /srv/a.txt", "e-mail list from n.html", "pull the emails out of mail.txt"]
    run: grep -oE '[[:alnum:]._%+-]+@[[:alnum:].-]+\.[[:alpha:]]+' mail.txt | sort -u
    setup: printf 'ask jo@example.org or see https://example.org/x from 10.1.2.3\n' > mail.txt
    check: |-
      [ "$OUT" = jo@example.org ]
  - ask:
      - extract the URLs from mail.txt
      - list the web links in mail.txt
    also: ["pull every http address out of mail.txt", "grab all http and https links found in t.log", "I want to check the links of doc.rst, list them", "could you collect the URLs mentioned in q.txt?", "websites are buried in d.txt, fish out the urls", "which hyperlinks occur in cv.txt?", "URL list from n.html", "links in /srv/a.txt", "pull every web address out of p.md"]
    run: grep -oP 'https?://[^\s"<>]+' mail.txt
    setup: text mail.txt 'see https://example.org/x' end
    check: |-
      [ "$OUT" = https://example.org/x ]
  - ask:
      - extract the IP addresses from mail.txt
      - list the unique IPs in mail.txt
    also: ["pull every IP out of p.txt", "I need a block list, get me the IPs in report.txt", "could you collect the distinct IPv4 addresses mentioned in q.txt?", "which IPs occur in trace.txt?", "hosts are buried in d.txt, fish out the dotted addresses", "grab all the ip addresses found in t.out", "which IPv4 addresses appear in mail.txt?", "IPs in /srv/a.log", "IPv4 list from n.conf"]
    run: grep -oE '([0-9]{1,3}\.){3}[0-9]{1,3}' mail.txt | sort -u
    setup: printf 'ask jo@example.org or see https://example.org/x from 10.1.2.3\n' > mail.txt
    check: |-
      [ "$OUT" = 10.1.2.3 ]
  - ask:
      - convert saga.txt from Latin-1 to UTF-8 as clean.txt
      - re-encode saga.txt, which is ISO-8859-1, to UTF-8 in clean.txt
    also: ["could you turn the UTF-16 file c.txt into UTF-8 w.txt?", "can you fix the character set of q.txt, output z.txt?", "accents in m.txt are garbled, make a UTF-8 version m2.txt", "Python cannot decode d.txt, convert its charset into e.txt", "write a UTF-8 copy clean.txt of the Latin-1 file saga.txt", "transcode p.txt from Windows-1252 to UTF-8 as r.txt", "change the encoding of t.srt to UTF-8 in u.srt", "/srv/a.txt latin1 to utf8, /srv/b.txt", "iconv n.txt into o.txt"]
    run: iconv -f latin1 -t utf-8 saga.txt > clean.txt
    setup: printf '\351\n' > saga.txt
    check: |-
      [ "$(wc -c < clean.txt)" = 3 ]
  - ask:
      - convert fruit.txt to uppercase and save as loud.txt
      - write an all caps copy of fruit.txt to loud.txt
    also: ["make note.txt all uppercase", "loud.txt should be fruit.txt in upper case", "the printer needs l.txt in block capitals, change the file", "could you capitalise the entire content of c.lst in place?", "capital letters version of fruit.txt as loud.txt", "capitalise every letter of t.md into o.md", "upcase everything in p.txt", "leave v.txt alone, I want an upper case version v2.txt", "can you convert the text of q.txt to upper case?", "codes.txt has mixed case, make it all upper", "could you make big.txt from small.txt, uppercased?", "turn all letters of t.md into capitals"]
    run: sed 's/.*/\U&/' fruit.txt > loud.txt
    setup: text fruit.txt pear fig
    check: holds loud.txt PEAR FIG
  - ask:
      - merge all .txt files in mill into whole.txt
      - concatenate the text files of mill in name order as whole.txt
    also: ["combine left.txt and right.txt into both.txt", "stick every .log in /data/mill together in one file whole.txt", "could you join intro.md and main.md to form doc.md?", "both.txt should be left.txt followed by right.txt", "too many small .lst in /var/q, combine them into a single queue.all", "I want one file all.lst with old.lst followed by new.lst", "cat /var/app/*.out into /tmp/all.out", "the tool takes one input, so string all .js in /srv/ui together as bundle.js", "can you stitch q.txt and r.txt together as s.txt?", "glue the .txt pieces of /home/li/parts together in one.txt", "could you put the contents of each .conf in /etc/web in a single file dump.cfg?", "two halves p1.log and p2.log belong together in full.log"]
    run: sed 's/\r$//' mill/*.txt > whole.txt
    setup: text 'mill/a b.txt' 1 2; text mill/c.txt 3 4
    check: lists whole.txt 1 2 3 4
  - ask:
      - tick off laundry in tasks.md
      - mark laundry as done in tasks.md
    also: ["can you put an x in the box for review in q.md?", "milk is bought, so check it off on the checklist d.md", "could you flag the todo item gym as finished in c.md?", "complete the task call Bo in p.md", "set the checkbox of deploy in t.md", "I finished the report, tick it in r.md", "/srv/todo.md: taxes done", "[x] dishes, n.md", "check the box for laundry in tasks.md"]
    seen: |-
      $ head tasks.md
      - [ ] laundry
      - [ ] rent
    run: sed -i --follow-symlinks '/laundry/s/\[ \]/[x]/' tasks.md
    setup: linked tasks.md '- [ ] laundry' '- [ ] rent'
    check: edited tasks.md '- [x] laundry' '- [ ] rent'
  - ask:
      - how many lines in worker.log contain WARN?
      - count the WARN entries in worker.log
    also: ["how many lines of worker.log mention warn, ignoring case?", "write the number of FAIL lines in /data/mill/a.log to /data/mill/n.txt", "how many WARN lines does worker.log have on 2023-05-02?", "tally lines with denied in /var/log/auth and store the figure in /root/d.num", "that day was bad, tell me how many FATAL site.log had on 2022-01-09", "I need a figure for the timeouts recorded in proxy.log", "tot up the failed logins in auth.log", "can you count the lines mentioning retry in sync.log?", "how many lines say timeout in proxy.log, capitals or not?", "tally the bounce lines from Mar 4 in mail.log", "I blame the billing module, so count its ERROR lines in svc.log", "how many errors did deploy.log get?"]
    run: grep -c 'WARN' worker.log
    setup: text worker.log 'INFO up' 'WARN slow' 'WARN WARN'
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - show the lines of worker.log containing WARN
      - grep WARN in worker.log
    also: ["show lines of worker.log with slow or timeout", "can you show what auth.log says about lena?", "search cron.log for failed", "/srv/x/boot.log denied, refused: either", "I suspect the disk, so print the lines about sda from kern.log", "the site crashed, let me see the FATAL messages in site.log", "display whatever in mail.log mentions bounce", "can you find entries matching one of retry, abort in sync.log?", "are there errors in deploy.log?", "I'm tracking two people, so list the auth.log lines with lena or omar", "ERROR lines /var/log/kiln/api.log", "something broke, show whatever in site.log says panic or crash"]
    run: grep 'WARN' worker.log
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [ "$OUT" = $'2023-05-02 WARN slow\n2023-05-02 WARN timeout' ]
  - ask:
      - save the WARN lines of worker.log to alerts.txt
      - extract lines containing WARN from worker.log into alerts.txt
    also: ["collect the FAIL lines of all .log files in /data/mill into bad.txt", "pull each line with denied out of every .txt in /var/auth into d.out", "could you grep TODO from all .md in /home/li into open.md, without file names?", "/srv/web all logs, 404 entries gathered in nf.lst", "alerts.txt should have only worker.log's WARN messages", "grep failed in cron.log and dump it in fails.log", "support wants the FATAL lines of site.log, put them in a file crash.txt", "proxy.log is huge, so collect just its timeout lines in slow.log", "I need the refund rows of every .csv in /srv/sales together in back.csv", "can you store the errors from deploy.log in bad.log?", "could you export everything mentioning lena in auth.log to lena.txt?", "filter worker.log for WARN and write the matches to alerts.txt"]
    run: grep 'WARN' worker.log > alerts.txt
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [ "$(wc -l < alerts.txt)" = 2 ]
  - ask:
      - save the lines of worker.log without INFO to rest.log
      - filter out INFO lines from worker.log into rest.log
    also: ["could you save what doesn't contain NOTICE in mail.log to left.log?", "/var/log/kiln/api.log minus DEBUG > lean.log", "heartbeat spam drowns site.log, give me a copy without it as clear.log", "exclude the healthcheck entries of proxy.log and write real.log", "I don't care about ping lines, so put all the others of net.log in other.txt", "leave out the INFO noise of worker.log, the rest goes in rest.log", "copy cron.log to quiet.log skipping lines with OK", "rest.log should be worker.log minus INFO", "non-TRACE lines of boot.log to short.log", "can you omit DEBUG from sync.log and store the remainder in trim.log?", "write everything except INFO entries of worker.log to rest.log"]
    run: grep -v 'INFO' worker.log > rest.log
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [ "$(wc -l < rest.log)" = 2 ]
  - ask:
      - count the entries per level in worker.log
      - how many messages of each severity are in worker.log?
    also: ["break down worker.log by log level", "tally INFO, WARN and ERROR separately in svc.log", "I need an overview of cron.log grouped by message type", "can you give me a count for every level in mail.log?", "sync.log is noisy, show how many lines each level has", "what's the distribution of log levels in deploy.log?", "level counts /var/log/kiln/api.log", "/srv/x/boot.log severity histogram", "summarize site.log by severity"]
    seen: |-
      $ head worker.log
      2023-05-02 WARN slow
    run: awk '{print $2}' worker.log | sort | uniq -c | sort -nr
    setup: printf '2023-05-01 INFO up\n2023-05-02 WARN slow\n2023-05-02 WARN timeout\n' > worker.log
    check: |-
      [[ $OUT == *'2 WARN'* ]]
  - ask:
      - what is the most common ERROR message in kiln.log?
      - most frequent ERROR text in kiln.log
    also: ["I can fix only one bug, tell me the error that dominates svc.log", "sync.log is flooded, show which warning comes up the most", "could you identify the most repeated CRITICAL message of mail.log?", "boot.log commonest WARN", "find the FATAL that occurs most often in site.log", "what error do we get most frequently in deploy.log?", "name the number one failure reason in cron.log", "top error message /var/log/x/api.log", "which ERROR repeats the most in kiln.log"]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: grep -oP 'ERROR\W*\K[^\r]*' kiln.log | sort | uniq -c | sort -nr | head -1
    setup: text kiln.log '09:00 ERROR jam' '09:01 INFO up' '09:02 ERROR too hot' '09:03 ERROR jam'
    check: |-
      [[ $OUT == *' 2 jam' ]]
  - ask:
      - count the ERROR lines per day in kiln.log
      - how many ERROR entries on each date in kiln.log?
    also: ["break the failures of cron.log down by date", "I'm charting timeouts, so give the daily number in sync.log", "is it getting worse, show day by day error counts from svc.log", "tally the FATAL lines for every day in site.log", "could you group the denied entries of auth.log by day?", "how many warnings did each day have in deploy.log?", "errors by date /var/log/x/api.log", "boot.log WARN per day", "daily ERROR totals of kiln.log"]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: grep 'ERROR' kiln.log | cut -c1-10 | sort | uniq -c
    setup: printf '2022-06-01 09:00:00 INFO ready user=nia\n2022-06-01 10:05:00 ERROR jam user=nia\n2022-06-02 10:20:00 ERROR heat user=ode\n2022-06-02 11:30:00 ERROR jam user=nia\n' > kiln.log
    check: |-
      [[ $OUT == *'1 2022-06-01'*'2 2022-06-02' ]]
  - ask:
      - show the lines of kiln.log between 10:00 and 11:00
      - entries in kiln.log from 10:00 until 11:00
    also: ["what was logged in kiln.log in the time window 10:00 to 11:00?", "I only care about 12:00 till 13:00 in sync.log", "slice cron.log to the period 23:00 through 23:45", "could you pull the time range 18:30 to 19:00 from auth.log?", "the outage ran from 16:05 to 16:40, show that stretch of svc.log", "print the part of site.log timed between 08:00 and 09:15", "what happened between 03:00 and 04:00 in deploy.log?", "/var/log/x/api.log 14:00-14:30", "boot.log from 02:10 to 02:20"]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: awk '$2 >= "10:00" && $2 < "11:00"' kiln.log
    setup: printf '2022-06-01 09:00:00 INFO ready user=nia\n2022-06-01 10:05:00 ERROR jam user=nia\n2022-06-02 10:20:00 ERROR heat user=ode\n2022-06-02 11:30:00 ERROR jam user=nia\n' > kiln.log
    check: |-
      [[ $OUT == *jam*heat* && $OUT != *ready* && $OUT != *11:30* ]]
  - ask:
      - list the distinct user values in kiln.log
      - which users appear as user= in kiln.log?
    also: ["could you extract the code= field from auth.log, deduplicated?", "lines in sync.log carry peer=NAME, give me the set of names", "print what follows job= in cron.log without repeats", "I need to know which accounts show up after account= in svc.log", "pull the different session ids out of site.log", "extract every user from kiln.log, once each", "unique host= values /var/log/x/api.log", "what tenant= values occur in deploy.log?", "boot.log distinct pid="]
    seen: |-
      $ head kiln.log
      2022-06-01 10:05:00 ERROR jam user=nia
    run: grep -oP 'user=\K\S+' kiln.log | sort -u
    setup: printf '2022-06-01 09:00:00 INFO ready user=nia\n2022-06-01 10:05:00 ERROR jam user=nia\n2022-06-02 10:20:00 ERROR heat user=ode\n2022-06-02 11:30:00 ERROR jam user=nia\n' > kiln.log
    check: |-
      [ "$OUT" = $'nia\node' ]
  - ask:
      - count the ERROR lines in kiln.log and its rotated copies
      - how many ERROR entries in kiln.log*, including the gzipped ones?
    also: ["logrotate split svc.log, I need the errors over all the pieces", "boot.log plus rotations, WARN total", "some of sync.log is gzipped by now, count retry in old and new", "how often does denied occur in auth.log including rotated files?", "tally failed across cron.log, cron.log.1 and cron.log.2.gz", "could you count panic in every generation of gw.log?", "count timeouts in site.log with its archives", "FATAL count /var/log/x/api.log* incl gz", "total ERROR count over kiln.log and the compressed older logs"]
    run: zcat -f kiln.log* | grep -c 'ERROR'
    setup: printf 'ERROR a\n' > kiln.log; printf 'ERROR b\nINFO up\n' > kiln.log.1; gzip kiln.log.1
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - top 2 IPs in edge.log with their request counts
      - list the 2 busiest client addresses of edge.log
    also: ["which IP made the most requests in web.log?", "how many unique IPs are in web.log?", "I want to block the worst offender, so tell me the commonest source address in gw.log", "/srv/x/hits.log distinct clients, number", "count requests per IP in edge.log and show the first 2", "can you identify the most active IP of front.log?", "number of different visitors in web.log", "someone is hammering us, get the IP with most hits from site.log", "name the noisiest host in edge.log", "tally addresses in edge.log, each only once", "marketing wants to know how many different people came, see site.log", "hits.log 5 heaviest clients"]
    seen: |-
      $ head edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50
    run: awk '{print $1}' edge.log | sort | uniq -c | sort -nr | head -2
    setup: printf '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n' > edge.log
    check: |-
      [[ $OUT == *'2 10.1.0.2'*'1 10.1.0.1' ]]
  - ask:
      - how many requests in web.log returned status 503?
      - count the 503 responses in web.log
    also: ["how many requests in edge.log had a 5xx status?", "number of HTTP 503 errors in web.log", "tally responses with any code from 500 to 599 in proxy.log", "users report broken links, tell me how many 404s site.log has", "the gateway was flaky, I need the number of HTTP 502 replies in gw.log", "could you count statuses starting with 5 in front.log?", "how often did we answer 503 in web.log", "count the server errors, 500 and above, in edge.log", "how many hits ended in status 301 in cdn.log?", "for the SLA I need the number of server-side failures in api-access.log", "how many 3xx redirects are in cdn.log?", "tally the requests that got a 403 in proxy.log"]
    seen: |-
      $ head web.log
      10.0.0.1 - - [01/May/2023:10:00:00 +0000] "GET /a HTTP/1.1" 200 50
    run: awk '$9 == 503' web.log | wc -l
    setup: printf '10.0.0.1 - - [01/May/2023:10:00:00 +0000] "GET /a HTTP/1.1" 200 50\n10.0.0.2 - - [01/May/2023:10:00:01 +0000] "GET /b HTTP/1.1" 503 20\n10.0.0.2 - - [01/May/2023:10:00:02 +0000] "GET /a HTTP/1.1" 200 50\n' > web.log
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - count the requests per status code in edge.log
      - how many responses of each HTTP status are in edge.log?
    also: ["break down edge.log by response code", "hits.log codes with counts", "I need a health overview, show how often each code occurs in gw.log", "tally 200s, 404s and 500s separately in proxy.log", "is the API OK, summarize the response statuses of api-access.log", "could you give a count for every status in front.log?", "status histogram /var/log/nginx/access.log", "what's the distribution of HTTP codes in cdn.log?", "group the requests of site.log by status"]
    seen: |-
      $ head edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50
    run: awk '{print $9}' edge.log | sort | uniq -c | sort -nr
    setup: printf '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n' > edge.log
    check: |-
      [[ $OUT == *'2 404'* && $OUT == *'1 502'* ]]
  - ask:
      - which paths returned 404 in edge.log?
      - list the distinct URLs with status 404 in edge.log
    also: ["I'm writing redirects and need the missing pages from gw.log", "print the endpoints that answered 403 in proxy.log", "could you list each URL with code 301 in front.log once?", "some routes fail with 502, name them from api-access.log", "find the broken links in site.log", "hits.log not-found paths", "show the pages that got a 404 in edge.log", "what resources gave 401 in cdn.log?", "500 URLs /var/log/nginx/access.log"]
    seen: |-
      $ head edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50
    run: awk '$9 == 404 {print $7}' edge.log | sort -u
    setup: printf '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 502 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n10.1.0.2 - - [02/Jun/2022:09:00:00 +0000] "GET /x HTTP/1.1" 404 50\n' > edge.log
    check: |-
      [ "$OUT" = /x ]
