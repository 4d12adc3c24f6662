version: 1
recipes:
  - ask:
      - how many rows are in crew.csv, not counting the header?
      - count the records in crew.csv
    also: ["save the number of rows in bills.csv to rows.txt", "tally the entries of runs.csv and put the figure in total.txt", "store how many data lines spend.csv has in lines.txt", "I need the number of customers in clients.csv noted in num.txt, header excluded", "the monitor reads size.txt, write the record count of feed.csv there", "could you count the films in films.csv and save that to tally.txt?", "how many people does crew.csv list", "the export looked short, tell me how many entries feed.csv has", "row count /data/h/staff.csv", "how many products are listed in shop.csv?", "I'm ordering lunch and need the number of attendees in rsvp.csv", "how many entries have I got in crew.csv", "prints the number of data rows of a CSV file", "Determine how many records table.csv contains; the first line is a header and does not count.", "how long is the spreadsheet stock.csv, in rows?", "some cells span lines, so wc is wrong about the size of notes.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT count(*) FROM t'
    python: |-
      import csv
      print(len(list(csv.DictReader(open('crew.csv')))))
    setup: text crew.csv name,city $'"Li,\nAnn",Oslo' Bo,Rome
    check: prints 2
  - ask:
      - what is the total cost in bills.csv?
      - sum the cost column of bills.csv
    also: ["write the total cost in bills.csv to spent.txt", "sum the staff column of firms.csv, which has quoted commas", "sum the fare column of cabs.csv, which has dollar signs", "amounts in card.csv have a currency prefix and I need their sum", "add up qty over all rows in till.csv", "how many units are there overall in stock.csv?", "can you record the combined weight from parcels.csv in kg.txt?", "accounting needs the grand total of revenue from takings.csv", "tot up price in cart.csv and store the figure in due.txt", "amount total /data/h/bank.csv, quoted fields", "add the pages of library.csv with a real CSV parser", "could you total the $-formatted rent in flats.csv?", "sums one named column of a CSV file", "The file sales.csv has a header row. Compute the total of its amount column and print only the number.", "what do all the values under hours come to in rota.csv?", "aggregate the whole points column of the spreadsheet games.csv"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT sum(replace(cost, ',', '')) FROM t"
    python: |-
      import csv, re
      rows = [r for r in csv.DictReader(open('bills.csv')) if re.search(r'\d', r['cost'])]
      total = sum(float(r['cost'].replace(',', '')) for r in rows)
      print(f'{total:.15g}')
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 1570.5
  - ask:
      - sum the litres column of tanks.csv, which uses semicolons
      - total litres in the semicolon-separated tanks.csv
    also: ["what do the litres in tanks.csv add up to, with ; between fields", "commas don't split stock.csv as it uses semicolons, sum qty anyway", "the German export spend.csv has semicolons, I need its cost total", "could you total weight in parcels.csv, delimiter semicolon?", "add the km of trips.csv, separator is a semicolon", "tot up hours in the semicolon file rota.csv", "what's the overall fee in the ;-separated dues.csv?", "amount total /data/h/bank.csv, semicolon delimited", "takings.csv (;) revenue sum", "sums a column of a semicolon-delimited CSV file", "The fields of pay.csv are separated by semicolons and use a decimal comma. Compute the total of the net column.", "European Excel export with decimal commas, add up its price", "overall sum of a column, separator not a comma"]
    seen: |-
      $ head tanks.csv
      tank;litres
      a;1,50
    run: |-
      sqlite3 :memory: '.mode csv' '.separator ;' '.import tanks.csv t' "SELECT sum(replace(litres, ',', '.')) FROM t"
    python: |-
      import csv
      rows = csv.DictReader(open('tanks.csv'), delimiter=';')
      total = sum(float(r['litres'].replace(',', '.')) for r in rows if r['litres'])
      print(f'{total:.15g}')
    setup: text tanks.csv 'tank;litres' '"a;b";1,50' 'c;' 'd;2,75'
    check: prints 4.25
  - ask:
      - what is the average cost in bills.csv?
      - work out the mean of the cost column of bills.csv
    also: ["for the report I need the average amount from spend.csv", "things feel slow, tell me the mean latency in pings.csv", "avg salary /data/h/staff.csv", "how long is a trip on average by km in trips.csv?", "marks.csv mean score", "could you compute the arithmetic mean of rating in films.csv?", "what does age in crew.csv average out to", "averages one named column of a CSV file", "Calculate the mean of the price column in items.csv, skipping empty cells.", "typical weight of a parcel in parcels.csv", "print the average of all values under hours in the spreadsheet rota.csv"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT avg(replace(cost, ',', '')) FROM t WHERE cost GLOB '*[0-9]*'"
    python: |-
      import csv, re, statistics
      rows = [r for r in csv.DictReader(open('bills.csv')) if re.search(r'\d', r['cost'])]
      print(statistics.mean(float(r['cost'].replace(',', '')) for r in rows))
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 523.5
  - ask:
      - which payee has the highest cost in bills.csv?
      - name the payee with the largest cost in bills.csv
    also: ["write the payee with the highest cost in bills.csv to most.txt", "who has the lowest age in crew.csv?", "could you save the best rated title of films.csv to pick.txt?", "we need a quiet host, so get the one with min load from fleet.csv", "shop.csv most expensive product", "find the coldest city by temp in weather.csv", "top scorer /data/h/marks.csv", "there's a prize, tell me who has the most points in runs.csv", "name the least paid employee by salary in staff.csv", "who is the oldest in crew.csv", "I want a good film, so get the title with max rating from films.csv", "who comes last on age in crew.csv", "prints the name from the CSV row with the greatest value in a column", "The file towns.csv lists towns and populations. Output the town with the largest population.", "which item is the cheapest in menu.csv?", "whose score is the best in the spreadsheet quiz.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT payee FROM t WHERE cost GLOB '*[0-9]*' ORDER BY replace(cost, ',', '') + 0 DESC LIMIT 1"
    python: |-
      import csv, re
      rows = [r for r in csv.DictReader(open('bills.csv')) if re.search(r'\d', r['cost'])]
      print(max(rows, key=lambda r: float(r['cost'].replace(',', '')))['payee'])
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 'Li, Ann'
  - ask:
      - what is the maximum cost in bills.csv?
      - find the highest value in the cost column of bills.csv
    also: ["what is the minimum km in hikes.csv?", "one figure looks off, so show the top salary value in staff.csv", "I'm scaling a chart and need the greatest km in trips.csv", "how high does age go in crew.csv", "could you tell me the maximum of ms in pings.csv?", "what's the largest qty recorded in stock.csv?", "get the biggest number in the amount column of spend.csv", "weather.csv lowest temp value", "max price /data/h/shop.csv", "find the highest score value in marks.csv", "what's the smallest qty recorded in stock.csv?", "weather.csv peak temp", "prints the maximum of a numeric CSV column", "Determine the greatest value of the height column in trees.csv and output only that number.", "upper bound of the figures under rate in loans.csv", "record high of the level column, spreadsheet river.csv"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT max(replace(cost, ',', '') + 0) FROM t WHERE cost GLOB '*[0-9]*'"
    python: |-
      import csv, re
      rows = [r for r in csv.DictReader(open('bills.csv')) if re.search(r'\d', r['cost'])]
      top = max(float(r['cost'].replace(',', '')) for r in rows)
      print(f'{top:.15g}')
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 1200.5
  - ask:
      - how much did I spend on food in bills.csv?
      - what does the cost of the food rows in bills.csv add up to
    also: ["what is the total qty for item pen in till.csv?", "average cost of kind food in bills.csv", "could you sum weight where status is lost in parcels.csv?", "I coach the red team and need its typical time from runs.csv", "work out the mean price where category is tool in parts.csv", "I'm claiming taxis back, so sum the amount of taxi rows in trips.csv", "how many goals did Kai score across matches.csv?", "Lena's hours total /data/h/timesheet.csv", "avg salary for dept legal, /data/h/staff.csv", "I'm reordering, so total the sold column just for bolt in shop.csv", "tot up km for the driver Noor in trips.csv", "could you compute the mean rating among drama entries of films.csv?", "sums a CSV column over the rows that match a condition", "Compute the total amount of the rows in orders.csv whose status is shipped.", "sumif on sales.csv: revenue where region equals west", "only the paid invoices of invoices.csv, added together"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT sum(replace(cost, ',', '')) FROM t WHERE kind = 'food'"
    python: |-
      import csv, re
      rows = [r for r in csv.DictReader(open('bills.csv')) if r['kind'] == 'food' and re.search(r'\d', r['cost'])]
      total = sum(float(r['cost'].replace(',', '')) for r in rows)
      print(f'{total:.15g}')
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 1500.5
  - ask:
      - how many rows in crew.csv have city Oslo?
      - count the people from Oslo in crew.csv
    also: ["number of crew.csv records where city is Oslo", "we may expand, tell me how many clients in clients.csv are in Peru", "tally the rows whose colour equals red in parts.csv", "I'm ordering lunch, so count the yes answers in rsvp.csv", "could you count the records with type refund in spend.csv?", "count the dramas by genre in films.csv", "dept legal count /data/h/staff.csv", "tickets.csv status open, number", "how many parcels are marked lost in parcels.csv?", "tally the Oslo entries of crew.csv", "how many people in crew.csv live in Oslo", "counts the CSV rows in which a column has a given value", "Determine how many records of orders.csv have the status shipped.", "countif on pets.csv: kind is cat", "how many employees work in sales according to the spreadsheet staff.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT count(*) FROM t WHERE city = 'Oslo'"
    python: |-
      import csv
      print(sum(r['city'] == 'Oslo' for r in csv.DictReader(open('crew.csv'))))
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints 2
  - ask:
      - how many rows in crew.csv have an age over 25?
      - count crew.csv records where age is greater than 25
    also: ["how many rows in bills.csv have kind food and cost over 15?", "number of people in crew.csv with age above 25", "I worry about lag, tell me how many ms values in pings.csv are higher than 200", "tally the rows whose amount exceeds 900 in spend.csv", "stock.csv qty below 5, number", "could you count trips with more than 100 km in trips.csv?", "I need the number of class B pupils who scored under 50 in marks.csv", "count records of trips.csv meeting both type taxi and fare over 20", "count the days hotter than 30 by temp in weather.csv", "I'm auditing, so tell me how many paid invoices exceed 900 in invoices.csv", "for the audit I need the number of salaries of at least 5000 in staff.csv", "how many dramas in films.csv also have a rating higher than 8?", "counts the CSV rows whose numeric column passes a threshold", "Determine the number of records in items.csv with a price strictly less than 20.", "how many values of bmi in health.csv lie between 18 and 25?", "number of parcels heavier than 5 in parcels.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT count(*) FROM t WHERE age GLOB '*[0-9]*' AND age + 0 > 25"
    python: |-
      import csv, re
      rows = [r for r in csv.DictReader(open('crew.csv')) if re.search(r'\d', r['age'])]
      print(sum(float(r['age']) > 25 for r in rows))
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints 2
  - ask:
      - list the names in crew.csv whose city is Oslo
      - who in crew.csv is from Oslo?
    also: ["what is the city of Bo in crew.csv?", "which payee in bills.csv has a cost under 15?", "I have to reorder, show the products with fewer than 10 units in shelf.csv", "could you tell me the year of Alien in films.csv?", "a customer asks about tape, so check its qty in stock.csv", "find Omar in staff.csv and print his salary", "Lena's email /data/h/clients.csv", "where does Bo live according to crew.csv", "fetch the status for id 41 from tickets.csv", "name everyone older than 60 in staff.csv", "something's down, list the hosts marked offline in fleet.csv", "stock.csv items below 5 qty", "prints one column of the CSV rows that match a condition", "Output the title of every record in films.csv whose genre is drama, one per line.", "look up the phone of Mia in the spreadsheet club.csv", "which products belong to the category tools in shop.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT name FROM t WHERE city = 'Oslo'"
    python: |-
      import csv
      for r in csv.DictReader(open('crew.csv')):
          if r['city'] == 'Oslo': print(r['name'])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints 'Li, Ann' Cy
  - ask:
      - list the distinct values of city in crew.csv
      - which cities appear in crew.csv?
    also: ["I'm building a dropdown and need the distinct countries of clients.csv", "the colour column of parts.csv repeats a lot, show its possible values", "what kinds of type occur in spend.csv?", "enumerate the statuses used in tickets.csv", "print each different category in shop.csv once", "prints the sorted unique values of a CSV column", "List every department that occurs in staff.csv exactly once each, in alphabetical order.", "show the brands in cars.csv without duplicates", "display the set of regions found in the spreadsheet sales.csv", "unique genres, films.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT DISTINCT city FROM t ORDER BY 1'
    python: |-
      import csv
      for city in sorted({r['city'] for r in csv.DictReader(open('crew.csv'))}): print(city)
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: prints Oslo Rome
  - ask:
      - count the rows per city in crew.csv
      - how many people are in each city in crew.csv?
    also: ["break clients.csv down by country with counts", "could you give the distribution of answer in survey.csv?", "I need an overview, show how often each category occurs in shop.csv", "tally the films for every genre in films.csv", "tickets.csv status frequencies", "headcount by dept /data/h/staff.csv", "how many rows does each driver have in trips.csv?", "group crew.csv by city and count", "counts the rows of a CSV file for each value of a column", "For each status in orders.csv, print the status and the number of records that have it.", "value counts of the brand column in cars.csv", "histogram of grade in the spreadsheet marks.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT city, count(*) FROM t GROUP BY 1 ORDER BY 2 DESC'
    python: |-
      import collections, csv
      counts = collections.Counter(r['city'] for r in csv.DictReader(open('crew.csv')))
      for city, n in counts.most_common(): print(city, n, sep='|')
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,1
    check: prints 'Rome|3' 'Oslo|2'
  - ask:
      - total cost per kind in bills.csv
      - break down the cost in bills.csv by kind
    also: ["I can't see where the money goes, show totals for each shop in card.csv", "the teams want their points, so aggregate runs.csv by team", "pivot trips.csv: summed km by driver", "amount by category /data/h/spend.csv", "how much did each customer pay in invoices.csv?", "sums a CSV column grouped by another", "For each region in sales.csv, print the region and the sum of its revenue.", "hours added up for every employee of timesheet.csv", "display the subtotals of qty by item in till.csv", "group by dept and sum salary, staff.csv"]
    run: |-
      sqlite3 :memory: '.import --csv bills.csv t' "SELECT kind, sum(replace(cost, ',', '')) FROM t GROUP BY 1 ORDER BY 2 DESC"
    python: |-
      import collections, csv, re
      totals = collections.Counter()
      for r in csv.DictReader(open('bills.csv')):
          if re.search(r'\d', r['cost']): totals[r['kind']] += float(r['cost'].replace(',', ''))
      for kind, total in totals.most_common(): print(kind, f'{total:.15g}', sep='|')
    setup: text bills.csv payee,kind,cost '"Li, Ann",food,"1,200.50"' Ben,rent,70 Cy,food, Di,food,n/a Ben,food,300
    check: prints 'food|1500.5' 'rent|70'
  - ask:
      - total of qty times price in till.csv, to 2 decimals
      - what is the revenue in till.csv, qty * price?
    also: ["sum the product of nights and fee over stays.csv", "how much money does till.csv come to, qty by price", "work out the inventory value of shelf.csv from count and price", "what is cart.csv worth, with each price times its quantity?", "could you compute shares times value over all of fund.csv?", "units x cost total /data/h/stock.csv", "timesheet.csv hours*rate sum", "the invoice is due, total quantity multiplied by unit_price in lines.csv", "I need the turnover from basket.csv, amount times price, rounded to cents", "multiply qty by price in till.csv and sum it", "revenue in till.csv, qty times price", "sums the product of two CSV columns", "Each row of orders.csv has a quantity and a unit price. Compute the total value of all orders with two decimal places.", "sumproduct of weight and rate in freight.csv", "what is the whole stock in the spreadsheet depot.csv worth?"]
    run: |-
      sqlite3 :memory: '.import --csv till.csv t' "SELECT printf('%.2f', sum(qty * replace(price, ',', ''))) FROM t"
    python: |-
      import csv
      rows = [r for r in csv.DictReader(open('till.csv')) if r['qty'].isdigit()]
      total = sum(int(r['qty']) * float(r['price'].replace(',', '')) for r in rows)
      print(f'{total:.2f}')
    setup: text till.csv item,qty,price '"pen, red",2,1.5' ink,n/a,6 'desk,1,"1,000"'
    check: prints 1003.00
  - ask:
      - save the rows of crew.csv with city Rome to rome.csv, with the header
      - filter crew.csv where city is Rome into rome.csv
    also: ["save the rows of crew.csv with age at least 40 to senior.csv", "could you export trips longer than 100 km from trips.csv as far.csv?", "rome.csv should have only crew.csv's Rome entries", "I'm claiming taxis, so extract the type taxi entries of trips.csv to claim.csv", "the north manager wants only her region of takings.csv, make north.csv", "can you make a subset yes.csv of rsvp.csv with answer yes?", "writes the CSV rows that match a condition to a new file", "Create active.csv containing the header of users.csv and only the records whose state is active.", "copy the shipped orders of orders.csv to sent.csv", "keep just the 2021 records of the spreadsheet sales.csv in a separate file"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      rows = [r for r in rows if r[head.index('city')] == 'Rome']
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('rome.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    python: |-
      import csv
      lines = open('crew.csv', newline='').readlines()
      table = csv.DictReader(lines)
      rows = [r.values() for r in table if r['city'] == 'Rome']
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('rome.csv', 'w'), lineterminator=end).writerows([table.fieldnames, *rows])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a '"Wu, Ed",Rome,1'
    check: holds rome.csv name,city,age Bo,Rome,45 Di,Rome,n/a '"Wu, Ed",Rome,1'
  - ask:
      - sort crew.csv by age into byage.csv, header first
      - order the rows of crew.csv by age ascending and save as byage.csv
    also: ["sort bills.csv by cost, highest first, in place", "I want low stock on top, so sort stock.csv on qty to low.csv and keep the heading", "films.csv is jumbled, give me a copy ordered by year as timeline.csv", "could you save marks.csv sorted numerically by score as list.csv?", "rank trips.csv on km and write bykm.csv", "bills.csv should go from biggest cost to smallest", "can you put weather.csv in increasing temp order in cold.csv?", "alphabetize clients.csv by name into book.csv", "rank the rows of runs.csv by points, overwriting it", "arrange staff.csv by salary, smallest first, into scale.csv", "/data/h/staff.csv by surname A-Z > roll.csv", "sorts the rows of a CSV file by a numeric column", "Write the records of items.csv to sorted.csv in increasing order of price, keeping the header as the first line.", "arrange the spreadsheet runs.csv from smallest to largest time", "100 lands before 9 when I sort ages.csv, order it as numbers"]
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
    python: |-
      import csv, re
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      i = head.index('age')
      rows.sort(key=lambda r: float(r[i].replace(',', '')) if re.search(r'\d', r[i]) else float('inf'))
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('byage.csv', 'w'), lineterminator=end).writerows([head, *rows])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: holds byage.csv name,city,age Cy,Oslo,9 '"Li, Ann",Oslo,30' Bo,Rome,45 Di,Rome,n/a
  - ask:
      - save the name column of crew.csv to who.txt, without the header
      - extract just the names from crew.csv into who.txt
    also: ["print the second column of crew.csv", "write each name in crew.csv to who.txt, one per line", "dump only the host field of fleet.csv into hosts.txt", "I'm texting everyone, so copy the phone values of club.csv to phones.txt, no heading", "the crawler takes plain text, put the urls from links.csv in urls.txt", "could you export the titles of films.csv to titles.txt?", "cut the second column out of runs.csv and store it in times.txt", "who.txt should list every name from crew.csv", "give me just the third field from /srv/x/a.csv", "what is in the 5th column of t.csv?", "can you grab the id column from tickets.csv into ids.txt?", "shop.csv skus to skus.txt", "extracts one column of a CSV file as plain lines", "pluck the sku field out of the spreadsheet stock.csv", "a plain list of the ids in orders.csv, saved"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT name FROM t' > who.txt
    python: |-
      import csv
      names = [r['name'] + '\n' for r in csv.DictReader(open('crew.csv'))]
      open('who.txt', 'w').writelines(names)
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: lists who.txt 'Li, Ann' Bo Cy Di
  - ask:
      - keep only the name and age columns of crew.csv in short.csv
      - write columns name and age from crew.csv to short.csv
    also: ["swap the name and city columns of crew.csv into flip.csv", "could you change the column order of films.csv to year,title,genre as new.csv?", "can you make mini.csv with a subset of stock.csv's columns, sku and qty?", "first and last are the wrong way round in club.csv, exchange them and write right.csv", "survey.csv is too wide, give me just age and answer in narrow.csv", "/data/h/geo.csv lon before lat > fixed.csv", "trim staff.csv down to id and dept as lean.csv", "select the host and ip fields from fleet.csv into addr.csv", "the importer wants email first, shuffle the columns of clients.csv into load.csv", "the printer needs only title and year, so copy those columns of films.csv to label.csv", "reorder crew.csv as city,name,age and save as flip.csv", "switch the first two columns of shop.csv around into alt.csv", "selects and reorders the columns of a CSV file", "Create contacts.csv from users.csv with only the columns email and name, in that order.", "project the spreadsheet sales.csv onto day and total", "pick two fields of parts.csv for a smaller CSV"]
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
    python: |-
      import csv
      lines = open('crew.csv', newline='').readlines()
      keep = ['name', 'age']
      rows = [[r[k] for k in keep] for r in csv.DictReader(lines)]
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('short.csv', 'w'), lineterminator=end).writerows([keep, *rows])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: holds short.csv name,age '"Li, Ann",30' Bo,45 Cy,9 Di,n/a
  - ask:
      - delete the city column from crew.csv
      - drop the field city in crew.csv
    also: ["phone numbers are private, take that column out of club.csv", "can you rewrite shop.csv without its barcode column?", "nobody uses the fax field in contacts.csv, lose it", "crew.csv shouldn't have a city column", "strip field ssn, clients.csv", "could you scrap the password column in accounts.csv?", "/data/h/staff.csv minus the salary column", "erase the third column of runs.csv", "cut the notes column out of tickets.csv", "remove column city from crew.csv in place", "get rid of the city field in crew.csv", "removes a named column from a CSV file", "Modify users.csv so that it no longer has the birthday column; all other columns stay as they are.", "omit the comment field from every row of the spreadsheet poll.csv", "discard the unused code column of parts.csv"]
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
    python: |-
      import csv
      lines = open('crew.csv', newline='').readlines()
      table = csv.DictReader(lines)
      keep = [k for k in table.fieldnames if k != 'city']
      rows = [[r[k] for k in keep] for r in table]
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('crew.csv', 'w'), lineterminator=end).writerows([keep, *rows])
    setup: linked crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: edited crew.csv name,age '"Li, Ann",30' Bo,45 Cy,9 Di,n/a
  - ask:
      - delete the rows with city Oslo from crew.csv
      - remove Oslo records in crew.csv
    also: ["delete the rows of pals.csv with an empty phone", "I can't use tickets that have a blank owner, so take them out of tickets.csv", "drop every crew.csv row whose city is Oslo", "could you discard the missing temp records of weather.csv?", "test entries by type pollute spend.csv, clear them out", "purge status spam from /data/h/tickets.csv", "staff.csv minus dept temp rows", "erase lines whose colour is red from parts.csv", "weed out entries without a score in marks.csv", "can you keep only rows of staff.csv where dept is filled in?", "could you strip the clients from Peru out of clients.csv?", "incomplete rows with no age spoil survey.csv, clear them out", "deletes the CSV rows that match a condition, in place", "Remove from orders.csv every record whose status is cancelled, and leave the header and the other records unchanged.", "throw out the sold-out items of the spreadsheet shop.csv", "Omar quit, take his row out of staff.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('crew.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      rows = [r for r in rows if r[head.index('city')] != 'Oslo']
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('crew.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    python: |-
      import csv
      lines = open('crew.csv', newline='').readlines()
      table = csv.DictReader(lines)
      rows = [r.values() for r in table if r['city'] != 'Oslo']
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('crew.csv', 'w'), lineterminator=end).writerows([table.fieldnames, *rows])
    setup: linked crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: edited crew.csv name,city,age Bo,Rome,45 Di,Rome,n/a
  - ask:
      - change Bo's age to 46 in crew.csv
      - |-
        update crew.csv: set age 46 for Bo
    also: ["in the area column of hikes.csv replace Alps with Tyrol", "Mia moved, so her city in club.csv must read Turin", "can you map type cab to taxi throughout trips.csv?", "relabel the category misc as other on all rows of shop.csv", "answers in rsvp.csv say y, turn those values into yes", "/data/h/tickets.csv status new -> open", "staff.csv dept hr becomes people", "Omar's salary is wrong in staff.csv, fix it to 4200", "Bo's age in crew.csv should be 46 now", "could you substitute paid for done in the state column of dues.csv?", "the team was renamed, so red must read crimson in that field of runs.csv", "/data/h/shop.csv bolt price -> 4", "sets one cell of a CSV file in the row with a given key", "In orders.csv, set the status of the record with id 17 to shipped and change nothing else.", "correct the phone of Mia in the spreadsheet club.csv", "edit the qty cell for tape in stock.csv"]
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
    python: |-
      import csv
      lines = open('crew.csv', newline='').readlines()
      rows = list(csv.DictReader(lines))
      for r in rows:
          if r['name'] == 'Bo': r['age'] = 46
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('crew.csv', 'w'), lineterminator=end).writerows([rows[0].keys()] + [r.values() for r in rows])
    setup: linked crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: edited crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,46 Cy,Oslo,9 Di,Rome,n/a
  - ask:
      - add a row to crew.csv for Di, age 51, city Lima
      - append Di from Lima, 51, to crew.csv
    also: ["could you log a trip by Noor of 12 km in trips.csv?", "crew.csv needs one more entry: Di, Lima, 51", "we hired Omar for legal at 4200, put him in staff.csv", "tack Alien, 1979, drama on the end of films.csv", "Acme of Peru is missing from clients.csv, insert a record", "new row bolt,3,40 in /data/h/shop.csv", "marks.csv += Kai, B, 88", "enter a line for taxi, 12 in spend.csv", "can you append one more entry, node5 and 81, to fleet.csv?", "put Di (Lima, 51) in crew.csv too", "new record in crew.csv: Di, Lima, 51", "appends one record to a CSV file", "Add a record with the id 9 and the name Ravi at the end of users.csv.", "register a new member at the bottom of the spreadsheet club.csv", "record today's reading, 14, as another line of river.csv"]
    seen: |-
      $ head -1 crew.csv
      name,city,age
    run: |-
      cr=$(head -1 crew.csv | tr -dc '\r')
      [ -z "$(tail -c1 crew.csv)" ] || echo "$cr" >> crew.csv
      echo "Di,Lima,51$cr" >> crew.csv
    python: |-
      import csv
      text = open('crew.csv', newline='').read()
      end = '\r\n' if '\r' in text else '\n'
      if not text.endswith('\n'): open('crew.csv', 'a').write(end)
      csv.writer(open('crew.csv', 'a'), lineterminator=end).writerow(['Di', 'Lima', 51])
    setup: linked crew.csv name,city,age Bo,Rome,45
    check: edited crew.csv name,city,age Bo,Rome,45 Di,Lima,51
  - ask:
      - give hikes.csv a new field done, set to no
    also: ["the importer needs an active field in accounts.csv, default it to true", "I'm merging files, so mark all rows of east.csv with a source column east", "could you add an extra column notes containing none to club.csv?", "tack a year column of 2021 onto each line of takings.csv", "extend staff.csv with a country column filled with Peru", "can you put a paid column with 0 everywhere in dues.csv?", "/data/h/shop.csv + currency column, all EUR", "tickets.csv new field status = open", "append a constant column done, always no, in hikes.csv", "appends a column with a fixed value to a CSV file", "Add a last column named checked to items.csv, with the value false in every record.", "every row of the spreadsheet poll.csv should get a round column saying 1", "insert an empty remarks column in staff.csv"]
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
    python: |-
      import csv
      lines = open('hikes.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('hikes.csv', 'w'), lineterminator=end).writerows([head + ['done']] + [r + ['no'] for r in rows])
    setup: linked hikes.csv trail,km '"Rigi, top",4' Dole,8
    check: edited hikes.csv trail,km,done '"Rigi, top",4,no' Dole,8,no
  - ask:
      - add a column cost, qty times price, to till.csv
      - append a computed cost field = qty * price in till.csv
    also: ["I'm tired of calculating, so put a bill column of nights by rate on each row of stays.csv", "derive an area column from width and height in rooms.csv", "can you tack a total field, amount * price, onto basket.csv?", "new column pay = hours*rate, /data/h/timesheet.csv", "lines.csv lacks a line total, append one as count times fee", "extend cart.csv with a subtotal column of price multiplied by quantity", "stock.csv + value field, units x cost", "could you add a calculated column worth, shares times price, to fund.csv?", "give till.csv a new column cost from qty and price", "appends a column calculated from two others to a CSV file", "Add a column named total to orders.csv that holds the quantity multiplied by the unit price of each record.", "new profit column, revenue minus cost, in the spreadsheet sales.csv", "put a formula column with the difference of end and start in meter.csv"]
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
    python: |-
      import csv
      lines = open('till.csv', newline='').readlines()
      rows = list(csv.DictReader(lines))
      for r in rows: r['cost'] = round(int(r['qty']) * float(r['price']), 2) if r['qty'].isdigit() else ''
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('till.csv', 'w'), lineterminator=end).writerows([rows[0].keys()] + [r.values() for r in rows])
    setup: linked till.csv item,qty,price '"pen, red",3,1.1' ink,n/a,6
    check: edited till.csv item,qty,price,cost '"pen, red",3,1.1,3.3' ink,n/a,6,
  - ask:
      - rename the column cost to price in bills.csv
      - the header cost in bills.csv should be price
    also: ["relabel the amt field as amount in spend.csv", "the heading adress in club.csv is a typo, make it address", "the importer expects id rather than key as column name in feed.csv, fix that", "could you call the temp column celsius in weather.csv?", "can you rename the field pts to points in the header of runs.csv?", "retitle the mail column email in clients.csv", "/data/h/staff.csv header dept -> team", "column qty as quantity in stock.csv", "change the heading cost of bills.csv to price", "renames a column in the header line of a CSV file", "In users.csv, change the column name login to username without altering any record.", "the title of the second column in the spreadsheet poll.csv should read answer", "fix the misspelt column label in parts.csv"]
    run: sed -i --follow-symlinks '1s/\bcost\b/price/' bills.csv
    python: |-
      import re
      lines = open('bills.csv', newline='').readlines()
      lines[0] = re.sub(r'\bcost\b', 'price', lines[0], count=1)
      open('bills.csv', 'w').writelines(lines)
    setup: linked bills.csv unit_cost,cost cost,1
    check: edited bills.csv unit_cost,price cost,1
  - ask:
      - keep the first row for each id in pins.csv, saving once.csv
      - dedupe pins.csv by the id column into once.csv
    also: ["remove the duplicate rows from pins.csv", "write pins.csv to once.csv with one record per id", "can you deduplicate the records of survey.csv without sorting?", "drop repeated records in pins.csv, header stays on top", "stock.csv unique rows only", "I imported twice and rsvp.csv has every row doubled, clean it", "codes must be unique, so filter parts.csv by code to load.csv", "could you remove duplicates based on name from rsvp.csv and save guests.csv?", "people signed up twice with the same phone in club.csv, keep their first entry in list.csv", "weed the identical lines out of spend.csv", "runs.csv is full of exact copies, keep one of each", "deduplicate tickets.csv on its key column as first.csv", "removes CSV rows whose key was already seen", "Write users.csv to unique.csv, retaining only the first record for each email address.", "collapse the repeated orders of the spreadsheet orders.csv by number", "one line per customer from visits.csv, earliest wins"]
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
    python: |-
      import csv
      lines = open('pins.csv', newline='').readlines()
      table = csv.DictReader(lines)
      first = {}
      for r in table: first.setdefault(r['id'], r.values())
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('once.csv', 'w'), lineterminator=end).writerows([table.fieldnames, *first.values()])
    setup: text pins.csv tag,id '"a, b",2' c,1 d,2
    check: holds once.csv tag,id '"a, b",2' c,1
  - ask:
      - merge all CSV files in crops into harvest.csv with one header
      - combine every .csv of crops as harvest.csv, header only once
    also: ["merge jan.csv and feb.csv into year.csv with one header", "the export was chunked into parts/, I want one whole.csv", "every shop sent its own .csv to inbox, unite them in shops.csv", "can you append all of dues/*.csv into dues.csv keeping the first header?", "concatenate each .csv under sheets into one.csv without repeating headings", "glue the CSVs in the trips directory together as trips.csv", "year.csv should have the rows of both jan.csv and feb.csv", "could you consolidate the spreadsheets in depots into stock.csv?", "I don't want the heading twice, so combine a.csv and b.csv properly into ab.csv", "/data/h/months/*.csv > year.csv, single header", "can you put am.csv and pm.csv, same columns, in one file day.csv?", "stack the .csv files in the folder crops in harvest.csv", "concatenates CSV files that share a header", "The directory parts holds CSV files with identical columns. Produce all.csv with the header once, followed by all their records.", "union of the monthly spreadsheets in one CSV", "append the rows of several .csv exports under a single heading row"]
    run: awk -v RS='\r?\n' 'NR == 1 && RT {ORS = RT} NR == 1 || FNR > 1' crops/*.csv > harvest.csv
    python: |-
      import csv, glob
      paths = sorted(glob.glob('crops/*.csv'))
      tables = [list(csv.reader(open(p, newline=''))) for p in paths]
      rows = [r for table in tables for r in table[1:]]
      end = '\r\n' if b'\r' in open(paths[0], 'rb').readline() else '\n'
      csv.writer(open('harvest.csv', 'w'), lineterminator=end).writerows([tables[0][0], *rows])
    setup: text 'crops/a b.csv' crop,kilos '"rye, dark",3'; text crops/c.csv crop,kilos oat,4
    check: holds harvest.csv crop,kilos '"rye, dark",3' oat,4
  - ask:
      - join ids.csv and jan.csv on id into full.csv
      - add the label from ids.csv to jan.csv, matching by id, as full.csv
    also: ["look up each id of jan.csv in ids.csv and write full.csv", "can you left join towns.csv onto visits.csv using zip, giving geo.csv?", "marks.csv only has ids, bring in the names from pupils.csv and save report.csv", "I need codes.csv and counts.csv side by side by their shared code in linked.csv", "match clients.csv with invoices.csv on the id column and write named.csv", "could you merge users.csv and logins.csv on uid into seen.csv?", "/data/h/depts.csv joined to staff.csv by key > wide.csv", "vlookup sku from prices.csv into basket.csv, out priced.csv", "enrich trips.csv with the driver names of drivers.csv as rich.csv", "joins two CSV files on a common column into a third", "Combine orders.csv and customers.csv on customer_id and write the result, with a header, to joined.csv.", "attach each product's name from products.csv to the rows of sales.csv in a new file", "link two spreadsheets by their key and save the wide table"]
    run: |-
      sqlite3 -csv -header :memory: '.import ids.csv a' '.import jan.csv b' 'SELECT * FROM b LEFT JOIN a USING (id)' > full.csv
    python: |-
      import csv
      label = {r['id']: r['label'] for r in csv.DictReader(open('ids.csv'))}
      table = csv.DictReader(open('jan.csv'))
      rows = [[*r.values(), label.get(r['id'], '')] for r in table]
      csv.writer(open('full.csv', 'w'), lineterminator='\n').writerows([table.fieldnames + ['label'], *rows])
    setup: text jan.csv id,n 1,5 2,6; text ids.csv id,label '1,"tea, green"'
    check: lists full.csv id,n,label '1,5,"tea, green"' 2,6,
  - ask:
      - convert crew.csv to JSON in crew.json
      - turn the rows of crew.csv into a JSON array of objects, crew.json
    also: ["I need crew.csv as a JSON list, crew.json", "my web page can't read pins.csv, give me pins.json keyed by the header", "the API only takes JSON, so make body.json from clients.csv", "could you produce runs.json out of runs.csv?", "can I get a JSON version of stock.csv named stock.json?", "dump the records of fleet.csv as JSON to fleet.json", "csv2json shop.csv shop.json", "export crew.csv as crew.json", "turn the spreadsheet crew.csv into crew.json", "transform films.csv into a list of objects in films.json", "/data/h/staff.csv > staff.json", "converts a CSV file to a JSON array", "Write users.json containing one object for each record of users.csv, with the column names as keys.", "serialize the table parts.csv in JSON format", "from CSV to JSON, orders.csv"]
    run: python3 -c 'import csv, json, sys; print(json.dumps(list(csv.DictReader(sys.stdin))))' < crew.csv > crew.json
    python: |-
      import csv, json
      rows = list(csv.DictReader(open('crew.csv')))
      print(json.dumps(rows), file=open('crew.json', 'w'))
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a
    check: |-
      [ "$(jq -c '.[0]' crew.json)" = '{"name":"Li, Ann","city":"Oslo","age":"30"}' ]
  - ask:
      - convert crew.csv to tab-separated crew.tsv
      - turn the commas of crew.csv into tabs, saving crew.tsv
    also: ["make a TSV crew.tsv from crew.csv", "I'm pasting pins.csv into a sheet and need it as pins.tsv", "could you write runs.csv with tab separators to runs.tsv?", "swap the comma separator of fleet.csv for tabs in fleet.tsv", "the loader only takes tabs, so convert clients.csv to load.tsv", "can I get a TSV version of stock.csv named stock.tsv?", "csv2tsv shop.csv shop.tsv", "make films.csv tab-delimited as films.tsv", "/data/h/staff.csv > staff.tsv", "converts a comma-separated file to a tab-separated one", "Write the contents of users.csv to users.tsv with tab characters as the delimiter.", "from CSV to TSV, orders.csv", "re-delimit parts.csv with tabs, minding the quoted commas"]
    run: python3 -c 'import csv, sys; csv.writer(sys.stdout, delimiter="\t", lineterminator="\n").writerows(csv.reader(sys.stdin))' < crew.csv > crew.tsv
    python: |-
      import csv
      rows = list(csv.reader(open('crew.csv')))
      csv.writer(open('crew.tsv', 'w'), delimiter='\t', lineterminator='\n').writerows(rows)
    setup: text crew.csv name,city '"Li, Ann",Oslo'
    check: lists crew.tsv $'name\tcity' $'Li, Ann\tOslo'
  - ask:
      - convert rain.tsv to rain.csv
      - turn the tabs of rain.tsv into commas, saving rain.csv
    also: ["convert the semicolons of tanks.csv to commas in plain.csv", "make a CSV rain.csv from rain.tsv", "could you write runs.tsv with comma separators to runs.csv?", "takings.csv separator ; -> , as out.csv", "can I get a CSV version of the tab-separated stock.tsv named stock.csv?", "my tool rejects semicolons, so convert stock.csv to load.csv", "rewrite the semicolon file rota.csv with commas as rota2.csv", "change the delimiter of tanks.csv from ; to , and save plain.csv", "swap semicolons for commas from trips.csv into fixed.csv", "Excel mangles pins.tsv, I need it as pins.csv", "the European export spend.csv won't load, make a comma version us.csv", "make films.tsv comma-delimited as films.csv", "converts a tab-separated file to a comma-separated one", "Write the contents of users.tsv to users.csv, quoting the fields that contain commas.", "from TSV to CSV, orders.tsv", "turn the pipe-delimited parts.txt into a proper CSV"]
    run: python3 -c 'import csv, sys; csv.writer(sys.stdout, lineterminator="\n").writerows(csv.reader(sys.stdin, delimiter="\t"))' < rain.tsv > rain.csv
    python: |-
      import csv
      rows = list(csv.reader(open('rain.tsv'), delimiter='\t'))
      csv.writer(open('rain.csv', 'w'), lineterminator='\n').writerows(rows)
    setup: text rain.tsv $'town\tmm' $'Bath, UK\t7'
    check: lists rain.csv town,mm '"Bath, UK",7'
  - ask:
      - what columns does crew.csv have?
      - list the column names of crew.csv, one per line
    also: ["show the header fields of stock.csv", "I don't know the layout of export.csv, tell me its headings", "prints the names of the columns of a CSV file", "headers, /data/h/staff.csv", "which fields are in the spreadsheet sales.csv?", "could you display the column titles of films.csv?", "Output each name in the header row of users.csv on its own line.", "what is the first row of parts.csv made of?", "enumerate the attributes recorded in survey.csv", "is there an email column in clients.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT name FROM pragma_table_info('t')"
    python: |-
      import csv
      for name in next(csv.reader(open('crew.csv'))): print(name)
    setup: text crew.csv 'name,"city, land",age' Bo,Rome,45
    check: prints name 'city, land' age
  - ask:
      - what is the median age in crew.csv?
      - middle value of the age column of crew.csv
    also: ["could you calculate the median of km in trips.csv?", "what's the middle temp in weather.csv?", "find the midpoint value of price in shop.csv", "work out the 50th percentile of ms in pings.csv", "prints the median of a CSV column", "median salary /data/h/staff.csv", "a few huge orders distort the mean, give me the median amount of orders.csv", "Determine the median of the score column in marks.csv; for an even count, average the two middle values.", "p50 of rent in the spreadsheet flats.csv", "median house price, homes.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT age FROM t WHERE age GLOB '*[0-9]*' ORDER BY age + 0" | awk '{v[NR] = $1} END {printf "%.15g\n", (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2}'
    python: |-
      import csv, re, statistics
      rows = [r for r in csv.DictReader(open('crew.csv')) if re.search(r'\d', r['age'])]
      median = statistics.median(float(r['age']) for r in rows)
      print(f'{median:.15g}')
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100
    check: prints 37.5
  - ask:
      - list the top 2 names by age in crew.csv
      - who are the 2 people with the highest age in crew.csv?
    also: ["the five most expensive products in shop.csv", "we're giving medals, show the best three by points in league.csv", "prints the names from the N CSV rows with the largest values", "top 10 salary /data/h/staff.csv", "which 3 films have the highest rating in films.csv?", "could you rank the 4 longest trips of trips.csv by km?", "Output the names of the three towns with the largest population in towns.csv, from largest to smallest, one per line.", "leaderboard of the first 5 by score, marks.csv", "biggest three orders in the spreadsheet orders.csv", "name the ten heaviest parcels in parcels.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT name FROM t WHERE age GLOB '*[0-9]*' ORDER BY age + 0 DESC LIMIT 2"
    python: |-
      import csv, re
      rows = [r for r in csv.DictReader(open('crew.csv')) if re.search(r'\d', r['age'])]
      rows.sort(key=lambda r: float(r['age']), reverse=True)
      for r in rows[:2]: print(r['name'])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100
    check: prints Ed Bo
  - ask:
      - how many different cities are in crew.csv?
      - count the distinct values of the city column in crew.csv
    also: ["films.csv number of unique genres", "could you count the unique emails in signups.csv?", "tally the customers in invoices.csv, each only once", "for the report, get how many distinct countries clients.csv covers", "rows repeat in visits.csv, I need the number of individual visitors", "count the separate categories in shop.csv", "counts the unique values of a CSV column", "Determine the number of distinct products that occur in orders.csv.", "cardinality of dept, /data/h/staff.csv", "how many kinds of brand does the spreadsheet cars.csv have?"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT count(DISTINCT city) FROM t'
    python: |-
      import csv
      print(len({r['city'] for r in csv.DictReader(open('crew.csv'))}))
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100
    check: prints 2
  - ask:
      - which city is most common in crew.csv?
      - most frequent value of the city column in crew.csv
    also: ["the poll is over, so get the choice with the most votes from ballots.csv", "we're opening a branch, tell me which country appears most in clients.csv", "which product is ordered most frequently in basket.csv?", "prints the value that occurs most often in a CSV column", "mode of genre, films.csv", "which dept has the most employees in /data/h/staff.csv?", "could you name the most popular colour in cars.csv?", "Output only the customer who has the greatest number of records in orders.csv.", "commonest answer in the spreadsheet survey.csv", "who has the most rows in trips.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' 'SELECT city FROM t GROUP BY city ORDER BY count(*) DESC LIMIT 1'
    python: |-
      import collections, csv
      counts = collections.Counter(r['city'] for r in csv.DictReader(open('crew.csv')))
      print(counts.most_common(1)[0][0])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100
    check: prints Rome
  - ask:
      - average age per city in crew.csv, to 2 decimals
      - mean of the age column for each city of crew.csv, with 2 decimals
    also: ["average km per area in hikes.csv", "I'm comparing teams, show the mean score of each in marks.csv", "averages a CSV column grouped by another", "avg salary by dept /data/h/staff.csv", "what is the typical price in every category of shop.csv?", "could you work out each station's mean temp from weather.csv?", "For each genre in films.csv, print the genre and its average rating, sorted by genre.", "group orders.csv by customer and average the amount", "per-driver mean fare in the spreadsheet cabs.csv", "group means of latency by host, pings.csv"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv t' "SELECT city, printf('%.2f', avg(age)) FROM t WHERE age GLOB '*[0-9]*' GROUP BY city"
    python: |-
      import collections, csv, re, statistics
      ages = collections.defaultdict(list)
      for r in csv.DictReader(open('crew.csv')):
          if re.search(r'\d', r['age']): ages[r['city']].append(float(r['age']))
      for city in sorted(ages): print(city, f'{statistics.mean(ages[city]):.2f}', sep='|')
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100
    check: prints 'Oslo|19.50' 'Rome|72.50'
  - ask:
      - which waiter has the highest total tip in tips.csv?
      - name the waiter whose tip values add up to the most in tips.csv
    also: ["which item has the highest total qty in till.csv?", "someone's overworked, so show who logged most hours altogether in timesheet.csv", "prints the group of a CSV file with the largest sum", "best-selling product by summed units, sales.csv", "which region brought in the most revenue overall in takings.csv?", "could you find the customer who spent the most in all of orders.csv?", "Categories repeat in spend.csv. Output only the category with the greatest total amount.", "top dept by combined salary /data/h/staff.csv", "biggest spender in the spreadsheet card.csv", "which team leads when the points of games.csv are added together?"]
    run: |-
      sqlite3 :memory: '.import --csv tips.csv t' 'SELECT waiter FROM t GROUP BY waiter ORDER BY sum(tip) DESC LIMIT 1'
    python: |-
      import collections, csv
      totals = collections.Counter()
      for r in csv.DictReader(open('tips.csv')): totals[r['waiter']] += float(r['tip'] or 0)
      print(max(totals, key=totals.get))
    setup: text tips.csv day,waiter,tip '2022-05-30,"Li, Ann",9' 2022-06-01,Bo,5 2022-06-30,Bo,6.5 2022-07-01,Cy,2
    check: prints Bo
  - ask:
      - write the total tip per waiter in tips.csv to per.csv, with the header waiter,total
      - summarize tips.csv as per.csv with the columns waiter and total, the sum of tip
    also: ["write the total qty per item in till.csv to per.csv", "subtotal revenue for every region of takings.csv into regions.csv", "could you roll up units by depot from stock.csv and save depots.csv?", "saves the grouped sums of a CSV file as a new CSV file", "amount by category /data/h/spend.csv > summary.csv", "my boss wants a report file with each driver's summed km from trips.csv", "Create totals.csv with a header and one row for each customer of orders.csv, holding the sum of the amounts, sorted by customer.", "export a pivot of hours by employee from timesheet.csv", "make a summary spreadsheet of points for each team of games.csv", "aggregate sales.csv by product into a new file"]
    run: |-
      sqlite3 -csv -header :memory: '.import tips.csv t' 'SELECT waiter, sum(tip) AS total FROM t GROUP BY waiter ORDER BY waiter' > per.csv
    python: |-
      import collections, csv
      totals = collections.Counter()
      for r in csv.DictReader(open('tips.csv')): totals[r['waiter']] += float(r['tip'] or 0)
      rows = [[waiter, f'{totals[waiter]:.15g}'] for waiter in sorted(totals)]
      csv.writer(open('per.csv', 'w'), lineterminator='\n').writerows([['waiter', 'total'], *rows])
    setup: text tips.csv day,waiter,tip '2022-05-30,"Li, Ann",9' 2022-06-01,Bo,5 2022-06-30,Bo,6.5 2022-07-01,Cy,2
    check: lists per.csv waiter,total Bo,11.5 Cy,2 '"Li, Ann",9'
  - ask:
      - total tip per month in tips.csv
      - sum the tip column of tips.csv for each month of its day column
    also: ["monthly revenue from takings.csv", "I'm doing the budget, show what I spent month by month in card.csv", "sums a CSV column grouped by the month of a date", "amount by month /data/h/bank.csv", "how many units were sold in every month of sales.csv?", "could you roll the daily rain of weather.csv up to months?", "The date column of orders.csv is in ISO format. Print each month as YYYY-MM with its total amount, in chronological order.", "yearly totals of km in trips.csv", "subtotals by calendar month in the spreadsheet dues.csv", "hours a month, timesheet.csv"]
    seen: |-
      $ head -2 tips.csv
      day,waiter,tip
      2022-05-30,"Li, Ann",9
    run: |-
      sqlite3 :memory: '.import --csv tips.csv t' 'SELECT substr(day, 1, 7), sum(tip) FROM t GROUP BY 1 ORDER BY 1'
    python: |-
      import collections, csv
      totals = collections.Counter()
      for r in csv.DictReader(open('tips.csv')): totals[r['day'][:7]] += float(r['tip'] or 0)
      for month in sorted(totals): print(month, f'{totals[month]:.15g}', sep='|')
    setup: text tips.csv day,waiter,tip '2022-05-30,"Li, Ann",9' 2022-06-01,Bo,5 2022-06-30,Bo,6.5 2022-07-01,Cy,2
    check: prints '2022-05|9' '2022-06|11.5' '2022-07|2'
  - ask:
      - total tip in tips.csv for the days from 2022-06-01 to 2022-06-30
      - sum the tip column of tips.csv where day is between 2022-06-01 and 2022-06-30
    also: ["how much did I spend in March 2023 according to card.csv?", "revenue of the first quarter in takings.csv", "sums a CSV column over a range of dates", "amount since 2021-07-01 /data/h/bank.csv", "the tax year ended, add up the invoices dated before 2022-04-06 in invoices.csv", "could you total the km driven during 2020 in trips.csv?", "Compute the sum of the amounts in orders.csv whose date lies in the period from 2024-02-01 to 2024-02-29 inclusive.", "units sold after 2022-11-24 in the spreadsheet sales.csv", "hours worked that week, by date, in timesheet.csv", "total for one month of dues.csv"]
    seen: |-
      $ head -2 tips.csv
      day,waiter,tip
      2022-05-30,"Li, Ann",9
    run: |-
      sqlite3 :memory: '.import --csv tips.csv t' "SELECT sum(tip) FROM t WHERE date(day) BETWEEN '2022-06-01' AND '2022-06-30'"
    python: |-
      import csv
      rows = [r for r in csv.DictReader(open('tips.csv')) if '2022-06-01' <= r['day'][:10] <= '2022-06-30']
      total = sum(float(r['tip'] or 0) for r in rows)
      print(f'{total:.15g}')
    setup: text tips.csv day,waiter,tip '2022-05-30,"Li, Ann",9' 2022-06-01,Bo,5 2022-06-30,Bo,6.5 2022-07-01,Cy,2
    check: prints 11.5
  - ask:
      - show the rows of crew.csv with city Oslo
      - print the whole records of crew.csv where city is Oslo
    also: ["show the rows of hikes.csv with area Jura", "pull up the full records for Peru in clients.csv", "tickets.csv status open lines", "filter films.csv on genre drama and print them", "could you display the whole lines of parts.csv whose colour is red?", "dept legal rows /data/h/staff.csv", "prints the CSV rows that match a condition", "Output every record of orders.csv whose status is late, with all its fields.", "a customer is on the phone, let me see everything about id 41 in orders.csv", "view the entries for Mia in the spreadsheet rota.csv"]
    run: |-
      sqlite3 -csv :memory: '.import crew.csv t' "SELECT * FROM t WHERE city = 'Oslo'"
    python: |-
      import csv, sys
      rows = [r.values() for r in csv.DictReader(open('crew.csv')) if r['city'] == 'Oslo']
      csv.writer(sys.stdout, lineterminator='\n').writerows(rows)
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100
    check: prints '"Li, Ann",Oslo,30' Cy,Oslo,9
  - ask:
      - which id values occur more than once in pins.csv?
      - list the duplicated values of the id column in pins.csv
    also: ["find the repeated emails in signups.csv", "the import fails on a unique key, show which sku is there twice in stock.csv", "prints the values that appear in several rows of a CSV column", "duplicate phone /data/h/club.csv", "did anyone register multiple times in rsvp.csv?", "could you spot the invoice numbers used again in invoices.csv?", "Output, in sorted order, each username that occurs in at least two records of users.csv.", "which customers have more than one order in orders.csv?", "non-unique codes in the spreadsheet parts.csv", "report clashing keys of feed.csv"]
    run: |-
      sqlite3 :memory: '.import --csv pins.csv t' 'SELECT id FROM t GROUP BY id HAVING count(*) > 1'
    python: |-
      import collections, csv
      counts = collections.Counter(r['id'] for r in csv.DictReader(open('pins.csv')))
      for value in sorted(counts):
          if counts[value] > 1: print(value)
    setup: text pins.csv tag,id '"a, b",2' c,1 d,2
    check: prints 2
  - ask:
      - how many rows of pals.csv have an empty badge?
      - count the records in pals.csv where the badge column is blank
    also: ["number of missing emails in clients.csv", "the data looks patchy, tell me how many rows lack a temp in weather.csv", "counts the empty cells of a CSV column", "blank owner count, tickets.csv", "how many people left age unanswered in survey.csv?", "could you tally the records without a price in shop.csv?", "Determine how many records of users.csv have no value in the country column.", "null dept entries /data/h/staff.csv, how many", "gaps in the score column of the spreadsheet marks.csv", "how many incomplete rows have nothing under zip?"]
    run: |-
      sqlite3 :memory: '.import --csv pals.csv t' "SELECT count(*) FROM t WHERE trim(coalesce(badge, '')) = ''"
    python: |-
      import csv
      print(sum(not r['badge'].strip() for r in csv.DictReader(open('pals.csv'), restval='')))
    setup: text pals.csv name,badge,city '"Li, Ann",,Oslo' Bo,555, 'Cy, ,Rome'
    check: prints 2
  - ask:
      - fill the empty badge cells of pals.csv with unknown
      - in pals.csv, set badge to unknown wherever it is blank
    also: ["replace the missing qty values in stock.csv by 0", "the loader rejects blanks, put N/A in the empty email fields of clients.csv", "fills the empty cells of a CSV column with a default", "blank owner -> nobody, tickets.csv", "rows of survey.csv without a country should say other", "could you default the absent scores of marks.csv to zero?", "Modify users.csv so that every record with no value in the role column has the value guest.", "impute the gaps under dept in /data/h/staff.csv with none", "plug the holes in the spreadsheet rota.csv with a dash", "fillna on the price column of shop.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('pals.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      i = head.index('badge')
      for r in rows: r[i] = r[i] or 'unknown'
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('pals.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    python: |-
      import csv
      lines = open('pals.csv', newline='').readlines()
      rows = list(csv.DictReader(lines))
      for r in rows: r['badge'] = r['badge'] or 'unknown'
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('pals.csv', 'w'), lineterminator=end).writerows([rows[0].keys()] + [r.values() for r in rows])
    setup: linked pals.csv name,badge,city '"Li, Ann",,Oslo' Bo,555,
    check: edited pals.csv name,badge,city '"Li, Ann",unknown,Oslo' Bo,555,
  - ask:
      - multiply every price in till.csv by 1.1, with 2 decimals
      - raise the price column of till.csv by a factor of 1.1, rounded to 2 decimals
    also: ["increase all salaries in staff.csv by 5 percent", "the sale starts, cut each price of shop.csv by 20%", "scales a numeric column of a CSV file in place", "km column x 0.621, trips.csv", "the amounts of bank.csv are in cents, divide them by 100", "could you add 19% tax to every value under net in invoices.csv?", "Modify items.csv so that each cost is doubled and written with two decimal places.", "apply a discount to the whole fee column of /data/h/dues.csv", "convert the weights in the spreadsheet parcels.csv from pounds to kilos", "bump all rates in loans.csv by a tenth"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('till.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      i = head.index('price')
      for r in rows:
          if r[i]: r[i] = f'{float(r[i]) * 1.1:.2f}'
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('till.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    python: |-
      import csv
      lines = open('till.csv', newline='').readlines()
      rows = list(csv.DictReader(lines))
      for r in rows:
          if r['price']: r['price'] = format(float(r['price']) * 1.1, '.2f')
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('till.csv', 'w'), lineterminator=end).writerows([rows[0].keys()] + [r.values() for r in rows])
    setup: linked till.csv item,qty,price '"pen, red",3,2' ink,1,
    check: edited till.csv item,qty,price '"pen, red",3,2.20' ink,1,
  - ask:
      - sort hikes.csv alphabetically by trail, in place
      - put the rows of hikes.csv in A to Z order of trail, header first
    also: ["order clients.csv by surname", "I can't find anyone in club.csv, alphabetize it on name", "sorts the rows of a CSV file by a text column", "sort by city a-z /data/h/staff.csv", "could you arrange films.csv by title and keep the heading on top?", "Reorder the records of orders.csv by their ISO date, earliest first, leaving the header as the first line.", "put the spreadsheet diary.csv in chronological order", "lexicographic sort of parts.csv on sku", "the names in rsvp.csv should be in alphabetical order", "sort stock.csv by item name"]
    run: |-
      python3 - <<'EOF'
      import csv
      lines = open('hikes.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      rows.sort(key=lambda r: r[head.index('trail')].lower())
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('hikes.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    python: |-
      import csv
      lines = open('hikes.csv', newline='').readlines()
      rows = sorted(csv.DictReader(lines), key=lambda r: r['trail'].lower())
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('hikes.csv', 'w'), lineterminator=end).writerows([rows[0].keys()] + [r.values() for r in rows])
    setup: linked hikes.csv km,trail '4,"Rigi, top"' 8,dole 1,Zug
    check: edited hikes.csv km,trail 8,dole '4,"Rigi, top"' 1,Zug
  - ask:
      - which names in crew.csv are missing from paid.csv?
      - list the name values of crew.csv that do not appear in the name column of paid.csv
    also: ["who is in invited.csv but not in rsvp.csv?", "I'm chasing people, show the members of club.csv with no row in dues.csv", "prints the keys of one CSV file that another lacks", "ids in old.csv absent from new.csv", "which products of shop.csv were never sold according to sales.csv?", "could you compare two spreadsheets by email and name those only in the first?", "Output the id of every customer in customers.csv who has no record in orders.csv.", "anti join of staff.csv and badges.csv", "unmatched sku between stock.csv and prices.csv", "which entries disappeared between jan.csv and feb.csv?"]
    run: |-
      sqlite3 :memory: '.import --csv crew.csv a' '.import --csv paid.csv b' 'SELECT name FROM a WHERE name NOT IN (SELECT b.name FROM b)'
    python: |-
      import csv
      paid = {r['name'] for r in csv.DictReader(open('paid.csv'))}
      for r in csv.DictReader(open('crew.csv')):
          if r['name'] not in paid: print(r['name'])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100; text paid.csv fee,name 5,Bo 5,Di 5,Ed 5,Zoe
    check: prints 'Li, Ann' Cy
  - ask:
      - what is the total fee in fees.csv of the people whose city in folk.csv is Oslo?
      - join fees.csv to folk.csv on id and sum the fee for city Oslo
    also: ["how much did customers from Peru spend, using orders.csv and customers.csv?", "sales.csv only has product ids and products.csv has the categories, total the amount for tools", "sums a column of one CSV file for the rows selected through another", "hours of dept legal, timesheet.csv + staff.csv", "I know only her name, Noor, so find her id in drivers.csv and add up her km in trips.csv", "could you cross-reference two spreadsheets and total the revenue of the north region?", "The file users.csv gives each user's plan and pay.csv lists payments by user id. Compute the total paid by users on the pro plan.", "combined qty in stock.csv of the items that parts.csv marks as fragile", "lookup across two CSVs, then sum", "total of the orders placed by Acme, names in a second file"]
    seen: |-
      $ head -1 fees.csv
      id,fee
      $ head -1 folk.csv
      id,name,city
    run: |-
      sqlite3 :memory: '.import --csv fees.csv a' '.import --csv folk.csv b' "SELECT sum(a.fee) FROM a JOIN b ON a.id = b.id WHERE b.city = 'Oslo'"
    python: |-
      import csv
      city = {r['id']: r['city'] for r in csv.DictReader(open('folk.csv'))}
      total = sum(float(r['fee']) for r in csv.DictReader(open('fees.csv')) if city.get(r['id']) == 'Oslo')
      print(f'{total:.15g}')
    setup: text folk.csv id,name,city '1,"Li, Ann",Oslo' 2,Bo,Rome; text fees.csv id,fee 1,5 2,7 1,2.5 3,1
    check: prints 7.5
  - ask:
      - update the price in till.csv from fresh.csv, matching on item
      - for each item listed in fresh.csv, copy its price into till.csv and leave the other rows alone
    also: ["apply the corrections of fixes.csv to staff.csv by id", "the supplier sent new rates in rates.csv, bring shop.csv up to date with them", "overwrites a column of a CSV file with the values from another, by key", "sync qty from count.csv into stock.csv on sku", "some people moved, take their addresses from moves.csv and put them in club.csv", "could you refresh the status in tickets.csv using changes.csv?", "The file updates.csv lists ids with new emails. Modify users.csv accordingly; records without an update stay unchanged.", "patch the scores of marks.csv with those in resits.csv", "replace old values in the master spreadsheet with the ones from a second CSV", "merge the changed salaries of raises.csv into /data/h/staff.csv"]
    run: |-
      python3 - <<'EOF'
      import csv
      new = {r['item']: r['price'] for r in csv.DictReader(open('fresh.csv'))}
      lines = open('till.csv', newline='').readlines()
      head, *rows = filter(None, csv.reader(lines))
      key, i = head.index('item'), head.index('price')
      for r in rows: r[i] = new.get(r[key], r[i])
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('till.csv', 'w'), lineterminator=end).writerows([head, *rows])
      EOF
    python: |-
      import csv
      new = {r['item']: r['price'] for r in csv.DictReader(open('fresh.csv'))}
      lines = open('till.csv', newline='').readlines()
      rows = list(csv.DictReader(lines))
      for r in rows: r['price'] = new.get(r['item'], r['price'])
      end = '\r\n' if '\r' in lines[0] else '\n'
      csv.writer(open('till.csv', 'w'), lineterminator=end).writerows([rows[0].keys()] + [r.values() for r in rows])
    setup: linked till.csv item,qty,price '"pen, red",3,2' ink,1,6; text fresh.csv item,price '"pen, red",2.50' gum,1
    check: edited till.csv item,qty,price '"pen, red",3,2.50' ink,1,6
  - ask:
      - sum the kilos column over all CSV files under crops
      - total kilos in every .csv of crops and its subfolders
    also: ["grand total of amount across the monthly spreadsheets in sales", "each shop sent its own .csv to inbox and I need the overall revenue", "sums a named column across the CSV files of a directory tree", "qty sum, depots/*.csv", "add up the hours from all timesheets in the folder rota, each with a header", "could you tot up cost in every CSV below /data/h, recursively?", "The directory data holds several CSV files, each with a header row. Compute the total of the price column over all of them.", "combined km of all the trip exports in a directory", "the column is not in the same place in each .csv, total it by name", "how many units do the CSV reports hold altogether?"]
    run: |-
      find crops -type f -name '*.csv' -exec sqlite3 :memory: '.import --csv "{}" t' 'SELECT kilos FROM t' \; | awk '{s += $1} END {printf "%.15g\n", s}'
    python: |-
      import csv, pathlib
      rows = [r for p in pathlib.Path('crops').rglob('*.csv') for r in csv.DictReader(open(p))]
      total = sum(float(r['kilos'] or 0) for r in rows)
      print(f'{total:.15g}')
    setup: text 'crops/a b.csv' crop,kilos '"rye, dark",3'; text crops/old/c.csv kilos,crop 4.5,oat; text crops/d.txt crop,kilos x,9
    check: prints 7.5
  - ask:
      - how many rows do the CSV files under crops have together, without their headers?
      - count the records in every .csv of crops and its subfolders as one total
    also: ["total number of data rows across the spreadsheets in exports", "the dump came in pieces, tell me how many entries all the .csv in parts hold", "counts the data rows of all CSV files in a directory tree", "row total, depots/*.csv, headers excluded", "how many orders are there over all the monthly CSV files?", "could you tally the records of each CSV below /data/h into a single figure?", "The directory data holds several CSV files, each with a header row. Determine the total number of records.", "combined record count of a folder of CSVs", "overall entries in the CSV reports, not counting headings", "how many people do the .csv lists in clubs name altogether?"]
    run: |-
      find crops -type f -name '*.csv' -exec sqlite3 :memory: '.import --csv "{}" t' 'SELECT count(*) FROM t' \; | awk '{s += $1} END {print s + 0}'
    python: |-
      import csv, pathlib
      rows = [r for p in pathlib.Path('crops').rglob('*.csv') for r in csv.DictReader(open(p))]
      print(len(rows))
    setup: text 'crops/a b.csv' crop,kilos '"rye, dark",3' pea,1; text crops/old/c.csv kilos,crop 4.5,oat; text crops/d.txt crop,kilos x,9
    check: prints 3
  - ask:
      - split crew.csv into one file per city in the folder towns, each with the header
      - write the rows of each city of crew.csv to towns/CITY.csv
    also: ["separate sales.csv by region into files of their own", "every manager wants only their dept, so break staff.csv up into a CSV for each", "partitions a CSV file by the value of a column", "one csv per status, tickets.csv", "could you divide orders.csv by customer and name the files after them?", "For each category in items.csv, create a file named after the category in the directory out, holding the header and that category's records.", "distribute the rows of the spreadsheet marks.csv over files by class", "shard /data/h/trips.csv on driver", "group films.csv into separate CSV files by genre", "a file for every year of takings.csv"]
    run: |-
      mkdir -p towns
      python3 - <<'EOF'
      import csv
      head, *rows = filter(None, csv.reader(open('crew.csv', newline='')))
      i = head.index('city')
      for city in {r[i] for r in rows}:
          csv.writer(open(f'towns/{city}.csv', 'x'), lineterminator='\n').writerows([head] + [r for r in rows if r[i] == city])
      EOF
    python: |-
      import csv, os
      rows = list(csv.DictReader(open('crew.csv', newline='')))
      os.makedirs('towns', exist_ok=True)
      for city in {r['city'] for r in rows}:
          part = [r.values() for r in rows if r['city'] == city]
          csv.writer(open(f'towns/{city}.csv', 'x'), lineterminator='\n').writerows([rows[0].keys(), *part])
    setup: text crew.csv name,city,age '"Li, Ann",Oslo,30' Bo,Rome,45 Cy,Oslo,9 Di,Rome,n/a Ed,Rome,100
    check: only towns Oslo.csv Rome.csv && lists towns/Oslo.csv name,city,age '"Li, Ann",Oslo,30' Cy,Oslo,9
