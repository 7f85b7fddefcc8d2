tiles:
  start-tile: {triangle: none, stack: none, rows: ["........", "...==...", "...==...", "########"]}
  b01: {triangle: black, rows: ["#DD#", "#.S#", "#..#", "#..#"]}
  b02: {triangle: black, rows: ["####", "...#", ".S.#", "...#"]}
  b03: {triangle: black, rows: ["####", "#...", "#..S", "#..."]}
  b04: {triangle: black, rows: ["...#", "..S#", "...#", "...#"]}
  b05: {triangle: black, rows: ["#S..", "#...", "#...", "#..."]}
  b06: {triangle: black, rows: ["####", "....", "S...", "...."]}
  b07: {triangle: black, rows: ["#...", "D...", "D.S.", "#..."]}
  b08: {triangle: black, rows: ["#DD#", "#...", "#.S.", "#..."]}
  b09: {triangle: black, rows: ["#..#", "D.S#", "D..#", "#..#"]}
  b10: {triangle: black, rows: ["####", "..S.", "....", "...."]}
  b11: {triangle: black, rows: ["#..#", "..S.", "....", "#..#"]}
  b12: {triangle: black, rows: ["...#", ".S.D", "...D", "...#"]}
  w01: {triangle: white, rows: ["####", "#...", "#.S.", "#..#"]}
  w02: {triangle: white, rows: ["####", ".S.#", "...#", "#..#"]}
  w03: {triangle: white, rows: ["#..#", "#S.#", "#..#", "#..#"]}
  w04: {triangle: white, rows: ["#..#", "#..#", "#.S#", "#..#"]}
  w05: {triangle: white, rows: ["#..#", "#..#", "#S.#", "#..#"]}
  w06: {triangle: white, rows: ["#..#", "#..D", "#S.D", "#..#"]}
  w07: {triangle: white, rows: ["####", "....", ".S..", "#..#"]}
  w08: {triangle: white, rows: ["#DD#", "..S#", "...#", "...#"]}
  long-hallway-black: {name: Long Hallway, triangle: black, hallway: true, rows: ["#S.#", "#..#", "#..#", "#..#"]}
  long-hallway-white: {name: Long Hallway, triangle: white, hallway: true, rows: ["#..#", "#.S#", "#..#", "#..#"]}
  vault: {triangle: white, stack: none, rows: ["####", "#K.#", "#DD#", "#.S#"]}
  tunnel-exit: {triangle: black, stack: none, rows: ["####", "#==#", "#==#", "#S.#"]}
  secure-exit: {triangle: white, stack: none, rows: ["####", "#.L#", "#DD#", "#.S#"]}
  ancient-battlefield: {triangle: none, stack: none, rows: ["...S", "....", "....", "####"]}
  dire-start: {name: Dire Chamber, triangle: none, stack: none, rows: ["....", "...S", "....", "####"]}
  dire-entrance: {name: Dire Chamber Entrance, triangle: red, stack: none, leads-to: dire, rows: ["....", "....", "..S.", "#..#"]}
  dire-large: {name: Large Dire Chamber, triangle: white, stack: dire, large: true, rows: ["####", "S...", "....", "...."]}
  dire-1: {name: Dire Chamber, triangle: white, stack: dire, rows: ["####", "..S.", "....", "...."]}
  dire-2: {name: Dire Chamber, triangle: white, stack: dire, rows: ["####", "....", "...S", "...."]}
  dire-3: {name: Dire Chamber, triangle: white, stack: dire, rows: ["####", "....", "...S", "...."]}
  dire-4: {name: Dire Chamber, triangle: white, stack: dire, rows: ["####", "....", "..S.", "...."]}
  horrid-start: {name: Horrid Chamber, triangle: none, stack: none, rows: ["S...", "....", "....", "####"]}
  horrid-entrance: {name: Horrid Chamber Entrance, triangle: red, stack: none, leads-to: horrid, rows: ["....", "....", ".S..", "#..#"]}
  horrid-large: {name: Large Horrid Chamber, triangle: white, stack: horrid, large: true, rows: ["####", "..S.", "....", "...."]}
  horrid-1: {name: Horrid Chamber, triangle: white, stack: horrid, rows: ["####", "S...", "....", "...."]}
  horrid-2: {name: Horrid Chamber, triangle: white, stack: horrid, rows: ["####", "....", ".S..", "...."]}
  horrid-3: {name: Horrid Chamber, triangle: white, stack: horrid, rows: ["####", "S...", "....", "...."]}
  horrid-4: {name: Horrid Chamber, triangle: white, stack: horrid, rows: ["####", "....", "...S", "...."]}

doors:
  unlocked-door: {copies: 4}
  trapped-door: {copies: 2, effect: {damage: {who: each hero at-door, amount: 1}}}
  locked-door: {copies: 2, lock: 10}
