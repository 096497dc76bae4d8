// A player's fingers on a phone's screen. The screen is the real page, or the native program's `drive`.
import assert from 'node:assert/strict';

export const middle = ([x, y, w, h]) => [x + w / 2, y + h / 2];

export class Phone {
  // `screen` has `touch(fingers, ticks)`, `ask(request)` and `shot(file)`, and works in points from its corner.
  constructor(screen) {
    this.screen = screen;
  }

  // Puts exactly these fingers down, as in {0: [x, y]}, and lets that many ticks pass.
  touch(fingers, ticks = 1) {
    return this.screen.touch(fingers, ticks);
  }

  wait(ticks) {
    return this.touch({}, ticks);
  }

  ui() {
    return this.screen.ask({ ui: true });
  }

  async state(pointer) {
    return (await this.screen.ask({ state: pointer })).state;
  }

  shot(file) {
    return this.screen.shot(file);
  }

  async page() {
    return (await this.ui()).screen;
  }

  async text() {
    return (await this.ui()).widgets.map((widget) => widget.text).join('\n');
  }

  async tapAt(place) {
    await this.touch({ 0: place });
    await this.touch({}, 2);
  }

  async find(text) {
    const fitting = (await this.ui()).widgets.filter((widget) => widget.text.startsWith(text));
    const rank = (widget) => 2 * widget.interactive + (widget.text === text);
    return fitting.sort((one, other) => rank(other) - rank(one))[0];
  }

  // Taps what starts with that text.
  async tap(text) {
    const widget = await this.find(text);
    if (!widget) assert.fail(`'${text}' is not on the screen, which shows:\n${await this.text()}`);
    await this.tapAt(middle(widget.rect));
  }

  // The rectangle of the button or stick for that action, or of the first zone of that kind.
  async zone(name) {
    return (await this.ui()).zones.find((zone) => zone.action === name || zone.kind === name)?.rect;
  }

  async drag(from, [across, down], ticks = 1) {
    await this.touch({ 0: from });
    await this.touch({ 0: [from[0] + across, from[1] + down] }, ticks);
    await this.touch({});
  }

  // Calls `step` until `done`, and fails after `most` calls.
  async until(done, step, most = 200) {
    for (let calls = 0; !(await done()); ++calls) {
      if (calls === most) assert.fail(`gave up waiting for ${done}, with this on the screen:\n${await this.text()}`);
      await step();
    }
  }
}
