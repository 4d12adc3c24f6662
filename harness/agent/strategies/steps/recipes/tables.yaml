version: 1
recipes:
  - ask:
      - how many rows are in crew.csv, not counting the header?
      - count the records in crew.csv
      - how many people does crew.csv list
      - how many people are listed in crew.csv
      - how many entries have I got in crew.csv
    also: ["row count /data/h/staff.csv", "stock.csv number of records", "tally the data lines of spend.csv, header excluded", "count the customers in clients.csv", "the export looked short, tell me how many entries feed.csv has", "I'm ordering lunch and need the number of attendees in rsvp.csv", "how many products are listed in shop.csv?", "could you count the data rows in runs.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | grep -c .
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 3 ]'
  - ask:
      - how many columns does crew.csv have?
      - count the fields in crew.csv
      - number of columns in crew.csv
    also: ["column count /data/h/staff.csv", "stock.csv number of fields", "tally the headings of spend.csv", "count how many columns wide feed.csv is", "the importer expects 9 fields, tell me how many clients.csv has", "I'm sizing a table, so get the number of columns from runs.csv", "how many fields per row does shop.csv have?", "could you count the variables in the header of survey.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, '{print NF; exit}' crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 3 ]'
  - ask:
      - what is the average age in crew.csv?
      - work out the mean of the age column of crew.csv
      - crew.csv - average age
      - typical (mean) age in crew.csv
      - what does age in crew.csv average out to
    also: ["avg salary /data/h/staff.csv", "marks.csv mean score", "calculate the average price over shop.csv", "average out the temp column of weather.csv", "things feel slow, tell me the mean latency in pings.csv", "for the report I need the average amount from spend.csv", "how long is a trip on average by km in trips.csv?", "could you compute the arithmetic mean of rating in films.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, 'NR > 1 {sum += $3} END {print sum / (NR - 1)}' crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 33 ]'
  - ask:
      - what is the median age in crew.csv?
      - middle value of the age column in crew.csv
      - compute the median of age from crew.csv
    also: ["median salary /data/h/staff.csv", "marks.csv score median", "find the midpoint value of price in shop.csv", "work out the 50th percentile of ms in pings.csv", "outliers skew the mean, give me the median amount of spend.csv", "for the report I need the median rent from flats.csv", "what's the middle temp in weather.csv?", "could you calculate the median of km in trips.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | cut -d, -f3 | sort -g | awk '{v[NR] = $1} END {print (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2}'
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 30 ]'
  - ask:
      - who has the highest age in crew.csv?
      - name of the person with the largest age in crew.csv
      - which name in crew.csv has the top age
      - who is the oldest in crew.csv
      - who tops crew.csv on age
    also: ["top scorer /data/h/marks.csv", "shop.csv most expensive product", "name the best paid employee by salary in staff.csv", "find the city with the greatest temp in weather.csv", "there's a prize, tell me who has the most points in runs.csv", "I want a good film, so get the title with max rating from films.csv", "which host has the biggest load in fleet.csv?", "could you say who is tallest by height in club.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | sort -t, -k3,3gr | head -1 | cut -d, -f1
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = Bo ]'
  - ask:
      - who has the lowest age in crew.csv?
      - name of the person with the smallest age in crew.csv
      - which name in crew.csv has the minimum age
      - who is the youngest in crew.csv
      - who comes last on age in crew.csv
    also: ["cheapest product /data/h/shop.csv", "marks.csv worst score, who", "name the least paid employee by salary in staff.csv", "find the coldest city by temp in weather.csv", "I have to reorder, tell me the item with the fewest units in stock.csv", "we need a quiet host, so get the one with min load from fleet.csv", "who was fastest, with the lowest time, in runs.csv?", "could you say which title has the shortest length in films.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | sort -t, -k3,3g | head -1 | cut -d, -f1
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = Cy ]'
  - ask:
      - what is the maximum age in crew.csv?
      - largest value in the age column of crew.csv
      - how high does age go in crew.csv
    also: ["max price /data/h/shop.csv", "weather.csv peak temp", "get the biggest number in the amount column of spend.csv", "find the highest score value in marks.csv", "I'm scaling a chart and need the greatest km in trips.csv", "one figure looks off, so show the top salary value in staff.csv", "what's the largest qty recorded in stock.csv?", "could you tell me the maximum of ms in pings.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | cut -d, -f3 | sort -g | tail -1
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 45 ]'
  - ask:
      - how many rows in crew.csv have city Oslo?
      - count the people from Oslo in crew.csv
      - number of crew.csv records where city is Oslo
      - how many people in crew.csv live in Oslo
      - tally the Oslo entries of crew.csv
    also: ["dept legal count /data/h/staff.csv", "tickets.csv status open, number", "tally the rows whose colour equals red in parts.csv", "count the dramas by genre in films.csv", "we may expand, tell me how many clients in clients.csv are in Peru", "I'm ordering lunch, so count the yes answers in rsvp.csv", "how many parcels are marked lost in parcels.csv?", "could you count the records with type refund in spend.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, '$2 == "Oslo"' crew.csv | wc -l
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 2 ]'
  - ask:
      - how many rows in crew.csv have an age over 25?
      - count crew.csv records where age is greater than 25
      - number of people in crew.csv with age above 25
      - how many people in crew.csv are older than 25
      - tally crew.csv entries with age above 25
    also: ["count score > 80 /data/h/marks.csv", "stock.csv qty below 5, number", "tally the rows whose amount exceeds 900 in spend.csv", "count the days hotter than 30 by temp in weather.csv", "I worry about lag, tell me how many ms values in pings.csv are higher than 200", "for the audit I need the number of salaries of at least 5000 in staff.csv", "how many products cost less than 10 in shop.csv?", "could you count trips with more than 100 km in trips.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, 'NR > 1 && $3 > 25' crew.csv | wc -l
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 2 ]'
  - ask:
      - what is the city of Bo in crew.csv?
      - look up Bo's city in crew.csv
      - which city does crew.csv give for Bo
      - where does Bo live according to crew.csv
    also: ["Lena's email /data/h/clients.csv", "shop.csv price of bolt", "fetch the status for id 41 from tickets.csv", "find Omar in staff.csv and print his salary", "I have to ring Mia, get her phone from contacts.csv", "a customer asks about tape, so check its qty in stock.csv", "what did Kai score according to marks.csv?", "could you tell me the year of Alien in films.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, '$1 == "Bo" {print $2}' crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = Rome ]'
  - ask:
      - list the names in crew.csv whose city is Oslo
      - who in crew.csv is from Oslo?
      - print the name of each crew.csv row with city Oslo
      - who in crew.csv is from Oslo
      - which people in crew.csv live in Oslo
    also: ["names in dept legal /data/h/staff.csv", "tickets.csv ids with status open", "print the titles whose genre is drama in films.csv", "show the products of category tool in shop.csv", "something's down, list the hosts marked offline in fleet.csv", "I'm visiting Peru, so tell me the clients based there from clients.csv", "who answered yes in rsvp.csv?", "could you name the pupils of class B in marks.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, '$2 == "Oslo" {print $1}' crew.csv
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = $''Ann\nCy'' ]'
  - ask:
      - list the distinct values of city in crew.csv
      - which cities appear in crew.csv?
      - unique entries of the city column in crew.csv
    also: ["unique depts /data/h/staff.csv", "films.csv genres, no repeats", "print each different category in shop.csv once", "enumerate the statuses used in tickets.csv", "I'm building a dropdown and need the distinct countries of clients.csv", "the colour column of parts.csv repeats a lot, show its possible values", "what kinds of type occur in spend.csv?", "could you list the regions present in takings.csv, deduplicated?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | cut -d, -f2 | sort -u
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = $''Oslo\nRome'' ]'
  - ask:
      - how many different cities are in crew.csv?
      - count the distinct city values in crew.csv
      - number of unique entries in the city column of crew.csv
    also: ["distinct dept count /data/h/staff.csv", "films.csv number of unique genres", "count the separate categories in shop.csv", "tally the customers in invoices.csv, each only once", "rows repeat in visits.csv, I need the number of individual visitors", "for the report, get how many distinct countries clients.csv covers", "how many different drivers appear in trips.csv?", "could you count the unique emails in signups.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      tail -n +2 crew.csv | cut -d, -f2 | sort -u | wc -l
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = 2 ]'
  - ask:
      - which city is most common in crew.csv?
      - most frequent value of city in crew.csv
      - what city has the most rows in crew.csv
      - which city comes up the most in crew.csv
      - most popular city in crew.csv
    also: ["commonest genre /data/h/films.csv", "survey.csv mode of answer", "find the dept with the most employees in staff.csv", "name the status occurring most often in tickets.csv", "we're opening a branch, tell me which country appears most in clients.csv", "the poll is over, so get the choice with the most votes from ballots.csv", "which product is ordered most frequently in basket.csv?", "could you tell me the dominant colour in parts.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, 'NR > 1 {n[$2]++} END {for (k in n) print n[k], k}' crew.csv | sort -nr | head -1 | cut -d' ' -f2-
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = Oslo ]'
  - ask:
      - count the rows per city in crew.csv
      - how many people are in each city in crew.csv?
      - group crew.csv by city and count
    also: ["headcount by dept /data/h/staff.csv", "tickets.csv status frequencies", "tally the films for every genre in films.csv", "break clients.csv down by country with counts", "I need an overview, show how often each category occurs in shop.csv", "the poll is over, so count the votes per choice in ballots.csv", "how many rows does each driver have in trips.csv?", "could you give the distribution of answer in survey.csv?"]
    seen: |
      $ head crew.csv
      name,city,age
      Ann,Oslo,30
      Bo,Rome,45
    run: |
      awk -F, 'NR > 1 {n[$2]++} END {for (k in n) print k "," n[k]}' crew.csv | sort
    setup: printf 'name,city,age\nAnn,Oslo,30\nBo,Rome,45\nCy,Oslo,24\n' > crew.csv
    check: '[ "$OUT" = $''Oslo,2\nRome,1'' ]'
  - ask:
      - print the second column of crew.csv
      - show column 2 of crew.csv
    also: ["field 4 of each row, /data/h/staff.csv", "the first column of runs.csv", "give me just the third field from /srv/x/a.csv", "what is in the 5th column of t.csv?"]
    run: |
      cut -d, -f 2 crew.csv
    setup: printf 'name,city\nAnn,Oslo\n' > crew.csv
    check: '[ "$OUT" = $''city\nOslo'' ]'
