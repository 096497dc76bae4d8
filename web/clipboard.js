/**
 * The old way, which is the only one on a page that came by plain HTTP.
 * @param {string} text
 * @returns {boolean}
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  Object.assign(area.style, { position: 'fixed', top: '0', opacity: '0' });
  document.body.append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {string} text
 * @returns {boolean} false if it is known to have failed
 */
export function copyText(text) {
  if (!navigator.clipboard) return copyBySelecting(text);
  navigator.clipboard.writeText(text).catch(() => copyBySelecting(text));
  return true;
}
