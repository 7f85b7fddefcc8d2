heroes:
  quinn:
    text: "Human cleric. Saving Grace: a hero on his tile who heals also loses one condition."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 16
    hp: 8
    speed: 5
    surge: 4
    powers: [healing-hymn, clerics-shield, sacred-flame, wrathful-thunder, perseverance]
    triggers:
      - {on: healed, for: ailing hero within 0, do: {cure: target}}
  vistra:
    text: "Dwarf fighter. Cast-Iron Stomach: +$recovery on her rolls to end Poisoned."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 17
    hp: 8
    speed: 5
    surge: 4
    powers: [dwarven-resilience, charge, reaping-strike, taunting-advance, inspiring-advice]
    values: {recovery: 5}
    modifiers:
      - {stat: poison-recovery, amount: $recovery}
  keyleth:
    text: "Elf paladin. Healing Hands: a surge spent on her tile heals $extra more."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 17
    hp: 8
    speed: 6
    surge: 4
    powers: [lay-on-hands, divine-challenge, holy-strike, righteous-smite, virtues-touch]
    values: {extra: 1}
    modifiers:
      - {stat: surge, amount: $extra, for: hero within 0, if: hero is self}
  tarak:
    text: "Half-orc rogue. Brutal Recovery: a natural 20 by a hero on his tile restores Furious Assault."
    unconfirmed: level-2 and the default powers rest on one source; any roll of a hero counts for Brutal Recovery
    ac: 14
    hp: 8
    speed: 6
    surge: 4
    powers: [furious-assault, lucky-strike, positioning-shot, tornado-strike, practiced-evasion]
    triggers:
      - {on: natural-20, for: hero within 0, do: {restore: furious-assault}}
  heskan:
    text: "Dragonborn wizard. Mage Hand: he opens a door from anywhere on its tile."
    unconfirmed: level-2 and the default powers rest on one source
    ac: 14
    hp: 6
    speed: 6
    surge: 3
    powers: [hurled-breath, arc-lightning, ray-of-frost, flaming-sphere, mirror-image]
    modifiers:
      - {stat: door-reach}
