/** Hooks that make a page work by keyboard. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for the button that has the focus when its page appears. */
export function useFirstFocus(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return button;
}

/** Single keys, by `KeyboardEvent.code`. A key that is still held from the page before does nothing. */
export function useShortcuts(shortcuts: Partial<Record<string, () => void>>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const shortcut = latest.current[event.code];
      if (!shortcut || event.ctrlKey || event.altKey || event.metaKey) return;
      // Space belongs to a button that has the focus.
      if (event.code === "Space" && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      if (!event.repeat) shortcut();
    };
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
