// The C++ in its WebAssembly module, and the calls that src/web/calls.cpp answers. Bytes travel in base 64.

import type { Store } from "./store.ts";

export interface Listing {
  name: string;
  /** Empty to have it recognised. */
  machine: string;
  content: string;
}

/** What a page plays. Only the C++ looks further into it than this. */
export interface Exhibit {
  title: string;
  listing?: Listing;
  disk?: string;
}

export type Command =
  "help" | "pause" | "faster" | "mute" | "restart" | "screenshot" | "copy" | "enlarge" | "normal" | "leave";

export type KeyAction = "press" | "repeat" | "release";

export interface Key {
  key: string;
  code: string;
  shift: boolean;
  control: boolean;
  alt: boolean;
  meta: boolean;
}

export interface Pad {
  x: number;
  y: number;
  up: boolean;
  down: boolean;
  left: boolean;
  right: boolean;
  fire: boolean;
}

export interface MachineInfo {
  name: string;
  title: string;
  keys: [keys: string, meaning: string][];
  reminder: string;
}

export interface Size {
  width: number;
  height: number;
}

export interface Picture extends Size {
  address: number;
  /** The display's pixels to one of these. */
  zoom: number;
}

export interface Frame {
  /** Null if it has not changed. */
  picture: Picture | null;
  sound: { address: number; length: number; rate: number };
  notices: string[];
  status: "running" | "ended" | "error" | "unsupported";
  message: string;
  /** Null for full speed. */
  speed: number | null;
  paused: boolean;
  muted: boolean;
  done: boolean;
}

export interface Finding {
  /** From 1; 0 for the listing as a whole. */
  line: number;
  column: number;
  severity: "note" | "warning" | "error";
  message: string;
  /** What the line may have been. */
  readings: string[];
  certain: boolean;
}

export interface SavedFile {
  id: string;
  name: string;
  size: number;
}

interface Calls {
  open(request: Listing & { text: string }): { text: string; machine: string; partial: boolean };
  examine(request: Listing): { machine: string; findings: Finding[] };
  mend(request: Listing & { finding?: number; reading?: number }): string;
  convert(request: Listing): { content: string; extension: string };

  start(request: { exhibit: Exhibit; entropy: number }): MachineInfo;
  frame(request: Size & { fine: boolean; pads: Pad[] }): Frame;
  key(request: Key & { action: KeyAction }): Command | boolean;
  obey(request: { command: "pause" | "faster" | "normal" | "mute" | "restart" }): null;
  release(): null;
  paste(request: { text: string }): null;
  tell(request: { text: string }): null;
  point(request: Size & { x: number; y: number }): null;
  click(request: { second: boolean; action: KeyAction }): null;
  text(): string;
  screenshot(): Picture;
  files(): SavedFile[];
  read(request: { id: string }): string;
  remove(request: { id: string }): null;
  close(): null;
}

type StoreRequest =
  { call: "entries"; prefix: string } | { call: "set"; key: string; value: string } | { call: "remove"; key: string };

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  inbox(size: number): number;
  answer(): number;
}

export class Engine {
  #exports!: Exports;
  readonly #store: Store;

  private constructor(store: Store) {
    this.#store = store;
  }

  static async load(module: Uint8Array<ArrayBuffer>, store: Store): Promise<Engine> {
    const engine = new Engine(store);
    const { instance } = await WebAssembly.instantiate(module, engine.#imports());
    engine.#exports = instance.exports as unknown as Exports;
    engine.#exports._initialize();
    return engine;
  }

  /** Throws an Error whose message is for the user. */
  call<Name extends keyof Calls>(call: Name, ...[request]: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
    this.#send({ call, ...request });
    const answer = this.#receive(this.#exports.answer()) as { reply: ReturnType<Calls[Name]> } | { fault: string };
    if ("fault" in answer) throw new Error(answer.fault);
    return answer.reply;
  }

  /** Like the next, a view of memory that is valid until the next call. */
  pixels({ address, width, height }: Picture): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.#exports.memory.buffer, address, width * height * 4);
  }

  samples({ sound }: Frame): Int16Array {
    return new Int16Array(this.#exports.memory.buffer, sound.address, sound.length);
  }

  #send(message: unknown): void {
    // JSON would escape half of a surrogate pair, and the C++ refuse it.
    const text = JSON.stringify(message, (_, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
    );
    const bytes = new TextEncoder().encode(text);
    const address = this.#exports.inbox(bytes.length);
    new Uint8Array(this.#exports.memory.buffer).set(bytes, address);
  }

  #receive(address: number): unknown {
    const memory = new Uint8Array(this.#exports.memory.buffer, address);
    return JSON.parse(new TextDecoder().decode(memory.subarray(0, memory.indexOf(0))));
  }

  #serve(request: StoreRequest): unknown {
    if (request.call === "entries") return Object.fromEntries(this.#store.entries(request.prefix));
    if (request.call === "set") return this.#store.set(request.key, request.value);
    this.#store.remove(request.key);
    return null;
  }

  #imports(): WebAssembly.Imports {
    const memory = () => new DataView(this.#exports.memory.buffer);
    const notSupported = 52;
    // Of the system that the C library expects, there is only a clock and an empty environment.
    const system: Record<string, unknown> = {
      clock_time_get(_clock: number, _precision: bigint, time: number) {
        memory().setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get(count: number, size: number) {
        for (const address of [count, size]) memory().setUint32(address, 0, true);
        return 0;
      },
    };
    return {
      page: {
        ask: (request: number) => {
          this.#send(this.#serve(this.#receive(request) as StoreRequest));
        },
      },
      env: { emscripten_notify_memory_growth: () => undefined },
      wasi_snapshot_preview1: new Proxy({}, { get: (_, name: string) => system[name] ?? (() => notSupported) }),
    };
  }
}
