version: 1
recipes:
  - ask:
      - which branch am I on?
      - name of the current git branch
    also: ["write the current branch name to where.txt", "what branch is checked out", "could you name the branch that's currently in use?", "before I commit I need to know the branch HEAD points at", "I lost track, say what branch this is", "the deploy script reads the branch from ref.txt, write it there", "tell me the active branch", "I need a note of which branch I'm on, saved to out.txt", "please record the present branch in head.log", "can you save what branch this is to info.txt?", "what's checked out right now", "where.txt should hold the checked out branch"]
    run: git branch --show-current
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$OUT" = main ]
  - ask:
      - list the branches
      - which git branches exist?
    also: ["how many branches are there?", "branch count of /srv/web", "what branches have I got", "number of branches in the repo", "show all local branches", "too many topics going on, give me the branch list", "I need the total of branches for a report", "can I see which branches this repo has?", "I forgot what I called that branch, list them all", "the repo feels cluttered, count its branches", "print the branch names", "what branches exist here?"]
    run: git branch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [[ $OUT == *lunch* ]]
  - ask:
      - create a branch brunch and switch to it
      - check out a new branch called brunch
    also: ["I am on a detached HEAD, keep my commits on a branch rescue", "create a branch spare without switching to it", "please add the branch v2 pointing at the current commit", "can you make a branch next while remaining on this one?", "I don't want to work on main, put me on a new branch wip", "make a git branch spare but stay where I am", "branch off as brunch", "turn this headless state into a branch named saved", "checkout -b fix/login", "we'll need a qa branch later, just create it", "start a feature branch search and hop on it", "new branch spike, go there"]
    run: git checkout -b brunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(git branch --show-current)" = brunch ]
  - ask:
      - switch to the branch lunch
      - check out lunch
    also: ["I'm on the wrong branch, get me onto release", "done here, go back to trunk", "hop over to the existing branch fix/nav", "please put the repo on its qa branch", "checkout develop", "to master in /srv/shop", "change branch to staging", "can you check out feature/pay?", "go to the existing lunch branch", "go over to lunch", "get me onto the lunch branch"]
    run: git checkout lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ -e tea.md ]
  - ask:
      - rename the branch lunch to noon
      - change the name of git branch lunch to noon
    also: ["I misspelled the branch featrue, it should be feature", "could you rename branch old-ui as legacy?", "the branch name test1 says nothing, make it login-form", "call the dev branch develop instead", "branch -m wip search", "can the branch bug be renamed to bug-17?", "master -> main branch rename", "branch lunch should be called noon", "give branch lunch the name noon", "change the name of branch tmp to fix/cache", "the lunch branch should be called noon"]
    run: git branch -m lunch noon
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: git rev-parse noon
  - ask:
      - delete the branch stale
      - remove the merged git branch stale
    also: ["force delete the unmerged branch lunch", "drop branch lunch even though it is not merged", "the experiment on proto failed, throw that branch away with its commits", "get rid of the finished topic branch search", "can you delete my branch named wip?", "please delete branch draft, I don't care that it was never merged", "branch -D spike", "I no longer need the docs2 branch, remove it", "please clean up the merged branch bug-9", "drop branch old-ui", "kill unmerged branch exp", "remove the local branch tmp"]
    run: git branch -d stale
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(git branch --list stale)" = '' ]
  - ask:
      - delete all branches already merged into main
      - clean up git branches merged to main
    also: ["clean up every local branch that has landed in develop", "sweep away the finished branches, keep unmerged ones", "please drop all branches whose work master already contains", "old merged branches are piling up, remove them", "the branch list is cluttered with stuff already in trunk, tidy it", "can you delete whichever branches are fully merged?", "prune merged branches", "get rid of finished, merged branches, keep main", "merged into master: delete those branches", "prune local branches that main contains", "clean up the branches that are already in main"]
    run: git branch --merged main | grep -vE '^\*|^ *main$' | xargs -r git branch -d
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(git branch)" = $'  lunch\n* main' ]
  - ask:
      - which branches are not merged into main?
      - list unmerged branches relative to main
    also: ["list branches with work that hasn't landed in develop", "show the branches still waiting for a merge", "I fear some work never got merged, name those branches", "no-merged vs master", "before the release I need the branches trunk doesn't contain", "which branch still has unmerged commits?", "what branches have work that main lacks", "are there branches not yet in master?", "unmerged branches"]
    run: git branch --no-merged main
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [[ $OUT == *lunch* ]]
  - ask:
      - merge the branch lunch into main
      - bring the work from lunch into main
    also: ["merge side into the current branch", "my branch is missing what's on develop, merge it here", "can you fold the branch ui into trunk?", "merge dev -> release in /srv/shop", "topic is finished, integrate it into master", "please combine the branch ui with the one I'm on", "main should get everything on lunch", "staging lacks the commits from hotfix, merge them in", "I need the work from api where I am, merge that branch", "could you merge bug-17 back into develop?", "land the search branch on trunk", "integrate lunch with main by merging"]
    run: git checkout main && git merge --no-edit lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: git merge-base --is-ancestor lunch main
  - ask:
      - merge side into main and delete the branch
      - fold side into main, then get rid of side
    also: ["search is done, merge it to master and get rid of it", "can you merge ui into trunk and then remove ui?", "I'm through with bug-7, so fold it into develop and delete it", "please close out the branch api by merging it into master and deleting it", "finish feature/x: merge to trunk, clean up the branch", "merge topic -> master, then drop topic", "land + delete fix/nav", "integrate wip into develop and remove the branch afterwards", "finish the branch side: merge to main and remove it"]
    run: git checkout main && git merge --no-edit side && git branch -d side
    setup: repo; git checkout -qb side; echo lemon > cake.md; git add .; git commit -qm 'Add cake' --author 'Noor <n@example.org>'; git checkout -q main
    check: |-
      [ -e cake.md ] && [ "$(git branch)" = '* main' ]
  - ask:
      - squash merge lunch into main as "Lunch"
      - merge lunch to main as a single commit "Lunch"
    also: ["I want only one commit on develop for all of bug-3, message \"Fix 3\"", "bring ui into trunk squashed, call it \"New UI\"", "can you squash the branch docs2 into master with \"Docs\"?", "spike has messy commits, merge it to master as one, \"Cache\"", "merge --squash topic, msg \"Add pay\"", "land branch lunch on main in one commit, message \"Lunch\"", "please merge api into trunk, collapsing it to one commit \"API\"", "squash merge wip -> master, \"Search\"", "land feature/x on develop as a single commit \"Feature X\""]
    run: git checkout main && git merge --squash lunch && git commit -m 'Lunch'
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ -e tea.md ] && [ "$(git rev-list --count HEAD)" = 4 ]
  - ask:
      - merge lunch with a merge commit "Lunch"
      - merge lunch without fast-forward, message "Lunch"
    also: ["I want the branch visible in history, so merge wip no-ff as \"WIP\"", "please avoid fast-forwarding when merging exp, title \"Exp\"", "integrate ui with an explicit merge commit saying \"New UI\"", "merge api and record it as \"Merge API\", no fast forward", "can you merge release with the message \"Release 2\"?", "do a no-ff merge of lunch called \"Lunch\"", "policy demands merge commits, merge fix/nav with \"Fix nav\"", "merge --no-ff topic, \"Add search\"", "dev in, forced merge commit \"sync\""]
    run: git merge --no-ff lunch -m 'Lunch'
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main
    check: git rev-parse HEAD^2
  - ask:
      - rebase lunch onto main
      - replay the lunch branch on top of main
    also: ["can you update spike from master by rebasing?", "I want linear history, so put search on top of master without a merge commit", "fix/nav is behind develop, rebase it", "could you rebase my branch api against trunk?", "move the base of ui up to the latest master", "feature/x atop develop", "replay the commits of wip on top of trunk", "rebase topic on master", "update branch lunch with main by rebasing"]
    run: git rebase main lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: git merge-base --is-ancestor main lunch
  - ask:
      - cherry-pick the commit "Add tea" from lunch
      - copy just the "Add tea" commit of branch lunch to this branch
    also: ["apply only \"Add tea\" from lunch here", "can you bring over the one commit named \"add retry\" from spike?", "release lacks the commit \"round totals\" made on master, backport it", "I need only the security fix commit from develop, not the rest", "please apply the single commit mentioning cache from feature/x onto this branch", "pluck the \"null check\" commit out of topic", "cherry-pick \"fix leak\" off dev", "copy the commit about the timeout from branch exp to here", "just the \"typo\" commit from wip", "I want only the \"Add tea\" commit from lunch here", "bring over just \"Add tea\" from lunch"]
    run: git cherry-pick "$(git log -1 --format=%H --grep='Add tea' lunch)"
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ -e tea.md ]
  - ask:
      - get tea.md from the branch lunch
      - copy the file tea.md from lunch into this branch
    also: ["bring over lunch's version of tea.md", "I need only schema.sql from develop, no merge", "grab just logo.svg out of branch design", "my setup.sh is broken, take the version on trunk", "checkout master's Makefile", "please fetch one file, lib/x.js, from the branch spike", "can you bring the file api.md from wip into this branch?", "app.cfg from branch dev", "copy src/util.py over from the topic branch", "check out only tea.md of branch lunch", "grab only tea.md from lunch"]
    run: git checkout lunch -- tea.md
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(cat tea.md)" = green ]
  - ask:
      - which commits are on lunch but not on main?
      - what does branch lunch add over main
    also: ["how many commits is lunch ahead of main?", "before merging api into master I want the number of commits", "list what dev has that trunk lacks", "release seems behind develop, show which commits it doesn't have", "I'm about to merge ui, list its commits missing from master", "count what wip adds over master", "can you show the commits in fix/nav that aren't in develop?", "what commits would merging spike into master add?", "tally the unmerged commits on feature/x against develop", "I wonder how big the ui branch got, count its commits beyond trunk", "log master..topic", "dev vs trunk, number of extra commits"]
    run: git log --oneline main..lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [[ $OUT == *'Add tea'* ]]
  - ask:
      - which files did the branch lunch change compared to main?
      - list files that differ on lunch since it left main
    also: ["how does yak.md differ between the branches main and tundra?", "could you compare branch fix to develop by file name?", "conf.yml, master vs release", "diff lunch against main, names only", "show what the branch fix changed in db.py relative to main", "before merging I want to see how setup.py differs on staging from main", "can you compare README.md on dev with the one on master?", "I have to review spike, give me the files it changed from master", "compare Makefile across the branches a and b", "list files that wip modifies against trunk", "what is different in index.html between the two branches?", "files differing, master vs topic"]
    run: git diff --name-only main...lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$OUT" = tea.md ]
  - ask:
      - abort the merge
      - cancel the conflicted git merge
    also: ["abort the rebase", "abort the cherry-pick", "get me out of this half-done merge", "stop merging, I don't want to resolve the conflicts", "give up on the conflicted merge and go back", "cancel the merge that is in progress", "cancel the stuck rebase", "back out of the unfinished merge"]
    run: git merge --abort
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$(cat menu.md)" = rice ]
  - ask:
      - which files have merge conflicts?
      - list the conflicted files
    also: ["which files still contain conflict markers?", "unmerged paths in /srv/api", "someone committed a half resolved merge, show where the markers are", "could you check the code for forgotten conflict markers?", "the build fails on a stray conflict marker, find the file", "name what still needs resolving", "git complains about unmerged files, list them", "hunt down committed conflict junk", "are there any merge markers left?", "leftover conflict markers", "list the files that clash in this merge", "the merge failed, tell me where the conflicts are"]
    run: git diff --name-only --diff-filter=U
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$OUT" = menu.md ]
  - ask:
      - resolve the conflict in menu.md with their version and finish the merge
      - take the incoming side for menu.md and commit the merge
    also: ["resolve all conflicts with their version and commit", "settle lock.json using the other branch's copy", "accept theirs in conflicted menu.md", "can you fix the conflict in README.txt in favour of the merged branch?", "the merge stopped on main.c and their change is the right one", "I don't know which files conflict, just prefer the merged branch and finish", "please end this merge by accepting all incoming changes", "complete the stuck merge using their side throughout", "finish the merge, theirs wins everywhere", "settle each clashing file with the other branch's copy", "please use the incoming version of db.sql and wrap up the merge", "can you resolve whatever conflicts there are in their favour?"]
    run: git checkout --theirs menu.md && git add menu.md && git commit --no-edit
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$(cat menu.md)" = fish ] && git rev-parse HEAD^2
  - ask:
      - resolve the conflict in menu.md by keeping our version
      - keep my side of menu.md and complete the merge
    also: ["resolve all conflicts with our version and commit", "settle pom.xml using the current branch's copy", "finish the merge, ours wins everywhere", "the merge stopped on util.c and my change is the right one", "please end this merge by retaining all local versions", "can you resolve whatever conflicts there are in our favour?", "accept current for everything", "I don't know which files conflict, just keep mine and finish", "keep my side in every conflicted file", "their edit to nav.js is wrong, keep ours and complete the merge", "please retain the local version of seed.sql and wrap up the merge", "complete the stuck merge using my side throughout"]
    run: git checkout --ours menu.md && git add menu.md && git commit --no-edit
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$(cat menu.md)" = rice ] && git rev-parse HEAD^2
  - ask:
      - resolve the conflict in menu.md keeping both sides
      - fix the merge conflict in menu.md so both changes stay, and commit
    also: ["both branches added lines to hosts.cfg and I want all of them", "remove the conflict markers from menu.md and complete the merge", "the merge clashed on deps.txt, neither change may be lost", "settle names.csv with their lines and mine", "can you fix the conflict in NEWS so both edits survive?", "strip the conflict markers from todo.txt, retaining both versions, and commit", "union resolve CHANGES.rst", "please accept both changes in faq.txt and complete the merge", "conflict in list.txt: keep both"]
    run: |-
      sed -i -E '/^(<{7}|={7}|>{7})(\s|$)/d' menu.md
      git add menu.md && git commit --no-edit
    setup: repo; git checkout -qb side; echo pie > menu.md; git commit -qam P; git checkout -q main; echo tart > menu.md; git commit -qam T; git merge side || true
    check: |-
      [ "$(git show HEAD:menu.md)" = $'tart\npie' ]
  - ask:
      - finish the merge
      - I fixed the conflicts, complete the merge
    also: ["can you mark everything resolved and make the merge commit?", "git says I'm still merging although all is resolved, finish up", "conclude the half-done merge with a commit", "I've sorted out the conflicts by hand, complete it", "please carry on with the pending merge", "wrap up the merge, conflicts are fixed", "merge --continue", "conclude merge in /srv/shop", "commit the resolved merge"]
    run: git add -A && git commit --no-edit
    setup: |-
      repo; git checkout -qb side; echo pie > menu.md; git commit -qam P; git checkout -q main; echo tart > menu.md; git commit -qam T; git merge side || true
      echo both > menu.md
    check: git rev-parse HEAD^2
  - ask:
      - continue the rebase
      - I fixed the conflicts, finish the rebase
    also: ["mark the files resolved and go on with the rebase", "the conflict is sorted out but git still says rebase in progress, wrap it up", "please let the rebase run to its end", "can you conclude the interrupted rebase?", "carry on rebasing", "I've edited the clashing files and want the rebase to proceed", "complete the paused rebase", "resume rebase in /srv/shop", "rebase --continue"]
    run: git add -u && GIT_EDITOR=true git rebase --continue
    setup: repo; git checkout -qb lunch; commit menu.md tea Tea; git checkout -q main; commit menu.md pie Pie; ! git rebase main lunch; echo both > menu.md
    check: |-
      [ "$(git show lunch:menu.md)" = both ]
  - ask:
      - merge lunch, preferring its version on conflicts
      - merge the branch lunch and let it win any conflict
    also: ["merge lunch, keeping our version on conflicts", "I need old-fix merged, but where both changed a line keep ours", "integrate feature/x and favour my changes if they collide", "bring in lunch, taking their side where we clash", "merging ui will conflict, and ui has the right values", "can you merge release without overriding our edits?", "please merge wip, and if there's a conflict go with wip", "merge -X theirs topic", "merge dev, incoming wins", "merge api and auto-resolve in its favour", "please merge wip, and if there's a conflict stay with what we have", "can you merge release so that its edits override ours?"]
    run: git merge --no-edit -X theirs lunch
    setup: repo; git checkout -qb lunch; commit menu.md tea Tea; git checkout -q main; commit menu.md pie Pie
    check: grep tea menu.md
  - ask:
      - commit my changes on a new branch dinner with the message "Try stew"
      - create branch dinner and commit everything there as "Try stew"
    also: ["move my uncommitted stuff to a new branch wip and check it in, \"draft\"", "edits onto fresh branch spike, msg \"try\"", "these changes shouldn't land on master, put them in a new branch exp with message \"test\"", "I started editing on main by mistake, commit it on a new branch topic as \"start\"", "please open a branch bug-41 and commit the current changes, \"guard null\"", "branch off as feature/pay and commit my work there as \"add pay\"", "can you create the branch docs2 and commit everything to it as \"guide\"?", "new branch fix/nav, commit \"fix nav\"", "move my uncommitted work to a new branch dinner, commit \"Try stew\""]
    run: git checkout -b dinner && git add -A && git commit -m 'Try stew'
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(git log --format=%s main..dinner)" = 'Try stew' ]
  - ask:
      - create a branch hotfix from the tag v0.1 and switch to it
      - start branch hotfix at v0.1
    also: ["create a branch tundra at the commit \"Shear yak\"", "can you branch from v5 as support and check it out?", "please make the branch old based on the tag beta", "fork a new branch lts at v4.1 and go there", "a customer on v1.8 has a bug, open branch fix18 from that tag", "branch off from the commit with the message \"Shear yak\" as tundra", "things worked at the commit \"Tune cache\", give me a branch good there", "I need to work from the rc1 tag, on a new branch rc-fixes", "make a branch stable pointing at the commit titled \"Add api\"", "find the commit \"Drop v1\" and put a branch legacy on it", "can you create the branch pre at the commit about logging?", "checkout -b maint at tag v3"]
    run: git checkout -b hotfix v0.1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ] && [ "$(git branch --show-current)" = hotfix ]
  - ask:
      - which branch has the file cake.md?
      - find the branch where cake.md exists
    also: ["I wrote migrate.sql on some branch and forgot which", "can you tell me what branch includes demo.sh?", "locate the branch that added report.tex", "api.md isn't on main, find the branch that has it", "cake.md is on some other branch, which one", "on which branch does the file lib/x.c exist?", "branch holding pay.py", "find the branch where search.js lives", "feature.txt: on what branch"]
    run: git branch --contains "$(git log --all -1 --format=%H -- cake.md)"
    setup: repo; git checkout -qb side; echo lemon > cake.md; git add .; git commit -qm 'Add cake' --author 'Noor <n@example.org>'; git checkout -q main
    check: |-
      [[ $OUT == *side* ]]
  - ask:
      - what does cake.md say on the branch side?
      - show cake.md from side without switching
    also: ["read the wip branch's copy of main.py", "I don't want to check out qa, just show its env.ini", "need to peek at todo.txt over on spike", "print notes.txt as it is on topic, without switching", "could you display README.rst from branch next?", "VERSION on branch release", "cat dev:app.cfg", "what's in config.yml on the develop branch?", "read the side branch's version of cake.md"]
    run: git show side:cake.md
    setup: repo; git checkout -qb side; echo lemon > cake.md; git add .; git commit -qm 'Add cake' --author 'Noor <n@example.org>'; git checkout -q main
    check: |-
      [ "$OUT" = lemon ]
  - ask:
      - tag the current commit v0.2
      - create a git tag v0.2
    also: ["mark HEAD as v0.2", "I want to find this state again, label it with the tag demo", "can you add a git tag beta here?", "slap the tag stable on the latest commit", "lightweight tag rc1 at HEAD", "we just shipped, tag it v2.3.1", "please tag HEAD as 0.9.0", "mark this version as v0.2", "mark this commit as release-4", "tag v1.0", "label the latest commit v0.2"]
    run: git tag v0.2
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git tag --points-at HEAD)" = v0.2 ]
  - ask:
      - create an annotated tag v0.3 with the message "Spring"
      - tag this release v0.3, annotation "Spring"
    also: ["please add a release tag v5 described as \"new api\"", "cut an annotated tag 2.0 saying \"big one\"", "a lightweight tag won't do, annotate v1.2 as \"stable\"", "can you make the tag beta with the annotation \"for testers\"?", "annotated rc2, msg \"candidate\"", "releases need a message, so tag v4 with \"autumn\"", "tag this release v3.1 with the note \"bug fixes\"", "tag -a v1.0 \"first release\"", "add tag v0.3 saying \"Spring\""]
    run: git tag -a v0.3 -m 'Spring'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git cat-file -t v0.3)" = tag ]
  - ask:
      - tag the commit "Add intro" as start
      - put a tag start on the older commit with message "Add intro"
    also: ["the release was the commit \"final fixes\", not HEAD, tag it v3", "I forgot to tag back then, v0.9 belongs on the commit \"beta ready\"", "can you tag the older commit that mentions launch as live?", "put the tag good on the earlier commit about caching", "please attach the tag base to the commit with message \"import\"", "label the commit titled \"bump to 2\" with the tag v2", "tag v1.0 at commit \"release prep\"", "rc1 on the \"freeze\" commit", "mark the \"Add intro\" commit with tag start"]
    run: git tag start "$(git log -1 --format=%H --grep='Add intro')"
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git log -1 --format=%s start)" = 'Add intro' ]
  - ask:
      - what is the latest tag?
      - most recent git tag
    also: ["list the tags", "I forgot which version we tagged last, tell me", "show all release tags", "print every tag name", "need to see all tagged releases", "newest tag in /srv/api", "which versions have been tagged?", "I'm about to release and need the previous tag", "what tags exist?", "name the nearest tag behind HEAD", "what version was tagged most recently?", "which tag is the current one?"]
    run: git describe --tags --abbrev=0
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = v0.1 ]
  - ask:
      - delete the tag v0.1
      - remove git tag v0.1
    also: ["get rid of the local tag test", "I tagged v3.1 by mistake, take it off", "the tag tmp is no longer needed, erase it", "drop the v0.1 label from git", "can you untag v1.0.1?", "please remove the wrong tag relase-2", "tag -d rc1", "remove the git tag beta", "drop tag v2.0", "get rid of the v0.1 tag", "get rid of the tag v0.1"]
    run: git tag -d v0.1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git tag)" = '' ]
  - ask:
      - clone the repo upstream into mine
      - git clone upstream as mine
    also: ["clone only the branch lunch of upstream into mine", "I need my own copy to hack on, clone /opt/lib into sandbox", "get me a checkout of the bare repo hub.git at dev", "the project lives in /git/app.git and I want it cloned under ~/app", "check out just topic from ../lib into lib2", "could you clone blog.git into a directory named site?", "pull down the repository /mnt/core.git into work/core", "please make a single branch clone of api.git, branch v1, in old", "can I have a clone of ../engine called engine-test?", "the default branch is no use, clone x.git on next into xn", "tag v2 of core.git cloned to rel", "clone the release branch of /srv/hub.git to stage"]
    run: git clone upstream mine
    setup: git init -q upstream; git -C upstream commit -q --allow-empty -m Start
    check: git -C mine log -1
  - ask:
      - push the current branch
      - publish my branch to the remote
    also: ["push main to origin", "send my local commits upstream", "please share the branch I'm on with origin", "git says the branch has no upstream, push it and set one", "can you push what I've committed?", "origin lacks my trunk commits, upload them", "get this branch onto the remote", "master -> remote backup", "the team can't see fix/nav, push that branch to origin", "send the branch release up to origin", "my commits exist only on this laptop, push them", "could you push the topic branch to the remote mirror?"]
    run: git push -u origin HEAD
    setup: repo; git clone -q --bare . .git/far; git remote add origin "$PWD/.git/far"; git checkout -qb side; echo pie > menu.md
    check: git -C .git/far rev-parse side
  - ask:
      - list the remotes
      - show the remotes with their addresses
    also: ["what is the URL of the remote origin?", "I forgot where I cloned this from, tell me", "name the places this repo can push to", "print all configured remotes", "not sure a remote is set up, show them", "pushes go somewhere odd, show origin's address", "which remotes does this repo have?", "what remotes are there?", "print where upstream points", "remote -v", "what path is the remote backup set to?", "I forgot what the second remote is called, list them"]
    run: git remote -v
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main
    check: grep -q origin <<< "$OUT"
  - ask:
      - change the URL of origin to /srv/git/moved.git
      - point the remote origin at /srv/git/moved.git
    also: ["origin moved to /srv/git/moved.git, update it", "origin has the wrong path, it should be /opt/git/site.git", "please switch the remote hub over to the location /git/z.git", "can you make origin point to /backup/x.git instead?", "the server repo moved to /srv/b.git, fix the remote", "update origin's address to ../hub.git", "upstream => /git/core.git", "set-url origin /mnt/new.git", "repoint the remote at /data/app.git"]
    run: git remote set-url origin /srv/git/moved.git
    setup: repo; git init -q --bare .git/hub; git remote add origin .git/hub
    check: |-
      [ "$(git remote get-url origin)" = /srv/git/moved.git ]
  - ask:
      - add a remote origin at /srv/git/cafe.git
      - connect the repo to /srv/git/cafe.git as origin
    also: ["I want to follow the original, so add it as upstream: /opt/lib.git", "can you connect a remote named nas at /nas/x.git?", "please link the repository to a second remote hub, /git/h.git", "register ../mirror.git as the remote mirror", "there's nowhere to push, add /data/app.git as origin", "new remote backup = /mnt/b.git", "hook this repo up to /srv/hub.git as origin", "remote add upstream /git/core.git", "register /srv/git/cafe.git as the remote named origin"]
    run: git remote add origin /srv/git/cafe.git
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git remote get-url origin)" = /srv/git/cafe.git ]
  - ask:
      - pull the latest changes
      - update my branch from the remote
    also: ["pull but keep my uncommitted changes", "pull with rebase", "can you fetch and merge what's new upstream?", "bring my copy up to date with origin", "I'm mid-edit and need the team's newest commits without committing mine", "git says my local changes would be overwritten by merge, pull and preserve them", "my clone is behind, catch it up", "rebase on upstream in /srv/api", "stash, pull and put my edits back", "a teammate pushed something and I want it locally", "can you pull without making me commit first?", "could you refresh this repo from its remote?"]
    run: git pull --no-rebase --no-edit
    setup: repo; git init -q --bare .git/hub; git remote add origin .git/hub; git push -qu origin main; git reset -q --hard HEAD~1
    check: |-
      [ -e menu.md ]
  - ask:
      - my push was rejected, pull first and then push
      - the remote has new commits, get them and push mine
    also: ["sync with origin without forcing", "git won't let me push because I'm behind, sort it out", "can you get my work pushed although someone else pushed before me?", "non-fast-forward, fix + push", "push fails with \"fetch first\", get my commit up without losing theirs", "merge in the remote's commits and send mine", "could you sync both ways with the remote, no force?", "reconcile my diverged branch with origin and push", "pull then push /srv/shop"]
    run: git pull --no-rebase --no-edit && git push
    setup: repo; git clone -q --bare . .git/far; git remote add origin "$PWD/.git/far"; echo f > far.md; git add .; git commit -qm Far; git push -qu origin main; git reset -q --hard HEAD~; echo n > near.md; git add .; git commit -qm Near
    check: git -C .git/far show main:near.md main:far.md
  - ask:
      - commit everything as "Ship it" and push
      - save my changes with the message "Ship it" and send them to the remote
    also: ["check it all in as \"new logo\" and send it upstream", "I'm leaving, get everything committed as \"eod\" and onto the remote", "please publish my uncommitted work, message \"final\"", "ship my edits to origin with the message \"tune cache\"", "can you commit with \"bump\" and then push?", "the team needs my changes, commit as \"api fix\" and push", "add, commit \"docs\", push", "commit and upload to origin, message \"Ship it\"", "commit + push \"hotfix\""]
    run: git add -A && git commit -m 'Ship it' && git push -u origin HEAD
    setup: repo; git clone -q --bare . .git/far; git remote add origin "$PWD/.git/far"; git checkout -qb side; echo pie > menu.md
    check: |-
      [ "$(git -C .git/far show side:menu.md)" = pie ]
  - ask:
      - reset my branch to match origin, dropping local commits
      - make the local branch identical to the remote
    also: ["please start over from what's on origin", "I don't care about anything here, mirror origin's state", "throw away my local work and take what origin has", "my local branch is a mess, make it exactly like upstream", "overwrite my checkout with the server's version", "force pull, discarding my commits", "can you wipe my unpushed commits and match the remote?", "reset --hard origin/master", "local = remote"]
    run: git fetch && git reset --hard '@{u}'
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; commit far.md f Far; git push -q; git reset -q --hard HEAD~; git update-ref refs/remotes/origin/main HEAD; commit near.md n Near
    check: |-
      [ -e far.md ] && [ ! -e near.md ]
  - ask:
      - which commits have I not pushed?
      - list the unpushed commits
    also: ["show what is ahead of the remote", "I'm about to push and want to see what goes out", "print the commits that exist only locally", "I can't recall if I pushed everything, show what's pending", "is there anything left to push?", "ahead of origin in /srv/shop", "what do I have that the remote doesn't?", "unpushed commits", "list outgoing commits"]
    run: git log --oneline HEAD --not --remotes
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; commit near.md n Near
    check: |-
      [ "${OUT#* }" = Near ]
  - ask:
      - check out the remote branch lunch
      - get the branch lunch from origin and switch to it
    also: ["please give me a local copy of origin's qa branch", "checkout says pathspec ui did not match, but it's on the server", "pull down a colleague's branch search and go there", "a teammate pushed the branch api and I don't have it, get me on it", "fetch + checkout fix/nav", "start working on the remote's release branch", "make a local branch tracking origin/lunch", "track origin/dev", "can you fetch feature/x from the remote and check it out?"]
    run: git fetch && git checkout lunch
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; git -C .git/far branch lunch
    check: |-
      [ "$(git branch --show-current)" = lunch ]
  - ask:
      - delete the branch lunch on origin
      - remove the remote branch lunch
    also: ["old-ui is gone locally but still on the remote, remove it there", "erase the branch wip from the server", "take the tag rc1 off the remote", "I pushed the branch junk by mistake, delete it on origin", "push --delete topic", "can you delete feature/x remotely?", "please unpublish the branch exp", "drop lunch from the remote repository", "origin/fix-1, remove"]
    run: git push origin --delete lunch
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; git push origin main:lunch
    check: |-
      [ -z "$(git -C .git/far branch --list lunch)" ]
  - ask:
      - tag v0.2 and push the tag
      - create the tag v0.2 and send it to origin
    also: ["push the tags to origin", "publish my tags on the remote", "mark HEAD as v3.1 and upload that tag", "can you get the tags onto origin?", "we're releasing, origin needs a new tag v1.5", "cut the tag 2.0 and share it upstream", "please add and push the tag stable", "release the current commit as v0.2 on the remote", "my push left the tags behind, send them too", "CI builds on tags, so tag v4 and push it", "the tag v2.0 isn't on the remote, push it", "rc1: tag, publish"]
    run: git tag v0.2 && git push origin v0.2
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main
    check: git -C .git/far rev-parse v0.2
