// From tools/site/together.py.
declare module "alkort:together" {
  export const relays: string[];
  export const iceServers: RTCIceServer[];
}
