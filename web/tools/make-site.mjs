// Gathers the page, the compiled game and its content into BUILD_FOLDER/site.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const web = fileURLToPath(new URL('..', import.meta.url));
const build = process.argv[2];

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(root, folder) {
  return readdirSync(join(root, folder))
    .sort()
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (statSync(join(root, path)).isDirectory() ? filesUnder(root, path) : [path]));
}

/**
 * @param {Buffer[]} parts
 * @returns {string}
 */
function hashOf(parts) {
  return createHash('sha256').update(Buffer.concat(parts)).digest('hex').slice(0, 12);
}

/** @returns {Buffer} what download.js unpacks */
function contentArchive() {
  const names = [...filesUnder(build, 'content'), ...filesUnder(build, 'fonts')];
  const files = names.map((name) => readFileSync(join(build, name)));
  const list = names.map((name, index) => [name, files[index].length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(list)}\n`), ...files]);
}

/** @type {Map<string, Buffer>} */
const site = new Map();

/**
 * Not ".gz", which some servers would have the browser inflate.
 * @param {string} stem
 * @param {Buffer} bytes
 * @returns {{name: string, size: number}}
 */
function addDeflated(stem, bytes) {
  const name = `${stem}-${hashOf([bytes])}.bin`;
  const deflated = gzipSync(bytes, { level: 9 });
  site.set(name, deflated);
  return { name, size: deflated.length };
}

const own = readdirSync(web).filter((name) => /\.(html|css|js)$|^manifest/.test(name));
for (const name of [...own, ...filesUnder(web, 'icons')]) site.set(name, readFileSync(join(web, name)));
site.set('duskwheel.js', readFileSync(join(build, 'duskwheel.js')));
site.set('LICENSE.txt', readFileSync(join(web, '..', 'LICENSE')));
site.set('OFL.txt', readFileSync(join(web, '..', 'packaging', 'OFL.txt')));
const program = addDeflated('program', readFileSync(join(build, 'duskwheel.wasm')));
const content = addDeflated('content', contentArchive());
const downloads = { program: program.name, content: content.name, bytes: program.size + content.size };
site.set('release.json', Buffer.from(JSON.stringify(downloads)));

const release = JSON.stringify({ version: hashOf([...site.values()]), files: ['./', ...site.keys()] });
const worker = readFileSync(join(web, 'worker', 'offline.js'), 'utf8');
site.set('offline.js', Buffer.from(worker.replace(/^const release = .*/m, `const release = ${release};`)));

rmSync(join(build, 'site'), { recursive: true, force: true });
for (const [name, bytes] of site) {
  const path = join(build, 'site', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}
