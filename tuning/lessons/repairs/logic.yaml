version: 1
lessons:
  - ask: the last seat of every row is missing from the plan
    setup: |-
      mkdir theatre && cd theatre
      cat > seats.py <<'EOF'
      def labels(row, count):
          result = []
          for n in range(1, count):
              result.append(f"{row}{n}")
          return result
      EOF
      cat > test_seats.py <<'EOF'
      import unittest
      from seats import labels
      class SeatsTest(unittest.TestCase):
          def test_whole_row(self):
              self.assertEqual(labels("C", 3), ["C1", "C2", "C3"])
      EOF
    show: cd theatre && python3 -m unittest test_seats
    path: theatre/seats.py
    mistake: seat C3 is missing, because `range(1, count)` stops before count. It must be `range(1, count + 1)`.
    wrong: |2-
          for n in range(1, count):
              result.append(f"{row}{n}")
    right: |2-
          for n in range(1, count + 1):
              result.append(f"{row}{n}")
  - ask: tests fail in trip, fix pls
    setup: |-
      mkdir trip && cd trip
      cat > coaches.py <<'EOF'
      import math

      def needed(pupils, staff, seats):
          people = pupils + staff
          return math.floor(people / seats)
      EOF
      cat > test_coaches.py <<'EOF'
      import unittest
      from coaches import needed
      class CoachesTest(unittest.TestCase):
          def test_everyone_gets_a_seat(self):
              self.assertEqual(needed(50, 5, 40), 2)
      EOF
    show: cd trip && python3 -m unittest test_coaches
    path: trip/coaches.py
    mistake: 55 people get 1 coach and not 2, because `math.floor(people / seats)` drops the partly filled coach. It must be `math.ceil(people / seats)`.
    wrong: '    return math.floor(people / seats)'
    right: '    return math.ceil(people / seats)'
  - ask: Why has the average lost its decimals? Please fix it.
    setup: |-
      mkdir orchard && cd orchard
      cat > harvest.py <<'EOF'
      def best(kilos):
          return max(kilos)

      def per_tree(kilos):
          total = sum(kilos)
          return total // len(kilos)
      EOF
      cat > test_harvest.py <<'EOF'
      import unittest
      from harvest import per_tree
      class HarvestTest(unittest.TestCase):
          def test_average(self):
              self.assertEqual(per_tree([20, 25]), 22.5)
      EOF
    show: cd orchard && python3 -m unittest
    path: orchard/harvest.py
    mistake: the average is 22 and not 22.5, because `total // len(kilos)` discards the fraction. It must be `total / len(kilos)`.
    wrong: '    return total // len(kilos)'
    right: '    return total / len(kilos)'
  - ask: the kiln conversion test is red
    setup: |-
      mkdir kiln && cd kiln
      cat > heat.py <<'EOF'
      def to_celsius(f):
          c = f - 32 * 5 / 9
          return round(c, 1)
      EOF
      cat > test_heat.py <<'EOF'
      import unittest
      from heat import to_celsius
      class HeatTest(unittest.TestCase):
          def test_boiling(self):
              self.assertEqual(to_celsius(212), 100.0)
      EOF
    show: cd kiln && python3 -m unittest test_heat
    path: kiln/heat.py
    mistake: 212 gives 194.2 and not 100.0, because `f - 32 * 5 / 9` multiplies before it subtracts. It must be `(f - 32) * 5 / 9`.
    wrong: '    c = f - 32 * 5 / 9'
    right: '    c = (f - 32) * 5 / 9'
  - ask: unsafe readings are being reported as safe!
    setup: |-
      mkdir pool && cd pool
      cat > chlorine.py <<'EOF'
      def status(ppm, low=1, high=3):
          if ppm >= low or ppm <= high:
              return "safe"
          return "unsafe"
      EOF
      cat > test_chlorine.py <<'EOF'
      import unittest
      from chlorine import status
      class ChlorineTest(unittest.TestCase):
          def test_too_much(self):
              self.assertEqual(status(8), "unsafe")
      EOF
    show: cd pool && python3 -m unittest test_chlorine
    path: pool/chlorine.py
    mistake: 8 counts as safe, because `ppm >= low or ppm <= high` is true for every number. It must be `ppm >= low and ppm <= high`.
    wrong: '    if ppm >= low or ppm <= high:'
    right: '    if ppm >= low and ppm <= high:'
  - ask: it says no bed is free unless the very first one is
    setup: |-
      mkdir hostel && cd hostel
      cat > beds.py <<'EOF'
      def first_free(beds):
          for name, guest in beds.items():
              if guest is None:
                  return name
              return None
      EOF
      cat > test_beds.py <<'EOF'
      import unittest
      from beds import first_free
      class BedsTest(unittest.TestCase):
          def test_later_bed(self):
              self.assertEqual(first_free({"a": "Ida", "b": None}), "b")
      EOF
    show: cd hostel && python3 -m unittest test_beds
    path: hostel/beds.py
    mistake: bed b is never checked, because `return None` is inside the loop and ends it after the first bed. It must come after the loop.
    wrong: '        return None'
    right: '    return None'
  - ask: Leaderboard test fails. Could you take a look?
    setup: |-
      mkdir darts && cd darts
      cat > board.py <<'EOF'
      def leaders(scores, n):
          ranked = sorted(scores, key=scores.get)
          return ranked[:n]
      EOF
      cat > test_board.py <<'EOF'
      import unittest
      from board import leaders
      class BoardTest(unittest.TestCase):
          def test_highest_first(self):
              self.assertEqual(leaders({"Al": 40, "Bo": 180, "Cy": 95}, 2), ["Bo", "Cy"])
      EOF
    show: cd darts && python3 -m unittest -v
    path: darts/board.py
    mistake: the lowest scores come first, because `sorted(scores, key=scores.get)` sorts upwards. It must be `sorted(scores, key=scores.get, reverse=True)`.
    wrong: '    ranked = sorted(scores, key=scores.get)'
    right: '    ranked = sorted(scores, key=scores.get, reverse=True)'
  - ask: house 10 comes before house 2 on the round
    setup: |-
      mkdir street && cd street
      cat > post.py <<'EOF'
      def route(line):
          numbers = line.split(",")
          numbers.sort()
          return " > ".join(numbers)
      EOF
      cat > test_post.py <<'EOF'
      import unittest
      from post import route
      class PostTest(unittest.TestCase):
          def test_numeric_order(self):
              self.assertEqual(route("10,2,7"), "2 > 7 > 10")
      EOF
    show: cd street && python3 -m unittest -v
    path: street/post.py
    mistake: '"10" sorts before "2", because `numbers.sort()` compares the numbers as text. It must be `numbers.sort(key=int)`.'
    wrong: '    numbers.sort()'
    right: '    numbers.sort(key=int)'
  - ask: weekly distance is way too low
    setup: |-
      mkdir cycle && cd cycle
      cat > rides.py <<'EOF'
      def distance(rides):
          total = 0
          for ride in rides:
              total = ride["km"]
          return total
      EOF
      cat > test_rides.py <<'EOF'
      import unittest
      from rides import distance
      class RidesTest(unittest.TestCase):
          def test_week(self):
              self.assertEqual(distance([{"km": 12}, {"km": 30}, {"km": 5}]), 47)
      EOF
    show: cd cycle && python3 -m unittest -v
    path: cycle/rides.py
    mistake: the total is 5 and not 47, because `total = ride["km"]` overwrites the sum on each pass. It must be `total += ride["km"]`.
    wrong: '        total = ride["km"]'
    right: '        total += ride["km"]'
  - ask: I always get zero for the ratio, what did I do
    setup: |-
      mkdir gears && cd gears
      cat > train.py <<'EOF'
      def overall(stages):
          ratio = 0
          for driven, driver in stages:
              ratio *= driven / driver
          return ratio
      EOF
      cat > test_train.py <<'EOF'
      import unittest
      from train import overall
      class TrainTest(unittest.TestCase):
          def test_two_stages(self):
              self.assertEqual(overall([(40, 20), (30, 10)]), 6)
      EOF
    show: cd gears && python3 -m unittest -v
    path: gears/train.py
    mistake: the result is 0 and not 6, because the product starts from `ratio = 0` and stays zero. It must be `ratio = 1`.
    wrong: '    ratio = 0'
    right: '    ratio = 1'
  - ask: setting volume to 0 does not mute
    setup: |-
      mkdir synth && cd synth
      cat > mixer.py <<'EOF'
      def level(settings):
          volume = settings.get("volume") or 50
          return min(volume, 100)
      EOF
      cat > test_mixer.py <<'EOF'
      import unittest
      from mixer import level
      class MixerTest(unittest.TestCase):
          def test_muted(self):
              self.assertEqual(level({"volume": 0}), 0)
      EOF
    show: cd synth && python3 -m unittest
    path: synth/mixer.py
    mistake: volume 0 becomes 50, because `settings.get("volume") or 50` treats zero as missing. It must be `settings.get("volume", 50)`.
    wrong: '    volume = settings.get("volume") or 50'
    right: '    volume = settings.get("volume", 50)'
  - ask: answers should count whatever their capitals
    setup: |-
      mkdir quiz && cd quiz
      cat > marking.py <<'EOF'
      def mark(given, answer):
          given = given.strip().lower()
          if given == answer:
              return 1
          return 0
      EOF
      cat > test_marking.py <<'EOF'
      import unittest
      from marking import mark
      class MarkingTest(unittest.TestCase):
          def test_any_case(self):
              self.assertEqual(mark("OSLO", "Oslo"), 1)
      EOF
    show: cd quiz && python3 -m unittest
    path: quiz/marking.py
    mistake: '"OSLO" scores 0, because `given == answer` compares the lowered reply with an answer that keeps its capital. It must be `given == answer.lower()`.'
    wrong: '    if given == answer:'
    right: '    if given == answer.lower():'
  - ask: word count is off, see the failing test
    setup: |-
      mkdir essay && cd essay
      cat > length.py <<'EOF'
      def word_count(text):
          words = text.split(" ")
          return len(words)
      EOF
      cat > test_length.py <<'EOF'
      import unittest
      from length import word_count
      class LengthTest(unittest.TestCase):
          def test_double_spaces(self):
              self.assertEqual(word_count("It rained.  We left."), 4)
      EOF
    show: cd essay && python3 -m unittest test_length
    path: essay/length.py
    mistake: it counts 5 words and not 4, because `text.split(" ")` makes an empty word between two spaces. It must be `text.split()`.
    wrong: '    words = text.split(" ")'
    right: '    words = text.split()'
  - ask: order numbers get cut down to one digit
    setup: |-
      mkdir depot && cd depot
      cat > notes.py <<'EOF'
      import re

      def order_ids(text):
          found = re.findall(r"#(\d)", text)
          return [int(x) for x in found]
      EOF
      cat > test_notes.py <<'EOF'
      import unittest
      from notes import order_ids
      class NotesTest(unittest.TestCase):
          def test_long_ids(self):
              self.assertEqual(order_ids("sent #412 and #77"), [412, 77])
      EOF
    show: cd depot && python3 -m unittest -v
    path: depot/notes.py
    mistake: '#412 gives 4, because the pattern `#(\d)` takes only one digit. It must be `#(\d+)`.'
    wrong: '    found = re.findall(r"#(\d)", text)'
    right: '    found = re.findall(r"#(\d+)", text)'
  - ask: Please repair the failing test in play.
    setup: |-
      mkdir play && cd play
      cat > cues.py <<'EOF'
      import re

      def spoken(line):
          text = re.sub(r"\[.*\]", "", line)
          return " ".join(text.split())
      EOF
      cat > test_cues.py <<'EOF'
      import unittest
      from cues import spoken
      class CuesTest(unittest.TestCase):
          def test_two_directions(self):
              self.assertEqual(spoken("[sits] Good day [bows] sir"), "Good day sir")
      EOF
    show: cd play && python3 -m unittest test_cues
    path: play/cues.py
    mistake: '"Good day" is lost, because the greedy `.*` matches from the first bracket to the last. It must be `.*?`.'
    wrong: '    text = re.sub(r"\[.*\]", "", line)'
    right: '    text = re.sub(r"\[.*?\]", "", line)'
  - ask: a five digit pin got accepted, only four should be
    setup: |-
      mkdir locker && cd locker
      cat > pins.py <<'EOF'
      import re

      def valid(pin):
          found = re.match(r"\d{4}", pin)
          return found is not None
      EOF
      cat > test_pins.py <<'EOF'
      import unittest
      from pins import valid
      class PinsTest(unittest.TestCase):
          def test_too_long(self):
              self.assertEqual(valid("12345"), False)
      EOF
    show: cd locker && python3 -m unittest -v
    path: locker/pins.py
    mistake: '"12345" is accepted, because `re.match` checks only the start and allows extra characters. It must be `re.fullmatch`.'
    wrong: '    found = re.match(r"\d{4}", pin)'
    right: '    found = re.fullmatch(r"\d{4}", pin)'
  - ask: our UK dates get read wrong
    setup: |-
      mkdir dentist && cd dentist
      cat > visits.py <<'EOF'
      from datetime import datetime

      def parse(text):
          moment = datetime.strptime(text.strip(), "%m/%d/%Y")
          return moment.date()
      EOF
      cat > test_visits.py <<'EOF'
      import unittest
      from datetime import date, datetime
      from visits import parse
      class VisitsTest(unittest.TestCase):
          def test_day_first(self):
              self.assertEqual(parse("03/04/2022"), date(2022, 4, 3))
      EOF
    show: cd dentist && python3 -m unittest test_visits
    path: dentist/visits.py
    mistake: 03/04/2022 is read as 4 March and not 3 April, because `%m/%d/%Y` puts the month first. It must be `%d/%m/%Y`.
    wrong: '    moment = datetime.strptime(text.strip(), "%m/%d/%Y")'
    right: '    moment = datetime.strptime(text.strip(), "%d/%m/%Y")'
  - ask: cars left for days are barely charged
    setup: |-
      mkdir garage && cd garage
      cat > stay.py <<'EOF'
      def hours(start, end):
          span = end - start
          return span.seconds / 3600
      EOF
      cat > test_stay.py <<'EOF'
      import unittest
      from datetime import date, datetime
      from stay import hours
      class StayTest(unittest.TestCase):
          def test_overnight(self):
              self.assertEqual(hours(datetime(2023, 5, 1, 8), datetime(2023, 5, 2, 10)), 26)
      EOF
    show: cd garage && python3 -m unittest
    path: garage/stay.py
    mistake: the stay is 2 hours and not 26, because `span.seconds` leaves out whole days. It must be `span.total_seconds()`.
    wrong: '    return span.seconds / 3600'
    right: '    return span.total_seconds() / 3600'
  - ask: saturday shifts arent getting weekend pay
    setup: |-
      mkdir rota && cd rota
      cat > shifts.py <<'EOF'
      def rate(day, base):
          if day.weekday() in (6, 7):
              return base * 2
          return base
      EOF
      cat > test_shifts.py <<'EOF'
      import unittest
      from datetime import date, datetime
      from shifts import rate
      class ShiftsTest(unittest.TestCase):
          def test_saturday_is_double(self):
              self.assertEqual(rate(date(2024, 6, 1), 15), 30)
      EOF
    show: cd rota && python3 -m unittest
    path: rota/shifts.py
    mistake: 'Saturday gets the base rate, because `day.weekday() in (6, 7)` misses it: weekday() counts Monday as 0. It must be `day.weekday() in (5, 6)`.'
    wrong: '    if day.weekday() in (6, 7):'
    right: '    if day.weekday() in (5, 6):'
  - ask: CI is failing on hotel
    setup: |-
      mkdir hotel && cd hotel
      cat > clock.py <<'EOF'
      def wake_hour(now, sleep):
          hour = (now + sleep) % 23
          return f"{hour:02d}:00"
      EOF
      cat > test_clock.py <<'EOF'
      import unittest
      from clock import wake_hour
      class ClockTest(unittest.TestCase):
          def test_past_midnight(self):
              self.assertEqual(wake_hour(22, 8), "06:00")
      EOF
    show: cd hotel && python3 -m unittest -v
    path: hotel/clock.py
    mistake: it gives 07:00 and not 06:00, because `(now + sleep) % 23` wraps an hour early. It must be `(now + sleep) % 24`.
    wrong: '    hour = (now + sleep) % 23'
    right: '    hour = (now + sleep) % 24'
  - ask: timestamps look weird, like 3:5
    setup: |-
      mkdir podcast && cd podcast
      cat > stamp.py <<'EOF'
      def stamp(seconds):
          minutes, rest = divmod(seconds, 60)
          return f"{minutes}:{rest}"
      EOF
      cat > test_stamp.py <<'EOF'
      import unittest
      from stamp import stamp
      class StampTest(unittest.TestCase):
          def test_padded(self):
              self.assertEqual(stamp(185), "3:05")
      EOF
    show: cd podcast && python3 -m unittest test_stamp
    path: podcast/stamp.py
    mistake: 185 seconds shows as 3:5 and not 3:05, because `{rest}` has no zero padding. It must be `{rest:02d}`.
    wrong: '    return f"{minutes}:{rest}"'
    right: '    return f"{minutes}:{rest:02d}"'
  - ask: warmest reading is wrong on freezing days
    setup: |-
      mkdir tundra && cd tundra
      cat > temps.py <<'EOF'
      def warmest(readings):
          best = 0
          for value in readings:
              if value > best:
                  best = value
          return best
      EOF
      cat > test_temps.py <<'EOF'
      import unittest
      from temps import warmest
      class TempsTest(unittest.TestCase):
          def test_all_below_zero(self):
              self.assertEqual(warmest([-9, -3, -12]), -3)
      EOF
    show: cd tundra && python3 -m unittest
    path: tundra/temps.py
    mistake: it gives 0 and not -3, because no negative reading beats the starting `best = 0`. It must be `best = readings[0]`.
    wrong: '    best = 0'
    right: '    best = readings[0]'
  - ask: some photo names lose letters
    setup: |-
      mkdir album && cd album
      cat > names.py <<'EOF'
      def title(filename):
          stem = filename.rstrip(".png")
          return stem.replace("_", " ")
      EOF
      cat > test_names.py <<'EOF'
      import unittest
      from names import title
      class NamesTest(unittest.TestCase):
          def test_keeps_name(self):
              self.assertEqual(title("early_spring.png"), "early spring")
      EOF
    show: cd album && python3 -m unittest
    path: album/names.py
    mistake: '"spring" becomes "spri", because `rstrip(".png")` removes any of those characters from the end, not the suffix. It must be `removesuffix(".png")`.'
    wrong: '    stem = filename.rstrip(".png")'
    right: '    stem = filename.removesuffix(".png")'
  - ask: one blank row and the rest vanish. fix
    setup: |-
      mkdir survey && cd survey
      cat > replies.py <<'EOF'
      def ratings(rows):
          result = []
          for row in rows:
              if not row.strip():
                  break
              result.append(int(row))
          return result
      EOF
      cat > test_replies.py <<'EOF'
      import unittest
      from replies import ratings
      class RepliesTest(unittest.TestCase):
          def test_skips_blank(self):
              self.assertEqual(ratings(["4", "", "5"]), [4, 5])
      EOF
    show: cd survey && python3 -m unittest
    path: survey/replies.py
    mistake: the 5 after the blank row is lost, because `break` ends the whole loop. It must be `continue`.
    wrong: '            break'
    right: '            continue'
  - ask: unittest fails and I cannot see why
    setup: |-
      mkdir cafe && cd cafe
      cat > menu.py <<'EOF'
      def kind(item):
          item = item.lower()
          if item == "tea" or "coffee":
              return "drink"
          return "food"
      EOF
      cat > test_menu.py <<'EOF'
      import unittest
      from menu import kind
      class MenuTest(unittest.TestCase):
          def test_scone(self):
              self.assertEqual(kind("Scone"), "food")
      EOF
    show: cd cafe && python3 -m unittest test_menu
    path: cafe/menu.py
    mistake: a scone counts as a drink, because `item == "tea" or "coffee"` is always true. It must be `item in ("tea", "coffee")`.
    wrong: '    if item == "tea" or "coffee":'
    right: '    if item in ("tea", "coffee"):'
  - ask: The area figures are nonsense.
    setup: |-
      mkdir tiles && cd tiles
      cat > area.py <<'EOF'
      def perimeter(side):
          return 4 * side

      def floor_area(side, count):
          one = side ^ 2
          return one * count
      EOF
      cat > test_area.py <<'EOF'
      import unittest
      from area import floor_area
      class AreaTest(unittest.TestCase):
          def test_ten_tiles(self):
              self.assertEqual(floor_area(5, 10), 250)
      EOF
    show: cd tiles && python3 -m unittest -v
    path: tiles/area.py
    mistake: the area is 70 and not 250, because `side ^ 2` is a bitwise XOR, not a square. It must be `side ** 2`.
    wrong: '    one = side ^ 2'
    right: '    one = side ** 2'
  - ask: percent change test is failing
    setup: |-
      mkdir market && cd market
      cat > growth.py <<'EOF'
      def change(old, new):
          diff = new - old
          return round(diff / new * 100, 1)
      EOF
      cat > test_growth.py <<'EOF'
      import unittest
      from growth import change
      class GrowthTest(unittest.TestCase):
          def test_rise(self):
              self.assertEqual(change(80, 100), 25.0)
      EOF
    show: cd market && python3 -m unittest -v
    path: market/growth.py
    mistake: 80 to 100 gives 20.0 and not 25.0, because `diff / new` measures against the new value. It must be `diff / old`.
    wrong: '    return round(diff / new * 100, 1)'
    right: '    return round(diff / old * 100, 1)'
  - ask: we are a cent short on certain prices
    setup: |-
      mkdir till && cd till
      cat > cents.py <<'EOF'
      def to_cents(text):
          amount = float(text.lstrip("$"))
          return int(amount * 100)
      EOF
      cat > test_cents.py <<'EOF'
      import unittest
      from cents import to_cents
      class CentsTest(unittest.TestCase):
          def test_exact(self):
              self.assertEqual(to_cents("$19.99"), 1999)
      EOF
    show: cd till && python3 -m unittest
    path: till/cents.py
    mistake: $19.99 gives 1998, because `int(amount * 100)` cuts off a float that is just under 1999. It must be `round(amount * 100)`.
    wrong: '    return int(amount * 100)'
    right: '    return round(amount * 100)'
  - ask: every count is one too high
    setup: |-
      mkdir birds && cd birds
      cat > tally.py <<'EOF'
      def tally(sightings):
          counts = {}
          for bird in sightings:
              counts[bird] = counts.get(bird, 1) + 1
          return counts
      EOF
      cat > test_tally.py <<'EOF'
      import unittest
      from tally import tally
      class TallyTest(unittest.TestCase):
          def test_counts(self):
              self.assertEqual(tally(["wren", "owl", "wren"]), {"wren": 2, "owl": 1})
      EOF
    show: cd birds && python3 -m unittest test_tally
    path: birds/tally.py
    mistake: each count is one too high, because `counts.get(bird, 1)` starts a new bird at 1 before adding. It must be `counts.get(bird, 0)`.
    wrong: '        counts[bird] = counts.get(bird, 1) + 1'
    right: '        counts[bird] = counts.get(bird, 0) + 1'
  - ask: got a red test in wiki, mend the code not the test
    setup: |-
      mkdir wiki && cd wiki
      cat > links.py <<'EOF'
      def page_name(title):
          name = title.strip()
          name.replace(" ", "_")
          return name
      EOF
      cat > test_links.py <<'EOF'
      import unittest
      from links import page_name
      class LinksTest(unittest.TestCase):
          def test_underscores(self):
              self.assertEqual(page_name(" Red Fox "), "Red_Fox")
      EOF
    show: cd wiki && python3 -m unittest -v
    path: wiki/links.py
    mistake: the space stays, because the result of `name.replace(" ", "_")` is thrown away. It must be `name = name.replace(" ", "_")`.
    wrong: '    name.replace(" ", "_")'
    right: '    name = name.replace(" ", "_")'
  - ask: throttle is stuck at full whatever I ask for
    setup: |-
      mkdir drone && cd drone
      cat > motor.py <<'EOF'
      def throttle(value, low=0, high=100):
          value = max(value, low)
          value = max(value, high)
          return value
      EOF
      cat > test_motor.py <<'EOF'
      import unittest
      from motor import throttle
      class MotorTest(unittest.TestCase):
          def test_in_range(self):
              self.assertEqual(throttle(40), 40)
      EOF
    show: cd drone && python3 -m unittest
    path: drone/motor.py
    mistake: 40 becomes 100, because `max(value, high)` raises every value to the upper limit. It must be `min(value, high)`.
    wrong: '    value = max(value, high)'
    right: '    value = min(value, high)'
  - ask: page 1 skips the first pictures
    setup: |-
      mkdir gallery && cd gallery
      cat > pages.py <<'EOF'
      def page(items, number, size):
          start = number * size
          return items[start:start + size]
      EOF
      cat > test_pages.py <<'EOF'
      import unittest
      from pages import page
      class PagesTest(unittest.TestCase):
          def test_first_page(self):
              self.assertEqual(page(["a", "b", "c", "d"], 1, 2), ["a", "b"])
      EOF
    show: cd gallery && python3 -m unittest test_pages
    path: gallery/pages.py
    mistake: page 1 gives the second page, because `number * size` counts pages from 0. It must be `(number - 1) * size`.
    wrong: '    start = number * size'
    right: '    start = (number - 1) * size'
  - ask: undersized parts pass inspection, they should not
    setup: |-
      mkdir lathe && cd lathe
      cat > gauge.py <<'EOF'
      def within(measured, target, tolerance):
          error = measured - target
          return error <= tolerance
      EOF
      cat > test_gauge.py <<'EOF'
      import unittest
      from gauge import within
      class GaugeTest(unittest.TestCase):
          def test_undersized(self):
              self.assertEqual(within(40, 50, 2), False)
      EOF
    show: cd lathe && python3 -m unittest
    path: lathe/gauge.py
    mistake: 40 passes against 50, because `measured - target` is negative for small parts and so always under the tolerance. It must be `abs(measured - target)`.
    wrong: '    error = measured - target'
    right: '    error = abs(measured - target)'
  - ask: It tells me I can cook things when I lack ingredients.
    setup: |-
      mkdir kitchen && cd kitchen
      cat > pantry.py <<'EOF'
      def can_cook(recipe, stock):
          have = set(stock)
          return any(item in have for item in recipe)
      EOF
      cat > test_pantry.py <<'EOF'
      import unittest
      from pantry import can_cook
      class PantryTest(unittest.TestCase):
          def test_missing_flour(self):
              self.assertEqual(can_cook(["egg", "flour"], ["egg"]), False)
      EOF
    show: cd kitchen && python3 -m unittest -v
    path: kitchen/pantry.py
    mistake: it gives True without flour, because `any(...)` is satisfied by one ingredient. It must be `all(...)`.
    wrong: '    return any(item in have for item in recipe)'
    right: '    return all(item in have for item in recipe)'
  - ask: marking one cell marks a whole column??
    setup: |-
      mkdir maze && cd maze
      cat > grid.py <<'EOF'
      def marked(rows, cols, r, c):
          grid = [[0] * cols] * rows
          grid[r][c] = 1
          return grid
      EOF
      cat > test_grid.py <<'EOF'
      import unittest
      from grid import marked
      class GridTest(unittest.TestCase):
          def test_one_cell(self):
              self.assertEqual(marked(2, 2, 0, 1), [[0, 1], [0, 0]])
      EOF
    show: cd maze && python3 -m unittest test_grid
    path: maze/grid.py
    mistake: both rows get marked, because `[[0] * cols] * rows` repeats one shared list. It must be `[[0] * cols for _ in range(rows)]`.
    wrong: '    grid = [[0] * cols] * rows'
    right: '    grid = [[0] * cols for _ in range(rows)]'
  - ask: the river tests crash
    setup: |-
      mkdir river && cd river
      cat > levels.py <<'EOF'
      def rises(levels):
          result = []
          for i in range(len(levels)):
              result.append(levels[i + 1] - levels[i])
          return result
      EOF
      cat > test_levels.py <<'EOF'
      import unittest
      from levels import rises
      class LevelsTest(unittest.TestCase):
          def test_differences(self):
              self.assertEqual(rises([3, 5, 4]), [2, -1])
      EOF
    show: cd river && python3 -m unittest
    path: river/levels.py
    mistake: '`levels[i + 1]` runs past the end, because `range(len(levels))` includes the last index. It must be `range(len(levels) - 1)`.'
    wrong: '    for i in range(len(levels)):'
    right: '    for i in range(len(levels) - 1):'
  - ask: what is wrong with my packing list code? test fails
    setup: |-
      mkdir camp && cd camp
      cat > kit.py <<'EOF'
      def missing(required, packed):
          need = set(required)
          have = set(packed)
          return sorted(have - need)
      EOF
      cat > test_kit.py <<'EOF'
      import unittest
      from kit import missing
      class KitTest(unittest.TestCase):
          def test_forgot_stove(self):
              self.assertEqual(missing(["tent", "stove"], ["tent", "book"]), ["stove"])
      EOF
    show: cd camp && python3 -m unittest test_kit
    path: camp/kit.py
    mistake: it lists the book and not the stove, because `have - need` gives the extra items. It must be `need - have`.
    wrong: '    return sorted(have - need)'
    right: '    return sorted(need - have)'
  - ask: guests cannot check in on the day the last one leaves
    setup: |-
      mkdir inn && cd inn
      cat > booking.py <<'EOF'
      def clash(a, b):
          a_in, a_out = a
          b_in, b_out = b
          return a_in < b_out and b_in <= a_out
      EOF
      cat > test_booking.py <<'EOF'
      import unittest
      from booking import clash
      class BookingTest(unittest.TestCase):
          def test_back_to_back(self):
              self.assertEqual(clash((3, 6), (6, 9)), False)
      EOF
    show: cd inn && python3 -m unittest
    path: inn/booking.py
    mistake: back-to-back stays clash, because `b_in <= a_out` counts the checkout day as taken. It must be `b_in < a_out`.
    wrong: '    return a_in < b_out and b_in <= a_out'
    right: '    return a_in < b_out and b_in < a_out'
  - ask: only one pupil shows up per house
    setup: |-
      mkdir school && cd school
      cat > houses.py <<'EOF'
      def by_house(pupils):
          groups = {}
          for name, house in pupils:
              groups[house] = [name]
          return groups
      EOF
      cat > test_houses.py <<'EOF'
      import unittest
      from houses import by_house
      class HousesTest(unittest.TestCase):
          def test_same_house(self):
              self.assertEqual(by_house([("Mia", "oak"), ("Raj", "oak")]), {"oak": ["Mia", "Raj"]})
      EOF
    show: cd school && python3 -m unittest
    path: school/houses.py
    mistake: Mia is lost, because `groups[house] = [name]` replaces the list for each pupil. It must be `groups.setdefault(house, []).append(name)`.
    wrong: '        groups[house] = [name]'
    right: '        groups.setdefault(house, []).append(name)'
