import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { startSiege } from './common.mjs';
import { computer, launch, openTab, phone } from './tab.mjs';

const chrome = await launch();
after(chrome.close);

async function inSiege(test) {
  const tab = await openTab(test, chrome, phone);
  await tab.visit(chrome.url);
  await startSiege(tab.player);
  return tab;
}

async function staysPausedUntilResumed(tab) {
  assert.equal(await tab.player.page(), 'pause');
  const tick = await tab.player.state('/tick');
  await tab.step(30);
  assert.equal(await tab.player.state('/tick'), tick);
  await tab.player.tap('Resume');
  await tab.step(30);
  assert.ok((await tab.player.state('/tick')) >= tick + 30);
}

describe('WebLifecycle', () => {
  it('a hidden tab pauses play', async (test) => {
    const tab = await inSiege(test);
    await tab.hide(true);
    await tab.hide(false);
    await staysPausedUntilResumed(tab);
  });

  it('sound starts at the first touch', async (test) => {
    const strict = await launch(['--autoplay-policy=document-user-activation-required']);
    const tab = await openTab(test, strict, phone);
    test.after(strict.close);
    await tab.page.addInitScript(() => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (target, ...rest) {
        if (target instanceof AudioDestinationNode) connect.call(this, (globalThis.ear ??= this.context.createAnalyser()));
        return connect.call(this, target, ...rest);
      };
    });
    // Playwright's own evaluation counts as a gesture.
    const quietly = async (expression) =>
      (await tab.devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
    const comesTrue = async (expression) => {
      for (let tries = 0; !(await quietly(expression)); ++tries) {
        assert.ok(tries < 600, expression);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    };
    await tab.devtools.send('Page.navigate', { url: strict.url });
    await comesTrue('!!globalThis.duskwheel');
    assert.equal(await quietly('ear.context.state'), 'suspended');
    await tab.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 830, y: 10 }] });
    await tab.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await comesTrue('ear.getFloatTimeDomainData(wave = new Float32Array(2048)), Math.max(...wave) > 0.005');
  });

  it('a lost graphics context pauses play, and the same picture comes back', async (test) => {
    const tab = await inSiege(test);
    await tab.player.tap('Pause');
    await tab.step(60);
    const before = await tab.colours();
    await tab.player.tap('Resume');
    await tab.page.evaluate(() => {
      globalThis.graphics = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
      globalThis.graphics.loseContext();
    });
    await tab.page.locator('#no-graphics').waitFor();
    await tab.step(120);
    await tab.page.evaluate(() => globalThis.graphics.restoreContext());
    await tab.page.locator('#curtain').waitFor({ state: 'hidden' });
    const after = await tab.colours();
    assert.ok(before > 200 && Math.abs(after - before) < before / 5, `${before} colours, then ${after}`);
    await staysPausedUntilResumed(tab);
  });

  it('the picture follows a resize', async (test) => {
    const tab = await openTab(test, chrome, computer);
    await tab.visit(chrome.url);
    for (const size of [{ width: 640, height: 360 }, { width: 1400, height: 500 }]) {
      await tab.page.setViewportSize(size);
      await tab.step(20);
      assert.deepEqual(await tab.page.locator('canvas').evaluate(({ width, height }) => ({ width, height })), size);
      for (const { rect } of (await tab.player.ui()).widgets) assert.ok(rect[1] + rect[3] <= size.height);
      assert.ok((await tab.colours()) > 200);
    }
  });

  it('a phone that is turned upright pauses, and asks to be turned back', async (test) => {
    const tab = await inSiege(test);
    await tab.page.setViewportSize({ width: 390, height: 844 });
    await tab.sees(/Turn your phone/);
    await tab.shot();
    await tab.page.setViewportSize(phone.viewport);
    await tab.step(20);
    assert.doesNotMatch(await tab.player.text(), /Turn your phone/);
    await staysPausedUntilResumed(tab);
  });
});
