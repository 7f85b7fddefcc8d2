import { h } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/dialog.js";
import { capitalised } from "../../shell/words.js";
import { CardFace } from "./cards.js";
import { RANDOM } from "./choices.js";

/**
 * Swaps a hero's powers like for like, so the hand keeps the shape that the rules gave it.
 * @param {object} props
 * @param {{ id: string, name: string }} props.hero
 * @param {import("./choices.js").Catalogue["powers"]} props.powers
 * @param {string[]} props.hand
 * @param {boolean} props.isRandom
 * @param {(hand: string[]) => string} props.pick Returns why the engine refuses the hand, if it does.
 * @param {() => void} props.close
 */
export function PowersDialog({ hero, powers, hand, isRandom, pick, close }) {
  const [problem, setProblem] = useState("");
  const [touched, setTouched] = useState(/** @type {string[]} */ ([]));
  const own = powers.filter((power) => power.hero === hero.id || hand.includes(power.id));
  const free = own.filter(({ id, isFixed }) => !isFixed && hand.includes(id));
  /** @param {(typeof powers)[number]} power */
  const take = (power) => {
    setTouched([...touched, power.id]);
    if (hand.includes(power.id) && !isRandom) return;
    // The power that was picked longest ago makes way.
    const replaceable = hand.includes(power.id) ? [power] : free.filter(({ kind }) => kind === power.kind);
    const oldest = replaceable.sort((a, b) => touched.lastIndexOf(a.id) - touched.lastIndexOf(b.id))[0];
    setProblem(pick([...free.filter((kept) => kept !== oldest), power].map(({ id }) => id)));
  };
  const groups = ["at-will", "daily", "utility"].map((kind) => {
    const slots = free.filter((power) => power.kind === kind).length;
    const cards = own
      .filter((power) => power.kind === kind)
      .map((card) => {
        const isHeld = card.isFixed || (!isRandom && hand.includes(card.id));
        const marks = { "data-power": card.id, "aria-pressed": isHeld, disabled: card.isFixed || slots === 0 };
        const foot = card.isFixed ? "Always taken" : isHeld && "✓ Taken";
        return h(CardFace, { card, foot, acts: { ...marks, class: "power", onClick: () => take(card) } });
      });
    return (
      cards.length > 0 && [h("h3", null, `${capitalised(kind)}: take ${slots}`), h("div", { class: "cards" }, cards)]
    );
  });
  const onChange = () => setProblem(pick(isRandom ? free.map(({ id }) => id) : [RANDOM]));
  return h(
    Dialog,
    { title: `Powers of ${hero.name}`, close, kind: "large" },
    h("label", null, h("input", { type: "checkbox", checked: isRandom, onChange }), " Deal them at random"),
    groups,
    problem && h("p", { role: "alert" }, problem),
    h("button", { class: "button primary", onClick: close }, "Done"),
  );
}
