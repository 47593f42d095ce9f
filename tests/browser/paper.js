// Reads what the browser prints.

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** How many sheets the browser's own Print takes. */
export const sheetCount = async (page, format = "A4") => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

/** What the browser's own Print gives: the text of each sheet, in the order in which it is drawn. */
export async function sheets(page, format = "A4") {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })), verbosity: 0 }).promise;
  const texts = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    texts.push(items.map((item) => item.str + (item.hasEOL ? " " : "")).join(""));
  }
  await pdf.destroy();
  return texts;
}

/** Text without its spaces, which a PDF does not keep faithfully. */
export const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");
