treasures:
  magic-sword-1:
    name: "+1 Magic Sword"
    text: "+$plus to attack adjacent monsters."
    price: 1000
    values: {plus: 1}
    modifiers:
      - {stat: attack, amount: $plus, against: enemy adjacent}
  magic-sword-2:
    name: "+2 Magic Sword"
    text: "+$plus to attack adjacent monsters."
    price: 1500
    values: {plus: 2}
    modifiers:
      - {stat: attack, amount: $plus, against: enemy adjacent}
  amulet-of-protection:
    text: "AC +$ac."
    price: 1000
    values: {ac: 1}
    modifiers:
      - {stat: ac, amount: $ac}
  blessed-shield:
    text: "AC +$ac for each hero on your tile."
    price: 2000
    values: {ac: 2}
    modifiers:
      - {stat: ac, amount: $ac, for: hero within 0, if: hero is self}
  boots-of-striding:
    text: "Speed +$speed."
    price: 1000
    values: {speed: 1}
    modifiers:
      - {stat: speed, amount: $speed}
  box-of-caltrops:
    text: "Discard to set $tokens caltrops on different squares of your tile."
    price: 1000
    use: free
    after: discard
    values: {tokens: 3}
    action: {repeat: $tokens, token: {add: caltrop, at: square of tile within 0}}
  bracers-of-defense:
    text: "Flip to take $less less damage from an attack."
    unconfirmed: that only rolled attacks count
    price: 1000
    values: {less: 1}
    triggers:
      - {on: would-damage, for: self, optional: true, after: flip, do: {alter: {damage: 0 - $less}}}
  crossbow-of-speed:
    text: "In place of a move, attack a monster within 1 tile, $attack."
    unconfirmed: that two moves give two shots
    price: 2000
    use: move
    bonus: 4
    damage: 1
    action: {attack: one enemy within 1}
  dragontooth-pick:
    text: "+$plus to attack adjacent monsters. A die of $critical or more deals 1 more damage."
    price: 1500
    values: {plus: 1, critical: 19}
    modifiers:
      - {stat: attack, amount: $plus, against: enemy adjacent}
      - {stat: damage, if: die >= $critical}
  dwarven-hammer:
    text: "+$plus to attack adjacent monsters. Before you move, use it to give up moving this phase for a greater bonus."
    price: 1500
    use: free
    values: {plus: 1}
    modifiers:
      - {stat: attack, amount: $plus, against: enemy adjacent}
    if: [no moved, may-attack, enemy adjacent, self without braced]
    action: {token: {add: braced, on: self}}
  elven-cloak:
    text: "Flip as you explore: the player on your left draws and controls the monster."
    unconfirmed: that it flips, and who controls the monster
    price: 600
    triggers:
      - {on: would-draw-monster, for: self is active, if: exploring, optional: true, after: flip, do: {alter: left-player}}
  flying-carpet:
    text: "Lay the carpet on a tile with no marker."
    price: 1000
    use: free
    if: [no tokens carpet, tile not marked]
    action: {token: {add: carpet, at: centre of tile not marked}}
  gauntlets-of-ogre-power:
    text: "Hits on adjacent monsters deal $more more damage."
    price: 2000
    values: {more: 1}
    modifiers:
      - {stat: damage, amount: $more, against: enemy adjacent}
  lucky-charm:
    text: "Discard to roll any die again."
    copies: 2
    price: 600
    triggers:
      - {on: die-rolled, optional: true, after: discard, do: {alter: reroll}}
  pearl-of-power:
    text: "Flip to restore another of your powers or items."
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
    values: {heal: 2}
    action: {heal: {who: one wounded hero at-hand, amount: $heal}}
  potion-of-recovery:
    text: "Discard to rid yourself or an adjacent hero of one condition."
    copies: 2
    price: 300
    use: free
    after: discard
    action: {cure: one ailing hero at-hand}
    triggers:
      - {on: condition-gained, optional: true, after: discard, for: ailing hero at-hand, do: {cure: target}}
      - {on: villain-phase-end, optional: true, after: discard, do: {cure: one ailing hero at-hand}}
  potion-of-rejuvenation:
    text: "Discard to restore one of your powers."
    price: 1000
    use: free
    after: discard
    action: {restore: power}
  potion-of-speed:
    text: "Discard to walk your speed."
    price: 300
    use: free
    after: discard
    if: speed
    action: {walk: self}
  ring-of-shooting-stars:
    text: "Flip to attack a monster within 2 tiles, $attack, without using your attack."
    price: 2000
    use: free
    after: flip
    bonus: 8
    damage: 1
    action: {attack: one enemy within 2}
  scroll-of-monster-control:
    text: "Discard as a monster acts in your Villain Phase. It goes to any square within 1 tile of itself and attacks a monster beside it, $attack, and does nothing else."
    unconfirmed: the price, which may be 1000
    price: 2000
    bonus: 9
    damage: 1
    triggers:
      - on: monster-activating
        if: self is active
        optional: true
        after: discard
        do:
          - alter: cancel
          - put: {who: target, to: square of tile within 1 of target}
          - attack: {by: target, target: one monster adjacent to target}
  shield-of-protection:
    text: "AC +$ac."
    price: 1000
    values: {ac: 1}
    modifiers:
      - {stat: ac, amount: $ac}
  staff-of-the-elements:
    text: "+$plus to attack monsters within 1 tile."
    price: 1500
    values: {plus: 2}
    modifiers:
      - {stat: attack, amount: $plus, against: enemy within 1}
  thieves-tools:
    name: Thieves' Tools
    text: "+$plus to disable traps."
    price: 600
    values: {plus: 4}
    modifiers:
      - {stat: disable, amount: $plus}
  throwing-shield:
    text: "AC +$ac, even when flipped. Flip to attack a monster within 2 tiles, $attack, without using your attack."
    unconfirmed: that it flips
    price: 2000
    use: free
    after: flip
    bonus: 6
    damage: 1
    values: {ac: 2}
    modifiers:
      - {stat: ac, amount: $ac}
    action: {attack: one enemy within 2}
  tome-of-experience:
    text: "Discard to reach level 2."
    price: 1500
    use: free
    after: discard
    action: {level-up: self not level-2}
  vorpal-sword:
    text: "+$plus to attack adjacent monsters. A die of $critical or more deals 1 more damage."
    price: 2000
    values: {plus: 2, critical: 18}
    modifiers:
      - {stat: attack, amount: $plus, against: enemy adjacent}
      - {stat: damage, if: die >= $critical}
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

