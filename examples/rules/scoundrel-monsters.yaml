# Monsters that do more than hit, and a second life to meet them with.
counters: {poison: 0, lives: 1}
cards:
  8S:
    name: Spider
    text: If it hurts you, you lose 1 HP in each of the next three rooms.
    triggers: [{on: hurt-hero, do: {add: {poison: 3}}}]
  JS:
    name: Thief
    text: It steals the weapon that you fight it with.
    triggers: [{on: monster-slain, if: armed, do: {set: {weapon: 0}}}]
  10C:
    name: Slime
    text: It splits into two monsters of a third of its value.
    triggers: [{on: monster-slain, do: {repeat: 2, spawn: {monster: value / 3}}}]
  QC:
    name: Warden
    text: You cannot flee its room.
    triggers: [{on: room-dealt, do: {set: {can-flee: 0}}}]
house-rules:
  poison:
    triggers: [{on: room-dealt, if: poison > 0, do: [{add: {poison: -1}}, {damage: 1}]}]
  second-life:
    triggers: [{on: would-die, if: lives > 0, do: [{add: {lives: -1}}, {set: {hp: 5}}]}]
