// The shop between two dungeons of a campaign.
import { h } from "preact";
import { digitOf, keyCap } from "../../shell/controls.js";
import { useKeys } from "../../shell/keys.js";
import { CardFace } from "./cards.js";
import { playing } from "./offers.js";

/** @param {import("./types.js").Props} props */
export function Shop({ game, shown: { scene } }) {
  const { moves } = game.position;
  const hero = scene.heroes[scene.prompt?.seat ?? 0];
  /** @param {import("./types.js").Card | undefined} card */
  const purchase = (card) => moves.find(({ text }) => text === `card ${card?.id}`);
  useKeys((key, event) => {
    const move = key === "p" ? moves.find(({ text }) => text === "skip") : purchase(scene.drawn[digitOf(event) - 1]);
    return move !== undefined && !event.repeat && game.play(move.text);
  });
  const wares = scene.drawn.map((card, index) => {
    const move = purchase(card);
    if (!move) return h(CardFace, { card, foot: `${card.price} gold` });
    const corner = index < 9 && keyCap(index + 1);
    return h(CardFace, {
      card,
      corner,
      acts: playing(game, "", undefined, move.text),
      foot: `Buy for ${card.price} gold`,
    });
  });
  const result = game.log.flatMap(({ events }) => events).findLast(({ event }) => event.type === "dungeon-ended");
  return h(
    "div",
    { class: "shop", role: "group", "aria-label": "The shop" },
    h("h3", null, result?.text),
    h("h2", null, "The shop"),
    h("p", { role: "status" }, scene.prompt?.text),
    h("div", { class: "wares" }, wares),
    h(
      "button",
      playing(game, "button primary", undefined, "skip"),
      `${hero?.card.name} buys nothing more `,
      h("kbd", null, "P"),
    ),
    hero &&
      hero.items.length > 0 && [
        h("h3", null, `${hero.card.name} carries`),
        h("div", { class: "wares carried" }, ...hero.items.map((card) => h(CardFace, { card }))),
      ],
  );
}
