// As much of Socket.IO (protocol 5, over Engine.IO 4) as the room needs: events and their
// acknowledgements on a WebSocket. It never polls, so a proxy needs no sticky sessions.

const OPEN = "0", PING = "2", PONG = "3";
const CONNECT = "40", EVENT = "42", ACK = "43";
const PACKET = /^(4\d|\d)(\d*)(.*)$/s;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;

export class Disconnected extends Error {}

export class Socket {
  #address;
  #handlers;
  #wire = null;
  #connected = false;
  #awaited = new Map();
  #nextId = 0;
  #retry = FIRST_RETRY_MS;
  #patience = LAST_RETRY_MS;
  #watchdog;

  /** `handlers` has a function for each event by name, and for `connect` and `disconnect`. */
  constructor(path, handlers) {
    this.#address = new URL(`${path}/?EIO=4&transport=websocket`, location.href);
    this.#address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.#handlers = handlers;
    this.#open();
    addEventListener("offline", () => this.#connected && this.#lose());
  }

  /** Send an event. Resolves with the server's acknowledgement, once it has been handled. */
  call(event, data = {}) {
    if (!this.#connected) return Promise.reject(new Disconnected());
    const id = this.#nextId++;
    this.#wire.send(EVENT + id + JSON.stringify([event, data]));
    return new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
  }

  #open() {
    this.#wire = new WebSocket(this.#address);
    this.#wire.onmessage = ({ data }) => this.#receive(data);
    this.#wire.onclose = () => this.#lose();
    this.#watch();
  }

  #receive(packet) {
    const [, type, id, json] = PACKET.exec(packet);
    const body = json && JSON.parse(json);
    if (type === OPEN) {
      this.#patience = body.pingInterval + body.pingTimeout;
      this.#wire.send(CONNECT);
    } else if (type === PING) {
      this.#wire.send(PONG);
    } else if (type === CONNECT) {
      this.#connected = true;
      this.#retry = FIRST_RETRY_MS;
      this.#handlers.connect();
    } else if (type === EVENT) {
      this.#handlers[body[0]]?.(body[1]);
    } else if (type === ACK) {
      this.#awaited.get(Number(id))?.resolve(body[0]);
      this.#awaited.delete(Number(id));
    }
    this.#watch();
  }

  // A phone that changes networks gets no close event; only the missing pings tell.
  #watch() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#lose(), this.#patience);
  }

  #lose() {
    clearTimeout(this.#watchdog);
    this.#wire.onmessage = this.#wire.onclose = null;
    this.#wire.close();
    this.#connected = false;
    for (const { reject } of this.#awaited.values()) reject(new Disconnected());
    this.#awaited.clear();
    this.#handlers.disconnect();
    setTimeout(() => this.#open(), this.#retry);
    this.#retry = Math.min(2 * this.#retry, LAST_RETRY_MS);
  }
}
