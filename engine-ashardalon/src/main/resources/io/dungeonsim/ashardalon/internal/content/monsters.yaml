monsters:
  cave-bear:
    text: "Claws each hero on its tile, $claws. Else closes on a hero within 1 tile, $strike and Dazed. Else approaches."
    tags: [animal]
    ac: 14
    hp: 2
    xp: 2
    attacks:
      claws: {bonus: 6, damage: 2}
      strike: {bonus: 8, damage: 2, on-hit: {daze: target}}
    tactics:
      - {if: hero within 0, attack: {using: claws, target: each hero within 0}}
      - {if: hero within 1, attack: {using: strike, target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero}
  duergar-guard:
    text: "Attacks an adjacent hero, $warhammer. Else, with no hero on its tile, explores an edge of it. Else approaches."
    tags: [devil, dwarf, sentry]
    ac: 16
    hp: 2
    xp: 2
    attacks:
      warhammer: {bonus: 8, damage: 1}
    tactics:
      - {if: hero adjacent, attack: nearest hero adjacent}
      - {if: open tile within 0 without hero, add-tile: tile within 0}
      - step: {toward: nearest hero}
  gibbering-mouther:
    text: "Attacks each hero within 1 tile, $gibber and Dazed. Else approaches."
    tags: [aberrant]
    ac: 14
    hp: 2
    xp: 3
    attacks:
      gibber: {bonus: 8, damage: 1, on-hit: {daze: target}}
    tactics:
      - {if: hero within 1, attack: each hero within 1}
      - step: {toward: nearest hero}
  grell:
    text: "Bites an adjacent hero, $bite and Poisoned. Else closes on a hero within 1 tile, $tentacles and Dazed. Else approaches."
    tags: [aberrant]
    ac: 15
    hp: 2
    xp: 2
    attacks:
      bite: {bonus: 7, damage: 1, miss: 1, on-hit: {poison: target}}
      tentacles: {bonus: 7, damage: 1, on-hit: {daze: target}}
    tactics:
      - {if: hero adjacent, attack: {using: bite, target: nearest hero adjacent}}
      - {if: hero within 1, attack: {using: tentacles, target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero}
  human-cultist:
    text: "Closes on a hero within 1 tile, $dagger and Poisoned. Else approaches."
    tags: [human]
    ac: 14
    hp: 1
    xp: 1
    attacks:
      dagger: {bonus: 6, damage: 1, on-hit: {poison: target}}
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero}
  kobold-dragonshield:
    text: "Attacks an adjacent hero, $sword. Else, with no hero on its tile, explores an edge of it. Else approaches."
    tags: [reptile, sentry]
    ac: 16
    hp: 1
    xp: 1
    attacks:
      sword: {bonus: 7, damage: 1}
    tactics:
      - {if: hero adjacent, attack: nearest hero adjacent}
      - {if: open tile within 0 without hero, add-tile: tile within 0}
      - step: {toward: nearest hero}
  legion-devil:
    text: "Comes in a group, worth experience once all are dead. Closes on a hero within 1 tile, $sword. Else approaches."
    tags: [devil]
    ac: 16
    hp: 1
    xp: 3
    figures: 3
    attacks:
      sword: {bonus: 11, damage: 1}
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero}
  orc-archer:
    text: "Punches an adjacent hero, $punch. Else shoots a hero within 2 tiles, $arrow. Else approaches."
    tags: [orc]
    ac: 13
    hp: 1
    xp: 1
    attacks:
      punch: {bonus: 6, damage: 1}
      arrow: {bonus: 6, damage: 2, miss: 1}
    tactics:
      - {if: hero adjacent, attack: {using: punch, target: nearest hero adjacent}}
      - {if: hero within 2, attack: {using: arrow, target: nearest hero within 2}}
      - step: {toward: nearest hero}
  orc-smasher:
    text: "Closes on a hero within 1 tile, $mace. Else approaches."
    tags: [orc]
    ac: 15
    hp: 2
    xp: 2
    attacks:
      mace: {bonus: 9, damage: 1}
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero}
  snake:
    text: "Closes on a hero within 1 tile, $bite for Poisoned. Else approaches."
    tags: [reptile]
    ac: 13
    hp: 1
    xp: 1
    attacks:
      bite: {bonus: 7, on-hit: {poison: target}}
    tactics:
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero}

