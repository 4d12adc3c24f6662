version: 1
lessons:
  - ask: IniParser.parse loses the earlier keys when a section appears twice. They should be merged.
    setup: |-
      mkdir -p confkit-py/confkit confkit-py/tests && cd confkit-py
      touch confkit/__init__.py
      cat > confkit/ini.py <<'EOF'
      class IniParser:
          def parse(self, text):
              sections, current = {}, None
              for number, raw_line in enumerate(text.splitlines(), start=1):
                  line = raw_line.strip()
                  if not line or line.startswith(("#", ";")):
                      continue
                  if line.startswith("[") and line.endswith("]"):
                      current = sections[line[1:-1]] = {}
                      continue
                  if current is None or "=" not in line:
                      raise ValueError(f"line {number}: expected a section header or key=value")
                  key, _, value = line.partition("=")
                  current[key.strip().lower()] = value.strip()
              return sections
      EOF
      cat > tests/test_ini.py <<'EOF'
      import unittest
      from confkit.ini import IniParser

      class IniParserTest(unittest.TestCase):
          def test_repeated_section(self):
              self.assertEqual(IniParser().parse("[db]\na=1\n[db]\nb=2"), {"db": {"a": "1", "b": "2"}})
      EOF
    show: cd confkit-py && python3 -m unittest discover -s tests
    path: confkit-py/confkit/ini.py
    mistake: key a is lost, because `sections[line[1:-1]] = {}` replaces a section that already exists. It must be `sections.setdefault(line[1:-1], {})`.
    wrong: '                current = sections[line[1:-1]] = {}'
    right: '                current = sections.setdefault(line[1:-1], {})'
  - ask: Packer.pack puts every item after the first box into a box of its own, even when two would fit together
    setup: |-
      mkdir -p parcels-lib/parcels parcels-lib/tests && cd parcels-lib
      touch parcels/__init__.py
      cat > parcels/packer.py <<'EOF'
      class Packer:
          def __init__(self, max_weight):
              self.max_weight = max_weight

          def pack(self, weights):
              """Fill boxes in order, opening a new box when the next item does not fit."""
              boxes, current_box, current_weight = [], [], 0
              for weight in weights:
                  if weight > self.max_weight:
                      raise ValueError(f"an item of {weight} kg exceeds the limit of {self.max_weight} kg")
                  if current_weight + weight > self.max_weight:
                      boxes.append(current_box)
                      current_box = []
                  current_box.append(weight)
                  current_weight += weight
              if current_box:
                  boxes.append(current_box)
              return boxes
      EOF
      cat > tests/test_packer.py <<'EOF'
      import unittest
      from parcels.packer import Packer

      class PackerTest(unittest.TestCase):
          def test_second_box_is_filled(self):
              self.assertEqual(Packer(10).pack([6, 4, 3, 3]), [[6, 4], [3, 3]])
      EOF
    show: cd parcels-lib && python3 -m unittest discover -s tests
    path: parcels-lib/parcels/packer.py
    mistake: a new box keeps the old box's weight, because `current_box = []` resets only the list. It must also set `current_weight = 0`.
    wrong: '                current_box = []'
    right: |2-
                      current_box = []
                      current_weight = 0
  - ask: CI fails on the table test. Can you sort it out?
    setup: |-
      mkdir -p tabular-py/tabular tabular-py/tests && cd tabular-py
      touch tabular/__init__.py
      cat > tabular/table.py <<'EOF'
      class Table:
          def __init__(self, headers, rows):
              self.headers, self.rows = headers, rows

          def render(self, separator="|"):
              """Return the lines of the table, with all columns aligned on the left."""
              widths = [len(header) for header in self.headers]
              for row in self.rows:
                  if len(row) != len(self.headers):
                      raise ValueError(f"expected {len(self.headers)} cells, found {len(row)}")
                  for column, cell in enumerate(row):
                      widths[column] = min(widths[column], len(str(cell)))
              lines = []
              for row in [self.headers, *self.rows]:
                  cells = [str(cell).ljust(width) for cell, width in zip(row, widths)]
                  lines.append(separator.join(cells).rstrip())
              return lines
      EOF
      cat > tests/test_table.py <<'EOF'
      import unittest
      from tabular.table import Table

      class TableTest(unittest.TestCase):
          def test_wide_cell(self):
              self.assertEqual(Table(["id", "n"], [["abcd", 1]]).render(), ["id  |n", "abcd|1"])
      EOF
    show: cd tabular-py && python3 -m unittest discover -s tests
    path: tabular-py/tabular/table.py
    mistake: the header is not padded to the widest cell, because `min(widths[column], len(str(cell)))` keeps the narrowest width. It must use `max`.
    wrong: '                widths[column] = min(widths[column], len(str(cell)))'
    right: '                widths[column] = max(widths[column], len(str(cell)))'
  - ask: Machine.fire records the new state as the source in history. It should show where we came from.
    setup: |-
      mkdir -p flow-src/flow flow-src/tests && cd flow-src
      touch flow/__init__.py
      cat > flow/machine.py <<'EOF'
      class Machine:
          def __init__(self, state, table):
              self.state, self.table = state, table
              self.history, self.listeners, self.final = [], [], set()

          def fire(self, event):
              """Apply an event, record the transition and tell the listeners."""
              if self.state in self.final:
                  raise RuntimeError(f"the machine has already stopped in {self.state!r}")
              if (self.state, event) not in self.table:
                  allowed = sorted(name for state, name in self.table if state == self.state)
                  raise ValueError(f"{event!r} is not one of {allowed}")
              previous = self.state
              self.state = self.table[previous, event]
              self.history.append((self.state, event))
              for listener in self.listeners:
                  listener(previous, self.state)
              return self.state
      EOF
      cat > tests/test_machine.py <<'EOF'
      import unittest
      from flow.machine import Machine

      class MachineTest(unittest.TestCase):
          def test_history_has_source(self):
              m = Machine("draft", {("draft", "send"): "sent"})
              m.fire("send")
              self.assertEqual(m.history, [("draft", "send")])
      EOF
    show: cd flow-src && python3 -m unittest discover -s tests
    path: flow-src/flow/machine.py
    mistake: history shows sent and not draft, because `self.history.append((self.state, event))` runs after the state has changed. It must record `(previous, event)`.
    wrong: '        self.history.append((self.state, event))'
    right: '        self.history.append((previous, event))'
  - ask: something broke in the option parser, the unit test doesn't pass
    setup: |-
      mkdir -p cliopts-lib/cliopts cliopts-lib/tests && cd cliopts-lib
      touch cliopts/__init__.py
      cat > cliopts/parser.py <<'EOF'
      class OptionParser:
          def __init__(self, defaults):
              self.defaults = defaults

          def parse(self, arguments):
              """Split the arguments into a dict of options and a list of positionals."""
              options = self.defaults
              positionals = []
              for argument in arguments:
                  if not argument.startswith("--"):
                      positionals.append(argument)
                      continue
                  name, has_value, value = argument[2:].partition("=")
                  if name not in self.defaults:
                      raise ValueError(f"unknown option --{name}, expected one of {sorted(self.defaults)}")
                  options[name] = value if has_value else True
              return options, positionals
      EOF
      cat > tests/test_parser.py <<'EOF'
      import unittest
      from cliopts.parser import OptionParser

      class OptionParserTest(unittest.TestCase):
          def test_calls_are_independent(self):
              p = OptionParser({"quiet": False})
              p.parse(["--quiet"])
              self.assertEqual(p.parse([])[0], {"quiet": False})
      EOF
    show: cd cliopts-lib && python3 -m unittest discover -s tests
    path: cliopts-lib/cliopts/parser.py
    mistake: quiet stays True in the next call, because `options = self.defaults` shares the defaults and then changes them. It must be a copy, `dict(self.defaults)`.
    wrong: '        options = self.defaults'
    right: '        options = dict(self.defaults)'
  - ask: Why is the schema test failing? Fix the library, not the test.
    setup: |-
      mkdir -p forms-src/forms forms-src/tests && cd forms-src
      touch forms/__init__.py
      cat > forms/schema.py <<'EOF'
      class Schema:
          def __init__(self, types, required=()):
              self.types, self.required = types, required

          def validate(self, record):
              """Return a list with a message for every problem in the record."""
              problems = []
              for field, expected_type in self.types.items():
                  if field not in record:
                      if field in self.required:
                          problems.append(f"{field} is missing")
                      break
                  if not isinstance(record[field], expected_type):
                      problems.append(f"{field} must be {expected_type.__name__}")
              for field in sorted(set(record) - set(self.types)):
                  problems.append(f"{field} is not a known field")
              return problems
      EOF
      cat > tests/test_schema.py <<'EOF'
      import unittest
      from forms.schema import Schema

      class SchemaTest(unittest.TestCase):
          def test_reports_all_problems(self):
              s = Schema({"name": str, "age": int}, ["name"])
              self.assertEqual(s.validate({"age": "x"}), ["name is missing", "age must be int"])
      EOF
    show: cd forms-src && python3 -m unittest discover -s tests
    path: forms-src/forms/schema.py
    mistake: age is never checked, because `break` leaves the loop at the first missing field. It must be `continue`.
    wrong: '                break'
    right: '                continue'
  - ask: After Ledger.transfer the receiver gets the fee as well. Only the amount should arrive.
    setup: |-
      mkdir -p bank-lib/bank bank-lib/tests && cd bank-lib
      touch bank/__init__.py
      cat > bank/ledger.py <<'EOF'
      class Ledger:
          def __init__(self, balances):
              self.balances, self.entries = balances, []

          def transfer(self, source, target, amount, fee=0):
              """Move money between two accounts. The sender pays the fee."""
              for account in (source, target):
                  if account not in self.balances:
                      raise KeyError(f"there is no account called {account!r}")
              if amount <= 0:
                  raise ValueError("the amount must be positive")
              total = amount + fee
              if self.balances[source] < total:
                  raise ValueError(f"{source} cannot cover {total}")
              self.balances[source] -= total
              self.balances[target] += total
              self.entries.append((source, target, amount, fee))
      EOF
      cat > tests/test_ledger.py <<'EOF'
      import unittest
      from bank.ledger import Ledger

      class LedgerTest(unittest.TestCase):
          def test_fee_not_credited(self):
              book = Ledger({"a": 50, "b": 0})
              book.transfer("a", "b", 20, fee=2)
              self.assertEqual(book.balances, {"a": 28, "b": 20})
      EOF
    show: cd bank-lib && python3 -m unittest discover -s tests
    path: bank-lib/bank/ledger.py
    mistake: the receiver gets 22 and not 20, because `self.balances[target] += total` includes the fee. It must add `amount`.
    wrong: '        self.balances[target] += total'
    right: '        self.balances[target] += amount'
  - ask: one failing test in lexing, have a look
    setup: |-
      mkdir -p lexing-py/lexing lexing-py/tests && cd lexing-py
      touch lexing/__init__.py
      cat > lexing/splitter.py <<'EOF'
      class Splitter:
          delimiter, quote = ",", '"'

          def split(self, line):
              """Split one line into fields, keeping delimiters that stand inside quotes."""
              fields, characters, inside_quotes = [], [], False
              for character in line.rstrip():
                  if character == self.quote:
                      inside_quotes = not inside_quotes
                  elif character == self.delimiter and not inside_quotes:
                      fields.append("".join(characters))
                      characters = []
                  else:
                      characters.append(character)
              if inside_quotes: raise ValueError(f"unclosed quote in {line!r}")
              return fields
      EOF
      cat > tests/test_splitter.py <<'EOF'
      import unittest
      from lexing.splitter import Splitter

      class SplitterTest(unittest.TestCase):
          def test_three_fields(self):
              self.assertEqual(Splitter().split("a,b,c"), ["a", "b", "c"])
      EOF
    show: cd lexing-py && python3 -m unittest discover -s tests
    path: lexing-py/lexing/splitter.py
    mistake: the last field is dropped, because `return fields` leaves out the characters gathered after the last delimiter. It must return `fields + ["".join(characters)]`.
    wrong: '        return fields'
    right: '        return fields + ["".join(characters)]'
  - ask: Graph.order complains about a cycle on a plain chain of dependencies
    setup: |-
      mkdir -p builds-src/builds builds-src/tests && cd builds-src
      touch builds/__init__.py
      cat > builds/graph.py <<'EOF'
      class Graph:
          def __init__(self, needs):
              self.needs = needs

          def order(self):
              """Return the targets so that each one comes after everything it needs."""
              waiting = {target: len(needed) for target, needed in self.needs.items()}
              ready, ordered = [target for target in waiting if waiting[target] == 0], []
              while ready:
                  ordered.append(ready.pop(0))
                  for target in (name for name in self.needs if ordered[-1] in self.needs[name]):
                      waiting[target] += 1
                      if waiting[target] == 0:
                          ready.append(target)
              if len(ordered) != len(self.needs):
                  raise ValueError("the dependencies contain a cycle")
              return ordered
      EOF
      cat > tests/test_graph.py <<'EOF'
      import unittest
      from builds.graph import Graph

      class GraphTest(unittest.TestCase):
          def test_chain(self):
              self.assertEqual(Graph({"app": ["lib"], "lib": []}).order(), ["lib", "app"])
      EOF
    show: cd builds-src && python3 -m unittest discover -s tests
    path: builds-src/builds/graph.py
    mistake: app never becomes ready, because `waiting[target] += 1` raises the count when a dependency is done. It must be `waiting[target] -= 1`.
    wrong: '                waiting[target] += 1'
    right: '                waiting[target] -= 1'
  - ask: The duration tests stopped passing after the refactor.
    setup: |-
      mkdir -p timing-lib/timing timing-lib/tests && cd timing-lib
      touch timing/__init__.py
      cat > timing/duration.py <<'EOF'
      class DurationFormatter:
          def format(self, total_seconds, separator=" "):
              """Write a number of seconds as days, hours, minutes and seconds."""
              if total_seconds < 0:
                  raise ValueError(f"a duration cannot be negative: {total_seconds}")
              units = [("d", 86400), ("h", 3600), ("m", 60), ("s", 1)]
              remaining = int(total_seconds)
              parts = []
              for suffix, unit_seconds in units:
                  count, remaining = divmod(total_seconds, unit_seconds)
                  if count:
                      parts.append(f"{count}{suffix}")
              if not parts:
                  return "0s"
              return separator.join(parts)
      EOF
      cat > tests/test_duration.py <<'EOF'
      import unittest
      from timing.duration import DurationFormatter

      class DurationFormatterTest(unittest.TestCase):
          def test_minutes_and_seconds(self):
              self.assertEqual(DurationFormatter().format(90), "1m 30s")
      EOF
    show: cd timing-lib && python3 -m unittest discover -s tests
    path: timing-lib/timing/duration.py
    mistake: 90 gives 1m 90s, because `divmod(total_seconds, unit_seconds)` divides the whole duration for every unit. It must divide `remaining`.
    wrong: '            count, remaining = divmod(total_seconds, unit_seconds)'
    right: '            count, remaining = divmod(remaining, unit_seconds)'
  - ask: unittest reports an error in the stock package. fix pls
    setup: |-
      mkdir -p stock-src/stock stock-src/tests && cd stock-src
      touch stock/__init__.py
      cat > stock/store.py <<'EOF'
      class OutOfStock(Exception):
          pass

      class Store:
          def __init__(self, levels):
              self.levels, self.reservations = levels, {}

          def reserve(self, order_id, items):
              """Reserve all the items of an order, or none if any of them runs short."""
              if order_id in self.reservations:
                  raise ValueError(f"order {order_id} already has a reservation")
              for product, quantity in items.items():
                  if quantity <= 0:
                      raise ValueError(f"the quantity of {product} must be positive")
                  if self.levels.get(product, 0) < quantity:
                      raise ValueError(f"not enough {product} in stock")
              for product, quantity in items.items():
                  self.levels[product] -= quantity
              self.reservations[order_id] = dict(items)
      EOF
      cat > tests/test_store.py <<'EOF'
      import unittest
      from stock.store import OutOfStock, Store

      class StoreTest(unittest.TestCase):
          def test_shortage(self):
              with self.assertRaises(OutOfStock):
                  Store({"ink": 1}).reserve(7, {"ink": 2})
      EOF
    show: cd stock-src && python3 -m unittest discover -s tests
    path: stock-src/stock/store.py
    mistake: 'a shortage raises the wrong exception: `raise ValueError(f"not enough {product} in stock")`, where callers expect OutOfStock. It must raise `OutOfStock`.'
    wrong: '                raise ValueError(f"not enough {product} in stock")'
    right: '                raise OutOfStock(f"not enough {product} in stock")'
  - ask: PrintQueue.take hands out the newest job instead of the oldest
    setup: |-
      mkdir -p spool-lib/spool spool-lib/tests && cd spool-lib
      touch spool/__init__.py
      cat > spool/queue.py <<'EOF'
      class PrintQueue:
          def __init__(self, jobs):
              self.jobs = list(jobs)

          def take(self):
              if not self.jobs:
                  raise IndexError("no jobs")
              return self.jobs.pop()
      EOF
      cat > tests/test_queue.py <<'EOF'
      import unittest
      from spool.queue import PrintQueue

      class PrintQueueTest(unittest.TestCase):
          def test_first_in_first_out(self):
              self.assertEqual(PrintQueue(["a", "b"]).take(), "a")
      EOF
    show: cd spool-lib && python3 -m unittest discover -s tests
    path: spool-lib/spool/queue.py
    mistake: take gives b and not a, because `self.jobs.pop()` removes the last job. It must be `self.jobs.pop(0)`.
    wrong: '        return self.jobs.pop()'
    right: '        return self.jobs.pop(0)'
  - ask: the query test crashes, can you fix it
    setup: |-
      mkdir -p sqlish-py/sqlish sqlish-py/tests && cd sqlish-py
      touch sqlish/__init__.py
      cat > sqlish/query.py <<'EOF'
      class Query:
          def __init__(self):
              self.filters = []

          def where(self, clause):
              if not clause:
                  raise ValueError("empty clause")
              self.filters.append(clause)
      EOF
      cat > tests/test_query.py <<'EOF'
      import unittest
      from sqlish.query import Query

      class QueryTest(unittest.TestCase):
          def test_chaining(self):
              self.assertEqual(Query().where("a").where("b").filters, ["a", "b"])
      EOF
    show: cd sqlish-py && python3 -m unittest discover -s tests
    path: sqlish-py/sqlish/query.py
    mistake: the chained call gets None, because where ends at `self.filters.append(clause)` and returns nothing. It must end with `return self`.
    wrong: '        self.filters.append(clause)'
    right: |2-
              self.filters.append(clause)
              return self
  - ask: Cache.get doesn't count as a use, so recently read keys stay first in line for eviction
    setup: |-
      mkdir -p memo-src/memo memo-src/tests && cd memo-src
      touch memo/__init__.py
      cat > memo/lru.py <<'EOF'
      class Cache:
          def __init__(self, data):
              self.data = dict(data)

          def get(self, key):
              """Read a key and move it to the end."""
              value = self.data[key]
              self.data[key] = value
              return value
      EOF
      cat > tests/test_lru.py <<'EOF'
      import unittest
      from memo.lru import Cache

      class CacheTest(unittest.TestCase):
          def test_read_moves_key(self):
              c = Cache({"a": 1, "b": 2})
              c.get("a")
              self.assertEqual(list(c.data), ["b", "a"])
      EOF
    show: cd memo-src && python3 -m unittest discover -s tests
    path: memo-src/memo/lru.py
    mistake: the key keeps its place, because `value = self.data[key]` does not remove it before it is stored again. It must be `self.data.pop(key)`.
    wrong: '        value = self.data[key]'
    right: '        value = self.data.pop(key)'
  - ask: make the tests pass
    setup: |-
      mkdir -p shapes-lib/shapes shapes-lib/tests && cd shapes-lib
      touch shapes/__init__.py
      cat > shapes/rect.py <<'EOF'
      class Rect:
          def __init__(self, x, y, width, height):
              self.x, self.y = x, y
              self.width, self.height = width, height

          def corner(self):
              right = self.x + self.width
              bottom = self.y + self.width
              return right, bottom
      EOF
      cat > tests/test_rect.py <<'EOF'
      import unittest
      from shapes.rect import Rect

      class RectTest(unittest.TestCase):
          def test_corner(self):
              self.assertEqual(Rect(1, 1, 5, 2).corner(), (6, 3))
      EOF
    show: cd shapes-lib && python3 -m unittest discover -s tests
    path: shapes-lib/shapes/rect.py
    mistake: bottom is 6 and not 3, because `self.y + self.width` uses the width for the vertical side. It must be `self.y + self.height`.
    wrong: '        bottom = self.y + self.width'
    right: '        bottom = self.y + self.height'
  - ask: Ring.push throws IndexError once the buffer is full, it should wrap round
    setup: |-
      mkdir -p rings-py/rings rings-py/tests && cd rings-py
      touch rings/__init__.py
      cat > rings/ring.py <<'EOF'
      class Ring:
          def __init__(self, size):
              self.slots = [None] * size
              self.head = 0

          def push(self, item):
              self.slots[self.head] = item
              self.head = self.head + 1 % len(self.slots)
      EOF
      cat > tests/test_ring.py <<'EOF'
      import unittest
      from rings.ring import Ring

      class RingTest(unittest.TestCase):
          def test_wraps(self):
              r = Ring(2)
              for item in "abc":
                  r.push(item)
              self.assertEqual(r.slots, ["c", "b"])
      EOF
    show: cd rings-py && python3 -m unittest discover -s tests
    path: rings-py/rings/ring.py
    mistake: head never wraps, because `self.head + 1 % len(self.slots)` applies the modulo to 1 alone. It must be `(self.head + 1) % len(self.slots)`.
    wrong: '        self.head = self.head + 1 % len(self.slots)'
    right: '        self.head = (self.head + 1) % len(self.slots)'
  - ask: The board test fails and I can't see why.
    setup: |-
      mkdir -p grids-src/grids grids-src/tests && cd grids-src
      touch grids/__init__.py
      cat > grids/board.py <<'EOF'
      class Board:
          def __init__(self, rows, cols):
              self.rows, self.cols = rows, cols
              self.clear()

          def clear(self):
              self.moves = 0
              self.cells = [[0] * self.cols] * self.rows
      EOF
      cat > tests/test_board.py <<'EOF'
      import unittest
      from grids.board import Board

      class BoardTest(unittest.TestCase):
          def test_one_cell(self):
              b = Board(2, 2)
              b.cells[0][0] = 1
              self.assertEqual(b.cells, [[1, 0], [0, 0]])
      EOF
    show: cd grids-src && python3 -m unittest discover -s tests
    path: grids-src/grids/board.py
    mistake: one write changes every row, because `[[0] * self.cols] * self.rows` repeats the same list. It must build each row anew with `for _ in range(self.rows)`.
    wrong: '        self.cells = [[0] * self.cols] * self.rows'
    right: '        self.cells = [[0] * self.cols for _ in range(self.rows)]'
  - ask: 'Bus.subscribe: subscribing never adds the handler'
    setup: |-
      mkdir -p signals-lib/signals signals-lib/tests && cd signals-lib
      touch signals/__init__.py
      cat > signals/bus.py <<'EOF'
      class Bus:
          def __init__(self):
              self.handlers = {}

          def subscribe(self, topic, handler):
              handlers = self.handlers.get(topic, [])
              if handler not in handlers:
                  handlers.append(handler)
      EOF
      cat > tests/test_bus.py <<'EOF'
      import unittest
      from signals.bus import Bus

      class BusTest(unittest.TestCase):
          def test_stores_handler(self):
              b = Bus()
              b.subscribe("save", print)
              self.assertEqual(b.handlers, {"save": [print]})
      EOF
    show: cd signals-lib && python3 -m unittest discover -s tests
    path: signals-lib/signals/bus.py
    mistake: the handler goes into a list that is never stored, because `self.handlers.get(topic, [])` does not insert it. It must be `self.handlers.setdefault(topic, [])`.
    wrong: '        handlers = self.handlers.get(topic, [])'
    right: '        handlers = self.handlers.setdefault(topic, [])'
  - ask: got a red test in prefs
    setup: |-
      mkdir -p prefs-py/prefs prefs-py/tests && cd prefs-py
      touch prefs/__init__.py
      cat > prefs/settings.py <<'EOF'
      class Settings:
          def __init__(self, values):
              self.values = values

          def lookup(self, key, default=None):
              value = self.values.get(key)
              if not value:
                  return default
              return value
      EOF
      cat > tests/test_settings.py <<'EOF'
      import unittest
      from prefs.settings import Settings

      class SettingsTest(unittest.TestCase):
          def test_zero_is_kept(self):
              self.assertEqual(Settings({"retries": 0}).lookup("retries", 3), 0)
      EOF
    show: cd prefs-py && python3 -m unittest discover -s tests
    path: prefs-py/prefs/settings.py
    mistake: a stored 0 is replaced by the default, because `if not value` treats 0 as missing. It must be `if value is None`.
    wrong: '        if not value:'
    right: '        if value is None:'
  - ask: Pager.page(1) skips the first items. Pages count from 1.
    setup: |-
      mkdir -p paging-src/paging paging-src/tests && cd paging-src
      touch paging/__init__.py
      cat > paging/pager.py <<'EOF'
      class Pager:
          def __init__(self, items, size):
              self.items, self.size = items, size

          def page(self, number):
              if number < 1:
                  raise ValueError("pages start at 1")
              start = number * self.size
              return self.items[start:start + self.size]
      EOF
      cat > tests/test_pager.py <<'EOF'
      import unittest
      from paging.pager import Pager

      class PagerTest(unittest.TestCase):
          def test_first_page(self):
              self.assertEqual(Pager([1, 2, 3, 4], 2).page(1), [1, 2])
      EOF
    show: cd paging-src && python3 -m unittest discover -s tests
    path: paging-src/paging/pager.py
    mistake: page 1 starts at index 2, because `number * self.size` counts pages from 0. It must be `(number - 1) * self.size`.
    wrong: '        start = number * self.size'
    right: '        start = (number - 1) * self.size'
  - ask: Please repair the failing version test.
    setup: |-
      mkdir -p semverish-lib/semverish semverish-lib/tests && cd semverish-lib
      touch semverish/__init__.py
      cat > semverish/version.py <<'EOF'
      class Version:
          def __init__(self, text):
              self.text = text

          def key(self):
              core = self.text.lstrip("v")
              parts = core.split(".")
              return tuple(parts)
      EOF
      cat > tests/test_version.py <<'EOF'
      import unittest
      from semverish.version import Version

      class VersionTest(unittest.TestCase):
          def test_ten_after_nine(self):
              self.assertGreater(Version("1.10").key(), Version("1.9").key())
      EOF
    show: cd semverish-lib && python3 -m unittest discover -s tests
    path: semverish-lib/semverish/version.py
    mistake: 1.10 sorts before 1.9, because `tuple(parts)` compares the parts as strings. It must be `tuple(int(part) for part in parts)`.
    wrong: '        return tuple(parts)'
    right: '        return tuple(int(part) for part in parts)'
  - ask: after History.record of a new edit I can still redo the old stuff, that should be gone
    setup: |-
      mkdir -p editing-py/editing editing-py/tests && cd editing-py
      touch editing/__init__.py
      cat > editing/history.py <<'EOF'
      class History:
          def __init__(self):
              self.done = []
              self.undone = []

          def record(self, edit):
              self.done.append(edit)
              self.undone.clear
              return len(self.done)
      EOF
      cat > tests/test_history.py <<'EOF'
      import unittest
      from editing.history import History

      class HistoryTest(unittest.TestCase):
          def test_drops_redo(self):
              h = History()
              h.undone.append("old")
              h.record("new")
              self.assertEqual(h.undone, [])
      EOF
    show: cd editing-py && python3 -m unittest discover -s tests
    path: editing-py/editing/history.py
    mistake: the redo list is never emptied, because `self.undone.clear` names the method without calling it. It must be `self.undone.clear()`.
    wrong: '        self.undone.clear'
    right: '        self.undone.clear()'
  - ask: test suite is failing, no idea what I did
    setup: |-
      mkdir -p markup-src/markup markup-src/tests && cd markup-src
      touch markup/__init__.py
      cat > markup/text.py <<'EOF'
      class Text:
          def __init__(self, raw):
              self.raw = raw

          def escaped(self):
              text = self.raw.replace("&", "&amp;")
              text.replace("<", "&lt;")
              return text.replace(">", "&gt;")
      EOF
      cat > tests/test_text.py <<'EOF'
      import unittest
      from markup.text import Text

      class TextTest(unittest.TestCase):
          def test_tags(self):
              self.assertEqual(Text("<b>").escaped(), "&lt;b&gt;")
      EOF
    show: cd markup-src && python3 -m unittest discover -s tests
    path: markup-src/markup/text.py
    mistake: < stays unescaped, because the result of `text.replace("<", "&lt;")` is thrown away. It must be assigned back to `text`.
    wrong: '        text.replace("<", "&lt;")'
    right: '        text = text.replace("<", "&lt;")'
  - ask: LinkedList.prepend adds the item but size stays 0
    setup: |-
      mkdir -p chains-lib/chains chains-lib/tests && cd chains-lib
      touch chains/__init__.py
      cat > chains/linked.py <<'EOF'
      class LinkedList:
          def __init__(self):
              self.head = None
              self.size = 0

          def prepend(self, value):
              node = (value, self.head)
              self.head = node
              return node
      EOF
      cat > tests/test_linked.py <<'EOF'
      import unittest
      from chains.linked import LinkedList

      class LinkedListTest(unittest.TestCase):
          def test_size(self):
              items = LinkedList()
              items.prepend("a")
              items.prepend("b")
              self.assertEqual(items.size, 2)
      EOF
    show: cd chains-lib && python3 -m unittest discover -s tests
    path: chains-lib/chains/linked.py
    mistake: size stays 0, because `self.head = node` links the node and nothing counts it. It must be followed by `self.size += 1`.
    wrong: '        self.head = node'
    right: |2-
              self.head = node
              self.size += 1
  - ask: lock tests broke, could you take a look?
    setup: |-
      mkdir -p doors-py/doors doors-py/tests && cd doors-py
      touch doors/__init__.py
      cat > doors/lock.py <<'EOF'
      class Lock:
          def __init__(self, code):
              self.code = code
              self.state = "locked"

          def unlock(self, code):
              if code != self.code:
                  raise ValueError("wrong code")
              self.state == "open"
              return self.state
      EOF
      cat > tests/test_lock.py <<'EOF'
      import unittest
      from doors.lock import Lock

      class LockTest(unittest.TestCase):
          def test_right_code(self):
              self.assertEqual(Lock(12).unlock(12), "open")
      EOF
    show: cd doors-py && python3 -m unittest discover -s tests
    path: doors-py/doors/lock.py
    mistake: the state stays locked, because `self.state == "open"` compares and does not assign. It must be `self.state = "open"`.
    wrong: '        self.state == "open"'
    right: '        self.state = "open"'
  - ask: Headers.add blows up on values with a colon in them, such as a time
    setup: |-
      mkdir -p wire-src/wire wire-src/tests && cd wire-src
      touch wire/__init__.py
      cat > wire/headers.py <<'EOF'
      class Headers:
          def __init__(self):
              self.fields = {}

          def add(self, line):
              name, value = line.split(":")
              self.fields[name.lower()] = value.strip()
      EOF
      cat > tests/test_headers.py <<'EOF'
      import unittest
      from wire.headers import Headers

      class HeadersTest(unittest.TestCase):
          def test_colon_in_value(self):
              h = Headers()
              h.add("At: 10:30")
              self.assertEqual(h.fields, {"at": "10:30"})
      EOF
    show: cd wire-src && python3 -m unittest discover -s tests
    path: wire-src/wire/headers.py
    mistake: the line falls into three parts, because `line.split(":")` cuts at every colon. It must be `line.split(":", 1)`.
    wrong: '        name, value = line.split(":")'
    right: '        name, value = line.split(":", 1)'
  - ask: Fix whatever is making the playlist test fail
    setup: |-
      mkdir -p music-lib/music music-lib/tests && cd music-lib
      touch music/__init__.py
      cat > music/playlist.py <<'EOF'
      class Playlist:
          def __init__(self, name, tracks):
              self.name, self.tracks = name, tracks

          def duplicate(self):
              name = self.name + " (copy)"
              return Playlist(name, self.tracks)
      EOF
      cat > tests/test_playlist.py <<'EOF'
      import unittest
      from music.playlist import Playlist

      class PlaylistTest(unittest.TestCase):
          def test_original_unchanged(self):
              p = Playlist("mix", ["a"])
              p.duplicate().tracks.append("b")
              self.assertEqual(p.tracks, ["a"])
      EOF
    show: cd music-lib && python3 -m unittest discover -s tests
    path: music-lib/music/playlist.py
    mistake: changing the duplicate changes the original, because `Playlist(name, self.tracks)` shares the same list. It must pass `list(self.tracks)`.
    wrong: '        return Playlist(name, self.tracks)'
    right: '        return Playlist(name, list(self.tracks))'
  - ask: the registry test doesn't pass any more
    setup: |-
      mkdir -p plugins-src/plugins plugins-src/tests && cd plugins-src
      touch plugins/__init__.py
      cat > plugins/registry.py <<'EOF'
      class Registry:
          def __init__(self):
              self.plugins = {}

          def find(self, name):
              if name not in self.plugins:
                  return LookupError(f"no plugin {name}")
              return self.plugins[name]
      EOF
      cat > tests/test_registry.py <<'EOF'
      import unittest
      from plugins.registry import Registry

      class RegistryTest(unittest.TestCase):
          def test_unknown(self):
              with self.assertRaises(LookupError):
                  Registry().find("pdf")
      EOF
    show: cd plugins-src && python3 -m unittest discover -s tests
    path: plugins-src/plugins/registry.py
    mistake: no error is raised, because `return LookupError(...)` hands the exception back as a value. It must be `raise LookupError(...)`.
    wrong: '            return LookupError(f"no plugin {name}")'
    right: '            raise LookupError(f"no plugin {name}")'
  - ask: Node.total only gives the root's value plus its last child
    setup: |-
      mkdir -p trees-lib/trees trees-lib/tests && cd trees-lib
      touch trees/__init__.py
      cat > trees/node.py <<'EOF'
      class Node:
          def __init__(self, value, children=()):
              self.value, self.children = value, children

          def total(self):
              below = 0
              for child in self.children:
                  below = child.total()
              return self.value + below
      EOF
      cat > tests/test_node.py <<'EOF'
      import unittest
      from trees.node import Node

      class NodeTest(unittest.TestCase):
          def test_all_children(self):
              self.assertEqual(Node(1, [Node(2), Node(4)]).total(), 7)
      EOF
    show: cd trees-lib && python3 -m unittest discover -s tests
    path: trees-lib/trees/node.py
    mistake: the total is 5 and not 7, because `below = child.total()` overwrites the sum for each child. It must be `below += child.total()`.
    wrong: '            below = child.total()'
    right: '            below += child.total()'
  - ask: equality test is failing, mend it please
    setup: |-
      mkdir -p points-py/points points-py/tests && cd points-py
      touch points/__init__.py
      cat > points/point.py <<'EOF'
      class Point:
          def __init__(self, x, y):
              self.x, self.y = x, y

          def __eq__(self, other):
              if not isinstance(other, Point):
                  return NotImplemented
              return self.x == other.x or self.y == other.y
      EOF
      cat > tests/test_point.py <<'EOF'
      import unittest
      from points.point import Point

      class PointTest(unittest.TestCase):
          def test_different_y(self):
              self.assertFalse(Point(1, 2) == Point(1, 3))
      EOF
    show: cd points-py && python3 -m unittest discover -s tests
    path: points-py/points/point.py
    mistake: points that share one coordinate count as equal, because `self.x == other.x or self.y == other.y` needs only one match. It must use `and`.
    wrong: '        return self.x == other.x or self.y == other.y'
    right: '        return self.x == other.x and self.y == other.y'
  - ask: Config.resolve ignores my overrides, the defaults always win
    setup: |-
      mkdir -p layers-src/layers layers-src/tests && cd layers-src
      touch layers/__init__.py
      cat > layers/config.py <<'EOF'
      class Config:
          def __init__(self, defaults):
              self.defaults = defaults

          def resolve(self, overrides):
              merged = {**overrides, **self.defaults}
              return {k: v for k, v in merged.items() if v is not None}
      EOF
      cat > tests/test_config.py <<'EOF'
      import unittest
      from layers.config import Config

      class ConfigTest(unittest.TestCase):
          def test_override(self):
              self.assertEqual(Config({"port": 80}).resolve({"port": 81}), {"port": 81})
      EOF
    show: cd layers-src && python3 -m unittest discover -s tests
    path: layers-src/layers/config.py
    mistake: the defaults overwrite the overrides, because they come last in `{**overrides, **self.defaults}`. It must be `{**self.defaults, **overrides}`.
    wrong: '        merged = {**overrides, **self.defaults}'
    right: '        merged = {**self.defaults, **overrides}'
  - ask: hey, the flags test went red
    setup: |-
      mkdir -p bits-lib/bits bits-lib/tests && cd bits-lib
      touch bits/__init__.py
      cat > bits/flags.py <<'EOF'
      class Flags:
          def __init__(self, bits):
              self.bits = bits

          def enable(self, mask):
              if mask < 0:
                  raise ValueError("negative mask")
              self.bits &= mask
      EOF
      cat > tests/test_flags.py <<'EOF'
      import unittest
      from bits.flags import Flags

      class FlagsTest(unittest.TestCase):
          def test_enable_keeps_others(self):
              f = Flags(1)
              f.enable(4)
              self.assertEqual(f.bits, 5)
      EOF
    show: cd bits-lib && python3 -m unittest discover -s tests
    path: bits-lib/bits/flags.py
    mistake: enabling 4 gives 0 and not 5, because `self.bits &= mask` clears bits and sets none. It must be `self.bits |= mask`.
    wrong: '        self.bits &= mask'
    right: '        self.bits |= mask'
  - ask: Reader.peek moves the position forward. It should only look.
    setup: |-
      mkdir -p streams-py/streams streams-py/tests && cd streams-py
      touch streams/__init__.py
      cat > streams/reader.py <<'EOF'
      class Reader:
          def __init__(self, tokens):
              self.tokens = list(tokens)

          def peek(self):
              if not self.tokens:
                  return None
              return self.tokens.pop(0)
      EOF
      cat > tests/test_reader.py <<'EOF'
      import unittest
      from streams.reader import Reader

      class ReaderTest(unittest.TestCase):
          def test_peek_twice(self):
              r = Reader("ab")
              r.peek()
              self.assertEqual(r.peek(), "a")
      EOF
    show: cd streams-py && python3 -m unittest discover -s tests
    path: streams-py/streams/reader.py
    mistake: the second peek gives b, because `self.tokens.pop(0)` removes the token it looks at. It must be `self.tokens[0]`.
    wrong: '        return self.tokens.pop(0)'
    right: '        return self.tokens[0]'
  - ask: There's a TypeError when I run the tests.
    setup: |-
      mkdir -p scores-src/scores scores-src/tests && cd scores-src
      touch scores/__init__.py
      cat > scores/ranking.py <<'EOF'
      class Ranking:
          def __init__(self, scores):
              self.scores = scores

          def top(self, count):
              names = list(self.scores)
              ranked = names.sort(key=self.scores.get, reverse=True)
              return ranked[:count]
      EOF
      cat > tests/test_ranking.py <<'EOF'
      import unittest
      from scores.ranking import Ranking

      class RankingTest(unittest.TestCase):
          def test_top(self):
              self.assertEqual(Ranking({"al": 1, "bo": 5}).top(1), ["bo"])
      EOF
    show: cd scores-src && python3 -m unittest discover -s tests
    path: scores-src/scores/ranking.py
    mistake: ranked is None, because `names.sort(...)` sorts in place and returns nothing. It must be `sorted(names, key=self.scores.get, reverse=True)`.
    wrong: '        ranked = names.sort(key=self.scores.get, reverse=True)'
    right: '        ranked = sorted(names, key=self.scores.get, reverse=True)'
  - ask: Pool.acquire says exhausted although there are free connections
    setup: |-
      mkdir -p pools-lib/pools pools-lib/tests && cd pools-lib
      touch pools/__init__.py
      cat > pools/pool.py <<'EOF'
      class Pool:
          def __init__(self, free):
              self.free, self.busy = list(free), []

          def acquire(self):
              if self.free:
                  raise RuntimeError("pool exhausted")
              item = self.free.pop()
              self.busy.append(item)
              return item
      EOF
      cat > tests/test_pool.py <<'EOF'
      import unittest
      from pools.pool import Pool

      class PoolTest(unittest.TestCase):
          def test_acquire(self):
              self.assertEqual(Pool(["c1"]).acquire(), "c1")
      EOF
    show: cd pools-lib && python3 -m unittest discover -s tests
    path: pools-lib/pools/pool.py
    mistake: the error is raised when connections are free, because `if self.free` is the wrong way round. It must be `if not self.free`.
    wrong: '        if self.free:'
    right: '        if not self.free:'
  - ask: can you get the session test green
    setup: |-
      mkdir -p guards-py/guards guards-py/tests && cd guards-py
      touch guards/__init__.py
      cat > guards/session.py <<'EOF'
      class Session:
          def __init__(self):
              self.open = False

          def __enter__(self):
              self.open = True
              return self
          def __exit__(self, kind, error, trace):
              self.open = False
              return bool(error)
      EOF
      cat > tests/test_session.py <<'EOF'
      import unittest
      from guards.session import Session

      class SessionTest(unittest.TestCase):
          def test_errors_propagate(self):
              with self.assertRaises(KeyError):
                  with Session():
                      raise KeyError("x")
      EOF
    show: cd guards-py && python3 -m unittest discover -s tests
    path: guards-py/guards/session.py
    mistake: the KeyError is swallowed, because `return bool(error)` gives True from __exit__, which suppresses exceptions. It must be `return False`.
    wrong: '        return bool(error)'
    right: '        return False'
  - ask: Logger.log drops messages that are exactly at the threshold level
    setup: |-
      mkdir -p logs-src/logs logs-src/tests && cd logs-src
      touch logs/__init__.py
      cat > logs/logger.py <<'EOF'
      class Logger:
          def __init__(self, threshold):
              self.threshold, self.lines = threshold, []

          def log(self, level, message):
              if level <= self.threshold:
                  return
              self.lines.append(message)
      EOF
      cat > tests/test_logger.py <<'EOF'
      import unittest
      from logs.logger import Logger

      class LoggerTest(unittest.TestCase):
          def test_at_threshold(self):
              log = Logger(20)
              log.log(20, "hi")
              self.assertEqual(log.lines, ["hi"])
      EOF
    show: cd logs-src && python3 -m unittest discover -s tests
    path: logs-src/logs/logger.py
    mistake: a message at level 20 is dropped, because `level <= self.threshold` also skips the threshold itself. It must be `level < self.threshold`.
    wrong: '        if level <= self.threshold:'
    right: '        if level < self.threshold:'
  - ask: bag test fails with a weird nested list
    setup: |-
      mkdir -p bags-lib/bags bags-lib/tests && cd bags-lib
      touch bags/__init__.py
      cat > bags/bag.py <<'EOF'
      class Bag:
          def __init__(self):
              self.items = []

          def add_all(self, items):
              fresh = [item for item in items if item is not None]
              self.items.append(fresh)
              return len(fresh)
      EOF
      cat > tests/test_bag.py <<'EOF'
      import unittest
      from bags.bag import Bag

      class BagTest(unittest.TestCase):
          def test_add_all(self):
              b = Bag()
              b.add_all([1, None, 2])
              self.assertEqual(b.items, [1, 2])
      EOF
    show: cd bags-lib && python3 -m unittest discover -s tests
    path: bags-lib/bags/bag.py
    mistake: the items end up nested, because `self.items.append(fresh)` adds the whole list as one item. It must be `self.items.extend(fresh)`.
    wrong: '        self.items.append(fresh)'
    right: '        self.items.extend(fresh)'
  - ask: Pipeline.run only seems to apply the last step
    setup: |-
      mkdir -p pipes-py/pipes pipes-py/tests && cd pipes-py
      touch pipes/__init__.py
      cat > pipes/pipeline.py <<'EOF'
      class Pipeline:
          def __init__(self, steps):
              self.steps = steps

          def run(self, source):
              result = source
              for step in self.steps:
                  result = step(source)
              return result
      EOF
      cat > tests/test_pipeline.py <<'EOF'
      import unittest
      from pipes.pipeline import Pipeline

      class PipelineTest(unittest.TestCase):
          def test_steps_chain(self):
              self.assertEqual(Pipeline([str.strip, str.upper]).run(" a "), "A")
      EOF
    show: cd pipes-py && python3 -m unittest discover -s tests
    path: pipes-py/pipes/pipeline.py
    mistake: earlier steps are lost, because `step(source)` feeds each step the original input. It must be `step(result)`.
    wrong: '            result = step(source)'
    right: '            result = step(result)'
  - ask: Tests fail with a KeyError, please fix the code.
    setup: |-
      mkdir -p phones-src/phones phones-src/tests && cd phones-src
      touch phones/__init__.py
      cat > phones/book.py <<'EOF'
      class PhoneBook:
          def __init__(self):
              self.numbers = {}

          def add(self, name, number):
              key = name.strip().lower()
              self.numbers[number] = key
              return key
      EOF
      cat > tests/test_book.py <<'EOF'
      import unittest
      from phones.book import PhoneBook

      class PhoneBookTest(unittest.TestCase):
          def test_add(self):
              b = PhoneBook()
              b.add("Ann", "555")
              self.assertEqual(b.numbers["ann"], "555")
      EOF
    show: cd phones-src && python3 -m unittest discover -s tests
    path: phones-src/phones/book.py
    mistake: ann is not found, because `self.numbers[number] = key` swaps the key and the value. It must be `self.numbers[key] = number`.
    wrong: '        self.numbers[number] = key'
    right: '        self.numbers[key] = number'
