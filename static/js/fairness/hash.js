/** SHA-256 and HMAC. Browsers offer WebCrypto only on HTTPS and localhost, hence the fallback. */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const BLOCK = 64;

/** @param {string} text */
const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {Bytes} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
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

/**
 * SHA-256 as FIPS 180-4 defines it, with that document's names.
 * @param {Bytes} message
 * @returns {Bytes}
 */
function digest(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  padded.set(message);
  padded[message.length] = 0x80;
  const input = new DataView(padded.buffer);
  input.setUint32(padded.length - 4, message.length * 8);

  let hash = INITIAL;
  const w = new Int32Array(64);
  for (let offset = 0; offset < padded.length; offset += BLOCK) {
    for (let t = 0; t < 16; t++) w[t] = input.getInt32(offset + 4 * t);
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
      [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
    }
    const before = hash;
    hash = [a, b, c, d, e, f, g, h].map((word, index) => (word + before[index]) | 0);
  }
  const output = new DataView(new ArrayBuffer(32));
  hash.forEach((word, index) => output.setInt32(4 * index, word));
  return new Uint8Array(output.buffer);
}
