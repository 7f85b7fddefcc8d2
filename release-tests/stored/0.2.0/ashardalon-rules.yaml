# The rules of Wrath of Ashardalon. Edit any value, delete what you leave alone, and pass the file to --rules.
# Add --revision 2 to play exactly these rules in any later release.
# Note: Monster Hunt is pieced together from accounts of play, not the printed adventure. Unconfirmed: the number of kills, which may be 11, and that the stack has no special tile.

# 1 to 13, or an id under adventures; none is the printed text, and 7, 8 and 10 to 13 are reconstructed (a name)
adventure: 2

party:
  # the heroes in turn order; if empty, the first two, or the first alone in a solo adventure (a list of 0 to 5,
  # each a hero)
  heroes: []
  # who plays first: a hero, first (as listed) or random (a hero)
  first: first
  # healing surges in each dungeon (0 to 999)
  surges: 2
  # treasure cards dealt to each hero (0 to 10)
  starting-items: 1

encounter:
  # whether any black tile that a hero lays brings an encounter, not only one beyond a Long Hallway (true or
  # false)
  on-black-tile: false

villain-phase:
  # villains, monsters, traps, encounter; or encounter, villains, then cards in the order drawn (encounter-last
  # | encounter-first)
  order: encounter-last

movement:
  # whether a step onto another tile may be diagonal (true or false)
  diagonal-across-tiles: false

# traced: a hero's attack on one distant target needs a clear line; path: range alone counts (traced | path)
line-of-sight: traced

# the monster deck. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: cards in the deck (0 to 99; default 3)
#   xp: experience points (0 to 99; required)
#   figures: figures that one card brings (1 to 9; default 1)
#   ac: armor class (0 to 99; required)
#   hp: hit points (1 to 999; required)
#   size: the side of its base in squares (1 to 3; default 1)
#   tags: the groups that it belongs to (a list of 0 to 16, each a name)
#   attacks: its attacks, by name
#   attacks.ID.bonus: attack bonus (-99 to 99; default 0)
#   attacks.ID.damage: damage on a hit (0 to 999; default 0)
#   attacks.ID.miss: damage on a miss (0 to 999; default 0)
#   attacks.ID.on-hit: what else a hit does (an effect)
#   attacks.ID.on-miss: what else a miss does (an effect)
#   tactics: the first whose if holds is carried out (a list of effects)
#   effect: what happens as it arrives (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
monsters:
  # which matching card a kill removes (any | own-first)
  discard: any
  cave-bear:
    text: "Claws each hero on its tile, $claws. Else closes on a hero within 1 tile, $strike and Dazed. Else approaches."
    xp: 2
    ac: 14
    hp: 2
    tags: [animal]
    attacks:
      claws:
        bonus: 6
        damage: 2
      strike:
        bonus: 8
        damage: 2
        on-hit: {daze: target}
    tactics:
      - {if: hero within 0, attack: {using: claws, target: each hero within 0}}
      - {if: hero within 1, attack: {using: strike, target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero}}
  duergar-guard:
    text: "Attacks an adjacent hero, $warhammer. Else, with no hero on its tile, explores an edge of it. Else approaches."
    xp: 2
    ac: 16
    hp: 2
    tags: [devil, dwarf, sentry]
    attacks:
      warhammer:
        bonus: 8
        damage: 1
    tactics:
      - {if: hero adjacent, attack: nearest hero adjacent}
      - {if: open tile within 0 without hero, add-tile: tile within 0}
      - {step: {toward: nearest hero}}
  gibbering-mouther:
    text: "Attacks each hero within 1 tile, $gibber and Dazed. Else approaches."
    xp: 3
    ac: 14
    hp: 2
    tags: [aberrant]
    attacks:
      gibber:
        bonus: 8
        damage: 1
        on-hit: {daze: target}
    tactics: [{if: hero within 1, attack: each hero within 1}, {step: {toward: nearest hero}}]
  grell:
    text: "Bites an adjacent hero, $bite and Poisoned. Else closes on a hero within 1 tile, $tentacles and Dazed. Else approaches."
    xp: 2
    ac: 15
    hp: 2
    tags: [aberrant]
    attacks:
      bite:
        bonus: 7
        damage: 1
        miss: 1
        on-hit: {poison: target}
      tentacles:
        bonus: 7
        damage: 1
        on-hit: {daze: target}
    tactics:
      - {if: hero adjacent, attack: {using: bite, target: nearest hero adjacent}}
      - {if: hero within 1, attack: {using: tentacles, target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero}}
  human-cultist:
    text: "Closes on a hero within 1 tile, $dagger and Poisoned. Else approaches."
    xp: 1
    ac: 14
    hp: 1
    tags: [human]
    attacks:
      dagger:
        bonus: 6
        damage: 1
        on-hit: {poison: target}
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero}}
  kobold-dragonshield:
    text: "Attacks an adjacent hero, $sword. Else, with no hero on its tile, explores an edge of it. Else approaches."
    xp: 1
    ac: 16
    hp: 1
    tags: [reptile, sentry]
    attacks:
      sword:
        bonus: 7
        damage: 1
    tactics:
      - {if: hero adjacent, attack: nearest hero adjacent}
      - {if: open tile within 0 without hero, add-tile: tile within 0}
      - {step: {toward: nearest hero}}
  legion-devil:
    text: "Comes in a group, worth experience once all are dead. Closes on a hero within 1 tile, $sword. Else approaches."
    xp: 3
    figures: 3
    ac: 16
    hp: 1
    tags: [devil]
    attacks:
      sword:
        bonus: 11
        damage: 1
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero}}
  orc-archer:
    text: "Punches an adjacent hero, $punch. Else shoots a hero within 2 tiles, $arrow. Else approaches."
    xp: 1
    ac: 13
    hp: 1
    tags: [orc]
    attacks:
      punch:
        bonus: 6
        damage: 1
      arrow:
        bonus: 6
        damage: 2
        miss: 1
    tactics:
      - {if: hero adjacent, attack: {using: punch, target: nearest hero adjacent}}
      - {if: hero within 2, attack: {using: arrow, target: nearest hero within 2}}
      - {step: {toward: nearest hero}}
  orc-smasher:
    text: "Closes on a hero within 1 tile, $mace. Else approaches."
    xp: 2
    ac: 15
    hp: 2
    tags: [orc]
    attacks:
      mace:
        bonus: 9
        damage: 1
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero}}
  snake:
    text: "Closes on a hero within 1 tile, $bite for Poisoned. Else approaches."
    xp: 1
    ac: 13
    hp: 1
    tags: [reptile]
    attacks:
      bite:
        bonus: 7
        on-hit: {poison: target}
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero}}

hazards:
  # whether a hazard attacks again in its controller's Villain Phase (true or false)
  repeat: true

explore:
  # where a hero must stand to explore (edge-square | tile)
  from: edge-square

experience:
  # points that cancel an encounter (0 to 999)
  cancel-cost: 5
  # points that buy level 2 after a natural 20 (0 to 999)
  level-cost: 5

critical:
  # extra damage of a level 2 hero's natural 20 (0 to 999)
  damage: 1

poison:
  # damage as a Poisoned hero's phase begins (0 to 999)
  damage: 1
  # the roll that ends Poisoned (1 to 20)
  recovery: 10

treasure:
  # the most kills in a turn that earn treasure (0 to 99)
  per-turn: 1

shop:
  # treasure cards on sale between the dungeons of a campaign (0 to 30)
  size: 3

script:
  # the first rolls of the die (a list of 0 to 1000, each 1 to 20)
  dice: []
  # cards, tiles and tokens stacked on top of their decks, first on top; starting items are dealt from them (a
  # list of 0 to 200, each a name)
  cards: []

# the heroes. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   ac: armor class (0 to 99; required)
#   hp: hit points (1 to 999; required)
#   speed: squares in a move (0 to 30; required)
#   surge: hit points that a surge gives (1 to 999; required)
#   level-2.ac: armor class gained at level 2 (0 to 99; default 1)
#   level-2.hp: hit points gained at level 2 (0 to 999; default 2)
#   level-2.surge: surge value gained at level 2 (0 to 999; default 1)
#   powers: the starting hand, to which the fixed power is added; or random (a list of 0 to 200, each a name;
#     default [random])
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
heroes:
  quinn:
    text: "Human cleric. Saving Grace: a hero on his tile who heals also loses one condition."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 16
    hp: 8
    speed: 5
    surge: 4
    powers: [healing-hymn, clerics-shield, sacred-flame, wrathful-thunder, perseverance]
    triggers: [{"on": healed, for: ailing hero within 0, do: {cure: target}}]
  vistra:
    text: "Dwarf fighter. Cast-Iron Stomach: +$recovery on her rolls to end Poisoned."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 17
    hp: 8
    speed: 5
    surge: 4
    powers: [dwarven-resilience, charge, reaping-strike, taunting-advance, inspiring-advice]
    modifiers: [{stat: poison-recovery, amount: "$recovery"}]
    values: {recovery: 5}
  keyleth:
    text: "Elf paladin. Healing Hands: a surge spent on her tile heals $extra more."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 17
    hp: 8
    speed: 6
    surge: 4
    powers: [lay-on-hands, divine-challenge, holy-strike, righteous-smite, virtues-touch]
    modifiers: [{stat: surge, amount: "$extra", for: hero within 0, if: hero is self}]
    values: {extra: 1}
  tarak:
    text: "Half-orc rogue. Brutal Recovery: a natural 20 by a hero on his tile restores Furious Assault."
    unconfirmed: "level-2 and the default powers rest on one source; any roll of a hero counts for Brutal Recovery"
    ac: 14
    hp: 8
    speed: 6
    surge: 4
    powers: [furious-assault, lucky-strike, positioning-shot, tornado-strike, practiced-evasion]
    triggers: [{"on": natural-20, for: hero within 0, do: {restore: furious-assault}}]
  heskan:
    text: "Dragonborn wizard. Mage Hand: he opens a door from anywhere on its tile."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 14
    hp: 6
    speed: 6
    surge: 3
    powers: [hurled-breath, arc-lightning, ray-of-frost, flaming-sphere, mirror-image]
    modifiers: [{stat: door-reach}]

