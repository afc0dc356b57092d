// The page gives the desktop's frames.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { compile, expect, make, palmkvm, root, test } from "./palm.ts";

const framesOf = (recording: string) =>
  readFileSync(recording, "utf8").match(/^\d+ frame .*/gm) ?? [];

for (const game of ["iceblox", "ladder", "warp", "webtrouble"]) {
  test(`the demo of ${game} gives its native hashes and times`, async ({ palm, host }) => {
    const demo = join(root, "games", game, "demo.rec");
    await palm.open((await host()).url);
    await palm.drop(demo);
    await expect(palm.page.locator("#notices")).toContainText("Paused");
    expect(framesOf(await palm.bugReport())).toEqual(framesOf(demo));
  });
}

test("the Java example runs from a dropped .prc, stays in the launcher, and gives its native frames", async ({
  palm,
  host,
  page,
}) => {
  const prc = make("Burrow.prc", "pack", join(root, "docs/burrow"));
  const input = join(root, "docs/burrow/demo.input");
  expect(palmkvm("run", prc, "--headless", "--input", input, "--record", "native.rec").status).toBe(
    0,
  );
  await palm.open((await host()).url);
  await palm.drop(prc);
  await expect(page).toHaveTitle("Burrow");
  for (const key of ["Space", "ArrowDown", "ArrowRight"])
    await page.keyboard.press(key, { delay: 400 });
  await palm.photograph("burrow");
  const replay = palmkvm("debug", prc, "--headless", "--input", await palm.bugReport());
  expect(replay.status, replay.stderr).toBe(0);

  await page.keyboard.press("Escape");
  await expect(page).toHaveTitle("palmkvm");
  await page.reload();
  await palm.ready();
  await page.keyboard.press("b");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Burrow");
  const native = test.info().outputPath("native.rec");
  await palm.drop(native);
  await expect(page.locator("#notices")).toContainText("Paused");
  expect(framesOf(await palm.bugReport())).toEqual(framesOf(native));
});

test("the VM's own test programs print what they do on the desktop", async ({ palm, host }) => {
  const folder = join(root, "tests/vm/programs");
  const classes = compile(readdirSync(folder).map((name) => join(folder, name)));
  await palm.open((await host()).url);
  for (const name of readdirSync(folder).map((file) => basename(file, ".java"))) {
    const prc = make("program.prc", "pack", classes, "--main", name);
    const printed = palmkvm("run", prc, "--headless", "--frames", "100000").stdout;
    expect(printed).not.toBe("");
    palm.printed.length = 0;
    await palm.drop(prc);
    await expect.poll(() => `${palm.printed.join("\n")}\n`, { message: name }).toBe(printed);
  }
});
