import type { Exhibit } from "./engine.ts";
import { Player } from "./player.ts";
import { startPage } from "./start.ts";

startPage((engine, store, data) => {
  const exhibit = data as Exhibit;
  // As on a computer, saves go by where the program is, so that a new version of it finds them.
  const place = location.pathname.replace(/\/index\.html$/, "/");
  if (exhibit.listing) exhibit.disk = `page-${encodeURIComponent(`${place}/${exhibit.listing.name}`)}`;
  const player = new Player(engine, store, exhibit);
  // In someone else's page, taking the focus would take the visitor's keys.
  if (window === window.top) player.focus();
});
