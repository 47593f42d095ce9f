// Runs before the app, and says what to do if the app cannot run here. It is a plain script in the
// JavaScript of 2009, so that a browser that is too old for everything else can still read it.

(function () {
  var FROM_DISK = [
    "Quadrille cannot run from a file on disk. Put this folder on a web host, or run “python3 -m http.server --bind 127.0.0.1” in it and open http://127.0.0.1:8000/.",
    "Quadrille не работает из файла на диске. Выложите эту папку на сайт или выполните в ней «python3 -m http.server --bind 127.0.0.1» и откройте http://127.0.0.1:8000/.",
  ];
  var TOO_OLD = [
    "This browser is too old for Quadrille, or has WebAssembly switched off. Update it, or use Safari 16, Chrome 109, Firefox 115 or later.",
    "Этот браузер слишком стар для Quadrille, или в нём отключён WebAssembly. Обновите его или откройте сайт в Safari 16, Chrome 109, Firefox 115 или новее.",
  ];

  function canRun() {
    try {
      // The shortest module there is. Safari 15 refuses it under the page's security policy.
      new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
      // Container queries stand for the rest: they came just before the oldest browsers that will do.
      return CSS.supports("container-type", "inline-size");
    } catch (error) {
      return false;
    }
  }

  var words = location.protocol === "file:" ? FROM_DISK : canRun() ? null : TOO_OLD;
  var booting = document.getElementById("booting");
  if (!words || !booting) return;
  booting.id = "unsupported";
  booting.className = "notice fault";
  booting.setAttribute("role", "alert");
  booting.textContent = words[/^ru/.test(navigator.language) ? 1 : 0];
})();
