/** In milliseconds. The browser must have begun the download by then. */
const DOWNLOAD_TIME = 60_000;

export function download(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
