// What covers the canvas while the game cannot be shown.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

const curtain = element('#curtain', HTMLElement);
const bar = element('progress', HTMLProgressElement);

/**
 * @param {string} id one of the messages in index.html
 * @param {unknown} [cause]
 */
export function say(id, cause) {
  curtain.hidden = false;
  bar.hidden = id !== 'loading';
  for (const message of curtain.querySelectorAll('p')) message.hidden = message.id !== id;
  element('#curtain small', HTMLElement).textContent = cause instanceof Error ? cause.message : '';
}

/** @param {number} share */
export function showProgress(share) {
  bar.value = share;
}

export function raise() {
  curtain.hidden = true;
}
