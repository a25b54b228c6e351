/** The browser's local storage or, where the user has turned that off, a stand-in that lasts as long as the page. */
export class Store {
  /** Counts changes, so that a view can tell when to look again. */
  version = 0;
  readonly #storage = localStorageIfAny();
  readonly #standIn = new Map<string, string>();

  /** Whether something has been stored that will go with the page. */
  get isForgetful(): boolean {
    return this.#standIn.size > 0;
  }

  entries(prefix: string): [key: string, value: string][] {
    const keys = this.#storage ? Object.keys(this.#storage) : [...this.#standIn.keys()];
    return keys.filter((key) => key.startsWith(prefix)).map((key) => [key, this.get(key) ?? ""]);
  }

  get(key: string): string | undefined {
    return this.#storage?.getItem(key) ?? this.#standIn.get(key);
  }

  /** False if the storage is full. */
  set(key: string, value: string): boolean {
    try {
      if (this.#storage) this.#storage.setItem(key, value);
      else this.#standIn.set(key, value);
    } catch {
      return false;
    }
    this.version++;
    return true;
  }

  remove(key: string): void {
    this.#storage?.removeItem(key);
    this.#standIn.delete(key);
    this.version++;
  }
}

function localStorageIfAny(): Storage | undefined {
  try {
    return globalThis.localStorage;
  } catch {
    return undefined;
  }
}
