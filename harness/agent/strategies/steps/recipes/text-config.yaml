version: 1
recipes:
  - ask:
      - set quota to 50 in whichever file under knobs has it
      - quota is configured somewhere in knobs, change it to 50
      - find the quota setting in knobs and make it 50
    also: ["/etc/app, timeout 30, file unknown", "ttl to 5 somewhere in conf", "locate the config in etc defining workers and raise it to 8", "track down max_size under cfg and update it to 900", "I forgot which file of settings holds port, but it should be 81", "one of the configs in svc sets retries, I want 6", "could you change level to 2 wherever it is set in conf.d?", "can you hunt for the option limit in /srv/x and put 7?"]
    run: |
      grep -rlZ 'quota' knobs | xargs -0 sed -i 's/^quota *=.*/quota = 50/'
    setup: mkdir knobs; printf 'quota = 1\nquota_b = 2\n' > knobs/a.conf
    check: '[ "$(xargs < knobs/a.conf)" = ''quota = 50 quota_b = 2'' ]'
  - ask:
      - set debug to off in every .conf file under knobs
      - turn debug off in all .conf files of knobs
      - each .conf in knobs should have debug = off
    also: ["/etc/app/*.cfg timeout 30", "ttl 5 in all configs of conf", "update workers to 8 across the .ini files in etc", "apply level = warn to each service config under svc", "we go live, so mode must be prod in all .conf files of sites", "every host file in nodes needs port at 81", "could you change retries to 6 in all the .cfg files in jobs?", "can you make region west throughout the configs of envs?"]
    seen: |
      $ head knobs/a.conf
      debug = on
    run: |
      find knobs -name '*.conf' -exec sed -i 's/^debug *=.*/debug = off/' {} +
    setup: mkdir knobs; echo 'debug = on' | tee knobs/a.conf > knobs/b.conf
    check: grep -x 'debug = off' knobs/b.conf
  - ask:
      - which files in knobs have debug set to on?
      - list the configs under knobs where debug is on
      - find the files in knobs with debug = on
    also: ["/etc/app configs with ssl off", "mode=dev files, conf", "name the services in svc whose level is trace", "show config files of sites having port equal to 80", "something logs too much, tell me where verbose is true in etc", "I need the hosts in nodes that still have backup set to no", "in which configs under envs is cache enabled?", "could you identify the files of jobs whose retries value is 0?"]
    run: |
      grep -rlE '^\s*debug *[=:] *on\b' knobs
    setup: mkdir knobs; echo 'debug = on' > knobs/a.conf; echo '#debug = on' > knobs/b.conf
    check: '[ "$OUT" = knobs/a.conf ]'
  - ask:
      - set QUOTA to 50 in kiln.env, adding it if it is missing
      - make sure kiln.env has QUOTA=50, whether or not it is set now
      - update or add QUOTA=50 in kiln.env
    also: ["upsert TTL=5, /srv/.env", "PORT=81 in a.env, create if absent", "define MODE as prod in p.env, overriding any earlier value", "ensure t.env sets TZ to UTC exactly once", "I do not know if r.env has POOL, it should end up 8", "LEVEL may or may not be in d.env, I want it warn", "could you change DEBUG to 0 in c.env or append it when not there?", "can you force KEY=abc in q.env either way?"]
    run: |
      sed -i '/^QUOTA=/d' kiln.env
      echo 'QUOTA=50' >> kiln.env
    setup: printf 'QUOTA=1\nA=2\n' > kiln.env
    check: '[ "$(xargs < kiln.env)" = ''A=2 QUOTA=50'' ]'
  - ask:
      - uncomment quota in kiln.conf and set it to 50
      - quota is commented out in kiln.conf, enable it with the value 50
      - activate quota = 50 in kiln.conf
    also: ["/etc/a.conf un-comment ttl, value 5", "#port to port = 81, n.cfg", "take the hash off workers in p.conf and make it 8", "re-enable the default max_size of t.cfg as 900", "level is only a comment in r.conf, I want it live at 2", "we need the disabled proxy line of d.conf back, pointing to gw", "could you uncomment and change timeout to 30 in c.ini?", "can you switch on the commented limit with 7 in q.conf?"]
    seen: |
      $ head kiln.conf
      # quota = 1
      fan = on
    run: |
      sed -i 's/^# *quota\b.*/quota = 50/' kiln.conf
    setup: printf '# quota = 1\nfan = on\n' > kiln.conf
    check: grep -x 'quota = 50' kiln.conf
  - ask:
      - rename the key quota to ceiling in kiln.conf, keeping its value
      - the quota setting in kiln.conf is now called ceiling
      - change the name of the option quota to ceiling in kiln.conf
    also: ["/etc/a.conf key ttl becomes expiry", "DB_PASS to DB_PASSWORD, n.env", "relabel the parameter workers as threads in p.cfg", "call the variable HOST in t.env SERVER instead", "the new version wants max instead of limit as key in r.conf", "I misspelled the key prot in d.ini, it should be port, same value", "could you rename the setting level to verbosity in c.conf?", "can you migrate the option name user to login in q.cfg?"]
    run: |
      sed -i 's/^quota\b/ceiling/' kiln.conf
    setup: echo 'quota = 1' > kiln.conf
    check: grep -x 'ceiling = 1' kiln.conf
  - ask:
      - double quota in kiln.conf
      - multiply the quota setting of kiln.conf by 2
      - make quota in kiln.conf twice what it is
    also: ["/etc/a.conf ttl times 3", "timeout x2, n.cfg", "triple the current value of workers in p.conf", "increase max_size in t.cfg by 100", "whatever limit is in r.conf, it is too low, double it", "we need ten times the present pool in d.ini", "could you halve the existing delay in c.conf?", "can you add 5 to the retries value of q.cfg?"]
    seen: |
      $ head kiln.conf
      quota = 21
      fan = on
    run: |
      old=$(sed -n 's/^quota = //p' kiln.conf)
      sed -i "s/^quota = .*/quota = $((old * 2))/" kiln.conf
    setup: printf 'quota = 21\nfan = on\n' > kiln.conf
    check: grep -x 'quota = 42' kiln.conf
  - ask:
      - show the active settings of kiln.conf, without comments and blank lines
      - print kiln.conf skipping comments and empty lines
      - what is really set in kiln.conf?
    also: ["/etc/a.conf effective lines", "n.cfg sans comments", "display only the uncommented options in p.conf", "view t.ini with the remarks hidden", "r.conf is mostly comments, let me see the live part", "I want to read just the enabled directives of d.conf", "which options are in effect in c.cfg?", "could you list the non-comment lines of q.env?"]
    run: |
      grep -vE '^\s*([#;]|$)' kiln.conf
    setup: printf '# a\n\nfan = on\n' > kiln.conf
    check: '[ "$OUT" = ''fan = on'' ]'
  - ask:
      - list the variable names in kiln.env
      - which keys does kiln.env define?
      - show the names set in kiln.env without their values
    also: ["keys of /srv/.env", "variable names, n.env", "print only the left-hand sides in p.env", "enumerate the settings named in t.properties", "r.env has secrets, show just the names", "for the docs I need the variables that d.env declares", "what variables are there in c.env?", "could you name the keys in q.env?"]
    run: |
      grep -oP '^\w+(?==)' kiln.env
    setup: printf '# c\nA=1\nB=2\n' > kiln.env
    check: '[ "$(echo $OUT)" = ''A B'' ]'
  - ask:
      - which keys of sample.env are missing from kiln.env?
      - list the variables that sample.env has and kiln.env lacks
      - 'compare the keys: what is in sample.env but not set in kiln.env?'
    also: ["/srv/.env.example keys absent in /srv/.env", "unset vars, dev.env vs prod.env", "find settings of base.env not defined in local.env", "show variable names only t.env has, compared with u.env", "the app fails, so check what my.env lacks against tmpl.env", "I copied r.env long ago and need the keys added since in dist.env", "does c.env define every variable from ref.env?", "could you tell which names in q.env I forgot in z.env?"]
    run: |
      comm -23 <(grep -oP '^\w+(?==)' sample.env | sort) <(grep -oP '^\w+(?==)' kiln.env | sort)
    setup: printf 'A=1\nB=2\n' > sample.env; echo A=5 > kiln.env
    check: '[ "$OUT" = B ]'
  - ask:
      - copy kiln.env to sample.env with the values left empty
      - make sample.env from kiln.env, keys only
      - write kiln.env without its values to sample.env
    also: ["/srv/.env.example from /srv/.env, blanked", "template t.env of n.env", "strip the secrets of p.env into p.dist", "generate an example env file e.env from r.env", "d.env has passwords, I want a shareable d.tpl with nothing after =", "new colleagues need a blank version of prod.env as start.env", "could you empty all values of c.env in a copy c.sample?", "can you derive a skeleton z.env from q.env?"]
    run: |
      sed 's/=.*/=/' kiln.env > sample.env
    setup: echo A=5 > kiln.env
    check: grep -x A= sample.env
  - ask:
      - create kiln.env from sample.env with QUOTA set to 50
      - copy sample.env to kiln.env and make QUOTA 50 there
      - kiln.env should be sample.env with QUOTA=50
    also: ["/srv/.env from .env.example, PORT 81", "prod.env like dev.env but MODE live", "clone the template t.env as my.env, changing USER to bo", "derive qa.env from base.env with TTL at 5", "there is no .env yet, start from .env.dist and put DB as shop", "I need a second config b.env, same as a.env except ID is 2", "could you instantiate c.tpl as c.env with HOST db?", "can you base z.env on q.env and set LEVEL to warn?"]
    run: |
      sed 's|^QUOTA=.*|QUOTA=50|' sample.env > kiln.env
    setup: printf 'QUOTA=1\nA=2\n' > sample.env
    check: '[ "$(xargs < kiln.env)" = ''QUOTA=50 A=2'' ]'
  - ask:
      - list the sections of kiln.ini
      - which sections are in kiln.ini?
      - show the section names of kiln.ini
    also: ["sections of /etc/a.ini", "[headers] in n.cfg", "print the bracketed names in p.ini", "enumerate the profiles defined in t.ini", "r.ini is long, I want only its block names", "I forgot the group names in d.cfg, list them", "what tables does c.toml have?", "could you name the ini sections of q.ini?"]
    run: |
      grep -oP '^\[\K[^]]+' kiln.ini
    setup: printf '[a]\nx = 1\n[b]\n' > kiln.ini
    check: '[ "$(echo $OUT)" = ''a b'' ]'
  - ask:
      - add a section [glaze] with coats = 2 to kiln.ini
      - append a new glaze section to kiln.ini holding coats = 2
      - kiln.ini needs a [glaze] block where coats is 2
    also: ["/etc/a.ini new [db], host = pg", "extra section log, level = 1, n.cfg", "create the block [cache] with size = 64 in p.ini", "extend t.toml with a table tool having strict = true", "r.ini has no [mail] yet, add it with port = 25", "I want another profile [qa] in d.ini with user = bo", "could you introduce a section web with gzip = on in c.cfg?", "can you start a [test] group in q.ini containing mock = yes?"]
    run: |
      printf '\n[glaze]\ncoats = 2\n' >> kiln.ini
    setup: printf '[a]\nx = 1\n' > kiln.ini
    check: grep -xF '[glaze]' kiln.ini && grep 'x = 1' kiln.ini
  - ask:
      - delete the [glaze] section from kiln.ini
      - remove glaze and its settings from kiln.ini
      - drop the whole glaze block of kiln.ini
    also: ["/etc/a.ini without [db]", "no log section, n.cfg", "erase the block [cache] with all its keys in p.ini", "strip the table tool out of t.toml", "[mail] in r.ini is obsolete, get rid of that section", "the profile qa in d.ini is unused, take it out entirely", "could you cut the section web from c.cfg?", "can you wipe the [test] group of q.ini?"]
    run: |
      awk '/^\[/ {skip = $0 == "[glaze]"} !skip' kiln.ini > kept.tmp && mv kept.tmp kiln.ini
    setup: printf '[glaze]\nx = 1\n[b]\ny = 2\n' > kiln.ini
    check: '[ "$(xargs < kiln.ini)" = ''[b] y = 2'' ]'
  - ask:
      - add plum to the fruits list in farm.yml
      - put an item plum under fruits in farm.yml
      - fruits in farm.yml should also list plum
    also: ["/srv/a.yml hosts plus web3", "new entry bo in admins, n.yaml", "append redis to the services sequence of p.yml", "include lint among the stages in ci.yaml", "the tags list of r.yml is missing beta, add it", "Al joined, so he goes under members in d.yaml", "could you extend the YAML list ports in c.yml with 443?", "can you add a dash item de below languages in q.yaml?"]
    seen: |
      $ head farm.yml
      fruits:
        - fig
      acres: 3
    run: |
      sed -i '/^fruits:/a\  - plum' farm.yml
    setup: 'printf ''fruits:\n  - fig\nacres: 3\n'' > farm.yml'
    check: grep -x '  - plum' farm.yml
  - ask:
      - which keys are set twice in kiln.env?
      - find the duplicate keys in kiln.env
      - list the variables that kiln.env defines more than once
    also: ["duplicate vars, /srv/.env", "repeated keys in n.properties", "show settings assigned multiple times in p.conf", "spot doubly defined names in t.env", "my change in r.env has no effect, look for a key that occurs again", "after a merge d.env may have conflicting entries, name them", "is any variable repeated in c.env?", "could you check q.env for keys that appear two times?"]
    run: |
      grep -oP '^\w+(?= *=)' kiln.env | sort | uniq -d
    setup: printf 'A=1\nB=2\nA=3\n' > kiln.env
    check: '[ "$OUT" = A ]'
  - ask:
      - delete the comments and the empty lines from kiln.conf
      - remove blank lines and comment lines from kiln.conf
    also: ["/etc/a.conf: strip out comments and empty lines, in place", "clean n.cfg of blank and commented lines", "get rid of # comments and blanks in p.ini"]
    run: |
      sed -i -E '/^\s*(#|$)/d' kiln.conf
    setup: printf '# hot\n\nfan = on\n' > kiln.conf
    check: '[ "$(cat kiln.conf)" = "fan = on" ]'
