// node build.js FOLDER: writes the page's script and style there, with its libraries' licences.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const outdir = argv[2] ?? "";
const here = (/** @type {string} */ path) => new URL(path, import.meta.url);
const common = /** @type {const} */ ({
  absWorkingDir: fileURLToPath(here(".")),
  outdir,
  bundle: true,
  minify: true,
  target: "es2022",
});

await build({ ...common, entryPoints: ["page/main.ts"], format: "esm", splitting: true });
await build({ ...common, entryPoints: ["page/worker.ts", "page/page.css"], format: "esm" });
await build({ ...common, entryPoints: ["page/service_worker.ts"] });
await copyFile(here("page/index.html"), `${outdir}/index.html`);

const licences = ["idb", "@zip.js/zip.js"].map(
  async (name) =>
    `${name}\n\n${await readFile(here(`../../node_modules/${name}/LICENSE`), "utf8")}`,
);
await writeFile(
  `${outdir}/licenses.txt`,
  [await readFile(here("page/licenses.txt"), "utf8"), ...(await Promise.all(licences))].join(
    "\n\n",
  ),
);
