version: 1
recipes:
  - ask:
      - make all .sh files under tools executable
      - chmod +x every .sh script in tools
    also: ["give execute permission to the shell scripts throughout ci", "none of the .sh in hooks will run after unzipping, fix them all", "mark each .pl below cgi as runnable", "I can't run the .sh scripts in tools, fix their permissions", "every .rb script in tasks says permission denied, allow executing them", "exec bits for all /srv/cron scripts", "could you recursively chmod +x the .bash files in ops?", "every shell script in tools should be runnable", "+x on every .py in /opt/bin", "give the sh scripts in tools execute permission", "can all the .run files in installers be made executable?", "Adds execute permission to every matching file in a tree.", "Make all files with the extension .sh in the directory bin and its subdirectories executable.", "find scripts and chmod +x them", "bulk set the executable flag on *.py"]
    run: find tools -type f -name '*.sh' -exec chmod +x {} +
    python: |-
      import pathlib
      for f in pathlib.Path("tools").rglob("*.sh"):
          f.chmod(f.stat().st_mode | 0o111)
    setup: put 'tools/a b/c.sh' tools/d.txt
    check: |-
      [ -x 'tools/a b/c.sh' ] && [ ! -x tools/d.txt ]
  - ask:
      - set directories under theme to 750 and files to 640
      - |-
        fix permissions in theme recursively: folders 750, files 640
    also: ["can media get separate modes, 555 for dirs and 444 for files?", "could you apply 711 to each directory and 600 to each file in vault?", "permissions in wiki are a mess, folders should be 775 and documents 664", "recursively chmod site with 755 for directories and 644 for regular files", "everything in upload is 777, reset dirs to 755 and files to 644", "normalise modes in repo, 700 on folders and 600 on files", "chmod all dirs in theme 750 and all files 640", "/var/www dirs 755, files 644", "/srv/share: folders 770, files 660", "Recursively gives directories and files different modes.", "Set the permissions of all directories under site to 755 and those of all files to 644.", "standard web permissions, one mode for folders and another for files", "reset the rights by type throughout app"]
    run: |-
      find theme -type d -exec chmod 750 {} +
      find theme -type f -exec chmod 640 {} +
    python: |-
      import os, pathlib
      os.chmod("theme", 0o750)
      for f in pathlib.Path("theme").rglob("*"):
          if not f.is_symlink():
              f.chmod(0o750 if f.is_dir() else 0o640)
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ "$(stat -c %a theme/js theme/js/b.js)" = $'750\n640' ]
  - ask:
      - take all access to den and its contents away from group and others
      - make the folder den private, recursively
    also: ["/srv/keys owner-only, recursive", "ssh complains about loose rights throughout .ssh, tighten them", "anyone can browse my tax dir, make all of it mine alone", "go-rwx on /home/li tree", "shut other users out of the whole diary folder", "Recursively removes all permissions of group and others.", "Ensure that only the owner can access the directory secret and everything in it.", "revoke everyone else's rights on the vault tree", "restrict the whole folder to me"]
    run: chmod -R go-rwx den
    python: |-
      import pathlib
      for f in [pathlib.Path("den"), *pathlib.Path("den").rglob("*")]:
          if not f.is_symlink():
              f.chmod(f.stat().st_mode & ~0o077)
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt
    check: |-
      [ "$(stat -c %a den/cub den/a.txt | xargs)" = '700 600' ]
  - ask:
      - let everyone read den and all that is in it
      - make the whole of den world-readable
    also: ["open up docs so anyone can view its files", "the web server gets 403 on site, make everything there readable", "colleagues can't look into reports, allow reading for all", "grant everybody read permission throughout share", "give all users read access under den", "could you make the media tree publicly readable?", "can other users get read rights on all of wiki?", "/srv/pub readable by all, recursive", "a+rX /var/www", "Recursively grants read permission to all users.", "Make the directory pub and all of its contents readable by everyone.", "others get permission denied when reading docs, open it all up", "world read on the entire tree"]
    run: chmod -R a+rX den
    python: |-
      import pathlib
      for f in [pathlib.Path("den"), *pathlib.Path("den").rglob("*")]:
          mode = f.stat().st_mode
          if not f.is_symlink():
              f.chmod(mode | (0o555 if f.is_dir() or mode & 0o111 else 0o444))
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt; chmod -R go= den
    check: |-
      [ "$(stat -c %a den/cub den/a.txt | xargs)" = '755 644' ]
  - ask:
      - give theme and all its contents to user nobody and group staff
      - recursively chown theme to nobody:staff
    also: ["could you transfer ownership of wiki and all below it to lp:lp?", "hand the whole spool directory to mail:mail", "chown -R www-data:www-data /var/www", "can news own the entire feeds folder, with group news?", "/srv/db tree to backup:adm", "after the restore the ownership under home is wrong, make it games:games throughout", "root owns everything in cache, it should all belong to proxy, group proxy", "Recursively changes the owner and group of a directory.", "Change the ownership of the directory app and everything in it to the user daemon and the group daemon.", "reassign all files under data to bin", "take ownership of the whole tree as root"]
    run: chown -R nobody:staff theme
    python: |-
      import pathlib, shutil
      for f in [pathlib.Path("theme"), *pathlib.Path("theme").rglob("*")]:
          if not f.is_symlink():
              shutil.chown(f, "nobody", "staff")
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ "$(stat -c %U:%G theme/js/b.js)" = nobody:staff ]
  - ask:
      - what are the permissions of plan.txt?
      - show the octal mode of plan.txt
    also: ["print the permission bits for app.cfg", "check the access rights on plan.txt", "could you look up the file mode of cron.tab?", "ssh rejects id_rsa and I want to see its numeric mode", "who is allowed to read or write plan.txt", "not sure I chmodded db.env right, tell me what it has", "which chmod value does index.html have?", "permission bits of plan.txt as a number", "Prints the access rights of a file in octal.", "Display the permissions of the file run.sh in numeric form.", "stat -c %a", "three-digit mode of the directory logs"]
    run: stat -L -c %a plan.txt
    python: |-
      import os
      print(f"{os.stat('plan.txt').st_mode & 0o7777:o}")
    setup: linked plan.txt one
    check: prints 600
  - ask:
      - make plan.txt readable and writable only by its owner
      - lock down plan.txt so only I can read and write it
    also: ["plan.txt should be private, no access for others", "ssh complains that key.pem is too open, fix it", "nobody but the owner may read plan.txt", "Restricts a file to its owner.", "owner-only rw on token.txt", "hide the contents of diary.md from other users", "secure the private key id_rsa", "keep creds.json to myself"]
    run: chmod 600 plan.txt
    python: |-
      import os
      os.chmod("plan.txt", 0o600)
    setup: printf 'one\n' > plan.txt
    check: |-
      [ "$(stat -c %a plan.txt)" = 600 ]
  - ask:
      - find world-writable files in misc
      - which files under misc can anyone write to?
    also: ["the audit flags loose permissions, look for files in app that any user may write", "show what others have write permission on in home", "are there publicly writable files below site?", "list misc files writable by others", "which files in upload can be changed by all users?", "I fear insecure modes in conf, report the world writable ones", "Lists the files that have the write bit set for others.", "Find all files in the directory data that are writable by everyone.", "find -perm -o+w", "display files any account can modify"]
    run: find misc -type f -perm -o+w
    python: |-
      import pathlib
      for f in pathlib.Path("misc").rglob("*"):
          if f.is_file() and f.stat().st_mode & 0o002:
              print(f)
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/c ]
  - ask:
      - find the executable files in misc
      - which files under misc can be executed?
    also: ["list what's runnable under scripts", "I forgot which programs kit has, print those with exec permission", "show files having the execute bit in repo", "nothing in uploads should be able to run, tell me what can", "could you look for files marked executable below vendor?", "Lists the files that have execute permission.", "Find all regular files in the directory data that are executable.", "find -executable", "display the binaries and scripts with +x"]
    run: find misc -type f -executable
    python: |-
      import os, pathlib
      for f in pathlib.Path("misc").rglob("*"):
          if f.is_file() and os.access(f, os.X_OK):
              print(f)
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/c ]
  - ask:
      - create a symlink desk/current.txt pointing to plan.txt
      - make a symbolic link to plan.txt in desk, called current.txt
    also: ["symlink /data/mill/now to /data/mill/a.log", "the tool looks for Makefile but mine is build.mk, link that name to it", "ln -s app-2.jar as app.jar", "add a shortcut named today.md that leads to day14.md", "could you create a link at /tmp/log that points to /var/log/app.out?", "I don't want a copy, just an alias cv.pdf referring to cv-2024.pdf", "current.txt should be a soft link to plan.txt", "I'm tired of typing /mnt/share/team, give me a link /root/team to it", "can /home/li/www refer to /var/www through a symlink?", "the tool looks in /var/conf but the files are in /etc/app, link the first to the second", "could you make a symbolic link www that targets public?", "add a shortcut /usr/local/bin/bot leading to /opt/bot/run.py", "Makes a symbolic link to a file or directory.", "Create a symbolic link named latest that points to the directory v3.", "ln -s target name", "new soft link conf for /etc/app"]
    run: ln -sr plan.txt desk/current.txt
    python: |-
      import os
      os.symlink(os.path.relpath("plan.txt", "desk"), "desk/current.txt")
    setup: put plan.txt; mkdir desk
    check: |-
      [ -L desk/current.txt ] && cmp plan.txt desk/current.txt
  - ask:
      - point the symlink live at v2
      - update the link live to target v2
    also: ["the link stable still goes to the old release, repoint it to r9", "switch the existing symlink latest over to build7", "we must roll back, change the symlink prod to refer to v1.4", "can the symbolic link default be changed to target site-b?", "could you redirect the link theme to dark instead?", "update the soft link active so it leads to green", "the link live should go to v2 now", "/srv/app/current relinked to rel-42", "retarget link /opt/jdk to jdk21", "switch the shortcut live over to v2", "repoint live to v2", "Replaces the target of an existing symbolic link.", "Modify the existing symbolic link current so that it points to the directory v5.", "ln -sfn", "overwrite the old symlink with a new destination"]
    run: ln -sfn v2 live
    python: |-
      import os
      if os.path.islink("live"):
          os.remove("live")
      os.symlink("v2", "live")
    setup: mkdir v1 v2; ln -s v1 live; ln -s gone dead
    check: |-
      [ "$(readlink live)" = v2 ]
  - ask:
      - what real file does den/hop lead to in the end?
      - resolve den/hop to its absolute path
    also: ["latest is a link to a link, tell me where it ends", "could you resolve all symlinks in lib/libz.so?", "cron needs the full path for run.sh, give it", "follow the chain of links from current to its final target", "print the canonical location of notes.md", "Prints the resolved absolute path of a file.", "Display the absolute path of the file notes.txt, following all symbolic links.", "readlink -f", "realpath of ../data", "convert the relative path src/a.c to a full one"]
    run: realpath den/hop
    python: |-
      import os
      print(os.path.realpath("den/hop"))
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt; ln -s a.txt den/l; ln -s l den/hop
    check: |-
      [ "$OUT" = "$PWD/den/a.txt" ]
  - ask:
      - list the broken symlinks under den
      - which links in den point to nothing?
    also: ["one symlink in plugins is stale, name it", "could you check tree for invalid symlinks without deleting?", "I moved things, tell me which links in home no longer resolve", "/usr/local/bin dangling ones", "show soft links whose target is missing in lib", "report the orphaned symbolic links below sites", "are any links under deploy broken?", "dead links in /etc/web", "find the dangling symlinks in den", "Lists the symbolic links whose targets do not exist.", "Find all broken symbolic links in the directory data and print their paths.", "find -xtype l", "display links leading nowhere"]
    run: find den -xtype l
    python: |-
      import pathlib
      for f in pathlib.Path("den").rglob("*"):
          if f.is_symlink() and not f.exists():
              print(f)
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt; ln -s gone den/l; ln -s a.txt den/m
    check: |-
      [ "$OUT" = den/l ]
  - ask:
      - delete the broken symlinks here
      - remove dangling links in this folder
    also: ["clean up symbolic links whose target is missing", "could you get rid of the links in plugins that no longer resolve?", "I moved things and now stale symlinks litter home, wipe those", "purge soft links whose target is gone from lib", "enabled is full of links pointing nowhere, remove them", "can you erase only the invalid symlinks in tree?", "clean up orphaned symbolic links under sites", "dead symlinks out of /opt/bin", "rm dangling links in /srv/www", "Removes the symbolic links whose targets do not exist.", "Find all broken symbolic links in the directory data and delete them, keeping the valid ones.", "find -xtype l -delete", "discard links leading nowhere"]
    run: find . -xtype l ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    python: |-
      import pathlib
      for f in pathlib.Path(".").rglob("*"):
          if f.is_symlink() and not f.exists() and not {".git", ".venv", "node_modules"} & set(f.parts):
              f.unlink()
    setup: mkdir v1; ln -s v1 live; ln -s gone dead; installed . dead
    check: |-
      [ ! -L dead ] && [ -L live ] && spared .
  - ask:
      - list the symlinks in misc
      - find symbolic links under misc
    also: ["find which entries of lib are symlinks", "the copy tool skips links, so tell me those in project", "could you print only the links inside dotfiles?", "show every link under sites", "I need an overview of the symbolic links below deploy", "are there any symlinks in www?", "soft links in /etc/web", "/usr/local/bin symbolic links", "which entries in misc are links?", "Recursively lists the symbolic links in a directory.", "Find all symbolic links in the directory data and print their paths.", "find -type l", "display the shortcuts here"]
    run: find misc -type l
    python: |-
      import pathlib
      for f in pathlib.Path("misc").rglob("*"):
          if f.is_symlink():
              print(f)
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/l ]
  - ask:
      - make go.sh executable
      - give go.sh execute permission
    also: ["chmod +x run.sh", "Adds the execute bit to a file.", "Make the script deploy.sh executable for all users.", "./build.sh says permission denied", "let me run tool.py directly", "mark app.bin as runnable", "could you set the x flag on start?", "I can't launch install.run, fix its rights", "allow executing backup.sh", "turn on the executable permission of one file", "the script hook should be executable"]
    run: chmod +x go.sh
    python: |-
      import os
      os.chmod("go.sh", os.stat("go.sh").st_mode | 0o111)
    setup: put go.sh; chmod 644 go.sh
    check: |-
      [ "$(stat -c %a go.sh)" = 755 ]
  - ask:
      - set the permissions of plan.txt to 640
      - chmod plan.txt to mode 640
    also: ["give plan.txt mode 640", "perms on cron.tab are wrong, they should be 664", "chmod 644 /var/www/index.html", "the audit says db.env must be 0600, apply that", "Sets the mode of a file to an octal value.", "Change the permissions of the file run.sh to 755.", "make a.txt rw-r--r--", "owner read and write, group read, others nothing on db.ini", "mode 700 for the directory keys", "full rights for the owner, read and execute for the rest, on tool", "could you apply 444 to notes.md?"]
    run: chmod 640 plan.txt
    python: |-
      import os
      os.chmod("plan.txt", 0o640)
    setup: put plan.txt
    check: |-
      [ "$(stat -c %a plan.txt)" = 640 ]
  - ask:
      - make plan.txt read-only
      - remove write permission on plan.txt for everyone
    also: ["could you stop frozen.cfg from being changed?", "protect plan.txt from edits", "I keep overwriting master.wav by accident, take away write permission", "chmod a-w", "Clears all write bits of a file.", "Change the file final.doc so that no user can write to it.", "write-protect ledger.csv", "nobody should modify rules.txt, me included", "could you make conf.ini unwritable?", "freeze notes.md against changes", "revoke write access to a.log"]
    run: chmod a-w plan.txt
    python: |-
      import os
      os.chmod("plan.txt", os.stat("plan.txt").st_mode & ~0o222)
    setup: put plan.txt; chmod 664 plan.txt
    check: |-
      [ "$(stat -c %a plan.txt)" = 444 ]
  - ask:
      - remove the execute permission from go.sh
      - make go.sh non-executable
    also: ["chmod -x", "Clears the execute bits of a file.", "Change the file old.sh so that no user can execute it.", "data.csv is marked executable by mistake", "stop hook from being runnable", "take the x flag off tool.py", "could you revoke exec rights on a.out?", "disable the script job.sh by unsetting its executable bit", "notes.txt shouldn't be executable", "drop +x from run", "no more executing for setup.bin"]
    run: chmod a-x go.sh
    python: |-
      import os
      os.chmod("go.sh", os.stat("go.sh").st_mode & ~0o111)
    setup: put go.sh; chmod 755 go.sh
    check: |-
      [ "$(stat -c %a go.sh)" = 644 ]
  - ask:
      - let the group write to plan.txt
      - add group write permission to plan.txt
    also: ["chmod g+w", "Adds one permission to a file and leaves the others.", "Grant the group write access to the file shared.txt without changing any other permission.", "my teammates can't save rota.csv", "make the directory team group-writable", "give group members edit rights on notes.md", "could you allow the group to modify a.log?", "turn on the g+w bit", "the group needs to change conf.ini too", "enable writing for the file's group", "add read permission for the group on db.env"]
    run: chmod g+w plan.txt
    python: |-
      import os, stat
      os.chmod("plan.txt", os.stat("plan.txt").st_mode | stat.S_IWGRP)
    setup: put plan.txt; chmod 640 plan.txt
    check: |-
      [ "$(stat -c %a plan.txt)" = 660 ]
  - ask:
      - set all .key files under den to mode 600
      - chmod 600 every .key file in den and its subfolders
    also: ["Sets the mode of every matching file in a tree.", "Change the permissions of all .txt files in the directory docs to 644.", "all .pem below certs should be 400", "find *.conf and chmod 640", "the .php files came out 777, make each 644", "files only, not directories, to 664 throughout share", "could you apply 444 to each .pdf in tax?", "bulk chmod by extension", "give every .log the rights 660", "same numeric mode for all the .csv", "make all .env files private, 600"]
    run: find den -type f -name '*.key' -exec chmod 600 {} +
    python: |-
      import pathlib
      for f in pathlib.Path("den").rglob("*.key"):
          if f.is_file():
              f.chmod(0o600)
    setup: put 'den/x/a b.key' den/c; chmod 644 den/c
    check: |-
      [ "$(stat -c %a den/x/* den/c | xargs)" = '600 644' ]
  - ask:
      - set den and everything in it to mode 750
      - recursively chmod den to 750
    also: ["chmod -R 755", "Recursively sets one mode on a directory and its contents.", "Change the permissions of the directory app, and of all files and subdirectories in it, to 700.", "the whole tree share should be 775", "777 on everything under tmp", "same rights for all files and folders in www, 755", "could you apply 770 throughout team?", "recursive permissions 711", "give site and all below it mode 755", "one numeric mode all the way down", "rwxr-xr-x for the entire folder"]
    run: chmod -R 750 den
    python: |-
      import pathlib
      for f in [pathlib.Path("den"), *pathlib.Path("den").rglob("*")]:
          if not f.is_symlink():
              f.chmod(0o750)
    setup: put den/x/a
    check: |-
      [ "$(stat -c %a den den/x den/x/a | xargs)" = '750 750 750' ]
  - ask:
      - remove the write permission for others from everything in den
      - make sure nothing under den is world-writable
    also: ["remove the world-write permission from everything in den", "can whichever files in home are world writable be secured?", "could you clear the other-write bit under site?", "some things in conf are writable by all, close that and change nothing else", "o-w across /var/www", "the audit found files anyone can modify in app, correct those", "others must not be able to write to anything in den", "Recursively clears the write bit of others.", "Find the world-writable files in the directory data and remove that permission, leaving the other bits.", "revoke public write access throughout pub", "chmod -R o-w"]
    run: chmod -R o-w den
    python: |-
      import pathlib
      for f in [pathlib.Path("den"), *pathlib.Path("den").rglob("*")]:
          if not f.is_symlink():
              f.chmod(f.stat().st_mode & ~0o002)
    setup: put den/x/a; chmod 666 den/x/a
    check: |-
      [ "$(stat -c %a den/x/a)" = 664 ]
  - ask:
      - who owns plan.txt?
      - print the owner of the file plan.txt
    also: ["which user does plan.txt belong to", "I can't edit site.cfg, tell me whose it is", "stray.bin appeared from nowhere, find out its owner", "Prints the user name of a file's owner.", "Display the name of the user who owns the file data.bin.", "stat -c %U", "owner of the directory /srv/app", "could you look up the ownership of a.log?", "output the owning account of core", "whose file is notes.md?"]
    run: stat -c %U plan.txt
    python: |-
      import pathlib
      print(pathlib.Path("plan.txt").owner())
    setup: put plan.txt; chown nobody plan.txt
    check: prints nobody
  - ask:
      - list each file under den with its octal permissions
      - show the mode and path of every file in den
    also: ["Prints the numeric mode of each file in a tree.", "For every file in the directory data, display its permissions in octal and its name.", "permissions of all files here", "for the audit I need each file's chmod value", "per-file modes below /etc/app", "could you output a table of rights and filenames?", "stat -c '%a %n' on everything", "overview of the access bits in conf", "display all the scripts along with their permissions", "filenames and numeric perms", "permission report for a folder"]
    run: find den -type f -printf '%m %p\n' | sort -k2
    python: |-
      import pathlib
      for f in sorted(pathlib.Path("den").rglob("*")):
          if f.is_file():
              print(f"{f.stat().st_mode & 0o7777:o} {f}")
    setup: put den/a 'den/x/b c'; chmod 640 den/a; chmod 755 den/x/*
    check: prints '640 den/a' '755 den/x/b c'
  - ask:
      - change the owner of plan.txt to nobody
      - make the user nobody own plan.txt
    also: ["root owns app.pid by mistake, it should belong to games", "the service runs as proxy, so make that user own cache.dat", "/var/log/bot.log owner: daemon", "hand report.pdf over to the user backup", "chown daemon a.log", "Changes the owner of a file.", "Set the owner of the file data.bin to the user mail.", "transfer ownership of one file to www-data", "could you assign notes.md to the account bin?", "new owner for key.pem: root"]
    run: chown nobody plan.txt
    python: |-
      import shutil
      shutil.chown("plan.txt", user="nobody")
    setup: put plan.txt
    check: |-
      [ "$(stat -c %U:%G plan.txt)" = nobody:root ]
  - ask:
      - change the group of plan.txt to staff
      - assign plan.txt to the group staff
    also: ["chgrp users a.log", "Changes the group ownership of a file.", "Set the group of the file data.bin to adm, leaving its owner unchanged.", "report.pdf should belong to the group mail", "the team can't read rota.csv because its group is root, make it users", "new group for the directory pub: www-data", "could you switch the owning group of notes.md to backup?", "chown :audio song.wav", "put key.pem in group daemon", "group owner of conf.ini to games", "regroup one file"]
    run: chgrp staff plan.txt
    python: |-
      import shutil
      shutil.chown("plan.txt", group="staff")
    setup: put plan.txt
    check: |-
      [ "$(stat -c %U:%G plan.txt)" = root:staff ]
  - ask:
      - find the files under den owned by nobody
      - which files in den belong to the user nobody?
    also: ["find -user", "Lists the files that belong to a given user.", "Find all files in the directory data whose owner is root.", "show www-data's files in /srv", "an account is being closed, list what daemon owns", "search by owner, mail", "could you print everything owned by me below tmp?", "files of the user games", "display files with ownership backup", "which files does bin own here?", "list files belonging to the group staff"]
    run: find den -type f -user nobody
    python: |-
      import pathlib, pwd
      for f in pathlib.Path("den").rglob("*"):
          if f.is_file() and f.stat().st_uid == pwd.getpwnam("nobody").pw_uid:
              print(f)
    setup: put den/a 'den/x/b c'; chown nobody den/x/*
    check: prints 'den/x/b c'
  - ask:
      - find the files under den with mode 755
      - which files in den have exactly the permissions 755?
    also: ["which files in den have mode 777?", "I need to know the files of conf set to 400", "somebody ran chmod 777 in site, tell me on which files", "search www for files chmodded to 755", "show what in keys has rights 644", "could you look for 700 files below tools?", "find -perm 600", "Lists the files whose mode equals an octal value.", "Find all files in the directory data whose permissions are exactly 664.", "search by permission, 640", "display the rw-r--r-- files"]
    run: find den -type f -perm 755
    python: |-
      import pathlib
      for f in pathlib.Path("den").rglob("*"):
          if f.is_file() and f.stat().st_mode & 0o7777 == 0o755:
              print(f)
    setup: put den/a 'den/b c'; chmod 777 den/a; chmod 755 den/b*
    check: prints 'den/b c'
  - ask:
      - which .sh files under den are not executable?
      - find the .sh scripts in den that lack execute permission
    also: ["which .sh files in den are not executable?", "could you check tools for .run files with no execute flag?", "one script in hooks never fires, tell me which lacks x", "name the .rb of tasks that aren't runnable", "I forgot to chmod some .bash in ops, find them", "show the .pl in cgi without exec permission", "are any scripts in ci not marked executable?", "Lists the matching files that have no execute bit.", "Find all .py files in the directory bin that cannot be executed.", "find ! -executable", "non-executable scripts here"]
    run: find den -type f -name '*.sh' ! -executable
    python: |-
      import os, pathlib
      for f in pathlib.Path("den").rglob("*.sh"):
          if f.is_file() and not os.access(f, os.X_OK):
              print(f)
    setup: put den/a.sh 'den/b c.sh' den/d; chmod +x den/a.sh
    check: prints 'den/b c.sh'
  - ask:
      - find the setuid files under den
      - which files in den have the SUID bit set?
    also: ["find -perm -4000", "Lists the files with the set-user-ID bit.", "Find all files in the directory /usr/bin that have the setuid permission.", "suid binaries", "for the audit, show programs that run as their owner", "search for u+s below /opt", "could you print the set-uid executables?", "files with an s in the owner's permissions", "display special-permission files, setuid", "any SUID programs here?", "locate suid-root executables"]
    run: find den -type f -perm -4000
    python: |-
      import pathlib
      for f in pathlib.Path("den").rglob("*"):
          if f.is_file() and f.lstat().st_mode & 0o4000:
              print(f)
    setup: put den/a 'den/b c'; chmod 4644 den/b*
    check: prints 'den/b c'
  - ask:
      - create a hard link twin.txt to plan.txt
      - hard-link plan.txt as twin.txt
    also: ["ln a.txt b.txt", "Makes a hard link to a file.", "Create a hard link named copy.dat that refers to the file data.dat.", "second name for the same inode", "I want log.txt under two names without using more space, not a symlink", "hardlink pic.jpg into album", "could you add a hard link for notes.md called n.md?", "new directory entry for an existing file", "link, the hard kind, from a to b", "physical link to db.bin", "make x and y share one inode"]
    run: ln plan.txt twin.txt
    python: |-
      import os
      os.link("plan.txt", "twin.txt")
    setup: put plan.txt
    check: |-
      [ twin.txt -ef plan.txt ] && [ ! -L twin.txt ]
  - ask:
      - where does the symlink live point?
      - print the target of the link live
    also: ["target of /usr/bin/editor link", "I don't know which release stable refers to, read the link", "show what the soft link latest leads to", "prod is a symbolic link and I need its target", "could you check where the link default goes?", "what is theme linked to?", "readlink", "Prints the value of a symbolic link.", "Display the path that the symbolic link current points to.", "destination of the shortcut www"]
    run: readlink live
    python: |-
      import os
      print(os.readlink("live"))
    setup: mkdir v1; ln -s v1 live
    check: prints v1
  - ask:
      - list the symlinks under den with their targets
      - show each symbolic link in den and where it points
    also: ["Prints every symbolic link together with its target.", "For each symbolic link in the directory data, display its path and the path it refers to.", "links and destinations", "name -> target for all symlinks", "I lost track of what points where in sites", "map of the soft links below /etc/app", "could you output all links along with what they lead to?", "readlink on every symlink", "display where each shortcut here goes", "table of symlinks and targets", "what do the links in bin point at?"]
    run: find den -type l -printf '%p -> %l\n' | sort
    python: |-
      import os, pathlib
      for f in sorted(pathlib.Path("den").rglob("*")):
          if f.is_symlink():
              print(f, "->", os.readlink(f))
    setup: put den/a; ln -s a 'den/b c'
    check: prints 'den/b c -> a'
  - ask:
      - how many symlinks are under den?
      - count the symbolic links in den
    also: ["Counts the symbolic links in a tree.", "Determine the number of symbolic links in the directory data.", "number of soft links", "tally the links below /etc", "the copy tool skips links, how many would it miss?", "symlink count of lib", "could you count the shortcuts in sites?", "find -type l piped to wc", "output how many entries are links", "amount of symlinks here", "total of symbolic links, recursive"]
    run: find den -type l | wc -l
    python: |-
      import pathlib
      print(sum(f.is_symlink() for f in pathlib.Path("den").rglob("*")))
    setup: put den/x/a; ln -s x den/b; ln -s a den/x/c
    check: prints 2
  - ask:
      - remove the symlink live but not what it points to
      - delete just the link live
    also: ["unlink current", "Removes a symbolic link and leaves its target.", "Delete the symbolic link latest without affecting the directory it refers to.", "get rid of the shortcut www, keep the real folder", "I no longer need the soft link conf", "rm a symlink safely", "could you drop the link stable only?", "erase the alias, not the original", "take away the symbolic link /usr/local/bin/bot", "undo ln -s", "disable the site by removing its symlink"]
    run: unlink live
    python: |-
      import os
      os.unlink("live")
    setup: put v1/a; ln -s v1 live
    check: |-
      [ ! -L live ] && [ -e v1/a ]
