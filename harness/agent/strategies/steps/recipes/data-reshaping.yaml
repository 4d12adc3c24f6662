version: 1
recipes:
  - ask:
      - save the name column of crew.csv to who.txt, without the header
      - extract just the names from crew.csv into who.txt
      - write each name in crew.csv to who.txt, one per line
      - pull just the names out of crew.csv into who.txt
      - who.txt should list every name from crew.csv
    also: ["email column of /data/h/clients.csv > mail.txt", "shop.csv skus to skus.txt", "dump only the host field of fleet.csv into hosts.txt", "cut the second column out of runs.csv and store it in times.txt", "the crawler takes plain text, put the urls from links.csv in urls.txt", "I'm texting everyone, so copy the phone values of club.csv to phones.txt, no heading", "could you export the titles of films.csv to titles.txt?", "can you grab the id column from tickets.csv into ids.txt?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | cut -d, -f1 > who.txt
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(cat who.txt)" = $''Ann\nBo\nCy'' ]'
  - ask:
      - keep only the name and age columns of crew.csv in short.csv
      - write columns name and age from crew.csv to short.csv
      - make short.csv from crew.csv with just name,age
    also: ["/data/h/clients.csv name,email only > slim.csv", "columns 1 and 4 of shop.csv to two.csv", "select the host and ip fields from fleet.csv into addr.csv", "trim staff.csv down to id and dept as lean.csv", "survey.csv is too wide, give me just age and answer in narrow.csv", "the printer needs only title and year, so copy those columns of films.csv to label.csv", "could you extract the day and km columns of trips.csv into log.csv?", "can you make mini.csv with a subset of stock.csv's columns, sku and qty?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      cut -d, -f1,3 crew.csv > short.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: grep -qx Bo,45 short.csv
  - ask:
      - save the rows of crew.csv with city Rome to rome.csv, with the header
      - filter crew.csv where city is Rome into rome.csv
      - rome.csv should have the header and only the Rome records of crew.csv
      - pull the Rome people out of crew.csv into rome.csv
      - rome.csv should have only crew.csv's Rome entries
    also: ["dept legal rows of /data/h/staff.csv > legal.csv", "tickets.csv status open to open.csv", "copy the drama records from films.csv into drama.csv, heading included", "keep just the lines with country Peru from clients.csv in peru.csv", "the north manager wants only her region of takings.csv, make north.csv", "I'm claiming taxis, so extract the type taxi entries of trips.csv to claim.csv", "could you export the rows where colour equals red in parts.csv as red.csv?", "can you make a subset yes.csv of rsvp.csv with answer yes?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, 'NR == 1 || $2 == "Rome"' crew.csv > rome.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(cat rome.csv)" = $''name,city,age\nBo,Rome,45'' ]'
  - ask:
      - save the rows of crew.csv with age at least 40 to senior.csv
      - filter crew.csv to age 40 or more into senior.csv, keeping the header
      - write crew.csv records with age >= 40 to senior.csv
    also: ["score >= 50 rows of /data/h/marks.csv > pass.csv", "spend.csv amount over 900 to big.csv", "copy the records with qty below 5 from stock.csv into low.csv", "keep lines whose temp exceeds 30 from weather.csv in hot.csv", "the auditor wants salaries above 5000 from staff.csv, put those rows in high.csv", "my budget is 20, so extract the cheaper products of shop.csv to cheap.csv with the header", "could you export trips longer than 100 km from trips.csv as far.csv?", "can you filter films.csv for rating greater than 8 into good.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, 'NR == 1 || $3 >= 40' crew.csv > senior.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(cat senior.csv)" = $''name,city,age\nBo,Rome,45'' ]'
  - ask:
      - sort crew.csv by age into byage.csv, header first
      - order the rows of crew.csv by age ascending and save as byage.csv
      - write crew.csv to byage.csv from lowest to highest age
    also: ["/data/h/shop.csv by price > ranked.csv", "runs.csv ascending time to order.csv", "arrange staff.csv by salary, smallest first, into scale.csv", "rank trips.csv on km and write bykm.csv", "films.csv is jumbled, give me a copy ordered by year as timeline.csv", "I want low stock on top, so sort stock.csv on qty to low.csv and keep the heading", "could you save marks.csv sorted numerically by score as list.csv?", "can you put weather.csv in increasing temp order in cold.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      head -1 crew.csv > byage.csv
      tail -n +2 crew.csv | sort -t, -k3,3g >> byage.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(cut -d, -f1 byage.csv)" = $''name\nCy\nAnn\nBo'' ]'
  - ask:
      - delete the city column from crew.csv
      - drop the field city in crew.csv
      - remove column city from crew.csv in place
      - get rid of the city field in crew.csv
      - crew.csv shouldn't have a city column
    also: ["/data/h/staff.csv minus the salary column", "strip field ssn, clients.csv", "cut the notes column out of tickets.csv", "erase the third column of runs.csv", "phone numbers are private, take that column out of club.csv", "nobody uses the fax field in contacts.csv, lose it", "could you scrap the password column in accounts.csv?", "can you rewrite shop.csv without its barcode column?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      n=$(head -n 1 crew.csv | tr , '\n' | grep -nix city | cut -d: -f1)
      cut -d, --complement -f$n crew.csv > tmp.csv && mv tmp.csv crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: grep -qx Bo,45 crew.csv
  - ask:
      - change Bo's age to 46 in crew.csv
      - 'update crew.csv: set age 46 for Bo'
      - in crew.csv the age of Bo should be 46
      - Bo's age in crew.csv should be 46 now
      - correct Bo to age 46 in crew.csv
    also: ["/data/h/shop.csv bolt price -> 4", "id 41 status closed in tickets.csv", "edit Lena's email to l@example.org in clients.csv", "modify the qty cell for tape to 40 in stock.csv", "Omar's salary is wrong in staff.csv, fix it to 4200", "Mia moved, so her city in club.csv must read Turin", "could you set Kai's score to 88 in marks.csv?", "can you amend the year of the Alien row to 1979 in films.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      gawk -i inplace -F, -v OFS=, '$1 == "Bo" {$3 = 46} 1' crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: grep -qx Bo,Rome,46 crew.csv
  - ask:
      - delete the rows with city Oslo from crew.csv
      - remove Oslo records in crew.csv
      - drop every crew.csv row whose city is Oslo
      - get rid of the Oslo people in crew.csv
      - take everyone from Oslo out of crew.csv
    also: ["purge status spam from /data/h/tickets.csv", "staff.csv minus dept temp rows", "weed out the cancelled records in bookings.csv", "erase lines whose colour is red from parts.csv", "Omar left, so remove his row from club.csv", "test entries by type pollute spend.csv, clear them out", "could you strip the clients from Peru out of clients.csv?", "can you delete the record with id 7 in jobs.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      gawk -i inplace -F, 'NR == 1 {for (i = 1; i <= NF; i++) if ($i == "city") c = i} NR == 1 || $c != "Oslo"' crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(cat crew.csv)" = $''name,city,age\nBo,Rome,45'' ]'
  - ask:
      - add a row to crew.csv for Di, age 51, city Lima
      - append Di from Lima, 51, to crew.csv
      - 'new record in crew.csv: Di, Lima, 51'
      - put Di (Lima, 51) in crew.csv too
      - 'crew.csv needs one more entry: Di, Lima, 51'
    also: ["new row bolt,3,40 in /data/h/shop.csv", "marks.csv += Kai, B, 88", "tack Alien, 1979, drama on the end of films.csv", "enter a line for taxi, 12 in spend.csv", "we hired Omar for legal at 4200, put him in staff.csv", "Acme of Peru is missing from clients.csv, insert a record", "could you log a trip by Noor of 12 km in trips.csv?", "can you append one more entry, node5 and 81, to fleet.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      echo 'Di,Lima,51' >> crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(sed -n 5p crew.csv)" = Di,Lima,51 ]'
  - ask:
      - swap the name and city columns of crew.csv into flip.csv
      - reorder crew.csv as city,name,age and save as flip.csv
      - write flip.csv from crew.csv with city before name
    also: ["/data/h/geo.csv lon before lat > fixed.csv", "columns 2,1,3 of runs.csv to turned.csv", "switch the first two columns of shop.csv around into alt.csv", "rearrange the fields of staff.csv as dept,id,name in moved.csv", "the importer wants email first, shuffle the columns of clients.csv into load.csv", "first and last are the wrong way round in club.csv, exchange them and write right.csv", "could you change the column order of films.csv to year,title,genre as new.csv?", "can you move the qty column to the front of stock.csv and save front.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, -v OFS=, '{print $2, $1, $3}' crew.csv > flip.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: grep -qx Rome,Bo,45 flip.csv
  - ask:
      - convert crew.csv to JSON in crew.json
      - turn the rows of crew.csv into a JSON array of objects, crew.json
      - export crew.csv as crew.json
      - turn the spreadsheet crew.csv into crew.json
      - I need crew.csv as a JSON list, crew.json
    also: ["/data/h/staff.csv > staff.json", "csv2json shop.csv shop.json", "transform films.csv into a list of objects in films.json", "dump the records of fleet.csv as JSON to fleet.json", "the API only takes JSON, so make body.json from clients.csv", "my web page can't read pins.csv, give me pins.json keyed by the header", "could you produce runs.json out of runs.csv?", "can I get a JSON version of stock.csv named stock.json?"]
    run: |
      python3 -c 'import csv, json, sys; print(json.dumps(list(csv.DictReader(sys.stdin))))' < crew.csv > crew.json
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(jq -r ''.[1].city'' crew.json)" = Rome ]'
  - ask:
      - convert crew.csv to tab-separated crew.tsv
      - turn the commas of crew.csv into tabs, saving crew.tsv
      - make a TSV crew.tsv from crew.csv
    also: ["/data/h/staff.csv > staff.tsv", "csv2tsv shop.csv shop.tsv", "make films.csv tab-delimited as films.tsv", "swap the comma separator of fleet.csv for tabs in fleet.tsv", "the loader only takes tabs, so convert clients.csv to load.tsv", "I'm pasting pins.csv into a sheet and need it as pins.tsv", "could you write runs.csv with tab separators to runs.tsv?", "can I get a TSV version of stock.csv named stock.tsv?"]
    run: |
      tr , '\t' < crew.csv > crew.tsv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$(cut -f2 crew.tsv)" = $''city\nOslo\nRome\nOslo'' ]'
