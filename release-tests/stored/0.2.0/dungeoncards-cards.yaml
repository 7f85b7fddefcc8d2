cards:
  vampire:
    kind: monster
    weight: 5
    min: 4
    max: 6
    values: {feed: 2}
    text: It gains $feed HP whenever it hurts you.
    triggers:
      - {on: hurt-hero, do: {add: {value: $feed}}}
  shop:
    kind: special
    weight: 3
    values: {price: 20}
    text: You may pay $price gold for 3 HP.
    effect: {if: gold >= $price, may: [{add: {gold: -$price}}, {heal: 3}]}
