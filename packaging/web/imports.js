// The functions of the page that the program calls, as src/app/system/page_web.h,
// platform.h and src/net/wire/connection_web.c declare them. Emscripten links this file into pong.js.
mergeInto(LibraryManager.library, {
  page_safe_inset: function (side) { return Module.page.safeInset(side); },
  platform_is_touch_first: function () { return matchMedia("(pointer: coarse)").matches; },
  page_key_label: function (code, out, size) { stringToUTF8(Module.page.keyLabel(code), out, size); },
  page_has_fullscreen: function () { return Boolean(document.fullscreenEnabled); },
  page_is_fullscreen: function () { return Module.page.isFullscreen(); },
  page_set_fullscreen: function (wanted) { Module.page.setFullscreen(Boolean(wanted)); },
  page_storage_status: function () { return Module.page.storageStatus(); },
  platform_match_changed: function (path) { Module.page.matchChanged(UTF8ToString(path)); },
  platform_match_moved: function (from, to) { Module.page.matchMoved(UTF8ToString(from), UTF8ToString(to)); },
  platform_match_is_stored: function (path) { return Module.page.matchIsStored(UTF8ToString(path)); },
  page_narrate: function (json) { Module.page.narrate(UTF8ToString(json)); },
  page_system_wishes: function () { return Module.page.systemWishes(); },
  page_note_failure: function (english, translated) {
    Module.page.noteFailure(UTF8ToString(english), UTF8ToString(translated));
  },
  platform_request_language: function (code) { return Module.page.requestLanguage(UTF8ToString(code)); },
  page_replace_canvas: function () { Module.page.replaceCanvas(); },
  page_keep_awake: function (wanted) { Module.page.keepAwake(Boolean(wanted)); },
  page_confine_mouse: function (wanted) { Module.page.confineMouse(Boolean(wanted)); },
  page_is_cancelling_touch: function () { return (window.event || {}).type === "touchcancel"; },
  page_address: function (out, size) { stringToUTF8(Module.page.pageAddress(), out, size); },
  page_arena_link: function (out, size) { stringToUTF8(Module.page.arenaLink(), out, size); },
  page_link_taken: function (arena) { Module.page.linkTaken(UTF8ToString(arena)); },
  platform_forget_link: function () { Module.page.forgetLink(); },
  platform_copy_unasked: function (text) { return Module.page.copy(UTF8ToString(text)); },
  page_show_to_copy: function (text) { Module.page.showToCopy(UTF8ToString(text)); },
  page_place_field: function (left, top, width, height) {
    Module.page.placeField(left, top, width, height);
  },
  page_show_field: function (label, isLink, text, start, end) {
    Module.page.showField(UTF8ToString(label), Boolean(isLink), UTF8ToString(text), start, end);
  },
  page_read_field: function (out, size, selection) {
    var field = Module.page.readField();
    if (!field) return false;
    stringToUTF8(field[0], out, size);
    HEAP32.set(field.slice(1), selection >> 2);
    return true;
  },
  page_hide_field: function () { Module.page.hideField(); },
  platform_paste: function (out, size) { stringToUTF8(Module.page.paste(), out, size); },
  platform_download: function (name, bytes, size) {
    Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  platform_has_share_sheet: function () { return Module.page.hasShareSheet(); },
  platform_share_link: function (link) { Module.page.shareLink(UTF8ToString(link)); },
  platform_share_file: function (name, bytes, size) {
    Module.page.shareFile(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  platform_pick_files: function () { return Module.page.pickFiles(); },
  platform_paste_link: function () { Module.page.pasteLink(); },
  platform_store_matches: function (path, left) { Module.page.storeMatches(UTF8ToString(path), left); },
  page_ask_to_keep: function () { Module.page.askToKeep(); },
  page_lanes_open: function (address) { return Module.page.openLanes(UTF8ToString(address)); },
  page_lanes_close: function () { Module.page.closeLanes(); },
  page_lanes_poll: function () { return Module.page.pollLanes(); },
  page_lanes_failure: function () { return Module.page.lanesFailure(); },
  page_lanes_send: function (lane, bytes, size) {
    Module.page.sendOnLane(lane, HEAPU8.slice(bytes, bytes + size));
  },
  page_lanes_receive: function (out) {
    var message = Module.page.takeMessage() || [];
    HEAPU8.set(message, out);
    return message.length;
  },
  page_relay_address: function (out, size) { stringToUTF8(Module.page.relayAddress(), out, size); },
  page_keep_game: function (bytes, size) { Module.page.keepGame(HEAPU8.subarray(bytes, bytes + size)); },
  page_kept_game: function (out, limit) {
    var bytes = Module.page.keptGame().slice(0, limit);
    HEAPU8.set(bytes, out);
    return bytes.length;
  },
  page_keep_token: function (code, token, size) {
    stringToUTF8(Module.page.tokenFor(UTF8ToString(code), UTF8ToString(token)), token, size);
  },
});
