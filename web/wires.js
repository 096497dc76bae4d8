// The page's sockets and requests: the other half of src/net/web/network.cpp.

const answerMilliseconds = 20_000;
const slowestBytesPerMillisecond = 20;
// A host that has lost its hub has no socket between its tries.
const lingerMilliseconds = 30_000;

class Wire {
  opened = false;
  ended = false;

  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #unread = [];
  #unreadBytes = 0;
  #mostWaiting;

  /**
   * @param {string} url
   * @param {number} largest bytes in one message
   * @param {number} mostWaiting bytes in either direction
   * @param {() => void} wake
   */
  constructor(url, largest, mostWaiting, wake) {
    this.#mostWaiting = mostWaiting;
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.ended = true;
      return;
    }
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.onopen = () => {
      this.opened = true;
      for (const message of this.#unsent.splice(0)) this.send(message);
      wake();
    };
    this.#socket.onmessage = ({ data }) => {
      const fits = data instanceof ArrayBuffer && data.byteLength <= largest && this.#unreadBytes <= mostWaiting;
      if (!fits) return this.close();
      this.#unreadBytes += data.byteLength + 1;
      this.#unread.push(new Uint8Array(data));
      wake();
    };
    this.#socket.onclose = () => {
      this.ended = true;
      wake();
    };
  }

  get open() {
    return this.opened && !this.ended;
  }

  /** @param {Uint8Array} message */
  send(message) {
    if (this.ended || !this.#socket) return;
    if (!this.opened) this.#unsent.push(message.slice());
    else if (this.#socket.bufferedAmount > this.#mostWaiting) this.close();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(message.slice());
  }

  /** @returns {Uint8Array[]} */
  take() {
    this.#unreadBytes = 0;
    return this.#unread.splice(0);
  }

  close() {
    this.ended = true;
    this.#socket?.close();
  }
}

class Errand {
  status = 0;
  body = '';
  failed = false;

  #stop = new AbortController();

  /**
   * @param {string} url
   * @param {Uint8Array} [body]
   */
  constructor(url, body) {
    const patience = answerMilliseconds + (body?.length ?? 0) / slowestBytesPerMillisecond;
    const timer = setTimeout(() => this.abort(), patience);
    const method = body ? 'POST' : 'GET';
    fetch(url, { method, body: body?.slice(), signal: this.#stop.signal, credentials: 'omit', cache: 'no-store' })
      .then(async (response) => {
        this.body = await response.text();
        this.status = response.status;
      })
      .catch(() => (this.failed = true))
      .finally(() => clearTimeout(timer));
  }

  abort() {
    this.#stop.abort();
  }
}

export class Wires {
  secure = location.protocol === 'https:';
  page = location.origin + location.pathname;
  // Called when a socket has news.
  onNews = () => {};

  /** @type {Wire[]} */
  #wires = [];
  #usedAt = -Infinity;

  /** @returns {boolean} */
  inUse() {
    if (this.#wires.length > 0) this.#usedAt = performance.now();
    this.#wires = this.#wires.filter((wire) => !wire.ended);
    return performance.now() - this.#usedAt < lingerMilliseconds;
  }

  /**
   * @param {string} url
   * @param {number} largest
   * @param {number} mostWaiting
   * @returns {Wire}
   */
  dial(url, largest, mostWaiting) {
    const wire = new Wire(url, largest, mostWaiting, () => this.onNews());
    this.#wires.push(wire);
    return wire;
  }

  /**
   * @param {string} url
   * @param {Uint8Array} [body]
   * @returns {Errand}
   */
  fetch(url, body) {
    return new Errand(url, body);
  }

  /**
   * @param {number} count
   * @returns {Uint8Array}
   */
  random(count) {
    return crypto.getRandomValues(new Uint8Array(count));
  }
}
