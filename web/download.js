// Fetches the program and its content. Both are gzipped on the disk, so that no server needs setting up.

/**
 * @param {string} name
 * @param {(bytes: number) => void} received
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchInflated(name, received) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name}: the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      received(chunk.byteLength);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/**
 * A line of JSON with each file's name and size, and then the files.
 * @param {ArrayBuffer} archive
 * @returns {[string, Uint8Array][]}
 */
function unpack(archive) {
  const bytes = new Uint8Array(archive);
  let start = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const list = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return list.map(([name, size]) => [name, bytes.subarray(start, (start += size))]);
}

/**
 * @param {(share: number) => void} showProgress
 * @returns {Promise<{wasm: ArrayBuffer, files: [string, Uint8Array][]}>}
 */
export async function download(showProgress) {
  /** @type {{program: string, content: string, bytes: number}} */
  const release = await (await fetch('release.json', { cache: 'no-cache' })).json();
  let done = 0;
  /** @param {number} bytes */
  const received = (bytes) => showProgress((done += bytes) / release.bytes);
  const [wasm, archive] = await Promise.all([
    fetchInflated(release.program, received),
    fetchInflated(release.content, received),
  ]);
  return { wasm, files: unpack(archive) };
}
