// Starts the app.

import { register } from "./offline.js";
import { launch, prefetch } from "./parts.js";
import { guardUnsaved, rescue } from "./rescue.js";

guardUnsaved();
// Running out of memory or stack ends the app without a panic.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && rescue("stopped"));

const needsAll = /^#\/?(event|lab|projector|guide)\b/.test(location.hash);
// check.js has already said why, if the app cannot run here.
if (!document.getElementById("unsupported") && await launch(needsAll ? "app" : "front")) {
  document.getElementById("booting")?.remove();
  if (!location.hash.startsWith("#/shared")) {
    for (const sign of ["pointermove", "pointerdown", "keydown"]) addEventListener(sign, () => prefetch("app"), { once: true });
  }
  register();
}