# the power cards. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   hero: whose it is (a hero; required)
#   type: its type (at-will | daily | utility; required)
#   fixed: whether its hero always has it (true or false; default false)
#   copies: 0 takes it out of the game (0 to 1; default 1)
#   bonus: attack bonus (-99 to 99; default 0)
#   damage: damage on a hit (0 to 999; default 0)
#   miss: damage on a miss (0 to 999; default 0)
#   use: what using it in the Hero Phase costs (none | free | move | attack; default none)
#   by: the heroes who may use it, if not only its holder (text)
#   if: when it may be used; if empty, when its first effect can happen (a condition)
#   after: what using it does to it (stays | flip | discard; default stays)
#   action: what using it does (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
powers:
  healing-hymn:
    text: "You and one other hero on your tile each heal $heal."
    unconfirmed: one source
    hero: quinn
    type: utility
    fixed: true
    use: free
    if: wounded hero within 0
    after: flip
    action: [{heal: {amount: "$heal"}}, {heal: {who: one other wounded hero within 0, amount: "$heal"}}]
    values: {heal: 2}
  clerics-shield:
    name: Cleric's Shield
    text: "Attack an adjacent monster, $attack. A hero on your tile then has the shield until you use this again."
    unconfirmed: one source
    hero: quinn
    type: at-will
    bonus: 6
    damage: 1
    use: attack
    action:
      - {attack: one enemy adjacent}
      - {token: {remove: shield}}
      - {token: {add: shield, "on": one hero within 0}}
  righteous-advance:
    text: "Attack an adjacent monster, $attack. A hero on your tile may then walk $squares squares."
    hero: quinn
    type: at-will
    bonus: 6
    damage: 1
    use: attack
    action: [{attack: one enemy adjacent}, {walk: {who: one standing hero within 0, squares: "$squares"}}]
    values: {squares: 2}
  sacred-flame:
    text: "Attack a monster within 1 tile, $attack. On a hit, a hero on your tile heals $heal."
    hero: quinn
    type: at-will
    bonus: 6
    damage: 1
    use: attack
    action:
      attack: {target: one enemy within 1, on-hit: {heal: {who: one wounded hero within 0, amount: "$heal"}}}
    values: {heal: 1}
  blade-barrier:
    text: "Set $tokens blades on different squares of a tile within 2."
    unconfirmed: "one source; that it takes the attack"
    hero: quinn
    type: daily
    use: attack
    after: flip
    action: {with: one tile within 2, do: {repeat: "$tokens", token: {add: blade, at: square of there}}}
    values: {tokens: 5}
  cause-fear:
    text: "Pick a tile within 1. Each other hero there beside a monster may use an at-will power at +$bonus. Then put each monster there on a tile within 2 of you."
    unconfirmed: "one source; that it takes the attack, and that Quinn is not his own ally"
    hero: quinn
    type: daily
    use: attack
    after: flip
    action:
      with: one tile within 1 with monster
      do:
        - {grant: {who: each other hero on there adjacent to monster, bonus: "$bonus"}}
        - {put: {who: each monster on there, to: tile within 2}}
    values: {bonus: 2}
  wrathful-thunder:
    text: "Attack an adjacent monster, $attack. Then the player on your right takes control of a monster on your tile."
    unconfirmed: one source
    hero: quinn
    type: daily
    bonus: 6
    damage: 3
    miss: 1
    use: attack
    after: flip
    action: [{attack: one enemy adjacent}, {if: "players > 1", pass-monster: one lesser monster within 0}]
  astral-refuge:
    text: "As a Villain Phase starts, take a hero within 2 tiles off the map. That hero returns to any tile as their next turn starts."
    unconfirmed: one source
    hero: quinn
    type: utility
    triggers:
      - "on": villain-phase-start
        optional: true
        after: flip
        do: {with: one hero within 2, do: [{vanish: target}, {token: {add: refuge, "on": target}}]}
  command:
    text: Put a monster from your tile on a tile within 2.
    unconfirmed: one source
    hero: quinn
    type: utility
    use: free
    after: flip
    action: {put: {who: one monster within 0, to: tile within 2}}
  perseverance:
    text: "When an encounter is drawn, cancelling it costs 1 less for each hero on your tile."
    unconfirmed: one source
    hero: quinn
    type: utility
    triggers:
      - "on": encounter-drawn
        if: "experience + hero within 0 >= cancel-cost"
        optional: true
        after: flip
        do: {alter: {discount: hero within 0}}
  dwarven-resilience:
    text: "In place of a move, heal $heal."
    unconfirmed: "one source; others call it a utility"
    hero: vistra
    type: daily
    fixed: true
    use: move
    after: flip
    action: {heal: {who: wounded self, amount: "$heal"}}
    values: {heal: 4}
  charge:
    text: "Walk your speed, then attack an adjacent monster, $attack."
    unconfirmed: one source
    hero: vistra
    type: at-will
    bonus: 8
    damage: 1
    use: attack
    if: enemy
    action: [{walk: self}, {attack: one enemy adjacent}]
  reaping-strike:
    text: "Attack an adjacent monster twice, each $attack."
    hero: vistra
    type: at-will
    bonus: 4
    damage: 1
    use: attack
    action: {attack: {target: one enemy adjacent, rolls: 2}}
  sure-strike:
    text: "Attack an adjacent monster, $attack."
    hero: vistra
    type: at-will
    bonus: 11
    damage: 1
    use: attack
    action: {attack: one enemy adjacent}
  comeback-strike:
    text: "Attack an adjacent monster, $attack. Only a hit flips this, and it heals you $heal."
    unconfirmed: one source
    hero: vistra
    type: daily
    bonus: 7
    damage: 2
    use: attack
    action: {attack: {target: one enemy adjacent, on-hit: [{card: flip}, {heal: {amount: "$heal"}}]}}
    values: {heal: 2}
  into-the-fray:
    text: "Move beside another hero within 2 tiles, if there is one. Then attack an adjacent monster, $attack."
    unconfirmed: "one source; that it works with no other hero in range"
    hero: vistra
    type: daily
    bonus: 7
    damage: 3
    miss: 1
    use: attack
    if: {any: [enemy adjacent, [other hero within 2, enemy]]}
    after: flip
    action: [{put: {to: beside one other hero within 2}}, {attack: one enemy adjacent}]
  taunting-advance:
    text: "Walk your speed. Put a monster within 2 tiles beside you and attack it, $attack."
    unconfirmed: one source
    hero: vistra
    type: daily
    bonus: 8
    damage: 3
    miss: 1
    use: attack
    if: enemy
    after: flip
    action:
      - {walk: self}
      - {with: one enemy within 2, do: [{put: {who: target, to: beside self}}, {attack: target}]}
  inspiring-advice:
    text: "When any hero misses a monster, roll again. Only a hit flips this."
    unconfirmed: one source
    hero: vistra
    type: utility
    triggers:
      - "on": would-miss
        for: monster
        if: hero is attacker
        optional: true
        do: [{alter: reroll}, {if: hit, card: flip}]
  one-for-the-team:
    text: "When another hero draws an encounter, you count as having drawn it."
    unconfirmed: one source
    hero: vistra
    type: utility
    triggers: [{"on": encounter-drawn, optional: true, after: flip, do: {alter: drawer}}]
  to-arms:
    name: "To Arms!"
    text: "When a new monster arrives, you and one other hero on your tile may each walk your speed."
    unconfirmed: one source
    hero: vistra
    type: utility
    triggers:
      - "on": monster-arrived
        optional: true
        after: flip
        do:
          if: other standing hero within 0
          with: one other standing hero within 0
          do: [{walk: self}, {walk: target}]
          else: {walk: self}
  lay-on-hands:
    text: "An adjacent hero heals $heal."
    unconfirmed: "one source; that it takes no action"
    hero: keyleth
    type: utility
    fixed: true
    use: free
    after: flip
    action: {heal: {who: one wounded hero adjacent, amount: "$heal"}}
    values: {heal: 2}
  divine-challenge:
    text: "Put a monster within 1 tile beside you. Then attack an adjacent monster, $attack."
    hero: keyleth
    type: at-will
    bonus: 8
    damage: 1
    use: attack
    if: {any: [monster within 1, enemy adjacent]}
    action: [{put: {who: one monster within 1, to: beside self}}, {attack: one enemy adjacent}]
  holy-strike:
    text: "Attack an adjacent monster, $attack, or 1 more if it was beside you as your phase began."
    hero: keyleth
    type: at-will
    bonus: 8
    damage: 1
    use: attack
    action: {attack: {target: one enemy adjacent, extra-damage: target was-adjacent}}
  valiant-strike:
    text: "Attack an adjacent monster, $attack, with +1 for each adjacent monster."
    unconfirmed: one source
    hero: keyleth
    type: at-will
    bonus: 8
    damage: 1
    use: attack
    action: {attack: {target: one enemy adjacent, extra-bonus: monster adjacent}}
  arcing-smite:
    text: "Attack one or two adjacent monsters, $attack."
    unconfirmed: one source
    hero: keyleth
    type: daily
    bonus: 9
    damage: 3
    miss: 1
    use: attack
    after: flip
    action: {attack: {target: one enemy adjacent, targets: 2}}
  benign-transposition:
    text: "Trade squares with another hero within 2 tiles, if there is one. Then attack an adjacent monster, $attack."
    unconfirmed: "one source; that it works with no other hero in range"
    hero: keyleth
    type: daily
    bonus: 8
    damage: 3
    miss: 1
    use: attack
    if: {any: [[enemy adjacent, no other hero within 2], other hero within 2 adjacent to enemy]}
    after: flip
    action: [{swap: one other hero within 2}, {attack: one enemy adjacent}]
  righteous-smite:
    text: "Attack an adjacent monster, $attack. Each hero on your tile then heals $heal."
    unconfirmed: one source
    hero: keyleth
    type: daily
    bonus: 9
    damage: 3
    miss: 1
    use: attack
    after: flip
    action: [{attack: one enemy adjacent}, {heal: {who: each hero within 0, amount: "$heal"}}]
    values: {heal: 1}
  bravery:
    text: "When a monster within 1 tile activates, move beside it and heal $heal."
    unconfirmed: one source
    hero: keyleth
    type: utility
    triggers:
      - "on": monster-activating
        for: monster within 1
        optional: true
        after: flip
        do: [{put: {to: beside target}}, {heal: {amount: "$heal"}}]
    values: {heal: 1}
  noble-shield:
    text: "When a monster's attack is aimed at you and another hero, it hits you alone, as a 20."
    unconfirmed: one source
    hero: keyleth
    type: utility
    triggers: [{"on": targeted, optional: true, after: flip, do: {alter: sole-target}}]
  virtues-touch:
    name: Virtue's Touch
    text: An adjacent hero loses one condition.
    unconfirmed: "one source; that it takes no action"
    hero: keyleth
    type: utility
    use: free
    after: flip
    action: {cure: one ailing hero adjacent}
  furious-assault:
    text: "When you hit a monster, deal $damage more damage."
    unconfirmed: one source
    hero: tarak
    type: utility
    fixed: true
    triggers:
      - {"on": would-hit, if: attacker is self, optional: true, after: flip, do: {alter: {damage: "$damage"}}}
    values: {damage: 1}
  distracting-jab:
    text: "Attack an adjacent monster, $attack. A hit shifts it 1 square. Then walk your speed."
    unconfirmed: one source
    hero: tarak
    type: at-will
    bonus: 7
    damage: 1
    use: attack
    action:
      - {attack: {target: one enemy adjacent, on-hit: {put: {who: target, to: beside target}}}}
      - {walk: self}
  lucky-strike:
    text: "Attack a monster within 1 tile, $attack, or 1 more if the die is even."
    hero: tarak
    type: at-will
    bonus: 7
    damage: 1
    use: attack
    action: {attack: {target: one enemy within 1, extra-damage: die-even}}
  positioning-shot:
    text: "Attack a monster within 2 tiles, $attack. Then put it on any square within 1 tile of you."
    hero: tarak
    type: at-will
    bonus: 7
    damage: 1
    use: attack
    action:
      with: one enemy within 2
      do: [{attack: target}, {put: {who: target, to: square of tile within 1}}]
  acrobatic-onslaught:
    text: "Attack an adjacent monster, $attack. Then move to a tile within 2 and use an at-will power."
    unconfirmed: one source
    hero: tarak
    type: daily
    bonus: 7
    damage: 2
    miss: 1
    use: attack
    after: flip
    action: [{attack: one enemy adjacent}, {put: {to: tile within 2}}, {grant: self}]
  kings-castle:
    name: King's Castle
    text: "Trade squares with another hero within 1 tile, if there is one. Then attack a monster within 2 tiles, $attack."
    unconfirmed: "one source; that it works with no other hero in range"
    hero: tarak
    type: daily
    bonus: 7
    damage: 3
    miss: 1
    use: attack
    if: {any: [one enemy within 2, [other hero within 1, enemy within 3]]}
    after: flip
    action: [{swap: one other hero within 1}, {attack: one enemy within 2}]
  tornado-strike:
    text: "Make $attacks attacks on monsters on your tile, each $attack. Then move to any square of it."
    unconfirmed: one source
    hero: tarak
    type: daily
    bonus: 7
    damage: 1
    use: attack
    after: flip
    action: [{repeat: "$attacks", attack: one enemy within 0}, {put: {to: tile within 0}}]
    values: {attacks: 4}
  distant-diversion:
    text: Put a monster within 3 tiles on a tile next to its own.
    unconfirmed: "one source; that it takes no action"
    hero: tarak
    type: utility
    use: free
    after: flip
    action: {with: one monster within 3, put: {who: target, to: tile next-to target}}
  practiced-evasion:
    text: "When a trap or an event hits you, it misses. Against a trap, roll to disable it."
    unconfirmed: "one source; that miss damage still applies"
    hero: tarak
    type: utility
    triggers:
      - "on": would-hit
        for: self
        if: {any: [attack-by trap, attack-by event-attack]}
        optional: true
        after: flip
        do: [{alter: miss}, {disable: attacking-trap}]
  tumbling-escape:
    text: "When a monster hits you, it misses, and you move to a tile within 1."
    unconfirmed: "one source; that miss damage still applies"
    hero: tarak
    type: utility
    triggers:
      - "on": would-hit
        for: self
        if: attack-by monster
        optional: true
        after: flip
        do: [{alter: miss}, {put: {to: tile within 1}}]
  hurled-breath:
    text: "Without using your attack, attack each monster on a tile within 2, $attack."
    unconfirmed: one source
    hero: heskan
    type: daily
    fixed: true
    bonus: 5
    damage: 1
    use: free
    after: flip
    action: {with: one tile within 2 with enemy, attack: each enemy on there}
  arc-lightning:
    text: "Attack one or two monsters within 1 tile, $attack."
    hero: heskan
    type: at-will
    bonus: 7
    damage: 1
    use: attack
    action: {attack: {target: one enemy within 1, targets: 2}}
  hypnotism:
    text: "Move a monster within 1 tile by one tile. Then attack another monster beside it, $attack."
    hero: heskan
    type: at-will
    bonus: 9
    damage: 1
    use: attack
    action:
      with: one monster within 1
      do: [{put: {who: target, to: square of tile next-to target}}, {attack: one monster adjacent to target}]
  ray-of-frost:
    text: "Attack a monster within 2 tiles, $attack."
    unconfirmed: one source
    hero: heskan
    type: at-will
    bonus: 7
    damage: 1
    use: attack
    action: {attack: one enemy within 2}
  flaming-sphere:
    text: "Stack $tokens flame tokens on a square within 1 tile."
    unconfirmed: "one source; that it takes the attack"
    hero: heskan
    type: daily
    use: attack
    after: flip
    action: {token: {add: flame, count: "$tokens", at: tile within 1}}
    values: {tokens: 3}
  shock-sphere:
    text: "Attack each monster on a tile within 2, $attack."
    unconfirmed: one source
    hero: heskan
    type: daily
    bonus: 9
    damage: 2
    miss: 1
    use: attack
    after: flip
    action: {with: one tile within 2 with enemy, attack: each enemy on there}
  spectral-ram:
    text: "Attack a monster within 2 tiles, $attack. Then put it on a tile within 2 of where it was."
    unconfirmed: one source
    hero: heskan
    type: daily
    bonus: 9
    damage: 3
    miss: 1
    use: attack
    after: flip
    action:
      with: one enemy within 2
      do: [{attack: target}, {put: {who: target, to: tile within 2 of target}}]
  invisibility:
    text: "Until your next turn, monsters overlook you, though attacks on whole tiles still include you."
    unconfirmed: one source
    hero: heskan
    type: utility
    use: free
    after: flip
    action: {token: {add: unseen, "on": self}}
  mirror-image:
    text: "Take $tokens images. Each raises your AC, and one goes whenever a monster misses you."
    unconfirmed: one source
    hero: heskan
    type: utility
    use: free
    after: flip
    action: {token: {add: image, count: "$tokens", "on": self}}
    values: {tokens: 3}
  wizard-eye:
    text: Set the eye on a tile within 1. You may explore from its tile.
    unconfirmed: "one source; that the eye never expires"
    hero: heskan
    type: utility
    use: free
    after: flip
    action: [{token: {remove: eye}}, {token: {add: eye, at: tile within 1}}]

