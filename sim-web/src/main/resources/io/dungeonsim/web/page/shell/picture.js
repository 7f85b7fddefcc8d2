import { h } from "preact";

/**
 * Draws a picture, or a part of one, that the game's illustrator made.
 * @param {import("./engine.js").SvgElement | undefined} element
 * @param {Record<string, unknown>} [more] Attributes to add or replace.
 * @returns {import("preact").ComponentChild}
 */
export function picture(element, more = {}) {
  if (!element) return null;
  const children = element.children.map((child) => picture(child));
  return h(element.tag, { ...element.attributes, ...more }, element.text || children);
}

/** Returns what a picture shows, in words. @param {import("./engine.js").SvgElement | undefined} element */
export const description = (element) => element?.attributes["aria-label"] ?? "";
