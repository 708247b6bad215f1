/** Hands text to the browser as a download. */
export function saveFile(name: string, type: string, text: string): void {
  const anchor = document.createElement('a');
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}