# the treasure deck. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: cards in the deck (0 to 99; default 1)
#   price: its price in gold (0 to 100000; required)
#   bonus: attack bonus (-99 to 99; default 0)
#   damage: damage on a hit (0 to 999; default 0)
#   miss: damage on a miss (0 to 999; default 0)
#   use: what using it in the Hero Phase costs (none | free | move | attack; default none)
#   by: the heroes who may use it, if not only its holder (text)
#   if: when it may be used; if empty, when its first effect can happen (a condition)
#   after: what using it does to it (stays | flip | discard; default stays)
#   action: what using it does (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
treasures:
  magic-sword-1:
    name: +1 Magic Sword
    text: "+$plus to attack adjacent monsters."
    price: 1000
    modifiers: [{stat: attack, amount: "$plus", against: enemy adjacent}]
    values: {plus: 1}
  magic-sword-2:
    name: +2 Magic Sword
    text: "+$plus to attack adjacent monsters."
    price: 1500
    modifiers: [{stat: attack, amount: "$plus", against: enemy adjacent}]
    values: {plus: 2}
  amulet-of-protection:
    text: "AC +$ac."
    price: 1000
    modifiers: [{stat: ac, amount: "$ac"}]
    values: {ac: 1}
  blessed-shield:
    text: "AC +$ac for each hero on your tile."
    price: 2000
    modifiers: [{stat: ac, amount: "$ac", for: hero within 0, if: hero is self}]
    values: {ac: 2}
  boots-of-striding:
    text: "Speed +$speed."
    price: 1000
    modifiers: [{stat: speed, amount: "$speed"}]
    values: {speed: 1}
  box-of-caltrops:
    text: "Discard to set $tokens caltrops on different squares of your tile."
    price: 1000
    use: free
    after: discard
    action: {repeat: "$tokens", token: {add: caltrop, at: square of tile within 0}}
    values: {tokens: 3}
  bracers-of-defense:
    text: "Flip to take $less less damage from an attack."
    unconfirmed: that only rolled attacks count
    price: 1000
    triggers:
      - {"on": would-damage, for: self, optional: true, after: flip, do: {alter: {damage: "0 - $less"}}}
    values: {less: 1}
  crossbow-of-speed:
    text: "In place of a move, attack a monster within 1 tile, $attack."
    unconfirmed: that two moves give two shots
    price: 2000
    bonus: 4
    damage: 1
    use: move
    action: {attack: one enemy within 1}
  dragontooth-pick:
    text: "+$plus to attack adjacent monsters. A die of $critical or more deals 1 more damage."
    price: 1500
    modifiers:
      - {stat: attack, amount: "$plus", against: enemy adjacent}
      - {stat: damage, if: "die >= $critical"}
    values: {plus: 1, critical: 19}
  dwarven-hammer:
    text: "+$plus to attack adjacent monsters. Before you move, use it to give up moving this phase for a greater bonus."
    price: 1500
    use: free
    if: [no moved, may-attack, enemy adjacent, self without braced]
    action: {token: {add: braced, "on": self}}
    modifiers: [{stat: attack, amount: "$plus", against: enemy adjacent}]
    values: {plus: 1}
  elven-cloak:
    text: "Flip as you explore: the player on your left draws and controls the monster."
    unconfirmed: "that it flips, and who controls the monster"
    price: 600
    triggers:
      - "on": would-draw-monster
        for: self is active
        if: exploring
        optional: true
        after: flip
        do: {alter: left-player}
  flying-carpet:
    text: Lay the carpet on a tile with no marker.
    price: 1000
    use: free
    if: [no tokens carpet, tile not marked]
    action: {token: {add: carpet, at: centre of tile not marked}}
  gauntlets-of-ogre-power:
    text: "Hits on adjacent monsters deal $more more damage."
    price: 2000
    modifiers: [{stat: damage, amount: "$more", against: enemy adjacent}]
    values: {more: 1}
  lucky-charm:
    text: Discard to roll any die again.
    copies: 2
    price: 600
    triggers: [{"on": die-rolled, optional: true, after: discard, do: {alter: reroll}}]
  pearl-of-power:
    text: Flip to restore another of your powers or items.
    price: 2000
    use: free
    after: flip
    action: {restore: {cards: [power, treasure]}}
  potion-of-healing:
    text: "Discard to heal yourself or an adjacent hero by $heal."
    copies: 3
    price: 600
    use: free
    after: discard
    action: {heal: {who: one wounded hero at-hand, amount: "$heal"}}
    values: {heal: 2}
  potion-of-recovery:
    text: Discard to rid yourself or an adjacent hero of one condition.
    copies: 2
    price: 300
    use: free
    after: discard
    action: {cure: one ailing hero at-hand}
    triggers:
      - {"on": condition-gained, optional: true, after: discard, for: ailing hero at-hand, do: {cure: target}}
      - {"on": villain-phase-end, optional: true, after: discard, do: {cure: one ailing hero at-hand}}
  potion-of-rejuvenation:
    text: Discard to restore one of your powers.
    price: 1000
    use: free
    after: discard
    action: {restore: power}
  potion-of-speed:
    text: Discard to walk your speed.
    price: 300
    use: free
    if: speed
    after: discard
    action: {walk: self}
  ring-of-shooting-stars:
    text: "Flip to attack a monster within 2 tiles, $attack, without using your attack."
    price: 2000
    bonus: 8
    damage: 1
    use: free
    after: flip
    action: {attack: one enemy within 2}
  scroll-of-monster-control:
    text: "Discard as a monster acts in your Villain Phase. It goes to any square within 1 tile of itself and attacks a monster beside it, $attack, and does nothing else."
    unconfirmed: "the price, which may be 1000"
    price: 2000
    bonus: 9
    damage: 1
    triggers:
      - "on": monster-activating
        if: self is active
        optional: true
        after: discard
        do:
          - {alter: cancel}
          - {put: {who: target, to: square of tile within 1 of target}}
          - {attack: {by: target, target: one monster adjacent to target}}
  shield-of-protection:
    text: "AC +$ac."
    price: 1000
    modifiers: [{stat: ac, amount: "$ac"}]
    values: {ac: 1}
  staff-of-the-elements:
    text: "+$plus to attack monsters within 1 tile."
    price: 1500
    modifiers: [{stat: attack, amount: "$plus", against: enemy within 1}]
    values: {plus: 2}
  thieves-tools:
    name: Thieves' Tools
    text: "+$plus to disable traps."
    price: 600
    modifiers: [{stat: disable, amount: "$plus"}]
    values: {plus: 4}
  throwing-shield:
    text: "AC +$ac, even when flipped. Flip to attack a monster within 2 tiles, $attack, without using your attack."
    unconfirmed: that it flips
    price: 2000
    bonus: 6
    damage: 1
    use: free
    after: flip
    action: {attack: one enemy within 2}
    modifiers: [{stat: ac, amount: "$ac"}]
    values: {ac: 2}
  tome-of-experience:
    text: Discard to reach level 2.
    price: 1500
    use: free
    after: discard
    action: {level-up: self not level-2}
  vorpal-sword:
    text: "+$plus to attack adjacent monsters. A die of $critical or more deals 1 more damage."
    price: 2000
    modifiers:
      - {stat: attack, amount: "$plus", against: enemy adjacent}
      - {stat: damage, if: "die >= $critical"}
    values: {plus: 2, critical: 18}
  wand-of-fear:
    text: "Flip, in place of an attack, to put each monster from a tile within 1 on a tile within 2 of you."
    price: 1500
    use: attack
    after: flip
    action: {with: one tile within 1 with monster, put: {who: each monster on there, to: tile within 2}}
  wand-of-polymorph:
    text: "Flip, in place of an attack, to exchange a monster within 2 tiles for a new one."
    unconfirmed: that it spares villains and earns no experience
    price: 1500
    use: attack
    after: flip
    action: {replace: one lesser monster within 2}

