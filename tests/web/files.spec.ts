// What the player brings, and what the browser keeps.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile, expect, make, Palm, palmkvm, root, test } from "./palm.ts";

const echoSource = join(root, "tests/web/java/Echo.java");

async function startEcho(palm: Palm, url: string, prc: string): Promise<void> {
  await palm.open(url);
  await palm.drop(prc);
  await palm.hasPrinted("ready");
}

/** Starts it in this tab and in a new one, which is returned. */
async function startEchoTwice(palm: Palm, url: string, prc: string): Promise<Palm> {
  const other = new Palm(await palm.page.context().newPage());
  for (const tab of [palm, other]) await startEcho(tab, url, prc);
  return other;
}

/** Asks until the program sees that many. */
async function expectRecords(palm: Palm, count: number): Promise<void> {
  await expect
    .poll(async () => {
      await palm.page.keyboard.press("r");
      return palm.printed.findLast((line) => line.startsWith("records"));
    })
    .toBe(`records ${count}`);
}

test("two tabs add to one database, which the desktop reads and can replace", async ({
  palm,
  host,
  page,
}) => {
  const [prc, { url }] = [make("Echo.prc", "pack", echoSource), await host()];
  const other = await startEchoTwice(palm, url, prc);
  for (const [count, writer, reader] of [
    [1, palm, other],
    [2, other, palm],
    [3, palm, other],
  ] as const) {
    await writer.page.keyboard.press("w");
    await expectRecords(reader, count);
  }

  await palm.openMenu();
  await expect(page.locator("#databases li")).toHaveCount(1);
  const exported = await palm.download("Export");
  writeFileSync(test.info().outputPath("write.input"), "100 type w\n500 end\n");
  expect(
    palmkvm("run", prc, "--headless", "--data-dir", ".", "--input", "write.input").stdout,
  ).toContain("records 4");
  await page.locator("#picker").setInputFiles(exported);
  await expectRecords(palm, 4);
  await expectRecords(other, 4);
  await expect(page.locator("#databases")).toContainText("kept/Echo-1.pdb");
});

test("where two tabs save at the same moment, what each saved is kept", async ({
  palm,
  host,
  context,
  page,
}) => {
  const [prc, { url }] = [make("Echo.prc", "pack", echoSource), await host()];
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {}; // as though the news came too late
  });
  const other = await startEchoTwice(palm, url, prc);
  await other.page.keyboard.type("ww");
  await expect(other.page.locator("#databases")).toContainText("Echo.pdb");
  await page.waitForTimeout(500);
  await page.keyboard.press("w");
  await expect(page.locator("#complaint")).toContainText("Another tab saved at the same time");
  await expect(page.locator("#databases li")).toHaveCount(2);
});

