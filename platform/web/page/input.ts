// Passes on what the player does. What any of it means is for C++ to say.

import { button, element, part } from "./dom.ts";
import type { Send } from "./shell.ts";

const padPeriodMs = 8;

export function watchKeys(send: Send): void {
  // An event says that Ctrl is down, but not which, and a game may have bound just one.
  const down = new Set<string>();
  const modifierKeys = (event: KeyboardEvent) =>
    ["Control", "Alt", "Shift"]
      .filter((name) => event.getModifierState(name))
      .flatMap((name) => {
        const known = [...down].filter((code) => code.startsWith(name));
        return known.length > 0 ? known : [`${name}Left`];
      });
  addEventListener("keydown", (event) => {
    const { code, key, repeat, target } = event;
    down.add(code);
    const typesIntoField =
      target instanceof HTMLInputElement &&
      (key.length === 1 || key === "Backspace" || event.isComposing);
    const worksButton = target instanceof HTMLButtonElement && (key === " " || key === "Enter");
    if (event.metaKey || typesIntoField || worksButton || element("menu", HTMLDialogElement).open)
      return;
    const isShortcut = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
    if (send({ type: "keyDown", code, key, repeat, modifierKeys: modifierKeys(event), isShortcut }))
      event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => {
    down.delete(code);
    send({ type: "keyUp", code });
  });
  addEventListener("blur", () => {
    down.clear();
    send({ type: "releaseAll" });
  });
}

export function watchPointers(send: Send): void {
  const stage = part("stage");
  const pass = (type: "pointerDown" | "pointerMove" | "pointerUp", event: PointerEvent) => {
    const { left, top } = stage.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    send({
      type,
      id: event.pointerId,
      x: Math.floor(x * devicePixelRatio),
      y: Math.floor(y * devicePixelRatio),
    });
  };
  stage.onpointerdown = (event) => {
    if (event.button !== 0) return;
    focus(); // in an iframe, keys come only after this
    stage.setPointerCapture(event.pointerId);
    pass("pointerDown", event);
  };
  stage.onpointermove = (event) => event.buttons !== 0 && pass("pointerMove", event);
  stage.onpointerup = stage.onpointercancel = (event) => pass("pointerUp", event);
  // No long press or double tap may bring up a menu, a magnifier or a zoom.
  stage.oncontextmenu = (event) => event.preventDefault();
  stage.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/** A phone's keyboard edits a field rather than sending keys, so each change to one is typed. */
export function watchTyping(send: Send): void {
  const field = element("typing", HTMLInputElement);
  const filler = " ".repeat(32); // for Backspace to take
  let before = filler;
  const reset = () => {
    field.value = before = filler;
  };
  field.oninput = () => {
    const now = field.value;
    let same = 0;
    while (same < now.length && now[same] === before[same]) same++;
    send({ type: "text", text: "\b".repeat(before.length - same) + now.slice(same) });
    before = now;
    if (now === "") reset();
  };
  field.onkeydown = ({ key }) => {
    if (key === "Enter") field.blur();
  };
  button("keyboard").onclick = () => {
    if (document.activeElement === field) return field.blur();
    reset();
    field.focus();
  };
}

/** A gamepad has no events but for coming and going, so it is read for as long as there is one. */
export function watchPads(send: Send): void {
  const last = new Map<number, string>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const report = (index: number, pad?: Gamepad) => {
    const state = {
      buttons: pad?.buttons.map(({ pressed }) => pressed) ?? [],
      x: pad?.axes[0] ?? 0,
      y: pad?.axes[1] ?? 0,
    };
    if (last.get(index) !== JSON.stringify(state)) send({ type: "pad", index, ...state });
    last.set(index, JSON.stringify(state));
  };
  const read = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const pad of pads) report(pad.index, pad);
    if (pads.length === 0) clearInterval(timer);
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = setInterval(read, padPeriodMs);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => report(gamepad.index));
}

/** What is printed on each key, by its code, where the browser will say. */
export async function readKeyCaps(): Promise<ReadonlyMap<string, string>> {
  const { keyboard } = navigator as {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  };
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map();
}
