// A keyboard and a joystick on the screen.

import { byId, element } from "./dom.ts";
import type { Engine, KeyAction, MachineInfo, Pad } from "./engine.ts";

/** `key` is as in a KeyboardEvent. */
interface Cap {
  label: string;
  key: string;
  shift?: boolean;
}

const caps = (characters: string): Cap[] => Array.from(characters, (key) => ({ label: key.toUpperCase(), key }));
const shifted = (label: string, number: number): Cap => ({ label, key: `F${String(number)}`, shift: true });

const escape = { label: "Esc", key: "Escape" };
const space = { label: "Space", key: " " };
const enter = { label: "Return", key: "Enter" };
const shift = { label: "Shift", key: "Shift" };
const rubOut = { label: "Del", key: "Backspace" };
const arrows = [
  { label: "←", key: "ArrowLeft" },
  { label: "↓", key: "ArrowDown" },
  { label: "↑", key: "ArrowUp" },
  { label: "→", key: "ArrowRight" },
];
const letters = [caps("1234567890"), caps("qwertyuiop"), caps('asdfghjkl"'), [shift, ...caps("zxcvbnm"), rubOut]];
const signs = [
  caps("1234567890"),
  caps("+-*/=<>()^"),
  caps("$%#&@!?£'_"),
  [{ label: "Tab", key: "Tab" }, ...caps(".,:;[]\\"), rubOut],
];

const consoleKeys = [shifted("START", 1), shifted("SELECT", 2), shifted("OPTION", 3)];
const ownKeys: Record<string, Cap[]> = {
  atari: consoleKeys,
  turbo: consoleKeys,
  c64: [1, 3, 5, 7].map((number) => shifted(`f${String(number)}`, number)),
};

const switches = ["left", "down", "up", "right", "fire"] as const;
type Switch = (typeof switches)[number];
/** For the many games that read keys instead. Each is in the order of the switches. */
const stickKeys: Record<string, string[]> = {
  Stick: [],
  "5 6 7 8, 0": ["5", "6", "7", "8", "0"],
  "Q A O P, M": ["o", "a", "q", "p", "m"],
  "W A S D, Space": ["a", "s", "w", "d", " "],
  "Arrows, Space": [...arrows.map(({ key }) => key), " "],
};
/** The share of the stick's radius in which a thumb steers nowhere. */
const deadZone = 0.3;

export class TouchControls {
  readonly #engine: Engine;
  readonly #panel = byId("touch");
  readonly #wiring = byId("wiring", HTMLSelectElement);
  readonly #pad: Pad = { x: 0, y: 0, up: false, down: false, left: false, right: false, fire: false };
  /** Closed since the last reading, which a quick tap may not outlast. */
  readonly #tapped: Switch[] = [];
  #hasBeenUsed = false;
  #isShifted = false;
  #own: Cap[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#wiring.append(...Object.keys(stickKeys).map((name) => new Option(name)));
    for (const tab of this.#panel.querySelectorAll<HTMLElement>("[data-show]"))
      tab.addEventListener("click", () => {
        this.#show(tab.dataset.show ?? "");
      });
    this.#listenToStick(byId("stick"));
    whileHeld(byId("fire"), (isDown) => {
      this.#setSwitch("fire", isDown);
    });
  }

  /** Nothing until it has been used, since a program can tell that a joystick is plugged in. */
  readPad(): Pad | undefined {
    const pad = { ...this.#pad };
    for (const name of this.#tapped.splice(0)) pad[name] = true;
    return this.#hasBeenUsed ? pad : undefined;
  }

  suit({ name }: MachineInfo): void {
    this.#own = ownKeys[name] ?? [];
    this.#hasBeenUsed = false;
    this.#wiring.value = ["zx81", "spectrum"].includes(name) ? "5 6 7 8, 0" : "Stick";
    this.#show(["alpha", "arena", "zx81", "spectrum"].includes(name) ? "letters" : "stick");
  }

  #show(layout: string): void {
    for (const tab of this.#panel.querySelectorAll<HTMLElement>("[data-show]"))
      tab.ariaPressed = String(tab.dataset.show === layout);
    this.#panel.dataset.layout = layout;
    this.#setShift(false);
    const rows =
      layout === "stick"
        ? [[escape, space, enter]]
        : [...(layout === "signs" ? signs : letters), [escape, ...arrows, space, enter]];
    byId("keyboard").replaceChildren(
      ...[...rows, this.#own].map((row) => element("div", "row", ...row.map((cap) => this.#keyFor(cap)))),
    );
  }

  #keyFor(cap: Cap): HTMLElement {
    const key = element("button", cap.label.length > 2 ? "cap wide" : "cap", cap.label);
    key.tabIndex = -1;
    if (cap === shift) key.classList.add("shift");
    whileHeld(key, (isDown) => {
      if (cap !== shift) this.#send(cap, isDown ? "press" : "release");
      if (isDown) this.#setShift(cap === shift && !this.#isShifted);
    });
    return key;
  }

  #setShift(isShifted: boolean): void {
    this.#isShifted = isShifted;
    this.#panel.classList.toggle("shifted", isShifted);
  }

  #send({ key, shift = this.#isShifted }: Omit<Cap, "label">, action: KeyAction): void {
    const typed = shift && key.length === 1 ? key.toUpperCase() : key;
    this.#engine.call("key", {
      action,
      key: typed,
      code: `touch ${key}`,
      shift,
      control: false,
      alt: false,
      meta: false,
    });
  }

  #listenToStick(stick: HTMLElement): void {
    const steer = (x: number, y: number) => {
      const reach = Math.hypot(x, y);
      // Eight ways, with the diagonals narrower than the rest: few games want them.
      const edge = reach < deadZone ? Infinity : reach * Math.sin(Math.PI / 6);
      this.#setSwitch("left", x < -edge);
      this.#setSwitch("right", x > edge);
      this.#setSwitch("up", y < -edge);
      this.#setSwitch("down", y > edge);
      stick.style.setProperty("--x", String(x / Math.max(reach, 1)));
      stick.style.setProperty("--y", String(y / Math.max(reach, 1)));
    };
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const { left, top, width, height } = stick.getBoundingClientRect();
      steer((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
    };
    whileHeld(stick, (isDown, event) => {
      if (isDown) follow(event);
      else steer(0, 0);
    });
    stick.addEventListener("pointermove", (event) => {
      if (stick.hasPointerCapture(event.pointerId)) follow(event);
    });
  }

  #setSwitch(name: Switch, isClosed: boolean): void {
    if (this.#pad[name] === isClosed) return;
    this.#pad[name] = isClosed;
    if (isClosed) this.#tapped.push(name);
    const key = stickKeys[this.#wiring.value]?.[switches.indexOf(name)];
    this.#hasBeenUsed = key === undefined;
    if (key !== undefined) this.#send({ key, shift: false }, isClosed ? "press" : "release");
  }
}

function whileHeld(control: HTMLElement, change: (isDown: boolean, event: PointerEvent) => void): void {
  const set = (isDown: boolean) => (event: PointerEvent) => {
    if (isDown) control.setPointerCapture(event.pointerId);
    if (control.classList.contains("held") === isDown) return;
    control.classList.toggle("held", isDown);
    change(isDown, event);
  };
  control.addEventListener("pointerdown", set(true));
  control.addEventListener("pointerup", set(false));
  control.addEventListener("pointercancel", set(false));
  // The focus stays on the machine, and a long press brings up no menu.
  for (const unwanted of ["mousedown", "contextmenu"])
    control.addEventListener(unwanted, (event) => {
      event.preventDefault();
    });
}
