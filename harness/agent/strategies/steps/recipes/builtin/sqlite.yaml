version: 1
recipes:
  - ask:
      - what tables are in zoo.db?
      - list the tables of the sqlite database zoo.db
    also: ["show the schema of zoo.db", "I need to write a query, show me how bank.db is laid out", "shop.sqlite column names and types", "what does the users table look like in auth.db?", "could you tell me what tables library.sqlite3 contains?", "I inherited bank.db and have no idea what's in it, show its tables", "print the CREATE statements of hr.db", "I forgot what the table is called in films.db, list them", "peek into the database desk.db", "which tables exist in auth.db?", "what columns do the tables in zoo.db have?", "what does zoo.db hold"]
    run: sqlite3 zoo.db .tables
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = pets ]
  - ask:
      - how many pets in zoo.db have kind dog?
      - count the dog rows in the pets table of zoo.db
    also: ["how many rows are in the pets table of zoo.db?", "how many stays in inn.db have more than 2 nights?", "we may expand, so I need the number of clients from Peru in crm.db", "could you count the invoices with status unpaid in bank.db?", "the queue is stuck, tell me how many jobs have state failed in queue.db", "tally the staff in dept legal in hr.db", "count products whose colour equals red in shop.sqlite", "how many films in films.db rate at least 8?", "number of records in pets in the database zoo.db", "desk.db open tickets, number", "I worry about failures, tell me how many marks in school.db are under 40", "for the audit I need the number of trips longer than 100 km in fleet.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT COUNT(*) FROM pets WHERE kind = 'dog'"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - list the names of pets in zoo.db with kg over 10
      - which pets in zoo.db have more than 10 kg?
    also: ["list the labels of wines with land Italy in cellar.db", "what is the town of Ivo in inn.db?", "could you query the hosts with load higher than 4 from fleet.db?", "I have to reorder, show items with qty below 5 in depot.db", "Lena's email /data/b/crm.db", "a customer asks about tape, so check its qty in depot.db", "print the titles rated above 8 in films.db", "name the staff in dept legal in hr.db", "what year does films.db have for Alien?", "products with price > 20 /data/b/shop.db", "who earns at least 5000 in wages.db?", "desk.db subjects with status open"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT name FROM pets WHERE kg > 10"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = $'Rex\nFay' ]
  - ask:
      - which of the pets in zoo.db has the highest kg?
      - name of the row with the most kg in zoo.db pets
    also: ["which of the wines in cellar.db has the lowest price?", "top 2 wines by price in cellar.db", "could you query the coldest city from weather.db?", "hr.db best paid employee", "there's a cake for the oldest member, get who that is by age from gym.db", "we need a quiet host, so tell me the one with min load in fleet.db", "cheapest product /data/b/shop.db", "I'm calling the 4 richest by balance in bank.db, list them", "find the title with the greatest rating in films.sqlite", "name the ten largest files by size in index.db", "I have to reorder, get the item with the fewest units from depot.db", "we're giving medals, show the best three by points in league.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT name FROM pets ORDER BY kg DESC LIMIT 1"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = Rex ]
  - ask:
      - what is the total kg of pets with kind dog in zoo.db?
      - sum kg for dog rows of pets in zoo.db
    also: ["what is the average kg of pets in zoo.db?", "total nights in the stays table of inn.db", "add together all qty in depot.sqlite", "could you sum km over the van trips only in fleet.db?", "I need the combined salary of just the legal dept from hr.db", "calculate the mean amount of payments in bank.db", "tot up the hours column in the shifts table of rota.db", "how much revenue is there overall in takings.db?", "what does km average out to in fleet.db?", "things feel slow, tell me the average ms in pings.db", "taxis got expensive, total the cost for type taxi in spend.db", "paid invoices amount sum /data/b/bank.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT SUM(kg) FROM pets WHERE kind = 'dog'"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = 32 ]
  - ask:
      - count the pets per kind in zoo.db
      - how many pets of each kind are in zoo.db?
    also: ["total nights per room in inn.db", "average price per land in cellar.db", "could you roll up salary by dept in hr.db?", "subtotal amount for every category in spend.db", "I'm comparing shops, so give the mean amount by shop in spend.db", "break the clients of crm.sqlite down by country with counts", "the teams want their points, give sums grouped by team from league.db", "I can't tell who drives most, show total km for each driver in fleet.db", "work out each city's mean temp from weather.sqlite", "group wines in cellar.db by land and average price", "we're reviewing access, so count users grouped by role in auth.db", "I need an overview of queue.db, show the number of jobs in each state"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT kind, COUNT(*) FROM pets GROUP BY kind"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = $'cat|1\ndog|2' ]
  - ask:
      - how many nights did Eva stay in total in inn.db?
      - add up the nights of the guest named Eva in inn.db
    also: ["which of the members in club.db paid the most fees in total?", "could you join authors with books in library.db and total Woolf's pages?", "sum the hours of shifts belonging to the employee Mia in rota.db", "I only know the driver's name, Noor, and need her summed km from fleet.db", "shop.db amount spent by customer Omar", "Kai disputes his bill, add up his purchases across both tables of till.db", "find the client whose invoices add up highest in crm.db", "we reward our biggest donor, work out who from donors and gifts in fund.db", "top customer by total spend /data/b/shop.db", "how much has the member Ravi paid altogether in gym.sqlite?", "names and amounts are in two tables of till.sqlite, I want the biggest spender", "total the payments linked to the client Acme in bank.db"]
    seen: |-
      $ sqlite3 inn.db .schema
      CREATE TABLE guests (id, name, town);
      CREATE TABLE stays (guest_id, room, nights);
    run: sqlite3 inn.db "SELECT SUM(nights) FROM stays JOIN guests ON guests.id = stays.guest_id WHERE name = 'Eva'"
    setup: sqlite3 inn.db "CREATE TABLE guests (id, name, town); CREATE TABLE stays (guest_id, room, nights); INSERT INTO guests VALUES (1,'Eva','Bern'),(2,'Ivo','Graz'),(3,'Uma','Bern'); INSERT INTO stays VALUES (1,'red',2),(1,'red',3),(2,'tan',4)"
    check: |-
      [ "$OUT" = 5 ]
  - ask:
      - add Bob, a fox of 6 kg, to pets in zoo.db
      - |-
        insert a row in the pets table of zoo.db: Bob, fox, 6
    also: ["Acme is missing from clients in crm.db, add a record with country Peru", "new user Lena, admin in /data/b/auth.db", "we hired Omar for legal, enter him in staff in hr.db", "can you store one more row in trips of fleet.db: Noor, 12 km?", "could you log a payment of 40 by Mia in bank.db?", "shop.db products += bolt, 3", "insert the film Alien, 1979 into films.db", "stick a task \"call bank\" in the tasks table of todo.sqlite", "put a new pet in zoo.db: Bob, fox, 6 kg", "new pets record in zoo.db with name Bob, kind fox, kg 6", "register Bob (fox, 6 kg) in the pets of zoo.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "INSERT INTO pets (name, kind, kg) VALUES ('Bob', 'fox', 6)"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: sqlite3 zoo.db .dump | grep "'Bob','fox',6"
  - ask:
      - set the kg of Tom to 5 in zoo.db
      - |-
        update pets in zoo.db: Tom now has kg 5
    also: ["raise the price of wines with land Italy by 10% in cellar.db", "can you halve qty for depot east in depot.db?", "Omar's salary is wrong in hr.db, fix it to 4200", "in cellar.db, wines from Italy get a 10 percent higher price", "could you mark task 3 as done in todo.db?", "we restocked tape, so its qty in depot.db must be 40", "make the user kai an admin by role in auth.sqlite", "ticket 41 status closed, desk.db", "hr.db legal salaries times 1.05", "double the points of team red in league.db", "can you edit the row for Alien in films.db to have year 1979?", "tool prices +20% /data/b/shop.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "UPDATE pets SET kg = 5 WHERE name = 'Tom'"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT kg FROM pets')" = $'20\n5\n12' ]
  - ask:
      - delete the pets with kind cat from zoo.db
      - remove cat rows from the pets table in zoo.db
    also: ["delete the wines bought before 2021-01-01 from cellar.db", "can you trim jobs in queue.db older than 2021-09-15?", "we may not keep old records, so clear loans earlier than 2017-05-01 in library.db", "could you drop the rows whose colour is red from products in shop.db?", "take every cat out of pets in zoo.db", "purge failed jobs /data/b/queue.db", "erase readings dated until 2018-12-31 from weather.sqlite", "wipe the tickets created prior to 2019-01-01 in desk.db", "cancelled bookings clutter hotel.db, clear them out", "desk.db minus status spam rows", "Omar left, so remove him from staff in hr.db", "prune events before 2020-06-01 /data/b/audit.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "DELETE FROM pets WHERE kind = 'cat'"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT name FROM pets')" = $'Rex\nFay' ]
  - ask:
      - add a text column home to pets in zoo.db
      - alter the pets table of zoo.db to have a home field
    also: ["give products in shop.sqlite an extra attribute barcode", "new column phone on clients, /data/b/crm.db", "we track priority now, so alter tickets in desk.db to have it", "can you append a column rating of type real to films in films.db?", "there's nowhere to keep emails in users of auth.db, add a column for it", "todo.db tasks + due field", "extend the staff table of hr.db with an integer column floor", "could you add a notes field to the trips table in fleet.db?", "zoo.db pets needs a new column home"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "ALTER TABLE pets ADD COLUMN home TEXT"
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: sqlite3 zoo.db 'SELECT home FROM pets'
  - ask:
      - create a sqlite database gym.db with a table visits (id integer primary key, who text)
      - make gym.db with table visits, columns id and who
    also: ["can you build a fresh SQLite file wine.db with a bottles table (name, year)?", "initialize shop.db with an empty table products of sku text and price real", "I want to track runs, start runs.db with a table laps having day and km", "new db /data/b/todo.db, table tasks(id, title)", "could you create the table tags with id and label in blog.db?", "hr.db has nowhere for leave, define a table holidays with who and days", "set up an sqlite database crm.db holding a clients table with name and email", "notes.sqlite with table notes: id, body", "new table visits in gym.db having id and who"]
    run: sqlite3 gym.db "CREATE TABLE visits (id INTEGER PRIMARY KEY, who TEXT)"
    check: sqlite3 gym.db 'SELECT id, who FROM visits'
  - ask:
      - export the pets table of zoo.db to pets.csv with a header
      - save pets from zoo.db as CSV in pets.csv
    also: ["export the label and price of wines with land Italy from cellar.db to italy.csv", "I'm chasing debts, so put who and amount of unpaid rows in dues.db into owe.csv", "could you download all users in auth.db to users.csv?", "my boss only uses Excel, get the payments of bank.db into pay.csv", "extract tickets from desk.db to tickets.csv including column names", "the Peru office wants just its clients from crm.db in a spreadsheet peru.csv", "dump name and salary of dept legal from hr.db into legal.csv", "admins' login,email /data/b/auth.db > admins.csv", "can you save the filtered query of failed jobs in queue.db as failed.csv?", "could you export sku and qty where category is tool from shop.db to tools.csv?", "I want to chart trips, so convert that table of fleet.db to trips.csv", "dump the staff table from hr.db to comma-separated staff.csv"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 -header -csv zoo.db "SELECT * FROM pets" > pets.csv
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: grep -q name,kind,kg pets.csv && grep -q Rex,dog,20 pets.csv
  - ask:
      - import bikes.csv into a table bikes in garage.db
      - load bikes.csv into the sqlite database garage.db as bikes
    also: ["I want to run SQL on spend.csv, put it in money.db as spend", "could you populate a new table films in films.db from films.csv?", "clients.csv is too big for Excel, so convert it to a database crm.db, table clients", "can you read the rows of stock.csv into depot.db as items?", "ingest trips.csv into fleet.db under the table name trips", "csv to sqlite: parts.csv, shop.db, parts", "slurp marks.csv into a marks table in school.sqlite", "/data/h/staff.csv -> table staff in hr.db", "create table bikes in garage.db from bikes.csv", "get bikes.csv into the database garage.db as bikes", "turn bikes.csv into the table bikes of garage.db"]
    run: sqlite3 garage.db ".import --csv bikes.csv bikes"
    setup: text bikes.csv id,make '1,"Trek, Inc"'
    check: |-
      [ "$(sqlite3 garage.db 'SELECT make FROM bikes')" = 'Trek, Inc' ]
  - ask:
      - dump zoo.db to zoo.sql
      - export the database zoo.db as SQL in zoo.sql
    also: ["could you make an SQL backup of auth.db named safe.sql?", "git can't diff films.db, give me a plain text dump in films.sql", "I'm migrating, so dump schema and data of bank.db into move.sql", "write hr.db out as SQL statements to hr.sql", "serialize the whole of desk.db to the script desk.sql", "back up zoo.db as a text dump zoo.sql", "can you export everything in library.db to all.sql?", "/data/b/crm.db > crm.sql", "SQL dump of shop.sqlite as shop.sql"]
    run: sqlite3 zoo.db .dump > zoo.sql
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: grep -q Rex zoo.sql
  - ask:
      - run seed.sql on the database farm.db
      - restore farm.db from the dump seed.sql
    also: ["could you import dump.sql into films.db?", "I lost crm.db, rebuild it from the backup crm.sql", "execute the statements of init.sql in hr.db", "the tests need a database, so create test.db from fixtures.sql", "apply the migration 002.sql to desk.db", "load the SQL script seed.sql into farm.db", "can you replay patch.sql on auth.db?", "migrate.sql against shop.sqlite", "/data/b/schema.sql into app.db"]
    run: sqlite3 farm.db < seed.sql
    setup: printf 'CREATE TABLE hens (nick);\n' > seed.sql
    check: |-
      [ "$(sqlite3 farm.db .tables)" = hens ]
