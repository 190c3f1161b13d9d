// Makes a PDF of the sheets. Its libraries are large, so it is loaded only when a PDF is asked for.

import regular from "@expo-google-fonts/nunito/400Regular/Nunito_400Regular.ttf?url";
import bold from "@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf?url";
import { jsPDF } from "jspdf";
import { svg2pdf } from "svg2pdf.js";
import { fetchFile } from "../../ui/fetch";
import { FONT } from "./layout";
import { PAGE } from "./sheets";
import { writeOutSymbols } from "./symbols";

async function addFont(pdf: jsPDF, address: string, style: string) {
  const bytes = new Uint8Array(await (await fetchFile(address)).arrayBuffer());
  pdf.addFileToVFS(style, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  pdf.addFont(style, FONT, style);
}

export async function makePdf(title: string, sheets: SVGSVGElement[]) {
  const pdf = new jsPDF({
    format: [PAGE.width, PAGE.height],
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 5,
  });
  pdf.setProperties({ title }).viewerPreferences({ PrintScaling: "None" });
  await Promise.all([addFont(pdf, regular, "normal"), addFont(pdf, bold, "bold")]);
  for (const [at, sheet] of sheets.entries()) {
    if (at) pdf.addPage();
    // Lets the page draw between sheets.
    await new Promise((resume) => setTimeout(resume));
    const copy = sheet.cloneNode(true) as Element;
    writeOutSymbols(copy);
    await svg2pdf(copy, pdf, PAGE);
  }
  return pdf.output("blob");
}
