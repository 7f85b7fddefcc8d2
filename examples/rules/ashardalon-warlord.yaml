# An adventure with a villain whose tactics change at half its hit points.
#   dungeonsim run ashardalon --strategy greedy --rules examples/rules/ashardalon-warlord.yaml
adventure: the-warlord

villains:
  ogre-warlord:
    text: "Closes on a hero within 1 tile, $maul. At half its hit points or less it rages: AC $rage-ac, and it attacks each hero on its tile, $sweep."
    level: 5
    ac: 16
    hp: 10
    values: {rage-ac: -2}
    attacks:
      maul: {bonus: 8, damage: 2}
      sweep: {bonus: 6, damage: 2, miss: 1}
    modifiers:
      - {stat: ac, amount: $rage-ac, if: hp * 2 <= max-hp}
    tactics:
      - {if: [hp * 2 <= max-hp, hero within 0], attack: {target: each hero within 0, using: sweep}}
      - {if: hero within 1, attack: {target: nearest hero within 1, using: maul, engage: true}}
      - step: {toward: nearest hero}

adventures:
  the-warlord:
    text: "Defeat the Ogre Warlord, who comes once $kills monsters are dead."
    values: {kills: 5}
    triggers:
      - on: turn-start
        if: [kills >= $kills, no found ogre-warlord]
        do: {spawn: {figure: ogre-warlord, at: farthest tile}}
    goals:
      - defeat: ogre-warlord
