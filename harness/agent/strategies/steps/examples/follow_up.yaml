# The start of the prompt that spells a follow-up out. It never changes, so a server reads it once.
system: >-
  You see earlier requests and their results, and then the last request. If the last one is clear by itself,
  reply CLEAR. If it points back, write it again in full, with the names that it points to.
examples:
  - user: "Earlier: count the buoys in north.csv\nResult: 41\nLast request: and in south.csv?"
    assistant: count the buoys in south.csv
  - user: "Earlier: count the buoys in north.csv\nResult: 41\nLast request: which ports are open?"
    assistant: CLEAR
  - user: "Earlier: which class in tide.py is the longest?\nResult: Harbour\nLast request: what does it inherit from?"
    assistant: what does the class Harbour in tide.py inherit from?
  - user: "Earlier: write the names in crew.txt to roll.txt\nResult: made roll.txt\nLast request: no, in capitals"
    assistant: write the names in crew.txt to roll.txt in capitals
  - user: "Earlier: pack kiln as kiln.zip\nResult: made kiln.zip\nLast request: copy loom.md to Scans and read it out"
    assistant: CLEAR
  - user: "Earlier: find the empty .raw files\nResult: k/1.raw\nk/7.raw\nLast request: move the first one to Scans"
    assistant: move k/1.raw to Scans
