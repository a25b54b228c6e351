// The user's keyboard, clipboard, pointer and game pads. What each means is decided in the C++.

import type { Command, Engine, KeyAction, Pad } from "./engine.ts";

/** `isWholePage` gives the machine the keys that are pressed when nothing has the focus. */
export function listenForKeys(
  screen: HTMLElement,
  engine: Engine,
  obey: (command: Command) => void,
  isWholePage: boolean,
): void {
  // Tab is a key of the machine's, but not for someone who is only passing through.
  let isEngaged = false;
  const isOurs = (event: Event) => event.target === screen || (isWholePage && event.target === document.body);

  const send = (event: KeyboardEvent, action: KeyAction) => {
    const isPlain = event.getModifierState("AltGraph");
    const { key, code, shiftKey: shift, metaKey: meta } = event;
    const control = event.ctrlKey && !isPlain;
    const answer = engine.call("key", { action, key, code, shift, control, alt: event.altKey && !isPlain, meta });
    if (answer !== false) event.preventDefault();
    if (typeof answer === "string" && action === "press") obey(answer);
  };

  addEventListener("keydown", (event) => {
    if (!isOurs(event) || (event.key === "Tab" && !isEngaged)) return;
    screen.focus({ preventScroll: true });
    if (event.key !== "Shift") isEngaged = true;
    send(event, event.repeat ? "repeat" : "press");
  });
  screen.addEventListener("keyup", (event) => {
    send(event, "release");
    if (event.key === "Meta") engine.call("release"); // A Mac sends no other release while it is down.
  });
  screen.addEventListener("pointerup", () => (isEngaged = true));
  screen.addEventListener("blur", () => {
    isEngaged = false;
    engine.call("release");
  });
  addEventListener("paste", (event) => {
    if (document.activeElement !== screen) return;
    event.preventDefault();
    engine.call("release"); // The shortcut's own Ctrl or Shift would change every character.
    engine.call("paste", { text: event.clipboardData?.getData("text/plain") ?? "" });
  });
}

export function listenForPaddles(screen: HTMLElement, engine: Engine): void {
  screen.addEventListener("pointermove", ({ clientX, clientY }) => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    engine.call("point", { x: clientX - left, y: clientY - top, width, height });
  });
  const click = (action: KeyAction) => (event: MouseEvent) => {
    if (event.button === 0 || event.button === 2) engine.call("click", { second: event.button === 2, action });
  };
  screen.addEventListener("mousedown", click("press"));
  addEventListener("mouseup", click("release"));
  screen.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
}

/** By the standard mapping of the Gamepad specification. */
export function readPads(): Pad[] {
  let pads: (Gamepad | null)[];
  try {
    pads = navigator.getGamepads();
  } catch {
    return []; // A page in a frame, or on an insecure site, may be allowed none.
  }
  return pads
    .filter((pad) => pad !== null)
    .map(({ axes: [x = 0, y = 0], buttons }) => {
      const is = (index: number) => buttons[index]?.pressed ?? false;
      return { x, y, up: is(12), down: is(13), left: is(14), right: is(15), fire: [0, 1, 2, 3].some(is) };
    });
}
