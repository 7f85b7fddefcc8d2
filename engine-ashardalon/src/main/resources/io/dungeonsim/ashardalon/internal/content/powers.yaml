powers:
  # Quinn
  healing-hymn:
    text: "You and one other hero on your tile each heal $heal."
    unconfirmed: one source
    hero: quinn
    type: utility
    fixed: true
    use: free
    after: flip
    values: {heal: 2}
    if: wounded hero within 0
    action:
      - heal: {amount: $heal}
      - heal: {who: one other wounded hero within 0, amount: $heal}
  clerics-shield:
    name: Cleric's Shield
    text: "Attack an adjacent monster, $attack. A hero on your tile then has the shield until you use this again."
    unconfirmed: one source
    hero: quinn
    type: at-will
    use: attack
    bonus: 6
    damage: 1
    action:
      - attack: one enemy adjacent
      - token: {remove: shield}
      - token: {add: shield, on: one hero within 0}
  righteous-advance:
    text: "Attack an adjacent monster, $attack. A hero on your tile may then walk $squares squares."
    hero: quinn
    type: at-will
    use: attack
    bonus: 6
    damage: 1
    values: {squares: 2}
    action:
      - attack: one enemy adjacent
      - walk: {who: one standing hero within 0, squares: $squares}
  sacred-flame:
    text: "Attack a monster within 1 tile, $attack. On a hit, a hero on your tile heals $heal."
    hero: quinn
    type: at-will
    use: attack
    bonus: 6
    damage: 1
    values: {heal: 1}
    action:
      attack:
        target: one enemy within 1
        on-hit: {heal: {who: one wounded hero within 0, amount: $heal}}
  blade-barrier:
    text: "Set $tokens blades on different squares of a tile within 2."
    unconfirmed: one source; that it takes the attack
    hero: quinn
    type: daily
    use: attack
    after: flip
    values: {tokens: 5}
    action:
      with: one tile within 2
      do: {repeat: $tokens, token: {add: blade, at: square of there}}
  cause-fear:
    text: "Pick a tile within 1. Each other hero there beside a monster may use an at-will power at +$bonus. Then put each monster there on a tile within 2 of you."
    unconfirmed: one source; that it takes the attack, and that Quinn is not his own ally
    hero: quinn
    type: daily
    use: attack
    after: flip
    values: {bonus: 2}
    action:
      with: one tile within 1 with monster
      do:
        - grant: {who: each other hero on there adjacent to monster, bonus: $bonus}
        - put: {who: each monster on there, to: tile within 2}
  wrathful-thunder:
    text: "Attack an adjacent monster, $attack. Then the player on your right takes control of a monster on your tile."
    unconfirmed: one source
    hero: quinn
    type: daily
    use: attack
    after: flip
    bonus: 6
    damage: 3
    miss: 1
    action:
      - attack: one enemy adjacent
      - {if: players > 1, pass-monster: one lesser monster within 0}
  astral-refuge:
    text: "As a Villain Phase starts, take a hero within 2 tiles off the map. That hero returns to any tile as their next turn starts."
    unconfirmed: one source
    hero: quinn
    type: utility
    triggers:
      - on: villain-phase-start
        optional: true
        after: flip
        do:
          with: one hero within 2
          do:
            - vanish: target
            - token: {add: refuge, on: target}
  command:
    text: "Put a monster from your tile on a tile within 2."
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
      - on: encounter-drawn
        if: experience + hero within 0 >= cancel-cost
        optional: true
        after: flip
        do: {alter: {discount: hero within 0}}

  # Vistra
  dwarven-resilience:
    text: "In place of a move, heal $heal."
    unconfirmed: one source; others call it a utility
    hero: vistra
    type: daily
    fixed: true
    use: move
    after: flip
    values: {heal: 4}
    action: {heal: {who: wounded self, amount: $heal}}
  charge:
    text: "Walk your speed, then attack an adjacent monster, $attack."
    unconfirmed: one source
    hero: vistra
    type: at-will
    use: attack
    bonus: 8
    damage: 1
    if: enemy
    action:
      - walk: self
      - attack: one enemy adjacent
  reaping-strike:
    text: "Attack an adjacent monster twice, each $attack."
    hero: vistra
    type: at-will
    use: attack
    bonus: 4
    damage: 1
    action: {attack: {target: one enemy adjacent, rolls: 2}}
  sure-strike:
    text: "Attack an adjacent monster, $attack."
    hero: vistra
    type: at-will
    use: attack
    bonus: 11
    damage: 1
    action: {attack: one enemy adjacent}
  comeback-strike:
    text: "Attack an adjacent monster, $attack. Only a hit flips this, and it heals you $heal."
    unconfirmed: one source
    hero: vistra
    type: daily
    use: attack
    bonus: 7
    damage: 2
    values: {heal: 2}
    action:
      attack:
        target: one enemy adjacent
        on-hit:
          - card: flip
          - heal: {amount: $heal}
  into-the-fray:
    text: "Move beside another hero within 2 tiles, if there is one. Then attack an adjacent monster, $attack."
    unconfirmed: one source; that it works with no other hero in range
    hero: vistra
    type: daily
    use: attack
    after: flip
    bonus: 7
    damage: 3
    miss: 1
    if: {any: [enemy adjacent, [other hero within 2, enemy]]}
    action:
      - put: {to: beside one other hero within 2}
      - attack: one enemy adjacent
  taunting-advance:
    text: "Walk your speed. Put a monster within 2 tiles beside you and attack it, $attack."
    unconfirmed: one source
    hero: vistra
    type: daily
    use: attack
    after: flip
    bonus: 8
    damage: 3
    miss: 1
    if: enemy
    action:
      - walk: self
      - with: one enemy within 2
        do:
          - put: {who: target, to: beside self}
          - attack: target
  inspiring-advice:
    text: "When any hero misses a monster, roll again. Only a hit flips this."
    unconfirmed: one source
    hero: vistra
    type: utility
    triggers:
      - on: would-miss
        for: monster
        if: hero is attacker
        optional: true
        do:
          - alter: reroll
          - {if: hit, card: flip}
  one-for-the-team:
    text: "When another hero draws an encounter, you count as having drawn it."
    unconfirmed: one source
    hero: vistra
    type: utility
    triggers:
      - {on: encounter-drawn, optional: true, after: flip, do: {alter: drawer}}
  to-arms:
    name: To Arms!
    text: "When a new monster arrives, you and one other hero on your tile may each walk your speed."
    unconfirmed: one source
    hero: vistra
    type: utility
    triggers:
      - on: monster-arrived
        optional: true
        after: flip
        do:
          if: other standing hero within 0
          with: one other standing hero within 0
          do: [{walk: self}, {walk: target}]
          else: {walk: self}

  # Keyleth
  lay-on-hands:
    text: "An adjacent hero heals $heal."
    unconfirmed: one source; that it takes no action
    hero: keyleth
    type: utility
    fixed: true
    use: free
    after: flip
    values: {heal: 2}
    action: {heal: {who: one wounded hero adjacent, amount: $heal}}
  divine-challenge:
    text: "Put a monster within 1 tile beside you. Then attack an adjacent monster, $attack."
    hero: keyleth
    type: at-will
    use: attack
    bonus: 8
    damage: 1
    if: {any: [monster within 1, enemy adjacent]}
    action:
      - put: {who: one monster within 1, to: beside self}
      - attack: one enemy adjacent
  holy-strike:
    text: "Attack an adjacent monster, $attack, or 1 more if it was beside you as your phase began."
    hero: keyleth
    type: at-will
    use: attack
    bonus: 8
    damage: 1
    action: {attack: {target: one enemy adjacent, extra-damage: target was-adjacent}}
  valiant-strike:
    text: "Attack an adjacent monster, $attack, with +1 for each adjacent monster."
    unconfirmed: one source
    hero: keyleth
    type: at-will
    use: attack
    bonus: 8
    damage: 1
    action: {attack: {target: one enemy adjacent, extra-bonus: monster adjacent}}
  arcing-smite:
    text: "Attack one or two adjacent monsters, $attack."
    unconfirmed: one source
    hero: keyleth
    type: daily
    use: attack
    after: flip
    bonus: 9
    damage: 3
    miss: 1
    action: {attack: {target: one enemy adjacent, targets: 2}}
  benign-transposition:
    text: "Trade squares with another hero within 2 tiles, if there is one. Then attack an adjacent monster, $attack."
    unconfirmed: one source; that it works with no other hero in range
    hero: keyleth
    type: daily
    use: attack
    after: flip
    bonus: 8
    damage: 3
    miss: 1
    if: {any: [[enemy adjacent, no other hero within 2], other hero within 2 adjacent to enemy]}
    action:
      - swap: one other hero within 2
      - attack: one enemy adjacent
  righteous-smite:
    text: "Attack an adjacent monster, $attack. Each hero on your tile then heals $heal."
    unconfirmed: one source
    hero: keyleth
    type: daily
    use: attack
    after: flip
    bonus: 9
    damage: 3
    miss: 1
    values: {heal: 1}
    action:
      - attack: one enemy adjacent
      - heal: {who: each hero within 0, amount: $heal}
  bravery:
    text: "When a monster within 1 tile activates, move beside it and heal $heal."
    unconfirmed: one source
    hero: keyleth
    type: utility
    values: {heal: 1}
    triggers:
      - on: monster-activating
        for: monster within 1
        optional: true
        after: flip
        do:
          - put: {to: beside target}
          - heal: {amount: $heal}
  noble-shield:
    text: "When a monster's attack is aimed at you and another hero, it hits you alone, as a 20."
    unconfirmed: one source
    hero: keyleth
    type: utility
    triggers:
      - {on: targeted, optional: true, after: flip, do: {alter: sole-target}}
  virtues-touch:
    name: Virtue's Touch
    text: "An adjacent hero loses one condition."
    unconfirmed: one source; that it takes no action
    hero: keyleth
    type: utility
    use: free
    after: flip
    action: {cure: one ailing hero adjacent}

  # Tarak
  furious-assault:
    text: "When you hit a monster, deal $damage more damage."
    unconfirmed: one source
    hero: tarak
    type: utility
    fixed: true
    values: {damage: 1}
    triggers:
      - {on: would-hit, if: attacker is self, optional: true, after: flip, do: {alter: {damage: $damage}}}
  distracting-jab:
    text: "Attack an adjacent monster, $attack. A hit shifts it 1 square. Then walk your speed."
    unconfirmed: one source
    hero: tarak
    type: at-will
    use: attack
    bonus: 7
    damage: 1
    action:
      - attack:
          target: one enemy adjacent
          on-hit: {put: {who: target, to: beside target}}
      - walk: self
  lucky-strike:
    text: "Attack a monster within 1 tile, $attack, or 1 more if the die is even."
    hero: tarak
    type: at-will
    use: attack
    bonus: 7
    damage: 1
    action: {attack: {target: one enemy within 1, extra-damage: die-even}}
  positioning-shot:
    text: "Attack a monster within 2 tiles, $attack. Then put it on any square within 1 tile of you."
    hero: tarak
    type: at-will
    use: attack
    bonus: 7
    damage: 1
    action:
      with: one enemy within 2
      do:
        - attack: target
        - put: {who: target, to: square of tile within 1}
  acrobatic-onslaught:
    text: "Attack an adjacent monster, $attack. Then move to a tile within 2 and use an at-will power."
    unconfirmed: one source
    hero: tarak
    type: daily
    use: attack
    after: flip
    bonus: 7
    damage: 2
    miss: 1
    action:
      - attack: one enemy adjacent
      - put: {to: tile within 2}
      - grant: self
  kings-castle:
    name: King's Castle
    text: "Trade squares with another hero within 1 tile, if there is one. Then attack a monster within 2 tiles, $attack."
    unconfirmed: one source; that it works with no other hero in range
    hero: tarak
    type: daily
    use: attack
    after: flip
    bonus: 7
    damage: 3
    miss: 1
    if: {any: [one enemy within 2, [other hero within 1, enemy within 3]]}
    action:
      - swap: one other hero within 1
      - attack: one enemy within 2
  tornado-strike:
    text: "Make $attacks attacks on monsters on your tile, each $attack. Then move to any square of it."
    unconfirmed: one source
    hero: tarak
    type: daily
    use: attack
    after: flip
    bonus: 7
    damage: 1
    values: {attacks: 4}
    action:
      - {repeat: $attacks, attack: one enemy within 0}
      - put: {to: tile within 0}
  distant-diversion:
    text: "Put a monster within 3 tiles on a tile next to its own."
    unconfirmed: one source; that it takes no action
    hero: tarak
    type: utility
    use: free
    after: flip
    action: {with: one monster within 3, put: {who: target, to: tile next-to target}}
  practiced-evasion:
    text: "When a trap or an event hits you, it misses. Against a trap, roll to disable it."
    unconfirmed: one source; that miss damage still applies
    hero: tarak
    type: utility
    triggers:
      - on: would-hit
        for: self
        if: {any: [attack-by trap, attack-by event-attack]}
        optional: true
        after: flip
        do:
          - alter: miss
          - disable: attacking-trap
  tumbling-escape:
    text: "When a monster hits you, it misses, and you move to a tile within 1."
    unconfirmed: one source; that miss damage still applies
    hero: tarak
    type: utility
    triggers:
      - on: would-hit
        for: self
        if: attack-by monster
        optional: true
        after: flip
        do:
          - alter: miss
          - put: {to: tile within 1}

  # Heskan
  hurled-breath:
    text: "Without using your attack, attack each monster on a tile within 2, $attack."
    unconfirmed: one source
    hero: heskan
    type: daily
    fixed: true
    use: free
    after: flip
    bonus: 5
    damage: 1
    action: {with: one tile within 2 with enemy, attack: each enemy on there}
  arc-lightning:
    text: "Attack one or two monsters within 1 tile, $attack."
    hero: heskan
    type: at-will
    use: attack
    bonus: 7
    damage: 1
    action: {attack: {target: one enemy within 1, targets: 2}}
  hypnotism:
    text: "Move a monster within 1 tile by one tile. Then attack another monster beside it, $attack."
    hero: heskan
    type: at-will
    use: attack
    bonus: 9
    damage: 1
    action:
      with: one monster within 1
      do:
        - put: {who: target, to: square of tile next-to target}
        - attack: one monster adjacent to target
  ray-of-frost:
    text: "Attack a monster within 2 tiles, $attack."
    unconfirmed: one source
    hero: heskan
    type: at-will
    use: attack
    bonus: 7
    damage: 1
    action: {attack: one enemy within 2}
  flaming-sphere:
    text: "Stack $tokens flame tokens on a square within 1 tile."
    unconfirmed: one source; that it takes the attack
    hero: heskan
    type: daily
    use: attack
    after: flip
    values: {tokens: 3}
    action: {token: {add: flame, count: $tokens, at: tile within 1}}
  shock-sphere:
    text: "Attack each monster on a tile within 2, $attack."
    unconfirmed: one source
    hero: heskan
    type: daily
    use: attack
    after: flip
    bonus: 9
    damage: 2
    miss: 1
    action: {with: one tile within 2 with enemy, attack: each enemy on there}
  spectral-ram:
    text: "Attack a monster within 2 tiles, $attack. Then put it on a tile within 2 of where it was."
    unconfirmed: one source
    hero: heskan
    type: daily
    use: attack
    after: flip
    bonus: 9
    damage: 3
    miss: 1
    action:
      with: one enemy within 2
      do:
        - attack: target
        - put: {who: target, to: tile within 2 of target}
  invisibility:
    text: "Until your next turn, monsters overlook you, though attacks on whole tiles still include you."
    unconfirmed: one source
    hero: heskan
    type: utility
    use: free
    after: flip
    action: {token: {add: unseen, on: self}}
  mirror-image:
    text: "Take $tokens images. Each raises your AC, and one goes whenever a monster misses you."
    unconfirmed: one source
    hero: heskan
    type: utility
    use: free
    after: flip
    values: {tokens: 3}
    action: {token: {add: image, count: $tokens, on: self}}
  wizard-eye:
    text: "Set the eye on a tile within 1. You may explore from its tile."
    unconfirmed: one source; that the eye never expires
    hero: heskan
    type: utility
    use: free
    after: flip
    action:
      - token: {remove: eye}
      - token: {add: eye, at: tile within 1}

