// What `palmkvm web` writes.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, make, modulesIn, palmkvm, root, test, wholeSite } from "./palm.ts";

test("each module, with its script, is at most 500 KB gzipped", () => {
  expect(modulesIn(wholeSite)).toHaveLength(7);
  expect(modulesIn(wholeSite).filter(({ gzipped }) => gzipped > 500_000)).toEqual([]);
});

test("a shipped game's page starts it in an iframe, and the next upload shows at once", async ({
  host,
  page,
}) => {
  const site = make("site", "web", "WARP");
  expect(modulesIn(site)).toHaveLength(2);
  writeFileSync(join(site, "outer.html"), '<iframe src="./" width="520" height="400"></iframe>');
  await page.goto(`${(await host(site)).url}outer.html`);
  const inner = page.frameLocator("iframe");
  await expect(inner.locator("#hints")).toContainText("Space Fire");
  await inner.locator("#hints").click();
  await page.keyboard.down("ArrowUp");
  await expect(inner.locator(".held")).toHaveCount(1);
  await page.screenshot({ path: join(root, "build-web/screenshots/iframe.png") });
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  make("site", "web", join(root, "docs/burrow"));
  expect(readdirSync(site)).toHaveLength(4);
  await page.reload();
  await expect(inner.locator("#hints")).toContainText("Space Button 4");
});

test("the command refuses what it cannot use, and replaces no page but its own", () => {
  const page = test.info().outputPath("mine/index.html");
  mkdirSync(test.info().outputPath("mine"), { recursive: true });
  writeFileSync(page, "<p>My own");
  for (const [game, folder, cause] of [
    ["warp", "mine", "give --force"],
    ["warp", "mine/index.html", "is not a folder"],
    ["nothing", "site", 'no game or file "nothing"'],
    [join(root, "build/lib/palmkvm/games/warp.so"), "site", "give the folder of the project"],
  ] as const) {
    expect(palmkvm("web", game, "-o", folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(readFileSync(page, "utf8")).toBe("<p>My own");
  expect(readdirSync(test.info().outputPath())).toEqual(["mine"]);
});

test("a port's page runs it as the desktop does, and outlives each way that it can fail", async ({
  palm,
  host,
  page,
}) => {
  test.slow();
  const title = '</title><b>Tom & "Jerry" @APP@';
  const site = make("site", "web", join(root, "tests/web/trouble"));
  await palm.open((await host(site)).url);
  await expect
    .poll(() => palm.printed)
    .toEqual(["ready", "caught ball 20 after 20", "caught ball 50 after 50"]);
  await expect(page).toHaveTitle(title);
  await expect(page.locator("dialog h1")).toHaveText(title);
  await expect(page.locator("#hints")).toContainText("X <i>Zap");
  await page.keyboard.press("x");
  await palm.hasPrinted("key 519");

  for (const [key, cause] of [
    [
      "d",
      /crashed in frame \d+, in thread "events", after its last call at trouble.cpp:\d+: divide by zero/,
    ],
    ["o", "stack overflow"],
    ["a", "it called abort"],
    ["h", "it has looped for 3 s with no API call"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(page.locator("#alarm")).toContainText(cause);
    expect(readFileSync(await palm.download("Save a bug report"), "utf8")).toContain(
      ` type ${key}\n`,
    );
    palm.printed.length = 0;
    await page.getByRole("button", { name: "Back to the launcher" }).click();
    await page.keyboard.press("Enter");
    await palm.hasPrinted("ready");
  }
  await expect(page.locator("#databases")).toContainText("Last_words.pdb");
});
