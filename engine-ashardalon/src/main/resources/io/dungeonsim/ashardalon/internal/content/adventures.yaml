# The adventure book was not available. None of these is the printed text; see each entry's source and unconfirmed.
adventures:
  a-day-in-the-life-of-a-hero:
    number: 1
    text: Find the Tunnel Exit, where the Kobold Dragonlord waits, and leave by it.
    source: reported
    unconfirmed: that the exit is the Tunnel Exit, that Meerak replaces its monster, and that he need not die
    solo: true
    values: {depth: 6}
    effect: {insert: {card: tunnel-exit, under: $depth}}
    triggers:
      - on: tile-laid
        if: there is tunnel-exit
        do:
          - alter: cancel
          - spawn: {figure: meerak, at: there}
    goals:
      - {escape: one, by: tunnel-exit}
  monster-hunt:
    number: 2
    text: "Defeat $kills monsters. Only the first Legion Devil card comes into play."
    source: reported
    unconfirmed: the number of kills, which may be 11, and that the stack has no special tile
    values: {kills: 12}
    triggers:
      - {on: monster-drawn, if: [drawn legion-devil, found legion-devil], do: {alter: cancel}}
    goals:
      - kills: $kills
  roghars-gear:
    number: 3
    name: Roghar's Gear
    text: "Find the Vault, pick up the gear and defeat its $guardians guardians. Once it is found, each Villain Phase has an extra encounter."
    source: reported
    unconfirmed: the depth, the number of guardians, and that they must die where another account has the party escape
    values: {depth: 8, among: 4, guardians: 2}
    effect: {insert: {card: vault, under: $depth, among: $among}}
    triggers:
      - on: tile-laid
        if: there is vault
        do:
          - alter: cancel
          - token: {add: gear, at: desk of there}
          - {repeat: $guardians, spawn: {at: there, of-chamber: true}}
    modifiers:
      - {stat: extra-encounters, if: found vault}
    goals:
      - carry: gear
      - defeat: chamber-monsters
  the-mysterious-chamber:
    number: 4
    text: Find the Dire Chamber and meet the goal of a random chamber card.
    source: reported
    unconfirmed: the depth
    values: {depth: 8, among: 4}
    effect: {insert: {card: dire-entrance, under: $depth, among: $among}}
    triggers:
      - {on: chamber-revealed, do: {chamber: top}}
    goals: [chamber]
  the-closed-doors:
    number: 5
    text: Find the Horrid Chamber, open its door, and defeat the Gauth and its monsters.
    source: reported
    unconfirmed: the depth, the edges that the two first tiles join, and that the chamber card is Corrupted Guardians
    start: ancient-battlefield
    doors: true
    values: {depth: 8, among: 4}
    effect:
      - add-tile: {tile: w06, at: start, side: west, monster: false}
      - add-tile: {tile: w08, at: start, side: east, monster: false}
      - insert: {card: horrid-entrance, under: $depth, among: $among}
    triggers:
      - {on: chamber-revealed, do: {door: there}}
      - {on: door-opened, if: there is entrance, do: {chamber: corrupted-guardians}}
    goals: [chamber]
  campaign-against-the-clans:
    number: 6
    text: Three dungeons, one for each clan leader in a hidden order. Each win earns a boon; one loss ends the campaign.
    source: reported
    unconfirmed: the depth, the entrance and the three chamber cards; no selling, pooling of gold, carried experience or new starting items
    chambers: [duergar-garrison, kobold-clan-lair, orc-clan-lair]
    campaign: {enabled: true}
    values: {depth: 8, among: 4}
    effect: {insert: {card: dire-entrance, under: $depth, among: $among}}
    triggers:
      - {on: chamber-revealed, do: {chamber: top}}
      - {on: dungeon-won, if: in-play duergar-garrison, do: {gain: duergar-defeated}}
      - {on: dungeon-won, if: in-play kobold-clan-lair, do: {gain: kobolds-clobbered}}
      - {on: dungeon-won, if: in-play orc-clan-lair, do: {gain: orcs-overwhelmed}}
    goals: [chamber]
  find-the-secret-tunnel:
    number: 7
    text: Find the Horrid Chamber, defeat the elite regiment in it, and get one hero out by the Secure Exit beyond.
    source: reconstructed
    unconfirmed: everything but the name and the use of doors, the number included
    doors: true
    values: {depth: 8, among: 4}
    effect: {insert: {card: horrid-entrance, under: $depth, among: $among}}
    triggers:
      - on: chamber-revealed
        do:
          - chamber: elite-regiment
          - if: open chamber tile
            add-tile: {tile: secure-exit, at: chamber tile, monster: false}
            else: {insert: secure-exit}
    goals:
      - chamber
      - {escape: one, by: secure-exit}
  free-the-captives:
    number: 8
    text: Find the duergar prison, and defeat its captain and monsters while one of the five villagers lives.
    source: reconstructed
    unconfirmed: the depth, the entrance, the chamber card, and both the goal and the loss
    doors: true
    values: {depth: 8, among: 4, villagers: 5}
    effect: {insert: {card: dire-entrance, under: $depth, among: $among}}
    triggers:
      - on: chamber-revealed
        do:
          - chamber: prison-guard
          - {repeat: $villagers - villager, spawn: {figure: villager, at: farthest chamber tile from entrance}}
    goals: [chamber]
  sneaky-endeavor:
    number: 9
    text: "Find the Horrid Chamber, where the Rage Drake guards $piles piles of treasure, and Ashardalon comes down the stairs. Find the prize, and carry it out."
    source: reported
    unconfirmed: both depths, the number of monsters, and where the piles lie
    values: {depth: 8, among: 4, exit-depth: 12, piles: 4}
    effect:
      - insert: {card: horrid-entrance, under: $depth, among: $among}
      - insert: {card: tunnel-exit, under: $exit-depth, among: $among}
    triggers:
      - on: chamber-revealed
        do:
          - repeat: $piles
            do:
              if: chamber tile without hoard
              token: {add: hoard, at: farthest chamber tile without hoard from entrance}
              else: {token: {add: hoard, at: square of chamber tile}}
          - spawn: {figure: rage-drake, at: chamber tile, of-chamber: true}
          - fill: standard
          - spawn: {figure: ashardalon, at: centre of start}
    goals:
      - {carry: prize, found-in: hoard}
      - {escape: one, carrying: prize, by: [start-tile, tunnel-exit]}
  the-vast-gate-ritual:
    number: 10
    text: Find the Dire Chamber, destroy the Vast Gate in time, and defeat the chamber's monsters.
    source: reconstructed
    unconfirmed: the number, the depth, the entrance and the chamber card
    values: {depth: 8, among: 4}
    effect: {insert: {card: dire-entrance, under: $depth, among: $among}}
    triggers:
      - {on: chamber-revealed, do: {chamber: gate-ceremony}}
    goals:
      - chamber
      - defeat: chamber-monsters
  the-vast-gate-opens:
    number: 11
    text: The party starts beside the open gate, which pours out monsters while it stands. Find the Horrid Chamber, and all leave by the Tunnel Exit there.
    source: reconstructed
    unconfirmed: the number, the depth, how the gate adds monsters, the filling of the chamber, and the exit
    start: dire-start
    values: {depth: 8, among: 4}
    effect:
      - spawn: {figure: vast-gate, at: centre of start}
      - add-tile: {from: dire, at: start, side: west, monster: false}
      - add-tile: {from: dire, at: start, side: north, monster: false}
      - add-tile: {from: dire, at: start, side: east, monster: false}
      - insert: {card: the-vast-gate-flares, among: 4}
      - insert: {card: horrid-entrance, under: $depth, among: $among}
    triggers:
      - {on: exploration-end, if: tile on vast-gate without monster, do: {spawn: tile on vast-gate}}
      - on: chamber-revealed
        do:
          - if: open chamber tile
            add-tile: {tile: tunnel-exit, at: chamber tile, monster: false}
            else: {insert: tunnel-exit}
          - fill: standard
    goals:
      - {escape: all, by: tunnel-exit}
  the-wrath-of-ashardalon:
    number: 12
    text: Get past the Dire Chamber of an unknown overlord, find the Horrid Chamber, and defeat Ashardalon in his lair.
    source: reconstructed
    unconfirmed: the order, entrances and depths of the two chambers
    reserved: [ashardalon]
    values: {first-depth: 4, depth: 12, among: 4}
    effect:
      - insert: {card: dire-entrance, under: $first-depth, among: $among}
      - insert: {card: horrid-entrance, under: $depth, among: $among}
    triggers:
      - {on: chamber-revealed, if: there is dire-entrance, do: {chamber: unknown-overlord}}
      - {on: chamber-revealed, if: there is horrid-entrance, do: {chamber: ashardalons-lair}}
    goals:
      - defeat: ashardalon
  assault-on-firestorm-peak:
    number: 13
    text: A dungeon for each chamber card until Ashardalon's Lair is won. Once the Elite Regiment is found, encounters come in twos. A second loss ends the campaign.
    source: reconstructed
    unconfirmed: the depth, the entrance, the size of the bottom packet, which boon comes when, and that a lost lair is played again
    campaign: {enabled: true, losses: 1, final: ashardalons-lair}
    values: {depth: 8, among: 4, packet: 3, above: 11}
    effect: {insert: {card: dire-entrance, under: $depth, among: $among}}
    modifiers:
      - {stat: encounters, if: found elite-regiment}
    triggers:
      - on: campaign-start
        do:
          - insert: {card: elite-regiment, among: $above}
          - insert: {card: ashardalons-lair, under: 99, among: $packet}
      - {on: chamber-revealed, do: {chamber: top}}
      - {on: dungeon-won, if: in-play duergar-garrison, do: {gain: duergar-defeated}}
      - {on: dungeon-won, if: in-play kobold-clan-lair, do: {gain: kobolds-clobbered}}
      - {on: dungeon-won, if: in-play orc-clan-lair, do: {gain: orcs-overwhelmed}}
      - {on: dungeon-won, if: in-play prison-guard, do: {gain: dwarven-traders}}
      - {on: dungeon-won, if: dungeons-won = 3, do: {gain: short-cut}}
      - {on: dungeon-won, if: dungeons-won = 6, do: {gain: bypassed-guards}}
    goals: [chamber]

