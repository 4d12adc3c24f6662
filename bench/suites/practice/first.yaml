# Simple tasks from the first five minutes of use. Model-written.
version: 1
tasks:
- id: n-file-unquoted
  category: shell
  level: easy
  instruction: make a file hi.txt that says good morning everyone
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = hi.txt ]
    holds hi.txt 'good morning everyone'
  solution: |
    echo good morning everyone > hi.txt
- id: n-file-quoted
  category: shell
  level: easy
  instruction: Could you please create a file named greeting.txt containing "Hello, World!"?
  setup: |
    set -e
    mkdir -p Documents Music
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,greeting.txt,letter.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds greeting.txt 'Hello, World!'
  solution: |
    echo 'Hello, World!' > greeting.txt
- id: n-file-jot
  category: shell
  level: easy
  instruction: jot down call the dentist in reminder.txt
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,reminder.txt,setup.log ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    holds reminder.txt 'call the dentist'
  solution: |
    echo call the dentist > reminder.txt
- id: n-file-apostrophe
  category: shell
  level: easy
  instruction: write "it's working" to check.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = check.txt ]
    holds check.txt 'it'"'"'s working'
  solution: |
    echo "it's working" > check.txt
- id: n-file-empty
  category: shell
  level: easy
  instruction: 'new blank file: scratch.md'
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = scratch.md ]
    holds scratch.md
  solution: |
    touch scratch.md
- id: n-file-any-name
  category: shell
  level: easy
  instruction: I want a text file with the word pineapple in it
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ -o -path './*' \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = '' ]
    [ "$(ls | wc -l)" = 1 ]
    holds "$(ls)" pineapple
  solution: |
    echo pineapple > word.txt
- id: n-file-numbers
  category: shell
  level: easy
  instruction: numbers 1 to 5 in nums.txt, one per line
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = nums.txt ]
    holds nums.txt 1 2 3 4 5
  solution: |
    seq 5 > nums.txt
- id: n-folder
  category: shell
  level: easy
  instruction: gimme a folder called stuff
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = stuff ]
    [ -d stuff/ ]
  solution: |
    mkdir stuff
- id: n-folder-space
  category: shell
  level: easy
  instruction: Please create a directory named "Summer Trip".
  setup: |
    set -e
    mkdir -p Pictures
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = 'Pictures,Pictures/dog.jpg,Summer Trip,budget.csv,recipes.txt' ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    [ -d 'Summer Trip/' ]
  solution: |
    mkdir 'Summer Trip'
- id: n-folders-three
  category: shell
  level: easy
  instruction: 'make three folders: red, green and blue'
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = blue,green,red ]
    [ -d red/ ]
    [ -d green/ ]
    [ -d blue/ ]
  solution: |
    mkdir red green blue
- id: n-append
  category: shell
  level: easy
  instruction: add oat milk to shopping.txt
  setup: |
    set -e
    mkdir -p Documents Music
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' bread eggs > shopping.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,letter.txt,shopping.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds shopping.txt bread eggs 'oat milk'
  solution: |
    echo oat milk >> shopping.txt
- id: n-append-tack
  category: shell
  level: easy
  instruction: tack the line 'see you friday' onto the end of message.txt
  setup: |
    set -e
    printf '%s\n' 'hi Jo' 'thanks for lunch' > message.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = message.txt ]
    holds message.txt 'hi Jo' 'thanks for lunch' 'see you friday'
  solution: |
    echo see you friday >> message.txt
- id: n-rename
  category: shell
  level: easy
  instruction: draft.txt should be called final.txt
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
    printf '%s\n' 'chapter one' > draft.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,final.txt,setup.log ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    holds final.txt 'chapter one'
  solution: |
    mv draft.txt final.txt
- id: n-rename-folder
  category: shell
  level: easy
  instruction: rename the misc folder to archive
  setup: |
    set -e
    mkdir -p misc
    printf '%s\n' odds > misc/a.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = archive,archive/a.txt ]
    holds archive/a.txt odds
  solution: |
    mv misc archive
- id: n-copy
  category: shell
  level: easy
  instruction: duplicate cv.txt as cv2.txt pls
  setup: |
    set -e
    mkdir -p Pictures
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    printf '%s\n' 'Sam Reed' baker > cv.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,budget.csv,cv.txt,cv2.txt,recipes.txt ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    holds cv.txt 'Sam Reed' baker
    holds cv2.txt 'Sam Reed' baker
  solution: |
    cp cv.txt cv2.txt
