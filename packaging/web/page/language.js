// The files that the game needs to speak a language: its catalogue, and a font for its letters.
// The page's own words are in index.html, with `tr`, `useLanguage` and TRANSLATIONS.
import { fetchedFile, fetchFile } from "./fetched.js";
import { game } from "./game.js";

const COMING = 0, READY = 1, FAILED = 2; // LanguageState, in platform.h
const PATIENCE_MS = 8000; // after which the game starts in English, and changes when it can
const FONTS = { // as face_for chooses, in font.c
  "NotoSans-Bold.ttf": /[\u0180-\u052f\u1e00-\u1fff]/,
  "NotoSansKR-Bold.otf": /[\uac00-\ud7a3]/,
};

const tried = new Set();

function filesOf(code) {
  if (!TRANSLATIONS[code]) return [];
  const sample = Object.values(TRANSLATIONS[code]).join();
  return [`${code}.mo`, ...Object.keys(FONTS).filter((font) => FONTS[font].test(sample))];
}

export async function fetchLanguage(code) {
  await Promise.all(filesOf(code).map(fetchFile));
  tried.add(code);
  game.fileFetched();
}

export const awaitLanguage = (code) =>
  Promise.race([fetchLanguage(code), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

export function requestLanguage(code) {
  const isReady = filesOf(code).every(fetchedFile);
  if (!isReady && !tried.has(code)) {
    fetchLanguage(code);
    return COMING;
  }
  useLanguage(isReady ? code : "en"); // so that a screen reader uses the right voice
  return isReady ? READY : FAILED;
}
