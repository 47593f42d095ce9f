// Starts the app.

import init from "../wasm/app.js";
import { download } from "./downloads.js";
import { launch, prefetch } from "./parts.js";
import { guardUnsaved, rescue } from "./rescue.js";

/** Which part an address needs. The program decides that too; this only saves waiting for it. */
const PARTS = { "": "start", event: "event", projector: "more", lab: "lab", shared: "shared", live: "live", deputy: "live", berger: "schedule", knockout: "schedule", scheveningen: "schedule" };

guardUnsaved();
// Running out of memory or stack ends the app without a panic.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && rescue("stopped"));
addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && rescue("stopped"));

// arrival.js has already said why, if the app cannot run here.
if (!document.querySelector("#arrival [role=alert]")) {
  launch(init).catch(() => rescue("unloaded"));
  download(`locales/${document.documentElement.lang}.txt`);
  prefetch(PARTS[/** @type {keyof typeof PARTS} */ (location.hash.replace(/^#\/?/, "").split(/[/?]/)[0])]);
}
