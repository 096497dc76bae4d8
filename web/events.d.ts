// What the page tells the game. src/platform/web/browser.cpp reads these. Places are in the canvas's pixels.
type GameEvent =
  | { kind: 'control'; name: string; value: number; pad: number }
  | { kind: 'pad'; pad: number; connected: boolean }
  | { kind: 'pointer' | 'travel'; x: number; y: number }
  | { kind: 'wheel'; notches: number }
  | { kind: 'finger' | 'lifted' | 'cancelled'; finger: number; x: number; y: number }
  | { kind: 'typed' | 'edited' | 'file' | 'link' | 'refused'; text: string }
  | { kind: 'unfocused' };

type Tell = (event: GameEvent) => void;