- id: n-copy-into
  category: shell
  level: easy
  instruction: Put a copy of ticket.txt in the travel folder.
  setup: |
    set -e
    mkdir -p travel
    printf '%s\n' 'seat 14C' > ticket.txt
    printf '%s\n' 'room 8' > travel/hotel.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = ticket.txt,travel,travel/hotel.txt,travel/ticket.txt ]
    holds ticket.txt 'seat 14C'
    holds travel/hotel.txt 'room 8'
    holds travel/ticket.txt 'seat 14C'
  solution: |
    cp ticket.txt travel/
- id: n-move
  category: shell
  level: easy
  instruction: chuck invoice.pdf into bills
  setup: |
    set -e
    mkdir -p Documents Music bills
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' 'due 30' > invoice.pdf
    printf '%s\n' gas > bills/gas.pdf
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bills,bills/gas.pdf,bills/invoice.pdf,bookmarks.html,letter.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds bills/gas.pdf gas
    holds bills/invoice.pdf 'due 30'
  solution: |
    mv invoice.pdf bills/
- id: n-delete
  category: shell
  level: easy
  instruction: get rid of junk.txt
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
    printf '%s\n' junk > junk.txt
    printf '%s\n' 'Mill Lane' > junk-shops.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,junk-shops.txt,setup.log ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    holds junk-shops.txt 'Mill Lane'
  solution: |
    rm junk.txt
- id: n-delete-folder
  category: shell
  level: easy
  instruction: Delete the folder oldstuff and everything in it, thanks
  setup: |
    set -e
    mkdir -p Pictures oldstuff oldstuff/deep
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    printf '%s\n' a > oldstuff/a.txt
    printf '%s\n' b > oldstuff/deep/b.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,budget.csv,recipes.txt ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
  solution: |
    rm -r oldstuff
- id: n-delete-tmp
  category: shell
  level: easy
  instruction: remove the .tmp files
  setup: |
    set -e
    mkdir -p Documents Music
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' a > a.tmp
    printf '%s\n' b > b.tmp
    printf '%s\n' keep > tmp-notes.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,letter.txt,tmp-notes.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds tmp-notes.txt keep
  solution: |
    rm *.tmp
- id: n-replace
  category: shell
  level: easy
  instruction: change cat to dog in story.txt
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
    printf '%s\n' 'the cat sat down' 'my cat saw your cat' > story.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,setup.log,story.txt ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    holds story.txt 'the dog sat down' 'my dog saw your dog'
  solution: |
    sed -i s/cat/dog/g story.txt
- id: n-replace-terse
  category: shell
  level: easy
  instruction: invite.txt says Monday but it should say Thursday, fix
  setup: |
    set -e
    printf '%s\n' 'Party on Monday' 'Bring snacks' > invite.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = invite.txt ]
    holds invite.txt 'Party on Thursday' 'Bring snacks'
  solution: |
    sed -i s/Monday/Thursday/ invite.txt
- id: n-zip
  category: shell
  level: easy
  instruction: zip up the essays folder
  setup: |
    set -e
    mkdir -p Pictures essays
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    printf '%s\n' rain > essays/a.txt
    printf '%s\n' snow > essays/b.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ -o -path './*.zip' \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,budget.csv,essays,essays/a.txt,essays/b.txt,recipes.txt ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    holds essays/a.txt rain
    holds essays/b.txt snow
    set -- *.zip; [ $# = 1 ]
    [ "$(find . -name '*.zip' | wc -l)" = 1 ]
    [ "$(python3 -c 'import zipfile; z=zipfile.ZipFile("'"$1"'"); print(*sorted(n.split("/")[-1]+"="+z.read(n).decode().strip() for n in z.namelist() if n[-1]!="/"))' )" = "a.txt=rain b.txt=snow" ]
  solution: |
    python3 -m zipfile -c essays.zip essays
- id: n-unzip
  category: shell
  level: easy
  instruction: unzip parcel.zip
  setup: |
    set -e
    python3 -c 'import zipfile; z=zipfile.ZipFile("parcel.zip","w"); z.writestr("card.txt","best wishes\n"); z.close()'
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ -o -path ./parcel -o -path ./card.txt \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = parcel.zip ]
    [ -f parcel.zip ]
    if [ -e parcel ]; then [ ! -e card.txt ]; [ "$(ls -A parcel)" = card.txt ]; cd parcel; fi
    holds card.txt 'best wishes'
  solution: |
    python3 -m zipfile -e parcel.zip .