# the encounter deck. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   type: its type (curse | environment | event | event-attack | hazard | trap; required)
#   copies: cards in the deck (0 to 99; default 1)
#   set-aside: whether it stays out until an effect adds it, and cannot be cancelled (true or false; default
#     false)
#   disable: the roll that disables it; 0 if none does (0 to 99; default 0)
#   bonus: attack bonus (-99 to 99; default 0)
#   damage: damage on a hit (0 to 999; default 0)
#   miss: damage on a miss (0 to 999; default 0)
#   use: what using it in the Hero Phase costs (none | free | move | attack; default none)
#   by: the heroes who may use it, if not only its holder (text)
#   if: when it may be used; if empty, when its first effect can happen (a condition)
#   after: what using it does to it (stays | flip | discard; default stays)
#   action: what using it does (an effect)
#   effect: what it does when drawn; a trap, each time that it fires (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
encounters:
  a-gap-in-the-armor:
    text: "AC $ac until you spend a Hero Phase without moving."
    type: curse
    triggers: [{"on": hero-phase-end, for: self, if: no moved, do: {card: discard}}]
    modifiers: [{stat: ac, amount: "$ac"}]
    values: {ac: -4}
  bad-luck:
    text: "Draw an extra encounter as your Villain Phase starts. Roll $save or more as it ends to be rid of this."
    type: curse
    triggers:
      - {"on": villain-phase-start, for: self, do: {draw: encounter}}
      - {"on": villain-phase-end, for: self, do: {save: "$save"}}
    values: {save: 10}
  bloodlust:
    text: "Take $damage damage as your Hero Phase starts, until you defeat a monster."
    type: curse
    triggers:
      - {"on": hero-phase-start, for: self, do: {damage: {amount: "$damage"}}}
      - {"on": monster-defeated, if: attacker is self, do: {card: discard}}
    values: {damage: 1}
  cage:
    text: "AC $ac, and you cannot move. A hero on your tile may give up an attack to roll $save or more and open it."
    type: curse
    use: attack
    by: hero within 0
    action: {save: "$save"}
    modifiers: [{stat: ac, amount: "$ac"}, {stat: speed-limit, amount: 0}]
    values: {ac: -2, save: 10}
  dragon-fear:
    text: "Take $damage damage for each tile that you move onto. Roll $save or more as your Hero Phase ends to be rid of this."
    unconfirmed: that being moved by a card counts
    type: curse
    triggers:
      - {"on": tile-entered, for: self, do: {damage: {amount: "$damage"}}}
      - {"on": hero-phase-end, for: self, do: {save: "$save"}}
    values: {damage: 1, save: 10}
  terrifying-roar:
    text: "$penalty to attack. Roll $save or more as your Hero Phase ends to be rid of this."
    type: curse
    triggers: [{"on": hero-phase-end, for: self, do: {save: "$save"}}]
    modifiers: [{stat: attack, amount: "$penalty"}]
    values: {penalty: -4, save: 10}
  time-leap:
    text: "You leave the map, and a monster takes your square. You return to any tile as your next turn starts."
    type: curse
    effect: [{vanish: self}, {spawn: spot of self}]
    triggers:
      - "on": turn-start
        for: self
        after: discard
        do: {if: self away, put: {to: tile}, else: {card: discard}}
  wrath-of-the-enemy:
    text: "After you explore, the nearest monster on another tile is put beside you. Then roll $save or more to be rid of this."
    type: curse
    triggers:
      - {"on": exploration-end, for: self, do: {put: {who: nearest monster not within 0, to: beside self}}}
      - {"on": exploration-end, for: self, do: {save: "$save"}}
    values: {save: 10}
  dragons-tribute:
    name: Dragon's Tribute
    text: "Each draw of a treasure token takes two, and loses the better."
    type: environment
    modifiers: [{stat: tribute}]
  hidden-snipers:
    text: "A hero who ends a Hero Phase alone on a tile takes $damage damage."
    type: environment
    triggers:
      - {"on": hero-phase-end, for: hero, if: no other hero within 0, do: {damage: {amount: "$damage"}}}
    values: {damage: 1}
  high-alert:
    text: "As each Villain Phase ends, its player passes a monster card to the right."
    type: environment
    triggers: [{"on": villain-phase-end, for: party controlling, if: "players > 1", do: {pass: self}}]
  kobold-trappers:
    text: "$penalty to disable traps."
    type: environment
    modifiers: [{stat: disable, amount: "$penalty"}]
    values: {penalty: -4}
  surrounded:
    name: "Surrounded!"
    text: "A hero who ends an Exploration Phase controlling no monster draws one, at the nearest unexplored edge."
    unconfirmed: that only the active hero checks
    type: environment
    triggers: [{"on": exploration-end, for: party not controlling, do: {spawn: edge of nearest open tile}}]
  walls-of-magma:
    text: "A hero who ends a Hero Phase beside a wall takes $damage damage."
    unconfirmed: that a diagonal wall does not count
    type: environment
    triggers: [{"on": hero-phase-end, for: hero by-wall, do: {damage: {amount: "$damage"}}}]
    values: {damage: 1}
  ancient-spirits-blessing:
    name: Ancient Spirit's Blessing
    text: Restore one daily power of any hero. Draw another encounter.
    type: event
    effect: [{restore: {cards: daily, of: party}}, {draw: encounter}]
  deadly-poison:
    text: "Each Poisoned hero takes $damage damage. Draw another encounter."
    type: event
    effect: [{damage: {who: each poisoned hero, amount: "$damage"}}, {draw: encounter}]
    values: {damage: 1}
  duergar-outpost:
    text: "Of the top $look monster cards, only Devil cards stay on top."
    type: event
    effect: {filter: {keep: devil, look: "$look"}}
    values: {look: 5}
  frenzied-leap:
    text: "If a monster is on your tile, take $damage damage. If not, draw one for the nearest tile with an unexplored edge."
    type: event
    effect: {if: monster within 0, damage: {amount: "$damage"}, else: {spawn: nearest open tile}}
    values: {damage: 2}
  hall-of-the-orcs:
    text: "Of the top $look monster cards, only Orc cards stay on top."
    type: event
    effect: {filter: {keep: orc, look: "$look"}}
    values: {look: 5}
  hidden-treasure:
    text: Set a treasure token on a tile with no hero. Draw another encounter.
    type: event
    effect: [{token: {add: treasure, at: tile without hero}}, {draw: encounter}]
  kobold-warren:
    text: "Of the top $look monster cards, only Reptile cards stay on top."
    type: event
    effect: {filter: {keep: reptile, look: "$look"}}
    values: {look: 5}
  lost:
    text: "The bottom tile of the stack goes to the top, unseen."
    type: event
    effect: {cycle: tiles}
  occupied-lair:
    text: "Lay the bottom tile at the nearest unexplored edge, with a monster and a treasure token."
    type: event
    effect: {add-tile: {at: nearest tile, then: {token: {add: treasure, at: there}}}}
  quick-advance:
    text: A monster on a tile with no hero moves 1 tile toward you. Draw another encounter.
    unconfirmed: another source moves it toward the nearest hero
    type: event
    effect: [{step: {who: one monster not on hero, toward: self}}, {draw: encounter}]
  revel-in-destruction:
    text: "A wounded monster heals $heal."
    type: event
    effect: {heal: {who: one wounded monster, amount: "$heal"}}
    values: {heal: 1}
  scream-of-the-sentry:
    text: "Pick a monster, if there is one. Lay the bottom tile at the unexplored edge nearest to it, with a monster."
    type: event
    effect: {with: one monster, add-tile: nearest tile from target}
  spotted:
    name: "Spotted!"
    text: "Of the top $look monster cards, only Sentry cards stay on top. Lay the bottom tile at the nearest unexplored edge, with a monster."
    type: event
    effect: [{filter: {keep: sentry, look: "$look"}}, {add-tile: nearest tile}]
    values: {look: 5}
  thief-in-the-dark:
    text: "Discard one item or, if you have none, one treasure token."
    type: event
    effect: {lose-item: {or-token: true}}
  unbearable-heat:
    text: "Each hero takes $damage damage."
    type: event
    effect: {damage: {who: each hero, amount: "$damage"}}
    values: {damage: 1}
  unnatural-corruption:
    text: "Of the top $look monster cards, only Aberrant cards stay on top."
    type: event
    effect: {filter: {keep: aberrant, look: "$look"}}
    values: {look: 5}
  wandering-monster:
    text: Draw a monster for any tile with an unexplored edge.
    type: event
    effect: {spawn: open tile}
  warp-in-time:
    text: Each player passes a monster card to the right. Draw another encounter.
    type: event
    effect: [{pass: party}, {draw: encounter}]
  blinding-bomb:
    text: "Attack each hero within 1 tile, $attack. A hit gives Dazed. Each Sentry moves 1 tile toward its nearest unexplored edge."
    type: event-attack
    bonus: 8
    effect:
      - {attack: {target: each hero within 1, on-hit: {daze: target}}}
      - {with: each monster tagged sentry, step: {who: target, toward: nearest open tile from target}}
  bulls-eye:
    name: "Bull's Eye!"
    text: "Attack you, $attack."
    type: event-attack
    bonus: 10
    damage: 1
    effect: {attack: self}
  concussive-blast:
    text: "Attack each hero on your tile, $attack. Each is then put on a neighbouring tile."
    type: event-attack
    bonus: 8
    damage: 2
    miss: 1
    effect:
      - {attack: each hero within 0}
      - {with: tile within 0, put: {who: each hero on there, to: tile next-to there}}
  deep-tremor:
    text: "Attack each hero, $attack."
    type: event-attack
    bonus: 8
    damage: 1
    effect: {attack: each hero}
  earthquake:
    name: "Earthquake!"
    text: "Attack each hero, $attack. A hit gives Dazed."
    type: event-attack
    bonus: 6
    damage: 2
    miss: 1
    effect: {attack: {target: each hero, on-hit: {daze: target}}}
  fungal-bloom:
    text: "Attack each hero within 1 tile, $attack. A hit gives Dazed and Poisoned."
    type: event-attack
    bonus: 8
    effect: {attack: {target: each hero within 1, on-hit: [{daze: target}, {poison: target}]}}
  lurkers-strike:
    name: Lurker's Strike
    text: "Attack you, $attack. A hit gives Poisoned. Draw a monster for your tile."
    unconfirmed: another source attacks each hero on the tile
    type: event-attack
    bonus: 8
    damage: 1
    effect: [{attack: {target: self, on-hit: {poison: target}}}, {spawn: tile within 0}]
  phalagars-lair:
    name: Phalagar's Lair
    text: "Attack each hero on your tile, $attack. A hit gives Dazed."
    type: event-attack
    bonus: 4
    damage: 3
    miss: 1
    effect: {attack: {target: each hero within 0, on-hit: {daze: target}}}
  poisoned-arrow:
    text: "Attack you, $attack. A hit gives Poisoned."
    type: event-attack
    bonus: 8
    damage: 2
    miss: 1
    effect: {attack: {target: self, on-hit: {poison: target}}}
  steam-vent:
    text: "Attack each hero on your tile, $attack."
    type: event-attack
    bonus: 8
    damage: 2
    miss: 1
    effect: {attack: each hero within 0}
  sulphurous-cloud:
    text: "Attack each hero on your tile, $attack. A hit gives Poisoned. So does a miss."
    type: event-attack
    bonus: 8
    damage: 1
    effect: {attack: {target: each hero within 0, on-hit: {poison: target}, on-miss: {poison: target}}}
  trip-wire:
    text: "Attack you, $attack. A hit gives Poisoned. Draw a monster for the nearest unexplored edge."
    type: event-attack
    bonus: 10
    effect: [{attack: {target: self, on-hit: {poison: target}}}, {spawn: edge of nearest open tile}]
  volcanic-burst:
    text: "Attack each hero on your tile, $attack."
    type: event-attack
    bonus: 6
    damage: 3
    miss: 1
    effect: {attack: each hero within 0}
  waking-dream:
    text: "Attack you, $attack. A hit gives Dazed."
    type: event-attack
    bonus: 8
    damage: 1
    effect: {attack: {target: self, on-hit: {daze: target}}}
  cave-in:
    name: Cave In
    text: "Attack each hero on its tile, $attack. A hero who starts a Hero Phase there is slowed. Disable: $disable."
    type: hazard
    disable: 10
    bonus: 9
    damage: 2
    miss: 1
    effect: {attack: each hero on marker}
    triggers: [{"on": hero-phase-start, for: hero on marker, do: {token: {add: slowed, "on": target}}}]
  pit:
    text: "Attack each hero on its tile, $attack. A hero who is hit falls in. One who has just climbed out is spared."
    unconfirmed: "a fallen hero keeps the square, fights as usual, and nobody falls in by walking"
    type: hazard
    bonus: 10
    damage: 2
    effect:
      attack:
        target: each hero on marker without fallen without out-of-the-pit
        on-hit: {token: {add: fallen, "on": target}}
  volcanic-vapors:
    text: "A hero who enters its tile, or starts a turn there, is Poisoned."
    type: hazard
    triggers:
      - {"on": tile-entered, if: there is marker, do: {poison: target not poisoned}}
      - {"on": hero-phase-start, for: hero on marker, do: {poison: target not poisoned}}
  lava-flow:
    text: "Lava spreads to a neighbouring tile, up to $markers in all. Each hero on lava takes $damage damage. Disable: $disable."
    unconfirmed: the number of markers
    type: trap
    disable: 10
    effect:
      - {if: "tokens this < $markers", token: {add: this, at: tile next-to marker}}
      - {damage: {who: each hero on marker, amount: "$damage"}}
    values: {markers: 3, damage: 1}
  poisoned-dart-trap:
    text: "Attack each hero on its tile, $attack. A hit gives Poisoned. Disable: $disable."
    type: trap
    disable: 10
    bonus: 8
    damage: 2
    miss: 1
    effect: {attack: {target: each hero on marker, on-hit: {poison: target}}}
  rolling-boulder:
    text: "It rolls 1 tile toward the nearest hero. Each hero there takes $damage damage. Disable: $disable."
    unconfirmed: that it stays where a hero already is
    type: trap
    disable: 10
    effect:
      - {token: {move: this, toward: nearest standing hero from marker}}
      - {damage: {who: each hero on marker, amount: "$damage"}}
    values: {damage: 2}
  whirling-blades:
    text: "It moves 1 tile toward the nearest hero, and attacks each hero there, $attack. Disable: $disable."
    unconfirmed: that it stays where a hero already is
    type: trap
    disable: 10
    bonus: 8
    damage: 2
    miss: 1
    effect: [{token: {move: this, toward: nearest standing hero from marker}}, {attack: each hero on marker}]
  ashardalon-arrives:
    name: "Ashardalon Arrives!"
    text: Ashardalon appears on the nearest tile with an unexplored edge. Draw another encounter.
    unconfirmed: "one source; that the card then leaves the game"
    type: event
    set-aside: true
    effect:
      - if: nearest open tile
        spawn: {figure: ashardalon, at: nearest open tile}
        else: {spawn: {figure: ashardalon, at: start}}
      - {draw: encounter}
      - {card: remove}
  ceremony-progresses:
    name: "Ceremony Progresses!"
    text: "Take a time token off the Vast Gate; the last loses the game. Draw another encounter, then put this back on top."
    type: event
    set-aside: true
    effect:
      if: no vast-gate
      card: remove
      else:
        - {token: {remove: time, count: 1}}
        - {if: no tokens time, end: {lost: time-ran-out}}
        - {draw: encounter}
        - {insert: this}
  the-vast-gate-flares:
    name: "The Vast Gate Flares!"
    text: "Draw until an Aberrant comes up, and set it beside the Vast Gate. Mix this into the top $among encounters."
    type: event
    set-aside: true
    effect:
      if: no vast-gate
      card: remove
      else: [{spawn: {until: aberrant, at: beside vast-gate}}, {insert: {card: this, among: "$among"}}]
    values: {among: 4}
  ashardalon-breathes:
    name: "Ashardalon Breathes!"
    text: "Attack each hero within 1 tile of Ashardalon, $attack. Mix this into the top $among encounters."
    unconfirmed: one source
    type: event-attack
    set-aside: true
    bonus: 9
    damage: 3
    miss: 1
    effect:
      if: no ashardalon
      card: remove
      else: [{attack: each hero within 1 of ashardalon}, {insert: {card: this, among: "$among"}}]
    values: {among: 4}

