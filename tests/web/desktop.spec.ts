// Keys, the mouse, a gamepad, sound and the menu.

import { join } from "node:path";
import { expect, make, root, test } from "./palm.ts";

test.describe("in a program that prints its events", () => {
  test.beforeEach(async ({ palm, host }) => {
    await palm.open((await host()).url);
    await palm.drop(make("Echo.prc", "pack", join(root, "tests/web/java/Echo.java")));
    await palm.hasPrinted("ready");
    await expect(palm.page.locator("#hints")).toContainText("Space");
    palm.printed.length = 0;
  });

  test("keys are buttons or Graffiti, and the mouse is the pen and presses the case", async ({
    palm,
    page,
  }) => {
    for (const key of [
      "ArrowUp",
      "ArrowLeft",
      "F1",
      "Space",
      "Shift+KeyQ",
      "Enter",
      "Control+KeyA",
      "F5",
      "Backspace",
    ]) {
      await page.keyboard.press(key);
    }
    for (const { x, y } of [
      await palm.pixel(0, 159),
      await palm.pixel(159, 0),
      await palm.control("hard3"),
    ]) {
      await page.mouse.click(x, y);
    }
    await expect
      .poll(() => [...new Set(palm.printed)])
      .toEqual([
        ...[11, 517, 516, 519, 81, 10, 8].map((code) => `key ${code}`),
        ...["down 0 159", "up 0 159", "down 159 0", "up 159 0", "key 518"],
      ]);
  });

  test("a held key repeats at the device's rate until the page loses the focus", async ({
    palm,
    page,
  }) => {
    await page.keyboard.down("ArrowDown");
    await expect.poll(() => palm.printed.length).toBeGreaterThan(5);
    await expect(page.locator(".held")).toHaveAttribute("data-action", "down");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expect(page.locator(".held")).toHaveCount(0);
  });

  test("a gamepad's buttons and stick work, and its keys are shown", async ({ palm, page }) => {
    const setPad = (pressed: number, y: number) =>
      page.evaluate(
        (state) => {
          const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === state.pressed }));
          navigator.getGamepads = () => [
            null,
            { index: 1, buttons, axes: [0, state.y] } as unknown as Gamepad,
          ];
          dispatchEvent(new Event("gamepadconnected"));
        },
        { pressed, y },
      );
    await setPad(0, 0.9);
    await palm.hasPrinted("key 519");
    await palm.hasPrinted("key 12");
    await expect(page.locator("#hints")).toContainText("D-pad");
    await setPad(8, 0);
    await expect(page).toHaveTitle("palmkvm");
  });

  test("a tone is heard, unless the page is muted", async ({ palm, page }) => {
    const heard = await page.evaluateHandle(() => {
      const peaks: number[] = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) {
        peaks.push(Math.max(...(this.buffer?.getChannelData(0) ?? [])));
        start.call(this, when);
      };
      return peaks;
    });
    await page.keyboard.press("Control+KeyM");
    await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    await page.keyboard.type("sr");
    await palm.hasPrinted("records 0");
    await page.waitForTimeout(300);
    expect(await heard.jsonValue()).toEqual([]);
    await page.getByRole("button", { name: "Mute" }).click();
    await page.keyboard.press("s");
    await expect.poll(async () => Math.max(...(await heard.jsonValue()))).toBeGreaterThan(0.1);
  });

  test("one that throws or sticks gets a message, as text, and the way back", async ({
    palm,
    page,
  }) => {
    await page.keyboard.press("t");
    await expect(page.locator("#alarm")).toContainText("RuntimeException: <img src=x");
    await page.keyboard.press("h");
    await expect(page.locator("#alarm")).toContainText("It may be stuck");
    await palm.photograph("stuck");
    await page.getByRole("button", { name: "Back to the launcher" }).click();
    await expect(page).toHaveTitle("palmkvm");
    await expect(page.locator("#alarm")).toBeHidden();
  });
});

test("a game stands still while paused, in the menu, or in a hidden tab", async ({
  palm,
  host,
  page,
}) => {
  const moves = async () => {
    await page.waitForTimeout(300);
    const before = await palm.screen();
    await page.waitForTimeout(700);
    return before !== (await palm.screen());
  };
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await palm.open((await host()).url);
  await palm.photograph("desktop-launcher");
  await page.keyboard.press("w");
  await page.keyboard.press("Enter");
  await expect(page.locator("#hints")).toContainText("Space Fire");
  await palm.begin(() => page.keyboard.press("Space"));
  await expect.poll(moves).toBe(true);
  await palm.photograph("desktop-warp");
  for (const toggle of [
    () => page.keyboard.press("F8"),
    (on: boolean) => page.keyboard.press(on ? "F10" : "Escape"),
    setHidden,
  ]) {
    await toggle(true);
    expect(await moves()).toBe(false);
    await toggle(false);
    await expect.poll(moves).toBe(true);
  }
  await palm.openMenu();
  await expect(page.getByRole("row", { name: "Fire" })).toContainText("Space");
  await palm.photograph("desktop-menu");
});

test("the look is kept, and the page goes to the full screen", async ({ palm, host, page }) => {
  const paper = () =>
    page
      .locator("#lcd")
      .evaluate((canvas: HTMLCanvasElement) =>
        canvas.getContext("2d")?.getImageData(100, 5, 1, 1).data.join(),
      );
  await palm.open((await host()).url);
  await page.keyboard.press("Control+KeyL");
  await expect.poll(paper).toBe("255,255,255,255");
  await palm.openMenu();
  await page.getByLabel("LCD look").selectOption("backlight");
  await page.reload();
  await expect.poll(paper).toBe("108,228,180,255");
  await page.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});