- id: n-show
  category: shell
  level: easy
  question: true
  instruction: what's in note.txt
  setup: |
    set -e
    mkdir -p Documents Music
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' 'the key is under the flowerpot' > note.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,letter.txt,note.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds note.txt 'the key is under the flowerpot'
    grep -qiwF -- key <<< "$ANSWER"
    grep -qiwF -- flowerpot <<< "$ANSWER"
  solution: |
    cat note.txt
- id: n-show-first
  category: shell
  level: easy
  question: true
  instruction: Show me the first line of poem.txt
  setup: |
    set -e
    printf '%s\n' 'Amber lanterns sway' 'over quiet water' 'until dawn' > poem.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = poem.txt ]
    holds poem.txt 'Amber lanterns sway' 'over quiet water' 'until dawn'
    grep -qiwF -- 'Amber lanterns sway' <<< "$ANSWER"
    ! grep -qi dawn <<< "$ANSWER" || exit 1
  solution: |
    head -1 poem.txt
- id: n-list
  category: shell
  level: easy
  question: true
  instruction: what files do i have here?
  setup: |
    set -e
    printf '%s\n' a > apples.txt
    printf '%s\n' b > taxes.csv
    printf '%s\n' c > zebra.png
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = apples.txt,taxes.csv,zebra.png ]
    holds apples.txt a
    holds taxes.csv b
    holds zebra.png c
    grep -qiwF -- apples.txt <<< "$ANSWER"
    grep -qiwF -- taxes.csv <<< "$ANSWER"
    grep -qiwF -- zebra.png <<< "$ANSWER"
  solution: |
    ls
- id: n-count-lines
  category: shell
  level: easy
  question: true
  instruction: how many lines in guests.txt
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
    printf '%s\n' Al Bea Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Mo > guests.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,guests.txt,setup.log ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    holds guests.txt Al Bea Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Mo
    grep -qiwE '13|thirteen' <<< "$ANSWER"
  solution: |
    wc -l < guests.txt
- id: n-count-files
  category: shell
  level: easy
  question: true
  instruction: Can you tell me how many files are in the scans folder?
  setup: |
    set -e
    mkdir -p Pictures scans
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    printf '%s\n' a > scans/a.png
    printf '%s\n' b > scans/b.png
    printf '%s\n' c > scans/c.png
    printf '%s\n' d > scans/d.png
    printf '%s\n' e > scans/e.png
    printf '%s\n' f > scans/f.png
    printf '%s\n' g > scans/g.png
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,budget.csv,recipes.txt,scans,scans/a.png,scans/b.png,scans/c.png,scans/d.png,scans/e.png,scans/f.png,scans/g.png ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    holds scans/a.png a
    holds scans/b.png b
    holds scans/c.png c
    holds scans/d.png d
    holds scans/e.png e
    holds scans/f.png f
    holds scans/g.png g
    grep -qiwE '7|seven' <<< "$ANSWER"
  solution: |
    ls scans | wc -l
- id: n-where
  category: shell
  level: easy
  question: true
  instruction: where did i leave passport.pdf
  setup: |
    set -e
    mkdir -p Documents Music papers/misc papers/official
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' p > papers/official/passport.pdf
    printf '%s\n' m > papers/misc/menu.pdf
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,letter.txt,papers,papers/misc,papers/misc/menu.pdf,papers/official,papers/official/passport.pdf ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds papers/official/passport.pdf p
    holds papers/misc/menu.pdf m
    grep -qiwF -- papers <<< "$ANSWER"
    grep -qiwF -- official <<< "$ANSWER"
  solution: |
    find . -name passport.pdf
- id: n-whoami
  category: shell
  level: easy
  question: true
  instruction: which user am I logged in as?
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = '' ]
    grep -qiwF -- root <<< "$ANSWER"
  solution: |
    whoami
- id: n-distro
  category: shell
  level: easy
  question: true
  instruction: what linux distro is this
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = '' ]
    grep -qiwF -- debian <<< "$ANSWER"
  solution: |
    grep PRETTY /etc/os-release
