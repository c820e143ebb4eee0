/** The program. app/page/app.cpp defines it. Positions are in device pixels. */
interface App {
  begin(link: string, keepsWork: boolean): void;
  hasUnsavedWork(): boolean;
  follow(link: string): void;
  embedded(): boolean;
  resize(width: number, height: number, ratio: number): void;
  move(x: number, y: number): void;
  button(which: number, down: boolean, modifiers: number): void;
  wheel(notches: number): void;
  gesture(x: number, y: number, zoom: number): void;
  key(code: number, down: boolean, modifiers: number): void;
  type(character: number): void;
  drop(path: string): void;
  isCode(path: string): boolean;
  mayImport(path: string): boolean;
  cancelDrag(): void;
  setSystemTheme(dark: boolean): void;
  leftFullScreen(): void;
  complain(message: string): void;
  notWritten(path: string, reason: string): void;
  contextLost(): void;
  wantsFrame(): boolean;
  isOnlyWaiting(): boolean;
  frame(): void;
  work(): boolean;
  rest(): void;
  answerCame(): void;
  sync(): void;
  flush(): void;
  spoken(): string;
  locate(name: string): [number, number] | null;
  report(): string;
}

/** Emscripten's files in memory. */
interface MemoryFiles {
  unlink(path: string): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  writeFile(path: string, data: string | Uint8Array): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  analyzePath(path: string): { exists: boolean };
}

interface Engine {
  App: new () => App;
  FS: MemoryFiles;
  page?: object;
  serve(lane: string, request: Uint8Array, publish: (bytes: Uint8Array, done: boolean) => void): string;
}

declare function createEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
}): Promise<Engine>;

/** The File System Access API, which only some browsers have. */
interface Window {
  showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  graze: object;
}
interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
