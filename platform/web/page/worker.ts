// The worker in which one run lives. The other end is worker_run.ts, and the C++ is run/server.cpp.

import { causeOf } from "./errors.ts";
import { instantiate } from "./instantiate.ts";

export type ToWorker =
  | { scriptUrl: string; code: WebAssembly.Module; image: Uint8Array; start: Uint8Array }
  | { request: Uint8Array };
export type FromWorker = { loaded: true } | { answer: Uint8Array | string };

interface Port {
  inbox: Uint8Array[];
  reply(bytes: Uint8Array): void;
}

interface RunModule {
  script: Port;
  _startRun(): void;
  _serveRequest(): void;
  _reportCrash(): void;
}

const post = (message: FromWorker) => postMessage(message);
const reply = (bytes: Uint8Array) => post({ answer: bytes });

function describeCrash(error: unknown): string {
  const cause = causeOf(error);
  if (/call stack|recursion|stack overflow/i.test(cause))
    return "stack overflow, so look for endless recursion or a huge local";
  return cause.startsWith("Aborted") ? "it called abort, or a destructor threw" : cause;
}

function serve(module: RunModule, request: Uint8Array): void {
  try {
    module.script = { inbox: [request], reply };
    module._serveRequest();
  } catch (error) {
    const cause = describeCrash(error);
    try {
      module.script = { inbox: [new TextEncoder().encode(cause)], reply };
      module._reportCrash();
    } catch {
      post({ answer: `the game crashed: ${cause}` });
    }
  }
}

let running: RunModule | undefined;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("request" in data) return running && serve(running, data.request);
  try {
    running = await instantiate<RunModule>(data.scriptUrl, data.code);
    running.script = { inbox: [data.image, data.start], reply };
    running._startRun();
    post({ loaded: true });
  } catch (error) {
    post({ answer: `the game cannot be started: ${causeOf(error)}` });
  }
});
