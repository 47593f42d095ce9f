// Finds text that is broken, clipped or off the page.

/** The faults in the text under `selector`, one line each. */
export const geometry = (page, selector = "body") =>
  page.evaluate(async (selector) => {
    await document.fonts.ready;
    const faults = new Set();
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) faults.add(`the page scrolls sideways, to ${root.scrollWidth}`);

    /** The nearest box that cuts its content off. One that scrolls hides nothing for good. */
    function frameOf(element) {
      for (let box = element; box !== document.body; box = box.parentElement) {
        const overflow = getComputedStyle(box).overflowX;
        if (overflow === "hidden" || overflow === "clip" || box.matches(".paper .page")) return box;
        if (overflow !== "visible") return null;
      }
      return root;
    }

    const range = document.createRange();
    const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const [node, parent] = [texts.currentNode, texts.currentNode.parentElement];
      const isHidden = parent.closest(".unseen, .unlabelled .label, .skip, select, textarea, code");
      if (isHidden || !parent.checkVisibility()) continue;
      const frame = frameOf(parent);
      const limits = frame?.getBoundingClientRect();
      const margin = frame?.matches(".paper .page") ? parseFloat(getComputedStyle(frame).paddingRight) : 0;
      const cell = parent.closest("td, th")?.getBoundingClientRect();
      for (const word of node.data.matchAll(/[\p{L}\p{M}\p{N}]+/gu)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const pieces = [...range.getClientRects()].filter((piece) => piece.width > 0);
        const where = `"${word[0]}" in ${parent.localName}.${parent.getAttribute("class") ?? ""}`;
        const isApart = (piece) => Math.abs(piece.top - pieces[0].top) > piece.height / 2;
        if (pieces.some(isApart)) faults.add(`broken: ${where}`);
        for (const piece of pieces) {
          const middle = (piece.top + piece.bottom) / 2;
          const isBeside = (box, inset = 0) => piece.left < box.left + inset - 1.5 || piece.right > box.right - inset + 1.5;
          if (cell && isBeside(cell)) faults.add(`outside its cell: ${where}`);
          if (limits && isBeside(limits, margin)) faults.add(`clipped: ${where}`);
          if (limits && frame !== root && (middle < limits.top || middle > limits.bottom)) faults.add(`clipped: ${where}`);
        }
      }
    }
    return [...faults].slice(0, 8);
  }, selector);