# the villains. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: 0 for a second side, or to take it out of the game (0 to 1; default 1)
#   level: its level, which is its worth in experience (0 to 99; required)
#   second-side: the villain that it becomes when it acts at 0 hit points (text)
#   ac: armor class (0 to 99; required)
#   hp: hit points (1 to 999; required)
#   size: the side of its base in squares (1 to 3; default 1)
#   tags: the groups that it belongs to (a list of 0 to 16, each a name)
#   attacks: its attacks, by name
#   attacks.ID.bonus: attack bonus (-99 to 99; default 0)
#   attacks.ID.damage: damage on a hit (0 to 999; default 0)
#   attacks.ID.miss: damage on a miss (0 to 999; default 0)
#   attacks.ID.on-hit: what else a hit does (an effect)
#   attacks.ID.on-miss: what else a miss does (an effect)
#   tactics: the first whose if holds is carried out (a list of effects)
#   effect: what happens as it arrives (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
villains:
  meerak:
    name: "Meerak, Kobold Dragonlord"
    text: "Attacks an adjacent hero, $sword, then moves within 1 tile. Else closes on a hero within 1 tile and attacks. Else approaches the healthiest."
    unconfirmed: the second tactic rests on one source
    level: 5
    ac: 17
    hp: 6
    attacks:
      sword:
        bonus: 8
        damage: 2
    tactics:
      - {if: hero adjacent, do: [{attack: nearest hero adjacent}, {put: {to: square of tile within 1}}]}
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - {step: {toward: healthiest hero}}
  margrath:
    name: "Margrath, Duergar Captain"
    text: "Attacks an adjacent hero, $morning-star and a push. Else shoots a hero within 1 tile, $quills and Poisoned, and closes. Else approaches."
    unconfirmed: every number rests on one source
    level: 5
    ac: 16
    hp: 8
    attacks:
      morning-star:
        bonus: 8
        damage: 1
        on-hit: {push: target}
      quills:
        bonus: 8
        damage: 1
        on-hit: {poison: target}
    tactics:
      - {if: hero adjacent, attack: {using: morning-star, target: nearest hero adjacent}}
      - if: hero within 1
        with: nearest hero within 1
        do: [{attack: {using: quills, target: target}}, {put: {to: beside target}}]
      - {step: {toward: nearest hero}}
  kraash:
    name: "Kraash, Orc Storm Shaman"
    text: "Attacks each hero on a crowded tile within 1, $windstorm. Else one within 1 tile, $lightning. A hit blows its target back a tile. Else approaches."
    unconfirmed: "every number rests on one source, and the lightning's may be a copying slip"
    level: 5
    ac: 14
    hp: 7
    attacks:
      windstorm:
        bonus: 8
        damage: 1
        on-hit: {blow: target}
      lightning:
        bonus: 8
        damage: 1
        on-hit: {blow: target}
    tactics:
      - if: crowded tile within 1
        with: nearest crowded tile within 1
        attack: {using: windstorm, target: each hero on there}
      - {if: hero within 1, attack: {using: lightning, target: nearest hero within 1}}
      - {step: {toward: nearest hero}}
  bellax:
    name: "Bellax, Gauth"
    text: Turns a random eye ray on an adjacent hero and backs away. Else on the healthiest within 3 tiles. Else approaches.
    unconfirmed: every number rests on one source
    level: 6
    ac: 17
    hp: 9
    attacks:
      anti-magic-ray:
        bonus: 8
        damage: 1
        on-hit: {lose-item: target}
      fire-ray:
        bonus: 8
        damage: 2
        miss: 1
      exhaustion-ray:
        bonus: 8
        damage: 1
        on-hit: {daze: target}
      poison-ray:
        bonus: 8
        damage: 1
        on-hit: {poison: target}
      telekinetic-ray:
        bonus: 8
        damage: 1
        on-hit: {push: target}
    tactics:
      - if: hero adjacent
        with: nearest hero adjacent
        do:
          - table:
              1-4: {attack: {using: anti-magic-ray, target: target}}
              5-8: {attack: {using: fire-ray, target: target}}
              9-12: {attack: {using: exhaustion-ray, target: target}}
              13-16: {attack: {using: poison-ray, target: target}}
              17-20: {attack: {using: telekinetic-ray, target: target}}
          - {put: {to: clear of each hero}}
      - if: hero within 3
        with: healthiest hero within 3
        table:
          1-4: {attack: {using: anti-magic-ray, target: target}}
          5-8: {attack: {using: fire-ray, target: target}}
          9-12: {attack: {using: exhaustion-ray, target: target}}
          13-16: {attack: {using: poison-ray, target: target}}
          17-20: {attack: {using: telekinetic-ray, target: target}}
      - {step: {toward: nearest hero}}
  otyugh:
    text: "Bites the healthiest adjacent hero, $bite. Else lashes a hero within 2 tiles, $tentacle, Dazed and pulled beside it. Else approaches."
    unconfirmed: "every number, the size too, rests on one source"
    level: 5
    ac: 14
    hp: 10
    size: 2
    attacks:
      bite:
        bonus: 12
        damage: 3
        miss: 1
      tentacle:
        bonus: 10
        damage: 2
        on-hit: [{daze: target}, {put: {who: target, to: beside self}}]
    tactics:
      - {if: hero adjacent, attack: {using: bite, target: healthiest hero adjacent}}
      - {if: hero within 2, attack: {using: tentacle, target: nearest hero within 2}}
      - {step: {toward: nearest hero}}
  rage-drake:
    text: "At 0 hit points it becomes enraged as it next acts. Bites an adjacent hero, $bite and a push. Else charges one within 1 tile, $charge and Dazed. Else approaches."
    unconfirmed: "every number, the size too, rests on one source"
    level: 5
    second-side: enraged-drake
    ac: 13
    hp: 6
    size: 2
    attacks:
      bite:
        bonus: 8
        damage: 1
        on-hit: {push: target}
      charge:
        bonus: 10
        damage: 1
        on-hit: {daze: target}
    tactics:
      - {if: hero adjacent, attack: {using: bite, target: nearest hero adjacent}}
      - {if: hero within 1, attack: {using: charge, target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero}}
  enraged-drake:
    name: "Rage Drake, enraged"
    text: "Claws an adjacent hero, $claws and a push of 2 tiles. Else charges one within 1 tile, $charge and Dazed. Else approaches by 2 tiles."
    unconfirmed: "every number rests on one source; the level and the tests of the first two tactics are guessed"
    copies: 0
    level: 5
    ac: 15
    hp: 10
    size: 2
    attacks:
      claws:
        bonus: 10
        damage: 2
        on-hit: {push: {who: target, tiles: 2}}
      charge:
        bonus: 12
        damage: 3
        on-hit: {daze: target}
    tactics:
      - {if: hero adjacent, attack: {using: claws, target: nearest hero adjacent}}
      - {if: hero within 1, attack: {using: charge, target: nearest hero within 1, engage: true}}
      - {step: {toward: nearest hero, tiles: 2}}
  ashardalon:
    name: "Ashardalon, Red Dragon"
    text: "Sweeps two or more adjacent heroes, $tail and a push. Else bites the farthest within 1 tile, $bite, Dazed and pulled beside him. Else approaches the healthiest."
    unconfirmed: "every number, the size too, rests on one source"
    level: 6
    ac: 16
    hp: 12
    size: 3
    attacks:
      tail:
        bonus: 10
        damage: 1
        on-hit: {push: target}
      bite:
        bonus: 10
        damage: 1
        on-hit: [{daze: target}, {put: {who: target, to: beside self}}]
    tactics:
      - {if: "hero adjacent >= 2", attack: {using: tail, target: each hero adjacent}}
      - {if: hero within 1, attack: {using: bite, target: farthest hero within 1}}
      - {step: {toward: healthiest hero}}
    effect: {insert: {card: ashardalon-breathes, among: 4}}

