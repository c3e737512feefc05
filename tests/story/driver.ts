export const VIEWPORT = { width: 1280, height: 900 };

/** WebDriver answers no file dialog, but gives files to an input in the document. This puts the next one there. */
export const KEEP_FILE_INPUT = `void (HTMLInputElement.prototype.click = function () {
  delete HTMLInputElement.prototype.click;
  window.fileInput = this;
  if (!this.isConnected) document.body.append(Object.assign(this, { hidden: true }));
})`;

/** One browser window. Clicks and keys are real input events. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression, or of its promise. */
  evaluate(expression: string): Promise<any>;
  click(x: number, y: number): Promise<unknown>;
  /** Replaces the text of the field that has the focus. */
  replaceText(text: string): Promise<unknown>;
  /** Answers the file dialog that `open` brings up. */
  chooseFiles(open: () => Promise<void>, paths: string[]): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}
