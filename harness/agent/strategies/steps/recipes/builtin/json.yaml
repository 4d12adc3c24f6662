version: 1
recipes:
  - ask:
      - what is the net port in bot.json?
      - get the nested port under net from bot.json
    also: ["what is the name in bot.json?", "save the audio codec from game.json to codec.txt", "could you show the value of the timeout key in opts.json?", "the deploy needs the id, so read it off build.json", "/srv/ui/package.json version into ver.txt", "can't connect, tell me the host in the redis block of env.json", "look up net's port in bot.json", "please record the city inside address of profile.json in city.txt", "I forgot what theme is set to in prefs.json, print it", "grab the region property out of cloud.json", "what does bot.json give as name", "/srv/mail/setup.json smtp user"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: jq -r '.net.port' bot.json
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json
    check: |-
      [ "$OUT" = 70 ]
  - ask:
      - set the net port to 75 in bot.json
      - change net.port in bot.json to 75
    also: ["set level to 5 in game.json", "add volume 7 to the audio object in game.json", "update bot.json so the port under net is 75, keep the rest", "can you put the smtp port at 587 in mail.json without touching anything else?", "raise retries in the http section of client.json to 5", "the window is too narrow, width inside window should be 1200 in ui.json", "limits in pod.json has no cpu entry yet, give it 2", "stick an extra key ttl, 60, under cache in tune.json", "insert a tabSize of 4 within the editor section of prefs.json", "lower the nested limits.memory number to 256 in pod.json", "requests keep dying, so make the timeout under server 90 in api.json", "please extend the window object of ui.json with height 800"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq '.net.port = 75' bot.json) && echo "$json" > bot.json
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq .net.port bot.json)" = 75 ] && still_linked bot.json
  - ask:
      - change the name in bot.json to "max"
      - set name to max in bot.json
    also: ["set audio.codec to \"flac\" in game.json", "add a key owner with value \"kim\" to bot.json", "set beta to true in bot.json", "can you extend prefs.json with a new setting font of mono?", "the loader complains there's no author, so add it as Lena to info.json", "the codec under audio in game.json should be flac now", "stick an extra top-level field env with staging in deploy.json", "please turn off the boolean sandbox in run.json", "swap the theme within editor for dark in prefs.json", "bot.json also needs owner: kim", "the title in site.json is outdated, make it \"Field Notes\"", "switch the beta flag on in bot.json"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq '.name = "max"' bot.json) && echo "$json" > bot.json
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq -r .name bot.json)" = max ] && still_linked bot.json
  - ask:
      - remove the key beta from bot.json
      - delete the beta field in bot.json
    also: ["delete audio.codec from game.json", "strip the password property out of creds.json", "the fax under contact in profile.json is obsolete, lose it", "we don't use the lint entry within scripts in proj.json, cut it", "can you scrap the private attribute from package.json?", "drop the nested key codec of audio in game.json", "erase the token inside the auth block of client.json", "nobody reads comment in meta.json any more, so cut that key", "please scrap ttl from the dns section of node.json", "get rid of beta in bot.json", "unset http.proxy in /srv/x/svc.json", "/etc/shop/conf.json without the legacy key"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq 'del(.beta)' bot.json) && echo "$json" > bot.json
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq .beta,.net.port bot.json)" = $'null\n70' ] && still_linked bot.json
  - ask:
      - rename the key level to stage in game.json
      - the field level in game.json should be called stage
    also: ["the new loader expects title rather than heading in post.json, rename it and keep its value", "relabel the colour property as color in theme.json", "can you give the ver attribute the name version in meta.json?", "the key adress in profile.json is a typo, it should be named address", "call the pwd field password instead in creds.json", "/etc/shop/conf.json key hostname -> host", "please rename the field qty to quantity in item.json", "rekey usr as user in /srv/x/auth.json", "change the property name level to stage in game.json"]
    seen: |-
      $ head game.json
      {"level":2,"audio":{"codec":"ogg","muted":false},"mods":["a","b"]}
    run: json=$(jq '.stage = .level | del(.level)' game.json) && echo "$json" > game.json
    setup: printf '{"level":2,"audio":{"codec":"ogg","muted":false},"mods":["a","b"]}\n' > game.json; mv game.json real.json; chmod 600 real.json; ln -s real.json game.json
    check: |-
      [ "$(jq -c [.stage,.level] game.json)" = '[2,null]' ] && still_linked game.json
  - ask:
      - add "fast" to the tags in bot.json
      - append fast to the tags array of bot.json
    also: ["please include one more element, png, in formats in opts.json", "insert node4 into the hosts list of fleet.json", "can you extend the features array of flags.json with search?", "push lint onto plugins in /etc/ed/init.json", "tack \"de\" on the end of the locales array in site.json", "Omar is locked out, add him to the allowed list in access.json", "/srv/x/acl.json admins += lena", "keywords in package.json lacks \"cli\", append it", "tags in bot.json should include fast too", "put fast on the tags list of bot.json", "the tags list in bot.json should also include fast"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq '.tags += ["fast"]' bot.json) && echo "$json" > bot.json
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq -r '.tags[]' bot.json)" = $'a\nfast' ] && still_linked bot.json
  - ask:
      - list the keys of bot.json
      - what top-level fields does bot.json have?
    also: ["show the property names in bot.json", "I don't know the layout of dump.json, show me its keys", "can you tell me what settings are defined at the root of opts.json?", "enumerate the sections that prefs.json has", "which keys exist in meta.json?", "before editing svc.json I want the names of its attributes", "print the top-level properties in manifest.json", "/srv/x/reply.json field names", "keys of /etc/shop/conf.json"]
    run: jq -r 'keys[]' bot.json
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json
    check: |-
      [ "$OUT" = $'beta\nname\nnet\ntags' ]
  - ask:
      - pretty-print bot.json
      - indent bot.json in place
    also: ["pretty-print game.json in place", "indent game.json with 4 spaces and sorted keys", "save an indented copy of bot.json as nice.json", "could you make prefs.json human-readable?", "reindent blob.json into a new file neat.json", "beautify reply.json and write it to human.json", "reformat game.json with 2 space indentation", "the keys of prefs.json are all over the place, put them in order", "can you format manifest.json nicely and overwrite it?", "our style is four spaces and sorted fields, apply it to meta.json", "leave min.json alone but give me an expanded version as full.json", "I can't read feed.json, put a formatted copy in tidy.json"]
    run: json=$(jq . bot.json) && echo "$json" > bot.json
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: grep -q '^  "name"' bot.json && still_linked bot.json
  - ask:
      - is bot.json valid JSON?
      - validate bot.json
    also: ["which JSON files in bots are invalid?", "are any of the .json under data not well-formed?", "one file in themes has a JSON syntax error, find it", "could you check all JSON files in specs and list those that fail?", "can you tell me whether state.json is corrupt or OK?", "does bot.json parse", "the app chokes on prefs.json, see if it is malformed", "I edited svc.json by hand and want to be sure it's still legal JSON", "is bot.json broken", "validate every .json in locales and name the failures", "bad .json files, fixtures/", "spot the corrupt JSON among the files of dumps"]
    run: jq empty bot.json 2>&1 && echo valid || echo invalid
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json
    check: |-
      [ "$OUT" = valid ]
  - ask:
      - how many items are in books.json?
      - count the objects in books.json
    also: ["how many tags are in bot.json?", "can you tell me how long the results array is in reply.json?", "I lost track of the size of the admins list in acl.json, check it", "how many scripts does package.json have?", "tally the elements of the steps array inside flow.json", "count up the entries that feed.json holds", "I need the number of songs stored in playlist.json", "length of the array in books.json", "the import looked short, tell me how many objects dump.json has", "count what's in the hosts list of fleet.json", "how many records does parcels.json contain?", "the list looks long, tell me how many routes gateway.json defines"]
    run: jq length books.json
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - list every title in books.json
      - print the title of each entry of books.json
    also: ["write every make in cars.json to makes.txt, sorted", "dump all titles from films.json alphabetically into titles.txt", "I need a roll call, put the names from club.json in roll.txt in alphabetical order", "can you save an ordered list of the labels in pins.json as labels.txt?", "spit out each url of feed.json, one per line", "pluck each sku from parts.json, sort them and store in skus.txt", "I'm mailing everyone, so show the address field of all entries in club.json", "dump.json is too noisy, I only want to see the names", "which titles does books.json have?", "the crawler takes plain text, so list the urls of feed.json in urls.txt", "all emails in /srv/x/people.json", "could you print just the sku of each item in parts.json?"]
    run: jq -r '.[].title' books.json
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = $'Emma\nKim' ]
  - ask:
      - which make in cars.json has fuel ev?
      - list the make of the ev cars in cars.json
    also: ["list the bird of entries in birds.json with grams over 50", "save the titles in books.json where read is true to seen.txt", "how many pages does Kim have in books.json?", "can you put the hosts marked online in fleet.json into up.txt?", "find node2 in fleet.json and print its ip", "I must chase people, so list in owe.txt the names from dues.json where paid is false", "/data/q/jobs.json state for id 7", "who scored higher than 80 in marks.json?", "write the title of each read entry of books.json to seen.txt", "something's down, show the hosts in fleet.json that have status offline", "name the hosts whose load exceeds 4 in fleet.json", "please extract the sku of in_stock items of parts.json to avail.txt"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: jq -r '.[] | select(.fuel == "ev") | .make' cars.json
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json
    check: |-
      [ "$OUT" = BYD ]
  - ask:
      - how many entries in cars.json have fuel gas?
      - count the gas cars in cars.json
    also: ["how many entries in books.json have pages over 350?", "I need the number of trips longer than 100 km from trips.json", "can you count the items of parcels.json whose status is lost?", "count objects in parts.json where colour equals red", "/data/q/jobs.json number with state failed", "stock seems low, tell me how many items in shelf.json have qty under 5", "how many films in films.json are rated at least 8?", "tally the open tickets in tickets.json", "can you count the records in temps.json with value higher than 30?", "count entries of runs.json with a score below 50", "role admin count in /srv/x/people.json", "/data/q/jobs.json number with retries above 3"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: jq 'map(select(.fuel == "gas")) | length' cars.json
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - sum the pages in books.json
      - total of the pages field across books.json
    also: ["average pages in books.json", "total km of the entries with fuel gas in cars.json", "what do the pages in books.json add up to?", "could you total qty over the shipped objects only in parcels.json?", "I'm doing the budget and need the combined cost from trips.json", "amount sum for status paid, /srv/x/dues.json", "the disk is filling, give me the grand total of bytes in files.json", "/data/q/runs.json mean score", "how many points are there overall in runs.json?", "tot up the price of just the tool category in parts.json", "/data/q/shifts.json Lena's hours total", "how much did the north region make in takings.json?"]
    run: jq 'map(.pages) | add' books.json
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = 700 ]
  - ask:
      - which title in books.json has the most pages?
      - title of the entry with the highest pages in books.json
    also: ["which make in cars.json has the lowest km?", "which of the players in team.json has the most goals?", "there's a prize, so tell me the top scorer under students in class.json", "name the oldest person by age in people.json", "I want the best film, so show the one with max rating in films.json", "/data/q/runs.json min time, who", "can you get the best rated from the results list in reply.json?", "priciest item in /srv/x/parts.json", "find the largest by size in the files array of index.json", "we need a quiet host, show the one with minimum load in fleet.json", "something is hogging memory, tell me which name in procs.json has the biggest rss", "who got the worst score in marks.json?"]
    seen: |-
      $ head -1 books.json
      [{"title": "Emma", "pages": 400, "read": true},
    run: jq -r 'max_by(.pages).title' books.json
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = Emma ]
  - ask:
      - count the entries per diet in birds.json
      - how many objects of each diet are in birds.json?
    also: ["total km per fuel in cars.json", "break clients.json down by country with numbers", "subtotal price for every category in parts.json", "could you roll up qty by depot from parcels.json?", "I can't see where money goes, sum cost for each kind in spend.json", "the teams want their points totals, group runs.json by team", "aggregate size by type over blobs.json", "how much did each region make in takings.json?", "the poll is over, so count votes per choice in ballots.json", "I need an overview of jobs.json, show how many are in each state", "tickets.json by status, counts", "/srv/x/people.json headcount per role"]
    seen: |-
      $ head -1 birds.json
      [{"bird":"wren","diet":"seed","grams":20},
    run: jq -r 'group_by(.diet)[] | "\(.[0].diet) \(length)"' birds.json
    setup: printf '[{"bird":"wren","diet":"seed","grams":20},\n{"bird":"tern","diet":"fish","grams":90},\n{"bird":"lark","diet":"seed","grams":40}]\n' > birds.json
    check: |-
      [ "$OUT" = $'fish 1\nseed 2' ]
  - ask:
      - sort books.json by pages into shelf.json
      - order the array in books.json by pages, saving shelf.json
    also: ["sort birds.json by grams, highest first, in place", "posts.json is jumbled, put the newest date on top", "can you reorder the entries of pins.json by id and save them as byid.json?", "parts.json price high to low", "/srv/x/marks.json score descending", "could you order people.json from oldest to youngest by age?", "I need contacts.json alphabetical by surname, saved as az.json", "rearrange blobs.json so the largest size comes first", "write shelf.json with books.json ascending by pages", "reverse sort films.json by rating, same file", "birds.json should go from most grams to fewest", "can you put jobs.json in decreasing priority?"]
    run: jq 'sort_by(.pages)' books.json > shelf.json
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$(jq '.[0].pages' shelf.json)" = 300 ]
  - ask:
      - set the km of Kia to 12 in cars.json
      - Kia in cars.json should have km 12 now
    also: ["Omar's score in marks.json is wrong, correct it to 88", "we restocked, so the entry for tape in shelf.json needs qty 40", "can you mark task 3 as done in todo.json?", "edit the object named node2 in fleet.json so its port is 81", "please modify only Alien's rating to 9 in films.json", "change the price of the bolt item to 3 in parts.json", "/srv/x/people.json Lena's age -> 31", "id 7 retries 0 in /data/q/jobs.json", "update the Kia record of cars.json: km 12"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: json=$(jq '(.[] | select(.make == "Kia")).km = 12' cars.json) && echo "$json" > cars.json
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json; mv cars.json real.json; chmod 600 real.json; ln -s real.json cars.json
    check: |-
      [ "$(jq -c [.[].km] cars.json)" = '[12,30,5]' ] && still_linked cars.json
  - ask:
      - add an entry with make Audi, fuel ev and km 1 to cars.json
      - |-
        append a record to cars.json: Audi, ev, 1 km
    also: ["please put one more element in the pins.json array: label home, lat 4", "push {id 9, state new} onto jobs.json", "insert another item into parts.json with sku B2 and price 3", "tack a task \"call bank\", done false, on the end of todo.json", "can you append an object with title Alien and year 1979 to films.json?", "we got a new server, register node5 with port 81 in the fleet.json list", "Omar is missing from contacts.json, add a record with phone 555", "new person Lena, 31 in /srv/x/people.json", "put a new object in the cars.json array, make Audi, fuel ev, km 1"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: |-
      json=$(jq '. += [{"make": "Audi", "fuel": "ev", "km": 1}]' cars.json) && echo "$json" > cars.json
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json; mv cars.json real.json; chmod 600 real.json; ln -s real.json cars.json
    check: |-
      [ "$(jq length cars.json)" = 4 ] && still_linked cars.json
  - ask:
      - remove the entries with fuel gas from cars.json
      - get rid of the gas records in cars.json
    also: ["todo.json is cluttered with entries whose status is done, clear them out", "Omar left, so delete his record from staff.json", "/srv/x/people.json minus the guests by role", "please filter the spam type elements out of inbox.json in place", "purge state failed from /data/q/jobs.json", "weed out items with colour red in parts.json", "can you remove the object with id 7 from the array in pins.json?", "drop the closed tickets out of tickets.json", "delete objects whose fuel is gas from cars.json"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: json=$(jq 'map(select(.fuel != "gas"))' cars.json) && echo "$json" > cars.json
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json; mv cars.json real.json; chmod 600 real.json; ln -s real.json cars.json
    check: |-
      [ "$(jq length cars.json)" = 1 ] && still_linked cars.json
  - ask:
      - convert books.json to books.csv with columns title and pages
      - export title,pages from books.json as books.csv
    also: ["can you make trips.csv out of trips.json, fields day and km?", "my boss wants a table, so transform films.json to films.csv with year and rating", "json2csv parts.json parts.csv sku,price", "flatten runs.json into comma-separated runs.csv with id and score", "Excel can't open dues.json, give me dues.csv with who and amount", "could you export the array in pins.json as pins.csv with a lat,lon header?", "dump host and ip from fleet.json as rows of fleet.csv", "/srv/x/people.json to people.csv, name and email", "I need title and pages of books.json as books.csv", "turn books.json into a spreadsheet books.csv of title and pages", "make a CSV books.csv of title and pages out of books.json"]
    seen: |-
      $ head -1 books.json
      [{"title": "Emma", "pages": 400, "read": true},
    run: jq -r '"title,pages", (.[] | [.title, .pages] | @csv)' books.json > books.csv
    setup: |-
      echo '[{"title": "Emma, too", "pages": 400}]' > books.json
    check: lists books.csv title,pages '"Emma, too",400'
  - ask:
      - how many records in taps.jsonl have kind buy?
      - count the buy events in taps.jsonl by kind
    also: ["show the secs of records in calls.jsonl where who is Nia", "chat.jsonl has one object per line and I need the number with role user", "pull the id from failed state lines of jobs.jsonl", "could you print the path of POST method events in rows.ndjson?", "messages with level error /var/x/app.jsonl", "signups look low, count the events of type signup in track.jsonl", "something broke, show the msg of fatal entries in the structured log svc.jsonl", "tally the lines of audit.jsonl whose action is login", "which secs does calls.jsonl have for who Nia?", "can you count the split test rows in samples.jsonl?", "hits.ndjson urls where status 404", "I only want the text of role user records from chat.jsonl"]
    seen: |-
      $ head taps.jsonl
      {"kind": "buy"}
      {"kind": "view"}
    run: jq -c 'select(.kind == "buy")' taps.jsonl | wc -l
    setup: |-
      printf '{"kind": "buy"}\n{"kind": "view"}\n' > taps.jsonl
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - merge base.json and over.json into final.json
      - combine base.json with over.json as final.json, the second winning
    also: ["lay over.json on top of base.json, giving final.json", "my settings are split over sys.json and me.json, unite them in prefs.json", "could you apply the overrides from dev.json to stock.json and save run.json?", "prod.json must take precedence over common.json, write the result to live.json", "can you merge two JSON configs, left.json and right.json, into mix.json?", "final.json should be base.json plus the overrides in over.json", "fold the keys of extra.json into core.json and write all.json", "deep merge of one.json and two.json to both.json", "blend the objects in en.json and patch.json as strings.json", "/etc/a/defaults.json + local.json > conf.json", "overlay over.json on base.json and save final.json"]
    run: jq -s '.[0] * .[1]' base.json over.json > final.json
    setup: printf '{"a":1,"b":1}\n' > base.json; printf '{"b":2}\n' > over.json
    check: |-
      [ "$(jq .a,.b final.json)" = $'1\n2' ]
  - ask:
      - set lang to "de" in every JSON file in bots
      - change lang to de in all the .json files of bots
    also: ["could you bulk edit users/*.json so role is guest?", "update the theme key to dark for each JSON in presets", "Lena took over, so owner must be lena in every config in svcs/*.json", "all the .json in themes use the wrong font, make it mono", "switch region to west throughout the .json files of hosts", "version 2.0 across pkgs/*.json", "can you put status draft in each JSON file of specs?", "each .json under bots should have lang de", "env prod in all /etc/shop/conf.d/*.json"]
    run: for f in bots/*.json; do json=$(jq '.lang = "de"' "$f") && echo "$json" > "$f"; done
    setup: |-
      linked 'bots/a b.json' '{"lang": "en"}'; text bots/c.json '{}'
    check: |-
      [ "$(jq -r .lang bots/*.json | xargs)" = 'de de' ] && still_linked 'bots/a b.json'
  - ask:
      - add the dependency yakpad ^2.1.0 to package.json
      - put yakpad version ^2.1.0 in the dependencies of package.json
    also: ["add an npm script molt that runs \"node molt.js\" to package.json", "can you add dayjs ^1.11 as a dependency of the node project?", "make package.json depend on yakpad ^2.1.0", "lodash ^4.17.21 into package.json deps", "npm is offline, so write chalk 5.0.0 into the dependencies by hand", "please list uuid 9.0.0 under dependencies in package.json", "I keep typing \"vite --host\", make it the npm script dev", "give package.json a script molt with the command \"node molt.js\"", "declare the npm package express 4.18.2 as a dependency", "define a start script \"node server.js\" in package.json", "upgrade the react dependency to ^18.2.0 in package.json", "register the npm script build as \"tsc\""]
    run: json=$(jq '.dependencies["yakpad"] = "^2.1.0"' package.json) && echo "$json" > package.json
    setup: echo '{"name":"a"}' > package.json; mv package.json real.json; chmod 600 real.json; ln -s real.json package.json
    check: |-
      [ "$(jq -r .dependencies.yakpad package.json)" = ^2.1.0 ] && still_linked package.json
