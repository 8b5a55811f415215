// Starts a PDF, with all that it says about itself.
import PDFDocument from "pdfkit";
import type { Document, Frame, Page } from "../../typeset/frame/frame.ts";
import { flipEdge } from "../../typeset/frame/paper.ts";

/** What a file records beyond its pages. */
export interface Printing {
  readonly created: Date;
  /** Every second page is the back of the one before. */
  readonly twoSided?: boolean;
}

const DUPLEX = { "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge" };

export function openPdf(
  { title, language }: Document,
  first: Page,
  { created, twoSided }: Printing,
): PDFDocument {
  const info = { Title: title, Creator: "dotbox", Producer: "PDFKit", CreationDate: created };
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: "",
    pdfVersion: "1.7",
    subset: "PDF/A-2a",
    tagged: true,
    objectStreams: true,
    lang: language,
    displayTitle: true,
    // pdfkit makes the file's ID from these. Many files share a title and a date, so their words tell them apart.
    info: { ...info, Words: wordsOn(first) },
  });
  pdf.info = info;
  pdf.appendXML(PDF_UA_CLAIM);
  // pdfkit has no method for what the print dialogue starts with.
  Object.assign(pdf._root.data.ViewerPreferences.data, {
    PrintScaling: "None",
    Duplex: twoSided ? DUPLEX[flipEdge(first)] : undefined,
  });
  return pdf;
}

const wordsOn = ({ alt, marks }: Frame): string =>
  alt ??
  marks
    .map((mark) => (mark.kind === "group" ? wordsOn(mark.frame) : mark.kind === "text" ? mark.text : ""))
    .join("");

/** Claims PDF/UA-1. PDF/A allows a property only if the file also describes it, hence the schema. */
const PDF_UA_CLAIM = `
<rdf:Description rdf:about="" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
  <pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
<rdf:Description rdf:about="" xmlns:pdfaExtension="http://www.aiim.org/pdfa/ns/extension/"
    xmlns:pdfaSchema="http://www.aiim.org/pdfa/ns/schema#" xmlns:pdfaProperty="http://www.aiim.org/pdfa/ns/property#">
  <pdfaExtension:schemas><rdf:Bag><rdf:li rdf:parseType="Resource">
    <pdfaSchema:schema>PDF/UA identification</pdfaSchema:schema>
    <pdfaSchema:namespaceURI>http://www.aiim.org/pdfua/ns/id/</pdfaSchema:namespaceURI>
    <pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>
    <pdfaSchema:property><rdf:Seq><rdf:li rdf:parseType="Resource">
      <pdfaProperty:name>part</pdfaProperty:name>
      <pdfaProperty:valueType>Integer</pdfaProperty:valueType>
      <pdfaProperty:category>internal</pdfaProperty:category>
      <pdfaProperty:description>The part of ISO 14289 that this file meets</pdfaProperty:description>
    </rdf:li></rdf:Seq></pdfaSchema:property>
  </rdf:li></rdf:Bag></pdfaExtension:schemas>
</rdf:Description>`;
