// Checks the browser, fetches the game and starts it.
import { raise, say, showProgress } from './curtain.js';
import { download } from './download.js';
import load from './duskwheel.js';
import { Host } from './host.js';
import { Loop } from './loop.js';
import { followGestures } from './sound.js';
import { Storage, beOnlyTab, putFile } from './storage.js';

/** @returns {boolean} */
function hasWebGl2() {
  return document.createElement('canvas').getContext('webgl2') !== null;
}

/** @returns {Promise<void>} */
async function start() {
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly || !('Exception' in WebAssembly)) return say('too-old');
  if (!hasWebGl2()) return say('no-webgl');
  const fetched = await download(showProgress).catch((error) => say('no-download', error));
  if (!fetched) return;

  await beOnlyTab(() => say('other-tab'));
  say('loading');
  followGestures();
  const program = await load({ wasmBinary: fetched.wasm });
  for (const [name, bytes] of fetched.files) putFile(program.FS, `/duskwheel/${name}`, bytes);
  const host = new Host(program.FS);
  const storage = new Storage(program.FS, '/data', host.tell);
  await storage.restore();
  const page = new program.Page(host);
  const loop = new Loop(page, host, storage);
  page.frame(0);
  raise();

  // For programs that play the page; docs/web.md describes it.
  Object.assign(globalThis, {
    duskwheel: {
      ask: (/** @type {object} */ request) => JSON.parse(page.ask(JSON.stringify(request))),
      step: (/** @type {number} */ ticks) => loop.step(ticks),
      draw: () => loop.draw(),
      heapBytes: () => program.HEAPU8.length,
    },
  });
  // Plain HTTP has no service workers, and the game does without.
  navigator.serviceWorker?.register('offline.js').catch(() => {});
}

start().catch((error) => {
  say('crashed', error);
  throw error;
});
