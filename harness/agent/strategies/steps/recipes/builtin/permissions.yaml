version: 1
recipes:
  - ask:
      - make all .sh files under tools executable
      - chmod +x every .sh script in tools
    also: ["give execute permission to the shell scripts throughout ci", "none of the .sh in hooks will run after unzipping, fix them all", "mark each .pl below cgi as runnable", "I can't run the .sh scripts in tools, fix their permissions", "every .rb script in tasks says permission denied, allow executing them", "exec bits for all /srv/cron scripts", "could you recursively chmod +x the .bash files in ops?", "every shell script in tools should be runnable", "+x on every .py in /opt/bin", "give the sh scripts in tools execute permission", "can all the .run files in installers be made executable?"]
    run: find tools -type f -name '*.sh' -exec chmod +x {} +
    setup: put 'tools/a b/c.sh' tools/d.txt
    check: |-
      [ -x 'tools/a b/c.sh' ] && [ ! -x tools/d.txt ]
  - ask:
      - set directories under theme to 750 and files to 640
      - |-
        fix permissions in theme recursively: folders 750, files 640
    also: ["can media get separate modes, 555 for dirs and 444 for files?", "could you apply 711 to each directory and 600 to each file in vault?", "permissions in wiki are a mess, folders should be 775 and documents 664", "recursively chmod site with 755 for directories and 644 for regular files", "everything in upload is 777, reset dirs to 755 and files to 644", "normalise modes in repo, 700 on folders and 600 on files", "chmod all dirs in theme 750 and all files 640", "/var/www dirs 755, files 644", "/srv/share: folders 770, files 660"]
    run: |-
      find theme -type d -exec chmod 750 {} +
      find theme -type f -exec chmod 640 {} +
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ "$(stat -c %a theme/js theme/js/b.js)" = $'750\n640' ]
  - ask:
      - take all access to den and its contents away from group and others
      - make the folder den private, recursively
    also: ["remove the world-write permission from everything in den", "can whichever files in home are world writable be secured?", "could you clear the other-write bit under site?", "/srv/keys owner-only, recursive", "ssh complains about loose rights throughout .ssh, tighten them", "anyone can browse my tax dir, make all of it mine alone", "go-rwx on /home/li tree", "some things in conf are writable by all, close that and change nothing else", "o-w across /var/www", "the audit found files anyone can modify in app, correct those", "shut other users out of the whole diary folder", "others must not be able to write to anything in den"]
    run: chmod -R go-rwx den
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt
    check: |-
      [ "$(stat -c %a den/cub den/a.txt | xargs)" = '700 600' ]
  - ask:
      - let everyone read den and all that is in it
      - make the whole of den world-readable
    also: ["open up docs so anyone can view its files", "the web server gets 403 on site, make everything there readable", "colleagues can't look into reports, allow reading for all", "grant everybody read permission throughout share", "give all users read access under den", "could you make the media tree publicly readable?", "can other users get read rights on all of wiki?", "/srv/pub readable by all, recursive", "a+rX /var/www"]
    run: chmod -R a+rX den
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt; chmod -R go= den
    check: |-
      [ "$(stat -c %a den/cub den/a.txt | xargs)" = '755 644' ]
  - ask:
      - give theme and all its contents to user nobody and group staff
      - recursively chown theme to nobody:staff
    also: ["change the owner of plan.txt to nobody", "root owns app.pid by mistake, it should belong to games", "the service runs as proxy, so make that user own cache.dat", "could you transfer ownership of wiki and all below it to lp:lp?", "hand the whole spool directory to mail:mail", "chown -R www-data:www-data /var/www", "can news own the entire feeds folder, with group news?", "/srv/db tree to backup:adm", "after the restore the ownership under home is wrong, make it games:games throughout", "/var/log/bot.log owner: daemon", "root owns everything in cache, it should all belong to proxy, group proxy", "hand report.pdf over to the user backup"]
    run: chown -R nobody:staff theme
    setup: mkdir -p theme theme/js; touch theme/a.css theme/.rc theme/js/b.js
    check: |-
      [ "$(stat -c %U:%G theme/js/b.js)" = nobody:staff ]
  - ask:
      - what are the permissions of plan.txt?
      - show the octal mode of plan.txt
    also: ["who owns plan.txt?", "which user does plan.txt belong to", "I can't edit site.cfg, tell me whose it is", "stray.bin appeared from nowhere, find out its owner", "print the permission bits for app.cfg", "check the access rights on plan.txt", "could you look up the file mode of cron.tab?", "ssh rejects id_rsa and I want to see its numeric mode", "who is allowed to read or write plan.txt", "not sure I chmodded db.env right, tell me what it has", "which chmod value does index.html have?", "permission bits of plan.txt as a number"]
    run: stat -L -c %a plan.txt
    setup: linked plan.txt one
    check: prints 600
  - ask:
      - make plan.txt readable and writable only by its owner
      - lock down plan.txt so only I can read and write it
    also: ["set the permissions of plan.txt to 640", "make plan.txt read-only", "plan.txt should be private, no access for others", "could you stop frozen.cfg from being changed?", "give plan.txt mode 640", "perms on cron.tab are wrong, they should be 664", "protect plan.txt from edits", "ssh complains that key.pem is too open, fix it", "nobody but the owner may read plan.txt", "chmod 644 /var/www/index.html", "I keep overwriting master.wav by accident, take away write permission", "the audit says db.env must be 0600, apply that"]
    run: chmod 600 plan.txt
    setup: printf 'one\n' > plan.txt
    check: |-
      [ "$(stat -c %a plan.txt)" = 600 ]
  - ask:
      - find world-writable files in misc
      - which files under misc can anyone write to?
    also: ["which files in den have mode 777?", "the audit flags loose permissions, look for files in app that any user may write", "show what others have write permission on in home", "are there publicly writable files below site?", "I need to know the files of conf set to 400", "list misc files writable by others", "which files in upload can be changed by all users?", "somebody ran chmod 777 in site, tell me on which files", "I fear insecure modes in conf, report the world writable ones", "search www for files chmodded to 755", "show what in keys has rights 644", "could you look for 700 files below tools?"]
    run: find misc -type f -perm -o+w
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/c ]
  - ask:
      - find the executable files in misc
      - which files under misc can be executed?
    also: ["which .sh files in den are not executable?", "could you check tools for .run files with no execute flag?", "list what's runnable under scripts", "I forgot which programs kit has, print those with exec permission", "one script in hooks never fires, tell me which lacks x", "show files having the execute bit in repo", "name the .rb of tasks that aren't runnable", "nothing in uploads should be able to run, tell me what can", "could you look for files marked executable below vendor?", "I forgot to chmod some .bash in ops, find them", "show the .pl in cgi without exec permission", "are any scripts in ci not marked executable?"]
    run: find misc -type f -executable
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/c ]
  - ask:
      - create a symlink desk/current.txt pointing to plan.txt
      - make a symbolic link to plan.txt in desk, called current.txt
    also: ["symlink /data/mill/now to /data/mill/a.log", "the tool looks for Makefile but mine is build.mk, link that name to it", "ln -s app-2.jar as app.jar", "add a shortcut named today.md that leads to day14.md", "could you create a link at /tmp/log that points to /var/log/app.out?", "I don't want a copy, just an alias cv.pdf referring to cv-2024.pdf", "current.txt should be a soft link to plan.txt", "I'm tired of typing /mnt/share/team, give me a link /root/team to it", "can /home/li/www refer to /var/www through a symlink?", "the tool looks in /var/conf but the files are in /etc/app, link the first to the second", "could you make a symbolic link www that targets public?", "add a shortcut /usr/local/bin/bot leading to /opt/bot/run.py"]
    run: ln -sr plan.txt desk/current.txt
    setup: put plan.txt; mkdir desk
    check: |-
      [ -L desk/current.txt ] && cmp plan.txt desk/current.txt
  - ask:
      - point the symlink live at v2
      - update the link live to target v2
    also: ["the link stable still goes to the old release, repoint it to r9", "switch the existing symlink latest over to build7", "we must roll back, change the symlink prod to refer to v1.4", "can the symbolic link default be changed to target site-b?", "could you redirect the link theme to dark instead?", "update the soft link active so it leads to green", "the link live should go to v2 now", "/srv/app/current relinked to rel-42", "retarget link /opt/jdk to jdk21", "switch the shortcut live over to v2", "repoint live to v2"]
    run: ln -sfn v2 live
    setup: mkdir v1 v2; ln -s v1 live; ln -s gone dead
    check: |-
      [ "$(readlink live)" = v2 ]
  - ask:
      - what real file does den/hop lead to in the end?
      - resolve den/hop to its absolute path
    also: ["where does the symlink live point?", "target of /usr/bin/editor link", "latest is a link to a link, tell me where it ends", "I don't know which release stable refers to, read the link", "could you resolve all symlinks in lib/libz.so?", "cron needs the full path for run.sh, give it", "show what the soft link latest leads to", "follow the chain of links from current to its final target", "prod is a symbolic link and I need its target", "could you check where the link default goes?", "print the canonical location of notes.md", "what is theme linked to?"]
    run: realpath den/hop
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt; ln -s a.txt den/l; ln -s l den/hop
    check: |-
      [ "$OUT" = "$PWD/den/a.txt" ]
  - ask:
      - list the broken symlinks under den
      - which links in den point to nothing?
    also: ["one symlink in plugins is stale, name it", "could you check tree for invalid symlinks without deleting?", "I moved things, tell me which links in home no longer resolve", "/usr/local/bin dangling ones", "show soft links whose target is missing in lib", "report the orphaned symbolic links below sites", "are any links under deploy broken?", "dead links in /etc/web", "find the dangling symlinks in den"]
    run: find den -xtype l
    setup: mkdir -p den/cub; echo one > den/a.txt; echo two > den/cub/b.txt; ln -s gone den/l; ln -s a.txt den/m
    check: |-
      [ "$OUT" = den/l ]
  - ask:
      - delete the broken symlinks here
      - remove dangling links in this folder
    also: ["clean up symbolic links whose target is missing", "could you get rid of the links in plugins that no longer resolve?", "I moved things and now stale symlinks litter home, wipe those", "purge soft links whose target is gone from lib", "enabled is full of links pointing nowhere, remove them", "can you erase only the invalid symlinks in tree?", "clean up orphaned symbolic links under sites", "dead symlinks out of /opt/bin", "rm dangling links in /srv/www"]
    run: find . -xtype l ! -path '*/.git/*' ! -path '*/.venv/*' ! -path '*/node_modules/*' -delete
    setup: mkdir v1; ln -s v1 live; ln -s gone dead; installed . dead
    check: |-
      [ ! -L dead ] && [ -L live ] && spared .
  - ask:
      - list the symlinks in misc
      - find symbolic links under misc
    also: ["find which entries of lib are symlinks", "the copy tool skips links, so tell me those in project", "could you print only the links inside dotfiles?", "show every link under sites", "I need an overview of the symbolic links below deploy", "are there any symlinks in www?", "soft links in /etc/web", "/usr/local/bin symbolic links", "which entries in misc are links?"]
    run: find misc -type l
    setup: mkdir -p misc; printf 'x\n' > misc/a; printf 'x\n' > misc/b; printf 'y\nz\n' > misc/c; chmod 777 misc/c; ln -s a misc/l
    check: |-
      [ "$OUT" = misc/l ]
