// The pages' words in the reader's language. cmake/Translations.cmake puts this inside each page,
// with that page's part of every catalogue, so they are there before anything else has loaded.
const TRANSLATIONS = @translations@;
let language = "en";

// As tr_format does: each %s or %d takes the next value, and %2$s the second. A translation that
// names a missing one is not used. The result is text, and must never be set as HTML.
function tr(english, ...values) {
  const fill = (text) => {
    let next = 0, isWhole = true;
    const filled = text.replace(/%%|%(?:(\d)\$)?[sd]/g, (mark, number) => {
      const value = mark === "%%" ? "%" : values[number ? number - 1 : next++];
      isWhole &&= value !== undefined;
      return value;
    });
    return isWhole && filled;
  };
  return fill(TRANSLATIONS[language]?.[english] || english) || fill(english);
}

// The first language that we have of those such as "de-AT", or else English.
function languageAmong(tags) {
  const codes = ["en", ...Object.keys(TRANSLATIONS)];
  const wanted = tags.flatMap((tag) => [tag.replace("-", "_"), tag.split(/[-_]/)[0]]);
  return wanted.map((name) => codes.find((code) => code.toLowerCase() === name.toLowerCase()))
    .find(Boolean) ?? "en";
}

// An element with data-tr has its text translated, or the attribute that data-tr names.
function useLanguage(code) {
  language = code;
  document.documentElement.lang = code.replace("_", "-");
  for (const element of document.querySelectorAll("[data-tr]")) {
    const name = element.dataset.tr;
    element.english ??= name ? element.getAttribute(name) : element.textContent.replace(/\s+/g, " ");
    if (name) element.setAttribute(name, tr(element.english));
    else element.textContent = tr(element.english);
  }
}
