# Three dungeons on one life, with aces low. Each dungeon's monsters are stronger than the last's.
run: {dungeons: 3}
deck:
  remove: [AC, AS]
  add: [1C, 1S]
house-rules:
  harder:
    triggers: [{on: card-dealt, for: monster, if: dungeon > 1, do: {add: {value: dungeon - 1}}}]
  camp:
    triggers:
      - on: dungeon-started
        if: dungeon > 1
        do: {choose: {rest: {heal: 10}, train: {add: {max-hp: 5}}}}
  last-card:
    text: The last card of a dungeon may be left unplayed.
    triggers: [{on: card-played, if: [deck = 0, card = 1], optional: true, do: {win: dungeon}}]