# tokens that cards set on the map or on heroes. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   size: its side in squares (1 to 2; default 1)
#   portable: whether a hero can pick it up (true or false; default false)
#   explores: whether its holder may explore from its tile (true or false; default false)
#   bonus: attack bonus (-99 to 99; default 0)
#   damage: damage on a hit (0 to 999; default 0)
#   miss: damage on a miss (0 to 999; default 0)
#   use: what using it in the Hero Phase costs (none | free | move | attack; default none)
#   by: the heroes who may use it, if not only its holder (text)
#   if: when it may be used; if empty, when its first effect can happen (a condition)
#   after: what using it does to it (stays | flip | discard; default stays)
#   action: what using it does (an effect)
#   effect: what picking it up does (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
tokens:
  shield:
    name: Cleric's Shield token
    text: "AC +$ac."
    modifiers: [{stat: ac, amount: "$ac"}]
    values: {ac: 2}
  blade:
    text: "A monster set on this takes $damage damage, and the blade goes."
    unconfirmed: monsters neither avoid blades nor meet them in passing
    triggers:
      - "on": monster-placed
        for: monster on-token
        do: [{token: {remove: this, count: 1, from: target}}, {damage: {who: target, amount: "$damage"}}]
    values: {damage: 1}
  refuge:
    text: Return to any tile as your next turn starts.
    triggers:
      - "on": turn-start
        for: bearer
        do: [{token: {remove: this, from: target}}, {put: {who: target away, to: tile}}]
  flame:
    text: "A move action shifts the stack 1 tile. As your Hero Phase ends, you may spend one to deal $damage damage to each monster on its tile."
    use: move
    action: {token: {move: this, to: tile next-to marker}}
    triggers:
      - "on": hero-phase-end
        for: self
        optional: true
        do: [{damage: {who: each enemy on marker, amount: "$damage"}}, {token: {remove: this, count: 1}}]
    values: {damage: 1}
  unseen:
    text: Monsters overlook you until your next turn.
    triggers: [{"on": turn-start, for: bearer, do: {token: {remove: this, from: target}}}]
    modifiers: [{stat: hidden}]
  image:
    text: "AC +$ac. It goes when a monster misses you."
    triggers:
      - "on": missed
        for: bearer
        if: attack-by monster
        do: {token: {remove: this, count: 1, from: target}}
    modifiers: [{stat: ac, amount: "$ac"}]
    values: {ac: 2}
  eye:
    text: A move action shifts it 1 tile. You may explore from its tile.
    explores: true
    use: move
    action: {token: {move: this, to: tile next-to marker}}
  caltrop:
    text: "A monster set on this takes $damage damage, and the caltrop goes."
    triggers:
      - "on": monster-placed
        for: monster on-token
        do: [{token: {remove: this, count: 1, from: target}}, {damage: {who: target, amount: "$damage"}}]
    values: {damage: 1}
  braced:
    text: "+$plus to attack adjacent monsters, and no moving, until this Hero Phase ends."
    triggers: [{"on": hero-phase-end, for: bearer, do: {token: {remove: this, from: target}}}]
    modifiers:
      - {stat: attack, amount: "$plus", against: enemy adjacent, item: true}
      - {stat: speed-limit, amount: 0}
    values: {plus: 3}
  carpet:
    text: "A move action flies it 1 tile, with each hero who stands on it."
    unconfirmed: that it covers the four middle squares of its tile
    size: 2
    use: move
    if: [in-play flying-carpet, tile next-to marker]
    action:
      with: one tile next-to marker
      do: [{put: {who: each hero on-token, to: centre of there}}, {token: {move: this, to: centre of there}}]
  treasure:
    name: Treasure token
    text: Pick it up to draw a treasure token.
    portable: true
    effect: {draw: treasure-token}
  slowed:
    text: "Speed $speed for this Hero Phase."
    triggers: [{"on": hero-phase-end, for: bearer, do: {token: {remove: this, from: target}}}]
    modifiers: [{stat: speed-limit, amount: "$speed"}]
    values: {speed: 2}
  fallen:
    text: "You cannot move. Roll $climb or more as your Hero Phase ends to climb out."
    triggers:
      - "on": hero-phase-end
        for: bearer
        do:
          roll:
            need: "$climb"
            success: [{token: {remove: this, from: target}}, {token: {add: out-of-the-pit, "on": target}}]
      - {"on": tile-entered, for: bearer, do: {token: {remove: this, from: target}}}
    modifiers: [{stat: speed-limit, amount: 0}]
    values: {climb: 10}
  out-of-the-pit:
    text: The Pit does not attack you before your next turn.
    triggers: [{"on": turn-start, for: bearer, do: {token: {remove: this, from: target}}}]
  time:
    name: Time token
    text: The game is lost when the last one goes.
  gear:
    text: Roghar's gear.
    portable: true
    effect: {token: {add: this, "on": self}}
  hoard:
    name: Pile of treasure
    text: "One of the piles holds the prize, which comes with a treasure card."
    portable: true
    effect:
      chance:
        one-in: tokens this + 1
        success: [{token: {remove: this}}, {token: {add: prize, "on": self}}, {draw: treasure}]
  prize:
    text: Carry it out of the dungeon.

# the dungeon tiles. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: tiles in the box (0 to 64; default 1)
#   rows: its squares, triangle at the bottom: # wall, . floor, S scorch mark, D door, = stairs, L ladder, K
#     desk (a list of 4, each text; required)
#   triangle: its colour; none for a start tile (none | white | black | red; required)
#   stack: dungeon, none (set aside), or a family of chamber tiles (a name; default dungeon)
#   leads-to: the family of chamber tiles that it is the entrance to (text)
#   hallway: whether another tile is laid at its far end (true or false; default false)
#   large: whether more chamber tiles are laid on its edges (true or false; default false)
tiles:
  start-tile:
    rows: ["........", "...==...", "...==...", "########"]
    triangle: none
    stack: none
  b01:
    rows: ["#DD#", "#.S#", "#..#", "#..#"]
    triangle: black
  b02:
    rows: ["####", "...#", ".S.#", "...#"]
    triangle: black
  b03:
    rows: ["####", "#...", "#..S", "#..."]
    triangle: black
  b04:
    rows: ["...#", "..S#", "...#", "...#"]
    triangle: black
  b05:
    rows: ["#S..", "#...", "#...", "#..."]
    triangle: black
  b06:
    rows: ["####", "....", S..., "...."]
    triangle: black
  b07:
    rows: ["#...", D..., D.S., "#..."]
    triangle: black
  b08:
    rows: ["#DD#", "#...", "#.S.", "#..."]
    triangle: black
  b09:
    rows: ["#..#", "D.S#", "D..#", "#..#"]
    triangle: black
  b10:
    rows: ["####", "..S.", "....", "...."]
    triangle: black
  b11:
    rows: ["#..#", "..S.", "....", "#..#"]
    triangle: black
  b12:
    rows: ["...#", ".S.D", "...D", "...#"]
    triangle: black
  w01:
    rows: ["####", "#...", "#.S.", "#..#"]
    triangle: white
  w02:
    rows: ["####", ".S.#", "...#", "#..#"]
    triangle: white
  w03:
    rows: ["#..#", "#S.#", "#..#", "#..#"]
    triangle: white
  w04:
    rows: ["#..#", "#..#", "#.S#", "#..#"]
    triangle: white
  w05:
    rows: ["#..#", "#..#", "#S.#", "#..#"]
    triangle: white
  w06:
    rows: ["#..#", "#..D", "#S.D", "#..#"]
    triangle: white
  w07:
    rows: ["####", "....", ".S..", "#..#"]
    triangle: white
  w08:
    rows: ["#DD#", "..S#", "...#", "...#"]
    triangle: white
  long-hallway-black:
    name: Long Hallway
    rows: ["#S.#", "#..#", "#..#", "#..#"]
    triangle: black
    hallway: true
  long-hallway-white:
    name: Long Hallway
    rows: ["#..#", "#.S#", "#..#", "#..#"]
    triangle: white
    hallway: true
  vault:
    rows: ["####", "#K.#", "#DD#", "#.S#"]
    triangle: white
    stack: none
  tunnel-exit:
    rows: ["####", "#==#", "#==#", "#S.#"]
    triangle: black
    stack: none
  secure-exit:
    rows: ["####", "#.L#", "#DD#", "#.S#"]
    triangle: white
    stack: none
  ancient-battlefield:
    rows: ["...S", "....", "....", "####"]
    triangle: none
    stack: none
  dire-start:
    name: Dire Chamber
    rows: ["....", "...S", "....", "####"]
    triangle: none
    stack: none
  dire-entrance:
    name: Dire Chamber Entrance
    rows: ["....", "....", "..S.", "#..#"]
    triangle: red
    stack: none
    leads-to: dire
  dire-large:
    name: Large Dire Chamber
    rows: ["####", S..., "....", "...."]
    triangle: white
    stack: dire
    large: true
  dire-1:
    name: Dire Chamber
    rows: ["####", "..S.", "....", "...."]
    triangle: white
    stack: dire
  dire-2:
    name: Dire Chamber
    rows: ["####", "....", "...S", "...."]
    triangle: white
    stack: dire
  dire-3:
    name: Dire Chamber
    rows: ["####", "....", "...S", "...."]
    triangle: white
    stack: dire
  dire-4:
    name: Dire Chamber
    rows: ["####", "....", "..S.", "...."]
    triangle: white
    stack: dire
  horrid-start:
    name: Horrid Chamber
    rows: [S..., "....", "....", "####"]
    triangle: none
    stack: none
  horrid-entrance:
    name: Horrid Chamber Entrance
    rows: ["....", "....", ".S..", "#..#"]
    triangle: red
    stack: none
    leads-to: horrid
  horrid-large:
    name: Large Horrid Chamber
    rows: ["####", "..S.", "....", "...."]
    triangle: white
    stack: horrid
    large: true
  horrid-1:
    name: Horrid Chamber
    rows: ["####", S..., "....", "...."]
    triangle: white
    stack: horrid
  horrid-2:
    name: Horrid Chamber
    rows: ["####", "....", ".S..", "...."]
    triangle: white
    stack: horrid
  horrid-3:
    name: Horrid Chamber
    rows: ["####", S..., "....", "...."]
    triangle: white
    stack: horrid
  horrid-4:
    name: Horrid Chamber
    rows: ["####", "....", "...S", "...."]
    triangle: white
    stack: horrid

# the door tokens. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: tokens in the pile (0 to 99; required)
#   lock: the roll that unlocks it; 0 if it is not locked (0 to 20; default 0)
#   effect: what turning it over does (an effect)
doors:
  unlocked-door:
    copies: 4
  trapped-door:
    copies: 2
    effect: {damage: {who: each hero at-door, amount: 1}}
  locked-door:
    copies: 2
    lock: 10

