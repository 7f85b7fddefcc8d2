# Dungeon Cards with monsters that act on their own, and a boss at the exit of every third floor.
cards:
  wolf:
    kind: monster
    weight: 3
    min: 2
    max: 3
    growth: 100
    text: It moves toward you after each turn.
    triggers:
      - {on: turn-end, do: {move: {toward: hero}}}
  shaman:
    kind: monster
    weight: 2
    min: 2
    max: 2
    growth: 50
    from-floor: 2
    text: After each turn, the weakest monster beside it gains 1 HP.
    triggers:
      - {on: turn-end, do: {heal: {who: weakest adjacent monster, amount: 1}}}
  thief:
    kind: monster
    weight: 3
    min: 2
    max: 4
    growth: 100
    text: It steals 10 gold when it hurts you, and leaves a potion when it dies.
    triggers:
      - {on: hurt-hero, do: {add: {gold: -10}}}
      - {on: monster-slain, do: {leave: potion}}
  warden:
    name: Warden
    kind: monster
    weight: 0
    min: 4
    max: 5
    growth: 50
    text: It guards the exit.
    triggers:
      - {on: monster-slain, do: {leave: exit}}
house-rules:
  boss:
    text: A warden guards the exit of every third floor.
    triggers:
      - {on: exit-appeared, if: floor % 3 = 0, do: {spawn: {card: warden, at: exit}}}
