// The listings that the user has edited, kept in the browser. docs/sharing.md has the format.

import { randomId } from "./bytes.ts";
import type { Store } from "./store.ts";

export interface Draft {
  name: string;
  /** Empty to have it recognised. */
  machine: string;
  /** Where its programs save. If empty, that goes by the text. */
  disk: string;
  text: string;
  /** Where it is kept, if it is. */
  key?: string;
}

export interface KeptDraft extends Draft {
  key: string;
  /** When it was last changed, in milliseconds from 1970. */
  time: number;
}

export const blank: Draft = { name: "", machine: "", disk: "", text: "" };

const prefix = "typein:1:draft:";

/** The latest first. */
export function keptDrafts(store: Store): KeptDraft[] {
  const read = ([key, json]: [string, string]): KeptDraft[] => {
    try {
      const { name, machine, disk, text, time } = JSON.parse(json) as KeptDraft;
      const isSound = [name, machine, disk, text].every((field: unknown) => typeof field === "string");
      return isSound ? [{ key, name, machine, disk, text, time }] : [];
    } catch {
      return [];
    }
  };
  return store
    .entries(prefix)
    .flatMap(read)
    .sort((one, other) => other.time - one.time);
}

/** Keeps one listing as it is edited. If two tabs edit the same one, it becomes two, and neither loses anything. */
export class DraftKeeper {
  readonly #store: Store;
  readonly #key = prefix + randomId();
  #origin: { key: string; json: string | undefined } | undefined;

  /** `key` is that of the draft that was opened, if any. */
  constructor(store: Store, key?: string) {
    this.#store = store;
    if (key !== undefined) this.#origin = { key, json: store.get(key) };
  }

  /** False if the storage is full. */
  keep({ name, machine, disk, text }: Draft): boolean {
    // Emptying the editor is how many people start on something else.
    if (text.trim() === "") return true;
    if (!this.#store.set(this.#key, JSON.stringify({ name, machine, disk, text, time: Date.now() }))) return false;
    if (this.#origin && this.#store.get(this.#origin.key) === this.#origin.json) this.#store.remove(this.#origin.key);
    this.#origin = undefined;
    return true;
  }
}
