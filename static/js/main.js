import { startPython } from "./loader.js";
import { startOffline } from "./offline.js";

startPython({
  onProgress: (fraction) => (document.querySelector("progress").value = fraction),
  onFailure: () => (document.body.dataset.state = "error"),
}).then((isUp) => isUp && startOffline({ onReady: () => (document.body.dataset.offline = "ready") }));
