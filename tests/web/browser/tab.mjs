// The real page in Chromium, served from build/web/site on loopback.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

import { serve } from '../../../web/tools/serve.mjs';
import { Phone } from './phone.mjs';

export const site = fileURLToPath(new URL('../../../build/web/site', import.meta.url));

export const phone = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const computer = { viewport: { width: 960, height: 540 } };
// A notch on one side, the same on the other, and the bar at the bottom.
export const notch = { left: 47, right: 47, top: 0, bottom: 21 };

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.DUSKWHEEL_CHROMIUM ?? candidates.find(existsSync) ?? assert.fail('chromium is not on the path');
}

export async function launch(more = []) {
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...more];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const { server, url } = await serve(site, 0);
  const close = async () => {
    await browser.close();
    server.closeAllConnections();
    server.close();
  };
  return { browser, server, url, close };
}

export class Tab {
  // What the page has logged as an error or thrown, and what WebGL has complained of.
  complaints = [];
  #fingers = {};
  #corner = [0, 0];
  #ticks = 0;

  static async open(context, insets) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(120_000);
    tab.devtools = await context.newCDPSession(tab.page);
    tab.player = new Phone(tab);
    tab.page.on('pageerror', (error) => tab.complaints.push(String(error)));
    tab.page.on('console', (message) => {
      if (message.type() === 'error' || /GL_INVALID|INVALID_(OPERATION|ENUM|VALUE)/.test(message.text()))
        tab.complaints.push(message.text());
    });
    if (insets) {
      await tab.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      tab.#corner = [insets.left, insets.top];
    }
    return tab;
  }

  // Returns at the title screen. Time passes by itself until the first `touch` or `step`.
  async visit(url) {
    await this.page.goto(url);
    await this.started();
  }

  async started() {
    await this.page.waitForFunction(() => globalThis.duskwheel || !document.querySelector('#crashed').hidden, null, {
      polling: 100,
    });
    assert.deepEqual(this.complaints, []);
    this.#fingers = {};
    await this.ask({ seed: 1 });
  }

  ask(request) {
    return this.page.evaluate((asked) => duskwheel.ask(asked), request);
  }

  // A software renderer is slow, so only one frame in every two seconds of play is drawn.
  step(ticks) {
    const draws = Math.floor(this.#ticks / 120) < Math.floor((this.#ticks += ticks) / 120);
    return this.page.evaluate(
      ([count, drawn]) => {
        duskwheel.step(count);
        if (drawn) duskwheel.draw();
      },
      [ticks, draws],
    );
  }

  // As `step` does, but with the clock, for play with other programs. Nothing is drawn.
  runInRealTime(running = true) {
    return this.page.evaluate((runs) => {
      clearInterval(globalThis.ticker);
      let played = performance.now();
      const catchUp = () => {
        const ticks = Math.floor((performance.now() - played) * 0.06);
        played += ticks / 0.06;
        duskwheel.step(Math.min(ticks, 15));
      };
      if (runs) globalThis.ticker = setInterval(catchUp, 8);
    }, running);
  }

  // A headless tab is always in sight.
  hide(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  // On the phone's own keyboard, into the page that is open.
  async type(text) {
    await this.step(20);
    await this.page.locator('#field').tap();
    await this.page.keyboard.insertText(text);
    await this.step(1);
    await this.player.tap('Done');
  }

  async touch(fingers, ticks) {
    const before = this.#fingers;
    this.#fingers = fingers;
    const send = async (type, places, chosen) => {
      if (!Object.keys(places).some(chosen)) return;
      const touchPoints = Object.entries(places)
        .filter(([id]) => type === 'touchStart' || chosen(id))
        .map(([id, [x, y]]) => ({ id: Number(id), x: x + this.#corner[0], y: y + this.#corner[1] }));
      await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await send('touchEnd', before, (id) => !(id in fingers));
    await send('touchMove', fingers, (id) => id in before && String(before[id]) !== String(fingers[id]));
    await send('touchStart', fingers, (id) => !(id in before));
    await this.step(ticks);
  }

  async press(key, ticks = 1) {
    await this.page.keyboard.down(key);
    await this.step(ticks);
    await this.page.keyboard.up(key);
    await this.step(1);
  }

  async shot(path) {
    await this.page.evaluate(() => duskwheel.draw());
    return this.page.screenshot({ path });
  }

  // How many colours a frame has among a few thousand of its pixels.
  colours() {
    return this.page.evaluate(() => {
      duskwheel.draw();
      const small = new OffscreenCanvas(96, 48).getContext('2d');
      small.drawImage(document.querySelector('canvas'), 0, 0, 96, 48);
      return new Set(new Uint32Array(small.getImageData(0, 0, 96, 48).data.buffer)).size;
    });
  }

  // The message that covers the canvas, if any.
  curtain() {
    return this.page.evaluate(() => {
      const curtain = document.querySelector('#curtain');
      return curtain.hidden ? '' : curtain.innerText;
    });
  }

  // Drops these bytes on the page, as a file.
  async drop(name, bytes) {
    await this.page.evaluate(
      ([called, numbers]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(numbers)], called));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [name, [...bytes]],
    );
  }

  // For what the browser does in its own time.
  async sees(text) {
    const pause = () => this.page.waitForTimeout(50).then(() => this.step(1));
    await this.player.until(async () => text.test(await this.player.text()), pause, 1200);
  }
}

// Opens a tab in a profile of its own, which ends with the test. It must have made no complaint by then.
export async function openTab(test, chrome, device, insets) {
  const context = await chrome.browser.newContext({ serviceWorkers: 'block', ...device });
  const tab = await Tab.open(context, insets);
  test.after(async () => {
    await context.close();
    assert.deepEqual(tab.complaints, []);
  });
  return tab;
}