# the treasure tokens. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: tokens in the pile (0 to 99; default 1)
#   gold: its worth (0 to 100000; required)
#   effect: what drawing it does (an effect)
treasure-tokens:
  gold-100:
    name: 100 gold
    unconfirmed: the split of the 33 tokens rests on one source
    copies: 9
    gold: 100
  gold-200:
    name: 200 gold
    copies: 11
    gold: 200
  gold-300:
    name: 300 gold
    copies: 5
    gold: 300
  gold-400:
    name: 400 gold
    copies: 2
    gold: 400
  gold-500:
    name: 500 gold
    gold: 500
  item-token:
    copies: 5
    gold: 0
    effect: {draw: treasure}

# the villagers. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   acts-on: the faces of the die on which it acts, such as 1-5 (text; required)
#   ac: armor class (0 to 99; required)
#   hp: hit points (1 to 999; required)
#   size: the side of its base in squares (1 to 3; default 1)
#   tags: the groups that it belongs to (a list of 0 to 16, each a name)
#   attacks: its attacks, by name
#   attacks.ID.bonus: attack bonus (-99 to 99; default 0)
#   attacks.ID.damage: damage on a hit (0 to 999; default 0)
#   attacks.ID.miss: damage on a miss (0 to 999; default 0)
#   attacks.ID.on-hit: what else a hit does (an effect)
#   attacks.ID.on-miss: what else a miss does (an effect)
#   tactics: the first whose if holds is carried out (a list of effects)
#   effect: what happens as it arrives (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
villagers:
  alek:
    text: "Steps beside a hero within 1 tile. Else attacks an adjacent monster, $punch. Else approaches the nearest hero."
    unconfirmed: "acts-on and the attack bonus, which may be 2, rest on one source"
    acts-on: 1-5
    ac: 15
    hp: 2
    attacks:
      punch:
        bonus: 1
        damage: 1
    tactics:
      - {if: hero within 1, put: {to: beside nearest hero}}
      - {if: monster adjacent, attack: nearest monster adjacent}
      - {step: {toward: nearest hero}}
  brandis:
    text: Steps beside a hero within 1 tile. Else explores an edge of his tile. Else approaches the nearest unexplored edge.
    unconfirmed: acts-on rests on one source
    acts-on: 6-8
    ac: 13
    hp: 2
    tactics:
      - {if: hero within 1, put: {to: beside nearest hero}}
      - {if: open tile within 0, add-tile: tile within 0}
      - {step: {toward: nearest open tile}}
  cassi:
    text: Steps beside a hero within 1 tile. Else approaches the nearest exit or start tile.
    unconfirmed: acts-on rests on one source
    acts-on: 9-12
    ac: 14
    hp: 1
    tactics: [{if: hero within 1, put: {to: beside nearest hero}}, {step: {toward: nearest exit}}]
  donnel:
    text: "Closes on a monster within 1 tile, $swing. Else approaches the nearest hero."
    unconfirmed: acts-on rests on one source
    acts-on: 13-16
    ac: 15
    hp: 2
    attacks:
      swing:
        bonus: 2
        damage: 1
    tactics:
      - {if: monster within 1, attack: {target: nearest monster within 1, engage: true}}
      - {step: {toward: nearest hero}}
  elizar:
    text: Freezes with a monster within 1 tile. Else approaches the nearest hero.
    unconfirmed: "acts-on, ac and hp rest on one source"
    acts-on: 17-20
    ac: 12
    hp: 1
    tactics: [{if: no monster within 1, step: {toward: nearest hero}}]

# things that heroes can destroy. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   ac: armor class (0 to 99; required)
#   hp: hit points (1 to 999; required)
#   size: the side of its base in squares (1 to 3; default 1)
#   tags: the groups that it belongs to (a list of 0 to 16, each a name)
#   attacks: its attacks, by name
#   attacks.ID.bonus: attack bonus (-99 to 99; default 0)
#   attacks.ID.damage: damage on a hit (0 to 999; default 0)
#   attacks.ID.miss: damage on a miss (0 to 999; default 0)
#   attacks.ID.on-hit: what else a hit does (an effect)
#   attacks.ID.on-miss: what else a miss does (an effect)
#   tactics: the first whose if holds is carried out (a list of effects)
#   effect: what happens as it arrives (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
objects:
  altar:
    ac: 12
    hp: 5
    size: 2
  vast-gate:
    ac: 12
    hp: 5
    size: 2

# rewards of a campaign. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: 0 takes it out of the game (0 to 1; default 1)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
boons:
  bypassed-guards:
    text: "Before the first turn, you may lay the top tile at any unexplored edge, with no monster."
    unconfirmed: "the only source gives it the effect of Short Cut, which may be a copying slip"
    triggers:
      - "on": dungeon-start
        optional: true
        after: flip
        do: {add-tile: {from: top, at: tile, monster: false}}
  duergar-defeated:
    name: "Duergar Defeated!"
    text: "Once in each dungeon, discard a Devil card as it is drawn."
    unconfirmed: one source
    triggers: [{"on": monster-drawn, if: drawn devil, optional: true, after: flip, do: {alter: cancel}}]
  dwarven-traders:
    name: "Dwarven Traders!"
    text: "The shop offers $more more cards."
    modifiers: [{stat: shop, amount: "$more"}]
    values: {more: 2}
  kobolds-clobbered:
    name: "Kobolds Clobbered!"
    text: "Once in each dungeon, discard a Reptile card as it is drawn."
    unconfirmed: one source
    triggers: [{"on": monster-drawn, if: drawn reptile, optional: true, after: flip, do: {alter: cancel}}]
  orcs-overwhelmed:
    name: "Orcs Overwhelmed!"
    text: "Once in each dungeon, discard an Orc card as it is drawn."
    unconfirmed: another source also allows an Animal
    triggers: [{"on": monster-drawn, if: drawn orc, optional: true, after: flip, do: {alter: cancel}}]
  short-cut:
    name: "Short Cut!"
    text: "Before the first turn, you may lay the top tile at any unexplored edge, with no monster."
    triggers:
      - "on": dungeon-start
        optional: true
        after: flip
        do: {add-tile: {from: top, at: tile, monster: false}}

# the chamber cards. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   copies: 0 takes it out of the game (0 to 1; default 1)
#   goals: what wins it, in order (a list of goals; required)
#   bonus: attack bonus (-99 to 99; default 0)
#   damage: damage on a hit (0 to 999; default 0)
#   miss: damage on a miss (0 to 999; default 0)
#   effect: how it fills the chamber (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
chambers:
  ashardalons-lair:
    name: Ashardalon's Lair
    text: Ashardalon and a monster for each hero. Defeat him.
    unconfirmed: one source
    goals: [{defeat: ashardalon}]
    effect: [{spawn: {figure: ashardalon, at: chamber tile, of-chamber: true}}, {fill: standard}]
  corrupted-guardians:
    text: "The Gauth and a monster for each hero, Aberrant if one redraw finds it. Defeat them all."
    unconfirmed: one source
    goals: [{defeat: chamber-monsters}]
    effect: [{spawn: {figure: bellax, at: chamber tile, of-chamber: true}}, {fill: {prefer: aberrant}}]
  duergar-garrison:
    text: The Duergar Captain and a monster for each hero. Defeat him.
    unconfirmed: one source
    goals: [{defeat: margrath}]
    effect: [{spawn: {figure: margrath, at: chamber tile, of-chamber: true}}, {fill: standard}]
  elite-regiment:
    text: "A monster for each hero, with one redraw of the weakest. Defeat them all."
    goals: [{defeat: chamber-monsters}]
    effect: {fill: {prefer-xp: 2}}
  endless-horde:
    text: "$each monsters for each hero. Defeat them all."
    unconfirmed: one source
    goals: [{defeat: chamber-monsters}]
    effect: {repeat: "$each", fill: standard}
    values: {each: 2}
  evil-altar-chamber:
    text: The altar and a monster for each hero. Destroy the altar.
    unconfirmed: one source
    goals: [{defeat: altar}]
    effect: [{spawn: {figure: altar, at: centre of chamber tile}}, {fill: standard}]
  gate-ceremony:
    text: "The Vast Gate, with $time time tokens, and a monster for each hero. Destroy the gate before the last token goes."
    goals: [{defeat: vast-gate}]
    effect:
      - {spawn: {figure: vast-gate, at: centre of chamber tile}}
      - {token: {add: time, count: "$time", at: centre of tile on vast-gate}}
      - {insert: ceremony-progresses}
      - {fill: standard}
    values: {time: 5}
  kobold-clan-lair:
    text: "The Kobold Dragonlord and a monster for each hero, Reptile if one redraw finds it. Defeat him."
    unconfirmed: one source
    goals: [{defeat: meerak}]
    effect: [{spawn: {figure: meerak, at: chamber tile, of-chamber: true}}, {fill: {prefer: reptile}}]
  orc-clan-lair:
    text: "The Orc Storm Shaman and a monster for each hero, Animal or Orc if one redraw finds it. Defeat him."
    unconfirmed: one source
    goals: [{defeat: kraash}]
    effect: [{spawn: {figure: kraash, at: chamber tile, of-chamber: true}}, {fill: {prefer: [animal, orc]}}]
  prison-guard:
    text: "A villager and a monster for each hero, and the Duergar Captain at the entrance. Defeat them all while a villager lives."
    unconfirmed: "that the goal means the chamber's monsters, and where the villagers stand"
    goals: [{defeat: chamber-monsters}]
    effect:
      - {repeat: players, spawn: {figure: villager, at: farthest chamber tile from entrance}}
      - {spawn: {figure: margrath, at: entrance, of-chamber: true}}
      - {fill: standard}
    triggers: [{"on": villager-defeated, if: no villager, do: {end: {lost: villagers-died}}}]
  refuse-pit:
    text: "The Tunnel Exit, the Otyugh at the entrance, and a monster for each hero, Aberrant if one redraw finds it. Defeat the Otyugh, then leave by that exit."
    unconfirmed: "one source; that only one hero must leave"
    goals: [{defeat: otyugh}, {escape: one, by: tunnel-exit}]
    effect:
      - if: open chamber tile
        add-tile: {tile: tunnel-exit, at: chamber tile, monster: false}
        else: {add-tile: {tile: tunnel-exit, at: nearest tile from entrance, monster: false}}
      - {spawn: {figure: otyugh, at: entrance, of-chamber: true}}
      - {fill: {prefer: aberrant}}
  stables:
    text: "The Rage Drake and a monster for each hero, Animal or Reptile if one redraw finds it. Defeat the drake."
    unconfirmed: one source
    goals: [{defeat: rage-drake}]
    effect:
      - {spawn: {figure: rage-drake, at: chamber tile, of-chamber: true}}
      - {fill: {prefer: [animal, reptile]}}
  treasure-hoard:
    text: "A treasure token on each chamber tile and a monster for each hero; Ashardalon is on his way. Kills now earn tokens. Gather $gold gold, then leave by the stairs."
    unconfirmed: "one source; that kills earn tokens outside a campaign, and that only one hero must leave"
    goals: [{gold: "$gold"}, {escape: one, by: [start-tile, tunnel-exit]}]
    effect:
      - {with: each chamber tile, token: {add: treasure, at: there}}
      - {insert: {card: ashardalon-arrives, among: 4}}
      - {fill: standard}
    modifiers: [{stat: token-rewards}]
    values: {gold: 2000}
  unknown-overlord:
    text: A random villain and a monster for each hero. Defeat the villain.
    goals: [{defeat: chamber-villain}]
    effect: [{spawn: {figure: villain, at: chamber tile, of-chamber: true}}, {fill: standard}]

