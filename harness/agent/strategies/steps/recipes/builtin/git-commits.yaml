version: 1
recipes:
  - ask:
      - make this folder a git repo and commit everything as "First draft"
      - initialize git with a first commit "First draft"
    also: ["create a git repository in journal", "put the files of diary under git, message \"First draft\"", "widget has no version control yet, give it a repo", "could you start a blank git project named orbit?", "I keep losing edits in conf/, get it into git with an initial commit", "my thesis folder isn't versioned, init it and commit the lot as \"baseline\"", "how about setting up a new repository under labs/alpha?", "bootstrap git in site/ and snapshot all its files, \"v0\"", "please initialise git in /opt/bot and check in the existing files", "version the scripts dir and commit what's there as \"import\"", "set up git for journal", "empty repo at ~/code/kiln", "start keeping track of versions in this folder", "git says \"not a git repository\", set it up and save what's here", "I want a history for my essay folder, beginning with how it is now", "turn these files into a project git looks after, first save \"start\"", "initializes a repository and records its first commit", "Initialize a repository in the directory and commit all existing files with the message \"Initial\"."]
    run: git init && git add -A && git commit -m 'First draft'
    setup: touch 'a b.md' .hidden
    check: |-
      [ "$(git ls-files)" = $'.hidden\na b.md' ] && git log
  - ask:
      - commit all changes with the message "Update dishes"
      - stage everything and commit as "Update dishes"
    also: ["commit everything", "save my work in git, message \"Update dishes\"", "just check in whatever is pending", "please make a commit of all modified and new files saying \"release prep\"", "the tree is dirty and I want it all committed", "there's a pile of uncommitted edits, put them in one commit \"misc fixes\"", "can you commit my stuff?", "I'm done for today, commit whatever changed with \"end of day\"", "save my work to git, any message", "I have loose changes lying around, just commit them", "snapshot the whole working tree as \"before upgrade\"", "add and commit the lot, call it \"tidy up\"", "save a checkpoint of everything with the note \"before lunch\"", "record where I am now so I can come back to it", "make git remember all of today's edits", "take a snapshot of the project, description \"chapter 2\"", "stages and commits every change", "Commit all modified, new and deleted files with the message \"Update\"."]
    run: git add -A && git commit -m 'Update dishes'
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(git status -s)" = '' ]
  - ask:
      - commit only wine.md with the message "Add wine"
      - add and commit the file wine.md as "Add wine"
    also: ["commit only the docs folder with the message \"Add docs\"", "commit menu.md", "commit menu.md and intro.md as \"Reword\"", "check in just my change to menu.md", "I fixed parser.c, get it committed", "make a commit holding nothing but README.rst, titled \"typo\"", "could you commit schema.sql and leave the rest uncommitted? call it \"add index\"", "changes outside conf/ must wait, commit that directory with \"tune\"", "src/nav.css alone, commit msg \"spacing\"", "just two files are ready, go.mod and go.sum, commit them as \"deps\"", "commit what changed under lib/ and nothing else, \"cleanup\"", "todo.org has edits that should be in git, commit that file", "save just plan.md in the history, the other edits aren't ready", "checkpoint that one file, about.html, with the note \"new photo\"", "make git remember my change to prices.txt and nothing else", "only intro.tex should go in this save", "commits a single path", "Commit the file app.cfg with the message \"Tune\", leaving all other changes uncommitted."]
    run: git add wine.md && git commit -m 'Add wine' wine.md
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(git status -s)" = ' M menu.md' ]
  - ask:
      - commit everything except intro.md as "Serve pie"
      - commit all changes but intro.md, message "Serve pie"
    also: ["secrets.yml must stay out, the rest goes in a commit \"deploy\"", "please exclude dump.sql and commit the remainder, \"schema\"", "check in my work apart from local.cfg as \"tune\"", "can you commit as \"docs\" without including todo.org?", "commit the lot, skipping debug.log, with \"fix\"", "scratch.py isn't ready, commit all the other changes as \"api\"", "everything minus notes.txt, msg \"wip\"", "leave intro.md out and commit the rest as \"Serve pie\"", "commit all but .env, \"setup\"", "save all my work but not passwords.txt, note \"site\"", "checkpoint the lot, only leave diary.md out", "record every edit other than the one in local.ini", "everything is ready apart from draft.tex, save the rest", "commits all changes but one path", "Commit every change except those to app.cfg, using the message \"Update\"."]
    run: git add -A && git reset -q -- intro.md && git commit -m 'Serve pie'
    setup: repo; echo pie > menu.md; echo two > intro.md
    check: |-
      [ "$(git status -s)" = " M intro.md" ]
  - ask:
      - commit only the changed .md files as "Reword"
      - commit all *.md files and nothing else, message "Reword"
    also: ["check in just the .md changes as \"Reword\"", "record every modified .js file as \"es6\", leaving other types", "I touched code and text, but commit just the .txt ones, \"notes\"", "make a commit of the .sql files alone called \"migrations\"", "please limit the commit \"headers\" to files ending in .h", "can you commit all the .yml files with \"config\"?", "only the .go changes are ready, commit those as \"handlers\"", "just .css files, msg \"theme\"", "commit *.py only, \"lint\"", "save only my edits to the .tex files, note \"wording\"", "checkpoint the .png pictures and leave the code for later", "record just the files of one type, the .csv ones", "only the .html pages should go in this save", "commits the paths that match a pattern", "Commit all changed files with the extension .py, and no others, with the message \"Code\"."]
    run: git add '*.md' && git commit -m 'Reword' '*.md'
    setup: repo; echo pie > menu.md; touch a.tmp
    check: |-
      [ "$(git status -s)" = "?? a.tmp" ]
  - ask:
      - commit the tracked files only as "Serve pie"
      - commit my modifications but no untracked files, message "Serve pie"
    also: ["stage only the tracked files that changed", "there is untracked junk around, just stage what I modified", "check in the edited files as \"Serve pie\" and leave new ones out", "record edits to known files with \"update\"", "git add -u", "can you commit as \"typos\" without adding anything new?", "please stage tracked changes and don't commit", "commit what's modified, skipping unversioned files, as \"wip\"", "I don't want new files added, only commit existing ones, \"patch\"", "add the modifications to the index, skip untracked", "stage updates to files git already knows", "commit -am \"fix\"", "save my edits to the old files but don't add the new ones", "checkpoint only what git already knows about", "record the changes without the scratch files I made", "leave the question-mark files out of this save", "commits modifications of tracked files", "Commit the changes to tracked files with the message \"Edit\". Untracked files must remain untracked."]
    run: git commit -am 'Serve pie'
    setup: repo; echo pie > menu.md; touch a.tmp
    check: |-
      [ "$(git status -s)" = "?? a.tmp" ]
  - ask:
      - add the empty folder uploads to git
      - make git keep the empty directory uploads
    also: ["please put a gitkeep in assets and add it", "stage a placeholder so that out/ is kept", "can you have the repo include the empty var dir?", "get the blank folder data under version control", "track uploads although it has no files", "clones lack the spool directory as it's empty, fix that", "git ignores my empty media folder, make it stick", ".gitkeep in logs/", "empty dir tmp/cache into git", "my folder photos doesn't show up in git because there's nothing in it", "git add does nothing for the empty directory cache", "others don't get the blank logs folder when they download the project", "make git remember a folder with no files", "tracks an empty directory by a placeholder file", "Ensure that the empty directory output is kept in the repository."]
    run: mkdir -p uploads && touch uploads/.gitkeep && git add uploads/.gitkeep
    setup: repo
    check: |-
      [ -n "$(git ls-files uploads)" ]
  - ask:
      - commit what is staged as "New menu"
      - git commit the staged changes with message "New menu"
    also: ["index only, msg \"part one\"", "commit the files I already added as \"add cache\"", "record the staging area with the message \"step 2\"", "leave unstaged edits alone and commit the staged ones, \"api only\"", "please finish the commit of what's been added, message \"icons\"", "I've staged just what I want, commit it as \"split out\"", "can you commit only the staged changes with \"lint\"?", "record the index as a commit \"New menu\"", "commit staged, \"fix typo\"", "save the things I already picked, note \"part 1\"", "record just the green files from the status", "I've done git add, now make it permanent as \"icons\"", "finish saving what's lined up, nothing more", "records the index as a new commit", "Create a commit with the message \"Staged\" from the staged changes only."]
    run: git commit -m 'New menu'
    setup: repo; echo stew > menu.md; git add menu.md
    check: |-
      [ "$(git log -1 --format=%s)" = 'New menu' ]
  - ask:
      - stage wine.md
      - git add wine.md without committing
    also: ["stage all changes", "put main.rs in the staging area", "can you start tracking hooks.sh, no commit?", "lots of files changed and they all need adding", "please mark report.tex to be committed", "git add everything, don't commit yet", "setup.cfg is ready, so stage it and stop there", "index: add notes.txt", "queue up style.css for the next commit", "I'll write the message myself, just stage everything", "please stage the whole working tree", "put all my edits and new files in the staging area", "tell git about my new file plan.md, but don't save yet", "line about.html up for the next save", "prices.txt is red in the status, make it green", "git isn't watching intro.tex, have it start", "adds a file to the index", "Stage the file app.cfg without creating a commit."]
    run: git add wine.md
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$(git diff --cached --name-only)" = wine.md ]
  - ask:
      - unstage menu.md
      - take menu.md out of the staging area but keep my edits
    also: ["unstage everything", "I ran git add . by mistake, undo it", "please remove app.cfg from the staged changes without losing them", "can you un-add all the files?", "clear what's queued for commit", "big.bin is staged but shouldn't go in the next commit", "take every file back out of the index", "too much got staged, start the staging over without losing work", "please make nothing staged while leaving my changes", "git reset, mixed", "I ran git add on dump.sql by accident, undo that", "pull notes.txt back out of the index, keep the edits", "I picked plan.md for the next save and changed my mind", "about.html is green in the status, make it red again without losing anything", "don't include prices.txt in the coming commit after all", "take back the git add, keep what I typed", "removes a file's changes from the index", "Unstage app.cfg while keeping its modifications in the working tree."]
    run: git restore --staged menu.md
    setup: repo; echo stew > menu.md; git add menu.md
    check: |-
      [ "$(git status -s)" = ' M menu.md' ]
  - ask:
      - what is the git status?
      - do I have uncommitted changes?
    also: ["which files are modified but not committed?", "anything left to commit", "show the state of the working tree", "list the tracked files I changed in the repo", "something differs from HEAD and I want to know which file", "could you tell me the paths with local modifications?", "name the tracked files I've edited since the last commit", "what's going on in this repository right now?", "before I leave I'd like to know if the checkout is clean", "see whether the repo is dirty", "I lost track of where things stand, show the repo status", "list what I touched and haven't checked in", "have I saved everything?", "is there any work git hasn't recorded yet?", "which files have I been messing with?", "is it safe to close up, or is something unsaved in the repo?", "summarizes the state of the working tree", "Report which files of the repository are modified, staged or untracked."]
    run: git status -s
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [[ $OUT == *'?? wine.md'* ]]
  - ask:
      - which files are untracked?
      - list the files git does not track yet
    also: ["what new files were never added to git", "show stray files git isn't tracking", "the build misses a file on CI, see what's not under version control", "are there any new files that haven't been added to the repo?", "I may have forgotten to add something, list the untracked ones", "which files doesn't git know about", "untracked files in /srv/web", "new files unknown to git", "what files are not tracked yet?", "list the files that were never added", "show new files not added to the repo", "which of my files isn't git looking after?", "what's in this folder that has never been saved to the history?", "which files have the question marks?", "what would be missing if someone downloaded this repo?", "lists the paths that are not under version control", "Output the names of the untracked files, leaving out ignored ones."]
    run: git ls-files --others --exclude-standard
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ "$OUT" = wine.md ]
  - ask:
      - show my uncommitted changes
      - git diff of the working tree
    also: ["show the diff of the staged changes", "which files are staged?", "list what is in the index for the next commit", "print the lines I changed since committing", "let me review my local edits", "can I see the pending modifications line by line?", "I'm not sure what I added, list the staging area", "tests broke after my edits, display what's different from the last commit", "index contents in /srv/api, names only", "what exactly am I about to commit?", "what will go into the next commit?", "diff vs HEAD in /opt/bot", "what did I change since I last saved?", "show me before and after for my edits", "I can't remember what I typed in these files today", "what's different from the last checkpoint, line by line?", "prints the diff of the working tree against HEAD", "Display all modifications that have not been committed yet."]
    run: git diff HEAD
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [[ $OUT == *+stew* ]]
  - ask:
      - rename menu.md to food.md in git and commit as "Rename"
      - git mv menu.md to food.md, commit message "Rename"
    also: ["give README.txt the name README.rst, keeping history, commit \"rst\"", "move the tracked file old.c to new.c and commit with \"tidy\"", "can you rename x.go to y.go so git tracks it, message \"mv\"?", "conf.ini should be app.ini in the repo, commit that as \"config name\"", "please commit a rename of in.csv to raw.csv as \"raw data\"", "helpr.sh is misspelled, git-rename it helper.sh and commit \"typo\"", "git mv a.py b.py, commit \"rename\"", "util.js -> lib/util.js in git, \"move\"", "move tracked menu.md to food.md keeping history, commit \"Rename\"", "give plan.md the name agenda.md without git thinking it's a new file, and save", "change a file's name so its past comes along, note \"rename\"", "call about.html team.html in the project and record that", "put intro.tex in the chapters folder the git way and save it", "renames a tracked file and commits", "Rename the tracked file a.cfg to b.cfg and commit the rename with the message \"Move\"."]
    run: git mv menu.md food.md && git commit -m 'Rename'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git ls-tree --name-only HEAD)" = $'food.md\nintro.md' ]
  - ask:
      - stop tracking menu.md but keep the file
      - remove menu.md from git without deleting it from disk
    also: ["debug.log shouldn't be versioned, though I still need the file", "take menu.md out of version control without deleting it", "I committed .idea.xml by mistake, untrack it and keep my copy", "can you remove keys.pem from the index only?", "menu.md shouldn't be in git, but leave it on disk", "rm --cached local.cfg", "please drop app.ini from version control, not from the folder", "make git forget db.sqlite without deleting it", "untrack .env", "take secrets.yml out of git but leave it on disk", "untrack menu.md", "git should stop watching plan.md, but I still want it on my computer", "take my private notes.txt out of the project without erasing it", "have git let go of local.ini", "I don't want to share todo.md any more, only keep it here", "removes a file from the index and not from disk", "Remove app.cfg from version control while leaving the file in the working directory."]
    run: git rm --cached menu.md
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ -e menu.md ] && [ "$(git ls-files)" = intro.md ]
  - ask:
      - stop tracking keys.env, ignore it and commit
      - untrack keys.env and add it to .gitignore, keeping the file
    also: ["stop tracking all *.tmp files and ignore them", "*.log out of git, ignored", "remove build/ from version control, keep it on disk, ignore it from now on", "the .swp junk is versioned in several folders, it shouldn't ever be", "can you drop venv from the repo and gitignore it?", "make git forget local.cfg and never pick it up again", "please ignore *.cache, including those already tracked", "keys.env is committed by mistake, take it out of git and ignore it", "please get debug.log out of the index and onto the ignore list, then commit", "db.sqlite keeps showing as modified, it should be ignored and not versioned", "I checked in secrets.yml by accident, untrack and ignore it but don't delete it", "node_modules: out of git, into .gitignore", "my password file got into the project, take it out and keep it out, but don't erase it", "git nags about local.ini every time, make it stop for good", "I shared my editor settings by accident and never want them picked up again", "cache.db should stay on my computer only from now on", "untracks a file, ignores it and commits", "Stop tracking app.env, add it to .gitignore and commit, keeping the file on disk."]
    run: |-
      git rm -r --cached keys.env
      [ -s .gitignore ] && sed -i '$a\' .gitignore
      echo 'keys.env' >> .gitignore
      git add .gitignore && git commit -m 'Stop tracking keys.env'
    setup: repo; printf '*.o' > .gitignore; commit keys.env k "Add keys"
    check: |-
      [ -e keys.env ] && git check-ignore keys.env && [ -z "$(git status -s)" ] && git check-ignore a.o
  - ask:
      - untrack the files that .gitignore covers
      - .gitignore has no effect on files already committed, fix that
    also: ["tracked but ignored: untrack", "I added patterns to .gitignore but those files still show as changed", "make git forget everything matching the ignore rules", "gitignore isn't working since the junk was committed earlier, sort it out", "remove all ignored files from the index and keep them on disk", "can you stop versioning whatever ought to be ignored?", "refresh the index so the ignore list takes effect", "why are ignored files still tracked? please untrack them", "apply .gitignore to tracked files", "I told git to ignore those files and it still sees them", "the ignore list only seems to work for new files", "junk that is on the ignore list keeps getting uploaded", "make the old files obey the ignore rules too", "removes every ignored path from the index", "Untrack all files that match the rules in .gitignore, without deleting them."]
    run: git ls-files -ciz --exclude-standard | xargs -0r git rm --cached
    setup: repo; commit a.tmp x Junk; echo '*.tmp' > .gitignore
    check: |-
      [ -e a.tmp ] && [ -z "$(git ls-files a.tmp)" ]
  - ask:
      - make git ignore *.swp files
      - add *.swp to .gitignore
    also: ["write a .gitignore for a Python project", "ignore the docs folder in git and commit the .gitignore", "keep the directory docs out of git with a committed ignore rule", "gitignore: pycache, venv, .env", "exclude node_modules from git", "please commit a .gitignore that covers target/", "can you add *.tmp to the ignore list?", "git should stop showing *.swp", "I never want build/ committed, add an ignore rule", "please have the repo ignore coverage.xml", "node_modules clutters the status, ignore it and commit the change", "set up a .gitignore with the usual Python entries", "stop git from bugging me about the .log files", "hide the .DS_Store junk from git", "those temp files should never be offered for saving", "git shouldn't look at the cache folder", "appends a pattern to .gitignore", "Add a rule so that files ending in .bak are ignored, and keep the existing rules."]
    run: |-
      [ -s .gitignore ] && sed -i '$a\' .gitignore
      echo '*.swp' >> .gitignore
    setup: repo; printf '*.o' > .gitignore
    check: git check-ignore a.swp && git check-ignore a.o
  - ask:
      - why is junk.tmp ignored by git?
      - which ignore rule matches junk.tmp?
    also: ["list the files that git ignores", "conf.local never shows in status, find out why", "I suspect the ignore rules hide too much, show all ignored paths", "trace what makes git skip lib/a.so", "print everything the gitignore rules match", "can you list the gitignored files?", "what is being ignored in this repository?", "git add refuses data.csv as ignored, show the rule", "what pattern is catching notes.bak?", "name the files hidden by .gitignore", "which files here are ignored by .gitignore?", "check-ignore app.log", "git acts as if data.csv doesn't exist, why?", "I made report.log but it won't appear in the status", "why can't I add photo.raw?", "what is hiding my file from git?", "prints the ignore rule that applies to a path", "Determine which line of which ignore file excludes build.out."]
    run: git check-ignore -v junk.tmp
    setup: repo; echo '*.tmp' > .gitignore
    check: grep -qF '*.tmp' <<< "$OUT"
  - ask:
      - set the git user name to "Ada Park" and email to ada@example.org for this repo
      - |-
        configure my git identity: Ada Park, ada@example.org
    also: ["my commits here should be by \"Ada Park\", ada@example.org", "git says please tell me who you are, I'm Ivan, ivan@example.com", "make this repo commit as Tom, tom@example.net", "please configure the local committer Priya, p@example.org", "my commits carry the wrong identity, use Sofia and s@example.org here", "can you set my git name to Kofi and mail to k@example.com?", "user.name Chen, user.email c@example.net", "configure my commit author as Maya Roy <maya@example.com>", "git identity: Omar Diaz, omar@example.com", "tell git I am Ada Park, ada@example.org", "commits here should be by Ada Park <ada@example.org>", "git doesn't know who I am, I'm Noor Ali, noor@example.org", "my saves show somebody else's name, use mine from now on", "sign my future work as Jo Kim, jo@example.com", "it says \"Author identity unknown\"", "configures the name and address used for commits", "Configure this repository so that commits are authored by Eli Fox with the email eli@example.org."]
    run: git config user.name 'Ada Park' && git config user.email 'ada@example.org'
    setup: repo; git tag v0.1; echo pie > menu.md; git commit -qam "Fix menu" --author 'Lena <l@example.org>'
    check: |-
      [ "$(git config --local user.name)" = 'Ada Park' ]
  - ask:
      - set the git option pull.rebase to true
      - configure pull.rebase as true in this repo
    also: ["add a git alias st for status -s", "I keep typing git sw, make it do switch", "can you create a git alias last for log -1?", "turn on pull.rebase in the git config", "teach git that ci means commit", "please configure git un to be restore --staged", "I'm tired of typing git diff --cached, alias it dc", "I want pruning on each fetch, so set fetch.prune true", "set up br as shorthand for git branch", "switch core.fileMode off for this repository", "change git's push.default to current", "core.autocrlf = input", "change the git setting core.editor to nano", "git keeps asking how to reconcile branches, set pull.ff to only", "make git co a shortcut for checkout", "git shows files as changed when only permissions differ, turn that setting off", "writes a value to the repository's configuration", "Set the configuration key merge.ff to false for this repository."]
    run: git config pull.rebase true
    setup: repo
    check: |-
      [ "$(git config pull.rebase)" = true ]
  - ask:
      - which repos under projects have uncommitted changes?
      - find the dirty git repositories in projects
    also: ["name the checkouts in work/ that aren't clean", "do any repositories inside sites need a commit?", "scan every repository below src for local changes", "I'm wiping this laptop, show the repos in ~/dev with pending edits", "which project under labs has a dirty working tree?", "one of the projects in /opt has uncommitted changes, find it", "list the repos in projects with unsaved work", "uncommitted work across /srv", "dirty repos in ~/code", "in which of my projects did I forget to save?", "go through all my code folders and tell me where work is unrecorded", "I have many repos in dev, which have loose edits?", "check each project in src for things git hasn't saved", "lists the repositories whose working tree is not clean", "Each subdirectory of repos is a git repository. Output those that have uncommitted changes."]
    run: for d in projects/*/; do [ -z "$(git -C "$d" status -s)" ] || echo "$d"; done
    setup: git init -q projects/a; git init -q 'projects/b c'; touch 'projects/b c/x'
    check: prints 'projects/b c/'
  - ask:
      - save my uncommitted changes as edits.patch
      - write the git diff to edits.patch
    also: ["create a patch file edits.patch from the working tree", "I want to mail my edits without committing, write them to out.patch", "could you store the git diff in review.txt?", "need to carry these changes to another machine, make a patch ~/carry.diff", "export what I've modified as a patch named mine.patch", "can you create todo.patch from my pending modifications?", "patch file of local edits: fix1.patch", "dump the working tree diff into change.diff", "diff to /tmp/wip.diff", "put my edits in a file I can email, mine.patch", "I can't upload, so give me my changes as a file for a colleague", "keep a record of what I altered in changes.diff", "write the before and after of my unsaved work to a file", "exports the working tree's changes as a patch", "Write the uncommitted changes to work.patch in a form that git apply accepts."]
    run: git diff HEAD > edits.patch
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: grep -q +stew edits.patch
  - ask:
      - apply fix.patch to the repo
      - git apply the patch fix.patch
    also: ["bring in the changes from the diff file fix.patch", "the fix is in ~/in/null.patch and I need it in my checkout", "please use typo.patch on this repository", "a colleague sent me speed.diff, apply it", "put the changes from review.diff into the working tree", "patch the code with hotfix.patch", "could you apply the diff file ui.diff?", "git apply /tmp/a.diff", "patch in: bug.patch", "someone emailed me their changes as a file, put them in my project", "I have a file of plus and minus lines, edits.diff, make those edits", "what do I do with this .patch? use it", "load my colleague's changes from theirs.patch", "applies a patch to the working tree", "Apply the changes described in update.patch to the repository."]
    run: git apply fix.patch
    setup: repo; echo stew > menu.md; git diff > fix.patch; git checkout -q .
    check: |-
      [ "$(cat menu.md)" = stew ]
  - ask:
      - stash everything including untracked files as "halfway"
      - git stash with new files, message "halfway"
    also: ["stash my changes", "shelve the current edits for later", "I need a spotless tree, stash tracked and untracked work named \"later\"", "put my uncommitted work aside in the git stash", "shelve all of it, untracked included, under the label \"draft\"", "not ready to commit, tuck the modifications away", "please save a stash called \"friday\" that takes unadded files along", "park my unfinished work", "can you put my uncommitted work on the stash?", "plain stash leaves my new files behind, stash those too as \"exp\"", "please hide my edits temporarily without losing them", "I need a clean tree for a minute, set my changes aside", "put my half-done work in a drawer for now", "I need the project as it was for a moment, but don't lose what I'm doing", "hide all my edits and new files until later", "git tells me to commit or stash my changes first, and they're not ready", "saves local changes away and cleans the working tree", "Stash all changes, including untracked files, with the message \"pause\"."]
    run: git stash push -u -m 'halfway'
    setup: repo; echo stew > menu.md; echo red > wine.md
    check: |-
      [ ! -e wine.md ] && git stash list | grep halfway
  - ask:
      - stash only menu.md
      - put just my edits to menu.md on the stash
    also: ["shelve menu.md and leave the other changes", "my edits to main.c are in the way, stash that one file", "please stash notes.txt but nothing else", "I want to test without the style.css change, shelve only it", "park the single file run.sh", "can you stash just api.ts?", "set aside the changes in db.go only", "stash app.py alone", "partial stash: conf.yml", "put away my edits to plan.md for now and leave the others in place", "hide just what I did in about.html for a moment", "I want to see if it works without my change to prices.txt, but keep that change somewhere", "one file's edits in the drawer: intro.tex", "stashes the changes of a single path", "Stash the modifications of app.cfg only. Other modified files must stay modified."]
    run: git stash push -- menu.md
    setup: repo; echo pie > menu.md; echo two > intro.md
    check: grep soup menu.md && grep two intro.md
  - ask:
      - bring back my stashed changes
      - pop the git stash
    also: ["get back the work I put aside", "my edits vanished after a stash, get them out again", "unstash in /srv/web", "restore what's on the stash", "can you apply the latest stash?", "I stashed something yesterday and want it back", "reapply the work I shelved", "could you recover the changes I put aside?", "stash pop", "restore the work I stashed", "unstash my edits", "take my half-done work out of the drawer again", "I hid my edits earlier, unhide them", "someone had me type git stash and all my changes disappeared", "let me carry on with what I had parked", "applies the newest stash and removes it from the list", "Restore the most recently stashed changes to the working tree."]
    run: git stash pop
    setup: repo; echo stew > menu.md; git stash -q
    check: |-
      [ "$(cat menu.md)" = stew ]
  - ask:
      - list the stashes
      - what is in the git stash?
    also: ["show my stash entries", "do I have anything stashed?", "enumerate my saved stashes", "I think I stashed something once, show the list", "what stash entries are there?", "did I put any work aside and forget about it?", "what have I got parked in this repo?", "show the things I hid for later", "is the drawer of unfinished edits empty?", "lists the stash entries with their messages", "Output all entries of the stash, newest first."]
    run: git stash list
    setup: repo; echo stew > menu.md; git stash -q
    check: |-
      [[ $OUT == *'stash@{0}'* ]]
  - ask:
      - apply the stash named "halfway"
      - bring back the stash with the message "halfway"
    also: ["I have several stashes and need the one about \"pricing\"", "my \"ui rework\" edits are buried in the stash list, restore them", "get out the stash that mentions search", "can you pop the stash described as \"friday\"?", "restore the stashed work called \"halfway\", not the newest", "reapply the shelved entry labelled \"try cache\"", "please find the stash titled \"exp\" and apply it", "unstash \"draft\"", "stash \"login wip\", apply", "I parked several things, give me back the one I called \"charts\"", "not the last thing I put aside, the one about \"invoices\"", "unhide my \"new header\" edits", "take the work labelled \"tuesday\" out of the drawer", "applies the stash entry whose message matches", "Several stashes exist. Apply the one whose message is \"parser\" and leave the others."]
    run: |-
      git stash apply "$(git stash list | grep -m1 'halfway' | cut -d: -f1)"
    setup: repo; echo pie > menu.md; git stash -m halfway; echo two > intro.md; git stash
    check: grep pie menu.md && grep one intro.md
  - ask:
      - drop the latest stash
      - delete the top stash entry only
    also: ["delete all stashes", "can you drop just the first stash in the list?", "I need none of my stashes any more", "the newest stash is junk, lose it and keep older ones", "old stashes are piling up, remove them all", "throw away the last thing I shelved", "please leave the stash list empty", "can you get rid of every stash?", "bin the most recent stash", "stash clear", "I already applied that stash, delete the entry", "wipe all shelved changes", "I don't want the edits I last put aside after all", "forget the thing I just parked", "the top item in the drawer is rubbish, toss it", "discard my last hidden changes without bringing them back", "removes the newest stash entry", "Delete the most recent stash and keep the older ones."]
    run: git stash drop
    setup: repo; echo pie > menu.md; git stash -m halfway; echo two > intro.md; git stash
    check: |-
      [ "$(git stash list | wc -l)" = 1 ]
  - ask:
      - move my uncommitted changes to the branch lunch
      - I edited on the wrong branch, carry the changes over to lunch
    also: ["stash my changes and switch to main", "shelve the unfinished work, then check out main", "can you move me to dev without losing or committing my changes?", "park edits, go to master", "checkout of release fails as local changes would be overwritten, stash and switch", "I've been working on master but this belongs on ui, move it without committing", "an urgent bug needs me on trunk, keep my half done edits somewhere", "please relocate my dirty files to the branch wip", "set my work aside and hop to hotfix", "shift my pending modifications to the branch api", "transfer the working tree changes onto fix/nav", "can you switch to qa and bring my changes with me?", "oops, I did all this in the wrong place, it should be on redesign, nothing is saved yet", "take my unsaved edits along to the branch login", "git won't let me switch because of my edits, and I want them over there", "I forgot to change branch before I started typing", "carries working tree changes to another existing branch", "The uncommitted changes belong on the branch topic. Switch to it and keep them uncommitted."]
    run: git stash -u && git checkout lunch && git stash pop
    setup: repo; git checkout -qb lunch; commit tea.md tea "Add tea"; git checkout -q main; echo pie > menu.md
    check: |-
      [ "$(git branch --show-current)" = lunch ] && grep pie menu.md
  - ask:
      - show the changes in the latest stash
      - print the diff of the top stash without applying it
    also: ["show what is in the stash", "before popping I want to see the stashed edits", "peek at the shelved changes without applying", "display the diff of the latest stash", "can I look inside the newest stash?", "print the patch of the top stash", "I can't recall what I put in the stash, show its diff", "what exactly did I put aside?", "let me read my parked work before I take it back", "stash show -p", "displays a stash entry as a patch", "Display the modifications stored in the most recent stash, leaving the stash in place."]
    run: git stash show -p
    setup: repo; echo stew > menu.md; git stash -q
    check: |-
      [[ $OUT == *+stew* ]]
  - ask:
      - apply the stash that contains the text pie
      - find which stash has pie in its changes and restore it
    also: ["one of my stashes has the function parse_date, get that one back", "the stashes have no names, I need the one that mentions refunds inside", "search the stashed edits for API_URL and apply the match", "I parked a paragraph about bananas somewhere, bring it back", "which stash touches plan.md? restore it", "grep through all stashes and unstash the right one", "look inside each thing I put aside for dark_mode", "restore the shelved work by its content", "applies the stash entry whose diff has a string", "Several stashes exist. Apply the one whose changes contain the string legacy_flag.", "the stash with my timeout edit, whichever it is"]
    run: |-
      for s in $(git stash list --format=%gd); do
        if git stash show -p "$s" | grep -qF 'pie'; then git stash apply "$s"; break; fi
      done
    setup: repo; echo pie > menu.md; git stash; echo two > intro.md; git stash
    check: grep pie menu.md && grep one intro.md
  - ask:
      - get only menu.md back from the stash
      - restore the single file menu.md from the latest stash
    also: ["I need one file out of what I put aside, plan.md", "unstash just about.html and leave the rest stashed", "take prices.txt from the stash without popping it", "partial stash apply, only main.c", "pull my parked edits of intro.tex back, not the others", "extract a single path from the top stash", "of the shelved changes I want only conf.yml", "checkout one file of stash@{0}", "restores one path from a stash entry", "Restore the stashed version of app.cfg only, and keep the stash.", "one file out of the drawer"]
    run: git restore --source='stash@{0}' -- menu.md
    setup: repo; echo pie > menu.md; echo two > intro.md; git stash
    check: grep pie menu.md && grep one intro.md && git rev-parse stash
  - ask:
      - turn the stash into a new branch dinner and commit it as "Try pie"
      - commit my stashed changes on a new branch dinner with the message "Try pie"
    also: ["the work I put aside deserves its own branch, idea", "make a branch out of the stash", "my stash no longer applies on main, open it on a fresh branch", "stash branch rescue, then commit", "save the parked edits for good on a side line called later", "move the shelved changes to a new branch wip and check them in", "unstash onto a new branch spike", "promote the latest stash to a branch", "creates a branch from a stash and commits it", "Create the branch topic from the most recent stash and commit the changes with the message \"Resume\".", "stashed work -> new branch"]
    run: git stash branch dinner && git add -A && git commit -m 'Try pie'
    setup: repo; echo pie > menu.md; git stash
    check: |-
      [ "$(git show dinner:menu.md)" = pie ] && [ "$(git show main:menu.md)" = soup ]
  - ask:
      - commit menu.md as "Serve pie" and wine.md as "Add wine", separately
      - make two commits, "Serve pie" for menu.md and "Add wine" for wine.md
    also: ["split my changes into one commit for the code and one for the docs", "each of the two files should get its own commit", "save plan.md and about.html as separate checkpoints", "first commit a.py with \"fix\", then b.py with \"feature\"", "these edits are unrelated, don't lump them together", "two files, two messages", "record the changes one file at a time", "commit src as \"code\" and after that tests as \"tests\"", "makes a separate commit for each path", "Create two commits: the first contains only app.cfg, the second only README.md.", "individual commits for my two edits"]
    run: |-
      git add menu.md && git commit -m 'Serve pie' menu.md
      git add wine.md && git commit -m 'Add wine' wine.md
    setup: repo; echo pie > menu.md; echo red > wine.md
    check: |-
      [ "$(git log -2 --format=%s --name-only | xargs)" = 'Add wine wine.md Serve pie menu.md' ]
  - ask:
      - commit everything as "Release" and tag it v0.2
      - save my changes with the message "Release", then put the tag v0.2 on that commit
    also: ["check it all in as \"final\" and mark it version 1.0", "commit and tag", "make a release: commit the pending edits, label v3", "save my work and bookmark it as submitted", "record the changes, \"bump\", and name that state v2.1", "wrap this up as version 4 with a commit and a tag", "add, commit \"ship\", tag rc1", "I've edited the changelog, commit it and tag the release", "commits all changes and tags the new commit", "Commit all changes with the message \"Prepare\" and create the tag v1.0 on the resulting commit.", "checkpoint plus version label"]
    run: git add -A && git commit -m 'Release' && git tag v0.2
    setup: repo; echo pie > menu.md; echo red > wine.md
    check: git show v0.2:wine.md && [ -z "$(git status -s)" ]
  - ask:
      - delete menu.md from the repo and commit as "Drop menu"
      - git rm menu.md, commit message "Drop menu"
    also: ["remove plan.md from the project for good and save that", "the file old.js is obsolete, delete it and commit", "erase the tracked folder legacy and record it as \"cleanup\"", "get rid of about.html in git and on disk", "commit the removal of prices.txt", "we don't need intro.tex any more, take it out with a commit", "rm + commit tmp.c", "throw a file out of the repository, message \"unused\"", "deletes a tracked file and commits the deletion", "Delete app.cfg from the working tree and the repository, and commit with the message \"Remove\".", "drop the file and check that in"]
    run: git rm -r menu.md && git commit -m 'Drop menu'
    setup: repo
    check: |-
      [ ! -e menu.md ] && [ "$(git ls-tree --name-only HEAD)" = intro.md ]
