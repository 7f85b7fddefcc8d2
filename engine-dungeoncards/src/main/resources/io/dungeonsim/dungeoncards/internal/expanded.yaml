cards:
  skeleton: {weight: 3}
  ghost: {weight: 3}
  mimic: {weight: 3}
  dragon: {weight: 1}
  fireball: {weight: 4}
  teleport: {weight: 3}
  poison: {weight: 3}
  chest: {weight: 4}
  spike-trap: {weight: 4}
  curse: {weight: 3}
  pit: {weight: 2}
