treasures:
  last-stand-banner:
    text: "Your attacks deal $more more damage while you have $low hit points or fewer."
    price: 1500
    values: {more: 1, low: 3}
    modifiers:
      - {stat: damage, amount: $more, if: hp <= $low}
  troll-draught:
    text: "Discard to regain half of your lost hit points, rounded up."
    price: 800
    use: free
    after: discard
    action: {heal: {who: wounded self, amount: (max-hp - hp + 1) / 2}}

encounters:
  blood-price:
    type: event
    text: "The healthiest hero bleeds for $damage damage, or the weakest hero reels and is Dazed. You choose."
    copies: 2
    values: {damage: 2}
    effect:
      choose:
        bleed: {damage: {who: healthiest hero, amount: $damage}}
        reel: {daze: weakest standing hero}