tokens:
  gear:
    text: Roghar's gear.
    portable: true
    effect: {token: {add: this, on: self}}
  hoard:
    name: Pile of treasure
    text: One of the piles holds the prize, which comes with a treasure card.
    portable: true
    effect:
      chance:
        one-in: tokens this + 1
        success:
          - token: {remove: this}
          - token: {add: prize, on: self}
          - draw: treasure
  prize:
    text: Carry it out of the dungeon.

boons:
  bypassed-guards:
    text: Before the first turn, you may lay the top tile at any unexplored edge, with no monster.
    unconfirmed: the only source gives it the effect of Short Cut, which may be a copying slip
    triggers:
      - {on: dungeon-start, optional: true, after: flip, do: {add-tile: {from: top, at: tile, monster: false}}}
  duergar-defeated:
    name: Duergar Defeated!
    text: Once in each dungeon, discard a Devil card as it is drawn.
    unconfirmed: one source
    triggers:
      - {on: monster-drawn, if: drawn devil, optional: true, after: flip, do: {alter: cancel}}
  dwarven-traders:
    name: Dwarven Traders!
    text: "The shop offers $more more cards."
    values: {more: 2}
    modifiers:
      - {stat: shop, amount: $more}
  kobolds-clobbered:
    name: Kobolds Clobbered!
    text: Once in each dungeon, discard a Reptile card as it is drawn.
    unconfirmed: one source
    triggers:
      - {on: monster-drawn, if: drawn reptile, optional: true, after: flip, do: {alter: cancel}}
  orcs-overwhelmed:
    name: Orcs Overwhelmed!
    text: Once in each dungeon, discard an Orc card as it is drawn.
    unconfirmed: another source also allows an Animal
    triggers:
      - {on: monster-drawn, if: drawn orc, optional: true, after: flip, do: {alter: cancel}}
  short-cut:
    name: Short Cut!
    text: Before the first turn, you may lay the top tile at any unexplored edge, with no monster.
    triggers:
      - {on: dungeon-start, optional: true, after: flip, do: {add-tile: {from: top, at: tile, monster: false}}}
