version: 1
recipes:
  - ask:
      - what is the net port in bot.json?
      - get the nested port under net from bot.json
    also: ["what is the name in bot.json?", "save the audio codec from game.json to codec.txt", "could you show the value of the timeout key in opts.json?", "the deploy needs the id, so read it off build.json", "/srv/ui/package.json version into ver.txt", "can't connect, tell me the host in the redis block of env.json", "look up net's port in bot.json", "please record the city inside address of profile.json in city.txt", "I forgot what theme is set to in prefs.json, print it", "grab the region property out of cloud.json", "what does bot.json give as name", "/srv/mail/setup.json smtp user", "prints the value at a path in a JSON document", "Output the value of the field database.host in config.json, without quotes.", "extract one nested setting from app.json", "query manifest.json for its author's name"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: jq -r '.net.port' bot.json
    python: |-
      import json
      print(json.load(open('bot.json'))['net']['port'])
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json
    check: |-
      [ "$OUT" = 70 ]
  - ask:
      - set the net port to 75 in bot.json
      - change net.port in bot.json to 75
    also: ["set level to 5 in game.json", "add volume 7 to the audio object in game.json", "update bot.json so the port under net is 75, keep the rest", "can you put the smtp port at 587 in mail.json without touching anything else?", "raise retries in the http section of client.json to 5", "the window is too narrow, width inside window should be 1200 in ui.json", "limits in pod.json has no cpu entry yet, give it 2", "stick an extra key ttl, 60, under cache in tune.json", "insert a tabSize of 4 within the editor section of prefs.json", "lower the nested limits.memory number to 256 in pod.json", "requests keep dying, so make the timeout under server 90 in api.json", "please extend the window object of ui.json with height 800", "sets a nested number in a JSON file", "Modify config.json so that server.workers has the numeric value 8 and everything else is preserved.", "assign 30 to the interval inside poll in app.json", "overwrite the max under pool in db.json with 20"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq '.net.port = 75' bot.json) && echo "$json" > bot.json
    python: |-
      import json
      data = json.load(open('bot.json'))
      data['net']['port'] = 75
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('bot.json', 'w'))
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq .net.port bot.json)" = 75 ] && still_linked bot.json
  - ask:
      - change the name in bot.json to "max"
      - set name to max in bot.json
    also: ["set audio.codec to \"flac\" in game.json", "add a key owner with value \"kim\" to bot.json", "set beta to true in bot.json", "can you extend prefs.json with a new setting font of mono?", "the loader complains there's no author, so add it as Lena to info.json", "the codec under audio in game.json should be flac now", "stick an extra top-level field env with staging in deploy.json", "please turn off the boolean sandbox in run.json", "swap the theme within editor for dark in prefs.json", "bot.json also needs owner: kim", "the title in site.json is outdated, make it \"Field Notes\"", "switch the beta flag on in bot.json", "sets a string value in a JSON file", "Modify config.json so that the key mode has the value \"production\"; the other keys stay unchanged.", "assign a new description text in manifest.json", "overwrite the url property of app.json"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq '.name = "max"' bot.json) && echo "$json" > bot.json
    python: |-
      import json
      data = json.load(open('bot.json'))
      data['name'] = 'max'
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('bot.json', 'w'))
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq -r .name bot.json)" = max ] && still_linked bot.json
  - ask:
      - remove the key beta from bot.json
      - delete the beta field in bot.json
    also: ["delete audio.codec from game.json", "strip the password property out of creds.json", "the fax under contact in profile.json is obsolete, lose it", "we don't use the lint entry within scripts in proj.json, cut it", "can you scrap the private attribute from package.json?", "drop the nested key codec of audio in game.json", "erase the token inside the auth block of client.json", "nobody reads comment in meta.json any more, so cut that key", "please scrap ttl from the dns section of node.json", "get rid of beta in bot.json", "unset http.proxy in /srv/x/svc.json", "/etc/shop/conf.json without the legacy key", "deletes a key from a JSON object in place", "Modify config.json so that it no longer contains the key debug.", "omit the secret member from app.json", "discard the deprecated option of manifest.json"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq 'del(.beta)' bot.json) && echo "$json" > bot.json
    python: |-
      import json
      data = json.load(open('bot.json'))
      del data['beta']
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('bot.json', 'w'))
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq .beta,.net.port bot.json)" = $'null\n70' ] && still_linked bot.json
  - ask:
      - rename the key level to stage in game.json
      - the field level in game.json should be called stage
    also: ["the new loader expects title rather than heading in post.json, rename it and keep its value", "relabel the colour property as color in theme.json", "can you give the ver attribute the name version in meta.json?", "the key adress in profile.json is a typo, it should be named address", "call the pwd field password instead in creds.json", "/etc/shop/conf.json key hostname -> host", "please rename the field qty to quantity in item.json", "rekey usr as user in /srv/x/auth.json", "change the property name level to stage in game.json", "renames a key of a JSON object", "In config.json, the key addr must become address, with the same value.", "move the value of old_id to a key new_id in app.json", "respell a property name in manifest.json"]
    seen: |-
      $ head game.json
      {"level":2,"audio":{"codec":"ogg","muted":false},"mods":["a","b"]}
    run: json=$(jq '.stage = .level | del(.level)' game.json) && echo "$json" > game.json
    python: |-
      import json
      data = json.load(open('game.json'))
      data['stage'] = data.pop('level')
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('game.json', 'w'))
    setup: printf '{"level":2,"audio":{"codec":"ogg","muted":false},"mods":["a","b"]}\n' > game.json; mv game.json real.json; chmod 600 real.json; ln -s real.json game.json
    check: |-
      [ "$(jq -c [.stage,.level] game.json)" = '[2,null]' ] && still_linked game.json
  - ask:
      - add "fast" to the tags in bot.json
      - append fast to the tags array of bot.json
    also: ["please include one more element, png, in formats in opts.json", "insert node4 into the hosts list of fleet.json", "can you extend the features array of flags.json with search?", "push lint onto plugins in /etc/ed/init.json", "tack \"de\" on the end of the locales array in site.json", "Omar is locked out, add him to the allowed list in access.json", "/srv/x/acl.json admins += lena", "keywords in package.json lacks \"cli\", append it", "tags in bot.json should include fast too", "put fast on the tags list of bot.json", "the tags list in bot.json should also include fast", "appends a string to an array in a JSON file", "Add the element \"metrics\" at the end of the modules array of config.json, keeping the existing elements.", "whitelist one more domain in the origins list of app.json", "enable another extension by listing it in manifest.json"]
    seen: |-
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: json=$(jq '.tags += ["fast"]' bot.json) && echo "$json" > bot.json
    python: |-
      import json
      data = json.load(open('bot.json'))
      data['tags'].append('fast')
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('bot.json', 'w'))
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: |-
      [ "$(jq -r '.tags[]' bot.json)" = $'a\nfast' ] && still_linked bot.json
  - ask:
      - list the keys of bot.json
      - what top-level fields does bot.json have?
    also: ["show the property names in bot.json", "I don't know the layout of dump.json, show me its keys", "can you tell me what settings are defined at the root of opts.json?", "enumerate the sections that prefs.json has", "which keys exist in meta.json?", "before editing svc.json I want the names of its attributes", "print the top-level properties in manifest.json", "/srv/x/reply.json field names", "keys of /etc/shop/conf.json", "prints the keys of a JSON object", "Output the top-level keys of config.json in alphabetical order, one per line.", "what members does the object in app.json have?", "display the outline of manifest.json, names only"]
    run: jq -r 'keys[]' bot.json
    python: |-
      import json
      for key in sorted(json.load(open('bot.json'))): print(key)
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json
    check: |-
      [ "$OUT" = $'beta\nname\nnet\ntags' ]
  - ask:
      - pretty-print bot.json
      - indent bot.json in place
    also: ["pretty-print game.json in place", "indent game.json with 4 spaces and sorted keys", "save an indented copy of bot.json as nice.json", "could you make prefs.json human-readable?", "reindent blob.json into a new file neat.json", "beautify reply.json and write it to human.json", "reformat game.json with 2 space indentation", "the keys of prefs.json are all over the place, put them in order", "can you format manifest.json nicely and overwrite it?", "our style is four spaces and sorted fields, apply it to meta.json", "leave min.json alone but give me an expanded version as full.json", "I can't read feed.json, put a formatted copy in tidy.json", "reformats a JSON file with indentation", "Rewrite config.json with one key per line and an indent of two spaces.", "app.json is all on one line, spread it out", "prettify the minified manifest.json"]
    run: json=$(jq . bot.json) && echo "$json" > bot.json
    python: |-
      import json
      data = json.load(open('bot.json'))
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('bot.json', 'w'))
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json; mv bot.json real.json; chmod 600 real.json; ln -s real.json bot.json
    check: grep -q '^  "name"' bot.json && still_linked bot.json
  - ask:
      - is bot.json valid JSON?
      - validate bot.json
    also: ["can you tell me whether state.json is corrupt or OK?", "does bot.json parse", "the app chokes on prefs.json, see if it is malformed", "I edited svc.json by hand and want to be sure it's still legal JSON", "is bot.json broken", "checks the syntax of a JSON file", "Determine whether config.json is well-formed JSON and print valid or invalid.", "lint app.json", "verify that manifest.json can be parsed"]
    run: jq empty bot.json 2>&1 && echo valid || echo invalid
    python: |-
      import subprocess
      result = subprocess.run(['python3', '-m', 'json.tool', 'bot.json'], capture_output=True)
      print('valid' if result.returncode == 0 else 'invalid')
    setup: |-
      printf '{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n' > bot.json
    check: |-
      [ "$OUT" = valid ]
  - ask:
      - how many items are in books.json?
      - count the objects in books.json
    also: ["how many tags are in bot.json?", "can you tell me how long the results array is in reply.json?", "I lost track of the size of the admins list in acl.json, check it", "how many scripts does package.json have?", "tally the elements of the steps array inside flow.json", "count up the entries that feed.json holds", "I need the number of songs stored in playlist.json", "length of the array in books.json", "the import looked short, tell me how many objects dump.json has", "count what's in the hosts list of fleet.json", "how many records does parcels.json contain?", "the list looks long, tell me how many routes gateway.json defines", "prints the length of a JSON array", "The file users.json contains an array. Determine the number of its elements.", "how big is the list in queue.json?", "item count, cart.json"]
    run: jq length books.json
    python: |-
      import json
      print(len(json.load(open('books.json'))))
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - list every title in books.json
      - print the title of each entry of books.json
    also: ["write every make in cars.json to makes.txt, sorted", "dump all titles from films.json alphabetically into titles.txt", "I need a roll call, put the names from club.json in roll.txt in alphabetical order", "can you save an ordered list of the labels in pins.json as labels.txt?", "spit out each url of feed.json, one per line", "pluck each sku from parts.json, sort them and store in skus.txt", "I'm mailing everyone, so show the address field of all entries in club.json", "dump.json is too noisy, I only want to see the names", "which titles does books.json have?", "the crawler takes plain text, so list the urls of feed.json in urls.txt", "all emails in /srv/x/people.json", "could you print just the sku of each item in parts.json?", "prints one field of every object in a JSON array", "The file users.json holds an array of objects. Output the login of each, one per line.", "extract all the ids from orders.json", "display each element's name in plugins.json"]
    run: jq -r '.[].title' books.json
    python: |-
      import json
      for r in json.load(open('books.json')): print(r['title'])
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = $'Emma\nKim' ]
  - ask:
      - which make in cars.json has fuel ev?
      - list the make of the ev cars in cars.json
    also: ["list the bird of entries in birds.json with grams over 50", "save the titles in books.json where read is true to seen.txt", "how many pages does Kim have in books.json?", "can you put the hosts marked online in fleet.json into up.txt?", "find node2 in fleet.json and print its ip", "I must chase people, so list in owe.txt the names from dues.json where paid is false", "/data/q/jobs.json state for id 7", "who scored higher than 80 in marks.json?", "write the title of each read entry of books.json to seen.txt", "something's down, show the hosts in fleet.json that have status offline", "name the hosts whose load exceeds 4 in fleet.json", "please extract the sku of in_stock items of parts.json to avail.txt", "prints a field of the JSON objects that match a condition", "Output the login of every object in users.json whose role is admin, one per line.", "look up the price of the element named bolt in parts.json", "select the ids of the pending entries in orders.json"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: jq -r '.[] | select(.fuel == "ev") | .make' cars.json
    python: |-
      import json
      for r in json.load(open('cars.json')):
          if r['fuel'] == 'ev': print(r['make'])
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json
    check: |-
      [ "$OUT" = BYD ]
  - ask:
      - how many entries in cars.json have fuel gas?
      - count the gas cars in cars.json
    also: ["how many entries in books.json have pages over 350?", "I need the number of trips longer than 100 km from trips.json", "can you count the items of parcels.json whose status is lost?", "count objects in parts.json where colour equals red", "/data/q/jobs.json number with state failed", "stock seems low, tell me how many items in shelf.json have qty under 5", "how many films in films.json are rated at least 8?", "tally the open tickets in tickets.json", "can you count the records in temps.json with value higher than 30?", "count entries of runs.json with a score below 50", "role admin count in /srv/x/people.json", "/data/q/jobs.json number with retries above 3", "counts the objects of a JSON array that match a condition", "Determine how many objects in users.json have active set to true.", "number of pending elements in orders.json", "how many of the tasks in todo.json are done?"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: jq 'map(select(.fuel == "gas")) | length' cars.json
    python: |-
      import json
      print(sum(r['fuel'] == 'gas' for r in json.load(open('cars.json'))))
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json
    check: |-
      [ "$OUT" = 2 ]
  - ask:
      - sum the pages in books.json
      - total of the pages field across books.json
    also: ["what do the pages in books.json add up to?", "I'm doing the budget and need the combined cost from trips.json", "the disk is filling, give me the grand total of bytes in files.json", "how many points are there overall in runs.json?", "sums a numeric field over a JSON array", "The file orders.json holds an array of objects. Compute the total of their amount fields.", "add together every element's weight in parcels.json", "overall qty, cart.json", "what do all the prices in menu.json come to?"]
    run: jq 'map(.pages) | add' books.json
    python: |-
      import json
      print(sum(r['pages'] for r in json.load(open('books.json'))))
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = 700 ]
  - ask:
      - which title in books.json has the most pages?
      - title of the entry with the highest pages in books.json
    also: ["which make in cars.json has the lowest km?", "which of the players in team.json has the most goals?", "there's a prize, so tell me the top scorer under students in class.json", "name the oldest person by age in people.json", "I want the best film, so show the one with max rating in films.json", "/data/q/runs.json min time, who", "can you get the best rated from the results list in reply.json?", "priciest item in /srv/x/parts.json", "find the largest by size in the files array of index.json", "we need a quiet host, show the one with minimum load in fleet.json", "something is hogging memory, tell me which name in procs.json has the biggest rss", "who got the worst score in marks.json?", "prints the name of the JSON object with the greatest value of a field", "Output the name of the object in towns.json that has the largest population.", "which element of menu.json is the cheapest?", "heaviest parcel's id, parcels.json"]
    seen: |-
      $ head -1 books.json
      [{"title": "Emma", "pages": 400, "read": true},
    run: jq -r 'max_by(.pages).title' books.json
    python: |-
      import json
      rows = json.load(open('books.json'))
      print(max(rows, key=lambda r: r['pages'])['title'])
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$OUT" = Emma ]
  - ask:
      - count the entries per diet in birds.json
      - how many objects of each diet are in birds.json?
    also: ["break clients.json down by country with numbers", "the poll is over, so count votes per choice in ballots.json", "I need an overview of jobs.json, show how many are in each state", "tickets.json by status, counts", "/srv/x/people.json headcount per role", "counts the objects of a JSON array for each value of a field", "For each role in users.json, print the role and the number of objects that have it.", "frequency of every genre in films.json", "distribution of the type field over events.json", "tally orders.json by country"]
    seen: |-
      $ head -1 birds.json
      [{"bird":"wren","diet":"seed","grams":20},
    run: jq -r 'group_by(.diet)[] | "\(.[0].diet) \(length)"' birds.json
    python: |-
      import collections, json
      counts = collections.Counter(r['diet'] for r in json.load(open('birds.json')))
      for diet in sorted(counts): print(diet, counts[diet])
    setup: printf '[{"bird":"wren","diet":"seed","grams":20},\n{"bird":"tern","diet":"fish","grams":90},\n{"bird":"lark","diet":"seed","grams":40}]\n' > birds.json
    check: |-
      [ "$OUT" = $'fish 1\nseed 2' ]
  - ask:
      - sort books.json by pages into shelf.json
      - order the array in books.json by pages, saving shelf.json
    also: ["sort birds.json by grams, highest first, in place", "posts.json is jumbled, put the newest date on top", "can you reorder the entries of pins.json by id and save them as byid.json?", "parts.json price high to low", "/srv/x/marks.json score descending", "could you order people.json from oldest to youngest by age?", "I need contacts.json alphabetical by surname, saved as az.json", "rearrange blobs.json so the largest size comes first", "write shelf.json with books.json ascending by pages", "reverse sort films.json by rating, same file", "birds.json should go from most grams to fewest", "can you put jobs.json in decreasing priority?", "sorts a JSON array of objects by a field", "Write the objects of users.json to sorted.json in ascending order of age.", "arrange the elements of events.json by time", "rank the array in scores.json and store the result"]
    run: jq 'sort_by(.pages)' books.json > shelf.json
    python: |-
      import json
      rows = sorted(json.load(open('books.json')), key=lambda r: r['pages'])
      print(json.dumps(rows, indent=2, ensure_ascii=False), file=open('shelf.json', 'w'))
    setup: |-
      printf '[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n' > books.json
    check: |-
      [ "$(jq '.[0].pages' shelf.json)" = 300 ]
  - ask:
      - set the km of Kia to 12 in cars.json
      - Kia in cars.json should have km 12 now
    also: ["Omar's score in marks.json is wrong, correct it to 88", "we restocked, so the entry for tape in shelf.json needs qty 40", "can you mark task 3 as done in todo.json?", "edit the object named node2 in fleet.json so its port is 81", "please modify only Alien's rating to 9 in films.json", "change the price of the bolt item to 3 in parts.json", "/srv/x/people.json Lena's age -> 31", "id 7 retries 0 in /data/q/jobs.json", "update the Kia record of cars.json: km 12", "updates a field of the matching object in a JSON array", "In users.json, set active to false for the object whose id is 4 and leave the others unchanged.", "flag order 17 as shipped in orders.json", "assign a new owner to one element of repos.json"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: json=$(jq '(.[] | select(.make == "Kia")).km = 12' cars.json) && echo "$json" > cars.json
    python: |-
      import json
      rows = json.load(open('cars.json'))
      for r in rows:
          if r['make'] == 'Kia': r['km'] = 12
      print(json.dumps(rows, indent=2, ensure_ascii=False), file=open('cars.json', 'w'))
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json; mv cars.json real.json; chmod 600 real.json; ln -s real.json cars.json
    check: |-
      [ "$(jq -c [.[].km] cars.json)" = '[12,30,5]' ] && still_linked cars.json
  - ask:
      - add an entry with make Audi, fuel ev and km 1 to cars.json
      - |-
        append a record to cars.json: Audi, ev, 1 km
    also: ["please put one more element in the pins.json array: label home, lat 4", "push {id 9, state new} onto jobs.json", "insert another item into parts.json with sku B2 and price 3", "tack a task \"call bank\", done false, on the end of todo.json", "can you append an object with title Alien and year 1979 to films.json?", "we got a new server, register node5 with port 81 in the fleet.json list", "Omar is missing from contacts.json, add a record with phone 555", "new person Lena, 31 in /srv/x/people.json", "put a new object in the cars.json array, make Audi, fuel ev, km 1", "appends an object to a JSON array", "Add an object with the id 9 and the login ravi at the end of the array in users.json.", "store one more order in orders.json", "extend the list in menu.json with a dish and its price"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: |-
      json=$(jq '. += [{"make": "Audi", "fuel": "ev", "km": 1}]' cars.json) && echo "$json" > cars.json
    python: |-
      import json
      rows = json.load(open('cars.json'))
      rows.append({'make': 'Audi', 'fuel': 'ev', 'km': 1})
      print(json.dumps(rows, indent=2, ensure_ascii=False), file=open('cars.json', 'w'))
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json; mv cars.json real.json; chmod 600 real.json; ln -s real.json cars.json
    check: |-
      [ "$(jq length cars.json)" = 4 ] && still_linked cars.json
  - ask:
      - remove the entries with fuel gas from cars.json
      - get rid of the gas records in cars.json
    also: ["todo.json is cluttered with entries whose status is done, clear them out", "Omar left, so delete his record from staff.json", "/srv/x/people.json minus the guests by role", "please filter the spam type elements out of inbox.json in place", "purge state failed from /data/q/jobs.json", "weed out items with colour red in parts.json", "can you remove the object with id 7 from the array in pins.json?", "drop the closed tickets out of tickets.json", "delete objects whose fuel is gas from cars.json", "deletes the matching objects from a JSON array in place", "Modify users.json so that it no longer contains the objects whose state is banned.", "discard the expired elements of tokens.json", "prune cancelled orders, orders.json"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: json=$(jq 'map(select(.fuel != "gas"))' cars.json) && echo "$json" > cars.json
    python: |-
      import json
      rows = [r for r in json.load(open('cars.json')) if r['fuel'] != 'gas']
      print(json.dumps(rows, indent=2, ensure_ascii=False), file=open('cars.json', 'w'))
    setup: printf '[{"make":"Kia","fuel":"gas","km":10},\n{"make":"Fiat","fuel":"gas","km":30},\n{"make":"BYD","fuel":"ev","km":5}]\n' > cars.json; mv cars.json real.json; chmod 600 real.json; ln -s real.json cars.json
    check: |-
      [ "$(jq length cars.json)" = 1 ] && still_linked cars.json
  - ask:
      - convert books.json to books.csv with columns title and pages
      - export title,pages from books.json as books.csv
    also: ["can you make trips.csv out of trips.json, fields day and km?", "my boss wants a table, so transform films.json to films.csv with year and rating", "json2csv parts.json parts.csv sku,price", "flatten runs.json into comma-separated runs.csv with id and score", "Excel can't open dues.json, give me dues.csv with who and amount", "could you export the array in pins.json as pins.csv with a lat,lon header?", "dump host and ip from fleet.json as rows of fleet.csv", "/srv/x/people.json to people.csv, name and email", "I need title and pages of books.json as books.csv", "turn books.json into a spreadsheet books.csv of title and pages", "make a CSV books.csv of title and pages out of books.json", "converts a JSON array of objects to a CSV file", "Write users.csv with the header id,login and one row for each object of users.json.", "from JSON to CSV, orders.json", "tabulate the elements of menu.json in menu.csv"]
    seen: |-
      $ head -1 books.json
      [{"title": "Emma", "pages": 400, "read": true},
    run: jq -r '"title,pages", (.[] | [.title, .pages] | @csv)' books.json > books.csv
    python: |-
      import csv, json
      rows = [[r['title'], r['pages']] for r in json.load(open('books.json'))]
      csv.writer(open('books.csv', 'w'), lineterminator='\n').writerows([['title', 'pages'], *rows])
    setup: |-
      echo '[{"title": "Emma, too", "pages": 400}]' > books.json
    check: lists books.csv title,pages '"Emma, too",400'
  - ask:
      - how many records in taps.jsonl have kind buy?
      - count the buy events in taps.jsonl by kind
    also: ["show the secs of records in calls.jsonl where who is Nia", "chat.jsonl has one object per line and I need the number with role user", "pull the id from failed state lines of jobs.jsonl", "could you print the path of POST method events in rows.ndjson?", "messages with level error /var/x/app.jsonl", "signups look low, count the events of type signup in track.jsonl", "something broke, show the msg of fatal entries in the structured log svc.jsonl", "tally the lines of audit.jsonl whose action is login", "which secs does calls.jsonl have for who Nia?", "can you count the split test rows in samples.jsonl?", "hits.ndjson urls where status 404", "I only want the text of role user records from chat.jsonl", "counts the matching records of a JSON Lines file", "Each line of events.jsonl is a JSON object. Determine how many have the level error.", "number of newline-delimited JSON entries with ok false in runs.ndjson", "how many JSON log lines of app.log have status 500?"]
    seen: |-
      $ head taps.jsonl
      {"kind": "buy"}
      {"kind": "view"}
    run: jq -c 'select(.kind == "buy")' taps.jsonl | wc -l
    python: |-
      import json
      rows = [json.loads(line) for line in open('taps.jsonl') if line.strip()]
      print(sum(r.get('kind') == 'buy' for r in rows))
    setup: |-
      printf '{"kind": "buy"}\n{"kind": "view"}\n' > taps.jsonl
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - merge base.json and over.json into final.json
      - combine base.json with over.json as final.json, the second winning
    also: ["lay over.json on top of base.json, giving final.json", "my settings are split over sys.json and me.json, unite them in prefs.json", "could you apply the overrides from dev.json to stock.json and save run.json?", "prod.json must take precedence over common.json, write the result to live.json", "can you merge two JSON configs, left.json and right.json, into mix.json?", "final.json should be base.json plus the overrides in over.json", "fold the keys of extra.json into core.json and write all.json", "deep merge of one.json and two.json to both.json", "blend the objects in en.json and patch.json as strings.json", "/etc/a/defaults.json + local.json > conf.json", "overlay over.json on base.json and save final.json", "merges two JSON objects recursively", "Write merged.json with all keys of a.json and b.json; where both have a key, the value of b.json is used.", "layer the user's options over the defaults, both JSON", "join two JSON settings files, nested sections too"]
    run: jq -s '.[0] * .[1]' base.json over.json > final.json
    python: |-
      import json
      data = json.load(open('base.json'))
      todo = [(data, json.load(open('over.json')))]
      for old, new in todo:
          for key, value in new.items():
              if isinstance(value, dict) and isinstance(old.get(key), dict): todo.append((old[key], value))
              else: old[key] = value
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('final.json', 'w'))
    setup: printf '{"a":1,"b":1}\n' > base.json; printf '{"b":2}\n' > over.json
    check: |-
      [ "$(jq .a,.b final.json)" = $'1\n2' ]
  - ask:
      - set lang to "de" in every JSON file in bots
      - change lang to de in all the .json files of bots
    also: ["could you bulk edit users/*.json so role is guest?", "update the theme key to dark for each JSON in presets", "Lena took over, so owner must be lena in every config in svcs/*.json", "all the .json in themes use the wrong font, make it mono", "switch region to west throughout the .json files of hosts", "version 2.0 across pkgs/*.json", "can you put status draft in each JSON file of specs?", "each .json under bots should have lang de", "env prod in all /etc/shop/conf.d/*.json", "sets a key in all JSON files of a directory", "For each .json file in the directory conf, set the key stage to \"live\" and keep its other keys.", "mass update the license field in the folder of JSON manifests", "same new endpoint for all the JSON configs in apps"]
    run: for f in bots/*.json; do json=$(jq '.lang = "de"' "$f") && echo "$json" > "$f"; done
    python: |-
      import glob, json
      for path in glob.glob('bots/*.json'):
          data = json.load(open(path))
          data['lang'] = 'de'
          print(json.dumps(data, indent=2, ensure_ascii=False), file=open(path, 'w'))
    setup: |-
      linked 'bots/a b.json' '{"lang": "en"}'; text bots/c.json '{}'
    check: |-
      [ "$(jq -r .lang bots/*.json | xargs)" = 'de de' ] && still_linked 'bots/a b.json'
  - ask:
      - add the dependency yakpad ^2.1.0 to package.json
      - put yakpad version ^2.1.0 in the dependencies of package.json
    also: ["add an npm script molt that runs \"node molt.js\" to package.json", "can you add dayjs ^1.11 as a dependency of the node project?", "make package.json depend on yakpad ^2.1.0", "lodash ^4.17.21 into package.json deps", "npm is offline, so write chalk 5.0.0 into the dependencies by hand", "please list uuid 9.0.0 under dependencies in package.json", "I keep typing \"vite --host\", make it the npm script dev", "give package.json a script molt with the command \"node molt.js\"", "declare the npm package express 4.18.2 as a dependency", "define a start script \"node server.js\" in package.json", "upgrade the react dependency to ^18.2.0 in package.json", "register the npm script build as \"tsc\"", "adds a dependency to a Node package manifest", "Edit package.json so that its dependencies include zod with the version range ^3.22.0.", "require jest 29 under devDependencies without running npm install", "pin the node module axios at 1.6.0"]
    run: json=$(jq '.dependencies["yakpad"] = "^2.1.0"' package.json) && echo "$json" > package.json
    python: |-
      import json
      data = json.load(open('package.json'))
      data.setdefault('dependencies', {})['yakpad'] = '^2.1.0'
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('package.json', 'w'))
    setup: echo '{"name":"a"}' > package.json; mv package.json real.json; chmod 600 real.json; ln -s real.json package.json
    check: |-
      [ "$(jq -r .dependencies.yakpad package.json)" = ^2.1.0 ] && still_linked package.json
  - ask:
      - create hut.json with name "fern", beds 4 and open true
      - write a JSON file hut.json holding an object with name fern, beds 4 and open true
    also: ["make a config.json with host localhost and port 8080", "the app won't start without settings.json, give it one with debug false", "writes a new JSON file with the given keys and values", "new meta.json: version 1, tags empty", "could you generate a small JSON document user.json for Lena, age 31?", "Create the file info.json containing a JSON object with the key title set to \"Notes\" and the key pages set to the number 12.", "start a fresh prefs.json with theme dark", "save these values as JSON in /srv/x/opts.json", "I need a JSON object with id 7 and state new in job.json", "initialize state.json with count 0"]
    run: |-
      echo '{"name": "fern", "beds": 4, "open": true}' > hut.json
    python: |-
      import json
      print(json.dumps({'name': 'fern', 'beds': 4, 'open': True}), file=open('hut.json', 'w'))
    check: |-
      [ "$(jq -c . hut.json)" = '{"name":"fern","beds":4,"open":true}' ]
  - ask:
      - minify bot.json into tiny.json
      - write bot.json on one line without spaces as tiny.json
    also: ["compact feed.json", "the payload is too big, strip the whitespace from body.json", "removes the indentation of a JSON file", "data.json > data.min.json", "could you squeeze prefs.json onto a single line?", "Write the contents of config.json to min.json in compact form, with no spaces or line breaks between tokens.", "undo the pretty-printing of reply.json", "collapse /srv/x/map.json to one line", "I need a minified copy of manifest.json", "shrink the JSON in dump.json by dropping its formatting"]
    run: |-
      jq -c . bot.json > tiny.json
    python: |-
      import json
      data = json.load(open('bot.json'))
      print(json.dumps(data, separators=(',', ':'), ensure_ascii=False), file=open('tiny.json', 'w'))
    setup: |-
      text bot.json '{' '  "name": "a b",' '  "tags": [1, 2]' '}'
    check: lists tiny.json '{"name":"a b","tags":[1,2]}'
  - ask:
      - remove "slow" from the tags in bot.json
      - take slow out of the tags array of bot.json
    also: ["Omar left, so drop him from the allowed list in access.json", "delete the element png from formats in opts.json", "removes a value from an array in a JSON file", "/srv/x/acl.json admins -= lena", "node4 is retired and shouldn't be in the hosts list of fleet.json", "could you pull lint off the plugins in init.json?", "Modify config.json so that the modules array no longer contains \"metrics\"; the other elements keep their order.", "unlist de from locales in site.json", "strike one keyword from the keywords of package.json", "get rid of a string in a JSON list"]
    run: |-
      json=$(jq '.tags -= ["slow"]' bot.json) && echo "$json" > bot.json
    python: |-
      import json
      data = json.load(open('bot.json'))
      data['tags'] = [tag for tag in data['tags'] if tag != 'slow']
      print(json.dumps(data, indent=2, ensure_ascii=False), file=open('bot.json', 'w'))
    setup: |-
      linked bot.json '{"name": "slow", "tags": ["a", "slow", "slower"]}'
    check: |-
      [ "$(jq -c . bot.json)" = '{"name":"slow","tags":["a","slower"]}' ] && still_linked bot.json
  - ask:
      - total km of the cars with fuel gas in depot.json
      - in the cars array of depot.json, sum km where fuel is gas
    also: ["could you total qty over the shipped objects only in parcels.json?", "amount sum for status paid, /srv/x/dues.json", "tot up the price of just the tool category in parts.json", "/data/q/shifts.json Lena's hours total", "how much did the north region make in takings.json?", "sums a field over the matching objects of a nested JSON array", "The object in shop.json has a key orders with a list. Compute the total amount of the orders whose state is done.", "the API reply has its rows under results, add up size for those of type video", "combined cost of the active items inside data in reply.json", "I'm claiming taxis back, sum those entries under expenses in trip.json"]
    seen: |-
      $ head -1 depot.json
      {"cars": [{"make": "Kia", "fuel": "gas", "km": 10},
    run: |-
      jq '[.cars[] | select(.fuel == "gas") | .km] | add' depot.json
    python: |-
      import json
      rows = json.load(open('depot.json'))['cars']
      print(sum(r['km'] for r in rows if r['fuel'] == 'gas'))
    setup: echo '{"cars":[{"fuel":"gas","km":10},{"fuel":"gas","km":30},{"fuel":"ev","km":5}]}' > depot.json
    check: prints 40
  - ask:
      - what is the average km in cars.json?
      - mean of the km field over the entries of cars.json
    also: ["average pages in books.json", "/data/q/runs.json mean score", "averages a numeric field over a JSON array", "things feel slow, tell me the typical ms in pings.json", "how old are the people of club.json on average?", "could you work out the mean price of the items in menu.json?", "The file marks.json holds an array of objects. Calculate the arithmetic mean of their score fields.", "avg rating, films.json", "what does weight average out to in parcels.json?", "mean value across the objects of temps.json"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: |-
      jq 'map(.km) | add / length' cars.json
    python: |-
      import json, statistics
      print(statistics.mean(r['km'] for r in json.load(open('cars.json'))))
    setup: echo '[{"make":"Kia","fuel":"gas","km":10},{"make":"Fiat","fuel":"gas","km":30},{"make":"BYD","fuel":"ev","km":5}]' > cars.json
    check: prints 15
  - ask:
      - total km per fuel in cars.json
      - sum the km field for each fuel in cars.json
    also: ["subtotal price for every category in parts.json", "could you roll up qty by depot from parcels.json?", "I can't see where money goes, sum cost for each kind in spend.json", "the teams want their points totals, group runs.json by team", "aggregate size by type over blobs.json", "how much did each region make in takings.json?", "sums a field of a JSON array grouped by another", "For each customer in orders.json, print the name and the total amount, sorted by name.", "hours by person, /data/q/shifts.json", "grouped totals of the objects in sales.json"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: |-
      jq -r 'group_by(.fuel)[] | "\(.[0].fuel) \(map(.km) | add)"' cars.json
    python: |-
      import collections, json
      totals = collections.Counter()
      for r in json.load(open('cars.json')): totals[r['fuel']] += r['km']
      for fuel in sorted(totals): print(fuel, totals[fuel])
    setup: echo '[{"make":"Kia","fuel":"gas","km":10},{"make":"Fiat","fuel":"gas","km":30},{"make":"BYD","fuel":"ev","km":5}]' > cars.json
    check: prints 'ev 5' 'gas 40'
  - ask:
      - list the distinct fuel values in cars.json
      - which different values does the fuel field have in cars.json?
    also: ["unique countries in clients.json", "I'm building a dropdown and need each category of parts.json once", "prints the sorted unique values of a field in a JSON array", "roles used, /srv/x/people.json, no repeats", "what kinds of type occur in events.json?", "could you show the set of authors in books.json?", "Output every city that occurs in the objects of users.json, without duplicates and in alphabetical order.", "deduplicated statuses of tickets.json", "enumerate the genres found in films.json", "which separate owners appear in repos.json?"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: |-
      jq -r 'map(.fuel) | unique[]' cars.json
    python: |-
      import json
      for fuel in sorted({r['fuel'] for r in json.load(open('cars.json'))}): print(fuel)
    setup: echo '[{"make":"Kia","fuel":"gas","km":10},{"make":"Fiat","fuel":"gas","km":30},{"make":"BYD","fuel":"ev","km":5}]' > cars.json
    check: prints ev gas
  - ask:
      - save the entries of cars.json with km over 8 to worn.json
      - filter the array in cars.json for km greater than 8 into worn.json
    also: ["write the active users of users.json to active.json", "the north office wants only its own objects from takings.json in north.json", "writes the matching objects of a JSON array to a new file", "jobs.json state failed > failed.json", "could you export the items cheaper than 10 from parts.json as cheap.json?", "Create adults.json containing a JSON array of those objects of people.json whose age is at least 18.", "copy the open tickets out of tickets.json into a separate JSON file", "make a subset of films.json with just the dramas", "extract whole records with role admin to admins.json", "keep only in-stock elements of shop.json in a new file"]
    seen: |-
      $ head -1 cars.json
      [{"make":"Kia","fuel":"gas","km":10},
    run: |-
      jq 'map(select(.km > 8))' cars.json > worn.json
    python: |-
      import json
      rows = [r for r in json.load(open('cars.json')) if r['km'] > 8]
      print(json.dumps(rows, indent=2, ensure_ascii=False), file=open('worn.json', 'w'))
    setup: echo '[{"make":"Kia","fuel":"gas","km":10},{"make":"Fiat","fuel":"gas","km":30},{"make":"BYD","fuel":"ev","km":5}]' > cars.json
    check: |-
      [ "$(jq -c 'map(.make)' worn.json)" = '["Kia","Fiat"]' ]
  - ask:
      - total the fee in fees.json for the person named Eva in folk.json
      - find Eva's id in folk.json and sum the fee of the entries of fees.json with that owner
    also: ["how much did Acme order, using customers.json and orders.json?", "orders.json only has user ids and users.json has the names, add up Lena's amounts", "joins two JSON files on an id and sums a field", "km of driver Noor, drivers.json + trips.json", "could you cross-reference two JSON arrays and total the hours of dept legal?", "The file users.json gives each user's country and pay.json lists payments by user id. Compute the total paid by users from Peru.", "look the product up in products.json, then sum its qty in sales.json", "match the records of two JSON files by key and add up", "combined points of the players that team.json lists as red, from games.json", "spend of one client across linked JSON files"]
    seen: |-
      $ head -1 folk.json
      [{"id": 1, "name": "Eva"},
      $ head -1 fees.json
      [{"owner": 1, "fee": 5},
    run: |-
      jq --slurpfile folk folk.json '[.[] | select(.owner == ($folk[0][] | select(.name == "Eva") | .id)) | .fee] | add' fees.json
    python: |-
      import json
      ids = {r['id'] for r in json.load(open('folk.json')) if r['name'] == 'Eva'}
      print(sum(r['fee'] for r in json.load(open('fees.json')) if r['owner'] in ids))
    setup: echo '[{"id":1,"name":"Eva"},{"id":2,"name":"Ivo"}]' > folk.json; echo '[{"owner":1,"fee":5},{"owner":2,"fee":7},{"owner":1,"fee":3}]' > fees.json
    check: prints 8
  - ask:
      - sum the size field of all JSON files under bots
      - total size over every .json file in bots and its subfolders
    also: ["each order is its own .json in orders, what is the overall amount?", "add up the duration from all the JSON reports below runs", "sums a key across the JSON files of a directory tree", "qty total, depots/*.json", "every service has a JSON config and I need their replicas combined", "could you tot up the score of each JSON document in /data/q, recursively?", "The directory data holds JSON files, each with one object. Compute the sum of their count values.", "grand total of bytes in a folder of JSON files", "how many points do the .json files of players hold altogether?", "aggregate one number over many JSON files"]
    run: |-
      find bots -type f -name '*.json' -exec jq '.size' {} + | jq -s add
    python: |-
      import json, pathlib
      print(sum(json.load(open(p)).get('size', 0) for p in pathlib.Path('bots').rglob('*.json')))
    setup: |-
      text 'bots/a b.json' '{"size": 3}'; text bots/old/c.json '{"size": 4}'; text bots/d.json '{}'; text bots/e.txt '{"size": 9}'
    check: prints 7
  - ask:
      - which JSON files under bots have lang "de"?
      - list the .json files in bots and its subfolders whose lang field is de
    also: ["find the configs in svcs where env is prod", "something still runs with debug true, show which JSON files of conf set it", "prints the paths of the JSON files in which a key has a given value", "status failed, which of runs/*.json", "could you name the manifests below pkgs whose license is MIT?", "The directory data holds JSON files, each with one object. Output the path of every file whose owner is lena, sorted.", "search a folder of JSON documents by field value", "which user files have role admin?", "JSON files with a version greater than 2 in /etc/shop", "locate the .json whose id is 41"]
    run: |-
      find bots -type f -name '*.json' -exec jq -r 'select(.lang == "de") | input_filename' {} \; | sort
    python: |-
      import json, pathlib
      for p in sorted(pathlib.Path('bots').rglob('*.json')):
          if json.load(open(p)).get('lang') == 'de': print(p)
    setup: |-
      text 'bots/a b.json' '{"lang": "de"}'; text bots/old/c.json '{"lang":"de"}'; text bots/d.json '{"lang": "en", "name": "de"}'
    check: prints 'bots/a b.json' bots/old/c.json
  - ask:
      - which JSON files in bots are invalid?
      - list the .json files of bots that do not parse
    also: ["are any of the .json under data not well-formed?", "one file in themes has a JSON syntax error, find it", "could you check all JSON files in specs and list those that fail?", "validate every .json in locales and name the failures", "bad .json files, fixtures/", "spot the corrupt JSON among the files of dumps", "prints the malformed JSON files of a directory", "Output the path of each file in conf that is not valid JSON, one per line.", "the loader crashes on some config in the folder, which is broken?", "lint a directory of JSON documents"]
    run: |-
      for f in bots/*.json; do python3 -m json.tool "$f" > /dev/null 2>&1 || echo "$f"; done
    python: |-
      import glob, subprocess
      for path in sorted(glob.glob('bots/*.json')):
          if subprocess.run(['python3', '-m', 'json.tool', path], capture_output=True).returncode: print(path)
    setup: |-
      mkdir bots; echo '{"a": 1,}' > 'bots/a b.json'; echo null > bots/c.json
    check: prints 'bots/a b.json'
  - ask:
      - total secs per who in calls.jsonl
      - sum the secs field for each who over the lines of calls.jsonl
    also: ["bytes by host in the JSON Lines log hits.jsonl", "chat.jsonl has one object per line and I need the tokens added up for every model", "sums a field of a JSON Lines file grouped by another", "amount totals by user, pay.ndjson", "could you aggregate the duration of each service in the structured log svc.jsonl?", "Each line of events.jsonl is a JSON object. Print every account with its total amount, sorted by account.", "roll up qty by item from newline-delimited JSON", "how much did each customer spend according to orders.jsonl?", "subtotals of cost for each kind in /var/x/app.jsonl", "group the JSON log lines and sum"]
    seen: |-
      $ head -1 calls.jsonl
      {"who": "Nia", "secs": 20}
    run: |-
      jq -rs 'group_by(.who)[] | "\(.[0].who) \(map(.secs) | add)"' calls.jsonl
    python: |-
      import collections, json
      rows = [json.loads(line) for line in open('calls.jsonl') if line.strip()]
      totals = collections.Counter()
      for r in rows: totals[r['who']] += r['secs']
      for who in sorted(totals): print(who, totals[who])
    setup: |-
      text calls.jsonl '{"who": "Nia", "secs": 20}' '{"who": "Abe", "secs": 1}' '' '{"who": "Nia", "secs": 5}'
    check: prints 'Abe 1' 'Nia 25'
  - ask:
      - convert calls.jsonl to a JSON array in calls.json
      - gather the lines of calls.jsonl into one list, saved as calls.json
    also: ["my tool can't read one object per line, wrap events.jsonl in an array as events.json", "ndjson to json, hits.ndjson", "converts a JSON Lines file to a JSON array", "slurp rows.jsonl into rows.json", "could you turn the newline-delimited log.jsonl into a regular JSON document?", "Each line of in.jsonl is a JSON object. Write out.json containing an array of these objects in the same order.", "from JSONL to JSON", "collect the records of /var/x/app.jsonl in a single JSON list", "make chat.jsonl one valid JSON file", "bundle the line-by-line objects as an array"]
    run: |-
      jq -s . calls.jsonl > calls.json
    python: |-
      import json
      rows = [json.loads(line) for line in open('calls.jsonl') if line.strip()]
      print(json.dumps(rows, indent=2, ensure_ascii=False), file=open('calls.json', 'w'))
    setup: |-
      text calls.jsonl '{"secs": 20}' '{"secs": 1}'
    check: |-
      [ "$(jq -c . calls.json)" = '[{"secs":20},{"secs":1}]' ]
  - ask:
      - list every url value in nest.json, at any depth
      - find all the url keys anywhere in nest.json and print their values
    also: ["pull each id out of the deeply nested tree.json", "I don't know where in dump.json the email fields are, show them all", "prints the values of a key wherever it occurs in a JSON document", "recursive search for name, menu.json", "could you collect the href of all levels of site.json?", "The objects in org.json are nested to an arbitrary depth. Output the value of every title key, sorted, one per line.", "walk the whole of reply.json for path properties", "all version values, however deep, in lock.json", "dig the labels out of the children and grandchildren in nodes.json", "extract a key from every nested object"]
    run: |-
      jq -r '.. | objects | .url // empty' nest.json | sort
    python: |-
      import json
      objects = []
      json.load(open('nest.json'), object_hook=objects.append)
      for url in sorted(r['url'] for r in objects if 'url' in r): print(url)
    setup: echo '{"url":"/a","kids":[{"url":"/c"},{"x":{"url":"/b"}}]}' > nest.json
    check: prints /a /b /c
