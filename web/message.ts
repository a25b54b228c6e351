// The playground's line for what has just been done, or refused.

import { byId, messageOf } from "./dom.ts";

export function say(message: string): void {
  byId("message").textContent = message;
  byId("link").hidden = true;
}

/** Says why, if the action throws, at once or later. */
export function attempt(action: () => unknown): void {
  say("");
  new Promise((resolve) => {
    resolve(action());
  }).catch((fault: unknown) => {
    say(messageOf(fault));
  });
}

export function attempting(action: () => unknown): () => void {
  return attempt.bind(undefined, action);
}
