// The line between devices, against a relay on loopback that misbehaves as it is told.
import assert from "node:assert/strict";
import { once, setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket, { WebSocketServer } from "ws";
import { Line } from "../../static/js/together/line.js";

const page = new EventTarget();
setMaxListeners(0, page);
const connections = [];
const cleanUps = [];
after(() => {
  for (const cleanUp of cleanUps) cleanUp();
});
Object.assign(globalThis, {
  addEventListener: page.addEventListener.bind(page),
  WebSocket: class extends WebSocket {
    constructor(url) {
      super(url);
      this.on("error", () => {});
    }
  },
  RTCPeerConnection: class {
    localDescription = { sdp: `address ${connections.push(this)}` };
    iceGatheringState = "complete";
    createDataChannel = () => ({});
    close() {}
    async setLocalDescription() {
      setTimeout(() => this.onicegatheringstatechange());
    }
    async setRemoteDescription({ sdp }) {
      this.told = sdp;
    }
  },
});

/** It is the site too. Its clock is `aheadMs` ahead of the devices', and it refuses what is a minute wrong. */
async function startRelay({ aheadMs = 0, tellsTime = true, refusal = "" } = {}) {
  const site = createServer((_request, response) => {
    response.sendDate = false;
    response.writeHead(200, tellsTime ? { Date: new Date(Date.now() + aheadMs).toUTCString() } : {}).end();
  });
  const { clients } = new WebSocketServer({ server: site }).on("connection", (socket) => {
    socket.on("message", (data) => {
      const [type, item] = JSON.parse(data);
      if (type === "REQ") {
        socket.subscription = item;
        socket.send(JSON.stringify(["EOSE", item]));
      }
      if (type !== "EVENT" || socket.isDead) return;
      relay.events.push(item);
      const isTimely = Math.abs(item.created_at * 1000 - Date.now() - aheadMs) < 60_000;
      const why = isTimely ? refusal : "invalid: created_at is too far off";
      socket.send(JSON.stringify(["OK", item.id, !why, why]));
      for (const other of why ? [] : clients) other.send(JSON.stringify(["EVENT", other.subscription, item]));
    });
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    for (const socket of clients) socket.terminate();
    site.close().closeAllConnections();
  };
  cleanUps.push(stop);
  const address = `127.0.0.1:${site.address().port}/`;
  const relay = { url: `ws://${address}`, site: `http://${address}`, events: [], clients, stop };
  return relay;
}

/** A device that, like the courier, posts its text for each peer whenever it is stirred. */
async function open(relays, invitation = "") {
  const device = { heard: [], texts: new Map(invitation ? [["host", "a call"]] : []), openings: 0 };
  const listener = {
    opened: (invitation) => Object.assign(device, { invitation }),
    heard: (peer, text) => device.heard.push({ peer, text }),
    stirred(peer) {
      device.openings += !peer;
      device.post();
    },
  };
  const settings = { relays: relays.map(({ url }) => url), iceServers: [], site: relays[0].site };
  const key = invitation ? "" : "ab".repeat(32);
  device.line = new Line(settings, key, invitation, (event, ...details) => listener[event](...details));
  device.post = () => device.line.post([...device.texts]);
  cleanUps.push(() => device.line.close());
  await until(() => device.invitation);
  return device;
}

async function until(isSo) {
  for (let tries = 0; !isSo(); tries++) {
    assert.ok(tries < 2000, `never: ${isSo}`);
    await sleep(10);
  }
}

async function meet(relays) {
  const host = await open(relays);
  const guest = await open(relays, host.invitation);
  await until(() => host.heard.length);
  host.texts.set(host.heard[0].peer, "a reply");
  host.post();
  await until(() => guest.heard.length);
  return { host, guest };
}

describe("the line", { concurrency: true }, () => {
  for (const aheadMs of [0, 90_000, -5 * 3_600_000]) {
    test(`devices meet with clocks that are ${aheadMs} ms behind, and the relay learns nothing`, async () => {
      const relay = await startRelay({ aheadMs });
      const { host, guest } = await meet([relay]);
      assert.deepEqual([host.heard[0].text, guest.heard], ["a call", [{ peer: "host", text: "a reply" }]]);
      assert.doesNotMatch(JSON.stringify(relay.events), new RegExp(`a call|a reply|${host.invitation}`));
      assert.ok(relay.events.every(({ kind }) => kind >= 20000 && kind < 30000));
    });
  }

  test("an event that comes by several relays is heard once, and one that refuses is given a rest", async () => {
    const relays = await Promise.all([{}, {}, { refusal: "pow: 28 bits" }].map((how) => startRelay(how)));
    const { host, guest } = await meet(relays);
    await sleep(300);
    const [heard, refused] = [guest.heard.length, relays[2].events.length];
    host.post();
    await until(() => guest.heard.length > heard);
    await sleep(300);
    assert.deepEqual([guest.heard.length, relays[2].events.length, host.line.fault()], [heard + 1, refused, ""]);
  });

  test("a socket that has died without closing is opened afresh", async () => {
    const relay = await startRelay();
    const { host, guest } = await meet([relay]);
    for (const socket of relay.clients) socket.isDead = true;
    host.texts.set(host.heard[0].peer, "a later reply");
    host.post();
    await until(() => guest.heard.at(-1).text === "a later reply");
  });

  for (const [fault, how] of [
    ["refused", { refusal: "blocked: members only" }],
    ["wrong-clock", { aheadMs: 3_600_000, tellsTime: false }],
  ]) {
    test(`the fault is named: ${fault}`, async () => {
      const host = await open([await startRelay(how)]);
      await until(() => host.line.fault() === fault);
    });
  }

  test("with no relay, the site shows whether the device is offline", async () => {
    const [gone, running] = await Promise.all([startRelay(), startRelay()]);
    gone.stop();
    const [offline, blocked] = await Promise.all([open([gone]), open([{ ...gone, site: running.site }])]);
    await until(() => offline.line.fault() === "offline");
    assert.equal(blocked.line.fault(), "no-relay");
  });

  test("the host answers an offer, with its address, only once it has asked for that peer", async () => {
    const { host, guest } = await meet([await startRelay()]);
    const heard = host.heard.length;
    guest.line.connect("host");
    await until(() => host.heard.length > heard);
    assert.equal(connections.length, 1);
    host.line.connect(host.heard[0].peer);
    guest.post();
    await until(() => connections[0].told);
    assert.deepEqual([connections[0].told, connections[1].told], ["address 2", "address 1"]);
  });
});

test("a page that comes back from the page cache opens its sockets afresh", async () => {
  const host = await open([await startRelay()]);
  await until(() => host.openings === 1);
  page.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  await until(() => host.openings === 2);
});
