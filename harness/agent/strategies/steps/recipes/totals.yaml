version: 1
recipes:
  - ask:
      - what is the total qty in till.csv?
      - sum the qty column of till.csv
      - add up qty over all rows in till.csv
      - what does qty in till.csv add up to
      - qty altogether in till.csv
    also: ["amount total /data/h/spend.csv", "timesheet.csv sum of hours", "tot up the price column in cart.csv", "add together all the km in trips.csv", "accounting needs the grand total of revenue from takings.csv", "I'm booking a van, so get the combined weight in parcels.csv", "how many units are there overall in stock.csv?", "could you sum the third column of dues.csv?"]
    seen: |
      $ head till.csv
      item,qty,price
      pen,2,1.5
      ink,1,6
    run: |
      awk -F, 'NR > 1 {sum += $2} END {print sum}' till.csv
    setup: printf 'item,qty,price\npen,2,1.5\nink,1,6\npen,3,1.5\n' > till.csv
    check: '[ "$OUT" = 6 ]'
  - ask:
      - what is the total qty for item pen in till.csv?
      - sum qty in till.csv where item is pen
      - add up the qty of the pen rows only in till.csv
      - how many pen were sold altogether in till.csv
      - what does the qty of pen in till.csv come to
    also: ["Lena's hours total /data/h/timesheet.csv", "stock.csv units sum for depot east", "tot up km for the driver Noor in trips.csv", "add together the points of team red in runs.csv", "Acme disputes its bill, sum its amount rows in invoices.csv", "I'm reordering, so total the sold column just for bolt in shop.csv", "how many goals did Kai score across matches.csv?", "could you sum weight where status is lost in parcels.csv?"]
    seen: |
      $ head till.csv
      item,qty,price
      pen,2,1.5
      ink,1,6
    run: |
      awk -F, '$1 == "pen" {sum += $2} END {print sum}' till.csv
    setup: printf 'item,qty,price\npen,2,1.5\nink,1,6\npen,3,1.5\n' > till.csv
    check: '[ "$OUT" = 5 ]'
  - ask:
      - total of qty times price in till.csv, to 2 decimals
      - what is the revenue in till.csv, qty * price?
      - multiply qty by price in till.csv and sum it
      - revenue in till.csv, qty times price
      - how much money does till.csv come to, qty by price
    also: ["units x cost total /data/h/stock.csv", "timesheet.csv hours*rate sum", "work out the inventory value of shelf.csv from count and price", "sum the product of nights and fee over stays.csv", "the invoice is due, total quantity multiplied by unit_price in lines.csv", "I need the turnover from basket.csv, amount times price, rounded to cents", "what is cart.csv worth, with each price times its quantity?", "could you compute shares times value over all of fund.csv?"]
    seen: |
      $ head till.csv
      item,qty,price
      pen,2,1.5
      ink,1,6
    run: |
      awk -F, 'NR > 1 {sum += $2 * $3} END {printf "%.2f\n", sum}' till.csv
    setup: printf 'item,qty,price\npen,2,1.5\nink,1,6\npen,3,1.5\n' > till.csv
    check: '[ "$OUT" = 13.50 ]'
  - ask:
      - write the total qty per item in till.csv to per.csv
      - group till.csv by item, sum qty and save as per.csv
      - per.csv should have item,qty totals for each item of till.csv
      - break down qty by item from till.csv into per.csv
      - per.csv should have each item's qty subtotal from till.csv
    also: ["amount by category /data/h/spend.csv > cats.csv", "timesheet.csv hours per person to hours.csv", "subtotal revenue for every region of takings.csv into regions.csv", "aggregate km by driver from trips.csv and store it in drivers.csv", "my boss wants a summary file sums.csv with each customer's total from invoices.csv", "I'm charting teams, so pivot the points of runs.csv by team into teams.csv", "could you roll up units by depot from stock.csv and save depots.csv?", "can you export totals for each shop in card.csv to shops.csv?"]
    seen: |
      $ head till.csv
      item,qty,price
      pen,2,1.5
      ink,1,6
    run: |
      awk -F, 'NR > 1 {s[$1] += $2} END {for (k in s) print k "," s[k]}' till.csv | sort > per.csv
    setup: printf 'item,qty,price\npen,2,1.5\nink,1,6\npen,3,1.5\n' > till.csv
    check: '[ "$(cat per.csv)" = $''ink,1\npen,5'' ]'
  - ask:
      - which item has the highest total qty in till.csv?
      - best-selling item in till.csv by summed qty
      - find the item whose qty adds up to the most in till.csv
      - best selling item by qty in till.csv
      - which item adds up to the most qty in till.csv
    also: ["top region by summed revenue /data/h/takings.csv", "invoices.csv biggest customer overall", "name the driver with the greatest combined km in trips.csv", "find the team whose points add up highest in runs.csv", "costs are up, tell me the category I spent most on in total in spend.csv", "someone's overworked, so show who logged most hours altogether in timesheet.csv", "which product sold the most units across basket.csv?", "could you work out the depot with the largest total stock in stock.csv?"]
    seen: |
      $ head till.csv
      item,qty,price
      pen,2,1.5
      ink,1,6
    run: |
      awk -F, 'NR > 1 {s[$1] += $2} END {for (k in s) print s[k], k}' till.csv | sort -gr | head -1 | cut -d' ' -f2-
    setup: printf 'item,qty,price\npen,2,1.5\nink,1,6\npen,3,1.5\n' > till.csv
    check: '[ "$OUT" = pen ]'
  - ask:
      - add a column cost, qty times price, to till.csv
      - append a computed cost field = qty * price in till.csv
      - give till.csv a new column cost from qty and price
    also: ["new column pay = hours*rate, /data/h/timesheet.csv", "stock.csv + value field, units x cost", "extend cart.csv with a subtotal column of price multiplied by quantity", "derive an area column from width and height in rooms.csv", "lines.csv lacks a line total, append one as count times fee", "I'm tired of calculating, so put a bill column of nights by rate on each row of stays.csv", "could you add a calculated column worth, shares times price, to fund.csv?", "can you tack a total field, amount * price, onto basket.csv?"]
    seen: |
      $ head till.csv
      item,qty,price
      pen,2,1.5
      ink,1,6
    run: |
      gawk -i inplace -F, '{print $0 "," (NR == 1 ? "cost" : $2 * $3)}' till.csv
    setup: printf 'item,qty,price\npen,2,1.5\nink,1,6\npen,3,1.5\n' > till.csv
    check: grep -qx pen,2,1.5,3 till.csv
  - ask:
      - sum the mm column of rain.tsv
      - total mm in the tab-separated rain.tsv
      - what does mm add up to in rain.tsv?
    also: ["amount total /data/h/spend.tsv", "reads.tsv sum of count", "tot up the hours column in the tab-delimited rota.tsv", "add together the km of trips.tsv", "accounting sent takings.tsv and I need its grand total of revenue", "parcels.tsv uses tabs, get me the combined weight", "how many units overall in stock.tsv?", "could you sum the second column of dues.tsv?"]
    seen: "$ head rain.tsv\ntown\tmm\nSan Jose\t4\nBath\t7\n"
    run: |
      awk -F'\t' 'NR > 1 {sum += $2} END {print sum}' rain.tsv
    setup: printf 'town\tmm\nSan Jose\t4\nBath\t7\n' > rain.tsv
    check: '[ "$OUT" = 11 ]'
  - ask:
      - convert rain.tsv to rain.csv
      - turn the tabs of rain.tsv into commas, saving rain.csv
      - make a CSV rain.csv from rain.tsv
    also: ["/data/h/staff.tsv > staff.csv", "tsv2csv shop.tsv shop.csv", "make films.tsv comma-delimited as films.csv", "swap the tab separator of fleet.tsv for commas in fleet.csv", "the loader rejects tabs, so convert clients.tsv to load.csv", "Excel mangles pins.tsv, I need it as pins.csv", "could you write runs.tsv with comma separators to runs.csv?", "can I get a CSV version of the tab-separated stock.tsv named stock.csv?"]
    run: |
      tr '\t' , < rain.tsv > rain.csv
    setup: printf 'town\tmm\nSan Jose\t4\nBath\t7\n' > rain.tsv
    check: grep -qx Bath,7 rain.csv
  - ask:
      - sum the staff column of firms.csv, which has quoted commas
      - total staff in firms.csv
      - what does staff add up to in firms.csv?
    also: ["amount total /data/h/bank.csv, quoted fields", "sum of seats in venues.csv (commas inside quotes)", "tot up qty in shop.csv, minding the quoted descriptions", "add the pages of library.csv with a real CSV parser", "addresses in flats.csv contain commas and break awk, total the rent properly", "some titles in films.csv are in quotes with commas, I need the sum of minutes", "what's the total of votes in towns.csv, where names have embedded commas?", "could you sum units in stock.csv even though fields are quoted?"]
    seen: |
      $ head firms.csv
      firm,staff
      "Oak, Inc",4
      Elm,7
    run: |
      python3 -c 'import csv, sys; print(sum(int(r["staff"]) for r in csv.DictReader(sys.stdin)))' < firms.csv
    setup: printf 'firm,staff\n"Oak, Inc",4\nElm,7\n' > firms.csv
    check: '[ "$OUT" = 11 ]'
  - ask:
      - merge jan.csv and feb.csv into year.csv with one header
      - combine jan.csv and feb.csv as year.csv, not repeating the header
      - stack the rows of jan.csv and feb.csv in year.csv
      - stick jan.csv and feb.csv together as year.csv, header once
      - year.csv should have the rows of both jan.csv and feb.csv
    also: ["/data/h/q1.csv + q2.csv > half.csv", "concat east.csv west.csv to both.csv, single header", "append the rows of new.csv below those of old.csv in all.csv", "glue mon.csv and tue.csv into days.csv", "the export came in two parts, p1.csv and p2.csv, unite them as whole.csv", "I don't want the heading twice, so combine a.csv and b.csv properly into ab.csv", "could you concatenate shop1.csv and shop2.csv into shops.csv keeping the first header only?", "can you put am.csv and pm.csv, same columns, in one file day.csv?"]
    run: |
      awk 'NR == 1 || FNR > 1' jan.csv feb.csv > year.csv
    setup: printf 'id,n\n1,5\n' > jan.csv; printf 'id,n\n2,6\n' > feb.csv; printf 'id,label\n1,tea\n' > ids.csv
    check: '[ "$(cat year.csv)" = $''id,n\n1,5\n2,6'' ]'
  - ask:
      - join ids.csv and jan.csv on id into full.csv
      - add the label from ids.csv to jan.csv, matching by id, as full.csv
      - look up each id of jan.csv in ids.csv and write full.csv
    also: ["/data/h/depts.csv joined to staff.csv by key > wide.csv", "vlookup sku from prices.csv into basket.csv, out priced.csv", "match clients.csv with invoices.csv on the id column and write named.csv", "enrich trips.csv with the driver names of drivers.csv as rich.csv", "marks.csv only has ids, bring in the names from pupils.csv and save report.csv", "I need codes.csv and counts.csv side by side by their shared code in linked.csv", "could you merge users.csv and logins.csv on uid into seen.csv?", "can you left join towns.csv onto visits.csv using zip, giving geo.csv?"]
    seen: |
      $ head ids.csv
      id,label
      1,tea
    run: |
      awk -F, 'NR == FNR {v[$1] = $2; next} {print $0 "," v[$1]}' ids.csv jan.csv > full.csv
    setup: printf 'id,n\n1,5\n' > jan.csv; printf 'id,n\n2,6\n' > feb.csv; printf 'id,label\n1,tea\n' > ids.csv
    check: '[ "$(cat full.csv)" = $''id,n,label\n1,5,tea'' ]'
  - ask:
      - what is the second largest number in laps.txt?
      - second highest value in laps.txt
    also: ["runner-up score in /srv/g/points.txt", "2nd biggest of the figures in n.lst", "which value of temps.txt is the second highest?"]
    run: |
      sort -gru laps.txt | sed -n 2p
    setup: printf '9\n30\n10\n30\n' > laps.txt
    check: '[ "$OUT" = 10 ]'
