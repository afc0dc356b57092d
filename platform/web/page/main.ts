// Loads the shell and the player's files, and joins the parts of the page to it.

import { DeviceView } from "./device_view.ts";
import { complain, download, part } from "./dom.ts";
import { causeOf } from "./errors.ts";
import { readKeyCaps, watchKeys, watchPads, watchPointers, watchTyping } from "./input.ts";
import { instantiate } from "./instantiate.ts";
import { Menu } from "./menu.ts";
import { Shell, type ShellModule } from "./shell.ts";
import { Downloads, type Site, urlOf } from "./site.ts";
import { AudioSpeaker } from "./speaker.ts";
import { libraryFolder, Store } from "./store.ts";
import { interruptedRun } from "./stored_text.ts";
import { WorkerRun } from "./worker_run.ts";

/** With what the launcher lists in its file system: each game's manifest, or its .prc. */
async function loadShell(site: Site, downloads: Downloads): Promise<ShellModule> {
  const listed = Object.keys(site.files).filter((path) => /^games\/.*\.(json|prc)$/.test(path));
  const [module, games] = await Promise.all([
    downloads.module("shell").then((code) => instantiate<ShellModule>(urlOf("shell.js"), code)),
    Promise.all(listed.map(async (path) => ({ path, contents: await downloads.bytes(path) }))),
  ]);
  module.FS.mkdirTree("/site/games");
  for (const { path, contents } of games) module.FS.writeFile(`/site/${path}`, contents);
  return module;
}

async function start(): Promise<void> {
  const site: Site = await (await fetch(urlOf("site.json"))).json();
  const downloads = new Downloads(site);
  const [module, keyCaps] = await Promise.all([loadShell(site, downloads), readKeyCaps()]);
  const shell = new Shell(module);
  const view = new DeviceView();
  const speaker = new AudioSpeaker();
  let begun = false;
  const store = new Store(module.FS, {
    trouble: complain,
    changed(paths) {
      menu.listFiles();
      if (begun && paths.some((path) => path.startsWith(libraryFolder)))
        shell.send({ type: "libraryChanged" });
    },
  });
  const menu = new Menu(shell.send, store, speaker);
  await store.sync();
  addEventListener("beforeunload", (event) => store.holdsUnsaved && event.preventDefault());

  shell.run({
    firstGame: site.firstGame,
    takesPrograms: site.takesPrograms,
    interruptedRun,
    speaker,
    begin(looks) {
      begun = true;
      view.watchStage(shell.send);
      menu.begin(looks, site.takesPrograms);
      for (const watch of [watchKeys, watchPointers, watchTyping, watchPads]) watch(shell.send);
    },
    arrange: (arrangement) => view.arrange(arrangement),
    showLcd: (rgba) => view.showLcd(rgba),
    showState: (state) => view.showState(state),
    showKeys: (lines) => menu.showKeys(lines),
    keyCap: (code) => keyCaps.get(code)?.toUpperCase(),
    chooseLook: (name) => menu.chooseLook(name),
    perform: (command) => menu.perform(command),
    complain,
    download,
    filesChanged() {
      menu.listFiles();
      void store.sync();
    },
    startRun: (name, image, first) => new WorkerRun(downloads, name, image.slice(), first.slice()),
    listZip(file) {
      const copy = file.slice();
      return import("./zip.ts").then(({ listZip }) => listZip(copy)).catch(causeOf);
    },
  });
}

function giveUp(error: unknown): void {
  part("loading").hidden = true;
  interruptedRun.set("");
  complain(`The page has failed: ${causeOf(error)}. Reload it to go on.`);
}

part("unstarted").remove();
start().then(() => {
  // A browser has no service workers for a page that comes by plain http from afar.
  navigator.serviceWorker?.register(urlOf("../service_worker.js")).catch(console.warn);
}, giveUp);
addEventListener(
  "unhandledrejection",
  ({ reason }) => reason instanceof WebAssembly.RuntimeError && giveUp(reason),
);
