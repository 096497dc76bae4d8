// The page as the game sees it: the other half of src/platform/web/browser.cpp.
import { copyText } from './clipboard.js';
import { element } from './curtain.js';
import { Keyboard } from './keyboard.js';
import { Pads } from './pads.js';
import { Pointers } from './pointers.js';
import { putFile } from './storage.js';
import { Wires } from './wires.js';

// More pixels to a point cost a phone its frame rate, and are not seen.
const finestDensity = 2;
// One byte past what the game will read, so that it refuses a larger file by its size.
const mostFileBytes = 256 * 2 ** 20 + 1;

export class Host {
  canvas = element('canvas', HTMLCanvasElement);
  width = 1;
  height = 1;
  touchDensity = 0;
  wires = new Wires();

  /** @type {GameEvent[]} */
  #events = [];
  /** @type {Tell} */
  tell = (event) => void this.#events.push(event);

  #keyboard = new Keyboard(this.tell);
  #pointers = new Pointers(this.canvas, this.tell);
  #pads = new Pads();
  #field = element('#field', HTMLInputElement);
  #picker = element('#picker', HTMLInputElement);
  #touched = matchMedia('(pointer: coarse)');
  #density = 1;
  #fullscreenWanted = false;
  #files;

  /** @param {import('./duskwheel.js').Files} files */
  constructor(files) {
    this.#files = files;
    addEventListener('blur', () => this.tell({ kind: 'unfocused' }));
    for (const gesture of ['keyup', 'pointerup']) addEventListener(gesture, () => this.#enterFullscreen());

    this.#field.addEventListener('input', () => this.tell({ kind: 'edited', text: this.#field.value }));
    this.#field.addEventListener('keydown', (event) => event.key === 'Enter' && this.#field.blur());
    this.canvas.addEventListener('touchend', () => this.#field.blur());

    this.#picker.addEventListener('change', () => this.#offer(this.#picker.files?.[0]));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.#offer(event.dataTransfer?.files[0]);
    });
    addEventListener('hashchange', () => this.#followLink());
    this.#followLink();
    this.measure();
  }

  // The fragment holds a secret, which should not stay in the address bar.
  #followLink() {
    if (location.hash.length <= 1) return;
    this.tell({ kind: 'link', text: location.hash.slice(1) });
    history.replaceState(null, '', location.pathname + location.search);
  }

  // Before each frame.
  measure() {
    this.#density = Math.min(devicePixelRatio, finestDensity);
    this.touchDensity = this.#touched.matches ? this.#density : 0;
    this.width = Math.max(1, Math.round(this.canvas.clientWidth * this.#density));
    this.height = Math.max(1, Math.round(this.canvas.clientHeight * this.#density));
    if (this.canvas.width !== this.width) this.canvas.width = this.width;
    if (this.canvas.height !== this.height) this.canvas.height = this.height;
  }

  /** @returns {GameEvent[]} */
  poll() {
    this.#pads.poll(this.tell);
    return this.#events.splice(0);
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  keyLabel(name) {
    return this.#keyboard.label(name);
  }

  /** @param {boolean} wanted */
  setFullscreen(wanted) {
    this.#fullscreenWanted = wanted;
    if (navigator.userActivation?.isActive) this.#enterFullscreen();
    if (!wanted && document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  // Only a key or a touch may ask for it. Whoever then leaves it is left alone.
  #enterFullscreen() {
    if (!this.#fullscreenWanted) return;
    this.#fullscreenWanted = false;
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    this.#keyboard.typing = typing;
  }

  /**
   * A phone opens its keyboard only for a touch on a real field.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {string} text
   */
  showField(x, y, width, height, text) {
    /** @param {number} pixels */
    const points = (pixels) => `${pixels / this.#density}px`;
    Object.assign(this.#field.style, { left: points(x), top: points(y), width: points(width), height: points(height) });
    if (this.#field.value !== text) this.#field.value = text;
    this.#field.hidden = navigator.maxTouchPoints === 0;
  }

  hideField() {
    this.#field.blur();
    this.#field.hidden = true;
  }

  /** @param {boolean} captured */
  captureMouse(captured) {
    this.#pointers.capture(captured);
  }

  /**
   * @param {number} pad
   * @param {number} strength
   * @param {number} seconds
   */
  rumble(pad, strength, seconds) {
    this.#pads.rumble(pad, strength, seconds);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  giveFile(name, bytes) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /**
   * @param {string} text
   * @returns {boolean}
   */
  copyText(text) {
    return copyText(text);
  }

  askForFile() {
    this.#picker.value = '';
    this.#picker.click();
  }

  /**
   * @param {File | undefined} file
   * @returns {Promise<void>}
   */
  async #offer(file) {
    if (!file) return;
    const path = `/offered/${file.name}`;
    // A folder, or a file that has gone, is offered as missing.
    await file
      .slice(0, mostFileBytes)
      .arrayBuffer()
      .then((bytes) => putFile(this.#files, path, new Uint8Array(bytes)))
      .catch(() => {});
    this.tell({ kind: 'file', text: path });
  }
}
