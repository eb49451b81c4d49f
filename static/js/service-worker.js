// Stores one whole release and serves it. A new release waits until every tab of the game agrees to the swap.
import files from "alkort:precache";
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (globalThis);

// A tab that is frozen, or still starting, does not answer, and that counts as a no.
const ANSWER_LIMIT_MS = 3000;

const address = (path) => new URL(path, location.href).href;

const isHtml = (response) => response.headers.get("Content-Type")?.startsWith("text/html");

// A wrong answer can be in the browser's cache, marked as good for a year. This replaces it for the next try.
async function mendCache({ url }) {
  await fetch(url, { cache: "reload" })
    .then((response) => response.blob())
    .catch(() => {});
}

// Other files are checked by their hashes. Hosts rewrite HTML, so a page is checked by the files it names.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const page = files.find(({ url, mentions }) => mentions && address(url) === request.url.split("?")[0]);
      const text = page && (await response.clone().text());
      const isRight = page ? page.mentions.every((name) => text.includes(name)) : !isHtml(response);
      if (response.ok && isRight) return response;
      await mendCache(request);
      return null;
    },
    fetchDidFail: ({ request }) => mendCache(request),
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

worker.addEventListener("message", (event) => {
  if (event.data === "swap?") event.waitUntil(swapIfAllRest());
});

async function swapIfAllRest() {
  const tabs = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(isGame);
  const answers = await Promise.all(tabs.map(askIfResting));
  if (answers.every(Boolean)) await worker.skipWaiting();
}

const isGame = (tab) => [address("./"), address("index.html")].includes(tab.url.split(/[?#]/)[0]);

function askIfResting(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage("resting?", [port2]);
    setTimeout(resolve, ANSWER_LIMIT_MS, false);
  });
}
