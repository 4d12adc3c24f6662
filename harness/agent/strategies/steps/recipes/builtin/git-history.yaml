version: 1
recipes:
  - ask:
      - how many commits are there?
      - count the commits in the repo
    also: ["write the number of commits to commits.txt", "I want the history length saved to len.txt", "the build needs the commit total in rev.num, write it", "can you save the amount of commits to out.txt?", "how many times has this repo been committed to", "I'm curious how long the history is, give the number of commits", "count the commits and put the figure in stats.txt", "could you tell me the number of commits so far?", "tally the revisions in the log", "please record the repo's commit count in the file total.log", "for a report I need the amount of commits in ~/kiln", "count the commits on this branch", "how many times has this project been saved?", "how many versions are in the history?", "number of checkpoints so far", "how many entries does git log have?", "prints the number of commits reachable from HEAD", "Determine the total number of commits on the current branch."]
    run: git rev-list --count HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = 3 ]
  - ask:
      - show the last 2 commits
      - git log, 2 most recent entries
    also: ["I need to see what went in lately, last 7 commits", "what are the four latest commits?", "list the ten newest commits, one line each", "can I see the commit history?", "I was away, show the most recent commits", "print the latest 3 log entries", "what happened lately, last 2 commits", "what were the 2 most recent commits", "git log -5", "recent commits in /srv/api", "what are the latest 2 commits?", "what has been going on in this project lately?", "show my last few saves", "what are the 5 newest checkpoints?", "let me see the list of recent versions", "prints the newest commits, one a line", "Display the 3 most recent commits with their short hashes and subjects."]
    run: git log --oneline -2
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *Fix*'Add menu' ]]
  - ask:
      - what is the message of the last commit?
      - subject of the most recent commit
    also: ["latest commit msg in /srv/web", "I forgot what I wrote when committing, show the text", "need the previous commit's summary line for a ticket", "what does the latest commit say?", "what was the last commit called?", "HEAD subject", "what note did I leave on my last save?", "what was I doing when I last checkpointed?", "how was the newest change described?", "read me the comment on the latest version", "prints the subject line of HEAD", "Output only the message of the most recent commit."]
    run: git log -1 --format=%s
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = 'Fix menu' ]
  - ask:
      - who made the last commit?
      - author of the most recent commit
    also: ["when was the last commit made?", "what is the short hash of the current commit?", "I need to know when somebody last committed", "tell me whose commit is on top", "HEAD date", "latest committer in /srv/shop", "print the day of the newest commit", "this repo looks dead, give the date of its most recent commit", "the bug report wants the current revision, get it", "HEAD sha", "commit id of /srv/api", "the build just broke, say who committed last", "who worked on this project last?", "whose change is the newest one?", "who saved most recently?", "somebody just changed the repo, who?", "prints the author name of HEAD", "Output the name of the author of the most recent commit."]
    run: git log -1 --format=%an
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = Lena ]
  - ask:
      - count the commits per author
      - show how many commits each person made
    also: ["commits by contributor, counts", "I want to see who does how much, tally commits for everyone", "how are the commits split among people?", "make a leaderboard of committers", "break the commit total down by author", "the report needs each developer's commit count", "how much has each of us contributed?", "who did how many of the changes?", "give me a score for every team member by saves", "is the work in this repo evenly shared? show numbers per person", "summarizes the history by author", "For each author, output the number of commits, highest first."]
    run: git shortlog -sn HEAD
    setup: repo; GIT_AUTHOR_NAME=Lena commit tea.md tea "Add tea"
    check: grep -qP '1\tLena' <<< "$OUT"
  - ask:
      - list the authors of the repo
      - who has contributed commits?
    also: ["how many people have committed?", "count unique names in the git log", "print all distinct committers", "I'm writing the credits and need every contributor's name", "who has worked on this repository?", "what is the number of contributors?", "the grant form asks for our contributor total, get it", "tally the different committers", "show everyone who ever committed", "I wonder how big the team was, count the authors", "unique committer names in the git history", "we must contact all people in the git log, list them", "who are the people behind this project?", "whose names appear in the history?", "who has ever changed anything here?", "I want to thank everybody who helped with the code, name them", "prints each author once", "Output the distinct author names of all commits in alphabetical order."]
    run: git log --format=%an | sort -u
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *Lena* ]]
  - ask:
      - how many commits did Lena make?
      - count the commits by author Lena
    also: ["number of commits from Lena", "commit count for Omar", "Ivan says he did a lot, count his commits", "count the commits authored by Chen", "review time, I need the number of commits by Tom", "how many changes has Noor saved here?", "how active has Jo been in this project, as a number?", "how many times did Eli contribute?", "did Sam do much? count his saves", "counts the commits of one author", "Determine the number of commits whose author is Rita."]
    run: git rev-list --count --author='Lena' HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - who last changed menu.md?
      - which author most recently committed to menu.md
    also: ["when was menu.md last changed in git?", "date of the latest commit to menu.md", "I've a question on api.ts and need its latest author", "how long ago did someone commit to Makefile?", "whose edit to menu.md is the latest", "get the day of the newest commit touching run.sh", "run.sh is broken, tell me who committed to it most recently", "name the person who most recently modified conf.yml", "find who touched Makefile last", "who made the latest change to index.html?", "faq.txt looks stale, say when its last commit was", "last editor of app.py", "who messed with plan.md most recently?", "whom should I ask about the newest edit to about.html?", "prices.txt looks different, who did that?", "who was the last person in intro.tex?", "prints the author of the newest commit to a path", "Output the name of the author who most recently modified app.cfg."]
    run: git log -1 --format=%an -- menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = Lena ]
  - ask:
      - show the history of menu.md
      - which commits changed menu.md?
    also: ["how many commits touched menu.md?", "how often was menu.md modified in git", "commit count for app.py", "tally the changes to Makefile in the log", "I need the number of revisions README.rst has had", "list the commits that modified conf.yml", "I want to see how api.ts evolved, across renames", "run.sh keeps changing, show its commit log", "trace the changes to Makefile over time", "db.go seems to churn, count its commits", "can I see the past revisions of schema.sql?", "how often has setup.cfg been edited in git?", "what has happened to plan.md over time?", "list the earlier versions of about.html", "show every save in which prices.txt was edited", "what's the story of this one file?", "lists the commits that touch a path", "Display all commits that modified app.cfg, newest first."]
    run: git log --oneline --follow -- menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *Fix*'Add menu' ]]
  - ask:
      - who wrote line 1 of menu.md?
      - git blame line 1 in menu.md
    also: ["the crash is at api.ts line 88, find the person responsible", "line 15 in db.go is wrong, tell me who put it there", "name who last changed line 120 of main.c", "author of line 7, conf.yml", "who is to blame for line 9 of Makefile?", "whose is line 30 in index.html?", "blame the third line of run.sh", "blame app.py:42", "author of line 1 of menu.md", "who typed the sentence on line 12 of plan.md?", "whose fault is line 40 of about.html?", "line 3 in prices.txt is nonsense, who is behind it?", "whom do I ask about row 25 of main.c?", "prints the author of one line", "Determine who last modified line 8 of app.cfg."]
    run: git blame -p -L1,1 menu.md | sed -n 's/^author //p'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = Lena ]
  - ask:
      - which files changed in the last commit?
      - list the files touched by the latest commit
    also: ["name the files of the most recent commit", "can you tell me which file the latest commit altered?", "list what the newest commit modified", "I just committed and want to check which files went in", "the previous commit broke it, list the files it touched", "files in HEAD commit", "what did my last save include?", "which files went into the newest checkpoint?", "did plan.md make it into what I just committed? list the files", "what did the latest update touch?", "lists the paths changed by HEAD", "Output the names of the files modified in the most recent commit."]
    run: git show --name-only --format= HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = menu.md ]
  - ask:
      - which commit introduced the text soup?
      - find the commit that first added soup
    also: ["who introduced the text tea?", "track down when the string DEBUG appeared", "can you find out who brought in legacy_mode?", "the line retries=0 is a bug and I need its original author", "when did soup get into the code, by git history", "in what commit did \"eval(\" first show up?", "DEBUG=1: whose doing", "blame the word hack on somebody", "when did the word banana get into the project?", "since when has that sentence been in there?", "which change first brought in max_retries?", "trace where this odd line came from", "finds the oldest commit that adds a string", "Identify the commit in which the string legacy_flag first appeared."]
    run: git log --oneline -S'soup' | tail -1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *'Add menu'* ]]
  - ask:
      - find commits whose message mentions Fix
      - search the git log for Fix
    also: ["how many commit messages mention Add?", "I suspect we revert a lot, count the commits with Revert in the subject", "list commits that talk about refactor", "commits saying WIP, number", "need all commits with hotfix in the subject", "how often does typo occur in commit titles?", "which commits say \"revert\" in their message?", "is there a commit mentioning upgrade?", "commits titled with JIRA-12", "I remember a commit about timezones, look it up by message", "count of \"fix\" commits", "log grep \"cache\"", "I once saved something with \"invoice\" in the note, find it", "which changes were described as a hotfix?", "look through the save comments for the word logo", "did anyone write about the timeout in their commit notes?", "lists commits whose message matches a pattern", "Output all commits whose message contains the word cache."]
    run: git log --oneline --grep='Fix'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [[ $OUT == *'Fix menu'* ]]
  - ask:
      - write the commit messages since v0.1 to news.txt
      - make a changelog news.txt of the commits after the tag v0.1
    also: ["show the commits since the latest tag", "save the commit messages to history.txt", "write the git log subjects, one per line, into history.txt", "dump the commit titles newer than v3 to log.txt", "we release today, put every message since v5.1 in whatsnew.txt", "list the changes not yet in any release", "can you draft NEWS from the commits following v1.0?", "write down what's new since version v2 in changes.txt", "I need release notes from the save comments after v1.1", "make a file of everything we did since the last release v3", "put the descriptions of the changes after beta in notes.md", "saves the subjects of a commit range to a file", "Write the subject of every commit after the tag v1.0 to CHANGES, one per line."]
    run: git log --format=%s v0.1..HEAD > news.txt
    setup: repo; git tag v0.1; commit tea.md tea "Add tea"
    check: |-
      [ "$(cat news.txt)" = "Add tea" ]
  - ask:
      - which files changed between v0.1 and v0.2?
      - list the files that differ from the tag v0.1 to v0.2
    also: ["what files are different in v2.2 compared with v2.1?", "list files touched between the release v4 and HEAD", "paths differing, rc1 vs rc2", "compare the releases v0.1 and v0.2 by file name", "I ship only altered files, list those between beta and stable", "the upgrade from v5 to v6 broke things, show the files involved", "name what was modified from tag 3.1 to tag 3.2", "which files aren't the same in version v1 and version v2?", "what do I have to re-upload going from release 3 to release 4?", "name the files we touched between the two releases", "what files did the update from v5 to v6 affect?", "lists the paths that differ between two revisions", "Output the names of all files that differ between the tags v1.0 and v2.0."]
    run: git diff --name-only v0.1 v0.2
    setup: repo; git tag v0.1; commit tea.md tea "Add tea"; git tag v0.2
    check: |-
      [ "$OUT" = tea.md ]
  - ask:
      - show the commits since 2021-03-01
      - list what was committed after 2021-03-01
    also: ["commits of the last 7 days", "which commits are newer than 2021-03-01?", "list this past week's commits", "print the history from 2023-06-01 onwards", "standup soon, I need the commits since yesterday", "what has been done here since Monday?", "what did I miss in the repo over the last two weeks?", "show the saves made after 2022-09-01", "what work happened this month?", "lists commits newer than a date", "Display every commit made on or after 2020-06-15."]
    run: git log --oneline --since='2021-03-01 00:00'
    setup: git init -qb main; GIT_AUTHOR_DATE=2020-05-05T12:00 GIT_COMMITTER_DATE=2020-05-05T12:00 commit menu.md soup "Add menu"; commit tea.md tea "Add tea"
    check: |-
      [ "${OUT#* }" = "Add tea" ]
  - ask:
      - who deleted menu.md, and in which commit?
      - find the commit that removed the file menu.md
    also: ["can you tell me who erased logo.svg?", "api.md used to exist, show the commit that deleted it", "track down the commit where conf.yml was dropped", "deletion commit of app.py", "name the person who git rm'd run.sh", "where did plan.md go? it used to be in the project", "who threw about.html away?", "when did prices.txt vanish from the repo?", "my file is missing after the update, which change took it out?", "finds the commit that deletes a path", "Identify the commit in which app.cfg was removed, and its author."]
    run: git log --diff-filter=D --format='%h %an %as %s' -- menu.md
    setup: repo; git rm menu.md; git commit -m Gone
    check: grep -q Gone <<< "$OUT"
  - ask:
      - what did menu.md contain at v0.1?
      - show menu.md as of the tag v0.1
    also: ["save menu.md as of v0.1 to former.md", "print app.py as it was in release-1", "I need the old run.sh from tag beta side by side, as run_beta.sh", "VERSION at HEAD~3", "how did index.html look two commits ago?", "something changed since 1.0, show me that tag's main.c", "I want to compare, so put the v3 main.c in main.old and leave mine", "please store the tagged v1.0 schema.sql under the name s1.sql", "can you dump index.html from three commits ago to old.html?", "write the v0.1 version of menu.md into former.md", "export the dev branch's notes.txt as theirs.txt", "I need to read limits.ini as of v3, without changing anything", "what did plan.md say back in version v1?", "let me read the old about.html without changing the present one", "show how prices.txt looked three saves ago", "I only want to see the earlier wording of intro.tex, from release 2", "prints a file as of a revision", "Display the contents that app.cfg had at the tag v1.0."]
    run: git show v0.1:menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = soup ]
  - ask:
      - find the first commit where sh probe.sh fails, good at v0.1
      - bisect between v0.1 and HEAD with sh probe.sh
    also: ["which commit after v1.4 broke make check?", "there's a regression since beta, locate it with bash verify.sh", "can you bisect with ./t.sh, knowing v5 was fine?", "binary search the history from stable using ./ci.sh", "hunt down the commit that made python3 t.py fail after rc1", "tests were green at v3 and now ./run_tests fails, find the culprit commit", "first bad commit for ./check.sh since v2", "bisect v1.0..HEAD, make test", "sh probe.sh passed at v0.1, which commit broke it?", "it worked in v2 and now it doesn't, try the versions in between with ./check.sh", "which change broke things? sh t.sh tells good from bad", "go back through the saves until the test passes and name the culprit", "somewhere since release 1.0 it went wrong, narrow it down with the test script", "finds the first bad commit by binary search", "The script verify.sh succeeds at v1.0 and fails at HEAD. Identify the commit that introduced the failure."]
    run: |-
      git bisect start HEAD v0.1 && git bisect run sh probe.sh
      git bisect reset
    setup: repo; git tag v0.1; commit tea.md tea "Add tea"; commit menu.md pie Bad; commit pie.md pie "Add pie"; echo 'grep -q soup menu.md' > probe.sh
    check: |-
      [[ $OUT == *"$(git rev-parse HEAD~) is the first"* ]] && [ "$(git branch --show-current)" = main ]
  - ask:
      - save the hash of the commit that added the text lemon to sha.txt
      - write the full id of the commit that introduced lemon into sha.txt
    also: ["commit id adding API_KEY, into found.txt", "someone slipped in the word hack, put that commit's full sha in ans.txt", "the string tmp_fix came from some commit, record the hash in id.txt", "find which change first brought in banana and note its id in culprit.txt", "the answer file should hold the sha of the commit where max_retries appeared", "I need the long code of the save that put that word in, stored in a file", "pickaxe old_api, hash > hit.txt", "writes the hash of the oldest commit adding a string to a file", "Identify the commit that introduced the string legacy_flag and write its full hash to result.txt.", "which revision started using eval? record its hash in rev.out", "store the commit id responsible for the line debug=true"]
    run: git log --format=%H -S'lemon' | tail -1 > sha.txt
    setup: repo; commit cake.md lemon Cake; commit pie.md lemon Pie
    check: |-
      [ "$(cat sha.txt)" = "$(git rev-parse HEAD~)" ]
  - ask:
      - which commit removed the text soup?
      - find the commit where soup disappeared from the files
    also: ["when was the line retries=3 taken out?", "the function parse_old is gone, which change deleted it?", "who dropped the word banana from the code?", "that sentence used to be there, when did it vanish?", "track down the commit that got rid of DEBUG", "in what commit did the timeout setting go missing?", "somebody erased my paragraph about refunds, find the change", "last commit to add or remove a string", "finds the newest commit that deletes a string", "Identify the commit in which the string legacy_flag was removed.", "pickaxe: removal of use_cache"]
    run: git log -1 --format='%h %an %s' -S'soup'
    setup: repo; commit menu.md pie Swap; commit tea.md tea Tea
    check: |-
      [[ $OUT == *Swap ]]
  - ask:
      - find the line with TOKEN= that was once in the git history
      - search all past versions of all files for TOKEN=
    also: ["a password was committed and later removed, what was it?", "dig the old API_KEY value out of the history", "grep through every commit on every branch for secret", "the setting isn't in the files any more, what did it use to say?", "was a key ever checked in? show the line", "recover the deleted line containing db_host from old commits", "I overwrote the phone number long ago, look for it in earlier saves", "show each value that timeout= has ever had", "prints matching lines from all revisions", "A credential was removed in a later commit. Find its value in the repository's history.", "history-wide content search for passphrase"]
    run: git log --all -p --format= | grep '^+.*TOKEN=' | cut -c2-
    setup: repo; commit keys.env TOKEN=k9 Keys; commit keys.env none Clean
    check: prints TOKEN=k9
  - ask:
      - who made the commit "Add tea"?
      - author of the commit with the message "Add tea"
    also: ["whose change is the one called \"new colours\"?", "who is behind the commit that mentions refunds?", "name the person who committed \"bump deps\"", "when was the commit \"first release\" made?", "what is the hash of the commit titled \"drop cache\"?", "date of the \"fix login\" commit", "I need the id of the save described as \"final\"", "somebody saved \"quick hack\", who?", "prints the author of a commit found by its message", "Find the commit whose message is \"Lower limit\" and output the name of its author.", "look up the sha for the commit about logging"]
    run: git log --all -1 --format=%an --grep='Add tea'
    setup: repo; GIT_AUTHOR_NAME=Lena commit tea.md tea 'Add tea'; commit pie.md pie Pie
    check: prints Lena
  - ask:
      - which files did the commit "Add intro" change?
      - list the files touched by the commit with the message "Add intro"
    also: ["which files did the commit \"Add menu\" change?", "I'm backporting \"add retry\" and need the files it edits", "\"bump deps\": paths touched", "the commit \"tune cache\" looks suspect, list its files", "what files are part of the commit titled \"icons\"?", "name the files modified by the commit about logging", "what was included in the save called \"new colours\"?", "which files went into that older change about refunds?", "lists the paths of a commit found by its message", "Find the commit titled \"Lower limit\" and output the names of the files it modified.", "what did the \"spring cleaning\" commit affect?"]
    run: git show --name-only --format= "$(git log --all -1 --format=%H --grep='Add intro')"
    setup: repo
    check: prints intro.md
  - ask:
      - what was the first commit's message?
      - subject of the oldest commit in the repo
    also: ["print the title of the initial commit", "can you find the message at the start of the history?", "oldest commit msg in /opt/bot", "I wonder how this project began, show the very first commit's text", "read the earliest commit message", "who made the very first commit?", "when was this repository started?", "hash of the root commit", "what was the first thing ever saved here?", "prints the subject of the root commit", "Output the message of the initial commit of the repository."]
    run: git log --format=%s | tail -1
    setup: repo
    check: prints 'Add intro'
  - ask:
      - who created the file menu.md in git?
      - which author first added menu.md
    also: ["when was plan.md first committed?", "in which commit was about.html added?", "who started the file prices.txt?", "how long has intro.tex been in the project?", "original author of main.c", "I want the person who first wrote db.go, not the last editor", "which change brought the file logo.svg into the repo?", "creation date of Makefile according to the history", "prints the author of the commit that adds a path", "Determine who originally added app.cfg to the repository.", "where does this file come from, who checked it in first?"]
    run: git log --follow --format=%an -- menu.md | tail -1
    setup: repo; GIT_AUTHOR_NAME=Lena commit menu.md pie Pie
    check: |-
      [ "$OUT" = "$(git config user.name)" ]
  - ask:
      - who has the most commits?
      - name the author who committed most often
    also: ["top committer of /srv/shop", "we're giving a prize to the busiest committer, find them", "I need the main maintainer, the one with the highest commit count", "which author committed most often", "busiest committer in the repo", "who has done the most work on this project?", "which of us saves most often? just the name", "most active contributor", "prints the name of the most frequent author", "Determine which author has made the largest number of commits and output only the name."]
    run: git shortlog -sn HEAD | head -1 | cut -f2
    setup: repo; for n in 1 2 3; do GIT_AUTHOR_NAME='Lena Ro' commit tea.md $n Tea; done
    check: prints 'Lena Ro'
  - ask:
      - list the commits by Lena
      - show the messages of the commits that Lena made
    also: ["what has Kofi committed?", "I'm reviewing Sofia's work and need her commit list", "Ivan is leaving, show all his commits", "can I see only Priya's changes in the log?", "filter the history to Tom", "print the messages of Maya's commits", "what has Noor been doing in this project?", "show everything Jo saved", "git log for one person, Eli", "lists the commits of one author", "Output the subject of each commit authored by Rita."]
    run: git log --format=%s --author='Lena'
    setup: repo; GIT_AUTHOR_NAME=Lena commit tea.md tea 'Add tea'
    check: prints 'Add tea'
  - ask:
      - which files has Lena changed?
      - list the files touched by the commits of Lena
    also: ["what parts of the project did Noor work on?", "Jo is leaving, which files did she edit?", "every path Eli ever committed to", "where has Sam had his hands in the repo?", "files modified by one author, each once", "I have to review whatever Ivan touched, name the files", "which documents did Maya contribute to?", "distinct files in Omar's commits", "lists the paths changed by an author", "Output, sorted and without repeats, the files that commits by Rita have modified.", "show the file names from all of Chen's changes"]
    run: git log --author='Lena' --name-only --format= | sort -u
    setup: repo; for n in 1 2; do GIT_AUTHOR_NAME=Lena commit tea.md $n Tea; done
    check: prints tea.md
  - ask:
      - which file was changed in the most commits?
      - find the most often modified file in the git history
    also: ["what file do we keep editing all the time?", "the repo's hot spot, by number of commits", "which file has the most revisions?", "top churn file", "name the file that was committed most frequently", "which document has been saved the most times in git?", "I suspect one file gets all the changes, which?", "most frequently touched path in the log", "prints the path that occurs in the most commits", "Determine which file has been modified by the greatest number of commits.", "busiest file of the repository"]
    run: git log --name-only --format= | sort | uniq -c | sort -nr | head -1 | cut -c9-
    setup: repo; for n in 1 2; do commit 'a b.md' $n Edit; done
    check: prints 'a b.md'
  - ask:
      - how many commits are there between v0.1 and v0.2?
      - count the commits from the tag v0.1 to v0.2
    also: ["how many commits were made since the tag v0.1?", "tally what's been committed since release-3", "I need the distance in commits from rc1 to now", "how far is HEAD ahead of v0.1", "thinking of releasing, count commits past v5.1", "how many commits is lunch ahead of main?", "before merging api into master I want the number of commits", "count what wip adds over master", "tally the unmerged commits on feature/x against develop", "I wonder how big the ui branch got, count its commits beyond trunk", "dev vs trunk, number of extra commits", "how many changes went into release 2 after release 1?", "counts the commits of a range", "Determine the number of commits made after the tag v1.0 up to and including v2.0."]
    run: git rev-list --count v0.1..v0.2
    setup: repo; git tag v0.1 HEAD~; commit tea.md tea Tea; git tag v0.2; commit pie.md pie Pie
    check: prints 2
  - ask:
      - who committed between v0.1 and v0.2?
      - list the authors of the commits from the tag v0.1 to v0.2
    also: ["who helped with release 3?", "contributors since the tag v2", "whom do I thank in the notes for the version after v1.4?", "which people worked on the branch login since it left main?", "names of everybody with a change between the two releases", "distinct authors in a commit range", "who has been active since we shipped beta?", "credits for v5..v6", "lists each author of a range once", "Output the names of all authors who made commits after v1.0 and up to v2.0.", "whose work is new in this version?"]
    run: git log --format=%an v0.1..v0.2 | sort -u
    setup: repo; git tag v0.1; for n in 1 2; do GIT_AUTHOR_NAME=Lena commit tea.md $n Tea; done; git tag v0.2; commit pie.md pie Pie
    check: prints Lena
  - ask:
      - how many commits were made between 2020-01-01 and 2020-12-31?
      - count the commits dated from 2020-01-01 to 2020-12-31
    also: ["commit count in 2023", "I bill by period, count commits from 2025-01-01 until 2025-01-31", "commits during March 2024, number", "the annual report needs the commit total for 2021", "tally the commits dated 2022-04-01 through 2022-06-30", "how many times did we commit in 2017?", "how busy was the repo last March, in commits?", "number of saves during one year", "counts the commits within a period", "Determine how many commits fall in the period from 2019-07-01 to 2019-09-30, inclusive.", "how often did we commit that summer?"]
    run: git rev-list --count --since='2020-01-01 00:00' --until='2020-12-31 23:59:59' HEAD
    setup: git init -qb main; for d in 2019-12-31T12:00 2020-01-01T00:01 2020-12-31T23:58 2021-01-01T12:00; do GIT_COMMITTER_DATE=$d:00 commit menu.md $d Edit; done
    check: prints 2
  - ask:
      - how many lines were added and removed since v0.1?
      - count the insertions and deletions from the tag v0.1 to now
    also: ["how many lines were added and removed since v0.7?", "measure the size of the diff against develop", "count the insertions and deletions between v0.7 and now", "can you sum up plus and minus lines since v3?", "the reviewer asks how big my change is, count lines added and removed compared to main", "how much has the code changed since release 2?", "how big was the update, in lines?", "shortstat v1..HEAD", "how much did we write and erase after that version?", "sums the added and deleted lines of a range", "Report the number of inserted and deleted lines between the tag v1.0 and the current commit."]
    run: git diff --shortstat v0.1 HEAD
    setup: repo; git tag v0.1; commit menu.md pie Pie; commit tea.md tea Tea
    check: |-
      [[ $OUT == *'2 insertions'*'1 deletion'* ]]
  - ask:
      - which files were deleted in the git history?
      - list every file that a past commit removed
    also: ["what got deleted from the repo", "list files removed by past commits", "a file went missing at some point, list the deletions in the log", "what files have been dropped over time?", "I forgot the name of the removed file, show all that were deleted", "list every file a commit ever removed", "what used to be in this project and isn't any more?", "names of the files we threw away over the years", "lists all paths deleted by any commit", "Output the name of each file that was removed at some point in the repository's history."]
    run: git log --diff-filter=D --name-only --format= | sort -u
    setup: repo; git rm menu.md; git commit -m Gone; commit tea.md tea Tea
    check: prints menu.md
  - ask:
      - which tag first included the commit "Add menu"?
      - find the earliest release that contains the commit "Add menu"
    also: ["in which version did the fix \"null guard\" ship?", "since what release do customers have the \"dark mode\" change?", "was \"raise limit\" already in a tagged version, and which?", "first tag after the commit about refunds", "what's the oldest version with that bug fix?", "tag --contains for the \"new parser\" commit", "which release do I need to get the change \"faster search\"?", "when did \"drop cache\" go out, by tag?", "prints the lowest tag that contains a commit", "Find the commit titled \"Lower limit\" and output the first tag that contains it.", "what version introduced the \"export\" commit?"]
    run: git tag --sort=v:refname --contains "$(git log --all -1 --format=%H --grep='Add menu')" | head -1
    setup: repo; git tag v0.1 HEAD~; git tag v0.9; commit tea.md tea Tea; git tag v0.10
    check: prints v0.9
  - ask:
      - export the files of the tag v0.1 as menu.tar.gz
      - make an archive menu.tar.gz of the repo as it was at v0.1
    also: ["zip up release v2 without the .git folder", "give me the project at version 1.4 as one file to send", "tarball of the committed files only", "git archive HEAD to src.zip", "the client wants the code of the tag final but not its history", "package the branch stable as stable.tar.gz", "snapshot of the tracked files in a zip, no untracked junk", "source bundle for the release tag", "writes the tree of a revision to an archive", "Create release.tar.gz containing the repository's files exactly as of the tag v1.0.", "pack an old version without checking it out"]
    run: git archive -o menu.tar.gz v0.1
    setup: repo; git tag v0.1; commit tea.md tea Tea
    check: |-
      [ "$(tar -tzf menu.tar.gz)" = $'intro.md\nmenu.md' ]
