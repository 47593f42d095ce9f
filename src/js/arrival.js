// Runs before the first paint. It chooses the language and shows the start page's words, or says what
// to do if the app cannot run here. It is a plain script in the JavaScript of 2009, so that a browser
// that is too old for everything else can still read it.

(function () {
  /**
   * @param {string} title
   * @param {string} lang
   */
  function template(title, lang) {
    return document.querySelector('template[title="' + title + '"][lang="' + lang + '"]');
  }

  /** The language that was chosen here before, or else the first of the browser's that we have. */
  function language() {
    var wanted = navigator.languages || [navigator.language];
    try {
      wanted = [localStorage.getItem("quadrille.language") || ""].concat(wanted);
    } catch (error) {
      // Storage is denied, so no choice has been kept.
    }
    var codes = wanted.map(function (tag) {
      return tag.toLowerCase().split(/[^a-z]/)[0];
    });
    return codes.filter(template.bind(null, "start"))[0] || "en";
  }

  function canRun() {
    try {
      // This is the shortest module there is. Safari 15 refuses it under the page's security policy.
      new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
      // Container queries stand for the rest: they came just before the oldest browsers that will do.
      return CSS.supports("container-type", "inline-size");
    } catch (error) {
      return false;
    }
  }

  var lang = (document.documentElement.lang = language());
  var obstacle = location.protocol === "file:" ? "from-disk" : canRun() ? "" : "too-old";

  function show() {
    var arrival = document.getElementById("arrival");
    var content = template(obstacle || (/^#?\/?$/.test(location.hash) ? "start" : "loading"), lang);
    if (arrival && content) arrival.innerHTML = content.innerHTML;
  }

  show();
  addEventListener("hashchange", show);
  // The browser would leave the page to show a file that is dropped before the app can take it.
  addEventListener("dragover", function (drag) {
    if (!document.getElementById("arrival") || !drag.dataTransfer) return;
    drag.preventDefault();
    drag.dataTransfer.dropEffect = "none";
  });
})();
