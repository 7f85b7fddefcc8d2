# The values that revision 1 had, where revision 2 has others. Released: never change it.
powers:
  charge: {if: enemy within 3}
  taunting-advance: {if: enemy within 4}

encounters:
  pit:
    text: "Attack each hero on its tile, $attack. A hero who is hit falls in."
    effect: {attack: {target: each hero on marker without fallen, on-hit: {token: {add: fallen, on: target}}}}

tokens:
  fallen:
    triggers:
      - {on: hero-phase-end, for: bearer, do: {roll: {need: $climb, success: {token: {remove: this, from: target}}}}}
      - {on: tile-entered, for: bearer, do: {token: {remove: this, from: target}}}

chambers:
  refuse-pit:
    unconfirmed: one source; that every hero must leave
    goals:
      - defeat: otyugh
      - {escape: all, by: tunnel-exit}
  treasure-hoard:
    unconfirmed: one source; that kills earn tokens outside a campaign, and that every hero must leave
    goals:
      - gold: $gold
      - {escape: all, by: [start-tile, tunnel-exit]}

adventures:
  a-day-in-the-life-of-a-hero:
    goals:
      - {escape: all, by: tunnel-exit}
  roghars-gear:
    triggers:
      - on: tile-laid
        if: there is vault
        do:
          - alter: cancel
          - token: {add: gear, at: desk of there}
          - {repeat: $guardians, spawn: {at: there, of-chamber: true}}
      - {on: villain-phase-start, if: found vault, do: {draw: encounter}}
    modifiers: ""
  find-the-secret-tunnel:
    text: Find the Horrid Chamber, defeat the elite regiment in it, and leave by the Secure Exit beyond.
    goals:
      - chamber
      - {escape: all, by: secure-exit}
