# The rules of Dungeon Cards. Edit any value, delete what you leave alone, and pass the file to --rules.
# Add --revision 2 to play exactly these rules in any later release.

player:
  # the hero's starting and greatest HP (1 to 1000)
  hp: 10
  # the hero's attack without a weapon (0 to 1000)
  attack: 1

shield:
  # whether a shield heals, or absorbs damage before HP does (heal | armor)
  mode: heal

floor:
  # the length of a floor, in steps (1 to 1000)
  steps: 15
  # the exit appears this many steps before the floor's end (0 to 1000)
  exit-window: 5

goal:
  # reaching this floor wins the game (2 to 1000)
  floor: 5
  # whether play ends on the goal floor (true or false)
  stop: false

# the cards that are dealt; a new id adds one. A new id adds an entry. Each has:
#   kind: how it behaves (monster | skeleton | ghost | mimic | dragon | weapon | shield | potion | gold |
#     fireball | teleport | poison | chest | spike-trap | curse | pit | special; required)
#   weight: how often it is dealt; 0 takes it out (0 to 1000; required)
#   min: its least value on floor 1 (0 to 1000; default 0)
#   max: its greatest value on floor 1 (0 to 1000; default 0)
#   growth: the value gained each floor, in hundredths (0 to 100000; default 0)
#   power: a mimic's bite, a dragon's breath, or the turns that poison or a curse lasts (0 to 1000; default 0)
#   charges: the clashes that a weapon lasts, or a number for the card's effects to count with (0 to 1000;
#     default 0)
#   from-floor: the first floor on which it is dealt (1 to 1000; default 1)
#   to-floor: the last floor on which it is dealt; 0 is no limit (0 to 1000; default 0)
#   immune: what cannot harm a monster (a list of 0 to 3, each attack | poison | effects)
#   name: its name for people (text)
#   text: what it does, if not in the effects' own words (text)
#   values: numbers that its effects and text call $NAME (names with numbers)
#   effect: what it does when played (an effect)
#   triggers: what it does at moments of the game (a list of triggers)
cards:
  slime:
    kind: monster
    weight: 8
    min: 2
    max: 3
    growth: 100
  rat:
    kind: monster
    weight: 8
    min: 2
    max: 4
    growth: 100
  bat:
    kind: monster
    weight: 8
    min: 3
    max: 4
    growth: 100
  goblin:
    kind: monster
    weight: 8
    min: 3
    max: 5
    growth: 100
  spider:
    kind: monster
    weight: 8
    min: 4
    max: 5
    growth: 100
  dagger:
    kind: weapon
    weight: 5
    min: 2
    max: 2
    growth: 50
  sword:
    kind: weapon
    weight: 5
    min: 3
    max: 3
    growth: 50
  axe:
    kind: weapon
    weight: 5
    min: 4
    max: 4
    growth: 50
  shield:
    kind: shield
    weight: 10
    min: 1
    max: 3
  potion:
    kind: potion
    weight: 15
    min: 3
    max: 6
    growth: 50
  gold:
    kind: gold
    weight: 20
    min: 5
    max: 15
    growth: 200
  skeleton:
    kind: skeleton
    weight: 0
    min: 5
    max: 7
    growth: 100
  ghost:
    kind: ghost
    weight: 0
    min: 2
    max: 3
    growth: 100
  mimic:
    kind: mimic
    weight: 0
    min: 2
    max: 3
    growth: 100
    power: 1
  dragon:
    kind: dragon
    weight: 0
    min: 9
    max: 12
    growth: 100
    power: 1
  fireball:
    kind: fireball
    weight: 0
    min: 3
    max: 5
    growth: 100
  teleport:
    kind: teleport
    weight: 0
  poison:
    kind: poison
    weight: 0
    min: 1
    max: 1
    growth: 50
    power: 3
  chest:
    kind: chest
    weight: 0
    min: 1
    max: 2
  spike-trap:
    kind: spike-trap
    weight: 0
    min: 2
    max: 3
  curse:
    kind: curse
    weight: 0
    min: 1
    max: 2
    power: 3
  pit:
    kind: pit
    weight: 0
    min: 4
    max: 6

script:
  # the first cards dealt, for tests: the board in reading order, then each new card (a list of 0 to 10000, each
  # a card such as 'goblin 4')
  spawns: []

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
