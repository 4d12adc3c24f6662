version: 1
recipes:
  - ask:
      - delete lines 2 to 4 of poem.txt
      - remove lines 2 through 4 from poem.txt
      - cut lines 2-4 out of poem.txt
    also: ["/srv/a.txt minus lines 10-20", "drop 3rd to 6th line, n.md", "erase the range from line 5 until 9 in p.txt", "chop off the first 3 lines of t.log", "rows 7 to 12 of r.txt are junk, get rid of them", "I pasted a block by mistake at lines 30-35 of m.py, take it out", "could you strike lines 1 through 8 of c.cfg?", "can you delete everything from line 15 to line 18 in q.txt?"]
    run: |
      sed -i '2,4d' poem.txt
    setup: seq 5 > poem.txt
    check: '[ "$(xargs < poem.txt)" = ''1 5'' ]'
  - ask:
      - insert "Chorus" as line 3 of poem.txt
      - put "Chorus" at line 3 of poem.txt, moving the rest down
      - add a new line "Chorus" before line 3 of poem.txt
    also: ["/srv/a.txt: new line 5, Break", "Hi at position 2, n.md", "slip the text Note in as the fourth line of p.txt", "squeeze Bo in at line number 7 of t.lst", "step 6 is missing in how.txt, insert Stir as line 6", "I want Subtitle to become the second line of d.md without overwriting", "could you insert x=1 ahead of line 10 in c.cfg?", "can you add Pause at row 8 of q.txt?"]
    run: |
      sed -i '3i Chorus' poem.txt
    setup: seq 3 > poem.txt
    check: '[ "$(xargs < poem.txt)" = ''1 2 Chorus 3'' ]'
  - ask:
      - keep only the lines containing owl in birds.txt
      - delete every line of birds.txt that does not contain owl
      - filter birds.txt in place down to the owl lines
    also: ["/srv/a.log reduced to ERROR lines", "only 2020 rows stay, n.txt", "throw away all lines without paid in p.lst", "strip t.md of lines not mentioning Bo", "I only care about Rome in trips.txt, drop the other lines", "h.lst should retain just the entries matching prod", "could you remove everything except lines with ok from c.log?", "can you prune q.txt so only lines having red remain?"]
    run: |
      sed -i '/owl/!d' birds.txt
    setup: printf 'owl 1\njay\n' > birds.txt
    check: '[ "$(cat birds.txt)" = ''owl 1'' ]'
  - ask:
      - replace the line containing owl with "no birds" in birds.txt
      - in birds.txt, change the whole owl line to "no birds"
      - rewrite the line of birds.txt that mentions owl as "no birds"
    also: ["/srv/a.txt: Status line becomes Status: done", "entire Date row to Date: none, n.md", "overwrite the line starting with Author in p.txt by Author: Bo", "swap the full line matching TBD in t.md for Settled", "the line about rent in b.txt is outdated, it should read rent 900", "I want whichever line has Owner in r.txt replaced by Owner: Al", "could you substitute the complete line with old in c.cfg by new?", "can you make the Title line of q.txt say Title: Dawn?"]
    run: |
      sed -i '/owl/c no birds' birds.txt
    setup: printf 'owl 1\njay\n' > birds.txt
    check: '[ "$(xargs < birds.txt)" = ''no birds jay'' ]'
  - ask:
      - add ";" to the end of every line in birds.txt
      - append ";" to each line of birds.txt
      - make all lines of birds.txt end with ";"
    also: ["suffix lines of /srv/a.txt with .com", "comma after each line, n.lst", "stick ! behind every line in p.txt", "terminate each row of t.sql with a semicolon", "every name in u.txt needs @corp.test after it", "the sentences in s.txt lack periods, add one at each line end", "could you tack _old onto all entries of c.lst?", "can you give each line of q.txt the suffix <br>?"]
    run: |
      sed -i 's/$/;/' birds.txt
    setup: printf 'owl\njay\n' > birds.txt
    check: '[ "$(xargs < birds.txt)" = ''owl; jay;'' ]'
  - ask:
      - number the lines of birds.txt like "1. owl" and save as ranks.txt
      - write birds.txt to ranks.txt with "1. ", "2. " before the lines
      - make ranks.txt a numbered list of birds.txt
    also: ["/srv/a.txt with line numbers to /srv/b.txt", "enumerate n.lst into o.lst", "prefix each line of p.txt with its number, output in r.txt", "add line numbering to a copy c.md of t.md", "we discuss s.txt by line, so I want a numbered version s2.txt", "the steps in how.txt need numbers in front, put that in steps.txt", "could you index the rows of c.lst from 1 into d.lst?", "can you put a running number on each line of q.txt in z.txt?"]
    run: |
      awk '{print NR ". " $0}' birds.txt > ranks.txt
    setup: printf 'owl\njay\n' > birds.txt
    check: grep -x '2. jay' ranks.txt
  - ask:
      - show the lines between BEGIN and FINISH in saga.txt
      - print what is between the markers BEGIN and FINISH of saga.txt
      - extract the block from BEGIN to FINISH in saga.txt, without the markers
    also: ["/srv/a.txt, text inside START..STOP", "block OPEN to CLOSE, n.log", "pull out the part enclosed by HEAD and TAIL in p.txt", "display the passage after Intro and before Outro in t.md", "I only need the stretch between CUT1 and CUT2 of r.txt", "the cert sits between TOP and BOTTOM in b.txt, show it", "what is written between the lines ON and OFF in c.cfg?", "could you get the section delimited by AAA and ZZZ from q.txt?"]
    run: |
      sed '0,/BEGIN/d; /FINISH/,$d' saga.txt
    setup: printf 'BEGIN\nb\nFINISH\nc\n' > saga.txt
    check: '[ "$OUT" = b ]'
  - ask:
      - delete the block from BEGIN to FINISH in saga.txt
      - remove the lines between BEGIN and FINISH from saga.txt, markers included
      - cut the BEGIN ... FINISH part out of saga.txt
    also: ["/srv/a.txt without START..STOP block", "drop OPEN through CLOSE, n.cfg", "erase the part enclosed by HEAD and TAIL in p.txt", "strip the passage from Intro until Outro in t.md", "the stretch between CUT1 and CUT2 of r.txt is obsolete, get rid of it", "a tool left a block from TOP to BOTTOM in b.sh, take it out", "could you delete everything between the markers ON and OFF in c.cfg?", "can you wipe the section delimited by AAA and ZZZ from q.txt?"]
    run: |
      sed -i '/BEGIN/,/FINISH/d' saga.txt
    setup: printf 'a\nBEGIN\nb\nFINISH\nc\n' > saga.txt
    check: '[ "$(xargs < saga.txt)" = ''a c'' ]'
  - ask:
      - show the line after owl in birds.txt
      - what comes on the line following owl in birds.txt?
      - print the line right below owl in birds.txt
    also: ["/srv/a.txt, next line after Total", "line under Address, n.md", "display the row that follows Name in p.txt", "get the entry succeeding Bo in t.lst", "the answer is just beneath Question in r.txt, show it", "I need whoever is next after Al in rota.txt", "what is written directly under Key in c.txt?", "could you print the line that follows the match of Error in q.log?"]
    run: |
      grep -m1 -A1 'owl' birds.txt | tail -n 1
    setup: printf 'owl\njay\nemu\n' > birds.txt
    check: '[ "$OUT" = jay ]'
  - ask:
      - show owl in birds.txt with 2 lines of context
      - print the 2 lines before and after owl in birds.txt
      - show what surrounds owl in birds.txt, 2 lines each way
    also: ["/srv/a.log panic, context 5", "3 lines around main, n.c", "display Error in p.log together with its neighbouring lines", "grep crash in t.out plus 4 lines on either side", "the match alone tells me nothing, show 3 lines around fail in r.log", "I need the surroundings of port in c.cfg", "what is near Summary in d.md, a few lines each side?", "could you show timeout in q.log with context?"]
    run: |
      grep -C 2 'owl' birds.txt
    setup: printf '1\n2\n3\nowl\n4\n' > birds.txt
    check: '[ "$(echo $OUT)" = ''2 3 owl 4'' ]'
  - ask:
      - show every 3rd line of poem.txt
      - print lines 3, 6, 9 and so on of poem.txt
      - take one line in 3 from poem.txt
    also: ["/srv/a.txt, each 10th line", "even lines of n.lst", "print every other line of p.txt", "sample each fifth row from t.dat", "r.log is too dense, show only every 100th line", "the answers are on every second line of quiz.txt, list them", "could you thin c.txt to every fourth line?", "can you display the lines of q.txt whose number divides by 7?"]
    run: |
      awk 'NR % 3 == 0' poem.txt
    setup: seq 7 > poem.txt
    check: '[ "$(echo $OUT)" = ''3 6'' ]'
  - ask:
      - list the lines of birds.txt longer than 5 characters
      - which lines in birds.txt exceed 5 characters?
      - show the lines of birds.txt with more than 5 characters
    also: ["/srv/a.py lines over 79 chars", "overlong rows, n.md, limit 100", "print lines wider than 80 columns in p.c", "find the entries of t.lst above 12 letters", "the linter limit is 120, show what is too long in r.js", "names may have 8 characters, I need the longer ones in u.txt", "are any lines of c.txt longer than 72?", "could you pick the words in q.txt with a length above 6?"]
    run: |
      awk 'length > 5' birds.txt
    setup: printf 'owl\npelican\n' > birds.txt
    check: '[ "$OUT" = pelican ]'
  - ask:
      - list the lines of birds.txt that start with pe
      - which entries in birds.txt begin with pe?
      - show the lines beginning with pe in birds.txt
    also: ["/srv/a.txt lines starting ERR", "A-names in n.lst", "print rows having the prefix 2020 in p.log", "pick entries of t.txt whose first letter is B", "I only want lines that open with Note in r.md", "a match in mid-line is no use, show lines of c.cfg starting with db", "which words in w.txt start with un?", "could you show what begins with Q: in q.txt?"]
    run: |
      grep '^pe' birds.txt
    setup: printf 'snipe\npelican\n' > birds.txt
    check: '[ "$OUT" = pelican ]'
  - ask:
      - remove the lines listed in gone.txt from birds.txt
      - delete from birds.txt every entry that is in gone.txt
      - gone.txt names the lines to take out of birds.txt
    also: ["/srv/a.txt purged by /srv/ban.txt", "apply blocklist b.lst to n.lst", "strike everyone in quit.txt off members.txt", "drop the items of done.txt from todo.txt", "people in unsub.txt opted out, erase them from mail.txt", "the hosts in dead.lst are gone, so update h.lst", "could you filter c.txt in place using the exclusions in x.txt?", "can you clear q.txt of all lines found in r.txt?"]
    run: |
      grep -vxFf gone.txt birds.txt > kept.tmp && mv kept.tmp birds.txt
    setup: printf 'owl\nowlet\njay\n' > birds.txt; echo owl > gone.txt
    check: '[ "$(xargs < birds.txt)" = ''owlet jay'' ]'
  - ask:
      - merge east.txt and west.txt into birds.txt, sorted and without duplicates
      - write the union of east.txt and west.txt to birds.txt
      - combine east.txt with west.txt as birds.txt, each line once
    also: ["/srv/a.txt + /srv/b.txt deduped to /srv/c.txt", "union x.lst y.lst, z.lst", "unite old.txt and new.txt in all.txt with no repeats", "pool the entries of p.lst and r.lst into one sorted unique u.lst", "two mailing lists m1.txt and m2.txt overlap, I want one clean m.txt", "al.txt and bo.txt share items, join them in order without doubles as us.txt", "could you consolidate c.txt and d.txt into e.txt, unique and ordered?", "can you make t.txt with the distinct lines from q.txt and s.txt?"]
    run: |
      sort -u east.txt west.txt > birds.txt
    setup: printf 'owl\njay\n' > east.txt; echo owl > west.txt
    check: '[ "$(xargs < birds.txt)" = ''jay owl'' ]'
  - ask:
      - put east.txt and west.txt side by side with a comma in pairs.txt
      - pair each line of east.txt with the same line of west.txt, comma-separated, in pairs.txt
      - join east.txt and west.txt line by line with commas into pairs.txt
    also: ["/srv/a.txt, /srv/b.txt as two columns", "paste x.lst y.lst to z.lst", "zip the lines of names.txt and ages.txt together in p.txt", "place k.txt next to v.txt, row by row, in kv.txt", "first.txt and last.txt belong together per line, I want full.txt", "each row of en.txt needs its row from de.txt beside it in d.txt", "could you combine c.txt and d.txt horizontally into e.txt?", "can you merge q.txt and r.txt column-wise as s.txt?"]
    run: |
      paste -d, east.txt west.txt > pairs.txt
    setup: echo owl > east.txt; echo jay > west.txt
    check: grep -x owl,jay pairs.txt
  - ask:
      - pick a random line from birds.txt
      - show one entry of birds.txt at random
      - choose any line of birds.txt by chance
    also: ["random line, /srv/a.txt", "shuf n.lst, one", "draw a winner from names.txt", "sample 3 random rows of t.dat", "I cannot decide, select a random dish from menu.txt", "the raffle needs a random name out of r.txt", "could you give me a random quote from c.txt?", "can you shuffle q.txt and show one?"]
    run: |
      shuf -n 1 birds.txt
    setup: printf 'owl\njay\n' > birds.txt
    check: grep -x "$OUT" birds.txt
  - ask:
      - sort birds.txt by line length, shortest first
      - order the lines of birds.txt from shortest to longest
      - show birds.txt sorted by length
    also: ["/srv/a.txt by length", "short to long, n.lst", "arrange the words of p.txt by number of characters", "rank the lines in t.md by how long they are", "for a crossword I want w.txt ordered by word length", "I need the briefest entries of r.txt on top", "could you list c.txt in order of increasing length?", "can you sort q.txt on line size?"]
    run: |
      awk '{print length, $0}' birds.txt | sort -ns | cut -d' ' -f2-
    setup: printf 'heron\nowl\n' > birds.txt
    check: '[ "$(echo $OUT)" = ''owl heron'' ]'
  - ask:
      - squeeze repeated blank lines in saga.txt into one
      - collapse runs of empty lines in saga.txt
      - leave at most one blank line in a row in saga.txt
    also: ["/srv/a.txt, single blank lines only", "no double gaps, n.md", "reduce consecutive empty lines of p.txt to one", "condense multiple blank lines in t.py", "r.txt has huge gaps, keep just one empty line between paragraphs", "the linter hates successive blank lines in d.md, merge them", "could you shrink stacked blank rows in c.cfg to a single one?", "can you normalise paragraph spacing in q.txt?"]
    run: |
      sed -i '/^$/N; /^\n$/D' saga.txt
    setup: printf 'a\n\n\n\nb\n' > saga.txt
    check: '[ "$(wc -l < saga.txt)" = 3 ]'
  - ask:
      - keep only the last 2 lines of note.txt
      - cut note.txt down to its last 2 lines
    also: ["/var/log/cron.log trimmed to the final 500 lines, in place", "shrink h.txt so that just its last 20 lines remain", "throw away all but the last 100 lines of /srv/a/out.log"]
    run: |
      tail -n 2 note.txt > tmp.txt && cat tmp.txt > note.txt && rm tmp.txt
    setup: seq 5 > note.txt
    check: '[ "$(cat note.txt)" = $''4\n5'' ]'
  - ask:
      - join the lines of note.txt with commas, in place
      - turn note.txt into one comma-separated line
    also: ["/srv/a/ids.txt rewritten as a single line, comma between items", "collapse hosts.txt to one line with commas and save it back"]
    run: |
      sed -i -z 's/\n$//; s/\n/,/g; s/$/\n/' note.txt
    setup: seq 3 > note.txt
    check: '[ "$(cat note.txt)" = 1,2,3 ]'
