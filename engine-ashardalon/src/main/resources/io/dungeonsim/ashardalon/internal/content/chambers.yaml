chambers:
  ashardalons-lair:
    name: Ashardalon's Lair
    text: Ashardalon and a monster for each hero. Defeat him.
    unconfirmed: one source
    effect:
      - spawn: {figure: ashardalon, at: chamber tile, of-chamber: true}
      - fill: standard
    goals: [{defeat: ashardalon}]
  corrupted-guardians:
    text: The Gauth and a monster for each hero, Aberrant if one redraw finds it. Defeat them all.
    unconfirmed: one source
    effect:
      - spawn: {figure: bellax, at: chamber tile, of-chamber: true}
      - fill: {prefer: aberrant}
    goals: [{defeat: chamber-monsters}]
  duergar-garrison:
    text: The Duergar Captain and a monster for each hero. Defeat him.
    unconfirmed: one source
    effect:
      - spawn: {figure: margrath, at: chamber tile, of-chamber: true}
      - fill: standard
    goals: [{defeat: margrath}]
  elite-regiment:
    text: A monster for each hero, with one redraw of the weakest. Defeat them all.
    effect: {fill: {prefer-xp: 2}}
    goals: [{defeat: chamber-monsters}]
  endless-horde:
    text: "$each monsters for each hero. Defeat them all."
    unconfirmed: one source
    values: {each: 2}
    effect: {repeat: $each, fill: standard}
    goals: [{defeat: chamber-monsters}]
  evil-altar-chamber:
    text: The altar and a monster for each hero. Destroy the altar.
    unconfirmed: one source
    effect:
      - spawn: {figure: altar, at: centre of chamber tile}
      - fill: standard
    goals: [{defeat: altar}]
  gate-ceremony:
    text: "The Vast Gate, with $time time tokens, and a monster for each hero. Destroy the gate before the last token goes."
    values: {time: 5}
    effect:
      - spawn: {figure: vast-gate, at: centre of chamber tile}
      - token: {add: time, count: $time, at: centre of tile on vast-gate}
      - insert: ceremony-progresses
      - fill: standard
    goals: [{defeat: vast-gate}]
  kobold-clan-lair:
    text: The Kobold Dragonlord and a monster for each hero, Reptile if one redraw finds it. Defeat him.
    unconfirmed: one source
    effect:
      - spawn: {figure: meerak, at: chamber tile, of-chamber: true}
      - fill: {prefer: reptile}
    goals: [{defeat: meerak}]
  orc-clan-lair:
    text: The Orc Storm Shaman and a monster for each hero, Animal or Orc if one redraw finds it. Defeat him.
    unconfirmed: one source
    effect:
      - spawn: {figure: kraash, at: chamber tile, of-chamber: true}
      - fill: {prefer: [animal, orc]}
    goals: [{defeat: kraash}]
  prison-guard:
    text: A villager and a monster for each hero, and the Duergar Captain at the entrance. Defeat them all while a villager lives.
    unconfirmed: that the goal means the chamber's monsters, and where the villagers stand
    effect:
      - {repeat: players, spawn: {figure: villager, at: farthest chamber tile from entrance}}
      - spawn: {figure: margrath, at: entrance, of-chamber: true}
      - fill: standard
    triggers:
      - {on: villager-defeated, if: no villager, do: {end: {lost: villagers-died}}}
    goals: [{defeat: chamber-monsters}]
  refuse-pit:
    text: The Tunnel Exit, the Otyugh at the entrance, and a monster for each hero, Aberrant if one redraw finds it. Defeat the Otyugh, then leave by that exit.
    unconfirmed: one source; that only one hero must leave
    effect:
      - if: open chamber tile
        add-tile: {tile: tunnel-exit, at: chamber tile, monster: false}
        else: {add-tile: {tile: tunnel-exit, at: nearest tile from entrance, monster: false}}
      - spawn: {figure: otyugh, at: entrance, of-chamber: true}
      - fill: {prefer: aberrant}
    goals:
      - defeat: otyugh
      - {escape: one, by: tunnel-exit}
  stables:
    text: The Rage Drake and a monster for each hero, Animal or Reptile if one redraw finds it. Defeat the drake.
    unconfirmed: one source
    effect:
      - spawn: {figure: rage-drake, at: chamber tile, of-chamber: true}
      - fill: {prefer: [animal, reptile]}
    goals: [{defeat: rage-drake}]
  treasure-hoard:
    text: "A treasure token on each chamber tile and a monster for each hero; Ashardalon is on his way. Kills now earn tokens. Gather $gold gold, then leave by the stairs."
    unconfirmed: one source; that kills earn tokens outside a campaign, and that only one hero must leave
    values: {gold: 2000}
    effect:
      - {with: each chamber tile, token: {add: treasure, at: there}}
      - insert: {card: ashardalon-arrives, among: 4}
      - fill: standard
    modifiers:
      - {stat: token-rewards}
    goals:
      - gold: $gold
      - {escape: one, by: [start-tile, tunnel-exit]}
  unknown-overlord:
    text: A random villain and a monster for each hero. Defeat the villain.
    effect:
      - spawn: {figure: villain, at: chamber tile, of-chamber: true}
      - fill: standard
    goals: [{defeat: chamber-villain}]

objects:
  altar: {ac: 12, hp: 5, size: 2}
  vast-gate: {ac: 12, hp: 5, size: 2}

tokens:
  time:
    name: Time token
    text: The game is lost when the last one goes.

villagers:
  alek:
    text: "Steps beside a hero within 1 tile. Else attacks an adjacent monster, $punch. Else approaches the nearest hero."
    unconfirmed: acts-on and the attack bonus, which may be 2, rest on one source
    acts-on: 1-5
    ac: 15
    hp: 2
    attacks:
      punch: {bonus: 1, damage: 1}
    tactics:
      - {if: hero within 1, put: {to: beside nearest hero}}
      - {if: monster adjacent, attack: nearest monster adjacent}
      - step: {toward: nearest hero}
  brandis:
    text: Steps beside a hero within 1 tile. Else explores an edge of his tile. Else approaches the nearest unexplored edge.
    unconfirmed: acts-on rests on one source
    acts-on: 6-8
    ac: 13
    hp: 2
    tactics:
      - {if: hero within 1, put: {to: beside nearest hero}}
      - {if: open tile within 0, add-tile: tile within 0}
      - step: {toward: nearest open tile}
  cassi:
    text: Steps beside a hero within 1 tile. Else approaches the nearest exit or start tile.
    unconfirmed: acts-on rests on one source
    acts-on: 9-12
    ac: 14
    hp: 1
    tactics:
      - {if: hero within 1, put: {to: beside nearest hero}}
      - step: {toward: nearest exit}
  donnel:
    text: "Closes on a monster within 1 tile, $swing. Else approaches the nearest hero."
    unconfirmed: acts-on rests on one source
    acts-on: 13-16
    ac: 15
    hp: 2
    attacks:
      swing: {bonus: 2, damage: 1}
    tactics:
      - {if: monster within 1, attack: {target: nearest monster within 1, engage: true}}
      - step: {toward: nearest hero}
  elizar:
    text: Freezes with a monster within 1 tile. Else approaches the nearest hero.
    unconfirmed: acts-on, ac and hp rest on one source
    acts-on: 17-20
    ac: 12
    hp: 1
    tactics:
      - {if: no monster within 1, step: {toward: nearest hero}}
