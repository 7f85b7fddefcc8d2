counters: { luck: 2 }
cards:
  joker:
    name: <b>Pedlar</b>
    text: </script><img src=x> Trade your luck.
    effect: { may: { choose: { rest: { heal: 3 }, hoard: { add: { luck: 5 } } } } }
  JD: { name: Blacksmith, text: Your weapon is as good as new., effect: { set: { limit: 99 } } }
deck:
  shuffle: false
  cards: [5D, joker, JD, 17C, 3C, 9S, AS, 2H]
