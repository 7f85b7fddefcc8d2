counters: { luck: 2 }
cards:
  pedlar:
    kind: special
    name: <b>Pedlar</b>
    weight: 3
    text: </script><img src=x> Trade your luck.
    effect: { may: { choose: { rest: { heal: 3 }, hoard: { add: { luck: 5 } } } } }
script.spawns: [rat 2, pedlar, rat 2, rat 2, gold 25, rat 2, rat 2, rat 2]
