// The line between the script and the C++ of platform/web/shell, which has the same shapes.

/** In the display's pixels, from the stage's corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Control {
  action: string;
  label: string;
  area: Area;
  /** Where the skin's picture must lie for this button's part of it to cover `area`. */
  skin?: Area;
}

export interface Casing {
  area: Area;
  hasWings: boolean;
  wingColor: string;
  /** The skin as SVG, with all of its buttons up and all of them down. */
  up: string;
  down: string;
  strip: Area;
}

export interface Arrangement {
  lcd: Area;
  paper: string;
  controls: Control[];
  /** A touch screen has none. */
  casing?: Casing;
}

export interface PlayState {
  /** Empty on the launcher. */
  title: string;
  hints: { bright: string; dim: string }[][];
  alarm: string;
  notices: string[];
  held: string[];
  paused: boolean;
  expectsText: boolean;
}

export interface KeyLine {
  label: string;
  keys: string;
}

export interface ZipEntry {
  name: string;
  size: number;
  isEncrypted: boolean;
  read(): Promise<Uint8Array | string>;
}

/** A run in a worker. Where a string stands for bytes, here and above, it says what went wrong. */
export interface Run {
  readonly loaded: boolean;
  send(request: Uint8Array): void;
  receive(patienceMs: number): Promise<Uint8Array | string | undefined>;
  end(): void;
}

export interface Speaker {
  /** False if nothing would be heard. */
  wake(): boolean;
  samplesWanted(): number;
  play(samples: Float32Array): void;
}

/** What C++ asks of the page. A typed array that it passes is good only until the call returns. */
export interface Page {
  readonly firstGame: string;
  readonly takesPrograms: boolean;
  readonly interruptedRun: { get(): string; set(recording: string): void };
  readonly speaker: Speaker;
  /** Called once, when events may be sent. */
  begin(looks: string[]): void;
  arrange(arrangement: Arrangement): void;
  showLcd(rgba: Uint8Array): void;
  showState(state: PlayState): void;
  showKeys(lines: KeyLine[]): void;
  keyCap(code: string): string | undefined;
  chooseLook(name: string): void;
  /** A command that is the page's to carry out. */
  perform(command: string): void;
  complain(text: string): void;
  download(name: string, contents: Uint8Array): void;
  filesChanged(): void;
  startRun(module: string, image: Uint8Array, start: Uint8Array): Run;
  listZip(file: Uint8Array): Promise<ZipEntry[] | string>;
}

export type ShellEvent =
  | {
      type: "keyDown";
      code: string;
      key: string;
      repeat: boolean;
      modifierKeys: string[];
      isShortcut: boolean;
    }
  | { type: "keyUp"; code: string }
  | { type: "text"; text: string }
  | { type: "pointerDown" | "pointerMove" | "pointerUp"; id: number; x: number; y: number }
  | { type: "pad"; index: number; buttons: boolean[]; x: number; y: number }
  | { type: "stage"; width: number; height: number; density: number; isTouchScreen: boolean }
  | { type: "suspend"; isHidden: boolean; isInMenu: boolean }
  | { type: "look" | "command" | "uninstall"; name: string }
  | { type: "file"; name: string; contents: Uint8Array }
  | { type: "releaseAll" | "bugReport" | "libraryChanged" };

/** True if the event means something to the emulator. */
export type Send = (event: ShellEvent) => boolean;

export interface ShellModule {
  FS: typeof FS;
  script: Page & { event?: ShellEvent; waitForEvent(timeoutMs?: number): Promise<void> };
  _runShell(): void;
  _takeEvent(): number;
}

export class Shell {
  readonly #module: ShellModule;
  #wake = () => {};

  constructor(module: ShellModule) {
    this.#module = module;
  }

  /** It returns at C++'s first wait, and C++ goes on from there by itself. */
  run(page: Page): void {
    const waitForEvent = (timeoutMs?: number) =>
      new Promise<void>((resolve) => {
        const timer =
          timeoutMs === undefined ? undefined : setTimeout(resolve, Math.ceil(timeoutMs));
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    this.#module.script = { ...page, waitForEvent };
    this.#module._runShell();
  }

  readonly send: Send = (event) => {
    this.#module.script.event = event;
    this.#wake();
    return this.#module._takeEvent() !== 0;
  };
}
