/** @type {Partial<Record<string, string>>} */
const WEAR = {
  weaker: "After a kill, a weapon can fight only monsters weaker than that one.",
  "weaker-or-equal": "After a kill, a weapon can fight only monsters no stronger than that one.",
};

/** @type {Partial<Record<string, string>>} */
const FLEEING = { "not-twice": " You cannot run twice in a row.", never: " These rules do not allow it." };

/** Returns how to play under the rules in force. @param {import("./types.js").Game} game */
export function help({ engine }) {
  /** @param {string} key */
  const rule = (key) => String(engine.rule(key));
  const potions = rule("potions.per-room");
  const hands =
    rule("weapon.optional") === "true" ? "You may fight bare-handed to spare it." : "You use it whenever it can fight.";
  return [
    `Play every card in the deck and stay alive. Cards are dealt in rooms of ${rule("room.size")}. Play all but one, in any ` +
      "order, and the card left over starts the next room. Under each card is what it would do.",
    "Clubs and spades are monsters. A monster costs its value in HP, less the value of the weapon that you fight it with.",
    `Diamonds are weapons, and a new one replaces the one that you hold. ${WEAR[rule("weapon.durability")] ?? ""} ${hands}`,
    `Hearts are potions, which heal up to your maximum HP. In each room, ${potions === "1" ? "only the first heals" : `${potions} can heal`}.`,
    `Run Away puts an untouched room under the deck, to be met later.${FLEEING[rule("flee.allowed")] ?? ""}`,
  ];
}
