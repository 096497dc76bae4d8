// Serves a folder to this computer alone: node serve.mjs FOLDER [PORT]
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {Record<string, string>} */
const types = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @returns {Promise<{server: import('node:http').Server, url: string}>}
 */
export async function serve(folder, port) {
  const server = createServer((request, response) => {
    const path = normalize(`/${request.url?.split('?')[0]}`).replace(/\/$/, '/index.html');
    const headers = { 'Content-Type': types[extname(path)] ?? 'application/octet-stream', 'Cache-Control': 'no-cache' };
    readFile(join(folder, path)).then(
      (bytes) => response.writeHead(200, headers).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = process.argv[3] ?? '8080';
  try {
    if (!/^\d+$/.test(port)) throw new Error('that is not a number');
    const { url } = await serve(process.argv[2], Number(port));
    console.log(`Duskwheel is at ${url} until you press Ctrl+C.`);
  } catch (error) {
    console.error(`Cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
    console.error('To choose another: ./play --web PORT');
    process.exitCode = 1;
  }
}
