version: 1
recipes:
  - ask:
      - how many commits are there?
      - count the commits in the repo
    also: ["write the number of commits to commits.txt", "I want the history length saved to len.txt", "the build needs the commit total in rev.num, write it", "can you save the amount of commits to out.txt?", "how many times has this repo been committed to", "I'm curious how long the history is, give the number of commits", "count the commits and put the figure in stats.txt", "could you tell me the number of commits so far?", "tally the revisions in the log", "please record the repo's commit count in the file total.log", "for a report I need the amount of commits in ~/kiln", "count the commits on this branch"]
    run: git rev-list --count HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = 3 ]
  - ask:
      - show the last 2 commits
      - git log, 2 most recent entries
    also: ["I need to see what went in lately, last 7 commits", "what are the four latest commits?", "list the ten newest commits, one line each", "can I see the commit history?", "I was away, show the most recent commits", "print the latest 3 log entries", "what happened lately, last 2 commits", "what were the 2 most recent commits", "git log -5", "recent commits in /srv/api", "what are the latest 2 commits?"]
    run: git log --oneline -2
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *Fix*'Add menu' ]]
  - ask:
      - what is the message of the last commit?
      - subject of the most recent commit
    also: ["what was the first commit's message?", "latest commit msg in /srv/web", "I forgot what I wrote when committing, show the text", "print the title of the initial commit", "need the previous commit's summary line for a ticket", "what does the latest commit say?", "can you find the message at the start of the history?", "oldest commit msg in /opt/bot", "I wonder how this project began, show the very first commit's text", "read the earliest commit message", "what was the last commit called?", "HEAD subject"]
    run: git log -1 --format=%s
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = 'Fix menu' ]
  - ask:
      - who made the last commit?
      - author of the most recent commit
    also: ["when was the last commit made?", "what is the short hash of the current commit?", "I need to know when somebody last committed", "tell me whose commit is on top", "HEAD date", "latest committer in /srv/shop", "print the day of the newest commit", "this repo looks dead, give the date of its most recent commit", "the bug report wants the current revision, get it", "HEAD sha", "commit id of /srv/api", "the build just broke, say who committed last"]
    run: git log -1 --format=%an
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = Lena ]
  - ask:
      - count the commits per author
      - show how many commits each person made
    also: ["who has the most commits?", "top committer of /srv/shop", "we're giving a prize to the busiest committer, find them", "commits by contributor, counts", "I need the main maintainer, the one with the highest commit count", "which author committed most often", "I want to see who does how much, tally commits for everyone", "how are the commits split among people?", "make a leaderboard of committers", "busiest committer in the repo", "break the commit total down by author", "the report needs each developer's commit count"]
    run: git shortlog -sn HEAD
    setup: repo; GIT_AUTHOR_NAME=Lena commit tea.md tea "Add tea"
    check: grep -qP '1\tLena' <<< "$OUT"
  - ask:
      - list the authors of the repo
      - who has contributed commits?
    also: ["how many people have committed?", "count unique names in the git log", "print all distinct committers", "I'm writing the credits and need every contributor's name", "who has worked on this repository?", "what is the number of contributors?", "the grant form asks for our contributor total, get it", "tally the different committers", "show everyone who ever committed", "I wonder how big the team was, count the authors", "unique committer names in the git history", "we must contact all people in the git log, list them"]
    run: git log --format=%an | sort -u
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *Lena* ]]
  - ask:
      - how many commits did Lena make?
      - count the commits by author Lena
    also: ["list the commits by Lena", "what has Kofi committed?", "I'm reviewing Sofia's work and need her commit list", "Ivan is leaving, show all his commits", "number of commits from Lena", "can I see only Priya's changes in the log?", "filter the history to Tom", "commit count for Omar", "print the messages of Maya's commits", "Ivan says he did a lot, count his commits", "count the commits authored by Chen", "review time, I need the number of commits by Tom"]
    run: git rev-list --count --author='Lena' HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - who last changed menu.md?
      - which author most recently committed to menu.md
    also: ["when was menu.md last changed in git?", "date of the latest commit to menu.md", "I've a question on api.ts and need its latest author", "how long ago did someone commit to Makefile?", "whose edit to menu.md is the latest", "get the day of the newest commit touching run.sh", "run.sh is broken, tell me who committed to it most recently", "name the person who most recently modified conf.yml", "find who touched Makefile last", "who made the latest change to index.html?", "faq.txt looks stale, say when its last commit was", "last editor of app.py"]
    run: git log -1 --format=%an -- menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = Lena ]
  - ask:
      - show the history of menu.md
      - which commits changed menu.md?
    also: ["how many commits touched menu.md?", "how often was menu.md modified in git", "commit count for app.py", "tally the changes to Makefile in the log", "I need the number of revisions README.rst has had", "list the commits that modified conf.yml", "I want to see how api.ts evolved, across renames", "run.sh keeps changing, show its commit log", "trace the changes to Makefile over time", "db.go seems to churn, count its commits", "can I see the past revisions of schema.sql?", "how often has setup.cfg been edited in git?"]
    run: git log --oneline --follow -- menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *Fix*'Add menu' ]]
  - ask:
      - who wrote line 1 of menu.md?
      - git blame line 1 in menu.md
    also: ["the crash is at api.ts line 88, find the person responsible", "line 15 in db.go is wrong, tell me who put it there", "name who last changed line 120 of main.c", "author of line 7, conf.yml", "who is to blame for line 9 of Makefile?", "whose is line 30 in index.html?", "blame the third line of run.sh", "blame app.py:42", "author of line 1 of menu.md"]
    run: git blame -p -L1,1 menu.md | sed -n 's/^author //p'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = Lena ]
  - ask:
      - which files changed in the last commit?
      - list the files touched by the latest commit
    also: ["which files did the commit \"Add menu\" change?", "name the files of the most recent commit", "can you tell me which file the latest commit altered?", "I'm backporting \"add retry\" and need the files it edits", "list what the newest commit modified", "\"bump deps\": paths touched", "I just committed and want to check which files went in", "the commit \"tune cache\" looks suspect, list its files", "what files are part of the commit titled \"icons\"?", "the previous commit broke it, list the files it touched", "name the files modified by the commit about logging", "files in HEAD commit"]
    run: git show --name-only --format= HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = menu.md ]
  - ask:
      - which commit introduced the text soup?
      - find the commit that first added soup
    also: ["save the hash of the commit that added the text lemon to sha.txt", "who introduced the text tea?", "track down when the string DEBUG appeared", "commit id adding API_KEY, into found.txt", "can you find out who brought in legacy_mode?", "the line retries=0 is a bug and I need its original author", "someone slipped in the word hack, put that commit's full sha in ans.txt", "when did soup get into the code, by git history", "in what commit did \"eval(\" first show up?", "DEBUG=1: whose doing", "the string tmp_fix came from some commit, record the hash in id.txt", "blame the word hack on somebody"]
    run: git log --oneline -S'soup' | tail -1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *'Add menu'* ]]
  - ask:
      - find commits whose message mentions Fix
      - search the git log for Fix
    also: ["how many commit messages mention Add?", "I suspect we revert a lot, count the commits with Revert in the subject", "list commits that talk about refactor", "commits saying WIP, number", "need all commits with hotfix in the subject", "how often does typo occur in commit titles?", "which commits say \"revert\" in their message?", "is there a commit mentioning upgrade?", "commits titled with JIRA-12", "I remember a commit about timezones, look it up by message", "count of \"fix\" commits", "log grep \"cache\""]
    run: git log --oneline --grep='Fix'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *'Fix menu'* ]]
  - ask:
      - write the commit messages since v0.1 to news.txt
      - make a changelog news.txt of the commits after the tag v0.1
    also: ["show the commits since the latest tag", "save the commit messages to history.txt", "how many commits were made since the tag v0.1?", "write the git log subjects, one per line, into history.txt", "tally what's been committed since release-3", "I need the distance in commits from rc1 to now", "how far is HEAD ahead of v0.1", "dump the commit titles newer than v3 to log.txt", "we release today, put every message since v5.1 in whatsnew.txt", "list the changes not yet in any release", "thinking of releasing, count commits past v5.1", "can you draft NEWS from the commits following v1.0?"]
    run: git log --format=%s v0.1..HEAD > news.txt
    setup: repo; git tag v0.1; commit tea.md tea "Add tea"
    check: |-
      [ "$(cat news.txt)" = "Add tea" ]
  - ask:
      - which files changed between v0.1 and v0.2?
      - list the files that differ from the tag v0.1 to v0.2
    also: ["how many lines were added and removed since v0.7?", "what files are different in v2.2 compared with v2.1?", "list files touched between the release v4 and HEAD", "measure the size of the diff against develop", "paths differing, rc1 vs rc2", "compare the releases v0.1 and v0.2 by file name", "I ship only altered files, list those between beta and stable", "count the insertions and deletions between v0.7 and now", "can you sum up plus and minus lines since v3?", "the reviewer asks how big my change is, count lines added and removed compared to main", "the upgrade from v5 to v6 broke things, show the files involved", "name what was modified from tag 3.1 to tag 3.2"]
    run: git diff --name-only v0.1 v0.2
    setup: repo; git tag v0.1; commit tea.md tea "Add tea"; git tag v0.2
    check: |-
      [ "$OUT" = tea.md ]
  - ask:
      - show the commits since 2021-03-01
      - list what was committed after 2021-03-01
    also: ["how many commits were made between 2020-01-01 and 2020-12-31?", "commit count in 2023", "I bill by period, count commits from 2025-01-01 until 2025-01-31", "commits of the last 7 days", "commits during March 2024, number", "the annual report needs the commit total for 2021", "which commits are newer than 2021-03-01?", "list this past week's commits", "print the history from 2023-06-01 onwards", "tally the commits dated 2022-04-01 through 2022-06-30", "how many times did we commit in 2017?", "standup soon, I need the commits since yesterday"]
    run: git log --oneline --since='2021-03-01 00:00'
    setup: git init -qb main; GIT_AUTHOR_DATE=2020-05-05T12:00 GIT_COMMITTER_DATE=2020-05-05T12:00 commit menu.md soup "Add menu"; commit tea.md tea "Add tea"
    check: |-
      [ "${OUT#* }" = "Add tea" ]
  - ask:
      - who deleted menu.md, and in which commit?
      - find the commit that removed the file menu.md
    also: ["which files were deleted in the git history?", "what got deleted from the repo", "can you tell me who erased logo.svg?", "list files removed by past commits", "api.md used to exist, show the commit that deleted it", "a file went missing at some point, list the deletions in the log", "track down the commit where conf.yml was dropped", "deletion commit of app.py", "name the person who git rm'd run.sh", "what files have been dropped over time?", "I forgot the name of the removed file, show all that were deleted", "list every file a commit ever removed"]
    run: git log --diff-filter=D --format='%h %an %as %s' -- menu.md
    setup: repo; git rm menu.md; git commit -m Gone
    check: grep -q Gone <<< "$OUT"
  - ask:
      - what did menu.md contain at v0.1?
      - show menu.md as of the tag v0.1
    also: ["save menu.md as of v0.1 to former.md", "print app.py as it was in release-1", "I need the old run.sh from tag beta side by side, as run_beta.sh", "VERSION at HEAD~3", "how did index.html look two commits ago?", "something changed since 1.0, show me that tag's main.c", "I want to compare, so put the v3 main.c in main.old and leave mine", "please store the tagged v1.0 schema.sql under the name s1.sql", "can you dump index.html from three commits ago to old.html?", "write the v0.1 version of menu.md into former.md", "export the dev branch's notes.txt as theirs.txt", "I need to read limits.ini as of v3, without changing anything"]
    run: git show v0.1:menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = soup ]
  - ask:
      - find the first commit where sh probe.sh fails, good at v0.1
      - bisect between v0.1 and HEAD with sh probe.sh
    also: ["which commit after v1.4 broke make check?", "there's a regression since beta, locate it with bash verify.sh", "can you bisect with ./t.sh, knowing v5 was fine?", "binary search the history from stable using ./ci.sh", "hunt down the commit that made python3 t.py fail after rc1", "tests were green at v3 and now ./run_tests fails, find the culprit commit", "first bad commit for ./check.sh since v2", "bisect v1.0..HEAD, make test", "sh probe.sh passed at v0.1, which commit broke it?"]
    run: |-
      git bisect start HEAD v0.1 && git bisect run sh probe.sh
      git bisect reset
    setup: repo; git tag v0.1; commit tea.md tea "Add tea"; commit menu.md pie Bad; commit pie.md pie "Add pie"; echo 'grep -q soup menu.md' > probe.sh
    check: |-
      [[ $OUT == *"$(git rev-parse HEAD~) is the first"* ]] && [ "$(git branch --show-current)" = main ]
