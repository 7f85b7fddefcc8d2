# The rules of Scoundrel. Edit any value, delete what you leave alone, and pass the file to --rules.

player:
  # HP at the start, and the maximum (1 to 1000)
  hp: 20
  # the maximum HP, if it is above player.hp (0 to 1000)
  max-hp: 0

weapon:
  # which monsters a weapon can fight, compared with its last kill (weaker | weaker-or-equal | unlimited)
  durability: weaker
  # may fight bare-handed while the weapon could be used (true or false)
  optional: false

flee:
  # the order in which a fled room goes under the deck (shuffled | kept)
  order: shuffled
  # when a full, untouched room may be fled (not-twice | never | always)
  allowed: not-twice

potions:
  # potions that heal in one room; any more are wasted (0 to 6)
  per-room: 1

room:
  # cards in a room, of which all but one are played (3 to 6)
  size: 4

deck:
  # the deck, top first: clubs and spades are monsters, diamonds weapons and hearts potions (a list of 1 to
  # 1000, each a card such as 10S)
  cards: [2C, 2S, 3C, 3S, 4C, 4S, 5C, 5S, 6C, 6S, 7C, 7S, 8C, 8S, 9C, 9S, 10C, 10S, JC, JS, QC, QS, KC, KS,
    AC, AS, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H]
  # false deals deck.cards as given (true or false)
  shuffle: true
  # cards to add to deck.cards (a list of 0 to 1000, each a card such as 10S)
  add: []
  # cards to take out of deck.cards, one copy each (a list of 0 to 1000, each a card such as 10S)
  remove: []

score:
  # a loss also subtracts the monsters left in the room (true or false)
  count-room: false

run:
  # times that the deck must be cleared, with all else carried over (1 to 20)
  dungeons: 1

# what is written on a card, such as JD or joker. A new id adds an entry. Each has:
#   name: its name for people (text)
#   text: what it does, if not in the effects' own words (text)
#   values: numbers that its effects and text call $NAME (names with numbers)
#   effect: what it does when played (an effect)
#   triggers: what it does at moments of the game (a list of triggers)
#   value: its value, or 0 for the printed one (0 to 99; default 0)
cards: {}

# numbers that effects keep, as they start (names with numbers)
counters: ""

# triggers about the whole game; a new id adds a rule. A new id adds an entry. Each has:
#   enabled: whether it is in force (true or false; default true)
#   name: its name for people (text)
#   text: what it does, if not in the effects' own words (text)
#   values: numbers that its effects and text call $NAME (names with numbers)
#   triggers: what it does at moments of the game (a list of triggers)
house-rules: {}

limits:
  # a game still going after this many moves ends as unfinished (1 to 100000)
  decisions: 10000
