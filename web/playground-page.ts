import { type Bytes, decodeText, fromBase64, randomId, toBase64, toUtf8 } from "./bytes.ts";
import { byId, copy, download, messageOf } from "./dom.ts";
import { blank, type Draft, DraftKeeper, keptDrafts } from "./drafts.ts";
import { Editor } from "./editor.ts";
import type { Engine, Finding, Listing } from "./engine.ts";
import { fragmentFor, largestListing, readFragment, tooLarge } from "./link.ts";
import { attempt, attempting, say } from "./message.ts";
import { Player } from "./player.ts";
import { type Catalogue, type Picks, showCatalogue, showDrafts } from "./shelves.ts";
import { startPage } from "./start.ts";
import type { Store } from "./store.ts";

/** Milliseconds without typing, after which the doctor looks. */
const lull = 300;

class Playground {
  readonly #engine: Engine;
  readonly #store: Store;
  readonly #titles: Map<string, string>;
  readonly #editor = new Editor();
  readonly #name = byId("name", HTMLInputElement);
  readonly #machine = byId("dialect", HTMLSelectElement);
  readonly #player: Player;
  #keeper: DraftKeeper;
  #disk = "";
  /** The machine's own file, which is what runs until its text is edited. */
  #original: Bytes | undefined;
  #beforeMends: string[] = [];
  #timer: number | undefined;
  readonly #picks: Picks = {
    edit: (draft) => {
      this.#open(draft);
      this.#editor.area.focus();
    },
    run: (draft) => {
      this.#open(draft);
      this.#run(true);
    },
    play: (game) => {
      this.#player.play(game, true);
    },
  };

  constructor(engine: Engine, store: Store, catalogue: Catalogue) {
    this.#engine = engine;
    this.#store = store;
    this.#titles = new Map(catalogue.machines);
    this.#keeper = new DraftKeeper(store);
    this.#player = new Player(engine, store, catalogue.games[0], this.#editor.area);
    this.#machine.append(...catalogue.machines.map(([name, title]) => new Option(title, name)));
    this.#listenToEditor();
    this.#listenToButtons();
    this.#listenForFiles();
    showCatalogue(catalogue, this.#picks);
    const [latest] = keptDrafts(store);
    this.#open(latest ?? blank);
    attempt(() => this.#openLink());
    addEventListener(
      "hashchange",
      attempting(() => this.#openLink()),
    );
    addEventListener("storage", showDrafts.bind(undefined, store, this.#picks));
  }

  get #draft(): Draft {
    return { name: this.#name.value, machine: this.#machine.value, disk: this.#disk, text: this.#editor.area.value };
  }

  get #stem(): string {
    return this.#name.value.replace(/\.[^.]*$/, "").trim() || "listing";
  }

  get #listing(): Listing {
    const { name, machine, text } = this.#draft;
    const content = toUtf8(text);
    if (text.trim() === "") throw new Error("Paste a listing first, or pick an example.");
    if (content.length > largestListing) throw new Error(`The listing is ${tooLarge}.`);
    return { name, machine, content: toBase64(content) };
  }

  #open(draft: Draft): void {
    this.#keeper = new DraftKeeper(this.#store, draft.key);
    this.#name.value = draft.name;
    this.#machine.value = this.#titles.has(draft.machine) ? draft.machine : "";
    this.#disk = draft.disk;
    this.#editor.area.value = draft.text;
    this.#editor.area.setSelectionRange(0, 0);
    this.#editor.area.scrollTo(0, 0);
    this.#original = undefined;
    this.#beforeMends = [];
    say("");
    this.#examine();
  }

  async #openLink(): Promise<void> {
    const shared = await readFragment(location.hash);
    if (!shared) return;
    this.#open({ ...shared, disk: "" });
    this.#run(false);
  }

  async #openFile(file: File): Promise<void> {
    if (file.size > largestListing) throw new Error(`${file.name} is ${tooLarge}.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const request = { name: file.name, machine: "", content: toBase64(bytes), text: decodeText(bytes) };
    const { text, machine, partial } = this.#engine.call("open", request);
    this.#open({ name: file.name, machine, disk: "", text });
    if (machine !== "") this.#original = bytes;
    this.#run(true);
    if (partial) say("The file holds more than this listing. An edited listing, a link and a download have only this.");
  }

  #noteChange(): void {
    this.#original = undefined;
    this.#disk ||= `draft-${randomId()}`;
    // A reload is now to bring back the edits, and not the link.
    if (location.hash !== "") history.replaceState(null, "", location.href.replace(/#.*/, ""));
    say(this.#keeper.keep(this.#draft) ? "" : "The browser's storage is full, so download this listing to keep it.");
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(this.#examine.bind(this), lull);
  }

  #examine(): void {
    clearTimeout(this.#timer);
    let findings: Finding[] = [];
    let verdict = "";
    try {
      if (this.#editor.area.value.trim() !== "") {
        const report = this.#engine.call("examine", this.#listing);
        findings = report.findings;
        verdict = `${this.#titles.get(report.machine) ?? ""}: ${tally(findings)}`;
      }
    } catch (fault) {
      verdict = messageOf(fault);
    }
    const examined = this.#editor.area.value;
    this.#editor.show(findings, (finding, reading) => {
      if (this.#editor.area.value === examined) attempt(this.#mend.bind(this, { finding, reading }));
    });
    byId("verdict").textContent = verdict;
    byId("mend-all").hidden = !findings.some(({ certain }) => certain);
    byId("undo").hidden = this.#beforeMends.length === 0;
    showDrafts(this.#store, this.#picks);
  }

  #mend(choice: { finding?: number; reading?: number }): void {
    const mended = this.#engine.call("mend", { ...this.#listing, ...choice });
    this.#beforeMends.push(this.#editor.area.value);
    this.#rewrite(mended);
  }

  // The button that was pressed may be gone, so the focus goes to the next thing to do.
  #rewrite(text: string): void {
    this.#editor.area.value = text;
    this.#noteChange();
    this.#examine();
    (document.querySelector<HTMLElement>(".reading") ?? byId("run")).focus({ preventScroll: true });
  }

  #run(isAskedFor: boolean): void {
    const listing = this.#listing;
    if (this.#original) listing.content = toBase64(this.#original);
    try {
      this.#player.play({ title: this.#stem, disk: this.#disk, listing }, isAskedFor);
    } catch (fault) {
      throw new Error(`It cannot run yet. ${messageOf(fault)}`, { cause: fault });
    }
  }

  async #share(): Promise<void> {
    const { machine } = this.#engine.call("examine", this.#listing);
    const link = new URL(await fragmentFor({ ...this.#draft, machine }), location.href).href;
    const advice = location.protocol === "file:" ? " For others to open it, this page must be on a web site." : "";
    say(((await copy(link)) ? "The link is copied." : "Copy this link.") + advice);
    const field = byId("link", HTMLInputElement);
    field.hidden = false;
    field.value = link;
    field.select();
  }

  #listenToEditor(): void {
    const { area } = this.#editor;
    for (const field of [area, this.#name, this.#machine])
      field.addEventListener("input", () => {
        this.#beforeMends = [];
        this.#noteChange();
        if (field === area && area.value === "") this.#open(blank);
      });
    // What is pasted over a whole listing is another one, for whatever machine.
    area.addEventListener("paste", ({ clipboardData }) => {
      const isWhole = area.selectionEnd - area.selectionStart === area.value.length;
      if (isWhole && area.value !== "" && clipboardData?.getData("text/plain")) this.#open(blank);
    });
    byId("desk").addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      byId("run").click();
    });
  }

  #listenToButtons(): void {
    const actions: Record<string, () => unknown> = {
      run: this.#run.bind(this, true),
      share: this.#share.bind(this),
      "mend-all": this.#mend.bind(this, {}),
      undo: () => {
        this.#rewrite(this.#beforeMends.pop() ?? this.#editor.area.value);
      },
      new: this.#picks.edit.bind(this.#picks, blank),
      browse: () => {
        byId("file").click();
      },
      "save-native": () => {
        const { content, extension } = this.#engine.call("convert", { ...this.#listing, name: `${this.#stem}.bas` });
        download(this.#stem + extension, fromBase64(content));
      },
      "save-text": () => {
        download(`${this.#stem}.bas`, fromBase64(this.#listing.content));
      },
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", attempting(action));
  }

  #listenForFiles(): void {
    const picker = byId("file", HTMLInputElement);
    const openFirst = (files?: FileList | null) => {
      const file = files?.[0];
      if (file) attempt(() => this.#openFile(file));
    };
    picker.addEventListener("change", () => {
      openFirst(picker.files);
      picker.value = ""; // So that the same file can be opened again.
    });
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") openFirst(event.dataTransfer.files);
      });
  }
}

function tally(findings: Finding[]): string {
  const counts = ["error", "warning"].flatMap((kind) => {
    const count = findings.filter(({ severity }) => severity === kind).length;
    return count === 0 ? [] : `${String(count)} ${kind}${count === 1 ? "" : "s"}`;
  });
  return counts.join(", ") || "no faults found";
}

startPage((engine, store, data) => new Playground(engine, store, data as Catalogue));
