counters: {lives: 1}
cards:
  JD: {name: Blacksmith, text: Your weapon is as good as new., effect: {set: {limit: 99}}}
  joker:
    name: Merchant
    text: You may sell your weapon for its value in HP.
    effect: {if: weapon > 0, may: [{heal: weapon}, {set: {weapon: 0}}]}
house-rules:
  second-life:
    triggers:
      - {on: would-die, if: lives > 0, do: [{add: {lives: -1}}, {set: {hp: 5}}]}
deck:
  shuffle: false
  cards: [5D, 3C, JD, 9S, joker, AS, 17C, 2H]
