// The compiled game: src/app/web/main.cpp, and as much of Emscripten's file system as the page uses.
export interface Page {
  frame(seconds: number): void;
  draw(): void;
  loseGraphics(): void;
  save(): void;
  frameCap(): number;
  ask(request: string): string;
}

export interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, read: number, written: number): void;
}

export interface Program {
  FS: Files;
  HEAPU8: Uint8Array;
  Page: new (host: object) => Page;
}

export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Program>;
