import { causeOf } from "./errors.ts";
import type { Run } from "./shell.ts";
import { type Downloads, urlOf } from "./site.ts";
import type { FromWorker, ToWorker } from "./worker.ts";

/** A game has a worker to itself, so that one which hangs or crashes takes down nothing else. */
export class WorkerRun implements Run {
  loaded = false;
  readonly #worker = new Worker(urlOf("worker.js"), { type: "module" });
  #unsent: Uint8Array | undefined;
  #answer: Uint8Array | string | undefined;
  #answered = () => {};

  constructor(downloads: Downloads, module: string, image: Uint8Array, start: Uint8Array) {
    const fail = (cause: string) => this.#take({ answer: `the game cannot be loaded: ${cause}` });
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#take(data);
    this.#worker.onerror = (event) => fail(event.message ?? "its script did not arrive");
    downloads.module(module).then(
      (code) => this.#post({ scriptUrl: urlOf(`${module}.js`), code, image, start }),
      (error) => fail(causeOf(error)),
    );
  }

  send(request: Uint8Array): void {
    if (this.loaded) this.#post({ request: request.slice() });
    else this.#unsent = request.slice();
  }

  async receive(patienceMs: number): Promise<Uint8Array | string | undefined> {
    if (this.#answer === undefined) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        this.#answered = resolve;
        timer = setTimeout(resolve, patienceMs);
      });
      clearTimeout(timer);
    }
    const answer = this.#answer;
    this.#answer = undefined;
    return answer;
  }

  end(): void {
    this.#worker.terminate();
  }

  #post(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #take(message: FromWorker): void {
    if ("answer" in message) {
      this.#answer = message.answer;
      this.#answered();
    } else {
      this.loaded = true;
      if (this.#unsent) this.send(this.#unsent);
    }
  }
}
