// Starts the program as a worker. A failed download is reported to the page, which waits as long as a slow one takes.

import init from "../wasm/app.js";
import { downloadThrough } from "./downloads.js";
import { launch } from "./parts.js";

// A panic in a job rejects a promise, which the page would never hear of.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

onmessage = ({ ports: [page] }) => {
  downloadThrough(page);
  launch(init);
};