test("refused storage is told, and what was saved is stored once it is allowed", async ({
  palm,
  host,
  page,
}) => {
  const [prc, { url }] = [make("Echo.prc", "pack", echoSource), await host()];
  await startEcho(palm, url, prc);
  const allow = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("the disk is full", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await page.keyboard.press("w");
  await expect(page.locator("#complaint")).toContainText(
    "refuses to store anything for the page (the disk is full)",
  );
  await allow.evaluate((undo) => void undo());
  const other = new Palm(await page.context().newPage());
  await startEcho(other, url, prc);
  await expectRecords(other, 1);
});

test("with no storage at all, the page still plays", async ({ palm, host, page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await palm.open((await host()).url);
  await expect(page.locator("#complaint")).toContainText("denied");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Iceblox");
});

test("a jar is picked and runs, is replaced, and can be removed", async ({ palm, host, page }) => {
  const classes = compile([join(root, "tests/vm/programs/Order.java")]);
  const jar = test.info().outputPath("Order.JAR");
  execFileSync("jar", ["cfe", jar, "Order", "-C", classes, "."]);
  await palm.open((await host()).url);
  await page.locator("#picker").setInputFiles(jar);
  await expect(page.locator("#alarm")).toContainText("The program has ended");
  expect(`${palm.printed.join("\n")}\n`).toBe(
    palmkvm("run", jar, "--headless", "--frames", "1000").stdout,
  );
  await page.keyboard.press("Escape");
  await expect(page.locator("#alarm")).toBeHidden();
  execFileSync("jar", ["uf", jar, "-C", compile([join(root, "tests/vm/programs/Text.java")]), "."]);
  await palm.drop(jar);
  await expect(page.locator("#alarm")).toContainText("The program has ended");
  await page.keyboard.press("Escape");

  const damaged = readFileSync(jar);
  damaged.fill(0x55, damaged.indexOf("Order.class") + 200, damaged.indexOf("Order.class") + 204);
  writeFileSync(jar, damaged);
  await palm.drop(jar);
  await expect(page.locator("#complaint")).toContainText(
    "Order.JAR: it is a zip file that is damaged",
  );

  await palm.openMenu();
  await page.getByRole("button", { name: "Remove" }).click();
  await expect(page.locator("#programs")).toBeEmpty();
  await page.waitForTimeout(500);
  await page.reload();
  await palm.ready();
  await palm.openMenu();
  await expect(page.locator("#programs")).toBeEmpty();
});

test("a file that is no Spotlet gets its cause, and the game in play goes on", async ({
  palm,
  host,
  page,
}) => {
  const prc = make("Echo.prc", "pack", echoSource);
  await startEcho(palm, (await host()).url, prc);
  const file = test.info().outputPath("file");
  for (const [contents, cause] of [
    ["", "it is empty"],
    ["Dear diary", "it is not a"],
    ["MIDlet-1: Snake, , Snake\n", "MIDlet"],
    [readFileSync(echoSource), "a page has no compiler"],
    [readFileSync(prc).subarray(0, 300), "Cannot run <b>.prc: "],
    [Buffer.alloc(17 << 20), "larger than the limit of 16 MB"],
  ] as const) {
    writeFileSync(file, contents);
    await palm.drop(file, "<b>.prc");
    await expect(page.locator("#complaint")).toContainText(cause);
    await expect(page.locator("#complaint")).toContainText("<b>.prc");
  }
  await expectRecords(palm, 0);
});

test("after one visit, the games and originals play with the server gone", async ({
  palm,
  host,
  page,
}) => {
  const server = await host();
  await palm.open(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.stop();
  await page.reload();
  await palm.ready();
  const launcher = await palm.screen();
  await page.keyboard.press("l");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Corporate Ladder");
  await expect
    .poll(async () => (await palm.screen()).slice(0, 3000))
    .not.toBe(launcher.slice(0, 3000));
  await expect(page.locator("#alarm")).toBeHidden();
  await palm.drop(make("Echo.prc", "pack", echoSource));
  await palm.hasPrinted("ready");
});

test("a module that does not arrive shows progress, then a message, and is tried again", async ({
  palm,
  host,
  page,
  context,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "serviceWorker", {}));
  let refuse = () => {};
  await context.route(
    "**/iceblox.wasm",
    (route) => {
      refuse = () => route.abort();
    },
    { times: 1 },
  );
  await palm.open((await host()).url);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("progressbar")).toBeVisible();
  refuse();
  await expect(page.locator("#alarm")).toContainText("The game cannot be loaded");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await expect.poll(() => palm.screen()).toContain("#".repeat(100));
  await expect(page.locator("#alarm")).toBeHidden();
});

test("a reload comes back to the game in play, which can still save, and to none that was left", async ({
  palm,
  host,
  page,
}) => {
  await palm.open((await host()).url);
  await palm.drop(join(root, "games/warp/demo.rec"));
  await expect(page.locator("#notices")).toContainText("Paused");
  const screen = await palm.screen();
  await page.reload();
  await expect(page.locator("#notices")).toContainText("Paused");
  await expect(page).toHaveTitle("Warp");
  await expect.poll(() => palm.differenceFrom(screen)).toBe(0);

  await page.keyboard.press("Escape");
  await expect(page.locator("#databases")).toContainText("Warp_Scores.pdb");
  await page.reload();
  await palm.ready();
  await expect(page.locator("#hints")).toContainText("Choose");
});
