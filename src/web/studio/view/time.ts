/** As the browser's own region writes it, if that speaks the studio's language. */
export function formatTime(time: number, language: string): string {
  const locale = navigator.languages.find((code) => code.split("-")[0] === language) ?? language;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
