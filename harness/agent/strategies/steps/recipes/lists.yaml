version: 1
recipes:
  - ask:
      - 'clean up the list in yodel.txt: trim it and drop blanks and repeats, ignoring case'
      - dedupe yodel.txt regardless of capitals and stray spaces
      - tidy the messy list yodel.txt so each entry appears once, whatever its case
    also: ["case-insensitive dedupe /srv/m.txt", "tidy up messy list tags.txt", "remove duplicates from emails.txt ignoring case", "normalise names.txt: strip spaces, no blanks, no repeats", "signups.txt has the same people with different capitals, keep one of each", "I pasted subs.txt together and it is a mess of gaps and repeats, clean it", "could you deduplicate words.txt, treating upper and lower case as the same?", "can you clean up the mailing list in club.txt?"]
    run: |
      gawk -i inplace '{gsub(/^\s+|\s+$/, "")} NF && !had[tolower($0)]++' yodel.txt
    setup: printf ' Ann Li\r\n\nann li \nBo\n' > yodel.txt
    check: '[ "$(cat yodel.txt)" = $''Ann Li\nBo'' ]'
  - ask:
      - shuffle the lines of yodel.txt into jumble.txt
      - put yodel.txt in random order and save it as jumble.txt
      - randomise the order of yodel.txt, writing jumble.txt
    also: ["shuffle /srv/q.txt > mix.txt", "randomize songs.txt to party.txt", "scramble the order of cards.txt into deck.txt", "write a shuffled copy of quiz.txt as test.txt", "we need a random speaking order from team.txt in turns.txt", "I know words.txt by heart, mix the lines up into drill.txt", "could you shuffle the playlist mix.m3u into new.m3u?", "can you reorder names.txt at random and save draw.txt?"]
    run: |
      shuf yodel.txt > jumble.txt
    setup: seq 30 > yodel.txt
    check: sort -n jumble.txt | cmp - yodel.txt; [ "$(cat jumble.txt)" != "$(seq 30)" ]
  - ask:
      - split the people in yodel.txt into 3 random teams
      - divide yodel.txt at random into 3 groups
      - deal the names of yodel.txt out into 3 even teams
    also: ["4 teams from /srv/class.txt", "random groups, 5, pupils.txt", "make 2 teams out of players.txt", "assign everyone in staff.txt to one of 6 groups at random", "quiz night needs 4 fair teams from guests.txt", "I teach the kids in roll.txt and want them in 7 random groups", "could you draw 2 sides from squad.txt?", "can you randomly divide crew.txt among 5 teams?"]
    run: |
      python3 -c 'import sys,random; f,n=sys.argv[1:]; n=int(n); p=[l.strip() for l in open(f) if l.strip()]; random.shuffle(p); [print(f"Team {i+1}:", ", ".join(p[i::n])) for i in range(n)]' yodel.txt 3
    setup: seq 6 > yodel.txt
    check: '[ "$(grep -c ''^Team .: ., .$'' <<<"$OUT")" = 3 ]'
  - ask:
      - sort the names in yodel.txt by surname into roll.txt
      - order yodel.txt by last name and save it as roll.txt
      - write roll.txt with the people of yodel.txt alphabetised by family name
    also: ["/srv/g.txt by surname > s.txt", "last name order, class.txt to register.txt", "alphabetize authors.txt by last name into index.txt", "sort guests.txt on the last word of each line as door.txt", "the programme lists people by surname, so sort cast.txt that way into print.txt", "team.txt is in first name order and I need last name order in hr.txt", "could you arrange pupils.txt by family name in list.txt?", "can you sort members.txt by their surnames to az.txt?"]
    run: |
      python3 -c 'import sys; print(*sorted((l.strip() for l in open(sys.argv[1]) if l.strip()), key=lambda l: (l.lower().split()[-1], l.lower())), sep="\n")' yodel.txt > roll.txt
    setup: printf 'Al Zed\n\nMary Jo abel\n' > yodel.txt
    check: '[ "$(cat roll.txt)" = $''Mary Jo abel\nAl Zed'' ]'
  - ask:
      - turn the "Last, First" names in yodel.txt into "First Last"
      - flip the names in yodel.txt so the first name comes before the surname
      - yodel.txt has surname, comma, given name; put the given name first
    also: ["Last, First to First Last in /srv/n.txt", "flip names round, roll.txt", "swap surname and first name in authors.txt", "rewrite Doe, Jane as Jane Doe throughout staff.txt", "the badges need first names first but guests.txt has surnames first", "my export class.txt has names backwards with a comma, turn them round", "could you change Lastname, Firstname to Firstname Lastname in p.txt?", "can you put the surname last on each line of cast.txt?"]
    run: |
      sed -i -E 's/\r$//; s/^([^,]+), *(.+)$/\2 \1/' yodel.txt
    setup: printf 'de Wit, Mary Jo\r\nCher\n' > yodel.txt
    check: '[ "$(cat yodel.txt)" = $''Mary Jo de Wit\nCher'' ]'
  - ask:
      - fill in the template stencil.txt with who Quill and town Tromso, saving filled.txt
      - make filled.txt from stencil.txt with the placeholders who as Quill and town as Tromso
      - render the template stencil.txt to filled.txt using who=Quill and town=Tromso
    also: ["/srv/t.txt template, name=Bo, > out.txt", "fill placeholders of offer.md: role Cook, pay 900, to bo.md", "complete the form letter base.txt for name Ann and date Friday as ann.txt", "substitute client Acme and fee 40 into the template quote.txt, giving acme.txt", "I need invite.txt filled in with guest Mia as mia.txt, leave the template alone", "use my template reply.txt to write jo.txt, the name is Jo and the order 55", "could you fill the blanks in card.tpl with name Li and save card.txt?", "can you produce note.txt from the template n.tmpl with day set to Monday?"]
    seen: |
      $ head stencil.txt
      Dear {{who}}, welcome to {{town}}.
    run: |
      python3 -c 'import sys,re; d={k.lower():v for k,v in (a.split("=",1) for a in sys.argv[2:])}; print(re.sub(r"(?:\$?\{+|\[+|<+) *(\w+) *(?:\}+|\]+|>+)", lambda m: d.get(m[1].lower(),m[0]), open(sys.argv[1]).read()), end="")' stencil.txt 'who=Quill' 'town=Tromso' > filled.txt
    setup: echo 'Dear {{who}}, welcome to [TOWN]. {x}' > stencil.txt
    check: grep -Fx 'Dear Quill, welcome to Tromso. {x}' filled.txt
  - ask:
      - mail merge stencil.txt with folk.csv, one file per who in the folder outtray
      - write a letter from the template stencil.txt for each row of folk.csv into outtray, named after who
      - personalise stencil.txt for everyone in folk.csv, saving each under their who in outtray
    also: ["mail merge /srv/t.txt, list.csv, out", "one letter per row: invite.txt, guests.csv, into letters", "generate a personalised copy of thanks.md for each donor in gifts.csv in notes", "fill the template bill.txt for every customer of owed.csv, files in bills by id", "each pupil in class.csv needs a certificate from the template cert.txt in awards", "I have the form letter offer.txt and hires.csv, make everyone their own in drafts", "could you do a mail merge of card.txt and family.csv into cards?", "can you create individual emails in mail from the template hi.txt and leads.csv?"]
    seen: |
      $ head stencil.txt
      Dear {{who}}, welcome to {{town}}.
      $ head folk.csv
      who,town
      Ann Li,Oslo
    run: |
      python3 -c 'import sys,re,csv,os; t,f,k,o=sys.argv[1:]; os.makedirs(o,exist_ok=True); R=[{c.lower():v for c,v in r.items()} for r in csv.DictReader(open(f,encoding="utf-8-sig"))]; N=[r[k.lower()].replace("/","-") for r in R]; [open(o+"/"+n+(f"-{i+1}" if n in N[:i] else "")+".txt","w").write(re.sub(r"(?:\$?\{+|\[+|<+) *([\w ]+?) *(?:\}+|\]+|>+)", lambda m: R[i].get(m[1].lower(),m[0]), open(t).read())) for i,n in enumerate(N)]' stencil.txt folk.csv who outtray
    setup: echo 'Dear {{who}}, welcome to {{town}}.' > stencil.txt; printf 'Who,town\nAnn Li,"Oslo, N"\nAnn Li,Rome\n' > folk.csv
    check: grep -Fx 'Dear Ann Li, welcome to Oslo, N.' 'outtray/Ann Li.txt'; grep Rome 'outtray/Ann Li-2.txt'
  - ask:
      - which email addresses in yodel.txt are not valid?
      - show the malformed emails in yodel.txt
      - check the list yodel.txt for badly formed email addresses
    also: ["invalid emails /srv/m.txt", "validate addresses, subs.txt", "list the lines of news.txt that are not proper email addresses", "find broken emails in signups.txt", "mail keeps bouncing, show the malformed addresses of club.txt", "before I send, tell me which emails in to.txt look wrong", "are all the email addresses in list.txt valid?", "can you spot the bad emails in leads.txt?"]
    run: |
      awk 'NF && !/^\s*[[:alnum:]._%+\047-]+@([[:alnum:]-]+\.)+[[:alpha:]]{2,}\s*$/ {print; n++} END {if (!n) print "all valid"}' yodel.txt
    setup: printf 'a.b@x.org\r\nbo@x\n\nc d@x.org\n' > yodel.txt
    check: '[ "$OUT" = $''bo@x\nc d@x.org'' ]'
  - ask:
      - count the email addresses in yodel.txt per domain
      - which email domains occur in yodel.txt, and how often?
      - break the emails of yodel.txt down by domain
    also: ["email domains /srv/m.txt", "tally mail providers, subs.csv", "group the addresses in list.txt by domain with counts", "rank the email domains of users.csv", "I wonder which mail providers the people in club.txt use most", "sales wants the number of emails at each domain in leads.txt", "what is the most common email domain in signups.txt?", "can you count addresses by the part after the @ in to.txt?"]
    run: |
      grep -oP '\w@\K[\w-]+(\.[\w-]+)+' yodel.txt | tr A-Z a-z | sort | uniq -c | sort -rn
    setup: printf 'a@X.org, b@x.org.\nc@y.no\n' > yodel.txt
    check: '[[ $OUT == *''2 x.org''*''1 y.no'' ]]'
  - ask:
      - extract the phone numbers from yodel.txt
      - list every telephone number in yodel.txt
      - pull the phone numbers out of the text of yodel.txt
    also: ["phone numbers /srv/n.txt", "grep telephone numbers, mail.txt", "find all phone numbers in chat.txt", "collect the mobile numbers mentioned in notes.md", "I need to ring everyone, get the phone numbers from thread.txt", "there are phone numbers scattered through ads.txt, list them", "what phone numbers appear in page.html?", "can you scrape the telephone numbers out of dump.txt?"]
    run: |
      grep -oP '(?<![\w-])(?!\d{4}-\d\d-\d\d)\+?\(?\d([ ().-]{0,2}\d){6,14}\b' yodel.txt
    setup: echo 'On 2021-03-04 ring (555) 010-2233 or +47 22 33 44 55, room 12' > yodel.txt
    check: '[ "$OUT" = $''(555) 010-2233\n+47 22 33 44 55'' ]'
  - ask:
      - turn the lines of yodel.txt into a JSON array in yodel.json
      - convert the plain list yodel.txt to a JSON list of strings, yodel.json
      - write yodel.json as an array with one string per line of yodel.txt
    also: ["/srv/w.txt lines to json array w.json", "text list to JSON: tags.txt, tags.json", "make a JSON array of the lines in hosts.txt as hosts.json", "wrap each line of names.txt as a string in the array names.json", "the app wants a JSON list but words.txt is one per line, make words.json", "I typed cities.txt as plain lines and need the array cities.json", "could you convert the list todo.txt into todo.json?", "can you save the lines of ids.txt as JSON strings in ids.json?"]
    run: |
      jq -Rn '[inputs | rtrimstr("\r") | select(. != "")]' yodel.txt > yodel.json
    setup: printf 'a "b"\r\n\nc' > yodel.txt
    check: jq -e '. == ["a \"b\"","c"]' yodel.json
  - ask:
      - put each line of yodel.txt in single quotes, comma-separated, for an SQL IN list
      - format yodel.txt as a quoted list for an IN clause
      - quote every item of yodel.txt and print them on one line
    also: ["/srv/ids.txt as SQL IN list", "quoted comma list from skus.txt", "wrap the values of codes.txt in quotes and separate them by commas", "turn users.txt into 'a', 'b', 'c' form", "I have to paste emails.txt into a WHERE IN clause, quote them", "my query needs the items of refs.txt single-quoted on one line", "could you make an IN clause list out of keys.txt?", "can you quote and comma-join names.txt?"]
    run: |
      awk '{sub(/\r$/, ""); gsub(/\047/, "&&")} NF {printf "%s\047%s\047", n++ ? ", " : "", $0} END {print ""}' yodel.txt
    setup: printf "O'Hara\n\nb c\n" > yodel.txt
    check: '[ "$OUT" = "''O''''Hara'', ''b c''" ]'
  - ask:
      - list the unticked tasks across all notes in jotter
      - gather every unchecked checkbox from the files under jotter
      - what is still unticked anywhere in my notes in jotter?
    also: ["unchecked boxes in /srv/vault", "open checkboxes, all of notes", "collect the unfinished to-do items from every note in journal", "show outstanding action items across the markdown in meetings", "my checkboxes are scattered over wiki, list the undone ones", "I lost track of the open tasks in all the notes under work", "which tasks are unchecked across the diary folder?", "can you round up the unticked items from each note in plans?"]
    run: |
      grep -rnE '^\s*[-*+] \[ \]' jotter
    setup: mkdir jotter; printf -- '- [x] wash\n  * [ ] dry\n' > 'jotter/a b.md'
    check: '[[ $OUT == *dry && $OUT != *wash* ]]'
  - ask:
      - count the hashtags used in the notes under jotter
      - 'which #tags occur in jotter, and how often?'
      - rank the hashtags across all files in jotter
    also: ["hashtags in /srv/vault", "#tag counts, notes", "list all the hashtags in posts.txt with frequencies", "tally the tags across my notes in journal", "I want to prune my #tags, show how much each is used in wiki", "give me an overview of the hashtags in tweets.txt", "what is my most used hashtag in diary?", "can you list the tags I use in the notes under zettel?"]
    run: |
      grep -rhoIP '(?<!\S)#\pL[\pL\d_/-]*' jotter | tr A-Z a-z | sort | uniq -c | sort -rn
    setup: 'mkdir jotter; printf ''# Top\n#Jam and #jam, #tea\n'' > jotter/a.md'
    check: '[[ $OUT == *''2 #jam''*''1 #tea'' ]]'
  - ask:
      - show the whole paragraphs of yodel.txt that mention narwhal
      - print each blank-line separated entry in yodel.txt containing narwhal
      - find narwhal in yodel.txt and give the full paragraph
    also: ["paragraphs with rent, /srv/lease.txt", "grep by paragraph: Bo in diary.txt", "show the entire entry about Rome in journal.md", "print the paragraphs of terms.txt that talk about refunds", "one line is not enough, I want the full paragraph on pets from rules.txt", "entries in book.txt are separated by blank lines, show those with Ann", "which paragraphs of essay.md mention climate?", "can you pull the complete paragraph about fees out of deal.txt?"]
    run: |
      python3 -c 'import sys,re; f,w=sys.argv[1:]; print(*[p for p in re.split(r"\n\s*\n", open(f).read()) if w.lower() in p.lower()], sep="\n\n")' yodel.txt 'narwhal'
    setup: printf 'a\nb\n\nc\nNarwhal\n\nd\n' > yodel.txt
    check: '[ "$OUT" = $''c\nNarwhal'' ]'
  - ask:
      - combine the .md notes in jotter into tome.md, each under its file name as a heading
      - compile jotter's .md files into tome.md with the file name above each
      - make one document tome.md of the .md files in jotter, headed by their names
    also: ["/srv/notes/*.txt > all.txt with filename headings", "concatenate days with file name titles to month.md", "merge the notes in trip into book.md, labelling each with its file name", "join the .txt files of poems as all.txt with a heading per file", "I want to print my recipes folder as cook.md, each titled with its file name", "bundle minutes into year.md so I can see which file each part came from", "could you compile journal into one.md with the filenames as headings?", "can you stitch the notes in class into study.md, the name before each?"]
    run: |
      awk 'FNR == 1 {n = FILENAME; sub(/.*\//, "", n); print (NR > 1 ? "\n" : "") "## " n "\n"} 1' jotter/*.md > tome.md
    setup: mkdir jotter; printf x > 'jotter/a b.md'; echo y > jotter/c.md
    check: '[ "$(cat tome.md)" = $''## a b.md\n\nx\n\n## c.md\n\ny'' ]'
  - ask:
      - join forge.log and its rotated copies into whole.log, oldest first
      - stitch the rotations of forge.log, gzipped ones too, back together as whole.log
      - rebuild the full history of forge.log from its rotated files in whole.log
    also: ["/srv/app.log rotations > full.log", "unrotate web.log into all.log", "concatenate sys.log, sys.log.1 and sys.log.2.gz in order as big.log", "merge the rotated and compressed copies of api.log to one.log", "support wants one file, so combine db.log with its older rotations in send.log", "logrotate chopped mail.log up, put it back together as year.log", "could you reassemble the rotated auth.log files into hist.log?", "can you combine all rotations of job.log, oldest to newest, in run.log?"]
    run: |
      printf '%s\0' forge.log* | sort -zrV | xargs -0 zcat -f > whole.log
    setup: echo d > forge.log; echo c > forge.log.1; echo b | gzip > forge.log.2.gz; echo a | gzip > forge.log.10.gz
    check: '[ "$(xargs < whole.log)" = ''a b c d'' ]'
  - ask:
      - interleave forge.log and anvil.log by timestamp into weave.log
      - merge the logs forge.log and anvil.log chronologically as weave.log
      - make one timeline weave.log from forge.log and anvil.log, in time order
    also: ["/srv/a.log + b.log by time > ab.log", "chronological merge of web.log and db.log to all.log", "combine api.log and job.log in timestamp order as both.log", "interleave the entries of east.log and west.log into mix.log", "to trace the outage I need app.log and proxy.log as a single timeline in t.log", "two servers wrote n1.log and n2.log, merge them by date and time in n.log", "could you merge x.log with y.log chronologically into z.log?", "can you weave in.log and out.log together by their timestamps as io.log?"]
    seen: |
      $ head forge.log
      2021-03-04 10:00:00 lit
    run: |
      gawk '/^\[?[0-9]{4}-/ {t = $0; gsub(/[^0-9]/, "", t); t = "t" substr(t, 1, 14)} {e[t] = e[t] $0 "\n"} END {PROCINFO["sorted_in"] = "@ind_str_asc"; for (t in e) printf "%s", e[t]}' forge.log anvil.log > weave.log
    setup: printf '2021-03-04 10:00:00 lit\n  trace\n2021-03-04 12:00:00 out\n' > forge.log; echo '2021-03-04T11:00:00 hit' > anvil.log
    check: '[ "$(awk ''{print $NF}'' weave.log | xargs)" = ''lit trace hit out'' ]'
  - ask:
      - strip the colour codes from forge.log
      - remove the ANSI escape sequences in forge.log
      - clean the terminal colour escapes out of forge.log
    also: ["strip ansi /srv/ci.log", "decolorize out.txt", "delete the terminal color codes from build.log", "get rid of the escape sequences in session.txt", "run.log is full of ^[[31m junk, clean it", "I saved coloured output to t.log and need it without the ANSI codes", "could you remove the ANSI colors from test.log?", "can you take the escape codes out of console.txt?"]
    run: |
      sed -i 's/\x1b\[[0-9;?]*[A-Za-z]//g' forge.log
    setup: printf '\033[1;31mhot\033[0m\n' > forge.log
    check: grep -x hot forge.log
  - ask:
      - save the text of the Word document ballad.docx as ballad.txt
      - convert ballad.docx to plain text in ballad.txt
      - extract the words from ballad.docx into ballad.txt
    also: ["/srv/cv.docx to cv.txt", "docx to text: memo.docx, memo.txt", "turn the Word file deal.docx into deal.txt", "dump the text of essay.docx to essay.txt", "I have no Word here, get minutes.docx into read.txt", "someone sent plan.docx and I want it as plain plan.txt", "could you convert the Word doc letter.docx to letter.txt?", "can you pull the text out of report.docx into r.txt?"]
    run: |
      python3 -c 'import sys,zipfile,xml.etree.ElementTree as E; [print("".join(t.text or "" for t in p.iterfind(".//{*}t"))) for p in E.parse(zipfile.ZipFile(sys.argv[1]).open("word/document.xml")).iterfind(".//{*}p")]' ballad.docx > ballad.txt
    setup: mkdir word; echo '<d xmlns="w"><p><r><t>A &amp;</t></r><r><t> B</t></r></p><p><t>C</t></p></d>' > word/document.xml; zip -qr ballad.docx word
    check: '[ "$(cat ballad.txt)" = $''A & B\nC'' ]'
