# A monster that hunts the hero with the fewest hit points, and passes the others by.
#   dungeonsim impact ashardalon --strategy greedy --rules examples/rules/ashardalon-stalker.yaml
monsters:
  cave-stalker:
    text: "Hunts the weakest hero. If that hero is within 1 tile, it closes in, $bite. Else it moves $pace tiles nearer."
    ac: 14
    hp: 2
    xp: 2
    values: {pace: 2}
    attacks:
      bite: {bonus: 7, damage: 1}
    tactics:
      - with: weakest hero
        first:
          - {if: target within 1, attack: {target: target, engage: true}}
          - step: {toward: target, tiles: $pace}
