version: 1
recipes:
  - ask:
      - add an alias zork for "ls -lt" to .bashrc
      - make zork a permanent alias of "ls -lt" in .bashrc
      - in .bashrc, let zork be short for "ls -lt"
    also: ["alias ll='ls -la', ~/.bashrc", "gs alias for git status", "define the alias k as kubectl in .zshrc", "put a shortcut gp that runs git push in .bash_aliases", "I keep typing clear, give me an alias c in my bashrc", "whenever I type py my shell should run python3", "could you create a bash alias up that does cd ..?", "can I have a permanent shell alias named dc for docker compose?"]
    run: |
      echo "alias zork='ls -lt'" >> .bashrc
    setup: echo '# rc' > .bashrc
    check: . ./.bashrc; alias zork | grep 'ls -lt'
  - ask:
      - remove the alias zork from .bashrc
      - delete the zork alias in .bashrc
      - .bashrc should no longer define the alias zork
    also: ["unalias ll for good, ~/.bashrc", "drop alias gs, .zshrc", "take the k alias out of .bash_aliases", "get rid of the shortcut gp in my bashrc", "the rm alias annoys me, erase it from my shell config", "I never use the alias dc, remove it but keep the others", "could you delete my bash alias named up?", "can the old py alias be removed from .profile?"]
    run: |
      sed -i '/^\s*alias zork=/d' .bashrc
    setup: printf 'alias zork=ls\nalias zorky=ls\n' > .bashrc
    check: '[ "$(cat .bashrc)" = ''alias zorky=ls'' ]'
  - ask:
      - change the alias zork in .bashrc to "ls -S"
      - make the existing zork alias in .bashrc run "ls -S" instead
      - update alias zork in .bashrc so it is "ls -S"
    also: ["redefine alias ll as ls -lah", "alias gs now git status -s, .zshrc", "edit the k alias in .bash_aliases to be kubectl -n dev", "replace the command of my gp alias with git push -u", "my alias py is wrong, it should run python3 instead", "the alias www in my bashrc has an outdated command, change it to cd /srv/www", "could you fix the existing up alias to do cd ../..?", "can you update what the alias dc runs to docker compose?"]
    run: |
      sed -i "s|^alias zork=.*|alias zork='ls -S'|" .bashrc
    setup: printf 'alias zork=ls\nalias zorky=ls\n' > .bashrc
    check: . ./.bashrc; alias zork | grep 'ls -S'; alias zorky | grep -v S
  - ask:
      - add /opt/quux/bin to the PATH in .bashrc
      - put /opt/quux/bin on my PATH permanently, in .bashrc
      - make .bashrc prepend /opt/quux/bin to PATH
    also: ["~/bin on PATH, ~/.profile", "PATH += /usr/local/go/bin", "extend PATH with ~/.local/bin in .zshrc", "include the folder ~/scripts in my shell's PATH for good", "commands in /opt/node/bin are not found, add that directory to PATH", "every new shell should have ~/.cargo/bin in its PATH", "could you append /srv/tools to PATH in my bashrc?", "can .bash_profile put /opt/jdk/bin first on the PATH?"]
    run: |
      echo 'export PATH="/opt/quux/bin:$PATH"' >> .bashrc
    setup: echo '# rc' > .bashrc
    check: . ./.bashrc; [[ $PATH = /opt/quux/bin:/* ]]
  - ask:
      - export WOMBAT=plush in .bashrc
      - set the environment variable WOMBAT to plush permanently in .bashrc
      - make .bashrc export WOMBAT as plush
    also: ["export EDITOR=vim, ~/.profile", "persist JAVA_HOME=/opt/jdk", "add an export of TZ with the value UTC to .zshrc", "change the exported PAGER to less in my bashrc", "every new shell should have the environment variable GOPATH at /srv/go", "my history is too short, set HISTSIZE to 50000 in my bashrc", "could you make nano my default EDITOR for good?", "can the env variable LANG be C permanently in .bash_profile?"]
    run: |
      touch .bashrc
      sed -i '/^export WOMBAT=/d' .bashrc
      echo 'export WOMBAT="plush"' >> .bashrc
    setup: echo 'export WOMBAT=old' > .bashrc
    check: '[ "$(cat .bashrc)" = ''export WOMBAT="plush"'' ]'
  - ask:
      - add a function burrow to .bashrc that makes a folder and enters it
      - 'define a shell function burrow in .bashrc: mkdir its argument, then cd there'
      - put a bash function burrow in .bashrc to create a directory and cd into it
    also: ["mkcd function, ~/.bashrc", "shell function mk in .zshrc", "write a bash function take in my bashrc that does mkdir and cd", "append a function named greet to .bash_profile", "an alias can't take an argument, so define the function go in my bashrc", "I want a shell function md in every new terminal", "could you add a bash function cl to .bashrc that cds to its argument?", "can my .profile get a little shell function called mcd?"]
    run: |
      echo 'burrow() { mkdir -p "$1" && cd "$1"; }' >> .bashrc
    setup: echo '# rc' > .bashrc
    check: . ./.bashrc; burrow 'a b'; [[ $PWD = */'a b' ]]
  - ask:
      - make .bashrc source ~/.quirks if it exists
      - load ~/.quirks from .bashrc
      - have .bashrc read in ~/.quirks at start-up
    also: ["source .bash_aliases in .bashrc", ".bash_profile loads ~/.bashrc", "add a source line for ~/env.sh to .zshrc", "make my bashrc load ~/.secrets when present", "my helpers in ~/funcs.sh should be sourced by every new shell", "login shells ignore my bashrc, so source it from .profile", "could you get /opt/sdk/init.sh sourced at shell startup?", "can my bashrc load ~/.bashrc.local automatically?"]
    run: |
      echo 'if [ -f ~/.quirks ]; then . ~/.quirks; fi' >> .bashrc
    setup: echo '# rc' > .bashrc; echo Q=7 > .quirks
    check: HOME=$PWD; . ./.bashrc; [ "$Q" = 7 ]
  - ask:
      - add a host yak to .ssh/config with hostname 192.0.2.7, user odo and port 2207
      - create an ssh entry yak in .ssh/config for odo@192.0.2.7 on port 2207
      - let "ssh yak" reach 192.0.2.7 as odo on port 2207, in .ssh/config
    also: ["ssh config: Host web, HostName web.test, User bob", "ssh shortcut db for root@db.test", "append a Host block for staging to ~/.ssh/config", "register the server pi in my ssh config with IdentityFile ~/.ssh/pi", "I am tired of typing the address, set up an ssh alias nas for admin at nas.test", "we have a new box, give it an ssh config entry called build with port 2222", "could you add a Host named jump with user ops to my ssh config?", "can my ssh config get a new host git for git.test?"]
    run: |
      mkdir -p .ssh
      printf '\nHost yak\n    HostName 192.0.2.7\n    User odo\n    Port 2207\n' >> .ssh/config
    setup: 'true'
    check: grep -A3 -x 'Host yak' .ssh/config | grep 'Port 2207'
  - ask:
      - change the Port of host yak to 2299 in .ssh/config
      - in .ssh/config, yak should use Port 2299
      - set Port 2299 for the yak entry of .ssh/config only
    also: ["ssh config, host web, User now bob", "db HostName to db2.test, ~/.ssh/config", "update the IdentityFile of Host pi in my ssh config", "edit the staging block of my ssh config so its port is 2222", "the nas server moved, change its HostName in the ssh config to nas.test", "I log in to build as ci now, fix that ssh host and leave the others", "could you switch the ssh port for the host jump to 22?", "can the existing ssh entry git have its user changed to bob?"]
    seen: |
      $ head .ssh/config
      Host yak
        Port 2207
    run: |
      sed -i '/^Host yak$/,/^Host /s/^\(\s*Port\) .*/\1 2299/' .ssh/config
    setup: mkdir .ssh; printf 'Host yak\n  Port 1\nHost emu\n  Port 2\n' > .ssh/config
    check: '[ "$(xargs < .ssh/config)" = ''Host yak Port 2299 Host emu Port 2'' ]'
  - ask:
      - remove the host yak from .ssh/config
      - delete the whole yak block in .ssh/config
      - drop the ssh entry yak from .ssh/config
    also: ["ssh config minus Host web", "delete Host db, ~/.ssh/config", "take the staging host and its options out of my ssh config", "erase the Host block for pi in the ssh config", "the nas server is gone, remove its ssh config entry", "we retired build, so delete that ssh host but keep the rest", "could you remove the jump stanza from my ssh config?", "can you get rid of the ssh host named old?"]
    run: |
      gawk -i inplace '$1=="Host" || $1=="Match" {skip = ($2=="yak")} !skip' .ssh/config
    setup: mkdir .ssh; printf 'Host yak\n  Port 1\nHost yak2\n  Port 2\n' > .ssh/config
    check: '[ "$(xargs < .ssh/config)" = ''Host yak2 Port 2'' ]'
  - ask:
      - which HostName does the host yak have in .ssh/config?
      - look up the HostName of yak in .ssh/config
      - show the HostName that .ssh/config gives for yak
    also: ["ssh config: Port of web?", "User for Host db, ~/.ssh/config", "print the IdentityFile of pi from my ssh config", "tell me the address behind the ssh host staging", "I forgot which port my ssh config uses for nas", "I type ssh build, but which user does that log in as?", "what server does the ssh entry jump connect to?", "which key does my ssh config use for the host git?"]
    run: |
      awk '$1=="Host" {here = ($2=="yak")} here && $1=="HostName" {print $2}' .ssh/config
    setup: mkdir .ssh; printf 'Host yak\n  HostName a.test\nHost emu\n  HostName b.test\n' > .ssh/config
    check: '[ "$OUT" = a.test ]'
  - ask:
      - fix the permissions of .ssh and the keys in it
      - lock down .ssh the way ssh requires
      - ssh says the permissions in .ssh are too open, repair them
    also: ["~/.ssh perms", "secure ~/.ssh: folder 700, keys 600", "give my ssh folder and keys the correct permissions", "tighten the modes of the ssh directory and its keys", "ssh warns about an unprotected private key file, sort it out", "I copied my ssh keys over and now get bad permissions errors", "could you set the proper ssh permissions on /home/bob/.ssh?", "can you make my ssh keys' permissions safe?"]
    run: |
      find .ssh -type d -exec chmod 700 {} + -o -name '*.pub' -exec chmod 644 {} + -o -type f -exec chmod 600 {} +
    setup: mkdir .ssh; touch .ssh/k .ssh/k.pub; chmod -R 777 .ssh
    check: '[ "$(stat -c %a .ssh .ssh/k .ssh/k.pub | xargs)" = ''700 600 644'' ]'
  - ask:
      - add the key odo.pub to .ssh/authorized_keys
      - authorize the public key odo.pub in .ssh/authorized_keys
      - let the owner of odo.pub log in, through .ssh/authorized_keys
    also: ["bob.pub into authorized_keys", "authorize id_ed25519.pub for ssh", "append the ssh public key in ci.pub to ~/.ssh/authorized_keys", "install laptop.pub as an authorized ssh key", "a colleague sent ann.pub, give her ssh access", "I want ssh login with new.pub while the other authorized keys stay", "could you put deploy.pub among my authorized keys?", "can the public key work.pub be allowed to ssh in?"]
    run: |
      install -d -m 700 .ssh
      cat odo.pub >> .ssh/authorized_keys
      chmod 600 .ssh/authorized_keys
    setup: echo 'ssh-ed25519 AAAA odo' > odo.pub
    check: cmp odo.pub .ssh/authorized_keys
  - ask:
      - map yak.test to 192.0.2.7 in etc/hosts
      - add a hosts entry for yak.test with the address 192.0.2.7 to etc/hosts
      - make yak.test resolve to 192.0.2.7 through etc/hosts
    also: ["/etc/hosts: db.local 192.0.2.5", "hosts entry, app.test, 127.0.0.1", "point dev.local at 127.0.0.1 in the hosts file", "block ads.test with 0.0.0.0 in /etc/hosts", "there is no DNS for nas.lan, so add it to my hosts file as 192.0.2.9", "I want the name shop.test to resolve to localhost", "could you put the hostname wiki with IP 192.0.2.3 in /etc/hosts?", "can the hosts file map api.test to 192.0.2.8?"]
    run: |
      echo '192.0.2.7 yak.test' >> etc/hosts
    setup: mkdir etc; echo '127.0.0.1 localhost' > etc/hosts
    check: '[ "$(xargs < etc/hosts)" = ''127.0.0.1 localhost 192.0.2.7 yak.test'' ]'
  - ask:
      - change the address of yak.test to 192.0.2.99 in etc/hosts
      - yak.test has the new IP 192.0.2.99, update etc/hosts
      - repoint the existing yak.test entry of etc/hosts to 192.0.2.99
    also: ["/etc/hosts: db.local now 192.0.2.5", "new IP 192.0.2.4 for app.test, hosts file", "update the IP of dev.local in the hosts file to 192.0.2.2", "correct the hosts entry of wiki to the address 192.0.2.3", "nas.lan moved to 192.0.2.9, fix its IP in my hosts file", "the hosts file has a stale IP for shop.test, it should be 192.0.2.6", "could you change the IP that api.test has in /etc/hosts to 192.0.2.8?", "can git.lan resolve to 192.0.2.1 instead of its old address?"]
    run: |
      new=$(sed -E '/^[^#]*\syak.test(\s|$)/s/^\S+/192.0.2.99/' etc/hosts) && echo "$new" > etc/hosts
    setup: mkdir etc; printf '192.0.2.1 yak.test\n192.0.2.2 my.yak.test\n' > etc/hosts
    check: '[ "$(xargs < etc/hosts)" = ''192.0.2.99 yak.test 192.0.2.2 my.yak.test'' ]'
  - ask:
      - add a cron job to chores.cron that runs /opt/yak/feed.sh every day at 4:25
      - schedule /opt/yak/feed.sh daily at 4:25 am in chores.cron
      - put a crontab line in chores.cron for /opt/yak/feed.sh at 04:25 each day
    also: ["cron: backup.sh daily 2am", "nightly cron entry, 23:30, /bin/sync.sh", "append a daily job at midnight for clean.sh to crontab.txt", "schedule report.py each morning at 7:15 in my crontab", "I want cron to run /srv/dump.sh every night at 3", "the crontab file jobs needs an entry running rotate.sh at 6 pm every day", "could you write a cron line for mail.sh at noon daily?", "can cron start /opt/scan.sh once a day at 1:45?"]
    run: |
      echo '25 4 * * * /opt/yak/feed.sh' >> chores.cron
    setup: echo '# jobs' > chores.cron
    check: grep -Fx '25 4 * * * /opt/yak/feed.sh' chores.cron
  - ask:
      - add a cron job to chores.cron that runs /opt/yak/feed.sh every 12 minutes
      - schedule /opt/yak/feed.sh every 12 minutes in chores.cron
      - put a crontab line in chores.cron for /opt/yak/feed.sh at 12 minute intervals
    also: ["cron: ping.sh every 5 min", "poll.py each 10 minutes, crontab", "append an every-15-minutes job for sync.sh to crontab.txt", "schedule check.sh every 30 minutes in my crontab", "I want cron to repeat /srv/health.sh every 2 minutes", "the crontab file jobs needs an entry firing fetch.sh every five minutes", "could you write a cron line for mail.sh every 20 minutes?", "can cron start /opt/scan.sh at an interval of 3 minutes?"]
    run: |
      echo '*/12 * * * * /opt/yak/feed.sh' >> chores.cron
    setup: echo '# jobs' > chores.cron
    check: grep -Fx '*/12 * * * * /opt/yak/feed.sh' chores.cron
  - ask:
      - add a cron job to chores.cron that runs /opt/yak/feed.sh on Thursdays at 16:25
      - schedule /opt/yak/feed.sh weekly, Thursday 4:25 pm, in chores.cron
      - put a crontab line in chores.cron for /opt/yak/feed.sh every Thursday at 16:25
    also: ["cron: backup.sh Sundays 2am", "weekly cron entry, Monday 9:00, report.sh", "append a Friday 18:00 job for clean.sh to crontab.txt", "schedule digest.py on weekdays at 7:15 in my crontab", "I want cron to run /srv/dump.sh once a week, Saturday at 3", "the crontab file jobs needs a weekly entry for rotate.sh on Sunday at midnight", "could you write a cron line for mail.sh each Monday at noon?", "can cron start /opt/scan.sh every Wednesday at 1:45?"]
    run: |
      echo '25 16 * * 4 /opt/yak/feed.sh' >> chores.cron
    setup: echo '# jobs' > chores.cron
    check: grep -Fx '25 16 * * 4 /opt/yak/feed.sh' chores.cron
  - ask:
      - change the feed.sh job in chores.cron to run daily at 5:40
      - reschedule feed.sh in chores.cron to 5:40 every day
      - move the cron time of feed.sh in chores.cron to 05:40
    also: ["reschedule backup cron job to 3am", "crontab: sync.sh at 23:30 instead", "change the schedule of clean.sh in crontab.txt to midnight", "shift the report job in my crontab to 7:15", "the dump cron job runs too early, make it 4:00 instead", "keep the command but change when cron runs rotate.sh, to 6 pm", "could you update the time of the existing mail cron entry to noon?", "can the scan job in the crontab be rescheduled for 1:45?"]
    seen: |
      $ head chores.cron
      25 4 * * * /opt/yak/feed.sh
    run: |
      sed -i -E '/^[0-9*].*feed.sh/s|^(\S+\s+){5}|40 5 * * * |' chores.cron
    setup: printf '1 2 * * * /a/feed.sh -v\n1 2 * * * b\n' > chores.cron
    check: grep -Fx '40 5 * * * /a/feed.sh -v' chores.cron; grep -Fx '1 2 * * * b' chores.cron
  - ask:
      - create a self-signed certificate yak.crt with the key yak.key for yak.test, valid 45 days
      - generate yak.key and a 45 day self-signed yak.crt for yak.test
      - make a TLS certificate yak.crt and its key yak.key, CN yak.test, for 45 days
    also: ["self-signed cert, localhost", "openssl cert.pem + key.pem, 365 days", "generate a self-signed SSL certificate for dev.local", "issue a self-signed x509 cert with common name app.test", "I need https locally, make me a certificate and key without a passphrase", "nginx wants server.crt and server.key, self-signed is fine", "could you create a one-year TLS cert for shop.test in certs?", "can openssl make a throwaway self-signed certificate?"]
    run: |
      openssl req -x509 -newkey rsa:2048 -nodes -days 45 -keyout yak.key -out yak.crt -subj '/CN=yak.test'
    setup: 'true'
    check: openssl x509 -in yak.crt -noout -subject | grep yak.test
  - ask:
      - generate a 3072-bit RSA private key yak.key
      - create an RSA key of 3072 bits in yak.key
      - make a new private key yak.key, RSA 3072
    also: ["rsa 4096 key, private.pem", "openssl genrsa server.key", "generate a 2048 bit private key as ca.key", "write a fresh RSA private key to jwt.pem", "I need an RSA key for signing tokens, call it sign.key", "the old key leaked, generate a new 4096-bit RSA one in tls.key", "could you create a private key id.pem with openssl?", "can I get an unencrypted RSA key named app.key?"]
    run: |
      openssl genrsa -out yak.key 3072
    setup: 'true'
    check: openssl rsa -in yak.key -noout -text | grep 3072
  - ask:
      - extract the public key of yak.key into yak.pub
      - derive yak.pub from the private key yak.key
      - save the public half of yak.key as yak.pub
    also: ["private.pem to public.pem", "pubkey from server.key", "export the public key of ca.key to ca.pub", "write the matching public key for jwt.pem to jwt.pub", "I lost the public key, regenerate it from sign.key", "a partner needs the public part of tls.key, put it in share.pem", "could you get the public key out of id.pem with openssl?", "can you produce app.pub, the public key belonging to app.key?"]
    run: |
      openssl pkey -pubout -in yak.key -out yak.pub
    setup: openssl genpkey -algorithm ed25519 -out yak.key
    check: grep 'BEGIN PUBLIC' yak.pub
  - ask:
      - create a certificate signing request yak.csr from yak.key for yak.test
      - make the CSR yak.csr with the key yak.key and CN yak.test
      - generate yak.csr for yak.test, using yak.key
    also: ["CSR for shop.test, server.key", "openssl req, app.csr", "generate a CSR with common name api.test from api.key", "write a signing request for tls.key to tls.csr", "the CA wants a CSR for www.test, my key is www.key", "I have to renew, so prepare a certificate request using site.key", "could you create a CSR named mail.csr for mail.test?", "can you build a certificate signing request out of id.pem?"]
    run: |
      openssl req -new -key yak.key -out yak.csr -subj '/CN=yak.test'
    setup: openssl genpkey -algorithm ed25519 -out yak.key
    check: openssl req -in yak.csr -noout -subject | grep yak.test
  - ask:
      - when does the certificate yak.crt expire?
      - show the expiry date of yak.crt
      - until when is yak.crt valid?
    also: ["cert.pem expiry", "notAfter of server.crt", "print the expiration date of the certificate ca.pem", "check when the TLS cert site.crt expires", "browsers complain, tell me the date the certificate www.pem runs out", "I must renew the SSL cert tls.crt before it expires, when is that?", "what is the end date of the cert in fullchain.pem?", "how long is the certificate mail.crt still valid?"]
    run: |
      openssl x509 -noout -enddate -in yak.crt
    setup: openssl req -x509 -newkey ed25519 -nodes -keyout k -out yak.crt -subj /CN=yak.test
    check: '[[ $OUT = notAfter=* ]]'
  - ask:
      - who is the certificate yak.crt issued to, and by whom?
      - show the subject and issuer of yak.crt
      - which domain is the certificate yak.crt for?
    also: ["cert.pem CN", "issuer of server.crt", "print the common name of the certificate ca.pem", "show the subject of the TLS cert site.crt", "I found the certificate www.pem, tell me which hostname it covers", "I need to know who signed the SSL cert tls.crt", "what is the common name in fullchain.pem?", "which authority issued the certificate mail.crt?"]
    run: |
      openssl x509 -noout -subject -issuer -in yak.crt
    setup: openssl req -x509 -newkey ed25519 -nodes -keyout k -out yak.crt -subj /CN=yak.test
    check: '[[ $OUT = subject*yak.test* ]]'
  - ask:
      - encrypt diary.txt to diary.enc with the password tuba9
      - password-protect diary.txt as diary.enc, using tuba9
      - make an AES encrypted copy diary.enc of diary.txt, passphrase tuba9
    also: ["encrypt a.txt, aes-256, pass abc", "openssl enc dump.sql", "encrypt tax.pdf with the passphrase hunter2", "write an encrypted version of keys.csv to keys.enc", "nobody should read notes.md, encrypt it with the password blue", "before I upload bak.tar it has to be encrypted with AES", "could you encrypt plan.doc using openssl and password x1?", "can db.sql be encrypted into db.sql.enc?"]
    run: |
      openssl enc -aes-256-cbc -pbkdf2 -in diary.txt -out diary.enc -pass 'pass:tuba9'
    setup: echo hi > diary.txt
    check: openssl enc -d -aes-256-cbc -pbkdf2 -in diary.enc -pass pass:tuba9 | grep -x hi
  - ask:
      - decrypt diary.enc to diary.txt with the password tuba9
      - recover diary.txt from the encrypted diary.enc, using tuba9
      - unlock the AES file diary.enc as diary.txt, passphrase tuba9
    also: ["decrypt a.enc, aes-256, pass abc", "openssl decrypt dump.sql.enc", "decrypt tax.enc with the passphrase hunter2", "write the decrypted contents of keys.enc to keys.csv", "I was sent notes.enc and the password blue, decrypt it", "bak.enc was made with openssl, I need the plaintext back", "could you decrypt plan.enc using password x1?", "can db.sql.enc be decrypted into db.sql?"]
    run: |
      openssl enc -d -aes-256-cbc -pbkdf2 -in diary.enc -out diary.txt -pass 'pass:tuba9'
    setup: echo hi | openssl enc -aes-256-cbc -pbkdf2 -out diary.enc -pass pass:tuba9
    check: grep -x hi diary.txt
  - ask:
      - which files fail the checksums in yak.sums?
      - name the files that no longer match yak.sums
      - list the files whose sha256 differs from the one in yak.sums
    also: ["failed checksums, SHA256SUMS", "checksum mismatches in sums.txt", "find the corrupted file according to the hashes in manifest.sha256", "show only the files that fail verification against checksums.txt", "one download is damaged, use SHA256SUMS to tell me which", "somebody tampered with a file, find the one whose hash mismatches hashes.txt", "which file has a wrong checksum going by release.sha256?", "what was altered since the checksums in base.sums were recorded?"]
    run: |
      sha256sum -c yak.sums 2>/dev/null | sed -n 's/: FAILED.*//p'
    setup: echo 1 | tee 'a b' > c; sha256sum 'a b' c > yak.sums; echo 2 > 'a b'
    check: '[ "$OUT" = ''a b'' ]'
  - ask:
      - install zork.sh as the command zork in tools/bin
      - put zork.sh into tools/bin as an executable named zork
      - make zork.sh runnable as zork by installing it in tools/bin
    also: ["install deploy.sh, /usr/local/bin/deploy", "tidy.py as command tidy in ~/bin", "install the script backup.sh system-wide as backup", "install hello.sh to ~/.local/bin without its extension", "I want to run sync.sh from anywhere by typing just sync2", "my script todo.py should become a command on the PATH called todo", "could you install greet.sh into /usr/local/bin with mode 755?", "can the script mk.sh be installed as a global command?"]
    run: |
      install -D -m 755 zork.sh tools/bin/zork
    setup: echo 'echo hi' > zork.sh
    check: '[ "$(tools/bin/zork)" = hi ]'