tokens:
  caltrop:
    text: "A monster set on this takes $damage damage, and the caltrop goes."
    values: {damage: 1}
    triggers:
      - on: monster-placed
        for: monster on-token
        do:
          - token: {remove: this, count: 1, from: target}
          - damage: {who: target, amount: $damage}
  braced:
    text: "+$plus to attack adjacent monsters, and no moving, until this Hero Phase ends."
    values: {plus: 3}
    modifiers:
      - {stat: attack, amount: $plus, against: enemy adjacent, item: true}
      - {stat: speed-limit, amount: 0}
    triggers:
      - {on: hero-phase-end, for: bearer, do: {token: {remove: this, from: target}}}
  carpet:
    text: A move action flies it 1 tile, with each hero who stands on it.
    unconfirmed: that it covers the four middle squares of its tile
    size: 2
    use: move
    if: [in-play flying-carpet, tile next-to marker]
    action:
      with: one tile next-to marker
      do:
        - put: {who: each hero on-token, to: centre of there}
        - token: {move: this, to: centre of there}
  treasure:
    name: Treasure token
    text: Pick it up to draw a treasure token.
    portable: true
    effect: {draw: treasure-token}

treasure-tokens:
  gold-100: {name: 100 gold, copies: 9, gold: 100, unconfirmed: the split of the 33 tokens rests on one source}
  gold-200: {name: 200 gold, copies: 11, gold: 200}
  gold-300: {name: 300 gold, copies: 5, gold: 300}
  gold-400: {name: 400 gold, copies: 2, gold: 400}
  gold-500: {name: 500 gold, copies: 1, gold: 500}
  item-token: {copies: 5, gold: 0, effect: {draw: treasure}}
