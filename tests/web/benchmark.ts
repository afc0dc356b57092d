// The page's figures, for `tools/benchmark page`. It asserts nothing about them.

import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { make, modulesIn, Palm, palmkvm, phone, root, test, wholeSite } from "./palm.ts";

const report = (what: string, figure: string) => console.log(`${what.padEnd(56)}${figure}`);

/** Of all the browser's processes, in seconds. */
async function processorTime(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function reportLoad(what: string, browser: Browser): Promise<void> {
  const seconds = 10;
  const before = await processorTime(browser);
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  report(
    what,
    `${((((await processorTime(browser)) - before) / seconds) * 100).toFixed(1)}% of a core`,
  );
}

/** Runs in the page. It starts the first game as soon as it can, and notes when that has drawn. */
function timeFirstPicture(): void {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (picture: ImageData) {
    putImageData.call(this, picture, 0, 0, 0, 0, picture.width, picture.height);
    if (document.title === "palmkvm" && performance.getEntriesByName("launcher").length === 0) {
      performance.mark("launcher");
      setTimeout(() =>
        dispatchEvent(new KeyboardEvent("keydown", { code: "Enter", key: "Enter" })),
      );
    } else if (document.title !== "palmkvm" && picture.data.some((value) => value < 64)) {
      performance.mark("game");
    }
  };
}

/** Runs in a page. It is the least that any game asks of the browser. */
function playNothing(): void {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.width = "900px";
  const context = canvas.getContext("2d", { alpha: false, desynchronized: true });
  const picture = new ImageData(160, 160);
  setInterval(() => {
    picture.data.fill(performance.now() % 256);
    context?.putImageData(picture, 0, 0);
  }, 66);
  addEventListener("gamepadconnected", () => {});
  void new AudioContext().resume();
}

test("sizes", () => {
  for (const { path, gzipped } of modulesIn(wholeSite))
    report(path.replace(/^app-\w+./, ""), `${Math.round(gzipped / 1000)} KB`);
});

test("starts", async ({ browser, host }) => {
  for (const [what, site] of [
    ["the whole site, into its first game", wholeSite],
    ["Warp's own page", make("warp", "web", "warp")],
    ["Burrow's own page", make("burrow", "web", join(root, "docs/burrow"))],
  ] as const) {
    const times: number[] = [];
    for (let visit = 0; visit < 5; visit++) {
      const page = await browser.newPage();
      await page.addInitScript(timeFirstPicture);
      await page.goto((await host(site)).url);
      const time = await page.waitForFunction(
        () => performance.getEntriesByName("game")[0]?.startTime,
        null,
        { polling: 200 },
      );
      times.push(Math.round((await time.jsonValue()) ?? Number.NaN));
      await page.close();
    }
    report(`first visit, ${what}`, `${times.sort((a, b) => a - b).join(", ")} ms`);
  }
});

test("an hour", async ({ palm, host, page }) => {
  const buttons = ["hard4", "up", "hard3", "hard4", "down", "hard2", "hard4"];
  const presses = Array.from({ length: 3 * 3600 }, (_, i) => {
    const [time, button] = [2000 + i * 333, buttons[i % buttons.length]];
    return `${time} press ${button}\n${time + 250} release ${button}\n`;
  });
  writeFileSync(test.info().outputPath("hour.input"), presses.join(""));
  const paused = (is: boolean) =>
    page.waitForFunction(
      (wanted) => document.querySelector("#notices")?.textContent?.includes("Paused") === wanted,
      is,
      { timeout: 60_000 },
    );
  await palm.open((await host()).url);
  for (const game of ["warp", make("Burrow.prc", "pack", join(root, "docs/burrow"))]) {
    palmkvm("run", game, "--headless", "--input", "hour.input", "--record", "hour.rec", "--force");
    const recording = test.info().outputPath("hour.rec");
    if (game !== "warp") await palm.drop(game);
    await paused(false);
    await page.locator("#picker").setInputFiles(recording);
    await paused(true);
    const began = performance.now();
    await page.reload();
    await paused(true);
    const what = `a reload, back into an hour of ${await page.title()} (${Math.round(statSync(recording).size / 1000)} KB)`;
    report(what, `${Math.round(performance.now() - began)} ms`);
  }
});

for (const [device, options] of [
  ["desktop", {}],
  ["phone", phone],
] as const) {
  test(`play on a ${device}`, async ({ browser, host }) => {
    const page = await browser.newPage(options);
    const palm = new Palm(page);
    await palm.open((await host()).url);
    await page.waitForTimeout(3000);
    await reportLoad(`${device}, the launcher`, browser);
    await page.keyboard.type("w\n");
    await palm.begin(() => page.keyboard.press("Space"));
    await page.keyboard.down("Space");
    await page.waitForTimeout(3000);
    await reportLoad(`${device}, Warp with fire held, and sound`, browser);
    await page.keyboard.up("Space");
    await palm.drop(make("Burrow.prc", "pack", join(root, "docs/burrow")));
    await page.waitForTimeout(2000);
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowDown");
    await page.waitForTimeout(2000);
    await reportLoad(`${device}, Burrow`, browser);
    await page.goto("about:blank");
    await page.evaluate(playNothing);
    await page.waitForTimeout(2000);
    await reportLoad(`${device}, a bare page with pictures, sound and pads`, browser);
    await page.close();
  });
}
