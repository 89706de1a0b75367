// The parts of nostr-tools that the site uses. The build bundles them as js/vendor/nostr.js.
export { AbstractRelay } from "nostr-tools/abstract-relay";
export { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
export { bytesToHex, hexToBytes } from "nostr-tools/utils";
