const BUCKETS = 1 << 18;

/** Who has which keys, in memory. There are millions of them, which a map of arrays would hold in ten times the space. */
export class KeyTable<Holder> {
  private readonly holders: Holder[] = [];
  /** For each bucket, the place of its newest entry. No entry has the place 0. */
  private readonly newest = new Int32Array(BUCKETS);
  /** Three numbers each: the key, its holder, and the place of the entry before it in its bucket. */
  private entries = new Int32Array(3 * 1024);
  private end = 3;

  add(holder: Holder, keys: ArrayLike<number>): void {
    const needed = this.end + 3 * keys.length;
    if (needed > this.entries.length) {
      const larger = new Int32Array(2 * needed);
      larger.set(this.entries.subarray(0, this.end));
      this.entries = larger;
    }
    const { entries, newest } = this;
    const index = this.holders.push(holder) - 1;
    for (let at = 0; at < keys.length; at++, this.end += 3) {
      const key = keys[at] as number;
      entries[this.end] = key;
      entries[this.end + 1] = index;
      entries[this.end + 2] = newest[key & (BUCKETS - 1)] as number;
      newest[key & (BUCKETS - 1)] = this.end;
    }
  }

  /** In the order in which they were added, each once. */
  find(key: number): Holder[] {
    const { entries } = this;
    const found: Holder[] = [];
    for (let at = this.newest[key & (BUCKETS - 1)] as number; at > 0; at = entries[at + 2] as number) {
      const holder = this.holders[entries[at + 1] as number] as Holder;
      if (entries[at] === key && holder !== found.at(-1)) found.push(holder);
    }
    return found.reverse();
  }
}
