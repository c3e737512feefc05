/** Asks the browser not to clear the screen's storage when the disk runs low. Gives whether it has agreed. */
export async function askForPersistence(): Promise<boolean> {
  // Plain HTTP has no such request.
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
