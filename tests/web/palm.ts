// A player's view of the page, for the tests.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, type CDPSession, expect, type Page } from "@playwright/test";
import { serve } from "./server.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const wholeSite = join(root, "build-web/site");
export const phone = {
  viewport: { width: 393, height: 760 },
  deviceScaleFactor: 2.75,
  isMobile: true,
  hasTouch: true,
};

export interface Point {
  x: number;
  y: number;
}

/** Runs the desktop's command in the test's own folder, which is also its home. */
export function palmkvm(...args: string[]) {
  const folder = base.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CACHE_HOME: folder };
  return spawnSync(join(root, "build/palmkvm"), args, { cwd: folder, env, encoding: "utf8" });
}

/** The same for a command that must succeed. `output` is what it writes, and its path is returned. */
export function make(output: string, ...args: string[]): string {
  const { status, stderr } = palmkvm(...args, "-o", output);
  expect(status, stderr).toBe(0);
  return base.info().outputPath(output);
}

/** For programs that use java.lang and java.util alone. Gives the folder of class files. */
export function compile(sources: string[]): string {
  const classes = base.info().outputPath("classes");
  mkdirSync(classes, { recursive: true });
  execFileSync("javac", [
    "--release",
    "8",
    "-nowarn",
    "-encoding",
    "UTF-8",
    "-d",
    classes,
    ...sources,
  ]);
  return classes;
}

/** `gzipped` is of a module and its script together. */
export function modulesIn(site: string): { path: string; gzipped: number }[] {
  const sizeOf = (path: string) => gzipSync(readFileSync(join(site, path))).length;
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".wasm"))
    .map((path) => ({ path, gzipped: sizeOf(path) + sizeOf(path.replace(/wasm$/, "js")) }));
}

export class Palm {
  readonly page: Page;
  /** What the program has printed. */
  readonly printed: string[] = [];
  #touchScreen: Promise<CDPSession> | undefined;

  constructor(page: Page) {
    this.page = page;
    page.on("console", (message) => message.type() === "log" && this.printed.push(message.text()));
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.page.locator("#hints div").first()).toBeAttached();
  }

  /** A character a pixel: # for a dark one. */
  screen(): Promise<string> {
    return this.page.locator("#lcd").evaluate((canvas: HTMLCanvasElement) => {
      const rgba = canvas.getContext("2d")?.getImageData(0, 0, 160, 160).data ?? [];
      return Array.from({ length: 160 * 160 }, (_, i) =>
        (rgba[4 * i + 1] ?? 0) < 128 ? "#" : ".",
      ).join("");
    });
  }

  async box(selector: string) {
    const box = await this.page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not shown`);
    return box;
  }

  /** The middle of a pixel of the LCD. */
  async pixel(x: number, y: number): Promise<Point> {
    const lcd = await this.box("#lcd");
    return { x: lcd.x + ((x + 0.5) * lcd.width) / 160, y: lcd.y + ((y + 0.5) * lcd.height) / 160 };
  }

  async control(action: string): Promise<Point> {
    const { x, y, width, height } = await this.box(`[data-action=${action}]`);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Puts fingers down, or moves those that are. With none, all are lifted. */
  async touch(type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]): Promise<void> {
    this.#touchScreen ??= this.page.context().newCDPSession(this.page);
    await (await this.#touchScreen).send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }

  /** Gives the page another size, and waits for the device to be laid out in it. */
  async resize(viewport: { width: number; height: number }): Promise<void> {
    const before = await this.box("#lcd");
    await this.page.setViewportSize(viewport);
    await expect.poll(() => this.box("#lcd")).not.toEqual(before);
  }

  async tap(point: Point): Promise<void> {
    await this.touch("touchStart", point);
    await this.touch("touchEnd");
  }

  async drop(path: string, name = basename(path)): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(
          new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], fileName),
        );
        return transfer;
      },
      [name, readFileSync(path, "base64")] as const,
    );
    await this.page.dispatchEvent("#stage", "drop", { dataTransfer });
  }

  async openMenu(): Promise<void> {
    await this.page.getByRole("button", { name: "Menu" }).click();
  }

  /** Clicks the visible button of that name, and gives the path of what it downloads. */
  async download(name: string): Promise<string> {
    const downloaded = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name }).last().click();
    const path = base.info().outputPath((await downloaded).suggestedFilename());
    await (await downloaded).saveAs(path);
    return path;
  }

  /** From a shipped game's title, through its menu, into play. `fire` presses the button once. */
  async begin(fire: () => Promise<void>): Promise<void> {
    for (let page = 0; page < 2; page++) {
      await this.settle();
      const before = await this.screen();
      await fire();
      await expect.poll(() => this.differenceFrom(before)).toBeGreaterThan(1000);
    }
  }

  /** Waits until there is a picture, and no wipe across it. */
  async settle(): Promise<void> {
    await expect(this.page.locator("#hints")).toContainText("Pause");
    await expect
      .poll(async () => {
        const before = await this.screen();
        await this.page.waitForTimeout(400);
        return before.includes("#") && (await this.differenceFrom(before)) < 1000;
      })
      .toBe(true);
  }

  /** In pixels. */
  async differenceFrom(screen: string): Promise<number> {
    return [...(await this.screen())].filter((pixel, i) => pixel !== screen[i]).length;
  }

  async bugReport(): Promise<string> {
    await this.openMenu();
    return this.download("Save a bug report");
  }

  async hasPrinted(line: string): Promise<void> {
    await expect.poll(() => this.printed).toContain(line);
  }

  /** For a person to look at, in build-web/screenshots/. */
  async photograph(name: string): Promise<void> {
    await this.page.screenshot({ path: join(root, `build-web/screenshots/${name}.png`) });
  }
}

/** Every test also fails on an error in the page's script, or a request to another host. */
export const test = base.extend<{
  host: (folder?: string) => ReturnType<typeof serve>;
  palm: Palm;
}>({
  host: async ({ context }, use) => {
    const servers: Awaited<ReturnType<typeof serve>>[] = [];
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) =>
        /^(http:..127.0.0.1:|data:|blob:)/.test(request.url()) || faults.push(request.url()),
    );
    await use(async (folder = wholeSite) => {
      const server = await serve(folder);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.stop();
    expect(faults).toEqual([]);
  },
  palm: ({ page }, use) => use(new Palm(page)),
});

export { expect };
