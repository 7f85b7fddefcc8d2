import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icons.js";

/**
 * A modal dialog. Escape, its button and a click beside it all close it.
 * @param {{ title: string, close: () => void, kind?: string, children?: import("preact").ComponentChildren }} props
 */
export function Dialog({ title, close, kind = "", children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    /** @type {HTMLElement | null | undefined} */ (dialog?.querySelector(".first-focus"))?.focus();
    // Closing gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  /** @param {MouseEvent} event */
  const onMouseDown = (event) => event.target === element.current && close();
  /** @param {Event} event */
  const onCancel = (event) => {
    event.preventDefault();
    close();
  };
  // A browser may close a dialog on Escape without asking.
  const onClose = () => element.current?.isConnected && close();
  return h(
    "dialog",
    { ref: element, class: kind, "aria-label": title, onCancel, onClose, onMouseDown },
    h(
      "div",
      { class: "dialog-body" },
      h("button", { class: "close", "aria-label": "Close", onClick: close }, h(Icon, { name: "close" })),
      h("h2", null, title),
      children,
    ),
  );
}
