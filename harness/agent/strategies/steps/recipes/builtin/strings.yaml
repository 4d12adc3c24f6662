version: 1
recipes:
  - ask:
      - print "Good morning"
      - echo the text "Good morning"
    also: ["say hi", "displays a line of text", "Write the message \"All systems go\" to standard output.", "output the word ready", "just show the phrase \"it works\" in the terminal", "print a greeting, hello there, on the screen", "echo done", "display the string \"abc\"", "I only want to test the shell, have it print ok", "write \"see you\" to the console", "print out this sentence: the sky is blue"]
    run: echo 'Good morning'
    python: |-
      import os
      print("Good morning")
    check: prints 'Good morning'
  - ask:
      - print the words pear, fig and plum, each on its own line
      - output pear, fig and plum on separate lines
    also: ["prints several given strings, one per line", "Write three lines to standard output: red, green and blue.", "echo one and two with a newline between them", "show \"a\" on the first line and \"b\" on the second", "display a multi-line message", "list north, south, east, west vertically", "printf these items line by line", "two lines of output, hello then world", "print the names Al, Bo, Cy below one another", "say yes, line break, no"]
    run: printf '%s\n' 'pear' 'fig' 'plum'
    python: |-
      import os
      for word in ["pear", "fig", "plum"]:
          print(word)
    check: prints pear fig plum
  - ask:
      - print "knock" 3 times
      - repeat the line "knock" 3 times
    also: ["outputs a string repeatedly, a given number of times", "Use a loop to display the word hello five times, once per line.", "echo hi ten times", "I need 20 identical lines saying test", "say \"again\" 4 times over", "yes ok, limited to 6 lines", "show the same message twice", "write the phrase \"no way\" on 7 lines", "repeat a word n times", "display 8 copies of the text abc"]
    run: for i in $(seq 3); do echo 'knock'; done
    python: |-
      import os
      for i in range(3):
          print("knock")
    check: prints knock knock knock
  - ask:
      - print a line of 12 "=" characters
      - repeat the character "=" 12 times on one line
    also: ["outputs one character many times in a row", "Display a single line consisting of exactly 40 hyphens.", "I need a separator of 80 dashes", "draw a horizontal rule of 30 stars", "a string of 10 x letters", "echo 20 asterisks without spaces", "repeat ab 5 times with no newline between", "make a divider 50 underscores wide", "show a row of 15 hash signs", "64 zeros as one string"]
    run: for i in $(seq 12); do printf '%s' '='; done; echo
    python: |-
      import os
      print("=" * 12)
    check: prints ============
  - ask:
      - convert the text "quiet river" to uppercase
      - print "quiet river" in capital letters
    also: ["translates a string from lowercase to uppercase", "Convert the string \"good day\" to upper case and display the result.", "upcase the word banana", "what is \"abc def\" in all caps?", "echo hello through tr to make it upper", "I need the phrase \"on sale\" in block capitals", "uppercase this: mind the gap", "output \"note\" with every letter capitalized", "toupper \"xyz\"", "change the sentence \"we won\" to capitals"]
    run: echo 'quiet river' | tr '[:lower:]' '[:upper:]'
    python: |-
      import os
      print("quiet river".upper())
    check: prints 'QUIET RIVER'
  - ask:
      - convert the text "LOUD River" to lowercase
      - print "LOUD River" in small letters
    also: ["translates a string from uppercase to lowercase", "Convert the string \"GOOD DAY\" to lower case and display the result.", "downcase the word BANANA", "what is \"ABC Def\" in all lower case?", "echo HELLO through tr to make it lower", "I typed \"SORRY\" with caps lock on, give it without capitals", "lowercase this: MIND THE GAP", "output \"NoTe\" with no capital letters", "tolower \"XYZ\"", "change the sentence \"WE WON\" to lowercase"]
    run: echo 'LOUD River' | tr '[:upper:]' '[:lower:]'
    python: |-
      import os
      print("LOUD River".lower())
    check: prints 'loud river'
  - ask:
      - capitalize each word of "the quiet river"
      - convert "the quiet river" to title case
    also: ["makes the first letter of every word in a string uppercase", "Display the string \"good day to you\" with each word starting with a capital letter.", "I need \"annual sales report\" as a headline", "proper case for the name \"ada park\"", "titlecase this: mind the gap", "give the words in \"new york\" initial capitals", "uppercase only the first letter of hello", "capitalise the initials in the phrase \"we won\"", "start case \"red fox\"", "print \"one two\" with leading caps"]
    run: echo 'the quiet river' | sed -E 's/(^| )./\U&/g'
    python: |-
      import os
      print(" ".join(word[:1].upper() + word[1:] for word in "the quiet river".split(" ")))
    check: prints 'The Quiet River'
  - ask:
      - reverse the string "lantern"
      - print "lantern" backwards
    also: ["reverses the characters of a text", "Display the string \"good day\" with its characters in reverse order.", "rev hello", "spell the word banana backwards", "what is \"stressed\" read from right to left?", "mirror the text abc123", "flip the letters of \"drawer\"", "output the digits of 12345 reversed", "invert the character order in \"top spot\"", "echo \"live\" back to front"]
    run: echo 'lantern' | rev
    python: |-
      import os
      print("lantern"[::-1])
    check: prints nretnal
  - ask:
      - reverse the order of the words in "one red fox"
      - print the words of "one red fox" from last to first
    also: ["outputs the words of a sentence in the opposite order", "Display the sentence \"good day to you\" with its word order reversed, keeping each word intact.", "flip the words in \"a b c\"", "say \"we are here\" backwards word by word", "last word first for the phrase \"up and away\"", "invert the word sequence of \"north by west\"", "turn \"Park Ada\" around so the words swap places", "reverse words, not letters, of \"big blue sea\"", "rearrange the words of \"x y z\" back to front", "word-reverse this text: time flies fast"]
    run: echo 'one red fox' | tr ' ' '\n' | tac | paste -sd' '
    python: |-
      import os
      print(*reversed("one red fox".split()))
    check: prints 'fox red one'
  - ask:
      - how many characters are in the string "quiet river"?
      - print the length of the text "quiet river"
    also: ["outputs the length of a string", "Determine the number of characters in the string \"good day\".", "how long is the word elephant?", "strlen \"abc def\"", "count the letters in banana", "the limit is 20 characters, measure the title \"a long way home\"", "char count of this phrase: mind the gap", "how many letters does \"rhythm\" have?", "calculate the size of the text \"xyz\" in characters", "number of digits in 1234567"]
    run: printf '%s' 'quiet river' | wc -m
    python: |-
      import os
      print(len("quiet river"))
    check: prints 11
  - ask:
      - how many words are in the sentence "the quiet river runs"?
      - count the words of the text "the quiet river runs"
    also: ["outputs the number of words in a string", "Determine how many words the string \"good day to you\" consists of.", "word count of \"a b c\"", "echo a phrase into wc -w", "the slogan may have 6 words, check \"just keep on going\"", "tally the words in this phrase: mind the gap", "how long is \"we are here\" in words?", "number of space-separated tokens in \"x y z\"", "calculate the amount of words within the quote \"less is more\"", "count words, given text \"up and away\""]
    run: echo 'the quiet river runs' | wc -w
    python: |-
      import os
      print(len("the quiet river runs".split()))
    check: prints 4
  - ask:
      - how many times does the letter e occur in the string "eleven trees"?
      - count the e characters in the text "eleven trees"
    also: ["counts the occurrences of a character in a string", "Determine how often the letter s appears in the word \"assessment\".", "how many r are in the word mirror?", "number of commas in \"a,b,c\"", "count the vowels in \"education\"", "tally the substring ab within \"abcabab\"", "frequency of o in this phrase: go to town", "how many spaces does \"x y z\" have?", "output the amount of zeros in 100200", "occurrences of the in the sentence \"the cat and the dog\""]
    run: echo 'eleven trees' | grep -o 'e' | wc -l
    python: |-
      import re
      print(len(re.findall("e", "eleven trees")))
    check: prints 5
  - ask:
      - replace cat with dog in the text "my cat likes your cat"
      - print the string "my cat likes your cat" with every cat changed to dog
    also: ["substitutes a substring in a given string", "In the string \"good day\", replace the word day with night and display the result.", "turn the spaces in \"a b c\" into underscores", "swap the dashes of \"2021-05-06\" for slashes", "echo a sentence through sed to change red to blue", "substitute o by 0 in the word \"foobar\"", "translate the colons in \"x:y:z\" to commas", "I need \"my new post\" with hyphens instead of spaces", "string replace, old by new, in \"old town\"", "change each a to e in this phrase: a bad map"]
    run: echo 'my cat likes your cat' | sed 's/cat/dog/g'
    python: |-
      import os
      print("my cat likes your cat".replace("cat", "dog"))
    check: prints 'my dog likes your dog'
  - ask:
      - remove the vowels aeiou from the text "quiet river"
      - print the string "quiet river" with the characters aeiou deleted
    also: ["deletes given characters from a string", "Remove all digits from the string \"ab12cd3\" and display the result.", "strip the spaces out of \"a b c\"", "tr -d the dashes of \"555-01-99\"", "I need \"1,234,567\" without the commas", "drop the punctuation in the sentence \"hi, you!\"", "erase every l from the word \"hello\"", "take the letter x out of \"xaxbx\"", "get rid of the underscores in this text: a_b_c", "output \"good day\" with no whitespace"]
    run: echo 'quiet river' | tr -d 'aeiou'
    python: |-
      import re
      print(re.sub("[aeiou]", "", "quiet river"))
    check: prints 'qt rvr'
  - ask:
      - extract the numbers from the text "room 12, floor 3"
      - print only the numbers in the string "room 12, floor 3"
    also: ["outputs the digit sequences found in a string", "Extract the numeric part of the string \"order4521x\" and display it.", "pull the digits out of \"abc123\"", "which number is in the phrase \"only 7 left\"?", "grep -o the integers from \"a1 b22 c333\"", "I just need the figure in \"total: 450 units\"", "get the id number from the text ticket-8841", "find all numeric values within the sentence \"3 cats and 14 dogs\"", "isolate the number in \"v27\"", "regex match the digits of \"x9y8\""]
    run: echo 'room 12, floor 3' | grep -oE '[0-9]+'
    python: |-
      import re
      for number in re.findall(r"[0-9]+", "room 12, floor 3"):
          print(number)
    check: prints 12 3
  - ask:
      - trim the extra spaces from the text "  quiet   river "
      - print the string "  quiet   river " with single spaces and none at the ends
    also: ["squeezes repeated spaces in a string and strips its ends", "Remove the leading and trailing whitespace from the string \"  good day  \" and display the result.", "collapse the multiple spaces of \"a    b\" into one", "tr -s the blanks in \"x   y   z\"", "I copied \" hello \" with padding, clean it", "normalise the whitespace in this phrase", "strip the blanks around the word \" ok \"", "tidy the spacing of the sentence \"we  are   here\"", "trim \"  abc\"", "reduce runs of spaces in the given text to a single space"]
    run: echo '  quiet   river ' | awk '{$1 = $1; print}'
    python: |-
      import os
      print(" ".join("  quiet   river ".split()))
    check: prints 'quiet river'
  - ask:
      - print characters 2 to 5 of the string "lanterns"
      - get the substring of "lanterns" from position 2 through 5
    also: ["outputs part of a string by character position", "Display the first three characters of the string \"good day\".", "cut -c1-4 of \"abcdefgh\"", "what is the 5th letter of the word elephant?", "slice \"0123456789\" from the third to the sixth character", "I only need the first 7 chars of the hash 9fceb02d0ae5", "first letter of \"banana\"", "truncate the text \"a long title\" to 6 characters", "extract 4 characters starting at position 3 in \"keyboard\"", "take the leading two letters of \"Monday\""]
    run: echo 'lanterns' | cut -c2-5
    python: |-
      import os
      print("lanterns"[2 - 1:5])
    check: prints ante
  - ask:
      - print the last 3 characters of the string "lanterns"
      - get the final 3 letters of "lanterns"
    also: ["outputs the end of a string", "Display the last four characters of the string \"good day\".", "what letter does the word elephant end with?", "I only need the last 4 digits of 4000123456789010", "rightmost 2 chars of \"abcdef\"", "take the trailing five characters from the text \"keyboard\"", "last character of \"banana\"", "extract the 3-letter suffix of \"running\"", "tail of the string xyz123, 3 characters", "show the ending two letters in \"Monday\""]
    run: printf '%s' 'lanterns' | tail -c 3
    python: |-
      import os
      print("lanterns"[-3:])
    check: prints rns
  - ask:
      - print field 2 of the string "red:green:blue", split at ":"
      - get part 2 of the ":"-separated text "red:green:blue"
    also: ["outputs one field of a delimited string", "Extract the third comma-separated value from the string \"a,b,c,d\".", "what is the second word of the sentence \"we are here\"?", "cut the domain, after the @, from \"jo@example.org\"", "first word of \"good day\"", "I need the year, before the first dash, of \"2021-05-06\"", "take the value following the equals sign in \"mode=fast\"", "echo \"x;y;z\" and cut out item 1", "show the middle token in the text \"one two three\"", "pick the 4th element of the given colon-delimited string"]
    run: |-
      echo 'red:green:blue' | cut -d: -f2
    python: |-
      import os
      print("red:green:blue".split(":")[2 - 1])
    check: prints green
  - ask:
      - split the string "red,green,blue" at "," into lines
      - print each ","-separated item of "red,green,blue" on its own line
    also: ["splits a string on a delimiter, one piece per line", "Split the string \"a:b:c\" at the colons and display each part on a separate line.", "break the sentence \"we are here\" into words, one per line", "turn the commas in \"x,y,z\" into newlines", "explode \"1;2;3\" by semicolon", "I have the list \"eggs,milk,tea\" and want it vertical", "tokenize the text \"up and away\"", "separate the dash-delimited parts of \"a-b-c\"", "list the elements of the given comma list", "tr the spaces of \"p q r\" to line breaks"]
    run: echo 'red,green,blue' | tr ',' '\n'
    python: |-
      import os
      for item in "red,green,blue".split(","):
          print(item)
    check: prints red green blue
  - ask:
      - sort the words pear, fig and date alphabetically
      - print pear, fig and date in alphabetical order
    also: ["sorts a given list of words", "Arrange the words in the string \"delta alpha charlie\" in ascending order and display them one per line.", "alphabetize Zoe, Al, Mia", "put these names in order from a to z: Cy Bo Al", "which order do kiwi, apple, lime go in a dictionary?", "order the following items by alphabet", "sort this list of strings: b, c, a", "echo three words and sort them", "lexicographic order of \"x\" \"m\" \"d\"", "I have the tags web, api, db and want them sorted"]
    run: printf '%s\n' pear fig date | sort
    python: |-
      import os
      for word in sorted(["pear", "fig", "date"]):
          print(word)
    check: prints date fig pear
  - ask:
      - sort the numbers 30, 4 and 100 from lowest to highest
      - print 30, 4 and 100 in numeric order
    also: ["sorts a given list of numbers", "Arrange the integers 8, 3, 15 and 1 in ascending order and display them one per line.", "order these values by size: 12 7 99", "sort \"5 2 10\" numerically", "put the following figures in increasing order", "rank 3.5, 1.2, 2.8, smallest first", "I rolled 6 2 4, list them low to high", "numeric sort of the sequence 20 100 3", "echo some numbers and sort them", "sort 9, 11, 2 descending"]
    run: printf '%s\n' 30 4 100 | sort -n
    python: |-
      import os
      for number in sorted([30, 4, 100]):
          print(number)
    check: prints 4 30 100
  - ask:
      - which is the largest of the numbers 30, 4 and 100?
      - print the maximum of 30, 4 and 100
    also: ["outputs the greatest of several given numbers", "Determine the highest value among the integers 8, 3, 15 and 1.", "max of 12 7 99", "which is bigger, 9.9 or 9.11?", "find the biggest in this list: 5, 20, 10", "the bids were 40, 55 and 52, give the top one", "show the larger of 17 and 71", "pick the greatest figure from \"3 1 4\"", "maximum among the following values", "compare 250 and 205 and print the higher"]
    run: printf '%s\n' 30 4 100 | sort -n | tail -n 1
    python: |-
      import os
      print(max([30, 4, 100]))
    check: prints 100
  - ask:
      - print the numbers from 3 to 7
      - count from 3 up to 7, one number per line
    also: ["seq 10", "prints a sequence of numbers", "Display the integers from 1 through 20, each on its own line.", "list 1 to 5", "count to ten", "output the range 100-110", "generate consecutive numbers starting at 0 and ending at 9", "use a loop to echo 1 until 4", "show the first 15 natural numbers", "enumerate the whole numbers between 5 and 12"]
    run: seq 3 7
    python: |-
      import os
      for n in range(3, 7 + 1):
          print(n)
    check: prints 3 4 5 6 7
  - ask:
      - print the numbers from 2 to 10 in steps of 2
      - list the even numbers from 2 up to 10
    also: ["prints a sequence of numbers with an increment", "Display all odd integers between 1 and 19, one per line.", "seq 0 5 50", "count by tens to 100", "multiples of 3 up to 30", "output every fourth number from 4 through 40", "generate 1, 3, 5 and so on until 15", "show the evens below 21", "range 10 to 50, step 10", "skip-count by 7 as far as 70"]
    run: seq 2 2 10
    python: |-
      import os
      for n in range(2, 10 + 1, 2):
          print(n)
    check: prints 2 4 6 8 10
  - ask:
      - count down from 5 to 1
      - print the numbers from 5 down to 1
    also: ["prints a descending sequence of numbers", "Display the integers from 10 to 1 in decreasing order, one per line.", "countdown from 3", "count backwards from 20 to 15", "list 9 through 0 in reverse", "seq with a negative step", "I need a launch countdown starting at ten", "output 100 down to 95", "generate a falling range, 8 to 2", "show the numbers 1 to 6, highest first"]
    run: seq 5 -1 1
    python: |-
      import os
      for n in range(5, 1 - 1, -1):
          print(n)
    check: prints 5 4 3 2 1
  - ask:
      - print the numbers from 1 to 5 on one line, separated by ","
      - list 1 through 5 as a ","-separated line
    also: ["prints a sequence of numbers joined by a separator", "Display the integers from 1 to 10 on a single line, separated by spaces.", "seq -s, 8", "I need the ids 20 to 25 as a comma list", "count to 6 in one row", "output 1-2-3 and so on up to 9 with dashes between", "range 0 to 4, space-delimited", "generate the numbers 3 through 7 side by side", "echo 1 to 12 without line breaks", "join the numbers up to 5 with plus signs"]
    run: seq -s, 1 5
    python: |-
      import os
      print(*range(1, 5 + 1), sep=",")
    check: prints 1,2,3,4,5
  - ask:
      - calculate (17 + 4) * 3 - 8
      - what is (17 + 4) * 3 - 8?
    also: ["evaluates an arithmetic expression", "Compute the product of 12 and 34 and display the result.", "add 250 and 175", "what is 6 times 7?", "subtract 19 from 100", "multiply 1.5 by 8", "45 plus 55 minus 10", "do the math with bc: 3 * (2 + 9)", "the sum of 4, 8 and 15", "I bought 7 boxes of 24, how many is that?", "print the result of the calculation 99 - 33"]
    run: echo '(17 + 4) * 3 - 8' | bc
    python: |-
      import os
      print((17 + 4) * 3 - 8)
    check: prints 55
  - ask:
      - divide 20 by 3, to 2 decimal places
      - what is 20 / 3, rounded to 2 decimals?
    also: ["performs floating-point division with a given precision", "Compute the quotient of 22 and 7 and display it with four digits after the decimal point.", "100 divided by 8", "split a bill of 95 among 4 people", "the shell gives 0 for 1/3, I want the fraction as a decimal", "ratio of 5 to 9, three decimals", "bc with scale 2 for 10/4", "what percentage is 30 of 80?", "calculate 15 percent of 240", "half of 37"]
    run: printf '%.2f\n' "$(echo '20 / 3' | bc -l)"
    python: |-
      import os
      print(f"{20 / 3:.2f}")
    check: prints 6.67
  - ask:
      - what is the remainder of 47 divided by 5?
      - calculate 47 modulo 5
    also: ["outputs the remainder of an integer division", "Compute 100 mod 7 and display the result.", "17 % 4", "what is left over when 50 is shared among 6?", "modulus of 1234 by 10", "print the rest after dividing 29 by 3", "evaluate 81 mod 9", "I pack 75 eggs by the dozen, how many remain?", "residue of 365 modulo 7", "use shell arithmetic for the remainder of 23 over 2"]
    run: echo $((47 % 5))
    python: |-
      import os
      print(47 % 5)
    check: prints 2
  - ask:
      - what is 3 to the power of 50?
      - calculate 3 raised to 50
    also: ["raises a number to an exponent", "Compute 2 to the 16th power and display the result.", "2^10", "what is 12 squared?", "the cube of 7", "5 ** 3", "exponentiation of 10 by 6 with bc", "I need the exact value of two to the 64", "print the square of 25", "evaluate 9 to the fourth power"]
    run: echo '3 ^ 50' | BC_LINE_LENGTH=0 bc
    python: |-
      import os
      print(3 ** 50)
    check: prints 717897987691852588770249
  - ask:
      - what is the square root of 7, to 3 decimal places?
      - calculate sqrt(7) rounded to 3 decimals
    also: ["outputs the square root of a number", "Compute the square root of 2 and display it with five digits after the decimal point.", "sqrt 144", "root of 81", "a square has an area of 50, how long is its side?", "use bc for the square root of 10", "which number squared gives 625?", "print the sqrt of 1000, two decimals", "evaluate the square root for 0.25", "find the root of 3 with a precision of 4"]
    run: printf '%.3f\n' "$(echo 'sqrt(7)' | bc -l)"
    python: |-
      import math
      print(f"{math.sqrt(7):.3f}")
    check: prints 2.646
  - ask:
      - add up the numbers from 1 to 40
      - what is the sum of the integers 1 through 40?
    also: ["sums a range of consecutive numbers", "Compute the sum of all whole numbers between 1 and 500, inclusive.", "total of 1..10", "1 + 2 + 3 and so on up to 50", "use seq to sum 5 to 25", "sum of the first 20 natural numbers", "add every integer from 10 until 99 together", "print the total of the range 1-1000", "what do the numbers up to 12 come to?", "calculate the series sum from 3 to 30"]
    run: seq 1 40 | paste -sd+ | bc
    python: |-
      import os
      print(sum(range(1, 40 + 1)))
    check: prints 820
  - ask:
      - what is the factorial of 6?
      - multiply the numbers from 1 to 6 together
    also: ["computes the factorial of a number", "Calculate 10 factorial and display the result.", "5!", "product of the integers 1 through 8", "in how many orders can 7 books stand?", "factorial 20 with bc", "print n factorial for n = 12", "1 * 2 * 3 and so on up to 9", "evaluate the factorial for 15", "output the product of the range 1-4"]
    run: seq 1 6 | paste -sd'*' | BC_LINE_LENGTH=0 bc
    python: |-
      import math
      print(math.factorial(6))
    check: prints 720
  - ask:
      - convert the decimal number 750 to hexadecimal
      - what is 750 in hex?
    also: ["prints an integer in base 16", "Convert the decimal value 255 to its hexadecimal representation.", "dec to hex 4096", "hex of 48879", "I need the colour value 200 as hex digits", "printf 31 in hexadecimal", "express 1000 in base sixteen", "show 64 as a hex number", "turn the integer 171 into hex", "write the number 99 in hexadecimal notation"]
    run: printf '%x\n' 750
    python: |-
      import os
      print(f"{750:x}")
    check: prints 2ee
  - ask:
      - convert the decimal number 37 to binary
      - what is 37 in base 2?
    also: ["prints an integer in binary", "Convert the decimal value 200 to its binary representation.", "dec to bin 10", "which bits make up 77?", "bc obase 2 for 255", "express 1000 in base two", "show 64 as ones and zeros", "turn the integer 19 into binary", "write the number 5 in binary notation", "convert 493 to octal, base 8"]
    run: echo 'obase=2; 37' | bc
    python: |-
      import os
      print(f"{37:b}")
    check: prints 100101
  - ask:
      - convert 2ee from base 16 to decimal
      - what is the hexadecimal (base 16) number 2ee in decimal?
    also: ["converts a number from another base to base 10", "Convert the binary number 101101 to its decimal value.", "hex to dec ff", "what is 0x1A as an ordinary number?", "bin to decimal 1111", "octal 755 into decimal", "the error code is hex 7f, give the decimal", "turn the bits 1010 into an integer", "decimal value of hexadecimal BEEF", "read 110 as binary and print it in base ten"]
    run: echo $((16#2ee))
    python: |-
      import os
      print(int("2ee", 16))
    check: prints 750
  - ask:
      - round 2.71828 to 2 decimal places
      - print 2.71828 with 2 decimals
    also: ["formats a number with a fixed precision", "Display the value 3.14159 rounded to three digits after the decimal point.", "printf 9.876 to one decimal", "round 7.6 to the nearest whole number", "the price 19.5 should show two decimal places", "shorten 0.333333 by rounding to 2 places", "format the float 12 as 12.00", "round off 1234.5678", "nearest tenth of 5.55555", "output 8.12345 at a precision of 4"]
    run: printf '%.2f\n' 2.71828
    python: |-
      import os
      print(f"{2.71828:.2f}")
    check: prints 2.72
  - ask:
      - pad the number 42 with zeros to 6 digits
      - print 42 with leading zeros, 6 digits wide
    also: ["formats an integer zero-padded to a fixed width", "Display the number 7 as a three-digit value with leading zeros.", "zero-pad 15 to 5 places", "printf 9 as 009", "invoice numbers have 8 digits, format 1234 that way", "left-pad 3 with 0 to width 2", "fill 88 up with zeroes in front to length 4", "zfill 21 to ten digits", "output 5 in a fixed width of four, zeros first", "make 123 six digits long by padding"]
    run: printf '%06d\n' 42
    python: |-
      import os
      print(f"{42:06d}")
    check: prints 000042
  - ask:
      - encode the text "quiet river" in base64
      - what is the string "quiet river" as base64?
    also: ["base64-encodes a string", "Convert the string \"good day\" to its Base64 representation and display it.", "b64 of hello", "I need \"user:pass\" in base64 for a header", "base64 the word banana", "turn this phrase into base64: mind the gap", "output the Base64 encoding of \"abc\"", "echo \"xyz\" through base64", "text to base64, \"we won\"", "give the base64 form for the message \"ok\""]
    run: printf '%s' 'quiet river' | base64 -w 0
    python: |-
      import base64
      print(base64.b64encode("quiet river".encode()).decode())
    check: prints cXVpZXQgcml2ZXI=
  - ask:
      - decode the base64 string "cXVpZXQgcml2ZXI="
      - what text is "cXVpZXQgcml2ZXI=" in base64?
    also: ["decodes a Base64 string to plain text", "Decode the Base64-encoded value \"Z29vZA==\" and display the original message.", "base64 -d \"YWJj\"", "someone sent me \"b2s=\", what does it say?", "b64 decode this token", "turn \"eHl6\" from base64 back into text", "output the plaintext of the base64 \"aGk=\"", "unbase64 \"Zm9v\"", "base64 to text, \"YmFy\"", "reveal the word hidden in the given base64 string"]
    run: echo 'cXVpZXQgcml2ZXI=' | base64 -d
    python: |-
      import base64
      print(base64.b64decode("cXVpZXQgcml2ZXI=").decode())
    check: prints 'quiet river'
  - ask:
      - what is the sha256 hash of the text "abc"?
      - compute the SHA-256 digest of the string "abc"
    also: ["hashes a string with SHA-256", "Calculate the SHA256 checksum of the string \"good day\", without a trailing newline, and print only the hash.", "sha256sum of the word hello", "I need the sha256 of the phrase \"open up\" to compare", "hash this text: mind the gap", "sha1 of the string \"xyz\"", "sha512 digest for the message \"ok\"", "output the hex SHA-256 for \"banana\"", "echo \"foo\" into sha256sum", "fingerprint the given string with sha256"]
    run: printf '%s' 'abc' | sha256sum | cut -d' ' -f1
    python: |-
      import hashlib
      print(hashlib.sha256("abc".encode()).hexdigest())
    check: prints ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad
  - ask:
      - what is the md5 hash of the text "abc"?
      - compute the MD5 digest of the string "abc"
    also: ["hashes a string with MD5", "Calculate the MD5 checksum of the string \"good day\", without a trailing newline, and print only the hash.", "md5sum of the word hello", "the avatar service wants the md5 of \"jo at home\"", "md5 this text: mind the gap", "output the hex MD5 for \"banana\"", "echo \"foo\" into md5sum", "MD5 value of the message \"ok\"", "get the md5 for the phrase \"we won\"", "string to md5, \"xyz\""]
    run: printf '%s' 'abc' | md5sum | cut -d' ' -f1
    python: |-
      import hashlib
      print(hashlib.md5("abc".encode()).hexdigest())
    check: prints 900150983cd24fb0d6963f7d28e17f72
  - ask:
      - convert the text "fig" to hex
      - show the bytes of the string "fig" in hexadecimal
    also: ["hex-encodes a string", "Display the hexadecimal representation of the characters in the string \"good day\".", "xxd -p of the word hello", "ASCII to hex, \"abc\"", "I need the phrase \"ok go\" as hex bytes", "encode the message \"xyz\" in hexadecimal", "hex codes of the letters in \"Bo\"", "hexlify \"banana\"", "output this text as a hex string: mind the gap", "which byte values, in hex, spell \"cat\"?"]
    run: printf '%s' 'fig' | xxd -p | tr -d '\n'
    python: |-
      import os
      print("fig".encode().hex())
    check: prints 666967
  - ask:
      - decode the hex string "666967" to text
      - what text do the hexadecimal bytes "666967" spell?
    also: ["converts hex-encoded bytes back to characters", "Decode the hexadecimal string \"676f6f64\" and display the ASCII text.", "xxd -r -p \"6869\"", "hex to ASCII, \"616263\"", "the dump shows \"6f6b\", what does it say?", "unhexlify \"78797a\"", "turn the hex codes \"42 6f\" into letters", "output the plaintext of this hex message", "reverse a hex encoding into a word", "read \"636174\" as hex characters"]
    run: echo '666967' | xxd -r -p
    python: |-
      import os
      print(bytes.fromhex("666967").decode())
    check: prints fig
  - ask:
      - apply ROT13 to the text "Quiet river"
      - encode the string "Quiet river" with rot13
    also: ["rotates each letter of a string by 13 places", "Decode the ROT13 message \"tbbq qnl\" and display the result.", "rot13 hello", "the spoiler \"ur jvaf\" is in rot13, what does it say?", "Caesar cipher with a shift of 13 on \"abc\"", "tr the word banana through rot-13", "scramble this phrase with ROT13: mind the gap", "decipher the rot13 text \"bx\"", "shift the letters of \"xyz\" halfway round the alphabet", "output \"we won\" rot13-encrypted"]
    run: echo 'Quiet river' | tr 'A-Za-z' 'N-ZA-Mn-za-m'
    python: |-
      import codecs
      print(codecs.encode("Quiet river", "rot13"))
    check: prints 'Dhvrg evire'
  - ask:
      - what day of the week was 2021-03-09?
      - print the weekday of 2021-03-09
    also: ["outputs the name of the day for a given date", "Determine on which day of the week the date 2030-01-01 falls.", "I was born on 1990-07-15, was it a Monday?", "weekday for 2025-12-25", "which day is 4 July 2026?", "does 2027-05-01 fall on a weekend? name the day", "day name of 2000-02-29", "use date to find the weekday of 1999-12-31", "tell me what day 2024-10-10 is", "show the day of week for March 3, 2019"]
    run: date -d '2021-03-09' +%A
    python: |-
      import datetime
      print(datetime.date.fromisoformat("2021-03-09").strftime("%A"))
    check: prints Tuesday
  - ask:
      - convert the Unix timestamp 1600000000 to a date in UTC
      - what UTC date and time is epoch 1600000000?
    also: ["converts seconds since the epoch to a readable date", "epoch to date 1700000000", "the log says 1650000000, when was that?", "date -d @86400", "decode the timestamp 946684800", "turn 1500000000 epoch seconds into a calendar date", "which day is POSIX time 1000000000?", "make the unix time 1710000000 readable", "output timestamp 0 as a UTC datetime"]
    run: date -u -d @1600000000 '+%F %T'
    python: |-
      import time
      print(time.strftime("%F %T", time.gmtime(1600000000)))
    check: prints '2020-09-13 12:26:40'
  - ask:
      - convert 2020-09-13 12:26:40 UTC to a Unix timestamp
      - what is 2020-09-13 12:26:40 UTC in epoch seconds?
    also: ["converts a date to seconds since the epoch", "Display the Unix time that corresponds to midnight UTC on 2030-01-01.", "date to epoch 2024-05-05", "the API wants 2022-02-02 10:00 as a timestamp", "how many seconds after 1970 is 2001-09-09?", "POSIX time for 1999-12-31 23:59:59", "turn the date 2015-06-01 into unix seconds", "get the epoch value of 2026-10-10", "output 2010-01-01 as an integer timestamp", "encode the given datetime as Unix time"]
    run: date -u -d '2020-09-13 12:26:40' +%s
    python: |-
      import datetime
      moment = datetime.datetime.fromisoformat("2020-09-13 12:26:40")
      print(int(moment.replace(tzinfo=datetime.timezone.utc).timestamp()))
    check: prints 1600000000
  - ask:
      - print the date 2021-03-09 in the format DD/MM/YYYY
      - reformat 2021-03-09 as day/month/year
    also: ["converts a given date to another format", "Display the date 2030-01-15 in the form MM-DD-YYYY.", "the form wants 2024-05-06 written with dots, day first", "write 2025-12-25 with the month name", "2019-07-04 in US notation", "format the date 2022-02-02 as YYYYMMDD", "which day of the year is 2023-08-01?", "ISO week number of 2026-10-10", "change the layout of the date 1999-12-31 to European style", "strftime 2020-06-30 as month and year"]
    run: date -d '2021-03-09' +%d/%m/%Y
    python: |-
      import datetime
      print(datetime.date.fromisoformat("2021-03-09").strftime("%d/%m/%Y"))
    check: prints 09/03/2021
  - ask:
      - convert 7384 seconds to hours, minutes and seconds
      - print 7384 seconds as HH:MM:SS
    also: ["formats a number of seconds as a duration", "Express 10000 seconds in the form hours:minutes:seconds.", "the job took 5025 seconds, how long is that?", "seconds to h:m:s, 3661", "turn 900 secs into clock format", "break 86399 seconds down into hours and minutes", "make the duration 4500 s readable", "how many hours, minutes and seconds are 12345 seconds?", "output an elapsed time of 200 seconds with colons", "runtime 99999 seconds in hh:mm:ss"]
    run: |-
      s=7384
      printf '%02d:%02d:%02d\n' $((s / 3600)) $((s % 3600 / 60)) $((s % 60))
    python: |-
      import os
      s = 7384
      print(f"{s // 3600:02}:{s % 3600 // 60:02}:{s % 60:02}")
    check: prints 02:03:04
