// What the page can ask of the program, and tell it. src/app/system/page_web.h describes each call.

// Outside this state the program has not started or has ended, and must not be called.
export const isPlaying = () => document.body.dataset.state === "playing";

const whilePlaying = (name) => (...values) => isPlaying() && Module[`_game_${name}`](...values);

export const game = {
  optionTraits: (name) => Module.ccall("game_option_traits", "number", ["string"], [name]),
  unpackLink: () => Module.ccall("game_unpack_link", "string"),
  linkError: () => Module.ccall("game_link_error", "string"),
  useLanguage: (code) => Module.ccall("game_use_language", null, ["string"], [code]),
  fileFetched: whilePlaying("file_fetched"),
  takeLink: whilePlaying("take_link"),
  takeInput: whilePlaying("take_input"),
  fileDropped: (path) => isPlaying() && Module.ccall("game_file_dropped", null, ["string"], [path]),
  fileNeed: (path, size) =>
    isPlaying() && Module.ccall("game_file_need", "number", ["string", "number"], [path, size]),
  takesLinks: whilePlaying("takes_links"),
  textDropped: (text) => isPlaying() && Module.ccall("game_text_dropped", null, ["string"], [text]),
  matchesStored: whilePlaying("matches_stored"),
  matchStored: whilePlaying("match_stored"),
  hasAnythingAtStake: whilePlaying("has_anything_at_stake"),
  awaitsKey: whilePlaying("awaits_key"),
  hasShortcuts: whilePlaying("has_shortcuts"),
  awaitsText: whilePlaying("awaits_text"),
  textPasted: (text) => isPlaying() && Module.ccall("game_text_pasted", null, ["string"], [text]),
  pressItem: whilePlaying("press_item"),
  focusItem: whilePlaying("focus_item"),
  binds: whilePlaying("binds"),
  interrupt: whilePlaying("interrupt"),
  pollWhileHidden: whilePlaying("poll_while_hidden"),
  beforeUnload: whilePlaying("before_unload"),
  windowChanged: whilePlaying("window_changed"),
  keymapChanged: whilePlaying("keymap_changed"),
  graphicsLost: whilePlaying("graphics_lost"),
};
