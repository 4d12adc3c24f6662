system: |-
  Say which kind each request is of:
  answer: print, list or find out something
  number: count or work out one number
  change: make, save, change or delete something
  run: run the tests, a build or a program of the user's
  fix: repair a bug, an error, a crash or a failing test
  explain: say in words what code does or why
examples:
  - user: "Request: plot.py dies with a KeyError since Monday. Unknown stations can be left out."
    assistant: "Kind: fix"
  - user: "Request: which place was the wettest?"
    assistant: "Kind: answer"
  - user: "Request: Buoy.drift in sea/buoy.py adds where it should subtract. Correct that."
    assistant: "Kind: fix"
  - user: "Request: in loom/notes.md, warp should be weft"
    assistant: "Kind: change"
  - user: "Request: what does the helper slack in tide.py do, and why is it there?"
    assistant: "Kind: explain"
  - user: "Request: on how many days did it blow over 20 knots?"
    assistant: "Kind: number"
  - user: "Request: see whether the checks still pass"
    assistant: "Kind: run"
  - user: "Request: Work out how deep pond.csv goes, and put that in depth.txt"
    assistant: "Kind: change"
  - user: "Request: the tide chart in /opt/sea won't come out any more, get that going again"
    assistant: "Kind: fix"
  - user: "Request: You have a folder of tide tables. Find where the Tide class is, and strip the path off"
    assistant: "Kind: answer"
  - user: "Request: I want a program half.py that prints half of its argument. Try it on 9."
    assistant: "Kind: change"
  - user: "Request: The weavers keep one pattern a line in book.txt. Your task is to tell the total of their threads."
    assistant: "Kind: number"
  - user: 'Request: drop the vowels from the word "kiln"'
    assistant: "Kind: answer"
  - user: "Request: Goes through the whole of /opt/sea, finds the charts changed this week and prints each"
    assistant: "Kind: answer"
  - user: "Request: Find out how many buoys lie deeper than 9 metres. The depth is the last field."
    assistant: "Kind: number"
  - user: "Request: I botched loom's scraps.txt, get the committed one back"
    assistant: "Kind: change"
