// Shows the device where C++ has placed its parts.

import { asSentence, button, element, make, part } from "./dom.ts";
import type { Area, Arrangement, Casing, Control, PlayState, Send } from "./shell.ts";

const lcdSize = 160;
const arms = ["up", "down", "left", "right"];
const largeButtons = ["fire", "hard1"];

const points = (pixels: number) => `${pixels / devicePixelRatio}px`;
const imageOf = (svg: string) => `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;

function place(target: HTMLElement, { x, y, width, height }: Area): void {
  Object.assign(target.style, {
    left: points(x),
    top: points(y),
    width: points(width),
    height: points(height),
  });
}

function thumbButton({ action, label }: Control): HTMLElement {
  const made = arms.includes(action) ? make("div") : make("div", label);
  made.className = `control thumb ${arms.includes(action) ? "arm" : largeButtons.includes(action) ? "" : "small"}`;
  return made;
}

function skinButton({ area, label, skin = area }: Control): HTMLElement {
  const made = make("div");
  made.className = "control on-skin";
  made.title = label;
  made.style.backgroundSize = `${points(skin.width)} ${points(skin.height)}`;
  made.style.backgroundPosition = `${points(skin.x - area.x)} ${points(skin.y - area.y)}`;
  return made;
}

export class DeviceView {
  readonly #stage = part("stage");
  readonly #lcd = element("lcd", HTMLCanvasElement);
  /** A desynchronised canvas goes to the screen by itself, sooner and for half the work. */
  readonly #context = this.#lcd.getContext("2d", { alpha: false, desynchronized: true });
  readonly #picture = new ImageData(lcdSize, lcdSize);
  readonly #siteTitle = document.title;
  #controls = new Map<string, HTMLElement>();
  #shown: PlayState | undefined;

  /** Tells C++ of the room that there is, now and whenever that changes. */
  watchStage(send: Send): void {
    const touchScreen = matchMedia("(pointer: coarse)");
    const report = () => {
      const { width, height } = this.#stage.getBoundingClientRect();
      const density = devicePixelRatio;
      button("keyboard").hidden = !touchScreen.matches && navigator.maxTouchPoints === 0;
      send({
        type: "stage",
        width: Math.floor(width * density),
        height: Math.floor(height * density),
        density,
        isTouchScreen: touchScreen.matches,
      });
    };
    const watchDensity = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        "change",
        () => {
          report();
          watchDensity();
        },
        { once: true },
      );
    watchDensity();
    touchScreen.addEventListener("change", report);
    new ResizeObserver(report).observe(this.#stage);
    visualViewport?.addEventListener("resize", function () {
      document.body.style.setProperty("--visible-height", `${this.height * this.scale}px`);
    });
    report();
  }

  arrange({ lcd, paper, controls, casing }: Arrangement): void {
    // Layout would round its edges, and so make some pixels narrower than others. A transform is exact.
    this.#lcd.style.transform = `translate(${points(lcd.x)}, ${points(lcd.y)}) scale(${lcd.width / lcdSize / devicePixelRatio})`;
    this.#stage.style.setProperty("--paper", paper);
    part("casing").hidden = part("hints").hidden = !casing;
    if (casing) this.#arrangeCasing(casing);
    this.#controls = new Map(
      controls.map((control) => {
        const made = casing ? skinButton(control) : thumbButton(control);
        made.dataset.action = control.action;
        place(made, control.area);
        return [control.action, made];
      }),
    );
    part("controls").replaceChildren(...this.#controls.values());
    this.#showHeld(this.#shown?.held ?? []);
  }

  showLcd(rgba: Uint8Array): void {
    this.#picture.data.set(rgba);
    this.#context?.putImageData(this.#picture, 0, 0);
  }

  showState(state: PlayState): void {
    this.#showHeld(state.held);
    // Buttons change all the time, and the rest seldom.
    const rest = (of?: PlayState) => JSON.stringify({ ...of, held: undefined });
    if (rest(state) !== rest(this.#shown)) this.#showWords(state);
    this.#shown = state;
  }

  #arrangeCasing(casing: Casing): void {
    place(part("casing"), casing.area);
    place(part("hints"), casing.strip);
    this.#stage.classList.toggle("wings", casing.hasWings);
    this.#stage.style.setProperty("--skin-up", imageOf(casing.up));
    this.#stage.style.setProperty("--skin-down", imageOf(casing.down));
    part("casing").style.backgroundImage = casing.hasWings ? "none" : "var(--skin-up)";
    part("casing").style.backgroundColor = casing.hasWings ? casing.wingColor : "";
  }

  #showHeld(held: string[]): void {
    for (const [action, control] of this.#controls)
      control.classList.toggle("held", held.includes(action));
  }

  #showWords({ title, hints, alarm, notices, paused, expectsText }: PlayState): void {
    document.title = title || this.#siteTitle;
    part("hints").replaceChildren(
      ...hints.map((line) =>
        make("div", ...line.map(({ bright, dim }) => make("span", make("b", bright), " ", dim))),
      ),
    );
    const cards = [
      ...notices.filter((text) => !alarm.includes(text)),
      ...(paused && !alarm ? ["Paused"] : []),
    ];
    part("notices").replaceChildren(
      ...cards.map((text) => Object.assign(make("p", text), { className: "card" })),
    );
    part("alarm").hidden = alarm === "";
    part("alarm-text").textContent = asSentence(alarm);
    button("pause").setAttribute("aria-pressed", String(paused));
    button("pause").disabled = button("launcher").disabled = title === "";
    button("keyboard").classList.toggle("wanted", expectsText);
  }
}
