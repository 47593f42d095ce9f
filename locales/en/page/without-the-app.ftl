## What the page says when the app cannot run, or has stopped.

needs-scripts = Quadrille needs JavaScript and WebAssembly.
opened-from-disk = Quadrille cannot run from a file on disk. Put this folder on a web host, or run “python3 -m http.server --bind 127.0.0.1” in it and open http://127.0.0.1:8000/.
browser-too-old = This browser is too old for Quadrille, or has WebAssembly switched off. Update it, or use Safari 16, Chrome 109, Firefox 115 or later.
rescue-stopped = Quadrille has stopped because of an internal error
rescue-unloaded = Quadrille could not be loaded
rescue-advice = Everything that was shown as saved is still in this browser. Download it to be safe, then reload. You can open the downloaded file from the start page.
rescue-incomplete = The browser’s safety copy did not respond, so some events may be missing from the file.
rescue-download = Download my data
rescue-reload = Reload
