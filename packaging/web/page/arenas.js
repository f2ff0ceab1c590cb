// Links to a game or an arena.
import { readAddress } from "./address.js";
import { game } from "./game.js";
import { isInvitation } from "./online.js";

const LINK = "#arena=";
const DEFAULT_RULES = "default-rules"; // the flag that marks a link to a game

export const hasArenaLink = () => location.hash.startsWith(LINK);
export const arenaLink = () => location.hash.slice(LINK.length);
export const pageAddress = () => location.origin + (isInvitation() ? "/" : location.pathname);

const isGameLink = () => new URLSearchParams(location.search).has(DEFAULT_RULES);

function isFile(path) {
  try {
    return Boolean(Module.FS.stat(path)); // which also reads it from the storage
  } catch {
    return false;
  }
}

// The flags that a link stands for, besides its query and its arena's text. A link with no query
// is to the default rules.
export function linkFlags(parameters) {
  if (hasArenaLink()) return parameters.length === 0 ? [`--${DEFAULT_RULES}`] : [];
  const arena = history.state?.arena; // a built-in one's name, or a path
  return arena && (!arena.includes("/") || isFile(arena)) ? [`--arena=${arena}`] : [];
}

// The link's arena is now among the user's, so its text leaves the address. A reload plays `arena`
// as it is by then.
export function linkTaken(arena) {
  const hasRules = readAddress(location.search).length > 0;
  const query = hasRules ? location.search : `?${DEFAULT_RULES}`;
  history.replaceState({ arena }, "", location.pathname + query);
}

export function forgetLink() {
  if (!isGameLink() && !hasArenaLink() && !history.state) return;
  history.replaceState(null, "", location.pathname + (isGameLink() ? "" : location.search));
}

export function watchArenas() {
  addEventListener("hashchange", () => {
    if (!hasArenaLink()) return;
    if (!game.takeLink()) location.reload();
  });
}
