version: 1
recipes:
  - ask:
      - who am I?
      - what is my user name
      - which user is logged in here
      - which account am I using
      - what's my login name
    also: ["whoami", "current username", "print my login name", "tell me the account I'm using", "permissions look odd, say what user this shell runs as", "I forgot which account I logged in with, show it", "which account is this shell logged in under?", "am I root?"]
    run: |
      whoami
    setup: 'true'
    check: '[ "$OUT" = root ]'
  - ask:
      - what is my user id?
      - show my numeric uid
      - which uid am I running as
    also: ["my uid", "numeric user id", "print the uid of this account", "give me my user number", "the mount needs my uid, get it", "I have to pass my numeric id to a container, show it", "what uid am I running as?", "could you look up my UID?"]
    run: |
      id -u
    setup: 'true'
    check: '[ "$OUT" = 0 ]'
  - ask:
      - which groups am I in?
      - list my groups
      - show the group memberships of this user
    also: ["my groups", "group memberships", "list the groups of this account", "print the group names I belong to", "I get permission denied, show my groups", "need to check my membership of unix groups", "what groups does my user have?", "am I a member of any groups?"]
    run: |
      id -Gn
    setup: 'true'
    check: '[[ $OUT == *root* ]]'
  - ask:
      - what directory am I in?
      - print the current working directory
      - where am I
      - which folder is this
    also: ["pwd", "cwd", "print the working directory", "give me the full path of this folder", "I'm lost, show my location", "I need the path of where the shell is now", "where am I?", "which folder is the current one?"]
    run: |
      pwd
    setup: 'true'
    check: '[ "$OUT" = "$PWD" ]'
  - ask:
      - what is the hostname?
      - name of this machine
      - show the computer's host name
    also: ["hostname", "machine name", "print this computer's name", "tell me the host I'm on", "I have too many terminals open, name this server", "the form asks for the node name, get it", "what is this box called?", "which host is this?"]
    run: |
      uname -n
    setup: 'true'
    check: '[ "$OUT" = "$HOSTNAME" ]'
  - ask:
      - which operating system is this?
      - what Linux distribution and version is installed
      - show the OS release
      - what Linux am I running
      - which distro is on this box
    also: ["distro", "OS name and release", "identify the Linux distribution", "print the os version", "I need the right package, so tell me the distro", "support asked what system we run, find out", "is this Debian or Ubuntu?", "what flavour of Linux is installed?"]
    run: |
      . /etc/os-release && echo "$PRETTY_NAME"
    setup: 'true'
    check: '[[ $OUT == *Linux* ]]'
  - ask:
      - what is the kernel version?
      - show the Linux kernel release
      - which kernel is running
    also: ["kernel release", "uname -r", "print the running kernel", "tell me the Linux kernel number", "a driver needs a newer kernel, show ours", "I have to report the kernel release, get it", "which kernel is this machine running?", "could you check the kernel?"]
    run: |
      uname -r
    setup: 'true'
    check: '[ "$OUT" = "$(cat /proc/sys/kernel/osrelease)" ]'
  - ask:
      - how many CPU cores are there?
      - number of processors
      - count the CPUs on this machine
      - how many processors have I got
      - cores on this box
    also: ["cpu count", "nproc", "count the processors", "tell me the number of cores", "I need a value for make -j, count the cpus", "sizing a worker pool, so give me the core count", "how many processors does this box have?", "how many hardware threads are available?"]
    run: |
      nproc
    setup: 'true'
    check: '[ "$OUT" -ge 1 ]'
  - ask:
      - how much memory is free?
      - show RAM usage
      - how much RAM does this machine have
      - how much RAM have I got
      - am I low on memory
    also: ["free RAM", "memory usage", "show used and available memory", "check the ram and swap", "things are sluggish, see if memory is running out", "I want to start a big job, show the available RAM", "how much RAM does this machine have?", "is there any memory left?"]
    run: |
      free -h
    setup: 'true'
    check: '[[ $OUT == *Mem:* ]]'
  - ask:
      - how much disk space is left?
      - show free space on this filesystem
      - is the disk full
      - how much room is left on the drive
    also: ["df", "free space on /srv", "check how full the disk is", "show the remaining storage", "writes are failing, see if the drive is full", "I need room for a backup, show available disk capacity", "how much room is on this filesystem?", "are we running out of disk?"]
    run: |
      df -h .
    setup: 'true'
    check: '[[ $OUT == *Avail* ]]'
  - ask:
      - which version of python3 is installed?
      - python3 version
      - check what release of python3 I have
      - which Python have I got
      - how new is my python3
    also: ["git version", "jq --version", "print the release of sqlite3 we have", "check the installed make version", "a script needs bash 5, show which we've got", "the docs assume a newer tar, tell me its version", "what version of grep is this?", "could you tell me how new the installed xz is?"]
    run: |
      python3 --version
    setup: 'true'
    check: '[[ $OUT == *''Python 3''* ]]'
  - ask:
      - where is jq installed?
      - path of the jq program
      - is the command jq available
    also: ["which python3", "path of the git binary", "locate the sqlite3 executable", "find where the make command lives", "cron needs the full path to tar, get it", "I'm not sure awk is on the PATH, show its location", "where is the zip program?", "is sed installed, and where?"]
    run: |
      command -v jq
    setup: 'true'
    check: '[[ $OUT == */jq* ]]'
  - ask:
      - what is the value of the environment variable HOME?
      - print $HOME
      - show what HOME is set to
    also: ["$PATH", "env var LANG", "print the SHELL variable", "echo what EDITOR is set to", "dates look off, show the TZ environment variable", "the app reads API_URL from the environment, show its value", "what is TERM set to?", "could you show me $USER?"]
    run: |
      echo "$HOME"
    setup: 'true'
    check: '[ "$OUT" = "$HOME" ]'
  - ask:
      - set the environment variable STAGE to test
      - export STAGE=test in this shell
      - define STAGE as test for later commands
    also: ["export DEBUG=1", "env PORT=8080", "define the variable MODE as prod in this shell", "put LANG=C in the environment", "the tool needs API_URL, export it as localhost", "logs are too quiet, set LOG_LEVEL to debug for this session", "can you export TZ as UTC?", "please make the env var EDITOR equal vi"]
    run: |
      export STAGE='test' && printenv STAGE
    setup: 'true'
    check: '[ "$OUT" = test ]'
  - ask:
      - what is the login shell of the user nobody?
      - look up nobody's shell in /etc/passwd
      - which shell does account nobody use
    also: ["root's shell", "login shell for daemon", "look up the shell assigned to www-data", "print the default shell of the account backup", "logins as mail fail, check its shell", "I need to know what shell the user games gets", "which shell does the bin account use?", "could you find the shell of sys in passwd?"]
    run: |
      getent passwd nobody | cut -d: -f7
    setup: 'true'
    check: '[[ $OUT == *nologin* ]]'
  - ask:
      - list the user accounts
      - which users exist on this system?
      - show all user names from /etc/passwd
    also: ["all users", "usernames in passwd", "print every account on this machine", "show the system's logins", "I'm auditing the box and need all user names", "I forgot the service account's name, list the users", "which users exist here?", "what accounts does this system have?"]
    run: |
      cut -d: -f1 /etc/passwd
    setup: 'true'
    check: '[[ $OUT == *nobody* ]]'
  - ask:
      - what is today's date?
      - print the current date as YYYY-MM-DD
      - which day is it
      - what day is it
      - what's the date now
    also: ["date", "today, ISO format", "print the current date", "tell me the date as YYYY-MM-DD", "I've lost track of the days, give me today's", "I need the present date for a form", "what's the date?", "which date is it now?"]
    run: |
      date +%F
    setup: 'true'
    check: '[[ $OUT == 2???-??-?? ]]'
  - ask:
      - save the current date and time to when.txt
      - write a timestamp into when.txt
      - record the time now in when.txt
    also: ["timestamp > /tmp/now.txt", "date and time into stamp.log", "write the present time to started.txt", "record a timestamp in the file ran.at", "I want to remember when this ran, put the time in last.txt", "the job needs a marker, store now's date in mark.txt", "can you put today's date and time in t.txt?", "please stamp the current moment into done.log"]
    run: |
      date '+%F %T' > when.txt
    setup: 'true'
    check: date -f when.txt && test -s when.txt
  - ask:
      - what day of the week was 2019-07-04?
      - weekday of 2019-07-04
      - which day does 2019-07-04 fall on
    also: ["weekday of 2031-03-09", "1999-12-31: which day", "name the weekday for 2025-11-02", "work out the day that 2010-05-17 fell on", "I was born on 1988-08-21, tell me the weekday", "the deadline is 2027-02-01 and I need its day name", "is 2030-06-15 a Saturday or what?", "on what weekday does 2028-01-01 fall?"]
    run: |
      date -d '2019-07-04' +%A
    setup: 'true'
    check: '[ "$OUT" = Thursday ]'
  - ask:
      - what date is 45 days after 2022-01-10?
      - add 45 days to 2022-01-10
      - 2022-01-10 plus 45 days
    also: ["2024-03-01 plus 90 days", "date 10 days before 2021-07-04", "add 30 days to 2025-12-15", "count 100 days forward from 2020-02-02", "the invoice of 2026-04-03 is due in 60 days, give the date", "my trial began 2023-09-09 and lasts 14 days, say when it ends", "which date comes 200 days from 2019-01-01?", "when is 21 days past 2027-05-30?"]
    run: |
      date -d '2022-01-10 +45 days' +%F
    setup: 'true'
    check: '[ "$OUT" = 2022-02-24 ]'
  - ask:
      - how many days are between 2022-01-10 and 2022-03-01?
      - days from 2022-01-10 to 2022-03-01
      - count the days since 2022-01-10 until 2022-03-01
    also: ["days from 2020-01-01 to 2020-12-25", "date difference 2023-05-05, 2024-05-05", "count the days separating 2018-03-03 and 2018-09-09", "work out the gap in days from 2025-02-01 until 2025-06-30", "I rented from 2021-04-10 to 2021-05-02, count the days", "the project ran 2017-01-09 to 2019-08-01, give its length in days", "how far apart are 2026-01-01 and 2026-10-10?", "how many days passed from 2015-06-01 till 2016-06-01?"]
    run: |
      python3 -c 'from datetime import date; print((date(2022, 3, 1) - date(2022, 1, 10)).days)'
    setup: 'true'
    check: '[ "$OUT" = 50 ]'
  - ask:
      - convert the Unix timestamp 1600000000 to a date
      - what UTC time is epoch 1600000000?
      - make 1600000000 seconds a readable date
    also: ["epoch 1700000000", "1234567890 as UTC date", "turn the epoch seconds 1500000000 into a readable time", "decode unix time 946684800", "the log says 1650000000 and I can't read that, give the date", "a token expires at epoch 1800000000, tell me when", "what time is 1400000000 in human terms?", "which date does the timestamp 1710000000 stand for?"]
    run: |
      date -ud @1600000000 '+%F %T'
    setup: 'true'
    check: '[ "$OUT" = ''2020-09-13 12:26:40'' ]'
  - ask:
      - what is 37 * 91?
      - calculate 37 times 91
      - multiply 37 by 91
      - work out 37 times 91
    also: ["812 / 7", "19 + 23 * 4", "multiply 365 by 24", "calculate 1000 minus 387", "I've no calculator, work out 144 times 12", "splitting 96 among 8, do the division", "how much is 55 plus 678?", "could you compute (3 + 9) * 14?"]
    run: |
      python3 -c 'print(37 * 91)'
    setup: 'true'
    check: '[ "$OUT" = 3367 ]'
  - ask:
      - what is 2 to the power of 70?
      - compute 2^70
      - raise 2 to the exponent 70
    also: ["3^40", "10 ** 25", "raise 7 to the 30th", "compute the 64th power of two", "my calculator overflows on 5 to the 50, do it exactly", "I need 12 cubed, work it out", "what's 9 raised to 19?", "could you give the exact value of 6 with exponent 33?"]
    run: |
      python3 -c 'print(2 ** 70)'
    setup: 'true'
    check: '[ "$OUT" = 1180591620717411303424 ]'
  - ask:
      - what is the square root of 50, to 3 decimals?
      - sqrt of 50 rounded to 3 places
      - calculate the root of 50 with 3 digits
    also: ["sqrt 2, 5 places", "root of 1000, 2 decimals", "take the square root of 77 rounded to 4 digits", "compute sqrt(12) to one decimal", "a square has area 300, give its side to 2 decimals", "I need the root of 5 to 6 places, calculate it", "what's the sqrt of 99, roughly, 1 decimal?", "could you find the square root of 640?"]
    run: |
      python3 -c 'print(round(50 ** 0.5, 3))'
    setup: 'true'
    check: '[ "$OUT" = 7.071 ]'
  - ask:
      - what is the sum of the numbers from 1 to 250?
      - add up 1 through 250
      - total of all integers 1 to 250
    also: ["1+2+...+100", "sum 1..5000", "add up all integers from 10 to 90", "total the whole numbers up to 365", "I don't want to add 1 through 75 by hand, do it", "homework asks for the total of 20 to 400, compute it", "what do the first 1000 numbers add up to?", "can you sum every integer between 5 and 55?"]
    run: |
      python3 -c 'print(sum(range(1, 250 + 1)))'
    setup: 'true'
    check: '[ "$OUT" = 31375 ]'
  - ask:
      - convert 3054 to hexadecimal
      - what is 3054 in hex?
      - write decimal 3054 in base 16
    also: ["255 in hex", "hex of 48879", "write 4096 in base 16", "turn the decimal 1234 into hex", "the register wants hex and I have 200, convert it", "I need 65535 as a hexadecimal number", "what's 999 in hex?", "could you express 31337 in base sixteen?"]
    run: |
      printf '%x\n' 3054
    setup: 'true'
    check: '[ "$OUT" = bee ]'
  - ask:
      - what is the sha256 of the text "open door"?
      - hash the string "open door" with SHA-256
      - sha256sum of the words "open door", no newline
    also: ["sha256 of string \"abc\"", "hash \"hello world\", sha256", "digest the phrase \"red fox\" with SHA-256", "checksum the word banana, no newline", "I need to compare a token, hash the string \"t0k3n\" with sha256", "the API wants the SHA256 of \"ping\", compute it", "what does \"secret\" hash to in sha256?", "can you give the sha256 digest for the literal text \"a b c\"?"]
    run: |
      printf '%s' 'open door' | sha256sum | cut -d' ' -f1
    setup: 'true'
    check: '[ "$OUT" = "$(python3 -c ''import hashlib; print(hashlib.sha256(b"open door").hexdigest())'')" ]'
  - ask:
      - generate a random password of 20 characters
      - make a 20 character random string
      - give me a random token, length 20
    also: ["random password, 16 chars", "32 character secret", "make up a 12 letter alphanumeric passphrase", "cook up a random token of length 40", "I need a new db password, 24 random characters", "my old password leaked, invent one 30 long", "can you create a strong password of 18 characters?", "could I get a random 10 character string?"]
    run: |
      head -c 999 /dev/urandom | tr -dc A-Za-z0-9 | cut -c1-20
    setup: 'true'
    check: '[ ${#OUT} = 20 ]'
  - ask:
      - list the running processes
      - what is running right now?
      - show all processes with their ids
      - what's running right now
      - which programs are active
    also: ["ps", "process list", "show everything that's running", "print all pids with their commands", "something's going on in the background, list the processes", "I want an overview of active programs, show them", "what is running on this machine?", "which programs are active right now?"]
    run: |
      ps -eo pid,user,args
    setup: 'true'
    check: '[[ $OUT == *PID* ]]'
  - ask:
      - which process uses the most memory?
      - top process by RAM
      - find the biggest memory hog
    also: ["top RAM process", "biggest memory hog", "find the program eating the memory", "name the process with the largest RSS", "RAM is nearly full, find the culprit", "the box is swapping, show the heaviest process", "what's hogging the memory?", "which program takes the most RAM?"]
    run: |
      ps -eo pid,rss,comm --sort=-rss | head -2
    setup: 'true'
    check: '[[ $OUT == *RSS* ]]'
  - ask:
      - start sleep 20 in the background and save its pid to nap.pid
      - run sleep 20 detached, writing the process id to nap.pid
      - launch sleep 20 as a background job with pidfile nap.pid
    also: ["./worker.sh in bg, pid to w.pid", "nohup python3 bot.py, pidfile /tmp/bot.pid", "fire off ./sync detached and note its process id in sync.pid", "daemonize tail -f app.log, recording the pid in t.pid", "./crunch takes hours, background it and keep the pid in c.pid", "I need my prompt back, run ./serve behind the scenes with its pid in s.pid", "can you launch job.sh in the background and write its PID to job.pid?", "please keep ./poll running after I leave, pid stored in poll.pid"]
    run: |
      nohup sleep 20 > /dev/null 2>&1 &
      echo $! > nap.pid
    setup: 'true'
    check: kill "$(cat nap.pid)"
  - ask:
      - is a process named sleep running?
      - find the pid of sleep
      - show the process ids for sleep
    also: ["pid of nginx", "pgrep redis", "look up the process id of postgres", "check whether cron is up", "the site is down, see if a node process exists", "I want to attach to python3, get its pid", "is sshd alive?", "what PID does java have?"]
    run: |
      pgrep -x sleep
    setup: sleep 20 > /dev/null 2>&1 & echo $! > idle.pid
    check: grep -qxf idle.pid <<< "$OUT" && kill "$(cat idle.pid)"
  - ask:
      - stop the process whose pid is in idle.pid
      - kill the program recorded in idle.pid
      - terminate the job from the pidfile idle.pid
    also: ["kill via /run/app.pid", "stop pidfile w.pid", "shut down the daemon listed in srv.pid", "end the background job noted in bot.pid", "the worker is stuck, its id is in job.pid, kill it", "I'm done with the server, stop it using /tmp/s.pid", "can you terminate whatever poll.pid points to?", "please send TERM to the pid stored in d.pid"]
    run: |
      kill "$(cat idle.pid)"
    setup: sleep 20 > /dev/null 2>&1 & echo $! > idle.pid
    check: timeout 5 tail -s 0.1 --pid "$(cat idle.pid)" -f /dev/null
