version: 1
recipes:
  - ask:
      - what is the name in bot.json?
      - get the name field from bot.json
      - read the value of name in bot.json
      - look up name in bot.json
      - what does bot.json give as name
    also: ["version in /srv/ui/package.json", "/etc/kiln/meta.json author value", "tell me the license that manifest.json declares", "grab the region property out of cloud.json", "I forgot what theme is set to in prefs.json, print it", "the deploy needs the id, so read it off build.json", "what's the homepage according to site.json?", "could you show the value of the timeout key in opts.json?"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq -r '.name' bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$OUT" = zed ]'
  - ask:
      - what is the net port in bot.json?
      - get the nested port under net from bot.json
      - read net.port in bot.json
      - which port does bot.json use under net
      - look up net's port in bot.json
    also: ["db.host in /etc/shop/conf.json", "/srv/mail/setup.json smtp user", "print the ttl inside the cache section of tuning.json", "fetch the nested value build.target from proj.json", "can't connect, tell me the host in the redis block of env.json", "I need the pinned react version under dependencies in package.json", "what is the level of logging set to in svc.json?", "could you dig out the city within address in profile.json?"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq -r '.net.port' bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$OUT" = 70 ]'
  - ask:
      - how many tags are in bot.json?
      - length of the tags array in bot.json
      - count the entries under tags in bot.json
    also: ["number of plugins in /etc/ed/init.json", "/srv/x/pkg.json dependencies count", "count what's in the hosts list of fleet.json", "tally the elements of the steps array inside flow.json", "the list looks long, tell me how many routes gateway.json defines", "I lost track of the size of the admins list in acl.json, check it", "how many scripts does package.json have?", "can you tell me how long the results array is in reply.json?"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq '.tags | length' bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$OUT" = 1 ]'
  - ask:
      - set the net port to 75 in bot.json
      - change net.port in bot.json to 75
      - update bot.json so the port under net is 75, keep the rest
      - the net port in bot.json should be 75 now
      - bump port under net in bot.json to 75
    also: ["/etc/shop/conf.json db.pool = 20", "cache ttl 600 in /srv/t/tune.json", "raise retries in the http section of client.json to 5", "lower the nested limits.memory number to 256 in pod.json", "requests keep dying, so make the timeout under server 90 in api.json", "the window is too narrow, width inside window should be 1200 in ui.json", "can you put the smtp port at 587 in mail.json without touching anything else?", "would you change workers within queue to 8 in jobs.json?"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq '.net.port = 75' bot.json > tmp.json && mv tmp.json bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$(jq .net.port bot.json)" = 75 ]'
  - ask:
      - change the name in bot.json to "max"
      - set name to max in bot.json
      - update the name field of bot.json to max
      - name in bot.json should be max now
      - make bot.json say max for name
    also: ["version 2.1.0 in /srv/ui/package.json", "/etc/ed/prefs.json theme -> dark", "switch the env string to production in deploy.json", "overwrite the author in meta.json with Lena", "the title in site.json is outdated, make it \"Field Notes\"", "we moved, so region in cloud.json has to read eu-north", "can you bump the version in manifest.json to 0.4.2?", "please replace the lang value with de in locale.json"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq '.name = "max"' bot.json > tmp.json && mv tmp.json bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$(jq -r .name bot.json)" = max ]'
  - ask:
      - set beta to true in bot.json
      - turn on beta in bot.json
      - enable the beta flag in bot.json
      - switch the beta flag on in bot.json
    also: ["debug true in /etc/shop/conf.json", "/srv/x/flags.json verbose on", "flip telemetry to false in prefs.json", "disable the autosave option in editor.json", "I get no traces, so activate tracing in svc.json", "the site is live, toggle maintenance off in state.json", "can you mark private as true in package.json?", "please turn off the boolean sandbox in run.json"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq '.beta = true' bot.json > tmp.json && mv tmp.json bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$(jq .beta bot.json)" = true ]'
  - ask:
      - add a key owner with value "kim" to bot.json
      - 'put a new field owner: kim in bot.json'
      - bot.json needs an owner property set to kim
      - 'bot.json also needs owner: kim'
      - put a new field owner, kim, in bot.json
    also: ["new key license MIT in /srv/ui/package.json", "/etc/k/meta.json plus region: west", "insert a description property saying \"demo\" into manifest.json", "stick an extra top-level field env with staging in deploy.json", "site.json is missing a lang entry, give it one with en", "the loader complains there's no author, so add it as Lena to info.json", "could you include a contact attribute with value ops in svc.json?", "can you extend prefs.json with a new setting font of mono?"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq '.owner = "kim"' bot.json > tmp.json && mv tmp.json bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$(jq -r .owner bot.json)" = kim ]'
  - ask:
      - remove the key beta from bot.json
      - delete the beta field in bot.json
      - drop beta from bot.json
      - get rid of beta in bot.json
      - take the beta field out of bot.json
    also: ["/etc/shop/conf.json without the legacy key", "unset token in /srv/x/auth.json", "strip the password property out of creds.json", "erase the deprecated entry from manifest.json", "the proxy field in client.json is obsolete, lose it", "nobody reads comment in meta.json any more, so cut that key", "can you scrap the private attribute from package.json?", "please delete the whole scripts section of proj.json"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq 'del(.beta)' bot.json > tmp.json && mv tmp.json bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$(jq .beta,.net.port bot.json)" = $''null\n70'' ]'
  - ask:
      - add "fast" to the tags in bot.json
      - append fast to the tags array of bot.json
      - the tags list in bot.json should also include fast
      - tags in bot.json should include fast too
      - put fast on the tags list of bot.json
    also: ["push lint onto plugins in /etc/ed/init.json", "/srv/x/acl.json admins += lena", "tack \"de\" on the end of the locales array in site.json", "insert node4 into the hosts list of fleet.json", "Omar is locked out, add him to the allowed list in access.json", "keywords in package.json lacks \"cli\", append it", "can you extend the features array of flags.json with search?", "please include one more element, png, in formats in opts.json"]
    seen: |
      $ head bot.json
      {"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}
    run: |
      jq '.tags += ["fast"]' bot.json > tmp.json && mv tmp.json bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$(jq -r ''.tags[]'' bot.json)" = $''a\nfast'' ]'
  - ask:
      - list the keys of bot.json
      - what top-level fields does bot.json have?
      - show the property names in bot.json
    also: ["keys of /etc/shop/conf.json", "/srv/x/reply.json field names", "print the top-level properties in manifest.json", "enumerate the sections that prefs.json has", "I don't know the layout of dump.json, show me its keys", "before editing svc.json I want the names of its attributes", "which keys exist in meta.json?", "can you tell me what settings are defined at the root of opts.json?"]
    run: |
      jq -r 'keys[]' bot.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$OUT" = $''beta\nname\nnet\ntags'' ]'
  - ask:
      - pretty-print bot.json into nice.json
      - save an indented copy of bot.json as nice.json
      - format bot.json readably to nice.json
      - save a readable version of bot.json as nice.json
      - nice.json should be bot.json nicely indented
    also: ["/srv/x/raw.json prettified to /srv/x/clean.json", "indented copy of dump.json: view.json", "beautify reply.json and write it to human.json", "reindent blob.json into a new file neat.json", "I can't read feed.json, put a formatted copy in tidy.json", "leave min.json alone but give me an expanded version as full.json", "could you pretty print state.json to review.json?", "can I get export.json with proper indentation in out.json?"]
    run: |
      jq . bot.json > nice.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: grep -q '^  "name"' nice.json
  - ask:
      - minify bot.json into tiny.json
      - save bot.json compactly on one line as tiny.json
      - strip the whitespace of bot.json to tiny.json
    also: ["/srv/x/full.json minified to /srv/x/min.json", "compact copy of feed.json: wire.json", "squash prefs.json to a single line and write it to flat.json", "crunch geo.json down without spaces into geo.min.json", "map.json is bloated with indentation, make a compact copy named lean.json", "I need a one-line version of body.json, put it in payload.json", "could you write a minified site.json to ship.json?", "can I get dump.json with no newlines as packed.json?"]
    run: |
      jq -c . bot.json > tiny.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: grep -q '"name":"zed"' tiny.json
  - ask:
      - is bot.json valid JSON?
      - validate bot.json
      - check that bot.json parses
      - is bot.json broken
      - does bot.json parse
    also: ["syntax check /etc/shop/conf.json", "/srv/x/reply.json well-formed?", "lint manifest.json", "verify that feed.json is proper JSON", "the app chokes on prefs.json, see if it is malformed", "I edited svc.json by hand and want to be sure it's still legal JSON", "does dump.json have a syntax error?", "can you tell me whether state.json is corrupt or OK?"]
    run: |
      jq empty bot.json 2>&1 && echo valid || echo invalid
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$OUT" = valid ]'
  - ask:
      - create cat.json with name "Tom" and lives 9
      - write a JSON file cat.json where name is Tom and lives is 9
      - 'make cat.json holding an object: name Tom, lives 9'
    also: ["new /srv/x/opts.json: host local, port 81", "user.json with id 4 and role admin", "generate a JSON object with title Demo and draft true in post.json", "start a fresh prefs.json containing theme dark and size 12", "the tool wants a conf.json, so write one with mode fast and retries 2", "there's no meta.json yet, make it with the keys author Lena and year 2020", "can you create a small JSON config svc.json having env dev and workers 3?", "please save lang en and debug false as JSON in a new file site.json"]
    run: |
      echo '{"name": "Tom", "lives": 9}' > cat.json
    setup: 'printf ''{"name": "zed", "net": {"port": 70}, "tags": ["a"], "beta": false}\n'' > bot.json'
    check: '[ "$(jq .lives cat.json)" = 9 ]'
  - ask:
      - how many items are in books.json?
      - count the objects in books.json
      - length of the array in books.json
      - how many books have I got in books.json
      - length of the list in books.json
    also: ["record count of /srv/x/people.json", "/data/geo/pins.json array size", "tally the elements in tickets.json", "count up the entries that feed.json holds", "the import looked short, tell me how many objects dump.json has", "I need the number of songs stored in playlist.json", "how many records does parcels.json contain?", "can you say how long the list in todo.json is?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq length books.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$OUT" = 2 ]'
  - ask:
      - list every title in books.json
      - print the title of each entry of books.json
      - which titles does books.json have?
    also: ["all emails in /srv/x/people.json", "/data/geo/pins.json labels", "pluck the id from every object in tickets.json", "spit out each url of feed.json, one per line", "dump.json is too noisy, I only want to see the names", "I'm mailing everyone, so show the address field of all entries in club.json", "what are the artists in playlist.json?", "could you print just the sku of each item in parts.json?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq -r '.[].title' books.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$OUT" = $''Emma\nKim'' ]'
  - ask:
      - save the titles in books.json where read is true to seen.txt
      - write the title of each read entry of books.json to seen.txt
      - filter books.json by read and put the titles in seen.txt
    also: ["emails of active people in /srv/x/people.json to mail.txt", "ids with done true, todo.json > done.txt", "dump the names of enabled entries in flags.json into on.txt", "pick the verified logins from accounts.json and store them in ok.txt", "I must chase people, so list in owe.txt the names from dues.json where paid is false", "only published posts matter, write their slugs from posts.json to live.txt", "can you put the hosts marked online in fleet.json into up.txt?", "please extract the sku of in_stock items of parts.json to avail.txt"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq -r '.[] | select(.read == true) | .title' books.json > seen.txt
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$(cat seen.txt)" = Emma ]'
  - ask:
      - how many entries in books.json have pages over 350?
      - count books.json items where pages is greater than 350
      - number of objects in books.json with more than 350 pages
    also: ["count of age > 60 in /srv/x/people.json", "/data/q/jobs.json number with retries above 3", "tally the objects in parts.json whose price exceeds 20", "count entries of runs.json with a score below 50", "stock seems low, tell me how many items in shelf.json have qty under 5", "I need the number of trips longer than 100 km from trips.json", "how many films in films.json are rated at least 8?", "can you count the records in temps.json with value higher than 30?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq 'map(select(.pages > 350)) | length' books.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$OUT" = 1 ]'
  - ask:
      - how many pages does Kim have in books.json?
      - look up pages for the title Kim in books.json
      - get the pages of the entry titled Kim from books.json
    also: ["email of Lena in /srv/x/people.json", "/data/q/jobs.json state for id 7", "fetch the price of the item named bolt in parts.json", "find node2 in fleet.json and print its ip", "I have to ring Omar, get his phone from contacts.json", "ticket 41 is stuck, tell me its assignee from tickets.json", "what year does films.json give for Alien?", "can you look up which role the user mia has in accounts.json?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq -r '.[] | select(.title == "Kim") | .pages' books.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$OUT" = 300 ]'
  - ask:
      - sum the pages in books.json
      - total of the pages field across books.json
      - what do the pages in books.json add up to?
      - what do the pages in books.json add up to
      - pages altogether in books.json
    also: ["/srv/x/cart.json price total", "sum of hours, shifts.json", "tot up the amount of every object in dues.json", "add together all the sizes in blobs.json", "I'm doing the budget and need the combined cost from trips.json", "the disk is filling, give me the grand total of bytes in files.json", "how many points are there overall in runs.json?", "could you total the qty values in parts.json?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq 'map(.pages) | add' books.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$OUT" = 700 ]'
  - ask:
      - average pages in books.json
      - mean of the pages field in books.json
      - what is the average of pages across books.json?
    also: ["avg age /srv/x/people.json", "/data/q/runs.json mean score", "work out the average price over parts.json", "calculate the mean duration of the entries in calls.json", "things feel slow, tell me the average latency in pings.json", "for the report I need the typical rating across films.json", "what do the temps in days.json average out to?", "could you average the weight field of parcels.json?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq 'map(.pages) | add / length' books.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$OUT" = 350 ]'
  - ask:
      - which title in books.json has the most pages?
      - title of the entry with the highest pages in books.json
      - find the books.json item with maximum pages
      - longest title by pages in books.json
      - which entry of books.json tops on pages
    also: ["priciest item in /srv/x/parts.json", "/data/q/runs.json top scorer", "name the oldest person by age in people.json", "find the entry with the largest size in blobs.json", "something is hogging memory, tell me which name in procs.json has the biggest rss", "I want the best film, so show the one with max rating in films.json", "who has the greatest salary in staff.json?", "can you tell me which city in towns.json has the highest population?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq -r 'max_by(.pages).title' books.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$OUT" = Emma ]'
  - ask:
      - sort books.json by pages into shelf.json
      - order the array in books.json by pages, saving shelf.json
      - write shelf.json with books.json ascending by pages
    also: ["/srv/x/people.json by age > ranked.json", "parts.json sorted on price to cheap.json", "arrange the objects of runs.json by score and write order.json", "rank films.json by year into timeline.json", "feed.json is jumbled, put a copy ordered by date in neat.json", "I need contacts.json alphabetical by surname, saved as az.json", "could you sort the array in jobs.json on priority into queue.json?", "can you reorder the entries of pins.json by id and save them as byid.json?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq 'sort_by(.pages)' books.json > shelf.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$(jq ''.[0].pages'' shelf.json)" = 300 ]'
  - ask:
      - save the entries of books.json where read is false to next.json
      - filter books.json to objects with read false as next.json
      - next.json should be an array of the books.json items not read
    also: ["active ones of /srv/x/people.json to live.json", "todo.json done=false subset as open.json", "keep only the enabled objects from flags.json in on.json", "copy the records with paid true out of dues.json into settled.json", "posts.json mixes in drafts, I want just the published entries in public.json", "the importer only takes verified accounts, so filter accounts.json into ok.json", "could you write the whole objects from fleet.json that are online to up.json?", "can you make a JSON array gone.json of the parts.json items where stocked is false?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq 'map(select(.read == false))' books.json > next.json
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$(jq -r ''.[].title'' next.json)" = Kim ]'
  - ask:
      - convert books.json to books.csv with columns title and pages
      - export title,pages from books.json as books.csv
      - make a CSV books.csv of title and pages out of books.json
      - turn books.json into a spreadsheet books.csv of title and pages
      - I need title and pages of books.json as books.csv
    also: ["/srv/x/people.json to people.csv, name and email", "json2csv parts.json parts.csv sku,price", "flatten runs.json into comma-separated runs.csv with id and score", "dump host and ip from fleet.json as rows of fleet.csv", "Excel can't open dues.json, give me dues.csv with who and amount", "my boss wants a table, so transform films.json to films.csv with year and rating", "could you export the array in pins.json as pins.csv with a lat,lon header?", "can you make trips.csv out of trips.json, fields day and km?"]
    seen: |
      $ head books.json
      [{"title": "Emma", "pages": 400, "read": true},
       {"title": "Kim", "pages": 300, "read": false}]
    run: |
      jq -r '"title,pages", (.[] | "\(.title),\(.pages)")' books.json > books.csv
    setup: 'printf ''[{"title": "Emma", "pages": 400, "read": true},\n {"title": "Kim", "pages": 300, "read": false}]\n'' > books.json'
    check: '[ "$(cat books.csv)" = $''title,pages\nEmma,400\nKim,300'' ]'
  - ask:
      - how many records in taps.jsonl have kind buy?
      - count the buy events in taps.jsonl by kind
      - number of JSON lines in taps.jsonl where kind is buy
    also: ["level error count in /var/x/app.jsonl", "/data/e/hits.ndjson type click, how many", "tally the lines of audit.jsonl whose action is login", "count newline-delimited records in jobs.jsonl with state failed", "signups look low, count the events of type signup in track.jsonl", "chat.jsonl has one object per line and I need the number with role user", "how many entries of calls.ndjson have method POST?", "can you count the split test rows in samples.jsonl?"]
    seen: |
      $ head taps.jsonl
      {"kind": "buy"}
      {"kind": "view"}
    run: |
      jq -c 'select(.kind == "buy")' taps.jsonl | wc -l
    setup: 'printf ''{"kind": "buy"}\n{"kind": "view"}\n'' > taps.jsonl'
    check: '[ "$OUT" = 1 ]'
  - ask:
      - merge base.json and over.json into final.json
      - combine base.json with over.json as final.json, the second winning
      - overlay over.json on base.json and save final.json
      - lay over.json on top of base.json, giving final.json
      - final.json should be base.json plus the overrides in over.json
    also: ["/etc/a/defaults.json + local.json > conf.json", "deep merge of one.json and two.json to both.json", "fold the keys of extra.json into core.json and write all.json", "blend the objects in en.json and patch.json as strings.json", "my settings are split over sys.json and me.json, unite them in prefs.json", "prod.json must take precedence over common.json, write the result to live.json", "could you apply the overrides from dev.json to stock.json and save run.json?", "can you merge two JSON configs, left.json and right.json, into mix.json?"]
    run: |
      jq -s '.[0] * .[1]' base.json over.json > final.json
    setup: printf '{"a":1,"b":1}\n' > base.json; printf '{"b":2}\n' > over.json
    check: '[ "$(jq .a,.b final.json)" = $''1\n2'' ]'
