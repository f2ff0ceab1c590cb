// The address as the program's flags: ?ball-speed=2000&play. Names that are not options are passed
// over, as other sites add their own to a link that is shared.
import { game } from "./game.js";

const IS_KNOWN = 1, IS_SWITCH = 2, IS_FOR_ONE_RUN = 4; // OptionTrait, in page_web.h
const LONGEST_NAME = 64; // a name is copied to the program's stack
const SEPARATOR = /&amp;|[&?]/; // some sites escape a link twice, or add a second "?"
const FLAG = /(^|\s)--([\w-]+)/g;

function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function readParameter(source) {
  const [name, ...rest] = decode(source).split("=");
  const traits = game.optionTraits(name.slice(0, LONGEST_NAME));
  if (!(traits & IS_KNOWN)) return [];
  const value = rest.join("=") || (traits & IS_SWITCH ? "on" : "");
  const endsAtOnce = value.toLowerCase() === "stdin"; // a page has no input for such a player
  return [{ source, name, value, isForOneRun: Boolean(traits & IS_FOR_ONE_RUN) || endsAtOnce }];
}

// Other sites use these names too, so each counts only where it makes sense for the game.
function isOurs({ name, value }, index, parameters) {
  const has = (wanted) => parameters.some((other) => other.name.toLowerCase() === wanted);
  const makesSense = { from: has("watch"), via: has("host"), site: value.includes("://"),
    version: value === "on", help: value === "on", backup: false, restore: false };
  return makesSense[name.toLowerCase()] ?? true;
}

export const readAddress = (query) => query.split(SEPARATOR).flatMap(readParameter).filter(isOurs);

export const flagsFrom = (parameters) => parameters.map(({ name, value }) => `--${name}=${value}`);

export function addressWith(parameters) {
  const address = new URL(location);
  address.search = parameters.map(({ source }) => source).join("&");
  if (address.search === location.search) address.hash = ""; // or going there would only scroll
  return address.href;
}

// The parameters without which the next run will not end with this error, which may be "". They
// are those that it names by flag, or else by value; or else the likes of `seconds`; or else all.
export function blamedBy(error, parameters) {
  const isQuoted = ({ value }) =>
    [`'${value}'`, `(${value})`, ` ${value}:`].some((mention) => ` ${error}`.includes(mention));
  const named = [...error.matchAll(FLAG)].map(([, , flag]) =>
    parameters.filter(({ name }) => name.toLowerCase().replaceAll("_", "-") === flag));
  const suspects = [
    ...named.flatMap((namesakes) => [namesakes.filter(isQuoted), namesakes]),
    parameters.filter(isQuoted),
    parameters.filter(({ isForOneRun }) => isForOneRun),
  ];
  return suspects.find((found) => found.length > 0) ?? parameters;
}

// "pong: --ball-speed: 'x' is bad; expected 1" becomes "Ball speed: 'x' is bad.\nExpected 1."
// The C library's reasons, which alone begin with a capital, mean nothing to a page's visitor.
export function plainWords(english, translated = english) {
  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
  const unread = english.match(/^(?:pong: )?(.*): cannot read it: [A-Z]/)?.[1];
  if (unread) return tr("This browser has no file '%s'.", unread);
  const unwritten = english.match(/cannot write (?:.* to )?(.*): [A-Z][^:]*$/)?.[1];
  if (unwritten) return tr("The game cannot write %s in this browser.", unwritten);
  return translated
    .replace(/^pong: /, "")
    .replace(/^--([\w-]+):/, (_, name) =>
      `${language === "en" ? capital(name.replaceAll("-", " ")) : name}:`)
    .replace(/; run pong .*/, "")
    .replace(FLAG, "$1'$2'")
    .replace(/^(a|an|unknown|cannot|the|there|this) /, capital)
    .replace(/; (expected|did|its|the) /g, (_, word) => `.\n${capital(word)} `)
    .replace(/[^.?]$/, "$&.");
}
