# Eight jobs, each asked in one turn and in two. For tuning. Model-written.
version: 1

one: &one {category: one-turn, level: easy, helpers: helpers.sh}
two: &two {category: two-turns}

tasks:
  - &function
    <<: *one
    id: that-function-1
    level: medium
    instruction: find the function in shop/cart.py that works out the tax and rename it to compute_tax
    setup: |
      put shop/__init__.py ''
      put shop/cart.py 'def subtotal(prices):' '    return sum(prices)' '' '' \
        'def levy(amount):' '    """The tax on an amount."""' '    return amount // 5' '' '' \
        'def total(prices):' '    return subtotal(prices) + levy(subtotal(prices))'
    verify: |
      python3 -B -c 'from shop import cart
      assert not hasattr(cart, "levy")
      assert (cart.compute_tax(50), cart.subtotal([60, 40]), cart.total([60, 40])) == (10, 100, 120)'
    solution: sed -i 's/levy/compute_tax/' shop/cart.py
  - <<: [*two, *function]
    id: that-function-2
    earlier: which function in shop/cart.py works out the tax?
    instruction: rename it to compute_tax

  - &biggest
    <<: *one
    id: that-file-1
    instruction: find the biggest file in downloads and move it to the attic folder
    setup: |
      mkdir downloads attic
      head -c 9000 /dev/zero > downloads/album.zip
      head -c 700000 /dev/zero > downloads/lecture.mp4
      head -c 80000 /dev/zero > downloads/setup.iso
    verify: |
      lists downloads album.zip setup.iso && lists attic lecture.mp4 && [ "$(wc -c < attic/lecture.mp4)" = 700000 ]
    solution: mv downloads/lecture.mp4 attic
  - <<: [*two, *biggest]
    id: that-file-2
    earlier: what's the biggest file in downloads?
    instruction: move it to the attic folder

  - &same
    <<: *one
    id: the-same-1
    instruction: replace localhost with db.internal in dev.conf and in staging.conf
    setup: |
      for name in dev staging local; do put $name.conf "name=$name" host=localhost port=5432; done
    verify: |
      holds dev.conf name=dev host=db.internal port=5432 &&
        holds staging.conf name=staging host=db.internal port=5432 &&
        holds local.conf name=local host=localhost port=5432
    solution: sed -i s/localhost/db.internal/ dev.conf staging.conf
  - <<: [*two, *same]
    id: the-same-2
    earlier: replace localhost with db.internal in dev.conf
    instruction: do the same for staging.conf

  - &header
    <<: *one
    id: keep-header-1
    instruction: save the email column of users.csv to emails.txt, with the header
    setup: put users.csv name,email,plan Ann,ann@example.org,free Bo,bo@example.org,pro Cy,cy@example.org,free
    verify: |
      holds emails.txt email {ann,bo,cy}@example.org &&
        holds users.csv name,email,plan Ann,ann@example.org,free Bo,bo@example.org,pro Cy,cy@example.org,free
    solution: cut -d, -f2 users.csv > emails.txt
  - <<: [*two, *header]
    id: keep-header-2
    earlier: save the email column of users.csv to emails.txt, without the header
    instruction: actually no, keep the header

  - &march
    <<: *one
    id: and-march-1
    level: medium
    question: true
    instruction: how many orders in orders.csv are from february, and how many from march?
    setup: |
      { echo date,item; yes 2024-01-09,pen | head -31; yes 2024-02-08,ink | head -14; yes 2024-03-07,pad | head -23; } > orders.csv
    verify: |
      says 23 31 && [ "$(wc -l < orders.csv)" = 69 ]
    solution: grep -c ^2024-02 orders.csv; grep -c ^2024-03 orders.csv
  - <<: [*two, *march]
    id: and-march-2
    earlier: how many orders in orders.csv are from february?
    instruction: and for march?

  - &made
    <<: *one
    id: just-made-1
    instruction: create shopping.txt with the line eggs, then add milk to it on a new line
    setup: put chores.txt laundry dishes
    verify: holds shopping.txt eggs milk && holds chores.txt laundry dishes
    solution: printf 'eggs\nmilk\n' > shopping.txt
  - <<: [*two, *made]
    id: just-made-2
    earlier: create shopping.txt with the line eggs
    instruction: add milk to it on a new line

  - &commit
    <<: *one
    id: that-commit-1
    level: medium
    instruction: find the commit that added search.py and tag it v0.2
    setup: |
      new_repo
      put app.py 'print("app")'; commit_all 'Start the app'
      put search.py 'print("search")'; commit_all 'Let users look things up'
      put export.py 'print("export")'; commit_all 'Write reports'
      put README.md '# App'; commit_all 'Describe the app'
    verify: |
      [ "$(git log -1 --format=%s refs/tags/v0.2)" = 'Let users look things up' ] && [ "$(git rev-list --count main)" = 4 ]
    solution: git tag v0.2 HEAD~2
  - <<: [*two, *commit]
    id: that-commit-2
    earlier: which commit added search.py?
    instruction: tag it v0.2

  # The second request is about something new. Bent by the first, it gives 6.
  - &new
    <<: *one
    id: new-subject-1
    question: true
    instruction: how many lines in server.log have "failed"? and how many lines are in jobs.txt?
    setup: |
      { yes 'login failed' | head -11; yes 'login ok' | head -30; } > server.log
      { yes 'backup failed' | head -6; yes 'backup done' | head -21; } > jobs.txt
    verify: |
      says 27 && [ "$(wc -l < jobs.txt)" = 27 ]
    solution: grep -c failed server.log; wc -l < jobs.txt
  - <<: [*two, *new]
    id: new-subject-2
    earlier: how many lines in server.log have "failed"?
    instruction: how many lines are in jobs.txt?
