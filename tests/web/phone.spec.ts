// A phone: touch, its own keyboard, and a small screen of an odd density.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, make, phone, root, test } from "./palm.ts";

test.use(phone);
const sideways = { width: 760, height: 357 };

test.describe(() => {
  // The play is blind and in real time, so once in a great while it scores too little.
  test.describe.configure({ retries: 1 });

  test("Warp is played by touch to a high score that is there after a reload", async ({
    palm,
    host,
    page,
  }) => {
    await palm.open((await host()).url);
    await palm.photograph("phone-launcher");
    await palm.tap(await palm.pixel(133, 35));
    await expect(page).toHaveTitle("Warp");
    await expect(page.locator("[data-action=fire]")).toHaveText("Fire");
    await palm.begin(async () => palm.tap(await palm.control("fire")));

    // A finger on the field leads the ship, firing. Sweeping at this pace takes a place in the table.
    const ends = [await palm.pixel(20, 20), await palm.pixel(20, 140)] as const;
    const began = Date.now();
    for (let sweep = 0; sweep < 15; sweep++) {
      await palm.touch(sweep === 0 ? "touchStart" : "touchMove", ends[sweep % 2 === 0 ? 0 : 1]);
      if (sweep === 8) await palm.photograph("phone-warp");
      await page.waitForTimeout(began + (sweep + 1) * 2430 - Date.now());
    }
    await palm.touch("touchEnd");
    await palm.resize(sideways);
    await palm.touch("touchStart", await palm.control("right"));
    await palm.photograph("phone-warp-sideways");
    await palm.touch("touchEnd");
    await palm.resize(phone.viewport);

    // Unarmed, it soon loses its ships.
    await expect(page.locator("#keyboard")).toHaveClass("wanted", { timeout: 120_000 });
    await page.getByRole("button", { name: "Type" }).tap();
    await page.keyboard.insertText("qzx");
    await page.keyboard.press("Backspace");
    await page.keyboard.insertText("j");
    await page.waitForTimeout(500);
    await palm.photograph("phone-name");
    await page.keyboard.press("Enter");
    await expect(page.locator("#databases")).toContainText(".pdb");
    await page.waitForTimeout(1000);
    await palm.tap(await palm.control("home"));
    await expect(page).toHaveTitle("palmkvm");

    await page.reload();
    await palm.ready();
    await palm.openMenu();
    await palm.photograph("phone-menu");
    expect(readFileSync(await palm.download("Export"), "latin1")).toContain("QZJ");
  });
});

test.describe("in a program that prints its events", () => {
  test.beforeEach(async ({ palm, host }) => {
    await palm.open((await host()).url);
    await palm.drop(make("Echo.prc", "pack", join(root, "tests/web/java/Echo.java")));
    await palm.hasPrinted("ready");
  });

  test("thumbs and the pen work at once, a thumb slides, and nothing scrolls or zooms", async ({
    palm,
    page,
  }) => {
    const held = () =>
      page.locator(".held").evaluateAll((all) => all.map((each) => each.dataset.action));
    const [up, left, fire, pen] = [
      await palm.control("up"),
      await palm.control("left"),
      await palm.control("fire"),
      await palm.pixel(30, 140),
    ];
    await palm.touch("touchStart", up, fire, pen);
    await palm.hasPrinted("down 30 140");
    expect(await held()).toEqual(["up", "fire"]);
    await palm.touch("touchMove", { x: left.x, y: up.y }, fire, await palm.pixel(150, 3));
    await expect.poll(held).toEqual(["up", "left", "fire"]);
    await palm.touch("touchEnd");
    await expect.poll(held).toEqual([]);
    for (const line of ["key 11", "key 517", "key 519", "up 150 3"]) await palm.hasPrinted(line);
    await palm.tap(pen);
    await palm.tap(pen);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);
  });

  for (const [name, viewport] of [
    ["upright", phone.viewport],
    ["sideways", sideways],
  ] as const) {
    test(`${name}, every pixel is a crisp square of one size`, async ({ palm, page }) => {
      await page.setViewportSize(viewport);
      const before = await palm.screen();
      await page.keyboard.press("c");
      await expect
        .poll(async () => (await palm.screen()).slice(158 * 160, 159 * 160))
        .toBe("#".repeat(160));
      expect(before).not.toContain("#");
      await expect(page.locator("#notices")).toBeEmpty();
      await palm.photograph(`phone-${name}`);

      // The program has drawn stripes, upright above and level below. Each must be as wide as the next.
      const [across, down] = await page.evaluate(
        async ([png, lcd]) => {
          const picture = await createImageBitmap(
            await (await fetch(`data:image/png;base64,${png}`)).blob(),
          );
          const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
          canvas?.drawImage(picture, 0, 0);
          const stripes = (x: number, y: number, width: number, height: number) => {
            const greens =
              canvas?.getImageData(x, y, width, height).data.filter((_, i) => i % 4 === 1) ?? [];
            const runs = String.fromCharCode(...greens).match(/(.)\1*/gs) ?? [];
            return [...new Set(runs.slice(1, -1).map((run) => run.length))];
          };
          const [left, top, side] = [lcd.x, lcd.y, lcd.width].map((points) =>
            Math.round(points * devicePixelRatio),
          ) as [number, number, number];
          return [
            stripes(left, top + 20, side, 1),
            stripes(left + 20, top + side / 2, 1, side / 2),
          ];
        },
        [(await page.screenshot()).toString("base64"), await palm.box("#lcd")] as const,
      );
      expect([across, down]).toEqual([[6], [6]]);
    });
  }
});
