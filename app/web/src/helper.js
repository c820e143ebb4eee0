/**
 * @typedef {{ bytes?: Uint8Array, done: boolean, error?: string }} Reply
 * @typedef {{ request: Uint8Array, onReply: (reply: Reply) => void }} Task
 */

/** Runs in the worker, after the engine's own script. It can use nothing else from this file. */
function workerMain() {
  /** @type {Promise<Engine>} */
  let engine;
  onmessage = async ({ data }) => {
    if (data.wasm) {
      engine = new Promise((resolve, reject) => {
        createEngine({
          instantiateWasm(imports, ready) {
            WebAssembly.instantiate(/** @type {BufferSource} */ (data.wasm), imports)
              .then(({ instance }) => ready(instance), reject);
            return {};
          },
        }).then(resolve, reject);
      });
      return;
    }
    try {
      const error = (await engine).serve(data.lane, data.request, (view, done) => {
        const bytes = view.slice();
        postMessage({ bytes, done }, { transfer: [bytes.buffer] });
      });
      if (error) postMessage({ error, done: true });
    } catch (error) {
      postMessage({ error: String(error), done: true });
    }
  };
}

/** A second copy of the engine on a thread of its own, for work that cannot be cut into slices. */
export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Task[]} The first is under way. */
  #tasks = [];
  #lane;
  #script;
  #wasm;

  /** @param {string} lane @param {string} engineCode @param {Uint8Array} wasm */
  constructor(lane, engineCode, wasm) {
    this.#lane = lane;
    this.#wasm = wasm;
    const code = `${engineCode}\n;(${workerMain})();`;
    this.#script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  }

  /** Returns a function that calls the task off. @param {Task} task */
  ask(task) {
    if (this.#tasks.push(task) === 1) this.#startNext();
    return () => {
      task.onReply = () => {};
      this.#tasks = this.#tasks.filter((other, place) => place === 0 || other !== task);
      // A quick task is left to finish, since a new worker takes a while to start.
      if (this.#tasks[0] === task) setTimeout(() => this.#stop(task), 250);
    };
  }

  /** @param {Task} task */
  #stop(task) {
    if (this.#tasks[0] !== task) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#tasks.shift();
    this.#startNext();
  }

  #startNext() {
    if (this.#tasks.length === 0) return;
    this.#worker ??= this.#newWorker();
    this.#worker.postMessage({ lane: this.#lane, request: this.#tasks[0].request });
  }

  #newWorker() {
    const worker = new Worker(this.#script);
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      this.#tasks[0].onReply(data);
      if (!data.done) return;
      this.#tasks.shift();
      this.#startNext();
    };
    worker.onerror = () => {
      const task = this.#tasks[0];
      task?.onReply({ error: "The browser would not start a worker for this page.", done: true });
      this.#stop(task);
    };
    worker.postMessage({ wasm: this.#wasm });
    return worker;
  }
}
