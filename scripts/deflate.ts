// Stands in for node:zlib inside pdfkit. Each Node release deflates to different bytes; fflate does not.
import { zlibSync } from "fflate";

export default { deflateSync: (data: Uint8Array): Uint8Array => zlibSync(data, { level: 1, mem: 2 }) };
