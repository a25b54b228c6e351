// A link that carries a listing after its #, which a browser never sends to a server. docs/sharing.md has the format.

import { fromBase64, gunzip, gzip, toBase64, toUtf8 } from "./bytes.ts";

export interface Shared {
  name: string;
  machine: string;
  text: string;
}

/** In bytes, of a file or a text. Several times the largest disk image, and the doctor still answers promptly. */
export const largestListing = 1_000_000;
export const tooLarge = "larger than the playground's limit of 1 MB";

export async function fragmentFor({ name, machine, text }: Shared): Promise<string> {
  const packed = toBase64(await gzip(toUtf8(text)));
  const listing = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // With the version last, any cut shows, and a link ends with nothing that could be taken for punctuation.
  return `#${new URLSearchParams({ listing, machine, name, v: "1" }).toString()}`;
}

/** Nothing if the fragment is no such link. Throws an Error that says what is wrong with one that is. */
export async function readFragment(fragment: string): Promise<Shared | undefined> {
  const fields = new URLSearchParams(fragment.slice(1));
  const listing = fields.get("listing");
  if (listing === null) return undefined;
  const damaged = new Error("This link is damaged, or has been cut short. Ask for the whole of it.");
  if (!fields.get("v")) throw damaged;
  if (fields.get("v") !== "1") throw new Error("This link was made by a later version of Typein.");
  try {
    const bytes = await gunzip(fromBase64(listing.replaceAll("-", "+").replaceAll("_", "/")), largestListing);
    return {
      name: fields.get("name") ?? "",
      machine: fields.get("machine") ?? "",
      text: new TextDecoder().decode(bytes),
    };
  } catch (fault) {
    throw fault instanceof RangeError ? new Error(`The listing in this link is ${tooLarge}.`) : damaged;
  }
}
