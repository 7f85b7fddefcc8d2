encounters:
  # Curses
  a-gap-in-the-armor:
    text: "AC $ac until you spend a Hero Phase without moving."
    type: curse
    values: {ac: -4}
    modifiers:
      - {stat: ac, amount: $ac}
    triggers:
      - {on: hero-phase-end, for: self, if: no moved, do: {card: discard}}
  bad-luck:
    text: "Draw an extra encounter as your Villain Phase starts. Roll $save or more as it ends to be rid of this."
    type: curse
    values: {save: 10}
    triggers:
      - {on: villain-phase-start, for: self, do: {draw: encounter}}
      - {on: villain-phase-end, for: self, do: {save: $save}}
  bloodlust:
    text: "Take $damage damage as your Hero Phase starts, until you defeat a monster."
    type: curse
    values: {damage: 1}
    triggers:
      - {on: hero-phase-start, for: self, do: {damage: {amount: $damage}}}
      - {on: monster-defeated, if: attacker is self, do: {card: discard}}
  cage:
    text: "AC $ac, and you cannot move. A hero on your tile may give up an attack to roll $save or more and open it."
    type: curse
    values: {ac: -2, save: 10}
    modifiers:
      - {stat: ac, amount: $ac}
      - {stat: speed-limit, amount: 0}
    use: attack
    by: hero within 0
    action: {save: $save}
  dragon-fear:
    text: "Take $damage damage for each tile that you move onto. Roll $save or more as your Hero Phase ends to be rid of this."
    unconfirmed: that being moved by a card counts
    type: curse
    values: {damage: 1, save: 10}
    triggers:
      - {on: tile-entered, for: self, do: {damage: {amount: $damage}}}
      - {on: hero-phase-end, for: self, do: {save: $save}}
  terrifying-roar:
    text: "$penalty to attack. Roll $save or more as your Hero Phase ends to be rid of this."
    type: curse
    values: {penalty: -4, save: 10}
    modifiers:
      - {stat: attack, amount: $penalty}
    triggers:
      - {on: hero-phase-end, for: self, do: {save: $save}}
  time-leap:
    text: "You leave the map, and a monster takes your square. You return to any tile as your next turn starts."
    type: curse
    effect:
      - vanish: self
      - spawn: spot of self
    triggers:
      - on: turn-start
        for: self
        after: discard
        do: {if: self away, put: {to: tile}, else: {card: discard}}
  wrath-of-the-enemy:
    text: "After you explore, the nearest monster on another tile is put beside you. Then roll $save or more to be rid of this."
    type: curse
    values: {save: 10}
    triggers:
      - {on: exploration-end, for: self, do: {put: {who: nearest monster not within 0, to: beside self}}}
      - {on: exploration-end, for: self, do: {save: $save}}

  # Environments
  dragons-tribute:
    name: Dragon's Tribute
    text: "Each draw of a treasure token takes two, and loses the better."
    type: environment
    modifiers:
      - {stat: tribute}
  hidden-snipers:
    text: "A hero who ends a Hero Phase alone on a tile takes $damage damage."
    type: environment
    values: {damage: 1}
    triggers:
      - {on: hero-phase-end, for: hero, if: no other hero within 0, do: {damage: {amount: $damage}}}
  high-alert:
    text: "As each Villain Phase ends, its player passes a monster card to the right."
    type: environment
    triggers:
      - {on: villain-phase-end, for: party controlling, if: players > 1, do: {pass: self}}
  kobold-trappers:
    text: "$penalty to disable traps."
    type: environment
    values: {penalty: -4}
    modifiers:
      - {stat: disable, amount: $penalty}
  surrounded:
    name: Surrounded!
    text: "A hero who ends an Exploration Phase controlling no monster draws one, at the nearest unexplored edge."
    unconfirmed: that only the active hero checks
    type: environment
    triggers:
      - {on: exploration-end, for: party not controlling, do: {spawn: edge of nearest open tile}}
  walls-of-magma:
    text: "A hero who ends a Hero Phase beside a wall takes $damage damage."
    unconfirmed: that a diagonal wall does not count
    type: environment
    values: {damage: 1}
    triggers:
      - {on: hero-phase-end, for: hero by-wall, do: {damage: {amount: $damage}}}

  # Events
  ancient-spirits-blessing:
    name: Ancient Spirit's Blessing
    text: "Restore one daily power of any hero. Draw another encounter."
    type: event
    effect:
      - restore: {cards: daily, of: party}
      - draw: encounter
  deadly-poison:
    text: "Each Poisoned hero takes $damage damage. Draw another encounter."
    type: event
    values: {damage: 1}
    effect:
      - damage: {who: each poisoned hero, amount: $damage}
      - draw: encounter
  duergar-outpost:
    text: "Of the top $look monster cards, only Devil cards stay on top."
    type: event
    values: {look: 5}
    effect: {filter: {keep: devil, look: $look}}
  frenzied-leap:
    text: "If a monster is on your tile, take $damage damage. If not, draw one for the nearest tile with an unexplored edge."
    type: event
    values: {damage: 2}
    effect: {if: monster within 0, damage: {amount: $damage}, else: {spawn: nearest open tile}}
  hall-of-the-orcs:
    text: "Of the top $look monster cards, only Orc cards stay on top."
    type: event
    values: {look: 5}
    effect: {filter: {keep: orc, look: $look}}
  hidden-treasure:
    text: "Set a treasure token on a tile with no hero. Draw another encounter."
    type: event
    effect:
      - token: {add: treasure, at: tile without hero}
      - draw: encounter
  kobold-warren:
    text: "Of the top $look monster cards, only Reptile cards stay on top."
    type: event
    values: {look: 5}
    effect: {filter: {keep: reptile, look: $look}}
  lost:
    text: "The bottom tile of the stack goes to the top, unseen."
    type: event
    effect: {cycle: tiles}
  occupied-lair:
    text: "Lay the bottom tile at the nearest unexplored edge, with a monster and a treasure token."
    type: event
    effect: {add-tile: {at: nearest tile, then: {token: {add: treasure, at: there}}}}
  quick-advance:
    text: "A monster on a tile with no hero moves 1 tile toward you. Draw another encounter."
    unconfirmed: another source moves it toward the nearest hero
    type: event
    effect:
      - step: {who: one monster not on hero, toward: self}
      - draw: encounter
  revel-in-destruction:
    text: "A wounded monster heals $heal."
    type: event
    values: {heal: 1}
    effect: {heal: {who: one wounded monster, amount: $heal}}
  scream-of-the-sentry:
    text: "Pick a monster, if there is one. Lay the bottom tile at the unexplored edge nearest to it, with a monster."
    type: event
    effect: {with: one monster, add-tile: nearest tile from target}
  spotted:
    name: Spotted!
    text: "Of the top $look monster cards, only Sentry cards stay on top. Lay the bottom tile at the nearest unexplored edge, with a monster."
    type: event
    values: {look: 5}
    effect:
      - filter: {keep: sentry, look: $look}
      - add-tile: nearest tile
  thief-in-the-dark:
    text: "Discard one item or, if you have none, one treasure token."
    type: event
    effect: {lose-item: {or-token: true}}
  unbearable-heat:
    text: "Each hero takes $damage damage."
    type: event
    values: {damage: 1}
    effect: {damage: {who: each hero, amount: $damage}}
  unnatural-corruption:
    text: "Of the top $look monster cards, only Aberrant cards stay on top."
    type: event
    values: {look: 5}
    effect: {filter: {keep: aberrant, look: $look}}
  wandering-monster:
    text: "Draw a monster for any tile with an unexplored edge."
    type: event
    effect: {spawn: open tile}
  warp-in-time:
    text: "Each player passes a monster card to the right. Draw another encounter."
    type: event
    effect:
      - pass: party
      - draw: encounter

  # Event-attacks
  blinding-bomb:
    text: "Attack each hero within 1 tile, $attack. A hit gives Dazed. Each Sentry moves 1 tile toward its nearest unexplored edge."
    type: event-attack
    bonus: 8
    effect:
      - attack: {target: each hero within 1, on-hit: {daze: target}}
      - {with: each monster tagged sentry, step: {who: target, toward: nearest open tile from target}}
  bulls-eye:
    name: Bull's Eye!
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
      - attack: each hero within 0
      - {with: tile within 0, put: {who: each hero on there, to: tile next-to there}}
  deep-tremor:
    text: "Attack each hero, $attack."
    type: event-attack
    bonus: 8
    damage: 1
    effect: {attack: each hero}
  earthquake:
    name: Earthquake!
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
    effect:
      - attack: {target: self, on-hit: {poison: target}}
      - spawn: tile within 0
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
    effect:
      - attack: {target: self, on-hit: {poison: target}}
      - spawn: edge of nearest open tile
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

  # Hazards
  cave-in:
    name: Cave In
    text: "Attack each hero on its tile, $attack. A hero who starts a Hero Phase there is slowed. Disable: $disable."
    type: hazard
    disable: 10
    bonus: 9
    damage: 2
    miss: 1
    effect: {attack: each hero on marker}
    triggers:
      - {on: hero-phase-start, for: hero on marker, do: {token: {add: slowed, on: target}}}
  pit:
    text: "Attack each hero on its tile, $attack. A hero who is hit falls in. One who has just climbed out is spared."
    unconfirmed: a fallen hero keeps the square, fights as usual, and nobody falls in by walking
    type: hazard
    bonus: 10
    damage: 2
    effect:
      attack:
        target: each hero on marker without fallen without out-of-the-pit
        on-hit: {token: {add: fallen, on: target}}
  volcanic-vapors:
    text: "A hero who enters its tile, or starts a turn there, is Poisoned."
    type: hazard
    triggers:
      - {on: tile-entered, if: there is marker, do: {poison: target not poisoned}}
      - {on: hero-phase-start, for: hero on marker, do: {poison: target not poisoned}}

  # Traps
  lava-flow:
    text: "Lava spreads to a neighbouring tile, up to $markers in all. Each hero on lava takes $damage damage. Disable: $disable."
    unconfirmed: the number of markers
    type: trap
    disable: 10
    values: {markers: 3, damage: 1}
    effect:
      - {if: tokens this < $markers, token: {add: this, at: tile next-to marker}}
      - damage: {who: each hero on marker, amount: $damage}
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
    values: {damage: 2}
    effect:
      - token: {move: this, toward: nearest standing hero from marker}
      - damage: {who: each hero on marker, amount: $damage}
  whirling-blades:
    text: "It moves 1 tile toward the nearest hero, and attacks each hero there, $attack. Disable: $disable."
    unconfirmed: that it stays where a hero already is
    type: trap
    disable: 10
    bonus: 8
    damage: 2
    miss: 1
    effect:
      - token: {move: this, toward: nearest standing hero from marker}
      - attack: each hero on marker

  # Adventure encounters
  ashardalon-arrives:
    name: Ashardalon Arrives!
    text: "Ashardalon appears on the nearest tile with an unexplored edge. Draw another encounter."
    unconfirmed: one source; that the card then leaves the game
    type: event
    set-aside: true
    effect:
      - if: nearest open tile
        spawn: {figure: ashardalon, at: nearest open tile}
        else: {spawn: {figure: ashardalon, at: start}}
      - draw: encounter
      - card: remove
  ceremony-progresses:
    name: Ceremony Progresses!
    text: "Take a time token off the Vast Gate; the last loses the game. Draw another encounter, then put this back on top."
    type: event
    set-aside: true
    effect:
      if: no vast-gate
      card: remove
      else:
        - token: {remove: time, count: 1}
        - {if: no tokens time, end: {lost: time-ran-out}}
        - draw: encounter
        - insert: this
  the-vast-gate-flares:
    name: The Vast Gate Flares!
    text: "Draw until an Aberrant comes up, and set it beside the Vast Gate. Mix this into the top $among encounters."
    type: event
    set-aside: true
    values: {among: 4}
    effect:
      if: no vast-gate
      card: remove
      else:
        - spawn: {until: aberrant, at: beside vast-gate}
        - insert: {card: this, among: $among}
  ashardalon-breathes:
    name: Ashardalon Breathes!
    text: "Attack each hero within 1 tile of Ashardalon, $attack. Mix this into the top $among encounters."
    unconfirmed: one source
    type: event-attack
    set-aside: true
    bonus: 9
    damage: 3
    miss: 1
    values: {among: 4}
    effect:
      if: no ashardalon
      card: remove
      else:
        - attack: each hero within 1 of ashardalon
        - insert: {card: this, among: $among}

tokens:
  slowed:
    text: "Speed $speed for this Hero Phase."
    values: {speed: 2}
    modifiers:
      - {stat: speed-limit, amount: $speed}
    triggers:
      - {on: hero-phase-end, for: bearer, do: {token: {remove: this, from: target}}}
  fallen:
    text: "You cannot move. Roll $climb or more as your Hero Phase ends to climb out."
    values: {climb: 10}
    modifiers:
      - {stat: speed-limit, amount: 0}
    triggers:
      - on: hero-phase-end
        for: bearer
        do:
          roll:
            need: $climb
            success:
              - token: {remove: this, from: target}
              - token: {add: out-of-the-pit, on: target}
      - {on: tile-entered, for: bearer, do: {token: {remove: this, from: target}}}
  out-of-the-pit:
    text: The Pit does not attack you before your next turn.
    triggers:
      - {on: turn-start, for: bearer, do: {token: {remove: this, from: target}}}
