version: 1
recipes:
  - ask:
      - how many rows are in crew.csv, not counting the header?
      - count the records in crew.csv
    also: ["save the number of rows in bills.csv to rows.txt", "tally the entries of runs.csv and put the figure in total.txt", "store how many data lines spend.csv has in lines.txt", "I need the number of customers in clients.csv noted in num.txt, header excluded", "the monitor reads size.txt, write the record count of feed.csv there", "could you count the films in films.csv and save that to tally.txt?", "how many people does crew.csv list", "the export looked short, tell me how many entries feed.csv has", "row count /data/h/staff.csv", "how many products are listed in shop.csv?", "I'm ordering lunch and need the number of attendees in rsvp.csv", "how many entries have I got in crew.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT count(*) FROM t'
    setup: text crew.csv name,city $'"Li,\nAnn",Oslo' Bo,Rome
    check: prints 2
  - ask:
      - what is the total cost in bills.csv?
      - sum the cost column of bills.csv
    also: ["write the total cost in bills.csv to spent.txt", "sum the staff column of firms.csv, which has quoted commas", "sum the fare column of cabs.csv, which has dollar signs", "amounts in card.csv have a currency prefix and I need their sum", "add up qty over all rows in till.csv", "how many units are there overall in stock.csv?", "can you record the combined weight from parcels.csv in kg.txt?", "accounting needs the grand total of revenue from takings.csv", "tot up price in cart.csv and store the figure in due.txt", "amount total /data/h/bank.csv, quoted fields", "add the pages of library.csv with a real CSV parser", "could you total the $-formatted rent in flats.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT sum(replace(cost, ',', '')) FROM t"
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 1570.5
  - ask:
      - sum the litres column of tanks.csv, which uses semicolons
      - total litres in the semicolon-separated tanks.csv
    also: ["what do the litres in tanks.csv add up to, with ; between fields", "commas don't split stock.csv as it uses semicolons, sum qty anyway", "the German export spend.csv has semicolons, I need its cost total", "could you total weight in parcels.csv, delimiter semicolon?", "add the km of trips.csv, separator is a semicolon", "tot up hours in the semicolon file rota.csv", "what's the overall fee in the ;-separated dues.csv?", "amount total /data/h/bank.csv, semicolon delimited", "takings.csv (;) revenue sum"]
    seen: |-
      $ head tanks.csv
      tank;litres
      a;1,50
    run: |-
      sqlite3 :memory: '.mode csv' '.separator ;' '.import tanks.csv t' "SELECT sum(replace(litres, ',', '.')) FROM t"
    setup: text tanks.csv 'tank;litres' '"a;b";1,50' 'c;' 'd;2,75'
    check: prints 4.25
  - ask:
      - what is the average cost in bills.csv?
      - work out the mean of the cost column of bills.csv
    also: ["what is the median age in crew.csv?", "for the report I need the average amount from spend.csv", "could you calculate the median of km in trips.csv?", "things feel slow, tell me the mean latency in pings.csv", "avg salary /data/h/staff.csv", "what's the middle temp in weather.csv?", "find the midpoint value of price in shop.csv", "how long is a trip on average by km in trips.csv?", "marks.csv mean score", "could you compute the arithmetic mean of rating in films.csv?", "what does age in crew.csv average out to", "work out the 50th percentile of ms in pings.csv"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT avg(replace(cost, ',', '')) FROM t WHERE cost GLOB '*[0-9]*'"
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 523.5
  - ask:
      - which payee has the highest cost in bills.csv?
      - name the payee with the largest cost in bills.csv
    also: ["write the payee with the highest cost in bills.csv to most.txt", "who has the lowest age in crew.csv?", "could you save the best rated title of films.csv to pick.txt?", "we need a quiet host, so get the one with min load from fleet.csv", "shop.csv most expensive product", "find the coldest city by temp in weather.csv", "top scorer /data/h/marks.csv", "there's a prize, tell me who has the most points in runs.csv", "name the least paid employee by salary in staff.csv", "who is the oldest in crew.csv", "I want a good film, so get the title with max rating from films.csv", "who comes last on age in crew.csv"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT payee FROM t WHERE cost GLOB '*[0-9]*' ORDER BY replace(cost, ',', '') + 0 DESC LIMIT 1"
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 'Li, Ann'
  - ask:
      - what is the maximum cost in bills.csv?
      - find the highest value in the cost column of bills.csv
    also: ["what is the minimum km in hikes.csv?", "one figure looks off, so show the top salary value in staff.csv", "I'm scaling a chart and need the greatest km in trips.csv", "how high does age go in crew.csv", "could you tell me the maximum of ms in pings.csv?", "what's the largest qty recorded in stock.csv?", "get the biggest number in the amount column of spend.csv", "weather.csv lowest temp value", "max price /data/h/shop.csv", "find the highest score value in marks.csv", "what's the smallest qty recorded in stock.csv?", "weather.csv peak temp"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT max(replace(cost, ',', '') + 0) FROM t WHERE cost GLOB '*[0-9]*'"
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 1200.5
  - ask:
      - how much did I spend on food in bills.csv?
      - what does the cost of the food rows in bills.csv add up to
    also: ["what is the total qty for item pen in till.csv?", "average cost of kind food in bills.csv", "could you sum weight where status is lost in parcels.csv?", "I coach the red team and need its typical time from runs.csv", "work out the mean price where category is tool in parts.csv", "I'm claiming taxis back, so sum the amount of taxi rows in trips.csv", "how many goals did Kai score across matches.csv?", "Lena's hours total /data/h/timesheet.csv", "avg salary for dept legal, /data/h/staff.csv", "I'm reordering, so total the sold column just for bolt in shop.csv", "tot up km for the driver Noor in trips.csv", "could you compute the mean rating among drama entries of films.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT sum(replace(cost, ',', '')) FROM t WHERE kind = 'food'"
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 1500.5
  - ask:
      - how many rows in crew.csv have city Oslo?
      - count the people from Oslo in crew.csv
    also: ["number of crew.csv records where city is Oslo", "we may expand, tell me how many clients in clients.csv are in Peru", "tally the rows whose colour equals red in parts.csv", "I'm ordering lunch, so count the yes answers in rsvp.csv", "could you count the records with type refund in spend.csv?", "count the dramas by genre in films.csv", "dept legal count /data/h/staff.csv", "tickets.csv status open, number", "how many parcels are marked lost in parcels.csv?", "tally the Oslo entries of crew.csv", "how many people in crew.csv live in Oslo"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT count(*) FROM t WHERE city = 'Oslo'"
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints 2
  - ask:
      - how many rows in crew.csv have an age over 25?
      - count crew.csv records where age is greater than 25
    also: ["how many rows in bills.csv have kind food and cost over 15?", "number of people in crew.csv with age above 25", "I worry about lag, tell me how many ms values in pings.csv are higher than 200", "tally the rows whose amount exceeds 900 in spend.csv", "stock.csv qty below 5, number", "could you count trips with more than 100 km in trips.csv?", "I need the number of class B pupils who scored under 50 in marks.csv", "count records of trips.csv meeting both type taxi and fare over 20", "count the days hotter than 30 by temp in weather.csv", "I'm auditing, so tell me how many paid invoices exceed 900 in invoices.csv", "for the audit I need the number of salaries of at least 5000 in staff.csv", "how many dramas in films.csv also have a rating higher than 8?"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT count(*) FROM t WHERE age GLOB '*[0-9]*' AND age + 0 > 25"
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints 2
  - ask:
      - list the names in crew.csv whose city is Oslo
      - who in crew.csv is from Oslo?
    also: ["what is the city of Bo in crew.csv?", "which payee in bills.csv has a cost under 15?", "I have to reorder, show the products with fewer than 10 units in shelf.csv", "could you tell me the year of Alien in films.csv?", "a customer asks about tape, so check its qty in stock.csv", "find Omar in staff.csv and print his salary", "Lena's email /data/h/clients.csv", "where does Bo live according to crew.csv", "fetch the status for id 41 from tickets.csv", "name everyone older than 60 in staff.csv", "something's down, list the hosts marked offline in fleet.csv", "stock.csv items below 5 qty"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT name FROM t WHERE city = 'Oslo'"
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints 'Li, Ann' Cy
  - ask:
      - list the distinct values of city in crew.csv
      - which cities appear in crew.csv?
    also: ["how many different cities are in crew.csv?", "films.csv number of unique genres", "I'm building a dropdown and need the distinct countries of clients.csv", "could you count the unique emails in signups.csv?", "the colour column of parts.csv repeats a lot, show its possible values", "tally the customers in invoices.csv, each only once", "what kinds of type occur in spend.csv?", "enumerate the statuses used in tickets.csv", "for the report, get how many distinct countries clients.csv covers", "rows repeat in visits.csv, I need the number of individual visitors", "count the separate categories in shop.csv", "print each different category in shop.csv once"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT DISTINCT city FROM t ORDER BY 1'
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints Oslo Rome
  - ask:
      - count the rows per city in crew.csv
      - how many people are in each city in crew.csv?
    also: ["which city is most common in crew.csv?", "break clients.csv down by country with counts", "could you give the distribution of answer in survey.csv?", "the poll is over, so get the choice with the most votes from ballots.csv", "we're opening a branch, tell me which country appears most in clients.csv", "I need an overview, show how often each category occurs in shop.csv", "tally the films for every genre in films.csv", "tickets.csv status frequencies", "headcount by dept /data/h/staff.csv", "which product is ordered most frequently in basket.csv?", "how many rows does each driver have in trips.csv?", "group crew.csv by city and count"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT city, count(*) FROM t GROUP BY 1 ORDER BY 2 DESC'
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,1
    check: prints 'Rome|3' 'Oslo|2'
  - ask:
      - total cost per kind in bills.csv
      - break down the cost in bills.csv by kind
    also: ["write the total qty per item in till.csv to per.csv", "average km per area in hikes.csv", "which item has the highest total qty in till.csv?", "total tip per month in tips.csv", "subtotal revenue for every region of takings.csv into regions.csv", "could you roll up units by depot from stock.csv and save depots.csv?", "someone's overworked, so show who logged most hours altogether in timesheet.csv", "I can't see where the money goes, show totals for each shop in card.csv", "the teams want their points, so aggregate runs.csv by team", "pivot trips.csv: summed km by driver", "amount by category /data/h/spend.csv", "how much did each customer pay in invoices.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT kind, sum(replace(cost, ',', '')) FROM t GROUP BY 1 ORDER BY 2 DESC"
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 'food|1500.5' 'rent|70'
  - ask:
      - total of qty times price in till.csv, to 2 decimals
      - what is the revenue in till.csv, qty * price?
    also: ["sum the product of nights and fee over stays.csv", "how much money does till.csv come to, qty by price", "work out the inventory value of shelf.csv from count and price", "what is cart.csv worth, with each price times its quantity?", "could you compute shares times value over all of fund.csv?", "units x cost total /data/h/stock.csv", "timesheet.csv hours*rate sum", "the invoice is due, total quantity multiplied by unit_price in lines.csv", "I need the turnover from basket.csv, amount times price, rounded to cents", "multiply qty by price in till.csv and sum it", "revenue in till.csv, qty times price"]
    run: |-
      sqlite3 :memory: '.import --csv till.csv t' "SELECT printf('%.2f', sum(qty * replace(price, ',', ''))) FROM t"
    setup: text till.csv item,qty,price '"pen, red",2,1.5' ink,n/a,6 'desk,1,"1,000"'
    check: prints 1003.00
  - ask:
      - save the rows of crew.csv with city Rome to rome.csv, with the header
      - filter crew.csv where city is Rome into rome.csv
    also: ["save the rows of crew.csv with age at least 40 to senior.csv", "show the rows of hikes.csv with area Jura", "could you export trips longer than 100 km from trips.csv as far.csv?", "rome.csv should have only crew.csv's Rome entries", "pull up the full records for Peru in clients.csv", "tickets.csv status open lines", "filter films.csv on genre drama and print them", "I'm claiming taxis, so extract the type taxi entries of trips.csv to claim.csv", "the north manager wants only her region of takings.csv, make north.csv", "could you display the whole lines of parts.csv whose colour is red?", "dept legal rows /data/h/staff.csv", "can you make a subset yes.csv of rsvp.csv with answer yes?"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      rows = [r for r in rows if r[head.index('city')] == 'Rome']
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('rome.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a '"Wu, Ed",Rome,1'
    check: holds rome.csv name,city,age Bo,Rome,45 Di,Rome,n/a '"Wu, Ed",Rome,1'
  - ask:
      - sort crew.csv by age into byage.csv, header first
      - order the rows of crew.csv by age ascending and save as byage.csv
    also: ["sort hikes.csv alphabetically by trail into az.csv", "sort bills.csv by cost, highest first, in place", "I want low stock on top, so sort stock.csv on qty to low.csv and keep the heading", "films.csv is jumbled, give me a copy ordered by year as timeline.csv", "could you save marks.csv sorted numerically by score as list.csv?", "rank trips.csv on km and write bykm.csv", "bills.csv should go from biggest cost to smallest", "can you put weather.csv in increasing temp order in cold.csv?", "alphabetize clients.csv by name into book.csv", "rank the rows of runs.csv by points, overwriting it", "arrange staff.csv by salary, smallest first, into scale.csv", "/data/h/staff.csv by surname A-Z > roll.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      def number(r):
          try: return float(r[head.index('age')].replace(',', ''))
          except ValueError: return float('inf')
      rows.sort(key=number)
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('byage.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: holds byage.csv name,city,age Cy,Oslo,9 '"Li, Ann",Oslo,30' Bo,Rome,45 Di,Rome,n/a
  - ask:
      - save the name column of crew.csv to who.txt, without the header
      - extract just the names from crew.csv into who.txt
    also: ["print the second column of crew.csv", "write each name in crew.csv to who.txt, one per line", "dump only the host field of fleet.csv into hosts.txt", "I'm texting everyone, so copy the phone values of club.csv to phones.txt, no heading", "the crawler takes plain text, put the urls from links.csv in urls.txt", "could you export the titles of films.csv to titles.txt?", "cut the second column out of runs.csv and store it in times.txt", "who.txt should list every name from crew.csv", "give me just the third field from /srv/x/a.csv", "what is in the 5th column of t.csv?", "can you grab the id column from tickets.csv into ids.txt?", "shop.csv skus to skus.txt"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT name FROM t' > who.txt
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: lists who.txt 'Li, Ann' Bo Cy Di
  - ask:
      - keep only the name and age columns of crew.csv in short.csv
      - write columns name and age from crew.csv to short.csv
    also: ["swap the name and city columns of crew.csv into flip.csv", "could you change the column order of films.csv to year,title,genre as new.csv?", "can you make mini.csv with a subset of stock.csv's columns, sku and qty?", "first and last are the wrong way round in club.csv, exchange them and write right.csv", "survey.csv is too wide, give me just age and answer in narrow.csv", "/data/h/geo.csv lon before lat > fixed.csv", "trim staff.csv down to id and dept as lean.csv", "select the host and ip fields from fleet.csv into addr.csv", "the importer wants email first, shuffle the columns of clients.csv into load.csv", "the printer needs only title and year, so copy those columns of films.csv to label.csv", "reorder crew.csv as city,name,age and save as flip.csv", "switch the first two columns of shop.csv around into alt.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      keep = [head.index('name'), head.index('age')]
      rows = [[r[i] for i in keep] for r in [head, *rows]]
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('short.csv', 'w'), lineterminator=end).writerows(rows)
      EOF
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: holds short.csv name,age '"Li, Ann",30' Bo,45 Cy,9 Di,n/a
  - ask:
      - delete the city column from crew.csv
      - drop the field city in crew.csv
    also: ["phone numbers are private, take that column out of club.csv", "can you rewrite shop.csv without its barcode column?", "nobody uses the fax field in contacts.csv, lose it", "crew.csv shouldn't have a city column", "strip field ssn, clients.csv", "could you scrap the password column in accounts.csv?", "/data/h/staff.csv minus the salary column", "erase the third column of runs.csv", "cut the notes column out of tickets.csv", "remove column city from crew.csv in place", "get rid of the city field in crew.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      i = head.index('city')
      rows = [r[:i] + r[i + 1:] for r in [head, *rows]]
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('crew.csv', 'w'), lineterminator=end).writerows(rows)
      EOF
    setup: linked crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: edited crew.csv name,age '"Li, Ann",30' Bo,45 Cy,9 Di,n/a
  - ask:
      - delete the rows with city Oslo from crew.csv
      - remove Oslo records in crew.csv
    also: ["delete the rows of pals.csv with an empty phone", "I can't use tickets that have a blank owner, so take them out of tickets.csv", "drop every crew.csv row whose city is Oslo", "could you discard the missing temp records of weather.csv?", "test entries by type pollute spend.csv, clear them out", "purge status spam from /data/h/tickets.csv", "staff.csv minus dept temp rows", "erase lines whose colour is red from parts.csv", "weed out entries without a score in marks.csv", "can you keep only rows of staff.csv where dept is filled in?", "could you strip the clients from Peru out of clients.csv?", "incomplete rows with no age spoil survey.csv, clear them out"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      rows = [r for r in rows if r[head.index('city')] != 'Oslo']
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('crew.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    setup: linked crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: edited crew.csv name,city,age Bo,Rome,45 Di,Rome,n/a
  - ask:
      - change Bo's age to 46 in crew.csv
      - |-
        update crew.csv: set age 46 for Bo
    also: ["in the area column of hikes.csv replace Alps with Tyrol", "Mia moved, so her city in club.csv must read Turin", "can you map type cab to taxi throughout trips.csv?", "relabel the category misc as other on all rows of shop.csv", "answers in rsvp.csv say y, turn those values into yes", "/data/h/tickets.csv status new -> open", "staff.csv dept hr becomes people", "Omar's salary is wrong in staff.csv, fix it to 4200", "Bo's age in crew.csv should be 46 now", "could you substitute paid for done in the state column of dues.csv?", "the team was renamed, so red must read crimson in that field of runs.csv", "/data/h/shop.csv bolt price -> 4"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      for r in rows:
          if r[head.index('name')] == 'Bo': r[head.index('age')] = 46
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('crew.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    setup: linked crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: edited crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,46 Cy,Oslo,9 Di,Rome,n/a
  - ask:
      - add a row to crew.csv for Di, age 51, city Lima
      - append Di from Lima, 51, to crew.csv
    also: ["could you log a trip by Noor of 12 km in trips.csv?", "crew.csv needs one more entry: Di, Lima, 51", "we hired Omar for legal at 4200, put him in staff.csv", "tack Alien, 1979, drama on the end of films.csv", "Acme of Peru is missing from clients.csv, insert a record", "new row bolt,3,40 in /data/h/shop.csv", "marks.csv += Kai, B, 88", "enter a line for taxi, 12 in spend.csv", "can you append one more entry, node5 and 81, to fleet.csv?", "put Di (Lima, 51) in crew.csv too", "new record in crew.csv: Di, Lima, 51"]
    seen: |-
      $ head -1 crew.csv
      name,city,age
    run: |-
      cr=$(head -1 crew.csv | tr -dc '\r')
      [ -z "$(tail -c1 crew.csv)" ] || echo "$cr" >> crew.csv
      echo "Di,Lima,51$cr" >> crew.csv
    setup: linked crew.csv name,city,age Bo,Rome,45
    check: edited crew.csv name,city,age Bo,Rome,45 Di,Lima,51
  - ask:
      - give hikes.csv a new field done, set to no
    also: ["the importer needs an active field in accounts.csv, default it to true", "I'm merging files, so mark all rows of east.csv with a source column east", "could you add an extra column notes containing none to club.csv?", "tack a year column of 2021 onto each line of takings.csv", "extend staff.csv with a country column filled with Peru", "can you put a paid column with 0 everywhere in dues.csv?", "/data/h/shop.csv + currency column, all EUR", "tickets.csv new field status = open", "append a constant column done, always no, in hikes.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('hikes.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      head.append('done')
      for r in rows: r.append('no')
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('hikes.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    setup: linked hikes.csv trail,km '"Rigi, top",4' Dole,8
    check: edited hikes.csv trail,km,done '"Rigi, top",4,no' Dole,8,no
  - ask:
      - add a column cost, qty times price, to till.csv
      - append a computed cost field = qty * price in till.csv
    also: ["I'm tired of calculating, so put a bill column of nights by rate on each row of stays.csv", "derive an area column from width and height in rooms.csv", "can you tack a total field, amount * price, onto basket.csv?", "new column pay = hours*rate, /data/h/timesheet.csv", "lines.csv lacks a line total, append one as count times fee", "extend cart.csv with a subtotal column of price multiplied by quantity", "stock.csv + value field, units x cost", "could you add a calculated column worth, shares times price, to fund.csv?", "give till.csv a new column cost from qty and price"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('till.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      for r in rows:
          try: r.append(round(float(r[head.index('qty')]) * float(r[head.index('price')]), 2))
          except ValueError: r.append('')
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('till.csv', 'w'), lineterminator=end).writerows([head + ['cost'], *rows])
      EOF
    setup: linked till.csv item,qty,price '"pen, red",3,1.1' ink,n/a,6
    check: edited till.csv item,qty,price,cost '"pen, red",3,1.1,3.3' ink,n/a,6,
  - ask:
      - rename the column cost to price in bills.csv
      - the header cost in bills.csv should be price
    also: ["relabel the amt field as amount in spend.csv", "the heading adress in club.csv is a typo, make it address", "the importer expects id rather than key as column name in feed.csv, fix that", "could you call the temp column celsius in weather.csv?", "can you rename the field pts to points in the header of runs.csv?", "retitle the mail column email in clients.csv", "/data/h/staff.csv header dept -> team", "column qty as quantity in stock.csv", "change the heading cost of bills.csv to price"]
    run: sed -i --follow-symlinks '1s/\bcost\b/price/' bills.csv
    setup: linked bills.csv unit_cost,cost cost,1
    check: edited bills.csv unit_cost,price cost,1
  - ask:
      - keep the first row for each id in pins.csv, saving once.csv
      - dedupe pins.csv by the id column into once.csv
    also: ["remove the duplicate rows from pins.csv", "write pins.csv to once.csv with one record per id", "can you deduplicate the records of survey.csv without sorting?", "drop repeated records in pins.csv, header stays on top", "stock.csv unique rows only", "I imported twice and rsvp.csv has every row doubled, clean it", "codes must be unique, so filter parts.csv by code to load.csv", "could you remove duplicates based on name from rsvp.csv and save guests.csv?", "people signed up twice with the same phone in club.csv, keep their first entry in list.csv", "weed the identical lines out of spend.csv", "runs.csv is full of exact copies, keep one of each", "deduplicate tickets.csv on its key column as first.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('pins.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      first = {}
      for r in rows: first.setdefault(r[head.index('id')], r)
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('once.csv', 'w'), lineterminator=end).writerows([head, *first.values()])
      EOF
    setup: text pins.csv tag,id '"a, b",2' c,1 d,2
    check: holds once.csv tag,id '"a, b",2' c,1
  - ask:
      - merge all CSV files in crops into harvest.csv with one header
      - combine every .csv of crops as harvest.csv, header only once
    also: ["merge jan.csv and feb.csv into year.csv with one header", "the export was chunked into parts/, I want one whole.csv", "every shop sent its own .csv to inbox, unite them in shops.csv", "can you append all of dues/*.csv into dues.csv keeping the first header?", "concatenate each .csv under sheets into one.csv without repeating headings", "glue the CSVs in the trips directory together as trips.csv", "year.csv should have the rows of both jan.csv and feb.csv", "could you consolidate the spreadsheets in depots into stock.csv?", "I don't want the heading twice, so combine a.csv and b.csv properly into ab.csv", "/data/h/months/*.csv > year.csv, single header", "can you put am.csv and pm.csv, same columns, in one file day.csv?", "stack the .csv files in the folder crops in harvest.csv"]
    run: awk -v RS='\r?\n' 'NR == 1 && RT {ORS = RT} NR == 1 || FNR > 1' crops/*.csv > harvest.csv
    setup: text 'crops/a b.csv' crop,kilos '"rye, dark",3'; text crops/c.csv crop,kilos oat,4
    check: holds harvest.csv crop,kilos '"rye, dark",3' oat,4
  - ask:
      - join ids.csv and jan.csv on id into full.csv
      - add the label from ids.csv to jan.csv, matching by id, as full.csv
    also: ["look up each id of jan.csv in ids.csv and write full.csv", "can you left join towns.csv onto visits.csv using zip, giving geo.csv?", "marks.csv only has ids, bring in the names from pupils.csv and save report.csv", "I need codes.csv and counts.csv side by side by their shared code in linked.csv", "match clients.csv with invoices.csv on the id column and write named.csv", "could you merge users.csv and logins.csv on uid into seen.csv?", "/data/h/depts.csv joined to staff.csv by key > wide.csv", "vlookup sku from prices.csv into basket.csv, out priced.csv", "enrich trips.csv with the driver names of drivers.csv as rich.csv"]
    run: |-
      sqlite3 -csv -header :memory: '.import ids.csv a' '.import jan.csv b' 'SELECT * FROM b LEFT JOIN a USING (id)' > full.csv
    setup: text jan.csv id,n 1,5 2,6; text ids.csv id,label '1,"tea, green"'
    check: lists full.csv id,n,label '1,5,"tea, green"' 2,6,
  - ask:
      - convert crew.csv to JSON in crew.json
      - turn the rows of crew.csv into a JSON array of objects, crew.json
    also: ["I need crew.csv as a JSON list, crew.json", "my web page can't read pins.csv, give me pins.json keyed by the header", "the API only takes JSON, so make body.json from clients.csv", "could you produce runs.json out of runs.csv?", "can I get a JSON version of stock.csv named stock.json?", "dump the records of fleet.csv as JSON to fleet.json", "csv2json shop.csv shop.json", "export crew.csv as crew.json", "turn the spreadsheet crew.csv into crew.json", "transform films.csv into a list of objects in films.json", "/data/h/staff.csv > staff.json"]
    run: python3 -c 'import csv, json, sys; print(json.dumps(list(csv.DictReader(sys.stdin))))' < crew.csv > crew.json
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: |-
      [ "$(jq -c '.[0]' crew.json)" = '{"name":"Li, Ann","city":"Oslo","age":"30"}' ]
  - ask:
      - convert crew.csv to tab-separated crew.tsv
      - turn the commas of crew.csv into tabs, saving crew.tsv
    also: ["make a TSV crew.tsv from crew.csv", "I'm pasting pins.csv into a sheet and need it as pins.tsv", "could you write runs.csv with tab separators to runs.tsv?", "swap the comma separator of fleet.csv for tabs in fleet.tsv", "the loader only takes tabs, so convert clients.csv to load.tsv", "can I get a TSV version of stock.csv named stock.tsv?", "csv2tsv shop.csv shop.tsv", "make films.csv tab-delimited as films.tsv", "/data/h/staff.csv > staff.tsv"]
    run: python3 -c 'import csv, sys; csv.writer(sys.stdout, delimiter="\t", lineterminator="\n").writerows(csv.reader(sys.stdin))' < crew.csv > crew.tsv
    setup: text crew.csv name,city '"Li, Ann",Oslo'
    check: lists crew.tsv $'name\tcity' $'Li, Ann\tOslo'
  - ask:
      - convert rain.tsv to rain.csv
      - turn the tabs of rain.tsv into commas, saving rain.csv
    also: ["convert the semicolons of tanks.csv to commas in plain.csv", "make a CSV rain.csv from rain.tsv", "could you write runs.tsv with comma separators to runs.csv?", "takings.csv separator ; -> , as out.csv", "can I get a CSV version of the tab-separated stock.tsv named stock.csv?", "my tool rejects semicolons, so convert stock.csv to load.csv", "rewrite the semicolon file rota.csv with commas as rota2.csv", "change the delimiter of tanks.csv from ; to , and save plain.csv", "swap semicolons for commas from trips.csv into fixed.csv", "Excel mangles pins.tsv, I need it as pins.csv", "the European export spend.csv won't load, make a comma version us.csv", "make films.tsv comma-delimited as films.csv"]
    run: python3 -c 'import csv, sys; csv.writer(sys.stdout, lineterminator="\n").writerows(csv.reader(sys.stdin, delimiter="\t"))' < rain.tsv > rain.csv
    setup: text rain.tsv $'town\tmm' $'Bath, UK\t7'
    check: lists rain.csv town,mm '"Bath, UK",7'
