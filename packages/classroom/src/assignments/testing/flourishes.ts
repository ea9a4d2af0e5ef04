/** Changes to our solution that leave it right. */
export const flourishes = {
  letters: [
    ["a no-break space", ["Good job", "Good\u00a0job"]],
    [
      "a running level",
      [
        "        if guess == secret:",
        '        print("Level:", level_for(guesses))\n        if guess == secret:',
      ],
    ],
    [
      "its own wrapper for the screen",
      [
        "import string",
        "import io, string, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())",
      ],
    ],
    [
      "friendly words on a miss",
      [
        "        if guess < secret:",
        `        print("All right. You guessed the wrong letter, and have not yet found it.")
        print("Level:", level_for(guesses), "\\nWorst so far:", worst)
        if guess < secret:`,
      ],
      ['too low.")', 'too low.")\n            print("Move right in the alphabet.")'],
    ],
    ["an opening pause", ["counts = [", 'input("Press Enter to start...")\ncounts = [']],
    [
      "a pause after the stats",
      ["    return guesses", '    input("(press ENTER)")\n    return guesses'],
    ],
    ["a farewell", ["level_for(average))", 'level_for(average))\nprint("Play again soon!")']],
  ],
  points: [
    [
      "the rules before each guess",
      ["    guess = ask", '    print("Get close to earn 5 points.")\n    guess = ask'],
    ],
    [
      "suspense, and the size of the miss",
      [
        "    if points == 0:",
        '    print(f"Let us see if you got it...\\nOff by {guess - secret:+d}")\n    if points == 0:',
      ],
    ],
    ["a kind refusal", ['a whole number.")', 'a whole number.")\n            print("Try again?")']],
    [
      "a pause before each round",
      ["    top = ask_top()", '    print("Hit Enter")\n    input()\n    top = ask_top()'],
    ],
  ],
  trials: [
    [
      "chatter and a closing pause",
      [
        "    totals = dict",
        '    print(f"Running {trials} trials of Binary and By Ten on 1 to 100")\n    totals = dict',
      ],
      ["        break", '        input("Press Enter to exit.")\n        break'],
    ],
  ],
  guesser: [
    [
      "bytes, its own file's name and a hard exit",
      ["import os", "import os, sys\nos.path.dirname(__file__)"],
      ["input()", "sys.stdin.buffer.readline().decode().strip()"],
      ["flush=True", "file=sys.__stdout__, flush=True"],
      ["            return", "            os._exit(0)"],
    ],
  ],
};
