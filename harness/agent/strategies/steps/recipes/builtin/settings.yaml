version: 1
recipes:
  - ask:
      - set WORKERS to 8 in relay.env
      - change the WORKERS setting in relay.env to 8
    also: ["set VERBOSE to false in .env", "point API_HOST in .env at https://b.test/v2", "emails should go out, enable SEND_MAIL in my env file", "could you update the key LEVEL of log.env to 3?", "we need longer waits, so TIMEOUT in c.env should be 90", "can you switch the variable SSL in .env to true?", "/srv/app/.env DB_URL postgres://db/x", "POOL in prod.env is too low, make it 20", "dotenv CACHE=0", "turn off TRACING in the .env file", "bump MAX_CONN to 50 in db.properties", "the server moved, so CDN in .env must be https://s.test/img"]
    seen: |-
      $ head relay.env
      WORKERS=2
    run: sed -i --follow-symlinks 's|^WORKERS=[^\r]*|WORKERS=8|' relay.env
    setup: linked relay.env WORKERS=2 MAX_WORKERS=3
    check: edited relay.env WORKERS=8 MAX_WORKERS=3
  - ask:
      - set heat to 220 in oven.conf
      - heat in oven.conf should be 220 now
    also: ["change heat from 180 to 200 in oven.conf", "turn fan on in oven.conf", "could you update the port setting of web.conf to 81?", "gzip is off in web.conf and I want it enabled", "can you configure level as 2 in log.cfg?", "too noisy, so disable verbose in net.conf", "raise max_size to 900 in up.cfg", "net.conf still has retries at 2, I want 6", "volume in amp.conf is too high, make it 3", "/etc/a.conf timeout 30", "change the option workers in srv.conf to 12", "switch off tracing in up.cfg"]
    seen: |-
      $ head oven.conf
      heat = 180
    run: sed -i --follow-symlinks 's/^heat *=[^\r]*/heat = 220/' oven.conf
    setup: linked oven.conf 'heat = 180' 'heater = on'
    check: edited oven.conf 'heat = 220' 'heater = on'
  - ask:
      - what is WORKERS set to in relay.env?
      - get the value of WORKERS from relay.env
    also: ["what is heat in oven.conf?", "I forgot which POOL prod.env uses, tell me", "look up DB_NAME in db.env", "which port does web.conf specify?", "could you print what MEM equals in vm.env?", "I need the configured proxy out of net.conf", "read the variable THREADS from run.env", "TTL in app.env?", "how many WORKERS does relay.env configure", "which value does LEVEL have in log.env?", "read the WORKERS setting in relay.env", "look up max_size in up.cfg"]
    seen: |-
      $ head relay.env
      WORKERS=2
    run: sed -n 's/^WORKERS=//p' relay.env
    setup: text relay.env MAX_WORKERS=3 WORKERS=2 A=1
    check: prints 2
  - ask:
      - uncomment lamp in oven.conf
      - lamp is commented out in oven.conf, activate it
    also: ["uncomment the CACHE line in relay.env", "can you drop the comment sign from level in log.cfg?", "I need proxy again, remove the # before it in net.conf", "take the hash off workers in srv.conf", "could you restore the disabled port line of web.conf?", "re-enable the commented max_size option in up.cfg", "volume is commented out in amp.conf, bring it back", "/etc/a.conf un-comment ttl", "re-enable the commented DB_URL in db.env", "activate # limit, app.cfg", "take the hash off THREADS in run.env", "enable the commented-out CACHE setting in relay.env"]
    seen: |-
      $ head oven.conf
      # lamp = on
    run: sed -i --follow-symlinks 's/^# *lamp\b/lamp/' oven.conf
    setup: linked oven.conf '# lamp = on' '# lamps = 2'
    check: edited oven.conf 'lamp = on' '# lamps = 2'
  - ask:
      - comment out fan in oven.conf
      - |-
        put a # before the fan line of oven.conf
    also: ["comment out the SPOOL line in relay.env", "I may need proxy later, so only comment it in net.conf", "could you deactivate the port option of web.conf with a hash?", "disable the max_size line in up.cfg by commenting it", "volume in amp.conf causes trouble, turn it into a comment", "can you comment the level setting in log.cfg?", "switch off the SPOOL line of relay.env but keep it there", "#TTL in app.env", "can you comment the MEM entry in vm.env?", "# limit in app.cfg", "disable the fan line in oven.conf without deleting it", "disable the DB_URL line in db.env by commenting it"]
    run: sed -i --follow-symlinks 's/^fan\b/# &/' oven.conf
    setup: linked oven.conf 'fan = on' 'fans = 2'
    check: edited oven.conf '# fan = on' 'fans = 2'
  - ask:
      - remove the fan setting from oven.conf
      - get rid of the fan option in oven.conf
    also: ["we have no proxy any more, so take that entry out of net.conf", "could you erase the parameter port from web.conf?", "drop the option max_size in up.cfg", "/etc/a.conf without ttl", "unset limit, app.cfg", "delete the workers key from srv.conf", "volume is deprecated, get rid of it in amp.conf", "can you strip the variable TOKEN out of x.env?", "drop the fan entry of oven.conf"]
    run: sed -i --follow-symlinks '/^fan\b/d' oven.conf
    setup: linked oven.conf 'fan = on' 'fans = 2'
    check: edited oven.conf 'fans = 2'
  - ask:
      - set retries to 9 in the [down] section of sync.ini
      - in sync.ini change retries under down to 9
    also: ["change the smtp port to 587 in mail.ini", "both sections of s.ini have limit, only the one in [out] should be 7", "could you update ttl within section dns of c.ini to 60?", "can you make tries 1 just for [test] in q.ini?", "web timeout 30, app.ini", "change level under [log] in p.ini to 2, not in other sections", "bump size in the cache block of t.cfg to 64", "/srv/a.ini [db] pool 5", "we moved, so the server address in l.ini must be node2", "[prod] in l.ini needs workers at 12", "the database port in s.ini is wrong, it should be 5433", "/srv/a.ini db host to pg1"]
    seen: |-
      $ head sync.ini
      [up]
      retries = 1
      [down]
      retries = 2
    run: sed -i --follow-symlinks '/^\[down\]/,/^\[/s/^retries *=[^\r]*/retries = 9/' sync.ini
    setup: linked sync.ini [up] 'retries = 1' [down] 'retries = 2' [side] 'retries = 3'
    check: edited sync.ini [up] 'retries = 1' [down] 'retries = 9' [side] 'retries = 3'
  - ask:
      - add tls = yes to the smtp section of mail.ini
      - put a new key tls with value yes under [smtp] in mail.ini
    also: ["l.ini is missing user = bo below the [prod] header", "could you add an option ttl = 60 within section dns of c.ini?", "[web] plus gzip = on, app.ini", "[out] in s.ini has no limit yet, add limit = 7", "put size = 64 into the cache block of t.cfg", "can you give [test] in q.ini the new entry mock = yes?", "insert level = 2 under [log] in p.ini", "/srv/a.ini [db] new key pool = 5", "[smtp] in mail.ini also needs tls = yes"]
    run: sed -i --follow-symlinks -E '/^\[smtp\]/s/\r?$/&\ntls = yes&/' mail.ini
    setup: linked mail.ini [smtp] 'port = 25' [imap]
    check: edited mail.ini [smtp] 'tls = yes' 'port = 25' [imap]
  - ask:
      - set replicas to 4 in chart.yaml
      - change the replicas value in chart.yaml to 4
    also: ["change tier to paid in stack.yml", "can you edit the YAML q.yml so limit is 10?", "we need more room, so memory in vm.yml should be 512", "could you update the indented count field of c.yaml to 2?", "retries in ci.yaml is too low, make it 5", "scale instances up to 6 in deploy.yml", "set the top-level key mode in p.yml to fast", "switch region to west in deploy.yaml", "/srv/a.yml env: prod", "we go live, so stage in ci.yaml should be release", "name to shop, app.yaml", "replicas in chart.yaml should be 4 now"]
    seen: |-
      $ head chart.yaml
      app:
        replicas: 1
    run: sed -i --follow-symlinks -E 's/^( *replicas:)[^\r]*/\1 4/' chart.yaml
    setup: |-
      linked chart.yaml app: '  replicas: 1' '  max_replicas: 9'
    check: |-
      edited chart.yaml app: '  replicas: 4' '  max_replicas: 9'
  - ask:
      - set the cache size to 256 in stack.yml
      - raise size under cache in stack.yml to 256
    also: ["two blocks of s.yml have limit, only the one below queue should be 7", "can you make the child key tries of client 1 in q.yaml?", "the database pool in ci.yaml is too small, make it 20", "could you update ttl inside the dns block of c.yml to 60?", "bump the server workers in deploy.yaml to 8, not the other workers", "change level nested under logging in p.yml to 2", "web > timeout 30, app.yaml", "/srv/a.yml db.port 5433", "stack.yml: cache.size should be 256"]
    seen: |-
      $ head stack.yml
      cache:
        size: 64
    run: |-
      sed -i --follow-symlinks '/^cache:/,/^\w/s/ size:[^\r]*/ size: 256/' stack.yml
    setup: |-
      linked stack.yml cache: '  size: 64' disk: '  size: 1'
    check: |-
      edited stack.yml cache: '  size: 256' disk: '  size: 1'
  - ask:
      - bump the version in crate.toml to 0.4.0
      - set version to 0.4.0 in crate.toml
    also: ["can you mark tool.toml as version 4.0.0?", "we ship today, so the version of app.toml must be 1.0.0", "lib.toml still has the old version, make it 5.1.0", "update pyproject.toml to release number 0.9.0", "crate.toml should say version 0.4.0 now", "could you raise the version field in pkg.toml to 0.2.7?", "set the package version in proj.toml to 3.2.1", "/srv/p/pyproject.toml version 2.0.0", "Cargo.toml to 1.1.0"]
    seen: |-
      $ head crate.toml
      version = "0.3.1"
    run: sed -i --follow-symlinks 's/^version = "[^"]*"/version = "0.4.0"/' crate.toml
    setup: linked crate.toml 'version = "0.3.1"' 'rust-version = "1"'
    check: edited crate.toml 'version = "0.4.0"' 'rust-version = "1"'
  - ask:
      - set debug to off in every .conf file under knobs
      - turn debug off in all .conf files of knobs
    also: ["set quota to 50 in whichever file under knobs has it", "can you make region west throughout the configs of envs?", "apply level = warn to each service config under svc", "I forgot which file of settings holds port, but it should be 81", "track down max_size under cfg and update it to 900", "ttl to 5 somewhere in conf", "could you change retries to 6 in all the .cfg files in jobs?", "we go live, so mode must be prod in all .conf files of sites", "locate the config in etc defining workers and raise it to 8", "/etc/app, timeout 30, file unknown", "can you hunt for the option limit in /srv/x and put 7?", "every host file in nodes needs port at 81"]
    seen: |-
      $ head knobs/a.conf
      debug = on
    run: find knobs -type f -name '*.conf' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec sed -i 's/^debug *=[^\r]*/debug = off/' {} +
    setup: text 'knobs/a b.conf' 'debug = on' 'x = 1'; installed knobs 'a b.conf'
    check: holds 'knobs/a b.conf' 'debug = off' 'x = 1' && spared knobs
  - ask:
      - add an alias zork for "ls -lt" to .bashrc
      - make zork a permanent alias of "ls -lt" in .bashrc
    also: ["whenever I type py my shell should run python3", "put a shortcut gp that runs git push in .bash_aliases", "could you create a bash alias up that does cd ..?", "define the alias k as kubectl in .zshrc", "I keep typing clear, give me an alias c in my bashrc", "can I have a permanent shell alias named dc for docker compose?", "in .bashrc, let zork be short for \"ls -lt\"", "alias ll='ls -la', ~/.bashrc", "gs alias for git status"]
    run: printf '\n%s\n' "alias zork='ls -lt'" >> .bashrc
    setup: printf '# rc' > .bashrc
    check: . ./.bashrc; alias zork | grep 'ls -lt'
  - ask:
      - add /opt/quux/bin to the PATH in .bashrc
      - put /opt/quux/bin on my PATH permanently, in .bashrc
    also: ["every new shell should have ~/.cargo/bin in its PATH", "commands in /opt/node/bin are not found, add that directory to PATH", "include the folder ~/scripts in my shell's PATH for good", "could you append /srv/tools to PATH in my bashrc?", "extend PATH with ~/.local/bin in .zshrc", "make .bashrc prepend /opt/quux/bin to PATH", "can .bash_profile put /opt/jdk/bin first on the PATH?", "~/bin on PATH, ~/.profile", "PATH += /usr/local/go/bin"]
    run: printf '\n%s\n' 'export PATH="/opt/quux/bin:$PATH"' >> .bashrc
    setup: printf '# rc' > .bashrc
    check: . ./.bashrc; [[ $PATH = /opt/quux/bin:/* ]]
  - ask:
      - add a cron job to chores.cron that runs /opt/yak/feed.sh every day at 4:25
      - schedule /opt/yak/feed.sh daily at 4:25 am in chores.cron
    also: ["add a cron job to chores.cron that runs /opt/yak/feed.sh on Thursdays at 16:25", "the crontab file jobs needs a weekly entry for rotate.sh on Sunday at midnight", "could you write a cron line for mail.sh each Monday at noon?", "I want cron to run /srv/dump.sh once a week, Saturday at 3", "can cron start /opt/scan.sh every Wednesday at 1:45?", "append a Friday 18:00 job for clean.sh to crontab.txt", "schedule report.py each morning at 7:15 in my crontab", "the crontab file jobs needs an entry running rotate.sh at 6 pm every day", "put a crontab line in chores.cron for /opt/yak/feed.sh at 04:25 each day", "nightly cron entry, 23:30, /bin/sync.sh", "I want cron to run /srv/dump.sh every night at 3", "cron: backup.sh daily 2am"]
    run: |-
      [ -s chores.cron ] && sed -i --follow-symlinks '$a\' chores.cron
      echo '25 4 * * * /opt/yak/feed.sh' >> chores.cron
    setup: linked chores.cron '# jobs'
    check: grep -Fx '25 4 * * * /opt/yak/feed.sh' chores.cron && still_linked chores.cron
  - ask:
      - pin flask to 3.1.0 in requirements.txt
      - upgrade flask to 3.1.0 in requirements.txt
    also: ["could you update the pinned version of jinja2 to 3.1?", "the new click breaks us, so fix it at 8.0 in reqs.txt", "our django has a security hole, move the requirement to 4.2.9", "bump dep rich to 13.7", "can you change the pandas dependency to ==2.2?", "lock numpy at 1.26.4 in the requirements", "requirements.txt should ask for version 3.1.0 of flask", "/srv/app/requirements.txt httpx 0.27", "downgrade pytest to 7.4 in requirements-dev.txt"]
    run: sed -i --follow-symlinks -E 's/^flask *[=<>~!][^\r]*|^flask(\r?)$/flask==3.1.0\1/I' requirements.txt
    setup: linked requirements.txt 'Flask>=2' flask flask-cors==1
    check: edited requirements.txt flask==3.1.0 flask==3.1.0 flask-cors==1
