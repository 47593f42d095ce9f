// Holds the socket to a relay, and opens it again whenever it fails. It is a worker because the page's
// security policy allows the page itself no other origin, and because a hidden tab's own timers stall.
//
// The page first sends the address, then messages for the relay, or an empty text when it has woken up.

const TICK = 500;
/** After this long a silence the relay is asked for a record that does not exist. */
const SILENCE = 25_000;
const PATIENCE = 8_000;
const LONGEST_PAUSE = 8_000;
const MAX_MESSAGE = 1 << 16;
const PROBE = JSON.stringify(["REQ", "alive", { ids: ["0".repeat(64)] }]);

let address = "";
/** @type {WebSocket | undefined} */
let socket;
let [heard, deadline, retry, pause] = [0, Infinity, 0, TICK];

function connect() {
  deadline = performance.now() + PATIENCE;
  try {
    socket = new WebSocket(address);
  } catch {
    return drop();
  }
  socket.onopen = () => hear("opened", "");
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    pause = TICK;
    hear("message", typeof data === "string" && data.length <= MAX_MESSAGE ? data : "");
  };
}

/**
 * @param {string} kind
 * @param {string} text
 */
function hear(kind, text) {
  [heard, deadline] = [performance.now(), Infinity];
  postMessage([kind, text]);
}

function drop() {
  if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
  // A hall full of phones must not all come back in the same instant.
  [socket, retry, pause] = [undefined, performance.now() + pause * (0.5 + Math.random()), Math.min(2 * pause, LONGEST_PAUSE)];
  postMessage(["closed", ""]);
}

/** A socket does not notice that the network has gone, or that the phone has slept. */
function probe() {
  if (socket?.readyState !== WebSocket.OPEN || deadline < Infinity) return;
  deadline = performance.now() + PATIENCE;
  socket.send(PROBE);
}

function tick() {
  const now = performance.now();
  if (!socket && now >= retry) connect();
  else if (socket && now > deadline) drop();
  else if (now > heard + SILENCE) probe();
  postMessage(["tick", ""]);
}

onmessage = ({ data: first }) => {
  address = first;
  onmessage = ({ data: text }) => {
    if (text && socket?.readyState === WebSocket.OPEN) socket.send(text);
    if (text) return;
    retry = 0;
    probe();
  };
  setInterval(tick, TICK);
  connect();
};
