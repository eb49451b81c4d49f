// The script for play between devices. It is loaded when somebody presses Invite or Join, and not before.
import { iceServers, relays } from "alkort:together";
import { encode } from "uqr";
import { Line } from "./line.js";

const [site] = location.href.split(/[?#]/);

const openLine = (key, invitation, tell) => new Line({ relays, iceServers, site }, key, invitation, tell);

/** A QR code as its width in squares, and an SVG path. */
function qrCode(text) {
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return [size, squares.join("")];
}

Object.assign(window, { alkortTogether: { openLine, qrCode } });
