version: 1
recipes:
  - ask:
      - update the groats in wares.csv from fresh.csv, matching on ref
      - overwrite groats in wares.csv with the values fresh.csv has for the same ref
      - apply the new groats of fresh.csv to wares.csv by ref
    also: ["/srv/shop.csv price from new.csv by sku", "sync qty in stock.csv from count.csv on id", "refresh the email column of staff.csv using fixes.csv, matched by name", "copy corrected marks from regrade.csv over those in class.csv by pupil", "the supplier sent rates.csv, update the cost in parts.csv by code and leave the rest", "I have new phones in changes.csv, put them into club.csv where the member matches", "could you update the prices in menu.csv from rise.csv by dish?", "can you apply the status values in done.csv to jobs.csv, keyed on id?"]
    seen: |
      $ head wares.csv
      ref,ware,groats
      k1,rope,3
      $ head fresh.csv
      ref,groats
      k1,5
    run: |
      python3 -c 'import sys,csv; a,b,k,c=sys.argv[1:]; A,B=(list(csv.DictReader(open(f,encoding="utf-8-sig"))) for f in (a,b)); d={r[k].strip().lower():r[c] for r in B}; R=[list(A[0])]+[{**r,c:d.get(r[k].strip().lower(),r[c])}.values() for r in A]; csv.writer(open(a,"w"),lineterminator="\n").writerows(R)' wares.csv fresh.csv ref groats
    setup: printf 'ref,ware,groats\nk1,"a, b",3\nk2,c,4\n' > wares.csv; printf 'groats,ref\n5,K1\n' > fresh.csv
    check: '[ "$(cat wares.csv)" = $''ref,ware,groats\nk1,"a, b",5\nk2,c,4'' ]'
  - ask:
      - add the rows of fresh.csv to wares.csv unless their ref is already there
      - append to wares.csv only the records of fresh.csv with a new ref
      - top up wares.csv from fresh.csv, skipping each ref it already has
    also: ["new rows only: /srv/in.csv to master.csv by id", "append unseen emails of signup.csv to list.csv", "import leads.csv into crm.csv, skipping existing phone values", "add the missing sku rows from delivery.csv to stock.csv", "march.csv overlaps ledger.csv, append only the txn ids not yet there", "I got more people in extra.csv, add those not already in guests.csv by name", "could you add just the new records of week.csv to all.csv, going by id?", "can you append found.csv to books.csv without repeating an isbn?"]
    run: |
      python3 -c 'import sys,csv; a,b,k=sys.argv[1:]; A,B=(csv.DictReader(open(f,encoding="utf-8-sig")) for f in (a,b)); R=list(A); s={r[k].strip().lower() for r in R}; R+=[r for r in B if (v:=r[k].strip().lower()) not in s and not s.add(v)]; H=A.fieldnames; csv.writer(open(a,"w"),lineterminator="\n").writerows([H]+[map(r.get,H) for r in R])' wares.csv fresh.csv ref
    setup: printf 'ref,ware\nk1,"a, b"' > wares.csv; printf 'ware,ref\nx,K1\ny,k2\n' > fresh.csv
    check: '[ "$(cat wares.csv)" = $''ref,ware\nk1,"a, b"\nk2,y'' ]'
  - ask:
      - which rows were added, removed or changed between wares.csv and fresh.csv, by ref?
      - compare wares.csv with fresh.csv record by record, matching on ref
      - report what changed from wares.csv to fresh.csv for each ref
    also: ["csv diff /srv/old.csv new.csv by id", "changed records, may.csv vs june.csv, key sku", "compare the exports mon.csv and tue.csv by email", "reconcile ours.csv against theirs.csv on invoice", "someone edited staff2.csv, show which values changed from staff.csv per name", "I have two versions, v1.csv and v2.csv, and want the added, dropped and modified rows by code", "whose details changed between before.csv and after.csv, going by id?", "can you compare the price lists a.csv and b.csv by item?"]
    run: |
      python3 -c 'import sys,csv; a,b,k=sys.argv[1:]; A,B=({r[k]:r for r in csv.DictReader(open(f,encoding="utf-8-sig"))} for f in (a,b)); print("\n".join(["added "+i for i in B if i not in A]+["removed "+i for i in A if i not in B]+[f"changed {i}: {c} {v} -> {B[i][c]}" for i in A if i in B for c,v in A[i].items() if B[i].get(c,v)!=v]) or "no changes")' wares.csv fresh.csv ref
    setup: printf 'ref,n\na,1\nb,2\n' > wares.csv; printf 'ref,n\nc,1\nb,3\n' > fresh.csv
    check: '[ "$OUT" = $''added c\nremoved a\nchanged b: n 2 -> 3'' ]'
  - ask:
      - remove the rows of folk.csv whose inbox is listed in optout.txt
      - drop everyone from folk.csv whose inbox appears in optout.txt
      - purge folk.csv of the inbox values named in optout.txt
    also: ["/srv/list.csv minus unsubscribed.txt by email", "suppress bounces.txt emails in news.csv", "delete the records of stock.csv whose sku is in retired.txt", "filter the blocklist ban.txt out of users.csv on login", "the people in stop.txt unsubscribed, take them off subs.csv by email", "I listed cancelled ids in void.txt, remove those rows from orders.csv", "could you drop from guests.csv each name that is on declined.txt?", "can you scrub calls.csv against the phone list dnc.txt?"]
    run: |
      python3 -c 'import sys,csv; a,b,k=sys.argv[1:]; H,*R=filter(None,csv.reader(open(a,encoding="utf-8-sig"))); i=H.index(k); s={l.strip().lower() for l in open(b)}-{""}; R=[r for r in R if r[i].strip().lower() not in s]; csv.writer(open(a,"w"),lineterminator="\n").writerows([H]+R)' folk.csv optout.txt inbox
    setup: printf 'who,inbox\n"Li, A",a@x.no\nBo,ba@x.no\n' > folk.csv; echo 'A@x.no ' > optout.txt
    check: '[ "$(cat folk.csv)" = $''who,inbox\nBo,ba@x.no'' ]'
  - ask:
      - stack wares.csv and fresh.csv, whose columns differ, into heap.csv
      - combine wares.csv and fresh.csv as heap.csv, lining the columns up by name
      - wares.csv and fresh.csv have their columns in a different order; merge them into heap.csv
    also: ["/srv/a.csv + b.csv, mismatched headers > c.csv", "union of columns: x.csv, y.csv to z.csv", "concatenate old.csv and new.csv aligned by header name in all.csv", "merge shop.csv and web.csv with different columns into sales.csv, blanks where missing", "the exports g.csv and o.csv do not have the same columns, stack them in people.csv", "I reordered columns between q1.csv and q2.csv but need them combined as h1.csv", "could you merge l.csv and r.csv into m.csv although their headers differ?", "can you stack one.csv on two.csv, which has an extra column, as both.csv?"]
    run: |
      python3 -c 'import sys,csv; R=[r for f in sys.argv[1:] for r in csv.DictReader(open(f,encoding="utf-8-sig"))]; w=csv.DictWriter(sys.stdout,list({c:1 for r in R for c in r}),lineterminator="\n"); w.writeheader(); w.writerows(R)' wares.csv fresh.csv > heap.csv
    setup: printf 'a,b\n1,2\n' > wares.csv; printf 'c,a\n3,4\n' > fresh.csv
    check: '[ "$(cat heap.csv)" = $''a,b,c\n1,2,\n4,,3'' ]'
  - ask:
      - pivot hauls.csv into grid.csv with boat as rows, moon as columns and the sum of crates
      - 'make a pivot table grid.csv from hauls.csv: crates by boat and moon'
      - cross-tabulate boat against moon in hauls.csv, totalling crates, as grid.csv
    also: ["pivot /srv/s.csv region x month, amount > p.csv", "crosstab hours.csv person by week of hours to x.csv", "build a pivot table of spend.csv, category down, year across, summing cost, in t.csv", "reshape long.csv to wide.csv, a row per shop and a column per day, with sales", "my boss wants a matrix m.csv of revenue by rep and quarter from deals.csv", "like an Excel pivot, sum qty in till.csv by item and store into sum.csv", "could you pivot marks.csv so each subject is a column of score per pupil, in card.csv?", "can you cross-tabulate votes.csv by ward and party, adding up n, as tab.csv?"]
    run: |
      python3 -c 'import sys,csv; f,a,b,v=sys.argv[1:]; R=list(csv.DictReader(open(f,encoding="utf-8-sig"))); Y,X=(list({r[c]:1 for r in R}) for c in (a,b)); csv.writer(sys.stdout,lineterminator="\n").writerows([[a]+X]+[[y]+["%.12g"%sum(float(r[v] or 0) for r in R if (r[a],r[b])==(y,x)) for x in X] for y in Y])' hauls.csv boat moon crates > grid.csv
    setup: printf 'boat,moon,crates\na,x,1\na,x,2\nb,y,4.5\n' > hauls.csv
    check: '[ "$(cat grid.csv)" = $''boat,x,y\na,3,0\nb,0,4.5'' ]'
  - ask:
      - transpose hauls.csv into sideways.csv
      - turn the rows of hauls.csv into columns, saving sideways.csv
      - write sideways.csv as hauls.csv with rows and columns exchanged
    also: ["transpose /srv/m.csv > t.csv", "rows to columns, a.csv to b.csv", "save a transposed copy of scores.csv as flip.csv", "rotate the table wide.csv so the header runs down the side in tall.csv", "budget.csv is the wrong way round, make its columns the rows of plan.csv", "my chart needs data.csv transposed, put it in chart.csv", "could you transpose the sheet rota.csv to new.csv?", "can you make each row of grid.csv a column in out.csv?"]
    run: |
      python3 -c 'import sys,csv,itertools; csv.writer(sys.stdout,lineterminator="\n").writerows(itertools.zip_longest(*filter(None,csv.reader(open(sys.argv[1],encoding="utf-8-sig")))))' hauls.csv > sideways.csv
    setup: printf 'a,b\n"1,5",2\n' > hauls.csv
    check: '[ "$(cat sideways.csv)" = $''a,"1,5"\nb,2'' ]'
  - ask:
      - split the who column of folk.csv into given and family
      - separate the full names under who in folk.csv into the columns given and family
      - break who in folk.csv at the last space into two columns, given and family
    also: ["/srv/c.csv name to first, last", "split full_name into first_name and last_name, users.csv", "divide the name column of staff.csv into forename and surname", "make first and last name columns from contact in leads.csv", "the mailer wants first and last separately but list.csv only has name", "I need pupil in class.csv broken into two columns, first and last", "could you split the author column in books.csv into first and surname?", "can you separate first and last names in guests.csv?"]
    run: |
      python3 -c 'import sys,csv; f,c,a,b=sys.argv[1:]; H,*R=filter(None,csv.reader(open(f,encoding="utf-8-sig"))); i=H.index(c); R=[r[:i]+(r[i].strip().rsplit(None,1)+["",""])[:2]+r[i+1:] for r in R]; H[i:i+1]=a,b; csv.writer(open(f,"w"),lineterminator="\n").writerows([H]+R)' folk.csv who given family
    setup: printf 'who,town\nMary Jo Li,"a, b"\nCher,c\n' > folk.csv
    check: '[ "$(cat folk.csv)" = $''given,family,town\nMary Jo,Li,"a, b"\nCher,,c'' ]'
  - ask:
      - join the given and family columns of folk.csv into a new column who
      - concatenate given and family in folk.csv with a space, as the column who
      - give folk.csv a full name column who made of given and family
    also: ["/srv/c.csv first + last = name", "concatenate street and town as address, homes.csv", "combine the first_name and last_name columns of users.csv into full_name", "merge the two columns date and time of log.csv into one called stamp", "the badges need a single name, so put first and last together in guests.csv", "I want make and model in cars.csv joined in one column, title", "could you build a fullname column from forename and surname in staff.csv?", "can you glue the columns code and size of stock.csv together as label?"]
    run: |
      python3 -c 'import sys,csv; f,*C,n=sys.argv[1:]; R=list(csv.DictReader(open(f,encoding="utf-8-sig"))); R=[[*R[0],n]]+[[*r.values()," ".join(r[c] for c in C).strip()] for r in R]; csv.writer(open(f,"w"),lineterminator="\n").writerows(R)' folk.csv given family who
    setup: printf 'given,family\nAl,"Li, Jr"\n' > folk.csv
    check: '[ "$(cat folk.csv)" = $''given,family,who\nAl,"Li, Jr","Al Li, Jr"'' ]'
  - ask:
      - convert the landed dates in hauls.csv from DD/MM/YYYY to YYYY-MM-DD
      - rewrite the day/month/year dates of the landed column in hauls.csv in ISO format
      - change the date format of landed in hauls.csv from day first to year-month-day
    also: ["/srv/b.csv date to ISO", "reformat dob in staff.csv, MM/DD/YYYY to YYYY-MM-DD", "change the due dates of bills.csv to DD.MM.YYYY format", "convert the American dates under day in sales.csv to ISO 8601", "the dates in bank.csv will not sort, make posted year-month-day", "my importer rejects the date format of joined in club.csv, it wants YYYY-MM-DD", "could you reformat the date column of trips.csv as day/month/year?", "can you standardise the format of the start dates in jobs.csv?"]
    seen: |
      $ head hauls.csv
      boat,landed
      Tern,25/03/2021
    run: |
      python3 -c 'import sys,csv; from datetime import datetime as D; f,c,a,b=sys.argv[1:]; R=list(csv.DictReader(open(f,encoding="utf-8-sig"))); R=[list(R[0])]+[{**r,c:r[c] and D.strptime(r[c].strip(),a).strftime(b)}.values() for r in R]; csv.writer(open(f,"w"),lineterminator="\n").writerows(R)' hauls.csv landed '%d/%m/%Y' '%Y-%m-%d'
    setup: printf 'boat,landed\nTern,25/03/2021\nAuk,\n' > hauls.csv
    check: '[ "$(cat hauls.csv)" = $''boat,landed\nTern,2021-03-25\nAuk,'' ]'
  - ask:
      - add a running total of crates to hauls.csv as the column sofar
      - give hauls.csv a cumulative sum of crates, called sofar
      - accumulate crates row by row in a new column sofar of hauls.csv
    also: ["cumsum amount as balance, /srv/b.csv", "running total km in runs.csv, column total", "append a running balance of amount to bank.csv", "add a cumulative column ytd for sales in months.csv", "I want to see cost build up row by row in trip.csv, as spent", "my ledger book.csv needs a running balance column from change", "could you put a cumulative total of hours in work.csv as sum?", "can you add a running sum of gift to donors.csv named raised?"]
    run: |
      python3 -c 'import sys,csv; from decimal import Decimal as D; f,c,n=sys.argv[1:]; R=list(csv.DictReader(open(f,encoding="utf-8-sig"))); t=0; R=[[*R[0],n]]+[[*r.values(),t:=t+D(r[c] or 0)] for r in R]; csv.writer(open(f,"w"),lineterminator="\n").writerows(R)' hauls.csv crates sofar
    setup: printf 'boat,crates\na,0.1\nb,0.2\n' > hauls.csv
    check: grep -x b,0.2,0.3 hauls.csv
  - ask:
      - split hauls.csv into parts of 200 rows, each with the header
      - cut hauls.csv into chunks of 200 records, repeating the header
      - break hauls.csv into batches of 200 rows that all keep the heading row
    also: ["chunk /srv/big.csv, 1000 rows, keep header", "batches of 50 from leads.csv with headers", "divide users.csv into smaller CSVs of 500 records each", "split export.csv every 100 rows, header in each part", "the upload takes 250 rows at most, so chop list.csv into batches", "huge.csv is too big for Excel, break it into 90000-row chunks", "could you split orders.csv into 20-row pieces with the header on each?", "can you cut data.csv in parts of 10 rows, keeping the column names?"]
    run: |
      python3 -c 'import sys,csv; f,n=sys.argv[1:]; n=int(n); H,*R=csv.reader(open(f)); [csv.writer(open(f"{f[:-4]}_{i//n+1}.csv","w"),lineterminator="\n").writerows([H]+R[i:i+n]) for i in range(0,len(R),n)]' hauls.csv 200
    setup: '{ echo n; seq 201; } > hauls.csv'
    check: '[ "$(cat hauls_2.csv)" = $''n\n201'' ]'
  - ask:
      - convert hauls.csv to a Markdown table in hauls.md
      - write hauls.csv as a Markdown table, hauls.md
      - make hauls.md with the rows of hauls.csv as a pipe table
    also: ["/srv/t.csv to markdown t.md", "csv to md table: a.csv, a.md", "format prices.csv as a Markdown table in prices.md", "render scores.csv as a GitHub table, saved to s.md", "I want to paste rota.csv in the wiki, make a Markdown table rota.md", "the readme needs specs.csv in Markdown form, write table.md", "could you turn stock.csv into a markdown table in stock.md?", "can you export team.csv as Markdown to team.md?"]
    run: |
      python3 -c 'import sys,csv; H,*R=filter(None,csv.reader(open(sys.argv[1],encoding="utf-8-sig"))); [print("|"," | ".join(c.replace("|","\\|").replace("\n"," ") for c in r),"|") for r in [H,["---"]*len(H),*R]]' hauls.csv > hauls.md
    setup: printf 'a,b\n"1,5",2\n' > hauls.csv
    check: '[ "$(cat hauls.md)" = $''| a | b |\n| --- | --- |\n| 1,5 | 2 |'' ]'
  - ask:
      - convert hauls.csv to an HTML table in hauls.html
      - make a web page hauls.html showing hauls.csv as a table
      - write the rows of hauls.csv as an HTML table, hauls.html
    also: ["/srv/t.csv to html t.html", "csv to HTML table: a.csv, a.html", "render prices.csv as a web page prices.html", "generate an HTML report r.html from sales.csv", "I want to open rota.csv in a browser, make rota.html", "our site needs fixtures.csv as an HTML table in f.html", "could you turn stock.csv into the webpage stock.html?", "can you export team.csv as HTML to team.html?"]
    run: |
      python3 -c 'import sys,csv,html; print("<meta charset=utf-8>\n<table>"); [print("<tr>"+"".join(("<td>%s</td>" if i else "<th>%s</th>")%html.escape(c) for c in r)+"</tr>") for i,r in enumerate(csv.reader(open(sys.argv[1],encoding="utf-8-sig")))]; print("</table>")' hauls.csv > hauls.html
    setup: printf 'a,b\n"1,5",<\n' > hauls.csv
    check: grep -F '<td>1,5</td><td>&lt;</td>' hauls.html
  - ask:
      - extract the Markdown table in almanac.md to almanac.csv
      - save the pipe table of almanac.md as almanac.csv
      - make almanac.csv out of the table written in almanac.md
    also: ["table in /srv/n.md > n.csv", "md table to csv: a.md, a.csv", "parse the Markdown table from README.md into specs.csv", "pull the table out of notes.md as data.csv", "I kept costs as a table in trip.md and need the spreadsheet trip.csv", "the wiki page team.md has a pipe table, export it to team.csv", "could you get the table from report.md into r.csv?", "can you turn the markdown table inside plan.md into plan.csv?"]
    run: |
      python3 -c 'import sys,csv,re; csv.writer(sys.stdout,lineterminator="\n").writerows([c.strip().replace("\\|","|") for c in re.split(r"(?<!\\)\|",l.removesuffix("|"))[1:]] for l in map(str.strip,open(sys.argv[1])) if l[:1]=="|" and l.strip("|-: "))' almanac.md > almanac.csv
    setup: printf '# T\n| a | b |\n|:--|--|\n| 1,5 | 2 |\n' > almanac.md
    check: '[ "$(cat almanac.csv)" = $''a,b\n"1,5",2'' ]'
  - ask:
      - convert the contacts in chums.vcf to chums.csv
      - export the vCards of chums.vcf as chums.csv with name, phone and email
      - make a spreadsheet chums.csv from the address book chums.vcf
    also: ["/srv/c.vcf to c.csv", "vcard to csv: all.vcf, all.csv", "turn the contacts export phone.vcf into phone.csv", "list names, phones and emails of book.vcf in book.csv", "my phone exported contacts.vcf and I want the spreadsheet people.csv", "I got team.vcf full of vCards, tabulate them in team.csv", "could you convert the address book old.vcf to old.csv?", "can you get the contacts out of icloud.vcf into list.csv?"]
    run: |
      python3 -c 'import sys,csv,re; t=re.sub(r"\n[ \t]","",open(sys.argv[1]).read()); csv.writer(sys.stdout,lineterminator="\n").writerows([["name","phone","email"]]+[["; ".join(re.findall(r"(?mi)^(?:\w+\.)?"+k+r"\b[^:\n]*:(.*)",c)).replace("\\,",",") for k in ("FN","TEL","EMAIL")] for c in re.split("(?i)BEGIN:VCARD",t)[1:]])' chums.vcf > chums.csv
    setup: printf 'BEGIN:VCARD\r\nFN:Al Li\r\nTEL;TYPE=CELL:55\r\nitem1.EMAIL:a@x.no\r\nEND:VCARD\r\n' > chums.vcf
    check: grep -x 'Al Li,55,a@x.no' chums.csv
  - ask:
      - update groats in the wares table of depot.db from fresh.csv, matching on ref
      - apply the groats in fresh.csv to the table wares of depot.db by ref
      - overwrite the groats of wares in depot.db with those that fresh.csv has for each ref
    also: ["/srv/s.db items price from new.csv by sku", "bulk update stock.qty in shop.db from count.csv on id", "sync the email of users in app.sqlite from fixes.csv, matched by login", "set each mark in the pupils table of school.db to the one in regrade.csv by id", "the supplier sent rates.csv, update cost in the parts table of inv.db by code", "I corrected phones in edits.csv, push them to existing members in the database club.db", "could you update the menu table prices in cafe.db from rise.csv by dish?", "can you apply the status values of done.csv to the jobs table in work.db?"]
    run: |
      python3 -c 'import sys,csv,sqlite3; d,t,f,k,c=sys.argv[1:]; s=sqlite3.connect(d); n=s.executemany(f"update [{t}] set [{c}]=? where [{k}]=?",[(r[c],r[k]) for r in csv.DictReader(open(f,encoding="utf-8-sig"))]).rowcount; s.commit(); print(n,"rows updated")' depot.db wares fresh.csv ref groats
    setup: sqlite3 depot.db 'create table wares(ref int, groats int); insert into wares values (1,3),(2,4)'; printf 'groats,ref\n9,2\n' > fresh.csv
    check: '[ "$(sqlite3 depot.db ''select sum(groats) from wares'')" = 12 ]'
  - ask:
      - copy the table wares from depot.db to annex.db
      - transfer the wares table of depot.db, with its rows, into annex.db
      - annex.db should get a copy of depot.db's table wares
    also: ["users table /srv/a.db -> b.db", "clone table logs, prod.db to dev.db", "copy the orders table out of shop.sqlite into another database, old.sqlite", "bring the table tags over from one.db to two.db", "test.db lacks the table rates, copy it across from live.db", "I want just the songs table of music.db in a separate database small.db", "could you copy table staff between databases, hr.db to pay.db?", "can you duplicate the notes table from x.db in y.db?"]
    run: |
      sqlite3 depot.db '.dump wares' | sqlite3 -bail annex.db
    setup: sqlite3 depot.db 'create table wares(a); create table z(a); insert into wares values (7)'
    check: '[ "$(sqlite3 annex.db ''select * from wares'' .tables)" = $''7\nwares'' ]'
  - ask:
      - search every table of depot.db for narwhal
      - find narwhal anywhere in the database depot.db, whichever table it is in
      - look through all tables and columns of depot.db for the text narwhal
    also: ["grep whole database /srv/a.db for Smith", "Acme anywhere in crm.sqlite", "search all tables in shop.db for bo@x.org", "locate the value X42 in any table of inv.db", "I do not know which table holds Rome, search the entire trips.db", "a customer asked what we store, find Ann across all tables of app.db", "which table in hr.db mentions Lopez anywhere?", "can you search the whole database notes.db for refund?"]
    run: |
      sqlite3 -readonly depot.db .dump | grep '^INSERT' | grep -iF 'narwhal'
    setup: sqlite3 depot.db "create table z(a); insert into z values ('a Narwhal'),('eel')"
    check: '[[ $OUT == *'' z ''*Narwhal* && $OUT != *eel* ]]'
  - ask:
      - export every table of depot.db to its own CSV file in spill
      - write one CSV per table of depot.db into the folder spill
      - save all the tables in depot.db as separate CSVs under spill
    also: ["all tables /srv/a.db to csv in out", "one csv per table, shop.db, folder export", "dump each table of app.sqlite as a CSV into tables", "convert the whole database crm.db to CSV files in sheets", "the accountant cannot open books.db, give her every table as a CSV in send", "I am leaving this app, export all tables of data.db to CSVs under mine", "could you save each table in hr.db as its own spreadsheet in csv?", "can you unload every table from lab.db into separate CSV files in raw?"]
    run: |
      python3 -c 'import sys,csv,os,sqlite3; d,o=sys.argv[1:]; q=sqlite3.connect(f"file:{d}?mode=ro",uri=True).execute; os.makedirs(o,exist_ok=True); [csv.writer(open(f"{o}/{t}.csv","w"),lineterminator="\n").writerows([[c[0] for c in r.description],*r]) for t, in q("select name from sqlite_master where type=? and name not like ?",("table","sqlite_%")) for r in [q(f"select * from [{t}]")]]' depot.db spill
    setup: sqlite3 depot.db "create table [a b](x); create table z(y); insert into z values ('1,5')"
    check: grep -x x 'spill/a b.csv'; grep -x '"1,5"' spill/z.csv
