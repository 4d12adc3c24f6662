"""Furnishes the lighthouse. Set-up runs this once, in /workspace."""

import random
from pathlib import Path

SHIPS = ("Albatross", "Bold-Herring", "Cormorant", "Damp-Duchess", "Eider", "Fulmar", "Grey-Kettle")
WEATHER = ("calm", "drizzle", "fog", "breeze", "STORM", "more fog", "sideways rain")
LAMP = """#!/bin/bash
echo lit >/workspace/lamp/state
cat <<'END'
  . . . . \\ | / . . . .
 - - - - - [*] - - - - -
           |#|
          _|_|_
The beam sweeps the bay. A trawler thinks better of its course.
END
"""
chance = random.Random(1871)


def write(path: str, text: str) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


for year in range(1871, 1877):
    for month in ("jan", "apr", "jul", "oct"):
        lines = 2900 if (year, month) == (1874, "oct") else chance.randrange(100, 1500)
        entries = (f"watch {number}: {chance.choice(WEATHER)}\n" for number in range(1, lines + 1))
        write(f"logs/{year}/{month}-{year}.log", "".join(entries))

passings = chance.choices(SHIPS, weights=(9, 10, 9, 12, 10, 9, 10), k=2000)
rows = (f"{n // 6 + 1},{ship},{chance.choice(('north', 'south'))}\n" for n, ship in enumerate(passings))
write("ships.csv", "day,ship,heading\n" + "".join(rows))

for name in ("north reef", "harbour", "gull rock", "the deep bit", "sandbar"):
    write(f"desk/{name}.chart", f"A chart of {name}. Here be rocks.\n")
write("desk/letter to mother.txt", "Dear Mother, the gulls have learned to open the door.\n")
write("desk/shopping.txt", "lamp oil\nbiscuits\na bolt for the door\n")

write("lamp/light.sh", LAMP)
write("lamp/state", "dark\n")
write("cellar/coal.txt", "Only coal. One of the bricks in the wall looks loose, though.\n")
write("cellar/.loose-brick/key", "")
