// What the playground offers below its editor: the user's listings, the examples and the games.

import { button, byId, element } from "./dom.ts";
import { blank, type Draft, type KeptDraft, keptDrafts } from "./drafts.ts";
import type { Exhibit } from "./engine.ts";
import { attempting } from "./message.ts";
import type { Store } from "./store.ts";

/** From src/web/page.cpp. */
export interface Catalogue {
  /** Each machine's name and title. */
  machines: [string, string][];
  examples: { name: string; title: string; machine: string; text: string }[];
  /** The first plays until the user chooses. */
  games: [Exhibit, ...Exhibit[]];
}

export interface Picks {
  edit(draft: Draft): void;
  run(draft: Draft): void;
  play(game: Exhibit): void;
}

const damagedScan = `10 REM STARS, AS A SCANNER READ IT
20 BORDER 0: PAPER 0: CLS
3O FOR n=1 T0 90
40 INK 1+INT (RND*7)
50 PL0T RND*255,RND*l75
60 NEXT n
70 PRlNT AT 10,11; INK 7;“GOOD NIGHT”
`;

export function showCatalogue({ machines, examples, games }: Catalogue, picks: Picks): void {
  const titles = new Map(machines);
  const exampleFor = ({ name, title, machine, text }: Catalogue["examples"][number]) =>
    card(title, titles.get(machine) ?? "", () => {
      picks.run({ name, machine, text, disk: `example-${name}` });
    });
  const scan = card("A damaged scan", "For the doctor", () => {
    picks.edit({ ...blank, name: "stars", text: damagedScan });
  });
  byId("examples").append(...examples.map(exampleFor), scan);
  byId("games").append(...games.map((game) => card(game.title, "", picks.play.bind(picks, game))));
}

export function showDrafts(store: Store, picks: Picks): void {
  const itemFor = (draft: KeptDraft) => {
    const title = draft.name || draft.text.trim().slice(0, 24);
    const date = new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const forget = () => {
      if (confirm(`Delete ${title} from this browser?`)) store.remove(draft.key);
      showDrafts(store, picks);
    };
    const remove = button("forget", forget, "×");
    remove.ariaLabel = `Delete ${title}`;
    return element("div", "draft", card(title, date, picks.edit.bind(picks, draft)), remove);
  };
  const drafts = keptDrafts(store);
  byId("drafts").parentElement?.toggleAttribute("hidden", drafts.length === 0);
  byId("drafts").replaceChildren(...drafts.map(itemFor));
}

function card(title: string, detail: string, action: () => void): HTMLElement {
  return button("card", attempting(action), element("b", "", title), " ", element("small", "", detail));
}
