// The toolbar and the menu, and the settings that they keep.

import { button, complain, download, element, make, part } from "./dom.ts";
import { causeOf } from "./errors.ts";
import type { KeyLine, Send } from "./shell.ts";
import type { AudioSpeaker } from "./speaker.ts";
import { databasesFolder, libraryFolder, nameOf, type Store } from "./store.ts";
import { lookSetting, muteSetting } from "./stored_text.ts";

/** A byte more than C++ takes, so that it can refuse a larger file without our reading it all. */
const mostBytesRead = (16 << 20) + 1;

function row(text: string, verb: string, act: () => void): HTMLElement {
  return make("li", make("span", text), Object.assign(make("button", verb), { onclick: act }));
}

export class Menu {
  readonly #dialog = element("menu", HTMLDialogElement);
  readonly #looks = element("look", HTMLSelectElement);
  readonly #send: Send;
  readonly #store: Store;
  readonly #speaker: AudioSpeaker;

  constructor(send: Send, store: Store, speaker: AudioSpeaker) {
    this.#send = send;
    this.#store = store;
    this.#speaker = speaker;
  }

  begin(looks: string[], takesPrograms: boolean): void {
    this.#looks.append(...looks.map((name) => make("option", name)));
    this.#looks.onchange = () => this.chooseLook(this.#looks.value);
    this.#showLook(looks.includes(lookSetting.get()) ? lookSetting.get() : this.#looks.value);
    this.#showMuted(muteSetting.get() === "true");
    part("programs-section").hidden = !takesPrograms;
    button("full-screen").hidden = !document.fullscreenEnabled;

    // A click leaves the focus with the game, so that Space goes on firing.
    part("toolbar").onmousedown = part("messages").onmousedown = (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    };
    for (const name of ["mute", "full-screen", "help"])
      button(name).onclick = () => this.perform(name);
    button("pause").onclick = () => this.#send({ type: "command", name: "pause" });
    button("launcher").onclick = button("alarm-leave").onclick = () =>
      this.#send({ type: "command", name: "launcher" });
    button("report").onclick = button("alarm-report").onclick = () => {
      this.#dialog.close();
      this.#send({ type: "bugReport" });
    };
    this.#dialog.onclose = document.onvisibilitychange = () => this.#reportSuspension();
    this.#reportSuspension();
    this.#takeFiles();
  }

  perform(command: string): void {
    if (command === "mute") {
      this.#showMuted(!this.#speaker.muted);
      muteSetting.set(String(this.#speaker.muted));
    } else if (command === "full-screen") {
      (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen()
      ).catch((error) => complain(`Full screen is not to be had: ${causeOf(error)}`));
    } else if (this.#dialog.open) {
      this.#dialog.close();
    } else if (command === "help") {
      this.listFiles();
      this.#dialog.showModal();
      this.#reportSuspension();
    }
  }

  chooseLook(name: string): void {
    lookSetting.set(name);
    this.#showLook(name);
  }

  showKeys(lines: KeyLine[]): void {
    part("keys").replaceChildren(
      ...lines.map(({ label, keys }) => make("tr", make("th", label), make("td", keys))),
    );
  }

  listFiles(): void {
    const programs = this.#store
      .list(libraryFolder)
      .filter((path) => path === `${libraryFolder}/${nameOf(path)}`);
    part("programs").replaceChildren(
      ...programs.map((path) => {
        const name = nameOf(path).replace(/\.prc$/, "");
        return row(name, "Remove", () => this.#send({ type: "uninstall", name }));
      }),
    );
    const databases = this.#store
      .list(databasesFolder)
      .map((path) =>
        row(path.slice(databasesFolder.length + 1), "Export", () =>
          download(nameOf(path), this.#store.read(path)),
        ),
      );
    part("databases").replaceChildren(
      ...(databases.length > 0 ? databases : [make("li", "There are none yet.")]),
    );
  }

  #showLook(name: string): void {
    this.#looks.value = name;
    this.#send({ type: "look", name });
  }

  #showMuted(muted: boolean): void {
    this.#speaker.muted = muted;
    button("mute").setAttribute("aria-pressed", String(muted));
  }

  #reportSuspension(): void {
    this.#send({ type: "releaseAll" });
    this.#send({ type: "suspend", isHidden: document.hidden, isInMenu: this.#dialog.open });
  }

  #takeFiles(): void {
    const picker = element("picker", HTMLInputElement);
    button("pick-program").onclick = button("pick-database").onclick = () => picker.click();
    picker.onchange = async () => {
      await this.#open([...(picker.files ?? [])]);
      picker.value = "";
    };
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      event.preventDefault();
      return this.#open([...(event.dataTransfer?.files ?? [])]);
    };
  }

  async #open(files: File[]): Promise<void> {
    this.#dialog.close();
    part("complaint").hidden = true;
    for (const file of files) {
      try {
        this.#send({
          type: "file",
          name: file.name,
          contents: new Uint8Array(await file.slice(0, mostBytesRead).arrayBuffer()),
        });
      } catch (error) {
        complain(`cannot read ${file.name}: ${causeOf(error)}`);
      }
    }
  }
}
