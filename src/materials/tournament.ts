export { default } from "./sheet.ts";
