version: 1
recipes:
  - ask:
      - create a git repository in journal
      - git init a new repo called journal
      - start version control in the folder journal
      - turn journal into a repo
      - set up git for journal
    also: ["git init /srv/blog", "empty repo at ~/code/kiln", "initialise a fresh repository in thesis/", "gitify the website folder", "widget has no version control yet, give it a repo", "it says not a git repository in /opt/tool, initialize one", "could you start a blank git project named orbit?", "how about setting up a new repository under labs/alpha?"]
    run: |
      git init journal
    setup: mkdir -p diary; touch diary/a.md
    check: '[ -e journal/.git ]'
  - ask:
      - make diary a git repo and commit everything as "First draft"
      - initialize git in diary with a first commit "First draft"
      - put the files of diary under git, message "First draft"
      - start tracking diary with git and check it all in as "First draft"
      - turn diary into a repo with its files committed, "First draft"
    also: ["init + first commit in /srv/shop", "repo for ~/poems, initial commit \"start\"", "version the scripts dir and commit what's there as \"import\"", "bootstrap git in site/ and snapshot all its files, \"v0\"", "my thesis folder isn't versioned, init it and commit the lot as \"baseline\"", "I keep losing edits in conf/, get it into git with an initial commit", "can you make api a repository and do the first commit \"hello\"?", "please initialise git in /opt/bot and check in the existing files"]
    run: |
      cd diary && git init && git add -A && git commit -m 'First draft'
    setup: mkdir -p diary; touch diary/a.md
    check: '[ "$(git -C diary ls-files)" = a.md ]'
  - ask:
      - clone the repo upstream into mine
      - git clone upstream as mine
      - make a working copy mine of the repository upstream
      - grab a copy of the repo upstream as mine
      - check out the repository upstream into a folder mine
    also: ["clone /srv/git/shop.git to /tmp/shop", "local clone of ~/kiln in ~/kiln2", "pull down the repository /mnt/core.git into work/core", "get me a checkout of the bare repo hub.git at dev", "I need my own copy to hack on, clone /opt/lib into sandbox", "the project lives in /git/app.git and I want it cloned under ~/app", "could you clone blog.git into a directory named site?", "can I have a clone of ../engine called engine-test?"]
    run: |
      git clone upstream mine
    setup: git init -q upstream; git -C upstream commit -q --allow-empty -m Start
    check: git -C mine log -1
  - ask:
      - commit all changes with the message "Update dishes"
      - stage everything and commit as "Update dishes"
      - save my work in git, message "Update dishes"
      - check in all I've done as "Update dishes"
      - record everything, new files too, in a commit "Update dishes"
    also: ["commit it as \"Bump\"", "commit that as \"wip\"", "commit them as \"Tidy\"", "commit as \"v2\"", "commit all, msg \"wip\"", "/srv/shop: commit everything \"fix totals\"", "snapshot the whole working tree as \"before upgrade\"", "add and commit the lot, call it \"tidy up\"", "I'm done for today, commit whatever changed with \"end of day\"", "there's a pile of uncommitted edits, put them in one commit \"misc fixes\"", "can you commit my pending work with the message \"new header\"?", "please make a commit of all modified and new files saying \"release prep\""]
    run: |
      git add -A && git commit -m 'Update dishes'
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(git status -s)" = '''' ]'
  - ask:
      - commit only wine.md with the message "Add wine"
      - add and commit the file wine.md as "Add wine"
      - make a commit "Add wine" with just wine.md, leave other changes
      - check in wine.md alone as "Add wine"
      - get just wine.md committed, saying "Add wine"
    also: ["commit just app.py, \"fix crash\"", "src/nav.css alone, commit msg \"spacing\"", "check in config.toml by itself as \"bump port\"", "make a commit holding nothing but README.rst, titled \"typo\"", "the other edits aren't ready, commit only parser.c as \"handle eof\"", "I changed several files but want just api.go committed, message \"retry\"", "could you commit schema.sql and leave the rest uncommitted? call it \"add index\"", "please commit the single file Makefile with the message \"add lint\""]
    run: |
      git add wine.md && git commit -m 'Add wine' wine.md
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(git status -s)" = '' M menu.md'' ]'
  - ask:
      - stage wine.md
      - git add wine.md without committing
      - put wine.md in the git index
    also: ["git add lib/util.js", "index: add notes.txt", "put main.rs in the staging area", "queue up style.css for the next commit", "git doesn't know about logo.svg yet, add it without committing", "setup.cfg is ready, so stage it and stop there", "can you start tracking hooks.sh, no commit?", "please mark report.tex to be committed"]
    run: |
      git add wine.md
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(git diff --cached --name-only)" = wine.md ]'
  - ask:
      - what is the git status?
      - do I have uncommitted changes?
      - show the state of the working tree
      - anything left to commit
      - is the repo clean
    also: ["status of /srv/shop", "git st", "check the state of the working tree", "see whether the repo is dirty", "I lost track of where things stand, show the repo status", "before I leave I'd like to know if the checkout is clean", "is there anything to commit?", "what's going on in this repository right now?"]
    run: |
      git status -s
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[[ $OUT == *''?? wine.md''* ]]'
  - ask:
      - which files are modified but not committed?
      - list the tracked files I changed in the repo
      - names of files with uncommitted edits
      - which files have I edited since the last commit
      - what files did I touch and not commit
    also: ["changed files, uncommitted", "dirty files in /srv/api", "name the tracked files I've edited since the last commit", "list what I touched and haven't checked in", "I forgot what I edited, give me the modified file names", "something differs from HEAD and I want to know which file", "which file has uncommitted changes?", "could you tell me the paths with local modifications?"]
    run: |
      git diff --name-only HEAD
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$OUT" = menu.md ]'
  - ask:
      - which files are untracked?
      - list the files git does not track yet
      - show new files not added to the repo
      - which files doesn't git know about
      - what new files were never added to git
    also: ["untracked files in /srv/web", "new files unknown to git", "list the files that were never added", "show stray files git isn't tracking", "I may have forgotten to add something, list the untracked ones", "the build misses a file on CI, see what's not under version control", "what files are not tracked yet?", "are there any new files that haven't been added to the repo?"]
    run: |
      git ls-files --others --exclude-standard
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$OUT" = wine.md ]'
  - ask:
      - show my uncommitted changes
      - git diff of the working tree
      - what did I edit since the last commit?
    also: ["git diff", "diff vs HEAD in /opt/bot", "print the lines I changed since committing", "let me review my local edits", "I don't remember what I altered, show the diff", "tests broke after my edits, display what's different from the last commit", "what exactly have I changed so far?", "can I see the pending modifications line by line?"]
    run: |
      git diff HEAD
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[[ $OUT == *+stew* ]]'
  - ask:
      - discard my changes to menu.md
      - restore menu.md to the last committed version
      - undo the uncommitted edits in menu.md
      - put menu.md back how it was
      - scrap my edits to menu.md
    also: ["revert local edits in app.py", "reset src/db.go to HEAD", "roll config.ini back to the committed version", "scrap what I did to index.html", "I messed up style.scss, put it back as last committed", "my experiment in solver.c failed, drop the uncommitted changes to it", "can you restore Makefile to what git has?", "please undo the unsaved-to-git modifications of deploy.sh"]
    run: |
      git checkout HEAD -- menu.md
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(cat menu.md)" = soup ]'
  - ask:
      - throw away all uncommitted changes
      - reset the working tree to the last commit
      - discard every local edit to tracked files
      - put everything back how it was at the last commit
      - scrap all my edits
    also: ["hard reset /srv/shop", "back to clean HEAD", "ditch every local modification", "blow away all my edits since the last commit", "I made a mess of the working tree, put everything back as committed", "none of these changes are worth keeping, discard them all", "can you reset all tracked files to the last commit?", "please revert all my uncommitted work so I can start over"]
    run: |
      git reset --hard
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(cat menu.md)" = soup ]'
  - ask:
      - delete the untracked files from the repo
      - git clean the working tree
      - remove files that git does not track
      - get rid of files git doesn't track
      - clear the stray untracked junk
    also: ["git clean /srv/app", "untracked junk, gone", "wipe files that git doesn't track", "purge stray unversioned files and folders", "the checkout is littered with untracked scratch files, remove them", "a script dumped new files all over the repo, clean out whatever isn't tracked", "could you get rid of everything untracked?", "can you remove the never-added files but keep my edits?"]
    run: |
      git clean -fd
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ ! -e wine.md ] && [ -e menu.md ]'
  - ask:
      - stash my changes
      - put my uncommitted work aside in the git stash
      - shelve the current edits for later
      - put my edits aside for later
      - park my unfinished work
    also: ["git stash", "stash in /srv/api", "shelve the current edits", "park my work in progress for later", "I need a clean tree for a minute, set my changes aside", "not ready to commit, tuck the modifications away", "can you put my uncommitted work on the stash?", "please hide my edits temporarily without losing them"]
    run: |
      git stash
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(cat menu.md)" = soup ]'
  - ask:
      - stash everything including untracked files as "halfway"
      - git stash with new files, message "halfway"
      - shelve all my work under the name halfway
    also: ["stash -u \"spike\"", "named stash \"login wip\", new files too", "shelve all of it, untracked included, under the label \"draft\"", "park my edits and new files with the note \"try cache\"", "plain stash leaves my new files behind, stash those too as \"exp\"", "I need a spotless tree, stash tracked and untracked work named \"later\"", "can you stash with the message \"ui rework\", including new files?", "please save a stash called \"friday\" that takes unadded files along"]
    run: |
      git stash push -u -m 'halfway'
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ ! -e wine.md ] && git stash list | grep halfway'
  - ask:
      - add wine.md to the last commit
      - amend the previous commit to include wine.md
      - I forgot wine.md in my last commit, keep the message
      - I forgot wine.md in my last commit
      - slip wine.md into the previous commit
    also: ["amend with util.py", "fold tests/a.js into HEAD", "slip logo.png into the previous commit", "tack my fix to main.c onto the latest commit, same message", "I forgot to include config.yml in my commit, amend it", "the last commit is missing schema.sql, add it without a new commit", "can you amend the commit so it has README.txt too?", "please include the forgotten lock.json in the commit I just made"]
    run: |
      git add wine.md && git commit --amend --no-edit
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(git rev-list --count HEAD)" = 2 ] && git cat-file -e HEAD:wine.md'
  - ask:
      - make git ignore *.swp files
      - add *.swp to .gitignore
      - ignore all .swp files in the repo
      - keep .swp files out of git
      - git should stop showing *.swp
    also: ["gitignore *.pyc", ".env into .gitignore", "exclude node_modules from git", "tell git to overlook .DS_Store", "*.log files keep showing up in git status, ignore them", "I never want build/ committed, add an ignore rule", "can you add *.tmp to the ignore list?", "please have the repo ignore coverage.xml"]
    run: |
      echo '*.swp' >> .gitignore
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: git check-ignore a.swp
  - ask:
      - save my uncommitted changes as edits.patch
      - write the git diff to edits.patch
      - create a patch file edits.patch from the working tree
    also: ["diff to /tmp/wip.diff", "patch file of local edits: fix1.patch", "dump the working tree diff into change.diff", "export what I've modified as a patch named mine.patch", "I want to mail my edits without committing, write them to out.patch", "need to carry these changes to another machine, make a patch ~/carry.diff", "could you store the git diff in review.txt?", "can you create todo.patch from my pending modifications?"]
    run: |
      git diff HEAD > edits.patch
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: grep -q +stew edits.patch
  - ask:
      - commit my changes on a new branch dinner with the message "Try stew"
      - create branch dinner and commit everything there as "Try stew"
      - move my uncommitted work to a new branch dinner, commit "Try stew"
    also: ["new branch fix/nav, commit \"fix nav\"", "edits onto fresh branch spike, msg \"try\"", "branch off as feature/pay and commit my work there as \"add pay\"", "move my uncommitted stuff to a new branch wip and check it in, \"draft\"", "I started editing on main by mistake, commit it on a new branch topic as \"start\"", "these changes shouldn't land on master, put them in a new branch exp with message \"test\"", "can you create the branch docs2 and commit everything to it as \"guide\"?", "please open a branch bug-41 and commit the current changes, \"guard null\""]
    run: |
      git checkout -b dinner && git add -A && git commit -m 'Try stew'
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; printf 'red\n' > wine.md
    check: '[ "$(git log --format=%s main..dinner)" = ''Try stew'' ]'
  - ask:
      - unstage menu.md
      - take menu.md out of the staging area but keep my edits
      - undo git add menu.md
      - I added menu.md by mistake, take it out of staging
      - undo git add of menu.md, keep my edits
    also: ["unstage src/a.ts", "un-add .env", "take secrets.yml out of the staging area", "pull notes.txt back out of the index, keep the edits", "I ran git add on dump.sql by accident, undo that", "big.bin is staged but shouldn't go in the next commit", "can you undo the add of debug.log?", "please remove app.cfg from the staged changes without losing them"]
    run: |
      git restore --staged menu.md
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; git add menu.md
    check: '[ "$(git status -s)" = '' M menu.md'' ]'
  - ask:
      - which files are staged?
      - list what is in the index for the next commit
      - show the names of staged changes
    also: ["staged files", "index contents in /srv/api, names only", "list what's queued for commit", "name the files I've already added", "I'm not sure what I added, list the staging area", "before committing I want the names of the staged paths", "what will go into the next commit?", "could you show which files are in the index waiting to be committed?"]
    run: |
      git diff --cached --name-only
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; git add menu.md
    check: '[ "$OUT" = menu.md ]'
  - ask:
      - commit what is staged as "New menu"
      - git commit the staged changes with message "New menu"
      - record the index as a commit "New menu"
    also: ["commit staged, \"fix typo\"", "index only, msg \"part one\"", "commit the files I already added as \"add cache\"", "record the staging area with the message \"step 2\"", "I've staged just what I want, commit it as \"split out\"", "leave unstaged edits alone and commit the staged ones, \"api only\"", "can you commit only the staged changes with \"lint\"?", "please finish the commit of what's been added, message \"icons\""]
    run: |
      git commit -m 'New menu'
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; git add menu.md
    check: '[ "$(git log -1 --format=%s)" = ''New menu'' ]'
  - ask:
      - bring back my stashed changes
      - pop the git stash
      - restore the work I stashed
      - get back the work I put aside
      - unstash my edits
    also: ["stash pop", "unstash in /srv/web", "reapply the work I shelved", "restore what's on the stash", "I stashed something yesterday and want it back", "my edits vanished after a stash, get them out again", "can you apply the latest stash?", "could you recover the changes I put aside?"]
    run: |
      git stash pop
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; git stash -q
    check: '[ "$(cat menu.md)" = stew ]'
  - ask:
      - list the stashes
      - what is in the git stash?
      - show my stash entries
    also: ["stash list", "stashes in /opt/bot", "show the shelved entries", "enumerate my saved stashes", "I think I stashed something once, show the list", "the stash is piling up and I want to see the entries", "do I have anything stashed?", "what stash entries are there?"]
    run: |
      git stash list
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; git stash -q
    check: '[[ $OUT == *''stash@{0}''* ]]'
  - ask:
      - apply fix.patch to the repo
      - git apply the patch fix.patch
      - bring in the changes from the diff file fix.patch
    also: ["git apply /tmp/a.diff", "patch in: bug.patch", "put the changes from review.diff into the working tree", "patch the code with hotfix.patch", "a colleague sent me speed.diff, apply it", "the fix is in ~/in/null.patch and I need it in my checkout", "could you apply the diff file ui.diff?", "please use typo.patch on this repository"]
    run: |
      git apply fix.patch
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; printf 'stew\n' > menu.md; git diff > fix.patch; git checkout -q .
    check: '[ "$(cat menu.md)" = stew ]'
  - ask:
      - recover menu.md, which was deleted in an earlier commit
      - bring back the removed file menu.md from git history
      - undelete menu.md using git
      - someone removed menu.md a few commits ago, bring it back
      - dig the lost menu.md out of the history
    also: ["undelete lib/old.py from history", "resurrect docs/faq.txt", "dig helper.sh out of the git history and restore it", "bring back util.c that got removed some commits ago", "someone deleted config.xml a while back and committed that, I need it again", "seed.sql used to be in the repo and is gone now, restore its last version", "can you get back logo.svg, removed in an old commit?", "is it possible to retrieve the long deleted notes.org from past commits?"]
    run: |
      git checkout "$(git rev-list -1 HEAD -- menu.md)^" -- menu.md
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; git rm -q menu.md; git commit -qm "Drop menu"
    check: '[ "$(cat menu.md)" = soup ]'
  - ask:
      - which files were deleted in the git history?
      - list files removed by past commits
      - what got deleted from the repo
    also: ["deleted files, whole log", "removed paths in /srv/shop history", "list every file a commit ever removed", "name the files that used to be in the repo", "a file went missing at some point, list the deletions in the log", "I forgot the name of the removed file, show all that were deleted", "what files have been dropped over time?", "can you tell me which file got removed in past commits?"]
    run: |
      git log --diff-filter=D --name-only --format= | sort -u
    setup: git init -qb main; printf 'one\n' > intro.md; git add .; git commit -qm "Add intro"; printf 'soup\n' > menu.md; git add .; git commit -qm "Add menu"; git rm -q menu.md; git commit -qm "Drop menu"
    check: '[ "$OUT" = menu.md ]'