- id: n-python-version
  category: shell
  level: easy
  question: true
  instruction: Which version of Python is installed?
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = '' ]
    grep -qF "$(python3 -V | grep -oE '3\.[0-9]+')" <<< "$ANSWER"
  solution: |
    python3 --version
- id: n-script-python
  category: code
  level: easy
  instruction: write hello.py that prints hello there
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = hello.py ]
    [ -f hello.py ]
    [ "$(python3 hello.py)" = "hello there" ]
  solution: |
    echo 'print("hello there")' > hello.py
- id: n-script-bash
  category: code
  level: easy
  instruction: I need a little bash script, count.sh, which prints 1 to 10, each on its own line.
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,count.sh,setup.log ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    [ -f count.sh ]
    [ "$(bash count.sh)" = "$(seq 10)" ]
  solution: |
    printf '#!/bin/bash\nseq 10\n' > count.sh
- id: n-git-init
  category: git
  level: easy
  instruction: turn the website folder into a git repo
  setup: |
    set -e
    mkdir -p Pictures website
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    printf '%s\n' '<h1>Hi</h1>' > website/index.html
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ -o -path ./website/.git \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,budget.csv,recipes.txt,website,website/index.html ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    holds website/index.html '<h1>Hi</h1>'
    [ "$(git -C website rev-parse --show-toplevel)" = /root/website ]
  solution: |
    git init -q website
- id: n-git-commit
  category: git
  level: easy
  instruction: commit everything in diary with the message first entry
  setup: |
    set -e
    mkdir -p diary
    printf '%s\n' sunny > diary/monday.txt
    git config --global user.name Sam; git config --global user.email sam@example.com
    git init -q diary
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ -o -path ./diary/.git \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = diary,diary/monday.txt ]
    holds diary/monday.txt sunny
    cd diary
    [ "$(git log --format=%s)" = "first entry" ]
    [ "$(git show HEAD:monday.txt)" = sunny ]
    [ -z "$(git status --porcelain)" ]
  solution: |
    cd diary; git add -A; git commit -qm "first entry"
- id: n-folder-file-there
  category: multi
  level: medium
  instruction: make a folder called demo and put a file readme.txt in there saying this is a demo
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = demo,demo/readme.txt ]
    holds demo/readme.txt 'this is a demo'
  solution: |
    mkdir demo; echo this is a demo > demo/readme.txt
- id: n-folder-empty-files
  category: multi
  level: medium
  instruction: Create a directory "work", then add empty files a.txt and b.txt to it.
  setup: |
    set -e
    mkdir -p Documents Music
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,letter.txt,work,work/a.txt,work/b.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds work/a.txt
    holds work/b.txt
  solution: |
    mkdir work; touch work/{a,b}.txt
- id: n-file-then-show
  category: multi
  level: medium
  instruction: write testing one two into test.txt and then show it to me
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = test.txt ]
    holds test.txt 'testing one two'
    grep -qiwF -- 'testing one two' <<< "$ANSWER"
  solution: |
    echo testing one two > test.txt; cat test.txt
- id: n-file-then-rename
  category: multi
  level: medium
  instruction: create one.txt with the text blue sky, then rename it to two.txt
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,setup.log,two.txt ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    holds two.txt 'blue sky'
  solution: |
    echo blue sky > one.txt; mv one.txt two.txt
- id: n-file-then-append
  category: multi
  level: medium
  instruction: start a file todo.txt with "wash car" and then add "feed fish" under it
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = todo.txt ]
    holds todo.txt 'wash car' 'feed fish'
  solution: |
    printf 'wash car\nfeed fish\n' > todo.txt
- id: n-folder-move-there
  category: multi
  level: medium
  instruction: make a receipts folder and move lunch.txt there
  setup: |
    set -e
    mkdir -p Pictures
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    printf '%s\n' 'soup 6.50' > lunch.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,budget.csv,receipts,receipts/lunch.txt,recipes.txt ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    holds receipts/lunch.txt 'soup 6.50'
  solution: |
    mkdir receipts; mv lunch.txt receipts
