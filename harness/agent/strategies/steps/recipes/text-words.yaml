version: 1
recipes:
  - ask:
      - collapse repeated spaces in saga.txt into one
      - replace runs of spaces in saga.txt with a single space
      - remove the double spaces from saga.txt
    also: ["/srv/a.txt single-spaced words", "squeeze spaces, n.md", "reduce multiple blanks between words of p.txt to one", "normalise the spacing in t.txt", "my paste into r.txt has extra spaces all over, tidy it", "I type two spaces after periods, undo that in d.md", "could you condense consecutive spaces in c.txt?", "can you get rid of surplus blanks between words in q.txt?"]
    run: |
      sed -i 's/  */ /g' saga.txt
    setup: echo 'a   b' > saga.txt
    check: grep -x 'a b' saga.txt
  - ask:
      - trim the spaces at both ends of each line in saga.txt
      - strip leading and trailing whitespace from saga.txt
      - remove the indentation and trailing blanks in saga.txt
    also: ["trim /srv/a.txt both sides", "unindent n.lst", "chop leading spaces off the lines of p.txt", "left-align all lines in t.txt", "the names in r.txt are padded with blanks, clean them", "lines in d.lst start with stray whitespace, take it away", "could you strip the padding around each entry of c.txt?", "can you delete spaces at the beginning of lines in q.txt?"]
    run: |
      sed -i 's/^\s*//; s/\s*$//' saga.txt
    setup: echo '  a b ' > saga.txt
    check: grep -x 'a b' saga.txt
  - ask:
      - replace the whole word cat with dog in saga.txt, not inside other words
      - change cat to dog in saga.txt but leave catalog alone
      - swap cat for dog in saga.txt only where it stands as a word
    also: ["/srv/a.txt exact word is to was", "id to key, whole words, n.py", "substitute art by craft in p.txt without touching party", "change the standalone Al to Bo in t.md", "last time pen also hit open, so replace just the word pen by ink in r.txt", "man must become person in d.txt while manual stays", "could you replace red with blue on word boundaries in c.css?", "can you swap in for at in q.txt, no partial matches?"]
    run: |
      sed -i 's/\bcat\b/dog/g' saga.txt
    setup: echo 'cat catalog' > saga.txt
    check: grep -x 'dog catalog' saga.txt
  - ask:
      - replace cat with dog in saga.txt, ignoring case
      - change cat, Cat and CAT to dog in saga.txt
      - swap cat for dog in saga.txt however it is capitalised
    also: ["/srv/a.txt foo to bar, any case", "case-insensitive todo to DONE, n.md", "substitute linux by Linux in p.txt regardless of case", "unify all spellings of github in t.md as GitHub", "r.txt has acme in upper and lower case, make all Hooli", "the casing of nasa varies in d.txt, each should be NASA", "could you replace red with blue in c.css, upper or lower?", "can you do a caseless swap of yes for ok in q.txt?"]
    run: |
      sed -i 's/cat/dog/gI' saga.txt
    setup: echo 'Cat CAT' > saga.txt
    check: grep -x 'dog dog' saga.txt
  - ask:
      - replace cat with dog and hen with fox in saga.txt
      - in saga.txt change cat to dog, and also hen to fox
      - 'make two replacements in saga.txt: cat by dog, hen by fox'
    also: ["/srv/a.txt: a to b, c to d", "NAME=Bo, CITY=Rome in n.tpl", "substitute Mon by Tue and May by June in p.txt", "fill the placeholders USER with al and HOST with db in t.cfg", "two things changed in r.md, Tom is Tim and 2019 is 2020", "d.txt has both teh and adn, correct them to the and and", "could you swap red for blue plus big for small in c.css?", "can you do several substitutions in q.txt, x by y and u by v?"]
    run: |
      sed -i 's/cat/dog/g; s/hen/fox/g' saga.txt
    setup: echo 'cat hen' > saga.txt
    check: grep -x 'dog fox' saga.txt
  - ask:
      - replace cat with dog in saga.txt, keeping a backup saga.txt.bak
      - change cat to dog in saga.txt but save the original as .bak first
      - back up saga.txt as .bak and swap cat for dog in it
    also: ["/srv/a.conf foo to bar, with .bak", "backup then 80 to 81, n.cfg", "substitute Mon by Tue in p.txt and leave a .orig copy", "edit t.ini from dev to prod with a safety copy", "I may want to undo it, so back up r.md when changing Tom to Tim", "d.conf is vital, keep the old version while replacing on by off", "could you swap red for blue in c.css, making a backup?", "can you preserve q.txt as .old and then turn x into y?"]
    run: |
      sed -i.bak 's/cat/dog/g' saga.txt
    setup: echo cat > saga.txt
    check: grep dog saga.txt && grep cat saga.txt.bak
  - ask:
      - on the lines with Mia, replace open with shut in jobs.txt
      - in jobs.txt change open to shut only where the line mentions Mia
      - mark Mia's line in jobs.txt as shut instead of open
    also: ["/srv/a.txt, Bo row: due to paid", "rent line, 800 to 900, n.txt", "substitute no by yes just on the line of Al in rsvp.txt", "switch pending to done for the entry deploy in t.md", "Cy has paid, so unpaid becomes paid on that line of r.txt", "only lines containing prod in h.lst should go from v1 to v2", "could you swap red for blue in lines matching title in c.css?", "can you update the milk row of q.txt from 1 to 2?"]
    run: |
      sed -i '/Mia/s/open/shut/g' jobs.txt
    setup: printf 'Mia open\nLev open\n' > jobs.txt
    check: '[ "$(xargs < jobs.txt)" = ''Mia shut Lev open'' ]'
  - ask:
      - capitalise each word in saga.txt
      - convert saga.txt to title case
      - make every word of saga.txt start with a capital
    also: ["/srv/a.txt Title Case", "initial caps, n.lst", "uppercase the first letter of all words in p.txt", "proper-case the names in t.txt", "the names in r.txt are lower case, give them capital initials", "headlines in d.md need each word capitalized", "could you title-case the cities of c.lst?", "can you begin the words in q.txt with big letters?"]
    run: |
      sed -i 's/\b\w/\u&/g' saga.txt
    setup: echo 'old owl' > saga.txt
    check: grep -x 'Old Owl' saga.txt
  - ask:
      - show the 2 most frequent words in saga.txt with their counts
      - top 2 words of saga.txt and how often they occur
      - list the 2 commonest words in saga.txt with numbers
    also: ["word frequencies, /srv/a.txt, top 10", "top five words, n.md", "rank the words of p.txt by use, first 3", "make a word frequency table of t.txt, 20 rows", "for a word cloud I need the ten most used words of r.txt", "I repeat myself in d.md, list my 5 favourite words with tallies", "which three words occur most in c.txt, and how often?", "could you count each word in q.txt and show the leading 4?"]
    run: |
      grep -oE '\w+' saga.txt | tr A-Z a-z | sort | uniq -c | sort -nr | head -n 2
    setup: echo 'a b A c b a' > saga.txt
    check: '[ "$(echo $OUT)" = ''3 a 2 b'' ]'
  - ask:
      - how many different words are in saga.txt?
      - count the unique words of saga.txt
      - number of distinct words in saga.txt, ignoring case
    also: ["vocabulary size, /srv/a.txt", "distinct word count, n.md", "tally the words of p.txt, each only once", "measure the vocabulary of t.txt", "I wonder how varied r.txt is, count its unique words", "repeats do not count, give me the word total of d.md", "how many separate words does c.txt use?", "could you count the words in q.txt without duplicates?"]
    run: |
      grep -oE '\w+' saga.txt | sort -fu | wc -l
    setup: echo 'a b A' > saga.txt
    check: '[ "$OUT" = 2 ]'
  - ask:
      - print the second word of each line in jobs.txt
      - show word 2 of every line of jobs.txt
      - extract the second space-separated field from jobs.txt
    also: ["/srv/a.txt first words", "3rd field, n.lst", "pull the surname, the second word, from each row of p.txt", "take only the leading word per line in t.txt", "r.txt has name then score, I just want the scores", "I need the fourth token of all lines in d.out", "what is the first word on each line of c.txt?", "could you cut whitespace column 2 out of q.txt and show it?"]
    run: |
      awk '{print $2}' jobs.txt
    setup: printf 'Mia open\nLev shut\n' > jobs.txt
    check: '[ "$(echo $OUT)" = ''open shut'' ]'
  - ask:
      - show the part before the colon on each line of keys.txt
      - print what precedes ":" in every line of keys.txt
      - extract the first colon-separated field of keys.txt
    also: ["/srv/passwd.txt names before colon", "left of =, n.env", "take the text up to the first semicolon in p.txt", "get the user part ahead of @ from each row of t.lst", "r.txt has key:value rows, I only want the keys", "I need everything before the dash in the lines of d.txt", "what stands in front of the delimiter : in c.txt?", "could you cut each line of q.txt at the colon and show the start?"]
    run: |
      cut -d: -f1 keys.txt
    setup: echo 'Mia:4' > keys.txt
    check: '[ "$OUT" = Mia ]'
  - ask:
      - put each comma-separated item of tags.txt on its own line in split.txt
      - split tags.txt at the commas into lines, saved as split.txt
      - turn the commas of tags.txt into newlines in split.txt
    also: ["/srv/a.txt commas to lines, /srv/b.txt", "one item per line, n.txt to o.txt", "explode the list in p.txt into rows of r.txt", "break t.txt up at each semicolon into u.txt", "ids.txt is one long comma line, I want it vertical in v.txt", "my loop needs the values of d.txt one per row in e.txt", "could you unfold the comma list c.txt into l.txt?", "can you write every word of q.txt on a separate line in z.txt?"]
    run: |
      tr ',' '\n' < tags.txt > split.txt
    setup: echo a,b > tags.txt
    check: '[ "$(wc -l < split.txt)" = 2 ]'
  - ask:
      - extract all numbers from saga.txt
      - list the numbers that occur in the text of saga.txt
      - pull the digits out of saga.txt, one number per line
    also: ["numbers in /srv/a.txt", "integers of n.log", "grab every figure mentioned in p.md", "pick the numeric values out of the prose in t.txt", "amounts are buried in r.txt, fish them out", "I only want the digits from d.txt, no words", "which numbers appear in c.txt?", "could you collect the numerals found in q.txt?"]
    run: |
      grep -oE '[0-9]+(\.[0-9]+)?' saga.txt
    setup: echo 'a 12 b 3.5.' > saga.txt
    check: '[ "$(echo $OUT)" = ''12 3.5'' ]'
  - ask:
      - extract the dates from saga.txt
      - list every YYYY-MM-DD date in saga.txt
      - pull all dates out of saga.txt
    also: ["dates in /srv/a.txt", "ISO dates of n.log", "grab each date mentioned in p.md", "pick the calendar dates out of t.txt", "deadlines are buried in r.txt, fish out the dates", "I am building a timeline and need the dates of d.md", "which dates appear in c.txt?", "could you collect the dates found in q.txt?"]
    run: |
      grep -oE '[0-9]{4}-[0-9]{2}-[0-9]{2}' saga.txt
    setup: echo 'on 2020-01-02 ok' > saga.txt
    check: '[ "$OUT" = 2020-01-02 ]'
  - ask:
      - list the codes like TKT-123 in saga.txt, each once
      - extract the unique TKT- numbers from saga.txt
      - which TKT ids does saga.txt mention?
    also: ["ticket ids in /srv/a.txt", "BUG-nnn refs, n.log", "grab every order number such as ORD-55 from p.md", "pick the INV- identifiers out of t.txt", "issue keys like APP-7 are buried in r.txt, fish them out", "for the release I need the distinct PR- references of d.md", "which SKU-style codes appear in c.txt?", "could you collect all tokens of the pattern ID-digits in q.txt?"]
    run: |
      grep -oE 'TKT-[0-9]+' saga.txt | sort -u
    setup: echo 'TKT-1 and TKT-1' > saga.txt
    check: '[ "$OUT" = TKT-1 ]'
  - ask:
      - replace every email address in saga.txt with REDACTED
      - mask the emails in saga.txt as REDACTED
      - hide all e-mail addresses of saga.txt behind REDACTED
    also: ["redact emails, /srv/a.log", "anonymise addresses in n.txt", "censor each mail address in p.md with XXX", "scrub the e-mails from t.txt, leaving [hidden]", "r.txt goes public, so blank out the emails", "privacy rules forbid addresses in d.log, substitute them by anon", "could you obscure every email in c.txt?", "can you put *** in place of the mail addresses of q.txt?"]
    run: |
      sed -i -E 's/[[:alnum:]._%+-]+@[[:alnum:].-]*[[:alpha:]]/REDACTED/g' saga.txt
    setup: echo 'to a.b@c.test.' > saga.txt
    check: grep -x 'to REDACTED.' saga.txt
  - ask:
      - wrap saga.txt at 20 columns into narrow.txt
      - break the long lines of saga.txt at 20 characters and save as narrow.txt
      - write saga.txt to narrow.txt with a width of 20
    also: ["/srv/a.txt wrapped at 72 to /srv/b.txt", "fold n.md, 80 wide, o.md", "reflow p.txt to 60 chars per line in r.txt", "word-wrap t.txt at 40 as u.txt", "lines in m.txt run off the screen, wrap at 70 into m2.txt", "the printer takes 32 columns, so fit d.txt into e.txt", "could you hard-wrap c.txt to width 79 in w.txt?", "can you limit lines of q.txt to 50 characters, output z.txt?"]
    run: |
      fmt -w 20 saga.txt > narrow.txt
    setup: seq -s ' ' 30 > saga.txt
    check: '[ "$(wc -L < narrow.txt)" -le 20 ] && grep 30 narrow.txt'
  - ask:
      - convert saga.txt from Latin-1 to UTF-8 as clean.txt
      - re-encode saga.txt, which is ISO-8859-1, to UTF-8 in clean.txt
      - write a UTF-8 copy clean.txt of the Latin-1 file saga.txt
    also: ["/srv/a.txt latin1 to utf8, /srv/b.txt", "iconv n.txt into o.txt", "transcode p.txt from Windows-1252 to UTF-8 as r.txt", "change the encoding of t.srt to UTF-8 in u.srt", "accents in m.txt are garbled, make a UTF-8 version m2.txt", "Python cannot decode d.txt, convert its charset into e.txt", "could you turn the UTF-16 file c.txt into UTF-8 w.txt?", "can you fix the character set of q.txt, output z.txt?"]
    run: |
      iconv -f latin1 -t utf-8 saga.txt > clean.txt
    setup: printf '\351\n' > saga.txt
    check: '[ "$(wc -c < clean.txt)" = 3 ]'
  - ask:
      - strip the HTML tags from page.html and save the text as plain.txt
      - write page.html without its tags to plain.txt
      - turn page.html into plain text in plain.txt
    also: ["/srv/a.html to text /srv/a.txt", "untag n.htm, o.txt", "remove the markup from p.html into r.txt", "extract the readable words of t.xml as u.txt", "m.html is unreadable with all the angle brackets, give me m.txt", "I only need the text content of d.html in e.txt", "could you drop all tags of c.html, output w.txt?", "can you make a tag-free copy z.txt of q.html?"]
    run: |
      sed 's/<[^>]*>//g' page.html > plain.txt
    setup: echo '<p>Hi</p>' > page.html
    check: grep -x Hi plain.txt
  - ask:
      - how many times does fig appear in fruit.txt, ignoring case?
      - count the occurrences of fig in fruit.txt, in any case
    also: ["case-insensitive count of every whale in /srv/b/moby.txt", "how often does todo occur in plan.md, upper or lower case?", "number of times retry appears in a.log regardless of case"]
    run: |
      grep -oi 'fig' fruit.txt | wc -l
    setup: echo 'fig Fig' > fruit.txt
    check: '[ "$OUT" = 2 ]'
