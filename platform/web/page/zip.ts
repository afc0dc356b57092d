// Loaded only when a jar is opened.

import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { causeOf } from "./errors.ts";
import type { ZipEntry } from "./shell.ts";

export async function listZip(file: Uint8Array): Promise<ZipEntry[]> {
  // No name is ever used as a path, so none need be refused.
  const reader = new ZipReader(new Uint8ArrayReader(file), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: "tolerant",
  });
  return (await reader.getEntries())
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      name: entry.filename,
      size: entry.uncompressedSize,
      isEncrypted: entry.encrypted,
      read: () => entry.getData(new Uint8ArrayWriter()).catch(causeOf),
    }));
}