villains:
  meerak:
    name: Meerak, Kobold Dragonlord
    text: "Attacks an adjacent hero, $sword, then moves within 1 tile. Else closes on a hero within 1 tile and attacks. Else approaches the healthiest."
    unconfirmed: the second tactic rests on one source
    level: 5
    ac: 17
    hp: 6
    attacks:
      sword: {bonus: 8, damage: 2}
    tactics:
      - if: hero adjacent
        do:
          - attack: nearest hero adjacent
          - put: {to: square of tile within 1}
      - {if: hero within 1, attack: {target: nearest hero within 1, engage: true}}
      - step: {toward: healthiest hero}
  margrath:
    name: Margrath, Duergar Captain
    text: "Attacks an adjacent hero, $morning-star and a push. Else shoots a hero within 1 tile, $quills and Poisoned, and closes. Else approaches."
    unconfirmed: every number rests on one source
    level: 5
    ac: 16
    hp: 8
    attacks:
      morning-star: {bonus: 8, damage: 1, on-hit: {push: target}}
      quills: {bonus: 8, damage: 1, on-hit: {poison: target}}
    tactics:
      - {if: hero adjacent, attack: {using: morning-star, target: nearest hero adjacent}}
      - if: hero within 1
        with: nearest hero within 1
        do:
          - attack: {using: quills, target: target}
          - put: {to: beside target}
      - step: {toward: nearest hero}
  kraash:
    name: Kraash, Orc Storm Shaman
    text: "Attacks each hero on a crowded tile within 1, $windstorm. Else one within 1 tile, $lightning. A hit blows its target back a tile. Else approaches."
    unconfirmed: every number rests on one source, and the lightning's may be a copying slip
    level: 5
    ac: 14
    hp: 7
    attacks:
      windstorm: {bonus: 8, damage: 1, on-hit: {blow: target}}
      lightning: {bonus: 8, damage: 1, on-hit: {blow: target}}
    tactics:
      - if: crowded tile within 1
        with: nearest crowded tile within 1
        attack: {using: windstorm, target: each hero on there}
      - {if: hero within 1, attack: {using: lightning, target: nearest hero within 1}}
      - step: {toward: nearest hero}
  bellax:
    name: Bellax, Gauth
    text: "Turns a random eye ray on an adjacent hero and backs away. Else on the healthiest within 3 tiles. Else approaches."
    unconfirmed: every number rests on one source
    level: 6
    ac: 17
    hp: 9
    attacks:
      anti-magic-ray: {bonus: 8, damage: 1, on-hit: {lose-item: target}}
      fire-ray: {bonus: 8, damage: 2, miss: 1}
      exhaustion-ray: {bonus: 8, damage: 1, on-hit: {daze: target}}
      poison-ray: {bonus: 8, damage: 1, on-hit: {poison: target}}
      telekinetic-ray: {bonus: 8, damage: 1, on-hit: {push: target}}
    tactics:
      - if: hero adjacent
        with: nearest hero adjacent
        do:
          - table:
              1-4: {attack: {using: anti-magic-ray, target: target}}
              5-8: {attack: {using: fire-ray, target: target}}
              9-12: {attack: {using: exhaustion-ray, target: target}}
              13-16: {attack: {using: poison-ray, target: target}}
              17-20: {attack: {using: telekinetic-ray, target: target}}
          - put: {to: clear of each hero}
      - if: hero within 3
        with: healthiest hero within 3
        table:
          1-4: {attack: {using: anti-magic-ray, target: target}}
          5-8: {attack: {using: fire-ray, target: target}}
          9-12: {attack: {using: exhaustion-ray, target: target}}
          13-16: {attack: {using: poison-ray, target: target}}
          17-20: {attack: {using: telekinetic-ray, target: target}}
      - step: {toward: nearest hero}
  otyugh:
    text: "Bites the healthiest adjacent hero, $bite. Else lashes a hero within 2 tiles, $tentacle, Dazed and pulled beside it. Else approaches."
    unconfirmed: every number, the size too, rests on one source
    level: 5
    ac: 14
    hp: 10
    size: 2
    attacks:
      bite: {bonus: 12, damage: 3, miss: 1}
      tentacle: {bonus: 10, damage: 2, on-hit: [{daze: target}, {put: {who: target, to: beside self}}]}
    tactics:
      - {if: hero adjacent, attack: {using: bite, target: healthiest hero adjacent}}
      - {if: hero within 2, attack: {using: tentacle, target: nearest hero within 2}}
      - step: {toward: nearest hero}
  rage-drake:
    text: "At 0 hit points it becomes enraged as it next acts. Bites an adjacent hero, $bite and a push. Else charges one within 1 tile, $charge and Dazed. Else approaches."
    unconfirmed: every number, the size too, rests on one source
    level: 5
    ac: 13
    hp: 6
    size: 2
    second-side: enraged-drake
    attacks:
      bite: {bonus: 8, damage: 1, on-hit: {push: target}}
      charge: {bonus: 10, damage: 1, on-hit: {daze: target}}
    tactics:
      - {if: hero adjacent, attack: {using: bite, target: nearest hero adjacent}}
      - {if: hero within 1, attack: {using: charge, target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero}
  enraged-drake:
    name: Rage Drake, enraged
    text: "Claws an adjacent hero, $claws and a push of 2 tiles. Else charges one within 1 tile, $charge and Dazed. Else approaches by 2 tiles."
    unconfirmed: every number rests on one source; the level and the tests of the first two tactics are guessed
    copies: 0
    level: 5
    ac: 15
    hp: 10
    size: 2
    attacks:
      claws: {bonus: 10, damage: 2, on-hit: {push: {who: target, tiles: 2}}}
      charge: {bonus: 12, damage: 3, on-hit: {daze: target}}
    tactics:
      - {if: hero adjacent, attack: {using: claws, target: nearest hero adjacent}}
      - {if: hero within 1, attack: {using: charge, target: nearest hero within 1, engage: true}}
      - step: {toward: nearest hero, tiles: 2}
  ashardalon:
    name: Ashardalon, Red Dragon
    text: "Sweeps two or more adjacent heroes, $tail and a push. Else bites the farthest within 1 tile, $bite, Dazed and pulled beside him. Else approaches the healthiest."
    unconfirmed: every number, the size too, rests on one source
    level: 6
    ac: 16
    hp: 12
    size: 3
    attacks:
      tail: {bonus: 10, damage: 1, on-hit: {push: target}}
      bite: {bonus: 10, damage: 1, on-hit: [{daze: target}, {put: {who: target, to: beside self}}]}
    effect: {insert: {card: ashardalon-breathes, among: 4}}
    tactics:
      - {if: hero adjacent >= 2, attack: {using: tail, target: each hero adjacent}}
      - {if: hero within 1, attack: {using: bite, target: farthest hero within 1}}
      - step: {toward: healthiest hero}
