version: 1
recipes:
  - ask:
      - start watch.py in the background
      - launch watch.py and leave it running
    also: ["start the server serve.py as a daemon", "keep worker.sh running detached and log its output to a file", "run sleep 20 detached, writing the process id to nap.pid", "I need my prompt back, run ./serve behind the scenes with its pid in s.pid", "nohup python3 bot.py, pidfile /tmp/bot.pid", "daemonize tail -f app.log, recording the pid in t.pid", "fire off ./sync detached and note its process id in sync.pid", "please keep ./poll running after I leave, pid stored in poll.pid", "can you launch job.sh in the background and write its PID to job.pid?", "./crunch takes hours, background it and keep the pid in c.pid", "launch sleep 20 as a background job with pidfile nap.pid", "start sleep 20 in the background and save its pid to nap.pid"]
    run: |-
      nohup python3 watch.py > watch.log 2>&1 &
      echo $! > watch.pid
    setup: echo 'import time; print("up", flush=True); time.sleep(20)' > watch.py
    check: until grep up watch.log; do sleep 0.02; done; kill "$(cat watch.pid)"
  - ask:
      - serve the folder site on port 8123
      - start a web server for site on port 8123, in the background
    also: ["host these files over HTTP", "run a static file server and leave it running", "make public available on localhost:3000", "spin up a local webserver for the html pages", "launch a simple http server on port 9000"]
    run: nohup python3 -m http.server 8123 -d site > /dev/null 2>&1 &
    setup: put site/a.txt
    check: until curl -fs 127.0.0.1:8123/a.txt; do sleep 0.05; done; fuser -k 8123/tcp || kill "$(pgrep -f '^python3 -m http.server 8123')"
  - ask:
      - which ports are listening?
      - what is listening on which TCP port?
    also: ["list the open ports", "show listening sockets with their programs", "which process uses port 8080?", "is anything bound to port 5000?", "what port is the server on?"]
    run: ss -ltnp
    setup: nc -l 127.0.0.1 8124 > /dev/null 2>&1 & echo $! > nc.pid; until ss -ltn | grep 8124; do sleep 0.02; done
    check: kill "$(cat nc.pid)"; [[ $OUT == *8124* ]]
  - ask:
      - stop the process named dozer
      - kill dozer
    also: ["stop the running script napper.sh", "can you shut down whatever is executing server.js?", "please find the process for job.rb and end it", "sync.py is stuck and I don't know its pid, stop it", "get rid of all running ffmpeg", "halt the background script poll.sh, nothing else", "watch.sh keeps filling the disk, kill that script", "terminate the running program dozer", "I left crawler running and want it stopped", "end redis-server", "shut down the worker process by name", "end napper.sh, which is running in the background"]
    run: pkill -x dozer
    setup: cp /bin/sleep dozer; ./dozer 60 > /dev/null 2>&1 & echo $! > idle.pid; until pgrep -x dozer; do sleep 0.02; done
    check: while ps -o stat= -p "$(cat idle.pid)" | grep -v Z; do sleep 0.02; done
  - ask:
      - stop the process whose pid is in idle.pid
      - kill the program recorded in idle.pid
    also: ["can you terminate whatever poll.pid points to?", "I'm done with the server, stop it using /tmp/s.pid", "terminate the job from the pidfile idle.pid", "shut down the daemon listed in srv.pid", "please send TERM to the pid stored in d.pid", "the worker is stuck, its id is in job.pid, kill it", "end the background job noted in bot.pid", "kill via /run/app.pid", "stop pidfile w.pid"]
    run: kill "$(cat idle.pid)"
    setup: sleep 60 > /dev/null 2>&1 & echo $! > idle.pid
    check: while ps -o stat= -p "$(cat idle.pid)" | grep -v Z; do sleep 0.02; done
  - ask:
      - is a process named sleep running?
      - find the pid of sleep
    also: ["list the running processes", "which programs are active right now?", "show all processes with their ids", "I want to attach to python3, get its pid", "what is running on this machine?", "check whether cron is up", "show everything that's running", "the site is down, see if a node process exists", "what PID does java have?", "something's going on in the background, list the processes", "is sshd alive?", "I want an overview of active programs, show them"]
    run: pgrep -x sleep
    setup: sleep 60 > /dev/null 2>&1 & echo $! > idle.pid; until pgrep -x sleep | grep -xf idle.pid; do :; done
    check: grep -qxf idle.pid <<< "$OUT" && kill "$(cat idle.pid)"
  - ask:
      - which process uses the most memory?
      - top process by RAM
    also: ["which process uses the most CPU?", "find what's maxing out the cores", "load is high, show the heaviest cpu user", "biggest memory hog", "find the program eating the memory", "name the process with the largest RSS", "which program takes the most processor time?", "RAM is nearly full, find the culprit", "the fan is roaring, find the process responsible", "find the busiest process", "what's hogging the memory?", "what's eating my CPU?"]
    run: ps -eo pid,rss,comm --sort=-rss | head -2
    check: |-
      [[ $OUT == *RSS* ]]
  - ask:
      - how much disk space is left?
      - show free space on this filesystem
    also: ["writes are failing, see if the drive is full", "I need room for a backup, show available disk capacity", "are we running out of disk?", "show the remaining storage", "check how full the disk is", "df", "free space on /srv", "how much room is on this filesystem?", "is the disk full", "how much room is left on the drive"]
    run: df -h .
    check: |-
      [[ $OUT == *Avail* ]]
  - ask:
      - what is the login shell of the user nobody?
      - look up nobody's shell in /etc/passwd
    also: ["which shell does the bin account use?", "logins as mail fail, check its shell", "I need to know what shell the user games gets", "could you find the shell of sys in passwd?", "print the default shell of the account backup", "login shell for daemon", "look up the shell assigned to www-data", "root's shell", "which shell does account nobody use"]
    run: |-
      getent passwd nobody | cut -d: -f7
    check: |-
      [[ $OUT == *nologin* ]]
  - ask:
      - list the user accounts
      - which users exist on this system?
    also: ["show all user names from /etc/passwd", "I forgot the service account's name, list the users", "I'm auditing the box and need all user names", "print every account on this machine", "what accounts does this system have?", "usernames in passwd", "which users exist here?", "show the system's logins", "all users"]
    run: |-
      cut -d: -f1 /etc/passwd
    check: |-
      [[ $OUT == *nobody* ]]
  - ask:
      - what date is 45 days after 2022-01-10?
      - add 45 days to 2022-01-10
    also: ["my trial began 2023-09-09 and lasts 14 days, say when it ends", "count 100 days forward from 2020-02-02", "the invoice of 2026-04-03 is due in 60 days, give the date", "2024-03-01 plus 90 days", "which date comes 200 days from 2019-01-01?", "date 10 days before 2021-07-04", "when is 21 days past 2027-05-30?", "add 30 days to 2025-12-15", "2022-01-10 plus 45 days"]
    run: date -d '2022-01-10 +45 days' +%F
    check: |-
      [ "$OUT" = 2022-02-24 ]
  - ask:
      - how many days are between 2022-01-10 and 2022-03-01?
      - days from 2022-01-10 to 2022-03-01
    also: ["count the days since 2022-01-10 until 2022-03-01", "the project ran 2017-01-09 to 2019-08-01, give its length in days", "date difference 2023-05-05, 2024-05-05", "how far apart are 2026-01-01 and 2026-10-10?", "how many days passed from 2015-06-01 till 2016-06-01?", "work out the gap in days from 2025-02-01 until 2025-06-30", "I rented from 2021-04-10 to 2021-05-02, count the days", "days from 2020-01-01 to 2020-12-25", "count the days separating 2018-03-03 and 2018-09-09"]
    run: python3 -c 'from datetime import date; print((date(2022, 3, 1) - date(2022, 1, 10)).days)'
    check: |-
      [ "$OUT" = 50 ]
  - ask:
      - generate a random password of 20 characters
      - make a 20 character random string
    also: ["cook up a random token of length 40", "my old password leaked, invent one 30 long", "I need a new db password, 24 random characters", "can you create a strong password of 18 characters?", "make up a 12 letter alphanumeric passphrase", "give me a random token, length 20", "could I get a random 10 character string?", "32 character secret", "random password, 16 chars"]
    run: tr -dc A-Za-z0-9 < /dev/urandom | head -c 20; echo
    check: |-
      [ ${#OUT} = 20 ]
