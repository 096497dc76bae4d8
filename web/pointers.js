// The mouse and the fingers.

const mouseButtons = ['left', 'middle', 'right', 'x1', 'x2'];

export class Pointers {
  #canvas;
  #tell;
  #captureWanted = false;
  #wheel = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Tell} tell
   */
  constructor(canvas, tell) {
    this.#canvas = canvas;
    this.#tell = tell;
    const active = { passive: false };
    canvas.addEventListener('touchstart', (event) => this.#touch(event, 'finger'), active);
    canvas.addEventListener('touchmove', (event) => this.#touch(event, 'finger'), active);
    canvas.addEventListener('touchend', (event) => this.#touch(event, 'lifted'), active);
    canvas.addEventListener('touchcancel', (event) => this.#touch(event, 'cancelled'));
    canvas.addEventListener('mousedown', (event) => this.#click(event, 1));
    addEventListener('mouseup', (event) => this.#click(event, 0));
    addEventListener('mousemove', (event) => this.#move(event));
    canvas.addEventListener('wheel', (event) => this.#turn(event), active);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // Escape frees the mouse, and never arrives as a key.
    document.addEventListener('pointerlockchange', () => {
      if (this.#captureWanted && !document.pointerLockElement) tell({ kind: 'unfocused' });
    });
  }

  /** @param {boolean} wanted */
  capture(wanted) {
    if (wanted === this.#captureWanted) return;
    this.#captureWanted = wanted;
    if (wanted) this.#lock();
    else if (document.pointerLockElement) document.exitPointerLock();
  }

  // A browser may refuse, until the next click.
  #lock() {
    Promise.resolve(this.#canvas.requestPointerLock?.()).catch(() => {});
  }

  /**
   * @param {{clientX: number, clientY: number}} place
   * @returns {{x: number, y: number}}
   */
  #inPixels({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * this.#canvas.width) / box.width,
      y: ((clientY - box.top) * this.#canvas.height) / box.height,
    };
  }

  /**
   * @param {TouchEvent} event
   * @param {'finger' | 'lifted' | 'cancelled'} kind
   */
  #touch(event, kind) {
    // Or the browser would send a mouse's events too.
    if (event.cancelable) event.preventDefault();
    for (const touch of event.changedTouches) this.#tell({ kind, finger: touch.identifier | 0, ...this.#inPixels(touch) });
  }

  /** @param {MouseEvent} event */
  #move(event) {
    if (document.pointerLockElement) this.#tell({ kind: 'travel', x: event.movementX, y: event.movementY });
    else if (!(event.target instanceof HTMLInputElement)) this.#tell({ kind: 'pointer', ...this.#inPixels(event) });
  }

  /**
   * @param {MouseEvent} event
   * @param {number} value
   */
  #click(event, value) {
    // The side buttons would leave the page.
    if (event.button > 0) event.preventDefault();
    if (value === 1 && !document.pointerLockElement) {
      this.#move(event);
      if (this.#captureWanted) this.#lock();
    }
    this.#tell({ kind: 'control', name: `mouse:${mouseButtons[event.button]}`, value, pad: 0 });
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    const pixelsInNotch = 80;
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheel += Math.max(-1, Math.min(1, inPixels ? event.deltaY / pixelsInNotch : event.deltaY));
    const notches = Math.trunc(this.#wheel);
    this.#wheel -= notches;
    if (notches !== 0) this.#tell({ kind: 'wheel', notches });
  }
}
