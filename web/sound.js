// A browser keeps a page silent until it is touched. Emscripten's OpenAL tries once, when the finger comes
// down, which is too early on a phone.

// Call before the game opens its sound.
export function followGestures() {
  const Context = globalThis.AudioContext;
  if (!Context) return;
  /** @type {AudioContext[]} */
  const contexts = [];
  globalThis.AudioContext = class extends Context {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };

  const follow = () => {
    for (const context of contexts) (document.hidden ? context.suspend() : context.resume()).catch(() => {});
  };
  for (const gesture of ['touchend', 'mousedown', 'keydown']) addEventListener(gesture, follow);
  document.addEventListener('visibilitychange', follow);
}
