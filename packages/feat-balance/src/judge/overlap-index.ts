import { CountWindow } from "./count-window.js";

export interface IndexedTitle {
  readonly count: number;
  /** Numbered by rarity and sorted, so the rarest comes first. */
  readonly tokens: readonly number[];
  /** From `signatureOf`. */
  readonly signature: number;
}

/** The titles of `size` tokens that have one given token, with `rest` tokens from it to their end. */
interface Bucket<Title extends IndexedTitle> {
  readonly size: number;
  readonly rest: number;
  readonly titles: CountWindow<Title>;
}

export function overlapOf(shared: number, sizeA: number, sizeB: number): number {
  return shared / (sizeA + sizeB - shared);
}

/** The tokens folded into 32 bits. Each bit in which two titles differ stands for a token that only one has. */
export function signatureOf(tokens: readonly number[]): number {
  return tokens.reduce((bits, token) => bits | (1 << (token % 32)), 0);
}

/**
 * Finds the titles that overlap enough, by prefix and position filtering. Two titles share nothing before
 * their rarest common token, so its place in each caps their overlap, and rules out whole buckets unread.
 * That is what keeps "Feature 1" … "Feature 20000" from being compared in pairs.
 */
export class OverlapIndex<Title extends IndexedTitle> {
  readonly #buckets = new Map<number, Bucket<Title>[]>();
  readonly #leastOverlap: number;
  readonly #tolerance: number;

  /** `leastOverlap` must be above zero. */
  constructor(leastOverlap: number, tolerance: number) {
    this.#leastOverlap = leastOverlap;
    this.#tolerance = tolerance;
  }

  add(title: Title): void {
    const size = title.tokens.length;
    for (const [position, token] of title.tokens.entries()) {
      const rest = size - position;
      if (rest / size < this.#leastOverlap) break;
      const buckets = this.#buckets.get(token) ?? [];
      let bucket = buckets.find((known) => known.size === size && known.rest === rest);
      if (!bucket) {
        bucket = { size, rest, titles: new CountWindow(this.#tolerance) };
        buckets.push(bucket);
        this.#buckets.set(token, buckets);
      }
      bucket.titles.add(title);
    }
  }

  /** May visit a match more than once. */
  forEachMatch({ tokens, count, signature }: Title, visit: (match: Title) => void): void {
    const size = tokens.length;
    for (const [position, token] of tokens.entries()) {
      for (const bucket of this.#buckets.get(token) ?? []) {
        const mostShared = Math.min(size - position, bucket.rest);
        if (overlapOf(mostShared, size, bucket.size) < this.#leastOverlap) continue;
        bucket.titles.forEachNear(count, (other) => {
          // Few distinct words fill the buckets with near misses. This drops most without reading their tokens.
          const sharedAtMost = (size + bucket.size - countBits(signature ^ other.signature)) >> 1;
          if (overlapOf(sharedAtMost, size, bucket.size) < this.#leastOverlap) return;
          const shared = countShared(tokens, position, other.tokens, bucket.size - bucket.rest);
          if (overlapOf(shared, size, bucket.size) >= this.#leastOverlap) visit(other);
        });
      }
    }
  }
}

function countShared(a: readonly number[], startA: number, b: readonly number[], startB: number): number {
  let shared = 0;
  for (let indexA = startA, indexB = startB; indexA < a.length && indexB < b.length; ) {
    const difference = (a[indexA] as number) - (b[indexB] as number);
    if (difference === 0) shared++;
    if (difference <= 0) indexA++;
    if (difference >= 0) indexB++;
  }
  return shared;
}

/** Sums the bits in twos, fours and eights. */
function countBits(bits: number): number {
  const twos = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
