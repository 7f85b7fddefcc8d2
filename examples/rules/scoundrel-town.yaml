# Friendly cards in the red faces and jokers, which the usual deck leaves out.
player: {hp: 14, max-hp: 20}
deck:
  add: [JD, QD, KD, JH, QH, joker]
cards:
  JD:
    name: Blacksmith
    text: Your weapon is as good as new.
    effect: {set: {limit: 99}}
  QD:
    name: Shield
    value: 3
    text: Keep it. It blocks its value in a fight, and then loses a point.
    effect: {keep: self}
    triggers:
      - on: attacked
        if: amount > 0
        do: [{block: value}, {add: {value: -1}}, {if: value = 0, discard: self}]
  KD:
    name: Bow
    values: {damage: 6}
    text: Shoot a monster for $damage.
    effect: {damage: {who: one monster, amount: $damage}}
  JH:
    name: Flask
    value: 5
    text: Heal its value now, or keep it for later.
    effect: {choose: {drink: {heal: value}, keep: {keep: self}}}
  QH:
    name: Shrine
    text: You may give up 3 maximum HP to heal 8.
    effect: {may: [{add: {max-hp: -3}}, {heal: 8}]}
  joker:
    name: Merchant
    text: You may sell your weapon for its value in HP.
    effect: {if: weapon > 0, may: [{heal: weapon}, {set: {weapon: 0}}]}
