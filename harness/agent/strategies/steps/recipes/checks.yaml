version: 1
recipes:
  - ask:
      - is till.sh executable?
      - does till.sh have the execute bit?
      - check whether till.sh is executable
    also: ["/opt/bin/start executable or not?", "is the x bit set on /srv/hook.py?", "can deploy.sh be executed?", "has /usr/local/bin/sync got execute permission?", "tell me if install.sh is marked executable"]
    run: |
      [ -x till.sh ] && echo yes || echo no
    setup: echo true > till.sh
    check: '[ "$OUT" = no ]'
  - ask:
      - is plan.txt empty?
      - check whether plan.txt is empty
    also: ["/var/log/cron.err empty or not?", "is /srv/q/jobs.lst a zero-byte file?", "tell me if errors.log is an empty file"]
    run: |
      [ -f plan.txt ] && { [ -s plan.txt ] && echo no || echo yes; }
    setup: touch plan.txt
    check: '[ "$OUT" = yes ]'
  - ask:
      - is live a symlink?
      - check whether live is a symbolic link
    also: ["/srv/www/site a symlink or not?", "is /etc/app/main.cfg a soft link or a real file?", "tell me if /opt/jdk is a link"]
    run: |
      [ -L live ] && echo yes || echo no
    setup: mkdir v1; ln -s v1 live
    check: '[ "$OUT" = yes ]'
  - ask:
      - is plan.txt world-writable?
      - can everyone write to plan.txt?
    also: ["/etc/app/keys.env world writable or not?", "may others write to /srv/drop?", "tell me if db.conf is writable by anyone"]
    run: |
      stat -L -c %A plan.txt | grep -q 'w.$' && echo yes || echo no
    setup: touch plan.txt; chmod 666 plan.txt
    check: '[ "$OUT" = yes ]'
  - ask:
      - is plan.txt world-readable?
      - can everyone read plan.txt?
    also: ["/etc/app/keys.env world readable or not?", "may others read /srv/vault/pin?", "tell me if db.conf is readable by anyone"]
    run: |
      stat -L -c %A plan.txt | grep -q 'r..$' && echo yes || echo no
    setup: touch plan.txt; chmod 640 plan.txt
    check: '[ "$OUT" = no ]'
  - ask:
      - does kit.tar.gz contain b.txt?
      - is b.txt in kit.tar.gz?
      - check whether kit.tar.gz has a file b.txt
    also: ["/srv/bak/etc.tgz includes hosts.conf or not?", "is there a readme.md inside the tarball src.tar?", "did users.sql make it into the backup dump.tar.gz?", "does the archive /tmp/site.tgz have logo.png?"]
    run: |
      tar -tf kit.tar.gz --no-anchored b.txt 2>/dev/null | grep -q . && echo yes || echo no
    setup: mkdir kit; touch kit/b.txt; tar -czf kit.tar.gz kit; rm -r kit
    check: '[ "$OUT" = yes ]'
  - ask:
      - does kit.zip contain b.txt?
      - is b.txt in kit.zip?
      - check whether kit.zip has a file b.txt
    also: ["/srv/bak/etc.zip includes hosts.conf or not?", "is there a readme.md inside the zip src.zip?", "does the archive /tmp/site.zip have logo.png?"]
    run: |
      unzip -Z1 kit.zip | sed 's|.*/||' | grep -qxF b.txt && echo yes || echo no
    setup: mkdir kit; touch kit/bb.txt; zip -qr kit.zip kit; rm -r kit
    check: '[ "$OUT" = no ]'
