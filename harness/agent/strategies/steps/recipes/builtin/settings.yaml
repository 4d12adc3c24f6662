version: 1
recipes:
  - ask:
      - set WORKERS to 8 in relay.env
      - change the WORKERS setting in relay.env to 8
    also: ["set VERBOSE to false in .env", "point API_HOST in .env at https://b.test/v2", "emails should go out, enable SEND_MAIL in my env file", "could you update the key LEVEL of log.env to 3?", "we need longer waits, so TIMEOUT in c.env should be 90", "can you switch the variable SSL in .env to true?", "/srv/app/.env DB_URL postgres://db/x", "POOL in prod.env is too low, make it 20", "dotenv CACHE=0", "turn off TRACING in the .env file", "bump MAX_CONN to 50 in db.properties", "the server moved, so CDN in .env must be https://s.test/img", "Replaces the value of a variable in an environment file.", "overwrite the existing REGION entry of stage.env with eu", "modify KEY=value in the dotenv file", "Edit the env file so that the given variable has the new value, leaving all other lines unchanged."]
    seen: |-
      $ head relay.env
      WORKERS=2
    run: sed -i --follow-symlinks 's|^WORKERS=[^\r]*|WORKERS=8|' relay.env
    python: |-
      import re
      text = open("relay.env", newline="").read()
      text = re.sub(r"(?m)^WORKERS=[^\r\n]*", "WORKERS=8", text)
      open("relay.env", "w", newline="").write(text)
    setup: linked relay.env WORKERS=2 MAX_WORKERS=3
    check: edited relay.env WORKERS=8 MAX_WORKERS=3
  - ask:
      - set heat to 220 in oven.conf
      - heat in oven.conf should be 220 now
    also: ["change heat from 180 to 200 in oven.conf", "turn fan on in oven.conf", "could you update the port setting of web.conf to 81?", "gzip is off in web.conf and I want it enabled", "can you configure level as 2 in log.cfg?", "too noisy, so disable verbose in net.conf", "raise max_size to 900 in up.cfg", "net.conf still has retries at 2, I want 6", "volume in amp.conf is too high, make it 3", "/etc/a.conf timeout 30", "change the option workers in srv.conf to 12", "switch off tracing in up.cfg", "Replaces the value of an option in a configuration file.", "modify the existing parameter backlog of q.conf to 64", "adjust the config so that delay equals 5", "Edit the configuration file so that the named setting has the new value."]
    seen: |-
      $ head oven.conf
      heat = 180
    run: sed -i --follow-symlinks 's/^heat *=[^\r]*/heat = 220/' oven.conf
    python: |-
      import re
      text = open("oven.conf", newline="").read()
      text = re.sub(r"(?m)^heat *=[^\r\n]*", "heat = 220", text)
      open("oven.conf", "w", newline="").write(text)
    setup: linked oven.conf 'heat = 180' 'heater = on'
    check: edited oven.conf 'heat = 220' 'heater = on'
  - ask:
      - what is WORKERS set to in relay.env?
      - get the value of WORKERS from relay.env
    also: ["I forgot which POOL prod.env uses, tell me", "look up DB_NAME in db.env", "could you print what MEM equals in vm.env?", "read the variable THREADS from run.env", "TTL in app.env?", "how many WORKERS does relay.env configure", "which value does LEVEL have in log.env?", "read the WORKERS setting in relay.env", "Prints the value of a variable in an environment file.", "extract REGION from the dotenv file, value only", "display what comes after API_URL= in .env", "Output the value assigned to the given key in the env file."]
    seen: |-
      $ head relay.env
      WORKERS=2
    run: sed -n 's/^WORKERS=//p' relay.env
    python: |-
      import os
      for line in open("relay.env").read().splitlines():
          if line.startswith("WORKERS="):
              print(line.split("=", 1)[1])
    setup: text relay.env MAX_WORKERS=3 WORKERS=2 A=1
    check: prints 2
  - ask:
      - uncomment lamp in oven.conf
      - lamp is commented out in oven.conf, activate it
    also: ["uncomment the CACHE line in relay.env", "can you drop the comment sign from level in log.cfg?", "I need proxy again, remove the # before it in net.conf", "take the hash off workers in srv.conf", "could you restore the disabled port line of web.conf?", "re-enable the commented max_size option in up.cfg", "volume is commented out in amp.conf, bring it back", "/etc/a.conf un-comment ttl", "re-enable the commented DB_URL in db.env", "activate # limit, app.cfg", "take the hash off THREADS in run.env", "enable the commented-out CACHE setting in relay.env", "Removes the comment marker from a setting.", "the option is ignored because a hash precedes it, fix that", "strip the leading # from the listen directive", "Activate the commented-out line in the configuration file without changing its value."]
    seen: |-
      $ head oven.conf
      # lamp = on
    run: sed -i --follow-symlinks 's/^# *lamp\b/lamp/' oven.conf
    python: |-
      import re
      text = open("oven.conf", newline="").read()
      text = re.sub(r"(?m)^# *lamp\b", "lamp", text)
      open("oven.conf", "w", newline="").write(text)
    setup: linked oven.conf '# lamp = on' '# lamps = 2'
    check: edited oven.conf 'lamp = on' '# lamps = 2'
  - ask:
      - comment out fan in oven.conf
      - |-
        put a # before the fan line of oven.conf
    also: ["comment out the SPOOL line in relay.env", "I may need proxy later, so only comment it in net.conf", "could you deactivate the port option of web.conf with a hash?", "disable the max_size line in up.cfg by commenting it", "volume in amp.conf causes trouble, turn it into a comment", "can you comment the level setting in log.cfg?", "switch off the SPOOL line of relay.env but keep it there", "#TTL in app.env", "can you comment the MEM entry in vm.env?", "# limit in app.cfg", "disable the fan line in oven.conf without deleting it", "disable the DB_URL line in db.env by commenting it", "Turns a setting into a comment.", "prefix the listen directive with a hash sign", "temporarily neutralise the gzip line with #", "Disable the given option by placing a comment character at the start of its line."]
    run: sed -i --follow-symlinks 's/^fan\b/# &/' oven.conf
    python: |-
      import re
      text = open("oven.conf", newline="").read()
      text = re.sub(r"(?m)^fan\b", "# fan", text)
      open("oven.conf", "w", newline="").write(text)
    setup: linked oven.conf 'fan = on' 'fans = 2'
    check: edited oven.conf '# fan = on' 'fans = 2'
  - ask:
      - remove the fan setting from oven.conf
      - get rid of the fan option in oven.conf
    also: ["we have no proxy any more, so take that entry out of net.conf", "could you erase the parameter port from web.conf?", "drop the option max_size in up.cfg", "/etc/a.conf without ttl", "unset limit, app.cfg", "delete the workers key from srv.conf", "volume is deprecated, get rid of it in amp.conf", "can you strip the variable TOKEN out of x.env?", "drop the fan entry of oven.conf", "Deletes a key from a configuration file.", "the server warns about the obsolete option legacy, purge it", "discard the OLD_KEY assignment in .env", "Remove the line that defines the given setting and keep all other settings."]
    run: sed -i --follow-symlinks '/^fan\b/d' oven.conf
    python: |-
      import re
      text = open("oven.conf", newline="").read()
      text = re.sub(r"(?m)^fan\b.*\n?", "", text)
      open("oven.conf", "w", newline="").write(text)
    setup: linked oven.conf 'fan = on' 'fans = 2'
    check: edited oven.conf 'fans = 2'
  - ask:
      - set retries to 9 in the [down] section of sync.ini
      - in sync.ini change retries under down to 9
    also: ["change the smtp port to 587 in mail.ini", "both sections of s.ini have limit, only the one in [out] should be 7", "could you update ttl within section dns of c.ini to 60?", "can you make tries 1 just for [test] in q.ini?", "web timeout 30, app.ini", "change level under [log] in p.ini to 2, not in other sections", "bump size in the cache block of t.cfg to 64", "/srv/a.ini [db] pool 5", "we moved, so the server address in l.ini must be node2", "[prod] in l.ini needs workers at 12", "the database port in s.ini is wrong, it should be 5433", "/srv/a.ini db host to pg1", "Changes the value of a key within one section of an INI file.", "modify host below the [replica] heading only", "the same key is in two sections, adjust just the one of [b]", "Edit the INI file so that the key in the named section has the new value."]
    seen: |-
      $ head sync.ini
      [up]
      retries = 1
      [down]
      retries = 2
    run: sed -i --follow-symlinks '/^\[down\]/,/^\[/s/^retries *=[^\r]*/retries = 9/' sync.ini
    python: |-
      import re
      text = open("sync.ini", newline="").read()
      text = re.sub(r"(?m)(^\[down\].*\n(?:(?!\[).*\n)*?)retries *=[^\r\n]*", r"\1retries = 9", text)
      open("sync.ini", "w", newline="").write(text)
    setup: linked sync.ini [up] 'retries = 1' [down] 'retries = 2' [side] 'retries = 3'
    check: edited sync.ini [up] 'retries = 1' [down] 'retries = 9' [side] 'retries = 3'
  - ask:
      - add tls = yes to the smtp section of mail.ini
      - put a new key tls with value yes under [smtp] in mail.ini
    also: ["l.ini is missing user = bo below the [prod] header", "could you add an option ttl = 60 within section dns of c.ini?", "[web] plus gzip = on, app.ini", "[out] in s.ini has no limit yet, add limit = 7", "put size = 64 into the cache block of t.cfg", "can you give [test] in q.ini the new entry mock = yes?", "insert level = 2 under [log] in p.ini", "/srv/a.ini [db] new key pool = 5", "[smtp] in mail.ini also needs tls = yes", "Inserts a new key into an existing section of an INI file.", "extend the [ui] section with theme = dark", "one more option beneath the [db] heading, ssl = on", "Add the given key and value to the named section, leaving the other sections unchanged."]
    run: sed -i --follow-symlinks -E '/^\[smtp\]/s/\r?$/&\ntls = yes&/' mail.ini
    python: |-
      import re
      text = open("mail.ini", newline="").read()
      text = re.sub(r"(?m)^\[smtp\](\r?)$", r"[smtp]\1\ntls = yes\1", text)
      open("mail.ini", "w", newline="").write(text)
    setup: linked mail.ini [smtp] 'port = 25' [imap]
    check: edited mail.ini [smtp] 'tls = yes' 'port = 25' [imap]
  - ask:
      - set replicas to 4 in chart.yaml
      - change the replicas value in chart.yaml to 4
    also: ["change tier to paid in stack.yml", "can you edit the YAML q.yml so limit is 10?", "we need more room, so memory in vm.yml should be 512", "could you update the indented count field of c.yaml to 2?", "retries in ci.yaml is too low, make it 5", "scale instances up to 6 in deploy.yml", "set the top-level key mode in p.yml to fast", "switch region to west in deploy.yaml", "/srv/a.yml env: prod", "we go live, so stage in ci.yaml should be release", "name to shop, app.yaml", "replicas in chart.yaml should be 4 now", "Replaces the value of a key in a YAML file.", "modify the yaml so that debug is false", "adjust timeout in the manifest m.yaml to 45", "Edit the YAML document so that the given key has the new value, keeping its indentation."]
    seen: |-
      $ head chart.yaml
      app:
        replicas: 1
    run: sed -i --follow-symlinks -E 's/^( *replicas:)[^\r]*/\1 4/' chart.yaml
    python: |-
      import re
      text = open("chart.yaml", newline="").read()
      text = re.sub(r"(?m)^( *replicas:)[^\r\n]*", r"\1 4", text)
      open("chart.yaml", "w", newline="").write(text)
    setup: |-
      linked chart.yaml app: '  replicas: 1' '  max_replicas: 9'
    check: |-
      edited chart.yaml app: '  replicas: 4' '  max_replicas: 9'
  - ask:
      - set the cache size to 256 in stack.yml
      - raise size under cache in stack.yml to 256
    also: ["two blocks of s.yml have limit, only the one below queue should be 7", "can you make the child key tries of client 1 in q.yaml?", "the database pool in ci.yaml is too small, make it 20", "could you update ttl inside the dns block of c.yml to 60?", "bump the server workers in deploy.yaml to 8, not the other workers", "change level nested under logging in p.yml to 2", "web > timeout 30, app.yaml", "/srv/a.yml db.port 5433", "stack.yml: cache.size should be 256", "Changes a nested key in one block of a YAML file.", "modify the port beneath redis only, in the yaml", "the parent is worker, its child threads must become 3", "Edit the YAML document so that the key inside the named mapping has the new value."]
    seen: |-
      $ head stack.yml
      cache:
        size: 64
    run: |-
      sed -i --follow-symlinks '/^cache:/,/^\w/s/ size:[^\r]*/ size: 256/' stack.yml
    python: |-
      import re
      text = open("stack.yml", newline="").read()
      text = re.sub(r"(?m)(^cache:.*\n(?:(?!\w).*\n)*? +)size:[^\r\n]*", r"\1size: 256", text)
      open("stack.yml", "w", newline="").write(text)
    setup: |-
      linked stack.yml cache: '  size: 64' disk: '  size: 1'
    check: |-
      edited stack.yml cache: '  size: 256' disk: '  size: 1'
  - ask:
      - bump the version in crate.toml to 0.4.0
      - set version to 0.4.0 in crate.toml
    also: ["can you mark tool.toml as version 4.0.0?", "we ship today, so the version of app.toml must be 1.0.0", "lib.toml still has the old version, make it 5.1.0", "update pyproject.toml to release number 0.9.0", "crate.toml should say version 0.4.0 now", "could you raise the version field in pkg.toml to 0.2.7?", "set the package version in proj.toml to 3.2.1", "/srv/p/pyproject.toml version 2.0.0", "Cargo.toml to 1.1.0", "Replaces a quoted value in a TOML file.", "change the name string in site.toml to blog", "modify edition in Cargo.toml to 2021", "Edit the TOML file so that the version field holds the given string."]
    seen: |-
      $ head crate.toml
      version = "0.3.1"
    run: sed -i --follow-symlinks 's/^version = "[^"]*"/version = "0.4.0"/' crate.toml
    python: |-
      import re
      text = open("crate.toml", newline="").read()
      text = re.sub(r'(?m)^version = "[^"]*"', 'version = "0.4.0"', text)
      open("crate.toml", "w", newline="").write(text)
    setup: linked crate.toml 'version = "0.3.1"' 'rust-version = "1"'
    check: edited crate.toml 'version = "0.4.0"' 'rust-version = "1"'
  - ask:
      - set debug to off in every .conf file under knobs
      - turn debug off in all .conf files of knobs
    also: ["set quota to 50 in whichever file under knobs has it", "can you make region west throughout the configs of envs?", "apply level = warn to each service config under svc", "I forgot which file of settings holds port, but it should be 81", "track down max_size under cfg and update it to 900", "ttl to 5 somewhere in conf", "could you change retries to 6 in all the .cfg files in jobs?", "we go live, so mode must be prod in all .conf files of sites", "locate the config in etc defining workers and raise it to 8", "/etc/app, timeout 30, file unknown", "can you hunt for the option limit in /srv/x and put 7?", "every host file in nodes needs port at 81", "Changes a setting in all configuration files of a directory tree.", "bulk edit the option timeout across the conf directory, recursively", "modify ssl in each config below etc, subfolders too", "Set the given option to the new value in every configuration file under the directory."]
    seen: |-
      $ head knobs/a.conf
      debug = on
    run: find knobs -type f -name '*.conf' ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -exec sed -i 's/^debug *=[^\r]*/debug = off/' {} +
    python: |-
      import pathlib, re
      for path in pathlib.Path("knobs").rglob("*.conf"):
          if not {".git", ".venv", "node_modules"} & set(path.parts):
              text = open(path, newline="").read()
              open(path, "w", newline="").write(re.sub(r"(?m)^debug *=[^\r\n]*", "debug = off", text))
    setup: text 'knobs/a b.conf' 'debug = on' 'x = 1'; installed knobs 'a b.conf'
    check: holds 'knobs/a b.conf' 'debug = off' 'x = 1' && spared knobs
  - ask:
      - add an alias zork for "ls -lt" to .bashrc
      - make zork a permanent alias of "ls -lt" in .bashrc
    also: ["whenever I type py my shell should run python3", "put a shortcut gp that runs git push in .bash_aliases", "could you create a bash alias up that does cd ..?", "define the alias k as kubectl in .zshrc", "I keep typing clear, give me an alias c in my bashrc", "can I have a permanent shell alias named dc for docker compose?", "in .bashrc, let zork be short for \"ls -lt\"", "alias ll='ls -la', ~/.bashrc", "gs alias for git status", "Appends an alias definition to a shell start-up file.", "my abbreviation is gone after each logout, make it persistent", "save a shorthand h for history in the rc file", "Define a shell alias with the given name so that it exists in every new session."]
    run: printf '\n%s\n' "alias zork='ls -lt'" >> .bashrc
    python: |-
      import os
      open(".bashrc", "a").write("\nalias zork='ls -lt'\n")
    setup: printf '# rc' > .bashrc
    check: . ./.bashrc; alias zork | grep 'ls -lt'
  - ask:
      - add /opt/quux/bin to the PATH in .bashrc
      - put /opt/quux/bin on my PATH permanently, in .bashrc
    also: ["every new shell should have ~/.cargo/bin in its PATH", "commands in /opt/node/bin are not found, add that directory to PATH", "include the folder ~/scripts in my shell's PATH for good", "could you append /srv/tools to PATH in my bashrc?", "extend PATH with ~/.local/bin in .zshrc", "make .bashrc prepend /opt/quux/bin to PATH", "can .bash_profile put /opt/jdk/bin first on the PATH?", "~/bin on PATH, ~/.profile", "PATH += /usr/local/go/bin", "Adds a directory to the command search path in a start-up file.", "persist /opt/go/bin in the search path", "the shell should also look for executables in ~/tools", "Modify the shell's start-up file so that the given directory is part of PATH in future sessions."]
    run: printf '\n%s\n' 'export PATH="/opt/quux/bin:$PATH"' >> .bashrc
    python: |-
      import os
      open(".bashrc", "a").write('\nexport PATH="/opt/quux/bin:$PATH"\n')
    setup: printf '# rc' > .bashrc
    check: . ./.bashrc; [[ $PATH = /opt/quux/bin:/* ]]
  - ask:
      - add a cron job to chores.cron that runs /opt/yak/feed.sh every day at 4:25
      - schedule /opt/yak/feed.sh daily at 4:25 am in chores.cron
    also: ["schedule report.py each morning at 7:15 in my crontab", "the crontab file jobs needs an entry running rotate.sh at 6 pm every day", "put a crontab line in chores.cron for /opt/yak/feed.sh at 04:25 each day", "nightly cron entry, 23:30, /bin/sync.sh", "I want cron to run /srv/dump.sh every night at 3", "cron: backup.sh daily 2am", "Appends a daily job to a crontab file.", "I keep forgetting the backup, automate it for midnight each day", "scheduled task once a day at noon", "Add a cron entry that executes the given script every day at the stated time."]
    run: |-
      [ -s chores.cron ] && sed -i --follow-symlinks '$a\' chores.cron
      echo '25 4 * * * /opt/yak/feed.sh' >> chores.cron
    python: |-
      import os
      old = open("chores.cron").read() if os.path.exists("chores.cron") else ""
      gap = "\n" if old and not old.endswith("\n") else ""
      open("chores.cron", "a").write(gap + "25 4 * * * /opt/yak/feed.sh\n")
    setup: linked chores.cron '# jobs'
    check: grep -Fx '25 4 * * * /opt/yak/feed.sh' chores.cron && still_linked chores.cron
  - ask:
      - pin flask to 3.1.0 in requirements.txt
      - upgrade flask to 3.1.0 in requirements.txt
    also: ["could you update the pinned version of jinja2 to 3.1?", "the new click breaks us, so fix it at 8.0 in reqs.txt", "our django has a security hole, move the requirement to 4.2.9", "bump dep rich to 13.7", "can you change the pandas dependency to ==2.2?", "lock numpy at 1.26.4 in the requirements", "requirements.txt should ask for version 3.1.0 of flask", "/srv/app/requirements.txt httpx 0.27", "downgrade pytest to 7.4 in requirements-dev.txt", "Sets the exact version of a package in a requirements file.", "freeze the existing requirement requests at 2.31.0", "modify the version specifier of scipy to ==1.11", "Edit the requirements file so that the named dependency is pinned to the given version."]
    run: sed -i --follow-symlinks -E 's/^flask *[=<>~!][^\r]*|^flask(\r?)$/flask==3.1.0\1/I' requirements.txt
    python: |-
      import re
      text = open("requirements.txt", newline="").read()
      text = re.sub(r"(?mi)^flask *([=<>~!][^\r\n]*)?(?=\r?$)", "flask==3.1.0", text)
      open("requirements.txt", "w", newline="").write(text)
    setup: linked requirements.txt 'Flask>=2' flask flask-cors==1
    check: edited requirements.txt flask==3.1.0 flask==3.1.0 flask-cors==1
  - ask:
      - add the variable REGION=north to relay.env
      - put a new setting REGION with the value north in relay.env
    also: ["append DEBUG=1 to .env", "Adds a new variable to an environment file.", "the app complains that SECRET is missing from prod.env, add it as abc", "new key PORT 8080, dotenv", "define TZ=UTC at the end of my env file", ".env has no CACHE_URL yet", "extend app.properties with pool=5", "add the option retries = 3 to net.conf", "insert another entry LOG=warn in run.env", "Append the given key and value to the settings file, keeping the existing entries."]
    run: |-
      cr=$(head -1 relay.env | tr -dc '\r')
      [ -z "$(tail -c1 relay.env)" ] || echo "$cr" >> relay.env
      echo "REGION=north$cr" >> relay.env
    python: |-
      import os
      text = open("relay.env", newline="").read()
      end = "\r\n" if "\r\n" in text else "\n"
      gap = end if text and not text.endswith("\n") else ""
      open("relay.env", "a", newline="").write(gap + "REGION=north" + end)
    setup: linked relay.env A=1 B=2
    check: edited relay.env A=1 B=2 REGION=north
  - ask:
      - set REGION to north in relay.env, adding it if it is missing
      - make sure relay.env has REGION=north, whether or not the key is there
    also: ["upsert PORT=80 in .env", "Updates a variable, or appends it when absent.", "ensure DEBUG=0 is in prod.env exactly once", "I do not know if TZ is already defined, either way it must be UTC", "add or update the key LEVEL", "replace the value if the setting exists, otherwise create it", "idempotently set CACHE=1 in the dotenv", "set POOL=5 without making a duplicate entry", "change MODE, or append it if not present", "Ensure that the file assigns the given value to the key, creating the entry if necessary."]
    run: |-
      if grep -q '^REGION=' relay.env; then
        sed -i --follow-symlinks 's|^REGION=[^\r]*|REGION=north|' relay.env
      else
        cr=$(head -1 relay.env | tr -dc '\r')
        [ -z "$(tail -c1 relay.env)" ] || echo "$cr" >> relay.env
        echo "REGION=north$cr" >> relay.env
      fi
    python: |-
      import re
      text = open("relay.env", newline="").read()
      end = "\r\n" if "\r\n" in text else "\n"
      text, found = re.subn(r"(?m)^REGION=[^\r\n]*", "REGION=north", text)
      if not found:
          text = text.removesuffix(end) + end + "REGION=north" + end
      open("relay.env", "w", newline="").write(text)
    setup: linked relay.env OLD_REGION=1 B=2
    check: edited relay.env OLD_REGION=1 B=2 REGION=north
  - ask:
      - list the variable names in relay.env
      - which keys does relay.env define?
    also: ["keys of .env", "Prints the names of the variables in an environment file.", "show the settings of prod.env without their values", "I must not leak secrets, display only the names in the dotenv", "what variables are set in app.env?", "output the left side of each assignment", "enumerate the properties in db.properties", "which options can be found in run.env, names only?", "env file key list", "List the name of every variable that the file assigns, ignoring comments."]
    run: grep -oP '^\w+(?==)' relay.env
    python: |-
      import re
      for name in re.findall(r"(?m)^(\w+)=", open("relay.env").read()):
          print(name)
    setup: text relay.env '# OLD=1' WORKERS=2 '' URL=a=b
    check: prints WORKERS URL
  - ask:
      - rename the key HOST to SERVER in relay.env
      - in relay.env call the variable HOST SERVER and keep its value
    also: ["DB_PASS becomes DB_PASSWORD in .env", "Renames a variable in a settings file.", "the new release expects API_URL instead of URL, change the key's name", "give the setting TMP in run.env the name TEMP_DIR", "change the name of the option, not its value", "rename the property user to login in db.properties", "dotenv key rename, PORT to HTTP_PORT", "the variable is misspelled as TIMOUT in prod.env, correct its name", "relabel the entry OLD as NEW in the env file", "Rename the given key in the file while preserving the value assigned to it."]
    run: sed -i --follow-symlinks 's/^HOST=/SERVER=/' relay.env
    python: |-
      import re
      text = open("relay.env", newline="").read()
      text = re.sub(r"(?m)^HOST=", "SERVER=", text)
      open("relay.env", "w", newline="").write(text)
    setup: linked relay.env HOST=a DB_HOST=HOST
    check: edited relay.env SERVER=a DB_HOST=HOST
  - ask:
      - make sample.env from relay.env with the values removed
      - copy relay.env to sample.env, leaving every value empty
    also: ["generate .env.example from .env", "Writes a copy of an environment file with blank values.", "I want to commit a template of my dotenv without the secrets", "strip the values from prod.env into blank.env", "keys only, as KEY=, saved to env.dist", "produce a skeleton env file from the real one", "blank out everything after the equals signs, in a new file", "create a shareable env template", "sanitised copy of app.env with no values", "Create an example file that has the same variables as the original but no values."]
    run: sed 's/=[^\r]*/=/' relay.env > sample.env
    python: |-
      import re
      text = open("relay.env", newline="").read()
      open("sample.env", "w", newline="").write(re.sub(r"=[^\r\n]*", "=", text))
    setup: text relay.env '# db' KEY=a=b N=2
    check: lists sample.env '# db' KEY= N= && holds relay.env '# db' KEY=a=b N=2
  - ask:
      - which variables of sample.env are missing from relay.env?
      - list the keys that sample.env has and relay.env lacks
    also: ["keys in .env.example but not in .env", "Prints the variables that one environment file defines and another does not.", "compare the key names of two env files", "the app fails after the update, which new settings does my dotenv lack?", "what have I not yet defined from the template?", "show the variables absent from prod.env compared with dev.env", "check .env against its example for missing keys", "unset entries relative to env.dist", "diff two dotenv files by variable name", "List each key that occurs in the first settings file but not in the second."]
    run: grep -oP '^\w+(?==)' sample.env | grep -vxFf <(cut -d= -f1 relay.env)
    python: |-
      import re
      have = re.findall(r"(?m)^(\w+)=", open("relay.env").read())
      for name in re.findall(r"(?m)^(\w+)=", open("sample.env").read()):
          if name not in have:
              print(name)
    setup: text sample.env A= AB= C=; text relay.env C=1 A=2 D=3
    check: prints AB
  - ask:
      - what is heat in oven.conf?
      - print the value of the option heat from oven.conf
    also: ["which port does web.conf specify?", "I need the configured proxy out of net.conf", "look up max_size in up.cfg", "Prints the value of an option in a configuration file.", "read the timeout setting of srv.conf", "show what level is set to in log.cfg", "get workers from the config, value only", "display the current limit in /etc/a.conf", "how many retries does q.conf allow?", "Output the value that the configuration file assigns to the given parameter."]
    seen: |-
      $ head oven.conf
      heat = 180
    run: sed -n 's/^heat *= *//p' oven.conf
    python: |-
      import re
      print(re.search(r"(?m)^heat *= *(.*)", open("oven.conf").read())[1])
    setup: text oven.conf '# heat = 1' 'heater = on' 'heat = 180' 'fan = on'
    check: prints 180
  - ask:
      - set Port to 2200 in gate_config, where a space separates key and value
      - change the Port directive of gate_config to 2200
    also: ["PermitRootLogin no in sshd_config", "Replaces the argument of a directive in a space-separated configuration file.", "set maxmemory to 256mb in redis.conf", "turn PasswordAuthentication off in the ssh daemon's config", "the file has no equals signs, make Timeout 60", "change the Listen directive to 8080", "update the keyword LogLevel to DEBUG", "sshd should use another port, 2022", "modify the line MaxClients 10 to say 50", "Edit the file so that the given directive is followed by the new value."]
    seen: |-
      $ head gate_config
      Port 22
    run: sed -i --follow-symlinks 's/^Port\s[^\r]*/Port 2200/' gate_config
    python: |-
      import re
      text = open("gate_config", newline="").read()
      text = re.sub(r"(?m)^Port[ \t][^\r\n]*", "Port 2200", text)
      open("gate_config", "w", newline="").write(text)
    setup: linked gate_config 'Port 22' 'Ports 3' 'GatewayPort 1'
    check: edited gate_config 'Port 2200' 'Ports 3' 'GatewayPort 1'
  - ask:
      - show the active settings of oven.conf
      - print oven.conf without comments and blank lines
    also: ["effective config of srv.conf", "Displays the lines of a configuration file that are not comments.", "the config is mostly comments, let me see what is really set", "view only the enabled options in net.cfg", "output the uncommented lines of sshd_config", "hide the # lines and empty lines when showing php.ini", "which directives are in effect in web.conf?", "list the non-comment lines", "read a.conf skipping remarks", "Print every line of the configuration that is neither empty nor a comment, without changing the file."]
    run: grep -vE '^\s*([#;]|$)' oven.conf
    python: |-
      import os
      for line in open("oven.conf").read().splitlines():
          if line.strip() and not line.strip().startswith(("#", ";")):
              print(line)
    setup: |-
      text oven.conf '# a' 'heat = 1' '' '  # b' '; c' 'fan = on'
    check: prints 'heat = 1' 'fan = on'
  - ask:
      - comment out lines 2 to 3 of oven.conf
      - |-
        put a # in front of lines 2 through 3 in oven.conf
    also: ["comment lines 10-20 of run.sh", "Comments out a range of lines.", "disable line 7 of app.py with a hash", "the block from line 4 to line 9 breaks things, turn it into comments", "prefix line numbers 5 to 8 with #", "hash out the first 3 lines of a.cfg", "make line 12 a comment", "deactivate rows 30 through 35 without deleting them", "block comment by line number", "Turn the lines in the given range into comments, leaving the others unchanged."]
    run: sed -i --follow-symlinks '2,3s/^/# /' oven.conf
    python: |-
      import os
      lines = open("oven.conf", newline="").readlines()
      lines = ["# " + line if 2 <= n <= 3 else line for n, line in enumerate(lines, 1)]
      open("oven.conf", "w", newline="").writelines(lines)
    setup: linked oven.conf a b c d
    check: edited oven.conf a '# b' '# c' d
  - ask:
      - uncomment lines 2 to 3 of oven.conf
      - |-
        remove the # from lines 2 through 3 in oven.conf
    also: ["uncomment lines 10-20 of run.sh", "Uncomments a range of lines.", "re-enable line 7 of app.py", "I need the commented block from line 4 to line 9 back", "strip the hash from line numbers 5 to 8", "take the comment signs off the first 3 lines of a.cfg", "line 12 should no longer be a comment", "reactivate rows 30 through 35", "block uncomment by line number", "Remove the leading comment character from the lines in the given range."]
    run: sed -i --follow-symlinks -E '2,3s/^# ?//' oven.conf
    python: |-
      import re
      lines = open("oven.conf", newline="").readlines()
      lines = [re.sub(r"^# ?", "", line) if 2 <= n <= 3 else line for n, line in enumerate(lines, 1)]
      open("oven.conf", "w", newline="").writelines(lines)
    setup: linked oven.conf '# a' '# b' '#c' '# d'
    check: edited oven.conf '# a' b c '# d'
  - ask:
      - comment out every line containing feed.sh in chores.cron
      - |-
        disable the lines that mention feed.sh in chores.cron with a #
    also: ["pause the backup cron job", "Comments out all lines that match a text.", "hash out anything with swap in fstab", "the nightly sync must not run for now, comment its crontab entry", "turn each line mentioning debug into a comment", "put # before the lines that contain example.test in hosts", "suspend the scheduled job for mail.sh but keep it in the file", "comment all matching lines in run.sh", "deactivate the nvm lines of .bashrc", "Comment out each line in which the given text occurs, unless it is already a comment."]
    run: sed -i --follow-symlinks '/feed\.sh/s/^[^#]/# &/' chores.cron
    python: |-
      import os
      lines = open("chores.cron", newline="").readlines()
      lines = ["# " + line if "feed.sh" in line and not line.startswith("#") else line for line in lines]
      open("chores.cron", "w", newline="").writelines(lines)
    setup: linked chores.cron '1 * * * * feed.sh' '# feed.sh' '2 * * * * nap.sh'
    check: edited chores.cron '# 1 * * * * feed.sh' '# feed.sh' '2 * * * * nap.sh'
  - ask:
      - what is retries in the [down] section of sync.ini?
      - print the value of retries under down in sync.ini
    also: ["db host, app.ini", "Prints the value of a key within one section of an INI file.", "which port does the [smtp] block of mail.ini use?", "read user from section prod of l.ini", "two sections have limit, I want the one below [out]", "look up ttl beneath the [dns] heading", "show the cache section's size in t.cfg", "get an ini value by section and key", "display what [log] level is in p.ini", "Output the value of the given key in the named section of the INI file."]
    seen: |-
      $ head sync.ini
      [up]
      retries = 1
      [down]
      retries = 2
    run: sed -n '/^\[down\]/,/^\[/s/^retries *= *//p' sync.ini
    python: |-
      import configparser
      config = configparser.ConfigParser(interpolation=None)
      config.read("sync.ini")
      print(config["down"]["retries"])
    setup: text sync.ini [up] 'retries = 1' [down] 'retries = 2' [side] 'retries = 3'
    check: prints 2
  - ask:
      - list the sections of sync.ini
      - which sections does sync.ini have?
    also: ["section names, app.ini", "Prints the section headers of an INI file.", "show the headings in square brackets of setup.cfg", "which profiles are defined in the credentials ini?", "I need an outline of this long ini, just its blocks", "display the table names in site.toml", "output every [group] of my.cnf without the brackets", "enumerate the stanzas of l.ini", "what parts is php.ini divided into?", "List the name of each section in the configuration file, one per line."]
    run: grep -oP '^\[\K[^]]+' sync.ini
    python: |-
      import re
      for name in re.findall(r"(?m)^\[([^]]+)", open("sync.ini").read()):
          print(name)
    setup: text sync.ini [up] 'a = [1]' '[down low]' 'a = 2'
    check: prints up 'down low'
  - ask:
      - delete the [down] section from sync.ini
      - remove the section down and all its keys from sync.ini
    also: ["drop [legacy] from app.ini", "Deletes a whole section of an INI file.", "we no longer have staging, take its block out of l.ini", "erase the [test] heading with everything under it", "get rid of the entire cache section in t.cfg", "remove the profile old from the ini", "strip the [dev] table from site.toml", "cut the stanza smtp out of mail.ini", "discard a section including its options", "Remove the named section and its entries, leaving the other sections intact."]
    run: sed -i --follow-symlinks '/^\[down\]/,/^\[/{/^\[down\]/d;/^\[/!d}' sync.ini
    python: |-
      import re
      text = open("sync.ini", newline="").read()
      text = re.sub(r"(?ms)^\[down\].*?(?=^\[|\Z)", "", text)
      open("sync.ini", "w", newline="").write(text)
    setup: linked sync.ini [up] 'a = 1' [down] 'a = 2' 'b = 2' [side] 'a = 3'
    check: edited sync.ini [up] 'a = 1' [side] 'a = 3'
  - ask:
      - add a section [proxy] with port = 3128 to sync.ini
      - append a new section proxy to sync.ini, holding port = 3128
    also: ["new [cache] block in app.ini with size = 64", "Appends a new section to an INI file.", "l.ini has no [test] section yet, create it with mock = yes", "start another heading [log] at the end of t.cfg", "we got a second server, give it its own section in hosts.ini", "add a profile named work to the ini", "create the table [tool] in site.toml with one key", "extend my.cnf by a [client] group", "define an additional stanza with its options", "Add a section of the given name, containing the stated key, at the end of the file."]
    run: |-
      cr=$(head -1 sync.ini | tr -dc '\r')
      [ -z "$(tail -c1 sync.ini)" ] || echo "$cr" >> sync.ini
      sed "s/$/$cr/" >> sync.ini <<'EOF'

      [proxy]
      port = 3128
      EOF
    python: |-
      import os
      text = open("sync.ini", newline="").read()
      end = "\r\n" if "\r\n" in text else "\n"
      gap = "" if text.endswith("\n") else "\n"
      open("sync.ini", "a", newline=end).write(gap + "\n[proxy]\nport = 3128\n")
    setup: linked sync.ini [up] 'a = 1'
    check: edited sync.ini [up] 'a = 1' '' [proxy] 'port = 3128'
  - ask:
      - what is replicas in chart.yaml?
      - print the value of replicas from chart.yaml
    also: ["image in deploy.yml?", "Prints the value of a key in a YAML file.", "which port does app.yaml configure?", "read the name field of the manifest m.yml", "I forgot what region stack.yml uses, look it up", "get timeout from the yaml, value only", "show what tier is set to in c.yaml", "display the version entry of Chart.yaml", "extract one scalar from config.yml", "Output the value that the YAML document gives to the named key."]
    seen: |-
      $ head chart.yaml
      app:
        replicas: 3
    run: |-
      sed -n 's/^ *replicas: *//p' chart.yaml
    python: |-
      import re
      for value in re.findall(r"(?m)^ *replicas: *(.*)", open("chart.yaml").read()):
          print(value)
    setup: |-
      text chart.yaml app: '  max_replicas: 9' '  replicas: 3'
    check: prints 3
  - ask:
      - |-
        add ttl: 60 under cache in stack.yml
      - give the cache block of stack.yml a new key ttl with the value 60
    also: ["new nested key debug: true below app, c.yaml", "Inserts a key into a mapping of a YAML file.", "the db block in ci.yml lacks pool, add it as 5", "put timeout: 30 inside server in the yaml", "extend logging in p.yml with level: warn", "add a child entry beneath web, indented", "insert the field region under spec", "add an item - curl under packages in setup.yml", "one more option within the redis mapping", "Add the given key and value to the named mapping of the YAML document."]
    seen: |-
      $ head stack.yml
      cache:
        size: 64
    run: |-
      sed -i --follow-symlinks -E '/^cache:/s/\r?$/&\n  ttl: 60&/' stack.yml
    python: |-
      import re
      text = open("stack.yml", newline="").read()
      text = re.sub(r"(?m)^cache:(\r?)$", r"cache:\1\n  ttl: 60\1", text)
      open("stack.yml", "w", newline="").write(text)
    setup: |-
      linked stack.yml cache: '  size: 64' disk: '  size: 1'
    check: |-
      edited stack.yml cache: '  ttl: 60' '  size: 64' disk: '  size: 1'
  - ask:
      - what is the version under [package] in crate.toml?
      - print the package version from crate.toml
    also: ["project version in pyproject.toml", "Prints the value of a key in a TOML file.", "which name does Cargo.toml give the package?", "read the title out of site.toml, without quotes", "I am tagging a release, what number does the toml have?", "get requires-python from the project table", "show the edition field of lib.toml", "display server.port in conf.toml", "extract one toml value", "Output the value of the given key in the named table of the TOML file."]
    seen: |-
      $ head crate.toml
      [package]
      version = "0.3.1"
    run: sed -n '/^\[package\]/,/^\[/s/^version *= *//p' crate.toml | tr -d '"'
    python: |-
      import tomllib
      print(tomllib.load(open("crate.toml", "rb"))["package"]["version"])
    setup: text crate.toml [package] 'rust-version = "1"' 'version = "0.3.1"' [dep] 'version = "9"'
    check: prints 0.3.1
  - ask:
      - map yak.test to 10.4.0.9 in the file hosts
      - add a hosts entry for yak.test with the address 10.4.0.9
    also: ["point db.local at 10.0.0.5 in /etc/hosts", "Adds a host name and its IP address to a hosts file.", "dev.test should resolve to 127.0.0.1", "there is no DNS for the new server, register it in the hosts file", "append 192.168.1.20 nas to hosts", "make the name cache resolve locally to 10.1.1.1", "new static host mapping", "block ads.test by sending it to 0.0.0.0 in hosts", "give the IP 10.2.0.3 the hostname build", "Add a line to the hosts file that associates the given name with the address."]
    run: |-
      [ -z "$(tail -c1 hosts)" ] || echo >> hosts
      echo '10.4.0.9 yak.test' >> hosts
    python: |-
      import os
      text = open("hosts").read()
      gap = "\n" if text and not text.endswith("\n") else ""
      open("hosts", "a").write(gap + "10.4.0.9 yak.test\n")
    setup: printf '127.0.0.1 localhost' > hosts
    check: lists hosts '127.0.0.1 localhost' '10.4.0.9 yak.test'
  - ask:
      - which address does the file hosts give for yak.test?
      - look up the IP of yak.test in hosts
    also: ["ip of db.local in /etc/hosts", "Prints the address that a hosts file maps a name to.", "where does nas point according to the hosts file?", "I reach the wrong server, check what hosts says for api.test", "show the hosts entry's address for localhost", "find the static IP mapped to build", "get the address belonging to a hostname in hosts", "display what cache resolves to in the hosts table", "read the mapping for dev.test", "Output the IP address that the hosts file associates with the given name."]
    run: grep -v '^#' hosts | grep -P '\syak\.test(\s|$)' | awk '{print $1}'
    python: |-
      import os
      for line in open("hosts"):
          fields = line.split("#")[0].split()
          if "yak.test" in fields[1:]:
              print(fields[0])
    setup: text hosts '# 10.0.0.1 yak.test' '10.0.0.2 old.yak.test' '10.4.0.9 yak yak.test' '::1 localhost'
    check: prints 10.4.0.9
  - ask:
      - remove flask from requirements.txt
      - drop the dependency flask from requirements.txt
    also: ["delete the requirement six", "Removes a package from a requirements file.", "we no longer use pandas, take it out of the requirements", "erase the pytest line of requirements-dev.txt but keep pytest-cov", "get rid of the dep nose in reqs.txt", "requirements.txt without numpy", "strike the library mock from the dependencies", "unlist httpx, whatever its pinned version", "the project should stop requiring click", "Remove the named package from the requirements file and keep all other dependencies."]
    run: sed -i --follow-symlinks -E '/^flask\s*([=<>~!;[]|$)/Id' requirements.txt
    python: |-
      import re
      lines = open("requirements.txt", newline="").readlines()
      lines = [line for line in lines if not re.match(r"(?i)flask\s*([=<>~!;\[]|$)", line)]
      open("requirements.txt", "w", newline="").writelines(lines)
    setup: linked requirements.txt 'Flask>=2' flask flask-cors==1 rich
    check: edited requirements.txt flask-cors==1 rich
  - ask:
      - list the package names in requirements.txt, without versions
      - which packages does requirements.txt ask for?
    also: ["dependency names only, reqs.txt", "Prints the names of the packages in a requirements file.", "show the libraries this project requires", "strip the version pins and display the requirements", "for a licence check I need the bare names of our Python dependencies", "what does requirements-dev.txt depend on?", "output the required modules with no == part", "enumerate the deps in the requirements", "names of the pinned packages", "List each package named in the requirements file, omitting version specifiers and comments."]
    run: grep -oP '^\w[\w.-]*' requirements.txt
    python: |-
      import re
      for name in re.findall(r"(?m)^\w[\w.-]*", open("requirements.txt").read()):
          print(name)
    setup: text requirements.txt '# web' 'flask>=2' '-r more.txt' flask-cors==1 rich
    check: prints flask flask-cors rich
  - ask:
      - export YAK_HOME=/opt/yak permanently in .bashrc
      - make .bashrc set the environment variable YAK_HOME to /opt/yak
    also: ["EDITOR=vim in ~/.bashrc", "Appends an exported variable to a shell start-up file.", "JAVA_HOME is lost in each new terminal, make it persistent", "set the env var LANG for all future sessions", "add an export of GOPATH to .profile", "every shell should have DEBUG=1 in its environment", "define PAGER as less in my .zshrc", "persist an environment variable for my user", "put export TZ=UTC in the bash profile", "Configure the shell so that the given variable is exported in every new session."]
    run: printf '\n%s\n' 'export YAK_HOME="/opt/yak"' >> .bashrc
    python: |-
      import os
      open(".bashrc", "a").write('\nexport YAK_HOME="/opt/yak"\n')
    setup: printf '# rc' > .bashrc
    check: . ./.bashrc; [ "$(printenv YAK_HOME)" = /opt/yak ]
  - ask:
      - list the aliases defined in .bashrc
      - which aliases does .bashrc have?
    also: ["show my aliases", "Prints the alias definitions in a shell start-up file.", "what shortcuts are in .bash_aliases?", "I forgot my shell abbreviations, display them", "output the alias lines of ~/.zshrc", "view all bash aliases with their commands", "enumerate the aliases in my rc file", "what shorthand commands have I set up?", "alias list", "List every alias that the start-up file defines."]
    run: grep -E '^\s*alias ' .bashrc
    python: |-
      import os
      for line in open(".bashrc").read().splitlines():
          if line.strip().startswith("alias "):
              print(line)
    setup: text .bashrc '# alias a=b' 'alias zork=ls' 'export A=1'
    check: prints 'alias zork=ls'
  - ask:
      - remove the alias zork from .bashrc
      - delete the zork alias in .bashrc for good
    also: ["unalias ll permanently", "Deletes an alias definition from a shell start-up file.", "the rm alias annoys me, take it out of my bashrc", "drop the shortcut gp from .bash_aliases", "get rid of alias k in ~/.zshrc", "erase one alias and keep the others", "I no longer want the abbreviation dc in my shell", "undefine the alias py in the rc file", ".bashrc without the gs alias", "Remove the definition of the named alias from the start-up file."]
    run: sed -i --follow-symlinks '/^alias zork=/d' .bashrc
    python: |-
      import os
      lines = open(".bashrc", newline="").readlines()
      lines = [line for line in lines if not line.startswith("alias zork=")]
      open(".bashrc", "w", newline="").writelines(lines)
    setup: linked .bashrc 'alias zork=ls' 'alias zorks=zork'
    check: edited .bashrc 'alias zorks=zork'
  - ask:
      - add a shell function nest to .bashrc that makes a folder and enters it
      - define a function nest in .bashrc that runs mkdir and then cd on its argument
    also: ["bash function mkcd in ~/.bashrc", "Appends a function to a shell start-up file.", "an alias cannot take arguments, so give me a permanent shell function", "put a helper function bak in my bashrc that copies its argument", "every new shell should know a function greet", "define extract() in .zshrc", "save this function in my profile", "persistent shell function with a parameter", "extend the rc file with a function up", "Define a shell function of the given name so that it is available in every new session."]
    run: |-
      cat >> .bashrc <<'EOF'

      nest() {
        mkdir -p "$1" && cd "$1"
      }
      EOF
    setup: printf '# rc' > .bashrc
    check: . ./.bashrc; nest 'a b'; [[ $PWD = */'a b' ]]
  - ask:
      - add a cron job to chores.cron that runs /opt/yak/poll.sh every 15 minutes
      - schedule /opt/yak/poll.sh in chores.cron at intervals of 15 minutes
    also: ["cron: check.sh every 5 min", "Appends a job that repeats every few minutes to a crontab file.", "the feed goes stale, have cron refresh it each 10 minutes", "run ping.sh every minute from the crontab", "half-hourly cron entry for sync.sh", "write a crontab line with a 20 minute interval", "poll periodically, once per 2 minutes", "repeat health.sh four times an hour via cron", "recurring task each quarter of an hour", "Add a cron entry that executes the given script every N minutes."]
    run: |-
      [ -s chores.cron ] && sed -i --follow-symlinks '$a\' chores.cron
      echo '*/15 * * * * /opt/yak/poll.sh' >> chores.cron
    python: |-
      import os
      old = open("chores.cron").read() if os.path.exists("chores.cron") else ""
      gap = "\n" if old and not old.endswith("\n") else ""
      open("chores.cron", "a").write(gap + "*/15 * * * * /opt/yak/poll.sh\n")
    setup: linked chores.cron '# jobs'
    check: grep -Fx '*/15 * * * * /opt/yak/poll.sh' chores.cron && still_linked chores.cron
  - ask:
      - add a cron job to chores.cron that runs /opt/yak/wash.sh on Thursdays at 16:25
      - schedule /opt/yak/wash.sh weekly in chores.cron, each Thursday at 16:25
    also: ["the crontab file jobs needs a weekly entry for rotate.sh on Sunday at midnight", "could you write a cron line for mail.sh each Monday at noon?", "I want cron to run /srv/dump.sh once a week, Saturday at 3", "can cron start /opt/scan.sh every Wednesday at 1:45?", "append a Friday 18:00 job for clean.sh to crontab.txt", "Appends a weekly job to a crontab file.", "cron: report.sh Tuesdays 9am", "run it on weekdays only, Monday to Friday, from cron", "scheduled task for one day of the week", "Add a cron entry that executes the given script every week on the stated day and time."]
    run: |-
      [ -s chores.cron ] && sed -i --follow-symlinks '$a\' chores.cron
      echo '25 16 * * 4 /opt/yak/wash.sh' >> chores.cron
    python: |-
      import os
      old = open("chores.cron").read() if os.path.exists("chores.cron") else ""
      gap = "\n" if old and not old.endswith("\n") else ""
      open("chores.cron", "a").write(gap + "25 16 * * 4 /opt/yak/wash.sh\n")
    setup: linked chores.cron '# jobs'
    check: grep -Fx '25 16 * * 4 /opt/yak/wash.sh' chores.cron && still_linked chores.cron
  - ask:
      - change the feed.sh job in chores.cron to run daily at 6:40
      - reschedule feed.sh in chores.cron to 6:40 every day
    also: ["move the backup cron entry to 3:00", "Changes the schedule of an existing cron job.", "the report comes too early, shift its crontab time to 9:30", "edit when sync.sh runs in the crontab", "update the time fields of the cleanup job", "make the existing cron line fire at midnight instead", "postpone the nightly job to 23:15", "new timing for mail.sh, same command", "alter the hour and minute of a scheduled task", "Modify the cron entry for the given command so that it runs at the new time."]
    run: sed -i --follow-symlinks -E '/^[0-9*].*feed\.sh/s/^(\S+\s+){5}/40 6 * * * /' chores.cron
    python: |-
      import re
      text = open("chores.cron", newline="").read()
      text = re.sub(r"(?m)^[\d*]\S*(?:[ \t]+\S+){4}(?=.*feed\.sh)", "40 6 * * *", text)
      open("chores.cron", "w", newline="").write(text)
    setup: linked chores.cron '25 4 * * 1 /opt/feed.sh -q' '0 1 * * * nap.sh'
    check: edited chores.cron '40 6 * * * /opt/feed.sh -q' '0 1 * * * nap.sh'
