import { fromBase64 } from "./bytes.ts";
import { button, byId, download, element } from "./dom.ts";
import type { Engine, SavedFile } from "./engine.ts";

/** Lists what is on the machine's disk, to download or delete. */
export function showSavedFiles(engine: Engine): void {
  const rowFor = ({ id, name, size }: SavedFile) => {
    const save = () => {
      download(name, fromBase64(engine.call("read", { id })));
    };
    const remove = () => {
      if (confirm(`Delete ${name} from this browser?`)) engine.call("remove", { id });
    };
    const label = element("span", "name", name, " ", element("small", "", `${size.toLocaleString()} bytes`));
    return element("li", "", label, button("", save, "Download"), button("", remove, "Delete"));
  };
  const files = engine.call("files");
  byId("files").hidden = files.length === 0;
  byId("file-list").replaceChildren(...files.map(rowFor));
}
