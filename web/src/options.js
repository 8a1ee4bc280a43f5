// The options in the page's address. One that cannot be read keeps its default, so that a slip never blanks a stream.

const query = new URLSearchParams(location.search);

/** @param {string} name */
const word = (name) => (query.get(name) ?? "").trim().toLowerCase();

/** @param {string} name */
const isOn = (name) => query.has(name) && !["off", "0", "false", "no"].includes(word(name));

/** @type {(name: string, usual: number, least: number, most: number) => number} */
function number(name, usual, least, most) {
  const value = Number.parseFloat(word(name).replace(",", "."));
  return Number.isFinite(value) ? Math.min(Math.max(value, least), most) : usual;
}

/** @type {(start: string, end: string) => string} */
function place(start, end) {
  const position = word("position") || "bottom";
  if (position.includes(start)) return "flex-start";
  return position.includes(end) ? "flex-end" : "center";
}

export const options = {
  token: query.get("token") ?? "",
  across: place("left", "right"),
  down: place("top", "bottom"),
  scale: number("scale", 1, 0.25, 4),
  seconds: number("seconds", 6, 1, 3600),
  dice: word("show") !== "card",
  card: word("show") !== "dice",
  odds: isOn("odds"),
  recent: Math.floor(number("recent", 0, 0, 10)),
  sound: isOn("sound"),
};
