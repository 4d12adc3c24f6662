version: 1
recipes:
  - ask:
      - what is the average of the litres, field 5, in pump.log, to 2 decimals?
      - mean of the 5th column of pump.log, rounded to 2 decimal places
    also: ["average of the third column in trips.txt", "the API feels slow, what is the mean response time in the last field of api.log?", "averages the second whitespace-separated column of a file", "col 4 avg, meter.dat", "each line of marks.txt has a name and a score, give me the average score", "how long does a job take on average according to jobs.log?", "could you work out the mean latency field of pings.log?", "The file temps.txt holds space-separated readings. Calculate the arithmetic mean of the second field with one decimal place.", "typical duration per record in calls.log", "print the average size over the entries of /var/x/sync.log", "mean value of column two, two digits after the point"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {s += $5; n++} END {printf "%.2f\n", s / n}' pump.log
    python: |-
      import statistics
      rows = [line.split() for line in open('pump.log') if line.strip()]
      mean = statistics.mean(float(f[4]) for f in rows)
      print(f'{mean:.2f}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 60.50
  - ask:
      - what is the highest value in field 5 of pump.log?
      - maximum of the litres, the 5th column, in pump.log
    also: ["largest number in the third column of trips.txt", "what was the peak temperature in sensor.log?", "prints the maximum of a whitespace-separated column", "col 4 max, meter.dat", "how high did the load field get in stats.log?", "I'm setting a timeout and need the longest response time recorded in api.log", "could you find the biggest amount in the last field of till.log?", "Each line of marks.txt holds a name and a score. Output the greatest score, only the number.", "top reading in /var/x/gauge.log", "worst latency value in pings.log", "max of the second field"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {print $5}' pump.log | sort -g | tail -n 1
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      print(max((f[4] for f in rows), key=float))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 120
  - ask:
      - what is the lowest value in field 5 of pump.log?
      - minimum of the litres, the 5th column, in pump.log
    also: ["smallest number in the third column of trips.txt", "what was the coldest temperature in sensor.log?", "prints the minimum of a whitespace-separated column", "col 4 min, meter.dat", "how low did the battery field drop in stats.log?", "I want the best case, so get the shortest response time recorded in api.log", "could you find the least amount in the last field of till.log?", "Each line of marks.txt holds a name and a score. Output the lowest score, only the number.", "bottom reading in /var/x/gauge.log", "fastest lap time value in laps.log", "min of the second field"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {print $5}' pump.log | sort -g | head -n 1
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      print(min((f[4] for f in rows), key=float))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 8
  - ask:
      - which user, field 3, is on the line with the most litres, field 5, in pump.log?
      - name in column 3 of the record with the highest column 5 in pump.log
    also: ["who has the best score in marks.txt, name then score on each line?", "which endpoint had the slowest single request in api.log?", "prints the first field of the line whose second field is largest", "on what date was the highest reading of sensor.log taken?", "id of the longest job, jobs.log", "one query hung, tell me which has the biggest duration in db.log", "could you name the item with the top price in the space-separated stock.txt?", "The file towns.txt lists a town and its population per line. Print the name of the town with the largest population.", "at what time did load peak in stats.log?", "find the host of the entry with maximum latency in pings.log", "owner of the record with the greatest value"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      sort -k5,5gr pump.log | head -n 1 | awk '{print $3}'
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      best = max(rows, key=lambda f: float(f[4]))
      print(best[2])
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints nia
  - ask:
      - show the 2 lines of pump.log with the most litres, field 5
      - top 2 records of pump.log by the 5th column, highest first
    also: ["the 5 slowest requests in api.log by the last field", "print the three entries of marks.txt with the highest score", "lists the ten lines with the largest value in a column", "top 3 by col 2, sizes.txt", "I'm hunting slow queries, show the longest 4 lines by duration in db.log", "could you display the biggest transfers of sync.log, whole lines?", "Sort the records of towns.txt by their second field in descending numeric order and output the first five.", "leaderboard of the best 10 rows in runs.txt", "rank the entries of till.log on amount and keep the leading 3", "heaviest records in /var/x/load.log"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      sort -k5,5gr pump.log | head -n 2
    python: |-
      import os
      lines = [line.rstrip() for line in open('pump.log') if line.strip()]
      lines.sort(key=lambda line: float(line.split()[4]), reverse=True)
      for line in lines[:2]: print(line)
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints '2022-05-30 09:00:00 nia fill 120' '2022-06-02 10:20:30 ode fill 100'
  - ask:
      - what is the median of field 5 in pump.log?
      - middle value of the litres, the 5th column, in pump.log
    also: ["median response time in api.log", "outliers spoil the mean, give me the median of the last field of pings.log", "prints the median of a whitespace-separated column", "p50 latency, gw.log", "col 2 median, marks.txt", "could you work out the 50th percentile of the durations in jobs.log?", "Each line of temps.txt holds a day and a reading. Determine the median reading; with an even count, average the two middle ones.", "midpoint of the sorted third field of trips.txt", "what is the median size logged in /var/x/sync.log?", "median of the numbers in the first column of n.txt"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {print $5}' pump.log | sort -g | awk '{v[NR] = $1} END {printf "%.15g\n", (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2}'
    python: |-
      import statistics
      rows = [line.split() for line in open('pump.log') if line.strip()]
      median = statistics.median(float(f[4]) for f in rows)
      print(f'{median:.15g}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 60
  - ask:
      - how many different users, field 3, are in pump.log?
      - count the distinct values of the 3rd column in pump.log
    also: ["number of unique names in the first column of visits.txt", "how many separate hosts appear in sys.log?", "counts the distinct values of a whitespace-separated field", "col 2 unique count, hits.dat", "people come back often, I need how many individual accounts are in door.log", "on how many different days does cron.log have entries?", "could you tally the sessions in app.log, each id only once?", "Each line of orders.txt begins with a customer. Determine the number of distinct customers.", "cardinality of the fourth field in /var/x/ev.log", "how many kinds of action occur in audit.log?"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {print $3}' pump.log | sort -u | wc -l
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      print(len({f[2] for f in rows}))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 3
  - ask:
      - list the users, field 3, that have the action fill, field 4, in pump.log, each once
      - distinct values of column 3 on the lines of pump.log whose column 4 is fill, sorted
    also: ["which accounts had a failed login in door.log? list them without repeats", "unique hosts with state down in sys.log, alphabetically", "prints the sorted distinct values of one field for records that match another", "who ran delete according to audit.log?", "names with status late, roll.txt, deduplicated", "I have to notify them, so show the different customers with a refund entry in till.log", "could you list the services that logged at level FATAL in app.log, one per line?", "Each line of runs.txt has a job and a result. Print every job that has the result FAIL, once, in alphabetical order.", "which sensors reported an alarm in /var/x/gauge.log?", "set of first fields where the second field equals yes"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '$4 == "fill" {print $3}' pump.log | sort -u
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      for user in sorted({f[2] for f in rows if f[3] == 'fill'}): print(user)
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints nia ode
  - ask:
      - which user, field 3, appears most often in pump.log?
      - most frequent value in the 3rd column of pump.log
    also: ["commonest name in the first column of visits.txt", "who is the most active account in door.log?", "prints the value that occurs most in a whitespace-separated field", "col 2 mode, hits.dat", "one host floods sys.log, tell me which has the most entries", "could you find the most requested page, 7th field, of site.log?", "Each line of votes.txt holds a voter and a choice. Output only the choice that received the most votes.", "which action is the most popular in audit.log?", "what command was run the most times according to /var/x/cmd.log?", "which service wrote the most lines in app.log, just the name"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {print $3}' pump.log | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections
      counts = collections.Counter(line.split()[2] for line in open('pump.log') if line.strip())
      print(counts.most_common(1)[0][0])
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints ode
  - ask:
      - how many lines of pump.log have user nia in field 3 and action fill in field 4?
      - count the records of pump.log whose 3rd column is nia and whose 4th is exactly fill
    also: ["how many times did lena log in according to door.log?", "count lines where the second field equals FAIL, not those that merely mention it", "counts the records whose fields match given values", "col 3 == POST and col 5 == ok, count, hits.dat", "grep overcounts, I need entries whose level field is exactly ERROR for service auth in app.log", "could you tally the delete actions by omar in audit.log?", "Each line of runs.txt has a job, a host and a result. Determine how many records have the host n2 and the result FAIL.", "number of entries with state down for node4 in sys.log", "how many rows of roll.txt have late as their third word?", "events of type buy from the shop east, how many, /var/x/ev.log"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '$3 == "nia" && $4 == "fill"' pump.log | wc -l
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      print(sum(f[2] == 'nia' and f[3] == 'fill' for f in rows))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 1
  - ask:
      - how many lines of pump.log have more than 90 litres in field 5?
      - count the records of pump.log whose 5th column is greater than 90
    also: ["how many requests in api.log took longer than 500 ms?", "number of readings above 30 in sensor.log", "counts the lines whose numeric field exceeds a threshold", "col 2 < 10, count, stock.txt", "I worry about lag, tally the entries of pings.log with latency over 200", "could you count the scores of at least 50 in the second field of marks.txt?", "Each line of jobs.log ends with a duration. Determine how many jobs ran for more than 60 seconds.", "how often did the load go below 2 in stats.log?", "how many transfers are bigger than 1000 bytes in /var/x/sync.log?", "how many records have a value between 10 and 20 in the third column?"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ && $5 + 0 > 90' pump.log | wc -l
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      print(sum(float(f[4]) > 90 for f in rows))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 2
  - ask:
      - total litres, field 5, of the fill lines, field 4, in pump.log
      - sum column 5 of pump.log where column 4 is fill
    also: ["how many minutes did lena spend in total according to calls.log?", "add up the amounts of only the refund entries in till.log", "sums a column over the records whose other field has a given value", "col 3 sum where col 1 == east, sales.txt", "omar disputes his bill, total his usage in meter.log", "could you tot up the bytes for the upload actions of sync.log?", "Each line of spend.txt has a category and an amount. Compute the total amount for the category food.", "combined duration of the failed jobs in jobs.log", "how much was sold on 2022-03-04 according to /var/x/shop.log?", "total quantity for the item bolt in the space-separated stock.txt"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '$4 == "fill" {s += $5} END {printf "%.15g\n", s}' pump.log
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      total = sum(float(f[4]) for f in rows if f[3] == 'fill')
      print(f'{total:.15g}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 228
  - ask:
      - average litres, field 5, per user, field 3, in pump.log, to 2 decimals
      - mean of column 5 for each value of column 3 in pump.log, with 2 decimals
    also: ["average response time by endpoint in api.log", "each line of marks.txt has a pupil and a score, give every pupil's mean", "averages a column grouped by a key field", "col 2 avg by col 1, temps.txt", "some hosts feel slow, show the mean latency of each in pings.log", "could you work out the typical duration for every job of jobs.log?", "The file gauge.log holds a sensor and a reading per line. Print each sensor with its average reading, sorted by sensor.", "daily mean of the load field in stats.log", "average amount per customer, /var/x/till.log", "per-key means of a space-separated file"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {s[$3] += $5; n[$3]++} END {for (k in s) printf "%s %.2f\n", k, s[k] / n[k]}' pump.log | sort
    python: |-
      import collections, statistics
      values = collections.defaultdict(list)
      for f in map(str.split, open('pump.log')):
          if f: values[f[2]].append(float(f[4]))
      for user in sorted(values): print(user, f'{statistics.mean(values[user]):.2f}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 'nia 75.00' 'ode 66.00' 'uma 15.00'
  - ask:
      - which user, field 3, has the highest total of litres, field 5, in pump.log?
      - name in column 3 of pump.log whose column 5 adds up to the most
    also: ["who talked the most minutes altogether in calls.log?", "which client downloaded the most bytes in total according to site.log?", "prints the key with the largest sum", "biggest spender overall, till.log", "the disk filled up, tell me which host sent the most data in all, from sync.log", "could you find the team with the greatest combined points in games.txt?", "Each line of sales.txt has a product and a quantity, and products repeat. Output only the product with the highest total quantity.", "on which day was the summed amount largest in shop.log?", "top consumer by cumulative usage in /var/x/meter.log", "which category costs most when its entries are added together?"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {s[$3] += $5} END {for (k in s) print s[k], k}' pump.log | sort -gr | head -n 1 | awk '{print $2}'
    python: |-
      import collections
      totals = collections.Counter()
      for f in map(str.split, open('pump.log')):
          if f: totals[f[2]] += float(f[4])
      print(max(totals, key=totals.get))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints ode
  - ask:
      - highest litres, field 5, for each user, field 3, in pump.log
      - maximum of column 5 per value of column 3 in pump.log
    also: ["peak reading of every sensor in gauge.log", "each line of marks.txt has a player and a score, show everyone's personal best", "prints the maximum of a column grouped by a key field", "col 2 max by col 1, temps.txt", "I'm setting timeouts, so give the slowest time per endpoint from api.log", "could you list the daily high of the load field in stats.log?", "The file bids.txt holds an item and a bid per line. Print each item with its largest bid, sorted by item.", "worst latency by host, /var/x/pings.log", "longest duration for each job in jobs.log", "biggest amount per customer in till.log"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ && (!($3 in m) || $5 + 0 > m[$3]) {m[$3] = $5 + 0} END {for (k in m) printf "%s %.15g\n", k, m[k]}' pump.log | sort
    python: |-
      import collections
      values = collections.defaultdict(list)
      for f in map(str.split, open('pump.log')):
          if f: values[f[2]].append(f[4])
      for user in sorted(values): print(user, max(values[user], key=float))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 'nia 120' 'ode 100' 'uma 15'
  - ask:
      - which users, field 3, have at least 2 fill lines, field 4, in pump.log?
      - list the values of column 3 that occur 2 or more times with fill in column 4 of pump.log
    also: ["which addresses failed to log in more than 5 times in door.log?", "I'm writing a block list, name the clients with over 100 denied entries in gw.log", "prints the keys whose number of matching records reaches a threshold", "repeat offenders, 3+ strikes, roll.txt", "who was late more than once according to shifts.txt?", "could you list the jobs that crashed at least three times in jobs.log?", "Each line of runs.txt has a test and a result. Print, in alphabetical order, the tests with two or more FAIL results.", "hosts that went down repeatedly in sys.log", "accounts with multiple refund entries in /var/x/till.log", "ids appearing at least 4 times in the first column"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '$4 == "fill" {n[$3]++} END {for (k in n) if (n[k] >= 2) print k}' pump.log | sort
    python: |-
      import collections
      rows = [line.split() for line in open('pump.log') if line.strip()]
      counts = collections.Counter(f[2] for f in rows if f[3] == 'fill')
      for user in sorted(counts):
          if counts[user] >= 2: print(user)
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints ode
  - ask:
      - how many different users, field 3, are there per day, field 1, in pump.log?
      - count the distinct values of column 3 for each value of column 1 in pump.log
    also: ["daily unique visitors in visits.log", "how many separate addresses did each account use in door.log?", "counts distinct values of one field grouped by another", "unique col 2 per col 1, pairs.txt", "I suspect sharing, show the number of different devices for every user of app.log", "could you tally the distinct pages seen by each client in site.log?", "Each line of orders.txt has a customer and a product. For every customer, print the number of distinct products.", "active accounts by date, each counted once, /var/x/ev.log", "number of unique ports per host in scan.txt", "distinct players for each team in games.txt"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {print $1, $3}' pump.log | sort -u | awk '{n[$1]++} END {for (k in n) print k, n[k]}' | sort
    python: |-
      import collections
      users = collections.defaultdict(set)
      for f in map(str.split, open('pump.log')):
          if f: users[f[0]].add(f[2])
      for day in sorted(users): print(day, len(users[day]))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints '2022-05-30 1' '2022-06-01 2' '2022-06-02 1' '2022-06-03 1'
  - ask:
      - what is the last action, field 4, of each user, field 3, in pump.log?
      - latest value of column 4 for every value of column 3 in pump.log
    also: ["final status of each job in jobs.log", "when was every account last seen in door.log?", "prints the most recent record's field for each key", "current state per host, sys.log", "later lines override earlier ones, show where each parcel ended up in track.log", "could you give the newest reading of every sensor in gauge.log?", "The file states.txt lists an id and a state in chronological order. Print each id with its final state, sorted by id.", "last entry per key in /var/x/ev.log", "most recent result for each test in runs.txt", "closing balance of every customer in ledger.txt"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {last[$3] = $4} END {for (k in last) print k, last[k]}' pump.log | sort
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      last = {f[2]: f[3] for f in rows}
      for user in sorted(last): print(user, last[user])
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 'nia refill' 'ode fill' 'uma drain'
  - ask:
      - what percentage of the lines in pump.log have drain in field 4, to 1 decimal?
      - share of the records of pump.log whose 4th column is drain, in percent with 1 decimal
    also: ["error rate of app.log as a percent", "what fraction of the jobs in jobs.log failed?", "prints the proportion of records that match a condition", "success ratio, runs.txt", "for the SLA I need the percent of checks that were up in probe.log", "could you work out the cache hit rate from cdn.log?", "Each line of roll.txt has a name and a status. Compute the percentage of lines with the status late, rounded to one decimal place.", "how big a part of the requests in api.log are POST?", "pass percentage in /var/x/tests.log", "out of all entries, how many percent are warnings?"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {n++} $4 == "drain" {hits++} END {printf "%.1f\n", 100 * hits / n}' pump.log
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      hits = sum(f[3] == 'drain' for f in rows)
      print(f'{100 * hits / len(rows):.1f}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 33.3
  - ask:
      - which users, field 3, have a drain but never a fill, field 4, in pump.log?
      - values of column 3 in pump.log that occur with drain and not with fill in column 4
    also: ["which jobs started but never finished in jobs.log?", "who logged in and did not log out according to door.log?", "prints the keys that have one event and lack another", "opened, never closed, ids, conn.log", "something hangs, find the requests with a BEGIN and no matching END in api.log", "could you list the books borrowed but not returned in loans.txt?", "Each line of ev.txt has an id and an event. Print the ids that have a sent event without an ack event, sorted.", "accounts that only failed and never succeeded in /var/x/auth.log", "unfinished tasks in work.log", "orders placed with no payment entry in shop.log"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '$4 == "drain" {a[$3] = 1} $4 == "fill" {b[$3] = 1} END {for (k in a) if (!(k in b)) print k}' pump.log | sort
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      a = {f[2] for f in rows if f[3] == 'drain'}
      b = {f[2] for f in rows if f[3] == 'fill'}
      for user in sorted(a - b): print(user)
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints uma
  - ask:
      - what is the balance of pump.log if fill lines add their litres and drain lines subtract them?
      - net of field 5 in pump.log, fill minus drain in field 4
    also: ["final balance of ledger.txt, deposits minus withdrawals", "how much stock is left after the in and out entries of moves.log?", "adds the credits and subtracts the debits of a record file", "net total, credit less debit, bank.txt", "the till looks short, work out sales minus refunds from till.log", "could you give the difference between the bytes sent and received in net.log?", "Each line of book.txt is either income or expense followed by an amount. Starting from zero, compute the resulting balance.", "how many people are still inside, entered minus left, by door.log?", "net change in /var/x/tank.log", "profit as earnings less costs in cash.txt"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '$4 == "fill" {s += $5} $4 == "drain" {s -= $5} END {printf "%.15g\n", s}' pump.log
    python: |-
      import os
      rows = [line.split() for line in open('pump.log') if line.strip()]
      plus = sum(float(f[4]) for f in rows if f[3] == 'fill')
      minus = sum(float(f[4]) for f in rows if f[3] == 'drain')
      print(f'{plus - minus:.15g}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 123
  - ask:
      - count the lines of pump.log per hour
      - how many entries does pump.log have in each hour of the day?
    also: ["hourly breakdown of app.log", "I'm charting the load, give the number of events for every hour in door.log", "counts log records grouped by the hour of their timestamp", "entries by hour, sys.log", "how is the activity in audit.log spread over the hours?", "could you make an hour by hour histogram of jobs.log?", "Each line of ev.log begins with a date and a time. Print each hour, as two digits, with its number of lines, in ascending order.", "messages an hour in /var/x/mail.log", "tally calls.log by time of day", "hourly event counts"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {n[substr($2, 1, 2)]++} END {for (k in n) print k, n[k]}' pump.log | sort
    python: |-
      import collections
      counts = collections.Counter(line.split()[1][:2] for line in open('pump.log') if line.strip())
      for hour in sorted(counts): print(hour, counts[hour])
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints '08 1' '09 1' '10 3' '11 1'
  - ask:
      - in which hour does kiln.log have the most ERROR lines?
      - hour of the day with the most ERROR entries in kiln.log
    also: ["busiest hour for logins in door.log", "when in the day do timeouts peak in sync.log?", "prints the hour in which most matching records fall", "peak hour, WARN, sys.log", "I'm planning on-call, tell me the worst hour for failures in jobs.log", "could you find what hour had the highest number of denied entries in auth.log?", "Each line of ev.log has a date and a time. Output the two-digit hour during which the most FATAL events were logged.", "rush hour of the orders in /var/x/shop.log", "which hour saw the most requests in api.log?", "most active hour in app.log"]
    seen: |-
      $ head -1 kiln.log
      2022-06-01 09:00:00 INFO ready took=10ms
    run: |-
      grep 'ERROR' kiln.log | awk '{print substr($2, 1, 2)}' | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections
      counts = collections.Counter(line.split()[1][:2] for line in open('kiln.log') if 'ERROR' in line)
      print(counts.most_common(1)[0][0])
    setup: text kiln.log '2022-06-01 09:00:00 INFO ready took=10ms' '2022-06-01 09:00:30 INFO warm' '2022-06-01 09:01:00 ERROR jam took=5ms' '2022-06-01 23:50:00 ERROR heat took=30ms' '2022-06-01 23:59:00 ERROR jam' '2022-06-02 09:00:10 INFO done'
    check: prints 23
  - ask:
      - how many lines of pump.log are dated from 2022-06-01 to 2022-06-02?
      - count the entries of pump.log between 2022-06-01 and 2022-06-02, both days included
    also: ["number of events in app.log since 2023-01-15", "how many records of till.log are from before 2021-07-01?", "counts the log lines within a range of dates", "entries 2022-03-01..2022-03-07, count, sys.log", "I was away that week, tally what door.log recorded from the 3rd through the 9th", "could you count the jobs of jobs.log after 2020-11-30?", "Each line of ev.log begins with an ISO date. Determine how many lines fall in the period from 2024-02-01 to 2024-02-29 inclusive.", "how many entries were logged during March 2022 in /var/x/mail.log?", "visits in the first quarter by date in visits.txt, how many", "count lines in a date range"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '$1 >= "2022-06-01" && $1 <= "2022-06-02"' pump.log | wc -l
    python: |-
      import os
      print(sum('2022-06-01' <= line[:10] <= '2022-06-02' for line in open('pump.log')))
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints 4
  - ask:
      - how many ERROR lines does kiln.log have between 09:00:00 and 23:55:00?
      - count the ERROR entries of kiln.log timed from 09:00:00 up to 23:55:00
    also: ["number of failed logins between 02:00 and 04:00 in door.log", "how many warnings came after 18:00 in sys.log?", "counts the matching log lines within a window of time", "timeouts 14:00-14:30, count, gw.log", "the outage ran from 16:05 to 16:40, tally the FATAL entries of svc.log in that stretch", "could you count the orders placed before noon in shop.log?", "Each line of ev.log has a date, a time and a level. Determine how many WARN lines have a time from 08:00:00 to 17:00:00 inclusive.", "how many errors happened during business hours in /var/x/app.log?", "denied entries in the night time range, how many", "how many requests arrived in the ten minutes from 12:00?"]
    seen: |-
      $ head -1 kiln.log
      2022-06-01 09:00:00 INFO ready took=10ms
    run: |-
      awk '/ERROR/ && $2 >= "09:00:00" && $2 <= "23:55:00"' kiln.log | wc -l
    python: |-
      import os
      rows = [line.split() for line in open('kiln.log') if 'ERROR' in line]
      print(sum('09:00:00' <= f[1] <= '23:55:00' for f in rows))
    setup: text kiln.log '2022-06-01 09:00:00 INFO ready took=10ms' '2022-06-01 09:00:30 INFO warm' '2022-06-01 09:01:00 ERROR jam took=5ms' '2022-06-01 23:50:00 ERROR heat took=30ms' '2022-06-01 23:59:00 ERROR jam' '2022-06-02 09:00:10 INFO done'
    check: prints 2
  - ask:
      - total litres, field 5, per month in pump.log
      - sum column 5 of pump.log for each month of the date in column 1
    also: ["monthly totals of the amounts in till.log", "how much was used month by month according to meter.log?", "sums a column grouped by year and month", "spend by month, spend.txt", "I'm doing the budget, add up the costs in cash.txt for every month", "could you roll the minutes of calls.log up to months?", "Each line of rain.txt has an ISO date and a number. Print each month as YYYY-MM followed by its total, in chronological order.", "bytes a month in /var/x/sync.log", "yearly sums of the second field of sales.txt", "subtotal per calendar month of a dated record file"]
    seen: |-
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk '/\S/ {s[substr($1, 1, 7)] += $5} END {for (k in s) printf "%s %.15g\n", k, s[k]}' pump.log | sort
    python: |-
      import collections
      totals = collections.Counter()
      for f in map(str.split, open('pump.log')):
          if f: totals[f[0][:7]] += float(f[4])
      for month in sorted(totals): print(month, f'{totals[month]:.15g}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'
    check: prints '2022-05 120' '2022-06 243'
  - ask:
      - when was the first ERROR in kiln.log?
      - date and time of the earliest ERROR entry of kiln.log
    also: ["at what time did the timeouts begin in sync.log?", "timestamp of the first failed login in door.log", "prints the time of the first matching log line", "first FATAL, when, sys.log", "I'm writing the incident report and need when the first warning showed up in svc.log", "could you tell me when lena first appears in audit.log?", "The lines of ev.log begin with a date and a time. Output the timestamp of the earliest line containing panic.", "since when has /var/x/app.log been reporting denied?", "when did the trouble start, initial error time", "oldest occurrence of retry in mail.log, its timestamp"]
    seen: |-
      $ head -1 kiln.log
      2022-06-01 09:00:00 INFO ready took=10ms
    run: |-
      grep 'ERROR' kiln.log | sort | head -n 1 | awk '{print $1, $2}'
    python: |-
      import os
      f = min(line for line in open('kiln.log') if 'ERROR' in line).split()
      print(f[0], f[1])
    setup: text kiln.log '2022-06-01 09:00:00 INFO ready took=10ms' '2022-06-01 09:00:30 INFO warm' '2022-06-01 09:01:00 ERROR jam took=5ms' '2022-06-01 23:50:00 ERROR heat took=30ms' '2022-06-01 23:59:00 ERROR jam' '2022-06-02 09:00:10 INFO done'
    check: prints '2022-06-01 09:01:00'
  - ask:
      - how many seconds passed between the first and the last entry of kiln.log?
      - time span of kiln.log in seconds, from its earliest to its latest timestamp
    also: ["how long did the run in build.log take from start to end?", "elapsed time covered by app.log", "prints the difference between the first and last timestamps of a log", "duration first to last line, sys.log", "the backup felt slow, work out its total running time from the timestamps of backup.log", "could you tell me how many minutes lie between the earliest and the latest event of door.log?", "Each line of ev.log begins with a date and a time. Compute the number of seconds from the first event to the last one.", "what period does /var/x/mail.log span?", "wall clock length of the session in chat.log", "subtract the start time from the end time in job.log"]
    seen: |-
      $ head -1 kiln.log
      2022-06-01 09:00:00 INFO ready took=10ms
    run: |-
      awk '/\S/ {print $1, $2}' kiln.log | date -u -f - +%s | sort -n | awk 'NR == 1 {first = $1} END {print $1 - first}'
    python: |-
      import datetime
      times = [datetime.datetime.fromisoformat(line[:19]) for line in open('kiln.log') if line.strip()]
      print(int((max(times) - min(times)).total_seconds()))
    setup: text kiln.log '2022-06-01 09:00:00 INFO ready took=10ms' '2022-06-01 09:00:30 INFO warm' '2022-06-01 09:01:00 ERROR jam took=5ms' '2022-06-01 23:50:00 ERROR heat took=30ms' '2022-06-01 23:59:00 ERROR jam' '2022-06-02 09:00:10 INFO done'
    check: prints 86410
  - ask:
      - what is the longest gap in seconds between consecutive entries of kiln.log?
      - biggest pause between two successive timestamps of kiln.log, in seconds
    also: ["longest silence in beat.log", "the service froze at some point, how long was the largest interval between lines of app.log?", "prints the maximum time difference between adjacent log records", "max gap, seconds, sys.log", "how long was the longest wait from one event to the next in door.log?", "could you find the greatest delay between neighbouring heartbeats in probe.log?", "Each line of ev.log begins with a date and a time. Determine the largest number of seconds between two consecutive events.", "longest idle stretch in /var/x/jobs.log", "worst downtime between pings by timestamp", "widest break between readings in gauge.log"]
    seen: |-
      $ head -1 kiln.log
      2022-06-01 09:00:00 INFO ready took=10ms
    run: |-
      awk '/\S/ {print $1, $2}' kiln.log | date -u -f - +%s | sort -n | awk 'NR > 1 {print $1 - last} {last = $1}' | sort -n | tail -n 1
    python: |-
      import datetime
      times = sorted(datetime.datetime.fromisoformat(line[:19]) for line in open('kiln.log') if line.strip())
      print(int(max(b - a for a, b in zip(times, times[1:])).total_seconds()))
    setup: text kiln.log '2022-06-01 09:00:00 INFO ready took=10ms' '2022-06-01 09:00:30 INFO warm' '2022-06-01 09:01:00 ERROR jam took=5ms' '2022-06-01 23:50:00 ERROR heat took=30ms' '2022-06-01 23:59:00 ERROR jam' '2022-06-02 09:00:10 INFO done'
    check: prints 53340
  - ask:
      - how many seconds did each job in oven.log take from START to END?
      - duration in seconds of every job of oven.log, its END time minus its START time
    also: ["session length per user from the login and logout lines of door.log", "how long did each request take between begin and finish in api.log?", "pairs start and stop records by id and prints the elapsed time", "runtime per task, start/stop, work.log", "some builds drag, show the time from started to finished for every one in ci.log", "could you work out how long each connection stayed open in conn.log?", "Each line of ev.log has a timestamp, an id and either open or close. For each id, print the seconds between its two events.", "time taken by every step of /var/x/deploy.log", "turnaround of each ticket, created to resolved, in desk.log", "match the start and end entries and give the time differences"]
    seen: |-
      $ head -1 oven.log
      2022-06-01 23:59:00 rye START
    run: |-
      awk '{t = $1 " " $2; gsub(/[-:]/, " ", t)} /START/ {start[$3] = mktime(t)} /END/ {print $3, mktime(t) - start[$3]}' oven.log
    python: |-
      import datetime
      start = {}
      for line in filter(str.strip, open('oven.log')):
          job, time = line.split()[2], datetime.datetime.fromisoformat(line[:19])
          if 'START' in line: start[job] = time
          if 'END' in line: print(job, int((time - start[job]).total_seconds()))
    setup: text oven.log '2022-06-01 23:59:00 rye START' '2022-06-01 23:59:30 bun START' '2022-06-01 23:59:50 bun END' '2022-06-02 00:01:00 rye END'
    check: prints 'bun 20' 'rye 120'
  - ask:
      - sum field 3 of the pipe-separated tolls.txt where field 2 is big van
      - total of the 3rd column for the big van records of tolls.txt, whose fields are split by "|"
    also: ["add up the amounts for food in spend.txt, fields separated by semicolons", "the lines of calls.log are user:kind:minutes, total the minutes of kind intl", "sums a column of a delimited file for the matching records", "pipe delimited, col 4 sum where col 1 is east, sales.dat", "stock.txt uses a vertical bar between its fields and I need the total quantity of bolt", "could you tot up the third colon-separated field of meter.txt for lena?", "Each line of pay.txt has the form name;dept;amount. Compute the total amount of the department legal.", "comma-separated lines without a header in trips.txt, total km of noor", "sum the last field of /var/x/ev.log, delimiter is a pipe", "total of a column with a custom separator"]
    seen: |-
      $ head -1 tolls.txt
      Ann Li|big van|12.5
    run: |-
      awk -F'|' '$2 == "big van" {s += $3} END {printf "%.15g\n", s}' tolls.txt
    python: |-
      import os
      rows = [line.strip().split('|') for line in open('tolls.txt') if line.strip()]
      total = sum(float(f[2]) for f in rows if f[1] == 'big van')
      print(f'{total:.15g}')
    setup: text tolls.txt 'Ann Li|big van|12.5' 'Bo|car|4' '' 'Cy|big van|3'
    check: prints 15.5
  - ask:
      - count the records per value of field 2 in the colon-separated badges.txt, most frequent first
      - how many lines of badges.txt have each team, the 2nd field when split on ":"?
    also: ["how many accounts use each shell in a passwd-style users.txt?", "tally the second field of ev.log, fields separated by pipes", "counts the occurrences of each value in a column of a delimited file", "semicolon delimited, col 3 frequencies, hits.dat", "the lines of desk.txt are id;owner;state and I need the number for every state", "could you break roll.txt down by its third colon-delimited field?", "Each line of pets.txt has the form name:kind:age. Print every kind with its number of records, in descending order of count.", "distribution of the first comma-separated field in votes.txt", "most common values between the vertical bars in /var/x/app.log", "group by a field with a custom separator and count"]
    seen: |-
      $ head -1 badges.txt
      Ann Li:red fox:7
    run: |-
      awk -F':' '/\S/ {print $2}' badges.txt | sort | uniq -c | sort -nr
    python: |-
      import collections
      counts = collections.Counter(line.strip().split(':')[1] for line in open('badges.txt') if line.strip())
      for team, n in counts.most_common(): print(n, team)
    setup: text badges.txt 'Bo:owl:2' 'Ann Li:red fox:7' '' 'Cy:red fox:1'
    check: |-
      [ "$(echo $OUT)" = '2 red fox 1 owl' ]
  - ask:
      - total of column 2 per value of column 1 in the tab-separated rain.tsv, skipping the header
      - sum the mm for each town in rain.tsv, which has tabs and a header line
    also: ["amount by category in spend.tsv", "add up the hours of every person in the tab-delimited rota.txt", "sums a column of a TSV file grouped by another", "tsv group totals, sales.tsv", "the names in stock.tsv have spaces and the columns are split by tabs, give the quantity per item", "could you subtotal the bytes for each host of usage.tsv, ignoring the heading row?", "The file pay.tsv is tab-separated and its first line is a header. Print each department with its total salary, sorted by name.", "roll up points by team, /var/x/games.tsv", "per-region revenue from the tab separated takings.tsv", "aggregate a TSV by its first column"]
    seen: |-
      $ head -2 rain.tsv
      town	mm
      New Ross	7
    run: |-
      awk -F'\t' 'NR > 1 && /\S/ {s[$1] += $2} END {for (k in s) printf "%s %.15g\n", k, s[k]}' rain.tsv | sort
    python: |-
      import collections, csv
      totals = collections.Counter()
      for r in csv.DictReader(open('rain.tsv'), delimiter='\t'): totals[r['town']] += float(r['mm'])
      for town in sorted(totals): print(town, f'{totals[town]:.15g}')
    setup: text rain.tsv $'town\tmm' $'New Ross\t7' $'Bath\t1.5' $'New Ross\t2'
    check: prints 'Bath 1.5' 'New Ross 9'
  - ask:
      - what is the average of the took= values in kiln.log, to 2 decimals?
      - mean of the number after took= in kiln.log, with 2 decimals
    also: ["average latency=123ms figure in api.log", "the lines of db.log carry duration=N somewhere, what is the mean?", "averages the numbers that follow a key in key=value records", "avg bytes=, sync.log", "it feels slow, work out the typical elapsed= time from jobs.log", "could you extract the time in ms from each message of app.log and average it?", "Some lines of ev.log contain a token of the form size=N. Compute the mean of N over those lines.", "mean temp= reading in /var/x/gauge.log", "logfmt field rt, average", "average the number following \"completed in\" in build.log"]
    seen: |-
      $ head -1 kiln.log
      2022-06-01 09:00:00 INFO ready took=10ms
    run: |-
      grep -oP '\btook=\K[0-9.]+' kiln.log | awk '{s += $1} END {printf "%.2f\n", s / NR}'
    python: |-
      import re, statistics
      values = re.findall(r'\btook=([0-9.]+)', open('kiln.log').read())
      print(f'{statistics.mean(map(float, values)):.2f}')
    setup: text kiln.log '2022-06-01 09:00:00 INFO ready took=10ms' '2022-06-01 09:00:30 INFO warm' '2022-06-01 09:01:00 ERROR jam took=5ms' '2022-06-01 23:50:00 ERROR heat took=30ms' '2022-06-01 23:59:00 ERROR jam' '2022-06-02 09:00:10 INFO done'
    check: prints 15.00
  - ask:
      - how many bytes were sent for the status 200 requests in edge.log?
      - total response size of the 200 responses in the access log edge.log
    also: ["bandwidth used according to the nginx access.log", "sum the bytes served in the apache log site.log", "totals the size field of a web server log in common log format", "traffic in bytes, successful requests, cdn.log", "the hosting bill jumped, add up how much data gw.log says we transferred", "could you total the response sizes of the HTTP 206 replies in front.log?", "The file hits.log is in combined log format. Compute the total number of bytes of the responses with status 200, counting a dash as zero.", "bytes delivered to clients in /var/log/nginx/access.log", "how much did the web server send out in all?", "download volume in proxy.log"]
    seen: |-
      $ head -1 edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 200 50
    run: |-
      awk '$9 == 200 {s += $10} END {print s + 0}' edge.log
    python: |-
      import os
      rows = [line.split() for line in open('edge.log') if line.strip()]
      print(sum(int(f[9]) for f in rows if f[8] == '200' and f[9].isdigit()))
    setup: text edge.log '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 200 50' '10.1.0.2 - - [02/Jun/2022:09:10:00 +0000] "GET /x HTTP/1.1" 404 200' '10.1.0.2 - - [02/Jun/2022:14:00:00 +0000] "HEAD /x HTTP/1.1" 200 -' '10.1.0.3 - - [03/Jun/2022:09:30:00 +0000] "GET /b HTTP/1.1" 200 7'
    check: prints 57
  - ask:
      - count the requests per hour on 02/Jun/2022 in the access log edge.log
      - hourly hits of 02/Jun/2022 in edge.log
    also: ["when is the site busiest, show the hits by hour from the nginx access.log", "web traffic for each hour in the apache log site.log", "counts the requests of a common log format file grouped by hour", "HTTP requests an hour, cdn.log", "I'm picking a maintenance window, so break gw.log's GET requests down by hour", "could you make an hourly histogram of the page views in front.log?", "The file hits.log is in combined log format, with the time in square brackets. Print each hour with its number of requests.", "visits hour by hour in /var/log/nginx/access.log", "web server load over the day by hour", "hourly request rate of proxy.log on 14/Mar/2023"]
    seen: |-
      $ head -1 edge.log
      10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 200 50
    run: |-
      grep -F '[02/Jun/2022' edge.log | awk '{print $4}' | cut -d: -f2 | sort | uniq -c
    python: |-
      import collections
      counts = collections.Counter(line.split()[3].split(':')[1] for line in open('edge.log') if '[02/Jun/2022' in line)
      for hour in sorted(counts): print(counts[hour], hour)
    setup: text edge.log '10.1.0.1 - - [02/Jun/2022:09:00:00 +0000] "GET /a HTTP/1.1" 200 50' '10.1.0.2 - - [02/Jun/2022:09:10:00 +0000] "GET /x HTTP/1.1" 404 200' '10.1.0.2 - - [02/Jun/2022:14:00:00 +0000] "HEAD /x HTTP/1.1" 200 -' '10.1.0.3 - - [03/Jun/2022:09:30:00 +0000] "GET /b HTTP/1.1" 200 7'
    check: |-
      [ "$(echo $OUT)" = '2 09 1 14' ]
  - ask:
      - total the litres, field 5, of pump.log per team, looking each user, field 3, up in teams.txt
      - using the user and team pairs in teams.txt, sum column 5 of pump.log by team
    also: ["join usage.log with owners.txt on the id and add up per owner", "calls.log only has ids and names.txt maps them to names, give the minutes by name", "joins two space-separated files on a key and totals by the looked-up value", "lookup table hosts.txt, bytes by site, sync.log", "I need spend by department, the staff list is in staff.txt and the amounts in spend.txt", "could you match the codes of sales.txt to the regions in codes.txt and total each region?", "The file kinds.txt maps each item to a category, and sold.txt lists items with quantities. Print the total quantity of each category.", "cross-reference two text files and sum per group", "translate the ids through map.txt and aggregate /var/x/ev.log", "points per club from players.txt and games.txt"]
    seen: |-
      $ head -1 teams.txt
      nia red
      $ head -1 pump.log
      2022-05-30 09:00:00 nia fill 120
    run: |-
      awk 'NR == FNR {team[$1] = $2; next} $3 in team && /\S/ {s[team[$3]] += $5} END {for (k in s) printf "%s %.15g\n", k, s[k]}' RS='\r?\n' teams.txt pump.log | sort
    python: |-
      import collections
      team = dict(line.split() for line in open('teams.txt') if line.strip())
      totals = collections.Counter()
      for f in map(str.split, open('pump.log')):
          if f and f[2] in team: totals[team[f[2]]] += float(f[4])
      for name in sorted(totals): print(name, f'{totals[name]:.15g}')
    setup: text pump.log '2022-05-30 09:00:00 nia fill 120' '2022-06-01 10:05:00 ode drain 90' '' '2022-06-01 10:20:00 nia refill 30' '2022-06-02 10:20:30 ode fill 100' '2022-06-02 11:30:00 ode fill 8' '2022-06-03 08:00:00 uma drain 15'; text teams.txt 'nia red' 'ode blue' 'uma red'
    check: prints 'blue 198' 'red 165'
  - ask:
      - how many ERROR lines are in all the .log files under mill together?
      - count the lines containing ERROR across every .log file in mill and its subfolders
    also: ["total number of warning entries over all logs in /var/app", "how many failed logins do the log files below auth record altogether?", "counts the matching lines in all log files of a directory tree", "FATAL lines, whole logs tree, one number", "every server writes its own log under hosts and I need the overall number of timeout entries", "could you tally the denied lines of each .log in srv, recursively, as a single total?", "The directory logs contains log files at several depths. Determine the total number of lines that have the level ERROR.", "combined error count of a folder of logs", "how many entries mention retry in the logs directory?", "sum of the WARN records across the daily log files"]
    run: |-
      grep -rh --include='*.log' 'ERROR' mill | wc -l
    python: |-
      import pathlib
      lines = [line for p in pathlib.Path('mill').rglob('*.log') for line in open(p)]
      print(sum('ERROR' in line for line in lines))
    setup: text 'mill/a b.log' '2022-06-01 09:00:00 ERROR jam user=nia' '2022-06-01 09:05:00 INFO up user=nia' '2022-06-01 09:06:00 INFO up user=nia'; text mill/c.log '2022-06-01 08:00:00 INFO up user=nia'; text mill/old/d.log '2022-05-30 07:00:00 ERROR heat user=ode' '2022-05-30 07:10:00 ERROR ERROR user=ode'; text mill/notes.txt '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed'
    check: prints 3
  - ask:
      - which .log file under mill has the most ERROR lines?
      - path of the .log file in mill or its subfolders with the highest number of ERROR entries
    also: ["noisiest log by warnings in /var/app", "which server's log below hosts has the most timeouts?", "prints the file of a tree with the greatest count of matching lines", "worst file for FATAL, logs", "I can only look at one, tell me the log in srv where failed occurs on the most lines", "could you find the daily log with the largest number of denied entries?", "Among the .log files under logs, output the name of the one that contains the most lines with ERROR.", "log file with most errors in a directory", "where are most of the retry lines, in which file?", "top file by number of matches"]
    run: |-
      grep -rc --include='*.log' 'ERROR' mill | sort -t: -k2,2nr | head -n 1 | cut -d: -f1
    python: |-
      import pathlib
      counts = {p: sum('ERROR' in line for line in open(p)) for p in pathlib.Path('mill').rglob('*.log')}
      print(max(counts, key=counts.get))
    setup: text 'mill/a b.log' '2022-06-01 09:00:00 ERROR jam user=nia' '2022-06-01 09:05:00 INFO up user=nia' '2022-06-01 09:06:00 INFO up user=nia'; text mill/c.log '2022-06-01 08:00:00 INFO up user=nia'; text mill/old/d.log '2022-05-30 07:00:00 ERROR heat user=ode' '2022-05-30 07:10:00 ERROR ERROR user=ode'; text mill/notes.txt '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed'
    check: prints mill/old/d.log
  - ask:
      - on which date do the .log files under mill have the most ERROR lines?
      - day with the most ERROR entries across all .log files in mill and its subfolders
    also: ["worst day for warnings over all logs in /var/app", "which date saw the most failed logins in the files below auth?", "prints the date with the greatest number of matching lines in a tree of logs", "peak day, FATAL, whole logs folder", "we had a bad day once, find it from the timeout entries of every log in srv", "could you tell me the busiest date for orders across the logs of shops?", "The log files under logs have lines that begin with a date. Output the date on which the most ERROR lines were written.", "on what day did errors spike?", "date with the highest error count in the log directory", "which day had the most denied entries in auth.log?"]
    seen: |-
      $ head -1 mill/c.log
      2022-06-01 08:00:00 INFO up user=nia
    run: |-
      grep -rh --include='*.log' 'ERROR' mill | cut -c1-10 | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib
      lines = [line for p in pathlib.Path('mill').rglob('*.log') for line in open(p)]
      counts = collections.Counter(line[:10] for line in lines if 'ERROR' in line)
      print(counts.most_common(1)[0][0])
    setup: text 'mill/a b.log' '2022-06-01 09:00:00 ERROR jam user=nia' '2022-06-01 09:05:00 INFO up user=nia' '2022-06-01 09:06:00 INFO up user=nia'; text mill/c.log '2022-06-01 08:00:00 INFO up user=nia'; text mill/old/d.log '2022-05-30 07:00:00 ERROR heat user=ode' '2022-05-30 07:10:00 ERROR ERROR user=ode'; text mill/notes.txt '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed'
    check: prints 2022-05-30
  - ask:
      - which user= value is on the most ERROR lines in the .log files under mill?
      - most frequent user= among the ERROR entries of all .log files in mill and its subfolders
    also: ["commonest code= in the failures across the logs of /var/app", "which ip= has the most denied entries over every file below auth?", "prints the most frequent value of a key in the key=value lines of a tree of logs", "top service= by errors, logs folder", "one tenant causes most timeouts, find which tenant= from all the logs in srv", "could you name the module= that warns most often in the log directory?", "Lines in the files under logs contain a token host=NAME. Output the name that occurs most often on the lines with FATAL.", "who triggers the most errors, by the account= tag, in all logs?", "logfmt key with most hits across files", "most repeated reason= value in app.log"]
    seen: |-
      $ head -1 mill/c.log
      2022-06-01 08:00:00 INFO up user=nia
    run: |-
      grep -rh --include='*.log' 'ERROR' mill | grep -oP '\buser=\K\S+' | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, pathlib, re
      lines = [line for p in pathlib.Path('mill').rglob('*.log') for line in open(p) if 'ERROR' in line]
      counts = collections.Counter(user for line in lines for user in re.findall(r'\buser=(\S+)', line))
      print(counts.most_common(1)[0][0])
    setup: text 'mill/a b.log' '2022-06-01 09:00:00 ERROR jam user=nia' '2022-06-01 09:05:00 INFO up user=nia' '2022-06-01 09:06:00 INFO up user=nia'; text mill/c.log '2022-06-01 08:00:00 INFO up user=nia'; text mill/old/d.log '2022-05-30 07:00:00 ERROR heat user=ode' '2022-05-30 07:10:00 ERROR ERROR user=ode'; text mill/notes.txt '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed'
    check: prints ode
  - ask:
      - show the most recent ERROR line of all the .log files under mill
      - latest ERROR entry by timestamp across the .log files in mill and its subfolders
    also: ["when was the last failure in any log of /var/app?", "newest warning over every file below hosts", "prints the matching line with the latest timestamp in a tree of logs", "last FATAL, all logs", "is it still happening, let me see the final timeout entry among the logs in srv", "could you find the last time lena shows up in the log directory?", "The lines of the files under logs begin with a timestamp. Output the chronologically last line that contains ERROR.", "when did the latest error occur?", "most recent denied entry in auth.log", "last logged crash, whichever file it is in"]
    seen: |-
      $ head -1 mill/c.log
      2022-06-01 08:00:00 INFO up user=nia
    run: |-
      grep -rh --include='*.log' 'ERROR' mill | sort | tail -n 1
    python: |-
      import pathlib
      lines = [line.rstrip() for p in pathlib.Path('mill').rglob('*.log') for line in open(p)]
      print(max(line for line in lines if 'ERROR' in line))
    setup: text 'mill/a b.log' '2022-06-01 09:00:00 ERROR jam user=nia' '2022-06-01 09:05:00 INFO up user=nia' '2022-06-01 09:06:00 INFO up user=nia'; text mill/c.log '2022-06-01 08:00:00 INFO up user=nia'; text mill/old/d.log '2022-05-30 07:00:00 ERROR heat user=ode' '2022-05-30 07:10:00 ERROR ERROR user=ode'; text mill/notes.txt '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed'
    check: prints '2022-06-01 09:00:00 ERROR jam user=nia'
  - ask:
      - sum field 5 over the .log files directly in yard
      - total litres, the 5th column, of all .log files in the folder yard, not its subfolders
    also: ["add up the second column of every .txt file in sales", "grand total of the amounts in the daily files of till", "sums a column across the files of one directory", "col 3 sum, meters/*.dat", "each shop left a file in inbox with item and quantity lines, I need the overall quantity", "could you tot up the last field of all logs in /var/x?", "The directory data contains several files with one number per line. Compute the sum of all the numbers in all of them.", "combined minutes over the call logs in calls", "total the values in all files of the folder readings", "how many bytes do the logs in this folder record altogether?"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      awk '{s += $5} END {printf "%.15g\n", s}' yard/*.log
    python: |-
      import pathlib
      rows = [line.split() for p in pathlib.Path('yard').glob('*.log') for line in open(p) if line.strip()]
      total = sum(float(f[4]) for f in rows)
      print(f'{total:.15g}')
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: prints 199
  - ask:
      - total litres, field 5, of the fill lines, field 4, in all .log files under yard
      - sum column 5 where column 4 is fill across the .log files of yard and its subfolders
    also: ["add up the refund amounts in every file below tills, recursively", "how many minutes did lena use over all the logs in the tree calls?", "sums a column for the matching records of all files in a directory tree", "col 3 sum where col 1 is east, all .dat at any depth", "the records are spread over nested folders of sales and I need the total for the item bolt", "could you tot up the bytes of the upload entries across all logs under /var/x?", "The directory data holds record files at several depths. Compute the total amount of the records whose status is paid.", "combined duration of failed jobs in the whole log tree", "recursive sum of a field in all files", "total the numbers of every .txt file under readings, subdirectories included"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      find yard -type f -name '*.log' -exec awk '$4 == "fill"' {} + | awk '{s += $5} END {printf "%.15g\n", s}'
    python: |-
      import pathlib
      rows = [line.split() for p in pathlib.Path('yard').rglob('*.log') for line in open(p) if line.strip()]
      total = sum(float(f[4]) for f in rows if f[3] == 'fill')
      print(f'{total:.15g}')
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: prints 390
  - ask:
      - average of field 5 over all .log files under yard, to 2 decimals
      - mean litres, the 5th column, across the .log files of yard and its subfolders, with 2 decimals
    also: ["average response time over every log below /var/app", "mean of the readings in all files of the folder sensors", "averages a column across the files of a directory tree", "col 2 avg, all .dat, recursive", "each class has its own file in marks and I need the overall average score", "could you work out the typical latency across all the logs in pings?", "The directory data holds files of space-separated records. Compute the mean of the third field over all records of all files.", "overall mean duration in the log tree", "average amount across the daily files", "mean of the numbers in every .txt under runs"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      find yard -type f -name '*.log' -exec awk '/\S/ {print $5}' {} + | awk '{s += $1} END {printf "%.2f\n", s / NR}'
    python: |-
      import pathlib, statistics
      rows = [line.split() for p in pathlib.Path('yard').rglob('*.log') for line in open(p) if line.strip()]
      mean = statistics.mean(float(f[4]) for f in rows)
      print(f'{mean:.2f}')
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: prints 80.00
  - ask:
      - what is the highest value of field 5 in any .log file under yard?
      - maximum litres, the 5th column, across the .log files of yard and its subfolders
    also: ["peak temperature over all files of the folder sensors", "longest response time in every log below /var/app", "prints the maximum of a column across the files of a directory tree", "col 2 max, all .dat, recursive", "each class has its own file in marks and I need the best score of them all", "could you find the largest amount recorded anywhere in the files of tills?", "The directory data holds files with one integer per line. Output the greatest number found in any of them.", "overall top reading in the log tree", "biggest transfer across the daily logs", "record high among all the station files"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      find yard -type f -name '*.log' -exec awk '/\S/ {print $5}' {} + | sort -g | tail -n 1
    python: |-
      import pathlib
      rows = [line.split() for p in pathlib.Path('yard').rglob('*.log') for line in open(p) if line.strip()]
      print(max((f[4] for f in rows), key=float))
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: prints 200
  - ask:
      - how many different users, field 3, are in all .log files under yard?
      - count the distinct values of column 3 across the .log files of yard and its subfolders
    also: ["number of unique client addresses over every log below /var/www", "how many separate accounts appear in the files of the folder door?", "counts the distinct values of a field across a directory tree", "col 1 unique count, all .dat, recursive", "the same people show up in several daily files of visits, how many individuals are there?", "could you tally the hosts named in all the logs of srv, each only once?", "The directory data holds record files whose first field is an id. Determine the number of distinct ids over all files.", "unique sessions in the whole log tree, how many", "how many different products occur across the shop files?", "distinct visitors over all logs combined"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      find yard -type f -name '*.log' -exec awk '/\S/ {print $3}' {} + | sort -u | wc -l
    python: |-
      import pathlib
      rows = [line.split() for p in pathlib.Path('yard').rglob('*.log') for line in open(p) if line.strip()]
      print(len({f[2] for f in rows}))
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: prints 3
  - ask:
      - count the lines per action, field 4, over all .log files under yard, most frequent first
      - how often does each value of column 4 occur across the .log files of yard and its subfolders?
    also: ["entries per level over every log below /var/app", "which user appears most in all the files of the folder door?", "tallies the values of a field across a directory tree", "col 1 frequencies, all .dat, recursive", "I need one overview of the event types in all the daily files of audit", "could you rank the clients by number of requests across the logs in www?", "The directory data holds record files. Print each value of the second field with its number of occurrences over all files, in descending order.", "most common status in the whole log tree", "combined histogram of the services in all logs", "top talkers across a folder of logs with counts"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      find yard -type f -name '*.log' -exec awk '/\S/ {print $4}' {} + | sort | uniq -c | sort -nr
    python: |-
      import collections, pathlib
      rows = [line.split() for p in pathlib.Path('yard').rglob('*.log') for line in open(p) if line.strip()]
      for action, n in collections.Counter(f[3] for f in rows).most_common(): print(n, action)
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: |-
      [ "$(echo $OUT)" = '3 fill 2 drain' ]
  - ask:
      - total litres, field 5, per user, field 3, over all .log files under yard, highest first
      - sum column 5 by column 3 across the .log files of yard and its subfolders, largest total on top
    also: ["minutes by caller over every file below calls", "who spent the most in total across all the files of tills?", "sums a column grouped by a key over a directory tree", "col 2 totals by col 1, all .dat, recursive", "each shop has its own file in sales and I need the combined quantity of every product", "could you rank the hosts by bytes added up from all logs in /var/x?", "The directory data holds files of name and amount records. Print each name with its total over all files, in descending order of total.", "aggregate points per team across the season's files", "top account by summed usage in the whole log tree", "merge the daily files into totals for each key"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      find yard -type f -name '*.log' -exec awk '/\S/ {print $3, $5}' {} + | awk '{s[$1] += $2} END {for (k in s) printf "%s %.15g\n", k, s[k]}' | sort -k2,2gr
    python: |-
      import collections, pathlib
      rows = [line.split() for p in pathlib.Path('yard').rglob('*.log') for line in open(p) if line.strip()]
      totals = collections.Counter()
      for f in rows: totals[f[2]] += float(f[4])
      for user, total in totals.most_common(): print(user, f'{total:.15g}')
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: prints 'ode 279' 'nia 120' 'uma 1'
  - ask:
      - total of field 5 for each .log file in yard, highest first
      - sum the litres, column 5, per file for the .log files of yard, largest total on top
    also: ["which file in sales has the biggest total amount?", "subtotal of the second column for every .txt in tills", "prints each file of a directory with the sum of one of its columns", "col 3 sum per file, meters/*.dat", "each shop has its own file and I want to compare their takings", "could you add up the numbers of each file in readings separately?", "For every file in the directory data, print the sum of its values and its name, in descending order of sum.", "rank the daily logs by total bytes", "file by file totals of the minutes in calls", "which log adds up to the most?"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      awk '{s[FILENAME] += $5} END {for (k in s) printf "%.15g %s\n", s[k], k}' yard/*.log | sort -gr
    python: |-
      import pathlib
      totals = {p: sum(float(line.split()[4]) for line in open(p) if line.strip()) for p in pathlib.Path('yard').glob('*.log')}
      for p in sorted(totals, key=totals.get, reverse=True): print(f'{totals[p]:.15g}', p)
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: prints '129 yard/a b.log' '70 yard/c.log'
  - ask:
      - merge the .log files of yard into timeline.txt in time order
      - interleave the lines of all .log files in yard by timestamp and save them as timeline.txt
    also: ["combine the logs of hosts chronologically in all.log", "I'm tracing an incident over several servers and need their logs as one sorted timeline", "merges log files by their leading timestamps", "logs/*.log by time > merged.log", "could you weave web.log and db.log together by date into both.log?", "Each file in logs has lines that begin with a date and a time. Write all the lines to combined.log, ordered from oldest to newest.", "one chronological log out of the folder /var/x", "unite the daily logs sorted by timestamp", "put the events of all logs in order of time in a single file", "collate the log entries by when they happened"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      grep -h '[^[:space:]]' yard/*.log | tr -d '\r' | sort -s -k1,2 > timeline.txt
    python: |-
      import pathlib
      lines = [line.rstrip('\n') for p in sorted(pathlib.Path('yard').glob('*.log')) for line in open(p) if line.strip()]
      lines.sort(key=lambda line: line.split()[:2])
      pathlib.Path('timeline.txt').write_text('\n'.join(lines) + '\n')
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'
    check: lists timeline.txt '2022-06-01 09:00:00 nia fill 120' '2022-06-01 09:30:00 ode fill 70' '2022-06-01 10:00:00 ode drain 9'
  - ask:
      - how many ERROR lines are in the .log and .log.gz files under mill?
      - count the ERROR entries in all logs of mill and its subfolders, plain and gzipped
    also: ["total warnings over the log tree /var/app, compressed files too", "some logs below hosts are gzipped and some are not, tally the timeout lines of all", "counts the matching lines in the plain and compressed files of a directory tree", "FATAL count, logs folder incl gz, recursive", "older months are archived as .gz in subdirectories and I need the overall number of failed entries", "could you count denied across every compressed log in the directory archive without unpacking?", "The directory logs contains .log files and gzip-compressed .log.gz files at several depths. Determine the total number of lines containing ERROR.", "zgrep a whole folder and give one total", "errors in current and archived logs of a directory together", "how many retry entries do all the .gz logs hold?"]
    run: |-
      find mill -type f \( -name '*.log' -o -name '*.log.gz' \) -exec zgrep -h 'ERROR' {} + | wc -l
    python: |-
      import gzip, pathlib
      lines = [line for p in pathlib.Path('mill').rglob('*.log') for line in open(p)]
      lines += [line for p in pathlib.Path('mill').rglob('*.log.gz') for line in gzip.open(p, 'rt')]
      print(sum('ERROR' in line for line in lines))
    setup: text 'mill/a b.log' '2022-06-01 09:00:00 ERROR jam user=nia' '2022-06-01 09:05:00 INFO up user=nia' '2022-06-01 09:06:00 INFO up user=nia'; text mill/c.log '2022-06-01 08:00:00 INFO up user=nia'; text mill/old/d.log '2022-05-30 07:00:00 ERROR heat user=ode' '2022-05-30 07:10:00 ERROR ERROR user=ode'; text mill/notes.txt '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed' '2022-06-01 ERROR user=zed'; gzip mill/old/d.log
    check: prints 3
  - ask:
      - sum field 5 over the .gz files in yard
      - total litres, the 5th column, of the gzipped logs in yard, without unpacking them
    also: ["add up the bytes in the compressed logs of archive", "grand total of the amounts in tills/*.gz", "sums a column across gzip-compressed files", "col 3 sum, gzipped meters", "last year's records are compressed and I need their total minutes", "could you tot up the second field of usage.log.gz?", "The directory data contains gzip-compressed files with one number per line. Compute the sum of all the numbers without modifying the files.", "combined quantity in the archived .gz records of /var/x", "zcat the folder and total a field", "overall duration in the rotated compressed logs"]
    seen: |-
      $ zcat yard/c.log.gz | head -1
      2022-06-01 09:30:00 ode fill 70
    run: |-
      zgrep -h '' yard/*.gz | awk '{s += $5} END {printf "%.15g\n", s}'
    python: |-
      import gzip, pathlib
      rows = [line.split() for p in pathlib.Path('yard').glob('*.gz') for line in gzip.open(p, 'rt') if line.strip()]
      total = sum(float(f[4]) for f in rows)
      print(f'{total:.15g}')
    setup: text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 120' '' '2022-06-01 10:00:00 ode drain 9'; text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text yard/old/d.log '2022-05-30 08:00:00 ode fill 200' '2022-05-30 09:00:00 uma drain 1'; text yard/notes.txt '2022-06-01 09:00:00 zed fill 999'; gzip yard/*.log
    check: prints 199
  - ask:
      - which user, field 3, appears most often in the logs of yard, the gzipped ones too?
      - most frequent value of column 3 across the .log and .log.gz files in yard
    also: ["top client address over access.log and its compressed rotations", "commonest event in the folder audit, where old files are .gz", "prints the most frequent value of a field in plain and compressed logs", "col 1 mode, logs incl gz", "half the logs are gzipped by now, tell me the most active account in all of them", "could you find the most requested page in the archived .gz logs of www?", "The directory logs holds plain and gzip-compressed record files. Output the name that occurs in the most records.", "busiest host in current and archived logs together", "which code comes up most in the compressed logs of /var/x?", "most common first field in hits.log.gz"]
    seen: |-
      $ head -1 yard/c.log
      2022-06-01 09:30:00 ode fill 70
    run: |-
      zgrep -h '' yard/*.log* | awk '/\S/ {print $3}' | sort | uniq -c | sort -nr | head -n 1 | awk '{print $2}'
    python: |-
      import collections, gzip, pathlib
      lines = [line for p in pathlib.Path('yard').glob('*.log') for line in open(p)]
      lines += [line for p in pathlib.Path('yard').glob('*.log.gz') for line in gzip.open(p, 'rt')]
      counts = collections.Counter(line.split()[2] for line in lines if line.strip())
      print(counts.most_common(1)[0][0])
    setup: text yard/c.log '2022-06-01 09:30:00 ode fill 70'; text 'yard/a b.log' '2022-06-01 09:00:00 nia fill 1' '2022-06-01 09:10:00 nia fill 2'; gzip 'yard/a b.log'
    check: prints nia
  - ask:
      - what are the 2 most frequent words across all .txt files under tales, with their counts?
      - top 2 words of the .txt files in tales and its subfolders together, ignoring case
    also: ["most common word in the whole folder notes", "which terms do I use most over all the .md files of blog?", "prints word frequencies across the files of a directory tree", "top 10 words, corpus folder, recursive", "I'm making a tag cloud from every document in docs and need the commonest words", "could you rank the words of all chapters in book by occurrences?", "The directory texts contains several text files. Treating words case-insensitively, output the three most frequent words over all files with their counts.", "combined word frequency table for a directory", "which word occurs most often in all the files of /srv/a?", "word histogram over many files"]
    run: |-
      grep -rohE --include='*.txt' '\w+' tales | tr A-Z a-z | sort | uniq -c | sort -nr | head -n 2
    python: |-
      import collections, pathlib, re
      text = ' '.join(p.read_text() for p in pathlib.Path('tales').rglob('*.txt'))
      for word, n in collections.Counter(re.findall(r'\w+', text.lower())).most_common(2): print(n, word)
    setup: text 'tales/a b.txt' 'Owl, fox' owl; text tales/old/c.txt 'fox owl. elk'; text tales/d.md 'elk elk elk elk'
    check: |-
      [ "$(echo $OUT)" = '3 owl 2 fox' ]
  - ask:
      - how many different words are in all .txt files under tales, ignoring case?
      - count the distinct words across the .txt files of tales and its subfolders
    also: ["vocabulary size of the folder notes", "number of unique words over all the .md files of blog", "counts the distinct words in the files of a directory tree", "unique word count, corpus folder, recursive", "I'm building a glossary from docs, how many separate terms do its files use?", "could you tally the words of all chapters in book, each only once?", "The directory texts contains several text files. Determine how many distinct words they contain in total, without regard to case or punctuation.", "how rich is the vocabulary of the documents in /srv/a?", "distinct tokens in a directory of text", "size of the word set over many files"]
    run: |-
      grep -rohE --include='*.txt' '\w+' tales | tr A-Z a-z | sort -u | wc -l
    python: |-
      import pathlib, re
      text = ' '.join(p.read_text() for p in pathlib.Path('tales').rglob('*.txt'))
      print(len(set(re.findall(r'\w+', text.lower()))))
    setup: text 'tales/a b.txt' 'Owl, fox' owl; text tales/old/c.txt 'fox owl. elk'; text tales/d.md 'yak'
    check: prints 3
