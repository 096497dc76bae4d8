// Keys by their position, under the names of src/platform/control.cpp.

/** @type {Record<string, string>} */
const renamed = {
  Enter: 'Return',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Comma: ',',
  Period: '.',
  Slash: '/',
  NumpadDivide: 'Keypad /',
  NumpadMultiply: 'Keypad *',
  NumpadSubtract: 'Keypad -',
  NumpadAdd: 'Keypad +',
  NumpadDecimal: 'Keypad .',
  IntlBackslash: 'NonUSBackslash',
  ContextMenu: 'Application',
};

/**
 * @param {string} code
 * @returns {string}
 */
function nameOf(code) {
  return (
    renamed[code] ??
    code
      .replace(/^(Key|Digit|Arrow)/, '')
      .replace(/^Numpad/, 'Keypad ')
      .replace(/^(Control|Shift|Alt|Meta)(Left|Right)$/, '$2 $1')
      .replace('Control', 'Ctrl')
      .replace('Meta', 'GUI')
  );
}

export class Keyboard {
  typing = false;
  /** @type {Map<string, string>} */
  #labels = new Map();
  #tell;

  /** @param {Tell} tell */
  constructor(tell) {
    this.#tell = tell;
    addEventListener('keydown', (event) => this.#press(event));
    addEventListener('keyup', (event) => tell({ kind: 'control', name: nameOf(event.code), value: 0, pad: 0 }));
    addEventListener('paste', (event) => {
      if (this.typing && !(event.target instanceof HTMLInputElement))
        tell({ kind: 'typed', text: event.clipboardData?.getData('text') ?? '' });
    });

    // Only some browsers tell the layout. In the others, each key is learnt when it is first pressed.
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((printed, code) => this.#learn(code, printed)),
      () => {},
    );
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  label(name) {
    return this.#labels.get(name) ?? name;
  }

  /**
   * @param {string} code
   * @param {string} printed
   */
  #learn(code, printed) {
    const name = nameOf(code);
    if (name.length === 1 && !code.startsWith('Digit')) this.#labels.set(name, printed.toUpperCase());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.target instanceof HTMLInputElement) return;
    const altGraph = event.getModifierState('AltGraph');
    const shortcut = (event.ctrlKey || event.metaKey) && !altGraph && event.key !== 'Control';
    if (shortcut || /^F\d/.test(event.code)) return;
    event.preventDefault();
    const printable = [...event.key].length === 1;
    if (printable && !event.shiftKey && !altGraph) this.#learn(event.code, event.key);
    if (printable && this.typing) this.#tell({ kind: 'typed', text: event.key });
    if (!event.repeat) this.#tell({ kind: 'control', name: nameOf(event.code), value: 1, pad: 0 });
  }
}
