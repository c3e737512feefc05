/** Which accounts use the database. Times are by `performance.now()`. */
export class Presence {
  #latest = { account: 0, at: -Infinity };
  /** When an account other than the latest was last there. */
  #otherAt = -Infinity;

  /** For each statement. */
  note(account: number): void {
    if (account !== this.#latest.account) this.#otherAt = this.#latest.at;
    this.#latest = { account, at: performance.now() };
  }

  /** When an account other than this one last sent a statement. */
  othersAt(account: number): number {
    return account === this.#latest.account ? this.#otherAt : this.#latest.at;
  }
}