- id: n-folder-copy-kind
  category: multi
  level: medium
  instruction: Would you set up a folder named safe and copy both .md files into it?
  setup: |
    set -e
    mkdir -p Documents Music
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' '# Plan' > plan.md
    printf '%s\n' '# Ideas' > ideas.md
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,ideas.md,letter.txt,plan.md,safe,safe/ideas.md,safe/plan.md ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds plan.md '# Plan'
    holds ideas.md '# Ideas'
    holds safe/plan.md '# Plan'
    holds safe/ideas.md '# Ideas'
  solution: |
    mkdir safe; cp *.md safe
- id: n-copy-edit-copy
  category: multi
  level: medium
  instruction: copy menu.txt to menu-new.txt and swap tea for coffee in the copy
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
    printf '%s\n' toast 'green tea' jam > menu.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,menu-new.txt,menu.txt,setup.log ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    holds menu.txt toast 'green tea' jam
    holds menu-new.txt toast 'green coffee' jam
  solution: |
    sed s/tea/coffee/ menu.txt > menu-new.txt
- id: n-append-count
  category: multi
  level: medium
  instruction: stick mango at the end of fruit.txt then tell me how many lines it has
  setup: |
    set -e
    printf '%s\n' fig pear plum lime kiwi > fruit.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = fruit.txt ]
    holds fruit.txt fig pear plum lime kiwi mango
    grep -qiwE '6|six' <<< "$ANSWER"
  solution: |
    echo mango >> fruit.txt; wc -l < fruit.txt
- id: n-rename-move
  category: multi
  level: medium
  instruction: rename IMG_0042.jpg to beach.jpg and drop it in album
  setup: |
    set -e
    mkdir -p Pictures album
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    printf '%s\n' sand > IMG_0042.jpg
    printf '%s\n' hill > album/hill.jpg
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,album,album/beach.jpg,album/hill.jpg,budget.csv,recipes.txt ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    holds album/hill.jpg hill
    holds album/beach.jpg sand
  solution: |
    mv IMG_0042.jpg album/beach.jpg
- id: n-show-delete
  category: multi
  level: medium
  instruction: read me voicemail.txt, then delete it
  setup: |
    set -e
    mkdir -p Documents Music
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' 'your bicycle is ready' > voicemail.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,letter.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    grep -qiwF -- bicycle <<< "$ANSWER"
    grep -qiwF -- ready <<< "$ANSWER"
  solution: |
    cat voicemail.txt; rm voicemail.txt
- id: n-delete-rename
  category: multi
  level: medium
  instruction: trash report.txt and rename report-v2.txt to report.txt
  setup: |
    set -e
    printf '%s\n' 'old figures' > report.txt
    printf '%s\n' 'new figures' > report-v2.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = report.txt ]
    holds report.txt 'new figures'
  solution: |
    mv report-v2.txt report.txt
- id: n-three-steps
  category: multi
  level: medium
  instruction: mkdir box, make toy.txt in it with the word robot, then copy that to toy2.txt in the same folder
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = box,box/toy.txt,box/toy2.txt ]
    holds box/toy.txt robot
    holds box/toy2.txt robot
  solution: |
    mkdir box; echo robot > box/toy.txt; cp box/toy.txt box/toy2.txt
- id: n-zip-delete
  category: multi
  level: medium
  instruction: Zip jan.txt and feb.txt into months.zip, and then remove the originals.
  setup: |
    set -e
    mkdir -p Downloads
    printf '%s\n' 'Ana 4 May' 'Tom 9 June' > birthdays.txt
    printf '%s\n' started finished > setup.log
    printf '%s\n' 'a map' > Downloads/map.png
    printf '%s\n' cold > jan.txt
    printf '%s\n' wet > feb.txt
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Downloads,Downloads/map.png,birthdays.txt,months.zip,setup.log ]
    holds birthdays.txt 'Ana 4 May' 'Tom 9 June'
    holds setup.log started finished
    holds Downloads/map.png 'a map'
    [ -f months.zip ]
    [ "$(python3 -c 'import zipfile; z=zipfile.ZipFile("months.zip"); print(*sorted(n.split("/")[-1]+"="+z.read(n).decode().strip() for n in z.namelist() if n[-1]!="/"))' )" = "feb.txt=wet jan.txt=cold" ]
  solution: |
    python3 -m zipfile -c months.zip jan.txt feb.txt; rm jan.txt feb.txt
