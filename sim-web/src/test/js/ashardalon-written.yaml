# A short campaign with a designer's own hero, power and monster, whose names look like markup.
heroes:
  brenna:
    name: <b>Brenna</b>
    text: A ranger of the designer's own.
    ac: 18
    hp: 12
    speed: 6
    surge: 5
    powers: [long-shot]
powers:
  long-shot:
    text: "Attack a monster within 2 tiles, $attack."
    hero: brenna
    type: at-will
    use: attack
    bonus: 12
    damage: 2
    action: { attack: one enemy within 2 }
  snap-shot:
    name: Snap <i>Shot</i>
    text: "Attack a monster within 1 tile, $attack."
    hero: brenna
    type: at-will
    use: attack
    bonus: 14
    damage: 2
    action: { attack: one enemy within 1 }
monsters:
  cellar-rat:
    name: Cellar <img src=x> Rat
    text: "Closes on a hero within 1 tile, $bite. Else approaches."
    ac: 12
    hp: 1
    xp: 1
    attacks:
      bite: { bonus: 5, damage: 1 }
    tactics:
      - { if: hero within 1, attack: { target: nearest hero within 1, engage: true } }
      - step: { toward: nearest hero }
adventures:
  two-cellars:
    text: Defeat two monsters in each of two cellars.
    chambers: [upper-cellar, lower-cellar]
    campaign: { enabled: true }
    triggers:
      - { on: dungeon-start, do: { chamber: top } }
    goals: [chamber]
chambers:
  upper-cellar: { text: Defeat two monsters., goals: [{ kills: 2 }] }
  lower-cellar: { text: Defeat two more., goals: [{ kills: 2 }] }
shop:
  size: 4
script:
  cards: [cellar-rat]
