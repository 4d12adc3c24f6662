version: 1
lessons:
  - ask: In the bakery repo commit only prices.csv, message "Raise rye price". The menu edit isn't ready.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I bakery; C prices.csv rye,3 Prices; C menu.md Rye Menu; echo rye-large,5 >> prices.csv; echo Spelt >> menu.md
    bash: cd bakery && git commit -m "Raise rye price" prices.csv
    python: |-
      import os, subprocess
      os.chdir('bakery')
      subprocess.run(["git", "commit", "-m", "Raise rye price", "prices.csv"], check=True)
  - ask: commit everything in orchard except scratch.txt, new files too, as "Autumn planting"
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I orchard; C trees.txt apple Trees; echo pear >> trees.txt; echo north > rows.txt; echo hmm > scratch.txt
    bash: |-
      cd orchard && git add -A
      git reset -- scratch.txt
      git commit -m "Autumn planting"
    python: |-
      import os, subprocess
      os.chdir('orchard')
      subprocess.run(["git", "add", "-A"], check=True)
      subprocess.run(["git", "reset", "--", "scratch.txt"], check=True)
      subprocess.run(["git", "commit", "-m", "Autumn planting"], check=True)
  - ask: Could you start a branch called feature/dark-mode in reader and commit my CSS change there as "Add dark palette"? main should stay as it is.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I reader; C theme.css 'body {}' Theme; echo '.dark {}' >> theme.css; echo later > ideas.txt
    bash: |-
      cd reader && git switch -c feature/dark-mode
      git commit -m "Add dark palette" theme.css
    python: |-
      import os, subprocess
      os.chdir('reader')
      subprocess.run(["git", "switch", "-c", "feature/dark-mode"], check=True)
      subprocess.run(["git", "commit", "-m", "Add dark palette", "theme.css"], check=True)
  - ask: The tide-table work in /srv/harbour is done. Merge tide-table into main and delete the branch.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      I /srv/harbour; C berths.txt A1 Berths; B tide-table; C tides.txt 06:10 Tides
    bash: |-
      cd /srv/harbour && git switch main
      git merge --no-edit tide-table
      git branch -d tide-table
    python: |-
      import os, subprocess
      os.chdir('/srv/harbour')
      subprocess.run(["git", "switch", "main"], check=True)
      subprocess.run(["git", "merge", "--no-edit", "tide-table"], check=True)
      subprocess.run(["git", "branch", "-d", "tide-table"], check=True)
  - ask: merge loyalty into main in cafe with a real merge commit, no fast forward, message "Bring in loyalty cards"
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I cafe; C till.txt cash Till; B loyalty; C cards.txt stamps Cards; M
    bash: cd cafe && git merge --no-ff -m "Bring in loyalty cards" loyalty
    python: |-
      import os, subprocess
      os.chdir('cafe')
      subprocess.run(["git", "merge", "--no-ff", "-m", "Bring in loyalty cards", "loyalty"], check=True)
  - ask: In kiosk, main and summer both changed hours.txt. Merge summer into main, and where they conflict summer's lines win.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I kiosk; C hours.txt 'Mon 9' Hours; B summer; C hours.txt 'Sat 8' 'Early Saturday'; M; C hours.txt 'Sat 10' 'Late Saturday'
    bash: cd kiosk && git merge --no-edit -X theirs summer
    python: |-
      import os, subprocess
      os.chdir('kiosk')
      subprocess.run(["git", "merge", "--no-edit", "-X", "theirs", "summer"], check=True)
  - ask: I'm stuck mid-merge in choir. Keep our version of setlist.txt and finish the merge with the message "Merge guest songs".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I choir; C setlist.txt Gloria Set; B guest; C setlist.txt Jolene Guest; C guests.txt Ana Names; M; C setlist.txt Sanctus More; git merge guest || true
    bash: |-
      cd choir && git checkout --ours setlist.txt
      git add setlist.txt
      git commit -m "Merge guest songs"
    python: |-
      import os, subprocess
      os.chdir('choir')
      subprocess.run(["git", "checkout", "--ours", "setlist.txt"], check=True)
      subprocess.run(["git", "add", "setlist.txt"], check=True)
      subprocess.run(["git", "commit", "-m", "Merge guest songs"], check=True)
  - ask: ugh, the merge in atlas blew up with conflicts. just back out of it
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I atlas; C legend.txt road Legend; B rivers; C legend.txt river Rivers; M; C legend.txt rail Rail; git merge rivers || true
    bash: cd atlas && git merge --abort
    python: |-
      import os, subprocess
      os.chdir('atlas')
      subprocess.run(["git", "merge", "--abort"], check=True)
  - ask: Stash my work in /opt/billing, untracked files included, under the name "vat rework", then switch to hotfix.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      D() { export GIT_AUTHOR_DATE="$1T12:00:00" GIT_COMMITTER_DATE="$1T12:00:00"; }
      I /opt/billing; D 2024-05-06; C rates.txt 19 Rates; git branch hotfix; echo 7 >> rates.txt; echo draft > vat.md
    bash: |-
      cd /opt/billing && git stash push -u -m "vat rework"
      git switch hotfix
    python: |-
      import os, subprocess
      os.chdir('/opt/billing')
      subprocess.run(["git", "stash", "push", "-u", "-m", "vat rework"], check=True)
      subprocess.run(["git", "switch", "hotfix"], check=True)
  - ask: Yesterday I stashed an edit in thesis. Bring it back and commit it as "Finish methods section"; the stash entry should be gone afterwards.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I thesis; C methods.tex Samples Methods; echo Analysis >> methods.tex; git stash -q
    bash: |-
      cd thesis && git stash pop
      git commit -am "Finish methods section"
    python: |-
      import os, subprocess
      os.chdir('thesis')
      subprocess.run(["git", "stash", "pop"], check=True)
      subprocess.run(["git", "commit", "-am", "Finish methods section"], check=True)
  - ask: put an annotated tag v1.4.0 on the commit before the latest in lantern, with message "Stable before rewrite"
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I lantern; C core.py 'a = 1' Core; C core.py 'b = 2' Dimmer; C core.py 'c = 3' 'Begin rewrite'
    bash: cd lantern && git tag -a v1.4.0 -m "Stable before rewrite" HEAD~1
    python: |-
      import os, subprocess
      os.chdir('lantern')
      subprocess.run(["git", "tag", "-a", "v1.4.0", "-m", "Stable before rewrite", "HEAD~1"], check=True)
  - ask: Undo the last commit in payroll but keep its changes staged.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I payroll; C staff.csv Ann,10 Staff; C staff.csv Raj,12 'Add Raj'
    bash: cd payroll && git reset --soft HEAD~1
    python: |-
      import os, subprocess
      os.chdir('payroll')
      subprocess.run(["git", "reset", "--soft", "HEAD~1"], check=True)
  - ask: The last two commits in synth were a dead end. Save them on a branch named fm-attempt, then drop them from main completely.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I synth; C osc.txt sine Sine; C osc.txt saw Saw; C osc.txt fm 'Try FM'; C osc.txt fm2 'More FM'
    bash: |-
      cd synth && git branch fm-attempt
      git reset --hard HEAD~2
    python: |-
      import os, subprocess
      os.chdir('synth')
      subprocess.run(["git", "branch", "fm-attempt"], check=True)
      subprocess.run(["git", "reset", "--hard", "HEAD~2"], check=True)
  - ask: i deleted seating.csv in wedding by accident (not committed). get it back without touching my guest list edits
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I wedding; C seating.csv 1,Mia Seating; C guests.txt Mia Guests; rm seating.csv; echo Leo >> guests.txt
    bash: cd wedding && git restore seating.csv
    python: |-
      import os, subprocess
      os.chdir('wedding')
      subprocess.run(["git", "restore", "seating.csv"], check=True)
  - ask: Some commits ago somebody removed backup.sh from the ops repo. Please recover its last version and commit it as "Restore backup script".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I ops; C backup.sh 'echo start' Backup; C backup.sh 'echo done' 'Log the end'; git rm -q backup.sh; git commit -qm Tidy; C hosts.txt web1 Hosts; C hosts.txt web2 'Second host'
    bash: |-
      cd ops && git checkout "$(git log -1 --format=%H --diff-filter=D -- backup.sh)~1" -- backup.sh
      git commit -m "Restore backup script"
    python: |-
      import os, subprocess
      os.chdir('ops')
      commit = subprocess.run(["git", "log", "-1", "--format=%H", "--diff-filter=D", "--", "backup.sh"], check=True, capture_output=True, text=True).stdout.strip()
      subprocess.run(["git", "checkout", f"{commit}~1", "--", "backup.sh"], check=True)
      subprocess.run(["git", "commit", "-m", "Restore backup script"], check=True)
  - ask: Copy just the newest commit of the lab branch onto main in rover.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I rover; C drive.txt wheels Drive; B lab; C arm.txt grip 'Try arm'; C battery.txt 12V 'Fix battery'; M
    bash: cd rover && git cherry-pick lab
    python: |-
      import os, subprocess
      os.chdir('rover')
      subprocess.run(["git", "cherry-pick", "lab"], check=True)
  - ask: In /srv/tickets, release needs the "Fix seat rounding" commit from main, and none of the others. Cherry-pick it there.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I /srv/tickets; C app.txt base Base; git branch release; C ads.txt banner 'Add banner'; C seats.txt round 'Fix seat rounding'; C fonts.txt serif 'New fonts'
    bash: |-
      cd /srv/tickets && git switch release
      commit=$(git log main -1 --format=%H --grep="Fix seat rounding")
      git cherry-pick "$commit"
    python: |-
      import os, subprocess
      os.chdir('/srv/tickets')
      subprocess.run(["git", "switch", "release"], check=True)
      commit = subprocess.run(["git", "log", "main", "-1", "--format=%H", "--grep=Fix seat rounding"], check=True, capture_output=True, text=True).stdout.strip()
      subprocess.run(["git", "cherry-pick", commit], check=True)
  - ask: revert the latest commit in thermostat (don't rewrite history) and tag the result safe-again
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I thermostat; C limits.ini min=16 Limits; C limits.ini max=90 'Raise max'
    bash: |-
      cd thermostat && git revert --no-edit HEAD
      git tag safe-again
    python: |-
      import os, subprocess
      os.chdir('thermostat')
      subprocess.run(["git", "revert", "--no-edit", "HEAD"], check=True)
      subprocess.run(["git", "tag", "safe-again"], check=True)
  - ask: The commit "Enable popups" in storefront annoys customers. Undo it with a new commit and keep the later work.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I storefront; C index.html Shop Home; C popup.js 'show()' 'Enable popups'; C footer.html Contact Footer
    bash: cd storefront && git revert --no-edit HEAD~1
    python: |-
      import os, subprocess
      os.chdir('storefront')
      subprocess.run(["git", "revert", "--no-edit", "HEAD~1"], check=True)
  - ask: I committed .env in chatbot by mistake. Stop tracking it but keep it on disk, add it to .gitignore, and commit as "Untrack env file".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I chatbot; C bot.py 'print(1)' Bot; C .gitignore '*.pyc' Ignore; C .env MODE=dev Settings
    bash: |-
      cd chatbot && git rm --cached .env
      echo ".env" >> .gitignore
      git add .gitignore
      git commit -m "Untrack env file"
    python: |-
      import os, subprocess
      os.chdir('chatbot')
      subprocess.run(["git", "rm", "--cached", ".env"], check=True)
      with open(".gitignore", "a") as out:
          print(".env", file=out)
      subprocess.run(["git", "add", ".gitignore"], check=True)
      subprocess.run(["git", "commit", "-m", "Untrack env file"], check=True)
  - ask: Make a bare repo at /srv/git/recipes.git, add it as origin of my recipes repo and push main with upstream tracking.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I recipes; C soup.md Leek Soup; git branch drafts
    bash: |-
      cd recipes && git init --bare /srv/git/recipes.git
      git remote add origin /srv/git/recipes.git
      git push -u origin main
    python: |-
      import os, subprocess
      os.chdir('recipes')
      subprocess.run(["git", "init", "--bare", "/srv/git/recipes.git"], check=True)
      subprocess.run(["git", "remote", "add", "origin", "/srv/git/recipes.git"], check=True)
      subprocess.run(["git", "push", "-u", "origin", "main"], check=True)
  - ask: commit the rota change in clinic as "Swap Friday shift" and push it
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I clinic; C rota.txt 'Thu Ola' Rota; R /srv/clinic.git; echo 'Fri Ben' >> rota.txt
    bash: |-
      cd clinic && git commit -am "Swap Friday shift"
      git push origin main
    python: |-
      import os, subprocess
      os.chdir('clinic')
      subprocess.run(["git", "commit", "-am", "Swap Friday shift"], check=True)
      subprocess.run(["git", "push", "origin", "main"], check=True)
  - ask: A colleague pushed to origin while I was committing in glossary. Put my commit on top of hers without a merge commit, then push.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      O() { git clone -q "$1" /opt/other; cd /opt/other; shift; "$@"; git push -q origin HEAD; cd /root; rm -rf /opt/other; }
      I glossary; C a.md Axon 'Letter A'; R /srv/glossary.git; C b.md Bias 'Letter B'; O /srv/glossary.git C c.md Cell 'Letter C'
    bash: |-
      cd glossary && git pull --rebase origin main
      git push origin main
    python: |-
      import os, subprocess
      os.chdir('glossary')
      subprocess.run(["git", "pull", "--rebase", "origin", "main"], check=True)
      subprocess.run(["git", "push", "origin", "main"], check=True)
  - ask: Turn the poems folder into a git repository and commit all of it as "First drafts".
    kind: change
    setup: mkdir poems; echo Rain > poems/april.txt; echo Snow > poems/january.txt; echo milk > shopping.txt
    bash: |-
      cd poems && git init
      git add -A
      git commit -m "First drafts"
    python: |-
      import os, subprocess
      os.chdir('poems')
      subprocess.run(["git", "init"], check=True)
      subprocess.run(["git", "add", "-A"], check=True)
      subprocess.run(["git", "commit", "-m", "First drafts"], check=True)
  - ask: Clone /srv/handbook.git to handbook-work and create and switch to a branch onboarding in the clone.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I /opt/seed; C rules.md Kindness Rules; R /srv/handbook.git; cd /root; rm -rf /opt/seed
    bash: |-
      git clone /srv/handbook.git handbook-work
      cd handbook-work
      git switch -c onboarding
    python: |-
      import os, subprocess
      subprocess.run(["git", "clone", "/srv/handbook.git", "handbook-work"], check=True)
      os.chdir('handbook-work')
      subprocess.run(["git", "switch", "-c", "onboarding"], check=True)
  - ask: 'new repo please: birdlog, with a README.md saying "# Bird Log", committed as "Initial commit"'
    kind: change
    setup: 'true'
    bash: |-
      git init birdlog
      cd birdlog
      echo "# Bird Log" > README.md
      git add README.md
      git commit -m "Initial commit"
    python: |-
      import os, subprocess
      subprocess.run(["git", "init", "birdlog"], check=True)
      os.chdir('birdlog')
      with open("README.md", "w") as out:
          print("# Bird Log", file=out)
      subprocess.run(["git", "add", "README.md"], check=True)
      subprocess.run(["git", "commit", "-m", "Initial commit"], check=True)
  - ask: How many commits did Priya Nair make in telescope?
    kind: number
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I telescope; C lens.txt 50 Lens 'Priya Nair'; C mount.txt eq 'Mount for Priya' 'Tom Berg'; C lens.txt 80 'Bigger lens' 'Priya Nair'
    bash: cd telescope && git rev-list --count --author="Priya Nair" HEAD
    python: |-
      import os, subprocess
      os.chdir('telescope')
      subprocess.run(["git", "rev-list", "--count", "--author=Priya Nair", "HEAD"], check=True)
  - ask: who last touched firewall.conf in /opt/netcfg? just the name
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I /opt/netcfg; C firewall.conf 'allow 22' SSH 'Ines Roca'; C firewall.conf 'allow 443' TLS 'Karl Voss'; C dns.conf local DNS 'Ines Roca'
    bash: cd /opt/netcfg && git log -1 --format=%an -- firewall.conf
    python: |-
      import os, subprocess
      os.chdir('/opt/netcfg')
      subprocess.run(["git", "log", "-1", "--format=%an", "--", "firewall.conf"], check=True)
  - ask: Which commit in uploader first introduced the text MAX_RETRIES? Print its subject only.
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I uploader; C up.py 'SIZE = 4' Start; C up.py 'MAX_RETRIES = 3' 'Handle flaky links'; C up.py 'print(MAX_RETRIES)' 'Log settings'
    bash: cd uploader && git log --reverse --format=%s -S MAX_RETRIES | head -n 1
    python: |-
      import os, subprocess
      os.chdir('uploader')
      lines = subprocess.run(["git", "log", "--reverse", "--format=%s", "-S", "MAX_RETRIES"], check=True, capture_output=True, text=True).stdout.splitlines()
      print(lines[0])
  - ask: For the release notes, write the subjects of all commits in pedal since tag v0.9 to /root/notes.txt, oldest first.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I pedal; C fx.txt fuzz Fuzz; git tag v0.9; C fx.txt delay 'Add delay'; C fx.txt chorus 'Add chorus'
    bash: cd pedal && git log --reverse --format=%s v0.9..HEAD > /root/notes.txt
    python: |-
      import os, subprocess
      os.chdir('pedal')
      with open("/root/notes.txt", "w") as out:
          subprocess.run(["git", "log", "--reverse", "--format=%s", "v0.9..HEAD"], check=True, stdout=out)
  - ask: save everyone who has authored a commit in zine to /root/credits.txt, names only, sorted, no repeats
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I zine; C cover.txt Moon Cover 'Zoe Hart'; C p1.txt Essay Essay 'Abe Lund'; C cover.txt Stars Stars 'Zoe Hart'
    bash: cd zine && git log --format=%an | sort -u > /root/credits.txt
    python: |-
      import os, subprocess
      os.chdir('zine')
      lines = subprocess.run(["git", "log", "--format=%an"], check=True, capture_output=True, text=True).stdout.splitlines()
      with open("/root/credits.txt", "w") as out:
          for line in sorted(set(lines)):
              print(line, file=out)
  - ask: in compiler, how many commits is parser ahead of main
    kind: number
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I compiler; C lex.txt tok Lexer; B parser; C ast.txt node AST; C ast.txt expr Expr; M; C doc.md Use Docs
    bash: cd compiler && git rev-list --count main..parser
    python: |-
      import os, subprocess
      os.chdir('compiler')
      subprocess.run(["git", "rev-list", "--count", "main..parser"], check=True)
  - ask: List the files changed by the most recent commit in museum.
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I museum; C rooms.txt Hall Rooms; echo Vase > items.txt; echo Ming > labels.txt; git add .; git commit -qm 'Add vase'; echo Attic >> rooms.txt
    bash: cd museum && git diff --name-only HEAD~1 HEAD
    python: |-
      import os, subprocess
      os.chdir('museum')
      subprocess.run(["git", "diff", "--name-only", "HEAD~1", "HEAD"], check=True)
  - ask: Typo in my last commit message here. It should read "Add February receipts".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I .; C jan.csv tea,3 'Add January receipts'; C feb.csv bus,2 'Add Febuary reciepts'
    bash: git commit --amend -m "Add February receipts"
    python: |-
      import subprocess
      subprocess.run(["git", "commit", "--amend", "-m", "Add February receipts"], check=True)
  - ask: forgot to include logo.svg in my last commit in flyer. add it to that commit, same message, and leave todo.txt out
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I flyer; C text.md Sale Text; C page.html logo.svg 'Add logo'; echo '<svg/>' > logo.svg; echo print > todo.txt
    bash: |-
      cd flyer && git add logo.svg
      git commit --amend --no-edit
    python: |-
      import os, subprocess
      os.chdir('flyer')
      subprocess.run(["git", "add", "logo.svg"], check=True)
      subprocess.run(["git", "commit", "--amend", "--no-edit"], check=True)
  - ask: In greenhouse rename the branch tmp2 to humidity-sensor, then switch to it.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I greenhouse; C temp.txt 21 Temp; git branch tmp2; git branch tmp
    bash: |-
      cd greenhouse && git branch -m tmp2 humidity-sensor
      git switch humidity-sensor
    python: |-
      import os, subprocess
      os.chdir('greenhouse')
      subprocess.run(["git", "branch", "-m", "tmp2", "humidity-sensor"], check=True)
      subprocess.run(["git", "switch", "humidity-sensor"], check=True)
  - ask: Please delete every branch in arcade that is already merged into main, apart from main itself.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I arcade; C game.txt pong Pong; git branch sound; git branch scores; B levels; C levels.txt 1 Levels; M
    bash: cd arcade && git branch --merged main --format='%(refname:short)' | grep -vx main | xargs -r git branch -d
    python: |-
      import os, subprocess
      os.chdir('arcade')
      branches = subprocess.run(["git", "branch", "--merged", "main", "--format=%(refname:short)"], check=True, capture_output=True, text=True).stdout.splitlines()
      for branch in branches:
          if branch != "main":
              subprocess.run(["git", "branch", "-d", branch], check=True)
  - ask: Im Repo verein bitte nur satzung.md committen, Nachricht "Satzung aktualisiert", und danach den Tag stand-mai setzen.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I verein; C satzung.md Zweck Satzung; C kasse.csv 100 Kasse; echo Beitrag >> satzung.md; echo 50 >> kasse.csv
    bash: |-
      cd verein && git commit -m "Satzung aktualisiert" satzung.md
      git tag stand-mai
    python: |-
      import os, subprocess
      os.chdir('verein')
      subprocess.run(["git", "commit", "-m", "Satzung aktualisiert", "satzung.md"], check=True)
      subprocess.run(["git", "tag", "stand-mai"], check=True)
  - ask: I staged too much in survey. Unstage raw.csv (keep my edits) and commit the rest as "Clean up questions".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I survey; C raw.csv 1,yes Raw; C questions.md Age Questions; echo 2,no >> raw.csv; echo Town >> questions.md; git add .
    bash: |-
      cd survey && git restore --staged raw.csv
      git commit -m "Clean up questions"
    python: |-
      import os, subprocess
      os.chdir('survey')
      subprocess.run(["git", "restore", "--staged", "raw.csv"], check=True)
      subprocess.run(["git", "commit", "-m", "Clean up questions"], check=True)
  - ask: 'I want sandpit exactly as it was at the last commit: edits discarded, untracked files and folders gone.'
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I sandpit; C sim.py 'n = 1' Sim; echo 'n = 2' >> sim.py; mkdir out; echo 4 > out/run.txt; echo x > dump.txt
    bash: |-
      cd sandpit && git reset --hard
      git clean -fd
    python: |-
      import os, subprocess
      os.chdir('sandpit')
      subprocess.run(["git", "reset", "--hard"], check=True)
      subprocess.run(["git", "clean", "-fd"], check=True)
  - ask: Roll just nginx.conf in /srv/proxy back to how it was at tag good, and commit with "Roll back proxy config".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I /srv/proxy; C nginx.conf 'listen 80;' Listen; git tag good; C nginx.conf 'gzip maybe;' Gzip; C sites.txt blog Sites
    bash: |-
      cd /srv/proxy && git checkout good -- nginx.conf
      git commit -m "Roll back proxy config"
    python: |-
      import os, subprocess
      os.chdir('/srv/proxy')
      subprocess.run(["git", "checkout", "good", "--", "nginx.conf"], check=True)
      subprocess.run(["git", "commit", "-m", "Roll back proxy config"], check=True)
  - ask: what did dosage.txt in vet say two commits ago?
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I vet; C dosage.txt 'cat 2ml' Cat; C dosage.txt 'dog 5ml' Dog; C dosage.txt 'pony 20ml' Pony; C hours.txt 9-5 Hours
    bash: cd vet && git show HEAD~2:dosage.txt
    python: |-
      import os, subprocess
      os.chdir('vet')
      subprocess.run(["git", "show", "HEAD~2:dosage.txt"], check=True)
  - ask: Squash the last three commits in novel into one called "Write chapter two".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I novel; C ch1.md Dawn 'Chapter one'; C ch2.md Noon wip; C ch2.md Heat 'wip 2'; C ch2.md Dust 'wip 3'
    bash: |-
      cd novel && git reset --soft HEAD~3
      git commit -m "Write chapter two"
    python: |-
      import os, subprocess
      os.chdir('novel')
      subprocess.run(["git", "reset", "--soft", "HEAD~3"], check=True)
      subprocess.run(["git", "commit", "-m", "Write chapter two"], check=True)
  - ask: tag the current commit of beacon as v3.1 and push only that tag to origin, my other tags are private
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I beacon; C ping.txt 1s Ping; R /srv/beacon.git; git tag my-checkpoint
    bash: |-
      cd beacon && git tag v3.1
      git push origin v3.1
    python: |-
      import os, subprocess
      os.chdir('beacon')
      subprocess.run(["git", "tag", "v3.1"], check=True)
      subprocess.run(["git", "push", "origin", "v3.1"], check=True)
  - ask: Which branches in quilt haven't been merged into main yet? Names only.
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I quilt; C plan.txt squares Plan; git branch colours; B border; C border.txt blue Border; M; B backing; C back.txt wool Backing; M
    bash: cd quilt && git branch --no-merged main --format='%(refname:short)'
    python: |-
      import os, subprocess
      os.chdir('quilt')
      subprocess.run(["git", "branch", "--no-merged", "main", "--format=%(refname:short)"], check=True)
  - ask: In the podcast repo, rename intro.txt to opening.txt and commit that as "Rename intro script".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I podcast; C intro.txt Welcome Intro; C feed.xml '<rss/>' Feed
    bash: |-
      cd podcast && git mv intro.txt opening.txt
      git commit -m "Rename intro script"
    python: |-
      import os, subprocess
      os.chdir('podcast')
      subprocess.run(["git", "mv", "intro.txt", "opening.txt"], check=True)
      subprocess.run(["git", "commit", "-m", "Rename intro script"], check=True)
  - ask: count the commits in scanner whose message mentions fix, any case
    kind: number
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I scanner; C s.txt a 'Add scan'; C s.txt b 'Fix skew'; C s.txt c 'quick fix for dpi'; C fix.txt d Notes
    bash: cd scanner && git rev-list --count -i --grep=fix HEAD
    python: |-
      import os, subprocess
      os.chdir('scanner')
      subprocess.run(["git", "rev-list", "--count", "-i", "--grep=fix", "HEAD"], check=True)
  - ask: Write the number of commits on the develop branch of /opt/meter into /root/develop-count.txt.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I /opt/meter; C m.txt kwh Start; B develop; C m.txt gas Gas; C m.txt water Water; M
    bash: cd /opt/meter && git rev-list --count develop > /root/develop-count.txt
    python: |-
      import os, subprocess
      os.chdir('/opt/meter')
      with open("/root/develop-count.txt", "w") as out:
          subprocess.run(["git", "rev-list", "--count", "develop"], check=True, stdout=out)
  - ask: The spike-redis branch of queue is abandoned. Remove it both locally and on origin, even though it was never merged.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I queue; C q.py 'jobs = []' Queue; R /srv/queue.git; B spike-redis; C r.py 'port = 1' Spike; git push -q origin spike-redis; M
    bash: |-
      cd queue && git branch -D spike-redis
      git push origin --delete spike-redis
    python: |-
      import os, subprocess
      os.chdir('queue')
      subprocess.run(["git", "branch", "-D", "spike-redis"], check=True)
      subprocess.run(["git", "push", "origin", "--delete", "spike-redis"], check=True)
  - ask: make git ignore *.log and the cache/ folder here, and commit just the .gitignore as "Ignore logs and cache"
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I .; C crawl.py 'depth = 1' Crawler; echo 'wait = 2' >> crawl.py; echo ok > run.log; mkdir cache; echo x > cache/page
    bash: |-
      printf '%s\n' '*.log' 'cache/' >> .gitignore
      git add .gitignore
      git commit -m "Ignore logs and cache"
    python: |-
      import subprocess
      with open(".gitignore", "a") as out:
          print("*.log", file=out)
          print("cache/", file=out)
      subprocess.run(["git", "add", ".gitignore"], check=True)
      subprocess.run(["git", "commit", "-m", "Ignore logs and cache"], check=True)
  - ask: 'Two separate commits in camping please: gear.txt as "Add stove", then route.txt as "Shorten day two".'
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I camping; C gear.txt tent Gear; C route.txt lake Route; C food.txt rice Food; echo stove >> gear.txt; echo hut >> route.txt; echo nuts >> food.txt
    bash: |-
      cd camping && git commit -m "Add stove" gear.txt
      git commit -m "Shorten day two" route.txt
    python: |-
      import os, subprocess
      os.chdir('camping')
      subprocess.run(["git", "commit", "-m", "Add stove", "gear.txt"], check=True)
      subprocess.run(["git", "commit", "-m", "Shorten day two", "route.txt"], check=True)
  - ask: in wiki commit only the markdown files, new ones too, with "Update pages"
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I wiki; C home.md Hi Home; C site.toml 'a = 1' Config; echo News >> home.md; mkdir help; echo FAQ > help/faq.md; echo 'b = 2' >> site.toml
    bash: |-
      cd wiki && git add '*.md'
      git commit -m "Update pages"
    python: |-
      import os, subprocess
      os.chdir('wiki')
      subprocess.run(["git", "add", "*.md"], check=True)
      subprocess.run(["git", "commit", "-m", "Update pages"], check=True)
  - ask: 'Commit the changes to already tracked files in forge, deletions included, but no new files. Message: Retire old moulds'
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I forge; C moulds.txt bell Moulds; C stock.txt iron Stock; rm moulds.txt; echo tin >> stock.txt; echo x > quote.txt
    bash: cd forge && git commit -am "Retire old moulds"
    python: |-
      import os, subprocess
      os.chdir('forge')
      subprocess.run(["git", "commit", "-am", "Retire old moulds"], check=True)
  - ask: We need to patch the old release of /srv/turnstile. Branch maint-2.x off tag v2.0 and push that branch to origin.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I /srv/turnstile; C gate.txt open Gate; git tag v2.0; C gate.txt nfc NFC; R /srv/turnstile.git
    bash: |-
      cd /srv/turnstile && git branch maint-2.x v2.0
      git push origin maint-2.x
    python: |-
      import os, subprocess
      os.chdir('/srv/turnstile')
      subprocess.run(["git", "branch", "maint-2.x", "v2.0"], check=True)
      subprocess.run(["git", "push", "origin", "maint-2.x"], check=True)
  - ask: Bring all the work from captions into main as one single commit "Add captions" in player. Keep the branch.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I player; C play.js 'play()' Player; B captions; C en.vtt Hello English; C fr.vtt Salut French; M
    bash: |-
      cd player && git merge --squash captions
      git commit -m "Add captions"
    python: |-
      import os, subprocess
      os.chdir('player')
      subprocess.run(["git", "merge", "--squash", "captions"], check=True)
      subprocess.run(["git", "commit", "-m", "Add captions"], check=True)
  - ask: rebase the export branch onto main in ledger, then fast-forward main to it
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I ledger; C book.csv rent,5 Book; B export; C export.py 'fmt = 1' Export; M; C book.csv gas,2 Gas
    bash: |-
      cd ledger && git rebase main export
      git switch main
      git merge --ff-only export
    python: |-
      import os, subprocess
      os.chdir('ledger')
      subprocess.run(["git", "rebase", "main", "export"], check=True)
      subprocess.run(["git", "switch", "main"], check=True)
      subprocess.run(["git", "merge", "--ff-only", "export"], check=True)
  - ask: The merge in brewery stopped on a conflict in hops.txt. Take the incoming side, complete the merge with the default message, and tag it batch-12.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I brewery; C hops.txt Saaz Hops; B ipa; C hops.txt Citra Citra; M; C hops.txt Fuggle Fuggle; git merge ipa || true
    bash: |-
      cd brewery && git checkout --theirs hops.txt
      git add hops.txt
      git commit --no-edit
      git tag batch-12
    python: |-
      import os, subprocess
      os.chdir('brewery')
      subprocess.run(["git", "checkout", "--theirs", "hops.txt"], check=True)
      subprocess.run(["git", "add", "hops.txt"], check=True)
      subprocess.run(["git", "commit", "--no-edit"], check=True)
      subprocess.run(["git", "tag", "batch-12"], check=True)
  - ask: which files are still in conflict in the regatta repo?
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I regatta; C crews.txt Red Crews; B sunday; C crews.txt Blue Blue; C prizes.txt Cup Prizes; M; C crews.txt Gold Gold; git merge sunday || true
    bash: cd regatta && git diff --name-only --diff-filter=U
    python: |-
      import os, subprocess
      os.chdir('regatta')
      subprocess.run(["git", "diff", "--name-only", "--diff-filter=U"], check=True)
  - ask: stash only my changes to debug.ini in drone, the other edit stays where it is
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      D() { export GIT_AUTHOR_DATE="$1T12:00:00" GIT_COMMITTER_DATE="$1T12:00:00"; }
      I drone; D 2024-05-06; C debug.ini level=1 Debug; C flight.py 'alt = 5' Flight; echo trace=on >> debug.ini; echo 'speed = 2' >> flight.py
    bash: cd drone && git stash push -- debug.ini
    python: |-
      import os, subprocess
      os.chdir('drone')
      subprocess.run(["git", "stash", "push", "--", "debug.ini"], check=True)
  - ask: There are two stashes in mural. Apply the older one, but keep both in the stash list.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      D() { export GIT_AUTHOR_DATE="$1T12:00:00" GIT_COMMITTER_DATE="$1T12:00:00"; }
      I mural; D 2024-05-06; C paint.txt white Paint; echo ochre >> paint.txt; git stash -q; echo teal >> paint.txt; git stash -q
    bash: cd mural && git stash apply 'stash@{1}'
    python: |-
      import os, subprocess
      os.chdir('mural')
      subprocess.run(["git", "stash", "apply", "stash@{1}"], check=True)
  - ask: The tag v1.O in abacus has a letter O instead of a zero. Replace it with v1.0 on the same commit.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      O() { git clone -q "$1" /opt/other; cd /opt/other; shift; "$@"; git push -q origin HEAD; cd /root; rm -rf /opt/other; }
      I abacus; C sum.py 'a = 1' Sum; git tag v1.O; C sum.py 'b = 2' Carry
    bash: |-
      cd abacus && git tag v1.0 v1.O
      git tag -d v1.O
    python: |-
      import os, subprocess
      os.chdir('abacus')
      subprocess.run(["git", "tag", "v1.0", "v1.O"], check=True)
      subprocess.run(["git", "tag", "-d", "v1.O"], check=True)
  - ask: move the existing nightly tag in /opt/renderer to the latest commit
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I /opt/renderer; C ray.txt cast Rays; git tag nightly; C ray.txt bounce Bounce
    bash: cd /opt/renderer && git tag -f nightly HEAD
    python: |-
      import os, subprocess
      os.chdir('/opt/renderer')
      subprocess.run(["git", "tag", "-f", "nightly", "HEAD"], check=True)
  - ask: What's the highest version tag in sextant? Careful, we're past 1.9.
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I sextant; C nav.txt sun Sun; git tag v1.2; C nav.txt moon Moon; git tag v1.9; C nav.txt star Star; git tag v1.10
    bash: cd sextant && git tag --sort=-v:refname | head -n 1
    python: |-
      import os, subprocess
      os.chdir('sextant')
      lines = subprocess.run(["git", "tag", "--sort=-v:refname"], check=True, capture_output=True, text=True).stdout.splitlines()
      print(lines[0])
  - ask: Oops, my last commit in cinema went on main but belongs on the existing matinee branch. Move it over and remove it from main.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I cinema; C films.txt Heat Films; B matinee; C noon.txt 12:00 Noon; M; C kids.txt Up 'Kids film'
    bash: |-
      cd cinema && git switch matinee
      git cherry-pick main
      git branch -f main main~1
    python: |-
      import os, subprocess
      os.chdir('cinema')
      subprocess.run(["git", "switch", "matinee"], check=True)
      subprocess.run(["git", "cherry-pick", "main"], check=True)
      subprocess.run(["git", "branch", "-f", "main", "main~1"], check=True)
  - ask: just ran git reset --hard HEAD~1 in sonnets and regret it. can you get that commit back on main
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I sonnets; C one.txt Rose First; C two.txt Thorn Second; git reset -q --hard HEAD~1
    bash: cd sonnets && git reset --hard 'HEAD@{1}'
    python: |-
      import os, subprocess
      os.chdir('sonnets')
      subprocess.run(["git", "reset", "--hard", "HEAD@{1}"], check=True)
  - ask: Revert the last two commits of irrigation together in a single new commit named "Back out night watering".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I irrigation; C plan.txt 06:00 Morning; C plan.txt 23:00 Night; C valves.txt night 'Night valve'
    bash: |-
      cd irrigation && git revert --no-commit HEAD~2..HEAD
      git commit -m "Back out night watering"
    python: |-
      import os, subprocess
      os.chdir('irrigation')
      subprocess.run(["git", "revert", "--no-commit", "HEAD~2..HEAD"], check=True)
      subprocess.run(["git", "commit", "-m", "Back out night watering"], check=True)
  - ask: The merge at the tip of main in checkout-api broke production. Revert that merge and push.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I checkout-api; C pay.txt card Card; B coupons; C coupon.txt TEN Coupons; M; git merge -q --no-ff -m 'Merge coupons' coupons; R /srv/checkout-api.git
    bash: |-
      cd checkout-api && git revert --no-edit -m 1 HEAD
      git push origin main
    python: |-
      import os, subprocess
      os.chdir('checkout-api')
      subprocess.run(["git", "revert", "--no-edit", "-m", "1", "HEAD"], check=True)
      subprocess.run(["git", "push", "origin", "main"], check=True)
  - ask: Grab only icons.svg from the redesign branch into main in portal and commit it as "Use new icons".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I portal; C icons.svg '<svg/>' Icons; B redesign; C icons.svg '<g/>' Redraw; C grid.css '.grid {}' Grid; M
    bash: |-
      cd portal && git checkout redesign -- icons.svg
      git commit -m "Use new icons"
    python: |-
      import os, subprocess
      os.chdir('portal')
      subprocess.run(["git", "checkout", "redesign", "--", "icons.svg"], check=True)
      subprocess.run(["git", "commit", "-m", "Use new icons"], check=True)
  - ask: dist/ shouldn't be versioned in widget. untrack the whole folder, leave the files on disk, ignore it from now on. don't commit yet
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I widget; C src/w.js 'w()' Source; C dist/w.min.js 'w()' Build; C dist/w.map map Map
    bash: |-
      cd widget && git rm -r --cached dist
      echo "dist/" >> .gitignore
    python: |-
      import os, subprocess
      os.chdir('widget')
      subprocess.run(["git", "rm", "-r", "--cached", "dist"], check=True)
      with open(".gitignore", "a") as out:
          print("dist/", file=out)
  - ask: Delete fax-numbers.txt from the directory repo, disk as well, and commit with "Nobody faxes anymore".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I directory; C fax-numbers.txt 555-01 Fax; C phone-numbers.txt 555-02 Phones; echo 555-03 >> phone-numbers.txt
    bash: |-
      cd directory && git rm fax-numbers.txt
      git commit -m "Nobody faxes anymore"
    python: |-
      import os, subprocess
      os.chdir('directory')
      subprocess.run(["git", "rm", "fax-numbers.txt"], check=True)
      subprocess.run(["git", "commit", "-m", "Nobody faxes anymore"], check=True)
  - ask: Our remote moved. Point origin of almanac at /srv/new/almanac.git and push main there.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I almanac; C moon.txt full Moon; R /srv/old/almanac.git; git init -q --bare /srv/new/almanac.git
    bash: |-
      cd almanac && git remote set-url origin /srv/new/almanac.git
      git push origin main
    python: |-
      import os, subprocess
      os.chdir('almanac')
      subprocess.run(["git", "remote", "set-url", "origin", "/srv/new/almanac.git"], check=True)
      subprocess.run(["git", "push", "origin", "main"], check=True)
  - ask: get the latest from origin in syllabus, then tag it term-2
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      O() { git clone -q "$1" /opt/other; cd /opt/other; shift; "$@"; git push -q origin HEAD; cd /root; rm -rf /opt/other; }
      I syllabus; C week1.md Sets 'Week 1'; R /srv/syllabus.git; O /srv/syllabus.git C week2.md Maps 'Week 2'
    bash: |-
      cd syllabus && git pull origin main
      git tag term-2
    python: |-
      import os, subprocess
      os.chdir('syllabus')
      subprocess.run(["git", "pull", "origin", "main"], check=True)
      subprocess.run(["git", "tag", "term-2"], check=True)
  - ask: Fetch in trailmap and show the subjects of the commits on origin/main that I don't have yet. Don't merge anything.
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      O() { git clone -q "$1" /opt/other; cd /opt/other; shift; "$@"; git push -q origin HEAD; cd /root; rm -rf /opt/other; }
      I trailmap; C north.txt 4km North; R /srv/trailmap.git; C mine.txt 1km 'My loop'; O /srv/trailmap.git C south.txt 9km 'Add south ridge'
    bash: |-
      cd trailmap && git fetch origin
      git log --format=%s HEAD..origin/main
    python: |-
      import os, subprocess
      os.chdir('trailmap')
      subprocess.run(["git", "fetch", "origin"], check=True)
      subprocess.run(["git", "log", "--format=%s", "HEAD..origin/main"], check=True)
  - ask: how many commits in pantry have i not pushed yet?
    kind: number
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I pantry; C jars.txt jam Jam; R /srv/pantry.git; C jars.txt honey Honey; C tins.txt beans Beans
    bash: cd pantry && git rev-list --count origin/main..HEAD
    python: |-
      import os, subprocess
      os.chdir('pantry')
      subprocess.run(["git", "rev-list", "--count", "origin/main..HEAD"], check=True)
  - ask: Clone /srv/roster.git into roster, append the line Noor Haddad to members.txt, commit as "Add Noor" and push.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I /opt/seed; C members.txt 'Eli Stone' Members; R /srv/roster.git; cd /root; rm -rf /opt/seed
    bash: |-
      git clone /srv/roster.git roster
      cd roster
      echo "Noor Haddad" >> members.txt
      git commit -am "Add Noor"
      git push origin main
    python: |-
      import os, subprocess
      subprocess.run(["git", "clone", "/srv/roster.git", "roster"], check=True)
      os.chdir('roster')
      with open("members.txt", "a") as out:
          print("Noor Haddad", file=out)
      subprocess.run(["git", "commit", "-am", "Add Noor"], check=True)
      subprocess.run(["git", "push", "origin", "main"], check=True)
  - ask: I need a clone of /srv/signage.git at /opt/signage, with the staging branch checked out.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I /opt/seed; C sign.txt Open Sign; R /srv/signage.git; B staging; C sign.txt Sale Sale; git push -q origin staging; cd /root; rm -rf /opt/seed
    bash: git clone -b staging /srv/signage.git /opt/signage
    python: |-
      import subprocess
      subprocess.run(["git", "clone", "-b", "staging", "/srv/signage.git", "/opt/signage"], check=True)
  - ask: Put the fieldwork folder under git with trunk as its branch name. Have it ignore *.wav, and commit everything else as "Import field notes".
    kind: change
    setup: mkdir fieldwork; echo Heron > fieldwork/day1.md; echo RIFF > fieldwork/day1.wav
    bash: |-
      cd fieldwork && git init -b trunk
      echo "*.wav" >> .gitignore
      git add -A
      git commit -m "Import field notes"
    python: |-
      import os, subprocess
      os.chdir('fieldwork')
      subprocess.run(["git", "init", "-b", "trunk"], check=True)
      with open(".gitignore", "a") as out:
          print("*.wav", file=out)
      subprocess.run(["git", "add", "-A"], check=True)
      subprocess.run(["git", "commit", "-m", "Import field notes"], check=True)
  - ask: Add /srv/vault/comics.git as a second remote called backup in comics and send it all branches and all tags.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I comics; C strip1.txt Cat Strip; git tag issue-1; git branch inks; R /srv/comics.git; git init -q --bare /srv/vault/comics.git
    bash: |-
      cd comics && git remote add backup /srv/vault/comics.git
      git push backup --all
      git push backup --tags
    python: |-
      import os, subprocess
      os.chdir('comics')
      subprocess.run(["git", "remote", "add", "backup", "/srv/vault/comics.git"], check=True)
      subprocess.run(["git", "push", "backup", "--all"], check=True)
      subprocess.run(["git", "push", "backup", "--tags"], check=True)
  - ask: Who has the most commits in /srv/radio? Print only the name.
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I /srv/radio; C a.txt jazz Jazz 'Uma Rao'; C a.txt folk Folk 'Uma Rao'; C b.txt news News 'Cal Reed'
    bash: cd /srv/radio && git log --format=%an | sort | uniq -c | sort -rn | head -n 1 | sed 's/^ *[0-9]* //'
    python: |-
      import os, subprocess
      os.chdir('/srv/radio')
      names = subprocess.run(["git", "log", "--format=%an"], check=True, capture_output=True, text=True).stdout.splitlines()
      print(max(names, key=names.count))
  - ask: How many different people have committed to lexicon, counting all branches?
    kind: number
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      I lexicon; C a.txt ant A 'Bo Chen'; C b.txt bee B 'Bo Chen'; B verbs; C v.txt run V 'Ida Falk'; M
    bash: cd lexicon && git log --all --format=%an | sort -u | wc -l
    python: |-
      import os, subprocess
      os.chdir('lexicon')
      lines = subprocess.run(["git", "log", "--all", "--format=%an"], check=True, capture_output=True, text=True).stdout.splitlines()
      print(len(set(lines)))
  - ask: On what date was LICENSE first added to toolkit? YYYY-MM-DD please.
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      D() { export GIT_AUTHOR_DATE="$1T12:00:00" GIT_COMMITTER_DATE="$1T12:00:00"; }
      I toolkit; D 2022-01-10; C t.py 'x = 1' Start; D 2022-05-03; C LICENSE MIT Licence; D 2023-02-01; C LICENSE 2023 Year
    bash: cd toolkit && git log --diff-filter=A --format=%as -- LICENSE
    python: |-
      import os, subprocess
      os.chdir('toolkit')
      subprocess.run(["git", "log", "--diff-filter=A", "--format=%as", "--", "LICENSE"], check=True)
  - ask: The auditor wants to know who deleted refunds.csv from the accounts repo. Put just that person's email in /root/deleted-by.txt.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I accounts; C refunds.csv r1,20 Refunds 'Lea Roth'; git rm -q refunds.csv; git commit -qm Cleanup --author='Max Dorn <max@example.org>'; C sales.csv s1,9 Sales 'Lea Roth'
    bash: cd accounts && git log -1 --diff-filter=D --format=%ae -- refunds.csv > /root/deleted-by.txt
    python: |-
      import os, subprocess
      os.chdir('accounts')
      with open("/root/deleted-by.txt", "w") as out:
          subprocess.run(["git", "log", "-1", "--diff-filter=D", "--format=%ae", "--", "refunds.csv"], check=True, stdout=out)
  - ask: export the history of kiln to /root/kiln-log.csv with header date,author,subject, newest first, dates as YYYY-MM-DD
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      D() { export GIT_AUTHOR_DATE="$1T12:00:00" GIT_COMMITTER_DATE="$1T12:00:00"; }
      I kiln; D 2024-03-02; C fire.txt 900 Bisque 'Ada Moss'; D 2024-03-09; C fire.txt 1200 Glaze 'Jon Pike'
    bash: |-
      cd kiln && git log --format=%as,%an,%s > /root/kiln-log.csv
      sed -i '1i date,author,subject' /root/kiln-log.csv
    python: |-
      import os, subprocess
      os.chdir('kiln')
      lines = subprocess.run(["git", "log", "--format=%as,%an,%s"], check=True, capture_output=True, text=True).stdout.splitlines()
      with open("/root/kiln-log.csv", "w") as out:
          print("date,author,subject", file=out)
          for line in lines:
              print(line, file=out)
  - ask: Save the names of the files that were added (not just modified) between v1 and v2 of gallery to /root/new-files.txt
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I gallery; C index.txt list Index; git tag v1; C index.txt more More; C oils.txt Sea Oils; git tag v2; C inks.txt Owl Inks
    bash: cd gallery && git diff --name-only --diff-filter=A v1 v2 > /root/new-files.txt
    python: |-
      import os, subprocess
      os.chdir('gallery')
      with open("/root/new-files.txt", "w") as out:
          subprocess.run(["git", "diff", "--name-only", "--diff-filter=A", "v1", "v2"], check=True, stdout=out)
  - ask: ¿Cuántos commits del repositorio tienda modificaron precios.csv?
    kind: number
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I tienda; C precios.csv pan,1 Pan; C horario.txt 9-14 Horario; C precios.csv sal,2 Sal
    bash: cd tienda && git rev-list --count HEAD -- precios.csv
    python: |-
      import os, subprocess
      os.chdir('tienda')
      subprocess.run(["git", "rev-list", "--count", "HEAD", "--", "precios.csv"], check=True)
  - ask: Dans le dépôt jardin, fusionne la branche potager dans main, puis pousse main vers origin.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      R() { git init -q --bare "$1"; git remote add origin "$1"; git push -qu origin main; }
      I jardin; C fleurs.txt rose Fleurs; R /srv/jardin.git; B potager; C legumes.txt chou Potager
    bash: |-
      cd jardin && git switch main
      git merge --no-edit potager
      git push origin main
    python: |-
      import os, subprocess
      os.chdir('jardin')
      subprocess.run(["git", "switch", "main"], check=True)
      subprocess.run(["git", "merge", "--no-edit", "potager"], check=True)
      subprocess.run(["git", "push", "origin", "main"], check=True)
  - ask: list the untracked files here, not the ignored ones
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I .; C .gitignore '*.tmp' Ignore; C diary.md Monday Diary; echo Tue >> diary.md; echo x > swap.tmp; echo Rome > trips.md
    bash: git ls-files --others --exclude-standard
    python: |-
      import subprocess
      subprocess.run(["git", "ls-files", "--others", "--exclude-standard"], check=True)
  - ask: I'd like the contract.md from tag signed in the lease repo saved as /root/contract-signed.md. Leave the repo as it is.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I lease; C contract.md 'Rent 800' Contract; git tag signed; C contract.md 'No pets' Pets
    bash: cd lease && git show signed:contract.md > /root/contract-signed.md
    python: |-
      import os, subprocess
      os.chdir('lease')
      with open("/root/contract-signed.md", "w") as out:
          subprocess.run(["git", "show", "signed:contract.md"], check=True, stdout=out)
  - ask: Save my uncommitted changes in modem, staged and unstaged, as a patch at /root/modem.patch, then discard them from the repo.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I modem; C baud.txt 9600 Baud; C init.txt ATZ Init; echo 19200 >> baud.txt; git add .; echo ATE0 >> init.txt
    bash: |-
      cd modem && git diff HEAD > /root/modem.patch
      git reset --hard
    python: |-
      import os, subprocess
      os.chdir('modem')
      with open("/root/modem.patch", "w") as out:
          subprocess.run(["git", "diff", "HEAD"], check=True, stdout=out)
      subprocess.run(["git", "reset", "--hard"], check=True)
  - ask: Sam mailed me /root/spelling.patch. Apply it in brochure and commit as "Apply spelling fixes" with Sam Okoro <sam@example.org> as the author.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I brochure; C front.txt Welcom Front; echo Welcome > front.txt; git diff > /root/spelling.patch; git restore .
    bash: |-
      cd brochure && git apply --index /root/spelling.patch
      git commit -m "Apply spelling fixes" --author="Sam Okoro <sam@example.org>"
    python: |-
      import os, subprocess
      os.chdir('brochure')
      subprocess.run(["git", "apply", "--index", "/root/spelling.patch"], check=True)
      subprocess.run(["git", "commit", "-m", "Apply spelling fixes", "--author=Sam Okoro <sam@example.org>"], check=True)
  - ask: subjects of the last 2 non-merge commits in tram, newest first
    kind: answer
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      M() { git switch -q main; }
      D() { export GIT_AUTHOR_DATE="$1T12:00:00" GIT_COMMITTER_DATE="$1T12:00:00"; }
      I tram; D 2024-01-01; C stops.txt Park Stops; B night; D 2024-01-02; C night.txt N1 'Night line'; M; D 2024-01-03; C fares.txt 2 Fares; git merge -q --no-edit night
    bash: cd tram && git log -2 --no-merges --format=%s
    python: |-
      import os, subprocess
      os.chdir('tram')
      subprocess.run(["git", "log", "-2", "--no-merges", "--format=%s"], check=True)
  - ask: How many commits landed in apiary during March 2024?
    kind: number
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      D() { export GIT_AUTHOR_DATE="$1T12:00:00" GIT_COMMITTER_DATE="$1T12:00:00"; }
      I apiary; D 2024-02-27; C h.txt a Feed; D 2024-03-01; C h.txt b Inspect; D 2024-03-31; C h.txt c Split; D 2024-04-02; C h.txt d Harvest
    bash: cd apiary && git rev-list --count --since="2024-03-01 00:00:00" --until="2024-03-31 23:59:59" HEAD
    python: |-
      import os, subprocess
      os.chdir('apiary')
      subprocess.run(["git", "rev-list", "--count", "--since=2024-03-01 00:00:00", "--until=2024-03-31 23:59:59", "HEAD"], check=True)
  - ask: For the consulting repo only, set my git email to dana@northwind.example, then commit the pending edit as "Log October hours".
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I consulting; C hours.csv sep,40 September; echo oct,32 >> hours.csv
    bash: |-
      cd consulting && git config user.email dana@northwind.example
      git commit -am "Log October hours"
    python: |-
      import os, subprocess
      os.chdir('consulting')
      subprocess.run(["git", "config", "user.email", "dana@northwind.example"], check=True)
      subprocess.run(["git", "commit", "-am", "Log October hours"], check=True)
  - ask: delete all the rc tags in /srv/firmware, keep the proper releases
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I /srv/firmware; C fw.txt boot Boot; git tag v2.0-rc1; git tag v2.0-rc2; git tag v2.0; git tag v2.1-rc1
    bash: cd /srv/firmware && git tag -l '*-rc*' | xargs -r git tag -d
    python: |-
      import os, subprocess
      os.chdir('/srv/firmware')
      tags = subprocess.run(["git", "tag", "-l", "*-rc*"], check=True, capture_output=True, text=True).stdout.splitlines()
      for tag in tags:
          subprocess.run(["git", "tag", "-d", tag], check=True)
  - ask: 'Cut a release on main in compass: set the VERSION file to 2.3.0, commit as "Release 2.3.0", and add a lightweight tag v2.3.0.'
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      B() { git switch -qc "$1"; }
      I compass; C VERSION 2.2.1 Version; B south; C south.py 's = 180' South
    bash: |-
      cd compass && git switch main
      echo "2.3.0" > VERSION
      git commit -m "Release 2.3.0" VERSION
      git tag v2.3.0
    python: |-
      import os, subprocess
      os.chdir('compass')
      subprocess.run(["git", "switch", "main"], check=True)
      with open("VERSION", "w") as out:
          print("2.3.0", file=out)
      subprocess.run(["git", "commit", "-m", "Release 2.3.0", "VERSION"], check=True)
      subprocess.run(["git", "tag", "v2.3.0"], check=True)
  - ask: Pack up the v5 tag of fonts as /root/fonts-v5.zip, tracked files only.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I fonts; C serif.txt Aa Serif; git tag v5; C mono.txt Bb Mono; echo x > wip.txt
    bash: cd fonts && git archive -o /root/fonts-v5.zip v5
    python: |-
      import os, subprocess
      os.chdir('fonts')
      subprocess.run(["git", "archive", "-o", "/root/fonts-v5.zip", "v5"], check=True)
  - ask: I'm on a detached HEAD in puzzle and made a commit there. Keep it on a new brnach called hints, then go back to main.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I puzzle; C grid.txt 9x9 Grid; C grid.txt 4x4 Small; git checkout -q HEAD~1; C hints.txt corner Hints
    bash: |-
      cd puzzle && git branch hints
      git switch main
    python: |-
      import os, subprocess
      os.chdir('puzzle')
      subprocess.run(["git", "branch", "hints"], check=True)
      subprocess.run(["git", "switch", "main"], check=True)
  - ask: 'My edits in this repo: throw away the one to budget.csv, and commit the one to goals.md as "Set savings goal".'
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I .; C budget.csv food,200 Budget; C goals.md Bike Goals; echo oops >> budget.csv; echo 'Save 500' >> goals.md
    bash: |-
      git restore budget.csv
      git commit -m "Set savings goal" goals.md
    python: |-
      import subprocess
      subprocess.run(["git", "restore", "budget.csv"], check=True)
      subprocess.run(["git", "commit", "-m", "Set savings goal", "goals.md"], check=True)
  - ask: In seedbank, find the commit whose message mentions germination and tag it trial-start.
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I seedbank; C s.txt pea Peas; C t.txt 80 'Record germination rates'; C s.txt kale Kale; C s.txt leek Leeks
    bash: cd seedbank && git tag trial-start "$(git log -1 --format=%H --grep=germination)"
    python: |-
      import os, subprocess
      os.chdir('seedbank')
      commit = subprocess.run(["git", "log", "-1", "--format=%H", "--grep=germination"], check=True, capture_output=True, text=True).stdout.strip()
      subprocess.run(["git", "tag", "trial-start", commit], check=True)
  - ask: several files in /opt/stencils got deleted from disk. restore all the missing ones but keep my edits to the others
    kind: change
    setup: |-
      I() { git init -q "$1"; cd "$1"; }
      C() { mkdir -p "$(dirname "$1")"; echo "$2" >> "$1"; git add -f "$1"; git commit -qm "$3" ${4:+--author="$4 <${4%% *}@example.org>"}; }
      I /opt/stencils; C star.txt 5 Star; C 'big moon.txt' 1 Moon; C sun.txt 8 Sun; rm star.txt 'big moon.txt'; echo 12 >> sun.txt
    bash: cd /opt/stencils && git ls-files -z --deleted | xargs -0 -r git restore --
    python: |-
      import os, subprocess
      os.chdir('/opt/stencils')
      names = subprocess.run(["git", "ls-files", "--deleted"], check=True, capture_output=True, text=True).stdout.splitlines()
      for name in names:
          subprocess.run(["git", "restore", "--", name], check=True)
