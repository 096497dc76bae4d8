// Runs the game's frames, and sees it through whatever the browser does to the tab.
import { raise, say } from './curtain.js';

const longestFrame = 0.25;
const flushMilliseconds = 500;
// With no frame for this long, the browser is taken to have stopped giving them.
const stalledMilliseconds = 250;
const idleFrameMilliseconds = 100;

export class Loop {
  #page;
  #host;
  #storage;
  #last = performance.now();
  #animated = performance.now();
  #flushed = 0;
  #held = false;
  #crashed = false;

  /**
   * @param {import('./duskwheel.js').Page} page
   * @param {import('./host.js').Host} host
   * @param {import('./storage.js').Storage} storage
   */
  constructor(page, host, storage) {
    this.#page = page;
    this.#host = host;
    this.#storage = storage;

    document.addEventListener('visibilitychange', () => document.hidden && this.#leave());
    addEventListener('pagehide', () => this.#leave());
    host.canvas.addEventListener('webglcontextlost', (event) => {
      // Without this it would never be given back.
      event.preventDefault();
      page.loseGraphics();
      this.#leave();
      say('no-graphics');
    });
    host.canvas.addEventListener('webglcontextrestored', () => this.#crashed || raise());
    host.wires.onNews = this.#keepUp;
    setInterval(() => host.wires.inUse() && this.#keepUp(), idleFrameMilliseconds);
    requestAnimationFrame(this.#animate);
  }

  // From the first call on, time passes only here.
  /** @param {number} ticks */
  step(ticks) {
    this.#held = true;
    for (let tick = 0; tick < ticks; ++tick) this.#frame(1 / 60);
    this.#frame(0);
  }

  draw() {
    const lost = () => this.#host.canvas.getContext('webgl2')?.isContextLost();
    if (lost()) return;
    try {
      this.#page.draw();
    } catch (error) {
      if (!lost()) throw error;
    }
  }

  /** @param {number} seconds */
  #frame(seconds) {
    this.#host.measure();
    this.#page.frame(seconds);
    if (performance.now() - this.#flushed < flushMilliseconds) return;
    this.#flushed = performance.now();
    this.#storage.flush();
  }

  /** @type {FrameRequestCallback} */
  #animate = (now) => {
    if (this.#crashed || this.#held) return;
    requestAnimationFrame(this.#animate);
    const seconds = Math.max(0, (now - this.#last) / 1000);
    const cap = this.#page.frameCap();
    if (cap > 0 && seconds < 0.9 / cap) return;
    this.#last = now;
    this.#guarded(() => {
      this.#frame(Math.min(seconds, longestFrame));
      this.draw();
    });
    this.#animated = performance.now();
  };

  // A hidden tab gets no animation frames and few timers, but the other players must still hear from it.
  #keepUp = () => {
    const now = performance.now();
    if (!document.hidden && (this.#held || now - this.#animated < stalledMilliseconds)) return;
    const seconds = Math.max(0, (now - this.#last) / 1000);
    this.#last = now;
    this.#guarded(() => this.#frame(Math.min(seconds, longestFrame)));
  };

  // No frame may ever follow.
  #leave() {
    this.#guarded(() => {
      this.#host.tell({ kind: 'unfocused' });
      this.#page.frame(0);
      this.#page.save();
      this.#storage.flush();
    });
  }

  /** @param {() => void} work */
  #guarded(work) {
    if (this.#crashed) return;
    try {
      work();
    } catch (error) {
      this.#crashed = true;
      say('crashed', error);
      throw error;
    }
  }
}