# the adventures. A new id adds an entry. Each has:
#   name: its name; if empty, made from its id (text)
#   text: what it does, for players; $attack and $NAME stand for its numbers (text)
#   unconfirmed: which of its values are not confirmed from the printed game (text)
#   number: a number that also selects it (0 to 999; default 0)
#   source: reported: pieced together from accounts of play; reconstructed: largely guessed (own | reported |
#     reconstructed; default own)
#   solo: whether the default party is one hero (true or false; default false)
#   start: the start tile (a name; default start-tile)
#   doors: whether door symbols get door tokens (true or false; default false)
#   chambers: the chamber deck; if empty, every chamber card (a list of 0 to 200, each a name)
#   reserved: villains that a random draw never brings (a list of 0 to 200, each a name)
#   campaign.enabled: whether it is one dungeon for each chamber card, with gold and a shop (true or false;
#     default false)
#   campaign.losses: dungeons that may be lost, each for one surge (0 to 99; default 0)
#   campaign.final: the chamber card that ends it; if empty, the last (text)
#   goals: what wins a dungeon, in order (a list of goals; required)
#   bonus: attack bonus (-99 to 99; default 0)
#   damage: damage on a hit (0 to 999; default 0)
#   miss: damage on a miss (0 to 999; default 0)
#   effect: the set-up of each dungeon (an effect)
#   triggers: what it answers while in play (a list of triggers)
#   modifiers: the numbers that it changes while in play (a list of modifiers)
#   values: numbers that its effects call $NAME (names with whole numbers)
adventures:
  a-day-in-the-life-of-a-hero:
    text: "Find the Tunnel Exit, where the Kobold Dragonlord waits, and leave by it."
    unconfirmed: "that the exit is the Tunnel Exit, that Meerak replaces its monster, and that he need not die"
    number: 1
    source: reported
    solo: true
    goals: [{escape: one, by: tunnel-exit}]
    effect: {insert: {card: tunnel-exit, under: "$depth"}}
    triggers:
      - "on": tile-laid
        if: there is tunnel-exit
        do: [{alter: cancel}, {spawn: {figure: meerak, at: there}}]
    values: {depth: 6}
  monster-hunt:
    text: "Defeat $kills monsters. Only the first Legion Devil card comes into play."
    unconfirmed: "the number of kills, which may be 11, and that the stack has no special tile"
    number: 2
    source: reported
    goals: [{kills: "$kills"}]
    triggers: [{"on": monster-drawn, if: [drawn legion-devil, found legion-devil], do: {alter: cancel}}]
    values: {kills: 12}
  roghars-gear:
    name: Roghar's Gear
    text: "Find the Vault, pick up the gear and defeat its $guardians guardians. Once it is found, each Villain Phase has an extra encounter."
    unconfirmed: "the depth, the number of guardians, and that they must die where another account has the party escape"
    number: 3
    source: reported
    goals: [{carry: gear}, {defeat: chamber-monsters}]
    effect: {insert: {card: vault, under: "$depth", among: "$among"}}
    triggers:
      - "on": tile-laid
        if: there is vault
        do:
          - {alter: cancel}
          - {token: {add: gear, at: desk of there}}
          - {repeat: "$guardians", spawn: {at: there, of-chamber: true}}
    modifiers: [{stat: extra-encounters, if: found vault}]
    values: {depth: 8, among: 4, guardians: 2}
  the-mysterious-chamber:
    text: Find the Dire Chamber and meet the goal of a random chamber card.
    unconfirmed: the depth
    number: 4
    source: reported
    goals: [chamber]
    effect: {insert: {card: dire-entrance, under: "$depth", among: "$among"}}
    triggers: [{"on": chamber-revealed, do: {chamber: top}}]
    values: {depth: 8, among: 4}
  the-closed-doors:
    text: "Find the Horrid Chamber, open its door, and defeat the Gauth and its monsters."
    unconfirmed: "the depth, the edges that the two first tiles join, and that the chamber card is Corrupted Guardians"
    number: 5
    source: reported
    start: ancient-battlefield
    doors: true
    goals: [chamber]
    effect:
      - {add-tile: {tile: w06, at: start, side: west, monster: false}}
      - {add-tile: {tile: w08, at: start, side: east, monster: false}}
      - {insert: {card: horrid-entrance, under: "$depth", among: "$among"}}
    triggers:
      - {"on": chamber-revealed, do: {door: there}}
      - {"on": door-opened, if: there is entrance, do: {chamber: corrupted-guardians}}
    values: {depth: 8, among: 4}
  campaign-against-the-clans:
    text: "Three dungeons, one for each clan leader in a hidden order. Each win earns a boon; one loss ends the campaign."
    unconfirmed: "the depth, the entrance and the three chamber cards; no selling, pooling of gold, carried experience or new starting items"
    number: 6
    source: reported
    chambers: [duergar-garrison, kobold-clan-lair, orc-clan-lair]
    campaign:
      enabled: true
    goals: [chamber]
    effect: {insert: {card: dire-entrance, under: "$depth", among: "$among"}}
    triggers:
      - {"on": chamber-revealed, do: {chamber: top}}
      - {"on": dungeon-won, if: in-play duergar-garrison, do: {gain: duergar-defeated}}
      - {"on": dungeon-won, if: in-play kobold-clan-lair, do: {gain: kobolds-clobbered}}
      - {"on": dungeon-won, if: in-play orc-clan-lair, do: {gain: orcs-overwhelmed}}
    values: {depth: 8, among: 4}
  find-the-secret-tunnel:
    text: "Find the Horrid Chamber, defeat the elite regiment in it, and get one hero out by the Secure Exit beyond."
    unconfirmed: "everything but the name and the use of doors, the number included"
    number: 7
    source: reconstructed
    doors: true
    goals: [chamber, {escape: one, by: secure-exit}]
    effect: {insert: {card: horrid-entrance, under: "$depth", among: "$among"}}
    triggers:
      - "on": chamber-revealed
        do:
          - {chamber: elite-regiment}
          - if: open chamber tile
            add-tile: {tile: secure-exit, at: chamber tile, monster: false}
            else: {insert: secure-exit}
    values: {depth: 8, among: 4}
  free-the-captives:
    text: "Find the duergar prison, and defeat its captain and monsters while one of the five villagers lives."
    unconfirmed: "the depth, the entrance, the chamber card, and both the goal and the loss"
    number: 8
    source: reconstructed
    doors: true
    goals: [chamber]
    effect: {insert: {card: dire-entrance, under: "$depth", among: "$among"}}
    triggers:
      - "on": chamber-revealed
        do:
          - {chamber: prison-guard}
          - repeat: "$villagers - villager"
            spawn: {figure: villager, at: farthest chamber tile from entrance}
    values: {depth: 8, among: 4, villagers: 5}
  sneaky-endeavor:
    text: "Find the Horrid Chamber, where the Rage Drake guards $piles piles of treasure, and Ashardalon comes down the stairs. Find the prize, and carry it out."
    unconfirmed: "both depths, the number of monsters, and where the piles lie"
    number: 9
    source: reported
    goals: [{carry: prize, found-in: hoard}, {escape: one, carrying: prize, by: [start-tile, tunnel-exit]}]
    effect:
      - {insert: {card: horrid-entrance, under: "$depth", among: "$among"}}
      - {insert: {card: tunnel-exit, under: "$exit-depth", among: "$among"}}
    triggers:
      - "on": chamber-revealed
        do:
          - repeat: "$piles"
            do:
              if: chamber tile without hoard
              token: {add: hoard, at: farthest chamber tile without hoard from entrance}
              else: {token: {add: hoard, at: square of chamber tile}}
          - {spawn: {figure: rage-drake, at: chamber tile, of-chamber: true}}
          - {fill: standard}
          - {spawn: {figure: ashardalon, at: centre of start}}
    values: {depth: 8, among: 4, exit-depth: 12, piles: 4}
  the-vast-gate-ritual:
    text: "Find the Dire Chamber, destroy the Vast Gate in time, and defeat the chamber's monsters."
    unconfirmed: "the number, the depth, the entrance and the chamber card"
    number: 10
    source: reconstructed
    goals: [chamber, {defeat: chamber-monsters}]
    effect: {insert: {card: dire-entrance, under: "$depth", among: "$among"}}
    triggers: [{"on": chamber-revealed, do: {chamber: gate-ceremony}}]
    values: {depth: 8, among: 4}
  the-vast-gate-opens:
    text: "The party starts beside the open gate, which pours out monsters while it stands. Find the Horrid Chamber, and all leave by the Tunnel Exit there."
    unconfirmed: "the number, the depth, how the gate adds monsters, the filling of the chamber, and the exit"
    number: 11
    source: reconstructed
    start: dire-start
    goals: [{escape: all, by: tunnel-exit}]
    effect:
      - {spawn: {figure: vast-gate, at: centre of start}}
      - {add-tile: {from: dire, at: start, side: west, monster: false}}
      - {add-tile: {from: dire, at: start, side: north, monster: false}}
      - {add-tile: {from: dire, at: start, side: east, monster: false}}
      - {insert: {card: the-vast-gate-flares, among: 4}}
      - {insert: {card: horrid-entrance, under: "$depth", among: "$among"}}
    triggers:
      - {"on": exploration-end, if: tile on vast-gate without monster, do: {spawn: tile on vast-gate}}
      - "on": chamber-revealed
        do:
          - if: open chamber tile
            add-tile: {tile: tunnel-exit, at: chamber tile, monster: false}
            else: {insert: tunnel-exit}
          - {fill: standard}
    values: {depth: 8, among: 4}
  the-wrath-of-ashardalon:
    text: "Get past the Dire Chamber of an unknown overlord, find the Horrid Chamber, and defeat Ashardalon in his lair."
    unconfirmed: "the order, entrances and depths of the two chambers"
    number: 12
    source: reconstructed
    reserved: [ashardalon]
    goals: [{defeat: ashardalon}]
    effect:
      - {insert: {card: dire-entrance, under: "$first-depth", among: "$among"}}
      - {insert: {card: horrid-entrance, under: "$depth", among: "$among"}}
    triggers:
      - {"on": chamber-revealed, if: there is dire-entrance, do: {chamber: unknown-overlord}}
      - {"on": chamber-revealed, if: there is horrid-entrance, do: {chamber: ashardalons-lair}}
    values: {first-depth: 4, depth: 12, among: 4}
  assault-on-firestorm-peak:
    text: "A dungeon for each chamber card until Ashardalon's Lair is won. Once the Elite Regiment is found, encounters come in twos. A second loss ends the campaign."
    unconfirmed: "the depth, the entrance, the size of the bottom packet, which boon comes when, and that a lost lair is played again"
    number: 13
    source: reconstructed
    campaign:
      enabled: true
      losses: 1
      final: ashardalons-lair
    goals: [chamber]
    effect: {insert: {card: dire-entrance, under: "$depth", among: "$among"}}
    triggers:
      - "on": campaign-start
        do:
          - {insert: {card: elite-regiment, among: "$above"}}
          - {insert: {card: ashardalons-lair, under: 99, among: "$packet"}}
      - {"on": chamber-revealed, do: {chamber: top}}
      - {"on": dungeon-won, if: in-play duergar-garrison, do: {gain: duergar-defeated}}
      - {"on": dungeon-won, if: in-play kobold-clan-lair, do: {gain: kobolds-clobbered}}
      - {"on": dungeon-won, if: in-play orc-clan-lair, do: {gain: orcs-overwhelmed}}
      - {"on": dungeon-won, if: in-play prison-guard, do: {gain: dwarven-traders}}
      - {"on": dungeon-won, if: "dungeons-won = 3", do: {gain: short-cut}}
      - {"on": dungeon-won, if: "dungeons-won = 6", do: {gain: bypassed-guards}}
    modifiers: [{stat: encounters, if: found elite-regiment}]
    values: {depth: 8, among: 4, packet: 3, above: 11}

limits:
  # a game still going after this many moves ends as unfinished (1 to 100000)
  decisions: 100000
