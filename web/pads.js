// A browser has no events for pads, so they are compared with the last frame.

// In the order of the standard mapping.
const buttons = `a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick
  dpup dpdown dpleft dpright guide`.split(/\s+/);
const axes = ['leftx', 'lefty', 'rightx', 'righty'];

/** @returns {(Gamepad | null)[]} */
function allPads() {
  try {
    return navigator.getGamepads();
  } catch {
    // Some browsers keep them from plain HTTP and from frames.
    return [];
  }
}

/**
 * @param {Gamepad} pad
 * @returns {[string, number][]}
 */
function readings(pad) {
  /** @type {[string, number][]} */
  const all = buttons.map((name, index) => [name, pad.buttons[index]?.value ?? 0]);
  axes.forEach((name, index) => {
    const tilt = pad.axes[index] ?? 0;
    all.push([`${name}-`, Math.max(-tilt, 0)], [`${name}+`, Math.max(tilt, 0)]);
  });
  return all;
}

export class Pads {
  /** @type {Map<number, Map<string, number>>} */
  #last = new Map();

  /** @param {Tell} tell */
  poll(tell) {
    const pads = allPads();
    for (const pad of this.#last.keys()) {
      if (pads[pad]?.connected) continue;
      this.#last.delete(pad);
      tell({ kind: 'pad', pad, connected: false });
    }
    pads.forEach((device, pad) => {
      if (!device?.connected) return;
      const last = this.#last.get(pad);
      const now = new Map(readings(device));
      this.#last.set(pad, now);
      if (!last) tell({ kind: 'pad', pad, connected: true });
      for (const [name, value] of now) {
        if (value !== (last?.get(name) ?? 0)) tell({ kind: 'control', name: `pad:${name}`, value, pad });
      }
    });
  }

  /**
   * @param {number} pad
   * @param {number} strength
   * @param {number} seconds
   */
  rumble(pad, strength, seconds) {
    const strongMagnitude = Math.min(strength, 1);
    const effect = { duration: seconds * 1000, strongMagnitude, weakMagnitude: strongMagnitude / 2 };
    const motors = allPads()[pad]?.vibrationActuator;
    motors?.playEffect('dual-rumble', effect).catch(() => {});
  }
}
