// The start of pong.js, which is always fetched anew. The page that fetched it may be another
// build's, from the cache. A reload renews that page; if it has not, the page says so.
if (window.BUILD !== "?v=0") {
  if (performance.getEntriesByType("navigation")[0]?.type !== "reload") location.reload();
  Module = { instantiateWasm: () => ({}) }; // the program waits for ever, and calls nothing
}
