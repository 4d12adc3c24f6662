version: 1
recipes:
  - ask:
      - start watch.py in the background
      - launch watch.py and leave it running
    also: ["start the server serve.py as a daemon", "keep worker.sh running detached and log its output to a file", "run sleep 20 detached, writing the process id to nap.pid", "I need my prompt back, run ./serve behind the scenes with its pid in s.pid", "nohup python3 bot.py, pidfile /tmp/bot.pid", "daemonize tail -f app.log, recording the pid in t.pid", "fire off ./sync detached and note its process id in sync.pid", "please keep ./poll running after I leave, pid stored in poll.pid", "can you launch job.sh in the background and write its PID to job.pid?", "./crunch takes hours, background it and keep the pid in c.pid", "launch sleep 20 as a background job with pidfile nap.pid", "start sleep 20 in the background and save its pid to nap.pid", "Runs a program in the background, immune to hangups.", "the job dies whenever I close the terminal, keep it alive", "spawn feed.py without waiting for it to finish", "Start the given script as a background process and record its process ID in a file."]
    run: |-
      nohup python3 watch.py > watch.log 2>&1 &
      echo $! > watch.pid
    setup: echo 'import time; print("up", flush=True); time.sleep(20)' > watch.py
    check: until grep up watch.log; do sleep 0.02; done; kill "$(cat watch.pid)"
  - ask:
      - serve the folder site on port 8123
      - start a web server for site on port 8123, in the background
    also: ["host these files over HTTP", "run a static file server and leave it running", "make public available on localhost:3000", "spin up a local webserver for the html pages", "launch a simple http server on port 9000", "Serves a directory over HTTP on the given port.", "I want to preview the pages of dist in my browser", "share the downloads directory through http.server", "Start an HTTP server that delivers the contents of the named directory."]
    run: nohup python3 -m http.server 8123 -d site > /dev/null 2>&1 &
    setup: put site/a.txt
    check: until curl -fs 127.0.0.1:8123/a.txt; do sleep 0.05; done; fuser -k 8123/tcp || kill "$(pgrep -f '^python3 -m http.server 8123')"
  - ask:
      - which ports are listening?
      - what is listening on which TCP port?
    also: ["list the open ports", "show listening sockets with their programs", "what port is the server on?", "Displays all listening TCP sockets.", "netstat of the services accepting connections", "I am auditing this box, print every port in LISTEN state", "List the network ports on which this machine waits for connections."]
    run: ss -ltnp
    python: |-
      import os
      for table in ["/proc/net/tcp", "/proc/net/tcp6"]:
          for line in open(table) if os.path.exists(table) else []:
              fields = line.split()
              if fields[3] == "0A":
                  print(int(fields[1].split(":")[1], 16))
    setup: nc -l 127.0.0.1 8124 > /dev/null 2>&1 & echo $! > nc.pid; until ss -ltn | grep 8124; do sleep 0.02; done
    check: kill "$(cat nc.pid)"; [[ $OUT == *8124* ]]
  - ask:
      - stop the process named dozer
      - kill dozer
    also: ["stop the running script napper.sh", "can you shut down whatever is executing server.js?", "please find the process for job.rb and end it", "sync.py is stuck and I don't know its pid, stop it", "get rid of all running ffmpeg", "halt the background script poll.sh, nothing else", "watch.sh keeps filling the disk, kill that script", "terminate the running program dozer", "I left crawler running and want it stopped", "end redis-server", "shut down the worker process by name", "end napper.sh, which is running in the background", "Sends SIGTERM to every process with the given name.", "pkill miner", "quit all instances of the player program", "Terminate each process whose command name is exactly idler."]
    run: pkill -x dozer
    python: |-
      import linecache, os, signal
      for pid in os.listdir("/proc"):
          if pid.isdigit() and linecache.getline(f"/proc/{pid}/comm", 1).strip() == "dozer":
              os.kill(int(pid), signal.SIGTERM)
    setup: cp /bin/sleep dozer; ./dozer 60 > /dev/null 2>&1 & echo $! > idle.pid; until pgrep -x dozer; do sleep 0.02; done
    check: while ps -o stat= -p "$(cat idle.pid)" | grep -v Z; do sleep 0.02; done
  - ask:
      - stop the process whose pid is in idle.pid
      - kill the program recorded in idle.pid
    also: ["can you terminate whatever poll.pid points to?", "I'm done with the server, stop it using /tmp/s.pid", "terminate the job from the pidfile idle.pid", "shut down the daemon listed in srv.pid", "please send TERM to the pid stored in d.pid", "the worker is stuck, its id is in job.pid, kill it", "end the background job noted in bot.pid", "kill via /run/app.pid", "stop pidfile w.pid", "Sends SIGTERM to the process ID read from a file.", "gracefully quit the service named by its pid file", "The file q.pid holds a process ID. Terminate that process.", "signal the number saved in tick.pid to exit"]
    run: kill "$(cat idle.pid)"
    python: |-
      import os, signal
      os.kill(int(open("idle.pid").read()), signal.SIGTERM)
    setup: sleep 60 > /dev/null 2>&1 & echo $! > idle.pid
    check: while ps -o stat= -p "$(cat idle.pid)" | grep -v Z; do sleep 0.02; done
  - ask:
      - is a process named sleep running?
      - find the pid of sleep
    also: ["I want to attach to python3, get its pid", "check whether cron is up", "the site is down, see if a node process exists", "what PID does java have?", "is sshd alive?", "Prints the process IDs of a named program.", "pgrep nginx", "pidof redis-server", "Determine the process ID of each running instance of the named program.", "did the worker process die or is it still running?"]
    run: pgrep -x sleep
    python: |-
      import linecache, os
      for pid in os.listdir("/proc"):
          if pid.isdigit() and linecache.getline(f"/proc/{pid}/comm", 1).strip() == "sleep":
              print(pid)
    setup: sleep 60 > /dev/null 2>&1 & echo $! > idle.pid; until pgrep -x sleep | grep -xf idle.pid; do :; done
    check: grep -qxf idle.pid <<< "$OUT" && kill "$(cat idle.pid)"
  - ask:
      - which process uses the most memory?
      - top process by RAM
    also: ["biggest memory hog", "find the program eating the memory", "name the process with the largest RSS", "RAM is nearly full, find the culprit", "what's hogging the memory?", "Displays the process with the highest resident memory.", "processes sorted by memory usage, top 5", "the machine keeps swapping, which program is to blame?", "Identify the running process that consumes the greatest amount of RAM."]
    run: ps -eo pid,rss,comm --sort=-rss | head -2
    python: |-
      import glob, linecache
      rows = [linecache.getline(path, 1).split() for path in glob.glob("/proc/[0-9]*/stat")]
      top = max(filter(None, rows), key=lambda row: int(row[-29]))
      print("PID RSS COMMAND")
      print(top[0], int(top[-29]) * 4, top[1].strip("()"))
    check: |-
      [[ $OUT == *RSS* ]]
  - ask:
      - how much disk space is left?
      - show free space on this filesystem
    also: ["writes are failing, see if the drive is full", "I need room for a backup, show available disk capacity", "are we running out of disk?", "show the remaining storage", "check how full the disk is", "df", "free space on /srv", "how much room is on this filesystem?", "is the disk full", "how much room is left on the drive", "Reports file system disk space usage in human-readable form.", "I get no space left on device", "how many gigabytes are free on the root partition?", "Display the total, used and available space of the volume holding the current directory."]
    run: df -h .
    python: |-
      import shutil
      disk = shutil.disk_usage(".")
      print("Size Used Avail")
      print(f"{disk.total / 2**30:.0f}G {disk.used / 2**30:.0f}G {disk.free / 2**30:.0f}G")
    check: |-
      [[ $OUT == *Avail* ]]
  - ask:
      - what is the login shell of the user nobody?
      - look up nobody's shell in /etc/passwd
    also: ["which shell does the bin account use?", "logins as mail fail, check its shell", "I need to know what shell the user games gets", "could you find the shell of sys in passwd?", "print the default shell of the account backup", "login shell for daemon", "look up the shell assigned to www-data", "root's shell", "which shell does account nobody use", "Prints the command interpreter of a user account.", "which shell am I set up with as root?", "seventh passwd field for lp", "Determine which shell is started when the given user logs in."]
    run: |-
      getent passwd nobody | cut -d: -f7
    python: |-
      import pwd
      print(pwd.getpwnam("nobody").pw_shell)
    check: |-
      [[ $OUT == *nologin* ]]
  - ask:
      - list the user accounts
      - which users exist on this system?
    also: ["show all user names from /etc/passwd", "I forgot the service account's name, list the users", "I'm auditing the box and need all user names", "print every account on this machine", "what accounts does this system have?", "usernames in passwd", "which users exist here?", "show the system's logins", "all users", "Prints the login name of every account.", "first field of each passwd entry", "enumerate the local users, names only", "Output the names of all users known to the system, one per line."]
    run: |-
      cut -d: -f1 /etc/passwd
    python: |-
      import pwd
      for user in pwd.getpwall():
          print(user.pw_name)
    check: |-
      [[ $OUT == *nobody* ]]
  - ask:
      - what date is 45 days after 2022-01-10?
      - add 45 days to 2022-01-10
    also: ["my trial began 2023-09-09 and lasts 14 days, say when it ends", "count 100 days forward from 2020-02-02", "the invoice of 2026-04-03 is due in 60 days, give the date", "2024-03-01 plus 90 days", "which date comes 200 days from 2019-01-01?", "date 10 days before 2021-07-04", "when is 21 days past 2027-05-30?", "add 30 days to 2025-12-15", "2022-01-10 plus 45 days", "Prints the date a number of days from a given date.", "subtract 3 weeks from 2024-08-19", "the deadline 2025-03-03 slips by 12 days, what is the new one?", "Calculate the calendar date that falls 75 days later than 2018-11-20."]
    run: date -d '2022-01-10 +45 days' +%F
    python: |-
      import datetime
      print(datetime.date.fromisoformat("2022-01-10") + datetime.timedelta(days=45))
    check: |-
      [ "$OUT" = 2022-02-24 ]
  - ask:
      - how many days are between 2022-01-10 and 2022-03-01?
      - days from 2022-01-10 to 2022-03-01
    also: ["count the days since 2022-01-10 until 2022-03-01", "the project ran 2017-01-09 to 2019-08-01, give its length in days", "date difference 2023-05-05, 2024-05-05", "how far apart are 2026-01-01 and 2026-10-10?", "how many days passed from 2015-06-01 till 2016-06-01?", "work out the gap in days from 2025-02-01 until 2025-06-30", "I rented from 2021-04-10 to 2021-05-02, count the days", "days from 2020-01-01 to 2020-12-25", "count the days separating 2018-03-03 and 2018-09-09", "Prints the number of days between two dates.", "days elapsed, 2019-02-11 to 2019-07-23", "length of the interval from 2024-01-15 to 2024-04-02 in days", "Calculate how many days lie between the two given calendar dates."]
    run: python3 -c 'from datetime import date; print((date(2022, 3, 1) - date(2022, 1, 10)).days)'
    python: |-
      import datetime
      print((datetime.date.fromisoformat("2022-03-01") - datetime.date.fromisoformat("2022-01-10")).days)
    check: |-
      [ "$OUT" = 50 ]
  - ask:
      - generate a random password of 20 characters
      - make a 20 character random string
    also: ["cook up a random token of length 40", "my old password leaked, invent one 30 long", "I need a new db password, 24 random characters", "can you create a strong password of 18 characters?", "make up a 12 letter alphanumeric passphrase", "give me a random token, length 20", "could I get a random 10 character string?", "32 character secret", "random password, 16 chars", "Generates a random string of letters and digits.", "produce an API key of 48 chars", "something unguessable, 14 characters long", "Output a randomly chosen alphanumeric password of the stated length."]
    run: tr -dc A-Za-z0-9 < /dev/urandom | head -c 20; echo
    python: |-
      import secrets, string
      print("".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(20)))
    check: |-
      [ ${#OUT} = 20 ]
  - ask:
      - who am I?
      - print my user name
    also: ["whoami", "current username", "Prints the name of the effective user.", "which account am I logged in as?", "display the current user", "am I root?", "I keep getting permission errors, tell me which user I am", "what is my login name?", "show the user this shell runs as", "output the active account's name", "Determine the name of the user who owns the current session.", "under whose identity do my commands run?"]
    run: whoami
    python: |-
      import os, pwd
      print(pwd.getpwuid(os.geteuid()).pw_name)
    check: prints root
  - ask:
      - what is my user id?
      - print my numeric uid
    also: ["my uid", "Prints the effective user ID.", "display the current user's id number", "which uid does this shell run as?", "docker wants my numeric id, look it up", "show my uid as a number", "is my uid 0?", "output the numerical identifier of the current account", "what number does my user have?", "Determine the numeric user ID under which the current session runs.", "id -u"]
    run: id -u
    python: |-
      import os
      print(os.geteuid())
    check: prints 0
  - ask:
      - show the uid and gid of the user games
      - what user id and group id does games have?
    also: ["uid and gid for www-data", "Prints the user and group IDs of a named account.", "numeric ids of the account backup", "I need the uid and primary gid of mail for a mount option", "look up the id numbers that belong to daemon", "which UID and GID is nobody?", "display the user id of the account lp, and its group id", "id of user sys", "get the numeric owner and group to use for proxy", "Report the numeric user ID and the primary group ID of the given user."]
    run: |-
      id -u games
      id -g games
    python: |-
      import pwd
      user = pwd.getpwnam("games")
      print(user.pw_uid)
      print(user.pw_gid)
    check: prints 5 60
  - ask:
      - which groups am I in?
      - list the groups of the current user
    also: ["my groups", "Prints the names of the groups the user belongs to.", "show my group memberships", "am I in the sudo group?", "what groups does my account belong to?", "display all groups I am a member of", "access is denied, check which groups I have", "output my primary and supplementary groups", "group names for this user", "Determine every group of which the current user is a member.", "groups of the logged-in account"]
    run: id -Gn
    python: |-
      import grp, os
      print(*[grp.getgrgid(gid).gr_name for gid in dict.fromkeys([os.getgid()] + os.getgroups())])
    check: |-
      [[ $OUT = root* && $OUT != *nogroup* ]]
  - ask:
      - what is the home directory of the user games?
      - print the home folder of games
    also: ["where is my home directory?", "home of www-data", "Prints the home directory of an account.", "show the path of root's home", "where does the account backup keep its home folder?", "I need to drop a key into the home of mail, where is it?", "look up the home dir of daemon in passwd", "display the home path for user lp", "which folder does sys land in after login?", "Determine the absolute path of the given user's home directory.", "what does ~nobody expand to?"]
    run: |-
      getent passwd games | cut -d: -f6
    python: |-
      import pwd
      print(pwd.getpwnam("games").pw_dir)
    check: prints /usr/games
  - ask:
      - is there a user called wombat?
      - check whether the account wombat exists
    also: ["does user deploy exist?", "Tests whether a user account exists.", "has the account ci been created on this machine?", "su says unknown user, is bob really there?", "tell me yes or no: is postgres a user here?", "verify that a login named ann is present", "is git a valid username on this system?", "see if the system knows the user tom", "user exists check for www-data", "Determine whether an account with the given name is present, and answer yes or no."]
    run: if id wombat > /dev/null 2>&1; then echo yes; else echo no; fi
    python: |-
      import pwd
      print("yes" if "wombat" in [user.pw_name for user in pwd.getpwall()] else "no")
    check: prints no
  - ask:
      - how many user accounts are there?
      - count the users on this system
    also: ["number of users", "Counts the accounts in the password database.", "how many entries does /etc/passwd have?", "total of local accounts", "for the audit I need the user count", "how many logins are defined on this machine?", "tally the system's accounts", "print how many users exist", "count of usernames in passwd", "Determine the total number of user accounts known to the system."]
    run: getent passwd | wc -l
    python: |-
      import pwd
      print(len(pwd.getpwall()))
    check: |-
      prints "$(grep -c : /etc/passwd)"
  - ask:
      - which users have /bin/bash as their shell?
      - list the accounts whose login shell is /bin/bash
    also: ["users with bash", "Prints the accounts that use a given shell.", "who has /bin/sh as login shell?", "show the users set to /usr/sbin/nologin", "which accounts can get a bash prompt?", "we are removing zsh, name the users who still have /bin/zsh", "filter passwd by shell, names only", "display the logins whose shell is /bin/false", "find all bash users in /etc/passwd", "List the name of every user whose login shell is the given program."]
    run: |-
      awk -F: '$7 == "/bin/bash" {print $1}' /etc/passwd
    python: |-
      import pwd
      for user in pwd.getpwall():
          if user.pw_shell == "/bin/bash":
              print(user.pw_name)
    check: prints root
  - ask:
      - list the groups on this system
      - which groups exist?
    also: ["all group names", "Prints the name of every group.", "show the groups in /etc/group", "what groups are defined on this machine?", "I forgot how the group is spelled, display them all", "enumerate the local unix groups", "output each system group, one per line", "available groups here", "first field of the group database", "List the names of all groups known to the operating system."]
    run: |-
      cut -d: -f1 /etc/group
    python: |-
      import grp
      for group in grp.getgrall():
          print(group.gr_name)
    check: grep -x staff <<< "$OUT"
  - ask:
      - who is in the group potters?
      - list the members of the group potters
    also: ["members of sudo", "Prints the users that belong to a group.", "which accounts are in the docker group?", "show everyone in group staff", "who has been added to adm?", "I am reviewing access, name the people in the group wheel", "display the member list of audio", "users of the group dev", "look up the membership of ops in /etc/group", "List all users who are supplementary members of the given group."]
    run: |-
      getent group potters | cut -d: -f4 | tr , '\n'
    python: |-
      import grp
      for name in grp.getgrnam("potters").gr_mem:
          print(name)
    setup: getent group potters || echo potters:x:7301:news,uucp >> /etc/group
    check: prints news uucp
  - ask:
      - create a user wombat with a home folder and the shell /bin/bash
      - add the account wombat, with a home directory and /bin/bash
    also: ["new user deploy", "Creates a new user account.", "useradd ann", "set up a login for our new colleague tom", "make an account named ci on this machine", "the service should not run as root, give it a user called svc", "register the system user bot", "add a Linux user eve with bash", "I need a second account, guest, with its own home", "Create a user with the given name, together with a home directory."]
    run: useradd -m -s /bin/bash wombat
    setup: mkdir bin etc; cp /etc/passwd /etc/group etc; printf '#!/bin/sh\nexec /usr/sbin/useradd --prefix "$PWD" "$@"\n' > bin/useradd; chmod +x bin/useradd
    check: grep '^wombat:.*:/bin/bash$' etc/passwd && [ -d home/wombat ]
  - ask:
      - add the user games to the group staff
      - make games a member of staff, keeping its other groups
    also: ["put ann in the sudo group", "Appends a user to a supplementary group.", "usermod tom into docker", "deploy cannot read the logs, let that user join adm", "give the account ci membership of dev", "enrol bob in group audio", "grant eve the secondary group video", "user www-data should also belong to staff", "include the login svc in the ops group", "Add the given user to an existing group without removing other memberships."]
    run: usermod -aG staff games
    setup: mkdir bin etc; cp /etc/passwd /etc/group etc; sed -i '/^audio:/s/$/games/' etc/group; printf '#!/bin/sh\nexec /usr/sbin/usermod --prefix "$PWD" "$@"\n' > bin/usermod; chmod +x bin/usermod
    check: grep '^staff:.*games' etc/group && grep '^audio:.*games' etc/group
  - ask:
      - which folder am I in?
    also: ["pwd", "where am I?", "Prints the name of the working directory.", "show the full path of this folder", "display the present directory", "what is the absolute path of the current location?", "I got lost after all those cd commands, tell me where I am", "output the cwd", "current path", "which directory is the shell in right now?", "Determine the absolute pathname of the directory you are working in."]
    run: pwd
    python: |-
      import os
      print(os.getcwd())
    check: prints "$PWD"
  - ask:
      - what is the hostname?
      - print the name of this machine
    also: ["hostname", "Shows the system's host name.", "what is this computer called?", "display the server's name", "which box am I on?", "I have too many ssh windows, tell me which host this is", "output the network node name", "get the machine name", "name of this container", "Determine the host name under which this system is known.", "current host"]
    run: hostname
    python: |-
      import socket
      print(socket.gethostname())
    check: prints "$(uname -n)"
  - ask:
      - list all environment variables
      - show the environment
    also: ["env", "printenv", "Prints every environment variable with its value.", "display the exported variables of this shell", "dump the whole environment", "which env vars are set?", "the program behaves oddly here, let me see all its environment settings", "output the current environment as NAME=value lines", "what variables does my session have?", "List all variables in the current environment together with their values."]
    run: printenv
    python: |-
      import os
      for name, value in os.environ.items():
          print(f"{name}={value}")
    check: grep ^PATH=/ <<< "$OUT" && grep ^HOME= <<< "$OUT"
  - ask:
      - what is the value of the environment variable LANG?
      - print $LANG
    also: ["echo $HOME", "Prints the value of one environment variable.", "show my PATH", "display the PATH variable", "what is $SHELL?", "what does the env var EDITOR hold?", "output the contents of the TERM variable", "which locale is in my environment?", "git opens the wrong editor, check what $VISUAL says", "get USER from the environment", "Print the value that the given variable has in the current environment.", "current value of $JAVA_HOME"]
    run: echo "$LANG"
    python: |-
      import os
      print(os.environ.get("LANG", ""))
    check: prints C.UTF-8
  - ask:
      - is the environment variable YAK_TOKEN set?
      - check whether $YAK_TOKEN is defined
    also: ["is $CI set?", "Tests whether an environment variable is set and not empty.", "do I have API_KEY in my environment?", "the tool complains about a missing HTTP_PROXY, is it exported?", "tell me yes or no: does the env var DEBUG exist?", "see if DISPLAY is unset or empty", "verify that the variable VIRTUAL_ENV is present in this shell", "has JAVA_HOME been defined?", "env var exists check, TOKEN", "Determine whether the given variable is defined in the environment, and answer yes or no."]
    run: if [ -n "$YAK_TOKEN" ]; then echo yes; else echo no; fi
    python: |-
      import os
      print("yes" if os.environ.get("YAK_TOKEN") else "no")
    check: prints no
  - ask:
      - show the environment variables whose names start with LA
      - list the env vars beginning with LA
    also: ["env vars with prefix AWS_", "Prints the environment variables that match a prefix.", "which LC_ variables are exported?", "grep the environment for XDG", "display only the variables starting with GIT", "the app reads APP_ settings, show those in my environment", "filter printenv by the name PYTHON", "output all DB_ environment entries", "search my env for names matching SSH", "List each environment variable whose name begins with the given text, with its value."]
    run: printenv | grep '^LA'
    python: |-
      import os
      for name, value in os.environ.items():
          if name.startswith("LA"):
              print(f"{name}={value}")
    check: prints LANG=C.UTF-8
  - ask:
      - list the directories in my PATH, one per line
      - show each PATH entry on its own line
    also: ["split PATH at the colons", "Prints the command search path, one directory a line.", "which folders are searched for commands?", "my PATH is unreadable, break it into lines", "display the PATH entries in order", "where does the shell look for executables?", "output the components of $PATH separately", "enumerate the search path", "PATH as a list", "Print every directory of the PATH variable on a separate line."]
    run: |-
      echo "$PATH" | tr : '\n'
    python: |-
      import os
      for folder in os.environ["PATH"].split(":"):
          print(folder)
    check: grep -x /usr/bin <<< "$OUT"
  - ask:
      - where is the program tar?
      - print the path of the tar command
    also: ["which python3", "Locates a command on the PATH.", "full path of the bash executable", "where is git installed?", "show the location of the curl binary", "cron needs an absolute path, find the one of rsync", "what file runs when I type ls?", "display where the grep command lives", "whereis make", "Determine the absolute path of the executable that the shell would run for the given command.", "locate the interpreter perl"]
    run: command -v tar
    python: |-
      import shutil
      print(shutil.which("tar"))
    check: prints /usr/bin/tar
  - ask:
      - is ffmpeg installed?
      - check whether the command ffmpeg is available
    also: ["do I have docker?", "Tests whether a program is installed.", "is git present on this machine?", "I get command not found, is node there at all?", "tell me yes or no: can I use jq here?", "see if the tool rsync exists on the PATH", "verify that gcc is installed", "has curl been installed on this system?", "is there a java executable?", "Determine whether the given utility is available, and answer yes or no."]
    run: if command -v ffmpeg > /dev/null; then echo yes; else echo no; fi
    python: |-
      import shutil
      print("yes" if shutil.which("ffmpeg") else "no")
    check: prints no
  - ask:
      - which version of git is installed?
      - print the git version
    also: ["python3 version", "Displays the version of a program.", "what version of bash do I have?", "show the release number of curl", "the docs need make 4, check which one we have", "how old is my tar?", "output the version information of the Python interpreter", "which sqlite3 am I running?", "node --version", "Report the version of the given command-line tool.", "tell me the installed Python version"]
    run: git --version
    check: |-
      [[ $OUT = 'git version '* ]]
  - ask:
      - list the installed packages
      - which Debian packages are installed?
    also: ["apt list installed", "Prints the names of all installed packages.", "show the software on this machine", "dpkg package names", "I am rebuilding this server and need to know every package it has", "display what has been installed with apt", "output the system's deb packages, one per line", "inventory of installed software", "enumerate the packages known to dpkg", "List every package that the system's package manager has installed."]
    run: |-
      dpkg -l | awk '/^ii/ {print $2}' | cut -d: -f1
    python: |-
      import re
      for name in re.findall(r"(?m)^Package: (.*)\n(?:.+\n)*?Status: install ok installed", open("/var/lib/dpkg/status").read()):
          print(name)
    check: grep -x bash <<< "$OUT" && grep -x libc6 <<< "$OUT"
  - ask:
      - how many packages are installed?
      - count the installed Debian packages
    also: ["number of dpkg packages", "Counts the installed packages.", "total of apt packages on this system", "the image seems bloated, how many debs does it have?", "package count", "tally the installed software", "print how many packages dpkg has installed", "how many system packages does this machine have?", "give the size of the installed package list as a number", "Determine the total number of packages installed by the package manager."]
    run: dpkg -l | grep -c '^ii'
    python: |-
      import os
      print(open("/var/lib/dpkg/status").read().count("Status: install ok installed"))
    check: prints "$(dpkg --get-selections | grep -cw install)"
  - ask:
      - what version of the package coreutils is installed?
      - look up the dpkg version of coreutils
    also: ["apt package version of libc6", "Prints the version of an installed Debian package.", "which release of the openssl package do we have?", "there is an advisory for zlib1g, check our package version", "show the deb version of bash", "query dpkg for the version of tzdata", "display the installed revision of the package procps", "is the package libssl3 installed, and in what version?", "version string of the system package sed", "Report the version that the package manager records for the given package."]
    run: |-
      dpkg -s coreutils | sed -n 's/^Version: //p'
    python: |-
      import re
      status = open("/var/lib/dpkg/status").read()
      print(re.search(r"(?m)^Package: coreutils\n(?:.+\n)*?Version: (.*)", status)[1])
    check: prints "$(dpkg-query -Wf '${Version}' coreutils)"
  - ask:
      - which package does /usr/bin/sort belong to?
      - find the package that installed /usr/bin/sort
    also: ["owner package of /usr/bin/awk", "Searches the installed packages for a file.", "what package provides /usr/bin/find?", "where did /etc/bash.bashrc come from, which deb?", "dpkg search /usr/bin/xxd", "I want this tool on another machine, name the package with /usr/bin/pgrep", "which package owns that binary?", "show the package that ships /usr/bin/diff", "look up the Debian package containing a path", "Determine which installed package the given file is part of."]
    run: |-
      dpkg -S /usr/bin/sort | cut -d: -f1
    python: |-
      import pathlib
      for path in pathlib.Path("/var/lib/dpkg/info").glob("*.list"):
          if "/usr/bin/sort" in path.read_text().splitlines():
              print(path.stem.split(":")[0])
    check: prints coreutils
  - ask:
      - list the files of the package jq
      - what did the package jq install?
    also: ["dpkg -L tree", "Lists the files installed by a package.", "contents of the Debian package curl", "where did apt put the files of nano?", "show every path that belongs to the package less", "I installed procps but do not know its commands, display what it ships", "output the file list of the deb rsync", "which files come with the package zip?", "paths owned by package make", "List all files that the given package has placed on the system."]
    run: dpkg -L jq
    python: |-
      import os
      print(open("/var/lib/dpkg/info/jq.list").read(), end="")
    check: grep -x /usr/bin/jq <<< "$OUT"
  - ask:
      - what is the kernel version?
      - print the kernel release
    also: ["uname -r", "Prints the release of the running kernel.", "which Linux kernel is this?", "show the kernel's version number", "the driver needs 5.15 or newer, check our kernel", "display the running Linux release", "what kernel did this machine boot?", "output the current kernel", "get kernel release string", "Determine the version of the kernel that the system is running."]
    run: uname -r
    python: |-
      import os
      print(os.uname().release)
    check: prints "$(uname -r)"
  - ask:
      - show all system information
      - print the kernel name, host, release, version and machine
    also: ["uname -a", "Prints certain system information.", "basic details about this system in one line", "what kind of system is this?", "support asks for my system info", "display the full uname output", "kernel name and build details", "tell me about this machine", "output the complete kernel information", "Display the system's identification: kernel name, node name, release, version and hardware."]
    run: uname -a
    python: |-
      import os
      print(*os.uname(), "GNU/Linux")
    check: |-
      [[ $OUT = "Linux $(uname -n) $(uname -r) "* ]]
  - ask:
      - what is the architecture of this machine?
      - print the CPU architecture
    also: ["arch", "Prints the machine hardware name.", "is this x86_64 or arm?", "is the system 32 or 64 bit?", "I must pick the right download, which platform is this?", "show the processor architecture", "display the hardware type", "uname -m", "amd64 or aarch64?", "Determine the instruction set architecture of the computer."]
    run: uname -m
    python: |-
      import os
      print(os.uname().machine)
    check: prints "$(arch)"
  - ask:
      - which operating system is this?
      - print the name and version of the Linux distribution
    also: ["what distro am I on?", "Prints the name of the operating system release.", "OS version", "is this Ubuntu or Debian?", "show the pretty name from os-release", "the install guide differs per distribution, tell me mine", "display the OS name", "which Debian release is running here?", "lsb_release description", "Identify the Linux distribution installed on this machine, with its version.", "what flavour of Linux does the server run?"]
    run: . /etc/os-release; echo "$PRETTY_NAME"
    python: |-
      import platform
      print(platform.freedesktop_os_release()["PRETTY_NAME"])
    check: grep -Fx "PRETTY_NAME=\"$OUT\"" /etc/os-release
  - ask:
      - how many CPU cores are there?
      - print the number of processors
    also: ["nproc", "Prints the number of processing units available.", "core count", "how many CPUs does this machine have?", "I need a value for make -j, count my cores", "show the number of logical processors", "how many threads can run at once here?", "display the vCPU count", "total cores on the server", "Determine how many processor cores the system offers."]
    run: nproc
    python: |-
      import os
      print(len(os.sched_getaffinity(0)))
    check: prints "$(nproc)"
  - ask:
      - what CPU does this machine have?
      - print the processor model
    also: ["cpu model name", "Displays the model of the processor.", "is it an Intel or an AMD chip?", "show the CPU info", "which processor is in this server?", "for the benchmark notes I need the CPU's name", "get the model from /proc/cpuinfo", "output the make and type of the cpu", "lscpu model", "Identify the brand and model of the central processing unit."]
    run: |-
      grep -m1 'model name' /proc/cpuinfo | cut -d: -f2 | xargs
    python: |-
      import re
      for name in re.findall(r"model name\s*: (.*)", open("/proc/cpuinfo").read())[:1]:
          print(name)
    check: |-
      prints "$(sed -n '/^model name/{s/[^:]*: *//;s/  */ /gp;q}' /proc/cpuinfo)"
  - ask:
      - how much RAM does this machine have, in MB?
      - print the total memory in MB
    also: ["total RAM", "Prints the amount of physical memory.", "how big is the installed memory?", "MemTotal in megabytes", "the database wants 4 GB, what is this server's memory size?", "show the system's memory capacity", "display how many gigabytes of RAM there are in all", "overall main memory", "size of the RAM", "Determine the total amount of physical memory installed in the system."]
    run: free -m | awk '/^Mem:/ {print $2}'
    python: |-
      import re
      print(int(re.search(r"MemTotal: *(\d+)", open("/proc/meminfo").read())[1]) // 1024)
    check: prints "$(awk '/^MemTotal/ {print int($2 / 1024)}' /proc/meminfo)"
  - ask:
      - how much memory is available, in MB?
      - print the free RAM in MB
    also: ["free memory", "Prints the memory available for new programs.", "how much RAM is left?", "are we running out of memory?", "I want to start a big job, is there enough spare RAM?", "show the unused memory in megabytes", "MemAvailable", "display the remaining RAM", "output how much memory can still be used", "Determine the amount of main memory that is currently available."]
    run: free -m | awk '/^Mem:/ {print $7}'
    python: |-
      import re
      print(int(re.search(r"MemAvailable: *(\d+)", open("/proc/meminfo").read())[1]) // 1024)
    check: |-
      [ "$OUT" -gt 0 ] && [ "$OUT" -lt "$(free -m | awk '/^Mem:/ {print $2}')" ]
  - ask:
      - show the memory and swap usage
      - give an overview of used and free memory and swap
    also: ["free -h", "Displays the amount of free and used memory in the system.", "memory usage in human-readable form", "how much swap is in use?", "is there any swap space?", "the box feels sluggish, let me see the RAM statistics", "print a memory summary", "how much RAM is being used?", "report memory consumption with buffers and cache", "Display the total, used and free amounts of both memory and swap."]
    run: free -h
    check: |-
      [[ $OUT = *Mem:*Swap:* ]]
  - ask:
      - what percentage of the disk at / is used?
      - print the used share of / in percent
    also: ["disk usage percent of the root filesystem", "Prints the percentage of a file system in use.", "how many percent full is /var?", "Use% for /home", "the alert fires at 90 percent, where is the root partition now?", "show only the fill level of the drive", "display the utilisation of this volume as a percentage", "output the percent of storage taken on /srv", "just the usage percentage from df", "Report what percentage of the root file system's capacity is occupied."]
    run: df --output=pcent / | tail -n 1 | tr -d ' '
    python: |-
      import math, shutil
      disk = shutil.disk_usage("/")
      print(f"{math.ceil(100 * disk.used / (disk.used + disk.free))}%")
    check: |-
      [[ $OUT =~ ^[0-9]+%$ ]]
  - ask:
      - list the mounted filesystems with their types
      - show every mount point and its filesystem type
    also: ["mounts", "Lists all mounted file systems.", "what is mounted where?", "which drives and partitions are mounted?", "is the backup volume mounted? show the mount table", "display the mount points", "findmnt", "is root ext4 or overlay?", "output the attached volumes and their fs types", "List each file system that is currently mounted, with its mount point and type."]
    run: awk '{print $2, $3}' /proc/mounts
    python: |-
      import os
      for line in open("/proc/mounts"):
          fields = line.split()
          print(fields[1], fields[2])
    check: grep -x '/proc proc' <<< "$OUT"
  - ask:
      - how long has the system been up?
      - print the uptime
    also: ["uptime", "Tells how long the system has been running.", "time since the last reboot", "how long ago did this machine boot?", "I suspect the server restarted overnight, check how long it has been on", "show the uptime in a readable form", "display the running time of the computer", "for how many hours has this box been powered on?", "was it rebooted recently?", "Report the time that has elapsed since the system was started."]
    run: uptime -p
    python: |-
      import os
      minutes = int(float(open("/proc/uptime").read().split()[0])) // 60
      parts = {"week": minutes // 10080, "day": minutes // 1440 % 7, "hour": minutes // 60 % 24, "minute": minutes % 60}
      print("up", ", ".join(f"{n} {unit}" + "s" * (n > 1) for unit, n in parts.items() if n) or "0 minutes")
    check: |-
      [[ $OUT = 'up '* ]]
  - ask:
      - what is the load average?
      - print the system load of the last 1, 5 and 15 minutes
    also: ["loadavg", "Prints the system load averages.", "how busy is the machine?", "show the current CPU load", "everything is slow, is the server overloaded?", "display the three load figures", "how high is the load right now?", "output the average run queue length", "check the load on this box", "Report the load averages for the past one, five and fifteen minutes."]
    run: cut -d' ' -f1-3 /proc/loadavg
    python: |-
      import os
      print(*open("/proc/loadavg").read().split()[:3])
    check: |-
      [[ $OUT =~ ^[0-9.]+\ [0-9.]+\ [0-9.]+$ ]]
  - ask:
      - what is today's date?
      - print the current date as YYYY-MM-DD
    also: ["today", "Prints the current date in ISO format.", "which day is it?", "show the date, without the time", "I am filling in a form and need today's date", "display year, month and day", "output the present date like 2020-12-31", "what year and month are we in?", "date only, ISO 8601", "Print today's calendar date in the form year-month-day."]
    run: date +%Y-%m-%d
    python: |-
      import time
      print(time.strftime("%Y-%m-%d"))
    check: |-
      [[ $OUT =~ ^2[0-9]{3}-[01][0-9]-[0-3][0-9]$ ]]
  - ask:
      - what time is it?
      - print the current date and time
    also: ["date", "Displays the system date and time.", "show the clock", "time now", "the log stamps look off, what does the system clock say?", "output the local time with hours, minutes and seconds", "current time and time zone", "which timezone is this machine in?", "tell me the server's time", "Display the present date and time of day as the system has them."]
    run: date '+%Y-%m-%d %H:%M:%S %Z'
    python: |-
      import time
      print(time.strftime("%Y-%m-%d %H:%M:%S %Z"))
    check: |-
      [[ $OUT = 2*-*-*\ *:*:*\ $(date +%Z) ]]
  - ask:
      - what was the date 3 days ago?
      - print the date of 3 days before today
    also: ["yesterday's date", "Prints a date relative to today.", "what is the date tomorrow?", "show the date one week from now", "which date was it 30 days ago?", "logs are kept for 14 days, give me the cutoff date counted back from today", "display the date in 10 days from today", "today minus 90 days", "output the day before yesterday", "Calculate the calendar date that lies the given number of days before the current day."]
    run: date -d '3 days ago' +%F
    python: |-
      import datetime
      print(datetime.date.today() - datetime.timedelta(days=3))
    check: prints "$(date -d '-3 days' +%F)"
  - ask:
      - print the current Unix timestamp
      - how many seconds have passed since the epoch?
    also: ["epoch now", "Prints the seconds since 1970-01-01.", "current time as epoch seconds", "show the unix time", "I need a timestamp number for a unique name", "display the present POSIX time", "what is the epoch time right now?", "output now in seconds", "date +%s", "Print the current time as the number of seconds since the Unix epoch."]
    run: date +%s
    python: |-
      import time
      print(int(time.time()))
    check: |-
      [ $(($(date +%s) - OUT)) -lt 60 ]
  - ask:
      - list the running processes
      - show all processes with their ids
    also: ["ps", "Reports a snapshot of the current processes.", "which programs are active right now?", "what is running on this machine?", "show everything that's running", "something's going on in the background, list the processes", "I want an overview of active programs, show them", "display the process table", "print every task with pid and command name", "List all processes on the system together with their process IDs."]
    run: ps -eo pid=,comm=
    python: |-
      import linecache, os
      for pid in filter(str.isdigit, os.listdir("/proc")):
          print(pid, linecache.getline(f"/proc/{pid}/comm", 1).strip())
    check: grep -E "^ *$$ bash" <<< "$OUT" && grep -E '^ *1 ' <<< "$OUT"
  - ask:
      - how many processes are running?
      - count the processes on this machine
    also: ["process count", "Counts the current processes.", "number of running programs", "total of tasks in the process table", "I fear something is forking wildly, tell me the number of processes", "print how many pids exist", "tally the active processes", "how many tasks does the system have right now?", "output the size of the process list", "Determine the total number of processes that currently exist."]
    run: ps -e --no-headers | wc -l
    python: |-
      import glob
      print(len(glob.glob("/proc/[0-9]*")))
    check: |-
      [ "$OUT" -ge 2 ]
  - ask:
      - which process uses the most CPU?
      - top process by CPU usage
    also: ["find what's maxing out the cores", "load is high, show the heaviest cpu user", "which program takes the most processor time?", "the fan is roaring, find the process responsible", "find the busiest process", "what's eating my CPU?", "Displays the process with the highest CPU usage.", "processes sorted by cpu, top 5", "biggest CPU hog", "Identify the running process that consumes the largest share of the processor."]
    run: ps -eo pid,pcpu,comm --sort=-pcpu | head -2
    check: |-
      [[ $OUT = *%CPU*[0-9].[0-9]* ]]
  - ask:
      - which program has the pid 1?
      - print the name of process 1
    also: ["name of pid 4312", "Prints the command name of a process ID.", "what is process 877?", "top shows pid 2290 and I do not know what it is", "look up the command behind process id 56", "which executable runs as PID 310?", "display the process name for this pid", "identify process number 9001", "what is the init process here?", "Determine the name of the program that is running under the given process ID."]
    run: ps -p 1 -o comm=
    python: |-
      import os
      print(open("/proc/1/comm").read().strip())
    check: prints "$(cat /proc/1/comm)"
  - ask:
      - force kill the process whose pid is in stuck.pid
      - send SIGKILL to the process in stuck.pid
    also: ["kill -9 the pid in w.pid", "Kills a process forcibly with signal 9.", "the job in job.pid ignores TERM, kill it hard", "forcefully terminate the hung process", "it will not die, use SIGKILL on the id in d.pid", "force quit the frozen daemon of srv.pid", "signal KILL to the unresponsive worker", "kill pid 4821 by force", "a normal kill did nothing, end it immediately", "Terminate the given process with a signal that it cannot catch or ignore."]
    run: kill -9 "$(cat stuck.pid)"
    python: |-
      import os, signal
      os.kill(int(open("stuck.pid").read()), signal.SIGKILL)
    setup: trap '' TERM; sleep 20 > /dev/null 2>&1 & echo $! > stuck.pid
    check: for _ in {1..50}; do ps -o stat= -p "$(cat stuck.pid)" | grep -v Z || exit 0; sleep 0.02; done; false
  - ask:
      - list the network interfaces
      - print the names of the network devices
    also: ["which NICs does this machine have?", "Lists the names of all network interfaces.", "show the network adapters", "is it eth0 or ens3 here?", "tcpdump wants an interface name, what are the choices?", "display the network cards", "ip link names only", "enumerate the ethernet and wifi devices", "available interfaces", "List every network interface that is present on the system."]
    run: ls /sys/class/net
    python: |-
      import os
      for name in sorted(os.listdir("/sys/class/net")):
          print(name)
    check: grep -x lo <<< "$OUT"
  - ask:
      - what is my IP address?
      - show the IPv4 address of each network interface
    also: ["local ip", "Displays the IP addresses assigned to the interfaces.", "ifconfig addresses", "which address does this machine have on the network?", "a colleague wants to connect, tell me this server's IP", "print the host's IPv4 addresses", "what IP is eth0 on?", "ip addr, brief", "output my LAN address and subnet", "Determine the IP addresses that are configured on this system."]
    run: ip -4 -brief address
    check: |-
      [[ $OUT = *127.0.0.1* ]]
  - ask:
      - what is the MAC address of the interface lo?
      - print the hardware address of lo
    also: ["mac of eth0", "Prints the link-layer address of a network interface.", "show the ethernet address of wlan0", "the router wants my MAC for a reservation", "display the physical address of the network card", "get the hwaddr for ens3", "which MAC does this NIC have?", "output the adapter's MAC address", "look up the burned-in address of eth1", "Determine the MAC address of the given network interface."]
    run: cat /sys/class/net/lo/address
    python: |-
      import os
      print(open("/sys/class/net/lo/address").read().strip())
    check: prints 00:00:00:00:00:00
  - ask:
      - show the routing table with the default gateway
      - print the network routes
    also: ["ip route", "Displays the kernel's IP routing table.", "what is my default gateway?", "which router does this machine use?", "nothing outside is reachable, let me see the routes", "list the configured routes", "output the default route", "through which interface does traffic leave?", "netstat -r", "Display all entries of the system's routing table."]
    run: ip route
    check: prints "$(ip route show)"
  - ask:
      - is anything listening on port 8126?
      - check whether port 8126 is in use
    also: ["is anything bound to port 5000?", "Tests whether a local TCP port is taken.", "is port 3000 free?", "I get address already in use, is 8080 occupied?", "tell me yes or no: is port 22 open on this machine?", "see if the server is up on port 9000", "verify that something listens on 5432", "port 6379 busy?", "can I still use port 4000 or is it taken?", "Determine whether any program is listening on the given port, and answer yes or no."]
    run: if ss -ltn | grep -q ':8126 '; then echo yes; else echo no; fi
    python: |-
      import glob
      rows = [line.split() for table in glob.glob("/proc/net/tcp*") for line in open(table)]
      print("yes" if any(row[1].endswith(f":{8126:04X}") and row[3] == "0A" for row in rows) else "no")
    setup: nc -l 127.0.0.1 8126 > /dev/null 2>&1 & echo $! > nc.pid; until ss -ltn | grep 8126; do sleep 0.02; done
    check: kill "$(cat nc.pid)"; prints yes
  - ask:
      - which process is listening on port 8127?
      - show the program and pid that hold port 8127
    also: ["which process uses port 8080?", "Identifies the process bound to a TCP port.", "who owns port 3000?", "my server cannot bind 5000, find what has taken it", "pid behind port 9000", "lsof for port 443", "what program is serving on 8000?", "display the name of the service occupying port 5432", "find the application that blocks port 80", "Determine which process has opened the given port."]
    run: ss -ltnp 'sport = :8127'
    setup: nc -l 127.0.0.1 8127 > /dev/null 2>&1 & echo $! > nc.pid; until ss -ltn | grep 8127; do sleep 0.02; done
    check: kill "$(cat nc.pid)"; [[ $OUT = *:8127* && $(wc -l <<< "$OUT") = 2 ]]
  - ask:
      - install quack.sh as the command quack in /usr/local/bin
      - make quack.sh runnable from anywhere as quack
    also: ["put my script on the PATH as a command", "Installs a script as a system-wide executable.", "I am tired of typing ./tidy.sh, let me call it as tidy from any folder", "copy tool.py to /usr/local/bin/tool with mode 755", "turn backup.sh into a global command", "install hi.sh into ~/.local/bin without its extension", "make this script available to all users by name", "deploy the helper to a bin directory, executable", "sync.sh should work like a normal program, called sync2", "Install the given script so that it can be invoked by name from every directory."]
    run: install -D -m 755 quack.sh /usr/local/bin/quack
    python: |-
      import os, shutil
      os.makedirs("/usr/local/bin", exist_ok=True)
      shutil.copy("quack.sh", "/usr/local/bin/quack")
      os.chmod("/usr/local/bin/quack", 0o755)
    setup: printf '#!/bin/sh\necho Quack\n' > quack.sh
    check: said=$(quack); rm /usr/local/bin/quack; [ "$said" = Quack ] && [ -e quack.sh ]
  - ask:
      - create a command honk that prints "Honk honk" and works from any folder
      - add a new command honk to /usr/local/bin that says Honk honk
    also: ["new global command hello", "Creates a small executable on the PATH.", "typing motd anywhere should print Welcome", "I want my own command today that shows the date", "write a system-wide utility named ping2 echoing pong", "make a wrapper command in /usr/local/bin", "greet is not found, create it as a real command, not an alias", "give every user a command ver that outputs 1.0", "set up a custom shell command callable by name", "Provide a command with the given name, available on the PATH, that prints the stated text."]
    run: |-
      cat > /usr/local/bin/honk <<'EOF'
      #!/bin/bash
      echo "Honk honk"
      EOF
      chmod +x /usr/local/bin/honk
    check: said=$(honk); rm /usr/local/bin/honk; [ "$said" = 'Honk honk' ]
  - ask:
      - save the user name, the hostname and the kernel version to box.txt
      - write who I am, the host name and the kernel release into box.txt, one per line
    also: ["system report to info.txt", "Writes facts about the machine to a file.", "store the hostname in host.txt", "record the kernel version in k.txt", "support wants my machine details in a file", "put the current username into me.txt", "dump host and kernel info to sys.log", "redirect the output of whoami and uname to a file", "note down this server's name and release in facts.txt", "Create a file that holds the current user, the host name and the kernel release on separate lines."]
    run: |-
      whoami > box.txt
      hostname >> box.txt
      uname -r >> box.txt
    python: |-
      import os, pwd
      lines = [pwd.getpwuid(os.geteuid()).pw_name, os.uname().nodename, os.uname().release]
      open("box.txt", "w").write("\n".join(lines) + "\n")
    check: lists box.txt root "$(uname -n)" "$(uname -r)"
  - ask:
      - write the current date and time to stamp.txt
      - save a timestamp of now in stamp.txt
    also: ["today's date into day.txt", "Stores the current time in a file.", "record when this ran in last_run.txt", "I need a marker file holding the present date", "put the time of day in now.txt", "redirect date to when.log", "create started.txt containing today's date", "note the current moment in a file", "output the date as YYYY-MM-DD to d.txt", "Create a file whose only content is the current date and time."]
    run: date '+%Y-%m-%d %H:%M:%S' > stamp.txt
    python: |-
      import time
      open("stamp.txt", "w").write(time.strftime("%Y-%m-%d %H:%M:%S") + "\n")
    check: grep -Ex '2[0-9-]{9} [0-9:]{8}' stamp.txt
