// The strip above the map: the turn, the goals, and what the party shares.
import { h } from "preact";
import { capitalised } from "../../shell/words.js";

const PHASES = ["hero", "exploration", "villain"];
/** @type {Partial<Record<string, string>>} */
const BETWEEN_TURNS = { setup: "Setting up", shop: "Shop", over: "The end" };

/** @param {import("./types.js").Props & { inspect: import("./sheet.js").Inspect }} props */
export function Party({ shown: { scene }, inspect }) {
  const dungeon = scene.dungeon > 1 ? `Dungeon ${scene.dungeon} · ` : "";
  const phases = PHASES.map((phase) =>
    h("li", { class: phase, "aria-current": phase === scene.phase && "step" }, capitalised(phase)),
  );
  const goals = scene.goals.map(({ text, done, needed }) =>
    h("span", { class: done >= needed ? "met" : "" }, text, needed > 1 && h("b", null, ` ${done}/${needed}`)),
  );
  /** @param {string} name @param {number} count */
  const resource = (name, count) =>
    h("div", { class: name.toLowerCase() }, h("dt", null, name), h("dd", { key: count }, count));
  const { environment } = scene;
  return h(
    "div",
    { class: "party" },
    h(
      "div",
      { class: "turn" },
      h("b", null, dungeon, BETWEEN_TURNS[scene.phase] ?? `Turn ${scene.turn}`),
      h("ol", { role: "list", "aria-label": "Phase" }, phases),
    ),
    h(
      "button",
      { class: "goals", onClick: () => inspect(scene.adventure) },
      h("small", null, scene.adventure.name),
      goals,
    ),
    environment &&
      h("button", { class: "chip kind-environment", onClick: () => inspect(environment) }, environment.name),
    h(
      "dl",
      { class: "resources", "aria-label": "The party's resources" },
      resource("Surges", scene.surges),
      resource("XP", scene.experience),
      resource("Tiles", scene.decks.find(({ name }) => name === "tiles")?.size ?? 0),
    ),
  );
}
