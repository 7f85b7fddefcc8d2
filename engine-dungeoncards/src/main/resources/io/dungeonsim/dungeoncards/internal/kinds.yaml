# What the kinds of the expanded cards do. The dealer adds a mimic's disguise and a chest's loot.
skeleton:
  text: Poison cannot harm it.
  immune: [poison]
ghost:
  text: Your attack passes through it. It deals its HP and changes places with you.
  immune: [attack]
  triggers:
    - {on: survived, do: {swap: hero}}
mimic:
  text: It looks like gold, and bites for its power when you reach for it.
  triggers:
    - {on: revealed, do: {damage: power}}
dragon:
  text: It deals its power whenever you end a turn beside it.
  triggers:
    - {on: turn-end, for: self adjacent to hero, do: {damage: power}}
fireball:
  text: It deals its value to each monster beside it.
  effect: {damage: {who: each adjacent monster, amount: value}}
teleport:
  text: Your next move swaps you with any card.
  effect: {teleport: hero}
poison:
  text: Each monster loses its value each turn, for as many turns as its power.
  effect: {poison: {who: each monster, amount: value, turns: power}}
spike-trap:
  text: It deals its value.
  effect: {damage: value}
curse:
  text: It lowers your attack by its value, for as many turns as its power.
  effect: {curse: {amount: value, turns: power}}
pit:
  text: It kills you if your HP is below its value.
  effect: {if: hp < value, slay: hero}
