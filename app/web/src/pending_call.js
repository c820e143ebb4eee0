/** Something that takes a while, in a form that C++ can poll between frames. */
export class PendingCall {
  done = false;
  /** @type {string | undefined} */
  error;
  /** @type {string | Uint8Array | undefined} */
  latest;
  cancel = () => {};

  /** The latest result, once. */
  take() {
    const result = this.latest;
    this.latest = undefined;
    return result;
  }
}
