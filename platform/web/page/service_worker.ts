// Keeps the site for use offline. All of it but index.html lies in a folder that is named for its
// contents, so a file there never changes, and a new version is never mixed with an old one.

declare const self: ServiceWorkerGlobalScope;

/** `palmkvm web` puts the folder's name here. */
const appFolder = "@APP@";
const { scope } = self.registration;
const cacheName = `palmkvm ${scope} ${appFolder}`;
const networkPatienceMs = 2000;

async function keepSite(): Promise<void> {
  const site: { files: object } = await (await fetch(`${appFolder}/site.json`)).json();
  const paths = ["site.json", ...Object.keys(site.files)].map((path) => `${appFolder}/${path}`);
  await (await caches.open(cacheName)).addAll([
    new Request("index.html", { cache: "no-cache" }),
    ...paths,
  ]);
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(`palmkvm ${scope} `) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The server's page if it is to be had soon, so that a new version shows at once. */
async function latestPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, networkPatienceMs));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer ?? (await caches.match("index.html", { cacheName })) ?? fresh;
}

self.addEventListener("install", (event) => event.waitUntil(keepSite()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([dropOlderVersions(), self.clients.claim()])),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(latestPage(request));
  } else if (address.startsWith(`${scope}${appFolder}/`)) {
    event.respondWith(
      caches.match(request, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
  }
});

export {};
