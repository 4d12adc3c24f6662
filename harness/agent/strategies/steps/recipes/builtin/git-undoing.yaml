version: 1
recipes:
  - ask:
      - discard my changes to menu.md
      - restore menu.md to the last committed version
    also: ["undo my edits to intro.md only, keep the other changes", "I deleted menu.md by accident, get it back from git", "can you restore just Makefile without touching my other changes?", "revert local edits in app.py", "reset the one file conf.ini and leave my remaining work", "put menu.md back how it was", "I ruined app.js, I want it as in the last commit again", "take notes.md back to its state at the last commit", "drop my modifications in db.go but spare the other files", "restore the missing file menu.md, the deletion is not committed", "scrap what I did to index.html", "oops, I ran rm on config.yml, it's in git though", "menu.md is gone, undelete it from the last commit", "I edited several files and only the change to main.c was a mistake", "I messed up plan.md, give me the last saved one", "forget what I typed in about.html today", "the cat walked over my keyboard in prices.txt, put it back as git has it", "start over on that one file only", "restores one file from HEAD", "Discard the uncommitted modifications of app.cfg and leave other files as they are."]
    run: git checkout HEAD -- menu.md
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - throw away all uncommitted changes
      - reset the working tree to the last commit
    also: ["discard all changes and untracked files", "I made a mess of the working tree, put everything back as committed", "scrap all my edits", "can you get git status totally clean, untracked included?", "my experiment left changed and new files everywhere, remove it all", "discard every local edit to tracked files", "hard reset /srv/shop", "please revert all my uncommitted work so I can start over", "none of these changes are worth keeping, discard them all", "wipe both modifications and unversioned files", "the tree is full of edits and stray files, I want it as freshly cloned", "make the working tree exactly like the last commit", "nothing works any more, take me back to my last save", "forget everything I did since the last checkpoint", "undo all of today's edits in every file", "I want the project as it was before I started fiddling", "resets all tracked files to HEAD", "Discard every uncommitted modification so that the tracked files match the last commit."]
    run: git reset --hard
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - delete the untracked files from the repo
      - git clean the working tree
    also: ["get rid of files git doesn't track", "can you remove the never-added files but keep my edits?", "clear the stray untracked junk", "the checkout is littered with untracked scratch files, remove them", "a script dumped new files all over the repo, clean out whatever isn't tracked", "could you get rid of everything untracked?", "remove the stuff lying around that isn't part of the project", "get rid of the files with question marks in the status", "erase whatever was never saved in git", "leave only the files that belong to the repo", "removes untracked files and directories", "Delete all untracked files and directories, and keep the modifications of tracked files."]
    run: git clean -fd
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ ! -e wine.md ] && [ -e menu.md ]
  - ask:
      - restore all the files I deleted, keep my other edits
      - bring back every tracked file that is missing
    also: ["put back whatever I rm'd from the working tree", "a bad rm wiped several tracked files, restore them but leave my modifications", "can you undo just the deletions in the working tree?", "please check out only the files that are gone", "some files vanished from the checkout and I don't know which, bring them back", "recover each file that status lists as deleted", "undelete all removed files from git", "missing tracked files, get back", "restore all deleted files", "I erased a bunch of project files by accident, get them back but keep what I wrote in the others", "half my files are gone, can git return them?", "the status says deleted for lots of things, I didn't mean that", "refill the folder with whatever is missing", "restores each tracked file that is absent from the working tree", "Several tracked files were removed from disk. Restore them without reverting other modifications."]
    run: git ls-files -dz | xargs -0r git checkout --
    setup: repo; commit 'a b.md' x Add; rm menu.md 'a b.md'; echo two > intro.md
    check: |-
      [ -e menu.md ] && [ -e 'a b.md' ] && grep two intro.md
  - ask:
      - undo the last commit but keep the changes
      - uncommit my latest commit without losing work
    also: ["I committed too early, uncommit it", "soft reset by one in /srv/api", "that commit was premature, turn it back into staged changes", "can you remove the most recent commit and keep its modifications?", "take back my latest commit, leaving the edits in place", "could you un-commit what I just committed?", "I committed too early, undo it but keep my files as they are", "unwind the previous commit without losing the work", "uncommit", "soft reset one commit", "take back my last commit without losing the work", "I saved too soon, unsave it but leave my files alone", "take the last checkpoint off the history, I want to keep working on it", "pretend I didn't commit yet", "open my last save up again", "moves the branch back one commit and keeps the changes staged", "Undo the most recent commit while preserving its changes in the working tree."]
    run: git reset --soft HEAD~1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git status -s)" = 'M  menu.md' ]
  - ask:
      - delete the last commit and its changes
      - hard reset to the previous commit
    also: ["drop the latest commit completely", "can you roll back one commit and discard what it changed?", "throw the last commit away, work and all", "I never pushed that last commit and want it gone for good", "wipe the top commit out of the history", "the previous commit is garbage, destroy it along with its edits", "drop newest commit entirely", "please throw the most recent commit away completely", "erase my latest commit, work and all", "hard reset HEAD~1", "scrap the latest commit completely", "my last save was a mistake, erase it and what I did in it", "go back one version as if the newest never happened", "lose the latest checkpoint completely", "I want the project as it was one save ago, for good", "discards the newest commit and its changes", "Remove the most recent commit so that the history and the files match its parent."]
    run: git reset --hard HEAD~1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - revert the last commit
      - undo the latest commit with a new commit
    also: ["back out HEAD without rewriting history", "the most recent change was bad, add a commit that reverses it", "my latest commit is already pushed and broke things, undo it safely", "please make a revert commit for what was just committed", "the others already have my last change and it's wrong, cancel it", "do the opposite of my latest save and record that", "undo the newest change but leave a trace in the history", "take back what I just uploaded without rewriting anything", "creates a commit that inverts HEAD", "Undo the effect of the most recent commit by means of a new commit."]
    run: git revert --no-edit HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ] && [ "$(git rev-list --count HEAD)" = 4 ]
  - ask:
      - revert the commit "Add intro"
      - undo the commit with the message "Add intro" by a new commit
    also: ["\"Add intro\" broke things, back that commit out", "cancel what \"Add intro\" did, keep the history", "a few commits ago \"drop index\" went in and it was wrong, undo it", "reverse the older commit titled \"new pricing\", keep later ones", "please roll back only the \"bump deps\" commit without rewriting history", "undo the change whose message mentions logging with a new commit", "can you revert the commit that says \"use tabs\"?", "back out the commit about timeouts", "the commit \"tweak limits\" broke prod, revert just that", "back out the earlier \"Add intro\" change", "revert \"enable cache\"", "that older change called \"new colours\" was a bad idea, cancel only that", "undo the save \"raise prices\" and keep what came after", "I want everything except what \"remove footer\" did, and the history should stay", "neutralize last week's \"switch fonts\" change", "inverts a past commit found by its message", "Find the commit titled \"Lower limit\" and undo it with a new commit, preserving history."]
    run: git revert --no-edit "$(git log -1 --format=%H --grep='Add intro')"
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ ! -e intro.md ] && [ -e menu.md ]
  - ask:
      - revert the commit that introduced the text soup
      - undo whichever commit added soup
    also: ["it's been broken since tmp_fix appeared in the code, back that commit out", "track down the change that added sleep and reverse it", "can you revert the change which first wrote \"legacy\"?", "some commit slipped in the word hack, revert that one and keep the others", "undo the commit responsible for the line retries=0", "back out whatever brought eval(", "please locate the commit that set timeout=1 and undo it", "revert commit adding \"DEBUG=1\"", "find the commit that put in soup and revert it", "whichever change put the word banana in, cancel it", "I don't know which save added debug=true, but undo that save", "find where max_retries came from and take that whole change back", "someone added a bad line, sleep 60, undo their change", "inverts the commit that first added a string", "Identify the commit that introduced the string legacy_flag and revert it."]
    run: git revert --no-edit "$(git log --format=%H -S'soup' | tail -1)"
    setup: repo; commit tea.md tea "Add tea"
    check: |-
      [ ! -e menu.md ] && [ -e tea.md ]
  - ask:
      - change the last commit message to "Serve pie"
      - reword the latest commit as "Serve pie"
    also: ["there's a typo in my commit message, it should read \"fix parser\"", "correct the previous commit's text to say \"handle nulls\"", "please edit the message of the commit I just made to \"cleanup\"", "can you retitle the most recent commit \"bump to 2.1\"?", "amend message: \"fix login\"", "I committed as \"asdf\", make it \"add search\"", "reword HEAD \"add tests\"", "rename my latest commit to \"update deps\"", "fix the typo in my commit message: \"Serve pie\"", "amend the commit message, it should say \"Serve pie\"", "the latest commit should say \"Serve pie\"", "the note on my last save is wrong, it should be \"new prices\"", "I described my latest change badly, call it \"fix header\"", "fix the spelling in the comment I just gave git", "give the newest checkpoint a different title", "replaces the message of HEAD", "Change the message of the most recent commit to \"Update docs\" without altering its content."]
    run: git commit --amend --only -m 'Serve pie'
    setup: |-
      repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
      touch staged; git add staged
    check: |-
      [ "$(git log --format=%s)" = $'Serve pie\nAdd menu\nAdd intro' ] && [ "$(git status -s)" = 'A  staged' ]
  - ask:
      - squash the last 2 commits into one called "Menu"
      - combine my latest 2 commits with message "Menu"
    also: ["fold the top 2 commits together as \"Menu\"", "please turn the 6 newest commits into a single commit \"import\"", "I made three wip commits, meld them into one named \"cache\"", "history is noisy, fold the previous 4 commits together as \"ui\"", "can you merge my last two commits into one with the message \"fix\"?", "collapse the top 3 commits to a single \"refactor\"", "the 2 latest commits should be a single one, \"Menu\"", "HEAD~4 into one: \"search\"", "combine my five latest commits as \"add export\"", "squash last 3, \"login form\"", "fold my last 2 commits together as \"Menu\"", "my last three saves are really one thing, join them as \"header\"", "make one checkpoint out of the two newest", "glue my 4 latest changes together under the note \"forms\"", "too many tiny saves just now, bundle the last 5", "replaces the newest commits with a single one", "Combine the last 3 commits into a single commit with the message \"Feature\"."]
    run: git reset --soft HEAD~2 && git commit -m 'Menu'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git log --format=%s)" = $'Menu\nAdd intro' ]
  - ask:
      - squash all commits of this branch since main into one called "Lunch"
      - make my branch a single commit "Lunch" on top of main
    also: ["can you squash whatever I committed since leaving master as \"fix\"?", "please condense this topic branch, based on trunk, to the commit \"docs\"", "reviewers want one commit ahead of develop, name it \"api\"", "my branch has lots of wip commits over master, make them one, \"cache\"", "flatten my feature branch's commits beyond trunk as \"new ui\"", "collapse everything after main into one commit \"Lunch\"", "meld all the work since branching off master into \"export\"", "squash branch vs master, \"search\"", "one commit since develop: \"pay\"", "turn everything I did on this side branch into one save, \"login\"", "they asked me to tidy my branch to a single change before review", "however many checkpoints I made since leaving main, make them one", "hide my trial and error on this branch, just one entry \"search\"", "collapses a branch's commits since its fork point", "Rewrite the current branch so that it is exactly one commit ahead of main, with the message \"Topic\"."]
    run: git reset --soft "$(git merge-base main HEAD)" && git commit -m 'Lunch'
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; git checkout lunch; commit pie.md pie "Add pie"
    check: |-
      [ "$(git log --format=%s main..)" = Lunch ]
  - ask:
      - restore menu.md to how it was 1 commit ago
      - roll back the file menu.md by 1 commit
    also: ["restore menu.md to its version before the last change to it", "previous revision of app.py", "please check out the older db.sql from two commits back", "return run.sh to its prior committed contents", "data.csv got emptied a few commits ago, restore the earlier content", "can you return notes.txt to what it was before the latest commit?", "some commit overwrote notes.txt, I want the version before that", "put style.css back to the previous commit's state", "the last commit ruined run.sh, get the version before it", "app.py as of HEAD~2", "conf.yml, one version older", "api.go worked 4 commits ago, restore that copy", "plan.md was better before my last save, get that one back", "I saved a broken about.html, go one version back for that file only", "give me the prices.txt from two checkpoints ago", "rewind only this file by a step", "checks a file out from an earlier commit", "Restore app.cfg to the content it had in the previous commit."]
    run: git checkout HEAD~1 -- menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - restore menu.md from the commit "Add menu"
      - get menu.md as it was in the commit "Add menu"
    also: ["restore menu.md from the tag v0.1", "put menu.md back to its state at \"Add menu\"", "check out the v0.1 version of menu.md", "can you reset only api.ts to the commit named \"v1 api\"?", "please bring the beta tag's Makefile into my working tree", "limits.ini has been wrong since the rc1 tag, take it from there", "main.c worked in v3.1, restore that one file", "replace db.go with its copy in the tag stable", "can you reset api.ts to how it was tagged in v5?", "I prefer style.css as it stood at \"first design\", restore it", "conf.yml back to release-3", "roll only run.sh back to v1.4", "I want plan.md back the way it was in the save called \"good draft\"", "about.html looked right at \"launch day\", return to that for this file", "fetch the prices.txt that went with the change \"spring prices\"", "put one file back to the checkpoint named \"works\"", "restores a file from a commit found by its message", "Restore app.cfg to its content in the commit titled \"Baseline\", leaving other files unchanged."]
    run: git checkout "$(git log -1 --format=%H --grep='Add menu')" -- menu.md
    setup: repo; commit menu.md pie Bad
    check: grep soup menu.md
  - ask:
      - recover menu.md, which was deleted in an earlier commit
      - bring back the removed file menu.md from git history
    also: ["dig helper.sh out of the git history and restore it", "someone removed menu.md a few commits ago, bring it back", "seed.sql used to be in the repo and is gone now, restore its last version", "someone deleted config.xml a while back and committed that, I need it again", "undelete menu.md using git", "can you get back logo.svg, removed in an old commit?", "is it possible to retrieve the long deleted notes.org from past commits?", "resurrect docs/faq.txt", "bring back util.c that got removed some commits ago", "dig the lost menu.md out of the history", "undelete lib/old.py from history", "we used to have a plan.md weeks ago, can I have it again?", "I erased about.html and saved afterwards, is it lost? get it", "the file is not in the project any more but it once was, fetch it from the past", "rescue prices.txt from an old version", "restores a file from just before the commit that deleted it", "The file app.cfg was deleted in some past commit. Restore its last content."]
    run: git checkout "$(git rev-list -1 HEAD -- menu.md)^" -- menu.md
    setup: repo; git rm -q menu.md; git commit -qm "Drop menu"
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - add wine.md to the last commit
      - amend the previous commit to include wine.md
    also: ["amend the last commit with all my changes", "I made a few more tweaks that belong in the commit before, amend it", "fold tests/a.js into HEAD", "add everything to the latest commit without changing its message", "can you amend the commit so it has README.txt too?", "I don't want another commit for these fixes, put them in the latest one", "please include the forgotten lock.json in the commit I just made", "I forgot wine.md in my last commit, keep the message", "tack my fix to main.c onto the latest commit, same message", "amend all, no edit", "squeeze what I just changed into the last commit", "slip logo.png into the previous commit", "I left plan.md out of my last save, put it in there too", "one more file should have been in that checkpoint", "sneak this small fix into what I just saved", "don't make a new entry, add about.html to the previous one", "amends HEAD with another file", "Include app.cfg in the most recent commit without changing the message or the number of commits."]
    run: git add wine.md && git commit --amend --no-edit
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(git rev-list --count HEAD)" = 2 ] && git cat-file -e HEAD:wine.md
  - ask:
      - take menu.md out of the last commit but keep the file
      - I committed menu.md by accident, amend it out
    also: ["remove menu.md from my latest commit only", "can you uncommit just keys.pem?", "the newest commit shouldn't include notes.txt, fix the commit", "pull big.bin back out of the previous commit, leave it on disk", "secrets.yml slipped into my last commit, get it out but keep the rest", "please redo the latest commit minus local.cfg", "exclude debug.log from the commit I just made", "amend without dump.sql", ".env out of HEAD commit", "my last save has one file too many, diary.md", "I didn't mean to include passwords.txt just now, the rest is fine", "unsave only about.html from the newest checkpoint", "a huge video went into what I just committed, pull it out but don't erase it", "amends HEAD to leave one path out", "Remove app.cfg from the most recent commit, keeping the file on disk and the other changes committed."]
    run: git reset HEAD~1 -- menu.md && git commit --amend --no-edit
    setup: repo; echo pie > menu.md; commit tea.md tea "Add tea"
    check: |-
      [ "$(git show --name-only --format=)" = tea.md ] && grep pie menu.md
  - ask:
      - purge keys.env from the whole git history
      - remove keys.env from every commit
    also: ["please filter token.txt out of all revisions", "rewrite history so that keys.env was never committed", "erase every trace of id_rsa from past commits", "big.iso bloats the repo, strip it out of each commit", "can you make creds.json disappear from the entire log?", "I committed passwords in secrets.yml long ago, wipe it from all of history", "history without dump.sql", "scrub .env from all commits", "expunge video.mp4 from the repo's history", "I deleted my password file but people can still find it in old versions", "make it as if diary.md had never been in the project", "the repo is huge because of a video I removed ages ago, really remove it", "no past save may contain token.txt", "rewrites all commits without a file", "Remove the file app.env from every commit of the repository's history."]
    run: |-
      FILTER_BRANCH_SQUELCH_WARNING=1 git filter-branch -f --index-filter 'git rm -r --cached --ignore-unmatch keys.env' -- --all
      git for-each-ref --format='delete %(refname)' refs/original | git update-ref --stdin
    setup: repo; commit keys.env k "Add keys"; commit tea.md tea "Add tea"
    check: |-
      [ -z "$(git log --all -- keys.env)" ] && [ -e tea.md ]
  - ask:
      - drop the commit "Add menu" from the history
      - remove the older commit "Add menu" and keep the later ones
    also: ["there's a junk commit \"oops\" a few back, take it out of history", "please rewrite the branch without the \"add logs\" commit", "erase the earlier commit titled \"temp hack\" entirely", "can you remove just the commit named \"experiment\" from this branch?", "the commit \"test data\" should never have existed, delete it without a revert", "cut the commit about tracing from the middle of the branch", "rebase the commit \"Add menu\" away", "\"wip\" commit out of the log", "drop commit \"debug prints\"", "make it as if the save \"silly test\" never happened, but keep what I did after", "snip the old checkpoint \"temp\" out of the list", "nobody should see that I ever did \"debug stuff\"", "erase one entry from the middle of the history, \"try this\"", "removes a past commit by rebasing", "Rewrite the branch so that the commit titled \"Scratch\" is gone and all others remain."]
    run: sha=$(git log -1 --format=%H --grep='Add menu') && git rebase --onto "$sha^" "$sha"
    setup: repo; commit tea.md tea "Add tea"
    check: |-
      [ ! -e menu.md ] && [ -e tea.md ]
  - ask:
      - change the author of the last commit to Ada Park, ada@example.org
      - amend the latest commit so it is by Ada Park <ada@example.org>
    also: ["I committed under the wrong name, it should be Ivan, i@example.com", "put Tom <t@example.org> as author on the previous commit", "please correct who wrote the latest commit: Priya <p@example.org>", "the last commit has my old email, fix it to Sofia <s@example.net>", "can you make Kofi, k@example.com, the author of that commit?", "HEAD author = Omar <o@example.com>", "reattribute the newest commit to Maya, m@example.com", "amend --author Chen, c@example.net", "credit the last commit to Ada Park (ada@example.org)", "my last save shows the wrong person, it was Noor Ali, noor@example.org", "I used my colleague's computer and the change has her name on it", "sign the newest checkpoint as Jo Kim, jo@example.com", "the latest change should be credited to someone else", "rewrites the author of HEAD", "Set the author of the most recent commit to Eli Fox <eli@example.org>, keeping its message."]
    run: git commit --amend --no-edit --author='Ada Park <ada@example.org>'
    setup: repo
    check: |-
      [ "$(git log -1 --format=%an)" = "Ada Park" ]
  - ask:
      - reset the branch to the commit "Add intro"
      - go back to the commit "Add intro" and drop everything after it
    also: ["reset the branch to the tag v0.1", "can you make the branch point at v1.0 again?", "please drop all commits newer than \"release prep\"", "things were fine at \"tune cache\", rewind to there", "roll the repo back to the commit about the schema, discarding later ones", "everything since v3.2 is broken, go back to that tag for good", "hard reset v2.0", "we're abandoning the work after the beta tag, rewind", "please reset to the commit a1b2c3d", "move master back to the release tag 1.4", "make the commit titled \"works\" the tip again", "discard all commits after the tag rc1", "take the whole project back to the save called \"all good\"", "everything after \"first draft\" was a mistake, forget it", "travel back to the checkpoint \"before redesign\" and stay there", "I want to continue from \"stable build\" as if nothing came later", "moves the branch to a past commit found by its message", "Reset the current branch to the commit titled \"Baseline\", removing all later commits."]
    run: git reset --keep "$(git log -1 --format=%H --grep='Add intro')"
    setup: repo
    check: |-
      [ "$(git rev-list --count HEAD)" = 1 ]
  - ask:
      - undo the git reset --hard I just did
      - I reset too far and lost commits, get them back
    also: ["is it possible to take back a hard reset?", "reverse my accidental reset", "put the branch back where it was before the reset", "can you rescue the commits I dropped by resetting?", "my latest commits disappeared after a bad reset, I want them again", "restore the commits that a reset wiped out", "I ran reset --hard HEAD~3 and my work vanished, recover it", "reflog: back to before the reset", "undo hard reset", "I pasted a reset command from the internet and my last saves are gone", "I went back in time too far, go forward again", "my recent checkpoints vanished a moment ago after a reset", "undo the undo", "returns the branch to its previous reflog position", "A hard reset has just removed several commits. Restore the branch to its state before the reset."]
    run: git reset --keep 'HEAD@{1}'
    setup: repo; git reset --hard HEAD~
    check: |-
      [ -e menu.md ]
  - ask:
      - recover the lost commit "Add menu"
      - the commit "Add menu" is gone from the log, bring it back
    also: ["where did my commit \"icons\" go, could you restore it?", "dig up the vanished commit about caching and put it on this branch", "reflog rescue \"new parser\"", "after some resets the \"login form\" commit went missing, reapply it", "can you get back the commit called \"draft two\" that I lost?", "retrieve the orphaned commit titled \"add export\"", "find \"Add menu\" in the reflog and apply it again", "my commit \"tax rules\" is on no branch any more, I need it back", "lost commit \"fix leak\", restore", "I know I saved something called \"charts\" but it's not in the list any more", "my work \"new header\" disappeared from the history, is it still somewhere?", "git ate my checkpoint \"invoices\", get it back", "find the missing save \"tuesday\" and add it again", "reapplies a commit found in the reflog", "The commit titled \"Parser\" is no longer reachable from any branch. Recover its changes onto the current branch."]
    run: git cherry-pick "$(git log -g -1 --format=%H --grep='Add menu')"
    setup: repo; git reset --hard HEAD~; commit tea.md tea "Add tea"
    check: |-
      [ -e menu.md ] && [ -e tea.md ]
  - ask:
      - recover the deleted branch lunch
      - I deleted the branch lunch by mistake, bring it back
    also: ["my branch search is gone and I need it again", "reflog: resurrect topic", "recreate the removed branch spike with its commits", "is there a way to undo deleting the branch api?", "I ran branch -D on fix/nav and it had unmerged work, rescue it", "get back the branch wip that was force deleted", "can you revive the erased branch exp?", "restore the lost branch lunch from the reflog", "undelete branch feature/x", "I removed my side version trial and there was work in it", "the branch redesign isn't in the list any more, help", "I cleaned up too eagerly and lost the branch login", "a week of work was on faq and I deleted it", "recreates a branch from the reflog", "The branch topic was deleted before it was merged. Recreate it at its last commit."]
    run: git branch lunch "$(git reflog --format='%H %gs' | grep -m1 -A1 'moving from lunch to' | tail -1 | cut -d' ' -f1)"
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; git branch -D lunch
    check: git show lunch:tea.md
  - ask:
      - move my last commit to a new branch dinner and off this one
      - I committed here by mistake, the last commit belongs on a new branch dinner
    also: ["shift the newest three commits onto a fresh branch spike and rewind master", "carve my latest commit out into its own branch wip", "those two commits shouldn't be on trunk, move them to a new branch exp", "please take the top commit off develop and keep it on a new branch later", "can you relocate my recent commit to a new branch api and reset main?", "last 2 commits -> new branch topic", "wrong branch, commit to new fix/nav", "split the latest commit off into a new branch dinner", "I accidentally committed to master, it should be on a new branch feature/x", "I saved onto main but should have made a branch first, call it trial", "get my newest checkpoint out of master and into its own new line of work", "I'm not allowed to commit on main and I just did", "that last save needs a separate new home, idea", "branches at HEAD and rewinds the current branch", "Move the most recent commit to a new branch topic, so that main no longer contains it."]
    run: git branch dinner && git reset --keep HEAD~1
    setup: repo
    check: |-
      [ ! -e menu.md ] && git show dinner:menu.md
  - ask:
      - move the last commit from main to the existing branch lunch
      - I committed on main but it belongs on lunch, move it over
    also: ["please get my last commit onto qa and out of trunk", "can you transfer the latest commit from master to the existing wip?", "shift my newest commit from trunk over to the branch ui that already exists", "the commit landed on develop instead of api, move it there", "I was on master when I committed, it was meant for my branch fix/nav", "top commit: master -> existing dev", "wrong branch, transfer commit to topic", "carry the last commit to release and remove it from master", "take the latest commit off main and put it on lunch", "I saved in the wrong place, it should be on my branch redesign, which I already have", "my newest checkpoint went to master and not to login, shift it", "I forgot to switch to faq before committing", "hand the last change over to the other branch and take it off this one", "transfers the tip commit to an existing branch", "The last commit on main belongs on the existing branch topic. Move it there and remove it from main."]
    run: git checkout lunch && git cherry-pick main && git branch -f main main~1
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; commit pie.md pie "Add pie"
    check: git show lunch:pie.md && ! git show main:pie.md
  - ask:
      - undo the merge I just made
      - take back the last merge, it is not pushed
    also: ["can you put master back to how it was before merging?", "drop the merge commit at the top", "could you erase my local merge of topic?", "the merge went through but was premature, rewind it", "I merged the wrong branch, undo that", "reset to pre-merge state", "remove the merge commit and go back to before it", "roll back the completed merge", "unmerge", "I combined two branches and regret it, separate them again", "I brought trial into main too early, take it back out, nothing is uploaded", "everything broke right after the merge, go back to just before", "I didn't mean to join those branches", "resets the branch to its state before the last merge", "A merge has just been completed locally. Undo it so that the branch is as it was before."]
    run: git reset --keep ORIG_HEAD
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; commit pie.md pie "Add pie"; git merge --no-edit lunch
    check: |-
      [ ! -e tea.md ] && [ -e pie.md ]
  - ask:
      - recover the stash I dropped
      - I cleared my stash by accident, get it back
    also: ["can you retrieve a stash that was removed?", "the stash list is empty after my drop, I want those edits back", "I ran git stash clear and needed that work, find it", "dig up the deleted stash entry", "apply the lost stash again", "resurrect the changes from a cleared stash", "is my discarded stash recoverable? please restore it", "undo stash drop", "dropped stash, rescue", "I threw away the edits I had put aside, and I need them", "my parked work isn't in the stash list any more", "I emptied the drawer by accident, is the work really gone?", "I typed drop when I meant pop", "finds a dangling stash commit and applies it", "A stash was dropped by mistake. Recover its changes into the working tree."]
    run: git stash apply "$(git fsck --no-reflogs | awk '/dangling commit/ {print $3}' | xargs -r git log --no-walk --merges -1 --format=%H)"
    setup: repo; echo pie > menu.md; git stash; git stash drop
    check: grep pie menu.md
  - ask:
      - revert all commits by Lena
      - undo every commit that Lena made, with new commits
    also: ["back out everything Noor did and keep the history", "the bot's changes were all wrong, reverse each of them", "cancel all of Jo's work but nobody else's", "revert every commit whose message says experiment", "take back whatever the intern saved", "undo one author's commits, newest first", "roll back all changes from Eli without rewriting", "neutralize each commit by Sam", "inverts all commits of an author", "Revert every commit authored by Rita, leaving the other commits in effect.", "mass revert by author"]
    run: git revert --no-edit $(git log --format=%H --author='Lena')
    setup: repo; GIT_AUTHOR_NAME=Lena commit menu.md pie Pie; commit tea.md tea Tea; GIT_AUTHOR_NAME=Lena commit menu.md tart Tart
    check: grep soup menu.md && [ -e tea.md ]
  - ask:
      - revert the last 2 commits
      - undo the 2 latest commits with new commits, keeping the history
    also: ["please cancel the last 3 commits but leave them in the log", "add reverts for the previous five commits", "can you revert the four latest commits?", "reverse my three most recent commits without rewriting", "back out the 2 newest commits and keep the history", "both recent commits broke things, revert the two", "revert top 4 commits", "my last three changes are already shared and all wrong, cancel them", "inverts each of the newest commits", "Undo the effect of the 3 most recent commits without removing them from the history."]
    run: git revert --no-edit HEAD~2..HEAD
    setup: repo; commit menu.md pie Pie; commit tea.md tea Tea
    check: grep soup menu.md && [ ! -e tea.md ] && [ "$(git rev-list --count HEAD)" = 6 ]
  - ask:
      - revert the latest merge commit, keeping the history
      - the merge is already pushed, undo it with a new commit
    also: ["git says the commit is a merge but no -m option was given", "back out the merged feature without rewriting", "everybody has the bad merge already, cancel it safely", "revert -m 1", "take the branch's work out of main again, later commits must stay", "reverse the last merged pull request", "we joined trial in last week and it has to go, no force push", "add a commit that unmerges the feature", "inverts a merge relative to its first parent", "Undo the most recent merge by creating a new commit, and keep the commits made after it.", "safe rollback of a published merge"]
    run: git revert --no-edit -m 1 "$(git log --merges -1 --format=%H)"
    setup: repo; git checkout -qb lunch; commit tea.md tea Tea; git checkout -q main; git merge --no-ff --no-edit lunch; commit pie.md pie Pie
    check: |-
      [ ! -e tea.md ] && [ -e pie.md ] && git merge-base --is-ancestor lunch main
  - ask:
      - change the message of the older commit "Add menu" to "Add soup"
      - reword the commit "Add menu" as "Add soup", it is not the last one
    also: ["there's a typo in a commit message three commits back", "fix the note on an earlier save, \"tset\" should be \"test\"", "rename the old commit \"wip\" to \"add search\"", "edit a message in the middle of the history without an editor", "the commit before last is described wrongly", "retitle a past commit and keep the later ones", "correct the wording of the second commit", "rebase reword, non-interactive", "rewrites the message of a past commit", "Change the message of the commit titled \"stuff\" to \"Add parser\", leaving all contents and other messages unchanged.", "an earlier checkpoint has the wrong title"]
    run: |-
      FILTER_BRANCH_SQUELCH_WARNING=1 git filter-branch -f --msg-filter 'sed "s/^Add menu$/Add soup/"' HEAD
      git for-each-ref --format='delete %(refname)' refs/original | git update-ref --stdin
    setup: repo; commit tea.md tea 'Add tea'
    check: |-
      [ "$(git log --all --format=%s)" = $'Add tea\nAdd soup\nAdd intro' ]
  - ask:
      - restore menu.md to the last version that still contained soup
      - bring back menu.md as it was before the text soup was removed
    also: ["plan.md used to have a section on refunds, get that version back", "some commit wiped the word banana from about.html, restore the file from just before", "I don't know when prices.txt lost its total line, go back to when it had it", "find the newest revision of conf.yml with timeout in it and check it out", "recover the copy of main.c that still had parse_old", "my paragraph vanished from intro.tex several saves ago, return to the file that had it", "roll db.sql back to before CREATE INDEX disappeared", "last good version of the file, the one mentioning license", "restores a file from before the commit that removed a string", "Restore app.cfg to its most recent version that contains the string legacy_flag.", "file back to when it still said approved"]
    run: git checkout "$(git log -1 --format=%H -S'soup' -- menu.md)^" -- menu.md
    setup: repo; commit menu.md 'hot soup' Hot; commit menu.md pie Pie; commit menu.md tart Tart
    check: |-
      [ "$(cat menu.md)" = 'hot soup' ]
  - ask:
      - I committed on a detached HEAD and then switched to main, merge that lost work into main
      - find the commits I left behind on no branch and merge them into main
    also: ["I looked at an old version, made changes, went back to master and they're gone", "git warned that I was leaving 1 commit behind, get it into main", "my saves aren't on any branch, bring them here", "rescue the dangling commit and merge it", "the work disappeared when I switched back, and I don't know what I called it", "recover orphaned commits from a headless state", "I wasn't on a branch when I committed, and now I can't find it", "unreachable commit -> main", "merges the newest commit that only the reflog knows", "Some commits were made in detached HEAD state and are on no branch. Find them and merge them into main.", "lost work after checkout, put it back in the project"]
    run: git checkout main && git merge --no-edit "$(git rev-list -1 --date-order --reflog --not --branches)"
    setup: repo; git checkout -q HEAD~; commit tea.md tea Tea; commit pie.md pie Pie; git checkout -q main
    check: git show main:tea.md main:pie.md main:menu.md
  - ask:
      - undo the git commit --amend I just did
      - I amended by mistake, get the original commit back and keep my new changes
    also: ["my new edits got folded into the previous commit by accident, separate them", "un-amend", "I meant to make a new commit, not change the old one", "restore the commit as it was before amending", "I overwrote my last save with amend, take that back", "split the amended part off again", "the amend swallowed my colleague's commit", "reflog: back to before the amend", "returns to the pre-amend commit and keeps the changes staged", "The last commit was amended by mistake. Restore the original commit and leave the added changes uncommitted.", "revert an accidental amend"]
    run: git reset --soft 'HEAD@{1}'
    setup: repo; echo red > wine.md; git add .; git commit -q --amend -m Oops
    check: |-
      [ "$(git log -1 --format=%s)" = 'Add menu' ] && [ "$(git status -s)" = 'A  wine.md' ]
  - ask:
      - undo the rebase I just finished
      - put the branch back as it was before the rebase
    also: ["the rebase went through but ruined my branch, take it back", "I rebased onto the wrong branch", "un-rebase", "my commits all changed after rebasing and I want the old ones", "restore the pre-rebase state from the reflog", "I shouldn't have replayed my work on main, reverse that", "roll back a completed rebase", "some of my work got lost in the rebase just now", "resets a branch to its position before the last rebase", "A rebase of the current branch has just completed. Return the branch to its original commits.", "regret rebasing"]
    run: git reset --keep '@{1}'
    setup: repo; git checkout -qb lunch; commit tea.md tea Tea; commit ale.md ale Ale; git checkout -q main; commit pie.md pie Pie; git rebase main lunch
    check: |-
      [ ! -e pie.md ] && [ -e ale.md ]
  - ask:
      - recover the staged file with the text merlot that a hard reset erased, as wine.md
      - I added wine.md but never committed it and it is gone, it contained merlot
    also: ["I did git add and then reset --hard, my new file vanished", "is a file that was only staged recoverable? it mentioned refunds", "search the dangling blobs for banana and save the match", "my notes were added but not saved in a commit, and now they're erased", "fsck lost-found, get the file with parse_date", "rescue uncommitted but staged work after a reset", "the file is in no commit, but git had it once in the index", "dig a lost blob out by its content", "restores a dangling blob that has a string", "A staged file containing the word legacy was lost in a hard reset. Recover its content into app.cfg.", "staged then wiped, bring it back"]
    run: |-
      git fsck --lost-found
      cp "$(grep -rlF 'merlot' .git/lost-found/other | head -1)" wine.md
    setup: repo; echo merlot > wine.md; echo ale > ale.md; git add .; git reset --hard
    check: |-
      [ "$(cat wine.md)" = merlot ]
  - ask:
      - delete the files that git ignores, keep other untracked files
      - clean only the ignored files out of the repo
    also: ["please clean the ignored files and folders out of the checkout", "purge gitignored output but spare my new files", "ignored build products fill the repo folder, erase only those", "delete whatever .gitignore matches", "wipe ignored files", "clear the build junk that's on the ignore list, not my new work", "clean -X", "removes only the paths that ignore rules match", "Delete all ignored files from the working tree. Untracked files that are not ignored must remain.", "free space by dropping what git is told to overlook"]
    run: git clean -fdX
    setup: repo; commit .gitignore '*.tmp' Ignore; touch a.tmp wine.md
    check: |-
      [ ! -e a.tmp ] && [ -e wine.md ]
