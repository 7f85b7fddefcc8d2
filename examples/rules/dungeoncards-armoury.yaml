# Dungeon Cards with more to pick up: lasting weapons, a bomb, an altar and a second life.
counters: {lives: 0}
cards:
  mace: {kind: weapon, weight: 3, min: 2, max: 2, growth: 50, charges: 3}
  leech:
    name: Leech blade
    kind: weapon
    weight: 2
    min: 2
    max: 2
    growth: 50
    text: You heal 1 HP as you attack with it.
    triggers:
      - {on: wielded, do: {heal: 1}}
  bomb:
    kind: special
    weight: 3
    min: 3
    max: 4
    growth: 100
    charges: 3
    text: When its charges run out, it deals its value to everyone in its row. Step on it to put it out.
    triggers:
      - {on: turn-end, do: {add: {charges: -1}}}
      - on: turn-end
        if: charges = 0
        do:
          - {damage: {who: each monster in-row, amount: value}}
          - {damage: {who: hero in-row, amount: value}}
          - {remove: self}
  altar:
    kind: special
    weight: 1
    text: Choose 1 more max HP, or a life for 3 of your max HP.
    effect:
      choose:
        vigour: {add: {max-hp: 1, hp: 1}}
        life: {if: max-hp > 3, add: {max-hp: -3, lives: 1}}
house-rules:
  second-life:
    text: If you would die, you spend a life and go on with 5 HP.
    triggers:
      - {on: would-die, if: lives > 0, do: [{add: {lives: -1}}, {set: {hp: 5}}]}
