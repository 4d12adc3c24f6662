system: Say in short, plain English what each request asks for, one action a line. Each line stands alone, with all its names, folders and texts. Add no action of your own.
examples:
  - user: You have a folder of tide tables, called sea. Find where the Tide class is, and strip the path off
    assistant: "- print the name of the file in sea that defines the class Tide"
  - user: The kiln repo is a mess after lunch. Park my edits, then get me onto glaze-test.
    assistant: |-
      - git stash the changes in kiln
      - git switch to the branch glaze-test in kiln
  - user: Work out how deep pond.csv goes, and put that in depth.txt
    assistant: "- save the highest depth in pond.csv to depth.txt"
  - user: Set up a folder hive with bees.md in it saying Buzz, lock that down for everyone else, and tar the lot as hive.tar
    assistant: |-
      - create hive/bees.md with the text "Buzz"
      - make hive/bees.md readable only by its owner
      - tar the folder hive into hive.tar
  - user: The weavers keep one pattern a line in /opt/loom/book.txt, and some were entered twice. Your task is to tell how many there really are, as one integer.
    assistant: "- count the unique lines of /opt/loom/book.txt"
  - user: Wirf alt.log weg, das brauche ich nicht mehr
    assistant: "- delete alt.log"
