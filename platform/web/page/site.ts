// The files that `palmkvm web` has written beside this script.

import { element, part } from "./dom.ts";

export interface Site {
  /** Empty to begin on the launcher. */
  firstGame: string;
  takesPrograms: boolean;
  /** Every file, with its size. */
  files: Record<string, number>;
}

export const urlOf = (path: string) => new URL(path, import.meta.url).href;

/** Fetches them, with a bar that shows how much of what is wanted just now has come. */
export class Downloads {
  readonly #site: Site;
  readonly #modules = new Map<string, Promise<WebAssembly.Module>>();
  #active = 0;
  #wanted = 0;
  #received = 0;

  constructor(site: Site) {
    this.#site = site;
  }

  async bytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
    if (this.#active++ === 0) this.#wanted = this.#received = 0;
    this.#wanted += this.#site.files[path] ?? 0;
    this.#show();
    try {
      const response = await fetch(urlOf(path));
      if (!response.ok) throw new Error(`the server answers ${response.status} for ${path}`);
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, stream) => {
          this.#received += chunk.length;
          this.#show();
          stream.enqueue(chunk);
        },
      });
      return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
    } finally {
      this.#active--;
      this.#show();
    }
  }

  /** It is compiled from its bytes, since not every server knows WebAssembly's media type. */
  module(name: string): Promise<WebAssembly.Module> {
    const module =
      this.#modules.get(name) ??
      this.bytes(`${name}.wasm`).then((bytes) => WebAssembly.compile(bytes));
    this.#modules.set(name, module);
    module.catch(() => this.#modules.delete(name));
    return module;
  }

  #show(): void {
    part("loading").hidden = this.#active === 0;
    element("progress", HTMLProgressElement).value = this.#received / Math.max(this.#wanted, 1);
  }
}
