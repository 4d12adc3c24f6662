version: 1
recipes:
  - ask:
      - stage only the tracked files that changed
      - git add my edits and deletions but no untracked files
      - stage the modified files, leaving new files out
    also: ["git add -u", "stage tracked only", "add the modifications to the index, skip untracked", "stage updates to files git already knows", "stage changed and deleted files without new ones", "there is untracked junk around, just stage what I modified", "can you stage the edits but not the untracked stuff?", "please stage tracked changes and don't commit"]
    run: |
      git add -u
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo b > yak.md; touch new.md
    check: '[ "$(git diff --cached --name-only)" = yak.md ]'
  - ask:
      - show the diff of the staged changes
      - what exactly am I about to commit?
      - show the staged edits line by line
    also: ["git diff --cached", "staged diff", "display the patch that is in the index", "diff the staging area against HEAD", "review the staged lines", "git diff prints nothing since I added everything, show me the changes", "what lines will go into the next commit?", "can I see the diff of what I staged?"]
    run: |
      git diff --cached
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo fur > yak.md; git add .
    check: '[[ $OUT == *+fur* ]]'
  - ask:
      - how many lines were added and removed since v0.7?
      - count the insertions and deletions between v0.7 and now
      - diff stats from v0.7 to HEAD
    also: ["shortstat since v2.0", "lines changed vs main", "total the added and deleted lines since HEAD~3", "measure the size of the diff against develop", "give the insertions and deletions since release-1", "the reviewer asks how big my change is, count lines added and removed compared to main", "how many lines changed since the tag v1.4?", "can you sum up plus and minus lines since v3?"]
    run: |
      git diff --shortstat v0.7 HEAD
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; git tag v0.7; echo b >> yak.md; git commit -qam Two
    check: '[[ $OUT == *''1 insertion''* ]]'
  - ask:
      - list the files that git ignores
      - which files here are ignored by .gitignore?
      - show the ignored files in the repo
    also: ["ignored files", "git status --ignored", "print everything the gitignore rules match", "list what git is ignoring", "name the files hidden by .gitignore", "I suspect the ignore rules hide too much, show all ignored paths", "what is being ignored in this repository?", "can you list the gitignored files?"]
    run: |
      git ls-files --others --ignored --exclude-standard
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo '*.tmp' > .gitignore; touch a.tmp b.md
    check: '[ "$OUT" = a.tmp ]'
  - ask:
      - delete the files that git ignores, keep other untracked files
      - remove only the gitignored files from the working tree
      - clean out the ignored build artifacts with git
    also: ["git clean -X", "wipe ignored files", "delete whatever .gitignore matches", "purge gitignored output but spare my new files", "clear the ignored junk from disk", "ignored build products fill the repo folder, erase only those", "can you delete just the ignored files?", "please clean the ignored files and folders out of the checkout"]
    run: |
      git clean -fdX
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo '*.tmp' > .gitignore; touch a.tmp b.md
    check: '[ ! -e a.tmp ] && [ -e b.md ]'
  - ask:
      - make git track pelt.tmp although its pattern is ignored
      - add an exception for pelt.tmp to .gitignore and stage it
      - un-ignore pelt.tmp, keeping the other ignore rules
    also: ["unignore keep.log", "gitignore exception for .env.example", "whitelist app.jar in .gitignore", "exempt sample.csv from the ignore rule", "add the ignored file lib.so to git anyway", "git refuses to add seed.db because it is ignored, but I need that one tracked", "can you stop ignoring just fixture.log?", "please let demo.bin through the gitignore"]
    run: |
      f='pelt.tmp'; printf '\n!%s\n' "$f" >> .gitignore && git add -f "$f"
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; printf '*.tmp' > .gitignore; touch a.tmp pelt.tmp
    check: git check-ignore a.tmp && ! git check-ignore --no-index pelt.tmp && [ "$(git ls-files '*.tmp')" = pelt.tmp ]
  - ask:
      - ignore pelt.txt only for me, without changing .gitignore
      - exclude pelt.txt from git in this clone only
      - hide the untracked pelt.txt from git status locally, not through .gitignore
    also: ["info/exclude notes.md", "local ignore for .idea", "privately ignore scratch.py", "ignore todo.txt without touching the shared .gitignore", "put tmp/ in the repo's local exclude file", "my teammates shouldn't see a rule for my.sh, ignore it just on my machine", "can git ignore play.ipynb without a committed rule?", "please ignore .vscode locally only"]
    run: |
      echo 'pelt.txt' >> .git/info/exclude
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; touch pelt.txt
    check: '[ -z "$(git status -s)" ]'
  - ask:
      - make git overlook my local edits to the tracked file yak.md
      - keep yak.md tracked but stop showing it as modified
      - mark yak.md as skip-worktree
    also: ["assume-unchanged config.yml", "skip-worktree db.ini", "ignore local changes to the tracked settings.py", "hide my modifications of app.conf from git status", "have git pretend env.js is unchanged", "local.cfg must stay in the repo, but my own edits to it should never be committed", "can git stop noticing changes in the tracked dev.json?", "please ignore future edits to Makefile while keeping it tracked"]
    run: |
      git update-index --skip-worktree yak.md
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo b > yak.md
    check: '[ -z "$(git status -s)" ] && [ "$(cat yak.md)" = b ]'
  - ask:
      - write a .gitignore for a Python project
      - create a standard Python .gitignore
      - set up a .gitignore with the usual Python entries
    also: ["python gitignore", "gitignore: pycache, venv, .env", "generate a typical .gitignore for Python", "start a sensible gitignore for this Python repo", "add the common Python ignore rules", "new Python project, it needs a basic .gitignore for caches and the venv", "can you make a default Python gitignore?", "please ignore the usual Python clutter in git"]
    run: |
      printf '%s\n' '' __pycache__/ '*.pyc' .venv/ venv/ .env build/ dist/ '*.egg-info/' >> .gitignore
    setup: git init -q
    check: git check-ignore a.pyc && git check-ignore .venv/a
  - ask:
      - at which commit did the branch tundra split from main?
      - find the common ancestor of tundra and main
      - show the merge base of main and tundra
    also: ["merge-base dev master", "fork point of feature/x", "find where topic diverged from main", "show the last commit shared by release and develop", "identify the commit that hotfix branched off from", "I need the point where my branch left master", "where did spike and trunk diverge?", "can you find the common ancestor commit of a and b?"]
    run: |
      git log -1 --oneline $(git merge-base main tundra)
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; git checkout -qb tundra; git commit -q --allow-empty -m Two
    check: '[[ $OUT == *One ]]'
  - ask:
      - how does yak.md differ between the branches main and tundra?
      - diff yak.md on main against the branch tundra
      - compare the main and tundra versions of yak.md
    also: ["diff app.py main..dev", "conf.yml, master vs release", "compare Makefile across the branches a and b", "show what the branch fix changed in db.py relative to main", "diff one file, api.js, between v1 and v2", "before merging I want to see how setup.py differs on staging from main", "what is different in index.html between the two branches?", "can you compare README.md on dev with the one on master?"]
    run: |
      git diff main tundra -- yak.md
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; git checkout -qb tundra; echo fur > yak.md; git commit -qam Two
    check: '[[ $OUT == *+fur* ]]'
  - ask:
      - create a branch tundra at the commit "Shear yak"
      - branch off from the commit with the message "Shear yak" as tundra
      - start the branch tundra from the older commit "Shear yak"
    also: ["branch old at commit \"init\"", "new branch fix from the \"Release 2\" commit", "make a branch stable pointing at the commit titled \"Add api\"", "find the commit \"Drop v1\" and put a branch legacy on it", "branch from the commit whose message says beta", "things worked at the commit \"Tune cache\", give me a branch good there", "can you create the branch pre at the commit about logging?", "please base a new branch retry on the commit \"First try\""]
    run: |
      git branch tundra 'HEAD^{/Shear yak}'
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; git commit -q --allow-empty -m 'Shear yak'; git commit -q --allow-empty -m Three
    check: '[ "$(git log -1 --format=%s tundra)" = ''Shear yak'' ]'
  - ask:
      - tag the commit that introduced the text qiviut as culprit
      - find the commit that first added qiviut and tag it culprit
      - put the tag culprit on the commit where qiviut appeared in the code
    also: ["tag bad on the commit adding eval", "tag where MAX_AGE came in as origin", "mark the commit that introduced parse_v2 with the tag v2-start", "locate the commit that added the line debug=1 and tag it oops", "tag as first-use the commit that brought in requests", "someone added the string hunter2 at some point, tag that commit leak", "can you tag the commit which introduced retry() as r1?", "please give the tag intro to whichever commit added FOO"]
    run: |
      c=$(git log --format=%H -S'qiviut' | tail -n 1) && git tag culprit "$c"
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo qiviut > yak.md; git commit -qam Two; echo b > yak.md; git commit -qam Three
    check: '[ "$(git log -1 --format=%s culprit)" = Two ]'
  - ask:
      - cherry-pick the commit that changed pelt.md, from whichever branch has it
      - find the commit on another branch that touches pelt.md and apply it here
      - bring over only the commit that added pelt.md from the other branch
    also: ["cherry-pick whatever touched auth.py", "pick the commit adding fix.c, any branch", "apply here the commit from dev that modified db.js", "backport the commit that changed parser.py", "copy onto main only the commit touching api.go", "some branch has a commit that fixes util.py, cherry-pick just that one", "can you cherry-pick the commit that created run.sh?", "please port the commit editing conf.yml to this branch"]
    run: |
      git cherry-pick $(git log -1 --format=%H --no-merges --branches --not HEAD -- pelt.md)
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; git checkout -qb tundra; for f in a pelt z; do echo $f > $f.md; git add .; git commit -qm $f; done; git checkout -q main
    check: '[ "$(ls)" = $''pelt.md\nyak.md'' ]'
  - ask:
      - apply the stash that changes pelt.md
      - find which stash has my edits to pelt.md and restore it
      - bring back the stash touching pelt.md, not the others
    also: ["unstash the one with app.py", "stash containing db.sql, apply", "restore whichever stash modifies main.c", "look through the stashes for changes to ui.js and apply that one", "reapply the stash that holds conf.yml", "I have many stashes and one has my work on api.py, get it back", "can you apply the stash in which I edited README.md?", "please recover my stashed changes to x.go from the right stash"]
    run: |
      for s in $(git stash list --format=%gd); do git stash show -u --name-only $s | grep -qF 'pelt.md' && git stash apply $s && break; done
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; touch pelt.md; git add .; git commit -qm Two; echo fur > pelt.md; git stash -q; echo b > yak.md; git stash -q
    check: '[ "$(cat pelt.md yak.md)" = $''fur\na'' ]'
  - ask:
      - restore the deleted file that contained qiviut, I forget its name
      - a file mentioning qiviut was removed in some commit, bring it back
      - recover from git history whichever deleted file had the text qiviut
    also: ["undelete the file with parse_args", "deleted file containing SECRET, restore", "find the removed file that defined Cart and recover it", "resurrect the file that had the word invoice in it", "get back a deleted file by its content, roadmap", "I don't remember the name, but a file about pricing got deleted commits ago, restore it", "can you recover the removed script that mentioned rsync?", "please dig up the deleted file whose text included TODO"]
    run: |
      git log -1 -p --binary --format= --diff-filter=D -S'qiviut' | git apply -R
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo qiviut > 'a b.md'; git add .; git commit -qm Two; git rm -q *.md; git commit -qm Three
    check: '[ "$(cat ''a b.md'')" = qiviut ] && [ ! -e yak.md ]'
  - ask:
      - revert all commits by Ysolde
      - undo every commit that Ysolde made, with revert commits
      - back out each of the commits authored by Ysolde
    also: ["revert everything from bob", "revert all of dependabot's commits", "roll back every change committed by Ann", "undo all commits whose author is ci-bot", "revert each commit of the intern Tom", "none of Raj's commits should have landed, revert them all", "can you revert all the work by Kim without rewriting history?", "please back out every commit from eve@example.org"]
    run: |
      git revert --no-edit $(git log --format=%H --no-merges -i --author='Ysolde')
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; for f in a b; do echo $f > $f.md; git add .; git commit -qm $f --author='Ysolde <y@e>'; done
    check: '[ "$(ls)" = yak.md ]'
  - ask:
      - find the commit that broke sh sniff.sh and revert it
      - bisect with sh sniff.sh, then revert the bad commit
      - sh sniff.sh used to pass, undo the commit that made it fail
    also: ["bisect and revert, test.sh", "revert whatever broke check.sh", "track down the commit that broke the tests and back it out", "revert the first commit at which verify.sh fails", "locate the regression with ci.sh and revert that commit", "the build passed at first and some commit broke it, find that one and revert it", "can you revert the commit that makes smoke.sh fail?", "please identify the breaking commit using t.sh and undo it"]
    run: |
      git bisect start HEAD $(git rev-list --max-parents=0 HEAD) && git bisect run sh sniff.sh && c=$(git rev-parse bisect/bad); git bisect reset && git revert --no-edit "$c"
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; echo 'grep -q a yak.md' > sniff.sh; git add .; git commit -qm Two; echo b > yak.md; git commit -qam Three; touch z; git add .; git commit -qm Four
    check: sh sniff.sh && [ -e z ]
  - ask:
      - resolve the merge with our yak.md and their pelt.md, then commit
      - keep our side for yak.md, take theirs for pelt.md and finish the merge
      - 'settle the two conflicts: yak.md from our branch, pelt.md from the incoming one'
    also: ["ours a.py, theirs b.py", "conflicts: mine for conf.yml, theirs for lock.json", "keep my app.js but accept their style.css and complete the merge", "resolve x.c with ours and y.c with theirs", "use the incoming README.md and our own setup.py to end the merge", "two files conflict, I want my version of db.py and their version of ui.py", "can you take ours for one.txt and theirs for two.txt?", "please finish merging with our Makefile and their main.c"]
    run: |
      git checkout --ours yak.md && git checkout --theirs pelt.md && git commit -a --no-edit
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; git checkout -qb tundra; echo t | tee yak.md pelt.md; git add .; git commit -qm T; git checkout -q main; echo o | tee yak.md pelt.md; git add .; git commit -qm O; git merge tundra || true
    check: '[ "$(cat yak.md pelt.md)" = $''o\nt'' ] && git rev-parse HEAD^2'
  - ask:
      - what are the 3 largest files in the git history?
      - find the 3 biggest blobs ever committed, deleted ones too
      - show the 3 heaviest files that bloat the repository's history
    also: ["biggest git blobs", "top 10 large objects in history", "list the largest files ever committed", "find what makes .git so big", "rank committed files by size across all commits", "cloning takes ages, find the huge files in the repo's past", "which file in the git history is the biggest?", "can you show the 5 largest objects in this repository?"]
    run: |
      git rev-list --objects --all | git cat-file --batch-check='%(objecttype) %(objectsize) %(rest)' | sed -n 's/^blob //p' | sort -nr | head -n 3
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; seq 999 > 'b g'; git add .; git commit -qm Two; git rm -q 'b g'; git commit -qm Three
    check: '[[ $OUT == ''3888 b g''* ]]'
  - ask:
      - zip the files changed since v0.7 into delta.zip
      - export only the files that differ from v0.7 as delta.zip
      - package what changed in git after v0.7 in delta.zip
    also: ["changed files since v2 to patch.zip", "zip the diff files vs main, out.zip", "archive just the files modified since HEAD~1 as update.zip", "bundle the files touched after release-3 into deploy.zip", "export the last commit's changed files to last.zip", "the server only needs files changed since the tag v1.1, zip them as up.zip", "can you zip the files my commits changed since main?", "please pack the files added or modified since v4 in hot.zip"]
    run: |
      git diff -z --name-only --diff-filter=d v0.7 HEAD | xargs -0r git archive -o delta.zip HEAD --
    setup: git init -qb main; echo a > yak.md; git add .; git commit -qm One; git tag v0.7; touch 'a b'; git add .; git commit -qm Two
    check: '[ "$(unzip -Z1 delta.zip)" = ''a b'' ]'
