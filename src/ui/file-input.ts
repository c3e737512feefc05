/** Opens the browser's file dialog. Gives no files if it is cancelled. */
export function chooseFiles(options: { accept: string; multiple?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
