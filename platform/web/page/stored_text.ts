// Texts that must be read or written at once, which IndexedDB cannot do.

type Shelf = "localStorage" | "sessionStorage";

/** Where storage is refused the Store says so, and this is always empty. */
class StoredText {
  readonly #shelf: Shelf;
  readonly #key: string;

  constructor(shelf: Shelf, name: string) {
    this.#shelf = shelf;
    this.#key = `palmkvm.${name}`;
  }

  get(): string {
    try {
      return window[this.#shelf].getItem(this.#key) ?? "";
    } catch {
      return "";
    }
  }

  /** One that is too long leaves none, rather than an older one. */
  set(text: string): void {
    try {
      window[this.#shelf].removeItem(this.#key);
      window[this.#shelf].setItem(this.#key, text);
    } catch {}
  }
}

export const lookSetting = new StoredText("localStorage", "look");
export const muteSetting = new StoredText("localStorage", "mute");

/** The recording of this tab's game. It outlasts a reload, and a phone's unloading of the tab. */
export const interruptedRun = new StoredText("sessionStorage", `run ${location.pathname}`);
