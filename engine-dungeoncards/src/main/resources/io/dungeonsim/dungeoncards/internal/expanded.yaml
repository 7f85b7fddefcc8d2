cards:
  skeleton: {weight: 6}
  ghost: {weight: 4}
  mimic: {weight: 4}
  dragon: {weight: 3}
  fireball: {weight: 3}
  teleport: {weight: 3}
  poison: {weight: 3}
  chest: {weight: 4}
  spike-trap: {weight: 6}
  curse: {weight: 4}
  pit: {weight: 3}