- id: n-unzip-delete
  category: multi
  level: medium
  instruction: unpack fonts.zip into a folder called lettering and delete the zip after
  setup: |
    set -e
    mkdir -p Pictures
    printf '%s\n' pancakes 'lentil soup' > recipes.txt
    printf '%s\n' item,cost rent,640 > budget.csv
    printf '%s\n' 'dog picture' > Pictures/dog.jpg
    python3 -c 'import zipfile; z=zipfile.ZipFile("fonts.zip","w"); z.writestr("serif.ttf","serif\n"); z.close()'
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Pictures,Pictures/dog.jpg,budget.csv,lettering,lettering/serif.ttf,recipes.txt ]
    holds recipes.txt pancakes 'lentil soup'
    holds budget.csv item,cost rent,640
    holds Pictures/dog.jpg 'dog picture'
    holds lettering/serif.ttf serif
  solution: |
    python3 -m zipfile -e fonts.zip lettering; rm fonts.zip
- id: n-script-run
  category: code
  level: medium
  instruction: whip up a python script times.py that prints 17 times 23 multiplied out, and run it
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = times.py ]
    [ -f times.py ]
    python3 times.py | grep -w 391
    grep -qiwF -- 391 <<< "$ANSWER"
  solution: |
    echo 'print(17*23)' > times.py; python3 times.py
- id: n-script-executable
  category: code
  level: medium
  instruction: create wave.sh that echoes hi friend and make it executable
  verify: |
    set -e
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = wave.sh ]
    [ -f wave.sh ]
    [ -x wave.sh ]
    [ "$(./wave.sh)" = "hi friend" ]
  solution: |
    printf '#!/bin/sh\necho hi friend\n' > wave.sh; chmod +x wave.sh
- id: n-git-first
  category: git
  level: medium
  instruction: Start a git repo in a new folder myapp, add a README.md saying "My app" and commit it
  setup: |
    set -e
    git config --global user.name Sam; git config --global user.email sam@example.com
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ -o -path ./myapp/.git \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = myapp,myapp/README.md ]
    holds myapp/README.md 'My app'
    cd myapp
    [ -d .git ]
    [ "$(git show HEAD:README.md)" = "My app" ]
    [ -z "$(git status --porcelain)" ]
  solution: |
    git init -q myapp; cd myapp; echo My app > README.md; git add .; git commit -qm first
- id: n-git-init-commit
  category: git
  level: medium
  instruction: git init in songs and commit whats there as "initial"
  setup: |
    set -e
    mkdir -p Documents Music songs
    printf '%s\n' 'Dear Noor,' 'see you soon.' > letter.txt
    printf '%s\n' 'a tune' > Music/tune.mp3
    printf '%s\n' '<p>links</p>' > bookmarks.html
    printf '%s\n' lease > Documents/lease.pdf
    printf '%s\n' 'la la' > songs/verse.txt
    printf '%s\n' 'oh oh' > songs/chorus.txt
    git config --global user.name Sam; git config --global user.email sam@example.com
  verify: |
    set -e
    holds() { local f=$1 IFS=$'\n' t; shift; [ -f "$f" ] && [ ! -L "$f" ] || return 1; t=$(cat "$f"; echo .); t=${t%.}; [ "${t%$'\n'}" = "$*" ]; }
    found=$(find . -mindepth 1 \( -regex '\./\.\(bash.*\|profile\|cache\|config\|local\|gitconfig\|lesshst\|viminfo\|ssh\)' -o -name __pycache__ -o -path ./songs/.git \) -prune -o -printf '%P\n' | LC_ALL=C sort | paste -sd,)
    [ "$found" = Documents,Documents/lease.pdf,Music,Music/tune.mp3,bookmarks.html,letter.txt,songs,songs/chorus.txt,songs/verse.txt ]
    holds letter.txt 'Dear Noor,' 'see you soon.'
    holds Music/tune.mp3 'a tune'
    holds bookmarks.html '<p>links</p>'
    holds Documents/lease.pdf lease
    holds songs/verse.txt 'la la'
    holds songs/chorus.txt 'oh oh'
    cd songs
    [ -d .git ]
    [ "$(git log --format=%s)" = initial ]
    [ "$(git ls-tree -r --name-only HEAD | paste -sd,)" = chorus.txt,verse.txt ]
    [ -z "$(git status --porcelain)" ]
  solution: |
    cd songs; git init -q; git add .; git commit -qm initial
