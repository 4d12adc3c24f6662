version: 1
recipes:
  - ask:
      - which branch am I on?
      - name of the current git branch
    also: ["write the current branch name to where.txt", "what branch is checked out", "could you name the branch that's currently in use?", "before I commit I need to know the branch HEAD points at", "I lost track, say what branch this is", "the deploy script reads the branch from ref.txt, write it there", "tell me the active branch", "I need a note of which branch I'm on, saved to out.txt", "please record the present branch in head.log", "can you save what branch this is to info.txt?", "what's checked out right now", "where.txt should hold the checked out branch", "which line of work is this folder showing at the moment?", "I'm not sure if this is main or my own branch", "where am I in git?", "my prompt doesn't say which branch is open, what is it?", "prints the name of the checked-out branch", "Determine the branch that the repository is currently on and output its name."]
    run: git branch --show-current
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$OUT" = main ]
  - ask:
      - list the branches
      - which git branches exist?
    also: ["how many branches are there?", "branch count of /srv/web", "what branches have I got", "number of branches in the repo", "show all local branches", "too many topics going on, give me the branch list", "I need the total of branches for a report", "can I see which branches this repo has?", "I forgot what I called that branch, list them all", "the repo feels cluttered, count its branches", "print the branch names", "what branches exist here?", "what parallel versions of this project are there?", "I know there's more than main here, show me the others", "which lines of work could I switch to?", "what else is there besides the branch I'm on?", "displays every local branch", "Output the names of all branches that exist in the repository."]
    run: git branch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [[ $OUT == *lunch* ]]
  - ask:
      - create a branch brunch and switch to it
      - check out a new branch called brunch
    also: ["I am on a detached HEAD, keep my commits on a branch rescue", "create a branch spare without switching to it", "please add the branch v2 pointing at the current commit", "can you make a branch next while remaining on this one?", "I don't want to work on main, put me on a new branch wip", "make a git branch spare but stay where I am", "branch off as brunch", "turn this headless state into a branch named saved", "checkout -b fix/login", "we'll need a qa branch later, just create it", "start a feature branch search and hop on it", "new branch spike, go there", "I want to try something without messing up main, give me a side copy called trial", "start a separate line of work named redesign and put me in it", "let me experiment safely on a new branch playground", "I was told to work on my own branch, set up anna-fix for me", "git says I'm not on any branch, make one here called keep", "Create a new branch named topic and make it the current branch."]
    run: git checkout -b brunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(git branch --show-current)" = brunch ]
  - ask:
      - switch to the branch lunch
      - check out lunch
    also: ["I'm on the wrong branch, get me onto release", "done here, go back to trunk", "hop over to the existing branch fix/nav", "please put the repo on its qa branch", "checkout develop", "to master in /srv/shop", "change branch to staging", "can you check out feature/pay?", "go to the existing lunch branch", "go over to lunch", "get me onto the lunch branch", "take me back to the main version of the project", "my files look different, I think I need to be on develop", "open the redesign line of work", "I'm finished experimenting, return me to master", "git says HEAD detached, put me on main again", "Make the existing branch stable the current branch."]
    run: git checkout lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ -e tea.md ]
  - ask:
      - rename the branch lunch to noon
      - change the name of git branch lunch to noon
    also: ["I misspelled the branch featrue, it should be feature", "could you rename branch old-ui as legacy?", "the branch name test1 says nothing, make it login-form", "call the dev branch develop instead", "branch -m wip search", "can the branch bug be renamed to bug-17?", "master -> main branch rename", "branch lunch should be called noon", "give branch lunch the name noon", "change the name of branch tmp to fix/cache", "the lunch branch should be called noon", "I gave my branch a silly name, call it billing", "the default line is master but everybody says main now, change it", "my branch has a typo in its title, it should read signup", "same branch, new name: checkout-v2", "relabel the branch temp as reports", "Rename the local branch alpha to beta without altering its commits."]
    run: git branch -m lunch noon
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: git rev-parse noon
  - ask:
      - delete the branch stale
      - remove the merged git branch stale
    also: ["force delete the unmerged branch lunch", "drop branch lunch even though it is not merged", "the experiment on proto failed, throw that branch away with its commits", "get rid of the finished topic branch search", "can you delete my branch named wip?", "please delete branch draft, I don't care that it was never merged", "branch -D spike", "I no longer need the docs2 branch, remove it", "please clean up the merged branch bug-9", "drop branch old-ui", "kill unmerged branch exp", "remove the local branch tmp", "I'm done with the side version trial, make it go away", "the branch notes is already in main, so I don't need it", "take the old branch demo off my list", "that finished line of work, login, can go", "deletes a single local branch", "Remove the branch cleanup, whose work has been merged."]
    run: git branch -d stale
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(git branch --list stale)" = '' ]
  - ask:
      - delete all branches already merged into main
      - clean up git branches merged to main
    also: ["clean up every local branch that has landed in develop", "sweep away the finished branches, keep unmerged ones", "please drop all branches whose work master already contains", "old merged branches are piling up, remove them", "the branch list is cluttered with stuff already in trunk, tidy it", "can you delete whichever branches are fully merged?", "prune merged branches", "get rid of finished, merged branches, keep main", "merged into master: delete those branches", "prune local branches that main contains", "clean up the branches that are already in main", "I have dozens of old side versions whose work is in main already, clear them", "throw out the branches that have nothing new in them", "keep only the branches that still hold unfinished work", "which of these are safe to remove? remove those branches", "deletes each branch that is fully contained in main", "Remove all local branches that have been merged into main, and keep main and the unmerged ones."]
    run: git branch --merged main | grep -vE '^\*|^ *main$' | xargs -r git branch -d
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(git branch)" = $'  lunch\n* main' ]
  - ask:
      - which branches are not merged into main?
      - list unmerged branches relative to main
    also: ["list branches with work that hasn't landed in develop", "show the branches still waiting for a merge", "I fear some work never got merged, name those branches", "no-merged vs master", "before the release I need the branches trunk doesn't contain", "which branch still has unmerged commits?", "what branches have work that main lacks", "are there branches not yet in master?", "unmerged branches", "is any side work still not part of main?", "which branches would I lose something by deleting?", "what have we started and never brought back into master?", "show the lines of work that are still outstanding", "lists branches whose tips main cannot reach", "Output the names of the branches that contain commits absent from main."]
    run: git branch --no-merged main
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [[ $OUT == *lunch* ]]
  - ask:
      - merge the branch lunch into main
      - bring the work from lunch into main
    also: ["merge side into the current branch", "my branch is missing what's on develop, merge it here", "can you fold the branch ui into trunk?", "merge dev -> release in /srv/shop", "topic is finished, integrate it into master", "please combine the branch ui with the one I'm on", "main should get everything on lunch", "staging lacks the commits from hotfix, merge them in", "I need the work from api where I am, merge that branch", "could you merge bug-17 back into develop?", "land the search branch on trunk", "integrate lunch with main by merging", "my experiment trial worked, make it part of the main version", "join what I did on redesign with master", "get the stuff from my side branch into the real project", "put the two lines of work together, login into main", "I can't see my feature on main, it's still only on the branch search", "Integrate the branch topic into main so that main contains all of its commits."]
    run: git checkout main && git merge --no-edit lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: git merge-base --is-ancestor lunch main
  - ask:
      - merge side into main and delete the branch
      - fold side into main, then get rid of side
    also: ["search is done, merge it to master and get rid of it", "can you merge ui into trunk and then remove ui?", "I'm through with bug-7, so fold it into develop and delete it", "please close out the branch api by merging it into master and deleting it", "finish feature/x: merge to trunk, clean up the branch", "merge topic -> master, then drop topic", "land + delete fix/nav", "integrate wip into develop and remove the branch afterwards", "finish the branch side: merge to main and remove it", "my side version trial is finished, add it to main and tidy it away", "make redesign official and then lose the branch", "put my work from login into master, I won't need the branch afterwards", "wrap up the branch faq: into main, then gone", "merges a branch and then deletes it", "Merge the branch topic into main. Afterwards the branch topic must no longer exist."]
    run: git checkout main && git merge --no-edit side && git branch -d side
    setup: repo; git checkout -qb side; echo lemon > cake.md; git add .; git commit -qm 'Add cake' --author 'Noor <n@example.org>'; git checkout -q main
    check: |-
      [ -e cake.md ] && [ "$(git branch)" = '* main' ]
  - ask:
      - squash merge lunch into main as "Lunch"
      - merge lunch to main as a single commit "Lunch"
    also: ["I want only one commit on develop for all of bug-3, message \"Fix 3\"", "bring ui into trunk squashed, call it \"New UI\"", "can you squash the branch docs2 into master with \"Docs\"?", "spike has messy commits, merge it to master as one, \"Cache\"", "merge --squash topic, msg \"Add pay\"", "land branch lunch on main in one commit, message \"Lunch\"", "please merge api into trunk, collapsing it to one commit \"API\"", "squash merge wip -> master, \"Search\"", "land feature/x on develop as a single commit \"Feature X\"", "add my work from trial to main as one tidy entry, \"New look\"", "nobody needs my twenty little saves on login, put them in master as one \"Login\"", "bring the branch faq over without its step-by-step history, message \"FAQ\"", "main should get the end result of redesign in a single step, \"Redesign\"", "combines a branch's changes into one commit on main", "Apply all changes of the branch topic to main as exactly one commit with the message \"Topic\"."]
    run: git checkout main && git merge --squash lunch && git commit -m 'Lunch'
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ -e tea.md ] && [ "$(git rev-list --count HEAD)" = 4 ]
  - ask:
      - merge lunch with a merge commit "Lunch"
      - merge lunch without fast-forward, message "Lunch"
    also: ["I want the branch visible in history, so merge wip no-ff as \"WIP\"", "please avoid fast-forwarding when merging exp, title \"Exp\"", "integrate ui with an explicit merge commit saying \"New UI\"", "merge api and record it as \"Merge API\", no fast forward", "can you merge release with the message \"Release 2\"?", "do a no-ff merge of lunch called \"Lunch\"", "policy demands merge commits, merge fix/nav with \"Fix nav\"", "merge --no-ff topic, \"Add search\"", "dev in, forced merge commit \"sync\"", "join trial in so the history shows it was separate work, \"Trial\"", "I want a visible join point when login comes in, titled \"Login\"", "don't just slide main forward, record the merge of faq as \"FAQ\"", "keep the bubble in the graph when merging redesign, \"Redesign\"", "creates a merge commit even when a fast-forward is possible", "Merge the branch topic so that a commit with two parents and the message \"Topic\" is created."]
    run: git merge --no-ff lunch -m 'Lunch'
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main
    check: git rev-parse HEAD^2
  - ask:
      - rebase lunch onto main
      - replay the lunch branch on top of main
    also: ["can you update spike from master by rebasing?", "I want linear history, so put search on top of master without a merge commit", "fix/nav is behind develop, rebase it", "could you rebase my branch api against trunk?", "move the base of ui up to the latest master", "feature/x atop develop", "replay the commits of wip on top of trunk", "rebase topic on master", "update branch lunch with main by rebasing", "make it look as if I had started trial from today's main", "main has moved on, put my work on login after its new stuff", "my branch is out of date and they want a straight history", "restart the branch faq from the newest master, keeping my commits", "reapplies a branch's commits on another base", "Rebase the branch topic onto main so that the history is linear."]
    run: git rebase main lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: git merge-base --is-ancestor main lunch
  - ask:
      - cherry-pick the commit "Add tea" from lunch
      - copy just the "Add tea" commit of branch lunch to this branch
    also: ["apply only \"Add tea\" from lunch here", "can you bring over the one commit named \"add retry\" from spike?", "release lacks the commit \"round totals\" made on master, backport it", "I need only the security fix commit from develop, not the rest", "please apply the single commit mentioning cache from feature/x onto this branch", "pluck the \"null check\" commit out of topic", "cherry-pick \"fix leak\" off dev", "copy the commit about the timeout from branch exp to here", "just the \"typo\" commit from wip", "I want only the \"Add tea\" commit from lunch here", "bring over just \"Add tea\" from lunch", "I only want one of the changes from trial, the one called \"fix date\"", "take that single fix \"null guard\" from the other branch and leave everything else there", "the saved change \"new icon\" on redesign is needed here too", "repeat the \"raise limit\" change from develop on this branch", "applies one commit of another branch, chosen by its message", "Find the commit titled \"Fix rounding\" on the branch topic and apply only that commit to the current branch."]
    run: git cherry-pick "$(git log -1 --format=%H --grep='Add tea' lunch)"
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ -e tea.md ]
  - ask:
      - get tea.md from the branch lunch
      - copy the file tea.md from lunch into this branch
    also: ["bring over lunch's version of tea.md", "I need only schema.sql from develop, no merge", "grab just logo.svg out of branch design", "my setup.sh is broken, take the version on trunk", "checkout master's Makefile", "please fetch one file, lib/x.js, from the branch spike", "can you bring the file api.md from wip into this branch?", "app.cfg from branch dev", "copy src/util.py over from the topic branch", "check out only tea.md of branch lunch", "grab only tea.md from lunch", "the good copy of logo.svg is in my other line of work, design, fetch it here", "I want that one file from trial and none of the other changes", "replace my notes.md with the one the branch draft has", "borrow config.yml from develop", "takes a single file from another branch", "Bring the file report.md from the branch topic into the working tree without merging."]
    run: git checkout lunch -- tea.md
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$(cat tea.md)" = green ]
  - ask:
      - which commits are on lunch but not on main?
      - what does branch lunch add over main
    also: ["list what dev has that trunk lacks", "release seems behind develop, show which commits it doesn't have", "I'm about to merge ui, list its commits missing from master", "can you show the commits in fix/nav that aren't in develop?", "what commits would merging spike into master add?", "log master..topic", "what work was done on trial that main hasn't got?", "what's new on the side branch login?", "what would I gain by bringing redesign into master?", "show the saved changes that exist only on faq", "lists the commits reachable from one branch and not from another", "Output the commits of the branch topic that are absent from main."]
    run: git log --oneline main..lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [[ $OUT == *'Add tea'* ]]
  - ask:
      - which files did the branch lunch change compared to main?
      - list files that differ on lunch since it left main
    also: ["how does yak.md differ between the branches main and tundra?", "could you compare branch fix to develop by file name?", "conf.yml, master vs release", "diff lunch against main, names only", "show what the branch fix changed in db.py relative to main", "before merging I want to see how setup.py differs on staging from main", "can you compare README.md on dev with the one on master?", "I have to review spike, give me the files it changed from master", "compare Makefile across the branches a and b", "list files that wip modifies against trunk", "what is different in index.html between the two branches?", "files differing, master vs topic", "what did I touch in my side version trial?", "which files will be affected if I bring login into main?", "name the files that aren't the same on redesign and master", "where do the two branches differ, file names only?", "lists the paths a branch has modified since it forked", "Output the names of the files changed on the branch topic relative to main."]
    run: git diff --name-only main...lunch
    setup: repo; git branch stale; git checkout -qb lunch; echo green > tea.md; git add .; git commit -qm "Add tea"; git checkout -q main; echo two > intro.md; git commit -qam "Edit intro"
    check: |-
      [ "$OUT" = tea.md ]
  - ask:
      - abort the merge
      - cancel the conflicted git merge
    also: ["abort the cherry-pick", "get me out of this half-done merge", "stop merging, I don't want to resolve the conflicts", "give up on the conflicted merge and go back", "cancel the merge that is in progress", "back out of the unfinished merge", "I tried to combine two branches and now everything is full of arrows, take me back", "the merge went wrong halfway, pretend I never started", "git says MERGING and I just want out", "too many clashes, forget this merge", "returns to the state before the unfinished merge", "A merge has stopped with conflicts. Abandon it and restore the previous state."]
    run: git merge --abort
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$(cat menu.md)" = rice ]
  - ask:
      - which files have merge conflicts?
      - list the conflicted files
    also: ["which files still contain conflict markers?", "unmerged paths in /srv/api", "someone committed a half resolved merge, show where the markers are", "could you check the code for forgotten conflict markers?", "the build fails on a stray conflict marker, find the file", "name what still needs resolving", "git complains about unmerged files, list them", "hunt down committed conflict junk", "are there any merge markers left?", "leftover conflict markers", "list the files that clash in this merge", "the merge failed, tell me where the conflicts are", "git said CONFLICT, in which files?", "where did our edits collide?", "which files do I have to fix before the merge can go on?", "what couldn't git combine by itself?", "lists the unmerged paths", "Output the names of the files that are in conflict in the current merge."]
    run: git diff --name-only --diff-filter=U
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$OUT" = menu.md ]
  - ask:
      - resolve the conflict in menu.md with their version and finish the merge
      - take the incoming side for menu.md and commit the merge
    also: ["resolve all conflicts with their version and commit", "settle lock.json using the other branch's copy", "accept theirs in conflicted menu.md", "can you fix the conflict in README.txt in favour of the merged branch?", "the merge stopped on main.c and their change is the right one", "I don't know which files conflict, just prefer the merged branch and finish", "please end this merge by accepting all incoming changes", "complete the stuck merge using their side throughout", "finish the merge, theirs wins everywhere", "settle each clashing file with the other branch's copy", "please use the incoming version of db.sql and wrap up the merge", "can you resolve whatever conflicts there are in their favour?", "we both edited plan.md and my colleague's version should win", "git can't combine about.html, just use the other person's", "forget my side of the clash in prices.txt and finish", "the file has those arrow lines, keep the bottom half that came in", "settles one conflicted file with the incoming version", "Resolve the conflict in app.cfg by taking the version of the branch being merged, and conclude the merge."]
    run: git checkout --theirs menu.md && git add menu.md && git commit --no-edit
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$(cat menu.md)" = fish ] && git rev-parse HEAD^2
  - ask:
      - resolve the conflict in menu.md by keeping our version
      - keep my side of menu.md and complete the merge
    also: ["resolve all conflicts with our version and commit", "settle pom.xml using the current branch's copy", "finish the merge, ours wins everywhere", "the merge stopped on util.c and my change is the right one", "please end this merge by retaining all local versions", "can you resolve whatever conflicts there are in our favour?", "accept current for everything", "I don't know which files conflict, just keep mine and finish", "keep my side in every conflicted file", "their edit to nav.js is wrong, keep ours and complete the merge", "please retain the local version of seed.sql and wrap up the merge", "complete the stuck merge using my side throughout", "we both edited plan.md and mine should win", "git can't combine about.html, stick with what I had", "ignore the other person's side of the clash in prices.txt and finish", "the file has those arrow lines, keep the top half, HEAD", "settles one conflicted file with the current branch's version", "Resolve the conflict in app.cfg by keeping the version of the current branch, and conclude the merge."]
    run: git checkout --ours menu.md && git add menu.md && git commit --no-edit
    setup: repo; git checkout -qb rival; echo fish > menu.md; git commit -qam Fish; git checkout -q main; echo rice > menu.md; git commit -qam Rice; git merge rival || true
    check: |-
      [ "$(cat menu.md)" = rice ] && git rev-parse HEAD^2
  - ask:
      - resolve the conflict in menu.md keeping both sides
      - fix the merge conflict in menu.md so both changes stay, and commit
    also: ["both branches added lines to hosts.cfg and I want all of them", "remove the conflict markers from menu.md and complete the merge", "the merge clashed on deps.txt, neither change may be lost", "settle names.csv with their lines and mine", "can you fix the conflict in NEWS so both edits survive?", "strip the conflict markers from todo.txt, retaining both versions, and commit", "union resolve CHANGES.rst", "please accept both changes in faq.txt and complete the merge", "conflict in list.txt: keep both", "there are weird <<<<<<< and >>>>>>> lines in plan.md, remove them and keep all the text", "we each added something to guests.txt and both should stay", "git couldn't choose between our edits, so take the two", "get rid of the arrows and equals signs git put in my file, lose nothing", "keeps the lines of both sides and drops the markers", "Resolve the conflict in list.md so that the additions of both branches are present, then commit."]
    run: |-
      sed -i -E '/^(<{7}|={7}|>{7})(\s|$)/d' menu.md
      git add menu.md && git commit --no-edit
    setup: repo; git checkout -qb side; echo pie > menu.md; git commit -qam P; git checkout -q main; echo tart > menu.md; git commit -qam T; git merge side || true
    check: |-
      [ "$(git show HEAD:menu.md)" = $'tart\npie' ]
  - ask:
      - finish the merge
      - I fixed the conflicts, complete the merge
    also: ["can you mark everything resolved and make the merge commit?", "git says I'm still merging although all is resolved, finish up", "conclude the half-done merge with a commit", "I've sorted out the conflicts by hand, complete it", "please carry on with the pending merge", "wrap up the merge, conflicts are fixed", "merge --continue", "conclude merge in /srv/shop", "commit the resolved merge", "I cleaned up the clashing files, now what? get it done", "git says \"All conflicts fixed but you are still merging\"", "the files look right now, tell git the combining is over", "it keeps saying I have unmerged paths though I edited them", "stages the resolved files and concludes the merge", "The conflicts have been resolved in the working tree. Complete the merge."]
    run: git add -A && git commit --no-edit
    setup: |-
      repo; git checkout -qb side; echo pie > menu.md; git commit -qam P; git checkout -q main; echo tart > menu.md; git commit -qam T; git merge side || true
      echo both > menu.md
    check: git rev-parse HEAD^2
  - ask:
      - continue the rebase
      - I fixed the conflicts, finish the rebase
    also: ["mark the files resolved and go on with the rebase", "the conflict is sorted out but git still says rebase in progress, wrap it up", "please let the rebase run to its end", "can you conclude the interrupted rebase?", "carry on rebasing", "I've edited the clashing files and want the rebase to proceed", "complete the paused rebase", "resume rebase in /srv/shop", "rebase --continue", "the rebase stopped for a clash, I fixed the file, keep going", "git is stuck in the middle of replaying my commits and the files are fine now", "my prompt says REBASE 1/3 and I've sorted the file out", "tell git I'm done fixing so the rebase can end", "resumes a rebase after its conflicts were resolved", "The conflicts of the current rebase have been fixed. Bring the rebase to completion."]
    run: git add -u && GIT_EDITOR=true git rebase --continue
    setup: repo; git checkout -qb lunch; commit menu.md tea Tea; git checkout -q main; commit menu.md pie Pie; ! git rebase main lunch; echo both > menu.md
    check: |-
      [ "$(git show lunch:menu.md)" = both ]
  - ask:
      - merge lunch, preferring its version on conflicts
      - merge the branch lunch and let it win any conflict
    also: ["merge lunch, keeping our version on conflicts", "I need old-fix merged, but where both changed a line keep ours", "integrate feature/x and favour my changes if they collide", "bring in lunch, taking their side where we clash", "merging ui will conflict, and ui has the right values", "can you merge release without overriding our edits?", "please merge wip, and if there's a conflict go with wip", "merge -X theirs topic", "merge dev, incoming wins", "merge api and auto-resolve in its favour", "please merge wip, and if there's a conflict stay with what we have", "can you merge release so that its edits override ours?", "combine trial with this, and wherever we disagree trial is right", "bring in redesign and don't ask me about clashes, it wins", "add the work from login, overruling my edits where they overlap", "join the branch faq, its lines beat mine", "merges and settles conflicting hunks for the incoming side", "Merge the branch topic, resolving any conflict automatically in favour of topic."]
    run: git merge --no-edit -X theirs lunch
    setup: repo; git checkout -qb lunch; commit menu.md tea Tea; git checkout -q main; commit menu.md pie Pie
    check: grep tea menu.md
  - ask:
      - commit my changes on a new branch dinner with the message "Try stew"
      - create branch dinner and commit everything there as "Try stew"
    also: ["move my uncommitted stuff to a new branch wip and check it in, \"draft\"", "edits onto fresh branch spike, msg \"try\"", "these changes shouldn't land on master, put them in a new branch exp with message \"test\"", "I started editing on main by mistake, commit it on a new branch topic as \"start\"", "please open a branch bug-41 and commit the current changes, \"guard null\"", "branch off as feature/pay and commit my work there as \"add pay\"", "can you create the branch docs2 and commit everything to it as \"guide\"?", "new branch fix/nav, commit \"fix nav\"", "move my uncommitted work to a new branch dinner, commit \"Try stew\"", "save what I've done somewhere separate from main, name it trial, note \"first go\"", "I don't want these edits in the real version yet, keep them on their own branch idea, \"sketch\"", "put this work in a new side line called login and save it as \"form\"", "leave master untouched and record my edits on a fresh branch faq, \"questions\"", "creates a branch and commits the pending changes on it", "Create the branch topic and commit all current changes to it with the message \"Start\"."]
    run: git checkout -b dinner && git add -A && git commit -m 'Try stew'
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(git log --format=%s main..dinner)" = 'Try stew' ]
  - ask:
      - create a branch hotfix from the tag v0.1 and switch to it
      - start branch hotfix at v0.1
    also: ["can you branch from v5 as support and check it out?", "please make the branch old based on the tag beta", "fork a new branch lts at v4.1 and go there", "a customer on v1.8 has a bug, open branch fix18 from that tag", "I need to work from the rc1 tag, on a new branch rc-fixes", "checkout -b maint at tag v3", "I need to work on the old release v1.2 again, in a branch called patch", "give me a side line that starts from version v3", "go back to how things were at v2.0 and carry on from there on a new branch retry", "start over from the release beta without losing main, branch again", "creates a branch whose start point is a tag", "Create the branch support from the tag v1.0 and check it out."]
    run: git checkout -b hotfix v0.1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(cat menu.md)" = soup ] && [ "$(git branch --show-current)" = hotfix ]
  - ask:
      - which branch has the file cake.md?
      - find the branch where cake.md exists
    also: ["I wrote migrate.sql on some branch and forgot which", "can you tell me what branch includes demo.sh?", "locate the branch that added report.tex", "api.md isn't on main, find the branch that has it", "cake.md is on some other branch, which one", "on which branch does the file lib/x.c exist?", "branch holding pay.py", "find the branch where search.js lives", "feature.txt: on what branch", "I'm sure I wrote budget.xls but it's not here, is it in another branch?", "my file intro.tex disappeared when I switched, where does it live?", "in which version of the project is export.py?", "look through all the lines of work for demo.html", "names the branches that hold a given file", "Determine which branch contains the file notes.md."]
    run: git branch --contains "$(git log --all -1 --format=%H -- cake.md)"
    setup: repo; git checkout -qb side; echo lemon > cake.md; git add .; git commit -qm 'Add cake' --author 'Noor <n@example.org>'; git checkout -q main
    check: |-
      [[ $OUT == *side* ]]
  - ask:
      - what does cake.md say on the branch side?
      - show cake.md from side without switching
    also: ["read the wip branch's copy of main.py", "I don't want to check out qa, just show its env.ini", "need to peek at todo.txt over on spike", "print notes.txt as it is on topic, without switching", "could you display README.rst from branch next?", "VERSION on branch release", "cat dev:app.cfg", "what's in config.yml on the develop branch?", "read the side branch's version of cake.md", "let me read the other version of plan.md, the one on trial, without leaving here", "how does about.html look over on redesign?", "I only want a look at my colleague's copy of todo.txt on their branch ui", "peek into the branch faq and print answers.md", "outputs a file's content at another branch", "Display the contents of app.cfg as stored on the branch topic, and stay on the current branch."]
    run: git show side:cake.md
    setup: repo; git checkout -qb side; echo lemon > cake.md; git add .; git commit -qm 'Add cake' --author 'Noor <n@example.org>'; git checkout -q main
    check: |-
      [ "$OUT" = lemon ]
  - ask:
      - tag the current commit v0.2
      - create a git tag v0.2
    also: ["mark HEAD as v0.2", "I want to find this state again, label it with the tag demo", "can you add a git tag beta here?", "slap the tag stable on the latest commit", "lightweight tag rc1 at HEAD", "we just shipped, tag it v2.3.1", "please tag HEAD as 0.9.0", "mark this version as v0.2", "mark this commit as release-4", "tag v1.0", "label the latest commit v0.2", "put a bookmark called demo on how things are now", "call this state version v1.0", "give today's version a name I can come back to, submitted", "stamp this as release 3.2", "creates a lightweight tag at HEAD", "Create a tag named v2.0 that points at the current commit."]
    run: git tag v0.2
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git tag --points-at HEAD)" = v0.2 ]
  - ask:
      - create an annotated tag v0.3 with the message "Spring"
      - tag this release v0.3, annotation "Spring"
    also: ["please add a release tag v5 described as \"new api\"", "cut an annotated tag 2.0 saying \"big one\"", "a lightweight tag won't do, annotate v1.2 as \"stable\"", "can you make the tag beta with the annotation \"for testers\"?", "annotated rc2, msg \"candidate\"", "releases need a message, so tag v4 with \"autumn\"", "tag this release v3.1 with the note \"bug fixes\"", "tag -a v1.0 \"first release\"", "add tag v0.3 saying \"Spring\"", "name this version v1.0 and attach the note \"first public one\"", "bookmark the present state as final with the remark \"sent to printer\"", "mark release 2.1 with a description, \"faster search\"", "a proper release label v3 with a comment \"stable\"", "creates a tag object with a message", "Create an annotated tag v2.0 on the current commit whose message is \"Second edition\"."]
    run: git tag -a v0.3 -m 'Spring'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git cat-file -t v0.3)" = tag ]
  - ask:
      - tag the commit "Add intro" as start
      - put a tag start on the older commit with message "Add intro"
    also: ["the release was the commit \"final fixes\", not HEAD, tag it v3", "I forgot to tag back then, v0.9 belongs on the commit \"beta ready\"", "can you tag the older commit that mentions launch as live?", "put the tag good on the earlier commit about caching", "please attach the tag base to the commit with message \"import\"", "label the commit titled \"bump to 2\" with the tag v2", "tag v1.0 at commit \"release prep\"", "rc1 on the \"freeze\" commit", "mark the \"Add intro\" commit with tag start", "put a bookmark named good on the earlier save \"working login\"", "the version we shipped was the one called \"final touches\", name it v1", "label that old change \"first draft\" as draft1", "I should have marked \"ready for review\" as rc1 at the time", "tags a past commit found by its message", "Find the commit with the message \"Freeze\" and create the tag v0.9 on it."]
    run: git tag start "$(git log -1 --format=%H --grep='Add intro')"
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git log -1 --format=%s start)" = 'Add intro' ]
  - ask:
      - what is the latest tag?
      - most recent git tag
    also: ["I forgot which version we tagged last, tell me", "newest tag in /srv/api", "I'm about to release and need the previous tag", "name the nearest tag behind HEAD", "what version was tagged most recently?", "which tag is the current one?", "what version is this project at?", "what was our last release called?", "which release does my checkout come after?", "what's the last bookmark anyone set?", "prints the closest tag reachable from HEAD", "Output the name of the most recent tag in the history of the current branch."]
    run: git describe --tags --abbrev=0
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$OUT" = v0.1 ]
  - ask:
      - delete the tag v0.1
      - remove git tag v0.1
    also: ["get rid of the local tag test", "I tagged v3.1 by mistake, take it off", "the tag tmp is no longer needed, erase it", "drop the v0.1 label from git", "can you untag v1.0.1?", "please remove the wrong tag relase-2", "tag -d rc1", "remove the git tag beta", "drop tag v2.0", "get rid of the v0.1 tag", "get rid of the tag v0.1", "take the version label v2 off again, it wasn't ready", "I named the wrong thing v1.0, remove the name but not the work", "lose the bookmark demo", "that release marker beta shouldn't exist", "deletes one local tag", "Remove the tag v0.9 from the repository and leave the commits as they are."]
    run: git tag -d v0.1
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git tag)" = '' ]
  - ask:
      - clone the repo upstream into mine
      - git clone upstream as mine
    also: ["I need my own copy to hack on, clone /opt/lib into sandbox", "get me a checkout of the bare repo hub.git at dev", "the project lives in /git/app.git and I want it cloned under ~/app", "could you clone blog.git into a directory named site?", "pull down the repository /mnt/core.git into work/core", "can I have a clone of ../engine called engine-test?", "download the project at /srv/git/shop.git so I can work on it", "get me my own copy of that repository, history and all", "I'm new, set the code from /git/team.git up in a folder team", "grab the repo ../engine into engine2", "makes a working copy of a repository", "Clone the repository /srv/lib.git into the directory lib."]
    run: git clone upstream mine
    setup: git init -q upstream; git -C upstream commit -q --allow-empty -m Start
    check: git -C mine log -1
  - ask:
      - push the current branch
      - publish my branch to the remote
    also: ["push main to origin", "send my local commits upstream", "please share the branch I'm on with origin", "git says the branch has no upstream, push it and set one", "can you push what I've committed?", "origin lacks my trunk commits, upload them", "get this branch onto the remote", "master -> remote backup", "the team can't see fix/nav, push that branch to origin", "send the branch release up to origin", "my commits exist only on this laptop, push them", "could you push the topic branch to the remote mirror?", "upload my saved work so the others can see it", "I committed but nothing shows on the server", "send what I've done to the shared copy", "put my commits online", "uploads the current branch and sets its upstream", "Push the checked-out branch to the remote origin and make it track that branch."]
    run: git push -u origin HEAD
    setup: repo; git clone -q --bare . .git/far; git remote add origin "$PWD/.git/far"; git checkout -qb side; echo pie > menu.md
    check: git -C .git/far rev-parse side
  - ask:
      - list the remotes
      - show the remotes with their addresses
    also: ["what is the URL of the remote origin?", "I forgot where I cloned this from, tell me", "name the places this repo can push to", "print all configured remotes", "not sure a remote is set up, show them", "pushes go somewhere odd, show origin's address", "which remotes does this repo have?", "what remotes are there?", "print where upstream points", "remote -v", "what path is the remote backup set to?", "I forgot what the second remote is called, list them", "where does this project upload to?", "which server is this folder connected to?", "where did this copy come from?", "is this repo linked to anything online?", "displays each remote with its URL", "Output the configured remotes of the repository together with their locations."]
    run: git remote -v
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main
    check: grep -q origin <<< "$OUT"
  - ask:
      - change the URL of origin to /srv/git/moved.git
      - point the remote origin at /srv/git/moved.git
    also: ["origin moved to /srv/git/moved.git, update it", "origin has the wrong path, it should be /opt/git/site.git", "please switch the remote hub over to the location /git/z.git", "can you make origin point to /backup/x.git instead?", "the server repo moved to /srv/b.git, fix the remote", "update origin's address to ../hub.git", "upstream => /git/core.git", "set-url origin /mnt/new.git", "repoint the remote at /data/app.git", "the project moved to /srv/new.git and my uploads still go to the old place", "pushing says repository not found since they renamed it to /git/shop2.git", "tell git the server is now at /mnt/code.git", "connect this folder to the new location instead of the old", "replaces the address of an existing remote", "Change the remote origin so that it refers to /srv/git/next.git."]
    run: git remote set-url origin /srv/git/moved.git
    setup: repo; git init -q --bare .git/hub; git remote add origin .git/hub
    check: |-
      [ "$(git remote get-url origin)" = /srv/git/moved.git ]
  - ask:
      - add a remote origin at /srv/git/cafe.git
      - connect the repo to /srv/git/cafe.git as origin
    also: ["I want to follow the original, so add it as upstream: /opt/lib.git", "can you connect a remote named nas at /nas/x.git?", "please link the repository to a second remote hub, /git/h.git", "register ../mirror.git as the remote mirror", "there's nowhere to push, add /data/app.git as origin", "new remote backup = /mnt/b.git", "hook this repo up to /srv/hub.git as origin", "remote add upstream /git/core.git", "register /srv/git/cafe.git as the remote named origin", "git says no configured push destination, use /srv/git/site.git", "link my folder with the shared copy at /git/team.git", "tell git about a second place to upload to, spare, at /mnt/s.git", "origin does not appear to be a git repository, it should be /srv/a.git", "registers a new remote", "Add a remote named upstream whose URL is /srv/git/base.git."]
    run: git remote add origin /srv/git/cafe.git
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git remote get-url origin)" = /srv/git/cafe.git ]
  - ask:
      - pull the latest changes
      - update my branch from the remote
    also: ["pull with rebase", "can you fetch and merge what's new upstream?", "bring my copy up to date with origin", "my clone is behind, catch it up", "rebase on upstream in /srv/api", "a teammate pushed something and I want it locally", "could you refresh this repo from its remote?", "download what the others have done", "my copy is old, get the newest version from the server", "my colleague says it's fixed but I don't see it here", "git says my branch is behind origin", "fetches and merges the upstream branch", "Update the local branch with the new commits of its remote."]
    run: git pull --no-rebase --no-edit
    setup: repo; git init -q --bare .git/hub; git remote add origin .git/hub; git push -qu origin main; git reset -q --hard HEAD~1
    check: |-
      [ -e menu.md ]
  - ask:
      - my push was rejected, pull first and then push
      - the remote has new commits, get them and push mine
    also: ["sync with origin without forcing", "git won't let me push because I'm behind, sort it out", "can you get my work pushed although someone else pushed before me?", "non-fast-forward, fix + push", "push fails with \"fetch first\", get my commit up without losing theirs", "merge in the remote's commits and send mine", "could you sync both ways with the remote, no force?", "reconcile my diverged branch with origin and push", "pull then push /srv/shop", "uploading fails because the server has work that I don't", "git says \"Updates were rejected\", get my stuff up anyway without erasing theirs", "we both changed things and now I can't send mine", "it says my branch and origin have diverged", "merges the remote's new commits and then pushes", "The remote has advanced since the last fetch. Integrate its commits and publish yours without forcing."]
    run: git pull --no-rebase --no-edit && git push
    setup: repo; git clone -q --bare . .git/far; git remote add origin "$PWD/.git/far"; echo f > far.md; git add .; git commit -qm Far; git push -qu origin main; git reset -q --hard HEAD~; echo n > near.md; git add .; git commit -qm Near
    check: git -C .git/far show main:near.md main:far.md
  - ask:
      - commit everything as "Ship it" and push
      - save my changes with the message "Ship it" and send them to the remote
    also: ["check it all in as \"new logo\" and send it upstream", "I'm leaving, get everything committed as \"eod\" and onto the remote", "please publish my uncommitted work, message \"final\"", "ship my edits to origin with the message \"tune cache\"", "can you commit with \"bump\" and then push?", "the team needs my changes, commit as \"api fix\" and push", "add, commit \"docs\", push", "commit and upload to origin, message \"Ship it\"", "commit + push \"hotfix\"", "save my work and upload it, note \"new prices\"", "get today's edits onto the server, description \"monday\"", "record all this as \"fix typo\" and share it with the team", "back my changes up online with the comment \"draft 2\"", "stages, commits and pushes in one go", "Commit all changes with the message \"Release\" and push the commit to origin."]
    run: git add -A && git commit -m 'Ship it' && git push -u origin HEAD
    setup: repo; git clone -q --bare . .git/far; git remote add origin "$PWD/.git/far"; git checkout -qb side; echo pie > menu.md
    check: |-
      [ "$(git -C .git/far show side:menu.md)" = pie ]
  - ask:
      - reset my branch to match origin, dropping local commits
      - make the local branch identical to the remote
    also: ["please start over from what's on origin", "I don't care about anything here, mirror origin's state", "throw away my local work and take what origin has", "my local branch is a mess, make it exactly like upstream", "overwrite my checkout with the server's version", "force pull, discarding my commits", "can you wipe my unpushed commits and match the remote?", "reset --hard origin/master", "local = remote", "forget everything I did here and give me what's on the server", "my copy is beyond repair, make it the same as the shared one", "I just want the team's version, mine can go", "replace my version with the online one", "discards local commits in favour of the upstream branch", "Make the local branch point at the same commit as its remote counterpart, discarding local work."]
    run: git fetch && git reset --hard '@{u}'
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; commit far.md f Far; git push -q; git reset -q --hard HEAD~; git update-ref refs/remotes/origin/main HEAD; commit near.md n Near
    check: |-
      [ -e far.md ] && [ ! -e near.md ]
  - ask:
      - which commits have I not pushed?
      - list the unpushed commits
    also: ["show what is ahead of the remote", "I'm about to push and want to see what goes out", "print the commits that exist only locally", "I can't recall if I pushed everything, show what's pending", "is there anything left to push?", "ahead of origin in /srv/shop", "what do I have that the remote doesn't?", "unpushed commits", "list outgoing commits", "what have I saved but not uploaded?", "git says I'm ahead by 3 commits, which ones?", "which of my work would be lost if this laptop died?", "what can't the others see yet?", "lists commits that are on no remote", "Output the local commits that have not been pushed to origin."]
    run: git log --oneline HEAD --not --remotes
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; commit near.md n Near
    check: |-
      [ "${OUT#* }" = Near ]
  - ask:
      - check out the remote branch lunch
      - get the branch lunch from origin and switch to it
    also: ["please give me a local copy of origin's qa branch", "checkout says pathspec ui did not match, but it's on the server", "pull down a colleague's branch search and go there", "a teammate pushed the branch api and I don't have it, get me on it", "fetch + checkout fix/nav", "start working on the remote's release branch", "make a local branch tracking origin/lunch", "track origin/dev", "can you fetch feature/x from the remote and check it out?", "my colleague uploaded a branch called charts and I want to open it", "the branch is on the server but not in my list", "download the team's redesign line of work and put me in it", "I can see origin/qa, how do I work on it? do it", "fetches and creates a local tracking branch", "The branch topic exists only on origin. Create a local branch that tracks it and switch to it."]
    run: git fetch && git checkout lunch
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; git -C .git/far branch lunch
    check: |-
      [ "$(git branch --show-current)" = lunch ]
  - ask:
      - delete the branch lunch on origin
      - remove the remote branch lunch
    also: ["old-ui is gone locally but still on the remote, remove it there", "erase the branch wip from the server", "take the tag rc1 off the remote", "I pushed the branch junk by mistake, delete it on origin", "push --delete topic", "can you delete feature/x remotely?", "please unpublish the branch exp", "drop lunch from the remote repository", "origin/fix-1, remove", "take my branch trial off the server", "I removed the branch here but everybody else still sees it", "the shared copy shouldn't have the branch demo any more", "un-upload the branch private", "deletes a branch from the remote repository", "Remove the branch topic from the remote origin."]
    run: git push origin --delete lunch
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; git push origin main:lunch
    check: |-
      [ -z "$(git -C .git/far branch --list lunch)" ]
  - ask:
      - tag v0.2 and push the tag
      - create the tag v0.2 and send it to origin
    also: ["push the tags to origin", "publish my tags on the remote", "mark HEAD as v3.1 and upload that tag", "can you get the tags onto origin?", "we're releasing, origin needs a new tag v1.5", "cut the tag 2.0 and share it upstream", "please add and push the tag stable", "release the current commit as v0.2 on the remote", "my push left the tags behind, send them too", "CI builds on tags, so tag v4 and push it", "the tag v2.0 isn't on the remote, push it", "rc1: tag, publish", "name this version v1.0 and let everybody have that name", "mark release 2.3 here and on the server", "bookmark this as final and upload the bookmark", "announce the current state as v4 on the shared copy", "creates a tag and publishes it", "Tag the current commit v2.0 and push that tag to origin."]
    run: git tag v0.2 && git push origin v0.2
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main
    check: git -C .git/far rev-parse v0.2
  - ask:
      - which branch contains the text lemon?
      - search the files of all branches for lemon
    also: ["I wrote a function parse_date on some branch and forgot which", "grep every branch for API_URL", "in which line of work did I put the paragraph about refunds?", "the word banana isn't on main, find the branch that has it", "look for TODO across all branches", "where is the code mentioning dark_mode, on any branch?", "which branch has a file saying approved?", "find text in other branches without switching", "names the branches whose files match a string", "Exactly one branch has a file that contains the string legacy_flag. Output the name of that branch.", "my sentence is in one of the side versions, which?"]
    run: for b in $(git branch --format='%(refname:short)'); do if git grep -qF 'lemon' "$b" --; then echo "$b"; fi; done
    setup: repo; git branch stale; git checkout -qb side; commit cake.md lemon Cake; git checkout -q main
    check: prints side
  - ask:
      - which branch has the commit "Add cake"?
      - find the branches that contain the commit with the message "Add cake"
    also: ["where did I commit \"new colours\"?", "I saved \"fix login\" somewhere, on what branch?", "has the change \"raise limit\" reached main or only develop?", "branch --contains for the commit about refunds", "which line of work holds my save called \"charts\"?", "locate the branch with a commit mentioning hotfix", "the commit \"dark mode\" isn't in this log, where is it?", "on which branches is the \"bump deps\" fix?", "names the branches that include a commit found by message", "Determine which branch contains the commit titled \"Lower limit\".", "search all branches for the commit message \"wip export\""]
    run: git branch --format='%(refname:short)' --contains "$(git log --all -1 --format=%H --grep='Add cake')"
    setup: repo; git checkout -qb side; commit cake.md lemon 'Add cake'; git checkout -q main
    check: prints side
  - ask:
      - find the branch that has cake.md and merge it into main
      - merge whichever branch added the file cake.md into main
    also: ["one of the branches has export.py, bring that branch into master", "I forgot where I wrote plan.md, find that branch and merge it", "merge only the branch containing the file fix.sql", "my finished work with report.tex is on some side branch, get it into the main version", "locate the branch holding logo.svg and integrate it", "which branch adds pay.js? merge that one, not the others", "land the branch where api.md lives", "search the branches for demo.sh and fold the right one into trunk", "merges the branch that holds a given file", "Exactly one branch contains the file app.cfg. Identify it and merge it into main.", "unknown branch with notes.org -> main"]
    run: |-
      b=$(git branch --format='%(refname:short)' --contains "$(git log --all -1 --format=%H -- cake.md)" | head -1)
      git checkout main && git merge --no-edit "$b"
    setup: repo; git checkout -qb other; commit tea.md tea Tea; git checkout -qb side main; commit cake.md lemon Cake; git checkout -q other
    check: git show main:cake.md && ! git show main:tea.md
  - ask:
      - create a branch tundra at the commit "Add intro"
      - start a new branch tundra from the commit with the message "Add intro"
    also: ["create a branch tundra at the commit \"Shear yak\"", "branch off from the commit with the message \"Shear yak\" as tundra", "things worked at the commit \"Tune cache\", give me a branch good there", "make a branch stable pointing at the commit titled \"Add api\"", "find the commit \"Drop v1\" and put a branch legacy on it", "can you create the branch pre at the commit about logging?", "I want a side line that begins at my old save \"first draft\"", "keep main as it is, but give me a branch retry from back at \"all good\"", "creates a branch at a commit found by its message", "Find the commit titled \"Baseline\" and create the branch topic pointing at it.", "branch from before the trouble, at \"stable build\""]
    run: git branch tundra "$(git log --all -1 --format=%H --grep='Add intro')"
    setup: repo
    check: |-
      [ "$(git log --format=%s tundra)" = 'Add intro' ]
  - ask:
      - delete all branches whose name starts with tmp-
      - remove every git branch matching tmp-*
    also: ["get rid of all the feature/ branches", "wipe the branches prefixed old_", "I made lots of test-something branches, clear them all", "bulk delete branches by pattern", "drop each branch with wip in its name", "remove the experiment/* branches, merged or not", "all side versions called try-1, try-2 and so on can go", "clean out branches ending in -backup", "deletes the local branches that match a glob", "Delete every local branch whose name begins with scratch/ and keep all others.", "branch -D bot-*"]
    run: git branch --list 'tmp-*' --format='%(refname:short)' | xargs -r git branch -D
    setup: repo; git branch tmp-a; git branch no-tmp-c; git checkout -qb tmp-b; commit tea.md tea Tea; git checkout -q main
    check: |-
      [ "$(git branch)" = $'* main\n  no-tmp-c' ]
  - ask:
      - which branch was committed to most recently?
      - name the branch with the newest commit
    also: ["what was I working on last? I forget the branch", "most recently updated branch", "which line of work is the freshest?", "sort the branches by last activity and give the top one", "where did the latest work happen, on what branch?", "the branch with the youngest tip", "which branch has been idle the longest?", "back from holiday, which branch did I touch last?", "prints the branch whose last commit is newest", "Determine which local branch has the most recent commit.", "latest active branch"]
    run: git branch --sort=-committerdate --format='%(refname:short)' | head -1
    setup: repo; git checkout -qb side; GIT_COMMITTER_DATE=2090-01-01T12:00:00 commit tea.md tea Tea; git checkout -q main
    check: prints side
  - ask:
      - cherry-pick all commits of lunch whose message contains Fix
      - copy every commit mentioning Fix from the branch lunch to this branch
    also: ["bring over only the bugfix commits from develop, in order", "backport each commit tagged [urgent] in its message from master", "I want all the \"docs\" changes of trial and none of the others", "take the commits by Noor from the branch ui and apply them here", "pick every hotfix commit off next", "several saves on redesign say typo, repeat those here", "apply the commits matching JIRA-7 from topic, oldest first", "copy just the security commits to the release branch", "applies all commits of a branch that match a pattern", "Apply to the current branch every commit of topic whose message starts with fix, preserving their order.", "multiple cherry-picks by message"]
    run: git cherry-pick $(git log --reverse --format=%H --grep='Fix' HEAD..lunch)
    setup: repo; git checkout -qb lunch; commit menu.md pie 'Fix one'; commit tea.md tea Tea; commit menu.md tart 'Fix two'; git checkout -q main
    check: grep tart menu.md && [ ! -e tea.md ]
  - ask:
      - abort the rebase
      - cancel the rebase that is in progress
    also: ["cancel the stuck rebase", "git is stuck halfway through replaying my commits, get me out", "my prompt says REBASE and I want everything as before", "give up on rebasing", "the rebase has too many conflicts, forget it", "rebase --abort", "I started a rebase by mistake and it stopped, go back", "it says \"interactive rebase in progress\" and I'm lost", "returns the branch to its state before the unfinished rebase", "A rebase has stopped with conflicts. Abandon it and restore the original branch."]
    run: git rebase --abort
    setup: repo; git checkout -qb lunch; commit menu.md tea Tea; git checkout -q main; commit menu.md pie Pie; git rebase main lunch || true
    check: |-
      [ "$(git branch --show-current)" = lunch ] && [ "$(cat menu.md)" = tea ]
  - ask:
      - list the tags
      - show all git tags in version order
    also: ["show all release tags", "print every tag name", "need to see all tagged releases", "which versions have been tagged?", "what tags exist?", "what releases has this project had?", "which named versions can I go back to?", "show the bookmarks in the history", "prints the tags sorted by version", "Output the names of all tags of the repository, one per line."]
    run: git tag --sort=v:refname
    setup: repo; git tag v0.10; git tag v0.9
    check: prints v0.9 v0.10
  - ask:
      - check out the tag with the highest version
      - switch to the highest version tag of the repo
    also: ["put me on the newest release, not the development code", "go to the greatest version number among the tags", "I want the files of the last official version", "v1.10 is later than v1.9, check out whichever tag is really the top", "move the working tree to the latest release tag", "find the biggest semver tag and go there", "deploy needs the repo at its highest tag", "open the most advanced tagged version", "detaches HEAD at the greatest tag by version order", "Determine the highest version tag and check it out.", "checkout max tag"]
    run: git checkout "$(git tag --sort=v:refname | tail -1)"
    setup: repo; git tag v0.9 HEAD~; git tag v0.10; commit tea.md tea Tea
    check: |-
      [ -e menu.md ] && [ ! -e tea.md ]
  - ask:
      - tag the current commit with the next patch version
      - find the highest tag and create the following patch tag
    also: ["bump the version tag by one", "we're at v1.4.2 or so, tag the next one", "cut a new patch release tag, whatever number comes next", "increment the last number of the latest tag and tag HEAD", "I don't remember the last version, just label this as the one after", "auto-increment the git tag", "new bugfix release: previous tag plus one", "give this state the next release number", "creates the tag that follows the highest version", "The tags have the form vX.Y.Z. Tag HEAD with the highest existing version, its patch number increased by one.", "next semver tag"]
    run: |-
      last=$(git tag --sort=v:refname | tail -1)
      git tag "${last%.*}.$((${last##*.} + 1))"
    setup: repo; git tag v1.2.9 HEAD~; git tag v1.2.10 HEAD~
    check: |-
      [ "$(git tag --points-at HEAD)" = v1.2.11 ]
  - ask:
      - rename the tag v0.1 to v1.0
      - the tag v0.1 should be called v1.0, on the same commit
    also: ["I misspelled the tag relase-2, make it release-2", "change the name of a git tag", "the version label is wrong but it's on the right commit", "replace the tag beta by rc1 at the same place", "our tags start with v, fix the tag 2.0", "give the bookmark demo the name final", "retag old as new and drop the old name", "tag test -> stable", "creates a tag at another's commit and deletes the old one", "Rename the tag alpha to v0.1 so that it marks the same commit and alpha no longer exists.", "typo in the release tag's name"]
    run: git tag v1.0 'v0.1^{}' && git tag -d v0.1
    setup: repo; git tag -a v0.1 -m One HEAD~
    check: |-
      [ "$(git tag)" = v1.0 ] && [ "$(git log --format=%s v1.0)" = 'Add intro' ]
  - ask:
      - move the tag v0.1 to the current commit
      - make the existing tag v0.1 point at HEAD
    also: ["I tagged too early, v2 should include my last fix", "git says the tag already exists, put it here anyway", "the label stable is on an old version, shift it to the newest", "re-tag latest at the tip", "update the tag nightly to now", "the release tag sits on the wrong commit", "force tag v1.3", "slide the bookmark demo forward to today's state", "replaces a tag so that it marks HEAD", "The tag v1.0 points at an earlier commit. Make it point at the latest commit instead.", "repoint the tag prod"]
    run: git tag -f v0.1 HEAD
    setup: repo; git tag v0.1 HEAD~
    check: |-
      [ "$(git tag --points-at HEAD)" = v0.1 ]
  - ask:
      - rename the remote origin to attic
      - the git remote origin should be called attic
    also: ["call the remote upstream instead of origin", "change a remote's name and keep its address", "I misspelled the remote orgin", "the server nickname hub should be main-server", "remote rename old new", "I cloned the original, so origin ought to be named upstream", "relabel the remote backup as nas", "same URL, different remote name", "renames a remote and its tracking branches", "Rename the remote origin to legacy without changing its URL.", "give the upload destination another name"]
    run: git remote rename origin attic
    setup: repo; git remote add origin .git/far
    check: |-
      [ "$(git remote)" = attic ]
  - ask:
      - remove the remote attic
      - disconnect the repo from the remote attic
    also: ["delete the remote called upstream", "that server is gone, make git forget it", "unlink this folder from the online copy", "I added the wrong remote, take it off", "remote rm backup", "stop this project from being connected to origin", "drop the old mirror from the list of remotes", "we no longer upload to hub, get rid of the entry", "deletes a remote from the configuration", "Remove the remote named legacy and keep the other remotes.", "detach the clone from where it came from"]
    run: git remote remove attic
    setup: repo; git remote add origin .git/far; git remote add attic .git/old
    check: |-
      [ "$(git remote)" = origin ]
  - ask:
      - which commits are on the remote that I don't have yet?
      - fetch and list the incoming commits without merging
    also: ["what would a pull bring?", "has anybody uploaded something new? just show me", "see what the team did without changing my files", "am I behind origin, and by which commits?", "preview the changes waiting on the server", "check for updates but don't apply them", "log of origin's new commits", "what's new upstream?", "lists the upstream commits missing locally", "Fetch from origin and output the commits that the local branch lacks, without merging them.", "incoming changes"]
    run: git fetch -q && git log --oneline 'HEAD..@{u}'
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; git reset -q --hard HEAD~; git update-ref refs/remotes/origin/main HEAD
    check: |-
      [ "${OUT#* }" = 'Add menu' ] && [ ! -e menu.md ]
  - ask:
      - pull but keep my uncommitted changes
      - stash my edits, pull, and put the edits back
    also: ["I'm mid-edit and need the team's newest commits without committing mine", "git says my local changes would be overwritten by merge, pull and preserve them", "stash, pull and put my edits back", "can you pull without making me commit first?", "get the newest version without losing what I'm in the middle of", "I can't download the updates because of my unsaved edits", "update from the server around my half-done work", "pull --autostash", "updates the branch while preserving local modifications", "Bring in the remote's new commits. The uncommitted modifications must still be there afterwards."]
    run: git pull --no-rebase --no-edit --autostash
    setup: repo; seq 9 > menu.md; git commit -qam Nine; sed -i 1s/1/top/ menu.md; git commit -qam Top; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -qu origin main; git reset -q --hard HEAD~; echo mine >> menu.md
    check: grep top menu.md && grep mine menu.md
  - ask:
      - create a bare repo hub.git, add it as origin and push main
      - set up hub.git as a new bare remote origin and publish main there
    also: ["I have no server, make a shared repository in /srv/git/app.git and upload to it", "back this repo up to a new bare repository on /mnt/usb", "make a central copy that others can clone, and connect mine to it", "init --bare, remote add, push", "host this project locally at ../team.git", "there's nowhere to push yet, create the place and push", "start an empty remote repository and send my history there", "publish my work to a fresh bare repo", "creates a bare repository and pushes to it", "Create a bare repository at /srv/lib.git, register it as origin and push the branch main with tracking.", "new local origin for this project"]
    run: |-
      git init --bare hub.git
      git remote add origin "$(realpath hub.git)"
      git push -u origin main
    setup: repo
    check: git -C hub.git rev-parse main && git rev-parse '@{u}'
  - ask:
      - clone the branch lunch of upstream into mine
      - get a clone mine of upstream with lunch checked out
    also: ["clone only the branch lunch of upstream into mine", "check out just topic from ../lib into lib2", "please make a single branch clone of api.git, branch v1, in old", "the default branch is no use, clone x.git on next into xn", "tag v2 of core.git cloned to rel", "clone the release branch of /srv/hub.git to stage", "download the project, but the redesign version of it", "clone and land on develop straight away", "clone -b stable", "clones a repository at a given branch or tag", "Clone /srv/lib.git into lib so that the branch topic is checked out."]
    run: git clone -b lunch upstream mine
    setup: git init -q upstream; git -C upstream commit -q --allow-empty -m Start; git -C upstream branch lunch
    check: |-
      [ "$(git -C mine branch --show-current)" = lunch ]
  - ask:
      - forget the remote branches that were deleted on origin
      - prune the stale remote-tracking branches
    also: ["branches removed on the server still show up in my list", "git branch -r lists things that no longer exist", "clean up the dead origin/ entries", "fetch with prune", "my copy remembers old branches of the team, refresh that", "drop tracking refs whose branch is gone", "sync the list of remote branches", "ghost branches from the remote, remove them", "removes remote-tracking refs without a counterpart", "Remove the remote-tracking references of branches that no longer exist on origin.", "remote prune origin"]
    run: git fetch --prune
    setup: repo; git init -q --bare .git/far; git remote add origin "$PWD/.git/far"; git push -q origin main main:lunch; git -C .git/far branch -D lunch
    check: git rev-parse origin/main && ! git rev-parse origin/lunch
