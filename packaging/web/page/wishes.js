// What the user has asked of the system: less motion, or more contrast.
const MOTION = 1, CONTRAST = 2; // SystemWish, in page_web.h
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const moreContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

export const systemWishes = () => (lessMotion.matches && MOTION) | (moreContrast.matches && CONTRAST);
