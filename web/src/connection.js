// The socket over which the table's events come. It opens again by itself.

import { address, options } from "#options";

/** @typedef {import("./protocol.js").PageEvent} PageEvent */
/** @typedef {{ [Event in PageEvent as Event["event"]]?: (data: Event["data"]) => void } & { lost: (data: null) => void }} Handlers */

const RECONNECT_MS = 1000;

/** @param {Handlers} handlers */
export function follow(handlers) {
  // Chat's throws wait for as long as this page keeps a result on show.
  const wishes = options.board ? "" : `&seconds=${options.seconds}${options.odds ? "&odds=on" : ""}`;
  const socket = new WebSocket(`ws://${location.host}${address("/socket")}${wishes}`);
  /** @type {Record<string, (data: any) => void>} */
  const byName = { ...handlers, hello: greet };
  socket.addEventListener("message", (message) => {
    const [name, data] = JSON.parse(message.data);
    byName[name]?.(data);
  });
  socket.addEventListener("close", () => {
    document.body.dataset.connected = "no";
    handlers.lost(null);
    setTimeout(() => follow(handlers), RECONNECT_MS);
  });
}

/** OBS may have kept this page open while Pipfall was upgraded. @param {{ edition: number }} hello */
function greet({ edition }) {
  if (`${edition}` === document.documentElement.dataset.edition) document.body.dataset.connected = "yes";
  else location.reload();
}
