// Each hero's dashboard.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Meter, healthTone } from "../../shell/controls.js";
import { capitalised } from "../../shell/words.js";
import { Piece, pieceOf } from "./pieces.js";

/** @import { Hero, Props } from "./types.js" */

/** Returns what is unusual about a hero, in short words. @param {Hero} hero */
export function states(hero) {
  const place = hero.status === "escaped" ? ["Escaped"] : hero.hp === 0 ? ["Down"] : [];
  return [...place, ...hero.conditions.map(capitalised), ...hero.curses.map(({ name }) => name)];
}

/** @param {Hero} hero */
export const numbersOf = (hero) =>
  `AC ${hero.armorClass} · Speed ${hero.speed} · Surge ${hero.surgeValue}${hero.gold > 0 ? ` · ${hero.gold} gold` : ""}`;

/** @param {Props & { inspect: import("./sheet.js").Inspect }} props */
export function Heroes({ shown: { scene }, inspect }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const seat = scene.phase === "shop" || scene.phase === "setup" ? (scene.prompt?.seat ?? 0) : scene.activeSeat;
  useLayoutEffect(() => {
    const active = /** @type {HTMLElement | undefined} */ (list.current?.children[seat]);
    list.current?.scrollTo(0, (active?.offsetTop ?? 0) - (list.current.clientHeight - (active?.offsetHeight ?? 0)) / 2);
  }, [seat]);
  const isCrowded = scene.heroes.length > 3;
  const dashboards = scene.heroes.map((hero, index) => {
    const { name } = hero.card;
    const health = `${hero.hp} of ${hero.maxHp} HP`;
    const label = [name, `level ${hero.level}`, health, ...states(hero), numbersOf(hero), "show all cards"].join(", ");
    const held = [...hero.powers, ...hero.items].map((card) =>
      h("span", { class: `chip kind-${card.kind} ${card.faceUp ? "" : "used"}` }, card.name),
    );
    return h(
      "button",
      { class: "dashboard", "aria-current": index === seat, "aria-label": label, onClick: () => inspect(hero.id) },
      h(Piece, { name: pieceOf(hero) }),
      h("b", null, name, hero.level > 1 && h("small", null, ` Level ${hero.level}`)),
      h("span", { class: "health" }, `${hero.hp}/${hero.maxHp}`),
      h(Meter, {
        label: `${name}'s hit points`,
        value: hero.hp,
        most: hero.maxHp,
        tone: healthTone(hero.hp, hero.maxHp),
      }),
      h("span", { class: "numbers" }, numbersOf(hero)),
      h(
        "span",
        { class: "chips states" },
        ...states(hero).map((state) => h("span", { class: "chip ailment" }, state)),
        ...hero.tokens.filter(({ kind }) => kind === "token").map(({ name }) => h("span", { class: "chip" }, name)),
      ),
      (scene.heroes.length <= 2 || (index === seat && !isCrowded)) && h("span", { class: "chips held" }, held),
    );
  });
  const classes = `heroes ${isCrowded ? "many" : ""}`;
  return h("div", { class: classes, ref: list, role: "group", "aria-label": "Heroes" }, dashboards);
}
