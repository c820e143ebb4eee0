/**
 * @typedef {{ reply: Float64Array, printed: string, greeting: string, started: boolean, timedOut: boolean, died: boolean }} Answer
 * @typedef {{ key: number, request: Float64Array, parts: Float64Array[], printed: string }} Question
 */

/** Without a sign of progress, in milliseconds. core/graze/platform/channel.hpp has the same. */
const patience = 1000;
const patienceAtStart = 4000;
const mostKeptAnswers = 400;

/** Runs in the frame. It starts workers, and passes their messages on. */
function frameMain() {
  onmessage = ({ data: code, ports: [port] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => port.postMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      port.postMessage({ failure: `Code.cjs:${event.lineno}\n${event.message}` });
    };
    port.onmessage = ({ data }) => (data ? worker.postMessage(data) : worker.terminate());
    port.postMessage({ framed: true });
  };
}

/**
 * The workers live in a sandboxed frame. It has no origin, so they can reach neither this page nor
 * its storage, and it keeps this page's policy, so they have no network. Browsers that give such a
 * frame a process of its own also keep a hoard of memory from taking the page down.
 * @type {{ element: HTMLIFrameElement, loaded: Promise<unknown> } | undefined}
 */
let frame;

function prepareSandbox() {
  if (frame) return frame;
  const element = document.createElement("iframe");
  element.sandbox.add("allow-scripts");
  element.hidden = true;
  element.srcdoc = `<script>(${frameMain})()<${"/"}script>`;
  frame = { element, loaded: new Promise((loaded) => (element.onload = loaded)) };
  document.body.append(element);
  return frame;
}

/** One user's program, in a worker that can be ended. */
export class Sandbox {
  /** @type {Question[]} The first is under way. */
  #queue = [];
  /** @type {Map<number, Answer>} */
  #answers = new Map();
  /** @type {MessagePort | undefined} */
  #port;
  #framed = false;
  #started = false;
  #greeting = "";
  /** @type {typeof frame} */
  #frame;
  #framesLost = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  #code;
  #onWait;
  #onAnswer;

  /** @param {string} code @param {() => void} onWait @param {() => void} onAnswer */
  constructor(code, onWait, onAnswer) {
    this.#code = code;
    this.#onWait = onWait;
    this.#onAnswer = onAnswer;
  }

  /** The answer, if it has come. @param {number} key @param {Float64Array} request */
  ask(key, request) {
    const answer = this.#answers.get(key);
    if (answer) return answer;
    const isNew = !this.#queue.some((question) => question.key === key);
    if (isNew && this.#queue.push({ key, request: request.slice(), parts: [], printed: "" }) === 1) this.#sendNext();
    this.#onWait();
  }

  close() {
    this.#queue = [];
    this.#endWorker();
  }

  #endWorker() {
    clearTimeout(this.#watchdog);
    this.#port?.postMessage(null);
    this.#port = undefined;
    this.#started = this.#framed = false;
  }

  #sendNext() {
    if (this.#queue.length === 0) return;
    this.#watch();
    if (this.#started) return this.#port?.postMessage(this.#queue[0].request);
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => port1 === this.#port && this.#receive(data);
    const { element, loaded } = (this.#frame = prepareSandbox());
    loaded.then(() => element.contentWindow?.postMessage(this.#code, "*", [port2]));
  }

  /** Several short waits, since one long one would also run out while this page itself was busy. */
  #watch(left = this.#started ? patience : patienceAtStart) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => (left > 100 ? this.#watch(left - 100) : this.#giveUp()), 100);
  }

  #giveUp() {
    const isSameFrame = this.#frame === frame;
    if (this.#framed && isSameFrame) return this.#finish(true, false);
    if (++this.#framesLost > 3) return this.#finish(false, true);
    // The frame's process has gone, which is no fault of this question.
    if (isSameFrame) {
      frame?.element.remove();
      frame = undefined;
    }
    this.#endWorker();
    this.#sendNext();
  }

  /** The user's code can send anything. @param {any} message */
  #receive(message) {
    const question = this.#queue[0];
    this.#framed ||= message?.framed === true;
    if (!question) return;
    const words = message?.text ?? message?.failure;
    if (typeof words === "string" && question.printed.length < 10_000) question.printed += words.slice(0, 10_000);
    if (message?.failure) return this.#finish(false, true);
    if (!(message?.numbers instanceof Float64Array) || question.parts.length > question.request.length) return;
    if (!this.#started) {
      [this.#started, this.#greeting, question.printed] = [true, question.printed, ""];
      return this.#sendNext();
    }
    question.parts.push(message.numbers);
    if (message.last) this.#finish(false, false);
    else this.#watch();
  }

  /** @param {boolean} timedOut @param {boolean} died */
  #finish(timedOut, died) {
    clearTimeout(this.#watchdog);
    const [{ key, parts, printed }] = this.#queue.splice(0, 1);
    const reply = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
    parts.reduce((at, part) => (reply.set(part, at), at + part.length), 0);
    this.#answers.set(key, { reply, printed, greeting: this.#greeting, started: this.#started, timedOut, died });
    if (this.#answers.size > mostKeptAnswers) this.#answers.delete([...this.#answers.keys()][0]);
    this.#framesLost = 0;
    if (timedOut || died) this.#endWorker();
    this.#sendNext();
    this.#onAnswer();
  }
}
