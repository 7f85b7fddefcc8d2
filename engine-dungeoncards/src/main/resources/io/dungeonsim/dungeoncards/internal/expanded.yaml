cards:
  skeleton: {weight: 5}
  ghost: {weight: 4}
  mimic: {weight: 4}
  dragon: {weight: 2}
  fireball: {weight: 3}
  teleport: {weight: 3}
  poison: {weight: 3}
  chest: {weight: 4}
  spike-trap: {weight: 5}
  curse: {weight: 4}
  pit: {weight: 3}
