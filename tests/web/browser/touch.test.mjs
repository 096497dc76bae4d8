import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';

import { onTheDesktop, temporaryFolder } from './common.mjs';
import { launch, notch, openTab, phone, site } from './tab.mjs';

const chrome = await launch();
after(chrome.close);

const pictures = join(site, '..', 'pictures');
mkdirSync(pictures, { recursive: true });

describe('Touch', () => {
  for (const game of ['siege', 'party', 'dash', 'trails', 'quest']) {
    it(`plays ${game} by touch alone, beside a notch`, async (test) => {
      const { play, makeSave } = await import(`./plays/${game}.mjs`);
      const tab = await openTab(test, chrome, phone, notch);
      await tab.visit(chrome.url);
      if (makeSave) {
        const folder = temporaryFolder(test);
        await onTheDesktop(folder, makeSave);
        await tab.drop('desktop.save', readFileSync(join(folder, game, 'slot-1.save')));
        await tab.sees(/imported/i);
      }
      tab.player.showcase = () => tab.shot(join(pictures, `${game}.png`));
      await tab.step(30);
      await play(tab.player);
      assert.ok((await tab.colours()) > 100);
    });
  }

  it('keeps the picture inside the safe area, with targets of 44 points', async (test) => {
    const tab = await openTab(test, chrome, { ...phone, deviceScaleFactor: 3 }, notch);
    await tab.visit(chrome.url);
    await tab.step(30);
    assert.deepEqual(await tab.page.locator('canvas').boundingBox(), { x: 47, y: 0, width: 750, height: 369 });
    const pixelsToPoint = (await tab.page.locator('canvas').evaluate((canvas) => canvas.width)) / 750;
    const { zones } = await tab.player.ui();
    assert.ok(zones.length >= 8);
    for (const { rect } of zones) assert.ok(Math.min(rect[2], rect[3]) / pixelsToPoint >= 44, String(rect));
  });

  it("takes a name from the phone's own keyboard", async (test) => {
    const tab = await openTab(test, chrome, phone);
    await tab.visit(chrome.url);
    await tab.player.tap('Siege');
    await tab.player.tap('Name');
    await tab.step(20);
    await tab.page.locator('#field').tap();
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), 'field');
    await tab.page.keyboard.insertText('Zoë Ж');
    await tab.step(1);
    await tab.player.tap('Done');
    assert.match(await tab.player.text(), /Name: Zoë Ж/);
    assert.ok(await tab.page.locator('#field').isHidden());
  });
});
