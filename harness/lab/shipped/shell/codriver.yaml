version: 1
user: student
notes: A first lesson in the shell. The student is the relief keeper of a lighthouse, whose files are in /workspace.

setup:
  - python3 private/build.py
  - install private/foghorn /usr/local/bin/
  # It starts with the student's first shell, so that it is theirs to stop.
  - echo '[[ -e /dev/shm/horn ]] || { >/dev/shm/horn; setsid -f foghorn &>/dev/null </dev/null; }' >>/home/student/.bashrc

goals:
  - title: Find the spare key
    brief: |
      You are the relief keeper of Gull Rock Light. Look around with `ls`, and read the keeper's
      note with `cat README.txt`.

      The spare key is hidden somewhere in the `cellar`. It looks like `flag{...}`. Hand it in with
      `/flag`, followed by the key.
    hints:
      - "`cd cellar` walks into the cellar, and `cd ..` walks out again."
      - "`ls` passes over every name that starts with a dot. `ls -a` shows them all."
      - "`.loose-brick` is a folder. See what is in it, and `cat` that."
    flag: {path: /workspace/cellar/.loose-brick/key}
    solution: cat /workspace/cellar/.loose-brick/key

  - title: Light the lamp
    brief: |
      The script `lamp/light.sh` lights the lamp, but the system refuses to run it. Make it
      executable, then run it.
    hints:
      - "`ls -l lamp` shows who may read (r), write (w) and execute (x) each file."
      - "`chmod +x FILE` adds the missing x."
      - "A program in a folder is run by its path: `lamp/light.sh`, or `./light.sh` from inside."
    check: test -x lamp/light.sh && as_student cat lamp/state | grep -qx lit
    solution: chmod +x /workspace/lamp/light.sh && /workspace/lamp/light.sh

  - title: Silence the foghorn
    brief: A program called `foghorn` has been running since Tuesday, and the village has written twice. Stop it.
    hints:
      - "`ps x` lists your programs. The number in the first column is the process id."
      - "`kill` takes a process id, and asks that program to end."
    check: "! pgrep -x -r RSD foghorn"
    solution: pkill -x foghorn

  - title: Clear the desk
    brief: |
      Make a folder `/workspace/charts`, and move all five `.chart` files from the `desk` into it.
      Leave the keeper's other papers where they are.
    hints:
      - "`mkdir` makes a folder. `mv` takes any number of files, and last the folder that they go to."
      - A name with a space in it needs quotes. The tab key completes names, and does that for you.
      - "`desk/*.chart` stands for every name in `desk` that ends in `.chart`, spaces and all."
    check: |
      charts=(charts/*.chart)
      ((${#charts[@]} == 5)) && ! compgen -G 'desk/*.chart' && test -f desk/shopping.txt
    solution: cd /workspace && mkdir charts && mv desk/*.chart charts

  - title: Find the longest winter
    brief: |
      One file under `logs` is far bigger than the rest. Write its name into `~/biggest`.

      `echo word > file` writes a word into a file.
    hints:
      - "`du -a logs` gives the size of everything under `logs`."
      - "A `|` hands one command's output to the next, and `sort -n` orders lines by their number."
      - "Try `du logs/*/* | sort -n | tail -1`."
    check: |
      [[ $(as_student cat /home/student/biggest) =~ ^[^$'\n']*oct-1874\.log[[:space:]]*$ ]]
    solution: du /workspace/logs/*/* | sort -n | tail -1 | cut -f2 > ~/biggest

  - title: Name the regular
    brief: |
      `ships.csv` has a line for each ship that passed. Which ship passed most often? Write its name
      into `~/regular`. There are 2,000 lines, so let the shell count.
    hints:
      - "`head ships.csv` shows the first lines. `cut -d, -f2` keeps only the second column."
      - "`uniq -c` counts equal lines, but only those next to each other. `sort` them first."
      - "Try `cut -d, -f2 ships.csv | sort | uniq -c | sort -n`."
    check: |
      shopt -s nocasematch
      [[ $(as_student cat /home/student/regular) =~ ^[[:space:]0-9]*Damp.Duchess[[:space:]]*$ ]]
    solution: cut -d, -f2 /workspace/ships.csv | sort | uniq -c | sort -n | tail -1 > ~/regular

  - title: Satisfy the inspector
    brief: |
      The inspector will point at a log and ask how many storms it records. Write a script,
      `/workspace/storms.sh`, that takes a log's path and prints the number of lines with `STORM` in them:

          ./storms.sh logs/1871/jan-1871.log

      `nano storms.sh` opens an editor. The inspector brings logs of her own.
    hints:
      - "`grep STORM FILE` prints those lines. `grep --help` names an option that counts them."
      - A script starts with the line `#!/bin/bash`, and in it `$1` is the first word after its name.
      - The second line can be `grep -c STORM "$1"`. And remember what the lamp needed.
    check: bash "$CHECKS/storms.sh"
    solution: |
      printf '%s\n' '#!/bin/bash' 'grep -c STORM "$1"' > /workspace/storms.sh
      chmod +x /workspace/storms.sh
