version: 1
recipes:
  - ask:
      - discard my changes to menu.md
      - restore menu.md to the last committed version
    also: ["undo my edits to intro.md only, keep the other changes", "I deleted menu.md by accident, get it back from git", "can you restore just Makefile without touching my other changes?", "revert local edits in app.py", "reset the one file conf.ini and leave my remaining work", "put menu.md back how it was", "I ruined app.js, I want it as in the last commit again", "take notes.md back to its state at the last commit", "drop my modifications in db.go but spare the other files", "restore the missing file menu.md, the deletion is not committed", "scrap what I did to index.html", "oops, I ran rm on config.yml, it's in git though", "menu.md is gone, undelete it from the last commit", "I edited several files and only the change to main.c was a mistake"]
    run: git checkout HEAD -- menu.md
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - throw away all uncommitted changes
      - reset the working tree to the last commit
    also: ["discard all changes and untracked files", "I made a mess of the working tree, put everything back as committed", "scrap all my edits", "can you get git status totally clean, untracked included?", "my experiment left changed and new files everywhere, remove it all", "discard every local edit to tracked files", "hard reset /srv/shop", "please revert all my uncommitted work so I can start over", "none of these changes are worth keeping, discard them all", "wipe both modifications and unversioned files", "the tree is full of edits and stray files, I want it as freshly cloned", "make the working tree exactly like the last commit"]
    run: git reset --hard
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - delete the untracked files from the repo
      - git clean the working tree
    also: ["delete the files that git ignores, keep other untracked files", "get rid of files git doesn't track", "can you remove the never-added files but keep my edits?", "please clean the ignored files and folders out of the checkout", "clear the stray untracked junk", "purge gitignored output but spare my new files", "ignored build products fill the repo folder, erase only those", "the checkout is littered with untracked scratch files, remove them", "delete whatever .gitignore matches", "a script dumped new files all over the repo, clean out whatever isn't tracked", "wipe ignored files", "could you get rid of everything untracked?"]
    run: git clean -fd
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ ! -e wine.md ] && [ -e menu.md ]
  - ask:
      - restore all the files I deleted, keep my other edits
      - bring back every tracked file that is missing
    also: ["put back whatever I rm'd from the working tree", "a bad rm wiped several tracked files, restore them but leave my modifications", "can you undo just the deletions in the working tree?", "please check out only the files that are gone", "some files vanished from the checkout and I don't know which, bring them back", "recover each file that status lists as deleted", "undelete all removed files from git", "missing tracked files, get back", "restore all deleted files"]
    run: git ls-files -dz | xargs -0r git checkout --
    setup: repo; commit 'a b.md' x Add; rm menu.md 'a b.md'; echo two > intro.md
    check: |-
      [ -e menu.md ] && [ -e 'a b.md' ] && grep two intro.md
  - ask:
      - undo the last commit but keep the changes
      - uncommit my latest commit without losing work
    also: ["I committed too early, uncommit it", "soft reset by one in /srv/api", "that commit was premature, turn it back into staged changes", "can you remove the most recent commit and keep its modifications?", "take back my latest commit, leaving the edits in place", "could you un-commit what I just committed?", "I committed too early, undo it but keep my files as they are", "unwind the previous commit without losing the work", "uncommit", "soft reset one commit", "take back my last commit without losing the work"]
    run: git reset --soft HEAD~1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git status -s)" = 'M  menu.md' ]
  - ask:
      - delete the last commit and its changes
      - hard reset to the previous commit
    also: ["drop the latest commit completely", "can you roll back one commit and discard what it changed?", "throw the last commit away, work and all", "I never pushed that last commit and want it gone for good", "wipe the top commit out of the history", "the previous commit is garbage, destroy it along with its edits", "drop newest commit entirely", "please throw the most recent commit away completely", "erase my latest commit, work and all", "hard reset HEAD~1", "scrap the latest commit completely"]
    run: git reset --hard HEAD~1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - revert the last commit
      - undo the latest commit with a new commit
    also: ["revert the last 2 commits", "back out HEAD without rewriting history", "the most recent change was bad, add a commit that reverses it", "my latest commit is already pushed and broke things, undo it safely", "please cancel the last 3 commits but leave them in the log", "add reverts for the previous five commits", "can you revert the four latest commits?", "please make a revert commit for what was just committed", "reverse my three most recent commits without rewriting", "back out the 2 newest commits and keep the history", "both recent commits broke things, revert the two", "revert top 4 commits"]
    run: git revert --no-edit HEAD
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ] && [ "$(git rev-list --count HEAD)" = 4 ]
  - ask:
      - revert the commit "Add intro"
      - undo the commit with the message "Add intro" by a new commit
    also: ["\"Add intro\" broke things, back that commit out", "cancel what \"Add intro\" did, keep the history", "a few commits ago \"drop index\" went in and it was wrong, undo it", "reverse the older commit titled \"new pricing\", keep later ones", "please roll back only the \"bump deps\" commit without rewriting history", "undo the change whose message mentions logging with a new commit", "can you revert the commit that says \"use tabs\"?", "back out the commit about timeouts", "the commit \"tweak limits\" broke prod, revert just that", "back out the earlier \"Add intro\" change", "revert \"enable cache\""]
    run: git revert --no-edit "$(git log -1 --format=%H --grep='Add intro')"
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ ! -e intro.md ] && [ -e menu.md ]
  - ask:
      - revert the commit that introduced the text soup
      - undo whichever commit added soup
    also: ["it's been broken since tmp_fix appeared in the code, back that commit out", "track down the change that added sleep and reverse it", "can you revert the change which first wrote \"legacy\"?", "some commit slipped in the word hack, revert that one and keep the others", "undo the commit responsible for the line retries=0", "back out whatever brought eval(", "please locate the commit that set timeout=1 and undo it", "revert commit adding \"DEBUG=1\"", "find the commit that put in soup and revert it"]
    run: git revert --no-edit "$(git log --format=%H -S'soup' | tail -1)"
    setup: repo; commit tea.md tea "Add tea"
    check: |-
      [ ! -e menu.md ] && [ -e tea.md ]
  - ask:
      - change the last commit message to "Serve pie"
      - reword the latest commit as "Serve pie"
    also: ["there's a typo in my commit message, it should read \"fix parser\"", "correct the previous commit's text to say \"handle nulls\"", "please edit the message of the commit I just made to \"cleanup\"", "can you retitle the most recent commit \"bump to 2.1\"?", "amend message: \"fix login\"", "I committed as \"asdf\", make it \"add search\"", "reword HEAD \"add tests\"", "rename my latest commit to \"update deps\"", "fix the typo in my commit message: \"Serve pie\"", "amend the commit message, it should say \"Serve pie\"", "the latest commit should say \"Serve pie\""]
    run: git commit --amend --only -m 'Serve pie'
    setup: |-
      repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
      touch staged; git add staged
    check: |-
      [ "$(git log --format=%s)" = $'Serve pie\nAdd menu\nAdd intro' ] && [ "$(git status -s)" = 'A  staged' ]
  - ask:
      - squash the last 2 commits into one called "Menu"
      - combine my latest 2 commits with message "Menu"
    also: ["fold the top 2 commits together as \"Menu\"", "please turn the 6 newest commits into a single commit \"import\"", "I made three wip commits, meld them into one named \"cache\"", "history is noisy, fold the previous 4 commits together as \"ui\"", "can you merge my last two commits into one with the message \"fix\"?", "collapse the top 3 commits to a single \"refactor\"", "the 2 latest commits should be a single one, \"Menu\"", "HEAD~4 into one: \"search\"", "combine my five latest commits as \"add export\"", "squash last 3, \"login form\"", "fold my last 2 commits together as \"Menu\""]
    run: git reset --soft HEAD~2 && git commit -m 'Menu'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git log --format=%s)" = $'Menu\nAdd intro' ]
  - ask:
      - squash all commits of this branch since main into one called "Lunch"
      - make my branch a single commit "Lunch" on top of main
    also: ["can you squash whatever I committed since leaving master as \"fix\"?", "please condense this topic branch, based on trunk, to the commit \"docs\"", "reviewers want one commit ahead of develop, name it \"api\"", "my branch has lots of wip commits over master, make them one, \"cache\"", "flatten my feature branch's commits beyond trunk as \"new ui\"", "collapse everything after main into one commit \"Lunch\"", "meld all the work since branching off master into \"export\"", "squash branch vs master, \"search\"", "one commit since develop: \"pay\""]
    run: git reset --soft "$(git merge-base main HEAD)" && git commit -m 'Lunch'
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; git checkout lunch; commit pie.md pie "Add pie"
    check: |-
      [ "$(git log --format=%s main..)" = Lunch ]
  - ask:
      - restore menu.md to how it was 1 commit ago
      - roll back the file menu.md by 1 commit
    also: ["restore menu.md to its version before the last change to it", "previous revision of app.py", "please check out the older db.sql from two commits back", "return run.sh to its prior committed contents", "data.csv got emptied a few commits ago, restore the earlier content", "can you return notes.txt to what it was before the latest commit?", "some commit overwrote notes.txt, I want the version before that", "put style.css back to the previous commit's state", "the last commit ruined run.sh, get the version before it", "app.py as of HEAD~2", "conf.yml, one version older", "api.go worked 4 commits ago, restore that copy"]
    run: git checkout HEAD~1 -- menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - restore menu.md from the commit "Add menu"
      - get menu.md as it was in the commit "Add menu"
    also: ["restore menu.md from the tag v0.1", "put menu.md back to its state at \"Add menu\"", "check out the v0.1 version of menu.md", "can you reset only api.ts to the commit named \"v1 api\"?", "please bring the beta tag's Makefile into my working tree", "limits.ini has been wrong since the rc1 tag, take it from there", "main.c worked in v3.1, restore that one file", "replace db.go with its copy in the tag stable", "can you reset api.ts to how it was tagged in v5?", "I prefer style.css as it stood at \"first design\", restore it", "conf.yml back to release-3", "roll only run.sh back to v1.4"]
    run: git checkout "$(git log -1 --format=%H --grep='Add menu')" -- menu.md
    setup: repo; commit menu.md pie Bad
    check: grep soup menu.md
  - ask:
      - recover menu.md, which was deleted in an earlier commit
      - bring back the removed file menu.md from git history
    also: ["dig helper.sh out of the git history and restore it", "someone removed menu.md a few commits ago, bring it back", "seed.sql used to be in the repo and is gone now, restore its last version", "someone deleted config.xml a while back and committed that, I need it again", "undelete menu.md using git", "can you get back logo.svg, removed in an old commit?", "is it possible to retrieve the long deleted notes.org from past commits?", "resurrect docs/faq.txt", "bring back util.c that got removed some commits ago", "dig the lost menu.md out of the history", "undelete lib/old.py from history"]
    run: git checkout "$(git rev-list -1 HEAD -- menu.md)^" -- menu.md
    setup: repo; git rm -q menu.md; git commit -qm "Drop menu"
    check: |-
      [ "$(cat menu.md)" = soup ]
  - ask:
      - add wine.md to the last commit
      - amend the previous commit to include wine.md
    also: ["amend the last commit with all my changes", "I made a few more tweaks that belong in the commit before, amend it", "fold tests/a.js into HEAD", "add everything to the latest commit without changing its message", "can you amend the commit so it has README.txt too?", "I don't want another commit for these fixes, put them in the latest one", "please include the forgotten lock.json in the commit I just made", "I forgot wine.md in my last commit, keep the message", "tack my fix to main.c onto the latest commit, same message", "amend all, no edit", "squeeze what I just changed into the last commit", "slip logo.png into the previous commit"]
    run: git add wine.md && git commit --amend --no-edit
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(git rev-list --count HEAD)" = 2 ] && git cat-file -e HEAD:wine.md
  - ask:
      - take menu.md out of the last commit but keep the file
      - I committed menu.md by accident, amend it out
    also: ["remove menu.md from my latest commit only", "can you uncommit just keys.pem?", "the newest commit shouldn't include notes.txt, fix the commit", "pull big.bin back out of the previous commit, leave it on disk", "secrets.yml slipped into my last commit, get it out but keep the rest", "please redo the latest commit minus local.cfg", "exclude debug.log from the commit I just made", "amend without dump.sql", ".env out of HEAD commit"]
    run: git reset HEAD~1 -- menu.md && git commit --amend --no-edit
    setup: repo; echo pie > menu.md; commit tea.md tea "Add tea"
    check: |-
      [ "$(git show --name-only --format=)" = tea.md ] && grep pie menu.md
  - ask:
      - purge keys.env from the whole git history
      - remove keys.env from every commit
    also: ["please filter token.txt out of all revisions", "rewrite history so that keys.env was never committed", "erase every trace of id_rsa from past commits", "big.iso bloats the repo, strip it out of each commit", "can you make creds.json disappear from the entire log?", "I committed passwords in secrets.yml long ago, wipe it from all of history", "history without dump.sql", "scrub .env from all commits", "expunge video.mp4 from the repo's history"]
    run: |-
      FILTER_BRANCH_SQUELCH_WARNING=1 git filter-branch -f --index-filter 'git rm -r --cached --ignore-unmatch keys.env' -- --all
      git for-each-ref --format='delete %(refname)' refs/original | git update-ref --stdin
    setup: repo; commit keys.env k "Add keys"; commit tea.md tea "Add tea"
    check: |-
      [ -z "$(git log --all -- keys.env)" ] && [ -e tea.md ]
  - ask:
      - drop the commit "Add menu" from the history
      - remove the older commit "Add menu" and keep the later ones
    also: ["there's a junk commit \"oops\" a few back, take it out of history", "please rewrite the branch without the \"add logs\" commit", "erase the earlier commit titled \"temp hack\" entirely", "can you remove just the commit named \"experiment\" from this branch?", "the commit \"test data\" should never have existed, delete it without a revert", "cut the commit about tracing from the middle of the branch", "rebase the commit \"Add menu\" away", "\"wip\" commit out of the log", "drop commit \"debug prints\""]
    run: sha=$(git log -1 --format=%H --grep='Add menu') && git rebase --onto "$sha^" "$sha"
    setup: repo; commit tea.md tea "Add tea"
    check: |-
      [ ! -e menu.md ] && [ -e tea.md ]
  - ask:
      - change the author of the last commit to Ada Park, ada@example.org
      - amend the latest commit so it is by Ada Park <ada@example.org>
    also: ["I committed under the wrong name, it should be Ivan, i@example.com", "put Tom <t@example.org> as author on the previous commit", "please correct who wrote the latest commit: Priya <p@example.org>", "the last commit has my old email, fix it to Sofia <s@example.net>", "can you make Kofi, k@example.com, the author of that commit?", "HEAD author = Omar <o@example.com>", "reattribute the newest commit to Maya, m@example.com", "amend --author Chen, c@example.net", "credit the last commit to Ada Park (ada@example.org)"]
    run: git commit --amend --no-edit --author='Ada Park <ada@example.org>'
    setup: repo
    check: |-
      [ "$(git log -1 --format=%an)" = "Ada Park" ]
  - ask:
      - reset the branch to the commit "Add intro"
      - go back to the commit "Add intro" and drop everything after it
    also: ["reset the branch to the tag v0.1", "can you make the branch point at v1.0 again?", "please drop all commits newer than \"release prep\"", "things were fine at \"tune cache\", rewind to there", "roll the repo back to the commit about the schema, discarding later ones", "everything since v3.2 is broken, go back to that tag for good", "hard reset v2.0", "we're abandoning the work after the beta tag, rewind", "please reset to the commit a1b2c3d", "move master back to the release tag 1.4", "make the commit titled \"works\" the tip again", "discard all commits after the tag rc1"]
    run: git reset --keep "$(git log -1 --format=%H --grep='Add intro')"
    setup: repo
    check: |-
      [ "$(git rev-list --count HEAD)" = 1 ]
  - ask:
      - undo the git reset --hard I just did
      - I reset too far and lost commits, get them back
    also: ["is it possible to take back a hard reset?", "reverse my accidental reset", "put the branch back where it was before the reset", "can you rescue the commits I dropped by resetting?", "my latest commits disappeared after a bad reset, I want them again", "restore the commits that a reset wiped out", "I ran reset --hard HEAD~3 and my work vanished, recover it", "reflog: back to before the reset", "undo hard reset"]
    run: git reset --keep 'HEAD@{1}'
    setup: repo; git reset --hard HEAD~
    check: |-
      [ -e menu.md ]
  - ask:
      - recover the lost commit "Add menu"
      - the commit "Add menu" is gone from the log, bring it back
    also: ["where did my commit \"icons\" go, could you restore it?", "dig up the vanished commit about caching and put it on this branch", "reflog rescue \"new parser\"", "after some resets the \"login form\" commit went missing, reapply it", "can you get back the commit called \"draft two\" that I lost?", "retrieve the orphaned commit titled \"add export\"", "find \"Add menu\" in the reflog and apply it again", "my commit \"tax rules\" is on no branch any more, I need it back", "lost commit \"fix leak\", restore"]
    run: git cherry-pick "$(git log -g -1 --format=%H --grep='Add menu')"
    setup: repo; git reset --hard HEAD~; commit tea.md tea "Add tea"
    check: |-
      [ -e menu.md ] && [ -e tea.md ]
  - ask:
      - recover the deleted branch lunch
      - I deleted the branch lunch by mistake, bring it back
    also: ["my branch search is gone and I need it again", "reflog: resurrect topic", "recreate the removed branch spike with its commits", "is there a way to undo deleting the branch api?", "I ran branch -D on fix/nav and it had unmerged work, rescue it", "get back the branch wip that was force deleted", "can you revive the erased branch exp?", "restore the lost branch lunch from the reflog", "undelete branch feature/x"]
    run: git branch lunch "$(git reflog --format='%H %gs' | grep -m1 -A1 'moving from lunch to' | tail -1 | cut -d' ' -f1)"
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; git branch -D lunch
    check: git show lunch:tea.md
  - ask:
      - move my last commit to a new branch dinner and off this one
      - I committed here by mistake, the last commit belongs on a new branch dinner
    also: ["shift the newest three commits onto a fresh branch spike and rewind master", "carve my latest commit out into its own branch wip", "those two commits shouldn't be on trunk, move them to a new branch exp", "please take the top commit off develop and keep it on a new branch later", "can you relocate my recent commit to a new branch api and reset main?", "last 2 commits -> new branch topic", "wrong branch, commit to new fix/nav", "split the latest commit off into a new branch dinner", "I accidentally committed to master, it should be on a new branch feature/x"]
    run: git branch dinner && git reset --keep HEAD~1
    setup: repo
    check: |-
      [ ! -e menu.md ] && git show dinner:menu.md
  - ask:
      - move the last commit from main to the existing branch lunch
      - I committed on main but it belongs on lunch, move it over
    also: ["please get my last commit onto qa and out of trunk", "can you transfer the latest commit from master to the existing wip?", "shift my newest commit from trunk over to the branch ui that already exists", "the commit landed on develop instead of api, move it there", "I was on master when I committed, it was meant for my branch fix/nav", "top commit: master -> existing dev", "wrong branch, transfer commit to topic", "carry the last commit to release and remove it from master", "take the latest commit off main and put it on lunch"]
    run: git checkout lunch && git cherry-pick main && git branch -f main main~1
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; commit pie.md pie "Add pie"
    check: git show lunch:pie.md && ! git show main:pie.md
  - ask:
      - undo the merge I just made
      - take back the last merge, it is not pushed
    also: ["can you put master back to how it was before merging?", "drop the merge commit at the top", "could you erase my local merge of topic?", "the merge went through but was premature, rewind it", "I merged the wrong branch, undo that", "reset to pre-merge state", "remove the merge commit and go back to before it", "roll back the completed merge", "unmerge"]
    run: git reset --keep ORIG_HEAD
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; commit pie.md pie "Add pie"; git merge --no-edit lunch
    check: |-
      [ ! -e tea.md ] && [ -e pie.md ]
  - ask:
      - recover the stash I dropped
      - I cleared my stash by accident, get it back
    also: ["can you retrieve a stash that was removed?", "the stash list is empty after my drop, I want those edits back", "I ran git stash clear and needed that work, find it", "dig up the deleted stash entry", "apply the lost stash again", "resurrect the changes from a cleared stash", "is my discarded stash recoverable? please restore it", "undo stash drop", "dropped stash, rescue"]
    run: git stash apply "$(git fsck --no-reflogs | awk '/dangling commit/ {print $3}' | xargs -r git log --no-walk --merges -1 --format=%H)"
    setup: repo; echo pie > menu.md; git stash; git stash drop
    check: grep pie menu.md