tokens:
  shield:
    name: Cleric's Shield token
    text: "AC +$ac."
    values: {ac: 2}
    modifiers:
      - {stat: ac, amount: $ac}
  blade:
    text: "A monster set on this takes $damage damage, and the blade goes."
    unconfirmed: monsters neither avoid blades nor meet them in passing
    values: {damage: 1}
    triggers:
      - on: monster-placed
        for: monster on-token
        do:
          - token: {remove: this, count: 1, from: target}
          - damage: {who: target, amount: $damage}
  refuge:
    text: Return to any tile as your next turn starts.
    triggers:
      - on: turn-start
        for: bearer
        do:
          - token: {remove: this, from: target}
          - put: {who: target away, to: tile}
  flame:
    text: "A move action shifts the stack 1 tile. As your Hero Phase ends, you may spend one to deal $damage damage to each monster on its tile."
    values: {damage: 1}
    use: move
    action: {token: {move: this, to: tile next-to marker}}
    triggers:
      - on: hero-phase-end
        for: self
        optional: true
        do:
          - damage: {who: each enemy on marker, amount: $damage}
          - token: {remove: this, count: 1}
  unseen:
    text: Monsters overlook you until your next turn.
    modifiers:
      - {stat: hidden}
    triggers:
      - {on: turn-start, for: bearer, do: {token: {remove: this, from: target}}}
  image:
    text: "AC +$ac. It goes when a monster misses you."
    values: {ac: 2}
    modifiers:
      - {stat: ac, amount: $ac}
    triggers:
      - {on: missed, for: bearer, if: attack-by monster, do: {token: {remove: this, count: 1, from: target}}}
  eye:
    text: A move action shifts it 1 tile. You may explore from its tile.
    explores: true
    use: move
    action: {token: {move: this, to: tile next-to marker}}
