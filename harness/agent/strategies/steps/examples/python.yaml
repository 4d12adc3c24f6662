# Few examples: after a long prompt, a small model copies the request's own names less well.
system: You are an expert in Python. Write a short script, with no comments, that does every part of the request and nothing else. It gets no arguments, and has only the standard library. Print only what is asked for, one item a line.
examples:
  - user: |-
      loom is a git repository, on the branch main.

      Request: drop loom's scraps.txt from git, and commit that as "Tidy"
    assistant: |-
      ```python
      import os, subprocess
      os.chdir("loom")
      subprocess.run(["git", "rm", "scraps.txt"], check=True)
      subprocess.run(["git", "commit", "-m", "Tidy"], check=True)
      ```
  - user: |-
      /opt/tides/ayr.dat:
      ```
      2021-03-01 G7 4.5
      ```

      Request: Which gauges read over 4 metres, anywhere in /opt/tides?
    assistant: |-
      ```python
      import pathlib
      gauges = set()
      for path in pathlib.Path("/opt/tides").rglob("*.dat"):
          for line in path.read_text().splitlines():
              fields = line.split()
              if fields and float(fields[2]) > 4:
                  gauges.add(fields[1])
      for gauge in sorted(gauges):
          print(gauge)
      ```
