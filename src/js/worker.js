// Starts the worker. A failed download is reported to the page, which waits as long as a slow one takes.

import(new URL("../worker.js", location.href).href).then((bindings) => bindings.default()).catch(reportError);
