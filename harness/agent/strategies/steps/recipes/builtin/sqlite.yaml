version: 1
recipes:
  - ask:
      - what tables are in zoo.db?
      - list the tables of the sqlite database zoo.db
    also: ["could you tell me what tables library.sqlite3 contains?", "I inherited bank.db and have no idea what's in it, show its tables", "I forgot what the table is called in films.db, list them", "peek into the database desk.db", "which tables exist in auth.db?", "what does zoo.db hold", "prints the names of the tables in an SQLite database", "Output the name of every table in the database store.db.", "table list, app.sqlite", "enumerate the tables stored in /data/b/crm.db"]
    run: sqlite3 zoo.db .tables
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name"): print(row[0])
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = pets ]
  - ask:
      - how many pets in zoo.db have kind dog?
      - count the dog rows in the pets table of zoo.db
    also: ["how many rows are in the pets table of zoo.db?", "how many stays in inn.db have more than 2 nights?", "we may expand, so I need the number of clients from Peru in crm.db", "could you count the invoices with status unpaid in bank.db?", "the queue is stuck, tell me how many jobs have state failed in queue.db", "tally the staff in dept legal in hr.db", "count products whose colour equals red in shop.sqlite", "how many films in films.db rate at least 8?", "number of records in pets in the database zoo.db", "desk.db open tickets, number", "I worry about failures, tell me how many marks in school.db are under 40", "for the audit I need the number of trips longer than 100 km in fleet.db", "counts the rows of an SQLite table that match a condition", "The SQLite database store.db has a table orders. Determine how many of its rows have the status shipped.", "row count of users, app.sqlite", "how many accounts are active in the database auth.db?"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT COUNT(*) FROM pets WHERE kind = 'dog'"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      print(db.execute("SELECT COUNT(*) FROM pets WHERE kind = 'dog'").fetchone()[0])
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - list the names of pets in zoo.db with kg over 10
      - which pets in zoo.db have more than 10 kg?
    also: ["list the labels of wines with land Italy in cellar.db", "what is the town of Ivo in inn.db?", "could you query the hosts with load higher than 4 from fleet.db?", "I have to reorder, show items with qty below 5 in depot.db", "Lena's email /data/b/crm.db", "a customer asks about tape, so check its qty in depot.db", "print the titles rated above 8 in films.db", "name the staff in dept legal in hr.db", "what year does films.db have for Alien?", "products with price > 20 /data/b/shop.db", "who earns at least 5000 in wages.db?", "desk.db subjects with status open", "selects a column from the matching rows of an SQLite table", "Query the database store.db and output the name of every product whose stock is 0, one per line.", "look up the phone of Mia in the members table of gym.sqlite", "fetch the logins of the admins from the database auth.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT name FROM pets WHERE kg > 10"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      for row in db.execute("SELECT name FROM pets WHERE kg > 10"): print(row[0])
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = $'Rex\nFay' ]
  - ask:
      - which of the pets in zoo.db has the highest kg?
      - name of the row with the most kg in zoo.db pets
    also: ["which of the wines in cellar.db has the lowest price?", "top 2 wines by price in cellar.db", "could you query the coldest city from weather.db?", "hr.db best paid employee", "there's a cake for the oldest member, get who that is by age from gym.db", "we need a quiet host, so tell me the one with min load in fleet.db", "cheapest product /data/b/shop.db", "I'm calling the 4 richest by balance in bank.db, list them", "find the title with the greatest rating in films.sqlite", "name the ten largest files by size in index.db", "I have to reorder, get the item with the fewest units from depot.db", "we're giving medals, show the best three by points in league.db", "prints the row of an SQLite table with the greatest value in a column", "Output the name of the most expensive product in the table products of store.db.", "newest signup in the users table of app.sqlite", "which record of the database maps.db has the largest area?"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT name FROM pets ORDER BY kg DESC LIMIT 1"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      for row in db.execute("SELECT name FROM pets ORDER BY kg DESC LIMIT 1"): print(row[0])
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = Rex ]
  - ask:
      - what is the total kg of pets with kind dog in zoo.db?
      - sum kg for dog rows of pets in zoo.db
    also: ["what is the average kg of pets in zoo.db?", "total nights in the stays table of inn.db", "add together all qty in depot.sqlite", "could you sum km over the van trips only in fleet.db?", "I need the combined salary of just the legal dept from hr.db", "calculate the mean amount of payments in bank.db", "tot up the hours column in the shifts table of rota.db", "how much revenue is there overall in takings.db?", "what does km average out to in fleet.db?", "things feel slow, tell me the average ms in pings.db", "taxis got expensive, total the cost for type taxi in spend.db", "paid invoices amount sum /data/b/bank.db", "sums a column of an SQLite table", "Compute the total amount of the rows of the table orders in store.db whose status is paid.", "grand total of bytes in the files table, index.sqlite", "what do the balances in the database bank.db come to?"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT SUM(kg) FROM pets WHERE kind = 'dog'"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      print(db.execute("SELECT SUM(kg) FROM pets WHERE kind = 'dog'").fetchone()[0])
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = 32 ]
  - ask:
      - count the pets per kind in zoo.db
      - how many pets of each kind are in zoo.db?
    also: ["total nights per room in inn.db", "average price per land in cellar.db", "could you roll up salary by dept in hr.db?", "subtotal amount for every category in spend.db", "I'm comparing shops, so give the mean amount by shop in spend.db", "break the clients of crm.sqlite down by country with counts", "the teams want their points, give sums grouped by team from league.db", "I can't tell who drives most, show total km for each driver in fleet.db", "work out each city's mean temp from weather.sqlite", "group wines in cellar.db by land and average price", "we're reviewing access, so count users grouped by role in auth.db", "I need an overview of queue.db, show the number of jobs in each state", "groups the rows of an SQLite table and counts each group", "For each status in the table orders of store.db, print the status and its number of rows.", "frequency of every genre in the database films.db", "distribution of plan over the users table, app.sqlite"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "SELECT kind, COUNT(*) FROM pets GROUP BY kind"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      for row in db.execute("SELECT kind, COUNT(*) FROM pets GROUP BY kind"): print(*row, sep='|')
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$OUT" = $'cat|1\ndog|2' ]
  - ask:
      - how many nights did Eva stay in total in inn.db?
      - add up the nights of the guest named Eva in inn.db
    also: ["could you join authors with books in library.db and total Woolf's pages?", "sum the hours of shifts belonging to the employee Mia in rota.db", "I only know the driver's name, Noor, and need her summed km from fleet.db", "shop.db amount spent by customer Omar", "Kai disputes his bill, add up his purchases across both tables of till.db", "how much has the member Ravi paid altogether in gym.sqlite?", "total the payments linked to the client Acme in bank.db", "joins two SQLite tables and sums a column for one name", "The database store.db has the tables customers and orders. Compute the total amount ordered by customers from Peru.", "revenue of the category tools, products joined to sales, app.sqlite", "follow the foreign key in hr.db and total the hours of dept legal"]
    seen: |-
      $ sqlite3 inn.db .schema
      CREATE TABLE guests (id, name, town);
      CREATE TABLE stays (guest_id, room, nights);
    run: sqlite3 inn.db "SELECT SUM(nights) FROM stays JOIN guests ON guests.id = stays.guest_id WHERE name = 'Eva'"
    python: |-
      import sqlite3
      db = sqlite3.connect('inn.db')
      print(db.execute("SELECT SUM(nights) FROM stays JOIN guests ON guests.id = stays.guest_id WHERE name = 'Eva'").fetchone()[0])
    setup: sqlite3 inn.db "CREATE TABLE guests (id, name, town); CREATE TABLE stays (guest_id, room, nights); INSERT INTO guests VALUES (1,'Eva','Bern'),(2,'Ivo','Graz'),(3,'Uma','Bern'); INSERT INTO stays VALUES (1,'red',2),(1,'red',3),(2,'tan',4)"
    check: |-
      [ "$OUT" = 5 ]
  - ask:
      - add Bob, a fox of 6 kg, to pets in zoo.db
      - |-
        insert a row in the pets table of zoo.db: Bob, fox, 6
    also: ["Acme is missing from clients in crm.db, add a record with country Peru", "new user Lena, admin in /data/b/auth.db", "we hired Omar for legal, enter him in staff in hr.db", "can you store one more row in trips of fleet.db: Noor, 12 km?", "could you log a payment of 40 by Mia in bank.db?", "shop.db products += bolt, 3", "insert the film Alien, 1979 into films.db", "stick a task \"call bank\" in the tasks table of todo.sqlite", "put a new pet in zoo.db: Bob, fox, 6 kg", "new pets record in zoo.db with name Bob, kind fox, kg 6", "register Bob (fox, 6 kg) in the pets of zoo.db", "inserts a row into an SQLite table", "Add a row with the name Ravi and the age 28 to the table users of the database app.db.", "save a new product in store.sqlite", "append one entry to the notes table of the database diary.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "INSERT INTO pets (name, kind, kg) VALUES ('Bob', 'fox', 6)"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      db.execute("INSERT INTO pets (name, kind, kg) VALUES ('Bob', 'fox', 6)")
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: sqlite3 zoo.db .dump | grep "'Bob','fox',6"
  - ask:
      - set the kg of Tom to 5 in zoo.db
      - |-
        update pets in zoo.db: Tom now has kg 5
    also: ["raise the price of wines with land Italy by 10% in cellar.db", "can you halve qty for depot east in depot.db?", "Omar's salary is wrong in hr.db, fix it to 4200", "in cellar.db, wines from Italy get a 10 percent higher price", "could you mark task 3 as done in todo.db?", "we restocked tape, so its qty in depot.db must be 40", "make the user kai an admin by role in auth.sqlite", "ticket 41 status closed, desk.db", "hr.db legal salaries times 1.05", "double the points of team red in league.db", "can you edit the row for Alien in films.db to have year 1979?", "tool prices +20% /data/b/shop.db", "updates the matching rows of an SQLite table", "In the table orders of store.db, set the status to shipped for the row whose id is 17.", "deactivate the account of omar in the database app.sqlite", "modify Mia's phone in the members table of gym.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "UPDATE pets SET kg = 5 WHERE name = 'Tom'"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      db.execute("UPDATE pets SET kg = 5 WHERE name = 'Tom'")
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT kg FROM pets')" = $'20\n5\n12' ]
  - ask:
      - delete the pets with kind cat from zoo.db
      - remove cat rows from the pets table in zoo.db
    also: ["delete the wines bought before 2021-01-01 from cellar.db", "can you trim jobs in queue.db older than 2021-09-15?", "we may not keep old records, so clear loans earlier than 2017-05-01 in library.db", "could you drop the rows whose colour is red from products in shop.db?", "take every cat out of pets in zoo.db", "purge failed jobs /data/b/queue.db", "erase readings dated until 2018-12-31 from weather.sqlite", "wipe the tickets created prior to 2019-01-01 in desk.db", "cancelled bookings clutter hotel.db, clear them out", "desk.db minus status spam rows", "Omar left, so remove him from staff in hr.db", "prune events before 2020-06-01 /data/b/audit.db", "deletes the matching rows of an SQLite table", "Remove every row of the table sessions in app.db whose expired column is 1, and keep the other rows.", "get rid of the test accounts in the database auth.sqlite", "discard records with a NULL email from users in crm.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "DELETE FROM pets WHERE kind = 'cat'"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      db.execute("DELETE FROM pets WHERE kind = 'cat'")
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT name FROM pets')" = $'Rex\nFay' ]
  - ask:
      - add a text column home to pets in zoo.db
      - alter the pets table of zoo.db to have a home field
    also: ["give products in shop.sqlite an extra attribute barcode", "new column phone on clients, /data/b/crm.db", "we track priority now, so alter tickets in desk.db to have it", "can you append a column rating of type real to films in films.db?", "there's nowhere to keep emails in users of auth.db, add a column for it", "todo.db tasks + due field", "extend the staff table of hr.db with an integer column floor", "could you add a notes field to the trips table in fleet.db?", "zoo.db pets needs a new column home", "adds a column to an SQLite table", "Alter the table users of app.db so that it has an integer column named active with the default 1.", "widen the orders table in the database store.sqlite by a discount column", "migrate crm.db: clients gets a created field"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 zoo.db "ALTER TABLE pets ADD COLUMN home TEXT"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      db.execute("ALTER TABLE pets ADD COLUMN home TEXT")
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: sqlite3 zoo.db 'SELECT home FROM pets'
  - ask:
      - create a sqlite database gym.db with a table visits (id integer primary key, who text)
      - make gym.db with table visits, columns id and who
    also: ["can you build a fresh SQLite file wine.db with a bottles table (name, year)?", "initialize shop.db with an empty table products of sku text and price real", "I want to track runs, start runs.db with a table laps having day and km", "new db /data/b/todo.db, table tasks(id, title)", "could you create the table tags with id and label in blog.db?", "hr.db has nowhere for leave, define a table holidays with who and days", "set up an sqlite database crm.db holding a clients table with name and email", "notes.sqlite with table notes: id, body", "new table visits in gym.db having id and who", "creates an SQLite database with one table", "Create the SQLite database app.db containing an empty table users with the columns id and login.", "a blank database for my recipes, table dishes with title and minutes", "define a schema with one table events in log.sqlite"]
    run: sqlite3 gym.db "CREATE TABLE visits (id INTEGER PRIMARY KEY, who TEXT)"
    python: |-
      import sqlite3
      db = sqlite3.connect('gym.db')
      db.execute("CREATE TABLE visits (id INTEGER PRIMARY KEY, who TEXT)")
      db.commit()
    check: sqlite3 gym.db 'SELECT id, who FROM visits'
  - ask:
      - export the pets table of zoo.db to pets.csv with a header
      - save pets from zoo.db as CSV in pets.csv
    also: ["export the label and price of wines with land Italy from cellar.db to italy.csv", "I'm chasing debts, so put who and amount of unpaid rows in dues.db into owe.csv", "could you download all users in auth.db to users.csv?", "my boss only uses Excel, get the payments of bank.db into pay.csv", "extract tickets from desk.db to tickets.csv including column names", "the Peru office wants just its clients from crm.db in a spreadsheet peru.csv", "dump name and salary of dept legal from hr.db into legal.csv", "admins' login,email /data/b/auth.db > admins.csv", "can you save the filtered query of failed jobs in queue.db as failed.csv?", "could you export sku and qty where category is tool from shop.db to tools.csv?", "I want to chart trips, so convert that table of fleet.db to trips.csv", "dump the staff table from hr.db to comma-separated staff.csv", "writes an SQLite table to a CSV file", "Export all rows of the table orders in store.db to orders.csv, with the column names as the first line.", "sqlite to csv: app.sqlite, users", "query results from the database hr.db as a CSV report"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: sqlite3 -header -csv zoo.db "SELECT * FROM pets" > pets.csv
    python: |-
      import csv, sqlite3
      rows = sqlite3.connect('zoo.db').execute("SELECT * FROM pets")
      head = [column[0] for column in rows.description]
      csv.writer(open('pets.csv', 'w'), lineterminator='\n').writerows([head, *rows])
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: grep -q name,kind,kg pets.csv && grep -q Rex,dog,20 pets.csv
  - ask:
      - import bikes.csv into a table bikes in garage.db
      - load bikes.csv into the sqlite database garage.db as bikes
    also: ["I want to run SQL on spend.csv, put it in money.db as spend", "could you populate a new table films in films.db from films.csv?", "clients.csv is too big for Excel, so convert it to a database crm.db, table clients", "can you read the rows of stock.csv into depot.db as items?", "ingest trips.csv into fleet.db under the table name trips", "csv to sqlite: parts.csv, shop.db, parts", "slurp marks.csv into a marks table in school.sqlite", "/data/h/staff.csv -> table staff in hr.db", "create table bikes in garage.db from bikes.csv", "get bikes.csv into the database garage.db as bikes", "turn bikes.csv into the table bikes of garage.db", "imports a CSV file as a new SQLite table", "Create the table orders in the database store.db from orders.csv, whose first line gives the column names.", "make a database out of the spreadsheet club.csv", "bulk load users.csv in a fresh app.sqlite"]
    run: sqlite3 garage.db ".import --csv bikes.csv bikes"
    python: |-
      import csv, sqlite3
      head, *rows = filter(None, csv.reader(open('bikes.csv')))
      db = sqlite3.connect('garage.db')
      db.execute('CREATE TABLE bikes (' + ', '.join(f'"{name}" TEXT' for name in head) + ')')
      db.executemany('INSERT INTO bikes VALUES (' + ', '.join('?' * len(head)) + ')', rows)
      db.commit()
    setup: text bikes.csv id,make '1,"Trek, Inc"'
    check: |-
      [ "$(sqlite3 garage.db 'SELECT make FROM bikes')" = 'Trek, Inc' ]
  - ask:
      - dump zoo.db to zoo.sql
      - export the database zoo.db as SQL in zoo.sql
    also: ["could you make an SQL backup of auth.db named safe.sql?", "git can't diff films.db, give me a plain text dump in films.sql", "I'm migrating, so dump schema and data of bank.db into move.sql", "write hr.db out as SQL statements to hr.sql", "serialize the whole of desk.db to the script desk.sql", "back up zoo.db as a text dump zoo.sql", "can you export everything in library.db to all.sql?", "/data/b/crm.db > crm.sql", "SQL dump of shop.sqlite as shop.sql", "writes an SQLite database out as an SQL script", "Produce store.sql containing the SQL statements that recreate the database store.db.", "the CREATE and INSERT statements of app.sqlite in a file", "logical backup of the database gym.db as text"]
    run: sqlite3 zoo.db .dump > zoo.sql
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      open('zoo.sql', 'w').writelines(line + '\n' for line in db.iterdump())
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: grep -q Rex zoo.sql
  - ask:
      - run seed.sql on the database farm.db
      - restore farm.db from the dump seed.sql
    also: ["could you import dump.sql into films.db?", "I lost crm.db, rebuild it from the backup crm.sql", "execute the statements of init.sql in hr.db", "the tests need a database, so create test.db from fixtures.sql", "apply the migration 002.sql to desk.db", "load the SQL script seed.sql into farm.db", "can you replay patch.sql on auth.db?", "migrate.sql against shop.sqlite", "/data/b/schema.sql into app.db", "executes an SQL script against an SQLite database", "Build the database store.db by running the statements in store.sql.", "feed setup.sql to app.sqlite", "recreate the database gym.db out of its SQL file"]
    run: sqlite3 farm.db < seed.sql
    python: |-
      import sqlite3
      db = sqlite3.connect('farm.db')
      db.executescript(open('seed.sql').read())
    setup: printf 'CREATE TABLE hens (nick);\n' > seed.sql
    check: |-
      [ "$(sqlite3 farm.db .tables)" = hens ]
  - ask:
      - show the schema of zoo.db
      - print the CREATE statements of the sqlite database zoo.db
    also: ["I need to write a query, show me how bank.db is laid out", "shop.sqlite column names and types", "what does the users table look like in auth.db?", "what columns do the tables in zoo.db have?", "prints the table definitions of an SQLite database", "describe the structure of hr.db", "could you display the DDL of /data/b/crm.db?", "Output the SQL that defines the tables and indexes of store.db.", "which fields does the orders table of app.sqlite have?", "database layout, films.db"]
    run: |-
      sqlite3 zoo.db .schema
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      for row in db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"): print(row[0] + ';')
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: prints 'CREATE TABLE pets(name TEXT, kind TEXT, kg INT);'
  - ask:
      - show all rows of the pets table in zoo.db
      - print the contents of pets in the sqlite database zoo.db
    also: ["what is in the users table of auth.db?", "I want to check the import, let me see the records of items in depot.db", "prints every row of an SQLite table", "select * from tasks, todo.sqlite", "could you display the whole clients table of /data/b/crm.db?", "Output all rows of the table orders in store.db, with all their columns.", "view the data in films of films.db", "list everything stored under notes in diary.db", "read the settings table out of app.sqlite", "browse the entries of a database table"]
    run: |-
      sqlite3 zoo.db "SELECT * FROM pets"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      for row in db.execute("SELECT * FROM pets"): print(*row, sep='|')
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: prints 'Rex|dog|20' 'Tom|cat|4' 'Fay|dog|12'
  - ask:
      - how many rows does each table of inn.db have?
      - list every table in inn.db with its row count
    also: ["record counts for all tables of crm.db", "the database is huge, show which tables of app.sqlite hold how many rows", "prints the number of rows per table of an SQLite database", "table sizes, /data/b/shop.db", "are any tables empty in hr.db?", "could you count the entries table by table in films.db?", "For each table of store.db, in alphabetical order, print its name and its number of rows.", "which table has the most rows in desk.db?", "overview of how full the tables of bank.db are", "rows in every table after the migration"]
    run: |-
      sqlite3 inn.db "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name" | while read -r t; do echo "$t $(sqlite3 inn.db "SELECT COUNT(*) FROM [$t]")"; done
    python: |-
      import sqlite3
      db = sqlite3.connect('inn.db')
      for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"):
          print(row[0], db.execute(f"SELECT COUNT(*) FROM [{row[0]}]").fetchone()[0])
    setup: sqlite3 inn.db "CREATE TABLE guests (id, name, town); CREATE TABLE stays (guest_id, room, nights); INSERT INTO guests VALUES (1,'Eva','Bern'),(2,'Ivo','Graz'),(3,'Uma','Bern'); INSERT INTO stays VALUES (1,'red',2),(1,'red',3),(2,'tan',4)"; sqlite3 inn.db 'CREATE TABLE "old rooms" (n)'
    check: prints 'guests 3' 'old rooms 0' 'stays 3'
  - ask:
      - how many different kinds of pets are in zoo.db?
      - count the distinct kind values in the pets table of zoo.db
    also: ["number of unique countries among the clients of crm.db", "people order repeatedly, tell me how many individual customers orders in shop.db has", "counts the distinct values of a column in an SQLite table", "unique genre count, films.sqlite", "how many separate depts does staff in hr.db cover?", "could you tally the users in the logins table of auth.db, each only once?", "Determine the number of distinct products that occur in the table sales of store.db.", "cardinality of host in /data/b/pings.db", "on how many different days are there rows in diary.db?", "distinct emails in the database, how many"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: |-
      sqlite3 zoo.db "SELECT COUNT(DISTINCT kind) FROM pets"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      print(db.execute("SELECT COUNT(DISTINCT kind) FROM pets").fetchone()[0])
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: prints 2
  - ask:
      - which guest stayed the most nights in total in inn.db?
      - name of the guest in inn.db whose stays add up to the most nights
    also: ["which of the members in club.db paid the most fees in total?", "find the client whose invoices add up highest in crm.db", "we reward our biggest donor, work out who from donors and gifts in fund.db", "top customer by total spend /data/b/shop.db", "names and amounts are in two tables of till.sqlite, I want the biggest spender", "joins two SQLite tables and prints the name with the largest sum", "The database store.db has the tables products and sales. Output the name of the product with the greatest total quantity sold.", "best-selling author in library.db", "which dept logged the most hours altogether in hr.db?", "could you find the driver with the highest summed km in fleet.db?"]
    seen: |-
      $ sqlite3 inn.db .schema
      CREATE TABLE guests (id, name, town);
      CREATE TABLE stays (guest_id, room, nights);
    run: |-
      sqlite3 inn.db "SELECT name FROM guests JOIN stays ON guests.id = stays.guest_id GROUP BY guests.id ORDER BY SUM(nights) DESC LIMIT 1"
    python: |-
      import sqlite3
      db = sqlite3.connect('inn.db')
      for row in db.execute("SELECT name FROM guests JOIN stays ON guests.id = stays.guest_id GROUP BY guests.id ORDER BY SUM(nights) DESC LIMIT 1"): print(row[0])
    setup: sqlite3 inn.db "CREATE TABLE guests (id, name, town); CREATE TABLE stays (guest_id, room, nights); INSERT INTO guests VALUES (1,'Eva','Bern'),(2,'Ivo','Graz'),(3,'Uma','Bern'); INSERT INTO stays VALUES (1,'red',2),(1,'red',3),(2,'tan',4)"
    check: prints Eva
  - ask:
      - which guests in inn.db have no stays?
      - list the names of the guests of inn.db that never appear in stays
    also: ["customers who never ordered, shop.db", "I'm cleaning up, show the authors without any books in library.db", "prints the rows of one SQLite table that nothing in another refers to", "products never sold in store.sqlite", "which members have not paid a single fee in club.db?", "could you find the users with zero logins in auth.db?", "The database school.db has the tables pupils and marks. Output the name of each pupil who has no mark.", "orphan rows lacking a match in the other table of /data/b/crm.db", "unused tags in blog.db", "anti join of staff and shifts in rota.db"]
    seen: |-
      $ sqlite3 inn.db .schema
      CREATE TABLE guests (id, name, town);
      CREATE TABLE stays (guest_id, room, nights);
    run: |-
      sqlite3 inn.db "SELECT name FROM guests LEFT JOIN stays ON guests.id = stays.guest_id WHERE stays.guest_id IS NULL"
    python: |-
      import sqlite3
      db = sqlite3.connect('inn.db')
      for row in db.execute("SELECT name FROM guests LEFT JOIN stays ON guests.id = stays.guest_id WHERE stays.guest_id IS NULL"): print(row[0])
    setup: sqlite3 inn.db "CREATE TABLE guests (id, name, town); CREATE TABLE stays (guest_id, room, nights); INSERT INTO guests VALUES (1,'Eva','Bern'),(2,'Ivo','Graz'),(3,'Uma','Bern'); INSERT INTO stays VALUES (1,'red',2),(1,'red',3),(2,'tan',4)"
    check: prints Uma
  - ask:
      - total price of the wines bought from 2021-03-01 to 2021-03-31 in cellar.db
      - sum price in the wines table of cellar.db where bought is between 2021-03-01 and 2021-03-31
    also: ["revenue in March 2023 according to shop.db", "the tax year ended, add up the payments dated before 2022-04-06 in bank.db", "sums a column of an SQLite table over a range of dates", "amount since 2021-07-01, /data/b/till.db", "how many km were driven during 2020 in fleet.sqlite?", "could you total the hours of the first quarter in rota.db?", "Compute the sum of the amounts in the table orders of store.db whose date lies in the period from 2024-02-01 to 2024-02-29 inclusive.", "sales for one month in the database", "units shipped after 2022-11-24 in depot.db", "spend that week, by date, in spend.db"]
    seen: |-
      $ sqlite3 cellar.db .schema
      CREATE TABLE wines(label TEXT, bought TEXT, price INT);
    run: |-
      sqlite3 cellar.db "SELECT SUM(price) FROM wines WHERE date(bought) BETWEEN '2021-03-01' AND '2021-03-31'"
    python: |-
      import sqlite3
      db = sqlite3.connect('cellar.db')
      print(db.execute("SELECT SUM(price) FROM wines WHERE date(bought) BETWEEN '2021-03-01' AND '2021-03-31'").fetchone()[0])
    setup: sqlite3 cellar.db "CREATE TABLE wines(label TEXT, bought TEXT, price INT); INSERT INTO wines VALUES ('a','2021-03-01',5),('b','2021-03-31 18:00:00',7),('c','2021-04-01',9)"
    check: prints 12
  - ask:
      - delete the duplicate pets in zoo.db, keeping the first row of each name
      - dedupe the pets table of zoo.db by name
    also: ["I imported twice and clients in crm.db has every row doubled, clean it", "remove repeated emails from users in auth.db", "deletes the duplicate rows of an SQLite table", "one row per sku, products, shop.sqlite", "the unique index fails because of copies in tags of blog.db, drop the extra ones", "could you deduplicate the readings of /data/b/weather.db on day?", "In the table members of gym.db, remove all rows whose phone already occurs in an earlier row.", "weed the identical records out of a database table", "collapse repeats in orders of store.db, oldest stays", "make the titles in films.db unique"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
    run: |-
      sqlite3 zoo.db "DELETE FROM pets WHERE rowid NOT IN (SELECT MIN(rowid) FROM pets GROUP BY name)"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      db.execute("DELETE FROM pets WHERE rowid NOT IN (SELECT MIN(rowid) FROM pets GROUP BY name)")
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"; sqlite3 zoo.db "INSERT INTO pets VALUES ('Rex','dog',1)"
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT kg FROM pets')" = $'20\n4\n12' ]
  - ask:
      - update the kg of the pets in zoo.db from scale.csv, matching on name
      - for each name in scale.csv, set its kg in the pets table of zoo.db
    also: ["apply the new prices of rates.csv to products in shop.db", "the stock count is in count.csv, bring the qty in depot.db up to date with it", "updates an SQLite table with the values from a CSV file, by key", "sync emails from fixes.csv into users, auth.sqlite", "could you correct the salaries in hr.db using raises.csv?", "The file updates.csv lists ids with a new status. Modify the table orders of store.db accordingly; other rows stay unchanged.", "patch the database rows with a spreadsheet of changes", "refresh scores in school.db according to resits.csv", "bulk update /data/b/crm.db from a CSV", "overwrite the addresses of members with those in moves.csv"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
      $ head -1 scale.csv
      name,kg
    run: |-
      sqlite3 zoo.db ".import --csv --schema temp scale.csv fresh" "UPDATE pets SET kg = fresh.kg FROM fresh WHERE pets.name = fresh.name"
    python: |-
      import csv, sqlite3
      db = sqlite3.connect('zoo.db')
      for r in csv.DictReader(open('scale.csv')):
          db.execute("UPDATE pets SET kg = ? WHERE name = ?", (r['kg'], r['name']))
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"; text scale.csv name,kg Tom,5 Zed,1
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT kg FROM pets' .tables)" = $'20\n5\n12\npets' ]
  - ask:
      - add the rows of more.csv to the existing pets table of zoo.db
      - append more.csv to pets in zoo.db, without its header line
    also: ["load this month's orders.csv into the orders table that shop.db already has", "the header ends up as a row when I import into an existing table of crm.db", "appends the records of a CSV file to an existing SQLite table", "new.csv += users, auth.sqlite", "could you insert the extra staff from hires.csv in hr.db and keep the current ones?", "The table items of store.db already has rows. Insert every record of items.csv into it, skipping the header.", "top up the readings in /data/b/weather.db with today.csv", "more data for the films table is in extra.csv", "extend a database table from a spreadsheet", "import additional members into gym.db"]
    seen: |-
      $ sqlite3 zoo.db .schema
      CREATE TABLE pets(name TEXT, kind TEXT, kg INT);
      $ head -1 more.csv
      name,kind,kg
    run: |-
      sqlite3 zoo.db ".import --csv --skip 1 more.csv pets"
    python: |-
      import csv, sqlite3
      db = sqlite3.connect('zoo.db')
      for r in csv.DictReader(open('more.csv')):
          db.execute("INSERT INTO pets (name, kind, kg) VALUES (?, ?, ?)", (r['name'], r['kind'], r['kg']))
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"; text more.csv name,kind,kg '"Bo, Jr",fox,6'
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT count(*), sum(kg) FROM pets')" = '4|42' ]
  - ask:
      - export the pets table of zoo.db to pets.json
      - save pets from zoo.db as a JSON array of objects in pets.json
    also: ["my web page needs the products of shop.db as JSON", "sqlite to json: auth.db, users", "writes an SQLite table to a JSON file", "could you dump the open tickets of desk.db into open.json?", "Write orders.json containing one object for each row of the table orders in store.db, with the column names as keys.", "serialize the clients in /data/b/crm.db in JSON format", "query results from hr.db as a JSON list", "convert a database table to JSON", "films.sqlite films > films.json", "the API mock wants the rows of app.db as JSON"]
    run: |-
      sqlite3 -json zoo.db "SELECT * FROM pets" > pets.json
    python: |-
      import json, sqlite3
      db = sqlite3.connect('zoo.db')
      db.row_factory = sqlite3.Row
      rows = [dict(row) for row in db.execute("SELECT * FROM pets")]
      print(json.dumps(rows), file=open('pets.json', 'w'))
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$(jq -c '.[1]' pets.json)" = '{"name":"Tom","kind":"cat","kg":4}' ]
  - ask:
      - drop the stays table from inn.db
      - delete the whole table stays in the sqlite database inn.db
    also: ["we don't use the old_users table of auth.db any more, remove it", "get rid of the table tmp in shop.sqlite", "drops a table from an SQLite database", "drop table cache, /data/b/app.db", "could you scrap the backup table left in hr.db, definition and all?", "Modify store.db so that the table drafts no longer exists; the other tables stay unchanged.", "erase a table entirely from the database", "the import left a staging table in crm.db, destroy it", "discard the obsolete logs table of desk.db", "films.db shouldn't have a table test"]
    run: |-
      sqlite3 inn.db "DROP TABLE stays"
    python: |-
      import sqlite3
      db = sqlite3.connect('inn.db')
      db.execute("DROP TABLE stays")
      db.commit()
    setup: sqlite3 inn.db "CREATE TABLE guests (id, name, town); CREATE TABLE stays (guest_id, room, nights); INSERT INTO guests VALUES (1,'Eva','Bern'),(2,'Ivo','Graz'),(3,'Uma','Bern'); INSERT INTO stays VALUES (1,'red',2),(1,'red',3),(2,'tan',4)"
    check: |-
      [ "$(sqlite3 inn.db .tables)" = guests ]
  - ask:
      - rename the column kg to weight in the pets table of zoo.db
      - the kg column of pets in zoo.db should be called weight
    also: ["the field adress of clients in crm.db is a typo, make it address", "relabel mail as email in users of auth.sqlite", "renames a column of an SQLite table", "staff.dept -> team, /data/b/hr.db", "could you call the qty column quantity in depot.db?", "In the table orders of store.db, change the name of the column amt to amount and keep its data.", "give a database column a new name", "the code expects created_at rather than ts in app.db", "retitle a field of films.db"]
    run: |-
      sqlite3 zoo.db "ALTER TABLE pets RENAME COLUMN kg TO weight"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      db.execute("ALTER TABLE pets RENAME COLUMN kg TO weight")
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$(sqlite3 zoo.db 'SELECT sum(weight) FROM pets')" = 36 ]
  - ask:
      - create an index by_kind on the kind column of pets in zoo.db
      - index pets in zoo.db on kind, naming the index by_kind
    also: ["lookups by email in auth.db are slow, add an index", "speed up queries on orders.customer_id in shop.db", "creates an index on a column of an SQLite table", "index staff(dept), /data/b/hr.db", "could you put a unique index on sku in depot.sqlite?", "Create an index named idx_day on the column day of the table sales in store.db.", "the database scans the whole table when I search by title", "build an index for the ts field of events in app.db", "make searching clients by name faster in crm.db", "films.db needs an index over year"]
    run: |-
      sqlite3 zoo.db "CREATE INDEX by_kind ON pets (kind)"
    python: |-
      import sqlite3
      db = sqlite3.connect('zoo.db')
      db.execute("CREATE INDEX by_kind ON pets (kind)")
      db.commit()
    setup: sqlite3 zoo.db "CREATE TABLE pets(name TEXT, kind TEXT, kg INT); INSERT INTO pets VALUES ('Rex','dog',20),('Tom','cat',4),('Fay','dog',12)"
    check: |-
      [ "$(sqlite3 zoo.db "SELECT name FROM pragma_index_info('by_kind')")" = kind ]
