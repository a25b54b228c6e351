import { Display } from "./display.ts";
import { byId, copy, element, messageOf, setText } from "./dom.ts";
import type { Command, Engine, Exhibit, Frame, MachineInfo } from "./engine.ts";
import { listenForKeys, listenForPaddles, readPads } from "./input.ts";
import { showSavedFiles } from "./saved-files.ts";
import { Speaker } from "./speaker.ts";
import type { Store } from "./store.ts";
import { TouchControls } from "./touch.ts";

/** Milliseconds between updates of what need not keep up with the picture. */
const leisure = 250;

/** Drives machine.html: one machine at a time, with its buttons and messages. */
export class Player {
  readonly #engine: Engine;
  readonly #store: Store;
  readonly #home: HTMLElement | undefined;
  readonly #display: Display;
  readonly #touch: TouchControls;
  readonly #speaker = new Speaker();
  readonly #root = byId("machine");
  readonly #screen = byId("screen");
  #info: MachineInfo | undefined;
  #title = "";
  #frame: Frame | undefined;
  #isRunning = false;
  #caughtUp = { time: -Infinity, version: -1 };

  /** `home` is where the focus goes on leaving the screen, if the page has more than the machine. */
  constructor(engine: Engine, store: Store, first: Exhibit, home?: HTMLElement) {
    this.#engine = engine;
    this.#store = store;
    this.#home = home;
    this.#display = new Display(engine);
    this.#touch = new TouchControls(engine);
    this.play(first, false);
    listenForKeys(this.#screen, engine, this.#obey.bind(this), home === undefined);
    listenForPaddles(this.#screen, engine);
    this.#listenToButtons();
    this.#listenToPage();
    this.#showTouchControls(matchMedia("(pointer: coarse)").matches);
  }

  /** Throws, and leaves the old machine running, if the exhibit is refused. */
  play(exhibit: Exhibit, isAskedFor: boolean): void {
    const wasMuted = this.#frame?.muted;
    const entropy = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    const info = (this.#info = this.#engine.call("start", { exhibit, entropy }));
    this.#title = exhibit.title;
    this.#touch.suit(info);
    this.#screen.ariaLabel = `${info.title} screen. F1 for help, F10 to leave it`;
    byId("machine-title").textContent = exhibit.listing ? info.title : "";
    byId("machine-keys").replaceChildren(
      ...info.keys.flatMap(([keys, meaning]) => [element("dt", "", keys), element("dd", "", meaning)]),
    );
    if (wasMuted) this.#obey("mute");
    if (!isAskedFor && matchMedia("(prefers-reduced-motion: reduce)").matches) this.#obey("pause");
    if (isAskedFor) this.focus();
    this.#caughtUp = { time: -Infinity, version: -1 };
    if (!this.#isRunning) requestAnimationFrame(this.#runFrame);
    this.#isRunning = true;
  }

  focus(): void {
    this.#screen.focus({ preventScroll: true });
    if (this.#home) this.#root.scrollIntoView({ block: "nearest" });
  }

  #obey(command: Command): void {
    if (command === "help") this.#showHelp();
    else if (command === "leave") (this.#home ?? byId("pause")).focus();
    else if (command === "enlarge") this.#enlarge(!this.#root.classList.contains("large"));
    else if (command === "screenshot") this.#display.saveScreenshot(this.#title);
    else if (command === "copy") void this.#copyText();
    else this.#engine.call("obey", { command });
  }

  // A hidden page gets no frames, so its machine stands still.
  readonly #runFrame = (time: number) => {
    try {
      const touched = this.#touch.readPad();
      const pads = readPads();
      if (touched) pads.splice(0, 1, touched);
      const frame = (this.#frame = this.#engine.call("frame", { ...this.#display.room, pads }));
      this.#display.draw(frame.picture);
      this.#speaker.play(this.#engine.samples(frame), frame.sound.rate);
      const state = frame.done ? "done" : frame.paused ? "paused" : frame.status;
      if (state !== this.#root.dataset.state || time >= this.#caughtUp.time + leisure) this.#catchUp(time);
      this.#show(frame, state);
      requestAnimationFrame(this.#runFrame);
    } catch (fault) {
      this.#isRunning = false;
      this.#root.dataset.state = "error";
      byId("status").textContent = `Typein has stopped. ${messageOf(fault)}`;
    }
  };

  #catchUp(time: number): void {
    setText(byId("screen-text"), this.#engine.call("text"));
    if (this.#caughtUp.version !== this.#store.version) showSavedFiles(this.#engine);
    this.#caughtUp = { time, version: this.#store.version };
  }

  #show(frame: Frame, state: string): void {
    if (this.#root.dataset.state !== state) this.#root.dataset.state = state;
    byId("pause").ariaPressed = String(frame.paused);
    byId("mute").ariaPressed = String(frame.muted);
    setText(byId("speed"), frame.speed === null ? "Max" : `${String(frame.speed)}×`);
    const lines = [outcomeOf(frame), ...frame.notices];
    if (this.#store.isForgetful) lines.push("This browser's storage is off, so what is saved here goes with the page.");
    setText(byId("status"), lines.filter((line) => line !== "").join("\n"));
    setText(byId("reminder"), this.#info?.reminder ?? "");
  }

  #listenToButtons(): void {
    for (const control of this.#root.querySelectorAll<HTMLElement>("[data-command]"))
      control.addEventListener("click", ({ detail: clicks }) => {
        // After a click the keys are the machine's again. Someone who came by Tab stays, unless the button goes.
        if (clicks > 0 || control.classList.contains("banner")) this.focus();
        this.#obey(control.dataset.command as Command);
      });
    byId("show-touch").addEventListener("click", () => {
      this.#showTouchControls(byId("touch").hidden);
    });
  }

  #listenToPage(): void {
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.#enlarge(false);
    });
    // Someone who was playing comes back to a pause, and not to the middle of a chase.
    document.addEventListener("visibilitychange", () => {
      const isInPlay = this.#frame?.status === "running" && !this.#frame.paused && !this.#frame.done;
      if (document.hidden && isInPlay && document.activeElement === this.#screen) {
        this.#obey("pause");
        this.#frame = undefined;
      }
    });
    addEventListener("storage", () => this.#store.version++);
    addEventListener("pagehide", () => this.#engine.call("close"));
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.#obey("restart"); // Back has brought a machine that was closed.
    });
  }

  #showTouchControls(isShown: boolean): void {
    byId("touch").hidden = !isShown;
    byId("show-touch").ariaPressed = String(isShown);
  }

  #showHelp(): void {
    const help = byId("help", HTMLDialogElement);
    const wasPaused = this.#frame?.paused;
    const togglePause = () => {
      if (!wasPaused) this.#obey("pause");
    };
    togglePause();
    help.addEventListener("close", togglePause, { once: true });
    help.showModal();
  }

  // Where there is no full screen, as on an iPhone, the machine still fills the window.
  #enlarge(isLarge: boolean): void {
    this.#root.classList.toggle("large", isLarge);
    if (isLarge && document.fullscreenEnabled) this.#root.requestFullscreen().catch(() => undefined);
    if (!isLarge && document.fullscreenElement) void document.exitFullscreen();
  }

  async #copyText(): Promise<void> {
    const isCopied = await copy(`${this.#engine.call("text").trimEnd()}\n`);
    this.#engine.call("tell", { text: isCopied ? "Copied the screen's text" : "The browser does not allow copying" });
  }
}

function outcomeOf({ status, message, done }: Frame): string {
  if (status === "error") return `Stopped with an error: ${message}`;
  if (status === "unsupported") return `Unsupported: ${message}`;
  return status === "ended" && !done ? "The program has ended." : "";
}
