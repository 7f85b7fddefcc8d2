# The built-in card table. Its order fixes which card a seed deals.
cards:
  slime: {kind: monster, weight: 8, min: 2, max: 3, growth: 100}
  rat: {kind: monster, weight: 8, min: 2, max: 4, growth: 100}
  bat: {kind: monster, weight: 8, min: 3, max: 4, growth: 100}
  goblin: {kind: monster, weight: 8, min: 3, max: 5, growth: 100}
  spider: {kind: monster, weight: 8, min: 4, max: 5, growth: 100}
  dagger: {kind: weapon, weight: 5, min: 2, max: 2, growth: 50}
  sword: {kind: weapon, weight: 5, min: 3, max: 3, growth: 50}
  axe: {kind: weapon, weight: 5, min: 4, max: 4, growth: 50}
  shield: {kind: shield, weight: 10, min: 1, max: 3}
  potion: {kind: potion, weight: 15, min: 3, max: 6, growth: 50}
  gold: {kind: gold, weight: 20, min: 5, max: 15, growth: 200}
  # These stay out of play until they are given a weight, as the preset `expanded` does.
  skeleton: {kind: skeleton, weight: 0, min: 5, max: 7, growth: 100}
  ghost: {kind: ghost, weight: 0, min: 2, max: 3, growth: 100}
  mimic: {kind: mimic, weight: 0, min: 2, max: 3, growth: 100, power: 1}
  dragon: {kind: dragon, weight: 0, min: 9, max: 12, growth: 100, power: 1}
  fireball: {kind: fireball, weight: 0, min: 3, max: 5, growth: 100}
  teleport: {kind: teleport, weight: 0}
  poison: {kind: poison, weight: 0, min: 1, max: 1, growth: 50, power: 3}
  chest: {kind: chest, weight: 0, min: 1, max: 2}
  spike-trap: {kind: spike-trap, weight: 0, min: 2, max: 3}
  curse: {kind: curse, weight: 0, min: 1, max: 2, power: 3}
  pit: {kind: pit, weight: 0, min: 4, max: 6}
