import { fromBase64, gunzip } from "./bytes.ts";
import { byId, messageOf } from "./dom.ts";
import { Engine } from "./engine.ts";
import { Store } from "./store.ts";

/** Unpacks the module that the page carries, and hands it to `main` with the page's data. */
export function startPage(main: (engine: Engine, store: Store, data: unknown) => void): void {
  const start = async () => {
    const store = new Store();
    const engine = await Engine.load(await gunzip(fromBase64(byId("module").textContent)), store);
    main(engine, store, JSON.parse(byId("data").textContent));
  };
  start().catch((fault: unknown) => {
    byId("status").textContent = `Typein cannot start in this browser. ${messageOf(fault)}`;
  });
}
