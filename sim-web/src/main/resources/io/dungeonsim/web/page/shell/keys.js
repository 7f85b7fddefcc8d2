import { useLayoutEffect } from "preact/hooks";

/**
 * Listens to the keys that are pressed outside dialogs and form fields, without Control, Alt or Meta.
 * @param {(key: string, event: KeyboardEvent) => boolean} handle Gets letters in lower case. Returns whether it acted.
 */
export function useKeys(handle) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const listener = (event) => {
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
      const taken = event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey;
      if (taken || typing || document.querySelector("dialog[open]")) return;
      if (handle(event.key.length === 1 ? event.key.toLowerCase() : event.key, event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
