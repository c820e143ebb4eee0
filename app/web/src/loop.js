/** Between frames that only show how background work is getting on, in milliseconds. */
const restingInterval = 100;

/** Draws frames only while the engine wants them, and runs its background work in between. */
export class Loop {
  frames = 0;
  /** False while there is no GL context. */
  canDraw = true;
  #frameAsked = false;
  #workAsked = false;
  #stopped = false;
  #lastFrame = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #later;
  #channel = new MessageChannel();
  #app;
  #afterFrame;
  #onCrash;

  /** @param {App} app @param {() => void} afterFrame @param {(error: unknown) => void} onCrash */
  constructor(app, afterFrame, onCrash) {
    this.#app = app;
    this.#afterFrame = afterFrame;
    this.#onCrash = onCrash;
    // A message runs as soon as input and drawing have had their turn, unlike a timer.
    this.#channel.port1.onmessage = () => {
      this.#workAsked = false;
      this.guarded(() => this.#app.work() && this.askForWork());
    };
  }

  /** After a crash nothing more runs, so that no half-made state is stored. @param {() => void} action */
  guarded(action) {
    if (this.#stopped) return;
    try {
      action();
    } catch (error) {
      this.#stopped = true;
      this.#onCrash(error);
    }
  }

  wake = () => {
    if (this.#frameAsked || this.#stopped || !this.canDraw || !this.#app.wantsFrame()) return;
    clearTimeout(this.#later);
    if (this.#app.isOnlyWaiting() && performance.now() - this.#lastFrame < restingInterval) {
      this.#later = setTimeout(this.wake, 20);
      return;
    }
    this.#frameAsked = true;
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      this.drawNow();
    });
  };

  drawNow() {
    this.#lastFrame = performance.now();
    if (!this.canDraw) return;
    this.guarded(() => {
      this.#app.frame();
      ++this.frames;
      this.#afterFrame();
      this.askForWork();
      this.wake();
    });
  }

  askForWork() {
    if (this.#workAsked) return;
    this.#workAsked = true;
    this.#channel.port2.postMessage(0);
  }
}
