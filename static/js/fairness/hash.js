/** SHA-256 and HMAC. Browsers offer WebCrypto only on HTTPS and localhost, hence the fallback. */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const BLOCK = 64;

const encoder = new TextEncoder();
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** @param {string} text */
const bytesOf = (text) => encoder.encode(text);

/** @param {Bytes} bytes */
export function hex(bytes) {
  let text = "";
  for (const byte of bytes) text += HEX[byte];
  return text;
}

/**
 * For thousands of short texts in a row, where waiting for WebCrypto costs more than hashing.
 * @param {string} text
 */
export function sha256Now(text) {
  return hex(digest(bytesOf(text)));
}

/**
 * @param {string} text
 * @returns {Promise<Bytes>}
 */
export async function sha256(text) {
  if (!crypto.subtle) return digest(bytesOf(text));
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(text)));
}

/**
 * @param {string} key
 * @param {string} message
 * @returns {Promise<Bytes>}
 */
export async function hmacSha256(key, message) {
  if (!crypto.subtle) return keyedDigest(bytesOf(key), bytesOf(message));
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", bytesOf(key), algorithm, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", secret, bytesOf(message)));
}

/**
 * HMAC as RFC 2104 defines it.
 * @param {Bytes} key
 * @param {Bytes} message
 */
function keyedDigest(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? digest(key) : key);
  const inner = digest(Uint8Array.of(...block.map((byte) => byte ^ 0x36), ...message));
  return digest(Uint8Array.of(...block.map((byte) => byte ^ 0x5c), ...inner));
}

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

const w = new Int32Array(64);

/**
 * SHA-256 as FIPS 180-4 defines it, with that document's names.
 * @param {Bytes} message
 * @returns {Bytes}
 */
function digest(message) {
  const padded = new Array(Math.ceil((message.length + 9) / BLOCK) * 16).fill(0);
  for (let at = 0; at <= message.length; at++) {
    padded[at >> 2] |= (at < message.length ? message[at] : 0x80) << (24 - 8 * (at & 3));
  }
  padded[padded.length - 1] = message.length * 8;

  let hash = INITIAL;
  for (let offset = 0; offset < padded.length; offset += 16) {
    for (let t = 0; t < 16; t++) w[t] = padded[offset + t];
    for (let t = 16; t < 64; t++) {
      const s0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ (w[t - 15] >>> 3);
      const s1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ (w[t - 2] >>> 10);
      w[t] = w[t - 16] + s0 + w[t - 7] + s1;
    }
    let [a, b, c, d, e, f, g, h] = hash;
    for (let t = 0; t < 64; t++) {
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUNDS[t] + w[t];
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
      h = g;
      g = f;
      f = e;
      e = (d + t1) | 0;
      d = c;
      c = b;
      b = a;
      a = (t1 + t2) | 0;
    }
    const before = hash;
    hash = [a, b, c, d, e, f, g, h].map((word, index) => (word + before[index]) | 0);
  }
  const output = new Uint8Array(32);
  for (let at = 0; at < 32; at++) output[at] = hash[at >> 2] >>> (24 - 8 * (at & 3));
  return output;
}
